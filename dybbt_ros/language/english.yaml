# Everything that the package knows of English. The setting `language` names another such file. Every scalar is text.
code: en
locale: en_US  # parsedatetime's

# A word, with a clitic that was written apart from it, or a number.
token: |-
  \d{4}-\d\d-\d\d|(?<![\w-])-\d+(?:\.\d+)?|\d{1,3}(?:,\d{3})+|\d+(?:[:.]\d+)*(?:(?:st|nd|rd|th)(?![^\W\d_]))?|
  [^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['\u2019](?=[^\W\d_]))*(?: (?:n't|'(?:s|m|d|ll|re|ve))\b)?|&
spellings: {dont: don't, doesnt: doesn't, didnt: didn't, isnt: isn't, cant: can't, cannot: can't, wont: won't, im: i'm,
            ive: i've, thats: that's, whats: what's, wheres: where's, whos: who's, lets: let's, pls: please,
            plz: please, thx: thanks, u: you, "&": and, st: saint, wanna: want, gimme: bring}
endings: ["'s", ing, es, ed, s, e]  # a word's root is what is left without one of these
inflections: ["'s", s, es, ed, ing, ly, ern]  # a value may be said with one of these
plural: s
possessive: "'s"

# Phrases that are a whole act. They count only in a clause that says little else.
# The reader tells a yes, a no and a stop. `affirm` and `negate` only keep these words from being taken for values, and
# `stop` has the words that halt the robot with no model, when they are all that is said.
phrases:
  affirm: ["yes", yeah, yep, yup, yea, aye, sure, correct, right, exactly, indeed, absolutely, certainly, definitely,
           of course, ok, okay, alright, all right, fine, great, perfect, that's right, that is right, that's correct,
           that's it, good, cool, lovely, wonderful, excellent, brilliant, super, sounds good, sounds great, sounds right,
           sounds perfect, looks good, looks right, go ahead, go on, go for it, do it, do that, please do, confirm,
           confirmed, affirmative, spot on, you got it, you've got it, that's the one, that'll do, that works,
           works for me, let's go, let's do it, lead on, by all means, uh huh, quite right, precisely, sure thing,
           no problem, why not, proceed]
  negate: ["no", nope, nah, negative, wrong, incorrect, not right, not correct, not really, not quite, not that,
           not exactly, isn't right, isn't correct, certainly not, absolutely not, definitely not, of course not,
           not ok, not okay, not yet, no way, you misheard, rather not, please don't]
  stop: [stop, halt]
  restart: [start over, start again, begin again, from the beginning, from the top, from scratch, start afresh, restart,
            start all over, reset]
  repeat: [repeat, pardon, beg your pardon, say that again, say it again, say again, come again, what did you say,
           what was that, didn't catch, didn't quite catch, didn't hear, couldn't hear, can't hear, didn't get that,
           missed that, one more time, once more, once again, run that by me, read that back, read it back,
           what did you just say]
  skip: [skip, pass, next question, rather not say, prefer not to say, move on, don't know, no idea, not sure]
  help: [help, what can you do, what do you do, what else can you do, how can you help, what are my options,
         what can you help, what can i ask, what can i say, what are you for, are you able to do, how does this work]
  human: [human, real person, a person, a member of staff, an operator, talk to someone, speak to someone,
          talk to somebody, speak to somebody]
  greet: [hello, hi, hey, hiya, good morning, good afternoon, good evening, greetings, howdy]
  thank: [thanks, thank you, cheers, much appreciated, thanks a lot, thank you very much, thank you so much, many thanks]
  bye: [goodbye, good bye, bye, see you, see ya, see you later, see you around, good night, farewell, cheerio,
        i'm done, i am done, i'm off, i'm leaving, that's all, that is all, that will be all, that'll be all,
        got to go, have to go, gotta go, must go, got to run, have a nice day, have a good day, take care]
  dontcare: [don't mind, do not mind, don't care, do not care, doesn't matter, does not matter, no preference, any,
             anything, anywhere, either, whatever, whichever, up to you, not fussy, not picky, not bothered,
             you choose, you pick, you decide, surprise me, isn't important, not important]
  book: [book, reserve, booking, reservation]
# A sentence that means one of these, in other words, is that act.
meanings:
  repeat: [could you say that again, I did not hear what you said]
  restart: [let's start again from the beginning]
  help: [what can you do, what things can you help me with]
  human: [I want to talk to a real person]
  bye: [goodbye, I am leaving now]

# Ways to ask for one kind of task. A task that is described with one of them is asked for by any.
ways:
  - [lead, guide, escort, accompany, navigate, directions, take me, take us, taking to, walk me, walk us, walk with me,
     come with me, show me to, show us to, see me to, get me to, get us to, bring me to, bring us to, point me, the way,
     my way, show me where, how do i get, how to get, how can i get, go to the, get to the, head to, drive me]
  - [bring, brought, fetch, send, sent, deliver, order, serve, grab, drop off, carry, get me a, get me an, get me some]
  - [book, reserve, reservation, schedule, block out, hire]
  - [sign in, sign me in, sign us in, signing in, check in, check me in, check us in, checking in, register, log me,
     to see, to meet, to visit, visitor, visiting, meeting with, meeting me, appointment, expecting me, here for, arrived,
     know i'm here]
  - [report, broken, fault, not working, out of order]

# Words for one kind of slot or column. A slot whose name has one of them is of that kind.
kinds:
  place: [place, room, spot, location, destination, venue, site, where, city]
  area: [area, part of town, side of town, section of town, part of the city, location, neighbourhood, neighborhood, vicinity, district]
  people: [people, person, party, group, guests, travellers, travelers, passengers, attendees, participants, headcount,
           adults, visitors, of us, tickets, seats]
  price: [price, cost, how much, fare, fee]
  phone: [phone, telephone, extension, number]
  date: [day, date, morning, afternoon, evening, night]
  food: [food, cuisine]
  time: [time]
  city: [city, destination]
# What tells apart two slots that take the same values. A slot has a role if its name has one of `names`.
roles:
  origin:
    names: [from, origin, source, departure, depart, leave, pickup, pick up, start, begin, sender, check in, outbound]
    cues: [from, out of, after, between, leave, depart, pick up, pick me up, pick us up, picked up, collect, start, begin,
           check in]
  goal:
    names: [to, destination, target, dropoff, drop off, end, finish, until, arrive, arrival, recipient, check out, return]
    cues: [to, into, towards, for, until, till, by, before, arrive, arrival, reach, get to, get there, be there, be in,
           be at, go, head, visit, drop, end, finish, return, back, check out]

words:
  # While a command runs: asking how it fares, and saying whether a new one shall wait for it or replace it.
  status: [how long, how much longer, how far, how much further, how much farther, there yet, nearly there, almost there,
           nearly done, almost done, are you done, are you finished, how is it going, how's it going, what are you doing,
           where are we, where are you going, progress, status]
  afterwards: [afterwards, afterward, after, later, wait, then, finish, next, queue, when you're done, when you are done,
               once you're done, once you are done, no rush, no hurry, carry on, keep going, continue, the former,
               the 1st one, the 1st option]
  replace: [now, instead, replace, immediately, right away, straight away, at once, switch, urgent, stop that and, stop it and,
            forget that and, drop that and, cancel that and, this 1st, mine 1st, the latter, the 2nd one, the 2nd option]
  work_denials: [not, don't, can't, cannot, won't, never, needn't, shouldn't, mustn't, isn't]
  about_work: [yes, yeah, ok, okay, sure, fine, thanks, thank, please, sorry, do, doing, done, take, go, going, get, left,
               still, 1st, first, one, 1, task, job, request, current, other, new, make, let, away, more]
  # In an order that runs with no read-back, these are the only words that may be neither a value nor the task's own.
  courteous: [a, an, the, some, my, our, me, us, i, i'd, i'm, i'll, we, we'd, you, it, it's, this, that, please, can, could,
              would, will, like, want, need, to, for, of, at, now, just, and, robot, um, uh, er, oh, well, kindly,
              "1", somewhere, something, someone, then, too, also, again]
  wanting: [like, want, need]
  # These ask for a repeat when they are all that is said.
  puzzled: [sorry, what, huh, eh, excuse me, again, sorry what]
  # These carry no content of their own.
  fillers: [a, an, the, some, i, i'm, i'd, i'll, i've, me, my, we, we're, we'd, we'll, we've, us, our, you, your, you're,
            it, it's, it'll, its, that, that's, that'd, that'll, this, these, those, there, there's, there'll, here, is,
            are, am, was, were, be, been, do, does, did, to, of, for, in, "on", at, with, from, by, about, as, and, or,
            but, so, then, also, too, please, just, really, actually, well, oh, ah, um, uh, er, erm, hmm, like, would,
            will, could, can, shall, should, have, has, had, want, wanted, need, make, let's, now, again, instead,
            rather, sorry, wait, hang, hold, mean, meant, said, say, robot, all, very, much, anymore, change, think,
            maybe, "no", not, don't, without, what, which, how, if, up, them, one, "1", only, quite, though, anyway]
  # These are no value of any slot, and no part of one that is not listed.
  light: [get, got, go, going, take, find, look, looking, try, trying, give, put, use, see, come, coming, help, tell, know,
          show, call, called, named, may, might, must, love, fancy, prefer, hoping, interested, planning, recommend,
          suggest, offer, offers, serves, serving, located, information, info, something, anything, somewhere, someplace,
          someone, thing, things, place, places, option, options, kind, type, sort, good, great, nice, best, decent, fun,
          yummy, delicious, local, particular, specific, certain, little, any, other, another, more, same, over, down,
          out, into, near, around, after, before, when, where, who, what's, where's, who's, he, she, his, her, him, they,
          their, today, tonight, tomorrow, town, city, side, part, end, way, time, bit, cup, glass, bottle, couple, free,
          include, includes, has, having, provide, provides, wondered, available, while]
  prepositions: [to, into, towards, for, from, out of, after, before, by, until, till, between, in, at, "on", of, about]
  staying: [in, about, of]  # a place after one of these is neither an origin nor a goal
  negators: [not, non, "no", without, except, don't, doesn't, isn't, won't, can't, mustn't, shouldn't, needn't, never,
             neither, nor, anything but, anywhere but, anyone but, any but, instead of, rather than, other than,
             apart from, besides, skip, hold the, minus, leave out, leave off, no need, no more, no longer, allergic to,
             hate, dislike, can't stand, avoid, sick of]
  tight_negators: ["no", non]  # these rule out only the very next word
  # These may stand between a negator and the value that it rules out.
  negated_gap: [a, an, the, any, to, in, at, for, of, "on", with, want, like, need, take, have, has, be, it, really, go,
                going, bring, send, put, add, use, book, include, require, eat, drink, me, us, free, keen, bother, fancy]
  negating_suffixes: [free, behind, isn't needed, not needed, is not needed, isn't necessary, not necessary,
                      is not necessary, not required, isn't required]
  negating_prefixes: [un, non]
  alternatives: [or, nor]  # a negation reaches over these
  corrections: [actually, instead, rather, sorry, i mean, i meant, i said, make it, make that, change, switch, swap,
                scratch that, strike that]
  amendments: [instead, make it, make that, change it, scratch that, strike that]  # these make a cancel a correction
  hedges: [but, maybe, perhaps, possibly, probably, wait, hang on, hold on, except, unless, if, not, don't, think, or,
           change, actually, only, though, suppose, guess]
  conjunctions: [and, then, but, because, so, since]
  # With no punctuation to go by, a clause starts at one of these after a word with content.
  starters: [i'm, i've, i'd, i'll, we're, we'd, we'll, it's, i am, i use, i have, i need, i want, i don't, i can't,
             can you, could you, without, avoiding]
  wishes: [like, want, need, love, fancy, prefer, looking, after, can i, could i, may i, can we, could we, please,
           i'll have, make it, make that]
  articles: [the, a, an]
  determiners: [the, a, an, some, any, my, our, another]
  pointers: [the, that, this, which, another, each, every]
  pronouns: [it, that, this, its, they, them, these, those]
  definite: [the, my, our, that]
  sameness: [same]
  third_person: [he, she, they, him, her, his, their, them]
  listing: [and, or]
  overall: [main, mostly, mainly, picture, photo, image]
  # A sentence that ends in one of these is likely to go on.
  dangling: [a, an, the, my, some, to, for, of, with, at, from, and, or, but, because, um, uh, er, erm, is, am, i'm, i'd,
             see, meet, visit, like, want, need, bring, get, book, called, visiting, meeting, have]
  relating: [as, from, to, near, between, and, by, leave, leaving, reach]  # before a task that is pointed at
  counting: [for, just, only]  # after these, "one" is a number
  bygone: [used, was, were, had, ago, last, once]
  comparing: [as, that, at, for, with]  # these end what "the same" is said of
  measures: [of]  # as in "the same number of people"
  sorts: [type, kind, category]  # a row may be called by its cell in such a column
  owners: [his, her, their, its]
  talking: [talk, speak, fetch, bring, send, real, actual, being]
  faulting: [wrong, incorrect, right, isn't, different, another, other, got, fix]  # as in "the room is wrong"
  # A clause with one of these tells of someone or something.
  telling: [i, i'm, i've, i'll, i'd, me, my, we, we're, we've, we'll, us, our, it's, it, this, he, she, he's, she's,
            they, is, are, was, were, "no", without, avoiding]
  questions: [what, what's, which, who, who's, whose, where, where's, when, how, tell, know]
  asking: [can, could, would, will, may, shall, do, does, did, is, are, what, what's, which, who, who's, where, where's, how]
  name_cues: [my name is, my name's, name is, name's, call me, i'm called, i am called, under the name, in the name of,
              i go by, put me down as, sign me in as]
  hailing: [from, of]
  employment: [work for, working for, works for, i'm from, i am from, we're from]
  introductions: [i'm, i am, this is, it's, it is]
  oneself: [i'm, i am]
  name_padding: [um, uh, er, oh, well, please, just, sorry, actually, i said, i mean, make that, here, speaking]
  titles: [mr, mrs, ms, miss, mx, mister, sir, madam, dr, doctor, prof, professor, nurse, sister]
  spelling_cues: [spelt, spelled, spell, spell it, spell that, spelling, written, let me spell it,
                  i'll spell it, you spell it, that's, that is]
  name_leads: [he is, she is, he's, she's, called, named]  # before a name that was asked for
  letter_examples: [as in, for, like]  # as in "K for kilo"
  numbering: [number]  # as in "ward number 3"
  asking_why: [why, whom]
  ground_floor: [ground]
  infinitive: [to]
  summary_rows: [total, totals, subtotal, sub total, grand total, sum, average]  # what a spreadsheet calls them
  name_prepositions: [for, under, from, to]
  text_cues: [saying, that says, to say]
  time_cues: [at, by, from, until, till, before, after, around, between]
  date_cues: ["on"]
  past_the_hour: [past]
  indefinite: [a, an]
  adding: [and]  # as in "two and a half"
  minus: [minus, negative]
  decimal_points: [point]
  spoken_zeros: [oh, o]
  couples: [couple]
  paired_things: [glasses, spectacles, sunglasses, goggles, binoculars, scissors, pliers, tweezers, tongs, trousers, pants,
                  jeans, shorts, pyjamas, pajamas, tights, headphones, earphones, earplugs, shoes, boots, slippers, socks,
                  gloves, crutches, chopsticks]  # a pair of these is one thing
  rates: [per]
  uncounted: [thanks, thank, cheers, today, tonight, tomorrow, because, when, while, yes, ok, okay, exactly, upstairs,
              downstairs, indoors, outdoors, afterwards, than, down, off]
  right_now: [now, right now, right away, straight away, immediately]
  companions: [wife, husband, partner, friend, colleague, boss, son, daughter, child, kid, baby, mother, father, mum, mom,
               dad, brother, sister, guest, client, assistant, girlfriend, boyfriend, grandma, grandpa, aunt, uncle]
# To tell a name from another word when there are no capitals to go by.
names: [john, maria, ahmed, chen, anna, smith, patel]
not_names: [tired, waiting, busy, english, worker, happy, ill]

# Matched against lower-case words, with numbers in digits and one space between words. Line breaks are ignored.
patterns:
  # Politeness that asks for nothing.
  courtesy: |-
    (?:(?:can|could|would|will) you (?:please )?(?:be able to )?|i need (?:some |your )?|please )(?:help|assist)(?: me| us)?(?: out)?(?: with)?|
    sorry to (?:bother|trouble) you|(?:would|do) you mind|(?:i was|i'm|i am) wondering|i wonder|if (?:at all )?possible|
    (?:when|if) you (?:can|would|could|get a chance|have a moment)|excuse me|by the way|quick question|before i forget|
    on second thoughts?|come to think of it|any chance|(?<=, )(?:dear|love|mate|pal|buddy)|(?:dear|mate|pal|buddy)$|^mate|
    ^(?:morning|afternoon|evening)(?= [,.!])
  time: |-
    (?:(?:a )?(?P<fraction>half|quarter) (?:(?P<side>past|to|after) )?|(?<!from )(?P<offset>5|10|20|25) (?:minutes )?(?P<way>past|to) )?
    (?P<hour>\d{1,2}|noon|midday|midnight)(?:(?:[:.]| h | oh? (?=\d\b))(?P<minute>\d\d?)| ?(?P<spoken>[0-5]\d))?
    (?P<clock> o'?clock| o clock| sharp| ish)?
    (?: (?P<am>am|a \. m(?: \.)?|(?:in the|this) morning)| (?P<pm>pm|p \. m(?: \.)?|(?:in the|this) (?:afternoon|evening)|tonight|at night))?
  its_way: |-
    it (?:should|can|must|has to|needs to|is to) go|it goes|it's going
  # Talk among people, which asks nothing of the robot.
  overheard: |-
    ^(?:(?:and|so|well|oh|yeah|but|then|,) )*(?:he|she|they|he's|she's|they're|they've|he'll|she'll|they'll)(?! needs?| wants?| would like)|
    (?:i|we) (?:told|asked|said to) (?:him|her|them)|(?:i|we) (?:brought|took|booked|went|drank|ordered)|
    yesterday|last (?:night|week|year)|^(?:did|have|were) you(?!.* please)
  time_range: |-
    (?:from|between) (?:[\d:.]+|noon|midday)(?: am| pm| o'clock)? (?:to|and)
  # As in "Karl with a K".
  with_letter: with (?:an?|1|2|(?:a )?double) (?P<letter>[a-z])(?:'?s)?
  hours_on_the_clock: at \d+ (?:hours|hrs|h)
  # As in "seventeen minutes past six".
  beside_the_hour: |-
    past|after|(?P<before>before|(?<=minutes )to)
  # A group is named after an entry of `hours_of_day`.
  day_word: |-
    (?:(?:in|during|of) the|this|that|tomorrow|(?:on )?<<weekday>>)(?: early| late)?
  part_of_day: |-
    (?P<small_hours>in the (?:(?:wee )?small|wee|early) hours(?: of the morning)?|(?:before|at) dawn)|
    (?P<dead_of_night>in the (?:middle|dead) of (?:the )?night|after midnight)|
    (?P<morning>(?:early )?<<day_word>> morning)|(?P<afternoon><<day_word>> afternoon)|(?P<evening><<day_word>> evening)|
    (?P<tonight>tonight)|(?P<night>(?:late )?(?:at|<<day_word>>) night(?: time)?|overnight)|
    (?P<midday>(?:at|around) lunch ?time|(?<=12 )(?:noon|midday))|(?P<midnight>(?<=12 )midnight)|
    (?P<daytime>(?:in|during) the day(?: ?time)?)
  later_today: tonight|this (?:morning|afternoon|evening)
  # What stands before and after a length of time that is counted from now.
  within: |-
    in(?: about| around| exactly| roughly| just)?
  from_now: (?:time )?from now|time|hence
  ago: ago
  lasting: for|stay|staying
  # What links a length of time to the day that it is counted from. With none of the groups, it must be whole weeks.
  counted_from: |-
    (?:(?P<from>from)|(?P<after>after)|(?P<before>before|prior to)|on)(?: the)?|
  day_link: (?:, )?on|,
  week_on: week(?! of)
  # Before a date. With neither `day` nor `weekday`, it does not tell which day is meant.
  day_beside: |-
    (?:(?:the )?(?P<day>day)|(?:the )?(?P<weekday><<weekday>>)|days|weeks?|weekend|months?) (?:after|following|(?P<before>before))(?: the)?
  week_word: this|next|last
  day_of_week: |-
    (?:the )?(?P<weekday><<weekday>>) (?:after next|(?:of |in )?(?P<week><<week_word>>) week|(?:, )?the (?P<day>\d{1,2})(?:st|nd|rd|th)(?! of| <<month>>| floor))|
    (?P<earlier><<week_word>>) week (?:, )?(?:on )?(?P<later><<weekday>>)|last (?P<past><<weekday>>)|
    (?P<count>[1-9]) (?P<each><<weekday>>)s from now
  day_of_month: |-
    (?:the )?(?:(?:(?P<last>last|final|end)|(?P<rank>\d{1,2})(?:st|nd|rd|th)|start|beginning)(?: day| (?P<weekday><<weekday>>))?)[ ]
    (?:(?:of|in) )?(?:(?P<period>the|<<week_word>>) month(?! of)|the month (?P<then>after next)|
    (?<=(?:of|in) )(?:the month of )?(?P<month><<month>>)(?: (?P<year>20\d\d))?(?! \d{4}))
  # After a quantity.
  and_a_part: and (?:an? )?(?:half|quarter|3rd|0\.\d+)(?! past| to \d| an? )
  below_zero: (?:below|under) (?:0|freezing)|below(?=$| [,.!?]| please)
  above_zero: above (?:0|freezing)
  # Before "a day", these make it a rate.
  per: |-
    \d[\d.]*(?: (?!and|for|to|in|of)[a-z]+)?|once|twice|another
  no_amount: |-
    (?:wait|hang on|hold on|just|give me|have|got) (?:an?|1) (?:minute|min|2nd|sec)|^(?:an?|1) (?:2nd|sec)(?=$| [,.!]| please)|
    (?:below|under|above|sub) 0|[\d.]+ (?:minus|times) [\d.]+
  # In a slot's description or question: what comes before its unit, and what shows that it counts things.
  unit_cue: many|number of|in(?! \S+ \d)
  tally: how many|count|quantity|number of
  # An amount with one of these before or after it is a change, and no value.
  changing: |-
    (?:increas|decreas|reduc|rais|lower|boost|extend|shorten|lengthen|prolong|delay|postpon|advanc|adjust|dimm?|brighten)(?:e|ed|ing)?
  change_before: |-
    (?:by|another|an extra|an additional|a further|subtract|deduct|(?:take|knock|shave) (?:off|away)|<<changing>>(?: it| that)?)
    (?: about| around| roughly| just| only| like| maybe)?
  change_after: |-
    (?:[a-z]+ )?(?:more|less|fewer)(?! than| or less)(?<!or more)(?<!or less)(?<!or fewer)(?<!and more)(?<!no more)(?=$| [,.!?]| please)|
    (?:more|less|fewer)(?! or less)|too [a-z]+(?<!please)(?<!thanks)|(?:extra|additional) (?:minute|hour|day|night|degree|people|person)s?
  comparative: |-
    (?:warm|cool|cold|hott|high|low|long|short|loud|quiet|soft|bright|dimm|dark|fast|slow|bigg|small|larg|heavi|light|wid|
    narrow|tall|deep|clos|cheap)er|(?!under|over|after|rather|other)[a-z]+er than|more|less|extra
  # These make a change of a bare number, and of a dimension that is `adjusted`.
  changing_verb: |-
    (?:<<changing>>|drop)(?: the| my| our)(?: (?!to|at|for|in|on)[a-z]+){1,2}
  adding_verb: |-
    add(?: on)?|remove
  turning: |-
    (?:turn|crank|bump|knock|nudge|dial)(?: (?!me |us )[a-z]+){0,4} (?:up|down)
  direction: |-
    (?<!pick )(?<!sign )(?<!look )(?<!open )(?<!\bset )(?<!\bput )(?<!write )(?<!note )(?<!\bme )(?<!\bus )(?:up|down)
  step_before: |-
    <<adding_verb>>|<<turning>>|(?:^|(?<=, )|(?:no|go|put it|move it|bring it) )(?:up|down)|(?:push|move|put) (?:it|that) (?:back|forward)|
    (?:increase|decrease|reduce|extend|shorten|delay|postpone|raise|lower)(?: the| my| our)(?: (?!to|at|for|in|on)[a-z]+){1,2}(?<!room)(?<!number)
  step_after: (?:up|down|off)(?=$| [,.!?]| please| the| it| that| from)|(?:above|below|over|under) (?:that|what|the current)
  shift_after: earlier|later(?! today| on| tonight| this)|sooner|early|late
  # Before a bare number: this makes it no hour, unless `deadline` fits as well.
  change_by: |-
    (?:up|down|<<comparative>>|
    (?:<<changing>>|cut|change|shift)(?: (?!and |to )[a-z]+){0,4}|(?:push|move|put|set) (?:it|that) (?:back|forward)) by
  deadline: |-
    (?:(?:wake|woken|pick|picked|be|come|send|sent|brought|show|set)(?: [a-z\d]+){0,4}|bring (?:a|an|some|my|\d+)(?: [a-z]+){1,3}|me|us) (?:up|down) by
  date: |-
    \d{4}-\d\d-\d\d|(?:day after )?tomorrow|today|in \d{1,3} (?:days?|weeks?)|
    (?:(?:(?:next|this) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day (?:, )?(?:the )?)?
    (?:\d{1,2}(?:st|nd|rd|th)? (?:of )?(?:january|february|march|april|may|june|july|august|september|october|november|december)|
    (?:january|february|march|april|may|june|july|august|september|october|november|december) (?:the )?\d{1,2}(?:st|nd|rd|th)?)(?: \d{4}| (?:,|of) 20[1-9]\d)?|
    (?:(?:next|this) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?<=on the )(?P<day>\d{1,2})(?:st|nd|rd|th)(?! 1| floor)
  # One person or group in a list of them, what joins two, and counts that are given in other words.
  member: |-
    (?P<me>me|myself)|(?P<i>i)|(?:(?:my|our|the) )?(?P<count>\d+)(?: (?:other|more|of my|of our))?(?: (?P<many>(?!(?:and|plus|at|for|in|to)\b)[a-z]+))?|
    (?:my|our) (?:(?:little|young|new|best) |[a-z]+ (?=[a-z]+ and (?:i|me|myself)\b))?(?P<own>boss|(?!children|family|team|group|class)[a-z]*[a-rt-z])|(?:an?|another) (?P<other>[a-z]+)|
    (?P<bare>mum|mom|dad|grandma|grandpa)
  joiner: |-
    (?:, )?(?:and|plus|with|along with)|,
  alone: |-
    (?:just|only) (?:for )?(?:me|myself)(?! and| plus| ,? my)|by myself|on my own|alone|for myself(?! and| plus| ,? my)
  escorted: |-
    (?:i'm|i am|i'll be) (?:bringing|taking) (?P<count>\d+)(?: (?!at |for |to |with )[a-z]+){1,2}(?: with me| along)?|
    (?P<joining>\d+)(?: [a-z]+){1,3} (?:joining|coming with|with) me
  pair: |-
    both of us|a couple(?: of people)?(?! of)
  # A value told by what it is for.
  description: |-
    (?:something|somewhere|the place|a place|where) (?:to|for|where|that|i|we|they|you)(?: [a-z']+){1,6}
  # One of the things just listed, the next match, and taking what is offered.
  ordinal: |-
    the (?P<rank>\d+(?:st|nd|rd|th)|last|former|latter)(?: 1| option| of (?:those|them))?|(?:number|option) (?P<number>\d)
  another: |-
    (?:any|some)thing else|another(?: 1| option)|any others?|what else|a different 1|the next 1|somewhere else
  # Words that point back.
  there: |-
    (?<!^is )(?<! is )(?<!are )(?<!was )(?<!hi )(?<!hey )(?<!hello )(?<!you )there(?! is| are| was| any| will| isn't| should| might)|
    (?<=to )it|(?<=in )it|as before|as last time
  person: |-
    (?<!for )(?:her|him)(?! \w+ (?:is|number))|that person
  same: |-
    (?:same|that|this|similar)(?! is| was| would| will| 1| has| serves| time frame)
  near: |-
    (?P<here>nearby|close by)|near|close (?:to|by)|next to|walking distance|not (?:too )?far from|around (?=the)
  both: |-
    between(?! \d)|both (?:places|locations|of them)|(?:the|these|those) 2 (?:places?|locations?|spots)|to and from|
    from 1 (?:place )?to the other|commute
  in_time: |-
    in time|on time|(?:by|before|for|at) (?:the time of )?(?:the|my|our|that) (?:\w+ )?(?:booked|booking|reserved|reservation)|
    (?:booked|booking|reserved|reservation) time
  everyone: |-
    all of us|everyone|everybody|(?:the|my|our) (?:whole|entire) (?:group|party)
  unlike: |-
    (?:not|n't|different|another|other)(?: \w+){0,4} same|different
  property: |-
    (?:what|which|what's) (?:the )?(?:main )?(?P<named>\w+)(?:'s| (?:is|are|has|does|do|of|was|would you say))|
    the (?:main )?(?P<of>\w+) of|what's (?:its|their) (?P<its>\w+)|main (?P<main>\w+)
  exists: ^(?:\w+ , |and |so )?(?:(?:is|are) there|(?P<sees>(?:do|can) you see))
  count: how many
  place: where(?:'s| is| are)
  in_view: on the table|in front of you|(?:you|u) (?:can )?see|in (?:the picture|view|sight)
  shown: |-
    (?:the|that|this)(?: \S+){1,2} (?:1|object|thing)(?: (?:on|in|at) the \w+)?|(?:the|that) (?:1|object|thing) (?:on|in|at) the \w+
  scene: what (?:do|can) you see|what's on the table|what is on the table|what (?:objects|things) are there
  kind: what(?:'s| is) (?:that|this|the \w+ (?:1|object|thing)|the (?:1|object|thing) (?:on|in) the \w+)(?= \?|$)
  # In a task's description: where a slot's value can be put in.
  stand_in: |-
    (?:an?|the|some|their) (?:\w+ )??(?:{nouns})|(?P<vague>something)(?! to)
ranks: {last: "-1", latter: "-1", former: "1"}
named_hours: {noon: "12", midday: "12", midnight: "0"}
parts_of_day: {morning: "8", breakfast: "8", lunch: "13", afternoon: "15", evening: "19", tonight: "20", dinner: "19"}
fractions: {half: "30", quarter: "15"}
before_the_hour: to
# From when and until when each part of the day is sure. An hour outside it is a guess.
hours_of_day: {small_hours: [0, 7], dead_of_night: [23, 6], morning: [0, 12], midday: [11, 15], daytime: [8, 18],
               afternoon: [12, 20], evening: [16, 24], tonight: [17, 4], night: [18, 5], midnight: [23, 1]}
periods: {last: "-1", this: "0", next: "1", after next: "2"}  # weeks or months from the present one
multipliers: {dozen: "12", baker's dozen: "13", hundred: "100", thousand: "1000", million: "1000000"}
collectives: {couple: "2", couples: "2", pair: "2", pairs: "2"}
denominators: {half: "2", third: "3", thirds: "3", quarter: "4", quarters: "4", fifth: "5", fifths: "5", eighth: "8",
               eighths: "8", tenth: "10", tenths: "10"}
repeats: {double: "2", triple: "3", treble: "3"}
# Units by dimension. `names`: of slots that hold such a quantity. `adjusted`: "add five" of it changes a setting.
# A unit's `size` is in the dimension's base unit, and one with no size is never converted. `zero`: what it reads at the
# base unit's zero. `then`: the unit of a bare number after it, as in "an hour ten". Its traits are `plain`: a slot with no
# unit takes it; `vague`: it may be on any scale; `serving`: it may be counted; `stay`: it tells how long, never how soon.
measures:
  duration:
    names: [duration, time, length, delay, timeout, interval, period, stay, timer]
    adjusted: true
    units:
      - {size: "0.001", words: [millisecond, ms]}
      - {size: "1", words: [second, sec, s]}
      - {size: "60", words: [minute, min], then: second}
      - {size: "3600", words: [hour, hr, h], then: minute}
      - {size: "86400", words: [day]}
      - {size: "86400", words: [night], traits: [stay]}
      - {size: "604800", words: [week]}
      - {size: "1209600", words: [fortnight]}
  calendar:
    names: [age, duration, period, term]
    adjusted: true
    units:
      - {size: "1", words: [month]}
      - {size: "12", words: [year]}
  length:
    names: [length, distance, height, width, depth, size, radius, range, altitude]
    units:
      - {size: "0.001", words: [millimetre, millimeter, mm]}
      - {size: "0.01", words: [centimetre, centimeter, cm]}
      - {size: "1", words: [metre, meter, m], then: cm}
      - {size: "1000", words: [kilometre, kilometer, km]}
      - {size: "0.0254", words: [inch, inches]}
      - {size: "0.3048", words: [foot, feet, ft], then: inch}
      - {size: "0.9144", words: [yard, yd]}
      - {size: "1609.344", words: [mile]}
  mass:
    names: [weight, mass, load, amount, dose]
    units:
      - {size: "0.001", words: [milligram, mg]}
      - {size: "1", words: [gram, gramme, g]}
      - {size: "1000", words: [kilogram, kilo, kg]}
      - {size: "1000000", words: [tonne]}
      - {size: "28.349523125", words: [ounce, oz]}
      - {size: "453.59237", words: [pound, lb], then: ounce, traits: [plain]}
      - {words: [ton]}
  volume:
    names: [capacity, amount, dose]
    units:
      - {size: "0.001", words: [millilitre, milliliter, ml, mil]}
      - {size: "0.01", words: [centilitre, centiliter, cl]}
      - {size: "0.1", words: [decilitre, deciliter, dl]}
      - {size: "1", words: [litre, liter, l]}
      - {words: [pint], traits: [serving]}
      - {words: [gallon]}
      - {words: [quart]}
      - {words: [fluid ounce, fl oz]}
  speed:
    names: [speed, velocity]
    units:
      - {size: "1", words: [metres per second, meters per second, metre per second, meter per second, metres a second,
                            meters a second, m s]}
      - {size: 5/18, words: [kilometres per hour, kilometers per hour, kilometres an hour, kilometers an hour, km per hour,
                             km h, kph, kmh]}
      - {size: "0.44704", words: [miles per hour, miles an hour, mph]}
  temperature:
    names: [temperature, temp, heat]
    adjusted: true
    units:
      - {size: "1", words: [degree, deg, °], traits: [plain, vague]}
      - {size: "1", words: [celsius, centigrade, c, degrees celsius, degree celsius, degrees centigrade, degrees c],
         traits: [plain]}
      - {size: 5/9, zero: "32", words: [fahrenheit, f, degrees fahrenheit, degree fahrenheit, degrees f]}
      - {size: "1", zero: "273.15", words: [kelvin, degrees kelvin]}
  share:
    adjusted: true
    units:
      - {size: "1", words: [percent, per cent, percentage, "%"], traits: [plain]}
  money:
    units:
      - {words: [dollar, buck, $], traits: [plain]}
      - {words: [euro, €], traits: [plain]}
      - {words: [quid, £], traits: [plain]}
date_rewrites: {day after tomorrow: in 2 days, of: "", the: "", ",": ""}
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November, December]

# What the camera can tell, unless a domain says otherwise: each property's values, with their synonyms.
vision:
  colour: {red: [], orange: [], yellow: [], green: [], blue: [], purple: [violet], pink: [], brown: [], black: [],
           white: [], grey: [gray]}
  shape: {round: [spherical, circular], square: [cubic, rectangular], cylindrical: [], curved: []}
  kind: {ball: [sphere], box: [cube, block], cylinder: [can, tube], cup: [mug, teacup, coffee cup], bottle: [], book: [], bag: [suitcase],
         phone: [], umbrella: [], plate: [saucer], bowl: [], spoon: [], carton: [milk, packet], laptop: [], pen: [pencil],
         key: [], remote control: [remote], scissors: [], shoe: [], hat: [], plant: [flower], apple: [], banana: [],
         orange: [tangerine], lemon: [], lime: [], pear: [], tomato: [], pepper: [], aubergine: [eggplant],
         cucumber: [courgette]}
property_words: {colour: [color, colours, colors], kind: [sort]}
object_words: [object, objects, thing, things, item, items, picture, photo, image]
places: {left: [leftmost], right: [rightmost, last], middle: [centre, center]}
# How a detector is told of each value, and of what is no object at all.
captions:
  kind: a photo of a {value}.
  other: a photo of a {value} object.
things: [a photo of a toy., a photo of a fruit., a photo of a vegetable., a photo of a carton.]
backgrounds: [a photo of a table., a photo of a floor., a photo of a wall., a photo of a person.]

# What the language model is asked when the fast path is unsure. Each is answered yes or no.
doubts:
  answers: ["yes", "no"]
  same: Do "{said}" and "{meant}" mean the same thing?
  task: "A visitor says to a robot: \"{said}\"\nDo they want the robot to {meant}?"

# The verifier's claims, and the questions about them. Of a question's answers the first is for and the last against.
claims:
  whether: whether
  wanted: they want {label}
  value: the {label} is {value}
  chosen: the {label} they want is {value}
  neutral: Hello
  open: "Someone says: \"{evidence}.\"\nWhat {label} would they most likely want?"
  propose: {text: "{evidence}.\nDoes that suggest that {claim}?", answers: ["yes", "no"]}
  probes:
    - text: "Premise: \"{evidence}.\"\nHypothesis: {claim}.\nDoes the premise entail the hypothesis?\nOPTIONS:\n- yes\n- it is not possible to tell\n- no"
      answers: ["yes", it, "no"]
    - text: "Customer: {evidence}.\nBased on what the customer says, answer yes, no or unknown: is it likely that {claim}?"
      answers: ["yes", unknown, "no"]
    - text: Does the statement "{evidence}" tell us anything about whether {claim}?
      answers: ["yes", "no"]
      either_way: true
    - text: "A visitor says: \"{evidence}.\"\nIs it true that {claim}?"
      answers: ["yes", "no"]
    - text: "\"{evidence}\", so {claim}.\nDoes this sentence make sense?"
      answers: ["yes", "no"]
  # Everyday knowledge that a small model lacks. It is added to a remark that has one of the words and denies nothing.
  background:
    I cannot use stairs or escalators and I move slowly, so I need a lift or a ramp:
      [wheelchair, crutch, crutches, walking frame, walking stick, zimmer, rollator, mobility scooter, walker, cane, pram,
       pushchair, stroller, buggy, bad knee, bad hip, broken leg, sprained ankle, plaster cast]
    I must not have sugar: [diabetic, diabetes]
    I must not have milk or dairy: [lactose intolerant, vegan]
    I do not eat meat: [vegan, vegetarian]
    I cannot see well: [blind, guide dog, partially sighted]
    I cannot hear well: [deaf, hearing aid, hard of hearing]
  labelled: english_claims.yaml  # what the judge is calibrated on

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
  struggling: I'm sorry, I am having trouble understanding.
  offerhuman: Would you like me to get a person to help?
  handover: Please ask a member of staff, who will be glad to help.
  first: First I need to {task}.
  wait: One moment, please.
  cancelled: All right, I have cancelled that.
  restarted: All right, let's start again.
  stopped: Stopping.
  unstoppable: Sorry, I can't stop that now.
  unstopped: I could not stop.
  halted: I have stopped.
  offerresume: Shall I go on?
  paused: Tell me if I should go on with what I was doing.
  idle: There is nothing that I can stop.
  dropped: All right, I will not {task}.
  uncancellable: Sorry, I can't cancel that.
  irrevocable: Sorry, that is already done, and I can't undo it.
  patient: Take your time.
  unused: "I can't do this part: \"{value}\"."
  unanswered: I can't answer your question.
  lost: Sorry, I could not finish. I lost contact while trying to {task}.
  started: I'm on it.
  busy: I still have to {task}. Shall I do this afterwards, or now instead?
  queued: All right, I will do that afterwards.
  resumed: Now I will {task}.
  progress: I still have to {task}.
  unoccupied: I am not doing anything just now.
  done: Done.
  nobook: Sorry, I could not {task}.
  ask_choice: Which {label} would you like?
  ask_listed: "Which {label} would you like: {values}?"
  ask_described: Please tell me {description}.
  ask_number: How many {label}?
  ask_time: What time is the {label}?
  ask_only_time: At what time?
  ask_only_date: On which day?
  ask_name: What is the {label}'s name?
  ask_boolean: Would you like {label}?
  ask_open: What is the {label}?
  ask_change: What should I change?
  needed: I'm afraid I need that to {task}.
  unknown: Sorry, I don't know "{value}".
  reject_listed: The {label} can be {values}.
  reject_range: The {label} must be from {min} to {max}.
  reject_count: I can do that for {min} to {max} people.
  reject_least: The {label} must be at least {min}.
  reject_most: The {label} can be at most {max}.
  reject: Sorry, I can't take that as the {label}.
  violation: "That won't work: {left} must be {relation} {right}."
  operand: the {label}, {value},
  owned: "{owner}'s {label}"
  less: less than
  at_most: at most
  more: more than
  at_least: at least
  earlier: before
  no_later: no later than
  later: after
  no_earlier: no earlier than
  equal: the same as
  other: different from
  check: Did you say {values}?
  echo: "{values}, got it."
  select: Did you say {values}?
  read_back: So you'd like me to {task}.
  besides: That's {values}.
  item: with {value} as the {label}
  item_people: for {value} people
  item_count: for {value} {label}
  item_person: for one person
  item_name: for {value}
  item_time: at {value}
  item_date: "on {value}"
  item_origin: from {value}
  item_goal: to {value}
  item_text: with the {label} "{value}"
  definite: the {value}
  date: "{weekday} {day} {month}"
  any: any
  assumed: I assume {values}.
  denied: it is not the case that {claim}
  agree: Is that right?
  detail: "{label} {value}"
  detail_yes: with {label}
  detail_no: without {label}
  detail_any: any {label}
  count: I found {count}.
  recommend: There is {name}.
  recommend_several: There are {name}.
  facts: For {name}, {facts}.
  bare_facts: "{facts}."
  fact: the {label} is {value}
  no_fact: I don't know the {label}
  nooffer: Sorry, I found nothing with {values}.
  nothing: Sorry, I found nothing.
  nomore: I have no other.
  nearest: The nearest is {name}, with {values}. Would that do?
  offerbook: Shall I book it?
  and: and
  or: or
  see: It is {value}.
  see_scene: I can see {things}.
  thing: a {description}
  thing_vowel: an {description}
  something: something
  see_nothing: I don't see any objects.
  several: "{thing} ({count} of them)"
  see_exists: Yes, I can see {value}.
  see_count: I can see {value}.
  see_many: I can see {value} or more.
  see_left: It is on the left.
  see_middle: It is in the middle.
  see_right: It is on the right.
  see_gone: I can't see it any more.
  see_absent: I don't see that.
  blind: I can't see right now.
  dont_know: I don't know.
  say_again: Sorry, could you repeat?
  which: Which object do you mean?
  do_you_mean: Do you mean the {ordinal} object?
vowels: aeiou
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
