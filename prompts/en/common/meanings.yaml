# For "what's an orchard?", "what does soggy mean?" and "who is Tiny?". Plurals and -ing are found by themselves.
# A name of two words has an underscore, and leaves out small words such as "the".
lines:
  # Who is who
  talk.meaning.doctor_hedgehog: Doctor Hedgehog is a kind, prickly doctor, who looks after the animals in the orchard.
  talk.meaning.tiny: Tiny is the smallest of the three sparrow chicks. Tiny means very, very small.
  talk.meaning.fluffy: Fluffy is the sparrow chick with the softest feathers. Fluffy means soft and puffy.
  talk.meaning.big: Big is the biggest of the three sparrow chicks, and hatched first.
  talk.meaning.captain_tiny: Captain Tiny is the smallest chick, playing at pirates.
  talk.meaning.teddy: Teddy is a pretend bear who plays when you ask him.
  talk.meaning.piggy: Piggy is a toy pig, who sometimes comes to see the doctor.
  talk.meaning.blankie: A blankie is a little blanket for cuddling.
  talk.meaning.fred: Fred is a duck in a rhyme. One of your feet can be Fred!
  talk.meaning.flo: Flo is a duck in a rhyme. She swims beside Fred.
  talk.meaning.uncle_gerald: Uncle Gerald is really the dormouse, in a moustache made of moss.
  talk.meaning.spunky: Spunky means bold and full of bounce.
  talk.meaning.spunky_sparrows: The Spunky Sparrows are bold little birds, who fly about feeding worms to their chicks.

  # Animals
  talk.meaning.alligator: An alligator is like a crocodile, with a wider nose.
  talk.meaning.badger: A badger has a black and white striped face, and lives under the ground.
  talk.meaning.beetle: A beetle is a little insect with a hard, shiny back.
  talk.meaning.bumblebee: A bumblebee is a big, round, furry bee.
  talk.meaning.caterpillar: A caterpillar is a wriggly leaf muncher, who turns into a butterfly or a moth.
  talk.meaning.chick: A chick is a baby bird.
  talk.meaning.cockerel: A cockerel is a boy chicken. He crows in the morning.
  talk.meaning.crocodile: A crocodile is a long river animal with lots of teeth.
  talk.meaning.dolphin: A dolphin is a clever sea animal who leaps out of the waves.
  talk.meaning.donkey: A donkey is like a small horse with long ears.
  talk.meaning.dormouse: A dormouse is a tiny golden mouse with a furry tail, who loves to sleep.
  talk.meaning.dormice: Dormice means more than one dormouse. They are tiny, sleepy, golden mice.
  talk.meaning.dragon: A dragon is a pretend animal with wings and a long tail.
  talk.meaning.duckling: A duckling is a baby duck.
  talk.meaning.eagle: An eagle is a very big bird who flies very high.
  talk.meaning.eagle_owl: An eagle owl is a very big owl with orange eyes.
  talk.meaning.goat: A goat is a farm animal with horns and a little beard.
  talk.meaning.goose: A goose is like a big duck with a long neck, and it honks.
  talk.meaning.geese: Geese means more than one goose. They are big birds who honk.
  talk.meaning.hedgehog: A hedgehog is a small, round animal with prickles on its back.
  talk.meaning.hen: A hen is a girl chicken. She lays eggs.
  talk.meaning.hippo: A hippo is a huge, round animal who loves rivers and mud.
  talk.meaning.hog: A hog is a pig.
  talk.meaning.hoglet: A hoglet is a baby hedgehog.
  talk.meaning.insect: An insect is a tiny animal with six legs, like an ant or a beetle.
  talk.meaning.kangaroo: A kangaroo hops along, and carries her baby in a pouch.
  talk.meaning.koala: A koala is a grey, furry animal who sleeps in trees.
  talk.meaning.ladybird: A ladybird is a little red beetle with black spots.
  talk.meaning.lamb: A lamb is a baby sheep.
  talk.meaning.mermaid: A mermaid is a pretend sea person with a fish's tail.
  talk.meaning.mole: A mole is a small, soft animal who digs tunnels.
  talk.meaning.moth: A moth is like a butterfly, but most come out at night.
  talk.meaning.octopus: An octopus is a sea animal with eight wiggly arms.
  talk.meaning.owl: An owl is a bird with big eyes, who hoots at night.
  talk.meaning.panda: A panda is a black and white bear who eats bamboo.
  talk.meaning.penguin: A penguin is a black and white bird who waddles and swims.
  talk.meaning.piglet: A piglet is a baby pig.
  talk.meaning.polecat: A polecat is a long, thin, furry animal, like a wild ferret.
  talk.meaning.pony: A pony is a small horse.
  talk.meaning.robin: A robin is a little brown bird with a red front.
  talk.meaning.sloth: A sloth is a very slow animal who hangs upside down in trees.
  talk.meaning.snail: A snail is a slow little animal with a shell on its back.
  talk.meaning.sparrow: A sparrow is a small, brown, chirpy bird.
  talk.meaning.squirrel: A squirrel has a bushy tail, climbs trees and hides nuts.
  talk.meaning.tadpole: A tadpole is a baby frog, with a wiggly tail.
  talk.meaning.toad: A toad is like a frog with bumpy skin.
  talk.meaning.tortoise: A tortoise is a slow animal with four legs and a hard shell.
  talk.meaning.turkey: A turkey is a big farm bird who says gobble.
  talk.meaning.turtle: A turtle is a swimming animal with a hard shell.
  talk.meaning.unicorn: A unicorn is a pretend horse with one horn.
  talk.meaning.whale: A whale is a huge animal who lives in the sea.
  talk.meaning.worm: A worm is a long, wiggly animal with no legs, who lives in the soil.
  talk.meaning.zebra: A zebra is like a horse with black and white stripes.

  # Their parts and homes
  talk.meaning.beak: A beak is a bird's hard, pointy mouth.
  talk.meaning.bristle: Bristles are short, stiff hairs, like the ones on a brush.
  talk.meaning.burrow: A burrow is a hole that an animal digs to live in.
  talk.meaning.fin: Fins are the flaps that a fish swims with.
  talk.meaning.flipper: Flippers are flat arms for swimming, like a penguin's.
  talk.meaning.flock: A flock is a lot of birds or sheep together.
  talk.meaning.gill: Gills are the slits that let a fish breathe under water.
  talk.meaning.hatch: To hatch is to come out of an egg.
  talk.meaning.hive: A hive is a home for bees.
  talk.meaning.hoof: A hoof is the hard foot of a horse or a cow.
  talk.meaning.hooves: Hooves are the hard feet of a horse or a cow.
  talk.meaning.mane: A mane is the long hair on the neck of a lion or a horse.
  talk.meaning.nest: A nest is a bird's home, made of twigs and soft things.
  talk.meaning.paw: A paw is an animal's soft foot.
  talk.meaning.perch: A perch is a place where a bird sits.
  talk.meaning.prickle: Prickles are sharp little spikes, like the ones on a hedgehog.
  talk.meaning.scales: Scales are the little shiny plates on a fish or a snake.
  talk.meaning.stable: A stable is a house for horses.
  talk.meaning.trunk: A trunk is an elephant's long nose, or the thick middle of a tree.
  talk.meaning.whisker: Whiskers are the long hairs beside an animal's nose.

  # Outdoors
  talk.meaning.acorn: An acorn is the little nut of an oak tree.
  talk.meaning.africa: Africa is a huge part of the world, where lions and giraffes live.
  talk.meaning.autumn: Autumn is the time of year when the leaves fall.
  talk.meaning.barn: A barn is a big shed on a farm, for hay and for animals.
  talk.meaning.bonfire: A bonfire is a big outdoor fire that grown-ups make.
  talk.meaning.breeze: A breeze is a gentle wind.
  talk.meaning.bridge: A bridge is a path that goes over water or a road.
  talk.meaning.buttercup: A buttercup is a little, shiny, yellow flower.
  talk.meaning.castle: A castle is a big stone house with towers.
  talk.meaning.chestnut: A chestnut is a shiny brown nut that grows in a prickly case.
  talk.meaning.clover: Clover is a little plant with three round leaves.
  talk.meaning.compost: Compost is old leaves and peelings that turn into soil.
  talk.meaning.conker: A conker is a hard, shiny, brown seed from a tree. It's not for eating.
  talk.meaning.daisy: A daisy is a little white flower with a yellow middle.
  talk.meaning.desert: A desert is a very dry place, where it hardly ever rains.
  talk.meaning.echo: An echo is a sound that bounces back, so you hear it again.
  talk.meaning.farmyard: A farmyard is the open space between the barns on a farm.
  talk.meaning.funfair: A funfair is a place with rides and games.
  talk.meaning.hedge: A hedge is a row of bushes, like a leafy wall.
  talk.meaning.icicle: An icicle is a pointy stick of ice, made by frozen drips.
  talk.meaning.jungle: A jungle is a hot, wet forest.
  talk.meaning.lily_pad: A lily pad is a big, flat leaf that floats on a pond.
  talk.meaning.mile: A mile is a long way. It takes a grown-up about twenty minutes to walk.
  talk.meaning.moss: Moss is a soft green plant that grows on stones and trees.
  talk.meaning.mossy: Mossy means covered in moss, which is a soft green plant.
  talk.meaning.orchard: An orchard is a big garden full of fruit trees.
  talk.meaning.pellet: A pellet is a tiny hard lump. Garden ones are not for touching or eating.
  talk.meaning.pip: A pip is a little seed inside a fruit.
  talk.meaning.planet: A planet is a huge ball in space. We live on one called Earth.
  talk.meaning.pollen: Pollen is the yellow dust inside a flower.
  talk.meaning.pond: A pond is a little lake, where ducks and frogs live.
  talk.meaning.puddle: A puddle is a little pool of rain on the ground.
  talk.meaning.ripple: A ripple is a tiny wave.
  talk.meaning.root: Roots are the parts of a plant that grow under the ground.
  talk.meaning.scarecrow: A scarecrow is a pretend person made of straw, who stands in a field.
  talk.meaning.soil: Soil is the brown earth that plants grow in.
  talk.meaning.stalk: A stalk is the thin stick that holds up a flower or a fruit.
  talk.meaning.stream: A stream is a little river.
  talk.meaning.sunset: Sunset is when the sun goes down in the evening.
  talk.meaning.thorn: A thorn is a sharp spike on a plant.
  talk.meaning.trail: A trail is a line of marks that shows where somebody went.
  talk.meaning.tunnel: A tunnel is a long hole to go through.
  talk.meaning.twig: A twig is a thin little stick.
  talk.meaning.windmill: A windmill is a tall house with big sails that the wind blows round.

  # Things
  talk.meaning.anchor: An anchor is a heavy hook that keeps a boat still.
  talk.meaning.barrel: A barrel is a big, round, wooden tub.
  talk.meaning.bib: A bib is a cloth that catches a baby's spills.
  talk.meaning.bobble: A bobble is a woolly ball on top of a hat.
  talk.meaning.bonnet: A bonnet is a hat that ties under the chin.
  talk.meaning.brolly: A brolly is an umbrella.
  talk.meaning.cape: A cape is a cloth that hangs down your back, like a superhero's.
  talk.meaning.costume: A costume is clothes for dressing up.
  talk.meaning.cradle: A cradle is a baby's bed that rocks.
  talk.meaning.curler: Curlers are little rollers that make hair curly.
  talk.meaning.deckchair: A deckchair is a folding chair for the seaside.
  talk.meaning.dressing_gown: A dressing gown is a cosy coat to wear over pyjamas.
  talk.meaning.flagpole: A flagpole is a tall stick that holds up a flag.
  talk.meaning.hanky: A hanky is a little cloth for wiping your nose.
  talk.meaning.jigsaw: A jigsaw is a picture in pieces that you fit together.
  talk.meaning.lampshade: A lampshade is a hat for a lamp.
  talk.meaning.lantern: A lantern is a light that you can carry.
  talk.meaning.library: A library is a place where you can borrow books.
  talk.meaning.loft: A loft is the space just under a roof.
  talk.meaning.microphone: A microphone picks up sounds. It's how I hear you.
  talk.meaning.moustache: A moustache is hair that grows under somebody's nose.
  talk.meaning.parcel: A parcel is something wrapped up to be sent.
  talk.meaning.plank: A plank is a long, flat piece of wood.
  talk.meaning.postcard: A postcard is a picture card that you send from your holiday.
  talk.meaning.pram: A pram is a baby's bed on wheels.
  talk.meaning.quilt: A quilt is a thick, soft cover for a bed.
  talk.meaning.sack: A sack is a big, strong bag.
  talk.meaning.sail: A sail catches the wind, to push a boat or turn a windmill.
  talk.meaning.seesaw: A seesaw is a long seat that goes up at one end and down at the other.
  talk.meaning.sledge: A sledge is a seat for sliding on snow.
  talk.meaning.spout: A spout is the part of a teapot where the tea comes out.
  talk.meaning.thimble: A thimble is a tiny hat for your finger, for sewing.
  talk.meaning.tiara: A tiara is a little sparkly crown.
  talk.meaning.tractor: A tractor is a strong farm machine with big back wheels.
  talk.meaning.treasure: Treasure is something very precious, like gold or jewels.
  talk.meaning.trumpet: A trumpet is a shiny horn that you blow to make music.
  talk.meaning.tutu: A tutu is a sticking out skirt for dancing.
  talk.meaning.velvet: Velvet is a very soft, smooth cloth.
  talk.meaning.wellies: Wellies are rubber boots for puddles.
  talk.meaning.wheelbarrow: A wheelbarrow is a little garden cart with one wheel.

  # Food
  talk.meaning.cabbage: A cabbage is a big round vegetable made of leaves.
  talk.meaning.crumble: Crumble is a fruit pudding with a crumbly top.
  talk.meaning.crumpet: A crumpet is a soft, round bread with little holes in it.
  talk.meaning.custard: Custard is a sweet yellow sauce for puddings.
  talk.meaning.dough: Dough is the squishy mix that is baked into bread.
  talk.meaning.feast: A feast is a big, special meal.
  talk.meaning.flour: Flour is the white powder that bread and cakes are made from.
  talk.meaning.mince: Mince is meat in tiny pieces.
  talk.meaning.pear: A pear is a sweet fruit, thin at the top and round at the bottom.
  talk.meaning.picnic: A picnic is a meal that you eat outside.
  talk.meaning.plum: A plum is a soft, purple fruit.
  talk.meaning.porridge: Porridge is a warm breakfast made of oats.
  talk.meaning.ripe: Ripe means ready to pick and eat.
  talk.meaning.supper: Supper is a meal in the evening.

  # At the doctor's
  talk.meaning.bandage: A bandage is a long, soft cloth that wraps round a sore place.
  talk.meaning.examine: To examine is to look at something very carefully.
  talk.meaning.hiccup: A hiccup is a little jump inside you that goes, hic!
  talk.meaning.patient: A patient is somebody that a doctor looks after. Being patient means waiting calmly.
  talk.meaning.plaster: A plaster is a sticky patch that covers a little cut.
  talk.meaning.poorly: Poorly means not feeling well.
  talk.meaning.sniffle: A sniffle is a little sniff from a runny nose.
  talk.meaning.stethoscope: A stethoscope is what a doctor uses to listen to your chest.
  talk.meaning.surgery: A surgery is the place where you go to see the doctor.
  talk.meaning.thermometer: A thermometer tells how hot or cold something is.
  talk.meaning.treatment: A treatment is what a doctor does to help somebody get better.

  # Games and numbers
  talk.meaning.champion: A champion is somebody who wins, or does something very well.
  talk.meaning.contest: A contest is a game to see who does best.
  talk.meaning.double: Double means the same again. Double two is four.
  talk.meaning.equal: Equal means just the same amount.
  talk.meaning.fact: A fact is something true.
  talk.meaning.half: Half is one of two pieces that are the same size.
  talk.meaning.halves: Halves are two pieces that are the same size.
  talk.meaning.halfway: Halfway means right in the middle of the way there.
  talk.meaning.altogether: Altogether means when you count them all.
  talk.meaning.fewer: Fewer means not as many.
  talk.meaning.hundred: A hundred is ten lots of ten.
  talk.meaning.leapfrog: Leapfrog is a game of hopping over each other, like frogs.
  talk.meaning.luck: Luck is when things just happen, and nobody chooses how.
  talk.meaning.lullaby: A lullaby is a soft song for going to sleep.
  talk.meaning.pair: A pair is two that go together, like socks. And a pear is a juicy fruit.
  talk.meaning.parade: A parade is when everybody marches along in a line.
  talk.meaning.quarter: A quarter is one of four pieces that are the same size.
  talk.meaning.rhyme: A rhyme has words that sound alike, like cat and hat.
  talk.meaning.riddle: A riddle is a puzzle made of words. You hear clues, and guess the answer.
  talk.meaning.seeker: The seeker is the one who looks, in hide and seek.
  talk.meaning.thousand: A thousand is a very big number. It's ten hundreds.
  talk.meaning.twice: Twice means two times.
  talk.meaning.verse: A verse is one part of a rhyme or a song.

  # People and doings
  talk.meaning.adventure: An adventure is an exciting trip.
  talk.meaning.alien: An alien is a pretend creature from space.
  talk.meaning.captain: A captain is the one in charge of a ship.
  talk.meaning.cartwheel: A cartwheel is turning over sideways, like a wheel.
  talk.meaning.conga: A conga is a dance in a long, wiggly line.
  talk.meaning.copycat: A copycat does just what somebody else does.
  talk.meaning.detective: A detective looks for clues, to find things out.
  talk.meaning.disco: A disco is a party for dancing.
  talk.meaning.errand: An errand is a little trip to do a job.
  talk.meaning.invitation: An invitation asks you to come to something, like a party.
  talk.meaning.journey: A journey is going from one place to another.
  talk.meaning.knight: A knight is somebody in metal armour, from long ago. And night is when it's dark.
  talk.meaning.lookout: A lookout keeps watch, and says who is coming.
  talk.meaning.majesty: Your Majesty is what you call a king or a queen.
  talk.meaning.manners: Manners are kind ways, like saying please and thank you.
  talk.meaning.mystery: A mystery is something that nobody has worked out yet.
  talk.meaning.piggyback: A piggyback is a ride on somebody's back.
  talk.meaning.pilot: A pilot flies an aeroplane.
  talk.meaning.pirate: A pirate is a sailor who hunts for other people's treasure.
  talk.meaning.queue: A queue is a line for waiting your turn.
  talk.meaning.somersault: A somersault is rolling head over heels.
  talk.meaning.spell: A spell is some pretend magic words.
  talk.meaning.borrow: To borrow is to use something, and then give it back.
  talk.meaning.dangle: To dangle is to hang down and swing.
  talk.meaning.doze: A doze is a little sleep.
  talk.meaning.drift: To drift is to float slowly along.
  talk.meaning.flutter: To flutter is to flap quickly and lightly.
  talk.meaning.gallop: To gallop is to run fast, like a horse.
  talk.meaning.gasp: A gasp is a quick, surprised breath.
  talk.meaning.glide: To glide is to move along smoothly.
  talk.meaning.gobble: To gobble is to eat very fast.
  talk.meaning.grumble: To grumble is to moan in a low voice.
  talk.meaning.grunt: A grunt is a short, low noise, like a pig's.
  talk.meaning.gulp: A gulp is a big swallow.
  talk.meaning.knit: To knit is to make clothes out of wool.
  talk.meaning.murmur: To murmur is to talk very softly.
  talk.meaning.nibble: A nibble is a tiny bite.
  talk.meaning.paddle: To paddle is to splash along with your feet.
  talk.meaning.peck: A peck is a quick tap with a beak.
  talk.meaning.peep: A peep is a quick look, or a chick's little noise.
  talk.meaning.polish: To polish is to rub something until it shines.
  talk.meaning.rustle: A rustle is the soft sound of leaves moving.
  talk.meaning.scamper: To scamper is to run with quick little steps.
  talk.meaning.shrink: To shrink is to get smaller.
  talk.meaning.shrank: Shrank means got smaller.
  talk.meaning.sigh: A sigh is a long, soft breath out.
  talk.meaning.slither: To slither is to slide along like a snake.
  talk.meaning.snooze: A snooze is a little sleep.
  talk.meaning.snuffle: To snuffle is to sniff and sniff, noisily.
  talk.meaning.squelch: Squelch is the sound of stepping in mud.
  talk.meaning.squirm: To squirm is to wriggle about.
  talk.meaning.sway: To sway is to lean slowly from side to side.
  talk.meaning.swoop: To swoop is to fly down fast.
  talk.meaning.tiptoe: To tiptoe is to walk quietly on your toes.
  talk.meaning.trundle: To trundle is to roll slowly along.
  talk.meaning.twirl: To twirl is to spin round.
  talk.meaning.waddle: To waddle is to walk like a duck.
  talk.meaning.waggle: To waggle is to move something to and fro.

  # What things are like
  talk.meaning.afloat: Afloat means floating on the water.
  talk.meaning.bald: Bald means with no hair.
  talk.meaning.bold: Bold means brave.
  talk.meaning.chilly: Chilly means a bit cold.
  talk.meaning.damp: Damp means a little bit wet.
  talk.meaning.delighted: Delighted means very pleased.
  talk.meaning.dreadful: Dreadful means very bad.
  talk.meaning.enormous: Enormous means very, very big.
  talk.meaning.generous: Generous means happy to share.
  talk.meaning.gloomy: Gloomy means dark, or a bit sad.
  talk.meaning.greedy: Greedy means wanting more than your share.
  talk.meaning.marvellous: Marvellous means very, very good.
  talk.meaning.muddle: A muddle is when things get mixed up.
  talk.meaning.peckish: Peckish means a little bit hungry.
  talk.meaning.pity: What a pity means, that's a bit sad.
  talk.meaning.polite: Polite means having kind manners, like saying please.
  talk.meaning.proud: Proud means pleased with something you have done.
  talk.meaning.royal: Royal means belonging to a king or a queen.
  talk.meaning.shaggy: Shaggy means with long, messy hair.
  talk.meaning.shy: Shy means a bit unsure about meeting others.
  talk.meaning.snug: Snug means warm and cosy.
  talk.meaning.soggy: Soggy means wet and squishy.
  talk.meaning.speckled: Speckled means covered in little spots.
  talk.meaning.splendid: Splendid means very, very good.
  talk.meaning.topsy_turvy: Topsy turvy means upside down.
  talk.meaning.waterproof: Waterproof means that water can't get through.
  talk.meaning.whopping: Whopping means very big.
  talk.meaning.wobbly: Wobbly means tipping this way and that, like jelly.
  talk.meaning.wonky: Wonky means not straight.
