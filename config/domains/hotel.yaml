# A concierge robot in a hotel lobby.
name: hotel

tables:
  places: hotel_places.csv
  restaurants:
    - {name: Lantern, cuisine: Thai, price: moderate, largest table: 8, opening time: "17:30", phone: "0162"}
    - {name: Salt House, cuisine: seafood, price: expensive, largest table: 6, opening time: "18:00", phone: "0163"}
    - {name: Piccolo, cuisine: Italian, price: cheap, largest table: 4, opening time: "11:30", phone: "0171"}
    - {name: Fornello, cuisine: Italian, price: expensive, largest table: 10, opening time: "18:30", phone: "0174"}
    - {name: Banyan, cuisine: Indian, price: cheap, largest table: 12, opening time: "12:00", phone: "0188"}

tasks:
  identify:
    description: Note a guest's name and room.
    examples: [I'd like to check in, I am staying here, I have a reservation]
    slots:
      guest: {type: name, ask: "What is your name?"}
      room: {type: number, min: 101, max: 599, ask: "What is your room number?"}
    read_back: You are {guest}, in room {room}.
    done: Thank you, {guest}.

  deliver:
    description: Bring something to a place in the hotel.
    examples: [could you bring me a towel, I need a charger, send some water up, fetch me an umbrella]
    slots:
      item:
        values: [towel, blanket, pillow, charger, umbrella, coffee, tea, water]
        synonyms: {charger: [charging cable], umbrella: [brolly]}
        ask: What shall I bring?
      place: {values_from: places.name, description: where the item goes, ask: "Where shall I bring it?"}
      urgent: {type: boolean, optional: true, description: whether the delivery is urgent, synonyms: {yes: [right away]}}
    read_back: I will bring the {item} to the {place}.
    done: The {item} is on its way to the {place}.

  guide:
    description: Lead the way to a place.
    examples: [take me to the gym, can you show me the way, how do I get to the spa, where is the bar]
    slots:
      place: {values_from: places.name, description: where the guest wants to go, ask: "Where would you like to go?"}
      step_free: {type: boolean, optional: true, description: whether the route must avoid stairs}
    read_back: I will take you to the {place}.
    run:
      topic: goal_pose  # /dialog/goal_pose; remap it to Nav2's /goal_pose to drive
      type: geometry_msgs/msg/PoseStamped
      fields:
        header.frame_id: map
        pose.position: {x: "{place.x}", y: "{place.y}"}
    done: Follow me to the {place}, on floor {place.floor}.

  dine:
    description: Find a restaurant and book a table.
    examples: [where can I eat, I am looking for somewhere to have dinner, is there a cheap restaurant, reserve a table]
    search: restaurants
    answers: {cuisine: [food], price: [cost], opening time: [open, opens], phone: [number]}
    book: [people, time]
    slots:
      name: {values_from: restaurants.name, optional: true}
      cuisine: {values_from: restaurants.cuisine, optional: true, ask: "What kind of food would you like?"}
      price: {values_from: restaurants.price, optional: true, ask: "Cheap, moderate or expensive?"}
      people: {type: number, min: 1, max: 12, column: largest table, compare: at_least, ask: "For how many people?"}
      time: {type: time, description: when the dinner is, ask: "At what time?"}
    read_back: A table for {people} at {name}, at {time}.
    done: Your table at {name} is booked for {time}.

  taxi:
    description: Call a taxi.
    examples: [I need a taxi, can you get me a cab, order a car to the airport]
    needs: [identify]  # the fare goes on the room's bill
    slots:
      destination:
        values: [airport, station, old town, Lantern, Salt House, Piccolo, Fornello, Banyan]
        description: where the taxi goes
        ask: Where to?
      people: {type: number, min: 1, max: 12, description: how many people are going, ask: "For how many people?"}
      pickup: {type: time, description: when the taxi should arrive, ask: "When shall it pick you up?"}
    read_back: A taxi to {destination} for {people}, at {pickup}, charged to room {identify.room}.
    done: Your taxi is ordered for {pickup}, {identify.guest}.
