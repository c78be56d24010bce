# The animals' names and noises, as the host says them and as children do.
words:
  animals: Animal Noises
  animals.cow: {one: cow, a: a cow, noise: "moo"}
  animals.pig: {one: pig, a: a pig, noise: "oink, oink"}
  animals.sheep: {one: sheep, a: a sheep, noise: "baa"}
  animals.horse: {one: horse, a: a horse, noise: "neigh"}
  animals.donkey: {one: donkey, a: a donkey, noise: "hee haw"}
  animals.dog: {one: dog, a: a dog, noise: "woof, woof"}
  animals.cat: {one: cat, a: a cat, noise: "miaow"}
  animals.hen: {one: hen, a: a hen, noise: "cluck, cluck"}
  animals.cockerel: {one: cockerel, a: a cockerel, noise: "cock a doodle doo"}
  animals.mouse: {one: mouse, a: a mouse, noise: "squeak, squeak"}
  animals.duck: {one: duck, a: a duck, noise: "quack, quack"}
  animals.frog: {one: frog, a: a frog, noise: "ribbit, ribbit"}
  animals.fish: {one: fish, a: a fish, noise: "blub, blub"}
  animals.owl: {one: owl, a: an owl, noise: "twit twoo"}
  animals.bee: {one: bee, a: a bee, noise: "buzz, buzz"}
  animals.lion: {one: lion, a: a lion, noise: "roar"}
  animals.elephant: {one: elephant, a: an elephant, noise: "toot, toot, trumpety toot"}
  animals.monkey: {one: monkey, a: a monkey, noise: "ooh ooh, ah ah"}
  animals.snake: {one: snake, a: a snake, noise: "hiss"}
  animals.crocodile: {one: crocodile, a: a crocodile, noise: "snap, snap"}
  animals.goat: {one: goat, a: a goat}
  animals.rabbit: {one: rabbit, a: a rabbit}
  animals.squirrel: {one: squirrel, a: a squirrel}
  animals.fox: {one: fox, a: a fox}
  animals.hedgehog: {one: hedgehog, a: a hedgehog}
  animals.snail: {one: snail, a: a snail}
  animals.spider: {one: spider, a: a spider}
  animals.butterfly: {one: butterfly, a: a butterfly}
  animals.ladybird: {one: ladybird, a: a ladybird}
  animals.giraffe: {one: giraffe, a: a giraffe}
  animals.penguin: {one: penguin, a: a penguin}
  animals.zebra: {one: zebra, a: a zebra}
  animals.tiger: {one: tiger, a: a tiger}
  animals.bear: {one: bear, a: a bear}
  animals.panda: {one: panda, a: a panda}
  animals.wolf: {one: wolf, a: a wolf}
  animals.leopard: {one: leopard, a: a leopard}
  animals.cheetah: {one: cheetah, a: a cheetah}
  animals.gorilla: {one: gorilla, a: a gorilla}
  animals.hippo: {one: hippo, a: a hippo}
  animals.rhino: {one: rhino, a: a rhino}
  animals.kangaroo: {one: kangaroo, a: a kangaroo}
  animals.koala: {one: koala, a: a koala}
  animals.camel: {one: camel, a: a camel}
  animals.llama: {one: llama, a: a llama}
  animals.deer: {one: deer, a: a deer}
  animals.sloth: {one: sloth, a: a sloth}
  animals.meerkat: {one: meerkat, a: a meerkat}
  animals.badger: {one: badger, a: a badger}
  animals.mole: {one: mole, a: a mole}
  animals.otter: {one: otter, a: an otter}
  animals.beaver: {one: beaver, a: a beaver}
  animals.bat: {one: bat, a: a bat}
  animals.rat: {one: rat, a: a rat}
  animals.hamster: {one: hamster, a: a hamster}
  animals.guinea_pig: {one: guinea pig, a: a guinea pig}
  animals.dormouse: {one: dormouse, a: a dormouse}
  animals.goose: {one: goose, a: a goose}
  animals.swan: {one: swan, a: a swan}
  animals.turkey: {one: turkey, a: a turkey}
  animals.chick: {one: chick, a: a chick}
  animals.robin: {one: robin, a: a robin}
  animals.sparrow: {one: sparrow, a: a sparrow}
  animals.pigeon: {one: pigeon, a: a pigeon}
  animals.crow: {one: crow, a: a crow}
  animals.seagull: {one: seagull, a: a seagull}
  animals.parrot: {one: parrot, a: a parrot}
  animals.peacock: {one: peacock, a: a peacock}
  animals.flamingo: {one: flamingo, a: a flamingo}
  animals.eagle: {one: eagle, a: an eagle}
  animals.ostrich: {one: ostrich, a: an ostrich}
  animals.toad: {one: toad, a: a toad}
  animals.lizard: {one: lizard, a: a lizard}
  animals.tortoise: {one: tortoise, a: a tortoise}
  animals.alligator: {one: alligator, a: an alligator}
  animals.shark: {one: shark, a: a shark}
  animals.whale: {one: whale, a: a whale}
  animals.dolphin: {one: dolphin, a: a dolphin}
  animals.seal: {one: seal, a: a seal}
  animals.octopus: {one: octopus, a: an octopus}
  animals.crab: {one: crab, a: a crab}
  animals.jellyfish: {one: jellyfish, a: a jellyfish}
  animals.starfish: {one: starfish, a: a starfish}
  animals.worm: {one: worm, a: a worm}
  animals.slug: {one: slug, a: a slug}
  animals.ant: {one: ant, a: an ant}
  animals.wasp: {one: wasp, a: a wasp}
  animals.fly: {one: fly, a: a fly}
  animals.moth: {one: moth, a: a moth}
  animals.beetle: {one: beetle, a: a beetle}
  animals.caterpillar: {one: caterpillar, a: a caterpillar}
  animals.grasshopper: {one: grasshopper, a: a grasshopper}
  animals.dinosaur: {one: dinosaur, a: a dinosaur}
  animals.dragon: {one: dragon, a: a dragon}
  animals.unicorn: {one: unicorn, a: a unicorn}
  animals.monster: {one: monster, a: a monster}
  animals.person: {one: person, a: a person}

