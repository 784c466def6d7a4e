name: library
tables:
  books:
    - {title: Dune, author: Frank Herbert, genre: fiction, shelf: "04", pages: 412}
    - {title: Emma, author: Jane Austen, genre: fiction, shelf: "02", pages: 474}
    - {title: Persuasion, author: Jane Austen, genre: fiction, shelf: "02", pages: 249}
    - {title: Cosmos, author: Carl Sagan, genre: science, shelf: "11", pages: 365}
    - {title: Germinal, author: Émile Zola, genre: fiction, shelf: "07", pages: 592}
tasks:
  find_book:
    description: Look up a book.
    examples: [do you have anything by her, where can I find that book, who wrote it]
    search: books
    answers: {shelf: [], author: [wrote]}
    slots:
      title: {values_from: books.title, optional: true}
      author: {values_from: books.author, optional: true}
      genre: {values_from: books.genre, optional: true}
      pages: {type: number, min: 1, max: 2000, compare: at_most, optional: true}
  join:
    description: Make a library card.
    examples: [I'd like to become a member, sign me up]
    slots:
      member: {type: name, ask: "What is your name?"}
  reserve_desk:
    description: Reserve a study desk.
    examples: [I need a desk, can I book a place to work]
    slots:
      area: {values: [Quiet wing, Garden wing, attic], synonyms: {attic: [loft]}}
      seats: {type: number, min: 1, max: 6}
      start: {type: time}
      day: {type: date, optional: true}
      lamp: {type: boolean, optional: true}
  move_trolley:
    description: Move the book trolley.
    examples: [move the trolley, push the cart over]
    confirm: unsure
    slots:
      origin: {values: [Quiet wing, Garden wing, attic, basement]}
      destination: {values: [Quiet wing, Garden wing, attic, basement]}
  leave_note:
    description: Leave a note for the librarian.
    examples: [I want to leave a message]
    needs: [join]
    slots:
      message: {type: text}
    done: "Noted for {join.member}: {message}"
