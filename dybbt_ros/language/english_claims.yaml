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
- name: wake_up_call
  slot: {type: boolean, description: whether the guest wants to be woken by a call in the morning}
  follows:
    - ["I always sleep through my alarm and my flight is at six", "yes"]
    - ["My phone is dead and I have to be up at five", "yes"]
    - ["I'm afraid I'll oversleep and miss my exam", "yes"]
    - ["Someone had better get me out of bed by seven", "yes"]
    - ["I'm going to sleep in as long as I possibly can", "no"]
  does_not_follow:
    - ["The bed looks very comfortable", "yes"]
    - ["I usually read before I go to sleep", "yes"]
    - ["Nobody is to disturb me before lunchtime", "yes"]
    - ["My colleague at the other hotel is the one who oversleeps", "yes"]
    - ["I bought a lovely scarf today", "yes"]
- name: laundry
  slot: {type: boolean, description: whether the guest needs clothes washed}
  follows:
    - ["I've run out of clean shirts", "yes"]
    - ["I spilled red wine down my only suit", "yes"]
    - ["Everything in my suitcase is filthy after the hike", "yes"]
    - ["I'm down to my last pair of fresh socks with a week to go", "yes"]
    - ["All my clothes are freshly washed", "no"]
  does_not_follow:
    - ["I packed mostly summer clothes", "yes"]
    - ["I've hung my jackets in the wardrobe", "yes"]
    - ["I have more than enough clean outfits for this stay", "yes"]
    - ["I thought I'd stained my dress but it was only water", "yes"]
    - ["I'm meeting a friend at the museum", "yes"]