lists:
  animals.animal:
    cow: |
      cow
      (cows|cowie|moo cow|moocow|calf|bull|cattle|coo)
    pig: |
      pig
      (pigs|piggy|piggie|piglet|piggy wig|peppa [pig]|hog)
    sheep: |
      sheep
      (sheeps|sheepy|lamb|lambs|lamby|lambie|ram|baa lamb|baa [black] sheep)
    horse: |
      horse
      (horses|horsey|horsie|horsy|hoarse|pony|foal)
    donkey: |
      donkey
      (donkeys|mule)
    dog: |
      dog
      (dogs|doggy|doggie|puppy|pup|puppy dog|sheepdog|sheep dog)
    cat: |
      cat
      (cats|kitty|kitten|kitty cat|pussy [cat]|pussycat|puss)
    hen: |
      hen
      (hens|chicken|chickens|chook)
    cockerel: |
      cockerel
      (rooster|cockerels|roosters|(daddy|boy) chicken)
    mouse: |
      mouse
      (mice|mousey|mousie|mouses)
    duck: |
      duck
      (ducks|ducky|duckie|duckling)
    frog: |
      frog
      (frogs|froggy|froggie|tadpole)
    fish: |
      fish
      (fishes|fishy|fishie|goldfish|gold fish)
    owl: |
      owl
      (owls|owly|barn owl)
    bee: |
      bee
      (bees|bumblebee|(bumble|honey|buzzy|busy) bee|honeybee|b)
    lion: |
      lion
      (lions|lioness|lion cub)
    elephant: |
      elephant
      (elephants|ellie|efelant|ephelant|heffalump)
    monkey: |
      monkey
      (monkeys|chimp|chimpanzee|ape|baboon)
    snake: |
      snake
      (snakes|snakey|python|cobra|rattlesnake|adder)
    crocodile: |
      crocodile
      (crocodiles|croc)
    goat: |
      goat
      (goats|(billy|nanny) (goat|goats) [gruff])
    rabbit: |
      rabbit
      (rabbits|bunny|bunnies|bunny rabbit|hare)
    squirrel: |
      squirrel
      (squirrels|squiggle)
    fox: |
      fox
      (foxes|foxy)
    hedgehog: |
      hedgehog
      (hedgehogs|hedge hog|hedgie|doctor hedgehog)
    snail: |
      snail
      (snails)
    spider: |
      spider
      (spiders|(incy wincy|itsy bitsy) [spider]|tarantula)
    butterfly: |
      butterfly
      (butterflies|butter fly|flutterby)
    ladybird: |
      ladybird
      (ladybirds|ladybug|lady (bird|bug))
    giraffe: |
      giraffe
      (giraffes|raffe)
    penguin: |
      penguin
      (penguins)
    zebra: |
      zebra
      (zebras)
  # These never hide, and the recogniser does not score them.
  animals.other:
    tiger: (tiger|tigers)
    bear: (bear|bears|(polar|grizzly|teddy) bear)
    panda: (panda|panda bear)
    wolf: (wolf|wolves)
    leopard: (leopard|jaguar|panther)
    cheetah: cheetah
    gorilla: (gorilla|gorillas|orangutan)
    hippo: (hippo|hippopotamus)
    rhino: (rhino|rhinoceros)
    kangaroo: kangaroo
    koala: (koala|koala bear)
    camel: camel
    llama: (llama|alpaca)
    deer: (deer|reindeer|stag|moose)
    sloth: sloth
    meerkat: meerkat
    badger: badger
    mole: mole
    otter: otter
    beaver: beaver
    bat: bat
    rat: rat
    hamster: (hamster|gerbil)
    guinea_pig: guinea pig
    dormouse: (dormouse|door mouse)
    goose: (goose|geese)
    swan: swan
    turkey: turkey
    chick: (chick|chicks|chickie)
    robin: robin
    sparrow: sparrow
    pigeon: (pigeon|dove)
    crow: (crow|blackbird|magpie)
    seagull: (seagull|gull)
    parrot: (parrot|budgie)
    peacock: peacock
    flamingo: flamingo
    eagle: (eagle|hawk)
    ostrich: ostrich
    toad: toad
    lizard: (lizard|gecko|chameleon|newt)
    tortoise: (tortoise|turtle)
    alligator: alligator
    shark: shark
    whale: whale
    dolphin: dolphin
    seal: (seal|sea lion|walrus)
    octopus: (octopus|squid)
    crab: (crab|lobster)
    jellyfish: jellyfish
    starfish: starfish
    worm: (worm|worms|wiggly worm)
    slug: slug
    ant: ant
    wasp: wasp
    fly: (fly|mosquito|dragonfly)
    moth: moth
    beetle: beetle
    caterpillar: caterpillar
    grasshopper: (grasshopper|cricket)
    dinosaur: (dinosaur|dinosaurs|dino|t rex)
    dragon: dragon
    unicorn: unicorn
    monster: monster
    person: (person|man|lady|farmer|human)
  animals.noise:
    cow: |
      moo
      (mooo|mu|moove)
    pig: |
      oink
      (oinks|oik|snort|grunt)
    sheep: |
      baa
      (ba|bah|baah|bar|maa|meh|bleat)
    horse: |
      neigh
      (nay|neh|neeh|whinny|clip clop)
    donkey: |
      hee haw
      (he haw|heehaw|ee haw|ee or|eeyore|hee hor)
    dog: |
      woof
      (wuff|ruff|bark|bow wow|arf|yap|wuf)
    cat: |
      miaow
      (meow|miow|mew|me ow|mee ow|purr|meeow)
    hen: |
      cluck
      (bok|bock|bawk|buck|buk)
    cockerel: |
      cock a doodle doo
      (cock a doodle [do]|cockadoodledoo|cockadoodle [doo]|doodle doo)
    mouse: |
      squeak
      (eek|eeek|eep|squeek|ee|eee)
    duck: |
      quack
      (quak|kwak|wack)
    frog: |
      ribbit
      (ribit|ribbet|croak|gribbit)
    fish: |
      blub
      (glub|blob|bloop|glug|blup|bubble)
    owl: |
      twit twoo
      (twit (two|too|to woo|woo)|twoo|hoot|hoo|whoo|woo|too wit too woo)
    bee: |
      buzz
      (bzz|buz|bz|zz)
    lion: |
      roar
      (rawr|raw|rar|raar|rah|raah|rarr|roarr|grr|gr|growl)
    elephant: |
      trumpety toot
      (toot [trumpety [toot]]|trumpet|trump|pawoo|baroo|brr)
    monkey: |
      oo
      (oo aa|ook|oo ee)
    snake: |
      hiss
      (his|ss|hss|sss)
    crocodile: |
      snap
      (snip snap|chomp)
