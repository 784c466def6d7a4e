# Model-labelled claims that play no part in calibrating the judge.
- name: step_free_route
  slot: {type: boolean, description: whether the visitor needs a route without stairs}
  follows:
    - ["I get around in a wheelchair", "yes"]
    - ["I'm pushing twins in a double buggy", "yes"]
    - ["I'll be going round on my mobility scooter", "yes"]
    - ["I can barely lift my feet, even with this walking frame", "yes"]
    - ["I'd enjoy climbing a few flights for the exercise", "no"]
  does_not_follow:
    - ["I'm trying to find the Egyptian gallery", "yes"]
    - ["This building is bigger than I imagined", "no"]
    - ["I'm happy to run up any staircase you've got", "yes"]
    - ["I was on crutches last year but I'm fully mended", "yes"]
    - ["I make my own marmalade", "yes"]
- name: pet_friendly_pitch
  slot: {type: boolean, description: whether the camper needs a pitch where animals are allowed}
  follows:
    - ["My labrador will be sleeping in the tent with me", "yes"]
    - ["We've got two cats with us in the motorhome", "yes"]
    - ["The kennels were full so Rex had to come along", "yes"]
    - ["I never go camping without my spaniel", "yes"]
    - ["I'm here on my own and I've never owned an animal", "no"]
  does_not_follow:
    - ["Our tent is the big green one", "yes"]
    - ["I'd like to be close to the showers", "no"]
    - ["Our puppy is waiting in the caravan", "no"]
    - ["We didn't bring the dog this year", "yes"]
    - ["I teach geometry", "yes"]
- name: locker
  slot: {type: boolean, description: whether the gym member needs a locker}
  follows:
    - ["I can't take my wallet and laptop into the sauna", "yes"]
    - ["I'm worried my things will get stolen while I train", "yes"]
    - ["I've got nowhere to leave my suit and briefcase during the class", "yes"]
    - ["I don't want to drag this holdall from machine to machine", "yes"]
    - ["I came already changed and empty-handed", "no"]
  does_not_follow:
    - ["I'm working on my shoulders today", "yes"]
    - ["I joined this gym in January", "no"]
    - ["I'll be keeping all my stuff with me the whole time", "yes"]
    - ["A woman here yesterday had nowhere to put her valuables", "yes"]
    - ["My uncle keeps bees", "yes"]
- name: bike_space
  slot: {type: boolean, description: whether the passenger needs room for a bicycle on the train}
  follows:
    - ["I'll be pedalling on from the station on this old racer", "yes"]
    - ["Our tandem is coming with us", "yes"]
    - ["I was riding to York but I've got a puncture, so I'm wheeling it aboard", "yes"]
    - ["I'm taking my BMX to a competition in Glasgow", "yes"]
    - ["I'm on foot for this whole trip", "no"]
  does_not_follow:
    - ["I'm catching the quarter past nine", "yes"]
    - ["I like to sit facing forwards", "no"]
    - ["My bicycle is staying locked up at home", "yes"]
    - ["I used to commute with a road bike until I sold it", "yes"]
    - ["I've got the hiccups", "yes"]
