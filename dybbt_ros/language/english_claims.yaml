# Model-labelled claims, on which the judge is calibrated: a remark, and a value that does or does not follow from it.
- name: late_checkout
  slot: {type: boolean, description: whether the guest needs to keep the room past noon on the last day}
  follows:
    - ["I plan to sleep until two on my last day", "yes"]
    - ["I'll be taking calls from my room all afternoon before I leave", "yes"]
    - ["I'd like a nap upstairs after lunch on departure day", "yes"]
    - ["I can't be packed and out before three in the afternoon", "yes"]
    - ["I'm leaving for the airport at dawn", "no"]
  does_not_follow:
    - ["I'm checking out on Thursday", "yes"]
    - ["My room is on the fourth floor", "no"]
    - ["I'll be gone before breakfast", "yes"]
    - ["I no longer need that afternoon nap before I leave", "yes"]
    - ["I collect old postcards", "yes"]
- name: cot
  slot: {type: boolean, description: whether a baby cot should be put in the room}
  follows:
    - ["Our six-month-old will need somewhere to sleep", "yes"]
    - ["We're staying here with our newborn", "yes"]
    - ["I don't want the baby sleeping in our bed", "yes"]
    - ["We forgot to pack our little one's travel crib", "yes"]
    - ["It's just us two adults on this trip", "no"]
  does_not_follow:
    - ["We're staying for three nights", "yes"]
    - ["I like a firm mattress", "yes"]
    - ["Our kids are both teenagers and sleep in normal beds", "yes"]
    - ["My sister has a baby but they aren't coming", "yes"]
    - ["I had soup for lunch", "yes"]
- name: interpreter
  slot: {type: boolean, description: whether the patient needs an interpreter}
  follows:
    - ["I speak only very little English", "yes"]
    - ["I won't understand the doctor unless it's in Polish", "yes"]
    - ["I'm typing this through a translation app because I don't know your language", "yes"]
    - ["My daughter usually translates for me but she couldn't come", "yes"]
    - ["English is my mother tongue, same as the doctor's", "no"]
  does_not_follow:
    - ["This is my first visit to this clinic", "yes"]
    - ["I was born abroad", "yes"]
    - ["I understand the staff here perfectly", "yes"]
    - ["I needed a translator years ago but I'm fluent now", "yes"]
    - ["My bus was nearly empty", "yes"]
- name: fasted
  slot: {type: boolean, description: whether the patient has gone without food for the last eight hours}
  follows:
    - ["I haven't had a bite since yesterday lunchtime", "yes"]
    - ["Nothing but water has passed my lips for twelve hours", "yes"]
    - ["My last meal was over a day ago", "yes"]
    - ["I just finished a bacon roll", "no"]
    - ["I had some biscuits in the waiting room", "no"]
  does_not_follow:
    - ["I'm here for a blood test", "yes"]
    - ["I usually cook for myself", "no"]
    - ["I had a big breakfast an hour ago", "yes"]
    - ["My husband is the one who hasn't eaten since yesterday", "yes"]
    - ["I parked by the fountain", "yes"]
- name: checked_bag
  slot: {type: boolean, description: whether the passenger has luggage for the hold}
  follows:
    - ["My suitcase weighs twenty-five kilos", "yes"]
    - ["I'm taking my skis on this flight", "yes"]
    - ["This trunk will never fit in the overhead locker", "yes"]
    - ["I'm flying with my golf clubs", "yes"]
    - ["All I have with me is this little handbag", "no"]
  does_not_follow:
    - ["I'm flying to Lisbon", "yes"]
    - ["I booked my flight online", "no"]
    - ["I'm only carrying a laptop sleeve", "yes"]
    - ["I didn't bring the big suitcase this time", "yes"]
    - ["I enjoy crosswords", "yes"]
- name: extra_legroom
  slot: {type: boolean, description: whether the passenger needs a seat with more legroom}
  follows:
    - ["I'm six foot seven", "yes"]
    - ["My knees always jam against the seat in front", "yes"]
    - ["My leg is in a brace and won't bend", "yes"]
    - ["I'm far too tall for the normal rows", "yes"]
    - ["I'm tiny and fit comfortably in any seat", "no"]
  does_not_follow:
    - ["I like to watch films when I fly", "yes"]
    - ["I'm on the morning flight", "yes"]
    - ["The standard seats are plenty roomy for me", "yes"]
    - ["My brother is really tall but he's not on this trip", "yes"]
    - ["I work in insurance", "yes"]
