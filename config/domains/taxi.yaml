# The taxi domain of the Microsoft Dialog Challenge. Give its files with --data.
name: taxi
dataset: msdialog

tables:
  kb: taxi/kb.json

tasks:
  taxi:
    description: Book a taxi.
    examples: [I need a taxi, can you get me a ride]
    search: kb
    key: car_type
    volunteer: [name]
    answers: [pickup_time, car_type, dropoff_location_city, pickup_location_city, dropoff_location, cost, date,
      pickup_location, state, city]
    book: [numberofpeople]
    turn_limit: 15
    slots:
      numberofpeople: {type: number, min: 1, max: 99, ask: "For how many people?"}
      pickup_time: {values_from: kb.pickup_time, optional: true}
      car_type: {values_from: kb.car_type, optional: true}
      dropoff_location_city: {values_from: kb.dropoff_location_city, optional: true}
      pickup_location_city: {values_from: kb.pickup_location_city, optional: true}
      dropoff_location: {values_from: kb.dropoff_location, optional: true}
      cost: {values_from: kb.cost, optional: true}
      date: {values_from: kb.date, optional: true}
      pickup_location: {values_from: kb.pickup_location, optional: true}
      state: {values_from: kb.state, optional: true}
      city: {values_from: kb.city, optional: true}
      distanceconstraints: {type: text, optional: true, filter: false}
      greeting: {type: text, optional: true, filter: false}
      name: {type: text, optional: true, filter: false}
      other: {type: text, optional: true, filter: false}
