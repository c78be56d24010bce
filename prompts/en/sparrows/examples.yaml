# Answers in a child's own words. Model-written and model-labelled.
examples:
  sparrows.fly bird=red: |
    the strawberry one
    him that's like ketchup
    wed birdie pease
    gie the wee red yin a shot
    same as a fire engine
    the Elmo one
    Lightning McQueen colour
    the one like a postbox
    shift tomato bird
    I reckon the cherry one
    like Santa's coat
    the ladybird coloured fella
    Spider-Man bird go whoosh
    send rojo
    make flying the red
    t'red un
    the stop light colour
    the one like Rudolph's nose
    raspberry birdie's go
    yer man in the red
    scarlet one can zoom
    he's the same as Clifford
    Mario's hat colour
    not blue, the wed one
    poppy colour bird
    reddy weddy up you get
    the one like a fire truck, ma'am
    launch the ruby one
    Liverpool shirt colour
    the one dipped in tomato sauce
    Owlette colour
    let Mister Red flap
    like the Babybel wrapper
    green's been so now it's red
    dat wed one fwy
    the same as James the train
    Red Riding Hood bird
    red's fixing to take off
    the inside of a watermelon colour
    crimson birdie
    red birdie
    the red one please
    me want red
    red red red
    make the red one fly
    can red have a go
    red because it's my favourite
    I pick red cause my pyjamas are red
    fly little red bird fly
    not blue, red
    green, no wait, red
    um the the red one I think
    red hasn't had a turn yet so him
    I would like the red sparrow please
    go red go
    red's turn
    red's at the back so let him catch up
    my bike is red and it's got a bell so I want red
    off you go reddy
    yay the red guy
    I don't want yellow I want red
    let red flap his wings
    it's got to be red
    red again
    the one like a fire engine
    the fire truck one
    strawberry colour
    the one like a tomato
    same as a postbox
    like Elmo
    the ladybird colour one
    ketchup bird
    the one like Santa's coat
    the colour that means stop
    like Lightning McQueen
    the cherry one
    same colour as Rudolph's nose
    the one that's like blood colour
    like a stop sign
    read one
    the wed one
    read bird fly
    the rad one please
    bread bird
    rid one can fly
    the red birdie
    the one like a strawberry
    fire engine colour
    red's my favourite so him
    make the red one go
    same colour as a tomato
    not blue I want red
    Ben says red
    reeeed one
    the Elmo colored one
    the read one
    wed bird fly
    the red one because it's like my fire engine
    not the blue he went already do red
    green no wait I want red
    come on red bird flap your wings
    the one that's the same colour as a strawberry
    red because Daddy supports Liverpool
    yellow's had loads of goes so it's red's turn
    I want the Elmo colored one
    red is right at the back so help him
    the one like ketchup on my chips
    my wellies are red so that one
    blue can have a rest and red can fly
    I pick red like Spider-Man's mask
    can the red one go she's been so patient
    the tomato colour bird please
    Ben did green so I'm doing red
    red ones go fastest everybody knows that
    not yellow not green not blue the other one
    the bird that's like Rudolph's nose
    I like blue best but red needs to go
    off you go little red your babies are hungry
    we get a cardinal on our feeder so the red one
    um the um the red birdie with the worm
    red instead of green this time
    the same colour as the post box
    red's nearly home so let him finish
    I said yellow but I meant red
    do the ladybird colour one
    it's got to be red I'm in red group at school
    sorry blue I'm choosing red
    make the red one go up up up
    like a stop sign that color
    red again because he's my best friend
    my teddy's whispering he wants the red one
    leave green where he is and move red
    blue's a slowcoach, let's have red
    keep yellow in the nest, red's going out
    anything but green, so I'll take red
    red please, and definitely not that yellow one
    I've gone off blue, red's my bird now
    green always drops the worm, try red
    no no not lellow, wed
    red can, blue can't
    forget about green, it's red I'm after
    why would I pick yellow, I want red
    we flew blue before so now it's the red
    last time was yellow, this time red
    green did the castle already, red does this one
    I had blue yesterday so today red
    yellow came home, now red goes out
    after green comes red
    red now, we only just did blue
    we tried yellow and it didn't work so red
    me do wed one now
    her go, the wed mummy
    no boo, want wed
    wed bud do it
    I choosed the red
    gween all done, wed turn
    red him flied next
    my want dat red birdie
    wanna wed one go flap flap
    red looks ready to me
    ooh the red one's wiggling his wings to go
    I bet red would find a worm
    those red babies are waiting for their dinner
    red would be nice
    it's a red sort of day
    red's got his hand up
    about time red did some work
    the red one's dying to get out
    nobody's fed the red nest yet
    red, cause that nest has the most hungry ones
    I've got a red plaster on so that bird
    red since the green babies are all fed
    red so he doesn't feel left out
    my tongue's red from my lolly so red
    send red, she's not scared of the windmill
    red because blue's wings are all worn out
    I'm having red, it matches my scooter
    like a fire engine
    fire truck colour
    the tomato bird
    same as a ladybird
    ladybug colour
    cherry
    the scarlet one
    crimson
    the ketchup one
    the postbox one
    like blood
    ruby bird
    same as Rudolph's nose
    like a London bus
    the one like a poppy
    the Clifford one
    like Mario's hat
    raspberry colour
    the one like a love heart
    the lal one
    like a pomegranate
    tomato sauce colour
    like Marshall from Paw Patrol
    the Owlette one
    like Iron Man
    same as mummy's lipstick
    the inside of a watermelon
    the traffic light that means stop
    top colour of the rainbow
    like a robin's chest
    maroon birdie
    the reddy one
    like hot lava
    Po the Teletubby colour
    like Peppa's dress
    the one like strawberry jam
    brick colour
    like Knuckles
    the one like a clown's nose
    not blue, the strawberry one
    green, no, the fire engine one
    I don't want yellow, I want the tomato one
    not the grass one, the cherry one
    the sky one, no wait, the ketchup one
    never mind banana, do ladybird colour
    blue's had a go so the Elmo one
    nah, gimme the Santa colour
    yellow is nice but I pick scarlet
    no not that, the wed birdie
    I can't wait for the ruby one to fly
    isn't there a cherry one, I want that
    stawbewwy bird go
    I love fire trucks so that colour
    the angry face colour
    wed pease
    read bird
    redd
    weddy wed bird
    me want wed
    dat red one dere
    reddy one
    the tomato colour one
    the postbox colour
    the one like a ladybird
    cherry colour
    the colour of blood
    the Elmo colour bird
    scarlet
    the ruby one
    the crimson birdie
    first colour of the rainbow
    red cos I don't like blue
    red because green's had a go
    red cos yellow isn't hungry
    the red one cos it's not been yet
    red because Ben picked blue
    red cos my shoes are red not green
    red because it's faster than yellow
    red cos it hasn't got a worm
    sorry blue I'm picking red
    sorry yellow it's red's turn
    not you green I want red
    bye bye blue hello red
    green's yucky do red
    forget yellow send red
    not blue not green red
    red not yellow
    I said red not green
    I like yellow but red can go
    blue can stay home and red can fly
    red instead of green
    Mia had yellow so I'll have red
    the wee red yin
    red un
    red innit
    giz the red one
    bagsy red
    aye the red fella
    go on red you can do it
    flap your wings red
    off you pop little red
    the one with red feathers
    red's my bestest
    mister red please
  sparrows.fly bird=blue: |
    the sky coloured one
    boo birdie go
    bwue one fwy
    him like Thomas the Tank
    same as the sea
    Sonic colour
    Cookie Monster bird
    gie the blue yin a wee go
    azul can go
    t'blue un next
    the Bluey one
    like my jeans colour
    Iggle Piggle colour
    send the ocean one
    the navy fella
    I want that the blue is flying
    Chase's colour from Paw Patrol
    the one that looks like Stitch
    Dory coloured birdie
    bluebell one
    not yellow, I meant the bloo
    Catboy colour
    the swimming pool colour one
    scoot that blue one along
    ah go on, the blue lad
    blue needs to stretch his wings
    like the genie in Aladdin
    Chelsea shirt colour
    Captain Blue blast off
    the bluebird, y'all
    Cinderella dress one
    red's tired so do blue
    same colour as George Pig's top
    buh buh blue
    chuck the blue one up
    the sapphire one
    the one what matches the sky
    blue birdie go
    the blue one can fly
    me like blue do blue
    blue blue blue
    please can it be blue
    blue cause it's the best colour
    I choose blue like my eyes
    up you go blue bird
    not red I want blue
    yellow, actually no, blue
    er I think maybe blue
    blue's been waiting ages let her go
    may I have the blue sparrow
    come on blue
    blue's go now
    blue is nearly there so blue
    my room is blue and my cup is blue so the blue one
    bluey bird
    woohoo blue fly
    green had a go so now blue
    send the blue guy
    I said the blue one
    blue one more time
    let's do blue
    the one like the sky
    sky colour
    the sea one
    same as the ocean
    like Cookie Monster
    the one like a Smurf
    the colour of my jeans
    like Thomas the Tank Engine
    the one like Elsa's dress
    the swimming pool colour
    like Sonic's colour
    water colour bird
    the one that's like a whale
    same as Chase's police clothes
    the navy one
    blew
    the blew one
    boo bird please
    bloo one fly
    the glue one
    bwue birdie
    the blue birdie
    sea colour one
    blue can have a go
    off you go little blue
    same colour as Cookie Monster
    not red the blue one
    Mia wants blue to fly
    I pick blue cos my cup's blue
    the blueberry one
    boo bird fly
    blue because it's like Elsa's dress
    not red he's just been do the blue one
    yellow oh no actually blue
    your turn blue bird off you fly
    the one that's the same colour as the sky
    I want blue cause our car is blue
    green is miles ahead so let blue catch up
    the Cookie Monster color one
    poor blue hasn't had a single go
    the bird that's like the sea at the seaside
    my eyes are blue so I choose that one
    red can stay in the tree and blue can go
    blue like Thomas the Tank Engine
    please can the blue one have a fly
    the blueberry one I had blueberries on my pancakes
    Mia picked yellow so I'll have blue
    I think blue has the strongest wings
    I don't want green I want blue
    the one who's the colour of Bluey
    red's my favourite but I'll do blue to be fair
    wake up blue it's time to get a worm
    Grandpa showed me a blue jay so the blue one
    eeny meeny miny mo it's blue
    blue rather than yellow I think
    the same color as a Smurf
    blue only needs a little bit more so him
    did I say green I mean blue
    send the blue one he knows the way
    it's blue because my pyjamas have blue whales on
    not you yellow it's blue's go
    let blue go whoosh over the trees
    the Sonic coloured bird he'll be fast
    always blue I only ever pick blue
    my baby brother's pointing at blue so blue
    we've done red and green so now blue
    red's too bossy, let's have blue
    keep green at home, blue's going out
    anybody except yellow, so blue
    blue please, and not that silly red one
    I've gone off green, blue's my bird now
    yellow keeps getting it wrong, try blue
    no no not gween, bwue
    blue yes, red no
    never mind yellow, it's blue I'm after
    I never wanted red, give me blue
    we flew green before so this one's blue
    last go was red, this go is blue
    yellow went to the pond already, now blue goes
    I had red this morning so blue now
    green's back in the nest, out you come blue
    after yellow it should be blue
    blue now, we only just did green
    red lost the worm last time so blue
    me do boo one now
    him go, the bwue daddy
    no wed, want boo
    boo bud do fwying
    I pickted the blue
    lellow all done, bwue turn
    blue her goed next
    my want dat bloo birdie
    gimme boo one, boo one up
    blue looks like he wants to go
    ooh the blue one's hopping up and down for a turn
    I bet blue knows where the worms are
    the blue babies haven't had their breakfast
    blue would be good
    I'm feeling a bit like the blue one today
    blue's saying pick me, pick me
    it's about time blue got off his bottom
    the blue one's all ready with her wings out
    there's still three hungry in the blue nest
    blue, cause their beaks are all still open
    I've got blue socks on so that bird
    blue since the yellow babies are finished
    blue so she doesn't get bored sitting there
    my toothbrush is blue, that's why blue
    send blue, he likes splashing in the pond
    blue because red needs to get his breath back
    I'm having blue, it matches my blanket
    the sky one
    like the sea
    ocean colour
    the boo one
    Cookie Monster colour
    the bird the same colour as Sonic
    same as Thomas the Tank Engine
    navy
    like my jeans
    Elsa's dress colour
    the water one
    like a swimming pool
    sapphire
    the one like Dory
    same as Stitch
    like Chase from Paw Patrol
    the Catboy one
    like the genie
    the neela one
    like India's cricket shirt
    the peacock neck colour
    like a bluebell
    denim bird
    like Igglepiggle
    the colour of the waves
    like a big whale
    the one like rain
    Cinderella's dress one
    like Doraemon
    the cold tap colour
    same as the sky with no clouds
    azure
    like Grover
    the Captain America colour
    like George Pig's top
    the one that matches the river
    indigo sort of one
    like a police light
    the icy one
    Percy is green so no, the Thomas one
    not red, the sky one
    yellow, no, the sea one
    I don't want green, I want the blueberry one
    not the banana one, the ocean one
    the strawberry one, oops I mean the Smurf one
    forget the frog colour, do Sonic colour
    red already went so the water one
    nah, the navy one
    green's okay but I want the Bluey colour
    no no, the boo birdie
    don't pick the others, pick the sky colour
    boobewwy one fly
    I love the sea so that colour
    make the jeans coloured one go
    the one that hides in the sky
    the bwue one
    boo birdie
    bwoo pease
    blew bird
    bloo
    bue one fly
    me want bwue
    dat blue one dere
    bluey one
    the sea colour one
    same as a blueberry
    the Cookie Monster colour one
    the colour of the swimming pool
    same colour as Thomas the tank engine
    the sky coloured birdie
    the ocean colour
    the one like a bluebell
    blue cos I don't like red
    blue because yellow's had a go
    blue cos green isn't hungry
    the blue one cos it's not been yet
    blue because Ben picked green
    blue cos my coat is blue not red
    blue because it's faster than green
    blue cos it hasn't got a worm
    sorry red I'm picking blue
    sorry green it's blue's turn
    not you yellow I want blue
    bye bye red hello blue
    yellow's yucky do blue
    forget green send blue
    not red not yellow blue
    blue not green
    red no wait blue
    I said blue not yellow
    I like green but blue can go
    red can stay home and blue can fly
    Mia had red so I'll have blue
    blue un
    blue innit
    giz the blue one
    bagsy blue
    aye the blue fella
    come on blue up you go
    spread your wings blue
    off you pop little blue
    blue obviously
    the one with blue feathers
    blue's my bestest
    missus blue please
  sparrows.fly bird=green: |
    gween birdie
    him like a frog
    the Hulk one
    broccoli bird
    Shrek colour
    the cucumber one can go
    geen one up up
    the wee green yin
    verde please
    shamrock colour
    leafy coloured fella
    the go light colour
    the bogey coloured one
    like a Christmas tree
    Luigi's hat colour
    pickle bird take off
    t'green un wants a go
    Kermit birdie
    I reckon avocado colour
    same as Percy the train
    the Ninja Turtle colour
    let greenie have a flap
    is the green who must fly
    not the red, the lettuce one
    Yoda colour
    the one like a sprout
    John Deere tractor colour
    Gekko's colour
    emerald birdie
    the spinach looking one
    yer one in the green there
    Tinker Bell's dress colour
    dween one's turn
    green's been waiting ages, send him
    like inside a kiwi
    green birdie fly
    the green one's turn
    me do green
    green green green
    could green go please
    green because I like dinosaurs
    I want green he's my friend
    flap flap green bird
    not yellow, the green
    red, no, I mean green
    hmm hmm green I guess
    green's all by himself let him fly
    I'd like green thank you
    go on greeny
    green needs to catch up
    it has to be the green sparrow
    we've got a green car and it's really muddy so green
    yay green go up
    no blue, do green
    green hasn't been yet so her
    make green go whoosh
    green again please
    I pick the green guy
    let the green one out
    the one like grass
    froggy colour
    the leaf one
    same as peas
    like broccoli
    the one like the Hulk
    the colour that means go
    crocodile colour bird
    like a cucumber
    the one like the Grinch
    same as Shrek
    the Christmas tree colour
    the one like bogeys
    the lime one
    the one that matches the leaves
    grin one
    the gween one
    queen bird fly
    the grain one please
    greene
    geen birdie go
    the green birdie
    the grass colour
    the one like a frog
    green hasn't had a turn so green
    flap your wings greenie
    same as the Hulk
    not yellow I mean green
    broccoli colour bird
    let's send green
    the one that's like peas
    the grin one
    gween bird
    green because dinosaurs are green
    not the blue he went already do green
    red no not red the green one
    go on green you can do it
    the one that's the same colour as grass
    green means go so green should go
    yellow is tired so let's have green
    I want the Hulk colored bird
    green's been waiting and waiting all this time
    the one like peas and broccoli
    my school jumper's green so I pick him
    blue stays there and green flies
    green like the frog in Nana's pond
    could the green one go next please
    the cucumber colour one
    Ben always does red but I like green
    green can hide in the leaves so send him
    no more yellow I want green now
    the bird that looks like the Grinch
    I was going to say blue but green's last so green
    flap flap greenie go and get your dinner
    my auntie has a green parrot so that one
    hmm let me think I think it's green
    green and not red because red's a show off
    the same colour as a crocodile
    if green goes he'll get to the nest so green
    oops not yellow I wanted green
    do the one that's like a Christmas tree
    it's green for me like Grandad's tractor
    you wait blue green's going first
    I'd like to see the green one do a loop the loop
    the leaf color birdie
    green one more time he's doing so well
    Mommy's favorite is green so I'm doing it for her
    red had a go and yellow had a go so green
    yellow's too sleepy, let's have green
    keep red indoors, green's going out
    any of them but blue, um, green
    green please, and no more of that yellow one
    I've gone off red, green's my bird now
    blue's no good at it, try green
    no no not boo, gween
    green goes, yellow doesn't
    never mind red, green's who I want
    who said blue, I'm picking green
    we flew yellow before so now the green
    last one was blue, next one's green
    red did the barn already, green does this one
    I had yellow last game so green now
    blue's come back, off goes green
    first we did red, now we do green
    green now, we only just had yellow
    blue didn't feed anybody so let's try green
    me do geen one now
    her go, the gween mummy
    no lellow, want geen
    gween bud do it mine turn
    I choosed a green
    wed all done, gween go
    green him haves a fly
    my want dat deen birdie
    gweeny one go up da sky
    green looks like a good flyer to me
    ooh the green one's standing on the edge ready
    I bet green could find a juicy one
    the green babies are crying for their tea
    green would be lovely
    I've got a good feeling about green
    green's waving at me to pick him
    high time green had a little trip
    the green one's itching to go
    the green nest hasn't had anything yet
    green, cause only one of his babies has eaten
    I've got a green cup so that bird
    green since the red nest is full up
    green so his babies stop crying
    my dragon's green, that's why green
    send green, she wants to see the castle
    green because yellow's been doing all the work
    I'm having green, it matches my dinosaur slippers
    leaf colour
    the broccoli bird
    like the Hulk
    geen birdie
    like peas
    cucumber colour
    emerald
    like a crocodile
    the Grinch one
    like Kermit
    the traffic light that means go
    the one like spinach
    the hara one
    like palak
    mint chutney colour
    like a gum leaf
    the Gekko one
    like Luigi's hat
    same as Yoshi
    like slime
    the bogey one
    booger colour
    avocado bird
    like Tinker Bell's dress
    like George's dinosaur
    the one like lettuce
    the football pitch colour
    like a cactus
    the greeny one
    olive
    like Oscar the Grouch
    the mossy one
    inside of a kiwi colour
    like Baby Yoda
    the shamrock one
    same as a grasshopper
    like a pickle
    the Dipsy one
    not red, the grass one
    blue, no, the frog one
    I don't want yellow, I want the leafy one
    not the sky one, the pea one
    the lemon one, no wait, the lime one
    never mind tomato, do cucumber colour
    yellow's had a turn so the Hulk one
    nah, the Shrek one
    red is good but I'm picking emerald
    no not him, the gween birdie
    I don't like broccoli but I want that colour bird
    fwoggy one go
    I love trees so the leaf colour
    the one that can hide in the bushes
    send the Brussels sprout one
    gween pease
    dreen bird
    the grean one
    gleen
    deen one fly
    me want gween
    dat green one dere
    greeny one
    the leaf colour one
    same as a frog
    the broccoli colour
    the one like peas
    the Hulk colour one
    the colour of a crocodile
    the one like Shrek
    the bogey colour bird
    lime
    the emerald one
    the grassy coloured birdie
    green cos I don't like yellow
    green because red's had a go
    green cos blue isn't hungry
    the green one cos it's not been yet
    green because Ben picked red
    green cos my wellies are green not blue
    green because it's faster than red
    green cos it hasn't got a worm
    sorry yellow I'm picking green
    sorry red it's green's turn
    not you blue I want green
    bye bye yellow hello green
    red's yucky do green
    forget blue send green
    not yellow not red green
    green not blue
    yellow no wait green
    I said green not red
    I like blue but green can go
    yellow can stay home and green can fly
    green instead of red
    Mia had blue so I'll have green
    green un
    green innit
    giz the green one
    bagsy green
    aye the green fella
    wake up green it's your go
    fly away green
    off you pop little green
    I reckon green
    the one with green feathers
    green's my bestest
    let greenie have a turn
  sparrows.fly bird=yellow: |
    lellow birdie
    yeyo one go
    him like the sun
    the custard one
    same as a Minion
    lemon bird
    the yella fella
    SpongeBob birdie
    the one like a rubber duck
    buttercup colour
    gie the yellae yin a turn
    amarillo flies
    the school bus colour
    cheese coloured one
    sweetcorn bird
    the yeller one, ma'am
    like Belle's dress
    daffodil one
    the golden birdie
    the nana colour one
    sunshine bird up you pop
    egg yolk colour
    same as Emma Wiggle
    t'yeller un
    Laa-Laa colour
    the one like butter
    sunflower one can flutter
    not green, wellow
    Rubble's hat colour
    I am choosing yellow colour bird
    pineapple one
    the mustard looking one
    same colour as Tweety
    blue had a go, lello now
    the Bart Simpson colour
    dandelion birdie
    Winnie the Pooh colour
    mac and cheese colour
    yellow birdie up
    the yellow one should
    me pick yellow
    yellow yellow yellow
    please let yellow fly
    yellow because it's a happy colour
    I want yellow like my wellies
    fly away yellow bird
    not green I said yellow
    blue, oh no, yellow
    well um yellow then
    yellow never gets a go so yellow
    can I have the yellow sparrow please
    go yellow go go
    it's yellow's turn now
    yellow's last so help her
    I did a painting and it was all yellow so I want that one
    ooh ooh the yellowy one
    red's had enough do yellow
    send yellow to the nest
    yellow one again
    I'm choosing yellow this time
    little yellow guy can go
    yellow is the bestest so him
    the one like the sun
    sunshine bird
    banana colour
    the lemon one
    same as a rubber duck
    like Pikachu
    the one like SpongeBob
    the custard colour one
    like a school bus
    the buttercup one
    same as the Minions
    the cheese colour
    like the middle of an egg
    the golden one
    the one like sweetcorn
    lellow
    the yell oh one
    yeah low bird
    jello one fly
    yella please
    the hello bird can fly
    the yellow birdie
    the banana one
    sunshine colour
    yellow's turn to fly
    up up yellow bird
    the one like a lemon
    not green do yellow
    same colour as Pikachu
    my sister says yellow
    the custard coloured one
    lellow one
    yell oh bird
    yellow because it's like the sunshine
    not green he's been twice do yellow
    blue I mean no yellow yellow
    up you get yellow bird it's your go
    the one that's the same colour as a banana
    I want yellow like the school bus
    red's winning so I'll help yellow
    the Pikachu colored one please
    nobody ever picks yellow so I will
    the bird that's like custard
    my raincoat is yellow so her
    green can sit down and yellow can have a turn
    yellow like my rubber duck in the bath
    can it be the yellow one she's so pretty
    the lemon colour one
    Mia had blue so I'm having yellow
    I bet yellow can go the highest so yellow
    I don't like the red one let yellow go
    the one who's the color of SpongeBob
    I love green but yellow looks lonely so yellow
    fly away yellow fly to your nest
    we grew a sunflower and it was yellow so that bird
    the lellow one I want the lellow one
    yellow this time instead of blue
    the same colour as a buttercup
    yellow's so close to the worm let her get it
    I said red by accident it's yellow
    do the one that looks like cheese
    it has to be yellow like Belle's dress
    sorry green you have to wait it's yellow
    make yellow zoom past all the others
    the Minion color bird
    yellow again because she's lucky
    diggers are yellow and I love diggers so yellow
    blue and red have been so that's why I pick yellow
    green's too grumpy, let's have yellow
    keep blue in bed, yellow's going out
    anyone apart from red, so yellow
    yellow please, and not that boring blue one
    I've gone off green, yellow's my bird now
    red keeps wasting worms, try yellow
    no no not wed, lellow
    yellow can go, blue has to stay
    forget about red, yellow's who I want
    I wasn't asking for green, I want yellow
    we flew red before so now the yellow
    last turn was green, this turn's yellow
    blue saw the flowers already, yellow goes now
    I had green yesterday so yellow today
    red's home again, out pops yellow
    first we did blue, now we do yellow
    yellow now, we only just had red
    green got it wrong before so yellow can try
    me do yeyo one now
    him go, the lellow daddy
    no gween, want yewwow
    lello bud do flap
    I pickeded yellow
    boo all done, yeyo turn
    yellow her do's it
    my want dat yewo birdie
    wanna lellow go high high
    yellow looks wide awake and ready
    ooh the yellow one's flapping to go already
    I bet yellow finds the fattest worm
    those yellow babies must be starving by now
    yellow would do nicely
    I've got my eye on yellow
    yellow's tweeting me next, me next
    about time yellow had some exercise
    the yellow one really wants a turn
    no one's been helping the yellow nest
    yellow, cause she's got the most mouths to feed
    I've got a yellow hair clip so that bird
    yellow since the blue babies have all eaten
    yellow so it's fair for everybody
    my bucket's yellow, that's why yellow
    send yellow, he wants to see the smelly socks
    yellow because green's having a lie down
    I'm having yellow, it matches my lunchbox
    like the sun
    the lemon bird
    the lellow one
    yeyo birdie
    same as SpongeBob
    like a Minion
    golden
    like a rubber duck
    the cheese one
    sweetcorn colour
    like a daffodil
    the one like egg yolk
    the peela one
    like haldi
    ripe mango colour
    like wattle flowers
    the Emma Wiggle one
    like Big Bird
    same as Tweety
    the sunflower one
    like butter
    mustard bird
    the honey one
    like Winnie the Pooh's fur
    like Rubble's digger
    the one like a star
    the smiley face colour
    like a pineapple
    the canary one
    same as the sand
    like Laa-Laa
    the Simpsons colour
    like Rapunzel's hair
    the duckling colour
    like a dandelion
    the one like a bee without the black
    turmeric colour
    the yellowy one
    not blue, the banana one
    red, no, the sunny one
    I don't want green, I want the lemon one
    not the tomato one, the cheese one
    the grass one, no wait, the custard one
    forget the sea colour, do Pikachu colour
    green went already so the gold one
    nah, the Minion one
    blue is pretty but I want sunshine
    no no, the lellow birdie
    don't send the others, send the buttercup one
    nana colour one fly
    I love corn so that colour
    the one that's bright like the sun
    let the lemony one have a go
    yewwow birdie
    lello pease
    yeyo bird
    yeller
    wellow one fly
    me want lellow
    dat yellow one dere
    the banana colour one
    same as a lemon
    the one like a buttercup
    the Pikachu colour one
    the colour of cheese
    the one like a Minion
    the rubber duck colour bird
    the sunshine one
    the lemony birdie
    the egg yolk colour
    the one like a daffodil
    yellow cos I don't like green
    yellow because blue's had a go
    yellow cos red isn't hungry
    the yellow one cos it's not been yet
    yellow because Ben picked blue
    yellow cos my hat is yellow not red
    yellow because it's faster than blue
    yellow cos it hasn't got a worm
    sorry green I'm picking yellow
    sorry blue it's yellow's turn
    not you red I want yellow
    bye bye green hello yellow
    blue's yucky do yellow
    forget red send yellow
    not green not blue yellow
    yellow not red
    green no wait yellow
    I said yellow not blue
    I like red but yellow can go
    green can stay home and yellow can fly
    yellow instead of blue
    Mia had green so I'll have yellow
    the wee yellae yin
    yellow innit
    giz the yella one
    bagsy yellow
    aye the yellow fella
    your turn yellow get flapping
    up up up yellow
    off you pop little yellow
    has to be the yellowy one
    the one with yellow feathers
    yellow's my bestest
    can the yellow sparrow go
  sparrows.feed chick=big: |
    give it to the whopper
    the muckle yin
    him like an elephant
    bid one eat it
    the chunky fella
    dinosaur size one
    the massive one's starving
    t'big un
    the grande one
    the tallest gets it
    jumbo chick
    the one as big as a house
    Biggie wants it
    the humongous one
    that great big ol' one
    the daddy sized one
    pop it in the huge one's beak
    the fattest one
    the most big chick
    the large lad
    King Kong chick
    not the baby, the enormous one
    the heavy one
    the big brother
    the one like a whale
    mega chick gobbles it
    the oldest biggest one
    bigfella gets the tucker
    the gigantic one please
    the one that's taller than the others
    monster truck size
    the hefty one
    Mister Big can scoff it
    the opposite of tiny
    the grown up size one
    the big yin's wanting it
    biggy wiggy num num
    the one like a mountain
    Fluffy's had some so the large one
    the strong tall one
    the Hulk sized chick
    yer man, the huge one
    Big gets it
    give it to Big
    the big chick please
    big big big
    Big have worm
    for Big because he's got a big tummy
    Big is so hungry let him
    I think Big should have it
    can Big have it please
    open wide Big
    here you go Big
    not Tiny, Big
    Fluffy, no wait, Big
    the biggest one
    the great big one
    biggie
    Big hasn't had one yet
    I'm big so I pick Big
    yay Big eat it up
    Tiny had the last one so now Big
    it's Big's turn for dinner
    the big brother chick
    um um the big one I think
    the bigger one
    Big again he's still hungry
    the large one
    the huge one
    the giant chick
    the fat one
    the tall one
    the oldest one
    the enormous one gets it
    the massive one
    the grown up one
    the daddy one
    the one like an elephant
    the chunky one
    the heaviest chick
    the strong tall one can have it
    the largest please
    the one who takes up all the nest
    not the little one or the soft one, the other one
    the ginormous one
    the one that's as huge as a house
    the one that's grown the most
    the chubby one with the round tummy
    the jumbo chick
    the dinosaur size one
    the eldest gets it
    the tallest cause he needs lots of food
    mister humongous
    the opposite of little
    bic gets it
    the pig one
    give it to bag
    beg can have the worm
    the bigger stone
    bigg chick
    dig gets the warm
    the bid one please
    the great big chick
    give it to the large one
    Big's really hungry
    big brother chick
    not Tiny give it to Big
    the giant one gets it
    he's big like me so him
    the tallest chick
    Ben says the big one
    biiig one
    the bigs one
    bick chick
    Big because he's got the biggest tummy to fill
    not Tiny she just had one give it to Big
    open your beak Big here it comes
    the biggest one because I'm the biggest in my house
    it's a long worm so the large one should have it
    the one that's huge like my daddy
    Fluffy's full so Big can have it
    Big hasn't had anything and he's being so good
    give it to the big brother chick
    Tiny would never finish it so Big
    I want Big to get even bigger like a dinosaur
    the great big fat one please
    Ben fed Tiny so I'm feeding Big
    Big is shouting the loudest so him
    not the little one and not the fluffy one
    sorry Fluffy this one's for Big
    the giant one he eats like our Labrador
    I think Big needs it for his muscles
    big ones get hungry too you know so Big
    I said Tiny but I meant Big
    the oldest biggest one gets it first
    drop it in Big's mouth plop
    Big can slurp it like spaghetti
    everyone always feeds the baby so I'm doing Big
    can Big have it he's my favourite
    the tallest chick because he can reach
    here you are Big don't gobble
    Big instead of Fluffy this time
    the one who's like an elephant
    Big only needs one more so give it to him
    I'm a big boy so I choose Big
    Tiny had one and Fluffy had one so now Big
    the enormous one with the enormous mouth
    it's for Big and he can have seconds
    um the big birdie him want worm
    Tiny's cute but Big is hungrier so Big
    my cousin's a teenager and he eats loads so Big
    let Big have it he's going to learn to fly soon
    wait your turn Tiny Big's having this
    that worm is going to Mister Big
    the chunky one that takes up all the nest
    I can hear Big's tummy rumbling feed him
    not the smallest the biggest
    just a tiny little worm for Big please
    Tiny spat it out before, so Big
    Fluffy doesn't need it, Big does
    none for Tiny, all for Big
    Big please, and don't give Fluffy any
    skip the baby and feed the big one
    it's never Fluffy here, it's Big
    hide it from Tiny and give it to Big
    Big gets dinner, Fluffy has to wait
    I don't mean the little one, I mean Big
    no not Fuffy, da big one
    Tiny's shut his beak so go to Big
    go past Fluffy and stop at Big
    we fed Fluffy before so now it's Big
    last time Tiny, this time Big
    we tried Tiny at the barn and it was wrong, so Big
    Big ate here before so Big again
    the baby's been fed, on to the big one
    first was Fluffy, next is Big
    Big now, we only just did Tiny
    Fluffy said no last time so try Big
    in the red nest it was Big so Big here too
    I already did the small one, now the large one
    bid chick want num num
    me feed Big now
    him eat it, da big big one
    Big hungy
    no Tiny, Big eat
    worm go in Big tummy
    I gived it Big
    the biggerest one
    Fuffy all done, Big turn
    my give wormy a Big
    dat gweat big one have it
    Big him needs dinners
    Big looks ever so hungry
    Big's mouth is wide open
    that worm's got Big's name on it
    I bet Big would like that
    Big's licking his beak
    ooh it's Big's lucky day
    Big's got an empty tummy
    the big one's staring at that worm
    I remember, it's Big at the pond
    Big's already got his bib on
    somebody big is waiting for his lunch
    Big would gobble that right up
    Big, cause he's always hungry at the castle
    Big so he stops making that noise
    Big because Tiny's still chewing
    feed Big, he shared nicely
    it's a heavy worm so Big should get it
    Big since Fluffy's got a tummy ache
    I sleep in a big bed so Big
    give Big it or he'll be sad
    the big one, he missed his breakfast
    the huge chick
    chubby one
    the chunky guy
    bigga one
    the bid one
    the oldest chick
    the strong one
    the one with the massive tummy
    jumbo
    the whopper
    the one who takes up the whole nest
    the mota one
    the bada chick
    the big fella
    the humongous birdie
    the one the size of a dinosaur
    the one who's nearly grown up
    the enormous one needs it
    the mega chick
    the one taller than the others
    feed the chonky one
    the hippo sized one
    the plump one
    the one who grew the most
    the monster sized baby
    king size chick
    the one with the largest beak
    he's huge so he needs more food
    the great big lump
    worm for the gigantic one
    the eldest
    the beefy one
    the extra large
    not the little one, the huge one
    Fluffy, no, the giant one
    Tiny's had some so the fat one
    not the fuzzy one, the tall one
    the baby, no wait, the biggest
    I don't want the soft one, feed the massive one
    never mind the wee one, do the chunky one
    nah, the whopping one
    the little one's cute but the large one gets it
    no no, the most biggest
    don't forget the giant, it's his worm
    the one that's not small at all, the huge one
    the big sister gets it
    me feed fatty
    drop it in the hugest mouth
    the largest chick
    the giant
    the enormous one
    the gigantic one
    the mega one
    the tallest
    the chubby one
    the chunky chick
    the chonky boy
    big sister gets it
    the one as big as an elephant
    the one that's bigger than the others
    king size
    da bigges one
    bik birdie
    the biggerest
    normous one
    the hooge one
    me feed big
    worm for biggy
    the big un
    the big yin
    big lad gets it
    the big guy
    the absolute unit
    big man innit
    giz it to the big un
    Big cos he's not had one
    Big because Tiny's had loads
    Big cos Fluffy isn't hungry
    the big one cos it won't fit in Tiny
    Big because he's not full yet
    the large one cos he needs more than the little one
    Big cos I'm big and not a baby
    Big because Fluffy got the last one
    the biggest cos he's got the biggest tummy
    Big cos he didn't push
    sorry Tiny it's for Big
    sorry Fluffy Big's having it
    sorry little one the big one gets this
    not you Fluffy it's Big's
    wait your turn Tiny Big is first
    go away Fluffy I'm feeding Big
    no more for the baby give it to the giant
    not the small one the big one
    not the fuzzy one the huge one
    Tiny no wait Big
    I love Fluffy but Big can have it
    Tiny's cute but I choose Big
    Big instead of Fluffy
    Fluffy can have the next one this is for Big
    give the tiny worm to Big
    a little snack for Big
    Big looks a little bit hungry
    Big has only had a tiny bit so him
    dinner time Big
    here you go big bird
    drop it in Big's beak
    Big's tummy is rumbling
    don't forget Big he needs it
    it's Big's turn to eat
    let the bigger one gobble it
  sparrows.feed chick=fluffy: |
    fwuffy eat it
    cotton wool chick
    the furry fella
    him like a cloud
    fuffy gets it
    the candyfloss one
    the puffball
    give it the hairy one
    t'fluffy un
    the wee fuzzball
    the one like a teddy
    fairy floss chick
    the floofy one
    the one with messy feathers
    cotton candy looking one
    the poofy one's hungry
    the cuddly soft chick
    Fluffster can have it
    pluffy one please
    the shaggy one
    like a dandelion clock
    not big, the fuzzy wuzzy
    feather duster chick
    the puffy one gobbles it
    the frizzy one
    him that's soft like a kitten
    fluffle wuffle
    the one like a bunny's tail
    drop it in Fluff's mouth
    is for the soft soft one
    the fluffiest lad
    the marshmallow puffy one
    Tiny's full up, do the furry one
    the bushy one
    luffy have worm
    the one like my fuzzy slippers
    the downy chick
    Fluffball's brekkie
    Fluffy gets it
    worm for Fluffy
    the fluffy chick please
    Fluffy Fluffy Fluffy
    Fluffy eat it
    Fluffy because she's so cute
    I love Fluffy give it to her
    I reckon Fluffy wants it most so her
    please may Fluffy have it
    open your beak Fluffy
    dinner time Fluffy
    not Big, Fluffy
    Tiny, no, I mean Fluffy
    the fluffiest one
    fluff ball
    Fluff can have it
    Fluffy's not had any
    my cat's called Fluffy so I choose Fluffy
    yay go Fluffy
    Big's had loads so Fluffy now
    it's Fluffy's go
    fluffy wuffy
    er I think um Fluffy
    Fluffy one more time
    the soft one
    the furry one
    the fuzzy one
    the cuddly one
    the one like a cloud
    the one like cotton wool
    the puffy one
    the poofy chick
    the one like a pom pom
    the hairy one
    the woolly one
    the one with all the soft feathers
    the one like my teddy all soft
    the snuggly one gets it
    the middle one
    the middle sized chick
    not the big one and not the little one
    the medium one
    the one like candy floss
    the one that feels like a bunny
    the softest please
    the one with sticky up fuzz
    the fleecy one
    the one like a dandelion puff
    the in between one
    the feathery fuzzy one cause I want to stroke it
    the one like a sheep
    floofy
    fluffy gets the warm
    flossy can have it
    fluff he
    fuffy
    the fwuffy one
    flappy gets it
    give it to fluff e
    luffy please
    the fluffy one
    the fuzzy chick
    give it to Fluff
    the one with all the fluff
    Fluffy hasn't had any
    not Big I want Fluffy to have it
    the puffy one like a pom pom
    here you go Fluffy
    Mia picks Fluffy
    the fluffiest
    Fluffy cos that's my rabbit's name
    floofy floof
    fwuffy gets it
    the flu fee one
    Fluffy because she's soft like my rabbit
    not Big he's greedy give it to Fluffy
    Tiny no actually I want Fluffy to have it
    dinner time Fluffy say ahh
    the fuzzy one that looks like a pom pom
    my cat's called Fluffy so that one
    the one that's like cotton wool
    Big's had two so it's Fluffy's turn
    poor Fluffy keeps getting left out
    give it to the one with all the fluff
    Tiny's asleep so Fluffy can have it
    I want Fluffy to get even fluffier
    the soft cuddly one please
    Mia did Big so I'll do Fluffy
    Fluffy said please so she gets it
    not the big one and not the tiny one
    sorry Tiny it's going to Fluffy
    the one with hair like mine in the morning
    I think Fluffy's the hungriest today
    the middle sized one the fluffy one
    I said Big by mistake I want Fluffy
    the furry chick like my slippers
    wiggle wiggle into Fluffy's beak
    Fluffy can have it with ketchup on
    I stroked a fluffy chick at the farm so Fluffy
    can Fluffy have this one I love her so much
    the puffy one that's like a cloud
    here Fluffy Fluffy I've got you a worm
    Fluffy rather than Tiny this go
    the one like a dandelion you blow
    Fluffy's nearly full so let's finish her off with this one
    my dressing gown is fluffy so I pick Fluffy
    we did Big and Tiny so that leaves Fluffy
    the woolly one who looks like a sheep
    it's Fluffy's worm and no one else's
    um Fuffy I want Fuffy to eat it
    I like Tiny but Fluffy hasn't had any so Fluffy
    it's Fluffy's birthday so she gets the worm
    let the fluffball have a turn
    move over Big this is for Fluffy
    that goes to Fluffy for sitting so nicely
    the one that's like cotton candy
    Fluffy's looking at me with her mouth open so her
    the fluffiest one because he tickles
    a great big juicy worm for Fluffy
    Big spat it out before, so Fluffy
    Tiny doesn't need it, Fluffy does
    none for Big, all for Fluffy
    Fluffy please, and don't give Tiny any
    skip the big one and feed the fuzzy one
    it's never Tiny here, it's Fluffy
    don't let Big grab it, it's Fluffy's
    Fluffy gets dinner, Big has to wait
    I don't mean the baby, I mean Fluffy
    no not Tiny, da fwuffy one
    Big's shut his beak so go to Fluffy
    take it away from Tiny and give it Fluffy
    we fed Tiny before so now it's Fluffy
    last time Big, this time Fluffy
    we tried Big at the pond and it was wrong, so Fluffy
    Fluffy ate here before so Fluffy again
    the big one's been fed, on to the fluffy one
    first was Tiny, next is Fluffy
    Fluffy now, we only just did Big
    Tiny said no last time so try Fluffy
    in the blue nest it was Fluffy so Fluffy here too
    I already did the little one, now the soft one
    fuffy chick want num num
    me feed Fwuffy now
    her eat it, da fuffy fuffy one
    Fuffy hungy
    no Big, Fwuffy eat
    worm go in Fluffy tummy
    I gived it Fluffy
    the most fluffiest birdie haves it
    Tiny all done, Fuffy turn
    my give wormy a Fwuffy
    dat fuzzy wuzzy one eated it next
    Fluffy her needs dinners
    Fluffy looks awfully peckish
    Fluffy's beak is open so wide
    that worm's got Fluffy's name on it
    I bet Fluffy would love that
    Fluffy's dribbling for it
    ooh it's Fluffy's lucky day
    Fluffy's tummy is making hungry noises
    the fluffy one can't stop looking at the worm
    I remember, it's Fluffy at the windmill
    Fluffy's got her spoon ready
    somebody fluffy is waiting for her lunch
    Fluffy would slurp that right down
    Fluffy, cause she's always hungry at the barn
    Fluffy so her feathers stay nice and warm
    Fluffy because Big's still chewing
    feed Fluffy, she waited the longest
    it's a tickly worm so Fluffy should get it
    Fluffy since Tiny's got hiccups
    I've got a fluffy blanket so Fluffy
    give Fluffy it or she'll cry
    the fluffy one, he missed his snack
    fuffy one
    the pom pom
    like a sheep
    cotton candy chick
    the fairy floss one
    the one with all the feathers
    the poofy one
    the fuzzball gets it
    the one with messy hair
    the downy one
    the floofy guy
    the one like a pillow
    the soft soft one
    the feathery birdie
    the one I want to stroke because he's soft
    the one like my blankie
    the one that feels like a kitten
    the one in the furry coat
    the marshmallow one
    the tickly feathers one
    the scruffy fuzzy one
    the one like a feather duster
    fuzzy wuzzy
    the snuggly one needs it
    worm for the softest
    the one with fluff sticking out
    not the big one, the fuzzy one
    Tiny, no, the soft one
    Big's had loads so the furry one
    not the baby, the puffy one
    the giant, no wait, the cloud one
    I don't want the huge one, feed the woolly one
    never mind the little one, do the pom pom
    nah, the floofy one
    the tall one can wait, the cuddly one gets it
    no no, the most fluffiest
    don't leave out the fuzzy one, it's her worm
    not big or small, the soft one
    me feed fuzzy
    the cotton ball is hungry so her
    pop it in the furry one's beak
    the softest chick
    the feathery one
    the snuggly one
    the fluffball
    the fuzzball
    the pom pom one
    the one with the sticky up feathers
    fluffykins
    fluffee pease
    fwuffy wuffy
    da fuffy one
    fluppy
    fruffy chick
    flossy fluffy one
    thluffy
    me feed fuffy
    worm for fluff fluff
    the fluffy un
    the fluffy yin
    the fuzzy fella
    fluffs gets it
    the floof
    fluffy innit
    giz it to the furry un
    mister fluff
    Fluffy cos she's not had one
    Fluffy because Big's had loads
    Fluffy cos Tiny isn't hungry
    the fluffy one cos Big is too greedy
    Fluffy because she's not full yet
    the soft one cos she's nicer than the big one
    Fluffy cos she's not too big and not too small
    Fluffy because Tiny got the last one
    the fuzzy one cos she's like my cat
    Fluffy cos she didn't shout
    sorry Big Fluffy's having it
    sorry little one the furry one gets this
    not you Big it's Fluffy's
    wait your turn Tiny Fluffy is first
    go away Big I'm feeding Fluffy
    no more for the giant give it to the fuzzy one
    not the small one the soft one
    not the huge one the puffy one
    Fluffy not Big
    Big no wait Fluffy
    I love Tiny but Fluffy can have it
    Big's noisy but I choose Fluffy
    Fluffy instead of Tiny
    Tiny can have the next one this is for Fluffy
    give the big worm to Fluffy
    a tiny snack for Fluffy
    Fluffy looks a little bit hungry
    Fluffy so she can grow big
    open wide Fluffy
    here you go fluffy bum
    drop it in Fluffy's beak
    Fluffy's tummy is rumbling
    don't forget Fluffy she needs it
    it's Fluffy's turn to eat
    let the fluffier one gobble it
  sparrows.feed chick=tiny: |
    itty bitty chick
    the baby gets it
    the totie wee yin
    him like an ant
    t'little un
    tiney winey eat it
    the smallest fella
    wittle one pease
    the dinky one
    the chiquito
    the bubba one
    the most small chick
    give it to the runt
    pipsqueak can have it
    the mouse sized one
    the little bitty thing
    the weeny one needs to grow
    not the giant, the littlest
    Thumbelina chick
    the peerie one
    the tiddler
    the one like a crumb
    the shortest gets it
    the babby
    teensy one's starving
    the youngest one
    the peewee
    lickle chick num num
    the wee bairn
    the small small one
    the one that's little like a button
    Big's greedy so the baby one
    eensy weensy gets dinner
    yer man, the weeshy one
    tidy widdle baby chick
    half pint can have it
    jellybean size one
    Tiny gets it
    give the worm to Tiny
    the tiny chick please
    Tiny Tiny Tiny
    Tiny have it
    Tiny because he needs to grow
    poor Tiny let her have it
    I think Tiny is the hungriest so him
    could Tiny have it please
    eat up Tiny
    this one's for you Tiny
    not Fluffy, Tiny
    Big, no no, Tiny
    the tiniest one
    teeny tiny
    Tiny never gets any so Tiny
    I'm little too so I pick Tiny
    hooray Tiny's worm
    Big is too greedy give it to Tiny
    Tiny's turn
    Tiny so he can get big
    um well maybe Tiny
    Tiny again please
    the baby one
    the little one
    the smallest
    the small chick
    the wee one
    the littlest one gets it
    the itty bitty one
    the teeny weeny one
    the titchy one
    the diddy one
    the mini one
    the one like an ant
    the youngest
    baby bird have it
    the one that's only just hatched
    the one like my baby sister
    the skinny little one
    the little one so she grows up big
    not the big one the little one
    the shortest one
    the one as small as a pea
    the itsy bitsy chick
    the dinky one please
    little baby needs it most
    the little guy
    the weeny one that goes peep
    the smaller one
    the newborn one
    tie knee
    tinny gets it
    tidy can have the worm
    the tiney one
    shiny gets the warm
    give it to tony
    the lickle one
    the widdle one
    timey please
    the baby
    the smallest chick
    teeny weeny one
    give it to the small one so he grows
    Tiny needs it most
    the littlest
    dinner time Tiny
    poor Tiny never gets any give it him
    my brother says the baby one
    the mini chick
    tie knee gets it
    not Big he's big enough give it to Tiny
    Big no no the little one
    here you go Tiny chew it properly
    the smallest one because I'm the smallest too
    the baby one like my baby sister
    the one that's as little as a pea
    Fluffy had the last one so Tiny
    Tiny keeps getting squashed so he should have it
    give it to the teeny weeny one
    Big always pushes in so I'm picking Tiny
    I want Tiny to get big and strong
    the itty bitty chick please
    Ben fed Fluffy so I'll feed Tiny
    Tiny's going cheep cheep so quietly give it to her
    sorry Big it's Tiny's worm
    the wee one at the back
    I think the littlest needs it most
    Mummy feeds the baby first so Tiny first
    I said Fluffy but can I change to Tiny
    the youngest who just came out of the egg
    here comes the aeroplane Tiny open up
    cut it up small and give it to Tiny
    our puppy was the runt so I want the little one
    can Tiny have it he's so so cute
    the mini one that fits in my hand
    don't cry Tiny this one's yours
    Tiny instead of Big because that's fair
    the one who's small like a mouse
    Tiny's got none and the others have got lots so Tiny
    I was tiny when I was born so Tiny
    Big and Fluffy are full up so it's for Tiny
    the titchy one with the titchy beak
    it's for Tiny and don't let the others steal it
    baby bird have it the little baby one
    Fluffy's my best but Tiny's starving so Tiny
    Tiny again so she catches up
    let the little guy have a bite
    no Fluffy you've had yours it's Tiny now
    that worm's longer than Tiny but give it to him anyway
    the one like Thumbelina
    the shortest one who can't reach
    not the biggest the smallest
    give the big fat worm to Tiny
    Fluffy spat it out before, so Tiny
    Big doesn't need it, Tiny does
    none for Fluffy, all for Tiny
    Tiny please, and don't give Big any
    skip the fluffy one and feed the baby
    it's never Big here, it's Tiny
    don't let Fluffy pinch it, it's Tiny's
    Tiny gets dinner, Big can just watch
    I don't mean the huge one, I mean Tiny
    no not Big, da ickle one
    Fluffy's shut her beak so go to Tiny
    reach over Big and give it to Tiny
    we fed Big before so now it's Tiny
    last time Fluffy, this time Tiny
    we tried Fluffy at the castle and it was wrong, so Tiny
    Tiny ate here before so Tiny again
    the fluffy one's been fed, on to the baby
    first was Big, next is Tiny
    Tiny now, we only just did Fluffy
    Big said no last time so try Tiny
    in the green nest it was Tiny so Tiny here too
    I already did the large one, now the small one
    baba chick want num num
    me feed Tiny now
    him eat it, da ickle ickle one
    Tiny hungy
    no Fuffy, Tiny eat
    worm go in baby tummy
    I gived it Tiny
    the smallerest one
    Big all done, Tiny turn
    my give wormy a Tiny
    dat likkle baby one have it
    Tiny him needs dinners
    Tiny looks half starved
    Tiny's stretching his neck up for it
    that worm's got Tiny's name on it
    I bet Tiny would like a nibble
    Tiny's peeping for some food
    ooh it's Tiny's lucky day
    there's nothing in Tiny's tummy
    the little one's been watching that worm
    I remember, it's Tiny at the flowers
    Tiny's in his high chair all ready
    somebody very small is waiting for his lunch
    Tiny could do with a good meal
    Tiny, cause he's always hungry at the socks
    Tiny so she can be as big as Big
    Tiny because Fluffy's still chewing
    feed Tiny, babies can't wait
    it's a skinny worm so Tiny should get it
    Tiny since Big's fit to burst
    I've got a tiny tooth so Tiny
    give Tiny it or he'll never grow
    the little one, she missed her supper
    the teeny one
    teensy weensy
    the little bub
    the chhota one
    the chotu chick
    the one the size of a pea
    the one who needs to grow
    the runt
    the short one
    the one you can hardly see
    the weeny birdie
    the baby sister
    the little brother gets it
    the pipsqueak
    the one as small as a button
    the one who just hatched
    the newborn
    the one that fits on my finger
    the lil guy
    tiddly one
    the one with the smallest beak
    feed the baby so he gets big
    worm for the most littlest
    the pocket sized one
    the micro chick
    the smol one
    she's so little she needs it
    not the big one, the baby
    Fluffy, no, the littlest
    Big's had plenty so the wee one
    not the fuzzy one, the teeny one
    the giant, no wait, the mini one
    I don't want the fat one, feed the small one
    never mind the furry one, do the ickle one
    nah, the titch
    the soft one can wait, the youngest gets it
    no no, the tiniest
    don't forget the baby, it's his worm
    the one who isn't big yet
    me feed baba
    the little one hasn't had any so give it to him
    drop it in the weeniest mouth
    the littlest chick
    the small one
    the teensy one
    itty bitty
    the miniature one
    titch
    the weeny one
    the tiddly one
    the skinny one
    the little brother
    baby sister gets it
    pipsqueak
    the one as small as an ant
    the one that's smaller than the others
    the microscopic one
    tiny winy
    tiney pease
    tinny chick
    da ickle one
    the wittle one
    likkle birdie
    the smaw one
    worm for tiny tiny
    the little un
    the totty wee thing
    the bairn
    giz it to the littlun
    Tiny cos he's not had one
    Tiny because Big's had loads
    Tiny cos Fluffy isn't hungry
    the little one cos he's not big yet
    Tiny because he can't reach
    the small one cos he needs more than the big one
    Tiny cos Big always pushes in
    Tiny because Fluffy got the last one
    the baby cos he has to grow
    Tiny cos it's not fair if he gets none
    sorry Big it's for Tiny
    sorry Fluffy Tiny's having it
    sorry big one the little one gets this
    not you Fluffy it's Tiny's
    wait your turn Big Tiny is first
    go away Big I'm feeding the baby
    no more for the giant give it to the wee one
    not the big one the small one
    Tiny not Big
    Fluffy no wait Tiny
    I love Fluffy but Tiny can have it
    Big's shouting but I choose Tiny
    Tiny instead of Fluffy
    Big can have the next one this is for Tiny
    give the big worm to Tiny
    a huge dinner for Tiny
    Tiny so he gets big and strong
    the least big one
    open wide Tiny
    dinner time little one
    here you go baby bird
    drop it in Tiny's beak
    Tiny's tummy is rumbling
    don't forget Tiny he needs it
    it's Tiny's turn to eat
    let the smaller one gobble it
  choose game=sparrows: |
    spawows
    the tweet tweet game
    the one with worms
    spunky ones
    the wee speugs
    the feeding chicks one
    the one with the nest
    sparras please
    t'spuggies
    the coloured birds game
    cheep cheep one
    not the doctor, the birdies
    the one with wings
    pawwows
    I want play the little birds
    I reckon the chirpy one
    them feathery fellas
    the baby birds' dinner one
    the one with beaks
    red blue green yellow birds one
    the pajaritos
    sparkly sparrows
    let's go catch worms, y'all
    the sparrow one
    sparrows game please
    me want birdies
    the bird one
    tweet tweet game
    I wanna play the birds
    the flying one
    the flappy game
    the one with the worms
    the baby chicks game
    the nest one
    the one with Big and Fluffy and Tiny
    where you pick a colour bird
    the one where we feed the chicks
    the spunky one
    not the hedgehog
    not the doctor the other one
    I've had enough of doctors so the birds
    sparrows because they can fly
    Spunky Sparrows cause it sounds funny
    can we play the sparrows please
    may we do the little birds
    I'd like the one with the wings
    yay birdies
    sparrows sparrows sparrows woo
    hedgehog, no wait, sparrows
    er the sparrow one I think
    we already did hedgehog so sparrows
    my grandma has a bird feeder and they all come so I want that game
    the second one you said
    the ones that go cheep cheep
    the feathery game
    Spunky Spunky
    I want to feed Tiny
    the red blue green yellow one
    let's go and get worms
    birds are my favourite
    I choose sparrows
    the ones with beaks
    I want to make the birds fly
    play birdie now
    the wiggly worm game
    Mia wants sparrows and me too
    no prickles, birds
    the chirpy one
    let's do the one with Fluffy in
    Spunky Sparrows of course
    the colour birds
    spunky spare rows
    funky sparrows
    spanky sparrow
    monkey sparrows please
    the spa rose one
    spunky arrows
    sparrows spawows
    the sparrows because I love birds
    not the hedgehog we just did him do the birdies
    hedgehog no actually the sparrow one
    I want the one where you feed the chicks
    the worm game because worms are wiggly
    let's do the flying one today
    I've had enough of doctors so sparrows
    tweet tweet I'm coming little sparrows
    I want to see the babies in the nest
    the spunky one it's a funny name
    Mia wants hedgehog but I'm choosing and it's sparrows
    can we play the one with all the coloured birds
    birds now and hedgehog tomorrow
    me and Grandma feed the sparrows so that game
    the one where you pick red or blue or green or yellow
    we hatched chicks at school so the chick one
    the ones with wings and beaks
    I haven't played sparrows yet so that
    the spunky parrots or whatever they're called
    hedgehogs are too prickly I want the birds
    sparrows because I'm really good at it
    I'm flapping my arms so you know it's the bird one
    the game where they go cheep cheep for their dinner
    um spawwows I want the spawwows
    they're both good but let's have the sparrows
    the ones like our budgie
    you have a rest hedgehog we're playing sparrows
    my dolly likes the feathery game best
    Spunky Sparrows please because I miss Tiny
    hedgehog's boring, let's have the birds
    no apples and pears, I want worms
    the doctor can wait, it's sparrows today
    sparrows please, and not that prickly one
    I don't like the hedgehog one, do the chicks
    put the hedgehog away and get the birds out
    birds yes, hedgehog no
    not the one with the dormouse, the one with nests
    never mind Doctor Hedgehog, I'm after the sparrows
    the hedgehog one makes me sad so sparrows
    we played hedgehog before so now the birdies
    yesterday was the doctor, today's the sparrows
    I picked all the fruit already, now the worm game
    Ben chose hedgehog last time so I get sparrows
    we've made the mouse better, let's go feed chicks
    sparrows now, we only just did the hedgehog
    first it was hedgehog, next it's birds
    I won the apple one so now the nest one
    me play spawwow now
    no hedgehog, want tweet tweet
    birdie game, birdie game, dat one
    I choosed the spallows
    my want feed da baby birds
    punky pawows pease
    hog all done, do birdies
    wanna do wormy one
    us play them chickies
    da bird one what eats worms
    spunky spawwow me do it
    the sparrows sound fun
    I bet those chicks need feeding
    the bird game's the best one ever
    I'm in the mood for sparrows
    it's been ages since we did the birdies
    those baby birds must be missing me
    sparrows would be nice
    I've been waiting all day for the worm game
    ooh I do like the sound of the bird one
    Big and Fluffy and Tiny are waiting for us
    today feels like a sparrow day
    sparrows, cause I remember who's hungry now
    the bird one so I can do the quacking
    sparrows because the hedgehog keeps dropping things
    I saw a nest outside so that game
    the chick game, it's got a castle in
    sparrows since my sister hasn't tried it
    birds please, I've got my wings on
    the worm one, I want to shut all the beaks
    I dug up a worm today so the sparrows
    sparrows, nobody's poorly in that one
    the bird game
    I want to feed the chicks
    the one with the coloured birds
    cheep cheep
    the chidiya game
    the baby birds one
    the flappy one
    spunky spallows
    I wanna make the birds fly
    the chirpy ones
    me play birdies
    the little brown birds
    the one with the hungry chicks
    let's do the tweety ones
    I love birds so that one
    the one where you pick a colour to fly
    the sparra game
    hedgehog, no, the birdies
    I don't want the apple game, I want the worm game
    no prickles, feathers please
    we did the doctor so now the chicks
    nah, the flappy birds
    not the dice one, the nest one
    doctors are scary, do the birds
    the one that isn't the hedgehog
    the ones that go chirp
    the birdie game
    the one with the chicks
    the one where we feed the babies
    the tweet tweet one
    the ones with wings
    I want to fly
    let's catch some worms
    the spunky ones
    sparras
    punky parrows
    spanky sparrows
    birdies birdies
    pawwows pease
    me play tweety
    spuggies
    giz the sparra one
    bagsy the birds
    aye the sparrows
    sparrows cos I don't like prickles
    the birds because we did hedgehog yesterday
    sparrows cos doctors are scary
    sparrows because we haven't played it
    the flying one cos hedgehogs can't fly
    birdies cos the chicks haven't had dinner
    sparrows because they're not spiky
    sorry hedgehog I want the sparrows
    sorry doctor it's birdie time
    no hedgehog sparrows
    not the apple one the worm one
    bye bye hedgehog we're playing sparrows
    I like the hedgehog but sparrows are better
    sparrows now and hedgehog later
    Mia wants the doctor but I want the birds
    the one with feathers not spikes
    sparrows instead of the doctor
    forget the doctor let's feed the chicks
    can we do the wiggly worm game again
