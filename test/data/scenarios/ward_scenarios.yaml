# Model-written.
- name: everything in one sentence
  turns: ["Sorry to bother you, would you mind getting a pillow over to Rowan bay?"]
  agree: true
  state: {fetch_item: {item: pillow, location: Rowan bay}}
  commands: [fetch_item]
- name: nothing runs before the read-back is accepted
  turns: ["we could do with a towel in willow bay"]
  says: [towel, Willow]
  never: [pillow]
  commands: []
- name: case, spaces and a synonym
  turns: ["   fetch a PITCHER   to the Day ROOM, thanks!!! "]
  state: {fetch_item: {item: water jug, location: day room}}
- name: a misspelt value
  turns: ["can i get a blankit brought to the dischage lounge"]
  state: {fetch_item: {item: blanket, location: discharge lounge}}
- name: a bare answer fills the slot that was asked
  turns: ["Any chance of some slippers?", "day room"]
  state: {fetch_item: {item: slippers, location: day room}}
  unset: [escort.destination]
- name: self-correction inside a sentence
  turns: ["get a towel sorry i mean a gown to rowan bay"]
  state: {fetch_item: {item: gown, location: Rowan bay}}
- name: negation
  turns: ["I don't want a pillow, I want a blanket. I'm in Willow bay."]
  state: {fetch_item: {item: blanket}}
- name: an exclusion leaves the slot open
  turns: ["Could you pop to the store and fetch something for me?", "well not a towel"]
  unset: [fetch_item.item]
  commands: []
- name: a negated boolean
  turns: ["A gown to Willow bay when you can, it's not urgent."]
  state: {fetch_item: {item: gown, urgent: no}}
- name: correction at the read-back
  turns: ["Morning, my name's Carol and I've got a consultation with Marcus Webb.", "No, it's Carla, not Carol."]
  state: {register_arrival: {patient: Carla, clinician: Marcus Webb}}
  commands: []
- name: one name does not overwrite another
  turns: ["hello i'm george can you register me", "Aisha"]
  state: {register_arrival: {patient: George, clinician: Aisha Rahman}}
- name: accents left out
  turns: ["I'm Linda Moss and I'm booked in to see jose pena"]
  state: {register_arrival: {patient: Linda Moss, clinician: José Peña}}
- name: numbers and times in words
  turns: ["could we have the family room for five people at quarter past four this afternoon"]
  state: {reserve_room: {room: Family room, party: 5, time: 16:15}}
- name: a refused change keeps the good value
  turns: ["Hold the Quiet room for 3 people at 2pm, please.", "Actually there'll be fifteen of us."]
  state: {reserve_room: {party: 3, time: 14:00}}
  commands: []
- name: a value that does not exist is not invented
  turns: ["Would you walk me over to the gift shop?"]
  unset: [escort.destination]
  commands: []
- name: cancel, then a stray yes
  turns: ["I need a pillow in the day room", "oh never mind, I've found one", "yes"]
  commands: []
- name: goodbye clears the visit
  turns: ["send a gown to Rowan bay", "right, I'm off, bye now", "yes"]
  unset: [fetch_item.item]
  commands: []
- name: a second yes does not run the task again
  turns: ["Can I have a blanket in Willow bay?", "yes please", "yep", "yes"]
  state: {fetch_item: {item: blanket, location: Willow bay}}
  commands: [fetch_item]
- name: nothing heard
  turns: ["slippers to the discharge lounge please", ""]
  state: {fetch_item: {item: slippers}}
  commands: []
- name: repeat
  turns: ["get a towel to radiology", "Pardon? I didn't catch that."]
  says: [towel, radiology]
  never: [blanket]
  commands: []
- name: a leading zero survives the table
  turns: ["I need to bleep Aisha Rahman, what's the number?"]
  says: ["0264"]
  never: ["2206", "0847"]
- name: a side question, then back to the task
  turns: ["Could I get another pillow?", "Oh, before I forget, where's Helen Okoro based?", "Great. The pillow's for Rowan bay."]
  agree: true
  state: {fetch_item: {item: pillow, location: Rowan bay}}
  commands: [fetch_item]
- name: a place carried across tasks
  turns: ["We'd like the Family room at 11am for 4 people.", "that's correct", "Could you leave a water jug in there as well?"]
  state: {fetch_item: {item: water jug, location: Family room}}
- name: a count that is implied
  turns: ["I'd like the Quiet room at 3pm for myself and my three sisters."]
  state: {reserve_room: {party: 4, time: 15:00}}
- name: a need that is implied
  turns: ["I'm on crutches at the moment.", "Could you get me to radiology?"]
  agree: true
  state: {escort: {destination: radiology, use_lift: yes}}
  commands: [escort]
- name: nothing is implied where nothing was said
  turns: ["show me how to get to the discharge lounge"]
  state: {escort: {destination: discharge lounge}}
  unset: [escort.use_lift, fetch_item.location]
- name: what the user says beats what is inferred
  turns: ["reserve the quiet room at 10am for 2 people", "yes", "and we need a blanket in the day room"]
  state: {fetch_item: {location: day room}}
- name: self-correction inside a sentence (reworded)
  turns: ["Reserve the Quiet room for two people at 4pm, or rather 5pm."]
  state: {reserve_room: {room: Quiet room, party: 2, time: 17:00}}
