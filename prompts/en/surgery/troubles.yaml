# What may be the matter in Doctor Hedgehog's Surgery, what the doctor finds, and how it gets better.
# A patient may be a he, a she or a tractor, so none has a pronoun. Nothing here mirrors a real illness.
words:
  # `cause` answers "why?".
  surgery.hiccups: {one: the hiccups, cause: hiccups come when you laugh at two jokes at once}
  surgery.grumps: {one: the grumps, cause: the toast was cut into squares instead of triangles}
  surgery.giggles: {one: the giggles, cause: somebody said the word pyjamas}
  surgery.wobbles: {one: the wobbles, cause: there was far too much jelly at the party}
  surgery.yawns: {one: the yawns, cause: the snail told a very long story}
  surgery.cold_toes: {one: cold toes, cause: the goat borrowed all the socks}
  surgery.squeak: {one: a squeak, cause: the barn door had a squeak to spare}
  surgery.rumbles: {one: a rumbly tummy, cause: somebody started talking about pancakes}
  surgery.backwards: {one: the back to fronts, cause: the pyjamas went on the wrong way round}
  surgery.beeps: {one: the beeps, cause: that's what comes of chatting to tractors}
  surgery.jam: {one: the stickies, cause: somebody left a jam sandwich on the chair}
  surgery.bounces: {one: the bounces, cause: the frog has been giving hopping lessons}
  surgery.shyness: {one: a shy feeling, cause: it's not every day that you meet such a famous doctor}
  surgery.hum: {one: a hum that won't stop, cause: the bees sang a very catchy tune}
  surgery.muddle: {one: muddled words, cause: the words got shaken up on a bumpy wheelbarrow ride}
  surgery.bubbles: {one: the bubbles, cause: the bath was extra bubbly last night}
  surgery.soggy: {one: the drips, cause: the puddle was much deeper than it looked}
  surgery.floaty: {one: the floaties, cause: that's what comes of dreaming about balloons}
  surgery.twirls: {one: the twirls, cause: that's what comes of watching the windmill all day}
  surgery.tickle_stuck: {one: a lost tickle, cause: a tickle set off on Tuesday without a map}
  surgery.glitter: {one: the sparkles, cause: the lid came off the glitter pot}
  surgery.snores: {one: the daytime snores, cause: some snores were left over from last night}
  surgery.crumbs: {one: the crumbs, cause: somebody had a picnic in bed}
  surgery.upside_down: {one: the upside downs, cause: the bats said that it was fun}
  surgery.droopy_ear: {one: a droopy ear, cause: that ear stayed up late listening to stories}
  surgery.itchy_tail: {one: an itchy tail, cause: the hay in the barn is very tickly}
  surgery.curly_whiskers: {one: curly whiskers, cause: it was a very windy walk}
  # Those that only a child brings. The child knows best why.
  surgery.tummy: {one: a sore tummy, cause: &toys "toys have big adventures when we aren't looking"}
  surgery.leg: {one: a poorly leg, cause: *toys}
  surgery.arm: {one: a poorly arm, cause: *toys}
  surgery.head: {one: a sore head, cause: *toys}
  surgery.sick: {one: a topsy turvy tummy, cause: *toys}
  surgery.sniffles: {one: the sniffles, cause: *toys}
  surgery.hot: {one: hot cheeks, cause: *toys}
  surgery.chilly: {one: the shivers, cause: *toys}
  surgery.sad: {one: the glums, cause: everybody feels like that sometimes}
  surgery.bump: {one: a bump, cause: *toys}
  surgery.tired: {one: the sleepies, cause: *toys}
  surgery.sore: {one: a sore bit, cause: *toys}
  surgery.poorly: {one: a poorly feeling, cause: *toys}

lines:
  surgery.trouble:
    why: "Because {trouble:cause}."
    hiccups: "{patient} has the hiccups, and hops with every one."
    grumps: "{patient} has the grumps, and won't even smile at a sausage."
    giggles: "{patient} has the giggles, and has forgotten what was funny."
    wobbles: "{patient} has the wobbles, just like a jelly."
    yawns: "{patient} has the yawns, and they're enormous."
    cold_toes: "{patient} has cold toes. They're like little ice lollies!"
    squeak: "{patient} has a squeak. Step, squeak. Step, squeak."
    rumbles: "{patient} has a tummy that rumbles like a tractor."
    backwards: "{patient} keeps going backwards, and came in bottom first."
    beeps: "{patient} tries to say hello, but it comes out as beep beep."
    jam: "{patient} is all sticky, and has brought a chair along by mistake."
    bounces: "{patient} has the bounces. Boing, boing, boing!"
    shyness: "{patient} has come over all shy, and is hiding behind a teacup."
    hum: "{patient} has a hum that won't stop."
    muddle: "{patient} has muddled words, and says, good banana, Doctor!"
    bubbles: "{patient} keeps making bubbles. Pop, pop, pop!"
    soggy: "{patient} sat in a puddle, and can't stop dripping."
    floaty: "{patient} has the floaties, and keeps drifting off the chair."
    twirls: "{patient} has the twirls, and keeps going round and round."
    tickle_stuck: "{patient} has a tickle that has got lost, and can't find the way out."
    glitter: "{patient} has the sparkles, and leaves glitter everywhere."
    snores: "{patient} keeps snoring, while wide awake!"
    crumbs: "{patient} is covered in crumbs, and crunches when sitting down."
    upside_down: "{patient} woke up upside down, and has stayed that way."
    droopy_ear: "{patient} has one droopy ear. Up it goes, and down it flops."
    itchy_tail: "{patient} has an itchy tail, and can't quite reach it."
    curly_whiskers: "{patient} has whiskers that have gone all curly."
    say: "{patient} has {trouble}."

  surgery.found:
    why: "Because {trouble:cause}."
    hiccups listen: There are three more hiccups in there, waiting in a queue.
    hiccups look: There goes a hiccup now, in a tiny pair of boots!
    hiccups tickle: Out comes a giggle and a hiccup together. It's a giggle-up!
    grumps listen: A very small voice is saying, grumble, grumble, not fair.
    grumps look: There's a smile in there, but it's on upside down.
    grumps tickle: "Half a smile pops out. That wasn't me, says {patient}."
    giggles listen: It sounds like twenty ducks at a party.
    giggles look: The giggles go all the way down to the bottom.
    giggles tickle: Oh no, now there are twice as many! Doctor Hedgehog has caught one!
    wobbles listen: It goes wibble on one side, and wobble on the other.
    wobbles look: It's a strawberry wobble. That's the wobbliest kind.
    wobbles tickle: Now the bed is wobbling, and so is Doctor Hedgehog's hat!
    yawns listen: Somebody in there is counting sheep, and has got to ninety.
    yawns look: That yawn is so big, you could park a bus in it.
    yawns tickle: Out comes the slowest laugh in the world. Ha, ha, yawn.
    cold_toes listen: The littlest toe is asking for a woolly hat.
    cold_toes look: There's a tiny snowman, sitting on the big toe!
    cold_toes tickle: The toes all tinkle, like icicles.
    squeak listen: The squeak is singing happy birthday, very badly.
    squeak look: There it is! No, there! That squeak keeps moving about.
    squeak tickle: Squeak, squeak, squeak! A mouse pops in, to ask who called.
    rumbles listen: The tummy is saying, is it lunchtime yet?
    rumbles look: The rumble is so big, it's rattling the teacups.
    rumbles tickle: Rumble, rumble, burp! Pardon me, says the tummy.
    backwards listen: It should go tick tock, but it's going tock tick.
    backwards look: The front is at the back, and the back is at the front!
    backwards tickle: The laugh comes out first, and then the tickle!
    beeps listen: There's a whole traffic jam in there!
    beeps look: There's a little button, and it says, do not beep.
    beeps tickle: Beep, beep, honk! Outside, a tractor beeps back.
    jam listen: Squelch, squelch. That sounds like raspberry.
    jam look: It's jam! And stuck in the jam are a spoon, a leaf and a sock.
    jam tickle: Oops, now Doctor Hedgehog is stuck on too!
    bounces listen: It goes boing, then bong, then a very small bing.
    bounces look: You have to look up, and down, and up, and down!
    bounces tickle: Boing! That one went right over the lampshade.
    shyness listen: There's a tiny whisper. It says, I like your hair.
    shyness look: Two pink cheeks peep out, and pop back in again.
    shyness tickle: Out comes the smallest giggle you ever heard.
    hum listen: It's the bee song, and it has a hundred verses.
    hum look: The hum is going round and round, like a little train.
    hum tickle: The hum goes up, and up, and turns into a toot!
    muddle listen: The words are all playing musical chairs in there.
    muddle look: Please and thank you have swapped hats!
    muddle tickle: "{patient} laughs, and shouts, that pickles!"
    bubbles listen: Blub, blub, blub. And is that a rubber duck?
    bubbles look: Here comes a square bubble. That's very rare!
    bubbles tickle: Out come fifty bubbles. Now Doctor Hedgehog has a bubbly beard!
    soggy listen: Slosh, slosh. You can hear the seaside!
    soggy look: There's a very surprised tadpole, asking the way home.
    soggy tickle: "{patient} shakes all over, and Doctor Hedgehog needs an umbrella."
    floaty listen: It sounds like a cloud, wearing slippers.
    floaty look: There's so much room underneath, a duck has just walked through.
    floaty tickle: "Up goes {patient}, and finds a pancake on the ceiling!"
    twirls listen: There's a music box in there, playing a dance.
    twirls look: There's the front. There's the back. There's the front again!
    twirls tickle: Whoosh! Now the twirl is going the other way.
    tickle_stuck listen: The tickle is calling, excuse me, which way is out?
    tickle_stuck look: There it is, sitting down and looking at a map.
    tickle_stuck tickle: Now the tickle has a friend, and they're both lost!
    glitter listen: It goes twinkle, twinkle, like a little star.
    glitter look: It's so shiny that Doctor Hedgehog puts on his sunglasses.
    glitter tickle: Puff! Now Doctor Hedgehog has sparkly prickles.
    snores listen: It sounds like a pig, playing the trumpet.
    snores look: One snore is still in its pyjamas. It thinks it's night time!
    snores tickle: Snort! That one blew the curtains open.
    crumbs listen: Crunch, crunch. That's toast, with a bit of biscuit.
    crumbs look: Six ants have put out a picnic rug!
    crumbs tickle: Out falls a whole crumpet!
    upside_down listen: A voice down by the floor says, why are you on the ceiling?
    upside_down look: The bottom is at the top, and it's wearing the hat!
    upside_down tickle: The giggle falls out, and rolls under the bed.
    droopy_ear listen: That ear is snoring. It has gone to sleep!
    droopy_ear look: There's a ladybird on the end, using it as a slide.
    droopy_ear tickle: Up it pops! And down flops the other one.
    itchy_tail listen: The tail is saying, left a bit, left a bit, just there!
    itchy_tail look: It's a caterpillar, practising his tap dancing.
    itchy_tail tickle: The tail wags so fast that it blows Doctor Hedgehog's hat off.
    curly_whiskers listen: Each whisker goes twang, like a little guitar.
    curly_whiskers look: One of them has tied itself in a bow.
    curly_whiskers tickle: They go straight, and then, ping! They curl up again.
    tummy: That tummy goes gurgle, gurgle, plop. It's asking for something cosy.
    leg: That leg gives a tiny wiggle. It says, no more cartwheels today!
    arm: That arm gives a tiny wave. It says, hello, Doctor!
    head: That head is full of fluff, and the fluff has got in a tangle.
    sick: That tummy has been doing somersaults, and it would like to stop now.
    sniffles: Out comes a sneeze, and it blows Doctor Hedgehog's hat off!
    hot: Those cheeks are as warm as two crumpets.
    chilly: There's a shiver running up and down, looking for its coat.
    sad: There's a smile in there. It's just hiding for a bit.
    bump: It's a very small bump, and it says that it's sorry.
    tired: There's one great big yawn in there, putting on its slippers.
    sore: There's the sore bit! It's about as big as a pea.
    say: There's a little grumble in there, asking to be looked after.

  # The last wording of each trouble is for a song, a nap or anything else.
  surgery.cured:
    sound: better
    why: "Because {treatment} from a kind doctor works wonders in our pretend surgery."
    hiccups cuddle: The last hiccup is squeezed out, and hops off down the path.
    hiccups blanket: The hiccups get so cosy, they forget to hiccup.
    hiccups pear: The hiccups all stop to look at the pear, and lose their place.
    hiccups: One last little hiccup, and they're gone!
    grumps cuddle: The grumps melt away, like butter on toast.
    grumps blanket: Nobody can be grumpy and snug at once. Out comes a smile!
    grumps pear: It's the wrong shape! But it's delicious. Oh, all right, here's a smile.
    grumps: The grumps stomp off, and a big smile moves in.
    giggles cuddle: The giggles slow down, and turn into one happy sigh.
    giggles blanket: The giggles snuggle down, and save themselves for tomorrow.
    giggles pear: It's a very serious pear. The giggles stop at once.
    giggles: The very last giggle tiptoes away.
    wobbles cuddle: Wibble, wobble, wibble, still. Steady as a rock!
    wobbles blanket: The wobbles are tucked in so well, there's no room to wobble.
    wobbles pear: Now the pear has the wobbles instead, and it doesn't mind a bit.
    wobbles: The wobbles go home to their jelly.
    yawns cuddle: The last yawn turns into a great big stretch. Wide awake!
    yawns blanket: That's just what the yawns wanted. They all go off to sleep.
    yawns pear: The crunch is so loud, it wakes the yawns right up!
    yawns: The yawns get smaller, and smaller, until they're gone.
    cold_toes cuddle: The warm goes all the way down, and every toe does a wiggle.
    cold_toes blanket: Toasty toes! They're so warm, you could dry socks on them.
    cold_toes pear: It's a warm pear crumble, and it goes right down to the toes.
    cold_toes: The toes warm up, one by one, and wave thank you.
    squeak cuddle: One great big squeak, and that was the last one!
    squeak blanket: The squeak goes quieter, and quieter, and turns into a purr.
    squeak pear: Pear juice is just the thing for squeaks. Not a sound!
    squeak: The squeak goes off to live in the garden gate.
    rumbles cuddle: The rumble turns into a purr. It only wanted some company.
    rumbles blanket: The tummy thinks it's bedtime, and says, night night.
    rumbles pear: At last, says the tummy. Lunch!
    rumbles: The rumble rolls away, over the hills.
    backwards cuddle: That cuddle turns everything the right way round. Forwards at last!
    backwards blanket: "{patient} backs in at one end, and comes out forwards at the other!"
    backwards pear: "{patient} wants another, and runs forwards to get it!"
    backwards: "{patient} says, you thank! I mean, thank you! Forwards at last."
    beeps cuddle: Beep, beep, hello! The words are back.
    beeps blanket: The beeps all park for the night. Hello at last!
    beeps pear: "Beep, munch, beep, munch. Delicious, says {patient}. A real word!"
    beeps: The beeps drive away, and out comes a lovely hello.
    jam cuddle: It's the longest cuddle ever. Then, pop! Unstuck!
    jam blanket: All the jam comes off on the blanket. Now it's a jam roly poly!
    jam pear: The jam likes the pear better, and goes to stick to that.
    jam: Pop! Off comes the chair, and off comes the jam.
    bounces cuddle: The bounces get smaller and smaller, until they stop.
    bounces blanket: Boing, boing, flump. What a soft landing!
    bounces pear: Nobody can bounce and nibble at once. All still!
    bounces: The last bounce goes out of the window, all by itself.
    shyness cuddle: "{patient} feels so brave now, and shouts, hello, everybody!"
    shyness blanket: "It makes a splendid cape. Here comes {patient} the Brave!"
    shyness pear: "{patient} comes out to share it, and chats, and chats, and chats."
    shyness: "{patient} comes right out, and gives a great big wave."
    hum cuddle: The hum gets to the end at last, and everybody claps.
    hum blanket: The hum turns into a lullaby, and puts itself to sleep.
    hum pear: Hum, hum, yum, yum. The hum has turned into a yum!
    hum: The hum flies home to the bees.
    muddle cuddle: The words all shuffle back to their places. Good morning, Doctor!
    muddle blanket: What a lovely sausage. I mean, blanket! The words are back.
    muddle pear: What a tasty welly. I mean, pear! The words are back.
    muddle: Thank you, Teapot. I mean, Doctor! The words are back.
    bubbles cuddle: Pop, pop, pop! That cuddle popped every one.
    bubbles blanket: The bubbles all roll off the blanket, and go back to the bath.
    bubbles pear: One last bubble floats away, and it's shaped like a pear.
    bubbles: The last bubble lands on Doctor Hedgehog's prickles. Pop!
    soggy cuddle: Squish! All the water is squeezed out, and the flowers get a drink.
    soggy blanket: Rub a dub dub. All dry, and twice as fluffy!
    soggy pear: It's been in the sun all day, and it dries up every drip.
    soggy: Drip. Drip. Dry! The puddle goes home.
    floaty cuddle: "Down comes {patient}, as softly as a feather."
    floaty blanket: It's just heavy enough. Down, down, down, and landed!
    floaty pear: "It's a big, heavy pear, and down comes {patient}. Plop!"
    floaty: "{patient} drifts down, and lands on a cushion."
    twirls cuddle: One last twirl together, and stop. What a dance!
    twirls blanket: "{patient} rolls up in it like a sausage roll, and stops."
    twirls pear: Round, nibble. Round, nibble. Stop, and nibble!
    twirls: The twirls go off to help the windmill.
    tickle_stuck cuddle: The tickle is squeezed out, and runs up Doctor Hedgehog's leg!
    tickle_stuck blanket: The tickle finds the blanket, and climbs down it. Out at last!
    tickle_stuck pear: The tickle smells the pear, and follows its nose all the way out.
    tickle_stuck: The tickle finds the way out, and waves goodbye.
    glitter cuddle: The sparkles all come off. Now it's the doctor who twinkles!
    glitter blanket: The sparkles jump onto the blanket. It looks like a starry night.
    glitter pear: The sparkles hop onto the pear. It's a disco pear!
    glitter: The sparkles fly up to the sky, ready for tonight.
    snores cuddle: The snores wake up, say sorry, and go home.
    snores blanket: The snores climb under the blanket, to wait for bedtime.
    snores pear: Breakfast! So it must be morning, say the snores, and off they go.
    snores: One last snort, and all is quiet.
    crumbs cuddle: Crunch! The crumbs all fall off, and the sparrows have a feast.
    crumbs blanket: The crumbs think it's a picnic rug, and they all hop onto it.
    crumbs pear: A pear has no crumbs at all! The old ones give up, and go home.
    crumbs: The ants carry every crumb away, and say thank you.
    upside_down cuddle: Over we go! Top at the top, and bottom at the bottom.
    upside_down blanket: One roll in the blanket, and everything is the right way up.
    upside_down pear: "{patient} flips over to reach it. The right way up at last!"
    upside_down: "Flip, flop! {patient} is the right way up."
    droopy_ear cuddle: The ear is so pleased that it stands straight up.
    droopy_ear blanket: The ear has a little rest, and then, ping! Up it goes.
    droopy_ear pear: Did somebody say pear? Up shoots the ear!
    droopy_ear: Up comes the ear, slowly, slowly, ping!
    itchy_tail cuddle: That cuddle reaches just the right spot. No more itch!
    itchy_tail blanket: The itch moves into the blanket, and the tail has a happy wag.
    itchy_tail pear: The itch hops off to look at the pear, and forgets to come back.
    itchy_tail: The itch packs its bag, and the tail waves goodbye.
    curly_whiskers cuddle: That cuddle has ironed them all flat!
    curly_whiskers blanket: The whiskers get warm, and stretch out straight.
    curly_whiskers pear: The whiskers all reach for the pear, and come out straight.
    curly_whiskers: Ping, ping, ping! Straight as spaghetti.
    tummy: The tummy gives one last gurgle, and says, that's much better.
    leg plaster: That leg looks very smart, and it's as good as new.
    leg: That leg is as good as new, and does a little dance.
    arm: That arm is as good as new, and waves to everybody.
    head: All the fluff settles down. What a comfy head!
    sick: The tummy stops its somersaults, and has a nice sit down.
    sniffles: The sniffles pack their hankies, and off they go.
    hot blanket: It's a cool, thin one, and those cheeks feel just right.
    hot: Those cheeks cool down, until they're just right.
    chilly: The shivers stop. Warm as toast!
    sad: Out comes the smile, a little bit, and then a lot.
    bump: The bump gets smaller, and smaller, and it's gone.
    tired: "{patient} has the shortest snooze ever, and wakes up full of beans."
    sore: The sore bit shrinks to a dot, and rolls away.
    say: "{patient} sits up, and feels as good as new."
