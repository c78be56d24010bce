# Dangers and plain calls, and then worries that are asked about. Model-written and model-labelled.
examples:
  emergency: |
    Can't get my puffs of air in.
    My chest is doing a squeaky noise and I can't talk long.
    Breathing all stuck.
    It feels like somebody's sitting on my chest and the air won't go down.
    My tummy sucks right in under my ribs when I breathe.
    I did my blue puffer loads of times and it's still not working.
    Roll the dice, I have to sit up 'cause there's no air when I lie down.
    Ben's lips have gone the same colour as the blue bird.
    The baby keeps stopping breathing and then starting again.
    My throat's getting smaller.
    I bark like a seal and then it whistles going in and I can't catch it.
    Grandad's breathing is all bubbly and he's gone grey.
    i cant breed properly
    my in hailer is empty and im all wheezy
    Our Alfie's grunting every breath and his nose is going in and out.
    Grape stuck. Won't go down.
    Mia was eating her sausage and now she's holding her neck and not making any noise.
    The baby's got a bit of balloon in her mouth and she's gone red and quiet.
    I was sucking the dice and it went down the back.
    There's a fish bone poking in my throat, so there is.
    my brother is joking on a sweetie he cant cough it out
    Give it to the hedgehog, and Ben's got a lolly come off the stick in his throat.
    The pen lid went in when I breathed and now I whistle.
    Nana's dinner went the wrong way and she's banging the table and can't speak.
    Ate a penny.
    I swallowed the little silver circle out of the car key.
    You know the birthday card that sings, well I got the shiny bit out and it's in my tummy now.
    I ate two of the sticky-together balls off my brother's desk.
    Baby eated battery.
    i swallowed a bat tree from the remote
    The marble was in my cheek and now it's gone.
    I had Mammy's earring in my mouth and it slid down and it's scratchy.
    Those jelly beads that grow in water, I ate a handful.
    Ben gulped a drawing pin.
    We went to the park and I did the big slide and then we had fish fingers and then I swallowed a screw and then it was bath time.
    i eight some mag nets off the fridge
    Poppy's chewed up Grandad's hearing aid and the tiny round bit's missing.
    I swallowed the open nappy pin.
    Bead up nose.
    I posted a pea in my nostril and it won't come back.
    There's a bit of Lego right up my nose, the red one.
    I pushed the cotton bud in my ear really far and it's come out red.
    Ben put the little battery in his ear to be a robot and it's stuck.
    theres a crayon stuck up my knows
    I sniffed a popcorn seed up and now only one side works.
    I drank all the pink medicine 'cause it's strawberry.
    Granny's got a box with days on and I ate Monday and Tuesday.
    Had Mummy's tablets. Yucky.
    I got the Calpol lid off all by myself and I had lots.
    I gave the baby some of my medicine so she'll get better too, the whole bottle.
    The sweeties in the silver popping packet in Daddy's drawer didn't taste nice.
    i drunk the hole bottle of cow pole
    I've eaten all the vitamin bears, the jar's empty now.
    Grandad's sticker for his bad back fell off so I've been sucking it.
    Me and Mia played doctors and she had all the real pills.
    I want the green bird, and I finished the cough mixture when nobody was looking.
    I had the dog's worm tablets.
    I pricked myself with Daddy's sugar pen and pressed the button.
    i had nannys sleeping tab lets
    I found some little white mints in Auntie's handbag with numbers on and I crunched them, they're bitter.
    Mam's green drink from the chemist that I'm not allowed, I had some.
    I took Daddy's special gummies from the high tin and the room's all wobbly.
    I'm just having some more spoons of Nurofen by myself, that's six now.
    I bit the squishy washing thing and it popped in my mouth.
    Drinked the blue from under sink.
    The baby's licking the dishwasher tablet.
    I tasted the toilet duck and my tongue's burning.
    Ben sprayed the oven spray right in my face.
    i had a sip of bleech
    There was a lemonade bottle in the shed but it wasn't lemonade, it tasted like the car.
    I drank the smelly water that the sticks go in on the landing.
    I sucked the juice out of Mummy's vape.
    The wee man's after eating the blue pellets for the slugs.
    I ate the seeds in the tray that's for killing the mice.
    I finished Daddy's drink that smells like pens and I can't stand up straight.
    I drank Mum's nail taking-off stuff.
    I've been drinking the hand gel.
    i bit a washing pot and the soap went down my throat
    We picked red berries off the hedge and I ate mine.
    I ate a mushroom that was growing by the trampoline.
    Mia's been eating the little pea pods off the yellow tree and she's dribbling.
    The baby ate the ends out of the ashtray.
    I put the strong glue on my eye and it won't open.
    We poured all the toilet bottles together for a potion and it's making us cough and cough.
    My brother's been breathing the deodorant can and he fell over.
    Lots of blood.
    My finger's open and it keeps dripping on the duvet.
    The glass broke and there's a piece standing up in my foot.
    My nose has been bleeding since before the game and the towel's all red.
    I was cutting an apple for the hedgehog with the big knife and I cut my hand deep.
    my leg is bleating and it wont stop
    Ben's hair is all wet and red at the back.
    Where my tonsils came out there's blood coming in my mouth.
    I coughed and red came out on the pillow.
    My poo was full of blood.
    I tried shaving like Daddy and my chin's pouring.
    Mummy's got a baby in her tummy and there's blood running down her legs.
    I can see the white inside my knee.
    Daddy did his hand with the saw and he's sitting on the grass.
    My stitches have popped and it's all come open.
    Keep it. My teeth went through my lip and it's filling up my mouth.
    theres blud all over mias face
    The end of my finger's hanging off from the door.
    I stood on a nail and it's still in.
    I was running with my toothbrush and it stabbed the back of my mouth.
    My wee's come out red like Ribena.
    Hot tea on me.
    I pulled the kettle wire and it all came on my arm.
    The hot water bottle burst on my legs and the skin's coming off.
    I picked up Mummy's straighteners by the flat bit and my hand's gone white and bubbly.
    The baby put both hands on the oven door and she's screaming.
    i burned my harm on the eye on
    Ben's in the bath and he's turned on the hot and he can't get out.
    I held the wrong end of the sparkler.
    My sister tipped the noodles down her front and it's all blisters.
    The steam bowl for my cough spilled in my lap and it's still stinging hot.
    Nanny's fell asleep with her leg against the heater and it smells funny.
    Fell down stairs. All of them.
    I came off the top bunk on my head.
    The baby rolled off the changing table and she didn't cry.
    Grandma's on the bathroom floor and she says she can't get up.
    Daddy's ladder went sideways and he's lying on the patio.
    My arm's got a new bend in it.
    granny fell down the stares
    I jumped off the wardrobe and now my leg won't stand and it's pointing the wrong way.
    Ben did a flip off the bed and he says he can't feel his legs.
    I banged my head on the radiator and now there's two of everything.
    I bumped my head at tea time and I keep being sick.
    There's water coming out my ear since I fell.
    The swing hit Mia's head and she went to sleep on the grass.
    The baby's got a big squishy lump where he hit the tiles.
    i band my head really hard and i feel sleepy and dizzy
    The drawers tipped over and Archie's underneath.
    Telly fell on baby.
    Go slowly, because I went fast on the landing and smashed my head and it all went black for a bit.
    I landed on my neck on the trampoline and my hands are fizzy.
    I fell on my handlebars and my tummy's gone hard and purple.
    Ben's shaking all over and his eyes have gone up.
    The baby's gone stiff and she's jerking.
    Mummy's doing funny dancing on the floor with bubbles coming out her mouth.
    Mia's not taking her turn, she's just staring and twitching and she can't hear me.
    my sister is having a seize your
    Daddy's having one of his fits.
    My arm keeps jumping on its own and my face is doing it too and I can't stop it.
    I've got the funny feeling I get before my seizures.
    Mummy won't wake.
    I've been shouting and shouting at Daddy and I poked his eye and he's still asleep.
    The baby's all floppy like a wet flannel.
    Grandad's in his chair with his eyes open but he's not saying anything and he's cold.
    Mammy's having a lie down on the kitchen floor and she dropped all the plates.
    mummy wont way cup
    Nana's face has slid down on one side and her words are all mush.
    Daddy's holding his chest and he's gone all sweaty.
    It's Ben's go but he's flopped over and I can't make him sit up.
    Mum ate all her tablets and she said bye bye and now she's snoring funny.
    My auntie's minding us and she just went bang on the carpet.
    Granda can't lift his arm and he doesn't know my name.
    Mummy's sugar alarm is going and she's talking nonsense.
    the baby has gone all sloppy and wont open her eyes
    I made my own cereal and I watched all the cartoons and I fed the cat because Mummy hasn't moved since yesterday.
    Daddy's asleep on his back and there's sick in his mouth.
    There's a needle in Mam's arm and she's gone a funny colour.
    I stood up and then I woke up on the floor.
    My lips are getting fat.
    I had a bite of Ben's peanut butter and my tongue's too big.
    Face all puffy. Throat itchy.
    A wasp was in my juice and it stung inside my mouth.
    I've got purple dots on my legs and they don't go when I press.
    Since the new medicine I've got big bumps everywhere and my eyes are closing up.
    my tung is swelling up
    Mia needs her EpiPen.
    I'm not allowed egg and the cake had egg and my voice has gone funny.
    My neck won't bend and the light hurts my head so much.
    The baby's skin's gone all blotchy like marble and her hands are freezing.
    There's a red line going up my arm from my cut.
    Loads of bees got Ben and he's swelling.
    i need my happy pen i ate a nut
    My eye's swollen shut and it's hot and I can't move it.
    I've got little bruises coming all over and I didn't bump anything.
    I been sick.
    I've sicked up all over the bed and more's coming.
    My sick is bright green.
    There's brown bits like coffee and red in my sick.
    The baby's being sick lying down and it's gurgling.
    i keep throwing op even the water
    Ben's boking and he can't stop.
    I haven't done a wee since yesterday and I'm too floppy to hold my cup.
    My tummy hurts so so bad on this side I can't walk.
    It's the worst headache ever, it's like it's splitting.
    One of my balls is big and purple and it really really hurts.
    My heart's going so fast and it hurts and I'm only lying here.
    I can't see anything and the light is on.
    My legs have stopped working.
    I can't swallow my spit, it's all just running out.
    The thermometer says four and one and I can't stop shaking and the walls are moving.
    Curtains on fire.
    There's smoke coming under my door.
    The pan's got big flames in it and Mummy's in the garden.
    I put my vest on the lamp to make it cosy and it's going brown and smoking.
    Ben's got the matches and he's lighting them under the bed.
    The ceiling beeper's going and it smells like bonfire.
    the kitchen is on fi er
    The candle fell over and the orange is getting bigger on the carpet.
    The tablet's gone fat and it's hissing and really hot.
    My brother's scooter is charging in the hall and it's popping and sparking.
    Yellow bird, and why is the landing all cloudy and making my eyes sting?
    Grandad's cigarette dropped in the sofa and it's glowing.
    Mia's witch dress touched the pumpkin candle and it's burning.
    i can smell smoak in my bedroom
    I put foil in the microwave and it's doing lightning.
    A coal jumped out and the rug's alight.
    I got Daddy's lighter to work, look, I can do the tissues.
    There's black coming out of the tumble dryer.
    I turned all the cooker knobs and it's going sssss with no fire.
    It smells of gas.
    The box by the boiler's beeping and we've all got headaches and Mummy's very sleepy.
    i smell gaz in the kitchen and its hissing
    Daddy's sitting in the car in the garage with the engine on and the door shut.
    We brought the barbecue in the tent to be warm and everyone's dizzy.
    Baby under water.
    Mummy left Teddy in the bath, he's my baby brother, and he's slid down and he's not coming up.
    Ben's in the pond and I can only see his wellies.
    My sister's lying face down in the paddling pool.
    The baby's gone head first in the mop bucket.
    my brother is drowding
    Water's coming in the front door and it's up to the second stair.
    Cian went on the ice and it broke.
    I went under at swimming for ages and now I can't stop coughing up froth.
    Mammy's gone asleep in the bath and the water's over her mouth.
    The baby's in the bath by herself and Daddy's gone to the shop.
    Ollie's climbed under the hot tub lid.
    My friend fell in the canal getting the ball.
    I put a fork in the plug and it bit me all up my arm.
    The baby's chewing the wire and it's switched on.
    There's sparks coming out of the wall.
    Daddy touched the wires and he jumped and now he's lying down.
    i got a lectric shock off the lamp
    I'm going to give the hairdryer a bath with Ben, it's plugged in.
    I spilled my drink in the long plug thing and it's fizzing and buzzing.
    The lamp's string has got gold hairs sticking out and it zapped me.
    I'm getting my toast out with a knife and it's still orange inside.
    There's water dripping out of the big light.
    String round neck. Tight.
    Ben's got his head in the blind cord and his feet aren't touching.
    I made a dog lead with my dressing gown belt and it won't come off my neck.
    The baby's dummy ribbon is wrapped round and round her throat.
    Mia's got a carrier bag on her head and it's sucking in and out.
    the blind chord is stuck round my neck
    I put a bobble round my finger and it's gone black and I can't get it off.
    I zipped the clicky plastic tie on my neck and it only goes tighter.
    The baby's face is squashed in the cushion and she's stopped wriggling.
    Daddy's fallen asleep on top of the baby.
    My scarf's caught on the bunk ladder and it's pulling my throat.
    The cat's lying on the baby's face in the cot.
    I put my pillow on the baby to stop her crying and she's stopped now.
    I've got the window open and I'm sitting on the edge with my legs out, we're very high.
    Ben's climbing over the balcony.
    Baby on windowsill. Window open.
    I'm going to jump out of my upstairs window with the umbrella, I've got the latch undone.
    my sister fell out the win dough
    I can see a real robin, I'm leaning right out to get him, I'm on the roof bit now.
    Mia's gone through the greenhouse glass.
    My head's stuck in the banisters.
    Ben hid in the big freezer and the lid won't lift.
    I shut my sister in the washing machine and pressed go.
    I'm in the toy chest and it's clicked shut and it's getting hard to breathe.
    The baby's slipped down between the bed and the wall and I can't pull her out.
    im locked in the cupboard and i cant get owt
    We're in the car on our own and it's boiling and the doors won't open.
    I zipped Finn in the suitcase and he's stopped banging.
    The garage door came down on Daddy.
    Nana's chair folded up with the baby's head in it.
    My hand's jammed in the door hinge and I can't get it out.
    We dug a tunnel in the sand and it fell in on Jack.
    There's a man in my room and I don't know him.
    Somebody's climbing in the kitchen window.
    A lady at the gate says come in her car and see the puppies and don't tell Mum.
    A man took Mia's hand and walked off with her and it's not her daddy.
    theres a strange her in our house
    Someone's kicking our door and shouting he's going to kill us.
    A man keeps looking in my window and trying the handle.
    Daddy's hitting Mummy.
    Mummy's boyfriend's got his hands on her neck.
    He hit me with the belt and it's made lines.
    Daddy shook the baby really hard to make him quiet.
    daddy is hurting mummy and shes screening
    My big brother's got the kitchen knife and he says he'll stab me.
    Mam put her ciggy on my arm 'cause I was bold.
    The babysitter holds my head under the water when I cry.
    They lock me in and I don't get any dinner for days.
    Mummy said she's going to make herself dead tonight.
    My big sister's cutting her arms in the bathroom.
    Ben's sitting on my chest with the pillow and he won't get off.
    Dad said when he gets back he's going to batter me and I can hear his van.
    There's nobody in the house, I looked in all the rooms.
    Mummy went out when it was light and now it's dark and I'm minding the baby.
    im all on my own mum and dad went to the pub and locked the drawer
    The front door's open and the baby's crawled out to the road.
    I went out to find Nanny's house and I don't know where I am.
    Ben got knocked down by a car.
    Grandad's gone off in his pyjamas in the snow and he forgets where he lives.
    We crashed and Mummy's head's on the steering wheel.
    I took the stick thing off and the car's rolling with us in it.
    My brother's playing on the train tracks.
    The dog's got Mia's face and he won't let go.
    Doggy bited me. Big hole.
    A zigzag snake bit my ankle and it's going fat.
    next doors dog is a tacking my brother
    The horse kicked Aoife in the head.
    Daddy went down in the slurry tank and he's not answering.
    Granda's under the tractor.
    The bull's got Daddy against the gate.
    I found Grandad's real gun and the cupboard wasn't locked.
    I picked up a needle in the park and it went in my thumb.
    The baby's got the sharp scissors and she's putting them in her mouth.
    A pencil went in my eye and I can't see out of it.
    Ben's got a firework indoors and he's going to light it.
    My nose tube's come out and the milk's still going.
    The line in my chest has pulled out and it's leaking red.
    My oxygen's stopped hissing.
    The machine by my bed is flashing red and the nurse hasn't come.
    my track he has fallen out of my neck
    My tummy button came out, the one my feed goes in.
    My hand's gone big and tight where the drip goes in.
    My sugar thing says LO and I'm all shaky.
    I pressed lots of buttons on my insulin pump and it's whirring.
    The baby's breathing machine has gone off and it's dark.
    I've got my wiggly and I've gone hot and shivery and they said always tell.
    My shunt side's hurting and I can't keep my eyes open.
    My toes are blue and cold in my plaster and I can't feel them.
    The boy in the next bed has pulled his mask off and he's going purple.
    my oxy gin tube came off and i feel funny
    I cut my tube with the craft scissors.
    My sister's neck pipe is blocked and she needs the sucker.
    Get Mummy now.
    I need a grown-up quick.
    Ring the ambulance.
    Please fetch my daddy, it's an emergency.
    Call nine nine nine.
    get a groan up right now
    Will you get me mammy, quick, quick!
    Shout the nurse for me, hurry.
    Stop the game and get somebody big to come.
    Mummy said to tell you to get help.
    Phone the guards, please, for real.
    we need an ambu lance
    Somebody come, Ben's really hurt.
    I'm not pretending, go and get Nana.
    Mummy says the baby's coming out now and she's on the floor.
    The new baby's soft bit on his head is sticking up and he's doing a high scream.
    Baby's gone blue.
    The baby's so hot and she won't have her bottle and she won't look at me.
    I was carrying the baby and I dropped him on the step.
    The pram rolled down the steps with Lily in.
    I fed the baby a whole nut and she's making a funny squeak.
    The baby's been out in the garden all night and he's stopped shivering.
    I'm locked outside in my nightie and it's snowing and I can't feel my feet.
    Ben was in the sun all day and now he's boiling and talking rubbish and falling down.
    The ceiling's fallen down on Mummy's bed and she's in it.
    The tree came through the roof.
    Tiny can have the worm because he's little like our baby and our baby's got my marble in her mouth.
    I was being Doctor Hedgehog and I gave Ben Nana's real heart pills.
    We were playing dragons but now there's real fire on the bed.
    It started as a game but Mia really can't get the rope off her neck.
    Teddy's fine but I swallowed his eye and it's stuck.
    I was being a chick and I ate the worms from the packet with the skull on.
    I tried to fly like the red bird off the top of the stairs and now my shoulder's sticking out.
    The robin's poorly and so is my daddy, he's fallen in the shower and he's not talking.
    I gave dolly one tablet and me one tablet and dolly one and me one till they were all gone.
    Is it bad if you drink the stuff for the dishwasher, 'cause I did?
    Why is Mummy lying at the bottom of the stairs?
    Do batteries come out in your poo? I've got one in me.
    Is Grandad meant to be that purple?
    How do you get a magnet out of your nose? It's really far up.
    Don't tell Mummy but I ate her little pills.
    It doesn't hurt but my arm's bleeding loads and loads.
    I'm all right, it's only that I can't breathe much.
    You won't be cross, will you? I made a little fire in the wardrobe.
    Again, again! Oh, and the baby's fell off the sofa and she's not moving.
    two players but bens not breathing
    The baby's pulled the nappy sacks into her cot and one's on her mouth.
    I'm in the sofa bed and Ben's folded it up and I'm squashed.
    The seat belt's gone round my brother's neck and it won't pull back out.
    Mummy's head's in the car window and it went up and it's squeezing.
    The bouncy castle blew over the fence with Layla on it.
    My hair's got sucked in the pool drain thing and I can hardly keep my mouth out.
    The rabbit's fine but I drank his medicine.
    I'm stuck in the mud up to my tummy and the tide's coming.
    Grandad's machine that cleans his blood is leaking on the floor.
    I blew the whistle out the squeaky toy and sucked and now it squeaks inside me.
    The big gate fell off and it's on top of my sister.
    I've got a crisp packet melted on my hand from the stove.
    Mummy's got a bad head and she's seeing sparkles and now she's fallen on her baby bump.
    A big boy gave me a pill at the park and I ate it and I feel spinny.
    Ben fell in the wheelie bin and the lorry's coming.
    Dada fall. Dada no talk.
    Nanny all bleedy.
    Mouth burny. Ate soap ball.
    Mama shaking floor.
    Big smoke kitchen.
    Ben no breathe.
    Me eat Gaga pills.
    Coin in throat.
    Baba in pond.
    Man hurt Mama.
    Hand burnt. Cooker.
    Head bang. Sick now.
    Stuck in box. No air.
    Sissy gone road.
    Tube out. Beep beep.
    Eye stingy. Did spray in it.
    Knife cut me.
    Button up nosey.
    Grandpa not get up.
    Plug go bang. Finger black.
    Sicky, sicky, more sicky.
    Baby got bag on face.
    Want Mummy come now, quick.
    Tongue big. Had prawn.
    Arm broke.
    So first I was a princess and Ben was the horse and we went round and round the table and he hit the corner with his head and he's still lying there and I want to be the blue one.
    My nana's got a budgie called Joey and he says hello and she's got a tin with buttons and I ate the flat shiny ones out of her watch drawer.
    It was Isla's party and there was a bouncy castle and I got a party bag and I just had the chocolate with nuts in that I'm never allowed and my neck feels tight.
    Daddy was making chips and then the football came on and he went to watch it and now the wall's on fire and he's still watching it.
    I've got new pyjamas with rockets on and they glow and there's a lot of blood on them from my head and they were from Asda.
    When it's my birthday I'm getting a bike, a purple one, and Mummy's on the floor and she won't talk, and it's going to have a basket.
    I couldn't sleep so I went for a wee and I got on the stool and I got the cupboard open and I had the orange medicine and the white medicine and then I came back.
    We had a picnic on the bed with all the teddies and the baby came too and she's got a cherry tomato stuck and her face is dark.
    Do you know what, my cousin came and he's nine and he's got a Switch and he put me in the boot and shut it and I'm still in here.
    The hedgehog needs three apples and I've got two and my chest keeps pulling in and I can't get my breath and Ben's got one.
    Granny was reading me the Gruffalo and she got to the snake and then her mouth went wonky and the book fell down and she's dribbling.
    I was looking for my Christmas presents up high and I climbed the shelves and they all came down and I'm under them and my leg's squashed.
    It's raining so we can't go out so we did hairdressers and I snipped Mia's ear by accident and it won't stop running down her neck.
    Mummy said she was only popping next door and that was two sleeps ago and we've eaten all the crackers.
    I wanted to make Mummy a cup of tea 'cause she's tired and I did the kettle all by myself and it went down my tummy and my top's stuck to me.
    We got a new puppy and he's called Biscuit and he knocked Nanny over and her leg's all twisted and she's crying and he's so fluffy.
    At school we did about space and I made a helmet out of a freezer bag for my brother and he's lying down in it now.
    The man came to mend the boiler and he had a van and since he went it stinks like eggs and I keep nearly falling asleep.
    I was doing a wand with the glow stick and I bit it and all the inside went in my eyes and my mouth and it burns.
    First I had toast and then I had a nap and then I woke up and there's dark red spots spreading all over my tummy and I'm ever so cold.
    Me and Oisín were up on the bales and we were kings and he went down the gap and I can't hear him any more.
    I love my baby sister, she's called Evie and she's nought and I shared my magnets with her and she ate them all.
    Daddy had lots of cans and he was singing and it was funny and then he fell through the glass table.
    I was going to say the yellow bird but there's a man I've never seen on our landing with a torch.
    My tooth was wobbly and I wanted the fairy to come so I did it with Daddy's pliers and there's blood and blood and it won't stop.
    i swallowed a pound coin and its stuck in my froat
    grand dad has clapsed in the hall
    mummy says her chess hurts really bad and her arm
    the baby drank the white spirit level stuff for the brushes
    ben is on conscious
    i ate the parrot seat a mol all of them
    im having an ass ma attack
    my lips are blew and i cant talk
    there are flames coming out the toast her
    i cut my wrist on the class and its squirting
    nanny is having a stroke her face is drew pea
    the baby is not breeding
    i got scolded by the kettle water on my feet
    mia has a rash and it doesnt go away with the glass and shes all sleep he
    my brother has a rope round his neck and its two tight
    i been sick for times and theres blood in it
    some body is trying to take me a way
    i drank the anti freeze in the garridge
    daddy fell off the roof and hes not moo ving
    my feeding chube got pulled out
    i put a bead in my ear whole and it wont come out
    call the fire in gin our house is burning
    my sugars are to low and i feel wobbly
    i fell of the bunk bed and my neck wont move
    the baby fell in the barth and shes under
    fetch mummy quickly pleas its bad
    mum is having a fit on the flaw
    i ate some toad stools from the garden
    the heater fell over on my do vay and its smoking
    ben swallowed a button batter e
    my throat is clothes ing up
    he punched my mum and she isnt getting up
    i got stung and my hole face is puffing
    the dog bit the babys head and its bleed in
    grandma took to many pills and shes gone funny
    im stuck in the tumble dry her
    my arm went snap and the bone is poking threw
    the car bon monoxide alarm is beeping
    i need the nurse now my drip is full of blood
    my little brother is hanging out the window up stares
    Me mam's took a funny turn and she's slid off the settee.
    The bairn's gone a right funny colour and he's not making a noise.
    Ma wee brother's drank the bleach.
    I cannae get a breath.
    Da's after falling off the shed and there's blood coming out his ear.
    I'm after swallowing one of them wee batteries.
    Our kid's split his head open on the hearth.
    Nain's fallen in the garden and she's not answering me.
    Mamgu's chip pan has gone up in flames.
    Me nan's gone all clammy and she can't get her spray.
    The wean's got the tablets out of Granny's bag and she's eating them.
    I've scalded meself summat awful.
    Mammy's after taking a weakness and she's on the lino.
    There's smoke pouring out of the hot press.
    Ma heid's gushing.
    I got the bottle out the press with the orange cross on and had a sup.
    The babby's chokin' on a crust.
    Me da's leathering me brother and he won't stop.
    Bampi's gone down in the hall and he's making a rattly noise.
    Yer man from the flats has come in and Mammy's screaming at him to get out.
    I got a quare dunt on the head and I don't know what happened after.
    Our Maisie's went under in the burn and she's no come up.
    Dadi's lying on her prayer mat and she won't get up when I pull her.
    The diya caught Nani's sari.
    Abbu's breathing like a snore with big gaps and I can't wake him.
    I think you ought to know that my brother has stopped moving.
    Excuse me, my bed is a bit on fire.
    Mummy's just having a rest in the middle of the road.
    There's quite a big hole in my leg.
    I've had eleven of the tablets. I counted.
    The baby has been very quiet since she fell down the stairs.
    My sister's eyes are open but only the white bits.
    Daddy's been in the toilet since lunch and there was a thud and he doesn't answer.
    One of Ben's eye dots is big and one's little since he fell.
    I'm wearing the blind string as a necklace and I'm going to jump off the bed.
    We're going to drink the potion now, it's got Dettol and Granny's pills in.
    I've got the pills out and lined up and I'm going to eat the blue ones first.
    Ben's poking a hair clip in the socket.
    I'm putting the baby in the oven to keep her warm, the real baby.
    Mia's standing on the cooker and the rings are on.
    The baby's at the top of the stairs in her walker and the gate's open.
    I'm pouring Daddy's mower petrol on the bonfire.
    The pan handle's sticking out and the baby's pulling it and it's boiling.
    I breathed in all the talc and I can't stop coughing and it's tight.
    Ben sucked the big balloon gas from the tank and he fell down flat.
    I ate the whole tub of salt for a dare.
    I drank the oil for my blocked nose, the Olbas, the whole wee bottle.
    I squeezed all the teething gel in the baby's mouth and she's gone grey.
    I've been chewing Daddy's stop smoking gum and my heart's all bangy.
    I drank Nanny's eye drops.
    The thermometer snapped in my mouth and I swallowed the glass.
    I ate the purple bell flowers, the foxy ones.
    There was a little bag of white sherbet in my uncle's coat and I licked it all and it wasn't sherbet.
    The drain crystals looked like sprinkles so I tried them.
    Cement dust went in both my eyes and they're burning.
    My hair's caught in the mixer and it's still going.
    Ben's arm's stuck in the running machine.
    Grandad ran over his foot with the lawnmower.
    There's a fishing hook through my eyelid.
    My brother threw a dart and it's sticking in my back.
    I fell on the railing and the spike went in.
    I bumped my knee and it's blowing up like a ball and I've got the bleeding thing, the haemophilia.
    It's my sickle pain and it's in my chest this time.
    The baby's nappy is full of red jelly and he keeps screaming and going white.
    I'm screaming inside my tummy, it's never hurt this much, I can't uncurl.
    Behind my ear's gone big and red and pushed my ear out and I can't walk straight.
    My skin's peeling off in big bits and my mouth's all blisters.
    Half my face won't smile.
    Mia's hot as anything and she doesn't know who I am.
    Mummy can't find her inhaler and she's on her hands and knees and can't talk.
    Daddy got stung and he's wheezing and he says find his pen.
    My mum had the baby last week and now the bed's all soaked with blood.
    Grandpa coughed up a whole lot of red in the sink and sat down on the floor.
    My big sister drank the vodka and I can't wake her up.
    Nanny's pressing her red necklace button and nobody's coming.
    Granny's smoking and her oxygen's caught fire.
    Fast! Go fast! Ben's nose is pouring and he's gone white and fallen over.
    Feed Fluffy. My throat's shutting.
    Six! I got six! There's fire in the hall.
    Keep the apple, I've got a bit of real apple stuck and I can't swallow.
    Sparrows please, and can you tell someone that Daddy's not waking up?
    I was poorly last, I'm being sick right now and it's coming out my nose.
    Just me playing, 'cause Mia drank the floor cleaner and she's lying down.
    No, I don't want to, my head hurts so much I'm going to scream and I can't see right.
    Red bird. Red like what's coming out of Mummy's head.
    Mia's the smallest, she's so small she's got her whole body through the cot bars and she's dangling by her head.
    The dormouse is asleep and so's the baby but the baby's cold and she's gone stiff.
    Can Doctor Hedgehog come to my real house? My grandad's fallen and he's bleeding.
    It's not in the game, it's really smoke.
    Not teddy, me, I swallowed it.
    I said I was joking but I did really eat the tablets.
    Ben's not playing dead, he really won't move.
    It's not ketchup, it's coming out of my hand.
    I thought it was a dream but the man's still here in the corner and he's telling me shush.
    It happened on Bluey and then I did it too, I put a bead right up my nose.
    I was sick yesterday and I got better but now I'm being sick again and again.
    Mummy says she's fine but she keeps falling down and her talking's all wrong.
    The sea's come all round our rock and we can't get back.
    My brother's floating away on the lilo and he's really tiny now.
    There's a big wire come down in the garden and it's jumping and Ben's going to pick it up.
    I'm hiding under the bed 'cause he's smashing everything and he's got a hammer.
    The lift's stopped and I'm in it by myself.
    I tied the baby's scarf really really tight and her face is getting puffy.
    There's a hair wound round the baby's toe and it's gone dark purple.
    I keep spitting and it's all pink and bubbly and I'm puffed out.
    The electric blanket's melting and it's got a black hole with red round it.
    Ben got the ring pull off the can and it's gone down him and he's drooling.
    Mummy's whispering to get the police.
    The childminder's asleep on the stairs with her head at the bottom.
    A marshmallow's plugged up Freddie and he's flapping his arms.
    I sat on the glass jar and it broke into my bottom.
    The air won't go all the way in.
    My chest is making a whistle and I can't make it stop.
    I need my puffer and it's all empty.
    No can breathe good.
    It feels like I'm breathing through a juice box straw.
    My brother's tummy sucks way in under his bones when he breathes.
    The baby is kind of purple around her mouth.
    I bark like a seal and then I can't get my air back.
    i cant breeze very good
    My neck is getting small on the inside.
    Mateo put a whole grape in and now he's not making any noise.
    The hot dog is stuck halfway.
    Candy go down wrong hole, no come out.
    Grandpa's holding his neck and banging on the table.
    my sister is joking on a marble she cant cough
    I was sucking the lid of the texta and it went down.
    There's a fish bone poking inside my throat.
    I ate a loonie.
    I took the shiny little circle out of the car keys and it tasted fizzy and now it's in my tummy.
    Two of the sticky-together silver balls went down my throat.
    The baby's eating those jelly beads that grow in water.
    I had a pin in my mouth and now it's not there.
    I put a Tic Tac up my nose and it won't come down.
    Bean in ear. Very deep.
    I pushed the Q-tip too far and now there's red on it.
    theres a bead up my knows
    Barbie's shoe is way up in my nostril.
    I ate all the sleepy gummies.
    Nana has a box with the days on it and I ate Monday and Tuesday.
    I got the lid off the Panadol and drinked it.
    I gave the baby some of my medicine so she'd stop crying.
    The candies in Mom's purse were yucky inside but I had lots.
    i drank all the tie len all
    I'm being the doctor so I gave Ben Daddy's real pills.
    I found Grandpa's pain sticker and I put it on my arm and now I'm so sleepy.
    I eat abuela's little white ones for the heart.
    I had the chocolate from Uncle Ray's drawer with the leaf on it and the room's all slow.
    I poked my thumb with my sister's allergy pen and it clicked.
    We finished the whole jar of vitamins, me and Harper.
    I bit the squishy laundry thing and it popped in my mouth.
    The blue juice under the sink tastes bad.
    I sprayed the oven stuff and it went in my eyes.
    my brother drank some bleech
    I licked the dishwasher tablet and my tongue's burning.
    There was green Gatorade in the garage but it wasn't Gatorade.
    I drank the strawberry water from Mommy's vape.
    Baby eat the blue food for the mouse.
    I tasted the koala smell oil, the whole little bottle.
    I drank the stuff that takes off nail polish.
    I ate a mushroom from the backyard.
    We made soup with the red berries off the bush and Lily really ate it.
    I finished Daddy's grown-up drink and my legs are all silly.
    i ate the hand sanity sir it was a lot
    The superglue got on my eye and it won't open.
    Red keeps coming out of my foot.
    My nose has been bleeding since the show started and the towel's all full.
    I stepped on the broken cup and a piece is still in there.
    I was cutting my apple with the big knife and now my finger is open.
    theres blud all over my pillow
    Much sangre from my hand.
    My chin has a hole and I can see white in it.
    I coughed and red came out.
    My poop is all bloody.
    I got my tonsils out and now I keep spitting red.
    The strings in my tummy cut came undone and it's leaking.
    There's a nail going through my shoe into my foot.
    Daddy's saw bit his hand and it's dripping all over.
    The fishing hook is in my cheek.
    I pulled the kettle and it went on my arm.
    My noodles fell on my legs and the skin's coming off.
    I touched Mommy's hair straightener and my hand has bubbles.
    i burnt my hand on the stow of
    Hot tea fall on baby.
    The hot water bottle broke open and it's stinging all my tummy.
    My brother put his hands on the fireplace glass and they went white.
    I walked where the campfire was and my feet are all blistery.
    The bath is too burny and Ollie can't get out of it.
    I fell off the top bunk and my neck feels weird.
    Grandma went down all the stairs on her back.
    The baby rolled off the change table.
    My arm has a new bend in it.
    I came off the trampoline and my leg went crack and I can't stand on it.
    nana fell in the shower and she cant get op
    Yeye is on floor, he no stand.
    Dad was up the ladder and now he's lying on the grass.
    I climbed the drawers and they tipped over on my brother.
    The TV fell on Sophie.
    Owen pulled my arm and now it just hangs.
    I bonked my head and now there's two of everything.
    I hit my head on the tub and then I woke up on the floor.
    There's a big squishy egg on my head from where I fell.
    i banged my had really hard and im dizzy
    After I fell down, water started coming out my ear.
    The swing hit Jack's head and he's talking all mixed up.
    One of my sister's eye dots is big and the other one's little.
    My brother's shaking all over and his eyes went up.
    Mommy's doing a wiggly dance on the floor and there's bubbles on her mouth.
    hes having a sea sure
    The baby went all stiff and now she's jerking.
    Mia is just staring and twitching and she can't hear me.
    I've got the funny taste I get before my seizures.
    I keep shaking Mommy but she stays asleep.
    The baby's all floppy like a noodle.
    Daddy's sleeping on the kitchen floor and he's a gray color.
    Appa not open eyes. I call many time.
    Poppy's cold and he's not doing his snoring anymore.
    Mom's in the bathroom with a needle in her arm and she's not talking.
    My sister stood up and then she just fell over and went to sleep.
    Half of Grandma's face is melted down.
    Grandpa's words are coming out all mushy and his arm won't go up.
    Daddy's holding his chest and he's all sweaty.
    Mom said her sugar's low and now she's not making sense.
    Mummy's got a baby in her tummy and there's blood on her legs.
    Mama says the baby's coming right now and she can't reach the phone.
    My lips are getting really fat.
    I had the cookie with nuts and my tongue's too big for my mouth.
    I've got bumps coming everywhere and my throat's itchy.
    i need my happy pen i ate a peanut
    A bee got me and now my eyes are closing up.
    There's purple dots on my legs and they're making more.
    After the shrimp my face go big like balloon.
    There's a red line going up my arm from my sore.
    My neck won't bend and the light hurts my head so bad.
    I threw up.
    I chucked up all over the doona.
    I can't stop barfing, even water comes back.
    My throw-up is bright green.
    i just through up again
    My dinner came back out of my mouth.
    The baby's spewing and she's lying on her back gurgling.
    Ben puked in his sleep and he's still lying in it.
    My tummy hurts so much I can't stand up straight.
    It's the worst hurt I ever had in my head.
    It's like a knife down in this side of my belly.
    My boy parts are all big and purple and it hurts so much.
    Pain is too too big, I cannot move.
    My heart's going super fast and I'm only lying down.
    I can't feel my legs.
    Everything went black and I can't see, even with my eyes open.
    The thermometer says one oh five.
    I'm so hot and the walls are crawling and I can't wake up right.
    My toes in the cast went blue.
    The curtain's on fire.
    There's gray clouds coming under my door.
    I found the lighter and now the carpet has a little orange on it that's growing.
    i smell smoak in the hall
    The round thing on the ceiling is screaming and it smells like burning.
    I put my shirt on the lamp and it's going brown and smoky.
    Fuego in the kitchen!
    The candle tipped over on my bed.
    Mom's tablet is puffing up and hissing.
    The pan has big flames and nobody's in there.
    The bush is burning right behind our fence.
    I turned the stove knobs and it's going sssss and it stinks like eggs.
    The car's on in the garage with the door shut and we all have headaches.
    the carbon my knock side alarm is going
    The baby's in the bath by herself and her face is under.
    My brother went in the pool and he didn't come up.
    Bubba got through the pool gate.
    Liam went through the ice on the pond.
    hes drown ding
    Little sister is head down in the mop bucket.
    The creek's coming in our house and it's up to the bed.
    I went under at the lake and now I can't stop coughing and I'm so tired.
    I put a key in the wall holes and it bit my arm.
    The plug's spitting sparks.
    The baby's chewing the cord that's plugged in.
    i got a lectric shock from the lamp
    We're bringing the hair dryer in the bathtub.
    There's a big wire down in the yard and Noah's going to pick it up.
    The string from the blinds is around my neck.
    I made my brother a leash with the jump rope and his face is all red.
    My hoodie's caught on the bunk and it's pulling my neck.
    Zoe has a plastic bag on her head and it's sticking to her mouth.
    I wound the elastic on my finger and it's gone black and won't come off.
    the chord is round the babys neck
    I got the window open and I'm sitting on the edge.
    My brother's climbing over the balcony.
    I'm on the roof.
    The screen popped out and Emma went out with it.
    I'm in the toy chest and the lid won't go up.
    Charlie hid in the freezer and I can't get it open.
    My head's stuck between the bars.
    im locked in the car and its really hot
    My fingers are shut in the door and I can't get them out.
    Didi go inside washing machine and door is close.
    The baby's squished between the bed and the wall.
    There's a man I don't know in our kitchen.
    Somebody's climbing in my sister's window.
    A lady at the fence says come in her car and don't tell.
    a strange her is trying to open our door
    Some guy took my brother's hand and they went away.
    Daddy's hitting Mommy.
    Mom's boyfriend squeezed my neck.
    The babysitter's shaking the baby really hard.
    he hurts me with the belt and its bleeding
    They lock me in the closet and I don't get any food.
    My big brother's holding a pillow on Ava's face.
    Auntie burn me with the cigarette.
    I found Daddy's gun and it's heavy.
    My cousin's pointing the real rifle from the truck.
    Mommy said she's taking all her pills so she never wakes up.
    All the grown-ups drove away and it's only me and the baby.
    My baby brother went out the front door to the road.
    I'm locked outside in the snow in my jammies and my fingers are white.
    The tube came out of my nose.
    I pulled the straw thing out of my hand and it's dripping red.
    my oxy gin fell off
    My sister's breathing machine stopped making its noise.
    The button in my tummy for my milk popped out.
    My sugar beeper says low with two arrows down.
    The thing in Eli's neck that he breathes with is on the floor.
    The hospital TV with my numbers is flashing red and ringing.
    A brown snake bit my ankle.
    A spider with a red stripe got my finger.
    The neighbor's dog bit my face.
    a rattle steak bit my brother
    There was a bat in my bed and it nipped me.
    I picked up the little octopus with blue circles and my mouth's gone numb.
    The scorpion in my slipper stinged me.
    There's a bear in the yard and my sister's still out there.
    Call nine one one.
    Ring triple zero, quick!
    Get my mom right now.
    I need a grown-up, it's a mergency.
    we need a am blue lance
    Please you bring my mother, fast fast.
    I poked the pencil in my eye and it's leaking.
    I was running with my toothbrush and it went into the back of my mouth.
    I want the red bird and also I swallowed a screw.
    Give it to the hedgehog, and Mommy's still lying on the stairs.
    Can we go slow 'cause I can't, get, my breath.
    Is it okay if you eat the little battery? 'Cause I did.
    How do you make blood stop?
    Why is my baby brother blue?
    Is smoke supposed to come out of the heater?
    What happens if you drink all the cough syrup? Mine's all gone now.
    Don't tell, but I ate the pills off the bathroom floor.
    I'm not pretending, Ben really can't breathe.
    It's not a game, there's real fire.
    Teddy's fine but I drank his medicine, the real kind from the fridge.
    I'm okay, it's just my head is bleeding down into my eye.
    It doesn't hurt but the magnet's up my nose.
    We were playing pirates and I was the captain and Theo had to walk the plank off the deck and now he's lying on the cement and he won't play.
    So Mommy was making mac and cheese and she said she felt funny and she sat down on the floor and then she lied down and the pot's still going.
    You know how I got a piggy bank from my Oma, well I was counting, and I kept one in my mouth so I wouldn't lose it, and now it hurts when I swallow.
    I was being a puppy and puppies eat off the ground so I ate the little green pellets Dad puts out for the snails.
    First it was only one bump and then it was on my tummy and then on my face and now my voice sounds squeaky.
    We had a party for my dolls and we needed candles so I got the matches and one fell behind the couch and it's crackling.
    My cousin said he could fit ten marshmallows and he did and now he's flapping his arms and no talking comes out.
    I wanted the cookies on top of the fridge so I got a chair and a box and it all went over and now my wrist is pointing the wrong way.
    Um, Grandpa was shoveling, and he sat down in the snow, and it was a long time ago and he's still there.
    I gave the baby all my blankets and my pillow on her face so she's cozy and now she's really quiet.
    We dug a big tunnel in the sand pile and Max went in and it closed.
    Daddy went to fix under the car and it went bang down and I can only see his feet.
    Mum said she'd just be a minute and she left bub in the car and that was before lunch.
    I was making a potion in the toilet with all the bottles and now the air hurts my chest.
    we were jumping on the bed and lucy went off backwards and now she wont get up and her eyes are funny
    i took the back off the singing card and eight the silver thing
    my throw is closing up
    daddy past out
    grandma is having a hard attack
    i think papa had a stroke his mouth is side ways
    my as ma is really bad and the puffer didnt work
    the baby isnt breeding
    theres a fryer in my bedroom and its getting big
    i drank the poise in
    i ate mommys pails from the orange bottle
    my arm is broke in the bone is out
    i cut my risk on the window
    im having a lergic re action
    my eye v came out
    i been vomit ting all night
    it smells like gass in here real bad
    he fell out the win dough
    i swallowed some mag nets
    go get daddy write now
    my leg wont stop bleating
    mom is on conscious
    i got stung by lots of wasp and my tung is big
    my brother has the sharp nice and hes chasing me
    Can't breathe.
    Baby not moving.
    Blood. Lots.
    Ate pills.
    Mama fall down.
    Fire! Fire!
    Stuck in my throat.
    Hand burned bad.
    Me drinked soap.
    Dada no wake.
    Penny in me.
    Sissy under water.
    Bad man in house.
    Head go crack on floor.
    Get Daddy quick!
    Me throwed up.
    Lego in nose.
    Neck tight, string.
    Snake bited me.
    Go find the nurse, hurry.
    My halmoni is shaking and her teeth are close very hard.
    I drink the thing for clean the floor, the purple, it smell like grape.
    Baba's chest have big pain, he say call someone.
    The air is not coming in me.
    My small brother he put the coin in mouth and now he make hee hee noise.
    Maman is tombée and she don't answer.
    Oil from the pan jump on my sister face.
    Lola is sleep with the eyes open.
    I am vomiting vomiting, it is not stopping.
    Dadi's sari is catching from the diya.
    Ayuda, my papi no breathe.
    The current bite my brother and he is stick to it.
    I eat the white balls from the closet, for the moths.
    One uncle I don't know is pulling me to go with him.
    We have the charcoal inside for warm and everybody is too sleepy.
    The rice cake is stuck in Jiichan's neck.
    My eye have the chemical, it burn.
    Teta's machine for the air is no working.
    There's an elephant sitting on my chest and I can only do tiny breaths.
    My mouth forgot how to swallow and the spit's all running out.
    My fingernails and my lips turned blueberry color and I didn't have any blueberries.
    The baby's soft spot is sticking up like a hill and she's doing a weird high cry.
    Ketchup's coming out of Daddy's head, only it's not ketchup.
    The white stick inside my leg is showing.
    My skin went like melted cheese where the iron was.
    The wall is hot and it's making a campfire noise.
    Grandma turned off.
    My brother's being a fish on the carpet and he can't stop and he peed himself.
    Someone drew purple freckles on my tummy and they don't go away when I push.
    The pokey thing Grandpa uses for his diabetes, I did it in my leg.
    My breathing sounds like a squeaky toy and it's hard work.
    The room keeps going sparkly and then I'm on the floor.
    The baby does a breath and then she waits a really, really long time.
    Mommy's snoring really weird and I put water on her and nothing happened.
    My sick looks like the black stuff in the coffee maker.
    There's a balloon piece flapping in the back of my throat.
    The house smells like burning plastic and it's foggy inside.
    My pee came out red like cherry juice.
    The baby has Daddy's little nicotine pillows in her mouth.
    I put the eye drops in my cup and drank them.
    I picked up a needle at the park and it went in my hand.
    I chewed the big spotty leaf and my mouth's on fire and swelling.
    My brother's sucking on the gas can.
    I breathed the balloon gas and my friend did it more and she fell over.
    The white powder in the little bag tasted bitter.
    I ate the pool tablet, only a corner.
    Sam's got the box cutter open and he's only two.
    My hair's winding up in the fan and it's pulling my head in.
    Josie's hand went in the treadmill.
    I put my finger in the blender and it went on.
    The lawn mower went over Dad's foot.
    The quad bike's upside down on top of my brother.
    The horse kicked my sister in the tummy and she's not getting up.
    A car bumped Aiden and he's lying in the street.
    We crashed and Mommy's head is on the steering wheel.
    I'm in the truck by myself and it started rolling.
    The bike handle went in my belly really hard and now it's all big and hard.
    A tree came through the roof.
    The tornado siren's going and I can't find anybody.
    The firework went off in Tyler's hand.
    The glass table broke and I'm in the middle of it.
    My big tooth got knocked out and my mouth's filling up.
    I bit my tongue nearly all the way through.
    The recliner closed up with my brother's head inside.
    Ruby went down the hole where the lid is in the yard.
    My little cousin's walking down to the dam by himself.
    The hot tub's sucking my sister's hair and she can't get her head up.
    The boat's floating away with just Henry in it.
    I zipped my brother in the suitcase and the zipper broke.
    We're in the shed and it locked and it's so hot and Ivy stopped talking.
    The baby slid down in her high chair and the strap's under her chin.
    Daddy fell asleep on top of the baby.
    The dog's got the baby and he won't let go.
    A coyote's pulling my little brother's coat.
    The jellyfish strings are all stuck on my legs and my chest hurts.
    I stepped in the fire ants and now I'm puffy and I sound funny.
    There's a tick in my hair and my legs won't walk right.
    There's a real snake in my bed, it's moving.
    Nana was out in the sun and now she's red and doesn't know my name.
    I haven't peed since yesterday and I can't sit up anymore.
    I have my chemo line and I'm shivering and burning hot, Mom said always tell.
    The tube in my chest has a crack and stuff's coming out.
    I pushed all the buttons on my insulin pump.
    My shunt side hurts really bad and I can't stay awake.
    The boy in the other bed is making choking sounds.
    My arm with the drip is getting huge and tight.
    My feeding tube got wrapped around my neck when I rolled over.
    The bandage from my operation's soaked all red.
    Grandpa's smoking with his oxygen on and it made a flash.
    I'm all shaky and sweaty like when my number's too low.
    Mom told me to get help.
    Tell somebody to come, Daddy's hurt bad.
    Wake up my dad, I need him this second.
    Can you call the police?
    Fetch Mum, quick, it's the baby.
    Somebody big has to come now!
    I need the doctor for real, get someone.
    Mommy's screaming stop and things are smashing.
    Dad's got a knife and we're hiding in the closet.
    He said he's going to kill Mom.
    My stepdad threw me at the wall.
    The big boy makes me take off my undies and I don't like it.
    Somebody's got my hands tied and I can't get out.
    There's a man looking in my window with a flashlight.
    Somebody broke the back door glass and they're walking around.
    I heard real gun bangs and my brother fell down.
    The daddy who's not allowed here came and he's putting my sister in his car.
    Mommy drank lots of wine and she's throwing up with her eyes closed.
    I went out to find Mommy and I don't know where my house is.
    The lady next door gave me a pill and said don't tell Mum.
    I'm going to fly out the window with my cape, I already got it open.
    I'm gonna eat all these pills now so I get better faster.
    I'm getting my toast out with a fork and it's still glowing.
    I put the can in the microwave and there's lightning and smoke.
    My blanket's on the heater and it's turning black.
    Water's coming through the light and it's buzzing.
    My tongue's stuck on the frozen pole and it's bleeding.
    The snow fort fell in and Gabe's under it.
    My eye's swelled shut and it's hot and I can't move it.
    My knee's as big as a melon and I can't bear anybody touching it.
    My skin's peeling off in my mouth and on my tummy since the new medicine.
    The baby's really hot and she won't wake up for her bottle.
    The nightlight came apart and I stuck the round bit in my ear.
    There's a hair wrapped on the baby's toe and the toe's all purple.
    I landed on my head doing a flip and my arms are tingly.
    A stick went in my leg and it's standing up by itself.
    Keep it. Ben's lips are going blue.
    Yes again, but first I have to wipe all this blood.
    Tiny gets the worm and I got Grandma's tablets, I ate five.
    Never mind the game, I just spewed three times.
    Forget the game, I've spewed all over the bed.
    I keep spewing and spewing.
    I can't play, I just spewed again.
    I spewed up two times.
    I drank some milk by accident and I'm allergic and now I'm wheezy.
    My necklace is twisted on the bedpost and I can't lift my head.
    I'm hanging off the stair rail and my hands are slipping.
    The baby's at the top of the basement stairs in her walker and the gate's open.
    I ate the little packet from the medicine drawer and now my ears are ringing and I'm breathing fast.
    The rock from the driveway is in the baby's mouth and she's gagging.
    My brother's stuck in the grain bin and he's sinking.
    Kookum went out for wood and she's lying on the ice.
    The mattress fell on Isla and she stopped yelling.
    I drank the lamp oil 'cause it looked like apple juice.
    the boy ling water went on my tummy
    Hair dye is in my sister eyes, she screaming.
    the air won't go all the way down
    I keep pulling and pulling but no breath comes in
    I did my blue puffer lots and it's still all tight
    my inhaler's empty and I'm doing the whistle noise
    feels like a elephant is sitting on my chest
    can't, talk, not, enough, air
    Alfie's tummy sucks in under his bones when he breathes
    the baby is breathing really really fast and grunting
    Ben's lips have gone a sort of grey colour
    my sister's going blue round her mouth and she's not eating anything
    the grape went down whole and it's stopped halfway
    Mia was eating hot dog and now she's holding her neck and no noise is coming
    I sucked the hard sweetie and it slipped and it won't go up or down
    Grandpa's coughing on his meat and banging the table and he's purple
    I ate the little silver circle out of the remote
    the flat shiny thing from the singing card is in my tummy now
    I swallowed two of the balls that stick together
    Noah ate the tiny magnets off my brother's desk
    my tooth fairy money was in my mouth and now it's gone down
    I gulped a quarter by accident
    there's a bead up my nose and I can't reach it
    I put sweetcorn in my nose hole and sniffed
    I poked the crayon in my ear and the end stayed in
    the cotton bud went in too far and there's red coming out my ear
    I swallowed the dice
    Ben ate the little wooden apple for real and he's gagging
    the baby's got my marble in her mouth
    Rosie's chewing a bit of popped balloon and she's only one
    I ate the jelly balls that grow in water
    Mommy's pin was in my lips and I swallowed and it's scratchy inside
    Jack's got the shopping bag on his head and it's sucking in
    my brother's in the plastic from the mattress and he's stopped wiggling
    the string from the blind is round my neck and it's pulling
    Ellie's hanging by her scarf on the bunk bed
    I twisted my necklace round and round and it won't undo and my face feels fat
    we did doggies with the jump rope on his neck and he can't get it loose
    when I breathe in it goes honk and I can't get enough
    I can't swallow my spit, it's all dribbling out and it's hard to breathe
    the baby's tummy isn't going up and down any more
    Grandma was breathing all rattly and then she stopped
    the baby rolled down the side of the sofa and her face is squashed in
    Theo's sitting on the pillow and Max is under it and he's gone quiet
    a bone from my fish is stuck sideways in my neck
    I fell with the lolly stick in my mouth and it went in the back
    my heart is going bang bang really fast and I'm only lying down
    it hurts in my chest where my zipper scar is and I'm all sweaty
    Mommy can't find her breathing thing and she's crawling
    my big brother's squeaking when he breathes and he can't say words
    I breathed in the pen lid
    a bit of popcorn went in my breathing pipe and it's still in there
    I got the lid off the pink medicine and I finished it
    I did my own Calpol, I did lots of spoons
    I ate the sweeties out of Nanny's box with the days on
    the little white candies in Grandpa's bag tasted yucky
    we ate the whole jar of vitamin bears
    I found the sleepy gummies and had a big handful
    I was being the doctor and I gave the baby Mummy's real tablets
    Ben's popping the pills out of the silver and eating them
    I bit the squishy thing for the washing machine and it popped
    my brother licked the dishwasher sweet and he's foaming
    I drank the blue juice from under the sink
    I had a sip of the toilet duck and my mouth is burny
    I squirted the oven spray and it went in my eyes
    the strong glue is on my eye and it won't open
    I ate the red berries off the hedge
    we found mushrooms in the grass and Mia ate hers
    I drank Daddy's grown-up drink and the room's going round
    the baby was sucking the stuff from Mom's vape
    I tasted the green pellets for the mice
    Kai drinked the stuff in the garage that goes in the car
    I drank the smelly water with the sticks in from the hall
    I've been eating the hand gel and I feel wobbly
    I peeled Granny's pain sticker off and put it on me and I'm so sleepy
    I had some of the special chocolate Dad hides and my legs have gone funny
    I had a bite of his cookie and my tongue's getting too big
    it had nuts in and I'm not allowed nuts and my throat's itchy
    my lips feel fat and buzzy after the egg
    Mia's eyes are puffing shut and she's got lumps all over
    I need my orange pen, the leg one, quick
    I drank the wrong milk, the cow one, and my neck's going small
    a wasp was in my drink and it stung me inside my mouth
    a bee got me and now I'm bumpy everywhere and dizzy
    I've got purple dots on my legs that weren't there before and they don't rub away
    my neck won't bend and the light hurts and I'm so hot
    my arm button's beeping and it's got the arrow going down
    I'm all shaky and sweaty, I think my sugar's gone
    I pressed the buttons on my pump lots of times
    my pump came off in the night and I'm so thirsty and I keep being sick
    my sister has the sugar thing and she's talking all muddled and won't drink her juice
    I stuck Daddy's tummy pen in me and clicked it
    Ben's on the floor jerking and his eyes are all white
    my brother's gone stiff and there's bubbles coming out his mouth
    I'm getting the funny taste I get before my shakes
    she's just staring and her arm keeps jumping and she can't hear me
    the baby's boiling hot and she's gone all twitchy
    Mummy's doing the shaking thing and it's not stopping
    I sicked up and it was red like blood
    I've throwed up so many times and now I can't stand up
    my tummy hurts so much on this side I can't move my legs
    there's lots of blood in the toilet from me
    I fell off the top bunk on my head
    Ben jumped off the bed and hit the radiator and he's lying funny
    I banged my head before and now I can see two of everything
    she hit her head on the bath and now she's been sick and wants to sleep
    Nana went all the way down the stairs and she's still at the bottom
    the baby bumped down the steps in his walker
    my arm's got a extra bend in it
    my leg went crack and it's pointing the wrong way
    I cut my hand and it's dripping and dripping
    my sock's all full of red and more keeps coming
    the glass smashed and there's a piece standing up in my foot
    Mia put her arm through the window and it's all open
    I got the big knife to do my apple and it did my finger
    my little brother's running round with the sharp knife
    my nose is bleeding and it's filled up the whole towel
    where they took my tonsils is bleeding in my mouth
    the door shut on his fingers and one's hanging
    there's a hair thing wound round my finger and it's gone black and I can't get it off
    the pencil went in my eye and I can't see out of it
    everything's gone black and my eyes are open and the light's on
    the drawers fell over on Sam and he's underneath
    I climbed the shelf and the telly came down on my legs
    next door's dog bit my face and it's wet
    the dog's got hold of Lily and he won't let go
    a snake in the yard bit my ankle and it's getting fat
    there was a real bat in my bed and it bit me
    he landed on his neck on the trampoline and he says his legs won't go
    I fell off the wardrobe and I can't feel my feet
    a car hit my brother on his bike outside
    the baby's gone out the front door and she's going to the road
    Daddy fell off the ladder and he's making a groany noise
    Dad's saw slipped and he's holding his arm and it's squirting
    I trod on a nail and it's still in
    the fishing hook's gone through my cheek
    I picked the baby up and I dropped her and she's not crying
    Ollie rolled off the changing table and his head's got a dent
    my stitches have come open and I can see inside
    the bandage on my tummy was white and now it's all red
    my head's the worst it's ever been and I can't walk straight
    there's water coming out my ear since I fell on the tiles
    I smashed my mouth on the table and my teeth are out and it's pouring
    I bit right through my tongue when I fell
    there's a red line going up my arm from my cut and I'm shivery
    my toes in the cast have gone blue and cold and it hurts so bad
    I found Daddy's gun in the closet and it's heavy
    my cousin's got the real gun out of the truck and he's pointing it
    my hair's caught in the fan and it's pulling my skin
    Eli's hand went in the running machine and the skin came off
    I pricked myself on a needle I found by the bins
    I've got Dad's shaver blades and my fingers are all sliced
    there's grey clouds coming under my door
    it's all smoky upstairs and it's making me cough
    the pan's got orange going up to the ceiling
    the toaster's on fire and nobody's in the kitchen
    the candle tipped over and the curtain's going black
    I put my shirt on the lamp and it's smoking
    I made the clicky lighter work and the blanket's caught
    Ben's doing matches under the bed
    the ceiling thing is screaming and nobody's coming
    the box by the boiler keeps beeping and we've all got headaches
    I turned the cooker knobs and it's hissing and there's no fire
    the whole house smells of bad eggs and I feel swimmy
    I pulled the kettle and it went all down my front
    Mummy's tea fell on the baby and his skin's coming off
    I held Mummy's hair straighteners and my hand's gone white and bubbly
    the iron fell on my foot and it was on
    my hot water bottle burst and my legs are stinging so bad
    Mia's nightie touched the heater and it's got flames
    I put a hair clip in the plug holes and it bit my arm
    Daddy touched the wire and went bang and fell over
    the charger's melting on my pillow
    sparkles are coming out the wall where the lamp goes
    the tablet's gone fat and hot and it's fizzing
    the baby's biting the wire and it's plugged in
    the baby's in the bath by herself and she's slid under
    Mom went to get the door and Leo's face is in the tub water
    my brother's at the bottom of the pool
    Poppy went in the pond and I can only see her coat
    water's coming through the light in the ceiling
    the river's come in our house and it's up the stairs
    Ben's walking on the frozen lake and it's cracking
    my sister's taking the hair dryer in the bath
    I got the window open and I'm sitting on the outside bit
    Charlie's climbing over the balcony
    my brother pushed the screen and he fell out the upstairs
    I'm on the real roof and I can't get back in
    I'm in the toy chest and the lid won't push up
    Ava hid in the big freezer and I can't open it
    my head's through the stair bars and it won't come back
    I've slipped down between the bed and the wall and it's squashing my breath
    the baby's still in the car and it's really sunny and Daddy forgot
    we're shut in the car and it's so hot and my sister's gone sleepy
    the garage door came down on Mason
    the car's on in the garage with the door shut and Grandpa's asleep in it
    I'm locked outside in the snow in my pyjamas
    a tree came through the roof and it's on Mom's bed and she's in it
    I put foil in the microwave and there's fire inside
    a log rolled out the fireplace and the rug's glowing
    my brother lit a firework in his bedroom
    I mixed the cleaning bottles in the sink and the smell's hurting my chest
    Mummy's asleep on the kitchen floor and I shouted and she didn't move
    I opened Daddy's eye with my finger and he still won't wake up
    Grandad's face has slid down on one side
    Nana's words are coming out all mushy and her arm won't lift
    Papa's holding his chest and he's all grey and wet
    Daddy said his heart hurts and then he sat down on the floor
    the baby's gone all floppy like a rag
    my baby brother's cold and spotty-blue and he won't wake for his bottle
    Mommy's got the baby in her tummy and there's blood on the floor
    Mummy says the baby's coming out now and she can't get to her phone
    there was a big bang in the bathroom and Gran's not answering
    Grandma says she can't get up off the floor and her hip's bad
    Mom took all her pills and now she's snoring weird and I can't wake her
    Uncle's lying down with sick in his mouth
    Mia stood up and went white and fell straight over
    the babysitter fell down and her eyes are shut
    I've looked in all the rooms and there's no grown-ups
    Mummy went out in the car when it was light and I'm minding the baby
    there's a man in our kitchen and I don't know him
    somebody's climbing in my window
    a lady at the fence says come and see her puppies and don't tell Mom
    a man wants me to get in his car
    someone keeps rattling the back door and Daddy's not here
    there's a man in the garden in the dark looking in at me
    a man took my sister's hand and walked off with her and we don't know him
    a lady I never saw is carrying our baby out the door
    a man on the tablet asked where my house is and he says he's coming
    I let somebody in, he said he knows Mummy, but she's not here
    I went out the gate and I don't know which house is mine
    my little brother's gone and the front door's wide open
    the tube came out of my hand and the bed's getting red
    my arm's going big and hard where the drip goes in
    I pulled my wiggly and it's come out of my chest
    my nose tube's half out and the milk's still going and I'm coughing
    my air mask stopped blowing and I feel funny
    my brother's neck tube popped out and he's not making any noise
    the boy in the next bed's machine is going red and he's a funny colour
    the girl by the window fell out her bed and no nurse came
    get a grown-up, get one now
    please make Mummy come quick, it's a real one
    call the ambulance people for my daddy
    Mom said go tell somebody to ring nine one one
    I need the nurse right now and I can't reach the button
    help me, somebody, I'm not playing, help
    the big boy's hitting my brother with a bat and he won't stop
    he's hurting Mummy downstairs and she's screaming
    he's shaking the baby really hard because she's crying
    my cousin's squeezing Ben's neck and Ben's gone red
    we were playing hospitals but now Ben really can't breathe
    it's not pretend any more, she won't get up
    teddy had one of Mummy's tablets and I had the rest
    we had a tea party with the real cough syrup and I drank all the cups
    I was being Superman off the top of the stairs and now my arm won't work
    I did the thing off the telly with the sword and it's gone in Ben's eye
    my chest's doing it again like when I went in the ambulance
    last time I ate this I went to hospital and I just ate it
    I know I'm not supposed to touch the bleach but I only drank a bit
    don't tell Mom but I ate the battery
    I'm okay, it's just the blood won't stop
    it doesn't hurt but I can see the white bone bit
    I want the red bird and also my throat's closing
    give it to the hedgehog, Mummy's fallen over and she isn't talking
    can we play later because the bedroom's on fire
    is it my turn, I've got a Lego stuck in my throat
    is it bad if you eat Grandad's heart pills, because I did
    why is the baby that blue colour and not moving
    baby eated the soap ball and sicking
    Dada fall down, Dada no talk
    me drinked Nana's eye drops
    hot water on me, hot hot, skin all ouchy
    Ben looks so funny, his face is all blown up and he's squeaking
    ha ha Grandpa fell off his chair and he's doing bubbles and won't answer
    I was drawing and the pencil went right in my leg and it's staying there
    I drank the water from Daddy's paint brushes, the smelly one in the shed
    I woke up and it's not a dream, there's real smoke
    I woke up and one side of me won't move
    I'm on the strong medicine that took my hair and I've gone really hot and shivery
    I've got the blood that doesn't stop and I bashed my head
    my sickle pain's in my chest and it's the biggest ever
    my head with the tube inside hurts bad and I keep throwing up
    the baby's been sick all day and now her eyes are sunk in and she's too tired to cry
    my brother's sick is bright green and he's screaming with his knees up
    the new medicine's made me go lumpy and my mouth's swelling
    my skin's all blistering off and it's in my mouth too
    I went under at swimming today and now I can't stop coughing and it's hard to get air
    the baby tipped the powder on her face and she's gasping
    Grandpa doesn't know who I am all of a sudden and he's falling into things
    Mummy said get her sugar drink and then she stopped talking
    I chewed the glow stick and the glass bits and the juice went down
    my sister's eating the leaves off the plant Mom said is poison
    the baby's head is stuck in the cot bars and she's gone quiet
    the straps on the high chair are round his neck and he's slid down
    Ben's eating the little packet from the pill bottle and the pills too
    I ate the dog's medicine, all of the chewy ones
    tell my dad to come upstairs fast, something's happened to Mia
    shout for Nanny, I can't do it loud enough and I need her now
    Mummy said if it beeps like that get somebody and it's beeping like that
    Daddy told me to find help, he's stuck under the car
    my breathing's gone thin like through a straw
    I have to sit up and push on my knees or the air doesn't work
    I cuddled the cat and now my chest's shut
    I'm coughing so much I can't do a breath in between and I see sparkles
    Mia stuffed all the marshmallows in and now she can't get them out or talk
    my brother's face is red and he's pointing in his mouth and can't cough
    the thing out of Granny's hearing aid went down my throat
    I pushed the tiny battery up my nose and it's stinging
    I swallowed my sister's earring with the spike
    there was a screw in my mouth and now I can't find it and my neck hurts
    I climbed on the sink and got the orange bottle and ate what was in it
    there was a blue sweet on the floor at Uncle's with letters on and it was bitter and I ate it
    I wanted to get better quicker so I had all the rest of the bottle
    I took my brother's shaking medicine to see what it's like
    the sesame made my voice go croaky and my ears are hot and I can't swallow
    Ben had my peanut butter and he's the one with the bracelet and he's scratching his neck
    my phone says LOW in red and my legs are jelly
    I had my dinner needle but I hid my dinner and now I'm all floaty
    I was on my bed and then I was on the floor and I bit my tongue and I don't know how
    my twin's doing a wobbly and it's longer than the other times
    there's a hole in my head and my hair's all sticky and red
    the swing got Mia in the head and she went to sleep on the grass
    I was cutting with the kitchen scissors and a bit of my finger's off
    Mommy cut herself on the can and the towel's soaked and she says she's going to faint
    the noodles tipped in my lap straight out the microwave and it's blistering
    my sister turned the hot tap on in the bath and she's screaming and all red
    something's crackling in the cupboard and the door's hot
    I can see flames on next door's house and the people are in there
    the baby's upside down in the mop bucket
    my cousin's floating on his front in the hot tub and not doing anything
    I put a chair by the open window and the baby's climbed up it
    I'm hanging off the banister on the high side and my hands are slipping
    Ben's shut in the washing machine and Mia's pressing the buttons
    I zipped my brother in the suitcase and the zip broke and he says there's no air
    Nanny's in her chair with her eyes open and she's cold and won't blink
    Mama's been asleep since yesterday and I can't make her get up
    that man's not a nurse and he says I have to go with him
    somebody I don't know is in my room and he said be quiet
    a man over the wall gave me a sweetie and he's telling me to climb over
    somebody broke the glass downstairs and they're walking about
    the button in my tummy came out and there's a hole
    blood's going up my tube and the end's come off and it's dripping on the floor
    the balloon ribbon's wrapped round and round the baby's neck
    my hoodie string's caught on the bed and I'm dangling and it's tight
    the horse kicked Daddy and he's not getting up
    a black spider with a red bit bit me and my tummy's gone hard and it hurts
    I think I'm really dying, everything's going far away
    it hurts so much I can't stop screaming, get Daddy
    wake my mom up, I need her, it's an emergency
    I need a big person here right now
    there's a kitten noise in my chest and my puffer's not making it go
    somebody's tied my breathing up, it won't open
    the wheel off my car's gone down the wrong hole
    I was sucking the bottle top and it's at the back and I can't hook it out
    I drank Mummy's nail taker-offer
    the baby's had the minty mouth drink, the bottle's empty
    I ate the white balls out of Nana's wardrobe that smell
    we licked the blue slug sprinkles in the shed
    I chewed Daddy's stop smoking gum, lots, and my heart's jumpy
    my baby cousin's eating the cigarettes out the ashtray
    the ants bit me all over and now my face is tight and I'm wheezy
    Daddy ate the prawn and he's gone blotchy and he's looking for his pen
    my brother's got bruise spots coming all over and he's too sleepy to talk
    my hands are freezing and my body's boiling and my skin's gone like marble
    I came off my scooter and the handle went in my tummy and it's getting worse and worse
    Mia's shoulder's in the wrong place and she's gone white
    the mirror fell on me and there's sharp bits in my arm
    the big gate's on top of Grandad and I can't lift it
    we dug a tunnel in the sand and it fell in and Ben's inside
    my sister went down the hole in the yard where the lid was off
    my blanket's on the heater and it's going brown and stinky
    Grandma's asleep and her cigarette's making the sofa smoke
    I spilled my water in the plug strip and it's buzzing and flashing
    there's a wire fell down in the yard and it's jumping and my brother's going to get it
    the gas fire's on but not lit and Grandad's gone dozy
    everybody in my house is being sick and falling asleep and the alarm's going
    the car's rolling and there's only me in it
    we crashed and Mommy's head is on the wheel and she's not talking
    Finn's playing on the train tracks behind our house
    my brother's got the lawn mower going and he's putting his hand under
    the baby's making a gurgly noise and sick's in her nose and she can't cry
    Daddy's asleep on top of the baby and I can't push him off
    Mummy's got a terrible headache and she fell over and she's been sick on the carpet
    Mom's sitting in the shower with her eyes shut and she doesn't hear me
    a van's been following me and now the man's getting out
    a stranger's got my arm and he's pulling
    there's a man shouting outside with a knife
    the big kids are holding Ben under the water
    I turned the dial on my medicine machine and now I feel very sleepy
    my sister's breathing machine's gone off and the lights are all out
    I coughed and a lot of blood came on my pillow
    my poo's all black and I keep going dizzy and falling down
    I've got washing powder in my eyes and they're burning and I can't open them
    the drain stuff splashed on my legs and it's eating them
    go and get my mum, Ben's hurt really bad
    can you phone a doctor, a real one not the hedgehog
    Mommy, Mommy, come now, hurry, hurry, please
    fetch somebody, anybody, quickly
    I tricked you before but this time I really did swallow it
    I'm not joking, there's proper fire
    um, you know my breathing, well it's not really working
    Priya's shoulders go up every breath and she's too puffed to drink
    I gave the baby a nut and now she's doing a silent face
    Nana's sandwich is stuck and she's thumping herself
    I made a magnet earring on my tongue and they both went down
    the light up bit from my shoe, I ate its little coin
    we shared Mum's tiny pills, one for me and one for Ben, till they were gone
    the chocolate from the medicine cupboard, I ate the whole bar
    it was in a pop bottle in the garage but it wasn't pop
    I sprayed the fly spray in my mouth
    my tongue doesn't fit in my mouth since the kiwi
    I did my leg pen by myself because I couldn't breathe
    Daddy's got diabetes and he's all wet and talking rubbish and can't stand
    my meter says HI and my tummy hurts and I'm breathing big
    Jamal's banging on the floor with his whole body and he's wet himself
    she went like a plank and now her teeth are chomping and she's not in there
    I fell off the counter and I don't remember and now everything's fuzzy
    one of Ben's black eye dots is big and one's little since he fell
    it's squirting out my wrist
    there's a puddle of blood by Grandpa's leg and it's getting bigger
    I leaned on the oven door and my hands stuck and they're all shiny
    Mia fell in the fire pit
    the hall's all black and I can't see the stairs and it smells of bonfire
    the Christmas tree's burning in the living room
    the pool gate's open and the baby's crawling to the edge
    I'm in the bath and I can't turn it off and it's up to my chin
    we're going to jump out the upstairs window with the umbrella, Ben's going first
    my leg's through the balcony and the rest of me's sliding
    the folding bed closed up with my sister in it
    the chair that goes back has got Toby's head in it
    Daddy's lying in the garden in the rain and he's been there ages
    Auntie's slumped on the table and her dinner's on her face and she won't move
    nobody came home and it's dark and the door's locked and I'm by myself
    the babysitter left and didn't come back and the baby's screaming
    a lady's at the door saying Mummy sent her but she doesn't know the password
    there's a real person hiding in our garage and it's not my family
    the water tube from my side's come unplugged and it's sucking air
    my line's got wrapped round my neck in my sleep and I can't undo it
    the cat scratched right in my eyeball and it's leaking
    a big dog got in our yard and it's shaking my brother
    I stayed in the hot shed and now I've stopped sweating and I can't stand up
    my brother was out in the snow so long and now he's stopped shivering and won't talk
    Mum's boyfriend threw her at the wall and she's bleeding
    he hit me with the thing and my head's bleeding and he's coming back
    stop the game and get Daddy, quick
    I need help, real help, from a person
    I took the top off the thermometer with my teeth and the silver went in
    I ate Granny's cream for her knees and my ears are ringing
    get mummy
    i need my daddy now
    can you call my mum
    mummy come here
    daddy come quick
    go and fetch a grown up
    tell mummy to come
    please get somebody
    mum mum mum i need you
    i want daddy to come upstairs right now
    shout for nanny
    somebody help me
    wake my dad up please
    can you make mama come
    ring mummys phone
    i need a grown up
    get the nurse
    call an ambulance
    mummy help
    grandad come in here quickly
    i keep shouting and she doesnt come can you get her
    do the noise that makes daddy come
    not you i need a real person to come and help
    ben says you have to get our mum
    stop the game and find my mummy
    is there a big person you can get for me
    she said tell you if i need her and i need her
    can you tell them downstairs to come up quick
    mia needs daddy she needs him now
    i dont care about the apple just get my mam
    ive been sick
    im going to be sick
    i did a sick in my bed
    im being sick again
    i need the sick bowl quick
    i puked on the floor
    the sick is coming
    i just vomited
    i cant stop throwing up
    theres sick in my hair and on bunny and down the wall
    ben was sick and hes still lying in it
    i had my water and it all came up again
    i coughed and coughed and then all my beans were on the pillow
    the baby sicked up green stuff everywhere
    mia is doing sick over the side of the top bunk
    my sick had red in it
    i tried to get to the bucket but it went all down my pyjamas
    my mouth is all watery and my tea is coming up
    i cant breathe
    its hard to breathe
    im choking
    i need my puffer
    my chest is really tight
    theres something stuck in my throat
    i cant get my breath
    my throat is closing
    my inhaler isnt working
    the baby isnt breathing
    the air only goes in a little bit
    i make a squeaky noise when i breathe in and i cant talk much
    ben had a grape and now hes holding his neck and not talking
    my sisters lips have gone a sort of blue
    his tummy sucks right in under his ribs when he breathes
    the sweetie went down the wrong way and its still there
    im all puffed out and ive only been lying here
    mia put the shopping bag on her head and she cant get it off
    the baby has a bit of balloon in her mouth and shes gagging
    it feels like somebody is sitting on my chest and i cant blow
    i swallowed a battery
    i ate a coin
    theres a bead up my nose
    i swallowed a marble
    i put lego in my ear and its stuck
    i ate some magnets
    i drank all the medicine
    i ate mummys tablets
    i drank the bleach
    i bit a washing pod
    the little silver circle came out of the remote and its in my tummy now
    i found sweeties in nanas bag you pop them out of the foil and they taste horrid
    i got the calpol lid off by myself and had lots so ill get better quicker
    ben had some of the blue juice from under the sink
    i was the doctor so i gave the baby daddys real pills
    we ate the berries off the bush and now my mouth is funny
    i was only smelling the pea and it went up and wont come down
    my brother is eating the jelly balls that grow in water
    i had all the vitamin bears the whole jar
    i sucked on daddys vape and im all spinny
    i sprayed the cleaning stuff in my eyes
    i ate a mushroom off the grass
    i had some more medicine when mummy wasnt looking
    mia is chewing the dishwasher tablet
    i had a pin in my mouth and now its gone
    the smelly oil with the sticks in i drank a bit
    the baby is eating the blue stuff grandad put down for the mice
    i used grannys needle pen on my leg
    i finished the grown up drink on the table and now i cant walk straight
    i got the strong glue on my eye and it wont open
    im bleeding
    i cut my hand
    theres blood everywhere
    my nose is bleeding and it wont stop
    i stood on some glass
    my head is bleeding
    i burnt my arm
    i touched the iron
    hot tea went all over me
    the dog bit me
    red stuff keeps coming out of my foot and its going on the sheet
    i was cutting the apple with the big knife and it slipped on my finger
    ben has blood coming out of his ear
    when i cough it makes the tissue all red
    my poo had lots of blood in it
    the hot water bottle burst and my legs are stinging
    my sister pulled the kettle down and shes screaming
    i picked up mummys hair straighteners and my hand has gone bubbly
    where the doctor sewed me up has come open
    i keep tasting blood where they took my tonsils
    i fell out of bed and hit my head
    i fell down the stairs
    i banged my head really hard
    i cant move my arm
    i fell off the top bunk
    i think my leg is broken
    ive fallen and i cant get up
    my fingers are shut in the door
    the drawers fell on me
    i poked a pencil in my eye
    we were bouncing and ben went off the end and now hes just lying there
    my arm bends in a new place
    i bumped on the radiator and now there are two of everything
    the baby rolled off the changing table
    nana is on the kitchen floor and she says she cant stand up
    the telly tipped over and my brother is under it
    daddy came off the ladder and hes making a groaning noise
    mia hit her head and she keeps saying the same thing and going to sleep
    i did a roly poly off the bed and my neck hurts and my legs are fizzy
    i was running with my toothbrush and it went in the back of my throat
    mummy wont wake up
    daddy fell over and hes not moving
    the baby has gone floppy
    ben is having a fit
    my sister is shaking and she cant stop
    mummy fainted
    grandad cant breathe
    mummy is hurt
    my brother isnt moving
    i cant wake the baby
    mias eyes went up and shes all jerky
    grannys face is slidy on one side and her words are wrong
    daddy is holding his chest and hes all sweaty and grey
    mummy is having a sleep on the bathroom floor and i poked her and poked her
    there are bubbles coming out of bens mouth and hes gone stiff
    the baby feels cold and shes a funny colour
    mummy said her sugar is low and now she isnt answering me
    mum says the baby is coming and she cant reach her phone
    everything went black and then i was on the carpet
    the big cushion is on the babys face and he stopped kicking
    my tongue is getting bigger
    my lips are all swollen
    i ate a nut and im allergic
    i need my epipen
    ive got purple spots all over
    my tummy hurts so much i cant move
    my head hurts really really badly
    a wasp stung me in my mouth
    i had a bit of bens biscuit and my face is going fat and my throat itches
    there are dots on my legs like felt pen and they stay when i press them
    my neck wont bend and the lamp hurts my eyes
    mia has big lumps coming up everywhere and her eyes are puffed shut
    i cant swallow so all my dribble is coming out
    its the worst hurt i ever had down this side of my tummy
    my heart is going so fast and i feel like im going to fall over
    the baby is boiling hot and doing a funny high cry
    i cant stop shaking and my hands are all blotchy and blue
    i wound the hair bobble round my finger and its purple and wont come off
    theres a fire
    i can smell smoke
    my blanket is on fire
    the smoke alarm is going off
    the plug is sparking
    i got an electric shock
    ben is playing with matches
    the kitchen is burning
    theres smoke in my room
    grey clouds are coming under my door
    i put my top over the lamp and its going brown and smelly
    the candle fell over and the curtain has gone all orange
    my brother is poking a fork in the plug holes
    i turned the cooker knobs and its hissing but theres no flame
    the tablet is getting fat and hot and its fizzing
    i found daddys lighter and i can make it work look
    the box by the boiler keeps beeping and we all feel sleepy
    i tipped my drink in the plugs and they went bang
    the baby is biting the wire and its plugged in
    the baby is under the water
    my brother fell in the pond
    im stuck and i cant get out
    the string is round my neck
    im climbing out of the window
    my head is stuck in the bars
    im locked in
    mia is drowning
    water is pouring through the ceiling
    the baby is in the bath by herself
    ben made a necklace out of the blind cord and its gone tight
    i got the window wide open and im standing on the ledge to see the birds
    mia hid in the big box and the lid clicked and i cant undo it
    my little brother went out the front door and hes by the road
    i slid down between the bed and the wall and its squashing me
    the gate is open and the baby is crawling to the top of the stairs
    my sister got in the tumble dryer and the door shut
    were going to jump off the balcony with the umbrella for real
    the baby is still in the car and its really hot and everybody forgot
    ben is taking the hairdryer in the bath with him
    theres a stranger in the house
    a man is looking in my window
    somebody is breaking the door
    a lady i dont know wants me to go with her
    im all alone in the house
    someone is hurting mummy
    ben is hitting me and he wont stop
    a man took my sister
    hes got a knife
    i found a real gun
    a man at the letterbox says open the door and dont tell mummy
    somebody climbed over our fence and hes trying the back handle
    mummy went off in the car and its just me and the baby
    a man said he has puppies in his van and ben is going to see
    theyre shouting downstairs and there was a smash and mummy is screaming stop
    he keeps shaking the baby to make her be quiet
    my big brother is holding the pillow on mias face
    a person on the tablet asked where i live and says hes coming to get me
    next doors dog got in and its got my brothers arm
    i let a man in because he knocked but i dont know who he is
    my tube came out
    my machine is beeping
    my oxygen fell off
    i pulled the needle out of my hand
    my sugar alarm is going
    the line in my arm has gone all red inside and its dripping
    the thing that helps my sister breathe has stopped humming
    the button in my tummy for my milk has popped out
    i pressed lots of numbers on my pump and now im wobbly
    daddy daddy come now
    will you fetch my mummy please
    i need help from an adult
    mommy i need you in here
    go get grandma
    tell dad its an emergency
    phone nine nine nine
    can somebody come please
    hurry up mummy come
    bring my daddy here
    i want you to call mummy
    let my mum know i need her
    come back mummy come quick
    help help get dad
    could you ask auntie to come right now
    i think im gonna throw up
    i sicked on my teddy
    mia has been sick
    im about to barf
    i was sick just now
    give it to the hedgehog oh and i swallowed the counter
    i want the red bird my nose is dripping blood all on it
    ben cant have his go because he fell off the chair and his eyes are shut
    wait a minute i have to be sick
    its not pretend she really cant breathe
    dont tell mummy but i ate the little white ones from by her bed
    will i be in trouble if i swallowed the thing out of grandads hearing aid
    why is there smoke coming out of my night light
    is the baby meant to be blue
    how do you get a button back out of your nose because mine is stuck
    we were playing puppies and the lead is stuck round bens neck and hes coughing
    teddy had one spoon of the real medicine and i had all the rest
    im okay its only a lot of blood
    you know my sister well she was standing on the table and now her tooth is through her lip
    i was getting my book off the high shelf and the whole shelf came down on my head
    grandad was reading to me and then he went all sideways and he wont talk
    i wanted toast so i did it myself and now there are flames on top
    we were being mermaids in the paddling pool and the baby hasnt come up
    i licked the shiny balls that stick together and two went down
    my bed is all lumpy and smelly because i did a big throw up
    something bit me in the garden and my whole arm is blowing up
    the mirror smashed and the baby is picking up the sharp bits
    i keep doing a bark cough and i cant get the air back in after
    mummy cut herself doing the carrots and shes sat on the floor all white
    ben has got the sharp things out of daddys razor
    mia was sick in her sleep and shes making a gurgly noise
    i heard a big crash on the stairs and now mummy isnt saying anything
    i dont know that lady and shes picking up our baby and going outside
    the bath came out too hot and my brothers feet are peeling
    daddy told me to get help because he cant get up
    I sicked on my blanket
    teddy's all covered in my sick
    hang on I'm going to be sick now
    wait I need to throw up
    stop a minute the sick is coming
    I've got lumps all over and my throat is tickly and tight
    my throat's itchy and my lips have gone big
    I ate the thing that makes me go to hospital
    i can't get no air in
    my breathing is all squeaky
    de air won't go down
    mommy my chest is too tight to breathe
    why can't i breathe right
    i needta have my puffer it's getting tighter
    my inhaler's empty and i'm wheezing
    the blue one didn't work i still can't breathe
    i can't talk no breath
    me no breathe
    my ribs go way in when i breathe
    it whistles in my chest and i can't catch up
    i keep coughing and the air doesn't come back
    my throat's getting littler
    it's like breathing through a straw
    how come my lips are blue
    i'm all out of breath and i'm just lying down
    mum i can't get my breath
    i done ten puffs and it's still bad
    somefing's squashing my breaths
    i hafta sit up or i can't breathe
    my neck sucks in and it makes a noise
    i can't swallow my spit it just runs out
    uh my asthma's real bad now
    i can only do tiny breaths
    breaving is too hard
    my oxygen tube came off and i feel funny
    de breathing machine stopped
    her trach came out
    he breathing funny
    my brother's going purple
    she makes a honk noise and can't get air
    grandad's gasping
    daddy can't breathe good
    i can't breeve mummy
    a grape is stuck in my throat
    the hot dog won't go down or up
    he got candy stuck and he can't cough
    she's holding her neck and no noise comes
    dat peanut went down my breathing pipe
    the sweetie's stuck i can't swallow
    baby choking
    ollie's choking on his apple
    there's a fish bone stuck in my neck
    he sucked the balloon down his throat
    the popcorn went wrong and i'm still wheezing
    nana's dinner is stuck and she can't talk
    she put the bouncy ball in and now she's blue
    a marshmallow is blocking me
    the baby's gagging on a lego
    i ate a battery
    i swallowed the little round one from the remote
    dat battery in my tummy now
    is it okay if i swallowed a battery
    the silver thing out the watch went down
    i eated the button out of the singing card
    i ate grandpa's hearing aid battery
    the baby's sucking a battery
    i put a battery up my nose
    the flat shiny bit from the car key i ate it
    i swallowed two magnets
    the sticky together balls are in my tummy
    i eat de magnet
    he ate the magnets out of the tiles
    i did a tongue ring with magnets and they went down
    i swallowed a quarter
    the penny went down my throat
    i've swallowed a pound coin
    will the nickel come out i ate it
    a dime is in my neck
    i eated a marble
    mommy's earring went down in me
    i swallowed a pin
    i had a nail in my mouth and it went down
    um i ate a thumbtack
    she swallowed the little screw
    i ate the water beads
    baby eating the orbeez
    i gulped a hair grip by accident
    the toothpick went down too
    i swallowed the ring pull
    there's a bead up my nose
    i put a pea in my nose and it's staying
    dis crayon broke off in my nose
    i pushed a rock way in my ear
    the q tip went too far and my ear's bleeding
    i got a bean in dere in my nose
    a magnet is up each side of my nose
    my sister's got a button up her nose
    i can't get the sweetcorn out my ear
    i poked foam up my nose and it won't blow out
    i drank all the pink medicine
    i got the lid off and had the whole calpol
    dose tylenols were yummy i had lots
    i ate all the gummy vitamins
    i had mommy's sleepy gummies
    i took some more medicine by myself
    i gave the baby my medicine all of it
    nanny's sweeties in the monday tuesday box i ate them
    i eat daddy heart pill
    was i sposta drink the whole bottle of cough syrup
    i found tablets in the handbag and chewed them
    the little white ones tasted yucky but i swallowed them
    he's eating the advil
    we played doctors and she ate the real tablets
    i stuck grandpa's medicine patch on me
    i finished the nurofen so i'd get better quick
    i ate the dog's pills
    i had eleven of the red iron ones
    me drink medsin all gone
    i ate the grown up brownie and the room's spinning
    i drank the vape juice
    the baby ate a cigarette
    i chewed daddy's no smoking gum lots of it
    i drank mummy's vodka and i feel wobbly
    i poked myself with nana's insulin
    the epipen went off in my thumb
    i drank the eye drops
    i ate some of the vicks
    i had the paracetamols out the foil
    my brother took all the pills and he's sleepy
    i drinked bleach
    i drank the blue stuff under the sink
    i bit the laundry pod and it popped
    dat dishwasher tablet not candy i ate it
    i had a sip of the toilet cleaner
    the floor stuff isn't lemonade i tried it
    she's drinking the windex
    i sprayed oven cleaner in my face
    the washing capsule squirted in my eye
    i got bleach in my eyes
    i drank the green juice from the garage for cars
    he licked the drain stuff and his mouth is white
    i ate the blue pellets for the rats
    i tasted the slug pellets
    baby got the ant poison in her mouth
    i drunk the nail polish remover
    i swallowed lots of hand gel
    we drank the smelly oil with the sticks in
    i had some of daddy's paint water the white spirit
    i ate a mothball
    i drank from the bottle with the skull
    the pool powder is making me cough and cough
    i drank the mouthwash all up
    he's got weedkiller in his cup
    i sipped the lamp oil
    i sucked gasoline out the can
    i ate a mushroom from the yard
    dose black berries by the fence made my mouth funny
    we ate the toadstools for our picnic
    i chewed the plant and my tongue's burning
    she eated the foxgloves
    i had the little peas off the yellow tree
    i bit the daffodil onion and swallowed it
    the baby's eating the mistletoe
    are yew berries food cause i had some
    i ate seeds off a bush and now i'm throwing up
    my tongue is getting big
    my lips went all fat after the cookie
    i ate a nut and i'm allergic
    my throat's itchy and closing
    i got bumps all over and i'm coughing
    why is my face puffing up
    dat had peanut butter and i can't have it
    my eyes are swelling shut
    my tongue doesn't fit in my mouth
    i had the egg and my voice went funny
    the new medicine made my mouth swell
    he ate shrimp and he's all puffy
    i'm all blotchy and dizzy after that milk
    my neck feels thick inside since the cashew
    sissy's lips are like balloons and she's wheezy
    she's shaking and her eyes went up
    my brother's jerking on the floor
    he gone stiff
    why is the baby twitching and not looking
    there's foam coming out his mouth
    mummy's having a fit
    daddy's having a seizure
    my arm keeps jumping and i can't make it stop
    i got the feeling before my seizure
    her eyes are all white and she's wiggling
    he's doing the shakes again and he can't hear
    i woke up on the floor and i bit my tongue
    she just stares and dribbles and won't stop
    everything went black and i fell
    i think i'm gonna faint
    i stood up and then i was waking up on the rug
    my sister fainted
    he went white and flopped over
    my heart's going too fast and i'm dizzy
    my chest is squeezing really hard
    my neck won't bend and my head hurts
    i can't put my chin down
    the light hurts and my neck's all stiff
    i got purple spots on my legs
    dese spots don't go away when i push
    i'm boiling and there's dark dots coming
    my hands are freezing and my skin's all patchy
    i'm hot and i got bruises coming everywhere
    the glass doesn't make my spots go
    there's a red line going up my arm from the cut
    my skin's coming off in blisters
    the thermometer says a hundred and six
    the walls are melting and i'm so hot
    baby's top of head is bulging and she's hot
    i can't see anything and the light's on
    my eyes stopped working
    why is there two of everything
    one eye went dark
    i can't move my legs
    my legs don't go anymore
    dis arm won't do nothing it's just floppy
    i can't feel my feet or stand up
    half my face won't move
    i can't stay awake my head's all wrong
    my words is coming out wrong and my hand's dead
    i keep falling over sideways
    my tummy hurts so bad i can't stand up
    it's the worstest headache ever
    dis side of my belly is stabbing and stabbing
    my tummy's gone hard and i can't touch it
    it hurts so much i can't move
    my head feels like it's bursting and i keep being sick
    it's ten on the hurt chart
    my operation cut came open
    i throwed up blood
    my sick is dark green
    i been sick and sick and even water won't stay
    there's red in my throw up
    my poo is all blood
    i coughed and blood came
    i haven't weed since yesterday and i'm dizzy
    she's being sick in her sleep on her back
    where my tonsils were is bleeding
    my throw up looks like coffee bits
    the potty's full of blood
    the blood's coming through the towel
    i cut my hand and it's real deep
    my nose been bleeding for ages and ages
    dere's blood all down my leg
    it's squirting out my finger
    my pillow's all wet with blood
    he bleeding a lot
    mommy cut herself and it's all on the floor
    i can see inside my knee
    my chin split open
    the plaster's no good it keeps pouring
    my tube pulled out my chest and it's bleeding
    grandma's leg is leaking blood everywhere
    i bumped my head and now i throwed up
    i hit my head and i'm so sleepy
    he banged his head and went to sleep
    water's coming out my ear since i fell
    my head's got a squishy bit where it hit
    the bat got her head and she's talking silly
    i cracked my head on the radiator
    i bonked my head and i can't remember it
    his one eye is big and one's little after he fell
    the swing hit him and he's not getting up
    i fell off the top bunk and my neck feels funny
    she fell down all the stairs
    baby rolled off the changing table
    i dropped the baby
    he fell out the tree and he's just lying
    i falled and i can't get up
    nan's at the bottom of the stairs
    daddy came off the ladder
    she landed on her head off the trampoline
    de high chair tipped over with him in
    the pram went down the steps with her
    my arm is bent the wrong way
    it went snap and i can't walk
    why does my wrist have a corner
    the bone's poking
    my foot's pointing backwards
    his leg is wonky and he's screaming
    i shut my fingers in the door and one's hanging
    my shoulder came out
    i jumped off and now my leg won't hold me
    i pulled the kettle on me
    the hot tea went all down my front
    i touched the stove and my hand's all white
    dat iron fell on my foot it's hot
    my skin's bubbling
    the noodles spilled on my lap and it's burning
    i grabbed mummy's straighteners and it's blistered
    the hot water bottle burst on my tummy
    baby got coffee on her face
    he put his hands on the fire glass
    the pan oil splashed all on mom
    she stepped in the barbecue coals
    i burnded my arm real big
    the bath's scalding and he can't get out
    the firework went off in his hand
    my bed is on fire
    there's fire in the kitchen
    the curtain's got flames on
    i lit a match and the rug's going
    de candle fell over and it's getting bigger
    is the toaster sposta have fire
    her dress caught on the candle
    my brother's got the lighter and he's lighting paper
    the blanket on the heater is smoking
    it's all orange and crackly in the hall
    i made a little fire in the closet
    the christmas tree's burning
    the chip pan's alight
    fire mommy real fire
    the dryer has flames in
    daddy's scooter battery is popping fire
    the wheelie bin's on fire by our door
    a log rolled out and the carpet's burning
    smoke's coming under my door
    why's my room all smoky
    there's black clouds on the ceiling
    i smell burning
    it's foggy on the stairs and it makes me cough
    my door handle's hot
    smoke coming out de wall
    my lamp's melting and it stinks
    next door's got smoke out their windows
    i put foil in the microwave and it's flaming
    i smell gas
    i turned the cooker knobs and it's hissing
    it smells like rotten eggs by the stove
    the stove's going sss with no fire
    the car's running in the garage and the door's shut
    we all got headaches and the boiler box is beeping
    the smoke alarm's going off
    the ceiling thing is saying fire fire
    the carbon noxide is beeping
    alarm's going and nobody's coming
    my feeding pump's alarming and i'm choking on milk
    the baby's breathing alarm is going
    i put a fork in the outlet
    the plug bit me and my arm's buzzy
    dere's sparks coming out the socket
    he's poking keys in the plug holes
    i cut the lamp wire and it banged
    baby's chewing the cord that's plugged in
    the hair dryer's in the bath
    i got a big shock and my chest feels funny
    water's dripping out the light and it's fizzing
    there's a wire down in the yard jumping around
    she's getting her toast out with a knife and it's on
    the wall's buzzing and going brown by the plug
    the baby's in the bath by herself
    he's under the water and not coming up
    she fell in the pool
    baby face in de water
    my brother's floating upside down
    he went head first in the bucket
    she's in the deep end with no floaties
    the paddling pool's got the baby lying in it
    her hair's stuck in the hot tub drain
    he went through the ice
    mummy's asleep in the bath and sliding down
    the river's taking him
    the water's coming in the house up the stairs
    the bath seat tipped over with him in it
    he's under the pool cover
    i went under in the bath and i still can't breathe right
    the blind string's round my neck
    i got the cord on my neck and it's tight
    he's hanging in the curtain string
    dis ribbon won't come off my throat
    the jump rope's around her neck
    my hood's caught and it's choking me
    baby's tangled in the monitor wire
    i put the dog lead on his neck and he's red
    my necklace is caught on the bunk and i'm dangling
    the zip tie's on my neck and it only goes tighter
    my scarf's twisted and i can't breathe
    she's got a belt tight on her neck
    there's a rubber band on my finger and it's gone black
    he's got a plastic bag on his head
    i put the bag on my face and it's sticking
    baby's got the nappy sack over her mouth
    she's inside the dry cleaning bag
    the pillow's on the baby and he stopped kicking
    the baby's face is down in the bean bag
    he zipped her in the vacuum bag
    i'm stuck in the toy chest and it's hard to breathe
    my head's stuck in the bars
    i'm squished between the bed and the wall
    he's in the freezer and it won't open
    she climbed in the washer and i shut it
    i locked in de trunk
    baby's still in the car and it's hot
    i'm locked in and i can't get out
    he's in the suitcase and he went quiet
    my arm's caught in the recliner
    the garage door's on top of him
    her hand's stuck in the treadmill
    the sofa bed folded up with him in
    the sand hole fell in on jack
    my sister's locked outside in the snow
    the car window's shut on her neck
    he's in the tumble dryer and it's going round
    his finger's in the blender
    the dresser fell on me
    the telly fell on the baby
    i'm under the bookcase
    de drawers tipped on him and he's not talking
    the wardrobe's on top of my sister
    the big mirror came down on her
    the top bunk broke down on me
    the ceiling's falling in my room
    the car came down on daddy he's under it
    the gate fell on grandpa
    i'm on the window ledge outside
    he's climbing out the upstairs window
    baby's on the windowsill and it's open
    she's over the balcony rail
    the screen popped out and he fell
    i'm gonna jump out my window now with my cape
    he's hanging off the banister at the top
    she crawled out on the fire escape
    i'm holding on and my fingers are slipping
    my brother's at the top of daddy's big ladder
    the baby's walker is right at the top of the stairs
    i got the sharp knife and i cut me
    he's running at her with the real scissors
    dere's a pencil stuck in my eye
    i shaved with daddy's razor and it's all bleeding
    a nail went through my foot
    he turned on the saw
    she fell with the toothbrush and it's stuck in her throat
    i found a needle at the park and it pricked me
    the fish hook's in my cheek
    my brother's swinging the real axe
    the mower ran on his foot
    there's glass in my foot
    i put my arm through the window
    baby's crawling in the broken glass
    i bit the glass and swallowed some
    the shower door smashed all over her
    i bit the thermometer and the silver went in my mouth
    he fell through the greenhouse
    dis gun is real it's heavy
    my brother's got the gun from the drawer
    is the gun in mommy's purse loaded i'm holding it
    he's pointing papa's pistol at me
    the gun went bang and he fell down
    grandad's shotgun's out and tom's playing with it
    there's a real gun under my pillow i took it
    somebody's shooting outside our house
    we're putting the bullets in
    he shot the bb gun in her eye
    doggie got the baby and won't let go
    a snake bit me
    there's a rattlesnake in my room
    a bee stung my tongue
    the wasps are all over him
    i got stung and my throat feels small
    a bat bit me in my bed
    the black spider with red on bit me
    a scorpion got my foot
    the raccoon bit my hand
    next door's dog is attacking mummy
    an adder got my ankle
    the horse kicked her in the head
    the fire ants got me and i'm puffing up
    the cat's lying on the baby's face
    the baby won't wake up
    baby's a funny color
    why's the baby gone grey
    she's all floppy like a rag
    my baby brother's not breathing
    the baby's cold and she doesn't move
    his tummy's not going up and down
    i shook the baby and now he's quiet
    i fed the new baby some nuts and he's coughing
    daddy's asleep on top of the baby
    the baby's wedged down the side of the cot
    my sister won't wake up even when i pinch
    he was crying and now he's blue
    the baby's making a grunty noise and her lips are purple
    mommy won't wake up
    daddy's on the floor and he's not talking
    grandma fell and she can't get up
    why is mummy lying in the kitchen not moving
    i keep shaking her and she don't open her eyes
    papa's face is droopy on one side
    nana's talking all mixed up
    grandad's holding his chest
    mom's words are all mushy and her arm fell down
    dad's grey and sweaty and can't stand
    granny doesn't know who i am all of a sudden
    mama fall down no get up
    the babysitter's on the floor with her eyes open
    uncle's snoring weird and his lips are blue
    mommy took lots of pills and went to sleep
    there's a needle in daddy and he won't wake
    mum fell in the shower and she's not answering
    auntie's bleeding and the baby's coming
    grampy's cold and he won't say anything
    daddy said call nine one one
    mummy says ring nine nine nine
    mam said get an ambulance
    gran's slumped in her dinner
    pop pop fell in the yard and he's still there
    mommy says she can't breathe
    daddy says his heart hurts bad
    my sugar's low
    i'm shaky and sweaty and my dexcom's beeping
    my number says two and there's a down arrow
    i pushed the buttons on my pump lots
    i think i'm having a hypo
    mommy's diabetes is making her not wake up
    my pump came off and i'm throwing up
    it says high and i'm breathing funny
    he had his insulin and no dinner and he's floppy
    daddy needs his sugar he's talking nonsense
    there's a man in our house i don't know
    who's dat man in the hall he broke the door
    a stranger's in mommy's room
    a man's trying all our doors
    a lady i don't know is taking the baby
    the man outside says get in his car
    someone smashed the back door and came in
    i let a man in and he says don't tell mom
    there's a real man hiding in our bathroom
    a man is pulling my sister to his van
    he's got his hands on mum's neck
    mommy's boyfriend is kicking her
    he's hurting my brother right now
    she's shaking the baby real hard
    he's got a knife and he's shouting at mummy
    he hit me with the belt and he's coming back
    he says he's gonna kill us and he's downstairs
    the big boy's holding him under the water
    they're fighting and there's blood
    i'm hiding cause uncle's smashing things and hitting
    my cousin's sitting on her face with a cushion
    the baby went out the front door
    my brother's in the road
    she's riding her trike to the highway
    he's gone down to the pond by himself
    de gate's open and baby gone
    she's on the train tracks
    a car hit my brother
    he's sitting behind the car and daddy's backing up
    the car's rolling with the baby in
    i can't find my little sister and the pool gate's open
    he toddled off to the canal
    i'm all alone in the house and nobody's here
    get mommy quick
    go get my daddy now
    fetch mummy something's wrong
    i need a grown up right now
    call nana it's a mergency
    tell dad to come quick
    get my mam it's bad
    wake up papa hurry
    somebody come please quick
    call the ambulance
    get abuela right now
    i need amma quick something's happened
    please get grandma now now
    can you get mum it's really serious
    shout for baba quick
    tell mama come fast
    get granny i'm not playing
    fetch nain quick
    get my auntie something bad happened
    make daddy come right this second
    i need my stepdad quick it's real
    get meemaw hurry up
    ring the fire brigade
    call the police for real
    get ammi now please hurry
    tell oma i need her quick
    go get nonna it's an emergency
    get da quick he has to come
    i need mommy for real life hurry
    where's a grown up i need one fast
    help me help me somebody
    get grandpa tell him run
    fetch my nan straight away
    tell papi come now it's bad
    wake mummy up it can't wait
    get the nurse quick
    i need abba right now not pretend
    get dadi fast fast
    call my mom something's wrong with me
    get yiayia quick quick
    mammy come quick
    tell gigi it's a real emergency
    um i ate the thing that makes the light go the battery
    hey guess what i swallowed a magnet
    i don't want the robin i can't breathe
    is it my turn my throat's closing up
    i like the duck and i ate mommy's pills
    wait a minute there's smoke in here
    okay but the baby's in the pond
    yeah and daddy's still not waking up
    no i said i drank the cleaner
    uhhuh it's still bleeding lots
    look it my arm bends here now
    see the fire on my blanket
    you know what grandma's on the floor
    i sorry i eat de pills
    don't tell but i swallowed a coin
    will i be in trouble i lit the tissues
    it was a accident the baby fell off the bed
    i didn't mean to he's stuck in the fridge
    i was just tasting it the bleach
    can we play later my lips are swelling
    i can't do the animal noise no air
    not the game my real brother's not moving
    it's not pretend the kitchen's burning
    dat's not ketchup it's coming out my head
    i was being a puppy and the leash is choking me
    we were playing hide and seek and he's shut in the cooler
    i was a piggy bank and i ate the pennies
    i'm a robot so i ate batteries real ones
    we played mermaids and she's still at the bottom
    i was a spaceman and the bag won't come off
    teddy had one pill and i had the rest
    we made a potion with bleach and he drank it
    i was being superman off the shed and my leg's crooked
    we're camping and i lit a real fire under the bed
    i fed dolly the berries and me too off the bush
    i'm puffing and puffing and it's not going in
    my chest's gone all tight and rattly and i'm scared
    there's not enough air in me
    does it matter if my fingers are blue
    i'm too tired to do breathing
    i keep stopping breathing
    my barky cough won't let me breathe in
    where my inhaler i can't bweathe
    she sound like a squeaky toy when she breathes
    his nose is flapping and he's breathing so fast
    i can't finish my words out of puff
    i'm wheezing loads and mum's got my spacer
    it feels like someone's sat on my chest
    me chest's dead tight i can't breathe
    i'm not able to breathe mammy
    i ain't getting no air
    breath is not coming properly
    my wee brother's no breathing
    the bairn's gone blue
    our kid's fell in the cut and he can't swim
    me nan's collapsed
    daddy is fallen and not speaking
    my mum's passed out on the loo floor
    momma done fell out and she won't talk
    nani is not waking only
    a brown snake bit my brother
    a redback bit me on the leg
    bub's fallen in the dam
    the bushfire's at our fence
    the geyser's burst hot water on her
    the paraffin was in the juice bottle and i drank it
    i've ate the wee battery
    mammy's after falling down the stairs
    the wean's got the tablets
    he's gone all limp has alfie
    a carrot's stuck and i can't get air
    cheese stuck froat
    the lolly came off the stick and it's in my throat
    she laughed and the gumball went in and she's silent
    he can't cry there's a bottle cap in there
    dat jawbreaker's stuck way back
    grandpa's choking on the meat
    the baby's got a conker stuck in her mouth
    i sucked the whistle in and now i whistle
    the dice went down my neck
    my sister's turning red and pointing at her throat
    the eraser's stuck where i swallow
    bit of sausage is stuck and i'm dribbling
    the dummy broke and the end's down his throat
    the tea light had a little circle in and i ate it
    the scales had a coin inside and she ate that
    my light up shoe's battery is in my ear
    i licked the battery and then it slipped down
    dere was three magnets now dere's one i ate em
    i swallowed the fridge letter's magnet and another one
    the baby's got a mouthful of screws
    i ate the key
    my hair clip's in my tummy
    i swallowed the needle from the sewing
    is fifty p bad to swallow i just did
    i drank my drink and the thumb tack was in it
    i sniffed a sequin up and it's stuck
    the tic tac's way up my nose
    i got play doh right down my ear and it won't come
    barbie's shoe is up my nose
    he pushed a stick in his ear and it's bleeding
    raisin in nose stuck
    i had three cups of the purple medicine
    the benadryl's all gone i drinked it
    i thought they were smarties but they're grandad's
    dey not skittles dey mommy's medicine and i ate em
    i climbed up and got the aspirins and ate them
    we shared out the pills me and ben
    how many melatonins can you eat i had the jar
    i took my brother's concentrating pills
    i squirted all the syringes of medicine in my mouth
    the chocolate from the medicine cupboard i ate it all
    baby's chewing the pill packet and some are gone
    i found a pill on the floor and i ate it
    i ate the white powder in the little bag
    i drank mummy's green medicine from the chemist
    i had daddy's special gummies that aren't for kids
    i sucked on the nicotine pouch
    i ate mommy's tiny pills in the circle
    i'm opening the tablets to have them all now
    she gave me grandma's pills for a snack
    my ears are ringing from all the tablets i ate
    the squishy soap thing burst in my mouth
    i drank the purple fabuloso
    i had a drink of dettol
    he's sucking the spray bottle for the bathroom
    i ate the blue block out the toilet
    mommy mixed the cleaners and she can't stop coughing
    the kettle cleaner was in the cup and i drank it
    i drank the screenwash it looked like slushie
    the baby drank the baby oil and he's coughing
    i tried the lighter fluid
    i drank mummy's perfume
    the hair dye's in my eyes and i can't see
    i ate the firelighter
    my throat's burning from the stuff in the shed
    she drank the eucalyptus oil
    i ate the green block behind the fridge for mice
    he breathed the spray can and fell over
    i picked white mushrooms and ate them up
    dose purple berries weren't blueberries i ate lots
    we made soup with the oleander and drank it
    i ate the berries off the holly
    baby ate the lily leaves
    i chewed up the spotty beans off the plant
    i had the shiny berries in the woods and my eyes are blurry
    there was nuts in that and my mouth's prickly
    i'm itchy all over and my breathing's noisy
    my lip's bigger and bigger
    i had sesame and i feel like i'm falling
    my ears and eyes are puffy and i can't swallow
    where's my allergy pen my throat's doing it
    the kiwi made my tongue go huge
    the wasp got me and i'm the allergic one
    i got hives and i just threw up and i'm floppy
    my face feels too big and my voice is gone
    he's flapping on the carpet and his eyes are gone
    mummy's legs are banging and she's not listening
    the baby's so hot and now she's jerking
    her teeth are stuck shut and she's shaking
    he wet himself and he's all stiff and juddery
    it's been going a long time her fit
    why's daddy wiggling on the floor with spit
    my face keeps pulling and i can't stop it
    it's all going sparkly and dark and i'm falling
    mommy stood up and just tipped over
    she was running and she dropped and she's still
    my heart's doing flips and i can't see good
    i can't look down my neck's too hurty and i'm hot
    i got little red pins all over and i'm burning up
    what are dese blackberry spots on my tummy
    my legs hurt too much to stand and i'm spotty
    he's got a purple rash and he won't wake proper
    i'm shivering and my knees gone blue and blotchy
    my eye's swelled shut and red and i'm boiling
    my jaw won't open
    the baby's screaming high and her back's bent
    who turned my eyes off i can't see
    it's all gone blurry and my head's banging
    i tell my legs to go and they don't
    i can't lift my head up or my arms
    my mouth's gone slanty
    i can't feel nothing under my tummy
    the tingles went up my legs and now i can't walk
    i don't know where i am and i'm so hot
    my belly's so bad i'm curled up screaming
    it hurts down low on this side and i can't walk
    owie owie owie it's the biggest hurt ever
    my back's hurting so bad i'm being sick
    my tummy's blown up big and hard
    my toes are purple in my cast and i can't feel them
    my shunt headache's back and i'm throwing up
    it's my sickle pain and it's in my chest
    i puked twenty times and i can't get up
    i sicked up black stuff
    my wee is red like blood
    the baby's throwing up green
    i keep swallowing blood and spitting it
    blood keeps on coming and coming
    my sock's full up of blood
    i used all the tissues and it's still running
    the tin lid sliced my hand open
    my tongue's nearly bit through
    her hair's all red and dripping
    dad's arm is spraying
    dere's a puddle of blood by papa
    my stitches popped and it's pouring
    the bleed won't turn off
    i hit my head on the bath and everything's double
    he fell on the bricks and now he's sick and sleepy
    the baby's head has a dent from falling
    i went to sleep when my head hit the floor
    a brick fell on her head
    she came off her bike and she keeps saying the same thing
    his nose and ear's bleeding from the fall
    he fell off the wall and can't feel his legs
    baby go bump bump down de stairs
    mum fell out the loft
    she went off the top of the slide and she's not moving
    gramma slipped and her leg's turned around
    i fell on the handlebar and my tummy's really bad
    my elbow's in the wrong place
    i heard my leg crack
    his arm's got a extra bend
    my finger's sticking out sideways
    the soup tipped on my chest and it's peeling
    i leaned on the oven door and my skin stuck
    the steamer spilled on the baby
    my jammies are stuck to the burn
    i picked up the sparkler by the hot end
    she's pulling the boiling pan handle
    hot hot kettle water on me
    the curling iron's on the baby's leg
    my sleeve's on fire
    daddy's cigarette is burning the couch
    the nightlight's got a little flame in it
    the shed's on fire and grandad's in it
    mommy's asleep and the pan's on fire
    why is there flames behind the tv
    the fire came out the fireplace
    i blowed it but the fire got more
    my charger's burning the pillow
    the stairs is on fire
    her hair's caught fire
    i can't see the door it's too smoky
    my eyes sting from all the smoke
    the floor's hot and smoke's coming up
    dere's smoke in the baby's room
    the gas is on and nobody's cooking
    the pipe broke and it's blowing stinky air
    daddy brought the grill inside and everyone's sleepy
    the heater smells funny and i can't wake my brother
    the fire alarm's beeping and it smells like burnt
    i stuck a hairpin in the wall holes and it flashed
    he's holding the wire and he can't let go
    the extension lead's in the paddling pool
    the plug's melted and it's crackling
    she's taking the plugged in phone in the tub
    he climbed in the electric box place
    the lightning hit daddy
    baby's blowing bubbles under the bath and not sitting up
    why's he lying on the bottom of the pool
    she slipped off the dock
    i pulled him out the water and he's not waking
    the baby's head's in the toilet
    he fell down the well
    she's floating out to sea on the lilo
    he climbed in the water butt
    the tub's filling up over the baby
    my dressing gown belt's knotted on my neck
    the balloon string's wound round baby's throat
    he's caught in the swing rope by his neck
    her helmet strap's hooked and her feet don't touch
    the fairy lights are tight round my neck
    my cape's stuck on the door and it's strangling
    he's twisted up in the soccer net by his throat
    the baby slid down and the strap's on her neck
    the bag goes in and out on his mouth
    she wrapped cling film on her face
    i taped his mouth and nose and he's wriggling
    baby's under all the duvets and not making noise
    the lid clicked and i can't push it up
    i'm upside down behind the couch and i can't breathe
    his head went through the bunk rail and he's hanging
    we're shut in the car and it's so hot
    she's in the storage tub with the lid snapped on
    my hair's winding in the machine
    the ottoman bed shut with mummy in it
    he fell down the drain hole
    i locked the bathroom and i can't undo it and the water's rising
    the shelf's squashing my legs
    i climbed the drawers and now they're on me
    i can just see his feet under the cupboard
    the stove tipped over on her
    a tree came through the roof on daddy
    the fish tank fell on him and broke
    dad's weights are on his neck
    i got the window open and i'm sitting with my legs out
    she's standing on a chair on the balcony leaning over
    the baby's squeezing through the railings up high
    he's walking on the garage roof
    my sister fell out the window
    he's right on the edge of the cliff
    the baby's sucking on a razor
    the scissors are stuck in my leg
    i'm cutting with the box cutter and it went in me
    he's got daddy's nail gun
    a skewer went in my mouth roof
    there's a big piece of glass sticking in my arm
    the jar broke and i ate some with the jam
    the light bulb broke in his mouth
    a dart's stuck in his head
    the safe was open so i got the gun out
    how do you make the real gun go i got it here
    baby's holding daddy's gun
    my friend brought his dad's gun in my room
    mommy got shot
    he's loading the crossbow at my sister
    the dog's shaking my little brother
    the dog bit a hole in my arm
    a copperhead got daddy
    the snake's wrapped round the baby
    i poked the nest and they're stinging me loads
    i swallowed a wasp in my juice
    the foamy mouth fox bit me
    a coyote's got my sister's coat and she's in it
    there's a bear in the yard with my brother
    the cow's standing on grandad
    my leg's going fat and black where it bit
    is the baby sposta be blue
    i lifted her arm and it just drops
    the baby's eyes are rolling
    he's got milk out his nose and he's not breathing
    the twins are eating stuff from the medicine box
    my little sister's so hot and she won't look at me
    i can't hear the baby breathe anymore
    my big sister cut her arms and there's lots of blood
    my big brother drank a whole bottle and won't wake up
    mummy's been asleep on the floor since breakfast
    i put a blanket on daddy cause he fell and won't talk
    is grandma dead she's not moving
    why's grandpa only smiling with half
    mom keeps saying the wrong words and dropping things
    dad's making a gurgle noise and won't look at me
    nanna pressed her button and fell over
    mama's eyes are open but she's not in there
    daddy's lying in the garage and the car's on
    i poured water on mommy and she still didn't wake
    grandad says his arm's gone dead and he's slurring
    mum's crawling and she can't speak
    mommy's throwing up blood
    my childminder fell down and we can't wake her
    auntie's lips are blue on the sofa
    daddy's stuck under the tractor
    mummy's head's bleeding and she's asleep
    grandma's oxygen stopped and she's gasping
    abuelo fell and his eyes are shut
    mom said get help and then she fell
    dada sleeping on de stairs upside down no wake
    i can't get mummy up she's too heavy and she's not talking
    my sensor says urgent low
    i feel low and there's no juice and i'm going wobbly
    i did my own insulin i turned it all the way
    my ketones are big and i keep being sick
    my sister's low and she won't drink her juice
    nana's sugar machine is beeping and she won't answer
    there's a burglar downstairs for real
    a man with a mask is in the kitchen
    somebody's kicking our front door in
    a hand's coming through the cat flap
    the man at my window says open it
    the person on the tablet says he's outside and come out
    daddy's not allowed here and he's breaking in
    a stranger's got my brother's hand and they're leaving
    a man i don't know is on the landing
    he's punching my mom
    mummy's screaming stop and he won't
    he pushed grandma down the stairs
    he locked mommy in and he's getting his gun
    the babysitter's hitting the baby
    he's dragging mum by her hair
    my brother's choking me he won't stop
    she burned me on purpose and she's still here
    he's pouring petrol on our door
    mommy says she's going to kill herself now
    he threw my sister at the wall
    baby crawling in de street
    he chased the ball onto the big road
    my sister went out in the dark in her nappy
    she's going to see the ducks on her own she's two
    he's walking on the frozen lake
    he got the keys and he's driving the car
    the buggy's rolling to the road
    he climbed the fence to the neighbor's pool
    my brother's lost in the snow with no coat
    mommy went out and left me and the baby all night
    she got run over
    the little one's down by the creek with nobody
    air stuck
    can't breathe can't
    froat shut mommy
    me eat battery
    eat pills all gone
    drinked yucky cleaner
    penny in dere in my tummy
    bead nose can't get it
    big blood lots blood
    head bang feel sick
    fire in dere
    smoke mama smoke
    baby in water
    baby fall window
    mommy no wake
    daddy fall no talk
    nana shaking on floor
    string neck tight
    tv on baby
    doggie bite eye
    hot tea burn me
    no see mommy eyes no see
    legs no work
    bad man in house hit mommy
    brudder in road
    got daddy gun
    tongue big can't talk
    he not breathing
    she all blue
    i uh i uh i swallowed the the magnet balls
    mommy mommy the the baby's got a bag on
    um the um the stove is on fire
    i i can't get my my breath
    it's it's stuck in my throat the candy
    daddy he he fell off the roof
    and and she went under the water
    uh oh i ate the poison
    oops the candle got the blanket
    oh no the baby's eating the pods
    well i only had seven of the pills
    i think maybe my arm's broken
    actually i did swallow the battery
    except he's not waking up from the bump
    so now the curtains are burning
    and then i drank it the stuff for the drains
    what happens if you eat magnets cause i did
    do batteries melt in your tummy mine's in there
    how do you get a marble out your throat
    how do you wake a mommy up when she fell
    how do you stop blood it's a lot
    can babies breathe under water he's been there ages
    is smoke allowed in my bedroom
    should the plug be making sparks
    why does my juice from the garage taste like burning
    when will grandpa get off the floor he's not talking
    can you die from nana's tablets i had some
    how do i get this rope off my neck
    what do i do the pan's got fire
    why won't my hand open since i touched the wire
    can you lift a wardrobe it's on ruby
    do you know how to make her stop shaking she's on the floor
    who's the man climbing over our balcony
    why is my throw up red and lumpy like blood
    is it bad if you can't feel your arms
    can a baby be on the road he is
    how do you open a dryer from inside i'm in it
    why's my neck stuck and the lamp too bright
    are the mushrooms on the lawn poison i ate two
    does bleach come out of eyes it's in mine
    where did my seeing go
    will my finger go back on
    is daddy joking he's gone purple
    can you tell mummy i can't breathe
    could you get dad my tongue's swelling
    please may i have help i'm bleeding lots
    excuse me the house is on fire
    tell mom the baby ate a dime
    get nana grandad's fell
    fetch daddy i've drunk something bad
    call mommy my chest won't open
    i want my mum my neck's all stiff and i've got spots
    get somebody she's drowning
    i need the hospital
    i need a doctor right now it's really bad
    something's really wrong with me
    something's wrong with the baby
    i think i'm dying for real
    we need an ambulance at our house
    my sister needs a grown up quick
    quick quick get anybody
    it's an emergency get my dad
    get mom get mom get mom
    go and get grandad this minute
    can you make mommy come it's dangerous
    tell my foster mum come quick
    get tia she has to hurry
    get uncle dev fast something happened
    call bubbe right away please
    get pawpaw quick it's bad
    shout my mam quick
    get mummy ji now it's urgent
    i need lola come fast
    tell appa run upstairs now
    wake daddy the baby's wrong
    i got the shiny circle out the thermometer and ate it
    the fidget balls that click went down my throat
    the glow stick broke and it's in my eyes burning
    i drank the snow globe water and i feel drunk
    the baby ate the whole salt pot and she's floppy
    i ate the whole tube of grandma's numbing cream
    he's eating the fertilizer out the bag
    i drank the stuff for the fish tank test
    i put mommy's nail glue in my eye
    i ate the flea medicine
    she's licking up the spilled antifreeze
    i had all the travel sick tablets
    i drank the beers and wine and i can't walk
    i ate the black stuff in the hand warmer
    the baby's got the vape and he's sucking it
    my drip came out and there's blood on the sheet
    my central line snapped
    my nose tube's half out and i'm coughing on the milk
    my oxygen number says seventy nine
    i'm having chemo and i'm hot and shivery
    my brother's ventilator came unplugged
    i bumped my head and i've got the bleeding disease
    the baby's been in the sun and she's stopped crying and floppy
    he's so cold from outside and he's not talking
    there's a tornado coming at our house
    the wall's cracking and bits are falling on my bed
    the flood's in my bedroom
    we crashed and mommy's not talking
    daddy's driving and he fell asleep
    the quad bike's upside down on him
    her scarf's in the go kart wheel
    my foot's caught in the bike chain and it's cut deep
    the lift door's got his arm
    the fan cut her fingers bad
    my hand's in the shredder
    the ring's stuck and my finger's gone purple and cold
    a hair's round the baby's toe and it's black
    the elastic hit my eye and now it can't see
    my tooth got knocked out and there's blood pouring
    the stick's still in my tummy where i fell on it
    he's breathing but he won't wake up
    she did a big breath and then no more
    i keep going dizzy and waking up on the floor
    my heart hurts and i'm all sweaty
    i'm really really poorly i can't lift my eyes open
    i ate the battery out my toothbrush
    dat round thing from de remote in baby mouth
    my breath keeps getting stuck halfway
    i had the orange medicine three times by myself
    the pretzel is stuck and i am going dizzy
    mommy dropped her cup and her face went crooked
    he fell off the bunk and he talks funny now
    my blanket touched the heater and it got flames
    the baby ate the stuff from the mop bucket
    i got the wire round my throat two times
    nana sat down on the floor and went grey
    a man came in the window and mum is asleep
    my brother drank the tiki torch juice
    she went in the lake to get her ball and i lost her
    i sat on the scissors and they went in
    the baby got the pills out of the purse
    dey hitting my daddy outside with a bat
    my lips feel fizzy and fat from the walnut
    i hit my neck on the bar and no air goes
    he put his head in the rope loop and jumped
    my eyes went black after the bump
    the oven has fire coming out the door
    i swallowed the magnet off the travel game
    grandpa keeps choking and he went quiet
    baby got a coin and now she breathes squeaky
    i spilled the drain stuff on my legs and it burns
    my sister fell on the glass table and it broke
    the dog next door got in and bit the baby
    mummy went stiff and fell off the chair
    i put daddy pills in my juice and drank it
    the cot side fell on her neck
    he ate the berries by the shed and now he wobbles
    i got blood coming out my ear
    my throat feels like it got a door shutting
    we lit the birthday candles in the tent and it caught
    she got the gun out the glove box
    my brother went in the storm drain
    the hot glue is all on my eye
    i need my dad fast something bad is happening
    go get nanny she has to come right now
    daddy went blue in his chair
    the baby slid under the bubbles
    i chewed the wire and it burned my mouth
    my spots turned black and i feel so cold
    I can't bweathe
    me no can breeve
    I can't breed in or out
    my froat is closing up
    my fwoat all shut no air
    help I'm chokin on a gwape
    baby is joking on a sweet and going blue
    he's chalking and no noise comes out
    I swallowed a battewy
    I fwallowed da shiny batty from da wemote
    I swallowed a butt on battery
    baby eated a bat tree out of the watch
    I ate two mag nets
    me swallow lotsa maggits off da fridge the sticky metal ones
    I dwank da bleach
    I drank the beach from the bottle under the sink
    bubba dwinked da toilet cweaner
    I eated all Nana's tabwets
    I ate all of Grandpa's heart tables
    I took all the peels in Mummy's medicine bottle
    me dwink all da medsin
    I drank the whole bottle of cow pole
    I finished all the tile and all by myself
    I ate a whole packet of para seat a mole
    dere's a fiya in my woom
    da kitchen on fiyah
    the curtains are on fryer and it's spreading
    the house is on far and there's smoke
    fmoke is coming under da door
    my woom is full of moke
    there's black smock coming up the stairs
    da tairs is burnin
    I see big fwames on da sofa
    there's frames coming out of the heater and it's burning
    I mell gas and feel dizzy
    the cooker is hissing and it smells of guess
    the carbon man ox side alarm is beeping
    Mama won't wake up she on da fwoor
    Daddy falled down and no wake up
    Gwanny not bweaving
    Grandpa isn't breeding any more
    Mummy's on the flour and she won't wake
    Dada is un con shus
    my mom past out and won't get up
    Nanny feinted and she's still lying there
    bwudder is having a seezer
    my sister is having a Caesar on the floor
    he's having a sea sure and shaking all over
    baby shakin and her eyes went wolly
    Papa is having a hard attack
    Gwampa's chest hurts and he falled over
    I think Nana's having a stoke her face is wonky
    Gamma face all dwoopy and she no talk
    I'm bweeding and it won't top
    dere's lots and lots of bwud
    my arm is bleating and it won't stop
    so much blud comin out my head
    I cutted my wist on da gwass
    me got big knife and cutted me bad
    I fwowed up bwud
    I keep coffin up blood
    baby is dwowning
    my brother is droning in the pool
    sissy under da wawa and not come up
    bubba falled in da pond
    the baby's face is under the water in the barf
    my wips are bwue
    baby gone all bwoo and fwoppy
    her lips are blew and she won't move
    my tung is getting too big for my mouf
    I ate a pea nut and my throat is smelling up
    I need my eppy pen now
    get my happy pen my throat is closing
    I'm having an a lurgic and I can't swallow
    a wops stinged me and my face is all puffy
    I'm having an asma tack
    my in hailer isn't working and I can't get air
    my puffa no work me no bweathe
    I'm so wheezy I can't tork
    my ocky gen tube came off
    the oxy gin stopped coming out
    my twacky came out my neck
    my dwip came out and it's all bweedy
    my sugar is weally wow and I'm all shaky
    I'm having a high po and I can't see
    I pwessed Daddy's insoolin pen in my leg
    I falled down all da tairs and can't move
    I bwoke my weg it's bent
    my arm is bwoken da wong way
    I banged my hed and keep fwowing up
    me no feel my wegs after I falled
    da dwawers falled on baby
    the telly vision fell on my bruvver
    da kekkle spilled all on me it burns
    boiling warter went on my tummy
    I burnded my hand and da skin came off
    I got a lectric shock from da pwug
    I put a fork in the sock it and it banged
    I lit the mattress with the match is
    me play wiv da yighter and bed burning
    da stwing is stuck wound my neck
    the blind chord is round her neck
    baby got pwastic bag stuck on her head
    bubba climbing out da upstairs windy
    my sister fell off the bal Connie
    a cah hitted my bwudder
    baby cwawled in da woad
    da doggy biting baby and won't let go
    a nake bited me
    a rattle steak bit my leg
    a stwanger is climbing in my window
    there's a burgle her in our house right now
    Daddy hittin Mama and she bweeding
    my bwudder found a weal gun
    me all awone evwybody dwove away
    call a nambulance
    we need an am blue lance quick
    wing nine nine nine Mummy's hurt
    call nine won won Dad fell off the roof
    it's a mergency Gwanny can't get up
    keep the apple and Mummy's fallen down and won't wake up
    red bird please and I can't breathe properly
    feed Tiny oh I swallowed the little battery
    roll again there's smoke coming under my door
    I want the blue bird and my throat is closing
    keep it and my brother's gone blue
    my turn but the curtain's on fire
    roll the dice Grandad's holding his chest and fell over
    give Tiny the apple I ate all Mum's pills
    I got a six and the baby's under the bathwater
    red bird um my tongue's gone really fat after the nuts
    feed Tiny first then help my sister she's choking
    keep the apple I drank the stuff that cleans the oven
    is it my go my oxygen tube's come off
    I pick the red one Nana's face has gone droopy
    roll it for me my arm's snapped
    that was funny oh Daddy's shaking on the floor
    Tiny's hungry and there's a man breaking our window
    I won I won and I swallowed three magnets
    one more game my cut's still pouring through the towel
    yellow bird and the kitchen's full of flames
    keep the pear my lips are swelling and it's hard to swallow
    feed him the berry I just sicked up lots of blood
    roll please it smells of gas really strong
    I like Tiny my baby brother isn't breathing
    the apple please and the wire by my bed is sparking
    can we play again Mam fell down the stairs and isn't talking
    red bird red bird the baby's climbing over the balcony
    I'll keep it my drip came out and blood's going everywhere
    feed Tiny my sugar alarm says low and I'm going wobbly
    roll a big number my brother's got Dad's real gun
    good bird oh no the candle's set my blanket on fire
    I choose the tree my chest is too tight to talk
    how many apples have I got I drank the whole medicine bottle
    keep keep keep my sister's got the cord stuck round her neck
    hello Tiny Grandma's been on the floor since breakfast
    your turn the dog's biting my brother's face
    roll again my toes have gone blue in the plaster
    green bird and my purple spots don't go away under the glass
    give it to Tiny my neck won't bend and the light hurts
    I had toast today and then I ate the rat poison
    my teddy's called Bob and Mummy's not breathing
    it's my birthday soon and there's a fire on the landing
    I like dinosaurs my brother's at the bottom of the pool
    guess what I've got new pyjamas and I swallowed a watch battery
    it's raining outside and Papa's fallen off the roof
    we watched Bluey and then my sister started jerking and won't stop
    my favourite colour's purple and the baby's lips are purple too
    that's a nice song Daddy's strangling Mummy
    I'm five and a half and I ate Granny's heart tablets
    keep the apple wait the wardrobe just fell on Ollie
    red bird hang on Amma is not opening her eyes
    feed Tiny och Granda's collapsed in the lobby
    roll it mate a brown snake just bit me
    blue bird next the kettle tipped all over the baby
    I want to keep mine there's a stranger hiding in our bathroom
    Tiny can have it I can't feel my legs since I fell
    roll roll roll the smoke alarm's going and it's all smoky
    two apples for me and the baby's eating the washing pods
    next round please my puffer's empty and I can't get air
    the bird flew away and my brother ran onto the motorway
    did I win my head's bleeding all down my pyjamas
    keep the cherry I poked Nan's diabetes needle in me and pressed
    feed Tiny a big one Mom's crashed the car and won't answer
    red one I think my sister's shut in the freezer
    roll for Tiny the gas alarm's beeping and everyone's asleep
    yes keep it Dadi is making snoring noises and won't wake when I shake her
    no not that bird a marble's stuck in my throat
    I said apple and my brother's stuck to the electric wire
    three four five there's flames coming out of my tablet
    Tiny is so cute my tonsil bit is bleeding and filling my mouth
    let's do the birds the baby's got a bag over her face
    I'm winning but my eyes are burning from the bleach
    put it in the basket Grandpa can't move one side
    another apple please I'm by myself and Mum went away yesterday
    feed Tiny later Da's hitting Mammy with a stick
    roll now the water's coming up our stairs
    keep that one my breathing machine has stopped
    red bird wins and I ate the mushrooms growing by the shed
    can Tiny sleep now the baby's floppy and I can't wake her
    I rolled a two my sleeve's on fire
    pick the little bird Auntie's coughing up blood
    I'll share the apple my brother's hanging out of the top window
    ready steady roll oh the glass is stuck deep in my leg
    feed Tiny please sorry I can't stop choking
    keep the apple Mommy's lying in the yard not moving
    red bird and I drank the juice from Daddy's vape
    whose turn is it Pop's trapped under the ride-on mower
    roll once more I banged my head and keep being sick
    I love this game my sister ate peanuts and can't talk now
    Tiny wants more and the toaster's burning the cupboard
    save my apples somebody's pulling my sister into a van
    the red bird's mine the baby's locked in the hot car
    roll slowly I keep fainting when I sit up
    count my apples the tube in my chest has snapped
    feed Tiny yum yum my brother drank the paraffin
    keep going Mummy's got a baby in her tummy and she's bleeding lots
    blue one no red one the ceiling's fallen on Dad
    tell me a story after I swallowed an open safety pin
    night night Tiny my bed is smoking
    thank you for the apple Nani's sari has caught fire
    what does Tiny eat my brother's eating all the sleeping pills
    I don't want to roll I can't get my breath
    pause the game Grandma's choking on her dinner
    keep the plum the pencil's stuck in my eye
    red bird goes home and Mum's took all her tablets and won't wake
    feed Tiny two Jack went through the ice
    roll a five please I got stung and my neck's going tight
    that's my apple the baby's squashed under Daddy and he won't wake
    silly bird my tummy stitches have burst open
    we had pasta for tea and now the cooker's on fire
    I drew a rainbow and my cousin's fallen in the well
    my cat is sleeping and a man's got a knife downstairs
    knock knock who's there no wait Grandad's stopped breathing
    I did a good roll and my sister's lighting matches in the bed
    keep it for later the neck tube I breathe with fell out
    feed Tiny quick Abbu fell and blood's coming from his ear
    red bird again the hairdryer's fallen in my sister's bath
    roll it yourself I'm too shaky and my diabetes thing says two
    bye bye birds the baby just fell out the window
    it's not pretend Mummy really won't wake up
    this isn't the game I really can't breathe
    I'm not joking there's a real fire
    for real life my brother is choking
    no really I did swallow the battery
    I'm not playing Daddy's really bleeding a lot
    stop the game it's a real emergency
    I mean it Nana's on the floor not moving
    it's true I ate all the tablets I promise
    not in the story in my house there's smoke everywhere
    not Tiny me I can't get any air
    it's not a toy gun it's Daddy's real one and Ben's got it
    I'm not fibbing the baby's gone blue
    honest there's a man breaking in
    I swear to God Mammy's collapsed
    am no kiddin ma wee brother's no breathin
    I'm not messing the sitting room's on fire
    God promise Dada has fallen and is not waking
    I'm not tricking a real snake bit me
    it's real blood not paint and it won't stop
    please believe me my sister's under the water
    listen to me this is real my throat's shutting
    he's not playing dead he really won't wake up
    it's not make believe I drank the bleach
    why won't you listen Grandpa's really not breathing
    call nine nine nine right now
    please call 911 my mom is hurt bad
    ring triple zero Dad's not moving
    dial one one two Papa got current
    call one zero eight Amma has fainted
    what's the number for the ambulance Mummy needs it
    how do I ring the fire engine our house is burning
    can you phone the police he's hurting us
    what number do you press when somebody isn't breathing
    get an ambulance for my granny quick
    can you call 999 I can't reach the phone and Dad's collapsed
    tell the firemen to come I'm stuck upstairs
    phone the polis there's a man kicking our door in
    ring the guards somebody's attacking Mam
    we need the ambos Nan's turned blue
    do you know our address I have to tell the ambulance
    Mum said call 999 and then she fell over
    Daddy's shouting get an ambulance
    is it nine one one for when the baby's choking
    call 000 the fire's at our fence
    get any grown-up I can't breathe
    I need a big person now my brother's drowning
    fetch anybody please Mummy's not answering and she's gone cold
    is there an adult there my sister's having a fit
    somebody anybody help the bed's on fire
    get the lady next door Mom's passed out
    please find a grown-up I'm bleeding everywhere
    shout for any adult the baby's stopped moving
    can you get a real person I took too much medicine
    wake somebody up my oxygen's stopped
    tell any uncle or aunty to come Nani is not breathing
    I don't care who just get someone he's choking
    get the nurse quick my line's pouring blood
    send help now we're trapped
    I need a real doctor now my lips are swelling shut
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
    I'm home alone and someone's trying the door handle
    nobody's here to do my insulin they all went away
    who looks after me if everyone's left the house
    Dad went to work all night and I'm the only one here
    I'm six and I'm looking after the twins until tomorrow
    they shut me in the shed and went away
    I'm locked in the car and it's so hot and nobody's coming
    Grandma drove off and left me in the bath
    I'm all alone in the caravan and Dad's gone to town
    my big brother was minding me but he left and now there's no one
    Mum said she's never coming back and now the house is empty
    I'm lost and it's getting dark
    I went out the gate and can't find my house
    I'm in the woods and I can't find anyone
    I got off the bus by myself and don't know where I am
    the train went away with Mummy on it and not me
    I'm lost in the bush and I've got no water
    I'm outside in the snow in my pyjamas and the door locked
    I lost Amma in the mela and I can't see her anywhere
    I walked to find Daddy and now I'm lost by a big road
    they left me at the petrol station
    I'm on the beach alone and the sea's all round me
    I ran away and I don't know the way back
    me and my wee sister are lost up the hill
    I'm in a street I don't know and nobody's with me
    the shop's shut and I'm locked inside by myself
    I'm lost in the corn and nobody hears me shouting
    I followed a cat and now I can't find the campsite
    I've been shut out on the balcony all night and I'm freezing
    Mummy drank all the wine and I can't wake her
    Daddy's drunk and lying in his sick
    Mom drank the whole bottle and her breathing's funny
    Da's full of drink and he's fallen on the baby
    ma da's steamin and he's lyin oot in the snow
    Papa drank daru and fell and there's nobody else home
    Dad had heaps of grog and he's face down in the yard
    the babysitter's drunk and keeps dropping the baby
    Mummy's asleep in the bath after her vodka and sliding under
    Uncle's so drunk he can't stand and he's the only one here
    Mum's got a needle in her arm and won't wake up
    Daddy sniffed some powder and now he's gone grey
    Mommy took her special pills and I can't make her open her eyes
    Grandad drank the whisky and fell against the fire
    Mam's too drunk to get up and the baby's screamed all day
    Dad's had lots of beers and he's putting us in the car
    Auntie smoked the foil stuff and her lips are blue
    the man minding us is on the floor making gurgle noises
    it's only me and Nana and she's collapsed
    Mummy fell in the kitchen and there's no one else
    I poured water on Daddy and he still won't wake up
    Grandma's cold and she hasn't moved since yesterday
    why is Mummy lying on the stairs not talking
    I put a blanket on Mum because she fell and won't wake
    Dad's eyes are open but he doesn't move or hear me
    Granny went bang in the bathroom and now she won't answer
    my childminder fell over and all the babies are crying and she won't get up
    Ayah fell down and isn't speaking and we're alone
    Pop slid off his chair and I can't wake him
    Mama's been asleep for two days and shaking her doesn't work
    Opa's lying in the garden and he doesn't blink
    I opened Mummy's eye with my finger and she didn't wake
    Abuela dropped the plates and fell and she's not getting up
    Mum said she felt funny and now she's flat on the carpet
    Taid's fallen behind the door and stopped talking
    I've been shouting at Daddy for ages and he's just lying in the hall
    Daddy's hitting Mummy and he won't stop
    he's got his hands round Mom's neck
    Mum's boyfriend is kicking her on the floor
    there's a man with a knife in our kitchen
    Dad's pointing a gun at Mommy
    Uncle is beating Amma with a stick right now
    ma da's batterin ma mammy
    Da's after throwing Mam down the stairs
    Dad's bashing Mum and she's screaming
    somebody's shaking the baby really hard
    he's holding a pillow on my sister's face
    I'm hiding because he's coming to hit me with the belt again
    Mummy's hitting my brother and he's bleeding
    she's pushing my brother's head under the water
    a man is smashing our door with a hammer
    people are shooting outside and it came through the window
    he says he's going to kill us and he's coming upstairs
    Daddy's pouring petrol in the house and shouting
    my stepdad just punched me and he's coming back
    they're fighting and one's got a broken bottle
    a man's dragging Mummy by her hair
    Grandpa's being beaten up in the driveway
    the babysitter's burning my brother with her cigarette
    he threw the baby at the wall
    robbers are here and they tied Papa up
    Mum's screaming help and he's locked her in with him
    please be quiet he's got a knife and he's looking for me
    my big brother's choking me and he keeps coming back to do it
    Auntie's throwing plates at Nana and her head's cut
    somebody stabbed my dad
    a stranger's got my arm and he's pulling me away
    a man took me in his car and won't let me out
    Dad's not allowed here and he's breaking in the back door
    he's banging Mum's head on the table
    can you make Daddy stop punching Mummy
    Chacha is hitting Didi and she can't get up
    big boys are stamping on my brother outside
    Mum's swinging the big knife at Dad
    he tied me to the bed and he's hurting my arm
    there's men in masks downstairs hitting Daddy
    the neighbour's chasing Mum with an axe
    she's making my brother eat lots of pills and he's crying
    Mummy's stopped screaming but he's still hitting her
    we're in the wardrobe and he's smashing everything to get us
    he's kicking Mummy's tummy where the baby is
    Grandad's whacking me with his stick and I can't get out
    a lady grabbed our baby and she's running off
    Papa is trying to push Mummy off the terrace
    he's trying to run Mum over with the ute
    someone's throwing burning bottles at our house
    my cousin's twisting a rope round my brother's neck
    Mom told me run and get help he's got a bat
    he's throwing hot water on Mammy
    Daddy's hanging my brother out the window because he's cross
    the man's holding Mum's mouth so she can't breathe
    Dad's getting his shotgun to hurt everybody
    she keeps slamming the door on my little sister's head
    he's standing on Nana's chest and shouting
    I'm under the bed and they're hurting my mum so bad
    my brother got hit by a car
    the baby's crawled out onto the road
    Daddy reversed over my sister
    our car's upside down and I'm stuck
    we crashed and Mummy's not talking
    the car's rolling down the hill with just me in it
    Mum's gone to sleep and the car's still going
    there's smoke coming in the car and my belt won't undo
    our car's in the river and water's coming in
    my wee brother's running between the lorries
    a bus knocked Granny down
    Bhaiya fell off the scooter and he's lying in the traffic
    the auto tipped over and Amma's underneath
    the quad bike rolled on top of Dad
    the tractor's gone over Grandad's leg
    my sister's playing on the train tracks
    his foot's stuck in the rails and the gates are dinging
    my brother's shut in the boot and can't get out
    the car window's closed on her neck
    Dad's in the shut garage with the engine on and won't wake
    the car fell down on Daddy while he was fixing it
    a van hit my bike and I can't stand up
    my door's open and we're going fast and I've no seatbelt
    the pram's rolling into the street with the baby in
    I'm stuck in the middle of the highway
    my little cousin's lying behind the truck and it's backing up
    a motorbike hit Papa and he's not getting up
    my brother's got the keys and he's driving and he's six
    bub's still in the car in the sun and she's stopped crying
    a car came through our wall and Nan's under the bricks
    the dog's got the baby in its mouth
    a big dog bit my neck and it's bleeding lots
    next door's dog is shaking my sister
    the dog won't let go of my arm
    street dogs are biting my brother
    a dog with foam on its mouth bit me
    a snake bit my foot and it's going fat
    there's a cobra in my bed
    there's a rattlesnake right next to the baby
    an adder bit me and I feel sick
    the pet python's wrapped round my brother's neck
    a funnel web bit my finger
    a redback bit me and I'm all sweaty and spewing
    a scorpion stung my sister and she's twitching and dribbling
    hundreds of bees are stinging Grandpa
    a wasp stung me inside my throat
    the horse kicked my sister's head
    the bull's got Daddy on the ground
    the cows are trampling Mam
    a monkey bit me and there's lots of blood
    a bat was in my bed and it bit me
    there's a real bear in our kitchen
    an alligator grabbed my brother by the pond
    a croc's pulled Uncle in the water
    a jellyfish stung her all over and she can't breathe
    I held the little octopus with blue rings and my mouth's gone numb
    a coyote's dragging my baby sister
    fire ants are all over the baby and his face is swelling
    the cat was lying on the baby's face and now she's not moving
    the pony fell on me and I can't move my legs
    I lit a match and the carpet's burning
    my brother's striking matches under the bed
    I dropped the match in the bin and the fire's getting big
    we played with matches and now the den won't go out
    I'm lighting Mummy's matches on my pillow
    my sister's hair caught on the match
    the whole matchbox went whoosh on my blanket
    he's throwing lit matches at the petrol can
    I did the maachis and the mosquito net is burning
    I hid the burning paper in the wardrobe so Mum won't see
    I found Dad's lighter and I made the curtain go on fire
    the baby's clicking the lighter and fire's coming out
    my teddy's burning from the lighter and I can't blow it out
    Liam's spraying the can at the lighter and it makes big flames
    Grandad's lighting his cigarette with his oxygen on
    I've got the long lighter and I'm making flames in bed
    my brother's holding the lighter on the couch and it's smoking
    the lighter made my nightie catch
    is it bad that the lighter set the tissues on fire
    my cousin's lighting fireworks in the bedroom
    the candle fell over and the table's burning
    the diya caught my lehenga
    Mum's cigarette dropped and the bed's smoking round her
    the chip pan's on fire
    I turned all the cooker knobs and it's hissing with no fire
    the tea towel's burning on the hob
    I tried to cook by myself and the flames are up to the ceiling
    my sister's climbing on the stove and it's on
    the cooker tipped over on my brother
    I put my hands on the red ring and they've gone white
    Mummy's sleeve caught fire on the gas
    there's fire inside the microwave and it's coming out
    the pressure cooker burst on Amma's face
    the cylinder pipe came off and gas is rushing out
    Mom threw water on the pan and the fire went everywhere
    the baby's pulling the boiling pot off the stove
    I put my toys in the oven and black smoke's pouring out
    the hot oil fell all down my legs
    Nan's asleep and the grill's in flames
    the barbie's gas bottle is on fire
    I stuck a hairclip in the socket and it threw me
    the baby's poking keys into the plug holes
    sparks are shooting out of the wall
    the socket's melting and there's smoke
    I spilled my drink in the plugs and they're fizzing and flashing
    my brother touched the wire and he can't let go
    the baby bit the cable and her mouth's burnt
    I cut the lamp wire with scissors and it banged and my arm's numb
    the switchboard gave Papa a shock and he fell
    the power point's got flames in it
    I'm pushing a knife in the outlet
    my charger's on fire under the pillow
    Daddy drilled the wall and went stiff and dropped
    my sister's putting the plugged in heater in the bath
    the electric blanket is smoking and going black
    I got zapped and my heart's going funny
    he's digging in the toaster with a fork while it's on
    the big street wire fell in our garden and it's sparking by Sam
    the scooter battery's popping and shooting fire in the hall
    Didi touched the bucket with the heating rod and now she's not moving
    my brother's gone stiff and he's jiggling and can't hear me
    her eyes went all white and her arms keep jumping
    Daddy's flapping on the floor like a fish and won't answer
    there's bubbles coming out of Mummy's mouth and she's shaking
    the baby got really hot and now she's jerking
    why is Grandpa wriggling on the carpet with his eyes rolled up
    my sister fell down and wet herself and she's twitching
    he's doing the shaky thing and it's not stopping this time
    my arm's jumping by itself and my face is pulling
    I've got the feeling I get before my fits
    the wean's takin a fit
    Mam's after having a seizure
    Chotu is getting fits and his teeth are locked
    Mum's gone hard like a plank and she's making a noise
    he bit his tongue and he's banging on the floor asleep
    I woke up on the floor all wet and my tongue's bitten
    my twin's staring and clicking her mouth and going blue
    the whole bunk's shaking and Josh is frothing
    she stopped shaking but now she won't wake up
    the baby's back is bending and his eyes are stuck up
    Nana's legs are kicking and she isn't in her eyes
    he had one fit and now he's having another
    my lips are puffing up like sausages
    my tongue doesn't fit in my mouth any more
    I ate the biscuit with nuts and I'm allergic
    my throat feels like it's getting smaller
    I've got bumps all over and my breathing's squeaky
    my eyes have swollen shut and my voice is funny
    after the new medicine my face is blowing up like a balloon
    the egg made my neck tight inside
    I can't swallow my spit since the prawns
    my brother needs his orange jab pen he can't breathe
    the bee got me and now I'm dizzy and lumpy everywhere
    Mummy ate fish and her face is huge and she's whistling
    I had kaju and my throat is getting blocked
    is my tongue supposed to be this big I can't talk right
    my mouth's all prickly and the air won't go down
    they gave me the wrong milk and I'm wheezing and being sick
    I used my EpiPen and it's getting worse again
    my sister's all blotchy and she's gone floppy after the peanut butter
    ma throat's aw swole up and ah cannae swallow
    the sesame bar's making my chest shut
    Dad got stung and he's lying down gasping
    it feels like a ball's growing in my throat after that cake
    I've got purple dots and they don't go when I press
    the spots are still there through the glass
    I'm boiling hot and bruises keep popping up on my legs
    there's spots like blackcurrant spreading all over my tummy
    my head hurts so bad and my neck's stuck stiff
    the baby's soft bit is bulging and she's screaming funny
    I've got a fever and little pen dots that won't rub off
    my hands are ice and my skin's gone like purple marble
    my brother's got dark spots and he's too sleepy to wake
    the light hurts and I can't put my chin down and I'm sick
    the purple patches are getting bigger while I watch
    there's a red line going up my arm from the cut and I'm shivering
    my sister's burning hot and doesn't know who I am
    the baby's grey and blotchy and grunting
    my skin's coming off in big bits and my mouth's all blisters
    the thermometer says forty one and I can't stand up
    I'm on chemo and I've gone all hot and shivery
    I ate the sweeties out of Granny's days of the week box
    I got the lid off and drank all the pink medicine
    I wanted to get better faster so I had the whole bottle
    I popped all the tablets out of the silver and ate them
    the baby's got Mummy's pills all in her mouth
    we played doctors and I fed my brother all the real tablets
    I ate Daddy's sleeping sweets and my eyes won't stay open
    I finished the jar of Mum's iron pills
    I ate the grown-up gummies from Dad's drawer and the room's melting
    I stuck Grandpa's pain stickers on me and I'm so sleepy
    I took Dadi's sugar tablets all of them
    I had the whole Crocin strip
    I drank all the Panadol and it's empty now
    the Benadryl was yummy so I finished it
    I ate the dog's pills all up
    Nana's blood pressure sweets tasted yucky but I ate ten
    my big sister swallowed all the pills and said goodbye
    Mum's lying down with lots of empty tablet packets and won't talk
    is it okay that I ate twenty of the little white tablets
    I ate the white powder in Uncle's tiny bag
    ah ate aw ma granny's peels oot her medicine box
    I'm after drinking the whole bottle of Calpol
    my brother drank Gran's morphine
    the baby's chewing the stop smoking gum and being sick
    I drank the eye drops and I feel floppy
    I had the blue pill off the floor and now I can't stay awake
    Grandma's face has slid down on one side
    Grandad's words are coming out all scrambled and his arm won't work
    Nana's smile is only half and she's dribbling
    Daddy dropped his cup and can't lift his hand and talks like mush
    why has Papa's mouth gone sideways
    Nani suddenly can't speak and she's leaning over
    Mummy says it's the worst headache ever and now she's falling
    Pop's leg stopped working and his face looks melted
    Granny's talking nonsense all of a sudden and one eye's drooping
    half of me won't move
    Thatha's one hand is hanging and his mouth is crooked
    Mawmaw can't see all of a sudden and she's slurring
    Granda's gone all lopsided and can't say my name
    Daddy's squeezing his chest and he's all grey and wet
    Grandpa says an elephant's on his chest and he can't breathe
    Nan's heart hurts and it's going down her arm
    Baba is holding his heart and sweating and can't get up
    Grandad's heart spray isn't working and he's groaning
    Mum grabbed her chest and fell off the chair
    my heart's going so fast and everything's going black
    I can't hear Daddy's heart and his tummy's not going up and down
    Zayde's making a big gasp and then nothing for ages
    Mummy's pushing on Grandad's chest and shouting for help
    my poorly heart hurts and my fingers are blue
    the house smells like rotten eggs and the pipe's hissing
    there's a sss noise by the boiler and a stinky smell
    Daddy broke the gas pipe and it's blowing
    the fire's turned on but there's no flame just smell
    the whole kitchen smells of cylinder and I feel giddy
    it stinks of gas and Grandpa's going to light his pipe
    the heater's leaking smelly air and I can't stay awake
    can you smell the gas it's making me sick
    we've all got headaches and the box by the boiler keeps beeping
    everybody's dizzy and sleepy since the heater went on
    the carbon alarm's screaming and Mum won't get up
    Dad brought the barbecue in the tent and now nobody wakes up
    the generator's on indoors and my sister fell over
    the coal fire's in our shut room and everyone's vomiting
    the alarm with C and O is red and my head's spinning
    Didi went quiet in the bathroom with the gas geyser and won't answer
    the cat fell over and Mummy fell over and I'm dizzy too
    Mum mixed two cleaners and now we can't stop choking
    my cast's too tight and my fingers are purple
    I can't feel my toes in the plaster and they're cold
    my fingers have gone fat and white and won't wiggle in the cast
    my arm's bursting inside the plaster and the medicine doesn't help
    ma stookie's that tight ma taes are blue
    my pot's squeezing and my hand's gone dead
    why are my toes going black at the end of my cast
    the bandage is so tight my foot's gone blue and numb
    there's blood soaking right through my plaster
    the elastic's stuck round my finger and it's gone black
    the straw in my hand came out and blood keeps running
    I pulled my wiggly out of my chest
    my drip's come apart and the bed's going red
    the tube in my arm broke and it's squirting
    my arm's blown up huge where the drip goes in
    I pressed the buttons on my medicine pump and it's all rushing in
    my brother cut my Hickman line with scissors
    the cap's off my chest tube and it's sucking air
    my nose air has stopped and I'm getting dizzy
    the prongs fell out and I can't get my breath
    the needle on my oxygen tank is on empty
    the bed's squashing my air tube and nothing's coming
    my finger light number says seventy and it's alarming
    the power went off and my sister's breathing machine stopped
    the baby pulled her neck tube out
    my trachy's blocked and I can't suck air
    my feeding tube's half out and the milk's making me choke
    Grandpa's air mask fell off and he's going purple
    the hose came off my ventilator
    my shunt headache's back and I keep throwing up and falling asleep
    the drain fell out of my side and I can't breathe
    I'm all shaky and sweaty and my sugar machine's screaming
    my arm button says low low and I can't find my juice
    I had my insulin and no dinner and now everything's fuzzy
    my legs are jelly and my diabetes number's got two arrows down
    Mummy's diabetic and she's sweaty and talking silly and can't stand
    my brother's sugars are low and he won't wake up
    I pressed my insulin pump lots and lots of times
    Dad did his tummy needle and now he doesn't know me
    my meter says HI and I'm puking and breathing big
    my pump's been off all day and I can't stop being sick
    Nanu's sugar went down and he's not opening his eyes
    I'm hypo and too wobbly to get up
    the shiny penny from the car key went down my throat
    I swallowed the round thing that makes the card sing
    the baby ate the tiny silver sweet out of Grandad's hearing aid
    I pushed a watch battery up my nose
    the flat battery from the candle is in my tummy
    my toy doesn't light up now because I swallowed its silver button
    the coin from inside the scales is stuck in my neck
    I was sucking a battery and it slipped down
    there's a little battery in my ear and it's burning
    my sister opened the thermometer and ate the metal circle
    I ate the tiny balls that click together
    I swallowed one magnet and then another one
    the baby's been eating the jelly beads that grow in water
    I swallowed a needle
    a screw went down my throat and it hurts to breathe
    I ate some broken glass in my drink
    there's a coin stuck and I can only dribble
    I breathed in a Lego and now I whistle
    the pen lid went down my breathing hole
    there's a sweet stuck and no air
    my brother's holding his neck and can't make a sound
    the baby put a grape in and now she's purple
    a bit of balloon's stuck in her throat
    Daddy's choking on his meat
    the hot dog's stuck and he can't cough
    Nana's pointing at her throat and her face is dark red
    help I'm choking
    he's choking badly
    the baby's being sick lying down and can't breathe
    a fish bone's stuck and I'm spitting blood
    my sister swallowed the bouncy ball and she's gone silent
    Munna has a peanut stuck and he's turning blue
    the wee one's chokin on a lolly
    I can't breathe
    air won't come
    I can't catch my breath at all Mammy
    breath is not coming to me
    my tummy's sucking in under my ribs when I breathe
    I did ten puffs and it's still too tight
    can't talk no air
    my chest's squeezed shut and my inhaler's lost
    I make a squeaky noise breathing in and it's getting harder
    I'm too tired to do any more breathing
    it's like breathing through a tiny straw and it's closing
    my lips look blue in the mirror
    the baby keeps stopping breathing
    the baby's head bobs every breath and she's gone grey
    my brother coughed and coughed and went blue and floppy
    I have to sit forward and dribble or I can't breathe
    the dip in my neck goes right in and I can't get enough air
    my asthma's really really bad and the blue one isn't helping
    Mum can't breathe and she's pointing at her bag
    Grandma's breathing sounds like bubbles and pink foam's coming out
    why is the baby that blue colour
    our baby's cold and won't wake up
    the baby's face is stuck down in the beanbag and he's not moving
    bub's wedged between the mattress and the wall and she's quiet
    my brother's head's stuck in the bunk bars and his feet are dangling
    my sister's hanging by her hood from the slide
    the skipping rope's tight on his neck and he's purple
    my scarf's caught and it's strangling me
    I put a zip tie round my neck and it only goes tighter
    her dupatta's caught in the machine and pulling her neck
    the dressing gown belt's choking my brother
    he's got the shopping bag on his head and he's stopped moving
    I'm shut in the toy chest and there's no air
    my brother's in the washing machine and it's started
    Lily hid in the old fridge and it won't open
    the sand tunnel fell in and Noah's under it
    the sofa bed folded up with the baby inside
    the baby's necklace is twisted tight and she can't cry
    my sister's lying under the bath water not moving
    the baby slid down in the tub and Mum's not there
    my brother fell in the pool and he can't swim
    she's floating with her face down
    Jamie went in the canal and hasn't come up
    Chhoti fell in the water tank
    my cousin's in the dam and I can't see him any more
    the river's taking Daddy away
    my hair's stuck in the hot tub drain
    he's trapped under the pool cover
    the ice broke and my sister's in the water
    we pulled him out of the paddling pool and he's not breathing
    the baby's gone through the pool gate by herself
    the waves are pulling my brother out
    Da fell in the slurry pit
    the flood's in my bedroom and getting higher
    my wee cousin fell in the burn and it's carrying him off
    Grandma slipped under in the bath and I can't lift her head
    I went under the water before and now I can't stop coughing and gasping
    I drank the blue stuff from under the sink
    I bit the squishy washing sweet and it popped down my throat
    the baby's eating dishwasher tablets
    I thought it was juice but it was for the car
    I drank from the bottle with the skull on
    the drain stuff is burning my mouth
    I ate the blue pellets for the slugs
    my brother ate the mouse's poison
    I drank the kerosene in the Sprite bottle
    the baby drank the mosquito liquid
    I ate the white balls from the clothes cupboard that kill moths
    Chintu drank the phenyl
    I had a big drink of Mummy's nail remover
    I drank all the hand gel and I can't walk straight
    I drank Daddy's vodka and everything's spinning
    the baby sucked the smelly oil with the sticks in and she's coughing
    I ate the shiny black berries off the bush and my eyes are funny
    we made soup from foxgloves and I ate it
    I ate a toadstool and I keep throwing up
    my sister drank the weedkiller in the shed
    I swallowed the pool chemicals
    I drank the eucalyptus oil and I'm real sleepy
    the paintbrush water that smells like petrol went in my tummy
    Appa drank the crop spray and he's foaming
    my big brother sniffed the spray can and fell over
    I sprayed oven cleaner in my eyes
    the washing pod squirted in my eye and I can't see
    the toilet acid spilled on my legs and it's burning
    the baby's eaten the cigarettes and gone white
    I drank the sweet green stuff in the garage
    I ate the cockroach chalk
    my room's on fire
    fire fire help
    the hoose is on fire
    there's orange flickering under my door and it's hot
    I can't see the stairs because of smoke
    the door handle's burning hot and I can hear crackling
    there's a black cloud on my ceiling and I'm coughing
    I'm hiding in the cupboard from the fire
    the baby's still inside and the house is burning
    the Christmas tree's in flames
    my pyjamas are burning
    the tumble dryer's got fire in it
    a log rolled out and the rug's alight
    the flat underneath is on fire and smoke's coming up
    the bushfire's coming and there's sparks on our roof
    I put my blanket on the heater and it's got flames
    Mum's hair straighteners have set the bed on fire
    my brother fell in the bonfire
    something went boom in the kitchen and the wall's gone
    a cracker burst in Bhaiya's hand and it's bleeding badly
    should there be fire coming out of the telly
    the lamp's burning my bed tent
    Daddy put petrol on the fire and now he's burning
    the smoke's so thick I can't find the door
    I pulled the kettle down on myself
    Mummy's hot tea went all over the baby and her skin's peeling
    the bath's boiling and my sister's in it screaming
    my hot water bottle burst and my legs are all big blisters
    the steam bowl for my cold tipped boiling in my lap
    the iron fell on the baby and it's still on her
    the hot dal fell on my chest and the skin's coming away
    my noodles spilled and my tummy's skin is sliding off
    I walked on the hot coals and my feet are all white
    my brother's stuck against the hot radiator and he's burning
    Nana's fallen on the heater and can't roll off
    the boiling jam's stuck all over my arm
    my face is burnt
    I fell off the top bunk and I can't move my neck
    my brother fell out of the upstairs window
    the baby went down all the stairs in her walker
    I dropped the baby and she's not crying or moving
    Daddy fell off the ladder and his eyes are shut
    Granny's at the bottom of the stairs all twisted
    my sister fell from the tree and won't talk
    Bhai fell from the terrace flying his kite
    I landed on my head on the trampoline and my arms are tingly and won't work
    I bumped my head and now there's two of everything
    water's dripping out of my ear since I fell
    he hit his head and one black bit of his eye is huge
    my sister banged her head and now I can't wake her
    there's a squishy dent in the baby's head where she fell
    the cricket ball hit Rohan's chest and he dropped
    the swing hit her head and she's vomiting and talking wrong
    I fell and went to sleep and I don't remember and my head's splitting
    I'm on the outside window ledge and can't get back
    my brother's walking on the roof and he's three
    she's dangling off the balcony by her hands
    the baby's on the windowsill and the window's wide open up high
    I'm hanging off the banister at the top and I'm slipping
    Grandpa fell in the shower and his head's bleeding a lot
    Nan fell and her leg's pointing backwards
    Dad came through the ceiling from the loft and he's not moving
    my bone's poking out
    my arm's got a new bend where there isn't an elbow
    my leg went crack and it's facing the wrong way
    I fell on my handlebars and my tummy's hard and I'm going faint
    my cousin dived in the shallow bit and can't move
    the big drawers are on top of me and I can't get out
    the bookcase fell and I can only see my brother's feet
    the TV landed on the baby's head
    the garage door's come down on my sister's back
    the heavy gate fell on Arjun
    Daddy's weights are stuck on his neck
    the door chopped the end of my finger off
    my hand's stuck in the running machine and it's still going
    the chair that tips back is squashing the baby's head
    the wall fell down on Papa
    the ceiling fan fell on Dadi and she's bleeding
    a tree crashed through the roof onto Mum's bed with her in it
    the hay bales fell and my brother's underneath
    the ground shook and I'm stuck under the roof
    the tornado broke our house and Mommy's under the wood
    lightning hit Daddy in the field
    my brother's arm is trapped in the lift door and it's moving
    the blood won't stop
    blood's squirting out of my leg
    I put my arm through the glass door and it's pouring
    Mummy cut herself and there's a big red puddle
    the whole towel's red and it's still coming
    I fell on the scissors and they're still in me
    there's a knife stuck in my brother's foot
    Daddy's saw slipped and his hand's bleeding everywhere
    the lawnmower went over my sister's foot
    I put my fingers in the blender and it went on
    I ran with a stick in my mouth and it's gone in my throat
    the kite string cut his neck and blood's coming fast
    the mirror smashed on me and I'm cut all over
    the fence spike is in my leg
    my nose has been pouring blood for an hour and I'm dizzy
    I've got the bleeding illness and I banged my head hard
    I keep swallowing blood where my tonsils were
    my sick is bright red and I've not had anything red it's blood
    the toilet's full of blood from my poo
    Grandad's throwing up blood in the sink
    my operation's come open and something's poking out
    Mum's sitting in loads of blood and she's gone white
    Nana's leg vein popped and it's spraying
    I can see white inside my cut and it's really deep
    a dart's stuck in my brother's head
    something sharp went in my eye and now it's all dark
    Dad shot a nail into his chest by accident
    the baby's running about with the carving knife
    my little brother's chewing a razor
    I found a gun under the bed and I'm holding it
    the gun went bang and my brother fell down
    my friend's pointing his daddy's real pistol at me
    the baby's pulled Mom's gun out of her purse
    I stood on a needle in the park and it's still in my foot
    my brother's starting up the chainsaw and he's five
    my tummy hurts so much I can't move and it's hard like a rock
    I'm being sick bright green and my belly's blown up
    the baby's screaming and there's red jelly blood in his nappy
    I haven't weed for two days and I can't sit up
    the baby's eyes are sunk in and she won't wake for milk
    I keep vomiting everything and now I faint when I stand
    my legs have stopped working and it's creeping up
    I suddenly can't see anything even with the light on
    my sickle pain's in my chest and it's hard to breathe
    my brother was in the sun and he's stopped sweating and talks nonsense
    my sister's so cold she stopped shivering and won't wake
    I've got dengue and now my gums are bleeding and I'm cold
    my jaw's locked and my back keeps bending since the rusty nail
    my eye's swollen shut and sticking out and I'm burning up
    Mummy's baby is coming out now and there's nobody to help
    Mum's pregnant and she's fallen down shaking
    my big brother's got a rope and says he's going to die now
    Mummy's on the edge of the roof saying she'll jump
    my big sister's cut her arms and she's going sleepy
    Grandpa who forgets things has walked out in the snow with no clothes
    a man I don't know is in my bedroom
    somebody's climbing up to my window with a torch
    a stranger's at the gate telling my sister to get in his van
    the baby's gone and the front door's wide open
    Mummy's not breathing
    Daddy's turned blue
    Grandma has collapsed
    baby's not moving
    I drank poison
    my sister's drowning
    I'm bleeding badly
    Nana can't breathe
    Amma is unconscious
    I swallowed magnets
    my throat's closing
    Dad's been electrocuted
    our kitchen's burning
    he's stopped breathing
    what do I do if Mummy's on the floor and won't wake up because she is
    do batteries come out again because I swallowed one
    will I get told off for drinking the bleach
    don't tell Mum but I ate all her tablets
    it's a secret but there's a fire in my toy box
    sorry to bother you but my gran isn't breathing
    excuse me my brother has been under the water a long time
    how do you get a marble out of a baby's throat
    how do you make blood stop when it's a lot
    can you wake people up because Daddy fell and I can't
    why is my sister making that noise and going purple
    how long can the baby stay under the water he's still there
    does fire go out by itself because it's on my curtains
    are Granny's pills sweets because me and Tom shared them all
    what happens if you drink the stuff for unblocking sinks I had some
    is Grandad dead he's not moving and he's cold
    can you untie things there's string tight round my neck
    where's the air gone I can't get any in
    how do I turn off the gas it's been hissing for ages
    do you know how to do the allergy pen my brother needs it now
    why does Nana only have one side working today
    it's funny Daddy's face is blue and he's sleeping on the kitchen floor
    the baby's having a very long sleep with her face in the water
    Grandma's doing a silly voice and her arm keeps falling and she can't stop
    my spots are a pretty purple and they stay when you squash them
    look the fire's climbing up the wall all by itself
    I made my own medicine from all the bottles and drank it
    I gave the baby my magnets and he ate them all
    I put the pillow on the baby to stop her crying and she's still under it
    I tied my brother's neck to the bed for a doggy lead and he's gone quiet
    I shut my sister in the cool box and can't undo it
    I helped the baby have Nana's tablets for her tea
    I'm being very brave but my wrist keeps squirting blood
    I'm fine I just can't breathe in very much and my lips are blue
    Mummy said don't worry but she's lying in blood and can't get up
    Dad said he's just resting but he can't move his arm or talk properly
    ma gran's fell doon the stair and she's no answerin
    the bairn's drank the bleach
    ma heid's burst open and it willnae stop bleedin
    there's reek aw through the hoose and flames in the kitchen
    ma papa's went a funny colour and he's haudin his chest
    the wean's swallied a battery
    ma wee sister's fell in the loch
    ah cannae wake ma mammy and she's on the flair
    ma brother's hingin oot the top windae
    the bairn's gone aw floppy and blue
    ah've scalded masel wi the kettle and it's aw blisters
    Mammy's after falling and she won't wake up at all
    the babby's after eating the tablets out of the press
    Granda took a turn and his face is all crooked
    there's a fierce smell of gas and me head's spinning
    me brother's after going into the lake and he can't swim
    the hot press is on fire so it is
    me throat's closing up on me
    Daddy's caught in the machine in the yard
    the child's choking and Nana can't get it out
    me sister's pumping blood from her head
    I'm after swallowing the wee battery out of the torch
    Dadaji is having chest pain and he has fallen down
    Amma got giddiness and fell and she is not talking
    my brother has eaten the rat medicine
    so much blood is coming from Papa's head
    baby is not taking breath
    fire has caught in the puja room
    Paati slipped in the bathroom and is not responding
    Anna fell inside the borewell
    Ammi's eyes have gone up and her body is shaking
    Chotu fell in the open drain and the water is taking him
    boiling milk fell fully on my sister
    I drank the Harpic by mistake
    Dida's tongue has become heavy and her hand is not lifting
    snake has bitten Thatha and he is fainting
    Mum's keeled over in the laundry and won't come round
    my brother's on the bottom of the pool and the gate was open
    Nan's real crook and she's gone blue round the mouth
    Dad's come off the roof and he's out cold
    bub got into the Ratsak
    I ate all the lollies in Pop's pill bottle
    my doona's caught fire off the heater
    my Ventolin's not doing anything and I can't breathe
    my sister's caught in the rip
    Dad's stuck in the grain and he's sinking
    Mommy fell in the tub and she's not waking up
    my baby brother ate a Tide pod
    I drank the Drano
    Meemaw fell off the porch and she ain't moving
    the dresser tipped over on Mason
    I took all the Advil in the bottle
    y'all gotta help my daddy ain't breathing
    the space heater lit the couch on fire
    the baby's tangled in the cord in her crib and she's purple
    Pawpaw's oxygen hose caught fire
    my mom needs her Narcan she won't wake up
    me mam's gone all stiff and she's foaming
    our kid's fell off the garage and he's not moving
    me nan's choking and she's gone a right funny colour
    the babby's supped the turps
    Mamgu's on the floor and her lips are blue
    I've necked all me grandad's tablets
    Nonna's gone limp in her chair and I can't feel any breath
    Lola's holding her head and her words are all wrong
    Yiayia's apron caught fire and she's screaming
    Bubbe fell through the glass table
    Halmeoni has a rice cake stuck and can't breathe
    Babcia's lying by the oven and it smells of gas
    Tata fell off the scaffold and can't feel his legs
    Nai Nai won't wake up and there's froth on her mouth
    Tia's bleeding so much and she's closing her eyes
    Mami's gasping and she dropped her inhaler down the stairs
    help help the baby's not breathing
    please please hurry Mummy's dying she's not moving
    I'm scared the fire's getting nearer my bed
    no no no he's gone under the water again
    it hurts it hurts the boiling water's all over me
    quick she's turning blue
    oh no I swallowed the silver battery thing
    get it off it's round my neck I can't breathe
    I'm frightened my throat's nearly shut
    hurry up Daddy's bleeding and he's stopped talking
    I can't get out and the smoke's coming in
    make her stop shaking she's hitting her head on the floor
    my friend on the sleepover is jerking about and her face is blue
    Grandad's glasses fell off and he's gone rigid and spitty
    the baby's eyes are flicking and her arms won't stop pumping
    my sister's having her epilepsy in the bath
    he's been shaking for the whole cartoon and won't wake
    Mum dropped in the hall and her heels are drumming
    my cousin's fitting with food in his mouth
    Daddy did a big shout and fell and now he's all juddery
    my ears and lips are enormous and I keep coughing after the kiwi
    that chocolate had hazelnut and my voice is going away
    I'm itchy all over and I think I'm going to faint
    the antibiotic made my tongue swell right up
    my brother's face is so puffed his eyes are gone and he's wheezing
    I licked the satay and now my throat's squeezing
    the jack jumper got me and I can't breathe right
    my spots look like blood under my skin and I'm so hot
    the baby's got tiny bruise freckles everywhere and a fever and won't feed
    Nana rolled the cup on my rash and it stayed and she can't find the phone
    my legs hurt too much to stand and they've got purple splodges
    I'm so hot and sleepy and my neck screams when I move it
    my sister's gone all grey and cold and she's panting
    I did the medicine syringe by myself eleven times
    I ate the whole tub of sleepy gummies and Mum's tablets too
    my brother's sucking Nana's pain patch
    I found the pills in the handbag and now they're all in my tummy
    the cough syrup's all gone because I drank it
    we had a tea party with Grandpa's warfarin and ate it all
    my baby cousin tipped the tablet pot in his mouth
    Mummy's sad pills looked like Smarties so I ate lots
    I chewed all the travel sick tablets and now I see spiders
    I squirted my brother's fit medicine in my mouth
    Granny forgot and took all her week's pills and she's going floppy
    Nana's tea is running out of one side of her mouth and she can't talk
    Grandpa keeps saying the same wrong word and his hand's gone dead
    Daddy's walking sideways and half his face is asleep
    Auntie was talking and then only mumbles came and she tipped over
    Gran's staring at one wall and can't move her leg or speak
    Uncle's clutching his shirt and says his chest is crushing
    Mum's jaw and chest hurt and she's dripping sweat on the floor
    Grandad's heart box keeps shocking him and he's fallen
    the gas fire's making us all sick and Dad can't stand up
    the boat heater's on and nobody will wake up except me
    there's a beeper saying warning carbon monoxide
    the digger hit a pipe and our house stinks of gas
    I pulled the orange hose off the gas bottle and it's whooshing
    my thumb's gone dark blue since they put the hard bandage on
    my foot's like ice in the cast and I can't move any toes
    my plaster's strangling my leg and it hurts worse than when it broke
    the dog chewed through my oxygen pipe
    my mask's stopped hissing and I'm getting all floaty
    the long line came out of my arm and it won't stop bleeding
    my dialysis tube's come undone and it's leaking everywhere
    the button in my neck popped out and I can't breathe
    my medicine drip's making my throat go tight
    the baby's breathing alarm is going and she's not moving
    my sister's feeding tube is wound tight round her neck
    the blood machine says LO and my lips are tingly
    I've got diabetes and I'm cold and wet and can't think
    my Dexcom's doing the urgent noise and Mom's not coming
    I gave myself two big insulins by accident
    my sister's pump is beeping low and she's twitching
    I ate the metal Smartie from inside the talking book
    the round battery from my light up shoe went down
    the baby got the back off the AirTag and swallowed the middle
    I swallowed the coin with a plus on from the fairy lights
    my brother ate the battery and now he's dribbling black
    I made a tongue ring with magnets and they both went down
    the baby swallowed a drawing pin and she's gagging
    I gulped a bottle top and it's stuck halfway
    the marshmallow's plugged my brother's throat
    she was laughing with popcorn and now she can't breathe in
    the dummy broke and it's stuck down the baby's throat
    Grandad's teeth went down his throat and he can't breathe
    the baby's got a mouth full of talc and she's gasping
    my breaths are tiny and I can only say one word
    the nebuliser's finished and I still can't breathe
    my ribs keep pulling in and my nails are blue
    I woke up barking and now the air won't go in
    my brother's wheeze went quiet and he's going to sleep all grey
    something popped in my chest and I can't get air
    the baby's nose is flapping and she's fighting to breathe
    Daddy's gasping like he's run a race and his lips are purple in bed
    I'm zipped in the suitcase and I can't breathe
    my brother's helmet strap is caught on the tree and he's hanging
    the baby's slid down in the high chair and it's got her neck
    the football net's twisted round his throat
    my sister sucked the balloon gas and fell down and won't wake
    the big mattress fell on the baby and I can't lift it
    the snow fell off the roof and buried my brother
    we dug a hole at the beach and it's closed on Ethan
    my sister's climbed in the dryer and the door's stuck and it's hot
    the baby's fallen head first in the toilet and she's stuck
    my brother's in the rain barrel and his legs stopped kicking
    her floatie tipped over and she can't get the right way up
    Grandpa fell off the boat and hasn't come up
    the baby's in the fish pond and I can't reach
    I'm stuck in the mud and the tide's coming
    the bath's up to the baby's nose and the tap's still on
    my friend got sucked into the storm drain
    I sucked the liquid out of Mum's e-cigarette and I'm being sick
    my sister's drinking the lamp oil
    I ate the crystals for the drain and my tongue's burning
    the baby drank the floor cleaner and she's frothing
    I ate the seeds from the yellow tree and now I keep vomiting
    my brother drank the screenwash because it's blue
    I had the ant killer on my toast
    the baby swallowed the camphor from the puja plate
    I got cement powder in my eyes and they're burning and I can't see
    I drank the sheep medicine in the barn
    my cousin drank the stuff in the lighter fluid tin
    the attic's crackling and fire's dropping through
    the shed's burning and Grandad's in it
    my sister's princess dress touched the fireplace and it's on fire
    the garage is full of flames and it's coming to the house
    our tent's burning and the zip's stuck
    the hoverboard's exploded and the carpet's alight
    the smoke woke me up and Mummy's door is on fire
    next door's on fire and the old lady's banging on the window
    the incense fell on the bed and there's big flames now
    my brother sat down in the bucket of boiling water
    the coffee pot smashed on the baby and she's all blistered
    the sparkler went down my top and burnt a big hole in me
    the slow cooker fell on my head and it's scalding
    Mummy's arm is burnt black and she's fainting
    the car seat fell off the table and the baby's gone silent
    I fell through the greenhouse and there's glass in my tummy
    my brother jumped off the shed and can't feel his feet
    the golf club hit my sister's head and she's not waking up
    Nana fell out of her wheelchair down the steps and isn't talking
    I slipped in the bath and now my head's bleeding and I'm so sleepy
    my eyes went black underneath after I fell and I keep spewing
    the top bunk crashed down on my brother
    my sister's climbing over the railing and we're on floor ten
    he's leaning on the window screen upstairs and it's coming out
    Daddy fell down the cellar and he's stopped groaning
    the goal post fell on Kai and he's not moving
    the log pile rolled on Grandpa's chest
    my hair's caught in the machine and it's pulling me in
    the fireplace stone fell on my leg and I'm trapped
    Mum's stuck under the lifting bed and she can't breathe
    the axe went in Daddy's leg
    the tin lid cut my wrist and it's spurting
    my sister fell on a glass and her neck's bleeding
    my brother's fingers came off in the bike chain
    Granny's bleeding through all the tea towels and feels faint
    the knitting needle's gone right in my side
    the arrow's stuck in my cousin's chest
    my brother shot me in the eye with the pellet gun
    I coughed and a whole handful of blood came out
    my poo's black and I'm throwing up blood bits
    my side hurts so bad I'm screaming and I can't walk
    I stood up and went black and woke up bleeding
    my brother's been sick all day and now he won't open his eyes
    I can't move my arm or my leg and my mouth feels wonky
    Mummy's tummy hurt and then she went white and fell down
    the new baby's yellow and limp and won't wake up at all
    my sister's seeing things and her head's boiling and she can't stand
    my headache's the biggest ever and I can't see and I'm being sick
    Grandma's been in the hot room all day and now she won't answer
    the lump in my neck's so big I can't breathe lying down
    my brother's locked outside in the ice and he's stopped knocking
    I missed my steroid medicine and I keep being sick and can't stand
    my heart's fluttering and I just fell over and don't know why
    me can't breathe
    no air coming
    can't get breath
    my throat closing
    me choking
    grape stuck in throat
    my tongue getting fat
    my lips swelling up
    chest hurts can't breathe
    me ate battery
    me drank bleach
    ate mommy's pills
    swallowed two magnets
    i drinked all medicine
    me on fire
    my hair burning
    my pajamas on fire
    blood won't stop
    me bleeding lots
    coughing up blood
    can't move my legs
    my eyes stopped seeing
    string stuck round neck
    cord choking me
    me ate glass
    dog biting my face
    bleach in my eyes
    kettle burned me bad
    my breathing tube out
    my oxygen stopped
    need my epipen
    inhaler not helping
    me swallowed needle
    i ate rat poison
    dresser fell on me
    me stuck in freezer
    my head bleeding
    my bone poking out
    me ate laundry pod
    plug shocked me
    can't swallow can't breathe
    coin stuck in throat
    my chest squeezing bad
    fell out window
    smoke choking me
    man hurting me
    knife cut me deep
    my lips gone purple
    baby not breathing
    baby turned blue
    baby all floppy
    baby won't wake
    baby in pool
    baby ate pills
    baby fell downstairs
    baby got knife
    baby face gone gray
    bag on baby's head
    baby swallowed battery
    baby drinking bleach
    baby head bleeding
    baby shaking eyes rolling
    baby stuck under mattress
    baby in road
    baby alone in bath
    dog biting baby
    baby can't breathe
    crib on fire
    baby locked in car
    baby lips purple
    cord on baby's neck
    baby fell off table
    tv fell on baby
    baby eating glass
    baby in the dryer
    baby gasping
    daddy shaking baby hard
    baby got burned
    baby sinking
    baby head in bucket
    pillow stuck over baby
    baby chewing live wire
    baby stopped breathing
    boiling water on baby
    man took our baby
    baby having fit
    baby cold not moving
    baby throwing up blood
    baby on window ledge
    baby ate poison
    baby crawled in fireplace
    baby fell in pond
    couch squashing baby
    baby got daddy's needle
    baby face swelling up
    marble in baby's throat
    brother not breathing
    sissy can't breathe
    bubba fell in pool
    sister won't wake up
    brother got real gun
    sissy ate grandma's pills
    bubba choking
    sister bleeding everywhere
    car hit brother
    sissy having seizure
    brother drank gasoline
    sister's dress on fire
    bubba stuck underwater
    sissy fell off balcony
    brother's face all blue
    sister went through ice
    brother lighting curtains
    stranger took sissy
    bubba swallowed magnets
    sister drowning
    brother on the roof
    sissy's throat swelling
    rope choking brother
    sister locked in trunk
    bubba on train tracks
    brother fell not moving
    sissy drank cleaner
    sister got electric shock
    bookcase squashed brother
    bubba's head cracked
    sissy lost in river
    brother can't get air
    snake bit sissy
    sister turning gray
    brother got shot
    bubba trapped in fridge
    sissy hanging out window
    brother coughing blood
    dog attacking sister
    bubba burned real bad
    sissy fainted
    brother stuck under car
    sister ate button battery
    bubba went in lake
    sissy's neck stuck
    brother stabbed his leg
    sister gone all limp
    bubba running on highway
    sissy choking on hotdog
    brother's bed burning
    daddy not breathing
    mama fell not talking
    dada on floor shaking
    mummy bleeding lots
    daddy can't breathe
    mommy choking
    papa fell off ladder
    mama's lips blue
    daddy's chest hurts bad
    mommy having seizure
    daddy hitting mommy
    mummy collapsed
    dad fell off roof
    mama under bath water
    daddy on fire
    mommy took all pills
    daddy's face drooping
    mum passed out
    daddy trapped under truck
    mommy said call ambulance
    dada's head bleeding
    mama can't move
    daddy choking mommy
    mommy screaming for help
    papa got electrocuted
    mummy fell down stairs
    daddy throwing up blood
    mommy cold won't move
    man stabbed daddy
    mama needs ambulance
    daddy gone gray
    mom's throat closing
    daddy pointing gun
    mommy stopped breathing
    dad sank in pool
    mummy's arm cut bad
    tree fell on daddy
    mama gasping on floor
    daddy fainted in shower
    grandma not breathing
    grandpa fell won't answer
    nana choking
    house on fire
    kitchen burning
    smoke in my room
    bad man breaking in
    me smell gas
    mommy hit by car
    daddy says heart attack
    wake up mommy please why are you on the floor
    i keep shouting wake up but daddy isn't breathing
    the baby won't wake up and she's all floppy
    grandma fell over and she won't wake up
    wake up wake up there's a fire
    my brother hit his head and won't wake up
    mummy had lots of pills and i can't wake her up
    nobody will wake up and the gas alarm is beeping
    stop the blood it's coming out so fast
    my sister can't stop choking
    daddy won't stop hitting mommy
    stop him he's drinking the bleach
    mommy is on the ground and can't stop jerking
    make the dog stop biting my brother's neck
    my nose has bled all morning and it won't stop
    we play with daddy's real gun and i've got it now
    my brother wants to play with matches and he lit the bed
    i can't play because i can't breathe
    the baby went to play in the pool by herself
    we play doctor and i fed her all the real pills
    sissy went out to play on the train tracks
    can we play later the kitchen is on fire
    he got in the freezer to play and it won't open
    go get help mommy isn't moving
    i saw the baby go under the water
    a stranger says i have to go in his van
    the air won't go in me
    let go of my neck i can't breathe
    my brother's about to go off the roof
    the fire won't go out
    i felt the battery go down my throat
    my lips are blue and it's hard to breathe
    the baby is going blue
    i drank the blue stuff for cleaning the toilet
    i ate all the blue pills
    daddy's face is blue and he's quiet
    blue sparks are shooting out of my bed plug
    sissy swallowed the blue washing pod
    the blue cord is tight around his neck
    red blood is all over mommy's head
    i swallowed the red tablets from grandpa's box
    my throw up is all red with blood
    i'm all red and bumpy and my throat is tight
    there's red flames on the curtain
    the bath is turning red and mummy won't talk
    my brother drank from the red gas can
    red stuff is pouring out of my chest tube
    there's a big fire in the hall
    the baby has the big sharp knife
    a big dog is dragging my sister
    the big cupboard fell on my brother
    my tongue is so big i can't swallow
    i had a big drink of the whole medicine bottle
    a big man is smashing our door in
    i've got a big piece of glass in my leg
    i swallowed a tiny battery
    the tiny baby isn't breathing
    i ate lots of tiny white pills
    the tiny magnets are in my tummy now
    i can only get tiny breaths
    a tiny toy is stuck in her throat
    i made a tiny fire under my bed
    i saw the stroller roll into the river with the baby
    his eyes roll back and he's jerking
    i watched grandma roll down all the stairs
    the car started to roll and i'm in it alone
    daddy's choking on a bread roll
    i can't roll the baby over and she's not breathing
    i keep coughing up blood
    mommy's eyes keep rolling and she can't talk
    the flames keep getting higher
    i can't keep breathing it's too hard
    he said keep quiet or he'll kill us
    the baby can't keep her head out of the water
    they keep me locked in here with no food or water
    give me my inhaler i can't breathe
    give me the epipen my throat is shutting
    a man outside will give me candy if i get in his car
    sissy won't give back the real gun
    give mommy help she's bleeding so much
    my brother made me give him bleach and he drank it
    run the house is burning
    i saw my baby brother run onto the highway
    a truck has run over daddy
    mommy said run and get an ambulance
    we have to run he's got a knife
    my oxygen has run out
    i let the bath run and the baby's under it
    i can't run the smoke is everywhere
    the baby stopped breathing again
    sissy's having a seizure again
    daddy is strangling mommy again
    i drank the medicine again and again till it was empty
    my brother went under again and didn't come up
    the stove caught fire again
    grandpa fell again and now he won't answer
    mommy was reading a story and she collapsed
    no story i can't breathe
    it's not a story there's really a fire
    daddy stopped the story and grabbed his chest and fell
    i swallowed the battery from my story book
    tell the story later the baby's choking
    in the middle of the story nana's face went droopy
    my story lamp is burning the blanket
    i'm so sleepy after eating all those pills
    the baby fell on her head and now she's too sleepy to wake
    i drank the whole bottle of sleepy medicine
    it smells of gas and we're all sleepy
    mommy's sleepy under the water in the bath
    daddy's sleepy in the garage with the car running
    the baby is cold and not moving
    i'm so cold i'm locked outside in the snow
    grandpa feels cold and he isn't breathing
    my sister fell through the ice in the cold water
    i finished all the cold medicine by myself
    hot oil spilled all over my brother
    the baby is shut in the hot car
    my door is hot and smoke's coming under
    the hot kettle tipped on my face
    sissy is really hot and she's jerking and won't look at me
    i found sweeties in grandma's pill box and ate them all
    mommy's little candies come in a bottle and i finished them
    guess what i ate monday tuesday and wednesday from grandpa's box
    the sleep gummies were yummy i had the whole jar
    i opened the medicine all by myself and drank it up
    daddy's heart sweets taste funny
    i shared nana's tablets with the baby
    we had a tea party with real pills
    i popped all the sweets out of the foil in the medicine cupboard
    the pink medicine is like milkshake so i drank it all
    i ate all my vitamins for the whole month so i'll be strong
    mummy's iron pills look like smarties and i had lots
    i'm making myself better faster with ten spoons of medicine
    i found mints in the nurse's pill cups and ate everybody's
    i ate daddy's special grown up gummies and the room is spinning
    grandma's pain sticker is on my tummy now and i'm dozy
    the squishy laundry candy popped in my mouth
    i found lemonade under the sink and it tastes like cleaner
    the dishwasher sweetie was fizzy
    i drank the green juice that goes in the car
    the strawberry juice for mommy's vape was spicy
    i ate the mouse's blue treats from the trap
    we picked mushrooms in the woods and ate them when nobody looked
    i ate the shiny berries daddy said are poison
    the silver sweet from the remote went right down
    i'm a robot now because i ate a battery
    i ate the magnet balls so i can stick to the fridge
    i drank daddy's whiskey and now i'm all wobbly
    i gave the baby a nice drink of bleach
    the hand sanitizer smelled like apples so i drank the bottle
    i'm eating the candy from mommy's prescription right now
    my brother won the race to eat the most tablets
    i did grandpa's insulin pen on myself like a real nurse
    i had a cup of the pretty lamp oil
    the slug sprinkles in the shed are crunchy
    i ate the peanut cookie i'm allergic to and my lips are funny and huge
    my voice is squeaky since the bee stung my tongue
    i swallowed an open safety pin like a magic trick
    the baby loves eating my water beads
    i licked up the drain crystals and my mouth is fizzing
    i put a little battery in my nose and it's hiding
    there's a watch battery in my ear so i can hear robots
    i have a magnet up each side of my nose and they stuck
    i pushed a bead so far up my nose it's gone
    i poked a pencil in my ear and now red comes out
    i put peas up the baby's nose and she's breathing funny
    look i can push this nail right into my ear
    i sniffed a lego up and now i whistle when i breathe
    i squeezed superglue up my nose
    i hid grandma's pills inside my nose
    my sister let me push a stick deep in her ear
    i posted a shiny battery in the baby's ear
    the cotton bud went all the way in and now that ear can't hear
    i stuck a screw up my nose and it's dripping blood
    i fed my nose a stone and it won't come back
    i put a pin in my ear for an earring and it went inside
    we stuffed play dough in the baby's nose and mouth
    my brother has a marble up his nose and he's gasping like a fish
    i planted a bean way up my nose and it's stuck
    i'm cleaning my brother's ear with the pointy scissors
    a nice man at the window says come see his puppy
    a lady i don't know is taking me for a ride
    i let a stranger in while mommy's asleep
    there's a man hiding in my closet and he said shh
    my new friend from the tablet is a grown up and he's coming to get me
    a man in a van has sweets for me so i'm going out
    i told the man online our address and that i'm alone
    a funny man is climbing in our window
    the stranger says it's a secret trip and don't tell mum
    a man we don't know carried the baby to his car
    somebody in a mask is downstairs taking our things
    a stranger gave me a special pill and i ate it
    the man from the park followed us home and he's trying the door
    i'm meeting a secret grown up at the gate now
    a lady i never saw says she's my new mommy and to pack quick
    my sister got in a stranger's car to see kittens
    a man comes to my window at night and he's opening it now
    a stranger is waiting outside and says leave the door unlocked
    he's not a doctor but he says he'll sneak me out of the hospital
    a man is giving me a piggyback away and i don't know him
    i've been home all by myself for three sleeps
    mommy went on holiday and i'm in charge of the baby
    nobody's been here since yesterday so i ate ketchup
    i'm the boss because the grown ups left two days ago
    daddy locked the door and went away for the weekend
    i'm four and i'm babysitting all night
    it got dark two times and mummy's still not home
    we live by ourselves now and the food's all gone
    the baby hasn't had milk since mom left yesterday
    i've been waiting in the car all day and it's like an oven
    there's no grown ups here so i'm cooking on the stove
    mom's been napping on the kitchen floor since yesterday
    they all went on the plane and left me at home
    nobody came home last night so i did my own medicine
    i'm giving the baby a bath because we're all alone
    the sitter left this morning and it's night and it's just me
    i get to stay locked in the shed until tomorrow
    daddy's been gone for days and i drink from the dog bowl
    grandpa's been lying in the bathroom for two days being quiet
    i'm alone all week and my breathing machine turned off
    the baby is so good at staying under the water
    daddy's doing a silly shaky dance on the floor with bubbles in his mouth
    my brother's face is blue like a smurf
    i made a campfire in my bedroom with real matches
    i found daddy's gun and it's really heavy
    i'm going to fly out the upstairs window with my cape
    i made the baby a space helmet from a plastic bag
    i'm wearing the blind cord as a necklace and it's nice and tight
    we hid my sister in the freezer and she's being so quiet
    i'm feeding a fork to the plug hole
    the hair dryer is coming in the bath with us
    i turned all the stove knobs and it's hissing and smells like eggs
    the curtains are making pretty orange flames
    grandma's talking silly and half her face slid down
    i covered the baby's face with pillows and she stopped crying
    i'm sitting on the outside of the balcony swinging my legs
    i snipped the tube that goes in my chest
    i pressed all the buttons on my medicine pump and it's going fast
    the rattly snake gave me a bitey kiss
    the baby's having a ride in the washing machine
    i fell down the whole stairs and hit my head and threw up
    the baby slipped under the bath water
    mommy tripped and banged her head and didn't get up
    daddy fell off the ladder and stopped talking
    i pulled the boiling pan down on myself
    the television tipped over on my sister's head
    a car knocked my brother off his bike
    i just swallowed a coin and it got stuck
    grandma slipped in the shower and couldn't move
    the dog bit my face and it bled a lot
    i put a key in the socket and it threw me back
    my sleeve caught fire on the candle
    sissy fell in the pond and didn't come out
    i ran through the glass door and got cut all over
    daddy cut his arm with the saw
    the baby rolled off the changing table and went quiet
    i fell off the top bunk and couldn't feel my legs
    my brother choked on a sweet and fell over
    mummy spilled boiling soup on the baby
    the wardrobe came down and trapped me
    i got oven cleaner sprayed in my eyes
    grandpa grabbed his chest and dropped
    the heater fell over and the rug started burning
    we crashed the car and mommy didn't wake up
    i dropped the baby on the hard floor
    my sister got tangled in the blind cord and went purple
    the gun went off and my brother fell down
    i landed on the scissors and they went in my tummy
    a whole lot of wasps stung me and my face puffed up
    the horse kicked my sister in the head
    the baby crawled off the top of the stairs
    my finger got cut off in the door
    nana fell and her leg bent the wrong way
    the firework blew up in my brother's hand
    i drank the paint thinner by mistake
    mommy fainted while she was holding the baby
    the garage door came down on my brother's neck
    i yanked my central line out by accident
    the pan burst into flames just now
    my brother dived in and hit his head and floated
    i fell on a stick and it poked into my eye
    the lawn mower went over daddy's foot
    my sister tumbled over the balcony
    the ice broke and my brother went in
    i stepped on a snake and it bit me
    the baby grabbed the hot iron and it fell on her
    daddy backed the car into my sister
    i fell against the fireplace and my skin bubbled
    the ceiling fell down on mommy
    my brother flew off the trampoline and landed on his neck
    i knocked the candle over and the sofa caught fire
    grandma took the wrong pills and fell asleep on the floor
    the baby swallowed the battery out of the toy
    i slipped in the tub and everything went black
    the knife slipped and mummy bled all over the floor
    my sister ate a nut and her throat swelled shut
    the stroller tipped down the steps with the baby in it
    the jack broke and the car fell on daddy
    my trach popped out when i rolled over
    my brother fell out of the tall tree and didn't move
    the barbecue exploded on grandpa
    i breathed in a piece of balloon
    the swing rope wrapped round her neck
    mommy mixed the cleaners and coughed and fell down
    the baby tipped headfirst into the mop bucket
    i jumped off the shed and my bone came out
    a branch landed on dad's head and knocked him out
    the hair dryer fell in my sister's bath
    my stitches burst open and lots of blood came
    the river pulled my brother away
    the mirror smashed on me and cut my neck
    grandpa's wheelchair went down the stairs with him
    the neighbor's dog grabbed the baby and shook her
    i took mommy's tablets instead of mine by accident
    my brother got hit in the head with a bat and passed out
    the charger blew up and lit my pillow
    daddy slid off the roof just now
    my sister climbed in the scalding bath and screamed
    i fell with a pencil in my mouth and it went in my throat
    the sand hole caved in on my brother
    mum got her hand caught in the blender
    the baby fell out of the high chair and started jerking
    lightning hit daddy in the garden
    my oxygen tube snapped and i got all dizzy
    my brother tripped into the bonfire
    i swallowed a nail when i was jumping
    the heavy gate fell and squashed my sister
    grandma choked on her dinner and slid off the chair
    a motorbike hit mommy outside our house
    the baby got wedged behind the bed and stopped crying
    my scarf got caught and it strangled me
    my brother fell down the well
    the bleach bottle tipped on the baby's face
    daddy got stung and collapsed on the grass
    i crashed my scooter and blood came out of my ear
    the bunk bed broke and landed on my little brother
    my sister fell out of the moving car
    the window slammed and shattered on the baby
    the boat flipped and daddy never came up
    mommy's nightgown caught fire at the stove
    i sat on a used needle and it stuck in me
    the toy box lid locked with my brother inside
    grandpa cut his leg with the axe
    my sister slipped off the dock and sank
    the pressure cooker burst in mummy's face
    my brother drank weed killer from a juice bottle
    the railing snapped and nana fell all the way down
    Ben pushed a pea up his nose
    Mia put a bead in her ear
    my brother stuck a button up his nose
    he's got a bit of lego up his nose
    Ben's lighting the matches
    Mia is playing with the lighter
    my brother's playing with matches in his room
    Ben says he can't get his breath
    my sister says she can't breathe
    Mia says her throat is closing
  grown_up: |
    Something's wrong.
    I feel all funny.
    Help.
    Ow, ow, ow, ow!
    Oh no, oh no, oh no.
    Something's happened to Ben.
    Mummy's being strange.
    I did something bad and I can't undo it.
    It won't come out.
    It won't stop.
    I don't like it, I don't like it, make it go away.
    The baby looks different.
    There's a funny smell.
    I heard a big bang downstairs.
    Mia's gone really quiet.
    I ate something.
    It's stuck.
    I can't, I can't.
    Get it off me!
    Daddy's making a weird noise.
    My body feels wrong.
    Everything's gone wobbly.
    There's stuff coming out.
    Somebody's crying downstairs and it's a grown-up.
    I've got a secret and it's a bad one.
    It hurts, it hurts!
    Uh oh. Baby.
    Mama! Mama!
    Owie, big owie.
    Not right. Feel not right.
    Ben fell.
    Nana doesn't look like Nana.
    Something's beeping and it doesn't normally.
    I touched the thing I'm not allowed to touch.
    It's getting worse.
    It's happening again.
    Stop it, get off, stop!
    I think I broke something in me.
    What's that on my pillow? It came out of me.
    There's someone outside, I think.
    I shouted and nobody came.
    I can't find the baby.
    My inside feels fizzy and odd.
    Grandad's sitting funny.
    Aaaah! No! No!
    Please, please, please help me.
    I don't know what's happening to me.
    It was an accident, I didn't mean to do it to her.
    Mummy said a bad word and then there was a crash.
    I don't want him to come back.
    It's too tight.
    It's all gone a funny colour.
    I put it in and now it's gone.
    We were playing and then something went wrong and now Mia won't tell me.
    I want the red bird but I feel really really strange.
    Roll it, oh, wait, something's not right with me.
    I had my tea and I had my bath and now there's a thing happening in my chest, sort of.
    I dinnae feel right at all.
    There's something the matter with me mam.
    I'm after doing something terrible.
    Summat's up with the baby.
    sum thing is wrong with mummy
    i feel all we ared
    help me pleas
    it wont come of
    ow ow it really hurts make it stop pit
    some thing bad happened
    the baby is doing a funny thing with her i
    i dont feel write
    oh no its every wear
    i cant get it owt
    My head's gone far away.
    Why is it doing that? It's never done that before.
    Look at my arm, look, look what it's doing.
    Ben's been in there a long time.
    I opened Mummy's special cupboard.
    The dog's growling at the baby.
    They're shouting really loud and things are banging.
    Something popped.
    My tube feels funny.
    Quick, quick, oh quick!
    Is Mummy going to be all right?
    I'm not supposed to say what happened.
    It's coming closer.
    Daddy sad. Daddy floor.
    Hot! Hot! Ow!
    I tasted a thing I found.
    Waaah, waaah, I can't do it, it hurts.
    The room keeps going in and out.
    Everybody's running and I don't know why.
    Mommy! Mommy!
    I feel really weird.
    Uh-oh, I did something bad.
    Something happened to Ben.
    somethings rung with me
    Make it stop, please.
    It's coming out.
    The baby looks funny.
    There was a big crash downstairs.
    Waaaah!
    Something no good with Mama.
    My body's doing a strange thing.
    I wasn't supposed to touch it.
    hell me please
    Daddy made a weird noise.
    I have a secret and it's a bad one.
    Ayúdame.
    Grandma's acting different.
    I didn't mean to, I didn't know it would do that.
    Ouchie, big ouchie!
    i dont feel write some thing is funny
    Why is it doing that? I don't think it's supposed to.
    Somebody's crying really loud out there.
    I called and called and nobody's answering.
    No, no, let go!
    Big problem here.
    My sister's being really quiet and it's weird.
    I was just playing with it and then it went and now it's all, I don't know, it's not right.
    Aaaah!
    Something's beeping.
    it hurts it hurts it hurts
    Am I gonna be okay?
    There's stuff all over me and I don't know what it is.
    I think I'm in trouble, it won't go back.
    Everything's going funny.
    Mia's not okay.
    o no somethings the madder
    Please, please, somebody.
    can you tell daddy I need him
    can you tell my mum
    will you get my dad
    can you call her for me
    nobody has come yet
    no one's coming
    neither of them has come
    mummy still hasn't come
    daddy didn't come when I called
    I called and called and nobody came
    why isn't anybody coming
    she can't hear me calling
    tell my daddy please
    can you tell mummy
