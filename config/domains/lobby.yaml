# The robot of config/worlds/lobby.sdf.
name: lobby

tables:
  places:
    - {name: reception, x: -1.5, y: 2.0, yaw: 0}
    - {name: kitchen, x: -2.5, y: 0.0, yaw: 0}
    - {name: lift, x: -1.5, y: -2.0, yaw: 0}
    - {name: table, x: 0.0, y: 0.0, yaw: 0}

tasks:
  guide:
    description: Lead the way to a place.
    examples: [take me to the kitchen, can you show me the way, go back to the table]
    slots:
      place: {values_from: places.name, synonyms: {lift: [elevator]}, ask: "Where would you like to go?"}
    read_back: I will take you to the {place}.
    run:
      action: /go_to
      type: dybbt_ros/action/GoTo
      fields: {x: "{place.x}", y: "{place.y}", yaw: "{place.yaw}"}
      timeout_s: 120
    done: Here is the {place}.

  set_aside:
    description: Have something put aside.
    examples: [keep the ball for me, I'd like that one, can I have the box]
    slots:
      item: {values: [ball, box, cylinder], open: true}
    done: I have asked for the {item} to be put aside.
