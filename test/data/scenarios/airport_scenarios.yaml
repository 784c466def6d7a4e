# Model-written.
- name: everything in one sentence
  turns: ["hi there i'd love a smoothie over at the play area"]
  agree: true
  state: {order_refreshment: {refreshment: smoothie, deliver_to: play area}}
  commands: [order_refreshment]
- name: nothing runs before the read-back is accepted
  turns: ["Have a lemonade sent to the taxi rank."]
  says: [lemonade, taxi]
  never: [cola]
  commands: []
- name: case, spaces and a synonym
  turns: ["  one COKE   delivered to the FOOD court ?! "]
  state: {order_refreshment: {refreshment: cola, deliver_to: food court}}
- name: a misspelt value
  turns: ["send a lemonaid to bagage reclaim"]
  state: {order_refreshment: {refreshment: lemonade, deliver_to: baggage reclaim}}
- name: a bare answer fills the slot that was asked
  turns: ["I could murder an apple juice.", "the play area"]
  state: {order_refreshment: {refreshment: apple juice, deliver_to: play area}}
  unset: [walk_to.place]
- name: self-correction inside a sentence
  turns: ["I'll have a cola, hmm, scratch that, a smoothie, at the food court."]
  state: {order_refreshment: {refreshment: smoothie, deliver_to: food court}}
- name: negation
  turns: ["apple juice rather than lemonade please to the horizon lounge"]
  state: {order_refreshment: {refreshment: apple juice}}
- name: an exclusion leaves the slot open
  turns: ["Can I order a cold drink?", "Whatever you've got except cola."]
  unset: [order_refreshment.refreshment]
  commands: []
- name: a negated boolean
  turns: ["A lemonade to the Aurora lounge, and hold the ice."]
  state: {order_refreshment: {refreshment: lemonade, ice: no}}
- name: correction at the read-back
  turns: ["This is Martin, please tell Daniel Cho I've arrived.", "Not quite, the name's Martina."]
  state: {meet_agent: {passenger: Martina, agent: Daniel Cho}}
  commands: []
- name: one name does not overwrite another
  turns: ["I'm Lucy, there's supposed to be someone meeting me.", "Ingrid"]
  state: {meet_agent: {passenger: Lucy, agent: Ingrid Larsen}}
- name: accents left out
  turns: ["My name is Raj Mehta and amelie lefevre is picking me up"]
  state: {meet_agent: {passenger: Raj Mehta, agent: Amélie Lefèvre}}
- name: numbers and times in words
  turns: ["seven seats in the horizon lounge at six forty five in the morning"]
  state: {book_lounge: {lounge: Horizon lounge, travellers: 7, entry: 06:45}}
- name: a refused change keeps the good value
  turns: ["Get us into the Aurora lounge at 5pm, 6 people.", "The whole tour is coming now, so thirty people."]
  state: {book_lounge: {travellers: 6, entry: 17:00}}
  commands: []
- name: a value that does not exist is not invented
  turns: ["can you lead me to the casino"]
  unset: [walk_to.place]
  commands: []
- name: cancel, then a stray yes
  turns: ["a smoothie to the food court", "They're calling my flight, cancel that.", "yeah"]
  commands: []
- name: goodbye clears the visit
  turns: ["Bring a cola to the play area.", "Got to run, see you, bye!", "yes"]
  unset: [order_refreshment.refreshment]
  commands: []
- name: a second yes does not run the task again
  turns: ["Please walk me to the prayer room.", "correct", "yes", "yes thanks"]
  state: {walk_to: {place: prayer room}}
  commands: [walk_to]
- name: nothing heard
  turns: ["book the aurora lounge for 2 people at 8pm", ""]
  state: {book_lounge: {travellers: 2}}
  commands: []
- name: repeat
  turns: ["I'd like a smoothie brought to security.", "It's so loud in here, say that again?"]
  says: [smoothie, security]
  never: [lemonade]
  commands: []
- name: a leading zero survives the table
  turns: ["Which desk do I go to for the Dublin flight?"]
  says: ["078"]
  never: ["079", "085"]
- name: a side question, then back to the task
  turns: ["get me a sparkling water", "wait what gate does the oslo flight leave from", "fine, deliver the water to the food court"]
  agree: true
  state: {order_refreshment: {refreshment: sparkling water, deliver_to: food court}}
  commands: [order_refreshment]
- name: a place carried across tasks
  turns: ["Two seats in the Horizon lounge at 1pm, please.", "yes", "And have a lemonade waiting for me there."]
  state: {order_refreshment: {refreshment: lemonade, deliver_to: Horizon lounge}}
- name: a count that is implied
  turns: ["Aurora lounge at 7pm for me, my husband and our two kids."]
  state: {book_lounge: {travellers: 4, entry: 19:00}}
- name: a need that is implied
  turns: ["I've got the twins in a double pushchair.", "Can you take us to baggage reclaim?"]
  agree: true
  state: {walk_to: {place: baggage reclaim, lifts_only: yes}}
  commands: [walk_to]
- name: nothing is implied where nothing was said
  turns: ["I'm trying to find the taxi rank, could you lead the way?"]
  state: {walk_to: {place: taxi rank}}
  unset: [walk_to.lifts_only, order_refreshment.deliver_to]
- name: what the user says beats what is inferred
  turns: ["Reserve the Aurora lounge at 4pm for 3 people.", "go ahead", "Meanwhile send an apple juice to the play area."]
  state: {order_refreshment: {deliver_to: play area}}
- name: self-correction inside a sentence (reworded)
  turns: ["walk me to security no sorry the prayer room"]
  state: {walk_to: {place: prayer room}}
