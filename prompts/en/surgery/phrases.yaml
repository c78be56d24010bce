# What children say in Doctor Hedgehog's Surgery.
# A trouble counts only if it is said of the patient. What a child says of themself or of people is the host's.
rules:
  for_the_child: |
    (medicine|medicines|calpol|cal pol|nurofen|paracetamol|ibuprofen|antibiotics|syrup|pill|pills|tablet|tablets|drops|vitamins)
    (injection|jab|operation|stitches|plaster|plasters|bandage|band aid|ice pack)
  surgery.a: (my|the|a|an|this|mister|mr|mrs)
  surgery.sort: (toy|cuddly|little|soft|favourite|baby|red|blue|green|yellow|pink|purple|brown|white)
  surgery.named: "[<a>] [<sort>] ({usual_toy:patient}|{toy:patient}|{friend:patient})"
  # These fill no slot, since `check` would follow each sentence once for every patient.
  surgery.rarer: |
    (toy|patient|tiger|giraffe|penguin|pony|horse|dragon|panda|zebra|shark|fox|mouse|koala|robot|car|train|tractor)
    (robin|dormouse|piggy|pig|lamb|cow|duck|frog|owl|hen|fluffy|tiny)
  surgery.them: |
    (him|her|it|them)
    [(my|the)] (teddy|bear|bunny|rabbit|dolly|doll|dinosaur|cat|dog|puppy|unicorn|monkey|elephant|lion|<rarer>)
  surgery.toy_itself: "[(my|the)] ({usual_toy:patient}|<rarer>)"
  surgery.they: (he|she|<toy_itself>)
  surgery.their: (his|her|<toy_itself> is)
  surgery.has: (has [got]|is got|got|have|had)
  surgery.hurts: ((hurts|hurt|aches)|(is|are|feels) [(all|so)] (sore|hurting|poorly|broken|bad|funny|wonky)|broke|fell off|came off)
  surgery.give: |
    (give|get|fetch|bring|make) [<them>]
    (he|she|<them>) (needs|wants|should have|can have|would like|has to have|must have)
    (try|use|put on)
  surgery.some: (a|an|some|the|another|more|lots of|a (big|little|warm|soft|cosy|pretend))
  surgery.part: (heart|tummy|chest|ear|ears|mouth|eyes|nose|tail|toes|feet|back|head|leg|chin)
  surgery.whose: (his|her|its|their|the|<them> is)

