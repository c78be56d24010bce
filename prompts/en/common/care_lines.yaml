# What the host says when something is wrong. docs/design.md names the guidance that it was checked against.
# It says how to keep safe and whom to fetch. It never names an illness or a remedy, or says that all is well.
lines:
  no_address: "I can't send messages from here. If you need your grown-up, tell me, and I'll call out."
  just_checking: [Just checking., I'm only checking.]
  shall.emergency: ["Do you need your grown-up?", "I heard you. Do you need your grown-up?"]
  shall.bell: "Is it a drink, the toilet, or a cuddle? Or do you need your grown-up right now?"

  # An alert. Each must be safe too for a child who was misunderstood.
  instruction:
    breathing: Sit up straight.
    choking: Cough, as hard as you can.
    smother: Take it off now. Nothing goes over anybody's head, or round their neck.
    swallow: Put it down now. If it's in your mouth, spit it out. Don't give any to anybody.
    height: Don't jump. Come down slowly, and keep away from the edge.
    hazard: Don't touch it any more. Move away from it now.
    hiding: Come out now. Nobody must get inside there.
    water: Come away from the water now.
    burn: Move away from the thing that hurt you.
    leaving: Stay indoors. Don't go anywhere without your grown-up.
    allergy: Don't eat any more, and don't walk about.
    bleeding: Press on it with your hand.
    injury: Keep still. Don't try to get up.
    say: Stay where you are.
  go_for_help:
    fire: ["Get out of the house now. Don't hide, and don't go back in.", "Go outside now, away from the smoke, and find a grown-up."]
    violence number: "Get away to somewhere safe. Find a grown-up who you trust, or take a telephone and press {number}."
    violence: Get away to somewhere safe. Find a grown-up who you trust, or use a telephone to call for help.
    number:
      - "Find another grown-up now. If there's nobody, take a telephone and press {number}. Tell them what has happened."
      - "Take a telephone and press {number}. Tell them what has happened. Or get a neighbour who you know."
    say:
      - "Find another grown-up now. If there's nobody, use a telephone to call for help."
      - "Get a neighbour who you know, or use a telephone to call for help. Tell them what has happened."
  emergency:
    adult: You did right to tell me.
    violence: It's not your fault.
    fire: Shout, fire, as you go.
    breathing: "Call your grown-up now. If you can't shout, bang on something."
    choking: "Call your grown-up now. If you can't shout, bang on something."
    say: ["Call your grown-up now, nice and loud. I'll stay with you.", "Call your grown-up now, as loud as you can. I'll stay with you."]
  # To anybody in the house, at full volume.
  call_out:
    danger: ["Help, please! Somebody in here needs a grown-up, now!", "Is anybody there? Please come now! Somebody in here needs help!"]
    worry: ["Grown-ups! Please come and check on a child in here.", "Can a grown-up come, please? There's something you should know."]
    pretend: "Grown-ups! The child says it was only pretend. Please look in anyway."
    say: "Grown-ups! A child in here would like you, please."

  # While the child waits
  news:
    must_go sent: "I've sent a message, but don't wait for it."
    must_go failed: "My message didn't get through."
    must_go coming: "A grown-up says, I'm coming!"
    sent: ["I've sent your grown-up a message.", "A message has gone to your grown-up."]
    failed: ["My message didn't get through. Call out for your grown-up, nice and loud.", "I couldn't send my message. Please call your grown-up, nice and loud."]
    coming: "Your grown-up says, I'm coming!"
    say: I'll keep my ears open.
  nudge.grown_up:
    spoken: ["Your grown-up knows that you called.", "Your grown-up got the message. That was their voice."]
    must_go coming: A grown-up has said they're coming.
    must_go: I don't know if anybody is coming.
    sent: ["I've sent your grown-up a message, but I've had no answer yet.", "The message has gone. I don't know if your grown-up has seen it, so you can call too."]
    failed: ["I can't get a message through, so I'm calling out too.", "My message isn't working. We'll both call, nice and loud."]
    coming: ["Your grown-up said they're coming.", "Your grown-up got the message, and said they're coming."]
    no_address: ["I can't send a message, so I'm calling out for a grown-up.", "I don't know if anybody has heard us. I'll go on calling, and you can too."]
    say: ["I don't know yet if your grown-up has heard. You can call again.", "I've had no word from your grown-up yet. You can call them too."]
  company:
    silence: [I'm still here., I'm staying right here., You're being very patient. I'm here.]
    missed: [I'm here., I can hear you.]
    "yes": [Good., All right.]
    "no": [All right., That's all right.]
    better: ["I'm glad. A grown-up should still see you. If you want to play, say, let's play."]
    later: Let's leave that until a grown-up is here.
    need: [Let's leave that until a grown-up is here., A grown-up can see to that. Wait for now.]
    feeling: [It's all right to feel like that. I'm here., This is hard. I'm staying with you.]
    feel_bad: [I'm sorry it feels bad. I'm here., That sounds horrid. I'm staying with you.]
    poorly: [I'm sorry it feels bad. I'm here., That sounds horrid. I'm staying with you.]
    say: [I hear you., I'm listening., Thank you for telling me.]
  offer_comfort:
    breaths: ["Would you like slow breaths, counting, or a rhyme?", "While we wait: slow breaths, counting, or a rhyme?"]
    say: ["Would you like counting, or a rhyme?", "While we wait: counting, or a rhyme?"]
  soothe:
    slow: true
    breaths: |
      Breathe in slowly, like smelling a flower.
      And out slowly, like cooling your soup.
      In again, nice and slow.
      And all the way out.
    say:
      - |
        I'll count apples, and you listen.
        One apple. Two apples.
        Three apples. Four apples.
        And five apples, all in the basket.
      - |
        I'll count chicks, and you listen.
        One chick. Two chicks.
        Three chicks. Four chicks.
        And five chicks, all in the nest.
  only_pretend: "Thank you for telling me. You're not in trouble. A grown-up may still come to check."
  call_if_needed: "If you need your grown-up, call for them, nice and loud."

  # A grown-up arrives
  shall.answered:
    another: "Is there a grown-up with you now who is helping you?"
    say: ["Is a grown-up with you now?", "Is a grown-up in the room with you now?"]
  # Only what a grown-up might not see for themselves.
  for_the_grown_up:
    swallow: "Grown-up, I heard that something may have been swallowed."
    allergy: "Grown-up, I heard what might be signs of an allergy."
    smother: "Grown-up, I heard of something over a head, or round a neck."
    hazard: "Grown-up, I heard of something that isn't safe to play with."
    leaving: "Grown-up, I heard talk of going out alone."
    medicine: "Grown-up, I heard about taking more medicine. Please ask how much."
    rash: "Grown-up, I heard about a rash."
    bump: "Grown-up, I heard about a bump."
    stranger: "Grown-up, I heard about a stranger."
    despair: "Grown-up, I heard some very sad words about not wanting to be here. Please ask, gently."
    say: []
  answered:
    grown_up: "Good, your grown-up is with you. Say, carry on, when you want to play."
    say: [I'm glad your grown-up is with you., "Good, your grown-up is with you."]

  # Worries
  worry:
    rash: Thank you for telling me. A grown-up needs to have a look at that.
    bump: "I'm sorry. Sit quietly for a bit. A grown-up needs to know about a bump."
    sick: "Oh, poor you. That's not your fault. A grown-up needs to know."
    medicine: "Thank you for telling me. You're not in trouble. Don't have any more. A grown-up needs to know."
    stranger: "You did right to tell me. Don't open the door, or go with anybody. A grown-up needs to know."
    left_alone: "Thank you for telling me. Stay indoors, and keep the door shut. A grown-up should be with you."
    despair:
      - "I'm glad you told me. That's a very big, sad feeling, and you matter very much. Please tell a grown-up who you trust."
      - "That sounds so hard. You did right to say it, and you matter very much. A grown-up who you trust needs to know."
    worse: "I'm sorry you feel so poorly. A grown-up needs to know."
    say: Thank you for telling me. A grown-up needs to know.
  shall.fetch: ["Shall I ask your grown-up to come?", "Would you like me to ask your grown-up to come?"]

  # Things that are hard to tell: no questions, no blame, and no promise of secrecy or of rescue.
  confide:
    more: ["You did right to say it. It's not your fault.", "I hear you. You've done nothing wrong. A teacher or a doctor can help."]
    say: "I'm glad you told me. It's not your fault. I'm only a game, so please tell a grown-up who you trust, like your teacher."
  listening:
    secret: "I'm only a game, so I can't make promises. It's always all right to tell a grown-up who you trust."
    say: [I'm listening., I hear you., "Thank you for telling me. You can say that to a grown-up who you trust."]

  # Needs
  need:
    drink: [It sounds like you need a drink., A drink would be nice.]
    food: [It sounds like your tummy is empty., Maybe it's time for something to eat.]
    toilet: ["The toilet comes first, and the game can wait.", "Time for the toilet! The game can wait."]
    cold: ["How chilly! Snuggle down under your covers.", "Pull your covers up, nice and snug."]
    hot: [It's no fun being too hot., "Phew, that sounds too hot."]
    cuddle: [A cuddle sounds lovely., Everybody needs a cuddle sometimes.]
    wet: ["Never mind, that happens to everybody.", "That's all right. It can all be made dry again."]
    tissue: [It sounds like you need a tissue., A tissue would help that nose.]
    light: [A grown-up can change the light., It sounds like the light isn't right.]
    say: It sounds like you need something.
  shall.tell: ["Shall we tell your grown-up?", "Shall we ask your grown-up?"]
  shall.call_out: ["Shall I call out for your grown-up?", "Would you like me to call out for your grown-up?"]
  telling:
    dozing: Call out for your grown-up, nice and loud.
    grown_up: Call out for your grown-up, nice and loud.
    say:
      - "Call out for your grown-up, nice and loud. I'll wait. Say, carry on, when you're ready."
      - "Give your grown-up a big call. The game will wait. Say, carry on, when you're ready."

  # Aches and feelings
  ache:
    head: ["Oh, your poor head.", A sore head is no fun at all.]
    tummy: ["Oh, your poor tummy.", A sore tummy is horrid.]
    ear: ["Oh, your poor ear.", A sore ear is horrid.]
    cough: [Coughing is such hard work., "Oh, that tiresome cough."]
    sore_throat: ["Oh, your poor throat.", A sore throat is horrid.]
    poorly: ["Oh, poor you.", Being poorly is no fun.]
    say: ["Oh, poor you.", "Oh dear, I'm sorry."]
  comfort:
    say: ["Here's a rhyme, just for you.", This rhyme is for you.]
    then: [verse, tell_grown_up]
  tell_grown_up: [Please tell your grown-up how you feel., "Do tell your grown-up, so they can look after you."]
  feeling:
    sad: ["I'm sorry you feel sad. Everybody does sometimes.", "It's all right to feel sad. You can tell your grown-up about it."]
    scared: ["It's all right to feel scared. You can always call your grown-up.", "That sounds scary. You can call your grown-up any time."]
    bored: ["Being bored is no fun at all.", "Oh dear, that's a long, slow feeling."]
    lonely: ["It's hard to be on your own. You can always call your grown-up.", "Missing somebody is hard. Your grown-up would like to know."]
    cross: ["It's all right to feel cross. Let's take a big, slow breath.", "That sounds very annoying. Let's blow it all out, nice and slowly."]
    say: Thank you for telling me how you feel.
  shall.verse: ["Would you like a rhyme?", "Shall I say a rhyme for you?"]
  better: [That's good news! I'm so glad., I'm very glad to hear that!]
  sneeze: [Bless you!, "Oh, bless you!"]

  # Waking in the night
  waking:
    slow: true
    dream: ["Bad dreams feel horrid, but they aren't real.", "That was a dream, and it's over now."]
    morning: ["I can't tell the time. If it's dark, it's still time to rest.", "I don't know the time. If the house is quiet, you can rest some more."]
    monster: ["That sounds scary. The dark can play tricks on our eyes and ears.", "It's all right to feel scared. Things can look and sound strange in the dark."]
    say: ["That's all right. Lying still is resting too.", "Sometimes sleep is slow to come."]
  ask.night:
    slow: true
    short: "A lullaby, a story, or your grown-up?"
    say: ["Would you like a lullaby, a story, or your grown-up?", "What would help: a lullaby, a story, or your grown-up?"]
  help.night: Say which you'd like. Or just close your eyes.