- name: negation (reworded)
  turns: ["Book 2 seats at 3pm, not in the Aurora lounge, in the Horizon lounge."]
  state: {book_lounge: {lounge: Horizon lounge, travellers: 2}}
- name: an exclusion leaves the slot open (reworded)
  turns: ["i need a drink", "i really don't like lemonade"]
  unset: [order_refreshment.refreshment]
  commands: []
- name: a negated boolean (reworded)
  turns: ["cola to the taxi rank i don't want any ice in it"]
  state: {order_refreshment: {refreshment: cola, ice: no}}
- name: correction at the read-back (reworded)
  turns: ["horizon lounge for 3 people at 2pm", "That's the wrong time, I wanted 4pm."]
  state: {book_lounge: {lounge: Horizon lounge, travellers: 3, entry: 16:00}}
  commands: []
- name: one name does not overwrite another (reworded)
  turns: ["Could you let Fatima Haddad know I've landed?", "It's Daniel Foster."]
  state: {meet_agent: {passenger: Daniel Foster, agent: Fatima Haddad}}
- name: numbers and times in words (reworded)
  turns: ["We're a party of eight and we'd like the Aurora lounge at ten past nine tonight."]
  state: {book_lounge: {lounge: Aurora lounge, travellers: 8, entry: 21:10}}
- name: a refused change keeps the good value (reworded)
  turns: ["book the horizon lounge at 11am for two people", "can you bump it up to a dozen people"]
  state: {book_lounge: {travellers: 2, entry: 11:00}}
  commands: []
- name: a value that does not exist is not invented (reworded)
  turns: ["Could I order a whisky to the Aurora lounge?"]
  unset: [order_refreshment.refreshment]
  commands: []
- name: a side question, then back to the task (reworded)
  turns: ["We want the Aurora lounge for 4 people.", "By the way, what's Ingrid Larsen's phone number?", "Thanks. We'll come to the lounge at 6pm."]
  agree: true
  state: {book_lounge: {lounge: Aurora lounge, travellers: 4, entry: 18:00}}
  commands: [book_lounge]
- name: a place carried across tasks (reworded)
  turns: ["book the aurora lounge for 2 people at 9am", "yes", "great can you show me the way to it"]
  state: {walk_to: {place: Aurora lounge}}
- name: a count that is implied (reworded)
  turns: ["I'd like the Horizon lounge at 10am, it's just for myself."]
  state: {book_lounge: {travellers: 1, entry: 10:00}}
- name: a need that is implied (reworded)
  turns: ["my dad's on a mobility scooter and we need taking to security"]
  agree: true
  state: {walk_to: {place: security, lifts_only: yes}}
  commands: [walk_to]
- name: what the user says beats what is inferred (reworded)
  turns: ["send a cola to the food court", "yes", "now walk me to the taxi rank"]
  state: {walk_to: {place: taxi rank}}
- name: two tasks in one sentence
  turns: ["Book the Horizon lounge for 2 people at 5pm and get a smoothie to the play area."]
  state: {book_lounge: {lounge: Horizon lounge, travellers: 2, entry: 17:00}, order_refreshment: {refreshment: smoothie, deliver_to: play area}}
  commands: []
- name: sound-alike spellings
  turns: ["my name is ella stone and jeffrey reed is meeting me"]
  state: {meet_agent: {agent: Geoffrey Reid}}
- name: a relative time
  turns: ["can two of us get into the aurora lounge an hour from now"]
  agree: true
  state: {book_lounge: {lounge: Aurora lounge, travellers: 2}}
  commands: [book_lounge]
- name: yes, but at a read-back
  turns: ["Seats for 3 people in the Horizon lounge at 2pm.", "yeah but there's four of us now"]
  state: {book_lounge: {travellers: 4, entry: 14:00}}
  commands: []
- name: a hedged yes runs nothing
  turns: ["Take me to security.", "Well, yes, possibly, I'm not sure yet."]
  commands: []
- name: I don't mind
  turns: ["An apple juice to the food court. I don't mind whether there's ice."]
  agree: true
  state: {order_refreshment: {refreshment: apple juice, deliver_to: food court}}
  commands: [order_refreshment]
- name: a reference (the second one)
  turns: ["What flights are there to Lisbon?", "Which gate is the second one?"]
  says: [C7]
  never: [B12]
- name: start over
  turns: ["i want a lemonade with ice", "let's start over", "send a cola to the taxi rank"]
  state: {order_refreshment: {refreshment: cola, deliver_to: taxi rank}}
  unset: [order_refreshment.ice]
  commands: []
- name: what can you do
  turns: ["I've never used one of you before. What can you help me with?"]
  unset: [meet_agent.passenger, walk_to.place, order_refreshment.refreshment]
  commands: []
- name: off-topic talk starts nothing
  turns: ["do you reckon robots will ever dream", "yes"]
  unset: [meet_agent.passenger, walk_to.place, book_lounge.lounge]
  commands: []
- name: a paraphrase of a value
  turns: ["Take me to where I pick up my suitcases."]
  state: {walk_to: {place: baggage reclaim}}
- name: an unknown value close to a listed one stays unset
  turns: ["I'd like a pineapple juice at the food court."]
  unset: [order_refreshment.refreshment]
  commands: []
- name: a follow-up table question
  turns: ["What gate is the Rome flight?", "And the check-in desk for that?"]
  says: ["032"]
  never: ["031", "144"]
- name: a table question with no match
  turns: ["Which gate is the Comet flight to Oslo?"]
  never: [D22, D5, D16, B12, A3]
  commands: []
