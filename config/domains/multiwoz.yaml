# MultiWOZ 2.1's seven services, with the ontology's names. Give its databases with --data.
# Its users never say yes, and bring up what they want to know themselves.
name: multiwoz
dataset: multiwoz
questions_per_turn: 3

tables:
  attractions: db/attraction_db.json
  departments: db/hospital_db.json
  hotels: db/hotel_db.json
  stations: db/police_db.json
  restaurants: db/restaurant_db.json
  cars: db/taxi_db.json
  trains: db/train_db.json

tasks:
  attraction:
    description: Find an attraction.
    examples: [what is there to see in town, I am looking for places to go, can you suggest something to do]
    search: attractions
    volunteer: [name]
    answers: [address, area, entrance fee, open hours, phone, postcode, type, name]
    slots:
      name: {values_from: attractions.name, optional: true}
      type:
        values_from: attractions.type
        optional: true
        synonyms:
          swimmingpool: [swimming pool]
          concerthall: [concert hall]
          nightclub: [night club]
          multiple sports: [mutliple sports]  # as the corpus spells it
      area: &area {values: [centre, east, north, south, west], synonyms: {centre: [center]}, optional: true}

  hotel:
    description: Find and book a hotel.
    examples: [I need a place to stay, I am looking for somewhere to sleep, can you find me a room]
    search: hotels
    volunteer: [name]
    answers: [address, area, internet, parking, phone, postcode, price range, stars, type, name]
    book: [book day, book people, book stay]
    tell: [ref]
    confirm: never
    slots:
      name: {values_from: hotels.name, optional: true}
      type: {values_from: hotels.type, optional: true, synonyms: {guesthouse: [guest house]}}
      area: *area
      price range: &price {values: [cheap, moderate, expensive], optional: true}
      stars: {values: ["0", "1", "2", "3", "4", "5"], optional: true, cues: [star, rating]}
      parking: {type: boolean, optional: true}
      internet: {type: boolean, optional: true, synonyms: {yes: [wifi, wi-fi]}}
      book day: &day
        values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
        ask: On which day?
      book people: &people {type: number, min: 1, max: 20, ask: "For how many people?"}
      book stay: {type: number, min: 1, max: 20, cues: [nights, days], ask: "For how many nights?"}
    done: You have a room at {name}.

  restaurant:
    description: Find a restaurant and book a table.
    examples: [I am looking for a place to eat, where can I have dinner, I want to dine out]
    search: restaurants
    volunteer: [name]
    answers: [address, area, food, phone, postcode, price range, name]
    book: [book day, book people, book time]
    tell: [ref]
    confirm: never
    slots:
      name: {values_from: restaurants.name, optional: true}
      food: {values_from: restaurants.food, open: true, optional: true}
      area: *area
      price range: *price
      book day: *day
      book people: *people
      book time: {type: time, ask: "At what time?"}
    done: You have a table at {name}.

  train:
    description: Find a train and book seats.
    examples: [I need a train, when is the next train, I would like to travel by rail]
    search: trains
    key: train id
    volunteer: []
    answers: [train id, leave at, arrive by, duration, price, day, departure, destination]
    book: [book people]
    tell: [ref]
    confirm: never
    slots:
      departure: {values_from: trains.departure, ask: "Where from?"}
      destination: {values_from: trains.destination, ask: "Where to?"}
      day: *day
      leave at: {type: time, compare: at_least, optional: true}
      arrive by: {type: time, compare: at_most, optional: true}
      book people: *people
    done: Your seats are booked.

  taxi:
    description: Find a taxi.
    examples: [I need a taxi, can you get me a cab]
    search: cars
    volunteer: []
    answers: {type: [car], phone: [number]}
    slots:
      departure: &place
        values_from: [attractions.name, hotels.name, restaurants.name]
        open: true
        optional: true
        filter: false
      destination: *place
      leave at: {type: time, optional: true, filter: false}
      arrive by: {type: time, optional: true, filter: false}

  hospital:
    description: Find a hospital department.
    examples: [I need a hospital, I am hurt and need a doctor]
    search: departments
    volunteer: []
    answers: [address, department, phone, postcode]
    slots:
      department: {values_from: departments.department, optional: true}

  police:
    description: Find the police station.
    examples: [I need the police, I have been robbed]
    search: stations
    volunteer: [name]
    answers: [address, phone, postcode, name]
