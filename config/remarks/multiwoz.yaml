# What simulated users of the multiwoz domain say in place of a value. Model-written.
pointing: the same {slot} as the {task}
implying:
  hotel.book people: &party
    "1": [I'm travelling alone, I'll be on my own]
    "2": [it's my wife and I, it will be me and a colleague]
    "3": [it's me and my two brothers]
    "4": ["it's me, my husband and our two kids"]
  restaurant.book people: *party
  train.book people: *party
  hotel.parking:
    "yes": [I'm bringing my car, I'm going to drive there]
  hotel.internet:
    "yes": [I have to answer my emails, I need to get online]
  hotel.price range: &price
    cheap: [I'm on a tight budget, I don't have much money]
    expensive: [I want somewhere really luxurious]
  restaurant.price range: *price
  restaurant.food:
    italian: [I'm craving pizza and pasta]
    indian: [I'd love a good curry]
    chinese: [I'm in the mood for dim sum]
  attraction.type:
    swimmingpool: [I'd love to go for a swim]
    theatre: [I'd like to see a play]
idle: [it's my first visit, my sister studies here, I used to have a car, I'm here for a wedding,
       my boss likes expensive things, I've just had a long journey]
