# Model-labelled claims that play no part in calibrating the judge.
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