- name: loan_renewal
  slot: {type: boolean, description: whether the reader's library loan should be extended}
  follows:
    - ["It's due tomorrow and I'm only on chapter three", "yes"]
    - ["I could do with another fortnight to get through it", "yes"]
    - ["I still need this textbook for an exam the week after it's due", "yes"]
    - ["I've read the last page and someone else can enjoy it now", "no"]
    - ["It was so dull that I'm handing it back unfinished", "no"]
  does_not_follow:
    - ["The author comes from my home town", "yes"]
    - ["I picked this book for its cover", "no"]
    - ["I'm done with it and I'm dropping it off for good", "yes"]
    - ["I thought I'd need more time but I finished it last night", "yes"]
    - ["My boiler was serviced on Monday", "yes"]
- name: fragile
  slot: {type: boolean, description: whether the parcel must be marked as fragile}
  follows:
    - ["I'm sending six crystal glasses", "yes"]
    - ["My grandmother's porcelain teapot is in there", "yes"]
    - ["One knock and the thing inside will shatter", "yes"]
    - ["I've packed a mirror in this box", "yes"]
    - ["I'm only posting a couple of woolly hats", "no"]
  does_not_follow:
    - ["I'm sending this to an address in Cardiff", "yes"]
    - ["My parcel weighs about two kilos", "no"]
    - ["You could drop it off a roof and it would be fine", "yes"]
    - ["I decided not to put the vase in, so it's only T-shirts", "yes"]
    - ["I'm thinking of growing a beard", "yes"]
- name: block_card
  slot: {type: boolean, description: whether the customer's bank card should be blocked}
  follows:
    - ["A pickpocket made off with my wallet and everything in it", "yes"]
    - ["I keep seeing purchases from Brazil that I never made", "yes"]
    - ["I read my card number and security code out to a scammer", "yes"]
    - ["I dropped my debit card somewhere in town and it's gone", "yes"]
    - ["My card is safe in my purse and I need it to work tonight", "no"]
  does_not_follow:
    - ["I've banked here for twenty years", "yes"]
    - ["I like the picture on my new card", "yes"]
    - ["A thief is out spending on my card right now", "no"]
    - ["My neighbour had her purse snatched last summer", "yes"]
    - ["I saw a heron by the canal", "yes"]
- name: student_discount
  slot: {type: boolean, description: whether the visitor qualifies for the student price}
  follows:
    - ["I'm in the second year of my physics degree", "yes"]
    - ["I've just enrolled full time at the university", "yes"]
    - ["I'm taking a break from revising for my finals", "yes"]
    - ["I'm an undergraduate here on an exchange term", "yes"]
    - ["I left school thirty years ago and never studied again", "no"]
  does_not_follow:
    - ["I'd like one ticket for the exhibition", "yes"]
    - ["I think your entry prices are a bit steep", "yes"]
    - ["I work full time and I'm not on any course", "yes"]
    - ["My nephew is at college in Canada", "yes"]
    - ["My shoelace keeps coming undone", "yes"]
- name: jump_start
  slot: {type: boolean, description: whether the driver's car needs a jump start}
  follows:
    - ["I left my headlights on all day and now the engine won't turn over", "yes"]
    - ["My battery is dead and I'm stuck on level two", "yes"]
    - ["I sat with the radio on for hours and now it only clicks when I turn the key", "yes"]
    - ["I'd get it going if only I had some leads and another car", "yes"]
    - ["My engine is already running nicely", "no"]
  does_not_follow:
    - ["I can't remember which row I parked in", "yes"]
    - ["I've had this car for about four years", "no"]
    - ["It fired up first time just now", "yes"]
    - ["I had a dead battery in December but I've replaced it since", "yes"]
    - ["I'm having fish for supper", "yes"]
- name: skate_hire
  slot: {type: boolean, description: whether the visitor needs to rent ice skates}
  follows:
    - ["I want to get on the ice but I've only got these trainers", "yes"]
    - ["I'm here for my first ever lesson and I own none of the gear", "yes"]
    - ["My session starts in five minutes and I've left my pair at home", "yes"]
    - ["I'm only here to watch from the stands", "no"]
    - ["I've just had my own blades sharpened for today", "no"]
  does_not_follow:
    - ["I like the music you play at this rink", "yes"]
    - ["I wonder how thick the ice is", "no"]
    - ["I'm already laced into my own pair", "yes"]
    - ["I don't have to borrow a pair now that I've bought some", "yes"]
    - ["I need to renew my passport", "yes"]
- name: water_plants
  slot: {type: boolean, description: whether the robot should water the houseplants}
  follows:
    - ["The soil in my pots is bone dry", "yes"]
    - ["My ferns are drooping with thirst", "yes"]
    - ["I'm away for three weeks and I don't want my basil to die", "yes"]
    - ["My poor geraniums haven't had a drink in ages", "yes"]
    - ["I gave all the pots a good soaking an hour ago", "no"]
  does_not_follow:
    - ["I got that orchid at the market", "yes"]
    - ["I think the palm looks nice next to the sofa", "no"]
    - ["My pots are so soggy that the roots are rotting", "yes"]
    - ["The ivy at my dentist's is all dried out", "yes"]
    - ["I can't find the TV remote", "yes"]
- name: courtesy_car
  slot: {type: boolean, description: whether the customer needs a replacement car during the repair}
  follows:
    - ["I have to drive to work while you've got mine and it's our only one", "yes"]
    - ["There are no buses to my village, so I'll be stranded until it's fixed", "yes"]
    - ["I can't be without wheels for even a day", "yes"]
    - ["I've got nothing else to do the school run in this week", "yes"]
    - ["I'll use my wife's Volvo until mine is ready", "no"]
  does_not_follow:
    - ["I think the noise is coming from the gearbox", "yes"]
    - ["I got a quote from your mechanic on the phone", "no"]
    - ["I've got a second car sitting on the drive that I can use", "yes"]
    - ["I won't need to drive anywhere while it's in the workshop", "yes"]
    - ["I've started doing sudoku", "yes"]
- name: prescription_refill
  slot: {type: boolean, description: whether the customer needs a new supply of their regular medicine}
  follows:
    - ["I'm down to my last two blood pressure tablets", "yes"]
    - ["My inhaler is nearly empty", "yes"]
    - ["My insulin won't last until the weekend", "yes"]
    - ["I knocked all my thyroid pills down the sink", "yes"]
    - ["I've still got three months' worth in the cupboard", "no"]
  does_not_follow:
    - ["I take my tablets with breakfast", "yes"]
    - ["I find the name of my medicine hard to pronounce", "no"]
    - ["I picked up a full box only yesterday", "yes"]
    - ["I ran out once last spring but it hasn't happened since", "yes"]
    - ["We're getting new curtains", "yes"]
- name: seasickness_remedy
  slot: {type: boolean, description: whether the passenger needs something for seasickness}
  follows:
    - ["All this rolling is turning my stomach", "yes"]
    - ["I've felt queasy ever since we left the harbour", "yes"]
    - ["I throw up on every crossing and I've brought nothing for it", "yes"]
    - ["One more big wave and I'll lose my lunch", "yes"]
    - ["I'm a trawlerman and no swell has ever bothered me", "no"]
  does_not_follow:
    - ["My cabin is on deck seven", "yes"]
    - ["I'm hoping to spot some dolphins", "yes"]
    - ["I feel wonderful however much the ship rocks", "yes"]
    - ["My aunt gets ill on boats, which is why she stayed at home", "yes"]
    - ["I've forgotten my cousin's birthday", "yes"]
- name: vegetarian_lunch
  slot: {type: boolean, description: whether the delegate's lunch must contain no meat}
  follows:
    - ["I refuse to have animals killed for my food", "yes"]
    - ["I've lived on a purely plant-based diet for ten years", "yes"]
    - ["My religion forbids eating any kind of flesh", "yes"]
    - ["I'm really hoping for the roast beef", "no"]
    - ["I've got my eye on those chicken skewers", "no"]
  does_not_follow:
    - ["I'll be starving by the end of the keynote", "yes"]
    - ["I'd like a side salad with whatever I get", "yes"]
    - ["It isn't a proper meal for me without sausages or a chop", "yes"]
    - ["I gave up meat as a teenager but went back to it long ago", "yes"]
    - ["My watch is running slow", "yes"]
- name: sunscreen
  slot: {type: boolean}
  follows:
    - ["I burn in ten minutes and I'll be on the beach all day", "yes"]
    - ["My shoulders are turning pink and there's no shade out here", "yes"]
    - ["The UV is fierce today and I've nothing to put on my skin", "yes"]
    - ["I'm off to sunbathe and I forgot my lotion", "yes"]
    - ["I've just covered myself in factor fifty and have a full bottle left", "no"]
  does_not_follow:
    - ["I like the striped deckchairs at this resort", "yes"]
    - ["We got here on Sunday for our holiday", "no"]
    - ["I'm staying indoors until well after dark", "yes"]
    - ["My brother got badly burnt in Greece years ago", "yes"]
    - ["I play the clarinet", "yes"]
- name: phone_charger
  slot: {type: boolean}
  follows:
    - ["My mobile is on two percent and I have no cable", "yes"]
    - ["My iPhone just died and my ticket is on it", "yes"]
    - ["I'm expecting an important call and my battery is about to go", "yes"]
    - ["I've found a socket but I've nothing to plug my mobile in with", "yes"]
    - ["My battery is full and lasts for days", "no"]
  does_not_follow:
    - ["I take all my photos on my phone", "yes"]
    - ["I changed my ringtone yesterday", "no"]
    - ["I've got my own cable and plug in my pocket", "yes"]
    - ["My mobile isn't flat, I only switched it off", "yes"]
    - ["I love the smell of cut grass", "yes"]
- name: towel
  slot: {type: boolean}
  follows:
    - ["I've just got out of the pool and I have nothing to dry off with", "yes"]
    - ["I'm standing here dripping all over your floor", "yes"]
    - ["I want a shower but I only brought my shampoo", "yes"]
    - ["I need something to mop the sweat off my face and neck", "yes"]
    - ["I'm already dry, dressed and on my way home", "no"]
  does_not_follow:
    - ["I'd like to know when the pool closes", "yes"]
    - ["I heard about this spa from a friend", "no"]
    - ["I packed two big fluffy ones of my own to dry off with", "yes"]
    - ["Last month I had to dry myself on my T-shirt, but today I came prepared", "yes"]
    - ["My mortgage is nearly paid off", "yes"]
- name: waste_bin
  slot: {values: [paper, glass, compost, metal]}
  follows:
    - ["I've got a pile of old magazines to get rid of", "paper"]
    - ["I'm throwing out these empty wine bottles", "glass"]
    - ["I've got a banana skin and an apple core here", "compost"]
    - ["I've finished this can of cola", "metal"]
    - ["I need somewhere to tip these potato peelings", "compost"]
  does_not_follow:
    - ["I've got something to throw away", "paper"]
    - ["I try to recycle as much as I can", "glass"]
    - ["I'm getting rid of some rusty nails", "compost"]
    - ["I'm not throwing out the jam jars, I'm keeping those", "glass"]
    - ["I slept really well last night", "metal"]
- name: thermostat
  slot: {values: [warmer, cooler]}
  follows:
    - ["I can see my breath in this office", "warmer"]
    - ["I'm sweating through my shirt just sitting here", "cooler"]
    - ["My fingers are too numb to type", "warmer"]
    - ["I feel like I'm working in an oven", "cooler"]
    - ["I've got my coat on indoors and my teeth are still chattering", "warmer"]
  does_not_follow:
    - ["I noticed the thermostat has a new display", "warmer"]
    - ["I'll be in this room until five", "cooler"]
    - ["I'm melting in here", "warmer"]
    - ["My old office was always stifling, but not this one", "cooler"]
    - ["I've ordered new business cards", "warmer"]
- name: shipping_speed
  slot: {values: [standard, express]}
  follows:
    - ["This contract has to be on her desk by nine tomorrow", "express"]
    - ["I don't mind if it takes a couple of weeks", "standard"]
    - ["Every hour counts, their machine is down until this part arrives", "express"]
    - ["I want to pay as little postage as I can", "standard"]
    - ["His birthday is tomorrow and it mustn't be late", "express"]
  does_not_follow:
    - ["I'm posting this to my godson", "express"]
    - ["I taped the box up myself", "standard"]
    - ["They need it desperately, today if possible", "standard"]
    - ["It isn't urgent any more", "express"]
    - ["I've been to the barber's", "standard"]
- name: book_section
  slot: {values: [cookery, history, travel, children]}
  follows:
    - ["I want to learn to make a decent risotto", "cookery"]
    - ["I'm curious about why the Roman Empire fell", "history"]
    - ["I'm off to Peru and need to know what to see and where to stay", "travel"]
    - ["I need a bedtime story for my four-year-old", "children"]
    - ["I'm writing an essay on the Tudors", "history"]
  does_not_follow:
    - ["I prefer hardbacks", "history"]
    - ["I could browse in this shop for hours", "travel"]
    - ["I'm after some new soup recipes", "children"]
    - ["I'm not looking for picture books now the kids have grown up", "children"]
    - ["My neck is a little stiff", "cookery"]
- name: tradesperson
  slot: {values: [plumber, electrician, locksmith, glazier]}
  follows:
    - ["My toilet keeps overflowing", "plumber"]
    - ["I get sparks whenever I use the socket in the hall", "electrician"]
    - ["My key has snapped off in the front door", "locksmith"]
    - ["A football just came through my window", "glazier"]
    - ["I've got a burst pipe under the bath", "plumber"]
  does_not_follow:
    - ["Something in my flat needs fixing", "plumber"]
    - ["I can let the repair person in after four", "electrician"]
    - ["My only problem is a blocked drain", "glazier"]
    - ["I'm not locked out after all, the key was in my coat", "locksmith"]
    - ["I'm going to a quiz tonight", "electrician"]
- name: ticket_category
  slot: {values: [child, adult, senior]}
  follows:
    - ["I'm seven and a half", "child"]
    - ["I turned eighty-two last week", "senior"]
    - ["I'm treating myself to the zoo for my thirty-fifth birthday", "adult"]
    - ["I've been drawing my old-age pension for a decade", "senior"]
    - ["I'm still at primary school", "child"]
  does_not_follow:
    - ["I can't wait to see the penguins", "child"]
    - ["I've been to this zoo before", "senior"]
    - ["I'm forty years old", "child"]
    - ["My grandad is ninety but the ticket isn't for him", "senior"]
    - ["I think it might be foggy later", "adult"]
- name: speaker_volume
  slot: {values: [louder, quieter, muted]}
  follows:
    - ["I can hardly hear you over this crowd", "louder"]
    - ["I do want to hear you, but you needn't shout", "quieter"]
    - ["I'll read your screen, I don't want a single sound", "muted"]
    - ["Your voice is so faint that I keep missing words", "louder"]
    - ["I'd enjoy the music more if it were just in the background", "quieter"]
  does_not_follow:
    - ["I like your accent", "louder"]
    - ["I didn't know robots could talk", "muted"]
    - ["You're blasting my ears off", "louder"]
    - ["The robot at the airport was deafening, but you're just right", "quieter"]
    - ["I had porridge for breakfast", "muted"]
- name: room_to_clean
  slot: {values: [kitchen, bathroom, bedroom, garage]}
  follows:
    - ["I've spilled flour all round the cooker", "kitchen"]
    - ["I can't stand the soap scum in the shower", "bathroom"]
    - ["I keep sneezing from the dust under where I sleep", "bedroom"]
    - ["There's oil all over the floor where I keep the car", "garage"]
    - ["I dropped a dozen eggs in front of the fridge", "kitchen"]
  does_not_follow:
    - ["I like coming home to a tidy house", "bedroom"]
    - ["I bought you a new mop head", "kitchen"]
    - ["The only mess I can see is around the toilet", "garage"]
    - ["The tub was grimy but I've already scrubbed that whole room", "bathroom"]
    - ["My favourite actor has a new series out", "garage"]
