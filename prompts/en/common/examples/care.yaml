# Aches, needs and feelings. Model-written and model-labelled.
examples:
  feel_bad: |
    My tummy's a bit sore.
    Nose all runny.
    I've got a tickly cough.
    My throat's scratchy when I eat toast.
    My ear's aching.
    I've got a little headache.
    My chickenpox are so itchy.
    I feel poorly.
    I keep sneezing.
    My nose is bunged up.
    I'm all achy in my legs.
    I've got a cold, that's why I'm not at school.
    Tummy ouchie.
    Me got cough.
    Ear sore.
    Itchy, itchy.
    Not well today.
    My eyes are sticky when I wake up.
    My voice has gone croaky.
    I've got a bit of a temperature, Mummy said.
    My wobbly tooth is sore.
    I've got an ulcer on my tongue.
    My lips are all dry and cracked.
    My eczema's itching behind my knees.
    I had runny poo this morning.
    My poo's hard and it takes ages.
    My bottom's itchy.
    My head's itchy, I've got nits.
    I've got hiccups and they're annoying my tummy.
    My arm's a bit sore from my jab.
    The graze on my knee is stingy.
    I've got a blister from my new shoes.
    I stubbed my toe and it's still a bit throbby.
    My nose is sore from all the wiping.
    I've got no energy.
    I feel yucky and I don't want my dinner.
    I feel a tiny bit queasy.
    My tummy's gurgly and windy.
    My eyes are itchy from the grass.
    I've got a midge bite and I keep scratching.
    Everything tastes funny with my cold.
    My ears are all blocked and poppy.
    My cough woke me up in the night.
    I've got growing pains.
    My foot's got pins and needles.
    I've a wee sore head.
    I'm not feeling the best.
    Me belly's hurting a bit.
    I'm full of the cold, so I am.
    I'm proper bunged up, me.
    I've a pain in my tummy, only a small one.
    I've got a bad dose, Mammy says.
    I'm feeling peely-wally.
    Me tabs ache, that's me ears.
    my tummy is saw
    i have a coff
    my knows is running
    i feel pearly today
    ive got a head egg
    my ear hurts a bit in side
    i got chicken pops and they itch
    my froat is a bit saw
    i have a tummy bug and im tie erred
    im all snot tea
    ive got a coal and i keep sneezing
    my tonsils are saw again
    I'm poorly like the robin, I've got a sore throat.
    Give it to the hedgehog, my tummy's too achy for apples.
    Blue bird, achoo, sorry, I've got the sniffles.
    Can Doctor Hedgehog fix my cough? It's a tickly one.
    I'm like the dormouse, all tired and snuffly.
    I was meant to go to Ruby's party and it's a soft play one but I've got a cough and a runny nose so I'm in bed.
    We went to the doctor's and there was a fish tank and she looked in my ear and it's a bit red and it still aches.
    I had some soup and I watched a film and my head's still a bit hurty but not as much.
    Ben had it first and then Daddy had it and now I've got the snots.
    My cheeks are hot and pink.
    I've got a stye and it's a bit sore when I blink.
    My verruca hurts when I stand on it.
    I've got a paper cut and it's stingy.
    The nettle bumps on my leg are still tingly.
    My shoulders are a bit sunburny.
    I bit my cheek at lunch and it's sore.
    My bruise hurts if I poke it.
    My plaster cast is itchy inside.
    I've got a stitch from wriggling.
    It hurts a little bit when I swallow.
    My snot's gone green.
    I've got a cold sore.
    My heat spots are prickly.
    My back tooth's coming and my gum hurts.
    I've got a sore bit next to my nail.
    I'm a bit shivery and coldy, I've got the flu.
    My head feels stuffed with cotton wool.
    Cough, cough, that's my cough, I've had it all week.
    I still don't feel very well.
    My tummy hurts 'cause I ate too many sweets.
    I've got tonsillitis and I'm having ice cream for it.
    My eyes are tired and watery.
    I'm a bit better but my throat's still ouchy.
    My leg's stiff from lying in bed.
    The tape on my cheek is itchy.
    I've got phlegm and it's yucky.
    Poorly toe.
    Head hurty little bit.
    My skin's dry and scratchy on my hands.
    I've got a wee splinter and it's nippy.
    I'm off nursery with a bug.
    The medicine makes my tummy a bit grumbly.
    My bum's sore from wiping.
    I'm just feeling a bit rubbish.
    My tummy hurts.
    I have a sore throat.
    I keep coughing.
    My nose is all stuffed up.
    I feel yucky.
    my head hurts a lid all
    My ear's achy.
    I'm itchy.
    I feel crook.
    Me duele la panza a little.
    Owie in my mouth.
    My throat's got prickles in it.
    I've got the sniffles.
    My legs are achy and tired.
    i have a tummy egg
    My chicken pox are so scratchy.
    I have a little fever, Mom checked.
    My voice is all croaky like a frog.
    My eyes are goopy.
    My mozzie bites itch.
    I did a runny poo this morning.
    My poop's too hard and my tummy's grumbly.
    I am not feeling well today.
    My wiggly tooth is sore.
    i got a cold and a coff
    My head feels full of cotton.
    My arm's sore where I got my shot.
    My lips are chapped and stingy.
    Nothing tastes right.
    I sneezed eleven times.
    My eczema's bugging me.
    Tummy feel bubbly.
    I woke up and my throat was scratchy and then I had a freezie and it was better and now it's scratchy again.
    my throat is soar
    I have a canker sore.
    My ears feel like they're underwater.
    Head is paining little bit.
    My skinned knee stings.
    I've got hiccups and they won't go.
    I feel a bit queasy.
    My body's all heavy and blah.
    im not feeling so grate
    I have a paper cut.
    There's a tickle in my chest that makes me cough.
    Ben has a runny nose too.
    I got the flu.
    My head's itchy all the time.
    I have a blister from my skates.
    Me sick.
    my ear in faction hurts
    It hurts a bit when I swallow my toast.
    I stubbed my toe and it's still sore.
    My eyes are watery from hay fever.
    I have the cough since two days.
    I'm all gassy and my belly's tight.
    There's a little drummer in my forehead.
    I still don't feel better.
    my nose is block and i talk funny
    My cast makes my arm itch.
    I have bobo in the throat.
    Mia's got a tummy bug and she feels icky.
    My foot's got pins and needles from sitting on it.
    I'm achy all over from my cold.
    My cough kept me awake.
    I ate too much and my belly's sore.
    ive got a cough
    my throat is sore
    i dont feel well
    ive got a headache
    my ear hurts
    ive got a runny nose
    ive got a cold
    my nose is blocked
    my legs ache
    ive got a bit of a temperature
    my tooth hurts
    my eyes are sore
    ive got tummy ache
    im ill today
    my chicken pox itch
    my head hurts a little bit
    ive got a sore knee
    my belly feels funny
    im all achy
    my voice is croaky
    my lips are sore
    i had a runny poo
    my eczema is itching
    ive got an earache
    im still not better
    my mouth is a bit sore
    i feel tired and poorly
    ive got a bug
    theres a tickle in my throat that keeps making me cough
    my tummy is doing washing machine noises and it aches a bit
    one side of my nose works and the other side is bunged up
    toast is too scratchy for my throat today
    my eyelashes were all gluey when i woke up
    mummy says dont scratch but my spots really want me to
    ben has got my cold now and hes coughing too
    mia says her tummy is a bit sore
    my head feels like its full of porridge
    everything sounds like swimming in this ear
    im like the robin because im not very well either
    under my nose is all sore from the wiping
    i didnt go to school because ive got germs in my throat
    my dinner doesnt taste of anything because of my cold
    the cough woke me up lots of times in the night
    ive got a little ouchy bump on my tongue
    my arm is a bit achy where i had my jab
    my poo was hard and it made my tummy grumbly
    the baby has a snuffly nose and so have i
    i havent got any bounce today i just feel bleh
    my new shoes rubbed and theres a blister
    can doctor hedgehog fix my sore throat too
    i sound like a frog because ive nearly lost my voice
    my brother has earache and he keeps pulling it
    the gnat bite on my ankle is itching and itching
    it was hurting a lot yesterday and today my tummy only hurts a tiny bit
    my legs have got the growing pains again
    my head is itchy and mummy thinks its nits
    the grass makes my eyes itch and i go achoo
    the scab on my elbow is a bit stingy
    my tummy hurts a bit
    I've got a sore throat
    I have a little headache
    I don't feel well
    I've got a cough
    my ear's a bit sore
    me got ouchie
    tummy ow
    my froat hurts
    my fwoat is scratchy
    I'm all bunged up
    I've got a code in by dose
    I'm a bit crook in the tummy
    I'm no weel
    my heid's a wee bit sair
    I've a sore belly
    my stomach is paining a little
    my throat is paining
    I am having cold and cough
    pet mein thoda dard hai
    my head is paining slightly
    I have a boo boo on my knee
    I feel icky
    my legs are achy
    I'm achy today
    my voice is all croaky
    I've got a frog in my throat
    my nose is sore from blowing
    my lips are chapped
    my chickenpox are itchy
    my mozzie bite itches
    my eczema's itchy again
    my wobbly tooth hurts
    I feel a bit sick
    my tummy feels funny
    I'm a bit queasy
    I've got a tummy egg
    I've got a head ache just a small one
    I feel rotten with this cold
    I feel blah
    I'm under the weather
    I've got the lurgy
    I'm worn out from my cold
    my eyes are watery from sneezing
    my ears feel stuffed up
    this cough is bugging me
    I can't smell anything with my cold
    my throat's a bit ouchy when I cough
    I not feel good
    I sick today
    I got a owie
    my toe's a bit sore
    my arm's a little achy where I had my flu jab
    my scab is itchy
    I've got a bit of a temperature
    my cold's still here
    I'm snuffly
    my belly's a bit gurgly and sore
    I've got trapped wind
    my bottom's sore from sitting
    I've got hiccups and they're annoying
    I feel a bit grotty
    my throat feels like sandpaper
    I have a stuffy nose
    I'm not a hundred percent
    I feel a bit off
    my tum tum's sore
    I've got a saw throat
    my cold makes my food taste funny
  need need=drink: |
    I'm thirsty.
    Can I have some water, please?
    Want juice.
    My mouth's all dry like a cracker.
    My sippy cup's empty.
    I can't reach my water bottle.
    Agua, please.
    im thirst tea
    My tongue's sticking to the top.
    I need something wet to go down my throat.
    Can somebody bring me milk?
    Me firsty.
    I have thirst.
    There's only air coming up my straw.
    Those chips were salty and now I need a drink.
    can i have some wader
    I want a cordial.
    Is there any more apple juice for me?
    Mom said to keep sipping but there's nothing left to sip.
    I could drink a whole bathtub.
    Where's my cup? I need it.
    I want pani.
    Ben drank all mine and I didn't get any.
    Just a little sip, then I'll roll.
    i want some more juiced in my cup
    My mouth is a desert.
    I need ice water, the clinky kind.
    Can I get a popper from the fridge?
    Drink, drink, drink!
    I had a drink at lunch and then I had a nap and then I didn't have any and now I really want one.
    Mia's thirsty, she wants her bottle.
    The chick can have a worm but I want water.
    My lips are dry and I want to drink.
    Please give to me the water.
    I want the fizzy ginger ale Dad gives me when I'm sick.
    i need a drank
    Could I have my Pedialyte?
    I need to wash the yucky taste down with something.
    Fill it up, please, my Bluey cup.
    I want the stuff from the tap.
    Teddy's not thirsty, I am.
    Milky, want milky.
    I talked so much my spit ran out.
    Nobody brought me my water.
    so thursday i need water
    Can I have warm milk with honey?
    I'm dying of thirst.
    My drink rolled under the bed and I want some.
    I want drink something cold.
    Am I allowed a juice box now?
    I wish I had a big lemonade right now.
    My throat wants some water.
    I need a refill.
    mill please in my sippy
    Leche, I want leche.
    My little brother keeps asking for a drink.
    Can we stop so I can get a drink?
    I've been thirsty this whole game.
    I want to suck on some ice chips, my mouth's so dry.
    The jug's too heavy, I can't pour me any.
    can I have some juice
    my cup's empty
    want milk
    my mouth's all dry
    I need a sip of water
    where's my water bottle I want some
    I haven't had a drink for ages and ages
    can somebody bring me squash
    I'm sooo thirsty
    Ben wants a drink too
    I can't reach my beaker
    more water in my sippy cup please
    my tongue feels like a desert I need water
    dink please
    I'd like a chocolate milk with a straw
    I drank it all and I want more
    I'm firsty
    can I have some wart er
    I want apple jews
    i want a drink
    can i have some water
    i need some juice
    milk please
    i want my water bottle
    can i have some squash
    im really really thirsty
    i need a sip of something
    more water please
    i want warm milk
    my cup is empty
    please may i have a drink
    i want apple juice with a straw
    drink drink i need a drink
    my mouth is all dry like sand
    i sucked and sucked but my beaker only makes a noise now
    mummy put my water on the shelf and i cant reach it
    mia says shes thirsty
    you know the blackcurrant one i would like some of that
    ive been talking so much my tongue wants some water
    i cant get the lid off my drink
    those crisps were salty and now i need water
    daddy said he would bring my milk and he forgot
    is there anything to drink up here
    this water is old i want new water
    my brother wants his cup filled up
    i could drink a whole swimming pool
    before my go can i have something in my dinosaur cup
    me want dwink
    I firsty
    my mouth is all dry
    I need my sippy cup
    is there any more Ribena
    can I get some diluting juice
    I want blackcurrant squash
    wawa please
    gimme apple juice
    I'd like a glass of milk
    paani chahiye
    can I have nimbu pani
    Amma give me some water no
    I want my Bournvita
    can I have a cold Milo
    I want some cordial
    can I have a popper to drink
    where's my drink bottle
    I can't reach my water
    I need a juice box
    can I have the blue Gatorade
    I want more Pedialyte to sip
    I'm awfy thirsty
    gonnae get me a wee drink
    I'm gasping for a drink
    I'm parched
    milky please
    want my bot bot
    duice duice
    I so thirsty I could drink the whole sea
    before the next story can I have a drink
    all that singing made me thirsty
    my beaker needs filling up
    I've drunk it all and I want more
    can somebody bring me a Fruit Shoot
    just a little sip of something
    I am feeling very thirsty
    thirst is coming
    I want doodh
    can I have coconut water
    I'd love a hot chocolate
    warm milk in my dinosaur cup please
    I want sumfing to dwink
    my tongue's dry and it wants water
    I need orange juice with a straw
    tell Daddy to bring water
    nobody gave me my drink
    can I have a Capri Sun
    I'm thursday can I have a drink
    wa'er please
    more mulk
    I want a lassi
    is there some lemonade for me
    I wish I had a big glass of water
    fill my bottle up
    I want Horlicks now
    me firsty again
    there's only ice left in my cup and I want more
    can I have a Frooti
    I'm heaps thirsty
    chocolate milk please please please
    I needa drink
    that toast made me want water
    I can't get the lid off my drink
    I want a smoothie
  need need=toilet: |
    I have to pee.
    Potty!
    I need to go to the washroom.
    I'm busting!
    Poop's coming.
    i need the toy let
    I gotta go number two.
    I can't hold it much longer.
    I need to do a wee.
    Pipí, pipí, I need.
    My bum says it's time.
    I'm doing the wiggle dance 'cause I have to go.
    Can somebody take me to the bathroom?
    I need help wiping.
    i have to go party real bad its coming out
    My pee's knocking on the door.
    I want make susu.
    I need the dunny.
    Gotta tinkle.
    I drank all my juice and now it wants to come out the bottom.
    Wait, wait, I need to go poo first.
    I can't get my onesie off and I have to go.
    Ben needs to pee, he's holding himself.
    Me go poo poo now.
    i need a we we
    Where's the potty? I need it.
    It's nearly coming out!
    I have to go caca.
    I think that fart has a poop behind it.
    May I go toilet?
    I need the bottle thing the nurse brings for peeing.
    I didn't go before bed 'cause I didn't need to but now I need to a lot.
    My legs are crossed really tight.
    I gotta go, I gotta go, I gotta go pee!
    Can you wait while I use the restroom?
    i got a poo p
    I'm going to wet my pants if I don't go.
    Not teddy, me, I need the loo.
    I need to sit on the toilet, it's the runny kind.
    Shee shee is coming.
    I'm done pooping, somebody come wipe me.
    My bladder's full.
    I need my step stool so I can go pee.
    bath room please hurry
    I don't want to go in my Pull-Up, I want the real toilet.
    My sister has to go potty and she can't do the door.
    Am I allowed to get out of bed to wee?
    I feel a poo.
    Number one, right now.
    I have envie de pipi.
    Blue bird, and I have to pee.
    There's a turtle head poking out.
    I've been holding my wee since the bridge.
    need to go pea
    I have to make.
    Toilet is calling me, I go?
    I need to do a big stinky.
    Uh-oh, I need the potty quick.
    Someone has to push my pole so I can go to the bathroom.
    I gotta take a whiz.
    I need a wee
    gotta go potty
    I need a poo
    it's coming out I need the toilet
    I'm bursting
    I have to pee really bad
    wee wee coming
    I need the loo
    I'm doing the pee pee dance
    Ben needs a wee
    I've got to do a number two
    where's my potty I need it
    I think a poop wants to come
    I need someone to wipe my bottom
    toilet toilet toilet
    I need a we
    I have to go to the baff room
    need the toy let
    i need the toilet
    i have to go potty
    i want to go to the loo
    i need to pee
    wee wee quick
    can i go to the bathroom
    my poo is coming
    i really need a wee wee
    i gotta poop
    i need my potty
    toilet please
    i need a number two
    i cant hold it in much longer
    ben is doing his wee dance
    i drank all my juice and now it wants to come out the other end
    i said i didnt need to go but now i do
    mia needs the toilet and she cant do her buttons
    dont roll yet i have to do a wee first
    i thought it was a trump but i think its a poo coming
    somebody has to take me to the loo because i cant reach the handle
    that river is making me need a tinkle
    im crossing my legs so the wee stays in
    my little brother says poo poo and hes looking for the potty
    i havent got my pull up on and i need to go
    am i allowed out of bed for a wee
    i only just went but i need to go again
    ive finished my poo and i need wiping
    me need potty
    I have to poop
    I'm busting for the loo
    I need the lavvy
    I'm needing a wee wee
    susu aa rahi hai
    I want to do susu
    potty is coming
    I have to go to the washroom
    I need to do number one
    I can't hold it in much longer
    quick the poo's coming
    I need to tinkle
    pee pee now
    I need da toy lit
    toiwet please
    I need a whee
    I need a Pooh on the potty
    can somebody take me to the loo
    I need my bottom wiped
    I've done a poo come and wipe me
    where's my potty
    I drank all my juice and now I need to pee
    pause the game I need a wee
    I'm doing the wee wee dance
    I have to use the restroom
    I gotta go real bad
    I think a poo wants to come out
    my wee wants to come out
    I need help with my onesie so I can wee
    can Daddy carry me to the toilet
    I need to go again for a pee
    I'm desperate for the toilet
    uh oh poo poo time
    I want to sit on the big toilet
    I need a widdle
    I need to spend a penny
    baffroom please
    I hafta go pee pee
    I'm going to wet myself if I don't go
    I'm crossing my legs cos I need to go
    toilet is coming urgently
    I want to go for potty
    I need to do caca
    gotta make a poopy
    I dinnae want to wait I need the toilet
    tell Mummy I need a poo
    hurry up I'm nearly weeing
    I need my step for the toilet
    loo loo I need the loo
    I need a wee before we start
    all that water noise makes me need a wee
    me do poo poo on potty now
    I need to do wees
    potty break
    I forgot to go for a pee and I need one now
    can someone come with me to the bathroom
    I need a really big wee
  need need=cold: |
    I'm cold.
    Brrr, I'm freezing.
    Need blankie, cold.
    My toes are like ice cubes.
    My teeth are clicking together, it's so chilly.
    im so called can i have a blanket
    My doona fell off and I can't get it back.
    I've got goosebumps all up my arms.
    Tengo frío.
    Can I have another blanket?
    The fan's blowing on me and I don't like the cold.
    I want my fuzzy socks, my feet are freezing.
    It's like winter in my bed.
    I can't get warm.
    I'm turning into a popsicle.
    im free zing
    I have cold, I want the cover.
    Can somebody shut the window? It's chilly.
    I need my jumper.
    Me all shivery.
    My nose is cold and my ears are cold.
    Ben took all the covers and I've got none.
    Turn the heat up, please.
    The air conditioner's too strong.
    I have chicken skin from the cold.
    its chili in here
    I want my wheat bag warmed up.
    I put my arms inside my shirt to get them warm.
    My hair's still damp from the bath and it's making me cold.
    These sheets feel like snow.
    I need my toque on, even in bed.
    Cold is coming to me.
    I kicked my quilt off 'cause I was hot and it went on the floor and now I'm the opposite.
    Mia's shivering, she needs a blanket.
    Can I wear my housecoat? I'm not warm enough.
    my feet are coal
    This hospital blanket's too thin.
    Wrap me up like a burrito, I'm so cold.
    My hands are too frozen to do anything.
    Too cold, too cold!
    There's cold wind sneaking in my pajamas.
    I want to be toasty and I'm not.
    I wish I had fur like Fluffy 'cause I'm freezing.
    I need long sleeves.
    i cant stop shiver ring i need covers
    Is very cold this room.
    Could I have a hot water bottle?
    My body's going brrr by itself.
    I'm curled up in a ball and I'm still chilly.
    The heater went off and it's getting cold.
    I feel like I'm in the fridge.
    My legs stick out the bottom and they're cold.
    Warm me up.
    I need my Uggs, my feet are icy.
    burr i want my blank it
    Thanda, I am feeling thanda, give razai.
    It's colder than the rink in here.
    The robin's cozy but I'm not, I'm cold.
    Somebody pull my covers up, I'm chilly.
    I've only got my undies on and I'm frozen.
    my feet are freezing
    brrr it's chilly in here
    my covers fell off and I'm cold
    I want my hot water bottle
    I need my jumper on
    it's freeeezing
    I've got goosebumps
    me cold
    my hands are like ice cubes
    can we put the heating on
    Mia took all the duvet and I'm not warm
    I want my fuzzy socks to warm up
    there's cold air coming on me
    I can't get cosy it's too cold
    make it warmer in my room
    I'm coal I want a blanket
    it's chili in my bed
    I'm fweezing
    im freezing
    i want another blanket
    my feet are cold
    its chilly in here
    brrr im so cold
    can you make it warmer
    my hands are freezing
    im a bit shivery and cold
    put the heating on please
    i need warm socks
    my bed is too cold
    my toes are like ice lollies
    the duvet slid off and now ive got goose bumps
    ben took all the covers and i havent got any
    mia is cold she wants her dressing gown
    theres cold wind coming on my neck
    i wish i had fur like the dormouse because its freezing
    my teeth are going chatter chatter i need more covers
    i put my arms inside my pyjamas and theyre still not warm
    my wheat bag isnt warm any more and nor am i
    its like the fridge in my bedroom
    these are my summer pyjamas and i need the fluffy ones
    my brother says his feet are too chilly
    daddy left the fan on and its making me cold
    im turning into an ice cube in here
    my hair is still damp from the bath and its making me chilly
    I'm freezing
    I want my dressing gown
    I'm cauld
    it's awfy nippy in my room
    I need my doona back on
    my duvet fell off and I'm chilly
    I want my comforter pulled up I'm cold
    mujhe thand lag rahi hai
    I am feeling cold
    give me the razai
    off the fan I'm feeling cold
    the AC is too cold
    I want my sweater
    can I have my jumper on
    I need my woolly socks
    can I have a hot water bottle
    I code I want blankie
    it's too coad
    I'm a bit shivery can I have a cover
    shut the window it's cold
    turn the heater up please
    my hands are chilly
    I feel like a snowman
    I'm turning into an ice cube
    this blanket's too thin
    I need more covers
    cover me up I'm cold
    I want to be warmer
    my feet are sticking out and they're cold
    the bed's all cold
    can I wear my Oodie
    I want my Ugg boots my feet are freezing
    where's my cardi I'm chilly
    I need my robe it's cold
    tootsies cold
    cold cold cold
    it's like the North Pole in here
    my nose and ears are cold
    I'm chili can I have a blanket
    that ice lolly made me all cold
    tell Dad I'm freezing
    I'm not warm enough
    I want my long pyjamas these are too cold
    I'm frozen can I get my housecoat
    it's drafty in my bed
    want snuggly blanket brr
    please put the shawl on me
    can you make my room warm
    I want my fleece
    why is it so cold in here
    my arms are getting cold
    I kicked my quilt off and now I'm cold
    I'm colder than a penguin
    so much cold is there
    I'm still cold with one blanket
    I need a hoodie on
    make me toasty I'm all chilly
  need need=food: |
    I'm hungry.
    Can I have a snack?
    My tummy's growling.
    Want cracker.
    im hungary
    When's supper? I can't wait.
    I want Vegemite toast.
    My belly's empty.
    I have hunger.
    All these apples are making me want a real one.
    I didn't eat my lunch and now I want it.
    There's a lion in my tummy saying feed me.
    Can I have some Goldfish?
    I'm starving!
    can i have a sand witch
    I want rice, please.
    Me eat now.
    Is it time for brekkie? I need some.
    I think I could eat some soup now.
    Ben's hungry, he wants a banana.
    I finished my noodles and there's still room.
    I want something to chew.
    Nobody gave me my snack yet.
    i want some serial
    Quiero comer, I want tortilla.
    Could somebody make me Kraft Dinner?
    The chicks get all the food and I don't get any, I want some.
    My tummy's making the feed-me noise.
    I need a cheese stick.
    I could eat a whole horse.
    More yogurt, please.
    I was sick at breakfast time so I only had one bite and now my tummy woke up and it wants pancakes.
    my tummy is rum bling for food
    Can I have a bikkie?
    Stomach is wanting roti.
    I want my applesauce pouch.
    Is there anything to eat?
    I'm so hungry I could eat the worm.
    Hungy.
    I'd like some toast cut in triangles now.
    i need a snake to eat im hungry
    My crackers are all gone and I want more.
    I smell dinner and I want it.
    When does the food tray come? I'm really hungry.
    I need a bedtime snack or I can't sleep.
    my tummy's rumbling
    want toast
    is it nearly lunch I'm starving
    I didn't eat my tea and now I want it
    can I get some goldfish crackers
    my belly says feed me
    I need a biscuit
    me hungry
    Mia's hungry she wants a sandwich
    I could eat a whole elephant
    all this apple talk makes me want a real one to eat
    nobody gave me breakfast yet
    I want something to eeeat
    could I have cereal in bed
    I've got room for a yoghurt now
    can I have a nana to eat
    I wanna sam which
    i want a snack
    can i have some toast
    i need something to eat
    can i have a biscuit
    i want my dinner
    i want a banana please
    im still hungry
    can i have my breakfast now
    i want some cereal
    food please
    i would like a sandwich
    my tummy is hungry
    can i have a yoghurt
    my tummy is making growly noises for its lunch
    all this fruit is making me want a real apple
    i didnt eat my tea before but now i want it
    ben is hungry he keeps saying crackers
    the chicks get worms and i havent had anything to eat
    i can smell sausages and i want one
    is it nearly lunch because my belly is empty
    mummy said when i feel like eating i should say and i do
    my sister wants some raisins and so do i
    i finished my toast and theres room for more
    i could eat ten hundred fish fingers right now
    the dog got my sandwich so i need another one
    i keep thinking about cheese can i have some
    nobody brought my pudding up
    is there a little something i can nibble
    me hungwy
    is it dinner time yet I'm starving
    want bikkit
    I want toast with butter
    I'm ready for my lunch now
    can I have a jeely piece
    I'm pure starving
    I want a piece and cheese
    can I have some tattie soup
    I fancy Marmite soldiers
    can I have Weetabix
    I want a packet of Pom Bears
    is there any Petits Filous
    can I have Vegemite toast
    I want Tiny Teddies
    I haven't had my brekkie
    can I have a cheese sanga
    I'd like an icy pole
    I want Goldfish crackers
    can I have mac and cheese
    I want a peanut butter and jelly
    can I get some applesauce
    more Cheerios please
    I want Jell-O
    chicken noodle soup would be yummy
    bhook lagi hai
    I want khichdi
    can I have Maggi
    give me Parle G
    I want curd rice
    Mummy make dosa for me
    I am feeling hungry only
    one more roti please
    I want dal chawal
    num nums please
    I want my din dins
    me want pasketti
    can I have a samwich
    I hungy
    I'm Hungary can I have food
    my belly is empty
    that story made me hungry
    when's tea I want fish fingers
    I ate it all and I'm still hungry
    tell Mum I want my supper
    I think I could eat a bit now
    can I have some stawbewwies
    want yog yog
    I'm a bit peckish
    is there anything to munch
    my tummy says feed me
    I want chicken nuggets
    can somebody cut me up an apple
    I'd like a dippy egg
    I smell pizza and I want some
    can I have pudding now
    I didn't get any breakfast yet
    I need a cookie
    want eat
    can I have an ice lolly
    porridge with honey please
    I wanna bowl of cereal
    can we stop so I can have a snack I'm so hungry
    I wish I had some pancakes right now
  need need=hot: |
    I'm too hot.
    I'm all sweaty.
    Blanket off, hot.
    Can you put the fan on?
    im to hot in here
    I'm melting like ice cream.
    These pajamas are too warm.
    Tengo calor.
    It's stuffy, I want the window open.
    My hair's sticking to my neck from the heat.
    I'm boiling under this doona.
    My pillow's got no cold side left.
    I feel like toast.
    I want to take my sweater off.
    im sweating get this blank it off
    Too much hot in this room.
    Somebody turn the heater down.
    It's like an oven in my bed.
    I need a cool cloth.
    Mia's too warm, she wants her robe off.
    My feet are cooking in these socks.
    Can we have the aircon on?
    Me hot, me hot.
    Grandma put three blankets on me and a hat and now I'm like a baked potato.
    The sun's on my bed and it's making me roast.
    its sew warm i dont like it
    I want to go in the fridge to cool off.
    My back's all sticky and warm.
    Blow on me, I'm so hot.
    I have too much heat.
    I can't get the zipper down and I'm hot in here.
    I need my shortie pajamas, these are too hot.
    Phew, it's a scorcher in my room.
    The hot water bottle's making me too warm.
    im boy ling
    I want some cold air.
    Garmi is coming, on the fan please.
    I'm dripping like after soccer.
    Too many covers!
    It's summer inside my sleeping bag and I want out.
    I need to cool down.
    I'm not cold anymore, now I'm way too warm.
    im all sweater and hot
    Ben's squished next to me and it's making me hot.
    Can I take my shirt off? It's so warm.
    it's boiling in here
    take this blanket off
    can I have the fan on
    my pyjamas are too warm
    hot hot I don't want covers
    it's stuffy in my room
    I'm melting it's so warm
    I wanna take my sweater off
    the duvet's making me roast
    turn the heater down
    phew I need to cool off
    my pillow's gone all warm I want a cold one
    it's too hooot
    me too warm
    Ben's hot in his onesie
    I'm two hot
    I'm all sweaty betty in this bed
    its boy ling under here
    im hot
    im boiling
    its too warm in here
    take the blanket off
    i want to take my jumper off
    my bed is too hot
    im roasting
    my feet are too warm
    its so stuffy
    phew im really warm
    i want a cold flannel
    mummy put three blankets on me and im cooking
    i turned my pillow over but theres no cold side left
    my pyjamas are sticking to me because its so warm
    ben is too hot in his onesie
    i feel like a jacket potato under here
    the sun is on my bed and its making me boiling
    i kicked the covers off and im still too warm
    can somebody turn the radiator down
    mia says shes melting in her dressing gown
    i wish i could sit in the freezer for a bit
    my hair has gone all sweaty at the back
    i dont want the hot water bottle any more its too much hot
    this duvet is the winter one and im baking
    could we have the window open a bit to make it cooler
    my sister is squashed up next to me and shes making me hot
    me hot
    can we open the window it's warm
    put the fan on please
    I want my jumper off
    this doona is too hot
    it's stinking hot in my room
    garmi lag rahi hai
    I am feeling hot
    on the fan please
    put the cooler on it's so warm
    I don't want the razai it's too hot
    I'm bilin under this duvet
    it's awfy warm in here
    I'm sweltering
    I'm melting like an ice cream
    my bed's like an oven
    my pillow's gone all warm
    can I have a cold flannel
    I want a cool washcloth
    my feet are too hot in these socks
    I want my shorty pyjamas I'm hot
    it's stuffy in here
    turn the heating down
    the radiator's making me hot
    hot hot blankie off
    I too warm
    I'm all fweaty
    it's two hot
    phew it's warm
    I'm baking
    I don't want the hot water bottle any more it's too warm
    my onesie's too hot
    can I take my top off I'm boiling
    my hair's all sticky from being hot
    the sun's making my bed hot
    I want some cool air
    can somebody fan me
    I feel like a baked potato
    this comforter makes me sweat
    I'm way too toasty
    tell Mom I'm too warm
    get this quilt off me
    I just want the sheet I'm hot
    my back's sweaty
    so much heat is there
    I'm hotter than a dragon in these jammies
    why is my room so hot
    can you make it colder
    I want to be cooler
    undo my dressing gown I'm roasting
    it's like a desert in here
    I got hot from all the blankets
    I'm still hot with the window open
    me no like blanket too warm
    please remove my sweater I'm sweating
    turn the AC up I'm hot
    my neck's all hot and sticky
    I'm cooking under here
    I'm wrapped up too much
    the heater's too warm
    I'm vewy vewy hot
    wait I'm too hot I need my hoodie off
  need need=cuddle: |
    I want a hug.
    Cuddle me.
    Uppy, uppy.
    Can Mommy come snuggle?
    i need a cuttle
    I want to sit on Daddy's lap.
    Hold me.
    I need somebody to rub my back.
    Abrazo, please.
    My arms want a person in them.
    Can you hug? I need one.
    I want Mum to lie down with me.
    I need a squeeze.
    I didn't get my goodnight kiss.
    i want a hog from mommy
    Carry me, I want carry.
    Teddy hugs aren't enough, I want a real one.
    I want to be rocked like a baby.
    Can somebody hold my hand?
    I need snuggles.
    I want Nana to stroke my hair.
    My hug tank's empty.
    When I'm sick Daddy does the thing where I go on his chest and he pats me and I want that now.
    can i have a snug gull
    I want Amma to take me in the lap.
    Ben wants a cuddle from Mom.
    Huggy.
    I want to be in the nest under a mommy like the chicks.
    Tuck me in and give me a kiss.
    I need a bear hug.
    I wanna be close to Mama.
    Can I go in the big bed for cuddles?
    pick me op i want holding
    I want a câlin.
    Somebody pat me till I'm sleepy.
    I need some loving.
    I want to put my face in Mommy's neck.
    The baby's getting all the cuddles and I want a turn.
    Just one more hug.
    I want to be wrapped up in Dad's arms.
    knee da hug
    Mama hold you, hold you me.
    A cuddle would make me better.
    I want Grandpa's big squishy hug.
    Can I have a smoosh with Mummy?
    I want a cuddle
    can I have a hug
    I want to sit on Mummy's lap
    somebody hold me
    I want Daddy to come and give me a squeeze
    can Mommy lie down with me
    I need a kiss and a hug
    pick me up
    I want my back rubbed
    huggy please
    I wish you had arms to hug me
    I want someone to stroke my hair
    I haven't had my cuddle yet
    I want a cwtch
    I just want a huuug
    tuck me in and snuggle me
    I want a cuttle
    I need a hug from mum me
    i need a hug
    can i have a snuggle
    i want to be held
    give me a big hug
    i want a kiss and a cuddle
    hold my hand
    i want a mummy cuddle
    can i have one more hug
    i want to sit on somebodys knee
    i want snuggles with daddy
    pick me up for a cuddle
    teddy is nice but he doesnt hug back
    i wish you had arms so you could cuddle me
    the baby got lots of cuddles and i want some too
    i like it when mummy strokes my hair i want that now
    ben needs a hug i think
    my last cuddle has worn off
    i want to be all wrapped up on daddys lap like a sausage roll
    a cuddle would make me more better
    i didnt get my squish when she tucked me in
    mia wants somebody to rock her
    i would even hug the hedgehog i want a hug so much
    can somebody rub my back in circles
    im feeling all cuddly and theres no one to do it with
    nana does the best hugs and i need one of those
    i just want to snuggle up to somebody for a little minute
    cuggle please
    me want huggy
    can Mummy come and snuggle me
    can I have a cwtch
    gies a cuddle
    I want to coorie in
    I want a bosie
    I want a jhappi
    Amma take me in your lap
    godi le lo
    I want Nani to hold me
    can Mom rock me
    I want a big bear hug
    can someone hold my hand
    stroke my hair please
    can Dad lie next to me for a hug
    I want a squishy hug
    tuddle me
    I wanna nuggle
    I need a hugg off Nanna
    can I have a wee cuddle
    a cuddle would make it better
    I haven't had a hug for ages
    my hugs have run out
    teddy's hugs aren't enough I want a real one
    can you give me a cuddle
    tell Mummy it's cuddle time
    I want to be carried
    carry me Papa
    I want to snuggle on the couch with Mommy
    one more hug
    I'm feeling cuddly
    I want Granny's arms round me
    can I climb on Mum's lap
    pat me to sleep
    I want to be held like a baby
    mama hug
    dada cuddoo
    I need a goodnight kiss
    can I have a huggle
    I want to put my head on Mummy
    come and snuggle in my bed
    I want a cuddle sandwich with Mum and Dad
    I really really need a hug right now
    after this song can I get a cuddle
    who can give me a hug
    I want Grandpa to squeeze me tight
    need cuddles
    I'd like a long cuddle please
    hug hug hug
    I want my teddy to cuddle
    I can't reach bunny and I want to hug her
    I want to snuggle up with somebody
    is Daddy free for a cuddle
    kiss it better and hug me
    I want Dadi to pat my head
    can Mummy do the tickly back and cuddle
    wrap me up in a hug
    I wanna be snuggled
  need need=wet: |
    I wet the bed.
    I had an accident in my pants.
    Bed all wet.
    I spilled my water on my pillow.
    i wet the bad
    My Pull-Up leaked.
    The pee came out when I was sleeping.
    My jammies are soggy.
    I make pipi in the bed.
    There's a puddle under me.
    I coughed and some wee came out.
    My juice tipped over on the sheets.
    I didn't make it to the potty.
    It was warm and now it's cold and wet where I'm sitting.
    i spilt my milk all over my pj
    I need dry undies.
    My nappy's all squishy.
    Ben peed on the mattress.
    The lid came off my bottle and I'm soaked.
    Somebody made my bed wet and I think it was me.
    I dreamed I was on the toilet but I wasn't on the toilet, I was here, and now it's everywhere.
    Water is fall on my dress.
    My sheets need changing.
    my pants are all whet
    Uh-oh, I peed.
    The ice pack dripped all over my top.
    I don't need to go anymore 'cause it already came out.
    My sleeve's all drippy from my cup.
    My bum's damp.
    Don't be mad, I weed myself.
    It rained in my pajamas.
    I knocked my cereal and the milk's in my bed.
    i had a axe a dent and my sheets are wet
    Me wet.
    Susu came in my pant.
    I need a towel, I spilled.
    My icy pole melted all over the blanket.
    There's a big dark circle on my sheet and it's wet.
    I laughed too hard and I peed a little.
    My socks got soaked from the spill.
    Mia dumped her drink on me.
    my diaper is soaking threw
    Can I have new pajamas? These ones are wet.
    Teddy's wet and I'm wet and the quilt's wet.
    I'm lying in pee.
    my pyjamas are all wet
    I did a wee in my pants
    I spilled my water
    my sheets are soggy
    I had an accident and my bottom's wet
    uh oh juice on the blanket
    the pee came out before I got there
    there's a wet patch under me
    my cup tipped over on the pillow
    I need dry pants
    all wet
    Ben knocked the milk all over the bed
    I didn't mean to but I peed
    my nappy's soaking
    my top's all drippy from my drink
    it's damp where I'm lying
    I whet the bed
    I spilt my drink on my jar mas
    ive done a wee in my pyjamas
    my bed is wet
    i spilled my drink
    i wet myself
    i had a wee accident
    i knocked my water over
    i need dry trousers
    i peed in the bed
    theres juice on my blanket
    my top is soaking
    i spilt my milk
    i was laughing and the wee just came out
    theres a warm puddle where im sitting
    the lid wasnt on properly and now my pillow is swimming
    ben has done a wee on the carpet
    i dreamed i was on the toilet but i wasnt
    i didnt get there in time and its in my socks
    mia tipped her squash all over the duvet
    dont be cross but the mattress is a bit damp
    my bottle has been dripping in the bed the whole time
    i was giving teddy a drink and it went all down me
    i dont need the toilet any more because i did it here
    my brothers nappy has come through onto my covers
    my elbow hit the cup and everything is drippy
    i moved to the other end because this end is wet
    the ice lolly melted all in my bed and i need a towel
    my bed's all wet
    I had an accident in my pyjamas it's wee
    I peed myself
    I spilt my juice on the duvet
    uh oh wee wee came out
    I didn't get to the toilet in time
    my sheets are damp
    my diaper's wet
    my undies are wet
    my knickers are all wet
    I've weed on my blanket
    susu ho gaya
    I did susu in the bed
    water fell on my bedsheet
    my dress got fully wet
    my chaddi is wet
    I'm drookit I tipped my cup
    my breeks are wet
    I've couped my juice all over the bed
    my doona's soaked
    I knocked my cordial over
    my drink bottle leaked everywhere
    there's a puddle in my bed
    milk went all down my top
    my pillow's wet from my drink
    I pilled it
    I spiwwed my dwink
    all wet all wet
    my bed is whet
    I woke up and it was wet
    I weed when I was sleeping
    I laughed and some pee came out
    I sneezed and did a little wee
    I need new pyjamas these are wet
    can somebody change my sheets
    it's all soggy under my bum
    the lid came off and I'm soaked
    Ribena went on the covers
    my soup tipped on the blanket
    teddy and me got wet from the cup
    I didn't mean to but I wet myself
    sorry I peed in the bed
    I went potty in my pants
    my Huggies are all squishy and wet
    my DryNites leaked through
    my sleeve's dripping
    my socks got wet from the water
    oopsie juice everywhere
    I'm sitting in a wet patch
    my mattress is wet
    the ice melted all over my bed
    tell Mummy I've wet my bottoms
    my PJs are sopping
    my cereal milk fell in my lap
    wet pants yucky
    I couldn't hold it and now I'm wet
    my nightie's wet through
    the flannel dripped all over me
    I dropped my beaker and the bed's got wet
    change me I'm wet
    I done a wee on the sheet
  need need=tissue: |
    I need a tissue.
    Kleenex, please.
    Boogers coming out, wipe it.
    I have to blow my nose.
    i need a tish you
    There's snot going in my mouth.
    I did a big sneeze and it's all on my hand.
    The tissue box is empty.
    I have mocos, I need paper.
    Can somebody wipe my nose?
    My sleeve's too snotty to use anymore.
    I need the soft paper for noses.
    Where's my hanky?
    There's a slug coming out of my nose and I need to wipe it.
    can i have a clean x
    Nose yucky, wipe.
    I can't reach the tissues.
    I've got a booger on my finger and nowhere to put it.
    My nose is dripping on the pillow, I need something.
    Ben's got snot all down his lip, he needs a wipe.
    I need to do a honk.
    Give me napkin for the nose.
    I sneezed and then I sneezed again and it made a long string and I'm holding it and I don't know where it goes.
    i need to blow my knows
    This tissue's all used up.
    Can I have a Boogie Wipe?
    I keep sniffing it back up 'cause I've got no tissue.
    I made a snot bubble, get a Kleenex.
    Help me blow.
    Is there any toilet paper for my nose?
    I need the lotion kind of tissues.
    My face is all slimy from sneezing.
    wipe my nose its run in
    Achoo! Ew, I need a wipe.
    My nose is water, I want clean it.
    I dropped the Kleenex box behind the bed.
    Can I use the sheet for my boogies or is there a tissue?
    I need something to spit my cough goo in, like a tissue.
    More tissues, please, lots.
    Green stuff's hanging out of my nose, get it off.
    tis shoe please
    Need a mouchoir for my nose.
    Hang on, I gotta find something to wipe my snot.
    Snotty! Get it!
    My nose needs a wipe before I roll.
    can someone wipe my nose
    I've got to blow my nose
    there's snot on my lip I need a wipe
    where's the Kleenex
    I did a big sneeze and it's on my hand
    hanky please
    I need something for my boogers
    wipe nose
    I'm using my sleeve cos I've got no tissues
    Mia needs a tissue
    my tissue's all used up I want a new one
    bogeys coming get a tissue
    can I have toilet paper for my nose
    my nose needs wiiiping
    can I have a clean ex
    i need to blow my nose
    wipe my nose please
    can i have a hanky
    ive got snot on my face
    tissue please
    my nose needs wiping
    ive run out of tissues
    i want a kleenex
    theres a bogey on my finger
    i need something for my snot
    where are the tissues
    help me blow my nose
    i sneezed and i need a wipe
    can i have a clean tissue
    i did a big achoo and its hanging down
    ive been using my sleeve but its full up
    the snot is nearly in my mouth
    ben has two green slugs coming out of his nose and no hanky
    the box is empty i pulled the last one out
    mummy said dont wipe it on the pillow so what do i wipe it on
    mia sneezed all on her hands and she needs a tissue
    my hanky fell down the side and my nose is dripping
    this one is all soggy and in bits i need another for my nose
    i just blew a snot bubble and it popped on my lip
    can i have some loo roll for my nose
    i want the soft ones that dont scratch my nose
    i keep sniffing it back up but it needs a blow
    the baby has got bogeys all across her cheek and needs a wipe
    if i dont get a tissue im going to use teddys ear
    my nose is running can somebody wipe it
    tishoo please
    me need tissoo
    wipe my nose
    I've got snot on my lip
    snot's coming out
    boogers are coming out
    I've got bogeys all over my hand
    I need a hanky
    where's my hankie gone
    I've got snotters
    my neb needs a wipe
    gies a tissue
    give me my kerchief
    I want a rumaal for my nose
    nose is coming give me a napkin
    naak saaf karo
    my nose is leaking I need a wipe
    I used all the tissues up
    I sneezed and it went everywhere
    achoo I need a tissue
    big sneeze big snot
    nosey wipe
    yucky nose clean it
    I want the soft tissues
    I need toilet paper to blow my nose
    I'm wiping my nose on my sleeve
    my nose is dripping on the pillow
    I deed a tissue for by dose
    I need a tiss you
    I need a tisha
    there's a snot bubble
    the snot's going in my mouth
    my face is all snotty
    I need a clean hanky
    another tissue please
    tell Dad I need my nose wiped
    hang on I have to blow my nose
    I've got a drip on my nose
    have you got a tissue
    pass the Kleenex
    can I get a Sorbent for my nose
    I need something to sneeze in
    there's goo coming out my nose
    I got a big boogie get it off
    my tissue fell on the floor
    I need a wet wipe for my snot
    Mummy do my nose
    nose all gooey need wipe
    I want to do a big blow
    I've got candles coming out my nose
    slime's coming from my nose I need a cloth
    please bring tissue paper
    I need heaps of tissues
    my hanky's too snotty now
    something to wipe my nose with please
    I sneezed on my fingers and they're slimy
    who took my tissues I need one
    wunny nose need tissue
    quick a tissue it's dribbling
    can someone clean my nose
  need need=light: |
    It's too dark.
    Turn the light on, please.
    My night light went off.
    The light's too bright.
    its to dark in hear
    I can't see my toys 'cause the lamp's off.
    Open the light.
    Close the light, I want sleep dark.
    The sun's in my eyes.
    Can somebody shut the curtains? It's too shiny.
    I can't reach the switch.
    Dark. Want lamp.
    I need my torch.
    Leave the hall light on.
    turn on the lite
    My room's all black and I want it yellow.
    The big light's making me squint.
    Can you make it a little bit dimmer?
    My flashlight ran out and it's dark.
    Luz, please, is dark.
    It was daytime when we started and now it's not and nobody came to put the lamp on.
    I want my star projector on.
    Too bright, too bright!
    my knight light isnt working
    Open the door a crack so the light comes in.
    The lamp's shining right in my face.
    I can't see the board, there's no light.
    Ben turned off the light and I want it back.
    It's like a cave in here, I need a light.
    Put the blinds up, it's gloomy.
    The hospital lights are too shiny to sleep.
    I want the little light, not the big one.
    its two bright turn it off
    Off the light, please.
    Make the dark go away.
    The bulb stopped and now it's all dim.
    Can I have my glowy egg on?
    The streetlight's coming in and it's too bright.
    Mia wants the lamp on.
    Light on!
    I can't even find my pillow, it's so dark.
    switch the lamb on please
    Who made it dark? Put it back.
    I need it darker in here.
    Is too much light for my eyes, close curtain.
    put the light on
    I can't see anything with the lamp off
    my nightlight's not on
    it's too bright
    can you turn the big light off
    I want the landing light on
    open the curtains it's all gloomy
    dark in here
    can I have my flashlight so I can see
    the lamp's shining right at me
    somebody shut the blinds
    Ben switched the light off and I want it on
    make it a bit darker
    leave the door open so the light comes in
    I can't reach the light switch
    I want my star lamp ooon
    turn the lite on
    I need my knight light
    i want my night light
    turn the light off please
    can i have the lamp on
    its dark in here
    the sun is in my eyes
    close the curtains
    i need the big light
    leave the landing light on
    i want my torch
    i need more light
    i cant find my teddy because its got so dark
    it was daytime when we started and now the room is all dim
    the stars on my ceiling stopped and i want them back on
    ben switched the lamp off and i cant reach it
    mia says the light is too shiny for sleeping
    somebody shut the door and now no light comes in
    theres a stripe of sun right on my pillow and i have to squint
    i jumped but the switch is too high for me
    daddy left the big light on and i only like the little one
    my glowing owl has run out so its all black in here
    i cant see the pictures in my book without the lamp
    can we open the blind so its not so gloomy
    my brother wants it not so dark
    im under the covers because the room is too bright
    im not a bat i need a light on
    can I have the light on
    lights on
    me want yight on
    too dark can't see my book
    my lamp went off
    can we leave the landing light on
    put the big light on
    turn the big light off
    close the curtains it's bright
    open the curtains it's gloomy
    can you pull the blind down
    where's my flashlight it's dark
    on the light please
    batti jalao
    light band karo
    the tube light is too bright
    put the zero bulb on
    current went and it's dark in my room
    it's awfy dark in here
    pit the light oot
    can I have the wee lamp on
    it's heaps bright in here
    shut the drapes the sun's too shiny
    my Gro clock light is too bright
    my night light ran out of battery
    can we make it dimmer
    make it brighter please
    I can't see my colouring it's getting dark
    the hall light's shining on my face
    I can't sleep with the light on
    I can't sleep without my lamp
    dark dark put light
    too bwight
    wight on please
    lite off
    who turned the light off
    somebody left the light on and I want it dark
    it's pitch black in here
    I want my fairy lights on
    I need more light for my puzzle
    that lamp's pointing right at me
    can I have just a little light
    I want it darker for my nap
    tell Mummy to put my lamp on
    it's got all dark in my room
    no dark I want light
    the bulb's not working and it's dark
    switch on my moon lamp
    the window's too sunny
    can the closet light stay on
    I need the light to find teddy
    the lamp is dazzling me
    too much light is coming
    I want my glow worm light
    can you turn on the lights
    I don't like it this dark
    I don't like it this bright
    nightlight please Daddy
    it's too light to go to sleep
  feel_bad feeling=scared: |
    I'm scared.
    I think there's a monster under my bed.
    That shadow looks like a man with claws and I don't like it.
    The thunder's too scary.
    im scarred
    I had a bad dream and it's still in my head.
    Tengo miedo.
    Me fraid.
    I don't want to get a needle tomorrow, I'm frightened.
    My closet's open and it's creepy.
    I'm hiding under the covers so nothing gets me.
    The wind sounds like a ghost.
    I'm nervous about the doctor.
    What if a witch comes when I'm asleep?
    im a fraid of the dark
    I have fear.
    The possum on the roof is freaking me out.
    I don't like that clown picture, it's looking at me.
    My tummy's got the scaredy feeling.
    I don't dare put my feet down.
    The wobbly bridge makes me scared.
    Your voice is a bit spooky.
    I keep thinking about the wolf from the movie.
    I'm not brave right now.
    i had a night mare
    The fireworks are too bangy and I'm scared.
    What if Mommy forgets to come back?
    I'm worried about my operation.
    Scary, scary!
    The pipes are going knock knock and I'm frightened.
    My brother told me about zombies and he said they come at night and it's night and I can't stop thinking it.
    I'm too scared to close my eyes.
    Fear is coming to me.
    There's a moth flapping and I hate it, it's scary.
    its really spook key in here
    I'm afraid I'll never get better.
    My coat on the door looks like a monster.
    I got a fright.
    I feel all trembly 'cause of the storm.
    I don't want the bad dream to come back.
    The toilet flush scares me.
    I'm terrified of the X-ray machine.
    I think the cucuy is coming for me.
    Are monsters real? I think one's here.
    im fry tend
    My doll's eyes are creeping me out.
    Teddy's not scared but I am.
    I don't like the night noises.
    I'm a little bit scared, a medium bit.
    The tree's scratching the window like fingers.
    I'm worried the mask will smell bad and I won't wake up.
    It's giving me the heebie-jeebies.
    I no like, is scary.
    the thunder is scare ring me
    I'm afraid to go down the hall.
    The dog next door barks and it makes me jump and hide.
    I dreamed a shark got Daddy and I'm still scared.
    Don't say it in that voice, it frightens me.
    I'm scared they'll rip the Band-Aid off.
    This room's not my room and it's scary at night.
    What if the bunyip gets me?
    I feel like a scaredy-cat.
    theres a ghost i think im sacred
    I've got butterflies, the bad kind, about the dentist.
    Monster gonna get me.
    I don't wanna look, it's too scary.
    I'm anxious.
    I'm afraid the medicine will taste horrible again.
    I am very much afraid of the lizard on the wall.
    Everything looks scary when the house is quiet.
    I don't like that shadow it's spooky
    I'm frightened of the thunder
    I had a bad dream and I'm still scared
    me scared
    the wardrobe looks creepy
    that bit's too scary for me
    I'm nervous about the dentist
    I'm hiding under the covers cos I'm afraid
    the wind sounds like ghosts and I don't like it
    I'm not feeling brave
    the fireworks make me frightened
    my dressing gown looks like a witch I'm scared
    what if the wolf comes I'm scared
    it's scaaary
    I'm afraid of that spider
    I've got the heebie jeebies
    I'm scarred of monsters
    im frightened
    i had a bad dream
    thats too scary
    im afraid of monsters
    i dont like the thunder
    im a bit nervous
    the shadows are scaring me
    i feel really scared
    its spooky in here
    my dressing gown looks like a witch and i dont want to look
    im keeping my feet in so the thing under the bed cant get them
    what if the doctor does a needle tomorrow i dont want her to
    the wind is going woo and im hiding under my blanket
    i dont want to shut my eyes in case the wolf dream comes back
    theres a spider on the ceiling and im not brave
    ben told me about ghosts and now i cant stop being frightened
    that wobbly bridge gives me the scaredy feeling
    the fireworks keep making me jump and i dont like it
    i think the cupboard has a monster in and im worried
    I'm frightened
    I scareded
    I'm a wee bit feart of the wind
    dar lag raha hai
    I am getting scared
    fear is coming
    that shadow looks creepy
    I had a nightmare about a wolf
    the thunder's scary
    I don't like that spooky noise
    what if there's a ghost
    I'm afraid of the bhoot
    my dressing gown looks like a witch
    I'm worried
    I feel nervous
    I'm scared of going to the doctor
    I'm worried I'll have to get a shot
    I'm scared of getting a jag
    that story's too scary
    the dragon bit frightened me
    I'm hiding under the covers cos it's scary
    that freaked me out
    the fireworks make me scared
    I'm skeered
    too scawy
    I'm afraid to go to sleep in case I dream it again
    the wardrobe is spooky
    I'm scared of the dark
    the tree tapping is scaring me
    I've got worry butterflies
    I daren't look behind the curtain
    I'm really really afraid
    the vacuum noise scares me
    monsters gonna get me
    I don't like the clown picture it's scary
    I'm still scared from my dream
    I'm a bit jumpy
    I'm terrified of that moth
    what if the bogeyman comes
    I'm sacred of the storm
    it feels creepy in here
  feel_bad feeling=sad: |
    I'm sad.
    I feel like crying.
    My heart feels droopy.
    I'm missing the birthday party and it makes me so sad.
    im sad in side
    Estoy triste.
    Me not happy.
    My goldfish died and I keep thinking about him.
    Tears keep coming out.
    I lost my bunny and I'll never be happy.
    I never win and it makes me want to cry.
    My smile's gone.
    Ava said I'm not her friend anymore and it hurt my feelings.
    I feel blue like the sad one in the movie.
    i feel like cry in
    I am having sadness.
    Today's a bad sad day.
    Everybody went to the zoo and I was supposed to go and see the meerkats and I had to stay in bed and I cried.
    I miss my old house.
    My drawing ripped and I'm upset.
    There's a rain cloud in me.
    I'm unhappy.
    Daddy yelled and now I feel bad inside.
    my feelings are hurt did
    I wish Grandpa wasn't in heaven.
    I can't go trick-or-treating and I'm so disappointed.
    My lip's doing the wobbly thing.
    I feel sorry for me.
    The poor robin's making me cry for real.
    My heart is broken.
    I cry because no school for me today.
    Nothing makes me happy today.
    im so up set i lost
    I'm in the blue zone.
    I just feel down.
    Sad, sad, sad.
    I was gonna be the star in the concert and now somebody else is, and I'm sad.
    I don't feel like smiling.
    We gave our dog away and I'm still sad.
    I've got the sads.
    i am sat and i want to cry
    I think nobody likes me.
    My eyes are raining.
    I miss my country and I cry.
    I feel miserable about missing show and tell.
    I'm not happy today
    my heart feels sad
    I'm missing the party and it makes me sad
    me sad
    I've got a sad face on
    I feel all down
    I'm upset cos I lost
    my feelings are hurt
    I keep thinking about our old cat and I get sad
    nothing's nice today
    I'm just a bit unhappy
    Ella said she's not my friend and I'm sad
    my smile's gone away
    I'm so so saaad
    I feel gloomy like Eeyore
    I got tears because my picture ripped
    I'm sat and I want to cry
    I feel miss a bull
    i feel really sad
    im not happy
    im upset
    that made me sad
    im a bit unhappy
    i feel miserable
    im having a sad day
    its the party today and i cant go and it makes me want to cry
    my smile has gone away
    i keep thinking about our old cat and then tears come
    ruby said im not her best friend any more and im all sad inside
    i feel like a rainy cloud
    i lost my special bunny and nothing is nice without him
    i was going to be the star in the play and now somebody else is and im sad
    my face wants to do crying because i never win
    on the feelings chart i would be the blue droopy one
    ben said my picture was rubbish and i dont feel happy now
    I've got a sad face
    I feel blue
    I'm a bit down
    I'm gonna cry
    I was crying just now
    I'm greetin cos I cannae go out
    I feel all glum
    I'm so unhappy
    I am feeling very sad
    crying is coming
    mera mood off hai
    I'm bummed I can't go to soccer
    I'm gutted about missing swimming
    I'm sad I'm missing kindy
    I vewy sad
    I feel sad inside
    I lost my bunny and I'm so sad
    today is a sad day
    that story made me sad
    I've got tears
    I'm a bit sooky today
    everyone went to the zoo and I'm sad
    it's rubbish being poorly it makes me cry
    I feel like a rain cloud
    boo hoo I'm sad
    I'm sad about my goldfish
    I wanted to be in the school play and now I can't
    I need cheering up
    I not happy
    I'm sad and I don't know why
    my balloon popped and I cried
    I feel weepy
    I'm really disappointed
    my birthday's all spoiled
    I got the sads
    that song makes me want to cry
    I'm sad cos Granny can't visit
    nothing's making me happy
    I'm feeling a wee bit sad
  feel_bad feeling=bored: |
    I'm bored.
    This is boring.
    There's nothing to do.
    im board
    Bed is so boring.
    I've looked at the ceiling a hundred times.
    Estoy aburrido.
    Boooring.
    I already played with all my toys.
    This day is taking forever.
    I'm tired of lying here doing nothing.
    Nothing fun ever happens in this room.
    this is bore ring
    I am boring, nothing for do.
    It's the same thing over and over.
    I did my coloring and I did my stickers and I watched my show and now there's no more things.
    Being sick is no fun.
    My brain's got nothing to play.
    Ho hum, blah blah blah.
    I'm so bored I'm counting my toes.
    Not fun.
    I wish something would happen.
    so so bored of bed
    I've read all these books already.
    Waiting is the boringest.
    I'm sick of staying inside.
    This is making me yawn, it's so dull.
    Me bored.
    Time is not passing.
    The hospital has nothing good to do.
    I'm bored out of my brain.
    My legs are bored, they want to run.
    theres nothing two do here
    I don't know what to do with myself.
    Even my iPad's boring now.
    It's just rolling and rolling, it's not exciting.
    I'm over it, it's so boring.
    All I do is rest, rest, rest.
    I am getting bore.
    This is the most boring day in the world.
    im bord to death
    I need something fun, I've got nothing.
    Ugh, nothing's interesting.
    I've been in this bed for a million years.
    Me and Ben are both bored.
    boring boring boring
    I'm fed up of lying in bed
    it's taking forever and it's no fun
    I've played with all my toys already and I'm bored
    I'm so booored
    being in bed is dull
    nothing fun ever happens
    I've just been looking at the ceiling all day
    I'm tired of doing nothing
    this is the boringest day
    I wish there was something fun
    ugh it's all the same
    staying home is no fun
    this is boar ring
    im so so bored
    bed is boring
    im fed up of lying here
    this isnt much fun
    im bored of being poorly
    its taking ages and im bored
    ive looked at all my books two times and now theres nothing
    all i do is look at the ceiling
    today is the longest day and nothing even happens
    i counted the flowers on the curtain because im that bored
    none of my toys are interesting any more
    mummy says rest but resting is so dull
    its just the same thing and the same thing and the same thing
    even school is more fun than staying in here
    my legs are bored and my arms are bored and my head is bored
    i wish something exciting would happen for once
    I'm fed up of lying here
    I'm sick of being in bed
    I've played with all my toys already
    I've watched all the Bluey and now there's nothing
    I'm scunnered with staying in
    I am getting bored
    bore ho raha hai
    so boring it is
    I'm bored stiff
    being poorly is boring
    nothing's fun
    I'm just staring at the ceiling
    I'm bowed
    it's so bowing here
    I've got nothing to play
    my books are all boring now
    I'm tired of resting
    bed is no fun
    ugh nothing ever happens
    I'm heaps bored
    I'm super duper bored
    it's dead boring in here
    I wish there was something to do
    I've done all my stickers and I'm bored again
    how much longer do I have to just lie here
    I'm bored of colouring
    even teddy's bored like me
    this is the boringest day ever
    same thing all day long
    I'm still bored
    it's so dull
    I've counted all the stars on my wall twice
    no fun no fun
    school's more fun than this
    I got nuffin to do
    I'm bored of telly
    the iPad's flat and I'm bored
    time's going so slow
    I'm fed up with doing nothing
    I'm a hundred bored
    staying home sick is so lame
    all I do is sit here
  feel_bad feeling=lonely: |
    I'm lonely.
    Nobody's playing with me.
    I'm all by myself in here.
    im lone lee
    I miss my friends.
    Everybody's downstairs and I'm not.
    I wish somebody was here.
    Me all alone.
    I feel solita.
    I can hear them laughing in the kitchen without me.
    You're the only one talking to me.
    No one comes to visit me.
    I miss Mommy when she's at work.
    My sister's not allowed in 'cause of my germs and I miss her.
    no buddy wants to be with me
    I have no friend here.
    It's too quiet with nobody.
    I want some company.
    I only have teddy and he doesn't talk back.
    Mom's on her meeting and Dad's with the baby and Jake's at school and there's no one left over for me.
    I think they forgot about me up here.
    I feel left out.
    I wish you were a real person so I'd have somebody.
    i miss my daddy hes a way
    Can somebody sit in my room? It's lonesome.
    The chicks have each other and I've got nobody.
    I miss everyone at daycare.
    Nobody is with me, only me.
    My room feels empty of people.
    I want a friend.
    I can see the kids outside and I'm the only one in.
    Will you stay? I don't like being on my own.
    im all a loan up here
    I miss Nonna so much.
    Nobody here talks my language and I am alone.
    The other bed's empty now and I have no one to talk to.
    It's been ages since anyone came in.
    I wish I had a brother to be with.
    Just me. No Mia. Miss her.
    I'm homesick for my family.
    i feel only with no body here
    Does anybody want to be with me?
    I had to eat lunch in my room all alone.
    I'm on my lonesome.
    I don't have anybody to show my tower to.
    nobody's here with me
    I'm all by myself
    no one wants to play with me
    everybody's downstairs except me
    I miss Daddy
    I've got no one to talk to
    they all went to school without me
    it's only me and teddy and I'm lonesome
    nobody's come to see me for ages
    I miss my mommy when she's at work
    I don't like being on my ooown
    I wish my sister was home
    I'm loan lee
    nobody is playing with me
    i feel all alone
    i miss my mummy
    i dont like being by myself
    i wish i had some company
    i miss daddy when hes at work
    theyre all having tea downstairs and i can hear them laughing without me
    ben isnt allowed in because of my germs so its only me
    youre the only one who talks to me today
    i think everybody at nursery has forgotten about me
    mummy is always busy with the baby and im just up here
    the chicks have got each other and i havent got anybody
    my room is too empty when mia is at school
    i can see the children next door playing and i wish i was with them
    its only me and teddy and he doesnt say anything
    i wish you were a real friend who could sit on my bed
    me all by myself
    I'm wonely
    I'm on my own up here and I don't like it
    I'm all on my lonesome
    I'm all by masel
    I am feeling lonely
    akela lag raha hai
    nobody is there to play with me
    I miss my didi she's at school
    I miss my mates from kindy
    I wish my brother was home
    they're all having fun without me
    it's too quiet with nobody here
    nobody comes to see me
    my friends can't come over and I miss them
    I think my class forgot me
    I only have teddy to talk to
    I miss my best friend
    I'm a bit lonesome
    I miss everybody
    I can hear them playing outside and I'm by myself
    it's lonely in my bedroom
    I wish somebody could visit
    I miss nursery and all the children
    no one to play wiv
    I don't like playing all alone
    my sister's not allowed in and I miss her
    I haven't seen my pals all week
    I miss Grandma
    I miss my dog sleeping on my bed
    I wish I had a friend here
    everybody's too busy for me today
    it's just me again
    I've been by myself for ages
    I'm missing my cousins
    I feel so so lonely
    I miss sitting with everyone at dinner
    nobody to share my Lego with
    I miss my teacher
    all lone
  feel_bad feeling=cross: |
    I'm mad.
    That's not fair!
    I'm so angry I could roar.
    im so mad at ben
    Grrr, I hate this!
    Estoy enojada.
    You're making me cranky.
    I want to stomp and stomp.
    Stupid dice!
    I've got a volcano feeling in me.
    Mia took my turn and I'm furious.
    Me angry!
    I'm not talking to you, hmph.
    its not fare i never get it
    I'm in the red zone.
    I hate being stuck in bed, it makes me so mad.
    I am angry on you.
    Mom said I could have the tablet after my medicine and I took it and then she said no and I'm so, so mad.
    You're a meanie.
    I feel like throwing everything.
    I'm grumpy.
    This is so frustrating!
    Ugh, you never listen!
    im an gree
    I've got my mad eyebrows on.
    He cheated and I'm cross.
    I'm gonna chuck a wobbly.
    My fists are all squeezy 'cause I'm mad.
    Everybody's bugging me.
    I'm annoyed.
    Anger is coming to me very much.
    Dumb hedgehog dropped my apples, I'm mad at him.
    im fuss traded
    I've had it!
    I want to scream at everybody.
    I'm in a bad mood so there.
    Don't laugh, it makes me madder!
    My brother wrecked my fort and I'm still angry.
    No fair, no fair, no fair!
    I'm ticked off.
    i hate loosing it makes me mad
    You're not invited to my birthday anymore!
    I'm fed up with everyone bossing me.
    I feel like the Hulk, I'm that mad.
    Argh, I'm so crabby!
    I'm cross
    it's not fair
    I'm so mad
    grrr I'm angry
    stupid game
    I'm in a grump
    Ben's making me really mad
    I hate losing
    you're annoying me
    I want to stomp my feet
    I'm not your friend any more you meanie
    I'm furious with Mummy she said no
    I feel like a volcano I'm so cross
    that's so unfaaair
    I've got my angry eyebrows on
    ugh I'm frustrated
    she keeps touching my stuff and I'm mad
    I'm very very criss cross with you
    I'm ang wee
    im angry
    im really mad
    youre making me cross
    grr im so annoyed
    i hate this stupid dice
    im in a bad mood
    im furious
    ben always gets the good ones and it makes me want to stamp
    ive got my arms folded and my angry eyebrows on
    i feel like a volcano because mia took my go
    mummy said no telly and im not her friend now
    that silly hedgehog dropped my apple and im cross with him
    everybody keeps telling me to lie down and it makes me so mad
    i want to roar and throw my pillow
    the baby wrecked my model and im still angry about it
    you never listen to me and its so annoying
    im having a big huff and im not coming out of it
    I'm angry
    me cwoss
    I angwy
    I'm in a bad mood
    grrr I'm furious
    I'm crabbit
    I'm in a huff
    gussa aa raha hai
    I am getting angry
    I'm so irritated
    I'm cranky
    I've got the grumps
    I'm spewing mad
    I hate being stuck in bed
    my brother took my toy and I'm mad
    I'm cross with Mummy for saying no telly
    I want to stamp my feet
    I feel like a volcano
    I'm so annoyed
    this stupid puzzle makes me cross
    I'm frustrated
    I'm fustwated
    everything's annoying me
    I'm mardy today
    I'm in a strop
    I feel like shouting
    hmph I'm not talking to anybody
    she got ice cream and I didn't it's so unfair
    I'm mad at these germs
    I'm katti with everyone
    my tower fell down and I'm angry
    I'm really ticked off
    I'm a grouchy bear
    argh it keeps going wrong
    I'm still cross
    I'm cross cos I lost
    that makes me so mad
    I hate hate hate this day
    why do I always have to rest it's not fair
    I could roar I'm so angry
    my sister's doing my head in
    I'm fuming
    I'm having a tantrum
    Daddy turned my show off and I'm cross
