tables:
  docks: [{name: north dock, x: 2.5}, {name: south dock, x: ""}]
tasks:
  count:
    description: Count rabbits.
    slots: {months: {type: number, min: 0, max: 99}}
    confirm: never
    run: {action: /count, type: test_msgs/action/Fibonacci, fields: {order: "{months}"}, timeout_s: 5}
    done: The counts are {result.sequence}.
  light:
    description: Switch the lamp.
    examples: [switch on the lamp]
    slots: {lamp: {type: boolean}}
    confirm: never
    run: {service: /lamp, type: std_srvs/SetBool, fields: {data: "{lamp}"}}
    done: The lamp says {result.message}.
  drive:
    description: Drive to a dock.
    slots: {dock: {values_from: docks.name}}
    confirm: never
    run: {topic: /goal, type: geometry_msgs/PointStamped, fields: {header.frame_id: "{dock}", point.x: "{dock.x}"}}
  sing:
    description: Sing a song.
    confirm: never
    run: {action: /nobody, type: test_msgs/action/Fibonacci}
