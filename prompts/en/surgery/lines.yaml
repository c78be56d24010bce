# What the host says in Doctor Hedgehog's Surgery. troubles.yaml has what is the matter with each patient.
words:
  surgery: Doctor Hedgehog's Surgery
  surgery.bear: Teddy
  surgery.bunny: Bunny
  surgery.dolly: Dolly
  surgery.dinosaur: Dinosaur
  surgery.cat: Cat
  surgery.puppy: Puppy
  surgery.lion: Lion
  surgery.tiger: Tiger
  surgery.monkey: Monkey
  surgery.elephant: Elephant
  surgery.giraffe: Giraffe
  surgery.penguin: Penguin
  surgery.pony: Pony
  surgery.unicorn: Unicorn
  surgery.dragon: Dragon
  surgery.panda: Panda
  surgery.zebra: Zebra
  surgery.kangaroo: Kangaroo
  surgery.dolphin: Dolphin
  surgery.octopus: Octopus
  surgery.shark: Shark
  surgery.whale: Whale
  surgery.fish: Fish
  surgery.turtle: Turtle
  surgery.fox: Fox
  surgery.mouse: Mouse
  surgery.koala: Koala
  surgery.sloth: Sloth
  surgery.hippo: Hippo
  surgery.crocodile: Crocodile
  surgery.snake: Snake
  surgery.robot: Robot
  surgery.car: Car
  surgery.train: Train
  surgery.tractor: Tractor
  surgery.digger: Digger
  surgery.mermaid: Mermaid
  surgery.princess: Princess
  surgery.superhero: Superhero
  surgery.other: {one: your patient, kind: surprise}
  surgery.robin: {one: the robin, kind: robin}
  surgery.dormouse: {one: the dormouse, kind: dormouse}
  surgery.big: Big
  surgery.fluffy: Fluffy
  surgery.tiny: Tiny
  surgery.pig: Piggy
  surgery.lamb: Lamb
  surgery.cow: Cow
  surgery.duck: Duck
  surgery.frog: Frog
  surgery.owl: Owl
  surgery.hen: Hen
  surgery.star: {one: a star, kind: star}
  surgery.heart: {one: a heart, kind: heart}
  surgery.rainbow: {one: a rainbow, kind: rainbow}
  surgery.crown: {one: a crown, kind: crown}
  surgery.moon: {one: a moon, kind: moon}
  surgery.sun: {one: a sun, kind: sun}
  surgery.flower: {one: a flower, kind: flower}
  surgery.apple: {one: an apple, kind: apple}
  surgery.cuddle: a cuddle
  surgery.blanket: a blanket
  surgery.pear: a pear
  surgery.song: a song
  surgery.nap: a nap
  surgery.plaster: a plaster
  surgery.drink: a drink
  surgery.kiss: a kiss
  surgery.listen: listen
  surgery.look: look
  surgery.tickle: tickle
  surgery.patient: {one: patient, many: patients}
  screen.surgery:
    empty: The surgery. Doctor Hedgehog waits beside an empty bed.
    poorly: "The surgery. In the bed is {patient}, with {trouble}."
    better: "The surgery. In the bed is {patient}, all better."
    waiting: "Waiting: {waiting}."
  screen.buttons:
    surgery.bring: "{patient}"
    surgery.close: No more patients

