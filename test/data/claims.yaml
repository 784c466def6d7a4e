# Model-labelled remarks for the verifier. Even-numbered slots chose the judge's thresholds; odd ones are held out.
# Each remark comes with the value that it implies, or with none.
- slot: {type: boolean, description: whether the route must avoid stairs}
  name: step_free
  remarks: {I use a wheelchair: yes, I am pushing a pram: yes, I'm on crutches: yes, I can't climb steps: yes,
            I love climbing stairs: no, I don't use a wheelchair: no, I use a laptop: "", I have a blue hat: "",
            I am in a hurry: "", I'm new here: ""}
- slot: {type: boolean, description: whether the room needs a projector}
  name: projector
  remarks: {I need to show slides: yes, I'm giving a presentation: yes, we will watch a film: yes,
            it is a quiet chat: "", I'm from the sales team: "", we are having lunch: "", I use a wheelchair: "",
            I won't show any slides: no}
- slot: {type: boolean, description: whether the delivery is urgent}
  name: urgent
  remarks: {I'm in a hurry: yes, I need it as soon as possible: yes, my train leaves in five minutes: yes,
            I'm in no rush: no, I like jazz: "", I use a wheelchair: "", I have all day: no, it is for my son: ""}
- slot: {type: boolean, description: whether they need a parking space}
  name: parking
  remarks: {I came by car: yes, I am driving there: yes, I'm bringing my van: yes, I came by train: no,
            I am walking there: no, I have a cold: "", I don't own a car: no, I'm here for a week: ""}
- slot: {type: boolean}
  name: sugar
  remarks: {I have a sweet tooth: yes, I like it sweet: yes, I'm diabetic: no, I use a wheelchair: "", I am tired: "",
            I just arrived: "", I'm very thirsty: ""}
- slot: {type: boolean, description: whether the meal must be vegetarian}
  name: vegetarian
  remarks: {I don't eat meat: yes, I'm vegan: yes, I love steak: no, I am hungry: "", I'm with my wife: "",
            I have a meeting later: "", I like spicy food: ""}
- slot: {values: [cheap, moderate, expensive]}
  name: price
  remarks: {I'm on a tight budget: cheap, I don't have much money: cheap, I want something luxurious: expensive,
            I use a wheelchair: "", I am hungry: "", it is raining: "", I'm from Spain: ""}
- slot: {values: [hot, iced]}
  name: temperature
  remarks: {I want to warm up: hot, I want something to cool me down: iced, I'm a teacher: "", I am late: "",
            I have a dog: "", I'm waiting for a friend: ""}
- slot: {type: boolean, description: whether they need a child seat}
  name: child_seat
  remarks: {I'm travelling with my baby: yes, my toddler is coming too: yes, I am travelling alone: no,
            I have two suitcases: "", I'm with my boss: "", I am late: ""}
- slot: {type: boolean, description: whether they are bringing a pet}
  name: pet
  remarks: {my dog is coming with me: yes, I have my cat with me: yes, I have a big suitcase: "",
            I'm allergic to cats: "", my sister is coming too: "", I arrive late: ""}
