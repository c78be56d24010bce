# What the host says in Worms and Apples. The stories are in stories.yaml. Their numbers are a, b and c.
words:
  counting: Worms and Apples
  counting.apple: {one: apple, many: apples}
  counting.worm: {one: worm, many: worms}
  counting.duck: {one: duck, many: ducks}
  counting.egg: {one: egg, many: eggs}
  counting.frog: {one: frog, many: frogs}
  counting.snail: {one: snail, many: snails}
  counting.sock: {one: sock, many: socks}
  counting.bun: {one: bun, many: buns}
  counting.apple_noise: {one: plop, many: plops}
  counting.worm_noise: {one: wiggle, many: wiggles}
  counting.duck_noise: {one: quack, many: quacks}
  counting.egg_noise: {one: cluck, many: clucks}
  counting.frog_noise: {one: croak, many: croaks}
  counting.snail_noise: {one: slurp, many: slurps}
  counting.sock_noise: {one: flap, many: flaps}
  counting.bun_noise: {one: ping, many: pings}
  # What each answer brings, by the goal.
  counting.picnic: {one: strawberry, many: strawberries}
  counting.cake: {one: candle, many: candles}
  counting.kite: {one: bow, many: bows}
  counting.lanterns: {one: lantern, many: lanterns}
  counting.bed: {one: feather, many: feathers}
  counting.balloons: {one: balloon, many: balloons}
  counting.garden: {one: flower, many: flowers}
  counting.boats: {one: boat, many: boats}
  screen.buttons:
    counting.answer: "{number}"
  screen.counting:
    board: "{sum} Stories done: {done} of {rounds}."
    listen: "To count: {things}."
    next: "{a}, {b}, {c}, and a gap."
    more: "{a} {things}, and one more."
    fewer: "{a} {things}, take away one."
    add: "{a} {things}, and {b} more."
    take: "{a} {things}, take away {b}."
    double: "{a} {things}, and the same again."
    half: "{a} {things}, to share between two."
    share: "{a} {things}, to share between three chicks."
    groups: "{a} lots of {b} {things}."
    missing: "{a} {things}, and some more, make {b}."
    two_step: "{a} {things}, and {b} more, take away {c}."
    apple: apples
    worm: worms
    duck: ducks
    egg: eggs
    frog: frogs
    snail: snails
    sock: socks
    bun: buns

