# Model-written.
name: airport

tables:
  flights: airport_flights.csv
  agents:
    - {name: Amélie Lefèvre, company: Skyway Tours, phone: "0619"}
    - {name: Daniel Cho, company: Skyway Tours, phone: "4402"}
    - {name: Fatima Haddad, company: Orbit Cars, phone: "0958"}
    - {name: Geoffrey Reid, company: Orbit Cars, phone: "7126"}
    - {name: Ingrid Larsen, company: Fjord Cruises, phone: "3380"}
  places:
    - {name: Aurora lounge, zone: north}
    - {name: Horizon lounge, zone: south}
    - {name: baggage reclaim, zone: arrivals}
    - {name: security, zone: central}
    - {name: food court, zone: central}
    - {name: prayer room, zone: north}
    - {name: taxi rank, zone: arrivals}
    - {name: play area, zone: south}

tasks:
  meet_agent:
    description: Tell a travel agent that their passenger has arrived.
    examples: [someone is meeting me, tell my rep I've landed]
    slots:
      passenger: {type: name, ask: "What name shall I give?"}
      agent: {values_from: agents.name, ask: "Who is meeting you?"}

  flight_info:
    description: Look up a departing flight.
    examples: [which gate is my flight, what flies to Rome, where do I check in]
    search: flights
    key: flight
    answers: [flight, gate, desk, airline]
    slots:
      flight: {values_from: flights.flight, optional: true}
      city: {values_from: flights.city, optional: true}
      airline: {values_from: flights.airline, optional: true}

  agent_contact:
    description: Give a travel agent's contact details.
    examples: [what's the rep's phone number, who is here from Orbit Cars]
    search: agents
    answers: [name, company, phone]
    slots:
      name: {values_from: agents.name, optional: true}
      company: {values_from: agents.company, optional: true}

  book_lounge:
    description: Book seats in a lounge.
    examples: [I'd like lounge access, can we get seats in a lounge]
    slots:
      lounge: {values: [Aurora lounge, Horizon lounge]}
      travellers: {type: number, min: 1, max: 9, description: how many people need a seat}
      entry: {type: time, description: when they will come in}

  order_refreshment:
    description: Deliver a cold drink.
    examples: [I'm thirsty, can I order a lemonade]
    slots:
      refreshment:
        values: [cola, lemonade, sparkling water, apple juice, smoothie]
        synonyms: {cola: [coke]}
      ice: {type: boolean, optional: true}
      deliver_to: {values_from: places.name, ask: "Where will you be waiting?"}
    done: One {refreshment}, coming to the {deliver_to}.

  walk_to:
    description: Walk a passenger to a place in the terminal.
    examples: [lead me to security, I can't find my way]
    slots:
      place: {values_from: places.name, description: where the passenger is heading}
      lifts_only: {type: boolean, optional: true, description: whether the passenger cannot use escalators or stairs}
