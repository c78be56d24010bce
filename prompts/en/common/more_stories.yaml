# Thirteen more bedtime stories, in the same form as those in stories.yaml.
stories:
  dragon:
    title: The Pony Just Misses the Dragon
    about: hedgehog
    known_as: [dragon, green dragon, pony dragon, tablecloth]
    gist: Doctor Hedgehog meets a friendly green dragon that says neigh, and they wait for the pony to come and see it. The dragon is really the pony, under a tablecloth.
    pages:
      - say: "One frosty evening, Doctor Hedgehog met a dragon by the washing line. It was big and green, and steam puffed out of its nose. It had pointy ears, four hooves, and a frilly edge. Neigh, said the dragon. That is dragon for hello, said Doctor Hedgehog. Oh, I do wish the pony could see this."
        why: "Because the pony is his friend. When you see something wonderful, you want your friend to see it too."
        ask: "What shall he give the dragon, {players}? A crown, or a kite?"
        choices:
          crown:
            words: [crown, a crown, the crown, gold crown, treasure]
            say: "Dragons love treasure, so he made it a crown of golden straw. The dragon ate it. So that's where dragons keep their treasure, he whispered. Oh, I do wish the pony could see this."
          kite:
            words: [kite, a kite, the kite, kites]
            say: "Dragons love flying, so he gave it a kite to follow. The dragon thought hard, and lifted one foot. That foot is flying, whispered Doctor Hedgehog. Oh, I do wish the pony could see this."
      - say: "Doctor Hedgehog took the dragon to the barn, but the pony was not there. What a pity, he said. The pony would love to meet a dragon. So would I, said the dragon. But you are one, said Doctor Hedgehog. Am I? said the dragon. Nobody tells me anything. And they sat down to wait for the pony."
        why: "Because they both want the pony to meet the dragon. And he always comes home to the barn at bedtime."
        ask: "What shall they have while they wait? Toast, or carrots?"
        choices:
          toast:
            words: [toast, some toast, bread, toast and butter]
            say: "Doctor Hedgehog held up some bread, for the dragon to cook. The dragon puffed. The bread went a bit damp. Real dragon toast, he said. Oh, I do wish the pony could see this."
          carrot:
            words: [carrots, carrot, a carrot, some carrots]
            say: "The dragon knew just where the carrots were kept, and ate the lot. Oh dear, said Doctor Hedgehog, those belong to the pony. I have a feeling he won't mind, said the dragon."
      - say: "Doctor Hedgehog shut his eyes for a moment. The dragon stretched, and off slid a big green tablecloth. And who was underneath? The pony! There you are, said Doctor Hedgehog. You have just missed the dragon. What a shame, said the pony. But look, it has left us its blanket. So they snuggled up in it, {players}. It had lovely eyes, yawned Doctor Hedgehog. You would have liked it. Neigh, said the pony, very softly. And Doctor Hedgehog fell asleep smiling. The pony was learning dragon already."
        why: "Because the dragon was the pony all along, with a tablecloth on. That is why they both say neigh."

  nibbled_sign:
    title: Please Do Not Bring a Pig
    about: hedgehog
    known_as: [sign, nibbled sign, caterpillar, do not knock, pig]
    gist: Doctor Hedgehog puts up signs so he can have an early night, but a caterpillar keeps eating the word not. So everybody knocks, makes a noise and brings a pig.
    pages:
      - say: "Doctor Hedgehog wanted an early night. So he wrote a sign on a cabbage leaf. It said, please do not knock. But along came a caterpillar, and she ate the word, not. Munch, munch. Now the sign said, please do knock. Well, said the ducks, if the doctor says so. And they queued up, and knocked for an hour."
        why: "Because the caterpillar ate the word not. So the ducks think the doctor wants lots of knocking."
        ask: "What is his next sign about, {players}? Trumpets, or football?"
        choices:
          trumpet:
            words: [trumpets, trumpet, a trumpet, the trumpets]
            say: "He wrote, please do not play the trumpet. Munch, munch. Now it said, please do play the trumpet. Well, said the pony, if the doctor says so. He only knew one note, but he knew it very loudly."
          football:
            words: [football, ball, a football, soccer]
            say: "He wrote, please do not play football in my kitchen. Munch, munch. Now it said, please do. Well, said the hens, if the doctor says so. They scored three goals in his porridge."
      - say: "Doctor Hedgehog tried once more. He wrote, and whatever you do, do not bring a pig. Munch, munch. Now it said, do bring a pig. Well, said everybody, if the doctor says so. It took them ages to find one, and the pig had been in the middle of her tea. We have brought your pig, they said. Where do you want her?"
        why: "Because the caterpillar ate the word not from that sign too. So it said, do bring a pig."
        ask: "Where shall the pig go? On the sofa, or in the bath?"
        choices:
          sofa:
            words: [sofa, the sofa, on the sofa, settee, couch]
            say: "The pig sat on the sofa. It went as flat as a rug. Thank you for having me, she said. Is there any pudding?"
          bath:
            words: [bath, the bath, in the bath, bathtub, bubbles]
            say: "The pig got into the bath, and all the water got out. Thank you for having me, she said. Is there any pudding?"
      - say: "Then Doctor Hedgehog spotted a very round caterpillar. Sorry, she said. That little word is so tasty. He had a think, {players}, and he wrote one last sign. Please do not hum me softly to sleep. This one is for your supper, he told her. Munch, munch. Now it said, please do hum me softly to sleep. Well, whispered everybody, if the doctor says so. And they hummed, with the pig doing the low part. And Doctor Hedgehog had his early night, after all."
        why: "Because he knew she would eat the word not. Then the sign would ask for soft humming, which is just what he wanted."

  cockerel:
    title: Doctor Hedgehog Does the Morning
    about: hedgehog
    known_as: [cockerel, rooster, five more minutes, swapping jobs, waking up]
    gist: Doctor Hedgehog swaps jobs with the cockerel and has to wake everybody up. He is so kind that he keeps giving them five more minutes, until it is night time.
    pages:
      - say: "Doctor Hedgehog and the cockerel swapped jobs for a day. The cockerel took the doctor's bag. And Doctor Hedgehog had to wake everybody up. But he was not very good at shouting. Cock a doodle doo, he whispered. If it's no trouble. Nobody moved. They did look cosy. Oh, five more minutes, he said."
        why: "Because doctors like everybody to have a good rest. He is much too kind to shout."
        ask: "Who shall he wake first, {players}? Shall it be the pig, or the ducks?"
        choices:
          pig:
            words: [pig, the pig, piggy, oink]
            say: "He lifted the pig's ear, and said good morning into it. Not now, mumbled the pig. I am dreaming about pudding, and I've only just got to the custard. Oh, five more minutes, said Doctor Hedgehog."
          ducks:
            words: [ducks, duck, the ducks, duckies, quack]
            say: "The ducks had their heads tucked under their wings. He could not tell which end to talk to. He said good morning to six bottoms. Oh, five more minutes, he said."
      - say: "By lunchtime, the cockerel had made one beetle better. The beetle had been feeling tired, so the cockerel crowed at him. Now he was extremely awake. But everybody else was still snoring. I must be firm, said Doctor Hedgehog. I shall fetch something noisy."
        why: "Because whispering has not woken anybody, and it is lunchtime already."
        ask: "What does he fetch? Is it a bell, or a big saucepan?"
        choices:
          bell:
            words: [bell, a bell, the bell, ding dong]
            say: "It was a very loud bell, so he wrapped it in a scarf. Then he wrapped it in a blanket. It made a noise like a bun landing on a pillow. Oh, five more minutes, he said."
          saucepan:
            words: [saucepan, a saucepan, pan, a pan, pot]
            say: "He lifted the saucepan, and he banged it as hard as he could, with a feather. Then he worried, and went round saying sorry. Oh, five more minutes, he said."
      - say: "Well, {players}, five minutes and five minutes soon add up. The sun went all the way over, and down the other side. At last, the pony opened one eye. Is it time to get up? Doctor Hedgehog looked at the stars. No, he said. It's bedtime. Best morning we ever had, sighed the pony. Then the cockerel came home, and found Doctor Hedgehog curled up in the straw. Oh, he whispered. Five more minutes."
        why: "Because everybody slept right through the day, and it was night once more. Now it is the doctor's turn to be cosy."

  party:
    title: A Little Bit of Party
    about: dormouse
    known_as: [party, barn party, party in bed, missing the party]
    gist: The dormouse has to stay in bed and miss the party in the barn. Her friends each bring her a little bit, until the whole party is round her bed.
    pages:
      - say: "There was a party in the barn, and the dormouse had to stay in bed. She could just hear the music, and her whiskers drooped. Over in the barn, the robin missed her too much to eat his bun. I shall take her a little bit of party, he thought. Just a little bit. Nobody will miss it."
        why: "Because the dormouse is his friend, and a party is not the same without her."
        ask: "Which bit shall he take, {players}? Some cake, or a balloon?"
        choices:
          cake:
            words: [cake, some cake, a cake, the cake, birthday cake]
            say: "He took a cherry off the cake. But the cherry was stuck to the icing, and the icing was stuck to the rest. So he had to drag the whole cake. Just a little bit, he puffed."
          balloon:
            words: [balloon, a balloon, balloons, the balloon]
            say: "He took one balloon. It was tied to the flags. The flags were tied to a chair. On the chair was a hen, still eating her jelly. Just a little bit, he puffed."
      - say: "Then Doctor Hedgehog had the same idea. Just a little bit, he thought. Nobody will miss it. And he took the band, drums and all. The sparrows took the hats, with the ducks still under them. Soon there was nobody in the barn but the cow, playing pass the parcel. She kept winning."
        why: "Because everybody else has gone to see the dormouse. So the cow has nobody to pass the parcel to."
        ask: "What is left for her to take? The table, or the door?"
        choices:
          table:
            words: [table, the table, a table, tables]
            say: "She wore the table on her back, all across the orchard. It is just a little bit, she told the dormouse. Nobody will miss it. There is nobody left."
          door:
            words: [door, the door, a door, barn door]
            say: "She carried the barn door across the orchard, put it down, and knocked on it. Is this the party? she asked. Do you know, said the dormouse, I think it is."
      - say: "And there was the whole party, {players}, all round one small bed. They played musical statues, and the dormouse won, lying down. Then the band played slower, and slower. Now comes the best bit, yawned the robin. It's the bit where you get home to bed. Oh, said the dormouse, I have got that bit here. Have some. So they each laid their head on the edge of her quilt. Just a little bit. And there was plenty to go round."
        why: "Because they had all shared their party with her. So she shared her cosy quilt with them."

  sheep:
    title: The Sheep Who Counted Dormice
    about: dormouse
    known_as: [sheep, counting sheep, counting dormice, moustache]
    gist: A sheep cannot get to sleep and wants to count dormice. There is only one dormouse, so she keeps dressing up as different ones, and falls asleep in the wool.
    pages:
      - say: "The sheep could not get to sleep. Try counting sheep, said the dormouse. That makes people sleepy. I can't, said the sheep. I know them all, and we get chatting. Could I count dormice instead? So the dormouse hopped over a twig. One, said the sheep. The dormouse ran round, and hopped over it once more. No, said the sheep. I've counted that one."
        why: "Because it was the very same dormouse. The sheep wants a new one every time."
        ask: "How can she look different, {players}? With a moustache, or a hat?"
        choices:
          moustache:
            words: [moustache, a moustache, mustache, with a moustache, beard]
            say: "She made a moustache out of moss. Good evening, she said, I am Uncle Gerald. Two, said the sheep. Then the moustache blew off. Oh no, sorry. I've counted that one."
          hat:
            words: [hat, a hat, with a hat, big hat]
            say: "She put on an enormous hat. Good evening, she sang, I am the Queen. Two, said the sheep. Then the hat fell off. Oh no, sorry. I've counted that one."
      - say: "The dormouse tried hopping with a different face. I've counted that one. She tried hopping with a deep voice. I've counted that one. By now her hops were getting very low. I need somebody else to be a dormouse, she puffed. And she went to see who was still up."
        why: "Because she is the only dormouse in the orchard, and her legs are tired. Somebody else will have to pretend."
        ask: "Who does she dress up? A goose, or a piglet?"
        choices:
          goose:
            words: [goose, a goose, the goose, geese, honk]
            say: "The goose wore paper ears, and a tail made of string. She had practised her squeak all the way there. She stepped over the twig. And out came a great big honk. Nearly, said the sheep."
          piglet:
            words: [piglet, a piglet, the piglet, pig, piggy]
            say: "The piglet wore paper ears, and whiskers made of straw. He trotted up to the twig, and ate it. Then he ate his whiskers. Nearly, said the sheep."
      - say: "So the dormouse did one last hop, and landed in the sheep's wool. It was deep and warm, {players}, and she did not come out. The sheep peeped round. There lay a round, quiet dormouse, fast asleep. She looked nothing like the one who kept hopping. Oh, whispered the sheep. I haven't counted that one. Two. And she put down her woolly head. And she was asleep before she got to three."
        why: "Because the dormouse looked so different asleep that the sheep thought she was a new one. And looking at somebody sleepy makes you sleepy too."

  surprise:
    title: The Robin Does Not Say a Word
    about: robin
    known_as: [surprise, birthday, birthday cake, bother my beak]
    gist: The robin keeps telling Doctor Hedgehog about his birthday surprise by mistake. So they practise looking surprised, and it turns into yawning.
    pages:
      - say: "Tomorrow was Doctor Hedgehog's birthday, and there was going to be a surprise. Don't say a word, everybody told the robin. But the surprise was very big, and the robin was very small, and it hardly fitted in. Good evening, said Doctor Hedgehog. What cake? said the robin. There isn't a cake. Oh, bother my beak."
        why: "Because he was thinking so hard about the cake that it popped out all by itself."
        ask: "What shall he talk about instead, {players}? Clouds, or wellies?"
        choices:
          clouds:
            words: [clouds, cloud, the clouds, sky]
            say: "Lovely clouds today, said the robin. So white and fluffy. And no cherries on top. And not one of them is hidden in the barn. Oh, bother my beak."
          wellies:
            words: [wellies, welly, wellingtons, boots, welly boots]
            say: "I do like wellies, said the robin. They have no jam in the middle. And you hardly ever hide them in the barn. Oh, bother my beak."
      - say: "Never mind, said Doctor Hedgehog. I hardly heard a thing. Good, said the robin proudly. And I never told you about the singing. Or the pony jumping out of the washing basket. Oh, bother my beak. The robin thought he had better hide."
        why: "Because every time his beak opens, a bit more of the surprise falls out."
        ask: "What shall he hide behind? A leaf, or a book?"
        choices:
          leaf:
            words: [leaf, a leaf, leaves, behind a leaf]
            say: "He held up a leaf, and said nothing at all. But his feet were so excited that they drew the whole cake in the mud, candles and all. Oh, bother my feet."
          book:
            words: [book, a book, the book, behind a book]
            say: "He held up a book, and said nothing at all. That looks a good book, said Doctor Hedgehog. I'm so glad, said the robin. It's what I've got you. Oh, bother my beak."
      - say: "The robin drooped. But Doctor Hedgehog was smiling. Now I can look forward to it all night, he said. And we can practise looking surprised. Up go your arms. Open your mouth wide. Wider. Well, {players}, you know what that turns into. They both yawned. They practised until they were too sleepy to stand. I love you lots, mumbled the robin. Oh, bother. That's what it says in your card. And he tucked his beak under his wing."
        why: "Because a surprised face is very like a yawn. And the robin was so sleepy that he even told what was in the birthday card."

  pirate_arrows:
    title: Captain Tiny and the Treasure
    about: sparrows
    known_as: [pirate, pirates, treasure, captain tiny, arrows]
    gist: The chicks play pirates and follow little arrows in the mud to find treasure. The arrows are their own footprints, and take them home to the nest.
    pages:
      - say: "The chicks had been pirates all day, and had not found one bit of treasure. Then Captain Tiny looked round. There in the mud was a line of little marks, shaped like arrows. Pirates have been here, said Tiny. Three of them. One big, one small, and one who drops fluff. After them! Yo ho ho, and a hop, hop, hop."
        why: "Because Captain Tiny thinks that arrows always point to treasure. And somebody must have made them."
        ask: "Where do the arrows point, {players}? To a puddle, or a cake?"
        choices:
          puddle:
            words: [puddle, a puddle, the puddle, puddles, water]
            say: "At the puddle, the arrows went all wiggly. Big began to laugh. The big pirate slipped and sat down here. What a noodle! And Big hopped on, with a very muddy bottom."
          cake:
            words: [cake, a cake, the cake, cupcake]
            say: "The arrows went in one side of the cake, and out of the other. What greedy pirates, said Fluffy. They have licked off all the icing! And Fluffy hopped on, with a very sticky beak."
      - say: "Yo ho ho, and a hop, hop, hop. The arrows went round the barn, and twice round the cow. These pirates have been everywhere we have, said Tiny. The copycats! Now the sun was setting, and the arrows stopped at the bottom of a tree. Pirates, said Tiny, we need a flag."
        why: "Because proper pirates always wave a flag when they are getting near the treasure."
        ask: "What shall they wave? A sock, or a lettuce?"
        choices:
          sock:
            words: [sock, socks, a sock, the sock]
            say: "Up they went, waving a smelly sock. Give us your treasure, they called. And please be quick. We can't hold our beaks much longer."
          lettuce:
            words: [lettuce, a lettuce, the lettuce, leaf, salad]
            say: "Up they went, waving a lettuce leaf. Give us your treasure, they called. And please be quick. There is a snail eating our flag."
      - say: "At the top was a nest, just like theirs. In it was a yellow sparrow, just like theirs. Hello, pirates, she said. Did you follow your footprints home? Yes, {players}, the arrows were their very own footprints. Tiny looked all round. But where is the treasure? It has just hopped in, said the yellow sparrow. You are my treasure, all three of you. And she hid her treasure under her warm wings, until morning. Yo ho ho, and a hush, hush, hush."
        why: "Because the chicks made the arrows with their own feet. And to the yellow sparrow, her chicks are the best treasure there is."

  shrinking_nest:
    title: Who Shrank the Nest?
    about: sparrows
    known_as: [shrinking nest, detective, mystery, shrinking, small nest]
    gist: Big thinks somebody has made the nest smaller, so the chicks play detectives and look for clues. Really they have grown bigger, but a cuddle still fits.
    pages:
      - say: "One night, Big lay down, and both feet stuck out of the nest. They had never stuck out before. So Big had to wake the others. Somebody has shrunk our nest! Fluffy put on the detective hat. Last week, it came down over Fluffy's eyes. Now it sat on top, like a pea. They have shrunk the hat too, said Fluffy. Very, very odd."
        why: "Because the hat was once too big, and now it is too small. Fluffy thinks somebody has been playing tricks."
        ask: "Who shall they question, {players}? The cow, or a beetle?"
        choices:
          cow:
            words: [cow, the cow, a cow, moo]
            say: "Did you make our nest smaller? asked Fluffy. No, said the cow. When I sit on things, they get wider. Very, very odd."
          beetle:
            words: [beetle, a beetle, the beetle, bug]
            say: "Last week, the beetle came up to Fluffy's chin. Now he only came up to Fluffy's knee. You poor thing, said Fluffy. They have shrunk you too. Very, very odd."
      - say: "Then Tiny looked down, and gasped. They have moved the ground! It was always just under my tummy. Now it's right down there, at the end of my legs. Very, very odd. It was time to hunt for clues."
        why: "Because Tiny's tummy always brushed the grass, and now it doesn't. The detectives are trying to work that out."
        ask: "What do they find? An eggshell, or a photo?"
        choices:
          eggshell:
            words: [eggshell, an eggshell, egg, an egg, shell]
            say: "Big knew it at once. That's my old egg. Once I could fit in there, with the lid on. Big sat in it. It stuck on, like a very small pair of pants."
          photo:
            words: [photo, a photo, the photo, photograph, picture]
            say: "It showed three bald little strangers, sitting in the nest. That's them, said Fluffy. They did it. And look, one of them has got my hat!"
      - say: "I know who did it, said the green sparrow. It was you three. You have been growing. The nest is not smaller. You are bigger. The detectives were amazed. Then Tiny asked, will we get too big for cuddles? Let's check, said the green sparrow. One wing went round. The other wing went round. And it fitted, {players}. It fitted exactly. It always does. Fluffy snuggled in. Very, very comfy."
        why: "Because nothing had shrunk at all. The chicks had got bigger. And a cuddle is always the right size."

  name_swap:
    title: The Day Tiny Was Big
    about: sparrows
    known_as: [name swap, swapping names, swap, tiny and big, muddled names]
    gist: Tiny and Big swap names for a day, and everybody gets in a muddle. Tiny gets all the big things, and Big gets carried up to bed.
    pages:
      - say: "The smallest chick was called Tiny, and the biggest chick was called Big. I am fed up with my name, said Tiny. Can I have a go of yours? All right, said the big chick. But don't get it sticky. So they swapped. Then the red sparrow came along, with something big for Big, and something tiny for Tiny. Well, he said, you did swap names."
        why: "Because they have swapped names. So the little chick gets all the big things, and the big chick gets all the little things."
        ask: "What has he brought, {players}? Jumpers, or porridge?"
        choices:
          jumpers:
            words: [jumpers, jumper, a jumper, sweater, clothes]
            say: "The big chick got the tiny jumper, and wore it on one toe. The little chick went into the big jumper, and came out of a sleeve at lunchtime."
          porridge:
            words: [porridge, some porridge, oats, oatmeal]
            say: "The big chick got one tiny drip of porridge, and tried to make it last. The little chick got a whole mountain of it, with snow on the top."
      - say: "After lunch, the blue sparrow called, where is Big? I have something heavy to move. Here I am, squeaked the little chick, from under a daisy. Are you sure? said the blue sparrow. You look rather small today. Quite sure, said the little chick. We did swap names."
        why: "Because Big always does the heavy jobs. And today, the littlest chick is called Big."
        ask: "What needs moving? A melon, or a pony?"
        choices:
          melon:
            words: [melon, a melon, the melon, watermelon]
            say: "The little chick pushed that melon all afternoon. It did not move one bit. That is just where I wanted it, said the blue sparrow kindly."
          pony:
            words: [pony, a pony, the pony, horse, horsey]
            say: "The little chick pushed and pushed. At teatime, the pony strolled home. Sorry, called the chick. I didn't mean to push you that far!"
      - say: "At bedtime, the sparrows called, where is Tiny? We always carry Tiny up to bed. That's me today, whispered the big chick. But I am much too heavy. Well, you did swap names, said the sparrows. Red took a wing. Blue took a wing. Green and yellow took a foot each. Up they floated, {players}, as slowly as a bubble. You can have your name back now, said the little chick. In the morning, murmured the big chick. In the morning."
        why: "Because Big had missed being carried. Even big chicks like to be little sometimes."

  big_shush:
    title: The Biggest Shush in the Orchard
    about: sparrows
    known_as: [shush, big shush, shushing, be quiet, noisy sparrows]
    gist: A leaf drops while the chicks are in bed, and everybody tells everybody else to shush, louder and louder. All the shushing sounds like the sea, and sends the chicks to sleep.
    pages:
      - say: "The chicks were very nearly asleep, when a leaf fell off the tree. It made no noise at all. But it looked as if it might. Shush, said the red sparrow. That was rather a loud shush. So the blue sparrow shushed the red sparrow, who shushed the leaf. And the leaf had not said a word."
        why: "Because the sparrows want it quiet for the chicks. But saying shush makes a noise too."
        ask: "Who shushes the blue sparrow, {players}? Is it the pig, or the goat?"
        choices:
          pig:
            words: [pig, a pig, the pig, piggy, oink]
            say: "The pig had his mouth full of cornflakes. It was a very good shush. The blue sparrow had cornflakes from head to toe."
          goat:
            words: [goat, a goat, the goat, billy goat]
            say: "The goat took a deep breath, and shushed so hard that the blue sparrow's feathers all pointed the other way."
      - say: "Soon the whole farm was at it. The cow shushed the duck. The duck shushed the blue sparrow, who shushed the red sparrow, who shushed the leaf. And the leaf had not said a word. This is far too noisy, said the yellow sparrow. I shall fetch something to make them all quiet."
        why: "Because every shush needs a bigger shush to shush it. The yellow sparrow wants the biggest one of all."
        ask: "What does she fetch? A whistle, or a drum?"
        choices:
          whistle:
            words: [whistle, a whistle, the whistle, whistling]
            say: "She blew the whistle so hard that two socks fell off the washing line. There, she shouted. Isn't that peaceful? But nobody could hear her."
          drum:
            words: [drum, a drum, the drum, drums]
            say: "She marched up and down, banging the drum. This is the sort of noise we don't want, she shouted. Shall I show you once more?"
      - say: "Then everybody shushed everybody, until they were nearly out of puff. Shush, on this side of the orchard. Shush, on that side. Slower and softer, like waves on the sand. Listen, murmured Fluffy. They have brought us the seaside. And the nest rocked like a little boat, {players}, and three chicks drifted off to sleep. The red sparrow tiptoed down, and said sorry to the leaf. Then he pulled it over himself, and shut his eyes. And the leaf did not say a word."
        why: "Because lots of soft, slow shushes sound just like the sea. And that is a very sleepy sound."

  cow_unicorn:
    title: The Unicorn Who Said Moo
    known_as: [unicorn, unicorn cow, cow, magic cow, duck and the unicorn]
    gist: The duck is sure that the cow is a unicorn, and asks her for magic. Then a real unicorn comes along, and is thrilled to meet a real cow.
    pages:
      - say: "The duck had a book about unicorns. It said that they have four legs, a swishy tail, and a horn on top. She looked up from the book, and dropped her biscuit. There was somebody with four legs, and a swishy tail! A unicorn, she cried. I am a cow, said the cow. Look, I have two horns. A unicorn with a spare horn, gasped the duck. Oh, please do some magic."
        why: "Because the cow has four legs, a tail and horns, just like the book says. So the duck is quite sure."
        ask: "What does the duck wish for, {players}? A rainbow, or a cake?"
        choices:
          rainbow:
            words: [rainbow, a rainbow, the rainbow, rainbows]
            say: "The cow had a drink, and sneezed. The drops flew up in the sunshine, and made a little rainbow. Out of your nose, said the dripping duck. The book never mentioned that."
          cake:
            words: [cake, a cake, the cake, cupcake]
            say: "The cow sighed, and stood up. And there was a cake! It was extremely flat, because she had been sitting on it since Tuesday. Magic, whispered the duck. And it's still warm."
      - say: "I am a cow, said the cow. I eat green grass, and I make white milk. The duck asked her how she did it. The cow opened her mouth. She shut it. She had no idea. Magic, said the duck. Now hold still. The unicorn in my book is a bit more fancy."
        why: "Because nobody has ever asked the cow how she makes milk. She just does it. To the duck, that sounds like magic."
        ask: "What does she put on the cow? Glitter, or ribbons?"
        choices:
          glitter:
            words: [glitter, some glitter, sparkles, sparkly]
            say: "The duck only had enough glitter for one end. I am a cow, said the front. But the back twinkled beautifully."
          ribbons:
            words: [ribbons, ribbon, a ribbon, some ribbons]
            say: "The duck tied on forty pink ribbons. I am a cow, said the cow, from somewhere inside. But leave the one on my ear."
      - say: "When the moon came up, the duck was asleep against her side. And who should come trotting by, {players}, but a real, silver unicorn. He had a book about cows. Four legs, he whispered. Two horns. Says moo. Oh, my! I thought you were only in stories. Are you really a cow? I am a cow, said the cow. And she had never felt so magical. The unicorn asked if he might stay. And all three slept in the clover, with the duck dreaming of unicorns."
        why: "Because the unicorn had only ever seen cows in his book. To a unicorn, a real cow is the most wonderful thing."

  space_snail:
    title: The First Snail on the Moon
    known_as: [space, snail, moon, rocket, space snail]
    gist: The snail plays rockets and blasts off for the moon, very slowly, while the frog helps. A round white mushroom grows under him in the night, and he thinks he has landed.
    pages:
      - say: "The snail was going to the moon. His shell was his rocket. The frog stayed behind, with a yoghurt pot for a radio. Three, two, one, blast off! The snail went as fast as he could. After a while, the frog had lunch. Snail to Frog, said the snail. Can you still hear me? Yes, said the frog. You are on my foot."
        why: "Because a snail is very, very slow, even when he is blasting off. He has only got as far as the frog's foot."
        ask: "What does he zoom past first, {players}? A football, or a daisy?"
        choices:
          football:
            words: [football, a football, the football, ball, a ball]
            say: "I am passing a planet, said the snail. It is round and muddy. Just then, a puppy ran off with it. Oh, said the snail. I didn't know planets did that."
          daisy:
            words: [daisy, a daisy, the daisy, flower, daisies]
            say: "I am passing a star, said the snail. An hour went by. It is the same star, said the snail. It has a stalk, and a bee on it."
      - say: "Snail to Frog. I am so far away that you must look like a tiny dot. But you don't. Shall I move back a bit? asked the frog. Yes please, said the snail. And wait! I can see an alien."
        why: "Because the snail is sure he is far out in space. So anybody he meets must be an alien."
        ask: "Who is the alien? A ladybird, or a worm?"
        choices:
          ladybird:
            words: [ladybird, a ladybird, the ladybird, ladybug]
            say: "Greetings, spotty alien, said the snail. I come from far away. I know, said the ladybird, looking over his shoulder. You have left your front door open."
          worm:
            words: [worm, a worm, the worm, wiggly worm]
            say: "Greetings, alien, said the snail. Where is your spaceship? I haven't got one, said the worm. I came by hole."
      - say: "At bedtime, the snail parked on a little white bump, and dozed. Now, that bump was a mushroom, {players}, and mushrooms grow at night. Up it went, and up. When he peeped out, he was on something round and white, with stars all about. Snail to Frog, he whispered. I am on the moon. The frog looked up. I can see you, he said softly. You are shining. Snail to Frog. Goodnight, Earth. Frog to Snail. Sleep tight, up there."
        why: "Because the mushroom lifted him up while he dozed. It was so round and white that it made a perfect moon."

  fancy_dress:
    title: What a Pity the Worm Could Not Come
    known_as: [fancy dress, dressing up, costume, spaghetti]
    gist: The worm goes to a fancy dress contest, and his costumes are so good that nobody knows he is there. He wins first prize for looking like a worm, and goes to sleep in a pencil case.
    pages:
      - say: "It was the day of the fancy dress contest. The cow came as a butterfly. Hello, cow, said everybody. The duck came as a tiger. Hello, duck, said everybody. But the worm had been practising. He lay down flat, and came as a piece of string. He looked so like string that nobody said hello. Doctor Hedgehog, who was the judge, looked all around. What a pity the worm could not come, he said."
        why: "Because the worm looks so like a piece of string that nobody can tell it is him."
        ask: "What shall the worm be next, {players}? A shoelace, or spaghetti?"
        choices:
          shoelace:
            words: [shoelace, a shoelace, lace, shoe, laces]
            say: "He lay across Teddy's shoe, just like a lace. Teddy took him twice round the dance floor. What a pity the worm could not come, said Teddy. He does love dancing."
          spaghetti:
            words: [spaghetti, some spaghetti, pasta, noodles, sketti]
            say: "He flopped on the floor, beside a tomato. A mouse came by, and put up a sign that said, mind the spaghetti. What a pity the worm could not come, she said."
      - say: "The worm had one more try. He curled round, until his nose met his tail. It's me, he called. But his tail was in the way, and it came out as a mumble. Oh look, said the duck. Somebody has dropped something."
        why: "Because the worm has curled into a perfect circle. Now he looks even less like a worm."
        ask: "What does she think he is? A crown, or a hoop?"
        choices:
          crown:
            words: [crown, a crown, the crown, tiara]
            say: "She wore him on her head all through tea. I must show this to the worm, she said. It is just his colour. What a pity he could not come."
          hoop:
            words: [hoop, a hoop, hula hoop, hoops]
            say: "She twirled him round her middle, eleven times. Faster, faster, said the hoop. What a pity the worm could not come, said the duck. That's just what he always says."
      - say: "At last the worm gave up, and had a long, thin stretch. Doctor Hedgehog gasped. Look, everybody! That piece of string has dressed up as the worm! First prize! It really is me, said the worm. And it even does his voice, said Doctor Hedgehog. And how they all clapped, {players}. The prize was a velvet pencil case, just the right size for a worm. He slid inside, and shut his eyes. Now he looked just like a worm who was fast asleep. And this time, he really was."
        why: "Because the worm was so good at dressing up that even being himself looked like a costume."
