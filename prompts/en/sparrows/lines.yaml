# What the host says in Spunky Sparrows.
words:
  sparrows: Spunky Sparrows
  variant_race: the worm race
  variant_champion: the champion's race
  side_a: with side A
  side_b: with side B
  red: red
  blue: blue
  green: green
  yellow: yellow
  socks: socks
  flowers: flowers
  pond: pond
  barn: barn
  windmill: windmill
  castle: castle
  bird: bird
  mummy: mummy
  daddy: daddy
  sparrows.big: Big
  sparrows.fluffy: Fluffy
  sparrows.tiny: Tiny
  sparrows.worm: {one: worm, many: worms}
  sparrows.baby: {one: chick, many: chicks}

lines:
  sparrows.ask.first:
    short: ["Who is the smallest?", "Who is smallest?"]
    say:
      - The smallest goes first. Who is the smallest?
      - Who is the smallest? You can go first.
      - The littlest one starts. Who is that?
      - Who is the smallest here? You can start.
    why: Because it's nice for the smallest to be first at something.
  sparrows.begin:
    champion quick: ["It's the champion's race, with three worms each! When Teddy races today, he knows who is hungry where."]
    champion:
      - It's the champion's race! The first to feed five worms wins. Teddy has played so often that he knows who is hungry where.
      - The champion's race begins, with five worms each! Teddy has been practising, and he remembers who is hungry at every place.
    race quick: Three worms each! The first to feed them all to the chicks wins.
    quick:
      - The green and yellow chicks have had their dinner. That leaves six hungry chicks, and we have eleven worms.
      - Two nests are fed already. We have eleven worms for the six red and blue chicks.
    race:
      - There are five worms for each player! The first to feed them all to the chicks wins.
      - Five worms each, and off we race! Feed all of yours first, and you win.
      - On your marks for the worm race! Whoever feeds five worms first is the winner.
    first gentle: Twelve little chicks are waiting for their dinner. Let's feed them.
    say:
      - Twelve open beaks. Here we go!
      - The chicks are ready for their dinner!
      - Twelve tummies are rumbling. Time to fetch some worms!
      - The sun is up, and so are the chicks. They all want breakfast!
      - Cheep, cheep, cheep! Somebody has woken all twelve chicks.
      - The chicks have put their bibs on. Bring on the worms!
      - It rained in the night, and the worms are out. Let's fill those beaks!
      - Four nests are wobbling with hungry chicks. Off we flap!
    first:
      - Twelve hungry chicks are waiting in four nests, and we have twenty worms. Let's feed them all!
      - Four nests, twelve hungry chicks, and twenty wriggly worms. Let's fill every tummy!
    why: Because the chicks are too little to find their own worms.
  sparrows.how_to_play:
    - >-
      Pick a bird, and it flies somewhere. Then pick a chick to feed.
      At each place, only some chicks are hungry, so remember who ate where!
      Fill every tummy, or in the worm race, be first to feed all your worms.

  # Choosing a bird
  sparrows.ask.bird:
    1:
      - "{player}, only the {birds} nest is still hungry. Shall {birds} fly?"
      - "Just the {birds} nest to go, {player}. Shall {birds} fly?"
      - "{player}, the {birds} chicks are the last. Shall {birds} fly?"
      - "One nest left, {player}. Can {birds} fly?"
      - "Only the {birds} chicks need feeding, {player}. Shall {birds} fly?"
      - "Only {birds} has chicks to feed, {player}. Shall {birds} go?"
    short: ["{birds:or}?", "Which colour: {birds:or}?"]
    first: "{player}, which {parent} shall fly: {birds:or}?"
    gentle alone:
      - "{birds:or}?"
      - "Which bird: {birds:or}?"
      - "Now, {birds:or}?"
      - "Who flies next: {birds:or}?"
      - "Shall it be {birds:or}?"
      - "Which colour: {birds:or}?"
      - "So, {birds:or}?"
      - "Shall we send {birds:or}?"
      - "Take your pick: {birds:or}?"
      - "Which nest: {birds:or}?"
      - "This time, {birds:or}?"
      - "Who's next: {birds:or}?"
      - "How about {birds:or}?"
      - "Pick a bird: {birds:or}?"
      - "Will it be {birds:or}?"
      - "Which one: {birds:or}?"
      - "You choose: {birds:or}?"
      - "Who shall fly: {birds:or}?"
      - "Right, {birds:or}?"
      - "Pick a colour: {birds:or}?"
      - "Which bird now: {birds:or}?"
      - "Would you like {birds:or}?"
      - "Choose a bird: {birds:or}?"
      - "Who goes next: {birds:or}?"
      - "Which colour now: {birds:or}?"
      - "Shall we pick {birds:or}?"
    gentle:
      - "{player}, which bird: {birds:or}?"
      - "Your go, {player}. {birds:or}?"
      - "Now {player}. {birds:or}?"
      - "{player}'s turn. {birds:or}?"
      - "Pick a bird, {player}. {birds:or}?"
      - "{player}, which colour: {birds:or}?"
      - "Over to you, {player}. {birds:or}?"
      - "You choose, {player}. {birds:or}?"
      - "{player}'s go. {birds:or}?"
      - "Your turn, {player}. {birds:or}?"
      - "{player} is next. {birds:or}?"
      - "{player}, which one: {birds:or}?"
      - "It's your go, {player}. {birds:or}?"
      - "{player}, you choose. {birds:or}?"
      - "Pick a colour, {player}. {birds:or}?"
      - "{player}, who flies next: {birds:or}?"
      - "You're next, {player}. {birds:or}?"
      - "It's {player}'s turn. {birds:or}?"
      - "{player}, pick a bird. {birds:or}?"
      - "Back to you, {player}. {birds:or}?"
      - "{player}, how about {birds:or}?"
      - "{player}, your turn. {birds:or}?"
      - "Choose a bird, {player}. {birds:or}?"
      - "{player}, shall we send {birds:or}?"
      - "{player}, which nest: {birds:or}?"
      - "It's your turn, {player}. {birds:or}?"
      - "{player}, you're next. {birds:or}?"
      - "You pick, {player}. {birds:or}?"
      - "{player}, will it be {birds:or}?"
      - "It's {player}'s go. {birds:or}?"
    alone:
      - "{birds:or}?"
      - "Who flies next: {birds:or}?"
      - "Which {parent}: {birds:or}?"
      - "Who's off now: {birds:or}?"
      - "Wings ready! {birds:or}?"
      - "Which colour: {birds:or}?"
      - "Which bird next: {birds:or}?"
      - "Pick a bird. {birds:or}?"
      - "Shall we send {birds:or}?"
      - "Who shall fly: {birds:or}?"
      - "Time for another worm! {birds:or}?"
      - "This time, {birds:or}?"
      - "Which nest now: {birds:or}?"
      - "Off we go! {birds:or}?"
      - "Who zooms off: {birds:or}?"
      - "Will it be {birds:or}?"
      - "Choose a colour. {birds:or}?"
      - "Whose turn to fly: {birds:or}?"
      - "Who takes off: {birds:or}?"
      - "Tummies are rumbling. {birds:or}?"
      - "Next up, {birds:or}?"
      - "Who fetches the worm: {birds:or}?"
      - "Beaks are open! {birds:or}?"
      - "How about {birds:or}?"
      - "Which bird now: {birds:or}?"
      - "Take your pick: {birds:or}?"
      - "The birds are ready! {birds:or}?"
    say:
      - "Now {player}. {birds:or}?"
      - "{player}, which {parent}: {birds:or}?"
      - "Your turn, {player}. {birds:or}?"
      - "{player} picks next. {birds:or}?"
      - "{player}, you're next! {birds:or}?"
      - "Over to {player}. {birds:or}?"
      - "Pick a colour, {player}! {birds:or}?"
      - "{player}'s go. {birds:or}?"
      - "Pick a bird, {player}. {birds:or}?"
      - "You're next, {player}! {birds:or}?"
      - "{player} is next. {birds:or}?"
      - "Off we go, {player}! {birds:or}?"
      - "{player}, which colour: {birds:or}?"
      - "Choose a bird, {player}! {birds:or}?"
      - "It's your go, {player}. {birds:or}?"
      - "You choose, {player}. {birds:or}?"
      - "{player}, shall we send {birds:or}?"
      - "It's {player}'s turn. {birds:or}?"
      - "{player}, who flies next: {birds:or}?"
      - "Your pick, {player}. {birds:or}?"
      - "{player}, it's your turn! {birds:or}?"
      - "Back to {player}. {birds:or}?"
      - "Your go, {player}. {birds:or}?"
      - "{player}, will it be {birds:or}?"
      - "Choose a nest, {player}. {birds:or}?"
      - "Now it's {player}'s go. {birds:or}?"
      - "The chicks are waiting, {player}! {birds:or}?"
      - "{player}, who shall fly: {birds:or}?"
      - "{player}, take your pick. {birds:or}?"
      - "Go on, {player}. {birds:or}?"
      - "{player}, which nest: {birds:or}?"
    why: Because each bird feeds only the chicks in its own nest.
  sparrows.help.bird: Say a colour, and that bird will fly off to fetch a worm.
  sparrows.shall.fly: ["Shall we fly the {bird} {parent}?", "Shall we pick the {bird} {parent}?"]
  sparrows.full:
    say: ["The {bird} chicks are all full up.", "Everyone in the {bird} nest has eaten."]
    why: Because one worm fills a chick, and all three have had one.
  sparrows.no_such_bird:
    say: [What a lovely colour! But we have no bird like that., We haven't got a bird that colour.]
    why: Because our four birds are red, blue, green and yellow.
  sparrows.bird_first:
    say: [We need a bird to fly first., "First, a bird has to fetch the worm."]
    why: Because the chicks can't fly yet, so a bird has to bring the worm.
  sparrows.hint_bird:
    unasked:
      - "The {bird} nest is hungry."
      - "The {bird} chicks are waiting."
      - "The {bird} chicks want dinner."
      - "You could try {bird}."
      - "The {bird} nest is cheeping."
      - "{bird} has chicks to feed."
      - "The {bird} babies are hungry."
      - "The {bird} nest needs a worm."
      - "{bird} would be good."
      - "The {bird} chicks are peeping."
      - "{bird} is ready to fly."
      - "The {bird} babies want feeding."
      - "The {bird} chicks look hungry."
      - "I'd pick {bird}."
      - "The {bird} chicks are calling."
      - "I can hear the {bird} chicks."
      - "The {bird} babies want supper."
      - "{bird} has hungry chicks."
      - "The {bird} nest needs feeding."
      - "The {bird} chicks want worms."
      - "We could send {bird}."
      - "The {bird} babies are waiting."
      - "The {bird} nest is still hungry."
      - "The {bird} chicks sound hungry."
      - "{bird} would like a turn."
      - "The {bird} babies want dinner."
      - "The {bird} chicks are hungry."
      - "Maybe try {bird}."
      - "The {bird} babies are cheeping."
      - "The {bird} chicks need feeding."
      - "Let's try {bird}."
      - "The {bird} chicks want tea."
    say: ["The {bird} nest still has hungry chicks.", "I would pick the {bird} {parent}."]
    why: Because no nest has more open beaks, so it's a good one to try.
  sparrows.flew:
    sound: rattle
    watching:
      - "{player} sends the {bird} {parent} off, flap, flap, to the {landscape}."
      - "The {bird} {parent} swoops over {player}'s ears, and lands by the {landscape}."
      - "{player} picks the {bird} one. Up it goes, and down by the {landscape}."
      - "Off you go, {bird} {parent}, says {player}. It flutters to the {landscape}."
    teddy:
      - "{player} flies the {bird} {parent} to the {landscape}."
      - "{player} picks {bird}, who flies to the {landscape}."
      - "{player} sends {bird} to the {landscape}."
      - "{player} chooses {bird}, who finds the {landscape}."
      - "{player} waves {bird} off to the {landscape}."
      - "{player}'s {bird} bird lands by the {landscape}."
    gentle:
      - "Off to the {landscape}."
      - "{bird} flies to the {landscape}."
      - "Here's the {landscape}."
      - "We fly to the {landscape}."
      - "We glide to the {landscape}."
      - "{bird} lands by the {landscape}."
      - "It's the {landscape}."
      - "We float to the {landscape}."
      - "Over to the {landscape}."
      - "We reach the {landscape}."
      - "{bird} flutters to the {landscape}."
      - "Look, the {landscape}."
      - "We're at the {landscape}."
      - "We land by the {landscape}."
      - "{bird} glides to the {landscape}."
      - "{bird} finds the {landscape}."
      - "On to the {landscape}."
      - "{bird} hops to the {landscape}."
      - "We find the {landscape}."
      - "We flutter to the {landscape}."
      - "{bird} goes to the {landscape}."
      - "We visit the {landscape}."
      - "We're off to the {landscape}."
      - "{bird} reaches the {landscape}."
      - "We stop by the {landscape}."
      - "We rest by the {landscape}."
      - "{bird} visits the {landscape}."
      - "This time it's the {landscape}."
      - "Away to the {landscape}."
      - "{bird} stops by the {landscape}."
      - "Down we go to the {landscape}."
      - "I spy the {landscape}."
      - "{bird} is at the {landscape}."
      - "We come to the {landscape}."
      - "We've found the {landscape}."
      - "Next stop, the {landscape}."
      - "We settle by the {landscape}."
    say:
      - "The {bird} {parent} flies to the {landscape}!"
      - "Flap, flap, off to the {landscape}!"
      - "The {bird} {parent} lands by the {landscape}!"
      - "Away we go! It's the {landscape}!"
      - "Swoop, down to the {landscape}!"
      - "Over the hedge to the {landscape}!"
      - "Loop the loop, to the {landscape}!"
      - "The {bird} {parent} finds the {landscape}!"
      - "Whee, all the way to the {landscape}!"
      - say: "Through a cloud to the {landscape}!"
        picture: through_a_cloud
      - "A bumpy landing by the {landscape}!"
      - "Zoom, straight to the {landscape}!"
      - "Up, up, and over to the {landscape}!"
      - "The wind blows us to the {landscape}!"
      - "Flitter, flutter, to the {landscape}!"
      - "The {bird} {parent} spots the {landscape}!"
      - "Round the tree to the {landscape}!"
      - say: "We fly upside down to the {landscape}!"
        picture: flying_upside_down
      - "Look below, it's the {landscape}!"
      - "Zigzag, zigzag, to the {landscape}!"
      - say: "Past the cows to the {landscape}!"
        picture: past_the_cows
      - "Hop, skip and flap to the {landscape}!"
      - "Bump, we land by the {landscape}!"
      - "The {bird} {parent} dives to the {landscape}!"
      - say: "We race a bee to the {landscape}!"
        picture: racing_a_bee
      - "High over the roofs to the {landscape}!"
      - "Wings out, and on to the {landscape}!"
      - say: "Under a rainbow to the {landscape}!"
        picture: under_a_rainbow
      - "A wobbly flight to the {landscape}!"
      - "Here we are at the {landscape}!"
      - "Chirping all the way to the {landscape}!"
      - "The {bird} {parent} zips to the {landscape}!"
      - "Across the field to the {landscape}!"
      - "Off we flutter to the {landscape}!"
      - "We skid to a stop by the {landscape}!"
      - "We fly backwards to the {landscape}!"
      - say: "Through the rain to the {landscape}!"
        picture: through_the_rain
      - "Hold tight, we're off to the {landscape}!"
    why: "Because the dice showed the {landscape}."

  sparrows.revisited:
    first: "We've been here before! Hunger goes with the place, whichever bird comes. At the {landscape}, {chick} is hungry in every nest."
    say: []
    why: Because these chicks are fussy about where they eat, and it's the same in every nest.

  # Calling out
  sparrows.ask.landscape:
    first: "Saying it helps us remember. Can you say {landscape}?"
    socks:
      - Can you say, smelly socks?
      - Hold your nose, and say, socks!
      - Can you say socks, like a mouse?
      - Wiggle your toes, and say, socks!
      - Can you say socks, like a snake?
      - Can you sing, socks?
      - Pull a face, and say, socks!
      - Can you whisper, socks?
    flowers:
      - Can you buzz like a bee?
      - Take a big sniff! Can you say flowers?
      - Can you sing, flowers?
      - Can you say flowers, like a bear?
      - Can you buzz round the flowers?
      - Can you whisper, flowers?
      - Can you say flowers, like a fairy?
      - Smile, and say, flowers!
    pond:
      - Can you quack like a duck?
      - Splash! Can you say pond?
      - Can you say pond, like a frog?
      - Can you go splash?
      - Make a fish face, and say, pond!
      - Can you say pond, in a deep voice?
      - Can you quack very quietly?
      - Can you say pond, in a bubbly voice?
    barn:
      - Can you moo like a cow?
      - Can you say barn, like a sheep?
      - Can you baa like a lamb?
      - Can you say barn, like a farmer?
      - Can you do a quiet moo?
      - Can you whisper, barn?
      - Can you do a great big moo?
      - Can you say barn, like a hen?
    windmill:
      - Can you go whoosh, like the sails?
      - Round and round! Can you say windmill?
      - Can you say windmill, very slowly?
      - Can you whoosh like the wind?
      - Wave your arms, and say, windmill!
      - Can you say windmill, like a robot?
      - Can you say windmill, in a wobbly voice?
      - Can you do a long whoosh?
    castle:
      - Can you toot like a trumpet?
      - Can you say castle, like a king?
      - Can you say castle, like a queen?
      - Can you toot for the king?
      - Can you say castle, like a dragon?
      - Take a bow, and say, castle!
      - Can you say castle, like a knight?
      - Can you say castle, in a posh voice?
    say: "Can you say {landscape}?"
    why: Because saying it out loud makes it easier to remember who eats there.
  sparrows.help.landscape: "Just say {landscape}, and then we'll feed a chick."
  sparrows.echo: ["That's the place!", Well remembered!]
  sparrows.shall.call_out: ["Shall we go on?", "Ready for the worm?"]

  # Feeding
  sparrows.ask.chick:
    short: ["{chicks:or}?", "Which chick: {chicks:or}?"]
    gentle:
      - "{chicks:or}?"
      - "Shall we feed {chicks:or}?"
      - "Now, {chicks:or}?"
      - "Is it for {chicks:or}?"
      - "Which chick: {chicks:or}?"
      - "Who's it for: {chicks:or}?"
      - "So, {chicks:or}?"
      - "Shall we try {chicks:or}?"
      - "Which one: {chicks:or}?"
      - "Who gets it: {chicks:or}?"
      - "Take your pick: {chicks:or}?"
      - "This time, {chicks:or}?"
      - "How about {chicks:or}?"
      - "Will it be {chicks:or}?"
      - "Who wants it: {chicks:or}?"
      - "You choose: {chicks:or}?"
      - "Pick a chick: {chicks:or}?"
      - "Will you feed {chicks:or}?"
      - "Who gets the worm: {chicks:or}?"
      - "Right, {chicks:or}?"
      - "Who shall we feed: {chicks:or}?"
      - "Will you try {chicks:or}?"
    first: "Only some chicks are hungry at the {landscape}. Who gets the worm: {chicks:or}?"
    full: ["We're at the {landscape}. Who gets the worm: {chicks:or}?", "Who shall we feed at the {landscape}: {chicks:or}?"]
    say:
      - "Who gets the worm: {chicks:or}?"
      - "Who shall we feed: {chicks:or}?"
      - "{chicks:or}?"
      - "Which chick: {chicks:or}?"
      - "Who's it for: {chicks:or}?"
      - "Whose worm is it: {chicks:or}?"
      - "Is it for {chicks:or}?"
      - "Pick a chick: {chicks:or}?"
      - "Dinner for {chicks:or}?"
      - "Will you feed {chicks:or}?"
      - "Shall we try {chicks:or}?"
      - "Whose tummy is rumbling: {chicks:or}?"
      - "A worm for {chicks:or}?"
      - "Who eats here: {chicks:or}?"
      - "Shall we feed {chicks:or}?"
      - "Who wants it: {chicks:or}?"
      - "Will it be {chicks:or}?"
      - "Who wants the worm: {chicks:or}?"
      - "A snack for {chicks:or}?"
      - "Have a guess: {chicks:or}?"
      - "Who gets a bite: {chicks:or}?"
      - "Lunch for {chicks:or}?"
      - "Who shall we try: {chicks:or}?"
      - "This time, {chicks:or}?"
      - "Who's hungry here: {chicks:or}?"
    why: "Because only some chicks are hungry at the {landscape}, and there's just one worm."
  sparrows.help.chick: Say a chick's name. If you'd like a clue, say, give me a hint.
  sparrows.shall.feed: ["Shall we feed {chick}?", "Shall we try {chick}?"]
  sparrows.beak_closed:
    say: ["{chick} is full up already.", "{chick} has had a worm already."]
    why: Because one worm is enough to fill a chick.
  sparrows.same_bird:
    say: ["Yes, we're at the {bird} nest.", "The {bird} nest, that's right."]
    why: Because that's the bird that was picked for this turn.
  sparrows.other_bird:
    say: ["The {bird} {parent} has the worm this time.", "This worm is for the {bird} nest."]
    why: Because that's the bird that was picked for this turn.
  sparrows.peeped:
    sound: "peep_{chick}"
    unasked: []
    say:
      - "I can hear {chick} peeping."
      - "{chick} sounds hungry."
      - "That's {chick} peeping."
      - "{chick} wants a worm."
      - "{chick} is cheeping."
      - "A peep from {chick}."
      - "{chick} opens wide."
      - "{chick} looks hungry."
      - "That was {chick} peeping."
      - "{chick}'s tummy is rumbling."
      - "{chick} wants feeding."
      - "{chick} says peep."
      - "Listen, it's {chick}."
      - "{chick} would like some."
      - "{chick} is feeling hungry."
      - "A chirp from {chick}."
      - "{chick} wants dinner."
      - "{chick} is ready to eat."
      - "I hear {chick}."
      - "{chick} sniffs the worm."
      - "{chick} would love it."
      - "{chick} says, me please."
      - "{chick} reaches for it."
      - "{chick} wants a bite."
      - "That's {chick} cheeping."
      - "{chick} wants this worm."
      - "{chick} wants a nibble."
      - "{chick} is hungry here."
      - "{chick} is chirping."
      - "{chick} is peeping."
      - "{chick} fancies a worm."
      - "{chick} wants supper."
      - "{chick} wants a taste."
      - "{chick} wants a snack."
    why: "Because {chick} is hungry at this place."
  sparrows.no_peep:
    say:
      - Nobody is peeping here, but let's try.
      - It's very quiet here. Let's try anyway.
      - Not a peep, but we can try.
      - They're all quiet, so have a guess.
    why: Because the chicks who like this place have eaten already.
  sparrows.only_chick:
    say:
      - "Only {chick} is left."
      - "This one is for {chick}."
      - "Just {chick} to go."
      - "That leaves {chick}."
      - "It must be {chick}."
      - "{chick} is the last one."
      - "We'll try {chick}."
      - "Only {chick} hasn't eaten."
      - "{chick} is still waiting."
      - "It's {chick}'s turn."
      - "Over to {chick}."
      - "Let's try {chick}."
    why: Because the other two in this nest are full.
  sparrows.ate:
    sound: crunch
    own_box:
      - Yum! Close that beak.
      - Gobble, gobble! That beak can close.
      - Down it goes! Shut that beak.
      - One full tummy! That beak closes.
      - Slurp! You can close that one.
      - All gone! Close the beak up.
    first: "{chick} eats it all up, in one gulp! So {chick} is hungry at the {landscape}, in every nest!"
    watching:
      - "{player} dangles the worm over {chick}. Down it goes!"
      - "Open wide, {chick}, says {player}. And down it goes."
      - "{chick} eats the worm, and does a tiny burp."
      - "{player} tries {chick}, who slurps it up like spaghetti."
    teddy:
      - "{player} feeds {chick}. All gone!"
      - "{chick} gobbles up {player}'s worm!"
      - "{player} picks {chick}, who gulps it down."
      - "{chick} takes {player}'s worm. Slurp!"
      - "{player} tries {chick}, and down it goes!"
      - "{chick} eats {player}'s worm. Yum!"
    gentle:
      - "{chick} eats it."
      - "{chick} is full."
      - "{chick} nibbles it."
      - "{chick} eats the worm."
      - "Yum, says {chick}."
      - "{chick} swallows it."
      - "{chick} eats it happily."
      - "{chick} gobbles it."
      - "{chick} eats it slowly."
      - "{chick} gulps it down."
      - "{chick} munches it."
      - "{chick} eats it up."
      - "That fills {chick} up."
      - "{chick} eats every bit."
      - "{chick} has eaten it."
      - "{chick} enjoys that worm."
      - "{chick} slurps it up."
      - "{chick} finishes it all."
    say:
      - "{chick} gulps it down!"
      - "Yum! {chick} is full."
      - "{chick} gobbles it up!"
      - "{chick} slurps up the worm!"
      - "{chick} eats it, and burps!"
      - "Snap, {chick} has eaten it!"
      - "{chick} swallows it whole!"
      - "Delicious, says {chick}!"
      - "{chick} munches it up!"
      - "Down it goes, into {chick}'s tummy!"
      - "{chick} eats it like spaghetti!"
      - "That fills {chick} right up!"
      - "{chick} eats it, and hiccups!"
      - "{chick} eats it in one gulp!"
      - "{chick} scoffs the lot!"
      - "{chick} eats every last bit!"
      - "{chick} eats it, and wiggles!"
      - "{chick} eats it, and feels full!"
      - "{chick} guzzles it!"
    why: Because that chick is always hungry at that place.
  sparrows.spurned:
    own_box:
      - Never mind. Put that worm down.
      - Oh well. That worm wriggles away.
      - Not that one. Put the worm to one side.
      - Not hungry there. Pop that worm down.
    first: "Oh! {chick} isn't hungry at the {landscape}, and the worm wriggles away. Let's remember that."
    teddy:
      - "{player} tries {chick}, who isn't hungry here."
      - "{chick} doesn't want {player}'s worm."
      - "{player} asks {chick}, who says no."
      - "{chick} turns away from {player}'s worm."
    gentle:
      - "{chick} isn't hungry here."
      - "Not now, says {chick}."
      - "{chick} says no thank you."
      - "{chick} turns away."
      - "No thanks, says {chick}."
      - "{chick} doesn't want it."
      - "Maybe later, says {chick}."
      - "{chick} won't eat it."
      - "Not hungry, says {chick}."
      - "{chick} isn't eating here."
      - "{chick} leaves it."
      - "{chick} won't eat here."
      - "{chick} doesn't want any."
      - "{chick} leaves the worm."
      - "{chick} doesn't fancy it."
      - "Not just now, says {chick}."
    say:
      - "{chick} isn't hungry at the {landscape}."
      - "No thank you, says {chick}."
      - "Oops, {chick} doesn't want it here."
      - "Not at the {landscape}, says {chick}."
      - "Fussy {chick} won't eat it."
      - "{chick} won't eat it here."
      - "Maybe later, says {chick}."
      - "{chick} hides from the worm."
      - "{chick} never eats at the {landscape}."
      - "Not hungry here, says {chick}."
      - "{chick} says no, and blows a raspberry."
      - "{chick} turns away from the worm."
      - "{chick} doesn't fancy it here."
      - "I don't eat here, says {chick}."
      - "{chick} says no, very politely."
      - "{chick} sniffs it, but won't eat it."
    why: Because each chick is only hungry at some places, and that wasn't one of them.
  sparrows.spurned_race:
    own_box: [Never mind. Take your worm back., That worm goes back to you.]
    teddy:
      - "{player} tries {chick}, who isn't hungry here."
      - "{chick} doesn't want {player}'s worm."
      - "{player} asks {chick}, who says no."
      - "{chick} turns away from {player}'s worm."
    first: "{chick} isn't hungry at the {landscape}. You keep your worm for later."
    say:
      - "{chick} isn't hungry at the {landscape}."
      - "No thank you, says {chick}."
      - "{chick} won't eat it here."
      - "Maybe later, says {chick}."
      - "{chick} gives the worm back."
      - "Not at the {landscape}, says {chick}."
      - "{chick} turns away from the worm."
      - "{chick} doesn't fancy it here."
    why: Because that chick isn't hungry at that place. In a race, the worm is kept for later.
  sparrows.nest_full:
    say:
      - "The {bird} nest is all fed!"
      - "That's the whole {bird} nest fed!"
      - "Three full tummies in the {bird} nest!"
      - "The {bird} chicks are full, and can snooze."
      - "Everyone in the {bird} nest is full."
      - "Every {bird} chick has had a worm!"
      - "The {bird} nest has finished dinner!"
      - "The {bird} chicks are all full up!"
    why: Because one worm fills a chick, and all three have had one.
  sparrows.reopened:
    say:
      - "Now the other two {bird} chicks are hungry again!"
      - "And the other {bird} chicks want more!"
      - "The other two {bird} chicks want another worm!"
      - "More, please, say the other {bird} chicks!"
    why: Because in a race, there must always be somebody to feed.
  sparrows.ask.ate:
    short: ["Did the chick eat?", "Did the worm go in?"]
    teddy: ["Please fly a bird for {player}, and try a chick. Did it eat?", "Take {player}'s turn for him. Did the chick eat?"]
    say:
      - "{player}, fly a bird and try a chick. Did it eat?"
      - "Your turn, {player}. Did your chick eat the worm?"
      - "Pick a bird and a chick, {player}. Did the worm go in?"
      - "Off you fly, {player}. Did the chick eat it?"
      - "{player} has the next worm. Did a chick eat it?"
      - "Try a chick, {player}. Did it eat the worm?"
    why: Because I can't see your nests, and I need to keep count.
  sparrows.help.ate: "Pick a bird, roll, and turn the nest. Then try a worm in a beak, and say yes if it goes right in."
  sparrows.shall.report:
    eaten: ["Shall we say the chick ate?", "Did the worm go right in?"]
    say: ["Did the worm get stuck?", "Is the worm stuck?"]
  sparrows.hint_ate:
    unasked: []
    say: ["Last time at the {landscape}, {chicks} ate.", "I remember {chicks} eating at the {landscape}."]
    why: "Because the same chicks are hungry at the {landscape} every time."
  sparrows.hint_spurned:
    unasked: []
    say: ["Last time at the {landscape}, {chicks} said no.", "I remember {chicks} saying no at the {landscape}."]
    why: "Because the same chicks are hungry at the {landscape} every time."
  sparrows.hint_unknown:
    unasked: []
    say:
      - "We haven't tried these chicks at the {landscape} yet, so have a guess!"
      - "The {landscape} will be a surprise. Any guess is a good one!"
    why: Because we only find out who is hungry by trying.

  # How things stand. Most turns pass without a count.
  sparrows.worms_left:
    10:
      - "Ten worms left, and {beaks:baby} to feed."
      - "We have ten worms, for {beaks:baby}."
      - "Ten more worms, and {beaks:baby} still hungry."
      - "That leaves ten worms, and {beaks:baby} to feed."
    5:
      - "Five worms left, and {beaks:baby} to feed."
      - "We're down to five worms, for {beaks:baby}."
      - "We have five worms, and {beaks:baby} still hungry."
      - "Just five more worms, for {beaks:baby}."
    2: [Only two worms left., Two worms to go., We're down to two worms., Just two more worms now.]
    1: [Just one worm left., Here comes our last worm., Only one worm to go., This is the very last worm.]
    say: []
    why: Because every turn uses a worm, whether it's eaten or not.
  sparrows.race_worms:
    1:
      - "{player} has just one worm left!"
      - "One more worm for {player}!"
      - "{player} is down to the last worm!"
      - "{player} needs just one more!"
    say: []
    why: Because the chicks have eaten the others.
  sparrows.surprise:
    in_order: true
    say:
      - say: There's an egg under the hedge. Nobody knows whose it is.
        why: Because it rolled there, all by itself.
        picture: egg_under_the_hedge
      - say: The scarecrow is trying to look scary. A sparrow is sitting on his nose.
        why: Because he has such a friendly face.
        picture: sparrow_on_his_nose
      - say: A stripy sock blows off the line, and sails away over the barn.
        why: Because the wind is strong, and the peg was loose.
        picture: sock_over_the_barn
      - say: The cow is watching the birds fly. She flaps her ears. Nothing happens.
        why: Because she would love to fly, but ears aren't wings.
        picture: cow_flaps_her_ears
      - say: The king leans out of the castle. Has anyone seen my crown?
        why: Because he put it down somewhere, and forgot where.
        picture: king_has_no_crown
      - say: A tadpole in the pond says, watch me, I'm going to grow legs.
        why: Because tadpoles grow up into frogs.
        picture: tadpole
      - say: The egg under the hedge has started to wobble.
        why: Because somebody inside is waking up.
        picture: egg_wobbles
      - say: The windmill is wearing a stripy sock! Round and round it goes.
        why: Because it blew off the washing line, and caught on a sail.
        picture: sock_on_the_windmill
      - say: A hen walks by, looking very grand. She's wearing a crown.
        why: Because she found it in the grass, and it fits.
        picture: hen_in_a_crown
      - say: The cow who wants to fly has made wings out of cabbage leaves. Oh. She's eaten them.
        why: Because cows can't say no to cabbage.
        picture: cabbage_wings
      - say: A cloud floats past, shaped like a worm. All the chicks look up.
        why: Because chicks are always thinking about dinner.
        picture: worm_cloud
      - say: Tap, tap, crack! The egg under the hedge has hatched. It's a duckling!
        why: Because she grew too big for her shell.
        picture: duckling_hatches
      - say: Do you remember the tadpole? He has two legs now, and wants some trousers.
        why: Because he has never had legs before.
        picture: tadpole_with_legs
      - say: The scarecrow has given up being scary. He's opening a cafe for birds.
        why: Because he likes birds much too much.
        picture: cafe_opening
      - say: The king has found his crown. A hen has laid an egg in it.
        why: Because it's round and snug, just like a nest.
        picture: egg_in_the_crown
      - say: The new duckling thinks she's a sparrow. She's trying to say cheep. It comes out as queep.
        why: Because the sparrows were the first birds she saw.
        picture: duckling_tries_to_cheep
      - say: The stripy sock has flown off the windmill. Now it's the castle flag.
        why: Because the wind dropped it on the flagpole.
        picture: sock_for_a_flag
      - say: The cow is bouncing on the hay. For one second, she was nearly flying!
        why: Because hay is springy, and she never gives up.
        picture: cow_bounces
      - say: A mouse is riding round on the windmill. Again, he squeaks, again!
        why: Because it's just like the big wheel at the fair.
        picture: mouse_rides_the_windmill
      - say: The king has let the hen keep his crown. He's wearing a tea cosy.
        why: Because her egg needs a bed, and a tea cosy is warm.
        picture: king_in_a_tea_cosy
      - say: The little tadpole has turned into a frog! His first hop is into a bucket.
        why: Because he hasn't learnt to steer yet.
        picture: frog_in_a_bucket
      - say: The scarecrow's cafe is open. Today there are crumbs, with crumbs on top.
        why: Because crumbs are what sparrows like best.
        picture: crumbs_at_the_cafe
      - say: The duckling has found the pond. Oh, she says, so that's what these feet are for!
        why: Because ducks have flat feet, for paddling.
        picture: duckling_finds_the_pond
      - say: A sheep is smelling the flowers. Now there is one less flower.
        why: Because it smelt so good that she ate it.
        picture: sheep_eats_a_flower
      - say: The mouse has got off the windmill. He's walking in circles.
        why: Because going round and round makes you dizzy.
        picture: dizzy_mouse
      - say: The sparrows are collecting spare feathers. It's a present for the cow.
        why: Because she wants so much to fly.
        picture: feathers_for_the_cow
      - say: The egg in the king's crown has hatched. The chick is called Your Majesty.
        why: Because she was born in a crown.
        picture: royal_chick
      - say: The young frog is giving hopping lessons. The sheep is doing quite well.
        why: Because he has learnt to steer at last.
        picture: hopping_lessons
      - say: The king has come to the scarecrow's cafe. He orders one large crumb.
        why: Because he has heard that they're the best in the land.
        picture: king_at_the_cafe
      - say: The cow has a hat full of feathers, and a very large balloon. Whatever is she planning?
        why: Because she has thought of a new way to fly.
        picture: cow_has_a_plan
      - say: The duckling has come back to visit the nests. She says quack, and then cheep.
        why: Because she can talk both duck and sparrow now.
        picture: duckling_visits
      - say: The stripy sock is back on the washing line. The other socks want to hear all about it.
        why: Because it has been to the windmill and the castle.
        picture: sock_comes_home
      - say: Look up! It's the cow, in a basket, under a balloon. She's flying at last!
        why: Because she kept on trying, until she found a way.
        picture: cow_flies
      - say: The flying cow has landed softly in the hay. Lovely, she says, but there's no grass up there.
        why: Because grass grows on the ground, and it's time for her tea.
        picture: cow_lands
      - say: Everyone is having a picnic by the pond. The king pours the tea, and has to take off his hat.
        why: Because his hat is the tea cosy.
        picture: picnic
  sparrows.score: "We have fed {count:baby}, and we have {worms:worm} left."
  sparrows.holdings:
    alone: "You have {count:worm} to go."
    say: "{player} has {count:worm} to go."

  # Endings
  sparrows.won:
    sound: fanfare
    0:
      - Hooray! The very last worm fills the very last tummy. We all win together!
      - Hooray! Not a worm to spare, and not a chick left hungry. Everybody wins!
    say:
      - "Hooray! All {beaks} chicks are fed, with {count:worm} to spare. We all win together!"
      - "Hooray! Every chick is full, with {count:worm} left over. That's a win for everyone!"
      - "Hooray! All the tummies are full, and the chicks are snoring. We've won, with {count:worm} left!"
      - "Hooray! Dinner is done in every nest. We win together, and {count:worm} can wriggle home!"
    why: Because every chick was fed before the worms ran out.
  sparrows.won_race:
    sound: fanfare
    say:
      - "Hooray! {player} has fed the last worm, and wins the race! The chicks say thank you to everyone."
      - "Hooray! {player} is out of worms, and that wins the race! All the chicks cheer."
      - "Hooray! The winner of the race is {player}! The chicks flap their wings for everyone."
    why: Because the first with no worms left is the winner.
  sparrows.ask.dig:
    short: ["Say, dig, for more worms. Or, play again?", "Dig, or play again?"]
    say:
      - If you'd like more worms, say, dig! Or shall we play again?
      - Say, dig, and we'll find more worms. Or shall we play again?
    why: Because some chicks are still hungry, and worms live in the ground.
  sparrows.help.dig: Say dig, and this game goes on. Say yes for a new game, or no to finish.
  sparrows.shall.dig: ["Shall we dig for more worms?", "Shall we find some more worms?"]
  sparrows.dug:
    sound: crunch
    say:
      - say: "The birds are digging in the mud. Look, {count:worm}, all in a wriggle!"
        picture: digging_in_the_mud
      - say: "Scritch, scratch. There are {count:worm} under this stone!"
        picture: under_a_stone
    why: Because some chicks are still hungry, and worms live in the ground.
  sparrows.lost:
    gentle:
      - "That was our last worm, with {beaks:baby} still to feed."
      - "The worms are all gone, and we still have {beaks:baby} to feed."
      - "No more worms, and {beaks:baby} would still like one."
    0: That was our last worm. The chicks were fussy today, but you kept on trying. They'll have their dinner later.
    say:
      - "That was our last worm, so we lose this one together. But we fed {count:baby}! The others will have their dinner later."
      - "The worms have run out, so we all lose this time. Still, you filled up {count:baby}! The rest will get a late supper."
      - "There are no worms left, so we didn't win this time. You did feed {count:baby}, though! The birds will find more for the others."
    why: Because some worms went to chicks who weren't hungry. Next time, we'll know more about who eats where.
  sparrows.next_level:
    champion: ["For a trickier race, say, side B.", "To muddle up who is hungry where, say, side B."]
    say: ["For a trickier race, say, the champion's race.", "To race a Teddy who remembers everything, say, the champion's race."]
    why: Because you won that race, so you might like a harder one.
  sparrows.shall.harder:
    b:
      - On side B, different chicks are hungry at each place, and only Teddy knows which. Shall we race him there?
      - Shall we race champion Teddy on side B, where you have to learn who is hungry all over again?
    say:
      - Shall we try the champion's race, where Teddy knows who is hungry at every place?
      - Teddy has played so often that he knows who is hungry where. Shall we race him?
    why: Because Teddy has played so many times that he remembers every place.