- name: ev_charging
  slot: {type: boolean, description: whether the visitor's car needs a charging point}
  follows:
    - ["My Tesla is down to five percent", "yes"]
    - ["My car's battery won't get me home unless I plug in", "yes"]
    - ["I drove here in an electric car and it's almost flat", "yes"]
    - ["I've only got ten miles of range left in my Nissan Leaf", "yes"]
    - ["I drive an old diesel", "no"]
  does_not_follow:
    - ["My car is the red hatchback", "yes"]
    - ["The drive here took two hours", "yes"]
    - ["My car runs on petrol only", "yes"]
    - ["I sold my electric car last spring", "yes"]
    - ["I prefer tea to coffee", "yes"]
- name: pain_relief
  slot: {type: boolean, description: whether the patient needs something for pain}
  follows:
    - ["My head is absolutely pounding", "yes"]
    - ["These stitches hurt so much I can't sleep", "yes"]
    - ["My back is killing me", "yes"]
    - ["The anaesthetic has worn off and I'm in agony", "yes"]
    - ["I'm perfectly comfortable and nothing hurts", "no"]
  does_not_follow:
    - ["I came onto the ward on Monday", "yes"]
    - ["The nurse just took my blood pressure", "yes"]
    - ["I don't feel so much as a twinge", "yes"]
    - ["My hip was aching yesterday but it's fine now", "yes"]
    - ["I've nearly finished my novel", "yes"]
- name: face_mask
  slot: {type: boolean, description: whether the visitor should be given a face mask}
  follows:
    - ["I've been coughing and sneezing all morning", "yes"]
    - ["I think I'm coming down with flu", "yes"]
    - ["I'm on chemo and mustn't breathe in other people's germs", "yes"]
    - ["I tested positive for covid yesterday", "yes"]
    - ["I'm already wearing my own respirator and have spares", "no"]
  does_not_follow:
    - ["I'm here to see my uncle", "yes"]
    - ["I've brought some grapes for the patient", "yes"]
    - ["I've got a whole box of my own masks with me", "yes"]
    - ["I had a cough last winter but it cleared up long ago", "yes"]
    - ["I like your blue lights", "yes"]
- name: connecting_flight
  slot: {type: boolean, description: whether the passenger is changing to another flight here}
  follows:
    - ["I've just landed and my next plane leaves in an hour", "yes"]
    - ["I'm only here on a layover", "yes"]
    - ["I flew in from Oslo and I'm flying straight on to Nairobi", "yes"]
    - ["I've landed and I'm heading home to bed", "no"]
    - ["This city is my final stop", "no"]
  does_not_follow:
    - ["The flight was rather bumpy", "yes"]
    - ["I've got a blue passport", "no"]
    - ["My journey ends here and my wife is waiting outside", "yes"]
    - ["The man next to me had another plane to catch", "yes"]
    - ["I'm trying to learn chess", "yes"]
- name: trolley
  slot: {type: boolean, description: whether the traveller needs a luggage trolley}
  follows:
    - ["I've got five heavy cases and only two hands", "yes"]
    - ["I can't carry all these boxes to the taxi rank", "yes"]
    - ["The wheels have snapped off my huge suitcase", "yes"]
    - ["My arms are giving out under all these bags", "yes"]
    - ["I've got nothing but a small backpack", "no"]
  does_not_follow:
    - ["My bag has a yellow tag on it", "yes"]
    - ["I'm looking for terminal two", "yes"]
    - ["I'm travelling without any luggage at all", "yes"]
    - ["I'm not hauling the heavy crates this trip", "yes"]
    - ["My daughter just started university", "yes"]
- name: dairy_free
  slot: {type: boolean, description: whether the dish must contain no dairy}
  follows:
    - ["I'm allergic to cow's milk", "yes"]
    - ["Cheese, cream and butter all make me sick", "yes"]
    - ["I don't eat anything that comes from an animal", "yes"]
    - ["I have to avoid casein and whey completely", "yes"]
    - ["I'd love extra cheese on top", "no"]
  does_not_follow:
    - ["I don't care for olives", "yes"]
    - ["I'm thinking of having a starter", "yes"]
    - ["I want lashings of cream and butter on mine", "yes"]
    - ["I grew out of my milk allergy as a child", "yes"]
    - ["I walked here along the river", "yes"]
- name: outdoor_table
  slot: {type: boolean, description: whether the party wants to sit outside}
  follows:
    - ["We'd love to eat in the sunshine", "yes"]
    - ["I want some fresh air with my lunch", "yes"]
    - ["Your terrace looks like the perfect spot for us", "yes"]
    - ["We fancy dining under the stars", "yes"]
    - ["I'm frozen and want to be next to the fireplace", "no"]
  does_not_follow:
    - ["We have a booking for four", "yes"]
    - ["We'd like a round table", "no"]
    - ["The pollen out there is unbearable for me", "yes"]
    - ["We sat in the garden last time but won't do that again", "yes"]
    - ["I've just changed jobs", "yes"]
- name: visitor_badge
  slot: {type: boolean, description: whether the person needs a visitor badge}
  follows:
    - ["I don't work here, I'm just in for a meeting", "yes"]
    - ["I've come for a job interview", "yes"]
    - ["I'm an outside contractor and it's my first time in the building", "yes"]
    - ["I'm on the staff and have my pass right here", "no"]
    - ["I work upstairs and I've already swiped in with my own ID", "no"]
  does_not_follow:
    - ["I'm going to the third floor", "yes"]
    - ["I have a meeting at eleven", "no"]
    - ["I'm an employee and I'm wearing my lanyard", "yes"]
    - ["I was a guest here once, before they hired me and gave me a pass", "yes"]
    - ["I skipped my run today", "yes"]
- name: colour_print
  slot: {type: boolean, description: whether the document must be printed in colour}
  follows:
    - ["The red and green lines on my chart have to be told apart", "yes"]
    - ["These are photos of rainbows for the lobby wall", "yes"]
    - ["Our logo has to come out in the exact shade of orange", "yes"]
    - ["My map is useless in greyscale", "yes"]
    - ["It's only plain black text", "no"]
  does_not_follow:
    - ["I need twenty copies", "yes"]
    - ["I'd like it stapled in the corner", "no"]
    - ["Greyscale is all I need for this draft", "yes"]
    - ["I took out all the bright charts, so it's just words now", "yes"]
    - ["I'm off on holiday next week", "yes"]
- name: assembly
  slot: {type: boolean, description: whether the customer needs the furniture put together for them}
  follows:
    - ["I'm hopeless with flat-packs", "yes"]
    - ["I don't own any tools and couldn't build a bed anyway", "yes"]
    - ["With my arthritis I can't turn a screwdriver", "yes"]
    - ["I want the wardrobe standing ready without me lifting a finger", "yes"]
    - ["I'm a carpenter and building it is the fun part", "no"]
  does_not_follow:
    - ["The bookcase is for my study", "yes"]
    - ["I chose the white finish", "yes"]
    - ["I'm looking forward to screwing it all together myself", "yes"]
    - ["My cousin is useless at DIY, unlike me", "yes"]
    - ["I had pancakes this morning", "yes"]
- name: carrier_bag
  slot: {type: boolean, description: whether the shopper needs a bag for their shopping}
  follows:
    - ["I've got nothing to put all these groceries in", "yes"]
    - ["I left my tote at home", "yes"]
    - ["I can't carry twelve loose oranges in my hands", "yes"]
    - ["It'll all fit in my rucksack", "no"]
    - ["I brought my own basket from home", "no"]
  does_not_follow:
    - ["I found everything on my list", "yes"]
    - ["These apples look really fresh", "no"]
    - ["I've got plenty of empty totes with me", "yes"]
    - ["I forgot my tote last week but not this time", "yes"]
    - ["My son has a match tonight", "yes"]
- name: subtitles
  slot: {type: boolean, description: whether the film should be shown with subtitles}
  follows:
    - ["I'm very hard of hearing", "yes"]
    - ["My hearing aid is broken so I can't catch the dialogue", "yes"]
    - ["The film is in Korean and I don't know a word of it", "yes"]
    - ["I can only follow a film if I can read what they're saying", "yes"]
    - ["Text along the bottom of the screen just distracts me", "no"]
  does_not_follow:
    - ["I love old westerns", "yes"]
    - ["I saw this film when it first came out", "yes"]
    - ["I hear perfectly and hate words over the picture", "yes"]
    - ["My old roommate was deaf but she has moved away", "yes"]
    - ["I'm knitting a jumper", "yes"]
- name: flexible_fare
  slot: {type: boolean, description: whether the ticket must allow date changes}
  follows:
    - ["My plans could shift at the last minute", "yes"]
    - ["I don't know yet which day the conference will finish", "yes"]
    - ["My boss keeps moving this trip around", "yes"]
    - ["I may have to come home early if the baby arrives", "yes"]
    - ["My dates are set in stone", "no"]
  does_not_follow:
    - ["I'm going to Vienna in May", "yes"]
    - ["I'm booking for two people", "no"]
    - ["There's no chance I'll travel on any other day", "yes"]
    - ["My schedule was up in the air but it's settled now", "yes"]
    - ["I've taken up pottery", "yes"]
- name: extra_blanket
  slot: {type: boolean}
  follows:
    - ["I was shivering in bed all night", "yes"]
    - ["This thin duvet isn't keeping me warm", "yes"]
    - ["My feet are like ice under these covers", "yes"]
    - ["I always get cold at night with just one cover", "yes"]
    - ["I'm so hot I've kicked the covers off", "no"]
  does_not_follow:
    - ["I go to bed around nine", "yes"]
    - ["I like the pattern on this quilt", "yes"]
    - ["I'm roasting in this bed already", "yes"]
    - ["I'm not chilly any more", "yes"]
    - ["My niece sent me a card", "yes"]
- name: alcohol_free
  slot: {type: boolean}
  follows:
    - ["I'm driving tonight so I need a clear head", "yes"]
    - ["I'm six months pregnant", "yes"]
    - ["I've been sober for three years", "yes"]
    - ["I'm only fifteen", "yes"]
    - ["I'm in the mood to get a little tipsy", "no"]
  does_not_follow:
    - ["I'd like something fruity", "yes"]
    - ["I'd like it in a tall glass", "no"]
    - ["I could really do with a double whisky", "yes"]
    - ["My friend is teetotal but this drink is for me", "yes"]
    - ["I've just repainted my kitchen", "yes"]
- name: wifi_access
  slot: {type: boolean}
  follows:
    - ["I need to get my laptop online", "yes"]
    - ["I have no mobile data and have to send an email", "yes"]
    - ["My roaming doesn't work and I want to video call home", "yes"]
    - ["I have to download some files and there's no phone signal here", "yes"]
    - ["I'm staying completely offline this week", "no"]
  does_not_follow:
    - ["My laptop is quite heavy", "yes"]
    - ["I've just bought a new phone case", "yes"]
    - ["I haven't brought any devices with me", "yes"]
    - ["I don't need to get online after all", "yes"]
    - ["I'm fond of daffodils", "yes"]
- name: bed_type
  slot: {values: [single, double, twin]}
  follows:
    - ["We're on our honeymoon", "double"]
    - ["My colleague and I are sharing the room but certainly not a bed", "twin"]
    - ["It's only me and one narrow bed will do", "single"]
    - ["My wife and I like to sleep curled up together", "double"]
    - ["My two teenage sons each want their own bed in there", "twin"]
  does_not_follow:
    - ["I like lots of pillows", "double"]
    - ["I'll be arriving on Wednesday evening", "twin"]
    - ["My husband and I want to share one big bed", "twin"]
    - ["My partner isn't joining me after all", "double"]
    - ["I'm reading about volcanoes", "single"]
- name: appointment_time
  slot: {values: [morning, afternoon, evening]}
  follows:
    - ["I'm only free before eleven", "morning"]
    - ["I can't get here until after seven at night", "evening"]
    - ["Straight after lunch would suit me", "afternoon"]
    - ["I'd like to come right after breakfast", "morning"]
    - ["I can only do between two and four", "afternoon"]
  does_not_follow:
    - ["I'd like to see the same doctor as before", "morning"]
    - ["Tuesday is the best day for me", "afternoon"]
    - ["I'm never available before noon", "morning"]
    - ["I used to come after dinner but I can't any more", "evening"]
    - ["My garden is full of snails", "afternoon"]
- name: cabin
  slot: {values: [economy, business, first]}
  follows:
    - ["I want to spend as little as possible on this flight", "economy"]
    - ["I want the most luxurious suite on the plane", "first"]
    - ["I'm a student and I'm nearly broke", "economy"]
    - ["I want the flat bed, but one step below your top cabin", "business"]
    - ["Money is no object and I want the very best", "first"]
  does_not_follow:
    - ["I'm flying to Singapore", "business"]
    - ["I'd like a daytime flight", "economy"]
    - ["I can barely afford the lowest fare", "first"]
    - ["My old employer used to pay for the fancy seats", "business"]
    - ["I have two goldfish", "economy"]
- name: steak_doneness
  slot: {values: [rare, medium, well_done]}
  follows:
    - ["I like it still bloody", "rare"]
    - ["I can't stand any pink in my meat", "well_done"]
    - ["Just sear it for a few seconds on each side", "rare"]
    - ["I want it cooked right through", "well_done"]
    - ["I like it pink in the middle, neither bloody nor grey", "medium"]
  does_not_follow:
    - ["I'll take the ribeye", "rare"]
    - ["I'd like pepper sauce with it", "medium"]
    - ["Any trace of blood puts me off my food", "rare"]
    - ["My dad always had his burnt to a crisp", "well_done"]
    - ["I came on the tram", "medium"]
- name: support_team
  slot: {values: [it, hr, facilities, finance]}
  follows:
    - ["My computer won't start", "it"]
    - ["I have a question about my maternity leave", "hr"]
    - ["The tap in the kitchen is leaking", "facilities"]
    - ["I have a supplier invoice that needs paying", "finance"]
    - ["I'm locked out of my email", "it"]
  does_not_follow:
    - ["I have a problem I need help with", "it"]
    - ["I opened a ticket yesterday", "hr"]
    - ["The radiator by my desk is broken", "finance"]
    - ["My laptop is working fine again now", "it"]
    - ["I'm going to a concert on Saturday", "facilities"]
- name: shoe_type
  slot: {values: [running, hiking, formal, slippers]}
  follows:
    - ["I'm training for a marathon", "running"]
    - ["I'm going trekking in the mountains", "hiking"]
    - ["I need a pair to go with my tuxedo", "formal"]
    - ["I want something cosy for padding around the house", "slippers"]
    - ["I'm the best man at a black-tie wedding", "formal"]
  does_not_follow:
    - ["I take a size nine", "running"]
    - ["My feet are quite wide", "hiking"]
    - ["I need a pair for muddy hill trails", "formal"]
    - ["I gave up jogging years ago", "running"]
    - ["I'm making lasagne tonight", "slippers"]
- name: lighting
  slot: {values: [bright, dim, "off"]}
  follows:
    - ["I need to see clearly to thread this needle", "bright"]
    - ["I can only sleep in total darkness", "off"]
    - ["I'd like just a soft glow to relax by", "dim"]
    - ["It's far too gloomy in here to do my jigsaw", "bright"]
    - ["I want just enough light to find the bathroom at night", "dim"]
  does_not_follow:
    - ["That lamp was a present from my son", "bright"]
    - ["The switch is next to the door", "off"]
    - ["I want the room pitch black", "bright"]
    - ["The lady next door likes to sit in the dark", "off"]
    - ["I used to be a postman", "dim"]
- name: holiday_type
  slot: {values: [beach, ski, city, safari]}
  follows:
    - ["I just want to lie on the sand and swim", "beach"]
    - ["I can't wait to hit the slopes", "ski"]
    - ["I dream of seeing lions in the wild", "safari"]
    - ["I want museums, shops and busy streets", "city"]
    - ["I'm after fresh powder and chairlifts", "ski"]
  does_not_follow:
    - ["I have two weeks off work", "beach"]
    - ["I'm going away with my partner", "city"]
    - ["I hate snow and being cold", "ski"]
    - ["My parents loved watching elephants but it's not my thing", "safari"]
    - ["My printer is out of ink", "beach"]
