tables:
  rooms: [{name: study, x: 1}, {name: attic, x: 2}, {name: bus stop, x: 3}]
tasks:
  go:
    description: Go to a room.
    examples: [go to the study, drive to the attic]
    confirm: unsure
    slots: {room: {values_from: rooms.name}}
    run: {action: /go_to, type: dybbt_ros/action/GoTo, fields: {x: "{room.x}"}}
    done: I got there in {result.time.seconds} seconds.
  open:
    description: Open a window.
    examples: [open the window, let some air in]
    confirm: unsure
    slots: {window: {values: [skylight, bay window]}}
  silence:
    description: Stop the radio.
    examples: [stop the radio, turn the programme off]
  fetch:
    description: Fetch something.
    examples: [fetch my slippers, I need a blanket]
    slots:
      item: {values: [slippers, blanket, cocoa]}
      cream: {type: boolean, optional: true}
  lamp:
    description: Switch the lamp on.
    examples: [switch the lamp on]
    confirm: never
    run: {service: /lamp, type: std_srvs/srv/Trigger}
  note:
    description: Write a note.
    examples: [write a note, take this down]
    slots: {words: {type: text, ask: "What shall I write?"}}
