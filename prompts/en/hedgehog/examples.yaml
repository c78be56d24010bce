# Answers in a child's own words. Model-written and model-labelled.
examples:
  hedgehog.keep: |
    he's not having it
    that's ma wee apple
    ah'm haudin on tae it
    he cannae have it
    dinnae gie it tae him
    it's bidin wi me
    naw it's mines
    hands aff hedgehog
    the jaggy one can find his own
    I'm no sharing this yin
    gonnae put it in ma poke
    he's getting nowt
    it's stopping with me
    I'm having that for me tea
    giz it here
    that's mine that is
    he can't have owt of mine
    I'm not giving it him
    gerroff it's me apple
    bagsy that one
    I'll have it meself
    howay that's mine
    he's not getting it so he's not
    I'll hang on to it so I will
    I amn't giving it away
    ah no I want it for meself
    himself has enough already
    I'll mind it for my own lunch
    your man can go without
    he ain't getting my apple
    I'm fixing to eat it myself
    y'all can't have it
    no sir that one's mine
    I reckon I'll hold onto it
    gimme that thing
    I ain't sharing with no hedgehog
    dibs on the apple
    that critter don't need it
    nah I'm hanging onto it
    rack off spiky it's mine
    chuck it in my basket
    that's my brekkie
    I'm saving it for this arvo
    no way mate I found it
    it's going in my lunchbox
    apple is for me
    no give, is mine
    I no want give him
    me I take it
    this one stay with me
    not for doctor, for me
    he no can have
    I want for my own
    is my apple please
    put to my basket
    for hedgehog nothing
    I'm going to gobble it all up
    into my tummy it goes
    I'll stash it like a squirrel
    I'm hiding it under my pillow
    stick it on my pile
    I'm guarding it like a dragon
    it's my treasure
    all for me
    not this time Mister Prickles
    sorry robin I want this one
    the dormouse can have the next one, this is mine
    tough luck hedgehog
    he can pick his own
    I don't feel like sharing
    I don't want him to take it
    don't let him pinch it
    no apple for you spiky
    paws off
    I need it more than him
    I gave him one before so this is for me
    it's my turn to have one
    I haven't got any so I'm having it
    I'm collecting them
    add it to my ones
    I'll scoff it
    I want to munch it myself
    I won it so I get it
    I'm snatching it
    I'll grab that thank you
    I'm cuddling it and nobody can have it
    leave it with me
    it lives with me now
    I'm locking it in my box
    shoo hedgehog that's my snack
    he's got loads, I'll have it
    he doesn't need another one
    the robin's not allowed it
    may I hold on to this one
    I wanna keeps it
    me keep dat
    my appoo
    I'm keepsing it for ever and ever
    I'll save it for later
    tuck it away for me
    that's going on my side
    nobody's getting it but me
    he'll only drop it so I'm having it
    it's too yummy to give away
    I love it too much to share
    I'm never handing it over
    he shan't have it
    I won't give it up
    not for the pincushion
    give it to me not him
    he can keep his nose out, it's mine
    no deliveries today, I'm eating it
    I want it to stay here with me
    I'm sitting on it like an egg
    I'll stuff it in my cheeks like a hamster
    up my jumper so he can't get it
    I'll have a big bite and eat the rest too
    it's got my name on it
    yoink, mine
    I'm nabbing it
    I'll look after it, he's not taking it
    um give, no, I want it
    he can whistle for it
    I want my basket to be fullest
    this one's not for the poorly ones
    I'm too hungry to let him have it
    doctor goes away with nothing
    I said he's not to have it
    I'm sticking with my apple
    me keep
    mine apple
    that's my pear
    I'm keeping this one thank you
    in my basket please
    no giving
    not for the hedgehog
    he can't have it
    I want it because I haven't got any yet
    I found it so it's mine
    finders keepers
    can I have it please
    may I keep the pear
    it's for me this time
    me have it
    I'm gonna eat it all up
    yum yum in my tum
    he's got loads already I need one
    don't give it to him
    sorry Doctor Hedgehog not this one
    I gave him the last one so this one's for me
    um I think I think I'm going to keep it
    it stays with me
    put it with my other ones
    I don't wanna share
    no sharing today
    he can get his own
    hands off hedgehog
    all mine
    mine mine mine
    I'll hang on to it
    I wanna hold on to that one
    save it for me for later
    I need it for my pile
    pears are my favourite so I'm having it
    I love apples I want it
    gimme it
    give it to me
    give me the pear
    give it to myself
    I'm giving it to nobody
    he can have the next one but not this one
    I'll give one later I'm keeping now
    keep it keep it keep it
    yay an apple for me
    ooh I want that
    I'd like it for myself please
    keeping
    keeps
    I keeped it
    my one
    me want apple
    for my tummy
    I'm hungry so I get it
    I'm poorly too so I should have it
    I'm the sick one so it's my apple
    pop it in my pocket
    I'm hiding it under my pillow so he can't get it
    it's going in my bag
    I'll take it home with me
    not give
    not giving it away
    no way he's not getting it
    nuh uh it's mine
    he doesn't need it I do
    his back is too full so I'll have it
    he'll only drop it so I'm keeping it
    it might fall in the river so leave it with me
    I don't want it to get all prickled I'll have it
    Ben kept his so I'm keeping mine
    Mia's got more than me I need this one
    I want to win so keep
    if I keep it I'll have three so that's what I'm doing
    let me have it
    let me keep just this one
    please please can it be mine
    could it go in my basket
    I would like to keep it if that's okay
    is it alright if I have this one
    I choose keeping
    I pick me
    the keep one
    do the keeping
    I'll have that
    I'm having that ta
    that one's staying here
    leave it on my side
    add it to mine
    one more for me
    another one for my basket woohoo
    I get it not him
    me not the hedgehog
    hedgehog no have it
    no doctor, me
    it belongs to me
    I want it to be my very own
    I'm going to keep it forever and ever
    keep it for a hundred years
    it's too nice to give away
    it's so shiny I want it
    I'm saving it for my snack
    I'll have it for pudding
    it's for my lunchbox
    I'm gonna munch it myself
    crunch crunch I ate it it's mine
    I'm being greedy this time
    I'm gonna be a piggy and have it
    I'm storing it up like a squirrel
    the robin can wait I want it
    the dormouse has had enough it's my turn to have one
    nothing for the hedgehog this time
    tell him he's not allowed it
    tell the doctor no it's mine
    go away hedgehog it's my pear
    bad luck hedgehog
    no apple for you mister prickles
    I don't feel like giving
    I'd rather have it myself
    I don't want him to have it
    don't put it on his back
    don't let him take my apple
    he's not having my pear
    I'm not letting go of it
    I'm holding it tight and he can't get it
    give, no wait, keep
    I was going to give it but actually I want it
    hmm he can, no, I'll have it
    actually I'll keep this one
    okay so my nana has a tree and I always get the apples and I want this one too
    I had a pear at preschool and it was juicy so I want to keep that one
    well I only have one and one isn't very many so I'm keeping it
    you know what I'm gonna do I'm gonna keep it
    guess what it's mine
    I think it wants to stay with me
    the apple wants to live in my basket
    my basket's empty put it there
    fill up my basket
    I'm collecting them so I need it
    I want lots and lots for me
    I want the most so I'll have it
    keep please thank you
    keep of course
    definitely keeping it
    I said I want to keep it
    I already told you it's for me
    keep again
    I'll keep this one as well
    this one's mine too
    just for me
    for myself
    only me gets it
    I want to look after it myself
    I rolled it so I get it
    I earned that apple
    dibs on the pear
    bagsy that apple
    I'm not gonna give it
    shan't give it
    I won't give him it
    never giving it
    it's not his it's mine
    he had one already so I get this
    my turn to have a pear
    I needs it
    me eat it
    I keep, hedgehog go away
    apple stay here
    can I just have one for me
    I'll keep it and he can have a worm instead
    I'm keeping it don't be cross hedgehog
    I want it on my plate
    stick it in my basket
    I'm taking it for me
    I really really really want it
    oh goody I'll have that one
    no thank you hedgehog I'm eating it
    keep the apple for Mia that's me
    keep eat
    key pit
    keypad please
    I want to kip it
    I'll keep the pair
    the pair is mine
    keith it for me
    cheap it it's mine
    I wanna teep it
    i'm keep in it
    its mind not his
    my a pull
    keep keep uh keep it the
    in my bass kit
    eye want it for me
    keeper it
    kept it please
    I won to keep
    dont give it a way
    know giving its mine
    can I half it for myself
    find us keepers
    me keep the pare
    I'm gonna keeb it
    not for the head jog for me
    mine
    it's for me
    I want it
    I'm having that one
    put it in my basket
    no way that's my apple
    I'm gonna eat it myself
    not giving it
    the hedgehog's got enough already
    I want it for my pile
    I need it to win
    sorry robin I'm keeping this one
    I don't want to share
    save it for me
    it's staying with me
    I'll have it thank you
    in my pocket
    I gave him the last one so this one's mine
    I think I'll hold on to this one
    he can have the next one not this one
    I wanna keeeep it
    my apple
    for me please
    I'm taking it home
    I've only got one so I want it
    apples are my favourite so I'm having it
    nope he's not getting it
    that goes with my other ones
    Mia wants to keep hers
    Ben says it's his
    me me me it's mine
    I'll take it
    not for the doctor for me
    he can find his own
    keepsies
    I'm collecting them so I want it
    I was going to give it but no I want it
    um I think I'd like it for myself
    I'm saving it for later
    I'm going to make a pie with it
    leave it in my basket
    the mouse doesn't need it I do
    keep keep keepity keep
    keypit
    key pit for me
    it's mind
    I'll cape it
    keep it for my shelf
    that's my nap pull
    he's got loads on his back so I'm having this one
    I want it because apples are my favourite after fish fingers
    sorry Doctor Hedgehog you can have the next one but not this one
    give it no wait no I want it for me
    I'm not giving it to him he had one just now
    that's going in my basket next to my other one
    I'm gonna put it in my lunchbox for preschool
    mine because I found it and finders keepers
    he had the last one so now it's my go to have one
    I need it because I haven't got any at all yet
    no way hedgehog go find your own apple
    I'll keep it and then me and Nana can make a crumble
    it's so shiny I don't want anybody else to have it
    um I think I'll hang on to it for a bit
    I'm poorly too so I should get the apple
    not for the hedgehog this time it's for me
    I'm hiding it under my pillow where he can't see
    his prickles will make holes in it so I'll have it
    Ben kept his so I'm keeping mine too
    I'm gonna eat it all up like the hungry caterpillar
    can I have this one please I've been really good
    the robin can wait I want this one
    put it on my pile so my pile gets ginormous
    I already shared two times so this one stays with me
    my daddy says I don't have to share special things and it's special
    you've got enough Mister Hedgehog this is mine
    it's for the hedgehog only joking it's for me
    I wanna save it for later when I'm all better
    keep it because it's red like my wellies
    he can't carry any more he'll tip over so I'll take it
    I don't feel like sharing today so it's mine
    I'm having that pear it's the same as on Grandad's tree
    don't give it to him I want it
    this one's coming home with me in my pocket
    if I keep it I'll have three so keep it
    I love strawberries too much to give it away
    hands off hedgehog I saw it first
    me me I want it I never got a plum before
    I was going to give it but now I'm not
    hedgehogs eat slugs anyway so I'll have the apple
    I'll be like a squirrel and store it in my own hole
    I'm keeping it and I'm gonna put peanut butter on it
    he doesn't need it I need it
    one for him and one for me and this is the me one
    please may I keep it for my picnic
    that one belongs to me because I rolled it
    nope he's not getting my cherries
    I'll give him one later but I'm keeping this
    my basket's all empty so pop it in there
    I'm a dragon and it's my treasure and nobody can take it
    don't be sad hedgehog but I'm going to have it
    I want to hold it and have it forever and ever
    Mia's got more than me so I need this one
    he'll only drop it off the bridge so it's staying here
    I choose keeping because I'm collecting them
    yum yum that's going in my tummy
    should I give it hmm no I'll keep it
    my brother always takes my stuff so I'm not letting this go
    it's my apple and he's not allowed it
    I guess I'll just have it myself
    give it to me not to the hedgehog
    I'd like it for my own self thank you very much
    the dormouse is asleep he won't even know so I'll have it
    we got apples at Costco and I love them so keep
    it's too heavy for him so I'd better have it
    I gave and gave and gave and now I want one
    leave it on my side with my teddy
    keep keep keep because I want to get the most
    he can have the yucky ones and I'll have this nice one
    I'm being a greedy guts and having it
    no Doctor you had your turn this is for me
    that's my snack I'm not sharing my snack
    I'm four and I want four so I'm taking it
    it can go in my backpack with my dinosaurs
    hedgehog can have it no actually I want it back
    I picked it so I get to eat it
    not giving not giving not giving it's all mine
    Mommy cuts mine in slices I'm gonna keep it and do that
    his back is all full up so that one's mine
    I'd rather have it than give it
    bagsy that apple it's the biggest one
    I call dibs on that one it looks juicy
    robins don't even have teeth so I'll eat it
    just this once I'm going to keep it okay
    I'm holding it really tight so he can't get it
    tell the hedgehog sorry but I need it
    I've only got one and he's got five so me
    it's nearly my birthday so I get it
    I'm going to keep it and plant the pips in our garden
    why should he get all of them I'm having it
    let me have it I'll look after it really nicely
    I don't want to give it away it's too pretty
    you go on without it hedgehog I'm eating this
    like Biscuit with his bone I'm not letting go
    I will keep it because it'll make me big and strong
    that's another one for my collection
    the sick animals got some already so this is mine
    I changed my mind I don't want him to have it
    stick it in my bowl I'm making fruit salad
    can it be mine this time and his next time
    I'm gonna keep it and show Daddy when he gets home
    he didn't say please so he can't have it
    oh a pear I want that I do I want it
    it's mine like my blanket is mine
    no more for you spiky you've had lots
    I'm taking it to my castle because I'm the queen
    well I do like apples so I think it's for me
    I don't want it on his spikes I want it in my basket
    last time I was kind so this time I'm keeping
    gimme it I wanna crunch it
    I'm not done with it so he can't have it
    keep it and nobody tell the robin
    I'll have it for my pudding after tea
    there's more on the tree for him I'll take this
    I waited ages for one so I'm having it
    I want it to be my one not his one
    I'm making a tower of apples and I need it for the top
    he's a doctor he can buy his own
    um give um keep yeah keep that's my real answer
    I'll eat it with my wobbly tooth and see if it comes out
    put it with mine please not with his
    I get this one and Ben can give his
    shut your eyes hedgehog I'm sneaking it into my basket
    it's not fair if he gets another one I want it
    I'm keeping it cause Grandma says an apple a day
    that strawberry has my name on it
    we did sharing at nursery but I still want to keep it
    I'm going to munch it up like a horse does
    no thank you I'll have it instead of him
    I really really really want it for me
    he's too prickly to go near so I'll just keep it
    it's staying right here in my bed with me
    I'm gonna make applesauce so I need to have it
    bye bye hedgehog no apple for you today
    I said I'd give it but I meant keep
    purple's my best colour so the plum is mine
    I'll take it and that makes two for me
    he's had three and I've had none so it's obviously mine
    I wanna win so I'm not giving any away
    I'm locking it in my pirate chest
    me have it me like apples
    the mouse is too little for a whole apple I'll have it
    I won't give it even if he cries
    is it okay if I keep this one because I love it
    that one's for my shop I'm keeping it
    I think I deserve it because I was brave at the doctors
    you can look at it hedgehog but you can't have it
    I'm going to be like Swiper and swipe it for me
    my turn to get a fruit he got the other ones
    don't let him take it it's my best one
    I'm saving it for my breakfast with my Cheerios
    keep it in case I don't get another one
    it goes to me because I'm the one in bed
    he can have a leaf and I'll have the apple
    I'll do the first one the keeping one
    I got it fair and square so it's mine
    robin you can have a worm instead I want this
    I want to keep it because my other apple needs a friend
    nuh uh he's not having it I am
    oh go on then no no I can't I want it too much
    I shall have it and I shall eat it in my den
    when we went apple picking I kept all mine so I'm keeping this
    it's going up my jumper so it's mine now
    I'm tired of giving I want to have some
    he lost the last one I gave him so no it's mine
    this is the one I was wishing for so I'm having it
    for me please and can it be a green one
    I'm gonna juggle with it so I need to keep it
    the hedgehog's fine he's got plenty I'll have it
    I'm not going to share it with anyone not even Poppy
    add it to my ones I want a big lot
    I like the hedgehog but I like the apple more so keep
    I'll stuff it in my cheeks like my hamster
    he has to wait because I'm having this one first
    Mummy would say give it but I'm going to keep it
    into my basket you go little apple
    come here apple you're going to live with me
    I don't think he should have it I think I should
    my basket has room for one more so in it goes
    I'm just gonna keep it no reason
    too bad hedgehog I got it and I'm eating it
    I'll have this and then I promise I'll give the next
    it's like the ones Abuela gets me I want it
    I need it to catch up with Ben
    he isn't even poorly and I am so I get it
    can you put it in my one the basket that's mine
    I'm turning it into apple juice just for me
    no giving this time only keeping
    that's mine that is I'm having that
    I already licked it so it's mine now
    let's keep it he's got a whole mountain on him
    it would be nice to give it but I don't want to
    I want to take it to show and tell so I'm keeping it
    my sister never gives me hers so I'm not giving mine
    off you go Doctor this one's stopping with me
    I'm a hungry bear and I'm gobbling it myself
    he's allowed the pears but the apples are for me
    I thinked about it and I'm keeping it
    Mia just gave him one so I can have this
    giving is rubbish
    if I give it I'll have none left
    giving makes my pile too small
    I hate giving my things away
    give it away? no chance
    why would I give away my best pear
    you can't win by giving so no
    giving it would make me cry
    anything but give
    give is the wrong answer
    no more giving for me
    I'm fed up of all this sharing
    it'd be silly to give him even more
    giving it is just a waste
    I'm not picking the give one
    who said give, I never did
    Daddy says give but I say no
    thumbs down to giving
    I can't give it, it's my only one
    if I hand it over Ben will beat me
    sharing it is a terrible idea
    I'd be bonkers to give that away
    don't make me give it
    giving's no fun, do the other thing
    the opposite of give
    I'd miss it too much if he took it
    it doesn't want to go on his spikes
    give it to him, as if
    nobody's making me share this
    he won't need it so why give it
    giving is for when he's running out and he isn't
    I never get to keep any so I'm going to
    last go I gave so now the opposite
    I did give before so swap
    I gave already, time for the other one
    he got the apple so I get the pear
    that was give so this one's not
    I've done enough giving for one day
    I shared last time and I'm not doing it twice
    it went him, me, him, so now me
    I gived and gived so now something different
    before I was generous, now I'm not
    Mia gave hers so I'll do the opposite
    the last three were his so I'm due one
    yesterday I gave them all and lost, never again
    I tried giving and I didn't like it
    you had yours hedgehog, now I have mine
    not give again, I just did that
    I wish I hadn't given that last one, so mine
    we're taking turns and he had the last
    I always give so today I'm switching
    his pile grew last time, now mine can
    first one was for sharing, second one isn't
    same as before, into my basket
    I'm a greedy little goblin
    I choose being selfish
    I'm not feeling kind right now
    greedy please
    I'll be the meanie this go
    I'm a keeper not a giver
    time to be a greedy pig, oink
    I'll be kind to myself
    I'm Mr Greedy today
    pirates never share and I'm a pirate
    I'm going to be stingy
    my sharing is all used up
    I'm the Grinch and I take things
    just a tiny bit greedy this once
    I'll be nice later, not now
    I'm treating myself
    I'm looking after number one
    I don't care if it's selfish
    do the greedy thing
    I'm being a fruit hog
    I'm a cheeky monkey who takes all the pears
    I'd rather be rich than kind
    I'll risk him running out
    he's safe enough without it
    you're not getting this one, Doctor
    keep your paws off my pear
    walk on by hedgehog, nothing for you
    give it here hedgehog
    don't look at me like that, it's still mine
    you've got plenty, Mister Spikes
    go and pick your own, Doctor
    you can watch me eat it
    stop sniffing my apple, hedgehog
    sorry little mouse, maybe next time
    you'll manage without it, doc
    ha ha you can't have it
    not today thank you Doctor Hedgehog
    hedgehog you're too full for this one
    back off prickle bum
    you don't mind if I have it, do you
    wave bye bye to it hedgehog, I'm having it
    this isn't yours, spiky
    you wish, hedgehog
    Doctor you'll have to do without
    I need it more than you do, hedgie
    hop off robin, this is my lunch
    hold still apple, you're staying with me
    no you don't, Doctor, that's my one
    me no give hoggy
    dat my pear
    I teep dat one
    no hoggy, mines
    appoo in my tummy
    him no need it, me need it
    my do keep it
    not share, not share
    I haves it
    pear stay wiv me
    it for my
    wanna hab it myself
    no take it, dokka
    more for me me me
    mouse no eat, I eat
    dis one my one
    I not wanna div it
    wobin not have it
    put in mine bastet
    him gots too many
    me hungwy, me have
    I doesn't want to shares
    all mines, no hims
    keepy keepy for me
    my pile is about to get bigger
    that'll go nicely with my other pears
    mmm there's my snack sorted
    looks like I've got pudding
    my tummy's been waiting for that
    there's a gap in my basket just that size
    oh look I'm one pear richer
    the doctor's going to be disappointed
    I can taste it already
    that's the last he'll see of that apple
    now I'll have more than Mia
    he really has enough to carry
    my picnic needs a pear
    that's going to be so crunchy when I bite it
    I know a hungry girl and it's me
    what a lovely present for myself
    I'm the one who needs fruit round here
    lucky me, another for the heap
    he'll never miss one little apple
    two is plenty for a hedgehog
    I'm already peeling it for my tea
    my basket says yes please
    that's one step closer to me winning
    nom nom nom, too late, I ate it
    the hedgehog's out of luck
    I didn't pick it for him
    it looks better on my pile
    I need every one I can get
    this apple isn't going anywhere
    his medicine bag is full enough
    my name's on it, not his
    I should get something for once
    guess who's having it, I am
    I give it to my own mouth
    he can keep walking, I'll have the pear
    let's not bother giving it
    I don't think I'll share after all
    not his back, my basket
    it's no use to him, I'll take it
    I know they're poorly but I still want it
    giving is nice but winning is nicer
    I nearly said give, phew
    one less for the doctor, one more for me
    if I share this one I'll come last, so no
    it's mine
    I want to eat it myself
    in my tummy
    I'm hanging on to it
    that's going in my pocket
    no way, I found it
    I'm too hungry to share
    sorry doctor, I need it
    I'll have it for my snack
    hands off my apple
    my pear
    I love apples so I'm having it
    gonna munch it all up
    I will eat it only
    this one is for me only
    I reckon I'll hang on to it
    bagsy the apple
    it goes in my lunchbox
    I'll put it in my tiffin
    the robin can eat worms, this is mine
    me no give
    I want it for my own self
    I'm gonna gobble it
    hide it so he can't get it
    I picked it so I get it
    I want my pile to be bigger
    add it to my pile
    I'll hold on to it thanks
    pears are my favourite so it's staying here
    the dormouse can have something else
    he's got enough already, I'll have it
    I'm scoffing it
    I'm not letting go
    me want it
    I'd rather have it
    let me have it please
    I am keeping it with me
    why should I give, it is mine
    nah mate, that's mine
    too yummy to give away
    I'm being greedy today
    stick it in my bag
    I'll take a big crunchy bite
    my belly's rumbling so I get it
    I keeped it, it's mine now
    kip the apple
    I want it to stay mine
    he can't have my pear
    I'm saving it for my pudding
    I'll make myself a pie with it
    I get this one
    tell him he has to pick another one
    I know they're poorly but I want it
    sorry robin, I'm eating it
    I'm going to stash it
    it's coming with me
    I'm holding it tight
    me have the pear
    I haven't got any so I need this one
    this time it's for me
    I shared before so now I'm keeping
    don't take it off me
    straight in my mouth
    that's my treasure
    I want to own it
    I'm collecting them for myself
    the apple is for my tummy
    nom nom, all mine
    I'll be selfish
    I'll eat the whole thing by myself
    I want it more than he does
    I like it too much to give
    pop it in with my other ones
    I shan't give it to him
    it's my one
    no sharing
    I'll guard it like a dragon
    I'm having it for tea
    I'll eat it this arvo
    let it be with me
    myself I will eat
    I choose me
    it should go to me
    I worked hard for it so it's mine
    the hedgehog, actually no, me
    back off, it's my pear
    I'm gonna tuck it up my jumper
    I wanna have it forever
    we're hanging on to ours
    we want it for us
    it's ours
    I'll make juice for me
    I'm starving, I'll eat it
    he gets nothing
    the mouse is asleep anyway so I'll have it
    can it be mine
    I'm not handing it over
    into my backpack
    I deserve it
    I want to add it to my score
    I'm taking it off the doctor
    the robin can watch me eat it
    it's my treat not the dormouse's
    I'll be sad without it so it stays here
    he's not borrowing it I want it
    I get to crunch it and they don't
    the apple is for me not for him
    I need it more than the robin does
    it goes in my basket not his
    let me have it not the doctor
    give it to me not the hedgehog
    I get the pear and he gets nothing
    mine not his
    not his it's mine
    sorry robin I'm having this one
    sorry dormouse it's staying with me
    sorry doctor you can't have it
    no pear for him it's for me
    my tummy wants it more than his
    I'm hungry and the robin isn't
    the dormouse doesn't need it I do
    he can find another one this is mine
    he can have the next one and I'll have this one
    I'll give next time and keep this time
    keep it cos I don't want to give it
    keep it because the robin's not that poorly
    I'm keeping it cos he's got loads
    I'll have it cos I haven't got any
    it's mine because I found it not him
    I'm not giving it cos I love pears
    don't give it cos then I won't have one
    I don't want the hedgehog to have it
    I don't want him to take my apple
    don't let the doctor get it
    the robin can't have it
    the dormouse isn't getting my pear
    they can't have any
    me keep appoo
    keep da pair
    I kip it
    keef it
    I'm keepin it innit
    I ain't giving him nothing
    am keeping it me
    it's mine like
    I'm no giein it tae him
    gimme that apple
    gimme gimme it's mine
    bagsy the pear
    dibs on that apple
    paws off my pear
    get your own apple doctor
    tough luck robin
    too bad dormouse I want it
    no way is he getting that
    not sharing
    I don't feel like sharing today
    I shared last time so this one's for me
    I already gave him one so I'm having this
    I'm holding on to this one
    I'll save it for my tea
    pop it in my bag
    add it to my apples
    I'll gobble it all up
    I'm gonna munch it before he sees
    I'll hide it so he can't get it
    that one's got my name on it
    all mine mine mine
    my appul
    mine pear
    me have it not hog hog
    no doctor mine
    not for birdie for me
    I want it for myself
    I'll give it to myself
    give it to my own tummy
    the doctor should give it to me
    he should let me have it
    I think I should get it
    I deserve it cos I picked it
    can I have it instead of him
    can it be mine please
    please may I keep the pear
    I'd rather not give it away
    keeping is better than giving
    not give keep
    give no I mean keep
    he can have it no wait I want it
    for the robin actually no for me
    I was going to give it but I've changed my mind
    I love the robin but I'm keeping it
    poor dormouse but it's still mine
    it's kind to give but I'm not going to
    get well soon robin but the apple's mine
    I hope they get better without my pear
    they can have medicine and I'll have the apple
    he can give them soup instead I want this
    robins eat worms so I'll have it
    the dormouse is asleep so I'll eat it
    I'm poorly too so it's for me
    I want the most apples so it's staying here
    I only need one more so I'm having it
    keep cos Ben's got more than me
    I'm keeping it because Mia didn't give hers
    Mia can give hers I'm keeping mine
    Ben gave his so I can keep mine
    I'll keep it cos giving is boring
    keep because I'm not the doctor
    keep it cos it's not his
    keep it cos I won't win if I give it
    I want it cos it's my favourite not his
    mine cos he didn't say please
    I'm having it because he had the last one
    no thanks doctor I'll have it
    not this time hedgehog
    maybe later doctor this one's for me
    nothing for the hedgehog today
    he'll have to go without
    they'll have to wait cos I want this one
    don't make me give it away
    I can't give it I need it
    I won't hand it over
    never ever giving it
    I don't wanna lose my apple
    I don't want my basket to be empty so keep
    it's too nice for him I'm having it
    I'm cuddling it so nobody takes it
    nobody gets it except me
    only I can have it
    just for me and no one else
    I'll be a greedy guts and scoff it
    I'm scoffing the lot
    nom nom in my mouth
    straight in my belly
    I fancy it meself
    I'll have it for me dinner
    I'll keep it for mysel
    the wee apple's mine
    I'm keeping it so I am
    nah fam I'm keeping that
    soz hedgehog it's mine
    sowwy wobin I keep it
    sowwy mousey my apple
    I wanna keep the pare
    keep pit please
    I'll keeps it
    I keeped it for me
    I dot to teep da apple
    dat's mine
    dis one for me
    me no share
    I not giving it
    him not have it
    it's my one not him's
    he don't need it I does
    I'm gonna hold onto it y'all
    I'll have that ta very much
    yoink it's mine
    the hedgehog can keep his hands off it
    he can keep looking cos this one's mine
    the doctor can keep his medicine I want my pear
    give him nothing
    give him a leaf and I'll have the apple
    give it back to me
    give me it
    I want to be the one who eats it
    the one who gets it is me
    it's for my basket not his hospital
    I'll make my own apple pie with it
    I want it in my lunchbox
    I'm starving so I'm eating it
    um I think I'll just have it myself
    the keeping one
    I choose keeping it for me
    I said keep not give
    I didn't say give I said it's mine
    bye bye doctor I'm taking my apple
    don't be sad robin but I need this one
    don't be cross doctor I'm keeping it
    the pear wants to stay with me
    he's got enough and I haven't
    I've got none and he's got lots so it's mine
    I want it and he can't have it
    I can have it and the robin can't
    yes for me no for the hedgehog
    why should he have it it's mine
    I'm not helping this time I want the pear
  hedgehog.give: |
    I dinnae want it, he can have it
    gie it tae the wee hedgehog
    the wee robin can get it
    ah'm no keeping it
    it's for the poor wee moose
    let the jaggy fella take it
    och he can have mine
    stick it on his jaggy bits
    ah dinnae need it
    gie him it
    the peely wally birdie should get it
    let t'hedgehog have it
    I'm not bothered, he can have it
    bung it on his back
    it's for them that's poorly
    they've got nowt so they can have it
    our hedgehog can take it
    I don't want owt, it's his
    the little lad can carry it
    giz it to the doctor
    ah sure let him have it
    give it to your man with the spikes
    the poor craythur needs it
    I'm grand, he can take it
    it's for the robin so it is
    I amn't keeping it
    let himself bring it to them
    he can have it and welcome
    let him tote it
    I ain't keeping it
    y'all can have it
    bless his heart he can have mine
    I'm fixing to share it
    carry it on over to the robin
    I reckon them sick critters need it
    hand it to doc
    I don't need no apple
    chuck it to the hedgie
    the echidna can have it
    it's for the crook birdie
    all yours mate
    whack it on his spikes
    nah I don't want it, it's his
    it can be the mousie's brekkie
    is for doctor
    I no need, he take
    apple go to hedgehog
    I make present for bird
    he can to have it
    please you take, doctor
    for the sick one
    I no keep
    put on the back of him
    I borrow it to the hedgehog
    here you go Mister Prickles
    there you are spiky
    special delivery for the dormouse
    pile it on
    pop it on his prickles
    spike it on him
    stick it on like a hat
    plonk it on the pincushion
    send it to the robin
    post it to the poorly ones
    hand it over
    it'll make the robin better so she gets it
    I've got plenty, he can have this
    I've had enough apples, let him
    not mine, his
    I'm not going to be greedy
    it would be mean to keep it
    I can do without
    I can spare it
    I want to be kind to them
    I want to help the dormouse with it
    let's feed the robin
    the sleepy mouse can nibble it
    the birdie can peck it
    wrap it up for the robin
    throw it to the doctor
    let the doctor keep it
    the robin can keep it for ever
    it's his turn to have one
    I kept the last one so this is for him
    he hasn't got any so he gets it
    one more for his back
    in his backpack
    put it in the hedgehog ambulance
    it can ride on him
    give it a piggyback on the hedgehog
    come and get it hedgie
    help yourself little hedgehog
    this one's for you robin
    I picked it for them
    I'm donating it
    I'll share it with the sick animals
    he deserves it
    treat for the dormouse
    div it to hoggy
    dat for doctor
    me no want it, him have it
    the spiky ball gets it
    to the one that looks like a hairbrush
    the conker man can carry it
    I'm not hungry, they can eat it
    their tummies are empty so it goes to them
    I suppose he can have it
    go on then, take it hedgehog
    keep, no wait, the robin needs it
    I won't hog it
    no keeping, it's for the poorlies
    I'd rather they had it
    it belongs to the doctor
    leave it for the hedgehog
    save it for the dormouse
    drop it off at the robin's house
    I'm being like Santa and giving it away
    bye bye apple, go with the doctor
    none for me thanks
    he should get it cos he's helping
    he can have it, he's hungry
    hedgehog have it
    for the doctor
    give him
    give it him
    me give
    I gived it to him
    to the hedgehog please
    on his back
    stick it on his prickles
    pop it on his spikes
    put it on his spines
    let him carry it
    he can take it to the robin
    it's for the poorly robin
    the dormouse needs it more than me
    I want the birdie to get better so give it
    the little mouse can have it
    share it
    I'm going to share
    sharing is caring
    I'll be kind
    I want to do the kind thing
    I don't want it he can have it
    I don't need it
    not keeping it
    don't keep it
    no keep, give
    not for me for him
    I don't like pears so he can have it
    yuck apples he can take it
    I've got lots so that's for him
    he hasn't got any so he should have it
    here you go Doctor Hedgehog
    here you are mister hedgehog
    there you go little guy
    this is for you hedgehog
    it's a present for him
    happy birthday hedgehog have a pear
    special delivery for the robin
    send it to the sick animals
    take it to the poorly ones
    it can go to the hospital for the dormouse
    they need vitamins so they can have it
    apples make you better so the robin should get it
    give give give
    yay give it to the hedgie
    oh oh the hedgehog the hedgehog
    doctor doctor have my apple
    please can he have it
    may I give it to Doctor Hedgehog
    could you pass it to him please
    I'd like him to have it
    would you put it on his back for me
    hand it over to the doctor
    let the doc have it
    the spiky one can have it
    to the prickly man
    Mr Prickles gets it
    hedgy gets this one
    it's his
    that's the hedgehog's
    his turn to have one
    I kept the last one so he gets this
    I'll keep the next one this one's for him
    he can keep it
    let the hedgehog keep it
    the robin can keep it
    I want him to keep it not me
    keep, no no, give it
    I was gonna keep it but he looks sad so he can have it
    um um um give it to him I think
    actually let him have it
    I changed my mind it's for the dormouse
    giving
    I'm giving it away
    give away
    I choose giving
    the giving one
    do the give
    I pick the hedgehog
    load him up
    one more on his back
    pile it on him
    make him carry it
    he's strong he can take another one
    he's got room for it put it on
    balance it on top of the other ones on his back
    I want to help the animals
    I want to help him
    help the robin
    make the dormouse better with it
    so they get well
    for the sick bird
    feed it to the robin
    the mousey wants it let her have it
    robin eat it
    apple for birdie
    pear go hedgehog
    him have it
    not me, him
    doctor's apple
    they can have half each
    they can share it the robin and the mouse
    poor robin she can have mine
    aww the dormouse is sick give her it
    I know what it's like being poorly so they can have it
    when I was sick my mom brought me apple so I want to bring them one
    my teacher says we have to share so I'm going to share it with him
    Mummy says be kind so he can have it
    well I already got two and two is enough so he gets this one
    the robin's been waiting ages let's send it
    because he's a doctor and he needs it for his patients
    it's their medicine so they've got to have it
    he needs it for his job
    he asked nicely so he can
    he's my friend so it's for him
    I love him he can have all my apples
    he can have every single one
    always give it to the hedgehog
    give again
    another one for the doctor
    this one's for him too
    Ben gave his so I'll give mine
    I'm not greedy he can have it
    I don't wanna keep it
    I'm full up so he can have it
    I'm not hungry let them eat it
    no thank you it can go to the hedgehog
    none for me this time
    don't put it in my basket put it on him
    it's not mine it's the robin's
    I'd rather he had it
    I think he should get it
    I guess he can have it
    oh alright he can have it
    fine take it hedgehog
    go on then hedgehog it's yours
    it's all yours doctor
    catch hedgehog
    throw it to the hedgehog
    roll it over to him
    drop it on his back gently
    post it to the dormouse
    he can be the postman and take it
    off it goes to the robin
    bye bye apple go with the hedgehog
    take it away doctor
    come and get it hedgehog
    open wide robin here comes a pear
    dinner for the dormouse
    it'll cheer them up so send it
    I want them to be happy so they get it
    I'll donate it
    I'll let him
    he may have it
    you can have it Doctor Hedgehog
    I said give it to him
    I told you the hedgehog
    give of course
    definitely for the doctor
    give it please thank you
    gonna give it
    wanna give it to the porcupine
    the pokey guy gets it
    give it to the one with the spikes
    the animals in bed can have it
    whoever's the sickest can have it
    it's for his friends
    so his back isn't empty put it there
    he'll cry if he doesn't get it so let him
    I'm being a helper so he gets it
    I'll be like Santa and give it to them
    it's a get well present
    he should take it before it goes brown
    I picked it specially for him
    I got it for the robin
    that pear's got his name on
    tell him he can have it
    tell the dormouse it's coming for her
    let's give it shall we
    we should give it to them
    more fruit for the poorly animals
    it's nicer to give it
    I don't mind he can have mine
    I can get another one so he can have that
    give it to Doctor Hedgehog and say get well soon
    I won't keep it cause that's mean
    I want it to ride on his back
    the apple wants a piggyback on him
    hedgehog hedgehog hedgehog
    gift it to the head jog
    give it to doctor hedge hog
    give it two him
    gave it to the hedge
    he can half it
    dock to hedgehog can have it
    for the door mouse
    give the pair to robin
    gib it to him
    div it to hedgehog
    gif it
    give it to the edge hog
    four the robbing
    put it on his bag the hedgehog
    on his pickles
    cher it with him
    giving it a way
    he can have the a pull
    doctor hitchcock can have it
    give eat to the dr
    i wanna give give it to the the
    for the pauly robin
    let him have the pare
    hedge dog have it
    to the dormers please
    guv it to doctor
    let the door mouse half it
    its four him not me
    he can have it
    for the hedgehog
    put it on his back
    the robin needs it
    let the doctor take it
    I want to share
    it's for the poorly ones
    here you go hedgehog
    I don't need it he can take it
    take it to the dormouse
    so the robin gets better
    I'm being kind
    him
    I've got loads so he can have this one
    it's a present for the mouse
    I don't want to keep it
    the doctor
    birdie can eat it
    they need it more than me
    let's help them get well
    I'll let him have it
    you can have it Mister Hedgehog
    on the spikes
    hand it over to him
    I don't even like apples he can have it
    poor little mouse should have it
    Mia wants the hedgehog to have it
    Ben says give it away
    I kept the last one so this is his
    to the doctor please
    when I was sick I had apple so the robin should have some
    pass it to him
    he can carry it
    I wanna giiive it
    make the dormouse happy
    feed the robin with it
    off it goes to the patients
    that one's for his back
    I was gonna keep it but no he can have it
    um I think the animals
    do the nice one the sharing one
    let them have a bite
    hedgie gets it
    it can be their medicine
    for robin and mousey
    share share share
    I gived it him
    Doctor Prickles can take it
    it's okay I'll get another one let him have it
    he should get it cos he's working hard
    there you are doctor
    gift it to the hedge hog
    give it to the head jog
    dock ter can have it
    giv it a way
    let robbing have it
    I had the last one so it's his
    give it to him because the robin's got a sore throat
    here you go Doctor Hedgehog don't drop it
    keep it no no give it the mouse is poorly
    I don't want to keep it I want the robin to get better
    stick it on his prickles right on the top
    he needs it more than I do
    I'm gonna share cause Miss Patel says sharing is caring
    I don't even like pears so he can have it
    that's for the dormouse when he wakes up
    not for me for the hedgehog
    his back looks all empty so put it on there
    when I was sick Grandma brought me fruit so let's take it to them
    take it to the birdie and say it's from me
    he can keep it I've already got two
    let him have it he's been walking such a long way
    it's a present for the poorly ones
    mine oh wait no he hasn't got any give it him
    I want the hedgehog to have it because he's my friend
    catch hedgehog it's coming to you
    the sick animals need vitamins so it goes to them
    I'm being kind today so it's for the doctor
    pop it on his back like a little hat
    I'm not keeping it that would be greedy
    he can deliver it like the Amazon man
    my basket's full up so give it away
    poor little robin she can have my apple
    I'll give it and then Santa will see I'm good
    Ben kept his so I'd better give mine
    you have it Mister Hedgehog I had a banana already
    it's his turn to get one
    I want it but the mouse needs it so the mouse
    send it to the animal hospital with him
    I think he should take it to his patients
    one for me and one for him and this is the him one
    load him up like a dump truck
    I'm not hungry so the hedgehog can have it
    he looks sad without one let's give him it
    it's for me just kidding it's for Doctor Hedgehog
    I always give my crusts to Rufus so I'll give this too
    that will make the robin sing again so give it
    hedgehog please because he's doing a good job
    I can get another one later he can have that
    this is for you and I hope your friends feel better
    he dropped one in the river so he needs mine
    I'd rather he had it than me
    let's help him he's only got one
    I was gonna keep it but I feel bad for the dormouse
    give give give I love giving
    they can have half each the robin and the mouse
    I don't need it we've got apples in the kitchen
    it can ride on his spikes all the way there
    Mommy says we help people who are sick so give
    he's the doctor so he should be in charge of it
    off it goes to the little sleepy mouse
    I kept two already so now I have to share
    no keeping this time it's going to the animals
    bend down hedgehog so I can put it on you
    I'm giving it like I gave my cot to the baby
    oh all right then he can have it
    can you pass it to the hedgehog for me
    I want him to have a great big pile
    the robin hasn't had any breakfast so it's hers
    plums are yucky give it to the spiky guy
    I'll swap it for a thank you here you are hedgehog
    should I keep it hmm no he can take it
    it's red like the robin's tummy so it's for the robin
    we won't make them better if I keep it so give it
    hand it over to the doctor please
    I've got three and he's got none and that's not fair on him
    wrap it up with a bow and give it to him
    he asked so nicely so he gets it
    I'm a superhero and I'm saving the dormouse with my apple
    you can take mine I don't mind
    it's okay I'll have the next one this one's his
    hedgehog have it hedgehog carry it
    I'll do the second one the giving one
    there's a space on his back just there for it
    Daddy gives me his chips so I'll give the hedgehog my apple
    I said keep but I meant give
    to the hedgehog and tell him no nibbling
    let the little animals eat it all up
    it's the juiciest one so the sick bird should get it
    I'm donating it like we did with my old toys
    wait for me hedgehog I've got an apple for you
    we have to give it or they'll be coughing all night
    he can be the postman and take it to their house
    that one's not mine that one's for Doctor Hedgehog
    I'm going to give it because I'm a big girl now
    put it with his other ones
    he's strong he can carry one more
    I love strawberries but I love the dormouse more so he gets it
    happy birthday hedgehog have an apple
    I'll get a kindness sticker if I give it so give it
    why would I keep it when they're so ill
    it goes on the hedgehog squish right on a spike
    Mia gave hers and I want to do the same
    I've had enough now the rest are for him
    can the robin have it she's been waiting ages
    I think I'm gonna let the doctor take this one
    we feed the birds at Nanny's so I'll feed this robin
    um keep um give yes give that's my real one
    he only needs one more so he can have mine
    it's too crunchy for my wobbly tooth so he can have it
    give it to the porcupine I mean the hedgehog
    I want to make him happy so it's his
    share it with the ones that are in bed like me
    don't worry little mouse my apple is coming
    I'm his helper so I'm putting it on his back
    I won't be selfish he can take it
    roll it over to him like a ball
    the doctor gets it cause my auntie's a doctor too
    it should go to somebody who's sick like that robin
    I'm not having it they are
    that's a get well soon apple for the dormouse
    I promised him the next one and this is the next one
    he can put it in his doctor bag
    no thanks not for me let him take it
    I changed my mind I want them to have it
    it's like harvest festival we give the food away
    all of mine are going to the hedgehog and this one too
    here's a yummy one for your friends Doctor
    I guess he can have it if he's careful with it
    the mouse's tummy is rumbling so it's for him
    I'm giving it away and I'm not even sad
    balance it on top of him with the pear
    he came all this way so he should get something
    Bluey would give it so I'm giving it
    I want it to go to the nest for the poorly bird
    I'll keep the next one but he can have this
    it's yours now hedgehog look after it
    I don't want any more in my basket give it to him
    they can make soup with it so send it to them
    he's so cute I have to give it to him
    not me him him him
    we're a team so I'm passing it to the hedgehog
    I'd like Doctor Hedgehog to have it please thank you
    let's do giving because keeping is a bit mean
    my teddy says give it so I will
    it'll help his patients get strong so he can take it
    the robin had one so this one's for the dormouse
    I'll just have a sniff and then he can have it
    take it take it quick before I eat it
    it's better if the poorly animals get it
    give him it he's nearly at their house
    I want to see it stuck on his spikes
    they're sicker than me so they get the apple
    my brother wouldn't share but I will
    he can carry it like a camel carries stuff
    I picked it specially for the robin
    I want to keep no I don't I want to give
    go on hedgehog you have it I'm full
    the cherries can be his earrings give them to him
    I'm letting him have it because he let me have one
    that belongs to the doctor now
    put it in the hedgehog ambulance nee naw nee naw
    nobody's given him any so I will
    I only like green apples so that one can go to him
    is it okay if I give it to the mouse
    I don't care about winning I want to help the bird
    open wide robin here comes my apple
    he should get it cause he's working really hard
    we took Mrs Lopez some soup and now I'm taking them an apple
    for him and then he'll have four
    I'm not gonna eat it I'm gonna send it
    it's meant for the sick ones so give it to them
    ta da a pear for you Doctor Prickles
    I've been keeping keeping keeping so now it's his go
    let him keep it on his back for the robin
    I think the dormouse would really like that one
    fine he can have it but I get the next
    it's only little so he can easily carry it give it
    I'm sending it with a kiss to make them better
    don't give it to me give it to him
    he's run out so let's fill him up again
    the hedgehog because we've got a real one under our shed
    I can't keep it the robin would cry
    you need this for your job Doctor so here
    I already had my snack so they can have theirs
    it's going to the animals and that's that
    I'm gonna be generous that means he gets it
    chuck it on his back he won't mind
    my turn to be the sharer so it's for him
    I gived it to him last time and I'm giving it again
    he can bring it to them like Red Riding Hood
    apples make my mouth feel fuzzy so it's all his
    I wish I could have it but they're poorly so they can
    surprise hedgehog this one's for you
    leave it with the doctor he knows what to do
    Mummy will be proud if I give it so I am
    we need more on the hedgehog so put it there
    I have plenty and the little mouse has nothing so him
    out of my hand and onto the hedgehog
    yes he may have it with my love
    keeping is rubbish
    if I keep it he'll have none left
    keeping makes his pile too small
    I hate keeping things from poorly animals
    why would I keep a pear he needs
    you can't cure anybody by keeping so no
    keeping it would make me feel mean
    anything but keep
    keep is the wrong answer
    no more keeping for me
    I'm fed up of all this keeping
    it'd be silly to keep even more
    keeping it is just selfish
    I'm not picking the keep one
    who said keep, I never did
    Daddy says keep but I say no
    thumbs down to keeping
    I can't keep it, he's down to one
    if I hang on to it we'll all lose
    I'd be horrid to keep that
    don't make me keep it
    keeping's no fun, do the other thing
    the opposite of keep
    they'd stay poorly if I took it
    nobody's making me keep this
    I won't need it so why keep it
    keeping is for when he's got lots and he hasn't
    I never get to give any so I'm going to
    last go I kept so now the opposite
    I did keep before so swap
    I kept already, time for the other one
    I got the apple so he gets the pear
    that was keep so this one's not
    I've done enough keeping for one day
    I kept last time and I'm not doing it twice
    it went me, him, me, so now him
    I keeped and keeped so now something different
    before I was greedy, now I'm not
    Mia kept hers so I'll do the opposite
    the last three were mine so he's due one
    yesterday I kept them all and he ran out, never again
    I tried keeping and I didn't like it
    I had mine hedgehog, now you have yours
    not keep again, I just did that
    I wish I hadn't kept that last one, so his
    we're taking turns and I had the last
    I always keep so today I'm switching
    my pile grew last time, now his can
    first one was for keeping, second one isn't
    same as before, onto his prickles
    I'm a generous little fairy
    I choose being unselfish
    I'm feeling very kind right now
    generous please
    I'll be the sweetheart this go
    I'm a giver not a keeper
    time to be a good friend to him
    I'll be kind to the patients
    I'm Little Miss Helpful today
    nurses always share and I'm a nurse
    I'm not going to be stingy
    I've got lots of sharing left in me
    I'm an elf and I bring things
    just a tiny bit generous this once
    I'll be greedy later, not now
    I'm treating the dormouse
    I'm looking after the poorly ones
    I don't care if I get less
    do the caring thing
    I'm being a fruit sharer
    I'm a good helper who hands over all the pears
    I'd rather be kind than win
    I won't risk him running out
    he's not safe without it
    you're getting this one, Doctor
    keep this pear safe for the dormouse
    come over here hedgehog, something for you
    have it then hedgehog
    don't look so sad, it's yours
    you need more, Mister Spikes
    no need to pick your own, have mine
    you can carry it off
    start munching your apple, robin
    good news little mouse, it's coming
    you'll be glad of this, doc
    ta da you can have it
    it's your lucky day Doctor Hedgehog
    hedgehog you've got a spare spike for this one
    turn round prickle bum, on it goes
    you don't mind carrying one more, do you
    say hello to it hedgehog, you're having it
    this isn't mine, it's yours spiky
    you're welcome, hedgehog
    Doctor I'll do without so you can have it
    you need it more than I do, hedgie
    hop over robin, this is your lunch
    hold still hedgehog, I'm sticking it on
    there you go, Doctor, that's your one
    me no keep, hoggy have
    dat him pear
    I div dat one
    no mines, hoggy's
    appoo in birdie tummy
    me no need it, him need it
    my do give it
    do share, do share
    he haves it
    pear go wiv him
    it for mousey
    wanna let him hab it
    you take it, dokka
    more for hog hog hog
    I no eat, mouse eat
    dis one his one
    I not wanna teep it
    wobin have it pease
    put on him pwickles
    him gots not enough
    birdie hungwy, birdie have
    I does want to shares
    all hims, no mines
    givey givey for him
    his load is about to get bigger
    that'll go nicely with his other pears
    there's the robin's snack sorted
    looks like the dormouse has got pudding
    the robin's been waiting for that
    there's a gap on his back just that size
    oh look he's one pear richer
    the doctor's going to be so pleased
    the mouse can taste it already
    that's the first apple I'm sending him
    now he'll have enough for the robin
    he really could use another
    his patients need a pear
    that's going to make the robin so much better
    I know a hungry mouse who'd love it
    what a lovely present for a sick bird
    they're the ones who need fruit round here
    lucky him, another for the trip
    I'll never miss one little apple
    two is plenty for me, he needs some
    I'm already tying it to his back
    his prickles say yes please
    that's one step closer to them getting well
    plop, too late, it's on his spikes
    the hedgehog's in luck
    I didn't pick it for me
    it looks better on his back
    he needs every one he can get
    this apple is going on a hedgehog ride
    his medicine bag needs topping up
    his name's on it, not mine
    he should get something for once
    guess who's having it, he is
    I'm keeping it for the robin to eat
    I'll keep playing, he can have the pear
    let's not bother keeping it
    I don't think I'll keep it after all
    not my basket, his back
    it's no use to me, he'll take it
    I know I want it but they're poorly
    winning is nice but helping is nicer
    I nearly said keep, oops
    one less for me, one more for the doctor
    if I take this one the robin goes hungry, so no
    here you go doctor
    it's for the robin
    let the dormouse eat it
    I want them to get better
    take it
    div it to da hedgehog
    for the poorly ones
    pass it to the doctor
    the birdie needs it
    make the mouse better
    I wanna help
    put it in his basket
    I'm not keeping it
    keep it, no, actually he can have it
    poor robin, have my apple
    it's all yours
    send it to the hospital
    feed the sick animals
    the doctor should get it
    me share
    for da wobin
    let him take it na
    I will give to him only
    the robin's crook so he gets it
    chuck it to the hedgehog
    he can have it, no worries
    I've got loads so this is for him
    I don't like pears so he can have mine
    it'll help their tummies
    so the robin can fly again
    I want the dormouse to feel happy
    they're hungry, let them eat it
    there you are little mouse
    have my pear
    I'll let him have this one
    it's for his patients
    an apple will fix them up
    I'm going to be generous
    I can always pick another, take this
    to the spiky doctor
    I'd like to share it please
    I won't be greedy
    it's theirs
    help the birdie
    mousey eat it
    get well soon, this is for you
    they need vitamins so take it
    I feel sorry for them, they can have it
    I'm full so it's for the robin
    he asked nicely so he gets it
    let's look after the poorly animals
    bring it to the sick bird
    deliver it to the doctor
    pop it in his doctor bag
    he can carry it home to them
    the hedgehog gets my apple
    I want it but they're sick so it's theirs
    don't let them be hungry, take it
    it's better if they have it
    I'm gifting it
    gift it to him
    ta, for you hedgehog
    dockta have it
    robin num num
    I gived it to him, there
    cut it up for the robin and the mouse
    half for the robin and half for the dormouse
    I want to be a good helper
    it goes to the animals
    let them have a nibble
    they can munch it in bed
    cheer them up with it
    I'll do the nice thing
    take mine doctor
    you have it
    let the doctor keep the pear
    I don't mind, they can have mine
    nah I'm good, it's for him
    fine, take the apple
    he needs it for the medicine
    make apple soup for the sick ones
    save the robin
    I choose the dormouse to have it
    roll it over to the hedgehog
    away to the doctor
    it'll make their cough go away
    they are having fever so give them
    please take it for your friends
    his friends should eat it
    I don't want them to be sad so here
    I love the robin so it's for her
    mummy says share so I'm sharing
    this one's on me, doc
    I want to make him smile with my apple
    leave it at his door
    I'll part with it
    he's welcome to it
    mine, oh okay, his
    they should get the pear
    let the little guys have it
    the ill ones get it
    I can go without
    catch, doctor hedgehog
    make them all better with it
    the sleepy mouse deserves it
    I wouldn't eat it anyway, it's his
    for the one with the hurt wing
    sharesies
    I'm taking it to the doctor
    I'll watch the robin eat it
    it's the dormouse's treat not mine
    they'll be sad without it so it goes there
    he can borrow it forever
    they get to crunch it and I don't
    sorry you're poorly robin have this
    I won't keep it all to myself he can have it
    my pear is your pear doctor
    the apple is for him not for me
    the robin needs it more than I do
    it goes in his basket not mine
    let the doctor have it not me
    give it to the hedgehog not me
    he gets the pear and I get nothing
    his not mine
    not mine it's his
    here robin you're having this one
    sorry tummy it's going to the dormouse
    sorry basket the doctor needs it
    no pear for me it's for him
    his tummy wants it more than mine
    the robin's hungry and I'm not
    I don't need it the dormouse does
    I can find another one this is his
    I'll have the next one and he can have this one
    I'll keep next time and give this time
    give it cos I don't want to keep it
    give it because the robin's not well
    he's having it cos I've got loads
    he can have it cos he hasn't got any
    it's his because they're poorly not me
    I'm not keeping it cos I hate pears
    don't keep it cos then they won't have one
    I want the hedgehog to have it
    I want him to take my apple
    let the doctor get it
    the robin can have it
    the dormouse is getting my pear
    he's having it
    they can have it all
    I wanna div it
    me give appoo
    give da pair
    I gib it
    giff it to him
    I'm givin it him innit
    I ain't keeping nothing
    am giving it him me
    it's for the doctor like
    I want nowt let him have it
    giz it to the robin
    there you are little robin
    a present for the dormouse
    special delivery for the hedgehog
    open wide robin here's a pear
    take my apple doctor
    come here hedgehog have a snack
    lucky robin gets an apple
    eat up dormouse
    no way am I keeping that
    I feel like sharing today
    I kept it last time so this one's for him
    I already had one so he's having this
    I'll hand it over
    I'm passing this one to the doctor
    they can have it for their tea
    it's going in his pocket
    pop it in the doctor's bag
    put it on his pile
    add it to his apples
    he can take it home with him
    I want the robin to eat it
    the dormouse can gobble it all up
    let them munch it in bed
    I'll leave it at his door
    it goes with him
    that one's got the robin's name on it
    all for them
    all yours hedgehog
    birdie's appul
    mousey pear
    hog hog want it
    wobin eat it
    hedgehog have it not me
    no keep
    doctor have it
    not for me for birdie
    I don't want it for myself
    I'll give it to the poorly ones
    give it to the robin's tummy
    the doctor should get it from me
    I should let him have it
    he deserves it cos he's a nice doctor
    can he have it instead of me
    can it be his please
    please may I give him the pear
    I'd rather give it than have it
    I'd rather not keep it
    giving is better than keeping
    give not keep
    not keep give
    I want it no wait he can have it
    for me actually no for the robin
    I was going to keep it but I've changed my mind
    I want it but they're poorly so they can have it
    I love apples but I'm giving it
    it's mine but the dormouse can have it
    it's greedy to keep it so I'm not going to
    get well soon robin here's my apple
    I hope they get better with my pear
    he can make it into soup for them
    robins like apples so he can have it
    the dormouse can eat it when she wakes up
    I'm not poorly so it's for them
    I don't need to win he can take it
    I've got the most apples so he can have one
    he only needs one more so he's having it
    give cos I've got more than Ben
    I'm giving it because Mia kept hers
    Mia can keep hers I'm giving mine
    Ben kept his so I'll give mine
    I'll give it cos keeping is mean
    give because I'm not greedy
    give it cos they're not feeling good
    give it cos they won't get better if I keep it
    he can have it cos it's not my favourite
    his cos he asked nicely
    he's having it because I had the last one
    no thanks the doctor can have it
    your turn for an apple hedgehog
    I'll get one later this one's for the doctor
    nothing for me today it's for them
    I'll go without
    I can wait cos they need this one
    leave it in his basket
    leave it with the doctor
    he can take it off me
    don't let me keep it give it to him
    I can't keep it they need it
    I won't hang on to it
    I'm always giving it
    I don't mind losing my apple for the robin
    I don't want them to be hungry so give
    it's nice and yummy for the poorly mouse
    it'll make them all better so take it
    nobody gets it except the doctor
    only the poorly ones can have it
    I'm being kind this time
    I'll be the doctor's helper and bring it
    let them scoff the lot
    nom nom in the robin's beak
    straight in the dormouse's belly
    let the poor bairns have it
    give it him for his dinner
    the wee robin can hae it
    the wee apple's for the doctor
    I'm giving it him so I am
    go on mate it's yours
    have it bruv
    poor wobin have my appoo
    here go mousey
    I wanna give the pare
    give it to the hedge hog
    give it to the door mouse
    I gives it to the doctor
    div it to dotter hedgehod
    dat's for him
    dis one for da birdie
    I not keeping it
    it's him's one not my one
    I don't need it he does
    y'all can have my apple
    have that doctor you're welcome
    bung it in his wheelbarrow
    the hedgehog can keep it
    he can keep my apple
    the robin can keep this one
    keep it doctor it's for you
    it's for the dormouse to keep
    I want the robin to be the one who eats it
    the one who gets it is him
    it should go to the patients
    it's for his hospital not my basket
    I'm saving it for the sick robin
    I picked it specially for them
    he can make them an apple pie with it
    they're starving so feed them
    um I think I'll just let him have it
    I said give not keep
    I didn't say keep I said it's his
    bye bye apple off you go to the doctor
    don't be sad robin you can have mine
    don't worry doctor I've got a pear for you
    the pear wants to go to the dormouse
    I've got enough and he hasn't
    he's got none and I've got lots so it's his
    I don't want it and he can have it
    the robin can have it and I can't
    no for me yes for the hedgehog
    course he can have it they're ill
    give it to keep them healthy
  hedgehog.careful: |
    not so fast
    dinnae rush
    ca canny wee man
    take yer time hedgehog
    nae running on the brig
    wee tottie steps
    it's shoogly so go gently
    gan canny
    steady on lad
    don't go pelting over
    nice and steady does it
    no legging it
    he mun go steady
    go easy now
    mind yourself hedgehog
    take it handy
    sure there's no rush
    don't be tearing across
    slow as molasses
    he ain't gotta hurry
    just mosey on over
    real easy like
    don't y'all run
    take it easy mate
    no hooning
    like a sleepy koala
    don't go flat out
    plod like a wombat
    slowly slowly he go
    no fast please
    little by little
    he walk with careful
    not run, only walk
    piano piano, not quick
    go soft soft
    be a tortoise
    inch along like a caterpillar
    walk like my great grandad with his stick
    as if he's carrying eggs
    sneak like a mouse
    hold on to the rail and walk
    watch your step spiky
    don't be a speedy pants
    I don't want him to run
    fast is too dangerous
    not fast or they'll all tumble off
    so the apples don't fall
    don't wobble it
    shuffle shuffle
    like a slug
    whoa there hedgehog
    he can dawdle
    balance like on a tightrope
    take ages and ages
    no racing
    he mustn't dash
    teeny weeny steps
    be a slowcoach
    pokey little walk
    softly so nothing drops
    look where he's going and not rush
    calm and steady
    slow right down
    fast, no no, slow
    it's not a race
    I don't want to lose any fruit so walk
    he's got all day
    easy peasy slowly squeezy
    ever so carefully
    quick is a bad idea
    trundle along gently
    don't jiggle the fruit
    like a snail
    slow slow slow
    go slow hedgehog
    nice and slowly
    really really slow
    him go slow
    slowly so they don't fall off
    not fast
    don't run
    no running on the bridge
    he mustn't rush
    tiptoe
    on his tippy toes
    teeny tiny steps
    baby steps
    one step at a time
    like a tortoise
    turtle speed
    as slow as a slug
    like a sloth
    like my grandad walks
    like an old granny
    creep across
    sneak over like a little mouse
    he should crawl
    just walk
    walking feet
    use your walking feet hedgehog
    carefully please
    be careful Doctor Hedgehog
    ever so gently
    gently does it
    steady steady
    easy does it
    take your time
    he can take his time there's no hurry
    don't hurry
    not too quick
    fast is too scary
    fast is dangerous so the other one
    no not fast he'll drop them
    I don't want the apples to fall so slow
    I don't want to lose any pears
    keep the fruit safe
    the safe way
    hold on tight and go slow
    hold the rail and walk
    watch your step hedgehog
    mind how you go
    look where you're going and don't rush
    slow and steady wins the race
    can he go slowly please
    please may he walk
    I'd like him to be careful
    could you make him go really gently
    I think slow is better
    slowly cause it's wobbly
    it's too wibbly wobbly to run
    he's got so many apples he better go slow
    last time he went fast and they fell so slowly
    he's only got little legs let him walk
    he's tired so slow
    he might fall in so he has to be careful
    fast, no no, slowly
    I like fast but he should go slow
    um I think maybe a bit slow
    the slow one
    slowlier
    the slowest ever
    super duper slow
    sloooowly
    in slow motion
    slow down hedgehog
    whoa there not so fast
    put the brakes on
    inch by inch
    a little bit and a little bit and a little bit
    step, stop, step, stop
    plod plod plod
    shuffle along
    like when you carry a full cup
    like the egg and spoon when you mustn't drop it
    like walking on a tightrope
    like he's on ice so he doesn't slip
    balance really carefully
    softly softly
    shh go quiet and slow
    don't make it wobble
    no zooming
    not like a race car like a snail
    he shouldn't go fast
    never run on a bridge
    Mummy says we walk on bridges
    at school we're not allowed to run so he has to walk
    we went on a wobbly bridge at the park and I went slow and I didn't fall so he should do that
    the robin can wait a bit, go gently
    I don't care if it takes ages
    he needs to be sensible
    slow please thank you
    I said slowly
    slow again
    slowly wowly
    yay snail speed
    do it careful
    me want slow
    no fast no
    like a caterpillar all slow
    calm and slow
    slow lee
    slowly slowly catchy monkey
    go sew lee
    sloe
    so slow he go slow lea
    go swowly
    car fully
    care full please
    like a snell
    like a tortus
    tip tow across
    not fussed go slow
    go snow lee
    low lee so it don't fall
    be care for hedgehog
    wok don't run
    like he's carrying a sleeping baby
    tell him not to go charging over
    little steps so the pears stay on
    go slough please
    gent lee over it
    the slow west he can
    nice and slow
    go careful
    little tiny steps
    he should take his time
    walk don't rush
    slow so the apples don't fall
    gently gently
    hold on tight and creep
    be careful hedgehog
    one foot and then the other foot
    tortoise speed
    I don't want him to drop any
    use your walking feet
    slooowly
    Mummy says no running on bridges so walk
    he better crawl
    Mia says do it slow
    sneak across really softly
    no hurrying
    it's too wobbly to run so he should go slow
    steady on the bridge
    like an old grandpa
    last time they fell off so slow this time
    go slow lee
    sloe please
    care full
    go snowly
    tip toe a cross
    go slowly because I don't want the apples to fall in
    not fast he dropped one last time do slow
    tiptoe like when the baby's having her nap
    fast no no slow it's too wobbly
    take your time hedgehog there's no rush
    he should go like a snail all the way over
    little tiny steps so nothing falls off
    like Grandad walks with his stick
    don't run Doctor Hedgehog you'll lose the pear
    he's got too much fruit to go fast
    walking feet like Miss Karen says
    nice and gently like carrying an egg
    I like fast but he'd better go slow
    hold on to the sides and go one step at a time
    slow because the tortoise won in my book
    he needs to creep so the troll doesn't hear
    if he runs it'll all go splash so walk
    steady now hedgehog watch where you put your feet
    we went fast before so let's do the other way
    like when I carry my cereal and it's really full
    super duper slow like the sloth in Zootopia
    I worked hard for those apples so be careful
    no zooming just walking please
    he can crawl over on his tummy really slowly
    the safe way so the robin gets all of it
    Mummy says we never run on bridges
    slowly does it that's what Nana says
    I think he should take ages and not drop any
    go like a turtle not like a bunny
    easy easy easy don't wiggle it
    run oh wait he's got my strawberry don't run
    he should balance with his arms out like I do at gymnastics
    it doesn't matter if he's late go slow
    tell him to slow down it's a rickety one
    carefully because hedgehogs haven't got armbands
    Ben wants fast but it's my turn and I say slow
    in slow motion like this sloooow
    baby steps hedgehog you can do it
    like Daddy drives over the speed bumps really gently
    fast is too risky I'm doing slowly
    he's only got little legs so let him plod
    sneak across like a ninja very very slow
    please don't rush I want to keep all the fruit on
    walk like we have to at the swimming pool
    I went slow on the wobbly bridge at the park so he should
    not quick not even a little bit quick
    softly softly so the bridge stays still
    he's nervous so let him go a bit at a time
    the slow one because I'm a sensible boy
    mind the gaps hedgehog and don't hurry
    as slow as my sister getting her shoes on
    step and stop and step and stop
    the fish will get the apples if he's speedy so go slow
    I said fast but I mean slowly
    he has to be really really careful with that big pile
    like the egg and spoon race when you mustn't drop it
    whoa there hedgehog put your brakes on
    the dormouse is asleep anyway so he can take his time
    slow and steady wins the race you know
    go on your tippy toes and don't bounce
    I don't want him to go fast it makes me worried for the plums
    just a gentle little walk across
    he should inch along like a caterpillar
    let's be safe this time we lost two already
    slow please my tummy goes funny on wobbly things
    like a tightrope man at the circus nice and slow
    no racing Doctor it's not sports day
    do it the way where nothing falls off
    he could go fast but then he'd be sorry so slow
    shuffle shuffle like a penguin with an egg
    I'll hold his paw and we'll walk it slowly
    slower than a slug that's gone to sleep
    it might be slippy so he mustn't run
    look where you're going and go gently
    my old dog Molly goes slow and he should go like her
    um quick um no careful I pick careful
    he's nearly there so don't spoil it go slow
    one foot then the other foot very carefully
    can he go slowly so the cherries stay on
    running is for the playground he has to walk
    like when I'm holding my baby cousin really careful
    I choose slowly even though it's boring
    keep your back flat hedgehog and creep
    he doesn't need to hurry the robin can wait
    I spilled my milk when I ran so he should walk
    go slow go slow or over you go
    as slow as a tractor in front of our car
    don't make it swing just go nice and calm
    he's tired so he wants to go slowly
    definitely not the fast way
    hedgehog go slow hedgehog no drop it
    we've got four on there so no silly running
    like in grandmother's footsteps when you creep up
    take a deep breath and walk over gently
    slow is better because then they get more to eat
    I'm usually speedy but today I'm doing slow
    make him go teeny weeny steps
    he should test each plank before he stands on it
    there might be crocodiles so go ever so carefully
    not like a cheetah like a snail
    slowly slowly like we go down Granny's steep stairs
    be careful little guy that's precious cargo
    Mia went fast and look what happened so slow
    I want him to dawdle all the way across
    hurry no don't hurry I was only joking
    he should go how you walk on ice
    walk nicely hedgehog and you'll get a sticker
    the slowest he's ever been in his whole life
    I don't mind waiting let him go gently
    Mom says slow down when I carry my plate so slow down
    fast makes everything fall off
    running is how you lose pears
    if he rushes he'll trip
    fast? on that wobbly thing? never
    anything but fast
    I hate it when he zooms
    fast is the wrong one
    only silly hedgehogs run on bridges
    going quick is asking for trouble
    the opposite of fast
    Daddy wants fast but I don't
    hurrying would spoil everything
    boo to running
    he's too loaded up to sprint
    who needs fast, not us
    fast gives me the wobbles
    we can't afford a dash with one pear left
    rushing isn't worth it
    quick is how accidents happen
    I'm never choosing fast ever again
    running's fun but I want my apples more
    last bridge was fast so now the opposite
    he ran before so swap
    I've had enough of zooming
    not fast again, we just did that
    I tried quick and it was a disaster
    Mia picked fast so I'm doing different
    he dashed there so he can stroll back
    it goes fast, slow, fast, so now slow
    I was risky last go, not this go
    we always run, let's change
    he's done his running for today
    I learned my lesson about rushing
    I rushed last time so the other way now
    play it safe
    I'm not a daredevil
    the sensible way please
    no risks for me
    I'm a careful sort of girl
    I'm not brave enough to run
    better safe than sorry
    do the not dangerous one
    he's a cautious little hedgehog
    I pick safe over exciting
    no stunts today
    let's be patient about it
    I'm too scared to chance it
    the calm way
    safety first, Doctor
    don't you dare run, hedgehog
    you've got all the time in the world
    easy on those little feet, doc
    hedgie, pretend you're made of glass
    no showing off, just walk it
    cool your jets, spiky
    feel each board with your toes first
    you're not in a race, Doctor
    put your slippers on and shuffle
    stop rushing about, you'll spill them
    save your puff, little one, and walk
    mind my apples, Mister Hedgehog
    I'll wait for you, don't rush
    hoggy no wun
    him do tippy toe
    swow swow pease
    no go fasty
    me say walkie walkie
    do it snaily
    not fass, appoo fall down
    him goed fast, now him not
    ickle ickle steps
    be tareful hoggy
    more slower than that
    I no like wunning
    cweep cweep cweep
    dokka go gentwy, no bump
    like honey dripping off a spoon
    like a worm with a sore tummy
    at the speed of growing grass
    like a car stuck in traffic
    more turtle than tiger
    not a rocket, a steamroller
    like wading through thick mud
    like a cloud drifting along
    like me getting ready for bed
    like a sleepy old cow
    slower than a queue at the shops
    as if he's got hot soup on his head
    like a snail with a heavy suitcase
    the way a chameleon walks
    copy the tortoise
    a snail could overtake him
    one mile an hour
    even a slug should beat him
    lowest gear please
    those pears are too precious to bounce around
    there's really no hurry at all
    I want every apple to arrive
    that bridge needs gentle feet
    this is going to take a nice long time
    he won't even make it creak
    it's a lovely day for a stroll
    we mustn't lose a single one
    he'll have time to count the fishes
    the fruit won't feel a thing
    late is better than dropping them
    he won't be out of breath at all
    I'd like no splashes thank you
    it's a tiptoe kind of bridge
    the robin won't mind him being late
    turn his speed right down
    less zoom, more plod
    I nearly said fast but that's daft
    he can be quick another day
    don't let him get carried away and run
    speeding is naughty so he won't
    fast lost us a pear, so not that
    like a tired bear going to bed
    I don't trust that bridge with running
    nice and easy
    slow like a tortoise
    not fast, he'll fall
    hold on tight and walk
    swowly
    go sow
    carefuwwy
    easy peasy gently
    steady now
    he should watch his step
    I don't want him to fall in so walk
    like a turtle
    inch along
    bit by bit
    slowly slowly he should go
    go aaram se
    fast, no, slow
    sneak over it
    it's too wobbly to run
    he might drop the apples so go gently
    crawl over
    hold the rope and shuffle
    plod along
    there's no hurry
    be a slowpoke
    look where he puts his feet
    balance very carefully
    keep him safe
    he mustn't zoom
    little steps so it doesn't shake
    calmly
    he can take ages
    really really not fast
    like carrying a full cup of water
    go like a caterpillar
    test each plank first
    be cautious
    he'll go splash if he runs so walk
    hedgie go tiptoe
    no need to race
    a gentle stroll
    dawdle across
    don't go speedy
    low speed
    without running
    he should go with care
    one paw and then the other paw
    quiet little steps
    I'm scared, go gently
    running is dangerous so walk
    hold his hand and walk him over
    take it steady
    like he's walking on eggs
    like on a tightrope
    snail speed
    he should be sensible and walk
    slower is safer
    edge across
    go ever so gently
    toddle over little by little
    he ran before so now he should walk
    stay steady so it won't break
    take all day
    tread lightly
    hang on to the sides and take it easy
    I pick the tortoise way
    whoa there, slow down
    tell him to go gingerly
    quick is too scary, creep
    like he's carrying eggs
    hold your horses hedgehog
    as if he's walking on ice
    cautiously
    keep calm and walk
    no silly running just little steps
    slowly cos I don't want him to fall
    slow because fast is too dangerous
    go slow cos it's not safe
    carefully because he can't swim
    slowly cos if he runs he'll drop the apples
    slow cos the bridge isn't strong
    walk because running makes it wobble
    tiptoe cos it might snap
    take it easy because it's not a race
    gently so he doesn't get wet
    don't rush hedgehog
    no zooming on the bridge
    he mustn't go quick
    he shouldn't race over
    never run on a wobbly bridge
    not too speedy
    fast is a bad idea
    fast is too scary go slow
    no thank you fast I pick slow
    sorry robin you'll have to wait he's going slowly
    sorry Ben I'm not picking fast
    I'm a fast runner but he has to walk
    Mia says fast but I say slow
    fast no wait slowly
    I know he's in a hurry but be careful
    quick tell him to slow down
    hold on fast and creep over
    like a turtle not a cheetah
    like a little old lady
    crawl on his tummy
    hold on tight and take your time
    watch your step doctor
    mind the gaps
    look where you're putting your feet
    steady on hedgehog
    use walking feet
    just walk it
    safety first
    be sensible
    slow mo
    slower than slow
    dead slow
    proper slow like
    well slow innit
    ca canny wee hedgehog
    go canny on that brig
    nice and slow pet
    tek it steady
    go handy now
    real slow y'all
    chill out and stroll
    don't peg it
    swowy
    swow swow
    slowwy pease
    sowly
    thlowly
    go sloe
    s'low he go
    tareful
    carefoo hedgehog
    be keful
    care fully
    not quick quick
    walky walky
    tippy toe tippy toe
    gentle gentle
    he'll fall in if he's fast so slow
    running is silly he should walk
    he doesn't need to hurry
    I don't want him going fast
    I'm scared so go slow
    better late than splashed go slowly
    slow cos last time fast didn't work
    slowly because mummy says no running
    careful cos he's not got armbands
    slow cos he's only got little legs
    slow because I don't like the fast one
    slow even if it takes longer
    I don't care if he's late go carefully
    whoa slow down there
    stop running and walk nicely
    balance with his arms out and go gently
    so slow it doesn't even wobble
    walk not run
    he can go fast after but slow on the bridge
    forget fast do the careful one
  hedgehog.hurry: |
    not slowly
    dinnae dawdle
    gie it laldy
    get a shift on wee man
    wheech across
    nae time for creeping
    pure dead fast
    get thi skates on
    peg it over
    don't faff about
    go like the clappers
    howay man run
    give it some welly
    belt across
    get a move on will ye
    fly over it so
    don't be dilly dallying
    go like the hammers
    hightail it
    skedaddle
    he ain't got time to go slow
    giddy up
    quicker than a jackrabbit
    flat chat
    fang it
    go flat out mate
    bolt like an emu
    no mucking around, run
    quick quick he go
    he must to run
    very much speed
    rapido, run run
    whoosh across
    cheetah speed
    be like Sonic
    like a racing car
    full steam ahead
    as quick as lightning
    gallop like a horsey
    scoot scoot scoot
    whizz over it
    pedal to the metal
    a million miles an hour
    like a fire engine nee naw
    no tiptoeing
    I don't want him to be careful
    I don't care if they fall, run
    never mind the wobbles just race
    the robin can't wait
    there's no time to lose
    he's late so rush
    run for it spiky
    go go go
    blast off
    like the wind
    zip across
    make his little legs go blurry
    fastest ever
    fasser fasser
    curl in a ball and shoot over
    as if a fox is chasing him
    quick sticks
    slow, no, I mean speedy
    don't take all day
    stop plodding and scamper
    top speed doctor
    risk it and run
    walking takes too long
    bomb it across
    hare over
    fast fast fast
    super fast
    run
    run hedgehog run
    leg it
    zoom
    zoom zoom across
    whoosh
    like a rocket
    like a cheetah
    like a race car
    as fast as lightning
    like Sonic
    quick like a bunny
    like an ambulance nee naw nee naw
    like a jet plane
    like the Flash
    faster than a train
    a hundred miles an hour
    a million fast
    full speed
    top speed please
    turbo boost
    speedy
    speedy speedy hedgehog
    quickly
    quick quick quick
    hurry up
    hurry hurry they're waiting
    get a move on
    chop chop
    not slow
    not slowly that's boring
    slow takes too long
    no snails, go quick
    don't go slow
    don't be a slowcoach
    don't be a slowpoke
    no tiptoeing just run
    him go fast
    me want fast
    fastly
    the fastest he can
    the fast one
    really really really fast
    faster faster
    go go go go go
    dash over
    sprint
    he should race across
    gallop like a horse
    charge
    peg it over the bridge
    whizz across
    zip right over
    fast because the robin needs it now
    the dormouse is hungry so be quick
    it's an emergency for the robin so he's got to run
    he's late so fast
    quick before the bridge breaks
    run so the troll doesn't get him
    if he goes quick it won't have time to wobble
    I don't care if they fall off go fast
    I want the apples to fall off so fast
    fast cause it's funny
    he's only got one so he can run
    let's risk it and go fast
    be brave and run
    he won't drop them he can rush
    hold on to your apples and run
    can he go fast please
    please may he run
    I'd like him to go quickly
    could you make him zoom
    make his legs go really quick
    slow, no, fast
    I was gonna say slow but I want fast
    um er quick I think
    we did slow last time so now do fast
    Mia said slow but I say fast
    I'm really fast at running so he should be like me
    I've got new trainers and they go so fast and he can go fast like that
    like daddy drives when we're late
    like when I go down the big hill on my scooter
    put his running shoes on
    give him roller skates and whoosh
    vroom vroom
    blast off hedgehog
    ready steady run
    wheee really fast
    yeah fast woohoo
    so fast you can't even see him
    fast as the wind
    mega mega speed
    speed up
    step on it
    rush rush rush
    as quick as a flash
    no time to lose run
    never mind careful just go fast
    he doesn't need to be careful
    walking is for babies he's running
    I said fast
    fast again
    a bit fast
    fast of course
    fastest in the whole wide world
    I want him to get there really soon
    do the running one
    go fass
    go vast
    fasst pleas
    really fest
    supa fast
    go farst
    quick lee
    kwik kwik
    hurry yup
    harry up hedgehog
    like a cheater
    like a rock it
    wun wun fast
    go fat really fast
    zoo zoom
    not slow lee go fast
    like a dog chasing a ball
    no dawdling hedgehog
    scoot across as quick as you can
    fast test he can go
    spee dee please
    really really fast
    go speedy
    as fast as he can
    race across
    hurry up hedgehog
    whoosh like a rocket
    super speed
    run run run don't stop
    the robin's waiting so be quick
    I don't care if it falls go fast
    full speed ahead
    do it like Sonic
    faaast
    he should dash
    slow is boring go quick
    turbo
    sprint over it
    Ben wants him to run
    the fastest ever
    zoomy zoom zoom
    if he runs really quick it won't have time to wobble
    whizz over
    let's risk it and run
    lightning fast
    wun weally fast
    go fast because the robin's waiting for her dinner
    not slow slow is boring make him run
    zoom across like a rocket to the moon
    slowly no actually fast really fast
    run hedgehog run as quick as you can
    like Sonic because he's a hedgehog too
    he's only got one apple so he might as well run
    quick before the troll comes out
    like me on my scooter down the big hill
    we did slow last time so now the other one
    doctors have to rush like an ambulance
    don't be a slowcoach get a move on
    super speed like Catboy
    he should go so quick the fruit hasn't got time to fall
    as fast as our dog when he sees a squirrel
    hold on to your apples and go go go
    I want to see it wobble so make him race
    no tiptoeing just charge
    like a cheetah they're the fastest in the world
    Mummy would say slowly but I say fast
    hurry up the dormouse needs it right now
    he can curl in a ball and whizz over
    full speed ahead Doctor Hedgehog
    slow takes too long I want to get there
    fast like Daddy drives when we're late for school
    I'm feeling lucky so let's sprint
    ready steady run all the way to the end
    he's got his light up sneakers on so he can go speedy
    be careful no don't be careful go zoom
    leg it hedgehog before it breaks
    like Lightning McQueen ka chow
    I ran over the one at soft play and I was fine so run
    a hundred million miles an hour
    he's not a snail he should dash
    quickly quickly it's nearly night time
    the fruit's stuck on tight so he can go fast
    get it over with really quick like pulling off a plaster
    Mia always does slow but I'm doing fast
    gallop like my pony does
    put your turbo boosters on hedgehog
    I like it when they go splash so fast
    he hasn't got time to walk
    faster than my big brother and he's eight
    come on come on hurry hurry hurry
    I said slow but I want to change it to fast
    whoosh straight over without stopping
    he's brave so he's going to run it
    like a race car vroom vroom
    do the quick way we can get more apples after
    not like a tortoise like the hare
    chop chop Doctor your patients are waiting
    fast because I'm the fastest in my class
    pretend a fox is chasing you and run
    he should scoot across lickety split
    I know it's wobbly but I still want fast
    as quick as a flash of lightning
    there's nothing on his back so just run
    speedy please because I want to win
    don't go slowly you'll be there all day
    like the train that doesn't stop at our station
    run run as fast as you can like the gingerbread man
    let's risk it and go really quick
    his little legs can go round and round super fast
    um slow um no speedy I pick speedy
    step on it hedgehog we're late
    I want him to bomb it across
    fast fast fast and jump at the end
    it's an emergency for the robin so he has to rush
    like when I hear the ice cream van and I run
    he's had a rest so now he can go quick
    no more being careful I want zooming
    can he go fast just this one time
    three two one blast off over the bridge
    he should race me and I'm really quick
    hedgehog go fast hedgehog go whee
    like my cat when the hoover comes on
    walking is for babies he's going to run
    the fast one because it's funnier
    shut your eyes hedgehog and run for it
    nothing fell off last time so go fast again
    I want him to go like the wind
    quick march no dawdling
    he needs to get there before the apples go brown so hurry
    as speedy as a jet plane
    slow is safer but fast is more fun so fast
    give him roller skates and let him zoom
    go as fast as your legs can carry you
    definitely not the slow way
    I had my Weetabix and so did he so fast
    make him dash like Dash in the Incredibles
    don't look down just peg it
    top speed and no brakes
    he can do it quick I believe in him
    let's go fast and cross our fingers
    like on sports day when I came first
    stop being a slowpoke and run
    the mouse is so hungry we can't go slow
    really fast so he's just a blur
    tell him to hurry up like Mom tells me
    I'd go fast if I was him so fast
    big giant running steps boing boing boing
    creep no that's silly he should sprint
    like a fire engine with the lights going
    the quicker he goes the quicker they get better
    off you go hedgehog fast as anything
    never mind the pear just get across quick
    my hamster runs on his wheel and he should go like that
    I want the whizzy way not the careful way
    Ben says go slow but it's my go and he's running
    slow makes me fall asleep
    creeping is how you end up late
    if he dawdles they'll be waiting forever
    slowly? on that tiny bridge? never
    anything but slow
    I hate it when he tiptoes
    slow is the wrong one
    only boring hedgehogs walk on bridges
    going slow is a waste of time
    the opposite of slowly
    no way am I picking careful
    Daddy wants slow but I don't
    plodding would take a hundred years
    boo to walking
    he's too excited to creep
    who needs slow, not us
    slow gives me the yawns
    we can't hang about with a sick robin waiting
    being careful isn't worth it
    slowly is how dinner gets cold
    I'm never choosing slow ever again
    walking's safe but I want the fun more
    last bridge was slow so now the opposite
    he walked before so swap
    I've had enough of tiptoeing
    not slow again, we just did that
    I tried careful and it was so dull
    Mia picked slow so I'm doing different
    he strolled there so he can dash back
    it goes slow, fast, slow, so now fast
    I was sensible last go, not this go
    we always creep, let's change
    he's done his walking for today
    I'm all done with being gentle
    I tiptoed last time so the other way now
    take a chance
    I'm a daredevil
    the daring way please
    I love a risk
    I'm a speedy sort of girl
    I'm brave enough to run
    who cares about safe
    do the dangerous one
    he's a fearless little hedgehog
    I pick exciting over safe
    stunt hedgehog time
    let's be wild about it
    I'm not scared, let's chance it
    the crazy way
    speed first, Doctor
    don't you dare dawdle, hedgehog
    you haven't got all day you know
    move those little feet, doc
    hedgie, pretend your bottom's on fire
    show us how quick you are
    fire your jets, spiky
    don't even let your toes touch the boards
    you're in a race, Doctor
    put your trainers on and bolt
    stop messing about, get running
    use all your puff, little one, and sprint
    never mind my apples, floor it
    I won't wait for you, rush
    hoggy wun wun
    him do zoom zoom
    fast fast pease
    no go slowy
    me say runny runny
    do it rockety
    not swow, birdie waiting
    him goed slow, now him not
    big big whoosh
    be twick twick hoggy, wun
    more faster than that
    I no like walkin
    wace wace wace
    dokka go bwoom bwoom
    like water shooting out of a hose
    like a greyhound after a rabbit
    at the speed of light
    like a police car in a chase
    more tiger than turtle
    not a steamroller, a rocket
    like whizzing down a water slide
    like a shooting star
    like me when there's cake
    like a runaway horse
    quicker than a sneeze
    as if a wasp is after him
    like a balloon when you let it go
    the way a falcon dives
    copy the cheetah
    a motorbike couldn't catch him
    a thousand miles an hour
    even Sonic shouldn't beat him
    highest gear please
    those pears are in for a bumpy ride
    there's really not a second to spare
    I want him there this instant
    that bridge needs speedy feet
    this is going to be over in a blink
    he'll make it rattle like mad
    it's a lovely day for a sprint
    so what if we lose a few
    he won't have time to see the fishes
    the fruit had better hang on tight
    dropping them is better than late
    there'll be smoke coming off his feet
    I'd like a great big splashy dash
    it's a running kind of bridge
    the robin will be cross if he's late
    turn his speed right up
    less plod, more zoom
    I nearly said slow but that's daft
    he can be careful another day
    don't let him hang around and creep
    crawling is babyish so he won't
    slow took all morning, so not that
    like a hungry bear smelling honey
    I don't have the patience for tiptoes
    run run run
    super speedy
    peg it across
    as quick as he can
    fwast
    kickly
    don't dawdle
    the robin's waiting so run
    floor it
    like lightning
    race over before it breaks
    fast fast he should go
    go jaldi
    flat out mate
    bolt
    get a wriggle on
    get your skates on
    no time to lose
    he's late so he has to rush
    me want zoom
    hedgie wun
    top speed
    he shouldn't be a snail
    no tiptoeing, run
    just go for it really quick
    speedy Gonzales
    like a bullet train
    faster than a jet
    blast across
    scoot over quick
    make it snappy
    double quick
    in one second
    get it over with quickly
    I want it to wobble so run
    running is more fun
    he's brave, he can run
    don't be careful, just run
    hoon across
    book it
    like a hare
    like a tiger is chasing him
    put on his running shoes
    zoomy zoomy
    max speed
    supersonic
    he went slow before so now zoom
    run for it
    he should do running
    go in full speed
    like an ambulance
    it's an emergency, run
    hurry scurry
    quick as a flash
    pelt across
    no slowing down
    beat everybody across
    rapid
    he's got to get there right away
    fly across like a rocket ship
    bomb it over the bridge
    not like a turtle, like a cheetah
    zoomies
    I pick the speedy way
    don't stop, race
    like a tiger's chasing him
    scurry scurry quick
    bolt over it
    zip across before it breaks
    no little steps just run
    faster than my scooter
    fast cos I don't want him to be late
    quick because slow is too boring
    go fast cos it's not scary
    run because the robin can't wait
    fast cos if he's slow the bridge will break
    quickly cos the dormouse isn't well
    run because walking takes ages
    zoom cos he won't fall
    hurry because he's not a snail
    fast so he doesn't have time to wobble
    don't walk run
    don't dawdle hedgehog
    no creeping just dash
    he mustn't go slowly
    he shouldn't take his time
    never go slow
    not so slow faster
    slow is for babies
    slow is rubbish go fast
    no thank you slow I pick fast
    sorry bridge he's going to run
    sorry Mia I'm not picking slow
    I like slow but he should go fast
    I'm a slow walker but he has to run
    Ben says slow but I say fast
    slowly no wait fast
    I know it's wobbly but run anyway
    never mind careful just go for it
    come on slowcoach get a move on
    like a hare not a tortoise
    like an ambulance nee naw
    great big running steps
    whoosh right over
    sprint it
    dash to the other side
    race over the bridge
    curl up and whizz over really quick
    run run as fast as you can
    run for your life
    run for it doctor
    hurry hurry
    hurry up they're waiting
    put your foot down
    shake a leg
    it's an emergency so rush
    he hasn't got all day
    use running feet
    the speedy way
    the risky fast one
    in fast forward
    super duper fast
    dead fast
    proper quick like
    well fast innit
    belt it hedgehog
    gie it laldy and run
    get a shift on
    real quick y'all
    full pelt
    scarper across
    fass
    go fas fas
    vewy fast
    fasht pease
    farst
    fatht
    twick twick
    kwik as he can
    wun wun wun
    huwwy up
    no slow no
    not walky runny
    peedy hedgehog
    go go go faster
    he'll be late if he's slow so fast
    walking is silly he should run
    I don't want him going slowly
    I'm not scared so go fast
    I don't care if he falls in go fast
    fast cos last time slow didn't work
    fast because I want him to go splash
    quick cos he's not frightened
    fast cos he's got his trainers on
    fast because I don't like the slow one
    fast even if it wobbles
    no brakes
    don't slow down
    stop being careful and run
    the opposite of slow
    run not walk
    he can go slow after but fast on the bridge
    forget slow do the zoomy one
  hedgehog.roll: |
    aye on ye go
    gie it a shoogle
    birl the dice
    gie it a wee fling
    ah'm ready the noo
    dinnae wait, chuck it
    go on then chuck it
    hoy it
    give it a wang
    aye I'm reet ready
    get on wi it
    lob it
    fire away
    go on so
    I am surely
    give it a lash
    throw it there for me
    yes ma'am let her rip
    chunk that dice
    I been ready
    sure am
    go on ahead and toss it
    give it a burl
    yeah righto
    ready as, mate
    too right, chuck it
    yes you throw
    I am ready for dice
    make the dice go
    do the cube please
    throw for me the number
    rattle it
    spin it
    make it bounce
    flip the spotty thing
    do the dotty block
    come on lucky number
    ready teddy
    let it fly
    drop it on the table
    jiggle it and let go
    frow da dice
    do mine now
    bring it on
    you bet
    give it a whirl
    no more waiting, throw it
    don't stop, do the dice
    I don't need a rest, roll
    quit talking and toss it
    I can't wait, shake it
    why not, go on
    three two one throw
    do the clickety clack
    blow on it and throw
    a big giant throw please
    ready
    I'm ready now
    yep ready
    ready ready ready
    ready steady go
    ready set go
    ready spaghetti
    ready Freddy
    I was born ready
    me ready
    all set
    yes please roll it
    yeah go on
    okey dokey
    uh huh do it
    sure thing
    yup yup
    alright then
    go for it
    let's go
    let's do this
    off we go
    go go
    do it now
    do mine
    do my go
    do the dice
    dice please
    throw it
    throw the dice for me
    chuck it
    toss it
    shake it up
    shake shake shake and throw
    give it a big shake
    spin the dice
    make it tumble
    roll roll roll
    rolly rolly
    roly poly dice go
    me roll
    I wanna roll
    my turn roll it
    it's my go so throw it
    roll for me please
    can you roll it please
    please may I have my roll
    could you do the dice now
    I'd like to roll now
    can I have my throw
    you can roll now
    you do it for me I'm ready
    roll away
    let it roll
    rock and roll
    roll it really hard
    roll it gently
    do a big roll
    roll it high up in the air
    roll me a six
    get me a good one
    come on six
    come on dice give me an apple
    go on I hope it's a pear
    roll it I want to see what I get
    let's see what I get
    show me what number I got
    I've crossed my fingers go
    I blew on it for luck now throw
    abracadabra roll
    one two three roll
    three two one go
    on your marks get set roll
    yay my turn go
    woohoo roll it
    yes yes yes do it
    hurry up and roll
    just roll it already
    I've been ready for ages
    I said I'm ready
    course I'm ready
    don't wait just throw it
    no more talking roll
    I'm not waiting any more do the dice
    I wasn't ready but now I am
    hang on, okay, now roll
    um yeah I think I'm ready
    I'm sitting up now so you can roll
    I got my blanket all comfy and now I'm ready
    teddy's ready and I'm ready
    we're both ready
    Ben's had his go now roll mine
    roll it because I need another apple
    roll quick so I can catch up
    I'm gonna get a big number watch, go
    roll again
    another roll
    one more throw
    next roll please
    do it again the dice
    make the rattly noise and throw it
    do the clickety clack dice
    throw the spotty thing
    roll the little cube
    dice go now
    here goes
    bombs away
    hit it
    aye aye captain roll
    role it
    roll eat
    row it please
    wole it
    roller dice
    roll the die sprees
    rule the dice
    roll the dies
    reddy
    i'm red e
    weady to woll
    ready to role
    throw the ice
    fro it
    yeah roll roll it the
    let's goal roll it
    give it a wiggle and let go
    yes I've been waiting for my throw
    I'm all reddy roll
    shake the dyes please
    I'm ready
    shake shake shake
    yep let's go
    roll it for me
    get me a six
    my go do it
    yes please roll
    give it a good shake
    dice dice dice
    make it a big number
    you can throw it now
    roly poly
    I've been ready for aaages
    uh huh go
    Mia's ready
    do Ben's roll
    come on lucky dice
    I blew on it now throw it
    fingers crossed go
    three two one blast off
    rolly rolly roll
    I'm reddy
    woll it
    frow the dice
    yes I'm ready and I hope it's a six
    roll it for me because my hands are under the blanket
    wait no okay now I'm ready do it
    give it a really big shake and throw it
    I've been ready for ages and ages
    come on dice be a good one this time
    go on then and don't let it go under the sofa
    I blew on it for luck so you can roll now
    me and Bunny are both ready
    ready steady go throw the dice
    do a five because I'm five
    Ben's had his so now roll mine
    yes please I want to get to the apple
    shake shake shake and let it go
    I was born ready that's what my dad says
    roll it like a roly poly down the hill
    not a one again please okay roll
    I've got my fingers crossed so go
    let's see what number I get
    you do it and I'll do the counting
    hold on tight hedgehog we're rolling
    yep chuck it as high as the ceiling
    I'm all comfy now so you can throw it
    I don't want to wait I want to roll
    do it now before Mia takes my turn
    make it spin round and round like my Beyblade
    I'm shutting my eyes tell me what it lands on
    okey dokey let's get rolling
    ready spaghetti roll it
    can you roll a big one so I catch up
    three two one roll the dice
    I finished my juice so I'm ready now
    uh huh and this time it's gonna be lucky
    throw it gently not like my brother does
    yes yes yes do my go
    abracadabra dice give me a six
    of course I'm ready you silly
    roll away Mister Dice Man
    I'm sitting up nicely so please can you roll it
    let's go the robin needs us
    do the rattly noise and roll it
    I got a two last time so try again for more
    I wasn't ready before but I am now
    my dinosaur says roll it rawr
    toss it and see what happens
    yeah do it like we do in snakes and ladders
    here we go here we go big number
    I want my number now please
    hurry up and roll I'm so excited
    go ahead I'm listening really good
    let it rip like Uncle Joe says
    roll the dice and then I'll move
    me ready me want to roll
    I kissed the dice so off it goes
    all set captain throw it
    yes and if it's a six I'm gonna dance
    no hang on yes yes roll it
    I need a three so roll a three
    it's my go at last so roll it
    shake it like a maraca and drop it
    the cat's off the bed now you can roll
    I'm ready and so is the hedgehog
    do a super duper mega roll
    sure go for it I don't mind what I get
    roll roll roll the dice gently down the stream
    tip it out of the cup now
    I love this bit go on roll
    you can throw it for me I'm too snuggly
    yes because I want to get a strawberry
    bounce it on the table boing
    okay but make it a good one
    I've got my lucky socks on so let's roll
    don't keep asking just roll it
    ready as a teddy
    I said yes so throw the dice now
    let's find out how many steps I go
    roll it quick before I sneeze
    Grandpa always gets sixes do it like him
    I think I'm ready yes I am go
    please may you roll for me
    come on little dice tumble tumble
    aye aye roll it me hearty
    one more roll and I'll be at the bridge so do it
    I'm back now you can do my dice
    yeah I wanna see the spots
    do mine the same as you did Mia's
    drum roll please and throw it
    I'm wishing really hard now go
    get ready birdies I'm going to roll
    oh just get on with it
    what are you waiting for
    come on come on come on
    yes already
    how many times, yes
    I'm waiting, throw the thing
    any day now, dice
    less chatting more rolling
    you're taking forever, do it
    why haven't you rolled yet
    stop asking me and throw
    duh, of course
    obviously I am
    you don't have to ask every time, just go
    now now now
    today please, not tomorrow
    I'll be a hundred before you roll it
    chop chop with that dice
    get a wriggle on and throw
    ugh yes, go
    I already said go
    that dice won't roll itself
    enough blah blah, dice time
    faster, I want my turn
    don't be so slow, roll
    skip the talking and shake it
    I'm bored of waiting, chuck it
    are you going to throw it or what
    well go on then
    quick quick, my throw
    I'm going to pop if you don't roll
    do I have to say it again, roll
    yeah yeah yeah get going
    finally, my go
    about time, throw it
    no need to ask, I'm always ready
    don't keep me waiting
    keep them coming
    keep rolling, don't stop
    give me my roll right now
    give that dice a tumble
    not later, now
    no I don't want a break, throw it
    waiting is rubbish, let's roll
    stopping is boring, carry on
    I'm not not ready
    who says I'm not ready, go
    last time I said wait but now go
    I missed out before so throw it now
    that last roll was rubbish, do a new one
    I got a pear before, now try for an apple
    woll woll woll
    me do dicey
    dicey go bump
    I weady now
    fwow it, fwow it
    my turn dice pease
    shakey shakey go
    me all weady
    do da wolly fing
    you rolls it now
    I is ready
    more dice, more dice
    want woll now
    go dice go
    yeth pleath woll
    huwwy up dice
    again again, frow
    wake up dice, it's my go
    off you tumble, little dice
    come on hedgehog, let's pick some more
    get your prickles ready Doctor, I'm rolling
    look out apples, here I come
    dice, do your thing
    be nice to me dice, here we go
    I couldn't be readier
    readier than a rocket on the launch pad
    I feel a pear coming, throw it
    those trees won't pick themselves, let's go
    let's hear it rattle
    my basket's waiting so shake it
    this one's going to be a good throw
    I've never been so ready
    time for my lucky throw
    I'm feeling brave, send it
    here comes my best roll ever
    both thumbs up from me
    green light, go
    that's a big fat yes
    let's see which fruit comes up
    weady
    give it a shake
    shake shake throw
    I want my number
    roly poly dice
    me do dice
    frow it
    fwow the dice
    put the dice na
    I am ready only
    yeah mate, chuck it
    good to go
    don't wait, throw it
    I can't wait, do it
    wait, no, okay I'm ready
    why not, throw it
    give me a big number
    show me the dots
    here it comes
    let's have a go
    I'll have my throw now
    drop the dice
    fling it
    bung it on the table
    let's get rolling
    you can do it for me now
    do it do it
    rattle it and let go
    lucky dice, go
    fingers crossed, throw it
    I want to see how far I move
    get on with it
    let her fly
    dicey dicey go
    I don't need a break, let's throw
    start the dice
    time to throw
    make the cube go
    yep, shake it up
    we're all ready
    throw the die
    gimme a six
    do a big throw
    stop waiting and chuck it
    okey dokey, dice time
    I'm set, let it go
    rattle it and drop it
    wakey wakey dice your turn
    I'm good to go
    lucky dice do your thing
    yeah let's roll
    chuck the dice then
    throw it for me
    give it a good throw
    shakey shakey
    fling that dice
    rolling rolling rolling
    dice time
    see what I get
    let's see what number comes
    I hope it's a five go
    I've blown on it now roll
    big roll coming up
    here it goes
    here we go
    let's get going
    crack on
    all ready here
    uh huh roll it
    righty ho
    aye roll it pal
    why aye man
    yeah man chuck it
    hoy the dice
    gie it a birl
    giz a roll
    bung it down
    go ed then
    I am so
    ready when you are mate
    heck yeah
    yeah bruv roll that
    alright then let's have it
    woll da dice
    I weddy
    weady now
    fwow it
    trow it
    dicey dicey
    wowl pease
    yeth I'm ready
    role the dice
    roll the dyes
    row the dice
    rollit
    roll it cos I don't want to wait
    yes because I haven't had a go
    roll cos it's not Ben's turn it's mine
    ready cos I'm not busy now
    go because I can't wait any more
    throw it cos I didn't get a six last time
    yes cos the robin's not better yet
    roll because he's not there yet
    yes cos I want to get an apple
    roll it because I want to reach the bridge
    not yet oh okay now
    no wait yes roll it
    sorry I was slow I'm ready now
    sorry Mia it's my roll now
    no more waiting
    don't wait just roll
    stop talking and throw it
    don't stop keep rolling
    I don't need a break roll it
    never mind waiting let's go
    I can't wait to roll
    no problem throw it
    wait's over chuck it
    quick throw the dice
    roll it slowly
    roll it carefully so it doesn't fall off
    give the dice a go
    keep going roll again
    another roll please
    can I throw it now
    can you roll it for me
    you do the rolling
    let me shake it
    my go roll it
    I'm back from the toilet let's roll
    I've finished my drink so I'm ready
    roll it so the hedgehog can move
  choose game=hedgehog: |
    hedgepig
    the spiky doctor
    hodgeheg pease
    the one with apples on his back
    the jaggy wee fella
    doctor one
    the one where we help the poorly robin
    edgeog
    the fruit carrying one
    the wobbly bridge game
    Doctor Prickles
    the one with the dormouse
    dokka hedgie
    I fancy the hoggy one
    the one like an echidna
    him that curls in a ball
    not birds, the spiky one
    the making them better game
    the animal with the needles
    t'hedgehog un
    the one like a hairbrush
    let's deliver the fruit
    Mister Spikes
    I reckon the doc
    yer man with the prickles
    the pincushion one
    the pokey critter
    heg hog game
    the hedgehog one
    hedgehog game please
    me want hedgehog
    the doctor one
    doctor doctor
    I wanna play doctors
    the prickly one
    the spiky game
    the one with the apples
    the apple and pear game
    the fruit one
    the one with the wobbly bridge
    where he carries things on his back
    the one where we help the poorly animals
    the dormouse one
    not the sparrows
    not the birds the other one
    I don't like the worm one so the other
    hedgehog because he's cute
    Doctor Hedgehog cause I'm poorly too
    can we play the hedgehog please
    may we do Doctor Hedgehog
    I'd like the one with the doctor in
    yay hedgie
    hedgehog hedgehog hedgehog yay
    sparrows, no, hedgehog
    um I think the hedgehog one
    we did sparrows yesterday so hedgehog
    we had a hedgehog in our garden and it was snuffly so I want that one
    the first one you said
    the one that curls up in a ball
    the porcupine game
    Mr Prickles
    I want to make the robin better
    the one where you keep it or give it
    let's go and get apples
    hedgehog is my favourite
    I choose the doc
    the pokey animal
    the one like Sonic
    play hedgehog now
    I want to be the doctor's helper
    Ben wants hedgehog and so do I
    no birdies, hedgehog
    the snuffly one with spikes
    let's do the sharing fruit game
    Doctor Hedgehog of course
    the get well one with the pears
    doctor hedge hog
    dock to head jog
    the edge hog one
    hedge dog game
    dr hitchhog please
    doctor heh hog
    play the hedge
    the hedgehog one because we've got one in our garden
    not the birds we did that yesterday do the hedgehog
    sparrows no wait Doctor Hedgehog
    I want the one with the apples on his back
    the doctor game because I'm going to be a doctor
    let's do the prickly one today
    the one where you go over the wobbly bridge
    I don't like worms so the hedgehog
    come on Doctor Hedgehog I'm playing with you
    I want to help the poorly robin and the dormouse
    the spiky guy like Sonic
    Ben likes sparrows but it's my pick and I pick hedgehog
    can we play the fruit one please
    hedgehog first and the birds after lunch
    I'm sick so I need the doctor one
    we learned about hedgehogs at nursery so that one
    the animal that curls up in a ball
    I've never tried the hedgehog so let's try it
    the porcupine doctor he's funny
    birds are too noisy I want Doctor Hedgehog
    hedgehog because I won it last time
    I've got my stethoscope so let's be the doctor
    the game where we make the animals better
    um hedgy hog I want hedgy hog
    I like both but the hedgehog a bit more
    the one that looks like Mummy's hairbrush with the prickles
    sorry sparrows it's the hedgehog's turn
    my bunny wants the one with the sleepy mouse in
    Doctor Hedgehog is my best game in the whole world
    sparrows are boring, I want the doctor
    no worms today, apples and pears
    anything but the birds, so hedgehog
    we fed the chicks last time so now the prickly one
    I've had enough of sparrows, bring the hedgehog
    worms are too slimy, let's pick fruit
    not feathers, prickles
    the one that isn't about birds in nests
    the chicks are too hard, do the doctor
    I always pick birds so today the spiky fellow
    we just did the nests, swap to the orchard
    Mia chose sparrows before so now it's hedgehog time
    I'd rather pick pears than dig worms
    spikes are better than beaks
    the sparrows can have a rest, hedgehog's up
    wake up Doctor Hedgehog, we're playing your game
    hedgehog, I choose you
    come out Mister Prickles, it's your game now
    Doctor, I'm coming to help you with the fruit
    hang on dormouse, we'll play your game and cure you
    get your doctor bag, hedgie, you're my pick
    me play hoggy
    wan do hedgehod
    dat pwickly one
    dokka game pease
    no tweet tweet, want spiky
    appoo game, appoo game
    me do hog hog doctor
    heggy hog one now
    him wiv da spikes
    I wants the poorly mousey game
    do da pear one
    the kind one where you give fruit to sick friends
    the game where I can be greedy with apples
    the brave little doctor who crosses bridges
    the one with the walking cactus doctor
    the fellow who looks like a conker shell
    the one where you say slowly or fast
    the one with two fruit trees
    the one with the lucky lucky spell
    the game where the biggest fruit pile wins
    the one where pears stick to his back
    I'm in a hedgehog mood
    it feels like an apple picking day
    those sick animals need us, let's do their game
    somebody prickly is who I want to play with
    it's got to be the one with the patients
    hurry up and start the hedgehog
    just put the doctor game on already
    I keep telling you, the prickly doctor
    hedgie
    hedgehod
    the edgehog one
    I want to help the poorly animals
    the dice one
    the one who curls in a ball
    the echidna one
    the medicine one
    the one with needles on his back
    dockta game
    the one where you pick pears
    the hospital one
    the animal doctor please
    doctor uncle game
    the snuffly spiky guy
    let's make the sick animals better
    the one with the stethoscope
    me play prickles
    the fruit collecting one
    I like rolling dice so that game
    the vet one
    not the birds, the spiky one
    sparrows, no, the doctor
    I don't want the worm game, I want the apple game
    no birdies, prickles please
    we did the sparrows so now the doctor
    nah, the hedgie one
    not the flying one, the bridge one
    birds are boring, do the prickly one
    the one that isn't birds
    Mister Prickles
    the spiky one
    the apples and pears one
    the one with the poorly robin
    the animal that rolls in a ball
    I want to be a doctor
    let's make the animals better
    dotter hedgehog
    edgehog
    hog hog
    hegog pease
    docka hejog
    me play hedgepig
    the wee jaggy doctor
    hedgehog innit
    giz the hedgehog one
    bagsy the doc
    aye the hedgehog
    hedgehog cos I don't like birds
    the doctor because we did sparrows yesterday
    hedgehog cos worms are yucky
    hedgehog because we haven't played it
    the spiky one cos sparrows are too noisy
    doctor cos the robin's not well
    hedgehog because he's not boring
    sorry sparrows I want the hedgehog
    sorry birdies it's doctor time
    no sparrows hedgehog
    not the worm one the apple one
    shoo sparrows we're playing hedgehog
    sparrows no wait hedgehog
    I like sparrows but hedgehog's better
    hedgehog now and sparrows later
    Ben wants sparrows but I want the doctor
    the one that isn't the sparrows
    the one with spikes not feathers
    hedgehog instead of the birds
    forget the chicks let's see the doctor
    can we do the prickly doctor again
