# Aches, needs and feelings. Model-written and model-labelled.
examples:
  feel_bad: |
    Nose all runny.
    My throat's scratchy when I eat toast.
    My chickenpox are so itchy.
    I feel poorly.
    My nose is bunged up.
    I'm all achy in my legs.
    I've got a cold, that's why I'm not at school.
    Itchy, itchy.
    Not well today.
    My eyes are sticky when I wake up.
    My voice has gone croaky.
    I've got a bit of a temperature, Mummy said.
    My wobbly tooth is sore.
    I've got an ulcer on my tongue.
    My lips are all dry and cracked.
    My eczema's itching behind my knees.
    My poo's hard and it takes ages.
    My bottom's itchy.
    My arm's a bit sore from my jab.
    The graze on my knee is stingy.
    I've got a blister from my new shoes.
    I stubbed my toe and it's still a bit throbby.
    My nose is sore from all the wiping.
    I've got no energy.
    I feel yucky and I don't want my dinner.
    I feel a tiny bit queasy.
    My eyes are itchy from the grass.
    I've got a midge bite and I keep scratching.
    Everything tastes funny with my cold.
    I've got growing pains.
    My foot's got pins and needles.
    I'm not feeling the best.
    I'm full of the cold, so I am.
    I'm proper bunged up, me.
    I've got a bad dose, Mammy says.
    I'm feeling peely-wally.
    i have a coff
    my knows is running
    i feel pearly today
    i got chicken pops and they itch
    my froat is a bit saw
    im all snot tea
    ive got a coal and i keep sneezing
    my tonsils are saw again
    I'm poorly like the robin, I've got a sore throat.
    I'm like the dormouse, all tired and snuffly.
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
    I still don't feel very well.
    I've got tonsillitis and I'm having ice cream for it.
    My eyes are tired and watery.
    My leg's stiff from lying in bed.
    The tape on my cheek is itchy.
    I've got phlegm and it's yucky.
    Poorly toe.
    My skin's dry and scratchy on my hands.
    I've got a wee splinter and it's nippy.
    I'm off nursery with a bug.
    My bum's sore from wiping.
    I'm just feeling a bit rubbish.
    I have a sore throat.
    My nose is all stuffed up.
    I feel yucky.
    I'm itchy.
    I feel crook.
    Me duele la panza a little.
    Owie in my mouth.
    My throat's got prickles in it.
    I've got the sniffles.
    My legs are achy and tired.
    My chicken pox are so scratchy.
    I have a little fever, Mom checked.
    My voice is all croaky like a frog.
    My eyes are goopy.
    My mozzie bites itch.
    I am not feeling well today.
    My wiggly tooth is sore.
    i got a cold and a coff
    My arm's sore where I got my shot.
    My lips are chapped and stingy.
    Nothing tastes right.
    My eczema's bugging me.
    I woke up and my throat was scratchy and then I had a freezie and it was better and now it's scratchy again.
    my throat is soar
    I have a canker sore.
    My skinned knee stings.
    I feel a bit queasy.
    My body's all heavy and blah.
    im not feeling so grate
    I have a paper cut.
    Ben has a runny nose too.
    I got the flu.
    I have a blister from my skates.
    Me sick.
    It hurts a bit when I swallow my toast.
    I stubbed my toe and it's still sore.
    My eyes are watery from hay fever.
    There's a little drummer in my forehead.
    I still don't feel better.
    my nose is block and i talk funny
    My cast makes my arm itch.
    I have bobo in the throat.
    My foot's got pins and needles from sitting on it.
    I'm achy all over from my cold.
    my throat is sore
    i dont feel well
    ive got a runny nose
    ive got a cold
    my nose is blocked
    my legs ache
    ive got a bit of a temperature
    my tooth hurts
    my eyes are sore
    im ill today
    my chicken pox itch
    ive got a sore knee
    im all achy
    my voice is croaky
    my lips are sore
    my eczema is itching
    im still not better
    my mouth is a bit sore
    i feel tired and poorly
    ive got a bug
    one side of my nose works and the other side is bunged up
    toast is too scratchy for my throat today
    my eyelashes were all gluey when i woke up
    mummy says dont scratch but my spots really want me to
    im like the robin because im not very well either
    under my nose is all sore from the wiping
    i didnt go to school because ive got germs in my throat
    my dinner doesnt taste of anything because of my cold
    ive got a little ouchy bump on my tongue
    my arm is a bit achy where i had my jab
    the baby has a snuffly nose and so have i
    i havent got any bounce today i just feel bleh
    my new shoes rubbed and theres a blister
    can doctor hedgehog fix my sore throat too
    i sound like a frog because ive nearly lost my voice
    the gnat bite on my ankle is itching and itching
    my legs have got the growing pains again
    the grass makes my eyes itch and i go achoo
    the scab on my elbow is a bit stingy
    I've got a sore throat
    I don't feel well
    me got ouchie
    my froat hurts
    my fwoat is scratchy
    I'm all bunged up
    I've got a code in by dose
    I'm no weel
    my heid's a wee bit sair
    my throat is paining
    pet mein thoda dard hai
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
    I'm a bit queasy
    I feel rotten with this cold
    I feel blah
    I'm under the weather
    I've got the lurgy
    I'm worn out from my cold
    my eyes are watery from sneezing
    I can't smell anything with my cold
    I not feel good
    I sick today
    I got a owie
    my toe's a bit sore
    my arm's a little achy where I had my flu jab
    my scab is itchy
    I've got a bit of a temperature
    my cold's still here
    I'm snuffly
    I've got trapped wind
    my bottom's sore from sitting
    I feel a bit grotty
    my throat feels like sandpaper
    I have a stuffy nose
    I'm not a hundred percent
    I feel a bit off
    I've got a saw throat
    my cold makes my food taste funny
    mummy put cream on my spots but they still itch
    the doctor saw my rash and it's still a bit itchy
    i'm a bit hot
    my nose is all blocked
    i have a cold
    i'm off school cause i'm poorly
    mommy knows my throat hurts
    i'm still not very well
    my nose is sore from wiping
    i feel a little queasy
    i have a bit of a temperature daddy said
    my mosquito bite itches
    my throat is paining a little
    i feel a bit crook
    i'm tired and achy
    i'm stuffy
    my old scab is itchy
    i've got a sore throat so i get ice lollies
    i'm a bit shivery so mum got my blanket
    my cold makes everything taste funny
    i don't feel like eating much
    i still feel poorly
    my tonsils are sore the doctor looked
    my back's itchy
    i got a little ulcer
    my heel's rubbed from my new shoes
    i feel sort of blah
    i've got the flu and so has daddy
    my hay fever's making me itchy
    i have boogers and a sore nose
    i'm sick today so i'm staying home
    nana gave me honey for my sore throat
    my knee's a bit stiff where the plaster is
    i keep sniffing
    my neck's itchy from my label
    my cheeks feel warm
    i got a frog in my throat from my cold
    mum says don't scratch my pox but they tickle
    i'm bunged up
    my throat feels dry and tickly
    i'm a little bit poorly still
    my nose is runny
    my nose is running like a tap
    i've got a snotty nose
    my nose is stuffy
    my nose is blocked on one side
    i've got boogers in my nose
    there's crusty bogeys up my nose
    snot keeps going on my lip
    i've got candles coming out of my nose
    my nose is dripping on my pillow
    i'm all snuffly
    my nose is full of slime
    i made a snot bubble
    the tissues have made my nose red
    i've got a nose like rudolph from my cold
    i can't smell anything with this cold
    my nose whistles cos it's snotty
    i sound funny because of my cold
    i need a tissue my nose is leaking
    my nose is all tickly inside
    my dose is all blocked ub
    me nose is streaming
    i'm smothered with a cold
    i've an awful dose of a cold
    my nose is flowing
    nose is fully blocked
    i have running nose
    khansi is coming a little
    i've got a yucky cold
    i caught a cold off my sister
    i'm full of cold
    my nose is stuffed so i have to use my mouth
    snot's going down the back of my throat
    my boogies are all sticky
    my nose feels like it's got glue in
    there's a feather tickle in my throat
    i've lost my voice a bit
    i sound like a crow today
    coughing makes my tummy tired
    it's a bit ouchy when i swallow
    my throat feels like a hedgehog
    toast scratches my sore throat
    my throat is dry and raspy
    my tonsils are sore
    throat is paining little bit
    there is khich khich in my throat
    i've got strep and my throat hurts
    my neck hurts inside where i swallow
    i've a sore throat so i have
    my throat's a bit red the doctor said
    i'm hoarse from my cold
    my glands are a bit sore
    i have pet dard
    my guts are a bit sore
    i've got a headache in my tummy
    i've got windy pains
    i've got a stitch
    my poo is hard and won't come
    i'm a bit constipated
    i feel sicky
    i feel queasy
    i'm a little bit pukey feeling but nothing's come
    the smell of dinner makes me feel icky
    i don't feel like eating
    i'm off my food
    food tastes funny with my cold
    my forehead aches when i sniff
    my brain feels tired and sore
    my head goes thump when i cough
    me lug's sore
    i can't hear so well with my cold
    my eyes are tired
    my eyes are sleepy and stingy
    my eyes feel sandy
    i've got sleep in my eyes
    my eye's a bit gunky
    my eyelashes were sticky this morning
    my eyes are itchy from hay fever
    my eyes are sore from too much telly
    i've got an eyelash in my eye
    i got shampoo in my eye and it stung
    i've got a little stye
    my pink eye is itchy
    my eyes want to close
    my eyes feel heavy
    i keep rubbing my eyes
    my eyes are scratchy and tired
    i'm not very well
    i feel icky today
    i'm feeling crook
    i'm a bit crook today
    i feel rubbish
    i'm all blah
    i'm feeling peaky
    i'm a bit peely wally
    i'm not keeping well
    i am having slight fever
    my tabiyat is not good
    i'm sick today so i'm in bed
    i'm home sick from school
    i've got a bug
    i've got germs
    i have the flu
    me not well
    i feel grotty
    i feel lousy
    i'm all wiped out
    my batteries are flat today
    i feel like a soggy sock
    i feel like a floppy lettuce
    i'm wrecked with this cold
    i feel a bit warm
    i've got a little temperature
    my cheeks are warm and rosy
    i'm a bit hot and sweaty
    i'm a bit shivery
    i've got chilly toes and a cold
    i've still got a bit of a fever
    i feel the same as this morning still poorly
    it's not worse it's just still sore
    i'm still not better
    my cold hasn't gone yet
    my back is itchy
    i've got an itch i can't reach
    my old spots itch under the calamine
    i'm trying not to scratch my pox
    my eczema is itchy
    my eczema's scratchy behind my knees like always
    i've got an itchy midge bite
    a mosquito bit my ankle
    mosquito bite is itching
    my bug bite is bugging me
    the label is making my neck itch
    my jumper makes me scratchy
    my feet are itchy
    it itches under my cast
    khujli is there on my leg
    my skin's dry and itchy
    my nose is itchy
    the nettle sting from the park is still tingly on my leg
    my heat rash that mummy creamed is itchy
    i scraped my knee
    i grazed my elbow
    i skinned my knee at recess
    my knee's got a scrape and it stings
    i've got a scab on my knee
    my graze stings in the bath
    i've got a little scratch
    the cat scratched my hand a tiny bit
    i've got a paper cut
    i have a boo boo on my finger
    i've got an owie on my toe
    i got an ouchie
    i've got a hurty finger
    i've got a poorly knee
    i have a baddie on my leg
    i've a wee sore bit on my hand
    my knee got chhil gaya a little
    i've got a small wound on my knee from yesterday
    i took a bit of bark off my shin
    i have a carpet graze on my elbow
    i stubbed my toe
    i trod on a lego and my foot's sore
    my funny bone feels tingly
    i've got an old bruise on my shin
    i pinched my finger a bit on the zip
    my heel is rubbed
    my wellies made my toes sore
    i've got a hangnail
    the skin by my nail is sore
    i bit my nail too short
    my thumb is sore from sucking
    my verruca's a bit sore
    the plaster pulled my hairs and it stung
    it's stingy under my band aid
    my arm's sore from my jab
    my shot spot is achy
    my arm hurts where i had the needle
    injection place is paining
    my hand's sore where the cannula was
    my stitches are a bit itchy
    my legs are tired from walking
    i've got pins and needles in my foot
    my foot's all fizzy from sitting on it
    i've got a cramp in my toe
    my arms are achy
    my back's sore from lying down
    my bottom's numb from sitting in bed
    i'm achy all over with my cold
    body pain is there little
    my knees feel creaky
    my shoulder's a bit sore from my bag
    my hand's tired from colouring
    my ankle's a little bit sore
    my legs are stiff from football
    my neck's a bit achy from looking at my book
    i've got toothache
    my gum hurts where the new tooth's coming
    my toothy peg is ouchy
    i've got an ulcer in my mouth
    orange juice stings my ulcer
    i bit my tongue a little bit
    i bit my cheek chewing
    my lips are dry
    i've got a cracked lip from the cold
    my lips are sore from licking them
    my cold sore is scabby
    the ice cream gave me brain freeze
    my teeth hurt with cold drinks
    my mouth tastes yucky from my cold
    my mouth's dry when i wake up with a blocked nose
    my new earrings are a bit sore
    my shoulders are a bit pink and sore from the beach
    my hands are chapped
    my cheeks are sore from the wind
    my fingers ache from the cold
    my bum's a bit sore from wiping
    my pyjamas rub on my sore bit
    it hurts a little bit here
    it only hurts a tiny bit
    it's just a bit sore
    it's a small hurt
    it's a bit tender
    it aches a bit when i move
    it smarts a little
    my sore bit is being sore
    ow my poorly toe
    ouch my throat
    ugh this snot
    nose yucky
    finger got ouch
    my leg has a little owie
    can you kiss my sore knee
    i need a hanky for my drippy nose
    a warm drink would help my scratchy throat
    can i have a plaster for my graze
    why is my nose so snotty
    why do i have to have a cold
    how long will my throat be sore
    i'm fed up of being poorly
    i hate having a blocked nose
    this stupid cold is still here
    i can't shout cos my throat's sore
    i can't sing today i'm too croaky
    i have to whisper my voice is poorly
    wait i have to blow my runny nose
    hang on my nose is dribbling
    sorry i'm sniffy today
    i've got a cold like the robin
    i'm poorly as well just like the dormouse
    daddy says it's just a cold
    the doctor says i've got a virus
    i've got tonsillitis and it's sore
    i'm in bed with the chickenpox
    nana says i've got a chill
    i've got a viral
    i've used a whole box of tissues on my nose
    my sleeve's all snotty
    my pillow's wet from my drippy nose
    my nose is like a slug it's so slimy
    my nose is a snot factory
    my voice is squeaky like a mouse from my cold
    my throat's like sandpaper today
    my eyes are like dry raisins i'm so tired
    i feel like a squashed banana
    my sinuses are stuffy
    my face feels snotty and full
    my allergies are making my nose run
    the pollen makes me sniffly
    dust is making my nose itchy
    i got a bit dizzy from twirling
    the car made me feel a bit queasy
    my side aches from laughing
    i'm hungry but my throat's ouchy
    i'm thirsty and my throat tickles
    i'm having little sips cos my throat's sore
    i keep clearing my throat
    i've got catarrh
    there's goo in my throat from my cold
    my hay fever's bad today
    i'm all clogged up
    my nostrils are crusty
    i've got a sore patch under my nose
    i woke up with a sniffle
    i think i'm getting a cold
    my throat started tickling at lunch
    i'm a snot monster today
    i'm a bit woozy and sleepy with my cold
    i feel meh and my nose runs
    i'm feeling dull today with cold
    my leg's a bit stingy where the bramble got it
    my knuckle's got a teeny scrape
    my pinky's a bit sore
    my big toe's throbbing a little
    my wrist aches from writing
    my chin's sore from dribbling
    my hip's achy from lying on this side
    i got a prickle scratch on my arm
    my knee stings when the sheet touches it
    my scab came off and it's a bit pink and sore
    i've got a crick from my pillow but it's only little
    my leg hurts a lot today
    i hurt my finger
    i hurt my toe
    my throat really hurts a lot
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
    my water bottle's run out
    can i have some warm milk
    i want some squash
    can i get some juice please
    i'd like some cordial
    can i have a drop of miwadi
    i am feeling thirsty
    give me some doodh please
    i want a milo
    i've a fierce thirst on me
    my mouth's all dry i want water
    my tongue wants a drink
    i finished all my water and i want more
    can mummy fill my drink bottle
    just one little sip please
    can i have a sup of milk
    i want some diluting juice
    ribena please
    want milky
    drinkie please
    i'd like cold water with ice in
    could somebody bring me a glass of water
    i want my bottle of milk
    can i have hot chocolate to drink
    i'm so thirsty i could drink the sea
    nobody brought my bedtime water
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
    i gotta pee
    i need to go poop
    i'm bursting for the toilet
    i'm busting for a wee
    i have to go to the bathroom
    i need to do susu
    susu is coming
    i want to go to the washroom
    i have to do number one
    i need a piddle
    i have to do my wees
    i'm dying for the loo
    i need to go to the jacks
    i need to spend a penny like nana says
    can somebody take me to the toilet
    i can't hold my wee much longer
    a poo is coming
    i'm doing the wee dance
    pee pee time
    need potty
    i forgot to go toilet before bed
    can i get up for a wee
    i drank lots and now i need to go
    i want to do chee chee
    i need to make pee pee
    i really really have to use the restroom
    can daddy bring me to the toilet
    stop the game i need a widdle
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
    i'm chilly in my bed
    my feet are like ice
    my toes are frozen
    brrr it's cold in here
    i need another blanket
    my duvet fell off and i'm cold
    my doona's on the floor and i'm freezing
    can i have my comforter it's cold
    i want the razai
    thandi is there i want a blanket
    the fan is making me cold
    i'm perished
    i'm foundered
    it's baltic in my room
    it's a bit parky in here
    it's nippy i want my dressing gown
    i want my warm socks on
    can somebody put the heating on
    i need my sweater i'm cold
    i've got goosebumps from the cold
    my covers are too thin
    i'm an ice cube
    cold want blankie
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
    my belly wants food
    i want some toast
    i want a bikkie
    can i get some crackers
    i want a cookie please
    can i have a vegemite sandwich
    i'd love a jam butty
    can i have a piece and jam
    i want a sambo
    i'm famished
    i'm peckish
    i am feeling hungry
    i want some khana
    can i have curd rice
    i want roti with ghee
    can amma make maggi for me
    i want parle g
    i could eat some khichdi now
    can i have goldfish crackers
    can mom bring me applesauce
    i want a bowl of cereal
    i want my supper
    my tummy's empty
    i could eat a horse
    can i have a banana please
    want num nums
    hungry hungry
    i fancy some soup
    can somebody bring me something to munch
    i need some tucker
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
    i want mummy to snuggle me
    can daddy come and lie with me
    i need a cuddle from mum
    will mommy rock me
    i want mammy to hold me
    can nana give me a hug
    i want granny to get in my bed for a snuggle
    ask daddy for a big squeeze
    tell mummy i need a cuddle
    can mom come snuggle for a bit
    i want mama to hold me tight
    i want to sit on grandad's knee
    can i go on mummy's lap
    i want daddy to carry me and rock me
    can mam give me a cwtch
    i want a cwtch off nain
    i want to coorie in with my mum
    can granda give me a wee hug
    i want amma to lie down next to me
    can appa pat me to sleep
    i want mumma to take me in her lap
    i want godi from papa
    tell nani to come and hold me
    can dadi sleep beside me
    i want a jhappi from mummy
    i want ammi to hug me
    can paati rock me a little
    i want to put my head in aai's lap
    i want baba to pat my back
    can grammy rock me in the rocking chair
    i need snuggles from mimi
    i want meemaw to love on me
    can papa give me a bear hug
    i want abuela to hold me
    would dad lay with me for five minutes
    mommy lay with me
    mummy cuddle please
    daddy huggies
    mama uppy
    want nanna cuddles
    hold me mummy
    rock me daddy
    snuggle me mom
    i'd love a hug off my mam
    will mammy come in beside me
    can my da lie on the bed with me
    i want nanny to rub my back and cuddle
    can mum hop in with me for a cuddle
    i want pop to give me a cuddle
    can nan snuggle under the doona with me
    i want auntie to cuddle me up
    can grandpa hold my hand till i sleep
    i want mummy to stroke my hair
    i need daddy's arms round me
    can mummy wrap me up and hold me like a baby
    i want to be the little spoon with mommy
    i want to curl up with grandma
    one more hug from daddy please
    mum hasn't done my bedtime cuddle and i want it
    i've run out of mummy's cuddles i need more
    teddy's cuddles aren't enough i want dad's
    could you ask mama to come cuddle
    get daddy to come for snuggle time
    i just want my mum to hold me a bit
    a squish from mummy would make it better
    can mummy and daddy both cuddle me
    i want to lie on daddy's chest
    can gran budge in and snuggle
    i want mom to tuck me in and hug me
    please can mummy sway me like she does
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
    put the big light on please
    my lamp isn't working
    can you leave the landing light on
    somebody turned the hall light off and i want it on
    open the door a bit so the light comes in
    where's my flashlight i need some light
    switch on the tube light
    i want the zero bulb on
    the current went and i want a light
    can mummy put my fairy lights on
    my star projector stopped
    i need my glow worm turned on
    it's too dark to see my book
    i can't find teddy without the light
    want lamp
    can daddy plug in my moon light
    just a little bit of light please
    will you ask mammy to leave the lamp on
    can the bathroom light stay on
    my nightlight needs new batteries it's gone dim
    i sleep better with the light on
    could mom turn the dimmer up
  feel_bad feeling=scared: |
    I'm scared.
    The thunder's too scary.
    im scarred
    Tengo miedo.
    Me fraid.
    I don't want to get a needle tomorrow, I'm frightened.
    I'm nervous about the doctor.
    I have fear.
    My tummy's got the scaredy feeling.
    The wobbly bridge makes me scared.
    Your voice is a bit spooky.
    I keep thinking about the wolf from the movie.
    I'm not brave right now.
    The fireworks are too bangy and I'm scared.
    What if Mommy forgets to come back?
    I'm worried about my operation.
    Scary, scary!
    I'm too scared to close my eyes.
    Fear is coming to me.
    There's a moth flapping and I hate it, it's scary.
    I'm afraid I'll never get better.
    I got a fright.
    I feel all trembly 'cause of the storm.
    The toilet flush scares me.
    I'm terrified of the X-ray machine.
    im fry tend
    Teddy's not scared but I am.
    I'm a little bit scared, a medium bit.
    I'm worried the mask will smell bad and I won't wake up.
    It's giving me the heebie-jeebies.
    I no like, is scary.
    the thunder is scare ring me
    I'm afraid to go down the hall.
    The dog next door barks and it makes me jump and hide.
    Don't say it in that voice, it frightens me.
    I'm scared they'll rip the Band-Aid off.
    I feel like a scaredy-cat.
    I've got butterflies, the bad kind, about the dentist.
    I don't wanna look, it's too scary.
    I'm anxious.
    I'm afraid the medicine will taste horrible again.
    I am very much afraid of the lizard on the wall.
    I'm frightened of the thunder
    me scared
    that bit's too scary for me
    I'm nervous about the dentist
    I'm hiding under the covers cos I'm afraid
    I'm not feeling brave
    the fireworks make me frightened
    it's scaaary
    I'm afraid of that spider
    I've got the heebie jeebies
    im frightened
    thats too scary
    i dont like the thunder
    im a bit nervous
    i feel really scared
    what if the doctor does a needle tomorrow i dont want her to
    theres a spider on the ceiling and im not brave
    that wobbly bridge gives me the scaredy feeling
    the fireworks keep making me jump and i dont like it
    I'm frightened
    I scareded
    I'm a wee bit feart of the wind
    dar lag raha hai
    I am getting scared
    fear is coming
    the thunder's scary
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
    I've got worry butterflies
    I'm really really afraid
    the vacuum noise scares me
    I'm a bit jumpy
    I'm terrified of that moth
    I'm sacred of the storm
    Am I gonna be okay?
    i feel afraid
    i'm really really scared
    i'm a bit nervous
    i feel worried
    i've got the worries
    i'm awful feared
    i'm frit
    i'm scared stiff
    i'm petrified
    i'm freaking out a bit
    i'm a scaredy cat today
    i've got the collywobbles about tomorrow
    i am feeling afraid
    i'm getting darr
    i am having tension about the doctor
    i'm scared of getting a needle
    i don't want the jab i'm frightened
    i'm afraid of getting a shot
    what if i have to go to hospital i'm scared
    i'm worried i won't get better
    i'm nervous about going back to school
    the dentist makes me scared
    my brave has run out
    i've got butterflies because i'm worried
    i feel all wobbly and scared inside
    i'm fraid
    i'm heaps scared
    i'm frightened and i don't know why
    that bit was too scary for me
    i keep worrying about things
    i'm spooked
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
    i feel really sad today
    my eyes keep making tears
    i've been crying in my pillow
    my heart feels heavy
    i'm not happy
    my happy has gone
    i'm down in the dumps
    i'm a bit glum
    i'm all weepy
    i'm gutted i missed the party
    i'm sad i can't go to school
    everyone went swimming and it made me cry
    i'm upset about my broken toy
    i'm sad because our cat died
    i lost my bunny and i keep crying
    i've been greetin all morning
    i'm awful sad so i am
    i'm fierce upset
    i feel a bit sooky
    i'm heaps sad
    my mood is off and i want to cry
    i'm bummed out
    today was a sad day
    that made me unhappy
    being poorly makes me sad
    i'm so disappointed
    i need a little cry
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
    i'm so so bored
    i'm bored to bits
    i'm sick of staying in bed
    i'm scunnered with this bed
    i'm scundered sitting here doing nothing
    i'm fierce bored
    it's dead boring up here
    i'm bored as
    i am feeling so bore
    it's too much boring
    no timepass is there
    i'm super bored
    i've read all my books and now what
    what can i even do
    nothing fun ever happens in bed
    i want something else to do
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
    i wish mummy was here
    i wish daddy was here with me
    i hope somebody comes
    if only nana was here
    i want someone to be here
    it would be nice if mom was here
    i wish i had somebody to sit with me
    i hope mummy comes up soon
    i miss my daddy
    i'd like it if grandma was in my room
    wish mama here
    i wish somebody would cuddle me
    it's lonely up here
    i'm pretending mummy's here but i wish she really was
    i wish my sister slept in my room
    i hope dad comes home before i'm asleep
    it's better when mummy's here
    i wish you were a real person next to me
    i wish amma was lying with me
    i've got nobody to snuggle
    i wish mam would come and sit on the bed
    if daddy was here he'd hold my hand
    i wish my friends could come here
    i hope someone visits me today
    my bed feels empty without mommy
    i wish grandad lived here
    i don't like being the only one in here
    i wish everybody was upstairs with me
    i keep wishing she was here
    i made a wish for daddy to be here
    if mummy was here she would stroke my hair
    i wish the dog could stay with me
    i wish i was downstairs with everyone
    i hope nani comes to stay i miss her
    it's too quiet with nobody here to talk to
    i wish mum didn't have to be at work
    i would love a hug from somebody
    teddy's here but i wish it was mummy
    i wish someone was here to play with
    i miss mommy being next to me
    i hope the nurse comes and chats to me
    i wish papa was home
    i wish i had a person
    they're all having fun and i'm up here on my own
    i wish she could stay all night
    i wish he was here right now
    i like it when somebody's here and now there isn't
    i'm hoping and hoping granny comes
    me miss mama
    i wish mummy's bed was in my room
    if i had a magic wand daddy would be here
    i wish there was a grown up to read to me
    i feel all by myself
    i wish my brother was back in the top bunk
    it'd be cosier if mum was here
    i miss everybody at kindy
    i wish i could hear mummy say i'm here
    i hope they remember to come and see me
    i wish dad was here to do the voices
    i just want somebody near me
    i wish nanny didn't go home
    i'm missing my mammy
    i wish someone would come and say goodnight
    um i wish i wish mommy was with me
    i drew daddy cause i wish he was here
    i wish we were all in the big bed
    being in bed all day with no one is lonely
    i hope i get a visitor
    i wish my cousin was still here
    i've only got my toys and i want a real somebody
    i wish mummy was here instead of with the baby
    i'd feel happier if pop was here
    i smell mum's jumper when i miss her
    i wish you could give cuddles
    i hope daddy sits with me tonight i miss him
    wouldn't it be good if grandma was here
    i wish i wasn't on my own in this room
    i am missing my dadi so much
    i miss my mommy
    it's lonely in my bed
    i've got nobody to talk to
    i wish somebody would sit with me
    it's just me and teddy up here
    i don't like being by myself in here
    i wish mammy was beside me
    i am missing my amma
    i'm missing papa so much
    it's nicer when mum's here
    mummy was here before and now i miss her
    i pretend daddy's here when i miss him
    i wish granny lived with us
    nobody's here to play with me
    i feel all on my own
    i miss my friends at kindy
    they're all having fun and i'm stuck in bed by myself
    i wish my sister still slept in my room
    it's too quiet with nobody in here
    i'm lonesome
    i've been on my own in this room for ages
    nobody visits me when i'm poorly
    i wish nani could come from india
    i miss grandad being here
    i wish you were a real person here with me
    mum always says i'm here darling and i miss that
    i like it when daddy's here but he's away
    there's no one in the other bed
    i feel left out up here
    my room feels empty
    i wish mom didn't have to go to work
    all my cousins are playing and i have no one
    i haven't had anybody to play with all day
    i keep thinking about mama and wanting her
    wish someone was here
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
    i'm so angry
    i'm really mad
    i'm pure ragin so i am
    i'm feeling mardy
    i've got the hump
    i'm spewing mad about missing footy
    i'm cheesed off
    i am getting very angry
    gussa is coming
    i am so irritated
    i'm crabbit today
    i'm tamping
    it's not fair and i'm furious
    grrr i'm so annoyed
    i want to stomp and roar
    i feel like a volcano i'm that cross
    this makes me so mad
    i'm cross with mummy for saying no
    i'm mad at my brother
    i'm frustrated with everything
  sneeze: |
    Blue bird, achoo, sorry, I've got the sniffles.
    I sneezed eleven times.
    atchoo
    ah ah ah choo
    atishoo
    achoo achoo achoo
    i sneezed
    i just did a big sneeze
    hic
    hic hic hic
    hiccup
    i did a hiccup
    oops i sneezed on teddy
    achoo excuse me
    ahem ahem
    i sneezed three times
    bless me
    a sneeze came out
    did you hear my sneeze
    kaff kaff
    i just coughed
    achoo that was a loud one
    i got the hiccups hic
    choo
    my nose went achoo
    i sneezed in my elbow
    hatchoo
    me sneeze
    i done a cough
    sorry that was a sneeze
    aaachoo oh dear
    that sneeze made me jump
    hic oh there's another one
    i sneezed and snot came out
    cough cough pardon me
    say bless you i sneezed
    i covered my mouth when i coughed just then
    ker choo
    i snoze
    a little tiny sneeze popped out
    i just hiccupped
    eh heh eh heh that's my cough
    i sneezed all over the board
    tishoo
    that was a funny hiccup
    here comes a sneeze achoo
    whoops i coughed on you
    i did two sneezes in a row
    sniff sniff achoo
    my sneeze blew the card away
    ah choo ah choo bless me
    hiccup hiccup i sound like a frog
    that was only a cough
    i sneezeded
    achee
    i did a sneeze like daddy's
    the dust made me sneeze
    big cough that one
    a tishoo a tishoo
    hachoo
    aachhee
    achoo oh excuse me
    achoo that was a big one
    i just sneezed
    i did three sneezes in a row
    bless me i sneezed
    i sneezed on the dice
    i did an achoo
    one chheenk came
    i sneezed into my elbow
    my sneeze was like an elephant
    cough cough cough sorry
    kof kof
    i just did a big cough
    hic hic hiccup
    i just did a hiccup like a frog
    hichki came just now
  wakeful waking=monster: |
    I think there's a monster under my bed.
    That shadow looks like a man with claws and I don't like it.
    My closet's open and it's creepy.
    I'm hiding under the covers so nothing gets me.
    The wind sounds like a ghost.
    What if a witch comes when I'm asleep?
    im a fraid of the dark
    The pipes are going knock knock and I'm frightened.
    My brother told me about zombies and he said they come at night and it's night and I can't stop thinking it.
    My coat on the door looks like a monster.
    I think the cucuy is coming for me.
    Are monsters real? I think one's here.
    I don't like the night noises.
    The tree's scratching the window like fingers.
    What if the bunyip gets me?
    theres a ghost i think im sacred
    Monster gonna get me.
    I don't like that shadow it's spooky
    the wardrobe looks creepy
    the wind sounds like ghosts and I don't like it
    my dressing gown looks like a witch I'm scared
    I'm scarred of monsters
    im afraid of monsters
    the shadows are scaring me
    my dressing gown looks like a witch and i dont want to look
    im keeping my feet in so the thing under the bed cant get them
    the wind is going woo and im hiding under my blanket
    ben told me about ghosts and now i cant stop being frightened
    i think the cupboard has a monster in and im worried
    that shadow looks creepy
    I don't like that spooky noise
    what if there's a ghost
    I'm afraid of the bhoot
    my dressing gown looks like a witch
    the wardrobe is spooky
    I'm scared of the dark
    the tree tapping is scaring me
    I daren't look behind the curtain
    monsters gonna get me
    what if the bogeyman comes
    no it's still too dark and scary
    no i still hear the scary noise
    i'm still frightened of the shadows
    something's in my wardrobe
    i think there's a ghost in here
    that shadow looks like a man with claws
    it's too dark i don't like it
    i heard a creepy noise
    the curtain is moving and i think it's a ghost
    monster in my closet
    something is scratching and i'm scared
    what's that noise i don't like it
    i can see eyes in the corner
    there's a thing behind the door and it's got horns
    my night light went off and i'm frightened
    can you check for monsters
    i can't put my feet down it'll grab them
    the bogeyman is in my room
    me scared dark
    the shadows are wiggling at me
    there's a bhoot in the cupboard
    i heard something growl under the bed
    the wind is making a ghost noise
    make the monster go away
    the tree is tapping on my window and it's scary
    i think a troll lives in my toy box and he comes out at night
    it's all black in here and i'm afraid
    the clothes on the chair look like a monster
    is there a ghost in my room
    something went bump and i'm hiding
    i don't like the dark bit by the door
    the monster is waiting till i shut my eyes
    there's a scary shape on the ceiling
    the radiator is knocking and i think it's a monster
    my doll is looking at me in the dark and it's creepy
    i'm frighted of the shadow
    a skeleton is in the cupboard i know it
    can monsters get in my bed
    the closet's open a crack and something's peeking
    it's so dark i can't see my toys and i'm scared
    there's a wolf under there
    i keep hearing spooky sounds
    i think the vampire is behind the curtains
    the floor creaked all by itself and i don't like it
    there's a monster and he wants to eat my toes
    put the light on i'm scared of the dark
    i saw a white floaty thing
    the thunder is scaring me
    something's breathing under my bed i think it's a dragon
    ghosty in my room
    the shadow has long fingers
    i don't want the monsters to come tonight
    the hall light's off and it's spooky
    there's a witch in the hot press
    what if a zombie comes out of the wardrobe
    i'm scared there's a crocodile under the bed
    the dark has got things in it
    that noise is a monster isn't it
    my coat on the hook has got a face now
    i heard a whoo whoo and i'm scared
    it's too spooky in my room
    a monster's gonna get me
    the big shadow is getting closer
    daddy forgot the monster spray and now they'll come
    i hate it when it's this dark
    there's something hairy in the corner
    the pipes are groaning and it frightens me
    i think the gruffalo is in my room for real and i'm scared
    tell the ghost to go home
    i'm staying under my covers so the monster can't see
    there's a bunyip outside my window
    i don't like that tapping noise
    the picture on my wall goes scary at night
    are there monsters in the dark
    i saw its tail go under the bed
    the little red light looks like a monster eye
    it's dark and the room looks all wrong
    i'm scared of what's in the attic it goes thump
    monster monster under there
    something is rustling and i daren't look
    i think a goblin is in my drawer
    i am getting scared it is so dark
    the mirror is scary in the night
    a ghost touched my blanket
    i can hear the monster walking about
    too dark too dark
    the shadow on the wall is a dinosaur and it's real
    my brother said a ghost lives here and now i can hear it
    i'm afraid of the noise in the wall
    there's aliens in my closet
    the door moved by itself i think it's a ghost
    will the monster come if i go to sleep
    i don't like the shadows
    i need my torch the dark is scary
    something's hiding behind my toy shelf and it's got teeth
    the owl noise is frightening me
    there's a giant looking in the window i think
    it's pitch black and i'm a bit scared
    the monsters come out when the light goes off
    i can't go to the toilet there's a ghost on the landing
    what's that black thing it's scaring me
    um there's a a monster i think
    the fan shadow looks like a big spider
    i heard a howl and i think it's a werewolf
    the banshee's outside i can hear her
    my room is full of scary shapes
    i don't want to look under the bed it's there
    go away monster
    the house is making creaky noises and i'm scared
    there's a lump in the curtain and it's a ghost
    the power went and i'm afraid of the dark
    i think something lives under my rug
    mr shadow is back and i don't like him
    is that a monster or my backpack i'm scared
    i heard the wardrobe whisper
    a scary thing is in the laundry basket
    the dark makes me frightened
    he's got green eyes and he's under my bed
    i'm worried about ghosts
    there's a buzzy noise in the dark and it's scary
    can you keep the monsters out
    the car lights make monsters on my wall
    i seen a ghost
    something's going to jump out of the dark
    i don't like my room at night it's got monsters
    my balloon looks like a head in the dark
    there's a bear in my closet and he's not a nice one
    the possum noise on the roof is scary
    i'm scared the witch will fly in
    it's really dark and i heard a thing
    the monster's back
    i don't like the window when it's all black
    there are two monsters one under the bed and one in the cupboard
    that clicking is giving me a fright
    my sheet looks like a ghost and i'm scared of it
    i think the shadow moved
    dark scary
    i can't sleep cause of the monster
    please don't let the ghost get me
    something's living in my wardrobe
    i think there's a thing in my closet
    the cupboard door is open and something might come out
    the coat on the door has turned into a scary thing
    the chair looks like it's crouching
    there's a shape in the corner
    that shadow moved
    the shadows on my wall are looking at me
    my curtains are moving like a ghost
    i think my room is haunted
    there's a bhoot in my room
    a rakshas is behind the almirah
    the chudail will come in the dark
    the bogeyman's going to get me
    is the boogeyman in here
    i think the banshee's outside
    there's a pooka under the bed
    a bunyip might be in my cupboard
    i can't put my feet out or it'll grab them
    something will get my toes
    i'm staying under the covers so it can't see me
    i daren't look under the bed
    can you check under my bed for things with teeth
    can monsters get upstairs
    do ghosts come when you shut your eyes
    are you sure there's nothing in the wardrobe
    promise there's no monsters in here
    i heard a creak and i don't like it
    something's tapping and it's spooky
    the tree is scratching my window like claws
    the wind is going woo like a ghost
    the radiator's growling at me
    the pipes are making monster noises
    what was that bump in the dark
    there's a scary scratchy noise in the wall
    the floor creaks all by itself at night
    the fan shadow looks like a big spider monster
    the dark is too big
    the dark's coming closer to my bed
    the dark has faces in it
    it's all black and things might be hiding
    my room goes creepy at night
    my toys look mean in the dark
    my doll's eyes are watching me in the dark
    the picture on the wall stares at me at night
    the little red light looks like a monster's eye
    i can see two eyes by the toy box
    the pile of clothes is a goblin
    there's a troll behind my door
    a skeleton lives in the attic and it comes down at night
    i think a zombie's in the hall
    a vampire might fly in
    there's a wolf at the end of my bed i think
    the gruffalo is behind my curtain and i'm frightened
    what if aliens come in my room tonight
    there's crocodiles under my bed when the light's off
    it only comes out when mummy goes
    the thing under the bed is back
    daddy forgot the monster spray
    we didn't check the closet for monsters tonight
    monster in there
    ghostie in my room
    scary shadow
    i'm feart of the dark
    i am getting scared of that black shape
    my blanket's the only thing keeping the monsters off
    my dressing gown's got a face and it's looking at me
    something's breathing under my bed
    can you check the wardrobe i think it's got somebody with claws
    the curtain's doing fingers
    my brother says the bogeyman lives behind my door and i can hear him
    the corner's too black and i don't like it
    what's that scratching in the ceiling i don't like it
    i can't put my feet down or it'll grab them
    the pile of clothes has turned into a goblin
    there's two glowy eyes by the toy box
    my night light's gone off and the room's full of things
    the tree's tapping like a skeleton wants to come in
    is there a bhoot behind the almirah
    i'm staying under the covers so the thing can't see me
    my doll moved her head i'm sure she did
    the wall's got a big shape with horns on
    it goes woooo in the chimney and i'm all shivery
    will the banshee get in my room
    the floor keeps creaking by itself like a zombie
    there's a monster
    i saw a ghost
    there's something in my closet
    i heard a scary noise
    that shadow is scary
    a monster is in my wardrobe
    the monster will get me
    something is under the bed
    there's a witch in my room
    i'm scared of ghosts
    the curtain looks like a monster
    monster under bed
    ghost in my room
    monster get me
    too dark no like
    me hear scary noise
    monster in cupboard
    me see ghost
    big shadow on wall scary
  wakeful waking=dream: |
    I had a bad dream and it's still in my head.
    i had a night mare
    I don't want the bad dream to come back.
    I dreamed a shark got Daddy and I'm still scared.
    I had a bad dream and I'm still scared
    i had a bad dream
    i dont want to shut my eyes in case the wolf dream comes back
    I had a nightmare about a wolf
    I'm afraid to go to sleep in case I dream it again
    I'm still scared from my dream
    no but the dream keeps coming back
    the bad dream won't go out of my head
    no i'm still shaky from my dream
    the bad dream is still in my head
    i had a nightmare
    there was a horrible thing in my dream
    bad dream bad dream
    i dreamt i was lost in the supermarket
    i had a yucky dream
    in my sleep a dinosaur ate our car
    i dreamed mummy went away and didn't come back
    i don't want that dream again
    me had scary dream
    i was falling and falling and then i woke up
    a witch got me in my dream
    i saw a very bad dream
    i had a night mirror
    i dreamed all my teeth fell out
    the nasty dream came back
    i dreamt the house was on fire
    i woke up crying cause of my dream
    it was a dream about spiders all on my bed
    can you make the bad dream go away
    i had a dream and it wasn't a nice one
    i dreamed that daddy turned into a bear
    when i was asleep there was a shark
    i keep having horrible dreams
    the dream is still in my head and i don't like it
    i dreamed nobody picked me up from school
    i had the one about the clown again
    my dream made me sad
    i dreamded a giant stepped on my house
    scary pictures came when i was sleeping
    i had a really really really bad dream
    if i shut my eyes the nightmare will come back
    i was dreaming and i couldn't run my legs were stuck
    i dreamt our dog got lost forever
    a bad dream woke me up
    i had a frightening dream about a train
    in my dream a robber took my bunny
    i dreamed i was under the sea and couldn't get up
    that was a horrid dream
    i got a bad dream in my pillow
    i had a nightmare about zombies
    my dream had a monster in it
    i dreamed the bath sucked me down the plughole
    was it just a dream it was so scary
    i had a awful dream mammy was gone in it
    the dreamcatcher didn't work i had a bad one
    i dreamt everyone was laughing at me
    there were snakes in my dream
    one ghost came in my dream
    i had two bad dreams
    i don't like what i dreamed
    i was asleep and i thought a tiger was getting me
    i dreamed grandpa didn't know who i was
    it felt real but it was a nightmare
    my dream went all wrong
    i dreamt i shrank and the cat chased me
    i had a spooky dream
    um i had a a dream and the man had no face
    i dreamed the baby floated away
    nasty dream
    in the dream i was shouting and no sound came out
    i just had the worst dream ever
    i dreamt a crocodile bit my foot
    my sleep had baddies in it
    i dreamed my toys came alive and they were mean
    i'm still shaky from my dream
    i had a dream that made me cry
    a big wave came in my dream and took everything
    why do i get bad dreams
    i dreamed i was stuck in a lift
    i had a mean dream
    the movie gave me a nightmare
    i dreamt the bus went without me and it got dark
    i was dreaming about bees and they all came after me
    can i tell you my bad dream
    i dreamed of a skeleton
    it was a good dream and then it turned scary
    i don't wanna go back to sleep the dream is there
    i had a dream where i couldn't find my house
    i dreamed a bad man was at the window
    i had a bad dweam
    the doctor in my dream had a giant needle
    i dreamt mum and dad got eaten
    i've had another nightmare
    my head made a scary story while i was asleep
    i dreamed the floor was all lava and i fell in
    i had a weird dream and it frighted me
    i dreamed teddy got all ripped up
    a dragon was in my dream and he was angry
    i can't stop thinking about my nightmare
    i dreamt i fell off a mountain
    i was in a dark forest and then i waked up and it was a dream
    it's the same scary dream as last night
    i dreamed a robot took amma
    i had a terrible dream just now
    dream scared me
    i dreamed the walls were squishing in
    how do i get the bad dream out
    i had a horrible dream about a wolf
    i saw a bad dream
    one very bad dream came to me
    i dreamed i was lost in the shop
    i dreamt mummy went away and never came back
    a dinosaur was chasing me in my sleep
    there were spiders in my sleep
    i saw scary pictures when my eyes were shut
    my sleep had a witch in it
    there was a bad story in my head when i was sleeping
    my head made a scary film in the night
    i was in a dark forest and then i was in my bed
    a giant got me and then i woke up
    i couldn't run and my legs were slow and then i woke
    i thought it was real but i was asleep and it was horrid
    was the big dog real or was i dreaming
    i woke up crying because of the shark
    i don't want to go back to sleep in case it's still there
    what if the dream comes back
    the same nasty one came again tonight
    i had the one with the big wave again
    can you take the bad dream away
    how do i get the dream out of my head
    my dreamcatcher didn't work
    my pillow's got bad dreams in it
    i keep seeing the thing from my dream
    in my dream nobody knew who i was
    in my dream the house was on fire
    i dreamed i was under the water and couldn't get up
    i dreamt a robber took teddy
    when i was asleep daddy turned into a bear
    while i was sleeping all my teeth fell out but they're still here
    i dreamed our dog ran off and it was so sad
    i had a fierce bad dream
    i'm after having an awful dream
    i had a heaps scary dream about snakes
    i got a bad sapna
    bad dream
    i dreamded a monster ate me
    i had a night mirror with ghosts in
    it started nice and then the dream turned scary
    everything went big and small in my dream and i hated it
    the dream made me jump awake
    i was shouting in my sleep because the clown was there
    there was a wolf in my sleep and he got me
    my head did a scary film while i was sleeping
    i was falling and falling and then i was in my bed
    the pictures in my pillow were horrible
    mummy turned into a witch and then i woke up
    can you make the nasty sleep story not come back
    i thought the house was full of sharks but then my eyes opened
    my sister says it wasn't real but the giant chased me all night
    when i was asleep i lost everybody in the shop
    i woke up crying cos the dinosaur ate daddy
    my legs wouldn't run and it was coming and then it was my bedroom
    why does my brain show me bad things at night
    i had that one again with the big wave
    it was like real but i was sleeping and the spiders were everywhere
    i don't want to shut my eyes in case it carries on from the scary bit
    i saw a bad sapna about a snake
    all my teeth fell out till i woke up
    i had a night scare about robots
    the hedgehog went evil while i was asleep
    i just got back from a horrible place in my sleep
    i had a scary dream
    my dream was horrible
    i dreamed about a monster
    a bad dream woke me
    i didn't like my dream
    i dreamt i was lost
    a wolf chased me in my dream
    i had another nasty dream
    i dreamed mummy was gone
    my dream scared me
    i keep having bad dreams
    i dreamed i was falling
    the bad dream came back
    me had bad dream
    scary dream
    i dreamded a scary thing
    me no like dream
    dream was yucky
    me dream big bear get me
    me got nightmare
    monster in my dream
    dream make me cry
  wakeful waking=morning: |
    is it tomorrow yet
    is it morning
    is it night or day
    is it getting up time
    Is it the middle of the night?
    is it still night
    is it time to wake up
    how long till morning
    is it daytime now
    it morning
    when will it be morning
    is the night finished
    am i allowed out of bed yet
    is it breakfast time yet
    the birds are singing does that mean it's morning
    how many more minutes till i can get up
    is it seven o'clock yet
    has my clock gone yellow yet can i get up
    is it wake up time or sleep time
    it's a bit light is it day
    is it nearly morning
    do i have to stay in bed still
    morning has come or not
    is it too early to get up
    is the sun awake
    why is it still night
    when is the night going to be over
    can it be morning now
    is it still bedtime
    is it up time
    has the moon gone to bed yet
    is it early or is it proper morning
    time to get up
    i think it's morning is it
    is it still dark outside
    can i go down for breakfast or is it still night
    how much more night is there
    is it today now
    did i sleep till the morning
    is it morning time now please
    are we getting up yet
    when can i get up
    is it sunny time yet
    wakey time now
    is everybody getting up soon
    what time is it is it morning
    has it turned into day
    is it morning now how about now
    shall i get dressed or is it night
    is it a long time till the sun comes
    i can see light in the curtains is it time
    is it time for cartoons or still sleeping time
    is it brekkie time or still night
    is it the morning so
    should i get up or sleep more
    is nighttime all done
    when does the sun get up
    it's still night isn't it
    did the morning come
    is it christmas morning yet
    am i supposed to be asleep still or is it day
    me get up now
    how many hours until wake up
    tell me when it's morning
    is it good morning or good night
    is it late enough to get up
    the bin lorry's here so is it morning
    can we start the day now
    is it time to open the curtains yet
    is the dark nearly finished
    is it almost day
    when's getting up time
    i heard daddy's alarm is it morning
    do i have to do more sleeping or can i get up
    is it six yet i can get up at six
    are the stars still out or is it morning
    why is morning taking so long
    um is it is it morning
    has the night gone
    it is time to get up no
    is my sleep time over
    can i be up now
    how long do i have to stay in bed till it's day
    is it school morning yet
    did the sun come back
    is it very very early
    is it still sleepy time
    the rooster went so can i get up
    is this the morning
    will it be light soon
    is it okay to wake up now
    is it midnight or morning
    sun up yet
    are you sure it's not morning
    is it the next day
    may i get out of bed now is it time
    is it ages till breakfast or is it nearly morning
    is it morning time now
    can i get up
    am i allowed up yet
    is it wake up time
    is it still the middle of the night
    has the night finished
    is the night nearly over
    how much night is left
    how many more minutes till it's day
    when will it be tomorrow
    is it today yet
    when does the sun come back
    is the moon still out or is it day
    there's light round my curtains can i get up
    i heard a bird so is it time
    the kookaburras are going is it morning
    the milkman came is it morning
    i heard the bin lorry is it get up time
    my clock's still blue can i get up anyway
    has my clock gone yellow yet
    when will my light turn green
    is the sun on my gro clock yet
    my clock says five is that morning
    is six o'clock a getting up number
    is it seven yet
    is it too early
    is it too early to wake mummy
    can i go and wake daddy up yet
    can we go downstairs yet or is it night
    is it time for cartoons or is it still night
    do i have to stay in bed some more
    how long do i have to stay lying down till day
    it is morning or night
    has it become morning
    shall i get up now
    is it time to get up for school
    is it time for kindy or still dark time
    is it nearly time for getting up
    why is it still dark when's morning
    when does the dark finish
    is this night or early
    is it late or early
    did i sleep till morning
    have i slept enough to get up
    was that the whole night
    is everyone getting up soon
    daddy's alarm went is it day now
    i can hear the shower is it time to get up
    is it my birthday morning yet
    is it christmas yet or still night
    morning now
    up time
    it day yet
    can i open the curtains and start the day
    has the sun got up yet
    is my clock yellow or still blue
    are we nearly at breakfast
    the birds are going does that mean i can come out
    my brother says it's daytime is he right
    has the moon finished
    can i open the curtains or is it too early
    there's a grey bit round the blind does that count
    is the sleeping part over
    am i allowed to go and jump on mummy yet
    have i done a whole night
    is it a six or a seven on the clock can i get out
    i heard the bin lorry so is it day
    how long till the dark goes
    is it cereal o'clock
    has the bunny on my clock opened his eyes
    do people start being up now
    is this still yesterday or is it wake up time
    is it time to get up
    is it daytime
    when is it morning
    is the sun up
    how long until morning
    is the night over
    is it still sleep time
    morning yet
    it morning now
    still night time
    is day now
    when morning come
    night all done
    time get up
  wakeful waking=awake: |
    I can't sleep and I'm upset
    i can't sleep
    i woke up
    i'm not even a bit sleepy
    i tried and tried and the sleep won't come
    me not tired
    i'm wide awake now
    how do you go to sleep i forgot
    i been lying here for ages and i'm still awake
    the rain woke me up
    i can't get back to sleep
    my brain won't switch off
    i counted all the sheep and it didn't work
    i woked up all by myself
    hello i'm awake
    my legs are too wiggly to go to sleep
    i don't wanna sleep anymore
    i runned out of sleep
    can you help me fall asleep
    i shut my eyes but nothing happens
    i'm still up
    the baby was crying and now i'm awake
    no more sleeping i finished
    i keep on waking up
    i was asleep and then i wasn't
    my pillow's all lumpy and i can't drop off
    i'm too excited to sleep
    i can't go sleepies
    i amn't tired at all
    i got up in the night
    my body doesn't want to go to sleep
    daddy's snoring waked me
    i keep rolling over and over and i'm not asleep
    can you tell me a story cause i can't sleep
    i'm bored of trying to sleep
    not sleepy
    i done my nap and i'm awake now
    it's the middle of the night and i'm up
    sleep is not coming to me only
    i had a big nap so now i'm not tired
    my eyes won't stay shut
    i can't get comfy and i can't sleep
    are you awake cause i am
    psst i woke up
    i sleeped a little bit and then it stopped
    my blanket fell off and it woke me
    i can't do sleeping tonight
    why can't i fall asleep
    i'm thinking too many things to sleep
    sing me something i'm still awake
    i've been awake the whole entire night
    can't sleep can't sleep can't sleep
    i just opened my eyes and they stayed open
    the dog barked and i woke up
    i'm in bed but i'm not sleeping
    i don't feel like sleeping one bit
    it's too hard to go to sleep
    i wake up now
    i went for a wee and now i can't sleep again
    my sleep broke
    i'm heaps awake
    mommy said go to sleep but i can't
    i'm lying really still but it's not working
    i can't stop being awake
    the birds woke me
    i'm tired but i can't fall asleep
    what do i do if i can't sleep
    i lost my sleepy
    me awake
    it's too light in here to sleep
    i haven't gone to sleep yet
    guess what i'm not asleep
    i turned my pillow over and i still can't sleep
    i woke up and teddy woke up too
    i can't go night night
    my head is too busy for bed
    i don't know how to get asleep again
    i did the big breaths and i'm still awake
    the fan is off and i am not getting sleep
    i only pretended to be asleep when dad came
    um i i i waked up
    i want to stay up i'm not tired
    my cough woke me up and now i can't go back to sleep
    i've got too much energy for bed
    it's taking so long to fall asleep
    i keep nearly sleeping and then i don't
    can we play something quiet i can't sleep
    i was having a sleep and it ended
    a car went beep and woke me up
    mam put me to bed ages ago and i'm awake still
    i'm not yawning or anything
    i still can't sleep
    awake again
    i don't need any more sleep
    my sister's asleep but i can't
    i'm just looking at the ceiling not sleeping
    i can't nap
    i woke up and it's all quiet
    make me sleepy please
    i been tossing and turning
    my eyes aren't tired they want to look at things
    i'm up i'm up
    it's my birthday tomorrow and i can't sleep
    i got woken up
    the lullaby finished and i'm not asleep
    i cuddled bunny but i still didn't fall asleep
    can't get to sleep in this bed
    i slept all day so i can't now
    i'm awake and it's night time
    do the sleepy music cause i woke up
    i no sleep
    i can't settle down
    i've woken up and i don't know why
    sleeping isn't working
    my feet keep kicking and keeping me awake
    i was trying to sleep for a hundred hours
    the telly downstairs is keeping me up
    i'm never going to fall asleep
    i got up from my sleep just now
    i have my eyes closed but i'm awake inside
    will you talk to me till i get sleepy
    i'm not ready to go back to sleep
    oh no i woke up again
    i can't sleep at nana's house
    i am so not tired
    i dropped my dummy and waked up
    it's bedtime but my eyes say no
    i'm awake again
    sleep isn't coming
    sleep is not coming to me
    i'm not getting sleep
    i got up from sleep just now
    i've run out of sleep
    i used up all my sleeping
    my sleep fell out
    i forgot how to go to sleep
    how do you make yourself sleep
    my head keeps thinking things
    my legs want to run about and it's bedtime
    my body doesn't want to lie still
    i keep rolling over and over
    i've been lying here for ages and ages
    i got to a hundred and i'm still up
    i tried shutting my eyes and nothing happened
    i'm not tired one bit
    the whole house is sleeping but not me
    teddy's asleep but i'm not
    my brother's snoring and i'm just lying here
    daddy's snoring woke me
    the baby woke me up
    a car woke me and now i can't go back
    the possums woke me up on the roof
    the dogs outside broke my sleep
    i was asleep and now i'm not
    i waked up
    i woked up by myself
    no sleep
    still up
    i'm still not asleep
    can't drop off
    i can't nod off
    i cannae sleep
    i can't get over to sleep
    i amn't tired
    i'm not a bit tired so i'm not
    i can't fall back asleep
    i keep waking up
    that's three times i woke
    i woke up in the middle of the night
    i just opened my eyes and it's all dark and i'm up
    i had a nap so now i can't sleep
    i slept all day and now there's none left
    i did too much sleeping in the afternoon
    it's my birthday tomorrow and i can't stop being awake
    i can't get comfy enough to sleep
    i turned my pillow over and i'm still awake
    i tried every side of the bed
    my bed isn't working tonight
    the sandman forgot me
    the sleep fairy didn't come
    my yawns have all gone
    my eyes aren't tired
    my eyes think it's daytime
    my eyes came open by themselves
    i'm being an owl tonight i can't sleep
    i'm just looking at the ceiling
    i've been watching my clock all night
    i've counted all the stars on my ceiling twice
    my story finished and i'm still awake
    the lullaby stopped and i didn't go to sleep
    mummy said go to sleep but i can't
    dad said close your eyes but it doesn't work
    amma told to sleep but it's not coming
    mom thinks i'm asleep but i'm not
    i was only pretending to be asleep when mum looked in
    are you awake too
    is anybody else awake
    teddy are you up i am
    psst i'm not asleep
    guess who's still awake
    hello i woke up
    can you help me go to sleep
    what can i do to fall asleep
    say something to make me drop off
    i need help getting back to sleep
    why can't i sleep
    why am i awake
    do i have to sleep i'm not tired
    i don't feel like sleeping
    i've got too many wiggles to sleep
    i'm all fidgety in my bed
    i'm tossing and turning
    i'm full of beans and it's night
    i'm tired but it won't happen
    i want to sleep but my head says no
    i nearly fell asleep and then i didn't
    sleeping is too hard
    it takes so long to go to sleep
    this night is so long and i'm up for all of it
    i haven't slept a wink
    i've been up since the middle of the dark
    i finished sleeping already
    i'm all done sleeping
    i only did a little sleep
    i had one sleep and it stopped
    something woke me and now i'm just lying here
    i can hear the telly and it's keeping me up
    the birds woke me too early
    my sister keeps wriggling so i can't sleep
    i popped awake
    i'm sitting up in bed in the night
    i'm the only one up
    night night didn't work
    i can't do bye byes
    ninni is not coming
    neend is not coming
    i can't go sleepy byes
    i don't want to lie down any more i'm not sleepy
    i went to bed ages ago and i'm still here awake
    it's past my bedtime and i haven't gone off
    my dreams won't start
    i keep waiting to fall asleep
    i've counted all the sheep and there's none left
    everybody's snoring except me
    can we play cos my sleep's run out
    i'm like an owl tonight
    my brother dropped off ages ago and i'm still here looking at the ceiling
    i've turned my pillow over a hundred times
    my legs want to run about and it's the middle of the night
    how do you make the sleep come
    mummy said just close your eyes but it doesn't work
    i've used up all my tired
    i keep wriggling and bedtime's not working
    my body thinks it's playtime
    i pinged up like toast and can't go back off
    is it okay to just lie here with my eyes open all night
    teddy's nodded off but i haven't
    sleep isn't coming to me
    i'm awake
    i'm not tired
    i'm not sleepy
    i'm still awake
    i just woke up again
    i don't want to sleep
    i can't go back to sleep
    sleep won't come
    i'm done sleeping
    me no sleep
    can't sleep
    no sleepy
    me wake up
    i woked up again
    no more sleep
    eyes no go sleep
  better: |
    i was sick last weak but not any more
    It doesn't hurt any more.
    No ouchie. All better.
    The doctor listened to my breathing and said it's lovely.
    Nothing hurts anymore.
    I can breathe through both nose holes now.
    im not sic any more
    The doctor listened to my chest and said it's all good.
    the doctor said my ears are all butter now
    I can breathe fine now, listen
    my head doesn't hurt any more, not one bit
    the banana medicine is making me better, I've got two more days
    Mummy put the thermometer in my ear and said that's much better
    i dont feel poorly now
    my cut is all better now
    my bump has gone away
    my throat is all better
    my burn's all healed up see
    i had my puffer and i'm all better
    i feel better
    my tummy doesn't hurt anymore
    i'm all better now
    my cough has gone away
    i'm not hot anymore
    my head stopped hurting
    the medicine worked
    i feel a little bit better
    my throat is nearly fixed
    i'm not poorly now
    my nose isn't runny today
    my ear feels good now
    mummy says my temperature's gone down
    the ouchie is gone
    i feel loads better than yesterday
    i'm well enough to go to school tomorrow
    my fever went away
    it doesn't itch now
    i got my voice back
    i'm getting better and better
    the doctor said i'm nearly well
    my belly is happy again
    i don't feel sick anymore
    i'm hungry again so i must be better
    my knee is all healed up
    i feel good today
    i didn't cough once in the night
    my boo boo is better
    i'm grand now my tummy's stopped
    i feel heaps better
    fever has come down now
    i got my energy back
    it hardly hurts at all now
    i can swallow and it doesn't hurt
    my germs are all gone
    i'm not dizzy anymore
    my cold is finished
    i woke up and my headache was gone
    i feel like jumping again
    the sleep made me better
    my rash has faded
    i'm not shivery now
    my tooth stopped being sore
    i'm much better thank you
    the cream made it stop stinging
    i drank all my water and i feel nice now
    my chicken pox are all dried up
    i'm back to normal
    my eye isn't sticky anymore
    i think i'm not ill now
    the bump on my head went down
    tummy all fixed
    my chest feels fine now after my puffer
    i don't need the sick bowl anymore
    i'm strong again
    the nurse says i can go home cause i'm better
    my leg doesn't ache now
    i feel betterer
    no more sore throat
    my poo is normal again
    i only have a tiny cough left
    i can hear out of my ear again
    the calpol made my head better
    i did a big burp and now my tummy's fine
    it stopped bleeding and it's all better
    i'm on the mend granny says
    my forehead is cool now
    i feel fine now really good
    i can walk on my foot again
    guess what i'm not sick anymore
    my nose got unblocked
    the pain went away
    i'm nearly all the way better
    my body beat the bugs
    i don't need tissues now
    i was poorly but now i'm not
    my scab came off and it's new skin
    i am feeling fine now no pain
    my arm's mended and the cast is coming off
    the ice lolly made my throat feel better
    i stopped throwing up
    today is a feeling good day
    my hiccups have gone
    the thermometer says i'm normal
    i'm not wheezy today
    it used to hurt but it doesn't now
    i feel so so so much better
    my finger's okay again
    i had soup and now i feel well
    my cheeks aren't red anymore
    not hurty now
    i can go to the park cause i'm better
    my sniffles went
    the hot water bottle fixed my tummy
    i'm a hundred better
    my head feels nice and clear
    daddy kissed it and it's better now
    i don't feel yucky now
    my earache is gone gone gone
    i finished my medicine days and i'm well
    i can eat crunchy things again
    it's less sore than before
    i'm not tired and floppy anymore
    my lips aren't sore now
    i think my flu is over
    i sat up and i felt okay
    the swelling's gone down
    i'm healthy again
    my tummy bug flew away
    i feel way better mom said i look better too
    um my my neck doesn't hurt now
    nothing hurts today
    the itchy has stopped
    i'm not catching anymore so i can see my friends
    my cough is getting smaller
    i'm not crook anymore
    i feel like me again
    the drops made my eyes better
    i had a bath and i feel much nicer
    stomach is not paining now
    i've stopped being all sweaty
    yay i'm well
    my stitches are all healed
    i slept all night and nothing hurt
    it's getting better every day
    i'm loads better today
    i'm way better than yesterday
    i'm grand now
    i'm grand again so i am
    i'm right as rain
    i'm fit as a fiddle
    i'm good as new
    i'm on the mend
    i'm not sick anymore
    i am fine now only
    i am feeling much better now
    i'm theek now
    i'm betterer
    i feel gooder now
    i'm nearly well
    i'm a tiny bit better
    i'm fixed
    i'm mended
    my poorly has gone away
    the germs have all gone
    my body beat the germs
    i feel brilliant today
    i feel awesome now
    i'm full of beans again
    my batteries are charged up again
    i'm flying it now not sick at all
    i woke up and i felt well
    that nap made me feel better
    the medicine made it stop hurting
    the calpol worked
    the tylenol made my head feel good
    the panadol fixed my ear
    the cream stopped the itching
    the hot water bottle made my tummy nice again
    mummy's kiss made my knee better
    the honey helped my throat
    the ice lolly made my throat feel lovely
    my tummy ache has gone
    my belly's happy now
    my tummy's stopped gurgling
    my tum tum is all fixed
    the pain in me belly is gone
    my tummy ache flew away
    i did a poo and my tummy feels better
    my tummy's settled down
    the knot in my tummy came undone
    the sicky feeling went away
    i'm not queasy any more
    i've stopped throwing up
    no more puking
    i didn't spew once today
    vomiting has stopped
    no ulti since yesterday
    my toast stayed down
    i kept my dinner in my tummy
    i don't need the sick bowl now
    mummy took the bucket away cos i'm better
    i haven't barfed since tuesday
    my poo's not runny any more
    i did a proper poo
    my diarrhoea's gone
    loose motions have stopped
    the runs are finished
    my poop is normal again
    my headache's gone
    my head doesn't hurt now
    my head's stopped banging
    the drum in my head went quiet
    my head feels clear
    head pain is gone fully
    my headache is only tiny now
    i'm not dizzy any more
    the room's stopped spinning
    the light doesn't hurt my eyes now
    my neck's not stiff any more
    i can turn my neck all the way again
    my bump has gone down
    the egg on my head is nearly flat
    my bumped head doesn't hurt any more
    the lump's all gone from last week
    my bruise is fading
    my black eye's nearly gone
    my fever broke
    my temperature's come down
    my temperature is normal now
    i'm not burning up now
    i've cooled down
    my forehead's nice and cool
    the thermometer went green
    the thermometer says i'm better
    no fever today
    fever has come down
    bukhar is gone
    i'm not boiling like before
    i've stopped shivering
    the shakes have gone
    i'm not sweaty now
    i'm not roasting any more mammy
    my cough has gone
    i've stopped coughing
    i didn't cough all night
    my cough's getting littler
    i only coughed once today
    my cough isn't barky now
    the tickle in my throat's gone
    the frog's hopped out of my throat
    cough has become less
    my chest feels all clear
    my chest doesn't hurt now
    i'm not wheezy any more
    i can breathe easy now
    i can do big deep breaths again
    my puffer worked and i feel fine
    i haven't needed my inhaler all day
    the whistle in my chest has stopped
    my nose isn't runny now
    my nose is unblocked
    both my nose holes work
    no more snot
    my boogers are all gone
    the sniffles went away
    i don't need tissues any more
    my cold's nearly gone
    i can smell things again
    i can taste my dinner again
    i'm not bunged up today
    my nose has dried up
    i've stopped sneezing all the time
    my throat's not sore now
    my throat feels smooth again
    it doesn't hurt to swallow any more
    i can swallow properly now
    my voice has come back
    i'm not croaky today
    i can sing again
    i can shout again listen
    my tonsils aren't swollen now
    throat pain has reduced
    my glands have gone down
    my ear's stopped hurting
    my earache went away
    my ear popped and now it's fine
    i can hear properly again
    my ear infection's cleared up
    no more gunk in my ear
    my eyes aren't sticky now
    my pink eye is gone
    my eyes have stopped itching
    my eye opened by itself this morning no crust
    my eyes aren't puffy any more
    my stye's gone
    i can see fine now it's not blurry
    my rash has gone
    the rash is fading
    my chickenpox have all scabbed over
    no new spots today
    i'm not spotty any more
    my spots don't itch now
    the hives went away
    my blotches have disappeared
    my skin's smooth again
    rashes have gone fully
    my eczema's much better
    i've stopped scratching
    the itch has gone
    my mozzie bite went down
    i've only got two spots left
    my lips are back to their normal size
    my lip isn't fat any more
    the swelling's all gone down
    my face isn't puffy today
    my tongue's not sore now
    my ulcer has healed
    my lips aren't cracked now
    my tooth doesn't ache any more
    the dentist fixed it and it doesn't hurt
    my mouth's all better
    my knee's healed
    my scab fell off and it's new skin
    my graze doesn't sting now
    my boo boo is all gone
    my owie went away
    my cut's closed up
    it's not bleeding any more it's all healed
    i don't need a plaster now
    my finger's better i can bend it
    my blister's gone
    my burn from last week is all better
    my toe's stopped throbbing
    my ankle's not sore now
    i'm not limping any more
    my cast came off and my arm works
    i can wiggle all my fingers again
    my stitches are out and it's fine
    my arm doesn't hurt from the jab now
    my legs aren't wobbly any more
    my legs feel strong again
    i can stand up without feeling funny
    the growing pains stopped
    the pins and needles went
    my back's not achy now
    nothing hurts
    nothing hurts anywhere today
    the hurt has gone away
    it hurts less now
    it's not as sore as before
    it was a big hurt and now it's a baby hurt
    the pain's getting smaller and smaller
    it's hardly sore at all
    i forgot it was even hurting
    it was really bad but now it's fine
    i felt awful this morning but now i'm okay
    i was burning hot last night but i'm cool now
    i was sick yesterday but today i'm well
    it's not getting worse it's getting better
    i'm on the smiley face on the hurt chart
    pain is very less now
    the ouch has gone out of it
    ow all gone
    all gone tummy ache
    bye bye cough
    no more hurty ear
    i'm hungry again
    i ate all my breakfast for the first time since i got ill
    i've got my appetite back
    i managed a whole bowl of soup
    i can drink again
    i drank my whole cup and it didn't hurt
    i'm drinking loads now and feel good
    i did a big wee at last
    i'm weeing properly again
    it doesn't sting when i wee now
    i peed three times so mom says i'm getting better
    i ate two idlis and no vomiting
    i could eat my khichdi today
    i slept all night without coughing
    i had a good sleep and my head's fine
    i'm not tired out any more
    i can sit up now
    i can get out of bed today
    i'm well enough to go downstairs
    i got dressed today cos i'm better
    i can run again
    i can jump again and it doesn't hurt
    i can dance now my tummy's fine
    i can ride my bike again
    i'm well enough to play outside
    i can go back to school tomorrow
    i'm allowed back at kindy cos i'm well
    i can go swimming again my ear's better
    i'm better so i can go to the party
    i'm not catching any more
    i'm not contagious now
    i can cuddle the baby again cos my germs are gone
    the doctor says i'm all better
    the doctor said my chest sounds clear
    the nurse says i'm mending nicely
    doctor uncle said i am fully okay
    mummy says i've got my colour back
    daddy says i look much brighter
    granny says i've turned the corner
    i don't need medicine any more i'm well
    i've finished my antibiotics and i'm better
    i'm home from hospital and i feel good
    my test says the germs have gone
    my sugars are good now
    my numbers are back to normal and i feel fine
    i'm not shaky now
    my heart's not racing any more
    my nosebleed stopped ages ago and i'm fine
    my nits are all gone
    my verruca's disappeared
    my sunburn doesn't hurt now
    the sting's worn off
    the splinter's out and it feels better
    guess what my ear doesn't hurt
    guess what no temperature
    look my spots have nearly vanished
    listen no cough
    hooray my tummy's better
    yay i'm not ill
    i think i'm getting well
    i think the medicine's working
    i'm getting stronger every day
    each day i feel a bit less poorly
    i'm less snotty than yesterday
    i'm less itchy after the oat bath
    i'm not so hot as i was
    my head's not too bad now
    my throat's easing off
    my cough's loosening and it's better
    my cold's clearing up
    the fever's let go of me
    i've perked up
    i've come good
    i'm feeling bonzer now
    i'm a hundred percent
    i'm tip top today
    i'm brand new again
    i feel strong like a tiger again
    i feel bouncy again
    i'm better just like the robin
    i got well before the dormouse did
    playing made my headache go away
    i feel nice and comfy now nothing's sore
    i'm okay now it's passed
    i don't feel yucky any more
    my icky feeling's all gone
    my weakness has gone
    i'm not floppy today
    the bug has gone out of my tummy
    my flu's over
    my tummy ache's packed its bags
    i haven't been sick since yesterday
    the spots have nearly all rubbed out
    no more runny poos
    my ear doesn't stab any more
    i rolled a five and my throat's not scratchy now
    my lips have gone back to their normal size
    the wheeze hasn't come back all day
    i can bend my neck every way now and it doesn't hurt
    mummy says my fever broke
    i did a great big wee at last
    the bleeding's all stopped and it's a scab
    the egg on my forehead has gone flat
    i can breathe through both nose holes
    the itch has gone on holiday
    the light doesn't hurt my eyes any more
    i'm not dizzy when i stand up now
    my sister says i'm not spotty any more
    can i go to school now the throwing up's finished
    the burn doesn't sting now
    my legs aren't wobbly today
    i've stopped being a radiator
    the elephant's got off my chest and it feels fine
    we didn't need the bucket all night
    swallowing's easy peasy again
    the rash never came back
    my nosebleed's been gone since breakfast
    my eye's not puffy and i can see it all
    apples please and my shivers have gone
    the doctor said the rattle in my chest has cleared
    i haven't needed my puffer for three days
    my poo's gone back to sausages
    the thermometer's green instead of red
    where did my headache go i can't find it
    my wrist can do everything again and no ouch
    the blisters have dried up
    i'm hungry again and not queasy at all
    my voice came back and the frog's gone
    no blood in my wee any more the nurse said
    the swelling's gone right down
    my tooth's stopped throbbing
    i slept right through with no earache
    the hives have vanished like magic
    i can walk on my bad foot now
    it used to hurt when i breathed and now it doesn't
    my sugar's back to a good number and i'm not shaky
    the tickle in my throat flew away
    my chicken pox don't itch any more
    daddy felt my head and it's cool as a cucumber
    i drank my whole cup and it didn't come back
    my eyes aren't glued shut this morning
    the cramps haven't been back since lunch
    i've run out of snot
    i'm like the robin my sore bit's mended
    the purple bruise has faded away
    my tongue's not tingly any more it's just normal
    no fits for a whole year mummy says
    my stitches don't pull now
    is it good that the pain's all gone
    i forgot my tummy was ever sore
    the barking cough has turned into nothing
    my knee's stopped oozing
    the sicky feeling's melted
    my cheeks aren't burning now
    i can hear again my ear popped and it's not sore
    teddy's go and guess what no temperature
    i haven't thrown up once today not even a bit
    my chest isn't tight any more i can do big breaths
    the lump in my neck has shrunk away
    my hands aren't cold and blotchy now they're pink
    nana says my colour's back and the yellow's gone
    the medicine chased my headache off
    i don't need the toilet every minute now
    the pins and needles have all gone
    my back's stopped aching so i can sit up
    it's two sleeps since i last puked
    my mouth ulcers have healed and crisps don't hurt
    the sweats didn't come last night
    my eczema's gone smooth
    i can jump and my side doesn't hurt one bit
    the blurry's gone i can see the board properly
    i'm not crook any more the spewing's over
    all the sneezes have left my nose
    my heart's not racing now it's nice and slow
    i'm better
    i feel fine
    i'm not sick any more
    it stopped hurting
    my tummy is better
    my head feels better
    my throat is better
    my ear doesn't hurt now
    my cold is gone
    my fever is gone
    my nose stopped running
    i can breathe fine now
    my spots have gone
    the rash went away
    the itching stopped
    the medicine made me better
    i'm getting better
    i'm a bit better
    i'm nearly better
    i'm well again
    i feel great today
    the pain is gone
    i stopped coughing
    my knee is fine now
    my bump doesn't hurt
    the bleeding stopped
    my lips are normal again
    my neck feels fine now
    my chest feels better
    i can swallow now
    my temperature went down
    i'm not dizzy now
    my voice came back
    my nose isn't blocked now
    i'm better than yesterday
    nothing hurts now
    the doctor says i'm better
    mummy says i'm getting well
    i'm well enough for school
    my sleep made me better
    i'm loads better
    my belly feels good now
    i'm not shivery any more
    my eyes are better
    my leg is all better
    i'm feeling all right now
    i kept my toast down
    my sniffles are gone
    i'm done being sick
    i feel strong again
    me better
    all better
    me all better now
    me feel good
    me okay now
    no more hurt
    tummy better
    head all better
    owie gone
    boo boo all gone
    cough all gone
    me not sick now
    me not poorly no more
    no more ouchie
    ear better now
    spots all gone
    me not hot now
    i feeled better
    i is better
    me more better
    hurt goed away
    no more sick
    nose all better
    throat no hurt now
    medicine make me better
    me fine
    tummy happy now
    not itchy no more
    me well now
    fever go bye bye
    cold goed away
    it not hurt now
    me breathe good now
    no more coughing
    me feel nice now
    bit better now
    my poorly is gone
    belly no hurt no more
    me got better
  only_pretend: |
    I didn't swallow it, it's here in my hand.
    It's not blood, it's jam.
    Nobody's hurt, we were just being noisy.
    I didn't bang my head, it was the book that dropped.
    There's no fire, I was only saying.
    I'm not choking, I was doing a cat noise.
    im not bleating its red pen
    i didnt eat the tab lets there up high
    no body fell down it was my teddy
    I'm only joking, not choking.
    It's not blood, it's strawberry jam.
    I didn't swallow it, it's right here on the table.
    You don't have to get Mom, I'm only singing.
    I didn't bump my head, that was my book falling.
    Nobody's hurt, we're just being loud.
    I'm not choking, that's my pirate laugh
    I didn't swallow any, they're all in the tub
    there's no fire, I just like saying fire engine
    you don't need to get Mummy, I was only playing
    it's only a game, nobody's really hurt
    I did not eat a battery, that would be silly
    I'm okay, there's no blood, I just sat down fast
    I swallowed a bus, tricked you
    your hair's on fire, April fool
    my leg's fallen off, not really, I'm sitting on it
    no need to call anybody, it was just my tiger roaring
    its only pretend blood
    i didnt swallow anything
    i didnt bang my head
    nobody is hurt
    theres no fire
    its not blood its jam from my toast
    you dont have to call anybody i was only singing
    i wasnt choking i was doing a frog noise
    no no its teddy who is ill not me
    im only playing
    its just a game nobody is really sick
    i was joking im all right
    it's only ketchup on my hand
    the red's just felt pen
    just kidding
    i didn't really
    it's not real it's just a game
    i tricked you
    it was pretend medicine
    i was just being silly
    ha ha fooled you
    that didn't happen for real
    no no it was just in my game
    i meant teddy not me
    i'm not really hurt
    i was fibbing
    it's only pretend blood
    i didn't swallow anything i was joking
    it wasn't true
    don't call mummy it was only pretend
    i just said it for fun
    i'm not really stuck
    i can breathe really i was pretending
    it was a trick
    mummy's not really fallen down i made that up
    pretend pretend not real
    i was telling a story it's not true
    i'm not really at the window i'm in bed
    i only wanted to see what you'd say
    april fools
    no silly it's a toy knife
    i was just teasing you
    nothing happened really
    i said it but i didn't do it
    it's make believe
    simply i said it's not true
    i was only codding
    i'm not really going outside
    there's no man i was joking
    it was my dolly that fell not me
    i lied sorry
    jokes
    i wasn't really choking
    you don't have to get anybody i was playing
    it's a pretend fire for my firemen not a real one
    i was acting
    i never really touched the matches
    gotcha it's not true
    me just pretend
    the baby's fine i made it up
    i was doing a prank
    it's not really bleeding it's felt pen
    stop the alarm i was only kidding
    i didn't drink it really
    that was just imaginary
    i was being a pretend sick person
    i was just mucking around
    no it's not for reals
    sorry i said a fib
    i didn't climb up really
    it was only in my imagination
    i just wanted to hear the loud noise it's not true
    they weren't real pills they were pretend ones
    i'm fine i was joking
    kidding kidding kidding
    it's a game silly nobody's hurt
    i didn't bump my head really
    i was playing doctors it's not real
    that was a made up thing
    no real smoke just pretend smoke
    i haven't really got a battery
    it was for pretend
    i was having you on
    you believed me but it was a joke
    i'm not really running away
    daddy's not really hurt we're playing
    i only said that to be funny
    actually that's not true
    it didn't really happen i was copying the telly
    i wasn't being serious
    i faked it
    there's nothing on my neck i was tricking
    no i'm not burnt it's pretend lava
    i was just saying it
    um it was it was only a joke
    i didn't put it up my nose really
    false alarm i was playing
    i'm not home alone really i was kidding
    it's just a story i was doing
    i was pretending to cry
    nobody's in the water it was a game
    tricked ya
    i did not do it really promise
    that was my toy talking it's not real
    i wasn't sick really i just made the noise
    it was a pretend emergency
    don't worry it was only a game
    i'm sorry i was only playing a trick
    not true not true i was joking
    i don't really have the scissors
    i said help for my game not for real
    it's opposite day so it didn't happen
    i was making believe
    no for pretend i mean
    my lips aren't really big i was being funny
    i didn't go in the dryer really
    i told a porky
    nah i was joking
    it's not a real one it's plastic i was pretending
    i was just testing you
    i can move my leg really i was tricking
    that bit was made up
    you got it wrong i was only playing
    there wasn't a stranger i invented it
    i was doing acting only
    it's okay it was just a silly joke
    i didn't eat the berries for real just pretend nom nom
    none of that was real
    i only pretended to fall
    nobody hit me i was making it up
    we don't need help it was part of the game
    i was joking about the fire
    i didn't lock the door really i was being cheeky
    that was a big fat fib
    grandpa's only having a nap i was joking
    it's ketchup i was tricking you
    i wasn't going to jump for real
    i only said it as a dare it's not true
    nothing's on my head i made it up
    oops i didn't mean it it's not really happening
    it was a play one not a true one
    i never went near the pond i was just kidding
    i was only joking
    i was just kidding you
    only messing
    i was only messing with you
    i'm only codding
    ha ha i tricked you
    fooled you
    got you it's not true
    gotcha i'm fine
    it was just a trick
    it's a prank
    i pranked you teddy
    april fool
    i made it all up
    i just made that bit up
    not for real
    it isn't true
    it didn't really happen
    i was pretending
    it was only pretend
    it's just make believe
    i was being silly
    i was just teasing
    i was mucking around
    i was only mucking about
    i was joshing
    i was fooling around
    i was goofing off when i said that
    i was winding you up
    i was pulling your leg
    i was telling porkies
    that was a fib
    i told a lie it didn't happen
    i was faking
    i was putting it on
    i was only letting on
    i was only acting the maggot
    simply i said it
    i was just doing masti
    i said it for fun only
    it was only mazaak
    i was simply joking yaar
    i take it back
    forget i said it it's not real
    never mind it wasn't true
    psych
    kidding kidding
    joke joke it's a joke
    it's opposite day so it's not true
    i had my fingers crossed when i said it
    no i was joking
    no i'm only kidding
    no no it's pretend
    no not really
    no it's not real
    no i made that up
    no i was just saying it
    no it never happened
    no i didn't do it really
    no i'm only messing
    no that was a trick
    no it was in my story
    no it's only in my game
    no i meant my dolly
    no i meant teddy not me
    no not me my toy
    no it's the robin i was talking about
    no i meant the dormouse in the game
    no it was my dinosaur that did it not me
    no don't call her i was joking
    no don't get mummy it's pretend
    no stop it wasn't for real
    no no no i was only playing
    no wait i was fibbing
    no you don't understand it's pretend
    no it's okay it's not true
    no need to call amma i was joking
    nah just kidding
    nah i was only stirring
    nah mate it was a joke
    nope i made it up
    nope not for reals
    naw i was just playin
    ah no i was only slagging
    no no simply i told like that
    no i said it to be funny
    no i was copying the telly it's not real
    no that was just a song i was singing
    no it happened in my book not here
    there's no fire really
    no there isn't a fire i was joking
    the fire is only in my game
    it's a pretend fire for my fire engine to put out i meant
    no smoke i made it up
    i didn't really smell smoke
    the house isn't on fire i tricked you
    no it's the dragon's fire not a real one
    i was kidding about the smoke alarm
    there's no gas smell i was being silly
    no i meant the lego house was burning
    nothing's burning i only said it
    i didn't really swallow a battery
    no i didn't eat any pills i was joking
    they weren't real tablets they were pretend ones
    i never ate the magnet i tricked you
    i didn't swallow a coin really
    no it was my toy crocodile that ate the money
    i was only kidding i didn't drink the soap
    i made up the bit about the berries
    no i didn't drink bleach it was a joke
    it was pretend medicine from my doctor kit not real
    no i gave the medicine to dolly not the real baby
    i didn't have any more calpol i was fibbing
    no i never touched the tylenol i was kidding
    there's nothing in my mouth i was pretending
    i didn't really drink daddy's beer
    no the marble's not in my tummy i made it up
    i haven't eaten any tablet i told a lie
    i can breathe really i was joking
    no i can breathe fine it was pretend
    i was only pretending to wheeze
    i don't really need my inhaler i was messing
    no i meant the robin can't breathe not me
    i don't need my puffer i was just kidding
    i was doing pretend puffing that's all
    i'm not really choking
    no nothing's stuck in my throat i tricked you
    it was fake choking
    no it's bunny who's choking and he's a toy
    i was making choking noises for a joke
    there's no grape stuck i made it up
    there isn't really a bag on my head
    no the scarf is round my teddy not me
    i haven't got string round my neck i was fooling
    i didn't put a pillow on my brother i was kidding
    no the bag's on my doll it's only a game
    i was joking about the cord
    i'm not really on the roof
    no i'm not at the window i'm in bed i was joking
    i wasn't really going to jump
    no it's my superhero toy that's flying off the wardrobe
    i never climbed on the balcony i just said it
    i'm not up high really it was a trick
    no i meant the castle tower in the game
    i was kidding i'm not on top of the dresser
    i didn't climb out the window that was made up
    i haven't really got matches
    no it's not a real knife it's my play dough one
    i was joking i didn't touch the cooker
    no i meant my toy kettle
    it's only a water pistol not a real gun
    i didn't put anything in the socket i was teasing
    there's no broken glass i made that up
    i don't have a lighter i was just saying
    no the candle's a pretend one on my wooden cake
    i'm not really playing with the iron
    no i meant the plastic saw from my tool set
    i'm not really in the washing machine
    no i didn't get in the dryer silly i was joking
    it's my monkey in the suitcase not my real sister
    i was only kidding about hiding in the freezer
    no i'm not in the boot i made it up
    nobody's shut in the chest it was pretend
    i'm not really going in the pool
    no the pond is just my blue blanket
    i meant my baby doll is in the bath not our baby
    nobody fell in the water i was tricking
    no i meant the pond in the game
    i didn't really run a bath i was messing
    i didn't really burn my hand
    no i'm not burnt it was pretend lava
    i was joking the tea didn't spill on me
    i never got a shock i was acting
    no it's my doll that got burnt in the story
    no i'm not going outside i was just kidding
    i was only pretending to go to the shops
    no i meant the hedgehog is leaving not me
    i'm not going to nana's by myself it was a joke
    i didn't really open the front door
    there's no man at the door i made him up
    no there wasn't a stranger i was telling a story
    nobody asked me to get in a car i was fibbing
    the lady with the sweets was just pretend
    my lips aren't really swelling
    no i didn't eat a peanut i was joking
    i don't need my epipen i was only playing
    my tongue's not really big i was being funny
    no it's teddy who's allergic in my game
    i can see really i had my eyes shut for a joke
    my neck's not stiff i was pretending to be a robot
    no my chest doesn't hurt i made it up
    i can stand up really i was tricking
    the purple spots are just felt pen i fooled you
    i was shaking on purpose for a joke
    i'm not really bleeding
    no it's not blood it's ketchup i tricked you
    there's no blood i was kidding
    it's only red paint i was joking
    no i meant my bear is bleeding pretend blood
    i didn't cut myself really
    it was fake blood ha ha
    my leg's not really broken
    no i didn't fall i was only messing
    i can move my arm i was faking
    no it's the robin's wing that's broken not my arm
    i didn't fall down the stairs i made it up
    nothing fell on me it was a joke
    i never bumped my head i was just saying that
    no it was barbie who fell off not me
    mummy's not really on the floor i was joking
    no daddy's awake i tricked you
    grandma didn't fall over really
    no i meant the mummy in my doll's house
    dad was only playing dead and i knew it was a game
    nana's fine i made it up
    no papa didn't faint i was doing drama
    i was kidding mom can wake up
    there's no burglar really
    no the robber is only in my game
    nobody's breaking in i was tricking you
    no it's my action figures fighting not real people
    the bad man was just in my pretend
    no i meant the pirate in my story was hitting
    no i'm not locked in i was joking
    there's no bead up my nose i was kidding
    no the dog didn't bite me it's my toy dog
    my brother isn't lost really it was a trick
    there's no flood i was playing noah's ark
    i'm not really going to be sick
    i didn't throw up i was making pretend noises
    no i didn't spew i was only joking
    i haven't really got a rash i drew it on
    i didn't really need help
    i only shouted help for my game
    no the help was my princess talking
    it's not an emergency i was playing ambulances
    i said help for a joke sorry
    sorry i was only joking
    sorry teddy i made it up
    i'm sorry it wasn't true
    oops i didn't mean for real
    sorry for tricking you
    i won't say it again it was only a joke
    please don't tell mum i was only kidding
    don't ring the alarm it's pretend
    stop beeping i was joking
    turn it off it's not real
    you don't have to get daddy i made it up
    don't worry it's just a game i'm playing
    tell mummy it was only a joke
    cancel it i was kidding
    shh shh i was only messing don't call mammy
    you believed me ha ha
    you fell for it
    ha ha it's not true
    hee hee i was tricking
    silly teddy it wasn't real
    you thought it was real but it's not
    can't you tell i'm joking
    it was a joke you silly billy
    did i trick you it didn't happen
    i just wanted to see what you'd say
    i only said it to make the noise go
    i wanted to hear the alarm so i made it up
    i just said it so mummy would come it's not true
    i was testing you it's not real
    i was seeing if you were listening nothing happened
    actually that didn't happen
    actually i'm fine i was pretending
    well not actually
    okay okay i made it up
    all right it was a fib
    the truth is i didn't do it i was kidding
    for real life nothing happened
    i mean in pretend
    i mean in the game
    i meant in minecraft not here
    i meant on the cartoon
    i meant my toy one
    i was talking about my stuffie
    i was doing teddy's voice it's not me
    that was my puppet saying it
    it was my imaginary friend not a real person
    it's just in my imagination i didn't really
    we were only playing doctors it's not real
    me and my sister were only pretending
    my brother told me to say it for a joke
    it was a dare to say it it's not true
    it was just a story i was telling
    that was a pretend emergency
    i was practising what to say it's not happening
    i was being a fireman it's not a real one
    it's not real life it's play life
    just tend not real
    i tricking you
    me only joking
    i maked it up
    i was just betending
    not real not real
    it a joke
    i no do it really
    i only sayed it for funny
    none of that was true
    that was all nonsense i was being daft
    i was talking rubbish it never happened
    i was only having a laugh
    it was just for the craic
    i was gammon
    i was just bluffing
    i was spoofing
    i was only kidding on
    nothing happened really i was fooling you
    i said a wrong thing it's only my toy that's hurt
    you got it wrong i meant pretend
    not a real one a toy one i meant
    it's all right it was only ever a game
    it was pretend
    it's not real
    i was just playing
    only pretending
    that wasn't true
    i didn't mean it
    i didn't really swallow it
    i don't really have a knife
    it was only a game
    it was just a story
    i lied about that
    no no it's just pretend
    i was teasing you
    mummy didn't really fall
    me joking
    just tend
    me only pretend
    me trick you
    me no really do it
    it just a joke
    me just playing
    no real just play
    i was tending
    me not really eat it
    joke joke
    me telled a fib
    pretend silly
    i not really did it
    me kidding
    it not true
  feel_bad ache=tummy: |
    My tummy's a bit sore.
    Tummy ouchie.
    My tummy's gurgly and windy.
    Me belly's hurting a bit.
    I've a pain in my tummy, only a small one.
    my tummy is saw
    i have a tummy bug and im tie erred
    Give it to the hedgehog, my tummy's too achy for apples.
    My tummy hurts 'cause I ate too many sweets.
    The medicine makes my tummy a bit grumbly.
    My tummy hurts.
    i have a tummy egg
    My poop's too hard and my tummy's grumbly.
    Tummy feel bubbly.
    I'm all gassy and my belly's tight.
    Mia's got a tummy bug and she feels icky.
    I ate too much and my belly's sore.
    ive got tummy ache
    my belly feels funny
    my tummy is doing washing machine noises and it aches a bit
    mia says her tummy is a bit sore
    my poo was hard and it made my tummy grumbly
    my tummy hurts a bit
    tummy ow
    I'm a bit crook in the tummy
    I've a sore belly
    my stomach is paining a little
    my tummy feels funny
    I've got a tummy egg
    my belly's a bit gurgly and sore
    my tum tum's sore
    my tummy feels wobbly
    my belly hurts same as before
    my tummy's grumbly and achy
    i've a pain in my tummy mammy knows
    me got sore tummy
    i have a tummy bug that's why i'm in bed
    my tummy hurts cause i ate too much
    my tummy's sore so i've got a hot water bottle
    it's just a little tummy ache
    i've got a tummy ache
    i have a bellyache
    my tum tum is sore
    my tummy's poorly
    my tummy's all gurgly
    there's a washing machine in my tummy
    my tummy is doing flip flops
    i've got a pain in me belly
    me tummy's at me
    my stomach is paining
    my tummy's grumbly and sore
    my tummy's got bubbles in it
    my belly's gassy
    my tummy is too full and it aches
    my tummy hurts round my belly button
    my tummy feels like a knot
    my tummy's wobbly
    i only want dry toast my tummy's sore
    my tummy hurts the same as before
    oh my tummy
    i want a rub for my tummy ache
    will my tummy ache go soon
    i'm playing lying down because my tummy aches
    my tummy's sore too doctor hedgehog
    mom says i have a stomach bug and it's achy
    my tummy's like a wobbly jelly
    i ate too much cake and my tummy aches
    my tummy's a bit sore cos i need a poo
    my belly button's itchy
    my tummy hurts a lot
    my tummy is very sore today
  feel_bad ache=cough: |
    I've got a tickly cough.
    Me got cough.
    My cough woke me up in the night.
    Can Doctor Hedgehog fix my cough? It's a tickly one.
    I was meant to go to Ruby's party and it's a soft play one but I've got a cough and a runny nose so I'm in bed.
    I keep coughing.
    There's a tickle in my chest that makes me cough.
    I have the cough since two days.
    My cough kept me awake.
    ive got a cough
    theres a tickle in my throat that keeps making me cough
    ben has got my cold now and hes coughing too
    the cough woke me up lots of times in the night
    I've got a cough
    I am having cold and cough
    this cough is bugging me
    my throat's a bit ouchy when I cough
    it hurts a bit when i cough
    my cough is annoying
    my cough sounds like a doggy
    i've got a chesty cough
    my cough is all phlegmy
    i coughed up some gunk
    i cough when i lie down
    my cough won't leave me alone
    i've got the coughs
    i'm worn out from coughing
    when will this cough go away
    i'm sick of this cough
    i've got a cold in my nose and a cough in my neck
    my cough rattles like a tin of buttons
    my ribs are a bit tired from all the coughs
    phlegm is coming when i cough
    everybody in my house has this cough and me too
  feel_bad ache=ear: |
    My ear's aching.
    Ear sore.
    My ears are all blocked and poppy.
    Me tabs ache, that's me ears.
    my ear hurts a bit in side
    We went to the doctor's and there was a fish tank and she looked in my ear and it's a bit red and it still aches.
    My ear's achy.
    My ears feel like they're underwater.
    my ear in faction hurts
    my ear hurts
    ive got an earache
    everything sounds like swimming in this ear
    my brother has earache and he keeps pulling it
    my ear's a bit sore
    my ears feel stuffed up
    my ear hurts a little
    my ears feel full
    my earache is just the same
    i have an owie in my ear and mommy did the drops
    i've got earache
    my ear is all blocked
    my ear keeps popping
    my ear goes crackly when i yawn
    my ear's itchy inside
    ear is paining a bit
    my poorly ear is still a bit sore
    my glasses rub my ears
    ear hurty
    i want my wheat bag my ear aches
    i don't like my sore ear
    mummy knows my ear hurts
    i've got an ear infection
    my ears feel full of cheese
    my ear really really hurts today
  feel_bad ache=head: |
    I've got a little headache.
    My head's itchy, I've got nits.
    I've a wee sore head.
    ive got a head egg
    My head feels stuffed with cotton wool.
    Head hurty little bit.
    my head hurts a lid all
    My head feels full of cotton.
    Head is paining little bit.
    My head's itchy all the time.
    ive got a headache
    my head hurts a little bit
    my head feels like its full of porridge
    my head is itchy and mummy thinks its nits
    I have a little headache
    my head is paining slightly
    I've got a head ache just a small one
    my head's a bit thumpy
    my head hurts a tiny bit
    my head feels fuzzy from my cold
    i've a bit of a head cold
    my head feels full of cotton wool
    my head hurts a bit
    my head is achy
    my head's sore from my cold
    my head feels heavy
    there's a little drum in my head
    my head's all fuzzy and coldy
    head is paining slightly
    i've a pain in me head
    i have a head ouchie from being sick with the flu
    my head's itchy from the nits
    my ponytail is hurting my head
    the hairbrush made my head sore
    being ill is boring and my head hurts
    i'll go slow because i've got a headache
    my head feels stuffed like a teddy
    my head hurts lots and lots
  answered: |
    i'm here sweetheart
    mummy's here
    it's okay daddy's here now
    what's the matter darling
    i'm here what happened
    did you call me love
    shh shh i've got you
    here i am
    what's wrong buddy
    come here give me a cuddle
    i heard you calling what is it
    it's all right nana's got you
    okay i'm with her now
    you can stop now i'm here
    thanks i'll take it from here
    oh sweetie did you have a bad dream
    let me feel your forehead
    mommy's right here baby
    hey hey what's all this crying
    i came as fast as i could
    sorry pet i was in the shower what's up
    grandpa's here little man
    let's have a look at you
    where does it hurt show mummy
    it's dad i'm in the room
    all right machine i've come
    you can turn the alarm off i'm with him
    what do you need honey
    there there it's only me
    budge up let me sit on the bed
    i'm right beside you
    oh you poor thing come to granny
    what happened beta tell mamma
    amma is here kanna don't cry
    ah pet what's wrong with you mammy's here
    what's up mate dad's here
    hello lovely it's the nurse did you call
    i'm the babysitter i'm with her
    grown up here
    the grown up has arrived
    i got the message what's going on in here
    my phone went off are you all right poppet
    you're safe now i've got you
    let me put the light on and see you
    up you come into my arms
    did you want me sweet pea
    okay okay i'm here no need to shout
    what's all the noise about mister
    it's mum i'm here you can be quiet now
    yes yes i heard i'm with him now
    tell daddy what happened
    let's get you sat up
    oh dear have you been sick let's clean you up
    i'm here now and i'm not going anywhere
    take a big breath with me that's it
    spit it out into my hand good girl
    give that to mummy please thank you
    i've brought you some water my love
    who's this calling for me in the middle of the night
    hi pumpkin i heard you
    nani's here my child
    papa has come what happened
    it's auntie jo darling mummy's out but i'm here
    you did the right thing calling me
    good boy for shouting for me
    thank you for fetching me i've got her now
    she's fine i'm with her
    he's okay i've got him thanks
    parent here stop the alert
    i'm in here with him now
    it's all right i'm her dad
    let me tuck you back in
    oh my love you're boiling let's get that blanket off
    there's no monster look i'll check under the bed for you
    hush now mama's got you
    you called and i came
    sorry i took so long sweetheart
    i was only downstairs silly i'm here now
    what is it chicken
    what's the trouble kiddo
    right what's going on in here then
    did you need a wee come on i'll take you
    hop on my lap and tell me
    dry those eyes grandma's here
    hello you what are you doing awake
    it's just a dream honey mom's here
    lie back down i'll stay till you're asleep
    i'll rub your tummy for you is that better
    let's take your temperature poppet
    hi there i'm your nurse tonight what's wrong
    nurse here i'm with the patient
    i saw your light go on what can i get you sweetie
    it's sarah your sitter what do you need bud
    okay little one i've come to see you
    daddy's got you daddy's got you
    oh bubba what's happened
    come on then big hug
    look at me darling are you hurt
    show me what you've got in your hand
    i'm here i'm here i'm here
    we're both here sweetheart
    mum and dad are right here
    it's okay you can stop calling i came
    enough beeping i'm in the room
    all sorted thank you i'm with her
    yes i'm here what did he say
    i've just come in what's she done
    hello it's grandad i'm with the boy
    i'm her grandmother i'm here now
    adult present thank you
    cancel that i'm with him
    i'll look after her now thanks
    thanks little box mummy's taking over
    no more shouting now i've come up
    what woke you my darling
    why the tears my angel
    aw did you get a fright come here to me
    you're grand you're grand daddy has you
    nanna's here darl what's the matter
    dadi is here tell me what you want
    what is it raja why are you calling
    abuela's here mi amor
    oh honey i didn't hear you at first i'm sorry
    i ran all the way up the stairs what is it
    let me wipe your nose for you
    here's your bunny he fell on the floor mummy's got him
    scoot over i'll lie with you a bit
    shall i carry you into our bed
    do you want mummy to stay for a while
    let daddy see that knee
    open wide let me look in your throat
    here's your inhaler love nice and slow i'm holding it
    let's get you down from there i've got you
    hold on to me that's it
    it's over now you're with me
    i know i know it hurts mummy's with you
    there's my brave girl what's up
    hey champ you wanted me
    you rang madam
    knock knock it's daddy can i come in
    only me love
    it's mama open your eyes
    i'm back sweetheart what did you need
    i'm home now baby what's wrong
    the machine said you wanted me
    your game told me to come what's the matter
    i heard the alarm is everything okay in here sweetie
    so what's the emergency young lady
    was that you shouting for grandma
    oh look at the state of you come here
    let's change those wet pyjamas never mind
    don't worry i'm not cross just tell me
    calm down darling i'm right next to you
    squeeze my hand i'm with you
    settle down now son i'm with you
    all right my lamb granny's come
    pop pop's here kiddo
    uncle ben's here what's up little dude
    it's your dad mate wake up you're dreaming
    mummy came didn't she mummy always comes
    see i told you i'd come if you called
    i've got the bowl here sweetheart lean over
    have a sip of this for me
    let me fix your pillow there you go
    i'll leave the landing light on for you all right lovey
    how's my poorly boy i heard you shout
    what can mommy do for you
    tell me all about it i'm listening poppet
    okay i have her you can go quiet
    it's fine i'm his father i'm dealing with it
    mom speaking i'm in her room
    this is the nanny i've come in
    i've checked on him and i'm staying here
    we're okay now i'm holding her
    got him thanks
    here now
    mum's here
    dad here what's up
    yes darling here i am
    yes my love what is it
    i've come i've come what's wrong
    there you are sweetheart what's happened to you
    goodness me what a racket what's the matter pickle
    oh munchkin it's all right
    shush shush shush back to sleep mama's with you
    come to papa
    let me give it a kiss better
    did you fall out of bed up we get
    why are you on the floor sausage come here
    i'm going to pick you up now okay
    put your arms round my neck i'll carry you
    it's the night nurse my lovely let's have a little look
    hello sweetheart you pressed your buzzer
    i'm nurse priya i've come to check on you
    the doctor's here now poppet can you tell me what hurts
    your mom's at work hon but i'm right here
    it's okay it's just me the babysitter
    i was hanging the washing out what's wrong bub
    i was on the phone sorry darling you've got me now
    grandma heard you all the way from the kitchen what is it dear
    ammi's here jaan
    appa is with you now sleep
    mam's here now a stor
    what's the story pet were you calling me
    deep breaths sweetheart i've got hold of you
    right i'm here how do i turn this thing off
    okay thank you i've arrived
    stop stop i'm with the child
    yes somebody's come it's her mother
    no need to call again i'm sitting with him
    i'm at her bedside now
    message received i'm in with him
    thank you for letting me know i'm with her now
    hiya baby did you miss me i'm here
    what's got you so upset my sweet
    let mummy have a listen to that chest
    you gave me a fright are you okay darling
    who needs a daddy cuddle then
    okay sweetie mommy's gonna make it all better
    now then what's all this about
    oh love why didn't you call me sooner
    don't cry don't cry nonna's with you
    i've got you little bear nothing's going to get you
    let me in under that blanket and tell me what's wrong
    it's all right son your mother's here
    daddy came
    my mom is here
    she's here now
    he's here
    nana just came in
    mama's got me
    it's okay dad's with me
    mummy's sitting on my bed
    i'm having a cuddle with daddy now
    grandma's in my room now
    she came she came
    the nurse is here
    my babysitter came upstairs she's here
    you can stop mommy's here
    yay daddy's here
    here's mummy
    amma has come
    papa is here with me
    grandad's holding my hand
    i'm on mum's lap now
    my grown up is here
    a grown up came
    i've got my mummy now
    mom just walked in
    daddy's right next to me
    oh hi mummy you came
    there you are daddy
    mommy you're here
    she heard me and she's here now
    he came up the stairs and he's in my room
    don't call anymore nanny's here
    auntie's with me now
    mummy come now she here
    dada here
    mama here now
    both of them are here mum and dad
    my dad's checking under the bed right now
    mum's feeling my head
    granny brought me a drink and she's staying
    i don't need to shout cause she's here
    it worked mummy came
    thank you daddy's here now
    look it's my mom she came
    mommy's lying down with me
    dad picked me up he's carrying me
    nani came to my room
    the doctor lady is here with me
    i'm not by myself now grandpa's here
    she's just come in the door
    mum's here and she's turned the light on
    daddy woke up and he came
    my mum is giving me a hug
    uncle raj is here now he's looking after me
    yes she's here
    yeah he came
    somebody came it's nana
    mummy's back she's with me
    mom's tucking me in
    i'm okay now daddy's got me
    she's standing right here
    my mam is here beside me
    hello daddy i was calling you
    mummy i'm glad you came
    finally you're here mom
    dad's here so bye bye
    mummy's here she wants to talk to you
    say hello to my daddy he just came in
    grandma is rubbing my back now
    the night nurse came in to see me she's here
    mum got your message and she's here
    they're here now
    here she is
    here he is it's my dad
    my mummy found me
    mommy's in here with me
    um mummy's mummy's here
    pop's here now
    dadi is sitting with me
    daddy's in the bed with me and teddy's here too and mummy
    mama came and she's holding me
    it's all right my sitter's in the room
    i shouted and daddy came
    mum's come
    mummy's cleaning me up now
    dad's here with the medicine
    gran's come up to me
    my stepdad's here now he's helping
    she was in the garden but she's here now
    he took ages but he's here
    i can see mummy she's in my room
    mommy came to get me
    we're together now me and mum
    no need mummy is already here
    daddy is here only
    mummy ran up and she's got me
    my grown up's sitting in the chair by me
    nana's giving me snuggles
    mom is here you can be quiet now
    i'm telling daddy now he's right here
    mummy's home and she's come up to my room
    oh good it's grandma
    you came mama
    abuela is here with me
    dad's reading to me now he came
    mum's opened the door and she's come in
    the monster's gone cause daddy's here
    i've got a grown up with me now
    what is it my duck tell your old gran
    my daddy's come to sit with me
    mom made it she's by my bed
    nanna heard and now she's in here
    it's mummy she's got her arm round me
    mummy's here darling what's wrong
    it's all right poppet daddy's got you
    what's all this noise about sausage
    here i am pickle did you shout for me
    nanny's here now my lovely
    come to grandad and tell him all about it
    what's up chicken mum's here
    oh sweetheart what on earth happened
    i heard you from the kitchen love what is it
    shush now mam's here pet
    what's the matter bonny lad your da's here
    granny's right beside you my lamb
    where does it hurt angel show mummy
    all right little man dad's here now
    i came as quick as i could treasure
    what's happened here then trouble
    budge up munchkin let mummy sit down
    there there my precious nana's got you
    it's only me sweetpea it's daddy
    did you call me my darling
    auntie's here petal don't cry
    let me feel your forehead poppet
    what's wrong hen yer maw's here
    wheesht now wee man granda's here
    come here cariad mam's got you
    nain's here bach what's the matter
    taid's here now tell me what happened
    what's up duck nan's with you
    ay up me duck what's all the shouting for
    you all right bab mom's here
    what is it my lover gran's come up
    oh my poor baby come to mummy
    sorry i was so long sweetie i was in the shower
    i'm here now you can stop shouting love
    grandpa's here old chap what's the trouble
    right then missy what's going on in here
    what have you done to yourself you silly sausage
    mummy heard you on the monitor bunny
    daddy's come to see what the matter is
    let's have a look at you then chuck
    big breath for mummy that's it i'm here
    was it a nasty dream my love i'm here now
    who's this calling for their mummy
    hello my gorgeous girl what do you need
    uncle tom's here mate what's up
    grandma's got you flower you're safe
    oh dear oh dear what's happened to my little soldier
    tell daddy where it's sore
    mumma's here bubba
    i've got you dumpling i've got you
    what's the matter my wee pal
    it's okay button your mum's right here
    sit up for me sweetheart and let me see
    gramps is here kiddo dry those eyes
    nanna came straight up what is it dear
    why the tears princess tell your dad
    have you been sick darling never mind mummy's here
    come on then cherub up you come
    i was only downstairs you daft thing i'm here
    point to where it hurts for me lovey
    mammy's here pet what ails you
    ah what's wrong with you a stor
    come here to me chicken mammy has you
    you're grand now daddy's here
    whisht alanna your granny's here
    what happened you at all loveen
    ah you poor craythur come to nana
    is it your tummy pet show mammy
    what's the story little man da's here
    sure i'm here now what's all the roaring about
    there now a chroi mammy's with you
    where's it sore wee love
    what are you after doing to yourself pet
    granda has you now son
    ah musha don't be crying your mam is here
    did you get a fright dote i'm here
    here's your mammy now what is it
    ach wee pet what's the matter with you
    mamo is here a leanbh
    your ma's here now so she is
    tell your auntie what's wrong a ghra
    mind now let daddy have a look at you
    i heard you calling me pet are you all right
    come on my wee dote nanny will mind you
    what's up with my best girl mammy's here
    mommy's here honey what's wrong
    hey buddy dad's right here
    what happened sweetie pie
    it's okay pumpkin mama's got you
    where's the owie show mommy
    did you get a boo boo baby let me see
    hey bud i heard you yelling what's up
    daddy's here champ talk to me
    grammy's here sugar
    papa's got you peanut
    what's going on kiddo you called for me
    oh hon come here mom's got you
    meemaw's here darlin what's the matter
    pawpaw's right here little buddy
    mimi's here sweet girl don't you cry
    gigi's got you lovebug
    pop pop is here what's wrong pal
    momma's right here baby boy
    hey sport what's all the hollering
    i'm right here cupcake what do you need
    scoot over bug mommy's gonna sit with you
    use your words honey tell me what happened
    okay sweetie i'm here take a deep breath for mom
    abuela's here mija what hurts
    mami's here mi amor
    papi's got you mijo it's okay
    nonna's here bella what happened
    bubbe's here sweetheart tell me
    zayde's here what's the matter bubbeleh
    oma's with you now little one
    opa's here what's wrong my boy
    yiayia's here my doll
    lola's here anak where does it hurt
    aw honey bun did you throw up let's get you cleaned up
    mawmaw's got you sugar pie
    hey there tiger grampy's here
    it's your sitter honey i'm right here with you
    aunt jen's here cutie what's the matter
    what is it doodlebug mama came running
    dada's here little dude
    you're safe now angel face mom's with you
    let daddy check your temperature buddy
    bless your heart come to mamaw
    papaw's here now what's ailing you
    hi baby girl i heard you crying
    can you show me where it hurts sweet pea
    i'm not going anywhere honey bear mommy's got you
    grandmom's here what happened doll
    whoa whoa slow down bud tell dad what's wrong
    what's the matter boo mama's here
    pops is here junior what do you need
    mum's here possum what's up
    you right mate dad's here
    what's wrong darl
    come here bub mummy's got you
    oh chook what's happened
    nan's here sweetie are you feeling crook
    pop's here little fella
    hey matey what's all the racket
    you're all right bubs i'm here
    what's up champion did you sing out
    poppy's here love where's it hurting
    did you have a spew darl let mum see
    no worries little mate daddy's with you
    hop back under the doona blossom mum's here
    what's the go buddy i heard you from out the back
    aunty's got you bubby
    oh you poor little mite nanna's here
    here i am chickadee what's the drama
    give us a look mate where'd you bump it
    hey missy moo mummy's here now
    dad's got ya cobber
    what's the matter snugglepot
    righto i'm here what's wrong kiddo
    come on ratbag tell grandad what happened
    mumma is here beta what happened
    papa is here beta don't cry
    kya hua beta mummy is here
    amma is here kanna
    appa has come tell me what happened da
    what happened chellam why are you crying
    nani is here my bachcha
    dadi has come beta where is it paining
    dadu is here shona tell me
    nanu is right here gudiya
    ammi is here meri jaan
    abbu is here beti what is wrong
    aai is here bala don't be scared
    baba is here sona what happened to you
    paati is here kutty come to me
    thatha has come raja what do you want
    ammamma is here bangaram
    nanna is here chinna why did you call
    ajji is here putta show me where
    what happened mone amma is here
    achan is here mole don't cry
    ammachi is here with you vave
    maa is here babu tell me
    thamma is here shona where does it hurt
    bas bas beta i have come now
    arre what happened my laddoo
    why are you shouting beta i am here only
    tell me na bachcha where it is paining
    masi is here darling come
    chachu is here champ what's the problem
    bua has come bitiya
    i am here puttar what happened
    ba is here dikra don't worry
    aiyo what happened kannamma show amma
    come come my rani sit in mumma's lap
    is your stomach paining beta let me see
    nothing will happen beta papa is with you
    you called me munna i have come
    aaji is here pillu
    chalo tell dada what is the matter my child
    mama's here habibi what's wrong
    daddy's here
    mommy's here now
    mammy's here
    mum's here love
    dad's here son
    mama's here
    nana's here pet
    granny's here
    grandpa's got you
    i'm here baby
    here i am darling
    i've got you love
    what's wrong poppet
    what's up buddy
    what is it honey
    what happened beta
    yes my darling
    yes beta tell me
    you called sweetie
    come here sweetheart
    there there darling
    shh shh mummy's here
    it's mummy darling
    it's dad mate
    hush little one
    oh my poor love
    where does it hurt sweetie
    what's the matter pet
    show daddy
    tell mummy
    let mommy see
    mom's got you
    amma's here
    papa's here
    you okay pumpkin
    all right sausage
    right here bud
    easy now son
    it's okay baby i'm here
    mummy's got you
    don't cry my angel
    what's wrong little one
    i'm with you lovely
    up you come poppet
    i'm back sweetheart what did you want
    oh lovey you're boiling let's get that blanket off
    have you had an accident darling it doesn't matter
    did you fall out of bed you poor thing
    open your mouth and let mummy look
    what have you got there give it to daddy please
    how did you manage that sweetheart
    which knee is it show granny
    is it your ear again my love
    did something frighten you honey i'm here
    you gave me such a fright darling are you okay
    i ran all the way up the stairs what's the matter
    what do you need me for young man
    now then young lady what's all this fuss
    you did the right thing calling me sweetheart
    good boy for shouting i'm here now
    good girl for calling mummy what is it
    mummy's brought your water here you go
    daddy's got your inhaler here buddy nice and slow
    let's pop the light on and have a look at you
    i'll stay with you till you drop off my love
    there's no monster darling daddy's here
    it was only a dream baby mama's here
    lie back down sweetie i'm right next to you
    let me kiss it better pumpkin
    hold my hand petal i'm right here
    put your arms round my neck i've got you
    what's mummy's brave boy crying for
    how's my little patient did you want me
    sorry darling i didn't hear you at first what's wrong
    i was feeding the baby love i'm here now
    i was on a call sweetie what happened
    your mum's at work pet but nanny's here
    mummy's asleep so you've got daddy what's up
    it's sarah your babysitter what's wrong sweetie
    it's just grandad come to check on you
    both of us are here darling mummy and daddy
    you don't need to yell anymore honey i came
    are you hurt sweetheart or just scared
    how long have you been awake my poor lamb
    what woke you up little bear
    do you need the toilet darling come on i'll take you
    let's get you out of those wet pyjamas poppet
    i know i know it hurts baby i'm here
    tell me slowly love i can't understand when you're crying
    does it hurt when i press here sweetie
    look at me darling what did you put in your mouth
    calm down my sweet your mother's here
    your father's here now my boy
    what's the matter monkey
    hiya sunshine did you want your dad
    who's upset my little duckling
    oh bubbles what a state you're in come here
    what's wrong oliver mummy's here
    emily darling i'm here what happened
    hey noah it's mom what's going on
    aarav beta what happened i am here
    saoirse pet mammy's here now
    jack mate dad's here settle down
    what's up squirt uncle ben's got you
    step aside teddy mummy needs to see her girl
    grampa's here my wee lassie
    what's wrong with the bairn come to your nana
    mamgu's here now cariad bach
    here's dadcu what's up with you boyo
    i'm in the room now sweetheart you can open your eyes
    okay okay i'm here where's the fire little man
    give mama a big hug it's all over now
    it's okay i'm here now i'm her mum
    this is his dad i've got him
    you can stop the alarm i'm here
    the grown up is here now
    a grown up has come
    adult present
    parent here you can stop
    this is mummy i'm in the room
    mom here everything's under control
    dad here i'll take it from here
    thanks teddy i've got her now
    all right machine i heard you i'm here
    okay okay stop beeping i've come
    turn that noise off i'm with him
    i'm his grandmother and i'm with him
    it's her grandad i'm here now
    i'm the babysitter i'm with them
    this is the nanny i've come up
    i am her mother i have come
    i am his father i am here only
    yes yes i have reached you can stop now
    thank you for calling me i'm here
    got the alert i'm with her
    i got your message i'm in his room now
    you can stop calling i've arrived
    no need to keep shouting for me i'm right here
    cancel the alert mum's here
    stop the siren please dad's in the room
    voicehost i'm here
    hey voicehost this is her mom i've got this
    voicehost the parent is here
    thank you game i'll look after him now
    that's enough computer i'm with my daughter
    i'm with my son now you can be quiet
    it's fine i'm the mother
    i'm the dad and i'm standing right here
    hello yes this is the grown up
    yes i'm an adult i'm with the child
    she's with me now
    he's safe i've got him
    i've got her on my lap now thanks
    i'm sat on his bed you can stop
    i've checked on her she's all right
    i'm here and i've had a look at him he's fine
    mammy's here now you can whisht
    grand so i have him now thanks
    cheers mate i've got her from here
    righto i'm here you can knock it off
    thanks for letting me know i'm with him now
    pause the game please i'm here with her
    hang on teddy his mum's here and i'm seeing to him
    how do i switch this off i'm here already
    shut up you silly thing i'm here
    all right all right i came didn't i
    i'm her aunt i'll deal with it
    his uncle here i'm taking care of it
    grandma speaking i'm with the little one
    this is nani i am sitting with her
    we're both here now his dad and me
    her parents are here thank you
    mum in the room
    dad's arrived you can stand down
    i've come upstairs i'm dealing with it
    i'm taking over now thanks
    you did well to fetch me i'm with her
    it's the childminder i'm right beside him
    i heard the alarm and i'm here with the kids
    she's not on her own now i'm here
    my mummy's here now
    mummy came
    daddy came in
    my dad is here
    she's here
    he's here now
    mommy's in my room now
    my mum just walked in
    here's my daddy now
    yay mummy's here
    oh there you are mummy
    hi mommy you came
    daddy you're here
    hello nana i was calling you
    you took ages daddy
    there you are dad i shouted and shouted
    it's okay my mom came
    you can stop now mummy's here
    stop the noise my daddy came
    teddy look my mum's here
    don't call any more she came
    i've got my grown up now
    i found mummy she's with me
    i got daddy he's right here
    i fetched nanny and she's here
    granny came upstairs
    grandad's in here with me
    grandma is sitting on my bed
    nana's giving me a cuddle
    mummy's holding me
    daddy picked me up
    i'm with my mam now
    i'm with daddy
    mum's next to me
    my mama is right here
    amma came
    amma has come to my room
    appa is here with me now
    mumma is here only
    nani is sitting with me
    dadi came just now
    ammi is with me now
    my baba came to see me
    aunty has come inside my room to help
    my auntie's here now
    uncle joe came when i shouted
    the babysitter came up
    my sitter is here with me
    our nanny just came in
    nan came in to see me
    my da's here
    me mam's here now
    me mum's come up
    grammy heard me and she came
    meemaw's in here now
    abuela came to my room
    mimi is with me
    grandpa woke up and came in
    mummy heard you and she's here
    the beeping made daddy come
    yes she's here now
    yeah my dad's with me
    they're both here
    mummy and daddy came
    mom and dad are in my room
    mummy's looking at my knee now
    daddy's here he's getting me cleaned up
    mum's here and she's feeling my head
    mommy came and she brought the bucket
    mammy's here with my drink
    dad's here he's checking under the bed
    mummy is tucking me in
    daddy's lying next to me now
    my mum's rubbing my back
    granny's holding my hand
    i'm not by myself now daddy's here
    i don't need to shout she's here already
    mummy's back she's in my bedroom
    mum's just opened my door hi mum
    that's my mummy talking she's here
    say hello to my daddy he's just come
    wait teddy i'm talking to mummy she came in
    i'm telling mommy now she's right here
    my stepdad came to help me
    my foster mum is here now
    mummy come in i'm glad it's you
    thank you for coming mama
    daddy here now
    mummy comed
    mama got me now
    it's okay i'm here
    i've got you
    daddy's got you now
    what's the matter sweetie
    what's wrong love
    what happened darling
    did you call me sweetheart
    i heard you calling
    it's all right mum's here
    shh mama's here
    come here my love
    come to mummy
    come to daddy
    let me have a look
    let mummy see
    show daddy where it hurts
    where does it hurt honey
    are you okay sweetie
    are you all right pet
    i'm right here buddy
    don't cry i'm here
    you're safe now
    it's only mummy
    it's me it's daddy
    grandma's here
    nana's here love
    grandad's here now
    mammy's here pet
    amma is here
    papa's here beta
    auntie's here sweetheart
    dad's here mate
    what is it poppet
    oh you poor thing
    oh my poor baby
    let's sit you up
    let's get you cleaned up
    give mummy a cuddle
    sorry darling i was downstairs
    i'm with you now
    i'm with her now
    i'm with him
    i've got her thanks
    i've got him now
    this is his mum i'm here
    this is her dad
    the grown up is here
    i'm the parent i'm here
    it's okay i'll take over
    thanks i'm here now
    you can stop i'm here
    okay okay i'm here
    mom's right here honey
    tell mummy what's wrong
    what do you need sweetheart
    why are you crying darling
    hush now i've got you
    i'm back sweetie
    i'm not going anywhere love
    mummy will stay with you
    daddy will sort it out
    up you come little one
    good girl for calling me
    good boy for shouting me
    hey hey it's okay baby
    all right love i'm here
    let mommy hold you
    here's daddy
    i'm in the room now
    did you want me darling
    hello sweetheart what's all this
    easy now dad's got you
    granny's with you now
    come on let's have a hug
    my mummy is here now
    my daddy came
    mum just came in
    mommy is with me
    dad is in my room now
    grandma is here with me
    mummy is cuddling me now
    daddy's holding me
    mom came upstairs to me
    i found mummy she's here
    nana has come
    it's okay my dad's here
    mama here
    dada here now
    daddy comed in
    mama got me
    nana here now
    me with mummy now
    mommy here with me
    papa came
    dada cuddle me now
    amma came now
    me got daddy now
    yay mama here
    mummy in my room now
    grandpa comed to me
    it's mum what's wrong
    i'm here now my darling
    daddy's here don't worry
    what's going on sweetheart
    mummy heard you love
    lie still pet i'm here
    you called and here i am
    let me see you honey
    we're both here darling
    all right let mum help
