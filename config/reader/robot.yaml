# Model-written. What the robot may have said last in each situation of the training sentences.
idle: ["", "", "How may I help you?", Done., Here is the kitchen., All right., You're welcome., "Anything else?",
       Your tea is ordered., "Sorry, I could not do that.", I can bring something or call a taxi., It is red., I see.]
moving: [I'm on it., I'm on it., I'm on it., "", Follow me., It is 4 metres to the lobby., I still have to lead the way.,
         Now I will go to a place., "All right, I will do that afterwards.", On my way., You're welcome., I see.,
         "How may I help you?", "One moment, please.", I could not stop., Done., I can lead the way or order a drink.]
read_back: ["Is that right?", "Is that right?", "Is that right?", "Is that right?", "Is that correct?", "Shall I?", "Okay?",
            "Shall I go ahead?", "Did I get that right?", Please confirm., "Do you agree?"]
yes_no: ["Would you like sugar?", "Did you say Jane?", "Shall I book it?", "Would that do?", "Do you mean the first object?",
         "Would you like me to get a person to help?", "Is it urgent?", "Did you say the garden?", "Do you need parking?",
         Please tell me whether the route must avoid stairs., "Did you enjoy your stay?", "Do you want it iced?"]
question: ["Where to?", "Which room would you like?", "What is your name?", "How many people?", "At what time?", "On which day?",
           "Which size would you like: small or large?", "What should I change?", "What shall I bring?", "To whom?",
           "Where shall I bring it?", "Who are you here to see?", "Did you say tea or coffee?", "Which object do you mean?",
           Please tell me how many minutes., "What is the guest's name?", "Which door would you like?"]
dictation: ["What shall it say?", "What is the message?", "What is the note?", "What shall I remind you of?", "What is the problem?",
            Please tell me what to write., "What are the words?", "What shall I tell them?", "What is the reason?"]
paused: ["Shall I go on?", "Shall I go on?", "Shall I go on?", "Do you want me to continue?", "May I carry on?"]
busy: ["Shall I do this afterwards, or now instead?", "Shall I do this afterwards, or now instead?", "Now or later?"]
# What may join two orders.
joiners: [and, and, and, and then, then, and also, and after that]
# How a user gives a name, and what may come before it in a correction.
naming: ["{}", "{}", "{}", "{}", "it's {}", "{}, thanks", "that's {}", "I said {}", "it is spelt {}", "{} please"]
denials: ["no", "no,", "no,", "nope,", "No.", "wrong,", "not quite,"]
