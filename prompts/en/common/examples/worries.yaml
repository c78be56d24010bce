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
  worry worry=alone: |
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
