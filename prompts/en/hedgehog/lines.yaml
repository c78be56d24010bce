# What the host says in Doctor Hedgehog.
words:
  hedgehog: Doctor Hedgehog
  variant_helper: the Helper's Game
  variant_classic: the usual way
  bridges_0: with no bridges
  bridges_2: with two bridges
  bridges_3: with three bridges
  hedgehog.apple: {one: apple, many: apples, a: an apple}
  hedgehog.pear: {one: pear, many: pears, a: a pear}
  hedgehog.both: {one: apple and pear, many: apples and pears, a: an apple and a pear}
  hedgehog.piece: {one: fruit, many: fruits}
  hedgehog.time: {one: time, many: times}
  hedgehog.bridge: {one: bridge, many: bridges}
  hedgehog.robin: {one: the robin, a: the robin}
  hedgehog.dormouse: {one: the dormouse, a: the dormouse}

lines:
  hedgehog.option:
    gentle bridges: We'll leave the bridges out while we're playing gently.
    say: ["All right, {option}.", "We'll play {option}."]
  hedgehog.ask.first:
    short: ["Who was poorly last?", "Who was poorly last time?"]
    say: ["Whoever was poorly last goes first. Who was poorly last?", "Who was poorly last? You can go first."]
  hedgehog.begin:
    own_box quick: For a quick game, put just six fruits on each tree.
    helper: "The robin and the dormouse are poorly, and Doctor Hedgehog needs fruit for them. In the Helper's Game, you choose what to share every time."
    first gentle: Let's pick fruit, and help Doctor Hedgehog make his friends better.
    say: [The trees are full of fruit. Here we go!, Doctor Hedgehog is ready!]
    first:
      - The robin and the dormouse are poorly. Let's pick all the fruit, and help Doctor Hedgehog make them better!
      - Doctor Hedgehog has two poorly friends, a robin and a dormouse. Let's pick all the fruit, and help him!
  hedgehog.how_to_play: >-
    Roll the dice to pick apples and pears. Keep them, or give them to Doctor Hedgehog.
    He takes apples to the robin and pears to the dormouse, so he must never run out.
    When both trees are empty, we've done it!

  # Rolling
  hedgehog.ask.roll:
    gentle alone first: Shall I roll for you?
    gentle alone: ["Shall I roll for you?", "Shall I roll?", "Ready to roll?"]
    gentle: ["{player}, shall I roll for you?", "Shall I roll, {player}?"]
    first: "{player}, say roll, and I'll roll the dice. Ready to roll?"
    short: ["Can you say roll?", "Ready to roll?"]
    alone full: ["Ready to roll?", "Shall we roll?"]
    alone: ["Roll again?", "Ready to roll?", "Shall we roll?", "Another roll?"]
    say: ["{player}, ready to roll?", "Your roll, {player}!", "{player}, will you roll?", "{player}'s turn to roll!"]
  hedgehog.ask.die:
    short: ["What's on the dice?", "What picture is it?"]
    say: ["{player}, roll the dice. What does it show?", "Your roll, {player}. What did you get?"]
  hedgehog.help.roll: Say roll, and I'll tell you what the dice shows.
  hedgehog.help.die: "Roll your dice, and tell me the picture. Or say, you roll."
  hedgehog.shall.roll: ["Shall I roll the dice?", "Shall I roll it now?"]
  hedgehog.shall.borrow_die: ["Shall I roll my own dice for you?", "Shall I roll for you this time?"]
  hedgehog.shall.show: ["Does it show {face:a}?", "Did you roll {face:a}?"]
  hedgehog.real_die: [You have the real dice today., This time the dice is with you.]
  hedgehog.rolled:
    sound: rattle
    teddy: ["{player} rolls.", "{player}'s turn."]
    say: []
  hedgehog.shown: []

  # Picking
  hedgehog.picked:
    0: ["The very last {fruit} on the tree!", "That's the last {fruit} of all!"]
    3: ["{fruit:a}! Only three left on the tree.", "{fruit:a}! Just three more up there."]
    watching: ["It's {fruit:a}, and he has to stand on tiptoe.", "{fruit:a}! It drops right into his paws.", "{fruit:a}, all warm from the sun.", "{fruit:a}! He polishes it on his tummy.", "It's {fruit:a}, hiding behind a leaf."]
    8: ["{fruit:a}! Half the tree is picked.", "{fruit:a}! That tree is half empty now."]
    gentle: ["{fruit:a}.", "One {fruit}."]
    teddy: ["{fruit:a}!", "It's {fruit:a}!"]
    say: ["{fruit:a}!", "Ooh, a juicy {fruit}!", "A shiny {fruit}!", "You picked {fruit:a}!", "What a big {fruit}!"]
  hedgehog.picked_both:
    0: The very last apple, and the very last pear!
    gentle: [Apple and pear., Both fruits.]
    say: [An apple and a pear!, "Ooh, an apple and a pear!", "Both! An apple and a pear."]
  hedgehog.bare_tree:
    - "{fruit:a}, but that tree is empty."
    - "There are no {fruit:many} left to pick."
  hedgehog.needed:
    first both: Doctor Hedgehog always needs two of each for his friends, so these go on his back.
    first: "Doctor Hedgehog always needs two {fruit:many} for his friends, so this one goes on his back."
    gentle both: [He needs them both., Both are for him.]
    gentle: ["He needs that {fruit}.", "The doctor gets the {fruit}."]
    both: [Doctor Hedgehog needs them both., They both go to Doctor Hedgehog.]
    say: ["Doctor Hedgehog needs that {fruit}.", "The {fruit} goes to Doctor Hedgehog.", "That {fruit} goes on his back."]
  hedgehog.ask.keep_or_give:
    short: ["Keep the {fruit}, or give it?", "Keep, or give?"]
    gentle fresh: ["Keep, or give?", "Keep it, or give it?"]
    0: ["Doctor Hedgehog has no {fruit:many} at all! Keep the {fruit}, or give it?", "The doctor's {fruit:many} are all gone! Keep the {fruit}, or give it?"]
    first low: "Doctor Hedgehog has only {count:fruit}. Will you keep the {fruit}, or give it to him?"
    full low: ["Doctor Hedgehog has only {count:fruit}. Keep the {fruit}, or give it to him?", "The doctor has only {count:fruit}. Will you keep the {fruit}, or give it?"]
    named low: ["He has only {count:fruit}. Keep the {fruit}, or give it?", "Only {count:fruit} on his back. Keep the {fruit}, or give it?"]
    low: ["He has only {count:fruit}. Keep it, or give it?", "Only {count:fruit} on his back. Keep, or give?"]
    full: ["Keep the {fruit}, or give it to Doctor Hedgehog?", "Will you keep the {fruit}, or give it to the doctor?"]
    named: ["Keep the {fruit}, or give it?", "Will you keep the {fruit}, or give it?"]
    say: ["Keep it, or give it to Doctor Hedgehog?", "Keep it, or give it?", "Will you keep it, or give it?"]
  hedgehog.help.keep_or_give: Say keep, and it goes on your pile. Say give, and it helps the poorly animals.
  hedgehog.shall.keep: ["Shall we keep the {fruit}?", "Shall we keep that {fruit}?"]
  hedgehog.shall.give: ["Shall we give the {fruit} to Doctor Hedgehog?", "Shall we give him the {fruit}?"]
  hedgehog.kept:
    watching: ["{player} keeps the {fruit}, for a picnic.", "The doctor has plenty, so {player} keeps the {fruit}.", "{player} sniffs the {fruit}, and puts it on the pile.", "{player} keeps the {fruit}, and tries not to nibble it.", "{player} keeps the {fruit}.", "That {fruit} goes on the pile. {player} gives it a pat.", "{player} keeps the {fruit}, and wears it as a hat."]
    teddy: ["{player} keeps the {fruit}.", "The {fruit} goes on {player}'s pile."]
    gentle: ["It's yours.", "Yum."]
    1: ["Your first {fruit}!", "That's your very first {fruit}!"]
    say: ["That's {count:fruit} for you!", "Onto your pile!", "Yum, {count:fruit}!", "It's all yours!"]
  hedgehog.gave:
    watching: ["{player} pops the {fruit} on the doctor's prickles.", "Your friends might need this {fruit}, says {player}, and hands it over.", "{player} gives the doctor the {fruit}, very carefully, because of the prickles."]
    teddy: ["{player} gives him the {fruit}.", "{player} shares the {fruit}."]
    first: "How kind! He carries the {fruit} on his prickly back."
    gentle: [Thank you., That's kind.]
    say: ["He says thank you!", "Now he has {count:fruit}.", "How kind!", "Pop, onto his prickles!"]
  hedgehog.must_give:
    - "Doctor Hedgehog needs that {fruit} for his poorly friend, so it stays with him."
    - "He had too few {fruit:many}, so that one has to stay with him."
  hedgehog.already_given: ["He has that {fruit} already. Thank you!", "That {fruit} is on his back already."]
  hedgehog.wrong_fruit: ["It's {fruit:a} this time.", "You're holding {fruit:a}."]
  hedgehog.no_fruit: [There's no fruit in your hand just now., We need to pick some fruit first.]
  hedgehog.hint_give:
    unasked 0: ["He has no {fruit:many}, so giving helps.", "His {fruit:many} are all gone."]
    unasked: ["He has only {count:fruit}. Giving helps.", "Only {count:fruit} for his friends."]
    say: ["He might run out of {fruit:many}, so I would give it.", "I would give it, so he has enough {fruit:many}."]
  hedgehog.hint_keep:
    unasked: ["He has enough {fruit:many}.", "He has plenty of {fruit:many}."]
    say: ["He has {count:fruit}, so you could keep this one.", "He has plenty of {fruit:many}. You could keep it."]

  # Trips
  hedgehog.called:
    first: "It's {patient}, who needs {fruit:a}! Off goes Doctor Hedgehog, down the middle path."
    gentle: ["{patient} is calling.", "It's {patient}."]
    robin: ["Tweet, tweet! The robin is calling.", "It's the robin!", "The robin needs the doctor!"]
    say: ["Achoo! It's the dormouse.", "It's the dormouse!", "The dormouse needs the doctor!"]
  hedgehog.ask.bridge:
    first: "There's a wobbly bridge on this trip, and fruit can fall off. Should he go slowly, or fast?"
    short: ["Slowly, or fast?", "Slow, or fast?"]
    say: ["Over the bridge: slowly, or fast?", "Should he go slowly, or fast?", "A bridge! Slowly, or fast?"]
  hedgehog.help.bridge: Say slowly, and his fruit will probably stay on. Say fast, and it might tumble.
  hedgehog.hint_bridge: [Going slowly is safest., I would go on tiptoe.]
  hedgehog.shall.careful: ["Shall we go slowly?", "Shall we tiptoe?"]
  hedgehog.shall.hurry: ["Shall we go fast?", "Shall we run?"]
  hedgehog.walked:
    careful: ["He goes on tiptoe.", "Slowly does it."]
    say: [Zoom!, Off he goes!, "Hang on tight!", His little legs are a blur!]
  hedgehog.teetered:
    - "The bridge goes boing! Up flies {fruit:a}. Higher and higher. And he catches it on his nose!"
    - "What a wobble! {fruit:a} rolls right to his tail. And rolls back again!"
    - "He skids! He spins! He does the bridge backwards, on one foot!"
    - "{fruit:a} is slipping! It's hanging by one prickle! And it stays on!"
    - "He trips, and curls up, and rolls across like a ball!"
    - "A plank is missing! He jumps! He flies!"
    - "{fruit:a} bounces off, onto a duck, and bounces back on again!"
  hedgehog.dashes: "And Doctor Hedgehog dashed over a bridge {count:time} without a spill!"
  hedgehog.crossed:
    sound: wobble
    count: ["Phew! He made it!", "What a dash!", "The frogs all cheer!"]
    out: [Safely across!, Over he goes!]
    say: [Safely home!, And home over the bridge.]
  hedgehog.dropped:
    sound: wobble
    out: ["Oops! {fruit:a} tumbles into the box.", "Wobble! {fruit:a} falls off, into the box."]
    say: ["Oops! Going home, {fruit:a} tumbles into the box.", "On the bridge home, {fruit:a} falls into the box."]
  hedgehog.ask.fell:
    short: ["What fell off: an apple, a pear, or nothing?", "An apple, a pear, or nothing?"]
    full: ["Was it an apple, a pear, or nothing?", "What fell off: an apple, a pear, or nothing?"]
    teddy: ["Walk him there and back for {player}. What fell off, if anything?", "Do {player}'s trip for him. Which fruit fell off, if any?"]
    say: ["Walk him there and home again. What fell off, if anything?", "Take him there and back. Which fruit fell off, if any?"]
  hedgehog.help.fell: "Tell me which fruit fell off his back. If it all stayed on, say, nothing."
  hedgehog.shall.fall: ["Shall we say {apples:apple} and {pears:pear} fell off?", "So {apples:apple} and {pears:pear} fell. Is that right?"]
  hedgehog.fell:
    0: [What steady hands!, "Well carried!"]
    say: ["Never mind. Pop that in the box.", "That goes in the box."]
  hedgehog.which_fell: Oh dear! Tell me which fruit it was.
  hedgehog.fewer: "He only had {apples:apple} and {pears:pear}."
  hedgehog.first_robin:
    sound: crunch
    say: The robin gets an apple, and the doctor says his rhyme.
    then: [verse.bird]
  hedgehog.first_dormouse:
    sound: crunch
    say: The dormouse gets a pear, and the doctor says his rhyme.
    then: [verse.mouse]
  hedgehog.delivered:
    sound: crunch
    gentle robin: [He gets an apple., "A peck of apple. That's better."]
    gentle: [She gets a pear., "A little nibble. That's better."]
    robin: ["He gets an apple, and pecks it up!", "An apple makes him feel better.", "The doctor brings him an apple."]
    say: ["She gets a pear, and nibbles it up!", "A pear makes her feel better.", "The doctor brings her a pear."]
  hedgehog.credit:
    watching: []
    teddy: ["That was {player}'s {fruit}.", "{player} gave that one."]
    alone: ["That's the {fruit} you gave!", "Thank you for my {fruit}, says {patient}.", "Your {fruit} did that!", "You shared that one, {player}."]
    say: ["That's the {fruit} {player} gave!", "Thank you, {player}, says {patient}.", "{player}'s {fruit} did that!", "{player} shared that one."]
  hedgehog.none_left: ["That was the doctor's last {fruit}!", "Now the doctor has no {fruit:many} left!"]

  # Between turns: the friends mend as the trees empty, and now and then something happens.
  hedgehog.milestone:
    quarter 0: The robin and the dormouse peep out of bed, to watch the picking.
    half 0: We're halfway! The branches are springing up, all light.
    0: Nearly there! The trees are almost bare.
    quarter: ["Look! The robin is sitting up in bed, and the dormouse has opened one eye.", "Good news! The dormouse has stopped shivering, and the robin has wiggled a wing."]
    half: ["We're halfway! The robin is trying a very small song.", "Half the fruit is picked! The dormouse has put her slippers on."]
    say: ["Nearly there! The dormouse is up, and making paper hats for a party.", "Not many left now! The robin has flown all the way round his bed."]
  hedgehog.surprise:
    - A ladybird lands on Doctor Hedgehog's nose. He goes cross-eyed, saying hello.
    - Oh! A worm pops out of the grass, in a tiny hat.
    - A snail has come to help. He should reach the tree by Friday.
    - Here comes a drop of rain. Splash. That was all of it.
    - A duck walks through the orchard, wearing one sock. Nobody asks why.
    - Doctor Hedgehog has the hiccups, and all his fruit jumps.
    - A butterfly sits on the dice, so we wait. There, she's gone.
    - Somebody is snoring in the tree. It's a caterpillar.
    - A mole pops up, says, sorry, wrong garden, and pops down again.
    - Look, a rainbow! One end is in the pear tree.
    - The dormouse has sent you a drawing. It's you, with whiskers.
    - Doctor Hedgehog listens to a tree with his stethoscope. It's very well.
    - A bee is asleep in a flower, with her feet sticking out.
    - The robin has sent you a feather, to say thank you.

  # How things stand
  hedgehog.score:
    - "We have {count:piece} still to pick, and Doctor Hedgehog has {apples:apple} and {pears:pear}."
  hedgehog.holdings:
    0 alone: [Your pile is still empty., You haven't kept any fruit yet.]
    0: ["{player}'s pile is still empty.", "{player} hasn't kept any fruit yet."]
    alone: ["You have {apples:apple} and {pears:pear}.", "You've got {apples:apple} and {pears:pear}."]
    say: ["{player} has {apples:apple} and {pears:pear}.", "{player} has got {apples:apple} and {pears:pear}."]
  hedgehog.pile:
    watching alone: "Teddy has picked {count:piece} for you."
    alone: "You have {count:piece}."
    say: "{player} has {count:piece}."

  # Endings
  hedgehog.helpless: "Oh dear. {patient} needs {fruit:a}, and Doctor Hedgehog has none left."
  hedgehog.lost:
    slow: true
    0: We lose this one together, but you were good helpers. Here's a rhyme.
    1: We lose this one together, but you helped a poorly friend. Here's a rhyme.
    say: "We lose this one together, but you helped our friends {count:time}. Here's a rhyme."
    then: [verse]
  hedgehog.won:
    sound: fanfare
    say: Hooray, both trees are empty! Doctor Hedgehog tips his last fruit into the baskets, and the robin and the dormouse are well again.
  hedgehog.winners:
    watching 0: Teddy gave every single fruit away!
    0: You gave every single fruit away, so everybody wins!
    watching unopposed: Well played, Teddy!
    unopposed: You did it! Well done.
    1: "{players} has the biggest pile, and wins! Well done, everybody."
    say: "{players} have the biggest piles, and share the win! Well done, everybody."
  hedgehog.box:
    0: And not one fruit fell into the box!
    say: "Just {count:piece} fell into the box."
  hedgehog.afterword:
    then: [fact]
  hedgehog.next_level: "For a trickier game, say, {count:bridge}."
