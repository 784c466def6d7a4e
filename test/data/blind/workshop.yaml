# Model-written, with no sight of the code.
name: workshop
tables:
  places:
    - {name: loading dock, x: 30.0}
    - {name: paint booth, x: 14.5}
    - {name: welding bay, x: 8.0}
    - {name: office, x: 1.5}
    - {name: storeroom, x: 21.0}
    - {name: assembly line, x: 11.0}
  tools:
    - {name: drill}
    - {name: hammer}
    - {name: wrench}
    - {name: grinder}
    - {name: clamp}
tasks:
  go_to:
    description: Drive to a place.
    examples: [go to the office, drive to the loading dock, come over to the storeroom]
    confirm: unsure
    slots:
      place: {values_from: places.name, ask: "Where shall I drive?"}
    run: {action: /go_to, type: dybbt_ros/action/GoTo, fields: {x: "{place.x}"}}
    done: "I have arrived at the {place}."
  fetch_tool:
    description: Fetch a tool.
    examples: [bring the drill to the office, fetch me a hammer, I need a tool]
    slots:
      tool: {values_from: tools.name, synonyms: {wrench: [spanner]}, ask: "Which tool?"}
      place: {values_from: places.name, ask: "Where shall I bring it?"}
    run: {action: /fetch_tool, type: dybbt_ros/action/GoTo, fields: {x: "{place.x}"}}
    done: "I have delivered the {tool}."
  order_parts:
    description: Order boxes of parts.
    examples: [order 3 boxes of bolts, we need more washers, order some parts]
    slots:
      part: {values: [bolts, washers, rivets, screws, hinges], ask: "Which part?"}
      boxes: {type: number, min: 1, max: 20, cues: [box, boxes], ask: "How many boxes?"}
      express: {type: boolean, optional: true, description: whether it ships express}
    done: "I have ordered the {part}."
  reserve_forklift:
    description: Reserve the forklift.
    examples: [reserve the forklift, book the forklift for 9 am, I need the forklift]
    slots:
      driver: {type: name, ask: "What is the driver's name?"}
      time: {type: time, ask: "For what time?"}
    done: "The forklift is reserved for {time}."
  log_note:
    description: Write a note in the shift log.
    examples: [add a note to the shift log, log a note, write something in the log]
    slots:
      note: {type: text, ask: "What shall the note say?"}
  start_machine:
    description: Start a machine.
    examples: [start the conveyor, switch on the compressor, turn the extractor on]
    confirm: unsure
    slots:
      machine: {values: [conveyor, compressor, extractor, lathe], ask: "Which machine?"}
    done: "I have started the {machine}."
  raise_shutter:
    description: Raise a shutter.
    examples: [raise the front shutter, open the rear shutter, put the side shutter up]
    confirm: unsure
    slots:
      shutter: {values: [front, rear, side], synonyms: {rear: [back]}, ask: "Which shutter?"}
