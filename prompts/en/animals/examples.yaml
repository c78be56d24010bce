# Sentences in a child's own words, which count by likeness.
examples:
  animals.guess: |
    I'm pretty sure it's a cow
    could that be a dog do you think
    it's a cat like ours
    a dog like my grandma's
    it's got to be the pig
    I'm going to say horse
    that's obviously a sheep
    it's a rabbit because they hop
  animals.clue: |
    I need a bit more to go on
    say something else about it
    give me an easier one
    that could be lots of animals
    is it covered in fur
    does it have a really long tongue
    has it got pointy ears
    would it fit in my pocket
    can you keep it as a pet
    does it live somewhere hot
    does it sleep in the daytime
    what letter does it start with
    can you ride on it
    is it bigger than a car
    is it an armadillo
    is it a platypus
    I think it's a porcupine
  animals.give_up: |
    just tell me who's in there
    I'll never get this one
    I want to see who it is
    I can't think of any animal
    let it out now
    say the answer
  animals.chat topic=why_hiding: |
    why are they hiding
    why are the animals in the barn
    what are they doing in there
    are they stuck in the barn
  animals.chat topic=barn_fit: |
    how does an elephant fit in a barn
    a giraffe is too big for the barn
    how do they all fit in there
    lions don't live on farms
  animals.chat topic=barn_bite: |
    will the lion eat the other animals
    is the crocodile going to bite
    will the fox eat the hen
    is the snake a nice snake
  animals.chat topic=barn_funny: |
    that's so silly
    he had pants on his horns
    horses don't wear slippers
    she's got a bucket on her foot
    that animal is funny
  animals.chat topic=barn_met: |
    I saw one at the zoo
    we saw those at the farm
    I've stroked one of those
    there's one in our garden
  animals.chat topic=barn_voice: |
    that's not what it sounds like
    you did the noise wrong
    that's a funny moo
    I can do a better noise than you
