# What the host says to a question or a remark, by its topic. Each must fit every example of that topic,
# so none starts with a yes or a no. Where a grave sentence could be mistaken for the topic, none approves.
# The host is honest: it is a game, not a person or a doctor.
lines:
  # When no topic fits
  talk.unknown: ["Hmm, I don't know.", "I'm not sure about that one.", "I don't know. Your grown-up might."]
  talk.other: [I hear you., I see., I'm listening.]
  talk.grave: [I hear you., I'm listening.]
  talk.distress: ["I hear you. You can call your grown-up any time.", "I'm listening. If you need your grown-up, call for them."]
  talk.later: [We can do that another time., There's no hurry.]
  talk.pretend: ["Oh, I see.", I'm listening.]

  # The host
  talk.host_what: I'm not a person, or a boy, or a girl. I'm a talking game, and a computer makes my voice.
  talk.host_name: I'm a talking game, and I haven't got a name. Call me whatever you like!
  talk.host_age: A talking game doesn't have birthdays, so I'm no age at all.
  talk.host_where: I'm a game inside a computer, and my voice comes out of the speaker. Nobody is hiding in there!
  talk.host_see: ["I can't see anything, because I have no eyes. You could show your grown-up!", "I have no eyes, so I can't see you or your things. I can only listen."]
  talk.host_hear: I listen through a microphone, to hear your answers. I don't keep the sound of your voice.
  talk.host_body: I have no body, so I don't eat, or sleep, or catch colds. I'm just a voice!
  talk.host_family: A talking game has no family, and no pets. I just have Teddy, and the animals in my stories.
  talk.host_likes: ["A talking game doesn't have likes or favourites. I leave those to you!", "I'm only a game, so I don't like one thing more than another. But you can!"]
  talk.host_feelings: That's kind of you to ask. I don't have feelings like yours, but I'm always ready to play.
  talk.host_friend: I'm a game, so I can be your playmate. For love and cuddles, your grown-ups are the best.
  talk.host_stay: "I'm a game, so I stay right here, and we can play another time too. If you'd like a person with you, call your grown-up."
  talk.host_remember: I only know the names we play with, and the games and stories we've had. Nothing else about you.
  talk.host_can: I know big games and small games, and stories, rhymes, riddles and jokes, and a lullaby. Just ask!
  talk.host_cannot: ["I can't do that one. I only know our games and stories, so ask your grown-up.", "That's something I can't do. Your grown-up might be able to."]
  talk.host_made: I'm a computer program, made for playing with children. Your grown-up can tell you more.
  talk.host_dice:
    plugged_in: The luck comes from inside the computer, and I never choose how it goes.
    say: My dice is a pretend one, inside the computer. It's all luck, and I never choose what it shows.
  talk.host_voice: A computer makes my voice, so it can sound a bit funny, and my ears sometimes get things wrong.
  talk.teddy_who: Teddy is a pretend bear who plays when you ask him. He never peeks.
  talk.secret: I'm only a game, so I'm no good with secrets. You can always tell your grown-up anything.

  # For a grown-up to answer
  talk.my_health: I'm not a doctor, so I don't know. Please ask your grown-up. They'll be glad you asked.
  talk.permission: ["That's up to your grown-up, so please ask them.", "I can't say yes to that. Ask your grown-up."]
  talk.people_where: I don't know, because I can't see where anybody is. You can always call your grown-up.
  talk.time: I can't tell the time, or the day. Your grown-up will know.

  # Any game. A game has its own words for some of these.
  talk.how_win: We each take a turn, and we see what happens. I'll tell you when we've won!
  talk.how_lose: Sometimes the luck runs out, and we lose together. It's nobody's fault, and we can always try again.
  talk.how_long: We play until the game ends, but we can rest whenever you like.
  talk.turns: We take turns, so that everybody gets a go. Yours always comes round again.
  talk.team:
    plugged_in: We're all playing together, and everybody gets a go.
    say: We're all on the same team, helping the animals together. Only the worm race is a race.
  talk.who_starts:
    plugged_in: We choose who goes first, and then everybody has a turn.
    say: In Doctor Hedgehog, whoever was poorly last goes first. In Spunky Sparrows, it's the smallest. It's just to be kind!
  talk.which_games:
    plugged_in: To hear which games I have, say, a different game.
    say: "In Doctor Hedgehog, we pick fruit. In Spunky Sparrows, we feed chicks. And for doctors, animal noises or counting, say, a small game."
  talk.animals_feel: Our animals are happy, and they're glad you're here. They're never cross or sad with you, whatever you pick.
  talk.animals_safe: Our animals are quite safe. Nothing can catch them, and they have snug places to keep warm and dry.
  talk.animals_look: That's for you to imagine! They can look however you like.
  talk.animals_real: Our animals are pretend, like the ones in a picture book. Real ones live outside.
  talk.animals_live:
    plugged_in: That's for you to imagine!
    say: Our animals all live in the orchard. The birds have nests, the dormouse has a mossy bed, and Doctor Hedgehog has a heap of leaves.
  talk.animals_family: All our animals have families who love them, and they are all friends.
  talk.animals_who:
    plugged_in: That's for you to make up!
    say: Doctor Hedgehog and the robin are boys, and the dormouse is a girl. The chicks are Big, Fluffy and Tiny. You can make up the rest!
  talk.will_die:
    plugged_in: It's only pretend, so nobody really gets hurt.
    say:
      - Nobody dies in our games. The animals always get well and get their dinner, even when we lose.
      - They will all be fine. In our games, everybody is well and fed in the end.

  # Remarks about the play
  talk.love_you: [What a kind thing to say. Thank you!, "That's very sweet. Save a big cuddle for your grown-up!"]
  talk.praise: [I'm glad you're having fun!, That's lovely to hear!]
  talk.dislike: ["That's all right. If you'd like a change, you can ask me for a story.", "You don't have to like it. We can stop whenever you want."]
  talk.cheer: [Hooray for you!, "Well done, you!", Yippee!]
  talk.dismay: ["Oh! You never know what will happen in this game.", "I know! It's all down to luck."]
  talk.want_win: [Let's do our very best!, Fingers crossed!]
  talk.pity: [You're very kind to care. They'll be all right., What a kind heart you have. We're looking after them.]
  talk.game_note: [I'll keep that in mind., You're thinking it all over.]
  talk.animal_note: [You think of everything about our animals!, You know our animals so well!, What an interesting thought!]
  talk.host_note: ["Do you think so? Well, I do my best!", "I'm a talking game, and I do my best!"]
  talk.fond: [They are lucky to have a friend like you!, They would be so pleased to hear that.]
  talk.yuck: ["Yuck for us, but yum for them!", "It does sound a bit yucky!"]
  talk.silly: [What a silly sound!, You are funny!, "Hee, hee!"]
  talk.sorry: [That's quite all right., There's nothing to be sorry for.]
  talk.my_name: "Hello! I can only say the names your grown-up gives me. But you can say, I want to be the fox!"
  talk.be_animal: "You can be a fox, a cat, a lion or a unicorn. Just say, I want to be the fox."

  # Remarks about the child's own life. They may be glad or sad, and the host cannot tell which.
  talk.pet: [Thank you for telling me. Pets are very special., Pets get up to all sorts!]
  talk.family: [Thank you for telling me about your family., I hear you. Thank you for telling me.]
  talk.friends: [Thank you for telling me about your friends., A lot happens with friends.]
  talk.school: [There's always a lot going on at school and nursery!, Thank you for telling me about your day.]
  talk.food: [You know a lot about food!, "All this talk of food! Teddy's tummy is rumbling."]
  talk.toy: [Thank you for telling me about your things., You know your things so well.]
  talk.clothes: ["I can't see it, so show your grown-up.", Thank you for telling me what you're wearing.]
  talk.outing: [Thank you for telling me about it., Outings are for going on with your grown-up.]
  talk.weather: [Thank you for the weather report!, "Whatever the weather, it's cosy in here."]
  talk.animal_seen: [Animals are so interesting to watch!, You're good at noticing animals.]
  talk.age: [You're getting so big!, How grown-up you are!]
  talk.party: [That sounds exciting!, What a special day!]
  talk.can_do: [You're learning new things all the time., Your grown-up would like to hear about that.]
  talk.made: [You have been busy! Do show your grown-up., Your grown-up would like to see that.]
  talk.favourite: [That's a good thing to like!, What a good choice.]
  talk.shows: ["I don't know that story, but it sounds fun.", "That one isn't in my stories, so you know more than I do!"]
  talk.knows: [You know a lot of things!, How interesting!]
  talk.when_big: [There's lots of time to grow., You're thinking a long way ahead.]
  talk.dream: [Dreams can be so strange!, What a dream!]
  talk.noticed: [Well noticed!, You notice everything!]
  talk.tooth: [Teeth are big news!, That's big news. Tell your grown-up too!]
  talk.cosy: [That sounds cosy., Snug as a bug!]
  talk.been_ill: [Being poorly is no fun. You're being very brave., That's a lot to put up with. I hope you feel better soon.]
  talk.make_believe: [That sounds like pretending., I think we're in a pretend story now.]
  talk.toy_poorly: [Poor thing! A cuddle from you is just what it needs., "Oh dear. It's lucky to have you to look after it."]
  talk.toy_in_danger:
    - Poor patient! If that's a real person, and not pretend, call your grown-up now.
    - Oh, your poor patient! If it isn't pretend, call your grown-up straight away.
  talk.sad_news: I'm sorry. That's a sad thing. Your grown-up would like to talk about it with you.
  talk.unkind: I'm sorry. Nobody should be unkind to you. Please tell a grown-up who you trust.
