# What the host says in Animal Noises. The animals' own lines are in clues.yaml, and their names in names.yaml.
words:
  screen.animals:
    board: "The barn. Animals still hiding: {hiding}."
    found: "Found: {animals}."
    peeping: "The {animal} is peeping out."
  screen.buttons:
    animals.clue: Another clue
    animals.give_up: Open the door
    animals.call: Call it out

lines:
  animals.chosen: []
  animals.begin:
    why: Because they love playing hide and seek.
    say:
      - Six animals are hiding in the barn. Let's find them!
      - The barn is giggling. There are six animals hiding in it!
      - It's hide and seek at the barn, with six animals to find.
      - Doctor Hedgehog's parade needs six animals, and they're all hiding in the barn!
      - Barns don't usually wriggle. Six animals must be hiding in this one!
      - Six animals have tiptoed into the barn. Coming, ready or not!
  animals.how_to_play: >-
    Animals are hiding in the barn. You hear a noise or a clue, and say who it is.
    Shy ones come out when you make their noise. Then we have a parade!

  animals.hiding:
    sound: rustle
    teddy: []
    call alone: []
    call: ["Your turn, {player}.", "Now you, {player}.", "{player}, we need you.", "Over to you, {player}.", "{player} next.", "You can help, {player}."]
    last alone listen: [Last one! Listen., One more to find. Listen., Here's the last noise., Just one left. Ears ready!, Listen for the last one., One more noise to go.]
    last alone: [The last one whispers a clue., One left! Here's its clue., The very last one has a riddle., One more voice in the hay., Just one to go. It says this., Now the last one speaks up.]
    listen alone: [Listen!, "What's that behind the hay?", Somebody is under the ladder., That bucket just made a noise., Ears ready!, Something is up in the loft., There's a noise behind the tractor., That sack is wriggling.]
    listen: ["Listen, {player}!", "Ears ready, {player}!", "This noise is for {player}.", "{player}, what's that behind the hay?", "{player}, that sack is wriggling.", "Your noise, {player}."]
    alone: [Somebody else whispers a clue., A new voice comes from the hay., The next one has a riddle., Now somebody calls from the loft., A voice behind the door says this., Somebody in the straw has a clue., Now a voice comes from a barrel., The next one talks through the keyhole.]
    say: ["{player}, somebody whispers a clue.", "The next one has a riddle for {player}.", "{player}, here's a voice from the hay.", "Somebody calls to {player} from the loft.", "{player}, this one has a clue for you.", "Now a voice in the straw, for {player}."]

  # Guessing. The clue is part of the question, so that it is heard again after anything else.
  animals.ask.who:
    then: [clue, who_is_it]
  animals.who_is_it:
    clue: ["Who am I?", "What am I?", "Who could I be?", "Can you guess me?", "Which animal am I?", "Who do you think I am?"]
    say: ["Who says that?", "Who's that?", "Who makes that noise?", "Which animal is that?", "Who could that be?", "Whose noise is that?"]
  animals.help.who: "Say any animal. Or say, another clue. Or say, tell me."
  animals.right:
    at_once: ["Yes, with just one clue!", First guess!, "Yes! That was quick.", "Straight away, yes!", One clue was enough!, What a detective!]
    say: [Yes!, That's it!, You've got it!, "Found you, {animal}!", "Yes, it is!", Quite right!, Spot on!, "{animal:a}, yes!"]
  animals.wrong:
    why: Because somebody else is hiding this time.
    out: ["The {guess} is out here already, and waves at you.", "We've found the {guess}, so this is somebody new.", "The {guess} says, not me, I'm over here!"]
    close: ["Ooh, {guess:a} is very close!", "{guess:a}? So nearly!", "It's a bit like {guess:a}!", "{guess:a} is a clever guess. Nearly!", "Not quite {guess:a}, but you're close.", "You're getting warm with {guess:a}!"]
    say:
      - "{guess:a}? Good try, but it's somebody else."
      - "Not {guess:a} this time."
      - "{guess:a} would be fun! But not this time."
      - "There's a giggle in the hay. It isn't {guess:a}."
      - "I like that guess, but it's not {guess:a}."
      - "Hello, are you {guess:a}? No, says the voice."
      - "Not {guess:a}, but thank you for asking, says the voice."
      - "Ooh, {guess:a}! No, it's somebody else."
  animals.one_more: [Here's another clue., It whispers some more., The voice tells us this., Let's hear some more., It has something else to tell you., This might help.]
  animals.owns_up:
    big is_so: ["Yes, I'm big, says the voice.", "Big? Oh yes, says the voice."]
    big: ["Not very big, says the voice.", "I'm no giant, says the voice."]
    small is_so: ["Yes, I'm smaller than you, says the voice.", "Quite small, yes, says the voice."]
    small: ["Not very small, says the voice.", "I'm not a tiny one, says the voice."]
    flies is_so: ["Yes, I can fly, says the voice.", "I love flying, says the voice."]
    flies: ["I'm no good at flying, says the voice.", "Flying isn't for me, says the voice."]
    bird is_so: "Yes, I'm a bird with feathers, says the voice."
    bird: "I'm not a bird, and I have no feathers, says the voice."
    farm is_so: "Yes, I live on the farm, says the voice."
    farm: "I'm not a farm animal, says the voice."
    is_so: "Yes, I love swimming, says the voice."
    say: "I mostly stay on dry land, says the voice."
  animals.echo: [That's a good noise!, The barn liked that noise!, You sound just like an animal!, Somebody in there is giggling!, What a noise!, You could hide in there too!]
  animals.given_up: [Let's open the door and see., Let's have a peep., "Come out, whoever you are!", We'll look together., Let's find out!, "Knock, knock! Who's in there?"]
  animals.comes_anyway: [It can't wait any longer!, Here it comes anyway!, "Look, the door is opening!", What a good hider!, It wants to meet you!, It's coming to say hello!]
  animals.hint:
    unasked: []
    say: ["It's the {animals:or}.", "It could be the {animals:or}.", "Try the {animals:or}."]
  animals.shall.guess: ["Is your guess {animal:a}?", "Did you say {animal:a}?"]
  animals.shall.clue: ["Would you like another clue?", "Shall we hear another clue?"]
  animals.shall.wonder: ["Would you like another clue?", "Shall we ask for a clue?"]
  animals.shall.give_up: &peep ["Shall we open the door and see?", "Shall we have a peep?"]
  animals.shall.you_choose: *peep
  animals.offer_to_choose: *peep
  animals.i_choose: []

  # Calling a shy one
  animals.ask.call:
    why: Because a friendly noise makes a shy animal feel at home.
    first: "The {animal} is shy, and needs calling. A whisper will do. Can you go, {animal:noise}?"
    gentle: ["The {animal} is shy. Can you whisper, {animal:noise}?", "Let's call the {animal}, softly. Can you go, {animal:noise}?"]
    say:
      - "A shy {animal} is waiting to be called. What does {animal:a} say?"
      - "The {animal} has dozed off in the hay. Can you go, {animal:noise}?"
      - "The {animal} has forgotten what to say! What noise does {animal:a} make?"
      - "The {animal} only comes out for another {animal}. Can you sound like one?"
      - "The {animal} can't find the door. Can you call, {animal:noise}?"
      - "The {animal} wants a password. Can you say, {animal:noise}?"
  animals.help.call: Any noise will do, even a tiny one. Or just wait, and I'll help.
  animals.hint_call:
    unasked: []
    say: "It goes, {animal:noise}."
  animals.shall.call: ["Shall we make the noise together?", "Shall we try the noise together?"]
  # The last wordings must also suit a tap, or a child who said nothing.
  animals.called:
    teddy: ["{player} has a go. {animal:noise}!", "{player} calls, {animal:noise}!", "{player} tries a fluffy little noise. {animal:noise}!", "{player}'s turn. {animal:noise}, he says.", "{animal:noise}, goes {player}.", "{player} takes a big breath. {animal:noise}!"]
    same: ["Just like a real {animal}!", "What a good {animal} you make!", "{animal:noise} to you too!", "You speak very good {animal}!", That did it!, "Somebody answers, {animal:noise}!"]
    other: ["Was that {other:a}? Somebody has to come and look!", "{other:a}? That's so funny that it works!", "That sounded like {other:a}, and it works too!"]
    say: ["{animal:noise}! That does it.", "{animal:noise}! Somebody heard.", "{animal:noise}! The door creaks.", "{animal:noise}, comes the answer.", "{animal:noise}! Somebody is coming.", "{animal:noise}! It's working."]
  animals.shown: ["I'll do it. {animal:noise}!", "It goes like this. {animal:noise}!", "My turn, then. {animal:noise}!"]

  # The end
  animals.parade:
    sound: march
    why: Because everybody has been found, and that's worth a parade.
    say:
      - "Parade time! The {animals} march round the pond."
      - "Now the parade! The {animals} follow the robin's drum."
      - "Left, right! The {animals} parade past your pillow."
      - "Here's your parade! The {animals} dance through the orchard."
      - "All found! The {animals} parade past the dormouse, who sleeps through it."
      - "Parade time! The {animals} march off, and Tiny waves a flag."
  animals.ask.again:
    short: ["More animals? Yes or no?", "Play again? Yes or no?"]
    say: ["Shall we find some more?", "Shall some more animals hide?", "Would you like another barn full?", "Shall we play again?", "More hide and seek?", "Shall we see who hides next?"]
  animals.not_playing: [The whole parade waves to you!, The animals give you a cheer!]
  animals.score:
    0: All six are still hiding.
    say: "We've found the {animals}. That leaves {left} to find."
  animals.result: We found all six animals, and everybody wins!
  animals.recap:
    alone: We're finding the animals in the barn.
    say: "We're finding the animals in the barn, and it's {player}'s turn."

  # Talk
  animals.talk.other: ["The animals prick up their ears at that.", "That has set them all whispering in the barn."]
  animals.talk.how_win: We find all six animals, and then there's a parade.
  animals.talk.how_lose: Nobody can lose. The animals always come out in the end.
  animals.talk.how_long:
    6: It only takes a few minutes.
    say: "Not long. Only {left} to find."
  animals.talk.dismay: [They're very good at hiding! They all come out in the end., Some of them are tricky. You can always ask for a clue.]
  animals.talk.animals_live: Some live on the farm, and some in the pond or the orchard. A few are here on holiday!
  animals.talk.why_hiding: They're playing hide and seek, and they love being found.
  animals.talk.barn_fit: It's a pretend barn, so there's room for everybody. They do have to breathe in.
  animals.talk.barn_bite: Everybody in this barn is friendly, and they've all had their lunch.
  animals.talk.barn_funny: [They are a silly lot!, You never know what they'll do next!]
  animals.talk.barn_met: [Then you know more about them than I do!, "The animals would love to hear about that."]
  animals.talk.barn_voice: My animal noises are a bit wobbly. Yours are sure to be better!
