# What simulated users of the trip domain say in place of a value. Model-written.
pointing: the same {slot} as the {task}
implying:
  flight.travellers: &party
    "1": [I'm travelling alone, I'll be on my own]
    "2": [it's my wife and I, it will be me and a colleague]
    "3": [it's me and my two brothers]
    "4": ["it's me, my husband and our two kids"]
  hotel.travellers: *party
  flight.checked bag:
    "yes": [I have a huge suitcase, I'm taking my skis]
  flight.cabin:
    economy: [I'm on a tight budget]
    business: [I want to fly in luxury]
  hotel.parking:
    "yes": [I'll have a hire car, I'm going to drive there]
  hotel.cot:
    "yes": [we're bringing our baby, our newborn is coming too]
  hotel.price:
    cheap: [I don't have much money]
    expensive: [I want somewhere really luxurious]
idle: [I've never flown with you before, my sister lives there, I used to have a car, our kids have all left home,
       I lost my suitcase last year, I have a conference there, my friend always flies business]
