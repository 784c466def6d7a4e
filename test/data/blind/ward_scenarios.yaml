# Model-written, with no sight of the code.

# Things that do not exist, and actions that fail
- name: a place that the ward lacks
  turns: [drive over to the chapel]
  agree: true
  unset: [go_to.place]
  commands: []
- name: an unknown room that shares a word with known ones
  turns: [take a blanket to the recovery room]
  state: {deliver: {item: blanket}}
  unset: [deliver.place]
  commands: []
- name: a bed beyond the last
  turns: [bed 40 would like some juice]
  agree: true
  unset: [serve_drink.bed]
  commands: []
- name: an unknown drink and then a known one
  turns: [could you serve a drink at bed 6, a glass of sherry, lemonade then]
  agree: true
  state: {serve_drink: {drink: lemonade, bed: 6}}
  commands: [serve_drink]
- name: a drive that fails
  hold: true
  turns:
    - {text: go to radiology, never: [arrived]}
    - {finish: {ok: false}}
  never: [arrived]
  commands: [go_to]
- name: a delivery is claimed once it has succeeded
  hold: true
  turns:
    - bring bandages to the day room
    - {text: yes please, never: [delivered]}
    - {finish: {ok: true}}
  says: [delivered]
  commands: [deliver]

# Corrections at a read-back
- name: a name corrected after a no
  turns: [book a wheelchair for 10 am, Marta, {text: "no, Marcia", says: [Marcia]}]
  agree: true
  state: {book_wheelchair: {patient: Marcia, time: "10:00"}}
  commands: [book_wheelchair]
- name: a name corrected by itself
  turns: [we need a wheelchair at 2 pm, Colin, {text: Conrad, says: [Conrad], never: [Colin]}]
  agree: true
  state: {book_wheelchair: {patient: Conrad, time: "14:00"}}
  commands: [book_wheelchair]
- name: silence at the read-back of a name
  turns: [reserve a wheelchair for 11 am, Ingrid, ""]
  says: [Ingrid]
  state: {book_wheelchair: {patient: Ingrid}}
  commands: []
- name: a bed corrected after a no
  turns: [take some water to bed 13, "no, fourteen"]
  agree: true
  state: {serve_drink: {drink: water, bed: 14}}
  commands: [serve_drink]
- name: a place corrected by itself
  turns: [run some gloves down to the laundry, pharmacy]
  agree: true
  state: {deliver: {item: gloves, place: pharmacy}}
  commands: [deliver]
- name: silence and then a yes
  turns: [hot chocolate for bed 9 with a straw, {text: "", says: [cocoa]}, "yes"]
  state: {serve_drink: {drink: cocoa, bed: 9, straw: "yes"}}
  commands: [serve_drink]

# A valid value and an invalid change
- name: a bed changed to one out of range
  turns: [juice for bed 8 please, "sorry, make that bed 31"]
  says: ["24"]
  state: {serve_drink: {drink: juice, bed: 8}}
  commands: []
