# Model-written, with no sight of the code.

# Things that do not exist, and actions that fail
- name: an unknown place that shares a word with a known one
  turns: [go to the packing bay]
  unset: [go_to.place]
  commands: []
- name: a tool that the workshop lacks
  turns: [bring the chainsaw to the storeroom]
  unset: [fetch_tool.tool]
  commands: []
- name: a machine that the workshop lacks
  turns: [start the bandsaw]
  agree: true
  unset: [start_machine.machine]
  commands: []
- name: an unknown place and then a known one
  turns: [fetch me a clamp, I'm up on the mezzanine, "fine, the office then"]
  agree: true
  state: {fetch_tool: {tool: clamp, place: office}}
  commands: [fetch_tool]
- name: a fetch that fails
  hold: true
  turns:
    - get the grinder over to the welding bay
    - {text: "yes", never: [delivered]}
    - {finish: {ok: false}}
  never: [delivered]
  commands: [fetch_tool]
- name: asking after a drive that failed
  hold: true
  turns: [drive to the paint booth, {finish: {ok: false}}, "did you make it?"]
  never: [arrived]
  commands: [go_to]

# Corrections at a read-back
- name: a driver corrected in a sentence
  turns: [reserve the forklift for 8 am, Dario, {text: "no, it's Darius", says: [Darius]}]
  agree: true
  state: {reserve_forklift: {driver: Darius, time: "08:00"}}
  commands: [reserve_forklift]
- name: a driver corrected by the name alone
  turns: [I need the forklift at 3 pm, Helga, Hilda]
  agree: true
  state: {reserve_forklift: {driver: Hilda, time: "15:00"}}
  commands: [reserve_forklift]
- name: a count corrected by the number alone
  turns: [order 6 boxes of rivets, sixteen]
  agree: true
  state: {order_parts: {part: rivets, boxes: 16}}
  commands: [order_parts]
- name: a tool corrected with a synonym
  turns: [bring a hammer to the assembly line, "no, a spanner"]
  agree: true
  state: {fetch_tool: {tool: wrench, place: assembly line}}
  commands: [fetch_tool]
- name: a time corrected after a no
  turns: [book the forklift for 10 am, Anselm, "nope, half past ten"]
  agree: true
  state: {reserve_forklift: {driver: Anselm, time: "10:30"}}
  commands: [reserve_forklift]
- name: silence at the read-back of an order
  turns: ["order two boxes of hinges, express", ""]
  says: [hinges]
  state: {order_parts: {part: hinges, boxes: 2, express: "yes"}}
  commands: []

# A valid value and an invalid change
- name: a count raised past the limit
  turns: [order 12 boxes of screws, better bump that up to fifty]
  says: ["20"]
  state: {order_parts: {part: screws, boxes: 12}}
  commands: []
- name: a count changed to a fraction
  turns: [order 4 boxes of bolts, make it 2.5 boxes]
  state: {order_parts: {part: bolts, boxes: 4}}
  commands: []
- name: a tool swapped for one not stocked
  turns: [take the drill to the loading dock, swap that for a crowbar]
  says: [hammer]
  state: {fetch_tool: {tool: drill, place: loading dock}}
  commands: []
- name: a part changed before the count is given
  turns: [we need more washers, "hang on, make that gaskets"]
  state: {order_parts: {part: washers}}
  commands: []
- name: the earlier place is used after a refused change
  turns: [bring the wrench to the office, actually bring it to the canteen, "okay, the office is fine"]
  agree: true
  state: {fetch_tool: {tool: wrench, place: office}}
  commands: [fetch_tool]

# Ruling a value out
- name: a part rejected and another named
  turns: [order 5 boxes of bolts, "I don't want bolts, I want rivets"]
  agree: true
  state: {order_parts: {part: rivets, boxes: 5}}
  commands: [order_parts]
- name: a place rejected and another named
  turns: [fetch me the hammer, "not the paint booth this time, the storeroom"]
  agree: true
  state: {fetch_tool: {tool: hammer, place: storeroom}}
  commands: [fetch_tool]
- name: any tool save one
  turns: [bring a tool to the welding bay, any of them apart from the grinder]
  agree: true
  unset: [fetch_tool.tool]
  commands: []
- name: a machine ruled out does not start
  turns: [start a machine, just not the lathe]
  unset: [start_machine.machine]
  commands: []
- name: a part ruled out for a reason
  turns: [order some parts, "no screws, we have plenty"]
  unset: [order_parts.part]
  commands: []

# A stop with a new order
- name: a stop and a way back
  hold: true
  turns: [go to the loading dock, whoa stop and come back to the office]
  commands: [go_to]
  cancelled: [go_to]
- name: the order in a stop is declined
  hold: true
  turns: [bring the clamp to the paint booth, "yes", "stop moving, raise the front shutter", "no"]
  commands: [fetch_tool]
  cancelled: [fetch_tool]
- name: a halted drive is resumed
  hold: true
  turns: [drive to the storeroom, "stop, let the truck through", go on]
  state: {go_to: {place: storeroom}}
  commands: [go_to, go_to]
  cancelled: [go_to]

# Cancelling the right thing
- name: the open order is dropped and the fetch goes on
  hold: true
  turns: [bring the drill to the office, "yes", order some hinges too, cancel the hinges]
  unset: [order_parts.part]
  commands: [fetch_tool]
  cancelled: []
- name: the drive is dropped and the open reservation stays
  hold: true
  turns: [go to the welding bay, reserve the forklift for 2 pm, Petra, cancel the drive to the welding bay]
  state: {reserve_forklift: {driver: Petra, time: "14:00"}}
  cancelled: [go_to]
- name: an order that has been placed
  turns: [order 3 boxes of washers, "yes", scrap that order for washers]
  never: [all right]
  commands: [order_parts]
  cancelled: []

# Answers to a read-back
- name: a refusal that begins like a yes
  turns: [order 10 boxes of bolts, "yeah, no, leave it"]
  commands: []
- name: a remark to somebody else
  turns: [bring the grinder to the storeroom, the one on the right shelf]
  commands: []
- name: a question about the read-back
  turns: [order 8 boxes of screws, "is that the correct size?"]
  commands: []
- name: an informal yes
  turns: [bring the hammer to the loading dock, "that's the one, go for it"]
  commands: [fetch_tool]

# Tasks that run unread when sure
- name: a prohibition
  turns: [nobody is to start the lathe today]
  commands: []
- name: a question about a state
  turns: [has the rear shutter been raised]
  commands: []
- name: the opposite of raising
  turns: [lower the front shutter]
  commands: []
- name: the opposite of starting
  turns: [turn the compressor off]
  commands: []
- name: a delay
  turns: [start the conveyor in twenty minutes]
  commands: []
- name: a condition
  turns: [raise the side shutter once the van gets here]
  commands: []
- name: a plain order
  turns: [switch on the extractor now please]
  state: {start_machine: {machine: extractor}}
  commands: [start_machine]
- name: a plain drive
  turns: [can you go to the assembly line]
  state: {go_to: {place: assembly line}}
  commands: [go_to]

# Dictation
- name: a note that begins like a stop
  turns: [add a note to the shift log, stop using the cracked ladder]
  agree: true
  state: {log_note: {note: stop using the cracked ladder}}
  commands: [log_note]
- name: a note that holds an order
  turns: [log a note saying start the compressor before the morning shift]
  agree: true
  state: {log_note: {note: start the compressor before the morning shift}}
  commands: [log_note]
- name: a bare cancel in place of a note
  turns: [write something in the log, cancel]
  agree: true
  unset: [log_note.note]
  commands: []

# Requests that can be met only in part
- name: the impossible part comes first
  turns: [{text: sharpen the chisels and then bring the clamp to the office, says: [sharpen]}]
  agree: true
  state: {fetch_tool: {tool: clamp, place: office}}
  commands: [fetch_tool]
- name: a drive and a chore at its end
  turns: [go to the loading dock and sweep up the sawdust]
  says: [sweep]
