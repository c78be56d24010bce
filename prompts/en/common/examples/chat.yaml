# Remarks and questions that ask for nothing, and what a microphone overhears. Model-written and model-labelled.
examples:
  question topic=unknown: |
    has it got pips in
    who gave him his name
    who made the bridge
    are hedgehogs faster than cats
    why are snails slow
    who invented dice
    why is it square
    can robins count
    can penguins fly
    have chicks got teeth
    do hedgehogs have ears
    why does a dice have dots
    is it called a die or a dice
    who made dice
    how many sides has a dice got
    why is it square and not round
    where did the apple come from
    can robins bite apples with no teeth
    who built the bridge
    do apples float
    why are snails so slow
    has he been on it before
    why doesn't he get a boat
    is a cheetah faster than a car
    why is the sky blue
    do their wings get tired
    how high can they go
    do birds fly in the rain
    can chickens fly
    do they bump into clouds
    why do birds have beeks
    do worms have eyes
    do chicks have teeth
    who named them
    do you play when I'm not here
    what comes after a hundred
    is zero a number
    how many legs has a spider got
    what's the smallest animal in the world
    where do germs come from
    who was the first person ever
    do you play with other children
    what does shall mean
    do the spots ever rub off
    what does a hedgehog keep in his house
    do sloths ever run
    why do you ask so many things
    do fish go to sleep
    where does the sun go at night
    why do cats purr
    what's the biggest number
    are dinosaurs all gone
    who made the trees
    why do we have eyebrows
    can dogs laugh
    what are clouds made of
    where does poo go
    why's the sea salty
    how do planes stay up
    are unicorns real
    is Australia far
    why do grown-ups drink coffee
    what's inside a camel's hump
    how does Santa get in flats
    why do leaves go brown
    what noise does a giraffe make
    who would win a shark or a lion
    where was I before I was born
    do cows drink milk
    why is Grandad's hair white
    how do magnets stick
    is the moon cheese
    what's a million and a million
    how do bees make honey
    why do zebras have stripes
    what's under the ground
    do snakes have bottoms
    what does enormous mean
    how do you spell cat
    why can't I see wind
    do ants have beds
    where do rainbows end
    how tall is a T rex
    why does ice melt
    do spiders have ears
    who's the king of America
    why
    where moon gone
    how come the stars don't fall down
    why do I have a belly button
    do mermaids go to school
    what does the tooth fairy do with the teeth
    how they make chocolate
    is a tomato a fruit
    you know when it snows and it's all white and then it's not there where does it go
    my friend said whales can sing is that true
    why do flamingos stand on one leg
    how does the picture get in the telly
    why do crabs walk sideways
    can a kangaroo jump over a house
    where do socks go when they're lost
    did Mommy used to be a baby
    what's the opposite of banana
    do trains have steering wheels
    why does my shadow copy me
    are there pirates still
    how deep is the ocean
    what do astronauts eat
    why are bubbles round
    who invented pizza
    will I have a beard
    do sheep get wet in the rain
    what's a tax
    are you in other people's houses too
    how long is a year
    why do owls say twit twoo
    can plants hear
    is Batman stronger than Hulk
    where do babies come from
    what makes thunder
    how many teeth has a crocodile got
    but whyyy do slugs not have shells
    why is the see blue
    wear do bears live
    how do bats sea in the dark
    what do hefalumps eat
    wise the grass green
    can pen wins swim
    how big is joopiter
    do butter flies have mouse
    why do dice have dots
    why's it called a die
    why is a dice square
    does the apple have a maggot in
    how do apples grow
    how does he get it off his back
    who built it
    are there fish in the river
    why doesn't somebody fix it
    has he got a boat
    why are tortoises slow
    where does the river go
    what does wobbly mean
    do birds have teeth
    why are feathers soft
    can they go up to space
    do birds get tired wings
    how come chickens can't fly
    do blue birds lay blue eggs
    can spare rows talk
    how did they get out the egg
    do chicks drink water
    which end is the worm's head
    do you ever play by yourself
    can cats play games
    what do the animals do when we're not playing
    why do you always ask things
    why do onions have so many coats
    is it raining
    why do we have bones
    do fish drink water
    where does the sun go
    how big is a whale
    you know the moon well why does it follow our car
    if i plant my apple pip will it be a tree by my birthday
    daddy says birds used to be dinosaurs is that true
    what do you do all night when nobody is playing with you
    why do babies not have any teeth when they come
    how does the food know which way to go in your tummy
    who would win if a tiger had a race with a bus
    why dont the stars fall down when nothing is holding them
    when mummy was little was everything black and white
    do animals have birthdays and who makes the cake
    why is blood red and not green or something
    where do the germs go after you wash them off
    does a snail take his shell off to have a bath
    how come grandad is daddys daddy when daddy is already big
    why does a dice have spots
    why do apples go brown inside
    who gave him his doctor coat
    what's the fastest animal in the whole world
    do apples float or do they sink
    who built the bridge in the first place
    are there any ducks in the water
    why does a dice have spots on
    is there a dice that goes up to a hundred
    why is the sky blue anyway
    do birds get tired arms from flying
    can they fly all the way to space
    which end of a worm is its face
    do sparrows live in America too
    what's the biggest number there is
    do you play with other children too
    why do people get colds
    what do you do when nobody's playing
    will the chicks remember me
    how do you say yes in French
    why do they call it a pineapple
    is a tortoise slower than a turtle
    who invented dice in the olden days
    how big do worms get
  question topic=host_what: |
    are you a person
    are you a robot
    are you a real person
    are you a boy or a girl
    are you a row bot
    is you a puter
    are you real
    are you a robot or a person
  question topic=host_name: |
    what you called
    whats your name
  question topic=host_age: |
    how old are you
    do robots have birthdays
    how old are you are you four
  question topic=host_where: |
    where do you live
    how did you get in the tablet
    how did you get inside there and is it squashy
    how small are you inside there
  question topic=host_see: |
    can you see us
    can you see me
  question topic=host_hear: |
    how can you hear me
    have you got ears
    how can you hear me without any ears
  question topic=host_body: |
    do you ever get sick
    how tall are you
    can you do a roly poly
    are you fast at running
    can you fly
    have you ever eaten a worm
    do you ever get poorly
    how small are you
    have you got legs
    have you been to Disneyland
    do you wear pyjamas
    Ben wants to know if you've got a nose
    what colour's your hair
    do you go to bed
    ben wants to know if you have got legs
    have you ever eaten an apple
    can you run fast or haven't you got legs
    have you ever been on a roller coaster
  question topic=host_family: |
    do y'all have a dog
    do you have a sister
    have you got any brothers
    do you have a mummy
    is Alexa your sister
    you got a dog
    have you got a pet
    have you got any brothers or sisters
  question topic=host_likes: |
    what's your lucky number
    do you like rolling
    do you like pears
    what's your favourite colour
    what's your favourite dinner
    do you like Bluey
    what's you're favourite animal
    do you like apples
    what's your favorite color
  question topic=host_feelings: |
    do you get tired of playing
    do you get tired of talking
  question topic=host_friend: |
    are you my friend
    do you like me
  question topic=host_remember: |
    do you know my name
    do you know my teacher
    mia says you know everything so do you know my teacher
    do you know what my middle name is
  question topic=host_can: |
    do you no Peppa Pig
  question topic=host_cannot: |
    can you say a really long word
    can you speak French
    can you come to my party
    can you do a burp
  question topic=host_made: |
    did you make up the games
    what's your job
    hoo made you
    did you make these games up
    did you make up these games yourself
  question topic=host_dice: |
    do you have a table in there
    is the dice big or little
    where is the dice
    have you got a real dice
    how do you roll with no hands
    what colour is your dice
    does the dice get dizzy
    do you ever drop it on the floor
    is the dice inside the speaker
    is the dice magic
    wear is the dies
    where's the dice
    is it a real dice
    who taught you to roll
    is the dice made of wood
    have you got a table in their
    how do you hold it if you havent got hands
    how can you roll with no hands
  question topic=secret: |
    I've got a secret but I'm not telling
  question topic=time: |
    how many sleeps till Christmas
    what day is it
    what time is it
    is it night time in China
    when is christmas
  question topic=animals_safe: |
    where do birds go when it rains
    where do the birds go when it rains
  question topic=animals_look: |
    what colour is the bridge
    is it a red apple or a green one
    does he wear shoes
    how big is Big
    how long is the worm
    is it a red apple or a green apple
  question topic=animals_live: |
    where does the wee robin live
    where do they sleep
    where do birds sleep
    where does the hedgehog go after
    what do the birds do at night
    where does Doctor Hedgehog live
    has the dormouse got a bed
    does the hedgehog go home now
    do the robin and the dormouse live next door to each other
    where does the hedgehog go when the game's over
  question topic=animals_family: |
    are the birds brothers and sisters
    do hedgehogs and sparrows know each other
    is the hedgehog married
    are the robin and the mouse friends
    is the hedge hog a daddy
    are they all brothers
    do sparrows know hedgehogs
    are the birds all brothers and sisters
    are the red one and the green one brothers
    are the hedgehog and the sparrows friends
  question topic=animals_who: |
    is the dormouse a girl
    is the red one a boy
    is Fluffy a girl
    how old is Big
    is the hedgehog a boy
    what's the robin's name
    is the red one a boy or a girl
    do they have names
    is Fluffy a boy
    do the birds have names
    is the red one a girl
    is the blue one a boy or a girl
    is Fluffy a girl chick
    have the birds got names or only colours
  question topic=load: |
    does it hurt his back
    is the apple heavy
  question topic=medicine: |
    where does he keep his medicine
  question topic=which_fruit: |
    why aren't there any bananas
  question topic=fruit_real: |
    is the pear juicy
    is it a crunchy apple or one of the soft ones
  question topic=dice_faces: |
    is there a seven on it
    can a dice get seven
  question topic=bridge_what: |
    are there crocs in there
    why is the bridge wobbly
    is there a troll under it
    what's under the bridge
    is it made of wood
    how high up is it
    are there crocodiles in the river
    is it a long bridge
    why is the fridge wobbly
    does it creak when he steps on it
    is there a troll
    is it made of rope
    how long is the bridge
    is the bridge hi up
    is there a troll under it like in the goat story
    why is the bridge so wobbly
    is there a troll living under it
    is the bridge made of wood or rope
  question topic=bridge_fall: |
    do the fish eat the pears that fall
  question topic=whats_wrong: |
    why is the robin poorly
    what's the matter with the robin
  question topic=patients_now: |
    is the robin better now
    is the robin all better now
  question topic=what_dormouse: |
    what's a dormouse
    what's a door mouse look like
    what's a door mouse
    what is a dormouse
    is a dormouse a mouse that lives in a door
  question topic=what_robin: |
    why are robins red
  question topic=doctor_real: |
    is he a real doctor
    does he have a stethoscope
    does he give them injections
    can a hedgehog go to doctor school
    has he got a stethoscope
    did he go to doctor school
    did the hedgehog have to go to doctor school like a person
    where does he keep his stethoscope
    does Doctor Hedgehog give people shots
    is he a real doctor or a pretend one
  question topic=doctor_ill: |
    who looks after the hedgehog when he's sick
    can hedgehogs catch colds
    who looks after him when he's ill
    who looks after the hedgehog when he's poorly
  question topic=prickles: |
    how does he get it off his spikes
    how does it stay on his back
    do the spikes make holes in it
    how does the fruit stay on
    do his prickles hurt him
    why doesn't he use a bag
    when the hedgehog goes to bed do his prickles make holes in the sheet
    how does the apple stay on his back
    do his prickles poke him when he lies down
  question topic=hedgehog_eat: |
    do hedgehogs really eat apples
    do hedgehogs eat apples
    what do hedgehogs eat
    do hedgehogs like apples in real life
  question topic=hedgehog_sleep: |
    do hedgehogs roll up when they go to sleep
  question topic=hedgehog_move: |
    can hedgehogs roll up
    can hedgehogs roll down hills
    can hedgehogs swim
    how fast can a real hedgehog run
    do hedgehogs roll in a ball
    how fast can a hedgehog run
    can hedgehogs swim in rivers
  question topic=hedgehog_babies: |
    what's a baby hedgehog called
  question topic=where_now: |
    where are they flying to
  question topic=who_fed: |
    are the chicks full up
  question topic=worm_fate: |
    does the worm mind
    is the worm still alive
    does the worm mind getting eaten
  question topic=why_worms: |
    do worms taste nice
    do they drink milk
    do they chew it or slurp it
    why do they eat warms
    what do worms taste like
    do they chew it
    do chicks eat pizza
    why do birds like warms
    do baby birds drink milk
  question topic=chick_names: |
    why is Tiny so small
    why is she called Fluffy
    how old are the chicks
    will Tiny be big one day
    did Big come out of a bigger egg
    why is he called Fluffy
    how old is Tiny
    why is Big so big
    are the chicks twins
    will tiny still be called tiny when he grows up
    why is Tiny so tiny
    will Fluffy still be fluffy when she's grown up
  question topic=birds_fly: |
    how do birds fly
    can the chicks fly yet
    when will they learn to fly
    how do birds stay up in the air
  question topic=bird_colours: |
    why isn't there a purple bird
    are real sparrows blue
    why is the green one green
    is the yellow one a canary
    are sparrows the brown ones
    did somebody paint them those colours
    are there really green sparrows
    why isn't there a pink one
    who painted them
    why isn't there a pink bird
    can sparrows really be yellow
  question topic=bird_parents: |
    where's their mammy
    where's their mummy
    where's the chicks' mummy gone
  question topic=nest: |
    what's the nest made of
    is the nest comfy
    how do they all fit in one nest
  question topic=spunky: |
    what does spunky mean
    what's a sparrow
    is Spunky somebody's name
  chat topic=other: |
    my doctor is a lady
    that's a tricky one
    our internet is slow
    we lost our dice under the couch
    my bedroom's got blue curtains
    my doctor has a beard
    we live at number three
    We've got a wobbly table.
    Next door's got chickens.
    My bed's got a drawer under it.
    My toothbrush is green.
    We've got a bird feeder with nuts in.
    My doctor's got a beard.
    I've got my feet on the wall.
    our dice went under the sofa once
    I'm not allowed to throw things indoors
    my pencil rolled off the table
    my doctor has cold hands
    I keep losing my socks
    that's a hard one to choose
    hmm let me think about the apple
    my tablet is so slow
    we've got a slow cooker
    Mia is slow at eating her dinner
    this bit is tricky
    my cheeks went red in the bath yesterday
    a bird pooed on our car
    my yellow crayon snapped
    I red a book about birds
    it's hard to pick a chick
    I never heard of those
    I live at number three
    my play dough went all hard
    when I was a baby I lived in a flat
    we're getting a new couch
    I'm wiggling my toes
    Mia's got a fringe now
    I have a bunk bed and I'm the bottom
    Jackson's not coming to my party
    my dad's team lost
    thank you very much
    it was a hippo pot a mouse
    ready is what my coach says
    we've got an apple tree
    our internet is slow Daddy says
    we have a slow cooker
    my bedroom's painted blue
    our front door is red
    we put seeds out for the birds
    my tooth brush is blew
    we live at number one
    Mia's doing a silly face
    we're having the bathroom tiled
    we're getting a new sofa on Saturday
    my nurse has a pen with a pompom
    the hospital has a playroom with a pirate ship
    we had a pumpkin on our porch
    our front door is green now
    we've got a bird feeder that sticks on the window
    we've got a chart on the wall for how tall we are
    ive got a big bed
    i had a bath
    my hair is curly
    my eyes are brown
    i sleep on the bottom bunk
    ive got strong muscles
    my knees are ticklish
    my trousers kept falling down at the party because they used to be bens
    im getting a cabin bed when im six with a den underneath
    i woke up with my feet on the pillow and my head at the other end
    my sock always falls down inside my welly
    ben can do a burp and say hello at the same time
    we had a picnic on my bed and there are still crumbs
    i know where my elbow is in french no i forgot
    my cheeks go rosy when we run to school
    my toothbrush is red and bens is green
    my sock keeps coming off in the bed
    there was a maggot in my cousin's apple
    my doctor has a fish tank in the waiting room
    our iPad is so slow it goes round and round
    we lost our dice down the back of the radiator
    a bird did a poo on Daddy's windscreen
    our towels are all fluffy from the dryer
    my mom's friend is a doctor for teeth
    our house is number three with a black door
    one of my slippers has gone missing
    we have a chart on the wall for measuring
    there's another Mia at my swimming lessons
    my bedroom used to be green before we painted it
  chat topic=praise: |
    That was a funny game.
    the bridge was the funniest part
    I like this game
    I'm going to tell Nanny about this game
    the funniest bit was when the pear fell off
    I'm going to tell Daddy about the worms
  chat topic=cheer: |
    I'm good at this game.
    I'm going to tell Daddy I won
    yay I got one
  chat topic=dismay: |
    uh oh the bridge
    oh man
  chat topic=pity: |
    poor worm
  chat topic=game_note: |
    Ben always gets big numbers
    they're all cheeping
    that bridge was so wobbly
    Last time I got a two.
    I've got three apples and Ben's got three too.
    Mia got a pear on her go
    Ben kept his last time
    Mia gave him a pear before
    Ben always picks fast
    he's got a lot of fruit on him
    there isn't a pink one
    hmm so many birds
    they're all going cheep cheep
    I got three apples in that game
    those chicks ate so many worms
    Ben always gets the good numbers
    last time it was a two
    I got a lot of apples that time
    the birds are all full up now
    Ben's good at this
    ha ha he dropped it
    that was a big number
  chat topic=animal_note: |
    he must be awful jaggy
    hedgehogs have wee short legs
    somebody should mend it
    Hedgehog prickly.
    The robin looked happy at the end.
    The dormouse has got a lovely curly tail.
    Doctor Hedgehog should have a hat.
    The nest is made of sticks.
    That worm's really wiggly.
    hedgehogs are really prickly
    he looks funny with fruit on
    somebody should fix that bridge
    worms are wiggly
    hedgehogs are prickly
    he must look silly with fruit on
    the hedgehog's got a tiny little nose
    the dormouse looks happy now
    a hedgehog being a doctor is so funny
    the dormouse sleeps even more than my dad
    his spikes look like a conker shell
    somebody should mend that bridge with a hammer
    that hedgehog walked a really long way
  chat topic=host_note: |
    You've got a funny voice.
    You talk like the lady in the car.
    you talk funny
    you sound like the lady in our car
    you're a silly sausage
    you talk like the satnav
    you've got a nice voice
    you sound a bit like the lady in our car
    you talk a bit like the lady in our car
  chat topic=fond: |
    the birdie was funny
    I like it when the birds flap.
    the hedgehog did a good job
    Tiny was so cute in that one
    I love you hedgehog
    the dormouse is so cute
    that hedgehog was funny
    the robin's my friend
    good job little birdie
    I'm going to tell Daddy about the robin
  chat topic=yuck: |
    worms are slimy
    eww worms are slimy
    eww worms
    worms feel all cold and slimy
    I'm glad I don't have worms for dinner
  chat topic=silly: |
    La la la, bibbly bobbly boo.
    wibble wobble wibble wobble
    London Bridge is falling down
    my cheeks are like a chick monk
    my nose is called a nose
    la la la la la
    knickers knickers knickers
    twinkle twinkle chocolate bar
    dum de dum de dum
    sometimes I put my pants on my head
    chicken butt
    hello hello hello
    wibble wobble jelly on a plate
    London Bridge is falling down my fair lady
    trip trap trip trap
    tweet tweet tweet
    I did a tiny burp just then
  chat topic=pet: |
    my cousin has a turtle
    my cat's dead fluffy
    Cat gone out.
    my cat is called mister whisk ers
    my friend has a guinea pick
    Our dog can roll over.
    my dog can roll over
    my grandma has a tortoise
    my nana has a budgie
    my cat watches the birds
    my friend has a really big dog
    we have two goldfish
    my auntie's rabbit is ever so fluffy
    my cat had four kittens
    the cat sits in the sink
    our neighbour's got a tortoise
    our fish is called Dave
    nana's got a budgie regard
    we've got a wormery
    Harper has a pony but it's not really hers
    my tortoise is called Mr Speedy
    my cat sleeps in the laundry basket
    my teacher's got a dog called Waffle
    my dog knows how to roll over
    the cat is on my bed
    our dog waits under the high chair for things to fall
    my dog can roll over for a treat
    it's my job to feed our guinea pigs
    we've got two cats and they fight
    my friend's parrot can say hello
  chat topic=family: |
    my granny has an apple tree
    my brother keeps worms
    nana gives me stickers
    my daddy's car is fast
    six is my sister's age
    my papa has fluffy dice in his truck
    the baby learned to roll
    Daddy cut the grass
    my granny keeps chooks
    Grandad has a bird table
    my brother's at school
    My nana's got a caravan.
    Daddy's got a beard now.
    Our baby's got one tooth.
    Grandad grows tomatoes in his greenhouse.
    Mummy's having a coffee downstairs.
    My brother does football on Saturdays.
    My cousin's got a trampoline.
    Daddy sings in the car.
    The baby laughs when I do this face.
    My sister's got her ears pierced.
    Mummy's real name is Claire.
    Me da supports Everton.
    Ma granny stays in Dundee.
    Our kid's got a right big bike.
    I had a cwtch with Mamgu this morning.
    daddy is at work in his of fiss
    nanny has a read car
    My grandad's got a shed and in the shed there's a radio and a tin and in the tin there's toffees.
    Ben's got the top bunk and I've got the bottom but when I'm six we're swapping.
    Mummy's hoovering.
    I've got two grannies.
    Grandpa calls me sausage.
    Daddy's rubbish at plaits.
    We've got an apple tree at Nana's.
    My brother's the goalkeeper.
    My nana drives ever so slowly.
    My big cousin's in Year Four.
    Daddy always gets sixes
    my baby brother just learned to roll
    Grandma has a rolling pin
    Mummy takes ages to get ready
    my cousin cheats with the dice
    my nana has an apple tree
    Daddy keeps bees
    Grandpa gives me piggybacks
    my brother never shares his Lego
    my dad drives really fast
    my baby sister is fast asleep
    Daddy's got a blue toothbrush
    Mummy painted the kitchen green
    my big sister is eight
    my baby cousin has tiny toes
    my uncle is a doctor
    my brother plays games on his phone
    my sister is nearly three
    my cousin's in first grade
    my baby brother can say dada
    my grandad says pardon all the time
    my nana has a stairlift
    Daddy's got hair in his nose
    my cousin lives in Texas
    Grandpa takes his teeth out
    my mom drives a silver car
    Auntie Jo has a ring in her eyebrow
    my brother plays the trumpet
    my daddy works on the computer
    baby did a burp
    my grandma speaks Spanish
    my uncle can juggle
    Mummy sings in the car
    the tooth fairy came to my sister
    Papa has a pickup truck
    my sister does ju jit sue
    my daddy's a lectrician
    Mummy's got a rolling pin
    my brother lost our dice behind the radiator
    my granny keeps chickens
    Grandad lives near a great big bridge
    my big sister's nine
    Daddy uses worms for fishing
    my brother plays games on the Switch
    I've got two grandmas
    my baby cousin has little ears
    Grandma lives where the palm trees are
    Daddy's beard is scratchy
    my cousin has a trampoline and a lizard
    Mommy's favorite color is teal
    my brother can burp the alphabet up to G
    Grandad grows beans up sticks
    Mummy's downstairs making soup
    Daddy sings the wrong words
    my sister does trumpet on Thursdays
    Nonna lets me stir
    my nan keeps buttons in a biscuit tin
    my grandpa's car is older than my mom
    my big cousin is nine
    my cousins have loads of board games
    mummy is making dinner
    daddy is at work
    the baby is asleep
    i love my mummy
    daddy has a beard
    the baby can crawl
    my daddy is really tall
    mummy has a red car
    the baby has a new tooth
    mummy likes coffee
    the baby drinks milk
    mummy cut my fringe
    the baby laughed at me
    my daddy snores
    nanny is coming on sunday
    my mummy is called sarah
    daddy is cutting the grass
    the baby has tiny feet
    daddy took the bins out
    mummy is having a baby in the summer
    grandad grows tomatoes
    daddy carries me on his shoulders
    our baby is a girl
    dad is washing up
    my sister has red hair
    mummy gave me a kiss
    the baby likes peekaboo
    daddy supports the red team
    mummy wears glasses
    the baby sleeps in a cot
    mummy went to the shop for bread and she came back with a lamp
    daddy puts his socks on the radiator so theyre toasty for the morning
    the baby put yoghurt on her head and we all clapped
    on saturdays we all get in the big bed and daddy has only the edge
    mummy says i grew in her tummy and i kicked when she ate curry
    daddy fell asleep in the film and then he said he was just resting his eyes
    the baby thinks every animal is called dog
    nana keeps the biscuits in a tin with a castle on and i know where
    mummy and daddy got married before i was even there
    daddy says he doesnt like cake but he eats all the corners
    the baby has a bath in the sink at grannys and granny holds her
    mummy has red lipstick for when she goes to parties
    daddy does the hoovering and sings really loud and wrong
    when the baby is bigger she is going to share my room
    grandpa hasnt got hair on top but he has some in his ears
    mummy does yoga and the dog lies on her mat
    the baby holds my finger and she doesnt give it back
    daddy calls me sausage and he calls the baby chipolata
    mummy is on the computer talking to her work people
    auntie jo brought a melon as big as the baby
    mummy found her keys and they were in the fruit bowl
    the baby kicks her legs when she hears the bath running
    mummy says i have got daddys nose and grandmas chin
    when daddy comes home he rings the bell even though he has a key
    mummy sings the same song every bedtime and i do the last word
    the baby has got my old vest with the ducks on
    my big sister stays in bed till lunch because shes a teenager
    my daddy can roll his tongue
    the baby learned to roll over on her mat
    grandad has an apple tree by his shed
    mummy says daddy drives like a snail
    our baby was tiny when she came home
    we've got an apple tree at my grandad's house
    Daddy gives me piggybacks up the stairs
    my brother is the goalkeeper at football
    me and my sister share a bedroom
    my daddy's car is really fast and it's silver
    my uncle did a running race and got a medal
    my sister's got roller skates with pink wheels
    Grandpa has fluffy dice in his truck
    my cousin is six and she's got a bunk bed
    Mummy takes ages getting ready for work
    the baby threw her spoon on the floor
    Grandma puts seeds out for the birds every morning
    my big sister goes to big school now
    the new baby has tiny tiny fingernails
    my daddy uses worms when he goes fishing
    I played doctors with my cousin at Christmas
    my brother plays games on his Switch all day
    my dad knows all the football players' names
    my cousin is in first grade
    my sister's learning to play the recorder
    the baby can say no and dada now
    my nana says shall we all the time
    there's no stairs at my auntie's house
    Grandma always gives really squeezy hugs
  chat topic=friends: |
    My best friend's called Zara.
    my best friend's got red hair
    my best friend is called Priya
    I know a boy with the same name as me
    I'm gonna marry Theo
    my friend's got two houses
    my best friend is Zainab and my other best friend is Tom
    my friend has a playhouse with a real doorbell
  chat topic=school: |
    I was a sheep in the nativity.
    My teacher's called Mrs O'Brien.
    At nursery there's a sand tray and a water tray and I like the water tray but Harry always gets the jug.
    Our class has a snail.
    We had chicks in our classroom in a warm box.
    There's thirty in my class.
    we've got a big foam dice at nursery
    we sing roll over roll over at school
    my teacher gives out stickers
    my teacher is called Miss Bridges
    our school bus is yellow
    I held a worm at forest school
    we had chicks in our classroom
    we play tag at recess
    there's loads of children in my class
    we did a play at school
    we play Simon Says at school
    we have a hamster at preschool and he's called Waffles
    Oliver brought a conker for show and tell
    my teacher's having a baby
    I'm in Butterfly class
    next year I go to kindergarten
    I'm the line leader this week
    we sang the pumpkin song at circle time
    my teacher is miss is Patel
    my teacher gives us stamps
    I'm in the green group at school
    the school bus is yellow
    we had chicks hatch at school
    this is like the one at my school
    we made play doe at day care
    I was a sheep in the play
    next year I'm in first grade
    my class sent me a card with everybody's names
    we had chicks at nursery under a lamp
    at school dinners you get a red band if youre having the meat
    i called my teacher mummy by mistake and she laughed
    my teacher keeps a goldfish in our classroom
    we did printing with apples and paint at nursery
    we sing London Bridge is falling down at school
    my teacher is called Mrs Green
    the classes at my school are Hedgehogs and Sparrows and Owls
    I was a sheep in the school play
  chat topic=food: |
    my mam cuts the skin off
    we had apple crumble on Sunday
    jelly is wobbly too
    I had a sausage roll
    I have ready brek in the morning
    my mama makes cinnamon rolls
    I had a banana for lunch
    We had pasta for tea.
    My auntie makes the best roti.
    i had wheat a bix for breakfast
    I had a sausage roll at Greggs.
    Apples are crunchy.
    Mummy cuts my apple into boats.
    Jelly's wobbly too.
    I had a sausage roll for lunch
    my ready brek was too hot this morning
    I had a bread role
    I had an apple at snack time
    pears are a funny shape
    apples have pips in the middle
    Mummy cuts the skin off my apples
    some apples are green and some are red
    apple juice comes in a box
    jelly is wobbly
    I had toast for breakfast
    I don't eat green beans
    I got a chocolate chick at Easter
    I had chicken nuggets
    Mia and Ben both like pizza
    we had spring rolls from the takeaway
    I don't like mushrooms
    we had pancakes on Sunday
    we had biscetti at Leo's house
    we had sausage rolls at the party
    apples have pips in
    Mommy cuts my apples like boats
    plums is purple
    I had toast cut in triangles
    Papa makes pancakes shaped like Texas
    I had a sausage roll at the garden centre
    apples have a star inside if you cut them sideways
    we had pizza yesterday
    i ate all my peas
    daddy made pancakes
    strawberries are red
    we have fish and chips on fridays
    my tummy is nice and full
    i had soup for lunch
    when i have spaghetti i get a red moustache
    ben only eats the yellow bit of the egg and i eat the white bit
    we are having jelly later but it has to go wobbly first
    mummy puts apples in the crumble
    my mummy keeps the apples in the fridge
    at Thanksgiving we had two kinds of pie
    Mummy's got a slow cooker with stew in
    jelly is the wobbliest thing there is
    I had a sausage roll at the bakery
    my tongue went blue from a slushie once
    I had gummy worms at the movies
    I ate four pancakes one time
    yesterday we had noodles for tea
  chat topic=toy: |
    I got a game for my birthday
    Mia has a new scooter
    I've got a dinosaur on my pillow.
    I've got a new lunchbox with a fox on.
    My blanket's called Nunu.
    I've got stars on my ceiling.
    My library book's about tractors.
    we have a dice in snakes and lad ers
    I've got a jigsaw with a hundred pieces.
    My teddy's watching us.
    Ben's got roller skates
    the dies at my house is read
    I've got a kite that flies
    I've got a little torch
    I've got lots of games in my cupboard
    we have a height chart with a giraffe on
    I've got fluffy dice on my key ring
    my scooter is faster than Ben's
    I've got a big sticker from the dentist
    my library book has a hedgehog and a sparrow in it
    I got a library card
    there's stars on my ceiling
    me got tractor
    my scooter's got three wheels
    my lunchbox has Spider-Man
    I've got eleven teddies
    we've got a trampoline
    I got a pound in my piggy bank
    guess what I've got a torch shaped like a pig
    my doll's hair doesn't grow back
    my blanket's called Bibi
    my calendar has doors on
    my shell sounds like the sea
    my die no sore is called Rex
    I got a new back pack pack
    I got a uni corn lunch bag
    eye have a yellow bucket
    I've got a dice at home with spots
    I keep my rocks in an egg box
    there's a bridge on my train set it's would
    I've got a tiny little tea set
    we've got snakes and ladders at Nana's
    my umbrella's got ears on
    I've got eleven conkers
    my library book is about trucks
    I've got a blanket called Blankie
    my water bottle has stickers all over
    I've got a torch that makes stars
    I swapped my dinosaur sticker for a shiny one
    my bed has stars on
    i lined up all my teddies in bed from biggest to littlest
    conkers fall down in the park and i have got eleven in my coat
    Nana gave me a sticker book on Sunday
    we have a whole cupboard full of games
    Ben has got a new Batman cup
  chat topic=clothes: |
    I've got new running shoes
    my socks have dots too
    Ben's got dinosaur pyjamas
    my sock's inside out
    My socks stripy.
    I've got light-up trainers.
    Granny knitted this jumper.
    We had new clothes for Eid.
    i got a new pear of wellies
    My hair's in bunches.
    I'm wearing my Spider-Man pants.
    my school jumper is read
    My dressing gown's fluffy.
    Mia's got the same slippers as me.
    my sleeves are rolled up
    I've got a pair of slippers
    I've got a rocket on my pyjamas
    my dressing gown is fluffy
    I've got fluffy socks on
    I've got one sock on
    Ben has a dinosaur t shirt
    Mia's got new shoes
    I got new wellies with frogs on
    my shoes light up
    Ben's got odd socks on
    I painted my nails all different
    we got new clothes for Eid
    my slippers are sharks
    my new sneakers are really fast
    my pyjamas have got foxes on
    my shoes do up with velcro
    my socks don't match today
    my hair's in two plaits
    my wellies are yellow like that one
    my slippers are fluffy inside
    my pyjamas are red
    ive got red wellies
    mummy painted my nails red
    mum bought me new slippers
    granny knitted me a red hat and one the same for the baby
    I've got a cheetah on my T-shirt
    Mia's hair is in plaits today
  chat topic=outing: |
    there's a wobbly bridge at the park
    we rolled down a hill at nana's
    we went on an aeroplane once
    We're going to Donegal in the summer.
    We went on the top of the bus at the front.
    We had a go on the Luas.
    We got a ninety-nine at the strand.
    we went to the see side
    Yesterday we went to the shop and I sat in the trolley and we got bananas and bread and the lady had pink hair and then we came home.
    We went to the farm and the goat ate the paper bag and Daddy said oi and then we saw the piglets.
    I lost my mitten at the park but we found it on the fence.
    I've been on a train that went under the sea.
    There's a wobbly bridge at our park.
    We played Pooh sticks on a bridge.
    I rolled down a hill at the park
    I went on a roller coaster
    we went apple picking on a tractor
    I saw a boat go under a bridge
    I flew on an aeroplane to Spain
    I dug a big hole at the beach
    we fed the ducks on Saturday
    we drove over a massive bridge on holiday
    we saw a digger on the way to the shop
    yesterday I went in a lift
    and then we went to the farm and there was a goat and it ate the map and Daddy said oh no
    we went on a ferry once
    I saw Santa at the garden centre
    I been on a plane
    we went camping and the tent was orange and I had my own chair and it folded
    they've got a new slide at the park
    I rode on a donkey at the seaside
    we went to the zoo and saw a pen gwin
    we go to the lie berry on Fridays
    we went two the beach
    I rolled down a hill at Grandma's
    I won at bingo on holiday
    my kite got as high as the church
    I buried Daddy's feet in the sand
    it rained on my sandwich at the zoo
    we saw a tractor with two trailers
    we go on the top deck of the bus
    we sleep in a caravan when we go to Wales
    we picked apples at a farm with a wagon
    there's a wobbly bridge at our playground
    we played Poohsticks off a bridge
    I flew on a plane to see my cousins
    we saw a red tractor and the man waved with his whole arm
    i posted a letter in the red box and mummy lifted me up
    we picked raspberries and more went in me than in the basket
    we play pooh sticks on the bridge with daddy
    there's a wobbly bridge at our park by the swings
    I played Poohsticks on a bridge with Granny
    we drove over a huge bridge to get to the beach
    I went on a plane and we flew over the clouds
    we sang Yellow Submarine in the car
    we saw chicks under a lamp at the farm
    we saw Big Ben when we went to London
    last week we went to the library
  chat topic=weather: |
    It's raining on my window.
    I saw a rainbow at the bus stop.
    It's a grand day out there, so it is.
    the sky was all cloudy today
    it's raining again
    it's raining on the skylight
    the rain is falling on the window
    it's raining again outside my window
  chat topic=animal_seen: |
    I saw a hedgehog in our garden
    I found a maggot in one once
    I saw a snail on our step
    I saw a magpie at Nana's
    I dug up a worm at kindy
    we had a hedgehog in our garden
    there's a dog outside
    There's a spider in the corner and I've called him Kevin.
    i sore a squirrel
    I saw a real hedgehog by the bins.
    A seagull took Daddy's chip.
    I found a worm under the plant pot.
    I found a worm in an apple once
    I saw a hedgehog on the road
    I found a snail in the garden
    ducks swim under the bridge near my house
    I saw a snell on the fridge
    I saw a bird on our fence
    there's a fly on my window
    a seagull stole my chip
    we have frogs in our pond
    there's a nest in our hedge
    there's a worm at the bottom of the garden
    I saw a warm in the mud
    there's a ladybird on my curtain
    a squirrel lives in our yard
    I seen a peacock
    a bee went in the foxglove
    I saw a real hedgehog by the shed
    there's ducks on our river
    there was a fly in our kitchen
    I held a worm once
    there's a nest in our gutter
    I just saw a pigeon
    there's a pigeon on our fence
    I saw a squirrel take a whole bagel
    I held a worm once and it was cold
    a real hedgehog lives under our shed
    the smallest dog I ever saw was in a handbag
    a ladybird walked all the way up my arm and it was red with five spots
    daddy dug up a worm by the potatoes
    mummy saw a hedgehog in our garden once
    I saw a real hedgehog once and it snuffled
    I found a snail on our gate yesterday
    there's a fly buzzing on my window
    a seagull stole my mum's chips
    I dug up a worm with my spade
    there's an old nest in our garage
  chat topic=age: |
    I got measured on the wall
    I'm four and three quarters.
    Me big girl.
    I was tiny when I was born.
    I got measured on the door frame.
    I'm a big girl now
    I sleep in a big boy bed
    I'm four and a half
    I'm bigger than the table now
    I'm three years old
    I'm five and three quarters
    my feet got bigger
    I sleep in a big bed now not a cot
    I'm going to be five in the summer
  chat topic=party: |
    It's nearly my birthday, it's after Christmas.
    its nearly hallow een
    my birthday is in two sleeps
    my birthday's after Halloween
    I went trick or treating as a taco
    we put the tree up already
    we did apple bobbing
    Auntie Bea is getting married and I'm doing the petals
    I'm having a mermaid cake when it's my birthday
    mia had her face painted like a tiger and she didnt want to wash it
  chat topic=can_do: |
    I did a forward roll at gym
    I can hop on one leg.
    I know how to write my name.
    I can count to twenty but I miss out fifteen.
    I got a star for tidying up.
    I can say hello in Welsh.
    i can do a roly pole he
    I can nearly whistle.
    I know all the words to Let It Go.
    I can do a forward roll
    I can throw a ball really far
    I came second in the running race
    I know all my colours
    I can count to twenty
    I can say hello in French
    I can whistle nearly
    I can count to a hundred but I miss some
    I got a sticker for tidying
    I did a handstand at gymnastics
    I can do my own zip
    I got my ten metres badge
    I can hop on this foot but not that foot
    I do ballet on Saturdays
    I can write Mum
    I can do a forward role
    I came third on sports day
    I can write my name but the S goes backwards
    I can hop on this foot but not that one
    I can count to ten in Spanish
    I did a jigsaw with forty eight pieces
    i can touch my nose with my tongue
    i brushed my teeth
    i made my own bed
    i can wiggle my ears
    I learned forward rolls at gym club
    I can count to twenty in Spanish
    I know which is my right hand
  chat topic=made: |
    I built a bridge out of lego
    I made a crown out of a cereal box.
    we made fairy cakes with sprink calls
    I've lined all my cars up.
    I did a painting of a house with a green door.
    We planted cress in an eggshell.
    I made a telescope out of a toilet roll
    we made apple crumble
    I built a bridge with my blocks
    I made a hedgehog out of clay
    I drawed a rainbow
    I made a tower up to here
    we planted sunflowers in yogurt pots
    we made diya lamps at nursery
    I'm making a shadow rabbit
    I built a castle in Minecraft
    I made a card with glitter
    I made a rocket from a kitchen roll
    I made a bridge out of Duplo
    I did a hedgehog out of clay
    I planted a sunflower and it's taller than the bin
    we made diva lamps out of clay
    we made cakes
    i drew a red heart
    we set up all the dominoes and they fell down in a wiggly line
    daddy drew round me with chalk and i was really long
    daddy is painting the front door red and i did a bit at the bottom
    i helped daddy do the mash and i did the squashing
    daddy and me are growing a sunflower and its up to my shoulder
    the petals fell off mummys flowers so i made a picture with them
    I built a bridge for my trains
    I made binoculars out of toilet rolls
    we used the rolling pin to make biscuits
    I made a hedgehog out of clay and sticks once
  chat topic=favourite: |
    Purple's my favourite, and gold.
    i like dine a saws
    I like cinnamon rolls
    I like gummy worms
    purple's my second favourite
    I like the smell of crayons
    I like paw patrol the bestest
    I like the crunchy bit on macaroni
    I like it when the car goes through the car wash
    I like the smell of new crayons
    six is my lucky number
    i like pasta
    ketchup is my favourite
  chat topic=shows: |
    the billy goats had a bridge
    the billy goats went over a bridge
    trolls live under bridges
    I watched Bluey this morning
    Little Red Riding Hood has a wolf in it
    Jack Sparrow is a pirate
    Snow White ate an apple and fell asleep
    the hungry caterpillar ate two pears
    Elsa's got a plait
    Snow White had an apple
    Sonic's a hedgehog too
    there's a troll in the billy goats story
    Bluey's got a sister
    Bluey is a girl, you know
    Snow White had an apple in the film
    the billy goats had a bridge in my story
    we read Little Red Riding Hood at bedtime
    Captain Jack Sparrow is a pirate
  chat topic=knows: |
    in my country apples are yellow
    dice have spots on
    birds have pointy feet
    Doggy say woof.
    Penguins can't fly, you know.
    A T. rex has tiny arms.
    Bubbles go pop.
    Six is the biggest one.
    a is for a pull
    Cheetahs are the fastest animal.
    Blue and yellow makes green, we did it at school.
    Birdies go tweet.
    Worms haven't got any legs.
    Robins are on Christmas cards.
    six is the biggest number on it
    a dice is a cube we learned that
    hedgehogs roll up in a ball
    snakes and ladders has a dice too
    apple starts with A
    robins have red tummies
    a dormouse sleeps all winter
    horses eat apples with their big teeth
    pairs grow on trees
    snails leave slime everywhere
    penguins can't fly
    blue and yellow make green
    a rainbow has red and yellow and green and blue
    owls come out at night
    traffic lights go red and green
    parrots can talk like you
    chicks come out of eggs
    ants are so tiny
    worms come out when it rains
    baby birds have no feathers at first
    a flea is really small
    yes and no are opposites
    flamingos stand on one leg
    babies have really small fingernails
    triceratops has three horns
    I know all the planets
    octopuses have three hearts
    snails have their house on
    doggy go woof
    two and two is four
    the cat a pillar made a raccoon
    A is for apple
    hedge hogs come out at knight
    red and yellow make orange
    parrots can talk
    babies have tiny fingernails
    chicks go cheep cheep
    Easter eggs don't have chicks in
    worms live in the come post
    there's four wheels on a car
    ants are really small
    first is a gold medal
    I know all the planets except some
    the bin lorry comes on Tuesdays
    a hundred is a really big number
    blue and yellow makes green
    sparrows have baths in the dust
    ive got ten toes
    snow falls from the sky
    apples fall off trees
    robins are on all our Christmas cards
    a dice is a cube we did it in shapes
    blue and yellow make green we did it with paint
    red and yellow and pink and green is a song
    penguins are birds but they can't fly
    traffic lights have red and yellow and green
    the smallest dinosaur was like a chicken
    ants are small but they're very strong
  chat topic=when_big: |
    I'm going to be a digger driver.
    When I'm big I'm going to live in a castle with Mummy and six cats and we'll have pancakes every day.
    I wish I had wings
    I'm going to be a vet and a mermaid
    I'm going to be a digger driver and a ballerina
  chat topic=dream: |
    I had a dream about a bus made of cheese and you were driving it.
    I dreamed I could fly over my school
  chat topic=noticed: |
    dormouse is a funny word
    a dice is like a wee box
    Big lorry.
    Moon up there.
    I can hear the bin men.
    I found a conker as big as an egg.
    The sun's making a square on my wall.
    My shadow looks like a rabbit.
    There's an aeroplane making a line.
    The postman wears shorts even in winter.
    The dice has got spots like a ladybird.
    I can hear the river.
    Sparrow sounds like arrow.
    dice have got spots like a ladybird
    the dice sounds like a rattle
    that was a funny noise it made
    pear rhymes with bear
    the head jog has a funny name
    that bridge sounds old
    the bridge is wobbly like jelly
    I found a feather at the park
    they're all pretty colours
    there's fluff in my belly button
    those are funny names
    worms look like spaghetti
    those are silly names for games
    my name starts with a wiggly letter
    poorly is a funny word
    my name starts with a curly one
    the bin lorry came today
    the moon followed our car
    that cloud looks like a shoe
    I found a penny
    the mailman has shorts on
    there's a crane outside
    I have a freckle on my knee
    that's a funny word
    oh there's my other sock
    the car wash has big brushes
    I sawed a hell a copter
    dice rhymes with mice
    it makes a clickety noise
    there was a robin on our Christmas card
    wobbly is a funny word
    Mia's got green eyes
    spunky's a funny name
    my pillow's got a zip
    I can see my face in the spoon
    the ceiling here has fish painted on it
    the moon was out in the daytime
    I found a stone with a stripe
    the mailman has shorts on even in winter
    my pillow has a cold side
    there's a rainbow on the wall from the window
    that cloud looks like a potato
    the dice has got dots like a domino
    the box has a nice picture on
    Ben's got his dressing gown on inside out
    the leaves are falling down
    my belly button goes in
    ive got a freckle on my arm
    my hand is nearly as big as mias hand if i stretch it
    my fingers go wrinkly like raisins after swimming
    my shadow has really long legs at tea time
    apple starts with a like my friend Archie
    I found a feather on the way to the shops
    those are the same colours as my Duplo
    Big and Fluffy and Tiny are funny names
    next door's dog is barking again
    breakfast has got the word fast in it
    cinnamon rolls look like snails
    that cloud outside is big and fluffy
  chat topic=tooth: |
    my tooth is wobbly
    my tooth is wiggly
    my tooth came out in an apple last year
    I've got a wobbly tooth
    my tooth's wobbly
    my tooth fell out in the holidays and the fairy left a pound
    my friend's tooth is wobbly like that
  chat topic=cosy: |
    mummy tucked me in
    my blanket is soft
    my pillow smells nice
    mummy changed my sheets and now its the rocket ones
  pretend topic=make_believe: |
    beep boop I'm a robot
  chat topic=overheard: |
    and the and the um the thing with the
    did you put the bins out
    I'll ring your mother back after tea
    have you seen my glasses anywhere
    the plumber's coming between eight and twelve
    we're out of dishwasher tablets
    honey where did you leave the car keys
    I've moved the meeting to Thursday
    can you grab the laundry on your way down
    it's forty quid just for the parking
    no she said the Saturday not the Sunday
    I think the mortgage goes out on the first
    what do you fancy for dinner
    sorry I was on mute can everyone see my screen
    the parcel's with number twelve
    I'm going to run to Target later
    tell him we'll bring a salad
    that shelf's still not straight
    who left this towel on the floor
    I emailed the school about the trip
    has the dog been out yet
    well I said to her that's not my department
    we need to book the MOT
    the wifi's playing up again
    are you doing pickup tomorrow or am I
    these trousers are too short for him already
    oh that's the doorbell
    yeah yeah no totally I'll send it over
    did you remember to defrost the chicken
    Karen and Steve are moving to Denver
    is this load clean or dirty
    lift your arms up sweetheart
    I'm just putting your clothes away
    are you having a nice game darling
    look at the state of this room
    Grandma sends her love
    scoot over buddy so I can sit
    let's brush that hair
    I'll be in the kitchen poppet
    you've got your top on inside out
    which story do you want later
    that's a lovely picture is it a horse
    mind the Lego
    good girl that's it
    five more minutes and then it's bath time
    say thank you to your brother
    and the little bear went home through the woods the end
    your reading book's in your bag
    okay kiddo I'm gonna go fold these
    hello everybody and welcome to the treehouse
    can you find the triangle
    today's letter is M
    coming up next it's more fun with the puppies
    the wheels on the bus go round and round
    clap your hands and stamp your feet
    Peppa and George are visiting the museum
    great job explorers we did it
    it was a busy morning on the island of Sodor
    let's count the ducklings together
    oh dear said Bing where's my balloon
    for this make you will need a paper plate and some glue
    don't forget to like and subscribe
    join us next time for another adventure
    old MacDonald had a farm
    today we're opening a giant surprise egg
    meanwhile deep beneath the ocean
    the sofa sale must end Monday
    batteries not included each sold separately
    switch today and save on your car insurance
    now with thirty percent more cleaning power
    collect all twelve
    terms and conditions apply
    part of a balanced breakfast
    book your summer getaway with a low deposit
    only in theaters this Friday
    new squishy pets they really giggle
    free delivery on your first order
    come on down to your local Ford dealer
    scattered showers moving in from the west
    highs of seventy five with plenty of sunshine
    a frosty start across much of Scotland
    fog should clear by mid morning
    breezy along the coast this weekend
    tomorrow looks dry with sunny spells
    there's a twenty percent chance of snow overnight
    and now the travel news long queues on the M6
    it's two nil at half time
    you're listening to the breakfast show
    interest rates were left unchanged today
    fold in the flour and bake for twenty minutes
    your call is important to us
  joke: |
    do you know any jokes