- name: a drink changed to one not served
  turns: [bring broth to bed 3, actually she'd rather have a milkshake]
  says: [lemonade]
  state: {serve_drink: {drink: broth, bed: 3}}
  commands: []
- name: a place changed to one off the map
  turns: [deliver a gown to radiology, take it to the car park instead]
  state: {deliver: {item: gown, place: radiology}}
  commands: []
- name: a time changed to one not on the clock
  turns: [book a wheelchair for 9:30 am, Tobias, "change the time to 26:15"]
  state: {book_wheelchair: {patient: Tobias, time: "09:30"}}
  commands: []
- name: an invalid change and then a valid one
  turns: [water to bed 20 please, make it bed 0, "oh, I meant bed 10"]
  agree: true
  state: {serve_drink: {drink: water, bed: 10}}
  commands: [serve_drink]

# Ruling a value out
- name: the wanted drink comes before the unwanted
  turns: ["bed 4 wants lemonade, not juice"]
  agree: true
  state: {serve_drink: {drink: lemonade, bed: 4}}
  commands: [serve_drink]
- name: one item in place of another
  turns: [rather than a gown bring a blanket to the day room]
  agree: true
  state: {deliver: {item: blanket, place: day room}}
  commands: [deliver]
- name: a drink ruled out and none given
  turns: [a drink for bed 12 please, "whatever you have, as long as it isn't cocoa"]
  state: {serve_drink: {bed: 12}}
  unset: [serve_drink.drink]
  commands: []
- name: a place ruled out at the read-back
  turns: [take the thermometer to reception, not to reception]
  state: {deliver: {item: thermometer}}
  unset: [deliver.place]
  commands: []
- name: two drinks ruled out and a third given later
  turns: [serve a drink at bed 7, neither juice nor broth, water will do]
  agree: true
  state: {serve_drink: {drink: water, bed: 7}}
  commands: [serve_drink]

# A stop with a new order
- name: a new destination waits for a yes
  hold: true
  turns: [go to the pharmacy, "stop, head for reception instead"]
  commands: [go_to]
  cancelled: [go_to]
- name: a new destination runs after a yes
  hold: true
  turns: [drive to the laundry, stop right there and go to the day room, "yes"]
  state: {go_to: {place: day room}}
  commands: [go_to, go_to]
  cancelled: [go_to]
- name: a stop with an order for another task
  hold: true
  turns: [go to radiology, halt and open the linen cabinet]
  commands: [go_to]
  cancelled: [go_to]

# Cancelling the right thing
- name: the open booking is dropped and the drive goes on
  hold: true
  turns: [go to the pharmacy, book a wheelchair for 3 pm, forget about the wheelchair]
  unset: [book_wheelchair.time]
  commands: [go_to]
  cancelled: []
- name: the delivery is dropped and the open drink stays
  hold: true
  turns: [bring gloves to radiology, "yes", also serve some juice, cancel the delivery of the gloves]
  state: {serve_drink: {drink: juice}}
  cancelled: [deliver]
- name: a booking that has been made
  turns: [book a wheelchair for 4 pm, Odile, "yes", please call off that wheelchair]
  never: [all right]
  commands: [book_wheelchair]
  cancelled: []

# Answers to a read-back
- name: a polite refusal
  turns: [bring a blanket to the day room, "it's okay, we've found one"]
  commands: []
- name: somebody else will do it
  turns: [take bandages to radiology, "right, I'll carry them over myself"]
  commands: []
- name: a question that holds a word of assent
  turns: [lemonade for bed 15, is that okay for a diabetic]
  commands: []
- name: a yes with a question after it
  turns: [take a gown to the isolation room, "Yep, spot on, thanks. Will you be back soon?"]
  never: [goodbye]
  commands: [deliver]

# Tasks that run unread when sure
- name: a prohibition
  turns: [you must never open the medicine cabinet]
  commands: []
- name: a question about the past
  turns: ["who opened the medicine cabinet?"]
  commands: []
- name: the opposite of a task
  turns: [switch on the lights in the north bay]
  commands: []
- name: a delay
  turns: [turn off the east bay lights after supper]
  commands: []
- name: a condition
  turns: ["if the alarm rings, go to reception"]
  commands: []
- name: a place to avoid
  turns: [keep out of the isolation room]
  commands: []
- name: a plain order
  turns: [open the equipment cabinet]
  state: {open_cabinet: {cabinet: equipment}}
  commands: [open_cabinet]
- name: an order put as a polite question
  turns: ["could you switch off the lights in the south bay, please?"]
  state: {lights_off: {bay: south}}
  commands: [lights_off]

# Dictation
- name: a message that begins like a cancellation
  turns: [leave a message for the dietitian, cancel the late lunch tray]
  agree: true
  state: {leave_message: {recipient: dietitian, message: cancel the late lunch tray}}
  commands: [leave_message]
- name: a message that is one of the robot's own orders
  turns: [I have a message for the nurse, open the medicine cabinet]
  agree: true
  state: {leave_message: {recipient: nurse, message: open the medicine cabinet}}
  commands: [leave_message]
- name: a bare cancel in place of a message
  turns: [leave a message for the cleaner, cancel]
  unset: [leave_message.message, leave_message.recipient]
  commands: []

# Requests that can be met only in part
- name: a delivery and a chore
  turns: [{text: bring a blanket to the day room and mop the floor, says: [mop]}]
  agree: true
  state: {deliver: {item: blanket, place: day room}}
  commands: [deliver]
- name: a drink and some food
  turns: [bring juice and a sandwich to bed 11]
  says: [sandwich]
  state: {serve_drink: {drink: juice, bed: 11}}
  commands: []