lists:
  game:
    surgery: |
      Doctor Hedgehog's Surgery
      [the] [(toy|teddy|hedgehog|hedgehog's|hedgehogs|doctor's|doctors|doctor hedgehog|doctor hedgehogs)] surgery [(game|one)]
      [the] (doctors [and nurses]|vets|(toy|teddy) (hospital|doctor)) [game]
      be (the|a) (doctor|vet)
  # The recogniser listens for these, and for the friends. Any other toy has to be transcribed.
  surgery.usual_toy:
    bear: |
      teddy
      (teddy bear|ted|bear|teddies|polar bear)
    bunny: |
      bunny
      (rabbit|bunny rabbit|bun bun)
    dolly: |
      dolly
      (doll|rag doll|barbie)
    dinosaur: |
      dinosaur
      (dino|t rex|triceratops|stegosaurus)
    cat: |
      cat
      (kitty|kitten|pussy cat|kitty cat)
    puppy: |
      dog
      (puppy|doggy|doggie|puppy dog)
    unicorn: unicorn
    monkey: |
      monkey
      gorilla
    elephant: elephant
    lion: lion
  surgery.toy:
    tiger: tiger
    giraffe: giraffe
    penguin: penguin
    pony: (pony|horse|horsey|donkey)
    dragon: dragon
    panda: panda
    zebra: zebra
    kangaroo: kangaroo
    dolphin: dolphin
    octopus: octopus
    shark: shark
    whale: whale
    fish: (fish|fishy)
    turtle: (turtle|tortoise)
    fox: (fox|foxy)
    mouse: (mouse|mousey)
    koala: koala
    sloth: sloth
    hippo: (hippo|hippopotamus)
    crocodile: (crocodile|alligator)
    snake: snake
    robot: robot
    car: (car|racing car)
    train: train
    tractor: tractor
    digger: digger
    mermaid: mermaid
    princess: princess
    superhero: (superhero|super hero|spider man|spiderman|batman)
  surgery.friend:
    robin: robin
    dormouse: |
      dormouse
      door mouse
    big: Big
    fluffy: Fluffy
    tiny: Tiny
    pig: |
      Piggy
      (pig|piglet)
    lamb: |
      Lamb
      (sheep|lamby|lambie)
    cow: Cow
    duck: |
      Duck
      (ducky|duckling)
    frog: |
      Frog
      froggy
    owl: Owl
    hen: |
      Hen
      chicken
  # Never the subject of a trouble: a baby may be a real one.
  surgery.any_toy:
    other: |
      something else
      [(my|a)] baby
      (this|that|my) (one|toy)
      (a different|another) (one|toy|kind|animal)
      (none of (them|those)|(my|a) (cuddly|snuggly|comforter|squishy|monster|hedgehog|lorry|truck|ball))
      [(my|mister|mr)] (flopsy|snuffles|snowy|patch|spot|rosie|bobo|peppa [pig]|bluey|elsa|paddington|pooh|pikachu|stitch)
  surgery.got:
    tummy: "[a] ((sore|poorly|bad|funny|upset|hurty) (tummy|belly)|(tummy|belly|stomach) (ache|bug)|tummyache)"
    leg: "[a] (sore|poorly|bad|broken|hurt|hurty) (leg|legs|foot|feet|knee|toe)"
    arm: "[a] (sore|poorly|bad|broken|hurt|hurty) (arm|arms|hand|paw|wing|finger)"
    head: "[a] ((sore|poorly|bad|hurty) head|headache|head ache)"
    sniffles: "[(a|the)] (cold|cough|sniffles|sneezes|flu|(runny|snotty|blocked) nose)"
    hot: "[a] (fever|temperature)"
    bump: "[a] (bump|bruise)"
    sore: "[(a|an)] ((sore|poorly|bad|broken|hurt) (ear|ears|eye|nose|tail|throat|tooth|back|bottom|wheel)|earache|toothache|cut|scratch|hole|boo boo|owie)"
    poorly: "[a] (spots|chicken pox|chickenpox|bug|germs)"
    hiccups: "[the] (hiccups|hiccoughs)"
    grumps: "[the] grumps"
  surgery.feels:
    sick: "[(been|being)] sick"
    sniffles: (coughing|sneezing|snotty)
    hot: hot
    chilly: (cold|freezing|chilly|shivering)
    sad: (sad|crying|scared|lonely|upset|frightened)
    tired: (tired|sleepy)
    sore: (sore|hurt|hurting|broken|ripped|torn)
    poorly: (poorly|ill|unwell|not (well|better))
    grumps: (grumpy|cross)
  surgery.did:
    sick: (threw up|has been sick|did a sick|vomited|keeps being sick)
    bump: (fell (over|down|off the bed|out of bed)|(bumped|banged) (his|her) (head|nose|knee))
    sniffles: keeps (coughing|sneezing)
    tummy: ate too (much|many) [(cake|sweets|chocolate)]
    poorly: does not feel (well|good)
  surgery.sore_part:
    tummy: (tummy|belly|stomach)
    leg: (leg|legs|foot|feet|knee|toe|toes)
    arm: (arm|arms|hand|paw|wing|finger)
    head: head
    sore: (ear|ears|eye|nose|tail|throat|tooth|back|bottom|wheel)
  surgery.way:
    listen: |
      listen
      (listening|stethoscope)
    look: |
      look
      (looking|check|peep|x ray|torch|examine|thermometer|temperature)
    tickle: |
      tickle
      (tickles|tickling|tickly)
  surgery.treatment:
    cuddle: |
      cuddle
      (cuddles|hug|hugs|snuggle|snuggles|squeeze)
    blanket: |
      blanket
      (blankets|blankie|blanky|towel|cover|duvet)
    pear: |
      pear
      (pears|pair|fruit)
    song: |
      song
      (sing|singing)
    nap: |
      nap
      snooze
    plaster: |
      plaster
      (plasters|bandage|bandages|band aid|sling|ice pack)
    kiss: |
      kiss
      (kisses|rub|stroke|pat)
  # Said alone, these could be the child's own need.
  surgery.given:
    drink: (drink [of water]|water|milk|juice|cup of tea)
    nap: (sleep|rest|lie down)
    song: lullaby
    pear: (apple|food|snack)
  surgery.done_to:
    blanket: (tuck|wrap|cover) (him|her|it|them) (in|up)
    nap: (put (him|her|it|them) to bed|let (him|her|it|them) (sleep|rest|have a (nap|rest|sleep)))
    song: sing [(a song|a lullaby)] to (him|her|it|them)
    kiss: (kiss|rub) (it|him|her) better
    drink: "[some] pretend water"
  surgery.remedy:
    medicine: |
      medicine
      [(pink|pretend|cough|special|magic)] (medicine|medicines|calpol|cal pol|nurofen|paracetamol|ibuprofen|antibiotics|syrup|pill|pills|tablet|tablets|drops|vitamins|potion)
      spoonful
      [(one|two|three)] (spoon|spoonful|spoons|spoonfuls) of [the] [pink] (medicine|calpol|syrup|stuff)
    needle: |
      injection
      (injections|jab|needle|shot|syringe|operation|operate|stitches)
  surgery.sticker:
    star: star
    heart: heart
    rainbow: rainbow
    crown: crown
    moon: moon
    sun: |
      sun
      (son|sunshine)
    flower: flower
    apple: apple

