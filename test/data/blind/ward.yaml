# Model-written, with no sight of the code.
name: ward
tables:
  places:
    - {name: pharmacy, x: 12.5}
    - {name: day room, x: 3.0}
    - {name: reception, x: 0.5}
    - {name: radiology, x: 28.0}
    - {name: laundry, x: 17.5}
    - {name: isolation room, x: 9.0}
  supplies:
    - {name: blanket}
    - {name: gown}
    - {name: bandages}
    - {name: gloves}
    - {name: thermometer}
tasks:
  go_to:
    description: Drive to a place.
    examples: [go to reception, drive to the pharmacy, head over to the day room]
    confirm: unsure
    slots:
      place: {values_from: places.name, ask: "Where shall I drive?"}
    run: {action: /go_to, type: dybbt_ros/action/GoTo, fields: {x: "{place.x}"}}
    done: "I have arrived at the {place}."
  deliver:
    description: Deliver supplies.
    examples: [bring a gown to radiology, take gloves to reception, deliver some supplies]
    slots:
      item: {values_from: supplies.name, ask: "What shall I bring?"}
      place: {values_from: places.name, ask: "Where shall I take it?"}
      urgent: {type: boolean, optional: true, description: whether it is urgent}
    run: {action: /deliver, type: dybbt_ros/action/GoTo, fields: {x: "{place.x}"}}
    done: "I have delivered the {item}."
  serve_drink:
    description: Serve a drink at a bed.
    examples: [bring water to bed 2, a drink for bed 5 please, serve some juice]
    slots:
      drink:
        values: [water, juice, cocoa, lemonade, broth]
        synonyms: {cocoa: [hot chocolate]}
        ask: "Which drink?"
      bed: {type: number, min: 1, max: 24, cues: [bed], ask: "Which bed?"}
      straw: {type: boolean, optional: true, description: whether it comes with a straw}
    done: "I have served the {drink}."
  book_wheelchair:
    description: Book a wheelchair for a patient.
    examples: [book a wheelchair, a patient needs a wheelchair, reserve a wheelchair for 10 am]
    slots:
      patient: {type: name, ask: "What is the patient's name?"}
      time: {type: time, ask: "For what time?"}
    done: "The wheelchair is booked for {time}."
  leave_message:
    description: Leave a message for the staff.
    examples: [leave a message for the nurse, pass a message to the doctor, take a message]
    slots:
      recipient: {values: [nurse, doctor, dietitian, cleaner], ask: "Who is it for?"}
      message: {type: text, ask: "What is the message?"}
  open_cabinet:
    description: Open a cabinet.
    examples: [open the medicine cabinet, open up the linen cabinet, open a cabinet]
    confirm: unsure
    slots:
      cabinet: {values: [medicine, linen, equipment], ask: "Which cabinet?"}
    done: "I have opened the {cabinet} cabinet."
  lights_off:
    description: Switch off the lights in a bay.
    examples: [switch off the lights in the north bay, turn the south bay lights off, lights out]
    confirm: unsure
    slots:
      bay: {values: [north, south, east], ask: "In which bay?"}
