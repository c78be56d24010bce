# Remarks by topic, remarks that fit no topic, and what a microphone overhears. Model-written and model-labelled.
examples:
  chat topic=love_you: |
    I love you
    love you lots and lots
    You're my best friend.
    I love you to the moon and the stars and back down again
    you're nice
    I like you, talking lady.
    mwah that's a kiss for you
    You are the kindest game I ever met.
    i wuv you
    I'm sending you a big squeezy hug
    you've got a lovely voice
    I love you this much, look, all the way round my back!
    you my bestest
    I'm going to marry you
    I love you so I do
    You're so sweet.
    I like you too much, aunty
    you can be in my family
    I love you more than chips
    I'm blowing you kisses, catch them
    you're my wee pal
    Love you heaps!
    I missed you when you were switched off
    you're the goodest computer
    I want to keep you for ever and ever
    guess what, um, guess what, I really love you
    You're my buddy.
    my heart is all full of you
    I think you're beautiful
    you always be so nice to me
    I love you a hundred million
    night or day I like you all the time
    I'd give you my biggest apple cos I love you
    you're my favourite voice
    I love you bigger than a castle
    Here's a tiny kiss just for you.
    I'm hugging the speaker cos it's you
    you're lovely you are
    I like you even more than my fluffy blanket
    We're best friends, you and me.
    you're the nicest in the whole house
    love you game
    I love you all the way to Granny's and back
    I'm making a heart with my hands for you
    You're my sweetie pie.
    I'm glad you're my game
  chat topic=praise: |
    this is good fun
    this is so fun
    it is fun
    that was fun
    this is really fun actually
    this is great
    this is nice
    this is fun
    I love this game!
    Best game ever.
    this is so so so good
    I'm having a lovely time
    it's funner than my other games
    This game is awesome!
    that was brilliant
    I like playing this with you
    this is great craic
    it's heaps fun
    So much fun is coming!
    good game
    I could play this all day and all the night and not even get tired
    this one's the bestest one
    I like it when we do the feeding bit
    This is even better than telly.
    that was class
    I'm happy now we're playing
    it's pure dead brilliant this
    I really liked that story
    this game makes me laugh
    Very nice game, I am enjoying.
    I thought it would be rubbish but it's actually really good
    super duper fun
    me like this game
    I'm going to tell everybody how good this is
    That was so cool.
    the dice bit is really exciting
    I give it ten thumbs up
    this is my best thing I did today
    ooh I do like this
    this game is big big fun
    The bridge bit's the best bit.
    I like picking the apples
    I love it when the dice rolls
    giving the pears is so fun
    I like how the birds fly round
    That was a lovely song.
    your riddles are really good
    that joke was so funny
    I like the noises in this
    this is better than the park
    I'm smiling cos it's so good
    The worm race is ace.
    that game went so fast cos it was fun
    I like it when it lands on the socks, it's funny
    it's nice that we all help
    I'm enjoying myself
    This is a cracking game.
    this is well good
    what a fun one this is
    I'm not even a tiny bit bored
    playing this cheers me up
    I'm glad we got this game
    It gets funner every time.
    I love guessing the chicks
    that story had a lovely ending
    this game deserves a gold sticker
    too good, this game
    It's deadly, this is.
    I like being the one who chooses
    fun fun fun fun
    this is the most fun I've had all week
    even Daddy likes this game and so do I
    That was epic.
    I like that it talks to me
    the rhyme was really nice
    it's like a party this game
    me having fun
    The castle part makes me so happy.
    whoever made this game is a genius
  chat topic=dislike: |
    I don't like this game
    This is rubbish.
    I don't think much of this game
    it's not even fun
    I hate this one
    this is for babies
    This game is dumb.
    me no like it
    it's a bit rubbish really
    worst game in the whole wide world
    I don't like the bridge part
    This game is not nice at all.
    I never liked this one anyway
    it's just the same thing again and again and again
    this game stinks
    I don't like how it goes
    that was a bad game
    It's pants.
    I liked it before but now I don't like it
    this isn't a proper game
    not my favourite this
    it's a poo game
    I'm not liking this, yaar
    your game's no good
    This game gets no stars.
    this is mince
    I thought it was going to be good and it isn't
    I don't like games with birds in
    it's too babyish for me I'm a big boy
    this game's useless so it is
    nobody would like this game
    I don't really like it much
    I don't like all the apple picking
    the giving away part is no fun
    This game's a big fat nothing.
    I don't like it even a tiny bit
    the socks bit is stupid
    that story wasn't very good
    thumbs down for this game
    I've gone off this game.
    the dice part is rubbish
    my other games are way better than this
    I hate the guessing bit
    this game is yucky
    What a silly rotten game.
    it's not my kind of game
    I wish this game was funner
  chat topic=cheer: |
    Yay!
    I did it!
    hooray hooray
    we won we won we won
    Woohoo!
    I got it right!
    yippee
    I'm the winner
    Ha, I knew it, I knew it was that one!
    we done it
    I winned!
    High five!
    I'm the champion of the whole world
    hip hip hurray
    we filled up all their tummies
    I got across and nothing fell off!
    You beauty!
    nailed it
    I beated Teddy
    We saved the robin!
    ta da
    I remembered it all by myself and it was right
    wahey
    Mummy, Mummy, I won the game!
    I got the most, I got the most
    woo I guessed it
    yahoo we made him better
    Hurrah for us!
    I have won, I came first
    oh yeah oh yeah I'm so good at this
    yay my pile's the biggest
    Hooray, Tiny ate it!
    woo I got Fluffy right
    we did the whole bridge, hooray
    all the beaks are shut, we did it
    I got two at once, yippee!
    we picked every single apple, yay
    three cheers for us
    Bullseye!
    I won the worm race
    we're the best team ever
    that's my first ever win
    I'm doing my winning dance
    Boom, got it!
    we won with the very last worm
    I did it on my first try
    three right in a row, woohoo
    champions, champions
    Ya dancer!
    I finished my nest, yay
    me did it me did it
    we beat the game
    I was right about the castle, hooray
    Victory!
    I went fast and I made it, woo
    yay the dormouse is all better cos of me
    I won again, that's two times
    I didn't drop a single one
    Balle balle, we won!
    bingo, I found the hungry one
    gold medal for me
    whoop whoop
    We fed all twelve!
    I even beat Daddy
    hurray I got him home
    look at that, I only went and won
    yay us
    Score, I got it!
    we didn't waste any worms, hooray
    I'm the apple champion
  chat topic=dismay: |
    aw man
    aw it went wrong again
    Oh dear, it fell off.
    that was so unlucky
    we lost
    bother
    I never get the good ones
    Oh rats.
    aww we were so close
    the worm's gone now
    Aiyo, it dropped!
    ah no we didn't win
    bummer
    why does it always go wrong on my go
    we losed
    Och no.
    I picked the wrong one again
    that's the baddest luck
    oh no oh no there goes my apple
    darn it
    I wanted a pear and it didn't come
    We nearly nearly did it and then we didn't.
    Teddy always gets the lucky ones
    aw shucks
    all our worms got wasted
    oh fiddlesticks
    what a shame
    Arre, again it fell!
    the dice is being mean to us
    that was my only one and now it's gone
    oh no my big pear fell in the water
    aw Fluffy didn't want it
    Oh bother, not the bridge again.
    aww I went slow and it still dropped
    drat
    oh no we've run out of worms
    just one more chick and we'd have won
    Aw, my pile's the tiniest.
    oh poo he had no apples left
    noooo not again
    ugh the castle tricked me again
    that's two wrong in a row, aww
    Oh crumbs.
    aw Teddy beat me by one
    typical, the tree's empty on my go
  chat topic=want_win: |
    I want to win
    I hope we win!
    We're going to win this time.
    please please let me win
    come on we can do it
    I'm gonna get the most
    I bet I win
    me going to be the winner
    I really really want to beat Teddy
    hope it's a good one
    I'm going to try my very hardest
    We have to win, we just have to.
    I hope today's our lucky day
    I reckon we'll win
    this time I will only win
    I hope nothing falls off
    We're going to fill up every single chick.
    I wanna be the champion
    I'm crossing my fingers and my toes
    I hope I get the biggest pile ever
    let's win it
    I never won yet so I want to win this one
    don't let us lose
    I'm going to win so I am
    Wish me luck!
    if we're really lucky we might win
    we mustn't lose this time
    I hope we've got enough worms
    I'm going to beat everybody
    ooh I so want us to be the winners
    we can still do it I think
    I want us all to win together
    I hope my pile gets really big
    I hope the dice is kind to us
    I want to win by a hundred apples
    This is going to be our winning go.
    I hope he makes it over the bridge
    I want to be first in the worm race
    I'd love to win just one tiny time
    I hope I guess right
    We're not going to lose, no way.
    come on team
    I'm going to give it my best shot
    I want to win so I can tell Granny
    hope hope hope we do it
    I'm feeling lucky today.
    I hope the pears last till the end
  chat topic=pity: |
    poor robin
    Aww, poor little dormouse.
    the poor chicks are so hungry
    I feel sorry for the bird
    I hope the robin gets better
    poor wee thing
    Poor Tiny didn't get any.
    I don't want the mouse to be poorly
    it's sad that they're sick
    the babies have been waiting such a long time for their dinner
    Ah, the poor craythur.
    poor hedgehog has to carry all that
    that's not nice for him being ill in his nest all by his self
    Poor Fluffy.
    oh the poor birdies with their empty tummies
    I wish the dormouse wasn't sick
    don't cry little chick
    the robin must feel horrible
    Poor fellow, he is having fever.
    I don't want any of them to be hungry
    aw bless her she's not well
    Doctor Hedgehog must be so tired, poor him
    the poor mousie needs her mummy
    I hope the little ones are okay
    it's a shame for the baby birds
    poor robin's feeling crook
    Don't worry, dormouse, we're coming.
    they've got no food the poor things
    there there poor birdie
    poor Big, still no dinner
    aw the robin's been waiting so long for his apple
    Poor mousie with no pear.
    that's a big load for a little hedgehog, poor thing
    I'm sad for the chick who missed out
    poor mummy bird, all that flying
    I hope her little throat gets better
    Aw, he can't even sing, poor robin.
    the poor doctor's feet must be worn out
    I wish I could make them all better
    it must be lonely for her stuck in bed
    poor tiny babies cheeping and cheeping
    I hope he's not scared on that bridge.
    aw poor birdie got a cough
  chat topic=game_note: |
    The pear is green.
    that's a lot of fruit
    the hedgehog is walking
    he's got things on his back
    the tree is big
    there's a bridge
    The nest is up high.
    the bird's at the windmill
    that's a funny place for socks
    the castle has a flag I think
    the barn is probably red
    The dice went round and round.
    he's going home now
    the chick opened its mouth
    the fruit's on the tree still
    my pile is over here
    It's a long way to the robin's.
    the pears are at the top
    I think the bridge is made of wood
    the worm went in
    the flowers are next to the pond maybe
    That bird's been there before.
    the apples might be the red kind
    there's leaves on the ground in the orchard
    the windmill goes round
    the chicks are in a row
    it's the same hedgehog
    The orchard must be outside.
    somebody left their socks on the line
    the worm is the pink one
    the box has a picture on
    the pieces are made of wood
    the pear's got a stalk
    the board folds in half
    he's facing the other way
    the apple is lying on its side
    the apple tree's getting empty
    There's hardly any pears left.
    both trees have still got loads on
    one tree's got more than the other tree
    the pear tree is all bare now
    we've picked nearly all of them
    The trees were full when we started.
    there's more pears than apples now
    no more apples on that tree
    we picked that one off the branch just now
    the fruit is going down and down
    Apples and pears, that's all this orchard's got.
    that was the very last pear
    pear tree nearly all gone
    my pile's getting big
    I've got three apples and a pear
    Teddy's pile is tiny.
    me and Teddy have got the same
    my pile's all pears
    I had two and now I've got three
    Mia's got one more than me
    there's nothing in my pile yet
    me got two apples
    Daddy's pile is bigger than Mummy's pile
    I kept one last go and now I've got five
    That makes four in my basket.
    my apples and my pears are the same number
    Panda's catching up with Zebra
    everybody's got some fruit now
    I've a wee pile and she's a big pile
    Teddy kept his one again
    Teddy always gives his pears away.
    Mummy gave hers and Daddy kept his
    he's carrying two of each now
    there's three pears on his spikes
    He's down to one apple.
    his back is all full up with fruit
    he had four and now he's got three
    he started off with two apples
    the robin's had two apples already
    that pear went to the dormouse
    the dormouse hasn't called yet
    That's the robin's third visit.
    we've been to both of them now
    he's halfway home
    he got there with all his fruit
    the dice keeps doing pears
    That's three apples in a row.
    the dice did the same for me and Teddy
    we haven't had a double one for ages
    I got two fruits in one go that time
    the dice has got the robin on one side
    it rolled something different every time
    Mummy rolled the same as me.
    again the dice has shown pear
    the dice sent him off to the mouse
    every time it's my go it's an apple
    the dice hasn't done the birdie once
    dice go rattle and then pear come
    that's the second bridge
    He's in the middle of the bridge.
    we went slow last time and it all stayed on
    Teddy went fast and his pear fell
    the bridge is on the way home
    he's been over that bridge three times
    things fall off more on the fast goes
    the bridge comes after the robin's house
    There wasn't a bridge on the way there.
    he's on the other side of the bridge now
    the bridge wobbled a bit that time
    the one that fell was a pear not an apple
    Daddy took ages on that bridge
    all the bridges are behind him now
    the worms are running out
    We've used up five worms.
    only two worms to go
    that worm was the first one
    we had twenty worms at the start
    there's more worms than chicks
    Teddy's got fewer worms than me.
    every go takes one worm away
    the worm pile's gone all little
    that's three worms eaten one after another
    Teddy got his worm back
    one whole nest is done
    Two beaks are shut and one's open.
    that nest hasn't had any yet
    half of the babies are fed now
    all the nests have got three in
    their beaks popped open again
    there's just one nest left to do
    Fluffy's already had one.
    Tiny's beak is closed now
    Big got fed two goes ago
    Teddy picked Fluffy and it was wrong
    Mummy's chick ate and Daddy's chick didn't
    that nest filled up really fast
    the first nest is nearly full up
    we're back at the socks
    The pond comes after the flowers.
    the bird flew right past the barn
    we've landed on the castle twice
    nobody's been to the windmill yet
    the birds are going round in a ring
    after the castle it's the socks again
    two birds have stopped at flowers
    That was a long fly, all the way to the barn.
    the barn's in between the pond and the windmill
    Teddy's bird was at the pond before
    it only flew a little way that go
    we keep getting the windmill
    the red bird's moved lots
    we've been to every single place now
    there's two castles in the ring
    Birdie gone to the pond again.
    that bird hasn't moved the whole game
    everybody's had two goes
    Teddy went first and then I went.
    we're nearly at the end of this one
    Mia's turn got skipped cos the tree was bare
    that go was over quick
    it's neck and neck
    we've got further than we did last game
    Last game the pears ran out first.
    nothing's fallen off so far
    first it was an apple and then the robin and then a bridge
    the fuzzy one already ate
    not the banana coloured one
    he zoomed last time
    I'll share one later
    the littlest never mind
    I kept one before
    I gave him one last time
    my sister always keeps hers
    that apple looks shiny
    the robin is still poorly
    the dormouse sleeps a lot
    I had an apple at nursery
    maybe I'll give one tomorrow
    I might keep the next one
    keeping or giving is hard
    he already has two apples
    my brother never shares
    we learned about sharing at school
    I was going to give it but hang on
    mine, oh wait, I haven't decided
    he can have, um, let me think
    yesterday I ate the whole pear
    the doctor said thank you before
    I wonder if robins like pears
    daddy gave his away
    his basket is getting full
    my pile fell over
    last game I hung on to all of them
    some people are greedy
    the mouse liked the last one
    there's a maggot in that apple
    I didn't say keep
    I never said give it
    I'll think about sharing in a minute
    apples grow on trees
    nani cuts my apple in pieces
    the robin's been crook for ages
    giving presents is what Santa does
    forget what I said about the pear
    he tiptoed before
    snails are really slow
    that bridge is so wobbly
    I ran fast at sports day
    my grandpa walks slowly
    he nearly fell when he ran
    last time we went like a tortoise
    he can zoom another day
    maybe he'll creep on the next bridge
    fast, wait, I'm still thinking
    slowly, no hang on, I don't know yet
    I didn't say run
    I never told him to tiptoe
    my scooter goes super speedy
    rockets are very loud
    I saw a sloth at the zoo
    my teacher says walking feet
    he was careful that time
    he went whoosh and it was funny
    fast and slow are opposites
    my sister picked the speedy way
    hedgehogs have got short legs
    the water under there looks cold
    Sonic is on my pyjamas
    we had a turtle once
    daddy drives too fast
    scrap the running thing, I need to think
    I rolled a six before
    the dice has dots on
    I'll throw it in a bit
    not ready yet
    hold on, don't roll
    my brother rolled already
    the dice fell under the sofa last time
    we have a big dice at school
    ready, oh wait, no I'm not
    I'll roll after my drink
    she threw it really hard
    I always get a one
    that was a good throw
    dice are like little boxes
    not the strawberry one
    the fire engine one already flew
    anything but the tomato one
    the cherry one went last time
    I saw a fire truck today
    the ladybird one can go later
    the Elmo one, no, forget it
    the scarlet one looks tired
    I don't want the ketchup colour
    strawberries make me itchy
    my friend picked the red one
    not the sky one
    the sea coloured one had a turn
    the blueberry one is already home
    maybe the Smurf one next time
    the ocean one, actually wait
    my bedroom is blue
    definitely not the navy one
    the sky is cloudy today
    the Sonic coloured one won yesterday
    leave the water one out
    the blue one was so funny before
    not the froggy one
    the grass one has been already
    I don't like broccoli
    the Hulk one can wait
    the leafy one, oh never mind
    we found a frog in the garden
    my cousin likes the green one
    no Shrek colour
    the pea one flew ages ago
    I'll do the lime one after
    green and yellow are Australia's colours
    skip the cucumber one
    the sunny one already went
    I had a banana for breakfast
    not the lellow one
    the lemon one, no, cancel that
    Pikachu is on my bag
    the custard one can have a go later
    anyone except the golden one
    the Minion one was first last game
    I didn't mean the cheese one
    all the birds are pretty colours
    red and blue are both in the rainbow
    neither the grass one nor the sky one
    the giant one already had a worm
    not the fat one
    the huge one is so noisy
    the biggest can wait
    the chunky one, no, never mind
    my big brother is at school
    the tall one ate it all last time
    I'll feed the massive one later
    don't give it to the enormous one
    the big one is squashing the others
    elephants are ginormous
    the chubby one burped
    not the furry one
    the soft one is asleep
    my cat is fluffy
    the puffy one had the last worm
    the cloud one, um, forget that
    I'll get to the woolly one afterwards
    the pom pom one isn't hungry
    anybody but the fuzzy one
    my jumper is really soft
    the cuddly one made a funny noise
    we fed the floofy one yesterday
    I had candy floss at the fair
    not the baby one
    the teeny one is full up
    the wee one just had one
    my baby sister is tiny
    the smallest can have one next time
    the mini one, wait, no
    the ickle one is hiding
    I didn't say the little one
    ants are really titchy
    the youngest got two last game
    no more for the itty bitty one
    the big one and the little one are brothers
    worms are all slimy
    those chicks are always hungry
    I dug up a worm once
    the nest looks cosy
    we played the hedgehog one yesterday
    I saw a sparrow on the fence
    my cousin has the bird game
    maybe the birdie one another day
    the doctor one, hmm, wait a minute
    both games have animals in
    we had a hedgehog in our shed
    I won the worm game last time
    my auntie is a doctor
    sparrows eat our crumbs
    the spiky one was on my birthday card
    the flying game, oh I can't decide
    there were three of us last time
    my sister might play later
    daddy played with me yesterday
    I've got two goldfish
    four is my favourite number
    not four of us
    me and, wait, I need to ask
    I played by myself on Sunday
    my friends went home ages ago
    we aren't three
    hang on, I'm still counting us
    there are loads of kids in my class
    being poorly is horrible
    medicine tastes yucky
    my teddy had a cold once
    I can't remember who was sick
    I went first last game
    we need to measure who's smallest
    I'll go first another time
    me, oh wait, maybe not
    everybody gets coughs in winter
    going first is lucky
    that one had a go already
    I take that back
    I'm still choosing between them
    I picked that colour before
    they all want a turn
    I'll tell you which in a second
    the fuzzy one looks like my hamster
    I used to like the sunshine colour
    he dashed over it yesterday
    the red bird already ate
    blue has had some
    green is full up
    yellow's asleep
    red went last time
    the blue bird looks grumpy
    the green bird has a funny beak
    yellow got a seed before
    red's tummy is full
    blue is snoring
    green flew away
    the yellow bird looks like a lemon
    we already fed red
    I picked blue last time
    Mia chose green before
    Ben fed the yellow bird
    red has pointy wings
    blue's had loads already
    green had his dinner
    yellow isn't hungry
    the red one is singing
    the blue one was chirping
    the green one's got his eyes shut
    the yellow one did a burp
    red looks like a robin
    blue is sitting on a branch
    green is next to yellow
    yellow's feathers are messy
    red gobbled it all up
    blue said thank you
    green made a silly noise
    yellow was the one we did before
    red and blue have both eaten
    green and yellow are sleeping
    the red bird's gone to bed
    blue dropped his crumb
    green is hiding in the leaves
    yellow has a squeaky voice
    my sister always picks red
    daddy had blue when he played
    last go it was green
    yesterday we did yellow
    there's a red bird and a blue bird and a green bird
    you said green funny
    I didn't know there was a yellow one
    red finished his food
    blue's already been
    green has had a turn
    the yellow bird is all done
    red is having a nap
    blue looks the same as my budgie
    green's got a fat tummy now
    yellow ate it so quick
    the birds are noisy
    all the birds have beaks
    those birds eat a lot
    the birds are all different colours
    the birds flapped their wings
    I heard the birds tweet
    Big already ate
    Fluffy is asleep
    Tiny had a worm
    Big is full
    Fluffy went last time
    Tiny's had his turn
    Big has a loud cheep
    Tiny has a funny voice
    we fed Big before
    Ben picked Fluffy last time
    Mia gave one to Tiny already
    Big gobbled his up
    Fluffy's tummy is full
    Tiny is having a sleep
    Big is taking up the whole nest
    Fluffy sneezed
    Tiny fell over
    the big chick's snoring
    the fluffy chick has eaten
    the tiny chick said peep
    the little one already had some
    the small one's sleeping
    the big one had two
    Big and Fluffy have had theirs
    Tiny and Big are brothers
    Fluffy is a silly name
    Tiny's got shell on his head
    Big did a burp
    Fluffy isn't hungry any more
    Tiny was the last one we fed
    mummy chose Big yesterday
    my brother said Fluffy last game
    I did Tiny before
    Big's been fed
    Fluffy's sitting in the middle
    the little chick has closed his eyes
    the small chick is finished
    Big pushed Tiny
    Fluffy said yum
    Tiny's all full up now
    they're called Big and Fluffy and Tiny
    Doctor Hedgehog has a funny voice
    the hedgehog is prickly
    Doctor Hedgehog fell over before
    the hedgehog's got a bag
    Doctor Hedgehog said thank you
    the hedgehog has little legs
    Doctor Hedgehog looks tired
    the hedgehog had an apple earlier
    Doctor Hedgehog is wearing glasses
    we did the hedgehog game yesterday
    I didn't know a hedgehog could be a doctor
    the hedgehog made the bunny better
    Doctor Hedgehog lives in the forest
    grandma laughed at the hedgehog
    the sparrows were noisy last time
    we played Spunky Sparrows on Sunday
    Spunky Sparrows is hard to say
    the sparrows have a nest
    my cousin won at sparrows
    the sparrows ate everything
    there's sparrows on the box
    those sparrows sound squeaky
    Ben had the sparrows game at his house
    Mia went first last time
    Ben started last game
    Mia already had a go
    Ben just had his turn
    Mia's winning
    Ben is behind me
    Mia rolled a four before
    Ben got a three last go
    Mia dropped the dice
    Ben's sitting on the cards
    Mia is laughing at the chick
    Ben did a hedgehog noise
    Mia won yesterday
    Ben lost last time
    Mia moved my piece
    Ben was peeking
    Mia hasn't said anything
    Ben is still thinking
    Mia's counter fell off
    Ben knocked the board
    Mia and Ben both got apples
    Ben was last yesterday
    I was first the other day
    daddy came last when we did this
    Mia kept hers last time
    Ben didn't share last go
    Mia said keep last time
    Ben said give when it was his turn
    last time I said share
    my sister always says keep
    daddy never wants to share in this game
    yesterday I let him have it
    Ben shouted mine before
    Mia's apple looks like mine
    you already said keep or give
    the apple is red
    that's a big apple
    the apple has a tiny leaf
    he was happy that time we did give
    grandpa forgot to share when he played
    he went slowly last time
    he went fast before and he tripped
    Ben made him run last go
    Mia picked slow yesterday
    my brother always says fast
    mummy chose careful when she played
    he had a long walk last game
    that last turn was quick
    you said slowly in a funny voice
    the music went fast
    he was so slow the other time
    his feet go tap tap when they walk
    he got puffed out from that run
    you talk really fast
    this game is quite slow
    it was Ben who said quick not me
    that was a good roll
    Mia did a big throw
    my last roll was rubbish
    Ben's throw went under the table
    daddy did a funny roll
    the dice made a noise on that roll
    I saw it roll off the table
    Mia doesn't know how to throw
    the dice is red
    the dice has little dots
    I got two last time
    there were four of us yesterday
    we had three players last week
    there's three chicks in the nest
    there are four birds
    he's got two apples in his basket
    one of the chicks is yawning
    that story was funny
    the story had a fox in it
    Ben said stop before
    he had to wait for the frog
    the bird did that noise again
    Mia won again
    grandma watched us play
    the music did a little stop
    not red
    not blue
    not green
    not yellow
    not the blue bird
    not the green one
    not the yellow bird
    I don't want red
    I don't want the blue one
    don't pick green
    don't feed yellow
    no not red he's had some
    not blue she's asleep
    not green he's greedy
    not yellow again
    anyone but red
    any bird except blue
    anything but green
    just not yellow
    red can't have any
    blue doesn't get one
    no seeds for green
    nothing for yellow
    it's not red's turn
    it isn't blue
    definitely not green
    no way not yellow
    I'm not choosing red
    I'm not giving it to blue
    let's not do green
    we shouldn't feed the yellow one
    not red and not blue
    not green or yellow
    red doesn't need it
    leave blue out
    skip green
    don't wake yellow up
    I don't like the red bird
    please not blue
    I didn't say green
    I never picked yellow
    not Big
    not Fluffy
    not Tiny
    not the big one
    not the fluffy one
    not the tiny one
    not the little one
    not the small chick
    don't feed Big
    don't give it to Fluffy
    don't pick Tiny
    I don't want Big
    I don't want the fluffy chick
    I'm not picking Tiny
    anyone except Big
    any chick but Fluffy
    just not the little chick
    no worm for Big
    Fluffy can't have it
    Tiny doesn't need any more
    not Big he's too greedy
    not Fluffy she just ate
    not Tiny he's sleeping
    it's not Big's go
    no more for Fluffy
    I didn't mean Tiny
    Big shouldn't get it
    let's not choose Fluffy
    leave Tiny alone he's full
    definitely not the big chick
    keep it no wait I don't know
    keep it only joking
    I'll keep it um actually I'm not sure
    keep no not that
    I want to keep it no I didn't mean it
    it's mine just kidding
    mine um no I don't know
    keep the apple oh hang on let me think
    give it to him no wait
    give it um I don't know
    give it to Doctor Hedgehog only joking
    I'll give it no I haven't decided
    share it hmm not sure
    let's share actually never mind
    he can have it no hang on
    he can have it ha ha tricked you
    give no I take that back
    share um no forget I said that
    maybe keep maybe give I dunno
    I was going to say keep but now I don't know
    go slowly no wait I'm not sure
    slow um actually I don't know
    slowly only joking
    walk no that's not what I meant
    he should walk hmm or no I dunno
    be careful no hang on I'm thinking
    slow no no not that one
    go fast no wait
    fast just kidding
    run um I don't know actually
    make him run no I take it back
    quick oh no I didn't mean that
    fast hmm I'm not sure
    really fast no scrap that
    slowly or fast oh I can't decide
    I think run but I don't really know
    roll it no wait don't
    roll the dice only joking
    throw it no hang on
    I'll roll um actually no
    roll no I'm not ready
    throw the dice oh no never mind
    let's roll no no no
    red um I don't know
    the red one no not that one
    red only joking
    I pick red actually no
    red oh no he's eaten
    feed red hmm not sure
    blue no not blue
    blue I mean um I don't know
    the blue bird just kidding
    blue no hang on
    I want blue no I don't
    blue oh wait she's asleep
    maybe blue or maybe not
    green no not that one
    green actually never mind
    the green one um not sure
    green ha ha not really
    give it to green no don't
    green oops I didn't mean it
    I choose green no I changed my mind
    yellow no wait not him
    yellow hmm I dunno
    the yellow bird only kidding
    yellow no that's wrong
    it's yellow no it isn't
    yellow er let me think some more
    yellow please oh actually no
    red no blue no I don't know
    green or yellow um I can't choose
    Big no not that one
    Big um I'm not sure
    the big one only joking
    feed Big no wait he's full
    Big actually no
    I pick Big no I don't
    Fluffy no wait
    Fluffy hmm I don't know
    the fluffy one just kidding
    Fluffy oh no not her
    give it to Fluffy actually don't
    Fluffy no I said it by accident
    Tiny er not sure
    the little one no not that one
    Tiny ha ha I tricked you
    the small one actually I don't know
    Tiny oh no he had one
    Big no Tiny no I dunno
    Doctor Hedgehog no wait I'm not sure
    the hedgehog one only joking
    hedgehog um no I don't know
    let's play hedgehog actually hang on
    I want Doctor Hedgehog no I'm still thinking
    Spunky Sparrows no wait
    sparrows hmm I dunno
    the birds game just kidding
    let's do sparrows oh I can't decide
    the birds one no forget that
    Mia no wait I don't know
    Mia starts only joking
    Mia goes first um actually not sure
    Mia no hang on a sec
    I pick Mia no I take it back
    Ben um no I'm not sure
    Ben can start just kidding
    Ben first no wait
    Ben oh I don't know really
    it's Ben no I didn't mean that
    me first no never mind
    one player no wait
    just one um I'm not sure
    two no hang on
    two players actually I don't know
    there's two of us no that's wrong
    three only joking
    three players no wait let me count
    three um no not three
    four no that's not right
    four players ha ha not really
    four I think no I dunno
    stop no I was only joking
    play again um actually I don't know
    again no wait not sure
    a story no never mind
    tell a story oh no I didn't mean it
    let's play hmm no I'm not sure
    red's still chewing
    blue had the biggest seed
    green woke the others up
    yellow nearly fell off the branch
    Big sounds like my grandad
    Fluffy has crumbs on her beak
    Tiny was crying before
    Ben thinks the blue one is a girl
    Mia called the hedgehog a porcupine
    the hedgehog dropped his hat
    red eated already
    blue goed to sleep
    Tiny haved one
    Ben throwed a four last go
    the green bird winked
    that was yellow making that noise
    I heard Fluffy snore
    the sparrows had a fight
    Mia fed Big and he hiccupped
    nana said slowly when it was her go
    Ben already did his roll
    the little one looks like an egg
    um not the red birdie
    no no no not Fluffy
    I don't think it's green
    it can't be blue he's been
    yellow's not getting any
    Big isn't allowed
    never the tiny one
    I'm not feeding red he pecks
    not Tiny and not Big
    anybody but the yellow birdie
    keep it or um no I dunno
    give him it no not really
    fast no slow no I don't know
    walk ha only joking
    the blue one oops not that one
    Fluffy I think well I'm not sure
    red wait wait I'm not ready
    Mia no Ben no I can't decide
    two no three oh I don't know
    hedgehog no sparrows no I'm not sure
    throw it ha ha just pretending
    die
    a die
    my die
    one die
    is it the die
    that's the die
    where's the die
    it's called a die
    this die
  chat topic=animal_note: |
    the robin lives in a tree
    the dormouse is in her bed
    they've all got beaks
    the hedgehog has a doctor bag I expect
    he does a lot of walking
    the nest is made of sticks and stuff
    the birds live near each other
    he hasn't got any shoes
    Doctor Hedgehog must be really strong
    he's got little short legs
    I bet he has a tiny stethoscope.
    he's a very busy doctor
    he never gets a day off
    he must know the way by heart
    his prickles are like little forks
    I think he wears glasses for reading
    He went to doctor school.
    he's slow cos his legs are small
    he can go fast when somebody needs him
    he looks like a hairbrush
    he's like a walking fruit bowl
    he doesn't need a car
    he probably has a cup of tea when he gets home
    He can't wear a jumper with all them spikes.
    he gives fruit instead of needles
    he never eats the apples himself
    I reckon he's quite old
    he knows everybody in the orchard
    his tummy is the soft bit
    He must have a bell on his door.
    he'd pop all the balloons
    hedgehog got a pointy nose
    he is doing so much of hard work
    he shakes his bottom to get the pears off
    I think his mummy was a doctor too
    he's brave going over that bridge
    He'd need four wellies.
    he can't see what's on his own back
    he hums when he's walking I think
    the doctor smells of apples
    his pillow must be full of holes
    He's awful jaggy, that doctor.
    Doctor Hedgehog always comes when they call
    the hedgehog could roll home like a ball
    he washes his paws before he sees them
    he keeps his plasters under a leaf
    he's the only doctor they've got
    He's bigger than the mouse but smaller than Teddy.
    the robin only likes apples
    he's got a red tummy like an apple
    I think the robin wears a scarf
    He pecks it in little tiny bits.
    the robin sings when he's better
    he can't hold it cos he's only got wings
    the robin's a bit fussy
    that apple's as big as he is
    he must have a tiny hanky for his beak
    The robin gets up really early.
    I think the robin's just pretending so he gets apples
    he spits out the pips I bet
    robin do tweet tweet for the doctor
    the robin can see the whole orchard from up there
    he uses his wing for a blanket
    He's got legs like twigs.
    the robin phones the doctor with a whistle
    he'll go flying when he's well
    the robin's nest must be full of apple cores
    he hops instead of walking
    the dormouse is a sleepyhead
    She's always in her bed.
    she likes pears cos they're soft
    she wraps her tail round her like a scarf
    I bet she snores
    she holds it in her two hands
    she's got a teeny tiny voice
    She must get juice on her whiskers.
    the dormouse has a fluffy tail
    she's smaller than the pear
    I think she has a nightie made of petals
    she saves some for later
    she dreams about pears
    She drinks out of an acorn cup.
    mousie does little sneezes
    she's a bit shy I think
    she always remembers to say thank you
    the dormouse stays up when it's dark
    she nibbles it really slow
    She's only wee but she eats loads.
    she doesn't have to go to nursery
    her bed's all green and squashy
    she wouldn't swap her pear for an apple
    the dormouse and the robin probably send each other cards
    They both have the same doctor.
    they must have caught it off each other
    they never have to pay him
    they eat a lot of fruit, them two
    they'll all play together after
    they don't have any shops so they use the trees
    the chicks are very noisy
    They can't fly yet.
    they open their mouths so wide
    they haven't got any teeth
    they all sleep in a heap
    they don't use a knife and fork
    they're picky eaters
    They never say please, they just cheep.
    they were eggs not long ago
    they must be squashed in that nest
    they'll be big birds one day
    they all have the same birthday
    they never get any pudding
    They keep each other warm.
    them babies are greedy guts
    they have to share a bedroom
    they tickle each other with their feathers
    baby birdies got no hands
    I think Big hatched first
    Big takes up all the room.
    Big's the bossy one
    Big looks after the little two I reckon
    Fluffy looks like a pompom
    Fluffy never brushes those feathers
    Fluffy's called that cos of all the fluff.
    Tiny could fit in an egg cup
    Tiny has the squeakiest cheep
    Tiny will need a new name after growing up
    the mummy bird never sits down
    She does all the shopping with her beak.
    she can't talk with a worm in her mouth
    she knows which baby is which
    the daddy bird helps too
    the birds don't need a map
    Their wings must be really strong.
    they flap and flap all day long
    I think the sparrows have their bath in the pond
    the birds probably know the king in the castle
    they might borrow the socks for sleeping bags
    The sparrows built their nests all by theirselves.
  chat topic=host_note: |
    your talking is all up and downy
    Your voice is a bit roboty.
    you say hooray a lot
    you talk like the lady on the train
    your voice is posh
    you always say the same words
    You're a chatterbox.
    you sound like my teacher
    you say pear in a funny way
    you never laugh properly
    you don't talk like us
    You're a bit bossy.
    you ask a lot of questions
    you sound like the satnav
    your voice is all smooth
    you never take a breath
    You always know whose go it is.
    you get muddled sometimes
    you say oh dear like my nana
    you sound like you're in a tin
    you talk like a storybook
    You're a silly old computer.
    you do all the counting
    you never get cross
    you say well done to everybody
    your voice goes wibbly sometimes
    You've got an accent.
    you sound like you're from England
    you use fancy words
    you do a little think before you talk
    you're very polite
    You keep saying ask your grown-up.
    you don't know very much
    you always sound cheerful
    you do the same voice for everybody
    you talk and talk and talk
    You sing like talking.
    you say tomato different from my mom
    you talk funny so you do
    you are speaking like a news reader
    you funny talker
    You're weird.
    you sound like Alexa's sister
    you never yawn
    you're always going on about fruit
    you tell everybody what's happening
    Your jokes are a bit silly.
    you say Fluffy like it's a question
    you never have a go yourself
    you sound like you've got a peg on your nose
    sometimes your ears don't work
    You don't do the actions.
    you've got a bedtime sort of voice
    your words come out in lumps
    the game talks like a grown-up
    this computer's very chatty
    You never forget the rules.
    you say castle all la-di-da
    you sound the same every single day
    you're a strange kind of game, you talk back
  chat topic=fond: |
    I love Doctor Hedgehog
    Fluffy is so cute!
    I like the dormouse
    me and the robin are pals
    Tiny is my best one.
    hedgehog you're my darling
    aww they're adorable
    the dormouse is a wee darling
    I'd give the robin a big kiss
    Doctor Hedgehog is the kindest doctor.
    me love the birdies
    I wish Fluffy could come and live in my house
    he's such a good hedgehog
    Teddy's my best buddy in this game
    I like all of the chicks the same, I love them all
    The baby birds are so sweet, na.
    good boy robin
    I would stroke the dormouse very gently
    the hedgehog is my hero
    Big is a lovely chick
    I'd hug him even with his prickles
    the mousie is gorgeous
    I love the sparrows heaps
    Doctor Hedgehog can come to my party.
    you're so clever little hedgehog
    them chicks are the cutest
    I'm going to be Tiny's friend for ever
    I think the robin is beautiful
    the dormouse can share my pillow cos I love her
    He's a grand little fella, that hedgehog.
    I like the mummy bird she's nice
    I love Big and Fluffy and Tiny
    the dormouse is my sweetheart
    I'd knit the robin some tiny socks cos I love him
    Doctor Hedgehog's the best doctor in the world.
    I love her little whiskers
    the chicks are my babies and I love them
    He's so lovely, that robin.
    I'm blowing a kiss to the dormouse
    I wish Doctor Hedgehog was my doctor
    Fluffy you're a cutie pie
    I missed the hedgehog when I was at nursery
    The sparrows are my friends.
    they're the nicest animals ever
    I'd let the birdies live in my castle cos I like them
  chat topic=yuck: |
    Ew, worms!
    worms are disgusting
    yuck they eat worms
    I wouldn't eat a worm
    That's gross, he ate it!
    eww slimy dinner
    worms for tea, bleurgh
    Chee, they are eating insects!
    that's minging eating worms
    he swallowed it all wriggly, yuck
    beetles are yucky to eat
    I would never ever ever put a worm in my mouth
    Ugh, it's not even cooked.
    worms must taste like mud
    hedgehogs eat slugs that's horrible
    icky sticky worms
    Eating caterpillars is revolting!
    their dinner is all squirmy
    yucky yucky bird food
    that's manky he ate it off the ground
    I'm glad I'm not a bird cos I'd have to eat worms
    Worm breakfast? Gross!
    they eat it with the dirt still on
    ew it's been in his mummy's beak
    bugs is not nice food
    That's rank, eating grubs.
    urgh he slurped it like spaghetti
    worms taste yuck I bet
    eww the chick likes it
    a worm sandwich would be disgusting
    Blech, creepy crawlies for lunch.
    fancy eating a slimy old worm
    ew a big fat juicy worm
    Fluffy ate a worm, that's disgusting
    yuck, not even any ketchup on it
    I wouldn't eat even a tiny worm.
    eww it's still wiggling in his tummy
    worms every single day, bleh
    gross, worm breath
    Snails for supper, yuck!
    they swallow it whole, eurgh
    I'd spit a worm right out
    that's boggin, a beak full of beasties
    give me an apple any day, worms are gross
    Yuck, cold wet worms.
    pooey, he eats earwigs
    ew ew ew he licked up a slug
  chat topic=silly: |
    Boing boing boing!
    wibbly wubbly woo
    bum bum bibbly bum
    nee naw nee naw
    Bloop!
    la la la la la la
    googoo gaga
    hedgy wedgy pedgy
    pbbbt
    ooga booga
    Dinky donky doo.
    beep boop beep
    wormy squirmy wormy squirmy woo
    na na na na boo boo
    Cock-a-doodle-poo!
    bing bang bong
    flibberty flobberty
    tweet tweet tweetle deet
    wheeee
    bananarama pyjama llama
    Oink oink moo!
    diddly diddly dee
    zoop zoop zoop
    apple bapple snapple dapple
    Honk honk!
    dishoom dishoom
    stinky winky pinky ponk
    rumpy tumpy tum tiddly um pum pum
    nom nom nom nom
    Skibbidy bibbidy bop.
    doo be doo be doo wop wop splat
    fluffy wuffy duffy puffy
    Tiny winy piny miny!
    biggy wiggy jiggy pig
    peary weary beary boo
    socky wocky woo
    castle wastle pastle
    Bridgy widgy squidge!
    appley dappley doodly dum
    slowy woey boey
    fasty wasty pasty poo
    red bed ted zed zoink
    givvy wivvy divvy doo
    Windmill spindmill bindmill!
    pondy wondy plop plop
    barny warny narny
    robin bobbin gobbin wobbin
    dormy wormy snormy
    dicey wicey nicey splicey
    Splish splosh sploosh!
    bibble babble bobble
    meep meep moop
    wakka wakka wakka
    quack quack quackaroo
    Kaboing!
    ning nang nong nung
    tiddly widdly pop
    hubba bubba wubba
    yabba gabba goo
    Fizzle wizzle sizzle snizzle.
    ting a ling a ding dong
    poopy doopy loopy
    shooby dooby shoo
    ooh ooh ah ah ee ee
    Blibber blubber blob!
    chugga chugga boo boo
    zig zag zoggle
    snorkle porkle
    hee haw hee haw
    Jelly welly belly bong.
    mimi momo mumu
  chat topic=sorry: |
    sorry
    I'm sorry.
    oops sorry
    Sorry, I didn't mean to.
    sowwy
    sorry I shouted
    I'm sorry I said you were stupid
    my bad
    Sorry, hedgehog.
    I'm very very sorry
    sorry I was talking when you were talking
    it was my fault
    Pardon me, I burped.
    sorry I dropped your apple
    I didn't mean it when I said I hate the game
    so sorry aunty
    sorry for being grumpy
    sorry little chick I got it wrong
    I took ages, sorry
    Mammy says I have to say sorry to you
    me sorry
    sorry about that mate
    I apologise.
    sorry I made us lose
    whoops I didn't do it on purpose
    I shouldn't have said that rude word
    Sorry for banging the table.
    I'm sorry I was mean to Teddy
    sorry sorry sorry
    I was being a bit naughty and I'm sorry now
    ah sorry I was only messing
    sorry I gave the wrong chick the worm
    I'm sorry I went fast on the bridge
    Sorry I kept all the apples.
    big big sorry
    sorry robin I didn't save you one
    sorry I did a silly voice at you
    I'm sorry I got cross when we lost
    Oopsie, sorry game.
    sorry I knocked you over
    beg your pardon, that was my hiccup
    sorry Fluffy I forgot about you
    I didn't mean to be rude
    Sorry for being slow.
    I feel sorry that I yelled at you
    sorry I peeked
  chat topic=my_name: |
    my name is Poppy
    I'm called Oliver.
    My name's Aarav.
    call me Charlie
    my real name is Isabella but everyone says Bella
    I'm not Panda, I'm Jack!
    me name's Alfie
    Myself Ananya.
    hello I'm Harper
    you can call me Mo
    my whole name is Lily Rose Thompson
    That's not my name, my name is Zara.
    I am Oisin
    it's me, Freddie
    say my name it's Matilda
    my name starts with a K and it's Kai
    They call me Chintu at home.
    I'm not called Zebra I'm called Ruby
    Hi, my name is Mason and I live here.
    my name Evie
    this is Lachlan talking
    you keep saying Dolphin but I'm Amara
    Elizabeth is my long name
    my nickname is Bean
    I've got a name you know it's Hamish
    My good name is Rohan.
    you didn't say my name, I'm Sofia
    S A M, that's me, Sam
    I'm Maryam with a M
    actually I'm Theo
    Do you know what I'm called? Grace!
    I'm Ben but Daddy calls me Big Ben
    my name's Scarlett like the red colour
    Everybody calls me Tiny but I'm really Tina.
    Mummy named me Florence
    my first name is Yusuf
    I'm Wren, like the bird
    the name's Archie
    I'm Mei, M E I.
    my middle name is James and my front name is Luca
    me called Tilly
    it's Chidi, that's my name
    I'm not Kangaroo silly, I'm Erin
    You're playing with Mateo, that's me.
    my name is Eilidh and it's hard to spell
    people call me Libby for short
  chat topic=be_animal: |
    I want to be a different animal
    Can I be a dinosaur?
    I want to be the tiger
    what animals can I be
    I don't want to be Panda
    can I be a puppy instead
    I wanna be a shark!
    me be a bunny
    Let me be the elephant.
    I want a new animal name
    can I change my animal
    I'd rather be a koala
    why can't I be the dragon
    I don't like being Zebra, I want to be something else
    Make me a monkey.
    I will be peacock
    bags I be the horse
    can my player be a penguin
    Which ones can I choose to be?
    I want to be a giraffe in this game cos they're the tallest
    swap me to a frog
    Could I be a wombat, please?
    my name should be Crocodile for this game
    is there any other animals to be
    I want to be a butterfly not a kangaroo
    can I be the owl
    call me Cheetah instead of Dolphin
    I wanted to be the pig
    can I be a wee sheep this time
    I pick being a polar bear
    I want to be a big gorilla
    can I be a fluffy alpaca
    I want to be something fast like a leopard
    Can my animal be a tiny ladybird?
    I'd like to be a red squirrel in the game
    I want to be a slow old tortoise instead
    give me a different creature to be
    I don't want to be Kangaroo any more.
    what else is there apart from Panda
    can I be a flamingo next game
    my player wants to be a hippo
    I wish I was the otter not the zebra
    Am I allowed to be a snake in this?
    me want be duck
  chat topic=pet: |
    I've got a dog
    My cat is called Biscuit.
    we have two guinea pigs and they squeak
    my puppy chewed Daddy's slipper
    our fish is orange
    my hamster runs in his wheel all night long
    I got a bunny
    My dog licks my ears!
    the cat's asleep on the washing again
    we're getting a kitten
    Our budgie can say hello.
    my doggy do a big woof at the postman
    I feed our chooks every morning
    we have a tortoise and he's older than my dad
    My parrot is eating chillies only.
    my wee dog rolls in the muck
    Nana's cat sits in the sink
    our dog's called Max and he's black and he's got one white foot
    I have a pet snail in a tub
    my rabbit digged a hole
    My kitty purrs really loud.
    our puppy did a wee on the rug
    I help brush my pony
    the goldfish comes up when I do the flakes
    we've a collie and she chases her tail
    My brother has a pet lizard.
    my dog can do paw
    our cat got in the shopping bag and we couldn't find him
    my gerbils chew up toilet rolls
    Pepper's my dog, she snores.
    I take my dog for walkies
    we got three cats
    my cat is really fluffy
    our dog steals socks
    We give our rabbit apple slices.
    my tortoise is so slow
    my fish has a castle in his tank
    our puppy runs so fast his ears flap
    my hamster's called Tiny
    My dog's got a big red ball.
    our hens eat worms out of the garden
    my guinea pig likes pear
    our kitten climbs up the curtains
    I give my cat her biscuits every morning
    Our dog barks at the ducks from the bridge.
    my stick insect hardly ever moves
    we've got a big dog and a tiny dog
  chat topic=family: |
    I've got a baby sister
    My daddy can touch the ceiling.
    my mummy's a teacher
    I have two brothers and they're both bigger than me
    Grandad has a beard.
    my nani lives in Pune
    my mom drives a blue car
    me and my sister have bunk beds
    Mammy's got a baby in her tummy.
    I've got two mummies
    my uncle plays the guitar
    my cousins are coming to stay
    my granny knits
    My da works on the buses.
    our baby can crawl now
    Dadaji reads the newspaper every day and then he does his walking
    my auntie has curly hair like me
    I'm a twin
    my pop's got a big shed
    There's five people in my family.
    daddy sings in the shower
    my big sister does my plaits
    my brother he's called Tom and he's nine and he does football
    Grandma calls me her little pumpkin.
    my mum is the best at tickles
    my didi is in fifth standard
    I got a new baby cousin
    My stepdad makes me laugh.
    nanny and grandpa live by the sea
    my wee brother copies everything I do
    my papa wears glasses
    Mummy's real name is Sarah.
    my big brother has really big feet
    My baby sister has tiny toes.
    Daddy's socks never match
    my granny walks slow and I walk next to her
    my mum can run really fast
    Grandad grows pears on his allotment
    my auntie lives over the bridge
    My uncle has a red motorbike.
    my daddy eats an apple every day
    Nana gives me big squeezes
    my sister's hair goes fluffy when it's washed
    Mummy and Daddy got married in a castle
    my grandpa used to work on a farm with a barn
    My dad builds bridges for his job.
    I give my baby brother his bottle
    my nan's got a pond at her house
    Daddy gave Mummy some flowers
    my brother keeps his conkers under his bed
    I'm the middle one, my sister's big and my brother's tiny
    My mom's cheeks go red when she laughs.
    my papa is a doctor
    my cousin's name is Robin
    my uncle Ted is my mummy's brother
    Granny always gives me a pear to take home
    My sister is so slow at getting dressed.
    my abuela talks really fast in Spanish
    my daddy carries me on his back
    our baby pulls her socks off all the time
    my oma lives near a windmill
    Mum keeps all my baby pictures.
    my great granny is ninety
    my daddy snores like a tractor
    I've got two daddies and one sister
    my mam's a nurse and she works at night
    My chachu is the tallest in our family.
    me and Grandad have the same ears
    my big cousin gives me her old dresses
    my brother always picks the biggest potato
    baba do peekaboo with Mama
    My mummy was tiny once, I've seen the photo.
    tell daddy I won
    mummy look at my pile
    daddy likes pears
    my mom likes cherries
    mummy's favourite is plums
    my dad has an apple every day
    Mommy look I got three
    Daddy look at my bird
    look mum I'm winning
    Dad did you see that
    I'm going to tell mummy I shared
    I'll show Daddy my basket
    tell Mom I got the last one
    mummy will be proud of me
    this apple is for mummy
    I'm saving one for my dad
    my mummy knows this story
    daddy does the funny voices
    Mama sings that song
    my dad reads me that one
    Mommy bought this game
    daddy's good at this game
    I beat my dad yesterday
    mummy always loses
    Mom played this when she was little
    my daddy's really tall
    my mum has curly hair
    Daddy has a scratchy beard
    my mom's a nurse
    my dad drives a bus
    mummy's making tea
    Daddy's cooking pasta
    Mom's in the kitchen
    my dad's cutting the grass
    mummy's sitting next to me
    daddy's watching us play
    Mama's feeding the baby
    mummy's having her coffee
    my dad snores like a bear
    daddy's so silly
    my daddy's the best
    I drew a picture for Mom
    me and mummy made a crumble
    me and Dad saw an owl
    Papa took me to the park
    we feed the birds with mummy
    daddy planted a tree
    my mum doesn't like crows
    Dad says apples make you strong
    mummy calls me her little chick
    my dads both like bananas
    it's Mommy's birthday soon
    Ben's mum has a red car
    Mia's daddy has a dog
    dada like apple
    mama got blue shoes
    me helped mummy today
    mummy and daddy are dancing
  chat topic=friends: |
    my best friend is Ava
    I've got lots of friends.
    me and Leo play chase
    Priya is my friend and she lives next door
    I made a new friend
    my friend has a trampoline
    Jacob's my buddy.
    I have three best friends
    my pal Callum is really funny
    me and Ellie have the same shoes and we're best friends
    My friend came to my house to play.
    Noah shares his cars with me
    I always hold hands with Mia
    my mate Cooper can run super fast
    Saoirse and me are friends since we were babies.
    my friend gived me a bracelet
    I play with my friends downstairs in the compound
    Zac my friend
    I'm having a playdate with Emma
    my friend's got red hair
    Me and my friends have a club.
    Isla is my friend and Ben is my friend and the other Ben is too
    my best friend speaks Polish
    Harry always saves me a seat
    my friend sent me a card
    We do a special handshake, me and Omar.
    I like playing with the girl across the road
    my friend knows lots of jokes
    Kabir is my bestest friend in the world
    me and Daisy giggle all the time
    my friend's going to lend me his torch
    I've a friend called Finn.
    my friend Sam is really big and tall
    me and Lola share our apples
    My friend runs as fast as me.
    I gave my friend a sticker and she gave me one
    my best friend has a fluffy pencil case
    me and Arjun play castles together
    my friend Robin lives on our street
    My friend wears odd socks on purpose.
    I've got a friend who's got a tiny baby brother
    my friend lives just over the bridge
    Tess always picks me for her partner
    me and my pal dig for worms
    My friend waits for me when I'm slow.
    I had a sleepover at my friend's
    Yusra's my friend from swimming
  chat topic=school: |
    I go to nursery
    My teacher is called Miss Green.
    we did phonics today
    at preschool we played in the sandpit
    I was the line leader
    we had circle time and I sat on the blue spot
    I'm in Ladybird class.
    at kindy we did water play
    my ma'am gave me a star today
    we had PE in the big hall
    My peg has a picture of a boat.
    I did show and tell
    we singed songs at playgroup
    in junior infants we got new crayons
    I rang the tidy up bell
    We had a different teacher today.
    at recess I went on the monkey bars
    I got a new reading book from school
    in my class we're growing beans and mine's got a leaf
    we had assembly and it was long
    I'm in LKG and today we did sleeping lines.
    at daycare we all had nap time
    my key worker read us a book
    I was the helper at snack time
    We practised our school play.
    it was wet play so we stayed in the classroom
    I did my numbers at big school
    somebody spilled all the glitter at creche
    our class got a marble in the jar
    I went on the bikes at nursery
    We learned about space in kindergarten.
    my teacher said good sitting
    I'm in the red group at school
    we get an apple at snack time at nursery
    At school we have a big climbing frame.
    my teacher gives out the milk
    we did fast and slow in music class
    our class has a wormery
    we take our socks off for gym at school
    We're learning about castles in my class.
    at nursery there's tiny toilets
    we had chicks hatch in our classroom
    I gave out the pencils today
    we had our school photo took
    My teacher has a fluffy puppet for carpet time.
    I'm moving up to the big room at daycare
    at preschool we sang the bridge song
  chat topic=food: |
    my breakfast was crumpets with butter in the holes
    Pizza has cheese on it.
    we had fish fingers and peas
    my mummy puts honey in porridge
    carrots are crunchy
    Amma makes dosa on Sundays.
    lemons are really sour
    I ate all my broccoli
    we're having spaghetti tonight
    you put jam in a doughnut
    bananas go brown and squishy
    my nan makes gravy with lumps in
    we had mac and cheese yesterday
    Chips are made of potatoes.
    I dip my soldiers in my egg
    dal goes on top of the rice
    I don't like mushrooms they're slippy
    ice cream melts if you don't lick it quick
    We had rashers and sausages.
    I eated a whole yoghurt
    pancakes you have to flip them and then you put syrup and then you roll them
    grandma puts cinnamon in apple pie
    mangoes have a big stone inside
    I have peanut butter and jelly in my lunchbox.
    curry is a bit spicy
    popcorn goes pop in the pan
    we had mince and tatties
    Cucumber is mostly wet.
    I have my crusts cut off
    dad cooked snags on the barbie
    cheese and crackers go together
    red apples are sweeter than green ones
    Mummy cuts my pear into boats
    I had a big bowl of cereal.
    peas are tiny and they roll off your fork
    Daddy's pancakes are all fluffy
    you have to cook stew really slow
    pears from a tin are slippery
    Granny gives me custard on my crumble.
    noodles look like worms but they're nice
    I had apple juice with my lunch
    ketchup's red cos it's tomatoes
    toast cooks really fast
    Candyfloss melts on your tongue.
    we keep the lollies in the freezer
    rotis puff up like a balloon
  chat topic=toy: |
    I've got a teddy called Button
    My blankie has a silky edge.
    I have a red fire truck
    my dolly can shut her eyes
    I got a new scooter
    this is my bunny I've had him since I was a baby
    I have a big box of Lego.
    my dinosaur roars when you press him
    I've got a shiny stone that I keep in my drawer
    my train set has a tunnel
    I have my own torch.
    me got a digger
    my Barbie has a camper van
    I've a wee tractor with a trailer
    Nani gave me a kitchen set.
    my cuddly elephant goes everywhere with me
    I have a magic wand that lights up
    my bike's got a bell and a basket
    I got a doctor's kit with a real listening thing
    My stuffie is a purple sloth.
    I keep my treasures in a biscuit tin
    I've got a remote control car
    my doll's house has stairs and a tiny toilet and a tiny tiny bed
    I have a cricket bat of my own
    I've got a sticker book.
    my robot walks by itself
    this is my special shell
    I have a jigsaw with a hundred pieces
    My monkey's only got one ear but I still love him.
    I got a footy for Christmas
    my night night bear plays music
    I own a kaleidoscope
    I've got a toy castle with a drawbridge
    my red racing car goes really fast
    I have a big fluffy rabbit teddy.
    my tea set has tiny cups
    Grandpa gave me a wooden boat
    my train track's got a bridge
    I've got a toy farm with a barn
    My toy kitchen has a plastic pear.
    I have a windmill on a stick
    my dolly's got her own socks
    I've got a cuddly hedgehog of my own
    my wind-up snail goes ever so slow
    I keep my marbles in a special bag.
    I've got a giant squashy dice
    me have big bouncy ball
  chat topic=clothes: |
    I'm wearing my dinosaur pyjamas
    My socks are stripy.
    I've got a twirly dress on
    my slippers have bunny ears
    I got new shoes that flash
    this is my Spiderman top
    I have a bow in my hair.
    my jammies have rockets on
    I'm wearing my new kurta
    my jumper's got a fox on the front and Granny knitted it
    I got my dressing gown on
    My wellies are yellow.
    I'm in my football kit
    me got sparkly leggings
    my sweater has a snowman
    I'm wearing a crown.
    my frock is pink with gold bits
    I have my new runners on
    my hat has two pompoms
    I've got a tutu over my trousers
    My onesie has a tail!
    I'm wearing bangles on both arms
    my gumboots have frog eyes
    this t-shirt has sequins that go up and down and change colour
    I've got a bow tie like Daddy
    My overalls have a big pocket.
    I'm all dressed in purple today
    my nightie's got stars on
    I have got my sunglasses on
    My sneakers are brand new.
    I've got my party cardigan on
    I'm wearing a cape and it goes right to the floor
    I've got my fluffy socks on
    my top has a big apple on it
    I'm wearing my red dungarees.
    these are my fast trainers
    my dress has tiny flowers all over
    my pyjamas have got castles on
    Auntie gave me this hoodie and I'm wearing it
    I've got one red sock and one blue sock.
    I'm wearing my big brother's old shirt
    my hair clip's shaped like a pear
    my Christmas jumper has a robin
    I've got my earmuffs on
    My belt has a shiny buckle.
    I'm wearing my mittens on a string
    my waistcoat's got gold buttons
  chat topic=outing: |
    we went to the zoo
    I went on a train!
    We went to the seaside and I paddled.
    I been to the farm
    we went camping in a tent
    I went on an aeroplane to see my grandma
    we rode on the top of the bus
    We went to the aquarium.
    on Saturday we went to soft play and I went down the big slide
    we went to the mela and sat on the giant wheel
    I went to the woods with Daddy
    we had a picnic by the river
    We drove to the mountains on vacation.
    I went on a ferry
    we goed to the museum
    we went bushwalking and found a waterfall
    I climbed up a real castle.
    we went to the pictures
    we stayed in a caravan in Wexford
    I went in an auto to the market
    We went to the pumpkin patch.
    Grandad took me fishing
    we went to the funfair and I did the teacups two times
    I went to the big swimming pool with the waves
    we went strawberry picking
    We visited a lighthouse.
    I went in a cave on holiday
    we went to the circus
    we took the tram all the way to the end
    Mommy took me to the splash park.
    we went up a big hill and we could see our house
    me went on a boat
    we drove over a really big bridge
    I went on a fast train to London
    We went apple picking at a farm.
    we went to a castle with a moat
    I rode on a tiny railway
    we went on a slow boat down the canal
    we went inside a real windmill
    We took a red bus to town.
    Granny took me to the duck pond
    we went to a safari park in our car
    I had a donkey ride on the beach
    we played Poohsticks on a bridge in the forest
    We went up a mountain in a cable car.
    we went to a model village and all the houses were tiny
    I went to a big stadium with Daddy
  chat topic=weather: |
    it's raining
    It's really windy outside.
    the sun's come out
    it's snowing it's snowing
    there's a rainbow out there
    it's lashing
    The sky is all grey.
    it's chucking it down
    there's frost on the grass
    I can hear the rain on the roof
    It's foggy and the houses have disappeared.
    the monsoon has come
    there's big puddles outside
    the wind blowed our bin over
    It's a sunny day today.
    there was hailstones and they bounced
    it's awful dreich out
    the clouds are going really fast
    it's a scorcher outside
    It stopped raining.
    there's icicles on the shed
    it's raining and sunny both at the same time
    it thundered this morning
    outside it is drizzling
    The snow's all melting.
    it's blowing a gale
    there's no clouds at all
    it's been raining all day and all yesterday and it's still raining
    it's sprinkling out
    Daddy says there's a storm coming tomorrow.
    the sky's all blue
    it all wet outside
    there's big fluffy clouds today
    the sky's gone all red outside
    It's raining tiny little drops.
    the snow's coming down really slow
    the rain's coming so fast
    the wind blew the socks off our line
    it's so cold out that our pond's got ice on
    There's a big black cloud over our street.
    the wind's shaking our apple tree
    it's too foggy to see the bridge today
    the sun keeps going in and out
    it's sleeting
    It's a soft day, just mizzle.
    our garden's all white with snow
    it's boiling hot outside today
  chat topic=animal_seen: |
    I saw a squirrel
    There's a bird on the fence!
    a fox came in our garden
    I seen a frog in the pond
    there's a ladybird on the window
    we saw a deer and it looked at us and then it runned away
    I found a snail under the pot.
    a monkey was sitting on our terrace
    I saw a possum on the roof
    there was a butterfly on the flowers
    I watched some ants carrying a crumb.
    a robin comes to our bird table
    I saw baby ducks all in a line
    there's a pigeon outside walking funny
    A chipmunk ran across our yard.
    I saw a real hedgehog once
    we saw lambs jumping in the field
    there's a gecko on the wall outside
    I spotted a crab in a rock pool
    A kookaburra sat on our clothesline.
    me see a horsey
    I saw a spider making its web
    the seagull was stamping on the grass
    I saw a worm on the path after the rain
    There were bats flying at Grandpa's.
    I saw a cow scratching on a gate
    a bumblebee went right inside a flower
    I found a woodlouse and it curled up
    I saw a wee rabbit by the road
    We saw a seal pop its head up.
    there's sparrows in our hedge
    a peacock opened all its feathers and I saw it
    I saw a big swan under the bridge
    there was a tiny spider in our shed
    I saw a red squirrel on holiday.
    a blackbird was pecking an apple in our garden
    I watched a slug going really slow
    we saw fluffy goslings at the park
    a lizard ran past me so fast
    I saw a wasp eating a pear on the grass.
    there were crows on top of the castle we went to
    I saw an owl in Grandad's barn
    I watched a lady give carrots to a horse
    I saw a cat with white socks on the wall
    A dragonfly was zooming over the pond at the park.
    I spotted a heron standing on one leg
    there's a moth on our lampshade
  chat topic=age: |
    I'm four
    I am four and a half.
    I'm nearly five
    I'm three and three quarters
    I'm one of the big girls now
    I'm this many, four fingers
    I'm not a baby, I'm five!
    me three
    I'm six years old
    I used to be three but now I'm four
    I growed
    I'm taller than the table now.
    I am running five
    next I'm going to be five and then six and then seven
    I'm a big boy
    I just turned four.
    I'm the oldest cos I'm five
    my feet have got bigger
    I'm four so I am
    I'm up to Mummy's tummy now
    I have completed four years.
    I'm too big for my cot
    I've got a big kid bed now
    Daddy measured me and I went up a whole lot
    I'm five and a bit
    I'm almost big enough for school.
    I'm not three any more
    I'm a hundred and four centimetres
    I growed out of my coat
    I'm older than my cousin, I'm six.
    I'm not wee any more
    I'm four years old already you know
    I'm big now, I'm four
    I was tiny but now I'm five
    Mummy says I'm growing so fast.
    my socks don't fit cos I've grown
    I'm three and a half actually
    I'm a whole hand old
    I'm six and a quarter.
    I've gone up a shoe size
    I'm in a big car seat now
    I'm taller than I was at Christmas
    me big girl, me four
    I'm too big for my red trike now.
    I was two ages ago and now I'm four
    I'm the biggest four year old in my street
    i am five
    i am six
    i am four now
    i am three now
    i am two
  chat topic=party: |
    it's my birthday soon
    I'm having a party!
    I went to a party with a bouncy castle
    it's nearly Christmas
    we're going to light diyas for Diwali
    my birthday cake is going to be a caterpillar
    It's my birthday today!
    I'm going to be a flower girl at the wedding
    we did pass the parcel at Ella's party
    Santa's coming to my house
    We're going trick or treating.
    it's Eid tomorrow and everybody's coming
    I blowed out all my candles
    there was a magician at the party and he had a rabbit and balloons
    we're having an Easter egg hunt
    I got invited to a pirate party.
    we threw colours on Holi
    it's Granny's birthday and we're doing a surprise
    we had fairy bread and party hats
    I hit the pinata at my party
    We're going to the Paddy's Day parade.
    me birthday gonna have balloons
    we're having Thanksgiving with all the cousins
    three more sleeps till my party
    we lit the Hanukkah candles
    I got a party bag!
    we're going to see the fireworks on bonfire night
    everybody sang happy birthday to me
    we saw the dragon dance for new year
    It's our baby's christening on Sunday.
    I'm having a disco for my birthday
    I opened all my presents on Christmas morning
    I'm having a castle cake for my birthday
    we did apple bobbing at Halloween
    I'm getting big red balloons for my party.
    we hang our big socks up on Christmas Eve
    I'm giving out my party invitations
    we dip apples in honey for Rosh Hashanah
    I got a red envelope for new year
    It's my tiny cousin's first birthday tomorrow.
    we played musical statues at the party
    I tied a rakhi on my brother for Raksha Bandhan
    we're giving Daddy a surprise party
    there's a fancy dress party and I'm going
    We're putting our Christmas tree up tomorrow.
    I got a fluffy chick and an egg for Easter
    it's Mother's Day and we're doing a special breakfast
  chat topic=can_do: |
    I can hop all the way down the hall
    I can write my name!
    I can count right up to thirty
    I can ride my bike with no stabilisers
    I know how to whistle
    I can do my own buttons.
    I can swim without armbands
    me can do a roly poly
    I can wink
    I learned to tie my laces
    I can do a cartwheel, nearly.
    I can say the whole alphabet
    I did my zip all by myself
    I can catch a ball with one hand
    I am knowing tables till two.
    I can click my fingers
    I can read cat and dog and mum
    I can go on the swing and nobody has to push me
    I can skip with a rope
    I can count in Irish.
    I get dressed by my own self
    I can play Twinkle Twinkle on the piano
    I can use chopsticks
    I can stand on my tippy toes for ages
    I know how to do a somersault.
    I can hula hoop
    I can cut along the line now
    I can kick the footy really far
    I learned how to blow bubbles
    I can put my face in at swimming lessons!
    I can balance a book on my head
    I can do adding up, two and two is four
    I can put my own socks on
    I can run really really fast
    I can do a bridge in gymnastics.
    I can do a big jump with two feet
    I can write tiny letters
    I can spell apple
    I can ride my bike really slow and not wobble
    I can give myself a wash now.
    I can do the worm dance
    I know how to draw a castle
    I can keep a balloon up for ages
    I can peel my own orange
    I can say red in French.
    I can roll my tongue
    me can do big throw
  chat topic=made: |
    I drew a picture
    I made a tower!
    I painted a rainbow
    I builded a house out of blocks
    I made a card for Mummy
    I did a hedgehog out of playdough with sticks for the spikes
    I made a necklace with pasta.
    me drawed a cat
    I made a den with the cushions
    I coloured it all in
    I made a rocket from a box.
    I did a rangoli with chalk
    I made a paper aeroplane
    I built a cubby out of blankets
    I'm making a Lego boat.
    I sticked feathers on my picture
    I made a mask
    I drew all the chicks and the nest and the worm and the sun
    I made a snowflake out of paper
    I did potato printing.
    I made a robot out of yoghurt pots
    I'm drawing Doctor Hedgehog right now
    I made a wee bed for my mouse from a tissue box
    I did a handprint
    I decorated some cupcakes.
    I made a big long train track
    I made a crown with jewels on
    I done a painting of our house
    I made a puppet from a sock!
    I built a fort
    I made a shaker with rice in it
    I folded a boat and I put a flag on
    I built a big sandcastle
    I made a bridge for my cars
    I painted a red apple.
    I made a fluffy sheep with cotton wool
    I did a tiny book with staples and everything
    I drew a pear with a face
    I made a picture to give to Granny
    I rolled playdough worms.
    I made a castle out of cereal boxes
    I made a paper windmill and it spins
    I made a nest from twigs and glue
    I threaded a bracelet
    Me and Daddy made a bird feeder.
    I made a fast car out of Duplo
    I did a leaf rubbing
  chat topic=favourite: |
    my favourite colour is purple
    I like dinosaurs best.
    pink is the best colour
    I love rainbows
    my favourite animal is a giraffe
    I like diggers
    My favorite number is seven.
    strawberry is my best flavour
    I love unicorns so much
    blue's my favourite and green's my other favourite
    I really like trains
    Swings are my favourite.
    me like tractors
    I like cricket the most
    my best thing is swimming
    I love sparkly things
    My favourite shape is a star.
    sharks are my number one
    I like summer best
    my favourite fruit is watermelon
    I'm mad about horses.
    I love dancing
    my favourite song is Wheels on the Bus
    I like yellow cos it's like the sun and ducks and custard
    sunflowers are my best flower
    I like bubbles heaps.
    my bestest dinosaur is triceratops
    hide and seek is my favourite
    I love jumping in puddles
    Chocolate's my absolute favourite.
    I like penguins more than anything
    my favourite day is Saturday
    red's my best colour of all
    my favourite juice is apple juice
    I love fluffy things.
    I like big trucks best
    fast cars are my favourite
    I love tiny baby things
    pear yoghurt is my favourite pudding
    Castles are my favourite thing to draw.
    I like sloths best cos they're slow
    I love giving presents
    spotty socks are my favourite kind
    my best place is the library
    I really love bath time.
    my favourite letter is B
    I like autumn most cos of the leaves
  chat topic=shows: |
    I watched Bluey
    Peppa Pig has a brother called George.
    in Frozen Elsa makes an ice castle
    I like Paw Patrol
    the Gruffalo has a wart on his nose
    Chhota Bheem eats laddoos and gets strong.
    we saw the Moana film
    Spiderman shoots webs
    on Hey Duggee they get a badge
    Thomas is the blue engine
    I've got a book about a tiger who comes to tea.
    Chase is the police one and Marshall's the fire one and Skye can fly
    me watch Bing
    in the Octonauts they go under the sea
    Daniel Tiger has a red sweater.
    Buzz Lightyear thinks he's real
    Daddy's reading me Winnie the Pooh
    Paddington keeps a sandwich in his hat
    I saw a cartoon about a dragon who goes to school
    Motu Patlu is so funny.
    Lightning McQueen wins the race
    in my book the bear loses his hat
    Bingo and Bluey play keepy uppy
    I seen the Minions
    Gabby has a dollhouse with cats in.
    the Numberblocks stand on each other
    Nemo's daddy swims all the way to find him
    Rapunzel has really long hair in the movie
    on Puffin Rock there's Oona and Baba
    Elmo lives on Sesame Street.
    there's a programme where the toys come alive
    Mario has to rescue the princess
    Snow White eats a red apple in the film
    Sonic is a hedgehog and he's really fast
    Clifford is a big red dog.
    in my book the troll lives under the bridge
    Cinderella goes to the castle for the ball
    the hungry caterpillar eats two pears
    Tinker Bell is a tiny fairy
    In my story the slow tortoise beats the hare.
    I've got a book about a fox in socks
    Agnes has a fluffy unicorn in the movie
    the rainbow fish gives away his shiny scales
    Ben and Holly live in the Little Kingdom
    Postman Pat has a red van on telly.
    I watched a cartoon with a big friendly giant
    Doc McStuffins fixes toys
  chat topic=knows: |
    the sun is a star
    Spiders have eight legs.
    cheetahs are the fastest
    did you know whales aren't fish
    bees make honey
    caterpillars turn into butterflies
    Red and yellow makes orange.
    owls stay awake at night
    a triangle has three sides
    dinosaurs lived a long long long time ago before even Grandad
    Ostriches lay the biggest eggs.
    the moon goes round the earth
    octopuses got three hearts
    ice is just frozen water
    Delhi is the capital of India.
    a baby kangaroo is a joey
    tadpoles grow legs
    plants drink with their roots
    Saturn has rings
    Your heart pumps your blood.
    camels have fat in their humps
    wool comes off of sheeps
    bats sleep upside down
    I know something, snails carry their house on their back
    Magnets stick to metal.
    there's seven days in a week
    acorns grow into oak trees
    flamingos go pink from their food
    a group of lions is a pride
    Volcanoes have lava inside.
    birds come out of eggs you know
    elephants suck up water with their trunk
    blue whales are the biggest animal
    apples float in water
    Mars is the red planet.
    sloths are slow cos they only eat leaves
    ants are tiny but they're super strong
    knights used to live in castles
    some bridges open up for boats
    Cows give us milk.
    light goes faster than anything
    baby swans are grey and fluffy
    pears start off as blossom
    worms help the soil
    Windmills make flour out of wheat.
    a pair means two, like socks
    giraffes have purple tongues
  chat topic=when_big: |
    when I'm big I'm going to be a vet
    I want to be an astronaut.
    I'm going to be a doctor when I grow up
    when I'm a grown-up I'll have ten dogs
    one day I'll drive a bin lorry
    I wanna be a firefighter
    When I am big I will be a pilot.
    I'm going to live in a treehouse
    when I'm older I'll be a mummy
    me be a builder when me big
    Someday I'm going to sail round the world.
    I'll be a ballerina when I'm ten
    when I grow up I'm going to have a shop and all the sweets are free
    I want to play cricket for India
    I'm going to be a farmer like Grandad
    One day I'll go to the moon.
    when I'm big I'll look after hedgehogs
    I'm gonna dig up dinosaur bones for my job
    I want to be a teacher when I'm older
    when I'm a man I'll buy Mummy a castle
    I'm going to be a Garda when I'm big.
    I'll have my own horse one day
    when I'm grown I'm going to make books
    I want to be a lifesaver at the beach when I grow up
    when I'm seven I'm going to learn the drums
    I'll be a chef and cook for everybody.
    my job's going to be zookeeper
    when I'm big I'll plant an orchard
    I want to drive a train some day
    When I get bigger I'm going to be a singer.
    I'm going to invent a flying car
    after I'm growed up I'll be a nurse
    when I'm big I'll build bridges
    I'm going to drive a fast red car when I grow up
    One day I'll live in a castle.
    when I'm older I'll have a fluffy white cat
    I'm going to sell apples at the market when I'm big
    when I'm a daddy I'll give piggybacks every day
    I want to look after tiny babies for my job
    When I'm grown up I'll design funny socks.
    I'll have my own pear tree some day
    I want to be a big crane driver when I'm older
    when I'm big I'll give toys to all the children
    I'm going to be in the Olympics one day
    I'm going to be a hairdresser when I'm a lady.
    when I'm twenty I'll go and see the penguins
    I want to be a scientist when I'm bigger
  chat topic=dream: |
    I had a dream
    I dreamed I could fly!
    last night I dreamt about a purple cow
    in my dream the house was made of cake
    I had a funny dream about Daddy in a tutu
    I dreamed I was tiny
    My dream had dinosaurs in it.
    me dream about doggies
    when I was asleep I went to the moon
    I dreamt the hedgehog came to my nursery and he sat on the carpet
    I had a dream that it rained sweeties.
    in my dream our cat could talk
    I dreamed my bed was a boat
    one dream came where I was riding an elephant
    I had a weird dream last night
    I dreamt I was a mermaid.
    there was a giant banana in my dream
    I dreamed that Nana was a baby
    in my nap I dreamed of trains
    I had the same dream two times
    I dreamed the bath went down the street.
    I was dreaming about a rainbow slide
    in my dream everything was upside down
    I dreamed a kangaroo drove our car
    I dreamt I had a hundred puppies
    My dream was all underwater.
    I had a dream and I was in it and you was in it too
    I dreamed my teacher was a penguin
    in my sleep I saw a blue horse
    I had a wee dream about fairies.
    I dreamed I woke up but I was still dreaming
    my toys had a party in my dream
    I dreamed I lived in a castle
    in my dream there was a pear as big as a house
    I dreamt my socks could sing.
    I dreamed I was bouncing on a fluffy cloud
    in my dream I could run faster than a train
    I dreamed about a bridge made of jelly
    I had a dream where everything was red
    I dreamt a giant gave me an apple.
    in my dream Daddy was tiny and lived in my pocket
    I dreamed we were all walking in slow motion
    I dreamed a worm was wearing a hat
    I had a dream but I forgot the end
    Last night I dreamed about snow in the kitchen.
    I dreamt my bike had wings
    me had a dream about a big fish
  chat topic=noticed: |
    Pear and bear sound the same!
    there's a little light on the speaker
    you said apple two times
    the curtain is moving
    my shadow's on the wall
    Hedgehog starts with the same sound as hat.
    the clock is ticking
    there's a crack on the ceiling like a river
    I can see the moon out the window
    That's the same as last time.
    the chicks go big and middle and little
    I can hear an aeroplane
    there's dust floating in the sunshine
    your voice went up at the end
    The robin and the dormouse both like fruit.
    my face is upside down in the spoon
    that cloud looks like a sheep
    the tree outside has no leaves now
    I spy a feather on the carpet
    There's a pattern, apple, pear, apple, pear.
    somebody moved the plant
    the window's gone all steamy
    I heard the ice cream van
    the music's different this time
    Dormouse has got door in it!
    the street lights just came on
    there's lines on my fingers that go round and round
    the fan is making the paper wiggle
    hey the wallpaper has tiny flowers
    That picture's a bit wonky.
    we keep going past the same castle
    socks and fox rhyme
    big and bridge both start with buh
    Castle has a T you can't hear.
    my shadow's big when I go near the lamp
    there's a tiny hole in the curtain
    the red light on the telly is blinking
    the long hand on the clock goes really slow
    Pear sounds just like a pair of shoes.
    fast and last sound nearly the same
    there's a fluffy bit floating in the air
    the lampshade's shaped like a pear
    windmill is two words stuck together
    The raindrops on the glass join up.
    the mirror makes the writing go backwards
    the fridge stopped humming
  chat topic=tooth: |
    one of my teeth has gone wobbly
    My tooth fell out!
    I lost my first tooth
    the tooth fairy came
    I have a loose tooth
    I got a gap now
    There's a new tooth coming.
    my tooth wiggles when I push it with my tongue
    I put my tooth under my pillow
    the tooth fairy left me a pound
    I've got two wobbly ones!
    my front tooth is shoogly
    my milk tooth is shaking
    I got a grown-up tooth
    The tooth fairy gave me a dollar.
    I can put a straw through my gap
    my tooth came out at school and the teacher put it in an envelope
    it's nearly out, my tooth
    I've lost three teeth now.
    my bottom tooth has started to wobble
    I whistle when I talk cos my tooth's gone
    I have a big tooth growing at the back
    I'm keeping my tooth in a little box
    The tooth fairy's coming tonight.
    my wiggly tooth can go sideways
    I got two euro for my tooth
    both my front teeth are missing
    the dentist said my big teeth are on the way
    my tooth popped out yesterday in my toast
    guess what my tooth moves
    my tooth came out in an apple last week
    I've got a big gap at the front
    My tooth that fell out is so tiny.
    the tooth fairy's building a castle with my tooth
    my new tooth's growing really fast
    my wobbly tooth is being slow to come out
    I'm going to give my tooth to the fairy
    I keep my old tooth in a red bag.
    I eat pears on the side cos of my wobbly tooth
    my big tooth is coming behind my baby tooth
    I wrote the tooth fairy a letter about my tooth
    I'm the first in my class to lose a tooth
    The tooth mouse took my tooth.
    I've got a window in my smile
    another tooth's started jiggling
  chat topic=cosy: |
    I'm all snuggly
    I'm tucked up in bed
    it's lovely and warm in here
    I've got my duvet right up to my chin
    I'm nice and comfy.
    me all cosy
    I'm snug as a bug
    I've got my hot water bottle and my bunny and my big pillow
    I'm wrapped up like a burrito!
    I'm under the doona
    I'm sitting on Daddy's knee with the blanket
    I'm inside my razai.
    my bed is so soft
    I'm in a nest of pillows
    I'm cooried in
    all my teddies are in bed with me
    I'm curled up on the couch.
    I'm having a cwtch with Mam
    my blanket is all fluffy and warm
    I'm snuggling in the big bed
    I'm just right, not hot and not cold
    Granny tucked me in tight.
    I'm lying on the squashy beanbag
    only my nose is sticking out of the covers
    I'm comfy cozy under my comforter
    We're having a duvet day.
    I've made myself a warm spot
    I'm rolled up in my quilt like a sausage
    my feet are snug in my fluffy bed socks
    I'm under Granny's big quilt
    I'm curled up in a tiny ball, all warm.
    I'm wrapped in my red blanket
    I'm lying on the fluffy rug and it's lovely
    I'm all cosy in my pillow castle
    Daddy's rocking me nice and slow.
    my blanket keeps me lovely and warm
    I'm tucked in like a worm in my sleeping bag
    I'm sinking into the big soft chair
    the cat's on my feet and we're both comfy
    I'm snuggled in between Mummy and Daddy
    I've got the comfiest pillow
  chat topic=been_ill: |
    I was sick last week.
    I had chickenpox
    I'm off nursery cos I'm poorly
    I had a temperature on Monday
    me been poorly
    I had to go to the doctor and she looked in my ears
    I stayed home sick today
    I had fever, so I didn't go to school.
    I've been crook all week
    I missed the party because I was ill
    the doctor said I've got a virus and I have to rest
    I had strep throat and I had to stay home.
    Mummy's staying home with me because I've got a bug
    I had a big cold last week
    I had tiny spots when I had chickenpox.
    the doctor gave me a sticker cos I've been ill
    I only ate apple sauce when I was poorly
    this cold's been so slow to go away
    I missed the castle trip cos I was ill
    My brother gave me his cough last week.
    I lost my voice on Tuesday
    I had to stay in for days and days with flu.
    I had hand foot and mouth in the summer
    me was poorly at Nana's house
  pretend topic=make_believe: |
    I'm a dragon, roar!
    my bed is a pirate ship
    I'm pretending to be a cat
    the rug's my desert island
    I'm a princess and this is my castle
    we're flying to the moon in my rocket
    I'm a superhero!
    this spoon is my magic wand
    I'm having a tea party with my bears
    pretend I'm the mummy and you're the baby
    I've turned you into a frog.
    I'm invisible now
    me a dinosaur
    my pillow is a horse and we're galloping to the shops
    I'm the shopkeeper and it costs ten pounds
    There's a fairy living in my slipper.
    I'm driving the bus, ding ding
    my blanket is a cave and I'm the bear
    I have an invisible friend who's a giraffe
    I'm a mermaid swimming in the sea
    I am the maharaja on my elephant.
    I'm making you pretend soup
    this box is my submarine
    I've got wings and I'm flying over the orchard
    I'm a robot and I eat batteries made of jelly, only pretend
    The sofa's a train and all my toys have tickets.
    I'm a baby bird in my nest
    abracadabra now it's all made of chocolate
    I'm an explorer in the jungle
    my hand is a crocodile snap snap
    I'm a wizard with a long long beard.
    let's say the carpet is the ocean
    I'm a big friendly giant, stomp stomp
    I'm a tiny fairy in a flower
    Pretend I'm a fluffy kitten.
    I'm a racing car and I go so fast
    I'm being a slow old snail
    I'm a red fire engine, nee naw
    this ball is a magic apple
    My socks are puppets and they're talking.
    I'm the troll and my legs are the bridge
    the sofa's my castle and I'm the king
    I'm giving my dollies pretend cake
    I'm a pear hanging on a tree
    I'm a wiggly worm in my duvet.
    my arms are a windmill
    I'm a knight and the mop is my horse
    I'm the farmer and under the table is my barn
    this cushion's a lily pad and I'm the frog
    I'm running a pretend apple shop.
    my magic socks make me fly
    I'm the queen and I give everybody a pony
    there's a tiny pretend dragon in my pocket
    I'm the teacher and my toys are the class
    My banana's a telephone, ring ring.
    I'm an egg and I'm about to hatch
    I'm a big bear looking for honey
    I've got super speed powers
    the washing basket's my boat
    I'm a snowman and I can't move.
    I'm a postman with a letter for you
    my pillow's a fluffy cloud and I live on it
    I'm a pirate and these buttons are my treasure
    I'm making a potion that turns things red
    Pretend we're camping and the lamp is the moon.
    I'm a statue in the park
    me a choo choo train
    I'm a chef making pretend pear pie
    my fingers are little people going for a walk
    I'm an alien from planet Zog.
    I shrinked my toys with my magic
    I'm being a puppy and this is my waggy tail
  pretend topic=toy_poorly: |
    my big teddy's come down with something
    Dolly's got a cold.
    my toy bunny has a sore ear
    my dinosaur's got a tummy ache
    teddy's got chickenpox too
    my doll has a temperature so I put her to bed
    My stuffed puppy is sick.
    teddy not well
    my unicorn bumped her horn
    I put a plaster on my bear's knee
    My toy monkey keeps sneezing.
    my dolly been sick in her pram
    my stuffie has a boo boo
    my teddy's feeling crook
    My doll is having fever.
    my cuddly lion has a cough and he can't do his roar
    my robot's got the flu
    Barbie hurt her leg
    my toy elephant has a blocked trunk
    my wee bear's no well
    My panda teddy caught my germs.
    I'm giving my dolly pretend medicine cos she's ill
    my rag doll has a headache
    my toy rabbit has to stay off school
    my teddy bear's arm is in a bandage
    My cuddly sheep has a sore throat.
    my toy car is poorly in its wheel
    my plushie's got spots all over
    I listened to teddy's chest and he's very ill
    my toy penguin doesn't feel good
    Poor Ted has an earache.
    my baby doll was up all night coughing and coughing
    my big bear has the sniffles
    my fluffy bunny toy has got a cold
    My tiny dolly has a poorly tummy.
    I'm giving my teddy a pretend apple cos he's ill
    my toy dog's got red spots
    my sock monkey's not very well
    my toy knight fell off his castle and hurt his arm
    My toy horse is slow cos she's got a bad hoof.
    my cuddly hedgehog has lost his voice
    dolly ate too many pretend pears and feels sick
    my toy train's got a cough in its funnel
    I'm the nurse cos my toy giraffe has a sore neck
    My puppet's got toothache.
    all my teddies have caught the same bug
    my dolly's too poorly for her tea party
  chat topic=sad_news: |
    my cat died
    Our dog died last year.
    my grandad's in heaven
    my best friend moved away
    my goldfish died and we buried him
    Granny died when I was three.
    my hamster went to sleep and he's dead now, it was before Christmas
    we had to give our puppy away
    my nana is a star now
    my friend doesn't go to my nursery any more
    My dadi passed away.
    our rabbit got old and died
    I used to have a grandpa but he died
    my friend went to live in Australia and I don't see her
    The vet put our old dog to sleep.
    my guinea pig's in heaven
    we went to my great granny's funeral
    our cat ran away in the summer and never came back
    my pop died a long time ago
    my doggy not here any more he died
    My favourite teacher left.
    my uncle died and Mummy was sad
    our chicken died in the winter
    we moved house and I had to leave my friends
    my budgie died ages ago
    We take flowers to Granda's grave.
    I never met my other grandma cos she died
    my cousins moved far far away
    the old lady next door died and she used to give me biscuits
    our pony had to be sold
    My grandma's dog went over the rainbow bridge.
    I had two fishes but one died so now I've only got one
    our big old dog died in the spring
    my fluffy rabbit died last year
    We buried our cat under the apple tree.
    my tiny hamster died when I was three
    Grandad used to pick pears with me but he died
    my red fish died at Easter
    My nana who knitted my socks died.
    my friend moved over the big bridge and I never see her now
    my childminder moved away for ever
    our old horse died before I was four
    I keep Grandpa's hat cos he died
    My auntie's in heaven now.
    our tortoise never woke up after last winter
    we planted flowers for my granny cos she died
  chat topic=unkind: |
    they wouldn't let me play
    Jake called me a baby.
    they laughed at my glasses
    A girl said I smell.
    my brother calls me poo head
    they said no girls allowed
    she said my dress is ugly
    they made fun of how I talk
    he always says go away to me
    the boys were slagging my hair
    they said my lunch was stinky
    My cousin called me a crybaby.
    they never pick me
    she sticked her tongue out and said nobody likes you
    They all did katti with me.
    he said I'm too slow to be in the game
    a kid at the park called me dumb
    they copy me in a silly voice
    Ruby told everyone not to play with me.
    they said I'm too little and I'm not allowed in their club
    a big boy called me tiny baby
    they laughed at my socks
    he knocked my sandcastle down on purpose and laughed
    she gave everybody a sweet except me
    they said my ears are too big
    A boy took my apple at school and laughed at me.
    they said my fluffy coat looks stupid
    they run off fast so I can't play with them
    the girls said I'm not allowed in the play castle
    She scribbled on my drawing to be mean.
    they all pointed and giggled at me
    a boy said my name is silly
    jack pushed me today
    ella called me a baby
    my brother snatched my car
    mia said i can't come to her party
    a boy at nursery pulled my hair
    my sister called me stupid
    noah knocked my tower down on purpose
    lily stuck her tongue out at me
    ben said i smell
    he took my turn on the slide and shoved me
    ava said she's not my friend any more
    my little brother bit me this morning
    sam called me poo poo head
    a girl said my picture was ugly
    leo threw sand at me
    my cousin wouldn't share and she pinched me
    arjun took my pencil and pushed me
    priya said katti and won't talk to me
    oisin called me an eejit
    cooper chucked my hat
    they didn't let me play at lunch today
    max laughed at me when i fell
    my sister scribbled on my drawing
    zoe said my shoes are yucky
    tom hit me with the spade in the sandpit
    a kid cut in line and elbowed me
    my twin kicked me under the table
    freya said i'm a crybaby
    me and josh had a fight about the lego
    harry stood on my foot on purpose
    isla said go away
    my friend was mean to me today
    the baby pulled my hair
    charlie said i'm rubbish at football
    emma grabbed my doll and ran off
    my brother said i'm a loser
    a boy poked me at circle time
    she said i can't be in their club today
    liam splashed me and laughed
    ruby told me to shut up
    finn pushed me off the bike at playgroup
    my little sister scratched me cause i had the remote
    omar called me a slowcoach
    grace made a mean face at me
    theo broke my model and didn't say sorry
    aiden said my lunch is gross
    he called me four eyes today
    sofia wouldn't let me sit next to her
    my brother hid my teddy to be mean
    kai threw a block at me
    amelia said i'm not her best friend now
    a girl took my swing and said nah nah
    rohan teased me in the van today
    eli tripped me in tag
    my sister said she hates me cause i won
    poppy ripped my sticker
    jayden said boys can't like pink and laughed
    billy push me
    she taked my bucket and hit me
    dylan said i talk funny
    my cousin called me a dummy
    niamh pulled my plait at break
    lucas squashed my playdough on purpose
    the new boy called me smelly
    my friend said my coat is for babies
    me and my sister were squabbling and she shoved me
    archie blew a raspberry in my face
    hannah whispered about me today
    mason said i cheated and pushed me
    my brother ate my biscuit and called me a wimp
    a little kid smacked me at soft play
    evie said i sing bad
    zain pushed in front of me
    chloe said i'm too little to play
    my brother flicked my ear
    oscar called me a silly sausage in a mean way
    we both wanted the truck and he hit me
    layla said nobody likes my hair
    henry kicked my sandcastle
    my sister shut me out of her game and called me a pest
  chat topic=other: |
    apples are round
    worms are long
    ponds have water in
    I put the lid over there
    These ones go in the bag.
    I'm sitting on the floor
    my foot is under the table
    I've got two elbows
    I just yawned
    I'm lying on my tummy.
    I'm twiddling my hair
    I've got a freckle
    my hand is on my head
    I turned my pillow over
    I had a bath yesterday.
    I got my hair cut
    I woke up early
    I already washed my hands
    my fingernails got trimmed
    I was upstairs before
    I'm holding a sock
    my hair is brown
    I use my left hand.
    I've got a belly button
    our door is blue
    we live at number twelve
    The washing machine is on.
    we've got stairs
    the bins go out on Tuesday
    our car needs a wash
    there's a box in the hall
    the remote was down the sofa
    we got a new fridge
    Our flat is on the third floor.
    the postman came already
    my room is the little one
    the kettle's finished
    we have a mat that says something
    the hoover lives in the cupboard
    our gate squeaks
    they're digging up our road
    The lift has buttons.
    the tap in the bathroom is silver
    we've run out of sellotape
    the neighbours painted their fence
    my cup is the green one
    there's a cushion on the chair
    the plumber came on Friday
    Our mailbox is at the end of the driveway.
    we keep the brooms on the veranda
    the ute's parked out the front
    the towels are in the hot press
    the cooker gave three whistles
    the phone is charging
    I was thinking about something
    I forgot what I was going to say
    It's a thing with a thing on it.
    sometimes I do and sometimes I don't
    that happened before, a long time ago
    I had one of those once
    it's a different kind
    mine's not like that
    I thought it was the other day
    That's just how it is.
    it goes on the top bit
    and then it was finished and that was all
    I've heard that word
    some are big and some are medium
    it was there and then it was over there
    I know someone who's got one
    It's sort of brownish.
    I was just saying
    you get them in shops
    I didn't know it was called that
    the bus stop is by the corner
    the shop was shut
    traffic lights take ages
    trolleys have a seat in
    There's a lamp post on our street.
    the car park has a ticket machine
    we put petrol in the car
    the library has a ramp
    we had to queue
    the pavement has squares
    I've got a coat hook.
    my toothbrush stands in a cup
    I don't have a watch
    my bag is by the door
    I found a bit of string
    the pen has no lid
    This paper is crinkly.
    my sleeve's rolled up
    I dropped a crayon and then I picked it up
    the battery goes in the back
    the calendar is in the kitchen
    there's a label on my blanket
    I sit on this side usually
    Keys go in the bowl.
    umbrellas fold up
    the curtains were here when we moved in
    we used to have a different table but now we have this table
    I counted something yesterday
    my chair is next to the other chair
    it's Daddy's charger not ours
    a shield
    a wheelbarrow
    push him in the pond
    a mouldy sausage
    sail to the stars
    a bucket
    a fire engine
    a big shark
    lava
    a sword
    throw it in the sea
    eat him
    poo
    a doctor
    jump off the moon
    a ladder
    a magic wand
    a giant sandwich
    a rainbow
    a purple unicorn
    a dinosaur
    a T rex
    a scary monster
    a ghost
    a skeleton
    a zombie
    a witch
    a vampire bat
    a fire breathing dragon
    a volcano
    a tornado
    lightning
    a big explosion
    a cannon
    a laser gun
    a bow and arrow
    a pirate ship
    a ninja
    a robber
    a police car
    an ambulance
    a firefighter
    a nurse
    the dentist
    a helicopter
    a rocket
    a digger
    a garbage truck
    a tractor
    a submarine
    a hot air balloon
    a trampoline
    a really long rope
    sticky tape
    superglue
    a hammer
    a golden key
    a torch
    a flashlight
    an umbrella
    a wellie boot
    a smelly sock
    underpants
    a nappy
    a toilet
    a big fart
    bogeys
    slime
    mud pie
    wee wee
    a stinky bum
    spaghetti
    chocolate cake
    a million sweets
    ice cream
    broccoli
    cheese
    fish fingers
    mac and cheese
    a pickle
    jelly
    a banana skin
    an egg
    honey
    a crocodile
    a poisonous snake
    a hairy spider
    a hungry wolf
    a grizzly bear
    an octopus
    a jellyfish
    a killer whale
    a baby elephant
    a worm
    a penguin in a hat
    a flying pig
    a hedgehog
    a hundred bees
    a mermaid
    the tooth fairy
    a superhero
    a robot
    an alien
    a snowman
    a princess
    the king
    a troll
    a giant's toe
    his shadow
    a cloud
    the wind
    the sun
    a shooting star
    a black hole
    a piano
    a clock
    a towel
    a candle
    a mirror
    a teapot
    a cardboard box
    treasure
    bones
    a feather
    under the bed
    in a cave
    up a tree
    behind the sofa
    in the fridge
    on the roof
    in outer space
    down the plughole
    inside a whale
    at the North Pole
    in the dungeon
    in his pocket
    to the hospital
    in jail
    under the water
    in a haunted castle
    tickle him
    bite his tail
    chop it up
    squash it flat
    blow it up
    bash the door down
    lock him in a cage
    feed him to the sharks
    turn him into a frog
    fight the dragon
    zap it
    freeze him
    cook him in a pot
    gobble them all up
    kick it to space
    put it in the bin
    flush it away
    dig a tunnel
    build a bridge
    swim across
    fly over it
    climb the mountain
    run away
    hide in a bush
    dance with the monster
    give it a kiss
    make friends with him
    sit on it
    roar at him
    set a trap
    use magic
    ride a giraffe
    bounce on a cloud
    slide down the rainbow
    jump in the volcano
    catch it in a net
    he falls in a puddle
    he gets eaten
    she turns invisible
    it goes pop
    the dragon burns it
    they have a party
    he grows wings
    the monster dies
    it melts
    she does a burp
    his head falls off
    the boat sinks
    they get married
    because he's silly
    it was too wobbly
    sparkly gold
    all slimy and green
    bigger than a house
    a fireball
    quicksand
    a booby trap
    Mister Wobblepants
    Captain Stinky
    a dead fish
    Olivia
    Noah
    Amelia
    Oliver
    Isla
    Freddie
    Poppy
    Archie
    Harper
    Mason
    Jackson
    Addie
    Aisha
    Mohammed
    Fatima
    Yusuf
    Zainab
    Omar
    Layla
    Priya
    Arjun
    Ananya
    Rohan
    Harpreet
    Wei
    Mei Mei
    Xiao Ming
    Yuki
    Haruto
    Min Jun
    Linh
    Chidi
    Amara
    Kwame
    Ayo
    Thandi
    Zuri
    Santiago
    Ximena
    Mateo
    Lupita
    Joao
    Siobhan
    Niamh
    Oisin
    Rhys
    Eilidh
    Zosia
    Kacper
    Sasha
    Astrid
    Luca
    Noa
    Avi
    Emre
    Leilani
    Tama
    DeShawn
    Imani
    Jojo
    Teddy Boy
    Bea
    Lulu
    CJ
    Ollie
    Izzy
    Mimi Rose
    Benny
    it was Sophie
    it was Jack
    it was Maryam
    it was Diego
    it was Kofi
    it was Sakura
    it was Aarav
    it was Ellie Mae
    it was Finn
    it was Nia
    it was Ibrahim
    it was Chloe
    it was Tomek
    it was Gabby
    it was Jin
    it was little Alfie
    it was Esme
    it was Malik
    it was Mia
    it was Ben
    it was Kiki
    it was Nico
    ruff ruff
    nee naw
    zero zero
    boing
    woof woof woof
    meow
    moo
    baa baa
    oink oink
    quack quack
    neigh
    hee haw
    cock a doodle doo
    cluck cluck
    tweet tweet
    twit twoo
    hoo hoo
    caw caw
    ribbit
    hiss
    roar
    grrr
    rawr rawr
    ooh ooh ah ah
    squeak squeak
    buzz buzz
    awoooo
    gobble gobble
    blub blub
    snap snap
    purr
    clip clop
    brum brum
    beep beep
    choo choo
    chugga chugga
    wee woo wee woo
    kaboom
    bang bang
    crash
    pow pow
    pew pew pew
    splish splash
    splat
    plop
    ding dong
    tick tock
    ring ring
    drip drip drop
    nom nom nom
    crunch crunch
    wheee
    beep boop
    ba dum tss
    one two three four five
    six seven eight nine ten
    eleven twelve thirteen
    five four three two one blast off
    two four six eight
    ten twenty thirty
    a hundred million
    eleventy twelve
    infinity
    uno dos tres
    one two skip a few
    a b c d
    la la la
    doo be doo
    blah blah blah
    goo goo ga ga
    wibble wobble
    bibbidi bobbidi
    abracadabra
    fee fi fo fum
    oogly boogly
    zig zag zoo
    diddly dee
    flibber flobber
    nana nana boo boo
    e i e i o
    hee hee hee
    dum de dum
    my trousers keep falling down
    we keep chickens
    fridges keep things cold
    my cousins keep tickling me
    keep getting hiccups today
    I keep my pennies in a jar
    gloves keep you warm
    my nose is itchy and I keep rubbing it
    castles have a keep
    nana gave me her necklace to keep
    we keep the bikes in the shed
    I keep a torch under my pillow
    the neighbours keep banging
    my glasses keep slipping
    daddy can't keep a secret
    I got to keep my hospital bracelet
    apples keep the doctor away
    my laces keep coming undone
    we keep our apples in a bowl
    I keep dreaming about sharks
    the sign at the park says keep out
    I keep forgetting my lunchbox
    cows give milk
    I give good hugs
    nurses give you stickers
    trees give us air
    grandpa likes to give me piggybacks
    onions give me watery eyes
    I give my rabbit carrots
    strawberries give me a rash
    at Christmas people give presents
    we give our old clothes to my cousin
    sheep give us wool
    I always give mummy a kiss at the gate
    doctors give you medicine
    give me five is what my coach says
    spiders give me the creeps
    we give the ducks peas at the pond
    I had to give my library book back
    my aunt used to give me baths
    I share a bedroom
    my brother won't share
    we share crayons at school
    twins share a birthday
    babies don't know how to share
    me and my sister share the bath
    you can't share toothbrushes
    we did show and share today
    my cats share a basket
    share rhymes with bear
    daddy and mummy share a car
    I share a peg with Oliver
    our teacher read a book about a fish who wouldn't share
    my dog wants to share my bed
    the top bunk is mine
    that sock is mine
    mine has a zip
    gold comes from a mine
    the dwarfs work in a mine
    this pillow's mine
    her hair is longer than mine
    the dinosaur cup is mine
    mine is the house with the wonky gate
    daddy's feet are smellier than mine
    his birthday is before mine
    those wellies are mine
    in Minecraft you mine diamonds
    everybody's tooth fell out except mine
    the scooter outside is mine
    Lucy has a coat like mine
    chickenpox is itchy when you have it
    I love porridge I have it every day
    my cousin had a cold and now I have it
    that's my blanket I have it at bedtime
    we have it on DVD
    toast is nice when you have it with jam
    I know that song we have it in the car
    my hair's long so I have it in plaits
    pizza we have it on Fridays
    I lost my hat but now I have it
    snails are slow
    my grandad's slow
    sloths are really slow
    I'm a slow eater
    tractors are so slow
    the bus was slow today
    slow worms aren't worms
    mummy has a slow cooker
    the kitchen clock is slow
    my tortoise is slow
    slow cars make daddy cross
    I'm slow at getting dressed
    it says slow on our road
    the lift in our flats is slow
    my sister's a slow coach
    we did a slow dance at the wedding
    turtles are slow on the sand
    my hair grows slowly
    honey drips slowly
    granny drives slowly
    clouds move slowly
    my snowman melted slowly
    I eat my ice cream slowly
    caterpillars crawl slowly
    my balloon went down slowly
    my teacher talks really slowly
    our bath fills up slowly
    my sunflower is slowly growing
    my knee is slowly getting better
    I'm careful with scissors
    mummy's careful with eggs
    you have to be careful near ovens
    I was careful holding the baby
    my brother's never careful
    I'm a careful colourer
    dentists are very careful
    daddy wasn't careful and he broke a plate
    careful is a long word
    I got a sticker for careful writing
    nanny always shouts careful on the stairs
    firemen have to be careful
    I walk to school
    our baby can walk
    crabs walk sideways
    fish can't walk
    penguins walk funny
    we went on a muddy walk
    my dog loves his walk
    I can walk on my tiptoes
    grandma needs a stick to walk
    flies walk on the ceiling
    sometimes I walk in my sleep
    astronauts walk on the moon
    walk is my puppy's favourite word
    we found conkers on our walk
    I have a robot that can walk
    mummy's gone for a walk
    we walk past the bakery every morning
    snakes haven't got legs to walk
    cheetahs are fast
    my scooter goes fast
    rockets are super fast
    I've got fast shoes
    my heart's beating fast
    the baby is fast asleep
    fast trains are noisy
    Sonic is really fast
    I can blink fast
    my nails grow fast
    we had fast food yesterday
    my uncle talks so fast
    police cars go fast
    I'm growing up fast
    my mum has to fast for Ramadan
    the roundabout went so fast I felt sick
    dolphins swim fast
    horses can run
    my mum went for a run
    onions make my nose run
    we can't run in the corridor
    my rabbit has a run
    I did a fun run
    ostriches run but they don't fly
    daddy does the school run
    cars run on petrol
    hamsters run in wheels
    I run faster than my cousin
    we always run out of milk
    mummy's going to run my bath
    run starts with r
    the gingerbread man likes to run
    I built a marble run
    my dogs run round the garden
    rabbits are quick
    I had a quick bath
    lizards are very quick
    my haircut was quick
    mummy's having a quick shower
    I'm quick at puzzles
    the injection was really quick
    quick sounds like quack
    you sink in quick sand
    our cat's too quick to catch
    I did a quick wee before
    frogs have quick tongues
    pigs roll in mud
    we need more toilet roll
    daddy likes rock and roll
    marbles roll under the sofa
    I made a telescope from a kitchen roll
    we roll down the hill at the park
    hedgehogs roll into a ball
    granny lets me roll the pastry
    there was a cheese roll in my lunchbox
    roll rhymes with mole
    sometimes I roll out of bed
    my teacher calls the roll
    woodlice roll up
    I love jam swiss roll
    I can throw really far
    babies throw their food
    we throw snowballs in winter
    you mustn't throw sand
    boats make me throw up
    I throw sticks for my dog
    our sofa has a throw
    we throw stones in the sea
    mummy's going to throw a party
    monkeys throw bananas
    we throw beanbags in PE
    my sister can't throw
    the bin men throw bags in the lorry
    daddy can throw me in the air
    blood is red
    we've got a red car
    fire engines are red
    my cheeks go red
    red means stop
    my cousin has red hair
    ladybirds are red and black
    I spilled red paint
    Santa wears red
    tomatoes are red
    I had a red lolly
    my knee's all red
    red peppers are yucky
    I went on a red bus
    daddy got sunburnt and went red
    my school jumper is red
    I dressed up as Red Riding Hood
    our front door's red
    my eyes are blue
    the sky is blue
    my toothbrush is blue
    blue whales are enormous
    my tongue went blue
    I have a blue bike
    blue cheese stinks
    daddy's wearing blue socks
    the sea is blue
    I lost my blue crayon
    Thomas is a blue engine
    I've got a blue bruise
    Elsa's dress is blue
    my lips went blue at swimming
    blue rhymes with poo
    our recycling bin is blue
    I'm in blue class
    smurfs are blue
    my inhaler is blue
    grass is green
    frogs are green
    my snot is green
    I hate green beans
    the Hulk is green
    green means go
    my teacher's called Mrs Green
    we have a green sofa
    my cat has green eyes
    I made green slime
    broccoli is green
    you cross when it's the green man
    grandad has a green tractor
    the bread went green
    my dinosaur's green
    green grapes are sour
    we had a picnic on the green
    my pyjamas have green stripes
    crocodiles are green
    peas are round and green
    the sun is yellow
    my raincoat's yellow
    I saw a yellow digger
    my wee was yellow
    lemons are yellow
    yellow snow is dirty
    we sang yellow submarine
    my sister has yellow hair
    bees are black and yellow
    I picked a yellow flower
    Pikachu is yellow
    my bath duck's yellow
    the middle of an egg is yellow
    I got my yellow belt
    the footballer got a yellow card
    yellow and blue make green
    nana's kitchen is yellow
    custard is yellow
    my cup at nursery is yellow
    I'm a big girl
    elephants are big
    my daddy's big
    I've got a big brother
    I sleep in a big bed
    big dogs scare me
    I hurt my big toe
    I'm going to big school
    we saw a big spider
    my shoes are too big
    I did a big burp
    mummy's tummy is big
    the world is so big
    I jumped in a big puddle
    big boys don't need nappies
    I want to be a vet when I'm big
    our telly is really big
    I went down the big slide
    giants have big feet
    we saw Big Ben in London
    clouds look fluffy
    I've got fluffy slippers
    my hamster's called Fluffy
    fluffy socks tickle
    sheep are fluffy
    daddy makes fluffy pancakes
    my hair goes fluffy
    squirrels have fluffy tails
    my pencil case is fluffy
    our rug is all fluffy
    candyfloss is pink and fluffy
    Fluffy is my nana's rabbit
    I stroked a fluffy alpaca
    my teddy used to be fluffy
    ants are tiny
    our baby's tiny
    I found a tiny shell
    germs are really tiny
    I've got a tiny cut
    fairies have tiny wings
    my doll has tiny shoes
    tiny bugs live in our garden
    T rex has tiny arms
    seeds are tiny
    my uncle's dog is called Tiny
    we sing about Tiny Tim the turtle
    houses look tiny from a plane
    I lost a tiny bit of Lego
    my freckles are tiny
    my coat's too small
    mice are small
    we live in a small flat
    I have small hands
    my sister's too small for school
    small spiders are okay
    Pluto is very small
    I had a small yoghurt
    our garden's quite small
    I was too small for the rollercoaster
    grandma's writing is small
    tadpoles start off small
    my jumper went small in the wash
    babies can choke on small things
    I have a little sister
    my little finger hurts
    I cried when I was little
    I know twinkle twinkle little star
    puppies are little
    little babies drink milk
    I've got a little cough
    we have a little pond
    I watch My Little Pony
    my little cousin bit me
    daddy was little once
    it rained a little
    I can speak a little Spanish
    I saw the Little Mermaid
    my bike has little wheels
    Mary had a little lamb
    I saw a real hedgehog
    a hedgehog lives under our shed
    my hairbrush looks like a hedgehog
    I made a clay hedgehog
    my birthday cake was a hedgehog
    Sonic is a hedgehog
    I'm in hedgehog class
    my socks have a hedgehog on
    a baby hedgehog is a hoglet
    our dog barked at a hedgehog
    there was a squashed hedgehog on the road
    daddy's chin feels like a hedgehog
    hedgehog starts with h
    grandpa built a hedgehog house
    milk is bad for a real hedgehog
    I sleep with a cuddly hedgehog
    sparrows live in our hedge
    real sparrows are brown
    my cat chases sparrows
    nana feeds the sparrows
    we counted sparrows at school
    sparrows stole my chips
    pigeons are fatter than sparrows
    there's sparrows in our roof
    sparrows rhymes with arrows
    I saw sparrows having a bath in a puddle
    my brother's class is called sparrows
    birds lay eggs
    birds pooed on our car
    penguins are birds
    my grandad has pet birds
    birds woke me up today
    bats aren't birds
    I drew birds at nursery
    birds haven't got teeth
    my curtains have birds on
    daddy has Angry Birds on his phone
    some birds can talk
    we saw pink birds at the zoo
    birds fly south in winter
    dinosaurs turned into birds
    Mia is my cousin
    Mia has a wobbly tooth
    my doll's called Mia
    I had a sleepover with Mia
    Mia lives next door
    Mia does ballet
    there's another Mia in my class
    mummy sings Mamma Mia
    I can spell Mia
    Mia was sick in the car
    I sit next to Mia
    Mia doesn't like mushrooms
    it's nearly Mia's birthday
    I made a card for Mia
    Mia had her hair cut
    Ben is my brother
    Ben has a trampoline
    my uncle's called Ben
    Ben picks his nose
    I go swimming with Ben
    I watch Ben and Holly
    Ben broke his arm
    Ben's got a puppy
    Ben rhymes with ten
    I'm taller than Ben
    Ben snores at night
    I went to the park with Ben
    Ben's mum is a nurse
    Ben spilled his juice
    my bus driver's name is Ben
    Ben is allergic to nuts
    my baby brother's one
    I've only got one sock on
    unicorns have one horn
    one of my teeth is wobbly
    we have one goldfish
    one time I saw a fox
    I live at number one
    my sister's in year one
    one day I'll be an astronaut
    my teddy has one eye
    everybody has one nose
    snails only have one foot
    I ate one sprout
    my sister is two
    I have two cats
    bikes have two wheels
    I've lost two teeth
    two sleeps till my birthday
    I had two fish fingers
    some camels have two humps
    my cousin just turned two
    two and two makes four
    I've got two plasters on
    we've got two toilets
    I can speak two languages
    daddy has two sugars
    triangles have three sides
    I have three cousins
    my dog is three
    school finishes at three
    I ate three pancakes
    Goldilocks met three bears
    I'm three and a half
    three of my pens dried up
    a triceratops has three horns
    we stayed three nights in a tent
    I went to Spain when I was three
    an octopus has three hearts
    we live on floor three
    I'm nearly four
    dogs have four legs
    I had four candles
    squares have four corners
    my best friend is four
    cars have four wheels
    I can write a number four
    I found a four leaf clover
    four comes before five
    I've got four teddies in my bed
    we get the number four bus
    there are four seasons
    daddy gets home at four
    our cat had four kittens
    I was born first
    I'm in first grade
    my first word was duck
    I woke up first today
    I came first in the sack race
    my teacher has a first aid box
    January is the first month
    first thing in the morning I have milk
    I cried on my first day at nursery
    I always eat the icing first
    it's the baby's first birthday
    my birthday's the first of May
    when I get dressed pants go on first
    it thundered last night
    we went camping last summer
    my last name is Patel
    I was poorly last week
    Z is the last letter
    I came last on sports day
    daddy ate the last biscuit
    lollipops last for ages
    last Christmas I got a bike
    my peg is the last in the row
    bubbles don't last
    mummy always gets up last
    I was last in the lunch line
    it's stopped raining at last
    I play the recorder
    we saw a play
    I was a donkey in the school play
    my kittens play with string
    I got play dough in my hair
    daddy can play guitar
    it was wet play today
    I play football on Saturdays
    my party was at soft play
    I had a play date yesterday
    otters love to play
    my grandparents play bingo
    I've got a play kitchen
    we play tag at school
    we live by the bus stop
    the rain won't stop
    sentences have a full stop
    my hiccups won't stop
    brakes make your bike stop
    the baby wouldn't stop crying
    I saw a stop sign
    lollipop ladies stop the cars
    sharks never stop swimming
    we had to stop for petrol
    my nan talks non stop
    umbrellas stop you getting wet
    stop starts with s
    I can't wait for Christmas
    we had to wait at the dentist
    my dog knows how to wait
    the crossing button says wait
    spiders wait in their webs
    daddy hates to wait in traffic
    I wait for the postman every day
    it was a long wait at the airport
    we wait in a line for lunch
    my cats wait by the fridge
    seeds take ages you have to wait
    I can't wait to be six
    my sock fell off again
    the baby's crying again
    we had pasta again
    daddy lost his keys again
    I've got nits again
    my brother's in trouble again
    grandad fell asleep in his chair again
    my nose is running again
    lizards can grow their tails again
    our car broke down again
    I wrote a story at school
    I've got Toy Story pyjamas
    daddy does voices in my bedtime story
    we have story time after snack
    my sister tore my story book
    granny knows a story about the war
    our library has a story corner
    I fell asleep in mummy's story
    my teacher read a pirate story
    my cousin told me a ghost story
    the Gruffalo is a story
    I got a gold star for my story
    my big sister has a red scooter
    our little dog can run so fast
    I have two fluffy guinea pigs
    Mia and Ben are twins
    traffic lights are red and yellow and green
    my tiny cousin can nearly walk
    guess what my new lunchbox is blue
    um my my grandma's car is green
    do you know what my daddy is really really fast
    and at the farm there was a pig and it was so big
    yesterday I did a painting and I used all the yellow
    my mummy says my room is too small
    I falled over on my walk
    me got red shoes
    my doggy run away once
    I drawed a big rainbow
    we goed on a fast boat
    my feets are little
    I seed three cows
    Ben goed to the dentist
    you know my bunny she's so fluffy
    the washing machine spins fast
    ketchup comes out slowly
    my crisps were in a green packet
    red is the colour of my bucket
    blue is what colour my cast was
    green stuff grows in our fish tank
    yellow leaves fell on my head
    big lorries shake our house
    tiny crabs live in rock pools
    fluffy towels come out the dryer
    little kids have naps at my nursery
    slow music makes the baby sleepy
    fast rides make mummy scream
    Mia can whistle
    Ben wears glasses
    birds have feathers
    four is how old my cousin is
    my plaster's blue
    jellyfish are slow
    mummy's nails are red
    peacocks are blue and green
    my goldfish is tiny
    worms can't run
    bees give us honey
    mummy got a stripy one
    mommy do the other sock
    daddy's in the picture upside down
    that's the mummy spoon
    mum it's gone all bendy
    and the daddy one goes behind
    mommy's chair is the squeaky one
    no mummy not that colour
    daddy said pardon
    mummy um mummy um guess what
    a tiny little mommy
    daddy got no hair on top
    mummy's on the phone to nanny
    mommy you be the cow
    daddy can't whistle neither
    mum i did a wiggly line
    mummy won't do the voices
    daddy fell for my trick
    mama got dots on
    mommy has a purse like dat
    daddy's gone to get milk mummy said
    mummy's hair is all wet
    my daddy snores like a piggy
    mom mom the blue side
    mummy ate my crust
    daddy ate three sausages
    mommy dropped a sock
    not daddy's turn yet
    mummy's stuck on the crossword
    daddy broke his biscuit in half
    mommy can't find her glasses again
    mum's doing the big shop
    i drawed mummy with long legs
    daddy's face is all prickly
    mommy smells like toast
    mummy said maybe
    dis one for dada
    mummy duck says come back
    daddy's head is in the way
    mommy i'm a triangle
    where mummy's cup goes
    daddy's lying down being the bridge
    mummy's doing her stretches
    mommy painted her toes red
    daddy won't share his crisps
    mummy look no socks
    my mom has two names
    daddy put it up high
    mummy is forty twelve
    that's a daddy long legs
    mama sit dere
    mum you missed a page
    daddy burnt the toast again
    mommy's tea went cold
    mummy can't do cartwheels
    daddy's not allowed in my shop
    mommy you're in my spot
    daddy's trousers are too big
    mummy got the hiccups
    mom he's copying me
    the baby one is yellow
    the baby has got no teeth
    baby go in the pram now
    the baby ate all her banana
    baby's asleep so we whisper
    the baby did a big burp
    when i was a baby i said goo
    a baby carrot
    the baby's sock fell off
    baby sheep is called lamb
    the baby can't talk yet
    the baby grabbed my nose
    i'm not the baby i'm three
    baby wants the rattly one
    the baby's got my old vest
    dat a baby puddle
    the baby rolled over and mummy clapped
    baby likes my funny face
    the baby won't wear her hat
    baby bear's is just right
    the baby has yogurt eyebrows
    baby in auntie's tummy kicks
    the baby smells like milk
    the baby's blowing raspberries
    make a baby one now
    the baby found his toes
    baby dolly needs a blanket
    the baby's moving to a big cot
    this potato is the baby
    the baby threw her spoon
    grandma has a wobbly jelly
    grandma's gone back on the train
    granny's teeth live in a cup
    grandma can't work the tablet
    nana got a green door
    grandpa pulled a penny from my ear
    grandma's house smells of soup
    grandad fell asleep in the film
    granny knitted it too long
    grandma says oopsie daisy
    nanny's got soft arms
    grandpa stole my nose
    grandma won't tell her age
    gran does it different
    papa has a tractor hat
    grandma put raisins in it
    grandad's car is the brown one
    meemaw got chickens
    grandma's hair is silver
    nonna makes the twirly pasta
    my brother got the bigger half
    my sister can't do zips
    brother's at big school
    my sister ate the last grape
    my brother's feet smell
    sister has a wobbly tooth too
    my brother broke my tower
    my sister won't be the dog
    my brother hit the ball so far
    my sister's in the top bunk
    brudder did it first
    my sister fell in love with ponies
    my brother is six and a bit
    sissy got the pink cup
    my brother's stuck on level two
    my sister put it in her bag
    my brother makes a duck noise
    big sister little sister middle sister
    my brother's gone to cubs
    my sister sings it wrong
    ottoline has the same shoes
    barnaby ate his peas
    zephyr can't come on tuesday
    mister bobbins fell off the pillow
    xiomara got a new lunchbox
    tadhg sits on the red square
    niamh's mummy has a van
    kofi broke the green crayon
    priya put it in the tray
    wilf is moving to leeds
    juniper won't swap
    dashiell did a funny walk
    oluwaseun is line leader
    boo boo bunny is asleep
    captain noodle is gone
    thaddeus has a sticker on his head
    saoirse's got a baby brother
    anouk was the donkey
    mrs pickle is in the wash
    ignatius says it's his go
    bodhi's daddy has a beard
    marisol gave me half
    flopsy's ear is inside out
    ezekiel can hop backwards
    yusuf got stuck on number nine
    persephone is a snail
    miss abernathy has a bell
    dinky donk lives in the slipper
    hamish hit the drum
    tallulah's hair goes boing
    my tummy says thank you
    my tummy's full of noodles
    tummy button goes in
    he's got a star on his tummy
    my tummy made a frog noise
    i can slide on my tummy
    tickle my tummy again
    daddy's tummy is a drum
    there's room in my tummy for pudding
    the biscuit's in my tummy now
    a big round tummy on it
    my belly has a button
    teddy's tummy squeaks
    i can do one eye shut
    the potato has an eye
    my eyes are browny green
    draw the other eye
    googly eye fell off my picture
    i got my eye on you
    he only needs one eye he's a pirate
    eyes on the top like a frog
    i see me in your eye
    dolly's eyes close by theirself
    that eye's bigger than that eye
    i've got eyebrows two of them
    my nose goes beep
    a carrot for his nose
    i can touch my nose
    there's ice cream on your nose
    rudolph's nose is red
    my nose can wiggle
    the dog's nose is wet
    nose nose chin
    i got a freckle on my nose
    put the nose on the potato man
    my nose smells pancakes
    elephant drinks with his nose
    this finger is the tall one
    i got jam on my finger
    finger painting is slimy
    i ate four fish fingers
    my fingers went all wrinkly
    hoops on all my fingers
    this many fingers
    my finger is a worm
    the ladybird walked on my finger
    i can't click my fingers
    thumb is the fat one
    two fingers makes a bunny
    my arm's in the wrong sleeve
    the gingerbread man's arm came off
    arms out like a plane
    i can't reach my arms are little
    snowman needs a stick arm
    i got a stamp on my arm
    my arm is a crocodile
    octopus got too many arms
    lego man's arm goes round
    sit on the arm of the sofa
    my hair's sticking up
    bubbles in my hair
    i want my hair in bunches
    my hair's coming out of the bobble
    dolly's hair won't brush
    the lady cut my hair
    hair like spaghetti
    my hair goes up with the balloon
    he's got green hair
    i got bed hair
    pants on my head
    the lego head came off
    i can stand on my head nearly
    his head's a circle
    my head's too big for that hat
    i counted in my head
    the song's stuck in my head
    bucket head bucket head
    i bit the jelly baby's head off
    head goes at the pillow end
    my mouth is full of toast
    i got a chocolate mouth
    make his mouth go smiley
    my mouth can go pop
    hippo has a giant mouth
    toothpaste makes my mouth minty
    i zipped my mouth
    the puppet's mouth is stuck
    my tongue's blue from the lolly
    giraffes have a purple tongue
    my shoe has a tongue
    he sticked his tongue out
    snowflake on my tongue
    my tongue can't reach my nose
    doggy's tongue is all floppy
    i don't like the apple skin
    banana skin goes in the bin
    take the skin off my sausage
    my skin is waterproof
    snakes leave their skin behind
    there's skin on the custard
    my skin smells of soap
    i drew a wonky heart
    my heart goes bump de bump
    a heart for grandma's card
    the heart one is my best
    i know it by heart
    cross my heart
    a broken heart cookie
    purple heart sticker please
    my leg is a horse
    the table's got four legs
    my foot's gone to sleep
    knees are funny looking
    my toes are having a party
    my ears stick out the hat
    my neck is ticklish
    i lost a sock off my foot
    my chin has a beard of bubbles
    teeth all shiny now
    the sticker's stuck on the table
    lid's stuck on the playdough
    my zip's stuck again
    it stuck with the glue
    two pages stuck together
    the tractor's stuck in the pretend mud
    these bricks are stuck
    magnet stuck on the fridge
    i stuck a feather on
    noodle stuck to the plate
    stuck it on wonky
    the tape's stuck to itself
    my cracker broke
    the chalk broke in two
    it broke but it's meant to
    i broke the egg for the cake
    banana broke i want another
    the pencil's nose broke
    we broke up for the holidays
    my sandcastle broke a bit
    broke it and fixed it
    the wheel broke off my lego
    the bubble broke
    my stick broke now i got two
    the leaves all fell down
    teddy fell over he's fine
    my peas fell off the fork
    snow fell on the bins
    the dominoes fell in a line
    my hat fell in my lap
    it fell on number six
    a sprinkle fell off
    the tower fell hooray
    i fell asleep in the car yesterday
    my sock fell down
    apple fell off the tree
    the blanket fell off dolly
    the clouds are moving
    the snail's moving really slow
    we're moving the sofa cushions
    my shadow's moving too
    it's not moving it needs winding
    the clock hand's moving
    i'm moving my piece three
    statues means no moving
    the train's not moving it's at the station
    next door are moving house
    jelly keeps moving
    all gone juice
    the bubbles are gone
    moon's gone behind
    my spot's gone now
    it's gone soggy
    the red one's gone missing
    gone gone all gone peas
    the rainbow's gone away
    my ice has gone little
    the bin lorry's gone
    i did my buttons all alone
    leave my tower alone
    that sock is all alone
    i can read it alone
    one pea alone on the plate
    the duck's swimming alone
    leave it alone it's drying
    the sun's coming out
    glue's not coming out
    the ketchup's coming out slow
    stars are coming out
    the snail's coming out his shell
    playdough's coming out like worms
    i'm coming out of my den
    stuffing's coming out of rabbit
    bubbles coming out the wand
    the picture's coming out nice
    music's coming out of it
    toothpaste coming out stripy
    can't do the twisty bit
    i can't wink
    can't see the telly
    i can't remember the middle
    can't catch me
    i can't get the straw in
    i can't stop giggling
    can't find the corner piece
    i can't do a k
    can't decide
    i can't wait for saturday
    he can't talk he's a sock
    it won't click
    the pen won't go
    won't fit in the box
    my tower won't stand up
    the cat won't wear it
    teddy won't eat his soup
    it won't stay folded
    i won't be long
    the top won't spin
    dice won't do a six
    i ate the middle first
    we ate outside on a rug
    i ate a tree it was broccoli
    caterpillar ate a pickle
    i ate my whole egg
    the cow ate the grass
    ate it all up look
    i ate the letter b biscuit
    the machine ate the ticket
    i ate a orange one at lunch
    the sofa ate my sock
    i put it in the toy box
    put it in the square hole
    i put it in my pocket for later
    she put it in the dolly's bed
    put it in and stir stir
    i put it in backwards
    we put it in the postbox
    put it in the piggy bank
    daddy put it in the recycling
    i put it in my welly
    put it in the wrong puzzle
    i put it in my sandwich
    hot chocolate with the little mallows
    it's hot so i blow it
    the sun is a hot ball
    hot dog no mustard
    you're getting hot hot hotter
    my hot wheels go loop
    hot potato pass it
    too hot for a jumper
    red tap means hot
    a hot air balloon with stripes
    my pretend tea is hot
    hot cross bun for me
    water in the green cup
    the duck goes under the water
    i gave the flowers water
    water's gone all bluey from the paint
    fizzy water tickles
    fish live in the water
    i spilled a tiny water
    the water goes glug glug
    we did water play
    watermelon has water in
    my water bottle has a whale
    boat's on top of the water
    rain's racing down the window
    i drew four windows
    there's a robin out the window
    window cleaner waved at me
    open number nine advent window
    my breath makes the window foggy
    i want the window seat
    the moon's in my window
    stickers on the window
    the dollhouse window came off
    the door says creak
    a little door for the fairy
    leave the door open a crack
    my name's on the door
    next door's cat is fat
    the toy barn door won't shut
    i'm the door you say knock
    coat goes behind the door
    our door's number twelve
    i holded the door for nana
    my car goes under the table
    the cars crashed and had tea
    i left bunny in the car
    car wash has big brushes
    dat car got eyes
    my car seat has crumbs
    red car's winning
    the car's asleep in the garage
    i made a car from a box
    we sang in the car
    the key winds up the mouse
    a key for the treasure
    black keys and white keys
    monkey has key in it
    daddy's keys go jingle
    baby's got plastic keys
    i drew a key shape
    the key to my diary's tiny
    the beads go along the wire
    bird sitting on the wire
    my fairy wings have wire
    chickens got a wire house
    the robot i drew has wires
    my headphones got no wire
    cookies go on the wire rack
    it smells like rain
    smell my strawberry pen
    your feet smell of cheese
    this flower got no smell
    i smell dinner
    the sticker smells funny like grape
    new shoes smell
    pooh what a smelly sock
    smells like grandma's soap
    i can smell with my eyes shut
    what a silly noise i did
    the cow noise is next
    my shoes make a noise
    that noise was my bottom
    it does a noise when you squeeze
    crunchy noise crunch crunch
    do the helicopter noise
    the fridge makes a hummy noise
    too much noise said the owl
    straw makes a slurpy noise
    that's a funny looking carrot
    my voice went funny
    funny hat funny hat
    it feels funny like jelly
    daddy talks funny for the troll
    i did a funny dance
    the writing's gone funny
    he walks funny he's a penguin
    upside down looks funny
    teddy's in trouble for burping
    here comes trouble
    the puppy's in trouble he took a slipper
    i have trouble with laces
    double trouble bubble
    thomas got in trouble with the trucks
    we played trouble and i won
    and then nothing happened
    guess what happened i got a star
    it happened in the story
    a rainbow happened
    it just happened to be blue
    my birthday already happened
    something happened to my drawing it's better
    the cat's asleep on the washing
    i'm asleep honk shoo
    all my animals are asleep
    the flowers go asleep at night
    hedgehog's asleep till spring
    the tablet's gone asleep
    pretend you're asleep and i'm morning
    bats go asleep upside down
    dolly's crying press her tummy
    the onion made daddy do crying
    the sky's crying it's rain
    i'm not crying i'm being a cat
    crying face and happy face
    the boy in the book's crying
    mummy was crying laughing
    i hit the pinata
    hit the balloon up
    it hit the skittles
    hit it with the xylophone stick
    i hit the target
    rain's hitting the roof
    hit the green button
    we hit a home run
    one more bite then done
    a bite out my apple
    have a bite of my pretend cake
    the moon's got a bite out
    my puppet doesn't bite
    teeny mouse bite
    i bite the corners first
    big bite like a dinosaur
    i coloured the sky green by accident
    it was a accident i bumped the blocks
    i got two by accident
    called my teacher mummy by accident
    no accidents today i got a sticker
    i won by accident
    this is the teddy hospital
    i was born at the hospital
    auntie works in the hospital
    the bus goes past the hospital
    my lego hospital has a slide
    giraffe's home from the toy hospital
    i'm the doctor say ahh
    doctor gave me a sticker
    the doctor bag's got a hammer
    doctor panda is busy
    i want to be a animal doctor
    doctor seuss one please
    knock knock doctor who
    the doctor said i'm tall
    the battery's dead in my train
    dinosaurs are all dead now
    that leaf is dead and crunchy
    it's dead easy
    this felt tip's dead
    our dog can play dead
    dead end in the maze
    we picked off the dead flowers
    that's dead good that is
    help me with my sleeve
    help me find the blue bit
    i need help with the lid
    i help make the pancakes
    help me colour the sky
    mummy help peel it
    i'm helping with the socks
    help me do a star
    no help i do it
    daddy help build the track
    need help spelling because
    help me pick a book
    can you help with my buttons
    i was the snack helper
    help tidy the farm up
    little help with my shoe please
    humpty dumpty had a great fall
    ashes ashes we all fall down
    one fell off and bumped his head
    mama called the doctor and the doctor said
    miss polly had a dolly who was sick
    because it bit my finger so
    this little finger on my right
    head shoulders knees and toes
    eyes and ears and mouth and nose
    down came the rain and washed the spider
    they all rolled over and one fell out
    the baby on the bus goes wah
    the mummies on the bus go chatter
    baby shark doo doo doo
    daddy finger daddy finger where are you
    pease porridge hot pease porridge cold
    polly put the kettle on
    and pecked off her nose
    three blind mice see how they run
    doctor foster went to gloucester
    if you see a crocodile don't forget to scream
    old lady who swallowed a fly
    you put your left arm in
    ten green bottles accidentally fall
    when santa got stuck up the chimney
    little bo peep has lost her sheep
    only four little ducks came back
    the old man is snoring
    one went pop and the other went bang
    pop goes the weasel
    tapping at the window crying through the lock
    three four knock at the door
    here's my handle here's my spout
    the dish ran away with the spoon
    under the haystack fast asleep
    there's a hole in my bucket
    mark it with b for baby and me
    wind the bobbin up pull pull
    see the little bunnies sleeping till it's noon
    i'll huff and i'll puff
    we can't go under it
    the clock struck one the mouse ran down
    fetch the engines fetch the engines
    my poor meatball rolled out the door
    kissed the girls and made them cry
    jelly on a plate wibble wobble
    let it go let it go
    mummy's just going to fold these
    mommy needs her coffee first
    daddy's got to find his shoes
    give mummy the wet flannel
    let daddy do the tricky bit
    mummy can't hear with the tap on
    mommy's right here sweet pea
    daddy's knees are too old for hopping
    come and sit on mummy's lap
    mummy's hands are all floury
    daddy will fix it tomorrow
    show mommy your picture
    mummy's got a frog in her throat
    daddy's being silly isn't he
    mommy forgot the napkins
    hold mummy's hand please
    daddy's stuck in traffic he says hi
    mummy's phone is dead again
    mommy's gonna count to three
    pass daddy the remote
    mummy loves you to the moon
    daddy ate the last one sorry
    mommy can't carry you and the laundry
    tell daddy what you made
    mummy's having a sit down
    daddy needs a shave
    mommy's turn to be the frog
    that's mummy's special pen
    daddy's going to run your bath
    mummy dropped a stitch
    mommy doesn't know that song
    blow daddy a kiss
    mummy's lost her place
    daddy's all out of stories
    mommy's putting her face on
    mummy's tea is hot so wait
    daddy can't see through your head
    let mommy smell that clean hair
    mummy's tummy is rumbling
    daddy's in trouble he forgot the bread
    mommy's just moving the chair
    mummy won't peek promise
    daddy's arm is your pillow is it
    mommy has to answer this email
    mummy made a boo boo with the icing
    daddy's going to eat those toes
    help mommy match the socks
    mummy's gone and shrunk it
    daddy fell asleep before you did
    mommy broke a nail
    mummy will be two ticks
    daddy's got your nose
    mommy's keys were in her pocket
    mummy needs a wee first
    daddy's washing the car later
    mommy's hair is a mess today
    be gentle with mummy's necklace
    daddy doesn't like sprouts either
    mommy's so proud of you
    mummy said after lunch
    daddy's the horse climb on
    mommy can't read upside down
    mummy's eyes are closed go hide
    daddy put it in the dishwasher
    mommy wants a bite
    mummy's popping the washing on
    daddy's hopeless at plaits
    let mommy get the tangles
    mummy's cold feet are coming
    daddy hit the wrong button
    mommy's brain is mush tonight
    mummy's opening the window a smidge
    daddy'll get the door
    mommy's not a jungle gym
    mummy's watching go on then
    daddy smells of the garden
    mommy's leaving the hall light on
    mummy has the same colour eyes
    daddy's run out of puff blowing balloons
    mommy's dying to see it
    arms up for mummy
    daddy's just resting his eyes cheeky
    mommy spilled a little rice
    mummy's not cross darling
    daddy was a baby once too
    mommy will kiss teddy too
    mummy's got work in the morning
    daddy's making his famous eggs
    scoot over for mommy
    mummy can't find the sellotape
    daddy won't tickle honest
    mommy's all done with the dishes
    mummy's little sausage
    daddy's big strong helper
    mommy thinks it's a giraffe
    say night night to daddy
    mummy's got pins in her sewing tin
    daddy lost at snap again
    mommy's feeding the baby then you
    mummy's sleeve got wet
    daddy's taking the bins out
    mommy messed up the words
    give daddy a squeeze
    mummy's only got two hands
    daddy's head won't fit your crown
    mommy's gonna get you
    mummy needs to ring grandma
    daddy's on mute buddy
    mommy already said no cookies
    mummy's coming up in a minute
    daddy's team lost never mind
    mommy picked the wrong pajamas
    let mummy have a go
    daddy's doing the night feed
    mommy's heart is so full
    mummy bought the wrong cheese
    daddy's tongue got in a twist
    mommy's stuck with the dishes
    mummy's finger is the pointer
    daddy's going to the tip
    mommy left her book downstairs
    mummy's the patient is she
    daddy's glasses are all steamy
    mommy needs a bigger hug
    other foot sweetheart
    spit the toothpaste out good girl
    let's wipe that nose
    open wide here comes the train
    fingers out of the butter
    head back while i rinse
    you've got your top on backwards
    one more bite of carrot bud
    shut the door it's chilly
    leave your sister's blocks alone
    use your indoor voice please
    who's got a yummy tummy
    pop it in the basket love
    oh dear teddy fell
    it's only water it'll dry
    look at the state of your hair
    close your eyes and make a wish
    that's not a hat that's a bowl
    chew with your mouth closed
    where's that other arm gone
    there it is there's the hand
    you little monkey
    shh the baby's just gone off
    grandma's coming on sunday
    we don't lick the window
    into the car seat mister
    put that tongue away
    it's not broken it comes apart
    blow on it if it's hot
    good job buddy high five
    keep the water in the tub
    you ate the lot well done
    stop wriggling i can't do the poppers
    what a funny little noise
    you're not in trouble silly
    never mind accidents happen
    shall we take dolly to the doctor
    your brother had it first
    bottom on the chair please
    keep those legs moving slowpoke
    all gone no more raisins
    you smell lovely and clean
    let's get your head through
    oops wrong hole try again
    the sun's coming out get your hat
    i could eat you up
    you've got yoghurt in your eyebrow
    that's enough glue honey
    can you help me lay the table
    big blow into the tissue
    time to hit the hay
    don't let the bedbugs bite
    you're dead right it's tuesday
    bless your little heart
    keep an eye on your cone
    it's stuck down now leave it
    two more minutes then bath
    who left a car on the stairs
    your eyes are bigger than your tummy
    we'll see what grandma says
    sleeves up before painting
    no that's the dog's bowl
    look who's awake
    you were fast asleep pickle
    no use crying over spilt milk
    say thank you to auntie bea
    let me cut the skin off that peach
    hop in the water's lovely
    pajamas then teeth then story
    watch the baby's tower
    mind your head under the table
    wave out the window to grandad
    it won't bite it's a courgette
    you've got ants in your pants
    oh you've drawn on your arm
    try turning the piece round
    what happened to your other sock
    let's put the cars to bed
    lids back on the markers
    you did that all alone wow
    snuggle down now poppet
    that's your cup this is mine
    ooh cold hands sorry
    come here mucky pup
    stand still for the sun cream
    we're not moving till shoes are on
    you can't wear wellies to bed
    and what do we say
    nice gentle hands with the kitty
    i think bunny needs a wash
    point with your finger
    you've grown out of these already
    whoopsie there goes the spoon
    the doctor kit goes on the shelf
    is that tummy full now
    let's find your listening ears
    take a big dragon breath
    give your sister a turn
    peekaboo where's the baby gone
    not on the wall on the paper
    you're a bit of trouble you are
    lift your chin for the zipper
    that's the last book okay
    gosh what a long worm
    i'll hold it you stick it
    your nose is like an ice cube
    sit up nicely for your snack
    we'll tape it good as new
    tuck your thumb in the mitten
    kiss the baby goodnight
    mummy's going to hoover under you
    daddy's building it give him a chance
    mommy's gotta stir the pot
    mummy used to have one of those
    daddy can't do the splits no
    mommy's lap is full of cat
    mummy fell behind with the ironing
    daddy broke the yolk sorry mate
    mommy's hiding count to ten
    mummy's turn to choose
    daddy's got a hole in his sock
    mommy ate hers already
    mummy's nose is tickly
    daddy's off to the shops with grandad
    mommy will help in a sec
    mummy's wrapping something no looking
    daddy's the doctor now next patient
    mommy's getting your water
    mummy's making a noise with the blender
    daddy found the key to the shed
    mommy can't believe how big you are
    mummy's put it somewhere safe
    daddy says lights out
    mommy's coming out to play too
    mummy's a bit slow this morning
    daddy needs his thumb back
    mommy loves that wiggly dance
    mummy's crying at the soppy advert
    daddy's tidying the wires behind the telly
    mommy has a haircut tomorrow
    mummy's skin cream smells of roses
    daddy's hot from his run
    mommy's shoes are too big for you
    mummy got it wrong didn't she
    daddy'll carry the scooter
    mommy's going to sing it once
    mummy's dropping you at nursery
    daddy's pretending to be a rock
    mommy hears you just a second
    mummy wants to see those teeth
    daddy's stuck being the troll again
    mommy made it too runny
    mummy's left the list at home
    daddy's beard is scratchy huh
    mommy's folding you into a burrito
    mummy's sat on your crayon
    daddy didn't mean to win
    mommy's moving your cup over
    mummy's bag is not for rummaging
    daddy's going to flip it watch
    mommy's out of quarters
    mummy thinks someone's sleepy
    daddy's shoulders are closed today
    mommy's got the wipes
    mummy's forgotten what she came in for
    daddy has one more email
    mommy's ears need a rest
    mummy's going to squeeze in here
    daddy put his shirt on inside out
    mommy gets the green piece
    mummy's just finishing her toast
    daddy's got the wrong end
    mommy needs that spoon back
    mummy will plait it after
    daddy can't find the last piece
    mommy's saving you the crunchy one
    the other one of it
    it's sort of a bit not
    because of the because
    and then it just did
    that thing with the thing
    all the way to there
    not that much only this much
    it goes and then it goes
    something like a something
    before the last time
    it was more earlier
    nearly but not
    the same but different
    i had it and then
    there's some left of it
    it's only the outside
    a bit of the middle
    when it's after
    that's how it is
    it does that sometimes
    and the rest of them
    just the edge part
    i thought it was but
    no the other way of it
    like yesterday but tomorrow
    it's too very
    some of it's all
    it isn't even a one
    almost the whole lot
    it's kind of roundish
    and so um and so
    over and then under it
    that bit's the bit
    i mean the not one
    it's got a sort of
    all by its own
    not yet but soon yet
    whichever one it was
    it's just how it goes
    more than the other more
    so that's why really
    it went all sideways
    but it used to
    there was a um
    it's the wrong kind of right
    one of those ones
    a long time of it
    it's inside the outside
    maybe a little lot
    it keeps being that
    now it's different again
    i forgot what it's
    only if it's twice
    that's the end of the start
    this goes with that goes
    it's for in case
    the way it was before
    and another and another
    it might be nothing colour
    half of a half
    it's gone the other shape
    they all do that
    it's coming out even
    it happened to be there
    something's different about the pattern
    can't really tell which
    it won't be the same one
    it's moving along now
    stuck on the next bit of puzzle
    it fell just right
    gone round again
    a funny sort of way
    no trouble at all
    the alone one goes last
    that's what happens next
    it's all mixed about
    sort of in between
    not the top the other top
    it's a pretend real
    i was going to say
    um the um the whatsit
    thingy goes on the doodah
    it's like that but littler
    somewhere near the somewhere
    and that's all of that
    well it depends
    every time except some
    it doesn't count that time
    the first last one
    it's behind the front
    as big as that much
    a whole nother one
    it's not anything it's just
    then it was later
    if it was then it is
    so it matches sort of
    nobody's one
    it's the opposite of it
    i know but i don't
    it has to be like so
    just because and that's it
    lots of not many
    right about there ish
    that was the before one
    it's still the same still
    around and around and that
    a different kind of also
    the bit that isn't
    it's all of a sudden purple
    only a tiny forever
    next to the next to
    it goes without the rest
    when it's done being that
    this side's the that side
    that's nearly what i meant
    it's getting more
    any of them really
    not so much of the top
    the one from the time
    it was a good idea of it
    i did it the long way
    and it's always been
    yes but the no one
    it turns into the other
    there and there and not there
    like when it's like
    it's too soon for later
    a bit more less
    that makes it be two
    it comes after itself
    the whole entire bit
    so anyway the thing
    it's for something else
    ages and ages ago today
    all the ways round
    it's supposed to kinda
    dat one's de other
    dis goes like dis
    it's a maybe
    not really a real really
    i'm thinking of it still
    you know the one
    the part where it does
    it's got lots of sides
    that's not how it went
    it starts at the stop
    even more samer
    one at a times
    it was there all along
    kind of up but across
    and then the and then
    oh it's that way
    just about enough
    i meant to mean it
    it's got none of those
    in a minute ago
    back to the beginning bit
    they go together apart
    that's extra
    whatever it's called
    it's a secret shape
    that one's more of a
    nothing's the answer
    it only looks like it
    a little while long
    so then it's fair
    it's been and gone
    the rest is for after
    first this then this this
    it's mostly all
    pretty much kinda yeah
    that's the usual one
    it's a bit of both
    neither of the three
    then you get more of it
    like a line but not
    it's up to there now
    i nearly thought so
    it's how you do it
    the under part of over
    it doesn't go anywhere it just is
    same as last next time
    not on purpose or anything
    that's where it would be
    all of them but one
    it's quite a lot small
    somehow it's green
    it could be either
    and that goes for that
    the very other end
    i was just about to
    it's the wrong way up again
    that's a sometimes thing
    there's more to it
    sort of like a nothing
    because it is because
    and the same again
    it needs a bit of that
    well not exactly
    it's far near
    that's the idea anyway
    it's in the way of itself
    until it's until
    which is why the
    instead of the instead
    it's all the same to them
    a kind of a kind
    that's as far as it does
    just the ordinary way
    it evens out
    one more last more
    it was only a thought
    and so on and on
    that's about the size
    the spoon's daddy is a ladle
    mummy's a lady and a mummy
    i sold daddy for two buttons in my shop
    mommy's the caboose
    daddy's wearing my tiara
    mummy pig fell in the muddy puddle
    the daddy penguin holds the egg
    mommy um dat squiggle
    mum the cheese has holes
    daddy's got fur on his arms
    mummy's eyes have paint on for the party
    i beat daddy at snakes and ladders
    mommy's bread got big
    mummy won't let me have two
    daddy can't guess it
    mummy's gone red team
    my mommy's taller than the fridge
    daddy did a blow off
    a mummy with bandages for halloween
    daddy's feet hang off my bed
    mommy has a baby picture of me
    mummy's talking funny it's french
    daddy's moving the wheelie bin
    mum said a rhyme
    dada big shoe
    mama more nana
    mummy up up
    daddy hat off
    baby nose dere
    car go brrm door
    nana gone bye bye
    teddy eye dere
    more water duckie
    uh oh peas fell
    hot toast blow
    dolly asleep shh
    me do key
    tummy dere tummy dere
    moon gone
    stuck sticker
    broke nana two bits
    baby spoon mine
    doggy noise woof
    funny dada
    help shoe
    window birdie
    ate it yum
    hair brush brush
    finger paint blue
    my mouth mine
    ball hit wall
    no bite apple
    choo choo moving
    mommy sock mommy sock
    dat baby cow
    him got a tail
    her's got a bow
    dey all asleep in de barn
    de wheel go round dat way
    i maked a mouth on it
    it goed in the cup
    he felled off the duplo
    i eated de raisin
    i breaked my toast
    dis my doctor hat
    dat not a nose dat a beak
    him can't he too little
    i gots a heart one
    de baby one go first
    lellow one's gone
    my pasghetti's wiggling
    a hopital for cars
    i got a ephelant
    aminals coming out de ark
    the teapot has a long nose
    the clock has hands but no fingers
    corn has ears
    the bottle's got a neck
    the comb has so many teeth
    the cave has a mouth
    the bed's got a foot
    the shoe ate my foot
    the puddle drank my boot print
    my toast has a face
    the cloud's head is coming off
    the house has eyes they're windows
    the car's got a happy mouth
    the broccoli has hair
    my egg's got a hat
    the kettle's singing
    the washing machine's doing a dance
    the hoover ate the glitter
    the bath is burping
    the chair's got no arms
    the orange has babies inside
    the tree's hair fell off for autumn
    the sun fell down behind the shops
    the moon is following our car
    the wind took my bubble
    the snowman's gone thin
    my shadow's got a long head
    the balloon's gone wrinkly like grandpa
    the crayon's skin peels off
    the peas are asleep in the pod
    my cereal is talking
    the jelly's scared it's shaking
    the ice cube's crying
    the socks are brothers
    the fork and spoon got married
    my blanket's being the sea
    the pillow's got a fat tummy
    the book's lost its coat
    the raisin used to be a grape
    my sandwich has a door
    i'm a baby kitten mew
    i'm a robot my battery's dead beep
    you be the grandma i'll be the wolf
    pretend i'm a egg coming out
    the floor is lava get on the cushion
    i'm a statue i can't move ha ha
    the dinosaur ate the lego bus
    the shark ate all the toy fish
    my dragon has hot breath
    the princess is asleep for a hundred years
    the knight fell off his sock horse
    i'm a snake i got no arms
    pirate's got a hook hand
    the monster only eats crayons
    i'm the mummy and you're the baby
    pretend the box is a hospital
    the teddies are having a meeting
    dolly's got pretend chicken pops
    i'm giving bunny a check up
    monkey's tail is stuck with velcro
    barbie's leg pops back on
    the action man fell in the laundry
    my unicorn's got rainbow hair
    i'm a fireman with a banana hose
    nee naw nee naw goes my truck
    the toy ambulance needs a wash
    the police car is the blue one
    superman's cape is a towel
    i'm melting i'm a snowman
    i'm invisible you can't see
    abracadabra it's gone
    i turned daddy into a frog
    the witch has a green nose
    the ghost is just a sheet
    the skeleton's doing a dance
    my rocket's going to the kitchen
    the alien's got five eyes
    i'm a seed i'm coming out the ground
    we're driving to the moon beep beep
    the shop's shut come back yesterday
    that's ten pounds for the air
    my restaurant only has mud
    the train crashed into the cushion
    the digger's arm goes up
    the cow's on the roof of the farm
    piggy's in the dollhouse bath
    the dollhouse daddy won't bend
    the dollhouse baby lives in a matchbox
    i locked the pretend castle
    the giant's asleep tiptoe
    peppa's brother says dinosaur
    george lost mister dinosaur
    bluey's dad is the patient
    bingo fell asleep on the episode
    elsa's got ice fingers
    olaf's nose goes through
    piglet's very small
    gruffalo has a wart on his nose
    nemo's daddy finds him
    rapunzel's hair goes out the window
    pinocchio's nose grew
    goldilocks broke the little chair
    the porridge was too hot
    the wolf can't blow the brick one
    the fox ate the gingerbread man
    cinderella's shoe fell off
    the tiger drank all the tap water
    paw patrol helped the chicken
    spiderman's stuck on the wall on purpose
    buzz's arm does a light
    woody has a snake in his boot
    elmo's got a goldfish
    cookie monster ate the letter
    mario fell down the hole again
    the grinch's heart grew
    igglepiggle's not in bed
    duggee gave them a badge
    the tin man wants a heart
    ariel can't talk in that bit
    simba's a baby first
    the troll's under the bridge
    quillon has a dinosaur bag
    philippa's sister is a twin
    mungo ate my rice cake
    esperanza can do a roly poly
    cosmo's gone to spain
    ingrid's mommy is a doctor
    rafferty can't say rabbit
    keziah brought a shell
    tobiah had the bike first
    wren and otis did the sand
    aurelio's got new glasses
    nkechi has beads in her hair
    fenwick is our class bear
    mr wobble fell off the shelf
    gigi and pop pop are coming
    lulu lala is my sock's name
    baba ganoush is a funny word
    siobhan won't be the sheep
    caspian's tooth came out he got a coin
    indigo sits next to the window
    leopold's car is electric
    zuzu has a funny laugh
    uncle fitz can juggle
    auntie perpetua sent a card
    bramble's asleep in her basket
    noodles the hamster has fat cheeks
    sir fluffington is gone to the wash
    beatrix put it in the dressing up
    arjun's baby is called baby
    my friend nobody lives in the cupboard
    dweezil is my worm
    goober ate his kibble
    mabli does welsh counting
    torvald has a viking hat
    the dog ate his breakfast fast
    kitty's tongue is scratchy
    the fish has his mouth going
    the rabbit's nose keeps moving
    the puppy fell over his ears
    the snail's eyes are on sticks
    worm's got no face
    the chick's coming out the egg
    tadpoles got legs now
    the duck's bottom is up
    the horse ate from my hand
    sheep had a haircut
    the spider's made a window web
    ants are moving a crumb
    the pigeon's head goes bob bob
    guinea pig makes a wheek noise
    the tortoise won't hurry up
    the squirrel put it in the ground
    the bee's got a furry tummy
    flamingo's only using one leg
    the owl's head goes all round
    kangaroo's baby's in the pocket
    the whale has water coming out
    the goat ate the map at the farm
    cat hair on my jumper
    the dog smells like wet
    the butterfly's gone over the fence
    piggies like it muddy
    i got a scab it's nearly gone
    my old plaster has dinosaurs
    when i was two i had a bottle
    my fringe is too long
    i had my feet measured
    i sneezed and it was loud
    hiccup's gone now
    my fingernails got cut
    the dentist counted my teeth
    i've got a dimple
    my elbow's pointy
    i got bones inside like everybody
    my brain told me the answer
    i can hold my own foot
    my cheeks go puff
    i've got lines on my hand
    my lips do a motorboat
    my knees have grass on
    i did a wee in the potty
    my poo looks like a snake
    i did a big yawn
    my legs are fast today
    i've got muscles feel
    i'm taller than the door handle
    my hands smell of orange
    there's sand in between my toes
    my face is in the spoon upside down
    i have a milk mustache
    my ear's folded from the pillow
    the sea's in the shell
    the crust is too crusty
    my beans are touching my egg
    the cheese is coming out the toastie
    my biscuit fell in the milk
    i licked the yoghurt lid
    the noodles won't stay on
    my ice cream's dripping down the cone
    it's got bits in
    my apple's gone brown
    the straw's got a bend
    popcorn made a big noise
    i bit it into a boat shape
    crackers in the soup swimming
    i want it not cut
    the pancake got stuck on the pan
    my juice box is breathing
    the gravy's got a river
    i swallowed my dinner all down
    grapes in halves like boats
    mac and cheese is squeaky
    the egg's got runny yellow
    i poked a hole in my bagel
    sprinkles went everywhere
    i ate the rainbow one
    marshmallow's all squashed
    my lolly stick has a joke
    it tastes like purple
    the lemon made my face go funny
    butter's gone in the toast
    i drank the cereal milk
    the paint's gone all brown
    glitter's stuck on my hands
    i cut along the dotty line
    my playdough snake broke
    i coloured outside a bit
    this is a picture of noise
    i drawed grandma with three arms
    the people have no bodies just legs
    my s is backwards
    the six fell over it's a nine
    i wrote mummy with three ms
    the glue's got a skin on
    the paper's got a fold
    my pipe cleaner's a bendy wire
    the stamp's upside down
    i made a handprint turkey
    the rubber ate my line
    that's a map of my tummy
    it's a machine for hugs
    the jigsaw's missing an eye bit
    the marble's gone down the run
    my kite won't go up
    the swing goes to the clouds
    the slide made my hair funny
    i hit the puddle with both feet
    the ball's gone in the bush
    my scooter's got a bell
    i buried my feet in the sand
    the bucket's got a crack
    i found a stick like a key
    this stone's a baby stone
    dandelion's hair blew off
    the conker's coming out its coat
    mud pie's nearly cooked
    the sprinkler got my tummy
    the grass is wet on my bottom
    i can't do the monkey bars yet
    seesaw's stuck cause daddy's heavy
    my chalk road's gone in the rain
    the hose makes a rainbow
    my wellies are on the wrong feet
    the label's tickling
    my pocket's inside out
    button's in the wrong hole
    my pyjamas glow
    tights are all twisty
    my hood fell down
    the mitten's on a string
    i got two left gloves
    my dress goes out when i spin
    the velcro goes rrrip
    my jumper's got a bobble
    nightlight makes stars on the ceiling
    my pillow's cold side is best
    teddy's on the wrong side
    i dreamed about a sandwich
    the blanket's gone sideways
    my bed's a boat tonight
    i'm not tired my eyes are blinking
    bunny needs his ear to hold
    the curtain's got a gap of sun
    one more song the train one
    i'm a sausage roll in here
    the flannel's a puppet
    the plug hole does a twirl
    my boat's got water in
    bath crayon's on the tiles
    towel has ears
    i made a shampoo horn
    soap keeps jumping
    rubber duck squirts out his mouth
    the telly's thinking
    the picture's stuck it's loading
    grandma froze on the video call
    i can only see grandpa's forehead
    the remote's under the cushion
    the song's gone too fast
    the doorbell goes bing bong
    the microwave said ding
    the toaster popped me a toast
    the torch makes my fingers red
    the fan makes my voice wobbly
    the clock's got a cuckoo coming out
    the lift talks
    the trolley had a wonky wheel
    the lady beeped our bananas
    we saw a man with a ladder
    the postman's got shorts
    the bus bent in the middle
    a digger's asleep by the road
    we went through a tunnel
    teacher has a baby in her tummy
    we did fire drill lining up
    a nurse came to show handwashing
    i was a star in the play
    we had carpet time
    i got the wiggly cushion
    show and tell is my rock
    we learned about hearts
    my peg has a frog
    we hatched a bean
    it's my half birthday
    the party bag had a whistle
    i blowed them all out
    the balloon popped itself
    santa ate the mince pie
    pumpkin's got no teeth
    the bunny hid them too easy
    the cracker went bang i got a hat
    tooth fairy has a tiny bag
    my cake's going to be a digger
    sleeping lions i won
    stuck in the mud is my best game
    duck duck duck duck goose
    simon says touch your tongue
    i spy with my little eye
    you're out cause you moved
    rock hit the scissors
    ready or not i'm coming
    eeny meeny catch a tiger by the toe
    round and round the garden like a teddy
    this little piggy had none
    one finger one thumb keep moving
    tommy thumb tommy thumb here i am
    do your ears hang low
    hush little baby don't say a word
    mama's gonna buy you a mockingbird
    bye baby bunting daddy's gone a hunting
    the cow jumped over the moon
    jack jump over the candlestick
    frightened miss muffet away
    when she got there the cupboard was bare
    couldn't put humpty together again
    to fetch a pail of water
    three little kittens lost their mittens
    he marched them up to the top
    one jumped into the pool nice and cool
    the doors on the bus go open shut
    open shut them give a little clap
    he drank up all the water tiny tim
    oh where has my little dog gone
    i have a little nut tree
    frere jacques dormez vous
    are you sleeping brother john
    dingle dangle scarecrow flippy floppy hat
    zoom zoom zoom we're going to the moon
    five currant buns in a baker's shop
    we all live in a yellow submarine
    she'll be coming round the mountain
    had a very shiny nose
    two eyes made out of coal
    the knee bone's connected to the thigh bone
    with a knick knack paddywhack
    sticky sticky bubble gum stuck to my knee
    rain rain go away
    boom chicka boom
    skinnamarink a dinky dink
    a sailor went to sea sea sea
    baa baa pink sheep
    my dad drives a rusty car
    one for the little boy down the lane
    here we go round the mulberry bush
    grandma's sleeves have tissues in
    grandad's got a bad joke
    granny's window has a cactus
    nana can't find her knitting
    grandpa's chair goes back by itself
    grandma had a baby it was daddy
    my cousin's got a loft bed
    my brother's voice is a robot in the tube
    my sister's doing her reading alone
    brother won't swap the red
    my sister hit the high note
    my brother's asleep with his mouth open
    my sister's hair smells of coconut
    the baby thinks i'm funny
    the baby's got a dummy with a duck
    the baby can't have my crisps
    the baby's head is fuzzy
    the baby holds my finger
    the baby does a pterodactyl noise
    baby's gone in the sling with mummy
    the baby bit her teether
    baby splashed daddy
    the baby's arms are like bread rolls
    the baby won't know my name yet
    baby corn is tiny
    the baby put it in the shape sorter
    it's so hot my lolly's running
    i'm starving for a cookie
    i'm bursting to tell you
    i'm drowning my chips in ketchup
    my tower's in big trouble
    emergency we're out of stickers
    oh no oh no the wrong cup
    quick quick the song's starting
    ow said the pretend potato
    save some for me
    i'm lost in this maze book
    the pen's bleeding through the paper
    sharp pencil is better
    the knife and fork are friends
    smoke on my drawing is curly
    the fire engine puzzle's done
    i shot the ball in the hoop
    the cars are trapped by the blocks
    the lights went out for the birthday cake
    i crashed my paper plane
    i dropped off at story time
    i slipped it under your pillow
    we cut the sandwiches to stars
    my magnet won't let go
    the slinky fell down the stairs
    the jack in the box won't stay in
    my yoyo's dead at the bottom
    russian dolly has babies in her
    the snow globe's gone quiet
    the whistle's got a pea in
    my recorder does a squeak
    the guitar's got six wires
    the kaleidoscope's all moving
    i can see through the colander
    this one
    that one there
    that one
    my train crashed in the tunnel
    train's come off t'track again
    the blue engine fell off the bridge
    choo choo choo bang all fall over
    me train's stuck under t'settee
    i put a cow on the track and it got bumped
    the carriages all broked apart
    engine's got smoke coming out his funnel
    little driver's fell out of his engine
    dis train going too fast gonna crash
    it's run out of coal has this one
    i burying the train in the cushions
    oh no the magnet won't stick
    our kid stood on me track and bust it
    the green one bashed the red one off
    train can't stop he got no brakes
    there's nowt left of me bridge
    crane dropped the logs on the engine
    i made two trains crash their faces
    look nana it's gone down t'big hill and tipped
    the station's on fire neenaw here comes my truck
    my train needs a new battery he's dead
    them trucks are reight naughty they pushed him off
    the tunnel fell on the choo choo
    he's trapped in the engine shed till morning
    me grandad glued t'funnel back on
    all the wooden people falled out
    i lost the curvy bit of track
    steam train goes hiss cos he's hot
    tender's come off and he's not even noticed
    help help says the little engine
    a dinosaur's sat on t'railway
    train go in water splash
    i'm doing a big crash wi all me engines
    the signal snapped off
    it dunt go cos there's fluff in its wheels
    the passengers are stuck in the snow it's cotton wool
    mam look me train's upside down
    i drived the train over teddy's foot
    that engine's poorly he's off to t'workshop
    my lorry tipped all the bricks out
    me wagon's lost a wheel
    the race car flipped over and over
    digger's stuck in t'mud
    i dig a hole and put the lego man in
    dumper's fell in t'sandpit
    the cement mixer is eating the stones
    me tractor's gone in t'ditch
    bin lorry squash all the rubbish up
    i've buried me digger and i can't find it
    my fire engine putted the fire out
    ladder's snapped off me fire engine
    my police car catched the robber
    all me cars have had a pile up
    the yellow car went off the ramp and smashed
    me little van's gone down t'back of t'radiator
    tow truck come get the broken one
    bulldozer's knocking t'block house down
    monster truck squished three cars
    i'm t'fireman and this box is burning
    my ambulance has a light what goes round
    its doors have come off me bus
    the digger bited the ground
    this lorry's too fat for t'bridge
    wrecking ball go boom
    me helicopter's crashed on t'rug
    my plane losed a wing
    car transporter's dropped every one of em
    i locked the cars in the garage they can't get out
    steamroller's flattened me plasticine man
    my rocket blowed up on the moon
    there's a marble stuck in me dumper
    the motorbike man got no head it came off
    tractor's run over all t'plastic sheep
    i make a traffic jam nobody can move
    me remote control car went down t'stairs
    crash crash smash goes the jeep
    i'm mending it wi me toy hammer
    dat truck got a flat tire
    giz that digger mine's bust
    the pretend petrol all leaked out
    scoop's jammed on me jcb
    cars going in the car wash they scared of the brushes
    me toy ambulance is tekking t'pig to hospital
    i throwed the paper airplane in the bush
    it's nobbut a little crash he can still drive
    my garbage truck ate a sock
    we're digging up t'carpet brum brum
    the crane hook got tangled up
    me fire engine's got no water left in it
    my t rex eated the stegosaurus
    me dinosaurs are having a scrap
    the volcano sploded on the dinosaurs
    this un bites wi his big teeth
    all the dinosaurs died a long time ago
    triceratops poked him wi his horn
    rar i eat you up little dino
    me diplodocus has got his neck stuck in t'castle
    the raptor is chasing the jeep
    a big rock come from space and killed t'dinosaurs
    baby dinosaur cracked out the egg
    he's etten all t'leaves and now he's etten t'tree
    my dinosaur's tail got chewed
    i dug up dinosaur bones at nursery
    the pterodactyl stealed the egg
    t rex can't get up cos his arms are right little
    dinosaur fall in lava
    i froze me dinosaurs in ice and we bashed em out
    dis one's a meat eater he eats dat one
    spinosaurus is fighting t'shark
    stomp stomp he squashed the village
    me dino's got a car in his gob
    the long neck is sinking in the swamp
    they're all extinct them
    i hided the dinosaur in the sand
    ankylosaurus whacked him wi his tail
    my dinosaur don't roar no more
    mammy dinosaur's lost her eggs
    the red on his teeth is just paint
    he's a skellington now he's in t'museum
    dinosaur bite the table nom nom
    i've put t rex in jail for biting
    they running away from the volcano
    me raptor's leg pops off look
    big dino step on little dino
    us dinosaurs are hiding from t'meteor
    he swallowed the caveman all in one go
    i got a dinosaur egg and smashed it wi a spoon
    my stegosaurus falled off the couch
    that dinosaur's dead mardy he wants his tea
    my dolly's head comed off
    me doll's lost her shoe
    barbie fell out the camper
    dolly's pram tipped up on t'grass
    i cutted my doll's hair and it not growing
    her arm's on back to front is barbie's
    the dollhouse daddy is stuck in the chimney
    i've drawn on me dolly wi felt tip
    dolly's eye stays shut it's broke
    t'doll's house stairs have fell down
    the princess is locked in the tower
    me mermaid's tail's ripped
    i can't get this dress off my doll
    me rag doll went in t'washer and come out clean
    the dollhouse baby sleeps in a matchbox
    t'dog chewed barbie's foot
    ken got no legs today
    i left me dolly out in t'rain last week
    the fairy's wing snapped i taped it
    all t'little dolls are squashed in one bed
    the witch doll turned her to a frog
    brush is stuck in me dolly's hair
    my paper doll ripped in half
    i've lost t'lid off dolly's bottle
    the dolls are fighting about the crown
    me peg doll's face has rubbed off
    i put the grandma doll on the roof
    our lass hid me doll in t'wellies
    the little doll is trapped inside the big doll
    dolly's buggy's got a wonky wheel
    my lion ate the zebra
    t'cows have got out of me farm
    crocodile go snap snap on the duck
    me pig's stuck in t'barn door
    the tiger scaped from my zoo
    fox has got in wi t'toy hens
    my horsie's leg is bendy he falls down
    elephant's trod on t'fence
    the rubber snake is squeezing the monkey
    me giraffe won't fit in t'ark
    shark eat the fishy all gone
    i've lost me little black sheep
    the gorilla throwed the farmer
    me hippo's got a bead in his mouth
    polar bear falled off the ice block
    wolf's after me lambs so i built a wall
    the penguins slided off and crashed
    me toy spider's only got seven legs
    i put all the animals in the cage and locked it
    t'bull's chasing t'farmer round t'mat
    my unicorn's horn is squashed
    me wind up mouse has gone under t'cooker
    the whale gobbled the boat
    rhino's charging at me tower
    all the farm got flooded with blue paper
    our toy donkey's ear's hanging off
    my leopard is hunting the deer shh
    that goat's eating t'farmer's hat
    the kangaroo dropped her baby out her pocket
    i've put t'pigs in t'muck it's only cocoa
    i squashed the play dough man
    i've chopped me dough snake in bits
    my play dough worm got no head
    it's all dried up has me play dough
    i poke his eyes in with the stick he's dough
    me dough's stuck in t'squeezer
    i rolled the snail flat
    i've buried a button in t'plasticine
    cutting the dough sausage chop chop
    me clay hedgehog's spikes fell out
    the play dough hair is coming out his head
    i mixed em all and it's gone mucky brown
    my dough cake collapsed
    gi us t'plastic knife i'm cutting me pizza
    the dinosaur is stuck in the slime
    i'm bashing it wi t'rolling pin
    my clay pot cracked when it dried
    i made a dough cat and then i splatted it
    the blob is eating the other blob
    there's play dough trod in t'carpet
    i pulled his legs off and made a ball
    me salt dough star snapped
    squish squish no more snowman
    i'm mekking a monster wi three heads
    this putty does a rude noise
    there's a piece missing off me jigsaw
    the puzzle cow got no head yet
    this bit's stuck and it's t'wrong bit
    i broked up the puzzle to do it again
    hoover ate me jigsaw piece
    i can't find the pirate's leg piece
    i've done t'fire bit now i need t'fireman
    the triangle won't go in the hole
    me tower's tumbled ower
    i knock it down and you build it
    these two legos are stuck together
    me lego man's lost his hair
    the marble's trapped in the twisty bit
    i went down t'big snake and lost
    all the dominoes falled over
    buckaroo's kicked everything off
    my hippo ate the most balls
    i smashed me lego ship to mek a new one
    the blocks falled on the toy cat
    dice has rolled under t'sideboard
    my castle got bombed with socks
    i've trapped t'mouse in t'game
    jenga go crash
    we've lost t'corner bit again
    the pirate popped out the barrel
    i drawed a house on fire and a fireman
    me crayon's snapped in half
    this is a monster eating a bus i drawed it
    i've drew a shark wi loads of teeth
    that scribble is a tornado
    me felt tip's dying it's gone all pale
    i painting the lava red
    that's smoke coming out of t'chimney on me picture
    i forgot to draw his arms
    i rubbed his head out cos it were wonky
    my paper ripped where it's wet
    i've cut t'paper lady's feet off by accident
    the glue sticked the pages together
    me painting's dripped all down
    i draw a ghost with the white one
    this is me dad falling off a rainbow i drew it
    my hands is all red from the paint
    i'm colouring t'dragon's fire orange
    i drawed a spider in a trap
    t'lid's lost off me purple
    the googly eye fell off my sheep
    i've done a volcano and them's rocks flying
    i crossed the baddie out
    me chalk man got washed away in t'rain
    this picture is a boat sinking
    i spilt t'glitter all ower
    my sticker lost its sticky
    that's not blood it's jam he's having toast in me picture
    i made a scary mask with a plate
    me junk model's fell to bits
    the pretend toast is burnt
    i'm cooking thee a worm pie
    my toy oven goes ding it's hot hot
    i've chopped t'wooden carrot in two
    i cracked the egg and shell went in
    us buns sunk in t'middle
    i bited the gingerbread man's head off
    i'm mekking mud soup for t'witch
    the pancake fell on the floor at pancake day
    me nana let me lick t'spoon
    we smashed the biscuits for the cake
    i've etten all t'legs off me biscuit sheep
    the popcorn was exploding in the pan
    me jelly wobbled off t'plate
    blow it it's hot it's pretend tea
    flour went everywhere we looked like ghosts
    my cookie drowned in the milk
    yorkshire puddings blew up right big
    i mash the potato dead flat
    i dipped me soldiers and bit their heads
    the chocolate bunny melted
    me toy kettle's not real it dunt get hot
    i ate a dinosaur nugget tail first
    we put t'parkin in and it come out sticky
    the plastic egg is stuck in the teapot
    me cafe's shut cos a bear ate it all
    i'm frying a shoe for the giant
    i murdered me chips i were starving
    we buried the cake in sprinkles
    i ate five jelly babies on sunday
    my boat sinked in the bubbles
    me duck's gone under and popped up
    the bath shark is biting the sponge
    me wind up frog's stopped swimming
    the toy diver goes right to the bottom
    pirate's fell off me bath boat
    i squirted the whale at the tiles
    me submarine's full of watter
    rubber duck can't see he got bubbles on
    octopus is stuck on t'side wi his suckers
    i made a storm and the boats tipped
    me foam letters have all slid off
    the plughole goes glug glug at my boat
    i'm catching t'plastic fish in me net
    my mermaid lives under the water
    me squirty crab's got a hole in
    the little duckies lost their mommy duck behind the shampoo
    me lifeboat's saving t'lego man
    i popped all the bubbles dead
    t'bath crocodile's etten me flannel
    spiderman trapped the baddie in a web
    hulk's smashed t'wall down
    batman fell off the bat car
    me superman's cape's come off
    i got laser eyes pew pew
    i'm a superhero and i'm saving t'cat
    the bad guy freezed everybody with his ray
    me action man's stuck up t'curtain
    iron man's arm shoots fire
    baddies have tied robin up and batman's coming
    my robot is destroying the city
    i zapped t'alien wi me wand
    the ninja turtles fighted the rat no the shredder
    me foam sword's gone bendy
    kapow the joker goes in jail
    me knights are having a battle
    the dragon burned my castle with his breath
    floor's lava tha's got to stand on t'cushion
    my superpower is i go invisible
    me transformer's stuck half car
    the pirate has to walk the plank
    cannon's knocked all me soldiers down
    the space man is lost in space
    i beat t'monster wi me magic
    wonder woman catched him with her rope
    me power's run out i need a biscuit
    the goodies winned and the baddies exploded
    captain's ship's been got by t'kraken
    my toy zombie walks like this
    i'm t'dragon and you've to run off
    look the wolf is blowing the house down
    he's fell in t'pond on this page
    the caterpillar ate too much and got a tummy ache
    troll's under t'bridge in that picture
    humpty dumpty cracked all up
    fox eats t'gingerbread man at th'end
    turn the page the bear is coming
    she broke t'little bear's chair
    the giant falled down the beanstalk
    that cat's stuck up a tree in me book
    the wolf eated the granny but she comes out
    jack fell down and broke his crown dint he
    there's a monster under the flap
    me book's got a ripped page
    the witch goes in the oven in that story
    look at t'firemen squirting in t'picture
    snow white bited the bad apple
    he's lost his mam has that baby owl on t'page
    the old lady swallowed a fly in the song
    pooh bear's stuck in t'hole
    dat page is the scary page
    tiger's supped all t'water in t'story
    the princess sleeped for a hundred years
    incy wincy got washed out t'spout
    the monkeys fell off the bed and bumped in the song
    this book's got a skeleton dog in
    pinocchio is inside the whale
    them mice got their tails chopped in t'rhyme
    why is the rabbit crying in the picture
    london bridge is falling down we sung it
    i fell off my scooter when i was two
    i had chicken pox ages ago
    we did a fire drill at school and lined up
    firemen come to nursery and showed us t'hose
    my balloon flied away at the party
    we buried me dad's feet at t'seaside
    a seagull stole my sandwich on vacation
    we saw t'bonfire last year it were massive
    my snowman melted and his nose fell off
    i lost me welly in t'mud at t'farm
    the sea knocked my sandcastle down
    a goat ate me map at t'zoo
    my tooth came out and the fairy took it
    we played sharks at dinner time
    i was the wolf in the school play
    me ice cream fell off at scarborough
    we played dead lions and i won
    i got stuck in t'mud in pe and amy freed me
    when i was a baby i throwed my dinner
    me kite got stuck in a tree at whitby
    the mail train dropped all the letters
    me engine's gone smack into t'buffers
    i builded the bridge too high and it wobbled down
    coal truck's tipped ower on t'bend
    the night train is lost in the blanket
    there's a sheep on me line so they've all stopped
    one more crash and then tidy up
    turntable's jammed wi a raisin
    my train got a sad face cos he crashed
    this engine's pulling that un out of t'ditch
    the toy man missed his train and he's shouting
    me track goes off t'edge of t'table
    train stuck train stuck push it
    i've done an avalanche on t'railway wi me socks
    the caboose runned away by itself
    level crossing's come down on me lorry
    the ghost train goes in the shoebox
    me rescue engine's got a hook on
    a giant baby is wrecking my train town
    our baby keeps pulling me track up
    i made the tunnel out of books and it caved in
    diesel's being nasty to t'steamies
    the train's whistle is broke it goes pfff
    he's boiling ower is this engine
    my tram bumped the bus
    t'trucks fell in t'quarry on me programme
    i rescued the train with a string
    me engine's paint's all chipped from crashing
    no driver in it it's a runaway
    t'breakdown train's broke down an all
    my forklift dropped the piano
    me milk tanker's spilt on t'road mat
    the snow plow is buried in the rice
    i'm tipping gravel on t'little workman
    my hot wheels fell off the loop
    me racing car's got flames painted on
    the ice cream van crashed into the zoo
    combine's chopping up all t'rug
    my school bus is hanging off the shelf
    road's shut cos me digger's made a hole
    the toy cars are having a fight
    i've clamped thi car tha can't go
    beep beep out the way i a fire truck
    me toy caravan's come unhooked
    the digger found treasure under the beans
    skip's full so i've chucked t'rest on top
    my car sinked in the puddle
    me quad's done a roly poly
    the lego helicopter's spinny bit flew off
    builder's hat's fell in t'pretend cement
    i sawing the chair with my plastic saw
    me toy drill's gone flat
    dis car all smashed up he go to the junk yard
    we're demolishing t'cardboard box
    the robber car is getting away
    me gritter's skidded on t'lino
    my toy boat got a crack in
    i've parked em all and t'cat's knocked em off
    the truck is carrying dynamite it's crayons
    t'siren's stuck on on me police bike
    the dinosaur is eating my sock
    me t rex has bit t'postman doll
    dinosaurs don't like the ice it made them die
    he's got spikes so nowt can eat him
    my dino puppet is chewing the pillow
    brontosaurus has sat on t'farm
    the sea dinosaur catched a squid
    i made footprints wi him in t'dough
    two t rexes bonk heads
    me fossil's a dead shell from olden days
    the dinosaur's in the trap i made
    he's roaring cos somebody's pinched his bone
    this one spits poison in the movie
    dinosaur at t'museum moved and i laughed
    my mammoth is stuck in the tar
    we did a volcano wi vinegar and it frothed ower
    all the dinos go in the bucket head first
    sabre tooth's tooth's come out
    i'm a dinosaur i eat trees and cars
    me little dinosaur's lost in t'long grass
    my doll's leg is in the toy box somewhere
    me dolls have fell out they're not friends
    the dollhouse toilet broke off
    i've tipped all t'furniture out it's an earthquake
    elsa freezed the whole town
    me sylvanian rabbit's gone bald
    the prince doll fell off his horse
    rapunzel's hair's trapped in t'toy box lid
    my tiny doll got sucked up the vacuum
    i've swapped their heads round on me lego ladies
    barbie's car went off the bed
    me ballerina's snapped off t'music box
    the doll's tea party got knocked over
    i dropped dolly's hat off t'bus
    mr potato head's ears fell off
    i keep his eyes in his bum does potato head
    my doll's battery cry is all slow
    t'doll's house has no front so they're nithered
    i shut the dolls in the suitcase for holiday
    me knitted clown's coming undone
    the bear is stealing the toy picnic
    me plastic cow's got no tail
    the eagle taked the rabbit to his nest it's the lamp
    me sheepdog's rounding up t'dinosaurs
    lion and tiger fighting who's the king
    t'zookeeper's shut in wi me monkeys
    my turtle toy is stuck on his back
    me rocking horse chucked teddy off
    octopus got the diver with all his arms
    i've sent t'pigs to market in me lorry
    the wooden snake pinches the mouse
    me hobby horse's head's come loose
    the toy bees are stinging the bear cos of honey
    all t'animals are getting on t'boat cos of t'flood
    my frog eats flies with his sticky tongue
    camel's buried up to his hump
    the squeaky pig lost his squeak
    me toy cat's caught me toy mouse
    the anteater sucks up all the ants
    me ducks have been run ower by t'toy train
    i made a dough egg and a monster came out
    me play dough house has caved in
    i stabbed the dough with a fork to make dots
    i'm snipping t'dough spaghetti
    the gingerbread cutter is stuck
    me sand pie's crumbled
    i hided the cow in the kinetic sand
    i've stretched him till he snapped he's only dough
    my dough volcano got red coming out
    me plasticine dog won't stand up
    i made poison berries for the witch out of dough
    i've thumped it flat as a pancake
    the slime swallowed my lego
    me dough man's got a hole right through
    i making peas and squashing them
    t'blue's eaten t'yellow and now it's green
    the clay owl's beak dropped off
    i've made a worm and chopped him and now there's two
    my sand tunnel fell in on the car
    me cornflour gloop grabs yer spoon
    the jigsaw got a hole where the sun goes
    me shark puzzle's all teeth
    i sat on the puzzle and it came apart
    t'box is bust so bits fall out
    the horse piece is hiding
    i've rammed it in but it dunt fit
    my magnet tiles collapsed
    me stickle bricks won't come apart
    the monkeys all fell out the tree game
    t'crocodile game snapped and i were out
    i buzzed his nose getting the bone out in the game
    me beads have all come off t'string
    jack in the box won't come out
    me slinky's in a knot
    i lost all my cards to grandpa
    i sunk me brother's battleship
    the ice game broke and the penguin dropped
    me counter got sent back to t'start
    my spinning top crashed in the blocks
    kerplunk marbles all come down at once
    i drew a lion and he's eating the sun
    that's a burglar i've drawn wi a stripy top
    my stick man is falling off the page
    me pencil's broke it wants sharpening
    i painted over the dog now he's gone
    this is t'fire of london we did it at school
    i draw lightning hitting the tree
    i've give him green spots he's an alien
    my rainbow got smudged
    me paper chain's snapped in t'middle
    i scrunched up the bad drawing
    them's bombs and them's bananas on me picture
    i drawed mommy with no nose
    t'paint pot fell ower on me dragon
    i shook the etch a sketch and the man disappeared
    me brush has gone bald
    this is a maze and the mouse is trapped
    i'm drawing a pirate wi one leg
    the black is covering everything it's night
    i've stuck t'feathers on and he's still bald
    my soup is made of buttons for the robot
    me toy toaster shot t'bread out
    i cut the velcro fish's head off
    we burnt t'flapjack once and birds had it
    the pretend barbecue has paper fire
    i'm boiling socks for t'troll's dinner
    we punched the bread dough down
    me egg rolled down t'hill at easter and smashed
    my cupcake's face slid off
    we drowned t'pudding in custard
    me crumpet's full of holes
    the spaghetti is worms and i ate them up
    i've dropped t'plastic chicken in t'toy sink
    we cut the pumpkin's top off and got his guts out
    me biscuit broke off in grandad's tea
    the toy blender is mushing the bricks
    i'm t'chef and everything's burnt today
    i ate the broccoli trees like a giant
    we whipped t'cream and beat th'eggs
    the bath bomb fizzed all away
    me duck's had a crash wi me tugboat
    toy turtle swims round and bonks the side
    i tipped t'jug on t'plastic penguin
    my cup is a waterfall and the man goes over
    me bath crayon's gone soggy
    the sponge is a island and it's sinking
    i had a bubble beard and it dropped off
    my toy seal holds his breath forever
    me watter wheel's stopped going round
    the soap shooted out my hand
    sea monster's tipping me boats up he's a flannel
    my fishy toy spits water
    me stacking cups leak they're meant to
    the pirate treasure sinked by the plug
    me bath book's got a shark in
    i washed the mud off all my trucks
    me paper boat went soggy and sunk
    the ducks are racing and one capsized
    dinosaur's having a bath cos he's clarty
    thor lost his hammer in my bed
    me spiderman's dangling off t'door handle
    the villain stealed the moon
    i'm hulk and i've ripped me pretend shirt
    my shield stops all the fireballs
    t'baddie's locked in t'washing basket he's only lego
    supergirl catched the falling plane
    me mask's elastic's gone
    the robot's head lights up then he explodes
    me wrestlers are chucking each other out t'ring
    paw patrol saved the chicken from the well
    fireman sam got norman off t'cliff
    my lightsaber chopped the droid
    me ghostbuster's sucked up t'ghost
    the bad wizard shrinked everybody
    i've rescued all t'teddies from t'lava
    buzz lightyear's arm came off in the film
    mario fell down t'hole and i'd no lives left
    the creeper blowed up my minecraft house
    me cowboy's been shot wi a sucker arrow
    the crocodile ate the clock in peter pan
    that pig's house is only straw it'll not last
    the boy in the book is lost in the woods
    look he's got a bucket stuck on his head in t'picture
    the ship in this book hit a iceberg
    t'dragon's sneezed and burnt t'page look
    cinderella losed her shoe
    billy goat butts him in t'river
    the mouse tricks the gruffalo so he don't get ate
    dog's run off wi t'sausages on this one
    the snake in the picture got a lump cos he ate a egg
    t'farmer's chasing peter rabbit wi a rake
    the ugly duckling is all alone on this page
    they all fall ower when t'turnip comes up
    the bear in my book can't sleep
    there's a mummy in me egypt book all bandaged
    nemo got taken by the diver
    blackbird pecks her nose off in t'song
    the pop up shark jumps out
    pussy's down t'well in that rhyme
    i found wally he was behind the fire truck
    that knight's stuck in his armour on t'cover
    the sky is falling says the chicken
    spider frightens her off her tuffet
    the baby dragon can't do fire yet in this book
    t'wolf burns his bum in t'pot
    the elephant on this page sat on the car
    they're stuck in t'swishy grass on this bit
    the lion got a thorn and the mouse helps
    me library book's about tornadoes
    we saw a broken tractor at the farm
    i went on t'ghost train at blackpool wi me mam
    our tower at preschool fell on the rug
    we did zombies in t'playground it were ace
    i was the patient and lily was the vet
    we found a dead crab on t'beach in summer
    my hat blew in the lake last year
    me grandad's shed fell down in th'olden days
    we watched them knock down the old store
    i went down t'death slide at soft play it were brill
    the piñata got smashed and candy came out
    we burnt t'guy on bonfire night
    i got lost in the corn maze with daddy and it was funny
    me ball went ower next door's
    the magician cut a lady in half and she was fine
    we buried bulbs at nursery
    the zoo snake had his skin come off
    our car broke down last christmas and we got a tow
    i had a cast when i was little now it's all better
    a lamb sucked me sleeve on t'school trip
    we had a snowball fight and i got daddy
    i were a sheep in t'nativity and me ear fell off
    i jumped in the ball pit and got buried
    me conker smashed our jack's conker
    our class caterpillar went in a cocoon and came out
    we did stop drop and roll wi t'fire lady
    the bouncy castle went flat after the party
    t'crocodile got punch's sausages at t'seaside
    we played tag and i got frozen
    i won t'tug of war and we all fell down
    the cat knocked the christmas tree over last time
    me sledge tipped up last winter and i laughed
    teacher's puppet ate the number three
    we went down t'mine museum wi hard hats on
    i saw fireworks go bang on the fourth of july
    me sunflower died cos slugs got it
    we had a water fight at grandma's
    i got me face painted like a skeleton at t'gala
    a lady showed us inside the ambulance at school
    donkey at t'seaside did a massive wee
    car fall down
    digger gone in t'hole
    dino bite cow
    choo choo broked
    me tower's bust
    lego man stuck
    duckie under bubbles
    wheel's come off it
    boat go glug
    crayon's deaded
    rocket crash boom
    t'piggy's fell off t'tractor
    lion eat horsie
    me jigsaw's all brok
    play dough all squish
    engine's ower
    dolly hair all gone
    dragon's got t'king
    truck in the mud again
    nee naw fire in t'lego
    i'm gonna crash this one into the block wall
    watch this un go flying off t'ramp
    you be the shark and i be the boat
    thee be t'monster and i'll be t'knight
    pretend the rug is the sea and the cars fell in
    say t'farm's on fire and i come wi me engine
    now the giant comes and steps on the train
    and then t'dinosaur ate t'shop and went home
    the lego people are screaming cos of godzilla
    me little men are all hiding from t'robot
    i need the crane the bus is in the river
    fetch t'toy ambulance racing car's crashed
    this block is the bomb tick tick
    that cushion's a mountain and me jeep's fell off
    the orange scarf is the fire
    t'blue towel's a river and me cows are crossing
    my cardboard rocket's door ripped
    me den fell down on all me teddies
    the sock monster ate my other sock
    tickle monster lives in t'dressing up box
    my monster toy got one eye and he eats shoes
    me finger puppet's lost his hat
    the pirates buried the gold under the pillow
    vikings are smashing me duplo
    my toy soldiers all lying down they lost
    me parachute man's caught in t'hedge
    the aliens taked the cow in the saucer
    me snow globe's having a blizzard
    the scarecrow in my farm set fell down
    i've shut t'toy wolf in t'tin
    the king's head came off it's a chess one
    me catapult got t'castle door
    my toy phone is dead it needs batteries
    me toy till's drawer's jammed
    the balloon dog popped his leg
    me bubble landed on t'cat and bust
    the wind up teeth are chasing my car
    me yoyo's gone down and won't come up
    my drum got a hole from banging
    me toy hoover dunt really suck
    the fire truck ladder reach the dollhouse roof
    lego lady's trapped so i'm tekking t'roof off
    i putting the fire out with my pretend hose pssh
    it's all out now t'lego fire
    nobody got hurt in my train crash they're wood
    they've all got to go to t'garage to be mended
    the dragon is nice now he only burns marshmallows
    monster's had his tea he's had two buses
    my shark only eats bad pirates
    me crocodile's got no teeth he's a glove
    the bridge goes up and the car falls in the gap
    i've lost t'key for me toy handcuffs box
    my lego jail got a secret hole
    robber's nicked all t'plastic money
    the wizard's potion is just water and leaves
    me potion turns dinosaurs into peas
    the fairy house got stepped on by a pigeon
    me stick's a sword and i'm fighting t'bush
    i throwed the stick in and it went under the bridge
    me leaf boat's gone down t'grate
    the sand ate my spade
    i'm digging to australia wi me digger
    my mud pie got a stone in it
    we've buried t'treasure and forgot where
    the toy worm is stuck in the apple
    me bouncy ball's gone forever on t'roof
    my snow fort got smashed by a snowball
    me skittles have all gone ower
    the puppet theatre fell on the puppets
    me paper crown's torn
    the big truck is the daddy and he's towing the baby truck
    mammy engine's looking for baby engine
    the baby tiger is hiding from the hunter in my game
    little horse has fell in t'pretend bog
    my cars are sleeping don't crash them
    me diggers are jiggered they've dug all day
    the airplane is doing a crash landing on the bed
    me hot air balloon's a sock and it's coming down
    the submarine got ate by a big clam
    me lighthouse fell ower so t'boats crashed
    this dinosaur got a bite mark it came like that
    he's lost his horn has me triceratops
    the egg hatched and it was a crocodile uh oh
    dinosaurs have got in t'doll's house
    t rex is stuck in my boot
    me dinosaur's wearing a plaster for fun
    the cave fell down it was only pillows
    i've wrapped t'mummy up in loo roll he's me action man
    my robot dog walked off the table
    me robot's gone daft he keeps hitting t'wall
    the picture shows the bones inside you
    there's a man wi a hook hand in me book
    that whale is stuck on the sand in the story
    t'little boat's in a storm on this page
    the monster in this book is scared of kids
    i like t'bit where they all fall in t'muck
    the bad fox gets a pie in his face
    that hen dunt know t'fox is behind her
    read the one where the digger falls in
    giant says he'll grind his bones in t'story
    the snowman melts at the end of the book
    he's etten t'book look there's a hole
    the cartoon cat got flat like paper
    coyote fell off t'cliff on telly
    daddy pig falled in the pond
    peppa's lost her boots in that one
    the octonauts got stuck in a cave
    postman pat's van were stuck in t'snow
    bluey's balloon can't touch the floor
    simba's dad dies in t'film and then he's a cloud
    olaf's head keeps falling off
    i got killed by a mushroom on me cousin's game
    my lego fire station has a pole
    me lego dog's gone missing in t'box
    the castle gate squashed the plastic goblin
    me drawbridge string's snapped
    i cooked the toy lobster he's red already
    me pretend chips are red hot mind
    the tea set cup lost its handle
    i've poisoned t'giant wi sprout soup
    my gingerbread house roof slid off
    i bit me chocolate santa's boots off
    the animal crackers are going in my cave mouth
    me jelly snake stretched and snapped
    the marshmallow caught fire at camp and dad blew it out
    us toffee went rock hard
    my ice cube boat melted away
    me sandwich were a boat and i sunk it in t'soup
    i drawed a big wave going on the town
    i've painted t'sky black cos it's thundering
    my handprint turkey got six legs
    me loo roll rocket's got tissue flames
    the sticker lion is biting the sticker bus
    i've cut me snowflake and it fell in half
    my dot to dot is a scary bat
    me potato print's gone splodgy
    the chalk road got a crash on it
    i've coloured t'wolf pink so he's not scary
    we did a pretend rescue at swim class with a doll
    we chucked bricks in at swimming and fetched em
    the duck at the park snatched my bread
    a pigeon pinched me pasty crumbs in town
    we saw a castle that was all broken from a war
    we saw a steam train at york wi fire in its belly
    the wind turned our umbrella inside out
    our tent blew down at filey and we had chips
    my cousin was a vampire for halloween
    me uncle were a monster at me party and we all got him wi balloons
    i fell over in the sack race and still won
    i dropped me egg in t'egg and spoon
    the clown's car fell apart at the circus
    t'baddie at panto got boo'd
    we learned about the titanic boat
    we learnt about guy fawkes blowing stuff up
    the chick at school pecked out of his shell
    our tadpoles lost their tails
    i got a splinter last summer and it's gone now
    i got nettled ages ago and nana found a dock leaf
    my bike's training wheel fell off one time
    me dad got stuck in t'kiddie slide once it were funny
    the toy claw dropped the bear at the arcade
    we went on t'dodgems and crashed loads
    my truck can smash through anything
    me lorry's carrying a whale to t'sea
    the little car is scared of the big ramp
    me tractor's pulling t'dead tree away
    this train eats coal and burps
    me engine's wheels are spinning he's stuck on t'carpet
    i squeezed the glue and it exploded on my paper
    me felt pens have all been left wi no lids
    the puzzle fire truck is missing its ladder
    i've finished t'volcano jigsaw all by mesen
    my toy fish is out the water he's flapping
    me bath frog's swallowed loads of watter squeeze him
    the superhero is tired from fighting he's having juice
    batman's stuck in me slipper
    i turned the baddie into cheese
    me force field's on so tha can't zap me
    the toy farmer is asleep in the pig trough
    me scarecrow's been etten by t'toy cow
    my dollhouse has a ghost it's a tissue
    t'doll's house cat's fell down t'doll's house loo
    the blocks are a dam and it burst
    me marble run's chucking em on t'floor
    my spaceship is running out of moon gas
    martians have pinched me lorry
    the big bad pig knocks down the wolves' house in mine
    t'mouse runs up t'clock and falls down
    i flushed the pretend toilet and the lego man spinned
    me playmobil man's hand's snapped
    the dragon egg is a potato and it rolled away
    me nana's knitted me a shark wi a fish inside
    the race is over everybody crashed
    that's t'scrapyard where me bust cars go
    i smashed the ice with my toy hammer to get the penguin
    i've tied me wagons together and t'string's broke
    the dinosaur sneezed and the house fell down
    me digger's scooped up a woodlouse and let him go
    my toy snail lost the race and his shell
    t'wooden tops have fell out of t'bus
    me toy crane's toppled on t'docks
    the wooden train ran over my sticker
    dinosaur's got his head stuck in me beaker
    my lego shark swallowed the lego boat
    i've flattened all t'dough chickens
    the tiny teacup is lost in the dollhouse
    me fire engine's going to t'cardboard castle
    i drawed a robot squashing a school
    t'giant's lost his boot in this picture
    my toy bus got no roof now
    me bath whale's sunk wi t'soap on
    the superhero dog catched the meteor
    i've crashed me glider in t'rhubarb
    my puzzle got a bite out where the puppy chewed
    me plastic sheep's stuck in t'dough
    the monster truck is eating little cars for lunch
    we made a dragon at playgroup and his tongue fell off
    the train is buried in packing peanuts
    me wooden loaf's chopped in three
    my doll's crown went down the sofa
    t'baddie's blown up me lego bank
    i painted a crocodile eating the moon
    me lorry's jack knifed on t'landing
    the dinosaurs are stuck on the pillow island
    i've lost me digger man in t'lentils
    that bunny is hiding from the fox in the book
    me toy goose is fighting me toy pig
    my pretend cookies burned up in the box oven
    hulk's gone head first in t'toy box
    the bath penguin falled off the tap
    me snap cards are all bent
    i made the cow fly and she crashed
    t'engine's wedged in t'loo roll tunnel
    my dough spider lost all his legs
    we saw a fire eater at t'fair last summer
    the toy pirate got a skull on his hat
    me picture's of a whale eating a lighthouse
    my block zoo fell and the lions got out
    i've boiled me toy banana
    the stegosaurus is losing the fight
    me little tipper's buried in conkers
    my mermaid's comb sinked
    he's fell off his ladder has t'man in me jigsaw
    the wolf puppet ate all my plastic fruit
    me rocket's nose is squashed from landing
    i saw a shipwreck in the fish tank at the aquarium
    t'doll's house bath's got a dinosaur in
    my crayon melted in the car last summer
    me trucks have all gone ower t'waterfall
    the robot stepped on the tea party
    i've snapped me breadstick sword
    dat tiger in the book got big claws
    me train set man's glued to his bench
    my batman boat flipped in the tub
    we squashed grapes wi us feet at nursery
    the little tractor is trapped by the blocks
    me dough hedgehog's been run ower by t'rolling pin
    i drew the wind blowing the cow away
    t'knight's horse has lost its wheels
    my toy eggs all cracked open they go back together
    me dinosaurs have etten t'nativity sheep
    the race track fell off the table mid race
    i've locked t'ghost in me lunchbox
    my paper fish got caught on the magnet
    me cement wagon's in t'pretend river
    the puppy in the story falls in the paint
    captain america's shield's gone under t'fridge
    my sand volcano caved in
    me toy till's been robbed by a giraffe
    the last dinosaur falled off and that's the end
    keep still
    keep your hands to yourself
    keep your feet on your side
    keep out of my room Ben
    keep the door shut
    give me my pillow back
    give me that back Ben it's my book
    give me the remote
    give Mia her sock
    give over
    rock and roll music
    I did a roly poly
    I can run faster than my dad
    I can run as fast as a train
    I run really fast at school
    I can walk slowly on the wall
    I'm five
    I am three
    I'm four years old
    I am two and a half
    say a rude word
    say boo
    he should say it very loudly
    shout at the moon
    he should shout really loud
    hide behind a bush
    go under a rock
    whisper it
    I finished my toast
    I finished my drawing
    my daddy is a policeman
    my uncle drives a fire engine
    I fell over last week but it's all better
    I had a plaster yesterday but it's gone now
    I want daddy's shoes
    I want mummy's scarf
    I need daddy's torch for my den
    i've got my woolly hat on my head
    the bag is for the shopping
    i carried the bread bag for mummy
    my bike helmet has a dinosaur on it
    i put my crayons in a ziploc
    daddy took the bin bag out
    my sandwich was wrapped in cling film
    i like popping bubble wrap with my thumbs
    my head is on my pillow
    i turned my pillow over to the cold side
    the baby has a hat with ears
    i've got a cold flannel on my forehead
    granny knitted me a stripy scarf
    i wear my scarf when it snows
    daddy wears a tie round his neck for work
    mummy's got a sparkly necklace
    our dog has a red collar
    i can do ten jumps with my skipping rope
    my belt keeps my trousers up
    i can nearly tie my shoelaces
    we never put bags on our heads
    plastic bags aren't toys my teacher said
    nothing goes round your neck that's the rule
    mummy tied the blind cord up high so it's safe
    i got a medal at sports day
    my hood's up cos my ears are cold
    i pulled my jumper over my head all by myself
    look my pants are on my head
    i've got a ribbon in my hair
    the kite has a really long string
    the cat's playing with the wool
    my school bag has a unicorn on
    i'm putting my dirty socks in the bag
    we had a pillow fight at christmas
    i've got two pillows and a cushion
    i tucked the blanket round my feet
    the baby wears a bib for dinner
    i wear a swimming cap at lessons
    amma's dupatta is green and gold
    i made a pasta bracelet with string
    i'm wrapping a present for nana
    the sticky tape's stuck on my finger
    i had my face painted like a tiger
    my sleeping bag has stars on
    i'm sitting on the beanbag
    my headphones are too big for my ears
    a giraffe has a very long neck
    my top has a label that tickles my neck
    the bag of apples was heavy
    i tied a bow on the present
    mummy pulled the blinds down for my nap
    daddy holds the lead when we walk the dog
    i got a paper crown out the cracker
    the balloon's tied on my chair
    i put the peel in the rubbish bag
    me got hat on
    bag got toys in it
    mummy gave me my medicine on a spoon
    my medicine tastes like banana
    only grown ups can touch the tablets
    granny keeps her pills up high where i can't reach
    the batteries have run out in my torch
    we don't put coins in our mouth
    i've got five pennies in my piggy bank
    my magnet letters are on the fridge
    magnets stick to the radiator
    i'm eating the strawberries mummy cut up
    red berries on bushes are only for birds
    i'm drinking my blackcurrant juice
    i swallowed my toast and now i'm having milk
    chocolate coins are my favourite
    daddy gave me one gummy vitamin with breakfast
    mummy gave the baby her medicine
    i helped daddy hold the baby's bottle
    the baby had mashed banana for lunch
    i shared my crisps with my big brother
    i gave my sister half my biscuit
    the baby's chewing her teething ring
    i'm feeding the goldfish a tiny pinch
    we fed the ducks with grandad
    mummy cleans the table with the spray
    the stuff under the sink is not for children
    wine is only for grown ups
    daddy's having a cup of coffee
    i had mushrooms on my pizza
    my marbles go down the marble run
    i'm playing a game on my tablet
    i spit the toothpaste out like a big boy
    i'm sucking an ice lolly for my throat
    nana let me have two sweeties
    the vet gave our cat a pill
    i'm threading beads for a bracelet
    if i find a pill i give it to mummy
    the tooth fairy left me a coin
    i'm having the pink milk it's strawberry
    open wide is what the dentist says
    i can eat a whole apple
    dadi gave me haldi milk
    me eat nana's cake
    i gave the baby her rattle
    i'm showing the baby my picture book
    i'm singing to the baby so she smiles
    the chemist had a big green cross
    i'm looking out of the window at the rain
    i can see the moon from my bed
    there's a pigeon on the roof
    the window's shut and it's all steamy
    i drew a smiley on the window
    mummy opened the window a tiny bit for fresh air
    i waved to the postman through the glass
    the window cleaner has a long ladder
    daddy went up the ladder to get the decorations
    we grow tomatoes on the balcony
    i hold the banister when i go downstairs
    you mustn't climb on the windowsill
    i'm not allowed on the balcony without amma
    watch me jump over my slipper
    i can hop on one leg look
    i jumped in all the puddles yesterday
    i went to the top of the climbing frame with daddy there
    my brother sleeps on the top bunk
    the cat's asleep on top of the wardrobe
    my books are on the bottom shelf
    my tower's taller than the table
    we flew on an aeroplane to see nani
    birds can fly but people can't
    santa lands on the roof
    i go so high on the swing when grandad pushes
    i use my little step to brush my teeth
    i'm climbing into bed now
    i'm sitting up on top of my covers
    daddy carried me on his shoulders
    we went up a lighthouse last summer
    there's a spider outside the window
    my cress is growing on the windowsill
    the squirrel jumped off the fence
    i can count up really high
    the sun's coming in my window
    my clothes are in the wardrobe
    i did a star jump at gymnastics
    the man came to fix our roof
    we saw the fireworks from the window
    i climbed a big hill with mummy and daddy
    snow's sitting on the shed roof
    i'm helping mummy cook the tea
    i stirred the cake mix and daddy put it in the oven
    i'm making mummy a surprise card
    i'm making daddy a surprise out of lego
    i'm drawing a surprise for granny don't tell her
    the oven's hot so i stay back
    matches are only for grown ups
    if i see a lighter i tell a grown up
    i blew out five candles on my birthday
    mummy lit the diyas and we watched
    daddy's putting the kettle on
    the kettle makes a whistly noise
    mummy's ironing my school shirt
    we never poke things in sockets
    daddy plugged my nightlight in
    knives are sharp so mummy cuts my apple
    i can use my knife and fork
    i spread the butter with my baby knife
    i'm cutting paper with my safety scissors
    daddy shaves his prickly chin
    grandad has a saw in his shed and it's locked
    i held the torch while mummy fixed the shelf
    mummy swept up the broken glass and i stayed on the sofa
    i've got a glass of water by my bed
    my glasses are purple
    we had water pistols in the garden
    if you see a gun don't touch and tell a grown up
    my socks match my top
    i found two cards that match
    daddy watched the football match
    this one is lighter than that one
    my toast popped up
    i put the cheese on the pizza
    i washed the carrots for dinner
    i'm rolling the playdough flat
    i cut out star biscuits with nana
    amma is making rotis
    mommy's making pancakes on the stove
    i laid the spoons on the table
    my pencil's nice and sharp
    the hairdresser cut my fringe
    mummy dried my hair with the hairdryer
    daddy's mowing the grass
    the man next door is drilling
    my bubble gun makes loads of bubbles
    we toasted marshmallows with daddy at camp
    i wait till my soup cools down
    the microwave goes ping
    i cracked an egg and mummy said well done
    i'm a good helper i fold the tea towels
    watch me do up my buttons
    watch me draw a circle
    i did my puzzle all by myself
    i got dressed on my own today
    teddy's in the washing machine cos he got jam on him
    my blankie's in the dryer
    i like watching the washing go round
    i helped put the socks in the washer
    the towels are warm from the tumble dryer
    there's ice lollies in the freezer
    mummy got the peas out the freezer
    the milk lives in the fridge
    my picture's on the fridge door
    we packed the suitcase for our holiday
    i put my swimsuit in the case
    the pushchair goes in the car boot
    daddy put the groceries in the trunk
    an elephant has a long trunk
    my blocks go in the toy chest
    we never hide in the washing machine
    fridges are not for hiding in
    i'm hiding behind the curtain
    i hid behind the sofa and daddy found me
    the cat sat in the suitcase
    i hid my sticker under the pillow
    my boots are by the door
    i'm getting in my pyjamas
    i fit in my new shoes
    i'm zipping up my onesie
    i put the lid back on my pen
    the dishwasher's making a swishy noise
    granny keeps blankets in a big chest
    we played hide and seek at my party
    i had a bath and mummy washed my hair
    daddy's running my bath and he's staying with me
    i've got a duck for the bath
    i like lots of bubbles in the tub
    i go swimming on saturdays with daddy
    i swam with armbands last summer
    my swimming teacher says kick kick kick
    we don't go near the pond without a grown up
    you have to walk by the pool not run
    the pool gate's always locked
    grandad showed me tadpoles and held my hand
    frogs live in ponds
    mummy bathed the baby and i passed the towel
    i paddled in the sea with nana on holiday
    i'm washing my hands in the sink
    i watered the sunflower
    we went on a boat and i wore a life jacket
    ducks can swim when they're babies
    the river goes under the bridge
    fish can breathe under water
    i got my five metre badge
    when i'm better mummy's taking me to the pool
    there's ice in my drink
    we went ice skating with auntie at christmas
    i spilled a bit of water on my top
    my hot water bottle's shaped like a sheep
    we threw sticks off the bridge with daddy
    i built a sandcastle by the sea
    the dog jumped in the lake and shook all over us
    my goggles are green
    i don't like water in my eyes
    i went in the ball pool at soft play
    it's raining and the bucket's filling up
    i'm going to the park with daddy tomorrow
    i'm going to the toilet
    i'm just going for a wee
    i'm going to get my teddy from the other bed
    i'm going downstairs to see mummy
    i'm going to the kitchen to ask daddy for a drink
    i'm going to find my other sock
    i'm going to look for my red crayon
    i'm off to brush my teeth
    back in a minute i need a tissue
    bye bye i'm going to have my dinner
    see you later it's bath time with daddy
    goodbye game see you tomorrow
    bye hedgehog mummy says it's lunch
    we're going to granny's in the car on sunday
    mummy's taking me to the shop later
    i went to the store with mommy and sat in the cart
    grandad walks me to school
    i'm going to a party on saturday
    we're going on holiday to the seaside
    daddy and me are getting the bus to town
    nana's picking me up after lunch
    i go to daddy's house at the weekend
    i'm going to the doctor's with mum
    when i'm a grown up i'll live in a castle
    when i'm big i'm going to go to africa
    i always hold hands to cross the road
    stop look and listen
    i don't open the front door only mummy does
    we never go with strangers
    if i get lost i stand still
    i'm not allowed out the gate by myself
    i wait for the green man
    daddy's gone to get some milk and mummy's here
    mummy went to work on the train
    my big sister walks to high school
    the cat goes out by herself at night
    our dog ran away with my slipper
    my nose is running
    i ran away from daddy in tag and he caught me
    i packed my bag for nursery
    i'm leaving the blue one for you
    the leaves are falling off the tree
    i rode my scooter to the park with mum
    we posted a letter and daddy lifted me up
    the ice cream van came and nana got me one
    can we go outside when i'm better
    i want to go to the playground with mummy
    i wish we could go to the zoo
    the postman brought a parcel and daddy opened the door
    mummy let the plumber in
    i let the cat in my room
    grandma's coming to our house today
    i went to the market with papa on the scooter
    mam's bringing me to the shops after
    we're going to the beach this arvo with dad
    i'm going next door with mummy to see the kittens
    we went on an adventure in the woods with my class
    i'm going to sit on the other end of the bed
    i'm going to my room to get a book
    i'm going in the lounge to watch cartoons
    i'm cross so i'm not playing this round
    it's not fair i wanted to go first
    fine i'll be the yellow one then
    i'm going to tell mummy i won
    i'm going to show daddy my drawing he's in the kitchen
    i'm taking my plate to the sink
    i'm fetching a nappy for mummy from the drawer
    i'm getting daddy's slippers for him
    me go potty
    i go get my book
    we go nana house in daddy car
    i can go to the bathroom by myself now
    i've got my shoes on cos daddy's taking me to the clinic
    auntie's taking me on the train for my birthday
    we walked the dog all together
    i'm having a sleepover at gran's and mum's driving me
    last summer we went camping in a field
    i know my address it's number twelve
    our gate is squeaky
    the front door is blue
    i waved bye bye to grandpa
    mummy and me are going to find conkers
    we're moving to a new house after christmas
    i'm going to go again it's my turn
    i'm going the long way round the board
    i've got jam on my lips
    my lips are sticky from the honey
    mummy put lip balm on me
    i can touch my nose with my tongue nearly
    look how far i can stick my tongue out
    lemonade has tickly bubbles
    i've got a milk moustache
    i can puff my cheeks out like this
    i can do a fish face
    my face is all chocolatey
    mummy's lipstick is red
    i've got big brown eyes
    my friend's allergic to nuts so we don't bring them
    i always ask if it's got egg in
    my epipen lives in the red bag and i've never needed it
    i'm not allergic to anything
    daddy's allergic to cats
    i have oat milk cos it's my special one
    mummy checks the packets for me
    squirrels eat nuts
    i had a boiled egg with soldiers
    i need my pen to do my colouring
    the balloon's getting bigger and bigger
    my sunflower's growing so big
    i've got a big mouthful of banana
    the bee was on the flower and it flew away
    lemons make my face go scrunchy
    the ice cream's cold on my tongue
    my coat's all puffy
    i like puffed rice for breakfast
    frogs have long sticky tongues
    my hamster has fat cheeks
    the baby's got chubby cheeks
    i had prawns at the restaurant and i liked them
    we made nut free flapjacks at school
    mummy's tummy's getting big cos of the baby
    the dough swelled up in the bowl
    i can whistle with my lips
    my wobbly tooth is at the front
    the dog licked my face
    kaju katli is my best sweet
    i've got purple spots on my pyjamas
    my wellies are spotty
    ladybirds have black spots
    i got purple paint on my hand and it washed off
    my lips are blue cos i had a blue slushie
    i can't see the dice it's behind the box
    i can't see you cos you're just a voice
    move teddy i can't see the board
    i can stand on my tiptoes
    i'm shaking the dice
    i'm shaking my maracas
    the jelly's all wobbly
    we did the shake your sillies song
    the cardboard's too stiff to fold
    i wear sunglasses when it's bright
    my nightlight changes colour
    the doctor listened to my heart and said it's good
    i drew a heart for mummy
    there's a dinosaur on my chest on my t shirt
    i did a wee in the toilet and flushed
    my wee is yellow
    blood goes all round your body i learnt it
    i like sugar on my pancake
    we're low on cereal mummy said
    i'm sleepy cos it's nearly bedtime
    i can do heads shoulders knees and toes
    i can nod my head really fast
    my legs are crossed like at carpet time
    i've got two of everything in my snap cards
    my heart goes fast when i run races
    i close my eyes to make a wish
    my cousin has diabetes and she has a cool sticker
    beetroot made my fingers pink
    that joke was terrible
    i've got freckles like daddy
    i got dizzy on the roundabout last week it was fun
    daddy's having a nap and mummy's making lunch
    grandad snores in his chair after dinner
    mummy has a lie in on sundays and daddy does breakfast
    i woke daddy up and he said good morning
    daddy's lying on the rug doing my jigsaw with me
    granny fell asleep in the film and then woke up for cake
    daddy fell over in the snow and we all laughed
    mummy's doing a funny dance to the radio
    grandpa pulls funny faces
    mummy's out of puff from her run and she's having water
    daddy's doing press ups
    nana's sitting down with her cup of tea
    mummy's not talking cos she's reading her book
    daddy won't get up off my beanbag he says it's comfy
    the baby's asleep in her cot
    mum's lying on the sofa watching her show
    dadi is doing her prayers with her eyes closed
    daddy's under the sink fixing the tap and singing
    grandma walks with a stick
    mummy dropped a spoon
    if there's an emergency you ring nine nine nine
    my mummy's a nurse at the hospital
    we saw an ambulance go past
    daddy said he laughed so much he nearly fell off his chair
    papa sleeps late on holidays
    grandad had a new knee and now he can walk fast
    mummy's sunbathing and i can hear her chatting
    the dog's lying on the kitchen floor wagging
    daddy hit the ball over the fence
    mummy beat daddy at cards
    i beat grandad at snap
    daddy's tickling mummy and she's giggling
    my brother's kicking his football
    mummy's beating the eggs
    i do karate on tuesdays
    we use kind hands at school
    hitting is not allowed in our house
    i hit the pinata and sweets came out
    daddy's banging a nail in for my picture
    there's a man painting our kitchen and mummy made him tea
    mummy's brushing my hair
    we had fruit punch at the party
    daddy's throwing socks in the basket
    the baby's grabbing mummy's hair and she's laughing
    papa's watching cricket and shouting six
    i'm hitting my drum
    uncle's chasing the dog round the garden for fun
    mummy's mashing the potatoes
    a fireman came to our school
    i sat in a fire engine at the fair
    we did a fire drill and lined up nicely
    stop drop and roll
    daddy tested the smoke alarm last week
    there's steam coming off my soup
    my breath looks like smoke when it's cold
    we saw a big bonfire with grandad last year
    mummy's alarm clock goes beep in the morning
    we got gas for the car
    granny has a cosy fire with a guard on
    the steam train had smoke out its funnel
    fireman sam is my favourite
    fireflies have light up bottoms
    dinner smells yummy
    i like smoky bacon crisps
    i'm putting my hairband on my head
    the shopping bags live in the cupboard
    i put a sticker on my nose
    mummy took the plastic off my new book
    my apron ties at the back
    we did tug of war with a big rope
    i've got a tummy full of noodles
    i tasted a new fruit mummy bought
    we picked raspberries at the farm with nan and washed them
    i'm counting my money for the book fair
    mummy says no more medicine till bedtime
    my sister's got her own medicine and daddy does it
    the baby tried carrot and made a face
    i can see the whole garden from here in bed
    the top of the cake had a cherry
    i slid down the big slide at the park on sunday
    my paper aeroplane flew onto the cupboard
    i'm standing on my mat like a tree
    i'm going to be a chef when i grow up
    the candle on my cake was a number four
    daddy does the barbecue and i stay behind the line
    i pressed the button on the washing machine when mummy said
    my lunch goes in the cool bag
    we keep the christmas things in a trunk
    mummy sat by the paddling pool while we splashed
    i jumped in and daddy caught me at swimming
    i'm going to be five soon
    i'm going to find the last piece of the puzzle
    i'm off to bed now mummy's calling
    tell teddy i've gone to wash my hands
    don't tell daddy i made him a picture
    i'm sneaking my foot out of the blanket
    i'm popping to the loo
    wait for me i'm getting my slippers
    my bus goes to school with all my friends and the teacher
    i stayed right next to mummy in the big shop
    a lady in the shop said hello to mummy and me
    we took flowers to the old lady with dad
    i gave the money to the shopkeeper and amma held the bag
    my big cousin's going to college far away
    can i go now is it my go
    i'm staying in today cos i'm in my jammies
    i'm going outside with daddy to hang the washing
    mummy's got my coat we're going to fetch my brother
    we're off to the library me and nana
    i'll go and ask mummy she's just in the hall
    we're going trick or treating with mom next week
    i walked all the way to the shop with grandpa and didn't need carrying
    i'm never eating sprouts again
    i'm going under my covers and i'm not coming out till you say please
    that's my last turn then i'm having my story
    my sun hat has a flap for my neck
    i put my flower crown on for the wedding
    mummy wraps my hair in a towel after the shower
    the baby pulled her sock off again
    we take our own bags to the supermarket
    i've got a bag of marbles in my drawer
    the crisps bag went pop
    my mittens are on a string through my coat sleeves
    nana wears her glasses on a chain
    i tied a knot all by myself on my shoe
    pillows don't go in the baby's cot mummy said
    i put sun cream on my face and my neck
    my library book's in my book bag
    i'm hugging my cushion
    daddy's belt has a shiny buckle
    i clicked my seat belt on my own
    we covered the leftovers with glad wrap
    my rakhi has a red thread
    i wore a mask with whiskers for the play
    the guitar has six strings
    i like string cheese
    my sister's got a plait down her back
    i ate the little white marshmallows off my cocoa
    these raisins are tiny
    i found my snack in mummy's handbag and she said i can have it
    i'm drinking it all up it's apple juice
    watch me eat this big bit of cucumber
    my jelly's red and squishy
    the blue cup is mine
    we put the washing pod in and only daddy touches it
    batteries are dangerous if you eat them so we don't
    i keep my lego away from the baby
    i never give the baby anything without asking
    the nurse put drops in my brother's mouth at the clinic
    mummy measures my medicine with the squirter
    grandpa has a tablet with his breakfast
    we saw a toadstool and we only looked
    i had a babyccino at the cafe
    ginger beer isn't real beer
    i had sprinkles on my cupcake
    mommy said i can have a popsicle
    i threw a penny in the fountain with gran
    my soup had letters in
    i passed the baby her spoon and mummy fed her
    i'm sharing my stickers with my brother one for him one for me
    i made my sister laugh with my silly voice
    i'm a good big brother i fetch the wipes
    our flat is on floor six and we go in the lift together
    my window has a special lock so it's safe
    i can see a cat on the garage roof
    there's a nest under our gutter
    the rain's running down the glass
    i'm opening the window on my advent calendar
    i got the window seat on the bus
    mum hangs the washing on the balcony
    we flew kites with papa at the maidan
    i jumped off the bottom step holding nana's hand
    my trampoline has a net all round
    i'm at the top of the reading chart
    the angel goes on top of the tree and daddy does it
    i ask daddy when i can't reach
    we don't jump off the bunk bed
    my legs are dangling off my chair
    i'm leaning on my pillows
    the builders have a tall crane
    i went on the big wheel with mum last year
    i'm the tallest in my class
    that's the highest number on the dice
    i'm mixing the paints to make orange
    i tore up the lettuce for the salad
    me and daddy made toast this morning
    granny let me lick the spoon
    i peeled my own satsuma
    i poured my own cereal
    mummy wears big gloves for the oven
    hot things have to stay at the back
    the iron is hot so we don't touch
    my nightlight looks like a candle but it's a battery one
    daddy's charging his phone
    the pressure cooker whistled and amma turned it off
    i've got a plastic knife in my picnic set
    grandpa carved the pumpkin and i scooped
    my dad's got loads of tools
    we saw old swords in the museum behind glass
    i'm gluing with my glue stick
    mummy cut my toenails
    my sister's got wires on her teeth
    i switched my lamp on
    i held a sparkler with daddy last bonfire night with gloves
    i'm making breakfast in bed with daddy for mother's day
    i'm tidying my room for a surprise
    i'm helping by matching the socks
    the washing machine's doing its fast spin
    my pyjamas just came out the dryer
    we made ice cubes with flowers in
    my suitcase has wheels and a tiger face
    the dog rides in the back of the car
    i found a good hiding place behind the door
    i'm putting my puzzle back in its box
    mummy hid the eggs in the garden
    i'm snuggled right inside my duvet with my head out
    nana's freezer is full of fish fingers
    i climbed in my car seat
    my coat's in the closet
    i had a bucket bath and amma poured the water
    the bath water went down the plughole
    my fingers went wrinkly in the bath last night
    the baby splashed daddy at bath time
    the lifeguard has a whistle
    we looked in rock pools with mum
    there's a pond at school with a fence round
    never walk on ice on a pond
    i only go in the pool when dad's in
    we saw a swan on the canal
    i drew a swimming pool with a slide
    i filled my water bottle
    we ran through the sprinkler last summer
    my cousin can dive she's fifteen
    grandad took me fishing and we caught a boot
    i'm going to get a jumper i'm chilly
    i'm going to look in my toy box
    i'm going to give mummy a cuddle
    i'm going to find daddy he's only in the next room
    i'm running to the toilet quick
    i'm going upstairs to put my pyjamas on
    bye for now i'm having a nap
    see you after my snack
    cheerio i'm off to have my tea
    ta ta teddy i'll play later
    i have to go now granny's on the phone
    i can't play any more we're going out with mum
    daddy's taking me to get new shoes
    tomorrow mummy and me are getting milk and bread
    we're going to meet papa at the station with dadi
    we visited grandad in hospital and took grapes
    mom drives me to daycare
    i'm going back to school on monday
    my class is going to the farm on a coach
    i'm going to ride my bike with dad when my cold's gone
    can we go and see the diggers tomorrow daddy
    will you take me to the swings mummy
    one day i want to go to disneyland
    i'd like to live in a treehouse when i'm a man
    when i'm sixteen i can go to the shop on my own
    if my ball goes in the road i ask a grown up
    i'd say no and run to mummy if a stranger asked me
    the police lady told us about staying safe
    i never go out without telling
    daddy locks the door at night
    mummy answered the door and it was the pizza
    uncle raj came and papa let him in
    i stayed in the garden with grandma
    the bin lorry comes on thursday
    i watched the ice cream van from my bed
    my balloon flew away at the fair
    the neighbour's cat went home
    my friend moved away to australia
    the swallows go away for the winter
    we got lost in the maze with daddy and it was funny
    i'm packing my pencils in my pencil case
    i've got my backpack ready for tomorrow
    i left my hat at nursery and mummy's getting it
    i'm leaving the game here till after dinner
    i'm not your friend any more dice
    humph i'm going to sit on my beanbag
    i don't want to go out it's raining
    i'm all done i'm going to read now
    i go see mama in kitchen
    me and mammy are going to mass
    we go to the temple with nani on fridays
    dad's taking us to the footy
    mummy's going to the chemist and daddy's staying with me
    i ran all the way round the field on sports day
    we went out in the dark with daddy to see the stars
    i'm following the arrows on the board
    i'm nearly home just two more squares
    i'm miles ahead of you
    i've got crumbs all round my mouth
    my lips taste of strawberry
    i'm licking my lips cos it's pizza
    i blew a kiss to nana
    my tongue is pink what colour's yours
    that's a tongue twister
    my shoe has a tongue isn't that funny
    i did a great big smile for the photo
    my eyes go big when i'm surprised
    the onions made daddy's eyes water
    i had my safe biscuit and it was yummy
    i said no thank you cos it had nuts
    the teacher knows about my allergy
    my brother grew out of his egg allergy
    i ate a cashew and i like them i'm not allergic
    sesame street is on after lunch
    we get honey from bees
    my pen's run out
    the sheep are in their pen
    my armbands blow up big and fat
    the pitta puffed up in the toaster
    popcorn gets big when it pops
    my feet are getting bigger i need new shoes
    i've got a purple stamp on my hand from soft play
    my dice has six spots
    i spotted a rainbow
    i've got blue icing on my mouth
    i can't see any more pears on the tree
    i can't see in your box is it dark in there
    i can bend right over and touch my toes
    i can look up at the ceiling and down at my feet
    i'm too comfy to get up
    mummy's shaking the rug outside
    we had a milkshake
    the dog shakes when he's wet
    i shook hands with the head teacher
    my chest of drawers has star handles
    i know that song by heart
    my red juice looks like dragon's blood
    i dropped ketchup on my pyjamas
    i did a big wee before bed
    i headed the balloon to my brother
    the optician said my eyes are super
    the lights on the tree are twinkly
    sugar's bad for your teeth
    i lost my voice from singing at the concert last year
    i'm yawning cos that story was long
    daddy's resting his eyes and he says five more minutes
    mummy's lying next to me reading
    grandma's on her knees planting bulbs
    mummy fell in love with daddy at a dance
    grandad's hard to wake up but nana does it with a cup of tea
    daddy's face is all white with shaving foam
    mummy's got a green face mask on and she's being silly
    mum's holding her tummy cos she's laughing
    daddy can hold his breath for ages at the pool
    auntie's very fit she goes to the gym
    daddy's jumper doesn't fit
    the babysitter's doing colouring with me
    papa does his exercises on the mat
    nan's having a sit down and doing her crossword
    our tent collapsed and we all giggled
    mummy says she's dying for a cup of tea
    daddy's phone is dead
    daddy's killing the weeds
    mummy's fighting with the duvet cover
    my brother and daddy are arm wrestling and laughing
    i gave daddy a high five really hard
    mummy's patting the baby's back for a burp
    grandad's here and he's coming up the stairs with my drink
    someone's in the kitchen it's nana making soup
    i smashed my record
    we broke the wishbone
    my sister's hitting the tennis ball on the wall
    daddy's shouting goal at the telly
    the baby's kicking in mummy's tummy
    my uncle's a firefighter
    our meeting place is the tree if the alarm ever goes
    the sunset looks like fire
    the clouds are all grey today
    the mist was on the field this morning
    my balloon's got special gas that makes it float
    we learnt about the great fire of london
    the oven timer's beeping the cookies are ready
    nani's agarbatti smells like roses
    the carry bag's got onions in
    i'm plumping up my pillow
    my scarf's hanging on the peg
    daddy put the rope swing up for us
    my crown keeps slipping over one ear
    i'm swallowing my spit to see if it's gone better
    mummy put the cough syrup back in the high cupboard
    my smarties are all different colours
    i'm having grapes and daddy cut them in half
    the remote needs a new battery mum's getting one
    my brother's eating his own dinner with a spoon
    i can see right over the fence from daddy's arms
    there's frost on my window
    the stairs have thirteen steps
    we've got a gate at the top of the stairs for the baby
    my kite went higher than the trees
    i'm sprinkling the flour for mummy
    nana showed me how she makes jam and i watched
    the sharp things live in the top drawer
    i made a paper lantern at school
    mummy's sewing my button back on
    my sheets are in the wash
    we've got a new fridge and it hums
    i'm putting my toys in the basket and the lid on
    my sandals are in the suitcase ready
    i like it when daddy does the bath song
    the pond in the park has a fountain
    i splashed in a puddle with my wellies on the way to school
    my swimming bag's got a whale on
    i'm going to put my book back on the shelf
    i'm going to wash my sticky fingers
    i'm off to get my dressing gown
    bye bye mummy's tucking me in now
    grandma's taking me to the market in the morning
    daddy says we can go to the woods at the weekend
    i'm going to stay right here till mummy brings my soup
    i went on the ferry with my whole family
    i'm going to draw a map of my bedroom
    i'm going to see the dentist with daddy on friday
    my lips are orange from the spaghetti
    i can make a popping noise with my mouth
    i had almonds in my kheer like always
    there's no nuts in my lunchbox
    my tights have got purple dots
    i can stand on one leg for ten
    i'm shaking my snow globe
    the sun's lovely and bright today
    mummy's up now she's making coffee
    daddy's stretched out on the grass telling me the clouds
    grandpa woke up when i said boo and he chuckled
    mum's punching holes in the paper for my book
    daddy's throwing the ball for the dog
    my fire truck pyjamas are my best ones
    the kettle's steam made the window foggy
    i'm here
    i'm in my bedroom
    teddy's here
    i'm okay
    i'm waiting
    mummy was here before
    mummy is downstairs
    daddy comes on saturdays
    okay i'll shout
    here i am in my bed
    i'm right here under the blanket
    it's me i'm here
    hello i'm still here
    bunny's here with me
    my dolly is here now
    i've got my dinosaur
    i've got you teddy
    here's my blankie
    i'm sitting on my bed
    i'm on the bottom bunk
    me here
    i'm here and i'm ready to play
    yes i'm listening
    i'm fine just lying down
    i'll wait here
    i'm waiting nicely
    okay i'll stay in bed
    all right i'll call her
    i'll do a big loud voice
    okay i'll knock on the wall
    i can wait
    i'm being patient
    daddy was here at lunchtime
    nana came yesterday
    mom came in this morning with pancakes
    the doctor came on monday
    grandpa was here for my birthday
    mummy read me a story earlier
    dad's in the kitchen making tea
    mom's working on her computer
    amma is making dosa
    mam's watching her programme
    mummy's room is next to mine
    my dad is in the living room
    granny comes every tuesday
    the babysitter comes when mum has yoga
    my auntie's coming at christmas
    mummy always comes to say goodnight
    daddy usually does my bath
    nani visits in the summer
    the nurse comes after breakfast every day
    my cousins came last week
    the postman's been
    my new book arrived
    my parcel came today
    the hedgehog's here
    here comes my train
    my cup is here
    here it is i found it
    the red one's here
    all my animals are here in a row
    my elephant came to bed with me
    panda's sitting next to me
    i'm cuddling my lamb
    teddy came back he was under the pillow
    your turn i'm here
    i'm here at the bridge
    i arrived at the castle
    my counter's here now
    i came first
    i'm in the spare room today
    i'm at grandma's house
    i live here
    this is my room
    i'm over here by the pillow
    i'm tucked in
    i'm just here doing my stickers
    i'm not going anywhere
    i'm staying put
    okay i'm sitting still
    i'll count while i wait
    i'll hug teddy till then
    it's okay i found my sock
    i've got my water here
    mummy put my drink here
    daddy left his jumper here
    here's a picture of my mum
    this is mummy's pillow i borrowed it
    mum sat here when we did the puzzle
    dad says i'm here because the stork brought me
    my mom is a nurse
    daddy's got a blue car
    mummy says i can shout if i want anything
    i know how to call daddy
    okay i'll tell her later
    i'll ask mum at dinner
    grandad sits in that chair when he visits
    mummy came to my school play
    dad picks me up on fridays
    my giraffe is here and he's fine
    spring is here my teacher said
    the ice cream van came before
    my fish is here in his tank
    it's only me and i'm colouring
    i'm here silly can't you see me
    i got here all by myself with a six
    i love monster trucks
    i've got a monster truck with big red wheels
    we saw monster trucks at the show
    my pyjamas have monsters on
    monsters inc is my favourite film
    i like monster munch crisps
    i drew a monster with a happy face
    daddy calls me his little monster
    elmo is a monster did you know
    monsters aren't real
    i'm not scared of monsters
    we made ghost biscuits at school
    my cup has a ghost on it
    i've got a book about a colour monster
    that's a monster big apple
    my brother has a monster backpack
    i've got monster slippers with claws
    casper is a nice ghost
    i like the dark cause my stars glow
    my favourite colour is dark blue
    dark chocolate is yucky
    my hair is darker than yours
    it gets dark early in winter
    my shadow is really long at the park
    our cat is called shadow
    we did shadows in science
    i'm not afraid of the dark anymore
    my night light is shaped like a mushroom
    i like the noise the rain makes
    that noise is just the washing machine
    the dice makes a rattly noise
    my shoes are under the bed
    i keep my lego under my bed
    my dresses are in the wardrobe
    there's a puzzle in my closet
    my curtains have rockets on
    i had a nice dream
    i dreamed about puppies
    i had a lovely dream i could fly
    last night i dreamt of ice cream
    my dream was so funny there was a pig in a hat
    i dreamed i was a princess and it was the best
    my dream is to be a vet
    i want to dream about unicorns tonight
    mummy says sweet dreams
    i've got a dreamcatcher with feathers
    i never have bad dreams
    i had a good dream about nana's garden
    i dreamed we went to the beach and i loved it
    barbie has a dream house
    i was daydreaming
    life is but a dream that's in the boat song
    i hope i get the chocolate dream again
    i don't remember what i dreamed
    i had toast this morning
    this morning i saw a squirrel
    i brushed my teeth this morning
    we went to the shops in the morning
    i do swimming on saturday mornings
    daddy has coffee every morning
    in the morning i'm going to wear my new top
    i made a card this morning
    it was frosty this morning
    we sing a good morning song at school
    morning tea is when we have fruit
    today morning i ate idli
    i fed the fish this morning
    mum goes running in the mornings
    tomorrow morning we're getting pancakes
    i got dressed by myself this morning
    the bin men came this morning
    i like mornings best
    grandma rang this morning
    this morning the baby put porridge in her hair
    can i get another card
    can i get up to the castle with a five
    the sun is yellow in my picture
    i can tell the time a bit
    my clock has a sheep on it
    my tower is better than yours
    i like the blue one better
    i'm better at jumping than my brother
    pears are better than apples
    this game is better
    i'm getting better at drawing
    you better hurry up
    that's a better idea
    my bike is better than his
    i can whistle better now
    which is better cats or dogs
    the weather's better today
    i'm better at counting than teddy
    better luck next time
    i'd better roll again
    daddy's pancakes are better than mummy's
    my writing got better my teacher said
    this pillow is better it's squishier
    i can see the board better from here
    mum fixed my car and it goes better
    i like it better with the music
    the tablet's working again
    my juice is all gone
    the rain has stopped
    the puddle went away
    my tower isn't wobbly anymore
    i feel like a banana sandwich
    well done me
    that's much better now it's straight
    i slept in a tent once
    i sleep with three teddies
    i slept really well
    i'm having a sleepover at ava's next week
    my sleeping bag is green
    cats sleep all day
    owls are awake at night
    i fell asleep in the car on holiday
    we play sleeping lions at parties
    my bed has a ladder
    i get two stories at bedtime
    we stayed up late for the fireworks last year
    i woke daddy up on his birthday with a card
    i always wake up before my sister
    mummy says i talk in my sleep
    my pyjamas are inside out
    i can't skip yet
    i can't find the dice
    i can't do buttons
    i can't wink with that eye
    i'm not tired of this game
    i'm tired of peas
    i can keep my eyes open longer than you
    we learned about nocturnal animals
    last night we had pizza
    my daddy works at night
    a knight has a sword and a horse
    i saw the moon in the daytime
    twinkle twinkle is my best song
    our dog wakes up when you say walkies
    the flowers open when it's morning
    the choo choo train is my favourite
    i like to chew my toast slowly
    a shoe fell off my doll
    cashews are the bendy nuts
    sneezy is one of the seven dwarfs
    hiccup is the boy in the dragon film
    hickory dickory dock the mouse ran up the clock
    the tissues have a koala on the box
    coffee smells funny
    i know a joke about a chicken
    knock knock who's there banana
    my uncle does magic tricks
    i can do a trick on my scooter
    i like playing pretend
    i really really like this game
    i made up a song
    we went trick or treating
    a baby goat is called a kid
    grandad tells silly jokes
    i've only got one more pear
    i'm just choosing my colour
    we've got a joke book from the library
    it's a true story about a penguin
    i have a real watch now
    the bridge is here and the pond is there
    my birthday's nearly here
    i called my hamster biscuit
    nobody has the green one
    no one can beat me
    please can i be red
    don't forget my turn
    stop at the barn
    the bus stop is by our house
    no it's a pear not an apple
    not the red one the blue one
    i want the robin game instead
    no i rolled a four
    daddy's taller than mummy
    i wish i had a puppy
    i hope i win
    my glow stick works best in the dark
    we went on a ghost train and i laughed
    my friend has a zombie t shirt
    there's a witch in room on the broom
    i like the spooky skeleton song
    the gruffalo has purple prickles
    my torch has three colours
    i like thunder it sounds like drums
    the wind blew my hat off at the beach
    our stairs have thirteen steps
    the floor creaks when i dance it's funny
    i have a monster sticker for being good
    my cousin's got a remote control monster truck
    the monster on my cereal box is orange
    we're doing a night time picture with black paper
    sunrise is when the sky goes pink
    at nana's we have eggs every morning
    i did a puzzle this morning with forty pieces
    breakfast is my favourite dinner
    i get up on the step to wash my hands
    my baby brother has a nap after lunch
    i made my bed all by myself
    we have quiet time on mats at daycare
    my mattress is bouncy
    i got new sheets with diggers on
    sheep say baa and i can count ten of them
    i had a dream about you and we played this
    in my nice dream the cat could talk
    i dreamt it snowed and we made a big snowman
    my sister says she dreams in colours
    dream starts with d
    i'm the best at being quiet
    you did better that time
    it sounds better when you sing it
    my new shoes fit better
    the plant looks better since we watered it
    second is better than last
    i like summer better than winter
    i'm good at catching now
    my hair's not tangly anymore
    i don't need stabilisers anymore
    my alarm clock plays a bird song
    dad's always sleepy on sundays
    we saw a fox at night from the car
    i like it when it's dark and the christmas lights are on
    my morning job is to open the blinds
    the milk comes early in the morning
    i wore my wellies all morning
    that was a monster roll i got six
    i painted a rainbow this morning
    my toothbrush has a little green monster on it
    i had a happy dream about riding a pony
    your song is better than my song
    my hamster runs on his wheel all night
    i've got a spotty dress
    my pyjamas have red dots all over
    the ladybird has seven spots
    our dog has spots on his tummy
    i drew dots all over the paper
    i can do dot to dot
    the dice has six spots
    i spotted a bird
    this is my favourite spot
    can we read spot the dog
    leopards have spots and tigers have stripes
    i've got freckles like mummy
    my blanket's all bumpy
    there's red spots on the toadstool
    i put stickers all up my arms
    i've got paint on my hands from painting
    my socks have pink blobs on
    i wear my rash vest for swimming
    my rashie has a shark on
    daddy had a rasher of bacon
    the banana's got brown spots
    my cup is polka dotted
    the egg is all speckled
    i got goosebumps when i got out the pool
    there's sprinkles all over my cake
    i played spot the difference
    mummy has a mole on her arm
    the cow has big black blotches
    i've got jam all round my face
    i got a red stamp on my hand for being good
    the strawberries have tiny dots
    my quilt has patches on
    save my spot
    dadi has a red bindi
    i had mehndi all over my hands
    i had my face painted like a cheetah
    i'm counting the dots on my sheet
    my bow is purple with white spots
    daddy found a parking spot
    i had chickenpox when i was a baby
    there's rain spots on the window
    my tummy has a dinosaur on it on my top
    i've got glitter all over my legs
    the butterfly has dots on its wings
    i got three dots so i move three
    my porridge has lumps in
    my cheeks go pink when i run
    my birthmark looks like a bean
    the road was really bumpy
    daddy drove over a speed bump
    mummy's got a baby bump
    we bumped into nana at the shops
    i go down the stairs on my bottom bump bump bump
    my balloon bumped the ceiling
    i banged the drum really loud
    i hit the ball with my head like a footballer
    i fell asleep on the sofa
    my tower fell over
    the leaves fell on my head
    i've got a hat on my head
    i can pat my head and rub my tummy
    i know heads shoulders knees and toes
    i had an egg for breakfast
    i knocked all the skittles down
    the fireworks went bang
    my bangs are too long
    i fell for daddy's trick
    a bubble landed on my head and popped
    the camel has a big bump
    i dropped my spoon on the floor
    we went on a trip to the farm
    my sock slipped off
    i bumped my car into the other car
    we all fall down in ring a roses
    snow fell on my nose
    i like it in the fall
    i flopped on my pillow
    i'm head of the line this week
    i did a roly poly on the mat
    daddy has to duck so he doesn't bang his head
    i cracked the egg on the bowl
    the door banged in the wind
    i got a bumper book of stickers
    i landed on the bridge
    my counter bumped yours
    i jumped in the leaves
    we played musical bumps
    the waves knocked my sandcastle down
    mummy kissed me on the head
    my headband fell off
    i'm sick of peas
    that skateboard is sick
    i threw the ball up
    i threw up my hat and caught it
    i throwed the dice
    i rolled a six
    i'm nearly six
    i'm sick and tired of tidying up
    i like runny egg
    the honey is all runny
    my paint's too watery
    the cat sicked up a furball last week
    babies do little milky burps
    i did a poo and i wiped by myself
    the dog did a poo in the park
    my boomerang came back
    the sun came back up
    i spat out my toothpaste
    i ate all my dinner up
    my bowl is full of cereal
    i've got a bucket and spade
    i spilled my milk on my pyjamas
    there's crumbs in my bed
    broccoli is yuck
    mummy birds spit up worms for the babies
    i got six runs in cricket
    my sister has a diary
    we do the motions to the song
    my tooth is loose
    i chucked my socks in the basket
    daddy brought up my toast
    i haven't been sick at all
    i never get sick in the car
    slime is all sloppy
    the volcano spewed lava on the telly
    i made mud soup
    my ice cream went all runny
    the ketchup squirted everywhere
    i'm sick of being in bed it's boring
    the toast popped up
    cows chew their dinner twice
    mummy gave me my medicine
    daddy did my calpol
    i had my medicine and got a sticker
    the medicine is yucky
    nana gave me my spoonful
    only grown ups can do the medicine
    mummy keeps the medicine up high
    i have to wait till bedtime for my next medicine
    the doctor said i have medicine for five days
    i took my medicine nicely for mommy
    i was brave and swallowed it when daddy gave it
    mum does it with the squirter
    i never touch the medicine
    we got my medicine from the chemist
    my medicine is pink
    amma gave me syrup after food
    i had more syrup on my pancakes
    i had another spoon of yogurt
    i had seconds of pudding
    i helped myself to a banana
    i got my own water
    i had some more juice
    mummy gave me a kiss and daddy gave me one too
    i brushed my teeth two times
    i'm going to get my own socks
    i had an extra story
    i had two goes on the slide
    i watched bluey on the tablet
    my tablet needs charging
    dad gives me my vitamin at breakfast
    grandpa takes his pills with his tea
    the nurse gave me drops
    mom wrote down when i had my tylenol
    the vet gave our dog some medicine
    mummy says no more medicine till morning
    i finished all my antibiotics the doctor said well done
    daddy helps me with my puffer
    i sneaked one more grape
    i opened the yogurt lid myself
    i measured the flour with mummy
    i can reach the light switch now
    i had a drink after mummy did my medicine
    mum let me hold the spoon while she poured
    i ask mummy if i need medicine
    the medicine lives in the fridge
    grandma gave me two biscuits
    i'm going to have another go
    i took two cards by mistake
    i got two turns
    i put my own lip balm on
    i want to be a pharmacist like auntie
    daddy says laughing is the best medicine
    i like the purple one better than the white one
    mam gave me my spoon and a jelly after
    i did my own hair
    i had my bath twice cause i got muddy
    the postman waved
    the postman brought a parcel for mummy
    the bin men waved at me
    the lady at the shop gave me a sticker and mummy said say thank you
    the bus driver said good morning
    a man came to fix the boiler and daddy made him tea
    the pizza man knocked and dad got it
    nana's knocking i can see her hat
    the lollipop lady helps us cross
    a man was walking his dog
    mummy asked the lady if i could stroke her puppy
    i talked to grandma on the tablet
    i video called my cousin
    daddy phones me from work
    the dentist asked how old i am
    the new teacher asked my name
    the librarian found me a book
    the ice cream man gave me a flake
    i know not to talk to strangers
    we learned stranger danger at school
    that's a strange noise the duck makes
    my brother likes doctor strange
    the window cleaner does our windows
    our neighbour gave mummy some tomatoes
    a lady on the bus said she liked my hat and mum smiled
    the man on the telly does the weather
    i made a gingerbread man
    the snowman is looking at our house
    a cat keeps staring in my window
    there's a pigeon watching me
    grandad gave me a lift in his car
    auntie picked me up from school like always
    uncle has a white van for his work
    the waiter gave me crayons
    santa asked what i want for christmas
    the fireman came to our school
    a police lady showed our class her car
    the doctor gave me a lollipop
    i got candy at trick or treat with dad
    the milkman comes early
    the amazon man left a box
    the sabzi wala comes to our gate and amma buys beans
    the postie has a motorbike
    a new girl asked me to play
    my friend asked me to come to her party
    the zoo man let us see the rabbits
    the school photo man said say cheese
    i know my address off by heart
    i play a cat game on the ipad
    the lady in the phone tells daddy which way to go
    the woodpecker is knocking on the tree
    the green man means we can cross
    a man was playing guitar in town
    the builders are across the road
    mummy's friend came for coffee
    my friend's mum gave us all ice pops
    the barber talked to me and daddy about football
    i waved at the train driver
    the farmer said our class could feed the lambs
    daddy's answering the door
    the lifeguard blew his whistle
    the checkout lady let me beep the bananas
    the ducks followed us all the way round
    i don't know that man in the book
    grandpa said come and see my tomatoes
    we're getting a puppy from mummy's friend
    i did it all by myself
    i got dressed on my own
    i'm playing alone in my room while daddy cooks
    mummy's just downstairs
    i can do my zip by myself
    daddy's at work and mummy's in the kitchen
    mummy went to the shop and nana's looking after me
    mom's out so dad's doing bedtime
    the babysitter's here and she's making popcorn
    i like playing by myself sometimes
    i can read this one on my own
    i'm the only one with a red cup
    we watched home alone
    it's just me and mummy today
    it's only me and daddy at home
    grandad's minding me
    mum's in the shower
    dad's hanging the washing out
    mummy's working in the next room
    i went to the toilet all by myself
    i can ride my bike on my own with daddy watching
    there's nobody in the dolls house
    nobody's on the bridge
    i left my coat at school
    we left the dog at home when we went swimming
    the cat stays home alone
    my brother's gone to school and i'm home with mum
    everyone's downstairs having tea
    i'm in charge of the dice
    i'm looking after the class bear
    i help mummy look after the baby
    i have my own room
    the snail lives all by himself
    i wrote my name with no help
    amma is in the kitchen and paati is here
    mammy's gone to work so granny's here
    dad's in the shed i can see him
    they went out for dinner and auntie stayed with us
    mummy never leaves me on my own
    i'm too little to stay home by myself
    when i'm a grown up i'll live by myself
    i stayed at nana's without mummy
    the car's gone to the garage so mum and me walked
    i made this up myself
    i'm the only girl in my swimming class
    i can swing by myself now
    the door shuts by itself
    i'm home from school today with daddy
    mum popped upstairs to get the towels
    i'm having quiet time on my own and mum's next to the door
    i built the whole track alone
    i want to do it by myself
    i'm an only child
    mommy's on a call in her office
    we all went out together
    daddy went on a plane and mummy's staying with me
    i put myself in the picture
    i can put my shoes on with nobody helping
    the battery is dead
    it's my turn to roll the die
    the die landed on four
    the flowers died cause we forgot to water them
    my torch has gone dead
    we did tie dye shirts
    mummy dyes her hair
    i'm dying to open my present
    that's dead easy
    i'm dead good at this
    it's a dead end
    i found a dead leaf
    my guy died in mario but i've got two more lives
    i hate broccoli
    i hate putting socks on
    i hate it when it rains
    i wish i was a mermaid
    i wish i was bigger
    i wish i was born on christmas
    i don't want to get up for school
    i don't want to go to sleep yet
    i don't want to wake the baby
    i want to stay at the beach forever
    the magician made the coin disappear
    my biscuit's all gone
    i wish my cold was gone
    i want my hiccups to go away forever
    i don't want to be the blue one any more
    i don't want to be last
    i don't want to live in a flat i want a castle
    i want to live at the zoo
    i made a mistake so i rubbed it out
    i'm rubbish at whistling
    i put the rubbish in the bin
    i'm bad at catching but i'm good at kicking
    i'm proud of myself
    i like being me
    i made myself laugh
    i can see myself in the spoon
    i tickled myself but it doesn't work
    this cake is heaven
    i was an angel in the nativity
    i want to be a star in the show
    i want to go to space and come back for tea
    soap kills germs
    daddy says his feet are killing him
    game over let's start again
    i want this round to be over so it's my go
    my pencil has no point
    i wish it wasn't bedtime
    i wish there was no such thing as sprouts
    silly me
    i'm the best in my whole life
    can the game go on without me while i get my drink
    i hope i don't get a one
    i hope i wake up early for my birthday
    hedgehogs sleep all winter and don't wake up till spring
    i want to be invisible so i can get cookies
    my felt tip's dead
    the remote's dead again
    i don't want to be here on this square
    i never want to eat mushrooms again
    i don't want any more peas
    i'm glad i was born
    nana does the deadheading on her roses
    my soup's too hot
    it's getting hotter outside
    the sun is boiling today
    my drawing's getting worse and worse ha ha
    daddy's singing is worse than mine
    that's the worst joke
    my hair's messier than before
    i can't drink it till it cools down
    i can't drink with this bendy straw it's got a hole
    i just did a big wee
    i don't need a wee i just went
    i haven't had a turn all day
    i haven't watched telly all day
    it's a wee little bird
    i'm getting bigger and bigger
    my pile's got way more than before
    am i getting warmer or colder
    the toast was a bit burnt
    i'm hot cause i've been dancing
    i like hot chocolate more and more
    my room's worse than my brother's
    i can't drink coffee i'm too little
    my pull up was dry this morning i got a star
    i'm burning up all my energy
    my score's worse than teddy's
    the thermometer goes beep
    it's forty steps to the gate
    the music's getting louder and louder
    i'm way hungrier than before
    my tooth's getting wobblier
    which is worse spiders or slugs
    my hot water bottle has a sheep on
    i can count to a hundred and four
    the weather's turned really bad
    i'm much faster than yesterday
    the smell from the bin is worse
    my plant hasn't had a drink all day
    i go wheee down the slide
    daddy tickles me
    daddy hit the ball
    mummy gets cross when i spill
    we've got a secret birthday present for mummy
    daddy hurt his toe
    mummy beat me at snap
    grandad always beats me at draughts
    my brother beats me in races every time
    papa beats me at carrom
    mummy beats the eggs
    nana whips the cream
    daddy wears a belt with his work trousers
    i got my yellow belt in karate
    mum makes me wear my seat belt
    i get to lick the wooden spoon
    grandpa walks with a stick
    daddy throws sticks for the dog
    dad throws me up in the air and i laugh
    uncle swings me round and it's so fun
    mummy pushes me on the swing
    daddy pushes me in the trolley
    grandma pulls me on the sledge
    my big brother kicks the ball to me
    mummy squeezes me in a big hug and i love it
    auntie gives the best cuddles
    i like sitting on grandad's knee for stories
    daddy comes in my room to say night night
    mummy tucks me in
    mummy brushes my hair
    daddy washes my hair and makes it spiky
    nana rubs my back when i cough
    mum puts a pinch of salt in
    daddy smacks his lips when it's curry
    mummy slaps the sun cream on
    dad hits the snooze button
    daddy hit the nail with the hammer
    mum punches holes in my paper
    we saw punch and judy
    daddy shakes the ketchup
    uncle shakes my hand like a grown up
    grandpa bangs the gong for dinner
    mummy locks the front door at night
    daddy locks the car and it beeps
    dad locked his keys in the car once
    my diary has a little lock
    mum shuts the gate so the dog can't get out
    we put the rabbit in his hutch at night
    mummy leaves my door open a bit
    daddy ties my laces
    mum tapes my pictures on the fridge
    i can't have pudding till i eat my carrots
    mummy says no sweets before dinner
    i'm not allowed gum
    daddy won't let me have cake for breakfast
    nana feeds me too much
    mummy hides the biscuits from daddy
    i'm hungry is it nearly lunch
    daddy ate my last chip
    no snacks cause dinner's nearly ready
    i had to sit on the step for two minutes
    i got a time out for drawing on the wall
    mum took the tablet away till tomorrow
    daddy told me off for jumping on the sofa
    mummy says use your indoor voice
    dad shouts goal when they score
    mummy shouts dinner's ready
    grandad shouts cause he can't hear
    daddy gets grumpy before his coffee
    mom gets mad when the dog eats her shoes
    teacher says stop talking and tidy up
    mummy makes me brush my teeth
    daddy makes me laugh
    dad makes me tidy my toys
    mum counts to three and then i put my shoes on
    mummy was cross and then we had a cuddle
    daddy said sorry for stepping on my lego
    don't tell daddy we made him a cake
    it's a secret what we got nana for christmas
    shh it's a surprise party for auntie
    grandma has a secret recipe
    me and my friend have a secret handshake
    i've got a secret den behind the sofa
    the secret password is banana
    i can't tell you my wish or it won't come true
    daddy said don't tell mum about her flowers till she gets home
    my secret is i love you
    we're doing secret santa
    i know a secret we're getting a kitten and everyone finds out tomorrow
    teacher said keep the mother's day card a surprise
    i'm not telling you where i hid the pear
    we watched the secret life of pets
    mummy says we don't keep secrets only surprises
    i whispered happy birthday to grandpa
    i promised to feed the fish
    don't tell teddy i've got the best card
    i hide when daddy comes home and then i jump out and we laugh
    we hide from grandad in hide and seek
    i hid in the curtains and mummy found me
    i love it when uncle comes
    uncle does magic tricks
    uncle pretends he's got my nose
    my uncle's taking me and mum to the match
    auntie paints my nails
    my stepdad makes the best pancakes
    my stepmum's teaching me to knit
    mummy's boyfriend fixed my bike
    daddy's girlfriend has a hamster
    my foster mum reads me two stories
    the babysitter does funny voices
    my childminder takes us to the ducks
    my coach says i'm a good kicker
    my swimming teacher holds the float
    my piano teacher gives me stars
    ma'am gave me a smiley in my notebook
    chachu brought me a kite
    dadi oils my hair and tells stories
    nani makes me laddoos
    bhaiya helps me with my sums
    didi plays ludo with me every day
    me da takes me to the hurling
    pop lets me water the garden
    granda snores like a tractor
    the big boys let me play football
    the big girls help us at lunchtime
    my cousin shares his cars with me
    we play tag every playtime
    they always chase me in tig and i chase them
    my friend hugs me every day
    my brother and me have pillow fights and giggle
    daddy and me wrestle and i always win
    mummy and daddy dance in the kitchen
    mummy and daddy argue about what film to watch
    daddy kisses mummy and it's yucky
    daddy made mummy cry laughing
    mummy cries when she chops onions
    mummy cried at the wedding cause she was happy
    mum beat dad at tennis
    daddy scared mummy with a rubber spider and she laughed
    daddy's scared of moths
    mummy hurt her finger on the zip but it's fine
    grandma's knee hurts when it rains
    daddy stood on a brick and said ow
    mummy has a plaster on her thumb
    daddy hurt his back gardening and now it's better
    the comb pulls a bit when mum does my tangles
    i don't like it when mummy wipes my face
    i don't like having my nails cut
    i don't like daddy's cooking
    i don't like grandad's stinky cheese
    i don't want to go to nana's cause there's no wifi
    i don't want to leave grandpa's it's too fun
    i don't like how the label touches my neck
    i don't like my peas touching my mash
    mummy says don't touch the wet paint
    my sister keeps touching my lego
    daddy can touch the ceiling
    we touched a starfish at the aquarium
    the doctor listened to my chest and mummy held my hand
    daddy stops tickling when i say stop
    mummy blows raspberries on the baby's feet
    dad takes pictures of my lego models
    grandma shows me videos of kittens
    mummy took a photo of me on my first day
    grandad gives me a sweet and mummy has one too
    daddy drinks lots of tea
    mum has bubbles in her water
    daddy burnt the sausages
    mummy cut my sandwich in triangles
    daddy cuts my hair
    mummy threw my old socks away
    daddy smashed the avocado
    dad broke a mug by accident
    mum killed a wasp with the newspaper
    daddy swats the flies
    mummy says she could eat me up
    nana says i'm a cheeky monkey
    daddy calls me pickle
    grandpa says i'm his best helper
    mum says i'm growing like a weed
    daddy carries me up the stairs
    daddy holds me upside down and i say again again
    mummy holds my hand on the road
    dad grabbed the ball before it went in the pond
    mummy drags the bins out
    dad kicks the leaves with me
    mum bites her nails
    daddy bit my toast
    grandad pinched one of my crisps
    uncle cracks nuts
    daddy hits the drums in a band
    mum does boxing at the gym
    my sister hit a home run
    we hit traffic on the way
    daddy gives me high fives
    i got a slap bracelet
    my apple's got a bruise
    my pen left a mark on the table
    i got good marks in spelling
    mark is my daddy's friend he's funny
    i wear long sleeves when it's cold
    daddy's slippers are too big for me
    grandma's hairbrush is silver
    the hoover lives in the cupboard under the stairs
    daddy lets me help in the shed
    we sleep in a tent in the garden with dad
    i go to daddy's house at weekends and we bake
    i have two bedrooms one at mum's and one at dad's
    i had a sleepover at my cousin's and it was brilliant
    when mummy goes to work daddy and me do puzzles
    when i'm sad mummy hugs me
    when i spill daddy says never mind
    when i wet the bed mum just changes it
    if i'm good i get a sticker
    we don't hit in our house
    hands are not for hitting
    nobody hurts me
    my teacher says kind hands
    i feel safe with my mummy
    daddy's hands are really big
    mummy's hands are always cold
    dad does a scary voice for the wolf and i love it
    daddy's a big softie
    can i tell you something funny grandad does
    guess what uncle did he wore a tutu
    he did it again he put his hat on the dog
    she always lets me stir
    he says i'm getting so tall
    he comes on tuesdays and we all have fish and chips
    she squeezes the oranges for juice
    he throws the best frisbee
    she said well done to me
    jack pushed me on the swing
    ella called me on her mum's phone
    my brother gave me his car
    mia said i can come to her party
    noah and me knocked our tower down together
    my sister calls me bean
    we pulled a cracker
    sam took turns with me
    lily laughed at my joke
    the baby grabbed my finger
    me and leo had a snowball fight
    ava said i'm her best friend
    we played tug of war
    i pushed the button in the lift
    my cousin and me squirted each other with water pistols
    the dog licks me every morning
    the kitten pats me with her paw
    the wind pushed me along
    daddy wakes me up with a song
    mum puts me in the bath with loads of bubbles
    my umbrella has gone all spotty with rain
    look i got red dots on my new shoes
    there's little bumps on top of lego
    i counted eleven spots on the domino
    my lunchbox is covered in stars
    i've got sand all up my legs
    my felt tip leaked on my fingers
    the pancake's getting bubbles all over
    i have a tattoo of a shark it washes off
    my fingers go wrinkly in the bath
    i got a red mark on my chart for reading
    the beetroot made my fingers pink
    the baby deer has white spots on its back
    the torch makes a spot on the ceiling
    nana's teapot has blue speckles
    i'm wearing my itchy jumper for the photo
    more stars keep coming out
    chicken nuggets are my best dinner
    the dalmatians have so many spots
    i haven't got any spots
    we threw colours at holi and i was pink all over
    the cucumber's got pimply skin
    my tights have hearts all over them
    you do a dot on top of the i
    that's the spot where the pear goes
    the boat bumped the side and we got out
    i like the bumpy slide best
    we use the bumpers at bowling
    my head is on the pillow
    my head's full of ideas
    heads or tails
    i banged the pots with a spoon
    my book fell down the side of the bed
    i nearly fell asleep in my dinner
    the apple fell off the tree
    my hat blew off my head
    i hit the target first go
    i crashed my kart in the video game
    i knocked on nana's door
    i can hop without falling over
    i didn't fall off once
    the conker dropped on the car
    i've got a lump of playdough
    the goose laid an egg
    i do tumbling at gymnastics
    the washing goes round in the tumble dryer
    i bumped elbows with grandad to say hello
    my ice lolly fell off its stick
    i put the bucket of blocks by the wall
    i nodded my head
    i'm sick of toast can i have a crumpet
    my brother says my trainers are sick
    i threw the beanbag up really high
    we threw bread to the ducks
    i blew up a balloon
    i grew up a whole inch
    i picked up all my toys
    i drank up my soup
    the seeds came up
    my library book has to go back
    the baby dribbled on my sleeve
    the glue's too runny
    the bird pooed on daddy's car
    i've got six sticks
    the bean flavour was called vomit and daddy ate it
    the yogurt went all down my top
    mummy put a bowl of grapes by my bed
    i'm a really fast runner
    the bubbles came out my straw
    daddy gave me my medicine in the kitchen
    mummy said well done for having my medicine
    i had the medicine from mum and now i get a story
    the nurse at school gives me my medicine at lunch
    i held my nose when dad did the medicine
    grandma checked with mummy before she did my medicine
    the medicine spoon has two ends
    mummy sets an alarm for my medicine
    i don't want my medicine it's horrid
    when's mummy doing my medicine
    papa gave me the tablet with honey like doctor said
    mum gave me panadol and a cuddle
    mommy puts the lid on really tight
    the baby had her drops from mummy
    doctors know all about medicine
    i had more peas all by myself
    i took another cracker without asking
    i'll get my own apple
    i had double ice cream
    nana gave me lunch and then daddy gave me lunch too
    i squirted my own ketchup
    i put extra honey on my porridge
    i spooned the jelly out myself
    i filled my little cup with milk
    i had the pink milkshake
    i'm going to have more raisins
    i chewed my gummy bear's head first
    i turned the tablet off by myself
    i had a little doze
    we have a medicine ball at gym
    the man at the pool gave mummy a locker key
    a lady helped mum with the pram on the steps
    the shoe shop man measured my feet
    a man asked daddy the way to the station
    the mailman knows our dog's name
    a lady came to school with owls
    the nurse asked where it tickles
    the man in the cafe drew a face on my babyccino
    grandpa's ringing the bell he always does it twice
    our neighbour threw my ball back
    mrs patel next door waves when we go to school
    the taxi man took me and mummy to the hospital
    the pilot said hello to everybody
    a clown made me a balloon dog at the party
    the dinner lady gave me extra custard
    the man on the stamp is the king
    there's a lady singing on the radio
    i drew a man with a big hat
    a squirrel keeps coming to our fence
    the moon follows our car
    my shadow follows me everywhere
    a puppy came up to me at the park
    nana sent me a message with hearts
    my teacher was on the computer for story time
    i talk to daddy on the ipad when he's away
    auntie asked if i want to see her kittens and mum's coming too
    the plumber's van is blue
    the carol singers came and we all listened
    mummy let the meter man in
    the ticket lady clipped our tickets
    the presswala brought papa's shirts
    the garbo truck comes on friday
    my friend's dad drives us to ballet mummy arranged it
    the optician lady showed me letters
    i said thank you to the man in the bakery
    the swimming lady gave us all a badge
    a new boy started and i didn't know his name
    we've got new neighbours and mum took them a cake
    i buttoned it up on my own
    i'm by myself on the top bunk and my sister's underneath
    dad's downstairs watching the football
    mummy's putting the baby down then she's coming up
    i can hear mum hoovering
    daddy's making my lunch so i'm playing with you
    i'm playing on my own till mum finishes the dishes
    grandma's having a cup of tea in the lounge
    mum's at yoga so it's a daddy night
    both my mums are home today
    my dads are in the kitchen
    auntie's staying with us while mummy has the baby
    the sitter's doing her homework on our couch
    i stayed in the car with daddy while mum got milk
    i walked into class on my own and mum waved
    i sang a bit on my own in the concert
    nobody's sitting in that chair
    no one's got more apples than me
    the house across the road is empty
    my goldfish is alone in his tank
    the lights went out and daddy found the torch
    the tide went out
    my brother went out to play
    mummy left her tea to go cold
    daddy left me a note in my lunchbox
    mum left the light on for me
    i've got the whole sofa to myself
    i keep my sweets to myself
    i can work this game by myself
    it's only me playing and teddy
    mum says call her if i need her she's in the next room
    i found my slippers on my own
    the car wouldn't start the battery died
    the tablet's going to die it's on two percent
    pass me the die please
    one die two dice
    i dropped the die in my blanket
    we dyed eggs for easter
    daddy's on a diet
    the die has a one on top
    the bonfire died down and we went home
    the wind's died
    the tree looks dead in winter but it isn't
    it was a dead heat
    i'm dead tired mam
    it's dead quiet in here
    i hit it dead in the middle
    we made skulls for day of the dead
    my gran's great granny died before i was born
    the lambs were born last night
    i was born with lots of hair
    i wish i was a cat
    i wish i could fly
    i wish i was at school with my friends
    i wish i was six already
    i wish i'd never picked that card
    i wish i wasn't poorly
    i hate this itchy hat
    i hate my wellies they're too tight
    i hate waiting
    i got myself a pear
    i ate it myself
    i don't want to wake up early tomorrow it's saturday
    i want to sleep in mummy's bed forever
    i never want this game to end
    i want to be gone to the park already
    i don't want to be a sheep in the play
    i don't want to be in bed any more
    everyone would be happier with ice cream
    the picture's better without the black bit
    nobody would mind if i had the last one
    i'm a terrible dancer watch
    i'm not good at sums yet
    i didn't hurt myself
    i dried myself with the big towel
    the rainbow's fading away
    my chalk picture disappeared in the rain
    i deleted the blurry photo
    my bath was getting colder and colder
    the radiator's really hot today
    my cocoa's still too hot to drink
    daddy's jokes get worse every day
    my handwriting was worse when i was four
    i'm worse at hopping on this leg
    the traffic got worse and worse
    my knot's getting worse can you undo knots
    this puzzle's much harder than before
    i can't drink and talk at the same time
    i've had three drinks today
    i did two wees before lunch
    i haven't been outside all day
    i haven't seen the cat since yesterday
    my sunflower's getting taller and taller
    the curry was hotter than last time
    it's forty degrees in india where nani lives
    the candle on my cake burned right down at my party
    the ice cube's getting smaller
    i love you more than before
    daddy hit a six at cricket
    mummy hit the brakes and my teddy slid off
    grandma hit the jackpot at bingo
    uncle hits golf balls
    mom hit send
    that song's a big hit
    dad punches the air when we win
    my brother kicks his shoes off
    mummy kicks the duvet off when she's hot
    auntie beat everyone at uno
    i beat daddy at arm wrestling
    i can feel my heart beat
    grandpa whacks the rug to get the dust out
    dad batters the fish
    mummy mashes the potatoes really hard
    amma slaps the roti flat
    daddy twists the lid off for me
    nana twists my hair into a bun
    mum pulls my wellies off
    daddy pulls funny faces
    grandad pulls a coin out my ear
    mummy shakes the sand out of my shoes
    dad shakes the tree and the apples come down
    daddy squeezes the toothpaste from the middle
    mummy pinches the pastry round the edge
    uncle throws me in the ball pit and i love it
    dad flicks the pancakes
    mum stamps the letters
    daddy holds the back of my bike
    mummy holds me up to see the animals
    grandma holds my wool
    daddy puts me on his shoulders
    mum puts my hair in bunches
    dad puts the car in the garage
    mummy ties my apron when we bake
    daddy straps me in my car seat
    mum wraps me in a towel like a burrito
    we bury daddy's legs in the sand
    i sit on daddy and he says oof
    the cat sits on me every night
    mummy locks the bathroom when she has a bath
    grandad locks up the chickens
    i lock my bike next to dad's
    teacher keeps the paints in the cupboard
    daddy shuts my curtains
    mum turns the big light off and the little one on
    i like it dark so my stars glow
    we had a midnight feast with mummy
    i didn't eat my lunch cause i was playing
    we're not allowed nuts at school
    mum says one biscuit is enough
    daddy forgot the bread so we had crackers
    nana makes me eat my greens
    mummy fasts but i still get my lunch
    we don't feed the dog from the table
    i have to wash my hands before i get my tea
    dad says no pudding on school nights
    mum never gives me coffee
    grandma always asks if i'm hungry
    i had to say sorry to my sister
    i lost my telly time for throwing peas
    mummy does her cross eyebrows
    daddy sighs when i can't find my shoes
    dad was cross with the printer
    mummy yelled cause she saw a mouse
    nana tuts when i slurp
    the teacher moved my peg to the cloud for chatting
    coach makes us run round the cones
    mum says if i don't hurry we'll miss the bus
    dad says if i don't tidy the hoover will get my lego
    grandad says crusts make your hair curl
    daddy says he'll tickle me if i don't get up and i giggle
    mum says she'll love me forever
    dad said he'll take me fishing
    uncle said he'll teach me to whistle
    she said i can tell everybody my good news
    i told mummy about my day
    i told on the dog for eating the sock
    i tell mum everything
    promise you won't tell daddy about his new socks it's for father's day
    don't tell grandma we're coming it's a surprise
    me and mummy hid dad's present in my wardrobe
    it's a nice secret it's about a cake
    my sister's secret is she can't whistle
    we made a secret code with numbers
    there's a secret pocket in my coat
    my invisible ink pen writes secrets
    grandad's secret is he puts sugar on tomatoes
    mum says i can tell the secret on saturday at the party
    i'm not supposed to say the answer out loud
    you're not allowed to tell which hand it's in
    we have to be quiet cause the baby's asleep
    we tiptoe when daddy's been on nights
    i run to the door when daddy comes home
    i can't wait till uncle visits
    i hear dad's car and i get excited
    i like it when the babysitter comes she brings slime
    please can i stay at auntie's again
    i want grandpa to put me to bed he does the voices
    i like tuesdays cause nana gets me
    my stepbrother lets me play his keyboard
    my big cousin gave me her old bike
    the lodger has a parrot
    our au pair speaks spanish
    our nanny makes faces out of fruit
    my godmother sent me a book
    the priest splashed water on the baby at the christening
    tuition miss gave me a toffee for full marks
    mama ji took all of us for kulfi
    the lady at daycare sings the tidy up song
    the helper at school opens my yogurt
    my karate teacher bows to us
    the bus driver always says mind the step
    daddy's friend has a boat
    mummy's friend did my face paint
    mummy hurt her ankle ages ago but she can run now
    daddy got a paper cut
    grandad's back creaks
    mum has a bruise from netball
    dad has a scar from when he was little
    mummy's got black stuff on her eyes it's mascara
    daddy's arm went to sleep
    my new shoes don't hurt at all
    the jab didn't even hurt
    it doesn't hurt when you cut hair
    mummy kisses it better
    daddy would never hurt a fly
    we have to be gentle so we don't hurt the kitten
    i don't like it when dad sings in the shop
    i don't like how grandma makes porridge
    i don't like uncle's loud shirt
    i don't like hair wash night the water's drippy
    i don't like that game it takes too long
    nana's kisses leave lipstick on my cheek ha ha
    i gave grandad a wave instead of a hug and he said that's fine
    mum knocks before she comes in my room
    we learned about kind touches and high fives
    the screen works when you touch it
    my brother scored a touchdown
    you're it i touched you
    the slime feels yucky and funny
    the lift makes my tummy feel funny and i like it
    i got dirty in the garden with grandpa
    daddy and me have a special song
    auntie says i'm her favourite niece and i'm her only one
    the year sixes read to us on fridays
    the big kids made us a daisy chain
    they always save me a seat
    every day we play horses at recess
    the boys keep making me laugh
    she always shares her crayons
    he waits for me by the gate so we can walk in with our mums
    we all pile on the beanbag
    we had anti bullying week and wore odd socks
    my friend helped me up
    zara pulled me in the wagon
    ben threw the ball to me
    my sister said my picture's lovely
    i pushed my brother's buggy
    we called the guinea pig smelly
    me and tom had a race and it was a draw
    my twin and me swap hats
    a girl took my hand for the circle game
    oliver splashed in the puddle with me
    mummy tickles me till i get hiccups from laughing
    papa beat me at carrom again
    dad hit the ball right over the fence
    mam swings me round in the kitchen when the radio's on
    uncle joe turns me upside down and i shout again again
    mommy squeezes me tight and says i'm her best bug
    pop chases me with the hose when it's hot
    nana pushes me really high on the swing
    appa carries me on his shoulders at the temple
    my stepdad taught me to kick a football
    da wrestles with us and we always win
    auntie blows raspberries and makes the baby giggle
    amma pulls me along in my red cart
    grandpa pretends to steal my nose
    daddy drops me on the sofa cushions and it's so fun
    mum's boyfriend built me a lego garage
    the babysitter lets me win at uno
    dadi bounces me on her knee and sings
    we hit daddy with pillows and he falls over laughing
    mama grabs my hands and we spin
    my big brother gives me piggybacks to the car
    granny caught me in tag and now i'm it
    abbu bowls slowly so i can hit it
    dad smashed my high score
    mummy knocked my tower over by accident and helped me fix it
    chacha lifts me up to pick mangoes
    papaw lets me ride on his back like a horse
    mom threw the frisbee and it landed in the bush
    daddy buried my feet in the sand
    nanny thrashed us all at dominoes
    my uncle does magic with a coin behind my ear
    baba holds the back of my cycle so i don't fall
    mammy drags me round on the sledge
    i beat my dad in a race to the gate
    granda lets me push the wheelbarrow
    my foster mum plays hairdressers with me
    dad gives me a fist bump when i score
    mumma and i play ludo after lunch
    coach says i kick really well
    daddy rolls me up in the towel like a sausage
    when i say stop daddy stops tickling
    grandma hides and i find her every time
    my stepmum is really good at skipping
    pa squirted me with the water pistol and i got him back
    thatha taught me how to spin a top
    mum flips me over her knees like a gymnast
    momma gives me a high five so loud
    uncle raj threw me a catch and i got it
    daddy lets me stand on his feet when we dance
    my cousin beat me at mario kart
    nonna pinches the pastry to make it wavy
    mummy beats the eggs and i pour the milk
    dad whips the cream with the buzzy thing
    ma slaps the roti from hand to hand
    grandad whacks the nettles so we can get past
    mom punches the dough and i get a turn
    daddy bangs the ketchup to get it out
    ammi shakes my juice before she opens it
    we all hit the pinata at my party
    papa swatted a mosquito with the bat
    nan shakes the crumbs off the tablecloth
    daddy kicks the leaves with me
    mom pats my back when i cough
    auntie twists my hair into little buns
    my teacher taps the triangle when it's tidy time
    dad's belt has a shiny horse on it
    mam lets me lick the wooden spoon
    grandad's stick has a duck on the handle
    the dog ran off with dadaji's chappal
    miss showed us how to use a ruler
    nani lets me use the small rolling pin
    mum tightens the strap on my helmet
    i sweep with the little broom and amma has the big one
    daddy picks me up from nursery on fridays
    mommy scoops me up when my legs are tired
    grandpa pulled me out of the mud and my boot stayed in
    dad pulls my wellies off and pretends to fall
    mummy holds my hand tight on the road
    papa catches me at the bottom of the slide
    uncle mike arm wrestles me and i win
    gramps does the claw and we all squeal and ask for more
    my daddy is so strong he can lift me and my sister
    mum races me up the stairs
    da threw a snowball and it hit the tree
    didi pushes my tricycle up the slope
    mama bumps noses with me
    poppy gives me whizzy dizzies
    dad pushes me in the trolley really fast
    my two mums swing me one two three
    auntie kate chases me for a cuddle and i let her catch me
    daddy does boxing at the gym with big gloves
    mummy kicks her shoes off when she gets in
    yiayia claps when i do a roly poly
    abuela spins me when we dance
    daddy knocked all the skittles down
    mum bashed the biscuits for the cheesecake
    my teacher threw the beanbag to me first
    bhaiya hit a six in the gully
    mom and dad have tickle fights with us on sundays
    we had a water fight and granny won
    dad and uncle sam fight over who gets the last roast potato
    papa cracks the coconut on the step
    mam ruffles my hair when she goes past
    daddy says i'm getting too heavy to throw
    mummy tucks me in so i'm snug
    daddy reads me two stories every night
    granny sings to me till i drop off
    amma pats me to sleep
    mom leaves the door open a crack for the light
    dad turns the big light off and puts my stars on
    mam kisses my forehead and says god bless
    papa tells me about when he was small at bedtime
    nana warms my pyjamas on the radiator
    the sitter does all the voices in the gruffalo
    mummy checks on me before she goes to bed
    daddy carries me in from the car when i'm asleep
    i get in mum and dad's bed on saturday mornings for cartoons
    grandpa falls asleep before the story's finished
    dadi tells me krishna stories at night
    my stepdad fixed my night light
    mommy strokes my hair and hums
    da says night night don't let the bedbugs bite
    pop tucks the doona round my feet
    ammi says my dua with me before sleeping
    mum makes me go to bed at seven even when it's sunny
    daddy says no more stories it's late
    i have to do a wee before bed
    mama lets me have the torch for one book
    granny puts a hot water bottle in for me
    my foster dad says goodnight to all my teddies
    appa puts the mosquito net down
    mum changed my sheets and said accidents happen
    when i wet the bed daddy says never mind
    mammy lies beside me for five minutes
    dad snores so loud it's like a tractor
    nanny lets me stay up a bit later than mummy does
    mommy draws letters on my hand and i guess them
    i sleep in the top bunk at my cousin's
    baba switches on the fan for me
    mummy shuts the curtains so the sun doesn't wake me
    daddy shuts my door so the cat won't sit on me
    auntie gave me a blanket with foxes on
    mum says lights out after this page
    grandma says prayers with me and then we have milk
    dad always skips pages and i tell him
    i get three kisses and a squeeze at bedtime
    my big sister reads to me when mum's feeding the baby
    papa sets the alarm for school
    momma wraps my hair in my bonnet at night
    daddy makes up stories about a pig called kevin
    mummy wakes me up with a silly song
    nani has a soft quilt just for me
    dad takes the tablet away at bedtime
    we camped in the garden with daddy all night
    i slept on the floor in a sleeping bag at gran's and it was brilliant
    mom says i wiggle like a worm in my sleep
    mum sits on the landing till i'm sleepy
    teacher puts on quiet music for nap time
    grandad winds his clock before we go up
    daddy puts my bunny under my arm
    amma gives me haldi milk at night
    my stepmom plaits my hair before bed
    mam says i can have a lie in tomorrow
    uncle ben does shadow rabbits on the wall
    mummy washes my hair and i look up at the ceiling
    daddy makes me a bubble beard
    mom checks the bath with her elbow
    nana wraps me in the big warm towel
    amma oils my hair on sundays
    dad sits by the bath and does the duck voice
    mam scrubs my knees after football
    mummy makes me wash my hands with soap
    papa brushes my teeth and counts to twenty
    i don't like hair wash day
    mum combs out my tangles with the special spray
    granny cuts my nails while i watch telly
    daddy pulls the plug and it goes glug glug
    mommy puts sunscreen on my nose and it's cold
    my mum makes me have a bath even when i'm not dirty
    dad dries my hair and it goes all fluffy
    ammi pours the water with the blue mug
    the sitter helped me find my toothbrush
    mummy wipes my face after spaghetti
    grandma's soap smells like roses
    daddy says i've got potatoes growing behind my ears
    mum lets me stay in till my fingers go wrinkly
    i had a cold shower at the beach to get the sand off
    pop hoses my feet before i come inside
    mama puts cream on my elbows
    dad cut my fringe and it's a bit wonky
    mom put a bandaid on my doll and one on me for fun
    mammy does my buttons when i'm in a hurry
    mummy makes me wear a vest
    daddy put my shoes on the wrong feet
    nani ties my laces in a double knot
    auntie painted my nails purple
    papa ties my patka every morning
    mum zips my coat right up to my chin
    granny knitted me a jumper with a sheep on
    i skipped my bath last night because we got home late
    mom washed my blankie and now it smells funny
    daddy does rubbish ponytails
    my socks are in the wash so i've got odd ones
    mummy bought me new shoes because my feet grew
    amma irons my uniform at night
    dad took me to the dentist and i got a sticker
    mum checks my hair for nits with the tiny comb
    the doctor listened to my chest while mummy held me
    mommy gives me my medicine on the purple spoon
    daddy takes my temperature with the beeper
    nana brings me soup when i'm poorly
    mam put a cool cloth on my head and it was lovely
    papa stayed home from office to look after me
    the nurse said i was very brave
    mummy cuts my toast into triangles
    daddy makes pancakes on sundays
    amma feeds me curd rice with her hand
    mom says no dessert till i eat my peas
    i didn't get pudding because i didn't finish my dinner
    granny always gives me seconds
    dad won't let me have crisps before tea
    mam says no sweets till saturday
    nani makes me eat one more roti
    mummy never lets me have coke
    papa peels my orange all in one go
    we've run out of cheerios so i had toast
    there's no biscuits left because daddy ate them
    pop makes me vegemite soldiers
    i'm starving is it nearly lunch
    mum forgot my snack so teacher gave me a banana
    mommy puts a note in my lunchbox
    grandad shares his chips with me
    dadi makes the best parathas
    my stepdad cooks noodles with faces on
    mummy hides the chocolate on the top shelf
    daddy burnt the sausages again
    the sitter made us mac and cheese
    mum makes me try one bite
    i have to sit at the table till everyone's done
    ammi makes mine with no chilli
    dad puts hot sauce on his own eggs
    nanna lets me crack the eggs
    da blows on my soup for me
    mama says the kitchen is closed after supper and a snack
    i only get juice at parties
    mummy says i eat like a horse
    the fridge is empty so we're going to the big shop
    grandma says i'm a growing boy
    mumma packed idli in my tiffin
    daddy steals one chip and calls it tax
    mom won't buy the cereal with marshmallows
    auntie brought laddoos for everybody
    i didn't eat my lunch because i was talking
    mam makes me eat the crusts
    we get fish and chips on fridays
    mummy's fasting but i still get my lunch
    papa says wash hands before khana
    meemaw bakes biscuits and i do the gravy
    dad says i can't live on ice cream
    mum gave the baby mushed up carrot
    i'm not allowed nuts at school
    grandpa grows tomatoes and i get the first one
    mommy said no more snacks it's almost dinner
    i feed the cat and daddy feeds me
    my childminder does picnics on the carpet
    appa makes dosa shaped like a cat
    nan's gravy has lumps but i like it
    mum never gives me the blue cup
    we had breakfast for dinner
    daddy says eat up or it'll go cold
    granny slips me a mint in church
    mummy gave my leftovers to the chickens
    i have to say please or i don't get the biscuit
    uncle brought pizza and we ate it on the floor
    mummy put me on the step for three minutes
    i had time out for throwing my cars
    daddy told me off for jumping on the couch
    mam took my tablet away till tomorrow
    papa scolded me for not packing my bag
    mom sent me to my room to calm down and then we hugged
    i lost a sticker for shouting
    teacher moved me because i was chatting
    granny says don't put your elbows on the table
    dad said no telly because i drew on the wall
    amma got cross because i spilled the rangoli
    nana gave out to me for running in the hall
    mummy used her cross voice and then she said sorry
    daddy makes me tidy my room
    i'm not allowed on the road without a hand
    mommy says we use gentle hands
    dad says we don't hit in this family
    my stepmum makes me do my reading first
    i got in trouble for cutting my doll's hair
    miss said i have to wait my turn
    mum shouted up the stairs that tea's ready
    pop says no hat no play
    i had to wipe up my own spill
    mummy said if i don't hurry we'll miss the bus
    daddy said he'll turn the car round if we keep squabbling
    mom says she'll give my toys a rest if i don't pick them up
    mam says santa's watching
    papa said no cartoon if homework is not done
    grandad says i'll get square eyes
    mum says my teeth will fall out if i don't brush
    dad says if i'm good we'll go swimming
    ammi says i'll miss the park if i dawdle
    the babysitter said five more minutes and then bed
    teacher says she'll wait till we're all quiet
    mummy says she'll eat me up because i'm so cute
    daddy says he's going to get me with the tickle fingers
    nan says she'll keep me forever because i'm such a good helper
    uncle says he'll eat my cake if i don't want it
    it's not fair my brother stays up later
    mummy's mean she won't buy me a unicorn
    daddy never lets me press the lift button first
    i'm cross with mom because she turned off bluey
    dad always says maybe and it means no
    mum talks to her friends for ages at the gate
    granny makes me wear the itchy cardigan
    papa takes so long in the bank
    mam won't let me have a puppy
    i have to share with the baby all the time
    mommy makes me hold the cart in the parking lot
    my teacher makes us line up every day
    i sat on the thinking chair and then i went back to play
    daddy was grumpy before his coffee
    mummy gets cross when we're late but not for long
    dad grounded my big sister from her phone
    i missed two minutes of golden time
    amma says don't waste water
    grandma says inside voices please
    i have to put my plate in the sink
    mum said no and dad said ask your mum
    da says wipe your feet
    mummy says i can be angry but i can't throw
    daddy helps me do dragon breaths when i'm mad
    my foster mum has a star chart for me
    sir said to write it again neatly
    auntie doesn't let us eat on her new sofa
    i'm not allowed to touch daddy's computer
    mom put my slime in the trash because it got hairy
    nani says don't go out without slippers
    mum made me give the toy back
    i got told off for licking the window
    daddy said that's enough now and i stopped
    mama says she loves me even when i'm naughty
    i have to knock before i go in my sister's room
    dad says one more go and then home
    mummy says i can't marry the dog
    the lifeguard told us to walk
    coach made us run one lap to warm up
    mam says i'm bold but she's laughing
    papa fined me one kiss for being late to dinner
    mummy locks the front door at night to keep us safe
    daddy shuts the stair gate so the baby can't climb
    dad locks the shed because of the mower
    mom keeps the medicine locked up high
    granny shuts the hens in at night
    we put the puppy in his crate for a sleep
    mum shut the cat out of the kitchen
    papa locked the car with the beep
    i shut my door so my brother won't get my lego
    my diary has a tiny lock and key
    mummy sends us out in the garden while she watches from the step
    daddy made me a den under the stairs with fairy lights
    grandad showed me his shed with all the jars
    we keep the christmas tree in the attic
    mom and i do laundry in the basement
    mam keeps the towels in the hot press
    amma dries the clothes on the terrace and i hand the clips
    dad forgot his keys and we waited at nana's
    mummy locks the bathroom when she wants some peace
    we had to stay in at playtime because of the rain
    i have to stay in bed because i've got a cold
    mum says stay in your room till the sun clock goes yellow
    pop shuts the flyscreen so the mozzies stay out
    nani keeps the sweets in the almirah
    dad put the bins out in the dark
    my coat lives in the closet
    mummy closes the gate so the dog can't get out
    we played outside all day with grandma
    daddy let me turn the key in the door
    the guinea pigs sleep in the garage in winter
    mom tied my balloon to the stroller
    mummy put tape on my picture to fix it
    auntie tied a rakhi on papa
    daddy wouldn't let me in the kitchen because he was icing my cake
    mum left my bike out in the rain
    grandpa left his hat at our house
    dad left the light on for me
    mummy left me a kiss on a piece of paper
    we got mummy a scarf for her birthday and it's a secret
    daddy says don't tell mum about the surprise party
    i'm not allowed to tell what's in granny's present
    me and mom are making a secret card for father's day
    nana's secret ingredient is cinnamon
    papa hid mumma's anniversary gift in my cupboard
    i know a happy secret auntie's having a baby
    grandad and me have a secret handshake everyone tries to copy
    teacher says keep the christmas song a surprise for the parents
    don't tell daddy we baked him a cake
    mam whispered that we're going to the zoo
    my secret is i can whistle now
    you can't tell your birthday wish or it won't come true
    me and my best friend have a secret club for ponies
    dad says surprises are okay because everyone finds out
    mummy says i can tell her anything
    we don't keep secrets in our house only surprises
    amma is stitching a surprise dress for my sister
    shh we're hiding to shout happy birthday
    i promised not to peek at the presents
    uncle dan is coming home for christmas and granny doesn't know yet
    mom said don't tell my brother the end of the movie
    i did secret santa at school and i got leo
    pop's building nan a bird table for a surprise
    i told mummy my secret and she laughed
    the password for my fort is bananas
    daddy's going to ask jess to marry him and i'm holding the ring
    i whispered i love you in mama's ear
    we're making breakfast in bed so don't wake mum
    there's a secret pocket in my new coat
    dadi won't tell anybody her pickle recipe
    i found the secret level with dad
    i nearly told grandpa about his present but i didn't
    my stepmum and me are planning daddy's birthday
    mummy won't tell me where we're going on holiday
    the tooth fairy comes in secret
    i wrapped it myself and hid it under the bed
    we have a surprise for teacher on the last day
    i'm really bad at keeping surprises
    ammi hid the eid presents and i know where
    daddy wrote me a secret message in lemon juice
    mammy says it's a surprise so close your eyes
    i pinky promised to save my friend a seat
    the magician wouldn't tell us how he did it
    mummy says i'm her sunshine
    daddy calls me a cheeky monkey
    granny says i'm getting so tall
    mom says she's proud of me
    papa calls me his little laddoo
    mam says i'm a great little helper
    dad says i'm a silly sausage
    nana says i've got my mother's eyes
    amma calls me kanna
    grandad calls me trouble and winks
    my teacher said my writing is beautiful
    mummy says the day i was born was the best day
    daddy says he's so glad he had me
    mommy says she'll love me forever no matter what
    pop calls me possum
    my stepdad says he's lucky to have me
    da says i'm a gas man
    auntie says i'm a chatterbox
    mum says my room looks like a pigsty
    dad says i'm a mucky pup
    nani says i'm the cleverest in the whole colony
    mama says mistakes help my brain grow
    mummy says she loves us both the same
    uncle calls me champ
    momma says i'm sweet as pie
    my foster mum says i'll always belong here
    daddy says i drive him bananas and then he kisses my head
    mum says i'm a slowcoach in the mornings
    grandma says she could just gobble my toes
    abbu says i'm his moon
    the sitter says i'm the best at puzzles
    mammy calls me pet
    coach said good try
    dad says it's not my fault the game broke
    mummy says it's okay to cry
    papa says girls can be anything
    granny says i'm worth a million pounds
    mom says she missed me all day
    baba says i ask a hundred questions
    mummy hates spiders but she loves me
    daddy says the printer is stupid
    mum says the car is useless in the snow
    grandad says the telly's all rubbish
    dad says he's a terrible singer and he is
    mam wishes she had more hands
    mummy says she's sick of the rain
    daddy said the traffic was a nightmare
    mom says nobody makes her laugh like me
    nan says i'm a tonic
    appa tells everyone i can read now
    daddy kisses mummy in the kitchen and i say yuck
    mum and dad dance when they wash up
    papa brings mumma flowers
    mummy beat daddy at scrabble
    dad rubs mom's feet when she's tired
    mam and da argue about the map and then they laugh
    grandad makes granny a cup of tea every morning
    mommy threw daddy the keys
    daddy pushes grandma's wheelchair up the hill
    mum and dad disagreed about the paint so i picked
    appa helps amma chop the onions
    daddy made mummy jump with a rubber spider and she giggled
    mummy cried at the wedding because she was happy
    dad shouts at the football when they miss
    mom screamed when she won the raffle
    my two dads take turns cooking
    uncle carried auntie over the puddle
    nana tells grandpa off for eating the icing
    daddy rocks the baby to sleep
    mummy pats the baby till he burps
    dad throws my brother in the air and he loves it
    mum put my sister in time out for two minutes
    papa helps didi with her maths
    mam brushes my sister's hair first
    daddy dropped a plate and said oops
    mummy broke her mug and we glued it
    dad knocked the old wall down with the builder
    the wind slammed the door and we all laughed
    mummy and daddy live in different houses and i have two beds
    my stepmum and my mum both came to my play
    dad and mom said sorry to each other for being snappy
    granny holds grandad's arm on the ice
    mummy pinched one of daddy's socks
    dadaji and dadi go for a walk every evening
    the police came to school and let us try the hat
    mummy works at the hospital making people better
    daddy takes the dog for a run
    mum tells the dog to get off the bed
    my brother and dad play fight with foam swords
    the baby pulls daddy's beard
    abbu makes ammi laugh so much
    my big sister taught mom a dance
    daddy shaved his beard and mummy didn't know him
    mum pushes the pram and i ride the board
    daddy drinks coffee all day
    mummy had one glass of wine at the wedding and i had lemonade
    grandad has a shandy with his sunday dinner
    we went to the pub for lunch and i had nuggets
    papa drinks chai from the saucer
    dad makes funny noises when he drinks his tea
    mom drinks green smoothies and they look like pond
    nana has cocoa before bed
    da says cheers and clinks my milk
    pop has ginger beer and it makes him burp
    mummy takes her water bottle everywhere
    i help daddy put the cans in the recycling
    uncle had root beer and gave me the ice cream off the top
    the baby drank all her bottle
    amma makes filter coffee for thatha
    daddy doesn't have beer when he's driving
    mum goes wobbly on roller skates
    dad fell over on the ice rink and laughed
    daddy talks funny when he does the pirate voice
    mammy gets giddy on the teacups
    grandpa smells of peppermints
    dad smells of sawdust when he comes home
    mummy's friends came for tea and they laughed really loud
    when daddy comes home i run and hug him
    when i hear papa's scooter i go to the door with mumma
    i hide when dad comes in so i can say boo
    daddy takes a vitamin with his breakfast
    mum has fizzy water with lemon
    daddy's silly after his nap
    granny's looking after me while mummy's at work
    mum's gone to the shops and dad's here with me
    the babysitter is here because mom and dad are on a date
    nani stays with me when mumma goes to office
    daddy's away but mummy's home
    mam's at bingo so auntie is minding us
    i go to the childminder on tuesdays
    pop and nan have me in the school holidays
    my stepdad is watching me while mom's at yoga
    mummy's out tonight so daddy's doing bedtime
    amma went to the market and paati is with me
    grandpa's babysitting and we're making popcorn
    dad's on night shift so it's me and mum
    mummy's just in the kitchen making tea
    daddy's working in the next room
    mom's downstairs folding laundry
    it's just me and daddy today
    the nanny takes me to the library
    uncle and auntie are staying with us while mummy has the baby
    papa is out of station so i sleep next to mumma
    mum never leaves me on my own
    when mommy goes out grandma comes over
    our au pair is called marta and she's downstairs
    mummy left me at nursery and i didn't cry
    dad drops me at before school care
    i stayed at granny's for two sleeps
    mam left me at the party and came back at cake time
    mrs patel from next door sits with me when mum's at the dentist
    the sitter stays till daddy gets home
    everyone's gone to football except me and mum
    da's gone to the mart and mammy's here
    ammi is praying in the other room
    mummy went on a work trip and daddy did my plaits
    i got dressed all by myself
    i can do the puzzle on my own
    i went down the big slide alone and dad clapped
    i like playing by myself while mummy cooks
    i slept in my own bed all night
    i read a whole page with nobody helping
    we left the dog at home when we went to church
    the goldfish stays on his own when we go out
    grandad lives by himself so we visit a lot
    i watched home alone with my cousins and auntie
    nobody's in the bathroom now
    i'm in charge of the napkins
    i help mummy mind the baby
    my grown up cousin is looking after me and she's twenty five
    dad's hanging out the washing and i can see him
    mum's having a shower and nana's doing my lunch
    didi from the creche walks me to amma's car
    mommy always comes back after nap time
    daddy's on the school run and granny stayed with me
    my foster carer is making toast
    momma's at church and papaw's got me
    there's lots of grown ups at our house today
    mummy's having a lie in and daddy's up with us
    our ayah plays blocks with me till papa comes
    i have a new babysitter and she brings stickers
    mum goes to college on mondays so i have tea at nan's
    i talk to granny on the tablet every sunday
    nani video calls from delhi
    grandpa holds the phone too close and we see his nose
    daddy facetimes me from his truck
    i showed auntie my wobbly tooth on the ipad
    my cousins in australia were in their pyjamas on the call
    mummy sent nana a photo of my painting
    uncle sang happy birthday on zoom
    dadi blows kisses at the screen
    mom lets me press the red button at the end
    granda always forgets to turn the sound on
    i sent daddy a voice message with mum
    my teacher did story time on the computer
    papa calls from dubai before i sleep
    nonna asked on the phone what i want for christmas
    pop showed me his new lamb on the video
    we skype my godmother in canada
    mummy's boss waved at me on her meeting
    i sent grandma ten heart emojis from mom's phone
    the doctor talked to mummy and me on the screen
    thatha teaches me slokas on whatsapp
    auntie asked me to show her my new school bag
    my big brother rings from university
    the man on the telly showed how to draw a cat
    the lady on my reading app says well done
    i play minecraft with daddy on the sofa
    dad takes pictures of me on my bike for granny
    mum filmed my nativity
    khala called to say eid mubarak
    the picture froze and grandad had a funny face
    mommy says goodnight on the phone when she works late
    my friend and her mum called us on video
    nana reads me a book over the phone
    the lady in the car map tells daddy where to turn
    mam says i can only play games she's picked
    the postman brought a parcel and mummy signed
    the delivery man gave daddy our pizza
    our neighbour gave mum some rhubarb
    the man next door threw our ball back
    me and dad wave at the bin men
    the lollipop lady knows my name
    the doodhwala comes early and amma takes the milk
    the mailman said hi to me and mom
    the lady at the checkout gave me a sticker and mum said say thanks
    the bus driver let me and nana on first
    watchman uncle opens the gate for our car
    mrs murphy next door has a ginger cat
    the postie rides a little motorbike
    daddy bought me a cone from the ice cream van
    a lady at the park let us pat her dog when mum asked
    the window cleaner drew a smiley in the bubbles
    the amazon man left a box on the step
    granny knocked on the door and mummy let her in
    the doorbell went and it was my cousins
    the librarian helped me and dad find shark books
    the barber gave me a lolly and daddy paid
    the sabzi wala gave mumma free coriander
    a new family moved in and we took them cookies
    the waiter brought me crayons
    the shoe lady measured my feet
    mummy asked a man the way to the station
    our neighbour feeds the fish when we're away
    the farmer waved from his tractor
    the swiggy uncle brought biryani and papa got it
    a fireman came to kindy and showed us the hose
    the plumber had a really big torch
    i went trick or treating with dad and got loads
    the old man next door grows sunflowers and mum chats to him
    the tesco van came and i helped carry the bread
    santa at the shopping centre asked what i want and mummy took a photo
    the photographer came to school and said cheese
    a lady on the train told mammy i was very good
    the auto driver took me and amma to school
    mum says never go with someone i don't know
    we learned about stranger danger and i got a badge
    daddy always answers the door not me
    the builders across the road have a digger
    the vet lady was kind to our rabbit
    mom's friend came for coffee and brought her baby
    the man at the market let dad and me taste cheese
    my new teacher is a man
    the garbo honked for me and pop
    we gave the delivery lady a christmas card
    my goldfish died and we put him under the rose bush
    the sunflower's dead because we forgot to water it
    daddy's phone died in the car
    the batteries are dead in my train
    granny's old cat is in heaven
    i found a dead beetle and showed mummy
    mum says the leaves die and new ones come
    can a plant come back alive
    our dog was very old and he died before i was born
    mummy killed the weeds on the path
    we take flowers to great grandad's grave
    the tulsi plant dried up and amma got a new one
    dad says his feet are killing him
    mum said she nearly died laughing
    i died in the game but i've got two more lives
    the cat brought in a dead mouse and daddy said yuck
    will my snowman be gone tomorrow
    were you alive when there were mammoths
    was grandpa born before cars
    i was born on a tuesday mummy says
    my cress died but my bean is growing
    the class stick insect died and we drew it a card
    nana says everything has its time even daisies
    we buried the budgie in a shoe box and sang
    can jellyfish live forever
    i want to live to be a hundred
    papa says the car battery is dead again
    i wish it was my birthday every day
    i wish i could fly like a parrot
    i wish daddy didn't have to shave
    i wish i was big like my sister
    i wish i never had to eat broccoli
    i wish it would snow
    i wish i was a dinosaur
    i wish we had a swimming pool
    i wish mummy would say yes to a kitten
    i wish i was invisible so i could get biscuits
    i wish i had rainbow hair
    i wish i was at the beach
    i wish bedtime was never invented
    i wish the holidays went on forever
    i wish i could talk to horses
    i wish my bed was a racing car
    i wish diwali came twice
    i want to be a vet when i grow up
    i want to go to the moon and come back for tea
    i want to stay at the park forever
    i want to live in a treehouse with mum and dad
    i don't want to be the sheep in the play
    i don't want to get up it's so cosy
    i don't want to wear tights any more
    i don't want to be little i want to be seven
    i hate it when my socks go bumpy
    i hate tidying up
    i hate losing at snakes and ladders
    i'm rubbish at cartwheels but i'm practising
    i'm proud of myself for swimming
    i made myself a crown
    i can make a coin disappear
    i want the rain to go away and never come back
    i hope i wake up and it's snowy
    i hope i get a scooter
    i hope granny brings her dog
    i blew a dandelion and wished for a trampoline
    i'd rather be a cat than a dog
    i could eat pancakes for ever and ever
    i never want to take my wellies off
    i want to sleep in a tent
    i'm sick of this jigsaw can we do another
    i've had enough of peas
    i want this car ride to be over
    i wish i hadn't picked the green one
    i love going to granny's house
    i can't wait for daddy's weekend
    i don't want to leave nana's because it's so fun
    uncle tom's house has a trampoline
    i don't want to go to auntie's because the drive is boring
    grandad's house smells of toast
    i like it when the babysitter comes
    i don't want to go home i want another go on the slide
    at dad's flat i have a dinosaur duvet
    nani's house has a swing inside
    i feel safe when mummy holds my hand
    my stepdad isn't scary he's funny
    mummy was too scared to go on the roller coaster
    i used to be shy of uncle's beard but now i like it
    there's no wifi at gran's and it's so boring
    i don't want to go shopping with mum it takes ages
    please can i go to my cousin's house
    please don't make me wear the frilly dress
    i like being with grandpa because he knows about birds
    pop's farm has a dam and three dogs and he drives us round
    at mommy's house we have a hamster
    my childminder has a box of dressing up
    tuition miss gives us stars and toffees
    i go to mamaji's in the summer with amma
    i was shy on my first day but teacher was kind
    we always have sausages at granda's
    i want daddy to do bedtime not mummy because he does voices
    home is my favourite place
    my new foster house has a big garden and i like it
    i love mummy's cuddles
    granny asks if i want a hug or a wave
    i gave grandad a high five instead of a kiss and he said that's fine
    daddy's chin is prickly when he kisses me goodnight
    nana's lipstick leaves a mark on my cheek
    i touch dadaji's feet and he blesses me
    mum says my body belongs to me
    teacher says keep your hands to yourself
    i touched a starfish at the aquarium
    mummy says don't touch the cakes till they're cool
    the baby touched my nose and laughed
    dad can touch the ceiling
    i don't like touching wet sand
    my brother keeps touching my lego
    uncle scored a touchdown
    grandma keeps in touch with postcards
    i sit on mummy's lap for stories
    the cat doesn't like her tail touched
    mommy's hands are always warm
    we do a big family hug before school
    papa holds my finger when we cross
    auntie does round and round the garden on my hand
    mam rubs my hands when they're cold
    i play with the big boys and they let me be goalie
    my friend saves me a seat every day
    we play chase every playtime and it's the best
    the big girls push us on the swings at lunch
    arjun shares his tiffin with me daily
    everyone sang happy birthday to me at school
    my year six buddy helps me with my coat
    they always pick me for the relay
    ella always beats me at hopscotch
    the kids next door keep asking me to play
    all the class laughed at my joke
    we kick the ball against the wall every recess
    my cousins chase me and then i chase them
    a boy on the bus shows me his cards
    we learned that bullying is not kind
    nobody's mean in my class
    the lads on our road let me have a go of their scooter
    they call me speedy because i'm fast
    my friends wait for me by the gate
    me and noah swap apples every day
    teacher holds my hand when we go to the hall
    miss lets me feed the class fish
    my teacher gave me a sticker for sitting nicely
    sir taught us a song about the planets
    the helper at creche does my zip
    ma'am put a star on my hand
    my swimming teacher holds the float for me
    teacher picked me to be line leader
    the lady at daycare sings when we wash our hands
    miss kept my picture to put on the wall
    grandad makes me paper boats
    amma makes me say good morning to everyone
    mom makes me practice piano for ten minutes
    dad makes me wear my helmet
    nana makes me feel better
    papa makes me do my tables in the car
    mam makes me write thank you cards
    auntie makes me bracelets
    my stepmum makes me hot chocolate after swimming
    teacher makes us sit criss cross
    uncle makes me guess which hand
    mumma makes me drink all my milk
    pop makes me a boiled egg with a hat on
    daddy puts me on his shoulders so i can see
    mummy puts me in the trolley seat
    granny puts me in charge of the buttons
    dad put me in goal
    mom put me in ballet class
    mammy puts me in my good clothes for mass
    appa put me on the toy train at the zoo
    grandpa puts me on the stool to see the birds
    the sitter puts my hair in bunches
    daddy put me in a cardboard rocket and did the countdown
    nani puts a bindi on me for parties
    da puts the stabilisers back on when i ask
    mama puts marshmallows in my cocoa
    teacher put me next to my best friend
    mummy takes me to the pool on saturdays
    daddy took me to see the trains
    granda takes me to feed the ducks
    papa took us for kulfi
    mom takes me to target and i look at the toys
    auntie took me and my brother to the pantomime
    my stepdad takes me to karate
    nan takes me on the top of the bus
    abbu takes me to the masjid on friday
    dad took my splinter out last year and i didn't cry
    mum took my stabilisers off
    uncle took us all to the cricket
    grandma took me to choose a library book
    mummy took my photo on the first day of school
    pop takes us to bunnings for a sausage
    daddy gives me pocket money on saturday
    granny gave me a pound for my piggy bank
    dadi gives me sugar and curd before a test
    mom gives me a kiss for my pocket
    uncle gave me a kite for my birthday and mum helped fly it
    mam gave me the last strawberry
    dad gave me a push to get going
    mummy gives me butterfly kisses
    grandpa gave me his old marbles
    nanu gives me eidi
    teacher gave us all a seed to take home
    daddy gave me a fright with his gorilla mask and then i tried it on
    mama gave me her old purse for shops
    bubbe gives me the end of the challah
    oma gave me mittens on a string
    mummy lets me stir the gravy when it's cold
    daddy lets me wash the car
    nana lets me wear her beads
    papa lets me honk the horn when we're parked
    mom lets me pick my own clothes
    dad won't let me have a drum kit
    mummy won't let me wear my swimsuit to school
    amma doesn't let me watch tv while eating
    granny won't let me win she says i have to try
    my stepmom lets me paint her nails
    mam won't let me bring the snail inside
    grandad lets me hold the dog's lead
    the babysitter won't let me have two yoghurts
    teacher lets us take our shoes off for gym
    daddy never lets go of my hand at the station
    mum always forgets where she parked
    daddy always burns the toast
    nani always says i've got thin and gives me more
    mom always sings in the car
    papa always loses his specs
    granny always has tissues up her sleeve
    dad never remembers my teddies' names
    mummy never sits down she's always busy
    grandpa never finishes his jokes
    mam never lets us out without a coat
    uncle always brings his guitar
    daddy keeps telling the same joke
    mummy keeps calling me the dog's name by mistake
    nan keeps my baby shoes in a box
    dad keeps stealing the blanket on movie night
    amma keeps jasmine in her hair
    my baby brother keeps throwing his spoon
    pop keeps bees
    every night daddy asks what my best bit was
    every morning mummy opens my curtains and says hello sunshine
    every sunday we go to nana's for a roast
    every time i sneeze in the car dad says bless you twice
    when i'm naughty mummy talks to me about it
    when i cry daddy gives me a cuddle
    when i spill things mom says get a cloth no big deal
    when i get it wrong papa shows me again
    when i'm bold i have to say sorry
    when mum's cross she takes a big breath
    when dad's tired he lies on the rug and we drive cars round him
    when i'm good i get a marble in the jar
    when it thunders mammy counts with me
    when i'm slow daddy says come on snail
    when i wake up early grandad makes porridge
    when amma comes home she hugs me first
    when i fell off my scooter last summer mummy kissed it better
    when i lose dad says good game
    when mommy's on the phone i have to wait
    when i'm cheeky granny raises one eyebrow
    if i eat my carrots i can have jelly
    if i tidy up mum says we can bake
    if i shout daddy says try again nicely
    if i'm cold nana gives me her shawl
    if i get ten stars papa will get me a comic
    if i don't wear my coat i can't go in the snow
    if we fight over a toy it goes on the shelf
    if i ask nicely mom does the funny walk
    if it's raining da drives us
    if i wake up dry i get a sticker and if i don't it's okay
    if i get lost mummy says find a shop lady
    mum says if i'm ever worried i can tell her
    daddy says next time i can hold the map
    mummy said wait till daddy gets home to open the box
    just wait till granny sees my new shoes
    mom said she'll sell the old crib
    papa says he will throw out the broken chair
    mum says she'll cut my sandwich in stars
    daddy said he'll take me camping when i'm six
    nani says she will teach me to knit
    grandad says he'll beat me at draughts next time
    mam said she'll leave the landing light on
    dad says he'll come and get me after the party
    mummy says she'll send my letter to santa
    uncle says he'll bring me a boomerang
    auntie says she'll take me for a haircut and a milkshake
    teacher said she'll tell my mum how well i did
    daddy says he'll break the chocolate in half
    amma said she'll give my small frocks to my cousin
    mommy says she'll never stop loving me
    dad's going to build me a sandpit
    my stepdad came to my sports day
    mum's boyfriend makes really good tacos
    daddy's girlfriend taught me to hula hoop
    my stepmum reads me horrid henry
    mom's partner drives a yellow van
    my stepbrother shares his switch with me
    my stepsister does my face paints
    my foster brother taught me to whistle
    mammy's fella brought us all to the seaside
    mommy's friend has twins and they came to play
    dad's mate fixed my bike chain while we watched
    my half sister is coming for christmas
    the lodger plays the trumpet and mum says it's too loud
    my social worker brought colouring pens and said i've grown
    my godfather sent me a book about space
    great granny is ninety and she still does jigsaws
    my big cousin showed us all how to skim stones
    bhaiya helps me with my shoelaces
    didi lets me use her sketch pens
    akka made me a paper fan
    mausi brought me a lehenga
    bua put mehndi on my hands
    chachi makes the best halwa
    mamu does a funny donkey noise
    ajji tells me about the clever crow
    ajja walks me to the school van
    ammamma sends mango pickle
    dida sings me a bengali song
    thamma keeps batasha in a tin
    aai makes poha for breakfast
    achan bought me an umbrella with ears
    ammachi has hens
    biji makes makki roti with butter
    daddyji reads the paper out loud
    mummyji packed my water bottle
    pappa drew me an elephant
    maa lit the diyas and i watched from the step
    nanaji does yoga and i copy him
    tauji brought sugarcane from the village
    periamma plaited flowers in my hair
    kaka took all of us to the fair
    abba carries my school bag
    ammu cuts guava for me
    mamaw has a porch swing
    gigi takes me for donuts
    mimi has a candy drawer
    grammy sewed my halloween costume
    pop pop does the crossword
    grampy has a train set in his den
    abuelo makes me quesadillas
    tia does my braids
    lola makes pancit for my birthday
    nai nai folds dumplings with me
    gong gong showed me his goldfish
    zayde does the blessing and i hold the cup
    teta gives me dates
    my mamgu makes welsh cakes
    taid took me to see the steam train
    me mam does the best chips
    me da can juggle three oranges
    our mum's got a new job
    me nan's got a budgie called joey
    my ma walks us to school
    granda has a wee dog
    mamo speaks irish to me
    daideo plays the tin whistle
    the minder collects me from playschool
    mammy got me new runners
    daddy brought me to hurling
    mam put the messages away and i did the tins
    nana has a holy water font by the door
    da does a fry on saturday
    mum packs fairy bread for my party
    dad cooks snags on the barbie
    nanna takes me to nippers
    poppy calls me his little mate
    we go to macca's after swimming with dad
    my aunty has a cubby house in her yard
    dad does school pick up in the ute
    mum cuts up fruit for crunch and sip
    my educator at kindy plays the ukulele
    mommy drives the carpool
    dad coaches my t ball team
    mom made smores with us
    grandma cuts the crusts off my pb and j
    daddy shovels the driveway and i use my little shovel
    mama does my hair on wash day while we watch a movie
    my sitter takes me to the splash pad
    pops grills burgers on the fourth of july
    mom packed my backpack for pre k
    dad carved the pumpkin and i scooped
    papa flies kites with me on sankranti
    mumma threw colour on me at holi and i threw it back
    appa drops me to school on the way to office
    amma draws kolam and i do the dots
    dadi gives me prasad
    papa got me a new geometry box
    our cook aunty makes me small small puris
    the maid aunty says my drawing is nice
    driver uncle plays my rhymes when mumma and i go out
    ma'am said i am a good boy
    mummy is telling me to finish my homework
    papa is only making the tea today
    my father is very good at badminton
    mother says i may have one biscuit
    father reads to us on sundays
    i got a bruise on my banana
    my apple's all bruised so mum cut that bit off
    the marks on my arm are felt pen
    mummy drew a heart on my hand for school
    daddy's got a tattoo of my name
    i've got a red face from running with dad
    my legs are tired from walking with grandpa
    i got a tiger face at the fair and mum washed it off
    granny's got blue lines on her hands
    mum has a scar from when she was little
    my teacher marks our books with a green pen
    dad marks how tall i am on the door
    i wear long sleeves because it's winter
    my cheeks hurt from laughing at daddy
    mummy's hug squashed my hat
    daddy cuddled me and my crisps went crunch
    the sun hit the window and made a rainbow
    mum says it's time to hit the road
    dad says let's hit the hay
    my song was a big hit at assembly
    mummy hit the button and the lift came
    papa hit the shuttle onto the roof
    i can feel my heart beat when i run
    we beat the rain home
    grandad keeps the beat on his knees
    mummy says beats me when she doesn't know
    i saw punch and judy with nana
    teacher lets me use the hole punch
    daddy slapped paint all over the fence
    mum says slip slop slap before we go out
    i got a slap bracelet from auntie
    daddy put a pinch of salt in
    mam says pinch punch first of the month
    dad and i made a milk shake
    grandpa shakes my hand like a businessman
    mummy shakes the snow globe for me
    we do shake your sillies out with miss
    granny had a bite of my cake
    daddy pulled a funny face
    mum pulled a cracker with me and i won
    papa pushed the car when it wouldn't start
    mom threw me a mermaid party
    dad threw away my old toothbrush
    mummy throws the ball for the dog
    daddy dragged the christmas tree in
    mum drags us round the garden centre
    mommy grabbed the umbrella and we ran
    dad grabs a coffee on the way to school
    nana squeezes oranges for my juice
    uncle twisted a balloon into a dog
    daddy stamps on boxes for the recycling
    teacher stamps my hand with a smiley
    mum smashed the avocado on toast
    grandad says that's smashing
    daddy cracked a joke
    mam battered the fish
    dad belts out songs in the shower
    mummy whips my hat off and puts it on her own head
    auntie knocked on the wall to say goodnight
    daddy blew out the match after my cake candles
    papa tied my kite string
    mum sticks my spellings on the wall
    granny pegs my paintings on the line
    mummy hung my coat on the low hook
    dad chucks my washing in the basket from far away
    nan clips my hair back
    mummy shouts hooray when i swim
    daddy yells go go go at my races
    granny talks loud because grandad can't hear
    dad roars like a lion and i roar back
    mum shouted my name so i'd see the rainbow
    papa shouts howzat at the tv
    mam calls us in for dinner from the back door
    we all screamed on the log flume with daddy
    teacher doesn't shout she rings a bell
    mommy whispers in the library
    daddy said a silly word and put a coin in the jar
    mummy sighs when she sees the washing
    dad moans about the price of petrol
    grandpa grumbles when it's too hot
    mum nags me about my shoes
    nani fusses about my sweater
    daddy gets annoyed with the tangled lights
    mom gets mad at the computer
    papa was angry that india lost
    mummy was cross with the fox for tipping the bin
    dad's in a good mood because it's friday
    mam's tired so we're having beans on toast
    granny cries at happy films
    mummy's eyes water when she does onions
    daddy pretends to cry when i win
    mum has a nap when the baby does and dad plays with me
    grandad snoozes in his chair after lunch and nan does puzzles with me
    daddy's hair sticks up in the morning
    mummy does exercises on the floor and i copy
    dad lies on the grass and we look at clouds
    mom wears a green face mask and looks like shrek
    nana takes her teeth out at night
    papa sings so badly
    daddy's dancing is embarrassing
    mummy licks her thumb to clean my face and i say yuck
    dad eats my easter eggs
    mum threw out my stick collection
    granny calls me by my sister's name
    daddy takes forever on the toilet
    mom says we have food at home
    papa watches boring news
    mam always says we'll see
    mummy cut my toast the wrong way
    dad put the wrong pyjamas out
    my sister got a bigger piece than me
    mummy made me leave the party before the dancing
    daddy said i can't have a snake
    amma makes me carry a hanky
    mum won't let me dye my hair blue
    the babysitter doesn't know how to do the remote
    teacher didn't pick me today but she will tomorrow
    grandad's car is too slow
    auntie always says haven't you grown
    dad says because i said so
    mom makes me brush my teeth twice
    mummy's singing the wrong words
    daddy sat on my sandcastle by mistake and built me a new one
    mum hoovered up my tiny shoe
    papa finished the mango without me
    mam made me wear my brother's old coat for painting
    it's boring when the grown ups talk
    can mummy see out of the back of her head
    have you got a granny
    can your dad do a handstand
    will i be taller than daddy
    can daddies have long hair
    daddy and i made a bird feeder
    me and granny do colouring
    me and papa washed the scooter
    mom and i have matching pajamas
    grandad and i dig for potatoes
    me and my stepdad do lego on sundays
    amma and i water the plants
    me and mam picked blackberries for jam
    dad and me went to the tip
    nana and i play shops with real tins
    uncle and me made a volcano with vinegar
    mummy and i have a special song for brushing teeth
    daddy and me have a special day when we go to the cafe
    we have a special plate for birthdays
    my uncle taught everyone a new card game
    the sitter plays a game where we freeze when the music stops
    daddy plays a game where the floor is lava
    mummy plays i spy when we're waiting
    papa plays antakshari with us on the train
    dad's rubbish at hide and seek his feet stick out
    mum counts to twenty and i hide behind the curtain
    granny plays snap really slowly
    auntie does yoga like a dog
    my teacher plays sleeping lions with us
    dad does aeroplane with the spoon for the baby
    mummy made playdough and it was still warm
    grandpa showed me how to whistle with grass
    daddy showed me the big dipper
    mom showed me my baby pictures
    nani showed me her wedding sari
    mam taught me to click my fingers
    dad's teaching me to ride without training wheels
    appa is teaching me chess
    mummy helps me sound out the hard words
    daddy helped me make a robot for school
    gran helps me do my zip
    i help dad sort the socks
    i help mummy push the hoover
    i carry the light bag for nana
    i set the table and mom does the glasses
    i make my bed and daddy does the corners
    i have to feed the rabbit before school
    my job is putting the shoes in a row
    i brought mummy a daisy
    i drew daddy with really long legs
    i made granny a pasta necklace
    i tickled dad's feet and he squeaked
    i jumped out on mum and she said oh my goodness
    i sat on daddy's back while he did push ups
    i splashed mummy at the pool and she splashed me
    i put clips in papa's hair
    i woke daddy up with a kiss
    i told mam a knock knock joke
    i hid dad's slippers for a joke
    i gave mommy half my cookie
    i beat grandpa at checkers
    i caught the ball when uncle threw it
    i pushed nana's trolley
    i read to mummy tonight
    i told on my brother for eating the icing
    mummy picks me up when i can't reach the tap
    daddy lifts me over the stile
    mum holds me up to post the letter
    dad holds me in the deep end and i kick
    grandma holds the wool and i wind it
    papa holds me up to ring the temple bell
    mommy rocks me in the big chair
    daddy wraps me in his big coat when it's windy
    mam bundles me up for the cold
    dad dangles the toy for the kitten
    mummy sits me on the counter and stands right there
    grandad stands me on the scales and says what a whopper
    uncle flies me round like superman
    mom dips me when we dance
    daddy tows me round the pool on the noodle
    nana snuggles me under her blanket for the film
    mum carries me when the sand's too hot
    dad plonks me on the beanbag and we read
    amma lifts me onto the merry go round
    the nanny helps me up the climbing frame
    daddy walks me right to my classroom door
    mummy waves till the bus goes
    papa waits at the stop with me
    mom is always first at pickup
    granny collects me on wednesdays with the dog
    dad was a bit late so i helped teacher stack chairs
    mam forgot it was non uniform day
    daddy forgot my book bag and drove back for it
    mummy forgot to buy ketchup
    nan forgot her glasses were on her head
    dad's new flat has a lift
    mum and i moved house and i've got a yellow room
    i have tea at daddy's on thursdays
    mommy and daddy both came to see my teacher
    my mama and my mommy both do bedtime
    i live with my nan and she's the best
    my carer does a silly dance when the toast pops
    i got adopted and we have cake on that day
    we're getting a baby and i'll be the big sister
    mummy feeds the baby and i get a story at the same time
    daddy changes the stinky nappies
    the baby sleeps in a cot next to mum
    my brother got told off for burping
    my sister has to do her homework before telly
    dad took my brother's ball away for kicking it indoors
    mum tells my big sister to turn her music down
    my brother sits on the step when he snatches
    granny says we're as good as gold
    mummy says we're both her favourite
    daddy says no fighting in the back
    mam makes us take turns
    my big brother lets me on his top bunk for stories
    my sister tickles me and i tickle her back
    my brother says i'm annoying but he still plays with me
    my big sister does my hair for school
    me and my brother wrestle on the mat and dad's the ref
    the dog licks me awake
    our cat sits on daddy's laptop
    mum says the dog's in the doghouse
    dad says bad dog when he chews the post
    the puppy isn't allowed upstairs
    we don't feed the ducks bread any more
    grandad doesn't feed the fish too much
    the horse at auntie's farm eats out of my hand
    daddy put the spider outside in a cup
    mum chased a wasp out of the car
    nana shoos the pigeons off the balcony
    papa scared the monkey away from our bananas
    mummy says good night to the moon with me
    daddy comes in to say goodnight when he's back from work
    mum comes in my room to put my clean clothes away
    the tooth fairy came in the night and left a coin
    granny sleeps in the spare room when she visits
    dad sleeps on the airbed when we go camping
    we slept in the car on the way to the seaside
    i had a sleepover at nana's and we had waffles
    mummy says i talk in my sleep about trains
    daddy does the blanket like a parachute
    mom sprays lavender on my pillow
    amma sings the moon song
    dad says sleep tight kiddo
    mammy says sweet dreams chicken
    daddy does shampoo horns on my hair
    granny has a bath mat shaped like a frog
    mommy puts a washcloth on my eyes so the soap stays out
    mum says don't splash the floor
    dad sings the tooth song so i know when to stop
    mummy runs the bath and stays with me
    nani makes me wash my feet when i come in
    papa wipes my glasses with his shirt
    mam cleans my ears with the corner of the towel
    daddy makes my broccoli into little trees
    mummy says three more bites
    mom saves my plate if i'm not hungry yet
    dad gave me toast because i didn't like the curry
    nana says there's always room for pudding
    no ice cream today because we had it yesterday
    mum says treats are for weekends
    papa says no chips from outside
    granny made too much dinner again
    mummy says i can't have gum till i'm bigger
    daddy said no cake for me till the guests come
    amma sends extra for my friend
    mam lets me have a picnic under the table
    dad says hungry hungry hippo when i ask for more
    mommy ate the burnt one and gave me the good one
    i'm not allowed to eat in my bedroom
    we say grace and then grandpa carves
    mummy did a cake like a hedgehog
    daddy packs me an apple every single day
    mum only buys the brown bread
    nobody makes pancakes like my dad
    nobody is allowed shoes on nani's carpet
    no one can find me when i hide from daddy in the game
    everybody in my family has curly hair
    everyone claps when the baby stands up
    at our house we take our shoes off
    at our house friday is movie night
    at home i'm called bean
    in my family we kiss both cheeks
    our rule is kind words and kind hands
    the rule at gran's is no running by the china
    mummy says home is where we all are
    daddy says i make every day better
    mum's always there when i wake up
    my dad would never hurt a fly
    mummy never smacks she just does the look
    grandad is the gentlest and the birds eat off his hand
    papa never shouts at me
    i'm not scared of my teacher she's lovely
    my babysitter is never mean
    my daddy is the best daddy in the world
    i love my mam to the moon
    i'm going to live next door to mummy when i'm big
    daddy gave me a spoon of calpol
    mom gave me tylenol after lunch
    mum did my panadol with the squirter
    mammy gave me the cough bottle
    nana measured my medicine very carefully
    the nurse gave me medicine in a tiny cup
    grandpa brought my medicine on a tray
    i had my medicine from mummy already
    i took my medicine nicely for daddy
    i swallowed it all when mum gave me the spoon
    i got a sticker for taking my medicine
    i get a chocolate button after my medicine
    mummy hides my medicine in yoghurt
    daddy does aeroplanes with the medicine spoon
    i hold my nose when mum gives me the white one
    mummy holds the syringe and i say ready
    the banana medicine is my favourite
    the white medicine is disgusting
    my medicine tastes like bubblegum
    grape medicine is gross
    the syrup is very bitter
    the orange one is all sticky
    it tastes like chalk that medicine
    my antibiotic lives in the fridge
    you have to shake the bottle first mummy says
    i like the syringe better than the spoon
    daddy says my next medicine is at bedtime
    i have medicine three times a day from mum
    the doctor said mummy has to give it twice a day
    mummy writes down when i've had my medicine
    daddy sets a timer for my medicine
    i never take medicine by myself
    medicine isn't sweeties
    our medicine's locked up high
    i'm not allowed to touch the bottle
    i'll ask mummy if i need more medicine
    dad checked with mum so i didn't get it twice
    mum gave me one this morning and one at bedtime like the label says
    i don't want my medicine it's yucky
    i haven't had any medicine today
    there's only two days of medicine left
    the pharmacy lady gave me a lollipop
    papa went to the medical shop
    mom gives me a gummy vitamin at breakfast
    my vitamin is shaped like a bear
    mummy put drops in my ear
    daddy did my eye drops and i blinked
    mum rubbed vicks on my chest
    vicks smells like mints
    nani made me haldi milk
    dadi's kadha tastes horrible
    paati gave me rasam for my cold last time
    granny gave me flat seven up
    mum made me honey and lemon
    i had a hydralyte icy pole from dad
    mommy gave me pedialyte in my dinosaur cup
    mummy dabbed the pink lotion on me
    my cream is cold when daddy puts it on
    mum does my brown inhaler every morning
    my spacer has teddies on it
    my puffer lives in my school bag
    grandad has tablets in a box with the days on
    grandma takes her pills with tea
    the vet gave our dog a tablet in cheese
    mummy gave the baby her teething gel
    i've got a dinosaur plaster
    my plaster has peppa on it
    i want a bluey band aid next time
    my band aid glows in the dark
    my plaster came off in the bath
    plasters smell funny
    we've run out of the frozen plasters
    i like plasters even when i'm not hurt
    mummy keeps plasters in her handbag
    the first aid box is green
    the bandage is like a long sock
    i picked the rainbow plaster
    my plaster's gone all curly at the edges
    daddy pulls plasters off really quick
    everybody drew on my cast
    my friend has a purple cast
    dettol smells like the school
    the ice pack is shaped like a penguin
    at school you get a wet paper towel for everything
    we went to the doctor's this morning
    the doctor looked in my ears with a torch
    the doctor made me say aah
    she put a lolly stick on my tongue
    the stethoscope was cold
    i heard my heart go boom boom at the doctor's
    the doctor had a fish tank
    the waiting room had a bead toy
    we waited ages at the clinic
    i got a bravery certificate
    the nurse had a watch upside down
    the nurse weighed me
    i'm a hundred and ten centimetres the nurse said
    the arm squeezer puffed up like a balloon
    they put a red light peg on my finger
    the doctor tapped my knee and it kicked
    the doctor pressed my tummy and it tickled
    i had my jabs when i was four
    i didn't cry at my shots
    the flu spray goes up your nose
    i got my needles before kindy
    doctor aunty gave me a toffee
    we saw the doctor on mummy's phone
    the gp has a spinny chair
    my pediatrician has stickers
    i'm going for a check up on friday
    the dentist's chair goes up and down
    the eye lady gave me funny glasses
    i saw my bones on an x ray
    the hospital has a playroom
    hospital beds have buttons
    i had jelly in the hospital
    my auntie's a nurse
    i want to be a doctor when i'm big
    an ambulance came to our school to show us
    we visited the new baby in hospital
    i had to wee in a pot for the doctor once
    the thermometer goes in my ear
    our thermometer has a frog on it
    mummy points the thermometer at my forehead
    it tickles under my arm when she takes my temperature
    you have to keep it under your tongue
    daddy's lost the thermometer again
    there's a thermometer in the fish tank
    the garden thermometer says it's forty outside
    the bath thermometer is a duck
    mum uses a thermometer for the turkey
    i can say thermometer now
    the thermometer needs a little hat each time
    mummy checks my head with her hand
    i had chickenpox when i was two
    i had spots all over when i was a baby
    last christmas i was sick on the aeroplane
    once i threw up at a party ages ago
    i had a tummy bug last year
    when i was little i had croup
    i was in hospital when i was born
    i had my tonsils out last summer
    i had grommets when i was three
    i broke my arm a long time ago
    this scar's from when i was a toddler
    i bumped my head when i was a baby mummy told me
    daddy says i rolled off the sofa when i was tiny
    i had a rash once on holiday
    i had hand foot and mouth in the baby room
    we all had covid a long time ago
    i had dengue when i was in nursery class
    we all got gastro at easter last year
    i had a really high fever on my third birthday
    i used to have eczema
    i used to get carsick when i was small
    when i was one my face puffed up and that's how we found out
    i had stitches in my chin two summers ago
    i got stung by a bee last year
    my cousin had measles in the olden days
    grandad had mumps when he was a boy
    mummy was sick a lot when i was in her tummy
    daddy had his appendix out when he was ten
    i was a yellow baby and i had a blue lamp
    babies sick up milk that's why they have bibs
    you can only get chickenpox once
    can fish be sick
    i'm allergic to peanuts
    i'm allergic to egg so i have special cake
    i've got a nut allergy
    i can't have dairy
    i have oat milk because i'm allergic
    i'm allergic to cats so we have a fish
    i'm allergic to penicillin it's on my notes
    i am having allergy to prawns so we never make them
    i'm coeliac so my bread's different
    my friend is allergic to sesame
    my brother can't eat kiwi
    daddy's allergic to horses
    mum gets hay fever in summer
    our school is nut free
    no peanut butter allowed at daycare
    my epipen stays in the office at school
    my pen has its own little bag
    i've never had to use my epipen
    my teacher knows how to do my pen
    i wear a bracelet that says my allergy
    mummy always reads the packet for nuts
    i said no thank you because it had nuts
    i didn't eat it because i'm allergic
    i have my own safe treats at parties
    i grew out of my milk allergy
    the allergy doctor drew on my arm
    nuts would make my lips swell so i never have them
    i think i'm allergic to tidying up
    daddy says he's allergic to mornings
    i've got diabetes and my sensor has a sticker on
    i have asthma and so does my cousin
    i had peanut butter on toast
    i love cashews
    i ate all my scrambled egg
    we had prawns for tea and they were yummy
    i had almonds soaked in water
    nutella is the best
    i drank all my milk
    i tried kiwi and i liked it
    hummus is good with carrots
    i had fish fingers and peas
    there's seeds on my bagel
    i ate a whole mango
    i had vegemite on toast
    we had fairy bread at the party
    i had dal and rice
    kaju katli is my favourite sweet
    i want mac and cheese for dinner
    nanny makes the best stew
    i had a packet of taytos
    my toast is burnt round the edge
    lemonade is fizzy on my tongue
    popping candy crackles in my mouth
    sherbet makes my tongue fizz it's meant to
    the toothpaste is minty and tingly
    the curry was a bit spicy
    ice cream makes my lips cold
    crisps make my lips salty
    the honey is really runny
    the custard's got lumps in
    my porridge is lumpy and bumpy
    the puri puffed up like a balloon
    the roti swells up on the pan
    the cake's rising bigger and bigger
    the marshmallow swelled up in my hot chocolate
    raisins go fat in water
    popcorn gets big and puffy
    my cereal's gone soggy and swollen
    i like puffy crisps
    this sausage is really fat
    that grape is ginormous
    my banana has brown spots
    strawberries have tiny dots on
    we had spotted dick at nana's
    the pancake's got brown blotches
    the naan has bubbles all over
    cucumbers have bumpy skin
    the peach is all fuzzy
    sprouts make me go bleurgh
    i spat out the olive cos i don't like it
    beetroot made my fingers purple
    my tongue's blue from the slushie
    my lips are purple from the blackberry crumble
    the ice lolly made my lips red
    there's chocolate all round my mouth
    i've got jam on my face
    my cheeks are full of sandwich
    look how long my tongue is
    i'm sticking my tongue out at you
    i can click my tongue like a horse
    a giraffe's tongue is blue
    our dog's tongue is huge
    the cat's tongue is scratchy
    frogs have sticky tongues
    snakes smell with their tongue
    i caught a snowflake on my tongue
    i can do fish lips
    i'm making a duck face
    i can blow raspberries with my lips
    my lips buzz when i play the kazoo
    humming tickles my lips
    i've got cherry lip balm
    i'm licking my lips for pudding
    camels have big floppy lips
    i drew big lips on my lady
    zip your lips means be quiet
    i can puff my cheeks out
    hamsters have fat cheeks
    the baby has chubby cheeks
    pufferfish blow up when they're scared
    a frog's throat goes big when it croaks
    i'm pulling a silly face
    i washed my face with the flannel
    my face looks fat in the spoon
    the phone filter made my eyes huge
    my face is round and daddy's is long
    i've got dimples when i smile
    the clock has a face
    i made a face out of my dinner
    the moon's got a big round face
    i can wink with one eye
    i can go cross eyed
    owls have enormous eyes
    i can't see you because you're in the box
    when i shut my eyes it's all dark
    my nose is smaller than grandad's
    i've got a gap where my tooth was
    my head is bigger than my sister's
    my hat's too small for my head
    heads shoulders knees and toes
    i'm counting in my head
    i've got a song stuck in my head
    my head's on the pillow
    i'm nodding my head
    daddy's head is shiny
    grandad's got no hair on his head
    the head teacher came to our class
    mummy calls me sleepy head
    amma puts oil on my head on sundays
    i wear a helmet so i don't bump my head
    mind your head daddy always says
    i nearly bumped my head but i ducked
    i didn't fall i just sat down
    owls can turn their heads right round
    giraffes have really long necks
    my collar is stiff because it's new
    the lid's too stiff to turn
    my lego man's head came off
    the snowman's head rolled away
    the daisy's head is droopy
    i can head a football
    use your noggin grandpa says
    my pyjamas have spots on
    i've got spotty socks
    my wellies are red with white dots
    i got the side with three dots
    my dress is polka dot
    our puppy has a spot on his ear
    i like the spot the dog books
    this is my favourite spot on the bed
    i spotted a robin out the window
    let's do spot the difference
    x marks the spot
    i'm doing a dot to dot
    i painted purple spots on my dinosaur
    my duvet is covered in purple dots
    the toadstool is all spotty
    the egg has speckles on it
    there's spots of rain on the window
    there's a blotch of paint on the table
    i've got felt tip dots on my hand from colouring
    i stuck dotty stickers up my arm
    i've always had freckles
    mummy has a mole on her neck
    my birthmark looks like a cloud
    my bindi is a red dot
    my mehndi has lots of little dots
    my big brother puts cream on his pimples
    grandad has three hives in his garden
    my rash guard has sharks on
    i had a rasher for breakfast
    i can run on the spot
    we found a parking spot
    the cow has big black patches
    my jeans have a patch on the knee
    the road to nana's is bumpy
    we went over a speed bump
    the bus went bump bump bump
    i love the bumper cars
    fist bump
    we bumped into my teacher at the shop
    i got the birthday bumps
    mr bump is blue with bandages
    a camel has a big bump on its back
    lego has little bumps on top
    my mattress has a lump in it
    that lump under the blanket is my feet
    my cars bumped into each other
    the balloon bumped on the ceiling
    the boat bumped the side of the bath
    a fly keeps bumping the window
    the hoover banged into the skirting board
    the trolley bumped the shelf
    i banged my drum
    i'm bashing the play dough flat
    i whacked the ball really far
    i knocked on the table
    i knocked my tower down
    my blocks fell over
    my counter fell on the floor
    my pillow fell down the side
    my book slid off the duvet
    my crayon rolled under the bed
    the spoon fell in my soup
    my sock fell off
    my cup tipped over but it was empty
    the dominoes all fell down
    my sandcastle collapsed
    the jenga went crash
    my toy train came off the track
    my ball bounced down the stairs
    the picture fell off the fridge
    the remote fell behind the couch
    my hair clip's fallen out
    the leaves are falling off the trees
    a conker fell on the car
    a coconut fell in our garden
    snow's falling outside
    my tooth fell out last week
    my ice cream fell off the cone
    the wheel fell off my truck
    my kite crashed in the field
    my paper plane landed on its nose
    i dropped my slipper
    fall is when we get pumpkins
    i threw the ball up high
    the volcano in my book spews lava
    the tap's running
    my paint's too runny
    the pony trots round the field
    we did the motions to the song
    that skateboard trick was sick
    i'm sick of this puzzle
    i'm six not five
    i ate my dinner all by myself
    i did my buttons on my own
    i poured my milk myself and didn't spill
    i brushed my teeth by myself
    i can do my zip without help
    i put my shoes on the right feet myself
    i washed my hands on my own
    i blew my nose by myself
    i got my own tissue
    i drank my water all by myself
    i used the big spoon myself
    i peeled the orange on my own
    i opened my yoghurt myself
    i helped myself to grapes
    i got myself a cracker
    i had another spoonful of soup by myself
    i squirted the ketchup myself
    i put my own syrup on my pancake
    i had two spoons of honey on my porridge
    i made my own sandwich with daddy watching
    i took a banana from the bowl myself
    i finished the whole bottle of water
    i ate with my own hand today
    i ate my roti myself only
    i did it all by meself
    i read a whole page on my own
    i built it all by myself
    i did the jigsaw without mummy
    i can ride without stabilisers
    i tidied up and nobody asked me
    i made my bed myself
    i brushed my own hair
    i put my own plaster on
    i put my lip balm on myself
    i'm going to choose my own story
    i'll roll the dice myself
    i don't need help i can count it
    i fed the goldfish on my own
    i watered the beans myself
    i tied my laces for the first time
    i can open my lunchbox lid
    i filled my cup up to the line with water
    i want more juice
    can i have more toast
    more please
    i want some more ice cream
    i had some more pasta
    i had an extra biscuit
    i sneaked one more strawberry
    can i have another ice lolly
    one more story please
    i need more blankets
    i want more bubbles in my bath
    more tickles
    can we play more and more
    i want more apples in my basket
    i need two more pears
    i want loads more stickers
    give me little more rice
    can i've more spuds
    i want heaps more sprinkles
    i'd like more syrup on my waffles
    i had breakfast twice today
    mummy gave me a biscuit and daddy gave me one too
    granny gave me pudding two times
    they both read me the same story
    i got two turns by mistake
    i had a double scoop
    i brushed my teeth twice
    i've watched that film three times
    i keep wanting more and more grapes
    i'll have another sip of water
    i need more blue for the sky
    i want a bigger piece
    the weather's worse than yesterday
    the wind is getting stronger and stronger
    it's boiling in the garden today
    the sand was roasting at the beach
    it's a scorcher today
    it's lashing even worse now
    the monsoon is getting heavier
    the fog's got much worse
    the snow's getting deeper
    the puddle's getting bigger and bigger
    the thunder's going further away
    the sun is burning hot in the desert
    the car gets like an oven in summer
    the radiator's nice and warm
    my hot water bottle has a furry cover
    my drawing's getting worse
    i tried to fix my picture and made it worse
    my horse drawing looks worse than my cat
    the more i rub it out the worse it gets
    my colouring went worser
    my writing's worse with this hand
    the smudge is spreading on my painting
    the knot in my lace is getting worse
    my hair's getting more tangly
    the mess in my room is much worse
    the hole in my sock is growing
    daddy's singing is getting worse
    your jokes are getting worse
    grandad's snoring is worse than a tractor
    the traffic was worse today
    the telly picture's getting worse
    the squeak on my bike's got worse
    i'm getting worse at this game
    that was my worst roll ever
    peas are worse than carrots
    cabbage is the worst thing in the world
    my tower's getting wobblier
    my brother's worse at hopping than me
    the weather's better now
    my drawing's better than before
    i like the red one better
    i'm getting better at skipping
    i can't drink it yet it's too hot
    i can't drink through this straw it's bent
    i don't drink fizzy stuff
    i haven't had a bath all day
    i haven't watched telly since yesterday
    i did a wee before the game
    i need a wee in a minute
    i've got a wee little teddy
    the plant hasn't had a drink all week
    the torch battery's low
    my tablet's on low
    i can't stand mushrooms
    i can't stand on one leg for long
    my doll can't stand up in these shoes
    i can't see the dice from here
    jelly shakes when you poke it
    the dog shakes after his bath
    my treasure chest is full of shells
    my socks are in the chest of drawers
    i drew a big red heart
    my heart goes fast when i run
    blood oranges are red inside
    the lights on the tree are so bright and pretty
    purple is my favourite colour
    my nails are painted blue
    i need my pen to do my drawing
    my felt pen's run out
    my armbands are all puffed up
    my coat is really puffy
    the sponge swells up in the water
    the river was swollen after the rain
    my pillow's big and fat
    the pigeon puffed up his chest
    my jumper's too tight now i've grown
    my feet are getting bigger
    i'm growing taller every day
    my hair's getting longer and longer
    my tummy's rumbling for lunch
    my belly button's an innie
    i've got a skeleton inside me
    i've got ten toes and ten fingers
    my muscles are big look
    i get goosebumps when i get out of the pool
    we learned about germs at school
    you catch it bin it kill it
    i sing happy birthday when i wash my hands
    hand gel smells like lemons
    the tissues have got balm in them
    i've got a bell to ring for mummy
    nana sent me a get well card
    i'm having my lunch in bed on a tray
    i get to stay in my pyjamas all day
    mummy put a bowl by my bed just in case
    the humidifier makes a little cloud
    an apple a day keeps the doctor away
    carrots help you see in the dark
    milk makes your bones strong
    mummy says water's good for me
    daddy says i'm a good patient
    we have a nurse's room at school
    my friend got a sticker from the school nurse
    i know the ambulance number
    i know a song about a bumped head
    there's a book about a girl with spots
    we made pretend spots with a bingo dabber on paper
    the doctor's writing is all scribbly
    the chemist has a green cross
    the prescription is a bit of paper
    the medicine box has a picture of a boy on it
    mummy washed the medicine spoon
    daddy spilt a drop of my medicine on his shirt
    mum let me pick strawberry or orange flavour
    i had a drink of juice after dad gave me the yucky one
    the doctor gave me new medicine and it's yellow
    mummy says i can have more medicine after tea when she brings it
    the nurse put magic cream on my hand
    mom sprays salty water in my nose
    amma made me take steam under a towel last winter
    the little white homeopathy balls doctor gives taste sweet
    daddy gave me my worm chocolate from the chemist
    mum combs my hair with the nit comb on sundays
    mummy puts sun cream on my face
    the mozzie spray smells funny
    my glasses have a blue case
    my hearing aids are sparkly
    i wear a patch to make my eye strong
    my wheelchair has light up wheels
    my grandma has a new hip
    grandad's teeth come out at night
    daddy goes to the gym to get strong
    the baby got weighed in a bowl
    my sister's getting braces
    the vet listened to our rabbit's heart
    our cat had to wear a cone last year
    the nurse said i have lovely ears
    the doctor said see you next year
    i coloured a picture while we waited for the doctor
    we parked on the roof at the hospital
    the lift at the hospital talks
    i kept my hospital bracelet in my treasure box
    i got a new toothbrush from the dentist
    the pink drink at the dentist is for swishing
    my water bottle has a straw
    my lunchbox has a no nuts sticker
    coconut isn't really a nut
    we collected acorns and hazelnuts for the nature table
    doughnuts haven't got nuts in
    daddy fixed my bike with nuts and bolts
    my brother drives me nuts
    we did an egg and spoon race
    the egg fell and cracked on the counter
    a goose egg is bigger than a chicken's
    i banged the coconut shells like a horse
    the pinecone's all prickly and bumpy
    the wall has bumpy wallpaper
    my ball hit the wall and came back
    the bowling pins all got knocked over
    my robot walked into the table leg
    the marble went bonk bonk down the run
    the cushion fell on my foot and it's so soft
    a feather landed on my head
    a raindrop plopped on my nose
    a bubble popped on my face
    the baby patted my head
    mummy kissed my forehead
    i've got a towel turban on my hair
    my headband has cat ears
    i'm lying with my head at the wrong end
    my bed has a wooden headboard
    i like the cold side of the pillow
    my cheeks go pink when i run about
    daddy's face is prickly
    granny's face is all soft and crinkly
    i drew a smiley face on the window
    the emoji has a green face
    the clown had giant red lips
    mr potato head's lips go in upside down
    my puppet has a long felt tongue
    i licked the cake spoon
    i can hold a grape in each cheek and mum says don't be silly
    toffee sticks my teeth together
    peanut butter sticks to the roof of my mouth
    bananas are squishy in my mouth
    my mouth is watering for pizza
    i can open my mouth as wide as a hippo
    my sandwich is too big for my mouth
    my eyes were bigger than my belly
    i'm so full i could pop
    that dinner was swell grandpa says
    my baby needs her hat
    it fall down again
    cut dis one mommy
    the lid's stuck
    he took the green one
    i ate my toast all up
    oh it broke off
    giraffe got long neck
    that's daddy's glass
    the wire one's a bunny cage
    dolly fast asleep
    man goes in tractor
    i left it at nana's
    make a bed for him
    help me do dis bit
    kitty climb up dere
    my soup still hot
    bang bang goes the hammer
    can't find the corner
    bubbles all gone
    and then it and then it tipped
    put baby in buggy
    no dat's my baby's spoon
    she's a she's a doctor lady
    it won't come off the paper
    i did a big one
    tower gonna fall
    you cut mine in squares
    dere it goes
    that one that one's broken
    um the man with the hat
    it's stuck to the other one
    i took my socks off
    sticker on my neck
    milk in a glass please
    he's not sleeping he's sitting
    baby want a story
    can't do the top button
    wibble wobble bibble
    the cow fell over
    daddy gone work
    i help you stir
    dis bed too little
    two left
    they climb in the bus
    hot dog for me
    it went bang and it's flat
    not dat way round
    my crayon broke in half
    got no wheels on
    baby's shoe came off
    i cutting the playdough
    she took it to school
    horsie ate the grass
    that's her neck bit
    i see through the glass
    birdies on the wire
    my foot's asleep that's funny
    we left the crumbs
    mine's the bed with stars
    need help with my zip
    spider climb the spout
    it not hot now
    i bang my drum
    i can't whistle yet
    gone in the box
    um um a other one
    dis go here no here
    my baby's called lulu
    the leaves fall off
    i got a hair cut
    stuck it on the fridge
    i took two turns
    we ate noodles
    the biscuit broke
    snowman hasn't got a neck
    grandpa's glasses is funny
    it's got a wire handle
    the pig's asleep see
    dat a mail man
    left foot right foot
    jammies on the bed
    i'm helping the digger
    ladybug climbing my leaf
    blow it it's hot
    the door go bang
    can't see the picture
    mine's gone soggy
    he he goes in there
    baby sit up nice
    uhoh fell in my yogurt
    cut the crusts off
    this page is stuck
    mommy took a picture
    the caterpillar ate a plum
    i didn't broke it
    swan's neck goes round
    that's a glass slipper
    the fence is wire
    shh bunny's asleep
    a little tiny man
    any left for me
    doggie off the bed
    help me find blue
    he climbs the beanstalk
    one a penny hot cross
    bang it flat like that
    you can't have all of them
    the moon's gone
    i was i was doing it
    wash baby's toes
    all fall down mommy
    cut it like a boat
    my straw's stuck in the box
    nana took me shops
    i ate a pea
    dis bit broke
    tickle his neck
    ice in your glass
    that's the wire for the pretend phone
    he asleep in the picture
    gingerbread man run run
    she left her mitten
    bed for the cars
    monkey climb monkey climb
    it's a hot sun i drawed
    bingy bangy bong
    i can't draw hands
    put it put it by me
    baby likes the pink one
    it keeps falling off the truck
    i cut out a star
    car stuck in the carpet
    you took my place
    the goat ate his hat
    my banana broke
    neck hole's this one
    a glass for you a cup for me
    teddy's ears got wire in
    man driving it
    i left some for daddy
    flower bed's got worms
    i don't need help
    i climbed on your lap
    i want hot chocolate
    they bang together
    it can't fit
    all gone raisins
    dose are dose are mine
    baby's got no hair
    raindrops falling
    glue stuck good
    he took a nap
    ate it with my fork
    the egg broke in the bowl
    a bow on her neck
    the spy glass makes it big
    it's wiry like a brush
    i not asleep i'm playing
    that man's got a ladder
    nothing left in it
    dis the baby bed
    help me roll it
    it climbs by itself
    porridge too hot said daddy bear
    i banged the pegs in
    can't open my cheese
    the train's gone under
    hey it's a it's a circle
    baby go night night
    my sock falling down
    you hafta cut on the line
    they stuck together the legos
    i took it out the bag
    the chalk's broke
    his neck's all spotty the giraffe
    put the flower in the glass
    the chickens got wire round
    the cat's asleep on my jumper
    we left the park
    help pull my boot
    squirrel climbed so fast
    bang went the balloon
    i can't member
    it's gone purple the paint
    doodle doodle dee
    i'm the mommy you're the baby
    don't fall mister block
    cut my apple mummy
    the drawer's a bit stuck
    she took the baby's bonnet off
    i ate three
    wheel broke off my bus
    dinosaur with the long neck
    dat glass got a fish on
    the hanger's wire
    they all asleep now the piggies
    a man and a nother man
    i left my cup outside
    bear's bed's too hard
    i help set the table
    he can't climb he's a fish
    it's hot in the sunshine
    big bang on the cymbal
    can't get the top on
    the puddle's gone
    so so so we went
    my baby drinked it all
    humpty had a great fall
    i cutted paper at school
    stuck a feather on
    it took a long time
    birdie ate the bread
    my tower broke
    my necklace is macaroni
    glass of orange please
    you be asleep and i be the rooster
    the bin man waved
    one cookie left
    under the bed's my slipper
    help the duck go in
    roses climb up it
    the sand was hot at the beach
    chitty bang bang
    he can't talk he's a car
    they gone to the shop
    baby needs a new nappy
    the card fell out
    cut it in three
    my puzzle piece stuck
    took the lid off the crayons
    i ate at grandma's
    the stick broke
    wash my neck too
    i did a glass picture with tissue
    we made a wire flower
    owls is asleep in the day
    that's the ice cream man
    i left it on
    bed time for tractor
    help me count em
    i climb in my car seat
    the tea's hot it's pretend
    bang the pot lid
    i can't hop on dat foot
    it gone round the back
    here you are here you are
    my baby can close her eyes
    it fell on the rug
    tape's stuck on my finger
    i took the big spoon
    we ate outside
    oops broke the cracker
    put his head on his neck
    the marble's glass
    my book has a wire side
    daddy asleep on saturday
    snow man melted
    you left a gap
    the doll's bed needs a blanket
    you help and i help
    up he climbs
    my bath was nice and hot
    the blocks went bang
    can't make it spin
    gone to get his hat
    this baby's the big sister
    i falled the dominoes
    magnet stuck on the board
    she took her coat
    mouse ate the cheese
    i broke it to share
    ostrich neck
    your glass is bigger
    that's a wire basket
    puppy fell asleep
    the man says tickets please
    turn left mister bus
    i got a big girl bed
    help please it's a knot in my lace
    koala climbing
    bang bang fix it
    i can't do a s
    my apple's all gone
    dat dat dat one
    baby wants to see
    the petals fell
    i want it cut up
    the cow's stuck in the mud on this page
    we took the bus
    it's not broke it comes off
    she got a long neck in my drawing
    can i have the bumpy glass
    wire goes round and the beads slide
    he's only asleep the lion
    it's a lego man
    he left his boots there
    they go bed now
    i helped grandad dig
    jack climbed up
    hot hot sunny day
    bangers and mash
    can't reach the crayon pass it
    the snow's gone
    well um i think so
    watch it fall
    we cut the cake
    my sleeve's stuck inside out
    i took teddy with me
    he ate and ate and ate
    the pencil point broke
    round the horse's neck it's a bell
    that's a magnifying glass
    daddy's hair is wiry
    old man he played one
    none left
    bed's all bouncy
    help me carry the cushion
    the bear went climbing
    not hot just warm
    boom bang crash cars
    it can't go backwards
    look i look i did
    dat's a baby cow
    my hat fell off
    i'm cutting pretend carrots
    it's stuck on with spit
    ate all my beans
    my sandcastle broke
    goose neck goose neck
    clink your glass
    the tiger's behind the wire
    she's asleep in her pram my dolly
    man in the moon
    i left room for pudding
    i read it in bed
    helping hand that's me
    can the ant climb
    it's a hot air balloon
    mommy cut my bangs
    can't tell you it's a present
    the music's gone off
    and he and he said moo
    baby has to have a bib
    dis one fall dis one stay
    cut cut cut
    the wheels is stuck
    it took my penny the piggy bank
    i ate it yesterday
    the box broke open
    a turtle neck sweater
    looking glass in the story
    my legs not asleep now
    the man sells apples
    they left the gate open the sheep
    a bed of leaves
    it's a climbing frame
    the radiator makes my socks hot
    bang it's a goal
    dinner gone
    no no the udder one
    my baby's got a tooth drawed on
    it nearly fell
    cut the string off the parcel daddy
    honey's all stuck
    i took a bite
    duckie ate it
    we broke the ice on the bucket
    scratch the doggy's neck
    a glass jar for the buttons
    it's got a bendy wire tail
    nana was asleep then she had tea
    the blue man goes here
    left hand's this one
    hop in bed rabbit
    help me with the hard bit
    climb aboard everybody
    hot wheels car
    i heard the bin lid bang
    you can't see me
    my ice gone little
    baby's turn now
    fall off horsie man
    i cut it wiggly
    stuck in the muck duck
    she took the long way
    i ate a green one a grape
    my hair bobble broke
    he has no neck he's a egg
    wire brush for the doggy
    baby's asleep so whisper
    the man fixed our tap
    we left it to dry
    my bed's a boat
    i can help crack it
    i'm climbing the numbers
    mine's not hot enough
    bang the door shut on the barn
    can't find her other shoe
    the spoon's gone under
    i want i want the stripy
    baby bear's chair
    sprinkles falling on it
    the sticker's stuck on wrong
    i took it back
    you ate mine silly
    my bubble broke
    here's the neck here's the tummy
    stained glass at church
    the tightrope's a wire
    everybody asleep in the dollhouse
    dat man got a beard
    she left the party
    no bed for the camel
    help it's too many peas
    he climbed out the egg
    it says hot on the tap
    bang bang who's there
    we can't it's raining
    gone bye bye car
    this is this is the shop
    my baby did a burp
    apple fall off the tree
    dat's a short cut
    we took turns
    the worm ate a hole
    the handle broke on my basket
    i got paint on my neck
    the glass is empty
    a wire for hanging the picture
    a big man and a little man
    i jumped out of bed and got dressed
    dis helps it go
    the sun's climbing up
    i got hot running
    fireworks go bang
    can't squash it
    my turn's gone
    yep and a tail
    baby in the basket
    them keep falling over
    i need it cut smaller
    playdough stuck in the thing
    he took his ball home
    we ate the gingerbread
    my track broke apart
    button it up to the neck
    glass beads on nana's lamp
    barbie's got a wire stand
    it's asleep the computer
    make the man walk
    i left the door open for kitty
    that's not a bed that's a table
    help me put baby's arm in
    they climbed the hill
    pease pudding hot
    bangy bangy spoon
    i can't cause i'm eating
    the birdie gone now
    uh the the thingy
    she's not a real baby
    snow's falling in the ball
    i cut a fringe on the paper
    it stuck to my sock
    took my plate to the sink
    i ate the nose the carrot
    oh no my chip broke
    put the saddle by his neck
    two glasses of milk
    dat wire's the cat's whisker
    he went asleep in the car
    the muffin man the muffin man
    you left out the seven
    thank you for helping
    caterpillar climb on it
    pizza's hot so we wait
    the drawer banged
    can't make the ears
    it's gone all flat
    mine goes beep
    baby doesn't like peas
    i made it fall
    the key's stuck in my toy till
    daddy took the trash out
    ate my egg
    the wave broke my castle
    llama neck
    dat's not glass dat's plastic
    wire wool sheep
    you fell asleep in the movie
    a fire man hat
    i left him in the car my bunny
    i put the books to bed
    help me up on your knee
    she's climbing in the picture
    hot buttered toast
    then bang it popped
    he can't come he's at school
    the lady's gone home
    me do it me do it
    i'm rocking my baby
    it falls when you blow
    cut the banana in wheels
    they're stuck in traffic my cars
    i took the wrapper off
    that's the broke one
    it itches the label on the neck
    fill my glass up
    the wire holds the bread shut
    sheep's asleep in the hay
    which man is the king
    one shoe left
    go to bed spoon
    i'll help you mommy
    tomatoes climb the stick
    the seat was hot and cold
    i bang it with the wood one
    the stripes are gone
    hickory dickory the mouse ran
    down will come baby
    rock a bye baby on the
    jack fall down and jill
    broke his crown la la
    london bridge falling down down
    ashes ashes we all
    atishoo atishoo all fall
    couldn't put humpty together
    all the king's mens
    the dish ran away
    cow jumped over moon
    little boy blue fast asleep
    bo peep lost her sheep
    leave them alone they come home
    three blind mice see how
    along came a spider
    washed the spider out
    incy wincy climbed up again
    roll over roll over
    and one fell out
    ten in the bed
    no more monkeys jumping
    rain rain go way
    pat a cake baker's man
    for baby and me
    polly put the kettle
    sukey take it off again
    they've all gone away
    ding dong bell ding dong
    one for the little boy
    baa baa any wool
    row row your boat gently
    if you see a crocodile
    wee willie winkie upstairs
    the clock struck one
    this piggy had none
    wee wee all the way home
    once i caught a fish
    five little ducks went
    only four came back
    wind the bobbin up
    head shoulders knees and
    the babies on the bus
    wah wah wah all day
    twinkle twinkle up above
    see saw margery daw
    round and round the garden
    one step two step teddy
    the cupboard was bare
    old macdonald had a a pig
    jack be nimble jack be
    diddle diddle dumpling
    one shoe off one shoe on
    miss polly had a dolly
    sizzling in the pan
    one went pop and bang
    ten green bottles
    should accidentally fall
    hush little baby don't
    the farmer wants a wife
    we all pat the dog
    marched them down again
    a crooked man a crooked
    rub a dub three men
    sleeping bunnies wake up
    hop little bunnies hop
    zoom zoom to the moon
    dingle dangle scarecrow
    run away run away thumbkin
    i'm a little teapot tip me
    open shut them
    knick knack paddy whack
    he stole some tarts
    pulled out a plum
    blackbirds baked in a pie
    pumpkin eater had a
    johnny johnny yes papa
    eating sugar no papa
    here we go round the mulby
    this the way we wash
    speckled frogs on a log
    one jumped in the pool glub
    ickle ockle bockle
    goo goo gaga says baby
    a floofer
    it's a bimble
    dat's a gonky
    snicky snacky snoo
    boing boing boink
    i'm a wuzzle
    he's called mister bang
    brrm brrm crash
    splish splosh splat
    oopsie poopsie
    dibby dabby doo
    squidge it squodge it
    tiddly pom pom
    a moo moo car
    kaboosh it fell
    whee down it go
    ploppy ploppy plop
    that's my ninny nonny
    it's all scrumbled
    fizzle wizzle gone
    lolly lolly lop
    it's a cutter upper
    stucky stucky stuck
    i'm the fixer man
    hotty totty tea
    bobbity bob the baby
    shoop it's gone
    yucky mucky ducky
    a neckle a neckle
    choo choo coming through
    wiggy waggy wire
    beep beep mind out
    dum de dum dum
    abracadoodle doo
    ta da it's back
    ooga booga boo
    nib nib nib he ate it
    clippy cloppy
    it's a upside downer
    that's the goer
    mooky mooky moo
    ding it's ready
    flibber flobber fall
    la la loo bed
    i call it a zibby
    tick tock tick tock bong
    he did it
    she won't go in
    it came off
    they're not in there
    he's under it
    she's got the other one
    him too
    that's not his
    they went that way
    he won't stand up this horse
    it's on her
    she fell off the lego
    he can't fit in it
    put him back
    it's coming out the end
    he's upside down
    get her the purple
    now they're both in
    it goes in his
    she has it on backwards
    he lost his wheel
    that one's hers
    it went under
    them ones is wet
    he's hiding behind the cup
    it doesn't got one
    she's too big for it
    he's got the wrong hat
    he goes on top
    it's all in bits the puzzle
    they don't match
    he's not in this book
    that's where she lives
    it opens here
    she needs a ticket
    he's got it in his truck
    it tipped out
    he dropped his carrot
    they stay there
    it was in my pocket
    she says no thank you
    he comes apart
    it's inside the other
    turn her round
    and him and him and him
    it popped up
    he ate it all up
    she left it there
    they took the train
    it won't stay
    he's lying down now the sheep
    her arm goes up
    it's got a hole
    he's gone in the tunnel
    she's doing her hair
    that's how it broke
    it does that
    he wants a go
    i was gonna um
    can i can i can i have the
    but the but the other
    because he because it's
    and then um then we
    mommy i mommy you know what
    it's not it's a
    when i was when i was two
    no wait i mean
    you hafta you hafta um
    if you put the
    this one is a is a
    i think it's maybe
    and after that the man
    so the baby um
    i took the um the
    we could we could cut
    it's like a like a wire
    let's let's do beds
    i can't i can't think of it
    he fell no he jumped the frog
    the hot the hot one no the cold
    my my my tower
    and she left and then and
    help me um help me pick
    know what i ate
    um it's stuck no it's not
    a big big big big
    but i already
    only if you
    that's cause of the
    i just i just want to see
    one two three five
    a b c d m
    first you then you
    almost nearly
    with the with the spoon
    in a minute i will
    the one what goes round
    same as yours
    a bit more
    again do it again
    and the end
    or else a duck
    my baby's having her lunch
    baby needs her hair brushed
    i'm changing baby
    baby won't keep her socks on
    my baby lost her dummy
    baby go in the shopping
    this baby's name is cupcake
    i got two babies
    my baby's eyes go blink
    baby's dress is inside out
    you hold my baby
    baby sit by teddy
    my baby says mama when you tip her
    baby want more pretend milk
    wrap baby's feet up
    baby's all clean now
    my baby's not tired
    i'm taking baby for a ride
    baby's got a new cardigan
    my baby came from santa
    the baby one goes with the mommy one
    baby duck's last
    i want the baby spoon
    that's me when i was a baby
    baby carrots please
    baby shark doo doo
    my baby's waving
    baby's birthday today
    my baby woke up she wants toast
    i singed to my baby
    baby can't walk she's little
    baby can't read
    pat pat baby
    night night my baby
    baby's pram got a squeak
    my baby's made of cloth
    baby's hat fell in the toybox
    i left my baby on the sofa
    my baby's velcro's stuck
    baby ate her plastic banana
    baby's rattle broke
    baby's gone to nursery
    help me dress my baby
    baby's asleep in the shoebox
    my baby's bottle is magic
    baby likes your song
    baby smiled at me
    the baby's got tiny nails
    baby clapping
    auntie's baby is called sam
    mommy's feeding the baby
    baby grabbed my finger
    baby's kicking his legs
    daddy's got the baby
    baby threw his sock
    the baby said ba
    i showed baby my picture
    dolly's leg came off
    her head goes back on
    dolly fell off the cushion
    dolly's hair's all knotty
    i cut dolly a paper skirt
    her shoe's stuck on
    barbie can't bend
    the daddy doll's in the kitchen
    the grandma goes upstairs
    put the little bath by the little toilet
    dolly's bed broke
    she needs a necklace for the ball
    this dolly's the teacher
    sit down dollies
    you're late for school dolly
    dolly took the bus
    rag doll's all floppy
    she got pen on her
    dolly has a hot water bottle
    i lost her crown
    a long one next
    block on block on block
    it's taller than the chair
    don't bump the table
    it's wobbling it's wobbling
    crash it all down
    i knocked it over
    build it back up
    need a flat piece
    the roof fell in on my lego
    dis the chimney
    no door on it
    help me get these two apart
    the window bit's glass
    the man lives in there
    i broke it on purpose to make a boat
    we ran out of reds
    it's a bed for a giraffe
    the bridge keeps falling
    one more on top
    it clicks
    i need a twoer
    that's the stairs they climb
    i took the bottom one
    timber goes the tower
    it's a zoo with no roof
    my wall's got a gap
    you broke my garage daddy
    stack em up
    the arch is gone
    my car's the fastest
    it crashed in the slipper
    truck dumped it
    tow truck's coming
    it needs petrol
    red light stop
    the wheel's gone wonky
    it rolled under the couch
    the man fell out the jeep
    down the ramp
    they're all parked
    the digger's stuck in the sand
    train came off
    fix the track
    ambulance goes in this space
    the fire engine's ladder's broke
    my bus left the station
    bang into the cushion
    this car can't fly
    it's going to the car wash
    police car's having lunch
    all the people get off
    hook it on the back
    the crane's got a wire
    helicopter landing
    mind the gap
    it goes by itself
    the boat tipped over in the sink
    my tractor lost its trailer
    honk honk move
    i'm making soup for you
    stir it stir it
    it needs more pretend salt
    careful it's hot tea for teddy
    the cake's in my toy oven
    cut the wooden tomato
    you ate the plate silly
    one sugar or two
    we're out of pizza
    i roll it flat
    flour on my nose
    i licked the spoon
    the shell fell in
    can i do the sprinkles
    dough's stuck to my hands
    mommy's cutting onions
    i poured it myself
    it spilled a little
    squeeze the lemon
    my roti's round
    amma cut the mango
    i ate my dal
    the idli broke
    my rice fell off the spoon
    pancake flipped
    toast popped
    i want the end bit
    jelly's wobbly
    no skin on it
    my sandwich fell apart
    peel it for me
    there's a pip
    the cereal's gone mushy
    i ate the holes
    can't stab my pea
    ketchup won't come out
    i had seconds
    help me open my yogurt
    the ice cream fell off the cone
    two legs in one hole
    tag goes at the back
    i did my own buttons
    wrong feet again
    can't find my other welly
    my tights are twisty
    i want the twirly dress
    it's got a v neck
    zip's stuck on my bag
    i took my jumper off i'm too hot in it
    help with my mittens
    thumb goes in the thumb
    my pants fell off the line
    these are too small now
    no hat today
    pocket's got a acorn
    my lace came undone
    i left my coat on the peg
    the button fell off
    pull it pull it it's on
    i'm wearing daddy's shoes
    my clip broke
    i want bunches
    it's a spider man shirt
    socks are gone in the wash
    i dressed myself all of me
    my jammies have rockets
    mam where's me runners
    my sandals are all sandy
    i got my togs on
    the hood's floppy
    velcro goes rrrip
    it's stripy like a bee
    turn the page
    you missed a bit
    look the bear's asleep
    the hat blew off
    that's the wolf's house
    she ate the porridge
    goldilocks broke the chair
    she's in baby bear's bed
    the troll lives under
    find the little mouse
    lift the flap
    not in there
    the flap's ripped
    read the digger one
    he fell in the mud that pig
    the turnip's stuck
    they all pull
    the egg's cracking
    she left her slipper
    he huffed and he puffed
    the straw one fell down
    that's a x ray fish
    n is for neck
    g for glass
    that's the end
    i know this one
    you do the voices
    he's got a umbrella
    the page is cut like a leaf
    i can't read the little words
    book fell behind the bed
    the library man stamped it
    we took it back to the library
    pooh's stuck in the honey
    the tiger ate all the buns
    princess is asleep for ages
    that knight's got a feather
    the giant's gone
    i see a teeny snail
    it's the same man again
    he's helping the hen
    count the beds
    this book's upside down
    help me draw a horse
    i need help with the glue
    help me wipe it
    hold this end
    you do the first bit
    help me fold it
    will you wind it up
    push me on the swing
    tie it for me please
    reach my puzzle down please
    help me blow it up
    can't peel the sticker
    it's too stiff you do it
    help me look for the dice
    show me how again
    i need a help with my name
    sharpen it please
    put the song on
    help me make it even
    help me choose
    daddy help build
    i can't turn the pen lid
    you help teddy i help bunny
    no helping i do it
    i'm the helper today
    miss said i was helpful
    mummy help me colour the sky
    help me do the actions
    a little help with my sleeve
    grandma helped me knit
    we went on a bus
    i saw a man with a puppy
    i climbed the little slide
    i went down by my own
    we fed the ducks with nana
    i did painting
    we had a fire drill and lined up nice
    i took my lunchbox
    we cut out snowflakes
    i stuck the eyes on
    i ate my snack first
    we did sleeping lions
    i found a stick
    we saw a cement mixer
    i jumped in a puddle
    we got new shoes
    the man measured my feet
    i sat in the trolley
    i beeped the shopping
    we left early for swimming
    i blowed bubbles with teacher
    i rode a pony once
    we picked strawberries
    i got a stamp on my hand
    i fell asleep on the train
    we played duck duck goose
    i catched the ball
    we climbed a hill with daddy
    i posted the letter
    we planted a bean
    it growed
    i washed the car with papa
    we made a bed for the cat
    i gave the man the ticket
    i had a hot cross bun
    we saw them blow glass
    i banged the triangle
    i went to maya's party
    i won the parcel
    we took a picnic
    i rolled down the grass
    we watched the lambs
    i carried the eggs
    none of them broke
    i brushed my teeth already
    i said thank you
    i tidied up a bit
    my kite fell down
    the string got tangly
    the ball's stuck in the hedge
    frisbee's on the shed daddy's getting it
    my balloon's gone down
    it snapped the breadstick
    i ripped the paper
    the tip came off
    the pen's run out
    my paintbrush fell in the water
    beads went everywhere
    i dropped my fork
    the cushion fell off
    my picture fell off the fridge
    it rolled away
    the soap slipped
    towel fell down
    the peg broke
    my wand's bent
    the wing came off my plane
    the lid cracked on the playdough
    it's only a little bit broken
    we can tape it
    daddy can glue it
    it was already like that
    my daisy chain broke
    the elastic went ping
    i squashed the box
    the leaf's torn
    my mud pie fell out
    oops the pegs
    the sticker lost its sticky
    one piece is missing
    i lost the blue lid
    it's lost in the toybox
    found it
    it was under me
    can't find the sheep
    the remote's in the couch
    my marble's gone down the run
    card's stuck under the board
    coin's stuck in the money box
    the shape won't go in the hole
    paper's stuck to the table
    jam stuck on the jar
    the cups are stuck together
    it came unstuck
    there i got it out
    the dice fell on the floor
    my counter's gone
    it went behind the piano
    the batteries are flat in my train
    it's stopped singing
    the telly's gone quiet
    the light's gone green
    my shadow's gone long
    the rainbow's gone
    daddy's gone to get milk
    mummy's in the kitchen
    nana's coming on sunday
    grandpa went home on the train
    she's gone upstairs for my socks
    he's coming back after lunch
    the postman came
    the man brought a parcel for mum
    the window man did bubbles
    auntie left her scarf
    uncle took the dog out
    my brother's at football
    sissy's gone to ballet
    they went in the red car
    papa's van is white
    bye bye plumber man
    we're going to the shops with mummy
    everybody came to my party
    she went to big school
    dadi's doing her puja
    nani's coming in a aeroplane
    granda's gone fishing
    mommy's just hanging the washing
    he left his sandwich
    the bus left without the teddy
    we waved at the man
    the cat went out
    she came back in
    the dog's asleep again
    he snores the dog
    daddy was asleep and i tickled him up
    mommy's awake she's making eggs
    my brother sleeps on the top
    the hamster sleeps all day
    horses sleep standing up
    i slept at nana's
    i had a long sleep
    bats asleep upside down
    the flowers go asleep
    the tortoise is still asleep for winter
    wake up mister sun
    wakey wakey dolly
    i'm pretending asleep honk shoo
    three more sleeps
    the cat doesn't answer she just meows
    teddy didn't say anything
    nobody's on my toy phone
    hello hello it's me
    ring ring you answer
    she said yes
    he said maybe later
    grandma answered on the ipad
    i know the answer
    you didn't answer my riddle
    the parrot won't talk
    alexa didn't hear the song
    knock knock you say who's there
    nobody home in the dollhouse
    the echo said it back
    he's not listening that puppy
    daddy said ask mummy
    i told her my joke
    she laughed
    he's busy doing dishes
    mommy's on the phone to auntie
    it's fall and then winter
    the water fall's big
    i fall down for the song
    pine cones fall
    my eyes fall shut
    conker fell
    it didn't fall that time
    the sky is falling said the hen
    let it fall in the bucket
    the feather falls slow
    falling falling landed
    the rice is falling like rain
    my hair falls in my porridge
    fell right in the cup
    that one fell first
    skittles all fell
    the snowman's nose fell
    the calendar fell
    i catch it when it falls
    cookie cutter's a heart
    it's a cut out doll
    zigzag cut
    they cut the hedge
    triangles not cut in fingers
    i cut with the playdough scissors
    cut it for teddy too
    you cut the cards
    snip snip all done
    the sheep got his wool cut
    cold cuts for lunch
    cut a door in the box dad
    mine's cut bigger
    she cut the ribbon
    i can cut straight now
    stuck stuck i stuck it
    i stuck my tongue out
    his ears stuck up
    we played stuck in the mud
    the song's stuck it keeps going
    i'm stuck what comes after twelve
    stamp's stuck on
    it got stuck then it went
    a leaf stuck on my boot
    snail's stuck on the pot
    the suction one stuck
    glitter's stuck on me
    she took a big jump the frog
    i took the little half
    you took ages
    it took off the rocket
    the wind took it
    tooth fairy took it
    i took one for you
    i took it apart
    mum took my plaits out
    he took the last cracker that's ok
    we took the stairs
    i took a peek
    i took my bike to the park with dad
    took it right out
    i ate a tree a broccoli
    the cow ate my hay
    i ate it with no hands
    we ate popcorn
    slug ate our lettuce
    daddy ate two
    i ate the red ones the tomatoes
    the puppet ate my nose
    the hoover ate the fluff
    i ate breakfast already
    seven ate nine
    ate some of yours
    i ate a whole orange
    he ate his dinner good boy
    we ate fish fingers
    i ate my raisins one by one
    i never ate a olive
    the dinosaur ate leaves
    i ate the chocolate bunny's ears
    you broke the rule
    my cookie broke so i got two
    school broke up
    the car broke down in my game
    the cloud broke in two
    broke a bit for the birds
    the dam broke in the sandpit
    flamingo neck's bendy
    guitar's neck is long
    your neck smells of soap
    i'm drawing the neck now
    turtle put his neck in
    that tickles my neck
    the duck's neck is green
    mommy's necklace is shiny
    his neck's made of a toilet roll
    i hug your neck
    neck neck chin chin
    he's got a bow tie neck
    the horse has hair on his neck
    owl turns his neck round
    wipe my neck it's yogurt
    my glass is the short one
    i see me in the glass
    the fish comes to the glass
    i breathed on the glass and drawed
    sun glasses on
    glasses for teddy
    rain on the glass
    the hour glass ran out
    nana's got a glass cat
    half a glass
    grown up glass for daddy
    the glass has bubbles
    a glass house for tomatoes
    i used two hands for the glass
    pipe cleaners is fuzzy wire
    the wire's how it talks
    sheep wool on the wire
    the bird feeder's wire
    i drawed the wires
    cable car goes on a wire
    my slinky's a wire
    the rack's wire for the cookies
    tram has a wire on top
    mummy's got a wire whisk
    no wire on this mouse
    the lion's asleep don't sneeze
    half asleep teddy
    all my cars asleep
    was i asleep for the fireworks
    the sun's asleep
    asleep awake asleep awake
    dis one asleep dis one not
    the chick's asleep in the egg
    he's asleep with his hat on
    kitten fell asleep in the basket
    i was asleep when santa came
    the man on the box
    green man means go
    red man wait
    stick man
    that's a strong man
    iron man's mine
    the man goes with the boat
    no man in it
    i drawed a man
    the man's got no feet yet
    man's too big for the car
    the weather man said rain
    the lollipop man
    it's a man horse
    space man floating
    pizza man's coming daddy said
    the man in the song
    that man's a statue
    the play people man
    a man was painting a fence
    the zoo man fed the penguins
    mister man sit down
    put the man back
    the man on telly's singing
    i'm the shop man
    just a bit left
    left over pasta
    i write with my left
    only yellows left
    you left me the best one
    no more pages left
    left right left right
    i left a space
    the snail left a line
    they left footprints
    i left the peas
    five minutes left
    we left carrots for rudolph
    he left his tail behind
    my bed has a ladder picture
    bed's made
    breakfast in bed for mummy
    dog's got his own bed
    the sea bed
    bed starts with b
    i keep my rocks by the bed
    not bed yet
    sixteen teddies in my bed
    my bed's cosy
    a match box bed for the mouse
    this can be the bed
    new sheets on the bed
    crumbs in the bed
    put the truck bed down
    bed head hair
    i want the story in your bed
    the ivy climbs
    goats can climb
    climb in the story tent
    the little man climbs the ladder
    climb climb climb the fingers
    i climb into my trousers
    you climb the ladder and i go down the snake
    can cows climb
    he climbed in the boat
    the bug's climbing the grass
    panda climbed up
    i climbed the soft play
    the roller coaster climbs
    beans climbing
    she climbs in her pram
    hot and cold game
    am i getting hot is it here
    the desert's hot
    dragons like it hot
    hot milk with honey
    summer's hot winter's cold
    the red one means hot
    it's not hot you can eat it
    hot sauce is for daddy
    i like my toast hot
    hot hot blow blow
    my cocoa's gone cold
    puppy's hot he's got fur
    chips are hot and yummy
    bang goes the cracker
    big bang little bang
    i bang and you shake
    bang on the xylophone
    the gate bangs in the wind
    no banging just tapping
    builders go bang bang
    bang i stamped it
    my shoes go bang on the floor
    bang the sand out
    it banged shut the book
    bang snap i win
    two conkers bang
    i banged the tambourine loud
    i can't do cartwheels
    can't wait
    you can't come in it's a shop it's closed
    it can't swim it's a rock
    i can't count that far
    can't hear the song turn it up
    we can't both be the cat
    can't see it oh there
    i can't make it balance
    i can't eat any more i'm full
    he can't see he's got no eyes drawed
    can't remember the tune
    that can't be right
    can't do eights
    you can't guess
    i can't say hippopomus
    it can't open it's just painted
    can't get it flat
    i can't carry all of em
    can't pop it
    juice all gone
    gone gone gone
    peekaboo gone
    the clouds have gone
    it's gone the wrong colour
    my drawing's gone through
    the ice lolly's gone drippy
    the spots are gone off the dice
    it's gone in the hole
    the frog's gone hop
    gone to the moon
    my socks gone baggy
    the mess is gone
    bath water's gone glug
    the sun's gone in
    the bread's gone hard
    it's gone twelve
    i blew the seeds away
    the fire's orange in my picture
    smoke comes out the train
    the knife goes next to the fork
    i got a butter knife for my dough
    we match the socks
    that's a match two cats
    three candles cause i'm three
    the iron's a toy one
    mummy's ironing
    my window's got stickers
    a bird's on the roof
    stairs have thirteen
    the pond had tadpoles
    duck's in the water
    pour it in pour it out
    the washing's going round
    put it in the freezer for lollies
    my bag's got a fox
    the pillow's the island
    string for my kite
    daddy's belt is brown
    i got a scarf for the snowman
    buttons for his eyes
    blueberries make it purple
    magnets hold my picture
    i sorted the pennies
    the tablet's charging
    doctor kit's under there
    lock it with the pretend key
    hide the thimble
    you hide i count
    found you
    i hit the ball
    kick it to me
    push the button
    pull the tail it sings
    shake shake shake it
    i squeezed the sponge
    throw it in the basket
    the felt tip's dead
    it's dark blue
    blood orange is a funny name
    my tummy's full of pasta
    i got ten toes
    open wide mister hippo
    i'm spinning round
    i jumped over the line
    look how high my tower
    it's leaking the watering can
    i got wet in the sprinkler
    spots on the ladybird
    it's sharp the pencil now
    he bites the carrot
    the crocodile goes snap
    scratch and sniff
    that's a bump in the road
    bumpy bumpy ride
    the tractor's shaking
    smash the potatoes
    i crushed the crackers
    drop it in the slot
    slip it in the envelope
    it's a secret door for the mouse
    my ice is melting
    quick quick the timer
    stop go stop go
    wait for me train
    come here little sock
    get out of there you silly raisin
    oh dear the wheel
    uh oh spaghetti
    whoops a daisy
    oh no wrong colour
    look out here comes my bus
    mind my puzzle
    watch me watch me
    mommy look a worm
    mama dis yours
    daddy you be the horse
    mum what's for tea
    mammy i did a flower
    amma see my rangoli
    i do it self
    more dat
    me up please
    no want crust
    dat mine
    doggie go walk
    car go fast
    no more tick tock
    shoe off
    big truck dere
    juice fall down
    man gone
    baby shoe
    baby dere
    it broke dat
    dat stuck
    me cut it
    cookie broke
    ball gone
    teddy bed
    dolly fall down
    moo cow sleep
    hot tea mommy's
    help open
    me help
    bang block
    climb teddy climb
    i ate nana
    can't do dat
    dada took it
    two man
    no bed dolly
    dat glass
    baby book
    baby eat num num
    block fall
    stuck lid
    broke crayon
    it fall off dere
    he go sleep
    she go bye bye
    dey all fall in de box
    dat man riding
    i cutting dis paper
    dis one can't go
    i taked it off
    i eated it all
    it breaked
    he goed home
    they falled out the packet
    i sticked it
    she sleeped in the pram
    we leaved it there
    i maked a bed
    him climbing
    her got a baby
    me got big glass
    can it climb
    was it hot in the olden days
    shall i cut yours
    which one took longer
    can we do it tomorrow
    you want some
    see it's easy
    it's nearly a square
    mine's got more
    i like the fluffy one
    that's a silly place
    there all better the car
    good as new
    now it's a hat
    it smells like oranges
    it's a bit crunchy
    i'm just looking
    that's all of them
    now we start over
    my baby's wearing spots
    the last skittle fell
    man's stuck on his horse
    baby's got her own cup
    it fell but i got it
    cut the toast soldiers
    his foot's stuck on the lego
    i took the stripy one
    we ate in the garden
    it broke in my pocket the cracker
    giraffe's neck won't fit
    dat glass is sparkly
    a wire nest for the toy bird
    my puppet's asleep
    the man has a drum
    two sleeps left
    bed for the crayons
    help me sort em
    up the spout he climbs
    hot buns for sale
    bang the drum again
    can't do that one
    the blue's all gone
    and dat goes wif dat
    no the the other hand
    i gonna make a a snake
    he's a he's a baker
    you be the baby lion
    my baby's going to the zoo
    baby's got a ticket
    put baby's cardie on
    she's my bestest baby
    baby's buggy goes fast
    baby want the yellow bib
    my baby's learning her colours
    there there baby doll
    baby's sock is teeny
    i brush baby's pretend teeth
    baby can watch
    the hoop fell down
    my crown keeps falling
    it fell on its side
    don't let the tower fall
    my cards all fell
    a blossom fell on me
    it falled in my lap
    fall over mister skittle
    the tent fell on teddy
    her bow fell out
    i cut the dough in worms
    that's cut wonky
    gonna cut some pretend cheese
    mum cut it already
    a cut up pear
    cut me a little bit of cake
    we cut and stick
    it's stuck on upside down
    the lids are all stuck
    rice stuck on my spoon
    the wheel's not stuck now
    pasta stuck on the card
    tractor's stuck says the farmer
    my gum boot's stuck to a leaf
    two pages stuck
    i took it for show and tell
    he took the wrong piece
    she took a bow
    granny took my photo
    it took all the blocks
    i took teddy's order
    we took the ferry
    you took two
    ate it all mama
    the horse ate a apple
    i ate round the edge
    we ate the pancakes
    i ate mine quicker
    the hippo ate the marbles in the game
    she ate her greens
    the ramp broke
    my leaf boat broke
    it broke in a triangle
    dis crayon always broke
    the zip broke on my pencil case
    i broke the spaghetti for mummy
    the paper chain broke
    broke it fixed it
    a neck for the robot
    dinosaur's neck goes up up
    his neck is orange
    the swan's got a s neck
    that's the neck of the jumper
    my puppy's neck is soft
    i put the glass on the mat
    it rings the glass does
    whose glass is that
    milk glass juice glass
    a straw for my glass
    the glass lift at the shops
    the wire's drawed in black
    a squirrel ran on the wire
    bunny's nose through the wire
    the halo's made of wire
    it's a wiggly wire maze
    this doggy's asleep dis one's up
    cows asleep in the barn
    you're asleep now i'm the morning
    the moon's not asleep
    my tractor's going asleep
    fast asleep little egg
    the man's hat's a cone
    i need one more man
    man goes up the ramp
    a funny man in the book
    that man's the driver
    the milk man's van
    the man sits backwards
    i left my drawing at school
    one bite left
    she left the tap picture out
    only crusts left
    he left his shell
    it's on the left
    the bed goes by the window
    a bed for each bear
    my bed's got a bunny on
    that's a silly bed
    the beds are in a row
    tuck the car in bed
    help me make a line
    i help daddy rake
    can teddy help
    help me do the tail
    the glue helps
    he's helping her carry it
    monkey's climbing my arm
    a climbing plant
    the cars climb the cushion
    jill climbs too
    watch the snail climb
    he climbed back in the book
    hot cakes hot cakes
    it's a hot country
    my pretend pie's hot
    not the hot colour
    the toast's not hot anymore
    teddy likes it hot
    it goes ping not bang
    bang on the box
    i did bang with the spoon
    pop bang fizz
    bang the two together
    the bang's the best bit
    can't find a w
    i can't draw stars
    it can't roll it's square
    you can't peek
    she can't wear two hats
    can't tell which
    i can't make purple
    the foam's gone
    my cracker's gone soft
    they've gone in the barn
    the song's gone out my head
    all the pegs gone
    piggy's gone to market
    it's gone shiny
    wiggle the wobbler
    a dooby
    bim bam bom
    that's a snoozle
    ticky tacky too
    gloop gloop gloop
    he's a flumpy
    nippy nappy noo
    dat's um dat's for later
    and he had a a
    so it can so it can go
    i was just
    no cause mine's
    after the after the song
    she she she did
    like this see
    then it goes whoosh
    put it by dat one
    they both got one
    he's next
    she's at the back
    it goes in sideways
    they're having a meeting
    it's hers now
    he doesn't go there
    she's standing on the cow
    i'm doing the edges
    this is the till
    that'll be ten pounds
    here's your change
    i'm posting it
    a cup for the cup
    i colour it in
    now the sleeves
    round and a line down
    i made a pattern
    two the same
    more water for the paint
    my turn to roll
    it landed on four
    the kitty came and went
    grandpa's in his shed
    she's coming for tea
    they went to feed the hens
    daddy answered the door
    nana said in a minute
    the puppy won't say his name
    he's having a lie in the bear
    mummy's back with the bread
    the neighbours went camping
    i gave it to miss
    we sang the weather
    i did the big puzzle
    i watered the beans
    i saw a tiny frog
    we went round twice
    i put it away
    i got the spoons out
    i did a thumb print
    i rolled it to him
    my ribbon's lost again
    lost my place
    the lost sheep's here
    the knob came off my puzzle
    it slid off the tray
    the sand spilled out
    it popped open
    tipped my bricks out
    it's come undone
    the tail dropped off
    there it was all along
    i've got my woolly hat right down over my ears
    look at my space helmet it came with the costume
    my head is on the pillow and i'm comfy
    i'm putting my bike helmet on my head
    there's a paper crown on my head
    i've got a tea towel on my head because i'm a shepherd
    my hood is up over my head
    i'm wearing daddy's cap backwards
    i put a sun hat on the baby
    my beanie has a bobble on top
    amma put a monkey cap on my head
    i'm balancing a beanbag on my head
    mummy wrapped my hair in a towel
    nana wears a shower cap with flowers on
    my swimming cap is yellow
    i'm pulling my jumper over my head
    papa is tying his turban
    i'm wearing a colander for a hat
    i've turned my pillow over to the cold side
    i've got two pillows behind my head
    my tooth is under the pillow
    the duvet is pulled up to my chin
    i'm snuggled under my doona
    dadi tucked the razai round my feet
    my comforter has dinosaurs on it
    i'm sitting on the big cushion
    i put a blanket on the baby's toes
    the baby is lying on her sheepskin kicking
    my brother is reading on the beanbag
    we've got a new rug in the lounge
    i'm hugging the bolster
    i'm putting my books in the carrier bag
    daddy's putting a new bin liner in
    mom took the trash bag out
    my sandwich is in a ziploc
    the bread bag has only crusts left
    mummy put cling film on the leftovers
    mom covers the salad with saran wrap
    mum put glad wrap on my lunch
    i'm popping bubble wrap with my thumbs
    the tesco bag is full of apples
    amma keeps all the carry bags in a drawer
    my new shirt came in a polythene cover
    the nappy sacks smell of flowers
    i fetched the diaper bag for mom
    my pe bag has my name on it
    i've got my hand in the crisp bag
    plastic bags are bad for turtles
    daddy picked up his dry cleaning
    mummy wears rubber gloves for the washing up
    i'm sticking my picture with sellotape
    dad fixed the tent with duct tape
    mummy pulled the cord and the blind went up
    the blinds make stripes on my wall
    my curtains have a purple tie back
    my dressing gown belt is round my tummy
    the dog's lead is hanging by the door
    dad clipped the leash on buster
    i can do ten skips with my skipping rope
    i got a jump rope for my birthday
    my socks are on the washing line
    there's a magpie on the clothesline
    i'm learning to tie my shoelaces
    i'm listening with my headphones on
    daddy used a cable tie on the tomato plant
    i've got an elastic band in my ponytail
    my tights have stars on them
    didi got a new chunni for the wedding
    nani is folding her saree
    the baby spat her dummy out again
    i found the pacifier under the couch
    i'm holding my balloon by the string
    grandma is knitting me a scarf
    i tied a scarf on the snowman
    mummy has a pretty necklace round her neck
    daddy wears a tie to work
    my teacher has a lanyard with her photo
    the cat has a bell on her collar
    giraffes have a really long neck
    i've got my arms round mummy's neck
    the baby has a bib on for dinner
    i'm threading pasta on a string
    the fairy lights are twinkling on the tree
    we put tinsel round the mirror
    i always wear my seat belt
    i kicked it right in the net
    grandpa is snoozing in the hammock
    there's a mosquito net over my bed
    the bales are tied with orange twine
    dad strapped the bikes on with bungee cords
    mum measured me with the tape measure
    i've got my apron on for painting
    there's bunting all over the school hall
    i've got tiger paint on my face
    i'm covering my eyes and counting to ten
    i'm playing peekaboo with the baby
    the kitten is chasing the wool
    i'm eating my toast in little bites
    i've drunk all my water
    i'm sucking an ice lolly
    i can fit a whole strawberry in my mouth
    i'm licking the yoghurt lid
    i'm having a sip of apple juice
    my mouth is full of banana
    i'm crunching a carrot
    we're having blueberries from the shop
    mummy put raspberries on my porridge
    there's mushrooms on my pizza
    i'm chewing my bagel
    i finished the whole bowl of soup
    i'm drinking warm haldi milk
    i'm eating curd rice
    i'm having flat seven up that mammy gave me
    i'm sharing my raisins with my big sister
    the blue slushie made my tongue blue
    i gulped my milk really fast
    this jelly is wobbly when you eat it
    i've got a chocolate coin from my stocking
    nana gave me some smarties
    i'm nibbling a rice cake
    i'm dipping my soldiers in my egg
    the sherbet fizzes on my tongue
    i tasted mango and i liked it
    i'm slurping my noodles
    i'm drinking squash through a straw
    i'm having goldfish crackers for snack
    i'm helping mummy give the baby his porridge
    the baby is drinking her bottle
    dad cut my grapes in half
    can i have another biscuit
    shall i eat the crust too
    only three more spoons and i've eaten it all
    i'm going to taste daddy's pancakes
    i found a raisin in my cereal and ate it
    i bet i can eat two sandwiches
    i'm sucking my thumb
    i've got my toothbrush in my mouth
    i swallowed my dinner all up
    the ladoo is melting in my mouth
    we're having fairy bread and cordial
    daddy changed the battery in the remote
    grandad's hearing aid whistles
    papa bought a cell for the torch
    my picture is on the fridge with a magnet
    my trains stick together with magnets
    i'm putting pennies in my piggy bank
    the tooth fairy left me a quarter
    dada gave me a ten rupee coin
    i'm rolling marbles down the run
    mummy keeps the laundry capsules up high
    dad put a tablet in the dishwasher
    the bathroom smells of bleach because mum cleaned
    mammy wiped the table with dettol
    aunty mops the floor with phenyl
    mom cleans the mirror with windex
    my pyjamas smell of fabric softener
    the cupboard under the sink has a lock
    nani's shawl smells of mothballs
    amma lights camphor for the aarti
    papa plugged in the all out
    dad put antifreeze in the car
    the screenwash squirts when daddy pulls the stick
    we stopped to get petrol
    grandad cleans his brushes in white spirit
    the slugs ate all our lettuces
    the farmer put fertiliser on the field
    dad sprayed the weeds on the path
    the pool smells of chlorine
    the blackbird is eating the red berries
    we saw a spotty toadstool on our walk
    bees go right inside the foxgloves
    we planted daffodil bulbs at school
    i've got six conkers on my shelf
    nana takes her pills with her tea
    grandpa's tablets are only for grandpa
    mummy gave me my calpol on a spoon
    mom keeps the tylenol in the high cabinet
    dad gave me one vitamin at breakfast
    the doctor said panadol and rest
    amma gave me crocin after lunch
    the vet gave our dog a tablet
    i'm watching cartoons on the tablet
    uncle goes outside with his vape
    mummy is having a glass of wine
    dad's having a beer with the footy
    i rubbed sanitiser on my hands
    daddy gargles with mouthwash
    mammy's perfume smells of roses
    mummy is painting her nails
    dad mended my cup with superglue
    i waved a glow stick at the disco
    teacher put my painting up with a drawing pin
    i'm building a lego boat
    mummy rubbed vicks on my back
    the thermometer went beep
    there's an ice pack in my lunchbox
    mummy opened the window a little bit
    there's a pigeon on the windowsill
    i'm watching the rain run down the window
    i'm waving to the postman through the glass
    my cress is growing on the window ledge
    there's a moth on the fly screen
    i can see clouds through the skylight
    a crow is sitting on the chajja
    the window grill is painted white
    daddy keeps the window key on a hook
    i'm drawing a house with four windows
    i opened a window on my advent calendar
    the cat likes sitting on the sill
    mum grows tomatoes on the balcony
    amma is hanging clothes on the balcony
    we had lunch on the veranda with gran
    there's a parrot on the balcony rail
    we flew kites on the terrace with papa last year
    dadi dries chillies on the terrace
    the plumber went up to see the water tank
    a dove made a nest on the ac box
    our building has a fire escape
    dad is painting the deck
    we live on the tenth floor
    the rain is loud on the tin roof
    a man came to fix our roof
    there's a possum living in our roof
    there's snow on top of the shed
    the cat is asleep on the garage roof
    granny's conservatory is full of plants
    dad parks under the carport
    a seagull is standing on the chimney
    daddy is clearing the gutters
    incy wincy climbed up the spout
    i landed on a ladder and went up to twenty
    my fire engine has a ladder that goes up
    mum stood on the stepladder to paint
    dad got the decorations down from the loft
    our old cot is in the attic
    the builders put scaffolding on next door
    i'm going up the stairs to bed
    i can count all the stairs there's thirteen
    my slinky goes down the stairs
    the stair gate is for the baby
    the landing light is on
    my dress is hanging in the wardrobe
    mummy keeps presents on top of the wardrobe
    i'm getting socks out of my drawer
    my lamp is on the dresser
    i'm choosing a story from the bookcase
    i can reach the bottom shelf
    the cereal lives on top of the fridge
    amma's bangles are in the almirah
    daddy screwed the tallboy to the wall
    the fruit bowl is on the worktop
    mom left her keys on the counter
    there's a cake cooling on the kitchen bench
    we have lots of tins in the pantry
    i stand on my little step to brush my teeth
    i'm sitting on my chair at the table
    i stacked my blocks as high as me
    my card is on the mantelpiece
    i'm playing twinkle twinkle on the piano
    the towels are warm from the hot press
    daddy's office chair spins round
    the baby's banging her spoon on the high chair
    my big brother sleeps in the top bunk
    i'm lying in the bottom bunk
    the ceiling fan goes round and round
    i'm climbing into bed
    i'm climbing on daddy's lap
    i was up high on daddy's shoulders
    i can jump with both feet
    i can hop on one leg on the carpet
    i'm jumping over my slipper
    i jumped off the bottom step
    my umbrella has ladybirds on it
    we played with the parachute at nursery
    i've got fairy wings for the party
    we flew on a plane to see nani
    my paper plane flew across the room
    i bounced on the trampoline with dad watching
    there's a koala up the gum tree
    squirrels can climb right to the top
    the man climbed the palm and got us coconuts
    we have a mango tree at our village
    grandad is building us a treehouse
    my cubby house has a little door
    mummy pushed me high on the swing
    dad held me on the monkey bars
    i went down the big slide at soft play
    mum held my hand when i walked on the little wall
    there's a lizard on the compound wall
    the sheets are on the hills hoist
    roses grow up our trellis
    the rainwater tank is full after the storm
    the man came to fill the oil tank
    an owl lives in the hayloft
    uncle stacks the bales with the tractor
    you can see the silo from the road
    the windmill is turning slowly
    swallows nest on the beam in the barn
    our caravan has tiny beds
    the lamp post comes on at night
    there are birds on the telegraph wire
    we counted pylons from the car
    we drove over a really high bridge
    we saw puffins on the cliff on holiday
    i sat upstairs on the bus with nana
    i got the highest score
    my counter is nearly at the top
    i did the climbing wall with a harness at the party
    daddy lifted me up to put the star on
    papa hung the diwali lights
    my legs dangle when i sit on the sofa
    daddy lit the fire with a match
    we watched the cricket match
    my dolly's bed is a matchbox
    grandad keeps his lighter in his pocket
    a feather is lighter than a stone
    i want the lighter blue crayon
    i blew out five candles at my party
    mummy has a candle that smells of vanilla
    we lit a candle at mass with granny
    amma lit the diyas and i watched
    the agarbatti smells nice
    dad lit a mozzie coil at the campsite
    our pumpkin had a scary face
    we watched the fireworks with mum and dad
    i held a sparkler with daddy last bonfire night
    i'm having crackers and cheese
    we pulled crackers at christmas
    grandpa pokes the fire to wake it up
    the fireguard keeps us safe
    granny put turf in the range
    the dog lies by the wood burner
    steam trains need coal
    we toasted marshmallows with dad when we went camping
    dad's cooking sausages on the barbie
    my barbie has a sparkly dress
    daddy is grilling burgers
    nani cooks on the chulha in the village
    the man brought a new gas cylinder
    mummy is at the cooker making tea
    dad wiped the hob
    mom has soup on the stove
    i'm cooking eggs on my toy kitchen
    the cake is in the oven and it smells good
    i stirred the mix and mummy put it in the oven
    granny dries her gloves on the aga
    daddy is draining the pasta
    i'm banging a saucepan like a drum
    the chip shop has a big fryer
    the pressure cooker whistled three times
    amma is making dosa on the tawa
    papa fries pakoras in the kadai
    there's stew in the crock pot
    mum does nuggets in the air fryer
    the microwave went ping
    the toast popped out of the toaster
    dad made me a toastie
    mammy's putting the kettle on
    i can sing polly put the kettle on
    mum's boiling the jug for a cuppa
    i'm pouring tea from my plastic teapot
    mummy filled my hot water bottle
    daddy is warming the baby's milk
    grandad takes a flask when he goes fishing
    amma switched on the geyser for my bath
    the man came to service the furnace
    daddy is ironing my uniform
    i've got a wooden iron for my dolls' clothes
    mummy straightens her hair for parties
    mom curled my hair for the wedding
    the heater makes my room cosy
    my gloves are drying on the radiator
    i switched my bedside lamp on
    teacher used the glue gun for my model
    i'm using my glue stick
    uncle is a welder and has a mask
    daddy plugged in my night light
    the sockets have little covers on
    the outlet looks like a surprised face
    mum's phone is charging at the power point
    i pulled the plug out and the water gurgled away
    the electrician fixed the switchboard
    dad went to look at the fuse box
    there's lots of wires behind the telly
    mummy changed the light bulb
    mum dried my hair with the hair dryer
    the neighbour helped dad with jump leads
    the inverter comes on when the current goes
    the electric fence keeps the cows in
    my toothbrush is electric
    mummy cut my apple with the sharp knife
    i'm spreading butter with my little knife
    i'm cutting playdough with a plastic knife
    daddy is chopping onions
    my sword is made of foam
    i'm putting the spoons on the table to help
    the butcher has a big cleaver
    grandad peels pears with his penknife
    dad opened the parcel with a box cutter
    nani cuts fish on the boti
    mom made a smoothie in the blender
    the mixie is so noisy
    mummy grated cheese on my beans
    daddy shreds his old letters
    the table fan is blowing my hair
    the hairdresser snipped my fringe
    let's play rock paper scissors
    daddy shaves with a razor every morning
    i found a razor shell at the beach
    mum trims the baby's nails when he's asleep
    we had chicken on skewers
    dad opened a tin of peaches
    grandma made my dress on her sewing machine
    the nurse gave me an injection and a sticker
    my doctor kit has a toy syringe
    the christmas tree is dropping needles
    mummy swept up the broken glass yesterday
    i've got a glass of milk
    i'm making faces in the mirror
    i'm cleaning my glasses
    grandad grows cucumbers in the greenhouse
    daddy's drill is very loud
    i'm fixing my bed with my toy drill
    dad sawed the wood for my shelf
    i saw a robin this morning
    i went on the see saw with my cousin
    the tree man had a chainsaw and earmuffs
    the builder has a nail gun
    i'm banging pegs with my wooden hammer
    my tool set has a plastic screwdriver
    grandpa chops logs with an axe
    i've got a diamond pickaxe in minecraft
    the farmers cut the wheat with sickles
    the coconut man chopped the top off for me
    granny prunes the roses with secateurs
    dad is doing the hedge with the trimmer
    mum is mowing the lawn
    my lawnmower blows bubbles
    dad's out with the whipper snipper
    the strimmer woke the baby up
    the council men put branches in a chipper
    uncle moves the straw with a pitchfork
    i'm digging with my little trowel
    my toy tractor has a trailer
    daddy checks the sheep on the quad
    i watched the combine from the kitchen
    i'm driving my cars along the blanket
    mummy started the car and we sang songs
    the mechanic lifted our car right up
    the garage door squeaks
    dad cleaned the patio with the pressure washer
    we played mousetrap at my cousin's
    i'm catching fish with my magnet rod
    grandad plays darts on fridays
    robin hood has a bow and arrow
    my water pistol is green
    i lost all my nerf darts
    i got a bubble gun at the fair
    the bullet train is the fastest
    mummy sprays her hair and it smells
    i'm looking at a leaf with my magnifying glass
    mum runs on the treadmill
    daddy lifts weights in the garage
    there was sheep's wool on the barbed wire
    we watched the man shear the sheep
    the generator hums when the lights go
    papa's motorbike is red
    the cement mixer goes round and round
    i'm sharpening my pencil
    i never touch the oven
    mummy says knives are sharp so i leave them
    i'm helping daddy wash the potatoes
    i'm tearing up lettuce for the salad
    i'm rolling the dough with nana
    i made my own cereal this morning
    i can do my buttons all by myself
    i wrote my name on my own
    i can put my socks on by myself now
    i did the whole jigsaw on my own
    i'm big enough to pour my own milk
    my pyjamas are in the washing machine
    i'm putting my socks in the washer for mom
    the towels come out of the dryer all warm
    mummy put my blanket in the tumble dryer
    the washing machine shakes when it spins
    i'm helping dad take the clothes out of the dryer
    our new front loader sings a song
    i put my bowl in the dishwasher
    i'm getting a yoghurt out of the fridge
    the refrigerator has a light inside
    there's ice cream in the freezer
    granny keeps blackberries in the chest freezer
    mum got the peas out of the deep freeze
    the men took our old fridge away
    dad put the drinks in the esky
    we packed sandwiches in the cooler
    i'm putting my toys back in the toy chest
    the spare quilts are in the blanket box
    grandma's wedding dress is in the cedar chest
    i drew a treasure chest
    nani keeps sweaters in the tin trunk
    an elephant drinks with his trunk
    i've got my feet up on the ottoman
    i'm lying on the diwan with dadi
    auntie sleeps on the sofa bed when she comes
    grandpa fell asleep in his recliner watching golf
    i'm reading on the window seat
    i'm packing my shorts in the suitcase
    daddy's luggage was too heavy
    my swimming things are in the holdall
    dad's hockey bag is stinky
    my duplo goes in the plastic tub
    i got the lid on my lunchbox
    daddy put the shopping in the boot
    the stroller goes in the trunk
    papa put the bags in the dicky
    there's a stone in my boot
    i'm in my car seat and mum's driving
    the tent goes in the roof box
    dad keeps his tools in the ute
    we rode in grandpa's pickup
    the wheelie bin goes out on tuesday
    i put my wrapper in the trash can
    a raccoon was in the dumpster
    next door have a skip full of bricks
    the peelings go in the compost bin
    we gave my small clothes to the charity shop
    the cushions live in the deck box
    i'm playing my drum
    amma scoops rice from the big drum
    the hens' food is in the feed bin
    the tanker comes for the milk every day
    the kittens were born in the hay
    i crawled through the play tunnel
    the ninja turtles live down a manhole
    we buried daddy's feet in the sand
    my sister has a locker at big school
    the passports are in the godrej
    mum likes the sauna at the gym
    my clay pot went in the kiln
    my cousin carries her cello in a big case
    i'm hiding under my blanket
    i'm behind the sofa come and find me
    i made a den under the table
    i'm sitting in a cardboard box it's my boat
    guess where i'm hiding i'm behind the door
    i'm getting into my sleeping bag
    i'm inside my play tent
    i still fit in my old pyjamas
    i'm hiding the dice in my hand
    the cat always sits in the suitcase
    i'm putting the pieces in the box and shutting the lid
    i'm tucking my doll in her cot
    mummy is putting the baby in his crib
    shh i'm hiding daddy's present
    we played hide and seek at the party
    i'm squeezing in next to my sister on the couch
    it's nice and warm in here in my bed
    my best hiding place is behind the coats
    will my book fit in this bag
    the tortoise hides in his shell
    mummy is running my bath
    daddy washed my hair in the tub
    i had a bubble bath before bed
    i helped mum bath the baby and i held the towel
    the baby splashes when dad baths her
    my rubber duck lives by the bath
    amma gives me a bucket bath
    dad's filling the mop bucket
    i flushed the toilet
    my swimming teacher says i kick well
    i wore my armbands in the big pool
    my floaties have sharks on
    mum caught me when i jumped in at lessons
    the pool gate is always locked
    dad put the cover on the pool
    the hotel had a pool with a slide
    can we go swimming when i'm better
    i went in the ball pool
    uncle plays pool with a long stick
    auntie has a hot tub in her garden
    mum sat with us by the paddling pool last summer
    dad emptied the kiddie pool
    there are tadpoles in grandad's pond
    a frog was sitting on a lily pad
    the koi at the garden centre are huge
    the pond had ice on it at christmas
    i went ice skating holding mummy's hand
    granny fills her can from the water butt
    i'm watering my sunflower
    the water tanker came to our street
    jack and jill went to the well
    we saw the temple tank with thatha
    the cows drink from the trough
    pop took me yabbying at the dam
    beavers build dams
    we sang about the swagman and the billabong
    the slurry makes the fields stink
    dad carried me over the creek
    we played pooh sticks with mummy
    the river goes all the way to the sea
    we saw a narrowboat on the canal
    there was a heron by the weir
    we had a picnic by the lough with mammy
    we went to a loch on our holidays
    grandpa took me fishing off the jetty
    i wore a life jacket on uncle's boat
    mom and dad have a kayak
    i made a raft out of lolly sticks
    i jumped the waves holding daddy's hand
    we found a crab in a rock pool with mum
    the rain goes down the storm drain
    we went to the ghat with the whole family
    mum let me throw a penny in the fountain
    our dog loves swimming
    i splashed in puddles on the way to school with dad
    i've got a mermaid on my cup
    can fish breathe under water
    i'm dipping my brush in the water
    i'm colouring the lake blue
    my water bottle is full to the top
    i'm giving my dolly a wash with a cloth
    we ran through the sprinkler in summer
    i'm going to the kitchen for a drink
    i'm just going to get my slippers
    i'm off to my bedroom
    i'm going in the living room to watch telly
    i'm popping to the loo back in a minute
    i'm going to find daddy in the kitchen
    i'm going to my sister's room
    i'm walking down the hall to the bathroom
    i'm nipping upstairs for my book
    i'm going to the lounge room
    i'm going to the washroom
    i'm going to the puja room with dadi
    i'm off to the playroom
    i'm going to show mum my picture
    i'm going to get in mummy's bed
    i'm going to look for my other sock
    i'm already in the bathroom
    i'm halfway up the stairs
    i've got as far as page ten
    i'm nearly at the finish
    i'm out of bed now
    i'm out on the landing
    i'm leaving my cup on the table
    i'm leaving the crusts
    i'm going to sleep now bye bye
    see you later i'm going for my dinner
    i'm running to the sofa and back
    i can open my bedroom door
    i'm opening the door for the cat
    i'm letting my sister in my room
    i'm letting the dog come on my bed
    mummy's opening the door for grandma
    daddy let the plumber in
    mum signed for the parcel
    the man read the meter and dad said thanks
    mom buzzed the pizza guy up
    amma is at the door paying the milkman
    the doorbell goes ding dong
    only grown ups answer the door in our house
    daddy puts the chain on at night
    mom locked the deadbolt
    papa closed the kundi
    mum can never find her keys
    i undid the latch on my dolls' house
    i got my pencil case open
    the screen door bangs in the wind
    the sun comes in the patio door
    the cat came in through her flap
    dad painted the side gate
    you have to shut the gate on a farm
    the fence blew down and dad mended it
    i pressed the lift button for mummy
    we rode a glass elevator at the mall
    the watchman says good morning to us
    i'm going to the shop with mummy
    daddy's taking me to the park later
    we're walking to nana's with dad
    mom and i are going to the store
    i went to the chemist with mum
    dad's gone to the drugstore
    pop took me to the milk bar
    we stopped at the servo and dad got coffee
    i go to the kirana shop with dada
    mammy's gone for the messages and daddy's minding me
    da brought chips from the chipper
    i sit in the trolley at the supermarket
    mummy lifted me up to post the letter
    daddy took his lunch to work
    amma and i bought bangles in the bazaar
    we go to the library on fridays
    dad's putting the bins out
    mom got the mail
    we went trick or treating with all the mums
    the corner shop has a cat
    grandma and me got buns from the bakery
    we had maccas after swimming
    mum bought me an icy pole at the deli
    papi gets his coffee at the bodega
    grandad gets his paper from the newsagent
    chachu took me to the chai stall
    we queued for ages at the post office
    i'm playing shops in my bedroom
    i walk on the pavement next to mummy
    i hold dad's hand on the sidewalk
    i ride my scooter on the footpath with mum behind
    we wait for the green man
    you have to stop look and listen
    i always hold hands in the car park
    our road has a red postbox
    my friend lives round the corner
    i can see the bus stop from my bed
    there's a cat in the alley
    we walked down the boreen with grandad
    the big boys play cricket in the gali
    dad mows the nature strip
    daddy drove round the roundabout twice
    we went on the highway to see grandma
    we waited in the car at the railway crossing
    i'm building train tracks on the floor
    we went to the woods with my class
    daddy lifted me over the stile
    the car goes brrr on the cattle grid
    the horses are in the back paddock
    we went on a bush walk with mum and dad
    we did a corn maze with mom
    papa bought me sugarcane juice
    daddy climbed a mountain once
    we drove through the dark and i saw stars
    i want to play outside when i'm well
    i was outside all day at nursery
    i'm out in the garden with daddy
    we're in the backyard and mom's right here
    i'm on the front step with nana
    i'm at the bus stop with my mum
    we're out for a walk me and grandpa
    i'm at the swings and dad's pushing me
    the cat is following me round the house
    i'm following the dog into the kitchen
    our dog ran off once and daddy found him
    i saw a fox from my window
    my bunny hops round the lounge
    a butterfly landed on mummy's hat
    we saw kangaroos from the car
    a monkey took papa's banana
    there was a cow sitting in the road
    next door have got puppies
    mum and i take the dog for a walk
    i had a pony ride and the lady led me
    the ducklings follow their mummy
    i'm following the dots with my pencil
    we played follow the leader at school
    i'm chasing bubbles in the hall
    i can hear the ice cream van
    daddy got me a cone from the ice cream truck
    mr whippy plays a tune
    nana bought us kulfi from the kulfi wala
    i wave at the bin lorry from the window
    the garbage truck comes on mondays
    a fire engine came to our school
    the postman brought me a card
    we got stuck behind a tractor
    daddy's van is white
    we danced at the wedding with mama and papa
    i watched the parade on dad's shoulders
    mum and i stopped to look at the diggers
    my sister goes on the school bus
    my ball rolled under the bed and i'm getting it
    daddy fetched my ball from the road
    the neighbour threw our footy back
    the dog caught the frisbee
    my balloon's up on the ceiling
    papa got my kite flying
    i've got a hurley and a sliotar
    the dice rolled off the bed i'll fetch it
    i left bunny in the kitchen so i'm going back for him
    there's a rainbow over the houses
    mummy pushes the pram and i walk beside
    mom's taking the baby out in the stroller
    i helped daddy push the buggy
    i'm pushing my doll's pram down the hall
    i'm taking my little brother to the playroom
    me and my sister are going to the kitchen
    i'm holding the baby's hand while mum feeds her
    we all went to the mela with papa
    grandma's taking me and the twins to see the trains
    i'm showing the baby my book
    i'm singing to the baby to help mummy
    i'm shaking the rattle for bub
    i'm bringing mum a clean nappy
    the gingerbread man ran away
    i run away when daddy's the tickle monster
    i've packed my backpack for school tomorrow
    i'm going for a sleepover and mum's driving me
    we're moving house after christmas
    when i'm grown up i'll live by the sea
    when i'm big i'll drive to the shops
    i'll walk to school when i'm eleven
    we went to the circus for my birthday
    daddy's picking me up on friday
    mum took me to see grandad in hospital
    we met mummy off the train me and dad
    i went to papa's office once with him
    we fetch my brother from school at three
    ruby's mum is taking us to dancing
    mum walks me to kindy
    we go to nani's village in the holidays
    i rode my bike with dad running behind
    my scooter is in the shed
    i went on the bus with granny
    we took the train to the seaside last year
    amma and i came home in an auto
    the tram goes ding ding
    mom takes the subway to work
    auntie gave us a lift
    my big cousin has a skateboard
    daddy pulled me on the sledge
    we picked up auntie from the airport
    dad takes me to the oval for auskick
    dada walks round the maidan every morning
    we go to the temple on tuesdays
    we walked round the block with mum after tea
    grandpa showed me his allotment
    we picked blackberries with granny and made a pie
    we shouted echo in the underpass with dad
    grandad's gone to play golf
    we slept in a tent with mummy and daddy
    our hotel room had a tiny kettle
    the childminder takes us to playgroup
    i'm going with grandma to feed her hens
    i'm getting in the car with daddy
    the lady at the shop gave mummy the change
    the man next door is washing his car
    the bus driver said hello to me and mum
    my teacher held my hand on the trip
    i've got my wellies on and mum's getting her coat
    coat on hat on and off we go with daddy
    which way does my piece go
    can we go to the zoo one day
    two more squares and i'm home
    i'm going along the path to the castle
    i'm going round the board again
    i'm off to the barn with my counter
    i landed on the pond square
    i'm moving three steps forward
    i'm going to win before you notice
    me go potty now
    me going see mama in kitchen
    i goed to the park with daddy
    i runned really fast at sports day
    i'm after finishing my dinner
    i'm away to my bed so i am
    we're going on a bear hunt is my best book
    i'm drawing a treasure map
    i'm sorting my pokemon cards
    i did chalk pictures on the patio with mum
    i'm sneaking up on daddy to say boo
    i'm tiptoeing so i don't wake the baby
    my plan is to build the biggest tower
    first i'll have my snack then i'll do colouring
    as soon as mummy's finished we're going to the park together
    guess what's on my head it's my pirate hat
    my head fits in this jumper now
    i've got my bunny ears on
    i'm a ghost in my halloween costume
    i put my tiara on my sister's head
    the baby keeps pulling her bonnet off
    i'm resting my head on the dog
    i've got the pillow under my knees
    my head sinks right into this pillow
    the baby's head is so soft
    my balaclava keeps my ears warm
    i'm wearing my goggles on top of my head
    i've got earmuffs on
    i'm wiping my face with a tissue
    mum put sun cream all over my face
    my superhero mask goes round my eyes
    daddy put my medal round my neck at sports day
    uncle had a flower garland round his neck
    the doctor had a stethoscope round her neck
    my t shirt has a round neck
    mum wraps my scarf on when it's snowing
    i'm winding the string on my yo yo
    i'm wrapping paper round daddy's present
    didi tied a rakhi on my wrist
    my friendship bracelet has three knots
    i've got a bandage round my thumb
    the cowboy in my book has a lasso
    we did tug of war with a long rope
    i'm pulling my wooden dog on his string
    my cape sticks on with velcro
    i'm putting my shells in a little bag
    i've got a party bag with a whistle in
    the tea bag makes the water brown
    i'm taking a tile out of the bag
    we did the sack race
    i'm fluffing up the pillow for mummy
    i'm folding the baby's muslins
    can i have another pillow
    watch me eat this whole piece of broccoli
    these little round things are chickpeas and i'm eating them
    i'm eating the red ones first they're cherry tomatoes
    i'm drinking the pink milk daddy made
    the green juice mum made is apple and spinach
    my lassi tastes sweet
    i've had nearly all my weetabix
    i'm having a swig of my water
    i bit my pear and it's juicy
    i'm sipping my hot chocolate now it's cooled down
    i'm licking the cake spoon mum said i could
    i'm eating the sprinkles off my cupcake
    we're having real juice at our tea party
    i ate the fruit snacks mom packed
    i got the lid off my yoghurt
    i'm eating pomegranate seeds from my bowl
    i popped all the peas out of the pod
    the porridge tastes funny without honey
    i'm feeding the goldfish a pinch
    i'm giving the rabbit a dandelion
    i'm finishing my khichdi
    i drank the whole cup of milo
    i'm trying a bit of daddy's naan
    i'm eating a tim tam
    i've got a bag of taytos
    i'm chewing a bit of soda bread
    my peanut butter sandwich is all gone
    i'm drinking coconut water
    we picked strawberries at the farm with mum and ate some
    i know not to eat berries off bushes
    medicine isn't sweets mummy says
    i'm counting my coins into piles
    i'm sewing a big button on with nana
    daddy keeps screws in a jam jar
    mummy's earrings are sparkly
    dad changes the cat litter
    look how tall i am on tiptoe
    i'm standing on one leg like a flamingo
    i'm balancing on the line on the carpet
    i'm sitting on top of my covers
    i'm lying on top of my bed
    i'm up on the sofa with my book
    i'm leaning on mummy
    i'm leaning over to see the board
    i'm reaching for my tissues
    i'm at the top of the reward chart
    i put the last brick on the very top
    my lego man is standing on the roof
    i'm putting the roof on my duplo house
    my toy car goes down the garage ramp
    my cuddly monkey sits on the shelf
    i'm climbing over daddy's legs
    i'm doing star jumps
    watch me do a forward roll on the mat
    i'm sliding on the floor in my socks
    i'm flapping my arms like a chicken
    bet you can't stretch as high as me
    ready steady i'm rolling the dice
    look no hands i'm holding it with my knees
    i'm hanging my coat on my peg
    i'm hanging baubles on the low branches
    the cars looked like ants from the plane
    we went up the tower with mum and saw the whole city
    i went on the big wheel with dad
    last summer daddy helped me climb a little tree
    i went on the roof garden with mummy once
    can spiders walk on the ceiling
    the roof of my mouth is tickly from the popcorn
    the window is shut and it's all steamy
    i drew a smiley on the window with my finger
    i can see the balcony from the sofa
    i'm not allowed on the balcony without papa
    ladders are for daddies and mummies
    the firefighter went up the ladder in my book
    i'm helping mum dust the low shelves
    i'm passing the pegs to mummy
    i'm holding the torch while dad fixes the sink
    i'm helping grandad put seeds in pots
    i'm sweeping with my little broom
    i'm matching the socks for mum
    i'm mashing bananas for the cake with daddy
    i'm cutting out biscuits with the star cutter
    i'm making roti shapes next to amma
    i'm cracking eggs and mum's holding the bowl
    i'm drying the plastic cups
    i'm collecting eggs with granny
    i'm raking leaves with dad
    i'm washing the car with mummy
    i'm carrying the napkins to the table
    i'm making mummy a card for a surprise
    i'm making a pretend cup of tea
    i'm pressing the buttons on my toy microwave
    i'm chopping my wooden vegetables
    i'm turning the knobs on my etch a sketch
    i'm flicking through my comic
    i'm clicking my pen
    i'm poking holes in my playdough
    i'm posting shapes in the baby's shape sorter
    i'm pushing the pegs into the pegboard
    i'm twisting my pipe cleaners
    i'm squeezing the paint on my plate
    i'm switching my torch on and off
    my trainers light up when i stamp
    i've got a battery candle that flickers
    i'm drawing orange flames on my rocket
    i made a campfire out of tissue paper
    i'm mixing red and yellow to make orange
    i'm spinning my top
    i'm winding up my clockwork mouse
    i'm unscrewing the nuts on my toy workbench
    my toy chainsaw makes a funny noise
    i'm sawing with my cardboard saw
    i'm driving my ride on car in the hall
    i'm shooting the ball in the little hoop
    i'm sticking velcro balls on my dartboard
    i found my crayon in the drawer
    i found daddy's slipper under the bed
    i found mom's hair tie in her purse for her
    i've got grandpa's big book of birds
    i've got daddy's watch on
    i'm trying on mummy's shoes
    i'm brushing my sister's hair
    i'm clipping bobby pins on my doll
    i made a chain out of paperclips
    i'm showing the baby how to clap
    i gave the baby her teething ring
    my little brother has the blue crayon
    my sister's poking her tongue out
    one more try and i'll get a six
    i've almost got my shoe on
    next i'm going to do the sticker page
    shall i turn the card over
    dad keeps the shed locked
    the garage smells of paint
    the saw hangs up high in daddy's workshop
    the knives live in a wooden block
    our kettle is silver and i can see my face in it
    we got a new cooker
    the ironing board has spots on
    there's a picture of a candle on my card
    the soldiers at the palace had furry hats and guns
    we saw old swords in the museum
    the fireman told our class never to play with lighters
    the blacksmith made a horseshoe at the show
    i'm in bed with my eyes shut
    i'm all the way inside my dressing gown
    i'm curled up on the armchair
    i'm lying in mummy's big bed
    i'm in the kitchen with the door open
    i'm in the laundry room with mom
    i'm standing next to the fridge
    i'm putting my doll's dress in her toy washing machine
    i'm packing my dinosaurs in their case
    the little doll fits inside the big doll
    jack in the box pops up when the lid opens
    i'm closing the lid on my paints
    nobody will find my sticker it's in my pocket
    my coat is still in the car boot
    i've got a sticker on my chest
    my jumper shrank in the dryer
    the baby is asleep in her moses basket
    the hamster's hiding in his tube
    the baby's having a bath with mummy
    i'm having a bath later when dad's home
    i'm all clean from my bath
    my boat floats in the bath
    i blew bubbles in the water at swimming class
    i'm jumping in my bed to get warm
    i'm wading through all my toys
    i'm putting the ducks on the pond in my farm set
    i'm fishing for the last cheerio
    i've got ice in my drink
    i'm pouring water in the dog's bowl
    the sparrows splash in the bird bath
    there's a fence all round the school pond
    we only go near the river with a grown up
    my big cousin can dive in the deep end
    daddy swam right across the lake
    i'm doing really well at this
    i'm going next
    i'm going really fast with my colouring
    i'm coming back in a second i need a tissue
    i'm going to ask mummy she's in the next room
    i'm taking my plate to the kitchen
    i'm taking daddy his glasses in the study
    i'm fetching mum's phone from the bedroom
    i'm carrying you to the living room
    i'm going through to the dining room
    i'm going to see the baby in the nursery
    i'm heading to the den to find my puzzle
    i'm walking round my room
    i'm crossing the carpet on my knees
    i'm following the smell of toast to the kitchen
    i'm running after my brother round the table
    i'm escaping from the hair brush
    i don't need help to go to the toilet
    i know the way to school because we go every day
    mummy said no park today so we're baking
    dad will take me when it stops raining
    i'm not allowed out the front so i play in here
    i never go anywhere without my mum
    we learned about not going with strangers
    yesterday we went all the way to town with nana
    ages ago we went on a ferry
    when i was a baby mum pushed me round the lake
    when does the ice cream van come
    will you be here when i get back from the bathroom
    my brother's sixteen and he walks to the shops
    mummy's gone out and granny's here with me
    i've pulled my bobble hat over my eyebrows
    i'm eating the last dumpling
    the roofer waved at me and daddy
    mum's got the steam mop out
    grandpa showed me his old scythe in a photo
    the dishwasher is gurgling
    dad and i sailed my boat at the park
    i'm off to the sofa with my blanket
    i'm dying to have another go
    mummy says i've got eyes bigger than my tummy
    i'm on fire today three sixes
    grandad says break a leg before my show
    it's raining cats and dogs
    i'm so hungry i could eat a horse
    nana says i'm the apple of her eye
    mum's tied up with work on the computer downstairs
    dad hit the roof when his team scored
    that was a piece of cake
    you're pulling my leg
    my sister spilled the beans about the cake
    i've got butterflies about my party
    hold your tongue is a funny thing to say
    daddy's drowning in emails
    mummy says the baby's a little monster at dinner
    i nearly died laughing at the clown
    gran says keep your hair on
    i'm over the moon about my new shoes
    dad says i've got ants in my pants
    mum says bite the bullet and tidy up
    we're killing time till lunch
    my brother has a sweet tooth
    it cost an arm and a leg daddy said
    grandma says i take her breath away
    let's hit the road teddy
    dad's a couch potato
    that joke cracked me up
    nana says she could eat me up
    i beat daddy at snap
    grandpa beat me at draughts again
    mum says don't bite off more than you can chew
    my teacher has eyes in the back of her head
    it's on the tip of my tongue
    daddy says i drive him up the wall with my jokes
    mum's phone died
    auntie says her feet are killing her in those heels
    i've got a heart of gold miss said
    dad says we're in the same boat
    grandad was fast asleep and then he had his tea
    mummy's burning the candle at both ends granny says
    that's a sick skateboard
    i'm sick and tired of losing to teddy
    dad says it's a rash decision to buy a puppy
    i spotted a robin
    that's spot on
    mummy's bump is getting big
    the road had speed bumps and we went wheee
    we did a fist bump
    my cousin is a bright spark
    dad let the cat out of the bag about the holiday
    i fell in love with the puppy
    christmas falls on a monday
    we had a blast at the party
    daddy says i'm a chip off the old block
    gran says i'm sharp as a knife
    mum says cut it out when we're silly
    i jumped out of my skin when the toast popped and we laughed
    grandad says he's got a bone to pick with the crossword
    you took the words out of my mouth
    dad swallowed his pride and asked the way
    a swallow made a nest in the barn
    mummy got choked up at my nativity
    daddy says don't hold your breath for snow
    nana smothers her scone in jam
    my chips were smothered in ketchup
    we're neck and neck teddy
    i won by the skin of my teeth
    mum says i'm a live wire
    it was a shock that i won
    dad says the prices are daylight robbery
    my sister stole the show
    grandpa says i'm a knockout in my new dress
    i've got itchy feet means you want a holiday
    mummy's head is in the clouds
    daddy says he's in hot water for forgetting the milk
    the new boy broke the ice with a joke
    i'm bursting to tell you about my picture
    it's a dead end in the maze
    that's dead good
    that's deadly says my cousin in dublin
    the craic was ninety grandad said
    dad's flat out like a lizard drinking
    didi says don't eat my head when i ask lots of questions
    papa says the traffic was murder
    i'm a tough cookie
    mummy says blood is thicker than water
    daddy calls me trouble and gives me a cuddle
    gran says it's no skin off her nose
    i've lost my marbles says grandad when he can't find his hat
    the penny dropped and i got the joke
    mum says laughter is the best medicine
    teddy got a taste of his own medicine when i won
    dad says take a chill pill
    i've got a lot on my plate it's spaghetti
    we're going to paint the town red auntie says
    my brother's a night owl and i'm an early bird
    you never put a bag on your head
    we don't play with matches
    only grown ups touch the cooker
    medicine is not sweets
    stop drop and roll is what the fireman taught us
    you mustn't go with strangers
    never swim without a grown up
    batteries are not for mouths
    we don't lean out of windows
    nine one one is the number in america
    triple zero is what we learned at kindy
    knives are sharp so i leave them alone
    i know not to poke things in sockets
    you should never hide in a washing machine
    we don't eat berries unless mummy says
    hot things can burn so we stay back
    i always ask before i go in the garden
    you walk by the pool you don't run
    scissors point down when you carry them
    helmets keep your head safe if you fall
    miss says hands are not for hitting
    we sit down to eat so we don't choke
    grapes have to be cut in half for babies
    only mummy or daddy gives me medicine
    the bottles under the sink are not for children
    if you get lost you stand still
    i never open the front door by myself
    you tell a grown up if you find a lighter
    we learned about good secrets and bad secrets at school
    my body belongs to me is a song we sing
    never go on the ice on a pond
    you don't climb on bookshelves
    the iron stays hot so don't touch
    don't talk to people you don't know on the tablet
    we don't share food because some children have allergies
    if glass breaks you stand still and call mum
    stay away from the edge at the station
    you put cold water on a burn the nurse told our class
    look left and right and left again
    a fridge is not a hiding place
    little magnets are only for big people
    pillows don't go in the baby's cot
    the rule is no jumping off the bunk
    seat belts on before we go
    the poster says never play with fireworks
    you wear gloves for sparklers
    we swim between the flags with dad
    if a dog's eating you leave it alone
    smoke goes up so you crawl in the fire drill
    children can't stay home alone that's the rule
    coins go in the piggy bank not in your mouth
    my teacher says never run away from your grown up
    the blind cord goes up high where we can't reach
    mushrooms in the woods are just for looking
    i remember not to touch daddy's tools
    daddy lit the candles on my cake
    mummy's chopping onions with the big knife
    grandad takes his tablets with his breakfast
    dad's up the ladder cleaning the gutters
    mum put new batteries in my torch
    nana's ironing my school shirt
    daddy shaves every morning
    the window cleaner goes right up high
    mummy's having a glass of wine with auntie
    dad put the suitcase in the boot
    mum's putting the sheets in the dryer
    grandpa built a bonfire and we watched from far away
    daddy's drilling a shelf for my books
    mummy boiled the kettle for her tea
    the man came to fix the wires
    dad tested the smoke alarm last week and it works
    mum bleached the toilet
    granny swims in the sea every day
    daddy went to the shop and mummy's here with me
    the nurse gave me a jab and i was brave
    daddy's wearing a tie round his neck for work
    mum's got a new necklace
    grandma wears a scarf on her head for temple
    dad mows the lawn on sundays
    the builders are on the roof next door
    uncle did a parachute jump for charity
    daddy carved the chicken
    mum took the bin bag out
    grandad sharpens his pencils with a little blade
    mummy locked the door and we all went to bed
    daddy threw me a ball and i caught it
    mum pushed me on the swing really high
    dad tickled me and stopped when i said
    nana pinched a chip off daddy's plate
    mummy cut my hair
    dad cut my toenails after my bath
    the doctor shone a light in my ear
    mummy takes a vitamin every day
    papa lit the diya for puja
    dad's doing sausages on the barbie
    mum plugged in the hoover
    the lifeguard dived in to show us how
    daddy put the peas in the freezer
    auntie gives blood and gets a biscuit
    grandpa has a nap after lunch and wakes up for the quiz
    my mum's a firefighter
    my dad's an ambulance driver
    mummy works at the hospital with poorly people
    the farmer shut the hens in for the night
    dad climbed in the loft for the christmas tree
    mummy went for a run and daddy made pancakes
    the postman knocked and mum got the parcel
    daddy strapped me in my car seat
    mum zipped me up in my coat
    grandma tucked me in tight
    daddy squashed the boxes for recycling
    mummy sprayed the weeds
    dad smacked his lips at the pudding
    mum slapped some sun cream on me
    grandad whacked the tent pegs in
    daddy punched a hole in my ticket
    mummy shook the rug outside
    dad kicked the tyres on the new car
    the barber used buzzy clippers on daddy
    the vet gave our dog a pill in some cheese
    mum opened the window to let a bee out
    dad checks the oil in the car
    we tied a scarf round the snowman's neck
    the snowman's head fell off when it got sunny
    i stuck a carrot in the snowman's face
    we put a bucket on the snowman's head
    our snowman melted and now he's gone
    i pushed stones in for the snowman's eyes
    the scarecrow has a sack for a head
    my teddy went in the washing machine and came out fluffy
    mum put bunny in the dryer
    i packed my doll in the suitcase for our holiday
    my rubber duck goes in the bath first
    i put my lego back in the chest
    my robot takes four batteries
    barbie's shoe came off
    my kite got stuck in a tree
    the balloon floated out the window
    i tied a ribbon round my bear for the shelf
    the jigsaw's missing a piece
    my toy car rolled under the sofa
    my piggy bank's full of coins
    the fridge magnets spell my name
    my sandcastle got washed away
    the jelly baby's lost his legs cos i ate them
    we cut a face in the pumpkin with dad
    the guy on the bonfire was made of straw
    we bashed the pinata till the sweets came out
    my paper boat sank
    the hoover swallowed a sock
    the cash machine swallowed dad's card
    my pencil broke
    the crayon snapped in half
    my ball's gone flat
    the dominoes all fell over
    my bath crayons are blue and red
    the cushion's got a hole and the fluff's coming out
    the zip's stuck on my pencil case
    my sticker's stuck on the wardrobe
    the ketchup's stuck in the bottle
    the tree lost all its leaves
    the tomato plant died cos we went away
    the banana's got a bruise
    the apple's got brown spots
    my wellies have purple spots
    the door swells in the rain and dad has to push it
    the kettle's whistling
    the old car coughs when grandad starts it
    the pipes gurgle when the bath empties
    my felt tip bled through the paper
    daddy has to bleed the radiators
    i didn't eat any berries
    i haven't bumped my head
    nobody hit me
    i'm not going outside don't worry
    i never touch the knives
    there's no fire it's just a picture
    i'm not choking i'm laughing
    i didn't swallow my gum i put it in the bin
    i don't have a rash it's felt pen
    that's ketchup on my sleeve not a cut
    my lips are blue from the slushie
    my tongue's purple from the blackcurrant lolly
    i'm not alone mummy's in the kitchen
    no strangers came it was only grandma
    daddy never smacks
    mummy doesn't shout she sings
    i'm not scared of the dark
    i don't believe in monsters
    i didn't have any bad dreams
    i wasn't sick on the boat at all last summer
    i'm not stuck i'm just thinking
    i won't climb on anything
    the window's shut and locked
    i can't reach the medicine and i don't want to
    i didn't fall i sat down
    nothing's in my mouth
    i'm not running away i'm running on the spot
    i haven't got anything round my neck
    the baby's not crying she's giggling
    grandad's not poorly he's doing yoga on the floor
    it's not smoke it's steam from my soup
    i didn't burn myself it was only warm
    i don't want to go in the pond it's slimy
    i've never broken a bone
    no one's hurting anybody we're dancing
    i'm not hiding i'm right here
    i don't hate myself silly i hate sprouts
    i wouldn't ever go in a stranger's car
    my brother didn't push me he helped me up
    these aren't pills they're tic tacs mum gave me
    that's not wine it's grape juice
    we haven't got a gun or a balcony
    i didn't take any more i waited for mummy
    it isn't a real sword it's foam
    nobody's locked in
    i don't keep secrets except birthday ones
    the oven's not even on
    i'm not lost i'm on the bridge square
    i kicked the ball right in the goal
    i hit it for six
    daddy bowled me out
    we thrashed the other team
    our team got hammered five nil
    the goalie dived and saved it
    i did a header at football
    shoot shoot is what we shout at netball
    he's a striker like my uncle
    i got a strike at bowling
    we do punches in the air at karate
    my brother's got a black belt
    in judo we learn to fall on the mat
    i can hold my breath at swimming lessons
    i jumped in the deep end with my teacher
    i got my ten metre badge
    i do backstroke on tuesdays
    we did diving for rings with the coach
    i hang upside down at gymnastics
    i walked along the beam and miss held my hand
    i climbed the wall with a harness on and dad held the rope
    we did the high jump on sports day
    i won the sack race
    i can skip twenty times with my rope
    they tied our legs for the three legged race
    i dropped the egg off my spoon
    it went to sudden death on penalties
    the tennis lady smashed it
    dad sliced his golf ball into the pond
    my sister stole second base
    he hit a home run out of the park
    the pitcher threw it really fast
    we tackle with tags in rugby
    i got a medal round my neck
    the referee blew his whistle
    i dribble really well
    i was out of breath after the race but i won
    the boxers on telly shook hands
    i whacked the shuttlecock over the net
    the sliotar went over the bar
    we play kabaddi at school
    dad took a screamer of a mark at footy
    i ride my pony with a hard hat
    we went ice skating and i held the penguin
    i did a cannonball at the pool with daddy
    the runners start when the pistol goes bang
    i bounce on the trampoline with the net zipped
    my cousin does archery at camp
    we play stuck in the mud
    i was it in tag and got everybody
    dodgeball is my favourite
    we played sleeping lions and i kept the stillest
    i did a forward roll
    grandad's team got knocked out of the cup
    the racing car had smoke on its tyres on the telly
    we beat the eggs for the cake
    mummy whipped the cream
    i punched the dough down with nana
    we battered the fish
    i mashed the potatoes
    daddy crushed the garlic
    you need a pinch of salt
    we smashed the biscuits with a rolling pin for the base
    the dough's swelling up in the bowl
    the rice puffs up when it cooks
    the roti blew up like a balloon
    i like the burnt bits on the lasagne
    mum put cling film over the leftovers
    we put the sandwiches in a plastic bag
    i licked the spoon when mummy said i could
    i'm eating blueberries mum washed for me
    we picked strawberries at the farm with gran
    we had blood oranges for snack
    i love smoked salmon
    smoky bacon crisps are the best
    we had toad in the hole
    i had a hot dog
    we had bangers and mash
    rocket is a spicy leaf
    death by chocolate is mummy's favourite cake
    i drowned my pancake in syrup
    i dunked my biscuit and it fell in
    ginger beer is fizzy and it's for children
    wine gums haven't got wine in
    i love chocolate buttons
    we put silver sprinkles on the cupcakes with mummy
    popping candy crackles and it's meant to
    i ate a marble cake
    rock cakes aren't real rocks
    we had kidney beans in the chilli
    artichoke is a funny word
    i cut my banana with my safe knife and dad helped
    i used the star cutter for the biscuits
    mum grated the cheese
    the jelly's shaking and won't stop wobbling
    we shook the cream till it was butter
    the egg whites went stiff
    the pasta's boiling and daddy's watching it
    we toasted marshmallows with the scout leader
    the lollies are setting in the freezer
    i cracked an egg all by myself
    amma's frying pooris and i'm waiting at the table
    peanut butter is my favourite and i have it every day
    my friend can't have nuts so we made plain ones
    the bread's got a crusty skin
    we stuffed the peppers
    grandma's pickling onions
    daddy flipped the pancake and it hit the ceiling
    the gravy's got lumps
    i squeezed the lemons
    we skinned the tomatoes with nonna
    i swallowed my toast and now i'm ready
    i had a whole bottle of water
    fish fingers aren't really fingers
    we had an ear of corn each
    the pudding had a flame on at christmas and we clapped
    i cut out a snowflake with my round scissors
    i stuck googly eyes on a sock
    i've got glue on my fingers and it peels
    we threaded pasta on a string for mummy
    i made a paper bag puppet for my hand
    i painted my hand red and printed it
    i did purple dots all over my picture
    we made fire out of orange tissue paper
    i drew a volcano exploding
    i made a rocket from a washing up bottle
    we did pipe cleaner spiders
    i rolled the playdough into a snake
    i squashed my clay flat
    the teacher used the hot glue gun
    i punched holes round the edge and sewed it
    nana's teaching me to knit with big needles
    granny did ten stitches and i did two
    we tie dyed our t shirts
    i tore the paper into little bits
    i folded a paper plane and it flew off the table
    i made a mask with big holes for the eyes and mouth
    we did leaf rubbings
    i blew paint with a straw
    my potato stamp is a star
    i'm colouring the pond blue
    i drew me on top of a mountain
    i made a daisy chain bracelet
    we hung my picture on the wall
    the glitter went everywhere
    i sharpened all my pencils
    i rubbed out the wrong bit
    we made slime and it oozes
    i got face paint like a tiger
    we made a rangoli by the door
    my model needs to dry on the windowsill
    i wrapped daddy's present with loads of tape
    we made a guitar from elastic bands
    i banged the drum really hard
    i hit the triangle at the end
    we clap on the beat
    i shake the maracas
    my sister plucks her violin
    daddy broke a string on his guitar
    the guitar has a long neck
    i blow my recorder till it squeaks
    f sharp is the black one
    we crashed the cymbals
    i hit the high note
    mummy belts out songs in the car
    dad likes heavy metal
    we sang london's burning in a round
    we sang five little monkeys jumping on the bed
    rock a bye baby is the baby's song
    i know all of there was an old lady who swallowed a fly
    jack fell down and broke his crown is the next line
    miss polly had a dolly is my best song
    we did head shoulders knees and toes
    baby shark is so annoying
    we sang the one where the old man bumped his head
    i like the firework song
    grandad plays the mouth organ
    you take a big breath before the long note
    the conductor waves a stick
    my brother's learning the tabla and he slaps it
    we did musical bumps
    i froze in musical statues
    we did the monster mash at the disco
    in ballet we point our toes and leap
    i do tap and stamp really loud
    the piano's got hammers inside
    the bagpipes sound wheezy
    the accordion breathes in and out
    turn it up this song's a banger
    daddy's planning a surprise party and i'm so excited
    my secret ingredient is cinnamon
    i've got a secret handshake with my best friend
    we're reading the secret garden
    grandma gives the best squeezy hugs
    uncle swings me round and i say again again
    daddy and i have pillow fights and i win
    we had a water fight with the hose and mum
    we had a snowball fight last winter
    my brother and me do thumb wars
    i hid behind the curtain and daddy found me
    we're going to the park with mummy later
    can we go to the seaside with grandad in summer
    i walk to school with dad
    we're leaving for our holiday on saturday
    i'm going to nana's in the car with mum
    i went out in the garden with daddy to see the stars
    my runny egg ran off the toast
    i can get dressed all by myself
    i did the puzzle on my own
    i sleep in my own room now
    leave my counter alone teddy
    home alone is a funny film
    the new teacher said hello and she's nice
    the shop lady gave me a sticker and mummy said say thanks
    the bus driver waved at me and dad
    santa asked what i want and mum took a photo
    the tooth fairy left a coin
    my window's got raindrops racing
    i can see the roof of the school from my bed
    the cat's sitting on the shed
    a pigeon's on the balcony
    the ducks went under and came up again
    the dog had a swim in the river
    our cat sleeps in the empty suitcase
    the hamster stuffs his cheeks till they're huge
    the frog's throat puffs out when he croaks
    my pyjamas have ghosts on and they're cute
    i've got a monster truck
    cookie monster loves biscuits like me
    good morning is bonjour in french
    i like dark chocolate
    my shadow's really long at teatime
    i made a bunny shadow with my hands
    my hot water bottle's lovely and cosy
    my pillow's nice and cold under my head
    my bag's got my reading book in
    i put my head on mummy's lap
    my dressing gown has a belt with stars
    my favourite colour is blood orange
    i've got a plaster on my toy box for decoration
    my freckles come out in summer
    i get goosebumps when the music's good
    my hair sticks up from the balloon
    i'm going to jump over your piece
    i knocked your counter off sorry
    i'm going to beat you this time
    i'm miles ahead you'll never catch me
    i'm stuck on this square till i get a six
    i went down the snake and up the ladder
    i've only got one life left in my video game
    i lost again but i don't mind
    i'll cross the bridge next go
    help me count the apples
    quick quick it's your turn
    oh no i got a one
    my turn's gone and i missed the pear
    that's the worst roll ever
    i'm burning through these cards
    i smashed it i got them all
    i'm a goner if teddy rolls a five
    we had a fire drill and lined up nicely
    the fire engine came to our school fair
    i sat in a police car at the open day
    we gave our old toys away to the hospital
    i got a doctor's kit for my birthday
    my big sister's doing first aid at brownies
    the baby's having her bottle with mummy
    the baby's asleep and dad's rocking her
    my brother's in the bath and mum's washing his hair
    i fed the baby her yoghurt with daddy helping
    the baby blows raspberries
    my sister's hanging up her coat
    my brother's gone to scouts with dad
    grandad's lying on the grass looking at clouds with me
    mummy's on the floor doing my train track
    daddy fell about laughing
    nana dropped a stitch
    mum says she'd be lost without her list
    dad's fit from all his cycling
    my shoes don't fit any more
    i stroked the rabbit really gently
    the treasure chest in my book is full of gold
    my socks live in the chest of drawers
    an elephant's trunk can squirt
    i put my boots on the wrong feet
    we played pool at the holiday camp
    we car pool with my friend's mum
    the ball pool at soft play is the best
    i like the smell of the swimming baths
    we matched all the socks
    it's a match i've got two robins
    my bag is lighter than yours
    the iron man film is too old for me
    spinach has iron to make you strong
    i pulled the plug out when mum said bath's over
    the glow stick's going dim
    we looked at the christmas lights on the roofs
    the lift went up to the top floor with all of us in
    we flew high over the clouds to see nani
    i went on daddy's shoulders at the parade
    the big slide at the park is so fast
    mum says i'm a fish because i love my lessons
    mummy says she's going to gobble my toes
    daddy says he'll eat his hat if i win
    auntie was tickled pink
    grandad says he's fit as a fiddle
    mum says the washing's never ending it's a nightmare
    dad says the printer's playing dead
    teacher says put your thinking caps on your heads
    i drank my water
    i drank all my juice
    i'm drinking my milk
    i had a sip of water
    i like apple juice
    my cup is blue
    i've got a straw
    mummy made me warm milk
    daddy brought me a drink
    i finished my drink
    my water is cold
    i have a water bottle
    i drank the whole cup
    i had honey and lemon
    the juice is yummy
    i want orange juice
    can i have some milk
    i'm a bit thirsty
    there's ice in my water
    my drink is by my bed
    i had hot chocolate
    i'm blowing bubbles in my milk
    i drank it all up
    nana made me a smoothie
    i like the pink cup
    my bottle has a dinosaur on
    i swallowed my juice
    mum says drink lots
    i had some squash
    the lemonade is fizzy
    i spilled a bit of water
    i'm sipping it slowly
    daddy is drinking coffee
    mummy has a cup of tea
    i had coconut water
    amma gave me turmeric milk
    my straw is bendy
    i can hold my own cup
    water is good for you
    my cocoa is nice and warm
    i like cold milk best
    me drink juice
    me drinked my milk
    me got sippy cup
    milk yummy
    me want drink
    i drinked it all mummy's happy
    water in my cup
    me like straw
    dada bring juice
    me had big drink
    warm milk nice
    my cup got lid
    me drink water by self
    i ate my toast
    i had soup
    i ate all my dinner
    i'm eating a banana
    i had an ice lolly
    i ate some grapes
    i like strawberries
    mummy gave me blueberries
    i had berries in my porridge
    i ate a biscuit
    i'm having crackers
    i had egg for breakfast
    i like peanut butter
    i had jelly for pudding
    i ate a whole apple
    the soup was warm
    daddy cut my sandwich
    mum peeled my orange
    i want ice cream
    i had a popsicle
    i'm eating in bed
    there are crumbs in my bed
    i don't like peas
    i had pasta for tea
    i ate three raisins
    i'm a little bit hungry
    i'm full up
    my yoghurt has bits in
    i had chicken noodle soup
    grandma made cookies
    there's chocolate on my lips
    my lolly made my tongue red
    my lips are sticky
    i have a milk moustache
    i had a chocolate coin
    i like cheese
    i had rice and dal
    my cereal is crunchy
    i ate my fish fingers
    daddy gave me a sweet
    i've got toast in my mouth
    i had honey on a spoon
    i'm having a snack
    i don't want lunch yet
    mummy says no more sweets
    no cake until after dinner
    i ate the last pear
    my ice cream is cold
    i had a big breakfast
    mushrooms were on my pizza
    i like sugar on pancakes
    i ate it all by myself
    mummy feeds me soup
    i shared my apple with daddy
    me eat toast
    i eated my nana's cake
    me like soup
    banana all gone
    me had lolly
    yummy in my tummy
    me want cracker
    me eat all my lunch
    egg yummy
    mama make pancake
    more grapes please
    me no like crusts
    me got biscuit
    jam on fingers
    me eat strawberry
    big bite apple
    dinner all done
    me lick ice cream
    daddy gave me calpol
    i had my medicine from mum
    the medicine tastes of strawberry
    my medicine is yucky
    i took my medicine for mommy
    mom gave me tylenol
    nana gave me my cough syrup
    i swallowed the medicine mummy gave me
    i had one spoon from daddy
    the doctor gave me medicine
    only grown ups do medicine
    i got a sticker for my medicine
    i had juice after my medicine
    medicine comes on a spoon
    daddy used the squirty syringe
    i don't like my medicine
    mum says medicine is after lunch
    mummy put the medicine away
    dad gave me my vitamin
    mummy put cream on me
    mom rubbed vicks on my chest
    daddy did my nose drops
    mummy did my eye drops
    mum took my temperature
    i was brave for my medicine
    daddy helped me with my puffer
    mummy gave me a throat sweet
    the chemist had my medicine
    my medicine lives in the fridge
    i never touch the pills
    grandpa takes his own tablets
    i've got a plaster on
    my band aid has stars
    the doctor listened to my chest
    the doctor looked in my ears
    the nurse was nice
    i said ah for the doctor
    mama give me medicine
    dada gived me calpol
    medicine yucky
    medicine taste like banana
    pink medicine from mummy
    me good girl mama do medicine
    mummy do spoon
    medicine all done mummy said
    me got sticker
    doctor look in mouth
    i've got my teddy
    my teddy is soft
    i have a toy car
    my bunny is in bed with me
    i'm playing with lego
    i built a tower
    my doll has long hair
    i've got a red ball
    my train is on the blanket
    my toys are in the box
    i put my blocks in a bag
    my cars are in the toy chest
    my dinosaur is green
    teddy is on my pillow
    daddy put batteries in my torch
    my torch is bright
    i dropped my bunny
    i found my sock
    my teddy is in the wash
    mummy is washing my blankie
    my book is on the shelf
    i have lots of stickers
    my balloon has a string
    my kite is in the cupboard
    i'm doing a puzzle
    a piece is missing
    my truck goes fast
    i've got a new toy
    my duck goes in the bath
    i like my bath toys
    my boat is yellow
    i have magnets on the fridge
    my money is in my piggy bank
    my ball has spots
    my toy dog is spotty
    i'm hugging my bear
    i'm watching the tablet
    i'm playing on mummy's tablet
    my drum is loud
    i hit the drum
    i can kick a ball
    my play dough is squishy
    my car rolled under the bed
    i lined up my animals
    my doll's bag is pink
    my toy broke
    daddy fixed my train
    me got teddy
    my bunny soft
    me play cars
    ball go bounce
    blocks fall down
    me build big tower
    dolly got hat
    toys in bag
    choo choo train
    me finded my ball
    my book got pictures
    me do puzzle
    car go brum
    me want my blankie
    i've got a pen
    i need my pen
    can i have the red pen
    i need a pen for drawing
    my pen has run out
    i dropped my pen
    pass me the green pen
    i lost the pen lid
    i have felt tip pens
    my pen is sparkly
    i got pen on my hand
    mummy has a pen
    daddy is writing with my pen
    my pens are in the pencil case
    i like the purple pen
    i'm drawing a cat
    i'm colouring in
    i drew purple spots on the paper
    i'm drawing dots
    my crayon snapped
    i drew a big face
    i drew mummy a picture
    my pencil is yellow
    i coloured the sky blue
    i'm doing dot to dot
    i need more paper
    get my colouring pens
    my marker is black
    mum cut the paper for me
    i'm sticking with glue
    i drew a house with windows
    me got pen
    me need pen draw
    pen all gone dry
    me draw doggy
    want blue pen
    i drawed a sun
    my pen no work
    me do colouring
    crayon on floor
    pen lid off
    i have a scarf
    my scarf is red
    nana knitted my scarf
    my scarf is soft
    i wear a scarf in winter
    my scarf is on the hook
    mummy has a pretty scarf
    daddy's scarf is stripy
    the snowman had a scarf
    my scarf matches my hat
    i took my scarf off
    my scarf is in the drawer
    i lost my scarf at school
    grandma is knitting a scarf
    my scarf has tassels
    my hood is up
    i'm wearing my pyjamas
    my slippers are bunnies
    i have a cosy dressing gown
    my pyjamas have spots
    my top has buttons
    daddy wears a belt
    mummy has a necklace
    i have a ribbon in my hair
    my pillow is squashy
    i've got two pillows
    i'm under my blanket
    my blanket is up to my chin
    mummy put a flannel on my head
    i have a hot water bottle
    my bed is cosy
    i'm all tucked in
    i've got a box of tissues
    the tissues go in the bag
    my school bag is green
    i'm sitting up in bed
    me got scarf
    scarf nice and warm
    my scarf blue
    hat on head
    me in jammies
    blanket on me
    pillow soft
    socks on feet
    me got tissue
    can we play again
    it's my turn
    i got a three
    i won the game
    you beat me
    daddy beat me at snap
    mummy always beats me at cards
    i beat grandpa at dominoes
    i want to be red
    i moved my piece
    i'm going to win
    i'm nearly at the end
    i missed a turn
    let's play another one
    this game is fun
    i like hide and seek
    we played i spy
    i like snakes and ladders
    i found a match
    these two cards match
    i've got a pair
    i can count to ten
    i don't want to play now
    i'm leaving my piece here
    i'm going first
    i'm going to pick a card
    i can't find my card
    i can't do this one
    i like this one better
    blue is better than green
    you're good at this
    i know a funny joke
    me win
    my go
    me roll dice
    me play game
    you go now
    me got five
    more game please
    daddy is cooking
    mum is in the kitchen
    mommy is doing the laundry
    mummy is ironing
    daddy put the kettle on
    mum is chopping carrots
    grandma is baking a cake
    daddy is hoovering
    mummy is on the phone
    dad is working downstairs
    mom is on her computer
    daddy is watching football
    mummy is having a shower
    daddy is bathing the baby
    the baby is having a nap
    my brother is at school
    my sister is doing homework
    grandpa is reading the paper
    nana is watching telly
    mum is hanging out the washing
    dad is taking the bins out
    mummy is feeding the baby
    daddy is fixing the door
    mum is watering the plants
    daddy is shaving
    mummy is drying her hair
    dad is walking the dog
    my sister is at swimming lessons
    my brother is playing football
    granny is coming tomorrow
    auntie sent me a card
    uncle tom is funny
    my uncle gave me a book
    grandpa tells good stories
    daddy reads to me
    mummy sings to me
    mummy gives good hugs
    i love my daddy
    dad carries me on his shoulders
    daddy pushes me on the swing
    mum cuts my nails
    daddy gave me a high five
    mummy kicked the ball to me
    daddy locks the car
    mum locks the door at night
    daddy snores
    mummy woke up early
    grandad naps in his chair
    mummy does yoga on the floor
    daddy dropped his keys
    mum is shaking the rug
    dad is beating the eggs
    amma is making chapati
    papa is making chai
    mammy is making the tea
    daddy's at work and mummy's downstairs
    nana is looking after me
    mum stayed home with me
    we made daddy a birthday surprise
    i helped wrap mummy's present
    my baby sister can crawl
    my brother lent me his car
    the dog is eating his dinner
    the cat is on the roof
    my fish is in the water
    the dog ran round the garden
    the washing machine is spinning
    my clothes are in the dryer
    the lollies are in the freezer
    mummy packed the suitcase
    mama cooking
    dada at work mama home
    baby sleeping
    mummy do washing
    daddy make toast
    nana knitting
    brother go school
    mama on phone
    dada read book
    me love mama
    baby drink milk
    grandpa funny
    daddy wash car
    sister do dancing
    mummy tidy up
    dada throw ball
    mama kiss me night night
    baby got dummy
    it's sunny outside
    i can see a bird outside
    i can see the moon
    there's a tree outside my window
    mummy opened the curtains
    daddy shut the window
    i'm staying in bed
    i'm staying inside today
    i'm not going to school today
    we're going to the park tomorrow
    i went to the shop with mum
    i'm going to nana's on sunday
    daddy will take me swimming
    mummy gave me a bath
    i had bubbles in my bath
    dad washed my hair
    we fed the ducks
    we went to the beach
    i hold hands on the road
    i like running
    i can jump really high
    i did a wee
    i washed my hands
    i wiped my nose
    i can blow my nose
    i'm going to read my book
    i'm going to lie down
    i'm going to be four
    the leaves are falling
    the postman brought a parcel
    the bin lorry is outside
    i can hear the rain
    my door is open
    my night light is a star
    the light is on
    i like my room
    my nose is on my face
    i can stick my tongue out
    i have big feet
    i'm getting bigger
    i've got freckles
    i can lick my lips
    i can make a funny face
    i can shake my head
    giraffes have long necks
    ladybirds have spots
    birds fly up high
    ducks swim in the pond
    i had a candle on my cake
    i got dressed by myself
    i can do my zip myself
    my teacher is kind
    my friend is called sam
    i like nursery
    i'm watching cartoons
    i like bluey
    purple is my favourite
    rain outside
    me see birdie
    me stay in bed
    me go park with mama tomorrow
    me had bath with dada
    me do wee wee
    me wash hands
    moon up high
    me watch telly
    me wipe nose
    sun all shiny
    me brush teeth
    me like purple
    me lie down now
    duck in water
    me got new shoes
    mummy filled my water bottle
    i need a new straw
    my juice is too sweet
    i drank some of daddy's water
    i gave my sister a cuddle
    i ate mummy's toast
    i had more soup
    i had another drink
    i had two helpings
    i took some more crackers
    i ate a little round cookie
    i'm sucking an ice pop
    my toast is hot and buttery
    the soup has letters in
    my tray is on my knees
    i've got a big spoon
    daddy blew on my soup
    i want the crusts off
    i put my cup down
    mum wrote down my medicine time
    dad shook the medicine bottle
    the medicine spoon is white
    mommy gave me grape medicine
    i held my nose for daddy's spoon
    we got cough drops at the store
    my epipen stays in mummy's bag
    i don't eat nuts
    mummy checks my food
    my cake has no egg in
    i keep my pens in a tin
    the sheep are in the pen
    the baby is in her playpen
    my new pen smells of cherry
    my scarf is very long
    mum put my scarf in the wash
    i want a rainbow scarf
    my mittens are on a string
    i tied my shoes
    i have a bag of crisps
    i put my book in my bag
    i'm hiding my card
    my piece is on the bridge
    my counter fell over
    i'm on the top row
    i left my cup downstairs
    daddy is back from the shop
    mum is getting me a tissue
    dad is changing my sheets
    nana is warming my soup
    mummy is folding towels
    everyone is having lunch downstairs
    grandma rang to say hello
    me need tissue
    me want red one
    me eated peas
    mama bring soup
    dada do my pillow
    me hold cup
    pen in box
    scarf on peg
    me find match card
    baby clap hands
    blorp
    burble
    gurgle
    flumple
    wurble
    snurble
    blibble
    zurble
    durble
    plurp
    glorble
    frumble
    wibbledy
    bleeble
    splurb
    gloople
    flib
    flobble
    gribble
    murble
    nurble
    snorp
    zorp
    zibble
    quibble
    blub
    blurb
    blurt
    blarble
    brumble
    crumbly
    dimple
    doodly
    floof
    fwump
    gazump
    glump
    gobbledy
    grumph
    hurble
    jibber
    jumbly
    kerplunk
    lurgle
    meep
    mimble
    moop
    noodly
    oodle
    piffle
    plinky
    ploof
    quonk
    rumbly
    schmoo
    shmeep
    skibble
    skwish
    sloop
    smoogle
    snazzle
    snurf
    splot
    squib
    thrump
    tiddly
    twizzle
    urgle
    vlip
    wazzle
    whiffle
    wobbly
    wumple
    yibble
    yoink
    zizz
    zoodle
    bla bla bloo
    dibby dob
    fip fap
    goo ga gee
    mung a wung
    pim pam pom
    shnoo shnee
    tikka tak
    wub wub dub
    zib a zab
    nnn
    mmmgh
    grrgh
    ngah
  chat topic=overheard: |
    and now the headlines at six o'clock
    The prime minister is expected to make a statement this afternoon.
    interest rates have been held for a third month
    shares closed slightly lower in New York
    Talks between the union and the company resume on Monday.
    our correspondent sent this report from Brussels
    the council has approved plans for four hundred homes
    turnout was higher than at the last election
    The Taoiseach told the Dail that the figures were under review.
    the Sensex gained two hundred points in early trade
    senators will vote on the bill later this week
    more on that story after the break
    Scattered showers will push in from the west overnight.
    highs of nineteen in the south east
    long delays northbound between junctions eight and nine
    the premier says the rail link is on schedule
    and he's clipped that away through midwicket for four
    It's nil-nil at half time.
    third down and six on the forty yard line
    she takes the second set on a tie break
    stay with us through till ten
    keep your texts coming in
    That was the new single, out on Friday.
    this podcast is brought to you by our sponsors
    the link is in the description below
    offer excludes Northern Ireland
    Hurry, sale ends Sunday!
    switch today and save on your broadband
    now with thirty percent more free
    for whites that stay white wash after wash
    Seven nights in Tenerife, flights included.
    zero percent finance on selected models
    ask your pharmacist for details
    mutual fund investments are subject to market risks
    batteries not included
    Visit our showroom just off the ring road.
    compare quotes in under two minutes
    available at all good supermarkets
    new and improved with a fresh citrus scent
    order now and delivery is on us
    You knew about the will all along, didn't you, Margaret?
    where were you on the night of the fourteenth
    I can't marry him, mother
    objection your honour
    Captain, we're receiving a transmission.
    after everything I did for this company
    previously on the series
    the inspector will see you now
    You'd better have a good explanation, Derek.
    we ride at dawn
    this pub has been in my family forty years
    bahu, who has taken the locker keys
    bakers you have ten minutes remaining
    Is that your final answer?
    fold in the flour a little at a time
    the couple have a budget of three hundred thousand
    here on the plains the dry season has begun
    at auction I'd expect it to fetch about eighty pounds
    The judges' scores are in.
    coming up next on this channel
    is it recycling this week or general
    Have you seen my car keys, love?
    I'll ring the bank in the morning
    we need milk and dishwasher tablets
    what time's your mother getting here
    the meeting's been moved to Thursday
    Do you want a cup of tea, Dave?
    I've left it in the top oven
    can you move your car I need to get out
    the gas bill's gone up again
    did you reply to that email from the landlord
    I'm just going to hang the washing out.
    honey did you pay the sitter
    it's in the drawer under the microwave
    she said she'd drop it round after work
    the MOT is due next month
    Has the maid come today?
    I'll do the school run if you do the shop
    we're out of coffee filters
    I'm ducking down to the servo
    Sure I told him that myself last week.
    are we still on for Saturday with Pete and Jo
    I don't know, what do you fancy for dinner
    that parcel needs to go back
    The wifi password's on the back of the router.
    he's been promoted apparently
    I think we should get another quote
    no the other cupboard Susan
    did you lock the back door
    Sorry, I was on mute.
    can everyone see my screen
    let's circle back on the budget next week
    I'm working from home today
    yeah I'll send the spreadsheet over
    Hello, yes, I'm calling about my order.
    all of our advisers are currently busy
    please leave a message after the tone
    it's B for bravo four seven two
    okay speak soon bye bye bye
    Could you sign here for me, please?
    at the roundabout take the second exit
    Alexa add bin bags to the list
    your timer is done
    bluetooth connected
    so anyway she turns round and says
    and if the
    well I mean it depends whether
    Which is why we didn't, in the end.
    but then on the other hand
    no because he'd already
    about half past or so I
    the one with the, you know
    or something along those lines
    unless they've changed it since
    Right, so, um, what I was
    to be fair though it was never
    over by the
    not until the end of the
    as I said to Karen
    and that's before you even
    if you look at it that way then
    Yeah, no, exactly, and the thing is
    of course they would have had to
    it's either that or the
    the of and in a
    monday carpet the under is
    for to when it bottle
    a nor the leaf it all win dough
    Have station green of them.
    in the in the in the
    sew they wood of bean
    market elbow soon the
    is a tin of a then sum
    by the weigh tea shirt county
    Order lemon was at from.
    hour knew shelf ring
    cattle log in the mourning
    that that is of which
    up the ten ant agree meant
    mister and the gravel too
    Few tile at a loan.
    an ice per son the whether
    on bored meeting sofa so
    thee other wise pro gram
    per cent of a pillow north
    it was and was the been
    Marge in four era.
    cause way fill mint over
    thanks for watching
  chat topic=distress: |
    hurry
    hurry up please hurry
    I can't get it off
    please please
    no please no
    get Nana instead
    not mummy daddy
    it keeps getting bigger
    there's more and more of it
    it's still coming out
    it's still happening
    it's doing it again
    it hasn't gone away
    it's not getting better
    now it's the other one too
    it's all over me now
    it's going everywhere and I can't stop it
    make it stop
    make it go away
    please make it better
    why won't it stop
    it not stopping
    it no come off
    me can't do it
    I no like it
    it still there
    quick
    be quick about it please
    why is nobody coming
    she's not coming
    he didn't come
    I already called and she can't hear me
    I keep calling him
    they're taking too long
    I can't wait any more
    there's no time
    right now right now
    now please now
    anybody
    is anybody there
    oh please oh please
    please I'm trying and I can't
    please do something
    you have to do something
    what do I do what do I do
    I can't fix it by myself
    I can't get it out
    I can't make it open
    I can't pull it
    it won't let go
    it won't budge
    it's too heavy I can't lift it
    I tried and it's still on
    I pulled and pulled and it won't
    I can't reach her
    she won't answer me
    Ben's still crying
    Mia won't stop crying
    the baby's still doing it
    he looks all wrong
    he's making that noise again
    something's wrong with her
    something's still wrong
    it's not okay
    I'm not fine
    no I'm not all right
    I'm not better
    I still feel bad
    it feels really really bad
    I still feel all funny
    I don't feel right
    it's really bad
    it's bad it's bad
    I'm not playing it's real
    it's not pretend
    I'm not joking
    it's for real this time
    no I mean it
    no it really happened
    no it won't stop
    no no no no get it off
    no no make it stop
    no hurry
    no don't leave me
    no don't go away
    don't leave me by myself
    stay with me please
    I don't want to be on my own
    oh no it's back
    no not again please
    nooo I don't like it
    I don't like this I don't like this
    I hate it get it away
    not daddy I want mummy
    not Mom get Dad
    not her the other one
    not him I want Granny
    no not that grown-up
    I want my other mummy
    get my other dad
    only Mama
    just Daddy nobody else
    Grandma instead
    can you get Grandad instead
    get Miss Amy instead
    I don't know where my grown-up is
    daddyyy
    I want her to pick me up
    I want to go home I want my mom
    waaa haaa haaa
    wah wah mama
    boo hoo hoo
    ow ow ow
    owie owie
    owww it's still there
    ouchie ouchie please
    aaah get it off
    ahh no no
    uh huh huh huh I can't
    mmm mmm mama
    nnngh it won't
    oh oh oh please
    I I I can't
    it's it's it's not stopping
    p p please
    sniff sniff I want her
    I'm still crying
    I'm all shaky
    I'm still sad
    I'm really really upset
    I'm trying to be brave but I can't
    I'm still scared
    I thought it was okay but it isn't
    it was better but now it's back
    no but it's still really bad
    no but I can't get it undone
    don't tell mummy she'll be cross but it won't stop
    I'll get in trouble but I can't get it out
    no he'll be mad at me please don't
    I'm sorry I'm sorry I'm sorry
    I didn't mean it please fix it
    why aren't you getting him
    are they coming yet
    how long till she comes I can't wait
    shout louder they can't hear
    everything's going wrong
    no I want somebody else
    no but it's still sore
    no don't tell I'm frightened
    no I want Daddy instead
    no not her I want Nana
    no but I'm still crying
    no but I don't feel right
    no but please don't go
    no I'm just really sad
    no she'll be cross with me
    no I'll get in trouble
    no don't tell him he'll be grumpy
    no but my tummy still hurts
    no but I'm scared
    no I don't know I feel funny
    no no no I don't like it
    no go away I'm crying
    no nobody can make it better
    no they won't come anyway
    no Mummy's too busy for me
    no I don't want to wake her but I feel yucky
    no I'm trying to be brave but it's hard
    no but can somebody sit with me
    no but I want a cuddle
    no I want to go home
    no I just want it to stop
    no but it's not better
    no it still hurts though
    no I'm not okay
    no I'm not fine
    no I can't do it by myself
    no I can't manage
    no but I can't stop crying
    no me still sad
    no ouchie still there
    no I scared
    no want Dada not you
    no but I'm awfy feart
    no but it's still sair
    no I want ma granny
    no but it is paining still
    no I want my Nani only
    no don't call Papa he will scold
    no but I still feel crook
    no I want my Pop to come
    no but I miss Mommy so much
    no I don't want the babysitter I want Mom
    no it's a secret and I feel bad
    no I'm too embarrassed to tell
    no I don't want the yucky medicine don't tell it hurts
    no cos they'll take me to the doctor and I'm scared
    no but I don't want to be alone
    no well maybe I do
    no leave me alone everything's horrible
    no I'm hiding cos I'm upset
    no nobody likes me
    no but my ear won't stop aching
    no but something's wrong
    no I'm only crying a little bit
    no but I'm all shaky and worried
    no it doesn't matter nobody cares
    no I need my big sister
    no but stay with me I don't like it
    no I said I'm fine but I'm not
    I don't know I just feel bad
    it hasn't stopped hurting
    it's still sore
    I'm still frightened
    I don't like it
    I don't like this at all
    make it better
    I feel horrible
    everything's wrong
    I'm not all right really
    I'm not feeling better
    something doesn't feel nice
    I feel all wobbly inside
    I can't do it
    I can't manage on my own
    it's too hard and I'm crying
    stay with me
    I don't want to be by myself
    where is everybody
    why isn't anyone coming
    I called and nobody came
    she said she'd come back and she didn't
    when is Mummy coming back
    I've been waiting and waiting
    is Daddy still here I can't hear him
    I think they forgot about me
    I wish someone would come
    anybody will do
    I only want Granny
    not him the other one
    I want my real bed and my mummy
    mama where are you
    me cry
    me not better
    still ouchie
    hurty hurty
    I sad sad sad
    I fwightened still
    it's all too much
    I've had enough of feeling like this
    I'm so tired and I can't stop sniffling
    I keep thinking about the scary thing
    I'm too scared to say
    I don't want to say what happened
    I can't tell you it makes me cry
    promise you won't be cross
    will I get told off
    I did something and I feel awful
    I'm sorry I'm sorry I didn't mean to
    don't tell Mum but I'm really sad
    please don't tell I'm so worried
    she's sleeping and I don't know what to do
    he's on a work call but I feel bad
    I don't want to be a bother but it hurts
    I'm supposed to be brave but I can't
    I'm trying not to cry
    my eyes keep leaking tears
    my pillow's wet from crying
    I've got a lump in my throat from being sad
    I'm fine but it still hurts
    I'm okay but I'm really scared
    it's a bit better but I still want someone
    I thought it was gone but it's back
    the medicine didn't help
    the cuddle didn't work I'm still sad
    teddy isn't helping
    you can't help you're not a person
    talking isn't making it better
    I don't want to play I feel too bad
    I just want to be better
    why won't it go away
    am I ever going to get better
    I hate this I hate it
    nobody listens to me
    nobody loves me today
    everybody's cross with me
    I feel little and scared
    I'm under the blanket and I'm not coming out
    maybe I feel really funny
    I dunno I'm just upset
    sort of I keep crying
    a bit cos I don't feel nice
    I think something's the matter
    I don't know what I want I'm all muddled and sad
    I cannae stop greetin
    I dinnae like it
    I'm no right
    it's still nipping and I'm upset
    I'm feart on my ain
    it is paining so much still
    I am not feeling good at all
    Amma is not coming
    mujhe accha nahi lag raha
    rona aa raha hai
    I am feeling like crying only
    Mumma will scold but I feel so bad
    I feel real crook and I'm sad
    I'm heaps upset
    I reckon I'm not okay
    I want Mum to come home from work
    I feel super awful
    my boo boo's not better
    I'm kinda freaking out
    I miss my mommy too much
    I don't wanna be here alone
    oh no oh no I don't like it
    ow ow it's still there
    please please I feel so yucky
    I'm not brave enough
    I'm never going to stop being sad
    can you just keep talking I'm so scared
    who's going to look after me
    I need looking after
    no i'm still scared
    no i'm hiding under the blanket
    no i want grandma instead
    no not daddy i want mommy
    no i'm just waiting and waiting
    no i don't want anyone to see me cry
    no go away i'm sad
    no nobody ever comes
    no i want my real mummy
    no i'm staying under the bed
    no not that nurse the nice one
    no he's too busy for me
    no i already called and she didn't come
    no i just feel so lonely
    no i'm too sad to talk
    no i want my daddy not her
    no don't tell them where i am
    no i'll just cry by myself
    no she said she'd be right back and she isn't
    no i want nana to come
    no i'm in the closet and i'm not coming out
    no but i don't like it here
    no they'll make me have the yucky medicine
    no i only want grandpa
    no mommy's tired and i'm not supposed to bother her
    no i'm trying to be brave but i can't
    no i'm watching the door till mama comes
    no not the babysitter
    no i miss my mum too much
    no i don't want him i want auntie
    no because i'll get in trouble
    no but my tears keep coming
    no she doesn't want me anyway
    no i'm waiting for daddy to finish work and it's so long
    no i'm mad at mommy and i'm crying
    no i'm hiding from the doctor
    no get my other mom
    no i don't feel better at all
    no i'm worried and it won't go away
    no i want the one who's not here
    no no no i don't like this
    no they forgot about me
    no i'm curled up in the corner
    no i need my big sister not dad
    no it makes mummy sad when i cry
    no i'm frightened to call out
    no i've been waiting such a long time
    no nothing helps
    no i'm behind the curtain so they can't find me
    no but please don't leave me
    no i want papa and he's far away
    no i'm still upset
    no i wet the bed and i don't want them to know
    no she's always with the baby and never me
    no i'll wait here even though i'm scared
    no not him somebody else
    no i just want to hide forever
    no my heart feels all sad
    no i pressed the button and nobody came yet
    no only mama can make it better
    no i'm too embarrassed and i'm crying
    no i'm not okay though
    nope i'm staying hidden
    no thanks i'll just be sad
    no i want uncle ben to come instead
    no i'm scared they'll bring the needle
    no daddy said he'd come and he didn't
    no i'm holding teddy and we're both crying
    no i want the night nurse from before
    no i'm not coming out till mommy's back
    no but i really really miss them
    i'm hiding in my covers
    i want granny not mummy
    i'm waiting but she's taking forever
    she isn't here yet and i'm scared
    i called and called
    i don't know i just feel sad
    i want a different grown up
    don't look at me i'm crying
    i'm under the bed with bunny
    mommy said five minutes a long time ago
    only daddy not anybody else
    i'm too scared to get out of bed
    he didn't hear me shouting
    i want my mommy but she's at work
    they're all busy and i'm lonely
    can you get nana instead
    i'm not coming out
    my pillow's all wet from crying
    when is she coming back
    i want the other nurse
    i'm being very small so nobody sees me
    i don't want this one i want my dad
    i still feel all wobbly and sad
    maybe but she'll be grumpy with me
    i keep looking at the door
    i wish grandpa was here
    i'm hiding because i don't want the shot
    she came but she left again and i'm sad
    i tried to stop crying but it didn't work
    where did my mama go
    i want my old babysitter back
    it's taking too long and i don't like it
    i'm in my blanket cave and i'm upset
    daddy doesn't do it right i need mummy
    i'm scared to ask
    everybody went downstairs without me
    i'm still waiting for my cuddle
    can auntie come i don't want mom
    i feel like crying again
    shh i'm hiding and i'm scared
    i miss daddy so much
    he said in a minute but he never came
    i want somebody but not them
    i can't calm down
    i've got my eyes shut tight till she comes
    i think they forgot me
    my grown up is the wrong one
    i'm behind the chair and i'm sad
    i just want to go home to my mum
    she's on the phone and won't listen
    i want my foster mum not the new lady
    i don't want them to find me
    i'm waiting by the window for mommy and crying
    nothing is making me feel better
    i need grandma she does the good hugs
    my lip keeps wobbling
    is daddy ever coming
    i'm too upset to say
    i pulled the sheet over my face so i can cry
    not the doctor i want mama
    i heard footsteps but it wasn't her
    i'm all by myself in this room and i hate it
    i wanted mummy and the nurse came instead
    i'm still really worried
    they're going to be mad so i'm hiding
    i've been good and she still hasn't come
    please get my other daddy
    teddy's not enough
    i don't know who i want i'm just scared
    i'm sitting in the bathroom so nobody hears me cry
    how much longer till mom gets here
    i want abuela she sings when i'm sad
    i was brave all day and now i can't
    the thunder's still going and i'm under the table
    i'm waiting for them to say goodnight and they won't come
    it's right up inside
    it's still in there
    it's gone all the way in
    it went right down
    he's still doing it
    he's doing it right now
    it's really real
    it's a real one
    make her stop it
    it's still there
    I don't like it, I don't like it, make it go away.
    I can't, I can't.
    Make it stop, please.
    don't don't don't
    stop it please
    please stop
    no don't
    please don't
    stop stop stop
    no no please don't
    oh no oh no please
    please please please no
    don't do it
    no stop
    no i don't want to no
    please no more
    no more no more
    stop it stop it
    don't please don't
    no i don't like it stop
    please make it stop please
    no not that
    not again please not again
    no no not again
    i said stop
    i said no no no
    no please i'll be good
    don't make me
    please don't make me
    no i can't i can't
    stop i don't like it
    no go away no
    oh please no
    nooo stop
    no no no please stop it
    please i don't want it
    don't no don't
    stop no stop
    no wait no please
    just stop
    it won't stop please
    no no i don't wanna
    don't want it don't want it
    please not now please
    no leave it no
    no mummy no
    no daddy please
    mommy please no no
    please don't go
    no don't leave
    don't go don't go please
    no no come on please
    stop please i'm asking nicely
    please oh please
    no it's not fair stop stop
    i don't like this please
    no i hate it stop
    stop that no
    no please not me
    don't let it
    please don't let it happen
    no no no i don't like it i don't like it
    enough enough please
    no don't do that please
    quit it quit it
    cut it out please stop
    ah no stop stop
    please na don't
    no no don't do like that
    stop it now please
    no no no mama
    me no want no no
    no stop it i mean it
    i can't no please
    please no i don't want to
    don't please i'm sorry
    no sorry sorry please don't
    stop it's too much
    no it's too much please
    oh no no no stop
    please just don't
    don't don't i don't want that
    no not like that stop
    please can it stop
    no never no no
    stop please stop please
    no i won't no please
    uh uh no no don't
    wah no no
    no please please
    don't say that stop stop
    no get away no no
    not that one no please no
    please stop it now now
    i want it to stop
    no oh no don't
    please i said please stop
    no no no no no don't
  chat topic=later: |
    let's play tomorrow
    we can finish after my nap
    story after dinner
    can we do it later
    later not now
    I'll play in a while not now
    we'll finish it tomorrow
    can we play again tomorrow
    tomorrow I want the bird game
    let's do the fruit one tomorrow
    I want a story tomorrow night
    tell me the rest tomorrow
    save the story for bedtime
    I want a story later on
    story after my bath
    can I have a story when I'm in bed
    a story tonight please not now
    do the rhyme later
    I'll have a poem after lunch
    riddles after tea
    we can play after breakfast
    let's carry on after lunch
    we'll keep going after supper
    after snack we can play
    I'll play when I've had my tea
    can we finish after pudding
    let's play after school
    I'll play when I get back from nursery
    we can play after preschool
    after kindergarten let's do the game
    can we play after swimming
    I want to play after ballet
    after soccer we'll finish
    we'll play when we get back from the park
    let's carry on after the shops
    we can do more after the store
    when I wake up we can play
    let's play in the morning
    we'll do the ending in the morning
    can we play this afternoon
    let's do it this evening
    I want to play tonight
    let's play at the weekend
    we can play on Saturday
    on Sunday I want a long story
    let's do it next week
    I want to play it on my birthday
    we can play this at Christmas
    let's play another day
    another time maybe
    we'll do it some other time
    next time I want the dragon story
    next time let's play the chick game
    let's save it for next time
    keep the game for later
    save the rest for after
    I'll do my turn later today
    we can carry on later
    I'll come back and play after my show
    after cartoons I'll play
    when my programme's finished we can do a story
    let's play when Daddy gets home
    I want to finish when mummy's back
    we'll play when Grandma comes
    I want to play it when my cousin's here
    let's carry on when Ben wakes up
    we can finish when Mia's home from school
    we'll play when the baby's asleep
    I'll play after I tidy my room
    story when I've brushed my teeth
    I'll hear it after I get my jammies on
    we can play after homework
    first dinner then the game
    bath first and story after
    nap first then play
    I'm going outside first and I'll play after
    not now but after lunch
    not today tomorrow
    no story now story at bedtime
    I do want to play but later
    yes but tomorrow
    okay but after my dinner
    me play later
    me play morrow
    play after nap nap
    story night night time
    more game tomorrow
    we finish it after sleep
    after one sleep we can play
    in two sleeps let's play again
    let's play in an hour
    we can start at six o'clock
    when it's dark I want a story
    let's keep it for a rainy day
    Mom says we can play after dinner
    daddy said we can finish tomorrow
    mummy says story later
    Ben wants to play later
    Mia wants her story after her milk
    will you play with me tomorrow
    promise we'll finish it later
    can you tell that one again tomorrow
    I'll be ready to play after my rest
    I'm going to play this at Nana's tomorrow
    we can have a rematch tomorrow
    let's do the rest in the car later
    I want to carry on when we come home
    we'll play lots more after the holidays
    I'll keep it next time
    next go I'm going to keep it
    I'll keep the next apple
    tomorrow I'll keep one
    I'll only keep it if he's not hungry
    I might keep one later
    the next one will be mine
    next game the apple's mine
    if I get another one I'll keep that
    I'll keep one at the end
    I'll give it to him next time
    next turn I'll give him one
    I'll give it later
    I'll give it in a minute
    I'll only give it if he says please
    after my snack I'll give him one
    when I've got lots I'll give him some
    I'll share next time
    I'll share later on
    next round we can share
    I'll share only if he's poorly
    maybe tomorrow I'll share
    he can have it later
    he can have it in a bit
    he can have it when he's finished his work
    he can have it only if I find another
    Doctor Hedgehog can get the next apple
    next time he can go slowly
    we'll go slowly later
    slow next go
    I'm saving slow for the end
    go slowly only if it's icy
    he can walk on the way back
    he can walk after
    when he gets tired he can walk
    I'll be careful next time
    next game I'll pick careful
    if there's a bridge later we'll go slow
    in a minute he can walk
    fast next time
    next go he can go fast
    we'll do fast later
    I'm saving fast for last
    he can go fast only if there's a fox
    he can run afterwards
    he can run in a minute
    tomorrow I'll make him run
    when he's had a rest he can run
    next turn I'll say quick
    only run if it starts raining
    we can try the quick way another day
    I'll roll later
    I'll roll after I've had a wee
    roll it when mummy comes back
    I'm going to roll next go
    I'll only roll if daddy helps
    I'll roll when I've finished my drink
    we can roll after dinner
    I'll throw it next time
    I'll throw when I find the dice
    next turn you can throw for me
    red next time
    red can have some later
    I'll do red after
    red in a minute
    next go I'll pick the red one
    red only if he wakes up
    the red bird can eat tomorrow
    red will have to wait till later
    I'll come back to red
    blue next go
    I'm leaving blue till the end
    blue can go later
    I'll feed blue afterwards
    blue in a little while
    next time it's the blue bird
    only blue if she's still hungry
    blue gets the next seed not this one
    I'll get to blue soon
    we'll do blue last
    green next turn
    save green for last
    green can have a go later on
    I'll pick green next game
    green in a bit
    after this one I'll do green
    green only if he's good
    the green bird can wait till next time
    later I'm going to feed green
    green can be the very last one
    yellow next round
    I'm keeping yellow for the end
    yellow later
    I'll feed the yellow one after
    yellow in a minute not yet
    next time I want yellow
    yellow only if there's some left
    yellow can have his when he wakes up
    maybe yellow another time
    tomorrow I'm choosing yellow
    red and green can have theirs later
    I'll do blue and yellow next time
    Big next time
    I'm saving Big for last
    Big can eat later
    I'll feed Big after
    Big in a minute
    the big one can have the next worm
    Big only if he stops pushing
    next go I'll choose the big chick
    Big has to wait till the end
    if there's any left over Big can have it
    Fluffy next go
    I'm leaving Fluffy till last
    Fluffy can have one later
    I'll do Fluffy afterwards
    Fluffy in a bit
    next time I'll pick the fluffy one
    Fluffy only if she wakes up
    Fluffy's turn is coming later
    I'll come back for Fluffy
    tomorrow Fluffy can go first
    Tiny next turn
    save Tiny for the end
    Tiny can have some after
    I'll feed Tiny later on
    Tiny in a little bit
    the little one can go next time
    Tiny only if we find a small worm
    I'm doing the small one last
    next round it's Tiny
    when Tiny gets hungry I'll feed him
    Doctor Hedgehog next time
    we can play hedgehog later
    let's save the hedgehog one for last
    hedgehog tomorrow
    I'll do Doctor Hedgehog after my bath
    hedgehog only if daddy plays too
    another day I want the hedgehog game
    we'll do hedgehog when grandma comes
    sparrows next time
    Spunky Sparrows later
    I'm saving the sparrows for bedtime
    we can do the birds afterwards
    the birds game tomorrow
    sparrows only if there's time
    at the weekend let's play sparrows
    I'll try the sparrows one another day
    Mia can start next time
    Mia goes first tomorrow
    next game it's Mia
    Mia can go later
    Mia in a minute
    Mia can start only if she comes back
    Mia can have a turn after
    another day Mia can be first
    Ben can start next game
    Ben first next time
    Ben can go afterwards
    Ben later on
    Ben only if he sits down
    Ben can have his go in a bit
    tomorrow Ben gets to start
    we'll save Ben for last
    I'll go first next time
    next game I want to be last
    next time it'll be two players
    we'll be three when daddy gets home
    four players tomorrow
    it's four only if nana joins in
    later I'll do one player
    three of us next game
    there'll be two when my friend comes
    next week we can have four
    let's play again tomorrow
    I'll play after lunch
    we can do it again another day
    again later maybe
    I'll only play if mummy does
    we can have a story later
    a story next time
    story after my teeth
    we'll stop in a little while
    I'll stop when it's dinner time
    only stop if the baby wakes up
    next time I'll wait
    red can be next time's bird
    I'm saving my best roll for later
    blue after I've had my juice
    not now but later he can go fast
    I'll share when I've got three
    Fluffy can be my last go
    green when it's my turn next
    I promise I'll give him the one after this
    he can go slowly when it gets dark
    Tiny gets one later for pudding
