# Rhymes for a child lying in bed. The first page says what to do.
rhymes:
  socks:
    title: Five Stripy Socks
    known_as: [sock, socks, finger, counting, washing]
    pages:
      - say: Hold up one hand, and your fingers can be five socks on the washing line.
      - say: |
          Five stripy socks on the line, in the breeze.
          Wiggle them, jiggle them, just as you please.
          The pig borrows one, just to soften his snore.
          So tuck in your thumb, and that leaves you with four.
      - say: |
          Four stripy socks, and they flip and they flap.
          Here comes the robin, in need of a cap.
          It's rather too tall, and it sticks in a tree.
          So fold down a finger, and now there are three.
      - say: |
          Three stripy socks, and they swing and they sway.
          Here comes the cow, who's been shopping all day.
          She takes one to carry her cheese and shampoo.
          So fold down a finger, and now there are two.
      - say: |
          Two stripy socks, and they dangle and squirm.
          Here comes a chilly and shivery worm.
          He pops on a sock, and his dressing is done.
          So fold down a finger, and now there is one.
      - say: |
          One little sock, and it's dry, and it's deep.
          In climbs the dormouse, already asleep.
          So fold down that finger, all cosy and tight.
          There's none on the line, and we whisper goodnight.

  windmill:
    title: Four Puffs for the Windmill
    known_as: [windmill, breathing, blowing, puff]
    pages:
      - say: Lie comfy, and we will turn the windmill with four slow, easy breaths.
      - say: |
          The windmill has no breeze tonight.
          His sails are standing still.
          So breathe in gently, nice and light,
          And blow towards the hill.
      - say: |
          That's one. A sail begins to go.
          A beetle rides it round.
          Breathe in again, and softly blow,
          With hardly any sound.
      - say: |
          That's two. The flour comes down like snow.
          It lands upon the cat.
          Breathe in again, and softly blow.
          And now he has a hat.
      - say: |
          That's three. The cow is white as dough,
          And thinks that she's a sheep.
          Breathe in once more, and softly blow
          The windmill off to sleep.
      - say: |
          That's four. The sails are turning slow.
          There's flour for morning bread.
          So let your breath just come and go,
          And rest your sleepy head.

  ducks:
    title: Two Ducks in the Blanket
    known_as: [duck, ducks, toes, feet, blanket]
    pages:
      - say: Keep your feet under the blanket, because they are two ducks and the blanket is their pond.
      - say: |
          Two ducks are afloat at the end of your bed.
          Give one foot a wiggle. He's a duck, and he's Fred.
          Now wiggle the other. That duck is called Flo.
          Now sway them both gently, and swimming they go.
      - say: |
          It's time for their supper, so dip your toes low.
          Their bottoms stick up, and they nibble below.
          Now point your toes up. Here they come, with a pop.
          And Fred has a frog sitting proudly on top.
      - say: |
          Now tap them together. Says Flo, fancy that!
          I don't like to stare, but you've legs on your hat.
          So wiggle your toes, till the feathers are dry.
          The hat gives a ribbit, and hops off. Goodbye!
      - say: |
          Now let your feet flop, and the ripples grow small,
          Until there is hardly a ripple at all.
          Now lean them together, with head next to head.
          Goodnight to you, Flo. And goodnight to you, Fred.
