# What children say in Animal Noises. The animals' names and noises are in names.yaml.
rules:
  # With the words of doubt inside it, a guess is taken at once.
  animals.perhaps: |
    [i (think|reckon|guess|bet|know|said) [that]] (it|that|he|she|this) (is|was|might be|could be|must be|has to be|will be|sounds like)
    [i (think|reckon|guess|bet|know)] you (are|must be|might be)
    (is (it|that|he|she|this)|was (it|that)|are you|(could|might|would) (it|that|you) [maybe] be)
    (i (think|reckon|guess|bet)|(what|how) about|my guess is|sounds like|must be|might be|i wonder if it is|i can hear)
    (maybe|perhaps|probably|definitely) [(it is|is it)]
    (easy|that is easy|too easy) [it is]
  animals.sort: (baby|little|big|tiny|mummy|fat|fluffy|silly|naughty|cheeky|hairy|scary|slimy|woolly|stripy|spotty|old|pink|brown|black|white|grey|green|red|mister|missus)
  animals.beast: |
    [(a|an|the|some|my)] [<sort>] [<sort>] ({animal}|{other:animal})
  animals.they: (it|he|she|you|they|the animal)
  animals.is_it: (is <they>|are (you|they))
  animals.does_it: (can|does|do|could) <they>
  animals.has_it: ((has|have) <they> [got]|(does|do) <they> have)
  animals.looks: |
    (furry|fluffy|hairy|soft|scary|fierce|friendly|dangerous|fast|slow|tall|long|fat|heavy|noisy|loud|slimy|spiky|prickly|stripy|spotty|woolly|cute|wild|real|nocturnal)
    (black|white|black and white|brown|grey|gray|green|pink|red|orange|yellow|blue|purple)
    (a|an) (pet|boy|girl|insect|bug|minibeast|mammal|reptile|carnivore|herbivore|predator|animal|(zoo|wild|jungle) animal)
    (from|in) [(the|a)] (zoo|jungle|africa|garden|woods|forest)
  animals.parts: |
    [(a|an|any|two|four|six|eight|lots of)] [(long|big|short|sharp|curly|bushy)] (tail|legs|fur|hair|wool|wings|horns|stripes|spots|teeth|claws|ears|nose|neck|shell|beak|trunk|mane|whiskers|scales|hooves|paws|spikes|prickles)

lists:
  game:
    animals: |
      Animal Noises
      [the] animal (noise|noises|sound|sounds) [(game|one)]
      (guess the (animal|animals|noise)|the (animal|animals|guessing|barn|farm|noise|noises) (game|one))
      ((animal|guessing) game|animal guessing [game]|(who is|whose) in the barn|find the animals)
      the (one|game) with [the] (animals|barn|noises|animal noises)
  game_hint:
    animals: "[the] animals"
  animals.size:
    big: (big|large|huge|enormous|massive|giant|bigger than me)
    small: (small|little|tiny|smaller than me)
  animals.kind:
    bird: (a bird|a birdie|feathery)
    farm: (a farm animal|(on|from) (a|the) farm)
    water: (in (the water|water|the pond|a pond|the sea)|a (sea|water) (animal|creature))
  animals.deed:
    flies: fly
    water: (swim|like water|live (in [the] water|in (the|a) (pond|sea|river)|under water|underwater))
    farm: live (on|at|in) (a|the) farm
  animals.feathers:
    bird: (feathers|a bird|bird|birdie|a birdie)

phrases:
  animals.guess:
    listen_at:
      who: "{animal}"
    at:
      who: |
        [<perhaps>] <beast>
        <beast> (maybe|i think|is it|is not it)
        [a] {animal} (says|goes|say|go|does|makes) (that [noise]|{noise})
        (come out|hello|found you) {animal}
      call: "[(a|an|the)] {animal}"
  animals.wonder:
    at:
      who: |
        <is_it> [a] {size:trait} [(one|animal)]
        <is_it> {size:trait} or (big|small|little)
        how {size:trait} <is_it>
        <is_it> {kind:trait}
        <does_it> {deed:trait}
        [(<has_it>|<perhaps>)] {feathers:trait}
  animals.clue:
    listen_at:
      who: another clue
    at:
      who: |
        [(give (me|us)|tell me|have|get)] [(a|another|one more|the next|next|an easier|an easy|a different)] (clue|clues)
        (more [clues]|tell me more|what else|that is (too hard|hard|tricky))
        <is_it> <looks>
        <is_it> a (baby|mummy|daddy|poo)
        <is_it> (bigger|smaller|taller|faster) than (a|an) (car|bus|house|mouse|cat|dog|horse|elephant)
        <has_it> <parts>
        <does_it> (jump|hop|run [fast]|climb [trees]|bite|sting|crawl|walk|dig|lay eggs|make a noise|come out at night)
        <does_it> (eat|like) (grass|meat|people|leaves|carrots|bananas|nuts|cheese|fish|mud|milk)
        <does_it> (live|sleep|go) (in|at) (the|a) (kennel|stable|nest|cage|field|zoo|jungle|garden|woods|forest|tree|house|hole)
        (what (colour|color) <is_it>|what (does|do) <they> (eat|look like|say|do)|where (does|do) <they> live)
        (what (noise|sound) (does|do) <they> make|how many legs [<has_it>])
  animals.give_up:
    listen_at:
      who: |
        I give up
        tell me
    at:
      who: |
        [i] (give up|do not know [(who|what) (it is|that is|you are)]|have no idea|can not guess)
        (no idea|pass|skip [(it|this one)]|next (one|animal)|open the door|let me see|come out)
        [you] (tell|show) (me|us) [(the answer|who it is|what it is)]
        ((who|what) is (it|that|the answer)|who are you)
      call: |
        ([i] (give up|do not know [how]|can not [do (it|that)]|do not want to)|you do it|tell me|no)
  animals.call:
    listen_at:
      call: |
        come out
        {noise}
    say: |
      [(it|he|she|they|i) (says|goes|say|go)] {noise}
    at:
      who: "<perhaps> [a] {noise}"
      call: |
        [(a|an|the)] {animal} (says|goes|say|go) {noise}
        (wake up|wakey|cooee|out you come|argh|aargh|arr|aa|aah|ahh|awoo|howl|squeal|screech|honk|gobble|tweet|cheep)

pronunciations:
  twoo: too-woo
