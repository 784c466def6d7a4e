# The movie domain of the Microsoft Dialog Challenge. Give its files with --data.
name: movie
dataset: msdialog

tables:
  kb: movie/kb.json

tasks:
  movie:
    description: Book cinema tickets.
    examples: [I want to see a film, can I get tickets for a movie]
    search: kb
    key: moviename
    volunteer: [name]
    answers: [moviename, theater, date, starttime, city, state, zip, genre, critic_rating, video_format,
      theater_chain, mpaa_rating, numberofkids, actor, price, actress]
    book: [numberofpeople]
    turn_limit: 15
    slots:
      numberofpeople: {type: number, min: 1, max: 99, ask: "For how many people?"}
      moviename: {values_from: kb.moviename, optional: true}
      theater: {values_from: kb.theater, optional: true}
      date: {values_from: kb.date, optional: true}
      starttime: {values_from: kb.starttime, optional: true}
      city: {values_from: kb.city, optional: true}
      state: {values_from: kb.state, optional: true}
      zip: {values_from: kb.zip, optional: true}
      genre: {values_from: kb.genre, optional: true}
      critic_rating: {values_from: kb.critic_rating, optional: true}
      video_format: {values_from: kb.video_format, optional: true}
      theater_chain: {values_from: kb.theater_chain, optional: true}
      mpaa_rating: {values_from: kb.mpaa_rating, optional: true}
      numberofkids: {values_from: kb.numberofkids, optional: true}
      actor: {values_from: kb.actor, optional: true}
      price: {values_from: kb.price, optional: true}
      actress: {values_from: kb.actress, optional: true}
      distanceconstraints: {type: text, optional: true, filter: false}
