# One story over five nights. A page's `recall` is spoken after its `say`, and before its `then` and `ask`.
stories:
  puddle_1:
    title: The Puddle Goes on Holiday, Part One
    about: hedgehog
    known_as: [puddle, holiday, seaside, sea, long]
    gist: A puddle wants to meet the sea. Doctor Hedgehog, the robin and the dormouse pack the wheelbarrow, and push her as far as the gate.
    pages:
      - say: "At the bottom of the orchard, there was a puddle. One morning, Doctor Hedgehog was stepping over her, when she gave a drippy little sigh. Everybody goes somewhere, she said, and all I see is their feet. I have heard of a very big puddle, called the sea. I should love to say hello. You need a holiday, said Doctor Hedgehog. And he tried to pick her up by the corners."
        why: "Because a puddle has no legs, so she can't go anywhere unless somebody carries her."
        ask: "What can they carry her in, {players}? An umbrella, or a saucepan?"
        choices:
          umbrella:
            words: [umbrella, an umbrella, the umbrella, in an umbrella, brolly]
            say: "They turned an umbrella upside down, and spooned her in. All my life I have kept water off, said the umbrella. Nobody told me it was so friendly."
          saucepan:
            words: [saucepan, a saucepan, the saucepan, in a saucepan, pan]
            say: "They spooned her into a saucepan. She had never had a handle before, and she felt very smart. A passing duck asked if she was soup."
      - say: "They lifted her into the wheelbarrow. The robin brought a map. It was a map of his own nest, but he liked to have one. The dormouse said that she would be the lookout. She climbed in, looked out, and fell asleep. There was room for just one more thing. It must be something sensible, said Doctor Hedgehog."
        why: "Because it's a long way to the sea, and you never know what will come in handy."
        ask: "What shall they pack? A trumpet, or a cabbage?"
        choices:
          trumpet:
            words: [trumpet, a trumpet, the trumpet, pack a trumpet]
            say: "In went the trumpet, next to the dormouse. Now, every time she snored, it went toot. Very sensible, said Doctor Hedgehog. You never know when you will need a trumpet."
          cabbage:
            words: [cabbage, a cabbage, the cabbage, pack a cabbage]
            say: "In went the cabbage. It had the best seat, and it never once asked if they were nearly there. Very sensible, said Doctor Hedgehog. You never know when you will need a cabbage."
      - say: "Off they went. Trundle, trundle, splish, splash. Oh, gasped the puddle. Is that the sea? No, said the robin. That is the gate. Well, it's a lovely one, said the puddle. And that was quite far enough for one day. So they curled up in the grass, and the puddle lay still, with one small star in her middle. Next time, {players}, they will come to the wobbly bridge. But for now, not a ripple. Just one sleepy drip."
        why: "Because the puddle has never seen the sea, so she thinks that anything might be it."

  puddle_2:
    after: puddle_1
    title: The Puddle Goes on Holiday, Part Two
    about: hedgehog
    gist: A cow is asleep on the wobbly bridge, and the friends get her to move. A new friend comes along, and the puddle gets a treasure of her own.
    pages:
      - say: "Last time, Doctor Hedgehog and his friends set off with a wheelbarrow, to take a puddle to the sea."
        recall:
          - umbrella: "She woke up in the umbrella that you chose, and had a little slosh."
            saucepan: "She woke up in the saucepan that you chose, and had a little slosh."
        then: "Trundle, trundle, splish, splash. Soon they came to something big, that went gently up and down. Is that the sea? asked the puddle. No, said the robin. That is a cow. She was asleep, right across the wobbly bridge. And somebody else was waiting to get by."
        why: "Because the wobbly bridge rocks like a cradle, and the cow dropped off halfway over."
        ask: "Who is waiting, {players}? A piglet, or a turkey?"
        choices:
          piglet:
            words: [piglet, a piglet, the piglet, pig, piggy]
            say: "It was a very small piglet, with a very big sneeze. He sneezed, and all the leaves fell off a bush. Sorry, he said. It's only when I am happy. May I come too?"
          turkey:
            words: [turkey, a turkey, the turkey, gobble gobble]
            say: "It was a turkey, with an enormous tail. He flapped it, and all the leaves fell off a bush. Sorry, he said. It's only when I am happy. May I come too?"
      - say: "Of course, said everybody. But how do you move a cow? Doctor Hedgehog tried saying please. Then he remembered the sensible thing that you packed."
        recall:
          - trumpet: "The trumpet! He blew one long, low note. What a handsome moo, said the cow, and she trotted off to see whose it was."
            cabbage: "The cabbage! He waved it about. The cow's nose got up and followed it, and the rest of the cow had to go too."
        then: "So over they wobbled. And halfway across, something dropped into the puddle with a splash."
        why: "Because a cow is much too heavy to push, so she has to want to move."
        ask: "What was it? A buttercup, or a conker?"
        choices:
          buttercup:
            words: [buttercup, a buttercup, the buttercup, flower]
            say: "It was a buttercup. It sailed round and round her, like a little yellow boat. Is it for me? she asked. People only ever put boots in me."
          conker:
            words: [conker, a conker, the conker, conkers, chestnut]
            say: "It was a shiny conker. It rolled round and round her, and tickled her tummy. Is it for me? she asked. People only ever put boots in me."
      - say: "The puddle had never had anything to keep. She showed it to everybody, and then she showed it to them again. That night they lay on the soft moss, and listened to the bridge wobbling slower and slower. Next time, {players}, they will go up the hill to the windmill. But for now, not a ripple. Just one sleepy drip."
        why: "Because it's the very first treasure that she has ever had, and she is proud of it."

  puddle_3:
    after: puddle_2
    title: The Puddle Goes on Holiday, Part Three
    about: hedgehog
    gist: The puddle dresses up for the sunshine. The friends get the windmill going, and the goat bakes them something huge to say thank you.
    pages:
      - say: "Last time, the friends got the puddle over the wobbly bridge, on her way to the sea. Now up the hill they went, in the sunshine. Trundle, trundle, splish, splash."
        recall:
          - buttercup: "The puddle gave your buttercup its morning wash. It was the cleanest buttercup in the land."
            conker: "The puddle gave your conker its morning wash. It was the cleanest conker in the land."
        then: "Everybody dresses up on holiday, she said. And I have nothing on but mud."
        why: "Because it's her very first holiday, and she wants to look her best for the sea."
        ask: "What shall she wear, {players}? Sunglasses, or a bonnet?"
        choices:
          sunglasses:
            words: [sunglasses, some sunglasses, the sunglasses, glasses, sun glasses]
            say: "Doctor Hedgehog lent her his sunglasses. He hunted everywhere for her ears. In the end, he just let them float."
          bonnet:
            words: [bonnet, a bonnet, the bonnet, hat, sun hat]
            say: "Doctor Hedgehog lent her his frilly bonnet. He hunted everywhere for her chin. In the end, he tied the bow on a bubble."
      - say: "Is that the sea? asked the puddle. No, said the robin. That is a windmill. Outside sat a gloomy goat. There is no breeze, he said. My windmill won't go round, so I have no flour for baking. Then the puddle had an idea. She knew how to make her new friend happy. I am so glad that you came, she told him. You are wonderful."
        recall:
          - piglet: "Your piglet felt so happy that his nose began to twitch. He did a great big sneeze, and the sails went whizzing round."
            turkey: "Your turkey felt so happy that his tail began to twitch. He gave it a great big flap, and the sails went whizzing round."
        then: "Flour at last! cried the goat. I shall bake you a present."
        why: "Because a windmill needs a big puff of air, and their new friend makes one whenever he is happy."
        ask: "What shall he bake? A biscuit, or a doughnut?"
        choices:
          biscuit:
            words: [biscuit, a biscuit, the biscuit, biscuits, cookie]
            say: "He baked a round biscuit, as big as Doctor Hedgehog. It was so hard that it rang when you tapped it. Goats like them that way. We shall save it, said the robin politely."
          doughnut:
            words: [doughnut, a doughnut, the doughnut, doughnuts, donut]
            say: "He baked a ring doughnut, as big as Doctor Hedgehog. It was so rubbery that it bounced twice. Goats like them that way. We shall save it, said the robin politely."
      - say: "They all bedded down on the warm flour sacks. Far away, under the moon, there was a thin silver line. The robin saw it, and smiled, and kept it for a surprise. Round went the sails, slower and slower. Next time, {players}, they will visit a castle. But for now, not a ripple. Just one sleepy drip."
        why: "Because that silver line is the sea, and the robin wants the puddle to spot it for herself."

  puddle_4:
    after: puddle_3
    title: The Puddle Goes on Holiday, Part Four
    about: hedgehog
    gist: The wheelbarrow gets a funny new wheel. At the castle, the puddle feels too small to meet the sea, and a hen who is the queen cheers her up.
    pages:
      - say: "Last time, the friends started the windmill, and the goat baked them a present. Now on they went, towards the sea. Trundle, trundle, bump. The wheel had come off the wheelbarrow, and gone for a holiday of its own."
        recall:
          - biscuit: "But they still had your big, hard biscuit. It made a perfect wheel. Crunch, crunch."
            doughnut: "But they still had your big, bouncy doughnut. It made a perfect wheel. Boing, boing."
          - sunglasses: "They came to a castle, with a goose at the door. No puddles allowed, he said. Then he saw the sunglasses that you chose. A film star! Do come in."
            bonnet: "They came to a castle, with a goose at the door. No puddles allowed, he said. Then he saw the bonnet that you chose. A princess! Do come in."
        then: "Inside sat a little round hen. Is that the sea? asked the puddle. No, whispered the robin. That is the queen."
        why: "Because they needed something round for a wheel, and the goat's baking was just the right size."
        ask: "What does the queen have on her head, {players}? A flag, or a lantern?"
        choices:
          flag:
            words: [flag, a flag, the flag, flags]
            say: "It was a tall red flag. I am rather short for a queen, she said. This helps people to find me."
          lantern:
            words: [lantern, a lantern, the lantern, lamp, light]
            say: "It was a little lantern, with a glow worm inside. I am rather short for a queen, she said. This helps people to find me."
      - say: "At supper, the puddle was very quiet. The sea is so big, she said. What if he doesn't notice me? I noticed you at once, dear, said the queen. But you may borrow the thing on my head. Then he can't miss you. And take him a present. I hear he tosses and turns all night."
        why: "Because the puddle feels a bit shy. Lots of people do, before they meet somebody new."
        ask: "What present shall they take? A pillow, or some slippers?"
        choices:
          pillow:
            words: [pillow, a pillow, the pillow, cushion]
            say: "They chose the softest pillow in the castle. The dormouse said that she had better test it. It passed."
          slippers:
            words: [slippers, some slippers, the slippers, slipper]
            say: "Nobody knew what size feet the sea had. So they took extra large, and the dormouse moved into the left one."
      - say: "The queen tucked them all in, and sat on the robin, in case he was an egg. The puddle practised saying hello, softer and softer. Through the window came a faraway sound. Hush, it went. Hush. Next time, {players}, they will meet the one who makes it. But for now, not a ripple. Just one sleepy drip."
        why: "Because the sea is very near now, and hush is the sound of his waves."

  puddle_5:
    after: puddle_4
    title: The Puddle Goes on Holiday, Part Five
    about: hedgehog
    gist: The puddle meets the sea at last. He has never been anywhere, so she tells him all about her journey. They swap treasures and fall asleep side by side.
    pages:
      - say: "Last time, the friends stayed at the castle, very near the sea. Now they came to something wide and sparkling. Is that another cow? asked the puddle. No, said the robin. That is the sea."
        recall:
          - flag: "Up went your flag, and the sea noticed her at once. He waved."
            lantern: "Up went your lantern, and the sea noticed her at once. He waved."
        then: "A visitor! he said. I have never been anywhere. I get a little way up the beach, then I think I have forgotten something, and go back."
        why: "Because waves always run up the sand and slide back, so the sea never gets very far."
        ask: "What treat shall they give him, {players}? A sandcastle, or an ice cream?"
        choices:
          sandcastle:
            words: [sandcastle, a sandcastle, the sandcastle, sand castle, sand]
            say: "They built a sandcastle. The sea came in at the front door, and out of all the windows."
          ice_cream:
            words: [ice cream, an ice cream, the ice cream, ice creams, lolly]
            say: "The sea had one lick, and went back. Then another lick. That is why the waves have creamy white edges."
      - say: "Tell me all about your holiday, said the sea. So the puddle told him."
        recall:
          - umbrella: "I rode in an umbrella."
            saucepan: "I rode in a saucepan."
          - trumpet: "We moved a cow with a trumpet."
            cabbage: "We moved a cow with a cabbage."
          - sunglasses: "I was a film star."
            bonnet: "I was a princess."
          - piglet: "This piglet sneezed a windmill round."
            turkey: "This turkey flapped a windmill round."
          - biscuit: "And our wheel is a biscuit."
            doughnut: "And our wheel is a doughnut."
          - buttercup: "Then she gave him her own dear buttercup, to keep."
            conker: "Then she gave him her own dear conker, to keep."
        then: "Oh, said the sea. People only ever put boats in me. You must have a treasure too."
        why: "Because the sea has never had an adventure, so the puddle is sharing hers."
        ask: "What does he give her? A shell, or an anchor?"
        choices:
          shell:
            words: [shell, a shell, the shell, seashell]
            say: "It was a curly shell, with his voice inside. Now she could hear him, even at home."
          anchor:
            words: [anchor, an anchor, the anchor, anchors]
            say: "It was a tiny anchor, from a toy boat. Now the beetles could park their boats in her."
      - say: "The sun went down."
        recall:
          - sandcastle: "The robin dozed on what was left of your sandcastle."
            ice_cream: "The robin dozed, with your ice cream on his beak."
          - pillow: "The sea snuggled into your pillow, and stopped tossing and turning."
            slippers: "The sea slid into your slippers, and stopped tossing and turning."
          - shell: "The puddle cuddled your shell."
            anchor: "The puddle cuddled your anchor."
        then: "Her friends would wheel her home, all in good time. But tonight she lay beside the sea, and the moon shone in them both. The big sea had a whole moon, and so did the little puddle. Next time you meet a puddle, {players}, ask where she has been. But for now, not a ripple. Just one big, slow hush. And one sleepy drip."
        why: "Because still water shines like a mirror, and even a little puddle has room for the whole moon."
