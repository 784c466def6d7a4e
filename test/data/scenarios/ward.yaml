# Model-written.
name: ward

tables:
  clinicians: ward_clinicians.csv
  locations:
    - {name: day room, level: 2}
    - {name: Rowan bay, level: 2}
    - {name: Willow bay, level: 2}
    - {name: Quiet room, level: 2}
    - {name: Family room, level: 3}
    - {name: pharmacy, level: 0}
    - {name: radiology, level: 1}
    - {name: discharge lounge, level: 0}

tasks:
  register_arrival:
    description: Register an arrival and page their clinician.
    examples: [I've come for my consultation, register me please, I'm due to see the doctor]
    slots:
      patient: {type: name, ask: "Can I take your name?"}
      clinician: {values_from: clinicians.name, ask: "Which clinician is expecting you?"}

  staff_lookup:
    description: Give details of the clinicians on duty.
    examples: [who is the dietitian, what's his bleep, where is she based]
    search: clinicians
    answers: [name, bleep, base]
    slots:
      name: {values_from: clinicians.name, optional: true}
      role: {values_from: clinicians.role, optional: true}

  reserve_room:
    description: Reserve a private room for a conversation.
    examples: [we need somewhere private to talk, reserve a room for us]
    slots:
      room: {values: [Quiet room, Family room]}
      party: {type: number, min: 1, max: 6, description: how many people are coming}
      time: {type: time}

  fetch_item:
    description: Fetch something from the ward store.
    examples: [fetch me a blanket, I need something from the store]
    slots:
      item:
        values: [blanket, pillow, towel, gown, slippers, water jug]
        synonyms: {water jug: [pitcher], gown: [robe]}
      urgent: {type: boolean, optional: true}
      location: {values_from: locations.name, description: where to deliver it}
    done: I'll take the {item} to the {location}.

  escort:
    description: Escort someone through the hospital.
    examples: [walk me to the pharmacy, how do I get there]
    slots:
      destination: {values_from: locations.name, description: where the person is going}
      use_lift: {type: boolean, optional: true, description: whether the person needs the lift instead of the stairs}
