# Questions, by the topic in talk.yaml that answers them. Model-written and model-labelled.
examples:
  question topic=host_what: |
    Are you an actual person talking to me?
    you a robot
    what even are you
    which are you, girl or boy
    Is that a lady talking?
    I think you're a man
    you is a people?
    are you alive
    Who's that speaking to me?
    are you a wee lassie
    you are human or machine
    are you a kid like me
    I bet you're a computer really
    Is you real?
    are you a ghost or something
    my brother says you're not a person but I said you are
    are you same as Alexa
    what kind of thing are you
    Are you a grown-up?
    um are you a he or a she
    you're a fairy aren't you
    are you a bloke
    is it a real somebody or just pretend talking
    you are an aunty or an uncle
    Robot or person?
    are you the hedgehog or are you a somebody else
    I don't know what you are
    are you a toy
    is it a fella doing the talking
    so you're like a radio that talks back
    Am I on the phone to a real lady?
    are you my teacher doing a voice
    are you a bird
    Are you one of the animals?
    so are you a doctor as well
    is it a dormouse talking to me
    you're not a real human being are you
    are you an AI
    is this a recording or a person
    Are you a mister or a missus?
    you a alien?
    what sort of creature are you meant to be
    are you a sparrow or a people
    who am I even playing with, a machine
  question topic=host_name: |
    Hello, what's your name then?
    what is you called
    have you got a name
    Your name is what?
    what do I call you
    I told you mine so now you say yours
    is your name Siri
    can I call you Bob
    what is your good name
    I don't know your name
    do you have a last name
    name please
    Are you called Alexa?
    what's your name mister
    how do you spell your name
    I'm going to call you Sparkle is that okay
    what do they call you at all
    why you got no name
    you never said what you're called
    What letter does your name start with?
    has you got a nickname
    I bet your name's Susan
    what's yer name pal
    say your name
    um what's your name again I forgetted it
    do you have the same name as me
    Can I give you a name?
    what did your mummy name you
    you need a name
    what's your middle name
    hey game what are you named
    everybody's got a name so what's yours
    the hedgehog's got a name so have you
    Are you called Robin?
    is your name Fluffy too
    shall I name you Worm
    what should Daddy call you
    do you go by anything
    are you just called Game
    Is your name a long one or a short one?
    you called what
    would you like to be called Pear
    what do the other children call you
    the chicks are Big and Tiny and you're called what
  question topic=host_age: |
    So how old are you anyway?
    what age are you
    are you four too
    you old?
    when's your birthday
    I'm four and a half what are you
    are you older than my daddy
    How many years are you?
    what is your age
    I bet you're a hundred
    do you have birthdays
    are you very very old
    how many candles do you get
    what number are you I'm three
    is it your birthday today
    Who's older, me or you?
    you sound old like my nan
    how old is you
    will you be five soon
    are you old enough for big school
    tell me your age
    when were you born
    do you get a birthday party
    are you a teenager yet
    my sister's seven are you seven
    how old will you be next
    you are elder to me?
    Are you young or old?
    I wonder how old you are
    did you have your birthday already
    show me how many fingers old you are
    are you as old as Grandpa he's really really old
    are you older than Doctor Hedgehog
    Are you a baby like the chicks?
    how many birthdays have you had
    are you as old as the castle
    you five?
    were you alive in the olden days
    are you brand new or ancient
    Do you get older every year?
    am I more years than you
    is your birthday before mine
    are you even one yet
    what number goes on your cake
  question topic=host_where: |
    Where are you?
    where you live
    are you inside the speaker
    how did you get in there
    I can't find you
    is there a little man in the box
    Where's your voice coming from?
    are you hiding
    do you live in the tablet
    where do you stay
    are you in my room
    who's in there
    are you under my bed talking
    where is your house
    Is it squashy in there?
    I looked behind it and you weren't there
    are you far away
    whereabouts are ye
    do you live in Australia
    how do you fit in that tiny thing
    Are you stuck inside?
    come out come out where are you
    you in Mummy's phone?
    is somebody in the cupboard doing the talking
    which country you are in
    I can hear you but I don't know where you are
    do you live on my shelf
    are you in the wall
    what's it like inside the computer
    is there a teeny lady living in the laptop
    Where is you hiding at?
    are you upstairs or downstairs
    do you live in the orchard too
    Are you up in a nest?
    do you live in the castle
    are you standing on the bridge
    are you in the barn with the animals
    is it dark where you are
    which bit of the computer are you in
    If I open it up will I find you?
    you in there?
    are you sitting up the apple tree
    what's your address
    are you behind the curtain
  question topic=host_see: |
    Can you see me sitting here?
    look at my picture
    do you have eyes
    how many fingers am I holding up
    Look what I'm doing!
    can you see my pyjamas
    what colour is my top
    are you watching me
    see my dolly, see
    I'm waving at you
    you can see me or not
    guess what I'm holding can you see it
    Do I look nice?
    lookit this
    can you see in the dark
    I'm under the blanket can you still see me
    have you got a camera
    what do I look like
    did you see that
    watch me do a funny face
    where's your eyes
    Can you see my room from there?
    have a look at my new slippers
    no peeking are you peeking
    do you see the tower I builded
    what colour's my hair
    I want to show you my sticker
    are your eyes open
    can ye see my wee rabbit
    is my tongue blue, look
    you looking?
    if I hold it up really close can you see it then
    can you see the apples I drew
    Can you see my toy hedgehog?
    look I'm flapping like a bird
    can you see which chick I'm pointing at
    do you see our board on the bed
    am I sitting up or lying down can you tell
    can you see out my window
    Watch my finger go like a worm!
    see my socks?
    can you tell I'm smiling
    are you blind
    can you spot my pile of pears on the blanket
  question topic=host_hear: |
    How do you hear me from in there?
    do you have ears
    are you listening to me
    where's your ears
    how you know what I said
    Are you recording me?
    can you hear me when I whisper
    do you listen all the time
    which bit do I talk into
    you can hear me?
    is that little hole your ear
    how does my talking get to you
    do you keep my voice
    Can you hear Mummy too?
    what's a microphone
    are you taping this
    I don't know how you hear with no ears
    hello hello can you hear me in there
    does my voice go inside the computer
    am I audible
    do you hear everything I say
    what do you listen with
    can you hear me from my bed
    where do my words go when I say them
    Are your ears switched on?
    did you hear me singing
    how come you can hear
    will you save what I sound like
    you're earwigging aren't you
    do you hear me when I'm under the doona
    is you listening
    why are you listening to us
    can you hear me tweeting like a chick
    Did you hear me shout windmill?
    do you hear as good as a dormouse
    can you hear the birds outside my window
    do you listen when it's not my turn
    does anybody get a tape of me
    what picks up my talking
    Can you hear me with my mouth full?
    you hear with what
    do you still listen when I'm asleep
    if I go in the hall can you hear me
    is there an ear in the laptop
  question topic=host_body: |
    Do you eat food?
    have you got arms and legs
    do you go to sleep
    what did you have for breakfast
    Do you get poorly sometimes too?
    will you catch my cold
    do you have a tummy
    are you hungry
    you got hair?
    do you do poos
    where's your mouth
    do you brush your teeth
    are you tall or little
    Do you want a bite of my toast?
    have you had your tea yet
    have you got your jammies on
    are you ticklish
    I bet you have big feet
    do you have a bed
    did you have your lunch already
    what do you look like
    Do you have baths?
    can you get chicken pox
    has you got hands
    do you ever sneeze
    aren't you sleepy after all that talking
    do you have a belly button
    what do you drink
    do you get crook too
    I have ten toes how many do you have
    do you snore at night
    You must be thirsty.
    do you eat worms
    Do you fly about like the sparrows?
    do you sleep all winter like a hedgehog
    have you got prickles
    do you walk over bridges yourself
    do you have a beak
    do you ever eat an apple
    Have you got feathers on you?
    do you wear socks
    can you curl up in a ball
    do you get sniffles like the dormouse
    you got a tail?
  question topic=host_family: |
    Have you got your own mummy?
    who's your daddy
    have you got a dog
    you got any brothers
    do you have kids
    Are you married?
    where's your mam
    I have a sister do you
    do you have any pets
    who lives with you
    is Siri your cousin
    have you got a nana
    who looks after you
    what's your cat called
    Does your mom tuck you in?
    do you have a baby at your house
    tell me about your family
    you are having brothers and sisters?
    I bet you've got a goldfish
    have you any cousins
    who's in your family
    do you have a wife
    has you got a grandad
    we got a puppy have you got one
    are you somebody's mummy
    do you have a nani and a dadi
    how many people in your family
    Got any weans?
    what's your dad's job
    do you have a hamster or a rabbit or anything
    is your mum a computer too
    you have a twin?
    do you have baby chicks of your own
    Have you got a pet hedgehog?
    does your mummy bring you worms
    is Doctor Hedgehog your dad
    do you keep any birds at home
    is the dormouse your sister
    are you an only child
    Do you have a granny who visits?
    you got aunties?
    are you a grandma
    is Teddy your brother
    have you got a little one like Tiny
  question topic=host_likes: |
    What colour do you like best?
    do you like pizza
    what animal do you like best
    you like dinosaurs?
    I like purple what do you like
    Which do you like, cats or dogs?
    what's your favorite song
    do you like Paw Patrol
    who's your best superhero
    what's your bestest thing
    do you like apples or pears more
    which game is your favourite
    do you hate broccoli
    I bet you like chocolate
    Do you like the rain?
    what's your fave ice cream
    tell me your favourite number
    do you like football
    which chick do you like the most
    you are liking cricket?
    what don't you like
    is pink your favourite too
    do you love unicorns
    what's your favourite book mine's the one with the tiger
    Which princess do you like?
    d'you like trains
    what toy do you like
    do you like Christmas or Halloween better
    what team do you go for
    are you fond of hedgehogs
    favourite dinosaur?
    what do you like doing best of all
    do you like worms
    Who do you like better, the robin or the dormouse?
    which colour bird is your best
    is the castle your favourite place
    do you like wobbly bridges
    what's your best fruit
    which of your stories do you like most
    Are you keen on windmills?
    you like Fluffy?
    do you prefer keeping or giving
    what's your worst food
    are hedgehogs your favourite or sparrows
  question topic=host_feelings: |
    How are you?
    are you happy
    you okay?
    do you get sad
    Are you having fun?
    are you cross with me
    how you going
    do you ever cry
    do you get lonely in there
    how are you feeling today
    are you bored of playing
    do you get scared
    Did I hurt your feelings?
    how's yourself
    you sound a bit sad
    are you mad
    is you all right
    do you have feelings
    are you excited
    I hope you're having a nice day are you
    do you get grumpy like Daddy
    does it make you sad when we lose
    How do you do?
    are you fed up
    what makes you happy
    are you keeping well
    do you mind playing it again and again
    are you shy
    you doing good?
    do you feel sad when I turn you off
    are you in a good mood
    are you sad the robin's poorly
    Do you get nervous on the bridge?
    are you cross I kept the apple
    do you feel sorry for the worms
    were you happy when Tiny ate it
    are you worried about the dormouse
    do you get jealous when I win
    Are you proud of us?
    does it annoy you when I'm slow
    do you miss me when I'm at nursery
    how's your day been
  question topic=host_friend: |
    You're my friend, right?
    do you love me
    will you be my best friend
    you like me?
    can we be friends
    Am I your favourite kid?
    we're pals aren't we
    do you want to be my buddy
    say you love me
    are we mates
    I want you to be my friend
    will you marry me
    do you love me as much as Mummy does
    Are we besties now?
    you my friend yes or no
    who's your best friend is it me
    how much do you love me
    be my friend please
    do you still like me
    will you be my friend for ever and ever
    you will do friendship with me?
    do you care about me
    is we friends
    Am I special to you?
    can you be my pretend sister
    do you like playing with me
    I love you do you love me back
    you never said you love me
    can I be your friend
    are you friends with me and Ben
    would you like to be my valentine
    do you love me to the moon
    do you love me more than the hedgehog
    Will you still be my friend if I keep the pear?
    are we friends like the robin and the dormouse
    do you like me even when I lose
    am I your pal or is Teddy
    will you be my playmate
    do you think of me as your friend
    Can I be in your gang?
    love me?
    do you like me better than my brother
    are you my bestest chum
    would you love me if I was a worm
  question topic=host_stay: |
    Will you stay with me?
    don't go away
    are you going to leave
    will you be here tomorrow
    you staying?
    Do you have to go home?
    will you still be here when I wake up
    can you stay all day
    promise you won't go
    are you always here
    when do you have to go
    will you be there after my bath
    stay here okay
    Can you stay for a sleepover?
    you're not leaving are you
    will ye stop here with me
    can we play again tomorrow will you be there
    are you coming back
    how long can you stay
    I want you to stay for ever
    if I shut my eyes will you go away
    will you keep me company
    you will be here only, no?
    are you going away when the game's done
    Will you wait here till Daddy comes?
    do you have to go and play with other children
    please stay a bit longer
    are you here in the night time too
    can I always play with you
    don't say bye yet
    will you be gone after lunch
    are you sticking around
    will you fly away like the birds
    Do you go off when the trees are empty?
    will you stay till all the chicks are fed
    are you leaving when the worms are gone
    will you wait while I have my nap
    do you disappear when the story's over
    you won't sneak off will you
    Will you be around all the time I'm poorly?
    you go bye bye?
    are you going with Doctor Hedgehog or staying with me
    will you be here next week
    can you stay till I fall asleep
  question topic=host_remember: |
    Do you remember me?
    do you know who I am
    what's my name
    you know me?
    do you know how old I am
    Remember we played yesterday?
    do you know where I live
    what do you know about me
    did you forget me
    guess when my birthday is
    do you know my mummy's name
    will you remember me when I'm big
    what's my favourite colour do you know
    How do you know my name?
    do you know what school I go to
    do you member what I told you
    d'you mind me from last time
    do you know my dog
    have we met before
    I bet you don't know my last name
    what did I have for breakfast do you know
    do you know everything about me
    who told you I'm called Mia
    you are remembering me or not
    Do you know what class I'm in?
    will you forget me
    do you remember what story we had
    do you know if I've been good
    have you got a good memory
    what was that thing I said about my cousin the other day
    do you know my brother
    do you remember I played the hedgehog game before
    Do you know what my house looks like?
    will you remember that I fed the chicks
    do you know my teacher's name
    can you remember the last game we had
    do you know I've got a pet bird
    have you forgotten who's playing with you
    Will you know it's me tomorrow?
    member me?
    do you know what I got for Christmas
    what things about me do you keep in your head
    do you know who my best friend is
  question topic=host_can: |
    What can you do?
    do you know any other things
    what else you got
    what are you good at
    Can you do anything else?
    tell me all the things you do
    what can I ask you for
    is games all you do
    what are you for
    what tricks can you do
    what stuff do you know how to do
    What jobs can you do?
    what all you can do
    do you only do hedgehogs and birds
    I don't know what you can do
    what is there to play
    have you got lots of things in you
    what else can ye do
    what kind of fun things do you have
    do you do more than games
    what you know how to play
    Are you good at lots of things?
    say what you've got
    what could we do together
    do you do other stuff too or just this
    what's on your list
    I wonder what else you do
    what sorts of things do you play with children
    got heaps of games?
    so what is it that you do
    what do you do apart from feeding birds
    Is there more to you than hedgehogs?
    what can you do for somebody stuck in bed
    what are all the things I can say to get stuff
    have you got anything that isn't a game
    what are your talents
    what can you do when we've finished the worms
    What kinds of things have you got for bedtime?
    you do what things
    do you only roll dice or other things too
    what's everything you've learned to do
    what have you got to keep me busy
  question topic=host_cannot: |
    Can you put the telly on?
    play Peppa Pig
    can you order a pizza
    tidy my room
    Can you do a cartwheel?
    put YouTube on
    can you draw me a horse
    let's play hide and seek
    take a photo of me
    can you buy me a scooter
    set a timer
    can we play Minecraft on you
    Will you build Lego with me?
    can you do the game in French
    make it snow
    can you drive a car
    find my other sock
    show me a video of diggers
    can you ring Santa
    do snakes and ladders
    catch this ball
    can you plait my hair
    switch on the cartoons na
    Can you turn me into a frog?
    can you fix my train
    print me a colouring page
    will you take the dog for a walk
    can you do a jigsaw with me
    play the Frozen movie
    can you make my toys come alive
    put the footy on
    can you push me on the swing later
    can you show me a hedgehog video
    Can you buy me a real bird?
    will you bake an apple pie
    can you build me a bridge with my blocks
    draw me a picture of the dormouse
    can you dig up some worms in our garden
    will you put my socks in the wash
    Can you take me to a real castle?
    make me fly
    can you play snap with cards
    can you send Granny a photo of my pile
    will you knit a hat for my teddy
  question topic=host_made: |
    Who made you?
    how were you made
    did somebody build you
    where did you come from
    how do you work
    Did Daddy make you?
    what are you made of
    who invented this game
    why did they make you
    did you come from a shop
    were you made in a factory
    who teached you to play
    how did you get so clever
    Are you made of wires?
    who put the games in you
    did Santa's elves make you
    is it magic how you work
    who maked you
    I wonder who thought you up
    how do they make a talking game
    did Mammy buy you
    who has made you, tell
    were you made just for me
    how do you know all the games
    Did a scientist do you?
    what makes you go
    somebody must have builded you
    who tells you what to say
    how did you get on our computer
    did you get borned or made
    why are there talking games
    how did you learn all this stuff
    did you hatch out of an egg
    Did Doctor Hedgehog make you?
    who put the sparrows inside you
    are you made of twigs like a nest
    who taught you about hedgehogs
    did it take long to build you
    what's inside you that makes you work
    Did somebody type you?
    who builded you then
    did you grow on a tree or get made
    whose idea were you
    are you made out of batteries
  question topic=host_dice: |
    Where have you put the dice?
    do you have a real dice
    how do you roll it
    are you cheating
    I can't see the dice
    Do you pick what it lands on?
    can you make it land on apple
    you did that roll on purpose
    is the dice pretend
    how you roll with no hands
    can I hold the dice
    why does it never land on what I want
    Is it a fair dice?
    make the dice be a good one
    do you know what it's going to roll
    I think you're making the rolls up
    where do you keep the die
    is the dice inside you
    you are doing cheating with the dice
    how does the dice decide
    why does Ben always get the good rolls
    is that rattly noise a real dice
    Do I need my own dice?
    can your dice fall on the floor
    have you got a trick dice
    you keep giving me the bad one
    did you really roll it
    is it just luck
    how big's your dice
    do you peek and turn the dice over
    can you fix the dice so we win
    do you choose where the bird lands
    Did you make it be the robin on purpose?
    can you roll me a pear specially
    do you shake it in a cup
    are you telling the truth about the dice
    does the hedgehog roll it or you
    could you make the dice say castle
    Is your dice made of wood?
    dice where?
    do you give Teddy the best rolls
    can you tell the dice what to do
    what do you roll it on in there
  question topic=host_voice: |
    Why do you talk funny?
    you sound like a robot
    is that your real voice
    why's your voice like that
    you said my name wrong
    How do you talk?
    why do you keep getting my words wrong
    your voice is weird
    why don't you understand me
    you talk all bumpy
    who does your voice
    why you sound so posh
    that's not how you say it
    Why don't you talk like us?
    you've got a funny accent
    how come you always hear it wrong
    where did you get your voice
    you don't sound like my mummy
    why is your voice all flat
    you say worm funny
    are your ears not working properly
    why you are speaking like that
    have you got a frog in your voice
    How does the talking come out?
    you never get what I say
    why do the animals all sound like you
    ye talk awful strange
    what makes your voice
    you sound like the lady in the car map
    why did you say that word so silly
    do you always sound that way
    how come you mix up what I tell you
    why do you say dormouse like that
    Why did you hear bear when I said pear?
    your tweeting doesn't sound like a bird why
    how do you talk without a beak or a mouth
    why do you say hedgehog so funny
    is a computer doing your talking
    why does your voice go up and down wrong
    Why do you think I said things I didn't?
    why voice crackly
    do you have a cold or is that just your voice
    how come you muddle Big and pig
    why don't you sound like a proper person
  question topic=teddy_who: |
    Who's Teddy?
    is Teddy real
    what is Teddy
    where's Teddy I can't see him
    is Teddy a bear
    Does Teddy cheat?
    is that my teddy or your teddy
    why is Teddy playing
    how does Teddy know what to do
    Teddy's peeking isn't he
    who's that Teddy you keep saying
    can Teddy really play
    is Teddy a person
    Does Teddy know the answers?
    which Teddy
    how can a bear have a turn
    is Teddy your bear
    who is this Teddy fellow
    does Teddy know who's hungry already
    I don't know who Teddy is
    is Teddy good at this game
    what does Teddy do
    Is Teddy just you pretending?
    when does Teddy get to play
    do you tell Teddy the answers
    Teddy who?
    where did Teddy come from
    is Teddy in the computer as well
    is yer man Teddy a real bear
    I reckon Teddy looked
    is Teddy cleverer than me
    does Teddy look in the nests first
    Is Teddy one of the orchard animals?
    how does Teddy pick a chick
    can Teddy see which beak is hungry
    why has Teddy got a pile
    is Teddy a toy or alive
    who asked Teddy to come
    Is Teddy a made-up player?
    Teddy a cheater?
    does Teddy know more than me
    what's a bear doing in the bird game
    is somebody being Teddy
  question topic=secret: |
    Can you keep a secret?
    I've got a secret
    want to know a secret
    don't tell Mummy okay
    promise you won't tell
    Will you tell on me?
    shh it's a secret
    can I whisper you something nobody knows
    do you have any secrets
    tell me your secret
    this is just between us
    are you going to tell Daddy what I said
    pinky promise not to say
    I know a secret but I'm not telling
    You won't dob on me, will you?
    are you good at secrets
    if I tell you something will you not tell anybody
    don't tell my mam
    it's top secret okay
    let's have a secret
    you a tattletale?
    I got a secret about Dad's present
    cross your heart you won't say
    Nobody's allowed to know, only you.
    do you tell secrets
    please don't tell to Amma
    can it be our secret
    keep it zipped okay
    guess my secret
    will ye clype on me
    I hided something and you mustn't tell
    do you want to hear my secretest secret
    can I tell you something the hedgehog mustn't know
    Don't tell Ben what I'm going to pick.
    will you keep it hush hush
    do you tell grown-ups what I whisper
    I've got a surprise for Mummy can you keep it quiet
    swear you won't tell Nana
    are you a blabbermouth
    Is my secret safe with you?
    secret okay?
    can you not tell anyone where my treasure is
    shall we swap secrets
    if I say who I love will you keep it private
  question topic=my_health: |
    When will I be better?
    why am I poorly
    how did I get germs
    Will I be better tomorrow?
    do I have to go to the doctor
    what does my medicine do
    how long do colds last
    is it catching what I've got
    why do I have to stay in bed
    will my spots go away
    Why do I have to take the pink stuff?
    when I get well
    will I be well for my party
    how many sleeps till I'm better
    what's my temperature
    why do I keep getting colds
    am I getting better yet
    will apples make me better too
    Who gave me this bug?
    how long will I be crook for
    when will my fever go away do you know
    what's antibiotics for
    will the doctor look in my ears
    I wonder when I'll be all mended
    have I got the same as the dormouse
    will I get better before the robin does
    what's the name of what I've got
    how many more days of medicine do I have
    Will I be poorly at Christmas?
    me better soon?
    does sleeping make my germs go away
    why is it taking so long to get well
  question topic=permission: |
    Can I go outside?
    am I allowed to watch telly
    can I stay up late
    is it okay if I paint
    Can I have the iPad?
    can we go to the park
    please can I open my present
    Do I have to brush my teeth?
    can I go downstairs now
    say I can stay up
    is it all right to bring the cat on my bed
    I can go and play with didi?
    can I play with my brother's Lego
    do I got to tidy up
    can we go to Nana's after
    can I go on the trampoline this arvo
    would it be okay to put stickers on my door
    can I sleep in the big bed tonight
    can I skip my nap
    Daddy said no but can I anyway have cartoons
    may I go on my bike
    can I do glitter
    are we allowed to make a den
    can I go and feed the real birds
    Am I allowed to dig for worms?
    can we get a hedgehog for a pet
    may I pick the apples in our garden
    can I make a nest out of the cushions
    I go garden?
    do I have to wear my slippers
    can I take this game to Granny's
    would I be allowed a comic
  question topic=people_where: |
    Where's Daddy?
    where did Mummy go
    when's Daddy coming home
    where's my sister
    Is Granny here yet?
    who's downstairs
    is Dad still at work
    where has everybody gone
    is my brother at school
    Has Nana gone home?
    do you know where my mam is
    who's at the door
    is Papa back from office
    I wonder where Grandad's got to
    did Mum go to the shops
    when is Auntie coming
    where's Ben gone he was just here
    is Daddy in the garden
    whereabouts is my da
    where is Amma gone
    are my cousins nearly here
    where's my friend Ollie right now
    is Mummy out feeding the birds
    Has Daddy gone to buy apples?
    do you know if my sister's home
    is Mum hanging the socks out
    where's my auntie got to
    Has Dad picked up Ben yet?
    what's my brother up to
    when does Mummy get back from work
    when is daddy coming home
    when does mummy get back
    what time is Mom home
    is Dad coming home for dinner
    will daddy be home for bath time
    when does Mommy finish work
    is mummy home soon
    when is Grandma coming
    is Nana visiting today
    when will Grandad come to our house
    is Grandpa coming on Saturday
    how many sleeps till Granny comes
    when's Auntie coming to stay
    is Uncle Tom coming over
    when are my cousins coming
    when does my sister get home from school
    is my brother back after football
    when dada home
    nana come today
    when Papa coming back from his trip
    do you know when my dad gets in
    will Mum be back before bedtime
    is Abuela coming for my birthday
    when is Nani going to visit
    are Grandma and Grandpa coming for Christmas
    what day does daddy's plane come back
    how long till Mama's back from the store
    is Gran coming round for tea
    will Pop Pop visit us tomorrow
    when's mummy coming back from the shops
    is she here
    is he coming
    did she get the message
    how long till mummy comes
    i think i hear her on the stairs
    she'll be here soon
    is mommy here yet
    is daddy on his way
    where's mum
    when will she get here
    did you tell my dad
    did mummy hear
    is that her
    is that daddy coming up
    are they coming
    is somebody coming
    how many minutes till he's here
    mummy's coming isn't she
    i think daddy's coming
    i can hear footsteps is it mom
    she's nearly here i think
    he'll come in a minute won't he
    has nana come yet
    where did mama go
    will she be long
    did her phone go ping
    does dad know i want him
    is mummy still downstairs
    mama coming
    where dada
    who's going to come
    is it mummy or daddy that's coming
    when is amma coming
    papa is coming or not
    is mammy on her way up
    how long's mum gonna be
    is the nurse coming
    did you call her yet
    what's taking her so long
    i heard the car is that daddy
    i think that's her keys
    maybe she's coming now
    he said he's on his way
    mom said she's coming in a sec
    she's coming up i can hear the creaky step
    will she be here when i count to ten
    is she outside my door
    are you sure he's coming
    can you see if mummy's coming
    did the message go
    is grandma in the house
    where's everybody
    is my grown up coming
    will somebody be here soon
    is mum awake is she coming
    did daddy say he'd come
    when's the babysitter coming up
    has she read it yet
    is he nearly here
    mummy are you there
    is that you daddy
    mom is that you on the stairs
    i bet she's just getting her slippers
    he's probably coming
    the landing light went on is she coming
    how far away is mummy
    is she coming now or later
    do you know where my dad is
    will mommy come if i wait
    which room is mum in
    is granny here or did she go home
    is daddy back from work
    when does mummy get home
    how much longer till somebody comes
    did it ring on her phone
    she's going to come right
    i think i heard his door open
    sounds like mummy's coming
    are they here yet
    um when when's mummy gonna be here
    is nani coming upstairs
    will he come after his phone call
    did she say yes she's coming
    where has grandpa got to
    is she in the kitchen
    dad should be here any minute
    mummy will come when she's fed the baby won't she
    am i going to see mom soon
    is anyone on the way
    can she hear it from the garden
    did they hear the beeping
    what did mummy say is she coming
    i hear somebody coming i think it's nana
    will she come before the song ends
    is he here or not
    she's almost at the top of the stairs i think
    when will you get my mummy
    why's daddy not here yet is he coming
    is mum coming back in
    how soon is soon for mummy
    where's mummy
    is mummy here
    is daddy here yet
    is mommy coming
    when will mammy be here
    has my dad come home
    where's my mum gone
    is nana still here
    where is papa
    has mumma come back from office
    is granny coming up
    how long till mummy gets here
    is she on her way
    is he coming now
    did mom hear me
    was that daddy at the door
    is that mummy on the stairs
    where are you mummy
    daddy where are you
    are you there mama
    is grandad downstairs
    what room is mommy in
    will dad come and see me soon
    is anybody coming to see me
    when's my grown up coming
    where did nani go
    appa is coming or not
    what time will dadi come
    where's me mam
    is my da back yet
    where's mum got to
    is pop still out in the shed
    is grammy in the kitchen
    when does daddy finish work
    will mummy be here when i wake up
    is mom going to come check on me
    do you know where my daddy is
    can you see my mummy
    teddy is my mum nearly here
    did you tell mummy to come
    is the babysitter still downstairs
    who's coming mummy or daddy
    is mammy coming up to me after her tea
    where has everybody got to
    are they coming back up
    why's mummy taking so long
    is daddy's car here
    has nanny arrived
    is auntie here now
    where mama go
    mummy coming
    is mummy in her bed
    will she come after this game
    is dad nearly home
    when's grandma getting here
    mum said she'd be here soon is it soon yet
    where's ammi gone
  question topic=time: |
    Do you know what time it is?
    what day is it today
    is it nearly lunchtime
    is it bedtime yet
    Is it Saturday?
    what's the time Mister game
    how long till dinner
    is it late
    what o'clock is it
    is it still Monday
    how many days is it till Christmas
    Is today a school day?
    is it the weekend
    what month is it
    is it tea time
    time is what now
    is it still the afternoon
    is it my birthday yet
    what does the clock say
    have you got the time
    what's the date
    is it seven o'clock
    how long until it gets dark
    I don't know what day it is
    is it arvo yet
    is today swimming day
    what year is it
    is it early or is it nearly supper
    How many minutes till lunch?
    is it Friday or Sunday
    is it past my bedtime
    what day will it be tomorrow
    is it nearly home time at nursery
    how many sleeps until Halloween
    Is it half past yet?
    is it the time real hedgehogs wake up yet
    what number is the big hand on
    is it before lunch or after lunch
  question topic=how_win: |
    How do we win?
    how I win
    what do you have to do to win
    how do you be the winner
    what makes you win
    When do we win?
    how will we know if we won
    I don't know how you win
    can two people win
    how many do we need to win
    is it the biggest pile that wins
    do we win when the trees are empty
    If we feed them all, do we win?
    what's the winning bit
    how does somebody get to be champion
    can you even win this game
    who gets to be the winner at the end
    what do we need for winning
    how d'ye win it
    do you win if you get the most
    What counts as winning?
    will you tell us when we win
    is there a winner in this one
    so um what has to happen and then we've won
    how do we beat the game
    can me and Ben both win
    how can a person come first
    winning is how?
    what are we trying to do to win it
    Do we win if every beak is shut?
    is picking all the fruit how you win
    do I need the most apples to be the winner
    what's the goal
    how do you win the bird one
    how do you win the hedgehog one
    Is making the robin better what wins it?
    win how
    what has to be finished before we get to cheer
    do you get to win by being quickest
    how did that count as a win
  question topic=how_lose: |
    Can we lose?
    what happens if we lose
    how do you lose
    what if we don't win
    what makes us lose
    Is there losing in this game?
    what if the worms run out
    what if he has no apples left
    do we all lose or just me
    is it my fault if we lose
    how we lose
    why did we lose
    what happens when there's no more worms
    If we lose, can we try again?
    could it be game over
    does somebody have to be the loser
    what if the doctor runs out of fruit
    I don't get how you lose
    can you get out in this game
    what happens if it all goes wrong
    how come we lost
    suppose we lose then what
    is it bad if we lose
    When is it that you lose?
    what if a friend calls and there's no pear
    do we lose if the chicks don't all get fed
    can the game beat us
    what if we have rubbish luck all the way
    does everybody lose together
    how would we get beat
    we might lose mightn't we
    what's losing in this one
    is it game over if his back is empty
    Can one wrong worm make us lose?
    how do you lose the sparrow one
    what would make the hedgehog game go wrong
    do we get another chance after losing
    whose fault is it when we don't win
    is it easy to lose
    Does losing mean it's all finished?
    we lose why
    will I be in trouble if we lose
    can we still lose now
    what do we have to watch out for so we don't lose
  question topic=how_long: |
    How long does it take?
    is it a long game
    when does it end
    Is it almost over?
    how many more goes till the end
    does this go on for ages
    how long is left
    when's it finish
    is there lots more to do
    will this game be done before dinner
    How many minutes is this game?
    does it ever end
    are we halfway
    how much time it will take
    is this the last bit
    I wonder how long this goes for
    we done soon?
    is it longer than a cartoon
    how far to the end
    Will it take all day?
    how much longer do we play
    is it near done
    when will we get to the end of the game
    is there only a wee bit left
    this is taking a long time isn't it
    does it take for ever and ever
    how long till the trees are bare
    Will it take ages to feed them all?
    is the bird game a long one
    are we at the start or near the end
    will we finish before my bath
    does the hedgehog one last long
    how many more rolls till it's done
    Is it as long as a film?
    is there time to get to the end before Daddy's home
    how much game is there still
  question topic=turns: |
    Why do we have to take turns?
    why can't I go again
    why does Ben get a go
    can I have two turns
    why do I have to wait
    Do I get another turn after?
    why is it not always me
    does everybody get a go
    how come she gets a turn
    will it come back to me
    can't I just do all of them
    why only one go each
    Do we have to share goes?
    what's taking turns
    why he is getting a chance
    can I have his go as well
    why's it not my shot any more
    do I only get one turn
    waiting for my turn takes ages why
    why does Daddy have to have a turn
    will I ever get another go
    can we skip Mia's go
    Why did my turn stop?
    how come we keep swapping
    do we go one at a time
    why can't we both go at once
    I just had a go why can't I keep going
    does the little one have to have a turn too
    why turns
    will everyone get the same goes
    how come it goes round and round everybody
    why can't I pick all the fruit myself
    Why does Mia get to feed one too?
    can't I fly the bird twice in a row
    how come Daddy gets to roll as well
    do we have to go in order
    why do I stop after one worm
    why does it go to somebody else after me
    Does everyone have to wait the same?
    why not me again
    what if I don't want to take turns
    do grown-ups have to take turns too
    why can't I roll and roll and roll
  question topic=team: |
    do we all win together
    Are we a team?
    are you on my side
    is Daddy playing against me
    whose team am I on
    is this a race or not
    do I have to beat Mia
    we together?
    Are we all helping each other?
    is Ben on my team
    who am I against
    are there teams in this
    is it boys against girls
    can I be on Mummy's side
    is Teddy with me or against me
    Is it a competition?
    do we work together
    me and Papa same team?
    who's on my side
    are we versing each other
    is it everybody for themselves
    do we have to pick teams
    am I meant to help my sister or beat her
    Is this a helping game or a racing game?
    is the hedgehog on our team
    are the birds on our side too
    is anybody the other team
    I don't know whose side I'm on
    can Nana be my partner
    we're not against each other are we
    how many teams are there
    Do we feed the chicks as a team?
    is it me versus you
    are we racing each other
    who are we trying to beat
    is my brother my teammate
    why are we all on one side
    didi is in my team or not
    Is it grown-ups against kids?
    are we all in it together
    am I on a team all by myself
    which of the games is a race
    does Ben want the same thing to happen as me
    is it a teamwork one
    um are we doing it together or not together
    are youse all on my team
    is there a red team and a blue team
    Who's helping me help the animals?
    do I play against the doctor
    is it one where nobody's against anybody
    what side is Grandad on
  question topic=who_starts: |
    Why does Ben get to go first?
    how do you know who starts
    why am I first
    why does the poorly one start
    how come the smallest goes first
    why not me first
    What's the rule for who begins?
    why did you ask who was poorly last
    why do you want to know who's smallest
    does the biggest ever start
    is it the youngest that goes first
    why she is starting
    how do we pick who has the first go
    Why does the baby always begin?
    do I start because I'm poorly
    is it because I'm little that I'm first
    why can't the oldest start
    who's supposed to start in the bird game
    who gets first go in the hedgehog game
    how come Daddy didn't get to start
    why Mia first
    Do you have to be sick to go first?
    what's being small got to do with starting
    why did he get the first shot
    who decides who's first
    why wasn't I the starter
    is it fair that the littlest starts
    do tall people never get to begin
    Why do I have to be second?
    how did you choose who went first
    does having a cold mean you start
    why is it a different person first in the sparrows
    I wonder why my sister got to begin
    what makes somebody be first to play
    why's the wee one first
    do we roll to see who starts
    Why didn't we do eeny meeny for first go?
    how come it began with me
    why do sick people get first turn
    tell me why he started and not me
    does it matter who's tiniest for going first
    is it always the same person that starts
    why does the game start with her
    um why is it the one who was ill that goes first
    Who normally goes first in this?
    why first chance is for the small one
    if I was littler would I be first
    how does going first work
    why did Mummy go before everybody
    what's the reason I got to start
  question topic=which_games: |
    what games do you know
    how many games have you got
    What games are there?
    which games can we pick from
    what are the two games
    what's the other game about
    tell me the names of the games
    what games you got
    Which one has the worms in?
    is there a bird game
    have you got one with a hedgehog
    what's the difference between the games
    what are my choices of game
    which is the one with the fruit
    what are the games called
    Is the sparrow one the same as the hedgehog one?
    say the games again
    I forgot what games there are
    what's Spunky Sparrows about
    what's the Doctor Hedgehog game about
    which game has the poorly animals
    what all games are there
    games what games
    Do you have any animal games?
    which one is the feeding one
    is there a game with chicks
    what's the other one called
    what was the second game you said
    are there two games or just one
    which game's got apples in it
    What kind of games are they?
    tell Daddy what games you have
    is there a doctor game
    which ones can we play
    what's the name of the worm game
    I don't know what the games are
    what games have ye
    is the hedgehog game the only game
    Which game is which?
    what animals have you got games about
    list the games for me
    um what's the one that isn't the birds
    which game do you pick pears in
    what board games do you do
    is there one about baby birds
    how are the two games different
    What games do I get to choose between?
    what's that game with the prickly doctor called
    in which game we are feeding the birds
    what were those games again
  question topic=animals_feel: |
    is the robin lonely
    Is Doctor Hedgehog happy?
    is the robin sad
    is he cross with me for keeping it
    does the dormouse like me
    are the chicks angry
    hedgie sad?
    Will Tiny be upset if I pick Fluffy?
    does the hedgehog mind if I keep the pear
    is mousey crying
    are the birds having fun
    did I hurt Big's feelings
    is the blue bird sad I didn't choose him
    do the animals like playing with us
    Is the doctor mad at me?
    are they glad I came
    will he still be my friend if I keep my apple
    does Fluffy love me
    is the robin grumpy
    are the babies sad that we lost
    is the mummy bird cross about the worm
    does Doctor Hedgehog think I'm mean
    Are the animals in a good mood?
    is Tiny jealous
    birdie happy now?
    will the dormouse be annoyed with me
    is he disappointed I didn't share
    do the chicks want me here
    is the hedgehog going to tell me off
    Does Big feel left out?
    are they fed up with me
    is the wee mouse in a huff
    do they forgive me for dropping it
    the hedgehog is angry on me?
    is the doctor pleased with me
    will the robin cry if I don't give it
    do the sparrows get cranky
    Are they happy to see me?
    is Fluffy sulking
    does the robin like it when I play
    I hope hedgie isn't cross is he
    do the animals get sad when I choose wrong
    is anybody in the orchard unhappy
    does the yellow one mind not being picked
    um is the hedgehog sad because I kept loads
    Do the chicks still like me?
    is the dormouse feeling cheerful
    are they enjoying it
    did I make the birdies sad
    does Doctor Hedgehog ever get angry
  question topic=animals_safe: |
    will a fox come and eat them
    does anything bad happen to them
    Are the animals safe?
    will a cat get the chicks
    is there a fox in the orchard
    can an owl catch the dormouse
    what if it rains on the nest
    will the hedgehog get cold outside
    chicks safe?
    Could a wolf get Doctor Hedgehog?
    is anything chasing them
    do the babies get wet when it's raining
    is the robin warm enough
    will a snake climb up to the nest
    are there any baddies in the orchard
    what if a dog finds the hedgehog
    Will the wind blow the nest away?
    can a big eagle take Tiny
    is the dormouse safe at night
    what do the animals do in a storm
    will the birdies be freezing in the snow
    does anything want to eat the robin
    could somebody steal the chicks
    is there a badger after him
    Can a monster get the animals?
    are the babies safe when the mummy flies off
    has the dormouse got somewhere to keep dry
    will a car squash the hedgehog
    no fox coming for them?
    can our cat catch Fluffy
    is it dangerous in the orchard
    Do they have somewhere to hide?
    will the wee birds get drookit
    what if a hawk sees the sparrows
    is mousey cosy enough out there
    nothing can get them can it
    will the farmer trap the dormouse
    do the chicks get chilly at night time
    Is a bear going to come for the robin?
    can a crow get in the nest
    will the hedgehog's leaves keep the rain off
    tiger will catch the birds or what
    is it safe for the doctor to walk about in the dark
    do the animals need an umbrella
    could a hunter find them
    um what if something sneaks up on the dormouse
    Are the chicks okay out in the thunder?
    does the robin get soaked in his bed
    are there things that bite the animals there
    will they be warm when it's winter
  question topic=animals_look: |
    What colour are the dormouse's eyes?
    does Doctor Hedgehog wear glasses
    Does Doctor Hedgehog wear a white coat?
    has the hedgehog got a hat on
    what colour is Fluffy
    is the dormouse wearing a nightie
    does the robin have a scarf
    what does Tiny look like
    hedgie got boots?
    What colour is the doctor's bag?
    has Big got blue eyes
    is the dormouse pretty
    does the mummy bird wear a bow
    what's Doctor Hedgehog wearing
    do the chicks have little hats
    is the hedgehog fat or thin
    Has the robin got slippers on?
    can Fluffy be pink in my head
    does the doctor have a moustache
    do the animals wear clothes
    is Tiny spotty or stripy
    what colour is the hedgehog's nose in our game
    has mousey got a ribbon
    does Big have sticky up hair
    What do our animals look like?
    is the doctor handsome
    does he have a stethoscope round his neck
    has the dormouse got long eyelashes
    are the chicks sparkly
    what colour trousers has the hedgehog got
    does the daddy bird have a tie
    Is the robin wearing a woolly jumper?
    what should Fluffy look like when I draw him
    can the hedgehog have rainbow spikes
    does the dormouse have freckles
    is the doctor in a uniform
    have the babies got bibs on
    what colour eyes has Doctor Hedgehog
    Does the wee mouse have a dressing gown?
    is Big round like a ball
    the doctor is wearing specs?
    does Tiny wear a nappy
    has the hedgehog got a beard
    does the dormouse wear a crown
    I wonder what Doctor Hedgehog's face is like
    um has the robin got like a little waistcoat
    Do the chicks all look the same?
    does our hedgehog look like the one in my book
    what dress has the dormouse got on
    is Fluffy cute looking
    has the doctor got gumboots
  question topic=animals_real: |
    Are the animals real?
    is the robin real
    are they real birds
    is it a pretend dormouse
    can I meet the chicks
    Is this really happening to them?
    are they just made up
    can I stroke the dormouse
    is the hedgehog a real live one
    they're not real are they
    can the robin come to my house
    are the sparrows alive for real
    is Fluffy a real chick
    Can I keep Tiny as a pet?
    real or pretend the birdies
    are they toys or real animals
    is it the same robin as in our garden
    are there really birds in there
    I think the dormouse is only pretend
    can I hold one of the babies
    are they like cartoon animals
    is that a real bird tweeting
    could I go and visit them for real
    Are these animals true?
    my brother says the chicks aren't real
    will I see our hedgehog if I look out the window
    are they in real life
    is the wee mouse real
    these birds are real or what
    do they really exist
    are they only in the story
    can I feed the chicks in real life
    did you invent the dormouse
    Could I see Tiny at the zoo?
    is Big a bird you can touch
    are the animals just voices
    is the robin from a book or from outside
    can Fluffy come out of the computer
    are we feeding actual birds
    Is the poorly mouse only make-believe?
    chicks pretend?
    could Daddy take a photo of our dormouse
    is there truly a robin waiting for us
    are the animals imaginary
  question topic=animals_live: |
    Where do the animals live?
    where's Doctor Hedgehog's home
    where's the dormouse's house
    where does the robin live
    do they have houses
    Where do they all sleep?
    what's the hedgehog's house like
    do they live together
    where the birdies live
    does the dormouse have a bed
    where do they go home to
    do they live in a forest
    is the robin's house a nest
    Where does the doctor go at night?
    where do the sparrows stay
    does he live in the leaves
    I wonder where the wee mouse lives
    what's the dormouse's bed made of
    do they live near each other
    where is their home
    has Doctor Hedgehog got a house
    do they all live in the orchard
    whereabouts do the chicks live
    Does the robin live next door to the dormouse?
    where do they go when we stop playing
    does the doctor live in a hospital
    what kind of home has the dormouse got
    where's Robin's place
    do the animals live on a farm
    they must live somewhere
    where does our hedgehog go to bed
    hedgehog house where?
    what's the robin's address
    Does the dormouse live down a hole?
    do the animals live in a town
    where does Fluffy live
    is the doctor's house under a hedge
    do they live indoors or outdoors
    does mousey live up a tree
    Do the sparrows live in the same place as the hedgehog?
    robin lives where
    has each animal got its own home
    where would I knock to visit the dormouse
    does hedgie live in a cave
  question topic=animals_family: |
    Does the hedgehog have a mummy?
    has the dormouse got a family
    where's the robin's mum
    are they all friends
    does Doctor Hedgehog have brothers
    Who loves the dormouse?
    does the robin have a daddy
    is the hedgehog friends with the sparrows
    do the animals have grannies
    has the robin any sisters
    is the dormouse all on her own
    do they like each other
    does the doctor have a family at home
    Are the robin and the dormouse best friends?
    who cuddles the robin
    dormouse got a mama?
    do the chicks have cousins
    does his mammy love him
    I hope the dormouse has a mum
    do the animals ever fall out
    has Doctor Hedgehog got any mates
    does anybody love the hedgehog
    do the birds know the dormouse
    Does the robin have friends to play with?
    the hedgehog is having a family?
    are the red birds friends with the blue birds
    do they all have mummies and daddies
    does the dormouse have a nana like me
    who's in the hedgehog's family
    do the animals play together
    has the wee robin got anybody
    has the doctor got a grandad
    Does the dormouse have a big brother?
    who kisses the robin goodnight
    is Fluffy friends with the hedgehog
    do the animals visit their aunties
    has mousey got a daddy
    do the robin and the sparrows get along
    Does everybody in the orchard have somebody?
    hedgie have sister?
    does the dormouse's family love her lots
    who are the robin's friends
    is the hedgehog's mum nice to him
  question topic=animals_who: |
    Is that dormouse a little girl one?
    is Doctor Hedgehog a boy
    has the robin got a name
    is the robin a he or a she
    what's the dormouse called
    How old is Doctor Hedgehog?
    does the hedgehog have a first name
    which ones are girls
    is the doctor a lady
    who are all the animals
    how old's the dormouse
    can I name the robin
    is Tiny a boy or a girl
    dormouse boy or girl
    what's Doctor Hedgehog's real name
    are there any girl animals
    I think the robin's a girl
    when is the hedgehog's birthday
    is the robin four like me
    what's the dormouse's favourite colour
    do the animals have names
    why do you say she for the dormouse
    Is the hedgehog a mister?
    what age is the robin
    is Big a boy chick
    can the dormouse be called Rosie
    is the wee mouse a lad or a lass
    who's the boys
    what is the robin's good name
    tell me who's in the game which animals
    is Fluffy a she
    What's the hedgehog's surname?
    is the robin just called Robin
    is mousey a grown-up lady or a little girl
    can I decide how old Tiny is
    are the hedgehog and the robin both boys
    what's the dormouse's middle name
    Is the doctor a man hedgehog?
    robin boy?
    who's the girl in this game
    can we call the hedgehog Harry
    is the robin older than the dormouse
  question topic=will_die: |
    Will the robin die?
    is the dormouse going to die
    do the chicks die if we lose
    will they be okay
    is he dead
    Will the babies starve?
    does anybody die in this game
    what if the robin never gets better
    I don't want Tiny to die
    will the dormouse go to heaven
    they won't die will they
    is the birdie gonna be all right
    will the hedgehog get killed
    Did the chick die because it didn't get a worm?
    robin not dead?
    will they be hungry for ever
    promise nobody dies
    do they still get better if we lose
    is it a happy ending for the animals
    can Doctor Hedgehog die
    will the chicks still get their tea
    is the dormouse going to be poorly for ever
    Are they still alive?
    what happens to the baby that didn't get fed
    will the wee bird make it
    my fish died will the robin die too
    they will become all right, no?
    will Fluffy be okay with no dinner
    could they get deaded
    is everybody fine at the end
    does the robin die with no apple
    Will Big survive if we run out?
    is the dormouse so poorly she'll die
    will we have to bury the birdie
    does losing kill them
    will all the babies get to grow up or will one die
    is she only sleeping or is she dead
    Do the animals turn out all right even if I get it wrong?
    Tiny die?
    will the chicks get too hungry to live
    can you die from being a tired robin
    tell me the mouse won't die
    is the poor dormouse going to die
    is that little robin gonna die
    is the poor birdie going to die
    will that poor mouse die
    is he going to die the poor robin
    is the poorly robin going to die
  question topic=unknown: |
    How far away is the moon?
    why do stars twinkle
    is the sun made of fire
    how many planets are there
    do aliens live on Mars
    how do rockets go up
    why has Saturn got rings
    what's a black hole
    Why does the moon change shape?
    how do astronauts do a wee
    what's the biggest dinosaur
    why did the dinosaurs die
    could a T rex eat a bus
    Were dinosaurs real?
    what does a stegosaurus eat
    how do fossils get in the rock
    did dinosaurs have feathers
    who would win a raptor or a lion
    what noise did a diplodocus make
    I wonder if mammoths were friendly
    what are eyelashes for
    how many bones are in a person
    what are belly buttons for
    Why is blood red?
    why do fingers go wrinkly in the bath
    how does hair grow
    what makes hiccups
    why do people yawn
    what's inside a brain
    how come grandads go bald
    what's two and two
    what is ten plus seven
    how many noughts in a thousand
    How many is a million?
    what comes after twenty nine
    what's three times three
    how many sides has a hexagon
    what's half of six
    five take away three is what
    is infinity more than a hundred
    how do you spell elephant
    what does ancient mean
    what rhymes with orange
    What letter comes after Q?
    how do you say cat in Spanish
    what's the opposite of upside down
    why is it called a butterfly
    what's the longest word
    what does patient mean when you have to be it
    what's a vowel
    how does the fridge stay cold
    where does the bath water go
    why does the kettle whistle
    How does toast go brown?
    what's electricity
    how does a zip work
    why is the hoover so noisy
    how do keys work
    what's glass made of
    where does the rubbish truck take it all
    what are a cat's whiskers for
    do fish sleep
    how long is a giraffe's neck
    What do penguins eat?
    why have leopards got spots
    what are wasps for
    can pigs swim
    where do polar bears live
    how many legs has a centipede
    why do dogs wag their tails
    why does the sky go pink
    where does rain come from
    what makes a tornado
    How do rainbows get there?
    why is the sea salty
    what is fog
    how do volcanoes explode
    why is snow cold
    where does the wind start
    why do leaves fall off
    how do aeroplanes stay up
    what's the fastest car
    why do trains need tracks
    How do boats float?
    what does a crane driver do
    why are fire engines red
    how do submarines go under
    who drives the night bus
    why do autos have three wheels
    how do traffic lights know when to change
    is Santa real
    how big is the tooth fairy
    are there really mermaids
    Where do unicorns live?
    how does the Easter bunny carry it all
    do dragons lay eggs
    where do leprechauns keep their gold
    who made God
    how old is Father Christmas
    is Spider-Man stronger than Hulk
    how do you make chocolate
    why are carrots orange
    where does rice come from
    Why does popcorn pop?
    what's in Vegemite
    why has cheese got holes
    how does roti puff up
    why are bananas bendy
    why do onions make you cry
    who invented ice cream
    where is Africa
    what makes the waves
    who lives at the South Pole
    What's the tallest mountain?
    who built the pyramids
    is Ireland bigger than India
    why do people have different languages
    what's at the bottom of the world
    how many people are there
    why do we have money
    what do blue and yellow make
    why do shadows follow you
    how do mirrors work
    Why do balls bounce?
    what's an echo
    how do seeds know to grow
    why do balloons fly away
    what's gravity
    where does sand come from
    how does soap get dirt off
    why do kangaroos have pockets
    do koalas drink water
    how does an octopus make ink
    Are sharks older than trees?
    what do you call a baby goat
    why do peacocks dance
    can snakes blink
    how do spiders not stick to their webs
    why are flamingos pink
    do cows have best friends
    how old do tortoises get
    what's the name of the biggest whale
    where does the king live
    Can bats see?
    do snails have ears
    does Peppa Pig have a cousin
    what's a panda's favourite food
    do elephants remember things
    who made the moon
    how do parrots talk
    how do you win at tennis
    how long is a piece of string
    why do wheels turn
    Who won the World Cup?
    why do trees lose their bark
    how long does it take to get to Jupiter
    what's the score in the cricket
    why does milk turn into yoghurt
    how do you play chess
    who invented clocks
    why are they called teddy bears
    do real bears eat honey
    how do doctors learn to be doctors
    What's the longest bridge in the world?
    how do they make apple juice
    why is a pineapple called an apple
    do porcupines shoot their spikes
    why can't ostriches fly
    how do silkworms make silk
    what's a bookworm
    is Sonic faster than a cheetah
    who is Robin Hood
    do crocodiles make nests
    How do owls twist their heads?
    how do you knit socks
    who built Edinburgh castle
    why do frogs croak
    what's a sunflower seed got inside
    how heavy is a tractor
    why do woodpeckers peck
    why do men wear ties
    what's a mortgage
    why do people get married
    What does a plumber do?
    how do letters get to the right house
    why do babies have no teeth
    what's a wedding ring for
    how do you get to be a pirate
    why do police have horses
    what did people do before cars
    I don't know why ice is slippy
    I wonder what worms dream about
    I want to know how they get stripes in toothpaste
    Nobody told me why grass is green.
    tell me why camels have humps
    I was thinking and thinking about how whales breathe
    my friend says the earth spins but how come we don't fall
    um you know lightning why's it zigzag
    so when you dig and dig what's at the bottom
    Daddy didn't know why crabs go sideways
    why fire hot
    moon is cheese?
    what ants eat
    Where tadpole's tail go?
    how pencils get the middle in
    why monkeys got tails
    what's rust
    sheep get cold with no wool?
    how come jelly wobbles
    what's a desert
    why do we light lamps at Diwali
    what's a didgeridoo
    why do bagpipes make that noise
    What is Thanksgiving for?
    how many strings has a guitar
    why do clowns have red noses
    what's the biggest building
    do flowers go to sleep
    how do fireworks get their colours
    can a horse sit down
    how do helicopters fly
    Can a drone fly to the clouds?
    why don't aeroplanes flap their wings
    how does a hot air balloon come down
    what makes a kite stay up
    can cars ever fly
    how high do jets go
    Who flies the space shuttle?
    do gliders have engines
    how do parachutes work
    where do planes sleep at night
    what are a helicopter's spinny things called
    how does Superman fly
    can flying fish really fly
    How do bees fly with such little wings?
    why do flies land on the ceiling
    how does Santa's sleigh fly
    can a ladybird fly backwards
    why do moths fly at the lamp
    how do witches steer a broomstick
    what does a platypus look like
    What does a germ look like?
    what does the inside of a volcano look like
    what do aliens look like
    what does a narwhal look like
    what does Japan look like
    what colour is a polar bear's skin
    what does a baby jellyfish look like
    Does the king wear his crown in bed?
    what do astronauts wear under their suits
    what colour were dinosaurs
    what does the back of the moon look like
    why do chefs wear tall hats
    what does a skeleton look like inside a fish
    are dragons real
    Is the Loch Ness monster real?
    are pirates real or pretend
    is Batman a real man
    are fairies in real life
    is the Gruffalo real
    were knights real
    are giants made up
    Is Elsa a real person?
    is magic real
    are seahorses real horses
    is there a real man in the moon
    is Bluey a real dog
    are yetis true
    how big is an ostrich egg
    Why do eggs go hard when you cook them?
    do snakes come out of eggs
    why is the middle of an egg yellow
    how many eggs does a hen lay
    do sharks lay eggs
    why do turtles bury their eggs
    who makes Easter eggs
    Why are some eggs brown and some white?
    how do you make scrambled egg
    did dinosaurs sit on their eggs
    what's frogspawn made of
    how do you build a house
    why do houses have chimneys
    what's an igloo made of
    Who lives in a lighthouse?
    what are bricks made from
    why are roofs pointy
    how do snails get their houses
    what's a beaver's house called
    can a house go on wheels
    what's a bungalow
    Where do gorillas live?
    where does the tooth fairy live
    do people live on boats
    what's inside a beehive
    where do squirrels go to bed
    how do moles dig their homes
    who's faster a horse or a zebra
    Is a train faster than a motorbike?
    which is slower a snail or a sloth
    who would win a race a dog or a cat
    is a rocket quicker than lightning
    can a hippo run faster than a man
    what's the fastest fish
    who's stronger a gorilla or a bear
    Why did the tortoise beat the hare?
    is a whale longer than a bus
    who's the fastest runner in the world
    which jumps higher a frog or a flea
    what do foxes eat
    what do hamsters keep in their cheeks
    Do giraffes sleep standing up?
    do dolphins go to sleep
    why do cats sleep so much
    can elephants swim
    can goats climb trees
    why do woodlice roll up
    why does a cactus have prickles
    What's a baby swan called?
    what do baby rabbits drink
    do lions have families
    do penguins have daddies
    are crocodiles ever happy
    why do bulls get cross
    do fish get sad
    Do monkeys get colds?
    how do zebras keep safe from lions
    how do seals keep warm
    do ducks get wet feet
    why do rats have long tails
    what's a guinea pig for
    do caterpillars know they'll be butterflies
    What's a glow worm?
    why do pelicans have big beaks
    why do chickens scratch the ground
    why do geese honk
    do pigeons know the way home
    why do slugs leave slime
    how do they build bridges over the sea
    Why does Tower Bridge open up?
    what's a drawbridge for
    how do tunnels not fall down
    what's a moat
    how do coconuts get off the tree
    why are lemons sour
    why do cherries have stones
    Where do mangoes grow?
    why are peaches furry
    what's the oldest tree
    what's inside a conker
    how do washing machines spin
    who invented shoes
    How many people are in a football team?
    who was the first person to fly a plane
    who goes first in chess
    what games did cavemen play
    how do you win the Olympics
    what's a dentist's little mirror for
    how does an X-ray see your bones
    Why do ambulances go nee naw?
    how old is the sun
    how long does a butterfly live
    do trees die in winter
    what's Mickey Mouse's dog called
    is a worker bee a boy or a girl
    why is it called a computer mouse
    what's the biggest pile of snow ever
    who gives names to the stars
    how do airships stay in the sky
    Is a wombat faster than a badger?
    what does a lizard egg look like
    where does mummy keep yesterday
    why is daddy called daddy
    did mommy have a tail
    is mum older than the house
    what's the baby for
    does the baby know she's a baby
    was grandma black and white
    why does my brother go first
    is my sister my sister forever
    who's ottoline's mummy
    where does barnaby live
    why's it called a tummy
    is it dark in my tummy
    why have i got two eyes
    can my eye see my other eye
    what's my nose made of
    which finger is the boss
    why do arms bend that way
    where does hair come from
    how heavy is my head
    why's my mouth wet
    does my tongue go to sleep
    does skin have a zip
    why's a heart not heart shaped
    is it stuck on with glue
    who broke the crayon
    why did the leaf fell
    is the moon moving
    where's the bubble gone
    can i do it alone
    when's the sun coming out
    why can't cows hop
    why won't the lid go on
    who ate the corner
    shall i put it in this one
    is the sun hot at night
    what colour is water
    why's the window see through
    who invented doors
    do cars get tired
    what's that little key for
    why do birds sit on the wire
    what does blue smell like
    what noise does a giraffe do
    why's that word funny
    is teddy in trouble
    what happened next
    are fish ever asleep
    why's the onion make crying
    can i hit the drum
    do ladybirds bite leaves
    what does accident mean
    do teddies have a hospital
    does the doctor have a doctor
    why's it called the dead sea
    can you help me do a eight
    is dat de mummy one
    where de daddy one go
    what's dis bit do
    why him got no shoes
    where's the other of it
    is it the same as that
    how come it's like that
    what's it when it's not
    which way is the way
    is it after yet
    how much is a bit
    what comes before first
    why is it because
    does it go on the thing
    is that the real one
    what's the middle for
    when is later
    whose is the that
    how did it get so round
    is it still today
    what's under the under
    does it always do that
    where does it go when it's gone
    is this one a those
    what did the um say
    how many is lots
    can it be both
    what's behind the sky
    is nothing a thing
    why's it not the other way
    are we nearly at tomorrow
    was i there that time
    what's that one's name again
    does mummy like green
    can daddy fit in my bed
    why's mommy got earrings
    did daddy go to nursery
    is mummy a grown up all the time
    why's daddy's chin scratchy
    does mommy dream about me
    who's mummy's mummy
    why can't daddy have a baby
    where was i when mommy was little
    why does daddy's tummy wobble
    can mummy see round corners
    is daddy stronger than a horse
    what does mom do at work
    why does mummy sing in the car
    when will the baby be fun
    why's the baby got no eyebrows
    can the baby have my old shoes
    do babies know jokes
    how does the baby eat in there
    why's the baby always asleep
    is a baby goat a kid
    why's grandma's skin soft
    where's grandad's hair gone
    does granny have a bedtime
    did grandpa meet a dinosaur
    why does nana say dearie
    can my brother be a sister
    why's my sister's bed bigger
    do worms have brothers
    is zebedee a real name
    how do you spell aoife
    does mr tumble have a house
    why's thelonious got two lunches
    is fifi coming to tea
    who's gubbins
    can kwame come over
    do snails have noses
    where's a snake's arms
    has a bee got a tongue
    do spiders have hair
    where's a worm's head
    do trees have skin
    does a jellyfish have a heart
    do ducks have fingers
    why's the dog's mouth smiley
    can a cat wink one eye
    do ants have tummies
    why's the tortoise not moving fast
    do penguins get hot
    what do bats smell like
    do sheep count people
    why won't the cat talk
    can owls fall asleep standing
    why did humpty sit there
    why's the cradle in a tree
    why did the monkeys keep jumping
    what's a tuffet
    who's the muffin man
    why did the spoon run away
    what's curds and whey
    why's the weasel go pop
    did the spider get dry
    is polly's dolly better now
    what's a crown in jack and jill
    did bo peep find them
    why did the wolf dress as grandma
    how did pooh get unstuck
    does rapunzel use shampoo
    why's elsa all alone in the castle
    does santa have a key
    does the tooth fairy use the window
    can dragons eat ice cream
    do robots have mummies
    are mermaids wrinkly
    do ghosts have feet
    why's ice stuck together
    why does toast smell
    who put the hole in the doughnut
    is a hot dog a dog
    do fish fingers come from hands
    why's jelly keep moving
    can i have a bite of yours
    who put the pip in
    why's the banana got spots
    is cheese asleep in the fridge
    how does juice get in the orange
    why does popcorn make a noise
    can i eat the skin of the pear
    is it a head of lettuce
    why's the kettle got a nose
    where do the batteries sleep
    is the torch dead or resting
    how do people get in the telly
    what's the wire on the kite called
    why does the car say ding
    where's the car's face
    why's the door got a letter mouth
    can windows be round
    do stairs go up or down
    who lives in the radio
    why's my shadow stuck to me
    where did the puddle go
    did the stars fall in the pond
    who broke the moon in half
    is the rain coming out the cloud
    does the sun have a mummy
    is thunder just a noise
    why's snow quiet
    do rainbows have a back
    can clouds get stuck
    what happened to the dinosaurs
    why do my fingers go pruney
    where's my voice when i'm quiet
    why can't i tickle me
    where's my lap go when i stand
    do my eyes stay in when i'm asleep
    why's my belly button there
    how do hiccups get in
    will my nose grow
    why doesn't a haircut hurt
    can my head think of two things
    are my bones white
    why do toes have no names
    shall mummy do the top button
    do you want daddy to read it
    can mommy have a turn
    who's daddy's best girl
    did mummy forget the spoon
    where did mommy put her cup
    is daddy being too noisy
    shall we help mummy tidy
    what's happened to your hair
    where's your other arm hiding
    who's got a funny face
    is that nose for beeping
    have you ate your crusts
    is dolly asleep yet
    did teddy fall out of bed
    is the sticker stuck on straight
    what's the baby bear say
    can you put it in the box
    is your porridge still hot
    do you want water or milk
    which door shall we open
    what noise does the car make
    are you the doctor today
    where have those peas gone
    what's that you've drawn a heart
    can i be the one that's it
    does this count as moving
    is it my go or your go
    why's it called a funny bone
    what's double trouble mean
    can you smell a picture
    how do you do the thing again
    is it a big little or a little big
    do snowmen have knees
    where's my purple pen
    can you put the big light on
    do hedgehogs go out at night
    where does the road go on this board
    how do you spell monster
    is the loch ness monster a girl
    why do shadows copy you
    do you have dreams
    do dogs dream
    is it time for the next game
    is it your birthday
    is it still my go
    is it nearly the end of the game
    how long is a worm
    is it tuesday
    is the sun a star
    why is the moon white
    where does the sun go in australia
    is it time to feed the chicks
    do a better voice
    do you ever sleep
    why do people say bless you
    do hedgehogs sneeze
    is that a real apple
    where's the other dice
    is the sparrow coming to the pond
    how long is this game
    why do giraffes have patches
    is a sick bay on a ship
    is medicine made of bananas
    where did the die go
    is that spider dead or just sleeping
    are trees alive
    how long do tortoises live
    does your daddy tickle you too
    do all mummies sing in the car
    why does daddy shave
    what does hedgehog poo look like
    why is medicine sticky
    do jellyfish die
    how do fish stay alive under water
    are worms alive
    is uncle coming tonight i want to show him my tooth
    why did the dinosaurs all die
    where do hamsters go when they die
    is that worm dead or just resting
    do bees die when they sting
    are fossils dead animals
    did a big rock kill the t rex
    why are there no dodos any more
    do fish go to heaven
    what does extinct mean
    do butterflies only live a little while
    is there dog heaven with sticks
    are the mummies in the museum really old
    do stars die
    who looks after the chicks if the hen dies
    do flowers mind being picked
    why do flies go on their backs when they're dead
    is coral alive
    how do you know a tree is dead
    did the woolly rhinos get too hot
    why do i have to go to bed when you don't
    why does daddy have hairy arms
    why does mummy drink so much tea
    does granny have a mummy
    did daddy get told off when he was little
    do teachers sleep at school
    why do grown ups kiss at weddings
    is grandad older than the moon
    why can't i have cake for breakfast
    does your mum make you eat peas
    does your daddy tickle you
    do you have to have a bath
    who tucks you in at night
    do you get time out
    what does your mummy call you
    do you have a babysitter
    are you allowed sweets
    why is papa's beard white on one side
    how does nana know everything
    why do babies get carried everywhere
    do mummies ever get time out
    what did grandma play before tablets
    why does the postman wear shorts
    how did mum and dad meet
    why is medicine always pink
    what is medicine made of
    how does the medicine know where to go
    who invented calpol
    do hedgehogs like the taste of medicine
    is it nearly time for mummy to bring my medicine
    why are plasters sticky
    do doctors ever get colds
    why do doctors wash their hands so much
    what do the numbers on the thermometer mean
    how do you spell temperature
    do chickens get chickenpox
    what is a rash
    what does allergic mean
    why do people have snot
    where do germs live
    how do scabs get made
    why do bruises change colour
    do giraffes get sore throats
    are squirrels allergic to nuts
    why are tongues wet
    what are the little dots on everybody's tongue for
    how many spots has a cheetah got
    can you say it one more time
    is there any more jelly
    where's my orange pen
    where dat man go
    who ate the crust
    is it stuck on
    where's the man's hat gone
    do it so it falls
    can you help it stand
    where's the yellow gone
    is the fish asleep
    who ate my pretend cake
    where the farmer man
    what's that wire fence for
    is it is it tuesday
    is it cut yet
    is your coffee hot
    where my baby's bottle
    is it asleep the snail
    where he gone
    who took the red pen
    is that a wire or spaghetti
    who's gonna help me tidy
    where's my glass of water
    how you cut a circle
    are you asleep mister cow
    how many left
    is it a bunk bed
    what the bunny ate
    why did you let it go
    where is thumbkin
    what about the the
    where did the where's the
    is that is that glass
    how bout how bout dis
    where baby's blankie
    is that a baby tree
    do baby's poppers
    is it cooled down
    where's my arm gone there it is
    do my cuffs
    what's the man doing
    why he's climbing
    what's that say
    is that his mommy
    where's spot gone
    why's the moon got a face
    can you help me spell cat
    can you open dis
    do the lid mama
    can you fix his tail
    where's my other glove
    is ben coming to play
    do fish go to bed
    why do stars not fall
    who cut the melon
    do snakes have necks
    where's your glasses on your head
    is ice glass
    is it a man or a lady
    who left the lid off
    where's the ball gone
    where it go
    where de baby's hat
    why it broke
    why he gone in dere
    what dat wire for
    who dat man in the book
    where his neck
    how it stuck on
    is it gonna fall
    did you ate yours
    is baby coming too
    does it go bang
    who's bed is that
    what's left
    are they asleep the cows
    do you need help
    why can't dogs talk
    where do puddles go
    what's inside it
    is this the front
    how come it's bendy
    is that for me
    does she have a name
    what comes next
    does grass mind being cut
    who ate teddy's biscuit
    where's the pirate man
    is there any left
    how do birds stay up in the sky
    is the roof higher than the tree
    why is fire hot
    how does the kettle know when to stop
    where does electricity come from
    how does santa fit down the chimney
    how deep is the sea
    is it cold outside
    is it far to australia
    do i go over the bridge now
    do i look funny in grandad's flat cap
    why do batteries run out
    what makes magnets stick
    is a toadstool a frog's chair
    why does grandma have so many pills
    what's bleach for
    how do the builders get up on the roof
    why do cats climb curtains
    who lives in the flat above us
    does this piece fit in the hole
    what happens if i roll a one
    is it ok if i have the red counter
    can you hear it click that's my lego
    why does the iron make steam
    how does daddy's lighter work
    is the oven hotter than the sun
    what's a chisel for
    do all farmers have tractors
    why does the toaster go orange inside
    is grandad's shed full of spiders
    where does the water go in the washing machine
    does the fridge light stay on
    why is the freezer so frosty
    what's in that old trunk
    why don't ducks sink
    do frogs live in wells
    is the swimming pool open on sundays
    who's driving that van outside
    where does the bin lorry take the rubbish
    why did the chicken cross the road
    do fish breathe under water
    how do firemen slide down the pole
    what do batteries have inside
    do snakes swallow eggs whole
    how does medicine know where to go
    what's an allergy
    do hedgehogs have bad dreams
    what does stranger mean
    why do bees sting
    is lava hotter than soup
    do cows get tummy ache
    what's inside a washing machine that makes it spin
    can you help me pick a colour
    what's for dinner
    is it medicine time
    where is my blue pen
    is it your turn
    what do i do now
