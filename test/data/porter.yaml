tables:
  places: [{name: kitchen, x: 1}, {name: garden, x: 2}, {name: cellar, x: 3}]
tasks:
  go:
    description: Go to a place.
    examples: [go to the kitchen, drive to the garden]
    slots: {place: {values_from: places.name}}
    run: {action: /go_to, type: dybbt_ros/action/GoTo, fields: {x: "{place.x}"}}
    progress: It is {feedback.distance} metres to the {place}.
    done: Here is the {place}.
  order:
    description: Order a drink.
    examples: [I would like a tea, can I have a coffee]
    slots:
      drink: {values: [tea, coffee, juice], ask: "Which drink?"}
      size: {values: [small, large], ask: "Which size?"}
      iced: {type: boolean, optional: true, description: whether the drink should be cold}
    done: Your {drink} is ordered.
