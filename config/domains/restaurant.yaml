# The restaurant domain of the Microsoft Dialog Challenge. Give its files with --data.
name: restaurant
dataset: msdialog

tables:
  kb: restaurant/kb.json

tasks:
  restaurant:
    description: Book a restaurant table.
    examples: [I need a table, where can we eat tonight]
    search: kb
    key: restaurantname
    volunteer: [name]
    answers: [date, restaurantname, starttime, address, city, cuisine, state, rating, food, atmosphere, pricing,
      seating, choice, zip, dress_code, phonenumber]
    book: [numberofpeople]
    turn_limit: 15
    slots:
      numberofpeople: {type: number, min: 1, max: 99, ask: "For how many people?"}
      date: {values_from: kb.date, optional: true}
      restaurantname: {values_from: kb.restaurantname, optional: true}
      starttime: {values_from: kb.starttime, optional: true}
      address: {values_from: kb.address, optional: true}
      city: {values_from: kb.city, optional: true}
      cuisine: {values_from: kb.cuisine, optional: true}
      state: {values_from: kb.state, optional: true}
      rating: {values_from: kb.rating, optional: true}
      food: {values_from: kb.food, optional: true}
      atmosphere: {values_from: kb.atmosphere, optional: true}
      pricing: {values_from: kb.pricing, optional: true}
      seating: {values_from: kb.seating, optional: true}
      choice: {values_from: kb.choice, optional: true}
      zip: {values_from: kb.zip, optional: true}
      dress_code: {values_from: kb.dress_code, optional: true}
      phonenumber: {values_from: kb.phonenumber, optional: true}
      distanceconstraints: {type: text, optional: true, filter: false}
      greeting: {type: text, optional: true, filter: false}
      mealtype: {type: text, optional: true, filter: false}
      occasion: {type: text, optional: true, filter: false}
      other: {type: text, optional: true, filter: false}
      personfullname: {type: text, optional: true, filter: false}
      restauranttype: {type: text, optional: true, filter: false}
