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
    say:
      - Whoever was poorly last goes first. Who was poorly last?
      - Who was poorly last? You can go first.
      - The last one to be poorly starts. Who was that?
      - Who had a sniffle last? You can start.
    why: Because being poorly is no fun, so it's nice to go first.
  hedgehog.begin:
    own_box quick: For a quick game, put just six fruits on each tree.
    helper:
      - The robin and the dormouse are poorly, and Doctor Hedgehog needs fruit for them. In the Helper's Game, you choose what to share every time.
      - It's the Helper's Game! Doctor Hedgehog only gets what you choose to give him.
      - The Helper's Game begins. Every fruit is yours to keep or give, but the poorly friends need some too.
    first gentle: Let's pick fruit, and help Doctor Hedgehog make his friends better.
    say:
      - The trees are full of fruit. Here we go!
      - Doctor Hedgehog is ready!
      - The sun is up, and the fruit is ripe. Into the orchard we go!
      - Somebody sneezed in the orchard. Doctor Hedgehog is putting on his boots!
      - The branches are bending, and the baskets are empty. Let's get picking!
      - Doctor Hedgehog has brushed every prickle. Now he needs some fruit!
      - The robin and the dormouse played in the rain, and they're back in bed. Let's pick them some fruit!
      - Creak goes the orchard gate. In we go!
    first:
      - The robin and the dormouse are poorly. Let's pick all the fruit, and help Doctor Hedgehog make them better!
      - Doctor Hedgehog has two poorly friends, a robin and a dormouse. Let's pick all the fruit, and help him!
    why: Because the robin and the dormouse caught a chill, and fruit is their medicine.
  hedgehog.how_to_play: >-
    Roll the dice to pick apples and pears. Keep them, or give them to Doctor Hedgehog.
    He takes apples to the robin and pears to the dormouse, so he must never run out.
    When both trees are empty, we've done it!

  # Rolling
  hedgehog.ask.roll:
    gentle alone first: Shall I roll for you?
    gentle alone:
      - Shall I roll for you?
      - Ready to roll?
      - Shall we roll?
      - Let's roll again.
      - Another roll?
      - Shall I roll again?
      - Time to roll?
      - Now, shall we roll?
      - Now, another roll?
      - Shall I roll?
      - Ready for another roll?
      - Shall we roll again?
      - Can I roll now?
      - It's your roll.
      - Roll again?
      - Right, shall I roll?
      - Shall I roll the dice?
      - All set to roll?
      - Right, another roll?
      - Shall we roll gently?
      - One more roll?
      - So, shall I roll?
      - Are you ready to roll?
      - Let's roll.
      - Shall I roll now?
      - Time for another roll?
      - Right, ready to roll?
      - Shall we roll the dice?
      - So, roll again?
      - Want to roll?
      - Now, shall I roll?
      - Ready to roll again?
      - Shall we roll and see?
      - Your roll now.
      - Can I roll for you?
      - So, ready to roll?
      - Shall I roll gently?
      - How about another roll?
      - Can I roll?
      - Right, shall we roll?
      - Want to roll again?
      - Shall we roll now?
      - Well, shall I roll?
      - Let's roll the dice.
      - Ready for the dice?
      - Can we roll again?
      - So, shall we roll?
      - Now, ready to roll?
      - Right, roll again?
      - Shall I roll once more?
      - Time to roll again?
      - Shall we roll together?
      - Can I roll again?
      - Well, shall we roll?
    gentle:
      - "{player}, shall I roll for you?"
      - "Ready to roll, {player}?"
      - "{player}, shall we roll?"
      - "Your roll, {player}."
      - "Shall I roll, {player}?"
      - "{player}, time to roll?"
      - "Another roll, {player}?"
      - "{player}, can I roll now?"
      - "{player}, roll again?"
      - "Shall we roll again, {player}?"
      - "{player}, ready to roll?"
      - "Now {player}, shall I roll?"
      - "Want to roll, {player}?"
      - "Let's roll, {player}."
      - "{player}, shall I roll again?"
      - "Shall we roll, {player}?"
      - "{player}, all set to roll?"
      - "Right, {player}, shall we roll?"
      - "{player}, it's your roll."
      - "Time to roll, {player}?"
      - "{player}, shall I roll?"
      - "One more roll, {player}?"
      - "{player}, shall we roll gently?"
      - "Can I roll, {player}?"
      - "Shall I roll for you, {player}?"
      - "{player}, ready for your roll?"
      - "Now {player}, ready to roll?"
      - "Roll again, {player}?"
      - "{player}, let's roll."
      - "{player}, shall I roll now?"
      - "All set to roll, {player}?"
      - "So, {player}, shall I roll?"
      - "{player}, want to roll?"
      - "{player}'s turn to roll."
      - "Shall I roll again, {player}?"
      - "{player}, shall we roll again?"
      - "Ready for your roll, {player}?"
      - "Right, {player}, shall I roll?"
      - "{player}, can I roll?"
      - "{player}, another roll?"
      - "Shall we roll now, {player}?"
      - "{player}, shall I roll the dice?"
      - "Now {player}, shall we roll?"
      - "It's your roll, {player}."
      - "Can I roll now, {player}?"
      - "{player}, ready to roll again?"
      - "Shall I roll gently, {player}?"
      - "Right, {player}, ready to roll?"
      - "{player} rolls next."
      - "{player}, shall we roll now?"
      - "Ready to roll again, {player}?"
      - "So, {player}, shall we roll?"
      - "Shall I roll now, {player}?"
      - "{player}, one more roll?"
    first: "{player}, say roll, and I'll roll the dice. Ready to roll?"
    short: ["Can you say roll?", "Ready to roll?"]
    alone full: ["Ready to roll?", "Shall we roll?"]
    alone:
      - Roll again?
      - Ready to roll?
      - Shall we roll?
      - Another roll?
      - Time to roll!
      - Will you roll?
      - Give it a roll!
      - One more roll?
      - Ready, steady, roll!
      - Shall we roll again?
      - Let's roll!
      - Are you ready to roll?
      - Your roll!
      - Roll the dice!
      - Ready for another roll?
      - Shake and roll!
      - Right, shall we roll?
      - Can you roll again?
      - Let's roll and see!
      - All set to roll?
      - Off you go, roll!
      - Want to roll again?
      - One, two, three, roll!
      - Shall we roll the dice?
      - Have another roll!
      - Now, ready to roll?
      - Time for another roll!
      - Will you roll again?
      - Let's roll the dice!
      - How about another roll?
      - Go on, roll!
      - Ready to roll again?
      - Give it a big roll!
      - So, shall we roll?
      - You can roll now!
      - Let's roll again!
      - Can you roll the dice?
      - Roll when you're ready!
      - Right, time to roll!
      - Shall we roll and see?
    say:
      - "{player}, ready to roll?"
      - "Your roll, {player}!"
      - "{player}, will you roll?"
      - "{player}'s turn to roll!"
      - "Time to roll, {player}!"
      - "{player}, shall we roll?"
      - "Give it a roll, {player}!"
      - "{player} rolls next!"
      - "Ready to roll, {player}?"
      - "{player}, roll the dice!"
      - "Can you roll, {player}?"
      - "{player}, ready, steady, roll!"
      - "Now {player} can roll!"
      - "{player}, it's your roll!"
      - "Shall we roll, {player}?"
      - "{player}, shake and roll!"
      - "Your turn to roll, {player}!"
      - "{player}, let's roll!"
      - "Roll the dice, {player}!"
      - "{player}, all set to roll?"
      - "Want to roll, {player}?"
      - "{player}, give it a roll!"
      - "Another roll, {player}?"
      - "{player}, time to roll!"
      - "You roll now, {player}!"
      - "{player}, can you roll?"
      - "Let's roll, {player}!"
      - "Now {player}, ready to roll?"
      - "Come and roll, {player}!"
      - "{player}, you can roll now!"
      - "Will you roll, {player}?"
      - "{player}, roll when you're ready!"
      - "Go on, {player}, roll!"
      - "It's your roll, {player}!"
      - "{player}, your turn to roll!"
      - "Ready, steady, roll, {player}!"
      - "Right, {player}, shall we roll?"
      - "{player}, have another roll!"
      - "Shake and roll, {player}!"
      - "{player}, let's roll and see!"
    why: Because the dice tells us what happens next.
  hedgehog.ask.die:
    short: ["What's on the dice?", "What picture is it?"]
    say:
      - "{player}, roll the dice. What does it show?"
      - "Your roll, {player}. What did you get?"
      - "{player}, give it a roll. Which picture is on top?"
      - "Shake and roll, {player}. What can you see?"
      - "{player} rolls next. What is on the dice?"
      - "Time to roll, {player}. What came up?"
    why: Because the dice tells us what happens next.
  hedgehog.help.roll: Say roll, and I'll tell you what the dice shows.
  hedgehog.help.die: "Roll your dice, and tell me the picture. Or say, you roll."
  hedgehog.shall.roll: ["Shall I roll the dice?", "Shall I roll it now?"]
  hedgehog.shall.borrow_die: ["Shall I roll my own dice for you?", "Shall I roll for you this time?"]
  hedgehog.shall.show: ["Does it show {face:a}?", "Did you roll {face:a}?"]
  hedgehog.real_die:
    say: [You have the real dice today., This time the dice is with you.]
    why: Because we're playing with your real box.
  hedgehog.rolled:
    sound: rattle
    teddy:
      - "{player} rolls."
      - "{player}'s turn."
      - "{player} shakes the dice."
      - "{player} rolls with both paws."
      - "Here goes {player}."
      - "{player} has a go."
      - "{player} blows on the dice."
      - "Now it's {player}."
    say: []
  hedgehog.shown: []

  # Picking
  hedgehog.picked:
    0:
      - "The very last {fruit} on the tree!"
      - "That's the last {fruit} of all!"
      - "One last {fruit}, and that tree is bare!"
      - "Down comes the final {fruit}!"
    3:
      - "{fruit:a}! Only three left on the tree."
      - "{fruit:a}! Just three more up there."
      - "{fruit:a}! There are three more to pick."
      - "{fruit:a}! That leaves three on the branch."
    watching:
      - "It's {fruit:a}, and he has to stand on tiptoe."
      - "{fruit:a}! It drops right into his paws."
      - "{fruit:a}, all warm from the sun."
      - "{fruit:a}! He polishes it on his tummy."
      - "It's {fruit:a}, hiding behind a leaf."
    8:
      - "{fruit:a}! Half the tree is picked."
      - "{fruit:a}! That tree is half empty now."
      - "{fruit:a}! We've picked half that tree."
      - "{fruit:a}! Only eight left on that tree."
    gentle:
      - "{fruit:a}."
      - "One {fruit}."
      - "A soft {fruit}."
      - "Here's {fruit:a}."
      - "A shiny {fruit}."
      - "A sweet {fruit}."
      - "It's {fruit:a}."
      - "A smooth {fruit}."
      - "A little {fruit}."
      - "You get {fruit:a}."
      - "Look, {fruit:a}."
      - "A ripe {fruit}."
      - "A juicy {fruit}."
      - "A lovely {fruit}."
      - "You've got {fruit:a}."
      - "Plop, {fruit:a}."
    teddy:
      - "{fruit:a}!"
      - "It's {fruit:a}!"
      - "He gets {fruit:a}!"
      - say: "{fruit:a} lands on his head!"
        picture: lands_on_teddy
      - "He finds {fruit:a}!"
      - "Down comes {fruit:a}!"
    say:
      - "{fruit:a}!"
      - "Ooh, a juicy {fruit}!"
      - "A shiny {fruit}!"
      - "You picked {fruit:a}!"
      - "What a big {fruit}!"
      - "Plop, {fruit:a}!"
      - "A crunchy {fruit}!"
      - "Down comes {fruit:a}!"
      - "A speckled {fruit}!"
      - "Catch, it's {fruit:a}!"
      - "A wonky {fruit}!"
      - "You've found {fruit:a}!"
      - "What a lovely {fruit}!"
      - "Here's {fruit:a}!"
      - "A sweet little {fruit}!"
      - "{fruit:a} with a leaf on!"
      - "Down bounces {fruit:a}!"
    why: Because that's the picture that came up on the dice.
  hedgehog.picked_both:
    0: ["The very last apple, and the very last pear!", The last apple and the last pear come down together!]
    gentle:
      - An apple and a pear.
      - Look, an apple and a pear.
      - An apple, then a pear.
      - It's an apple and a pear.
      - A pear, with an apple.
      - Here's an apple and a pear.
      - Apple and pear together.
      - An apple, and a pear too.
      - It's both, apple and pear.
      - An apple and a soft pear.
      - This time, apple and pear.
      - Ooh, an apple and a pear.
      - You've rolled apple and pear.
      - An apple with a pear.
    say:
      - An apple and a pear!
      - Ooh, an apple and a pear!
      - Both! An apple and a pear.
      - Plip, plop, an apple and a pear!
      - An apple, and a pear too!
      - Down come an apple and a pear!
      - A crunchy apple and a juicy pear!
      - An apple and a pear together!
      - Lucky you, an apple and a pear!
      - You picked an apple and a pear!
      - Here's an apple and a pear!
      - An apple and a great big pear!
      - Look, an apple and a pear!
      - A pear, and an apple as well!
      - A shiny apple and a pear!
      - It's an apple and a pear!
      - You get an apple and a pear!
    why: Because that's the picture that came up on the dice.
  hedgehog.bare_tree:
    say:
      - "{fruit:a}, but that tree is empty."
      - "There are no {fruit:many} left to pick."
      - "No more {fruit:many} up there, only leaves."
      - "We've picked all the {fruit:many} already."
      - "It's {fruit:a}, but there are none left."
      - "The {fruit:many} have all been picked."
      - "That tree has run out of {fruit:many}."
      - "Not one {fruit} is left on the branch."
    why: Because we've picked them all already.
  hedgehog.needed:
    first both: Doctor Hedgehog always needs two of each for his friends, so these go on his back.
    first: "Doctor Hedgehog always needs two {fruit:many} for his friends, so this one goes on his back."
    gentle both: [He needs them both., Both are for him., "He hasn't many, so he takes both.", His friends need those two.]
    gentle:
      - "He needs that {fruit}."
      - "The doctor gets the {fruit}."
      - "That {fruit} goes to the doctor."
      - "He needs the {fruit} for his friend."
      - "The doctor needs this {fruit}."
      - "The doctor takes that {fruit}."
    both:
      - Doctor Hedgehog needs them both.
      - They both go to Doctor Hedgehog.
      - He's running low, so he takes both.
      - His poorly friends need them both.
    say:
      - "Doctor Hedgehog needs that {fruit}."
      - "The {fruit} goes to Doctor Hedgehog."
      - "That {fruit} goes on his back."
      - "He's running low, so he takes the {fruit}."
      - "That {fruit} is for his poorly friend."
      - "The doctor must have that {fruit}."
      - "He needs that {fruit}, so it goes on his prickles."
    why: Because he had fewer than two, and he needs them ready for his poorly friends.
  hedgehog.ask.keep_or_give:
    short: ["Keep the {fruit}, or give it?", "Keep or give the {fruit}?"]
    gentle fresh named:
      - "Keep the {fruit}, or give it?"
      - "Keep or give this {fruit}?"
      - "Keep your {fruit}, or give it?"
      - "Now, keep or give the {fruit}?"
      - "Keep or give that {fruit}?"
      - "Keep this {fruit}, or give it?"
      - "Keep or give the {fruit}?"
      - "So, keep or give this {fruit}?"
      - "Keep that {fruit}, or give it?"
      - "Keep or give your {fruit}?"
    gentle fresh:
      - Keep it, or give it?
      - Keep, or give?
      - Keep this one, or give it?
      - So, keep, or give?
      - Will you keep, or give?
      - Now, keep, or give?
      - Keep it, or give it away?
      - Keep or give this time?
      - Right, keep, or give?
      - So, keep it, or give it?
      - Keep or give this one?
      - Shall we keep, or give?
    0:
      - "Doctor Hedgehog has no {fruit:many} at all! Keep the {fruit}, or give it?"
      - "The doctor's {fruit:many} are all gone! Keep the {fruit}, or give it?"
    first low: "Doctor Hedgehog has only {count:fruit}. Will you keep the {fruit}, or give it to him?"
    full low:
      - "Doctor Hedgehog has only {count:fruit}. Keep the {fruit}, or give it to him?"
      - "The doctor has only {count:fruit}. Will you keep the {fruit}, or give it?"
    named low:
      - "He has only {count:fruit}. Keep the {fruit}, or give it?"
      - "Only {count:fruit} on his back. Keep the {fruit}, or give it?"
      - "He's running low. Keep this {fruit}, or give it?"
      - "He hasn't got many. Keep that {fruit}, or give it?"
      - "His {fruit:many} are nearly gone. Keep this {fruit}, or give it?"
      - "The doctor needs more {fruit:many}. Keep the {fruit}, or give it?"
      - "He could do with more. Will you keep the {fruit}, or give it?"
      - "He might run out. Keep your {fruit}, or give it?"
      - "He's down to {count:fruit}. Keep that {fruit}, or give it?"
    low:
      - "He has only {count:fruit}. Keep it, or give it?"
      - "Only {count:fruit} on his back. Keep, or give?"
      - "He's running out of {fruit:many}. Keep this one, or give it?"
      - "He has hardly any {fruit:many}. Keep it, or give it?"
      - "He'd love another {fruit}. Will you keep it, or give it?"
      - He hasn't got many. Keep that one, or give it?
    full: ["Keep the {fruit}, or give it to Doctor Hedgehog?", "Will you keep the {fruit}, or give it to the doctor?"]
    named:
      - "Keep the {fruit}, or give it?"
      - "Will you keep the {fruit}, or give it?"
      - "Keep your {fruit}, or give it?"
      - "Shall we keep the {fruit}, or give it?"
      - "Keep this {fruit}, or give it?"
      - "Keep or give the {fruit}?"
      - "Keep the {fruit}, or give it away?"
      - "Now, keep the {fruit}, or give it?"
      - "Keep that {fruit}, or give it?"
      - "Keep the {fruit}, or give it to him?"
      - "So, keep the {fruit}, or give it?"
      - "Keep this juicy {fruit}, or give it?"
      - "Will you keep or give the {fruit}?"
      - "Keep your {fruit}, or give it away?"
      - "Right, keep the {fruit}, or give it?"
      - "Keep that shiny {fruit}, or give it?"
      - "Will you keep this {fruit}, or give it?"
      - "Keep the {fruit}, or give it to the doctor?"
    say:
      - Keep it, or give it to Doctor Hedgehog?
      - Keep it, or give it?
      - Will you keep it, or give it?
      - Keep this one, or give it?
      - Keep it, or give it away?
      - "What do you think: keep, or give?"
      - Shall we keep it, or give it?
      - Keep it, or give it to him?
      - Keep or give this time?
      - So, keep it, or give it?
      - Keep it, or give it to the doctor?
      - "You choose: keep it, or give it?"
    why: Because the biggest pile wins, but the poorly friends need fruit too.
  hedgehog.help.keep_or_give: Say keep, and it goes on your pile. Say give, and it helps the poorly animals.
  hedgehog.shall.keep: ["Shall we keep the {fruit}?", "Shall we keep that {fruit}?"]
  hedgehog.shall.give: ["Shall we give the {fruit} to Doctor Hedgehog?", "Shall we give him the {fruit}?"]
  hedgehog.kept:
    watching:
      - "{player} keeps the {fruit}, for a picnic."
      - "The doctor has plenty, so {player} keeps the {fruit}."
      - "{player} sniffs the {fruit}, and puts it on the pile."
      - "{player} keeps the {fruit}, and tries not to nibble it."
      - "{player} keeps the {fruit}."
      - "That {fruit} goes on the pile. {player} gives it a pat."
      - "{player} keeps the {fruit}, and wears it as a hat."
    teddy:
      - "{player} keeps the {fruit}."
      - "The {fruit} goes on {player}'s pile."
      - "{player} hugs the {fruit}, and keeps it."
      - "{player} saves the {fruit} for later."
      - "That {fruit} stays with {player}."
      - say: "{player} keeps the {fruit}, and sits on it."
        picture: teddy_sits_on_it
    gentle:
      - It's yours.
      - You keep it.
      - All yours.
      - Onto your pile.
      - That's for you.
      - It's tucked away.
      - It's yours now.
      - Saved for later.
      - That one's yours.
      - Safely kept.
      - Yum, all yours.
      - Yours to keep.
      - A treat for you.
      - That's yours.
      - One for you.
      - Saved for teatime.
      - It's all yours.
      - You've kept it.
      - One for later.
      - Yours to eat.
      - Just for you.
      - Saved for pudding.
    1:
      - "Your first {fruit}!"
      - "That's your very first {fruit}!"
      - "Your pile has {fruit:a} now!"
      - "{fruit:a} of your own!"
      - "{fruit:a}, just for you!"
      - "Your first {fruit} goes on the pile!"
      - "That's {fruit} number one!"
      - "Now you have {fruit:a}!"
    say:
      - "That's {count:fruit} for you!"
      - Onto your pile!
      - "Yum, {count:fruit}!"
      - It's all yours!
      - Plonk, on your pile!
      - Yours to keep!
      - Saved for a picnic!
      - Your pile is growing!
      - Finders keepers!
      - You can keep it for a pie!
      - Right on top of your pile!
      - Tucked away safely!
      - Another one for your pile!
      - You can have it for pudding!
      - Pop, onto your pile!
      - Your pile smells lovely!
      - A snack for later!
      - Your pile is getting wobbly!
    why: Because fruit that is kept goes on a pile, and the biggest pile wins.
  hedgehog.gave:
    watching:
      - "{player} pops the {fruit} on the doctor's prickles."
      - "Your friends might need this {fruit}, says {player}, and hands it over."
      - "{player} gives the doctor the {fruit}, very carefully, because of the prickles."
    teddy:
      - "{player} gives him the {fruit}."
      - "{player} shares the {fruit}."
      - "{player} hands the {fruit} over."
      - "{player} gives him the {fruit}, with a bow."
      - "The doctor gets {player}'s {fruit}."
      - "{player} pops the {fruit} on the doctor's back."
    first: "How kind! He carries the {fruit} on his prickly back."
    gentle:
      - Thank you.
      - That's kind.
      - He says thank you.
      - How kind.
      - He's so glad.
      - Onto his back.
      - Lovely sharing.
      - He takes it gently.
      - That will help.
      - He's very pleased.
      - How thoughtful.
      - He whispers thanks.
      - That's his now.
      - Thanks for sharing.
      - Onto his prickles.
      - Good sharing.
      - He's got it.
      - That's very kind.
      - He smiles.
      - Good helping.
      - A lovely present.
      - You are kind.
    say:
      - He says thank you!
      - "Now he has {count:fruit}."
      - How kind!
      - Pop, onto his prickles!
      - He says thanks, and does a twirl!
      - What good sharing!
      - Onto his back it goes!
      - He takes it, and wiggles his nose!
      - He thanks you with a bow!
      - It tickles his back!
      - Just what he wanted!
      - He squeaks with joy!
      - Up onto his back!
      - You are a good friend!
      - He pops it on his back!
      - That will help his friends!
      - Ooh, thank you, he says!
      - He claps his paws!
      - That was kind of you!
      - He carries it proudly!
      - A present for him!
      - He hops for joy!
      - What a happy hedgehog!
    why: Because he carries it on his prickles, until a poorly friend needs it.
  hedgehog.must_give:
    say:
      - "Doctor Hedgehog needs that {fruit} for his poorly friend, so it stays with him."
      - "He had too few {fruit:many}, so that one has to stay with him."
    why: Because he had fewer than two, and he needs them ready for his poorly friends.
  hedgehog.already_given:
    say: ["He has that {fruit} already. Thank you!", "That {fruit} is on his back already."]
    why: Because he was running low, so it went straight to him.
  hedgehog.wrong_fruit:
    say: ["It's {fruit:a} this time.", "You're holding {fruit:a}."]
    why: Because that's the one that was picked.
  hedgehog.no_fruit:
    say: [There's no fruit in your hand just now., We need to pick some fruit first.]
    why: Because fruit only comes when the dice shows some.
  hedgehog.hint_give:
    unasked 0:
      - "He has no {fruit:many}, so giving would help."
      - "His {fruit:many} are all gone."
      - "He's out of {fruit:many}."
      - "He has no {fruit:many} left."
    unasked:
      - "He has only {count:fruit}."
      - "He's only got {count:fruit}."
      - "He needs more {fruit:many}."
      - "Another {fruit} would help."
      - "His {fruit:many} might run out."
      - "He hasn't got many {fruit:many}."
      - "He'd love another {fruit}."
      - "He's short of {fruit:many}."
      - "He wants more {fruit:many}."
      - "He'd like another {fruit}."
      - "His friend may need that {fruit}."
      - "He's down to {count:fruit}."
      - "He's hoping for {fruit:a}."
      - "His {fruit:many} are nearly gone."
    say: ["He might run out of {fruit:many}, so I would give it.", "I would give it, so he has enough {fruit:many}."]
    why: "Because if a friend calls and he has no {fruit:many}, we all lose."
  hedgehog.hint_keep:
    unasked:
      - "He has enough {fruit:many}."
      - "That {fruit} is spare."
      - "He has plenty of {fruit:many}."
      - "He's got {fruit:many} already."
      - "He's carrying enough {fruit:many}."
      - "He has spare {fruit:many}."
      - "He's got lots of {fruit:many}."
      - "This {fruit} is spare."
      - "He's got enough {fruit:many}."
      - "He has extra {fruit:many}."
      - "He has {fruit:many} already."
      - "It's a spare {fruit}."
      - "The doctor has enough {fruit:many}."
      - "He's got spare {fruit:many}."
      - "He has lots of {fruit:many}."
      - "He already has {fruit:many}."
      - "He's got plenty of {fruit:many}."
      - "That's a spare {fruit}."
      - "He still has {fruit:many}."
      - "He's carrying spare {fruit:many}."
      - "Here's a spare {fruit}."
      - "He's already got {fruit:many}."
      - "He has some {fruit:many}."
      - "He's got some {fruit:many}."
    say: ["He has {count:fruit}, so you could keep this one.", "He has plenty of {fruit:many}. You could keep it."]
    why: Because he has three or more, and that is usually enough.

  # Trips
  hedgehog.called:
    first: "It's {patient}, who needs {fruit:a}! Off goes Doctor Hedgehog, down the middle path."
    gentle:
      - "{patient} is calling."
      - "It's {patient}."
      - "{patient} needs a visit."
      - "{patient} is sneezing."
      - "Off to see {patient}."
      - "{patient} feels poorly."
      - "You've rolled {patient}."
      - "{patient} wants help."
      - "{patient} is coughing."
      - "{patient} needs medicine."
      - "Here's {patient}."
      - "{patient} is poorly."
      - "{patient} needs the doctor."
      - "The doctor visits {patient}."
      - "{patient} needs help."
      - "Time to see {patient}."
    robin:
      - Tweet, tweet! The robin is calling.
      - It's the robin!
      - The robin needs the doctor!
      - The robin has a croaky tweet!
      - say: Ding, ding, goes the robin's bell!
        picture: robins_bell
      - The robin is waving for the doctor!
      - Off to see the robin!
      - say: The robin has sneezed his hat off!
        picture: hat_sneezed_off
      - The robin is chirping for the doctor!
      - The robin wants a visit!
    say:
      - Achoo! It's the dormouse.
      - It's the dormouse!
      - The dormouse needs the doctor!
      - The dormouse has the sniffles!
      - The dormouse is squeaking for the doctor!
      - say: The dormouse is waving her hanky!
        picture: waving_her_hanky
      - Off to see the dormouse!
      - The poor dormouse has a cough!
      - say: The dormouse rings her bell!
        picture: dormouses_bell
      - The dormouse wants her medicine!
    why: "Because {patient} is poorly, and {fruit:a} is just the right medicine."
  hedgehog.ask.bridge:
    first: There's a wobbly bridge on this trip, and fruit can fall off. Should he go slowly, or fast?
    short: ["Slowly, or fast?", "Slow, or fast?"]
    say:
      - "Over the bridge: slowly, or fast?"
      - Should he go slowly, or fast?
      - A bridge! Slowly, or fast?
      - Here's the wobbly bridge. Cross slowly, or fast?
      - Will he cross slowly, or fast?
      - The bridge is creaking. Should he go slowly, or fast?
      - Here comes the bridge. Slowly, or fast?
      - "How shall he cross: slowly, or fast?"
      - He's at the bridge. Will he go slowly, or fast?
      - Shall he cross the bridge slowly, or fast?
      - Slowly over the bridge, or fast?
      - Shall we cross slowly, or fast?
    why: Because the bridge wobbles. Fast is fun, but more fruit falls off.
  hedgehog.help.bridge: Say slowly, and his fruit will probably stay on. Say fast, and it might tumble.
  hedgehog.hint_bridge:
    say: [Going slowly is safest., I would go on tiptoe.]
    why: Because the bridge wobbles less when he goes slowly.
  hedgehog.shall.careful: ["Shall we go slowly?", "Shall we tiptoe?"]
  hedgehog.shall.hurry: ["Shall we go fast?", "Shall we run?"]
  hedgehog.walked:
    careful:
      - He goes on tiptoe.
      - Slowly does it.
      - Step by step.
      - He creeps along.
      - Tiptoe, tiptoe.
      - As slow as a snail.
      - One paw at a time.
      - Softly, softly.
      - He takes tiny steps.
    say:
      - Zoom!
      - Off he goes!
      - Hang on tight!
      - Look at his little legs go!
      - Whoosh!
      - Like a prickly rocket!
      - Scamper, scamper!
      - His ears flap in the wind!
    why: Because that's how we chose to cross the bridge.
  hedgehog.teetered:
    say:
      - say: "The bridge goes boing! Up flies {fruit:a}. Higher and higher. And he catches it on his nose!"
        picture: caught_on_his_nose
      - say: "What a wobble! {fruit:a} rolls right to his tail. And rolls back again!"
        picture: rolls_to_his_tail
      - say: He skids! He spins! He does the bridge backwards, on one foot!
        picture: backwards_on_one_foot
      - say: "{fruit:a} is slipping! It's hanging by one prickle! And it stays on!"
        picture: hanging_by_a_prickle
      - say: He trips, and curls up, and rolls across like a ball!
        picture: rolls_like_a_ball
      - say: A plank is missing! He jumps! He flies!
        picture: leaps_the_gap
      - say: "{fruit:a} bounces off, onto a duck, and bounces back on again!"
        picture: bounces_off_a_duck
    why: Because running makes the bridge bounce.
  hedgehog.dashes:
    say: "And Doctor Hedgehog dashed over a bridge {count:time} without a spill!"
    why: Because the fruit held on tight to his prickles.
  hedgehog.crossed:
    sound: wobble
    count:
      - Phew! He made it!
      - What a dash!
      - say: He's across, and the frogs cheer!
        picture: frogs_cheer
      - Nothing fell off!
      - say: He made it, and the ducks clap!
        picture: ducks_clap
      - And he lands on his feet!
    out:
      - Safely across!
      - Over he goes!
      - He's on the other side!
      - Across, with all his fruit!
      - The bridge hardly wobbles.
      - Trip, trap, over the bridge.
    say:
      - Safely home!
      - And home over the bridge.
      - He's home, and nothing fell off.
      - Back over the bridge he comes.
      - Trip, trap, home he goes.
      - He's home, and wipes his feet.
      - The bridge creaks, and he's home.
    why: Because the fruit held on tight to his prickles.
  hedgehog.dropped:
    sound: wobble
    out:
      - "Oops! {fruit:a} tumbles into the box."
      - "Wobble! {fruit:a} falls off, into the box."
      - "Boing! {fruit:a} bounces into the box."
      - "The bridge wiggles, and {fruit:a} drops into the box."
    say:
      - "Oops! Going home, {fruit:a} tumbles into the box."
      - "On the bridge home, {fruit:a} falls into the box."
      - "Nearly home, and {fruit:a} plops into the box."
      - "Coming back, {fruit:a} bounces into the box."
    why: Because the bridge is wobbly. It happens less when he goes slowly.
  hedgehog.ask.fell:
    short: ["What fell off: an apple, a pear, or nothing?", "An apple, a pear, or nothing?"]
    full: ["Was it an apple, a pear, or nothing?", "What fell off: an apple, a pear, or nothing?"]
    teddy:
      - "Walk him there and back for {player}. What fell off, if anything?"
      - "Do {player}'s trip for him. Which fruit fell off, if any?"
    say: ["Walk him there and home again. What fell off, if anything?", "Take him there and back. Which fruit fell off, if any?"]
    why: Because I can't see your board, and I need to keep count.
  hedgehog.help.fell: "Tell me which fruit fell off his back. If it all stayed on, say, nothing."
  hedgehog.shall.fall: ["Shall we say {apples:apple} and {pears:pear} fell off?", "So {apples:apple} and {pears:pear} fell. Is that right?"]
  hedgehog.fell:
    0: [What steady hands!, Well carried!]
    say: [Never mind. Pop that in the box., That goes in the box.]
    why: Because fruit that falls is too bumped for medicine, so it stays in the box.
  hedgehog.which_fell: Oh dear! Tell me which fruit it was.
  hedgehog.fewer: "He only had {apples:apple} and {pears:pear}."
  hedgehog.first_robin:
    sound: crunch
    say:
      - The robin gets an apple, and the doctor says his rhyme.
      - Here is an apple for the robin, and a rhyme to go with it.
      - The robin pecks his apple, while the doctor says the rhyme.
      - First an apple, then a rhyme, for one poorly robin.
    then: [verse.bird]
    why: Because a rhyme makes the medicine go down nicely.
  hedgehog.first_dormouse:
    sound: crunch
    say:
      - The dormouse gets a pear, and the doctor says his rhyme.
      - Here is a pear for the dormouse, and a little rhyme too.
      - The dormouse holds her pear, and listens to the rhyme.
      - A pear to nibble, and a rhyme to make the dormouse smile.
    then: [verse.mouse]
    why: Because a rhyme makes the medicine go down nicely.
  hedgehog.delivered:
    sound: crunch
    gentle robin:
      - He gets an apple.
      - An apple helps him.
      - He pecks his apple.
      - An apple helps his throat.
      - He has a little apple.
      - He eats his apple.
      - An apple cheers him up.
      - He enjoys his apple.
      - Here's an apple for him.
    gentle:
      - She gets a pear.
      - A pear helps her.
      - She nibbles her pear.
      - A pear helps her cold.
      - She has a soft pear.
      - She eats her pear.
      - She enjoys her pear.
      - A pear cheers her up.
      - Here's a pear for her.
    robin:
      - He gets an apple, and pecks it up!
      - An apple makes him feel better.
      - The doctor brings him an apple.
      - Peck, peck, and the apple is gone!
      - He eats an apple, and sings again.
      - He gets apple all over his beak!
      - He eats an apple, and fluffs his feathers.
      - He eats his apple in bed.
      - He gobbles an apple, pips and all!
      - say: He gets an apple as big as his head!
        picture: apple_as_big_as_his_head
    say:
      - She gets a pear, and nibbles it up!
      - A pear makes her feel better.
      - The doctor brings her a pear.
      - Nibble, nibble, and the pear is gone!
      - She eats a pear, and cheers up.
      - She gets pear juice on her ears!
      - She eats her pear under the blanket.
      - She eats a pear, and wiggles her tail.
      - She munches a pear, stalk and all!
      - say: Her cheeks are full of pear!
        picture: cheeks_full_of_pear
    why: "Because in our orchard, {fruit:many} make {patient} well."
  hedgehog.credit:
    watching: []
    teddy:
      - "That was {player}'s {fruit}."
      - "{player} gave that one."
      - "It came from {player}."
      - "{player} looks proud of that one."
    alone:
      - "That's the {fruit} you gave!"
      - "Thank you for my {fruit}, says {patient}."
      - "That was your {fruit}!"
      - "You shared that one, {player}."
      - That one came from you!
      - You picked that one.
      - Good thing you shared!
      - That was your present.
      - All thanks to you!
      - "You gave that {fruit}!"
      - "Your {fruit} really helped!"
      - I'm glad you shared it!
      - You made a friend smile.
      - It was one of yours!
      - You get a thank you hug.
    say:
      - "That's the {fruit} {player} gave!"
      - "Thank you, {player}, says {patient}."
      - "That was {player}'s {fruit}!"
      - "{player} shared that one."
      - "That one came from {player}!"
      - "{player} picked that one."
      - "Good thing {player} shared!"
      - "That was {player}'s present."
      - "All thanks to {player}!"
      - "{player} gave that {fruit}!"
      - "{player}'s {fruit} really helped!"
      - "I'm glad {player} shared it!"
      - "{player} made a friend smile."
      - "It was one of {player}'s!"
      - "{player} gets a thank you hug!"
      - "Thank you for sharing, {player}!"
    why: Because fruit that is given to the doctor goes to his poorly friends.
  hedgehog.none_left:
    say:
      - "That was the doctor's last {fruit}!"
      - "Now the doctor has no {fruit:many} left!"
      - "His {fruit:many} have run out!"
      - "There's not one {fruit} on his back now!"
    why: Because they have all gone from his back. He needs another before that friend calls.

  # Between turns: the friends mend as the trees empty, and now and then something happens.
  hedgehog.milestone:
    quarter 0:
      - say: The robin and the dormouse peep out of bed, to watch the picking.
        picture: peeping_from_bed
      - say: The picking is going well, and our two friends are having a nap.
        picture: napping
    half 0:
      - say: We're halfway! Look at all the fruit we've picked.
        picture: full_baskets
      - say: Half the fruit is down, and the sun shines through the branches.
        picture: sun_through_branches
    0:
      - say: Nearly there! The trees are almost bare.
        picture: nearly_bare
      - say: Only a few more, right at the top!
        picture: nearly_bare
    quarter:
      - say: Look! The robin is sitting up in bed, and the dormouse has opened one eye.
        picture: one_eye_open
      - say: Good news! The dormouse has stopped shivering, and the robin has wiggled a wing.
        picture: wiggling_a_wing
      - say: The robin has asked for a comic, and the dormouse has asked for toast.
        picture: comic_and_toast
      - say: The dormouse has poked her nose out, and the robin has fluffed his pillow.
        picture: fluffed_pillow
      - say: They're on the mend! The robin has done a very small hop.
        picture: small_hop
      - say: The dormouse is down to just one hanky, and the robin has smiled.
        picture: one_hanky
    half:
      - say: We're halfway! The robin is trying a very small song.
        picture: small_song
      - say: Half the fruit is picked! The dormouse has put her slippers on.
        picture: slippers_on
      - say: Halfway there, and the robin is bouncing on his bed!
        picture: bouncing_on_bed
      - say: That's half the fruit, and the dormouse is brushing her tail.
        picture: brushing_her_tail
      - say: Half done! The robin and the dormouse are playing snap.
        picture: playing_snap
      - say: Half the picking is over, and the robin is splashing in his bath.
        picture: robins_bath
    say:
      - say: Nearly there! The dormouse is up, and making paper hats for a party.
        picture: paper_hats
      - say: Not many left now! The robin has flown all the way round his bed.
        picture: flying_round_the_bed
      - say: Almost done! The robin is practising a thank you song.
        picture: thank_you_song
      - say: Just a few more, and the dormouse is doing roly polies!
        picture: roly_poly
      - say: The trees are nearly bare, and the robin is hanging up flags.
        picture: hanging_flags
      - say: Not long now! The dormouse is dancing in her dressing gown.
        picture: dressing_gown
    why: Because every fruit we pick brings us nearer the end, when both friends are well.
  hedgehog.surprise:
    in_order: true
    say:
      - say: A snail sets off for the pear tree. He should reach it by Friday.
        why: Because snails are very slow, and he is carrying his house.
        picture: snail_sets_off
      - say: A duck walks through the orchard, wearing one sock. She's looking for the other.
        why: Because it blew off her washing line.
        picture: duck_in_one_sock
      - say: A mole pops up, says, sorry, wrong garden, and pops down again.
        why: Because it's dark under the ground, and he has no map.
        picture: mole_pops_up
      - say: A ladybird lands on Doctor Hedgehog's nose. He goes cross-eyed, saying hello.
        why: Because she is so close that both his eyes have to look in.
        picture: ladybird_on_his_nose
      - say: Somebody is snoring in the tree. It's a caterpillar.
        why: Because she ate six leaves for lunch.
        picture: caterpillar_snores
      - say: Oh! A worm pops out of the grass, in a tiny hat.
        why: Because it's his best hat, and he wants you to see it.
        picture: worm_in_a_hat
      - say: Do you remember the mole? He has come up in the wrong garden again. It's still this one.
        why: Because he keeps digging round in a circle.
        picture: mole_pops_up_again
      - say: The snail who is going to the pear tree has passed a whole daisy. He's very proud.
        why: Because a daisy is a long way, for a snail.
        picture: snail_passes_a_daisy
      - say: A squirrel buries an acorn, and pats it down. Now, don't forget, she tells herself.
        why: Because she is saving it for the winter.
        picture: squirrel_buries_an_acorn
      - say: The duck with one sock has found a glove. She tries it on. No, too many toes.
        why: Because a glove has five fingers, and her foot is flat.
        picture: duck_tries_a_glove
      - say: Doctor Hedgehog has the hiccups, and all his fruit jumps.
        why: Because he drank his water too quickly.
        picture: hiccups
      - say: The snoring caterpillar has wrapped herself up tight. Her sign says, back soon.
        why: Because caterpillars wrap up when it's time to change.
        picture: caterpillar_wrapped_up
      - say: Whoosh! The wind takes the worm's tiny hat, right over the hedge.
        why: Because a worm has no hands to hold it on with.
        picture: hat_blows_away
      - say: Here comes a drop of rain. Splash. That was all of it.
        why: Because it was a very small cloud.
        picture: one_raindrop
      - say: The lost mole pops up with a map. He's holding it upside down.
        why: Because moles can't see very well.
        picture: mole_with_a_map
      - say: The duck has found her other sock! A frog was using it as a sleeping bag.
        why: Because it was warm, and just the size of a frog.
        picture: frog_in_a_sock
      - say: The dormouse has sent you a drawing. It's you, with whiskers.
        why: Because she thinks everyone looks best with whiskers.
        picture: dormouses_drawing
      - say: Do you remember the snail? He has reached the pear tree at last! Is it Friday, he asks.
        why: Because he said he'd be there by Friday, and he kept on going.
        picture: snail_arrives
      - say: A squirrel is digging holes everywhere. She has forgotten where her acorn is.
        why: Because one bit of grass looks just like another.
        picture: squirrel_digs_holes
      - say: Do you remember the sleepy caterpillar? She has woken up, and she's a butterfly!
        why: Because that is how caterpillars grow up.
        picture: new_butterfly
      - say: A beetle sails down the stream in a boat. It looks very like a worm's hat.
        why: Because the wind blew the hat away, and it landed in the water.
        picture: beetle_sails_a_hat
      - say: Doctor Hedgehog listens to a tree with his stethoscope. It's very well.
        why: Because a doctor likes to check on everyone.
        picture: listening_to_a_tree
      - say: The duck is knitting a sleeping bag for a frog. It looks just like a sock.
        why: Because she took her sock back, and the frog was chilly.
        picture: duck_knitting
      - say: The mole pops up, and says, wrong garden, but I like it. May I stay?
        why: Because everyone here is so friendly.
        picture: mole_asks_to_stay
      - say: The snail has started to climb the pear tree. He has packed sandwiches.
        why: Because it's a long way up, and he'll want his lunch.
        picture: snail_starts_to_climb
      - say: A butterfly sits on the dice. She used to be our caterpillar! There, off she flies.
        why: Because her wings are new, and she needed a rest.
        picture: butterfly_on_the_die
      - say: A beetle has brought the worm's lost hat back. It's only a little bit wet.
        why: Because he had been using it as a boat.
        picture: beetle_returns_the_hat
      - say: A bee is asleep in a flower, with her feet sticking out.
        why: Because she has been buzzing about since breakfast.
        picture: bee_asleep
      - say: Look, a baby oak tree! So that's where the squirrel left her acorn.
        why: Because an acorn is a seed, and it grew.
        picture: baby_oak
      - say: The mole has moved in under the apple tree. His front door is in the ceiling.
        why: Because he lives under the ground, so the way out is up.
        picture: mole_moves_in
      - say: A spider is knitting something enormous. It's a surprise, she says.
        why: Because it's for a party, and it isn't ready yet.
        picture: spider_knitting
      - say: Look, a rainbow! One end is in the pear tree.
        why: Because the sun is shining through the rain.
        picture: rainbow_in_the_tree
      - say: The snail is halfway up the pear tree. He waves, which takes a while.
        why: Because snails do everything slowly.
        picture: snail_halfway_up
      - say: The frog is learning the trumpet. So far, he knows one note. Parp.
        why: Because he wants to play at a party.
        picture: frog_plays_one_note
      - say: The sleepy bee has woken up, and left you a spoonful of honey.
        why: Because you were so quiet while she slept.
        picture: spoonful_of_honey
      - say: The robin has sent you a feather, to say thank you.
        why: Because you pick such good fruit.
        picture: robins_feather
      - say: The ladybird is counting her spots. She keeps turning round and round.
        why: Because they are all on her back.
        picture: ladybird_counts_her_spots
      - say: The frog with the trumpet has learnt a second note. Parp, peep.
        why: Because he practises every day.
        picture: frog_plays_two_notes
      - say: The squirrel is watering her baby oak tree, with a thimble.
        why: Because little trees get thirsty.
        picture: squirrel_waters_the_oak
      - say: The worm has tied his hat on with a bow. Let the wind try now!
        why: Because it blew away once, and he missed it.
        picture: hat_tied_on
      - say: The mole is posting party invitations. He has put them all in the wrong doors.
        why: Because he still gets a bit lost.
        picture: mole_posts_invitations
      - say: Hooray! The snail has reached the very top of the pear tree. He can see your house!
        why: Because he kept on going, a little every day.
        picture: snail_at_the_top
      - say: The spider has finished her knitting. It's party flags, from tree to tree!
        why: Because there is a party for the snail who climbed the tree.
        picture: spiders_flags
      - say: It's the orchard party! The frog plays his trumpet, and the duck dances in both her socks.
        why: Because the snail got to the top, and everyone is proud of him.
        picture: orchard_party
      - say: After the party, the snail slides all the way home. That was fun, he says. Let's do it again.
        why: Because down is much quicker than up.
        picture: snail_slides_home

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
    alone: ["You have {count:piece}.", "Your pile has {count:piece}.", "You kept {count:piece}."]
    say:
      - "{player} has {count:piece}."
      - "{player} kept {count:piece}."
      - "{player}'s pile has {count:piece}."
      - "That's {count:piece} for {player}."
      - "{player} has saved {count:piece}."
      - "I count {count:piece} for {player}."

  # Endings
  hedgehog.helpless:
    say:
      - "Oh dear. {patient} needs {fruit:a}, and Doctor Hedgehog has none left."
      - "Oh no. {patient} is hoping for {fruit:a}, but the doctor has run out."
      - "{patient} asks for {fruit:a}. Doctor Hedgehog looks and looks, but there isn't one."
    why: "Because his {fruit:many} ran out before {patient} called. The dice was unlucky for us."
  hedgehog.lost:
    slow: true
    0: We lose this one together, but you were good helpers. Here's a rhyme.
    1: We lose this one together, but you helped a poorly friend. Here's a rhyme.
    say:
      - "We lose this one together, but you helped our friends {count:time}. Here's a rhyme."
      - "We didn't win this time, but you helped the doctor {count:time}. Now for a rhyme."
      - "We all lose this time, but our friends got fruit {count:time}, thanks to you. Let's have the rhyme."
    then: [verse]
    why: Because a friend called when the doctor had no fruit for them. They'll still get better, and we can try again.
  hedgehog.won:
    sound: fanfare
    say:
      - Hooray, both trees are empty! Doctor Hedgehog tips his last fruit into the baskets, and the robin and the dormouse are well again.
      - Hooray, every fruit is picked! The doctor fills the baskets, and the robin and the dormouse jump out of bed, all better.
      - Hooray, the trees are bare! The last fruit goes in the baskets. The robin is singing, and the dormouse hasn't one sniffle left.
      - Hooray, that's the whole orchard! Doctor Hedgehog shakes his fruit into the baskets, and his two friends are well enough to dance.
      - Hooray, there's nothing left but leaves! The doctor puts his last fruit in the baskets, and both his friends feel as good as new.
    why: Because we picked every fruit, and the doctor always had one for his friends.
  hedgehog.winners:
    watching 0: Teddy gave every single fruit away!
    0: ["You gave every single fruit away, so everybody wins!", "Every fruit went to the doctor, so you all win!"]
    watching unopposed: Well played, Teddy!
    unopposed:
      - You did it! Well done.
      - You win! What good picking.
      - That's a win for you!
      - You won, and the doctor is proud of you.
    1:
      - "{players} has the biggest pile, and wins! Well done, everybody."
      - "The tallest pile is {players}'s, so {players} wins! Good picking, everyone."
      - "{players} wins, with the most fruit! The doctor thanks you all."
      - "The winner is {players}! And you all made two friends well."
    say:
      - "{players} have the biggest piles, and share the win! Well done, everybody."
      - "It's a tie, so {players} win together! Good picking, everyone."
    why: Because when the trees are empty, the biggest pile wins, and equal piles share.
  hedgehog.box:
    0: And not one fruit fell into the box!
    say: "Just {count:piece} fell into the box."
    why: Because fruit that falls is too bumped for medicine, so it stays in the box.
  hedgehog.afterword:
    then: [fact]
  hedgehog.next_level:
    say:
      - "For a trickier game, say, {count:bridge}."
      - "If you'd like more wobbles, say, {count:bridge}."
      - "To make it harder, say, {count:bridge}."
    why: Because fruit can fall off at a bridge, so he runs out sooner.
  hedgehog.shall.harder:
    helper:
      - "In the Helper's Game, the doctor only gets what you choose to give. Shall we try it, with {bridges:bridge}?"
      - "Shall we try the Helper's Game with {bridges:bridge}, where he only gets the fruit you give him?"
    say:
      - "Shall we play with {bridges:bridge}, so that more fruit can wobble off?"
      - "With {bridges:bridge}, it's harder to keep the fruit on his back. Shall we try that?"
    why: Because then the doctor runs out more easily, so you have to think about sharing.
  hedgehog.after.give:
    lost:
      - Oh, how kind you are! Your poorly friend eats it all up, and feels much better. The game is over, but that was the best bit.
      - Thank you! Doctor Hedgehog hurries off with your fruit, and his friend feels better already. That's a lovely way to end our game.
      - What a kind thought! Our game has ended, but your friend has the fruit, and is sitting up and smiling.
    say:
      - How kind! They're all well now, so they'll have it for their picnic.
      - Thank you! The robin and the dormouse share it, one bite each.
      - What a good friend you are! Doctor Hedgehog will bake it in a pie.
    why: Because sharing makes friends feel good, even when the game is over.