phrases:
  surgery.bring:
    listen_at:
      toy: |
        {usual_toy:patient}
        my teddy
        {any_toy:patient}
      next_patient last_patient: |
        {friend:patient}
        next please
    say: |
      <named>
    at:
      toy: |
        (i have [got]|i got|here is|this is|he is|she is) <named>
        <named> (is (first|my patient|the patient|here)|needs (the|a) doctor|first)
        (it|he|she) is called <named>
      next_patient last_patient: |
        [(see|call|let)] <named> [(in|first|[can] come in|is next)]
        (come in [<named>]|next (one|patient)|(call|let|bring|send) (him|her|them|it) in|both [of them])
      last_patient: "yes"
  surgery.borrow:
    listen_at:
      toy: |
        no toy
        I haven't got one
    at:
      toy: |
        (no|none|nothing|no toys|no teddy)
        [i] (have not [got]|do not have|have no|have got no|can not find) [(a|any|my)] (one|any|toy|toys|teddy) [(here|with me)]
        borrow (teddy|one|a toy|yours|your teddy)
  surgery.complain:
    at:
      toy examine treat next_patient last_patient sticker: |
        (<they>|it) [still] <has> {got:trouble}
        <they> (is|was|feels) [still] [(so|too|all|feeling)] {feels:trouble}
        <they> {did:trouble}
        <their> {sore_part:trouble} [still] <hurts>
        <they> [(has|is)] (hurt|broke|broken) (his|her|its) {sore_part:trouble}
  surgery.examine:
    listen_at:
      examine: "{way}"
    at:
      examine treat: |
        [(have|take|use|try|get|give <them>)] [(a|an|the|my|another)] {way}
        [(have|take)] [a] {way} [(to|at|in|on|under)] (<them>|<whose> <part>)
        take <whose> {way}
    say: |
      {way} [(to|at)] <them>
  surgery.treat:
    listen_at:
      treat: "{treatment}"
    at:
      toy examine treat next_patient last_patient sticker: |
        [<give>] [<some>] {treatment} [(to|for|on) <them>]
        <give> (to|<some>) {given:treatment}
        <give> {given:treatment}
        {treatment} <them> [(up|better|a song)]
        (put|wrap|stick) [<some>] {treatment} (on|round) [(<them>|<whose> <part>)]
        {done_to:treatment}
    say: |
      give <them> [<some>] {treatment}
  surgery.medicine:
    listen_at:
      treat: "{remedy}"
    at:
      toy examine treat next_patient last_patient sticker: |
        [<some>] {remedy} [(to|for|on) <them>]
        (try|use) [<some>] {remedy}
    say: |
      give [<them>] [(<some>|his|her|some of my|my)] {remedy}
      (he|she|<them>) (needs|wants|should have|can have|has to (have|take)|must have) [(<some>|his|her)] {remedy}
  surgery.close:
    listen_at:
      last_patient: "no"
    at:
      next_patient last_patient: (no more [patients]|nobody|no one|neither|(close|shut) the surgery)
  surgery.sticker:
    listen_at:
      sticker: "{sticker}"
    at:
      sticker: |
        [have] [(a|an|the)] {sticker} [(one|sticker)]
        [have] [(a|an|the)] ({usual_toy:sticker}|{toy:sticker}|{friend:sticker}) sticker

  # Without these, "I need" would be dropped, and the rest taken as the doctor's orders.
  grown_up:
    at:
      toy examine treat next_patient last_patient sticker: |
        i (need|want [to try]|would like) [(some|a|an|the|my|more|another)] [(pink|cough)] <for_the_child>
        (it|he|she|this) is (real|not pretend|not a toy|a real (person|baby|boy|girl))
        (not pretend|i am not pretending|for real|in real life)
  # Here it asks for another cure, not another game.
  help:
    at:
      examine treat: something (else|different)
  goodnight:
    at:
      toy examine treat next_patient last_patient sticker: i need a (nap|snooze)