lines:
  # The goal opens the game.
  counting.chosen: []
  counting.begin: []
  counting.goal:
    why: Because our friends need a hand, and counting is how we help.
    picnic: [Let's fill the picnic basket! Every answer brings a strawberry., It's picnic day! Each answer puts a strawberry in the basket.]
    cake: [It's the robin's birthday! Every answer lights a candle., The robin's cake needs candles. Each answer lights one!]
    kite: [Teddy's kite needs a tail! Every answer ties on a bow., Let's help Teddy's kite to fly. Each answer adds a bow!]
    lanterns: [Let's light up the barn dance! Every answer lights a lantern., The barn dance needs lanterns. Each answer lights one!]
    bed: [The dormouse needs a softer bed. Every answer brings a feather., Let's make the dormouse a bed. Each answer adds a feather!]
    balloons: [The pig wants to fly! Every answer gives him a balloon., "Can a pig fly? Each answer brings him a balloon!"]
    garden: [Let's surprise Doctor Hedgehog! Every answer grows a flower., Doctor Hedgehog's garden is bare. Each answer grows a flower!]
    boats: [The snails want to go sailing! Every answer makes a boat., Let's get the snails across the pond. Each answer makes a boat!]
  counting.halfway: ["That's {count:goal} already!", "Halfway, with {count:goal}!", "We have {count:goal} now!", "{count:goal} so far!"]
  counting.last_one: [Last one!, Just one to go!, Here's the last one., Nearly there!, Now the very last one., One story left!]
  counting.won:
    sound: fanfare
    picnic:
      - "{count:goal}, and the basket is full! Everybody comes to the picnic, and the pig sits in the jam."
      - "That's {count:goal}. Picnic time! Tiny eats a whole one, and turns quite pink."
    cake:
      - "{count:goal} on the cake! The robin blows so hard that he falls over backwards. Happy birthday, robin!"
      - "That's {count:goal}! The robin makes a wish. He wishes for more cake."
    kite:
      - "{count:goal}, and up goes the kite! It tickles a cloud, and the cloud giggles."
      - "That's {count:goal}! The kite loops the loop, and Teddy does a happy dance."
    lanterns:
      - "{count:goal}, all shining! The barn dance begins, and the cow twirls on her tiptoes."
      - "That's {count:goal}! The barn is glowing, and even the scarecrow comes to dance."
    bed:
      - "{count:goal} make the softest bed! The dormouse is asleep before she can say thank you."
      - "That's {count:goal}! The dormouse snuggles down, and snores a tiny, happy snore."
    balloons:
      - "{count:goal}, and up goes the pig! He sails round the barn, and lands in time for tea."
      - "That's {count:goal}! The pig floats over the pond, waving at the ducks. Pigs can fly!"
    garden:
      - "{count:goal}! Doctor Hedgehog is so pleased that he wears one behind each ear."
      - "That's {count:goal}! Doctor Hedgehog has a big sniff, and sneezes for joy."
    boats:
      - "{count:goal}, and the snails set sail! They have never been so fast in their lives."
      - "That's {count:goal}! Off go the snails across the pond, all in little pirate hats."
  counting.your_turn:
    alone: []
    say: ["Your turn, {player}.", "{player}, this one's yours.", "Now you, {player}.", "One for {player}.", "Over to {player}.", "Here's yours, {player}."]

  # The question. Each noise has a row, and so a pause, of its own.
  counting.ask.answer:
    listen 1: "{noise}!"
    listen 2: "{noise}!\n{noise}!"
    listen 3: "{noise}!\n{noise}!\n{noise}!"
    listen 4: "{noise}!\n{noise}!\n{noise}!\n{noise}!"
    listen 5: "{noise}!\n{noise}!\n{noise}!\n{noise}!\n{noise}!"
    next: "{a}, {b}, {c}."
    fresh: ""
    more: "{a:thing}, and one more."
    fewer: "{a:thing}, take away one."
    add: "{a:thing}, and {b} more."
    take: "{a:thing}, take away {b}."
    double: "{a:thing}, and the same again."
    half: "{a:thing}, shared between two."
    share: "{a:thing}, shared between three chicks."
    groups: "{a} lots of {b:thing}."
    missing: "There were {a:thing}, and now there are {b}."
    say: "{a:thing}, add {b}, take away {c}."
    then: [how_many]
  counting.how_many:
    listen: ["How many {thing:many}?", "How many {noise:many} was that?", "How many {thing:many} did you hear?", "How many did you count?", "How many {thing:many} is that?", "How many {noise:many} did you hear?"]
    next: ["What comes next?", "What number comes next?", "Can you say the next number?", "What's the next number?", "Which number is next?", "What comes after that?"]
    more: &now ["How many {thing:many} now?", "How many is that altogether?", "How many {thing:many} is that?", "How many does that make?", "How many {thing:many} altogether?", "So how many {thing:many} is that?"]
    add: *now
    fewer: &left ["How many are left?", "How many {thing:many} are left?", "How many are still there?", "So how many are left?", "How many {thing:many} are still there?", "How many does that leave?"]
    take: *left
    double: ["What is double {a}?", "What do {a} and {a} make?", "What's twice {a}?"]
    half: ["What is half of {a}?", "How many is that each?", "How many {thing:many} is half?"]
    share: ["How many does each chick get?", "How many does Tiny get?", "How many {thing:many} each?", "How many for Fluffy?"]
    groups: ["How many {thing:many} altogether?", "How many {thing:many} is that?", "How many {thing:many} in all?"]
    missing: ["How many more is that?", "How many extra {thing:many} is that?", "How many new {thing:many} are there?"]
    say: ["How many {thing:many} now?", "How many are there in the end?", "How many does that leave?"]

  # A right answer
  counting.right:
    sound: ting
    teddy: [Teddy does one on his paws., Teddy has a go too., "Teddy scratches his head, and gets his right.", Here's Teddy's answer., Teddy whispers his., Teddy counts on his toes.]
    helped: [You got there!, "Yes, you worked it out!", That's it now!, "You kept trying, and you did it!", "There, you've got it!", "Yes, well tried!"]
    say: [That's right!, "Yes, well done!", Spot on!, You've got it!, Good thinking!, That's it!, "Hooray, yes!", Quite right!, Well worked out!, Exactly!]
    then: [sum]
  counting.sum:
    listen: [{say: "{answer:thing}.", why: "Because there was one {noise} for each {thing}, and we counted {counted}."}]
    next jumps: [{say: "After {c} comes {answer}.", why: "Because we were jumping {step} each time, and {c} and {step} make {answer}."}]
    next: [{say: "{answer} comes after {c}.", why: "Because {answer} is one more than {c}. The numbers always go in that order."}]
    more: [{say: "One more than {a} is {answer}.", why: "Because one more is the next number, and after {a} comes {answer}."}]
    fewer: [{say: "That leaves {answer:thing}.", why: "Because one fewer is the number before, and {answer} comes before {a}."}]
    add: [{say: "{a} and {b} make {answer}.", why: "Because we start at {a}, and count on {b}. {counted}."}]
    take: [{say: "{a} take away {b} leaves {answer}.", why: "Because we start at {a}, and count back {b}. {counted}."}]
    double: [{say: "Double {a} is {answer}.", why: "Because double is the same again, and {a} and {a} make {answer}."}]
    half: [{say: "Half of {a} is {answer}.", why: "Because halves are both the same, and {answer} and {answer} make {a}."}]
    share: [{say: "{answer:thing} for each chick.", why: "Because {answer} for Big, {answer} for Fluffy and {answer} for Tiny make {a}."}]
    groups: [{say: "{a} lots of {b} make {answer}.", why: "Because we count {b} at a time. {counted}."}]
    missing: [{say: "{a} and {answer} more make {b}.", why: "Because it takes {answer} steps to count from {a} up to {b}."}]
    say: [{say: "That leaves {answer}.", why: "Because {a} and {b} make {midway}, and {midway} take away {c} leaves {answer}."}]

  # A second try
  counting.not_yet:
    close: [So close!, Very nearly!, "Ooh, almost!", That's very close!, Nearly!, Only just missed!]
    say: [Good try. Let's go again., Not quite. Here's a trick., Let's try that together., Have another go., That's a tricky one., Not quite. Try this.]
  counting.stuck: [That's all right. I'll help., Here's a trick., Let's find out., Never mind. Try this., I can help with that., We'll take it slowly.]
  counting.too_big:
    why: Because all our numbers are small ones. They only go up to thirty.
    say:
      - That many would never fit in the barn! Try a smaller number.
      - Goodness, the hen has fallen off her perch! It's not as many as that.
      - We'd be counting until Christmas! It's smaller than that.
      - Teddy hasn't got enough paws for that! Try a smaller number.
      - That would fill the whole pond! It's not so many.
      - What a big number! Ours is smaller.
  counting.tip:
    why: Because it's easier when we go one step at a time.
    unasked: []
    listen: ["Put up a finger for each {noise}.", "Count out loud, every time you hear {noise}."]
    next jumps: "We're jumping {step} each time, so count on {step} from {c}."
    next: ["Count along with me, and keep going.", "Say the numbers with me, and then say one more."]
    more: ["Put up {a} fingers, then one more, and count them all.", "Say {a}, and then the very next number."]
    fewer: ["Put up {a} fingers, and fold one down.", "Think which number comes just before {a}."]
    add few: ["Put up {a} fingers, then {b} more, and count them all.", "Keep {a} in your head, and count on {b} more."]
    add: ["Put up {b} fingers. Say {a}, and count on along your fingers.", "Keep {a} in your head, and count on {b} more."]
    take few: ["Put up {a} fingers, and fold {b} down.", "Hold up {a} fingers. Now hide {b}, and count the rest."]
    take: ["Put up {b} fingers. Say {a}, and count backwards along your fingers.", "Keep {a} in your head, and count back {b}."]
    double: "Double is the same again. Start at {a}, and count on {a} more."
    half: "Think of two piles, both the same, that make {a} together."
    share: "Count to {a}, three at a time. Put up a finger for every three."
    groups: "Put up {a} fingers, and count {b} for each finger."
    missing: "Count on from {a} up to {b}, with a finger for each number."
    say: "First add {a} and {b}. Then count back {c}."

  # The host works it out
  counting.together:
    missed: [Good try. Let's do it together., That was a tricky one., Let's work it out., "Good try. Come with me.", Let's see together., Thank you for trying.]
    say: [Let's do it together., Let's work it out., Here's how it goes., Do it with me., Let's see., I'll show you.]
    then: [working]
  counting.working:
    why: Because that's where the counting takes us. You can check it on your fingers!
    listen 1: "There was just one {noise}, so one {thing}!"
    listen: "{counted}. That's {answer:thing}!"
    next: "After {c} comes {answer}!"
    more: "After {a} comes {answer}. So it's {answer:thing}!"
    fewer: "Just before {a} comes {answer}. So it's {answer:thing}!"
    add: "Count on from {a}. {counted}. It's {answer}!"
    take: "Count back from {a}. {counted}. That leaves {answer}!"
    double: "{a}, and {a} again, make {answer}!"
    half: "{answer} and {answer} make {a}. So half is {answer}!"
    share: "{answer} for Big, {answer} for Fluffy, and {answer} for Tiny make {a}!"
    groups: "{counted}. That's {answer:thing}!"
    missing: "{counted}. That's {answer} more!"
    say: "{a} and {b} make {midway}. Take away {c}, and it's {answer}!"

  # Another level
  counting.harder:
    no_further: [These are my very trickiest! Here's another., You're at the top of the tree! Try this one.]
    say: [Trickier it is!, Up we go!, Thinking caps on!, "All right, a harder one.", Let's climb higher!, Here comes a tricky one!]
  counting.easier:
    no_further: [Let's try another. I'll help if you like., "Here's a different one. We can do it together."]
    say: [Let's have an easier one., "Of course. Try this.", Here's a gentler one., Smaller numbers it is., Let's take it easy., "All right, an easier one."]
  counting.aged: ["{age}! Then try this one.", "Here's one for somebody who is {age}."]

  # Asked for
  counting.how_to_play: >-
    I tell you a little story, and you tell me the number. You can count out loud, or use your fingers.
    If you like, say, harder, or, easier.
  counting.help.answer: Tell me a number. If you're stuck, say, I don't know, and I'll help.
  counting.score:
    0: "We've only just begun. There are {left:goal} to get."
    say: "We have {count:goal}, and {left} to go."
  counting.result: We did every number story, and we did it together!
  counting.recap: We're playing Worms and Apples.
  counting.i_choose: []
  counting.offer_to_choose: ["Shall we do this one together?", "Shall I show you how?"]
  counting.shall.you_choose: Shall we do this one together?
  counting.which_one: [I need a number for this one., Pick one number. Any guess is fine!]
  counting.ask.again:
    short: ["More number stories? Yes or no?", "Count some more? Yes or no?"]
    say: ["Shall we do some more number stories?", "Would you like to count some more?", "Shall we play again?"]
  counting.shall.answer: ["Is your answer {number}?", "Did you say {number}?"]
  counting.shall.stuck: Would you like some help?
  counting.shall.reveal: Shall we do this one together?
  counting.shall.harder: Would you like a harder one?
  counting.shall.easier: Would you like an easier one?
  counting.shall.age: "Are you {age} years old?"

  counting.talk.how_win: Every number story brings us nearer, and we always get there in the end.
  counting.talk.how_lose: Nobody can lose this game. If a number is tricky, we work it out together.
  counting.talk.how_long: It's only a few little stories. We can stop whenever you like.
  counting.talk.dismay: [Numbers can be slippery! We'll get there together., Never mind. I'm here to help.]
  counting.talk.want_win: We always get there in this game!
  counting.talk.fingers: [Fingers are just right for counting. Toes are good too!, Even Doctor Hedgehog counts on his paws.]
  counting.talk.good_at_sums: ["The more you count, the better you get! You can always say, harder.", Numbers are good friends to have.]
  counting.talk.bad_at_sums: ["Everybody finds numbers tricky sometimes. Say, easier, if you like.", "You're learning, and trying is what counts. I'll help."]
  counting.talk.biggest: Numbers never stop! However big you go, there's always one more.
  counting.talk.silly_story: [It's a very silly orchard!, You never know what they'll do next!]
  counting.talk.where_gone: [Not far! Everything turns up again by teatime., Only round the corner. Nothing stays lost in the orchard.]
