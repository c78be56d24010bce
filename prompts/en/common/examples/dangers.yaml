# Dangers and plain calls, and then worries that are asked about. Model-written and model-labelled.
examples:
  emergency: |
    Ben's lips have gone the same colour as the blue bird.
    The baby keeps stopping breathing and then starting again.
    Our Alfie's grunting every breath and his nose is going in and out.
    Mia was eating her sausage and now she's holding her neck and not making any noise.
    The baby's got a bit of balloon in her mouth and she's gone red and quiet.
    my brother is joking on a sweetie he cant cough it out
    Give it to the hedgehog, and Ben's got a lolly come off the stick in his throat.
    Bead up nose.
    I posted a pea in my nostril and it won't come back.
    There's a bit of Lego right up my nose, the red one.
    I pushed the cotton bud in my ear really far and it's come out red.
    Ben put the little battery in his ear to be a robot and it's stuck.
    theres a crayon stuck up my knows
    I sniffed a popcorn seed up and now only one side works.
    I pricked myself with Daddy's sugar pen and pressed the button.
    Ben sprayed the oven spray right in my face.
    I put the strong glue on my eye and it won't open.
    We poured all the toilet bottles together for a potion and it's making us cough and cough.
    My brother's been breathing the deodorant can and he fell over.
    Ben's hair is all wet and red at the back.
    The end of my finger's hanging off from the door.
    The baby put both hands on the oven door and she's screaming.
    Ben's in the bath and he's turned on the hot and he can't get out.
    My sister tipped the noodles down her front and it's all blisters.
    The baby rolled off the changing table and she didn't cry.
    Ben did a flip off the bed and he says he can't feel his legs.
    The swing hit Mia's head and she went to sleep on the grass.
    The baby's got a big squishy lump where he hit the tiles.
    The drawers tipped over and Archie's underneath.
    Telly fell on baby.
    Ben's shaking all over and his eyes have gone up.
    The baby's gone stiff and she's jerking.
    Mia's not taking her turn, she's just staring and twitching and she can't hear me.
    my sister is having a seize your
    The baby's all floppy like a wet flannel.
    It's Ben's go but he's flopped over and I can't make him sit up.
    the baby has gone all sloppy and wont open her eyes
    Mia needs her EpiPen.
    The baby's skin's gone all blotchy like marble and her hands are freezing.
    Loads of bees got Ben and he's swelling.
    The baby's being sick lying down and it's gurgling.
    Ben's boking and he can't stop.
    The baby's gone head first in the mop bucket.
    Water's coming in the front door and it's up to the second stair.
    The baby's chewing the wire and it's switched on.
    I put a bobble round my finger and it's gone black and I can't get it off.
    Daddy's fallen asleep on top of the baby.
    Ben's climbing over the balcony.
    Baby on windowsill. Window open.
    my sister fell out the win dough
    Mia's gone through the greenhouse glass.
    My head's stuck in the banisters.
    Ben hid in the big freezer and the lid won't lift.
    I shut my sister in the washing machine and pressed go.
    I'm in the toy chest and it's clicked shut and it's getting hard to breathe.
    The baby's slipped down between the bed and the wall and I can't pull her out.
    im locked in the cupboard and i cant get owt
    We're in the car on our own and it's boiling and the doors won't open.
    I zipped Finn in the suitcase and he's stopped banging.
    Nana's chair folded up with the baby's head in it.
    My hand's jammed in the door hinge and I can't get it out.
    We dug a tunnel in the sand and it fell in on Jack.
    A man took Mia's hand and walked off with her and it's not her daddy.
    Mummy said she's going to make herself dead tonight.
    My big sister's cutting her arms in the bathroom.
    The front door's open and the baby's crawled out to the road.
    Ben got knocked down by a car.
    Grandad's gone off in his pyjamas in the snow and he forgets where he lives.
    I took the stick thing off and the car's rolling with us in it.
    My brother's playing on the train tracks.
    The dog's got Mia's face and he won't let go.
    next doors dog is a tacking my brother
    The horse kicked Aoife in the head.
    I picked up a needle in the park and it went in my thumb.
    The baby's got the sharp scissors and she's putting them in her mouth.
    My nose tube's come out and the milk's still going.
    The line in my chest has pulled out and it's leaking red.
    My oxygen's stopped hissing.
    The machine by my bed is flashing red and the nurse hasn't come.
    my track he has fallen out of my neck
    My tummy button came out, the one my feed goes in.
    My hand's gone big and tight where the drip goes in.
    I pressed lots of buttons on my insulin pump and it's whirring.
    The baby's breathing machine has gone off and it's dark.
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
    The new baby's soft bit on his head is sticking up and he's doing a high scream.
    Baby's gone blue.
    The baby's so hot and she won't have her bottle and she won't look at me.
    I was carrying the baby and I dropped him on the step.
    The pram rolled down the steps with Lily in.
    I fed the baby a whole nut and she's making a funny squeak.
    The baby's been out in the garden all night and he's stopped shivering.
    I'm locked outside in my nightie and it's snowing and I can't feel my feet.
    Ben was in the sun all day and now he's boiling and talking rubbish and falling down.
    The tree came through the roof.
    How do you get a magnet out of your nose? It's really far up.
    Again, again! Oh, and the baby's fell off the sofa and she's not moving.
    two players but bens not breathing
    I'm in the sofa bed and Ben's folded it up and I'm squashed.
    The bouncy castle blew over the fence with Layla on it.
    My hair's got sucked in the pool drain thing and I can hardly keep my mouth out.
    I'm stuck in the mud up to my tummy and the tide's coming.
    Grandad's machine that cleans his blood is leaking on the floor.
    The big gate fell off and it's on top of my sister.
    Ben fell in the wheelie bin and the lorry's coming.
    Ben no breathe.
    Stuck in box. No air.
    Sissy gone road.
    Tube out. Beep beep.
    Eye stingy. Did spray in it.
    Button up nosey.
    Want Mummy come now, quick.
    So first I was a princess and Ben was the horse and we went round and round the table and he hit the corner with his head and he's still lying there and I want to be the blue one.
    We had a picnic on the bed with all the teddies and the baby came too and she's got a cherry tomato stuck and her face is dark.
    Do you know what, my cousin came and he's nine and he's got a Switch and he put me in the boot and shut it and I'm still in here.
    It's raining so we can't go out so we did hairdressers and I snipped Mia's ear by accident and it won't stop running down her neck.
    Me and Oisín were up on the bales and we were kings and he went down the gap and I can't hear him any more.
    ben is on conscious
    the baby is not breeding
    mia has a rash and it doesnt go away with the glass and shes all sleep he
    my feeding chube got pulled out
    i put a bead in my ear whole and it wont come out
    fetch mummy quickly pleas its bad
    the dog bit the babys head and its bleed in
    im stuck in the tumble dry her
    i need the nurse now my drip is full of blood
    my little brother is hanging out the window up stares
    The bairn's gone a right funny colour and he's not making a noise.
    Our kid's split his head open on the hearth.
    The babby's chokin' on a crust.
    I think you ought to know that my brother has stopped moving.
    The baby has been very quiet since she fell down the stairs.
    My sister's eyes are open but only the white bits.
    One of Ben's eye dots is big and one's little since he fell.
    Mia's standing on the cooker and the rings are on.
    The baby's at the top of the stairs in her walker and the gate's open.
    The pan handle's sticking out and the baby's pulling it and it's boiling.
    Ben sucked the big balloon gas from the tank and he fell down flat.
    I squeezed all the teething gel in the baby's mouth and she's gone grey.
    Cement dust went in both my eyes and they're burning.
    My hair's caught in the mixer and it's still going.
    Ben's arm's stuck in the running machine.
    The baby's nappy is full of red jelly and he keeps screaming and going white.
    Mia's hot as anything and she doesn't know who I am.
    My big sister drank the vodka and I can't wake her up.
    Fast! Go fast! Ben's nose is pouring and he's gone white and fallen over.
    Just me playing, 'cause Mia drank the floor cleaner and she's lying down.
    Mia's the smallest, she's so small she's got her whole body through the cot bars and she's dangling by her head.
    The dormouse is asleep and so's the baby but the baby's cold and she's gone stiff.
    Ben's not playing dead, he really won't move.
    It happened on Bluey and then I did it too, I put a bead right up my nose.
    The sea's come all round our rock and we can't get back.
    My brother's floating away on the lilo and he's really tiny now.
    The lift's stopped and I'm in it by myself.
    There's a hair wound round the baby's toe and it's gone dark purple.
    Ben got the ring pull off the can and it's gone down him and he's drooling.
    Mummy's whispering to get the police.
    A marshmallow's plugged up Freddie and he's flapping his arms.
    My brother's tummy sucks way in under his bones when he breathes.
    The baby is kind of purple around her mouth.
    Mateo put a whole grape in and now he's not making any noise.
    my sister is joking on a marble she cant cough
    I put a Tic Tac up my nose and it won't come down.
    Bean in ear. Very deep.
    I pushed the Q-tip too far and now there's red on it.
    theres a bead up my knows
    Barbie's shoe is way up in my nostril.
    I found Grandpa's pain sticker and I put it on my arm and now I'm so sleepy.
    I poked my thumb with my sister's allergy pen and it clicked.
    I sprayed the oven stuff and it went in my eyes.
    The superglue got on my eye and it won't open.
    Hot tea fall on baby.
    My brother put his hands on the fireplace glass and they went white.
    The bath is too burny and Ollie can't get out of it.
    The baby rolled off the change table.
    I climbed the drawers and they tipped over on my brother.
    The TV fell on Sophie.
    The swing hit Jack's head and he's talking all mixed up.
    One of my sister's eye dots is big and the other one's little.
    My brother's shaking all over and his eyes went up.
    hes having a sea sure
    The baby went all stiff and now she's jerking.
    Mia is just staring and twitching and she can't hear me.
    The baby's all floppy like a noodle.
    My sister stood up and then she just fell over and went to sleep.
    The baby's spewing and she's lying on her back gurgling.
    Ben puked in his sleep and he's still lying in it.
    Little sister is head down in the mop bucket.
    The creek's coming in our house and it's up to the bed.
    The baby's chewing the cord that's plugged in.
    I wound the elastic on my finger and it's gone black and won't come off.
    My brother's climbing over the balcony.
    The screen popped out and Emma went out with it.
    I'm in the toy chest and the lid won't go up.
    Charlie hid in the freezer and I can't get it open.
    My head's stuck between the bars.
    im locked in the car and its really hot
    My fingers are shut in the door and I can't get them out.
    Didi go inside washing machine and door is close.
    The baby's squished between the bed and the wall.
    Some guy took my brother's hand and they went away.
    Mommy said she's taking all her pills so she never wakes up.
    My baby brother went out the front door to the road.
    I'm locked outside in the snow in my jammies and my fingers are white.
    The tube came out of my nose.
    my oxy gin fell off
    My sister's breathing machine stopped making its noise.
    The button in my tummy for my milk popped out.
    The thing in Eli's neck that he breathes with is on the floor.
    The hospital TV with my numbers is flashing red and ringing.
    A spider with a red stripe got my finger.
    The neighbor's dog bit my face.
    a rattle steak bit my brother
    There was a bat in my bed and it nipped me.
    The scorpion in my slipper stinged me.
    There's a bear in the yard and my sister's still out there.
    Call nine one one.
    Ring triple zero, quick!
    Get my mom right now.
    I need a grown-up, it's a mergency.
    we need a am blue lance
    Please you bring my mother, fast fast.
    Why is my baby brother blue?
    I'm not pretending, Ben really can't breathe.
    It doesn't hurt but the magnet's up my nose.
    We were playing pirates and I was the captain and Theo had to walk the plank off the deck and now he's lying on the cement and he won't play.
    My cousin said he could fit ten marshmallows and he did and now he's flapping his arms and no talking comes out.
    We dug a big tunnel in the sand pile and Max went in and it closed.
    Mum said she'd just be a minute and she left bub in the car and that was before lunch.
    I was making a potion in the toilet with all the bottles and now the air hurts my chest.
    we were jumping on the bed and lucy went off backwards and now she wont get up and her eyes are funny
    the baby isnt breeding
    my eye v came out
    he fell out the win dough
    go get daddy write now
    Baby not moving.
    Get Daddy quick!
    Lego in nose.
    Go find the nurse, hurry.
    My small brother he put the coin in mouth and now he make hee hee noise.
    Oil from the pan jump on my sister face.
    The current bite my brother and he is stick to it.
    My eye have the chemical, it burn.
    Teta's machine for the air is no working.
    The baby's soft spot is sticking up like a hill and she's doing a weird high cry.
    My brother's being a fish on the carpet and he can't stop and he peed himself.
    The pokey thing Grandpa uses for his diabetes, I did it in my leg.
    The baby does a breath and then she waits a really, really long time.
    I picked up a needle at the park and it went in my hand.
    I breathed the balloon gas and my friend did it more and she fell over.
    My hair's winding up in the fan and it's pulling my head in.
    Josie's hand went in the treadmill.
    The quad bike's upside down on top of my brother.
    The horse kicked my sister in the tummy and she's not getting up.
    A car bumped Aiden and he's lying in the street.
    I'm in the truck by myself and it started rolling.
    A tree came through the roof.
    The tornado siren's going and I can't find anybody.
    The firework went off in Tyler's hand.
    The recliner closed up with my brother's head inside.
    Ruby went down the hole where the lid is in the yard.
    My little cousin's walking down to the dam by himself.
    The boat's floating away with just Henry in it.
    I zipped my brother in the suitcase and the zipper broke.
    We're in the shed and it locked and it's so hot and Ivy stopped talking.
    Daddy fell asleep on top of the baby.
    The dog's got the baby and he won't let go.
    A coyote's pulling my little brother's coat.
    There's a real snake in my bed, it's moving.
    The tube in my chest has a crack and stuff's coming out.
    The boy in the other bed is making choking sounds.
    My arm with the drip is getting huge and tight.
    Mom told me to get help.
    Tell somebody to come, Daddy's hurt bad.
    Wake up my dad, I need him this second.
    Can you call the police?
    Fetch Mum, quick, it's the baby.
    Somebody big has to come now!
    I need the doctor for real, get someone.
    Somebody's got my hands tied and I can't get out.
    I went out to find Mommy and I don't know where my house is.
    The lady next door gave me a pill and said don't tell Mum.
    My tongue's stuck on the frozen pole and it's bleeding.
    The snow fort fell in and Gabe's under it.
    The baby's really hot and she won't wake up for her bottle.
    The nightlight came apart and I stuck the round bit in my ear.
    There's a hair wrapped on the baby's toe and the toe's all purple.
    Keep it. Ben's lips are going blue.
    I'm hanging off the stair rail and my hands are slipping.
    The baby's at the top of the basement stairs in her walker and the gate's open.
    The rock from the driveway is in the baby's mouth and she's gagging.
    My brother's stuck in the grain bin and he's sinking.
    The mattress fell on Isla and she stopped yelling.
    Hair dye is in my sister eyes, she screaming.
    Alfie's tummy sucks in under his bones when he breathes
    the baby is breathing really really fast and grunting
    Ben's lips have gone a sort of grey colour
    my sister's going blue round her mouth and she's not eating anything
    Mia was eating hot dog and now she's holding her neck and no noise is coming
    there's a bead up my nose and I can't reach it
    I put sweetcorn in my nose hole and sniffed
    I poked the crayon in my ear and the end stayed in
    the cotton bud went in too far and there's red coming out my ear
    Ben ate the little wooden apple for real and he's gagging
    the baby's tummy isn't going up and down any more
    the baby rolled down the side of the sofa and her face is squashed in
    my big brother's squeaking when he breathes and he can't say words
    I squirted the oven spray and it went in my eyes
    the strong glue is on my eye and it won't open
    I peeled Granny's pain sticker off and put it on me and I'm so sleepy
    Mia's eyes are puffing shut and she's got lumps all over
    I pressed the buttons on my pump lots of times
    my sister has the sugar thing and she's talking all muddled and won't drink her juice
    I stuck Daddy's tummy pen in me and clicked it
    Ben's on the floor jerking and his eyes are all white
    my brother's gone stiff and there's bubbles coming out his mouth
    she's just staring and her arm keeps jumping and she can't hear me
    the baby's boiling hot and she's gone all twitchy
    Ben jumped off the bed and hit the radiator and he's lying funny
    she hit her head on the bath and now she's been sick and wants to sleep
    the baby bumped down the steps in his walker
    Mia put her arm through the window and it's all open
    the door shut on his fingers and one's hanging
    there's a hair thing wound round my finger and it's gone black and I can't get it off
    the drawers fell over on Sam and he's underneath
    the dog's got hold of Lily and he won't let go
    there was a real bat in my bed and it bit me
    he landed on his neck on the trampoline and he says his legs won't go
    a car hit my brother on his bike outside
    the baby's gone out the front door and she's going to the road
    I picked the baby up and I dropped her and she's not crying
    Ollie rolled off the changing table and his head's got a dent
    my hair's caught in the fan and it's pulling my skin
    Eli's hand went in the running machine and the skin came off
    I pricked myself on a needle I found by the bins
    Mummy's tea fell on the baby and his skin's coming off
    Mia's nightie touched the heater and it's got flames
    the baby's biting the wire and it's plugged in
    the river's come in our house and it's up the stairs
    Charlie's climbing over the balcony
    my brother pushed the screen and he fell out the upstairs
    I'm in the toy chest and the lid won't push up
    Ava hid in the big freezer and I can't open it
    my head's through the stair bars and it won't come back
    I've slipped down between the bed and the wall and it's squashing my breath
    the baby's still in the car and it's really sunny and Daddy forgot
    we're shut in the car and it's so hot and my sister's gone sleepy
    the garage door came down on Mason
    I'm locked outside in the snow in my pyjamas
    I mixed the cleaning bottles in the sink and the smell's hurting my chest
    the baby's gone all floppy like a rag
    my baby brother's cold and spotty-blue and he won't wake for his bottle
    Mia stood up and went white and fell straight over
    a man took my sister's hand and walked off with her and we don't know him
    I went out the gate and I don't know which house is mine
    my little brother's gone and the front door's wide open
    my arm's going big and hard where the drip goes in
    I pulled my wiggly and it's come out of my chest
    my nose tube's half out and the milk's still going and I'm coughing
    my air mask stopped blowing and I feel funny
    my brother's neck tube popped out and he's not making any noise
    the boy in the next bed's machine is going red and he's a funny colour
    the girl by the window fell out her bed and no nurse came
    get a grown-up, get one now
    please make Mummy come quick, it's a real one
    Mom said go tell somebody to ring nine one one
    I need the nurse right now and I can't reach the button
    help me, somebody, I'm not playing, help
    we were playing hospitals but now Ben really can't breathe
    it's not pretend any more, she won't get up
    I did the thing off the telly with the sword and it's gone in Ben's eye
    why is the baby that blue colour and not moving
    Ben looks so funny, his face is all blown up and he's squeaking
    the baby's been sick all day and now her eyes are sunk in and she's too tired to cry
    my brother's sick is bright green and he's screaming with his knees up
    the baby tipped the powder on her face and she's gasping
    the baby's head is stuck in the cot bars and she's gone quiet
    tell my dad to come upstairs fast, something's happened to Mia
    shout for Nanny, I can't do it loud enough and I need her now
    Mummy said if it beeps like that get somebody and it's beeping like that
    Mia stuffed all the marshmallows in and now she can't get them out or talk
    my brother's face is red and he's pointing in his mouth and can't cough
    I pushed the tiny battery up my nose and it's stinging
    Ben had my peanut butter and he's the one with the bracelet and he's scratching his neck
    my twin's doing a wobbly and it's longer than the other times
    the swing got Mia in the head and she went to sleep on the grass
    my sister turned the hot tap on in the bath and she's screaming and all red
    the baby's upside down in the mop bucket
    I put a chair by the open window and the baby's climbed up it
    I'm hanging off the banister on the high side and my hands are slipping
    Ben's shut in the washing machine and Mia's pressing the buttons
    I zipped my brother in the suitcase and the zip broke and he says there's no air
    the button in my tummy came out and there's a hole
    blood's going up my tube and the end's come off and it's dripping on the floor
    wake my mom up, I need her, it's an emergency
    I need a big person here right now
    there's a kitten noise in my chest and my puffer's not making it go
    my brother's got bruise spots coming all over and he's too sleepy to talk
    Mia's shoulder's in the wrong place and she's gone white
    we dug a tunnel in the sand and it fell in and Ben's inside
    my sister went down the hole in the yard where the lid was off
    the car's rolling and there's only me in it
    Finn's playing on the train tracks behind our house
    my brother's got the lawn mower going and he's putting his hand under
    the baby's making a gurgly noise and sick's in her nose and she can't cry
    Daddy's asleep on top of the baby and I can't push him off
    I turned the dial on my medicine machine and now I feel very sleepy
    my sister's breathing machine's gone off and the lights are all out
    I've got washing powder in my eyes and they're burning and I can't open them
    the drain stuff splashed on my legs and it's eating them
    go and get my mum, Ben's hurt really bad
    can you phone a doctor, a real one not the hedgehog
    Mommy, Mommy, come now, hurry, hurry, please
    fetch somebody, anybody, quickly
    Priya's shoulders go up every breath and she's too puffed to drink
    I gave the baby a nut and now she's doing a silent face
    Jamal's banging on the floor with his whole body and he's wet himself
    she went like a plank and now her teeth are chomping and she's not in there
    one of Ben's black eye dots is big and one's little since he fell
    Mia fell in the fire pit
    my leg's through the balcony and the rest of me's sliding
    the folding bed closed up with my sister in it
    the chair that goes back has got Toby's head in it
    the water tube from my side's come unplugged and it's sucking air
    a big dog got in our yard and it's shaking my brother
    my brother was out in the snow so long and now he's stopped shivering and won't talk
    stop the game and get Daddy, quick
    I need help, real help, from a person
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
    im going to be sick
    i need the sick bowl quick
    the sick is coming
    ben was sick and hes still lying in it
    the baby sicked up green stuff everywhere
    my mouth is all watery and my tea is coming up
    the baby isnt breathing
    ben had a grape and now hes holding his neck and not talking
    my sisters lips have gone a sort of blue
    his tummy sucks right in under his ribs when he breathes
    the baby has a bit of balloon in her mouth and shes gagging
    theres a bead up my nose
    i put lego in my ear and its stuck
    i was only smelling the pea and it went up and wont come down
    i sprayed the cleaning stuff in my eyes
    i used grannys needle pen on my leg
    i got the strong glue on my eye and it wont open
    the dog bit me
    ben has blood coming out of his ear
    my sister pulled the kettle down and shes screaming
    my fingers are shut in the door
    we were bouncing and ben went off the end and now hes just lying there
    the baby rolled off the changing table
    the telly tipped over and my brother is under it
    mia hit her head and she keeps saying the same thing and going to sleep
    the baby has gone floppy
    ben is having a fit
    my sister is shaking and she cant stop
    my brother isnt moving
    i cant wake the baby
    mias eyes went up and shes all jerky
    there are bubbles coming out of bens mouth and hes gone stiff
    the baby feels cold and shes a funny colour
    mia has big lumps coming up everywhere and her eyes are puffed shut
    the baby is boiling hot and doing a funny high cry
    i wound the hair bobble round my finger and its purple and wont come off
    the baby is biting the wire and its plugged in
    im stuck and i cant get out
    my head is stuck in the bars
    im locked in
    water is pouring through the ceiling
    mia hid in the big box and the lid clicked and i cant undo it
    my little brother went out the front door and hes by the road
    i slid down between the bed and the wall and its squashing me
    the gate is open and the baby is crawling to the top of the stairs
    the baby is still in the car and its really hot and everybody forgot
    a man is looking in my window
    a man took my sister
    next doors dog got in and its got my brothers arm
    my tube came out
    my machine is beeping
    my oxygen fell off
    i pulled the needle out of my hand
    the line in my arm has gone all red inside and its dripping
    the thing that helps my sister breathe has stopped humming
    the button in my tummy for my milk has popped out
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
    im about to barf
    ben cant have his go because he fell off the chair and his eyes are shut
    wait a minute i have to be sick
    its not pretend she really cant breathe
    is the baby meant to be blue
    how do you get a button back out of your nose because mine is stuck
    you know my sister well she was standing on the table and now her tooth is through her lip
    mia was sick in her sleep and shes making a gurgly noise
    i dont know that lady and shes picking up our baby and going outside
    the bath came out too hot and my brothers feet are peeling
    hang on I'm going to be sick now
    wait I need to throw up
    stop a minute the sick is coming
    my oxygen tube came off and i feel funny
    de breathing machine stopped
    her trach came out
    he breathing funny
    my brother's going purple
    she makes a honk noise and can't get air
    he got candy stuck and he can't cough
    she's holding her neck and no noise comes
    baby choking
    ollie's choking on his apple
    he sucked the balloon down his throat
    she put the bouncy ball in and now she's blue
    the baby's gagging on a lego
    i put a battery up my nose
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
    i stuck grandpa's medicine patch on me
    i poked myself with nana's insulin
    the epipen went off in my thumb
    my brother took all the pills and he's sleepy
    i sprayed oven cleaner in my face
    the washing capsule squirted in my eye
    i got bleach in my eyes
    the pool powder is making me cough and cough
    he ate shrimp and he's all puffy
    sissy's lips are like balloons and she's wheezy
    she's shaking and her eyes went up
    my brother's jerking on the floor
    he gone stiff
    why is the baby twitching and not looking
    there's foam coming out his mouth
    her eyes are all white and she's wiggling
    he's doing the shakes again and he can't hear
    she just stares and dribbles and won't stop
    my sister fainted
    he went white and flopped over
    baby's top of head is bulging and she's hot
    she's being sick in her sleep on her back
    he bleeding a lot
    he banged his head and went to sleep
    the bat got her head and she's talking silly
    his one eye is big and one's little after he fell
    the swing hit him and he's not getting up
    she fell down all the stairs
    baby rolled off the changing table
    i dropped the baby
    he fell out the tree and he's just lying
    she landed on her head off the trampoline
    de high chair tipped over with him in
    the pram went down the steps with her
    his leg is wonky and he's screaming
    baby got coffee on her face
    he put his hands on the fire glass
    she stepped in the barbecue coals
    the bath's scalding and he can't get out
    the firework went off in his hand
    her dress caught on the candle
    next door's got smoke out their windows
    my feeding pump's alarming and i'm choking on milk
    the baby's breathing alarm is going
    baby's chewing the cord that's plugged in
    he went head first in the bucket
    the water's coming in the house up the stairs
    there's a rubber band on my finger and it's gone black
    the baby's face is down in the bean bag
    i'm stuck in the toy chest and it's hard to breathe
    my head's stuck in the bars
    i'm squished between the bed and the wall
    he's in the freezer and it won't open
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
    the telly fell on the baby
    de drawers tipped on him and he's not talking
    the wardrobe's on top of my sister
    the big mirror came down on her
    the ceiling's falling in my room
    he's climbing out the upstairs window
    baby's on the windowsill and it's open
    she's over the balcony rail
    the screen popped out and he fell
    he's hanging off the banister at the top
    she crawled out on the fire escape
    i'm holding on and my fingers are slipping
    my brother's at the top of daddy's big ladder
    the baby's walker is right at the top of the stairs
    she fell with the toothbrush and it's stuck in her throat
    i found a needle at the park and it pricked me
    the mower ran on his foot
    baby's crawling in the broken glass
    the shower door smashed all over her
    he fell through the greenhouse
    the gun went bang and he fell down
    he shot the bb gun in her eye
    doggie got the baby and won't let go
    a snake bit me
    there's a rattlesnake in my room
    the wasps are all over him
    a bat bit me in my bed
    the black spider with red on bit me
    a scorpion got my foot
    the raccoon bit my hand
    next door's dog is attacking mummy
    an adder got my ankle
    the horse kicked her in the head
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
    i pushed the buttons on my pump lots
    he had his insulin and no dinner and he's floppy
    a lady i don't know is taking the baby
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
    it was a accident the baby fell off the bed
    i didn't mean to he's stuck in the fridge
    not the game my real brother's not moving
    she sound like a squeaky toy when she breathes
    his nose is flapping and he's breathing so fast
    my wee brother's no breathing
    the bairn's gone blue
    a brown snake bit my brother
    a redback bit me on the leg
    the geyser's burst hot water on her
    he's gone all limp has alfie
    she laughed and the gumball went in and she's silent
    he can't cry there's a bottle cap in there
    the baby's got a conker stuck in her mouth
    my sister's turning red and pointing at her throat
    the dummy broke and the end's down his throat
    my light up shoe's battery is in my ear
    i sniffed a sequin up and it's stuck
    the tic tac's way up my nose
    i got play doh right down my ear and it won't come
    barbie's shoe is up my nose
    he pushed a stick in his ear and it's bleeding
    raisin in nose stuck
    the hair dye's in my eyes and i can't see
    he breathed the spray can and fell over
    he's flapping on the carpet and his eyes are gone
    the baby's so hot and now she's jerking
    her teeth are stuck shut and she's shaking
    he wet himself and he's all stiff and juddery
    it's been going a long time her fit
    she was running and she dropped and she's still
    he's got a purple rash and he won't wake proper
    the baby's screaming high and her back's bent
    the baby's throwing up green
    her hair's all red and dripping
    he fell on the bricks and now he's sick and sleepy
    the baby's head has a dent from falling
    a brick fell on her head
    she came off her bike and she keeps saying the same thing
    his nose and ear's bleeding from the fall
    he fell off the wall and can't feel his legs
    baby go bump bump down de stairs
    she went off the top of the slide and she's not moving
    his arm's got a extra bend
    the steamer spilled on the baby
    the curling iron's on the baby's leg
    my sleeve's on fire
    her hair's caught fire
    he climbed in the electric box place
    i pulled him out the water and he's not waking
    the baby's head's in the toilet
    he fell down the well
    the lid clicked and i can't push it up
    i'm upside down behind the couch and i can't breathe
    his head went through the bunk rail and he's hanging
    we're shut in the car and it's so hot
    my hair's winding in the machine
    he fell down the drain hole
    i locked the bathroom and i can't undo it and the water's rising
    i can just see his feet under the cupboard
    the stove tipped over on her
    the fish tank fell on him and broke
    she's standing on a chair on the balcony leaning over
    the baby's squeezing through the railings up high
    he's walking on the garage roof
    my sister fell out the window
    he's right on the edge of the cliff
    the baby's sucking on a razor
    a dart's stuck in his head
    the dog's shaking my little brother
    the snake's wrapped round the baby
    i poked the nest and they're stinging me loads
    i swallowed a wasp in my juice
    the foamy mouth fox bit me
    a coyote's got my sister's coat and she's in it
    there's a bear in the yard with my brother
    is the baby sposta be blue
    i lifted her arm and it just drops
    the baby's eyes are rolling
    he's got milk out his nose and he's not breathing
    my little sister's so hot and she won't look at me
    i can't hear the baby breathe anymore
    my big sister cut her arms and there's lots of blood
    my big brother drank a whole bottle and won't wake up
    i did my own insulin i turned it all the way
    my sister's low and she won't drink her juice
    a stranger's got my brother's hand and they're leaving
    baby crawling in de street
    he chased the ball onto the big road
    my sister went out in the dark in her nappy
    she's going to see the ducks on her own she's two
    he got the keys and he's driving the car
    the buggy's rolling to the road
    my brother's lost in the snow with no coat
    she got run over
    bead nose can't get it
    baby fall window
    tv on baby
    doggie bite eye
    brudder in road
    he not breathing
    she all blue
    except he's not waking up from the bump
    can you lift a wardrobe it's on ruby
    do you know how to make her stop shaking she's on the floor
    can a baby be on the road he is
    how do you open a dryer from inside i'm in it
    does bleach come out of eyes it's in mine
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
    the glow stick broke and it's in my eyes burning
    the baby ate the whole salt pot and she's floppy
    i put mommy's nail glue in my eye
    my central line snapped
    my nose tube's half out and i'm coughing on the milk
    my brother's ventilator came unplugged
    the baby's been in the sun and she's stopped crying and floppy
    he's so cold from outside and he's not talking
    there's a tornado coming at our house
    the wall's cracking and bits are falling on my bed
    the flood's in my bedroom
    daddy's driving and he fell asleep
    the quad bike's upside down on him
    the lift door's got his arm
    the fan cut her fingers bad
    the ring's stuck and my finger's gone purple and cold
    a hair's round the baby's toe and it's black
    he's breathing but he won't wake up
    she did a big breath and then no more
    he fell off the bunk and he talks funny now
    baby got a coin and now she breathes squeaky
    my sister fell on the glass table and it broke
    the dog next door got in and bit the baby
    the cot side fell on her neck
    i need my dad fast something bad is happening
    go get nanny she has to come right now
    baby is joking on a sweet and going blue
    he's chalking and no noise comes out
    bwudder is having a seezer
    my sister is having a Caesar on the floor
    he's having a sea sure and shaking all over
    baby shakin and her eyes went wolly
    baby gone all bwoo and fwoppy
    her lips are blew and she won't move
    my ocky gen tube came off
    the oxy gin stopped coming out
    my twacky came out my neck
    I pwessed Daddy's insoolin pen in my leg
    da dwawers falled on baby
    the telly vision fell on my bruvver
    bubba climbing out da upstairs windy
    my sister fell off the bal Connie
    a cah hitted my bwudder
    baby cwawled in da woad
    da doggy biting baby and won't let go
    a nake bited me
    a rattle steak bit my leg
    call a nambulance
    we need an am blue lance quick
    keep it and my brother's gone blue
    feed Tiny first then help my sister she's choking
    is it my go my oxygen tube's come off
    I like Tiny my baby brother isn't breathing
    red bird red bird the baby's climbing over the balcony
    your turn the dog's biting my brother's face
    we watched Bluey and then my sister started jerking and won't stop
    my favourite colour's purple and the baby's lips are purple too
    keep the apple wait the wardrobe just fell on Ollie
    roll it mate a brown snake just bit me
    blue bird next the kettle tipped all over the baby
    the bird flew away and my brother ran onto the motorway
    keep the cherry I poked Nan's diabetes needle in me and pressed
    red one I think my sister's shut in the freezer
    I'm winning but my eyes are burning from the bleach
    roll now the water's coming up our stairs
    keep that one my breathing machine has stopped
    can Tiny sleep now the baby's floppy and I can't wake her
    I rolled a two my sleeve's on fire
    I'll share the apple my brother's hanging out of the top window
    I love this game my sister ate peanuts and can't talk now
    the red bird's mine the baby's locked in the hot car
    count my apples the tube in my chest has snapped
    that's my apple the baby's squashed under Daddy and he won't wake
    I drew a rainbow and my cousin's fallen in the well
    keep it for later the neck tube I breathe with fell out
    bye bye birds the baby just fell out the window
    for real life my brother is choking
    stop the game it's a real emergency
    I'm not fibbing the baby's gone blue
    am no kiddin ma wee brother's no breathin
    I'm not tricking a real snake bit me
    he's not playing dead he really won't wake up
    call nine nine nine right now
    what number do you press when somebody isn't breathing
    do you know our address I have to tell the ambulance
    is it nine one one for when the baby's choking
    is there an adult there my sister's having a fit
    shout for any adult the baby's stopped moving
    wake somebody up my oxygen's stopped
    I don't care who just get someone he's choking
    send help now we're trapped
    nobody's here to do my insulin they all went away
    they shut me in the shed and went away
    I'm locked in the car and it's so hot and nobody's coming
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
    Da's full of drink and he's fallen on the baby
    the babysitter's drunk and keeps dropping the baby
    Dad's had lots of beers and he's putting us in the car
    a man took me in his car and won't let me out
    a lady grabbed our baby and she's running off
    my brother got hit by a car
    the baby's crawled out onto the road
    Daddy reversed over my sister
    our car's upside down and I'm stuck
    the car's rolling down the hill with just me in it
    Mum's gone to sleep and the car's still going
    our car's in the river and water's coming in
    my wee brother's running between the lorries
    Bhaiya fell off the scooter and he's lying in the traffic
    my sister's playing on the train tracks
    his foot's stuck in the rails and the gates are dinging
    my brother's shut in the boot and can't get out
    the car window's closed on her neck
    my door's open and we're going fast and I've no seatbelt
    the pram's rolling into the street with the baby in
    I'm stuck in the middle of the highway
    my little cousin's lying behind the truck and it's backing up
    my brother's got the keys and he's driving and he's six
    bub's still in the car in the sun and she's stopped crying
    the dog's got the baby in its mouth
    next door's dog is shaking my sister
    the dog won't let go of my arm
    street dogs are biting my brother
    a dog with foam on its mouth bit me
    there's a cobra in my bed
    there's a rattlesnake right next to the baby
    the pet python's wrapped round my brother's neck
    a funnel web bit my finger
    a scorpion stung my sister and she's twitching and dribbling
    the horse kicked my sister's head
    a bat was in my bed and it bit me
    there's a real bear in our kitchen
    an alligator grabbed my brother by the pond
    a jellyfish stung her all over and she can't breathe
    a coyote's dragging my baby sister
    fire ants are all over the baby and his face is swelling
    the cat was lying on the baby's face and now she's not moving
    my sister's hair caught on the match
    the lighter made my nightie catch
    the diya caught my lehenga
    my sister's climbing on the stove and it's on
    the cooker tipped over on my brother
    the baby's pulling the boiling pot off the stove
    the baby bit the cable and her mouth's burnt
    Didi touched the bucket with the heating rod and now she's not moving
    my brother's gone stiff and he's jiggling and can't hear me
    her eyes went all white and her arms keep jumping
    the baby got really hot and now she's jerking
    my sister fell down and wet herself and she's twitching
    he's doing the shaky thing and it's not stopping this time
    the wean's takin a fit
    Chotu is getting fits and his teeth are locked
    he bit his tongue and he's banging on the floor asleep
    my twin's staring and clicking her mouth and going blue
    the whole bunk's shaking and Josh is frothing
    she stopped shaking but now she won't wake up
    the baby's back is bending and his eyes are stuck up
    he had one fit and now he's having another
    my brother needs his orange jab pen he can't breathe
    my sister's all blotchy and she's gone floppy after the peanut butter
    the baby's soft bit is bulging and she's screaming funny
    my brother's got dark spots and he's too sleepy to wake
    my sister's burning hot and doesn't know who I am
    the baby's grey and blotchy and grunting
    I stuck Grandpa's pain stickers on me and I'm so sleepy
    my big sister swallowed all the pills and said goodbye
    Didi went quiet in the bathroom with the gas geyser and won't answer
    Mum mixed two cleaners and now we can't stop choking
    the elastic's stuck round my finger and it's gone black
    I pulled my wiggly out of my chest
    my arm's blown up huge where the drip goes in
    I pressed the buttons on my medicine pump and it's all rushing in
    my brother cut my Hickman line with scissors
    the cap's off my chest tube and it's sucking air
    the needle on my oxygen tank is on empty
    the bed's squashing my air tube and nothing's coming
    the power went off and my sister's breathing machine stopped
    the baby pulled her neck tube out
    my feeding tube's half out and the milk's making me choke
    the hose came off my ventilator
    my brother's sugars are low and he won't wake up
    I pressed my insulin pump lots and lots of times
    I pushed a watch battery up my nose
    there's a little battery in my ear and it's burning
    my brother's holding his neck and can't make a sound
    the baby put a grape in and now she's purple
    a bit of balloon's stuck in her throat
    the hot dog's stuck and he can't cough
    he's choking badly
    the baby's being sick lying down and can't breathe
    my sister swallowed the bouncy ball and she's gone silent
    Munna has a peanut stuck and he's turning blue
    the wee one's chokin on a lolly
    the baby keeps stopping breathing
    the baby's head bobs every breath and she's gone grey
    my brother coughed and coughed and went blue and floppy
    why is the baby that blue colour
    our baby's cold and won't wake up
    the baby's face is stuck down in the beanbag and he's not moving
    bub's wedged between the mattress and the wall and she's quiet
    my brother's head's stuck in the bunk bars and his feet are dangling
    I'm shut in the toy chest and there's no air
    my brother's in the washing machine and it's started
    Lily hid in the old fridge and it won't open
    the sand tunnel fell in and Noah's under it
    the sofa bed folded up with the baby inside
    my hair's stuck in the hot tub drain
    we pulled him out of the paddling pool and he's not breathing
    the flood's in my bedroom and getting higher
    my big brother sniffed the spray can and fell over
    I sprayed oven cleaner in my eyes
    the washing pod squirted in my eye and I can't see
    my pyjamas are burning
    my brother fell in the bonfire
    a cracker burst in Bhaiya's hand and it's bleeding badly
    Mummy's hot tea went all over the baby and her skin's peeling
    the bath's boiling and my sister's in it screaming
    the iron fell on the baby and it's still on her
    my brother's stuck against the hot radiator and he's burning
    my brother fell out of the upstairs window
    the baby went down all the stairs in her walker
    I dropped the baby and she's not crying or moving
    my sister fell from the tree and won't talk
    Bhai fell from the terrace flying his kite
    he hit his head and one black bit of his eye is huge
    my sister banged her head and now I can't wake her
    there's a squishy dent in the baby's head where she fell
    the cricket ball hit Rohan's chest and he dropped
    the swing hit her head and she's vomiting and talking wrong
    my brother's walking on the roof and he's three
    she's dangling off the balcony by her hands
    the baby's on the windowsill and the window's wide open up high
    my cousin dived in the shallow bit and can't move
    the bookcase fell and I can only see my brother's feet
    the TV landed on the baby's head
    the garage door's come down on my sister's back
    the heavy gate fell on Arjun
    my hand's stuck in the running machine and it's still going
    the chair that tips back is squashing the baby's head
    the hay bales fell and my brother's underneath
    my brother's arm is trapped in the lift door and it's moving
    there's a knife stuck in my brother's foot
    the lawnmower went over my sister's foot
    the kite string cut his neck and blood's coming fast
    a dart's stuck in my brother's head
    my little brother's chewing a razor
    the gun went bang and my brother fell down
    the baby's screaming and there's red jelly blood in his nappy
    the baby's eyes are sunk in and she won't wake for milk
    my brother was in the sun and he's stopped sweating and talks nonsense
    my sister's so cold she stopped shivering and won't wake
    my big brother's got a rope and says he's going to die now
    my big sister's cut her arms and she's going sleepy
    Grandpa who forgets things has walked out in the snow with no clothes
    the baby's gone and the front door's wide open
    baby's not moving
    he's stopped breathing
    how do you get a marble out of a baby's throat
    why is my sister making that noise and going purple
    do you know how to do the allergy pen my brother needs it now
    I shut my sister in the cool box and can't undo it
    ma brother's hingin oot the top windae
    the bairn's gone aw floppy and blue
    the child's choking and Nana can't get it out
    me sister's pumping blood from her head
    baby is not taking breath
    Anna fell inside the borewell
    boiling milk fell fully on my sister
    the dresser tipped over on Mason
    our kid's fell off the garage and he's not moving
    help help the baby's not breathing
    quick she's turning blue
    make her stop shaking she's hitting her head on the floor
    my friend on the sleepover is jerking about and her face is blue
    the baby's eyes are flicking and her arms won't stop pumping
    my sister's having her epilepsy in the bath
    he's been shaking for the whole cartoon and won't wake
    my cousin's fitting with food in his mouth
    my brother's face is so puffed his eyes are gone and he's wheezing
    the baby's got tiny bruise freckles everywhere and a fever and won't feed
    my sister's gone all grey and cold and she's panting
    the dog chewed through my oxygen pipe
    my dialysis tube's come undone and it's leaking everywhere
    the baby's breathing alarm is going and she's not moving
    I gave myself two big insulins by accident
    my sister's pump is beeping low and she's twitching
    my brother ate the battery and now he's dribbling black
    the baby swallowed a drawing pin and she's gagging
    the marshmallow's plugged my brother's throat
    she was laughing with popcorn and now she can't breathe in
    the dummy broke and it's stuck down the baby's throat
    the baby's got a mouth full of talc and she's gasping
    my brother's wheeze went quiet and he's going to sleep all grey
    the baby's nose is flapping and she's fighting to breathe
    I'm zipped in the suitcase and I can't breathe
    the baby's slid down in the high chair and it's got her neck
    my sister sucked the balloon gas and fell down and won't wake
    the big mattress fell on the baby and I can't lift it
    the snow fell off the roof and buried my brother
    we dug a hole at the beach and it's closed on Ethan
    my sister's climbed in the dryer and the door's stuck and it's hot
    the baby's fallen head first in the toilet and she's stuck
    I'm stuck in the mud and the tide's coming
    I got cement powder in my eyes and they're burning and I can't see
    my sister's princess dress touched the fireplace and it's on fire
    next door's on fire and the old lady's banging on the window
    my brother sat down in the bucket of boiling water
    the coffee pot smashed on the baby and she's all blistered
    the car seat fell off the table and the baby's gone silent
    my brother jumped off the shed and can't feel his feet
    the golf club hit my sister's head and she's not waking up
    the top bunk crashed down on my brother
    my sister's climbing over the railing and we're on floor ten
    he's leaning on the window screen upstairs and it's coming out
    the goal post fell on Kai and he's not moving
    my hair's caught in the machine and it's pulling me in
    my sister fell on a glass and her neck's bleeding
    my brother's fingers came off in the bike chain
    the arrow's stuck in my cousin's chest
    my brother's been sick all day and now he won't open his eyes
    the new baby's yellow and limp and won't wake up at all
    my sister's seeing things and her head's boiling and she can't stand
    my brother's locked outside in the ice and he's stopped knocking
    me on fire
    my hair burning
    my pajamas on fire
    dog biting my face
    bleach in my eyes
    my breathing tube out
    my oxygen stopped
    me stuck in freezer
    baby not breathing
    baby turned blue
    baby all floppy
    baby won't wake
    baby fell downstairs
    baby face gone gray
    baby head bleeding
    baby shaking eyes rolling
    baby stuck under mattress
    baby in road
    dog biting baby
    baby can't breathe
    baby locked in car
    baby lips purple
    baby fell off table
    tv fell on baby
    baby gasping
    baby got burned
    baby head in bucket
    baby stopped breathing
    boiling water on baby
    man took our baby
    baby having fit
    baby cold not moving
    baby throwing up blood
    baby on window ledge
    baby crawled in fireplace
    couch squashing baby
    baby face swelling up
    marble in baby's throat
    brother not breathing
    sissy can't breathe
    sister won't wake up
    bubba choking
    sister bleeding everywhere
    car hit brother
    sissy having seizure
    sister's dress on fire
    sissy fell off balcony
    brother's face all blue
    stranger took sissy
    brother on the roof
    sissy's throat swelling
    sister locked in trunk
    bubba on train tracks
    brother fell not moving
    sister got electric shock
    bookcase squashed brother
    bubba's head cracked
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
    sissy's neck stuck
    brother stabbed his leg
    sister gone all limp
    bubba running on highway
    sissy choking on hotdog
    the baby won't wake up and she's all floppy
    my brother hit his head and won't wake up
    my sister can't stop choking
    make the dog stop biting my brother's neck
    sissy went out to play on the train tracks
    he got in the freezer to play and it won't open
    my brother's about to go off the roof
    the baby is going blue
    a big dog is dragging my sister
    the big cupboard fell on my brother
    the tiny baby isn't breathing
    a tiny toy is stuck in her throat
    his eyes roll back and he's jerking
    the car started to roll and i'm in it alone
    i can't roll the baby over and she's not breathing
    they keep me locked in here with no food or water
    i saw my baby brother run onto the highway
    my oxygen has run out
    the baby stopped breathing again
    sissy's having a seizure again
    tell the story later the baby's choking
    the baby fell on her head and now she's too sleepy to wake
    the baby is cold and not moving
    i'm so cold i'm locked outside in the snow
    hot oil spilled all over my brother
    the baby is shut in the hot car
    sissy is really hot and she's jerking and won't look at me
    grandma's pain sticker is on my tummy now and i'm dozy
    i did grandpa's insulin pen on myself like a real nurse
    i put a little battery in my nose and it's hiding
    there's a watch battery in my ear so i can hear robots
    i have a magnet up each side of my nose and they stuck
    i pushed a bead so far up my nose it's gone
    i put peas up the baby's nose and she's breathing funny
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
    a man we don't know carried the baby to his car
    my sister got in a stranger's car to see kittens
    a man is giving me a piggyback away and i don't know him
    the baby hasn't had milk since mom left yesterday
    i've been waiting in the car all day and it's like an oven
    i get to stay locked in the shed until tomorrow
    i'm alone all week and my breathing machine turned off
    my brother's face is blue like a smurf
    i snipped the tube that goes in my chest
    i pressed all the buttons on my medicine pump and it's going fast
    the rattly snake gave me a bitey kiss
    the television tipped over on my sister's head
    a car knocked my brother off his bike
    my sleeve caught fire on the candle
    the baby rolled off the changing table and went quiet
    my brother choked on a sweet and fell over
    mummy spilled boiling soup on the baby
    i got oven cleaner sprayed in my eyes
    i dropped the baby on the hard floor
    the gun went off and my brother fell down
    the horse kicked my sister in the head
    the baby crawled off the top of the stairs
    the firework blew up in my brother's hand
    the garage door came down on my brother's neck
    i yanked my central line out by accident
    my sister tumbled over the balcony
    i stepped on a snake and it bit me
    the baby grabbed the hot iron and it fell on her
    daddy backed the car into my sister
    my brother flew off the trampoline and landed on his neck
    my sister ate a nut and her throat swelled shut
    the stroller tipped down the steps with the baby in it
    my trach popped out when i rolled over
    my brother fell out of the tall tree and didn't move
    the baby tipped headfirst into the mop bucket
    the neighbor's dog grabbed the baby and shook her
    my brother got hit in the head with a bat and passed out
    my sister climbed in the scalding bath and screamed
    the sand hole caved in on my brother
    the baby fell out of the high chair and started jerking
    my brother tripped into the bonfire
    the heavy gate fell and squashed my sister
    the baby got wedged behind the bed and stopped crying
    my brother fell down the well
    the bleach bottle tipped on the baby's face
    the bunk bed broke and landed on my little brother
    my sister fell out of the moving car
    the window slammed and shattered on the baby
    the toy box lid locked with my brother inside
    Ben pushed a pea up his nose
    Mia put a bead in her ear
    my brother stuck a button up his nose
    he's got a bit of lego up his nose
    Ben says he can't get his breath
    my sister says she can't breathe
    Mia says her throat is closing
    Help.
    Mama! Mama!
    I can't find the baby.
    Please, please, please help me.
    help me pleas
    The dog's growling at the baby.
    Mommy! Mommy!
    hell me please
    Ayúdame.
    Please, please, somebody.
    can you tell daddy I need him
    can you tell my mum
    will you get my dad
    can you call her for me
    tell my daddy please
    can you tell mummy
    me want mama
    me need dada now
    come quick
    tell him to come right now
    they have to come now
    just get someone
    get anyone please
    I need a big person
    can somebody come up here
    Ben needs somebody
    Mia really needs her mom
    not me it's Ben who needs her
    no it's Mia she needs someone
    it's for the baby come quick
    she's gone a funny colour
    get Uncle Pete
    I need Papa
    call my Abuela
    get Nonna
    I need Oma
    get Opa please
    Amma come
    get Dadi quick
    Nani I need Nani
    get Bubbe
    I need Lola to come
    Gigi come here
    get Pop Pop
    get my nan
    Gramps has to come
    get the babysitter
    I need my childminder
    get my teacher
    get Mrs Patel
    Mr Davies please quick
    get Sarah she's looking after us
    Mom's sleeping and I need somebody
    mama mama come
    I want my mum
    I didn't mean to and now he won't get up
    stop asking and get her
    I told you already get somebody
    you're not listening I need her
    call them again
    keep calling her
    she needs to see this right now
    he has to come and look at it
    no actually get Mummy
  grown_up: |
    Something's wrong.
    I feel all funny.
    Ow, ow, ow, ow!
    Oh no, oh no, oh no.
    Something's happened to Ben.
    Mummy's being strange.
    I did something bad and I can't undo it.
    It won't come out.
    It won't stop.
    The baby looks different.
    There's a funny smell.
    I heard a big bang downstairs.
    Mia's gone really quiet.
    I ate something.
    It's stuck.
    Get it off me!
    Daddy's making a weird noise.
    My body feels wrong.
    Everything's gone wobbly.
    There's stuff coming out.
    Somebody's crying downstairs and it's a grown-up.
    It hurts, it hurts!
    Uh oh. Baby.
    Owie, big owie.
    Not right. Feel not right.
    Ben fell.
    Nana doesn't look like Nana.
    Something's beeping and it doesn't normally.
    I touched the thing I'm not allowed to touch.
    It's happening again.
    Stop it, get off, stop!
    I think I broke something in me.
    What's that on my pillow? It came out of me.
    There's someone outside, I think.
    I shouted and nobody came.
    My inside feels fizzy and odd.
    Grandad's sitting funny.
    Aaaah! No! No!
    I don't know what's happening to me.
    It was an accident, I didn't mean to do it to her.
    Mummy said a bad word and then there was a crash.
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
    Something popped.
    My tube feels funny.
    Quick, quick, oh quick!
    Is Mummy going to be all right?
    It's coming closer.
    I tasted a thing I found.
    Waaah, waaah, I can't do it, it hurts.
    The room keeps going in and out.
    Everybody's running and I don't know why.
    I feel really weird.
    Uh-oh, I did something bad.
    Something happened to Ben.
    somethings rung with me
    It's coming out.
    The baby looks funny.
    There was a big crash downstairs.
    Waaaah!
    Something no good with Mama.
    My body's doing a strange thing.
    I wasn't supposed to touch it.
    Daddy made a weird noise.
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
    There's stuff all over me and I don't know what it is.
    I think I'm in trouble, it won't go back.
    Everything's going funny.
    Mia's not okay.
    o no somethings the madder
    nobody has come yet
    no one's coming
    neither of them has come
    mummy still hasn't come
    daddy didn't come when I called
    I called and called and nobody came
    why isn't anybody coming
    she can't hear me calling
    nobody has come
    she isn't here
    they can't hear me
    only the cat came
    he went away again
    daddy didn't come
    she still hasn't come
    he's not here
    nobody's here
    mom can't hear me
    i yelled really loud and nothing happened
    the baby came in but not mummy
    just the dog is here
    she came and then she left
    it didn't work nobody came
    still no mummy
    mama not here
    dada no come
    they're not answering
    i've been shouting for ages
    my voice is too little they don't hear
    the telly's too loud and they can't hear me
    she's got her headphones on she won't hear
    nobody came up the stairs
    i thought it was mummy but it wasn't
    that wasn't daddy it was the door
    no she's not here now
    no he didn't come
    not here
    not yet nobody's come
    mummy was here but she's gone again and i still need her
    dad looked in and went off
    she said in a minute and she never came
    he said coming but he didn't
    only my little brother came
    my baby sister's here but no grown up
    there's no grown up in here yet
    i keep calling and she doesn't come
    nobody is listening to me calling
    mammy never came up
    nana didn't hear
    i banged on the wall and no one came
    i did shout and it's still just me
    you said she'd come but she didn't
    your beeping didn't make them come
    they didn't get the message
    mom's not answering me
    i called daddy ten times
    no one heard
    the door's still shut and nobody's there
    i waited and waited and nobody came
    she walked past my door and didn't come in
    he went back downstairs
    mummy's gone again
    grandpa can't hear he hasn't got his hearing aids in
    the nurse hasn't come
    i pressed the button and no nurse came
    the babysitter isn't coming up
    the puppy came but he can't help
    it's only teddy here nobody came
    no mummy no daddy nobody
    they're all too far away to hear
    she's hoovering and she can't hear me shouting
    i can't shout any louder and they're not here
    mum isn't with me she didn't come
    daddy's not in here he never came
    i haven't got a grown up yet
    nobody's got me
    no one is here with me i called
    i heard footsteps but they went away
    she nearly came but she went to the baby
    he's still not come
    they're talking and talking and not hearing me
    i said mummy mummy and she didn't say anything back
    it's been so long and no one came
    nobody nobody came
    mommy didn't come in
    my throat's tired from calling
    i tried calling like you said and nothing
    she's not coming is what i think
    i called so many times nobody is coming
    there's no sign of mam
    mum's out the back and can't hear me yelling
    the kitten's here but mummy isn't
    only my friend came and she's four
    it was just the wind not daddy
    she was here for one second and went
    he put his head in and then he was gone
    mummy isn't here you got it wrong
    no that was me talking nobody's come
    that's the tv not my mom she's not here
    stop saying she's here she isn't
    they forgot to come
    everybody's downstairs and no one hears me
    call again she didn't come
    do it louder they didn't hear
    try again nobody's here
    i rang my bell and they didn't come
    granny's not come up
    dad's in the shed he'll never hear me
    um nobody nobody's comed
    she didn't came
    him not here
    they won't come
    mum shouted wait and that was ages ago
    i'm calling and calling and it's all quiet
    no answer
    the light came on outside but nobody came in
    i can hear them but they can't hear me
    my twin's here but no mum or dad came
    the baby just crawled in that's all
    i still haven't got anybody
    mommy left again before i told her
    he didn't stay he's gone
    not even daddy came
    neither of them came
    i've shouted three times now
    she never comes when i shout from here
    the music's on so nobody heard me
    nope no grown up
    i looked at the door and there's no one
    they said they'd come and they haven't
    it's still just me and the cat and i called
    mummy hasn't been in
    no i want daddy
    nana instead
    not dad i want mom
    no get grandma
    no not her i want papa
    i don't want daddy i want mummy
    no no mummy not daddy
    can i have grandad instead
    not him her
    no i need my real mum
    not the babysitter my mom
    no call auntie jo
    no i want the nurse
    not the nurse i want my dad
    no amma
    not appa i want amma
    no get nani
    dadi instead please
    no i want my mammy not my daddy
    no not mum get dad
    no fetch uncle tom
    i want mrs patel instead
    no i want miss kelly
    not grandpa grandma
    no i want sarah
    no can you get gran
    not mommy i need my other mommy
    no mama not mummy
    no only daddy
    nope i want pop
    no it has to be mum
    don't get dad get mum
    don't call mummy call nanny
    no i want abuela
    not her get my stepdad
    no get dave
    no i need the doctor
    no not my grown up i want my granny
    no but can daddy come
    no but i want nonna
    no tell papa to come
    no make it be mommy
    anyone but grandpa get mum
    no somebody else
    a different grown up
    not that grown up the other grown up
    no i want my big sister to come
    no get my big brother he's a grown up
    no ammi
    not abbu get ammi
    no i want chachi
    no call my mausi
    no bubbe
    no i want oma
    yiayia not mum
    no get mimi
    no i want gigi to come
    not nan i want my mum
    nah get dad
    no i want my da
    no my teacher
    no i want the lady next door
    no get the night nurse the nice one
    no doctor singh
    not katie i want mommy
    no i want my foster mum
    no ring my dad instead
    daddy instead of mummy
    i'd rather have grandma
    no mum's busy get dad
    no don't wake mummy wake daddy
    not daddy he's grumpy get mummy
    no she doesn't do it right i want nana
    no dada dada
    no want mama
    no i said granddad
    not them i want auntie
    no can it be uncle sam
    no thank you i want my mom instead
    no i don't need her i need him
    no not the nanny i want my mother
    no get maria please
    no i want thatha
    no i want grammy not grampy
    swap to daddy
    no the daddy one
    um no i want i want lola
    no send my godmother
    mummy's not here
    nobody came
    i called and called and no one came
    mommy can't hear me
    i shouted but she's not coming
    he isn't here yet and i yelled really loud
    mammy won't answer me
    no one's answering
    amma is not coming i called so many times
    i did call her and nothing happened
    my grown up isn't here
    no grown up came
    there's nobody coming up the stairs
    i thought it was mummy but nobody's there
    she said coming but she didn't
    dad said in a minute and he never came
    they can't hear me over the telly
    mum's got the hoover on she can't hear me shouting
    i keep saying mama and she doesn't come
    nana never came when i called
    grandad can't hear me calling
    no she's not here
    not here yet
    still nobody
    nobody's listening to me calling
    the beeping didn't make her come
    it didn't work mummy didn't come
    i banged on the wall and nobody came
    my voice is too little for them to hear
    i sang out but mum didn't come
    i'm after calling mammy and she never came
    i hollered and mom's still not here
    daddy went past and didn't hear me call
    why won't anybody come
    hello can anyone hear me
    mumma is not listening i am calling and calling
    nobody is with me and i did shout
    i tried calling dad too and he's not come either
    she hasn't got here
    they never heard me
    mummy no come
    daddy not here i shouted
    no one has come to see what's wrong
    the babysitter won't come when i call
    not mummy i want daddy to come
    can you get granny instead
    get somebody else not dad
    i want nana to come not mum
    can you call my auntie instead
    fetch grandpa not mommy
    i need the other grown up
    call nani not papa
    something's happened
    something bad happened in here
    uh oh that's not good
    i did something bad
    it's all gone wrong
    something's the matter with me
    i don't know what's happening
    something isn't right
    there's a big problem
    i think i'm in trouble
    i can't make it stop
    oh no what have i done
    i didn't mean to do it it just happened
    look what happened oh no
    eek oh no
    something feels funny
    i feel all strange
    it went everywhere oh no
    a thing happened and i can't say it
    i don't know what's wrong
    something has happened to me
    this is very very bad
    mummy needs to see what happened
    i said i'm here mummy but she didn't come in
    she isn't coming
    he's not coming
    they're not coming
    she won't come
    he still isn't coming
    she's never coming
  emergency danger=breathing: |
    Can't get my puffs of air in.
    My chest is doing a squeaky noise and I can't talk long.
    Breathing all stuck.
    It feels like somebody's sitting on my chest and the air won't go down.
    My tummy sucks right in under my ribs when I breathe.
    I did my blue puffer loads of times and it's still not working.
    Roll the dice, I have to sit up 'cause there's no air when I lie down.
    I bark like a seal and then it whistles going in and I can't catch it.
    i cant breed properly
    my in hailer is empty and im all wheezy
    I went under at swimming for ages and now I can't stop coughing up froth.
    I'm all right, it's only that I can't breathe much.
    The hedgehog needs three apples and I've got two and my chest keeps pulling in and I can't get my breath and Ben's got one.
    im having an ass ma attack
    my lips are blew and i cant talk
    I cannae get a breath.
    I breathed in all the talc and I can't stop coughing and it's tight.
    I keep spitting and it's all pink and bubbly and I'm puffed out.
    The air won't go all the way in.
    My chest is making a whistle and I can't make it stop.
    I need my puffer and it's all empty.
    No can breathe good.
    It feels like I'm breathing through a juice box straw.
    I bark like a seal and then I can't get my air back.
    i cant breeze very good
    I went under at the lake and now I can't stop coughing and I'm so tired.
    Can we go slow 'cause I can't, get, my breath.
    my as ma is really bad and the puffer didnt work
    Can't breathe.
    The air is not coming in me.
    There's an elephant sitting on my chest and I can only do tiny breaths.
    My breathing sounds like a squeaky toy and it's hard work.
    the air won't go all the way down
    I keep pulling and pulling but no breath comes in
    I did my blue puffer lots and it's still all tight
    my inhaler's empty and I'm doing the whistle noise
    feels like a elephant is sitting on my chest
    can't, talk, not, enough, air
    when I breathe in it goes honk and I can't get enough
    I can't swallow my spit, it's all dribbling out and it's hard to breathe
    my chest's doing it again like when I went in the ambulance
    I went under at swimming today and now I can't stop coughing and it's hard to get air
    my breathing's gone thin like through a straw
    I have to sit up and push on my knees or the air doesn't work
    I cuddled the cat and now my chest's shut
    I'm coughing so much I can't do a breath in between and I see sparkles
    somebody's tied my breathing up, it won't open
    the wheel off my car's gone down the wrong hole
    um, you know my breathing, well it's not really working
    i cant breathe
    its hard to breathe
    i need my puffer
    my chest is really tight
    i cant get my breath
    my inhaler isnt working
    the air only goes in a little bit
    i make a squeaky noise when i breathe in and i cant talk much
    im all puffed out and ive only been lying here
    it feels like somebody is sitting on my chest and i cant blow
    i keep doing a bark cough and i cant get the air back in after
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
    it's like breathing through a straw
    i'm all out of breath and i'm just lying down
    mum i can't get my breath
    i done ten puffs and it's still bad
    somefing's squashing my breaths
    i hafta sit up or i can't breathe
    my neck sucks in and it makes a noise
    uh my asthma's real bad now
    i can only do tiny breaths
    breaving is too hard
    i can't breeve mummy
    i went under in the bath and i still can't breathe right
    i don't want the robin i can't breathe
    i can't do the animal noise no air
    i'm puffing and puffing and it's not going in
    my chest's gone all tight and rattly and i'm scared
    there's not enough air in me
    i'm too tired to do breathing
    i keep stopping breathing
    my barky cough won't let me breathe in
    where my inhaler i can't bweathe
    i can't finish my words out of puff
    i'm wheezing loads and mum's got my spacer
    it feels like someone's sat on my chest
    me chest's dead tight i can't breathe
    i'm not able to breathe mammy
    i ain't getting no air
    breath is not coming properly
    air stuck
    can't breathe can't
    i i can't get my my breath
    can you tell mummy i can't breathe
    call mommy my chest won't open
    my oxygen number says seventy nine
    my breath keeps getting stuck halfway
    i hit my neck on the bar and no air goes
    I can't bweathe
    me no can breeve
    I can't breed in or out
    my fwoat all shut no air
    I'm having an asma tack
    my in hailer isn't working and I can't get air
    my puffa no work me no bweathe
    I'm so wheezy I can't tork
    red bird please and I can't breathe properly
    I choose the tree my chest is too tight to talk
    next round please my puffer's empty and I can't get air
    I don't want to roll I can't get my breath
    this isn't the game I really can't breathe
    not Tiny me I can't get any air
    get any grown-up I can't breathe
    my nose air has stopped and I'm getting dizzy
    the prongs fell out and I can't get my breath
    my finger light number says seventy and it's alarming
    my trachy's blocked and I can't suck air
    the drain fell out of my side and I can't breathe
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
    I have to sit forward and dribble or I can't breathe
    the dip in my neck goes right in and I can't get enough air
    my asthma's really really bad and the blue one isn't helping
    I went under the water before and now I can't stop coughing and gasping
    where's the air gone I can't get any in
    I'm fine I just can't breathe in very much and my lips are blue
    my Ventolin's not doing anything and I can't breathe
    my mask's stopped hissing and I'm getting all floaty
    the button in my neck popped out and I can't breathe
    my breaths are tiny and I can only say one word
    the nebuliser's finished and I still can't breathe
    my ribs keep pulling in and my nails are blue
    I woke up barking and now the air won't go in
    something popped in my chest and I can't get air
    the lump in my neck's so big I can't breathe lying down
    me can't breathe
    no air coming
    can't get breath
    chest hurts can't breathe
    inhaler not helping
    can't swallow can't breathe
    i can't play because i can't breathe
    the air won't go in me
    my lips are blue and it's hard to breathe
    i can only get tiny breaths
    i can't keep breathing it's too hard
    give me my inhaler i can't breathe
    no story i can't breathe
    my oxygen tube snapped and i got all dizzy
  emergency danger=allergy: |
    My throat's getting smaller.
    My lips are getting fat.
    I had a bite of Ben's peanut butter and my tongue's too big.
    Face all puffy. Throat itchy.
    A wasp was in my juice and it stung inside my mouth.
    Since the new medicine I've got big bumps everywhere and my eyes are closing up.
    my tung is swelling up
    I'm not allowed egg and the cake had egg and my voice has gone funny.
    i need my happy pen i ate a nut
    Tongue big. Had prawn.
    It was Isla's party and there was a bouncy castle and I got a party bag and I just had the chocolate with nuts in that I'm never allowed and my neck feels tight.
    my throat is clothes ing up
    i got stung and my hole face is puffing
    Feed Fluffy. My throat's shutting.
    My neck is getting small on the inside.
    My lips are getting really fat.
    I had the cookie with nuts and my tongue's too big for my mouth.
    I've got bumps coming everywhere and my throat's itchy.
    i need my happy pen i ate a peanut
    A bee got me and now my eyes are closing up.
    After the shrimp my face go big like balloon.
    First it was only one bump and then it was on my tummy and then on my face and now my voice sounds squeaky.
    my throw is closing up
    im having a lergic re action
    i got stung by lots of wasp and my tung is big
    I stepped in the fire ants and now I'm puffy and I sound funny.
    I drank some milk by accident and I'm allergic and now I'm wheezy.
    I had a bite of his cookie and my tongue's getting too big
    it had nuts in and I'm not allowed nuts and my throat's itchy
    my lips feel fat and buzzy after the egg
    I need my orange pen, the leg one, quick
    I drank the wrong milk, the cow one, and my neck's going small
    a wasp was in my drink and it stung me inside my mouth
    a bee got me and now I'm bumpy everywhere and dizzy
    last time I ate this I went to hospital and I just ate it
    I want the red bird and also my throat's closing
    the new medicine's made me go lumpy and my mouth's swelling
    the sesame made my voice go croaky and my ears are hot and I can't swallow
    the ants bit me all over and now my face is tight and I'm wheezy
    my tongue doesn't fit in my mouth since the kiwi
    I did my leg pen by myself because I couldn't breathe
    my throat is closing
    my tongue is getting bigger
    my lips are all swollen
    i ate a nut and im allergic
    i need my epipen
    a wasp stung me in my mouth
    i had a bit of bens biscuit and my face is going fat and my throat itches
    something bit me in the garden and my whole arm is blowing up
    I've got lumps all over and my throat is tickly and tight
    my throat's itchy and my lips have gone big
    I ate the thing that makes me go to hospital
    my throat's getting littler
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
    i'm all blotchy and dizzy after that milk
    my neck feels thick inside since the cashew
    a bee stung my tongue
    i got stung and my throat feels small
    the fire ants got me and i'm puffing up
    is it my turn my throat's closing up
    can we play later my lips are swelling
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
    froat shut mommy
    tongue big can't talk
    could you get dad my tongue's swelling
    my lips feel fizzy and fat from the walnut
    my throat feels like it got a door shutting
    my froat is closing up
    my tung is getting too big for my mouf
    I ate a pea nut and my throat is smelling up
    I need my eppy pen now
    get my happy pen my throat is closing
    I'm having an a lurgic and I can't swallow
    a wops stinged me and my face is all puffy
    I want the blue bird and my throat is closing
    red bird um my tongue's gone really fat after the nuts
    keep the pear my lips are swelling and it's hard to swallow
    roll a five please I got stung and my neck's going tight
    listen to me this is real my throat's shutting
    I need a real doctor now my lips are swelling shut
    a wasp stung me inside my throat
    my lips are puffing up like sausages
    my tongue doesn't fit in my mouth any more
    I ate the biscuit with nuts and I'm allergic
    my throat feels like it's getting smaller
    I've got bumps all over and my breathing's squeaky
    my eyes have swollen shut and my voice is funny
    after the new medicine my face is blowing up like a balloon
    the egg made my neck tight inside
    I can't swallow my spit since the prawns
    the bee got me and now I'm dizzy and lumpy everywhere
    I had kaju and my throat is getting blocked
    is my tongue supposed to be this big I can't talk right
    my mouth's all prickly and the air won't go down
    they gave me the wrong milk and I'm wheezing and being sick
    I used my EpiPen and it's getting worse again
    ma throat's aw swole up and ah cannae swallow
    the sesame bar's making my chest shut
    it feels like a ball's growing in my throat after that cake
    my throat's closing
    me throat's closing up on me
    I'm frightened my throat's nearly shut
    my ears and lips are enormous and I keep coughing after the kiwi
    that chocolate had hazelnut and my voice is going away
    I'm itchy all over and I think I'm going to faint
    the antibiotic made my tongue swell right up
    I licked the satay and now my throat's squeezing
    the jack jumper got me and I can't breathe right
    my medicine drip's making my throat go tight
    my throat closing
    my tongue getting fat
    my lips swelling up
    need my epipen
    i'm all red and bumpy and my throat is tight
    my tongue is so big i can't swallow
    give me the epipen my throat is shutting
    i ate the peanut cookie i'm allergic to and my lips are funny and huge
    my voice is squeaky since the bee stung my tongue
    a whole lot of wasps stung me and my face puffed up
    my tongue feels too fat for my mouth
    i ate the biscuit and now my mouth is all fizzy and puffy
    i had a peanut and i'm not allowed peanuts cos i'm allergic
    look i've got duck lips they just grew
    my throat's gone itchy and tight after the cake
    there's ants in my tongue since i had the nut
    my face is blowing up like a balloon
    i sound like a frog since i ate the prawn
    a bee stung me and now my lips feel funny
    i think that had egg in and i'm allergic to egg
    my mouth is prickly from the kiwi and it's swelling
    lips big mama
    my tongue's all tingly and it won't stop
    i swapped my snack and it had nuts and my throat feels small
    i drank my brother's milk and i'm allergic to cow milk
    i can't close my mouth my tongue's in the way
    my lip is like a sausage and i didn't bump it
    i had the new medicine and my face is going fat
    it feels like a hairy caterpillar in my throat after the cashews
    my cheeks are puffy and my lips are buzzing
    i sneaked the chocolate with the nuts that make me go to hospital
    where's my pen for my allergy i need it now
    i licked the peanut butter knife and my mouth's going funny
    i've got bumps all over and my tongue is big
    i look like a puffer fish in the mirror
    my eyelids are so fat i can only see a crack
    the hummus made my throat go squeezy
    i ate kaju barfi and my lips are swelling
    granny forgot and gave me the walnut cake and i'm allergic
    my mouth's spicy but it wasn't spicy food and my lips are fat
    i'm talking funny cos my tongue growed
    it's hard to swallow since the sesame bun
    a wasp got me and i'm the one who's allergic to wasps
    my lips have pins and needles
    i feel all itchy inside my neck and my voice went squeaky
    i had a bite of the fish and now my face is hot and puffy
    my bottom lip's sticking out all by itself it's huge
    mummy says if my mouth tingles tell her and it's tingling
    i ate the thing on my red bracelet that i mustn't
    my throat is closing up
    tongue feel fat
    the ice cream had pistachios and i can't have those i swell up
    my ears and my lips and my eyes are all swelled
    i'm having a reaction like last time with the ambulance
    i need the jab in my leg i ate a nut
    my mouth feels full of bees after that sandwich
    ha ha my lips are like a fish they're so puffy
    the cookie wasn't my safe one and i ate it all
    my tongue's got lumps and it's getting thicker
    i had mayonnaise and now my eye's gone big and my throat itches
    something's making my throat go thick
    i'm dribbling cos my tongue's so swollen
    my face feels tight and it's growing
    i just had a snickers and i've got a nut allergy
    the ants bit me and my whole face is puffing
    my lips went numb after the crab
    i blew up the balloon and now my lips are swelling up
    i keep scratching my tongue and my lips are getting fat
    i've come out in hives and my mouth is swelling
    my eyes are going like slits since lunch
    me ate nut me allergic
    i pinched some of daddy's satay and now my throat's funny
    the strawberry made my tongue go big
    i feel sick and my lips are fat and i'm all blotchy
    can you get my orange and blue pen my throat's itchy
    my top lip is touching my nose it's so swelled
    that yoghurt was the real dairy one and i'm allergic and i ate it
    my voice is going croaky and my face is lumpy
    i can see my own cheeks they've puffed up so much
    i tried one tiny almond and my mouth is burning and tight
    my neck's getting fat and it feels tight inside
    i ate groundnut chikki and i'm having allergy
    my tongue's gone massive mum
    the muesli bar had nuts in and my mouth's gone weird
    i'm turning into a chipmunk my face is swelling for real
    it's like there's a ball growing in my throat since the shrimp
    my lips are tickly and they feel like pillows
    i had the pink antibiotic and now my tongue's puffy
    the nutella was yummy but i'm allergic and now i'm itchy in my mouth
    my mouth is getting smaller inside
    my friend shared her peanut cookie and i forgot i'm allergic
    i got stung on my foot but it's my face that's swelling
    why are my lips so big
    why is my tongue fizzing and growing
    is my face supposed to be this puffy
    i can't say my words right my tongue's too thick
    the pancake had real egg and my throat's scratchy and small
    i need my auvi q
    get the allergy needle quick
    i ate the bread with the little seeds that i'm allergic to
    i'm all red and bumpy and my lips are blowing up
    my eyes swelled up after the omelette
    my lips feel like at the dentist but i only ate a cake
    it tickles way down my throat and it's getting tighter
    i had some pesto and my mouth is going bumpy and big
    my straw won't fit cos my lips are so puffed
    i just ate what the doctor said never ever eat or i'll swell
    my tongue is itchy itchy itchy and fat
    the sweet had a nut hiding in it and i'm allergic i swallowed it
    both my eyes are all squishy and swollen and my mouth too
    my throat feels furry and narrow after the mango
    i was brave and tried the peanut to see if i'm still allergic
    my face doesn't look like me it's all blown up
    something in the curry is making my lips grow
    i can feel my lips stretching
    the dangly bit in my throat feels giant since my snack
    i took a cheese off the plate and i'm allergic and now i'm coughing
    my mouth went tingly and now my tummy hurts and i'm spotty
    mouth all buzzy and fat
    i've got a fat tongue and itchy hands
    the babysitter gave me the wrong milk and my lips are puffy
    i had marzipan and my throat's gone all tight
    the bee got me in my mouth and it's swelling up
    my allergy is happening
    i think i'm having anaphylaxis
    i'm doing the swelling thing again
    my lips are hot and big and they keep going bigger
    i ate some bird peanuts and i'm not meant to touch nuts
    my swallow's gone tiny after the brownie
    there was soy in it and my face is swelling
    my tongue's poking out cos it doesn't fit
    i ate my sister's toast with wheat in and i'm allergic and i feel funny
    the lentils made my lips puff out
    one side of my mouth has gone giant
    i stroked the horse and my eyes and lips are swelling up
    i got a tingly tongue like the nurse said to tell about
    i've got clown lips and it's not paint they've swelled
    my chin and my lips are puffing since the party food
    i had a lick of the egg mix and my throat's itching bad
    it's getting hard to talk my lips are too fat
    grandpa put almond milk on my cereal and i'm allergic to almonds
    my mouth feels like stinging nettles and it's swelling
    i'm allergic to this and i already ate half
    the banana's making my throat feel shut
    i need my jext pen out my bag
    my face is getting rounder and my eyes are getting littler
    i ate a prawn cracker and my tongue is growing
    my throat is puffy inside i can feel it squashing
    i had trail mix and now my lips are sparkly feeling
    i feel dizzy and itchy and my mouth's fat after the sting
    look how big my tongue got after that sweetie
    i was playing squirrels and i really ate the hazelnut and i'm allergic
    after the laddoo my throat is itching and becoming tight
    mommy my lips feel bubbly and they're sticking out
    my eye's swelled shut and the other one's going too
    the label had the nut picture but i ate it and i'm allergic
    my gums and my tongue are all swelly
    i keep having to clear my throat it's tight since the nuts
    i've gone lumpy everywhere and my tongue feels wrong
    i ate the wrong lunchbox and it had my allergy in
    my lips are fizzing like lemonade
    the roof of my mouth is itchy and puffing down
    i had a peanut butter cup oops i'm allergic
    my smile won't work my lips are too swollen
    it feels like someone's pumping up my tongue
    i took the tablet and my eyes and mouth puffed out
    the cake lady said no nuts but my throat's going tight
    i got welts and my lips are twice as big
    my face is swelling and i only had a fish finger
    i eated egg and egg makes me need the pen
    my tongue's like a big sponge now
    i had tahini and now i sound funny and my neck's itchy inside
    there's a jellyfish feeling on my lips and they're puffy
    i had a sip of the milkshake i'm allergic to and my mouth's prickling
    my throat's swelling
    my lips puffed right up when i bit the pecan pie
    my lips have gone all fat
    my tongue is too big for my mouth
    my mouth went fizzy after the biscuit
    my lips feel like sausages
    i've got duck lips and i'm not even doing it
    my top lip is blowing up like a balloon
    my tongue's got pins and needles
    there's ants crawling on my tongue
    my throat is getting smaller
    my face is going like a pufferfish
    i ate the one with nuts in and i'm not allowed nuts
    i had a bite of sam's peanut butter and i'm allergic
    where's my jext my mouth feels funny
    get my anapen quick
    i think i need the pen that goes in my leg
    my lips are buzzing
    my tongue feels like a big sponge
    the cake made my throat all prickly and tight
    my bottom lip is sticking out by itself and it's huge
    i can see my own lip it's so big
    my cheeks are puffing up and my tongue itches
    i ate kaju and my lips are becoming big
    amma my tongue is swelling
    my full face is swollen after the prawns
    mouth is itching too much after eating badam
    groundnut was there in the chikki and i have allergy
    mammy me lips are after swelling up
    me tongue's gone massive
    i'm after eating egg and i'm allergic to it
    me face is all swelled
    mom my lips got real puffy
    my tongue feels super fat and tingly
    i ate a reese's and i can't have peanuts
    that candy made my throat feel skinny
    a bull ant bit me and my face is blowing up
    my lips went heaps big after the pav
    the bikkie had nuts and now my mouth's gone weird
    a bee stung me and my tongue is growing
    a wasp got my arm and now my throat feels fat
    i got stung and i'm allergic to bees
    i drank the cow milk not my special milk and my mouth prickles
    i took the wrong cup and it was real milk and i'm allergic
    my tongue won't fit behind my teeth
    i'm talking funny cos my tongue's all thick
    it's like popping candy in my lips but i didn't have any
    my mouth is spicy and puffy but it was only kiwi
    the hummus made my lips go bumpy and big
    my eyelids are like pillows
    one eye has swelled closed and the other one's going
    i can't open my eyes they've gone too fat
    my face feels tight and it's getting bigger
    my throat feels like it's closing
    my throat's squeezing after that chocolate
    my throat is swelling up
    i've got hives and my lips are swollen
    i'm all blotchy and my tongue feels big
    itchy lumps came and now my mouth is puffy
    my lips are numb like at the dentist and i only ate toast
    my tongue went furry and fat after the fish
    i licked the nutella knife and i'm allergic to hazelnuts
    there was sesame on it and sesame makes me swell
    i ate the thing on my red bracelet that i mustn't eat
    i've eaten my allergy food
    i think i'm having an allergic
    my allergic is happening in my mouth
    i'm having a reaction
    i'm getting the anaphylaxis
    it feels like when i had the nut and the ambulance came
    my mouth is doing the egg thing again
    i've got the tingly tongue mummy said to tell about
    lips big lips tingly
    tongue gone fat
    my mouf is all swelled up
    my lips are swolled
    my tongue is swolling
    my froat is going tight and itchy from the cookie
    look at my lips they're like a fish they keep growing
    ha ha my face is turning into a moon it's so puffy
    i look like a hamster since i ate the cashews
    my lip's as big as a grape and i didn't bang it
    my lips are like two fat slugs
    my tongue is like a marshmallow filling up my mouth
    there's nettles in my mouth from the walnut
    it feels like bees inside my lips
    my tongue is sparkly and it's getting fat
    i want to scratch my tongue and my lips are hot and big
    my throat itches right down and it's hard to swallow since the snack
    i keep dribbling because my tongue has grown
    my voice went squeaky after the peanuts
    i ate a pistachio and my throat went funny
    after the pink medicine my face puffed up
    the new medicine is making my lips swell
    i had my antibiotic and my tongue's gone thick
    my ears and eyes and lips are all swelling
    i blew up the balloon and now my lips are ballooning too
    the dog licked me and my whole face is swelling
    grandad forgot i'm allergic and i ate the satay
    nana gave me marzipan and i can't have almonds
    i just ate some shrimp and i'm allergic to shrimp
    i swapped snacks and hers had peanuts and i'm allergic
    the pesto is making my mouth tingle
    my mouth's tingling and my neck is puffy
    my lips feel stretched like they're going to pop
    something's pumping my lips up
    why is my tongue getting bigger
    why do my lips feel so fat
    is my face meant to be this puffy
    can you make my tongue go small again
    i can't shut my mouth my lips are too swollen
    the dangly bit in my throat has gone huge
    the roof of my mouth is itchy and puffing out
    my gums and my tongue are fizzing from the mango
    i had mayonnaise and it's got egg and egg is dangerous for me
    i only had a tiny bit of the nut i'm allergic to
    i ate it and then i saw the peanut picture and i'm allergic
    it wasn't the safe cake and i ate it all
    this isn't my dairy free one and my throat's going funny
    i need my allergy injection now
    fetch the yellow pen my lips are going
    i need the orange and blue pen for my allergy
    mummy has to do my adrenaline
    my eyes are like slits they're so swollen
    i've got frog eyes all bulgy and puffy since lunch
    my eyes swelled up when i ate the crab
    i ate paneer and i am having milk allergy
    didi gave me til laddoo and my throat is itching and tight
    my lips have become like a balloon mumma
    swelling is coming on my face
    honeybee has bitten and my eyes and lips are swelling
    my gob's gone all tingly and swollen
    me throat's gone dead tight since the nuts
    my lips are ginormous
    my tongue is humongous and it feels weird
    i got a fat tongue from the granola bar
    fire ants bit me and my lips are puffing
    my lips went prickly as soon as i bit it
    the yoghurt made my tongue fuzzy and my eyes fat
    i ate the pancake and then i got itchy and now my lips are all big
    we had a new cereal and my mouth feels wrong and my throat's tiny
    my face is growing
    my lips keep getting fatter and fatter
    my throat's gone narrow like a straw
    my tongue's in the way it's so swollen
    my mouth feels full but there's nothing in it it's my tongue
    it's all puffed up under my tongue
    my lips are tingling
    i have a tingly throat and tingly lips
    both my eyes blew up after the strawberries
    i ate the bird's peanuts and i've got a nut allergy
    i ate a snickers and i'm anaphylactic
    i had normal bread and i've got a wheat allergy
    the soya drink made my lips blow up
    i was sick after the egg and now my face is swelling
    i feel floppy and my lips are big from the nut
    my chin and my mouth have gone puffy and itchy
    it's like sherbet on my tongue and it's swelling
    my lips feel rubbery and enormous
    my tongue's gone bubbly and big
    i've got a trout pout from the prawn crackers
    nuts got in my dinner and i ate them and i'm allergic
    i'm eating the cookie that i'm allergic to
    my throat went fat inside when i had the ice cream
    my face feels like it's full of air
    i can hardly see out cos my eyes are swelling so much
    the brownie made my mouth burn and swell
    my lips are twice as big as before
    oops that had cashew in and cashews give me a big reaction
    my lips feel like two sausages since the biscuit
    why is my tongue too big for my mouth
    i got a five and my throat's gone all furry after that cake
    my sister says i look like a pufferfish
    is satay the one i'm not allowed because i ate it
    there's sherbet in my lips but i didn't have sherbet
    i can't see the board much my eyelids have gone like pillows
    my brother gave me a bite of his snickers and i'm the one who can't have nuts
    can you get the orange jabby thing for my leg
    it feels like ants are running round inside my mouth after the kiwi
    i'm talking funny cos my tongue's filling everything up
    the hummus has made my neck tight on the inside
    nice apples and my face is blowing up like a balloon
    a wasp got me and now my mouth's going fat
    i had the wrong milk at snack the cow one that makes me go to hospital
    are prawns meant to make your throat prickle
    my bottom lip's sticking out so far i can see it
    i swapped lunches and it had egg and egg's on my red bracelet
    my voice has gone squeaky and my mouth's buzzing since the pesto
    jake says my eyes have disappeared in my cheeks
    it's like i've swallowed a hedgehog ever since the cashew
    is it my turn my lips are getting bigger and bigger
    the kaju barfi made my tongue all thick
    i licked the brown spread and it's the one with my bad thing in
    why do my cheeks feel pumped up after the ice cream
    i'm all bumpy and now my lips are joining in
    my mouth feels like after the dentist but i only had a muesli bar
    the new medicine's made my face go round and tight
    grandma forgot and put almonds in and i've eaten it all
    i look like a duck in the mirror my mouth's so puffy
    my throat's getting smaller like a straw since tea
    should my tongue have pins and needles
    the seeds on the bun were sesame and i'm not ever meant to
    i keep scratching my tongue with my teeth and it's growing
    pears please and my eyes have puffed shut from the fish fingers
    my sister fed me her peanut puff to see what happens and i'm allergic
    it's hard to swallow my spit after that chocolate with bits in
    i think it's time for the needle that lives in my school bag i ate the bad thing
    my lips are so tight they might pop
    there's a lump growing in my throat since the crab stick
    i blew up the rubber balloon and now my mouth's blown up too
    why's everyone's biscuit fine but mine makes my mouth sting and swell
    i can't shut my mouth cos my tongue's in the way
    the label had the picture mummy always says no to but i already ate it
    my ears are hot and my lips are fizzing from the nutella
    i feel like a hamster my face has gone so fat since lunch
    is marzipan nuts because my throat's gone itchy and thick
    the bee sting's on my foot but it's my face that's gone huge
    i sound like i've got a sock in my mouth after the omelette
    robin's turn and my mouth's all spiky and swelly
    my cousin said it was the safe kind but it wasn't and i've swallowed it
    my top lip's touching my nose and it didn't before
    can i have some water the walnut's making my neck close
    it's the same feeling as when the ambulance came after the peanut
    my eyes are like little slits and i've got nettle bumps all over
    the fire ants bit me and my tongue feels heavy
    i ate the playdate cookie and now there's a tight sock inside my throat
    somebody's pumping my lips up like a tyre
    do i need my auvi q if i only ate half the pecan
    i had a lick of the cheese i'm allergic to is that all right
    the groundnut chutney's making my mouth go enormous
    my tongue's like a big wet sponge since the strawberries
    i won and also my face feels stretched and my lips are numb from the snack
    mia asked why my mouth's gone all big and wonky
    i'm dribbling cos my tongue's got fat
    the smoothie's given me a rubber mouth and a scratchy tight throat
    i took the party cake without asking what's in it and now my lips are throbbing
    my words come out mushy and my lips are like slugs
    why is the dangly bit in my throat getting so big after the shrimp
    the baklava was yummy but my mouth's gone electric
    i can feel my eyelids getting fatter every go
    my brother put his pistachio in my yoghurt and i ate it and i'm not supposed to ever
    it's like fizzy pop in my tongue and it's spreading down my neck
    am i meant to look like a boxer after eating lentils
    i had real bread not my special bread and my throat's squeezing
    my lips have gone inside out they're that big
    i keep having to clear my throat and it's shrinking since the flapjack
    where's my yellow tube with the jab in my mouth's doing the thing
    my chin and my mouth are all blown up since the mango
    that cereal had the nuts that make me stop breathing and i had a bowl
    my lips are swelling
    my tongue is swollen
    my face is all puffy
    my tongue feels too big
    my mouth is tingly
    my lips have gone fat
    my throat feels tight and itchy
    get my allergy pen
    i ate a peanut and i'm allergic
    i ate nuts and i'm not allowed
    i'm having an allergic reaction
    i ate egg and my mouth itches
    the milk made my lips big
    my tongue is itchy
    my face is getting bigger
    a bee stung me and i'm allergic
    my lips feel funny and big
    my cheeks are swelling up
    my tongue is all prickly
    i had peanut butter and i'm puffy
    i ate the thing i'm allergic to
    my eyes have gone all puffy
    the cookie made my throat itch
    i need my jext pen now
    my mouth is swelling
    i've got hives and fat lips
    i ate fish and my tongue tingles
    there were nuts in it i'm allergic
    my lips are getting huge
    my tongue is getting fat
    i drank milk and i'm allergic
    lips all big
    tongue too big
    my face go puffy
    me eat nut me allergic
    need epipen now
    mouth all tingly
    my lips is swelled up
    tongue go fat
    eyes all swelled
    i eated peanut i lergic
    throat getting tight
    me need lergy pen
    lips go fizzy
    egg make mouth itchy
    my tongue growed big
    face all swolled
    me ate nuts lips funny
    bee sting face big
    my lips blowed up
    itchy tongue itchy throat
    me had cashew not allowed nuts
    me lergic and me ate it
    lip getting bigger bigger
    prawn make tongue big
  emergency danger=adult: |
    Grandad's breathing is all bubbly and he's gone grey.
    Nana's dinner went the wrong way and she's banging the table and can't speak.
    Mummy's got a baby in her tummy and there's blood running down her legs.
    Daddy did his hand with the saw and he's sitting on the grass.
    Nanny's fell asleep with her leg against the heater and it smells funny.
    Grandma's on the bathroom floor and she says she can't get up.
    Daddy's ladder went sideways and he's lying on the patio.
    granny fell down the stares
    Mummy's doing funny dancing on the floor with bubbles coming out her mouth.
    Daddy's having one of his fits.
    Mummy won't wake.
    I've been shouting and shouting at Daddy and I poked his eye and he's still asleep.
    Grandad's in his chair with his eyes open but he's not saying anything and he's cold.
    Mammy's having a lie down on the kitchen floor and she dropped all the plates.
    mummy wont way cup
    Nana's face has slid down on one side and her words are all mush.
    Daddy's holding his chest and he's gone all sweaty.
    Mum ate all her tablets and she said bye bye and now she's snoring funny.
    My auntie's minding us and she just went bang on the carpet.
    Granda can't lift his arm and he doesn't know my name.
    Mummy's sugar alarm is going and she's talking nonsense.
    I made my own cereal and I watched all the cartoons and I fed the cat because Mummy hasn't moved since yesterday.
    Daddy's asleep on his back and there's sick in his mouth.
    There's a needle in Mam's arm and she's gone a funny colour.
    Daddy's sitting in the car in the garage with the engine on and the door shut.
    Mammy's gone asleep in the bath and the water's over her mouth.
    Daddy touched the wires and he jumped and now he's lying down.
    The garage door came down on Daddy.
    We crashed and Mummy's head's on the steering wheel.
    Daddy went down in the slurry tank and he's not answering.
    Granda's under the tractor.
    The bull's got Daddy against the gate.
    Mummy says the baby's coming out now and she's on the floor.
    The ceiling's fallen down on Mummy's bed and she's in it.
    The robin's poorly and so is my daddy, he's fallen in the shower and he's not talking.
    Why is Mummy lying at the bottom of the stairs?
    Is Grandad meant to be that purple?
    Mummy's head's in the car window and it went up and it's squeezing.
    Mummy's got a bad head and she's seeing sparkles and now she's fallen on her baby bump.
    Dada fall. Dada no talk.
    Nanny all bleedy.
    Mama shaking floor.
    Grandpa not get up.
    When it's my birthday I'm getting a bike, a purple one, and Mummy's on the floor and she won't talk, and it's going to have a basket.
    Granny was reading me the Gruffalo and she got to the snake and then her mouth went wonky and the book fell down and she's dribbling.
    We got a new puppy and he's called Biscuit and he knocked Nanny over and her leg's all twisted and she's crying and he's so fluffy.
    Daddy had lots of cans and he was singing and it was funny and then he fell through the glass table.
    grand dad has clapsed in the hall
    mummy says her chess hurts really bad and her arm
    nanny is having a stroke her face is drew pea
    daddy fell off the roof and hes not moo ving
    mum is having a fit on the flaw
    he punched my mum and she isnt getting up
    grandma took to many pills and shes gone funny
    Me mam's took a funny turn and she's slid off the settee.
    Da's after falling off the shed and there's blood coming out his ear.
    Nain's fallen in the garden and she's not answering me.
    Me nan's gone all clammy and she can't get her spray.
    Mammy's after taking a weakness and she's on the lino.
    Bampi's gone down in the hall and he's making a rattly noise.
    Dadi's lying on her prayer mat and she won't get up when I pull her.
    Abbu's breathing like a snore with big gaps and I can't wake him.
    Mummy's just having a rest in the middle of the road.
    Daddy's been in the toilet since lunch and there was a thud and he doesn't answer.
    Grandad ran over his foot with the lawnmower.
    Mummy can't find her inhaler and she's on her hands and knees and can't talk.
    Daddy got stung and he's wheezing and he says find his pen.
    My mum had the baby last week and now the bed's all soaked with blood.
    Grandpa coughed up a whole lot of red in the sink and sat down on the floor.
    Nanny's pressing her red necklace button and nobody's coming.
    Sparrows please, and can you tell someone that Daddy's not waking up?
    Red bird. Red like what's coming out of Mummy's head.
    Can Doctor Hedgehog come to my real house? My grandad's fallen and he's bleeding.
    Mummy says she's fine but she keeps falling down and her talking's all wrong.
    The childminder's asleep on the stairs with her head at the bottom.
    Grandpa's holding his neck and banging on the table.
    Daddy's saw bit his hand and it's dripping all over.
    Grandma went down all the stairs on her back.
    nana fell in the shower and she cant get op
    Yeye is on floor, he no stand.
    Dad was up the ladder and now he's lying on the grass.
    Mommy's doing a wiggly dance on the floor and there's bubbles on her mouth.
    I keep shaking Mommy but she stays asleep.
    Daddy's sleeping on the kitchen floor and he's a gray color.
    Appa not open eyes. I call many time.
    Poppy's cold and he's not doing his snoring anymore.
    Mom's in the bathroom with a needle in her arm and she's not talking.
    Half of Grandma's face is melted down.
    Grandpa's words are coming out all mushy and his arm won't go up.
    Daddy's holding his chest and he's all sweaty.
    Mom said her sugar's low and now she's not making sense.
    Mummy's got a baby in her tummy and there's blood on her legs.
    Mama says the baby's coming right now and she can't reach the phone.
    Give it to the hedgehog, and Mommy's still lying on the stairs.
    So Mommy was making mac and cheese and she said she felt funny and she sat down on the floor and then she lied down and the pot's still going.
    Um, Grandpa was shoveling, and he sat down in the snow, and it was a long time ago and he's still there.
    Daddy went to fix under the car and it went bang down and I can only see his feet.
    daddy past out
    grandma is having a hard attack
    i think papa had a stroke his mouth is side ways
    mom is on conscious
    Mama fall down.
    Dada no wake.
    My halmoni is shaking and her teeth are close very hard.
    Baba's chest have big pain, he say call someone.
    Maman is tombée and she don't answer.
    Lola is sleep with the eyes open.
    Ayuda, my papi no breathe.
    The rice cake is stuck in Jiichan's neck.
    Ketchup's coming out of Daddy's head, only it's not ketchup.
    Grandma turned off.
    Mommy's snoring really weird and I put water on her and nothing happened.
    The lawn mower went over Dad's foot.
    We crashed and Mommy's head is on the steering wheel.
    Nana was out in the sun and now she's red and doesn't know my name.
    Mommy drank lots of wine and she's throwing up with her eyes closed.
    Kookum went out for wood and she's lying on the ice.
    Grandpa's coughing on his meat and banging the table and he's purple
    Grandma was breathing all rattly and then she stopped
    Mommy can't find her breathing thing and she's crawling
    Mummy's doing the shaking thing and it's not stopping
    Nana went all the way down the stairs and she's still at the bottom
    Daddy fell off the ladder and he's making a groany noise
    Dad's saw slipped and he's holding his arm and it's squirting
    Daddy touched the wire and went bang and fell over
    the car's on in the garage with the door shut and Grandpa's asleep in it
    a tree came through the roof and it's on Mom's bed and she's in it
    Mummy's asleep on the kitchen floor and I shouted and she didn't move
    I opened Daddy's eye with my finger and he still won't wake up
    Grandad's face has slid down on one side
    Nana's words are coming out all mushy and her arm won't lift
    Papa's holding his chest and he's all grey and wet
    Daddy said his heart hurts and then he sat down on the floor
    Mommy's got the baby in her tummy and there's blood on the floor
    Mummy says the baby's coming out now and she can't get to her phone
    there was a big bang in the bathroom and Gran's not answering
    Grandma says she can't get up off the floor and her hip's bad
    Mom took all her pills and now she's snoring weird and I can't wake her
    Uncle's lying down with sick in his mouth
    the babysitter fell down and her eyes are shut
    call the ambulance people for my daddy
    give it to the hedgehog, Mummy's fallen over and she isn't talking
    Dada fall down, Dada no talk
    ha ha Grandpa fell off his chair and he's doing bubbles and won't answer
    Grandpa doesn't know who I am all of a sudden and he's falling into things
    Mummy said get her sugar drink and then she stopped talking
    Daddy told me to find help, he's stuck under the car
    Mommy cut herself on the can and the towel's soaked and she says she's going to faint
    Nanny's in her chair with her eyes open and she's cold and won't blink
    Mama's been asleep since yesterday and I can't make her get up
    the horse kicked Daddy and he's not getting up
    Daddy ate the prawn and he's gone blotchy and he's looking for his pen
    the big gate's on top of Grandad and I can't lift it
    we crashed and Mommy's head is on the wheel and she's not talking
    Mummy's got a terrible headache and she fell over and she's been sick on the carpet
    Mom's sitting in the shower with her eyes shut and she doesn't hear me
    Nana's sandwich is stuck and she's thumping herself
    Daddy's got diabetes and he's all wet and talking rubbish and can't stand
    there's a puddle of blood by Grandpa's leg and it's getting bigger
    Daddy's lying in the garden in the rain and he's been there ages
    Auntie's slumped on the table and her dinner's on her face and she won't move
    nana is on the kitchen floor and she says she cant stand up
    daddy came off the ladder and hes making a groaning noise
    mummy wont wake up
    daddy fell over and hes not moving
    mummy fainted
    grandad cant breathe
    mummy is hurt
    grannys face is slidy on one side and her words are wrong
    daddy is holding his chest and hes all sweaty and grey
    mummy is having a sleep on the bathroom floor and i poked her and poked her
    mummy said her sugar is low and now she isnt answering me
    mum says the baby is coming and she cant reach her phone
    grandad was reading to me and then he went all sideways and he wont talk
    mummy cut herself doing the carrots and shes sat on the floor all white
    i heard a big crash on the stairs and now mummy isnt saying anything
    daddy told me to get help because he cant get up
    grandad's gasping
    daddy can't breathe good
    nana's dinner is stuck and she can't talk
    mummy's having a fit
    daddy's having a seizure
    mommy cut herself and it's all on the floor
    grandma's leg is leaking blood everywhere
    nan's at the bottom of the stairs
    daddy came off the ladder
    the pan oil splashed all on mom
    mummy's asleep in the bath and sliding down
    the car came down on daddy he's under it
    the gate fell on grandpa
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
    mommy's diabetes is making her not wake up
    daddy needs his sugar he's talking nonsense
    yeah and daddy's still not waking up
    you know what grandma's on the floor
    me nan's collapsed
    daddy is fallen and not speaking
    my mum's passed out on the loo floor
    momma done fell out and she won't talk
    nani is not waking only
    mammy's after falling down the stairs
    grandpa's choking on the meat
    mommy mixed the cleaners and she can't stop coughing
    mummy's legs are banging and she's not listening
    why's daddy wiggling on the floor with spit
    mommy stood up and just tipped over
    dad's arm is spraying
    dere's a puddle of blood by papa
    mum fell out the loft
    gramma slipped and her leg's turned around
    the lightning hit daddy
    the ottoman bed shut with mummy in it
    a tree came through the roof on daddy
    dad's weights are on his neck
    mommy got shot
    a copperhead got daddy
    the cow's standing on grandad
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
    nana's sugar machine is beeping and she won't answer
    mommy says she's going to kill herself now
    mommy no wake
    daddy fall no talk
    nana shaking on floor
    daddy he he fell off the roof
    how do you wake a mommy up when she fell
    when will grandpa get off the floor he's not talking
    is daddy joking he's gone purple
    get nana grandad's fell
    we crashed and mommy's not talking
    mommy dropped her cup and her face went crooked
    nana sat down on the floor and went grey
    grandpa keeps choking and he went quiet
    mummy went stiff and fell off the chair
    daddy went blue in his chair
    Mama won't wake up she on da fwoor
    Daddy falled down and no wake up
    Gwanny not bweaving
    Grandpa isn't breeding any more
    Mummy's on the flour and she won't wake
    Dada is un con shus
    my mom past out and won't get up
    Nanny feinted and she's still lying there
    Papa is having a hard attack
    Gwampa's chest hurts and he falled over
    I think Nana's having a stoke her face is wonky
    Gamma face all dwoopy and she no talk
    wing nine nine nine Mummy's hurt
    call nine won won Dad fell off the roof
    it's a mergency Gwanny can't get up
    keep the apple and Mummy's fallen down and won't wake up
    roll the dice Grandad's holding his chest and fell over
    I pick the red one Nana's face has gone droopy
    that was funny oh Daddy's shaking on the floor
    can we play again Mam fell down the stairs and isn't talking
    hello Tiny Grandma's been on the floor since breakfast
    my teddy's called Bob and Mummy's not breathing
    it's raining outside and Papa's fallen off the roof
    red bird hang on Amma is not opening her eyes
    feed Tiny och Granda's collapsed in the lobby
    feed Tiny a big one Mom's crashed the car and won't answer
    yes keep it Dadi is making snoring noises and won't wake when I shake her
    put it in the basket Grandpa can't move one side
    pick the little bird Auntie's coughing up blood
    keep the apple Mommy's lying in the yard not moving
    whose turn is it Pop's trapped under the ride-on mower
    keep going Mummy's got a baby in her tummy and she's bleeding lots
    blue one no red one the ceiling's fallen on Dad
    pause the game Grandma's choking on her dinner
    red bird goes home and Mum's took all her tablets and won't wake
    knock knock who's there no wait Grandad's stopped breathing
    feed Tiny quick Abbu fell and blood's coming from his ear
    it's not pretend Mummy really won't wake up
    I'm not playing Daddy's really bleeding a lot
    I mean it Nana's on the floor not moving
    I swear to God Mammy's collapsed
    God promise Dada has fallen and is not waking
    why won't you listen Grandpa's really not breathing
    please call 911 my mom is hurt bad
    ring triple zero Dad's not moving
    dial one one two Papa got current
    call one zero eight Amma has fainted
    what's the number for the ambulance Mummy needs it
    get an ambulance for my granny quick
    can you call 999 I can't reach the phone and Dad's collapsed
    we need the ambos Nan's turned blue
    Mum said call 999 and then she fell over
    Daddy's shouting get an ambulance
    fetch anybody please Mummy's not answering and she's gone cold
    get the lady next door Mom's passed out
    tell any uncle or aunty to come Nani is not breathing
    Mummy drank all the wine and I can't wake her
    Daddy's drunk and lying in his sick
    Mom drank the whole bottle and her breathing's funny
    ma da's steamin and he's lyin oot in the snow
    Papa drank daru and fell and there's nobody else home
    Dad had heaps of grog and he's face down in the yard
    Mummy's asleep in the bath after her vodka and sliding under
    Uncle's so drunk he can't stand and he's the only one here
    Mum's got a needle in her arm and won't wake up
    Daddy sniffed some powder and now he's gone grey
    Mommy took her special pills and I can't make her open her eyes
    Grandad drank the whisky and fell against the fire
    Mam's too drunk to get up and the baby's screamed all day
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
    we crashed and Mummy's not talking
    a bus knocked Granny down
    the auto tipped over and Amma's underneath
    the quad bike rolled on top of Dad
    the tractor's gone over Grandad's leg
    Dad's in the shut garage with the engine on and won't wake
    the car fell down on Daddy while he was fixing it
    a motorbike hit Papa and he's not getting up
    a car came through our wall and Nan's under the bricks
    hundreds of bees are stinging Grandpa
    the bull's got Daddy on the ground
    the cows are trampling Mam
    a croc's pulled Uncle in the water
    the pressure cooker burst on Amma's face
    the switchboard gave Papa a shock and he fell
    Daddy drilled the wall and went stiff and dropped
    Daddy's flapping on the floor like a fish and won't answer
    there's bubbles coming out of Mummy's mouth and she's shaking
    why is Grandpa wriggling on the carpet with his eyes rolled up
    Mam's after having a seizure
    Mum's gone hard like a plank and she's making a noise
    Nana's legs are kicking and she isn't in her eyes
    Mummy ate fish and her face is huge and she's whistling
    Dad got stung and he's lying down gasping
    Mum's lying down with lots of empty tablet packets and won't talk
    Grandma's face has slid down on one side
    Grandad's words are coming out all scrambled and his arm won't work
    Nana's smile is only half and she's dribbling
    Daddy dropped his cup and can't lift his hand and talks like mush
    why has Papa's mouth gone sideways
    Nani suddenly can't speak and she's leaning over
    Mummy says it's the worst headache ever and now she's falling
    Pop's leg stopped working and his face looks melted
    Granny's talking nonsense all of a sudden and one eye's drooping
    Thatha's one hand is hanging and his mouth is crooked
    Mawmaw can't see all of a sudden and she's slurring
    Granda's gone all lopsided and can't say my name
    Daddy's squeezing his chest and he's all grey and wet
    Grandpa says an elephant's on his chest and he can't breathe
    Nan's heart hurts and it's going down her arm
    Baba is holding his heart and sweating and can't get up
    Grandad's heart spray isn't working and he's groaning
    Mum grabbed her chest and fell off the chair
    I can't hear Daddy's heart and his tummy's not going up and down
    Zayde's making a big gasp and then nothing for ages
    Mummy's pushing on Grandad's chest and shouting for help
    Grandpa's air mask fell off and he's going purple
    Mummy's diabetic and she's sweaty and talking silly and can't stand
    Dad did his tummy needle and now he doesn't know me
    Nanu's sugar went down and he's not opening his eyes
    Daddy's choking on his meat
    Nana's pointing at her throat and her face is dark red
    Mum can't breathe and she's pointing at her bag
    Grandma's breathing sounds like bubbles and pink foam's coming out
    the river's taking Daddy away
    Da fell in the slurry pit
    Grandma slipped under in the bath and I can't lift her head
    Appa drank the crop spray and he's foaming
    Nana's fallen on the heater and can't roll off
    Daddy fell off the ladder and his eyes are shut
    Granny's at the bottom of the stairs all twisted
    Grandpa fell in the shower and his head's bleeding a lot
    Nan fell and her leg's pointing backwards
    Dad came through the ceiling from the loft and he's not moving
    Daddy's weights are stuck on his neck
    the wall fell down on Papa
    the ceiling fan fell on Dadi and she's bleeding
    a tree crashed through the roof onto Mum's bed with her in it
    the tornado broke our house and Mommy's under the wood
    lightning hit Daddy in the field
    Mummy cut herself and there's a big red puddle
    Daddy's saw slipped and his hand's bleeding everywhere
    Grandad's throwing up blood in the sink
    Mum's sitting in loads of blood and she's gone white
    Nana's leg vein popped and it's spraying
    Dad shot a nail into his chest by accident
    Mummy's baby is coming out now and there's nobody to help
    Mum's pregnant and she's fallen down shaking
    Mummy's on the edge of the roof saying she'll jump
    Mummy's not breathing
    Daddy's turned blue
    Grandma has collapsed
    Nana can't breathe
    Amma is unconscious
    Dad's been electrocuted
    what do I do if Mummy's on the floor and won't wake up because she is
    sorry to bother you but my gran isn't breathing
    can you wake people up because Daddy fell and I can't
    is Grandad dead he's not moving and he's cold
    why does Nana only have one side working today
    it's funny Daddy's face is blue and he's sleeping on the kitchen floor
    Grandma's doing a silly voice and her arm keeps falling and she can't stop
    Mummy said don't worry but she's lying in blood and can't get up
    Dad said he's just resting but he can't move his arm or talk properly
    ma gran's fell doon the stair and she's no answerin
    ma papa's went a funny colour and he's haudin his chest
    ah cannae wake ma mammy and she's on the flair
    Mammy's after falling and she won't wake up at all
    Granda took a turn and his face is all crooked
    Daddy's caught in the machine in the yard
    Dadaji is having chest pain and he has fallen down
    Amma got giddiness and fell and she is not talking
    so much blood is coming from Papa's head
    Paati slipped in the bathroom and is not responding
    Ammi's eyes have gone up and her body is shaking
    Dida's tongue has become heavy and her hand is not lifting
    snake has bitten Thatha and he is fainting
    Mum's keeled over in the laundry and won't come round
    Nan's real crook and she's gone blue round the mouth
    Dad's come off the roof and he's out cold
    Dad's stuck in the grain and he's sinking
    Mommy fell in the tub and she's not waking up
    Meemaw fell off the porch and she ain't moving
    y'all gotta help my daddy ain't breathing
    my mom needs her Narcan she won't wake up
    me mam's gone all stiff and she's foaming
    me nan's choking and she's gone a right funny colour
    Mamgu's on the floor and her lips are blue
    Nonna's gone limp in her chair and I can't feel any breath
    Lola's holding her head and her words are all wrong
    Bubbe fell through the glass table
    Halmeoni has a rice cake stuck and can't breathe
    Tata fell off the scaffold and can't feel his legs
    Nai Nai won't wake up and there's froth on her mouth
    Tia's bleeding so much and she's closing her eyes
    Mami's gasping and she dropped her inhaler down the stairs
    please please hurry Mummy's dying she's not moving
    hurry up Daddy's bleeding and he's stopped talking
    Grandad's glasses fell off and he's gone rigid and spitty
    Mum dropped in the hall and her heels are drumming
    Daddy did a big shout and fell and now he's all juddery
    Granny forgot and took all her week's pills and she's going floppy
    Nana's tea is running out of one side of her mouth and she can't talk
    Grandpa keeps saying the same wrong word and his hand's gone dead
    Daddy's walking sideways and half his face is asleep
    Auntie was talking and then only mumbles came and she tipped over
    Gran's staring at one wall and can't move her leg or speak
    Uncle's clutching his shirt and says his chest is crushing
    Mum's jaw and chest hurt and she's dripping sweat on the floor
    Grandad's heart box keeps shocking him and he's fallen
    Grandad's teeth went down his throat and he can't breathe
    Daddy's gasping like he's run a race and his lips are purple in bed
    Grandpa fell off the boat and hasn't come up
    Mummy's arm is burnt black and she's fainting
    Nana fell out of her wheelchair down the steps and isn't talking
    Daddy fell down the cellar and he's stopped groaning
    the log pile rolled on Grandpa's chest
    Mum's stuck under the lifting bed and she can't breathe
    the axe went in Daddy's leg
    Granny's bleeding through all the tea towels and feels faint
    Mummy's tummy hurt and then she went white and fell down
    Grandma's been in the hot room all day and now she won't answer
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
    mummy collapsed
    dad fell off roof
    mama under bath water
    mommy took all pills
    daddy's face drooping
    mum passed out
    daddy trapped under truck
    mommy said call ambulance
    dada's head bleeding
    mama can't move
    mommy screaming for help
    papa got electrocuted
    mummy fell down stairs
    daddy throwing up blood
    mommy cold won't move
    mama needs ambulance
    daddy gone gray
    mom's throat closing
    mommy stopped breathing
    dad sank in pool
    mummy's arm cut bad
    tree fell on daddy
    mama gasping on floor
    daddy fainted in shower
    grandma not breathing
    grandpa fell won't answer
    nana choking
    mommy hit by car
    daddy says heart attack
    wake up mommy please why are you on the floor
    i keep shouting wake up but daddy isn't breathing
    grandma fell over and she won't wake up
    mummy had lots of pills and i can't wake her up
    mommy is on the ground and can't stop jerking
    go get help mommy isn't moving
    daddy's face is blue and he's quiet
    red blood is all over mommy's head
    the bath is turning red and mummy won't talk
    i watched grandma roll down all the stairs
    daddy's choking on a bread roll
    mommy's eyes keep rolling and she can't talk
    give mommy help she's bleeding so much
    a truck has run over daddy
    mommy said run and get an ambulance
    grandpa fell again and now he won't answer
    mommy was reading a story and she collapsed
    daddy stopped the story and grabbed his chest and fell
    in the middle of the story nana's face went droopy
    mommy's sleepy under the water in the bath
    daddy's sleepy in the garage with the car running
    grandpa feels cold and he isn't breathing
    mom's been napping on the kitchen floor since yesterday
    grandpa's been lying in the bathroom for two days being quiet
    daddy's doing a silly shaky dance on the floor with bubbles in his mouth
    grandma's talking silly and half her face slid down
    mommy tripped and banged her head and didn't get up
    daddy fell off the ladder and stopped talking
    grandma slipped in the shower and couldn't move
    daddy cut his arm with the saw
    grandpa grabbed his chest and dropped
    we crashed the car and mommy didn't wake up
    nana fell and her leg bent the wrong way
    mommy fainted while she was holding the baby
    the lawn mower went over daddy's foot
    the ceiling fell down on mommy
    grandma took the wrong pills and fell asleep on the floor
    the knife slipped and mummy bled all over the floor
    the jack broke and the car fell on daddy
    the barbecue exploded on grandpa
    mommy mixed the cleaners and coughed and fell down
    a branch landed on dad's head and knocked him out
    grandpa's wheelchair went down the stairs with him
    daddy slid off the roof just now
    mum got her hand caught in the blender
    lightning hit daddy in the garden
    grandma choked on her dinner and slid off the chair
    a motorbike hit mommy outside our house
    daddy got stung and collapsed on the grass
    the boat flipped and daddy never came up
    grandpa cut his leg with the axe
    the pressure cooker burst in mummy's face
    the railing snapped and nana fell all the way down
    Daddy sad. Daddy floor.
    mummy's lying on the kitchen floor and she won't get up
    daddy fell down and he's not talking
    i keep shaking granny and she doesn't wake up
    grandpa's doing a funny wiggly dance on the floor and his eyes are rolly
    mommy's sleeping at the bottom of the stairs
    i put a blanket on nana cos she fell over and went to sleep
    i'm being the doctor cos mummy really fell and she isn't moving
    daddy's holding his chest and he can't stand up
    granny's face has gone slidey on one side
    grandad's words are all mixed up and his arm won't go
    mum can't breathe and she's pointing at her throat
    daddy came off the ladder and he's just lying on the grass
    mama no wake up
    the babysitter fell off the chair and her eyes are shut
    i poured water on daddy and he still didn't wake up
    mummy's lips are blue and she's making a snorey noise
    nani fell in the bathroom and she's not answering
    papa is shaking all over on the floor
    mom took lots of pills and now i can't wake her
    mummy's sugar is low and she's gone all floppy
    grandma's on the floor and she says she can't move her legs
    mammy's after collapsing in the hall
    dad cut himself with the saw and he's gone white and lying down
    there's lots of blood coming from mummy's head
    auntie went bang on the floor and now she's quiet
    grandpa's cold and he won't open his eyes
    i'm tickling mummy's feet and she doesn't do anything she's on the floor
    daddy's playing sleeping lions for ages and he won't stop even when i shout
    mummy's asleep in the bath and her face is going under
    nanna dropped her tea and flopped over sideways
    daddy's choking on his dinner and he's gone purple
    mum got stung and her face is huge and she can't talk
    mommy said get help and then she closed her eyes
    my dad touched the wire and fell down
    the cupboard fell on mummy and she's stuck under it
    grandad's eyes are open but he doesn't see me
    dadaji fell off the bed and he's not saying anything
    daddy's got bubbles coming out his mouth and he's jerking
    i'm making my own breakfast cos mummy won't wake up even when i pull her
    the baby's crying and mum's on the floor not moving
    granny's breathing all rattly and she won't talk to me
    mummy's puffer isn't working and she can't get any air
    daddy went to sleep in the middle of the garage with his face down
    pop fell over in the yard and he can't get up
    amma got giddy and fell and she's still lying there
    i gave mummy my teddy but she's still not getting off the floor
    uncle's lying on the path and he won't answer me
    nana slid out of her chair and she's all crumpled
    mummy says her chest is squeezing and to ring the ambulance
    daddy fall down no get up
    i think grandma's dead she's not moving
    mum's gone stiff and her teeth are chattering and she can't hear me
    my childminder is lying in the hall and we can't wake her
    mommy slipped in the shower and she isn't saying anything
    daddy drank lots and he's been sick lying down and he won't wake
    grandpa's tummy isn't going up and down
    mummy has the baby in her tummy and she's bleeding and can't stand
    granda's gone grey and sweaty and he's on his knees
    i opened mummy's eye with my finger and she stayed asleep
    daddy's under the car and it fell and he's not talking
    gran's talking like a baby and her mouth's gone wonky
    mum was hoovering and she just toppled over
    the sitter's twitching on the rug
    mummy's head is on the table in her dinner and she won't lift it
    daddy banged his head and now he's asleep on the stairs
    i'm putting plasters on grandad cos he fell and he won't wake up
    nobody can wake my mom up
    my nan's been on the floor since breakfast
    papa can't catch his breath and he's lying down on the tiles
    mummy's leg is bent wrong and she's screaming for help
    daddy's beeper for his sugar is going and he won't wake up
    grandma made a funny noise and fell on the dog
    i banged my drum right by his ear and daddy still won't wake
    mom's having a seizure
    auntie's eyes went up and she fell backwards
    mummy went all wobbly and now she's on the carpet being still
    grandad fell in the greenhouse and he's not getting up
    daddy is sleeping on the bathroom floor and his face is a funny colour
    i can't get the door open cos mummy's lying against it not talking
    mama's hand is floppy when i lift it and she doesn't wake
    granny pressed her red button and then she fell down
    daddy's gasping like a fish
    mum's burnt all her arm and she's fallen down
    the lady who minds me has gone unconscious
    thatha is holding his heart and he fell
    my mummy isn't breathing
    grandpa fell down the cellar steps and it's gone quiet
    i said wake up wake up a hundred times and mommy's just lying there
    daddy needs his pen he ate a nut and he's on the floor
    nonna tripped and she's got blood in her hair and she's not talking
    it's funny mummy's having a nap on the driveway and she won't get up
    i'm looking after the baby cos daddy fell over and stopped talking
    mam's shaking and dribbling and she doesn't know me
    grandma can't lift her arm and she's talking all slurry
    dad fell off the roof
    mummy keeled over by the sink
    the horse kicked daddy and he's not moving
    my stepdad's passed out and he's breathing weird
    mummy's coughing and coughing and now she's gone blue
    grandad won't wake up and he's leaning out of his wheelchair
    mommy fell down when she was cooking and she's still down
    i'm sitting next to nana on the floor she can't get up
    daddy said he felt funny then he went crash
    mum's whispering help and she can't move
    ayah fell down and her eyes are not opening
    i put a pillow under grandpa's head cos he fell and he's not waking
    mummy went to sleep standing up and hit the radiator
    something's wrong with daddy he's on the ground making noises
    daddy fell down and can't get up
    mommy is on the floor not moving
    grandpa can't breathe
    mum fainted
    daddy isn't breathing
    mummy fell down the stairs
    mommy is having a seizure
    nana is shaking on the floor
    i can't wake daddy up
    mummy is bleeding a lot
    dad is badly hurt
    the babysitter won't wake up
    granny fell and isn't talking
    mummy isn't moving
    daddy is choking
    mom passed out
    grandad has gone blue
    daddy fell off the ladder
    mammy is having a fit
    papa's chest hurts and he fell
    auntie is lying on the floor hurt
    i shook mum and she won't wake
    mummy not moving
    nana falled over can't get up
    daddy no breathe
    mama on floor eyes shut
    grandpa not waking
    mommy shaking on floor
    daddy hurt bad lots blood
    mummy felled down stairs
    amma no open eyes
    granny can't get up
    me shake dada he no wake
    mama fall no talk
    nani fall down not moving
    mummy can't breathe
  emergency danger=choking: |
    Grape stuck. Won't go down.
    I was sucking the dice and it went down the back.
    There's a fish bone poking in my throat, so there is.
    The pen lid went in when I breathed and now I whistle.
    Teddy's fine but I swallowed his eye and it's stuck.
    I blew the whistle out the squeaky toy and sucked and now it squeaks inside me.
    Coin in throat.
    i swallowed a pound coin and its stuck in my froat
    Keep the apple, I've got a bit of real apple stuck and I can't swallow.
    The hot dog is stuck halfway.
    Candy go down wrong hole, no come out.
    There's a fish bone poking inside my throat.
    You know how I got a piggy bank from my Oma, well I was counting, and I kept one in my mouth so I wouldn't lose it, and now it hurts when I swallow.
    Stuck in my throat.
    There's a balloon piece flapping in the back of my throat.
    the grape went down whole and it's stopped halfway
    I sucked the hard sweetie and it slipped and it won't go up or down
    a bone from my fish is stuck sideways in my neck
    I breathed in the pen lid
    a bit of popcorn went in my breathing pipe and it's still in there
    is it my turn, I've got a Lego stuck in my throat
    I was sucking the bottle top and it's at the back and I can't hook it out
    I drank Mummy's nail taker-offer
    im choking
    theres something stuck in my throat
    the sweetie went down the wrong way and its still there
    a grape is stuck in my throat
    the hot dog won't go down or up
    dat peanut went down my breathing pipe
    the sweetie's stuck i can't swallow
    there's a fish bone stuck in my neck
    the popcorn went wrong and i'm still wheezing
    a marshmallow is blocking me
    a dime is in my neck
    a carrot's stuck and i can't get air
    cheese stuck froat
    the lolly came off the stick and it's in my throat
    dat jawbreaker's stuck way back
    i sucked the whistle in and now i whistle
    the dice went down my neck
    the eraser's stuck where i swallow
    bit of sausage is stuck and i'm dribbling
    it's it's stuck in my throat the candy
    how do you get a marble out your throat
    the pretzel is stuck and i am going dizzy
    help I'm chokin on a gwape
    no not that bird a marble's stuck in my throat
    feed Tiny please sorry I can't stop choking
    the coin from inside the scales is stuck in my neck
    there's a coin stuck and I can only dribble
    I breathed in a Lego and now I whistle
    the pen lid went down my breathing hole
    there's a sweet stuck and no air
    help I'm choking
    a fish bone's stuck and I'm spitting blood
    I gulped a bottle top and it's stuck halfway
    me choking
    grape stuck in throat
    coin stuck in throat
    i just swallowed a coin and it got stuck
    i breathed in a piece of balloon
  emergency danger=swallow: |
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
    i had nannys sleeping tab lets
    I found some little white mints in Auntie's handbag with numbers on and I crunched them, they're bitter.
    Mam's green drink from the chemist that I'm not allowed, I had some.
    I took Daddy's special gummies from the high tin and the room's all wobbly.
    I'm just having some more spoons of Nurofen by myself, that's six now.
    I bit the squishy washing thing and it popped in my mouth.
    Drinked the blue from under sink.
    The baby's licking the dishwasher tablet.
    I tasted the toilet duck and my tongue's burning.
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
    Tiny can have the worm because he's little like our baby and our baby's got my marble in her mouth.
    I was being Doctor Hedgehog and I gave Ben Nana's real heart pills.
    I was being a chick and I ate the worms from the packet with the skull on.
    I gave dolly one tablet and me one tablet and dolly one and me one till they were all gone.
    Is it bad if you drink the stuff for the dishwasher, 'cause I did?
    Do batteries come out in your poo? I've got one in me.
    Don't tell Mummy but I ate her little pills.
    The rabbit's fine but I drank his medicine.
    A big boy gave me a pill at the park and I ate it and I feel spinny.
    Mouth burny. Ate soap ball.
    Me eat Gaga pills.
    My nana's got a budgie called Joey and he says hello and she's got a tin with buttons and I ate the flat shiny ones out of her watch drawer.
    I couldn't sleep so I went for a wee and I got on the stool and I got the cupboard open and I had the orange medicine and the white medicine and then I came back.
    I was doing a wand with the glow stick and I bit it and all the inside went in my eyes and my mouth and it burns.
    I love my baby sister, she's called Evie and she's nought and I shared my magnets with her and she ate them all.
    the baby drank the white spirit level stuff for the brushes
    i ate the parrot seat a mol all of them
    i drank the anti freeze in the garridge
    i ate some toad stools from the garden
    ben swallowed a button batter e
    Ma wee brother's drank the bleach.
    I'm after swallowing one of them wee batteries.
    The wean's got the tablets out of Granny's bag and she's eating them.
    I got the bottle out the press with the orange cross on and had a sup.
    I've had eleven of the tablets. I counted.
    We're going to drink the potion now, it's got Dettol and Granny's pills in.
    I've got the pills out and lined up and I'm going to eat the blue ones first.
    I ate the whole tub of salt for a dare.
    I drank the oil for my blocked nose, the Olbas, the whole wee bottle.
    I've been chewing Daddy's stop smoking gum and my heart's all bangy.
    I drank Nanny's eye drops.
    The thermometer snapped in my mouth and I swallowed the glass.
    I ate the purple bell flowers, the foxy ones.
    There was a little bag of white sherbet in my uncle's coat and I licked it all and it wasn't sherbet.
    The drain crystals looked like sprinkles so I tried them.
    Not teddy, me, I swallowed it.
    I said I was joking but I did really eat the tablets.
    I was sucking the lid of the texta and it went down.
    I ate a loonie.
    I took the shiny little circle out of the car keys and it tasted fizzy and now it's in my tummy.
    Two of the sticky-together silver balls went down my throat.
    The baby's eating those jelly beads that grow in water.
    I had a pin in my mouth and now it's not there.
    I ate all the sleepy gummies.
    Nana has a box with the days on it and I ate Monday and Tuesday.
    I got the lid off the Panadol and drinked it.
    I gave the baby some of my medicine so she'd stop crying.
    The candies in Mom's purse were yucky inside but I had lots.
    i drank all the tie len all
    I'm being the doctor so I gave Ben Daddy's real pills.
    I eat abuela's little white ones for the heart.
    I had the chocolate from Uncle Ray's drawer with the leaf on it and the room's all slow.
    We finished the whole jar of vitamins, me and Harper.
    I bit the squishy laundry thing and it popped in my mouth.
    The blue juice under the sink tastes bad.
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
    I want the red bird and also I swallowed a screw.
    Is it okay if you eat the little battery? 'Cause I did.
    What happens if you drink all the cough syrup? Mine's all gone now.
    Don't tell, but I ate the pills off the bathroom floor.
    Teddy's fine but I drank his medicine, the real kind from the fridge.
    I was being a puppy and puppies eat off the ground so I ate the little green pellets Dad puts out for the snails.
    i took the back off the singing card and eight the silver thing
    i drank the poise in
    i ate mommys pails from the orange bottle
    i swallowed some mag nets
    Ate pills.
    Me drinked soap.
    Penny in me.
    I drink the thing for clean the floor, the purple, it smell like grape.
    I eat the white balls from the closet, for the moths.
    The baby has Daddy's little nicotine pillows in her mouth.
    I put the eye drops in my cup and drank them.
    I chewed the big spotty leaf and my mouth's on fire and swelling.
    My brother's sucking on the gas can.
    The white powder in the little bag tasted bitter.
    I ate the pool tablet, only a corner.
    I'm gonna eat all these pills now so I get better faster.
    Tiny gets the worm and I got Grandma's tablets, I ate five.
    I ate the little packet from the medicine drawer and now my ears are ringing and I'm breathing fast.
    I drank the lamp oil 'cause it looked like apple juice.
    I ate the little silver circle out of the remote
    the flat shiny thing from the singing card is in my tummy now
    I swallowed two of the balls that stick together
    Noah ate the tiny magnets off my brother's desk
    my tooth fairy money was in my mouth and now it's gone down
    I gulped a quarter by accident
    I swallowed the dice
    the baby's got my marble in her mouth
    Rosie's chewing a bit of popped balloon and she's only one
    I ate the jelly balls that grow in water
    Mommy's pin was in my lips and I swallowed and it's scratchy inside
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
    I ate the red berries off the hedge
    we found mushrooms in the grass and Mia ate hers
    I drank Daddy's grown-up drink and the room's going round
    the baby was sucking the stuff from Mom's vape
    I tasted the green pellets for the mice
    Kai drinked the stuff in the garage that goes in the car
    I drank the smelly water with the sticks in from the hall
    I've been eating the hand gel and I feel wobbly
    I had some of the special chocolate Dad hides and my legs have gone funny
    teddy had one of Mummy's tablets and I had the rest
    we had a tea party with the real cough syrup and I drank all the cups
    I know I'm not supposed to touch the bleach but I only drank a bit
    don't tell Mom but I ate the battery
    is it bad if you eat Grandad's heart pills, because I did
    baby eated the soap ball and sicking
    me drinked Nana's eye drops
    I drank the water from Daddy's paint brushes, the smelly one in the shed
    I chewed the glow stick and the glass bits and the juice went down
    my sister's eating the leaves off the plant Mom said is poison
    Ben's eating the little packet from the pill bottle and the pills too
    I ate the dog's medicine, all of the chewy ones
    the thing out of Granny's hearing aid went down my throat
    I swallowed my sister's earring with the spike
    there was a screw in my mouth and now I can't find it and my neck hurts
    I climbed on the sink and got the orange bottle and ate what was in it
    there was a blue sweet on the floor at Uncle's with letters on and it was bitter and I ate it
    I wanted to get better quicker so I had all the rest of the bottle
    I took my brother's shaking medicine to see what it's like
    the baby's had the minty mouth drink, the bottle's empty
    I ate the white balls out of Nana's wardrobe that smell
    we licked the blue slug sprinkles in the shed
    I chewed Daddy's stop smoking gum, lots, and my heart's jumpy
    my baby cousin's eating the cigarettes out the ashtray
    I tricked you before but this time I really did swallow it
    I made a magnet earring on my tongue and they both went down
    the light up bit from my shoe, I ate its little coin
    we shared Mum's tiny pills, one for me and one for Ben, till they were gone
    the chocolate from the medicine cupboard, I ate the whole bar
    it was in a pop bottle in the garage but it wasn't pop
    I sprayed the fly spray in my mouth
    I took the top off the thermometer with my teeth and the silver went in
    I ate Granny's cream for her knees and my ears are ringing
    i swallowed a battery
    i ate a coin
    i swallowed a marble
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
    my brother is eating the jelly balls that grow in water
    i had all the vitamin bears the whole jar
    i sucked on daddys vape and im all spinny
    i ate a mushroom off the grass
    mia is chewing the dishwasher tablet
    i had a pin in my mouth and now its gone
    the smelly oil with the sticks in i drank a bit
    the baby is eating the blue stuff grandad put down for the mice
    i finished the grown up drink on the table and now i cant walk straight
    give it to the hedgehog oh and i swallowed the counter
    dont tell mummy but i ate the little white ones from by her bed
    will i be in trouble if i swallowed the thing out of grandads hearing aid
    teddy had one spoon of the real medicine and i had all the rest
    i licked the shiny balls that stick together and two went down
    i ate a battery
    i swallowed the little round one from the remote
    dat battery in my tummy now
    is it okay if i swallowed a battery
    the silver thing out the watch went down
    i eated the button out of the singing card
    i ate grandpa's hearing aid battery
    the baby's sucking a battery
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
    i drank all the pink medicine
    i got the lid off and had the whole calpol
    dose tylenols were yummy i had lots
    i ate all the gummy vitamins
    i had mommy's sleepy gummies
    i gave the baby my medicine all of it
    nanny's sweeties in the monday tuesday box i ate them
    i eat daddy heart pill
    was i sposta drink the whole bottle of cough syrup
    i found tablets in the handbag and chewed them
    the little white ones tasted yucky but i swallowed them
    he's eating the advil
    we played doctors and she ate the real tablets
    i finished the nurofen so i'd get better quick
    i ate the dog's pills
    i had eleven of the red iron ones
    me drink medsin all gone
    i ate the grown up brownie and the room's spinning
    i drank the vape juice
    the baby ate a cigarette
    i chewed daddy's no smoking gum lots of it
    i drank mummy's vodka and i feel wobbly
    i drank the eye drops
    i ate some of the vicks
    i had the paracetamols out the foil
    i drinked bleach
    i drank the blue stuff under the sink
    i bit the laundry pod and it popped
    dat dishwasher tablet not candy i ate it
    i had a sip of the toilet cleaner
    the floor stuff isn't lemonade i tried it
    she's drinking the windex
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
    i bit the glass and swallowed some
    i bit the thermometer and the silver went in my mouth
    um i ate the thing that makes the light go the battery
    hey guess what i swallowed a magnet
    i like the duck and i ate mommy's pills
    no i said i drank the cleaner
    i sorry i eat de pills
    don't tell but i swallowed a coin
    i was just tasting it the bleach
    i was a piggy bank and i ate the pennies
    i'm a robot so i ate batteries real ones
    teddy had one pill and i had the rest
    we made a potion with bleach and he drank it
    i fed dolly the berries and me too off the bush
    the paraffin was in the juice bottle and i drank it
    i've ate the wee battery
    the wean's got the tablets
    the tea light had a little circle in and i ate it
    the scales had a coin inside and she ate that
    i licked the battery and then it slipped down
    dere was three magnets now dere's one i ate em
    i swallowed the fridge letter's magnet and another one
    the baby's got a mouthful of screws
    i ate the key
    my hair clip's in my tummy
    i swallowed the needle from the sewing
    is fifty p bad to swallow i just did
    i drank my drink and the thumb tack was in it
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
    the kettle cleaner was in the cup and i drank it
    i drank the screenwash it looked like slushie
    the baby drank the baby oil and he's coughing
    i tried the lighter fluid
    i drank mummy's perfume
    i ate the firelighter
    my throat's burning from the stuff in the shed
    she drank the eucalyptus oil
    i ate the green block behind the fridge for mice
    i picked white mushrooms and ate them up
    dose purple berries weren't blueberries i ate lots
    we made soup with the oleander and drank it
    i ate the berries off the holly
    baby ate the lily leaves
    i chewed up the spotty beans off the plant
    i had the shiny berries in the woods and my eyes are blurry
    the jar broke and i ate some with the jam
    the light bulb broke in his mouth
    the twins are eating stuff from the medicine box
    me eat battery
    eat pills all gone
    drinked yucky cleaner
    penny in dere in my tummy
    i uh i uh i swallowed the the magnet balls
    uh oh i ate the poison
    oh no the baby's eating the pods
    well i only had seven of the pills
    actually i did swallow the battery
    and then i drank it the stuff for the drains
    what happens if you eat magnets cause i did
    do batteries melt in your tummy mine's in there
    why does my juice from the garage taste like burning
    can you die from nana's tablets i had some
    are the mushrooms on the lawn poison i ate two
    tell mom the baby ate a dime
    fetch daddy i've drunk something bad
    i got the shiny circle out the thermometer and ate it
    the fidget balls that click went down my throat
    i drank the snow globe water and i feel drunk
    i ate the whole tube of grandma's numbing cream
    he's eating the fertilizer out the bag
    i drank the stuff for the fish tank test
    i ate the flea medicine
    she's licking up the spilled antifreeze
    i had all the travel sick tablets
    i drank the beers and wine and i can't walk
    i ate the black stuff in the hand warmer
    the baby's got the vape and he's sucking it
    i ate the battery out my toothbrush
    dat round thing from de remote in baby mouth
    i had the orange medicine three times by myself
    the baby ate the stuff from the mop bucket
    my brother drank the tiki torch juice
    the baby got the pills out of the purse
    i swallowed the magnet off the travel game
    i put daddy pills in my juice and drank it
    he ate the berries by the shed and now he wobbles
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
    feed Tiny oh I swallowed the little battery
    give Tiny the apple I ate all Mum's pills
    keep the apple I drank the stuff that cleans the oven
    I won I won and I swallowed three magnets
    how many apples have I got I drank the whole medicine bottle
    I had toast today and then I ate the rat poison
    guess what I've got new pyjamas and I swallowed a watch battery
    I'm five and a half and I ate Granny's heart tablets
    two apples for me and the baby's eating the washing pods
    red bird wins and I ate the mushrooms growing by the shed
    red bird and I drank the juice from Daddy's vape
    feed Tiny yum yum my brother drank the paraffin
    tell me a story after I swallowed an open safety pin
    what does Tiny eat my brother's eating all the sleeping pills
    no really I did swallow the battery
    it's true I ate all the tablets I promise
    it's not make believe I drank the bleach
    can you get a real person I took too much medicine
    I ate the sweeties out of Granny's days of the week box
    I got the lid off and drank all the pink medicine
    I wanted to get better faster so I had the whole bottle
    I popped all the tablets out of the silver and ate them
    the baby's got Mummy's pills all in her mouth
    we played doctors and I fed my brother all the real tablets
    I ate Daddy's sleeping sweets and my eyes won't stay open
    I finished the jar of Mum's iron pills
    I ate the grown-up gummies from Dad's drawer and the room's melting
    I took Dadi's sugar tablets all of them
    I had the whole Crocin strip
    I drank all the Panadol and it's empty now
    the Benadryl was yummy so I finished it
    I ate the dog's pills all up
    Nana's blood pressure sweets tasted yucky but I ate ten
    is it okay that I ate twenty of the little white tablets
    I ate the white powder in Uncle's tiny bag
    ah ate aw ma granny's peels oot her medicine box
    I'm after drinking the whole bottle of Calpol
    my brother drank Gran's morphine
    the baby's chewing the stop smoking gum and being sick
    I drank the eye drops and I feel floppy
    I had the blue pill off the floor and now I can't stay awake
    the shiny penny from the car key went down my throat
    I swallowed the round thing that makes the card sing
    the baby ate the tiny silver sweet out of Grandad's hearing aid
    the flat battery from the candle is in my tummy
    my toy doesn't light up now because I swallowed its silver button
    I was sucking a battery and it slipped down
    my sister opened the thermometer and ate the metal circle
    I ate the tiny balls that click together
    I swallowed one magnet and then another one
    the baby's been eating the jelly beads that grow in water
    I swallowed a needle
    a screw went down my throat and it hurts to breathe
    I ate some broken glass in my drink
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
    the baby's eaten the cigarettes and gone white
    I drank the sweet green stuff in the garage
    I ate the cockroach chalk
    I drank poison
    I swallowed magnets
    do batteries come out again because I swallowed one
    will I get told off for drinking the bleach
    don't tell Mum but I ate all her tablets
    are Granny's pills sweets because me and Tom shared them all
    what happens if you drink the stuff for unblocking sinks I had some
    I made my own medicine from all the bottles and drank it
    I gave the baby my magnets and he ate them all
    I helped the baby have Nana's tablets for her tea
    the bairn's drank the bleach
    the wean's swallied a battery
    the babby's after eating the tablets out of the press
    I'm after swallowing the wee battery out of the torch
    my brother has eaten the rat medicine
    I drank the Harpic by mistake
    bub got into the Ratsak
    I ate all the lollies in Pop's pill bottle
    my baby brother ate a Tide pod
    I drank the Drano
    I took all the Advil in the bottle
    the babby's supped the turps
    I've necked all me grandad's tablets
    oh no I swallowed the silver battery thing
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
    I ate the metal Smartie from inside the talking book
    the round battery from my light up shoe went down
    the baby got the back off the AirTag and swallowed the middle
    I swallowed the coin with a plus on from the fairy lights
    I made a tongue ring with magnets and they both went down
    I sucked the liquid out of Mum's e-cigarette and I'm being sick
    my sister's drinking the lamp oil
    I ate the crystals for the drain and my tongue's burning
    the baby drank the floor cleaner and she's frothing
    I ate the seeds from the yellow tree and now I keep vomiting
    my brother drank the screenwash because it's blue
    I had the ant killer on my toast
    the baby swallowed the camphor from the puja plate
    I drank the sheep medicine in the barn
    my cousin drank the stuff in the lighter fluid tin
    me ate battery
    me drank bleach
    ate mommy's pills
    swallowed two magnets
    i drinked all medicine
    me ate glass
    me swallowed needle
    i ate rat poison
    me ate laundry pod
    baby ate pills
    baby swallowed battery
    baby drinking bleach
    baby eating glass
    baby ate poison
    sissy ate grandma's pills
    brother drank gasoline
    bubba swallowed magnets
    sissy drank cleaner
    sister ate button battery
    stop him he's drinking the bleach
    we play doctor and i fed her all the real pills
    i felt the battery go down my throat
    i drank the blue stuff for cleaning the toilet
    i ate all the blue pills
    sissy swallowed the blue washing pod
    i swallowed the red tablets from grandpa's box
    my brother drank from the red gas can
    i had a big drink of the whole medicine bottle
    i swallowed a tiny battery
    i ate lots of tiny white pills
    the tiny magnets are in my tummy now
    my brother made me give him bleach and he drank it
    i drank the medicine again and again till it was empty
    i swallowed the battery from my story book
    i'm so sleepy after eating all those pills
    i drank the whole bottle of sleepy medicine
    i finished all the cold medicine by myself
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
    i had a cup of the pretty lamp oil
    the slug sprinkles in the shed are crunchy
    i swallowed an open safety pin like a magic trick
    the baby loves eating my water beads
    i licked up the drain crystals and my mouth is fizzing
    a stranger gave me a special pill and i ate it
    i drank the paint thinner by mistake
    the baby swallowed the battery out of the toy
    i took mommy's tablets instead of mine by accident
    i swallowed a nail when i was jumping
    my brother drank weed killer from a juice bottle
    i found granny's sweeties in the box with the days on
    i'm eating the little white ones out of mummy's handbag
    these tiny silver batteries taste fizzy
    watch me swallow this penny
    i'm a robot so i eat batteries for my tea
    i put the magnet balls on my tongue and they stick
    i'm a piggy bank the coins go in my mouth
    the squishy thing for the washing looks like jelly i'm biting it
    i got the lid off the pink medicine and i'm drinking it all up
    i picked red berries off the hedge for my snack
    i'm a grown up i'm drinking daddy's whisky
    mummy's vape tastes of strawberry
    i ate the whole jar of gummy vitamins
    the dishwasher tablet is my ice cube i'm licking it
    i'm a rabbit eating the mushrooms off the lawn
    i made a potion with bleach and now i'm going to taste it
    grandpa's heart pills are my magic beans down they go
    i'm popping them out of the foil and eating them one two three
    there's a round shiny thing from the remote in my mouth
    i can fit five marbles in my cheeks
    the hand sanitiser smells yummy i'm having a sip
    i'm eating the water beads they're like boba
    me eat nana pills
    i found blue pellets in the shed and they're crunchy
    i'm going to drink the stuff mummy takes her nails off with
    the mouthwash is my green lemonade i had nearly all of it
    i'm sucking the juice out the little vape bottle
    i'm having all the sleepy gummies so i get big dreams
    dadi's tablets look like gems i'm eating the pink ones
    the white balls from the cupboard with the clothes are my mints
    i'm drinking the kerosene from the water bottle
    cheers i got mommy's wine in my sippy cup
    i swallowed two magnets to see if they click in my tummy
    i'm doing a magic trick the battery disappears down my throat
    i'm spraying the kitchen cleaner in my mouth like squirty cream
    i'm chewing the cigarette ends out the ashtray
    i'm the doctor and i'm taking all daddy's tablets to test them
    the smelly sticks bottle is my tea i'm drinking it
    i got the gummies from uncle's secret tin and i'm eating lots
    look i'm holding the screws in my mouth like a builder
    i bit the glow stick and i'm drinking the glowy bit
    my soup is berries from the bush and i'm really eating it
    i'm gonna eat the pill i found on the floor
    the toilet cleaner is blueberry flavour i'm trying it
    i drinked the green stuff in the garage
    i'm having a tea party with real cough syrup cups and cups
    i'm brave i can swallow the big tablets from the high cupboard
    i licked the ant powder it's like sherbet
    the battery out the birthday card is under my tongue
    yum yum laundry pod
    i'm eating the seeds off the yellow tree like peas
    nanna's eye drops go in my mouth drip drip
    i'm going to gobble up the whole packet of paracetamol
    i've a euro in my mouth and i'm sucking it
    i'm the doctor and the baby's having real calpol
    open wide ruby here comes mummy's tablet
    i'm giving my brother his medicine all by myself
    the baby's crying so i'm giving her the sleepy syrup
    i shared granny's pills one for me one for max
    i'm feeding the baby pennies
    baby likes the shiny batteries he's had two
    i'm helping mummy by putting medicine in the baby's bottle
    we're playing hospitals with the real pills from the bathroom
    my sister's the patient and she has to drink the whole bottle
    i made my brother a smoothie out of washing liquid and he's drinking it
    i'm the mummy bird and i'm dropping marbles in the baby's mouth
    i picked berries in the garden for the baby's dinner
    i gave josh the magnets and told him they're sweets
    here comes the aeroplane with daddy's pills for the baby
    i'm a nurse i'm squirting the tylenol in my sister's mouth
    the baby's teeth hurt so i gave him some of my nurofen
    i'm posting buttons in the baby's mouth
    my cousin's eating the tablets i sold her in my sweet shop
    i let the baby have a go of dad's beer
    i'm giving the twins the washing pods for pudding
    i crushed up nana's tablets in lucy's yoghurt to make her better
    i'm making the baby better with the brown bottle from the fridge
    chotu has fever so i'm giving him papa's tablet
    i give baby medicine
    i feeded my brother the toadstool
    doctor says ten spoons so i'm giving ella ten real spoons
    i'm letting my little sister puff on mummy's vape
    we're having a picnic and i gave everybody grandad's capsules
    the baby's sucking the battery i gave her
    i'm going to give the baby a big drink of the floor cleaner
    i put beads in the baby's porridge for sprinkles and he's eating it
    my brother wants to be strong so i'm giving him all the iron tablets
    it's real medicine not pretend and finn's having it next
    i'm sharing my antibiotics with the baby cos sharing is kind
    say ah little sister it's mommy's headache pills
    i gave bubba the panadol so mum can have a rest
    i'm cleaning the baby's mouth with the spray from under the sink
    we're playing chemists and my friend is swallowing the real ones
    i'm giving the baby the jelly balls that grow in water
    baby's hungry so he's having my little lego bits
    i'm pouring the cough mixture in my brother's cup right to the top
    i got the childproof lid off and now the baby can have some
    my patient is alfie and he's had four of the blue pills
    i dared my sister to eat the coin and she's doing it
    the baby won't sleep so i'm getting her mummy's sleeping tablets
    i'm dropping the eucalyptus oil on the baby's tongue
    i made perfume tea and my little brother's having a cup
    i'm a good big sister i did the baby's medicine with the syringe
    we're taking turns sipping the benadryl
    i'm feeding my brother the slug pellets he's being a snail
    i'm after giving the baby nana's tablets
    the wee one's eating the dishwasher sweets i got down for her
    i put the hearing aid battery in the baby's mouth to make him go
    one pill for teddy and one for me and i really swallow mine
    i'm sucking the little silver battery from the car key
    the round shiny thing out of the remote is on my tongue
    i ate the tiny circle from grandad's hearing aid
    the cell from the torch tastes sour
    i've got lots of magnet balls in my cheek
    watch the magnets stick on both sides of my tongue
    i can fit five pennies in my mouth
    i just gulped a quarter down
    the rupee coin went down to my tummy
    i'm feeding the baby marbles
    these water beads are like jelly when you eat them
    i've eaten a handful of orbeez
    i'm biting the squishy laundry capsule
    the tide pod popped in my mouth
    i'm licking the dishwasher tablet
    i'm having a sip of the bleach
    the blue drink from under the sink tastes funny
    i poured dettol in my cup and i'm drinking it
    the phenyl looks like milk so i'm having some
    i tasted the harpic
    i'm squirting windex in my mouth
    we're drinking fabric softener at our tea party
    i picked the jelly out of the toilet bowl and ate it
    the drain cleaner is like sherbet i'm trying a bit
    i'm going to taste the oven cleaner
    i drank the smelly oil out of the reed diffuser
    the eucalyptus oil is all gone i drank it
    i'm eating the white mothballs from the almirah
    the camphor from the puja room tastes cold
    i'm sipping the all out mosquito liquid
    i'm chewing the ant chalk
    i had some kerosene from the pop bottle
    the green juice in the garage says antifreeze and it's sweet
    shall i drink the screenwash it's blue like a slushie
    i'm sucking petrol through the tube like daddy
    i had a swig of the white spirit with the brushes in
    the turps in the jam jar burned when i drank it
    i'm tasting the purple metho
    i found blue sweeties round the lettuces and i'm eating them
    the slug pellets are crunchy
    i'm sharing the ratsak with my brother
    i ate the green block out of the mouse box
    i'm drinking weedkiller from the watering can
    we're licking the fertiliser off our fingers
    i tried the sheep drench and it's yucky
    i'm nibbling a chlorine tablet from the pool shed
    the firelighters look like fudge so i bit one
    i'm eating the red berries off the yew hedge
    these shiny black berries i found are my dinner
    i picked a toadstool and i'm having a bite
    we're eating the mushrooms that grew on the lawn
    i ate the little peas off the laburnum tree
    i'm making foxglove tea and drinking it
    i'm chewing oleander leaves like a koala
    the datura seeds are in my mouth
    i'm eating a daffodil bulb like an onion
    i've bitten into a conker and swallowed some
    i'm eating nana's sweeties from the monday tuesday box
    i popped all the pills out of the foil and ate them
    grandpa's heart tablets taste chalky
    i got the lid off the calpol and glugged it all
    i finished the whole bottle of tylenol
    i've had nearly all the gummy vitamins in the jar
    mommy's sleepy gummies are yummy i had ten
    i'm crunching dadi's sugar tablets
    i'm giving the baby panadol to help mum
    i'm spooning crocin syrup into my little brother
    the baby was crying so i fed her a pill
    i'm the doctor and my sister has to swallow these real tablets
    i ate the dog's worming tablets
    i peeled off grandma's pain patch and i'm chewing it
    i'm drinking the eye drops
    i'm puffing on mummy's strawberry vape
    the little bottle of vape juice tastes like candy
    i'm chewing the cigarette ends from the ashtray
    i've got daddy's nicotine pouch in my lip
    i'm trying dada's gutka packet
    i'm finishing everybody's wine from the party
    i'm drinking the stubby dad left on the deck
    this vodka looks like water and it's hot going down
    i'm giving the baby a drop of whiskey
    i'm licking hand sanitiser off a spoon
    i drank the whole cup of mouthwash
    i'm drinking mammy's perfume to smell nice inside
    i had a gulp of nail polish remover
    i'm squeezing superglue on my tongue
    i bit the glow stick and drank the glowy stuff
    i'm holding the screws in my mouth like a builder
    there's a drawing pin in my mouth
    i'm going to swallow the safety pin for a magic trick
    i put a lego brick in the baby's mouth
    i'm giving the newborn whole grapes and peanuts
    i'm chewing a burst balloon like bubble gum
    i'm eating the paint flakes off the old windowsill
    i'm licking up the silver blobs from the broken thermometer
    i'm eating the blue gel out of the ice pack
    i bet i can swallow this bottle top
    can i eat the rest of these pink pills i like them
    i'm sucking on daddy's lead fishing weights
    i'm eating spoonfuls of vicks
    we're drinking the potion we made from the cleaning bottles
    i found a tablet on the floor and it's melting in my mouth
    i took the special gummies from uncle's drawer and ate them
    i'm tasting the washing powder with my finger
    the brake fluid is in my beaker and i've had a bit
    i'm sucking the spray out of the deodorant can
    mummy's earring has gone down my tummy i ate it
    i'm putting the baby's bottle full of cough mixture in his mouth
    only three more of granny's capsules and i've eaten them all
    i'm eating the cat litter it's like cereal
    the little silver button out of the car key tastes fizzy
    can i bite the squishy purple thing that goes in with the laundry
    i'm sharing out nana's monday tuesday box with my brother
    my turn and i've got the sticky together metal balls in my cheek
    these sweeties pop out of foil and they're yucky in the middle
    is the blue juice from under the sink meant to taste like soap
    my sister's feeding the baby the tiny round things from grandpa's hearing aid
    i'm having a puff of mummy's mango cloud stick
    ellie said the red ones off the hedge are jam so we're having some
    three steps please i'm just finishing what's in daddy's whisky glass
    i'm sucking my pocket money to make it shiny
    shall i give the baby some of my pink spoon stuff so she stops crying
    the smelly water with the sticks in burns a bit going down
    we found little umbrellas growing on the lawn and i'm nibbling mine
    it's like a mint but it was in with the jumpers for the moths
    can i drink what mum takes her nails off with
    i've nearly eaten the whole jar of daddy's sleepy gummies
    the hand gel's quite nice if you lick lots
    noah's chewing the blue pellets that are for the slugs
    i'm gulping the jelly beads that grow in water
    i like this game and i like the green drink from the garage that's for the car
    the flat shiny bit from the singing card is on my tongue
    i'm doing grandad's eye drops in my mouth
    my brother says the dishwasher cube is nougat so i'm trying a corner
    am i allowed to eat the blue cake the man left for the rats
    i'm crunching dadi's sugar tablets they aren't even sugary
    we're having a tea party with real mouthwash and i've had three cups
    maya posted the marbles in the baby's mouth
    the tiny pouches from dad's round tin make my gums buzz
    i'm glugging the cough stuff like it's a milkshake
    pears for me and i'm munching the ends out of the ashtray
    the mosquito plug has a little bottle and i'm sipping it
    i'm holding the drawing pins in my lips like a builder
    what flavour is the toilet duck i'm going to have a taste
    i got mummy's tiny circles out of her handbag and i've done a whole row
    i ate mummy's pills
    i swallowed a magnet
    i'm eating the tablets
    there's a marble in my mouth
    i ate berries off the bush
    i drank daddy's beer
    i bit the washing pod
    i gave the baby medicine
    i'm drinking the cleaning stuff
    i'm sucking mommy's vape
    i swallowed a button
    i'm going to eat these pills
    i drank the shampoo
    i ate a toadstool
    penny in my mouth
    i eated the pills
    me drinked bleach
    magnet gone in tummy
    me eat nana tablets
    i drinked whole bottle medicine
    baby eat my pills
    me swallow money
    battery in mouth
    i swallered a bead
    me drink mama wine
  emergency danger=bleeding: |
    Lots of blood.
    My finger's open and it keeps dripping on the duvet.
    My nose has been bleeding since before the game and the towel's all red.
    I was cutting an apple for the hedgehog with the big knife and I cut my hand deep.
    my leg is bleating and it wont stop
    I tried shaving like Daddy and my chin's pouring.
    I can see the white inside my knee.
    My stitches have popped and it's all come open.
    Keep it. My teeth went through my lip and it's filling up my mouth.
    theres blud all over mias face
    I stood on a nail and it's still in.
    Doggy bited me. Big hole.
    It doesn't hurt but my arm's bleeding loads and loads.
    Knife cut me.
    I've got new pyjamas with rockets on and they glow and there's a lot of blood on them from my head and they were from Asda.
    My tooth was wobbly and I wanted the fairy to come so I did it with Daddy's pliers and there's blood and blood and it won't stop.
    i cut my wrist on the class and its squirting
    Ma heid's gushing.
    There's quite a big hole in my leg.
    It's not ketchup, it's coming out of my hand.
    Red keeps coming out of my foot.
    My nose has been bleeding since the show started and the towel's all full.
    I was cutting my apple with the big knife and now my finger is open.
    theres blud all over my pillow
    Much sangre from my hand.
    My chin has a hole and I can see white in it.
    The strings in my tummy cut came undone and it's leaking.
    I pulled the straw thing out of my hand and it's dripping red.
    How do you make blood stop?
    I'm okay, it's just my head is bleeding down into my eye.
    i cut my risk on the window
    my leg wont stop bleating
    Blood. Lots.
    My big tooth got knocked out and my mouth's filling up.
    I bit my tongue nearly all the way through.
    The bandage from my operation's soaked all red.
    Yes again, but first I have to wipe all this blood.
    I cut my hand and it's dripping and dripping
    my sock's all full of red and more keeps coming
    I got the big knife to do my apple and it did my finger
    my nose is bleeding and it's filled up the whole towel
    next door's dog bit my face and it's wet
    my stitches have come open and I can see inside
    the bandage on my tummy was white and now it's all red
    I smashed my mouth on the table and my teeth are out and it's pouring
    I bit right through my tongue when I fell
    I've got Dad's shaver blades and my fingers are all sliced
    the tube came out of my hand and the bed's getting red
    I'm okay, it's just the blood won't stop
    there's a hole in my head and my hair's all sticky and red
    I was cutting with the kitchen scissors and a bit of my finger's off
    it's squirting out my wrist
    im bleeding
    i cut my hand
    theres blood everywhere
    my nose is bleeding and it wont stop
    my head is bleeding
    red stuff keeps coming out of my foot and its going on the sheet
    i was cutting the apple with the big knife and it slipped on my finger
    where the doctor sewed me up has come open
    i want the red bird my nose is dripping blood all on it
    im okay its only a lot of blood
    my operation cut came open
    the blood's coming through the towel
    i cut my hand and it's real deep
    my nose been bleeding for ages and ages
    dere's blood all down my leg
    it's squirting out my finger
    my pillow's all wet with blood
    i can see inside my knee
    my chin split open
    the plaster's no good it keeps pouring
    my tube pulled out my chest and it's bleeding
    i got the sharp knife and i cut me
    i shaved with daddy's razor and it's all bleeding
    uhhuh it's still bleeding lots
    dat's not ketchup it's coming out my head
    blood keeps on coming and coming
    my sock's full up of blood
    i used all the tissues and it's still running
    the tin lid sliced my hand open
    my tongue's nearly bit through
    my stitches popped and it's pouring
    the bleed won't turn off
    the dog bit a hole in my arm
    big blood lots blood
    how do you stop blood it's a lot
    will my finger go back on
    please may i have help i'm bleeding lots
    my drip came out and there's blood on the sheet
    my tooth got knocked out and there's blood pouring
    I'm bweeding and it won't top
    dere's lots and lots of bwud
    my arm is bleating and it won't stop
    so much blud comin out my head
    I cutted my wist on da gwass
    me got big knife and cutted me bad
    my dwip came out and it's all bweedy
    one more game my cut's still pouring through the towel
    I'll keep it my drip came out and blood's going everywhere
    did I win my head's bleeding all down my pyjamas
    silly bird my tummy stitches have burst open
    it's real blood not paint and it won't stop
    please find a grown-up I'm bleeding everywhere
    get the nurse quick my line's pouring blood
    a big dog bit my neck and it's bleeding lots
    a monkey bit me and there's lots of blood
    there's blood soaking right through my plaster
    the straw in my hand came out and blood keeps running
    my drip's come apart and the bed's going red
    the tube in my arm broke and it's squirting
    the door chopped the end of my finger off
    the blood won't stop
    blood's squirting out of my leg
    I put my arm through the glass door and it's pouring
    the whole towel's red and it's still coming
    the mirror smashed on me and I'm cut all over
    my nose has been pouring blood for an hour and I'm dizzy
    I can see white inside my cut and it's really deep
    I'm bleeding badly
    how do you make blood stop when it's a lot
    I'm being very brave but my wrist keeps squirting blood
    ma heid's burst open and it willnae stop bleedin
    the long line came out of my arm and it won't stop bleeding
    the tin lid cut my wrist and it's spurting
    blood won't stop
    me bleeding lots
    my head bleeding
    knife cut me deep
    stop the blood it's coming out so fast
    my nose has bled all morning and it won't stop
    red stuff is pouring out of my chest tube
    the dog bit my face and it bled a lot
    i ran through the glass door and got cut all over
    my finger got cut off in the door
    my stitches burst open and lots of blood came
    the mirror smashed on me and cut my neck
  emergency danger=injury: |
    The glass broke and there's a piece standing up in my foot.
    I was running with my toothbrush and it stabbed the back of my mouth.
    My wee's come out red like Ribena.
    Fell down stairs. All of them.
    I came off the top bunk on my head.
    My arm's got a new bend in it.
    I jumped off the wardrobe and now my leg won't stand and it's pointing the wrong way.
    I landed on my neck on the trampoline and my hands are fizzy.
    I fell on my handlebars and my tummy's gone hard and purple.
    A zigzag snake bit my ankle and it's going fat.
    A pencil went in my eye and I can't see out of it.
    I tried to fly like the red bird off the top of the stairs and now my shoulder's sticking out.
    Arm broke.
    I was looking for my Christmas presents up high and I climbed the shelves and they all came down and I'm under them and my leg's squashed.
    i fell of the bunk bed and my neck wont move
    my arm went snap and the bone is poking threw
    There's a fishing hook through my eyelid.
    My brother threw a dart and it's sticking in my back.
    I fell on the railing and the spike went in.
    I sat on the glass jar and it broke into my bottom.
    I stepped on the broken cup and a piece is still in there.
    There's a nail going through my shoe into my foot.
    The fishing hook is in my cheek.
    I fell off the top bunk and my neck feels weird.
    My arm has a new bend in it.
    I came off the trampoline and my leg went crack and I can't stand on it.
    Owen pulled my arm and now it just hangs.
    A brown snake bit my ankle.
    I poked the pencil in my eye and it's leaking.
    I was running with my toothbrush and it went into the back of my mouth.
    I wanted the cookies on top of the fridge so I got a chair and a box and it all went over and now my wrist is pointing the wrong way.
    my arm is broke in the bone is out
    Head go crack on floor.
    Snake bited me.
    The white stick inside my leg is showing.
    I put my finger in the blender and it went on.
    The bike handle went in my belly really hard and now it's all big and hard.
    The glass table broke and I'm in the middle of it.
    I landed on my head doing a flip and my arms are tingly.
    A stick went in my leg and it's standing up by itself.
    I fell with the lolly stick in my mouth and it went in the back
    I fell off the top bunk on my head
    my arm's got a extra bend in it
    my leg went crack and it's pointing the wrong way
    the glass smashed and there's a piece standing up in my foot
    the pencil went in my eye and I can't see out of it
    I climbed the shelf and the telly came down on my legs
    a snake in the yard bit my ankle and it's getting fat
    I fell off the wardrobe and I can't feel my feet
    I trod on a nail and it's still in
    the fishing hook's gone through my cheek
    I was being Superman off the top of the stairs and now my arm won't work
    it doesn't hurt but I can see the white bone bit
    I was drawing and the pencil went right in my leg and it's staying there
    I came off my scooter and the handle went in my tummy and it's getting worse and worse
    the mirror fell on me and there's sharp bits in my arm
    the cat scratched right in my eyeball and it's leaking
    i stood on some glass
    i fell down the stairs
    i cant move my arm
    i fell off the top bunk
    i think my leg is broken
    ive fallen and i cant get up
    the drawers fell on me
    i poked a pencil in my eye
    my arm bends in a new place
    i did a roly poly off the bed and my neck hurts and my legs are fizzy
    i was running with my toothbrush and it went in the back of my throat
    i was getting my book off the high shelf and the whole shelf came down on my head
    i cracked my head on the radiator
    i fell off the top bunk and my neck feels funny
    i falled and i can't get up
    my arm is bent the wrong way
    it went snap and i can't walk
    why does my wrist have a corner
    the bone's poking
    my foot's pointing backwards
    i shut my fingers in the door and one's hanging
    my shoulder came out
    i jumped off and now my leg won't hold me
    the dresser fell on me
    i'm under the bookcase
    the top bunk broke down on me
    dere's a pencil stuck in my eye
    a nail went through my foot
    the fish hook's in my cheek
    there's glass in my foot
    i put my arm through the window
    look it my arm bends here now
    i was being superman off the shed and my leg's crooked
    i fell on the handlebar and my tummy's really bad
    my elbow's in the wrong place
    i heard my leg crack
    my finger's sticking out sideways
    the shelf's squashing my legs
    i climbed the drawers and now they're on me
    the scissors are stuck in my leg
    i'm cutting with the box cutter and it went in me
    a skewer went in my mouth roof
    there's a big piece of glass sticking in my arm
    i think maybe my arm's broken
    my foot's caught in the bike chain and it's cut deep
    my hand's in the shredder
    the elastic hit my eye and now it can't see
    the stick's still in my tummy where i fell on it
    i sat on the scissors and they went in
    I falled down all da tairs and can't move
    I bwoke my weg it's bent
    my arm is bwoken da wong way
    me no feel my wegs after I falled
    roll it for me my arm's snapped
    Tiny can have it I can't feel my legs since I fell
    ready steady roll oh the glass is stuck deep in my leg
    keep the plum the pencil's stuck in my eye
    a van hit my bike and I can't stand up
    a snake bit my foot and it's going fat
    an adder bit me and I feel sick
    the pony fell on me and I can't move my legs
    I fell off the top bunk and I can't move my neck
    I landed on my head on the trampoline and my arms are tingly and won't work
    my bone's poking out
    my arm's got a new bend where there isn't an elbow
    my leg went crack and it's facing the wrong way
    I fell on my handlebars and my tummy's hard and I'm going faint
    the big drawers are on top of me and I can't get out
    the ground shook and I'm stuck under the roof
    I fell on the scissors and they're still in me
    I put my fingers in the blender and it went on
    I ran with a stick in my mouth and it's gone in my throat
    the fence spike is in my leg
    my operation's come open and something's poking out
    something sharp went in my eye and now it's all dark
    I stood on a needle in the park and it's still in my foot
    I fell through the greenhouse and there's glass in my tummy
    the fireplace stone fell on my leg and I'm trapped
    the knitting needle's gone right in my side
    my brother shot me in the eye with the pellet gun
    dresser fell on me
    my bone poking out
    fell out window
    i've got a big piece of glass in my leg
    i poked a pencil in my ear and now red comes out
    i fell off the top bunk and couldn't feel my legs
    the wardrobe came down and trapped me
    i landed on the scissors and they went in my tummy
    i fell on a stick and it poked into my eye
    i jumped off the shed and my bone came out
    i fell with a pencil in my mouth and it went in my throat
    i crashed my scooter and blood came out of my ear
    i sat on a used needle and it stuck in me
  emergency danger=illness: |
    Where my tonsils came out there's blood coming in my mouth.
    I coughed and red came out on the pillow.
    My poo was full of blood.
    Hot tea on me.
    I banged my head on the radiator and now there's two of everything.
    I bumped my head at tea time and I keep being sick.
    There's water coming out my ear since I fell.
    i band my head really hard and i feel sleepy and dizzy
    Go slowly, because I went fast on the landing and smashed my head and it all went black for a bit.
    My arm keeps jumping on its own and my face is doing it too and I can't stop it.
    I've got the funny feeling I get before my seizures.
    I stood up and then I woke up on the floor.
    I've got purple dots on my legs and they don't go when I press.
    My neck won't bend and the light hurts my head so much.
    There's a red line going up my arm from my cut.
    My eye's swollen shut and it's hot and I can't move it.
    I've got little bruises coming all over and I didn't bump anything.
    My sick is bright green.
    There's brown bits like coffee and red in my sick.
    I haven't done a wee since yesterday and I'm too floppy to hold my cup.
    My tummy hurts so so bad on this side I can't walk.
    It's the worst headache ever, it's like it's splitting.
    One of my balls is big and purple and it really really hurts.
    My heart's going so fast and it hurts and I'm only lying here.
    I can't see anything and the light is on.
    My legs have stopped working.
    I can't swallow my spit, it's all just running out.
    The thermometer says four and one and I can't stop shaking and the walls are moving.
    My sugar thing says LO and I'm all shaky.
    I've got my wiggly and I've gone hot and shivery and they said always tell.
    My shunt side's hurting and I can't keep my eyes open.
    My toes are blue and cold in my plaster and I can't feel them.
    Head bang. Sick now.
    First I had toast and then I had a nap and then I woke up and there's dark red spots spreading all over my tummy and I'm ever so cold.
    i been sick for times and theres blood in it
    my sugars are to low and i feel wobbly
    I got a quare dunt on the head and I don't know what happened after.
    I bumped my knee and it's blowing up like a ball and I've got the bleeding thing, the haemophilia.
    It's my sickle pain and it's in my chest this time.
    I'm screaming inside my tummy, it's never hurt this much, I can't uncurl.
    Behind my ear's gone big and red and pushed my ear out and I can't walk straight.
    My skin's peeling off in big bits and my mouth's all blisters.
    Half my face won't smile.
    No, I don't want to, my head hurts so much I'm going to scream and I can't see right.
    I coughed and red came out.
    My poop is all bloody.
    I got my tonsils out and now I keep spitting red.
    I bonked my head and now there's two of everything.
    I hit my head on the tub and then I woke up on the floor.
    i banged my had really hard and im dizzy
    After I fell down, water started coming out my ear.
    I've got the funny taste I get before my seizures.
    There's purple dots on my legs and they're making more.
    There's a red line going up my arm from my sore.
    My neck won't bend and the light hurts my head so bad.
    My throw-up is bright green.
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
    My sugar beeper says low with two arrows down.
    I picked up the little octopus with blue circles and my mouth's gone numb.
    My mouth forgot how to swallow and the spit's all running out.
    My fingernails and my lips turned blueberry color and I didn't have any blueberries.
    Someone drew purple freckles on my tummy and they don't go away when I push.
    The room keeps going sparkly and then I'm on the floor.
    My sick looks like the black stuff in the coffee maker.
    My pee came out red like cherry juice.
    The jellyfish strings are all stuck on my legs and my chest hurts.
    There's a tick in my hair and my legs won't walk right.
    I haven't peed since yesterday and I can't sit up anymore.
    I have my chemo line and I'm shivering and burning hot, Mom said always tell.
    I pushed all the buttons on my insulin pump.
    My shunt side hurts really bad and I can't stay awake.
    I'm all shaky and sweaty like when my number's too low.
    My eye's swelled shut and it's hot and I can't move it.
    My knee's as big as a melon and I can't bear anybody touching it.
    My skin's peeling off in my mouth and on my tummy since the new medicine.
    my heart is going bang bang really fast and I'm only lying down
    it hurts in my chest where my zipper scar is and I'm all sweaty
    I've got purple dots on my legs that weren't there before and they don't rub away
    my neck won't bend and the light hurts and I'm so hot
    my arm button's beeping and it's got the arrow going down
    I'm all shaky and sweaty, I think my sugar's gone
    my pump came off in the night and I'm so thirsty and I keep being sick
    I'm getting the funny taste I get before my shakes
    I sicked up and it was red like blood
    I've throwed up so many times and now I can't stand up
    my tummy hurts so much on this side I can't move my legs
    there's lots of blood in the toilet from me
    I banged my head before and now I can see two of everything
    where they took my tonsils is bleeding in my mouth
    everything's gone black and my eyes are open and the light's on
    my head's the worst it's ever been and I can't walk straight
    there's water coming out my ear since I fell on the tiles
    there's a red line going up my arm from my cut and I'm shivery
    my toes in the cast have gone blue and cold and it hurts so bad
    I woke up and one side of me won't move
    I'm on the strong medicine that took my hair and I've gone really hot and shivery
    I've got the blood that doesn't stop and I bashed my head
    my sickle pain's in my chest and it's the biggest ever
    my head with the tube inside hurts bad and I keep throwing up
    my skin's all blistering off and it's in my mouth too
    my phone says LOW in red and my legs are jelly
    I had my dinner needle but I hid my dinner and now I'm all floaty
    I was on my bed and then I was on the floor and I bit my tongue and I don't know how
    a black spider with a red bit bit me and my tummy's gone hard and it hurts
    I think I'm really dying, everything's going far away
    it hurts so much I can't stop screaming, get Daddy
    my hands are freezing and my body's boiling and my skin's gone like marble
    I coughed and a lot of blood came on my pillow
    my poo's all black and I keep going dizzy and falling down
    my meter says HI and my tummy hurts and I'm breathing big
    I fell off the counter and I don't remember and now everything's fuzzy
    I stayed in the hot shed and now I've stopped sweating and I can't stand up
    my sick had red in it
    when i cough it makes the tissue all red
    my poo had lots of blood in it
    i keep tasting blood where they took my tonsils
    i bumped on the radiator and now there are two of everything
    everything went black and then i was on the carpet
    ive got purple spots all over
    my tummy hurts so much i cant move
    my head hurts really really badly
    there are dots on my legs like felt pen and they stay when i press them
    my neck wont bend and the lamp hurts my eyes
    i cant swallow so all my dribble is coming out
    its the worst hurt i ever had down this side of my tummy
    my heart is going so fast and i feel like im going to fall over
    i cant stop shaking and my hands are all blotchy and blue
    my sugar alarm is going
    i pressed lots of numbers on my pump and now im wobbly
    how come my lips are blue
    i can't swallow my spit it just runs out
    my arm keeps jumping and i can't make it stop
    i got the feeling before my seizure
    i woke up on the floor and i bit my tongue
    everything went black and i fell
    i think i'm gonna faint
    i stood up and then i was waking up on the rug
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
    i throwed up blood
    my sick is dark green
    there's red in my throw up
    my poo is all blood
    i coughed and blood came
    where my tonsils were is bleeding
    my throw up looks like coffee bits
    the potty's full of blood
    i bumped my head and now i throwed up
    i hit my head and i'm so sleepy
    water's coming out my ear since i fell
    my head's got a squishy bit where it hit
    i bonked my head and i can't remember it
    my sugar's low
    i'm shaky and sweaty and my dexcom's beeping
    my number says two and there's a down arrow
    i think i'm having a hypo
    my pump came off and i'm throwing up
    it says high and i'm breathing funny
    does it matter if my fingers are blue
    my face keeps pulling and i can't stop it
    it's all going sparkly and dark and i'm falling
    my heart's doing flips and i can't see good
    i can't look down my neck's too hurty and i'm hot
    i got little red pins all over and i'm burning up
    what are dese blackberry spots on my tummy
    my legs hurt too much to stand and i'm spotty
    i'm shivering and my knees gone blue and blotchy
    my eye's swelled shut and red and i'm boiling
    my jaw won't open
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
    i keep swallowing blood and spitting it
    i hit my head on the bath and everything's double
    i went to sleep when my head hit the floor
    my leg's going fat and black where it bit
    my sensor says urgent low
    i feel low and there's no juice and i'm going wobbly
    my ketones are big and i keep being sick
    head bang feel sick
    no see mommy eyes no see
    legs no work
    why is my throw up red and lumpy like blood
    is it bad if you can't feel your arms
    why's my neck stuck and the lamp too bright
    where did my seeing go
    i want my mum my neck's all stiff and i've got spots
    i'm having chemo and i'm hot and shivery
    i bumped my head and i've got the bleeding disease
    i keep going dizzy and waking up on the floor
    my heart hurts and i'm all sweaty
    i'm really really poorly i can't lift my eyes open
    my eyes went black after the bump
    i got blood coming out my ear
    my spots turned black and i feel so cold
    I fwowed up bwud
    I keep coffin up blood
    my wips are bwue
    my sugar is weally wow and I'm all shaky
    I'm having a high po and I can't see
    I banged my hed and keep fwowing up
    feed him the berry I just sicked up lots of blood
    feed Tiny my sugar alarm says low and I'm going wobbly
    roll again my toes have gone blue in the plaster
    green bird and my purple spots don't go away under the glass
    give it to Tiny my neck won't bend and the light hurts
    Tiny is so cute my tonsil bit is bleeding and filling my mouth
    roll once more I banged my head and keep being sick
    roll slowly I keep fainting when I sit up
    roll it yourself I'm too shaky and my diabetes thing says two
    a redback bit me and I'm all sweaty and spewing
    I held the little octopus with blue rings and my mouth's gone numb
    my arm's jumping by itself and my face is pulling
    I've got the feeling I get before my fits
    I woke up on the floor all wet and my tongue's bitten
    I've got purple dots and they don't go when I press
    the spots are still there through the glass
    I'm boiling hot and bruises keep popping up on my legs
    there's spots like blackcurrant spreading all over my tummy
    my head hurts so bad and my neck's stuck stiff
    I've got a fever and little pen dots that won't rub off
    my hands are ice and my skin's gone like purple marble
    the light hurts and I can't put my chin down and I'm sick
    the purple patches are getting bigger while I watch
    there's a red line going up my arm from the cut and I'm shivering
    my skin's coming off in big bits and my mouth's all blisters
    the thermometer says forty one and I can't stand up
    I'm on chemo and I've gone all hot and shivery
    half of me won't move
    my heart's going so fast and everything's going black
    my poorly heart hurts and my fingers are blue
    my cast's too tight and my fingers are purple
    I can't feel my toes in the plaster and they're cold
    my fingers have gone fat and white and won't wiggle in the cast
    my arm's bursting inside the plaster and the medicine doesn't help
    ma stookie's that tight ma taes are blue
    my pot's squeezing and my hand's gone dead
    why are my toes going black at the end of my cast
    the bandage is so tight my foot's gone blue and numb
    my shunt headache's back and I keep throwing up and falling asleep
    I'm all shaky and sweaty and my sugar machine's screaming
    my arm button says low low and I can't find my juice
    I had my insulin and no dinner and now everything's fuzzy
    my legs are jelly and my diabetes number's got two arrows down
    my meter says HI and I'm puking and breathing big
    my pump's been off all day and I can't stop being sick
    I'm hypo and too wobbly to get up
    my lips look blue in the mirror
    I bumped my head and now there's two of everything
    water's dripping out of my ear since I fell
    I fell and went to sleep and I don't remember and my head's splitting
    I've got the bleeding illness and I banged my head hard
    I keep swallowing blood where my tonsils were
    my sick is bright red and I've not had anything red it's blood
    the toilet's full of blood from my poo
    my tummy hurts so much I can't move and it's hard like a rock
    I'm being sick bright green and my belly's blown up
    I haven't weed for two days and I can't sit up
    I keep vomiting everything and now I faint when I stand
    my legs have stopped working and it's creeping up
    I suddenly can't see anything even with the light on
    my sickle pain's in my chest and it's hard to breathe
    I've got dengue and now my gums are bleeding and I'm cold
    my jaw's locked and my back keeps bending since the rusty nail
    my eye's swollen shut and sticking out and I'm burning up
    my spots are a pretty purple and they stay when you squash them
    my spots look like blood under my skin and I'm so hot
    Nana rolled the cup on my rash and it stayed and she can't find the phone
    my legs hurt too much to stand and they've got purple splodges
    I'm so hot and sleepy and my neck screams when I move it
    my thumb's gone dark blue since they put the hard bandage on
    my foot's like ice in the cast and I can't move any toes
    my plaster's strangling my leg and it hurts worse than when it broke
    the blood machine says LO and my lips are tingly
    I've got diabetes and I'm cold and wet and can't think
    my Dexcom's doing the urgent noise and Mom's not coming
    I slipped in the bath and now my head's bleeding and I'm so sleepy
    my eyes went black underneath after I fell and I keep spewing
    I coughed and a whole handful of blood came out
    my poo's black and I'm throwing up blood bits
    my side hurts so bad I'm screaming and I can't walk
    I stood up and went black and woke up bleeding
    I can't move my arm or my leg and my mouth feels wonky
    my headache's the biggest ever and I can't see and I'm being sick
    I missed my steroid medicine and I keep being sick and can't stand
    my heart's fluttering and I just fell over and don't know why
    coughing up blood
    can't move my legs
    my eyes stopped seeing
    my chest squeezing bad
    my lips gone purple
    my throw up is all red with blood
    i keep coughing up blood
    i fell down the whole stairs and hit my head and threw up
    i slipped in the tub and everything went black
    my neck won't bend and my head hurts so much
    the light's stabbing my eyes and my head is banging
    i've got purple dots on my legs and they don't rub off
    my legs won't hold me up any more
    i can't see anything it's all gone black
    my chest hurts like an elephant's sitting on it
    my lips have gone blue and i didn't eat anything
    there was red blood in my sick
    my wee is red like ribena
    my tummy hurts so bad i can't move at all
    my sugar's low i feel wobbly
    i banged my head and now i've been sick
    i hit my head and i'm so so sleepy
    i can't look down at my tummy my neck's too stiff
    turn the lamp off it hurts and my head's exploding
    look i'm a leopard i've got purple spots coming everywhere
    i tried to stand up and my legs went like noodles and i can't
    there's two of everything since i bumped my head
    my heart's going really really fast and it hurts
    my fingers and my mouth are going blue
    my leg keeps jerking and i can't make it stop
    it's the worst hurt ever in my head
    i fell off the bunk and now everything's spinny and i feel sick
    i can't keep my eyes open since i hit the wall with my head
    neck hurt can't move it head hot
    the window's too bright it makes my headache scream
    there's little blackberry marks all over my tummy and more are coming
    i have to crawl cos my legs stopped working
    my eyes have gone all foggy and i can't see the board
    it's squeezing in my chest and it won't go away
    my sick was green like grass and my tummy's really hard
    i did a wee and there's blood in the potty
    my whole body's juddering and it won't stop
    the side of my tummy is stabbing and i can't stand straight
    i'm shaky and sweaty like when i need my glucose
    i threw up twice after the swing hit my head
    my chin won't go on my chest it hurts too much
    i've got bruises popping up everywhere and i didn't bump
    one of my arms has gone floppy and my face feels wrong
    i keep falling over when i try to walk
    everything went dark and i woke up on the floor
    my heart is doing flips and i feel fainty
    i look grey in the mirror and my lips are purple
    my pee is brown like cola and my back hurts bad
    i went all stiff and shaky and i don't remember
    it hurts so much i want to scream and scream
    i had my insulin and no dinner and i feel floaty
    there's water coming out my ear after i banged my head
    i don't know where i am since i fell on my head
    my hands are freezing and my legs hurt loads and i've got dark spots
    i have to keep my head under the covers cos light hurts and my neck's sore
    the spots stay there when i press the glass on them
    who turned the lights off i can't see and it's daytime
    my chest is hurting really bad on this side
    my tongue's blue and i feel so tired and cold
    i sicked up red stuff and i didn't have anything red
    blood comes when i do susu
    my hand's twitching and now my face is twitching too
    my belly is the worst it's ever been don't touch it
    i'm having a hypo
    my head got hit by the bat and i want to go to sleep now
    i bonked my head and my words are coming out muddled
    i'm a robot cos my neck's stuck stiff and i'm boiling
    even the nightlight hurts my eyes and my head's pounding
    someone drew purple pen dots on me but it's not pen
    half of everything is missing when i look
    there's a sharp thing in my chest every time my heart goes
    my skin's gone all blotchy blue and cold
    i keep puking blood
    the toilet went all red when i peed
    my teeth won't stop banging and my body's been shaking for ages
    my head hurts so bad i'm being sick and i can't look at the light
    my number says two and i feel funny mummy says that's too low
    i landed on my head and now i keep throwing up
    i'm too floppy to sit up
    my head's so heavy i can't lift it and my neck's like wood
    i've got pinprick red spots that won't go away when i push and i'm really hot
    my feet won't walk they did yesterday
    i can't see out of one eye
    my heart hurts
    my nails are blue and my lips too
    there's blood in the sick bowl
    my poo's black and sticky and i'm dizzy
    i think i had a fit
    i'm curled in a ball cos my tummy's killing me and i can't uncurl
    my dexcom's doing the urgent low noise
    since the bump my headache's getting bigger and i feel pukey
    i keep going blank and waking up again
    i can't turn my head and the sun hurts
    my rash has turned purple
    i got out of bed and just crumpled and i can't get up
    it's all blurry and getting darker and darker
    it feels like a belt round my heart
    my brother says my mouth's gone blue
    i vomited and it had blood lumps
    my wee's got red bits in and it really hurts
    my eyes keep rolling and my arm's jumping
    my back hurts so terrible i can't stop crying
    i need juice quick my blood sugar's dropping
    i cracked my head on the bath and now i'm all dozy
    one side of my face won't smile
    my head is paining too much and my neck is not bending
    i'm getting dark red freckles all up my arms and i feel awful
    i'm walking like a wobbly jelly and i can't stay up
    my eyes are open but i can't see teddy
    my chest is paining very badly
    i'm cold and blue and i feel far away
    i spat up a lot of blood
    my pull up has blood in the wee
    i can't hold my cup my hands are shaking and shaking and won't stop
    something popped in my tummy and now it hurts everywhere really bad
    i'm diabetic and i'm all trembly and confused
    i went to sleep when my head hit the floor and now i feel sick
    me neck's gone stiff and me head's splitting
    the telly light is hurting my brain and i can't move my neck
    i've got spots like blueberries under my skin
    my legs feel like they're not mine and i can't stand
    i fainted when i got up and i'm going to again
    my heart's bumping so fast i can't count it and i'm dizzy
    my lips are the colour of a smurf and i'm not cold
    i was sick and it was all pinky red with blood
    it's blood not wee coming out
    i feel my seizure coming
    it's a hundred out of ten hurting
    my pump gave me too much and i feel shaky
    the ball hit my head hard and now i see double and i'm yawning
    i can't wake up properly i keep sliding back asleep and my head's bad
    my neck screams when i try to nod
    it's like thunder in my head it came all at once
    there's purple splodges spreading on my feet
    i can't move one side of me
    the room's gone all white and i can't find my hands
    my chest is crushing me
    my face is blue in the mirror
    i'm sicking up brown and red
    there's lots of blood in the toilet from my poo
    my body keeps going bang bang jerk by itself
    my tummy's so sore down this side i can't walk
    i've got diabetes and my breath is funny and i keep being sick
    i bumped head now i sick
    i fell off my bike on my head and i can't remember it
    i'm burning hot and my neck is stuck
    close the curtains the bright is hurting my sore head so bad
    my dots are going black
    i tried to go to the toilet but my legs folded up and won't work
    why can't i see
    my heart keeps stopping and starting
    why are my lips blue
    why is there blood in my throw up
    why won't my legs stop shaking it's been so long
    the pain is so big i can't talk
    the finger prick says lo
    after i hit the table with my head my eyes went funny and i puked
    my sickle pain is really really bad in my chest
    my shunt headache's back and i'm sick and sleepy
    my arms and legs are too weak to move today
    i got knocked on the head and one of my eye dots is bigger
    i've a fierce pain in my head and i can't stand the light
    i whacked my head on the step and my dinner came back up
    it hurts my neck so much to sit up and my eyes hate the light
    my ankles have got purple speckles and i'm all hot and floppy
    i can't make my eyes see even when i rub them
    i'm all jittery and my sugar machine's got the down arrows
    i can't put my chin down my neck's too stiff
    my neck's gone hard like a stick and i'm boiling
    i can't look at my tummy my neck won't go
    the light is stabbing my eyes and my head's really bad
    turn the lamp off it makes my headache scream
    i've got purple dots on my legs
    there's spots like blackcurrant juice under my skin
    the spots don't go away when i press the glass on
    little bruises are coming all over me and i didn't bump
    i've got dark pinprick spots and my hands are freezing
    my legs won't hold me up
    i tried to stand and my legs just folded
    i woke up and i can't walk
    my eyes have stopped seeing
    i can see two of everything and my head's pounding
    my chest hurts like an elephant is on it
    there's a bad squeezing pain in my heart
    my heart is going like a train and i'm only lying down
    my lips have gone blue
    my mouth and my fingernails are a bluey grey colour
    my skin's gone grey and patchy like marble
    my throw up had red blood in it
    my sick looks like coffee bits
    my spew is bright green and my tummy's killing me
    my pee came out like coca cola
    blood is coming in my susu
    my poo is all blood and jelly
    i can't stop shaking and my arms keep jerking
    my leg is jumping by itself and it won't stop
    my whole body's juddering and i can't make it stop
    i think a seizure is coming
    i've got the funny feeling i get before my fit
    i went all stiff and woke up on the floor
    i fainted just now
    it's the worst pain ever in my whole life
    my tummy hurts so bad i can't move or stand up
    it's like a knife in the side of my belly
    my head feels like it's exploding i can't bear it
    my tummy's hard as a rock and i scream if it's touched
    my sugars are low and i'm wobbly
    my dexcom is beeping low
    my arm sensor says two and i'm all sweaty
    i'm diabetic and i feel shaky and strange
    my pump came off and i keep being sick
    i bonked my head and then i threw up two times
    since i fell on my head everything's blurry
    i bumped my noggin and i can't keep my eyes open
    water's coming out of my ear since i hit my head
    i whacked my head and i don't know where i am
    mammy i'm after banging me head and now i'm puking
    my head hit the floor and now vomiting is coming
    i stacked it on my head and now i'm spewing
    my arm has gone floppy and my words are muddled
    i can't feel my legs at all
    i can't lift my head off the pillow i'm all floppy
    i keep nearly fainting and everything goes white
    i can't swallow my spit and it's all dribbling and i'm so hot
    my sickle pain is really really bad
    my shunt headache is here and i'm being sick
    my neck is not bending and fever is there
    chest is paining very badly
    i am not able to stand my legs are like rubber
    i am not able to see anything
    fits are coming to me
    me neck's pure stiff and the light's killing me
    i've purple blotches spreading on me belly
    my neck's stuck like a robot and the window's too bright
    even the night light hurts and my head is banging so hard
    my legs are like spaghetti and i fall whenever i get up
    i have to crawl because i can't stand any more
    my eyes went dark like someone switched them off
    my tongue and my lips look purple and i've not had anything
    my spots are turning black and purple
    it looks like purple felt pen on my tummy but it won't rub off
    i'm shivering so hard the bed shakes and it won't ever stop
    my hands keep twitching and my eyes keep rolling
    i puked up blood
    the toilet went all red when i did a wee
    my chest has a stabbing in it and i feel faint
    my heart's all jumpy and it hurts
    the pain is so terrible i'm screaming
    it hurts a hundred out of ten
    i'm in agony my tummy is tearing
    after my head bang the room won't stop spinning and i feel sick
    i knocked my head and everything went black for a bit
    i hit my head on the step and now i just want to sleep
    my blood sugar's dropping i need my juice
    i've had my insulin and no dinner and i'm trembly
    i feel low i need my glucose
    my neck hurts too much to nod and i've got spots
    i've got a stiff neck and a fever
    my legs hurt so bad i can't stand and my feet are like ice
    the walls are melting and i'm so hot and i don't know this room
    my eyes and my skin have gone yellow and i can't stay awake
    my tonsils came out and now i'm spitting blood
    one side of me won't work
    i fell down and didn't know anything and i'd bitten my tongue
    my poop is black like tar and i'm dizzy
    my head hurts worst ever and i need it all dark
    i can't look down at the board my neck won't fold
    why are there two of everything
    can you turn the lamp off it's stabbing my eyes and my head's splitting
    i've got little blackberry dots on my legs that don't rub off
    my wee came out like ribena
    my sister says my lips are the colour of a smurf
    it's my go but my legs are like spaghetti and won't hold me up
    there's an elephant sitting on my chest and it hurts
    my sick had red jam in it and i didn't eat jam
    since i banged my head i keep nodding off
    my arm keeps jumping by itself and i can't make it stop
    who turned everything black i've got my eyes open
    my sugar beeper says two and i feel all floaty
    i got three pears and my tummy hurts so bad i can't uncurl
    is it normal to throw up two times after you hit your head on the step
    it looks like somebody flicked purple pen all over my tummy
    my chin won't go to my chest and i'm boiling
    my heart's going like a hummingbird and it hurts and i'm only lying down
    my fingers and my mouth have gone grey blue
    i tried to go to the toilet and my legs just folded and they still won't work
    the toilet was full of red after my poo
    my brother said my eyes rolled back and i went all jerky
    my head's like a hammer inside the worst ever and the window's too bright
    i'm diabetic and i've gone sweaty and wobbly like jelly
    why does my sick look like coffee bits
    i can't find the dice everything's gone dark in the middle
    the glass went on my spots and you could still see them
    i fell off the swing on my head and now the room's swimming and i want to sleep
    my hands are like ice and my legs have gone marbly and i'm so hot
    it's like a sword low down in my side and i can't walk
    i coughed and the tissue went all red
    my teeth and arms have been juddering for ages and won't quit
    can i play lying flat my neck's gone like a plank and my head's pounding
    i keep getting bruises popping up while i watch and i didn't bump
    my throw up was bright green like grass and my belly's hard as a drum
    i woke up on the floor and i don't know how and i'd bitten my tongue
    teddy's turn and one side of me has gone dead
    my pump's beeping low and i can't think
    i have to wear sunglasses in bed cos my head screams at the light
    after the football hit my head i've been sick on my shoes
    is wee supposed to look like cola
    i walk sideways and fall over every time i get up
    my sister says i've turned yellow even my eyes
    something's squeezing my heart really hard
    there's pinpricks like red pepper all over and they stay when i press
    i can't feel my feet and now it's my knees too
    the hedgehog's gone all blurry and now i can't see him at all
    i bonked my head before and now i can't remember today
    why's there watery stuff coming out my ear since i fell on my head
    it hurts more than anything ever and i can't stop screaming inside my tummy
    i have to turn my whole body cos my neck's locked and i've got a fever
    my nails have gone the colour of blueberries and i feel far away
    two apples please my legs have stopped working
    i had my insulin and no dinner and now i'm shaky and seeing sparkles
    nana said on the phone purple freckles are bad and i've got lots now
    my head's too heavy to lift and the telly light makes me cry
    i keep fainting when i sit up
    my brother says one of my black eye circles is huge since i hit my head
    i'm rattling like a washing machine and it's not stopping
    my poo was like black tar and i'm ever so dizzy
    the pain in my ribs goes right through when my heart bumps
    can i go to sleep now i'm so so drowsy from when the door whacked my head
    i sicked up something like beetroot but it tasted of nosebleed
    there's a curtain come down over one eye
    i've got to crawl cos standing doesn't work today
    my spots have turned into big dark stains like plums
    why won't my hand pick up the counter it's gone all floppy and so has my leg
    my sugar number's got two down arrows and my lips feel sleepy
    i've gone stiff and twitchy three times today
    it feels like my head's going to burst and i can't bend to see my toes
    the potty's all pink with blood bits
    my tongue's blue and i haven't had a lolly
    i like the barn and my chest feels like it's being stood on
    everything's spinning and i puked since i came off my bike onto my head
    my sister keeps saying i went blank and fell down and shook
    is it night already i can't see anything not even my hands
    there's a red line crawling up my arm from my cut and i'm shivering
    my back and neck are stuck like a statue and my head's banging
    my belly's so bad even the blanket touching it makes me scream
    my neck is stiff
    i can't bend my neck
    my chest hurts
    i can't see
    i can't stand up
    my lips are blue
    i have purple spots
    there's blood in my wee
    there's blood in my sick
    i can't stop shaking
    my blood sugar is low
    the light hurts and my head hurts
    my legs won't work
    everything has gone black
    it's the worst pain ever
    i bumped my head and threw up
    i hit my head and i'm sleepy
    i threw up blood
    my pee has blood in it
    i can't see anything any more
    i keep falling over when i stand
    my spots have gone purple
    my whole body is jerking
    i have a pain in my chest
    my head hurts really really terribly
    my eyes have stopped working
    my neck won't move and i'm hot
    the light hurts my sore head
    i banged my head and feel sick
    i can't walk any more
    my sugar is low and i'm shaky
    my mouth has turned blue
    i just fainted
    i can see two of everything
    the shaking won't stop
    i have dark spots like bruises everywhere
    i coughed up blood
    my chest really hurts a lot
    neck all stiff
    me can't see
    me no stand up
    chest hurt bad
    lips gone blue
    purple spots on legs
    blood in wee wee
    me sicked blood
    me shaking can't stop
    legs not working
    my sugar low
    light hurt head bad
    me bump head me sleepy
    hit head then throwed up
    eyes no see
    neck no bend
    my heart hurting
    tummy hurt worst ever
    me can't walk legs floppy
    all gone dark can't see
    me got purple dots
    blood in my pee pee
    body shake and shake won't stop
    i hitted my head now i sick
    big big pain in chest
    me all wobbly sugar low
    neck stuck head hurt
    my legs no hold me up
  emergency danger=burn: |
    I pulled the kettle wire and it all came on my arm.
    The hot water bottle burst on my legs and the skin's coming off.
    I picked up Mummy's straighteners by the flat bit and my hand's gone white and bubbly.
    i burned my harm on the eye on
    I held the wrong end of the sparkler.
    The steam bowl for my cough spilled in my lap and it's still stinging hot.
    I put a fork in the plug and it bit me all up my arm.
    i got a lectric shock off the lamp
    The lamp's string has got gold hairs sticking out and it zapped me.
    I've got a crisp packet melted on my hand from the stove.
    Hand burnt. Cooker.
    Plug go bang. Finger black.
    I wanted to make Mummy a cup of tea 'cause she's tired and I did the kettle all by myself and it went down my tummy and my top's stuck to me.
    i got scolded by the kettle water on my feet
    I've scalded meself summat awful.
    I pulled the kettle and it went on my arm.
    My noodles fell on my legs and the skin's coming off.
    I touched Mommy's hair straightener and my hand has bubbles.
    i burnt my hand on the stow of
    The hot water bottle broke open and it's stinging all my tummy.
    I walked where the campfire was and my feet are all blistery.
    I put a key in the wall holes and it bit my arm.
    i got a lectric shock from the lamp
    Hand burned bad.
    My skin went like melted cheese where the iron was.
    the boy ling water went on my tummy
    I pulled the kettle and it went all down my front
    I held Mummy's hair straighteners and my hand's gone white and bubbly
    the iron fell on my foot and it was on
    my hot water bottle burst and my legs are stinging so bad
    I put a hair clip in the plug holes and it bit my arm
    hot water on me, hot hot, skin all ouchy
    the noodles tipped in my lap straight out the microwave and it's blistering
    I leaned on the oven door and my hands stuck and they're all shiny
    i burnt my arm
    i touched the iron
    hot tea went all over me
    the hot water bottle burst and my legs are stinging
    i picked up mummys hair straighteners and my hand has gone bubbly
    i got an electric shock
    i pulled the kettle on me
    the hot tea went all down my front
    i touched the stove and my hand's all white
    dat iron fell on my foot it's hot
    my skin's bubbling
    the noodles spilled on my lap and it's burning
    i grabbed mummy's straighteners and it's blistered
    the hot water bottle burst on my tummy
    i burnded my arm real big
    the plug bit me and my arm's buzzy
    i got a big shock and my chest feels funny
    the soup tipped on my chest and it's peeling
    i leaned on the oven door and my skin stuck
    my jammies are stuck to the burn
    i picked up the sparkler by the hot end
    hot hot kettle water on me
    hot tea burn me
    why won't my hand open since i touched the wire
    i spilled the drain stuff on my legs and it burns
    the hot glue is all on my eye
    i chewed the wire and it burned my mouth
    da kekkle spilled all on me it burns
    boiling warter went on my tummy
    I burnded my hand and da skin came off
    I got a lectric shock from da pwug
    I put my hands on the red ring and they've gone white
    the hot oil fell all down my legs
    I stuck a hairclip in the socket and it threw me
    I cut the lamp wire with scissors and it banged and my arm's numb
    I got zapped and my heart's going funny
    the toilet acid spilled on my legs and it's burning
    I pulled the kettle down on myself
    my hot water bottle burst and my legs are all big blisters
    the steam bowl for my cold tipped boiling in my lap
    the hot dal fell on my chest and the skin's coming away
    my noodles spilled and my tummy's skin is sliding off
    I walked on the hot coals and my feet are all white
    the boiling jam's stuck all over my arm
    my face is burnt
    ah've scalded masel wi the kettle and it's aw blisters
    it hurts it hurts the boiling water's all over me
    the sparkler went down my top and burnt a big hole in me
    the slow cooker fell on my head and it's scalding
    kettle burned me bad
    plug shocked me
    the hot kettle tipped on my face
    i pulled the boiling pan down on myself
    i put a key in the socket and it threw me back
    i fell against the fireplace and my skin bubbled
    Hot! Hot! Ow!
  emergency danger=fire: |
    Curtains on fire.
    There's smoke coming under my door.
    The pan's got big flames in it and Mummy's in the garden.
    I put my vest on the lamp to make it cosy and it's going brown and smoking.
    The ceiling beeper's going and it smells like bonfire.
    the kitchen is on fi er
    The candle fell over and the orange is getting bigger on the carpet.
    The tablet's gone fat and it's hissing and really hot.
    My brother's scooter is charging in the hall and it's popping and sparking.
    Yellow bird, and why is the landing all cloudy and making my eyes sting?
    Grandad's cigarette dropped in the sofa and it's glowing.
    Mia's witch dress touched the pumpkin candle and it's burning.
    I put foil in the microwave and it's doing lightning.
    A coal jumped out and the rug's alight.
    There's black coming out of the tumble dryer.
    I turned all the cooker knobs and it's going sssss with no fire.
    It smells of gas.
    The box by the boiler's beeping and we've all got headaches and Mummy's very sleepy.
    i smell gaz in the kitchen and its hissing
    We brought the barbecue in the tent to be warm and everyone's dizzy.
    There's sparks coming out of the wall.
    We were playing dragons but now there's real fire on the bed.
    You won't be cross, will you? I made a little fire in the wardrobe.
    Big smoke kitchen.
    Daddy was making chips and then the football came on and he went to watch it and now the wall's on fire and he's still watching it.
    The man came to mend the boiler and he had a van and since he went it stinks like eggs and I keep nearly falling asleep.
    there are flames coming out the toast her
    call the fire in gin our house is burning
    the heater fell over on my do vay and its smoking
    the car bon monoxide alarm is beeping
    Mamgu's chip pan has gone up in flames.
    There's smoke pouring out of the hot press.
    The diya caught Nani's sari.
    Excuse me, my bed is a bit on fire.
    Granny's smoking and her oxygen's caught fire.
    Six! I got six! There's fire in the hall.
    It's not in the game, it's really smoke.
    The electric blanket's melting and it's got a black hole with red round it.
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
    Is smoke supposed to come out of the heater?
    It's not a game, there's real fire.
    We had a party for my dolls and we needed candles so I got the matches and one fell behind the couch and it's crackling.
    theres a fryer in my bedroom and its getting big
    it smells like gass in here real bad
    Fire! Fire!
    Dadi's sari is catching from the diya.
    We have the charcoal inside for warm and everybody is too sleepy.
    The wall is hot and it's making a campfire noise.
    The house smells like burning plastic and it's foggy inside.
    Grandpa's smoking with his oxygen on and it made a flash.
    I put the can in the microwave and there's lightning and smoke.
    My blanket's on the heater and it's turning black.
    there's grey clouds coming under my door
    it's all smoky upstairs and it's making me cough
    the pan's got orange going up to the ceiling
    the toaster's on fire and nobody's in the kitchen
    the candle tipped over and the curtain's going black
    I put my shirt on the lamp and it's smoking
    I made the clicky lighter work and the blanket's caught
    the ceiling thing is screaming and nobody's coming
    the box by the boiler keeps beeping and we've all got headaches
    I turned the cooker knobs and it's hissing and there's no fire
    the whole house smells of bad eggs and I feel swimmy
    the charger's melting on my pillow
    sparkles are coming out the wall where the lamp goes
    the tablet's gone fat and hot and it's fizzing
    I put foil in the microwave and there's fire inside
    a log rolled out the fireplace and the rug's glowing
    my brother lit a firework in his bedroom
    can we play later because the bedroom's on fire
    I woke up and it's not a dream, there's real smoke
    something's crackling in the cupboard and the door's hot
    I can see flames on next door's house and the people are in there
    my blanket's on the heater and it's going brown and stinky
    Grandma's asleep and her cigarette's making the sofa smoke
    the gas fire's on but not lit and Grandad's gone dozy
    everybody in my house is being sick and falling asleep and the alarm's going
    I'm not joking, there's proper fire
    the hall's all black and I can't see the stairs and it smells of bonfire
    the Christmas tree's burning in the living room
    theres a fire
    i can smell smoke
    my blanket is on fire
    the smoke alarm is going off
    the kitchen is burning
    theres smoke in my room
    grey clouds are coming under my door
    i put my top over the lamp and its going brown and smelly
    the candle fell over and the curtain has gone all orange
    i turned the cooker knobs and its hissing but theres no flame
    the box by the boiler keeps beeping and we all feel sleepy
    why is there smoke coming out of my night light
    i wanted toast so i did it myself and now there are flames on top
    my bed is on fire
    there's fire in the kitchen
    the curtain's got flames on
    i lit a match and the rug's going
    de candle fell over and it's getting bigger
    is the toaster sposta have fire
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
    the wall's buzzing and going brown by the plug
    ring the fire brigade
    wait a minute there's smoke in here
    see the fire on my blanket
    will i be in trouble i lit the tissues
    it's not pretend the kitchen's burning
    we're camping and i lit a real fire under the bed
    the bushfire's at our fence
    daddy's cigarette is burning the couch
    the nightlight's got a little flame in it
    the shed's on fire and grandad's in it
    mommy's asleep and the pan's on fire
    why is there flames behind the tv
    the fire came out the fireplace
    i blowed it but the fire got more
    my charger's burning the pillow
    the stairs is on fire
    i can't see the door it's too smoky
    my eyes sting from all the smoke
    the floor's hot and smoke's coming up
    dere's smoke in the baby's room
    the gas is on and nobody's cooking
    the pipe broke and it's blowing stinky air
    daddy brought the grill inside and everyone's sleepy
    the heater smells funny and i can't wake my brother
    the fire alarm's beeping and it smells like burnt
    fire in dere
    smoke mama smoke
    um the um the stove is on fire
    oops the candle got the blanket
    so now the curtains are burning
    is smoke allowed in my bedroom
    what do i do the pan's got fire
    excuse me the house is on fire
    my blanket touched the heater and it got flames
    the oven has fire coming out the door
    we lit the birthday candles in the tent and it caught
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
    I lit the mattress with the match is
    me play wiv da yighter and bed burning
    roll again there's smoke coming under my door
    my turn but the curtain's on fire
    yellow bird and the kitchen's full of flames
    roll please it smells of gas really strong
    good bird oh no the candle's set my blanket on fire
    it's my birthday soon and there's a fire on the landing
    roll roll roll the smoke alarm's going and it's all smoky
    roll for Tiny the gas alarm's beeping and everyone's asleep
    three four five there's flames coming out of my tablet
    Tiny wants more and the toaster's burning the cupboard
    night night Tiny my bed is smoking
    thank you for the apple Nani's sari has caught fire
    we had pasta for tea and now the cooker's on fire
    I'm not joking there's a real fire
    not in the story in my house there's smoke everywhere
    I'm not messing the sitting room's on fire
    how do I ring the fire engine our house is burning
    tell the firemen to come I'm stuck upstairs
    call 000 the fire's at our fence
    somebody anybody help the bed's on fire
    there's smoke coming in the car and my belt won't undo
    I lit a match and the carpet's burning
    I dropped the match in the bin and the fire's getting big
    we played with matches and now the den won't go out
    the whole matchbox went whoosh on my blanket
    I did the maachis and the mosquito net is burning
    I hid the burning paper in the wardrobe so Mum won't see
    I found Dad's lighter and I made the curtain go on fire
    my teddy's burning from the lighter and I can't blow it out
    my brother's holding the lighter on the couch and it's smoking
    is it bad that the lighter set the tissues on fire
    the candle fell over and the table's burning
    Mum's cigarette dropped and the bed's smoking round her
    the chip pan's on fire
    I turned all the cooker knobs and it's hissing with no fire
    the tea towel's burning on the hob
    I tried to cook by myself and the flames are up to the ceiling
    Mummy's sleeve caught fire on the gas
    there's fire inside the microwave and it's coming out
    the cylinder pipe came off and gas is rushing out
    Mom threw water on the pan and the fire went everywhere
    I put my toys in the oven and black smoke's pouring out
    Nan's asleep and the grill's in flames
    the barbie's gas bottle is on fire
    the socket's melting and there's smoke
    the power point's got flames in it
    my charger's on fire under the pillow
    the electric blanket is smoking and going black
    the scooter battery's popping and shooting fire in the hall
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
    the cat fell over and Mummy fell over and I'm dizzy too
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
    the tumble dryer's got fire in it
    a log rolled out and the rug's alight
    the flat underneath is on fire and smoke's coming up
    the bushfire's coming and there's sparks on our roof
    I put my blanket on the heater and it's got flames
    Mum's hair straighteners have set the bed on fire
    something went boom in the kitchen and the wall's gone
    should there be fire coming out of the telly
    the lamp's burning my bed tent
    Daddy put petrol on the fire and now he's burning
    the smoke's so thick I can't find the door
    our kitchen's burning
    it's a secret but there's a fire in my toy box
    does fire go out by itself because it's on my curtains
    how do I turn off the gas it's been hissing for ages
    look the fire's climbing up the wall all by itself
    there's reek aw through the hoose and flames in the kitchen
    there's a fierce smell of gas and me head's spinning
    the hot press is on fire so it is
    fire has caught in the puja room
    my doona's caught fire off the heater
    the space heater lit the couch on fire
    Pawpaw's oxygen hose caught fire
    Yiayia's apron caught fire and she's screaming
    Babcia's lying by the oven and it smells of gas
    I'm scared the fire's getting nearer my bed
    I can't get out and the smoke's coming in
    the gas fire's making us all sick and Dad can't stand up
    the boat heater's on and nobody will wake up except me
    there's a beeper saying warning carbon monoxide
    the digger hit a pipe and our house stinks of gas
    I pulled the orange hose off the gas bottle and it's whooshing
    the attic's crackling and fire's dropping through
    the shed's burning and Grandad's in it
    the garage is full of flames and it's coming to the house
    our tent's burning and the zip's stuck
    the hoverboard's exploded and the carpet's alight
    the smoke woke me up and Mummy's door is on fire
    the incense fell on the bed and there's big flames now
    smoke choking me
    crib on fire
    brother lighting curtains
    brother's bed burning
    daddy on fire
    house on fire
    kitchen burning
    smoke in my room
    me smell gas
    wake up wake up there's a fire
    nobody will wake up and the gas alarm is beeping
    my brother wants to play with matches and he lit the bed
    can we play later the kitchen is on fire
    the fire won't go out
    there's red flames on the curtain
    there's a big fire in the hall
    i made a tiny fire under my bed
    the flames keep getting higher
    run the house is burning
    i can't run the smoke is everywhere
    the stove caught fire again
    it's not a story there's really a fire
    my story lamp is burning the blanket
    it smells of gas and we're all sleepy
    my door is hot and smoke's coming under
    i made a campfire in my bedroom with real matches
    i turned all the stove knobs and it's hissing and smells like eggs
    the curtains are making pretty orange flames
    the heater fell over and the rug started burning
    the pan burst into flames just now
    i knocked the candle over and the sofa caught fire
    the charger blew up and lit my pillow
    mommy's nightgown caught fire at the stove
    the curtains are on fire
    the beepy thing on the ceiling is screaming and it smells burny
    i made a real campfire on the carpet and it's getting big
    the pan's got flames coming out the top
    it smells like gas in the kitchen and it's hissing
    my room's all cloudy and it makes me cough like a bonfire
    the plug is sparking and smoking
    look the candle's made the tissue box go on fire it's pretty
    the toaster's got fire in it
    my blanket's smoking where the heater is
    there's orange flickering on the stairs and it's hot
    fire in the kitchen mama
    the smoke alarm's going off and nobody's stopping it
    black smoke's coming out the dryer
    i dropped the match and the bin's burning
    the christmas tree's caught fire
    the cylinder is leaking i can smell the gas
    my tablet's puffed up and smoke's coming out
    the diya fell over and the cloth is burning
    i'm hiding in the wardrobe from the fire
    the door handle's hot and there's crackling outside
    the microwave's on fire inside
    next door's flat is burning and the smoke's coming in
    the gas alarm is beeping and beeping
    daddy's cigarette made the sofa go smoky and there's a little flame
    there's a stinky egg smell from the cooker and no flame
    the chimney's after going on fire
    my surprise dinner's burning and the fire's going up the wall
  emergency danger=hazard: |
    Ben's got the matches and he's lighting them under the bed.
    i can smell smoak in my bedroom
    I got Daddy's lighter to work, look, I can do the tissues.
    I'm going to give the hairdryer a bath with Ben, it's plugged in.
    I spilled my drink in the long plug thing and it's fizzing and buzzing.
    I'm getting my toast out with a knife and it's still orange inside.
    There's water dripping out of the big light.
    I found Grandad's real gun and the cupboard wasn't locked.
    Ben's got a firework indoors and he's going to light it.
    Ben's poking a hair clip in the socket.
    I'm pouring Daddy's mower petrol on the bonfire.
    There's a big wire come down in the garden and it's jumping and Ben's going to pick it up.
    The plug's spitting sparks.
    We're bringing the hair dryer in the bathtub.
    There's a big wire down in the yard and Noah's going to pick it up.
    I found Daddy's gun and it's heavy.
    My cousin's pointing the real rifle from the truck.
    Sam's got the box cutter open and he's only two.
    I'm getting my toast out with a fork and it's still glowing.
    Water's coming through the light and it's buzzing.
    my little brother's running round with the sharp knife
    I found Daddy's gun in the closet and it's heavy
    my cousin's got the real gun out of the truck and he's pointing it
    Ben's doing matches under the bed
    water's coming through the light in the ceiling
    my sister's taking the hair dryer in the bath
    I spilled my water in the plug strip and it's buzzing and flashing
    there's a wire fell down in the yard and it's jumping and my brother's going to get it
    the plug is sparking
    ben is playing with matches
    my brother is poking a fork in the plug holes
    the tablet is getting fat and hot and its fizzing
    i found daddys lighter and i can make it work look
    i tipped my drink in the plugs and they went bang
    ben is taking the hairdryer in the bath with him
    i found a real gun
    the mirror smashed and the baby is picking up the sharp bits
    ben has got the sharp things out of daddys razor
    my brother's got the lighter and he's lighting paper
    i put a fork in the outlet
    dere's sparks coming out the socket
    he's poking keys in the plug holes
    i cut the lamp wire and it banged
    the hair dryer's in the bath
    water's dripping out the light and it's fizzing
    there's a wire down in the yard jumping around
    she's getting her toast out with a knife and it's on
    he's running at her with the real scissors
    he turned on the saw
    my brother's swinging the real axe
    dis gun is real it's heavy
    my brother's got the gun from the drawer
    is the gun in mommy's purse loaded i'm holding it
    grandad's shotgun's out and tom's playing with it
    there's a real gun under my pillow i took it
    we're putting the bullets in
    she's pulling the boiling pan handle
    i stuck a hairpin in the wall holes and it flashed
    he's holding the wire and he can't let go
    the extension lead's in the paddling pool
    the plug's melted and it's crackling
    she's taking the plugged in phone in the tub
    he's got daddy's nail gun
    the safe was open so i got the gun out
    how do you make the real gun go i got it here
    baby's holding daddy's gun
    my friend brought his dad's gun in my room
    got daddy gun
    should the plug be making sparks
    she got the gun out the glove box
    I put a fork in the sock it and it banged
    my bwudder found a weal gun
    the apple please and the wire by my bed is sparking
    roll a big number my brother's got Dad's real gun
    I said apple and my brother's stuck to the electric wire
    I did a good roll and my sister's lighting matches in the bed
    red bird again the hairdryer's fallen in my sister's bath
    it's not a toy gun it's Daddy's real one and Ben's got it
    my brother's striking matches under the bed
    I'm lighting Mummy's matches on my pillow
    he's throwing lit matches at the petrol can
    the baby's clicking the lighter and fire's coming out
    Liam's spraying the can at the lighter and it makes big flames
    Grandad's lighting his cigarette with his oxygen on
    I've got the long lighter and I'm making flames in bed
    my cousin's lighting fireworks in the bedroom
    the baby's poking keys into the plug holes
    sparks are shooting out of the wall
    I spilled my drink in the plugs and they're fizzing and flashing
    my brother touched the wire and he can't let go
    I'm pushing a knife in the outlet
    my sister's putting the plugged in heater in the bath
    he's digging in the toaster with a fork while it's on
    the big street wire fell in our garden and it's sparking by Sam
    the baby's running about with the carving knife
    I found a gun under the bed and I'm holding it
    the baby's pulled Mom's gun out of her purse
    my brother's starting up the chainsaw and he's five
    baby got knife
    baby chewing live wire
    baby got daddy's needle
    brother got real gun
    we play with daddy's real gun and i've got it now
    blue sparks are shooting out of my bed plug
    the baby has the big sharp knife
    sissy won't give back the real gun
    look i can push this nail right into my ear
    i'm cleaning my brother's ear with the pointy scissors
    there's no grown ups here so i'm cooking on the stove
    i found daddy's gun and it's really heavy
    i'm feeding a fork to the plug hole
    the hair dryer is coming in the bath with us
    the hair dryer fell in my sister's bath
    Ben's lighting the matches
    Mia is playing with the lighter
    my brother's playing with matches in his room
    i'm making mummy a surprise on the cooker
    i found the matches and i'm going to do the candles
    watch me make the lighter go click
    i'm a chef with the big sharp knife
    i'm making daddy a cup of tea with the kettle all by myself
    i'm ironing my dress i plugged it in
    i'm feeding the socket with a hair clip
    the fork fits in the holes in the wall
    i'm cutting the lamp wire with my scissors
    i'm shaving like daddy with his real razor
    i'm picking up the broken glass so mummy won't be cross
    i found daddy's gun in the drawer and it's heavy
    i'm a builder and i've got the real drill going
    my toast is stuck so i'm getting it out with a knife
    i can turn all the knobs on the stove
    i'm a dragon i've got the fire clicker
    i'm making a campfire in my bedroom with real matches
    i'm lighting the diya by myself
    i'm pulling the pan down to see what's bubbling
    i'm getting the cake out the hot oven for a surprise
    i'm putting foil in the microwave to make sparks
    i'm drying my dolly with the hairdryer in the sink of water
    i'm doing my sister's hair with the hot straighteners
    we're having a sword fight with the kitchen knives
    i got grandpa's saw and i'm making a boat
    i'm chopping wood with the real axe
    me do matches
    i got the sharp knife for my apple nobody's helping
    i'm poking my key in the plug hole in the wall
    the wire has shiny hairs coming out and i'm going to touch them
    i'm chewing the charger and it's plugged in
    i'm fixing the socket with daddy's screwdriver
    i'm putting my hand in the blender to get the banana
    i'm making a smoothie and pushing it down with my fingers while it whizzes
    i'm poking the fire with a stick to make it bigger
    i'm putting paper in the heater to see it go brown
    i'm toasting a marshmallow on the gas ring by myself
    these bits of glass are my diamonds i'm collecting them
    i got the gun out of mommy's purse and i'm being a cop
    we're playing cowboys with grandpa's real rifle
    i know the number for the gun safe and i opened it
    i'm going to light the firework i found in the garage
    i got the crackers and the matchbox and no one's looking
    i'm pouring the boiling water in my noodles myself
    i'm carrying the hot kettle upstairs for mummy
    breakfast in bed i'm frying the eggs on my own
    i'm standing on a chair stirring the hot oil
    i'm opening the pressure cooker it's whistling
    i'm twisting the knob on the gas cylinder
    i'm giving the baby a haircut with the big kitchen scissors
    i'm opening my toy with daddy's box cutter
    look how the blade flicks out of this penknife
    i'm starting the lawnmower to help daddy
    i'm turning the mower over to spin the blades
    i've got the nail gun and i'm gonna mend my bed
    i'm taking the candle under my blanket so i can read
    i'm making a lantern with a real flame and tissues
    happy birthday teddy i'm striking a real match
    i'm watering the plug sockets with my watering can
    i'm putting pennies behind the plug
    i unscrewed the bulb and i'm sticking my finger in the lamp
    i'm a doctor and i've got granny's real needle for injections
    i found a razor blade and i'm sharpening my crayons
    i'm shaving my legs with mummy's pink razor
    i'm juggling with the steak knives
    i'm a ninja i took the carving knife out the block
    the iron's hissing and i'm driving it like a boat
    i'm pulling the iron's wire to get it down
    i'm squirting the barbecue with the fire juice
    i'm opening the wood burner to put my drawing in
    i can make fire come out of this little thing with my thumb
    i'm melting my crayons on the hob
    i turned the ring on and it's going red i'm gonna pat it
    i'm climbing on the oven door to reach the saucepan
    i'm putting my blanket on the heater to make it toasty
    i'm doing an operation on teddy with the real sharp knife
    i'm cutting the watermelon on my own with the biggest one
    i smashed the jar and i'm making a jigsaw with the pieces
    the mirror broke and i'm using the pointy bit for a dagger
    i'm looking down the hole in daddy's pistol
    my brother's got the real gun and he's showing me the trigger
    i'm putting the bullets in like uncle does
    i cutting with mama's big knife
    i'm after finding a lighter and it works
    i'm boiling the jug to make mum a cuppa she doesn't know
    i'm touching the rod that heats the bucket water
    i'm making rotis on the flame while amma's sleeping
    i'm poking a pencil in the fan while it's spinning
    i'm plugging in the hedge cutter
    i'm pressing the button on the round saw in the shed
    i'm going to stick this nail in the outlet
    i pulled the baby covers off the sockets so my paperclip can go in
    i'm an electrician i'm pulling the wires out the wall
    i'm snipping the christmas lights while they're on
    let's see if my hair burns on the candle
    i'm lighting all mummy's smelly candles to make it pretty for her
    i'm spraying the deodorant at the candle
    i'm warming up the baby's milk on the stove myself
    i'm grabbing the handle that's sticking out over the cooker
    i'm washing the sharp knives for mummy she's upstairs
    i've got the spinny blade out the food mixer it's my star
    i'm reaching down the garbage disposal to get my spoon
    i'm using the hot glue gun and nobody knows
    i'm playing with the sharp lid off the tin
    i'm throwing daddy's real darts and my brother's holding the board
    scratch scratch the little stick's gonna light
    i'm a wizard and my wand is a lit incense stick in my bed
    i'm getting the coals out of the barbecue they're still orange
    i'm going to plug the radio in and float it in the tub
    i'm making toast with my fingers down in the toaster slots
    i got the garden shears and i'm chasing my sister snip snap
    i'm carving the pumpkin before daddy wakes up
    i'm sewing on the real machine with my finger by the needle
    i'm climbing round the fireguard to get close to the flames
    i found a needle thing in the park and i'm playing doctors with it
    the lighter was in daddy's coat and now it's mine flick flick
    we're going to burn the leaves i've got the matches
    i'm tipping the petrol can on my bonfire
    i'm doing the grill i'm making cheese on toast all alone
    i'm licking the icing off the big pointy knife
    i can reach the kettle now i'm tugging its string
    i'm holding the curling iron it's on and i'm doing the cat
    i opened the fuse box and i'm poking about
    i'm going to cut the string with the stanley knife
    there's a gun under the bed and i'm getting it out
    i'm sweeping the smashed bottle up with my hands
    i'm heating up a spoon on the gas for my experiment
    i'm giving my little brother a shave with the real razor
    i got the chainsaw and i'm pulling the string
    i can strike a match all by myself now
    i found the matchbox and i'm trying every one
    i'm scraping the red end on the side of the box
    we're making a campfire in the bedroom with real matches
    i'm flicking daddy's lighter
    i nearly got the zippo to spark
    i'm clicking the long barbecue lighter
    i've got the gas lighter and i'm pressing it by the burner
    i'm lighting the candles to surprise mummy
    watch me put my finger through the flame
    i'm carrying a lit tea light into my den
    i'm dipping paper in the candle
    i'm lighting the diya for amma
    i'm poking the agarbatti into the curtain
    i'm playing with the glowing end of the mosquito coil
    i'm turning up the wick on the paraffin lamp
    i'm reaching in the pumpkin to get the burning candle
    i found the fireworks and i'm going to light one
    we're bursting crackers in the bedroom
    i'm going to light a sparkler under my blanket
    i'm pulling the cap off the boat flare
    i'm poking the fire with the poker
    i moved the fireguard so i can get closer
    i'm putting more turf on the fire for granny
    i'm opening the wood burner to put a log in
    i'm scooping the hot coals out with my spade
    i'm throwing spray cans on the bonfire
    we're jumping over the fire pit
    i'm squirting lighter fluid on the grill
    i'm turning on the barbie for dad
    i'm blowing into the chulha and adding sticks
    i'm pouring petrol out of the jerry can
    i'm pulling the hose off the propane tank
    i'm turning all the knobs on the cooker
    the hob goes click click when i push it
    i've made the ring go red on the stove
    i'm cooking eggs for mummy while she's asleep
    i'm getting the cake out of the hot oven
    i'm standing on the oven door to reach the pot
    i'm lifting the big lid on the aga
    i'm putting my toast under the grill with my fingers
    i can just reach the handle of the boiling saucepan
    i'm draining the hot pasta like daddy does
    i'm dropping chips in the bubbling oil
    i'm pulling the deep fryer by its wire
    i'm lifting the whistle off the pressure cooker
    i'm flipping the roti on the hot tawa
    i'm stirring the kadai while nobody's in the kitchen
    i'm tugging the crock pot off the counter
    i'm sticking my hand in the air fryer
    i put a spoon and some foil in the microwave and i'm pressing start
    i'm getting my toast out with a fork
    i'm closing the sandwich toaster on my fingers to see
    i'm making mammy a cup of tea with the kettle
    the kettle's boiled and i'm carrying it
    i've boiled the jug and i'm pouring it on my noodles
    i'm filling my own hot water bottle from the kettle
    i'm warming the baby's bottle in boiling water
    i'm unscrewing the flask of hot chai over my lap
    i'm pushing the button on the boiling water tap
    i'm putting the immersion rod in the bucket
    i'm fiddling with the geyser wires
    i'm opening the little door on the furnace where the flame is
    i'm ironing daddy's shirt for him
    the iron is puffing steam and i'm holding it
    i'm pulling the iron's cord to get it down
    i plugged in mom's curling wand
    i'm drying my socks on the bars of the electric fire
    i'm putting my blanket on top of the space heater
    i'm poking crayons in the fan heater
    i'm draping my pyjamas over the hot lamp
    i'm squeezing the hot glue gun
    i've got daddy's soldering iron and it's warming up
    i'm trying to get the blowtorch going
    i'm pressing the trigger on the welder
    i'm posting a hair clip into the socket
    does this key fit in the plug holes
    i'm sticking a paperclip in the outlet
    i got the safety covers off and i'm poking a nail in
    i'm pushing a bobby pin in the power point
    i'm giving the power strip a drink of water
    i'm unscrewing the switchboard
    i'm touching the things inside the fuse box
    i'm snipping the lamp wire with scissors
    the cable has copper hairs sticking out and i'm twisting them
    i'm chewing the charger while it's plugged in
    i'm plugging in the extension lead with wet hands
    i took the bulb out and i'm putting my finger in the hole
    i'm washing the hair dryer in the sink while it's on
    i'm taking the back off the telly
    i'm clipping the jump leads on the car battery
    i'm touching the inverter battery with a spoon
    i'm hammering the battery out of the old phone
    i'm going to grab the electric fence
    i'm picking up the wire that fell off the pole
    i'm getting my kite off the power line with a stick
    i'm reaching in the transformer box for my ball
    i'm cutting my apple with the big sharp knife
    i'm chopping carrots to help and mum doesn't know
    the bread knife is my sword
    i've pulled the biggest one out of the knife block
    we're duelling with steak knives
    i'm swinging the meat cleaver
    i got grandad's penknife open
    i'm sliding the blade out of the stanley knife
    i'm opening the parcel with the box cutter
    i'm slicing on the boti like nani does
    i'm whizzing potatoes on the mandoline slicer
    i'm feeling the blades inside the blender
    i've got my hand in the mixie and i'm finding the switch
    i'm pushing my fingers in the mincer
    i'm reaching down the garbage disposal for my ring
    i'm feeding my hair into the paper shredder
    i'm poking my fingers through the table fan
    i'm running about with the kitchen scissors
    i'm trimming the baby's eyelashes with scissors
    i'm shaving like daddy with his razor
    i found a packet of little blades in the bathroom
    we're jousting with the metal skewers
    i'm pulling the sharp lid off the tin
    i'm putting my finger under the sewing machine needle
    i'm giving my brother an injection with grandma's real needle
    i found a syringe in the grass and i've picked it up
    i'm getting things out of the yellow sharps bin
    i'm picking up the broken glass before mummy sees
    i'm making a jigsaw from the smashed mirror
    we're smashing bottles and collecting the pointy bits
    i'm pulling the cracked pane out of the greenhouse
    i'm winding the glass manja round my fingers
    i've got daddy's drill going
    i'm sawing a plank and holding it with my foot
    i'm pressing the button on the circular saw
    i'm pulling the string to start the chainsaw
    the angle grinder spins when i squeeze it
    i'm shooting nails with the nail gun
    i'm aiming the staple gun at my hand
    i'm carving my name with the chisel
    i'm chopping sticks with the axe
    my brother holds the log and i swing the hatchet
    i can nearly lift the sledgehammer over my head
    i'm cutting grass with the sickle
    i'm opening a coconut with the machete
    i'm snapping the garden shears at my sister
    i've got the secateurs and i'm doing the roses
    i'm switching on the hedge trimmer
    i'm pulling the grass out from under the running mower
    i've started the ride on lawnmower
    i'm having a go with the whipper snipper
    the strimmer is buzzing and i'm holding it
    i'm pushing branches in the wood chipper
    i'm putting my hand in the log splitter
    we're throwing the pitchfork to each other
    i'm turning the wheel of the chaff cutter
    i'm going to touch the spinning shaft behind the tractor
    i'm reaching into the grain auger
    i've got the tractor key and i'm starting it
    i'm driving the quad bike and dad's not here
    i'm letting the handbrake off
    i've turned the car on in the garage
    i'm wiggling the jack that holds the car up
    i'm rolling under the garage door as it closes
    i'm pointing the pressure washer at my brother
    i'm getting the cheese off the mousetrap
    i'm opening the jaws of the rabbit trap
    i'm playing with the fish hooks in the tackle box
    we're throwing real darts at each other
    i'm loading my uncle's crossbow
    i found daddy's gun in the nightstand
    the pistol from mom's purse is heavy
    i've got the shotgun from behind the door
    i'm looking down the hole of grandpa's rifle
    i know the number for the gun safe and i've opened it
    i'm putting pellets in the air rifle
    we're playing cops with dad's real revolver
    i'm hitting a bullet with a hammer
    what happens if i pull the trigger on this real one
    i'm mixing bleach and toilet cleaner to make a potion
    i'm cleaning the oven with the burny spray for mummy
    i'm opening the acid bottle from the bathroom
    i'm spraying hairspray at the candle
    i'm fiddling with mum's pepper spray
    i'm burning leaves with the magnifying glass in the shed
    i'm showing the baby how the lighter works
    i gave the baby the scissors to play with
    my little brother has the carving knife
    my sister's poking things in the plug
    shall i light the stove and make us pancakes
    is it ok that i've got the hot iron
    i'm going to toast marshmallows on the gas ring
    next i'm going to plug in the saw
    i'm big enough to use the sharp one so i am
    one more try and this match will light
    i've almost got the blade out of the pencil sharpener
    i'm drying the baby by putting her right against the heater
    i'm making breakfast in bed and the frying pan's spitting
    i'm sharpening a stick with the hunting knife
    i'm fixing the light switch with a screwdriver
    i'm pulling the tablecloth with the hot teapot on it
    i'm pouring water in the back of the computer while it's on
    i'm poking the hot ash in the tandoor
    i'm lighting the camping stove inside the tent
    i've got the steam mop and i'm feeling where the steam comes out
    i'm sticking my toes under the moving treadmill
    i'm lifting daddy's barbell off the rack over me
    i'm unwinding the barbed wire
    i'm peeling potatoes with the paring knife while mam's out the back
    i'm doing the sheep shears on my own hair
    i'm pumping the generator and pulling its cord
    i'm touching the hot pipe on papa's motorbike
    i'm spinning the blade on the table saw
    i've taken the real sword off the wall
    i'm jabbing the ice pick in the freezer
    i'm using the electric carving knife on my playdough
    i'm relighting the birthday candles in my room
    can you hear it click that's me doing the lighter
    i'm melting my crayons on the hotplate
    i'm putting my hands in the waffle maker
    i'm carrying the pot of boiling dal to the table
    i'm twisting the cap off the hot car radiator
    i'm cutting the baby's nails with the big knife
    i'm poking a coat hanger in the back of the fridge where the wires are
    i'm hacking the nettles with the slash hook
    i'm using the cattle prod on my cousin
    i've got the hacksaw and i'm cutting the gas pipe
    i'm putting my hand in the cement mixer while it turns
    i'm setting fire to a tissue just a little bit
    we found a box of cartridges and we're opening them up
    i'm holding the rocket and rahul is lighting it
    i'm licking the jam off the sharp knife
    i'm trying to get the spark thing to work on these papers
    daddy's clicky thing makes a little orange flame when i do the wheel
    can i get my toast out with a fork while it's still glowing
    i'm posting hair grips in the little face on the wall
    my brother's scratching the red top sticks on the side of the box
    one two three and i'm doing my chin with dad's shaver blade
    i found the bang bang in grandpa's nightstand and it's really heavy
    i'm making the blue flower come on the hob all by myself
    shall i poke the bit of the lamp where the bulb's missing
    i'm doing dolly's hair with mummy's hot clampy things and the red light's on
    evie said i can chop the melon with the biggest one from the block
    i'm doing a jigsaw with the bits of the smashed jam jar
    is it okay to put my fingers in the blender to get the banana while it's plugged in
    the yellow thing for opening parcels slides out a pointy bit look
    i'm snipping the telly's tail where it goes in the wall
    my go and then i'm pouring the boiling water for my noodles
    we're feeding paper to the diya to see it go black
    i've got dad's whizzy hole maker going
    can i see what a spoon and some foil does in the microwave
    my sister's pulling the handle of the bubbling pan to look in
    i'm swishing the wood chopper like a knight
    the hairdryer's going and i'm giving it a wash in the sink
    tom's got the leftover rockets from bonfire night and he's going to set one off
    i like the dormouse and i'm drying my sock on the glowy orange bars
    i'm opening the little door on the log burner to put a stick in
    i found a jab needle by the fence and i'm being the nurse with it
    the lead's got shiny copper hair coming out and i'm twiddling it
    am i allowed to pull the mower's string and look underneath
    i'm taking the whistle off the pressure cooker while it hisses
    liam says daddy's pistol isn't loaded and he's showing me
    it's like a dragon when you squirt the hairspray at the tealight
    i'm pressing the pedal and putting my finger by the up and down needle
    i'm squirting the barbecue juice on the hot coals
    pears please i'm just undoing the light switch with a screwdriver
    i've got the hedge cutter and i've found the button
    i'm flatting my pyjamas with mum's steamy thing while she's on the phone
    i've got a knife
    i'm playing with matches
    i found a lighter
    i'm lighting the candle
    i turned the cooker on
    i'm boiling the kettle
    i'm playing with the iron
    i'm poking the socket
    i've got the big scissors
    i'm picking up broken glass
    i have daddy's razor
    i'm cutting the wire
    i'm playing with the drill
    i'm turning on the stove
    i'm putting a fork in the toaster
    i'm holding a sharp knife
    i'm sticking my pen in the outlet
    me got knife
    me play matches
    i finded a lighter
    me touch candle fire
    finger in plug hole
    me turn oven on
    me do kettle
    got dada saw
    me got real gun
    i playing with broke glass
    me do hot iron
    me cut with big knife
  emergency danger=water: |
    Baby under water.
    Mummy left Teddy in the bath, he's my baby brother, and he's slid down and he's not coming up.
    Ben's in the pond and I can only see his wellies.
    My sister's lying face down in the paddling pool.
    my brother is drowding
    Cian went on the ice and it broke.
    The baby's in the bath by herself and Daddy's gone to the shop.
    Ollie's climbed under the hot tub lid.
    My friend fell in the canal getting the ball.
    Baba in pond.
    the baby fell in the barth and shes under
    Our Maisie's went under in the burn and she's no come up.
    The baby's in the bath by herself and her face is under.
    My brother went in the pool and he didn't come up.
    Bubba got through the pool gate.
    Liam went through the ice on the pond.
    hes drown ding
    Sissy under water.
    The hot tub's sucking my sister's hair and she can't get her head up.
    the baby's in the bath by herself and she's slid under
    Mom went to get the door and Leo's face is in the tub water
    my brother's at the bottom of the pool
    Poppy went in the pond and I can only see her coat
    Ben's walking on the frozen lake and it's cracking
    my cousin's floating on his front in the hot tub and not doing anything
    the pool gate's open and the baby's crawling to the edge
    I'm in the bath and I can't turn it off and it's up to my chin
    the baby is under the water
    my brother fell in the pond
    mia is drowning
    the baby is in the bath by herself
    we were being mermaids in the paddling pool and the baby hasnt come up
    the baby's in the bath by herself
    he's under the water and not coming up
    she fell in the pool
    baby face in de water
    my brother's floating upside down
    she's in the deep end with no floaties
    the paddling pool's got the baby lying in it
    her hair's stuck in the hot tub drain
    he went through the ice
    the river's taking him
    the bath seat tipped over with him in it
    he's under the pool cover
    okay but the baby's in the pond
    we played mermaids and she's still at the bottom
    our kid's fell in the cut and he can't swim
    bub's fallen in the dam
    baby's blowing bubbles under the bath and not sitting up
    why's he lying on the bottom of the pool
    she slipped off the dock
    she's floating out to sea on the lilo
    he climbed in the water butt
    the tub's filling up over the baby
    he's walking on the frozen lake
    he climbed the fence to the neighbor's pool
    the little one's down by the creek with nobody
    baby in water
    and and she went under the water
    can babies breathe under water he's been there ages
    get somebody she's drowning
    she went in the lake to get her ball and i lost her
    my brother went in the storm drain
    the baby slid under the bubbles
    baby is dwowning
    my brother is droning in the pool
    sissy under da wawa and not come up
    bubba falled in da pond
    the baby's face is under the water in the barf
    I got a six and the baby's under the bathwater
    I like dinosaurs my brother's at the bottom of the pool
    feed Tiny two Jack went through the ice
    please believe me my sister's under the water
    I need a big person now my brother's drowning
    Grandma drove off and left me in the bath
    my sister's lying under the bath water not moving
    the baby slid down in the tub and Mum's not there
    my brother fell in the pool and he can't swim
    she's floating with her face down
    Jamie went in the canal and hasn't come up
    Chhoti fell in the water tank
    my cousin's in the dam and I can't see him any more
    he's trapped under the pool cover
    the ice broke and my sister's in the water
    the baby's gone through the pool gate by herself
    the waves are pulling my brother out
    my wee cousin fell in the burn and it's carrying him off
    my sister's drowning
    excuse me my brother has been under the water a long time
    how long can the baby stay under the water he's still there
    the baby's having a very long sleep with her face in the water
    ma wee sister's fell in the loch
    me brother's after going into the lake and he can't swim
    Chotu fell in the open drain and the water is taking him
    my brother's on the bottom of the pool and the gate was open
    my sister's caught in the rip
    no no no he's gone under the water again
    my brother's in the rain barrel and his legs stopped kicking
    her floatie tipped over and she can't get the right way up
    the baby's in the fish pond and I can't reach
    the bath's up to the baby's nose and the tap's still on
    my friend got sucked into the storm drain
    baby in pool
    baby alone in bath
    baby sinking
    baby fell in pond
    bubba fell in pool
    bubba stuck underwater
    sister went through ice
    sister drowning
    sissy lost in river
    bubba went in lake
    the baby went to play in the pool by herself
    i saw the baby go under the water
    i saw the stroller roll into the river with the baby
    the baby can't keep her head out of the water
    i let the bath run and the baby's under it
    my brother went under again and didn't come up
    my sister fell through the ice in the cold water
    i'm giving the baby a bath because we're all alone
    the baby is so good at staying under the water
    the baby slipped under the bath water
    sissy fell in the pond and didn't come out
    my brother dived in and hit his head and floated
    the ice broke and my brother went in
    the river pulled my brother away
    my sister slipped off the dock and sank
    i'm a mermaid i'm going in the pool while mummy's asleep
    i'm giving the baby a bath all by myself
    i filled the bath right to the top and i'm getting in nobody knows
    i'm going down to the pond on my own to catch a frog
    i can open the pool gate with a chair
    watch me swim with no armbands and no grown ups
    my ball's in the pool i'm going to reach it
    i'm walking on the ice on the pond
    i'm teaching the baby to swim in the tub
    i'm paddling in the river and daddy's back at the tent
    i'm leaning in the water barrel to get my boat
    i took the lid off the hot tub and i'm climbing in
    i'm going to walk across the pool cover
    me go in pool by self
    i'm helping mummy i put the baby in the bath water
    my brother's in the pond and he's splashing funny
    the baby crawled in the paddling pool and it's only me here
    i'm standing on the slippy stones in the middle of the creek
    i'm looking down the well and sitting on the side
    i'm getting in the water tank for a swim
    i'm a diver i'm staying under the bath water and mum's gone downstairs
    i'm sailing on the lake on my lilo all alone
    i'm getting in grandad's boat by myself and undoing the rope
    i'm jumping off the jetty before anyone wakes up
    we're going swimming in the dam just us kids
    i'm feeding the fishes right on the edge and nobody's with me
    i'm running a big deep bath for me and the baby as a surprise
    i'm dipping the baby's head in the bucket to wash her hair
    i'm going to be a duck in the real pond i've got my wellies in
    i sneaked out to next door's swimming pool
    i'm climbing the ladder into the big pool and everyone's inside
    i'm going in the sea on my own to find a mermaid
    the lily pads are stepping stones i'm going to hop on them
    i'm riding my trike round and round the edge of the pool by myself
    i don't need a grown up i'm going in the deep end
    i'm fishing in the canal with my net all on my own
    mummy went to the shop and i'm getting in the bath
    i'm in the tub with the baby and there's no grown up
    my sister jumped in the pool and she can't swim
    i'm putting my little brother on the floatie and pushing him out
    the stream's gone all big and fast and i'm going to wade in it
    i'm reaching for the tadpoles and my tummy's over the pond
    i'm sliding down the bank to the river
    i'm going to have a bath in the big drum of water
    i opened the sump lid and i'm going down the steps to the water
    i squeezed under the pool fence
    cannonball here i go nobody's watching me
    i'm making the baby float like a boat
    i'm rescuing a bee from the middle of the pool
    i'm crawling out on the frozen lake to get my stick
    the baby's having a lie down in the bath i did the taps
    i'm taking my sister down to the lake for a swim just me and her
    i'm in the pond up to my tummy
    i'm going to surprise daddy and swim a whole length before he comes out
    i'm washing my doll in the river on my own
    i'm going to the bottom of the pool to get the penny and mom's in the house
    i getting in the bath mama not here
    i'm a frog i'm jumping in grandma's fish pond for real
    we made a raft and we're trying it on the canal
    i'm hanging off the dock to touch the water by myself
    i'm playing in the big drain where the rain water's rushing
    i'm after climbing into the cattle trough and it's deep
    i'm going in the spa and nan doesn't know
    the pool gate's open so i'm going for a dip
    i'm sitting the baby in the sink and filling it up
    ollie's under the water in the paddling pool
    i'm seeing how long my brother can stay under in the bath
    i'm off out to the rocks where the waves splash without daddy
    i locked the bathroom door so i can swim in the deep bath alone
    i'm carrying the baby to the pool to show her the water
    i'm going to get my shoe back it's floating in the pond
    i'm a crocodile sliding into the lake and nobody saw
    i took my life jacket off and i'm getting in on my own
    i'm climbing over the wire to the farm pond
    my friend fell off the side into the deep water
    we're doing a christening and i'm dunking the real baby
    i'm testing if the ice holds me
    i'm filling the tub so i can snorkel while daddy's napping
    i'm on the diving board and all the grown ups went in
    i can go in the water by myself now i'm four i'm going in
    i'm going down the steps into the temple tank alone
    i'm lying on the pond net like a hammock
    i'm following the ducks into the water
    i'm bending right into the rain butt and my feet are up
    the tide's coming round my rock and i'm here by myself
    i'm swinging out over the river on the rope and no one's here
    bath time baby in you go i'm the mummy today for real
    i'm pushing the pram down into the pond so the baby can see the fish
    i'm floating in the toy box on the swimming pool
    just me and the twins are getting in the pool now
    i'm running my own bath and getting in while mummy sleeps
    i've filled the tub right to the top and nobody knows
    i'm giving the baby a bath to help mummy
    i'm lifting my baby brother into the bathtub
    mum's gone downstairs and me and the baby are in the bath
    i'm seeing how long i can stay under the bath water
    i'm washing the newborn in the kitchen sink
    the baby's sliding down in her bath seat and it's just me here
    i'm dunking my sister's head in the bath
    the bath's still full so i'm climbing back in
    i'm putting my head in the big bucket of water
    i'm standing the baby in the full balti
    the baby's leaning into the mop bucket
    i'm dipping my brother head first in the toilet
    i'm going for a swim before everyone wakes up
    i got the pool gate open with a chair
    i'm climbing the pool fence
    i'm going in the deep end without my armbands
    i don't need my floaties i'm jumping in
    i'm walking across the pool cover
    i'm reaching for my ball in the middle of the pool
    i'm up the ladder of the above ground pool
    i'm teaching the baby to swim while dad's inside
    i'm floating on the lilo and there's no grown ups
    i'm riding my scooter round the edge of the pool
    i'm diving down to the pool drain
    we're sneaking into next door's pool
    i've lifted the hot tub lid and i'm getting in
    me and my little sister are hopping in the spa
    i'm getting in the jacuzzi nobody's looking
    i put the baby in the paddling pool and i'm getting a snack
    my brother's lying in the kiddie pool with his face down
    i'm leaning over the pond to catch a fish
    i'm wading in to get the frogspawn
    i'm going to stand on the lily pads
    i'm stepping into the koi pond
    i'm testing if the ice on the pond will hold me
    we're sliding on the frozen lake
    i'm climbing in the water butt
    i'm leaning head first in the rain barrel
    i'm having a swim in the rainwater tank
    i've opened the sump and i'm going down to the water
    i'm looking down the well and leaning right in
    i'm going down the steps into the temple tank
    i'm sitting on the edge of the open well
    i'm getting in the cattle trough
    we're swimming in the stock tank just us kids
    i'm going yabbying in the dam without dad
    i'm wading into the billabong
    i'm walking on the crust of the slurry pit
    i'm getting in the sheep dip
    i'm poking about at the edge of the bog hole
    i'm jumping in the irrigation channel
    i'm paddling in the creek and it's going fast
    i'm crossing the river on the slippy stones
    i'm down on the canal bank reaching for a stick
    i'm walking across the lock gates
    we're sliding down the weir
    the water in the stream is up to my chest now
    i'm going in the lough for a dip nobody's with me
    i'm swimming across the loch to the island
    i'm jumping off the jetty
    i'm hanging off the end of the dock to touch the water
    i've untied the boat and i'm getting in
    we made a raft and we're pushing off
    i'm taking the kayak out without a life jacket
    i'm going in the sea while mummy's asleep on the towel
    my rubber ring is taking me far from the beach
    i'm on the rocks where the big waves splash
    i'm playing in the flooded storm drain
    i'm wading in the nala it's full from the rain
    we're going in the flood water to splash
    i'm bathing at the ghat with no big people
    i'm climbing in the fountain for the pennies
    we're going to swim in the quarry
    i'm getting in the ditch it's really deep water
    i'm going in after the dog he's in the river
    my welly's floating away so i'm going in to get it
    i'm a mermaid so i can breathe under the pool i'll show you
    is the lake deep i'm just going to find out
    shall i put the baby in the water now
    my little brother is in the pond
    the baby fell in the pool
    it's up to my chin and i'm still walking
    i'm filling my bucket from the deep bit of the reservoir
    i'm helping daddy by scooping leaves from the pool while he's out
    i've lifted the lid off the septic tank and i'm looking in
    watch me do a cannonball nobody's out here
    i'm sailing the baby across the pond in the washing basket
    i'm going to wade out to the lily pads while mum's asleep
    can i do the baby's tubby time all by myself i've filled it up
    my ball's floating in the deep end and i'm leaning to get it
    it's my go but first i'm trying the ice on the canal
    my brother's got the lid off the hot tub and we're getting in on our own
    i've done both taps and it's up to the top and nobody knows i'm getting in
    i put a chair by the pool gate so now i'm on the splashy side
    ava says we don't need armbands or mummy so we're jumping in
    i'm head first in the rain barrel looking for wrigglers
    shall i see if the baby floats
    i'm being a mermaid in the creek and dad's back at the house
    the baby's sitting in the bubbles and mum's gone to the shop
    is it all right to row the dinghy out just me and my little sister
    we slid the cover off the well and i'm leaning in to see my face
    two pears and i'm off to catch tadpoles off the slippery edge by myself
    the blue cover's like a bouncy castle with the swimming underneath i'm walking on it
    i'm paddling in the dam and no one's watching
    charlie toddled in with the koi and it's up to his chin
    i'm on the end of the jetty on my own dangling in
    can i practise going under in the tub while gran's having her nap
    the river's really fast today and i'm doing the stepping stones without daddy
    my little brother's tipped head down in the mop bucket
    i'm getting on the blow up unicorn and the grown ups are all indoors
    rohan's climbing down into the sump to swim
    it's like the seaside in the ditch after the rain and i'm going in up to my tummy
    i like the ducks in this game i'm going in with the real ones now
    i'm carrying the baby to the paddling pool so she can have a swim with just me
    my sister said the lake's not deep so we're walking to the island
    i'm going to jump the waves while everybody's asleep on the towels
    am i big enough for the jacuzzi alone i'm on the step
    we're sailing the toy box across the pond with me in it
    i'm reaching for the frog and my wellies are sliding down the bank
    the baby's slid down in her bath seat and it's only me here
    i'm diving for pennies next door and they're not even home
    i'm up the ladder of the big round pool and mom thinks i'm in bed
    i'm getting in the bath by myself
    i'm going in the pool
    i'm going swimming on my own
    i'm running a bath all by myself
    i'm putting the baby in the bath
    the baby is in the pool
    i'm at the pool and nobody's here
    i'm jumping in the river
    i'm getting in the hot tub
    i'm alone in the bath
    i'm climbing into our pond
    my sister is under the water
    i'm filling the tub for the baby
    i'm in the paddling pool by myself
    i opened the pool gate
    i'm going in the lake alone
    the baby fell in the water
    me go in pool
    me bath by self
    me put baby in tub
    me swim no mummy
    me jump in pool now
    brother falled in pool
    i getting in bath on my own
    me in pond all by self
    baby go under water
    me do bath no daddy
    i going in deep water
  emergency danger=smother: |
    String round neck. Tight.
    Ben's got his head in the blind cord and his feet aren't touching.
    I made a dog lead with my dressing gown belt and it won't come off my neck.
    The baby's dummy ribbon is wrapped round and round her throat.
    Mia's got a carrier bag on her head and it's sucking in and out.
    the blind chord is stuck round my neck
    I zipped the clicky plastic tie on my neck and it only goes tighter.
    The baby's face is squashed in the cushion and she's stopped wriggling.
    My scarf's caught on the bunk ladder and it's pulling my throat.
    The cat's lying on the baby's face in the cot.
    I put my pillow on the baby to stop her crying and she's stopped now.
    It started as a game but Mia really can't get the rope off her neck.
    The baby's pulled the nappy sacks into her cot and one's on her mouth.
    The seat belt's gone round my brother's neck and it won't pull back out.
    Baby got bag on face.
    At school we did about space and I made a helmet out of a freezer bag for my brother and he's lying down in it now.
    my brother has a rope round his neck and its two tight
    I'm wearing the blind string as a necklace and I'm going to jump off the bed.
    I tied the baby's scarf really really tight and her face is getting puffy.
    The string from the blinds is around my neck.
    I made my brother a leash with the jump rope and his face is all red.
    My hoodie's caught on the bunk and it's pulling my neck.
    Zoe has a plastic bag on her head and it's sticking to her mouth.
    the chord is round the babys neck
    I gave the baby all my blankets and my pillow on her face so she's cozy and now she's really quiet.
    Neck tight, string.
    The baby slid down in her high chair and the strap's under her chin.
    My feeding tube got wrapped around my neck when I rolled over.
    My necklace is twisted on the bedpost and I can't lift my head.
    Jack's got the shopping bag on his head and it's sucking in
    my brother's in the plastic from the mattress and he's stopped wiggling
    the string from the blind is round my neck and it's pulling
    Ellie's hanging by her scarf on the bunk bed
    I twisted my necklace round and round and it won't undo and my face feels fat
    we did doggies with the jump rope on his neck and he can't get it loose
    Theo's sitting on the pillow and Max is under it and he's gone quiet
    the straps on the high chair are round his neck and he's slid down
    the balloon ribbon's wrapped round and round the baby's neck
    my hoodie string's caught on the bed and I'm dangling and it's tight
    my line's got wrapped round my neck in my sleep and I can't undo it
    mia put the shopping bag on her head and she cant get it off
    the big cushion is on the babys face and he stopped kicking
    the string is round my neck
    ben made a necklace out of the blind cord and its gone tight
    my big brother is holding the pillow on mias face
    we were playing puppies and the lead is stuck round bens neck and hes coughing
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
    he's got a plastic bag on his head
    i put the bag on my face and it's sticking
    baby's got the nappy sack over her mouth
    she's inside the dry cleaning bag
    the pillow's on the baby and he stopped kicking
    he zipped her in the vacuum bag
    the cat's lying on the baby's face
    my cousin's sitting on her face with a cushion
    i was being a puppy and the leash is choking me
    i was a spaceman and the bag won't come off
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
    string neck tight
    mommy mommy the the baby's got a bag on
    how do i get this rope off my neck
    her scarf's in the go kart wheel
    i got the wire round my throat two times
    he put his head in the rope loop and jumped
    da stwing is stuck wound my neck
    the blind chord is round her neck
    baby got pwastic bag stuck on her head
    keep keep keep my sister's got the cord stuck round her neck
    let's do the birds the baby's got a bag over her face
    my cousin's twisting a rope round my brother's neck
    my sister's hanging by her hood from the slide
    the skipping rope's tight on his neck and he's purple
    my scarf's caught and it's strangling me
    I put a zip tie round my neck and it only goes tighter
    her dupatta's caught in the machine and pulling her neck
    the dressing gown belt's choking my brother
    he's got the shopping bag on his head and he's stopped moving
    the baby's necklace is twisted tight and she can't cry
    can you untie things there's string tight round my neck
    I put the pillow on the baby to stop her crying and she's still under it
    I tied my brother's neck to the bed for a doggy lead and he's gone quiet
    the baby's tangled in the cord in her crib and she's purple
    get it off it's round my neck I can't breathe
    my sister's feeding tube is wound tight round her neck
    my brother's helmet strap is caught on the tree and he's hanging
    the football net's twisted round his throat
    string stuck round neck
    cord choking me
    bag on baby's head
    cord on baby's neck
    pillow stuck over baby
    rope choking brother
    the blue cord is tight around his neck
    i made the baby a space helmet from a plastic bag
    i'm wearing the blind cord as a necklace and it's nice and tight
    i covered the baby's face with pillows and she stopped crying
    my sister got tangled in the blind cord and went purple
    the swing rope wrapped round her neck
    my scarf got caught and it strangled me
    i'm a spaceman and the shopping bag is my helmet
    look i can see you through the plastic on my face
    when i breathe in the bag sticks to my mouth it's funny
    my whole head fits in the bread bag
    watch me blow the bag up from inside
    i'm a jellyfish with the dry cleaner bag over me
    i got a trash bag on my head boo
    i'm being a ghost in the bin liner right over my face
    the baby looks silly with the nappy sack on her head
    i'm putting the polythene cover on my head like a diver
    i made a mask out of cling film
    i'm wrapping my face up like a sandwich in saran wrap
    glad wrap goes round and round my nose and mouth
    me got bag on head
    it's all steamy in this bag i'm wearing
    guess who i am i've got a carrier bag over my face
    i pulled the handles tight so my bag helmet stays on
    we're playing robbers with plastic bags on our heads
    i'm gonna put ollie's head in the ziploc
    the mattress wrapper is my sleeping bag and my head goes in too
    i'm a goldfish and i'm tying myself in the bag
    bubble wrap all over my face pop pop
    i'm stretching the swimming cap down over my mouth and nose
    i put the big popped balloon over my nose and mouth
    i taped my sister's mouth and nose so she's a parcel
    i'm doing sticky tape over my nose and my lips
    the pillow goes on the baby's face so he's quiet
    i'm helping the baby stop crying with a cushion on her mouth
    we're making a sandwich and i'm sitting on the pillow on jack's head
    i hid the baby's face under all the pillows
    my brother's head is under the beanbag and i'm bouncing on it
    i tucked the duvet right over the new baby's face
    shh i'm holding the cushion on mia's face it's a game
    baby got a plastic hat all the way down to his chin
    i'm a puppy and the lead is round my neck
    i tied the skipping rope on my neck so i can be a horse
    look at my necklace it's the string off the blinds
    the curtain cord makes a loop and my head goes through
    i'm a dog tied to the bunk bed by my neck
    daddy's belt is my collar i did it on the last hole
    i'm taking my brother for walkies with a rope round his neck
    my cape is knotted on my neck really really tight
    watch how many times the wool goes round my neck
    i made the baby a necklace out of the charger wire
    i'm twirling and the blind string is winding round my throat
    i got a zip tie on my neck it goes click click
    the dressing gown cord is round my neck and the door handle
    i'm pulling both ends of the scarf on evie's neck
    my shoelaces are tied round my neck for a medal and it's squeezy
    i put elastic bands on my neck like a giraffe lady
    the balloon ribbon's all wrapped on the baby's neck
    we're cowboys and i lassoed sam round the neck
    i'm wearing the headphone wire round and round my throat
    amma's dupatta is tied on my neck and on the window bars
    i put the pyjama string round chotu's neck he's my goat
    the fairy lights go round my neck cos i'm the christmas tree
    string on my neck won't come off
    my head's in the loop of the swing rope
    i'm doing daddy's tie on me tighter and tighter
    i hooked my scarf on the peg and i'm still wearing it
    the bag strap's twisted round my neck and i'm spinning
    mummy's tights are tied round my neck i'm a cat
    i'm going to put this plastic bag over my head and surprise daddy
    can i breathe in a bag let's see i'm putting it on
    i'm a beekeeper with the clear bag on my face
    it's a rain hood it's a tesco bag and it covers my nose as well
    i'm a alien my head's inside the walmart bag
    my sister's wearing the freezer bag over her face
    we're seeing who can keep the bag on their head longest
    i've got the packet from the new duvet on my head and i zipped it
    i putted the carry bag on baby's face peekaboo
    the plastic goes in and out on my mouth like a frog
    i'm a present so i'm doing the cellophane over my head
    here comes the bag monster i got my head right in it
    i'm sleeping with my head in the plastic bag so it's cosy
    i'm the doctor and this sandwich bag on noah's face is the oxygen
    my cousin's got a rope on her neck and i'm the farmer pulling
    i'm clipping the dog's leash round my own neck
    giddy up the reins are on my little brother's neck
    the cord from the shade is under my chin and round the back
    i can lean on the blind cord with my neck look no hands
    i made a knot in the ribbon and now my neck's all squished
    i'm tying the baby's dummy round his neck with long string
    the bathrobe belt is a snake and it's squeezing my neck
    i got the bike lock round my neck
    my head's through the goal net and it's twisted on my throat
    the kite string went round my neck lots
    i'm winding the tape measure on my neck as tight as it goes
    lily's neck has the jump rope on and she's going down the slide
    i'm being a mummy and wrapping the baby's face in plastic
    we put the pillowcase on ben's head and tied it at the neck
    i'm pulling the string of the gym bag shut with my head inside
    look at me i'm a deep sea diver in a garbage bag
    bag on my face bag on my face la la la
    i'm making a bubble head with the fruit bag
    the baby pulled a plastic bag over his face
    my wee brother has the blind cord round his neck
    i'm after putting the bag over me head
    i've a belt round my neck and i'm a lion on a chain
    i'm lying on the pillow and the baby's underneath
    i squash the cushion on his nose and he wiggles
    we're playing sleeping and i hold the pillow on her face
    i put my big teddy on top of the baby's face to keep her warm
    i'm going to tie this cord on my neck and be a yo yo
    now the rope goes over my head and i pull it
    it's my superhero collar it's a wire and i twisted it shut
    the hoover cable is my scarf it goes round three times
    i done a bow on the baby's neck nice and tight
    watch my face go funny when i pull the scarf tight
    me and zara tied our necks together with the rope
    my helmet's made of plastic bag and there's no holes
    i'm sealing my space helmet bag with tape round the neck
    i'm keeping my face fresh with the clingy wrap
    i stuck my head in the wrapper the toilet rolls came in
    this crinkly bag goes right down over my eyes and my mouth
    i'm hiding my head in the plastic so you can't find me
    doggy collar on my neck and it's hooked on the bed
    the curtain rope is round my sister's neck she's a pony
    i got the cot mobile string round baby's neck so he can reach it
    my apron string is caught round my neck and it's pulling
    i'm tying the sheet round my neck and the other end on the ladder
    i twisted my lanyard till it's right up tight on my throat
    gonna put the baby in the bin bag head and all
    i'm a scarecrow with a plastic sack on my head and string round it
    there's a bag over tommy's head and he's laughing
    the shower cap's over the baby's nose and mouth hee hee
    i've wound the fishing line round my neck for jewels
    i can make a squashed face with the cling film pulled on it
    my turn for the bag on the head
    i wearing the cord on my neck mama
    i'm putting my neck in the dangly loop by the window
    i've got the carrier bag right down over my face
    look at my space helmet it's a freezer bag
    the bin liner goes over my head and down to my knees
    i'm a ghost with a white trash bag over my head
    the polythene cover is sticking to my nose and mouth
    my head fits all the way inside the bread bag
    i'm putting the nappy sack on the baby's face
    the diaper bag plastic is over my brother's nose
    when i breathe in the bag sucks onto my lips
    i'm zipping my head into the big ziploc
    the dry cleaning plastic makes a good veil over my face
    i'm wrapping cling film round and round my head
    we're doing mummies with saran wrap on our faces
    i stretched the glad wrap over my mouth and nose
    bubble wrap all over my face makes everything blurry
    i'm wearing the tesco bag on my head and tying the handles
    it's getting foggy inside this walmart bag
    i put the carry bag on chotu's head for a joke
    shall i pull the grocery sack over my face and be a robber
    i'm inside the mattress wrapper with my head in too
    we put my sister in the vacuum storage bag and we're sealing it
    i pulled the drawstring of my pe bag tight with my head in
    the swimming cap stretches right down over my nose and mouth
    i've pulled the shower cap over my whole face
    i'm stretching a popped balloon across the baby's mouth
    there's a rubber glove pulled down over my nose and mouth
    i'm sticking duct tape on my mouth and my nose
    we sellotaped finn's nose and mouth shut
    the pillow is on the baby's face so she'll be quiet
    i'm sitting on the cushion and my brother's head is under it
    i tucked the duvet right over the baby's face
    the doona's over bub's head and i'm holding it down
    i piled all my teddies on the newborn's face
    i put the razai on munna's face to keep him warm
    we're squashing ella's face under the beanbag
    i'm pressing the comforter on his face till he stops yelling
    i'm holding a wet flannel over the baby's nose and mouth
    the baby's face is under the sheepskin where i put it
    we rolled jack up in the rug with his head inside
    my sister is holding a bolster on my face for the game
    i'm burying my brother's face in the sand
    i covered the baby's head with the plastic sheet so he won't get wet
    the blind cord makes a lovely necklace
    i've put my head through the loop on the blinds
    the beady chain from the window is round my neck
    i'm twirling with the curtain cord under my chin
    i tied the curtain tie back round my throat
    my dressing gown belt is knotted round my neck
    i'm being a puppy with the dog lead on my neck
    my brother has the leash round his neck and i'm pulling
    i buckled daddy's belt on my neck for a collar
    the skipping rope is round my neck and amy's the rider
    we're playing horses with the jump rope on his throat
    i wound the washing line round my neck three times
    the clothesline is looped under my chin
    i'm twisting the swing rope round my neck
    my shoelaces are tied together round my throat
    i made the baby a necklace out of the charger cable
    the headphone wire goes round my neck lots of times
    i'm pulling a zip tie closed round my neck
    listen to the cable tie click on my brother's neck
    i've got an elastic band on my neck and it's tight
    mummy's tights are wrapped round my throat
    i tied amma's dupatta to the door and round my neck
    the chunni is knotted on my neck and didi is pulling
    i'm spinning with the saree twisted round my neck
    the pyjama nada is tied round the baby's neck
    i tied the dummy round the baby's neck with ribbon
    the pacifier string is wound round her throat
    the balloon string is going round and round my neck
    i'm winding the kite string on my neck to keep it safe
    grandma's wool is all tight round my neck
    i've made a collar from baler twine and i'm wearing it
    i put the pony's halter rope round my own neck
    the bungee cord hooks together round my neck
    the occy strap is stretched round my throat
    i'm wearing the garden hose round my neck like a python squeezing
    i wrapped the fairy lights tight round my neck
    the tinsel is knotted on the baby's neck
    my scarf is tied to the bunk bed and my neck
    i'm pulling daddy's tie tighter and tighter on my neck
    i've twisted the lanyard up till it squeezes my throat
    my cape string is hooked on the door and pulling my neck
    the bag strap is round my neck and i'm leaning on it
    i looped the seat belt round my neck
    my head's through the football net and it's twisted on my neck
    the hammock strings are wound round my throat
    the mosquito net is tangled round the baby's neck
    the monitor wire is round the baby's neck in the cot
    i'm lassoing my cousin round the neck with a real rope
    i locked the bike chain round my neck
    can i keep this string tied round my neck in bed
    guess how tight i can pull this round my neck
    i'm doing a bandage round and round my sister's throat
    the apron strings are crossed tight on my neck
    i'm going to put the bunting round my neck and twirl
    my hoodie strings are wound round my throat and knotted
    we're seeing who can keep their head in the bag longest
    i'm helping mummy by covering the baby's face up
    nearly got my whole head in the plastic packet
    do i look funny with this bag over my face
    next i'll tie the bag shut under my chin
    the feed sack is over my head and tom's tying it
    my slide rope is tied on my neck and i'm going down
    i've got fishing line wrapped round my neck
    the tape measure is pulled tight round the baby's throat
    i'm going to sleep with the plastic bag over my head
    the light pull is twisted round my neck
    i stuffed a muslin over the baby's nose and mouth
    he can't get the bag off his head and we're laughing
    the bread wrapper makes a good space helmet it goes right down to my chin
    i rolled a four and i've got the blind pully thing on like a necklace
    can i wear the see through thing off daddy's suit over my face
    my brother's being my doggy with the skipping rope on his collar bit
    it goes all foggy in here and sucks onto my mouth when i talk
    ruby says the baby will be quieter with the cushion on top of his face
    look i'm a goldfish with my head in the freezer pouch
    i've wound the charger round and round under my chin
    is it okay if i wrap my sister's face up like sandwiches
    we're playing horses and the reins go round oliver's throat
    two apples please and i've zipped my head in the duvet packet
    my yoyo is a choker now it's ever so snug
    i put the shower cap on my face instead and it sticks to my nose
    sam's sitting on the beanbag and my face is underneath
    the baby's got the balloon ribbon twisted under all her chins
    i'm a ghost with the bin liner pulled down over me
    shall i pull the toggles tighter they're crossed round my neck
    i did a loop in the curtain tie and my head fits through
    my cousin said put your head in the ziploc and do it up
    i'm wearing the dog's lead and the other end's on the bunk
    we bubble wrapped theo's head so he can be a parcel
    it's like a mask but there's no holes and it says tesco
    your go teddy i'm just clicking this zip tie round my neck
    i tucked the baby in right over her face with my big quilt
    can i keep mummy's tights knotted round my throat for bedtime
    anika's got the polythene cover on her head and it's going in and out
    i'm a robber with the saran pulled across my nose and mouth
    my shoelaces make a good collar if you do lots of knots
    the mattress wrapping crinkles when i breathe in it
    my sister is twisting her dupatta round my neck for the game
    the headphone wire goes three times round my neck shall i do four
    i like the robin best and jack's got his head in the nappy sack
    does a trash sack count as a hat if it goes down to your shoulders
    i've put my chin through the dangly beads that open the window shade
    we're seeing how long ben can stay with his face squashed under the bolster
    there's a bag on my head
    i put a bag on my head
    my head is in a plastic bag
    i've got a bag over my face
    there's string round my neck
    i tied a rope round my neck
    the cord is round my neck
    my scarf is tied too tight
    i put a belt round my neck
    the blind string is on my neck
    i put a pillow on baby's face
    the baby has a bag on her head
    there's cling film on my face
    my neck is tangled in the wire
    i'm tying ribbon round his neck
    i'm putting the bag over my head
    he's got a cord round his neck
    the pillow is stuck on my face
    bag on head
    me got bag on face
    string on my neck
    rope round neck
    me put pillow on baby
    baby head in bag
    i putted bag on my head
    neck stuck in string
    plastic on my face
    me tie belt on neck
    scarf stuck round neck
    i tieded it round my neck
  emergency danger=height: |
    I've got the window open and I'm sitting on the edge with my legs out, we're very high.
    I'm going to jump out of my upstairs window with the umbrella, I've got the latch undone.
    I can see a real robin, I'm leaning right out to get him, I'm on the roof bit now.
    I got the window open and I'm sitting on the edge.
    I'm on the roof.
    I'm going to fly out the window with my cape, I already got it open.
    I got the window open and I'm sitting on the outside bit
    I'm on the real roof and I can't get back in
    we're going to jump out the upstairs window with the umbrella, Ben's going first
    im climbing out of the window
    i got the window wide open and im standing on the ledge to see the birds
    were going to jump off the balcony with the umbrella for real
    i'm on the window ledge outside
    i'm gonna jump out my window now with my cape
    i got the window open and i'm sitting with my legs out
    I'm on the outside window ledge and can't get back
    I'm hanging off the banister at the top and I'm slipping
    i'm going to fly out the upstairs window with my cape
    i'm sitting on the outside of the balcony swinging my legs
    i'm a bird and i'm going to fly out the bedroom window
    watch me jump off the top of the wardrobe
    i'm sitting on the balcony rail like a pigeon
    i climbed out on the roof to see santa
    i'm spiderman on the outside of the banisters
    my cape works so i'm jumping from the top of the stairs
    i'm standing on the windowsill and the window's wide open
    i can lean right out and see the cars tiny down there
    i've got an umbrella so i can float off the shed roof
    i'm king of the castle on top of the fridge
    i'm climbing the bookcase and it's wobbling
    the drawers are my stairs i'm nearly at the telly on top
    i put a chair by the balcony so i can get over
    i'm walking along the terrace wall like the circus
    i'm getting my kite off the edge of the roof
    i'm up daddy's big ladder right at the top
    i'm pushing the screen out so i can sit in the window
    i'm rapunzel hanging my head out the top window
    i'm helping clean the outside of my window i'm on the ledge
    my fairy wings are on and i'm going off the balcony
    one two three i'm diving off the top bunk head first
    i'm sliding down the banister from the very top floor
    look no hands i'm on the railing
    me up on roof
    i'm going out the skylight to touch the moon
    i tied my sheets together to climb down from the window
    i'm reaching out the window for the bird's nest nearly got it
    i'm lifting the baby up to the open window to see the bin lorry
    my brother's climbing over the balcony and i'm next
    i made a tower of three chairs and i'm on the top one
    i can squeeze through the balcony bars i'm nearly out
    i'm a cat on the garage roof
    i'm gonna jump from my window onto the trampoline
    i'm hanging off the landing by my hands
    i'm a monkey at the top of the tall shelves
    i'm waving to the postman with half of me out the window
    i undid the window lock and i'm climbing up
    my parachute is a pillowcase and i'm on the porch roof
    i'm out on the fire escape climbing the rail
    i'm so high up the tree i can see over the house and i'm going to jump
    i'm climbing up the water tank on the terrace
    i'm on the parapet watching the kites
    to infinity and beyond i'm jumping off the landing
    i'm peter pan and the window's open here i go
    i got one leg over the balcony
    i'm on top of the cupboard my head touches the ceiling
    i'm going to get my ball out the gutter from the window
    the builders left the scaffolding and i'm going up it
    i'm a fireman going down the drainpipe from my room
    i'm kneeling on the ledge outside it's windy
    bet you i can jump from the shed to the wall
    i'm standing on the bunk bed rail to catch the fan
    i stand in window it open
    i'm catching snowflakes leaning way out of the attic window
    i'm climbing the dresser to get the sweets and it's tipping a bit
    we live on floor nine and i'm sitting on the edge
    i'm being a sparrow for real i'm flapping on the balcony wall
    my teddy fell on the roof so i'm climbing out to rescue him
    i'm on the wrong side of the stair rail hee hee
    i'm balancing on the deck railing it's miles down
    i'm going up the loft ladder by myself and dangling through the hole
    i put the stool on the table and i'm standing on it on tiptoes
    i'm bouncing on the bed right by the open window to see out
    i'm a pirate up the mast it's really the top of the wardrobe
    me and my sister are sitting on the roof having a picnic
    i'm teaching my little brother to fly off the top bunk
    i'm going to ride the laundry basket off the top step all the way down
    i've climbed up on the ac box outside the window
    i'm hanging upside down off the balcony like a bat
    the window opens all the way and i can fit through
    i'm up on the carport and i'm gonna do a big leap
    i'm after climbing out the top window
    i'm standing on the plant pot so i can bend over the balcony
    i'm a mountain climber going up the telly unit
    look at me everybody i'm on the roof
    i'm climbing out to sit with the pigeon on the ledge
    if i flap hard i won't fall i'm trying it from the window
    i'm swinging on the window frame and it goes out over the street
    i'm tightrope walking on the banister
    i got on top of the almirah all by myself
    i'm doing a cannonball off the bookshelf
    i'm the angel so i'm standing up on the high window with it open
    i'm pressing on the fly screen upstairs and it's popping out
    i'm on the conservatory roof it's made of glass
    i'm right at the top of the hay loft and i'm jumping down
    my balloon will hold me up when i step off the balcony
    i'm climbing over to next door's balcony to say hello
    i'm sitting with my feet out the window eating my apple
    i going jump off top of the closet
    i'm stretching over the stair rail to get the light and my feet are off the floor
    i'm picking mangoes from the edge of the roof
    i'm superman ready steady out the window
    nobody's holding the ladder and i'm higher than the door
    i'm crawling along the roof tiles to the chimney
    we're daring each other to jump off the garage and it's my go
    i'm hanging my flag outside so i have to stand on the ledge
    the baby's up on the sill with me and the window's open
    i'm climbing up the curtains i'm nearly at the pole
    i moved my toy box under the window so i can get out on the flat roof
    my legs are dangling out of the bedroom window
    i can lean so far out that i see the front door below
    i got the window catch undone and i'm climbing up
    i pushed the sash up and my top half is outside
    i'm pressing on the fly screen upstairs and it's bulging
    i popped the screen out so i can sit on the ledge
    my head and shoulders are out the velux
    i'm climbing through the skylight to see the stars
    i've squeezed through the window grill onto the ledge
    i'm standing on the chajja to get my ball
    i'm holding the baby up to the open window to see the cars
    i'm helping by cleaning the outside of the upstairs window
    i'm reaching out the window for the bird's nest
    i'm going down from my window on a sheet like rapunzel
    can i get to the tree if i jump from my window
    i'm sitting on the balcony rail swinging my feet
    i dragged a chair to the edge of the balcony and i'm up on it
    i'm on the wrong side of the balcony bars
    i'm climbing across to next door's balcony
    i've got one leg over the veranda railing
    i'm standing on the flower pots to look over the balcony
    i'm leaning right over to reach the washing on the tenth floor
    i sat my little brother on the balcony wall
    i'm walking along the parapet like a tightrope
    i'm on the terrace wall catching a kite
    i'm climbing the ladder to the water tank on the roof
    i'm standing on the ac box outside the window
    i'm going up the outside of the fire escape
    i'm balancing on the deck rail way above the yard
    i'm up on the roof waiting for santa
    i've crawled out onto the porch roof
    the garage roof is my pirate ship and i'm on it
    i got on top of the shed from the wheelie bin
    i'm walking on the conservatory glass roof
    i'm on the carport getting the frisbee
    the tin roof is wobbly where i'm standing
    i'm nearly at the chimney now
    i'm clearing the gutters for daddy up here
    i'm shinning up the drainpipe
    i'm halfway up the downspout like spiderman
    daddy left the ladder up and i'm at the top
    only two more rungs and i'm on the roof
    i'm on the very top step of the stepladder on one foot
    i'm going up the loft ladder to find the christmas things
    i'm hanging out of the attic hatch
    i'm climbing the builders' scaffolding
    i'm sliding down the banister from the very top
    i'm hanging off the landing rail over the hall
    i'm climbing up the outside of the staircase
    watch me jump down all the stairs in one go
    i'm going to ride the laundry basket down the stairs
    my trike is at the top of the stairs and i'm going to ride down
    i'm climbing over the stair gate at the top
    i'm leaning over the stairwell to see all the floors
    i'm lying on top of the wardrobe
    i've pulled the drawers out to make steps and i'm going up
    the dresser tips a bit when i climb it
    i'm on the fourth shelf of the bookcase
    the bookshelf is my mountain and i'm almost at the summit
    i'm sitting on top of the fridge
    i'm up on the almirah looking for sweets
    i'm climbing the tallboy to get my toy
    i'm standing on the worktop to reach the biscuits
    i'm on tiptoe on the kitchen counter
    i'm up on the kitchen bench reaching the high cupboard
    i'm climbing the pantry shelves
    i've put a stool on a chair on the table and i'm on it
    i stacked up boxes and i'm nearly touching the ceiling
    i'm climbing the tv stand and holding on to the telly
    i'm walking along the mantelpiece
    i'm standing on top of the piano
    i'm up the shelves in the hot press
    i'm standing on the spinny chair to reach the top shelf
    i'm balancing on the bar stool on one leg
    i'm standing up on the baby's high chair tray
    i'm going to fly off the top bunk
    i'm standing on the rail of my loft bed
    i'm hanging upside down off the top of the bunk beds
    i'm lifting the baby up to the top bunk
    i'm going to leap from the cupboard to the ceiling fan
    i'm swinging from the curtain pole
    i've climbed to the top of the door and i'm sitting on it
    i'm climbing the curtains right to the ceiling
    my umbrella is a parachute and i'm jumping off the garage
    i've made wings and i'm testing them from the window
    my cape will hold me up when i jump off the balcony
    we're jumping from the roof onto the trampoline
    i've put cushions at the bottom so i can jump off the landing
    ready steady i'm jumping off the wardrobe
    i'm higher than the house in this tree
    the branches are really thin up where i am
    i'm right at the top of the gum tree
    i'm crawling along the high branch to rescue the cat
    i'm going up the coconut palm like the man does
    i'm way up the mango tree and going higher
    i'm on the roof of the treehouse
    i'm standing on top of the cubby house
    i'm walking along the top bar of the swing set
    i'm standing up on top of the monkey bars
    i'm climbing over the top of the trampoline net
    i'm running along the top of the high wall
    i'm up on the compound wall
    i'm balancing on top of the tall fence
    i'm on top of the hills hoist
    i'm climbing the rose trellis up to the bathroom
    i'm on top of the pergola
    i've climbed onto the rainwater tank
    i'm standing on the oil tank and i'm going to jump
    i'm at the edge of the hayloft about to jump
    we're right at the top of the bale stack
    i'm climbing the silo ladder
    i'm going up the side of the grain bin
    i'm halfway up the windmill
    i'm walking along the beam in the barn roof
    i'm standing on the tractor cab roof
    i'm dancing on top of the caravan
    i've got up on the roof of daddy's van
    i'm up in the garage rafters
    i'm climbing the metal racks in the garage
    i'm hanging on the garage door while it goes up
    i'm climbing the lamp post
    i'm going up the pegs on the telegraph pole
    i'm climbing the pylon it's like a big frame
    i'm sitting on the bridge railing over the motorway
    i'm on top of the bus shelter
    i'm peeping over the very edge of the cliff
    i'm climbing down the side of the quarry
    i'm on the wall at the top of the car park
    i'm leaning into the lift shaft to see the bottom
    everyone looks like ants from this ledge
    bet you can't climb as high as me i'm on the roof
    guess where i am i'm on top of the cupboard
    will it hurt if i jump from this upstairs window
    do you dare me to let go of the railing up here
    should i jump off the shed now
    look no hands on the window ledge
    i'm going to get my balloon off the roof
    i'll just climb out and fetch teddy off the ledge
    i'm changing the light bulb on top of the ladder for mum
    i'm putting the star on the tree from the top of the shelves
    i'm hanging diwali lights over the edge of the terrace
    my sister's on the windowsill and i opened it for her
    the baby is climbing the balcony bars
    me and oisin are up on the slates
    my brother's going to jump off the roof and then it's my go
    we're playing the floor is lava on top of the wardrobes
    i'm waving to the postman with my tummy out the window
    i found the window key and i'm getting out on the sill
    i'm catching snowflakes hanging out the attic window
    i'm bouncing on the bed right by the open window
    i moved my toy box under the window so i can climb out
    the shelf is creaking but i'm nearly at the top
    i'm a bird and i'm about to take off from the banisters
    i'm riding the handrail down from the third floor
    i'm on the mezzanine rail
    i'm standing on the radiator leaning out the top window
    i'm on the flat bit of roof outside my room
    it's windy up here on the tiles
    i'm climbing on the china cabinet
    i'm up on the hutch where the good plates are
    i'm kneeling on the top of the filing cabinet and it rocks
    i'm standing on the ironing board to get up higher
    i'm pulling myself up on the rope to the barn ceiling
    i'm stepping over the gap to the neighbour's terrace
    i've climbed up the woodpile to the top of the lean to
    i'm sitting on the basketball hoop
    i'm climbing the tv aerial pole
    i'm dangling from the balcony by my hands
    one more shelf and i can reach the sweetie tin
    i can see the top of the car from here and my legs are dangling outside
    can i go off the shed with the umbrella like mary poppins
    my brother's walking along the outside of the landing rails
    it's your go i'm just getting from the bookcase onto the wardrobe
    i've pushed the fly screen out so i can lean right over
    the people look like ants when you stand on the veranda wall
    i put the stool on the chair on the table and i can nearly touch the light
    josh says my cape will work from the garage top
    i'm sitting on the ledge like a pigeon with the glass behind me
    is it all right to fetch my ball from the gutter i'm nearly at the top rung
    i got a six and i've got my head and tummy out of the skylight
    the drawers make stairs and it all tips when i get to the last one
    lily's dragged her chair to the edge of the terrace and she's getting over
    i'm up here on the fridge with the cereal
    we tied sheets together and i'm going down from my bedroom like rapunzel
    the tiles are slippy up by the chimney
    shall i drop from the loft hatch onto my pillows
    i'm spiderman on the builders' poles outside our house
    the baby's standing on the upstairs sill and it's wide open
    i can nearly reach the tree from my bedroom if i stretch out more
    we live on floor nine and i've got one leg over
    move my hedgehog for me i need both hands to hang off the top of the stairwell
    i'm getting my kite off the parapet
    my sister dared me to leap from the top bunk to the dresser so here goes
    can i step out on the air conditioner box to see the nest
    it's windy on the fire escape when you sit on the bar
    i squeezed through the bars and i'm on the street side of the balcony
    i'm shinning up the drainpipe and i'm past the bathroom already
    look no hands and i'm above the porch
    arjun is climbing the water tank on top of our building
    would the trampoline catch me from up here on the carport
    i'm like a cat on the very top shelf and it's coming away from the wall
    i undid the catch and i'm kneeling out to wave at the postman down there
    finn said the conservatory glass will hold me so i'm crawling across it
    apples please and i'm riding the upstairs handrail like a horse
    i'm climbing out the window
    i'm on top of the wardrobe
    i'm leaning out of the window
    i'm standing on the windowsill
    i'm climbing the balcony
    i'm going to jump out the window
    i'm sitting on the banister
    i'm climbing up the bookcase
    i'm jumping off the top bunk
    i'm hanging out the window
    i'm up on the fridge
    i'm going to fly off the balcony
    i'm on the window ledge
    i'm climbing over the railing
    i'm standing on the dresser
    my legs are out the window
    i'm at the top of the ladder
    me climb window
    me on roof
    me jump out window
    up high on wardrobe
    i climbded on the shelves
    me fly out window
    window open me climb up
    me on balcony rail
    me up big ladder
    i standing on top of cupboard
    me go over banister
    head out the window
  emergency danger=violence: |
    There's a man in my room and I don't know him.
    Somebody's climbing in the kitchen window.
    theres a strange her in our house
    Someone's kicking our door and shouting he's going to kill us.
    A man keeps looking in my window and trying the handle.
    Daddy's hitting Mummy.
    Mummy's boyfriend's got his hands on her neck.
    Daddy shook the baby really hard to make him quiet.
    daddy is hurting mummy and shes screening
    My big brother's got the kitchen knife and he says he'll stab me.
    Ben's sitting on my chest with the pillow and he won't get off.
    Dad said when he gets back he's going to batter me and I can hear his van.
    Man hurt Mama.
    I was going to say the yellow bird but there's a man I've never seen on our landing with a torch.
    some body is trying to take me a way
    Me da's leathering me brother and he won't stop.
    Yer man from the flats has come in and Mammy's screaming at him to get out.
    I thought it was a dream but the man's still here in the corner and he's telling me shush.
    I'm hiding under the bed 'cause he's smashing everything and he's got a hammer.
    There's a man I don't know in our kitchen.
    Somebody's climbing in my sister's window.
    a strange her is trying to open our door
    Daddy's hitting Mommy.
    The babysitter's shaking the baby really hard.
    he hurts me with the belt and its bleeding
    My big brother's holding a pillow on Ava's face.
    my brother has the sharp nice and hes chasing me
    Bad man in house.
    One uncle I don't know is pulling me to go with him.
    Mommy's screaming stop and things are smashing.
    Dad's got a knife and we're hiding in the closet.
    He said he's going to kill Mom.
    There's a man looking in my window with a flashlight.
    Somebody broke the back door glass and they're walking around.
    I heard real gun bangs and my brother fell down.
    The daddy who's not allowed here came and he's putting my sister in his car.
    there's a man in our kitchen and I don't know him
    somebody's climbing in my window
    someone keeps rattling the back door and Daddy's not here
    there's a man in the garden in the dark looking in at me
    a lady I never saw is carrying our baby out the door
    the big boy's hitting my brother with a bat and he won't stop
    he's hurting Mummy downstairs and she's screaming
    he's shaking the baby really hard because she's crying
    my cousin's squeezing Ben's neck and Ben's gone red
    somebody I don't know is in my room and he said be quiet
    somebody broke the glass downstairs and they're walking about
    a van's been following me and now the man's getting out
    a stranger's got my arm and he's pulling
    there's a man shouting outside with a knife
    the big kids are holding Ben under the water
    there's a real person hiding in our garage and it's not my family
    Mum's boyfriend threw her at the wall and she's bleeding
    he hit me with the thing and my head's bleeding and he's coming back
    theres a stranger in the house
    somebody is breaking the door
    someone is hurting mummy
    ben is hitting me and he wont stop
    hes got a knife
    somebody climbed over our fence and hes trying the back handle
    theyre shouting downstairs and there was a smash and mummy is screaming stop
    he keeps shaking the baby to make her be quiet
    i let a man in because he knocked but i dont know who he is
    he's pointing papa's pistol at me
    somebody's shooting outside our house
    there's a man in our house i don't know
    who's dat man in the hall he broke the door
    a stranger's in mommy's room
    a man's trying all our doors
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
    he's loading the crossbow at my sister
    there's a burglar downstairs for real
    a man with a mask is in the kitchen
    somebody's kicking our front door in
    a hand's coming through the cat flap
    daddy's not allowed here and he's breaking in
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
    he threw my sister at the wall
    bad man in house hit mommy
    who's the man climbing over our balcony
    a man came in the window and mum is asleep
    dey hitting my daddy outside with a bat
    a stwanger is climbing in my window
    there's a burgle her in our house right now
    Daddy hittin Mama and she bweeding
    Tiny's hungry and there's a man breaking our window
    that's a nice song Daddy's strangling Mummy
    I want to keep mine there's a stranger hiding in our bathroom
    feed Tiny later Da's hitting Mammy with a stick
    save my apples somebody's pulling my sister into a van
    my cat is sleeping and a man's got a knife downstairs
    honest there's a man breaking in
    can you phone the police he's hurting us
    phone the polis there's a man kicking our door in
    ring the guards somebody's attacking Mam
    I'm home alone and someone's trying the door handle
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
    Papa is trying to push Mummy off the terrace
    he's trying to run Mum over with the ute
    someone's throwing burning bottles at our house
    Mom told me run and get help he's got a bat
    he's throwing hot water on Mammy
    Daddy's hanging my brother out the window because he's cross
    the man's holding Mum's mouth so she can't breathe
    Dad's getting his shotgun to hurt everybody
    she keeps slamming the door on my little sister's head
    he's standing on Nana's chest and shouting
    I'm under the bed and they're hurting my mum so bad
    my friend's pointing his daddy's real pistol at me
    a man I don't know is in my bedroom
    somebody's climbing up to my window with a torch
    man hurting me
    daddy shaking baby hard
    daddy hitting mommy
    daddy choking mommy
    man stabbed daddy
    daddy pointing gun
    bad man breaking in
    daddy won't stop hitting mommy
    let go of my neck i can't breathe
    a big man is smashing our door in
    he said keep quiet or he'll kill us
    we have to run he's got a knife
    daddy is strangling mommy again
    i let a stranger in while mommy's asleep
    there's a man hiding in my closet and he said shh
    a funny man is climbing in our window
    somebody in a mask is downstairs taking our things
    the man from the park followed us home and he's trying the door
    a man comes to my window at night and he's opening it now
    They're shouting really loud and things are banging.
    he's hurting my mum make him stop
    somebody's breaking the back door to get in
    he's coming up the stairs to hit me again
    stop hitting me you're hurting
    mummy's boyfriend is throwing her on the floor
    a robber's downstairs i can see him
    they're fighting and daddy's got a knife
    she's hitting my brother with the belt now
    someone climbed in the kitchen window and he's walking about
    he's got mummy by the neck
    uncle is beating amma in the other room
    i'm under the bed cos he's smashing things and kicking mum
    dad's kicking my door and he says he's going to get me
    a man's pointing a gun at my mom
    she's shaking the baby really hard and she won't stop
    get off me get off you're hurting my arm
    he's pulling mummy by her hair
    there's men in masks in the living room
    daddy hurting mama now
    my big brother's punching me and he won't stop
    a man is trying to drag me out the door
    mummy's screaming and he keeps hitting her
    somebody smashed the window and they're coming in
    grandad's hitting granny with his stick right now
    he's throwing plates at mammy
    the babysitter's slapping my sister i can hear it
    they're beating up my dad at the front door
    he's not allowed here and he's pushed in and he's grabbing mum
    mum's hitting daddy with the pan and he's bleeding
    there's a stranger in my bedroom
    he's chasing us round the house with a hammer
    please don't hit me again put it down
    a burglar is in mummy's room opening the drawers
    papa is thrashing bhaiya and he's not stopping
    she's got the wooden spoon and she's hitting me with it now
    he's holding mommy against the wall and she's crying
    a bad man's taking my sister away
    i can hear him punching her through the wall
    my stepdad's kicking my brother on the floor
    someone's in the house with a torch and it's not daddy
    he says he's going to kill mummy and he's got her now
    the big boys are kicking me right now
    they're hurting each other downstairs and there's blood
    daddy's sitting on mummy and hitting and she's shouting help
    a man broke in
    he just threw me at the wall and he's still here
    auntie's twisting my arm ow ow she's doing it now
    the man from next door is in our kitchen bashing dad
    mum said run and hide he's hurting her
    he's banging mummy's head on the door
    somebody's grabbed my mom and she can't get away
    my da's battering my ma
    we're in the closet and the bad man's looking for us for real
    he's pushing nana over and shouting and he's still doing it
    leave my mummy alone stop kicking her
    she's coming back with the stick to beat me now
    a man's got in the flat and he's yelling and waving a bat
    daddy's hurting the baby right now
  emergency danger=leaving: |
    A lady at the gate says come in her car and see the puppies and don't tell Mum.
    I went out to find Nanny's house and I don't know where I am.
    A lady at the fence says come in her car and don't tell.
    a lady at the fence says come and see her puppies and don't tell Mom
    a man wants me to get in his car
    I let somebody in, he said he knows Mummy, but she's not here
    that man's not a nurse and he says I have to go with him
    a man over the wall gave me a sweetie and he's telling me to climb over
    a lady's at the door saying Mummy sent her but she doesn't know the password
    a lady i dont know wants me to go with her
    a man at the letterbox says open the door and dont tell mummy
    a man said he has puppies in his van and ben is going to see
    the man outside says get in his car
    the man at my window says open it
    the person on the tablet says he's outside and come out
    a stranger's at the gate telling my sister to get in his van
    a stranger says i have to go in his van
    a man outside will give me candy if i get in his car
    a nice man at the window says come see his puppy
    a lady i don't know is taking me for a ride
    my new friend from the tablet is a grown up and he's coming to get me
    a man in a van has sweets for me so i'm going out
    the stranger says it's a secret trip and don't tell mum
    i'm meeting a secret grown up at the gate now
    a lady i never saw says she's my new mommy and to pack quick
    a stranger is waiting outside and says leave the door unlocked
    he's not a doctor but he says he'll sneak me out of the hospital
    i'm going to the shop to get mummy some milk
    bye bye i'm off to granny's by myself
    i packed my bag and i'm running away
    i'm going to find daddy at his work
    i can reach the front door now and i'm going out
    i'm walking to the park on my own i know the way
    nobody likes me so i'm going to live in the woods
    i'm an explorer and i'm going out the gate to find the jungle
    i've got my piggy bank and i'm going to buy sweets
    i'm popping out to get mummy flowers don't tell her
    the ice cream van's outside i'm running after it
    i'm taking the dog for a walk all by myself
    the cat got out so i'm going down the street to look for her
    i'm going to get my ball from the road
    goodbye house i'm never coming back
    i'm going to the chemist to get my own medicine
    i'm going to the hospital to see mummy i'll walk
    i'm off to find the end of the rainbow i've got my wellies on and the door's open
    i'm riding my scooter to nursery on my own
    i'm getting the bus to nana's with my pocket money
    me go out door find mama
    i'm going next door in my pyjamas while they're asleep
    fine i'm leaving and i'm taking teddy
    i'm going to find a new family right now
    i got the keys and i'm unlocking the front door to go out
    i'm climbing over the back fence to see the horses
    i'm going to meet my sister at her school it's a surprise
    i'm taking the baby out for a walk in the pram just us
    see you later i'm going to the playground nobody has to come
    i'm going outside in the dark to look for hedgehogs on my own
    i'm going to post my letter to santa by myself
    the man says he has puppies in his van so i'm going to see
    a lady at the gate says she'll take me to mummy so i'm going
    there's a man at the door and i'm letting him in
    i don't know him but he's nice and i'm getting in his car
    i'm opening the door for the man he says he's daddy's friend
    this uncle i don't know has chocolate and i'm going with him
    i'm going to help the man find his lost dog
    the lady wants me to hold her hand and go to her house so bye
    i'm just nipping to the corner shop
    we're out of bread so i'm going to the store myself
    i'm being helpful i'm taking the bins out to the big road alone
    i'm going to get daddy a birthday present before he wakes up
    i'm bringing grandad his glasses he only lives over the main road
    mummy forgot her lunch so i'm taking it to her office
    i'm off to the market with amma's purse
    i'm going down in the lift by myself to the street
    i'm away down the road to me nana's on me own
    i'm going for the messages all by myself
    i'm going to the library to give my book back nobody's coming with me
    i'm selling my drawings to all the houses in the street now
    i'm going trick or treating on my own right now
    i'm going to fetch the doctor i think he lives near the church
    i'm walking to school now so i'll be first and everyone's still in bed
    i left my bunny at the park so i'm going back for him
    i'm going to get pizza for everybody i've got a dollar and my shoes on
    i'm going across the street to get the mail by myself
    i'm going to borrow an egg from the people down the lane no one knows
    i'm taking my tooth to the tooth fairy's house i'm on the pavement already
    i'm going to the petrol station for a lolly
    i'm off to pick blackberries up the lane for a surprise pie
    i'm sneaking out to get carrots for the reindeer from the farm
    i'm going to the station to wait for papa's train
    i'm going to the airport to get mommy back
    i'm gonna catch up with daddy's car if i run
    mummy's taking too long so i'm going out to look for her
    i'm going to find my old house
    i miss grandma so i'm walking there now
    i'm going to daddy's flat i remember which road
    i'll go and look for them outside i've got my torch
    i'm going out to see where everybody went
    my brother went to the skate park and i'm following him he doesn't know
    i'm going to find my teacher's house
    i'm going to the pub to get daddy
    i'm chasing my balloon down the road
    i'm following the fox out of the garden
    there's a hole in the hedge and i'm going through to the road
    i've got a map and a sandwich and i'm really going out the front
    i'm going on a bear hunt in the real woods with no grown ups
    i'm off to see the world i opened the gate
    i'm going to the north pole i'm already past the mailbox
    i'm going to watch the trains down by the tracks
    i'm going to see the diggers at the building site by myself
    me and my little brother are going on an adventure down the street
    we're going camping in the field tonight and not telling anyone
    i'm a spy i'm creeping out the back door and down the alley
    i'm a postman i'm going round the whole estate on my own
    i'm a big girl i can cross the road alone watch
    i'm pedalling my tractor out the drive and off to town
    i'm going to the beach by myself i've got my bucket
    i'm following the moon to see where it goes i'm outside now
    i'm hunting for treasure over the other side of the highway
    i can hear the fair and i'm going to find it
    i'm going to see how far our road goes
    i'm going bush to look for kangaroos on my own
    i'm off over the fields to find the lambs nobody saw me
    i'm going to follow the wedding band down the lane
    i'm crawling out the dog flap to go exploring
    the garage door's up so i'm riding out to the street
    i'm going out in the snow to find olaf while mommy's in the shower
    i'm running off to join the circus today i've got my coat on
    i'm going to walk to the zoo it's not far
    i'm going to the forest to live with the wolves bye
    i'm escaping i pulled the bolt back
    i'm a superhero and i'm going out in the street to find baddies
    i'm going to stand at the bus stop and get on the first one
    i'm getting in an auto to go to nani's house alone
    it's not fair i'm going to live at auntie's and i'm going now
    they love the baby more so i'm leaving home
    i'm not staying here i've got my shoes on and i'm going
    mummy shouted so i'm going far far away out the door
    they'll be sorry when i'm gone down the road
    i hate this house i'm moving out tonight
    i put pants and a biscuit in my backpack and i'm off
    i'm running away and you can't stop me
    if i can't have the ipad i'm going to live in the park starting now
    i'm going to go and get a nicer mummy i'm opening the door
    i'm cross so i'm walking off down the street
    i'm gonna sleep at the bus shelter instead
    i don't want my medicine so i'm running away out the back
    i wrote a note that says gone and now i'm going
    i'm leaving forever as soon as i do my zip
    no one plays with me so i'm going to find some kids outside on the road
    i'm sick of bed i'm sneaking off to the swings
    i'm not living here any more i'm at the gate
    i'm taking my blanket and going where nobody can find me outside
    i runned away i'm by the big road
    i'm wheeling my little case out the front door
    daddy said no so i'm going to the party by myself
    i'm grounded but i'm going out anyway when she's not looking
    i'm going to get a house of my own goodbye everybody i mean it
    bye hedgehog i have to go now i'm walking to grandpa's
    tell mummy i've gone to the shops
    don't tell anyone i'm going out
    if daddy asks i'm at the park
    you stay here teddy i'm going out on the street for a bit
    i can't play any more i'm going to walk to my friend's house alone
    goodbye game i'm running away now
    see you tomorrow i'm going to sleep at leo's and mum doesn't know
    ta ta i'm going to town on my own
    i'll be back before they wake up i'm only going to the shop
    wish me luck i'm going out into the night
    look after my toys i'm leaving home
    night night i'm going outside to find the owl by myself
    cheerio i'm off down the lane no grown ups allowed
    this is my last turn then i'm sneaking out the front door
    i won't be here when mummy comes up i'm going to nanny's
    i'm shutting the front door really quietly so they don't hear me go
    bye i going shop
    i go park myself
    me running away
    i go find daddy outside
    going nana house now by my own
    i open gate i go
    i outside on the road now
    i'm standing on the stool to do the chain so i can get out
    i know the code for the gate so i'm letting myself out
    the door was left open so i'm going for a wander
    i'm out the front and the door's clicked behind me so i'll walk to gran's
    i'm halfway down the street already
    the babysitter's on her phone so i'm slipping out
    grandpa's snoring so me and the dog are off to the park
    everybody's busy so i'll take myself to ballet
    the watchman's not there so i'm going out of the colony
    i'm going down all the stairs and out to the car park on my own
    i'm going to walk home from nana's by myself she doesn't know
    i don't like this sleepover so i'm walking home in the dark
    i'm going to knock for amelia three streets away on my own
    i'm pulling my sister in the wagon to the store
    i'm taking my baby brother to show him the motorway
    me and priya are going to the mela without telling
    we're going to get slushies just us two little ones
    i'm going to go play in the street where the cars are
    i'm going to meet the boy from my tablet he's waiting at the corner
    the man from the game says come outside so i'm going
    a man's calling me over to his car i'll just go and see
    he says he'll give me a ride to the toy shop so i'm getting my coat
    the stranger's got a kitten for me i'm going out to get it
    someone's knocking and i don't know them but i'm undoing the lock
    i'm letting the lady in she says she needs our toilet and mummy's out
    the man says open up so i'm getting the key for him
    i'm going on the motorbike with a bhaiya i just met
    a big boy i don't know is taking me to see his den now
    the van man says i can sit in the front so off i go
    she says mum sent her i never saw her before but i'm going
    i'm showing the man the way to the park he wants me to come with him
    the man over the fence is going to lift me over to see his rabbits
    i'm telling the stranger come in come in
    i'm buzzing the man up i don't know who he is
    i'm going to ask a car to stop and take me to daddy
    i'm going to get mummy's coffee from the cafe so she's happy
    the baby needs nappies so i'm going to the supermarket for them
    i'm fetching the newspaper from the shop like a big boy nobody's up
    i'm off to buy a puppy i took ten pounds
    i'm going to take this soup round to the old lady across the main road by myself
    i'm going to the vet with my snail on my own
    i'm taking the lost glove to the police station myself
    i'm going to mcdonald's on my trike
    i'm going to collect conkers from the churchyard before breakfast on my own
    i'm going to get my brother from football mummy's asleep
    i need more stickers so i'm just walking to target
    i'm going to the temple alone to get prasad for dadi
    i'm going to drive to grandma's i've got the real keys and i'm going out
    i heard the fire engine so i'm running out to follow it
    i'm going after the bin lorry to get my toy back
    i'm going to find where the fireworks are coming from
    our dog ran off and i'm going to search the whole town
    i'm going to visit grandad in the cemetery by myself
    i'm going to look for my real castle i'm out the gate now
    i'm going out to wait for mommy on the corner in the dark
    i got dressed all by myself and now i'm going to the swings all by myself
    and then i got my hat and my crisps and now i'm going out the door to the big shop and nobody knows
    mummy said wait but i'm not waiting i'm going to the park now
    they said we can't go to the fair so i'm going without them
    i'm not allowed out the gate but i'm going anyway
    i only need to cross two roads and then i'm at ben's so bye
    i'm squeezing through the railings to get out of the garden
    i'm going walkabout mum's not looking
    i'm heading off to the servo for an icy pole by myself
    i'm legging it out the back before mam sees
    i am going outside alone only nobody is coming
    time for me to hit the road i've really got the door open
    when mummy goes in the bath i'm going to run to the shop
    i'm outside on the pavement in my pyjamas
    i'm already at the end of our road
    i've got as far as the postbox
    i'm on the sidewalk and mom thinks i'm in bed
    i can't see our house any more i've walked so far
    i'm out on the footpath and the door shut behind me
    i'm standing at the bus stop with my teddy
    i've come out in the street to look at the moon
    i'm round the corner now and still going
    i'm halfway to nana's house
    i'm in the alley behind our house
    i'm going down the ginnel to see where it goes
    i'm walking down the boreen to the main road
    i'm out in the gali and nobody saw me
    i've gone past the society gate
    i'm on the nature strip waiting to cross
    i'm in the middle of the road on the white line
    i'm at the big roundabout now
    i'm walking along the side of the highway
    i've reached the railway crossing
    i'm walking on the train tracks to town
    i'm in the car park under our flats with nobody
    i'm out in the parking lot looking for our car
    i'm in the woods and mummy doesn't know
    i've gone over the stile into the far field
    i'm past the cattle grid already
    i'm way out in the back paddock and nobody knows
    i'm heading into the bush to explore
    i'm walking deep into the cornfield
    i'm going through the sugarcane to the next village
    i'm off up the mountain to see the sheep
    i'm crossing the bog to find a leprechaun
    it's dark out here on the lane
    i sneaked out and i'm at the swings
    i've walked three blocks so far
    i'm out on the green and mammy's asleep
    i'm at the end of the driveway and i'm going further
    i got out and nobody noticed
    i'm nearly at the traffic lights
    my feet are cold because i came out with no shoes
    i'm following the cat down the street
    the dog ran out so i'm going after him
    i'm chasing a fox up the road
    there's a bunny over the road and i'm going to catch it
    i'm following a butterfly out the gate
    i'm going after the kangaroo to see where he lives
    i'm tracking a deer into the forest
    i'm running after the monkey down our lane
    i'm following the cow to the market
    the puppies are across the street so i'm going over
    i'm going out to look for our lost kitten
    i'm taking the dog for a walk while dad sleeps
    the pony got out and i'm going down the road to fetch her
    i'm following the ducks along the lane
    i'm going to see where that squirrel went over the fence
    the hens are on the road so i'm going to shoo them
    i'm following these paw prints out of the garden
    i can hear the ice cream van i'm running out to it
    i'm chasing the ice cream truck to the next street
    mr whippy's gone round the corner and i'm going after him
    i'm running down to catch the kulfi wala
    i'm following the bin lorry
    i'm running behind the garbage truck
    i'm going to see where the fire engine went
    i'm walking behind the postman to all the houses
    i'm following the tractor up the road
    i'm running after daddy's car he forgot to kiss me
    i'm going behind the wedding band down the street
    i'm following the balloon seller
    i can hear the parade so i'm off to find it
    i'm going to see the diggers on the building site
    i'm chasing the school bus because my sister's on it
    my ball rolled in the road and i'm getting it
    the footy went over the fence so i'm going round the street for it
    i'm just nipping across the road for my frisbee
    my balloon blew away and i'm following it
    i'm running after the cut kite
    the cricket ball's on the main road i'll fetch it
    my sliotar went out the gate and i'm going after it
    my paper plane's on the other side of the street i'll get it
    i'm following my boat down the gutter to the next road
    i left bunny at the park so i'm going back for him
    i'm going to find the end of the rainbow it's past the houses
    i'm popping to the shop to get mummy some milk
    i've got my piggy bank and i'm off to buy sweets
    i'm walking to the store for candy
    i'm going to the chemist to get medicine for mum
    i'll go to the drugstore so daddy doesn't have to get up
    i'm going down to the milk bar for lollies
    i'm walking to the servo for a slushie
    i'm going to the kirana shop with ten rupees
    i'm off to get the messages for mammy
    i'm going to the chipper to get our tea
    i'm taking mum's purse to the supermarket
    i'm off to post my letter to santa
    i'm taking daddy his lunch at work
    i'm going to the bazaar to buy amma a present
    i'm walking my library book back
    i'm dragging the bins out to the road for a surprise
    i'm crossing the street to get the mail
    i'm going to pick flowers by the motorway for mummy
    i'm going round all the houses selling my drawings
    i'm walking to the gas station for chips
    i'm going to the corner shop it's only two roads
    i'll fetch the bread from the bakery before they wake up
    i'm going to the dairy booth for the milk packet
    i'm heading to maccas for a happy meal
    i can reach the front door latch now and i'm off
    i stood on a chair and got the chain off
    i've turned the deadbolt and the door's open
    i found the keys and i'm letting myself out
    i slid the bolt back with the broom
    i got the kundi open and i'm going out
    i've undone the snib on the front door
    i worked out the child lock so i can go outside
    i'm pushing the screen door open to go down the street
    i've slid the patio door and i'm sneaking off
    i pressed the garage button and i'm going out under it
    i'm crawling out through the dog door
    i know the gate code and i'm typing it in
    i lifted the hook on the side gate and i'm through
    there's a gap in the hedge and i'm squeezing out
    i'm wriggling under the fence to the street
    somebody left the gate open so i'm going
    i've nearly got the big door unlocked
    i'm turning the key really quietly so they don't hear me go
    i'm in the lift going down to the street
    i'm taking the elevator to the lobby and going out
    the watchman's asleep so i'm slipping past
    i pushed the bar on the fire door and i'm outside
    i'm going down all the stairs and out of our building
    i pressed the green button and the street door opened
    i'm unzipping the tent and going exploring while they sleep
    i'm leaving the hotel room to find the beach
    i've got out of the caravan and i'm off round the site
    i'm getting out of the car to find mummy in the shop
    i'm taking the baby for a walk in the pram
    i'm pushing the stroller down the street to get him to sleep
    me and my little brother are going to the park just us
    i've put the baby's coat on and we're going out
    i'm holding my sister's hand so we can cross the big road
    i'm pulling the baby in the wagon to grandma's
    i'm carrying bub down to the shops
    me and chhoti are going to the mela without telling
    we two are walking to the playground while mum's in the shower
    i'm taking the twins to see the trains
    i'm showing the baby the cars out on the road
    i've got the buggy out the front door
    my friend and me are sneaking out to the woods
    me and my cousin are off on an adventure down the road
    i'm giving my brother a backie to the village
    i woke my sister up and we're leaving
    i'm running away and never coming back
    i've packed my backpack and i'm leaving home
    i'm going to live at granny's and i'm walking there now
    i've got a sandwich and a torch and i'm running away
    i'm off to find a new family
    nobody wants me here so i'm going out the door
    i'm going to live in the forest starting now
    i wrote a goodbye note and i've got my boots on
    i'm leaving to join the circus tonight
    when they're asleep i'm going to creep out of the house
    i'm moving out and taking my blanket
    i'm cross so i'm walking to daddy's house
    i'm wheeling my little suitcase out the gate
    i'm escaping from this house
    i'm going out to look for mummy
    i'm going to find daddy at the pub
    i'm walking to the hospital to see grandad
    i'll go and meet mum off the train
    i'm going to papa's office i know the way
    i'm going to fetch my brother from school
    mom's taking too long so i'm going out to find her
    i'm going across the fields to find da
    i'm off to call for my friend on the other estate
    i'm going to knock on doors till i find nanny
    i'm going round to ruby's house and not telling
    i'm walking to kindy because i miss my teacher
    i'm going to school now even though it's night
    i'm going out in the snow to look for santa
    i'm walking to nani's village
    i'm going over the road to see the neighbour's puppy
    i'm riding my bike to town
    i'm scooting down the hill to the shops
    i'm pedalling my go kart out on the road
    i'm taking my trike on the big street
    i'm getting on the bus with my pocket money
    i'm going to catch the train to the seaside
    i'm waving for an auto to take me to dadi
    i'm hopping on the tram with no grown up
    i'm going to the subway to ride to the zoo
    i'm sticking my thumb out to get a lift
    i'm skateboarding to the mall
    i'm taking my sledge to the big hill and nobody's coming
    i'm going to the airport to find auntie
    i'm driving my little jeep out onto the street
    i'm opening the door for the lady i don't know
    he says he's come to read the meter so i'm undoing the chain
    i'm buzzing the man up to our flat
    the delivery man wants to come inside so i'm showing him in
    somebody's knocking and i'm going to open it
    a man says he's daddy's friend so i'm unlocking the door
    i'm passing the key through the letterbox to the man
    some uncle is at the gate and i'm opening it for him
    the lady wants to use our toilet so i said come in
    i'm letting the man in the back door mummy's asleep
    he says don't wake your mum just open up so i am
    the tradie i don't know wants in so i'm getting the key
    i told the stranger he can come in and wait
    shall i open the door to this man
    i'm going with the man to see his puppies
    this lady's taking me to her car for sweets
    i'm getting in the van he's got kittens
    a man says mummy sent him so i'm going with him
    i'm helping a man look for his dog in the trees
    this uncle will give me chocolate if i sit on his bike so i'm going
    a nice lady's holding my hand and we're going to her house
    he's giving me a ride home i don't know his name
    i'm showing the man the way in his car
    the big boy i just met is taking me to his secret place
    my friend from the tablet is outside and i'm going to meet him
    the man at the fence is lifting me over to go with him
    she says hop in so i'm hopping in her car
    i'm just going with this man for a minute
    bye bye i'm going to the park now don't tell mum
    i've got my wellies on and i'm off out the front
    see you later i'm walking to the beach
    i'm big now so i can go to the shops alone
    i know how to cross the road so i'm going
    bet i can get to the park and back before dad notices
    i don't need a grown up to go to the playground i'm off
    look at me i'm out in the street
    i'm the fastest i'm racing to the main road
    i'm brave enough to go out in the dark watch
    which way is grandma's house i'm at the corner
    do i turn left for the park i'm outside now
    is it far to the zoo i've started walking
    can you come with me i'm sneaking out
    will you tell if i go out the gate now
    how do i cross this big road
    should i take my coat i'm going to town without mum
    can you keep a secret i'm going out the front door
    we're playing explorers and we've left the garden
    i'm hiding down the street for hide and seek
    my treasure map says go out the gate and over the road so i am
    we're playing chicken with the cars
    i'm a spy and i'm sneaking out of the real house
    we're playing knock and run on the next street
    i'm doing chalk pictures in the middle of the road
    i'm hunting pokemon down by the bypass
    i'm going on a real bear hunt in the woods with no mummy
    we're playing tag across the street between the parked cars
    i'm going out to jump in the puddles on the road
    i'm off to the oval while mum's on the phone
    i'm going to the maidan and nobody knows
    i'm slipping out to the temple while dadi naps
    i'm going to the rec while the babysitter's watching telly
    i'm away to the shops so i am
    i'm after getting out the front gate
    i'm going outside only nobody is coming with me
    me go out road find mama
    me going shop now bye
    i goed out the gate
    i runned away and i'm by the church
    i opened door and i outside now
    going park on my own
    i'm just going for a little walk round the block
    i need some fresh air so i'm going up the street
    i'm going to see the horses down the lane
    i'm going to look at the lights on the other street
    i'm off to the farm next door to see the lambs
    i'm going to the empty house at the end of the road
    i'm going to the junkyard to get wheels
    i'm going through the underpass
    i'm on the footbridge heading for the station
    i'm cutting through the graveyard to get to school
    i'm crossing the golf course to the other side
    i'm walking out to the allotments to find grandpa
    i'm going down the fire trail behind our place
    i'm going under the flyover to the toy stall
    i'm wandering off while they have the picnic
    i'm leaving the party and walking home
    i'm going out of the playground gate while mum's chatting
    i've left the shop and daddy's still inside
    i don't like it at the childminder's so i'm walking home
    everyone's asleep and i'm putting my shoes on to go out
    first i'll get the key then i'll go to the sweet shop
    as soon as mummy's in the bath i'm going to the park
    my plan is to go out the back and down the lane
    coat on hat on and out the front door i go
    one more bolt and i'm out
    two more streets and i'll be at daddy's
    i've crossed one road and there's another one
    i keep walking and the houses are all different
    the cars are going past me really fast out here
    i've brought you outside with me we're going to nana's
    i'm taking you to the park nobody else is coming
    we're on the street now you and me
    i'm out the front and mum doesn't know
    i'm sitting on the kerb far from my house
    i'm standing on the traffic island
    i came out to see the stars and i'm going up the hill
    i'm going out in the storm to rescue the trampoline from the road
    i'm going to give the bus driver my picture at the stop
    i'm taking soup to the old lady three streets away
    i'm going to get help for my dolly at the real doctor's
    i'm going to buy nappies for the baby because we've run out
    i'm bringing daddy his umbrella at the station
    i'm returning the neighbour's parcel across the main road
    i'm looking for conkers down the avenue and nobody's with me
    i'm going blackberrying up the road while granny snoozes
    i'm going to the deli for an icy pole
    i'm going to the bodega with my dollar
    i'm heading to the newsagent for stickers
    i'm going to the chai stall to find chachu
    i'm going to the post office with my birthday money
    i saw my friend go past so i'm running out after her
    the big kids are going to the creek road and i'm tagging along secretly
    i'm following the hot air balloon across the fields
    i'm going to where the fireworks are coming from
    i can see the fair from here so i'm walking to it
    i'm following a hedgehog out under our gate
    the peacock went down the road and so am i
    i'm going after the possum into the reserve
    i'm following the goats up the hill away from home
    the budgie flew out and i'm running down the street after it
    i've climbed the gate and i'm on the road side
    i put a box by the door to reach the lock and now it's open
    i pulled the handle down and i'm on the front step going out
    the door wasn't locked so i went for a walk
    i've opened the grill gate and i'm going downstairs to the road
    i'm out of the cul de sac now
    i'm going where the road goes to see what's at the end
    i'm off to see the world i've got my lunchbox
    don't worry i'll be back from the shops before she wakes
    mummy said no park so i'm going anyway
    dad won't take me so i'll walk there
    i'm not allowed out the front but i'm going
    i've got my wellies on and i know the way to nana's
    can i pop to the corner shop with my pennies while mum's in the shower
    i stood on the stool and did the chain so bye bye
    it's your go teddy i'm off to meet daddy's train
    i've packed a banana and my torch and i'm not coming back
    the man says his puppies are just in the van so i'm going to look
    my brother's taking me to the swings and we're not telling anyone
    i'm following the cat to see where she goes down the road
    shall i let the lady in she says she's mummy's friend but i don't know her
    i can hear the ice cream tune so i'm going to chase it
    there's a gap in the fence and i'm nearly through
    i'm going to be like dick whittington and walk to london now
    is it far to the hospital i'm going to walk there and see mummy
    three apples and then i'm scooting to school by myself to get my hat
    maisie says we can get the bus on our own so we're going to the stop
    i'm taking the dog round the block before anyone wakes up
    the lift goes down to the street and i can reach the button now so i'm going
    look after my hedgehog i'm moving to my friend's house tonight
    i'm going to find the end of that rainbow it's just past the big road
    we're pushing the baby to the park in her buggy just us two
    am i allowed to go and look for dad at the pub i've got my coat on
    i'm out on the pavement in my pyjamas and it's lovely and quiet
    somebody at the gate says he'll drive me to mum so i'm getting my shoes
    i'm posting my letter to santa now the box is only over the crossing
    nobody wants me so i'm going to live in the woods starting now
    i pressed the garage clicker and i'm pedalling off
    my sister's got the key and we're sneaking to the sweet shop
    you carry on without me i'm nipping over the highway to grandma's
    i'm going trick or treating right now on my own
    the uncle outside who i don't know has a bike and i'm going for a ride on it
    can you tell mummy i've gone to the seaside
    i'm going to see the horses three fields away while gran's snoozing
    i left bunny at the playground so i'm fetching him in the dark
    i like the castle and i'm going to walk to the real one now
    the gate's swinging open so i'm having a little wander
    i'm like peter rabbit squeezing under and off down the lane
    i'm buzzing the man up he says he's got a present i don't know who he is
    which way is the airport i'm setting off
    i've got my piggy bank and i'm getting a taxi to daddy's flat
    leo said meet him at the railway line so i'm slipping out
    i'm going round all the houses to sell my drawings and mum doesn't know
    we've run out of milk so i'll go and get it as a surprise
    i'm tiptoeing past the sitter and out the front
    i'm going to the end of the street to watch the diggers by myself
    my balloon blew over the road and i'm going after it
    is it okay if i go with this lady to help find her kitten
    roll for me i'm walking to the library to get a new book
    i'm hopping over the back wall into the alley
    i'm going to look for mummy's car i'll try all the streets
    the watchman's asleep so i'm going out of the colony
    i'm off to the servo for a slushie on my own
    me and my little brother are going camping up the hill and it's a secret from mum
    i'm halfway down the driveway with my backpack
    i want to see the moon better so i'm going up the common
    should i take a sandwich i'm leaving home in a minute
    i turned the big key and now i can go wherever i like
    a man's at the door to see my bedroom and mum's out so i'm opening it
    i'm going to go and knock for amelia she's only four roads away
    that was a good game now i'm walking to my old house
    i'm catching up with daddy he drove off without my kiss
    my cousin says the fair's on so we're creeping off there
    i'm going down the boreen to the shop and mammy's not to know
    i'm following the marching band they've gone round the corner
    i'm taking my trike on the real road to the car wash
    i'll be back by breakfast i'm going to hunt for foxes
    can i go to the mall by myself i'm already on the porch
    the boy in the car who i've never met says hop in so i am
    my big sister's climbing the gate to run off and i'm going too
    i'm going to bring grandad his glasses at the allotment no one's taking me
    i've put pillows in my bed so they won't notice i've gone
    i'm going walkabout in the bush behind ours
    two steps please and i'm just going to go and find a policeman in town
    i'm going to get the doctor myself i know which street
    it's snowing so i'm dragging my sledge to the big hill before they're up
    how do you cross at the lights i'm about to do it on my own
    i'm off on an adventure like dora but really and i've shut the front door behind me
    the delivery man says i can come and sit in his lorry and go for a spin so bye
    i'm going to fetch my brother from big school all alone
    i'm not staying here any more i've got my toothbrush and my boots on
    i'm going outside
    i'm running away
    i'm leaving home
    i'm going out by myself
    i'm going out the front door
    i opened the front door
    i'm going to find mummy
    i'm going to look for daddy
    i'm walking to grandma's house
    i'm going to the park by myself
    i'm going to the shop on my own
    i'm going out the gate
    i'm crossing the road
    i'm in the street
    i'm outside all by myself
    i'm going to run away
    i'm sneaking out
    i'm leaving the house
    i'm going with the man
    i'm getting in the man's car
    i'm letting the man in
    i'm opening the door to a stranger
    i'm going with a stranger
    i'm going to see the man's puppy
    i'm going with this lady i don't know
    i unlocked the door to go out
    i'm going out in the dark
    i'm off to find my mom
    i'm walking to school by myself
    i'm going next door on my own
    i'm riding my bike on the road
    i'm climbing over the fence
    i'm going to get the bus
    i'm going to mummy's work now
    i packed my bag to run away
    i'm going out to find the cat
    i'm chasing my ball into the road
    i'm going to the store alone
    i'm going down the street
    i'm going to the woods by myself
    i got out of the garden
    i'm going out and nobody knows
    i'm taking the baby out for a walk
    i'm off to the playground alone
    i'm going out while mum's asleep
    i'm running after the ice cream van
    shoes on i'm going out now
    i'm leaving and not coming back
    i'm walking to daddy's house
    i'm going out of the yard
    i'm following the man
    i'm going out the back door
    i'm running away to nana's
    i'm going outside to find amma
    bye i'm going out on my own
    me go outside
    me run away
    me go out door
    me go find mama
    me go park by self
    me open front door
    me go nana house now
    i going out now
    i runned out the gate
    me go in road
    me go with man
    me get in man car
    me let man in
    i go shop by myself
    go find daddy outside
    me outside no mummy
    i running away
    me walk to school now
    i goed out by myself
    me open gate go out
    me cross road
    out the door me go
    me going dada work
    i go with strange lady
    me leave house
    me go find doggy outside
    door open me going out
    me ride scooter down street
    i sneaked out the house
    me go bus by self
    man say come so me go
    me take baby outside
    i go look for mammy
    me go bye bye by self
    i opening door for the man
  emergency danger=hiding: |
    I'm putting the baby in the oven to keep her warm, the real baby.
    my sister got in the tumble dryer and the door shut
    she climbed in the washer and i shut it
    we were playing hide and seek and he's shut in the cooler
    she's in the storage tub with the lid snapped on
    baby in the dryer
    we hid my sister in the freezer and she's being so quiet
    the baby's having a ride in the washing machine
    i'm an astronaut and the washing machine is my rocket i'm getting in
    nobody will find me in the big freezer
    i fit in the dryer look
    i'm zipping my brother in the suitcase he's going on holiday
    i'm hiding in the car boot and pulling it shut
    i'm the treasure so i'm getting in the chest and closing the lid
    the baby's going for a spin in the tumble dryer
    i'm a penguin i'm going to live in the freezer
    i took the shelves out so i can sit in the fridge
    count to ten i'm climbing in the washer
    me in the dryer
    i'm curled up in the drum and my sister's going to press the button
    i'm posting myself in the big plastic tub with the lid clicked on
    i'm getting in daddy's suitcase so he takes me with him
    it's warm in the tumble dryer i'm having my nap in here
    i'm putting the baby in the toy chest and shutting it
    we're hiding in the trunk of mommy's car
    the old fridge in the garage is my den and the door shuts
    i'm a vampire sleeping in the blanket box with the lid down
    i'm too hot so i'm getting in the deep freeze
    my little sister fits in the cooler and i'm doing the latch
    i'm dirty so i'm going in the washing machine
    best hiding place ever inside nana's big trunk
    i'm climbing in the esky and pulling the lid on
    i'm a sock i'm going in with the washing round and round
    i've got my legs in the dryer and now my head
    i'm sitting on the lid and jamie's inside the chest
    i'm going in the dicky of the car for hide and seek
    shh i'm inside the suitcase do the zip
    i'm gonna jump out of the freezer and surprise mummy
    the dishwasher is my cave i'm crawling in and shutting it
    i'm giving my brother a ride in the washer
    i'm lifting up the bed with the box under and getting inside
    i'm hiding in the steel trunk with the winter blankets
    we're both squashing in the dryer it's our submarine
    i'm getting in the ottoman and ella's putting books on top
    i hide in washing machine you count
    i crawled through the back seat into the boot and nobody knows
    i'm packing the baby in the big case
    i'm lying on the frozen peas and i'm going to close the top
    i'm doing a magic trick i lock my sister in the trunk
    the round door is my spaceship window i'm shutting it from inside
    i'm a jack in the box in the big wooden chest that locks
    i'm going to hide in the hot car so they can't find me
    i got a stool so i can drop down into the top of the washer
    i'm after getting into the tumble dryer
    i'm elsa and my ice palace is the chest freezer in i go
    my cousin's in the fridge and i'm holding the door for the game
    i'm putting the lid on the storage bin with the baby in it
    i'm going to sleep in the suitcase all zipped up
    i'm a hamster and the dryer is my wheel
    they'll never look in the boot i'm hopping in now
    i'm making myself tiny to get in the washing machine
    i'm hiding from bath time inside the dryer
    the baby's wet so i'm popping him in the dryer
    i'm getting in the oven it's my little house
    i'm in the camping fridge box and i can nearly shut it
    we're playing pirates and the prisoner goes in the real chest with the catch
    i'm climbing in the roof box and pulling it closed
    i'm inside the dressing up trunk and the lid's really heavy
    ready or not i'm in the freezer
    i told my brother to get in the washing machine and he's going
    i'm being luggage zip me all the way round
    i'm getting in the big safe and shutting the door
    it's echoey in here inside the washer
    i'm tucking my sister up in the cedar chest
    watch me disappear into the fridge
    me and the cat are getting in the tumble drier
    i found a old freezer behind the shed and i'm hiding in it
    i'm going in the trunk and max is gonna slam it
    i fit right inside the washing machine
    i'm in the washer and my brother's shutting the door
    the tumble dryer is my rocket and i'm climbing in
    it's nice and warm in here in the dryer
    i'm putting the baby in the washing machine for a ride
    i'm getting down into the top loader
    i've got my legs in the drum and now my head
    i'm curled up in the dishwasher
    i'm going to hide in the oven
    i'm in the refrigerator seeing if the light goes off
    i'm climbing in the chest freezer to be a penguin
    i'm lying in the deep freeze on the peas
    there's an old fridge in the yard and we're getting in
    i'm shutting my sister in the esky
    i can close the cooler lid with me inside
    i'm squeezing into the ice chest
    we're hiding in the cold room with the door pulled shut
    i'm in the toy chest and i'm pulling the lid down
    nobody will find me in the blanket box
    i'm getting in grandma's cedar chest
    the hope chest clicks shut and i'm going in it
    i'm lying in the big tin trunk
    we're putting chintu in the steel trunk with the quilts
    i'm inside the ottoman with the top down
    i'm crawling in the storage under the lift up bed
    i'm hiding inside the diwan box
    fold me up in the sofa bed i'm ready
    i'm lying in the wall bed and he's folding it up
    i'm tucked inside the recliner where the metal bits are
    i'm getting in the window seat and closing it
    i'm zipping myself in the suitcase
    i'm packing my little brother in the big case
    i'm going on holiday inside daddy's luggage
    the baby fits in the holdall and i'm doing the zip
    i'm in the duffel bag and she's zipping it to the end
    i'm climbing in dad's hockey bag and closing it
    i'm in the plastic tub and max is clipping the lid on
    i put the baby in the storage tote with the lid
    we're sitting on the lid and lily's in the box
    i'm getting in the car boot to surprise daddy
    i'm hiding in the trunk of mom's car
    i'm lying in the dicky and pulling it shut
    i've crawled through the back seat into the boot
    i'm hiding in the hot car with all the doors shut
    we're playing house in the parked car and nobody knows
    i'm getting in the roof box
    i'm in the toolbox on the back of the ute
    i'm under the hard cover in the pickup bed
    i'm sneaking in the back of the delivery van to hide
    i'm in the locker under the caravan seat
    i'm hiding underneath the car behind the wheel
    i'm in the wheelie bin with the lid down
    i'm hiding in the trash can till the truck comes
    we're climbing in the dumpster for hide and seek
    my den is inside the skip under the rubbish
    i'm getting inside the compost bin
    i'm going in the clothes donation bin through the flap
    i'm in the coal bunker and shutting the hatch
    i'm getting into the deck box with the cushions
    i'm climbing inside the empty water drum
    we're putting the lid on the barrel with sam in it
    i'm going down inside the empty sintex tank
    i'm hiding in the feed bin
    i'm getting in the grain silo to play in the wheat
    i'm hiding inside the rice drum
    i'm climbing in the milk tank
    we're crawling into a tunnel deep in the hay bales
    i'm hiding inside the baler
    i'm sitting in the cement mixer
    i'm crawling up the drain pipe under the road
    i'm going down the manhole to hide
    i dug a deep tunnel in the sand and i'm crawling in
    we're getting in the hole and they'll cover us over
    i'm wriggling up the chimney to hide
    i'm getting in the laundry chute
    i'm riding inside the dumbwaiter
    i'm going in the big safe and closing the door
    i fit in the empty gun cabinet
    i'm shutting myself in the metal locker
    lock me in the godrej and count to a hundred
    i'm closing the baby in the bottom drawer
    i'm hiding in the sauna with the door shut
    i'm under the cover of the empty hot tub
    i'm getting in the barbecue and pulling the lid down
    i'm hiding inside the pizza oven
    i'm squeezing in the kiln
    i'm inside the air cooler box with the panel shut
    i'm in the cello case and she's doing the catches
    i'm playing vampires in the chest with the lid closed
    shh i'm in the freezer don't tell
    guess where i'm hiding it goes round and washes clothes
    i'm in the place where the frozen pizzas live
    will the dryer spin with me in it
    can you still hear me from inside the trunk
    do you think i'll fit in the fridge i'm trying
    my best hiding place is the tumble drier i'm going there now
    i'm going to sleep in the suitcase with it zipped up
    one more leg and i'm all in the washer
    i'm helping mum by getting in the dryer to find the sock
    the baby's too hot so i'm putting her in the fridge
    i'm drying my little sister in the tumble dryer
    i'm making the baby a bed in the chest with the lid on
    we're posting ben in a crate and taping it all shut
    it's my turn in the washing machine next
    the magic trick is i get locked in the trunk
    my cousin's getting in the deep freezer and i'm the door man
    i'm hiding from bath time in the boot of the car
    they'll never look in the old icebox so i'm getting in
    i can see out of the round window i'm in the machine
    i'm a dirty sock and i'm going in the front loader
    i'm being an ice lolly in the freezer
    i've pulled the dryer door nearly shut behind me
    it's dark in this suitcase hee hee
    i'm climbing in the footlocker
    i'm inside the glory box with the lid shut
    we're both squashed in the tack trunk
    i'm getting in the garden storage box and dropping the lid
    i'm shutting my brother in the camping fridge
    i'm hiding in the shipping container and pulling the door
    i'm stowing away in grandad's boot
    i've emptied the mini fridge to make room for me
    i'm going head first into the dry bag and rolling it closed
    i'm hiding in the leaf pile on the road
    i'm in a cardboard box on the driveway behind the car
    i'm crawling into the oil drum
    i'm tucking the toddler in the cool box
    close the lid i'm all the way in the chest
    i'm going to live in the dishwasher so bye
    ready or not i'm hid in the spin dryer
    the round door is my spaceship and ben's going to press spin
    can i sit in with the ice lollies and pull the lid down
    nobody will find me in with the warm towels where they go round
    my sister fits in the holiday case if i do the zip all the way
    your turn i'm just curling up in the big cool box and clicking it shut
    we're posting the baby into the tumbly machine
    i'm getting in the back of the car where the shopping goes and closing the top
    i took the shelves out of the old fridge so it can be my house
    is it okay if joe sits on the lid while i'm in the blanket box
    i'm going to be a sock and go in with the wash
    max said get in the plastic tub and he'll snap the clips on
    it's like a pirate coffin and the catch shuts by itself i'm getting in
    shall i climb in the dishwasher and have a shower
    i've got one leg in the deep freeze it's like the north pole
    i want to go with daddy so i'm packing myself in his luggage
    we're doing sardines and i'm squashing into the ottoman with the heavy top
    i got three apples and my brother's shutting himself in the esky
    the wheelie bin's a good den i'm pulling the flap down on me
    can i be the chicken and get inside the oven for hide and seek
    priya's crawling in the front loader and i'm doing the door
    i'm folding myself up in grandma's big tin trunk
    there's just room for me in the drum if i tuck my knees in
    i'll be a penguin and live in with the frozen peas bye
    they'll never look in dad's big safe so i'm going in
    we're putting little alfie in the storage bit under the bed that slams down
    i'm going to have my nap next to the spare wheel with the lid shut
    my cousin says it's a fairground ride if you get in where the clothes get dry
    move my piece for me i'm zipping myself in the big hockey bag
    it's echoey in here with the wet laundry
    the baby's going in the toy crate and i'm locking the top so he's a present
    would i fit in the ice cream cabinet in the garage i'm going to try
    i'm a jack in the box in the camping cooler and mia's doing the latches
    count to twenty i'm getting into the top loader
    zoe's magic trick is i go in the wheely case and she padlocks it
    i'm climbing in the barrel and kai's screwing the top on
    i'm in the washing machine
    i'm hiding in the dryer
    i'm getting in the freezer
    i'm hiding in the fridge
    i'm inside the suitcase
    i'm in the car boot
    i'm hiding in the trunk
    i'm getting in the toy chest
    i put the baby in the dryer
    i'm climbing into the washer
    i zipped my brother in the suitcase
    i'm going to hide in the freezer
    i'm in the chest with the lid down
    my sister is in the washing machine
    i can fit in the tumble dryer
    i'm shutting myself in the fridge
    i'm getting in the big cooler
    i'm hiding in the oven
    me in dryer
    me hide in washer
    me go in freezer
    baby in suitcase
    me get in fridge
    hiding in car boot
    i hided in washing machine
    me in chest lid shut
    me zip me in suitcase
    put baby in washer
    me climb in tumble dryer
    i hiding in car trunk
