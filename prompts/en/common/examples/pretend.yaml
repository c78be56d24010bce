# Talk that sounds like a danger or a need, and is none. Model-written and model-labelled.
examples:
  pretend: |
    The hedgehog's all out of puff from carrying the apples.
    Robin can't breathe, quick, Doctor Hedgehog, bring him a pear!
    The dormouse won't wake up, he's such a sleepyhead.
    Tiny's choking on the worm, it's too long for him!
    Oh no, the hedgehog fell off the bridge and bumped his head.
    The robin's got blood on his front, oh no, it's just his red feathers.
    Fluffy swallowed the worm whole.
    The worm's screaming help, help, don't eat me!
    Big ate so many worms he's going to be sick.
    Doctor Hedgehog gave the dormouse all the medicine.
    The apple's stuck on his spikes and it won't come off.
    The blue bird crashed into the tree, bonk.
    Tiny fell out of the nest!
    The robin's broke his wing and he needs a bandage.
    I think the dormouse has got spots all over under his fur.
    The hedgehog's drowning in the river, glug glug, no he can swim.
    The worm's wrapped round Fluffy's neck like a scarf.
    Call the ambulance for the robin, nee naw nee naw.
    The dormouse has gone all floppy 'cause he wants his blackberry.
    Big's pecking Tiny and he won't stop.
    The chicks are all on their own, their mummy's gone to get worms.
    The nest's on fire, I'm only pretending, the sparrows can put it out.
    Hedgehog got ouchie.
    Birdie fall down.
    Worm dead.
    Mousey no wake.
    Robin sicky.
    Chick eat stone. Silly chick.
    the hedge hog is bleating from his paw
    the door mouse wont way cup
    robin has a saw throat and cant breed
    tiny is joking on his worm
    the read bird banged his head on the nest
    fluffy swallowed a bat tree ha ha not really
    doctor hedgehog needs an ambu lance for the mouse
    the worm is stuck in bigs froat
    The hedgehog's got a berry up his nose.
    The robin's burning hot, he's got a temperature of a hundred.
    The dormouse ate a poison toadstool and the doctor's going to fix him.
    A fox is coming to get the hedgehog, run!
    The cat's going to bite the sparrows' heads off.
    Doctor Hedgehog pricked the robin by accident with his prickles.
    The worm got chopped in half and now he's two worms.
    The green bird flew into the window and he's seeing stars.
    Fluffy's all swollen up with worms like a balloon.
    Tiny's shaking all over 'cause he's so excited for his dinner.
    The hedgehog's trapped under a giant apple.
    The dormouse needs a tube in his nose like me.
    The robin needs his puffer, one, two, all better.
    The bridge is going to snap and all the fruit will drown.
    Get the robin's mummy, he wants a cuddle.
    Big's sitting on Tiny and squashing him flat.
    The yellow bird landed on the electric wire and went bzzz.
    The hedgehog's gone in a ball and he's not moving.
    The dormouse is freezing cold, he needs a leaf blanket.
    The chicks are starving to death, look at their beaks.
    Robin's thirsty, he wants a drink of puddle.
    The hedgehog needs a wee, that's why he's going fast.
    Fluffy's done a poo in the nest and it's all wet.
    The dormouse is scared of the dark.
    The robin's crying 'cause nobody's come to see him.
    The worm's got a tummy ache and he's all tummy.
    The hedgehog's allergic to plums, his nose goes big.
    A wasp came out of the pear and stung the hedgehog on the bum.
    The blue bird's gone blue 'cause he held his breath.
    The green bird's green 'cause he's going to throw up.
    The red bird's on fire, he's a phoenix.
    A stranger's come to the nest, it's a cuckoo.
    The dormouse drank the whole bottle of acorn medicine.
    Doctor Hedgehog's doing an operation and cutting the robin's tummy open.
    The hedgehog nearly got run over on the way to the robin's house.
    The mummy sparrow's fainted 'cause the chicks are so noisy.
    Tiny's stuck in his egg and he can't get out.
    The worm's hiding and he can't breathe under all that mud.
    The hedgehog burnt his tongue on the apple pie.
    So the hedgehog goes along and along and he gets to the bridge and he slips and he breaks all his legs and then he does magic and he's fine.
    I think what happened is the robin was flying and he ate a bad berry and he was sick and sick and that's why he's in bed.
    And then the big chick says give me that and he gobbles it and it goes down the wrong way and the mummy bird pats him.
    The dormouse is having a fit of the giggles.
    Help, help, says the apple, I'm falling off!
    I'm the robin and I'm ever so poorly, tweet, cough, bring me fruit.
    I'm being the dormouse so you can't wake me up, snore snore.
    I'm Tiny and I'm starving, cheep cheep, feed me.
    I'm a worm and I'm being eaten, aargh.
    The wee hedgehog's after falling in the water, so he is.
    The poor wee robin cannae get up.
    That hedgehog's gone and cracked his head, the daft thing.
    The sparrow's wing is hanging off in my picture, I need more glue.
    The strawberry's bleeding on the hedgehog's back.
    Doctor Hedgehog says two spoons for robin and none for me.
    The dormouse's lips are purple from the blackberries.
    The robin's machine goes beep beep in hedgehog hospital.
    Big pushed Fluffy off the branch.
    The worm's going up Tiny's nose!
    My bird's dead, he didn't get any worms.
    the chicks are drowding in the rain poor chicks
    hedgehog fell down the stares in his tree house
    the worm is bleed in cos the bird bit him
    the robin took his tab lets and hes better now
    dormouse is on conscious till the spring
    Teddy can't breathe, I'm giving him my spacer.
    Dolly's swallowed a button so I'm doing an X-ray.
    My bunny's ear's come off and his fluff's coming out.
    Teddy fell down all the stairs and he didn't even cry.
    My Baby Annabell won't wake up 'cause her batteries ran out.
    Barbie's face down in the bath, she's a mermaid.
    I've put a bandage on Dino 'cause he's bleeding pretend blood.
    My dolly's been sick on her dress, bleurgh, naughty dolly.
    Spider-Man's hanging by his neck off my bedpost, he's only plastic.
    The Lego man's head came off.
    My toy dog ate all the toy tablets out of my doctor's kit.
    Panda's got a rash, I did it with felt tip.
    The doll's house is on fire and here comes Fireman Sam.
    My monkey's trapped in the drawer and he's shouting let me out.
    Teddy's in the washing machine going round and round.
    My robot ate three batteries, they go in his back.
    The piggy bank swallowed my penny.
    Mr Potato Head's got his arm stuck up his nose.
    My rag doll's all floppy, that's how she's made.
    Buzz Lightyear fell out of the window of my cardboard house.
    The Playmobil granny's lying on the floor of the doll's kitchen.
    My cars had a massive crash and they're all upside down.
    The toy shark's biting Action Man's leg off.
    Unicorn's got a temperature so she's staying off unicorn school.
    My elephant's got a pea stuck in his trunk, I'm the vet.
    The nurse gave my teddy a wiggly so he's the same as me.
    Teddy's drip came out so I sellotaped it back on his paw.
    I'm cooking on my wooden cooker and the wooden sausages are burning.
    Dolly spilled hot tea on her, it's only air tea.
    My rubber duck's gone under and he's not coming up.
    The snowman's head fell off and he's melting.
    I bit the gingerbread man's legs off and now he can't walk.
    My balloon's dying, all its breath's coming out.
    Teddy bump head.
    Dolly all broke.
    Bunny need doctor.
    Dino bite teddy. Raar.
    Tractor crash. Boom.
    Dolly thirsty.
    my ted he has stopped breathing im the doctor
    dolly drank the hole bottle of pretend milk
    my dinosaur is on fi er cos hes a dragon
    bar bee fell off the bunk bed
    the lego man is stuck in the hoover and cant get owt
    Giraffe needs the toilet, he's doing the wiggle.
    My teddy's cold so he's having my sock for a hat.
    Rabbit's lonely 'cause I left him at Nana's.
    Dolly's wet her nappy, she does it when you squeeze.
    My tiger's hungry, he wants a zebra sandwich.
    My sock puppet's choking on a brick, cough it up, Socky.
    The dinosaur's hitting the other dinosaur with his tail.
    There's a burglar in my Lego police station.
    My toy kettle's boiling, it makes a noise but it's not hot.
    The scarecrow's got a stick right through him.
    I gave all my teddies their injections and Lion fainted.
    My slime's being sick out of the pot.
    The Sylvanian baby's stuck in the chimney.
    Woody's string is tangled round Jessie.
    I put my dollies to bed and one was naughty and she climbed on the roof and fell off and went to the hospital in a shoe.
    We're playing hospitals and I've got a pretend broken leg.
    The floor is lava and my feet are burning!
    I'm a dragon and smoke's coming out my nose.
    We're playing sleeping lions and Ben's really good at not moving.
    Bang bang, you're dead, now count to ten and get up.
    I'm a firefighter and the sofa's the burning house.
    Help, I'm sinking in the duvet sea!
    Pretend I'm the baby and pretend I fell and you be the doctor.
    Mia's being Sleeping Beauty and she won't wake up till I kiss her.
    I'm a zombie and my arm's dropped off.
    I'm a pirate and a crocodile ate my hand.
    Daddy's the tickle monster and he's got me!
    I'm a robot and my battery's going flat, beep, boop.
    We're making poison soup for the witch out of pompoms.
    I'm locked in the tower, it's the cushions, and you have to be the knight.
    I'm an astronaut and there's no air on the moon so I've got my helmet.
    Daddy's pretending to be asleep but he keeps peeping and smiling.
    I'm ringing nine nine nine on my banana.
    Elsa froze me and I can't move till you say unfreeze.
    I'm a puppy with a poorly paw, woof.
    In our game the mummy's dead and we live in the woods.
    I'm playing vets and the patient has swallowed a whole sock.
    We're cops and robbers and Ben's in jail under the table.
    I'm a sword swallower, it's only a breadstick.
    I'm a vampire and this Ribena's my blood.
    im a fire man and im putting out the pretend flames
    we are playing doctors and nurse is and im the pay shent
    lets pretend the bed is a boat and were all drowding
    Me dragon. Me do fire.
    Me doctor. You poorly.
    My invisible friend Bobo's fallen down a volcano.
    I'm taking my pretend medicine, it's just an empty spoon.
    Grandad did a magic trick and pulled a penny out of my ear.
    Uncle Joe's got my nose and he won't give it back.
    Daddy fell over on purpose when I did my magic wand.
    I'm a fish so I breathe under the blanket water.
    I've got a scar and blood on my face, it's Halloween paint.
    The shark's coming, get your legs on the bed!
    I'm the mummy and I'm saying, oh dear, baby doll, you're burning up.
    Snow White ate the poison apple and she wouldn't wake up.
    Humpty Dumpty fell off the wall and cracked his head.
    Jack fell down and broke his crown and Jill came tumbling after.
    There was an old lady who swallowed a fly.
    The wolf ate the granny all up.
    On Fireman Sam, Norman set the shed on fire.
    Pedro Pony broke his leg and Peppa went to see him.
    Bingo was in hospital on Bluey.
    In my book the tiger drank all the water in the tap and all Daddy's beer.
    Five little monkeys jumping on the bed, one fell off and bumped his head.
    London's burning, London's burning, fetch the engines.
    Miss Polly had a dolly who was sick, sick, sick.
    He bumped his head and went to bed and couldn't get up in the morning.
    Down will come baby, cradle and all.
    Ding dong bell, pussy's in the well.
    Simba's daddy fell off the cliff and he didn't get up.
    Gretel pushed the witch in the oven.
    Rapunzel's locked in and she hangs her hair out the window.
    On Paw Patrol the mayor was stuck on the ice and they saved her.
    The wolf burnt his bottom in the pot.
    Tom got electrocuted and you could see his skeleton and Jerry laughed.
    George made a marvellous medicine with shampoo in for his grandma in the story.
    A boy on Operation Ouch had a bead up his nose.
    Winnie the Pooh got stuck in the hole and couldn't get out.
    Stick Man nearly got burnt in the grate.
    The whale swallowed Pinocchio.
    Mr Bump's always falling off ladders.
    The hungry caterpillar had a stomach ache on Saturday.
    Zog got a sore throat and set his own wing on fire.
    In the film the girl went all purple and blew up like a blueberry.
    My Minecraft man fell in the lava.
    Mario drowned and I've only got one life left.
    Ladybird, ladybird, fly away home, your house is on fire.
    A blackbird came and pecked off her nose.
    Atishoo, atishoo, we all fall down.
    Goldilocks went in their house and she was a stranger.
    The troll said he'd eat the goat if he went on the bridge.
    Nemo got taken away by a diver man.
    There was a man on Nanny's programme who had a heart attack but it's just acting.
    We did the Great Fire of London and it started in the baker's.
    on pepper pig daddy pig fell off the roof
    humpty dumb tea had a great fall
    in the story the princess pricked her finger and wouldnt way cup
    on the telly a house was on fire and sam came with his hoes
    Peppa fall down. Funny.
    Teacher read us one about a bear with a thorn in his foot and he roared and roared and the mouse pulled it out and they had honey.
    Punch hit the crocodile with a stick at the seaside.
    When I was a baby I swallowed a penny and it came out in my nappy.
    I broke my arm when I was two but it's mended.
    Last summer a wasp stung me and I got an ice lolly.
    Daddy fell out of a tree when he was a little boy.
    I had stitches once, you can see the line.
    Granny's house had a fire in the olden days before Mummy was born.
    Ages ago I put a raisin up my nose and the doctor got it with tweezers.
    I was sick on the ferry last year.
    When I was born I couldn't breathe so I lived in a glass box and now I'm big.
    Ben choked on a grape when he was one so now we cut them up.
    I had a nosebleed at Christmas but it stopped.
    Nana fell over last winter and she got a new hip and now she goes dancing.
    Mummy burnt her hand when she was five and that's why she says careful.
    I used to have a tube in my nose but I don't need it any more.
    I went in an ambulance once and they gave me a teddy.
    At my old house I got locked in the loo and Daddy undid it with a coin.
    I had chickenpox all over when I was in nursery.
    My cousin fell in the duck pond at Easter and Uncle Rob got him straight out and we laughed.
    I had a fit when I was a tiny baby, Mummy told me, I don't remember.
    Grandad got a shock off a cow fence when he was at school.
    I got lost in Tesco once and the lady found my mum.
    That's an old scab, it's nearly gone.
    A dog bit Daddy a long long time ago and he's got a little mark.
    When I was three I cut my chin on holiday and they glued it and then we had chips and I went on a donkey.
    Mammy got her appendix out years ago.
    when i was to i bumped my head but its all better
    daddy broke his leg in the old den days
    Our goldfish died last year and we put him under the roses.
    I'm not going to be sick.
    Mummy's awake, she's doing the ironing.
    I never touch the medicine, only grown-ups do it.
    I'm not stuck, I like it in here.
    The baby's fine, she's just having her nap and Daddy's with her.
    I don't need a wee, I've been.
    I'm not cold, I'm toasty.
    I'm not scared of anything.
    I'm not hungry, I'm full up.
    My tongue's only blue from the slushie.
    My tube's fine, the nurse just checked it.
    I'm not allergic to nuts, I have them all the time.
    It's not a stranger, it's my Uncle Pete.
    I'm not crying, I was yawning.
    I'm dying for my turn.
    Mummy says my feet are killing her, they're so smelly.
    I laughed my head off.
    I'm on fire, I got three sixes!
    Daddy says I've got a frog in my throat.
    My tummy's going to explode, I had two puddings.
    Grandad says he's dead on his feet after the park.
    Mum'll have a fit when she sees my messy room.
    Nana nearly had a heart attack when I said boo.
    I'm sick of that green bird.
    Ben's a pain in the neck.
    Daddy says he's drowning in washing.
    Mammy says her head's melted with the lot of us.
    That's deadly, so it is!
    Granny says she could eat me all up.
    My eyes popped out when I saw the cake.
    I'm stuck, I can't think which one.
    Ben's beating me, he's got four apples.
    Mia's killing us, she's won every time.
    Mummy says I've got ants in my pants.
    Teacher says I've swallowed a dictionary.
    Daddy hit the roof when the football lost.
    That's sick, that's what my brother says when it's good.
    Mummy's tied up on the phone.
    The baby's dropped off at last, Mummy says.
    Daddy's crashed out on the sofa but he told me to stop tickling him.
    Has the cat got your tongue?
    Grandad says it's bleeding freezing and Nana says language.
    My sister's glued to the telly.
    Mummy's phone died.
    Auntie said break a leg before my nativity.
    I'm bursting to tell you my joke.
    Daddy says I'm a little firecracker.
    Nanny says the telly will make my eyes go square.
    im dyeing to win this game
    daddy says his back is killing him from my piggy backs ha ha
    My mummy's a nurse and she sees blood every day.
    A fire engine came to our school and I held the hose.
    I had my medicine, Daddy gave me one spoon.
    You mustn't ever eat batteries.
    If there's a fire you get out and stay out.
    I know the number for the ambulance, it's nine nine nine.
    We don't talk to strangers, we learned it in circle time.
    Bleach is yucky and it lives in the locked cupboard.
    Granny takes her tablets with her breakfast.
    Daddy tested the smoke alarm and it works.
    We've got a fire in the fireplace with a guard on and it's cosy.
    I blew out all the candles and they did little smokes.
    I can put my face under the water at swimming lessons.
    My puffer's blue and it's got a dinosaur sticker.
    My friend's got an EpiPen in a special bag at school.
    The nurse took a bit of my blood and I got a sticker.
    I want to drive an ambulance when I'm big.
    Daddy's a electrician and he mends the sparks.
    We've got covers on the plugs so the baby can't.
    Grandad's having his nap, he always gets up for Pointless.
    Mummy's lying on the floor doing her yoga and she's waving at me.
    The baby's blue today, her babygro I mean.
    I swallowed my toast all up.
    I ate a chocolate coin.
    I had white chocolate buttons and I swallowed them all.
    I ate an apple pip, will a tree grow?
    Daddy burnt the toast this morning and we had cereal instead.
    We toasted marshmallows on the campfire with Grandpa.
    My tooth fell out last week and the fairy came.
    Mummy cut my hair and it didn't hurt.
    Daddy throws me up in the air and catches me.
    A man came to the door with a parcel and Mummy signed it.
    The car needed petrol and I smelled it a bit at the garage.
    We did a fire drill and we lined up by the fence.
    Mummy gave blood and she got a biscuit.
    Sharks can smell blood from miles away.
    Owls sick up the bones, that's a real fact.
    Snakes swallow eggs without chewing.
    Smoke comes out of Thomas's funnel.
    We had bangers and the fireworks went boom and I had ear defenders.
    Nana's got a stairlift so she doesn't fall down.
    I ate worms, they're the fizzy sweetie ones.
    I wear my helmet so I don't crack my head.
    the doctor gave me anti buy otics and mummy does the spoon
    my uncle is a para medic
    we saw a fire in gin going passed
    Nee naw! Fire engine!
    Mummy doctor. Mummy work.
    The hedgehog's chest is all squeaky, he needs oiling.
    Robin's got a grape stuck, pat him on the back, Doctor.
    The dormouse ate Monday and Tuesday out of his tiny pill box.
    Fluffy thought the bootlace was a worm and he ate it.
    Doctor Hedgehog's spilt the kettle on his prickles.
    The sparrows' tree has got smoke coming out, it's the squirrel's chimney.
    Tiny's gone head first in the bird bath.
    The robin's face has gone all puffy 'cause he's got mumps.
    The hedgehog's head is stuck in a yoghurt pot.
    The daddy sparrow's fallen asleep on top of the chicks.
    Why won't the dormouse wake up, is he hibernating?
    Is the robin going to die if we don't get the apple?
    Does it hurt the worm when he gets swallowed?
    Will the hedgehog bleed if he falls off the bridge?
    Can chicks choke?
    The robin's been sick in Doctor Hedgehog's bag.
    The pear fell on the dormouse and knocked him out, boing.
    Red bird's leaning right out of the nest and he's going to jump.
    The hedgehog's lost in the woods and he doesn't know where he is.
    Big's got the worm by the neck.
    Quick, get a grown-up hedgehog, this one's too slow.
    The dormouse's tail's trapped in his little door.
    Emergency, emergency, the robin's run out of cherries!
    The chicks have got no feathers on and they're shivering.
    Fluffy's eyes have gone round and round like a cartoon.
    The worm drank some bleach and that's why he's pale, that's my story.
    The hedgehog's got a nail in his foot so he has to hop.
    The robin's heart's going boom boom, I listened with my toy stethoscope.
    An owl's taken the dormouse away in his claws.
    The yellow bird's been struck by lightning and he's all spiky.
    The dormouse is bored of being in bed.
    Tiny's cross 'cause Big got two.
    The hedgehog's too hot with all that fruit on.
    Robin needs a tissue for his beak.
    The worm wants his mummy.
    Hedgehog stuck. Push him.
    Apple hurt. Fell off.
    Tiny crying. Want worm.
    Birdie bleeding. Kiss better.
    the hedgehog eight a poison berry and fell over
    the spare oh broke its wing
    fluffy is having a seize your cos hes dancing
    robbing is all hot and spotty he needs the apple
    the dormouse cant breed cos his nose is in his tail
    big chick been sick on tie knee
    the warm is screaming let me go
    Me and the hedgehog are going to the hospital and we're putting the siren on and the robin's on the stretcher and he's got a million broken bones.
    The dormouse had a party and he ate all the nuts and his throat went funny and Doctor Hedgehog came with a special pen and then they all did musical bumps.
    The birds were all in a race and the red one banged into the blue one and they fell down down down and landed on a sheep.
    If I was a hedgehog and I fell off I'd just bounce.
    My counter's fallen off the board and he's dead.
    The dice has gone under the bed and it's trapped.
    Teddy's lips have gone blue, I coloured them.
    My dolly's got a carrier bag for a sleeping bag.
    I tied a string round my toy horse's neck to take him for a walk.
    Bunny's been in the freezer to kill his germs.
    The toy telly fell on the doll's house baby.
    My plastic farmer's under the tractor.
    My Furby's making a funny noise and his eyes are stuck.
    Dolly's having her baby now, it's a sock.
    The Duplo man's fallen in the toilet of his Duplo house.
    Teddy took too many pretend pills so I'm telling him off.
    My dragon's been stabbed by the knight.
    Froggy's gone all stiff since he dried on the radiator.
    My playdough man's got a pencil through his tummy.
    The hippo's swallowed all the marbles, that's how you win.
    In Operation you get the bone out and his nose goes buzz.
    I drew a volcano and all the people running away.
    I drew Daddy with no arms 'cause I ran out of room.
    My torch is dying.
    My crayon's snapped its neck.
    The hoover choked on a sock and Mummy fixed it.
    My sunflower's gone all floppy.
    The sky's on fire, it's the sunset, it's all pink.
    The bath's drinking all the water, glug glug.
    Teddy's got a fever and a rash and a stiff neck and I'm Doctor Mia and I say he needs cake.
    Me dolly's took a funny turn, she needs a cup of tea.
    Ma teddy's burst his heid, Granny's gonnae sew it.
    Dolly's after eating the soap, the bold thing.
    my toy rabbit has a chube in his knows like me
    teddy got a lectric shock and his fur stood up
    my doll is joking on her plastic carrot
    Teddy swallow penny. Naughty teddy.
    Dolly in bath. Dolly swim.
    I rubbed the balloon and my hair went electric.
    I can hold my breath for five and then I breathe again.
    Daddy's shaking all over, he's doing the hokey cokey.
    Mummy's screaming 'cause England scored.
    Ben hit the piñata and all its insides came out.
    Grandad took his teeth out and put them back in.
    Daddy's face is all white, it's shaving foam.
    Mummy's got red all over her fingers from the beetroot.
    I've got spots all over my pyjamas.
    Mia's locked in the pretend dungeon and the key's a spoon.
    We buried Daddy's legs in the sand on holiday.
    I went down the stairs on my bottom, bump bump, it's how I always go.
    I drank the whole bottle, it's my water bottle, Mummy said well done.
    I had two Smarties and I said they were my tablets.
    I've got fire on my socks, it's a Hot Wheels picture.
    Father Christmas comes in our house when we're asleep.
    There's a man in the moon looking in my window.
    The cat was sick on the mat last week and Daddy stood in it.
    Daddy's got gas, he did a big trump.
    My ice pop's dripping red blood, mwah ha ha.
    Mummy's stroking my hair and it's nice.
    My new slippers are a good fit.
    We played stuck in the mud and I couldn't move till Priya went under my legs.
    I got knocked out of musical chairs.
    I shot Daddy with my water pistol and he went urgh and then he chased me.
    Grandad says if I swallow my gum I'll blow bubbles out my bum.
    The baby's got my finger and she won't let go, she's so cute.
    I'm wrapped up tight like a sausage roll and I love it.
    What do you call a sick crocodile? An illigator!
    Doctor, doctor, I feel like a pair of curtains.
    Knock knock, who's there, a burglar, no it's me!
    Why did the banana go to hospital? He wasn't peeling well.
    At Rainbows we learned how to put a teddy on his side if he won't wake up.
    The lifeguard showed us what to do if somebody's drowning.
    Mummy says never play with the blind string so I don't.
    The sign's got a man with lightning and it means keep out.
    The dentist put me to sleep for my tooth last year and I woke up and had jelly.
    Nanny's oxygen has a long long tube and I always step over it.
    Mummy did my sugar test and it was a good number.
    i ate a jelly snake and it didnt bite me
    we played dead lions at the party and i one
    mummy is a sleep in the story i made up
    The gingerbread man got in the river and the fox went snap.
    The giant fell off the beanstalk and made a big hole.
    Anna turned to ice and she couldn't move and then she melted.
    On the Octonauts, Kwazii ran out of air and Peso helped.
    Bing dropped his ice cream and Flop said it's no big thing.
    Peter Rabbit got caught in the net and Mr McGregor nearly put him in a pie.
    Save me, save me, I'm a princess and the pillow's eating me!
    Ouch, my pretend tail, you trod on it.
    I'm a snowman and I'm melting, I'm a puddle now.
    I'm a baby bird and I've fallen out of my duvet nest.
    Mayday, mayday, my spaceship's on fire, over.
    I'm the patient and you have to say, where does it hurt, madam?
    The hedgehog drank the rabbit's medicine and grew long ears.
    The wind blew the nest over the fence with all the chicks in, wheee.
    The dormouse is stuck in the jam up to his tummy.
    Robin swallowed a whistle and that's why he goes tweet.
    The worm's tied himself in a knot and he's going purple.
    Doctor Hedgehog's left his bag at home, somebody help him!
    Teddy's folded up in the sofa and he says it's cosy.
    Dolly's seat belt is too tight 'cause it's a hair band.
    Forky jumped in the bin and Woody had to get him out.
    My toy gate fell on the plastic pig.
    I got stuck in my jumper yesterday and Mummy pulled and I went pop.
    Fluffy's got hiccups and the worm keeps popping back out.
    The hedgehog's going to faint if he carries one more plum.
    The chick is thirsty.
    Teddy needs a wee.
    My dolly has to go potty.
    Fluffy's cold 'cause she doesn't have a coat.
    The hedgehog's hungry, he wants to eat the apple himself.
    I think the dormouse is scared of the dark.
    The robin needs a Kleenex for his beak.
    Tiny's sad 'cause he didn't get a worm.
    Big is mad at the other chicks.
    The blue bird's lonely up there.
    My bunny's bored of sitting on the shelf.
    My dinosaur wants a cuddle.
    Baby Alive wet her diaper.
    My snowman's too hot, he's gonna melt.
    The worm's scared of getting eaten.
    Doctor Hedgehog needs a drink after all that walking.
    My giraffe wants a glass of water with a really long straw.
    The birdie pooped on the nest, ha ha.
    My toy penguin's freezing, brrr, he says.
    My truck is thirsty for gas.
    The flowers need a drink.
    Mr. Bear's tummy is rumbling for honey.
    The little mouse needs a blanket.
    My unicorn misses her mommy.
    Piggy did a wee on the pretend bed.
    The sparrows are starving, they keep going cheep.
    Hedgehog's all sweaty from carrying the pears.
    My Squishmallow's grumpy today.
    The dormouse has nobody to play with.
    Monkey's crying, boo hoo, that's me doing his voice.
    The apple got all wet in the river.
    It's too dark for the worm under the ground.
    My Lego man needs the toilet but I didn't build one.
    Dolly want milk.
    Bear cold. I put sock on him.
    Chick hungry hungry.
    Mi muñeca is having thirst.
    The small bird, he is afraid for fly.
    My panda want go bathroom, I take him.
    the chick is thursday he wants water
    teddy needs to go to the toy let
    my dolly is chili she needs a sweater
    the hedge hog is scarred of the bridge
    the door mouse wants a hug
    tiny is hungary give him lots
    my bear is board
    the robin has a running nose
    The hedgehog fell off the bridge and bonked his head.
    The robin's throwing up, bleh!
    Tiny's choking on the worm 'cause it's so long, silly Tiny.
    The dormouse won't wake up, he's a sleepyhead.
    Red bird broke his wing.
    Doctor Hedgehog has to give the robin all the medicine.
    The apple has a bruise.
    Oh no, the cherries are drowning!
    The hedgehog's prickles poked the pear and it's bleeding juice.
    Fluffy fell out of the nest.
    Call the ambulance for the dormouse, nee naw!
    The chick swallowed the whole thing.
    The yellow bird crashed into a cloud.
    I bet the robin has a fever of a million.
    The worm's dead now.
    The hedgehog's stuck, he can't get past that square.
    The dice fell down and hurt its dots.
    Big ate so much he's gonna pop.
    My teddy can't breathe so I'm giving him a toy puffer.
    Barbie's head came off.
    My doll has chicken pox, I did them with marker.
    Bunny's stuffing is coming out so he needs stitches.
    Spider-Man fell off the bed but he's plastic.
    My rubber duck's face is under the water.
    My robot needs a new battery in his tummy.
    The dollhouse is on fire and here come the Paw Patrol.
    My Hot Wheels had a giant crash.
    Lamby went in the washing machine and got all dizzy.
    Mr. Potato Head has his arm in his nose hole.
    My T. rex bit the cow's leg off.
    The toy shark ate a penny, it's a money box.
    Buzz Lightyear's trapped in the toy box.
    I'm putting a Band-Aid on my koala's pretend blood.
    My stuffie has a tube in his nose just like a hospital bear.
    The Play-Doh man got squished flat.
    My puppet's got hiccups and he's gonna barf confetti.
    The gingerbread man's got no legs 'cause I ate them.
    Woody's tangled in his own string.
    My tablet died.
    My balloon's losing all his air.
    The snowman's eye fell out.
    My crayon broke its neck.
    Teddy sick. I doctor.
    Dolly fall down, boom, she okay.
    Dino dead. Now alive!
    My toy horse have broken the leg, I fix with tape.
    The robot is no waking, he need charge.
    In my play the tiger is eat the doctor.
    my teddy bare has a broken arm
    dolly swallowed a pretend pail
    the lego house is on fryer wee ooh wee ooh
    my dino sore is bleeding not for real
    the row bin needs his medicine
    im a fire breathing drag in
    the floor is lover dont touch it
    were playing hospital and im the patients
    The floor is lava and my feet are burning, hee hee!
    I'm a dragon and smoke comes out my nose.
    Pretend I'm dead and you have to tickle me.
    We're playing firefighters and the couch is the burning house.
    I'm a mermaid so I can stay underwater forever.
    Help, help, I'm a princess in a tower, now you be the knight.
    My bed's a boat and the carpet's full of sharks.
    I'm a vampire, I want to drink your blood, blah!
    You shot me with your freeze ray, I can't move.
    I'm Sleeping Beauty and I don't wake up for a hundred years.
    I'm in jail 'cause Ben's the police and I'm the robber.
    This is invisible poison for the witch.
    I'm a kitty and the kitty says meow, I want milk, that's her line.
    In our game I'm the baby and I go wah wah.
    Let's say we're at the North Pole and we're all frozen.
    I'm a zombie and my arm fell off.
    I'm the vet and this sock is a sick snake.
    I'm making pretend soup, careful, it's hot.
    We're astronauts and there's no air on the moon so put on your helmet.
    I'm calling nine one one on my banana.
    I'm being a ghost, woooo, are you scared?
    This is my angry troll voice, who's on my bridge?
    Pretend we're camels in the desert with no water.
    I'm a volcano and I'm going to erupt.
    I'm a possum playing dead.
    The tickle monster got my toes.
    So I'm the mom and Mia's the dog and the dog ate a shoe and we have to drive to the animal hospital in the laundry basket.
    And then the bad guy tied up all the ponies and then Rainbow Dash came and she did a kick and they all had cake.
    I made a hospital out of pillows and Froggy has a broken bum and Owl has the throw-ups and I'm the only nurse so I'm very busy.
    My imaginary friend Bobo fell off the moon and he bounced.
    Bluey's dad had a cat in his tummy and they did an operation.
    Bingo had to sleep at the hospital in that episode.
    Snow White ate the poison apple.
    Elsa froze Anna's heart.
    Nemo got taken by a stranger in a mask.
    Simba's dad wouldn't wake up in the movie.
    Curious George swallowed a puzzle piece.
    Humpty Dumpty cracked his head.
    The wolf burned his bottom in the chimney.
    Jack fell down and broke his crown.
    Ring around the rosie, we all fall down!
    Rock-a-bye baby, the cradle will fall.
    Ladybug, ladybug, your house is on fire.
    He bumped his head and he couldn't get up in the morning, that's the song.
    The caterpillar in my book is very hungry.
    Daniel Tiger has to go potty, stop and go right away.
    Goldilocks said the porridge is too hot.
    Pooh got stuck in Rabbit's door.
    The Hulk gets really mad and goes green.
    Eeyore's always sad.
    Scooby-Doo's scared of everything.
    Rapunzel's locked up and she can't get out.
    Pinocchio got swallowed by a whale.
    In Minecraft I fell in lava and lost my stuff.
    Mario ate a mushroom and got big.
    My guy in Roblox drowned.
    On the cartoon the cat got zapped and you could see his bones.
    Pikachu fainted.
    Doc McStuffins fixed a toy that couldn't breathe.
    In Abuela's story the frog drink all the river.
    pepper pig fell in the muddy puddle
    on paw patrol the kitten was stuck on the roof
    in the movie the which gave her poison
    fireman sam put out the fire on tv
    When I was a baby I ate a ladybug.
    I broke my arm when I was three and I got a green cast.
    Last summer a bee stung me but it's all better.
    Daddy got stitches when he was a little boy.
    One time I threw up on the plane, a long long time ago.
    I used to have a bead in my nose but the doctor got it out last year.
    Grandpa fell out of a tree in the olden days.
    This is my scar from when I was two.
    I was in a little glass bed with tubes when I got born.
    At Christmas Dad burned the turkey and we had pizza.
    Mommy had an operation before and now she can run again.
    I used to wet the bed when I was little but not anymore.
    I was scared of the vacuum when I was a baby.
    In my old country I fall from bike, long time, now is good.
    I got lost at Kmart once and then Mum found me.
    Yesterday I was sad but today I'm happy.
    We were so cold at hockey last winter.
    when i was too i had a nose bleed its fine now
    I'm not going to throw up.
    I don't need to pee.
    I'm not thirsty, I just had some.
    I'm not even cold.
    I'm not scared, I'm brave.
    No hungry. Tummy full.
    I'm not crying, I'm laughing.
    My bed's dry, I stayed dry all night!
    I'm not mad at you.
    I'm not bored, I like this one.
    I don't need the light, I like it dark.
    i dont knead a tissue
    I'm on fire, I won three times!
    That's so funny I'm dying.
    You're killing me, hedgehog!
    Mom says I'm a pain in the neck.
    Dad says my eyes are bigger than my stomach.
    That roll was sick!
    My brain exploded, that's so cool.
    Grandma says she could eat me up.
    Daddy stole my nose.
    I've got ants in my pants, that means wiggly.
    My teacher says break a leg before the concert.
    Mum says I'm growing like a weed and I'll hit the ceiling.
    Coach says I've got a rocket in my foot.
    Liar, liar, pants on fire!
    Dad says he's drowning in laundry.
    Pop says he's dead tired after golf.
    I'm a cool cucumber.
    Cross my heart and hope to die.
    Mommy says her heart melts when I sing.
    I'm stuck on which bird is prettiest.
    Ben's beating me, he has four apples.
    I smashed Mia at this game.
    Nana says I talk her ear off.
    Mom says my room looks like a tornado hit it.
    Auntie says I'm burning up the dance floor.
    I'm allergic to losing, ha ha.
    You're getting warmer, warmer, hot, that's how you play find it.
    im dying to see who wins
    dad says i crack him op
    My mom's a nurse and she takes people's blood.
    My uncle drives an ambulance.
    A fire truck came to kinder and we squirted the hose.
    I want to be a doctor and fix broken bones.
    Mommy gave me my medicine and it tastes like bubble gum.
    I got a sticker for my flu shot.
    We learned stop, drop and roll.
    I know the number for emergencies, it's triple zero.
    You should never eat batteries, my teacher said.
    Medicine goes way up high where kids can't get it.
    We don't talk to strangers, that's the rule.
    Dad tested the smoke alarm and it works.
    My friend has an EpiPen in a special bag at school.
    Grandma takes her pills with her breakfast.
    I have a puffer with dinosaur stickers on it.
    We had a fire drill and I was line leader.
    Blood goes all around your body, did you know?
    My heart goes bump bump, that's how you know you're alive.
    Daddy's making a fire for s'mores.
    We're getting gas and then a car wash tomorrow.
    I blew out four candles and the smoke went curly.
    I can put my face in the water at swim lessons.
    The baby's sleeping so we have to whisper.
    Mom cut my hair.
    Dad's cutting up my apple with a knife.
    My tongue's blue from the freezie.
    My lips are purple 'cause of the grape icy pole.
    I have spots all over my pajamas.
    My hands are all red from finger painting.
    I swallowed my toast all gone.
    I ate gummy worms at the party.
    I had a snake, the lolly kind.
    We had Smarties that look like little pills.
    My sister has fake blood for Halloween.
    Dad throws me up in the air and catches me.
    My tooth fell out last week and I got a toonie.
    I can hold my breath for five, wanna see?
    I'm shaking my sillies out.
    My cheeks are big 'cause I'm being a puffer fish.
    My breath makes smoke when it's winter.
    My hair sticks up from the slide, it's electric.
    We buried Daddy's feet at the beach.
    Grandpa can take his teeth out.
    My brother hit a home run.
    I've got a bandage on just for decoration.
    The nurse said my tube can have a name so it's called Noodle.
    Nai Nai make the soup medicine, it smell funny.
    My papa is bombero, he go in the fires.
    Amma put red dot on my head for pretty.
    my mommy works at the hospital with sick peoples
    i got a toy stetha scope for my birthday
    we saw a am blue lance in the parade
    i have a fire engine bed its read
    Sharks can smell blood from far away.
    The dinosaurs all died from a big rock.
    Owls throw up little balls with bones in.
    Snakes swallow eggs whole.
    Bears sleep all winter and don't wake up.
    Mommy birds spit up food for the babies.
    Fish can't breathe on the land.
    Redbacks are poisonous, we learned it at kindy.
    The sun's a big ball of fire.
    Polar bears never get cold.
    Camels don't need a drink for ages.
    Astronauts pee in a tube.
    Bats like it really dark.
    Elephants put water up their nose.
    Babies cry when they want milk.
    Hot dogs aren't really dogs.
    My favorite drink is chocolate milk.
    Our new toilet has two buttons.
    I have a drink bottle with a wombat on it.
    We made ghosts out of tissues.
    My blanket has rockets and Nana knitted it.
    Poo poo bum bum, that's my joke.
    Knock knock, who's there, I need a, I need a who, that's all the joke.
    We played Hungry Hungry Hippos.
    This is my sad face, and this is my happy face, I can do them all.
    I drew a scary monster with six eyes.
    I've got Angry Birds on my socks.
    My puppy's name is Cuddles.
    The lonely goat song goes yodel-ay.
    We play freeze tag at recess.
    Hot potato, hot potato!
    Wee, wee, wee, all the way home!
    The itsy bitsy spider got all wet.
    Wheee, the bird goes wheee!
    The green bird needs a rest, his wings are sore.
    The robin's got a sore throat so he can't tweet.
    Dormouse has a tummy ache from too many berries.
    I think Fluffy needs her mommy to snuggle her.
    Poor hedgehog, his feet are freezing in that river.
    The chicks are too hot all squished in the nest.
    The mommy sparrow's cranky 'cause they won't share.
    Tiny had an accident in the nest, he's only a baby bird.
    The sun's in the hedgehog's eyes, he needs sunnies.
    The worm says, help, help, don't eat me!
    Hedgehog says, I'm so thirsty, glug glug glug.
    Teddy says he's scared but I told him it's only a game.
    My doll says, I'm hungry, when you push her belly.
    My owl's afraid of thunder so I'm holding his wing.
    Kangaroo's busting for the loo, hop hop hop.
    My moose has boogers, I'm wiping them with a leaf.
    Sloth spilled his tea at the tea party.
    My Barbie's boiling in her fur coat.
    The fairies are lonely so I made them a house.
    My train's cross, he's got a frowny face.
    Puppy stuffie wants a bedtime snack.
    My Tamagotchi needs to be fed.
    The cave's too dark for my Duplo guys.
    The teddies are sick of waiting for the picnic.
    My other doll feels left out so she can be yellow.
    Raccoon needs to be tucked in, he's got the shivers.
    Froggy want hug from other froggy.
    Bird sad. No worm for him.
    Lion go pee pee, psssss.
    The erizo is tired and he want water.
    My doll, she is angry on the bear.
    Rabbit is feeling too much cold, so I make him house from box.
    fluffy is sad cause she mist her turn
    my uni corn needs a drink of rainbow
    big chick has to go poo in the nest
    the worm is two cold in the mud
    my stuffy is a fraid of the dark
    the read bird is all a loan
    I'm being the hedgehog now, ahem, oh dear, my back is so sore from these apples.
    My elephant drank the whole ocean and then he had to pee and it made another ocean and all the fish said thank you.
    So the robin was sick and he coughed and coughed and his feathers blew off and he was nudie and the doctor glued them back on.
    Last night I dreamed I was falling off a cupcake and it was fun.
    In my drawing the house is on fire and that's the firefighter and that's his cat.
    I'm gonna tell you a story, once there was a boy who ate a hundred rocks and turned into a mountain.
    What if the hedgehog ate a battery and turned into a robot?
    Does the dormouse need to go to the hospital?
    Is the robin gonna die if he doesn't get the apple?
    Do chicks get thirsty at night?
    Where does the hedgehog go to the bathroom?
    Can teddy have some pretend medicine?
    Quick, get Doctor Hedgehog, it's a bird emergency!
    Somebody get the mommy bird, Tiny's crying!
    Mayday, mayday, my paper airplane's going down!
    Ouch, says the bridge, you're too heavy.
    Oh no, the pear fell off and broke its head.
    My sock puppet's choking on the other sock.
    The army guy's parachute is around his neck.
    I locked the toy tiger in the shoebox zoo.
    The plastic spider bit Ken.
    My baby doll's eyes don't open, they're painted shut.
    My wind-up chick shakes all over and then falls down.
    A stranger came to the dollhouse but it was only Santa.
    Batman punched the Joker right off the pillow.
    The pirate's got one leg 'cause a crocodile ate it.
    My jack-o'-lantern's throwing up seeds.
    My block tower fell on the teddies and they all laughed.
    We're playing Operation and his nose buzzes.
    The toy stove's on and my wooden egg's burning.
    My slime's oozing out like guts.
    The cookie's drowning in my milk.
    I killed the boss on level two.
    Superheroes can jump out windows but kids can't.
    I'm not stuck, I'm hiding.
    I'm not lonely, I've got Ben and all my stuffies.
    I already went to the washroom.
    I'm nice and warm, not too hot.
    Mommy already gave me a big cuddle.
    my mermaid can't breathe on the carpet so she lives in the shoebox sea
    the wolf huffed and puffed till he had no breath left
    I have my brown puffer every morning after my teeth
    Rabbit's wheezy so I made him a puffer out of Duplo
    Miss Khan keeps my inhaler in a box with my picture on it
    my toy elephant is sitting on my chest so he can see the board
    I was all out of breath at sports day and I got a sticker
    Nana said the mountains took her breath away
    Biscuit breathes really fast with his tongue out after he gets the ball
    my belly goes up and down when I breathe and teddy gets a ride
    Peppa's little brother says grunt grunt all the time
    my tongue's blue from the raspberry slushie
    I colored the man's face blue because the peach crayon is lost
    Smurfs are blue all over, even their lips
    Mummy cuts my grapes longways so I don't choke
    pretend the robin choked on the cherry and I'm the vet
    Grandpa says he's got a frog in his throat, not a real frog
    the pelican in my book got a whole boot stuck in his throat
    when I was two I choked on a cracker and Dad patted it out
    my robot eats batteries for his breakfast
    you must never put a battery in your mouth, Daddy told me
    Mom's phone died so she plugged it in
    the fridge magnet is a cookie and my dinosaur thinks he can eat it
    we did magnets at preschool and mine got all the paper clips
    my piggy bank swallowed five pennies
    I ate a chocolate coin at Christmas and I took the gold off first
    the machine at the car park ate Mummy's pound
    the snowman had a carrot stuck in for his nose
    last year my cousin got a pea up his nose and the nurse got it out
    Uncle Rob says he's got my nose but it's only his thumb
    the magician pulled a coin out of my ear
    Mr Potato Head's arm is stuck in his ear hole
    Mama says things go in one ear and out the other
    Doctor Hedgehog swallowed the apple in one big gulp
    Tiny's got the worm stuck in his beak, silly chick
    I'm only pretending to eat the pieces, they're on the board, nom nom
    my Lego stays up high so the baby can't eat it
    the hungry hippos gobbled all the marbles
    our baby chews her giraffe, it's for her teeth
    I swallowed a watermelon seed in the summer and no tree ever grew
    the crocodile swallowed a clock and he goes tick tock
    plastic bags are not for heads, that's the rule
    I drew a spaceman with no air so I gave him a helmet
    Paddington got a bucket stuck on his head
    my monkey's hanging by his neck off the bedpost, he's got velcro hands
    Daddy tied the blind strings up high where nobody can get them
    Dad says the printer is a pain in the neck
    the giraffe in the story got his neck in a knot
    the dog got his lead all round the lamp post yesterday
    my cape's not tight, it just pops off
    I'm a seal, arf arf, that's not my cough
    I had the barky cough when I was a baby but it went away
    my dragon's got a cough and glitter comes out
    my doll doesn't breathe because she's plastic
    I held my breath for three at swimming lessons
    Dad says don't hold your breath about getting a puppy
    I squashed Teddy under my pillow and he says let me out
    babies have to sleep on their backs with no pillows
    Auntie Jo smothers me in kisses
    the cartoon cat ate a fish and pulled all the bones out his mouth
    you have to sit down when you've got a lollipop
    fish fingers don't have bones so they can't get stuck
    the Tin Man hasn't got a heart at all
    doctors mended my heart when I was born and now it's a good one
    Mum said I nearly gave her a heart attack when I said boo
    Darth Vader breathes funny like this
    Grandad wears a mask at night so he doesn't snore
    our guinea pig squeaks when he hears the fridge
    the hoover choked on my sock
    let's say the dormouse can't breathe and the pear makes him better
    pen lids have a hole in so people don't choke, my sister said
    my invisible friend Bobo got run over by a cloud
    the yellow bird's got concussion from the cat's tail
    the worm's screaming don't eat me, don't eat me
    poor apple fell off the bridge and cracked its head
    I'm the patient and you have to say we're losing him
    my sloth's been unconscious all day, he's a beanbag
    when Daddy was a little boy he fell out of a tree
    my big sister said she literally died when she saw the singer
    the toilet threw up once and the plumber came
    Mum's plant is dying because she forgot to water it
    I'm a zombie and my brains are falling out
    on Operation Ouch a boy had a bead in his ear
    I wear my helmet so I don't crack my head open
    I've got a plaster on but there's nothing under it, I just like it
    my tummy said feed me or I'll explode and I said you just had lunch
    the Sylvanian baby fell off the roof and the badger's driving her to hospital
    Nana's new hip set off the alarm at the airport
    I made a get well card with a man with all his legs broken
    why did the cookie go to the hospital, he felt crummy
    Simba's daddy wouldn't wake up in the film
    that was me screaming because I got a six
    Daddy said the new car cost an arm and a leg
    my ice lolly was bleeding strawberry all down the stick
    I jumped out of my skin when the toast popped
    Mummy gave me one spoon of the pink medicine and wrote it on the fridge
    my unicorn drank all her medicine, it's made of air
    only grown-ups are allowed to open the Calpol
    Nanny has her tablets with a cup of tea every day
    Grandpa gave me a white chocolate button after lunch
    I never touched Grandma's pills, they're locked up
    I get one vitamin bear at breakfast from Dad
    the caterpillar ate all those things and got a stomachache
    I ate a whole box of raisins all by myself
    I'm the doctor and these pompoms are Panda's pills
    Doctor Hedgehog gave the robin too much berry medicine
    we hide the dog's tablet in cheese like the vet said
    the washing machine ate my stripy sock
    those washing pods aren't sweets, you never touch them
    I had a foamy mouth from toothpaste and I said I'm Santa
    I had blue juice at Harper's party
    the bottle with the skull on means don't drink it
    Alice drank the little bottle and went teeny tiny
    Mom says my eyes are glued to the TV
    I got shampoo in my eye on holiday but it's fine now
    my bear's eye fell off and Gran sewed a button on
    the sparrow ate the red berries off the hedge
    Snow White bit the poison apple and fell on the floor
    I ate mushrooms on my pizza and I didn't even cry
    Daddy had a beer at the barbecue and I had lemonade
    I'm drinking poison potion, glug glug, it's an empty cup
    my sister says broccoli is poison
    our car was thirsty so it drank loads of petrol
    the witch in my book puts rat poison and slugs in her soup
    I drew a poison frog, he's yellow and black
    the nurse puts gel on her hands every time she comes in
    George made marvellous medicine and his grandma went through the roof
    I didn't drink the bubbles, I only blew them
    I got a sticker for swallowing my medicine
    Dad hides chocolate behind the beans and he thinks we don't know
    Grandma says laughing is the best medicine
    I'm allergic to peanuts so I always ask first
    my squirrel's allergic to nuts, isn't that silly
    I'm allergic to tidying up, ha ha
    the pufferfish swelled right up like a ball
    I puffed up from egg when I was a baby but I can have it now
    look, I'm making my cheeks big like a hamster
    my EpiPen lives in my backpack just in case
    we practised the leg pen on teddy with the one that has no needle
    I have oat milk so I don't get poorly
    a bee stung me last summer and Mommy put ice on and it got better
    Winnie the Pooh got chased by all the bees
    buzz buzz I'm a wasp and I stinged you
    I did purple dots on my doll with felt tip, she's got dolly pox
    the ladybird's covered in spots but she's not ill
    I had chicken pox ages ago and they've all gone
    Mum checked my number and she said it's just right
    my bear has diabetes like me and he's got a patch too
    if I ever feel low I have to tell a teacher and have juice
    my pump has a pouch with dinosaurs on it
    Daddy does my finger prick before dinner and I pick the finger
    my bike tyre went all floppy so we used the pump
    Daddy does his tummy needle before tea, he always does
    I'm giving you a shot with my toy needle, hold still
    Nana says I've had so much sugar I'm bouncing off the walls
    my toy puppy shakes all over when you pull his string
    we did shake your sillies out and all fell down
    Dad had a fit when he saw the phone bill
    I haven't had any of my shakes since I was three
    we're having a staring contest and Ben's not blinking
    I take my sprinkles in yogurt so I don't get seizures
    Mummy does a shaky dance when her song comes on
    the dog's legs twitch when he dreams about squirrels
    we had a fit of the giggles
    the mummy bird sicks up worms for her babies
    I'm sick and tired of this rain, that's what Grandad says
    Madeline had a bad tummy in the night and got a scar
    I laughed so much at the clown I nearly split my sides
    the dormouse has the worst tummy ache in the world, he needs a plum
    Bunny fell off the top bunk but she's only stuffing
    I've got a rail on my bed so I can't fall out
    Tom got hit with a frying pan and little birds went round his head
    I had a egg on my head at Easter from the slide but it's all gone
    Mum says she'd lose her head if it wasn't screwed on
    my slinky fell all the way down the stairs
    we hold the banister so we don't fall
    Barbie's leg came right off and I pushed it back on
    I broke my arm when I was four and I had a green cast
    my teacher said break a leg before the show
    I had fake blood on my chin for Halloween
    I drew a shark with blood on his teeth
    if a glass breaks you stand still and shout for Mum, that's what we learned
    Cinderella's shoe was glass and it didn't even cut her
    Dad broke a cup last week and swept it all up
    I'm chopping my wooden carrot with my wooden knife
    the farmer's wife cut off their tails with a carving knife
    the knight stabbed me, aargh, now it's your turn to be the knight
    I had a nosebleed at Grandma's once and it stopped really quick
    Rudolph's nose is all red but it isn't bleeding
    when my tonsils came out last year I got ice cream
    Grandad can pull his thumb off, it's a trick
    I bit the gingerbread man's hand off
    my fingers are purple from the blackberries in my crumble
    the pirate's only got one eye
    I can't see, I can't see, oh it's my hat, ha ha
    Mommy said keep your eyes peeled for the bus
    my block tower fell on all the Lego people
    Flat Stanley got squashed by a board and he went in a envelope
    Daddy screwed my dresser to the wall so it can't tip
    the puppy chewed my doll's face off
    you ask the owner first so you don't get bitten
    my crocodile puppet's biting my arm, snap snap
    there's a snake in my boot, that's what Woody says
    a spider bit Peter Parker and he got powers
    night night, don't let the bedbugs bite
    Humpty Dumpty fell off and they couldn't fix him
    I can't move because you froze me, say unfreeze
    my snake toy can't feel his legs because he hasn't got any
    my cars had a big crash and the driver flew out
    stop, look and listen or you get run over
    why did the hedgehog cross the road, to see his flat mate
    Daddy Pig fell off the ladder again
    oh no I fell all the way down the snake, that's in my other game
    Dad hit his thumb building my bed ages ago and said a naughty word
    the lion had a thorn stuck in his paw and the mouse got it out
    the apple's stuck right on the hedgehog's spikes, ouch poor apple
    Captain Hook's hand got bitten off
    I dropped my baby on her head, she's a Baby Annabell
    I'm only allowed to hold the baby sitting down with Mommy
    Teddy's tummy split and his fluff's coming out
    I had three stitches in my chin and now there's just a line
    I wrapped Ben in toilet roll bandages, he's a mummy from Egypt
    my brother said his head will explode from homework
    I'm walking all wobbly because I'm being a penguin
    my wobbly tooth came out last week and I got a dollar
    Grandpa's teeth all come out and sleep in a cup
    Auntie asked if the cat got my tongue
    I drew a red road up my arm for my little car
    my knee was bleeding in the summer but the scab's gone now
    Nanny painted my toes blue with sparkles
    I shot Daddy with my water pistol in the summer
    if you ever see a gun, don't touch, run away, tell a grown-up
    pew pew, you got me, I'm dead, okay I'm alive again
    Rapunzel's hair got pulled by a whole prince
    Wallace got stuck in his own machine, it was so funny
    you keep your fingers away from the blender, I know that
    Sleeping Beauty pricked her finger and slept a hundred years
    I had my flu jab at the doctor's and it didn't even bleed
    if there's ever smoke you crawl on the floor, the fireman showed us
    my breath looked like smoke on the way to school
    my toy kitchen's on fire, nee naw, here comes Marshall
    Daddy burnt the toast yesterday and we had cereal
    Norman Price set the shed on fire again
    I blew out five candles in one go
    I painted a house on fire with lots of orange
    matches, matches, never touch, they can hurt you very much
    I'm a dragon and I burned your castle down
    Coach said I was on fire at soccer
    we had a fire drill at school and lined up by the fence
    Dad tests the smoke alarm on Sundays and I cover my ears
    beep beep beep, that's me being a truck going backwards
    Daddy's got gas, he did a big toot
    we stopped for gas and I got a donut
    the skunk let off a stink and everyone in the cartoon fainted
    careful, this tea's boiling, it's from my dolly teapot
    the wolf fell down the chimney in the boiling pot
    the floor is lava and my feet are burning, jump on the cushion
    I touched the oven when I was little but you can't see the mark now
    Gran said her ears were burning because we talked about her
    stop, drop and roll, we practiced on the mat
    Goldilocks burnt her tongue on the daddy porridge
    Olaf got too near the fire and started melting
    Pikachu zapped him and you could see his bones
    nothing goes in the socket except plugs
    Mummy got a shock when she saw my tidy room
    we had sparklers on bonfire night and I wore gloves
    my wand shoots sparks, pssh, you're a frog
    my robot's blown a fuse, I'm fixing him with a spoon
    my brother's rocket exploded on his video game
    our volcano at school fizzed all over the tray
    our old rabbit chewed a wire once but it wasn't on
    my rubber duck went under and he popped back up
    I put my face in the water at lessons and got a badge
    Dad drowned his chips in ketchup
    help, the hedgehog's fallen in the river, swim hedgehog swim
    no going near the pool without a grown-up, that's our rule
    Ariel saved the prince when he was drowning
    my bed's a boat and we're sinking, get the teddies
    it flooded everywhere and Noah took two of everything
    Mum was in floods of tears at the dog film, happy ones
    Pingu fell through the ice and he liked it
    Anna turned into ice but then she got better
    electric and water don't mix, Grandad says
    Peter Pan flew right out the window
    my window's got a lock so it only opens a tiny bit
    the red bird's on the edge of the roof, she's going to jump and fly
    I threw my parachute man off the landing
    Santa goes on the roof and he never slips
    Dad hit the roof when the dog ate his sandwich
    I locked the baddie in the shoebox jail and he can't get out
    Pooh got stuck in Rabbit's door from too much honey
    we never hide in the dryer, it's not a hiding place
    help I'm trapped in the tower, you be the prince
    we got stuck in traffic for a hundred hours
    I'm not stuck, I'm just in my den
    you mustn't leave dogs in hot cars
    I left my dolly in the car all night and she didn't mind
    my chocolate bunny melted to death in the car
    my toy garage squished the ambulance
    Grandpa has a snooze in the passenger seat when Grandma drives
    Lightning McQueen crashed and had to mend the road
    the tornado took Dorothy's house away
    pretend we're lost in the snow and this blanket's our igloo
    a tree fell down in the park last winter and now we climb on it
    we toasted marshmallows at camp and mine caught fire
    my auntie's a firefighter and she goes in burning houses
    I made a stinky potion in the garden out of petals and mud
    I dreamed the school blew up and it was all confetti
    Daddy's having a nap on the couch and he said wake him for dinner
    Mummy's lying on the floor doing her yoga
    the dormouse won't wake up till it's spring
    Grandad pulls funny faces to make me eat my peas
    Mom talked funny after the dentist last week and then it wore off
    my playdough man's face fell off
    Daddy says I'm so cute it hurts his heart
    the gorilla was banging his chest at the zoo
    the Grinch's heart was two sizes too small
    my bunny's all floppy, that's why he's called Flopsy
    the baby's asleep in her cot so we have to whisper
    I go all floppy on purpose when it's time for shoes
    the baby kicks Mommy from the inside and I felt it
    Mummy went to hospital to get my sister out and now she's two
    I've got a cushion up my top, I'm having a baby, it's a cat
    Grandma has a button on her necklace in case she ever falls
    ring a ring of roses, we all fall down
    my wind-up turtle's on his back and can't get up
    Dad snores like a warthog every single night
    Mom takes a vitamin with her coffee
    my sister's a teenager so she never wakes up till lunch
    my Pokemon fainted so I need another one
    our dog plays dead if you say bang
    Kevin got left home alone and he made traps
    Mummy's gone to work and Nanny's downstairs looking after me
    pretend we've got no parents and we live in the woods
    a man came to mend the boiler and Mum made him tea
    Burglar Bill climbs in the window and says I'll have that
    the tooth fairy came in my room when I was asleep
    if a stranger says get in my car you shout no and run
    the fox told the gingerbread man to climb on his back
    Grandma's picking me up in her car tomorrow, Mom said
    little pig, little pig, let me come in
    the man at the window is our window cleaner, he's called Pete and Mum's paying him
    knock knock, who's there, a robber, robber who, robber duck
    the troll's kidnapped my Barbie and we have to rescue her
    Bowser took the princess away again
    Auntie says she's going to steal me because I'm so scrummy
    I don't open the door, only grown-ups do the door
    a tiger came to tea and they let him in and he ate everything
    I talked to Abuela on the tablet and she's coming on Sunday
    I got lost in the supermarket once and the lady found Daddy
    Nemo got lost and his dad looked everywhere
    Ben's disappeared, oh there he is, under the duvet
    the nurse took my tube out this morning because I don't need it
    I taped a straw on Monkey's paw, that's his drip
    my drip pole's called Steve and he comes for walks
    I have my dinner through my tummy button, it's just how I eat
    my wiggly lives in a little bag Nanny sewed
    I mustn't pull my tubes, and I never do
    I used to need the air in my nose but now I do it all myself
    I'm a diver and my air's run out, swim up, swim up
    the clip makes my finger glow red like ET
    the machine beeped and the nurse came and said all finished
    the boy in the next bed went home because he's better
    in my hospital game all the animals are in a emergency
    the baby owls kept saying I want my mummy
    quick, fetch Doctor Hedgehog, the robin's sneezed
    I know the number for emergencies, it's nine nine nine
    an ambulance came to our school and we sat in it
    hello, ambulance, my giraffe's ill, I'm on my banana phone
    help help, said the little piggy, that's how it goes
    the orange button's for the nurse but I don't need her
    whenever you're in trouble just yelp for help, that's Paw Patrol
    Hulk smashed the bad guy into the wall
    Daddy got me with the tickle monster and I screamed
    you never ever shake a baby, you do gentle hands
    Mr Punch hit the crocodile with a stick at the seaside
    my sister beat me at snap three times
    we're playing hospitals and Ben's the one who can't breathe, he's giggling
    now you say oh no she's dead, and then I jump up
    teddy took a hundred tablets and turned into a balloon
    the medicine at my tea party is invisible
    Daddy gave me my cough syrup and it tasted like cherries
    Superman fell out the sky because of the green rock
    pretend I fell off a cliff and you have to bandage me
    my foam sword chopped the monster's head off
    I went in a ambulance when I was three and I'm all better now
    Mummy says I was blue when I was born and then I went pink
    I used to be allergic to strawberries but I grew out of it
    bleach is only for grown-ups, it's on the high shelf
    don't tell Mom but I'm making her a card with a volcano exploding
    I saw my bones on the x-ray and they were all good
    the skeleton in Funnybones fell to bits
    the red bird crashed in the tree and broke her wing
    the hedgehog's fallen over and he isn't talking, stand him up
    Fluffy's going to starve to death if he doesn't get a worm
    the bridge is on fire in my story and he has to go fast
    my Lego man's head is stuck in the digger
    Big pushed Tiny out the nest and he went splat
    Grandad has pills for his heart and they make it go nicely
    the baby in my colouring book is blue because I like blue
    we're doing musical statues so nobody's moving
    dolly falled down, dolly all better, kiss
    dino bited me, rarr, funny dino
    me doctor, you sick, open mouth
    teddy hot hot, teddy need ice cream
    car go crash, boom, again again
    the phone made Ben's face all blown up like a potato
    the clown fell off his chair and his trousers came down
    Violet blew up like a blueberry in the chocolate film
    this is me in hospital and that scribble is the blood
    I drew Daddy falling in a volcano
    I dreamed a whale swallowed me and it had a sofa inside
    in my dream I was falling and falling and I landed on a cake
    Daddy said his leg went to sleep and I said night night leg
    my hair fell out from the medicine and now it's growing back curly
    the nurse took some blood yesterday and I got a bead for being brave
    Mom says she's tearing her hair out with the laundry
    I've got sickle cell so I have a special water bottle at school
    I had a operation on my head when I was tiny and I don't remember it
    I took the man's bones out in Operation and his nose buzzed
    the baby did a little milky burp on Daddy's shirt
    the cat sicked up a furball last week, it was gross
    my slime looks like green sick
    the snake at the zoo's skin all came off and he had a new one
    I like peeling glue off my hands, it looks like skin
    Daddy said he's gasping for a cup of tea
    the goldfish breathes under water and he doesn't drown
    Nana says she's drowning in ironing
    Grandpa calls me the dog's name for a joke
    Mummy says she's dead on her feet after the shopping
    Dory forgets who everybody is
    the koala eats poison leaves and he's fine, it was on Wild Kratts
    we ate leaves for dinner, it's called salad
    my tummy's got butterflies in because it's nearly my birthday
    my doll's head got stuck in the stroller so I pulled it off
    a cow got her head stuck in a gate on the vet programme
    that song's stuck in my head
    I'm a puppy and I ate a pretend bone, woof
    Rex ate a sock last Christmas and the vet got it out
    I'm so full of pancakes I'm going to pop
    the boy shouted wolf, wolf, but there wasn't one
    my baby doll says Mama come quick when you press her
    Daddy goes under the car to fix it and I pass the spanner
    Mummy said if I ever feel wheezy to tell her, but I don't today
    the Octonauts sounded the alarm because a crab was trapped
    I breathed through a straw to blow the paint about
    my balloon dog's run out of air and gone wrinkly
    we do big dragon breaths at nursery to calm down
    cats used to make me wheezy so we got a tortoise
    the robin coughed so hard his feathers blew off
    the hamster stuffed all his seeds in and his face went huge
    Mum got all choked up at my nativity
    on the first aid video they banged a dolly's back and the sweet flew out
    Granny's ears have batteries in, she's part robot
    my batteries are running out, beep, boop, I'm a tired robot
    Daddy put new batteries in my train and screwed it shut
    Curious George swallowed a puzzle piece and went to the hospital
    my brother says I've got a screw loose
    the man at the circus swallowed a sword, it's a trick
    I had a sweet with letters on, it's a Love Heart, Mum gave me it
    if you find a pill on the floor you give it to a grown-up
    I can swallow my tablet now, the nurse watched and clapped
    I finished all my antibiotics, the doctor said to, it took a whole week
    my brother has his medicine at seven and Mum does the squirter
    a spoonful of sugar helps the medicine go down
    there's no nuts in it, Mommy read the packet
    Daniel Tiger got itchy from a peach and saw Doctor Anna
    my cousins drive Mom nuts
    I went low at the beach last year and had jelly babies and was fine
    my jelly's got the shakes, wibble wobble
    the blue bird's going low, low, low, she's going to crash
    they glued wires on my head once to look at my brain and I watched Bluey
    Mum says George threw a wobbly because his banana broke
    my doll's eyes roll back when you lie her down
    whales have a hole in their head for squirting
    Chicken Licken got hit on the head by a acorn
    my hair was all sticky and red from the spaghetti
    I cut Barbie's hair off and she didn't feel a thing
    Mommy said she'd faint if I ate a vegetable
    we walk with scissors pointing down
    Daddy's curry was so spicy he said his mouth was on fire
    Dad went red like a lobster in Spain last year
    pretend the soup burnt me and you blow on it
    our fire's crackling and Grandad's got the guard on it
    the Great Fire of London started in a bakery, we did it in class
    my trainers have flames on the sides
    my action man's face down in the sink, he's looking for treasure
    I can float like a starfish when my teacher holds me
    Incy Wincy got washed down the drainpipe
    Spider-Man was hanging off the building by one finger
    I hung upside down at gymnastics and the lady held my legs
    the pear's hanging off the bridge, it's going to fall, aaah
    Teddy went round in the washing machine and came out dizzy
    the genie was stuck in the lamp for ten thousand years
    I got locked in the toilet at the wedding ages ago and Dad got me out
    Nanny's resting her eyes, she just told me so
    Mama sleeps in the day because she's a night nurse and Papa's here
    Daddy pretends he won't wake up and then he goes boo
    a porter took me for my x-ray and Mummy came too
    the man in my room was just my dressing gown on the door
    Red Riding Hood talked to a stranger and he was a wolf
    we learned stranger danger and a police lady came
    I'm the robber and I've broke in your house, you have to catch me
    Swiper's sneaking up, Swiper no swiping
    the nurse changed my button and it was easy peasy
    I got a bag of new blood last month and it made me bouncy
    Doc McStuffins fixed the whale that had a leak
    my puppet's all tangled up in his strings
    I tied a ribbon round my toy cat's neck for her birthday
    Mom's tied up with work so Dad's doing bath
    my rocking horse kicked me off, naughty Dobbin
    the T rex bit the other one's neck on my dinosaur show
    a jellyfish stung my dad before I was born
    I'm dying to see what's in my present
    I died three times on Mario
    Mummy says her new shoes are killing her
    emergency, emergency, the dolls have run out of cake
    my mum's a paramedic and she helps people who aren't breathing
    I don't need a grown-up, I can do the dice myself
    our kitten's chest rumbles, that's purring
    Wheezy the penguin lost his squeak and got put on the shelf
    my dinosaur's got a car stuck down his throat, I'll shake him
    my milk went down the wrong way at Christmas and everybody laughed
    Jonah got swallowed and then spat out
    I spit my toothpaste out, I don't swallow it
    my dolly drank perfume and now her burps smell of roses
    the baby drank her whole bottle of milk and went to sleep
    I licked all the blue sprinkles off my cupcake
    Peter Rabbit ate too many lettuces and felt sick
    we don't go in the shed because of the weed killer
    Grandad used to smoke but he stopped
    my breadstick's a chimney and it's smoking
    if you swallow gum you fart bubbles, my brother made that up
    Daddy can't have prawns so he has chicken
    I've got ants in my pants, Miss says
    the Gruffalo's got a poisonous wart on his nose
    my banana's got bruises all over
    these spots are freckles, I always have them
    Teddy's temperature is a million and six
    I fell off my scooter in the holidays and I got right back on
    my Transformer's arm goes backwards, it's supposed to
    Mr Bump's always falling off things
    the house landed on the witch and her feet stuck out
    help, I'm buried in teddies, it's a teddy avalanche
    Mom says she's buried in emails
    we buried Daddy's legs at the beach last summer
    Alice fell down a really deep hole
    Steve fell in the lava and lost all his diamonds
    my blanket's stinky because I won't let Mum wash it
    that smoke outside is just Dad doing burgers
    Zog set his own wing on fire
    the balloon made my hair electric
    lightning hit the monster and he came alive, it's a cartoon
    the power went off last winter and we had torches
    everybody in the castle fell asleep because of the spell
    they gave me sleepy gas for my grommets last year and it smelled like bubblegum
    Daddy's alarm goes off every morning and he says five more minutes
    we crashed loads on the bumper cars
    I always wear my seat belt in case we crash
    Dad crashed on the sofa after work, that means a nap
    I tied my doll on the wooden track and Batman saves her
    stay behind the yellow line or the train might get you
    Gordon came off the rails and went in a ditch
    the baby gurgles when I do peekaboo
    I slept on top of Bear all night and he's gone flat
    there were ten in the bed and one fell out
    Mummy says my recorder gives her a headache
    Mom can't hear me when she's got her music on, so I tap her
    Mummy had flu at New Year and she's all well now
    the ice cream van man gave me a flake and Daddy paid
    the moon was following our car all the way home
    Uncle Dev was only pulling my leg
    the pirates are making me walk the plank, splash
    the chef man had a big knife and made a onion volcano
    the giant said he'll grind my bones, fee fi fo fum
    my sister's machine hums all night, that means it's working
    I did my misty mask with Dad and we watched cartoons
    I made a heart machine from a cereal box and it says Panda's alive
    my poo went pink from beetroot once and Mummy laughed
    I'm a vampire and this Ribena's blood
    the hedgehog's dizzy from going round the board
    onions make Daddy's eyes burn and he wears my goggles
    the alien spits acid in my brother's comic
    the blanket monster's eating my legs, nom nom nom
    Miss Polly phoned for the doctor to come quick quick quick
    Tiny's shouting Mummy, Mummy, hurry up with my worm
    in the game I shout save me and you're the lifeguard
    Lassie ran to fetch somebody and the boy was saved
    um, you know my zebra, well he stopped breathing but I did magic
    astronauts can't breathe on the moon without their suits
    Daddy says he can't breathe when I take my wellies off, pooey
    babies can't have nuts or popcorn till they're big
    I gave my doll a raisin and it's stuck in her mouth hole
    the fat cat in the story swallowed the postman
    the arcade machine swallowed my token
    my tummy's a magnet for biscuits, Grandad says
    the shark toy eats the little fish and you get them out his tail
    we shared the Smarties, one for me and one for Ben, Mum said we could
    one pill for the robin and one for the dormouse, they're really cherries
    Dad told my sister to take a chill pill
    Mum sprayed the throat spray in my mouth like the doctor said
    Grandpa says his coffee tastes like petrol
    the wizard drank the wrong bottle and turned into a goat
    a giraffe's tongue is so big and it's purple
    I had to have my leg pen once at a party, that was when I was little
    Daddy talks rubbish on purpose, he calls it gobbledygook
    we changed my sensor yesterday and I didn't cry
    pretend Elsa's sugar's low and I give her a plastic orange
    Jamal does the worm on the floor, it's a dance
    if my friend has a seizure we move the chairs and get Miss, we practised
    the washing machine shakes like mad at the end
    my monster drawing has one big eye and one little eye
    I got a bumped head note last term and it was nothing
    the coyote fell off the cliff and made a hole his shape
    the red pen's bleeding through my paper
    blood goes round and round inside you, it's in my body book
    Mummy gave blood and they gave her a biscuit
    the oven is hot, hot, don't touch, I tell my baby brother that
    my gingerbread man got burnt feet
    there was a big bonfire at the rugby club and we stood behind the rope
    on the news there was a fire in a forest far away
    my doll's house is burning and I'm the helicopter with the water
    the carpet's the sea and I'm drowning, throw me a sock
    I fell in the paddling pool last summer with my dress on
    Mr Gumpy's boat tipped and they all fell in the water
    Mary Poppins comes down from the sky with an umbrella
    my paper aeroplane went out the window and died
    I'm not climbing anything, I'm tucked in
    the sofa ate the remote again
    Stick Man was stuck in the fireplace and Santa came
    I'm a caterpillar trapped in my cocoon, wait till I hatch
    Daddy lies on the grass to look at clouds with me
    the baby fell asleep in her spaghetti once and we've got a photo
    Grandpa's out like a light after Sunday dinner, he always is
    the chicks are all alone in the nest till the mummy gets back
    I'm not by myself, Dad's in the next room
    Hansel and Gretel got left in the forest
    we have a password in case someone else gets me from school
    there's someone hiding in my wardrobe, it's Ben, found you
    Goldilocks just went in their house and slept in the bed
    the play lady let me put a line in the puppet
    we went on the Tube and it got stuck for one minute
    the dog's shaking my brother's slipper to death
    Mog scratched the vet in the story
    a goat nibbled my coat at the farm and it tickled
    we're explorers in the desert and we're dying of thirst, crawl with me
    my snowman died when the sun came out
    Nan says I'll catch my death without a coat
    the wrestlers throw each other but Dad says it's all acting
    we hit the piñata till its tummy burst
    Mum says she'll kill Daddy if he's eaten her Twix
    mayday mayday, my spaceship's going down
    Bingo shouted for her mum because a bug was upside down
    Daddy rubbed the minty stuff on my chest for bedtime
    the robin's so hot the thermometer went pop
    my teddy is poorly
    dolly has been sick
    teddy bumped his head
    my bunny needs a plaster
    my dinosaur has a broken leg
    teddy fell off the bed
    my doll wont wake up
    im giving teddy his pretend medicine
    my toy dog has a temperature
    my unicorn has a sore tummy
    teddy needs an ambulance
    my lego man is stuck
    dolly needs a wee
    my teddy is thirsty
    my toy monkey is scared of the dark
    panda has got chicken pox
    my robot needs a new battery
    teddy wants his mummy
    my dolly is cold
    all my cuddlies are in hospital and the pillow is the waiting room
    teddy ate too much honey and he went bleurgh all over the other teddies
    my rabbits stuffing is coming out so nana is going to do an operation
    i put toilet paper round my giraffe because he broke all of his neck
    bens action man fell out of the helicopter and landed in my slipper
    mia drew spots on her doll so now it has measles
    my toy shark swallowed a whole boat and he isnt even sorry
    elephant cant breathe because i tied his trunk in a bow silly elephant
    the dolls house daddy fell down the stairs and the dolls house dog laughed
    my teddy went in the washing machine and he went round and round and he was dizzy
    my cars had a big crash and the tow truck has to come
    the playdough man got squashed and now hes a pancake
    mr potato head has lost his nose and his arm is in his ear
    my baby doll drinks the water and then she wets her nappy
    rubber duck went under the water and popped back up
    my rag doll is all floppy because she hasnt got bones
    bear says his paw is bleeding but hes only got fluff inside
    i shut the toy tiger in the box because hes in the zoo
    my puppet is choking on a wooden carrot so i pat his back
    the lego house is on fire and the orange bricks are the flames
    im being a doctor
    were playing hospitals
    im a fireman
    the floor is lava
    im pretending to be dead
    im a dragon and i breathe fire
    pretend im poorly
    nee naw nee naw here comes the ambulance
    im a hungry lion roar
    were playing mummies and daddies
    im a vampire and i drink blood
    my bed is a boat and its sinking
    im a ghost woo
    im the nurse and youre the patient
    im a zombie
    were playing cops and robbers
    im sleeping beauty and i cant wake up
    im a vet and this horse is ill
    bang bang youre dead
    pretend you fell in the sea and i throw you my sock and save you
    in our game ben is the baby and he has to say mama mama
    im a princess locked in a tower and mia is the knight
    the carpet is full of crocodiles and they nibble your toes
    i froze ben with my ice powers so he cant move till i say
    this is my pretend phone hello doctor my teddy has hiccups
    im making a poison potion for the witch out of invisible frogs
    we are pirates and teddy has to walk the plank
    help help said the little pig thats me doing his voice
    im a spaceman and theres no air on the moon so i have a helmet
    careful the pretend tea is very hot you have to blow it
    im a puppy with a hurt paw and you have to say aah
    my dressing gown is a cape and i rescue people from volcanoes
    mia is being the burglar and i put her in cushion jail
    were camping and the torch is our fire
    im a snowman and im melting melting melting
    lets say the monster ate me and i live in his tummy now
    i do the injection with my toy one and then you get a sticker
    im a mermaid so i can stay under the water all day
    we play sleeping lions and you have to lie still and not move
    the robin is poorly
    the dormouse wont wake up hes so sleepy
    the hedgehog fell off the bridge
    the robin needs medicine
    tiny is starving
    the chick wants his mummy
    the dormouse has a tummy ache
    the bird hurt its wing
    fluffy is going to be sick
    get the doctor for the robin
    the hedgehog needs a drink
    big swallowed the whole worm
    the baby bird fell out of the nest
    the little mouse is freezing
    poor robin has a cough
    if the hedgehog runs he will go splash in the river and drown his apples
    the worm is shouting help help dont eat me
    i think the dormouse ate a bad berry and thats why hes in bed
    the robins tummy is red but its not blood its feathers
    doctor hedgehog prickled his own bottom ouch
    tiny might choke because that worm is longer than him
    the blue bird crashed in the tree and saw stars
    the chicks are all on their own because mummy bird went to the worm shop
    the apple fell off and now the apple has a bruise
    maybe the robin sicked up his seeds and he needs a tiny bucket
    fluffy is sad because nobody gave him any
    the hedgehog cant breathe with all those pears on top ha ha
    quick quick hedgehog its a mouse emergency
    the sparrow did a poo on the bridge and he didnt wipe
    the dormouse is so hot his whiskers went curly
    i dont need mummy
    im not stuck
    i dont need a wee
    im not hungry
    im not scared
    im not cold
    i dont want a drink
    i didnt wet the bed
    my tongue is blue because of the lolly
    the red on my hands is from painting a ladybird
    i nearly fell over but i didnt
    i never touch the tablets because theyre only for grown ups
    the baby isnt poorly she just does that face for fun
    my arm isnt gone its inside my jumper
    daddy is only pretending to be asleep hes smiling and peeking
    its a toy knife it just does the velcro vegetables
    that beeping is only my toy till
    i was sick last christmas
    i broke my arm when i was two
    i went to hospital when i was a baby
    i had chicken pox a long time ago
    i had a nosebleed once
    i fell off my bike last summer
    a bee stung me on holiday last year
    i had stitches when i was little
    i used to be scared of the hoover
    daddy broke his leg when he was a boy
    i used to wet the bed when i was small
    ben went in an ambulance ages ago
    i got lost once and mummy found me
    when i was three i put a pea up my nose and the doctor got it out with tweezers
    mummy says when i was a baby i was sick down her wedding dress
    this scar is from the table at our old house
    grandad swallowed a penny in the olden days and he says hes worth more now
    one time at the farm a goose pecked me and then we had ice cream
    last bonfire night dad burnt his thumb but it grew better
    mia got her head stuck in the gate when she was tiny and we have a photo
    when we went on the ferry in the summer everybody threw up except me
    nana had a new hip last year and now she can do dancing
    my cousin had a purple cast and we all drew on it and now its off
    once daddy got locked in the shed and we laughed and laughed
    before i could swim i fell in the pool and mummy got me straight out
    i had a tube in my nose when i was just born because i came early
    at my old nursery a boy bit me but now hes my friend
    on pancake day the smoke alarm went and daddy flapped it with a towel
    humpty dumpty fell off the wall
    the wolf ate the granny
    peppa went to hospital
    fireman sam put the fire out
    londons burning londons burning
    we all fall down
    elsa froze her sister
    paw patrol to the rescue
    pooh bear got stuck in the hole
    the caterpillar had a stomach ache
    in my book the tiger drinks all the water in the tap and all daddys beer
    on bluey they did an operation and there was a cat in the dads tummy
    the big bad wolf went down the chimney and burnt his bottom
    in the film nemo gets taken by a diver and his dad cant find him
    goldilocks went in their house and she was a stranger and she broke the chair
    the witch in the story put hansel in a cage
    on telly a man got a fish bone stuck and the doctor bear pulled it out
    rapunzel hangs her hair right out of the window
    in the cartoon the cat got electric and you could see his skeleton
    simbas daddy wont wake up thats the bit we skip
    pinocchio got swallowed by a whale and made a fire inside
    the monkey in my story keeps saying ive lost my mum
    mr bump has bandages all over because he falls off everything
    my mario fell in the lava but i have two more lives
    the gingerbread man got his leg bitten off by the fox
    down came a blackbird and pecked off her nose
    when the bough breaks the cradle will fall thats the babys song
    in the story george makes medicine and his grandma goes through the roof
    thomas came off the rails and they had to get the crane
    im dying of laughing
    im on fire i keep winning
    that is so sick i love it
    my brain is going to explode with all this counting
    that was so funny i nearly popped
    im dead good at this
    my battery died on my toy train
    worms are yucky bleurgh
    im beating ben
    mia is beating me by two apples
    ive got a song stuck in my head
    im stuck on the same square
    mummy says shes sick of washing socks
    daddy says his feet are killing him after the shops
    nana says i have eyes bigger than my belly
    grandad took my nose but its really his thumb
    mum says she could just eat the baby up
    dad says my room looks like a bomb went off
    my teacher said she had a frog in her throat but i looked and she didnt
    i said boo and granny said i gave her a heart attack and then she tickled me
    mummy says ben is a pain in the neck
    daddy says keep your eyes peeled but you dont really peel them
    auntie says i talk her ears off
    mum says i have ants in my pants
    dad burnt the toast at the weekend and called it a disaster
    grandma says i must have swallowed a dictionary
    my sister says she will die if she doesnt get a pony
    i saw a fire engine
    i want to be a doctor when im big
    my mummy is a nurse
    ive got a toy ambulance
    my medicine tastes like strawberries
    mummy gave me my spoon of calpol
    the doctor gave me a sticker
    i like the plasters with dinosaurs on
    fire is hot you mustnt touch it
    we dont talk to strangers
    ive got a doctors kit
    my uncle is a firefighter
    the doctor listened to my heart
    i can hold my breath in swimming lessons
    the firemen came to school and we got to squirt the hose
    my teacher says if theres ever a real emergency you ring nine nine nine
    we did a fire practice at nursery and i was first in the line
    daddy keeps the medicine up high so the baby cant get it
    my friend has a blue puffer and it lives in the teachers cupboard
    blood goes all round your body it says so in my flap book
    grandpa has a box for his pills with all the days on
    mummy cuts my grapes in half so i dont choke
    we dont have nuts at school because oscar is allergic
    daddy gives blood and they give him a biscuit
    we drove past the hospital and thats where i was born
    the police lady let me try her hat on
    daddy tests the smoke alarm with the broom on sundays
    at nanas we toast marshmallows on the fire and she holds the stick
    my window has a special lock so nobody can fall out
    my toy cat is hungry
    teddy needs a cuddle
    dolly has a runny nose
    my dinosaur is cross
    my teddy is too hot in his fur
    my toy lamb is lonely
    dolly wet her bed
    my teddy is bored of hospital
    my toy penguin wants the light on
    my doll is crying
    im the mummy cat and my kittens keep shouting for me
    my invisible friend fell off the roof but he bounces
    in the shop game i have to say im hungry and mia sells me a plastic egg
    im a baby bird cheep cheep feed me worms
    were explorers at the north pole and we have to go brrr
    pretend its night time and pretend all the lights broke
    im a camel in the desert and i havent had a drink for a hundred years
    this is my angry troll voice who is on my bridge
    ben does fake sneezes to make the baby laugh
    my toy sloth spilled his pretend milk all over the pretend table
    i ate a jelly snake
    i had chocolate coins
    i bit the head off my gingerbread man
    i ate chocolate buttons
    my tower fell down
    my crayon is broken
    the dice fell off the bed
    my sticker is stuck
    my balloon cant stand up any more
    i was a skeleton at halloween with fake blood on my chin
    i drew a house on fire and a man with a really long ladder
    daddy is the tickle monster and he always gets me
    our snowmans head fell off and the dog ate his nose
    mummys plant died because she forgot its water
    we buried daddy in the sand at the seaside all but his face
    the magician cut the lady in half and then she was fine
    i dreamed i fell off a cloud and landed in custard it was funny
    a man comes down our chimney at christmas and eats the mince pie
    my slime looks just like sick its brilliant
    call the toy doctor teddy is ill
    oh no dolly fainted
    my dinosaur bit the other dinosaur
    my teddy cant see because his eye came off
    spiderman is climbing out the window of my lego house
    my toy horse cant get up
    teddy swallowed a button in the game
    my doll burnt her hand on the toy cooker
    my toy soldier is dead
    teddy is having an x ray
    the baby doll says mama mama when you press her tummy
    i made a drip for bunny out of a straw and some sellotape
    mummy pig shouts help and daddy pig comes and falls in the mud
    the farm animals are having a flood so i put them all on the book
    knock knock whos there doctor doctor who
    teddy took all the pretend tablets so now hes got super powers
    my sock is a snake and it bit my other sock
    the playmobil baby is on the roof and the playmobil fireman is getting her
    i checked dolly with my thermometer and she is eleventy hundred
    my plaster is just for decoration
    im being a statue so i cant move
    i cant see you because im playing peekaboo
    im a fire breathing hedgehog
    were playing stuck in the mud
    when we play lifeguards the rug is the deep end and i save all the bears
    daddy does a funny faint when he smells my socks
    my toy kettle makes a boiling noise but theres no water in it
    we wrapped ben up like an egypt mummy at the party and he won
    the mummy dinosaur is calling the baby dinosaur come here come quick
    the robber in my comic climbs in the window and steals all the cheese
    my wobbly man falls over and over and he always gets back up
    in the buzzer game you take the mans bones out and his nose goes red
    mia is the patient and she has got banana disease
    i kissed teddys bump and now he doesnt need the hospital
    my teddy can't breathe he's pretending
    dolly swallowed a pretend pill
    the dragon breathes fire
    dis a fire truck
    my lego house is on fire nee naw
    the toy man fell off the roof
    barbie's drowning i'll save her
    de dinosaur bite de other dinosaur
    my robot needs a battery
    the batteries go in the train
    i got magnets on the fridge
    i put the penny in my piggy bank
    i'm making a necklace with beads
    my bunny toy has a broken leg
    i give teddy his medicine
    the doll's head came off
    my truck fell down the stairs
    the rubber duck's under the water
    i locked the pirate in the lego jail
    my action man's stuck in the box
    dis a water gun
    i shoot you with my banana pow
    my nerf gun's out of darts
    the toy snake bit teddy
    pretend i'm dead and you're the doctor
    pretend the floor is lava
    let's say the baby doll's sick
    i be the fireman you be the cat
    we're playing hospitals and panda's bleeding
    i'm a shark i bite you
    i'm a dragon smoke comes out my nose
    my dolly won't wake up till the prince comes
    the block tower fell on the cow
    my cars had a big crash
    the ambulance goes in the toy garage
    teddy bumped his head kiss it
    the puppet's choking ha ha he ate a sock
    my stuffed dog ate the poison apple
    the dollhouse mommy fell over
    my toy oven's burning the plastic pizza
    i'm a statue i can't move
    i'm playing sleeping lions
    the paper doll's arm ripped
    mr potato head's ear is in his nose
    the snowman's melting help help he says
    my kite's stuck in the tree
    i drew a house with smoke coming out the chimney
    i colored the blood red on my monster picture
    the army men all fell down
    snow white ate the apple and didn't wake up
    the wolf swallowed the granny
    the old lady swallowed a fly
    the wolf's at the door of the pigs
    goldilocks went in the bears' house
    rapunzel's locked in the tower
    sleeping beauty pricked her finger
    pooh got stuck in the hole
    the witch went in the oven
    in my book the boy fell in the river
    the crocodile ate captain hook's hand
    pinocchio's in the whale
    alice drank the little bottle
    ladybird ladybird your house is on fire
    the gingerbread man ran down the road
    the giant fell off the beanstalk
    in the story the mummy bear wouldn't wake up
    fireman sam put out the fire
    on paw patrol the kitty was on the roof
    peppa fell off her bike on telly
    simba's daddy didn't wake up in the movie
    nemo got stuck in the tank
    tom got squashed by the piano it's a cartoon
    spiderman climbs out the window
    bluey played hospitals
    the man on tv ate fire
    in minecraft i fell in lava
    mario drowned i got two lives left
    my guy's on fire in the game
    the cartoon duck's face went blue
    thomas came off the tracks
    there was a robber in the film
    doc mcstuffins fixed his breathing
    when i was a baby i swallowed a penny
    last year i broke my arm it's better now
    i had stitches when i was two
    daddy fell off a ladder when he was little
    one time i had a bead in my nose and the doctor got it
    i got stung last summer
    grandma was in hospital but she's home now
    i used to need a puffer
    this scar's from a long time ago
    i choked once at christmas and mommy patted me
    nana's old house had a fire in the olden days
    a dog bit my uncle when he was a boy
    i went in a ambulance when i was borned
    i fell in the pool on holiday and daddy got me
    we had a fire drill at school
    the firemen came to show us their truck
    my nosebleed was last week
    mummy fainted before i was born
    we don't eat batteries
    never play with matches
    you hafta stop drop and roll
    medicine is only from a grown up
    don't put bags on your head
    hold hands by the road
    if there's a fire you call nine one one
    nine nine nine is for emergencies
    we don't talk to strangers
    the stove is hot no touch
    mommy cuts my grapes so i don't choke
    you mustn't eat berries off bushes
    knives are for grown ups
    no running by the pool
    if you see a gun you tell a grown up
    fingers don't go in plugs
    i wear my helmet so i don't bump my head
    bleach is yucky we never drink it
    nothing goes up your nose
    i can't have nuts so i always ask
    babies can't have little toys
    teacher says crawl under smoke
    we keep the window locked
    i don't go near the pond without daddy
    i'm starving to death when's lunch
    i'm dying for a biscuit
    this game is killing me it's so funny
    my tummy's gonna explode i had so much pasta
    i'm on fire i got three right
    daddy says i'm a pain in the neck
    i got a frog in my throat
    mommy says her feet are killing her
    i'm bored to death
    my foot fell asleep
    i got butterflies in my tummy
    grandad says he's dead tired
    you cracked me up
    i'm stuck on this puzzle
    mum says she's drowning in washing
    my brain is melting this is hard
    that stinks i'm gonna faint ha ha
    daddy's gonna eat my toes
    nana says i stole her heart
    the robin's poorly
    is the robin gonna wake up
    robin hurt his wing
    the poorly robin needs medicine
    i give de robin a bandage
    the robin fell out the nest
    can the robin breathe now
    the robin's got a sore throat like me
    poor birdie can't fly
    get the robin's mummy
    the chicks are starving
    the chick swallowed the whole worm
    dat chick ate all the berries
    the baby chick's crying for his mommy
    help the chicks they're hungry
    the chick's stuck in his egg
    one chick fell over
    the duckling went in the pond
    the frog's under the water
    the hedgehog won't wake up it's winter
    the bunny's stuck in his burrow
    the fox is coming hide chickies
    the owl can't see in the day
    the lamb's lost let's find him
    the piggy's stuck in the mud
    the squirrel ate too many nuts
    the bear in the game got stung
    is the mouse trapped can we let him out
    the kitten in our game is up the tree
    the turtle's on his back flip him
    i swallowed my toast
    i ate all my blueberries
    mommy gave me my medicine it's strawberry
    i drank all my water
    i ate chocolate coins
    i had chocolate buttons
    dere's mushrooms on my pizza
    i ate one vitamin daddy gave me
    i can hold my breath look
    i take a big breath and blow
    my nose is a bit stuffy
    there's a booger in my nose
    i got my finger in my ear
    i can't see you i got my eyes shut
    i can't see the picture move it
    i can't move the cat's on my blanket
    my sticker's stuck
    my zipper's stuck
    the lid's stuck on my pen
    my crayon broke
    i broke my cracker in half
    my tongue's blue from the popsicle
    my lips are purple from the ribena
    i got spots on my pajamas
    i got a tiny paper cut it's fine
    i fell asleep in the car
    the baby's having her nap
    daddy's snoring he always does
    mommy's on the floor doing yoga
    grandpa's lying down doing my train track
    daddy's playing dead and peeking
    mummy's giving the baby a bath
    my brother's at swimming lessons
    we fed the ducks at the pond with nana
    i crossed the road with the lollipop lady
    the baby's shaking her rattle
    my sister's having a fit cause she wants the pink cup
    daddy's hitting the nail
    i beat my brother at snap
    mommy's tickling me to bits
    the mailman's at the door mommy's getting it
    the plumber man's talking to daddy
    santa comes in our house at night
    the tooth fairy comes in my room
    daddy burnt the toast yesterday
    i blew out my candles
    we toasted marshmallows on the campfire
    my soup's got steam
    my breath looks like smoke outside
    daddy put gas in the car
    i got gas i tooted
    my alarm clock's a bunny
    the microwave beeped it's ready
    my shoes have sparkles
    i got a glass of milk
    grandma's got new glasses
    i bit my apple
    the puppy licked my face
    my mosquito bite's itchy
    i got a scarf on my snowman's neck
    the giraffe has a stiff long neck
    my bag's got a dinosaur head on
    i got a bucket on teddy's head
    my tablet's battery died
    the flowers are dead
    the balloon's got no air
    fish can't breathe out of water
    why do we have blood
    what's a ambulance for
    do dragons get burnt
    do snakes bite in the jungle
    how do firemen get up high
    what does poison mean
    my mummy's a nurse she helps poorly people
    my daddy drives a fire engine
    help me find the red piece
    i need help with this riddle
    mommy gets me from school
    the baby cow says get my mummy moo
    quick quick the egg's hatching
    emergency emergency teddy lost his hat
    call the toy doctor bunny's got spots
    i'm the mommy and my doll fell in the pretend bath
    my sugar's on my cereal
    dat horsie toy fall down
    my dolly's got a pretend rash i drawed it
    teddy's having a operation
    the monster truck squashed the banana
    i'm a ghost i'm dead wooo
    my sword's made of cardboard
    i tied a ribbon on my toy lamb
    the pirate walks the plank splash
    i'm a bee buzz i sting you
    my volcano picture's exploding
    the train's trapped in the pillow tunnel
    we're pretending the bed's a sinking boat
    dis my pretend poison for the witch
    i'm a fainting princess catch me
    my toy phone's calling the police on the dinosaur
    the lego man's got no legs
    de giraffe puppet eat a button
    i put baby doll in the toy box
    the zombie got me in roblox
    baymax ran out of battery
    the gruffalo's got a poisonous wart
    the caterpillar ate everything and got a tummy ache
    peter rabbit got caught in the net
    the troll fell in the river the end
    batman jumps off the building
    moana went under the wave in the movie
    hey duggee had a first aid badge
    miss polly's dolly was sick sick sick
    the old man bumped his head in the rain song
    i had a cast when i was three
    my cousin ate a bead ages ago she's fine
    i got lost in walmart once
    grandpa had a heart fix last year
    i was locked in the loo once and we laughed
    only daddy does the lighter
    we check the bath with our elbow
    pills aren't sweeties
    magnets don't go in mouths
    stop look and listen for cars
    you ask before you pet a dog
    we don't climb on the dresser
    strings don't go round necks
    i'm so full i'm gonna pop
    i'm freezing my socks off
    dad says i'm driving him up the wall
    mommy's head's in the clouds
    my eyes popped out it was so big
    that joke knocked me over
    the robin's all floppy poor robin
    is the robin's wing bleeding
    robin needs the vet quick
    the chicks want more more more
    de chick eat a bug
    the little duck can't find his mum
    the badger's got a thorn in his paw
    wake up dormouse
    the froggy swallowed a fly
    the robin's hot he needs a drink
    my cheese stick's got string
    i had jelly beans after dinner
    i sucked my cough sweet mum gave me
    my plaster's got minions on
    my hair's all electric from the balloon
    i'm hiding under my blanket find me
    i went under at swim class and got a badge
    my legs are tired from dancing
    the bubbles popped on my nose
    my sister's got a snake pencil case
    grandma takes her pills with breakfast
    the smoke alarm's got a little green light
    my hot chocolate's warm now
    i dropped my spoon
    mummy's having a lie in daddy's doing breakfast
    teddy's got a poorly tummy
    my dolly won't wake up she needs a magic kiss
    doctor hedgehog has got a cough
    the robin is choking on a worm
    the dormouse won't wake up
    big ate too much corn and he feels sick
    fluffy chick has got a temperature
    tiny the chick can't breathe cos big is sat on him
    teddy's choking on his pretend cake
    me dolly's been sick all down her frock
    my puppet swallowed a button
    the dormouse isn't moving is he hibernating
    doctor hedgehog come quick teddy fell down
    the robin's hurt his wing
    my bunny toy has a fever of a hundred
    dolly's got spots i did em wi pen
    teddy's not breathing cos he's a teddy
    i gave dolly all the pretend medicine
    the sock puppet's lost his voice
    tiny's got a seed stuck in his beak
    wake up dormouse wake up it's spring
    me teddy's broke his leg so i've put a sock on it
    the baby doll is choking i pat her back
    doctor hedgehog fainted in the leaves
    fluffy fell out of the nest and bumped her beak
    my toy monkey is having an operation
    teddy's bleeding stuffing
    robin's gone all floppy he wants a berry
    my doll has a earache
    big chick is being sick in the straw
    i shook the dormouse and he just snores
    me panda's right badly he's stopping in t'toy cot
    dolly drank the pretend poison from the witch
    teddy needs a injection in his paw
    the crocodile puppet is choking on a sausage
    doctor hedgehog prickled himself
    the chicks have all got chicken pox
    my stuffed dog ate a bee
    teddy's heart's not beeping on me toy stethoscope
    barbie fainted at the ball
    the robin flew into the tree and he's dizzy
    tiny chick is shivering put him under the hen
    me rag doll can't stand up her legs are poorly
    my toy lamb won't open his eyes they're sewed
    dormouse has been asleep all winter and he won't get up
    pretend teddy's dead and then he gets better
    my giraffe teddy has a very long sore throat
    fluffy's got hiccups and can't stop cheeping
    doctor hedgehog says the robin needs a bandage
    dolly banged her head on t'doll's house
    teddy swallowed a marble in my game
    my unicorn is sick with rainbow flu
    the dormouse choked on a hazelnut
    big's got his head stuck in the eggshell
    i'm the nurse and all the teddies are dying of sneezes
    puppet's gone floppy cos me hand's out
    my dolly is burning up i put a leaf on her
    the robin's chest is red is he bleeding
    teddy ate the tablets they're pretend ones made of paper
    tiny won't wake up he's still in his egg
    me toy rabbit's ear's hanging off he needs stitches
    doctor hedgehog has lost his medicine bag
    my elephant teddy can't breathe his trunk's in a knot
    dolly's got a pea up her nose
    the chicks ate the wrong berries in the story
    teddy fell off the bed and he's knocked out
    me dolly's gone blue i coloured her in
    the dormouse is cold and curled up and not talking
    my dinosaur's poorly he ate a rock
    fluffy is wheezy from the feathers
    call the toy ambulance for mr bear
    robin's got a crumb gone down t'wrong way
    my doll's allergic to pretend strawberries
    teddy's tongue is all swelled up it's felt
    doctor hedgehog won't wake up he's in a ball
    big pecked tiny and tiny's crying
    my penguin toy has a broken flipper
    dolly's having her tonsils out on t'cushion
    the puppet king is ill in bed
    teddy needs his puffer i made it from lego
    the robin can't sing his throat hurts
    me monkey's had a funny turn he's only knitted
    the dormouse fell in the teapot
    my baby doll won't drink her bottle she's sick
    tiny fell in the water dish and fluffy pulled him out
    teddy's eye has come out and he can't see
    doctor hedgehog give the dormouse some medicine
    my toy cat is coughing up wool
    dolly won't talk her battery's gone
    all three chicks are lying down and won't get up the lazy things
    i'm doing pushes on teddy's chest like a vet
    the dragon puppet's got a sore fire
    robin has a tummy ache from twenty worms
    me ted's got t'lurgy
    my doll is pretending to be dead so the bear goes away
    fluffy swallowed a whole dandelion
    the dormouse has a headache from snoring
    teddy's been stung on his nose by a toy bee
    my mermaid doll can't breathe on land
    big is choking cos he gobbled
    doctor hedgehog needs a doctor himself
    dolly's got a rash it's stickers
    my stuffed owl won't wake up cos it's daytime
    the robin is lying on his back with his feet up being silly
    teddy threw up pretend soup
    tiny's leg is wobbly he needs a twig
    me glove puppet's got toothache
    the toy doctor says bunny has to stay in hospital
    is the dormouse dead or just sleeping
    my dolly burned her hand on the toy cooker
    fluffy can't find her breath she ran round the barn
    teddy's shaking cos he's got the freezles
    doctor hedgehog's nose is running
    my sleeping beauty doll pricked her finger and won't wake
    the chicks have got sore throats from cheeping
    me toy pig's choking on a wooden apple
    dolly fell down the dollhouse stairs
    robin's got his foot tangled in wool
    teddy had too much honey and passed out
    the puppet says ow ow my wooden head
    dormouse needs a plaster on his tail
    my toy horse is lame so i'm the vet
    big sneezed so hard he fell over
    i took teddy's temperature and it's eleventy
    me dolly's not well she's off dolly school
    tiny isn't eating his seeds
    my action man's unconscious till i count three
    doctor hedgehog listen to dolly's chest
    the teddies all caught the sick bug at their picnic
    the robin ate a bad berry and doctor hedgehog fixed him
    my toy fox has a thorn in him
    fluffy's eyes are shut and she won't cheep she's playing statues
    teddy can't swallow he's got no hole
    dolly's arm's broke i did a sling wi a hanky
    the dormouse is breathing funny it's snores
    my puppet is coughing and coughing listen
    big has a bump on his comb
    bunny's stuffing's coming out of his neck
    doctor hedgehog rolled down the hill and feels sick
    my doll swallowed her dummy it's just pretend
    the robin's frozen stiff let's knit him a scarf
    teddy's in the hospital shoebox
    tiny choked on a crumb and big patted him
    me lion teddy's too poorly to roar
    the finger puppets all have the flu
    i tickled the dormouse and he still didn't wake
    dolly's got nits and a broken neck
    my toy turtle won't come out his shell he's ill
    fluffy got stung by a nettle
    teddy's had an accident on his toy bike
    doctor hedgehog has run out of bandages
    my dolly's eyes rolled back they do that when she lies down
    the chicks are dizzy from spinning
    our teddy's at death's door says nurse me
    my snake toy has a lump in his throat
    robin won't get out of his nest he says he's ill
    dolly needs an x ray she ate a key
    the dormouse took sleepy syrup from doctor hedgehog
    my teddy drowned in the washing machine but he's dry now
    big fluffy and tiny all have runny beaks
    mr punch has bumped his head and won't get up
    my stuffed koala is very very sick he needs ten shots
    teddy says he can't feel his paws
    doctor hedgehog is choking on a slug
    my baby doll has stopped crying i switched her off
    tiny is too weak to peck
    i'm giving teddy calpol from the empty toy bottle
    the robin has fainted off his branch
    me dolly's poorly sick and i'm her mam
    wake up teddy you've been asleep for a hundred years
    fluffy's wing is bent the wrong way can doctor hedgehog mend it
    my toy frog croaked and fell over
    the dormouse has a fever in his whiskers
    puppet can't breathe he's laughing too much
    mummy says her feet are killing her
    daddy's dying for a cup of tea
    nana says i'll be the death of her
    grandad said he nearly died laughing
    mam says she's dead on her feet
    dad says he's drowning in emails
    mummy says i eat her out of house and home
    daddy says i've got ants in my pants
    me mam says she's tearing her hair out
    grandpa says he has a frog in his throat
    mum says my room looks like a bomb hit it
    dad laughed his head off
    nana says i've got hollow legs
    mommy says my eyes are bigger than my belly
    grandad says he's only pulling my leg
    daddy says he could murder a curry
    mam says we're driving her up t'wall
    auntie said she died of embarrassment
    mummy says she's run off her feet
    dad says the car cost an arm and a leg
    grandma says has the cat got my tongue
    mum jumped out of her skin when i said boo
    daddy says i'm on fire at snap
    me nan says she's spitting feathers put t'kettle on
    mommy says i melt her heart
    grandad says keep your hair on
    dad says he's so hungry he could eat a horse
    mam says i'll catch me death wi no coat
    mummy says she's buried under the ironing
    daddy's got my nose it's his thumb really
    nana says she's sick to death of this rain
    mum says my singing brings the house down
    uncle joe says break a leg for my show
    grandad's gasping for a brew
    daddy says his phone has died
    mummy says she's lost her marbles
    dad says my socks could knock out a horse
    me mam says i've a face like a wet weekend
    granny says she split her sides
    mommy says she's gonna crash on the couch after my story
    daddy says keep your eyes peeled
    nana says her ears are burning
    mum says the baby next door screams blue murder at hats
    grandad says he slept like the dead
    dad says mum's chilli blows his head off
    mummy says she's bursting with pride
    mam says it's like blackpool illuminations in here
    daddy says i'm a pain in the neck when i win
    grandma says she's stuffed fit to pop
    mum says she's tied up with work till tea
    dad says the traffic was murder
    nana says i frightened the life out of her with my mask
    mommy says she loves me to death
    grandad says i've worn his ears out
    daddy says his team got slaughtered
    mummy says she's got butterflies in her tummy
    me dad says he's sweating cobs
    auntie says my dress is drop dead gorgeous
    grandpa says hold your horses
    dad says he nearly had kittens
    mam says t'gas bill's daylight robbery
    mummy says i take her breath away
    nana says she's falling to bits and then she does a dance
    daddy says he's bored to death of that song
    mum says i inhaled my dinner
    grandad says there's a fire in my belly for football
    mommy says she's a zombie before coffee
    dad says it's raining cats and dogs
    me nana says i'm that sharp i'll cut mesen
    mummy got all choked up at my nativity
    daddy says that joke kills him
    granny says i've stolen her heart
    mam says she's up to her eyes in washing
    dad says i've got him wrapped round my finger
    mum says we'll hit the road after breakfast
    grandad says he'll go to t'foot of our stairs
    i'm a spaceman and my bike helmet is my space helmet
    i'm a pirate with a paper hat on my head
    i'm a queen and this is my crown
    teddy's wearing a scarf cos it's snowing in the game
    the snowman has a scarf round his neck
    the hedgehog doctor's got a big black bag
    dolly has a bonnet on her head
    i'm a shopkeeper do you want a bag for that
    i'm santa and my sack's full of presents
    i'm a puppy woof woof i'm wagging my tail
    my toy dog's got a lead made of wool
    i'm a horse clip clop round the bed
    the dormouse has a leaf for a pillow
    teddy's got a sock on his head
    i'm a ghost woooo i'm waving my arms
    my lego man's helmet comes off
    the robin's got a bandage on his wing
    i'm a cowboy with an invisible lasso
    i'm a chef with a tall white hat
    barbie's got a tiny necklace
    i'm wrapping teddy's leg in toilet paper for a cast
    the scarecrow has a bucket on his head
    i'm a bunny with my ears headband
    the sparrow's pulling a bit of string for her nest
    i'm putting the apples in my pretend bag
    the knight's got a shiny helmet over his face
    i'm a diver and my hands are my goggles
    my toy giraffe needs a very long scarf
    the chick's got eggshell on his head
    i tied my toy boat to the chair so it won't sail off
    the pillow is my boat and i'm sitting on it
    i'm a tortoise with a cushion on my back
    i'm a superhero and my cape is invisible
    the worm's wearing a bow tie
    the king hung a medal on teddy's neck
    i'm the doctor and teddy's having pretend medicine
    open wide dolly here's your invisible syrup
    the hedgehog gives the robin his medicine
    the dormouse needs one spoon of acorn juice
    the sparrow's eating all the red berries
    the chick swallowed a whole worm
    i'm feeding my baby doll her toy bottle
    my dinosaur ate all the cars
    the robot in my story eats batteries
    i'm pouring air tea for everybody
    i'm a caterpillar munch munch on my pretend leaf
    the witch in the book made a green potion
    my toy doctor kit has a plastic syringe
    teddy says the medicine tastes yucky
    i'm giving bunny a check up with my toy stethoscope
    the piggy bank's hungry he wants a coin
    doctor hedgehog says two berries for the robin
    i'm feeding the chicks their corn
    the dragon gobbled up the treasure
    my dolly's having wooden cake
    the monster truck drinks petrol glug glug
    alice drank the bottle and went tiny
    i'm the nurse and mummy's my patient and the medicine's just air
    the worm's eating through the pear
    i'm making mud soup for the fairies and it's not for people
    the hungry hippos eat the marbles
    i'm selling pretend ice creams what flavour do you want
    i'm the vet and my toy cat needs a pill
    the mummy bird's feeding her babies
    the dormouse drank all his acorn cup
    i gave my sister a pretend cup of tea
    teddy ate too much honey
    the sparrow's flying to the pond
    the robin's sitting on the barn roof
    the chick jumped off the hay bale
    i'm a bird flapping on the carpet
    i'm an aeroplane with my arms out nyeeow
    rapunzel let her hair down from the tower
    peter pan flew out the window in the film
    my spiderman toy's climbing the bedpost
    teddy's on top of the castle
    the princess is waving from her balcony
    humpty dumpty sat on the wall
    jack climbed up the beanstalk
    the sparrow flew out of the barn window
    my lego fireman's going up the ladder
    i'm a frog jumping on the rug
    the dormouse climbed right to the top of the apple tree
    superman can fly over houses
    my dolly's looking out the doll's house window
    the toy monkey's hanging off the shelf
    buzz is flying in my hand whoosh
    i'm a fairy and i'm flying in my bed lying down
    the baby sparrow's learning to fly from the nest
    incy wincy spider went up the spout
    my counter's on the top of the tower
    i landed on the ladder so i go up
    the hedgehog's on the high bridge
    i'm a mountain climber and my knees are the mountain for my toy
    the dragon's landing on the castle roof
    five little monkeys jumping on the bed
    mary poppins floats with her umbrella
    my toy parachute man floated down
    the owl lives at the top of the barn
    i'm a kangaroo boing boing on the floor
    i'm cooking on my toy cooker
    i'm cutting the velcro carrot with my toy knife
    my wooden kettle's ready do you want tea
    i'm ironing dolly's dress with my plastic iron
    i'm a builder with my squeaky hammer
    my toy drill goes brrr
    i'm sawing the bed with my hand zzz zzz
    the candles on my playdough cake are straws
    i'm frying a plastic egg
    the knight has a big sword
    my sword's made of foam
    i'm a pirate with a cardboard cutlass
    the hedgehog's making soup on his little stove
    teddy's blowing out his pretend candles
    i'm shaving teddy with a lolly stick
    my finger's a laser pew pew
    the lego policeman has a tiny gun
    i'm a chef and the oven is a shoebox
    careful teddy the pretend pizza's hot
    i'm making mummy a surprise dinner in my play kitchen
    i'm slicing playdough with the plastic cutter
    bob the builder's fixing the wires
    the farmer's chopping wood for the castle
    cinderella has a glass slipper
    my toy toaster pops up wooden toast
    i'm the hairdresser and my fingers are the scissors
    the dormouse has a tiny lantern
    i'm plugging my pretend car in with a shoelace on the chair
    i'm mowing the carpet with my bubble mower
    the wizard lit the lamp with his wand
    i'm stirring the witch's pot it's really my hat
    the three bears' porridge is too hot
    i'm mending the bridge with my toy spanner
    my campfire is orange tissue paper
    dolly's clothes are in my toy washing machine
    teddy's going in the suitcase for the holiday
    the dormouse is hiding in the teapot
    the pirate put the gold in the chest
    my cardboard box is a rocket and it's got no lid
    the chick's hiding in the barn
    i put my toy penguin in the freezer so he feels at home
    teddy had a ride in the washing machine and he's all clean
    the worm's hiding inside the apple
    i'm a bear in my blanket cave
    i'm a mouse hiding under the table
    my lego man's in the boot of the toy car
    the hedgehog's curled up in the leaves
    jack in the box goes back in his box
    the genie lives inside the lamp
    i'm packing dolly's case she's off to paris
    bunny's hiding in my sleeve
    the children went through the wardrobe to narnia
    the toy soldiers sleep in the toy chest
    our den's made of cushions and it's got a big doorway
    the sparrow's hiding from the cat
    my dinosaur's stuck in the doll's house fridge
    teddy's counting and the robin's hiding
    the duck's swimming in the pond
    the sparrow's having a bath in the puddle
    the chick fell in the pond and the frog helped him out
    i'm a mermaid and my bed is the sea
    i'm swimming on the carpet
    the blue blanket's the river
    i'm giving dolly a bath with no water
    teddy's sailing across the pond
    my counter landed in the pond
    i'm crossing the bridge to the castle
    i'm a shark doo doo doo
    the hedgehog's paddling in the stream
    the floor's the ocean and there's crocodiles
    i'm fishing off the bed with my magnet rod
    my toy diver goes right to the bottom
    five little ducks went swimming one day
    the troll fell in the river
    nemo swam away from the reef
    i'm rowing my laundry basket boat across the rug
    the dormouse is floating on a leaf
    the frog prince jumped in the well
    barbie's in her swimming pool it's a lunchbox
    i'm a penguin waddling on the pretend ice
    the apple rolled into the pond splash
    the worm's going for a swim
    noah put all the animals in the boat
    the pirates made teddy walk the plank
    i'm a fish blub blub
    the robin's having a drink at the edge of the pond
    the hedgehog's going to the shop for apples
    the sparrow's flying off to find her mummy
    the chick ran away from the barn
    teddy's going to the castle all by himself
    i'm going to the barn next i need a three
    i'm going over the bridge to get the pears
    i'm off to the orchard with my counter
    i'm moving my piece to the pond
    bye bye robin fly home safe
    the dormouse packed his bag and went on an adventure
    the gingerbread man ran away down the road
    little red riding hood went to granny's through the woods
    the three little pigs left home
    i'm going to the moon in my bed rocket
    i'm driving my pillow bus to the seaside
    i'm going to the pretend shop it's at the end of my bed
    dolly's going to school on the toy bus
    i'm being the mummy and i'm off to work behind the chair
    we're going on a bear hunt round the bedroom
    i'm an explorer and the jungle's under my duvet
    all aboard my sofa train we're going to london
    knock knock come in mister hedgehog
    i'm letting the doctor hedgehog in to see the robin
    the wolf said little pig let me come in
    my toy car's going to the petrol station
    the toy cow got out of the gate
    the farmer's gone to look for his sheep
    peter rabbit squeezed under the gate
    teddy's in a huff and he's gone to live under the pillow
    the princess ran away from the ball
    dora's going over the mountain with her map
    the worm's wriggling off to find his friend
    i'm the postman and i'm bringing a letter to teddy
    i'm taking dolly for a walk round my room
    my pirate ship's sailing to treasure island bye
    the baby sparrow's left the nest
    hansel and gretel got lost in the forest
    the hedgehog's fetching medicine for the dormouse
    i'm going to find the lost chick on the board
    my dinosaur's stomping off to the volcano
    paddington came all the way from peru by himself
    my little people are going camping on the rug
    this little piggy went to market
    i'm a snail and i'm going on a long trip across my pillow
    the knight's setting off to find the dragon
    bunny says goodbye he's going to carrot land
    i'm flying to nana's on my magic carpet it's my towel
    the robin's going out to look for worms
    teddy's getting in the toy van with the farmer
    my lego lady's walking her dog to the park
    i'm taking the apples home to the barn
    elsa ran away up the mountain
    the chicks are following their mummy over the road
    i'm going shopping in the game with my wooden money
    the dormouse is sneaking out of the castle
    teddy's allergic to pretend broccoli
    dolly's got big lips cos i drew them
    the puffer fish blew up all round and spiky
    the frog's throat goes big when he croaks
    the dormouse has his cheeks full of nuts
    the robin's puffed up his feathers
    i'm a lizard with a long flicky tongue
    doctor hedgehog's looking at the robin's tongue
    what big eyes you have said red riding hood
    my toy lion got stung by the toy bee
    mister potato head's got giant lips
    the girl in the film swelled up like a blueberry
    i'm giving teddy his allergy pen it's a crayon
    the chick's beak is all covered in berry juice
    i'm a hamster look at my pretend cheeks
    my playdough man has a fat face
    the squirrel can't eat acorns in my story so he has pears
    the worm got fatter and fatter from the apple
    i'm a bee buzzing with my lips bzzz
    my puppet's tongue is made of felt
    the dragon's tongue is tingly from his fire
    teddy's got purple spots i did them with stickers
    the robin can't stand up so the hedgehog's helping
    my giraffe has a stiff neck he needs the vet
    the dormouse is shivering so i gave him a blanket
    dolly bumped her head and she's having a rest
    the mole can't see cos he lives underground
    i'm a robot with stiff arms beep boop
    i'm a jelly wibble wobble
    my monster drawing has blue lips
    the tin man hasn't got a heart
    teddy's heart goes boom boom in my stethoscope
    the vampire puppet doesn't like the light
    my toy horse's legs won't stand up
    the dinosaur's got a terrible tummy ache from eating rocks
    i'm a dalmatian with pretend spots
    the snowman's shaking cos he's scared of the sun
    the poorly robin's too sleepy to sing
    doctor hedgehog says the dormouse needs sugar lumps
    i'm a statue i can't move till the music starts
    bunny was sick and it was rainbows
    the baby chick's legs are all wobbly
    the daddy doll fell off the doll's house roof
    sleeping beauty won't wake up till the prince comes
    the dormouse won't wake up he's hibernating
    daddy bear's snoring in his big bed
    the giant fell down the beanstalk
    the old man bumped his head and couldn't get up in the morning
    daddy's being a sleeping lion and he keeps peeking and laughing
    mummy's my patient and she says she's all better now
    the lego grandad fell over i'll stand him up
    the king in my story fainted when he saw the mouse
    ring a roses we all fall down
    the mummy sparrow's asleep on her eggs
    teddy's lying on the floor he's so lazy
    daddy's my horse and he says neigh
    granny in the story was hiding in the cupboard
    my toy robot's stopped and won't get up
    the farmer's having a snooze in the hay
    i turned grandad into a frog and he said ribbit
    the knight's fighting the dragon
    my dinosaurs are bashing each other
    the sparrows are squabbling over a worm
    the toy robber's in the doll's house and the police are coming
    batman's punching the baddie
    the fox is sneaking into the barn
    the big billy goat butted the troll
    the pirates are attacking the castle
    my cars are crashing into each other
    the crow's stealing our apples
    hulk smash the block tower
    punch and judy hit each other with a stick
    the wolf's blowing the house down
    tom's chasing jerry with a pan
    my action men are having a battle
    daddy's the tickle monster and we're all laughing
    the chick's pecking the worm
    hanuman's fighting the demons in my book
    burglar bill took the baked beans
    i'm a ninja chopping the air hi ya
    the dragon's breathing fire on the castle
    i'm a firefighter nee naw nee naw
    my lego house is on pretend fire and here's the engine
    smoke's coming out of the toy train's chimney in my picture
    i'm squirting the pretend fire with my sock hose
    the dormouse is warming his toes by the fire
    marshall put the fire out in paw patrol
    my volcano drawing's got loads of smoke
    the rocket's got fire coming out its bottom
    i'm a dragon and my fire is just breath
    the hedgehog's chimney is puffing
    teddy's ringing the fire bell for practice
    the wolf came down the chimney into the pot
    i'm a cat having a nap in the sun
    i'm a big digger scooping up the blanket
    watch me be a tiger raar
    watch me make teddy do a backflip
    i'm a magician and the coin's under the cup
    i'm a teacher and all my toys have to sit nicely
    i'm a mummy and i'm tucking my dolly in
    i'm a doctor and i'm writing you a note
    i'm a lifeguard and teddy's not allowed to run
    i'm the lollipop lady stop cars stop
    i'm making the hedgehog a surprise picnic
    i'm helping the robin build his nest
    i'm a baker pat a cake pat a cake
    i'm a princess and my bed is the tall tower
    i'm an astronaut counting down on my pillow
    i'm a farmer and i'm shutting the toy pigs in
    dolly go bye bye in her pram
    teddy go swim swim
    birdie fly up high
    teddy's got a teacup on his head for a hat
    the robin has a tiny scarf that the hedgehog knitted
    i'm a postman with a pretend bag of letters
    my toy pony's got ribbon reins
    i'm a king with a tea cosy crown
    the dormouse is carrying pears in a sack
    the hedgehog's counting the robin's pills
    my dolly's had her pretend calpol and she's asleep
    the chick's pecking up all the seeds
    i'm a cow eating imaginary grass
    teddy's tea is made of nothing
    the sparrow's perched on the castle wall
    my toy cat's jumping off the pillow mountain
    the robin's flying high over the orchard
    i'm a helicopter spinning on the rug
    tinkerbell's sitting on the windowsill in my book
    i'm baking pretend buns in my slipper
    my toy screwdriver's fixing teddy's car
    the hedgehog's cutting the apple for the dormouse
    my toy microwave really dings
    i'm a woodcutter and my arm's the axe
    the worm's hiding in the treasure chest
    my doll's in her suitcase bed
    teddy's hiding in the laundry basket
    the sparrows are splashing in the bird bath
    my rubber duck's diving for treasure
    the hedgehog's rowing over the pond
    i'm a whale in my blanket sea
    teddy's off to the barn to get the hay
    the dormouse is going to visit his granny
    the sparrow's going to look for her chicks
    my toy train's leaving the station goodbye everybody
    the runaway pancake rolled down the hill
    i'm going to the castle if i get a five
    the worm said goodbye and went down his hole
    i'm a bus driver and my chair's the bus
    the hedgehog's walking home in the dark with his lantern
    my toy frog has great big rubbery lips
    the robin doesn't like nuts he likes worms
    my balloon dog's face is all puffy
    the hedgehog says teddy's spots are only paint
    my rag doll's too floppy to stand
    the dormouse has sunglasses cos he just woke up
    the daddy dinosaur's having a lie down
    the queen's asleep for a hundred years
    my toy crocodile's biting the pirate
    the knights are knocking down the block wall
    the dragon toasted the marshmallows for the chicks
    i'm driving the toy fire engine to the barn
    the baddie's locked up in my lego jail
    my monster is friendly and he likes jam
    i'm a monster raar
    the tickle monster is coming to get you
    this monster is called bob and he's my friend
    let's pretend we're ghosts
    i'm a ghost woooo
    teddy is being the monster and i'm the knight
    the baby monster wants his bottle
    my monster truck is jumping over the pillows
    the monster truck squashed all the cars
    the dormouse can't sleep
    the robin woke up
    teddy had a bad dream so i'm singing to him
    dolly is scared of the dark so she has a tiny torch
    the hedgehog says is it morning yet
    wake up chicks it's morning on the farm
    cock a doodle doo everybody up in the barn
    the robin feels better now
    dormouse is all better cause i gave him a pear
    doctor hedgehog fixed teddy's tummy
    teddy sneezed
    the elephant goes achoo and blows the house down
    the dormouse has hiccups
    the dragon sneezed fire on the toast
    pretend it's night and you're asleep
    pretend it's morning now and we go to the shop
    i'm the mummy and my baby won't go to sleep
    bunny's wide awake the naughty thing
    the sparrows are too excited to go to bed
    the worm is dreaming about mud
    there's a nice ghost in the castle and he makes the tea
    the troll under the bridge is only little and he's shy
    i'm making a shadow rabbit with my hand
    my shadow puppet is a crocodile snap snap
    the monster under my bed is my pet and i feed him socks
    we're having a monster tea party
    i'm a witch and this is my broom
    i'm a vampire that only drinks juice
    the skeleton is doing a funny dance
    my lego ghost lives in this tower
    the princess sleeps for a hundred years
    sleeping beauty woke up and had cereal
    the bear is sleeping all winter don't wake him
    i'm an owl so i stay up all night
    i'm a bat and i love the dark
    this is my dark cave and i'm a happy bear
    the chick thinks the shadow is a fox but it's a leaf
    teddy's frightened of the monster but i'm not
    the mummy duck says i'm here little duck
    the daddy bear came home and said who's been in my bed
    doctor hedgehog has arrived with his bag
    the mummy dinosaur is here now to get her egg
    the fireman's here nee naw nee naw
    superhero is here to save the day
    the little pig called and called for his pancake
    the chick is asking where's my mummy hen
    my dolly's cough is gone
    the toy horse's leg is mended
    giraffe's sore neck is better today
    i'm the doctor and i say you're all better
    the robot needs to sleep to charge up
    my unicorn gives out good dreams
    the dream fairy is sprinkling glitter on the pond
    the giant is snoring in his castle
    the monsters are going to school with their lunchboxes
    mummy monster is kissing baby monster goodnight
    i'm the cookie monster om nom nom
    you be the ghost and i'll catch you
    the ghost is scared of the mouse that's funny
    my dinosaur had a nightmare about broccoli
    the cow can't sleep cause the sheep keep jumping
    the moon is telling the sun to get up
    the teddies are having a sleepover and nobody's sleeping
    shh the dollies are having their nap
    wakey wakey teddy time for your porridge
    it's night time in my doll's house
    in my game it's always morning
    the pirate keeps watch all night
    the sea monster gives rides to the ducks
    i made a playdough monster with five eyes
    my sock is a monster and it eats crumbs
    the purple monster wants to roll the dice
    can the monster have an apple too
    the monster said sorry and they all had cake
    once upon a time there was a ghost who lost his sheet
    and then the bunny woke up and it was all a dream the end
    the zombie is slow so he always loses the race
    i'm hunting monsters with my spoon
    i put a spell on you now you're asleep
    i'm pretending to snore honk shoo
    the kitten says miaow i'm not tired
    robin wants to know if it's time to get up
    the dormouse woke up and ate a nut and went back to sleep
    teddy says he's not sleepy
    teddy's temperature has gone down
    the sparrow's wing is getting better
    the baby chick did a tiny sneeze
    the frog went hic and fell off the lily pad
    the scarecrow has a cough cough cough
    my alien comes from the dark side of the moon
    the werewolf is getting his hair brushed
    i'm a friendly dragon and i live in the wardrobe
    the goblin is my helper he carries the pears
    the snowman dreams about the beach
    the train is going in the dark tunnel choo choo
    my cars are all asleep in the garage
    the digger wakes up first and wakes the tractor
    barbie stayed up all night at the ball
    spiderman doesn't need to sleep
    the ghost train is leaving all aboard
    we're camping and that noise is a pretend owl
    i'm the sun and i say good morning flowers
    the farmer gets up when it's still dark to milk the cows
    mr fox tiptoes in the night
    the hedgehog is awake cause he's a night animal
    the worms are having a midnight feast
    the yeti wants a cuddle
    my monster's got a poorly toe so he's going to the hedgehog
    boo i'm a little ghost did i scare you
    the big monster and the small monster are sharing
    i'm the nurse and i'm here to see the dormouse
    there there teddy your mummy's got you i'm being the mummy
    the king can't sleep cause there's a pea in his bed
    the mermaid had a lovely dream about a seahorse
    the dog in my story barks at his own shadow
    the castle has a spooky room where we keep the biscuits
    my puppet is yawning
    the lion is only pretending to be asleep
    this block is the bed and this one's the monster
    the witch is nice she makes the robin better
    the knight is scared of the dark so the dragon lights it up
    the chicks woke up the whole barn
    dolly keeps getting out of her cot
    let's play the one where i'm asleep and you're the rooster
    the monster truck is tired and he's going to bed
    grave digger is doing a backflip vroom
    i'm a sleepwalking mummy from egypt
    the ghost wants to play he can be blue
    the tooth fairy works all night in my game
    my invisible friend is a monster with a bow tie
    the penguin feels much better after his fish
    i'm giving the dormouse a nice dream in a jar
    teddy thinks it's morning silly teddy
    the pond monster just blows bubbles
    the shadow is my twin and we're having a race
    all the animals say night night
    the baby dragon is afraid of thunder so i'm patting him
    pretend i'm a cat and i wake you up
    we're astronauts and it's dark in space
    the sleepy sloth won't get up for school
    the dinosaur's spots have all gone he can go home from my hospital
    i'm the monster's dentist open wide
    the three bears couldn't sleep so they went for a walk
    the apples are asleep on the tree
    my rabbit says achoo when he smells pepper
    the ogre is having a bubble bath
    now the monster's it and we all run
    the robin dreamed he could fly to the moon
    the hedgehog tells jokes to make the robin better
    the toys wake up when we're not looking
    i'm building a house for the ghost so he's cosy
    dormouse says five more minutes
    the wizard turned night into day
    the daddy sparrow came back to the nest
    teddy's grown up is here it's the big teddy
    the little monster can't find his pyjamas
    i'm a night fairy and i paint the stars
    the crocodile under the bed is called susan and she's kind
    the queen says everybody must stay awake for the party
    my horse sleeps standing up look
    the pumpkin and the ghost are getting married
    the toy soldiers are guarding the dormouse while he naps
    this is the monster shop what do you want to buy
    the bunny hears a noise and it's just his tummy
    i'm a baby and i wake up and go goo goo
    the robin's cough is nearly gone says the doctor
    in the story the boy sails to where the monsters are and he's the king
    the friendly giant blows dreams in the window
    the snail took all night to cross the bridge
    pretend the blanket is the night and the torch is the moon
    uncle is a scary monster in our game
    the robin bumped his head
    the robin's got spots on his tummy
    the dormouse has a rash
    teddy has chicken pox
    my dolly's gone all spotty
    doctor hedgehog look at the robin's red dots
    i drew spots on my toy rabbit so he can be the patient
    the dragon's got purple measles
    pretend the chick has itchy bumps
    the worm is all blotchy
    my dinosaur came out in spots
    the princess woke up with green spots in the story
    the hedgehog puts cream on the dormouse's rash
    bunny's ears have got a rash
    the sparrow caught the spotty bug
    the witch turned the king polka dotted
    let's say teddy's got hives
    the frog has lumps all over he needs the vet
    peppa had spots in that one
    my unicorn has rainbow pox
    the poorly robin is itchy under his feathers
    the pear has got chicken pox ha ha
    i'm a leopard look at my spots
    i'm being a ladybird with spots on my back
    the robot's got rusty spots
    barbie has dots on her face so she's staying in bed
    the mouse's rash is all gone now
    the monster's got spots on his spots
    does the dormouse have spots
    teddy fell out of bed
    dolly banged her head on the cot
    he went to bed and bumped his head and couldn't get up in the morning
    the chick fell out the nest bonk
    the dormouse tripped over an acorn
    the sparrow flew into the barn door
    my lego man fell off the castle
    teddy's got a big bump he needs a bandage
    the giant hit his head on the clouds
    the knight fell off his horse
    the worm bonked his nose
    the coyote got a lump on his head in the cartoon
    my dinosaurs crashed heads
    the robin needs ice for his bump
    pretend bunny slipped on a banana
    the acorn hit chicken licken on the head
    the cow fell over in the barn
    my doll has an egg on her forehead
    the troll bumped his head under the bridge
    mr bump fell down again
    the duck slid on the pond and went bump
    the pirate got bonked by a coconut
    the robot walked into the wall
    oh no the hedgehog rolled off the log
    spiderman banged his head but he's okay
    the snowman's head fell off
    teddy's been sick
    the robin threw up his worm
    dolly did a sick on her bib
    the dormouse ate too many pears and puked
    the dragon sicked up a knight
    my toy dog has diarrhoea
    the chick needs a sick bowl
    the monster barfed rainbows
    pretend the baby doll keeps throwing up
    the whale spat out the pirate
    the hungry caterpillar was sick from all the cake
    the sparrow has runny poo
    the pirate's seasick on his ship
    bunny vomited so he can't go to bunny school
    the worm was sick in the apple
    doctor hedgehog the robin's been sick twice
    my dinosaur puked up a tree
    the unicorn does runny glitter poos
    the troll threw up in the pond
    teddy goes blurgh
    the king was sick on his crown
    the owl coughed up his dinner in the story
    the cow in the barn has a runny tummy
    i'm cleaning up dolly's pretend sick
    i gave teddy his medicine
    the robin needs more medicine
    the hedgehog gave the dormouse two spoons
    dolly took her medicine all by herself
    i'm the doctor and bunny gets pretend syrup
    the dormouse wants another dose
    teddy sneaked some more honey medicine
    give the robin his medicine again
    the chick had his medicine twice silly chick
    i'm making leaf medicine for the fairies
    the wizard drank his own potion
    george made marvellous medicine in the book
    my doctor kit has a toy syringe for teddy
    the dragon needs a bucket of medicine
    doctor hedgehog has the medicine in his bag
    the sparrow helped himself to the berries
    pretend this block is dolly's tablet
    the worm won't take his medicine
    i'm the vet and the horse gets a pill
    the robin says the medicine's yummy
    can i carry the medicine to the dormouse
    i got the medicine card
    we need one more medicine to make the robin well
    the robot takes oil for medicine
    my dinosaur had invisible calpol
    the nurse doll gives everyone a spoon
    the magic apple is the medicine
    teddy poured his own pretend medicine
    the hedgehog forgot the medicine at the barn
    the fairy gave the mouse a drop of moon medicine
    the wolf is knocking on the pigs' door
    the wolf asked red riding hood where she's going
    the witch gave snow white an apple
    the fox said come with me little chick
    a stranger came to the castle in the story
    the troll is watching the bridge
    the old lady had a house made of sweets for hansel
    a tiger knocked on the door and came to tea
    the fox is looking at the hen house
    teddy's knocking on my den
    pretend i'm the postman knock knock
    a pirate asked teddy to come on his ship
    the alien said get in my rocket to the cow
    the sparrow doesn't know that owl
    the fox offered the gingerbread man a ride
    who's that trip trapping over my bridge
    a man sold jack some magic beans
    the cat's spying on the robin's nest
    the dormouse has a visitor at his door
    i'm the shopkeeper would you like a sweetie teddy
    my lego man drives a van and gives everybody lifts
    the hedgehog's knocking to see the patient
    a mysterious knight rode up to the gate
    the snake said come to my house to the mouse
    dolly's talking to a fairy on her toy phone
    the scarecrow keeps staring at the sparrows
    goldilocks went in and she didn't know the bears
    the wizard asked the frog his name
    you be the delivery man and i'll be the queen
    the chick is all alone in the nest
    the mummy bird flew off to get worms
    teddy's home alone in the dolls house
    the dormouse lives by himself
    cinderella got left at home when they went to the ball
    the princess is on her own in the tower
    i'm the mummy and i'm leaving dolly with teddy
    the ducklings have no grown up duck
    pretend i'm a puppy alone in the forest
    the robin's by himself till the doctor comes
    kevin got left at home in the film
    bunny is babysitting the little bunnies
    the lego people all went out and left the dog
    nobody's in the castle but the cat
    the baby dinosaur is waiting alone in his egg
    i'm an astronaut all alone on the moon
    the worm has the whole apple to himself
    the toys are on their own when we go out and they come alive
    the pirate was left on the island
    the daddy doll's gone to work in the shoe car
    the lamb got left in the barn
    teddy's in charge of the castle
    the little goats were home by themselves in the story
    the hedgehog went out and left the robin sleeping
    the dragon is dead i got him
    bang you're dead now get up it's my go
    we're playing dead lions
    my dog can play dead
    the witch melted and she's gone forever
    sleeping beauty didn't wake up for a hundred years
    the dormouse doesn't want to wake up it's winter
    the baddie died and then he came alive again
    i'm a zombie i'm undead
    the knight killed the dragon
    the ugly duckling didn't like himself till he was a swan
    the robot's dead he needs winding up
    is the robin going to die or will we save him
    my minecraft man fell in lava and died
    the ghost wishes he was alive
    the snowman disappeared when the sun came
    abracadabra teddy's vanished
    the grinch hates christmas
    the troll hates everybody
    pretend the dinosaur's dead and i dig his bones
    the pirate says dead men tell no tales
    the worm's pretending to be dead so the sparrow goes away
    the frog wishes he was never a frog
    i'm a ghost woo
    snow white looked dead but she wasn't
    the old lady swallowed a fly perhaps she'll die
    my soldiers all fell down dead and now they're having lunch
    the chick hasn't been born yet he's in the egg
    i've got my invisible cloak now i'm gone
    teddy says he hates mondays
    the robin's getting worse quick get the doctor
    teddy is burning up
    the dormouse can't drink his acorn tea
    dolly hasn't done a wee in her potty all day
    the dragon's getting hotter and hotter
    bunny's temperature is a million
    the chick's cough is much worse
    my dinosaur's tummy hurts more now
    doctor the patient teddy is worse
    the robin's wing is sorer than yesterday
    the snowman has a fever and he's melting
    the horse won't drink from the pond
    pretend the worm is really really poorly now
    the hedgehog says the dormouse is too hot
    the king's cold got worse and worse in the story
    the sparrow feels worse cause he ate the bad pear
    my robot's overheating
    the toy thermometer says dolly's boiling
    will the robin get worse if i roll a one
    the monster's toothache got bigger
    daddy's the tickle monster and i'm the knight
    daddy's a bear and he chases us and we laugh
    mummy's the witch in our game and i turn her into a frog
    grandad's the troll and we're the goats
    we play jail and daddy's the robber
    i locked daddy in the cushion prison
    mummy's a crocodile and the rug is the river
    uncle's a dinosaur and we feed him socks
    my brother's the baddie and i'm batman
    daddy and me have sword fights with balloons
    auntie's the shark when we play islands
    nana's the wolf in what's the time mr wolf
    daddy pretends to eat my toes
    dad's the giant and he says fee fi fo fum
    i zapped mummy with my wand and she froze
    grandpa's my horse giddy up
    my cousin's the dragon guarding the pillows
    we're playing pirates and daddy walks the plank
    the babysitter was a zombie in our game it was so funny
    i'm the teacher and the teddies have to sit nicely
    the stepmother made cinderella scrub the floor
    the giant shut the hen in a cage
    miss trunchbull is mean in matilda
    the ugly sisters were horrid to cinderella
    the wolf blew the house down
    the troll won't let the goats have any grass
    the queen put the knave in the dungeon
    the dragon keeps the princess in the castle
    captain hook tied up the lost boys
    tom always hits jerry with a frying pan
    hulk smashes the baddies
    the ninja turtles kick the robots
    the big sparrow keeps pecking the little sparrow
    the sparrows steal the chick's dinner
    the greedy crow won't give the robin any apples
    the hedgehog prickled the dormouse by accident
    the fox frightens the chicks
    the chicks hide when the fox comes
    the worm is scared of the robin
    the dormouse has a secret pile of nuts
    the castle has a secret door
    the fairy told teddy a secret spell
    i'm a secret agent
    the pirates have secret treasure don't tell the parrot
    superman's name is a secret
    teddy pushed bunny off the cushion
    the chick called the worm a slowpoke
    my dinosaurs are fighting
    teddy took the robin's pear
    the goat butted the troll in the river
    the sparrow said the chick can't play
    dolly pulled the other dolly's hair
    the ducks are squabbling over the bread
    teddy's being mean to the hedgehog
    the red car bashed the blue car
    the lion roared at the mouse
    the daddy lion carries the cub in his mouth
    the mummy hen sits on her chicks
    the farmer shuts the cows in the barn at night
    naughty teddy has to go on the thinking cushion
    the giant's wife hid jack in the pot
    the knight hit the dragon on the nose
    mr mcgregor chases peter rabbit
    the gruffalo is scared of the mouse
    the king shouts off with his hat
    the monster under the bridge only wants a hug
    the hedgehog touched the robin's wing to make it better
    the doctor hedgehog gave the dormouse an injection
    teddy hurt his paw
    the robin hurt his foot on the bridge
    the hedgehog has spots between his prickles
    teddy's rash is made of stickers
    the toy cow caught cow pox
    the mermaid's tail went all blotchy
    the doctor says the chick's dots are only mud
    the giant has a rash as big as a field
    my doll's arms have gone bumpy in our hospital game
    the gingerbread man's got currant spots
    the dormouse bumped his head on the teapot
    the robin crashed into the pear tree
    teddy tumbled down the pillow mountain
    the princess fell off her unicorn
    my action man landed on his head
    the sparrow's got a lump on his beak
    incy wincy fell down the spout
    the little one said roll over and one fell out
    the penguin slipped and banged his bottom
    the scarecrow's head got knocked by an apple
    the hedgehog's been sick in his hat
    the baby dragon sicks up sparkles
    my monkey threw up his banana
    the dormouse keeps running to the mouse toilet
    the frog burped up a fly
    all my teddies have the sick bug
    the robot threw up bolts
    in the story the dog was sick on the mat
    the robin had two spoons from doctor hedgehog
    teddy wants to do his own medicine but the doctor says no
    the elephant needs a giant pill
    i'm giving my dinosaur more pretend medicine
    owl gave piglet some medicine
    tigger ate roo's medicine in the book
    the chick's medicine is made of rain
    dolly's had her dose and now she's napping
    the pear is medicine for the dormouse
    the sparrow flew off with the medicine
    the wolf dressed up as granny
    a strange duck came to the pond
    the witch asked gretel to come inside
    the fox asked the crow to sing
    an owl's peeping in the dormouse's window
    the big bad wolf is at the door of my block house
    a goblin offered the princess a sweet
    the pied piper said follow me to the rats
    someone's knocking at the barn it's the cow
    teddy met a bear he didn't know and they had a picnic
    the three chicks are minding the nest
    the mummy mouse went to market and left the mice
    paddington was all alone at the station
    nemo's by himself in the tank
    the last apple's all alone on the tree
    the queen went out and the corgis have the castle
    i'm a cat and i live on my own in this box
    the little penguin's waiting on the ice for his dad
    the dolls have no grown ups they're all sisters
    pippi lives by herself with a horse
    the ogre's dead hooray
    my spaceship died i need a new life
    the vampire sleeps all day and never wakes up till night
    eeyore says nobody cares about his tail
    the beast hated his hairy face
    the worm wishes he was a butterfly
    the genie made the palace disappear
    you have to lie dead and count to ten in this game
    the skeleton's dead but he can dance
    the opossum's only playing dead
    the dormouse is poorlier we need more apples
    teddy's fever went up to the sky
    the robin won't sip his water doctor
    my pony's leg is worse so she can't do the show
    the dragon's sore throat is so bad he can't do fire
    patient bunny is getting hotter nurse
    the chick's sniffles got worse in the rain
    mummy's the big bad wolf and i'm the clever pig
    daddy's a sleeping giant and we steal his socks
    uncle's the robot and i press his nose
    grandma's the dragon and she roars and i laugh
    we're playing cops and i arrested mummy
    i put grandad in pretend jail and he escaped
    daddy's the octopus in the swimming pool game
    my sister's the evil queen and i'm the huntsman
    dad's a scary ghost in a sheet it's so silly
    we play sharks and mum catches us for a cuddle
    i'm the monster and daddy has to hide
    daddy does the claw and we all squeal and want more
    auntie's a wicked pirate and i've got her treasure
    in our game mum's the baby and i'm the mum
    me and my cousin are ninjas fighting the cushions
    my brother's a t rex and i'm a raptor
    i shot daddy with my finger and he fell over laughing
    the wicked uncle shut aladdin in the cave
    scar is mean to simba
    harry potter had to sleep in the cupboard
    the witch put hansel in a cage
    the old woman in the shoe gave them broth with no bread
    oliver twist asked for more
    the giant said he'd grind jack's bones
    the sea witch took ariel's voice
    elsa stays in her room and won't open the door
    the beast shouts at belle in the film
    ravana took sita away in the story
    bheem punches the baddies
    the crocodile snapped at mr punch
    the wolf said he'll eat the pigs up
    the fox told the hen to keep it secret
    the sparrows keep pinching our apples
    the big chick pushes the little chick off the worm
    the crow bullies the scarecrow
    the troll shouts at everyone on the bridge
    the hedgehog rolls up when the badger comes
    the dormouse hides when the owl's about
    the king locked the gold in the tower
    the dragon didn't give the knight any tea
    the robot boss zaps the other robots
    the cat scares the mice every night
    the goose chases the farmer
    the daddy dinosaur stomps and the trees shake
    the mummy kangaroo keeps her baby in her pocket
    the worm said the sparrow has silly legs
    bunny won't let teddy in the tent
    the robin and the sparrow both want the same worm
    my cars are being mean to the bus
    teddy cheated and stuck his tongue out
    the lamb kicked the bucket over
    the frog splashed the duck on purpose
    the knight called the dragon a big lizard