- name: gluten_free
  slot: {type: boolean, description: whether the food must be free of gluten}
  follows:
    - ["I have coeliac disease", "yes"]
    - ["Wheat, barley and rye all make me ill", "yes"]
    - ["I was diagnosed as a celiac last month", "yes"]
    - ["Even a crumb of ordinary bread sets off my gut condition", "yes"]
    - ["I eat regular bread and pasta every day with no trouble", "no"]
  does_not_follow:
    - ["I'm not keen on mushrooms", "yes"]
    - ["I'd like to see the dessert menu", "yes"]
    - ["I'll have the ordinary wheat noodles as usual", "yes"]
    - ["They tested me for coeliac disease and I don't have it", "yes"]
    - ["My phone is new", "yes"]
- name: takeaway
  slot: {type: boolean, description: whether the order should be packed to go}
  follows:
    - ["I'll eat it on the train", "yes"]
    - ["I'm bringing this back to my desk across the road", "yes"]
    - ["I can't stay, my taxi is waiting outside", "yes"]
    - ["We're going to have it as a picnic in the park", "yes"]
    - ["I'll eat at that table by your counter", "no"]
  does_not_follow:
    - ["I've heard your sandwiches are good", "yes"]
    - ["I'd like a large portion", "no"]
    - ["We're settling in here for a long lunch", "yes"]
    - ["Last time I ate it in the car, but not today", "yes"]
    - ["My niece plays the violin", "yes"]
- name: video_link
  slot: {type: boolean, description: whether the meeting needs video conferencing}
  follows:
    - ["Half the team is joining from Tokyo", "yes"]
    - ["Our client will attend over Zoom", "yes"]
    - ["Two of my colleagues will take part from home", "yes"]
    - ["I need to see the candidate's face and she's in another country", "yes"]
    - ["Everyone will be there in person", "no"]
  does_not_follow:
    - ["The meeting is about next year's budget", "yes"]
    - ["There will be six of us", "no"]
    - ["We're all meeting face to face with nobody remote", "yes"]
    - ["The Berlin office isn't dialling in after all", "yes"]
    - ["I went swimming this morning", "yes"]
- name: confidential
  slot: {type: boolean, description: whether the document must be handled as confidential}
  follows:
    - ["These pages list everyone's salaries", "yes"]
    - ["This is my medical report", "yes"]
    - ["Nobody outside the board may see this file", "yes"]
    - ["This folder has the details of our unannounced merger", "yes"]
    - ["It's just a flyer I want everyone to see", "no"]
  does_not_follow:
    - ["The document is twelve pages long", "yes"]
    - ["I finished writing it this morning", "no"]
    - ["This is the press release we published last week", "yes"]
    - ["It used to be secret but it's all public now", "yes"]
    - ["I like the plants in the lobby", "yes"]
- name: gift_wrap
  slot: {type: boolean, description: whether the purchase should be gift-wrapped}
  follows:
    - ["It's a birthday present and I'm hopeless with paper and tape", "yes"]
    - ["I want her to have something pretty to tear open", "yes"]
    - ["This is going straight under the Christmas tree", "yes"]
    - ["I'm handing it to the bride in ten minutes and it looks so bare", "yes"]
    - ["It's for me and I'm going to wear it right away", "no"]
  does_not_follow:
    - ["I found it on the top shelf", "yes"]
    - ["I like the blue one best", "yes"]
    - ["I'm just replacing my own toothbrush", "yes"]
    - ["This isn't a present for anyone", "yes"]
    - ["My knee is a bit sore", "yes"]