lines:
  surgery.chosen: []
  surgery.begin:
    first alone: The surgery is open! You're the doctor, and Doctor Hedgehog is your helper. You can do it all lying down.
    first: The surgery is open! You're the doctors, and Doctor Hedgehog is your helper. You can do it all lying down.
    say:
      - The surgery is open! Doctor Hedgehog has brushed his prickles, ready to help.
      - Hello, Doctor! Your helper, Doctor Hedgehog, has plumped up the pillow.
      - Doctor Hedgehog has been telling everybody about you, Doctor. The surgery is open!
      - Here's your bag, Doctor. Doctor Hedgehog was only having a little sleep in it.
      - The surgery is open, and Doctor Hedgehog has his hat on the right way round.
      - Thank goodness you're here, Doctor! Doctor Hedgehog has been folding blankets all day.
      - Doctor Hedgehog has polished all the pears. The surgery is open!
  surgery.how_to_play: You're the doctor! Listen, look or tickle, to find the trouble. Then give a cuddle, a blanket or a pear. It's all pretend, and everything helps.

  # Who is the patient?
  surgery.ask.toy:
    short: ["A teddy, a bunny, a dolly, or something else?", "Is it a teddy, a bunny, a dinosaur, or something else?"]
    full: ["Is your patient a teddy, a bunny, a dolly, or something else?", "What kind of toy is it: a teddy, a dolly, a dinosaur, or something else?"]
    alone:
      - Which of your toys is the first patient?
      - Which toy needs the doctor today?
      - Which of your toys shall we see first?
      - Which toy is first today?
      - Which toy has come to see you?
      - Which of your toys needs looking after?
    say:
      - "Doctor {player}, which toy is your patient?"
      - "Which toy needs you, Doctor {player}?"
      - "Doctor {player}, which toy have you brought?"
  surgery.help.toy: Tell me what kind of toy you have. If you haven't got one, say, no toy, and you can borrow Teddy.
  surgery.hint_toy:
    unasked: []
    say: Any toy will do. Or say, no toy, and you can borrow Teddy.
  surgery.shall.bring:
    other: Shall we see your toy now?
    patient: "Shall we see {patient}?"
    say: Shall we see the next patient?
  surgery.shall.borrow: Would you like to borrow Teddy?
  surgery.borrowed:
    why: Because Teddy loves being looked after.
    say: [You can borrow our Teddy!, Our Teddy would love to be your patient., "Here's our Teddy, just for you."]
  surgery.toy_came:
    why: Because you're the best doctor in the orchard.
    say:
      - What a splendid patient!
      - Up onto the bed!
      - Doctor Hedgehog rolls out the red carpet.
      - Right on time!
      - Doctor Hedgehog fetches the best pillow.
      - Make way, make way!
      - Welcome to the surgery!
  surgery.friend_came:
    sound: door
    why: Because everybody has heard what a good doctor you are.
    teddy: "Doctor {player} calls the next patient."
    say:
      - Come in, come in!
      - Next, please!
      - Doctor Hedgehog opens the door.
      - Oh my, look at this!
      - Wipe your feet, please!
      - This way, says Doctor Hedgehog.
      - Hop up on the bed!
      - The doctor will see you now!
  surgery.ask.next_patient:
    alone:
      - "Who's next, {patients:or}?"
      - "Who shall come in now, {patients:or}?"
      - "Two friends are waiting. {patients:or}?"
      - "Will you see {patients:or} next?"
      - "Who shall we call, {patients:or}?"
      - "Next patient! {patients:or}?"
    say: ["Doctor {player}, who's next, {patients:or}?", "Doctor {player}, will you see {patients:or}?"]
  surgery.ask.last_patient:
    alone:
      - "Shall we call {patient} in?"
      - "Will you see {patient} now?"
      - "Just one more. Can {patient} come in?"
      - "Are you ready for {patient}?"
      - "Is there time for {patient}?"
      - "Last patient! Shall we see {patient}?"
    say: ["Doctor {player}, will you see {patient}?", "Doctor {player}, can {patient} come in?"]
  surgery.help.next_patient: Say who you'd like to see. Or say, next please.
  surgery.help.last_patient: Say yes to see one more patient, or no if you've done enough.
  surgery.hint_next:
    unasked: []
    say: "{patient} has been waiting very nicely."
  surgery.shall.close: Is that enough patients for today?
  surgery.helper_sees:
    why: Because doctors need a rest too.
    say:
      - "Then Doctor Hedgehog will look after {patient}, just the way you showed him."
      - "You rest, Doctor. Your helper has a cuddle ready for {patient}."
  surgery.patient_first: [We need a patient first!, The bed is still empty!]
  surgery.already_here_now: ["Yes, {patient} is on the bed, all ready for you.", "{patient} is right here, Doctor."]
  surgery.wait_your_turn: ["Doctor Hedgehog will give that one a cuddle, while you see to {patient}.", "One at a time! Let's make {patient} better first."]

  # The child's own idea of what is the matter
  surgery.own_trouble:
    why: "Because {trouble:cause}."
    say:
      - "So it's {trouble}! Well spotted, Doctor."
      - "Oh, {trouble}! Doctor Hedgehog writes that on a leaf."
      - "{trouble}! Doctor Hedgehog would never have guessed."
      - "Poor thing, {trouble}. What a good job you're here."
      - "Aha, {trouble}! You do know your patients."
      - "{trouble}? Then this is just the right place."
  surgery.shall.complain:
    trouble: "Has your patient got {trouble}?"
    say: Is your patient poorly?
  surgery.mended_too:
    - "One more cuddle for {patient}, then. There, that's better too!"
    - "Doctor Hedgehog tucks {patient} up for a rest. That will soon mend it."

  # Examining
  surgery.ask.examine:
    short: ["Listen, look, or tickle?", "A listen, a look, or a tickle?"]
    first: Let's find out more. Will you listen, look, or tickle?
    say:
      - Will you listen, look, or tickle?
      - "What first, Doctor: listen, look, or tickle?"
      - Shall we listen, look, or tickle?
      - A listen, a look, or a tickle?
      - Do you want to listen, look, or tickle?
      - Listen, look, or tickle, Doctor?
  surgery.help.examine: Say listen, look, or tickle, and we'll see what you find. Or tell me what you think is the matter.
  surgery.hint_examine:
    unasked: []
    say: ["Doctor Hedgehog whispers that {patient} is very ticklish.", "Doctor Hedgehog always starts with a good listen."]
  surgery.shall.examine:
    way: "Would you like to {way}?"
    say: Shall we check the patient?
  surgery.examined:
    teddy listen: "Doctor {player} listens."
    teddy look: "Doctor {player} looks."
    teddy: "Doctor {player} tickles."
    listen: [You listen very carefully., "Hush, the doctor is listening.", You have a good long listen., You lean in and listen., "Quiet, everybody! Listen.", You listen with your best ear.]
    look: [You have a good look., You peer very closely., You look high and low., You look with your doctor's eyes., Doctor Hedgehog holds the lamp., You take a little peep.]
    say: ["Tickle, tickle!", You wiggle one finger., Here comes a tiny tickle., You tickle very gently., Doctor Hedgehog passes the tickling feather., "Ready, steady, tickle!"]
  surgery.all_clear: ["You check once more. {patient} is as right as rain!", "Not a wobble, not a squeak. {patient} is all better!"]

  # Treating
  surgery.ask.treat:
    short: ["{treatments:or}?", "Which one: {treatments:or}?"]
    say:
      - "What will help: {treatments:or}?"
      - "Does {patient} need {treatments:or}?"
      - "What do you think, Doctor: {treatments:or}?"
      - "Will you give {treatments:or}?"
      - "What's best for that: {treatments:or}?"
      - "Shall we try {treatments:or}?"
  surgery.help.treat: Say cuddle, blanket, or pear. A song or a nap is good too. They all help!
  surgery.hint_treat:
    unasked: []
    say: ["Doctor Hedgehog has heard that a cuddle is good for {trouble}.", "Everything helps! Doctor Hedgehog would try a pear, but then he always does."]
  surgery.shall.treat:
    treatment: "Shall we try {treatment}?"
    say: Shall we make the patient better?
  surgery.treated:
    teddy: "Doctor {player} tries {treatment}."
    cuddle: ["One big, soft cuddle.", "You cuddle {patient} close.", Here comes a doctor's cuddle., "A gentle squeeze for {patient}.", "One cuddle, coming up!", You give your very best cuddle.]
    blanket: ["You tuck {patient} in.", On goes the spotty blanket., "One blanket, right up to the tummy.", Here's the fluffiest blanket., "Tuck, tuck, tuck.", Doctor Hedgehog fetches the woolly one.]
    pear: ["One pretend pear for {patient}.", You hold out a pretend pear., Doctor Hedgehog rolls in a pear., Here's a pear from the very top branch., "One juicy pear, coming up!", You pick a pear off your helper's prickles.]
    song: ["La, la, la! Doctor Hedgehog sings along.", "You hum a little song.", "One song, with Doctor Hedgehog on the drum.", "A soft little song for {patient}."]
    nap: ["{patient} has forty winks.", "Hush! One very quick nap.", "Doctor Hedgehog draws the curtains.", "{patient} curls up for a snooze."]
    plaster: ["On it goes, all pretend and very neat.", "Doctor Hedgehog finds a pretend one, made from a leaf."]
    drink: ["Some pretend water, in an acorn cup.", "Sip, sip, from a pretend cup."]
    say: ["You blow a kiss, and give a gentle pat.", "One get well kiss, and a little rub."]
  surgery.spoilt:
    why: Because you can never have too much looking after.
    say: ["And {treatment} too! Lucky patient.", "{treatment} as well! {patient} is delighted.", "And {treatment}, for luck!"]
  surgery.praise:
    why: Because he thinks you're the best doctor he has ever met.
    gentle: []
    teddy: []
    say:
      - Doctor Hedgehog claps his paws.
      - Marvellous, says Doctor Hedgehog.
      - Doctor Hedgehog writes that down.
      - Doctor Hedgehog is amazed.
      - What a doctor, gasps your helper.
      - Doctor Hedgehog's prickles tingle with pride.
      - Doctor Hedgehog takes off his hat.
      - Your helper does a little dance.
      - So that's how, says Doctor Hedgehog.
      - Doctor Hedgehog rolls over with joy.
      - Brilliant, whispers your helper.
  surgery.shall.medicine: Were you thinking of medicine for your patient?
  surgery.no_medicine:
    why: &medicine Because the wrong medicine can make you poorly, and only a grown-up knows what's right.
    needle:
      - say: That's a kind thought, Doctor. But injections and operations are only ever for grown-up doctors. This surgery has cosier things.
        why: Because grown-up doctors learn for years and years how to do them safely.
    say:
      - That's a kind thought, Doctor. But medicine is only ever for grown-ups to give. This surgery has cuddles instead.
      - You do want to help! But only grown-ups ever give medicine, even to toys. We have cosier things here.
      - Medicine is only ever for grown-ups to give, so there's none in our bag. We have lots of blankets, though!

  # Home time
  surgery.ask.sticker:
    short: ["{stickers:or}?", "Which sticker: {stickers:or}?"]
    alone:
      - "You've earned a pretend sticker! {stickers:or}?"
      - "Sticker time, Doctor! {stickers:or}?"
      - "Which sticker for you: {stickers:or}?"
      - "Doctors get stickers too! {stickers:or}?"
      - "Now for your sticker. {stickers:or}?"
      - "There's a sticker for you! {stickers:or}?"
    say: ["Pretend stickers for everybody! {player}, {stickers:or}?", "Sticker time! You choose, {player}: {stickers:or}?"]
  surgery.help.sticker: Tell me which pretend sticker you'd like.
  surgery.hint_sticker:
    unasked: []
    say: They would both look splendid on you.
  surgery.shall.sticker:
    sticker: "Would you like the {sticker:kind} sticker?"
    say: Would you like a sticker?
  surgery.won:
    sound: fanfare
    why: Because you looked after everybody so kindly.
    say:
      - "On goes the {sticker:kind} sticker! You made {count:patient} better. Doctor Hedgehog wants to be just like you."
      - "The {sticker:kind} sticker it is, for helping {count:patient}. Doctor Hedgehog has one too, stuck on his nose."
      - "Here's your {sticker:kind} sticker. That's {count:patient} better, and the whole orchard is cheering!"
      - "A shiny {sticker:kind} sticker, for looking after {count:patient}. Now the doctor can lie back and rest."
      - "Your {sticker:kind} sticker looks splendid. You helped {count:patient}, and Doctor Hedgehog is off to tell his mum."
      - "Pat, pat, on goes the {sticker:kind} sticker. {count:patient} better! Doctor Hedgehog shuts the door, and puts the kettle on."
  surgery.ask.again:
    short: ["More patients? Yes or no?", "Open again? Yes or no?"]
    say: ["Shall we open the surgery again?", "Would you like some more patients?", "Shall we play doctors again?"]
  surgery.score:
    0: Nobody is better just yet, but they're in good hands.
    say: "You've made {count:patient} better."

  # The host's lines, as they are here
  surgery.i_choose: [Let me help., Here's an idea., Let's see.]
  surgery.result: Every patient is better, thanks to you!
  surgery.recap: "We're in the surgery, and you're the doctor."
  surgery.not_playing: The surgery is shut, and everybody is better. Cuddles were all they needed.
  surgery.not_now: All in good time, Doctor!
  surgery.talk.about_that: &noted
    - Doctor Hedgehog writes that down in his notebook.
    - Doctor Hedgehog nods. The doctor notices everything.
    - Doctor Hedgehog puts that in the patient's notes.
    - Doctor Hedgehog is listening to every word, Doctor.
  surgery.talk.other: *noted
  surgery.talk.pretend: *noted
  surgery.talk.make_believe: *noted
  surgery.talk.how_win: There's no winning here. We just make everybody feel better, and then you get a sticker.
  surgery.talk.how_lose: Nobody can lose here. Whatever you choose, your patient gets better.
  surgery.talk.how_long: Just a few patients, and a few minutes. We can rest whenever you like.
  surgery.talk.dismay: Don't worry. It's only a little trouble, and you're just the doctor for it.
  surgery.talk.want_win: Everybody gets better here, so you can't go wrong!
  surgery.talk.will_die: Nobody dies here. Our patients only have little troubles, and they always get better.
  surgery.talk.toy_poorly: [Poor thing! What a good job you're the doctor., Then this is just the right place. Everything gets better here.]
  surgery.talk.i_am_doctor: [You certainly are! Doctor Hedgehog is so proud to be your helper., And a very good one too!]
  surgery.talk.doctors_bag: [What a well packed bag! Pretend ones work best here., "Doctor Hedgehog has a pretend one of those, made from an acorn."]
  surgery.talk.will_it_hurt: Nothing hurts in this surgery. It's all cuddles and tickles.
  surgery.talk.so_funny: [We do get some funny patients!, Doctor Hedgehog is trying not to laugh too.]
  surgery.talk.real_sticker: It's a pretend sticker, so it never falls off!
  surgery.talk.prickles: Doctor Hedgehog gives very careful cuddles, with the soft side.
  surgery.talk.toy_name: [Doctor Hedgehog writes that down on a leaf., What a splendid patient to have!]
  surgery.talk.no_toy: You don't need a toy of your own. Our Teddy loves being a patient.
  surgery.talk.toy_medicine:
    why: *medicine
    say: Medicine is only ever for grown-ups to give, even to toys. This surgery has cuddles instead.
  surgery.talk.toy_operation: Injections and operations are only ever for grown-up doctors. This surgery has cosier things.
