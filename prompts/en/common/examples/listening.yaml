# Wishes to listen, rest or join in, and questions about the play. Model-written and model-labelled.
examples:
  story: |
    Tell me a story.
    story please
    can I have a bedtime story
    read to me
    I want a story about the dormouse
    do a once upon a time
    me want story
    Will you tell us a wee story?
    it's story time
    do you know any stories
    one story na, please
    I'd love a fairy tale
    no game just a story
    Mummy always reads me a book when I'm in bed
    tell me a sleepy story
    another story
    can you do the one about the hedgehog in the snow
    give us a story
    Could you read me a book?
    I haven't had my story yet
    tell a kahani
    make up a story with birds in
    I'm all tucked in and ready for my story
    a long long story please
    story story story
    tell me a tale
    What about a story instead?
    um can you um tell me the thing with once upon a time
    I wanna hear a story
    spin us a yarn
    you said you know stories so do one
    just one more story and then I'll sleep
    teddy wants a bedtime story
    Tell about the robin's adventure.
    I like it when people tell me stories
    can we have storytime like at kindy
    read me something nice
    a story that's not scary
    you tell story I listen
    have you a story for me
    do a happily ever after one
    I pick story
    Is it time for a story now?
    tell me a stowy
    let's snuggle up and have a night night story
    Tell me Goldilocks.
    can I have the three little pigs
    do Little Red Riding Hood
    I want Cinderella please
    tell Jack and the Beanstalk
    do you know the Gingerbread Man story
    The Billy Goats Gruff, the one with the bridge!
    read the Ugly Duckling
    can you do Sleeping Beauty for me
    Hansel and Gretel story
    tell us Rapunzel
    me want Snow White
    Could we hear the Princess and the Pea?
    tell the monkey and the crocodile story
    tell me the one about the sock that learns to fly
    the one about the itchy bridge please
    tell me the one where the hedgehog's in a wheelbarrow
    I want the one about the polite castle
    Tell me the one about the enormous turnip.
    tell the one where Fluffy saves the sunshine
    what about the one with the tail that won't go to bed
    tell me the one you told last night
    make one up about a dragon
    Can you make up a story with me in it?
    invent a story about a digger
    think of a story out of your head
    make up a tale about a princess and a worm
    do a made-up one that starts once upon a time
    tell a brand new story nobody's heard
    a story about Doctor Hedgehog please
    Have you got a story with Tiny in?
    tell me a story where the robin gets better
    I want to hear a tale about the three chicks
    mousey story
    can the story be about the sparrows at the windmill
    tell an adventure about the orchard animals
    is there a bedtime story about Big
    I'm poorly so can I have a story
    I'm too tired to play, tell me a story.
    a story would make me feel better
    I can't get to sleep so tell me a story
    read to me because I've got a cold
    I'm stuck in bed so I need a story
    Daddy's busy so you do my story
    I had my medicine so now I get a story
    My eyes are sleepy, can you just read one?
    I'm worn out I only want to hear a story
    when I'm sick I always get stories
    not the game, a story
    I don't want a song I want a story
    instead of the birds can you tell a story
    No more rolling, read me something.
    not a joke a proper story
    can we swap the game for a story
    I'd rather have a story than play
    not that story a different one
    let's not do hedgehogs let's do a fairy tale
    Story instead of riddles, please.
    I said story not sparrows
    don't sing, tell me a tale instead
    can I have a story please
    story time
    I want a story
    will you read us a book
    let's have a story now
    a story a story
    can we stop and have a story
    I'd like to hear a tale
    tell us a fairy tale
    say the one that starts once upon a time
    one more story
    another story please
    can you make up a story
    is it story time yet
    you promised a story
    Mummy said I can have a story
    Mom says we get one story
    I haven't had my story
    what about our story
    you forgot the story
    tell me the one about the hedgehog
    I want the sparrow story
    do the one with the fox
    can we hear the bunny one
    tell the one where the bear gets a cold
    the story about the owl please
    tell me about the little mouse who got lost
    I want a story about dinosaurs
    have you got a story with a princess
    tell one about a dragon
    a story with diggers in it
    can you do a pirate story
    I want one about a unicorn
    tell me a story about me
    make a story with Mia and Ben in it
    tell a story about Teddy
    do you have any stories about trucks
    I want a space story with a rocket
    tell us a tale about a mermaid
    read one about a puppy
    can I get a story about sharks
    a Christmas story please
    tell me a spooky story but not too spooky
    I want a funny story
    tell a really really long story
    just a little story
    a quick story before tea
    can we have a short story before dinner
    tell my favourite story
    I want my favorite one with the squirrel
    do the story I like best
    read the one I love
    tell that story again
    same story again please
    the one you told us yesterday
    can I hear last night's story
    I want the story from before
    tell the one we had at Granny's house
    do the story you told Ben
    I want to hear the one Mia heard
    remember the one about the frog tell that
    that story was good do it again
    tell the first story again
    what's that one with the snow can you tell it
    I want a new story
    tell one I've never heard
    a different story this time
    got any more stories
    you pick a story
    any story is fine
    surprise me with a story
    it's my turn to choose the story
    um can you um tell a story
    I want I want the story
    stowy please
    read book
    storytime pleeease
    gimme a story
    can you tell me and my brother a story
    my sister wants a story
    we both want a story
    my dolly would like a story
    no more game I want a story
    I'm too tired to play just read to me
    can we do a story instead
    not a song a story
    I don't want a riddle I want a story
    I'm all snuggled up for a story
    I've got my blanket you can start the story
    I'm sitting nicely for the story
    I wish someone would read to me
    a story would be nice
    I fancy a story
    shall we have a story
    how about a fairy story
    could you possibly tell us a tale
    be a storyteller
    tell me an adventure
    tell me what happened when the hedgehog went to the woods
    I want to hear about the sparrows' adventure
    do Goldilocks
    tell the three little pigs
    can you read Little Red Riding Hood
    do you know Jack and the Beanstalk tell it
    I want Cinderella
    tell me the gingerbread man
    the one with the big bad wolf please
    read me the story with the happy ending
    tell a story where everybody is friends
    I like cats so tell a cat story
    can there be a story about a fire engine
    a story about a ladybird
    tell about the duck who couldn't swim
    I want the one where the doctor helps the badger
    do the story about the moon again
    tell me a story and then I'll go to sleep
    first a story then bed
    Daddy's busy can you read to us
    we finished so now we get a story
    tell a story from the olden days
    I want to listen to a story now
    put a story on
    play the story about the birds
    I want the one from last night
    the story you told me yesterday
    tell yesterday's story again
    I want that story from before
    story first and then the game
  watch: |
    You play and I'll listen.
    I just want to watch
    can Teddy play for me
    too tired to play you do it all
    let Teddy do the whole game
    I'll just lie here and listen to you play
    play it by yourself
    Can I only listen?
    you and Teddy play
    me just listen
    I don't want to talk just hear the game
    do all my turns for me
    Teddy can have my goes
    I'm too sleepy to choose but keep the game going
    make it play by itself
    I want to hear Teddy play
    you only play, I will listen
    Will you play it for me while I rest?
    I'm knackered you take over
    no more asking me just play it
    can the game go on without me saying things
    I'll be the audience
    Teddy's turn for ever
    I'm too wrecked to play can I just listen
    you be all the players
    do the birdie game and I'll just hear it
    Let the bear play instead of me.
    I'm resting so you do the rolling and the picking
    watching only
    I don't feel like playing but I like hearing it
    can you do the hedgehog game all on your own
    Teddy play, me watch
    I'll sit this one out and listen
    I'm pooped so Teddy can finish it
    you do the rest of the game
    Play it like it's on the radio.
    I've no energy for turns
    I'm gonna shut my eyes and you keep playing
    can I watch you guys play
    just youse play
    talking's too much work you play it
    let Teddy be me
    I want to listen to a game not do it
    Go on and play away, I'm only listening.
    um I'll cuddle my blanket and Teddy can do the game okay
    Can I just hear you two play?
    you feed the chicks and I'll listen
    Teddy can pick the fruit for me
    I'm poorly so you play it
    I want the game but I don't want to do anything
    you do it I'm lying down
    let the game run on its own
    Could Teddy take over for a while?
    I'll only listen this time
    play the sparrows and don't ask me anything
    you pick all the birds from now on
    me rest you play
    I want to be the watcher
    can I listen to Teddy doing the hedgehog game
    Keep playing but leave me out of the choosing.
    I'm too floppy to have turns
    do the whole thing yourself please
    I like it better when I just listen to the game
    Teddy do my turns I'm snuggling
    not me playing, Teddy playing
    I don't want a story I want to hear you play
    Instead of me can the bear do it all?
    show me a game with you doing everything
    you do all the keeping and giving
    I'm saving my voice so you play
    can it play without me
    carry on the game I'll listen from my pillow
    I'm not playing I'm only watching
    Have a game with Teddy and I'll cheer.
    put it on automatic
    you roll you choose you do all of it
    I'll be quiet and you play the worms
    let me listen while Teddy feeds them
    I've got a cold so Teddy's playing for me today
    can you play both of us
    I just want to hear what happens without picking
    Teddy, you finish the game for me.
    play for me till I'm not tired
    I want to lie still and hear the bird game
    you lot play and I'll look on
    no turns for me just listening
    can you and the bear help the hedgehog while I rest
    I'm done choosing but don't stop the game
    Would you play it all the way through by yourself?
    Teddy will play, I am taking rest
    I cannae be bothered playing you do it
    I'm having a lazy game where you do everything
    let's watch Teddy play
    I'll listen and you tell me what Teddy does
    you be the player today
    Me and dolly want to watch the game.
    do a game for me to listen to
    I'm sleepy but I want to hear you playing
    give all my goes to Teddy
    can I be the one who only listens
    play on, I'm just going to lie here
    I'd rather watch than play
    Make Teddy do the worms and I'll hear.
    um you do the game and I do nothing okay
    I want to see how Teddy plays it on his own
    I'm too tired to play you do it
    I just want to listen
    let Teddy play
    I want to watch
    Teddy can have all my turns
    I'll lie here and you play
    I'm sleepy can you play for me
    do the game for us
    can the game play itself
    I don't want to talk just listen
    you do all the turns
    Teddy take over
    I'm worn out let Teddy do it
    I'm pooped you guys play
    I'm shattered can Teddy carry on
    keep playing without me I'll listen
    I'll rest and you keep going
    can you play while I cuddle my blanket
    we want to listen to you play
    me and Ben will just watch
    Mia's tired she only wants to listen
    I'm gonna sit this one out and listen
    you be me for the rest of the game
    Teddy can be me
    I can't be bothered you play it
    too sleepy Teddy do it
    play the game like I'm not here and I'll listen
    I'll shut my eyes and hear you play
    don't ask me things just play it
    can you do the choosing from now on
    I want to be the audience
    let me listen to the game
    I'm poorly so you play for me
    I don't feel like playing but I wanna hear it
    finish the game for me while I lie down
    show me you and Teddy playing
    Teddy plays I listen
    I'm only watching today
    can I snuggle while Teddy plays
    my voice is tired you play
    um you play it I'm tired
    carry on Teddy I'm having a rest
    I like it when you play and I listen do that
  step_in: |
    I want to play now.
    let me have a go
    can I join in
    my turn now Teddy
    I'm done listening I want to play
    Move over, Teddy!
    me play now
    I'll do it myself now
    can I take over
    I'm not tired any more let me play
    give me my turns back
    stop playing for me
    I want to do the picking now
    Can I play too?
    gimme a shot
    I had a rest and now I can play
    Teddy can stop I'll do it
    now I will play
    let me in the game
    I don't want to just watch
    Give us a go.
    I wanna do it not Teddy
    count me in
    I feel like playing now
    ask me this time not the bear
    can I be in it
    I've got my energy back so I'll play
    Hey, I want a turn as well!
    me too me too I play
    swap Teddy for me
    no more watching
    I'm ready to join in now
    give me also one chance
    Teddy's had loads of goes it's me now
    let me do the next ones
    Could I have a try?
    I woke up and I want to play it myself
    Teddy you watch and I'll play
    I can do better than Teddy let me
    that sounds fun I want to do it
    I'll take it from here
    I'm playing for real now
    Can I have a crack at it?
    I was only listening but now I want to be a player
    put me back in
    I want a go now
    can I play now
    let me play
    I want to join in
    I'm not tired any more I'll play
    I'm done listening
    I don't want to watch any more
    Teddy stop I'll do it
    I'll take over
    I want to play for myself now
    let me have a turn now
    can I jump in
    I'm ready to play now
    I'm awake now let me play
    I've had my rest
    I'm back in
    I do it now
    I wanna play too
    Teddy's had enough goes let me
    I can do it myself now
    can I be me again
    watching is boring I want to play
    that looks fun can I have a go
    I changed my mind I want to play
    let me do the next one
    I want to do the choosing now
    can we join in now
    Ben wants to play now instead of listening
    Mia's ready to join in
    we've finished watching
    put me back in the game
    can I come back in
    I feel better now I can play
    thanks Teddy I'll do the rest
    swap with me Teddy
    no more just listening
    I've got my energy back
    hey let me try
    um can I can I play now
    I'll play from here
    you can ask me again now I'm playing
    I want to finish the game myself
    don't do it for me any more
    I'd like to take my own turns please
    wait wait I want to be in it
  lullaby: |
    Sing me a song.
    lullaby please
    can you sing a bit for me
    I want some music
    sing me to sleep
    Do a sleepy song.
    me want song
    play a tune
    will you sing us a wee song
    do twinkle twinkle
    put on the bedtime music
    Mummy always sings to me
    can you hum something
    sing a lori
    I'd like a lullaby
    song song song
    do you know any songs
    Play something soft and tinkly.
    can I have rock a bye baby
    give us a song
    music helps me go sleepy
    sing the night night song
    one song please na
    I want to hear the lullaby again
    make some nice music
    Could you sing to my dolly and me?
    it's too quiet can we have a song
    do the la la la one
    sing a baby song
    play the music box
    no story just singing
    a gentle song please
    I like it when somebody sings
    Have you got any music in there?
    um the song the one for going to sleep do that
    sing sing
    can you do a nursery song
    I wanna hear a lullabye
    let's have a bit of music
    hush little baby, that one
    more singing
    you said you had a lullaby
    How about a tune while I lie down?
    sing something like Nana does
    play me a dreamy song
    Sing the dormouse to sleep.
    I'm poorly can you sing to me
    not a story, a lullaby
    can I have a song instead of the game
    sing what the mummy bird sings to her chicks
    a sleepy tune for the hedgehog and me
    I can't sleep will you sing
    Do Baa Baa Black Sheep.
    sing something about the moon
    I'm tired so just do music
    make up a little song for me
    hum me a bedtime tune
    no more worms sing now
    Could you sing really softly?
    a song would help me feel better
    do the one that goes hush hush
    I want the singing you did last night
    me need lullaby
    sing Incy Wincy Spider
    Will you sing till my eyes close?
    I'd rather have music than riddles
    play some cuddling music
    can you do a robin song for bedtime
    it's lullaby time
    sing me a slow one
    do a bedtime song
    I want the goodnight song
    do you know any lullabies
    sing something soft
    a quiet song please
    sing twinkle twinkle
    can you do rock a bye baby
    sing hush little baby
    hum me something sleepy
    sing like Mummy does at bedtime
    Mommy always sings before I sleep can you
    I can't sleep sing to me
    will you sing while I close my eyes
    sing a song for my dolly to go to sleep
    sing the baby to sleep
    one more lullaby
    that sleepy song again
    sing my favourite lullaby
    I want the moon song for bed
    a song and then I'll sleep
    I'm in bed now sing please
    can I get a lullaby
    lullaby time
    sing a lully
    I wanna lullabye song
    do the la la sleepy one
    sing really gently
    I need a calm song
    play some sleepy music
    not a story a bedtime song
    sing Teddy a lullaby
    Ben needs a lullaby
    can you sing us a cosy song
    sing the one that makes me sleepy
    a song for sweet dreams please
    it's dark can you sing to me
    you forgot my bedtime song
    how about a little lullaby
    sing what the mummy bird sings to her babies
    sing a nap time song
    whisper sing to me
    um sing the the sleeping song
    I'd like a tuck in song
    keep singing till I'm asleep
  joke: |
    Tell me a joke.
    joke please
    say something funny
    make me laugh
    know any good jokes
    Another joke!
    do a knock knock
    me want joke
    give us a joke
    I want a silly joke
    got any funny ones
    tell a hedgehog joke
    one more joke na
    Can you make me giggle?
    do the chicken crossing the road one
    joke time
    I bet you can't make me laugh
    my dad tells jokes can you
    tell me your funniest one
    be funny
    What's your best joke?
    I need a joke to tell Grandad
    do a cracker joke
    tell us a good one for a laugh
    jokes jokes jokes
    can I have a funny
    that was funny do a different joke
    Have you any jokes at all?
    I like jokes do one
    crack a joke
    a joke about worms please
    I wanna hear a joke
    tell me a doctor doctor one
    um do the thing where you say it and then we laugh
    Teddy wants to hear a joke
    Let's do jokes.
    no game just jokes
    say a really really silly thing
    you said you know jokes
    do some comedy
    tell me a doke
    I feel like a giggle
    Is there a joke about birds?
    make Ben laugh with a joke
    go on tell a funny joke then
    Tell me a joke about the dormouse.
    do a robin joke
    have you got a sparrow joke
    a funny one about Doctor Hedgehog please
    say a joke with Fluffy in it
    know any jokes about chicks
    I want an apple joke
    Is there a joke about socks?
    do a joke the hedgehog would laugh at
    tell Tiny a joke
    I'm poorly so tell me something funny
    cheer me up with a joke
    not a riddle, a joke
    Can I have a joke instead of my turn?
    make up a joke
    tell a poo joke
    do a dinosaur joke
    I don't want a story I want a funny joke
    what's a good joke about a bridge
    Tell that joke again!
    mousey joke
    give me the giggles
    got a joke about a pear
    I want to laugh say one
    do a why did the worm joke
    I want a joke
    one more joke
    can you tell a knock knock joke
    tell us a silly joke
    got any good jokes
    I want to giggle
    tell me a funny
    a joke about a cow please
    tell a dinosaur joke
    do a poo joke
    know any fart jokes
    what's the funniest joke you know
    that was funny do another
    can I get a joke
    it's joke time
    make Ben laugh
    tell Mia a joke
    say something really silly
    do a dad joke
    I need a joke to tell Grandpa
    teach me a joke for school
    a Christmas cracker joke please
    that wasn't funny tell a better one
    I told you a joke now you do one
    um can you do a a joke
    jokey joke
    not a story just a joke
    crack me up
    give us a laugh
    do a doctor doctor joke
    has Teddy got a joke
    how about a goofy joke
    I'd like a funny one please
  riddle: |
    Tell me a riddle.
    riddle please
    can I have a riddle
    ask me a riddle
    do a what am I
    Give me something to guess.
    me want riddle
    do you know any riddles
    another riddle
    let's do riddles
    you describe an animal and I'll guess it
    I want a guessing one
    riddle me
    Ask me a puzzle question.
    do a brain teaser
    give us a riddle
    ask one paheli
    I'm good at riddles try me
    an easy riddle please
    do a really hard riddle
    Can we play guess the animal?
    say the clues and I say what it is
    one more guessy one
    riddle time
    I bet I can get your riddle
    have you a riddle for me
    test me with a tricky question
    I love riddles, do one!
    do the who am I thing
    quiz me
    a riddle about a bird
    I wanna guess something
    you think of a thing and I've got to work it out
    tell me a widdle riddle
    no jokes I want a riddle
    What's your trickiest riddle?
    my teacher does riddles can you
    try and stump me
    more of those guessing questions
    um the one where it's I have four legs what am I
    give Ben and me a riddle
    got any puzzlers
    Is there any more riddles?
    you said you had riddles
    I pick riddles
    Do a riddle about a hedgehog.
    give me a dormouse riddle
    can I guess one about fruit
    a riddle with a worm in it please
    not a story, a riddle
    can we do riddles instead of the game
    I'm stuck in bed so give me a riddle
    Make up a riddle for me.
    ask me one where I guess what it is
    I want to solve a riddle
    do a riddle Daddy can't get
    have you got a riddle for four year olds
    pretend you're something and I'll guess what
    Next riddle!
    a different riddle that one was too easy
    me guess you say riddle
    I'm too tired to play but I can do riddles
    give me a mystery thing to work out
    let me guess an orchard animal from clues
    Could you ask a rhyming riddle?
    I'd rather do guessing than jokes
    puzzle me
    do a riddle for me and Teddy
    try another what is it one
    I know lots of riddles ask me one
    I want a riddle
    one more riddle please
    give us a hard riddle
    do an easy riddle
    riddle me this
    it's riddle time
    I want to guess something
    ask me one where I guess the animal
    you describe a thing and I'll guess it
    can you do a brain teaser
    give me a puzzle to work out
    ask me a tricky question
    try and trick me with a riddle
    I'm good at riddles ask me
    a riddle about animals please
    got a riddle about food
    can we have a riddle instead
    Ben wants a riddle
    do a riddle for Mia
    I want a widdle to guess
    um a riddle um please
    say a guessing one
    can you puzzle me
    I wanna solve a riddle
    make up a riddle
    do that riddle from yesterday
    a new riddle I know that one
    not a joke a riddle
    have you got any more guessing ones
    test me with a riddle
    I fancy a riddle
    how about a riddle
    it's my turn to get a riddle
    tell a riddle that Daddy won't know
    I want a rhyming riddle
    think of an animal and I'll guess
    give me a thinking question
    more riddles
    stump me
  goodnight: |
    Goodnight, everybody.
    I'm off to sleep
    me sleepy now
    I want to go beddy-byes
    my eyes are all heavy
    Time for my nap.
    I'm nearly asleep
    nigh nigh
    sleep is coming to me
    I'm away to my bed
    I keep yawning and yawning
    let's go to sleep now
    I think I'll have a wee sleep
    Night night, Teddy, night night, robin.
    I'm dropping off
    shh I'm trying to sleep
    wanna sleep
    I'm going for a kip
    so so sleepy
    I'll play after I've had a sleep
    I'm ready for bed now.
    my eyes won't stay open
    I'm feeling sleepy only
    say goodnight to me
    going to dreamland now
    I'm zonked I'm going to sleep
    it's sleepy time
    Good night, see you tomorrow.
    I've got my bunny and I'm going to sleep now
    I need a snooze
    my head's on the pillow and I'm going off
    nap time for me
    I'm gonna sleep like the dormouse
    ni night hedgehog
    I'm awful sleepy so I am
    Lights out, sleep time.
    tell the chicks goodnight I'm sleeping now
    I do nini now
    no more I just want to sleep
    I'm half asleep already
    time to shut my peepers
    I'm going to curl up and have a big sleep
    Sleep well, game.
    um I think I'm falling asleep
    bed now night night
    Night night, Doctor Hedgehog, I'm going to sleep.
    goodnight Big and Fluffy and Tiny
    I'm poorly so I'm going to sleep now
    no story I'm just going to sleep
    I want to sleep instead of playing
    Mummy says it's time to say goodnight
    I'm going to sleep in my nest now
    Sweet dreams, little birds, it's my bedtime.
    not another game I'm going to bed
    I'm going to hibernate till morning night night
    me do big sleeps now
    that's me off to the land of nod
    I'm closing my eyes for the night
    Goodnight, mousey, sleep tight.
    the chicks are fed so I can go to sleep
    I can't stay awake any more
    see you in the morning game
    I'm tucked in and I'm sleeping now
    no song thanks just goodnight
    It's my nap time now, night night.
    I've had my medicine and now I'm going to sleep
    nighty night everyone in the orchard
    my dolly says night night and so do I
    I'm turning over and going to sleep
    don't let the bedbugs bite goodnight
  fact: |
    Tell me a fact.
    fact please
    tell me about hedgehogs
    teach me something
    I want a fun fact
    Tell me something interesting.
    do you know any hedgehog facts
    another fact
    say a did you know
    what do you know about hedgehogs
    tell me something I don't know
    me want facts
    give us a fact
    Can I learn about hedgehogs?
    tell me a true thing
    I want to know all about hedgehogs
    one more hedgehog thing
    got any cool facts
    tell something about real hedgehogs na
    fact time
    What's an amazing thing about hedgehogs?
    I like learning things tell me one
    tell me an animal fact
    say something clever that's true
    I need a fact for show and tell
    more about hedgehogs please
    what are hedgehogs like
    Do a nature fact.
    I don't know much about hedgehogs
    tell me hedgehog stuff
    not a story a real true thing
    can you teach me about prickly hedgehogs
    what's your best fact
    I wanna learn something new
    tell me something I can tell Daddy about hedgehogs
    Surprise me with a fact!
    facts facts facts
    have you any wee facts
    talk about hedgehogs
    what else is true about hedgehogs
    um tell me one of those things that's really real
    give me some hedgehog information
    Is there anything special about hedgehogs?
    a weird fact please
    we're doing hedgehogs at kindy so tell me about them
  choose length=quick: |
    A quick game, please.
    short one
    can we do a little game
    just a quickie
    make it short
    I want a fast game.
    not a long one
    only a wee game
    a teeny tiny game
    the short way
    let's play a mini one
    me want little game
    Can it be over quickly?
    one small game only
    I've only got time for a short one
    do the quick version
    a game that doesn't take ages
    Mummy says just a quick one before tea
    the shortest game you've got
    five minute game
    Just a baby-sized game.
    long is too long do short
    I can only manage a little one
    a speedy game please
    can we play but not for long
    quick one quick one
    make the game smaller
    Let's have a short go of it.
    one that finishes soon
    a titchy game
    I pick the quick one
    not the big long game the little one
    half a game is enough
    we have to go soon so a fast one
    is there a shorter one we can do
    Keep it short, okay?
    a jaldi jaldi game
    just a small one before bed
    I don't want it to go on and on
    itty bitty game
    um a game but a really really short game
    give us a quick round
    Could we do one that ends fast?
    short is better
    a quick little play and that's all
  hint: |
    I can't remember who's hungry.
    who eats at the pond again
    I forgot which chick likes the barn
    remind me who ate here
    which baby was it last time
    I forgetted who wants the worm
    Give us a wee clue.
    help me remember
    was it Fluffy or Tiny that ate at the castle
    it's gone out of my head who's hungry
    hint please
    who's hungry at the windmill
    my brain forgot which one eats
    What's the smart choice here?
    I need a little help picking
    do you remember who liked the socks
    one clue na
    point me to the good one
    me forget which birdie
    tell me who opened their beak before
    Would keeping it be a good idea?
    I knew which chick but now I don't
    can you give me a nudge
    is it safer to go slow do you reckon
    which nest should I try
  score: |
    Who's winning now?
    how we doing
    are we doing good
    am I ahead
    is Teddy beating us
    what's the points
    How's the game going for us?
    who has the biggest pile
    are we going to win do you think so far
    who is leading
    I bet I'm winning
    tell us the scores
    is it level
    am I doing better than Daddy
    Are we behind?
    how are we getting on
    who's got more me or Mia
    is it going well or badly
    score please
    me in front?
    how are we going are we close to winning
    Who's coming second?
    I can't tell who's winning
    say how everybody's doing
    is my sister still ahead of me
  how_many: |
    How many have I got now?
    what's in my pile
    count up my pears
    how many worms I got left
    have I got any apples
    I forgot how many I have
    How much is mine?
    tell me my number
    how many I am having
    do I have two or three
    what have I got so far
    how many's that now for me
    is it five I've got
    my pile how many
    Have I got heaps?
    how many bits of fruit did I save
    can you count my worms
    I think I've got four is that right
    how many have I at all
    did I get any pears yet
    add mine up
    How many apples are in my heap?
    I don't know what I've got
    me have how many worms
    how many do I have with that new one
  whose_turn: |
    Whose go is it now?
    is it my shot
    who's next
    me next?
    is it Teddy's turn or mine
    whose chance is it
    Am I up?
    I don't know who's going now
    is Daddy going or me
    who's it on
    have I had my go
    is it me or is it still him
    who has to roll
    When's my go?
    who's playing this bit
    did you mean me
    it's my turn isn't it
    tell me whose go
    is it Mummy now
    we lost track of the turns
    Who's after Mia?
    whose shot is it the now
    my go or your go
    was that my turn or is my turn now
    who do it now
  how_to_play: |
    How do you play it?
    what are the rules
    teach me how
    I don't know this game
    how does it go
    what do you do in this game
    Can you explain the game?
    rules please
    how to play this one
    I've never done the bird game
    tell Nana how it works
    say the rules again
    this game is played how
    I can't remember how we play
    What's the idea of the game?
    me not know this game
    what happens in the hedgehog game
    go through the rules for us
    it's my first time
    how d'ye play this then
    tell me how it all works from the beginning
    My friend needs to know the rules.
    what's the way to play
    I don't understand how the game goes
    give me the instructions for the sparrows one