- name: negation (reworded)
  turns: ["The towel needs to go to Willow bay, not Rowan bay."]
  state: {fetch_item: {item: towel, location: Willow bay}}
- name: an exclusion leaves the slot open (reworded)
  turns: ["Would you escort me somewhere?", "just not the day room, it's freezing"]
  unset: [escort.destination]
  commands: []
- name: a negated boolean (reworded)
  turns: ["take me to the pharmacy i don't need the lift"]
  state: {escort: {destination: pharmacy, use_lift: no}}
- name: correction at the read-back (reworded)
  turns: ["Put us down for the Family room, 4 people, 1pm.", "no no three people"]
  state: {reserve_room: {room: Family room, party: 3, time: 13:00}}
  commands: []
- name: one name does not overwrite another (reworded)
  turns: ["Catherine Doyle is expecting me for a consultation.", "Marcus Hill"]
  state: {register_arrival: {patient: Marcus Hill, clinician: Catherine Doyle}}
- name: numbers and times in words (reworded)
  turns: ["quiet room for two people at twenty to eleven in the morning"]
  state: {reserve_room: {room: Quiet room, party: 2, time: 10:40}}
- name: a refused change keeps the good value (reworded)
  turns: ["family room for six people at 9:30 am please", "change that to zero people"]
  state: {reserve_room: {party: 6, time: 09:30}}
  commands: []
- name: a value that does not exist is not invented (reworded)
  turns: ["can you fetch a newspaper to rowan bay"]
  unset: [fetch_item.item]
  commands: []
- name: a side question, then back to the task (reworded)
  turns: ["I want to reserve the Quiet room for 2 people", "quick question what's siobhan kelly's bleep", "ok so make the room for 6pm"]
  agree: true
  state: {reserve_room: {room: Quiet room, party: 2, time: 18:00}}
  commands: [reserve_room]
- name: a place carried across tasks (reworded)
  turns: ["Have a gown sent to radiology.", "yes", "Now can you walk me there too?"]
  state: {escort: {destination: radiology}}
- name: a count that is implied (reworded)
  turns: ["can my wife and i have the family room at noon"]
  state: {reserve_room: {party: 2, time: 12:00}}
- name: a need that is implied (reworded)
  turns: ["Take me down to the pharmacy, would you? I've just had my hip done and stairs are beyond me."]
  agree: true
  state: {escort: {destination: pharmacy, use_lift: yes}}
  commands: [escort]
- name: what the user says beats what is inferred (reworded)
  turns: ["I've got a bad knee.", "Walk me to the day room, but no lift, the physio wants me on the stairs."]
  state: {escort: {destination: day room, use_lift: no}}
- name: two tasks in one sentence
  turns: ["Send a blanket to Rowan bay and then walk me to the pharmacy."]
  state: {fetch_item: {item: blanket, location: Rowan bay}, escort: {destination: pharmacy}}
  commands: []
- name: sound-alike spellings
  turns: ["my name is tom reed i'm here to see steven clark"]
  state: {register_arrival: {clinician: Stephen Clarke}}
- name: a relative time
  turns: ["We need the Quiet room in half an hour, three people."]
  agree: true
  state: {reserve_room: {room: Quiet room, party: 3}}
  commands: [reserve_room]
- name: yes, but at a read-back
  turns: ["a pillow to rowan bay please", "Yes, but bring it to the day room."]
  state: {fetch_item: {item: pillow, location: day room}}
  commands: []
- name: a hedged yes runs nothing
  turns: ["Reserve the Family room for 5 people at 2pm.", "um, I think so, maybe, let me check with my brother"]
  state: {reserve_room: {party: 5}}
  commands: []
- name: I don't mind
  turns: ["Please reserve us a room at 4pm for 3 people.", "I don't mind which"]
  state: {reserve_room: {party: 3, time: 16:00}}
  commands: []
- name: a reference (her)
  turns: ["Where is Catherine Doyle based?", "I have a consultation with her, can you register me? I'm Paul Dunn."]
  state: {register_arrival: {patient: Paul Dunn, clinician: Catherine Doyle}}
- name: start over
  turns: ["reserve the family room for 4 people", "Sorry, I've muddled it. Can we start again?"]
  unset: [reserve_room.room, reserve_room.party]
  commands: []
- name: what can you do
  turns: ["so what sort of things are you able to do"]
  unset: [fetch_item.item, escort.destination, register_arrival.patient]
  commands: []
- name: off-topic talk starts nothing
  turns: ["My grandson scored twice on Saturday, you know.", "yes"]
  unset: [reserve_room.party, register_arrival.patient, fetch_item.item]
  commands: []
- name: a paraphrase of a value
  turns: ["Could you fetch something to dry myself with? I'm in Willow bay."]
  state: {fetch_item: {item: towel, location: Willow bay}}
- name: an unknown value close to a listed one stays unset
  turns: ["Please fetch a mattress to Rowan bay."]
  unset: [fetch_item.item]
  commands: []
- name: a follow-up table question
  turns: ["what's callum fraser's bleep", "and Marcus Webb's?"]
  says: ["2206"]
  never: ["5518"]
- name: a table question with no match
  turns: ["What's the bleep for Norman Tibbs?"]
  never: ["0264", "5518", "3190", "5573", "0847", "2206", "7731", "3145"]
  unset: [staff_lookup.name]
  commands: []
