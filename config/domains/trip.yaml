# A travel desk, in the manner of the Frames corpus: a flight and a hotel that must fit each other. The data is made up.
name: trip

tables:
  flights: trip_flights.csv
  hotels: trip_hotels.csv

tasks:
  flight:
    description: Book a flight.
    examples: [I need to fly somewhere, are there any flights to Rome, get me a plane ticket]
    search: flights
    key: flight
    answers: {departure time: [leave, take off], landing time: [arrive, land], fare: [cost]}
    book: [day, travellers, checked bag]
    slots:
      origin: {values_from: flights.origin, ask: "Where are you flying from?"}
      city: {values_from: flights.city, cues: [to], ask: "Where to?"}
      cabin: {values: [economy, business], optional: true}
      day: {type: date}
      travellers: {type: number, min: 1, max: 6, column: seats, compare: at_least}
      checked bag: {type: boolean, optional: true, description: whether they have luggage for the hold}
    read_back: Flight {flight} from {origin} to {city}, which leaves at {departure time}.
    done: You are booked on {flight}.

  hotel:
    description: Book a hotel.
    examples: [I need somewhere to stay, find me a room, is there a cheap hotel]
    search: hotels
    answers: {price: [cost], stars: [rating], closing time: [reception]}
    book: [day, nights, travellers, cot]
    slots:
      city: {values_from: hotels.city, ask: "In which city?"}
      price: {values: [cheap, moderate, expensive], optional: true}
      parking: {type: boolean, optional: true, description: whether they need a parking space}
      day: {type: date, ask: "On which day do you check in?"}
      nights: {type: number, min: 1, max: 14}
      travellers: {type: number, min: 1, max: 6}
      cot: {type: boolean, optional: true, description: whether they need a cot for a baby}
    rules:
      - travellers <= largest room
      - check: day >= flight.day
        say: You cannot check in before the day of your flight.
      - check: closing time > flight.landing time
        say: The hotel's desk would be closed by the time the flight lands.
    read_back: A room at {name}, in {city}.
    done: Your room at {name} is booked.
