# Ten bedtime stories. Every page but the last ends in a question, and silence takes its first choice.
stories:
  tail:
    title: The Tail That Would Not Go to Bed
    about: dormouse
    known_as: [tail, swishy tail, wide awake tail, walking backwards]
    gist: The dormouse is tired, but her tail will not go to sleep. She walks backwards so that it can go first for once.
    pages:
      - say: "One night, the dormouse was nearly all tired. Her ears were tired. Her toes were tired. Even her elbows were tired. But her tail was wide awake. Swish, swish, flick. Tail, said the dormouse, it is bedtime. And she sat on it. The tail crept out at the side, and tickled her nose."
        why: "Because her tail is not a bit sleepy, and it wants her to stay up too."
        ask: "What shall she try, {players}? A bath, or some dancing?"
        choices:
          bath:
            words: [bath, a bath, bath time, wash it, bubbles]
            say: "She gave it a warm bath in an acorn cup. It dried so fluffy that it filled the whole bed, and she had to lie on the floor. Swish, swish, flick."
          dancing:
            words: [dancing, dance, some dancing, do a dance]
            say: "She danced it three times round the pear tree, to wear it out. Then she flopped down, puffing. But the tail had only just learned the steps. Swish, swish, flick."
      - say: "Oh, Tail, sighed the dormouse. What is the matter? The tail drooped. And the dormouse had a think. Who was last out of bed? Tail. Who was last in to dinner? Tail. All its life, it had seen nothing but her bottom. Tail, she said gently, would you like to go first?"
        why: "Because a tail is always at the back, so it comes last wherever she goes."
        ask: "Where shall the tail take her? To the pond, or the castle?"
        choices:
          pond:
            words: [pond, the pond, to the pond, ducks]
            say: "So the dormouse walked backwards, all the way to the pond. Good evening, said a duck to the tail. Nobody had ever said that to it before. It went quite curly with pride."
          castle:
            words: [castle, the castle, to the castle, tower]
            say: "So the dormouse walked backwards, up every stair in the castle. First to the top was the tail! It had never won anything before. It waved and waved, like a flag."
      - say: "Well, {players}, going first is very tiring. All the way home, the tail got lower and lower. It was first through the door. It was first into bed. And when the rest of the dormouse got there, it curled softly over her nose, to say thank you. Swish, it went. Swish. And it was asleep before the flick."
        why: "Because the tail had been first at last. That made it happy, and very sleepy."

  behind_you:
    title: Doctor Hedgehog Looks Behind Him
    about: hedgehog
    known_as: [behind you, prickles, lost hat, lost things]
    gist: Everybody's things go missing, and Doctor Hedgehog hunts for them. They are all stuck on his prickles, right behind him.
    pages:
      - say: "One morning, Doctor Hedgehog had a lovely roll down the hill. At the bottom, he met the robin. I have lost my hat, said the robin. Oh! Doctor, it is behind you! So Doctor Hedgehog turned round. And he turned round some more. Nothing there but orchard, he said. But never fear. I am very good at finding things."
        why: "Because when he turns round, his back turns round too. So whatever is behind him stays behind him."
        ask: "Where shall he hunt, {players}? In the barn, or in the flowers?"
        choices:
          barn:
            words: [barn, the barn, in the barn, hay]
            say: "He squeezed under the gate and searched the barn. No hat. When he came out, he felt a little heavier. That's funny, said the cow. I had a sandwich a moment ago."
          flowers:
            words: [flowers, flower, the flowers, in the flowers]
            say: "He pushed through the flowers and peeped under every leaf. No hat. When he came out, he felt a little heavier. That's funny, said a beetle. I had a deckchair a moment ago."
      - say: "By teatime, the sparrows had lost a sock, a spoon and half a jigsaw. Behind you, Doctor! they all said. So Doctor Hedgehog turned round. And he turned round some more. Nothing there but orchard, he said. And now, where has the dormouse got to? Behind you, said a small voice, just above his head."
        why: "Because the dormouse is very near, in just the place where he can never look."
        ask: "How can he see behind him? With a mirror, or in the pond?"
        choices:
          mirror:
            words: [mirror, a mirror, with a mirror, looking glass]
            say: "The sparrows held up a mirror. What an untidy heap, said Doctor Hedgehog. And look, it has a nose just like mine. And it talks when I talk. Oh."
          pond:
            words: [pond, the pond, in the pond, ducks]
            say: "He peered into the pond. There, he said. That fellow down there has got it all! Somebody should tell him. The dormouse leaned over, and waved. Oh, said Doctor Hedgehog."
      - say: "Yes, {players}, it was all on his prickles. I told you I was good at finding things, he said. His friends unpicked him, until he felt as light as a leaf. Then he set off home, yawning. He did wish he had someone to tuck him in. At his bed, he turned round. And he turned round some more. And there they all were, on tiptoe. Right behind him."
        why: "Because things stick to prickles. And his friends tiptoed after him because they wanted to tuck him in."

  last_word:
    title: The Robin Gets It Wrong
    about: robin
    known_as: [lullaby, wrong word, silly song, go to jelly]
    gist: The robin sings the chicks a lullaby and keeps getting the last word wrong. They show him what bed is, and fall asleep.
    pages:
      - say: "The robin was looking after the chicks, and the chicks would not lie down. Never mind, he said. I know a lullaby. I am just not sure of the last word. And he sang them this song. The moon is up, you've all been fed. It's time for chicks to go to. Oh dear. Go to what?"
        why: "Because the song needs one more word, and the robin says he cannot think what it is."
        ask: "Which silly word shall he try, {players}? Jelly, or trousers?"
        choices:
          jelly:
            words: [jelly, go to jelly, wobbly jelly, jello]
            say: "It's time for chicks to go to jelly! Oh no, said Big. We would wobble all night. Somebody would come along with a spoon. Silly me, said the robin. It's on the tip of my beak."
          trousers:
            words: [trousers, trouser, go to trousers, pants]
            say: "It's time for chicks to go to trousers! Oh no, said Big. There are three of us, and trousers only have two legs. Silly me, said the robin. It's on the tip of my beak."
      - say: "It's a soft thing, said Fluffy. You lie on it. Oh, of course, said the robin. Now I remember. He puffed out his red front, and he sang. So fold your wings, and rest your head, and snuggle in your cosy. Oh dear. Cosy what?"
        why: "Because he has got stuck on the last word of this bit, too. The chicks will have to listen very carefully."
        ask: "What shall he try this time? Pancake, or cow?"
        choices:
          pancake:
            words: [pancake, pancakes, a pancake, cosy pancake]
            say: "And snuggle in your cosy pancake! No, giggled Fluffy. We would wake up sticky, and have to lick each other clean. Silly me, said the robin. It's on the tip of my beak."
          cow:
            words: [cow, a cow, cosy cow, moo]
            say: "And snuggle on your cosy cow! No, giggled Fluffy. It would wander off in the night, and we would wake up in a field. Silly me, said the robin. It's on the tip of my beak."
      - say: "It's bed, said Tiny. Bed? said the robin. Never heard of it. How does it work? Like this, said Big, and lay down. Then this, said Fluffy, and snuggled in. Then you shut your eyes, said Tiny, and you. And you. But Tiny had dropped off. The robin smiled. And do you know, {players}, he sang it softly, with every word right. The moon is up, you've all been fed. And all my chicks have gone to bed."
        why: "Because the robin knew the word all along. He was only pretending, so the chicks would show him how to go to bed."

  middle:
    title: Three Chicks and One Middle
    about: sparrows
    known_as: [middle, in the middle, squeeze pop, squashed nest]
    gist: All three chicks want to sleep in the middle of the nest. In the end they make a ring, so everybody is in the middle.
    pages:
      - say: "The best place to sleep is in the middle, with somebody warm on each side. But the nest had three chicks, and only one middle. Big squeezed in, and out popped Fluffy. Fluffy squeezed in, and out popped Tiny. Shuffle, shuffle, squeeze, pop. This nest needs more middles, said Tiny."
        why: "Because all three chicks want the warm place in the middle, and only one can fit there."
        ask: "What shall they try, {players}? Making a tower, or going to market?"
        choices:
          tower:
            words: [tower, a tower, make a tower, making a tower]
            say: "Fluffy stood on Tiny, and Big stood on Fluffy. Now they had a top, a bottom, and still only one middle. I think we should have started with Big, said a very flat voice."
          market:
            words: [market, the market, go to market, buy some]
            say: "The red sparrow flew off to buy some middles. But the market had sold out. All it had left was a bag of edges, and they had plenty of those at home."
      - say: "Shuffle, shuffle, squeeze, pop. It was getting late. It's the ends that are the trouble, said Fluffy. If somebody else did the ends, we could all be in between. So they put up a little sign. We need somebody to be an end. Somebody nice and comfy."
        why: "Because whoever is on the end has one chilly side, and none of the chicks wants that."
        ask: "Who comes to try? A frog, or a caterpillar?"
        choices:
          frog:
            words: [frog, a frog, froggy, the frog]
            say: "The frog was very polite, but he was as damp as a sponge. And he dreamed about hopping. They found him two trees away, still asleep. Thank you, said the chicks. Next, please."
          caterpillar:
            words: [caterpillar, a caterpillar, the caterpillar, caterpillars]
            say: "The caterpillar was beautifully soft. But first she had to take off her boots. After eleven boots, she remembered she had left her toothbrush at home. So she began putting them all back on."
      - say: "That left Tiny on the end, with one chilly side. So Tiny shuffled round the nest, and round, and leaned on the other end, which was Big. They had made a ring. I'm in the middle, whispered Tiny. So am I, whispered Big. So am I, whispered Fluffy. And it was true, {players}. Everybody had somebody warm on each side. Shuffle, shuffle, snuggle. And nobody popped at all."
        why: "Because a ring has no ends. So every chick has somebody warm on each side."

  sock:
    title: Flying Lessons for a Sock
    about: sparrows
    known_as: [sock, flying sock, stripy sock, flying lessons]
    gist: The sparrows think a sock is a bird, and try to teach it to fly. The sock teaches them to lie still and floppy.
    pages:
      - say: "The blue sparrow found a stripy bird on the washing line. It had no wings and no beak, and it was hanging upside down. It was, in fact, a sock. You poor thing, said the blue sparrow. Has nobody taught you to fly? The sock said nothing. It's shy, said the green sparrow. We had better start with something easy."
        why: "Because socks cannot talk. But the sparrows think it is a bird, so they think it must be shy."
        ask: "What shall they teach it first, {players}? Singing, or breakfast?"
        choices:
          singing:
            words: [singing, sing, to sing, tweeting]
            say: "The yellow sparrow sang the high part. The red sparrow sang the low part. They left a gap for the sock. The sock said nothing. Well, they agreed, it didn't get one note wrong."
          breakfast:
            words: [breakfast, eating, eat, worms, food]
            say: "They dropped a worm into its big woolly mouth. The worm slid down, and strolled out of a hole in the toe. The sock said nothing. Lovely manners, said the sparrows."
      - say: "Now for flying. The sparrows showed it flapping. They showed it swooping. They showed it all day long, until they were so fizzy and flappy that they could not keep still. Your turn, they puffed, and they undid the peg. And just then, along came a breeze."
        why: "Because the peg was holding the sock on the line, and they want it to have a go at flying."
        ask: "Where does the sock go? To the windmill, or the barn?"
        choices:
          windmill:
            words: [windmill, the windmill, to the windmill, mill]
            say: "It caught on a sail of the windmill, and went round and round. Loop the loop, gasped the sparrows. On its first go! Then down it drifted, into the long grass. Flop."
          barn:
            words: [barn, the barn, to the barn, farm]
            say: "It sailed into the barn, and came out again on the ear of a cow. It can ride, too, gasped the sparrows. Then it slid off, into the long grass. Flop."
      - say: "The sparrows had never seen anybody lie so still. Oh, they whispered. Will you teach us that? The sock said nothing. So the sparrows said nothing. The sock let its toe go floppy. So they let their toes go floppy. Then their tummies. Then their sleepy heads. You can try it too, {players}. All soft and heavy, like a sock. It was the best teacher they ever had."
        why: "Because nobody is better at lying still than a sock. Going floppy helps you feel sleepy."

  castle:
    title: The Robin and the Very Polite Castle
    about: robin
    known_as: [castle, echo, polite castle, goodnight castle]
    gist: The robin says goodnight to the castle, and the echo keeps saying it back. They are both too polite to stop, until they fall asleep.
    pages:
      - say: "The robin had beautiful manners. If anybody said goodnight to him, he always said it back. One evening, he flew past the castle, where there was an echo. Goodnight, called the robin. Goodnight, said the castle. How kind, thought the robin. Goodnight, he said. Goodnight, said the castle. Oh dear. This could take some time."
        why: "Because an echo is your own voice bouncing back. And the robin is so polite that he always answers it."
        ask: "What shall he try, {players}? Saying something silly, or hiding?"
        choices:
          silly:
            words: [silly, something silly, say something silly, funny]
            say: "Custard pyjamas, called the robin. Custard pyjamas, said the castle. The robin was amazed. He thought he had made that up. Well, goodnight, he said, before he could stop himself. Goodnight, said the castle."
          hiding:
            words: [hiding, hide, go and hide, hide and seek]
            say: "The robin got under a flowerpot. I am not here, he called. I am not here, said the castle. Oh good, it has gone, thought the robin. Well, goodnight! Goodnight, said the castle."
      - say: "The stars came out. You must be tired, said the robin. You must be tired, said the castle. Well, he was. And nobody else had noticed. You have worked very hard today, he said. You have worked very hard today, said the castle. The robin felt warm right through. Such a good friend should have a treat."
        why: "Because the castle says back whatever the robin says. He said kind things, so he heard kind things."
        ask: "What shall he give it? A feather, or a plum?"
        choices:
          feather:
            words: [feather, a feather, feathers, red feather]
            say: "He laid a feather on the roof, to keep the castle warm. This is for you, he said. This is for you, said the castle. Just what he wanted! He snuggled underneath it."
          plum:
            words: [plum, a plum, plums, fruit]
            say: "He put a plum on the doorstep. You have it, he said. You have it, said the castle. Well, it would be rude to argue. The robin ate every bit."
      - say: "Then he settled in the ivy, and had a very polite idea. One last goodnight, he said. You go first. You go first, said the castle. But the robin was far too polite to go first. So he waited. And the castle waited. The moon slid over the tower, and they both went on waiting, {players}, with their eyes shut. And by and by, there came a tiny snore. And then, from the castle, another."
        why: "Because an echo can never go first. It stayed quiet until the robin snored, and then it snored back."

  hide_and_seek:
    title: The Best Seeker in the Orchard
    about: dormouse
    known_as: [hide and seek, hiding, seeker, counting to ten]
    gist: The dormouse falls asleep counting for hide and seek. Her friends come back and fall asleep too, so she finds them all and wins.
    pages:
      - say: "The dormouse had never won at hide and seek. The trouble was the counting. You have to shut your eyes, and you know what happens when a dormouse shuts her eyes. Today, she said, I shall get all the way to ten. Off ran her friends. She leaned on the soft, sunny moss. One, she said. Two. Three. And that was all."
        why: "Because when a dormouse shuts her eyes, she falls asleep. She only got as far as three."
        ask: "Where is Doctor Hedgehog hiding, {players}? In a boot, or with the brushes?"
        choices:
          boot:
            words: [boot, a boot, in a boot, welly, wellington]
            say: "He was head first in a boot, with his legs in the air. He stayed there for an hour. What a wonderful hiding place, he thought. And then he thought, what a cheesy one."
          brushes:
            words: [brushes, brush, the brushes, with the brushes, broom]
            say: "He was standing very still among the brushes. He was so good at it that a duck came along, and wiped her feet on him. Both feet. Then she went and fetched her sister."
      - say: "At last he crept back, and whispered in her ear. Four comes next. My word, this moss is soft. I shall just show her how it goes. One, he said. Two. Three. And that was all. Then the robin came to see what had happened to the doctor. Honestly, he said, it's easy. One. Two. Three. And that was all."
        why: "Because the moss is so soft that anybody who shuts their eyes there falls asleep."
        ask: "Who comes looking for the robin? The ducks, or a pony?"
        choices:
          ducks:
            words: [ducks, duck, the ducks, duckies, quack]
            say: "Up waddled the ducks, with lily pads on their heads. They had been pretending to be a pond. Let us do it, they said. Quack. Quack. Quack. And that was all."
          pony:
            words: [pony, a pony, the pony, horse, horsey]
            say: "Up plodded the pony, who had been hiding behind a daisy. He wasn't very good at numbers, but he lay down to try. One, he said. And that was all."
      - say: "When the moon was high, the dormouse opened one eye. Ten, she said. And there was everybody, in a warm heap, all around her. Found you, she whispered. Found you. Found you. She had won, {players}, without even standing up. She was so pleased that she thought she would play again. So she snuggled down, and shut her eye. One, she said. Two. And that was all."
        why: "Because everybody had come back and fallen asleep beside her. So she found them all just by opening one eye."

  bridge:
    title: The Bridge with an Itch
    about: hedgehog
    known_as: [bridge, itchy bridge, wobbly bridge, itch]
    gist: The wobbly bridge has an itch and no arms to scratch it. Doctor Hedgehog scratches it with his prickles, and it rocks him to sleep.
    pages:
      - say: "The wobbly bridge had always wobbled. But one evening, it wobbled with nobody on it. Wiggle, jiggle, creak. Doctor Hedgehog put down his bag. What seems to be the trouble? he asked. I have an itch, said the bridge. I have had it for a hundred years. And I have no arms."
        why: "Because you need arms to scratch an itch, and a bridge has none. All it can do is wiggle."
        ask: "What shall he scratch it with, {players}? A feather, or a carrot?"
        choices:
          feather:
            words: [feather, a feather, with a feather, feathers]
            say: "Never try a feather on a bridge. It giggled so much that a snail slid all the way across. He had been planning to take until Thursday. Wiggle, jiggle, creak."
          carrot:
            words: [carrot, a carrot, with a carrot, carrots]
            say: "He rubbed and rubbed, until there was no carrot left. Now the bridge had an orange itch, and a rabbit was licking it. Wiggle, jiggle, creak."
      - say: "Left a bit, said the bridge. No, my left. No, my other end. Doctor Hedgehog trotted up and down until the sun set. He had never had a patient he could walk on, and his legs were worn out. We need something bigger, he said. Something round and bristly, with hundreds of little points. Now, where could he find a thing like that?"
        why: "Because it is a very big itch, so it needs a very good scratcher."
        ask: "Who shall he ask? The robin, or the cow?"
        choices:
          robin:
            words: [robin, the robin, ask the robin, bird]
            say: "Round, said the robin, looking at him. And bristly. With a little black nose, perhaps? That would do, said Doctor Hedgehog. Do tell me if you see one."
          cow:
            words: [cow, the cow, ask the cow, moo]
            say: "I nearly sat on one of those this morning, said the cow. It said, do you mind, I am a doctor. How odd, said Doctor Hedgehog. So am I."
      - say: "It was no good. He lay down on his back to think. There, breathed the bridge. Oh, just there. Doctor Hedgehog looked at his prickles. I see, he said. And he rolled slowly to one end, and slowly back, until a hundred years of itch had gone. The bridge still wobbles, {players}. But at night it does it gently, on purpose, to rock its doctor to sleep. This way, and that way. This way, and that."
        why: "Because his prickles were just right for scratching. So the bridge rocks him, to say thank you."

  why:
    title: Why Is Doctor Hedgehog in the Wheelbarrow?
    about: hedgehog
    known_as: [wheelbarrow, but why, backwards, pear in bed, snoring pear]
    gist: Doctor Hedgehog sleeps in a wheelbarrow because there is a snoring pear in his bed, with the dormouse inside. The story goes backwards, asking why.
    pages:
      - say: "This story starts at the end, {players}. Doctor Hedgehog is asleep in a wheelbarrow. But why? Because there is a pear in his bed. But why? Because the robin put it there, and tucked it in, and gave it something to wear. Well, you can't go to bed with nothing on but a stalk."
        why: "Because the robin thought the pear was ready for bed. You are good at asking why, and so is this story."
        ask: "What is the pear wearing? A hat, or pyjamas?"
        choices:
          hat:
            words: [hat, a hat, woolly hat, bobble hat]
            say: "It is wearing Doctor Hedgehog's bobble hat. When he came home, he thought it was him. Oh good, he said, I am in bed already. And he tiptoed out, so as not to wake himself."
          pyjamas:
            words: [pyjamas, pajamas, jammies, jim jams]
            say: "It is wearing Doctor Hedgehog's spotty pyjamas. They fit beautifully, because he is much the same shape. When he came home, he said, I do beg your pardon, madam. And he tiptoed out."
      - say: "So the robin put a pear to bed. But why? Because it was snoring. But why? Because the dormouse was inside it. But why? Because she had taken one nibble, to check that it was a good pear. And then she had checked a bit further in."
        why: "Because the pear was so tasty that one nibble turned into lots of nibbles."
        ask: "What had she nibbled in there? A slide, or a kitchen?"
        choices:
          slide:
            words: [slide, a slide, slippy slide, sliding]
            say: "She had nibbled a curly slide, from the stalk to the bottom. She went down it with her mouth open, and it got wider every time. Anybody would need a nap after that."
          kitchen:
            words: [kitchen, a kitchen, the kitchen, cooking]
            say: "She had nibbled a whole kitchen, with a table and two chairs. It was hungry work, so she ate the chairs. Then the table. Anybody would need a nap after that."
      - say: "It had to be a very good pear. But why? Because it was for Doctor Hedgehog. But why? Because that morning he had sighed, and said, I am always too busy to look at the stars. And she wanted to cheer him up. And do you know, {players}, it worked. From a wheelbarrow, you can see every star there is. He looked and looked, until his eyes slid shut. And now he is smiling. And you know why."
        why: "Because he wanted to see the stars, and thanks to the dormouse and her pear, he did."

  sunshine:
    title: Fluffy Saves Some Sunshine
    about: sparrows
    known_as: [sunshine, saving sunshine, sunny, patch of sun]
    gist: Fluffy tries to save a patch of sunshine for bedtime, but it keeps sliding away. It soaks into Fluffy's feathers and keeps all the chicks warm.
    pages:
      - say: "Fluffy found a patch of sunshine on the branch. It was warm and yellow, and just chick size. What a waste, said Fluffy, having it now, when it's light anyway. I shall save it for bedtime. Stay there, sunshine. But the sunshine slid along a bit."
        why: "Because the sun moves slowly across the sky, and its patch of sunshine moves too."
        ask: "What shall Fluffy keep it in, {players}? A teapot, or a sock?"
        choices:
          teapot:
            words: [teapot, a teapot, in a teapot, pot, tea]
            say: "Fluffy let the teapot fill right up with sunshine, and popped on the lid. And there was the sunshine, sitting on top of the lid. It must have got out through the spout."
          sock:
            words: [sock, socks, a sock, in a sock]
            say: "Fluffy scooped it into a sock, and climbed in to check. It was very dark in there, and it smelled of feet. The sunshine was waiting outside. Fluffy could not blame it."
      - say: "There was only one thing for it. Fluffy sat on it. Stay there, sunshine. But the sunshine slid along a bit. So Fluffy slid along a bit. All afternoon they went on like that, right to the end of the branch. Big and Tiny came to see."
        why: "Because sunshine will not keep still, even if you sit on it. So Fluffy has to keep up."
        ask: "What do they bring, to hold it down? Some jam, or a peg?"
        choices:
          jam:
            words: [jam, some jam, sticky jam, strawberry jam]
            say: "They spread jam all over the sunshine, to stick it down. Big got stuck in the jam. So did Tiny. So did a beetle, who had only come to watch. But the sunshine slid along a bit."
          peg:
            words: [peg, a peg, pegs, clothes peg]
            say: "Big held the peg open, and Tiny looked for the corner. They pegged a leaf. They pegged a twig. They pegged Big's tail, twice. But the sunshine slid along a bit."
      - say: "Then it slid right off the branch, and it was evening. Fluffy trailed home to the nest. I didn't save any, said Fluffy. Tiny snuggled up. But Fluffy, said Tiny. You are as warm as toast. Big snuggled up too. And you smell of afternoon. It had been soaking in all day, {players}, deep down in the fluff. There was plenty for three. Stay there, sunshine, whispered Fluffy. And it stayed, all night long."
        why: "Because Fluffy sat in the sun all afternoon, and fluffy feathers hold on to the warm."