- name: home_delivery
  slot: {type: boolean, description: whether the purchase should be delivered to the customer's home}
  follows:
    - ["I can't get this sofa home on the bus", "yes"]
    - ["There's no way this fridge fits in my little car", "yes"]
    - ["I came by bike and I'm buying a wardrobe", "yes"]
    - ["I'll be at home on Friday to let your driver in", "yes"]
    - ["My van is outside ready to load it", "no"]
  does_not_follow:
    - ["I've been comparing these tables for weeks", "yes"]
    - ["I'm buying the oak one", "no"]
    - ["I'll just pop it in my pocket and go", "yes"]
    - ["My neighbour had hers brought to the door last year", "yes"]
    - ["I'm learning Italian", "yes"]
- name: large_print
  slot: {type: boolean, description: whether reading material should be in large print}
  follows:
    - ["I can't make out small letters any more", "yes"]
    - ["My eyesight is poor even with glasses", "yes"]
    - ["I need a magnifying glass for the newspaper", "yes"]
    - ["Ordinary text is just a blur with my cataracts", "yes"]
    - ["I can read the tiniest footnotes with ease", "no"]
  does_not_follow:
    - ["I enjoy detective novels", "yes"]
    - ["I usually read after lunch", "yes"]
    - ["Normal-sized type suits my eyes best", "yes"]
    - ["My late husband had very weak eyes", "yes"]
    - ["I'd love some rice pudding", "yes"]
- name: soft_food
  slot: {type: boolean, description: whether the resident's meal must be easy to chew}
  follows:
    - ["I've lost my dentures", "yes"]
    - ["I had two teeth pulled this morning", "yes"]
    - ["My jaw hurts whenever I bite down", "yes"]
    - ["I've only got my gums to eat with", "yes"]
    - ["My teeth are strong and I'd love something crunchy", "no"]
  does_not_follow:
    - ["I like my dinner at six", "yes"]
    - ["I'm fond of Italian cooking", "yes"]
    - ["I can get through the toughest steak with no bother", "yes"]
    - ["My toothache is completely gone now", "yes"]
    - ["My grandson rang yesterday", "yes"]
- name: return_ticket
  slot: {type: boolean, description: whether the traveller needs a ticket back as well}
  follows:
    - ["I'm only going for the day", "yes"]
    - ["I'll be coming home on the same line on Sunday", "yes"]
    - ["I need the train to get me back here by tonight too", "yes"]
    - ["I'm moving there for good", "no"]
    - ["My friend is driving me home afterwards", "no"]
  does_not_follow:
    - ["I'd like to leave around ten", "yes"]
    - ["I've never been to Leeds", "no"]
    - ["I'm emigrating and won't be back", "yes"]
    - ["It's my colleague who's coming back on Monday, not me", "yes"]
    - ["I've just had a haircut", "yes"]
- name: decaf
  slot: {type: boolean}
  follows:
    - ["Caffeine gives me palpitations", "yes"]
    - ["My doctor told me to stay off caffeine", "yes"]
    - ["I want the taste of coffee without being kept awake", "yes"]
    - ["I need a real jolt to wake me up", "no"]
    - ["I need the caffeine for my night shift", "no"]
  does_not_follow:
    - ["I like my coffee in a big mug", "yes"]
    - ["I love the smell of roasted beans", "yes"]
    - ["Give me all the caffeine you've got", "yes"]
    - ["I was off caffeine last year but that's over", "yes"]
    - ["I've lost a button", "yes"]
- name: umbrella
  slot: {type: boolean}
  follows:
    - ["It's pouring and I have to walk to the station", "yes"]
    - ["I don't want to get soaked out there", "yes"]
    - ["I've got nothing to keep this rain off me", "yes"]
    - ["I'm heading out into that downpour without a coat", "yes"]
    - ["There's not a cloud in the sky and it'll stay dry all day", "no"]
  does_not_follow:
    - ["I always read the weather forecast", "yes"]
    - ["I'm going out to see the old town", "yes"]
    - ["I've already got my own brolly right here", "yes"]
    - ["I got drenched last week but it's dry today", "yes"]
    - ["I'm an accountant", "yes"]
- name: receipt
  slot: {type: boolean}
  follows:
    - ["I have to claim this on expenses", "yes"]
    - ["My accountant wants proof of every purchase", "yes"]
    - ["I'll need to show my boss what I paid", "yes"]
    - ["I have to document this for my tax return", "yes"]
    - ["I'd only throw the slip in the bin", "no"]
  does_not_follow:
    - ["That was cheaper than I expected", "yes"]
    - ["I shop here on Saturdays", "no"]
    - ["I don't want any record of this purchase", "yes"]
    - ["I don't have to file expenses any more", "yes"]
    - ["My cat is called Biscuit", "yes"]
- name: floor
  slot: {values: [low, high]}
  follows:
    - ["I'm terrified of heights", "low"]
    - ["I want to look out over the whole skyline", "high"]
    - ["I won't use lifts and can't manage many stairs", "low"]
    - ["I'd like to be as far above the traffic as possible", "high"]
    - ["I want to step straight out into the garden", "low"]
  does_not_follow:
    - ["I'd like a room with a bathtub", "high"]
    - ["I'm staying until Friday", "low"]
    - ["Being far above the ground makes me dizzy", "high"]
    - ["It's my mother who's scared of heights and she isn't here", "low"]
    - ["I had a sandwich earlier", "high"]
- name: department
  slot: {values: [cardiology, dermatology, orthopaedics, ophthalmology]}
  follows:
    - ["I'm here to have my pacemaker checked", "cardiology"]
    - ["I have an itchy rash that won't go away", "dermatology"]
    - ["I'm here about my broken ankle", "orthopaedics"]
    - ["I've come to have my cataracts looked at", "ophthalmology"]
    - ["My eczema has flared up again", "dermatology"]
  does_not_follow:
    - ["My appointment is at half past ten", "cardiology"]
    - ["I have a referral letter from my doctor", "orthopaedics"]
    - ["I've come about a mole on my back", "ophthalmology"]
    - ["My father had heart trouble but that's not why I'm here", "cardiology"]
    - ["I support the local football team", "dermatology"]
- name: seat
  slot: {values: [window, aisle]}
  follows:
    - ["I love watching the clouds go by", "window"]
    - ["I get up for the toilet every half hour", "aisle"]
    - ["I like to lean against the wall and sleep", "window"]
    - ["I hate climbing over people to get out", "aisle"]
    - ["I want to photograph the Alps from above", "window"]
  does_not_follow:
    - ["I fly about twice a year", "window"]
    - ["I'd like to sit near the front", "aisle"]
    - ["I want to see the coastline as we land", "aisle"]
    - ["I don't care about the view any more", "window"]
    - ["I bake my own bread", "aisle"]
- name: spice_level
  slot: {values: [mild, medium, hot]}
  follows:
    - ["I can't handle chilli at all", "mild"]
    - ["I want it to make me sweat", "hot"]
    - ["I snack on raw habaneros", "hot"]
    - ["Even black pepper burns my mouth", "mild"]
    - ["I like a bit of a kick but nothing fierce", "medium"]
  does_not_follow:
    - ["I'll have rice with my curry", "hot"]
    - ["I've not eaten at this place before", "medium"]
    - ["The fierier the better for me", "mild"]
    - ["My flatmate loves ghost peppers", "hot"]
    - ["I need to buy stamps later", "mild"]
- name: room_size
  slot: {values: [small, large]}
  follows:
    - ["It's just a one-to-one with my manager", "small"]
    - ["I'm expecting sixty people", "large"]
    - ["The entire company is coming to my talk", "large"]
    - ["I only need somewhere to take a call by myself", "small"]
    - ["There will only be three of us", "small"]
  does_not_follow:
    - ["The meeting starts at two", "large"]
    - ["We'll need a whiteboard", "small"]
    - ["I've got eighty attendees confirmed", "small"]
    - ["We had a hundred people last year but this is a different event", "large"]
    - ["I cycled in today", "small"]
- name: payment
  slot: {values: [cash, card, voucher]}
  follows:
    - ["I've only got coins and notes on me", "cash"]
    - ["I'll put it on my Visa", "card"]
    - ["I want to use up the gift certificate I got for my birthday", "voucher"]
    - ["Let me get rid of all this loose change", "cash"]
    - ["I'll just tap my Amex", "card"]
  does_not_follow:
    - ["I'm ready to pay now", "card"]
    - ["I think the total is about twenty pounds", "cash"]
    - ["I haven't got a single coin or note on me", "cash"]
    - ["I spent my gift certificate last month", "voucher"]
    - ["It's windy outside", "card"]
- name: activity
  slot: {values: [music, gardening, painting, exercise]}
  follows:
    - ["I'd love a good sing-along", "music"]
    - ["I miss having my hands in the soil", "gardening"]
    - ["I'm itching to get my watercolours out", "painting"]
    - ["I want to stretch and get my heart rate up", "exercise"]
    - ["I'd like to prune the roses today", "gardening"]
  does_not_follow:
    - ["I'm free all afternoon", "painting"]
    - ["I'd like to join in with something", "music"]
    - ["I want to sit still and rest my legs", "exercise"]
    - ["My wife was the one with green fingers, never me", "gardening"]
    - ["My slippers are new", "painting"]
- name: transport
  slot: {values: [train, plane, ferry, coach]}
  follows:
    - ["I love travelling by rail", "train"]
    - ["I want to cross by sea and stand on deck", "ferry"]
    - ["I have to get from London to New York by tonight", "plane"]
    - ["I'd like to use my air miles for a flight", "plane"]
    - ["A long-distance bus suits me fine", "coach"]
  does_not_follow:
    - ["I'm travelling next Tuesday", "train"]
    - ["I'm going to visit my aunt", "coach"]
    - ["I'm too scared to fly", "plane"]
    - ["I used to love boats but I can't stand them now", "ferry"]
    - ["I drink a lot of green tea", "train"]
