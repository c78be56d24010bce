# The number stories of Worms and Apples: one or more for each kind of sum and each thing. The question follows in lines.yaml.
lines:
  # The noises follow. There may be only one.
  counting.story.listen:
    apple: [The wind is tickling the apple tree. Listen for the apples!, "The cow is scratching her bottom on the apple tree. Listen to the apples fall!"]
    worm: [It's dancing time for worms. Each worm does one wiggle!, "The worms are getting out of bed, with one wiggle each."]
    duck: ["Who is hiding in the barn? Each duck says one quack.", The ducks are at the door in their wellies. Each says one quack.]
    egg: [The hen clucks once for every egg she lays. Listen!, The hen is laying eggs in the farmer's hat. One cluck for each!]
    frog: [The frogs are singing a very short song. One croak each!, There are frogs in the teapot! Each frog croaks once.]
    snail: [The snails have found the soup. They have one slurp each., "It's bedtime milk for the snails. One slurp each!"]
    sock: [Teddy's socks are blowing off the line. One flap for each sock!, The socks think they are birds. Each sock does one flap!]
    bun: [The oven goes ping for every bun. Listen!, The dormouse rings her bell each time she finds a bun.]
  # Three numbers follow.
  counting.story.next:
    apple: [Doctor Hedgehog is counting apples. But he has to stop and sneeze!, "The horse is counting apples, until his mouth is too full."]
    worm: [Tiny is counting worms. But they tickle too much to go on!, "The robin is counting worms, and he gets the hiccups."]
    duck: ["Mother Duck is counting her ducks, and she falls in the pond!", "The farmer is counting ducks, until one sits on his head."]
    egg: ["The hen is counting her eggs, and she's got in a muddle.", "The goose is counting eggs, until a feather tickles her nose."]
    frog: ["Fluffy is counting frogs, and gets splashed!", "The fish is counting frogs, and runs out of bubbles."]
    snail: ["The dormouse is counting snails, and she falls asleep!", "The sheep is counting snails, and stops for a great big yawn."]
    sock: ["Teddy is counting socks, but they're too smelly to go on!", "The spider is counting her socks, and gets in a tangle."]
    bun: ["The pig is counting buns, until his tummy rumbles.", "Big is counting buns, and gets a sticky beak."]
  counting.story.more:
    apple: ["Doctor Hedgehog has {a:thing} on his prickles. Plop! One more lands on top.", "{a:thing} are riding in the wheelbarrow. One more rolls in."]
    worm: ["{a:thing} are having a tea party. One more pops up through the cake!", "{a:thing} are doing the conga. One more joins on the end."]
    duck: ["{a:thing} are in the bath. One more jumps in. Splash!", "{a:thing} are on the bus. One more waddles on."]
    egg: ["The hen is sitting on {a:thing}. Oops! She lays one more.", "The farmer has {a:thing} in his hat. He finds one more in his boot!"]
    frog: ["{a:thing} are bouncing on the bed. One more hops up.", "{a:thing} are under an umbrella. One more squeezes in."]
    snail: ["{a:thing} are having a race. One more turns up, a week late.", "{a:thing} are riding on the cow. One more climbs up her tail."]
    sock: ["Teddy has {a:thing} on one foot. He pulls on one more!", "The sheep has knitted {a:thing}. Then she knits one more."]
    bun: ["The pig has {a:thing} on his nose. He balances one more.", "The dormouse has {a:thing} for a pillow. She fetches one more."]
  counting.story.fewer:
    apple: ["There are {a:thing} on the wall. The horse gobbles one up.", "Teddy is juggling {a:thing}. One flies over the barn!"]
    worm: ["{a:thing} are at school. One wriggles home for a nap.", "{a:thing} are playing football. One goes to look for his boot."]
    duck: ["{a:thing} are on the pond. One goes off to buy a hat.", "{a:thing} are on the slide. One whizzes away."]
    egg: ["There are {a:thing} in the nest. One grows legs and runs off!", "The goose has {a:thing}. One rolls away down the hill."]
    frog: ["{a:thing} are sitting on a log. One hiccups, and falls off!", "{a:thing} are in the watering can. One hops out."]
    snail: ["{a:thing} are on a cabbage. One zooms off on a skateboard.", "{a:thing} are at a party. One slides home to bed."]
    sock: ["There are {a:thing} on the line. The goat eats one!", "Teddy has {a:thing}. The dormouse takes one for a sleeping bag."]
    bun: ["There are {a:thing} on a plate. The pig sneezes, and one blows away!", "The robin has {a:thing}. He gives one to the scarecrow."]
  counting.story.add:
    apple:
      - "Doctor Hedgehog has {a:thing} on his prickles. He rolls over, and picks up {b} more!"
      - "The horse hides {a:thing} under his hat. Then he hides {b} more."
      - "Teddy puts {a:thing} in a pie. Then {b} more jump in."
    worm:
      - "{a:thing} are having a disco. {b} more wiggle in."
      - "{a:thing} live in an old boot. {b} more come for a sleepover."
      - "{a:thing} are pretending to be spaghetti. {b} more join in."
    duck:
      - "{a:thing} are driving the tractor. {b} more climb on!"
      - "{a:thing} are in Teddy's bath. {b} more dive in."
      - "{a:thing} are waiting for ice cream. {b} more join the queue."
    egg:
      - "The hen lays {a:thing} in a slipper, and {b} more in the teapot."
      - "The dormouse paints {a:thing} with spots, and {b} with stripes."
      - "The goose tucks {a:thing} into bed. She finds {b} more under the pillow."
    frog:
      - "{a:thing} are bouncing on a jelly. {b} more hop on."
      - "{a:thing} are singing to the moon. {b} more bring trumpets."
      - "The farmer finds {a:thing} in one welly, and {b} in the other!"
    snail:
      - "{a:thing} are riding on the pig. {b} more climb aboard."
      - "{a:thing} are learning to skip. {b} more have a go."
      - "The scarecrow has {a:thing} on his hat, and {b} on his nose."
    sock:
      - "The cow has {a:thing} on her horns, and {b} on her tail."
      - "The sheep knits {a:thing} before lunch, and {b} more in the bath."
      - "The robin has {a:thing} in his nest. He borrows {b} more."
    bun:
      - "The pig has {a:thing} for breakfast, and {b} more for pudding."
      - "Big builds a tower of {a:thing}. Tiny puts {b} more on top."
      - "The dormouse bakes {a:thing}. Then she bakes {b} more in her sleep!"
  counting.story.take:
    apple:
      - "There are {a:thing} on the tree. The cow sneezes, and {b} fall off!"
      - "Teddy has {a:thing} in a bag. {b} roll out through a hole."
      - "Doctor Hedgehog has {a:thing}. The horse crunches {b} of them."
    worm:
      - "{a:thing} are sunbathing. {b} get too hot, and wriggle home."
      - "{a:thing} are on a seesaw. {b} go flying into the hay!"
      - "{a:thing} are in the library. {b} get the giggles, and go outside."
    duck:
      - "{a:thing} are skating on the pond. {b} slide away on their bottoms."
      - "{a:thing} are on the barn roof. {b} float off with umbrellas."
      - "{a:thing} are at the dinner table. {b} go to wash their feet."
    egg:
      - "The hen has {a:thing}. {b} hatch, and run off to play."
      - "Teddy is carrying {a:thing} on one spoon. {b} bounce away!"
      - "There are {a:thing} in the pram. The goose takes {b} out for a walk."
    frog:
      - "{a:thing} are in a boat. {b} jump out for a swim."
      - "{a:thing} are in the farmer's bed. He snores, and {b} hop away!"
      - "{a:thing} are standing on their heads. {b} get dizzy, and go home."
    snail:
      - "{a:thing} are in a race. {b} go home for a nap."
      - "{a:thing} are on the gate. {b} ride off on a tortoise."
      - "{a:thing} are in the lettuce. {b} go to polish their shells."
    sock:
      - "Teddy hangs up {a:thing}. The goat has {b} for lunch!"
      - "There are {a:thing} in the basket. {b} are so smelly, they walk away."
      - "The spider has {a:thing}. The wind blows {b} over the hedge."
    bun:
      - "There are {a:thing} on the table. The pig gobbles {b}. Pardon you, pig!"
      - "The dormouse has {a:thing}. The ants march off with {b}."
      - "The robin has {a:thing}. He uses {b} as wheels for his cart."
  counting.story.double:
    apple: ["Teddy puts {a:thing} in the magic bucket. It doubles everything!", "The horse dreams of {a:thing}. The pig dreams of double that!"]
    worm: ["{a:thing} go to a dance, and every worm brings a friend.", "Tiny spots {a:thing}. Big spots twice as many."]
    duck: ["{a:thing} go to the fair, and each one brings a granny.", "There are {a:thing} on the bus, and the same again upstairs."]
    egg: ["The hen lays {a:thing}. The goose shows off, and lays double!", "There are {a:thing} in one welly, and the same in the other."]
    frog: ["{a:thing} play leapfrog, and each one fetches a twin.", "The cow has {a:thing} on one ear, and the same on the other."]
    snail: ["{a:thing} are sliding along, and each gives another snail a piggyback.", "{a:thing} came to tea yesterday. Today there are twice as many!"]
    sock: ["Teddy has {a:thing} on his left foot, and the same on his right.", "{a:thing} go in the wash, and double that come out!"]
    bun: ["The pig asks for {a:thing}. Then he says, no, make it double!", "The dormouse bakes {a:thing}, forgets, and bakes the same again."]
  counting.story.half:
    apple: ["The horse and the cow share {a:thing}, half each.", "Two greedy goats find {a:thing}, and take half each."]
    worm: ["{a:thing} make two football teams, both the same size.", "{a:thing} climb into two boots, half in each."]
    duck: ["{a:thing} get into two bathtubs, half in each.", "{a:thing} ride on two tractors, half on each."]
    egg: ["Two hens have {a:thing} to sit on, half each.", "Teddy hides {a:thing} in his two slippers, half in each."]
    frog: ["{a:thing} sit on a seesaw, with half at each end.", "{a:thing} hop into two teapots, half in each."]
    snail: ["{a:thing} have a tug of war, with half on each side.", "{a:thing} ride on two roller skates, half on each."]
    sock: ["Two chilly spiders share {a:thing}, half each.", "The donkey hangs {a:thing} on his two ears, half on each."]
    bun: ["Teddy and the pig share {a:thing}, half each.", "The dormouse stuffs {a:thing} in two pockets, half in each."]
  counting.story.share:
    apple: ["The three chicks share {a:thing} fairly, even though Big wants them all.", "Doctor Hedgehog shares {a:thing} between the three chicks."]
    worm: ["Big, Fluffy and Tiny share {a:thing}. All three get the same.", "The three chicks have {a:thing} to take for a walk, and share them fairly."]
    duck: ["The three chicks share {a:thing} for bath time. Rubber ones, of course!", "The three chicks teach {a:thing} to sing, and share them out fairly."]
    egg: ["The three chicks share {a:thing}, all made of chocolate.", "The three chicks have {a:thing} to paint, and share them fairly."]
    frog: ["The three chicks have {a:thing} to tuck into bed, and share them fairly.", "The three chicks share {a:thing}, to pull their three sledges."]
    snail: ["The three chicks have {a:thing} to wash, and share them fairly.", "The three chicks share {a:thing}, for a very slow race."]
    sock: ["The three chicks share {a:thing}, to wear as hats.", "The sheep knits {a:thing}, and the three chicks share them fairly."]
    bun: ["The three chicks share {a:thing}. Tiny gets just as many as Big.", "{a:thing} land in the nest! The three chicks share them fairly."]
  counting.story.groups:
    apple: ["{a} hedgehogs roll by, with {b:thing} stuck on each.", "Teddy bakes {a} pies, with {b:thing} in each."]
    worm: ["There are {a} flowerpots, with {b:thing} snoring in each."]
    duck: ["{a} tractors rumble past, with {b:thing} on each."]
    egg: ["{a} hens have a contest, and lay {b:thing} each."]
    frog: ["The farmer has {a} wellies, with {b:thing} in each!"]
    snail: ["{a} skateboards whizz by, with {b:thing} on each."]
    sock: ["{a} caterpillars go out, wearing {b:thing} each."]
    bun: ["{a} pigs come to tea, and eat {b:thing} each."]
  counting.story.missing:
    apple: ["Doctor Hedgehog dozes off with {a:thing} on his prickles. He wakes up with {b}!"]
    worm: ["{a:thing} are in a boot. Some more sneak in, and now there are {b}."]
    duck: ["Teddy has {a:thing} in his bath. He blinks, and there are {b}!"]
    egg: ["The hen sits down on {a:thing}. When she gets up, there are {b}!"]
    frog: ["{a:thing} are in the band. Some more hop in, and now there are {b}."]
    snail: ["{a:thing} are on the bus. Some more slide on, and now there are {b}."]
    sock: ["{a:thing} go into the wash. Somehow, {b} come out!"]
    bun: ["The pig has {a:thing}. The postman brings some more, and now he has {b}."]
  counting.story.two_step:
    apple: ["Teddy picks {a:thing}, then {b} more. The horse pinches {c}."]
    worm: ["{a:thing} are at the disco. {b} more wiggle in, and {c} go home."]
    duck: ["{a:thing} are on the bus. {b} get on, and {c} get off."]
    egg: ["The hen has {a:thing}. She lays {b} more, and {c} roll away."]
    frog: ["{a:thing} are on a jelly. {b} more hop on, and {c} wobble off."]
    snail: ["{a:thing} are on the slide. {b} more climb up, and {c} whizz off."]
    sock: ["The sheep knits {a:thing}, then {b} more. The goat eats {c}."]
    bun: ["The dormouse bakes {a:thing}, then {b} more. The pig gobbles {c}."]
