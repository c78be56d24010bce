# What each animal says from its hiding place, and how it comes out. Every tricky clue is true.
# No clue, and no reason for one, may name the animal.
lines:
  animals.clue:
    cow trickiest: [{say: "My tummy has four parts, and I chew my dinner twice.", why: "Because grass is tough, and takes a lot of mashing."}]
    cow tricky: [{say: I live on a farm and drink a whole bath of water every day., why: Because making milk is thirsty work.}]
    cow easier: [{say: "I'm big, I munch grass, and I may be black and white.", why: Because I take after my mum.}]
    cow easiest: "I make the milk for your breakfast, and I say moo."
    pig trickiest: [{say: "I can hardly sweat, so I have to get mucky to keep cool.", why: "Because wet mud dries slowly, and takes the heat away."}]
    pig tricky: [{say: I dig up the farmyard with my strong flat nose., why: Because I can smell tasty roots under the ground.}]
    pig easier: [{say: "I'm pink, and I love rolling in mud.", why: Because mud is my sun cream.}]
    pig easiest: "I have a curly tail, and I say oink."
    sheep trickiest: [{say: I can remember fifty faces from my flock., why: Because I like to stay near my friends.}]
    sheep tricky: [{say: "The farmer gives me one haircut a year, all over.", why: Because my coat is too hot for summer.}]
    sheep easier: I look like a cloud with legs.
    sheep easiest: "I'm white and woolly, and I say baa."
    horse trickiest: [{say: "I can sleep standing up, and I'm measured in hands.", why: "Because my legs lock in place. And long ago, hands were handier than rulers."}]
    horse tricky: [{say: "I wear four metal shoes, even in bed.", why: Because hard roads would wear my feet down.}]
    horse easier: "I live in a stable, and I love to gallop."
    horse easiest: "You can ride me, clip clop, and I say neigh."
    donkey trickiest: [{say: "My family came from the desert, and my coat isn't waterproof.", why: Because it hardly ever rains in the desert.}]
    donkey tricky: [{say: I carry heavy loads and give rides at the seaside., why: "Because I'm strong, and steady on my feet."}]
    donkey easier: [{say: "I'm grey, with hooves and very long ears.", why: Because long ears can hear a friend far away.}]
    donkey easiest: "I look like a pony, but I say hee haw."
    dog trickiest: [{say: My nose can tell who walked past yesterday., why: Because everybody leaves a little smell behind.}]
    dog tricky: [{say: "When I'm hot, I stick out my tongue and pant.", why: Because air on a wet tongue cools me down.}]
    dog easier: [{say: "I fetch sticks, and wag my tail.", why: Because I'm so pleased to see you.}]
    dog easiest: "I love walks and bones, and I say woof."
    cat trickiest: [{say: "I can't taste sweet things, and I nap for half the day.", why: "Because I'm made for eating meat, and pouncing is tiring."}]
    cat tricky: [{say: I wash myself with my own scratchy tongue., why: "Because it has tiny hooks on it, like a hairbrush."}]
    cat easier: [{say: "I have whiskers, and I purr on your lap.", why: Because I feel safe and cosy there.}]
    cat easiest: "I used to be a kitten, and I say miaow."
    hen trickiest: [{say: "I have my bath in dust, and I swallow little stones.", why: Because dust cleans my feathers and stones mash my food.}]
    hen tricky: [{say: I sit on my babies for three whole weeks., why: Because they need to be warm until they hatch.}]
    hen easier: "I peck up corn, and lay eggs for your breakfast."
    hen easiest: "My babies are chicks, and I say cluck."
    cockerel trickiest: [{say: "I have a comb, but I never do my hair.", why: Because my comb is the wobbly red bit on my head.}]
    cockerel tricky: [{say: "I'm a farm bird, but I never lay an egg.", why: "Because I'm a daddy bird, and only mummies lay eggs."}]
    cockerel easier: [{say: I wake up the whole farm every morning., why: Because I want everybody to know who's in charge.}]
    cockerel easiest: "I'm a daddy chicken, and I shout cock a doodle doo."
    mouse trickiest: [{say: I can squeeze through a hole as thin as your finger., why: Because I'm mostly fluff. Where my head fits so does the rest.}]
    mouse tricky: [{say: "I'm tiny, and my front teeth never stop growing.", why: Because all my nibbling wears them down.}]
    mouse easier: "I have round ears and a long tail, and I hide from cats."
    mouse easiest: "I nibble cheese, and I say squeak."
    duck trickiest: [{say: "I rub oil on my coat, so I can sit in water and stay dry.", why: Because water slides straight off oil.}]
    duck tricky: [{say: I eat my dinner with my bottom in the air., why: Because my dinner is under the water.}]
    duck easier: [{say: I waddle to the pond on my flat orange feet., why: Because flat feet are made for paddling.}]
    duck easiest: "I have a beak, I swim, and I say quack."
    frog trickiest: [{say: "I drink through my skin, and swallow with my eyes shut.", why: Because my skin soaks up water and my eyes help to push food down.}]
    frog tricky: [{say: "As a baby I had a tail, and no legs at all.", why: Because I began as a tadpole.}]
    frog easier: [{say: I sit by the pond and catch flies with my tongue., why: Because it's quick and very sticky.}]
    frog easiest: "I'm green, I hop, and I say ribbit."
    fish trickiest: [{say: I sleep with my eyes wide open., why: Because I have no eyelids.}]
    fish tricky: [{say: I can breathe under water all day long., why: Because I have gills. People don't!}]
    fish easier: "I have shiny scales, and no legs, and I'm always wet."
    fish easiest: "I swim with my fins, and blow bubbles. Blub, blub."
    owl trickiest: [{say: "I can't roll my eyes, so I turn my head right round to the back.", why: Because my eyes are too big to move.}]
    owl tricky: [{say: I fly in the dark without making a sound., why: "Because my feathers have soft, fluffy edges."}]
    owl easier: [{say: I'm a bird with big round eyes who stays up all night., why: Because that's when my dinner comes out.}]
    owl easiest: "I sit in a tree at night, and say twit twoo."
    bee trickiest: [{say: I do a waggly dance to tell my sisters where lunch is., why: Because I can't talk. The dance points the way.}]
    bee tricky: [{say: I carry flower dust home in baskets on my legs., why: "Because it's pollen, and our babies eat it."}]
    bee easier: "I'm yellow and black, and I live in a hive."
    bee easiest: "I make honey, and I go buzz."
    lion trickiest: [{say: "My family is called a pride, and we rest nearly all day.", why: Because it's too hot to run about where we live.}]
    lion tricky: [{say: I'm a hunter from Africa. You can hear me five miles away., why: Because I want everybody to know where my home is.}]
    lion easier: "I'm big and golden, with a shaggy mane."
    lion easiest: "I'm the king of the jungle, and I go roar."
    elephant trickiest: [{say: "I can feel faraway rumbles through my feet.", why: "Because rumbles travel through the ground, and my feet are soft."}]
    elephant tricky: [{say: I give myself a shower with my own nose., why: Because it sucks up water like a hose.}]
    elephant easier: [{say: "I'm huge and grey, with big flappy ears.", why: Because flapping them keeps me cool.}]
    elephant easiest: "I'm enormous, and I have a long, long trunk."
    monkey trickiest: [{say: I make friends by picking bits out of their fur., why: "Because it feels lovely, like having your hair brushed."}]
    monkey tricky: [{say: I can hold my dinner with my feet., why: Because my big toes work like thumbs.}]
    monkey easier: "I'm cheeky, and I swing through the trees."
    monkey easiest: "I climb, I scratch my armpits, and I love bananas."
    snake trickiest: [{say: I smell things with my tongue., why: Because it catches smells from the air and carries them in.}]
    snake tricky: [{say: "When I grow, I wriggle out of my skin, like an old sock.", why: Because there's a bigger one ready underneath.}]
    snake easier: "I'm long and thin, with no legs at all."
    snake easiest: "I slither along, and I go hiss."
    crocodile trickiest: [{say: I carry my babies to the river in my mouth., why: Because it's the safest place. I'm very gentle.}]
    crocodile tricky: [{say: "I float in the river, pretending to be a log.", why: Because nobody runs away from a log.}]
    crocodile easier: "I'm long and green and bumpy, with lots of teeth."
    crocodile easiest: "I look like an alligator, and my jaws go snap."
    goat trickiest: [{say: "The black bits in my eyes are shaped like letter boxes.", why: Because that lets me see all around while I eat.}]
    goat tricky: [{say: "I climb on everything, and my babies are called kids.", why: Because my family came from the mountains.}]
    goat easier: [{say: "I have horns and a little beard, and I nibble the washing.", why: Because nibbling is how I find out about things.}]
    goat easiest: "I have horns, I'm called Billy, and I go trip trap over the bridge."
    rabbit trickiest: [{say: I thump my back foot to warn my family., why: Because they can feel it under the ground.}]
    rabbit tricky: [{say: I live in tunnels called a warren., why: "Because it's safe down there, with lots of back doors."}]
    rabbit easier: "I have a twitchy nose, and a tail like cotton wool."
    rabbit easiest: "I have long ears, I hop, and I crunch carrots."
    squirrel trickiest: [{say: "I plant trees by accident, when I forget where my dinner is.", why: "Because the dinner that I bury is seeds, and they grow."}]
    squirrel tricky: [{say: I can run down a tree head first., why: Because my back feet turn right round to hold on.}]
    squirrel easier: [{say: "I leap from branch to branch, with my big bushy tail.", why: Because my tail helps me to balance.}]
    squirrel easiest: "I live up a tree, and I hide nuts and acorns."
    fox trickiest: [{say: "My tail is called a brush, and I wear it as a scarf.", why: Because it keeps my nose warm while I sleep.}]
    fox tricky: [{say: "I live in a den, and peep in the bins at night.", why: Because people leave such tasty things in them.}]
    fox easier: "I have pointy ears, and a bushy tail with a white tip."
    fox easiest: "I look like an orange dog, and I rhyme with socks."
    hedgehog trickiest: [{say: "My babies are called hoglets, and I sleep all winter.", why: Because there are no beetles to eat in the cold.}]
    hedgehog tricky: [{say: "When I'm worried, I roll up into a ball.", why: Because it keeps my soft tummy safe.}]
    hedgehog easier: [{say: I snuffle round the garden and sleep in a heap of leaves., why: Because leaves make a warm blanket.}]
    hedgehog easiest: "I'm small and brown, and covered in prickles."
    snail trickiest: [{say: "I have thousands of tiny teeth, and only one foot.", why: "Because I scrape up my food, and slide instead of walking."}]
    snail tricky: [{say: "My eyes are on stalks, and I leave a silver trail.", why: Because slime helps me to slide along.}]
    snail easier: [{say: I carry my house on my back., why: Because then I always have somewhere to hide.}]
    snail easiest: "I'm slow and slimy, with a curly shell."
    spider trickiest: [{say: I make my own silk and hear with my hairy legs., why: Because silk makes good nets and sounds wobble my hairs.}]
    spider tricky: [{say: I knit a sticky net to catch my dinner., why: "Because my dinner can fly, and I can't."}]
    spider easier: "I have eight legs, and I dangle on a thread."
    spider easiest: "I spin a web, and I climbed up the water spout."
    butterfly trickiest: [{say: I taste things by standing on them., why: Because I taste with my feet. It's how I find the right leaf.}]
    butterfly tricky: [{say: "I drink through a long curly straw, which is my tongue.", why: Because the sweet juice is deep inside the flower.}]
    butterfly easier: I flutter round the flowers on big colourful wings.
    butterfly easiest: "I used to be a caterpillar, and now I can fly."
    ladybird trickiest: [{say: I keep birds away with smelly yellow goo from my knees., why: Because it tastes horrid.}]
    ladybird tricky: [{say: "My name says I'm a bird, but I have six legs.", why: Because I'm really a beetle.}]
    ladybird easier: "I'm tiny, round and shiny, and I might land on your finger."
    ladybird easiest: [{say: "I'm a little red beetle with black spots.", why: Because red tells the birds that I taste nasty.}]
    giraffe trickiest: [{say: My dark tongue is so long that I can lick my own nose., why: Because it has to reach leaves between the thorns.}]
    giraffe tricky: [{say: I have to do the splits to get a drink., why: Because the water is such a long way down.}]
    giraffe easier: "I have brown patches, and I eat the tops of trees."
    giraffe easiest: "I'm the tallest of all, with a long, long neck."
    penguin trickiest: [{say: "In my family, some daddies keep the egg on their feet.", why: Because the ground is far too cold for an egg.}]
    penguin tricky: [{say: "I'm a bird who can't fly, but I'm a super swimmer.", why: Because my wings are flippers.}]
    penguin easier: [{say: I slide over the snow on my tummy., why: Because it's quicker than walking.}]
    penguin easiest: "I'm a black and white bird, and I waddle on the ice."
    zebra trickiest: [{say: "My pattern muddles up flies, and nobody has one just like it.", why: Because flies can't work out where to land on it.}]
    zebra tricky: [{say: "I gallop in Africa, and a road crossing is named after me.", why: Because we have the same pattern.}]
    zebra easier: "I have hooves and a mane, and I seem to be wearing pyjamas."
    zebra easiest: "I look like a horse, with black and white stripes."
    say:
      - "{animal:noise}!"
      - "It goes, {animal:noise}!"
      - "{animal:noise}! There it is again. {animal:noise}!"
      - "I can hear, {animal:noise}!"

  animals.entrance:
    sound: door
    cow: [{say: "The cow strolls out, with a bucket stuck on one foot. Clank, moo!", why: Because she stepped in it while she was hiding.}]
    pig: [{say: The pig skids out on his tummy and lands in a puddle. Splat!, why: Because he can never go past a puddle.}]
    sheep: [{say: "The sheep trots out, knitting a scarf. She's still wearing the wool!", why: Because it saves going to the shop.}]
    horse: [{say: The horse tiptoes out in four fluffy slippers., why: Because clip clop would have given him away.}]
    donkey: [{say: "The donkey comes out backwards, with a sock on each ear.", why: "Because his ears were cold, and then he couldn't hear which way to go."}]
    dog: [{say: "The dog bounds out, wagging so hard that she falls over.", why: Because she is so pleased to see you.}]
    cat: [{say: "The cat slides out, sitting in a box that's much too small.", why: Because cats think that every box is their size.}]
    hen: [{say: The hen bustles out and lays an egg in the farmer's hat. Plop!, why: Because it looked just like a nest.}]
    cockerel: [{say: "The cockerel struts out in his pyjamas. He forgot to wake himself up!", why: Because there's nobody to crow for him.}]
    mouse: [{say: "The mouse rolls out, running on top of a big round cheese.", why: Because it's too heavy to carry.}]
    duck: [{say: "The duck waddles out in yellow wellies. Flip, flop, quack!", why: Because she's hoping for rain.}]
    frog: [{say: "Boing! The frog leaps out, and lands on Teddy's head.", why: Because it's the softest place to land.}]
    fish: [{say: "The fish rides out in a wheelbarrow full of water. Slosh!", why: Because a fish has to take her pond with her.}]
    owl: [{say: "The owl flaps out in sunglasses, and asks if it's bedtime.", why: Because owls sleep in the daytime.}]
    bee: [{say: "The bee loops the loop, and gets stuck to her own honey sandwich.", why: Because she put far too much honey in it.}]
    lion: [{say: "The lion pads out, with curlers in his mane. He's on holiday!", why: Because he wants to look his best for the parade.}]
    elephant: [{say: "The elephant squeezes out. Pop! She was hiding behind a teacup.", why: "Because she thought, if I shut my eyes, nobody can see me."}]
    monkey: [{say: "The monkey swings out, chatting into a banana. Hello? Hello?", why: Because he thinks that it's a telephone.}]
    snake: [{say: "The snake slides out, tied in a bow. He sneezed while turning round!", why: Because the hay tickled his nose.}]
    crocodile: [{say: "The crocodile wanders out, brushing her teeth. She started on Tuesday.", why: Because she has more than sixty to brush.}]
    goat: [{say: The goat skips out with somebody's spotty pants on his horns., why: Because he ran under the washing line.}]
    rabbit: [{say: "The rabbit hops out, playing a carrot like a trumpet. Toot, crunch!", why: Because music makes her hungry.}]
    squirrel: [{say: "The squirrel scampers out, and eleven acorns fall out of his tail.", why: Because he has no pockets.}]
    fox: [{say: "The fox creeps out, dressed up as a bush. Nobody is fooled.", why: Because bushes don't have tails.}]
    hedgehog: [{say: "It's Doctor Hedgehog! He rolls out, with a bun stuck on his prickles.", why: Because he rolled over his own picnic.}]
    snail: [{say: Here comes the snail. Still coming. Nearly here. Phew! That was her fastest., why: Because she's carrying a whole house.}]
    spider: [{say: "The spider dances out in eight tiny shoes. Tippy, tappy, tippy, tap!", why: Because she needs one for every foot.}]
    butterfly: [{say: "The butterfly flutters out, and sits on Teddy like a bow tie.", why: Because Teddy smells a little of jam.}]
    ladybird: [{say: "The ladybird whirs out, counting her spots. One is a blob of jam!", why: Because she had blackberry jam for breakfast.}]
    giraffe: [{say: "Out comes the giraffe's head. Then some neck. More neck. And the rest!", why: Because she had to fold up to fit in the barn.}]
    penguin: [{say: "The penguin whizzes out on a tea tray, holding an ice lolly.", why: Because he's on holiday and he misses the ice.}]
    zebra: [{say: "The zebra trots out in spotty pyjamas, just for a change.", why: Because she wears stripes all day.}]
    say: "Out comes the {animal}!"
