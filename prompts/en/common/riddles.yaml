# Riddles. `say` follows right and wrong guesses alike, and `why` is for a child who doesn't get it.
riddles:
  worm:
    ask: "I am long and pink, and I have no legs. I wiggle about in the mud. What am I?"
    words: [worm, worms, wiggly worm, earthworm]
    say: "It's a worm! When he wags his tail, he wags all over."
    why: "Because a worm is long and pink, and with no legs he has to wiggle through the mud."
  hedgehog:
    ask: "I have a snuffly nose, and prickles all over my back. I can curl up in a ball. What am I?"
    words: [hedgehog, hedgehogs, doctor hedgehog, hedgie]
    say: "It's a hedgehog! He looks like a hairbrush going for a walk."
    why: "Because a hedgehog snuffles for his dinner, and curls up with his prickles on the outside."
  apple:
    ask: "I grow on a tree. I am round, and red or green. When you bite me, I go crunch. What am I?"
    words: [apple, apples, an apple, red apple]
    say: "It's an apple! Its pips are tucked up inside, in tiny beds."
    why: "Because apples grow on trees, in red or green, and they crunch when you bite them."
  sock:
    ask: "I am soft, and I ride around in your shoe. Every morning, I gobble up your toes. What am I?"
    words: [sock, socks, a sock, smelly sock]
    say: "It's a sock! It always gives your toes back at bath time."
    why: "Because your toes go inside a sock, as if it had gobbled them up, and then it goes in your shoe."
  duck:
    ask: "I waddle down to the pond on my flat orange feet. All I ever say is quack. What am I?"
    words: [duck, ducks, ducky, duckling]
    say: "It's a duck! She looks for her dinner with her bottom in the air."
    why: "Because a duck has flat feet for paddling, and she is the one who says quack."
  moon:
    ask: "I shine in the sky at night, with the stars. Sometimes I am round, and sometimes I look like a banana. What am I?"
    words: [moon, the moon, full moon, moonlight]
    say: "It's the moon! It stays up all night, so that you don't have to."
    why: "Because the moon shines at night, and when we see only a bit of it, it's curved like a banana."
  cow:
    ask: "I sleep in the barn, and I munch grass all day. I make milk, and I say moo. What am I?"
    words: [cow, cows, moo cow, a cow]
    say: "It's a cow! She has her dinner by eating the floor."
    why: "Because a cow eats grass, gives us milk, and says moo."
  snail:
    ask: "I slide along very slowly, and I leave a shiny trail. I carry my curly shell on my back. What am I?"
    words: [snail, snails, a snail, slimy snail]
    say: "It's a snail! Wherever he goes, he is home in time for bed."
    why: "Because a snail has a curly shell, and his slippery tummy leaves a shiny line behind him."
  frog:
    ask: "I am green, and I sit by the pond. I go hop, hop, hop, and I say ribbit. What am I?"
    words: [frog, frogs, froggy, toad]
    say: "It's a frog! He has a bath all day, and never once picks up the soap."
    why: "Because a frog likes ponds, hops on his long back legs, and says ribbit."
  egg:
    ask: "I am smooth and roundish, and I sit in a nest. Tap, tap, crack, and out of me comes a chick. What am I?"
    words: [egg, eggs, an egg, eggy, eggshell]
    say: "The answer is an egg! It's a very small bedroom, and the chick has to make the door."
    why: "Because a chick grows inside an egg, and taps on the shell to get out."
  pig:
    ask: "I have a curly tail, and a flat pink nose. I love a roll in the mud, and I say oink. What am I?"
    words: [pig, pigs, piggy, piglet, a pig]
    say: "It's a pig! If she gets too clean, she is sent straight back outside to do it properly."
    why: "Because a pig has a curly tail, keeps cool in the mud, and says oink."
  fridge:
    about: tricky
    ask: "I stand in the kitchen, humming to myself. It is always winter in my tummy, and that is where you keep the milk. What am I?"
    words: [fridge, a fridge, the fridge, refrigerator, freezer]
    say: "It's a fridge! It has a tummy full of cheese, and it never has one nibble."
    why: "Because a fridge hums, and it is as cold as winter inside, to keep the milk fresh."
  sheep:
    ask: "I stand in the field, in a thick woolly coat. My baby is a lamb, and I say baa. What am I?"
    words: [sheep, a sheep, lamb, baa lamb]
    say: "It's a sheep! She has one haircut a year, and somebody else wears it."
    why: "Because a sheep grows wool, has lambs, and says baa."
  carrot:
    ask: "I am long and orange and crunchy. I grow under the ground, and rabbits love me. What am I?"
    words: [carrot, carrots, a carrot, orange carrot]
    say: "It's a carrot! It is dreadful at hiding, because it leaves its hair sticking out."
    why: "Because the orange part of a carrot grows in the soil, and rabbits like to nibble it."
  spoon:
    about: tricky
    ask: "I sleep beside the forks. At breakfast I go paddling in your bowl, and give your cereal a ride up to your mouth. What am I?"
    words: [spoon, spoons, a spoon, teaspoon]
    say: "It's a spoon! It gets the first taste of every pudding."
    why: "Because a spoon is kept with the forks, and it dips in your bowl and carries your food up."
  bee:
    ask: "I am small and stripy, and I visit all the flowers. I make honey, and I go buzz. What am I?"
    words: [bee, bees, a bee, bumblebee, bumble bee, honey bee]
    say: "It's a bee! She goes to a hundred flowers for lunch, and never once wipes her feet."
    why: "Because a stripy bee buzzes round the flowers, collecting sweet juice for honey."
  cat:
    ask: "I have whiskers, and soft, quiet paws. I like purring on your lap. When I want my dinner, I go meow, meow. What am I?"
    words: [cat, cats, a cat, kitten, kitty, pussy cat]
    say: "It's a cat! She has a nap every morning, to get ready for her nap."
    why: "Because a cat has whiskers, purrs when she is happy, and says meow."
  toothbrush:
    about: tricky
    ask: "I have one long leg, and short, spiky hair. Twice a day, I put on a minty hat, and go dancing in your smile. What am I?"
    words: [toothbrush, a toothbrush, tooth brush, toothbrushes, brush]
    say: "It's a toothbrush! It cleans your teeth every day, and it hasn't got any of its own."
    why: "Because the handle is its leg, the bristles are its hair, and the toothpaste is its minty hat."
  rabbit:
    ask: "I have two long ears, a twitchy nose, and a fluffy little tail. I hop home to my burrow. What am I?"
    words: [rabbit, rabbits, a rabbit, bunny, bunny rabbit]
    say: "It's a rabbit! When he plays hide and seek, his ears always get found first."
    why: "Because a rabbit has long ears, and hops into a hole called a burrow."
  cloud:
    about: tricky
    ask: "I am bigger than the barn, but nothing holds me up. In white, I look like a sheep. In grey, I water the orchard. What am I?"
    words: [cloud, clouds, a cloud, rain cloud]
    say: "It's a cloud! It carries the water for miles, and then drops it on the washing."
    why: "Because clouds float in the sky, and the white ones look woolly, and the grey ones bring rain."
  banana:
    ask: "I am a long, yellow, bendy fruit. Before you eat me, you have to take off my coat. What am I?"
    words: [banana, bananas, a banana]
    say: "It's a banana! And under that coat, it hasn't even got a vest on."
    why: "Because a banana is long and yellow, and its peel comes off like a coat."
  key:
    about: tricky
    ask: "I am small and shiny, and I jingle with my friends. I poke my nose in a little hole, and roll over. Click! Now you can come in. What am I?"
    words: [key, keys, a key, door key]
    say: "It's a key! Its favourite game is hiding in the wrong pocket."
    why: "Because a key goes into the keyhole and turns over, and that unlocks the door."
  owl:
    ask: "I am a bird with big round eyes. I sleep all day, and at night I sit in a tree and hoot. What am I?"
    words: [owl, owls, an owl, barn owl]
    say: "It's an owl! She has her breakfast at bedtime, and nobody tells her off."
    why: "Because an owl is awake at night, and has big eyes for seeing in the dark."
  tractor:
    ask: "I have two big wheels, and two little wheels. I chug across the muddy field, with the farmer on my seat. What am I?"
    words: [tractor, tractors, a tractor, the tractor]
    say: "It's a tractor! It plays in the mud all day, and calls it work."
    why: "Because a farmer drives a tractor, and its big back wheels get it through the mud."
  book:
    about: tricky
    ask: "I have a pig, a castle and a whole sea inside me, but I fit on your lap. Open my cover, and we can begin. What am I?"
    words: [book, books, a book, story book, picture book]
    say: "It's a book! It has a whole sea inside, and it never even drips."
    why: "Because anything can fit in the pictures of a book, and it's all still there when you open it again."
  butterfly:
    ask: "Once, I was a caterpillar. Now I have big, bright wings, and I flutter round the flowers. What am I?"
    words: [butterfly, butterflies, a butterfly, moth]
    say: "It's a butterfly! She still has all her caterpillar boots, in a very long cupboard."
    why: "Because a caterpillar grows up into a butterfly, with wings for fluttering."
  washing_machine:
    ask: "I have one round window. I give your clothes a bath, and then I whizz them round until they are dizzy. What am I?"
    words: [washing machine, a washing machine, the washing machine, washer]
    say: "It's a washing machine! Your pants love going for a ride in it."
    why: "Because a washing machine washes your clothes, and spins them round behind its round window."
  horse:
    ask: "I have a long face, a mane, and a swishy tail. My feet go clip clop, and I say neigh. What am I?"
    words: [horse, horses, a horse, horsey, pony]
    say: "It's a horse! He has four shoes, and not a single sock."
    why: "Because a horse has a mane, hard hooves that go clip clop, and a loud neigh."
  clock:
    about: tricky
    ask: "I sit by the bed, and point at numbers all night. I never do any sums. In the morning I make a great fuss, until somebody pats my head. What am I?"
    words: [clock, a clock, alarm clock, alarm, clocks]
    say: "It's a clock! It gets everybody else out of bed, and then it just sits there."
    why: "Because a clock points at numbers to show the time, and you pat the top to stop it ringing."
  strawberry:
    ask: "I am a little red fruit, with a leafy green hat. I have seeds for freckles, and I make lovely jam. What am I?"
    words: [strawberry, strawberries, a strawberry, berry]
    say: "It's a strawberry! It has to wear its seeds on the outside, because it hasn't any pockets."
    why: "Because a strawberry is red, with leaves on top, and tiny seeds all over like freckles."
  soap:
    about: tricky
    ask: "I sit in a dish, and smell of flowers. Give me a wet cuddle, and I blow bubbles. Squeeze me, and I jump right out of your hands. What am I?"
    words: [soap, bar of soap, a soap, some soap]
    say: "It's soap! It has been in the bath all week, and it still hasn't done behind its ears."
    why: "Because wet soap makes bubbles, and it's so slippery that it shoots out of your hands."
  rainbow:
    about: tricky
    ask: "I am a stripy arch across the sky, but nobody built me. I come out when it is wet and sunny, both at once. And I always wear my red stripe on top. What am I?"
    words: [rainbow, rainbows, a rainbow, the rainbow]
    say: "It's a rainbow! It could not decide what colour to wear, so it put on the lot."
    why: "Because sunshine and rain together make a rainbow, and its top stripe is red."
  slide:
    about: tricky
    ask: "I stand in the park, with my long, shiny tongue sticking out. You climb up my back, and whoosh down on your bottom. What am I?"
    words: [slide, slides, a slide, the slide]
    say: "It's a slide! It has been at the park for years, and it has never had a go."
    why: "Because you climb up the back of a slide, and the slippery part sticks out like a tongue."
