# Everything that the package knows of English. Every scalar is text.
code: en

# Phrases that are a whole act. They count only in a clause that says little else.
phrases:
  affirm: ["yes", yeah, yep, yup, sure, correct, right, exactly, indeed, absolutely, certainly, definitely, of course,
           ok, okay, alright, all right, fine, great, perfect, that's right, that is right, that's correct, that's it,
           good, lovely, wonderful, excellent, sounds good, go ahead, go on, do it, please do, confirm, confirmed]
  negate: ["no", nope, nah, wrong, incorrect, not right, not correct, not really, not quite, not that, not exactly,
           isn't right, isn't correct, certainly not, absolutely not, definitely not, of course not, not ok, not okay,
           not yet, no way]
  cancel: [cancel, forget it, forget that, forget about, never mind, nevermind, don't bother, scrap that, drop it,
           leave it, call it off, don't do it, don't do that, changed my mind, no longer need it, don't need it,
           don't want it, don't want that, don't want this, don't want them, don't need them, don't need that]
  stop: [stop, halt, abort, freeze]
  restart: [start over, start again, begin again, from the beginning, from the top]
  repeat: [repeat, pardon, say that again, say it again, say again, come again, what did you say, what was that,
           didn't catch that, didn't hear, didn't get that, one more time, once more]
  help: [help, what can you do, what do you do, what else can you do, how can you help, what are my options]
  greet: [hello, hi, hey, hiya, good morning, good afternoon, good evening, greetings]
  thank: [thanks, thank you, cheers, much appreciated, thanks a lot, thank you very much, thank you so much]
  bye: [goodbye, good bye, bye, see you, see you later, good night, farewell, i'm done, i am done, that's all,
        that is all, that will be all]
  dontcare: [don't mind, do not mind, don't care, do not care, doesn't matter, does not matter, no preference, any,
             anything, anywhere, either, whatever, whichever, up to you]
  book: [book, reserve, booking, reservation]

words:
  # These ask for a repeat when they are all that is said.
  puzzled: [sorry, what, huh, eh, excuse me, again, sorry what]
  # These carry no content of their own.
  fillers: [a, an, the, some, i, i'm, i'd, i'll, i've, me, my, we, we're, we'd, us, our, you, your, it, it's, its, that,
            that's, this, these, those, there, here, is, are, am, was, were, be, been, do, does, did, to, of, for, in,
            "on", at, with, from, by, about, as, and, or, but, so, then, also, too, please, just, really, actually,
            well, oh, ah, um, uh, er, hmm, like, would, will, could, can, shall, should, have, has, had, want, need,
            make, let's, now, again, instead, rather, sorry, wait, hang, hold, mean, meant, said, say, robot, all, very,
            much, anymore, change, think, maybe, "no", not, don't, without, what, which, how, if, up, them, one, "1"]
  negators: [not, non, "no", without, except, don't, never, neither, nor, anything but, anywhere but, anyone but,
             instead of, rather than, other than, skip, hold the]
  # These may stand between a negator and the value that it rules out.
  negated_gap: [a, an, the, any, to, in, at, for, want, like, need, take, have, be, it, really]
  corrections: [actually, instead, rather, sorry, i mean, i meant, i said, make it, make that, change]
  hedges: [but, maybe, perhaps, wait, hang on, hold on, except, unless, if, not, don't, think, or, change, actually]
  conjunctions: [and, then, but, because, so]
  negating_suffixes: [free]
  articles: [the, a, an]
  pointers: [the, that, this, which, another, each, every]
  pronouns: [it, that, this]
  first_person: [i, i'm, i've, i'll, my, we, we're, we've, we'll, our, it's, it, this, he, she, he's, she's, they]
  questions: [what, what's, which, who, where, when, how, tell, know]
  name_cues: [my name is, my name's, name is, name's, call me, i'm called, i am called, under the name]
  introductions: [i'm, i am, this is, it's, it is]
  name_padding: [um, uh, er, oh, well, please, just, sorry, actually, i said, i mean, make that]
  name_prepositions: [for, under, from, to]

# Matched against lower-case words, with numbers in digits and one space between words. Line breaks are ignored.
patterns:
  time: |-
    (?:(?:a )?(?P<fraction>half|quarter) (?P<side>past|to) |(?P<offset>5|10|20|25) (?:minutes )?(?P<way>past|to) )?
    (?P<hour>\d{1,2}|noon|midday|midnight)(?:(?:[:.]| h | oh? (?=\d\b))(?P<minute>\d\d?)| (?P<spoken>[0-5]\d))?
    (?P<clock> o'clock)?
    (?: (?P<am>am|a \. m(?: \.)?|(?:in the|this) morning)| (?P<pm>pm|p \. m(?: \.)?|(?:in the|this) (?:afternoon|evening)|tonight|at night))?
  date: |-
    \d{4}-\d\d-\d\d|(?:day after )?tomorrow|today|in \d{1,3} (?:days?|weeks?)|
    (?:(?:next|this) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|
    (?:\d{1,2}(?:st|nd|rd|th)? (?:of )?(?:january|february|march|april|may|june|july|august|september|october|november|december)|
    (?:january|february|march|april|may|june|july|august|september|october|november|december) (?:the )?\d{1,2}(?:st|nd|rd|th)?)(?: \d{4})?
  # A count that leaves the speaker out.
  party: |-
    (?:me|myself|i) (?:and|plus) (?:my )?(?P<others>\d+|an?|my)|(?P<before>\d+) \w+ and (?:me|myself|i)|
    (?P<alone>just me|only me|by myself|on my own)
  reference: |-
    (?<!is )(?<!are )(?<!hi )(?<!hello )(?<!you )there(?! is| are| was| any)|same|as before|all of us|
    that (?:place|room|time|day)
  property: (?:what|which|what's) (?:the )?(?P<named>\w+) (?:is|are|has|does|of|was)|the (?P<of>\w+) of
  scene: what (?:do|can) you see|what's on the table|what is on the table|what (?:objects|things) are there
  kind: what(?:'s| is) (?:that|this|the \w+ (?:1|object|thing)|the (?:1|object|thing) (?:on|in) the \w+)(?= \?|$)
# What each type of slot is pointed back to with. "The same" and a slot's name always points to that slot.
references:
  choice: [there, that place, that room, same place, as before]
  time: [same time, that time]
  date: [same day, that day, same date]
  number: [all of us, same number]
same: same {label}
slot_cues:
  from: [from, origin, source, departure, pickup, start, sender]
  to: [to, destination, target, dropoff, end, recipient]
  until: [end]
  till: [end]
time_cues: [at, by, from, until, till, before, after, around]
named_hours: {noon: "12", midday: "12", midnight: "0"}
fractions: {half: "30", quarter: "15"}
before_the_hour: to
date_rewrites: {day after tomorrow: in 2 days, " of ": " ", " the ": " "}

# What the camera can tell, unless a domain says otherwise: each property's values, with their synonyms.
vision:
  colour: {red: [], orange: [], yellow: [], green: [], blue: [], purple: [violet], pink: [], brown: [], black: [],
           white: [], grey: [gray]}
  shape: {round: [spherical, circular], square: [cubic, rectangular], cylindrical: [], curved: []}
  kind: {ball: [sphere], box: [cube, block], cylinder: [can, tube], cup: [mug], bottle: [], book: [], bag: [suitcase],
         phone: [], apple: [], banana: [], umbrella: []}
property_words: {colour: [color, colours, colors], kind: [sort]}
object_words: [object, objects, thing, things, item]
places: {left: [leftmost], right: [rightmost, last], middle: [centre, center]}
# How a detector is told of each value, and of what is no object at all.
captions:
  kind: a photo of a {value}.
  other: a photo of a {value} object.
things: [a photo of a toy., a photo of a fruit., a photo of a vegetable., a photo of a carton.]
backgrounds: [a photo of a table., a photo of a floor., a photo of a wall., a photo of a person.]

# The verifier's claims and the judge's questions about them.
claims:
  whether: whether
  wanted: they want {label}
  value: the {label} is {value}
  denied: it is not true that {claim}
  neutral: Hello
  propose: "{evidence}.\nBased on that, can we conclude that {claim}?"
  probes:
    - "A visitor says: \"{evidence}.\"\nIs it true that {claim}?"
    - "Premise: {evidence}.\nHypothesis: {claim}.\nIs the hypothesis entailed by the premise?"
    - "{evidence}.\nDoes that suggest that {claim}?"
    - "Someone says \"{evidence}\". Does it make sense to assume that {claim}?"
  carried: Earlier they chose {value} as the {label}. Now they say, {reference}

# A domain file's `replies` overrides any of these.
replies:
  greet: Hi!
  reqmore: How may I help you?
  bye: Goodbye!
  welcome: You're welcome.
  okay: All right.
  noted: I see.
  thank: Thanks.
  sorry: Sorry, I didn't understand that.
  help: I can {tasks}.
  first: First I need to {task}.
  wait: One moment, please.
  cancelled: All right, I have cancelled that.
  stopped: Stopping.
  unstoppable: Sorry, I can't stop that now.
  idle: There is nothing that I can stop.
  started: I'm on it.
  done: Done.
  nobook: Sorry, I could not {task}.
  ask_choice: Which {label} would you like?
  ask_listed: "Which {label} would you like: {values}?"
  ask_described: Please tell me {description}.
  ask_number: How many {label}?
  ask_time: What time is the {label}?
  ask_name: What is the {label}'s name?
  ask_boolean: Would you like {label}?
  ask_open: What is the {label}?
  ask_change: What should I change?
  reject_listed: The {label} can be {values}.
  reject_range: The {label} must be from {min} to {max}.
  reject: Sorry, I can't take that as the {label}.
  check: Did you say {values}?
  echo: "{values}, got it."
  select: Did you say {values}?
  read_back: So you'd like me to {task}.
  item: "{label}: {value}."
  any: any
  assumed: I assume {values}.
  agree: Is that right?
  detail: "{label} {value}"
  detail_yes: with {label}
  detail_no: without {label}
  detail_any: any {label}
  count: I found {count}.
  recommend: There is {name}.
  recommend_several: There are {name}.
  facts: "{name}: {facts}."
  bare_facts: "{facts}."
  fact: the {label} is {value}
  no_fact: I don't know the {label}
  nooffer: Sorry, I found nothing with {values}.
  offerbook: Shall I book it?
  and: and
  or: or
  see: It is {value}.
  see_scene: I can see {things}.
  thing: a {description}
  thing_vowel: an {description}
  something: something
  see_nothing: I don't see any objects.
  see_absent: I don't see that.
  blind: I can't see right now.
  dont_know: I don't know.
  say_again: Sorry, could you repeat?
  which: Which object do you mean?
  do_you_mean: Do you mean the {ordinal} object?
vowels: aeiou
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
