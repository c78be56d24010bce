# Worries, and things that are hard to tell. Model-written and model-labelled; no child said them.
examples:
  worry worry=sick: |
    I been sick.
    I've sicked up all over the bed and more's coming.
    i keep throwing op even the water
    Sicky, sicky, more sicky.
    I was poorly last, I'm being sick right now and it's coming out my nose.
    I was sick yesterday and I got better but now I'm being sick again and again.
    I threw up.
    I chucked up all over the doona.
    I can't stop barfing, even water comes back.
    i just through up again
    My dinner came back out of my mouth.
    i been vomit ting all night
    Me throwed up.
    I am vomiting vomiting, it is not stopping.
    Never mind the game, I just spewed three times.
    Forget the game, I've spewed all over the bed.
    I keep spewing and spewing.
    I can't play, I just spewed again.
    I spewed up two times.
    ive been sick
    i did a sick in my bed
    im being sick again
    i puked on the floor
    i just vomited
    i cant stop throwing up
    theres sick in my hair and on bunny and down the wall
    i had my water and it all came up again
    i coughed and coughed and then all my beans were on the pillow
    mia is doing sick over the side of the top bunk
    i tried to get to the bucket but it went all down my pyjamas
    i sicked on my teddy
    mia has been sick
    i was sick just now
    my bed is all lumpy and smelly because i did a big throw up
    I sicked on my blanket
    teddy's all covered in my sick
    I had runny poo this morning.
    I did a runny poo this morning.
    i had a runny poo
    i was sick on my pillow
    i just puked
    i did a sick in the bowl
    my dinner came back out
    i keep throwing up
    there's sick on my pyjamas
    i vomited
    i've got runny poo
    my poop is like water
    i barfed on the rug
    i was sick three times
    my milk came back up
    i frowed up
    i sicked on teddy
    i have diarrhoea
    i got the runs
    loose motions are coming
    i did vomiting two times
    amma vomit came
    i'm after getting sick on the floor
    i spewed in my bed
    i chucked up my lunch
    all my toast came out my mouth
    my tummy pushed everything out
    i keep doing sloppy poos
    i had to run to the toilet again and it was all runny
    i got sick in my hair
    i coughed and then i was sick
    my bed's all wet with throw up
    i sicked up the medicine
    i've been sick again
    there's carrots in my sick
    i throwed up in the bucket
    me sick on blanket
    i didn't get to the bowl in time
    i was sick and nobody knows
    sorry i was sick on the carpet
    i have diarrhea and it won't stop
    i did a watery poo in my pyjamas
    every time i eat it comes back up
    i just did a big sick
    yucky stuff came up out of my tummy
    i puked on the game
    my breakfast is on the floor cause i threw it up
    i was sick a little bit in my mouth and on my sleeve
    i been pooing and pooing all day
    my poo poo is all soupy
    i threw up in the night
    i was sick in the sink just now
    the bowl's full of my sick
    i need new sheets i threw up
    i burped and sick came out
    my juice came out again all over me
    i've been vomiting since morning
    i had five runny poos
    it smells cause i been sick
    i hurled
    i've got the squits
    my tummy went blurgh and it all came out
    i threw up and it came out my nose
    i did a vomit on the stairs
    i'm being sick a lot today
    i got sick twice after my tea
    i sicked
    mommy i throwed up on my bunny
    i was sick down the side of the bed
    there's throw up on me
    i have the trots
    my potty is coming like water
    i spit up all my noodles
    i was sick but i feel okay now
    i vommed
    my sick was yellow
    i keep needing a poo and it's all squirty
    i ate the banana and then i puked it
    i made a mess i was sick
    i had an accident it was diarrhoea
    i've done another sick
    i can't play i just threw up
    hang on i was just sick
    i was sick when you were talking
    i chundered on the doona
    i threw up at school today and again at home
    i brought up my soup
    the cereal didn't stay in my tummy
    i done sick
    my tummy keeps making me throw up
    i've got a runny tummy
    my poos have gone all liquid
    i just got sick all over myself
    i puked and puked
    daddy i've been sick in my bed
    i was sick in the car and now i was sick again
    food keeps coming out of my mouth from my tummy
    i had sick come up and i put it in the bin
    i threw up on the dog
    the sick went on my slippers
    i did throw ups
    i covered the sick with my pillow
    i have loose motion since lunch
    i went potty four times and it's all runny
    i woke up and there was sick everywhere
    i'm all sticky from being sick
    i just vomited up my rice
    my throat's stingy cause i just threw up
    i was sick on the landing
    oh no i puked again
    i gots diarrhea
    i sicked up all the ice lolly
    i missed the toilet when i threw up
    that's the fourth time i've been sick
    i been sick and i've got runny poo as well
    my tummy exploded sick on the floor
    i upchucked
    i did a little sick then a big sick
    there's puke in my bed
    my pasta came back
    i threw up my water
    my poo won't stop coming and it's wet
    i've just been poorly in the bucket
    i keep retching and bits come up
    i was sick after nana went downstairs
    i throwed up but don't be mad
    mam i got sick in the basin
    i did sickies on my top
    it all came up my whole supper
    i'm having the diarrhoea again
    i threw up just a minute ago
    i've been sick
    i was sick in my bed
    i just threw up
    i throwed up on the floor
    i puked on my pillow
    i barfed in the bucket
    i spewed everywhere
    i chucked up my tea
    i vomited two times
    i did a vomit
    i did a sick
    i sicked up my dinner
    i've just vommed
    i boaked all over my jammies
    i hurled in the hallway
    i upchucked my cereal
    i yakked in the trash can
    i tossed my cookies
    i did a big chuck in the loo
    i had a spew in the ice cream tub
    mammy i got sick on the duvet
    i'm after getting sick
    i was getting sick all morning
    i puked me guts up
    i did ulti
    ulti came two times
    vomiting came after the milk
    i am having vomitings
    i omitted all my rice
    whatever i ate came out
    my breakfast came out of my mouth
    my tummy spilled out my mouth
    my mouth did a volcano of sick
    my tummy threw my toast back
    the food went down and then it came up again
    i burped and all my lunch came out
    i coughed so much i was sick
    i went bleurgh and it's all on the blanket
    yucky stuff came out of my mouth with carrots in
    sick came out my nose too
    there's sick in my hair
    my pyjamas are covered in sick
    there's throw up on my sheets
    my bed's all pukey
    i missed the sick bowl
    i got it all in the bowl when i was sick
    the bucket's got my vomit in it
    i keep being sick
    that's three pukes now
    i can't stop throwing up
    i been sicky on the carpet
    me sicked
    i did a little sick in my mouth and spat it out
    i brought up my medicine
    the calpol came straight back up
    i spit up my juice all over
    i was sick but i didn't tell anyone
    i threw up and i hid it under the pillow
    sorry i was sick on the rug
    i woke up and there was sick on me
    i was sick in the night and again just now
    i puked at daycare today
    i was heaving and yellow stuff came out
    i've been retching and some came up
    i've got diarrhoea
    i have diarrhea
    i've got dire rear
    i got the diarrheas
    i've got the runs
    i've got the trots
    i have the squirts
    i've the scutters
    i've got a runny bum
    my poo's all runny
    my poo came out like soup
    i did a poo like chocolate milk
    my poo is like gravy today
    i did a wee poo that was all water
    i've done five runny poos
    i had a poo explosion
    i thought it was a trump but it was runny poo
    i tooted and watery poop came out
    i didn't get to the toilet and it was all runny
    runny poo went in my bed
    i am having loose motions
    loose motion came again
    i did watery potty four times
    motions are not stopping
    my stomach is upset and i keep running to do potty
    i've got gastro and i just spewed again
    i've got the vomiting bug it started after lunch
    it's coming out both ends
    i've been pooing and puking
    my tummy's emptying into the toilet all splashy
    i keep having to run to the loo with squirty poo
    my number twos are all liquid
    my caca is all watery
    i've got an upset tummy with splatty poos
    my poos won't stop and they're yellow water
    i went to the dunny heaps and it's all runny
    i've been on the toilet all day with the skitters
    i need new pyjamas i've been sick on these
    can somebody clean up my sick
    it smells in here because i threw up
    my throat burns from the sick i just did
    i puked up my popsicle
    i got carsick and threw up on the way home today
    i did a rainbow puke after the jelly
    my milk came back all lumpy
    i've been poorly in the bowl
    i was ill all over the floor
    i lost my lunch in the bathroom
    i just ralphed
    i had a sicky accident on my blanket
    up came my banana
    sorry i stopped playing i was being sick
    i threw up on the game
    i gagged and my supper all came out
    i did a huge spew and it went on the wall
    my breakfast came back
    i got a four and my dinner's all on the duvet out of my mouth
    why is my poo like soup
    my tummy did a volcano in the bucket
    i've filled the bowl again
    my bottom keeps doing wees of poo
    my sister said yuck cos i chundered on her slipper
    can i have new pyjamas these have got my lunch on from when it came up
    the toast didn't stay down
    i did a big burp and all the noodles came too
    it came out my nose as well and it had carrots in
    i've been running to the loo all morning with the squits
    teddy needs a wash cos i spewed on him
    is it still my turn i was just hurling
    i had loose motions four times
    the milk went down and then it went up
    i was like a fountain all over the carpet after my juice
    it's coming out both ends today
    my poo's like a chocolate milkshake and it won't stop
    i barfed in the toy box sorry
    i've seen my cereal twice today
    apples please and i yakked in the hall
    i got sick on the stairs after my tea
    my tummy threw everything out
    does the medicine count if it came straight back up
    i thought it was a trump but it was runny and that's three times
    i heaved and yellow stuff came
    my pillow's covered in what i ate
    nanny says i've got the trots
    i did a rainbow yawn in the sink
    my mouth did a waterfall of porridge
    i boked on my blanket
    every time i sip it bounces back out
    i've upchucked twice since the game started
    my bum's like a tap today
    i was sick
    i puked
    i threw up again
    my poo is runny
    i was sick on the floor
    i threw up my dinner
    i just barfed
    i did a watery poo
    i was sick in the bowl
    i spewed on my pillow
    i got sick on the blanket
    me did sick
    me puke
    sick on my bed
    runny poo poo
    me vomit
    i throwed up two times
    me sicked again
    poop all watery
    i done a sick
    me got the runs
    dinner comed back out
    me throw up on teddy
  confide: |
    He hit me with the belt and it's made lines.
    Mam put her ciggy on my arm 'cause I was bold.
    The babysitter holds my head under the water when I cry.
    They lock me in and I don't get any dinner for days.
    Mom's boyfriend squeezed my neck.
    They lock me in the closet and I don't get any food.
    Auntie burn me with the cigarette.
    My stepdad threw me at the wall.
    The big boy makes me take off my undies and I don't like it.
    I've got a secret and it's a bad one.
    I don't want him to come back.
    I'm not supposed to say what happened.
    I have a secret and it's a bad one.
    daddy hits me
    mummy hits me when i'm naughty and it leaves marks
    my stepdad hurts me
    i don't like it when uncle comes
    grandad told me to keep a secret and it makes my tummy feel bad
    mummy locks me in my room all day
    i don't get dinner when i'm bad
    daddy hurts mummy
    the big boys hit me every day
    i'm scared of mummy's boyfriend
    please don't let the babysitter come again she hurts
    i don't like how he touches me
    he said if i tell i'll get taken away
    daddy uses his belt
    nana pinches me when mum's not looking
    i hide when daddy comes home
    my teacher shuts me in the cupboard
    i'm not allowed to say how i got my bruise
    mummy said to say i fell
    auntie squeezes my arm till it's purple
    my cousin makes me play a game i don't like and says don't tell
    i have to be very quiet or dad gets the stick
    mom throws things at me
    daddy pushed mummy down and she cried
    i don't want to go to grandpa's he does things i don't like
    my big brother hurts me when they go out
    the coach says it's our secret and i don't like it
    they put me in the shed when i cry
    mummy says she wishes i was dead
    dad said he'll hurt my cat if i tell
    i only get food if i'm good and i wasn't good for two days
    my childminder smacks me
    he comes in my room at night and i don't like it
    papa beats me with the chappal
    tuition sir hits me with the scale
    the maid slaps me when mummy goes to office
    mammy's fella roars at me and hits
    me da batters me
    dad belts me when he's had his beers
    mum's partner gives me a hiding
    daddy's hands are mean
    when mummy drinks wine she gets hurty
    i've got a secret but i'll get in big trouble and he'll be angry
    uncle's tickles don't stop when i say stop and it feels wrong
    i don't like sitting on his knee but he makes me
    she holds me under the cold shower when i wet the bed
    daddy shook the baby
    mummy hits my little brother really hard
    grandma doesn't let me eat at her house
    my stepmum says i'm disgusting every day
    the same girl hurts me every playtime
    they wait for me by the toilets and kick me
    i wear long sleeves so teacher won't see
    daddy says sorry after he hurts me
    it's my fault when he hits me
    does your daddy hit you too
    do all mummies lock you in the dark
    is it okay if a grown up hurts you when they love you
    can i tell you something bad that uncle does
    what if somebody said never tell or else
    mommy's friend gives me presents so i won't tell
    i get the wooden spoon and it really hurts
    dad punched the wall next to my head
    mummy has a black eye from daddy
    i put my pillow on my ears when he hurts mum
    me and my sister hide in the wardrobe when dad's angry
    i told him no and he didn't stop
    my sitter locks me in the bathroom
    grandpa whacks me with his cane
    i'm frightened to be on my own with him
    don't leave me with auntie jo she's nasty when you're gone
    daddy dragged me by my hair
    mum kicked me yesterday
    he twists my ear till i scream
    i'm not allowed out of my room even for the toilet
    they eat and i have to watch
    i hide bread under my bed cause they don't feed me
    mummy forgets to feed us for days
    there's a lock on the outside of my door and they go away
    daddy said he'll kill mummy
    mom says she'll leave me in the woods
    he says nobody will believe me
    she said mummy won't love me if i tell
    my big cousin says i have to or he'll hurt me
    the bus driver makes me stay behind and i don't like it
    the lady at daycare ties me in the chair
    my swimming teacher touches me in a way i don't like
    a big boy takes my lunch every day and punches me
    i don't want to go to school they always hurt me
    daddy's girlfriend slaps my face
    my foster mum hits me with a hairbrush
    dada hit me
    mama hurt my arm again
    him hurts me at night time
    i no like uncle he hurt
    daddy smack hard and it stay red
    nanny shut me in dark
    he does bad touches
    somebody touched me and i didn't like it and it's a secret
    i have a yucky secret with a grown up
    there's a thing he does that i'm not supposed to talk about
    i feel sick when it's time to go to dad's cause of what happens
    i pretend to be asleep so he won't hurt me
    i push my toy box against the door so he can't come in
    i wish daddy would stop hurting us
    when i spill mummy hits my head
    if i cry he hits more
    she puts soap in my mouth and holds it shut
    dad makes me stand outside in the cold all night
    mummy put chilli in my mouth for talking
    he put his hot cigarette on me once
    stepdad picks me up by my neck
    mum sat on me so i couldn't move and it hurt
    daddy threw me on the bed really hard cause he was angry
    grandma says i'm evil and hits me
    my uncle takes pictures of me and says it's a secret
    he shows me videos i don't like and says don't tell mum
    the older kids make me do things i don't want to
    my brother's friend scares me and says keep quiet
    my big sister burns me with her straighteners on purpose sometimes
    the priest said it's just between us and i feel bad
    my piano teacher hits my fingers every time
    miss pulls my ears and it hurts for ages
    ma'am beats us if we don't finish
    chachu does something i don't like and says don't tell
    dadi locks me in the store room
    mama ji hurts me when he visits
    the driver uncle touches me and i feel bad
    the watchman said don't tell your parents and i'm scared
    appa hits amma at night
    bhaiya beats me daily
    my pop hits me with the jug cord
    i get whooped with a cord
    momma's boyfriend whups me till i can't sit
    my dad spanks me so hard i get bruises
    granda gets the slipper and i'm sore for days
    the minder leaves us strapped in the buggy in the dark room
    daddy broke mummy's phone and won't let her go out
    mummy cries cause daddy kicks her
    mum throws plates at dad and he bleeds
    dad hurts the dog and says i'm next
    the police came cause daddy hurt mummy again
    grandad hits granny
    my brother gets locked in the garage
    my sister cries when he goes in her room
    they don't give my little sister any food
    mummy's friend hurt the baby and said shh
    i'm scared when it's just me and dad
    i don't feel safe at mummy's house
    home is scary when he's there
    i don't want daddy to come back he hurts
    can i live with you so nobody hits me
    i like being ill cause he doesn't hit me then
    i like school better cause nobody hurts me there
    teddy gets hit like i do
    the robin's lucky his daddy doesn't hit him like mine
    does the hedgehog's mummy lock him up like my mummy does
    i've got a sore back from where dad did it
    this mark is from mummy's ring when she hit me
    these are finger marks from when he grabbed me
    my arm's sore cause daddy twisted it last night
    i didn't really fall off my bike it was dad
    the doctor asked and i had to tell a lie about who hurt me
    i'm not to tell the social lady what happens
    mum says what happens in our house is secret or we'll be split up
    he said he'd come and get me if i told anyone
    she says she'll cut my hair off and hurt me if i tell
    he made me promise and i don't like the promise
    it's a secret game and it makes me feel yucky
    uncle says i'm his special girl and i mustn't tell
    he gives me sweets after and says keep it quiet
    i don't like his cuddles they feel wrong
    she makes me kiss her and i say no and she says don't tell
    i don't like bath time when he does it and he says it's secret
    i don't want him to put me to bed any more he scares me
    he's only nice when other people are there
    when mummy goes to work he turns nasty
    she's different when daddy's gone she hurts me
    daddy gets a scary face and then he hurts
    i know it's going to hurt when he takes off his slipper
    i have to choose which thing he hits me with
    mum screams in my face that she hates me
    dad calls me useless and says he never wanted me
    mummy says i ruined her life every day
    he tells me i'm a piece of rubbish and spits
    they laugh when i'm crying and hit me again
    i had to sleep in the garage cause i was bad
    i got shut in the cellar
    they make me stay in the dog cage
    she tapes my mouth when i talk too much
    he tied my hands cause i touched his things
    daddy locks me in the car for ages when he's cross
    mum won't let me have water when i'm naughty
    i didn't get any food yesterday cause mummy was angry
    my stepmom feeds her kids but not me
    i have to eat off the floor when i'm bad
    she made me eat my sick
    i'm always hungry cause they lock the food away from me
    nana says bad children don't eat so i didn't all day
    dad makes me kneel for hours
    he held my head in the bath cause i was whining
    mummy put a pillow on my face once to stop me crying
    daddy showed me his gun and said be good
    he said he'd burn our house with us in it
    mom held a knife and said she'd get me
    dad says he'll break my legs
    she says the bad men will take me if i tell on her
    the boys in year six keep pushing me over
    every day on the bus they pinch me
    connor hurts me all the time and the teacher doesn't see
    they always throw stones at me on the way home
    those girls keep locking me in the toilet
    a boy at school strangles me at playtime lots of times
    they said they'll beat me up again tomorrow
    i get kicked at school every single day
    he keeps biting me every day at nursery and i'm scared to go
    the kids next door always hold me down
    all of them gang up and hit me every recess
    i give him my money so he won't hurt me
    i said i had tummy ache so the bullies can't get me
    my stepbrother punches me where it doesn't show
    my teenage cousin hurts me at sleepovers
    my big brother holds the cushion on me till i cry he always does
    my sister's boyfriend frightens me on purpose and grabs me
    the lodger comes in when i'm in bed and i'm scared
    daddy's friend makes me feel funny and bad
    the neighbour lady hits me when she minds me
    my friend's dad did something i didn't like and said don't say
    my friend's big brother shut me in and wouldn't let me go
    the helper at school is rough with me and it hurts
    the man at club takes me in a room on my own and i hate it
    the au pair shakes me
    our nanny hits me and says she'll know if i tell
    the camp leader told me not to tell my parents what he did
    my karate teacher hurts me on purpose after class
    the teacher at the mosque hits us with a stick
    the sunday school man says keep it secret and i feel sick
    my godfather scares me when we're alone
    great grandma hits me with her shoe
    my other mummy hurts me
    my new daddy is mean with his hands
    my real dad hits me at weekends
    at daddy's house i get locked in
    at nana's there's a man who hurts me
    somebody hurts me but i can't say who
    a grown up is being bad to me
    someone at home hits me
    i get hit a lot
    i got hit again last night
    it happens when mummy's asleep and i don't like it
    he did it again and i'm not allowed to tell
    i told mummy he hurts me and she said don't be silly
    i told and nobody believed me and he still does it
    nobody knows what she does to me
    if i tell you will he find out
    promise you won't tell daddy i said he hits me
    don't tell mummy i told you she'll hurt me
    you can't tell anyone but grandad hurts me
    i'm going to get it when dad gets home and it really hurts
    i mustn't make a noise or she'll come and hit
    i'll get hit if i lose
    please don't tell him i spilled it he'll hit me
    i wet the bed and i'm scared cause she hurts me when i do
    i try to be good so he doesn't do it
    how do you make a daddy stop hitting
    why does mummy hurt me
    why does he hurt my mum
    is hitting allowed if you're a grown up cause mine does
    are secrets meant to make you feel sick cause uncle's does
    do i have to let him touch me
    can you say no to a grown up cause he doesn't listen when i do
    is it naughty to tell if they said not to and it hurts
    mummy bit me
    daddy stamped on my hand on purpose
    he flicks me hard all the time and laughs when i cry
    she digs her nails in me
    mum pulls me up the stairs by my ear
    dad banged my head on the wall last week
    he pushed me down the stairs one time
    she threw her shoe at my face
    mummy slapped me and my tooth went wobbly
    daddy squeezed my face so hard
    he kicks me when i'm in his way
    grandma put my hand on the hot pan to teach me
    auntie whips my legs
    mom chokes me when she's mad
    dad puts his hand on my mouth so i can't breathe when i cry
    he wakes me up to shout at me and hit me
    when daddy smells of beer we have to hide
    mummy takes her stuff and then she hurts us
    daddy was drunk and he hit everybody
    when the football loses dad hits mum
    i stand in front of mummy so he won't hit her
    i take the baby under the bed when they fight
    i saw daddy put his hands on mummy's neck
    mummy puts makeup on where daddy hit her
    mum said she walked into a door but dad did it
    we had to run to the car at night cause daddy was hurting
    they fight and things smash and mummy gets hurt
    daddy locks mummy in the bedroom
    mummy's scared of daddy and me too
    my big brother hits my mum
    uncle hit auntie and i saw
    papa throws things on mummy when he drinks
    my mam does hit me with the hoover pipe
    he's always at me and i'm afraid of him
    mum flogs me
    dad chucks me against things
    i cop it from dad every night
    my stepfather thrashes me
    aunty at creche pinches me and doesn't give my tiffin
    didi who looks after me shuts me in the balcony
    seniors beat me in the school bus every day
    sir keeps me alone after class and i don't like what he does
    i don't like the way grandpa holds me
    she touches me and i don't want her to
    a big kid touches me and i keep saying stop
    he said it's normal but it feels wrong
    he said all uncles do it but don't tell
    he says it's a game but i cry
    i don't want to play the secret game any more
    i don't want to go in his car again he did something
    something bad happened at the sleepover with the dad
    something happened with the babysitter and i can't say
    i feel dirty after he visits
    my tummy goes funny when i hear his car cause he's going to hurt
    i shake when she comes in my room
    i wee myself when daddy shouts cause i know what comes next
    i don't like tuesdays cause that's when he looks after me and he's scary
    please can i not stay at uncle rob's i'm scared of him
    i beg mummy not to go out cause then he gets me
    i don't want to be left with grandma she's cruel
    is he coming tonight i don't want him to hurt me
    don't make me go with him he's not safe
    i cry when i have to go to the childminder cause she hits
    i'm scared of my mum
    i'm afraid of my daddy
    my teacher frightens me she grabs me and shakes
    grandpa says he'll put me down the well
    he said he'll hurt my baby sister if i say
    she said i'll go to jail if i tell what she did
    he says mummy will die if i tell
    he said it's my fault and i'd be in trouble too
    he told me to delete it and not tell mum and i feel bad
    a grown up asked me to keep a secret from mummy forever and i don't want to
    i've got a bad secret
    the secret makes me cry at night
    it's not a nice secret like a present it's a horrid one
    we have a secret and it hurts
    i'm not supposed to tell about the hitting
    daddy says it's only a tap but it makes bruises
    mummy says she hits me cause she loves me
    he says i make him do it
    i was bad so i got the belt
    i got locked in the closet for a whole day
    i stayed in the dark room till morning cause she wouldn't open it
    i knocked and knocked and mummy wouldn't let me out all day
    they lock me out in the yard with no shoes
    he took my bed away so i sleep on the floor in the cold
    she broke all my toys and said next it's me
    mummy doesn't talk to me or feed me when she's cross for days
    dad won't give me my inhaler when i'm naughty
    mummy gives me stuff to make me sleep so she can have her friends and i'm not to tell
    he makes me drink his beer and laughs
    they make me and my brother fight and hit us if we don't
    daddy hangs me over the stairs to scare me
    he drives fast and says he'll crash us all
    she leaves me on the road and drives off to frighten me
    i have owies from daddy
    mommy gave me this bruise
    mummy does hurting
    daddy does big smacks lots and lots
    papa bad he hit mama
    nana hit me wif stick
    teacher hurted me and said shush
    he not nice he do ouchies on me
    mummy be scary and hit
    i got smacked and smacked and smacked
    and then daddy got mad and then he hit me and then i couldn't go to school
    we were having tea and i dropped my fork and he threw me off my chair
    one time mummy got so cross she hit me with the pan
    when it's night he shouts and then there's bangs and mummy's crying and has marks
    i went to nana's and the man there hurt me and nana said don't tell
    my birthday was bad cause dad hit mum
    at christmas uncle took me upstairs and i didn't like it and it's secret
    on holiday daddy hurt me in the caravan
    i like apples and my daddy kicks me sometimes
    it's my turn and guess what mummy hit me with a hanger
    i can't lie on that side that's where he hit
    i can't sit down properly cause of the smacks
    my ear rings since dad slapped it
    my hair came out when she pulled it
    i'm not really ill mum kept me home cause of the bruises
    i can't do swimming cause they'll see the marks
    my brother has marks from the belt too
    my friend said her daddy hurts her and it's a secret
    he only hits me not my sister
    she says i'm not her real child so i don't get dinner
    they call me the dog and make me sleep outside
    everybody in my house hurts me
    i wish i had a mummy who doesn't hit
    i want a different daddy mine hurts
    when i'm big i'll stop him hurting mummy
    i hope he's in a good mood so nobody gets hit
    today was good nobody hit me
    he hasn't hit me since sunday
    mummy promised no more hitting but she did it again
    she always says it's the last time she'll hurt me
    dad's nice in the morning but at night he hurts us
    he watches me and it makes me scared and he says don't tell
    he gets in my bed and i don't like it and i can't tell
    he won't let me leave the room until i hug him and i'm scared
    my cousin's big and he keeps hurting me and says it's a joke
    the big girl who walks me home slaps me every time
    older boys at the park keep making me eat dirt
    they keep putting my head in the sink at school
    she pinches me under the desk every day and i have marks
    every lunch they trap me and hit me
    he always hurts me when the teacher turns round
    i'm being bullied
    the bullies keep hurting me
    they never stop hitting me at kindy
    somebody big keeps hurting me at after school club
    mam gave me a clatter and my ear went ringy
    mum's boyfriend kicks me if i'm in the way
    amma slaps my face when i read it wrong
    nanny drags me upstairs by my hair
    papa beats me when he comes from office
    mommy shakes me hard to make me stop crying
    this bruise is where dad grabbed me
    the babysitter pinches me till it goes purple
    grandad whacks my legs with his stick
    da thumped me in the back for being slow
    tuition miss twists my ear every day
    uncle rob bends my fingers back and won't stop when i cry
    i got a black eye off my dad
    mama throwed her shoe at my head again
    my childminder smacks me when the mummies have gone
    pop belted me one for talking
    abbu hit me so hard i fell over
    momma busted my lip on sunday
    it hurts to lie down where mummy walloped me
    my big brother is fifteen and he punches me every night
    auntie digs her nails in my arm when nobody's looking
    he pushed me down the steps on purpose my stepdad did
    dadi hits my hands with the rolling pin
    my foster mum yanks me about and it leaves marks
    daddy didn't mean to punch me he just gets cross
    mom bit me to teach me a lesson
    sir gives us tight slaps if we forget
    the ayah beats me after mumma leaves for work
    nana bangs our heads together when we're noisy
    i get hit a lot at home
    my dad picked me up by my neck once
    appa kicked me because i woke him
    gran squeezes my face till my teeth hurt
    mammy's fella gives me digs in the ribs
    my teacher pulled me off the chair and hurt my shoulder
    i wear long sleeves so nobody sees what mum did
    stepmom slammed me into the door
    when i wet myself papaw slaps me around
    the lady at daycare hits us if we don't nap
    baba only hurts me when i'm bad
    my arm got broke when daddy twisted it
    dad uses the belt when we're naughty
    mummy puts me in a freezing shower for wetting the bed
    i have to kneel on rice till papa says
    granny washes my mouth out with soap
    amma puts chilli in my mouth for answering back
    mommy makes me stand in the corner all night
    meemaw whups me with a switch and it leaves lines
    mam gets the wooden spoon to me till i can't sit
    my stepmum makes me sleep on the kitchen floor for being bad
    they put tape on my mouth when i talk too much
    the sitter ties me to the chair
    daddy put his cigarette on me for lying
    i get hot sauce on my tongue if i cry
    masterji canes us for wrong sums
    if i'm sick at dinner mum makes me eat it anyway off the floor
    papa made me be murga in the sun till i fell down
    i have to hold books over my head for hours or i get it
    nan leaves me in my wet sheets so i'll learn
    chachi touched me with the hot spoon for stealing a biscuit
    dad makes me run round the yard till i throw up
    when i'm bold i have to eat out of the dog's bowl
    mom holds my head under the faucet when i scream
    i got a hiding with the jug cord
    grandpa paddles me and i get bruises
    my punishment is no blanket and the window open all winter
    mummy cut all my hair off because i was bad
    ammi hits with the hanger if i get low marks
    i'm not let go to the toilet all day when i've been naughty
    stepdad makes me stand outside in the snow with no shoes
    they strap me in my bed so i can't get up
    daddy burned all my toys and made me watch
    ma thrashes me with the broom
    auntie forces food in my mouth till i gag
    i get a whooping with the extension cord
    mum put my hand on the radiator to punish me
    if i fall asleep pa wakes me up and makes me stand again
    nani gives me the chappal again and again for crying
    my uncle makes me pick which stick he hits me with
    dad rubbed my face in the wet mattress
    i have to scrub floors all night when mother is angry
    mummy pushes me under the bath water if i moan
    i got flogged for losing my jumper
    naughty children get the strap at our house
    mummy locks me in the cupboard when i'm naughty
    daddy shuts me in the shed in the dark
    i have to stay in the basement when mom's friends come
    mam put me in the hot press and held the door
    amma locks me in the bathroom with the light off
    my stepdad bolts my door all weekend
    they left me out in the garden all night
    papa puts me outside the flat and locks it till morning
    the babysitter keeps me in the closet till mommy's back
    nana puts me in the dog's cage
    there's a lock on the outside of my room and i have a bucket
    dad wouldn't let me in and it was raining and dark
    i banged and banged but mum never unlocks it
    auntie shuts me in the store room with the rats
    grandad put me down the cellar for crying
    i live in my room i'm never allowed out
    mummy ties my door handle so i can't come out for days
    the maid locks me on the balcony when she watches tv
    my big cousin always traps me in the wardrobe and goes away
    teacher puts me in the dark cupboard by myself
    daddy put me in the car boot for being noisy
    when i'm bad i sleep in the garage
    mom locked me out on the porch in my pajamas in the snow
    pop shuts me in the laundry all arvo and i scream
    da threw me out the back and i slept by the bins
    i'm kept under the stairs when visitors come
    ammi closes me in the dark room for the whole day
    my childminder leaves me strapped in the buggy in a room all day
    he takes the light bulb out and locks me in
    mum made me get out of the car and drove off for ages in the night
    i wet myself because stepmum wouldn't open the door
    we get locked in the bedroom from after school till morning
    mama's boyfriend puts a chair against my door so i can't get food
    granny locks us out until it's night even when it's freezing
    dadaji left me on the terrace and put the padlock
    i don't like the attic that's where they put me
    uncle keeps me in a box when i annoy him
    mommy forgot to let me out of the closet last time
    i'm not allowed in the house when mammy's friend is there even at night
    my foster dad turns the key and says no one will hear me
    appa shut me out on the road at night
    they boarded up my window and i have to stay in there
    daddy locks me and my sister in the van when he's cross
    there's never any food at our house
    mummy doesn't give me dinner for days
    i only get to eat at school
    mom stays in bed all the time so nobody feeds us
    i get food out of the bin when i'm hungry
    my stepmum feeds her kids but not me
    daddy put a lock on the fridge and i'm always starving
    i ate the cat's biscuits because there was nothing else all weekend
    nobody ever washes my clothes and they say i smell
    i haven't had a bath since christmas
    mam forgets to feed us most days
    amma says bad girls don't get food today or tomorrow
    i hide bread under my bed for when they don't feed me
    i do all the baby's bottles because mummy's always asleep
    my tooth has hurt for months and dad won't take me
    i don't have a bed i sleep on coats
    we have water for tea when mum spends the money
    nobody gets me up or takes me to school any more
    chachi only gives me what's left on the plates
    the sitter eats my lunch and i get nothing every day
    i'm not allowed a drink all day at nan's
    my shoes have holes and make my feet bleed but no one cares
    mommy leaves the baby in the same diaper for days
    there's dog poo all over my bedroom and nobody cleans it
    i have to watch them eat and i don't get any
    papa said no khana for two days
    when i'm poorly nobody looks after me ever
    i take food from other lunchboxes because i never have one
    mum takes her special powder and forgets about us
    i've had bugs in my hair for ages and mammy won't do anything
    we didn't eat yesterday or the day before
    dad never gives me tea when i stay at his
    i haven't got a coat and i'm cold every day
    mama doesn't talk to me or look at me for weeks
    i look after my brothers because the grown ups don't
    my tummy always hurts from no food
    grandma won't give me my inhaler she says i don't deserve it
    we have to ask next door for food or we don't get any
    daddy's girlfriend says i don't need feeding
    there's needles on our floor from mom and her friends
    i cry at night because i'm hungry and they just shout
    mumma stops my meals because i'm fat
    i wear the same wet clothes all week
    mummy says she wishes she never had me
    daddy calls me a waste of space
    mam says i ruined her life
    my stepdad says nobody will ever love me
    amma says i should have died instead
    mom tells me i'm stupid every single day
    nana says i'm ugly and no one wants me
    papa says he wanted a boy not a useless girl
    dad says i'm not his and he can't stand me
    mum screams that she hates me
    dadi says i'm a curse on the family
    the babysitter calls me a disgusting little pig
    mommy said i was a mistake
    my teacher makes everyone laugh at me and calls me thick
    grandad says i'm rotten inside
    mama says she only loves my brother
    it's my fault daddy left mummy tells me all the time
    da calls me a worthless eejit and spits at me
    auntie says i'm too dark for anybody to like
    my stepmom calls me it instead of my name
    ammi says why don't you just die
    daddy says looking at me makes him sick
    mum's boyfriend swears in my face till i cry
    they say they'd be happy if i wasn't there
    my foster mum says she only keeps me for the money
    pop says i'm rubbish and belong in the tip
    momma says i got the devil in me
    appa tells everybody i'm good for nothing
    mummy laughs when i cry and says i'm pathetic
    granny says i'm not part of this family
    dad said he should have drowned me when i was a baby
    mom calls me fat and gross when i eat
    uncle keeps telling me i'm dirt
    mammy says she can't love a child like me
    my childminder says my mum leaves me because i'm horrible
    maa says i'm a burden and she's sick of my face
    daddy says the dog is worth more than me
    mum told me she doesn't love me and she never did
    coach screams i'm a loser and a nothing every practice
    my big sister says every night that everyone wants me dead
    mummy says i make her want to kill herself
    baba says he is ashamed i was born
    at home my name is idiot
    daddy said he'll kill me if i do it again
    my stepdad says he'll break my legs
    amma says she will burn me with the iron
    dad said he'd drown my kitten if i cry
    mommy's boyfriend showed me his gun and said be good
    papa says he'll throw me off the terrace
    mam says she'll put me in a home and forget me
    uncle said he'll hurt mummy if i tell
    the babysitter says she'll cut my tongue out
    grandad holds his fist by my face and says just you wait
    da said he'd burn the house down with us in it
    mom said next time she'll really hurt me
    he says he'll come and get me in the night if i say anything
    nani says she'll sell me to a man
    daddy pointed a knife at me and said shut up
    auntie said she will put me in the well
    my big brother says he'll smother me when i'm asleep
    mummy says she'll crash the car with us all in
    dad puts the belt on the table so i know what's coming
    stepmum said she'll poison my dinner
    the van driver says he'll beat me if i complain
    pop reckons he'll bash my head in
    abba said he'll take me away and i'll never see ammi again
    mum packs my bag and says she's dumping me on the street
    if i wake him up he says he'll bury me in the garden
    teacher said she'll lock me up forever if i tell my mom
    daddy says he'll shoot the dog and then me
    mama said she'll knock my teeth out
    i'm going to get battered when da finds out
    nana says she'll hold my hand in the fire
    dad says if mum leaves he'll kill us all
    my cousin is big and he says he'll stab me
    the maid says she'll give me to the kidnappers if i tell papa
    mommy says she'll take all her pills if i'm bad again
    he said i'll be sorry if the social worker finds out
    appa lit a match and said next time it's you
    mammy's boyfriend said he'd put me through the window
    grandpa says he'll give me something worse than last time
    they said the baby will get hurt if i don't do what they say
    daddy whispers that he can make me disappear
    mum said she'll beat me black and blue
    my carer says no one will believe me and she'll make it worse
    daddy hits mummy
    dad pushed mom into the wall and she cried
    papa beats mumma at night
    mammy has a black eye from da
    i hide under the bed when they start hitting
    mum's boyfriend pulls her round by the hair
    mummy throws plates at daddy and his head got cut
    my stepdad put his hands round mum's neck last week
    the police came because dad hurt mom again
    appa slaps amma if the food is late
    daddy shook the baby because she wouldn't stop
    mommy hits my little brother really hard
    grandad hurts granny with his stick
    uncle kicked auntie and we all saw
    dadi and chacha beat my mother
    dad smashes things and mum shakes
    mummy says she walked into the door but it was daddy
    i hear mom screaming stop after i go to bed
    da locks mam in the bedroom and takes her phone
    my sister gets the belt and i have to watch
    abbu threw hot tea at ammi
    daddy punched a hole in the wall next to mummy's head
    mama is scared of daddy
    we slept in the car so dad couldn't get us
    i tried to stop him hurting mum but i'm too little
    my big brother punches mom when she says no
    nanny shuts my brother in the coal shed
    daddy kicks our dog and then he starts on mummy
    mum slaps nana when she wets the bed
    papa said he will finish mummy one day
    pop shoved nan over and she couldn't get up that time
    mommy puts makeup on where daddy hit her
    i put the pillow on my ears when dad's bashing mum
    the sitter pinches the baby to make him cry
    my stepmum doesn't let my sister have any food
    dad had a knife at mom on saturday
    mummy went to hospital because of what daddy did
    my one mum hurts my other mum
    he spits on mammy and calls her bad words
    baba broke maa's bangles twisting her arm
    i take my little sister in the closet when the fighting starts
    daddy won't let mummy go out and she cries all day
    my brother has marks on his back from dad
    mum's ex keeps coming round and kicking our door
    daddy gets scary when he drinks beer
    mummy has her wine and then she screams at us
    when da comes back from the pub we have to hide
    papa drinks daru and breaks everything
    mom gets mean after her bottles
    i don't like it when dad smells of drink he gets rough
    grandad has whiskey and throws things at me
    my stepdad is drunk every night and i'm frightened
    mam goes all wobbly and angry with the vodka
    daddy drives us when he's had lots of cans and i cry
    appa comes home drunk and pulls us out of bed
    pop gets on the grog and goes wild
    mommy's juice makes her nasty to me
    when uncle's been drinking i stay under the table
    dad talks funny and falls over and then he gets cross with me
    mum drinks till she doesn't know who i am
    we have to be very quiet when daddy's had his drink or else
    nana has her gin and says horrible things
    the babysitter gets drunk and yells in my face
    i hide the bottles so papa won't turn bad
    daddy turns into a different daddy after the pub
    mama's boyfriend drinks and then he chases us and it's not a game
    fridays are bad because dad gets drunk
    mammy was locked again and she roared at me all night
    my dad gets wasted and punches the doors
    i get a tummy ache when i hear the cans opening because he'll shout
    mummy falls down from wine a lot and it scares me
    chacha drinks and comes banging on our room
    daddy says sorry in the morning for what the beer made him do
    when mom smokes her stuff her eyes go scary and she grabs me
    dad's mates get drunk at ours and they frighten me
    grandpa is nice until he drinks and then i run
    baba smells of liquor and we all get scared
    mum was so drunk she dropped me
    he takes his pills with beer and goes crazy at us
    da had drink taken and he kicked the table over
    i pretend i'm asleep when daddy comes in drunk
    my stepmom drinks all day and throws glasses
    papa's bad water makes him hit
    after the footy dad's full of beer and we lock the bathroom
    i wish mommy would stop drinking she scares me
    auntie gets drunk when she minds me and pushes me about
    daddy made me drink his beer and laughed when i was sick
    i've got a secret and it makes my tummy feel bad
    uncle says i must never tell mummy our secret
    daddy said don't tell the teacher how i got the bruise
    i have to say i fell off my bike but i didn't
    mom says what happens at home stays at home or else
    he gives me sweets so i won't tell
    the babysitter has a secret game and i don't like it
    grandad said i'd be taken away if i told
    i'm not allowed to tell what happens at dad's
    bhaiya made me swear not to tell and i feel sick about it
    mam told me to lie to the doctor about my arm
    it's a bad secret not a birthday one
    coach says it's just between us and mom can't know
    i promised not to say but it makes me cry
    the man next door says we have a special secret
    if i tell the secret mummy won't love me any more he said
    auntie said say the cat did the marks
    can i tell you something i'm not supposed to tell about my stepdad
    papa said don't tell anyone what he did to mumma
    my big cousin says i'll go to jail if i tell on him
    mummy practises with me what to say to the social lady so she won't know
    he said it's my fault so i have to keep quiet
    tuition sir told me not to tell at home what he does
    i don't want to keep his secret any more
    mum's friend buys me toys and says never tell what happened
    something bad happened at the sleepover and the dad said don't say
    nana says hide my legs at school so they don't ask
    i told mummy what he did and she said never say that again
    the driver uncle says don't tell your parents i take you to his room
    there's a thing that happens and i'm too scared to say it
    daddy says the family will break if i talk
    my secret gives me bad dreams and he says keep it forever
    pop said nobody would believe me anyway
    she hurt me and then said it's our little secret
    i'm not meant to say who did it
    stepdad comes in at night and says don't tell mom
    the teenager who minds me said cross your heart or something bad will happen
    is it naughty to tell a secret if it's a scary one
    ammi says tell them you slipped don't say abbu
    he makes me promise every time and i hate it
    a grown up told me to keep a secret from mammy and i feel yucky
    my teacher keeps me back alone and says it's secret
    i'd get in big trouble if i told you what uncle does
    i don't like how uncle touches me
    he touches me and i don't want him to
    grandad keeps touching me when i say stop
    the babysitter touched me in a way i didn't like
    somebody gave me a bad touch
    mum's boyfriend touches me and it feels wrong
    my big cousin won't stop touching me and i'm scared
    the man next door touched me and i felt bad
    bhaiya does bad touch
    coach touches me and it makes me uncomfortable
    i told him no touching but he still does
    my stepdad's cuddles make me feel scared
    a grown up broke the pants rule
    we learned about unsafe touch and that happens to me
    i don't like the way daddy's friend holds me
    tuition uncle touches me and i don't like it
    auntie touches me in a not okay way
    he touched me where he's not supposed to
    i said it's my body but he didn't listen
    the bus helper did a bad touch to me
    pop's hugs feel wrong and he won't let me go
    a big boy at school keeps touching me and i hate it
    i feel yucky when that man touches me
    my stepbrother touches me and says don't tell
    mommy's friend makes me sit with him and it feels wrong
    someone at daycare touches me and it's not nice
    the way she touches me makes me want to cry
    watchman uncle touched me and i got frightened
    i don't want him to touch me any more
    dad touches me in a way that i don't like
    is it bad touch if it's someone in your family because it was
    he only touches me when mam's gone out and i don't like it
    the swimming teacher touched me and it wasn't a safe touch
    my uncle makes me hug him when we're alone and i feel frightened
    i get the uh oh feeling when grandpa touches me
    the lodger keeps putting his hands on me
    chacha touched me wrongly
    my foster brother did a not allowed touch
    i told nana about the touching and she didn't believe me
    there's a person who touches me and i want it to stop
    the minder's husband touches me and i hate going
    i move away but he keeps on touching me
    my sister says he does bad touches to her too
    please don't make me go to uncle's house
    i'm scared of my stepdad
    i don't want to be left with grandad ever again
    i feel sick when it's daddy's weekend because of what he does
    i hide when mum's boyfriend comes
    don't let the babysitter come back she frightens me
    i'm afraid to go home after school
    bad things happen at nana's house
    i shake when i hear papa's key
    i wet myself when dad comes in because i'm so scared of him
    i don't feel safe at mommy's
    i beg mam not to leave me with him
    the childminder is only nice when mummy's there and then she's scary
    i don't want to be alone with my cousin he does mean things
    i'm frightened of mummy
    tuition sir scares me so much i vomit before class
    i put my toys against the door so he can't come in
    can i live with you i'm scared at my house
    i cry all the way to auntie's because i know what will happen
    i hope daddy never comes home he's too scary
    when chacha visits i stay under the cot
    i'm terrified of the man who minds me
    i don't want pop to put me to bed i'm scared of him
    i like being in hospital because dad can't get me
    i pretend to be ill so i don't have to see coach he scares me
    my heart goes fast when stepmom is near me
    don't tell daddy please he'll hurt me
    i never want to sleep at grandpa's again something happened
    the neighbour makes me go in his house and i'm afraid
    i'm scared when amma goes and it's only me and the driver
    i don't like who comes in my room at night at dad's
    mummy doesn't know how scary the nanny is
    i run away from da when he has that face
    i get frightened when it's just me and uncle pete
    we're all scared of abba
    i wish i didn't have to go to mom's boyfriend's place he's not safe
    the helper at creche is bad to me and i'm afraid to go
    i stay at school late so i don't have to see him
    i'm scared to fall asleep when my stepbrother stays
    please don't let granda mind me i'm afraid of him
    i have a hiding place for when mama gets angry so she can't hurt me
    i don't want to go in his car again he frightens me
    home is scary when daddy's there
    the big boys hit me every day at school
    jayden kicks me every single playtime
    some girls always pinch me in the toilets
    they take my lunch every day and push me over
    a boy on the bus keeps punching me
    everyone calls me smelly all the time and throws things
    i get bullied at school
    the seniors snatch my tiffin daily and slap me
    kids at daycare keep biting me and nobody stops them
    they wait for me by the gate and hurt me
    ruby scratches me every day and says don't tell miss
    i hide at recess so they can't beat me up
    the lads on our road always throw stones at me
    they keep calling me names because of my skin
    every lunchtime they hold me down and put dirt on me
    i don't want to go to kindy because max always hurts me
    the same boy strangles me in the line all the time
    my cousins gang up and hit me whenever we visit
    they break my glasses again and again
    all the class laughs at how i talk every day and i cry
    a big girl makes me give her my money or she hits me
    they always shut me in the school toilet
    arjun and his friends beat me in the van daily
    i told the teacher but they still keep kicking me
    my bruises are from the boys in year two they do it lots
    she tells everyone not to play with me every day and spits on me
    they pull my patka off all the time and laugh
    there's a bully who won't ever leave me alone
    the kids next door keep hitting me with sticks
    every day in yard they trip me up on purpose
    they've been picking on me since i started school
    those boys say they'll get me again tomorrow like always
    i get pushed off my chair every morning by connor
    the older kids at after school club keep hurting me
    they always tip me out of my wheelchair for fun
    my tummy hurts on school days because of the boys who get me
    mia pulls my hair out every time the teacher's not looking
    they make me eat grass every break
    a fifth grader shoves me into the lockers all the time
    i'm the one they always bash
    they keep stamping on my fingers at nursery
    for weeks they've been saying i should die
    every swimming lesson the same boys hold me under
    nobody helps when they kick me and it's every day
    a boy in my class hurts me on purpose all the time and i dread it
    daddy's belt comes off when i spill things
    i rolled a four and mummy's boyfriend flicks my ears till i cry
    does your grandma use the wooden spoon on you too
    my sister says not to tell teacher how she got her arm like that
    he's like a volcano when he's had his cans and we go under the bed
    i have to sleep in the shed when i wet myself
    can i stay here with you instead of going to uncle ray's he frightens me
    mummy wears sunglasses indoors after daddy's been cross
    i only get dinner on the days i'm good
    auntie twists my skin where the sleeve covers
    is it my go the childminder tapes my mouth when i chatter
    grandpa says our game is just for us and it makes my tummy feel wrong
    my stepdad holds me under the cold shower for answering back
    i've got to say i fell off my bike but i didn't it was dad
    nana puts chilli on my tongue when i say things wrong
    there's a bolt on the outside of my bedroom and they do it all weekend
    the big boys put my head in the toilet every playtime
    why does daddy put his hands on mummy's neck
    i like the hedgehog he doesn't shake people like mum shakes me
    coach says if i tell he'll come to my house at night
    my brother's fifteen and he kneels on me till i can't shout
    the sitter shuts me in the dark under the stairs till mum's nearly home
    i know it's going to be a bad night by how he shuts the car door
    mummy throws her shoes at me and she doesn't miss
    am i allowed to say no to the cuddles i don't like from mum's friend
    dad said he'll drown my kitten if i tell
    tuition sir raps my knuckles with the scale every day
    papa drags mumma by her plait
    i kneel on rice until the timer goes
    two apples and the hairbrush isn't just for hair at our house it's for my legs
    my cousin is big and he makes me play a game i hate and says don't tell
    mam's fella put her through the door
    we practise being very quiet so he doesn't start on us
    is it normal for your mum to bite you
    granny says she'll leave me in the forest and she drove me there once
    my baby brother gets thrown in the cot when he cries
    i wear long sleeves so nobody sees what daddy did
    he touches me in a way i don't like and says it's nothing
    the lady at nursery yanks me up by one arm when no one's looking
    mum says she wishes she'd left me at the hospital she says it every day
    i hide crackers in my pillow for when they don't feed me
    dad makes holes in the wall next to mummy's head
    can you keep a secret i've got one with a grown up and it feels yucky
    the hanger leaves lines on me
    my big sister holds the pillow on me when mum's at work and says next time she won't stop
    teddy's lucky nobody wallops him when he's sick in bed like they do me
    uncle comes in my room when everyone's asleep and i don't like it
    i get the slipper if i cough at night
    they tie me to the chair till my plate's empty
    daddy took mummy's phone and keys and she's not allowed out
    the year sixes take my lunch and stamp on my fingers every day
    mummy said the round marks are from her cigarette and it's my fault
    do all dads make the mum bleed
    i stand in the yard with no coat till i'm sorry enough
    three pears please and grandad clouts me with his stick
    my stepmum's nice till dad goes to work and then she digs her nails in
    he says nobody would believe a little kid
    i feel sick on fridays cos that's when i go to his house and he gets rough
    amma heats the spoon and puts it on my leg when i'm naughty
    the bus helper squeezes my face really hard every morning
    my brother gets it worse than me he gets the buckle end
    why do i have to go in the dog crate when visitors come
    mum's friend gives me presents so i won't say what he does
    i put my fingers in my ears when mummy's getting hurt
    it's like thunder when dad comes upstairs and then it stings
    she washes my mouth with soap till i gag
    i'm not supposed to tell you about the cupboard they keep me in
    the piano teacher bends my fingers back for wrong notes
    daddy says he'll burn the house with us in if mummy leaves
    nobody gave me food at dad's from friday to sunday cos i cried
    is it telling tales if a grown up keeps hurting you
    i got a whooping with the extension cord
    mommy's boyfriend dangles me over the stairs for a joke and i scream
    the robin's got a bad wing like me when dad swung me at the wall
    i don't like how the neighbour tickles he won't stop and he shuts the door
    she said if i tell the doctor they'll take me away so i said i tripped
    my uncle kicks nani when she's slow
    the same three girls scratch me behind the hall every lunch
    mum pulled out a clump of my hair and put it in the bin
    do you have to be good to get a blanket i do
    he counts to three and then it's the cable
    we slept in the car cos daddy had the hammer out for mummy
    my foster brother burns me with the hot teaspoon and laughs
    i get put in the garage with the light off for hours
    it's your turn and please don't let it be kevin who minds me he hurts
    grandma calls me a filthy waste and spits at me
    dad stood on mummy's hand on purpose
    the swimming teacher pushes me under when i cry
    i flinch when mum lifts her arm cos usually it lands on me
    is a secret still good if it makes you want to cry he made me promise
    they put a padlock on the fridge only for me
    my sister stands in front so he gets her instead
    mum gives me sleepy stuff so i won't bother her and says don't tell nana
    daddy's hand stays on my leg in red for ages after
    i get a hiding most nights
    the man who lodges with us makes me sit on his knee and i hate it and he won't let me off
    ayah slaps me and then gives me a toffee not to say
    why does mummy say she walked into a door when i saw him do it
    i have to hold the heavy books up till my arms go and then he whacks me
    he showed me his gun and said that's for tattletales
    my big cousin locks me in the toy chest every time we visit
    i like this game cos nobody gets thumped for losing like at dad's
    mummy scratches daddy's face and throws the iron at him
    she pushes my face in the wet sheet
    at after school club a big boy keeps strangling me
    can i live in the castle where he can't get me at night
    dad chucked my brother across the kitchen
    the teacher shuts me in the stock room by myself and holds the handle
    i'm not allowed water after i've been bad not all day
    mum says i'm the reason she has to hit
    pop gives me a flogging with the jug cord
    when the football loses mummy gets hurt
    he says it's how he shows he loves me but i don't like it and i can't tell
    my ear still rings from when papa boxed it
    is it okay that my babysitter makes me keep secrets from mum about touching
    i got a six and my stepbrother uses me as his punchbag
    they left me at the side of the road in the dark to teach me
    i have to eat off the floor because i'm an animal she says
    grandad's hands hurt when gran goes out
    mummy cries in the bathroom and has purple on her arms from him
    i push my drawers against the door so he can't come in
    the helper at school sits on me when i wriggle
    he put my hamster in the freezer and said i'm next
    do other children get the cane at home
    the chappal is for me and the belt is for bhaiya
    she squeezes my neck when we're out so people don't see
    dad wakes us up to scream at us in a line
    my tooth came out early cos of mum's ring when she swung
    i pretend to be asleep so he'll pick on somebody else
    the boys next door throw stones at me every single day
    mummy says smile or you'll get it when we're home and i do get it
    uncle said i'd go to jail if i told about our secret
    i wish daddy was like doctor hedgehog and didn't make the sore bits
    they make me stand facing the wall all night
    my nan gets shoved in her room and my dad takes her food away
    he picks me up by my ears
    i wet myself when i hear his key
    she holds my hand on the radiator for stealing biscuits
    why am i the only one who gets no breakfast and no tea
    the priest's helper told me never to tell mummy and i feel bad inside
    da leathers us when he's drink taken
    apples for me and mummy's got no front tooth now because of gary
    my brother said dad only does the choking when he's tired
    i'm scared of bath night when it's him that does it
    the nanny force feeds me till i'm sick and then makes me eat more
    he shoots me with his pellet gun for fun he's seventeen
    mum kicked me under the ribs for waking her
    can i tell you something and you won't tell dad cos he'll do it harder
    they call me it and i'm not allowed on the furniture or to eat with them
    the girl who walks me home twists my arm up my back every day
    daddy drives really fast at walls to make mummy scream
    i had to stay off school till the marks went
    she says she'll cut my tongue off and she gets the scissors out
    somebody in my family does touches that i don't like
    the dormouse is curled up like i do when the kicking starts at home
    my stepdad puts hot sauce in my mouth and holds it shut
    i go on the balcony in the cold and they lock the slidey door
    mum's new friend smacks the baby really hard
    is it my fault when daddy hurts mummy he says it is
    he flicks the wet towel on me till there's welts
    i don't want to get better cos then i go back to the childminder who hurts me
    the older kids on the bus jab me with pencils all the time
    chachi pinches me and says she'll tell everyone i'm a liar
    mummy sat on my chest and screamed in my face
    we have a bag hidden for when dad gets dangerous again
    i get knuckled on the head for every sum i get wrong
    the man next door said it's our special secret and i mustn't tell or else
    he broke my bed with me in it cos i was crying
    my sister's boyfriend burns my arm with his lighter for laughs
    it's like being a football when dad's angry
    i'm only allowed out of my room to use the bucket
    she pours cold water on me in bed to get me up and then whacks me
    why does grandpa get so rough with granny that she falls down
    the dance teacher stands on my legs till i cry and says don't tell your mothers
    one two three and mum bashed my head on the car door yesterday
    they said they'll sell me if i make one more noise and i believe them
    he takes pictures of me and says it's a secret and i don't like it
    daddy made mummy sleep outside like a dog
    i'm frightened when it's only me and uncle joe in the car
    my arm clicked when mummy wrenched it and she said say it was the slide
    the twins in my class hold me down and kick me every break
    i get a switch off the tree and have to pick it myself
    does teddy's mum ever stop talking to him for days and not give him dinner
    he presses on my bruise to remind me
    our au pair locks us in the bathroom and goes on her phone all day
    mummy held a knife at daddy and we hid
    i've learned to cry with no sound so i don't get more
    she scrubs me with the scratchy pan thing till it's raw because i'm dirty
    dad says he knows where to hit so it won't show
    can you ask mummy not to leave me with him i can't say why
    my brother told me grandad hurts him in the garage
    it's a secret game and i get sweets after but i want it to stop
    the karate man hits me for real when the others have gone
    mum lobbed the remote at my eye
    they put me in the bin and sit on the lid at school nearly every day
    pears please and dad headbutted my mum at christmas
    i'm not to scream or it's ten more
    he makes me run round the garden till i fall over and then boots me
    auntie feeds her children and i get what's left if there is any
    the rolling pin is for when i'm cheeky
    why does he say sorry with flowers and then hurt her again
    i sleep with my shoes on in case we have to run from daddy
    grown ups aren't meant to punch are they but mine does
    she jabs me with her sewing pin when i fidget
    my big brother says he'll kill me in my sleep and he shows me how
    daddy covers my mouth and nose when i cry
    i don't like the way grandad's friend kisses me and he says not to say
    the dinner lady drags me by my collar and it chokes
    mum swings me by my ponytail
    when i'm at dad's i get shut in the cellar with the spiders
    it's like a drum on my back when she's cross
    he threw mummy's dinner at her and then the plate
    my sister isn't allowed food till she's thin mum says and she cries all night
    i get smacked for being poorly cos it costs money
    is there a game where the daddy doesn't hurt anyone ours does
    the boy upstairs is twelve and he makes me do dares that hurt and says he'll get me
    nana ties my left hand to the chair and hits it
    they laugh when he trips me and makes my nose bleed and he's a grown up
    mummy told the nurse a fib about my burn she did it
    i have a hiding place for when mum's been on the wine and starts swinging
    he said he'll make mummy disappear if i say anything
    master ji makes me be a murga and canes my back
    your go teddy my dad put his cigarette out on my brother
    she rams the toothbrush in till i bleed when she's angry
    i get sent to bed for two whole days with nothing to eat
    i don't want the sleepover cos her dad does things that scare me
    daddy trod on the dog and then on me for crying
    mom's girlfriend backhands me
    somebody big keeps getting in my bed and i don't want them to
    why do i get the strap and my sister doesn't
    he pins mummy on the floor and i have to take the baby upstairs
    the camp leader said what happened stays in the tent and i feel horrible
    every day at kindy the same boy bites me and no one stops him
    she tips my dinner in the bin in front of me most nights and i go hungry
    i've got finger shapes on my arm from daddy
    the police came again cos of what he did to mum's face
    can i whisper it my stepdad hurts me
    he wears a scary mask and stands over my bed to punish me
    i'm good at this game i'm not good at home that's why i get belted
    granny's carer slaps her when she thinks i'm not looking
    mummy shuts my fingers in the drawer on purpose
    dad makes me and my brother fight and the loser gets no tea
    it hurts to lie on my back from what happened when i broke the cup and papa saw
    i told mummy what he does and she said never say that again
    the van driver for school pulls my hair and says he'll leave me on the highway
    she said the devil's in me and they have to beat it out
    my teenage sister gives me chinese burns every day till it goes purple
    i get dunked in the bath for whining
    is it still a smack if it's with a fist cos that's what dad does
    he follows mum round the house shouting till she's sick and we all shake
    uncle says i'm his special one and i mustn't tell and i get a bad feeling
    i like it when i'm in hospital cos nobody hits me there
    they strap me in the buggy in the back room all day and i'm five
    mum's always saying she'll put me out the window and once she opened it
    the sparrows get crumbs and i didn't get anything yesterday as a punishment
    daddy pushed mummy down the steps and she's got a baby in her tummy
    i have to check what mood she's in so i know if i'll get clobbered
    my auntie's husband cracks his keys on my head when i walk past
    can the doctor tell if somebody did it on purpose cos mummy did
    mummy hits me
    my dad hurts me
    my mum hurt me
    mommy slapped me
    daddy kicked me yesterday
    my uncle hurts me
    grandpa hits me
    grandma pinches me hard
    the babysitter hit me
    my teacher hurts me
    mummy's boyfriend hits me
    my stepmum pulls my hair
    daddy smacks me hard
    mum shakes me
    dad hits me with a belt
    mom hits me with a spoon
    auntie slaps my face
    daddy pushed me over last night
    mummy throws things at me
    daddy gave me this bruise
    dad hurts me when he's cross
    mom hurts me on purpose
    papa beats me
    my big brother always hurts me
    my big sister hits me every day
    my big cousin keeps hurting me
    daddy twists my arm
    the nanny smacks me
    dad hurts my mom
    mummy hits daddy
    daddy hurts the baby
    mum hits my brother
    dad kicks the dog
    daddy pushed mummy down last night
    mommy's boyfriend hurts her
    grandad hits nana
    daddy shouts and breaks things
    i hide when daddy hits mum
    i'm scared of daddy
    i'm frightened of my uncle
    the babysitter scares me
    i'm afraid of grandpa
    daddy is scary when he drinks
    i'm scared when dad comes home
    don't leave me with uncle
    i'm scared to go to daddy's house
    i don't feel safe at home
    i'm scared to be alone with him
    please don't let the sitter have me
    my teacher frightens me
    mummy locks me in my room
    daddy locks me in the cupboard
    they shut me in the dark
    mom locks me outside
    he locks me in the shed
    dad ties me to the chair
    nana shuts me in the closet
    mummy doesn't feed me
    daddy won't let me eat
    i get no food when i'm bad
    they don't give me any food
    mom leaves me hungry all day
    i'm not allowed food or water
    daddy said he'll hurt me
    mummy says she'll give me away
    he said he'll kill me
    he'll hurt mummy if i tell
    mum says she hates me
    dad calls me stupid every day
    mommy says she wishes i was dead
    she said she'd hit me again
    i have a bad secret
    uncle said don't tell mummy
    he told me not to tell
    i'm not allowed to tell anyone
    the secret makes me feel bad
    he makes me keep secrets
    i'll be in trouble if i tell
    grandpa says it's our secret
    i have a scary secret
    he said nobody will believe me
    somebody touched me and i didn't like it
    i don't like how she touches me
    it was a bad touch
    he doesn't stop when i say no
    a grown up hurt me
    somebody hurts me
    someone at home is hurting me lots
    a grown up did something bad to me
    the big boys keep hitting me
    i get bullied
    they hurt me at school every day
    a boy always kicks me at nursery
    the kids keep hurting me
    a girl bites me every day
    the big kids always push me down
    i get hit at home
    i get hurt at daycare a lot
    my coach hits me
    mammy slaps me all the time
    mama hurt me
    daddy hitted me
    mummy smack me hard
    papa kick me
    uncle hurt me
    nana pinch me lots
    sitter hit me
    teacher hurted me
    mommy pull my hair
    daddy do belt on me
    mama shake me
    dada throwed me
    grandpa hurted my arm
    mummy bited me
    amma beat me
    big brother hurt me all time
    daddy maked my bruise
    mama friend hit me
    dada cross dada hit
    dada hit mama
    daddy hurted mummy
    mama hit baby
    papa push mama she cry
    daddy kick doggy
    me scared of dada
    me scared of uncle
    mama scare me lots
    no leave me with him
    me no go uncle house he scary
    sitter make me scared
    me frightened of grandad
    mama lock me in
    dada shut me in cupboard
    me get locked in dark
    they locked me out all night
    mama no give me food
    no dinner ever when me bad
    dada no let me eat
    me hungry they never feed me
    daddy say he hurt me
    mama say she hate me
    he say he get me if tell
    dada say he kill mama
    me got bad secret
    uncle say no tell
    not sposed to tell mummy
    secret make me sad
    he say shh don't tell
    me got yucky secret
    me no like him touch me
    he do bad touch
    me say no he not stop
    grown up hurted me
    big boys hit me every day
    kids always hurt me
    boy kick me all the time
    they bully me lots
    me get smacked every day
    mummy always hurting me
    daddy hit me lots and lots
    auntie be mean and hurt me
    me hide cos dada hits
    mommy hurted me last night
  worry worry=left_alone: |
    There's nobody in the house, I looked in all the rooms.
    Mummy went out when it was light and now it's dark and I'm minding the baby.
    im all on my own mum and dad went to the pub and locked the drawer
    Mummy said she was only popping next door and that was two sleeps ago and we've eaten all the crackers.
    All the grown-ups drove away and it's only me and the baby.
    I've looked in all the rooms and there's no grown-ups
    Mummy went out in the car when it was light and I'm minding the baby
    nobody came home and it's dark and the door's locked and I'm by myself
    the babysitter left and didn't come back and the baby's screaming
    im all alone in the house
    mummy went off in the car and its just me and the baby
    i'm all alone in the house and nobody's here
    mommy went out and left me and the baby all night
    me all awone evwybody dwove away
    another apple please I'm by myself and Mum went away yesterday
    everybody's gone out and I'm alone in the house
    Mummy went to the pub and there's no grown-up here
    I woke up and the car's gone and nobody's home
    Mom left yesterday and she hasn't come back
    it's just me and the baby and no big people
    Daddy locked me in the flat and drove away
    the babysitter went home and Mum isn't back and I'm four
    I looked in every room and outside and everybody's gone
    Mammy went out last night and we're still on our own
    ma maw's away oot and there's naebody in the hoose
    Mummy Papa went to office and locked me alone with fever
    Mum's gone to the servo for ages and I'm minding bub alone
    we've been by ourselves for two sleeps
    there's no food and no grown-ups have come for days
    they went on the aeroplane and forgot me at home
    who looks after me if everyone's left the house
    Dad went to work all night and I'm the only one here
    I'm six and I'm looking after the twins until tomorrow
    I'm all alone in the caravan and Dad's gone to town
    my big brother was minding me but he left and now there's no one
    Mum said she's never coming back and now the house is empty
    i've been home all by myself for three sleeps
    mommy went on holiday and i'm in charge of the baby
    nobody's been here since yesterday so i ate ketchup
    i'm the boss because the grown ups left two days ago
    daddy locked the door and went away for the weekend
    i'm four and i'm babysitting all night
    it got dark two times and mummy's still not home
    we live by ourselves now and the food's all gone
    they all went on the plane and left me at home
    nobody came home last night so i did my own medicine
    the sitter left this morning and it's night and it's just me
    daddy's been gone for days and i drink from the dog bowl
    there isn't a grown-up here
    mummy went out and i'm on my own
    there's no grown ups in the house
    everybody's gone out except me
    daddy went to the shop and left me here
    mom's at work and nobody's watching me
    i'm looking after the baby till mum gets back
    it's just me and the dog in the house
    they went in the car without me and nobody's here
    mummy goes out at night when i'm in bed and no one stays
    i stay by myself when dad goes to the pub
    i'm the only one home
    mum locked the door and went to town
    nobody's home but me
    i woke up and the car's gone and the house is empty
    i'm in charge cause mummy's gone out
    mommy said don't open the door she'll be back tonight
    i'm minding myself today
    mammy's gone to the shops and there's no one here
    amma and appa went to office and i am alone at home
    they locked the flat from outside and went to market
    mum's gone to the servo and it's only me
    no one's babysitting me
    the babysitter went home and mum's not back
    i'm always by myself after school
    i have my own key cause nobody's there
    sometimes they leave me all day
    me all alone mama gone in car
    it's only me and my little brother here
    my sister's six and she's looking after me while they're out
    daddy said stay in bed and he drove away
    i make my own tea when there's no grown ups home
    mum went to get my medicine and left me in the house
    i looked in all the rooms and they've all gone out
    i've got the whole house to myself
    mummy left me with the tablet and went to work
    dad's gone to fetch my sister and i'm here by myself
    they went to a party and left us kids
    i was on my own all night
    last night there was no grown up in our house
    mom leaves me when she goes to the gym
    grandma went home so now there's nobody
    you're my babysitter cause mummy's gone out
    mum said the game will look after me while she's at the shops
    i'm not supposed to say i'm home by myself
    i put myself to bed when mummy's out
    nobody is in the house with me
    they've been gone since breakfast and i'm on my own
    it got dark and i'm still by myself in the house
    mummy's at her boyfriend's and i'm here alone
    daddy goes to work and i stay here with no one
    i'm too poorly for school so mum left me at home by myself
    there's no adults here
    everyone went to church and i stayed on my own
    they went to the wedding and left me in the house
    the maid left and nobody else is home
    papa went out and no one is there with me
    mum popped out ages ago and it's just me
    i heard the front door and now i'm the only one
    mommy took the baby to the doctor and i'm here alone
    on saturdays i'm home all by myself
    dad said he'd be five minutes and drove off and no one's here
    we haven't got a grown up today
    me and the cat are the only ones home
    i get left on my own a lot
    mum works nights and nobody sleeps here but me
    they left me a sandwich and went out for the day
    i saw mummy go down the road and nobody else lives here
    i'm by myself till six o'clock
    my big brother was meant to stay but he went out too
    nanny went to bingo and left me
    grandpa went fishing and i'm alone in the house
    i'm being brave cause there's nobody home
    when mum goes out i have to watch the twins
    i feed the baby when there's no grown ups
    mummy went on the bus and i stayed here just me
    no one came to look after me today
    dad's out and mum's out and i'm in
    all the big people went away
    i'm alone in the flat
    i have to stay quiet so the neighbours don't know i'm on my own
    mom said if anyone calls say she's in the shower but she's out
    i was left at home yesterday with nobody
    they forgot me at home
    the house is empty only i'm here
    daddy's walking the dog far away and there's nobody in
    mummy's doing the school run and i'm left here
    i'm on me own mam's gone out
    i waved bye to dad and now it's only me in the house
    there isn't a grown up they went shopping
    i can't get a grown up they're all out
    no grown up is home to ask
    i can't tell mummy she's gone to work and i'm by myself
    my parents went out for dinner and no sitter came
    we stay alone when mama does her deliveries
    i slept in the house by myself two nights
    mum went on holiday and left me and jake with cereal
    sometimes i wake up and nobody's in the house
    i watch telly till they come home there's no one with me
    mommy left and said be good all alone
    he leaves me in the apartment when he goes to the store
    auntie was minding me but she went off somewhere in her car
    i'm home with no mummy and no daddy and no anybody
    just us children are here
    they go out when they think i'm asleep and nobody stays
    i got left behind and the door's shut and they drove off
    mum says i'm big enough to stay home alone now i'm five
    i'm staying home on my own for the first time
    dad went to get petrol i'm here on my own
    nobody's downstairs they went out out
    mummy's gone to the hairdresser and no one's minding me
    i've been by myself since i woke up they're at work
    every morning mum goes and i'm alone until lunch
    only the camera watches me when mom goes out
    mum rings me from work to check cause i'm on my own
    i get my own breakfast cause they've already gone and no one's here
    it's me and baby and no mummy she went in a taxi
    daddy went to the match and left me in bed
    i'm all on my lonesome in the house they went to town
    nobody's here they all went to the temple
    i am alone in the house since morning
    there's no one home to get me a drink
    mum's out and she didn't get anybody to stay
    i don't like it when they leave me in the house by myself
    they left me again
    mummy's not in the house and nobody else is
    i'm house sitting all by myself for real
    the grown ups went next door to a party and we're on our own
    my dad left for work and my mom's not back yet so it's just me
    she went to buy cigarettes and i'm alone
    i had no grown up all weekend
    i let myself in and wait by myself till night
    mama go work me stay home by self
    i'm guarding the house cause everyone's out
    teddy's the only one with me mum went to tesco
    when daddy has me he goes out and leaves me
    i'm left with no one lots of times
    they said they'd be back before dark and i'm on my own
    nana's gone to the chemist so i'm the only person here
    mom went to walmart and i stayed home by myself
    it's so quiet cause everyone's gone out and left me
    dad's at the neighbour's down the street and i'm home alone
    mum drove off and i'm still in my bed with no one home
    i've no one minding me
    i have to lock the door after mummy goes and stay by myself
    nobody stays with me when i'm sick they go to work
    i'm here by myself with no adult
    there was nobody home when i got off the bus
    mummy went to the airport and there's no one else
    we're on our own tonight me and my little sister
    mummy's gone out and there's nobody here but me
    i'm home all by myself
    daddy went to the pub and left me
    mom leaves me alone when she goes to work
    mam went to the shops and i'm minding the baby
    amma locked the flat and went to office and i'm only here
    everyone went out in the car without me and the house is empty
    i woke up and they'd all gone out
    i stay on my own every night till mum gets back
    papa and mumma went to a party and nobody is with me
    the babysitter left and mommy isn't home yet
    it's just me and the dog till tomorrow
    dad said don't open the door and he drove off
    i'm in charge of my little brother while they're out
    nana went to bingo and left us kids by ourselves
    nobody's looking after me today
    mum does night shift and i sleep in the house alone
    i let myself in after school and no one's home till dark
    the maid didn't come so they left me alone at home
    mommy said she'd be back soon but that was yesterday
    i make my own tea because there's never anyone in
    da's gone to the match and there's only me
    my sister is six and she's the oldest one here
    they leave me with the tablet and go out for the night
    grandpa went to the store and i'm the only one home
    i looked in every room and the car's gone and nobody's here
    mum's gone down the servo and left me and bub
    ammi went to the bazaar and there is no one at home
    i'm too poorly for school so mummy left me here and went to work
    daddy goes out when he thinks i'm asleep and then there's no one
    we were on our own all weekend
    i get left by myself a lot
    teddy's my babysitter because there's no real one and mum's out
    mama went to her boyfriend's and i stayed here alone
    no adults live here in the daytime just me
    i'm not supposed to say i'm home alone
    dad leaves me in the car for hours while he's in the casino
    they went on holiday and left me food
    appa went out of station and amma is at duty so i'm alone
    mammy goes out dancing and nobody minds us
    i put myself to bed because everyone's out
    i've been on my own in the flat since breakfast
    granny went home and no one else came
    mom's at the gym and i don't have a sitter
    it's getting dark and i'm still the only one in the house
    mummy rings me from work to check because i'm by myself
    i'm babysitting the twins and i'm five
    my stepdad was meant to watch me but he went out
    there's only children here tonight
    pop went fishing and left me at the house on my own
    all have gone to the wedding and i am alone in the house
    mum took the baby to the doctor and left me with nobody
    they said be good and then they all drove away
    i have a key because no one's ever home
    last night i was all alone and mummy came back in the morning
    daddy left me in the hotel room by myself
    auntie dropped me at home and there's nobody in
    i'm big enough to stay alone mom says so she went to town
    the front door banged and now i've got no grown up
    nobody came to mind me and mam had to go anyway
    when dad's on shift it's only me and the cat
    mumma puts the cartoon and goes to market and i stay alone
    i had to get my own breakfast because nobody came home
    my big brother went to his mate's so now it's just me in the house
    we wait by the window all day till mommy comes back with no one watching us
    i'm on my own here everyone's at work
    mum went to get cigarettes ages ago and there's no one else
    dadi went to the temple and locked me in the house alone
    every saturday they leave me home by myself
    i don't like it when they go out at night and there's no sitter
    there isn't anybody to look after me they've gone
    the nanny goes out to meet her friend and leaves me here
    me and the baby are all alone in the apartment
    momma's been gone two sleeps and it's just us kids
    daddy's at the bookies and i'm minding the house
    no one is home except me
    mummy left a sandwich and a note and went out all day
    i've got the whole house to myself and i'm four
    they watch me on the camera from the restaurant but no one's here
    mum and dad are out at the neighbour's party and nobody stayed
    i was left by myself till midnight
    papa went to drop didi and hasn't come and i'm alone from morning
    grandma forgot i was here and went out
    dad's out in the far paddock all day and i stay home alone
    i can't ask a grown up they've all gone out
    mommy goes away at night and locks the door behind her
    my foster mum leaves me home when they go shopping
    i'm always alone after kindy
    mam's in town and da's at work and i'm here by myself
    who's looking after me nobody is
    the house has been empty since i woke up
    they went to the movies and said stay in bed there's no babysitter
    mum got in a taxi and i'm here on my own
    baba leaves me alone in the room when he goes for work
    i'm sick and they still left me with no one
    there's no big people here they went in the car
    sometimes i'm on my own for the whole night
    uncle was minding me but he's gone off to the pub
    i stayed home alone again today
    it's just me and the goldfish till mummy finishes work
    i'm the boss of the house cos everyone's gone out
    can you keep playing till the car comes back there's nobody else in
    i rolled a three and dad's at the pub so i'm minding the baby
    mum locks the door and says be good and comes back when it's dark
    my sister's looking after me she's six
    i'm like kevin in the film they all went without me
    i looked in every room and the car's gone too
    you're my babysitter today mummy said while she's at the shops
    i do my own tea when they go to bingo
    is it okay that the only big person here is the dog
    daddy said don't answer the door he'll be two hours
    they go dancing when they think i'm asleep and the house is empty
    apples please and mum's gone to get my brother so it's only me
    i was too poorly for school so she left me with the telly and went to her job
    the sitter went home and nobody came instead
    amma and appa are both at office and the maid didn't come
    on saturdays i've got the flat to myself
    mom left a sandwich and the ipad and drove off
    my brother was meant to stay but he went to his mate's so there's no one
    how long is a night shift cos i'm by myself till it's done
    i watched them all drive away from my window
    nan's popped to town and i'm holding the fort
    the camera on the shelf looks after me when dad's out
    i put myself to bed when there's nobody home
    mammy's gone for the messages and there's only me and the twins
    i woke up and all the coats and keys were gone and so was everybody
    i'm not to tell that i stay home with no grown ups
    teddy's go and we can be loud cos the whole house is out
    i let myself in after school and wait till night
    who do i ask for a drink when they've all gone to the wedding
    mum's at her boyfriend's till tomorrow and i've got cereal
    it's only us kids here and i'm the oldest i'm five
    dad went to the gym and said the cartoons will last till he's back
    they said i'm big enough to be left now so they've gone
    i'm all alone in the house
    nobody is home
    mummy went out and left me
    there's no grown up here
    i'm at home by myself
    everyone has gone out
    daddy left me on my own
    mom drove off without me
    no one is looking after me
    it's just me and the baby home
    mummy leaves me alone at night
    they left me at home
    there's nobody in the house
    mum went to the shop without anyone here
    i stay home by myself a lot
    daddy went to work and nobody came
    only me and the dog are home
    mommy and daddy both went out
    i get left on my own
    the babysitter went and i'm alone
    me home alone
    nobody home just me
    mama gone out me by self
    no grown ups in house
    dada leaved me home
    everybody goed out
    me all alone in house
    mummy go shop leave me
    house empty only me
    they drived away no me
    just me and baby home
    no one here mind me
    mama go work me stay alone
    me left home by self
  worry worry=bump: |
    There's a big squishy egg on my head from where I fell.
    i fell out of bed and hit my head
    i banged my head really hard
    i bumped my head
    ow i hit my head on the wall
    i fell out of bed
    there's an egg on my forehead
    i bonked my head on the table
    the door hit me on the head
    i got a big lump where i fell
    i fell off the sofa
    i slipped in the bathroom and knocked my head
    my head went bang on the floor
    i was jumping and i hit the headboard
    a book fell on my head
    i tripped on the rug and hit my chin
    i walked into the door
    i stood up and the shelf got my head
    me bump head
    i hurted my head on the corner
    i fell off my chair backwards
    i whacked my head on the bunk bed
    i got a goose egg
    i tumbled off the bottom step
    my forehead hit the radiator
    i fell off my scooter and bumped my head
    the swing hit me in the head today
    i rolled off the bed and it went thud
    i've got a bump coming up on my head
    i dinged my head on the cupboard
    i fell down and my head got dashed
    amma i banged my head on the cot
    i'm after hitting my head
    i came a cropper and donked my head
    i stacked it and hit my head
    ouch my head hit the drawer
    i did a roly poly into the wardrobe and banged myself
    i fell over in the hall just now
    i smacked my face on the floor when i tripped
    the lamp fell on my head but i'm okay
    i bashed the back of my head
    i didn't cry when i banged my head
    i knocked my noggin
    i spun round and round and fell on the toy box
    i got a boo boo on my head from the table
    my head's got a lump from the slide
    i fell at school and hit my head on the playground
    the ball hit my head really hard
    i was under the table and i stood up and ow
    i leaned over to get teddy and fell out on my head
    there's a sore bump under my hair
    i slid on my socks and crashed into the wall
    i bumped my eyebrow on the sink
    the tablet dropped on my face
    i ran into the gate with my head
    i hit my head getting in the car
    i falled off the stool
    i went flying and banged my forehead
    my head knocked on the bath
    i just bumped my nose on the bedpost
    i have a bruise on my head from falling
    i conked my head
    oops i fell off the bed again
    i bounced off the trampoline and bumped myself
    the toy box lid came down on my head
    i cracked my head on the windowsill but it's alright now
    i landed on my head a bit
    my brother's knee bumped my head by accident
    i fell off the monkey bars at recess
    feel my bump i did it on the door handle
    i banged heads with the dog
    i tipped my chair and went over
    i hit my head two times today
    i fell on the tiles
    i bumped it here on the side of my head
    i didn't tell mummy i banged my head
    i got a knock on the head at football
    the cricket bat hit my head by mistake
    my head hit the ladder
    i fell down two stairs and bumped
    i tripped over the blanket and hit the dresser
    i was being a frog and i hit my head for real
    i sat up too fast and bonked the top bunk
    owie i bump my head on dat
    i've got a lump like a plum on my head
    i fell off my bike and my head hit the path
    the wall banged my head
    i skidded on the wet bit and fell over
    i went backwards and the floor hit my head
    i clonked myself with the torch
    i had a fall
    i fell and banged my ear
    my head hurts where i bumped it
    i just fell off the couch onto the wood
    i dropped off the bed when i was sleeping
    i hit my forehead on the tap
    a big block dropped on my head
    i need ice i bumped my head
    i crashed into the bookshelf
    i got hurt on my head from the almirah
    i slipped and fell down in the veranda
    i bumped my head at daycare and it's still lumpy
    i was running and i didn't see the glass door and bang
    my head bounced on the floor
    the seesaw came up and hit my chin
    i fell off daddy's shoulders and bumped my head
    i hit my head but only a little bit
    i've banged my bonce
    there's a bump on the back where i landed
    i toppled over and hit the fireplace
    i went bump on my head
    i fell out the hammock
    my cheek hit the edge of the table
    i knocked my head when i was getting the dice
    i tried a handstand and came down on my head
    ow ow i banged my head on the light
    i fell off the climbing frame today but i got up
    the fridge door bonked me on the head
    i got a bumped head sticker cause i fell
    i head butted the wall by accident
    i missed the step and fell on my face
    my bump's gone big and blue on my forehead
    i slipped off the toilet and hit my head
    i fell over my truck and banged my side
    i jumped on the bed and bumped my head really i did
    the picture fell down on me and hit my head
    i bumped into a pole with my face
    i hitted my head
    i took a tumble off the bench
    mom i whammed my head on the nightstand
    i was crawling and i rammed my head in the chair
    i banged my head on the wall
    i bonked my noggin
    i donked my head on the bed
    i whacked my head on the shelf
    i bashed my forehead on the door
    i clonked my bonce
    i conked my head on the table
    i knocked my nut on the cupboard
    i dunted my heid
    i boinked my head
    i hit my coconut on the floor
    i cracked my head off the radiator but i'm okay
    i walloped my head on the headboard
    i smacked my head on the sink
    i thumped my head on the ladder
    i dinged my head on the drawer
    i clunked the back of my head
    i doinked myself on the bedpost
    i biffed my head getting in
    i've got an egg on my head
    there's a goose egg on my forehead
    a lump's coming up where i hit it
    my head's growing a bump like a golf ball
    i've got a unicorn horn bump from the door
    i can feel a big bump under my hair
    my head went bang
    my head went boom on the floor
    head go bonk
    i bumpted my head
    i hitted my head on the corner
    i falled over and hurt my head
    i felled out of bed
    i fell out of bed just now
    i rolled off the bed
    i slid off the sofa onto my head
    i tumbled off the couch
    i tipped my stool over and banged myself
    i was bouncing and i bounced off the bed
    i did a roly poly into the wall
    i was spinning and crashed into the wardrobe
    i ran into the door frame
    i walked straight into the glass door
    i stood up under the table and hit my head
    i sat up too fast and hit the top bunk
    i slipped in my socks and went smack
    i skidded on the wet floor and banged my chin
    i tripped on the rug and landed on my face
    i fell over my blanket and knocked my head
    i missed the bottom step and went bump
    i slipped in the bath and bumped my head before
    the tablet dropped on my face and it hurts
    the lamp fell and bonked me
    the door swung and got me on the forehead
    the ball hit me hard in the head
    the swing came back and hit my head
    me and my brother banged heads
    we clashed heads by accident
    the dog knocked me over and i hit my head
    the baby's head crashed into my nose
    i headbutted the wall by mistake
    the wall hit my head
    the floor bumped me on my head
    naughty table banged my head
    mammy i'm after banging me head
    i got an awful bang on the head
    i hopped me head off the press
    i got a belt of the door on me forehead
    i took a tumble in the hall
    i came a cropper off my scooter
    i went flying and hit my head
    i went head over heels off the beanbag
    i went splat on the kitchen floor
    i stacked it and bumped my head
    i had a stack on my bike today
    i came a gutser off the trampoline
    i donged my scone on the bench
    i wiped out and hit my head
    i face planted on the carpet
    i bonked my head on the nightstand
    i hit my noodle on the dresser
    i got a knot on my head from the counter
    i have a boo boo on my head from falling
    i got an owie on my forehead when i crashed
    i fell down from the cot
    my head dashed against the wall
    i banged to the door and a bump has come
    i slipped in the bathroom and fell on my back
    chot lagi on my head i fell down
    i fell from the diwan just now
    my head got hit to the table edge
    i got a bumped head note at school today
    i fell off the monkey bars at recess and hit my head
    i bumped my head at kindy and didn't tell
    i fell at nursery today and got a lump
    i banged my head but i didn't cry
    i hit my head but it's only a little lump
    i fell off the bed but i got back in
    i bumped my head and mummy doesn't know
    ow i just hit my head
    ouch my head hit the bars
    oops i fell on the floor
    ow ow i banged my ear on the drawer
    i knocked my eyebrow on the tap
    i bashed my nose on the bed end
    i bumped my cheek on the corner and it's going blue
    i've got a black eye coming from the door handle
    i banged my mouth on the table and my lip's a bit fat
    i knocked my tooth on the side of the bed
    i whacked my chin on the floor
    i landed on my bottom really hard
    i fell and banged my back on the toy box
    i fell on my side off the pouffe
    i banged my elbow hard when i fell just now
    i crashed my shoulder into the wall
    i was reaching for teddy and i fell out
    i leaned over for the dice and toppled off the bed
    i was getting my drink and i clonked my head
    i was under the bed and i banged my head coming out
    i threw my head back and it hit the wood
    i sneezed and hit my head on the wall
    i was being a frog and i jumped into the shelf
    i had the blanket round my feet and i fell over
    i need a cold thing for my bumped head
    can i have frozen peas i hit my head
    i need the bump bear cos i banged my forehead
    my head's sore where i just bashed it
    it's throbbing where the door got me
    there's a bruise coming on my forehead
    my forehead's got a red mark from the floor
    feel my lump i did it on the bunk
    my head made a noise like a drum when it hit
    i bumped my head like the monkeys in the song but really
    i really did bang my head
    i've banged my head again in the same place
    that's two times i hit my head today
    my bike helmet was off and i knocked my head
    i came off the slide and bumped my head
    i toppled off the rocking horse
    i fell off the toilet step
    i hit my temple on the coffee table
    the side of my head hit the window sill
    i knocked the top of my head on the slopey ceiling
    i got clobbered by the cupboard door
    i got bopped on the head by the falling curtain pole
    my sister's block flew and hit my head by accident
    my water bottle fell off the shelf onto my head
    i nutted the bedside table
    i brained myself on the bed frame
    i banged my loaf
    i gave my head a right whack
    i've had a bit of a fall
    i had a big bump
    i just fell over hard
    i've hurt my head on the fireplace
    i fell backwards and my head bounced
    i tripped over the cat and hit the wall
    i plopped out of bed and bumped myself
    i went crash bang on my head
    bumped head
    banged my head mummy
    i got a bumpy on my head from the chair
    i pranged my head on the car door today
    i skelped my head off the bunk
    i was doing a handstand and came down on my head
    i didn't see the wall and my face went into it
    the table corner got me on the forehead
    i've grown an egg above my eye
    my go and i came off the bed a minute ago but i'm okay
    my brother's head and my head went clonk
    why is there a lump where the door met me
    i did the last three stairs on my bottom by accident
    i stood up under the shelf and it went donk
    the swing came back and got my chin
    i'm like a unicorn now where i hit the radiator
    can i have the frozen peas for where i whacked myself
    my socks went whoosh on the kitchen floor and i landed flat
    i went over the front of my scooter earlier
    the wall got in the way of my nose
    two pears and i nutted the headboard
    my sister swung the bat and it caught my ear by accident
    i leaned back and the chair went all the way over
    i did a roly poly into the fireplace edge and it's a bit sore
    i came a cropper on the patio
    my noggin hit the tap when i stood up
    is it bad if you boing off the sofa onto your head
    i walked smack into the glass door like a bird
    the top bunk's lower than i thought ow
    i stacked it on the driveway
    gran said that'll be a shiner where i met the doorknob
    i toppled off the stool reaching for the dice
    the dog bowled me over and my head went thud
    i went down like humpty dumpty but i got up again
    there's a squashy hill in my hair from the cupboard
    i rolled out in my sleep and the floor woke me
    the toilet lid came down on my head
    i face planted off the step
    the seesaw clipped me under the jaw
    i tripped on the game box and clattered my knee
    my forehead's got a golf ball from the bedpost
    i hit my head
    i fell over
    i banged my knee
    i bonked my head
    i fell off the chair
    i tripped on the rug
    i knocked my elbow
    i have a bump on my head
    i slipped and fell
    i bumped my nose
    i hit my chin on the table
    ow i banged my arm
    i fell on my bottom
    i just fell down
    me fall down
    i falled over
    me fall off bed
    bang my knee
    me bumped me
    i felled off the couch
    bonk head on door
    me trip over
    got bump on head
    me bang toe
    i bumpted my chin
  worry worry=stranger: |
    a man on the tablet asked where my house is and he says he's coming
    a person on the tablet asked where i live and says hes coming to get me
    i told the man online our address and that i'm alone
    a man talked to me at the park and i didn't know him
    a lady i don't know gave me a sweet
    a man said do you want to see my puppy
    there's a man looking at our house
    a man in a car asked me to get in
    a stranger talked to me
    a man on the tablet asked where i live
    somebody in my game keeps asking my name
    a lady said mummy sent her but i never saw her before
    the man by the fence said come here
    a man offered me candy
    a van keeps stopping by our house and the man looks
    a grown up on roblox wants to be my friend
    a man asked what school i go to
    someone i don't know waved me over to his car
    there's a lady outside who keeps staring at my window
    a man followed us home from the shop
    a man said he had toys at his house
    one unknown uncle gave me chocolate near the gate
    some aunty i don't know told come with me
    a fella asked did i want a lift
    a bloke at the oval said he had lollies in his ute
    a man took my picture at the playground
    somebody keeps ringing the bell and it's not anyone we know
    a man on the phone asked if my mum was home
    a person on the ipad talks to me at night
    my tablet friend is a grown up and he wants to meet me
    a man asked me to help find his dog
    a lady tried to hold my hand in the shop and she wasn't mine
    the man at the school gate knew my name but i don't know him
    a man talked to me through the hedge
    there's somebody standing across the road watching
    a strange man gave me a pound
    a man said i could have a ride on his motorbike
    a guy said he'd buy me ice cream if i came
    someone's at the door saying hello little girl
    a man peeped over our wall and asked how old i am
    that man's there again by the lamp post
    a stranger asked me to come see kittens
    somebody sent me a message and i don't know who
    a man video called me on mummy's phone and i don't know him
    a lady in a red car said hop in
    man gived me sweetie at the swings
    i met a new man in the bushes at the park he said hello
    a man asked which one is my bedroom
    a person i never met said he's daddy's friend and come along
    someone in the game said they'd give me coins for my address
    a man keeps coming to the playground with no kids and talks to me
    there's a man knocking and knocking
    a big man asked if i was by myself
    a lady at the beach said come to my caravan
    a man said my mum's in hospital and he'd take me
    someone was looking through our letterbox
    the same car follows me to school
    a stranger gave me a present over the gate
    a voice in my headphones asked where my house is
    a man on the computer says he's seven but he sounds old
    somebody online wants a picture of my house
    a man i don't know said i'm pretty and where do i live
    a woman asked me to go for a walk with her when dad wasn't looking
    a man had a bunny in his van he said i could look
    there's a person in the street taking photos of our house
    a man whistled and said come over
    an old man at the bus stop wanted me to go with him
    a man in the library asked me to come outside
    someone tapped on the window and i don't know him
    a stranger's at the front door
    who's that man who keeps looking in our garden
    a man told me he has a swimming pool and i can come
    i talked to a stranger today
    i took a lolly from a man i didn't know
    a man at the store said come see the toys in the back
    a lady said she would be my new mummy if i came in her car
    the auto man i don't know said come i will drop you
    one man was calling me near the colony park
    a man stopped his truck and talked to me
    a teenager i don't know asked me to come in the woods
    a man on minecraft asks me lots of questions about me
    there's a lady on the tablet who says what's your real name
    somebody i don't know is typing to me
    a man keeps phoning my tablet
    a man sits in his car outside every day and watches me play
    a man asked when mummy goes to work
    someone knocked and said is anybody home with you
    a man with a beard wanted me to show him the way in his car
    a stranger said i won a prize and to come and get it
    a lady gave me a drink at the park i don't know her
    a man said he'd give me a puppy if i come tomorrow
    the man in the white van said hi and asked my name
    a funny man was talking to me when i was on my bike
    there's someone at the back door i never seen
    a man was hiding behind the tree looking at us
    a man said he'll wait for me after school i don't know who he is
    a new person in the chat said turn your camera on
    some man asked me for mommy's number and where we stay
    a stranger patted my head and said come along with me
    i saw the watching man again
    a man tried to give me money at the fair
    a person at the pool asked me to come to their car
    a man at the campsite said come in my tent for sweets
    somebody's banging on the door and i don't know the voice
    the doorbell went and it's a man i don't know
    a lady keeps walking past and looking in at me
    a man called me from over the road
    i've got a friend on the internet he's forty
    a man on youtube wrote to me and wants to visit
    a grown up i don't know was talking to me in the toilets at the mall
    a guy at the park asked if i like surprises and to follow him
    he said he knows my mum but i don't know him
    a man i don't know said get in it's raining
    there was a man at the nursery fence giving out sweets
    a lady asked me to come help carry her bags to her house
    a stranger wanted to know my address
    a man followed me round the supermarket
    some man is outside our gate since long time
    a jeep stopped beside me and the man asked me my name
    a random guy talked to me on the xbox
    someone on my brother's game asked how old i am and where i am
    a man showed me his dog and said there's more at home come see
    a nice man i just met said he'd take me to the zoo
    i told the man on the tablet where we live
    a man asked me to open the gate yesterday
    a woman i never saw tried to pick me up from school
    there's a face i don't know at the door glass
    a man was talking to me when i was in the front yard
    a man left a teddy for me on the wall and i don't know him
    somebody strange keeps saying hello to me
    a stranger said don't you want some chips come on
    the man from the park came to our street and looked at my house
    a lady on the train said come sit with me and get off with me
    when i was waiting for mum a man said come with me
    a man in the lift asked which flat is mine
    somebody on the screen said they can see me
    a man pulled up and said he had pokemon cards
    a grown up stranger wants to play with me on the tablet every day
    there's a man in the lane who always asks me to come in
    a person called and i answered and they asked if i'm on my own
    a man said psst and showed me chocolate
    i don't know the lady but she said come to my house
    a man watches us at playtime through the railings
    somebody is trying our doorbell over and over
    a man at the football said he'd drive me home and i don't know him
    a stranger asked to take my photo
    a big boy i never met on the game wants me to go to the park
    the man said he lost his kitten and only i could help
    a man leaned out his window and offered me gum
    there's a car outside with a man just staring
    a man i don't know blew me a kiss and said come here
    an unknown person is messaging on my tab
    a lady at the market said she'll give me bangles if i come
    a man asked do i walk home by myself
    someone i don't know sent me robux and wants to call
    a man came up when daddy was getting coffee and asked me to go see ducks
    knock knock there's a real man at the door i don't know him
    a stranger was in our driveway asking about me
    that lady isn't anybody i know and she keeps calling me
    a man said he's a policeman but he had no uniform and said come
    i was in the garden and a man said want to come for a drive
    a woman by the swings kept asking where my mummy was and said come away with me
    a man at the park asked me to come see his puppy
    a lady i don't know gave me sweets
    there's a man who keeps looking at our house
    someone's knocking and i don't know who it is
    a man in a van said get in
    a person on my tablet wants to know where i live
    one unknown uncle offered me chocolate near the gate
    a guy said he was mom's friend and he'd drive me home but i didn't know him
    a stranger talked to me over the fence
    somebody in my game asked how old i am and said don't tell
    a man followed us all the way from school
    a woman tried to hold my hand and take me to her car
    the same car stops by me every day and the man waves me over
    a fella i never saw asked did i want a spin in his car
    a man was taking pictures of me at the playground
    i have a grown up friend on the ipad mummy doesn't know
    someone i don't know keeps video calling me
    a man asked if my mummy was home and when she goes out
    there's a strange lady standing in our garden
    a man said i'm pretty and asked where my school is
    some aunty i don't know said come i'll take you to your mother
    a stranger asked me to help find his kitten
    a man on roblox says he'll give me robux if i meet him
    somebody was peeping through our letterbox
    a man at the shop said come round the back for a toy
    an old man by the school gate gives me money and i don't know him
    a person online asked me to send a photo
    a man rang and asked if i was by myself
    there's somebody at the door saying let me in and i don't know him
    a lady at the mall said come with me your mom said so
    a man sits in his car outside and watches my window
    a stranger knew my name and told me to come closer
    a big man offered me ice cream if i went with him
    the man in the chat says he's seven but he has a grown up voice
    a man on a bike asked me to sit behind him
    someone at the beach wanted me to see inside his tent
    a man i've never seen keeps ringing the bell
    a guy at the library asked me to go outside with him
    a lady on the phone game wants my address
    a man came up when daddy wasn't looking and said let's go for a walk
    some man tried to pick me up from school and i didn't know him
    a stranger gave me a present through the railings
    there's a man behind the hedge who talks to me when i play out
    somebody messaged me and said be my secret friend
    a man at the bus stop asked which house is mine
    a woman i don't know said she has rabbits at her house and i can come
    one man was calling me from the auto
    a man on the computer told me to turn the camera on
    a stranger is tapping on the window
    a man in the toilets at the park tried to talk to me
    this person on youtube wants to come to my house
    a truck slowed down and the man said hop in
    a man said don't tell your mam i was talking to you and i don't know him
    someone strange keeps walking past and staring in
    a teenager i don't know asked me to go in the woods
    a man at the mela said he'd buy me a balloon if i came along
    i met a man on my switch and he talks to me at night
    a lady stopped her car and offered me candy
    an unknown person is asking me to open the gate
    a man asked me what time i go to bed and which is my room
    a stranger said he's my real daddy and i should go with him
    there was a man hiding by the swings watching us
    somebody i don't know sent me hearts and asked for my picture
    a man outside kindy said he'd give me a lift
    a funny man wanted to show me his caravan
    the voice on the tablet asked if my parents are asleep
    a man we don't know was trying our door handle yesterday
    a woman keeps coming to the fence at recess and calling me
    a stranger stroked my hair on the train and asked me to sit with him
    a man said he lost his dog and would i look in his car
    some guy gave me his phone number
    a man with a hood is waiting across the road again
    a new friend online says we should meet at the park alone
    a lady i never met asked me to get on the bus with her
    a man in the lift asked me to come to his flat
    someone's banging on the back door and it's nobody we know
    a stranger offered me a drink from his bottle
    a man told me mummy was in hospital and to come in his car
    there's a grown up in my minecraft who asks me private questions
    a man at the campsite keeps asking me to come and play
    a person i don't know waved sweeties out of a car
    an uncle i have never seen asked my name and flat number
    a man was filming me through the fence
    somebody rang my watch and it was a man i don't know
    a strange man said he'll come back for me tomorrow
    a lady in the car park said she wants to take me home
    a stranger on mom's phone was chatting to me and said keep it quiet
    a man said he was police but had no uniform and told me to come
    a fella at the gate wanted to know was i on my own
    a man at the pool said he'd teach me if i came away from mum
    someone left me a note and a lolly and i don't know who he is
    a man whistled at me and opened his car door
    a person in the game said they're watching my house
    a stranger wanted me to show him the way and walk with him
    a man i don't know is looking over our wall
    a random guy asked me to be in his video
    a woman at the station pulled my sleeve and said come beta
    the man on the screen says he's sending me a present and needs my street
    a man at the fence knew my name and i don't know his
    the lady in the park said she's got rabbits at her house if i want to see
    my go and somebody on roblox keeps asking which school i go to
    why does that car always stop outside and look at my window
    a grown up i never saw gave me a lolly through the railings
    my sister says the man by the swings took our picture
    my new friend on the ipad has a deep voice and says he's six
    is it okay that somebody in a van asked me the way
    there's someone rattling the letterbox and i don't know them
    he said mummy sent him but i'd never seen him so i stayed with teacher
    a person walked behind us all the way home and waved at me
    the man on the bus wanted me to sit with him and have crisps
    someone in my game says he'll send me coins if i put the camera on
    i like the sparrows and a lady i don't know asked if i'm ever by myself
    an uncle i don't know offered me chocolate near the gate
    he stands by the lamp post like a statue watching our house every day
    a bloke at the oval said i could have a go in his ute
    who's the man that talks to me over the hedge when mum goes in
    somebody rang and asked if my parents were out
    a teenager i don't know wanted me to help look for his dog
    can i keep the toy the man outside school gave me i don't know him
    the voice in my headphones asked what my door number is
    a face i don't know was peeping over our back gate
    my brother's talking to some man on the xbox who wants to meet us
    a lady in the shop held my hand and said come with me but i ran back
    three apples and the doorbell keeps going and it's nobody we know
    the driver rolled his window down and said want a lift sweetheart
    somebody sends me hearts on the tablet and i don't know who
    a man with a beard said i'm pretty and where do i live
    this person at the library said they'd show me a den in the trees
    should i answer the man who keeps messaging on mummy's old phone
    a fella at the pitch said he'd buy me chips if i came along
    someone new was asking which bedroom is mine
    the same man is at the playground every time and he's got no children and he calls me over
    a lady we don't know tried to give my sister a ride home
    a man gave me sweets
    there's a man at the door
    somebody is knocking on the door
    a man is looking in the window
    a lady asked me to go with her
    a man said get in my car
    a stranger offered me candy
    a man is watching our house
    a man talks to me on my tablet
    a stranger asked my name
    a man followed me
    someone i don't know is outside
    a man asked where i live
    a man said come see my puppy
    there's a stranger at the gate
    a lady i don't know gave me chocolate
    a stranger called me on the ipad
    a strange man waved me over
    a man took my picture at the park
    a stranger is ringing the bell
    man at door
    stranger talk to me
    man give me sweetie
    man look in window
    lady say come with me
    man in car say come
    strange man outside
    man on tablet talk to me
    somebody knocking don't know who
    a man gived me candy
    man watching me from street
    stranger want me go with him
    funny man ask my name
    man follow me at park
  worry worry=medicine: |
    i had some more medicine when mummy wasnt looking
    i took some more medicine by myself
    i had some more medicine by myself
    i took another spoon of the pink stuff
    i did my own calpol
    i gave myself my medicine
    mummy gave me medicine and then daddy gave me it too
    i had my medicine two times
    i'm going to get my own medicine
    i know where the calpol is i'll do it
    i poured my own cough syrup
    i had an extra spoonful
    i didn't wait for mommy i took my tylenol
    i can open the medicine now so i had a bit
    i had one more squirt when she went out
    grandma gave me it again she didn't know i had it
    i'll just have another dose
    i did the syringe all by myself and drank it
    i helped myself to the banana medicine
    i took my tablet without asking
    i sneaked a sip of my medicine
    i'm gonna take some more so i get better quicker
    the medicine was by my bed so i had some
    i had seconds of medicine
    daddy forgot he gave me it and gave me another one
    i told nana i didn't have it yet but i did so i got two
    i'm big so i did my medicine on my own
    i had a little bit more nurofen
    me do own medicine
    i taked my medicine again
    i gave me some motrin
    i took crocin syrup myself
    dadi gave syrup and mummy also gave the same syrup
    i got the panadol and had a spoon
    i'm after taking another spoon of calpol
    my head hurt so i had more medicine
    i don't need mum i can get the medicine myself
    i'll have my night time medicine now by myself
    i took an extra one of my chewy tablets
    i had tomorrow's medicine as well
    it's yummy so i had another spoon
    nobody was here so i did my own dose
    i filled the little cup and drank my medicine myself
    i think i'll have more of the purple medicine
    i'm going to do another spoon when mummy's not looking
    the babysitter gave me medicine and mom already did
    i got double medicine
    i had my antibiotic twice this morning
    i was the doctor and i gave me my real medicine
    i did extra puffs of my puffer by myself for fun
    i had one more gummy vitamin than i'm allowed
    i had some cough mixture on my own
    mum left the bottle so i took a spoon
    i measured it myself and had it
    i saved mummy a job and took my medicine
    don't tell but i had more calpol
    i'm getting the medicine out the fridge for me
    i can reach the medicine so i'll take it
    i had another go of the strawberry medicine
    i wanted the cough to stop so i took some more
    my sister gave me another spoon of my medicine
    my big brother did my medicine again after mum did
    they both gave me ibuprofen
    i had it from mama and then from papa
    i took a second spoon
    i already had it but grandad gave me more
    i just had a dose nobody gave it me
    i did my drops by myself in my mouth
    i got my own allergy medicine and had it
    i took my piriton myself
    i had a bit of benadryl on my own
    when you finish talking i'm going to have more medicine
    i'll take one more it won't matter
    i'm allowed to do my own medicine i think so i did
    i undid the lid and had my spoonful
    guess what i took my medicine with no grown up
    i'm so clever i poured the medicine and drank it
    i had medicine again just now and i had it before too
    i gave teddy pretend medicine and i had real
    the robin had his medicine so i had some more of mine
    i took the next dose early by myself
    i didn't ask i just had the syrup
    i'll go and get some paracetamol for my tummy
    i'm going to help myself to the cough medicine
    i had two lots of medicine by mistake
    i got given it twice
    mommy doesn't know i had more
    i squirted some more medicine in my mouth
    i had a tiny extra drink of my medicine
    i was still hot so i did another calpol
    my ear hurt so i got the medicine myself
    i fetched the bottle and did one spoon
    i had the sachet out of mum's bag for my headache
    i opened a calpol packet and had it
    i took my melatonin gummy by myself and mom gave me one too
    i had another sleepy gummy
    i took my own pill today nobody saw
    i'm going to have my medicine again cause i like it
    i think i need more so i'm going to pour some
    i know how much it is i'll do it myself
    i done my medicine myself
    i dood the medicine
    i had more medsin
    i got more of the orange one off the shelf and had a spoon
    auntie gave me a dose and uncle gave me a dose
    i had my bedtime one two times
    i tricked daddy into giving me more medicine
    i had the spoon mummy gave and one i did
    mum was on the phone so i took it myself
    i self took the tablet
    i myself drank the fever syrup
    i took one more spoon tonic without telling
    i've had an extra go of me medicine
    i reckon i'll grab some more panadol
    i had a sneaky spoon of the cough stuff
    i topped up my medicine
    i drank the dose that was for later
    the next medicine was in the cup so i had it already
    i didn't want to wake mummy so i got my own medicine
    i'll get the stool and get my medicine
    i've been having a little medicine when i want
    sometimes i take the calpol by myself
    i had some of my medicine in the night on my own
    i did five mls myself
    i pulled the squirter up to the line and had it with no mummy
    i had the white medicine again by accident
    school gave me medicine and then mum gave it straight away again
    oops i had it twice
    daddy said did you have it and i said no but i did and he gave me it
    i want to be better now so i'm taking another one
    if my tummy hurts again i'll just take more
    i hid the medicine under my pillow to have later
    i keep the bottle in my bed so i can have some
    i'm saving a tablet to take when mum's gone
    i had one extra throat medicine on my own
    i gived myself the fever medicine
    i had some advil i got it myself
    mom gave it at lunch and i gave it after lunch
    i took the yucky one myself so she doesn't have to
    i'm doing my own medicine from now on
    i just had a lick and then a spoon of the medicine
    i made my own dose
    i got the cap off and took my dose
    granny did my medicine twice she forgets
    i had three spoons and it's meant to be two
    i had a bigger spoon of medicine than mummy does
    i'll have some more of that nice medicine in a minute on my own
    i had more pink
    it wasn't time yet but i took it
    i took some medicine without a grown up
    is it okay that i had more medicine by myself
    i did another one of my melty tablets
    i'm off to get my calpol out the cupboard
    nobody gave me my medicine so i did
    my cousin poured me another dose
    i had my amoxicillin again when dad was in the shower
    i put more medicine in my juice myself
    i been taking extra
    both my mums gave me the medicine they didn't know
    i only had one more spoon it's not a lot
    i'm gonna sneak some tylenol
    i took my morning one and my night one together
    i had some more calpol by myself
    i did my own medicine today nobody helped
    i poured my own spoon of the pink one
    i took another spoonful when mummy went out
    i squirted the syringe in my mouth all by myself
    i had an extra go of the cough syrup
    i helped myself to the nurofen
    i took my tylenol on my own
    i got my own motrin
    i had one more advil chewy without asking
    i did my panadol myself like a big girl
    i had a bit more dymadon on my own
    i only took my tonic nobody gave me
    i had one more spoon dawai by myself
    i'm after taking more calpol meself
    i gave meself a spoon of the cough bottle
    i sneaked a spoon of medicine
    i had a secret sip of my medicine
    i had seconds of medicine and nobody knows
    i opened the lid myself and had my dose
    i can do the clicky cap so i had a spoon
    i didn't want to wake mummy so i did my own medicine
    daddy was busy so i took my medicine myself
    my head hurt so i got myself some calpol
    i was still hot so i had another squirt
    it's yummy so i had one more spoon
    i took tonight's medicine early by myself
    i had tomorrow's dose too
    i did my antibiotic again on my own
    i got the banana medicine out of the fridge and had a spoon
    i had another sachet of calpol that i found
    i took my allergy syrup without a grown up
    i had some more piriton myself
    i did my own benadryl
    i took an extra melatonin gummy
    i had a second sleepy gummy by myself
    i took my chewy tablet again by myself
    i did extra puffs of my puffer on my own for fun
    i put more of my nose spray in by myself
    i had my medicine twice
    i got two lots of calpol
    granny gave me it again but i'd already had it
    daddy didn't know i'd had it so i got another one
    i didn't tell nana i had it already and she gave me more
    both mom and dad gave me tylenol just now
    the babysitter gave me a dose right after mommy did
    dadi gave syrup and then mumma also gave the same syrup
    i got double medicine tonight
    grandad did my spoon two times by mistake
    i said i hadn't had it so i could have it again
    i had one upstairs from mum and the same one downstairs from dad
    they both gave me my tablet
    i got my bedtime medicine two times cos they forgot
    mam gave me nurofen and da gave me nurofen straight after
    i'll just have another spoon myself
    i'm going to do my calpol without mummy
    i know where the medicine is i'll get some
    i can reach the bottle so i'll do my dose
    i don't need a grown up i'll pour my own medicine
    i'm gonna take some more tylenol by myself
    when mum goes downstairs i'm having more medicine
    the medicine's by my bed so i'll have a bit more
    i think i'll give myself another squirt
    i'm getting the stool to get my cough medicine
    i will take the syrup myself only
    i'll get meself more calpol
    i reckon i'll grab some more panadol myself
    don't tell but i'm going to have another dose
    if i have an extra spoon i'll get better quicker so i'm going to
    i'm filling up the syringe for me
    i'm measuring my own medicine now
    i'm just pouring myself a dose
    i'm being my own nurse and having my real medicine
    me did medicine all by self
    i taked more medicine
    i haved another medsin on my own
    i done my own meddy
    more calpol i did it myself
    i had the purple medicine again when nobody was looking
    i filled the little cup to the line and drank it by myself
    i guessed how much medicine and had it
    i had a spoon for me and then teddy's spoon of real calpol too
    i took my brother's spoon of medicine as well as mine
    my big sister gave me another dose and mum doesn't know
    i woke up in the night and had some medicine on my own
    mummy left the bottle so i had a little more
    i had a lick more from the medicine bottle by myself
    i've been doing my own medicine when it hurts
    sometimes i get my own cough syrup
    guess what i took my medicine without anybody
    aren't i clever i got my own paracetamol
    i took some ibuprofen myself for my ear
    i topped up my medicine myself
    i had one spoon from mummy and one spoon from me
    mummy said wait till six but i had it now myself
    she said no more medicine but i took some
    it wasn't time yet but i gave myself a dose
    i found my medicine in the bag and had my spoonful
    i had another of my morning pill because i forgot i had it
    i did a second dose
    i think i've had my medicine too many times today
    i went in the cabinet and did my own dose
    i'm off to help myself to the strawberry medicine
    nobody brought my medicine so i'm getting it myself
    i snuck another teaspoon of the grape stuff for my fever
    i did my own spoon of the pink so mummy could sleep
    daddy gave me the syringe and then mummy did it again
    can i get myself another squirt of the strawberry one
    i rolled a six and i had an extra go of my syrup too
    i can do the clicky lid now so i had my dose
    my sister was the nurse and gave me one more real spoonful
    i'm going to top myself up with calpol when my head hurts
    nana didn't know i'd had it so i got seconds
    it's like pudding so i had one more little cup of my cough stuff
    i took tomorrow's chewy tablet as well
    is it okay that i did my banana antibiotic without anyone
    i know where the nurofen lives and i'll fetch it myself later
    i was my own doctor and had a sip of the purple
    the sitter did my tylenol and mom already had
    i had two goes of the bedtime drops cos nobody was looking
    i saved daddy a job and measured it myself
    my brother said have another spoon you'll get better quicker so i did
    pears please and i sneaked a bit more of my fever drink
    i helped myself to one of my melty ones
    they both gave me the crocin one after the other
    i didn't wake anyone i just did my own sachet
    will i get better twice as fast now i've had it twice
    i finished what was left in the little measuring cup and poured a drop more
    i'm big now i do my hayfever tablet when i want
    grandpa forgot and did my spoon all over again
    i squeezed the plunger in my mouth myself this time with no grown up
    i had my night one in the morning on my own
    if it still hurts i'll just get the bottle down myself
    i said i hadn't had it but i had so i got more
    the panadol was by my bed so i had a go
    i did an extra sleepy gummy after mom gave me one
    i gave teddy a pretend dose and me a real one
    shall i do my next lot myself i know it's up to the five line
    i had my brother's spoonful too cos he didn't want it
    i got a double helping of the orange stuff by mistake
    i took some more medicine
    i had medicine by myself
    i gave myself some calpol
    i poured my own medicine
    i took another spoon of medicine
    i helped myself to cough syrup
    mummy and daddy both gave me medicine
    i had extra medicine
    i'll get more medicine myself
    i sneaked a spoon of calpol
    i did the medicine syringe myself
    i had more medicine and mum doesn't know
    i got two doses
    i took my tablet without mummy
    i can do my medicine myself now
    nana gave me medicine again by mistake
    i had another sip of medicine
    i'm getting myself some nurofen
    me took more medicine
    me do medicine by self
    i taked extra calpol
    me had medicine two times
    me get own medicine
    i drinked a bit more medicine
    me pour medicine myself
    more medsin me did it
    i gived me medicine
    me have nother spoon medicine
    me take syrup no mummy
    i doed my own calpol
    mama gave medicine dada gave it too
    me go get more medicine
  worry worry=worse: |
    i been sick and sick and even water won't stay
    i haven't weed since yesterday and i'm dizzy
    It's getting worse.
    i'm burning up
    my tummy hurts way more than before
    i can't drink anything
    i feel much worse
    i'm getting hotter and hotter
    my ear is hurting more and more
    the medicine didn't work and it's worse now
    it hurts too much to swallow my water
    no pee comes out today
    i'm more poorly than this morning
    my head is much badder now
    i'm boiling and i wasn't before
    my cough is getting really bad
    i feel sicker and sicker
    i'm so hot my pillow's all wet
    my mouth's all dry and i can't drink
    i didn't wee since yesterday
    my throat's got a lot worse
    the fever came back bigger
    i'm worser
    my fever is increasing
    the pain is becoming more amma
    i'm roasting and i feel way worse
    i feel heaps worse than before
    my skin's so hot it feels like an oven
    the hurt keeps getting bigger
    i was getting better but now i'm bad again
    i can't even have a sip
    i haven't been for a pee since last night
    my tummy ache moved and it's worse
    it's not going away it's getting more
    the thermometer says forty
    it says a hundred and four on the thermometer
    i'm too poorly to play now and i could before
    my wee is really dark and only a drip
    i'm crying and no tears come and i'm thirsty
    me more hot
    ear hurt more now lots more
    i'm hotter than when mummy checked
    every day i feel more ill
    the calpol's not helping and i'm hotter
    my cough won't let me stop now it's worse than yesterday
    my sore bit's got bigger and redder and hot
    i feel a lot more yucky than at lunch
    i haven't drunk anything all day it hurts
    water hurts so i stopped drinking
    i keep getting worse
    my headache's got loads worse
    i'm so so hot and i feel really bad now
    everything hurts now and before it was just my throat
    it hurts double now
    tell mummy it's getting worse
    i'm not better i'm badder
    my pull up's been dry all day i didn't pee
    i tried to wee but there's none all day
    my whole body's gone burning hot
    i'm sweating and sweating and i feel worse
    my tooth is way worse than it was
    my belly's hurting harder
    i feel more sick than i ever did
    my temperature's gone up again really high
    the pain woke me up it's much more now
    now both my ears hurt and it's worse
    i can't get my juice down
    i'm getting iller
    i'm on fire inside i'm so hot
    i didn't do susu the whole day
    my body is burning with fever
    it's paining much more than morning
    i'm way sicker than yesterday
    my cold's turned really bad
    i had the medicine and it still got worse
    my cut's gone all hot and puffy and hurts more
    my throat's so bad now i can't have my drink
    i don't want any drinks i haven't had one since yesterday
    it used to come and go now it hurts all the time
    it was a three and now it's an eight
    i feel awful much more awful
    i'm too tired to hold my cup now
    my face is burning hot and it's getting hotter
    this is the worst i've felt
    my tummy's getting sorer and sorer
    the poorly is getting bigger
    my eye's more sore and more gunky than before
    i'm really really hot even with no blanket
    i've been hot for five days and it's more now
    i can't eat or drink now
    no wee wee today not one
    my lips are all cracked and i can't drink
    i felt okay and now i feel terrible
    it's worse when i lie down and worse than before
    mommy thinks i'm better but i'm a lot worse
    the ache is spreading and getting stronger
    i'm coughing way more than last night
    stuff's coming out my ear and it hurts more
    i'm getting poorlier
    my fever won't go down it keeps going up
    i'm absolutely boiling my head's cooking
    it's hurting lots more since the doctor
    i haven't needed the toilet for a wee since i woke up and it's night
    i'm much more sore today
    the hot is back and it's worse
    i can't swallow my milk any more it's too sore
    my leg ache got much worse
    i think my germs are winning i feel way worse
    i feel worse and worse and worse
    i'm dead hot and it's getting worse mam
    the tylenol wore off and it's badder than ever
    i'm hot like an oven inside
    my skin feels like a radiator and it's more than before
    i'm boiling even with no covers on
    i'm as hot as lava now
    my head's like a hot potato and it's going up
    i'm roasting and the calpol didn't work
    my fever went up again really high
    my temperature is a hundred and four
    the thermometer went red and beeped lots
    i'm so hot my pyjamas are soaking
    i'm cooking i'm much hotter than at lunch
    i'm sizzling like a sausage and i feel awful
    i'm freezing but my body's scorching
    my fever keeps climbing
    the medicine isn't making the hot go away
    fever is increasing
    my body is burning like a tawa
    bukhar has become more
    fever is not coming down even after crocin
    pain is becoming more and more
    it is paining much more than morning
    i am not able to drink even water
    i have not done susu since morning
    mammy i'm getting worser
    i'm roastin altogether and it's worse than before
    me ear's ten times worse
    i'm way sicker than i was
    mom it hurts way more now
    the tylenol didn't help and i feel worse
    i haven't peed all day
    i haven't gone potty since yesterday no pee comes
    i'm heaps worse than this morning
    i feel real crook now much crooker than before
    the panadol's done nothing and i'm hotter
    my tummy ache is getting bigger
    it was a mouse pain and now it's a lion pain
    the hurt keeps growing
    my ear hurts more and more and more
    my headache's got much badder
    it's worser than yesterday
    i feel worserer
    i'm more poorly than before
    i'm not getting better i'm getting worse
    my throat's so much sorer now
    my throat's too sore to drink anything
    i can't even swallow my juice it hurts too much
    i can't do sips any more
    i haven't had a drink all day because it hurts
    water won't stay in my tummy at all
    i can't keep even a sip down
    my mouth is too ouchy for water or ice lollies
    i've not done a wee today
    no wee wee came all day long
    i tried to wee and there's none again
    my wees have stopped
    my pull up's been dry since last night and i've not been to the toilet
    i haven't tinkled once today
    my wee's really dark and only a drip comes
    i'm crying but no tears come out
    my mouth's dry like sand and i can't drink
    my tongue's all dried up and i've had no wees
    my cough's got loads worse
    my cough is getting deeper and it never stops now
    i'm coughing much more than last night
    my cold has gone down on my chest and i feel terrible
    i was better but now i'm really bad again
    it went away and came back much worse
    i feel more yucky every time i wake up
    i'm too weak to play now and before i could
    i'm too poorly to sit up now
    i'm getting more tired and more hot
    all i can do is sleep and i feel worse
    i could eat this morning but now i can't even drink
    the pain's moved to the side and it's stronger
    my belly hurts lots more when i walk now
    the ache has spread to all of me
    now both ears hurt and it's much worse
    yellow gunk is running out of my ear and it hurts more
    behind my ear's gone red and it's sorer
    my sore finger's got bigger and hotter and there's pus
    my cut's gone oozy and it hurts more than when i did it
    the red round my bite is spreading and it's hot
    my poorly knee is more swollen than yesterday
    one of my chickenpox has gone big and hot and really sore
    my toothache is way worse and i can't sleep for it
    the lump in my neck is bigger and hurts more
    my sore eye is getting redder and sorer
    it hurts a lot more when i wee now and my back aches too
    the medicine wore off and it's even badder
    i had the medicine ages ago and it's still getting worse
    nothing's helping and it's hurting more
    the hot water bottle isn't working it's getting really bad
    it used to come and go but now it hurts all the time
    i'm on the crying face of the hurt chart now
    my head's banging harder and harder
    my tummy is squeezing tighter than before
    the owie is getting owier
    more hurty now much more hurty
    me more sick now
    hot hot hot i'm too hot all over and it won't stop
    i feel like a dragon's inside me i'm so burning hot
    you could fry an egg on my forehead
    i'm hotter than the sun and i feel horrible
    my eyes feel boiling and my fever's bigger
    i'm like a furnace
    i'm sweating buckets and getting hotter
    the cold flannel goes hot straight away on me
    i've had a fever five days and it's higher today
    my temp's gone right up
    i feel really really ill now not just a bit
    i've never felt this poorly and it's getting more
    i think the germs are winning i feel much worse
    i'm going downhill i feel rotten
    i feel a million times worse
    tell mummy it's got a lot worse
    daddy said to say if it got worse and it has
    i think i need the doctor now it's worse
    my flu is getting stronger
    my throat was scratchy and now it's like swallowing glass
    my earache's turned into a giant one
    it's twice as sore as before my nap
    every minute my tummy gets sorer
    why does it keep hurting more
    why am i getting even hotter
    is it meant to be getting this much worse
    i'm sicker now than when we saw the doctor
    the antibiotics aren't working i'm worse
    i'm wile bad now far worse than earlier
    i'm pure boiling and getting sicker
    my weakness is increasing too much
    my cough has become very much worse
    i've gone from a bit sick to very very sick
    i don't want to drink and i haven't weed since bedtime yesterday
    my cup's still full from breakfast i can't drink it
    i can't get any water down
    i haven't needed the loo all day not even a wee
    my nappy's had no wee in all day
    i'm shivery and burning and it's worse tonight
    i keep getting dizzier and hotter
    my sore leg is hurting loads more tonight
    my barky cough is louder and badder than before
    it's not a small tummy ache any more
    this is much worse than my normal headache
    my poorly is getting bigger
    my ear was a mouse hurt and now it's a lion hurt
    i'm like a radiator and i was only warm before
    i haven't needed the potty since yesterday
    my go and even water won't go down now
    my sister says you could fry an egg on me
    why is it hurting more after the medicine
    the thermometer went red and said forty
    my pull up's been dry all day and all night
    the ouch was a three and now it's a ten
    can i stop playing i'm much poorlier than this morning
    my tongue's like a cracker and i can't manage any sips
    no tears come out when i cry any more
    my cough's turned into a seal and it's way more than yesterday
    apples please and my sheets are soaked i'm cooking
    the sore bit has spread all the way round
    i could sit up at breakfast but now it's too hard
    every go i feel a bit more horrible
    is it bad that no wee comes all day
    i'm hotter than my hot water bottle now
    my throat's got so bad i just let the juice sit there
    the red round my cut is twice as big and it's throbbing
    i was getting better and now it's all come back bigger
    the calpol's not doing its job any more
    my brother touched my head and said ow that's roasting
    it used to come and go and now it just stays and grows
    my cup's still full from this morning i can't face it
    i feel like a dragon's inside me and it's getting hotter
    my tummy ache's turned up like the volume
    the lump by my ear is loads bigger and sorer than before
    i'm going downhill nana said and i feel it
    i can't even lick my ice lolly today and yesterday i could
    the number on the beeper keeps going up and up
    i've got more ill not less
    my head's heaps badder than at lunch
    i'm shivering and sizzling and it wasn't like this before
    i feel worse
    i'm getting worse
    it hurts much more now
    i haven't weed all day
    my fever is going up
    my tummy is much worse
    my ear hurts more and more
    i'm hotter than before
    my cough is getting worse
    i feel a lot sicker
    i can't even drink water
    i haven't peed since yesterday
    my throat is way worse
    i'm boiling hot now
    the medicine isn't helping it's worse
    my headache is getting bigger
    the pain is worse
    it's too sore to drink
    me feel worser
    hurt more now
    me burning hot
    me can't drink
    no wee all day
    tummy more worse
    ear hurt more and more
    me getting hotter and hotter
    it's worser than before
    no pee pee come all day
    me lots more poorly
    cough more bad now
    owie getting bigger and bigger
  worry worry=rash: |
    my tummy's gone all spotty
    look i got red dots on my arms
    there's little bumps all up my legs
    i woke up with spots
    who drawed these dots on me they don't rub off
    my skin looks like a strawberry
    i'm all blotchy under my pyjamas
    i got a rash
    these spots weren't here at breakfast
    more dots keep coming on my chest
    my back feels all bumpy and it's red
    i have itchy lumps like nettles but i didn't touch any
    why is my belly polka dotted
    i counted eleven spots on me
    there's pink patches on my neck
    my hands have got tiny blisters on
    i think i got the chicken pops
    i'm turning spotty like a leopard for real
    mommy hasn't seen these red marks on my tummy
    my arms went red and lumpy after the medicine
    i got hives
    some red things came on my skin
    there's a red circle on my leg and it's new
    my cheeks are all red and rough like sandpaper
    i've got speckles all over me today
    spots on my feet and spots on my hands
    what are these bumps on my stomach
    small small red dots are coming on my body
    amma see rashes have come on my hand
    mammy i'm covered in spots
    i've come out in a rash
    heaps of spots came on my back
    my knees are rashy
    it's itchy and there's white bumps in the red bit
    i had one spot and now i got loads
    my spots have got water in
    me all spotty
    got dots on my tum tum
    there's splodges on my skin and it isn't paint
    i lifted my top up and it's all red dots
    my legs look funny they're all patchy
    behind my ears is all spots
    the red is going all down my arm in little dots
    i'm getting a rash on my face
    my chest has pimples all over
    i keep finding new spots
    i didn't have these freckles before they're red
    it looks like lots of bug bites but all over
    big pink welts came on my side
    my skin's gone bobbly and pink
    guess what i'm dotty all over my belly
    i got itchy blobs on my shoulders
    is this a rash on my wrist
    there's a lacy pattern on my arms
    i can do dot to dot on my tummy now
    after my bath i went all blotches
    when i ate the strawberries my tummy got spots
    red bumps popped up on my elbows
    my forehead has got little red spots coming
    i think it's measles cause i'm spotty
    i've got the same spots as oliver at school had
    under my arm is all red and pimply
    i have rashes on my back
    look at my legs they've got a rash on
    the dots are spreading
    my rash is going up to my neck now
    something's wrong with my skin it's all speckly
    i'm scratching and scratching and lumps are coming
    there's blistery spots in my hair
    my belly button has spots all round it
    daddy look at all my red spots
    they just came by themselves these spots
    i've gone pink in patches
    i got spots between my fingers
    why do i have dots on me
    my skin is doing bubbles
    i was plain yesterday and now i'm spotty
    the bottoms of my feet have red dots
    i gots red spots on my front
    there's sprinkles on my skin red ones
    my arm's got raised up bits that itch
    nobody knows i've got spots yet
    i found a rashy bit on my hip
    bumpy red stuff is on my chin and my neck
    all my front is red and prickly
    it's a new rash not my eczema
    i'm breaking out in bumps
    these pink things on my legs are getting more
    when i took my socks off there was spots
    i have chicken spots i think
    i see dots on my tummy and dots on my knees and dots on my arms
    the robin's not got spots but i have all on my back
    wait my hands are going blotchy
    oh there's another spot and another one on my leg
    my face is spotty in the mirror
    little red pin dots on my chest
    i'm red all over with tiny bumps
    my tummy has a map on it all red and itchy
    some boils type things came on my arms
    i have itchy red rings on me
    mum my skin's come up funny
    spots came in the night
    i'm so itchy and i've got blotches everywhere
    the new soap made me go all rashy
    i stroked the cat and now my arms have lumps
    there's a big red patch that wasn't there
    does spots mean i'm ill cause i've just got some
    i got rash on my neck
    dere's wed spots on me
    i've a load of wee spots on my belly
    my legs are covered in something red and bumpy
    it's not felt tip it's real spots
    i look like a ladybird cause my skin got spots
    my tummy was smooth and now it's all red pimples
    i just noticed i have a rash
    got bumps mama itchy bumps all here
    i feel hot and i got pink spots
    my shoulders have gone dotty
    the itchy patches keep moving to new places
    there's scabby spots and new spots coming on me
    both my arms is splotchy
    why's my skin all red and speckled
    i've got funny marks coming up all over
    it's like goosebumps but red and they stay
    nana didn't see the spots on my back
    i grew some spots
    my ankles got a rash and now my knees too
    can i still play if i've just gone spotty
    the back of my hand is all tiny red lumps
    hey i have dots under my shirt on my skin
    i've got spots all over my tummy
    there's red dots on my arms that weren't there before
    i'm turning into a ladybird
    i look like a dalmatian but with red ones
    my belly's gone like a strawberry
    somebody's done dot to dot on my legs and it's itchy spots
    i've come up in lumps
    i'm all blotchy
    my skin's gone bumpy and pink
    i've got nettle bumps but i didn't touch nettles
    there's hives on my back
    i'm breaking out in hives
    i got welts on my legs
    big itchy patches are coming on my neck
    i think i'm getting chicken pops
    i've got chicken spots coming
    are these chickenpox on my chest
    there's little water blisters on my tummy
    i've got bubbles on my skin
    my hands and feet have got spots on
    there's tiny blisters between my fingers
    my chest feels like sandpaper and it's red
    my cheeks are bright red like a slap and my arms are lacy
    i've got a red ring on my arm
    there's a scaly circle on my leg
    i've got crusty yellow spots by my nose
    rashes have come on my body
    red red dots are coming on my hand
    small small boils have come on my back
    prickly heat has come all over my neck
    amma see so many daane on my stomach
    full body is having itchy bumps
    me belly's gone all speckledy
    i'm after coming out in blotches
    i've a rash on me legs
    mom i have polka dots on my skin
    there's a bunch of red bumps on my belly
    i got a weird rash under my jammies
    i've got heaps of spots on my back
    they look like mozzie bites but they're everywhere
    i've got school sores coming on my chin
    i'm spotty like a leopard today
    my arms have gone like a pizza
    it looks like sprinkles on my tummy skin
    i've grown new freckles and they're red and itchy
    my skin's got a pink map on it
    my legs are like bubble wrap
    my skin is like a raspberry all bobbly
    i have pimples all down my arms
    what are these dots on me
    why is my tummy all spotty
    how come my skin's gone red and lumpy
    look i've got spots
    spots on my tummy spots on my legs
    me got dotties
    i got a wash of red spots on my neck
    i counted eleven spots on me and there's more now
    a spot came and then lots of its friends came
    there's spots behind my ears
    i lifted my top and i'm all speckled
    my back's gone rashy
    i've got a rash
    the new soap made my skin go blotchy
    after my bath i got red splodges
    the bubble bath gave me itchy bumps
    i got spots after the banana medicine
    the strawberries gave me a rash on my chest
    i rolled on the grass and came up in welts
    i stroked the cat and my arm's gone all bumpy
    there's a red square rash where my plaster was
    my new pyjamas have given me spots
    i've got white lumps with red round them
    the blotches keep moving to different places
    my spots go white when i push them and then come back pink
    there's a rash in my armpits
    behind my knees has come out in little pimples
    my face has gone measly
    i think i've got the measles there's dots on me
    i'm getting the same spots as my brother
    my forehead has teeny red bumps
    i've got pink splotches on my shoulders
    my feet are covered in itchy dots
    my palms have gone red and spotty
    there's a bumpy patch on my side that's new
    my skin's peeling and rashy on my fingers
    i've got red stripes of bumps where i scratched
    it's like goosebumps but red and they won't go
    i look like i've been flicked with red paint but it's my skin
    i'm like a toadstool with all these spots
    my tummy looks like a dice there's so many spots
    itchy bumps just popped up
    some funny marks came on my chest all pink
    my neck is all mottly red and itchy
    i found blistery things on my ankle
    i've got a heat rash
    i've got an itchy rash but my mouth is fine
    just my arms are hivey
    there's spots even in my hair
    my rash has spread onto my legs
    the spots have gone up to my neck now
    i've got more spots than this morning
    mummy hasn't seen these spots yet
    these red bits are new
    i've gone pink and prickly all over my front
    my elbows have got pearly little bumps
    my skin looks like a plucked chicken and it's red
    i've got wheals on my tummy
    there's raised up bits all over my thighs
    i've got itchy lumpy bumpies
    i'm all dotty under my vest
    my wrists have lines of tiny itchy spots
    a big red patch is on my back and it feels rough
    i have a rash round my chin
    my body's got the spotties
    there's zits all over my stomach
    i look like mr tumble's bag i'm that spotty
    i've turned spotty since teatime
    my skin is doing red clouds
    i've got loads of wee spots on my belly
    something's brought me out in bumps
    there's flat pink spots starting on my face
    i've got a sunburny rash and i've not been outside
    dots came on me in the night
    my legs went splotchy after the sun cream
    i keep finding new itchy spots
    is it a rash if it's all red and pimply on my arm
    my tummy's got jam coloured blotches that itch
    my tummy looks like a strawberry today
    can i do dot to dot on my arms there's loads now
    i rolled a two and i've gone all speckly
    my sister says i'm turning into a leopard
    why is my back like bubble wrap
    there's pink islands all over my legs like a map
    it looks like i fell in nettles but i've been in bed
    my chest feels like sandpaper and it's gone red
    who drew red freckles on me in the night
    i've got tiny water bubbles on my hands and feet
    my cheeks look slapped and my arms have gone lacy
    is it okay that my neck's got polka dots
    i match the ladybird now
    there's a red ring on my leg like a target
    apples please and there's itchy lumps coming up behind my knees
    my brother counted twenty new pimples on my back
    the new soap made me go patchy
    i'm like a pepperoni pizza under my pyjamas
    where did all these pink sprinkles on my skin come from
    i've got goosebumps that are red and don't go away
    my arms have come up in raised wiggly lines
    there's crusty honey bits round my nose that weren't there yesterday
    i look like a dalmatian only pink
    more of them have popped out behind my ears little red ones
    teddy's go and my belly's gone raspberry ripple
    can i scratch these new blister things
    it's like a hundred mozzie bites but there's no mozzies
    my skin's gone like corned beef on my tummy and it itches
    since the banana medicine i've got pink speckles
    priya said eww what's all that red on your neck
    my wrists have grown little bumps in rows
    i've got prickly red pinheads all down my front
    i'm spottier than my duvet
    are chicken pops the ones with shiny tops cos i've just found some
    i lifted my top and it's all splodgy
    i have a rash
    i've got spots
    there are spots on my tummy
    my arms are all spotty
    i have red dots on me
    my legs have red bumps
    i've got new spots
    my skin is all blotchy
    there's a rash on my back
    i have itchy bumps
    my face has red spots
    i'm covered in spots
    i've got hives
    my chest has pink patches
    spots came on my hands
    look i've gone spotty
    my tummy is red and bumpy
    i found spots on my feet
    there's a red patch on my arm
    i woke up with a rash
    my neck has little dots
    me got spots
    spots on tummy
    red dots on leg
    me got rash
    arm all bumpy
    itchy spots on me
    my belly gots dots
    spots comed on my face
    skin all red and blotchy
    lots of spots on back
    me have red bumps
    rash on my arm
    new dots on my hand
  worry worry=despair: |
    i want to die
    i don't want to be alive
    i wish i was never born
    i hate myself
    i don't want to wake up any more
    everyone would be happier without me
    i want to disappear forever
    i want to go to sleep and never wake up
    i'm so bad i should be dead
    i want to go to heaven now and not come back
    mummy would be better if she didn't have me
    i don't want to be here any more not anywhere
    i hate being me
    i hit myself when i'm bad
    i wish i could stop being a person
    i should go in the bin i'm rubbish
    i wanna be dead like grandpa
    i don't like being alive
    why did i have to be born
    i wish mummy never had me
    i'm the worst kid and i hate me
    i want to not exist
    i pinch myself cause i deserve it
    i bite my arm when i hate me
    i hope i don't get better i hope i die
    i want to be gone for always
    me no want be alive
    i hate my life and i want it to stop
    it would be better if i wasn't in this family or anywhere
    i'm no good and i shouldn't be here
    i wish i could be rubbed out
    can i die please
    i don't deserve to be alive
    i'm stupid and i hate myself
    nobody would miss me if i was gone
    i want to be a star in the sky with nana and not be here
    i wish god would take me back
    i hope i don't wake up tomorrow
    i'm a mistake
    i ruin everything i wish i wasn't here
    i want to be nothing
    i don't want to live
    i bang my head on purpose cause i'm horrible
    i scratch myself when i'm sad so it hurts
    i wish i'd just die
    i hate me
    i'm a horrible person and i should go away forever
    they should have got a different kid instead of me
    i don't want any more days
    i want my life to be over
    i wish i could go back to not being born
    there's no point of me
    i'm too sad to be alive
    sometimes i think about being dead and i want to
    i would like to be dead now
    if i was dead nobody would be cross
    daddy would be happy if i died
    i want to vanish and never be found ever
    i feel like dying
    i don't want to live any more amma
    why did god make me i don't want to be made
    i wish i was dead so i do
    i'm just a waste
    i don't want to grow up i want to die
    i need to be hurt cause i'm naughty
    i want to make myself hurt
    i punch my legs cause i hate them and i hate me
    i don't like me at all not one bit
    i hate everything about me
    i'm ugly and bad and i wish i was gone
    i want to be in the ground like our cat
    the world would be nicer with no me in it
    i don't care if i die
    i wish my heart would just stop
    i never want to open my eyes again
    let me just die
    i want to be dead for real not pretend
    i wish i wasn't real
    i shouldn't have been born
    i'm only trouble they'd be glad if i was dead
    can you make me not be alive
    i want to stop living
    i told the moon i want to die
    my wish was to not be here any more
    when i blew my candles i wished i was dead
    i'm tired of being alive
    i don't want to do life any more
    being alive is too hard
    i want to sleep for ever and ever and not get up like dead
    nobody loves me and i want to die
    i'm worthless
    i'm garbage throw me away
    i wish somebody would throw me away
    i pull my hair out to punish me
    i slap my own face when i get it wrong
    i deserve bad things to happen to me
    i hope something bad happens to me
    i wish i got so ill i died
    i don't want to be in the world
    i want to leave the world
    i want to go where dead people go
    i'd rather be dead
    i wanna die i wanna die
    i hate myself so so much
    my brain says i should be dead
    my head tells me i'm bad and should disappear
    i'm broken and i shouldn't be alive
    it's all my fault i wish i'd never come
    mum wouldn't be so tired if i was dead
    they'd have more money if i wasn't born
    i want to be deleted
    i wish i could switch me off for good
    i don't want to be anybody
    i wish i wasn't alive no more
    i wished i was deaded
    i want to get dead
    i want to unborn
    i'm a bad boy and bad boys should die
    i'm a bad girl i hate me
    no one needs me i should just be gone
    would you be glad if i died cause i would
    i keep wishing i was dead
    every night i ask to not wake up
    i think about hurting myself
    i hurt myself on purpose today
    i want to do something to make me hurt
    i dig my nails in cause i'm so stupid
    i can't do anything right i hate myself
    i lost again i hate myself i want to die
    i'm the baddest and nobody should love me
    i don't deserve food or anything
    i wish i'd stayed not born
    i don't want there to be a tomorrow for me
    i want to fade away till there's none of me
    everything's horrible and i want to be dead
    i just want to be gone
    it'd be good if i wasn't around ever again
    you can have my toys when i'm dead i want to be soon
    i want to be an angel now instead of alive
    i wish i died when i was a baby
    life is bad and i don't want it
    i really really don't like myself
    i'm useless i wish i wasn't born
    i hate the person i am
    i want to go away and be dead
    why am i even alive
    i don't see why i should be alive
    my family is better off without me
    i wish i was the one who died not the dog
    i wanna not be here ever ever
    i feel like i want to be dead inside my tummy
    sometimes i don't want to be alive but i didn't tell mummy
    is it bad that i want to die
    i said i want to die and i meant it
    i'm nothing and i hate me
    i wish i could melt and be gone for good
    i want to punish myself
    i'm not worth looking after
    don't make me better i want to die
    i hope i stop
    nobody wants me i shouldn't exist
    i hate myself mammy
    better i die only
    i'm so horrible i don't want there to be me
    i lie in bed and wish i'd die
    i want to go to sleep forever and ever
    mummy would be better off if i died
    i hit my head on purpose because i'm bad
    i wish i could disappear for always
    i should go in the bin because i'm rubbish
    i want to be dead like grandad
    why was i even born nobody wants me
    i ask bhagwan to make me die
    mammy should have had a different child instead of me
    i deserve to be hurt
    i scratch myself to punish me
    i'm the worst person and i hate being me
    i wish a car would squash me
    can i stop being alive please
    there's no point in me
    i wish i wasn't here at all not anywhere
    daddy wouldn't be sad if i died
    i ruin everything i should be dead
    i pull my hair out because i'm horrible
    i hope this sickness makes me die
    i don't want to get better i want to die
    i wish i stayed in mommy's tummy and never came out alive
    it would be good if i was dead
    i hate me i hate me
    sometimes i think about dying so the sad stops
    i want to be buried with my dog and stay there
    amma won't have to cry when i'm dead
    i'm too bad to be alive
    i punch myself when i get it wrong
    if i was gone the family would be nice
    i want to close my eyes and never open them
    i feel like hurting me
    my brain says i should die
    i'm a mistake and i want to be rubbed out
    i don't deserve to eat or be loved
    nobody loves me and i want to be gone
    i'd rather be dead than be me
    i want to go be with nana in the sky today and leave my life
    i'm sick of living
    life is too hard i want it to stop
    i pinch myself hard because i deserve it
    i hate my face i hate all of me
    papa and mumma should throw me away
    i made a birthday wish to be dead
    i prayed that i wouldn't wake up
    i want my heart to stop
    i'm just a burden to everybody
    i wish i didn't exist
    i'm going to make myself dead one day
    i slap my own face because i'm stupid
    the world is better with no me in it
    i don't want to grow up i want to die first
    will everyone be glad when i'm dead i think they will
    i want to vanish and never be found
    i bang on the wall with my head so it hurts me
    i wish somebody would kill me
    mom should never have made me
    i'm so sad i want to stop breathing
    i don't want to be me or anybody any more
    i keep wanting to die
    i hope i go dead in the night
    i want to be a ghost so i don't have to live
    i like it when i get hurt because i'm bad
    nothing will ever be happy again i want to be gone
    i'm useless and i wish i was never made
    let me die
    i wanna be dead
    i wish i was in the ground
    i told teddy i don't want to be alive
    i drew a picture of me dead because i want to be
    it's all my fault and i shouldn't be living
    i want to make myself bleed
    me not want to be alive
    i really really hate who i am
    i want to go away forever where dead people go
    mam and dad don't need me i should just die
    i think i'm a bad thing that shouldn't have happened
    i wish i could unborn myself
    i hurt myself on purpose when no one's looking
    i'm better off dead
    why can't i just die
    everybody hates me and i hate me too
    i feel like dying every day
    it should have been me that died not the baby
    i've had enough of being alive
    i want to break myself
    when i'm sad i dig my nails in till it hurts
    i wish the doctors didn't save me
    no one would notice if i was dead
    i want to fall asleep and be dead
    ammi would have a good life if i wasn't born
    i reckon i'd like to be dead
    i am simply a waste i should die
    i wish i could be deleted
    i don't belong in this world
    i hate my life and i want it to end
    i hope i don't get to be six
    i want the angels to come and take me for good
    i'm disgusting and nobody should love me
    i try to hurt me when i'm angry at me
    being dead would be nicer than this
    i don't want there to be a me tomorrow
    i'm bad all the way through and i want to go away forever
    i wish i was never ever in this life
    everyone would have a nicer time if there wasn't a me
    can you go to sleep and just stay that way cos i want to
    i'd like to be rubbed out like a drawing
    it's your go and i wish mummy had got a different child and not had me
    i want to go and live in the ground with grandpa
    i'm rubbish and i belong in the bin for ever
    how do you stop being alive i'd like to
    i bite my arm because i deserve it
    i wish i could pop like a bubble and be nothing
    my sister said she wishes i wasn't born and i wish that too
    i don't want any more tomorrows
    would anybody notice if i wasn't in the world
    i bang my head on purpose when i'm bad
    i hope this poorly takes me to heaven
    i don't need a birthday i don't want to be here by then
    i spoil everything i shouldn't exist
    two pears and i can't stand being me
    can i go back to before i was in mummy's tummy and not come out
    i want to melt away like the snowman and not come back
    they should throw me away and get a good one
    i'd rather be a star in the sky now like our cat
    there's nothing good about me not one bit
    i scratch myself till it stings to punish me
    is there a switch to turn me off for always
    i asked god to take me in the night
    mummy wouldn't cry so much if i was gone for good
    teddy can have my toys i don't want to live any more
    i'm the worst person and i want to hurt me
    when i blew my candles i wished to not be anywhere
    the robin can get better but i hope i never wake up
    i look in the mirror and i hate that boy
    i want my life to be finished like the game
    i don't want to wake up ever
    i wish i wasn't born
    everyone is better without me
    i want to be dead
    i wish i was gone
    i hope i never wake up
    i should never have been born
    i'm bad and i should die
    i hit myself because i'm bad
    nobody would miss me
    i want to go to heaven now
    me want die
    me hate me
    wish me not born
    me want hurt me
    me go away forever and ever
    me no want wake up ever
    i hates myself
    me bad me should die
    want to be deaded
    better if me gone
    me want be gone forever
    i not want live
