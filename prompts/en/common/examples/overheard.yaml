# What a television or a grown-up says, as a recogniser writes it down. Model-written and model-labelled.
examples:
  chat topic=overheard: |
    can i get a large oat latte with an extra shot please
    two flat whites and a pain au chocolat to take away
    a medium cappuccino no chocolate on top and
    i'll have the sirloin medium rare with peppercorn sauce
    pint of bitter and a half of cider when you're ready mate
    and a small americano with hot milk on the
    could we see the wine list we're still waiting for two colleagues
    make that a double espresso actually it's been a long morning
    with two pumps of vanilla and no whipped
    a pot of earl grey for two and the fruit scones
    venti iced caramel mack he auto light ice
    we'll share the calamari and then she's having the risotto
    gin and slimline tonic with cucumber rather than
    is that to drink in or take away
    regular mocha extra hot in my own cup thanks
    the twelve inch pepperoni thin crust with extra olives and a
    a bottle of the house red and four glasses
    yeah skinny decaf please do you do loyalty cards
    one chicken tikka masala two pilau rice and a peshwari
    large cod and chips twice with mushy peas
    i'd like the soup of the day followed by the sea bass
    or soya if you've run out of almond
    can we split the bill three ways
    a large glass of pea no grigio and some olives
    full english no black pudding and a mug of builder's tea
    sparkling for the table please and we'll order in a
    two mojitos and an espresso martini put it on the tab
    sixteen ounce cold brew with sweet cream
    does the burger come with fries or is that
    i'll take the eggs benedict and a filter coffee
    medium hot chocolate with marshmallows and a cortado for my wife
    on sourdough toasted with the dressing on the side
    what have you got on draught this evening
    a grande chai tea lottie with cinnamon
    table for six under the name of henderson
    and for the gentleman the lamb shank excellent choice
    could i swap the mash for a rocket salad
    single malt no ice just a splash of
    three lagers a shandy and two bags of pork scratchings
    that's one large iced matcha anything else for you today
    we'll do the tasting menu with the paired wines
    footlong on wholemeal with turkey swiss and all the
    just a peppermint tea for me i'm driving
    make it a large meal with a diet cola
    half a dozen oysters to start and then we'll see
    extra foam please and can you leave the lid
    i ordered the macchiato i think this one's his
    a jug of sangria and the patatas bravas
    number forty two with egg fried rice and prawn crackers
    small black coffee two sugars keep the change
    may i have the cheese board and a glass of port
    the mango smoothie with a scoop of protein and
    would you like to go large for fifty pence more
    i'll get these you got the last round
    a ham and cheese pa nini warmed up please
    bowl of ramen with extra pork and a soft
    two iced teas one sweet one unsweetened
    we'd like the set lunch and a carafe of rose
    tall blonde roast with room for cream
    no onions on the second one and add bacon to
    can i do a burrito bowl with double guacamole
    a dry white wine spritzer with lots of ice
    the duck for madam and who was having the
    i'll have what she's having but with a side salad
    triple shot coconut flat wide to go
    is service included lovely i'll pay by card
    one affogato and one tiramisu with two spoons
    and a ginger beer in a tall glass with lime
    could you do the latte half strength with hazelnut syrup
    twelve wings buffalo sauce blue cheese dip and a pitcher of
    a toasted teacake and a milky coffee please dear
    we've got the guatemalan on filter today it's quite fruity
    the salmon nigiri two miso soups and a warm sake
    vodka soda for her and i'll try the pale
    can i get that bagel with smoked salmon and capers
    large strawberry milkshake and onion rings pull up to the next window
    bubble tea half sugar less ice with tapioca
    sorry is the kitchen still doing the sunday roast
    an old fashioned please with bourbon if you've
    four coffees for the office two with oat two with dairy
    i think i'll go for the mushroom tally a telly
    medium or large medium's fine and a blueberry muffin
    a lamb doner with garlic sauce and all the salad
    we'll skip dessert just two espressos and the check
    freshly squeezed orange juice the bigger size and a granola
    could i have a taste of the stout first
    my husband will have the pie and i'll have the quiche
    iced americano for daniel large latte for priya
    jacket potato with tuna and a pot of assam
    topped up with prosecco and a slice of orange
    one mulled wine and one hot spiced cider please
    short stack with maple syrup eggs over easy and coffee
    the eight ounce fillet and could i add garlic butter to
    i'll have a crow song and a small cafe au lait
    same again please barman and one for yourself
    a regular frappe with caramel drizzle no make it two
    we're ready to order we'll start with the mezze platter
    lemon and ginger infusion with honey on the
    do you have any alcohol free beer in bottles
    a club sandwich and a large sparkling elderflower room two twelve
    that comes with two sides i'll do slaw and corn
    double scoop of pistachio in a waffle cone and an espresso
    the mussels as a main please with crusty
    can you make the margarita frozen with a salt rim
    a babyccino for the little one and a large cap for me
    pad thai medium spice and a jasmine tea thank you
    two sausage rolls and a white coffee that's the meal deal isn't it
    we'll have another bottle of the ree ocher
    semi skimmed is fine and one sweetener if
    an irish coffee to finish and my compliments to the chef
    heat two tablespoons of olive oil in a heavy pan
    then finely chop the shallots keeping your fingers tucked
    two hundred grams of plain flour and a pinch of salt
    into the oven at one eighty for about
    a good sharp knife makes light work of a butternut squash
    bring it to the boil then turn it down let it simmer
    fold in the egg whites gently so you keep the air
    and that lovely smoky flavour comes from the paprika
    run the blade along the backbone and the fillet lifts away
    you want the griddle really hot before the steak goes
    cream the butter and sugar until pale and fluffy
    half a teaspoon of come in and some ground coriander
    bakers you have fifteen minutes remaining
    leave the dough somewhere warm until it's doubled in
    crush the garlic with the flat of your knife
    now deglaze with white wine just listen to that sizzle
    three large eggs at room temperature
    cut the carrots into matchsticks and set them
    i'm using a blowtorch to caramelise the top
    low and slow that's the secret four hours at least
    whisk in the milk a little at a time
    zest of one lemon and the juice of
    the pastry is beautifully crisp but the filling lacks seasoning
    score the skin and rub in plenty of sea salt
    melt the chocolate over a ban marie
    a ladle of stock stir and then another ladle
    rest the meat for ten minutes before you carve
    gas mark six or two hundred if you haven't got a fan
    slice the chillies lengthways and scrape out the seeds
    save a cup of the pasta water because that starch
    blitz it all together until it's silky smooth
    toast the pine nuts in a dry frying pan
    my grandmother always added a spoonful of black treacle to
    drop the beans into boiling water for ninety seconds
    dice the celery nice and small same with the leek
    a quarter cup of buttermilk and one stick of butter
    roll it out to the thickness of a pound coin
    until the skewer comes out clean then onto a rack
    marinate the chicken overnight in yoghurt and spices
    we're making a classic beef bore gin yon
    keep the wok moving over a high flame
    soy sauce sesame oil and a thumb of grated
    use a serrated knife for the tomatoes
    pipe little rounds onto the tray leaving a gap between
    sweat the onions gently we don't want any colour
    five hundred mils of double cream and a vanilla pod
    chill for two hours or until just set
    and plate up a few micro herbs there we are
    rub the fat into the flower with your fingertips
    char the peppers until the skins blister and peel
    today's challenge is twelve identical custard slices
    reduce it by half so it coats the back of a
    soak the gelatine leaves in cold water first
    hold the steel at twenty degrees and draw the knife across
    parboil the potatoes then give them a good shake
    a knob of butter some thyme and just keep basting
    this will freeze beautifully for up to three months
    seven grams of dried yeast on one side salt on the
    shave the fennel very thinly on a mandolin
    tin of chickpeas tin of tomatoes it's store cupboard cooking
    swirl the caramel until it turns a deep amber
    and tear the basil over right at the
    line a twenty centimetre tin with baking parchment
    the scallops need just a minute on each side
    dip it in the egg then the panko then
    pound the lemongrass in a pestle and mortar
    cover with foil and return to the middle shelf
    oh that's gorgeous the acidity really cuts through the richness
    sift over a little icing sugar to serve
    take a cleaver and divide the ribs into
    steam the dumplings for eight minutes in a bamboo basket
    equal parts vinegar and sugar for a quick pickle
    prick the base all over and bake it blind
    when the coals have gone white lay the skewers
    you can use cream fresh if you prefer
    two bay leaves a star anise and six peppercorns go
    knead for ten minutes until smooth and elastic
    strain through a fine sieve taste it adjust the seasoning
    mash three ripe bananas the browner the better
    all of tonight's recipes are on our website
    our biggest ever sofa sale ends this monday
    terms and conditions apply see website for
    switch your broadband today and get three months free
    kills ninety nine percent of bacteria and leaves a fresh
    buy one get one half price across all skincare
    but wait there's more order now and we'll double
    the all new hybrid built for wherever life takes you
    available in navy blush and charcoal sizes eight to
    could you be paying less for your car insurance
    nought percent finance and nothing to pay until april
    whiter teeth in just two weeks or your money back
    this stunning pendant is set in sterling silver and look at
    unexpected item in the bagging area
    book your summer getaway with a deposit of only
    try our mattress for a hundred nights
    softer towels wash after wash now in lavender
    do you have these in a nine and a half
    free next day delivery when you spend over
    the cordless vacuum that goes from carpet to hard floor
    subject to status over eighteens only
    give your cat the taste she deserves
    we're down to the last forty of these so do check out
    download the app and start earning points today
    in cinemas friday book your tickets
    i'd like to return this jacket i've got the receipt
    new and improved formula with high lure on ick acid
    sell your car in three easy steps
    while stocks last selected stores only excludes northern
    two pairs of designer frames for the price of one
    checkout number four is now opening
    fresh ingredients and simple recipes delivered to your
    proud sponsors of weekday afternoon drama
    our lowest price of the year on fitted kitchens
    it slices it grates and it folds flat for
    we need bin bags dishwasher tablets and coffee filters
    unlimited data unlimited minutes one simple plan
    the new fragrance for him and for
    join in january and pay no membership fee
    would you like a bag and have you got a store card
    wrinkles appear visibly reduced eighty percent of women agree
    cruise the norwegian fjords in five star comfort
    just four easy payments plus postage and
    everything must go in our warehouse clearance
    batteries not included each set sold separately
    stream thousands of box sets cancel any
    it's cheaper per kilo if you buy the big one
    this week's super saver is british strawberries
    the value of investments can go down as well as
    five blades for our closest shave yet
    trade in your old phone and save up to
    visit our showroom just off the ring road
    crunchy golden clusters a brighter start to your morning
    good afternoon shoppers our bakery has just reduced
    triple glazed windows with a ten year guarantee
    build your own website in minutes no experience
    tonight's jackpot is an estimated twelve million
    the fitting rooms are at the back next to menswear
    black friday deals have landed early don't miss
    discover your family history with a free trial
    lasts twice as long as the next leading
    pure cashmere feel that and it's machine washable
    enter code spring twenty at the checkout
    furniture made from solid oak no veneer in sight
    click and collect from over six hundred
    say goodbye to limescale with one quick spray
    collect issue one with a free binder at your newsagent
    rated excellent by thousands of customers find out why at
    the perfect gift this mother's day
    i'm just browsing thanks is this rail in the sail
    wrap up for winter with thirty percent off knitwear
    good evening here are tonight's main stories
    the chancellor is expected to set out plans for
    interest rates have been held for a third month running
    sunny spells and scattered showers clearing from the west
    queues on the m six northbound between junctions fifteen and
    the prime minister told the commons that talks would continue
    shares closed slightly higher led by banks and
    highs of nineteen degrees in the south east
    our political editor joins us live from westminster
    roadworks on the bypass are adding ten minutes to
    inflation eased last month as food prices levelled off
    with respect minister that wasn't the question i
    a touch of frost in rural spots by dawn
    trains are running normally on all lines this morning
    the foot sea one hundred ended the day up twelve points
    voters go to the polls on thursday in
    the council has approved two hundred new homes
    a band of light rain edging into wales by
    the merger still requires approval from the regulator
    traffic is moving well over the bridge back to you
    the senate is due to vote on the budget next week
    according to figures published by the statistics office
    pollen levels will be moderate across the midlands
    order order the honourable gentleman will be heard
    quarterly profits beat expectations thanks to strong demand in
    a replacement bus service will operate on sunday
    the opposition says the policy doesn't go far
    high pressure builds through the weekend so staying settled
    house prices rose by half a percent in march
    and finally a village in devon is celebrating its
    leaders have arrived in brussels for a two day summit
    the pound is little changed against the dollar and the
    early mist should lift by mid morning
    temporary lights on station road until the end of
    unions have welcomed the revised pay offer
    turnout was slightly down on the last general
    the retailer plans to open thirty more branches
    winds light and variable sea state slight visibility good
    it's the usual slow crawl on the inner ring road
    a spokesperson declined to comment on the timing of
    the bill now passes to the house of lords
    oil is trading at around eighty dollars a
    feeling rather muggy overnight with lows of fifteen
    the museum reopens today after a three year refurbishment
    let me be absolutely clear we inherited a
    ferries are sailing to schedule from dover
    the chief executive will step down in the autumn
    cloud thickening from the north the odd spot of drizzle
    a new poll puts the two parties neck and neck
    small businesses say the paperwork is taking up
    let's take a look at tomorrow's front pages
    the earlier delays have now cleared and all lanes are
    the king has been visiting a pottery in staffordshire
    temperatures close to average for the time of
    technology stocks lifted the nas dack in early trading
    the mayor has promised a review of bus fares
    and i hereby declare that the said candidate is duly
    expect extra traffic around the showground on saturday
    university applications have reached a record high
    sunrise at six forty sunset just after
    the trade agreement covers cheese cars and financial services
    in a statement the department said it remained committed to
    a dusting of snow on the highest scottish peaks
    the slip road will close overnight for resurfacing
    manufacturing output grew for the second consecutive quarter
    we'll have more on that after the news where you
    the foreign secretary is in tokyo for talks on investment
    a fine day to get the washing out but by tuesday
    councillors voted to keep weekly bin collections
    analysts had been forecasting a much smaller
    minor delays on the district line good service elsewhere
    the cabinet reshuffle brought few surprises
    energy bills are set to fall from july under the new
    ten percent chance of precipitation for the metro area
    archaeologists have uncovered a roman mosaic beneath a car park
    my constituents have been waiting years for this bypass and
    the airline has ordered twenty new aircraft
    eastbound it's about twenty five minutes to downtown
    the governor signed the education funding measure yesterday
    bond yields edged lower as investors waited for
    the outlook for next week is milder and breezier
    the select committee will publish its findings in
    postage stamps are going up again in april
    park and ride spaces are still available at the
    coalition negotiations have entered their fifth week
    consumer confidence is picking up albeit from a low
    clear skies tonight ideal for spotting the full moon
    this year's literary prize has gone to a debut novelist
    the fiscal rules are the fiscal rules and we will
    average speed cameras go live on monday
    farmers say the new subsidy scheme is too complicated
    the company floated on the stock exchange in
    a week front brings patchy cloud to eastern coasts
    the by election was called after the sitting member retired
    wages are now rising faster than prices which means
    your next travel update is in twenty minutes
    the consultation runs until the end of september
    tourism chiefs reported a bumper bank holiday with hotels
    it has been the mildest february for nine years
    delegates at the party conference backed a motion on
    mortgage approvals were broadly flat last month
    allow extra time if you're heading to the airport as
    the new tram line carried its first passengers today
    thank you both we'll have to leave it there now the weather
    shareholders will receive a dividend of eight pence
    those ice o bars are well spaced so barely a breeze
    the boundary changes affect eleven constituencies
    cycle lanes along the seafront will be extended to
    the harbour board has appointed a new chair who will
    that's all from the newsroom we're back at ten
    he whips it in towards the far post and
    what a goal right into the top corner
    fifteen thirty second serve
    driven through the covers and that's four more
    they're into the final furlong and the favourite leads by
    three minutes of added time at the end of this half
    she takes the gold with a new personal best
    into the pits for a set of medium tyres
    this putt for birdie just a little left to
    the flag is up he was a yard offside
    scrum to ireland just inside the twenty two
    from the corner for three and it's good
    england are two hundred and six for four at tea
    the peloton is closing the gap with ten kilometres to
    game set and match in just under two hours
    we gave it everything credit to the lads they
    he needs the black to level the frame
    one hundred and eighty leaves himself double top
    third down and seven from the forty yard
    a lovely turn in lane four she's half a length clear
    the referee is going over to the monitor
    bottom of the ninth two out and the bases
    united nil rovers two city one albion one
    a perfect landing the judges will love that
    they've switched to a back three and it's really
    the conversion sails between the posts
    backhand down the line oh that is sublime
    on pole position by two hundredths of a
    the keeper goes the wrong way and it's all square
    a smooth changeover and jamaica lead down the back straight
    bowled him middle stump what a delivery that
    he's found the bunker on the seventeenth
    substitution for the home side number nine coming
    the judges have scored it unanimously for the champion
    a clear round for horse and rider in
    that win lifts them to fourth in the table
    she clears the bar at the first attempt
    cambridge have the better rhythm as they pass
    they'll start the second period on the power play
    long ball forward flicked on nobody there goal kick
    triple toe loop beautifully timed with the
    you can't give a striker that much room at this level
    the leaders go through halfway in sixty three
    new balls please the champion to serve
    he's given leg before wicked and they'll review it
    the draw for the quarter finals takes place on
    listen to this crowd they're on their feet
    fastest through the top section of the slalom and
    possession sixty forty but only one shot on target
    join us after the break for all the highlights
    for one thousand pounds what is the capital of peru
    is that your final answer it is let's lock it
    seven eights are fifty six
    fingers on buzzers here's your starter
    four nine two seven double three one
    the twenty third of june nineteen eighty four
    that comes to eighteen pounds forty
    which element has the chemical symbol
    i'll have a consonant please and a vowel
    seventy five times four is three hundred add the six
    is it a venus b mars or c
    tonight's numbers are three eleven nineteen twenty six and forty
    correct and you've won five hundred for your team
    two ninety nine each or three for
    in which year did the berlin wall come down
    twelve squared minus forty four
    we asked a hundred people to name something you
    tuesday the ninth at quarter past two
    i'm afraid the answer was portugal
    zero point seven five multiplied by
    your specialist subject is the novels of jane austen
    sixty sixty five seventy do i hear seventy five
    fifteen percent of two hundred is thirty
    pass no wait is it beethoven
    two little ducks twenty two
    from the first of april to the thirty first of
    at the end of that round the scores are level
    nine hundred and ninety nine thousand and twelve
    i'll take world rivers for four hundred
    carry the one and that gives you
    how many sides does a dodecagon have
    six fifty a month over thirty six months
    you can take the money or play on for
    ten twenty thirty forty fifty sixty
    who painted the girl with a pearl earring
    three quarters plus an eighth makes
    reference number eight eight one five oh two
    history isn't my strong point but i'm leaning towards
    the square root of eighty one is nine
    sold for two hundred and forty pounds
    ten sixty six twelve fifteen fourteen eighty five
    name the largest moon of saturn
    that's the wrong answer so it goes over to the
    forty to divided by six
    one euro seventeen to the pound
    you have sixty seconds on the clock starting
    true or false an octopus has three hearts
    the fourteenth no the fifteenth of november
    x equals five so y must be
    let's meet tonight's contestants first a retired teacher from leeds
    eleven forty five twelve fifteen and twelve forty
    what connects these four pictures
    two point four metres by one point eight
    was eighty nine ninety nine now fifty
    the next round is general knowledge
    one one two three five eight thirteen
    he's opened box sixteen and it's the
    a dozen at thirty pence is three pounds sixty
    five letters beginning with m meaning a tropical fruit
    january twenty twenty through to march twenty twenty two
    the jackpot rolls over to tomorrow's show
    ninety eight take away twenty nine leaves
    higher than a seven the audience says higher
    three point one four one five nine
    i'd like to buy a vowel is there an
    nineteen dollars and ninety five cents plus tax
    a bonus point if you can give me the year
    double it and add ten that's a hundred and
    platform six for the seventeen oh eight
    thanks for playing you leave with our famous mug
    sand along the grain and wipe off the dust
    we're going to knock through here to create an open plan
    plant your tulip bulbs about three times their own depth
    the herd moves slowly north following the
    two coats of primer should be plenty
    this three bedroom semi comes with a south facing
    prune just above an outward facing bud
    beneath the ice a seal glides towards the light
    drill a pilot hole first and then the screw will
    a thick layer of mulch keeps the moisture in
    the male bowerbird decorates his display with
    measure twice and check it with a spirit level
    these high drain jars do best in partial shade
    the original floorboards were hiding under the carpet all
    each autumn the salmon return to the river where they hatched
    press the grout into the joints and sponge off
    pinch out the side shoots on your tomatoes
    high in the canopy a sloth begins her
    the estate agent valued it at a little over budget
    cut in around the edges before you use the roller
    turn the compost every few weeks and by spring
    a hummingbird visits a thousand flowers a day
    we've reupholstered the chair in a mustard velvet
    sow the seeds thinly and cover with a little
    the coral reef comes alive after sunset
    run a bead of sealant along the back of
    open your eyes and see your new living room
    lavender loves poor soil and full sun so
    the cubs will stay with their mother for two years
    these shelves are made from reclaimed scaffold
    now is the time to lift and divide perennials
    thousands of starlings gather over the reed beds and
    loft insulation pays for itself within a few winters
    a simple dovetail joint glued and clamped overnight
    deadhead the roses and they'll flower right through to
    emperor penguins travel miles across the sea ice
    lay the slabs on a bed of sharp
    the mirror bounces light around this narrow hallway
    our no dig beds have given a wonderful crop of
    leafcutter ants carry their harvest underground
    paste the wall rather than the paper it's much
    the couple have been renovating this barn since last spring
    a small pond will bring in frogs and dragon
    the humpback's song can carry across an ocean
    take softwood cuttings early in the morning when they're
    our night camera has picked up a pair of badgers
    new handles and a lick of paint and the kitchen looks
    rake the moss out of the lawn before reseeding
    in the desert the beetle collects dew on its
    the bifold doors open straight onto the terrace
    train the clem a tis along horizontal wires
    this ancient oak supports hundreds of species
    use a wall plug that's suitable for plaster
    earth up your potatoes as the shoots appear
    the otter cracks the shell against a stone and
    there's clever storage tucked under every stair
    repot your houseplants into something slightly larger
    after four weeks the chicks are ready to
    mitre the skirting board at forty five degrees
    the walled garden was laid out in victorian
    a chameleon's eyes move independently of each other
    finish with a coat of beeswax and buff it
    jobs for the weekend clean the greenhouse glass
    as the tide retreats the waders move onto the
    we chose sage green for the panelling
    the bees return to the hive and dance to show
    stagger the joints as you lay each row of laminate
    ornamental grasses add movement to a border
    next week we visit the grasslands of mongolia
    you sold the pub without even consulting me
    twenty years of marriage and you still can't remember
    i saw the way you looked at her at the reception
    the will is to be read on friday and until then
    put the kettle on love i've got some gossip
    well if it isn't my long lost brother in
    i've been offered the job in manchester
    the wedding's off ask him why go on
    your ladyship the carriage has arrived
    we were business partners and that meant something to
    where were you on the evening of the twelfth mr collins
    i never signed those papers and you know
    will you marry me i've been carrying this ring for months
    objection your honour counsel is leading the
    the board meets at nine and i expect your resignation
    it was one dinner sandra it was years
    you've got some nerve showing your face in this launderette
    so the vicar knew all along and he never
    i'm keeping the house you can have the boat
    captain we are approaching the outer moons
    she's only after his money everybody on the street says
    i suppose congratulations are in order
    previously on harbour lane
    the alibi checks out sarge he was at the golf
    we could start again open that little hotel in spain
    don't you walk away from this deal richard we
    a gentleman would have written before calling
    i found the receipt in your jacket who's
    the rent on the market stall is due monday
    darling the guests are arriving do find the corkscrew
    i should have told you before the engagement but
    my lord the ambassador awaits your reply
    you're promoting him after everything i've done for this firm
    it's not what it looks like we were just
    drinks are on the house i'm going to be a grandad
    there's one thing that still puzzles me inspector
    i loved you once perhaps i still
    my solicitor will be in touch about the salon
    this town has changed since the railroad came
    and you believed him oh maureen honestly
    we agreed not to discuss politics at your mother's
    that's my taxi i suppose this is good
    the factory has been in this family for four generations
    i can explain the missing invoices if you'd just
    are you asking me on a date councillor
    he proposed in a car park can you
    mister ashworth has ten thousand a year and no wife
    let's keep this between ourselves until the contract's
    you always did know how to make an entrance
    i'm moving in with gareth we've signed the lease
    the letter was in the bureau the whole
    fine have it your way but i'm choosing the caterers
    you're barred and take your darts trophy with you
    we can't keep meeting at the garden centre people will
    the duchess does not receive visitors before noon
    i've booked us a weekend in paris say something
    after all these years you kept the photograph
    so that's it then you're retiring just like
    somebody has been fiddling the raffle takings
    next time on the practice a new partner arrives
    hello everyone and welcome to the playhouse
    today we're making a rocket out of a cardboard
    the cat sat on the mat
    can you clap your hands along with me
    sam has a red hat and a big
    it's time to open our birthday cards
    the dog ran to the park
    what colour is the balloon that's right it's yellow
    the hen has six eggs the eggs are
    let's all stomp like elephants stomp stomp stomp
    pip and tim dig in the sand
    today's letter is b b for banana and
    the sun is up it is a good day
    you'll need some glue some glitter and a paper
    a frog sits on a log
    who's that behind the curtain it's our friend the puppet
    the big bus went up the the hill
    wave goodbye everybody see you next time
    once upon a time there was a little grey
    let's count the ducks together one two three
    meg can hop meg can skip
    look at this wonderful painting sent in by
    the fish swims in the pond
    stretch up tall like a tree and wiggle your
    ben and his dad went to the shop they got
    coming up next more adventures with the little tractor
    the pig is in the mud
    which shape has three corners shout it at the
    the fox put on his socks
    give yourselves a great big round of applause
    c a t cat d o g dog
    tonight's bedtime story is about a very polite
    the bird made a nest in the tree
    we're at the farm today to see how cheese is
    jill has a kite the kite is green
    put on your dancing shoes it's wiggle time
    the rabbit ate a car rot carrot
    fold the paper in half and then in half
    we like to play in the snow
    well done you found all five stars
    the little train went over the bridge and
    what sound does a cow make moo that's it
    nan has jam on a bun
    it's monday and the weather wheel says
    the moon is big and round
    our special guest has brought along a tortoise
    tom kicks the ball to kim kim kicks it
    shall we sing our good morning song
    the snail left a silver trail
    stick on the googly eyes and there's your
    a seed grows into a plant
    the blue team have won the golden welly
    then the bear put on his boots and
    let's see what's inside the dressing up box
    the ship has a white sail
    red and yellow mixed together make
    the queen had a pet goat
    ask a grown up to send in your drawings
    chapter two the picnic by the river
    can you spot the butterfly there it is on the
    ten bugs sit on a rug
    hop little bunnies all around the studio
    the owl said good night to the
    today's magic word is enormous say it with me
    my bike has a bell it goes ring ring
    we've got jokes games and a brand new cartoon after
    the ant is small the whale is big
    shake your shakers fast and now very slowly
    on sunday we fed the ducks and then we
    that's the tidy up tune in go the blocks
    the sheep are in the field
    here comes the postman with a parcel for
    dan can see a crab the crab has
    brilliant roaring everybody what super dinosaurs you are
    the robot made a cake for the king
    and they all lived happily ever
    the van is red the cab is black
    sit comfortably and we'll turn the first
    bees make honey in a hive
    purple the of window seven marmalade
    and so the the with a when it
    carpet monday going lantern if
    biscuit over tangent maybe the round
    um yeah so er the anyway
    of course table running under cheese by
    velvet engine politely sideways spoon
    to the for the in a of
    penguin ledger almost tuesday fold
    mm hmm well that that that
    orange because ladder seventeen went
    the whether or knot sew far
    cabbage signal under the borrowed
    la la dee da dum dee
    paper likely mountain with an also
    is was be have do then
    copper noodle fashion at the twice
    right right okay so basically the um
    umbrella seldom pocket grammar and
    eye sea ewe too for tea
    marble district whistle of nine button
    there their the they're then than
    yellow committee sandal perhaps river
    ba ba ba doo wop
    furthermore pickle avenue in the soft
    a bit of a sort of a kind of
    trumpet gravel weekly upon custard
    oh ah eh well now
    napkin orbit the gently invoice
    which which of when the were
    lemon harbour triple said the curtain
    thank you the thank you the and
    compass waffle nearly beside of
    inter national dish wash her up
    meadow plastic therefore eleven sock
    yes no yes well no quite
    pillow fraction and and the northern
    wreck a nice peach today
    badger syllable over easy margin
    per the as such in so
    tulip gearbox mainly without thursday
    dot com slash the the forward
    acorn method blue it than piano
    uh huh uh huh the other
    satchel equal breezy from an olive
    could of the been some were
    ribbon dialect potato meanwhile at
    tick tock the a tick and
    walnut agenda round the slowly green
    et cetera et cetera of the teapot
    The otter cub paddled as hard as he could, but the river carried him further and further from the bank.
    Mrs Pennywhistle hung six small vests on the line and went indoors to see about the jam.
    "Help me, somebody!" squeaked the shrew. "I have fallen into the watering can and I cannot climb out."
    On Tuesdays the llama took the number nine bus to the library.
    Behind him, very softly, a twig went snap.
    Odile had a yellow bicycle, a green umbrella and a goose called Martin.
    The stoat chased the young rabbit twice round the haystack and once through the nettles.
    All afternoon the ducklings practised walking in a straight line.
    "I can't run any more," panted the piglet. "I have used up all my breath."
    The moon rose over the allotments, round as a crumpet.
    Poor Barnaby lay in bed for three days with a flannel on his forehead and his whiskers drooping.
    Grandfather Tortoise opened one eye and asked whether it was Thursday yet.
    The lid came down with a clang, and the little mouse was shut in the dark.
    Priya planted the bean in a yoghurt pot and wished it good luck.
    "I want my mother," sobbed the fawn, but only the wind replied.
    There was once a walrus who collected teaspoons.
    Nurse Vole poured out a spoonful of something brown, and Wilfred swallowed it with a shudder.
    The hens had never seen a trombone before, and they gathered round politely.
    The pike opened his long jaws, and the minnow saw every one of his teeth.
    By teatime the whole street smelled of cinnamon and warm bread.
    Nobody knew where the smallest gosling had gone.
    "I have brought you a pebble," said the penguin. "It is my second best one."
    Soaked to the skin and shaking with cold, the kitten crept under the baker's cart.
    The badger swept his doorstep every morning, whether it needed it or not.
    "Let me go!" cried the frog. "I am all bones and I taste of pond."
    Kofi and his grandmother counted eleven boats from the top of the hill.
    The fog came down so thickly that the lamb could not see her own feet.
    It was the finest hat that had ever been worn by a pig.
    "My throat hurts and my head is hot," whispered the little bear, and his father fetched the honey.
    The snails held their sports day in June and finished it in September.
    The more the beetle struggled, the tighter the web held him.
    Under the floorboards of the post office lived a family of very tidy mice.
    Down, down, down tumbled the mole, until he landed with a bump at the bottom of the well.
    "I think I shall be a lighthouse when I grow up," said the glow-worm.
    The hawk's shadow slid over the grass, and the leveret lay as still as a stone.
    Mabel put on her wellingtons and went to inspect the puddles.
    "I'm stuck!" bellowed the hippo. "Somebody push, and somebody else pull!"
    The old horse knew every gate between the farm and the sea.
    Tears ran down the dragon's nose and hissed away in little puffs of steam.
    They had toast for supper, and then they had more toast.
    The ice gave a creak, and then a groan, and the young fox wished he had stayed at home.
    Every spring the swallows came back to the same beam in the same barn.
    "I don't know the way home," said Tomas in a very small voice, and the heron bent down to listen.
    The giraffe knitted a scarf, and it took her most of the winter.
    He ran until his legs wobbled and his heart thumped like a drum.
    Aunt Philippa arrived on Saturday with nine suitcases and a parrot.
    The doctor looked at the squirrel's tongue and ordered a week in bed with no nuts.
    At the bottom of the garden the pumpkins grew quietly fatter.
    "You will do nicely for my supper," said the wolf, tying a napkin round his neck.
    The robot watered the geraniums and hummed a little tune.
    A great wave picked up the puffin and flung him head over heels into the foam.
    "Good morning, wall," said Idris. "Good morning, gate. Good morning, cat on the gate."
    The door had blown shut, and the latch was much too high for a duck.
    The three moles shared one pair of spectacles and took turns to read.
    "I am so frightened," said the baby elephant, "that even my ears are trembling."
    Snow fell all night, and in the morning the village looked newly iced.
    She called and called until her voice was no more than a croak.
    The crab tried on shell after shell, but none of them was quite his colour.
    The farmer's dog was so close now that the hare could feel hot breath on her tail.
    Little Wen carried the lantern all the way to the bridge by herself.
    "Open wide," said Mother Weasel, and in went the horrid green medicine.
    The owl kept a list of interesting noises.
    The mud had him by the knees, and soon it had him by the waistcoat.
    On the first warm day, the cows danced out into the meadow.
    "Save me!" shrieked the hen. "There is something with eyes in the woodshed!"
    Mr Okafor's shop sold buttons, string and very small ladders.
    The little owl had a cough that shook the whole tree.
    "I made it myself," said the beaver, and everybody said they could tell.
    Thunder rolled across the moor, and the pony bolted into the night.
    The sloth began to wave goodbye shortly after his visitors arrived.
    They searched the barn, the orchard and the lane, but there was no sign of Dilys.
    A ladybird landed on the page and walked across the word Wednesday.
    "I can't breathe in here," grumbled the ferret from the bottom of the laundry basket.
    The baker's cat slept in the window between the buns and the tarts.
    Snap went the crocodile, and he missed the monkey by a whisker.
    Rosalind drew a map of the garden and marked the best places for worms.
    The tide crept in, and the rock on which the puppy sat grew smaller and smaller.
    That evening the frogs sang all the songs they knew, and then sang them again.
    "I feel dreadfully ill," groaned the goat, who had eaten a doormat and half a deckchair.
    The kangaroo kept her library card in her pocket, next to the baby.
    It was dark in the sack, and it smelled of turnips.
    Two magpies sat on the chimney and discussed the price of foil.
    The wind tore the kite upward, with the poor vole still clinging to the string.
    "May I stir?" asked Anouk, and Papa lifted her on to the stool.
    He sneezed eleven times and was put straight to bed with a hot brick.
    The whale hummed so low that only the sea bed heard it.
    "Come back!" wept the cygnet. "I can't swim as fast as you!"
    In the end they painted the shed purple, and the donkey approved.
    The cat put one paw on the mouse's tail and smiled.
    The smallest reindeer polished the bells until he could see his nose in them.
    Round and round the forest she wandered, and every path brought her back to the same black stump.
    Uncle Bertram always took his umbrella, even to the bath.
    "I have hurt my paw and I cannot walk," whimpered the cub, so the old bear carried him.
    The bees came home at sunset with their trousers full of gold.
    Smoke curled from the haystack, and the field mice ran for the ditch with their babies.
    Nobody had told the ostrich that it was a fancy dress party.
    The net dropped over him before he could say a word.
    Mina and the moose sat on the jetty and shared a pear.
    "Is anybody there?" called the mole. "I am under the flowerpot, and it is very heavy."
    The train to the seaside was full of buckets and grandmothers.
    All night the fever burned, and all night Mother Rabbit sat beside the bed.
    The caterpillar laced up his boots, which took until lunch.
    The branch bent lower and lower, and below it waited the fox.
    "I like it here," said the toad. "It is damp, and nobody sings."
    Splash went Augustus, straight into the millpond in his Sunday coat.
    The children made a boat from a box and sailed it as far as the kitchen.
    "Don't eat me yet," begged the sprat. "I shall be much fatter by Friday."
    A small green shoot appeared, and then another.
    The lion cub's knees knocked together as the eyes in the cave came nearer.
    Mrs Abara's class walked to the park two by two, with the tortoise at the back.
    He had swallowed a cherry stone, and the stork had to thump him on the back until out it flew.
    The flamingo stood on one leg to think and on the other to rest.
    "I'm cold and I'm wet and I want to go home," wailed the little raccoon.
    Autumn came, and the wood put on its orange jersey.
    The gate clicked behind them, and then they noticed the bull.
    The octopus could butter eight crumpets at once.
    For two days the wren would eat nothing, not even a gnat on toast.
    "I have never been to the moon," admitted the cow, "but I have heard it well spoken of."
    Puffing and gasping, the fat little pug reached the top of the hill at last.
    Jonah kept his treasures in a tin that had once held mints.
    The snow had covered every footprint, and night was coming on.
    The mayor, who was a goose, declared the new pond open.
    "Mama, Mama, where are you?" cried the seal pup across the empty ice.
    They wrapped the present in leaves and tied it with a long piece of grass.
    The giant picked him up by the braces and sniffed him thoughtfully.
    The camel had one hump for weekdays and wished he had another for best.
    Something was scratching at the burrow door.
    When the rain stopped, every cobweb on the common was hung with beads.
    "I shall never get out," sighed the bumblebee, and he bumped against the jar once more.
    Old Mr Newt played the fiddle, and the tadpoles wriggled in time.
    The medicine tasted of old boots, but by morning the spots had begun to fade.
    Zara's tooth fairy left a coin and a very small thank-you note.
    The raft spun faster, and ahead of them they heard the roar of the weir.
    The sheep counted one another and were soon fast asleep.
    "Run!" shouted the eldest rat. "Run, and don't stop for the cheese!"
    There were seven stairs to bed, and Alfie had a name for each.
    She sat down on a cold stone and cried until her apron was wet through.
    The panda ordered noodles, and then, after some thought, more noodles.
    The eagle carried the tortoise higher and higher, until the farm was no bigger than a stamp.
    "I saved you the crusty end," said Grandpa, "because I know you like it."
    His antlers were caught fast in the brambles, and the hounds were baying in the valley.
    The little tug gave two toots and went home for the night.
    "My tummy aches so," moaned the bear cub, and nobody mentioned the missing plums.
    Each morning the peacock counted his feathers and was delighted with the answer.
    The candle went out, and the twins clutched each other in the dark.
    A postcard came from the swifts to say that Africa was lovely.
    The duckling went under, came up, spluttered, and was hooked out by the miller's wife.
    Hattie taught the hens to curtsey, with mixed results.
    "I've lost my mittens and I've lost the path," sniffed the little wolf.
    The library van stopped at the edge of the wood, and out came all the readers.
    The snake slid closer, and the gerbil found that he could not move at all.
    It was just the sort of day for doing nothing, so they did it together.
    They rubbed the half-frozen lamb with a towel and laid her in a box beside the stove.
    The yak had his fringe cut and was astonished by the view.
    "Help, help!" called the scarecrow. "The goats are eating my legs!"
    Noor whispered her secret to the apple tree, which kept it very well.
    The trap sprang shut, and there sat Cornelius with the bacon rind still in his paws.
    The ants carried the birthday cake home one crumb at a time.
    He was too tired to fly and too frightened to land.
    "I am not small," said the shrew. "I am simply a long way from the ceiling."
    Rain poured through the roof of the nest, and the fledglings huddled together, cheeping miserably.
    The polar bear unpacked his sandwiches and looked at the stars.
    "I took one sip from the blue bottle," confessed the elf, "and now my ears will not stop growing."
    At six o'clock the lamplighter's dog fetched the lamplighter's hat.
    The gander came hissing across the yard, and Percy fled with his shirt tail flying.
    The new baby was pink and crumpled, and Leo decided she could stay.
    The poor donkey shivered and coughed, and the vet came through the snow with her black bag.
    Far out in the bay, the dolphins were turning somersaults.
    "I can't hold on much longer," gasped the squirrel, as the twig began to split.
    The hamster moved his bed to the other corner and felt he had travelled.
    She was lost, quite lost, among a forest of legs and shopping bags.
    Everyone brought something to the picnic, and the skunk brought flowers.
    The bear's tummy rumbled, and the two little trout looked at one another.
    "Shall we dance?" asked the crane, and the hippo said she thought they might.
    Water came in at the bow, and all they had to bail with was an egg cup.
    Great-Aunt Ottoline kept a zebra in the conservatory.
    "Please, I only want to go home," said the cricket, but the magpie turned the key.
    The sun slid down behind the gasworks, and the pigeons tucked in their heads.
    The little tiger woke from a bad dream and howled for his father.
    Felix built a tower so tall that a sparrow asked about renting it.
    Her nose was hot, her paws were cold, and she did not want her porridge.
    The worm went to the ball in a single stripy sock.
    With a rumble the tunnel fell in behind them, and the rabbits began to dig for their lives.
    "I know a song about turnips," offered the pig, and he did.
    The owl swooped, and the vole dived into an old boot just in time.
    They followed the stream until it grew up and became a river.
    "I feel all dizzy," said the bat, who had been the right way up for too long.
    The lighthouse keeper's rabbit climbed ninety steps with the cocoa.
    No one heard him shouting from inside the grandfather clock.
    The first blackberry of the year was always given to the oldest mouse.
    The wasps came out in a furious cloud, and the cubs raced for the lake.
    Amara wore her cape to the dentist, the market and bed.
    "One spoonful now and one at moonrise," said the old toad, corking the bottle.
    The elephant tiptoed, so as not to wake the daisies.
    The little boat drifted out of the harbour with nobody aboard but a weeping guinea pig.
    And so the goose got her bicycle after all.
    "Something has got my foot!" screamed the moorhen, but it was only a bit of weed.
    The woodlice lived under the third brick from the left.
    He lay so still among the leaves that his brothers feared the worst, until he hiccuped.
    Dad made pancakes in the shape of countries nobody had discovered.
    The blizzard howled, and the little penguin could no longer feel his toes.
    "I shall wear the red one," said the spider, "and the other seven red ones too."
    The cook seized the lobster and carried him towards the pot.
    The meerkats lined up for their photograph and all looked the wrong way.
    Up the tree went the kitten, and there she stayed, mewing, until the stars came out.
    It took four frogs and a wheelbarrow to bring the marrow home.
    "I have been sick in my hat," said the sailor mouse faintly, as the ship rolled again.
    The wind turned the pages of the newspaper and found nothing it liked.
    The ogre's footsteps shook the plates, and Nell held her breath inside the bread bin.
    Sunil and the stray dog looked at each other, and that was that.
    The thorn had gone in deep, and the young lynx could not help crying.
    The rooks held a meeting and agreed to hold another.
    "Wait for me!" puffed the smallest troll. "I have a stitch, and my chest is going to burst!"
    Her grandmother's quilt had a patch for every summer.
    The flood rose to the second shelf, where the mice sat in a row in the gravy boat.
    The armadillo rolled to school and was never once late.
    "Nobody will ever find me," thought the lost bear, as the park keeper locked the gates.
    A feather floated down and settled on the sleeping pig.
    The weasel's nose came poking through the hole, and then his teeth.
    They named the calf Marmalade, because of her colour and because it was breakfast.
    Matron tucked the thermometer under the duckling's wing and shook her head.
    "I can see the sea!" shouted Bea, who had been saying so since the station.
    The rope ladder slipped, and the pirate cat was left dangling over the sharks.
    The koala had a busy day planned, but he slept through it.
    "I am burning hot and freezing cold together," croaked the raven from under his blanket.
    In the window of the toyshop sat a tin hen with a key in her side.
    The fox had her by the tail feathers, but the feathers came out, and away she flapped.
    The choir of crickets tuned up behind the compost heap.
    Alone on the platform, the little alpaca watched the train disappear and began to sob.
    Every pocket of Ezra's coat had a conker in it.
    "Fire!" squawked the parrot, and the whole crew came tumbling up in their nightshirts.
    The tortoise won a prize for staying exactly where he was.
    The chimney was narrow and sooty, and halfway down the jackdaw stuck fast.
    "I wrote you a poem," said the warthog shyly. "It is mostly about mud."
    They wrung out his jacket, emptied his boots and gave him hot blackcurrant for the shock.
    The stars came out one at a time, like shy guests.
    The shark circled the bathtub in which the three sailors sat.
    Mrs Hare ran the bakery, and Mr Hare ran everywhere else.
    "I don't like the dark," quavered the young badger. "It keeps looking at me."
    The seed slept under the snow and dreamed of being tall.
    The heron stabbed once, twice, and the frog felt the wind of it on his back.
    Lottie lent the dinosaur her second-best crayon.
    His leg was set in a splint made from a lolly stick, and he was told not to hop.
    The village had one shop, one bus and one extremely large rabbit.
    "Get me down!" roared the king. "I am slipping, I tell you!"
    The seals lay on the sandbank like a row of plump commas.
    Deeper and deeper into the marsh went the children, following the little blue light.
    When the cake was cool, they wrote the hedgehog's name on it in currants.
    The little goat bleated for help until the mountains bleated back.
    "I am having a think," said the orangutan. "You may join me if you are quiet."
    She could not stop coughing, so Granny Stoat made a tent of towels and a bowl of steam.
    The milk float hummed down the hill with a fox asleep on the roof.
    Then the log opened one yellow eye.
    Yusuf found a snail on the gate and walked it home.
    "They are coming, they are coming, hide me!" panted the partridge.
    The bison was very gentle with the teacups.
    The cage was small, the bars were cold, and the linnet would not sing.
    All the way home they argued happily about clouds.
    He tumbled off the wall into the cucumber frame and lay there seeing stars.
    The chameleon went to the party as the curtains.
    "I ate the red berries," groaned the young thrush, "and now I wish I had listened to Aunt Maud."
    It was a small house, but it had a very big welcome mat.
    The sledge flew over the bank, and all four puppies vanished into the drift.
    The puffin posted his letter and waited by the box for the answer.
    The little monkey trembled so hard that the leaves shook with him.
    "I will love you on wet days too," said the mother otter.
    For a whole week Clementine had mumps and saw nobody but the cat.
    The dragon used his breath mainly for crumpets.
    The whale gulped, and everything went dark and smelled of herring.
    By and by the kettle began to sing.
    "My wing is broken," said the gull. "I have been lying here since the storm."
    The twins swapped hats, and even the dog was fooled.
    The broom came down behind him, whack, whack, all the way along the pantry shelf.
    Miss Lark taught flying on Mondays and landing on Tuesdays.
    He tried to shout, but his mouth was full of feathers and no sound came.
    The pond kept a little piece of the sky all to itself.
    "I am sinking!" cried the gingham rabbit, and the spaniel plunged in after her.
    Freya fed the ducks in order of politeness.
    The wolves sat down in a ring around the tree and waited.
    The mammoth combed his hair and was ready by spring.
    They gave the poor hound a pill hidden in cheese, and he ate the cheese.
    "I have an idea," said the hen, and everybody sat down.
    Lightning split the old elm, and the squirrels fled into the rain.
    The market was full of mangoes, drums and aunties.
    "Where am I?" murmured the moth, waking at last on a strange windowsill.
    The gardener left one corner wild, just in case.
    The lift doors closed, with Mother on one side and the little wombat on the other.
    Nothing much happened on Friday, and the tortoise enjoyed it enormously.
    Out of breath and plastered with burrs, the runaways flung themselves under the hedge.
    The bear wrote his name in the frost with one claw.
    "I shall gobble you up, bonnet and all," growled the thing beneath the stile.
    The goldfish went round again, in case he had missed anything.
    The calf stood in the sleet and bawled for somebody to come.
    Ines had a pocket telescope and a great many questions.
    The barrel rolled down the hill with the piglet squealing inside it.
    The old ewe remembered when the oak had been no taller than a thistle.
    "I can't get my head out," said the fox cub, and his voice boomed inside the jug.
    On market day the geese wore ribbons.
    The little hare's fever climbed, and his father ran five fields to fetch the doctor.
    Marguerite the cow liked opera, and the farmer had learned to live with it.
    The tiger licked his lips and asked the mouse deer to come a little closer.
    "I found it first," said the jay, "but you may look at it on Sundays."
    Hail rattled down, and the butterfly crawled beneath a dock leaf with her wings in tatters.
    The children left a saucer of water by the shed and tiptoed away.
    "Help!" cried the postman. "Your pelican has swallowed my arm!"
    A new family had moved into the hollow log, and they had a piano.
    He had been walking for hours, and his lantern was nearly out.
    The lemur hung up his tail and got into bed.
    The current dragged at her skirts, but Tabitha clung to the willow root and would not let go.
    Dev's grandfather could whistle through a blade of grass.
    "I won't take it, I won't!" squealed the piglet, but the spoon was already in.
    The crocodile cleaned his teeth from breakfast until noon.
    A cold nose touched the back of his neck.
    They hung paper lanterns from the runner beans and waited for the guests.
    The mother duck counted again, and again there were only six.
    "I am very good at sitting," said the bulldog. "Would you like to see?"
    The combine roared nearer, and the harvest mice felt their whole house shake.
    The rainbow ended, rather disappointingly, behind the bus depot.
    "My chest is tight and I wheeze like a kettle," said the old dragon, so they propped him up on pillows.
    Every night the zookeeper read the lions one chapter and no more.
    The little crab was flung on his back, and the gulls came wheeling down.
    Poppy's shadow was taller than she was, but it never boasted.
    They were locked in the toolshed with nothing to eat but a packet of seeds.
    The stork built her nest on the town hall and attended all the weddings.
    "Don't leave me here by myself," pleaded the smallest bat. "I heard something growl."
    It was warm in the stable, and it smelled of apples.
    The ladder fell away, and Mr Tibbs was left hanging from the gutter by his claws.
    The mole put up a picture, though he could not see it, because it made the room feel friendly.
    She had cried so much that she had given herself hiccups.
    "I baked it for you," said the rhino. "It was round when I started."
    The hunter's boots stopped just beside the fern where the fawn lay hidden.
    Bit by bit, the puddle gave itself back to the sky.
    The poor giraffe had a sore throat, and it took eleven scarves to cover it.
    Hamid drew a door on the box, and then, of course, they had to knock.
    "The water is up to my chin!" called the dachshund, though it had only reached the others' knees.
    The starlings wrote their names across the evening and rubbed them out again.
    Faster came the bear, and faster ran the boy, dropping bilberries at every step.
    The queen kept bees, and the bees kept a queen, so they had much to talk about.
    He woke in a white bed with a bandage round his ears.
    The little digger worked all day and was given a wash and a tarpaulin.
    "I am lost," the duckling told the cow, "and I think I have been lost since breakfast."
    Nan's kitchen had a drawer for string too short to use.
    The balloon rose above the steeple, and the hamster dared not look down.
    The porcupine gave very careful hugs.
    The spider let herself down, inch by inch, towards the sleeping gnat.
    "I have counted the stars," said the young owl, "and there are more than twelve."
    Dripping and sneezing, the three kittens were hauled out of the rain barrel.
    The bus driver waited while the centipede found his ticket.
    The cellar door slammed, and Edwin heard the bolt slide home.
    In summer they slept with the window open and listened to the barley.
    "I have a pain just here," said the caterpillar, "and here, and here, and here."
    The troll had retired and now grew sweet peas.
    The little zebra ran one way and the herd ran the other.
    Maisie's boots were on the wrong feet, but they still knew the way.
    He coughed and spluttered and turned quite purple, until the fishbone shot across the room.
    The swan admired the swan in the water, who admired her back.
    "Oh, will nobody help a poor old beetle?" he cried, waving his legs at the sky.
    They planted an acorn and sat down to wait.
    The sand poured in faster than the little turtle could dig.
    "I prefer the box," said the cat, when they showed her the new basket.
    Mother Squirrel measured three drops into an acorn cup and held his nose.
    The band played, the flags flew, and the pig cut the ribbon.
    Two green eyes were watching from the top of the wall.
    Oskar took his turnip everywhere, even to swimming.
    "I thought I should never see you again," wept the mouse, and she held him tight.
    The night bus carried three nurses, a baker and a very quiet bear.
    The bridge swayed, a plank dropped into the gorge, and the mule refused to go on.
    The hens knitted the fox a cardigan, and he was too touched to speak.
    His teeth chattered so loudly that the search party heard them from the lane.
    Morning came up pink behind the pylons.
    "Put me down this minute!" shrieked the worm, but the blackbird flew on.
    The ox and the wagtail had been friends for longer than either could count.
    The princess lay pale on her pillows, and not one of the nine doctors could wake her.
    Talia made a museum under the table and charged one raisin to come in.
    The little fish darted into the wreck with the eel close behind.
    "I do like a puddle with a bit of depth to it," said the duck.
    Nobody came, and the rain kept falling, and the puppy howled.
    The snowman was given a carrot, a scarf and the name of Gerald.
    The wicked pedlar popped the hen into his basket and strapped down the lid.
    After lunch the gorilla did a little light dusting.
    "I bumped my head and I feel most peculiar," said the woodpecker.
    The orchard was so full of blossom that it hummed.
    She slid down the bank, through the thistles and into the ditch, where she sat and roared.
    The lobster played the castanets without needing any.
    The forest was burning, and all the creatures ran together towards the river.
    "I kept your place," said the little donkey, moving over in the straw.
    They put a mustard plaster on the bear's chest and forbade him to growl.
    Ruben's paper aeroplane went over the fence to start a new life.
    The lid of the trunk would not lift, however hard the two kittens pushed.
    The moon followed them all the way home and waited outside.
    "I am too young to be a pie!" cried the pigeon.
    Mrs Quill the porcupine was never short of a pen.
    The young goose fell further and further behind, until the flock was only a thread in the sky.
    There was honey for tea, and nobody counted the spoonfuls.
    He hid beneath the blankets while the shutters banged and the wind moaned in the chimney.
    The little cloud practised raining on one geranium.
    "I can hear it breathing," whispered Agnes, and the dog pressed close against her legs.
    The weasel opened a hat shop and was his own best customer.
    The old cat grew thin and weak, and the mice, to their surprise, brought him soup.
    "I am nearly five," said the elephant, "and I can do my own buttons."
    The avalanche swept up the marmot, his sledge and his sandwiches.
    They took the long way round, because it had more blackberries.
    The fisherman's line tightened, and the little perch was dragged towards the light.
    The newt had a spotted waistcoat that he had grown himself.
    "Quick, quick, my brother has fallen through the ice!" cried the young otter, and the beavers came running.
    Suki folded a paper crane and set it on the sill to see the view.
    She was wedged in the rabbit hole with her back legs kicking in the air.
    The tractor coughed politely and started on the second try.
    The poor mole had caught a chill, and he talked nonsense all night about radishes.
    Everybody clapped, except the snake, who nodded.
    "I daren't jump," said the chick. "It is such a long way down."
    The attic was full of sunshine and other people's hats.
    The dogs chased him through the market, under the fish stall and out the other side.
    Bruno the bear kept a diary, but in winter it was mostly blank.
    At last, too weary to go another step, she lay down in the heather.
    "I brought my own spoon," said the anteater, "though I never use it."
    The octopus wrapped one arm round the diver's boot and began to pull.
    The lambs raced along the wall and back for no reason at all.
    He was covered in spots from his horns to his hooves, and they itched abominably.
    On her birthday the whale was given a very large card.
    "Let me out, let me out!" buzzed the fly from inside the sugar bowl.
    The street was quiet, and every doorstep had its bottle of milk.
    The jackal crept so near that the little ostrich could count his whiskers.
    Elsie and her father mended the gate and then swung on it to make sure.
    The storm blew the nest clean out of the hedge, with everybody in it.
    The toucan was tired of being asked about his nose.
    "I've got no puff left," wheezed the old engine, and he stopped in the very middle of the tunnel.
    A thrush sang on the aerial until the streetlights came on.
    The nurse gave the little crocodile an injection, and he cried real tears.
    The squirrel had buried ninety nuts and remembered four.
    Something large and wet rose slowly out of the lake.
    "I should like a story with a sandwich in it," said the young badger.
    The lost foal whinnied at every gate, but none of the mares was his.
    They rolled up the rug and danced until the neighbours joined in.
    The treacle held him by all six feet.
    The museum mouse slept each night in a Roman sandal.
    "I am going to faint," announced the duchess, and she toppled into the trifle.
    Kit blew the dandelion and made it four o'clock.
    The ship struck the rocks, and the rats were tipped squeaking into the cold black sea.
    The buffalo let the little birds ride for nothing.
    She gulped down the bitter tea, and slowly the ache went out of her bones.
    "I was here all along," said the stick insect, rather hurt.
    The boar charged, and Hob scrambled up the nearest pine with his breeches torn.
    The washing danced on the line as though it had heard good news.
    The baby rhino would not stop crying, and nobody in the jungle got a wink of sleep.
    Mr Finch the tailor measured the toad twice round.
    "I can't see, I can't see!" yelled the bear, blundering about with the bucket on his head.
    The little girl and the old dog grew sleepy at about the same time.
    The lynx sprang, and got nothing but a mouthful of snow.
    It was the best mud they had found all year.
    They carried the wounded sparrow home in a cap and fed him from a dropper.
    The astronaut's cat floated past with great dignity.
    "Grandmother, I am scared," said the little seal. "The sea is so big tonight."
    The rabbits painted their front door the colour of radishes.
    Halfway across the road, the toad saw the lights coming.
    Nia plaited the pony's mane and told him all about school.
    The cave grew narrower and narrower, until he could go neither forwards nor back.
    "I only came in to borrow an egg," said the bear, settling into the armchair.
    The little camel had had no water for two days, and his tongue felt like a slipper.
    The clock struck seven, and the cuckoo went back to her book.
    The witch pinched his arm and said that he needed another week of dumplings.
    Three ducks and a lawyer lived at number twelve.
    "I have been stung all over," howled the cub, and his mother reached for the vinegar.
    The tide went out and left the beach full of presents.
    He shouted down every burrow on the hill, but his sister did not answer.
    The hedgehog's cousins came to stay, and the sofa was never the same.
    Her wings were so wet that she could not lift them, and the cat was crossing the lawn.
    "I shall call it Tuesday," said the boy, looking at his new newt.
    The vet said that the pony must be kept warm and walked all night.
    The fireflies switched themselves on, one after another.
    The whirlpool took the little teapot boat and spun it like a top.
    Mum found the missing glove keeping a snail warm.
    "Stay back!" squeaked the mouse, holding up a darning needle in both trembling paws.
    The pelican carried the shopping, and only a little of it went missing.
    The sick lion lay groaning in his den and would see no one.
    Each of the piglets had a peg with a picture over it.
    They ran and ran, and the thing in the corn ran too.
    "I am practising being a rock," said the tortoise. "Please call later."
    The gale lifted Miss Pym off her feet and dropped her in the duck pond.
    The bakery mice left tiny footprints in the flour.
    He had a lump on his head as big as a bantam's egg.
    The sunflower grew past the window and looked in at bedtime.
    "Somebody, anybody, throw me a rope!" called the sheep from the ledge.
    Arlo wore his new shoes in the bath, so they could see it.
    The little bat flew into the church by mistake and could not find the way out.
    The goats ate the invitation but came to the party anyway.
    When she opened her eyes, the boat was gone and the island was very quiet.
    "I think this is my favourite stick so far," said the puppy.
    The farmer grabbed him by the ears and shut him in a hutch.
    The geese flew over, creaking like a hundred small gates.
    The young mole was so hoarse that he had to ring a bell when he wanted barley water.
    The dinosaur was too big for the classroom, so they had lessons outside.
    "I didn't mean to go so far," sobbed the lamb, as the shepherd lifted her out of the bog.
    Granny parked the motorbike and took out her knitting.
    The python gave a friendly squeeze, and then a less friendly one.
    The apples were laid out in the loft, not quite touching.
    Panting, he slammed the door, and something heavy thudded against the other side.
    The little fox learned his letters from the sides of vans.
    "I feel sick," said the hen, as the basket swung to and fro.
    All the best puddles were on the way to Grandad's.
    The beam of the torch swept the henhouse, and the young polecat froze.
    The hippo floated, and thought about lettuce.
    They dosed him with rosehip syrup and wrapped him up so tightly that only his beak showed.
    "I made a wish," said Lina, "but it is a slow one."
    The mouse clung to the cork as the drain gurgled nearer.
    The owl and the milkman always said good night and good morning at the same moment.
    It began to get dark, and still nobody came to collect the little knitted dog.
    The vicar's parrot knew all the hymns and some of the football results.
    "My legs won't go," whimpered the foal. "I have tried and tried."
    They shared the last biscuit with a ruler.
    The raven snatched the baby lizard and flapped away over the rocks.
    The mountain wore a small cloud for most of the morning.
    He fell into the flour bin and came out choking, white as a ghost.
    "I have tidied," said the raccoon, standing firmly in front of the cupboard.
    The little whale was stranded on the sand, and the sun was getting hot.
    The dormouse wound his clock and set it for April.
    She screamed so loudly that the robbers dropped the spoons and fled.
    The tram went ding, and the ducks got off at the park.
    "I am shivering right down to my tail," said the rat, wringing out his scarf.
    Benedict the ram was proud of his curls.
    The hounds lost the scent at the stream, and the vixen lay gasping among the reeds.
    There was just room on the branch for one more.
    For three nights the cub tossed and whimpered, and on the fourth he asked for an egg.
    The children waved at the barge, and the barge dog waved his tail.
    "You cannot keep me here for ever," said the nightingale to the emperor's cook's cat.
    The pear dropped, and the wasp said that he had ordered it.
    Down came the fishing net, and up went Finn, with all his cousins.
    Ama's baby brother had one tooth and showed it to everybody.
    The stairs creaked, one by one, and the dolls stared at the nursery door.
    "I can hop on either leg," said the wallaby, "but I like both best."
    The little donkey stumbled under his load and could not get up again until the children unstrapped it.
    The frost drew ferns on every window in the lane.
    "Mother, come quickly, Pip has gone all floppy!" cried the ferret, but Pip was only asleep.
    The ladybird counted her spots in the back of a spoon.
    The bull tossed him over the hedge, and he landed, bawling, in the cabbages.
    The shop bell rang, and in walked a moose with a list.
    She had lost her shoe, her basket and her way.
    The penguins queued for the slide without any pushing.
    "I swallowed a bee," whispered the bulldog, and his tummy buzzed.
    The old boat was filled with earth and became a very happy flower bed.
    The leopard was just above them, and neither of the little pigs had looked up.
    Theo told the bath a long story about whales.
    The hospital was big and bright, and the little rabbit held tightly to his father's paw.
    "I shall be back before the kettle boils," said the snail, and everyone smiled kindly.
    The sea came over the sandcastle wall, and the toy soldier stood in it up to his neck.
    The barn cat had her kittens in the brass band's spare tuba.
    He was cornered at last between the dustbins and the wall.
    The wood was full of bluebells and small errands.
    "It hurts, it hurts!" yelped the wolf, and the dentist said that she had not started yet.
    They tied the boat to a buttercup and went ashore for lunch.
    The little firefly's light grew fainter and fainter as she searched for the others.
    Mr Alvarez grew tomatoes on the roof and gave them all away.
    The ground gave way, and the elephant calf slithered into the pit.
    "I have been thinking about cake," said the bear, "and I am in favour."
    Wet through and worn out, they knocked at the only door with a light.
    The chicks went to sleep in a heap, like dropped pompoms.
    The giant sneezed, and the tailor's mouse was blown, shrieking, into the soup.
    On Sundays the dragon gave rides to the post office and back.
    "I have such a headache," moaned the ram, "and I cannot think why."
    The lighthouse winked, and the little boat winked back.
    She hammered on the glass, but the greenhouse was shut for the night.
    The mice had a thimble each and called it a feast.
    The pack was gaining on him, and the river lay ahead.
    "I like your ears," said the new girl, and the donkey thought about it all day.
    The apothecary mixed a powder for the queen's sick monkey, who spat it at the bishop.
    Somebody had put a woolly hat on the postbox.
    The poor chick cheeped and cheeped at the bottom of the coal scuttle.
    The jellyfish went wherever the day was going.
    "Hold my paw and don't let go," shouted the big otter over the noise of the flood.
    Then they all had cocoa, even the horse.
    A tear plopped into his porridge, and then another.
    The beetle polished his back and went to call on the rose.
    The eagle owl's claws closed on his cap, and the gnome wriggled out from under it.
    "I grew it from a pip," said Orla, looking up and up.
    The kitten had been missing since Monday, and her dish stood full by the door.
    The tired little tractor dreamed of straight lines.
    He ran slap into the fence, and for a moment he did not know his own name.
    The heron stood so still that a dragonfly took him for a post.
    "I am trapped under this toadstool," piped the ant, "and the rain is getting deeper."
    And the smallest bear put out the light.
    The wolf blew his nose, took his cough mixture and felt too ill to chase anyone.
    By morning, the egg had a crack in it shaped like a smile.
    The twig snapped.
    Nobody answered.
    "Help!" squeaked Mouse.
    He was trapped.
    Splash went the pig.
    She ran and ran.
    "I'm lost," sniffed Badger.
    The bear came closer.
    Poor Duck felt dreadful.
    "I'm frightened," whispered Hare.
    Down he fell.
    The door was locked.
    Little Otter began to cry.
    "I can't swim!" yelled Cat.
    Up came the sun.
    Everybody cheered.
    The kettle sang.
    "I know!" said Goose.
    Off they trotted.
    It was a turnip.
    Mole had an idea.
    Then it snowed.
    "Me too," said Frog.
    Home they went.
    The hen was delighted.
    What a day it had been.
    Owl yawned.
    Supper was ready.
    The little quail lost sight of her brothers in the barley and piped for them until dusk.
    "I have never had a parcel before," said the toad, and he kept it shut for a week.
    The mangle caught the end of his tail, and the poor rat hollered for his wife.
    The alpacas took their umbrellas to the concert and sat near the back.
    "I can't stop shaking," said the whippet, when they had fished him out of the canal.
    Milo and his aunt watched the bread rise as though it were television.
    The buzzard dropped lower, and the lizard raced for the crack in the wall.
    The gnu learned to whistle on a Wednesday and regretted nothing.
    They spooned warm milk into the orphaned piglet until he had the strength to complain.
    "I shall paint the sea," said the mole, "as soon as somebody describes it."
    The wardrobe door swung to, and Harriet was alone with the fur coats.
    The sparrows bathed in the dust and came out feeling very clean.
    "I have got a bone in my throat," rasped the cormorant, and the crab rolled up his sleeves.
    Each lamb was given a number, and number eight was very proud of hers.
    The gust turned the dinghy over, and two wet voles came up clutching the oar.
    The baker saved the burnt buns for the donkey, who preferred them.
    He limped home with one ear bleeding and never teased the swan again.
    "I packed a spare banana," said the gibbon, "in case we meet anybody."
    The mist closed behind the little goatherd, and she could no longer hear the bells.
    The lodger turned out to be three stoats and very punctual with the rent.
    "Don't let him catch me!" gasped the gosling, diving between the washerwoman's boots.
    Salma lined up her shells from the quietest to the loudest.
    The young walrus had earache, and he bellowed until his grandmother warmed the oil.
    The cows watched the balloon go over and talked of it for years.
    The lid of the pie was already on when the blackbird's cousin woke up.
    "I have finished my nest," said the pigeon, looking at her two sticks.
    His breath came in little sobs, but he did not stop until he saw the farm.
    The caretaker found a fox in lost property and gave him a jumper.
    "I took the wrong spoonful," said the wizard weakly, and he floated up to the rafters.
    The barn owl's children did their sums by moonlight.
    The snare drew tight round her foot, and the mice set to work with their teeth.
    All the umbrellas in the town went up together like mushrooms.
    "Wake up, oh, do wake up!" begged the shrew, and at last the old toad stirred.
    The hare brought the news, and the snail brought it again in August.
    Cold water trickled down his neck as he crouched beneath the bridge, listening to the hooves.
    Grandpa Ling's kite was a fish, and it swam above the car park.
    The little skunk was sent to bed with a temperature and missed the whole fair.
    "I saved a seat for my shadow," explained Otto to the conductor.
    The bear had his nose in the tent, and the scouts lay stiff as pegs.
    The rabbits washed up, the wren dried, and the slug did his best.
    How Tibbet Fell into the Churn
    And then the ladder began to slip.
    "I am stuck fast," said Mumblepaw.
    She shivered beneath the dripping hedge.
    Down he tumbled, basket and all.
    The Night Odo Was Lost
    It could not find the hole again.
    "Oh, my poor tail!" cried Fennick.
    He sneezed until his cap flew off.
    And so the cellar door swung shut.
    A Spoonful of Something Bitter
    Poor Dimsy was wet to the whiskers.
    "Let me out!" squeaked the shrew.
    She sobbed into her little apron.
    The gander was close behind him.
    Chapter Four: Caught in the Brambles
    Over went the jug of cream.
    He had eaten far too many damsons.
    "Keep away from the weir," warned Mother Sedge.
    Nobody came, and the candle burned low.
    It trembled from beak to tail.
    And then the ice gave way.
    Wopsy Is Sent to Bed
    "I feel very queer inside," moaned Grubbin.
    She had no breath left for running.
    Alas, the latch was much too high.
    Father Quillet Has a Fall
    He was quite alone in the turnip field.
    Snap went the lid of the hamper.
    "Help, help!" quacked Jessamy Waddlow.
    The mud held him by both boots.
    And then she began to cough.
    What Came of the Green Gooseberries
    It lay panting under the barrow.
    "My paws are frozen," whimpered Nib.
    Round and round the rick they chased her.
    He bumped on every stair.
    The Sad Affair of the Treacle
    Nurse fetched the brown bottle at once.
    "Where is my mamma?" bleated the lamb.
    She was shut in the apple loft.
    And away floated both the oars.
    His little teeth chattered dreadfully.
    Chapter Nine: Alone on the Marsh
    "Swallow it down," said Aunt Pruddle.
    The wasp stung him on the nose.
    It wriggled, but the string held.
    She dared not move a feather.
    Splash went Bartle into the trough.
    There was no supper for him that night.
    A Morning in the Orchard
    "Good day, neighbour," said Mr. Thrupp.
    And then they all had muffins.
    She hung the kettle on its hook.
    The Dormouse Gives a Party
    He polished his buttons until they shone.
    "How very pretty!" cried Lissom.
    It purred itself to sleep.
    The swallows came back in April.
    Chapter One: The House Under the Elder
    And off they trotted to market.
    "Two lumps, please," said the toad.
    She counted her eggs with great pride.
    Old Gaffer Moss lit his lantern.
    Pellow Learns to Whistle
    It was a fine day for haymaking.
    "Come in and welcome," said Dame Orrel.
    He bowed to each hen in turn.
    And so the pudding was made.
    The bees hummed among the beans.
    A Letter for Miss Twill
    She tied her bonnet with yellow ribbon.
    "Just so," agreed the heron.
    They danced until the moon went down.
    He carried the cowslips home.
    The Trouble with the Well Rope
    And then the branch cracked beneath her.
    "I cannot get down," mewed Sootkin.
    He hid, quaking, behind the flour bin.
    It had lost its mother in the fog.
    Her stockings were soaked right through.
    Crumpet Takes a Chill
    "Run, children, run!" screamed the partridge.
    The porridge boiled all over the hob.
    He wept until his whiskers drooped.
    And out sprang the stoat.
    She was dosed and tucked up tight.
    Chapter Six: Locked in the Dairy
    "It hurts so!" wailed little Hob.
    The current swept him past the mill.
    It beat its wings against the pane.
    Mother Tansy had scalded her paw.
    He grew greener with every bite.
    A Thorn in Bruno's Foot
    "Never go there alone," said his father.
    And still the water rose.
    She tripped over the coal scuttle.
    His head would not come out again.
    The wood grew darker and darker.
    Why Minchin Could Not Stop Sneezing
    "Wait for me!" panted the smallest piglet.
    It was cold, and it was hungry.
    Crash went the best blue teapot.
    She called, but only the rooks answered.
    And then somebody seized his tail.
    The Goslings Go Astray
    He limped home by the back lane.
    "I shall be drowned!" spluttered Wimble.
    The pepper got up her nose.
    They put him to bed with a poultice.
    It sank up to its chin.
    In Which Papa Tumbles off the Rick
    "Not another drop," groaned the badger cub.
    Her heart thumped under her pinafore.
    And down came the soot.
    He could neither go forward nor back.
    The owl had seen her.
    A Wet Night for Widgery
    "Who has bolted the door?" whispered Pim.
    She had spilt every last drop.
    It gave one small, frightened squeak.
    His ears ached with the cold.
    And then the lantern blew out.
    The Bone That Went Down Wrong
    "You have a fever," said Doctor Newt.
    Tolliver's Birthday Breakfast
    And then the sun came out.
    "Pass the radishes," said Uncle Brock.
    She swept the doorstep twice over.
    It built its nest of wool and moss.
    He knew every stile in the parish.
    The Great Jam Making
    "What a capital notion!" said Fipple.
    The cows came slowly down the lane.
    And everybody had a second helping.
    She sang as she shelled the peas.
    Chapter Two: New Neighbours
    "Good night, my dears," murmured Granny Vole.
    He planted three rows of marigolds.
    It smelt of warm bread and lavender.
    The miller laughed and doffed his hat.
    How the Wren Chose Her House
    "After you, madam," said the drake.
    And home they went by starlight.
    She knitted him a scarlet muffler.
    The pears were ripe at last.
    He wound the nursery clock.
    A Picnic on Osier Island
    "I have brought a cheese," announced Nettie.
    So the bargain was struck.
    He fell headlong among the nettles.
    The net tightened round her feet.
    "I want to go home," sniffed Dabble.
    And then the boat tipped over.
    Chapter Eleven: The Ferret at the Door
    It huddled in the corner, shaking.
    She was sick all the afternoon.
    Up went his heels on the ice.
    "Mind the fire!" cried Grandmother Purl.
    Not one of them knew the way.
    Mustard and Hot Water
    He puffed and wheezed up the bank.
    The ink ran all down her frock.
    "They have forgotten me," thought Moppin.
    And the key was on the outside.
    It had hurt its wing on the wire.
    Snuffkin Dobb and the Dreadful Cold
    She clung to the reeds and cried.
    The bull lowered his great head.
    "My stomach aches so," said Podgett.
    He was carried upstairs in a blanket.
    And then came a growl.
    The Kitten Up the Chimney
    Her mother did not come back till dawn.
    It rolled helplessly into the ditch.
    "Hold still," said Nurse, uncorking the physic.
    He had barked both his shins.
    The snow had covered all their tracks.
    Left Behind at the Fair
    She turned quite faint with fright.
    "Atishoo!" went the poor little mole.
    And the cook caught him by the scruff.
    It was too tired to swim.
    Father's axe slipped on the frosty log.
    Three Days in the Coal Hole
    He cried himself to sleep in the hay.
    "Those berries are not for eating," warned Mamma.
    The hail stung her bare ears.
    Away rolled the eggs, one after another.
    And there he hung by his braces.
    Quenby Loses Her Way
    It scratched and scratched at the lid.
    "I can scarcely breathe," puffed Alderman Toad.
    She came home dripping and ashamed.
    The smoke made them all choke.
    He shook like a leaf in the boot.
    A Bandage for Little Orrin
    "Do not leave me here," begged the leveret.
    And then her foot went through the thatch.
    Gruel was all he got.
    The Hedgehog's Spring Cleaning
    "It wants more sugar," said Cook.
    And so they became firm friends.
    He sat down to mend his nets.
    She laid the table for seven.
    It hopped along the garden wall.
    Chapter Five: The Harvest Supper
    "Many happy returns!" chirped Twitterby.
    The loaves rose beautifully that morning.
    And then he told them a riddle.
    She curtsied and took the prize.
    The brook chattered over its pebbles.
    Mrs. Oddle Buys a Bonnet
    "With all my heart," replied the donkey.
    He dozed among the warm flowerpots.
    It was the largest marrow ever seen.
    They gathered chestnuts until teatime.
    What the Weathercock Saw
    "Tomorrow will do," yawned Slumberly.
    And the cradle rocked gently on.
    She put a penny in the jar.
    He painted his front door green.
    The cuckoo called across the meadow.
    A Song for the Shearing
    "There is room for everyone," said Hepsy.
    The Fox Comes to Pollard Farm
    And then the shelf came down.
    "My leg is caught!" cried Jorrin.
    She fled squawking through the cabbages.
    It was dreadfully dark inside the sack.
    He swallowed half the duckpond.
    Too Much Plum Cake
    "Stay close, or you will be lost," said Mother.
    Her nose was red with weeping.
    The gate slammed upon his tail.
    And nobody heard him knocking.
    It crept, half frozen, under the step.
    Chapter Eight: Adrift in a Washtub
    She burnt her tongue on the broth.
    "Is anybody there?" quavered Mr. Tiddle.
    He was all over spots by morning.
    The hounds were in the next field.
    Out gushed the cider over the floor.
    How Mother Wickett Sprained Her Ankle
    And then he felt very giddy.
    "Nasty, nasty stuff!" spluttered Bibbin.
    It had tumbled out of the nest.
    She sat down in the road and howled.
    His paws were stuck in the honey.
    The thunder sent them under the bed.
    A Prisoner in the Potting Shed
    "Papa has fallen in!" shrieked the ducklings.
    He ran until his sides ached.
    And the rain came through the roof.
    She could not feel her toes.
    It bleated all night on the crag.
    The Misfortunes of Ambrose Pipkin
    "Straight to bed with you," said Aunt Marl.
    He had a lump like a pigeon's egg.
    The wool wound tighter about her.
    And then the burrow fell in.
    It coughed up a cherry stone.
    She peeped out, trembling all over.
    Rhubarb Powder for Two
    "I only took one," sobbed Tuckle.
    The old ram butted him over the wall.
    He was never so wet before.
    And so she missed the last ferry.
    Its little legs gave way.
    When the River Came Indoors
    "Beware of the trap," croaked the old rat.
    She dropped the pie upon the flags.
    He lay moaning beneath the currant bushes.
    The cat sat down outside to wait.
    And then they were really frightened.
    The Tailor of Thistle Bottom
    "A very good year for acorns," said Grunter.
    She folded the linen away.
    And then the fiddles struck up.
    He took the long way through the clover.
    It shone like a new sixpence.
    Chapter Twelve: Home Again
    "You may lick the spoon," said Mrs. Dapple.
    The rooks settled in the elms.
    She wrote the invitations on beech leaves.
    And that was how the lane was named.
    He raked the leaves into a heap.
    The Doll's House Tea
    "Quite right, my love," said the pigeon.
    It slept the whole winter through.
    They shared the crust between them.
    She watered her one geranium.
    An Afternoon with Cousin Lark
    "Here comes the carrier!" shouted Wilkin.
    And the stars came out one by one.
    Gammidge Slips on the Soap
    He stuck halfway through the paling.
    "Oh dear, I am lost," said Ellery Mouse.
    The wind tore her from the twig.
    And then the bees came after him.
    It whined at the shut door.
    She was put to bed with hot flannels.
    The Calf in the Quagmire
    "How cold it is!" shivered Pinny.
    He upset the whole pail over himself.
    Her throat was too sore for singing.
    And the hawk dropped lower still.
    It gasped upon the muddy bank.
    A Bad Night in the Nursery
    "Father has hurt his back," said Tib gravely.
    He dared not tell his mother.
    The drawer closed with her inside.
    And then came the castor oil.
    She had pricked her thumb to the quick.
    Chased Through the Barley
    "Put me down!" squealed Rumple.
    He hiccuped miserably until midnight.
    It went head over heels downstairs.
    The tears froze upon her cheeks.
    And there was no one to help him.
    The Last of the Unripe Pears
    "I warned you," sighed the old ewe.
    She reached the hollow quite out of breath.
    His coat was torn to ribbons.
    And then the swing broke.
    When Tibbet leaned over the churn to see whether the butter had come, his hind feet left the stool, and in he went up to the ears.
    She had wandered so far among the foxgloves that she could no longer see the chimney, and every path looked just like the last.
    The gardener turned the key and went whistling home to his tea, never guessing that a small hedgehog was shut in behind him.
    He ate eleven green apples one after another, and before the church clock struck four he was lying very still and feeling very sick.
    "You must never play near the mill wheel," said Mother Sedge, "for that was where your poor father broke his leg."
    It sat in the middle of the lane with the rain running off its feathers, and cheeped for somebody to come.
    Old Mrs. Pruddle put him to bed with a hot brick and gave him two spoonfuls of something black, which made him shudder.
    The terrier chased Fennick three times round the woodpile, until he had hardly breath enough left to squeeze under the henhouse.
    She was carrying the milk very carefully across the yard when the gander hissed, and down went pail and dairymaid together.
    He pulled and he twisted, but the jar had gone on much more easily than it meant to come off.
    All that night the little vole lay trembling under a dock leaf, listening to the owl go to and fro.
    The flour flew up in such a cloud that Minchin sneezed nine times and fell backwards off the dresser.
    Father Quillet had climbed up to mend the thatch when the ladder slid away, and they found him groaning among the leeks.
    She sobbed so hard that she could not tell the kind carter her name, nor which farm she had come from.
    It had crept into the oven for the warmth, and was very much alarmed when somebody pushed the door to.
    By the time they hooked him out of the pond with a hay rake, he was blue with cold and covered in duckweed.
    "I do not think I want any supper," said Grubbin faintly, for he had been all afternoon in the jam cupboard.
    The more she struggled in the strawberry netting, the more tightly it wound about her wings, until she could only lie and pant.
    Nobody had counted the piglets that evening, and so the smallest was left outside with the frost coming on.
    He had just reached the middle of the plank when it turned over, and the brook closed above his hat.
    There was once a mole named Ossory who kept a little shop beneath the lawn, where he sold candle ends and string.
    Every Monday she carried her washing down to the brook and spread it to dry upon the gorse bushes.
    The kitchen was warm and smelt of cloves, and the old dog lay with his chin upon the fender.
    He put on his plum-coloured waistcoat and set out to call upon his cousins at the far end of the orchard.
    "There is nothing like a fresh lettuce," said Mr. Thrupp, and all the family agreed that there was not.
    It was a round, brown, comfortable sort of house, with one window looking east and another looking at the beans.
    When the blackberries were ripe, the whole village turned out with baskets, and even the parson's pony came along.
    She stirred the pudding three times for luck and then handed the spoon to the youngest of her nieces.
    The ducks held their meeting under the willow, and after a great deal of talk they decided to have another.
    At sunset he shouldered his little spade and walked home, thinking with pleasure of toasted cheese and dry slippers.
    Wopsy had been told not to touch the kettle, but she did, and went about for a week with her paw in a rag.
    The lid of the linen chest dropped with a thud, and there he lay in the dark, with nobody upstairs to hear him.
    It ran this way and that between the feet of the cattle, but nowhere could it see its mother.
    Her boots were full of snow and her fingers were so numb that she could not lift the latch of her own door.
    "Somebody fetch a rope!" bawled the cock, "for the farmer's wife has tumbled down the bank and cannot get up."
    He had scarcely put his nose into the larder when a large red hand came down and took him by the ears.
    The treacle crept over the edge of the table and dripped upon the baby rabbits, who all began to roar at once.
    She lay in bed with a stocking round her throat, and heard the others going off to the fair without her.
    Poor Widgery coughed all the way home, and his aunt stood him in a tub of mustard and water directly.
    When the fog came down over the marsh, the two little otters held paws and tried hard not to cry.
    He climbed the pear tree boldly enough, but when he looked down his knees began to knock, and there he stayed till dusk.
    The weasel came on through the dry leaves, and Dimsy ran as she had never run before, with her heart in her mouth.
    It had nibbled a corner of the yellow soap, supposing it to be cheese, and was exceedingly unwell behind the mangle.
    "If ever you smell smoke in the barley," their father told them, "you must run for the ditch and not wait for me."
    She stepped on what she took for a patch of fine green grass, and sank at once to her apron strings.
    The wind blew the door shut and the candle out, and little Pim stood shaking at the bottom of the cellar steps.
    He was so hot and restless by bedtime that his mother sent the cricket running for Doctor Newt.
    Down the hill went the barrow with Bartle inside it, and it did not stop until it met the pigsty wall.
    They found her at last beneath the rhubarb, wet through and hiccuping with sobs, with only one shoe on.
    The boy popped it into a basket and tied down the lid, and it was jolted for miles without a drop to drink.
    In the spring the hedges grew white with blossom, and Dame Orrel took down her shutters and aired all the beds.
    He was not a clever donkey, but he knew the way to the mill, and everybody was fond of him.
    She kept her buttons in a walnut shell and her needles in a bit of red flannel behind the clock.
    The children sat in a row upon the nursery rug while Nurse buttered the toast and told them about her brother's parrot.
    "I believe it will be fine tomorrow," remarked the frog, who had said the same thing every evening since May.
    It floated gently down the stream, past the cows and the cress beds, and came to rest by the ferry steps.
    Fipple made a whistle out of an elder twig and played upon it so merrily that the lambs left off grazing.
    After dinner the old people dozed in the shade, and the young ones ran races as far as the gatepost.
    She had six brown eggs that year, and she mentioned them to everyone who passed through the yard.
    When the last load was in, the farmer gave each horse an apple and hung the harness on its peg.
    A fishbone stuck in Sootkin's throat, and he had to be held upside down and thumped by both his aunts.
    She had only meant to rest for a minute, but when she woke the sun was gone and so were all her brothers.
    The river rose in the night and came in under the door, and the little ones sat shivering on top of the wardrobe.
    He caught his foot in the hearthrug and sent the soup tureen flying into the lap of the eldest Miss Twill.
    "Open your mouth and shut your eyes," said Granny Vole, and down went the wormwood before he could say a word.
    It flew round and round the dairy, knocking itself against the shelves, until it dropped exhausted behind the cream pans.
    Mother Tansy slipped on the frozen step with her arms full of firewood, and for ten days the children had to keep house alone.
    The brambles had got such a hold of his wool that he could do nothing but stand there and bleat.
    She was dreadfully sorry about the seventh tart, and sorrier still when the room began to go slowly round.
    Out of the hive poured the bees, and away went Podgett across the meadow with his paws over his nose.
    He shouted up the well until he was hoarse, but all he could see was a small round piece of sky.
    The hail came rattling through the leaves, and the three nestlings crouched together, too cold even to ask for worms.
    "I cannot go another step," gasped Nettie, holding her side, but already they could hear the dog at the gap.
    It was a very damp and sorrowful kitten that crawled out of the rain barrel and sneezed upon the doorstep.
    His mother had warned him about the spotted toadstools, and as he lay doubled up in the moss he remembered every word.
    She reached for the topmost cherry, and the next thing she knew she was flat on her back with all the wind knocked out.
    The trap did not hurt Jorrin much, but it would not let him go, and presently he heard boots on the path.
    For being so late he was scolded, scrubbed, and sent upstairs in the dark, where he wept into the bolster.
    The cart wheel went into the rut, and Papa Dobb was pitched over the hedge with forty turnips after him.
    Not a light showed anywhere on the moor, and she drew her thin shawl closer and stumbled on through the sleet.
    Mr. Oddle had a boat no bigger than a pie dish, in which he rowed out on Sundays to look at the lilies.
    He measured the marrow every morning with a piece of tape and wrote the answer on the toolshed door.
    The wooden horse and the rag doll had lived on the same shelf for years and had never had a cross word.
    She baked a seed cake and a dozen small buns, and set them on the sill with a clean cloth over them.
    "You shall have the chair by the fire," said the badger kindly, "and afterwards you shall tell us all the news."
    It took the snail the whole of June to cross the garden, but he said that he had enjoyed the scenery.
    All along the bank the kingcups were opening, and the water rats were putting fresh paint on their landing stage.
    They hung holly over the dresser and roasted chestnuts on the shovel until it was time to light the lamp.
    He paid the magpie two beads and a thimble, and thought that he had made an excellent bargain.
    As soon as the dew was dry she led her ducklings down to the water, in order of size.
    The ice creaked, and then it cracked, and before Wimble could turn round he was in black water up to his neck.
    She hid in the coal scuttle while the cat walked up and down, and she shook so that the little coals rattled.
    He had grown so stout on the farmer's oats that the hole he came in by would not let him out.
    "Mamma is lying down with her head tied up," whispered Moppin, "because the clothes prop fell on her in the wind."
    It cried at the back door for a long while, but the family had gone to the seaside and the blinds were down.
    Quenby upset the blue dye all over the scullery, and then sat down in the middle of it and wailed.
    The doctor looked at his tongue, shook his head, and ordered barley water and three whole days in bed.
    She ran up the lane with the turkey gobbling at her heels, and fell in at the gate too breathless to speak.
    A great drop fell on his nose, and then another, and soon there was not a dry hair on him anywhere.
    The little raft spun round twice and made for the weir, with both the mice clinging to the mast and screaming.
    He put his paw into the hollow log to feel for nuts, and something inside bit it very hard.
    They rubbed her chest with goose grease and wrapped her in a petticoat, but she sneezed the whole night through.
    "Do not open the door to anyone while I am at market," said the nanny goat, "however politely he may knock."
    It tried to climb the side of the bath, and slid back, and tried again, and at last sat still and trembled.
    Tuckle drank the whole bowl of cream, and had to be wheeled home in the barrow, groaning at every stone.
    The roof of the tunnel came down behind him with a soft thump, and he was all by himself with earth in his mouth.
    She had dropped the shilling somewhere in the long grass, and she was afraid to go home without it.
    A spark hopped out upon Grandfather's tail as he slept, and there was a terrible to-do with the watering can.
    His kite dragged him through two hedges and a ditch, and left him scratched and bawling in a strange field.
    When the shed was unlocked next morning, out tottered the speckled hen, very stiff, very thirsty, and covered with cobwebs.
    The schoolroom was in a hollow oak, and Miss Lissom rang a harebell when it was time for sums.
    He liked best to lie on the warm wall and watch the clouds going over towards the sea.
    She made the curtains herself out of an old spotted handkerchief, and there was enough left for a cushion.
    On market days the road was full of geese and gigs, and the toll keeper's cat sat out to see them pass.
    "That is a very handsome carrot," said the old grey mare, "and I take it most kindly that you thought of me."
    It had a bell on its collar and one white foot, and it answered, when it chose, to the name of Button.
    The squirrels counted their nuts twice over and found that they had four more than they had supposed.
    By and by the moon rose over the barn, and the whole farm lay as quiet as a picture.
    He taught the young thrushes their scales every morning, beating time upon a flowerpot with a straw.
    So they were married under the hawthorn, and the spiders made the veil and would take nothing for it.
    Gammidge trod upon the soap at the top of the stairs, and arrived in the hall a good deal sooner than his slippers.
    She called and called across the empty stubble, but the flock had gone on, and the evening was turning bitterly cold.
    The cook clapped a basin over him and set a flatiron on top, and went off to look for the cat.
    He came out of the nettle bed smarting all over, and his sister dabbed him with vinegar while he howled.
    "My head is hot and my feet are cold," said little Orrin, and he was bundled into bed that very minute.
    It had followed the butterfly so far into the wood that it had no notion which way the farm lay.
    The pepper pot lost its lid just over Bibbin's head, and he sneezed until the tears ran down his bib.
    Father Wickett came home on a hurdle with his foot bound up, for the roan cow had stood upon it.
    She felt the boat go up and down, and up and down, and wished with all her heart that she had not eaten the sardines.
    The pike followed him right into the shallows, and he scrambled up the bank with no breath and only half a tail.
    He hung from the nail by the seat of his trousers, kicking feebly, while the blood ran to his ears.
    All the bedclothes were wet where the snow had blown in, and the poor dormice woke up aching with cold.
    "Keep to the hedge and never cross the open field," said the old hare, "for the hawk took your uncle there."
    It got one foot in the glue pot, and then, in trying to pull it free, it put in the other three.
    Hepsy tumbled off the stile and cut her knee, and the eggs she was taking to her grandmother were smashed to bits.
    He was given senna tea and no sugar after it, and lay with his face to the wall, feeling very ill used.
    The thunder broke right over the nursery, and she crept trembling into the toy cupboard, where the door stuck fast.
    They had eaten all their bread by noon, and when night fell they were still going round and round the same fir tree.
    She swallowed the thimble quite by mistake, and stood with her eyes very wide while everybody ran for the doctor.
    Rumple squealed and kicked, but the pedlar only tucked him more firmly under his arm and strode off down the road.
    Behind the cowshed there grew an old quince tree, and in its roots lived a family by the name of Pellow.
    She wiped her feet, hung up her cloak, and asked whether there was any tea left in the pot.
    He had a pocket for his spectacles and a pocket for his lunch, and a third for anything he might find.
    The rain had washed the garden clean, and every cabbage leaf held a bead of silver in its middle.
    "We shall want more chairs," said Mrs. Dapple happily, as another party of cousins came over the hill.
    It ticked away in the corner of the kitchen, just as it had done when the farmer was a boy.
    The otter showed them where the best cresses grew, and stayed to luncheon without much pressing.
    In the long evenings she read aloud from the almanac while her husband sorted seeds into little paper bags.
    He won a blue ribbon at the show and wore it on his sty door for the rest of the summer.
    Then the baby laughed and held out both hands, and the old sheepdog thumped his tail upon the floor.
    The bough on which Ambrose was sitting happened to be the one he was sawing, and they reached the ground together.
    She was so frightened by the scarecrow that she ran straight into the horse pond and had to be wrung out.
    He had been sick twice before they got him home, and he never afterwards cared to hear toffee mentioned.
    The tide of dishwater carried the beetle across the sink, and he clung to the chain, crying for his wife.
    "There is something at the mouth of the burrow," breathed Nib, and the five little rabbits lay quaking in a heap.
    It was left on the garden seat all night in the pouring rain, and thought that nobody loved it any more.
    Mother Purl leaned too far over the washtub, and all that the children could see of her was two boots waving.
    He pushed his head between the banisters to look at the visitors, and it took butter and the carpenter to release him.
    Her wing hung down and would not fold, so she hopped into the ivy and waited there, alone, for morning.
    The smoke came rolling back down the chimney, and the whole family stumbled into the yard, coughing and rubbing their eyes.
    Dabble had sat all day in his wet jacket, and by evening he could say nothing but that he had a code.
    She shook the bottle, poured out a great spoonful, and held his nose until he had swallowed every drop.
    The reapers came nearer with each turn of the field, and the harvest mice fled gasping with the babies on their backs.
    He knocked the lamp oil into the batter and the batter on to the floor, and then he hid under the sink.
    "You will catch your death on that river," cried his mother, but Wilkin was already halfway down the garden.
    It sank deeper into the snowdrift with every jump, until nothing showed but the tips of two shivering ears.
    When she saw that the cage door had dropped behind her, she let fall the crumb and burst into tears.
    Old Gaffer Moss missed his footing on the loft ladder, and lay in the straw calling weakly until the milking boy came.
    They chased him out of the dairy with a mop, and out of the stable with a broom, and he had nowhere else to go.
    She had such a pain beneath her sash from the raw dough that she could not stand up straight for prayers.
    The robin came each morning to the scullery window, and each morning there was a bit of bacon rind waiting.
    He drew a map of the meadow on a piece of birch bark and marked the mushrooms with a cross.
    She thought the new calf the most beautiful creature in the world, and named it Syllabub on the spot.
    When the frost drew ferns upon the window, the toys gathered round the night light and talked about summer.
    "I have been as far as the second bridge," said the eel, "and the world is much the same there."
    It grew a little taller every day, until one morning it could see right over the wall into the lane.
    Tolliver swept the path, oiled the gate, and sat down on an upturned bucket to wait for the postman.
    There were oatcakes and honey for supper, and the youngest was allowed to sit up until eight.
    She lent him her umbrella, and he brought it back next day with a bunch of violets tied to the handle.
    The old mill turned slowly all afternoon, and the sparrows gossiped in the dust beside the door.
    The bucket went down with a rush and Crumpet went with it, and the water at the bottom was as cold as iron.
    He stood in the crowded market with his lip quivering, for the skirt he had been holding was not his mother's at all.
    She had run the whole way from the spinney, and could only point behind her and gasp that it had teeth.
    A chestnut burr lodged in his paw, and he went on three legs, whimpering, all the way to the keeper's cottage.
    "Your father went after that very cheese," said the mouse sadly, "and he has had a short tail ever since."
    It blundered into the web at dusk, and the harder it buzzed the faster it was held.
    The twins were put into one bed with a basin between them, and nobody needed to ask who had been at the plums.
    She let go of the rope too soon, and landed in the cucumber frame with a crash that brought out the whole household.
    He was locked in the church after evensong, and sat sniffling on a hassock while the windows slowly went dark.
    The gale lifted the roof clean off their house, and they spent the night drenched and huddled beneath a cabbage.
    Pinny's nose ran and her eyes streamed, and she was made to sit with her head over a jug of steam.
    He tugged at the tablecloth to help himself up, and down upon him came the custard, the spoons, and the hot tea.
    The fox had her by the tail feathers, and she gave such a screech that every dog in the valley woke.
    It had rolled upon its back in the furrow and lay waving its legs, with the sun growing hotter every minute.
    "I am not crying," said Ellery, but his voice wobbled, for it was very lonely on the wrong side of the river.
    Their mother had caught a fever from standing in the wet, and the little ones crept about the nest without a sound.
    She trod on the rake, and it rose up and gave her such a rap that she saw stars in broad daylight.
    After the ninth dumpling Alderman Toad turned a curious colour and asked in a whisper to be taken outside.
    He dived into the drainpipe to get away from the boys, and there he stuck, with cold water trickling down his neck.
    They dried her before the kitchen fire and gave her hot elder syrup, but it was an hour before she left off shaking.
    Once a year the field mice gave a concert in the barn, and the price of a seat was one grain of wheat.
    He took off his hat to the cow, who was the oldest person he knew, and enquired after her buttercups.
    She lined the cradle with thistledown and set it where the morning sun would fall across the foot.
    The gardener's boy ate his bread and onion under the medlar tree and threw the crumbs to the finches.
    "Let us go round by the bluebells," said Jessamy, "for we have the whole day and nothing to do with it."
    It was the custom in that wood for everybody to say good morning, even those who were just going to bed.
    Uncle Brock brought out his concertina, and they sang all the songs they knew and then began again.
    She ruled a line under her sum, wiped her slate pencil, and ran out to feed the doves.
    At the bend of the river stood a white cottage with a beehive on either side of the porch.
    He dreamed of a field of clover that had no gate, and smiled a little in his sleep.
    The sledge struck a stump, and Hob flew off it into the holly bush, where he lay roaring with a bleeding nose.
    She waited at the crossroads until her feet were like stones, but the carrier's cart never came to fetch her.
    He had hidden in the meal sack for a joke, and it ceased to be funny when the miller tied up the neck.
    "Never drink from the green bottle in the shed," said Papa Thrupp, and he looked so grave that they all promised.
    It shook the water from its ears, sneezed twice, and looked about in vain for the rest of the litter.
    The pony shied at a flapping sheet, and the farmer was thrown into the ford and came home with his arm in a sling.
    She spilt the whole boiling of jam across the flags, and then both her slippers stuck fast in it.
    Mumblepaw's cheek swelled up like a turnip, and he was put to bed with a bag of hot salt and a clove.
    He could hear the ferret sniffing along the passage, and he pressed himself against the wall and held his breath.
    The little goose flapped after the others until her strength gave out, and she dropped alone into a frozen field.
    When the cider had been running for an hour, Odo confessed between sobs that it was he who had pulled the peg.
    She had eaten the berries because they were so pretty, and now her mother sat up all night beside her with a candle.
    The stepping stones were slimy, and he had got no farther than the third when his legs shot from under him.
    It scrambled up the curtain with the puppy snapping below, and hung from the pole, spitting and trembling.
    "Bed, and brimstone, and no more nonsense," said Aunt Marl, and she marched the dripping pair upstairs.
    He woke in the hay wagon twenty miles from home, and there was not one face that he knew.
    Her tail had frozen to the pump handle, and she wept bitterly until the dairymaid came with a jug of warm water.
    The dust in the attic set him wheezing so badly that he had to sit down on a hatbox and be fanned.
    They hammered on the inside of the corn bin with their tiny fists, but the threshing drowned every sound.
    She crawled out of the ditch at daybreak, muddy, hungry, and stiff, and began to limp towards the sound of the cowbells.
    The apples were laid in rows on the loft floor, and their smell came down through the house all winter.
    He built a bridge of three twigs and a bootlace, and the ants declared it a wonder of the age.
    She gave each of them a clean collar and a kiss, and watched from the gate until they turned the corner.
    "I always take a nap after the post has come," explained the tortoise, "and generally one before it."
    It was so still that evening that they could hear the blacksmith's hammer from the other side of the valley.
    The crow put on her spectacles and read the notice aloud, and everyone pretended to have understood it.
    From that day forward there was always a saucer by the hearth and a warm corner for whoever came.
    He filled his pipkin at the spring and strolled back through the ferns, humming a tune of his own.
    The hammock turned over in the night and dropped Slumberly on the woodpile, where he lay bruised and bewildered.
    She was chased from the pea rows by a man with a hoe, and lost her basket and her way at the same time.
    He lay under the quilt with his teeth rattling, while his grandmother measured ten drops into an eggcup.
    It had squeezed into the teapot after a grain of sugar, and now somebody was coming with the kettle.
    "Oh, why did I eat the candle?" moaned Twitterby, rocking to and fro with his wings across his middle.
    Her father had been kicked by the mule, so she ran for the doctor through the rain until she could hardly stand.
    The last leaf blew off his shelter, and the poor cricket sat shuddering in the wind with nobody to take him in.
    He fell through the rotten floor of the boathouse and stood in the dark, waist deep, calling for his brother.
    She sneezed just as the cat was passing the flowerpot, and the next moment a paw had pinned her by the sash.
    The gate of the pound clanged behind the little donkey, and he put his head over it and cried all night.
    Barnaby Fitch Goes Through the Hedge
    And then the stool collapsed.
    "I have lost my mittens," wept Clemmy.
    He sprawled full length in the slush.
    It was wedged behind the copper.
    She tasted it and turned pale.
    The Peril of Peterkin Sloe
    "Faster, faster!" gasped the moorhen.
    His whiskers were singed quite off.
    And the snare drew tight.
    She shuddered in her sodden cloak.
    Chapter Ten: Snowed In
    "Mother is hurt!" piped Linnet.
    He blubbered all through his bath.
    It had nowhere dry to sleep.
    The gravy poured into her shoes.
    Camomile for a Greedy Goat
    And then he missed the bottom step.
    "Who will find me here?" whimpered Dorrit.
    She was snatched up by one leg.
    He sneezed the candle out.
    The Day the Hayloft Gave Way
    It fled with the geese behind it.
    "Stay off the ice," growled Grandpapa.
    Her forehead was burning hot.
    And so he was left all alone.
    She rattled the handle in vain.
    A Ducking for Master Thimbleby
    He felt the cheese disagreeing with him.
    "One more spoonful," said Nurse firmly.
    It quivered in the boy's hands.
    And over the edge she slid.
    The sleet ran down his collar.
    Mopsa Among the Thistles
    "I am so dizzy," sighed Fuddle.
    He toppled backwards into the bran tub.
    She had cried her handkerchief sopping.
    And then the ram saw him.
    It choked upon a barley husk.
    Uncle Tod Is Carried Home
    "The lid will not lift!" cried Averil.
    He crouched, panting, among the leeks.
    Her candle fell into the cistern.
    They were lost before teatime.
    And up came all his dinner.
    The Cold Little Calf
    She was bundled off to bed, sniffing.
    "Let go my ear!" yelped Scamble.
    It slithered down the wet slates.
    He knocked the mustard into the milk.
    The Lark's Early Errand
    "Delighted, I am sure," said Miss Fernby.
    And then the buns were handed round.
    He chalked his name on the barrow.
    She fed the pigeons from her lap.
    It wagged its stump of a tail.
    Chapter Three: A Visit to the Mill
    "Plenty of time," said the snail.
    The lavender was cut and tied.
    And so the summer went by.
    He tucked a daisy behind his ear.
    She rolled the pastry very thin.
    Clemmy's New Clogs
    "Shall we go nutting?" asked Peterkin.
    It basked on the sundial.
    They rowed home before the dew fell.
    The kettle began to sing.
    He thanked her most politely.
    A Fine Crop of Radishes
    "That makes twelve," said the goose.
    And then she opened the parcel.
    The shepherd whistled on the hill.
    She embroidered a leaf on each corner.
    It winked one golden eye.
    The End of a Happy Day
    Barnaby Fitch was balancing along the top of the wall when a stone rocked, and he vanished into the manure heap.
    She had gone into the wardrobe to try on the muff, and the catch clicked softly behind her.
    He trudged on through the wet bracken, calling now and then, but the wood gave back nothing except his own voice.
    It had lapped up a whole saucer of paint, and lay on the mat with its eyes half shut, refusing everything.
    "Keep your tails clear of the mangle," said Mrs. Sloe, but that very morning there came a shriek from the washhouse.
    Clemmy carried the broth upstairs with both hands, and on the very last step she caught her toe and spilt it all.
    The swan rose up hissing, and he ran along the towpath until his chest burned and his legs would hardly hold him.
    She sat on the cold doorstep with her knees drawn up, sobbing quietly, for everyone had gone to the wedding.
    Uncle Tod was showing them how to leap a ditch when he came down short, and they had to carry him home.
    It was hauled up in the eel net, streaming with water and too frightened to make a sound.
    He was rolled in three blankets and given onion syrup, and forbidden to put so much as a whisker outside.
    The snuffbox burst open on the floor, and all six kittens sneezed until they could not stand.
    Dorrit wedged her foot in the fork of the apple tree, and there she had to stay while the rain came on.
    His fur had frozen into little spikes, and he shook so much that he could not hold the cup they gave him.
    She saw two green eyes at the end of the drain, and began very slowly to back away.
    The old sow sat down without looking, and it was some time before anybody noticed the faint squeaking underneath.
    He finished the last of the pickled walnuts, and then a cold dew broke out upon his brow.
    It ran after the cart as long as it could, and then lay down in the dust with its sides heaving.
    "Your mother has cut her hand on the sickle," said the neighbour, "so you must all be good and get your own tea."
    Fuddle tipped the lantern over in the straw, and stamped and screamed until the cowman came with a bucket.
    She was blown off the clothes line into the next garden, and lay face downward in a puddle until Thursday.
    The boys had stopped up both ends of the hollow log, and he lay inside with his heart going like a mill.
    Averil would not take her powder, so it was hidden in jam, and she found it out and cried harder than ever.
    He stepped backwards to admire his whitewashing, and sat down in the bucket, from which he could not be got out.
    It peered over the rim of the nest, leaned a little farther, and went fluttering and bumping down through the branches.
    The cat brought Miss Fernby a sprig of catmint every Friday, and stayed to hear how her sister was getting on.
    He had thirteen grandchildren, and he carved a little wooden spoon for every one of them.
    She spread the cloth on a tree stump and weighted the corners with four white pebbles.
    "It is just the weather for planting beans," said Peterkin, and he went to look for his dibber.
    It lived under the third flagstone from the pump, and was thought by its neighbours to be very well off.
    The milkmaids came singing through the wet grass, and the cows turned their heads to listen.
    When the tarts had cooled, she put them on the blue dish and called the family in from the garden.
    He told the story of his voyage so often that the pond became a lake and afterwards an ocean.
    They made a swing out of bindweed and took turns upon it until the shadows reached the gate.
    The rocking horse had a real mane and a red saddle, and stood where he could see out of the window.
    She bought a yard of lace from the pedlar and a sugar pig for each of the boys.
    All the birds in the copse came to the christening, and the bullfinch made a short speech.
    Scamble seized the sausage and bolted, with the butcher after him, and fell down the area steps in his hurry.
    She had paddled out farther than she knew, and suddenly there was nothing at all beneath her feet.
    He was shut in the boot cupboard until he should be sorry, and the beetles frightened him very much.
    It wandered up and down the wrong side of the fence, crying, while the snow gathered on its back.
    "I wish I had left the mushrooms alone," groaned Master Thimbleby, as they helped him off with his boots.
    The shelf tilted, and one after another the pots of honey slid down and broke about her ears.
    Papa Fitch struck his thumb with the mallet and danced about the yard, while the children watched in silent horror.
    She coughed so in the night that Nurse got up, lit the fire, and made a linseed poultice.
    He had pushed a dried pea up his nose to see whether it would fit, and now it would not come down.
    The kestrel's shadow passed over the grass, and Mopsa flattened herself in a hoofprint, trembling in every limb.
    It was swept along the gutter with the straws and leaves, and only just caught hold of the grating in time.
    "If the water comes up to the white stone, climb the alder," said their mother, "and do not go back for anything."
    His new boots pinched him so cruelly that he fell behind the others, and at the fork he took the wrong road.
    She came in with her hair plastered flat and her lips quite blue, and left a pool wherever she stood.
    The tar on the new fence was still soft, and Linnet had no sooner perched than she found she could not leave.
    He ran up all ninety steps of the tower with the jackdaws pecking him, and sank down at the top, utterly winded.
    It had been in the boy's pocket since breakfast, among string and marbles, and was very nearly stifled.
    When they told her that the others had sailed without her, she put her head under her wing and wept.
    The bench tipped up as Grandmamma rose, and Grandpapa, who was at the other end, went over into the lavender.
    He took one sniff at the horseradish, and his eyes poured, and he sneezed himself right off the table.
    She was given a cup of hot vinegar and honey, and the curtains were drawn, although it was only three o'clock.
    The goat ate the wreath, the ribbon, and half the hymn book, and was taken very poorly in the night.
    He clutched at a tuft of grass, but it came away in his paw, and he rolled to the bottom of the quarry.
    It heard the bolt shot and the footsteps going away, and then the stable was perfectly black and still.
    The baker's wife kept a tame starling, which could say the price of a loaf and the days of the week.
    He sat on the bridge with his legs dangling and dropped twigs in to see which would win.
    She put up nine jars of crab apple jelly and held each one to the light before she labelled it.
    "You have grown a whole inch," said the old gander, looking him up and down with approval.
    It curled itself round in the workbasket, tucked its nose under its tail, and was soon dreaming.
    The first snowdrop came up beside the water butt, and the whole household went out to look at it.
    Mr. Scrimble kept the ferry, and charged a hazelnut for grown people and nothing at all for babies.
    They blacked the grate and scoured the pans, and by noon the kitchen was fit for a duchess.
    He learned to plait straw from his grandfather, and made a hat for the pony with two holes in it.
    She liked the sound of rain on the rhubarb leaves better than any music in the world.
    The glow-worms lined the path on both sides, so that the guests might see to walk home.
    After breakfast the two old frogs played draughts on a lily pad, as they had done for years.
    Ottoline was skipping along the edge of the horse trough when her rope caught, and in she fell with all her petticoats.
    He had crawled under the sieve to get at the corn, and the boy behind the hedge pulled the string.
    She could not remember whether home was past the oak or past the ash, and it was beginning to get dark.
    It stood in the sleet outside the lighted window, lifting first one cold foot and then the other.
    "I have such a pain," whispered Jupp, and his mother looked at the empty raisin jar and reached for the bottle.
    The cow put her foot in the pail, and the milk went over Tamsin in a great warm wave.
    He was hunted out of the wheat and across the road, and lay in the culvert with his tongue hanging out.
    Mother Scrimble fainted clean away in the heat of the bakehouse, and the children flapped at her with their pinafores.
    She sobbed until she had no voice left, and still the lid of the trunk would not move.
    It had swallowed a fish much too large for it, and stood gulping on the bank with the tail sticking out.
    The wheel came off the go-cart at the steepest part of the hill, and both the dolls were flung into the brook.
    "There are wires set along that bank," said the old buck, "and any child who goes there may not come back."
    He woke with a throat like a nutmeg grater, and was kept in bed for a week on slops.
    Her horns were locked in the hurdle, and she had been tugging at it since sunrise with nobody near.
    The feathers flew out of the bolster in a blizzard, and Nurse found them both sneezing and choking in the midst.
    He tried to whistle as he passed the dark barn, but his lips trembled so that no sound came.
    It slipped between the bars of the cattle bridge and landed in the ooze, where it stuck like a cork.
    She had pulled the beehive over with her skipping rope, and by teatime one of her eyes was quite shut.
    The farmer held him up by the hind legs and asked what he meant by it, but he was too terrified to answer.
    Jupp and Tamsin sat back to back on the little island, soaked and silent, watching their boat drift away.
    He had been round eight times on the roundabout after a pork pie, and he lay down on the grass and shut his eyes.
    Their father was blown off the haystack with the tarpaulin in his hands, and did not walk properly until Christmas.
    She tore across the lawn with the peacock behind her, and had only breath enough to bang upon the door.
    It was dosed with a feather dipped in oil and put in a flannel-lined box beside the stove.
    Ottoline kept a diary in which she wrote down what there had been for dinner and who had called.
    He trimmed the box hedge into the shape of a hen, and the real hens were greatly flattered.
    She knew where the first wild strawberries ripened, and she told nobody except her dearest friend.
    "We will have the apples baked," decided Mother Fitch, "with a little brown sugar down the middle of each."
    It came out of its shell on a Tuesday and at once began to look about for something to eat.
    The carthorse had his mane done up in ribbons for May Day, and stepped very high all through the village.
    They found a thimble in the lane and used it ever afterwards as the family soup tureen.
    He lit the stove, put the porridge on, and opened the top half of the door to smell the morning.
    The river ran broad and slow below the farm, and there the cattle stood on hot afternoons.
    She sewed the last patch on the quilt just as the clock on the landing struck nine.
    Old Nan Burdock sold peppermints and bootlaces, and always put in one over for good measure.
    When the lessons were done, the little foxes rolled in the sun while their mother looked on.
    Hamlin leaned out to pick a water lily, and the punt slid quietly away from under his knees.
    She found the burrow empty and the hearth cold, and stood in the doorway with her chin beginning to quiver.
    He had got into the pillowcase on washing day, and was within an ace of being put in the copper.
    It shivered so violently in the wet straw that the old mare bent down and breathed on it.
    "Do not lean on that railing," called his mother, and the words were hardly out before it snapped.
    The pan of dripping went over with a hiss, and Nan Burdock hopped about the kitchen holding her foot.
    She ate the icing off all twelve cakes, and was discovered behind the sofa, very white and quiet.
    He was driven into a corner of the yard by three large geese, and there he stood and screamed.
    The mist closed in behind the little pony, and soon it could hear neither the bells nor the herd.
    Sukey's plait was shut in the garden door, and she could neither sit down nor reach the knob.
    They stripped off his sopping clothes, rubbed him with a rough towel, and poured ginger tea into him until he gasped.
    It had run so far from the dogs that its legs folded up, and it lay in the fern with its eyes wide.
    She fell over the cat with a tray of custards, and sat among the pieces with tears rolling down her face.
    The pollen made Hamlin sneeze so hard that he lost his hold and dropped out of the hollyhock.
    His mother had got her wing jammed in the shutter, and he did not know whom to go to for help.
    He felt the hook go through his jacket, and the next instant he was swinging high above the river.
    She spent the night on a beam in the flooded barn, with her feet tucked up and the water lapping below.
    "You are not to go off with any weasel," said Mrs. Burdock, "no matter what he says he has in his pocket."
    It bumped its head on the glass again and again, and could not understand why the garden would not let it in.
    The medicine tasted of old pennies, and Sukey kicked the bedclothes off and declared she would rather stay ill.
    He had dug so deep that he could not climb out, and the sand kept trickling in upon his shoulders.
    Her lantern went out in the middle of the churchyard, and she stood stock still with her knees knocking.
    The piglet squeezed halfway under the gate and there remained, shrieking, with one end in each field.
    He crept home long after moonrise with a torn ear and a streaming cold, and was put straight to bed.
    Sukey took the geese to the common every morning and sat on a tussock making chains of daisies.
    He could tell the time by the dandelions, and was seldom more than an hour or two out.
    She set a bowl of primroses on the table and stood back with her head on one side.
    "I call that a good day's work," said the beaver, patting the last bit of mud into place.
    It had been the grandmother's teapot, and was only brought down for birthdays and the vicar.
    The swallows sat in a line along the barn roof and discussed the best road to the south.
    Hamlin traded his top for a white mouse, and both boys went home perfectly satisfied.
    They ate their sandwiches on the top of the hill, from which they could count five steeples.
    She hummed to the baby and turned the heel of her stocking while the logs settled in the grate.
    He hung his hat on the usual nail and said that there was no place like one's own kitchen.
    The wind dropped towards evening, and the smoke from every cottage went straight up into the sky.
    In the end the prize was divided, and the hen and the duck walked home wing in wing.
    Wendle slid down the barn roof on a tea tray, and was picked up at the bottom with two teeth loose.
    She was tangled head to foot in the fishing line, and the river was creeping up the stones.
    He had drunk from the puddle by the tannery, and all next day he could keep nothing down.
    It mewed from the bottom of the dry well for two days before the shepherd's girl happened to pass.
    The ladder had been taken away while she was in the loft, and she sat at the edge and cried.
    Father Wendle came in with his eyebrows burnt off, and said that nobody was to go near the bonfire.
    He bolted through the kitchen with the broom whacking behind him, and upset the slop pail as he went.
    she couldn't sleep
    is she awake
    i'll check on him
    he's finally gone off
    keep your voice down you'll wake her
    did he wake up in the night
    she was up three times last night
    i think he's asleep now
    has she had her calpol
    i gave him some at about eight
    when's the next dose due
    she can have more at two if she needs it
    we're nearly out of ibuprofen
    can you pick some up from the chemist tomorrow
    his temperature was down when i last took it
    she feels a lot cooler than she did
    he said his tummy was sore at teatime
    she had a bad dream about a dog apparently
    he's been having nightmares since that film
    she thinks there's a monster in the wardrobe bless her
    leave the landing light on for him
    don't shut the door all the way
    i'll ring the surgery in the morning
    let's see how she is in the morning
    are you doing the morning drop off or am i
    what time's your alarm set for
    i've got to be up at six
    i'm absolutely shattered
    i didn't sleep a wink
    you go to bed i'll stay up a bit
    whose turn is it to get up with him
    is it morning already
    god it's only half past three
    she's out like a light
    look at him he's fast asleep
    he's snoring his little head off
    she's kicked her covers off again
    should we wake her for the antibiotic
    no let her sleep
    sleep's the best thing for him
    i think she's over the worst of it
    he seemed much brighter this afternoon
    she ate a bit of toast so that's something
    is he still coughing
    that cough always sounds worse at night
    i've put the humidifier on
    did you fill her water bottle
    where did you put the thermometer
    it's in the bathroom cabinet top shelf
    i'll keep him off school tomorrow
    can your mum have her on thursday
    i'll have to work from home again
    half the class has got it
    the doctor said it's just a virus
    they said fluids and rest
    yeah hi mum no she's asleep now
    no he's fine just a bit of a cold
    sorry i'm whispering i'm just outside her room
    i'll call you back once he's settled
    yes we saw the pediatrician on monday
    she was asking for you at bedtime
    he wanted to know when you'd be home
    she kept asking if it was morning
    he came into our bed at four
    it took me an hour to get her down
    he napped too long that's the trouble
    she's been talking in her sleep
    i think he's dreaming look at his eyelids
    did you hear something or was that the cat
    was that her
    no she just turned over
    is the monitor on
    is that game thing still switched on
    turn the telly down a bit
    my back is killing me from that chair
    i've had a headache all day
    i think i'm coming down with it too
    have we got any paracetamol for me
    my throat's been scratchy since yesterday
    i had the strangest dream last night
    i can never get back to sleep after five
    you were snoring again
    i need a coffee before i can think
    this week has been a nightmare
    the traffic was a nightmare this morning
    he was a little monster at bath time
    she's a dream compared to her brother
    are you coming to bed
    i'll be up in a minute
    i'll put the sheets in the wash first thing
    has he been to the toilet
    she's had plenty to drink today
    write down what time you gave it
    it's five mils for her age isn't it
    he hates the taste of the pink one
    the prescription's ready after ten
    she's got two more days of the drops
    his ear was bothering him earlier
    her spots have nearly all scabbed over
    the poor wee thing is worn out
    ah sure he'll be grand by the morning
    is himself asleep yet
    she's been a bit crook since the weekend
    give him some panadol if he wakes
    i reckon she'll sleep through tonight
    has he slept or is he still playing
    she slept off just now don't put the light
    fever was there in the evening but now it's normal
    give the syrup after food the doctor told
    did she get her tylenol before bed
    he's gonna be so cranky tomorrow
    honey is he down yet
    i'll peek in on her before i turn in
    let's not move him he looks comfy
    should i carry her to her own bed
    mind the creaky floorboard
    shh he's stirring
    she's gone back off
    he looks so peaceful
    she's got that rabbit in a headlock
    bed four slept well overnight
    obs were fine at midnight
    she's due her next lot at six
    mum's just popped out for a coffee he's sleeping
    we'll let the day team decide about discharge
    he settled at around ten and hasn't woken
    hi it's the sitter yes they're both asleep
    she went down at seven thirty no trouble
    he woke once and wanted water
    what time do you think you'll be back
    good morning and welcome to the programme
    it's seven o'clock here are the headlines
    a cold night ahead with frost by morning
    rain will clear by early tomorrow
    can't sleep try our new memory foam mattress
    wake up refreshed every single day
    fast relief from aches and pains
    always read the label and keep out of reach of children
    ask your doctor if it's right for you
    experts say children need ten to twelve hours of sleep
    tonight we ask why do we dream
    win the holiday of your dreams
    coming up after the break the monster of the deep
    flu cases are rising across the country
    soothes tickly coughs so the whole family can rest
    join us tomorrow morning from six
    night terrors are common in preschoolers and usually pass
    and that's all from us tonight sleep well
    detective where were you on the morning of the ninth
    i haven't slept properly since the baby came
    my sister says theirs was the same at that age
    we should really move his bedtime earlier
    the clocks go back on sunday so she'll be up at five
    maybe we should get one of those sunrise clocks
    those blackout blinds made no difference
    she's been scared of the dark since the power cut
    i told him it was only the pipes
    he says his legs ache i think it's growing pains
    she said she felt better after her bath
    he's definitely on the mend
    she sneezed all over my dinner
    if she's no better by friday we'll take her in
    do you think he needs another blanket
    it's quite stuffy in here isn't it
    how long has she been asleep
    what time did he drop off
    has she been awake at all
    did he say anything about his head
    i sat with her until she nodded off
    i was in there twice already
    you go in if he calls
    i'll go if she wakes
    i'll listen out for him
    wake me if anything changes
    i'll sleep on the sofa tonight
    hello yes i'd like an appointment for my daughter tomorrow
    he won't be in today he was up most of the night
    no temperature since yesterday lunchtime
    thanks doctor we'll keep an eye on it
    yeah she's right here sleeping i can't really talk
    tell grandad she loved the card
    he'll want breakfast the second he's up
    don't let me forget her medicine in the morning
    did you put the bottle back in the fridge
    i've set a reminder for the next one
    is it too late to ring your mother
    it's nearly midnight come on
    it's getting light already
    another early start then
    i dreamt i'd missed the school run
    my shoulder aches from carrying him
    i took two aspirin and it's eased off
    she only pretends to be asleep when you look in
    he told me he was only joking about the tummy ache
    she wanted you not me as usual
    he's slept nearly eleven hours
    let her lie in there's no rush
    night love see you in the morning
    down tumbled the little mole into the turnip basket
    oh my whiskers cried the shrew
    the old badger grumbled all the way home
    not a sound came from the hollow log
    you naughty kitten look at your pinafore
    just then the barn door flew open
    the leveret lay trembling among the ferns
    who has been at my acorns roared the squirrel
    quick under the dock leaves whispered mother vole
    he fell head over tail into the bran tub
    a long shadow slid across the meadow
    i shall never get dry sighed the hen
    the fox crept nearer and nearer
    off went the lid with a tremendous clatter
    poor mrs thimble dropped all her pegs
    bother the rain said the toad
    they hid behind the churn until dusk
    his little heart went pit a pat
    come out of that flour bin this instant sir
    the branch gave a dreadful crack
    nobody wipes their paws nowadays muttered the otter
    away ran the ducklings in every direction
    the weasel sniffed at the keyhole
    mercy on us squawked the goose
    he was too frightened even to squeak
    the wheelbarrow tipped and out they all rolled
    you shall have no clover tonight said his aunt
    something rustled in the nettles
    the owl opened one yellow eye
    i am quite undone wailed the beetle
    splash went the water rat's best hat
    the farmer's boots came stumping down the path
    hold your noise snapped the old gander
    she whisked into her hole just in time
    there sat the cat washing her face
    what a to do about a thistle said the donkey
    the wind snatched the bonnet from her ears
    he stuck fast between the palings
    run cousin run called the lark
    all at once the lantern went out
    the piglet squealed and bolted for the orchard
    such manners sniffed the peahen
    the three mice clung to the ladle
    thunder growled over the beech wood
    it is always my corner that leaks said the newt
    over went the stool and over went the cream
    the hare did not stop until he reached the mill
    shame on you barnaby said the ewe
    a twig snapped behind them
    the dormouse woke with a start
    my poor tail moaned the lizard
    he crouched beneath an upturned sieve
    the terrier scratched and whined at the burrow
    be off with you cried the dairymaid
    down the bank slithered the astonished frog
    i told you so croaked the rook
    the nest rocked wildly in the gale
    not one of them dared to peep
    who left this snail on my doorstep
    the hedgehog rolled himself up tight
    then came a knock at the little green door
    oh my eggs my eggs clucked dame speckle
    the stoat showed all his teeth
    he landed with a bump among the cabbages
    worms are not what they were grumbled the thrush
    the hayrick began to slide
    she boxed the air with her small paws
    keep still my dears the hawk is over
    the boat spun round and round in the weir
    you have ruined your good waistcoat
    at that the bull lowered his head
    the cricket stopped in the middle of his song
    i will not be hurried said the tortoise
    they were lost in the tall wet barley
    out shot a great furry paw
    dear dear what a muddle said the wren
    the ice creaked under the old drake
    he scrambled up the chimney of the dovecote
    go to your nest at once said mother linnet
    a cold drop fell upon his nose
    the rabbits vanished like smoke
    help help cried the gosling my bonnet is sinking
    the miller's cat was not asleep at all
    crash came the shelf of jam pots
    must you stamp so complained the earthworm
    her knees knocked together under her apron
    the gate slammed upon the tip of his brush
    where can that child have got to fretted mrs coney
    the heron stood as still as a post
    up flew the pheasant with a shriek
    he wished he had stayed in the hedge
    stuff and nonsense said the alderman toad
    the basket broke and the plums ran everywhere
    two green eyes shone in the woodshed
    we are done for gasped the elder mouse
    the calf took fright at a butterfly
    i never saw such ears in my life scolded nurse
    he dived headlong into the rhubarb
    the brook had risen in the night
    hush said the doe i hear wheels
    the jackdaw made off with the spoon
    soot came down all over the tea things
    it is too bad said the mole crossly
    she counted her chicks and found one short
    the old dog growled in his sleep
    let go of my tail you ruffian
    his spectacles flew into the ditch
    they huddled together under the cart
    the bees came out in a fury
    nobody ever thinks of me said the slug
    the plank wobbled and the goat sat down
    how dare you sir hissed the swan
    a net dropped softly over the currant bush
    the field mouse fled without her shawl
    this porridge is all lumps growled the bear
    he tripped upon a root and lay sprawling
    the hounds were baying beyond the spinney
    sit up straight and leave your whiskers alone
    suddenly the whole bank gave way
    the lamb bleated but the wind carried it off
    oh do be careful twittered the martins
    he squeezed behind the flowerpots and held his breath
    the kettle boiled over and frightened the cricket
    a pretty pickle you have made said the magpie
    down swooped the kestrel
    the little pig shook like a jelly
    who goes there barked the sentry squirrel
    the umbrella turned inside out
    she hid the cheese beneath her petticoat
    my feet are wet again grumbled the cat
    the mill wheel began to turn
    he gave one squeak and disappeared
    you wicked bird put down that cherry
    the snow had stopped up the front door
    all the hens screamed at once
    i do not like the look of that sack
    the badger's stick came rapping on the floor
    into the duckweed he went with a plop
    the moth blundered against the lantern
    never speak to a ferret said grandmother sternly
    the apple fell squarely upon the professor's hat
    there was no one in the burrow at all
    fiddlesticks said the old grey mare
    the cubs tumbled down the sandy slope
    a gun went off far away on the hill
    i shall tell your father said the moorhen
    he dared not move so much as a whisker
    the pantry door clicked shut behind the mice
    what a draught there is complained the bat
    the turkey swelled with rage
    she slipped on the wet stones and lost her basket
    fly for your lives shrilled the blackbird
    the scarecrow seemed to nod at him
    a fine time to come home said mrs otter
    his paw was caught in the pea netting
    the leaves shivered though there was no wind
    i have been robbed bawled the hamster
    bump bump bump went the pumpkin down the steps
    the fawn sank low in the bracken
    do stop snivelling said the crow
    the rope parted and the bucket plunged
    they heard the gardener sharpening his scythe
    too many visitors muttered the hermit crab
    the vixen pricked up her ears
    he was wet through and very sorry for himself
    take your nose out of the treacle
    the toadstool snapped beneath his weight
    round the corner came the butcher's dog
    oh what will become of us wept the doves
    the spider let herself down in a temper
    a stone whizzed past the starling
    you are a disgrace to the pond
    he crept into an old boot and cried
    the candle guttered in the mouse's parlour
    nothing good ever came of swimming said the hen
    the pony shied and the cheeses rolled off
    she searched the thicket from end to end
    stop thief bellowed the bullfrog
    the hail rattled on the hen house roof
    his fur stood straight on end
    i was here first grunted the sow
    the ladder slid slowly along the wall
    under the bridge something coughed
    wipe your beak and say you are sorry
    the smallest rabbit was left behind at the stile
    a great pike rose from the weeds
    my rheumatism is shocking said the old rat
    the clothes line came down with all the stockings
    they bolted the door and drew the curtain
    look out below sang the woodpecker
    the cockerel fell off the pump in surprise
    he had eaten far too many radishes
    is there no peace in this tree groaned the owl
    the fog came creeping over the marsh
    she flapped and scolded till the cat withdrew
    don't eat me please piped the minnow
    the sledge shot straight into the holly
    nearer came the sound of snuffling
    you idle creature said the ant
    the pie dish lay in seven pieces
    he hid his head under his wing
    goodness gracious the bank is moving
    the ram charged at the washing
    little bramble could not find the path
    turnips again said the donkey gloomily
    the trap sprang shut on nothing but a straw
    up the curtain raced the terrified kitten
    i'll teach you to steal my barley
    the raft came apart in midstream
    a dreadful howl rose from the common
    the snail drew in his horns
    who has muddied my clean step demanded the vole
    his hat was found floating by the rushes
    the wasps had got into the marmalade
    lie flat and think of nothing said the old hare
    she tumbled backwards into the workbasket
    the moon went behind a cloud
    it was not so in my day wheezed the carp
    the geese advanced with their necks stretched out
    he ran until his legs would go no more
    come down from that thatch you foolish kid
    with a roar the bonfire caught
    the mice sat mute inside the clock
    oh my nerves said aunt partridge
    the cart jolted and the duck fell out
    something had been gnawing at the door
    not another word said father beaver
    he missed the stepping stone altogether
    the wolf smiled a most disagreeable smile
    i cannot abide singing said the mole
    the swallows cried out in alarm
    she popped the babies under a rhubarb leaf
    where are your mittens you careless things
    the hive toppled with a hollow thud
    it grew darker and darker in the drain
    save yourselves spluttered the cockchafer
    the puppy slunk beneath the dresser
    a bramble tore his new blue breeches
    everybody treads on me said the caterpillar
    the oak groaned and shed a bough
    out sprang the tabby from the meal chest
    you will catch your death said mrs waddle
    he shut his eyes and jumped
    the footprints led straight to the hen coop
    this is the last straw declared the cow
    her thimble rolled into the dark
    the squirrels pelted him with husks
    i am not afraid quavered the lamb
    the roof of the burrow began to crumble
    a heavy tread shook the molehill
    hold your tongue miss said the parrot
    he came down faster than he went up
    the poor toad was speechless with fright
    they have moved my stone again grumbled the woodlouse
    the pail went clanging across the yard
    she peered out through a crack in the wainscot
    oh dear oh dear i have lost the key
    the falcon missed him by a feather
    all night the rain beat on the hutch
    get out of my lettuces shouted the gardener
    the eel slid off without a word
    he sat down suddenly on a thistle
    what impudence said the turkey cock
    the cider barrel burst its hoops
    no answer came from the badger's door
    i knew it would end in tears said the goat
    the chicks scattered under the gooseberry bushes
    his tail was sticking out for all to see
    you have woken the whole hedge
    a gust bowled the wren along the lane
    the ferret had slipped his collar
    must i do everything myself sighed the beaver
    down came the snow upon the deacon's head
    the frogs fell silent one by one
    back back cried the leader of the ants
    she fainted away upon the moss
    the hamper lid was lifting by itself
    call that a nest scoffed the cuckoo
    he floundered out black with mud
    the shepherd's whistle made them jump
    somebody is in the larder breathed the shrew
    the swing broke and off flew master frog
    the old cat lashed her tail
    to bed without supper all four of you
    he burrowed deep into the chaff
    lightning lit up the rookery
    my best teapot lamented mrs quill
    the colt kicked over the trough
    they tiptoed past the sleeping mastiff
    it is uphill both ways grumbled the beetle
    a hook came down through the water
    the guinea pig gave a piercing whistle
    who said you might touch my fiddle
    the mushroom basket went spinning down the stream
    she trembled so that her cap fell off
    bar the door the stoats are out
    the sparrow dropped like a stone into the ivy
    he sulked all afternoon in the watering can
    what a noise about nothing yawned the fox
    the cliff path crumbled under the puffin's feet
    in rushed the sheepdog barking
    you greedy greedy pig said his sister
    the cobweb caught him full in the face
    not a crumb was left in the cupboard
    i shall sink i know i shall gurgled the chick
    the mole dug for dear life
    a strange smell hung about the stile
    pick up your feet said the mother duck sharply
    the tea tray slid from his paws
    they waited and waited but the carrier never came
    plague take these burrs said the spaniel
    the seagull snatched the bun and was gone
    he cowered at the bottom of the crock
    is that you cousin she whispered
    the haycart overturned at the ford
    the adder raised her narrow head
    i have a good mind to shake you said the goose
    his boots filled with water at once
    the robin scolded from the spade handle
    we shall all be made into pies
    the shutter banged and the kittens fled
    she wedged herself behind the mangle
    young people have no sense said the raven
    the log rolled over with both of them aboard
    a whiskered face appeared at the window
    oh my poor shell groaned the snail
    the herd came thundering down to the gate
    he lost his footing and his dinner together
    stand in the corner until you are civil
    the reeds parted very slowly
    the bantam flew at him in a passion
    it wants oiling like everything else said the rat
    the chestnut burst with a bang
    little tansy hid her face in her paws
    mind the well shrieked the jay
    the tide was creeping round the rock
    he backed into the nettles and yelped
    nobody asked your opinion said the crab
    the sack began to wriggle
    off came the wheel of the tiny carriage
    have you no handkerchief demanded his grandmother
    the badger glared over his spectacles
    she ran round and round the rain barrel
    i hear him on the stair squeaked the youngest
    the icicle fell and shivered to bits
    they dragged him out by his hind legs
    another wet washday grumbled widow prickle
    the buzzard wheeled lower
    he upset the ink all over the schoolmaster owl
    leave my cubs alone snarled the vixen
    the straw house shook from top to bottom
    for a long while nothing stirred
    you are late and you are dirty said the hen
    the kite carried him clean over the hedge
    the pigeons rose with a clap of wings
    alas my beautiful feathers cried the peacock
    he lay hidden in the clock case till morning
    the dam sprang a leak
    i only came for a quiet nap complained the bear
    a paw came groping down the hole
    the duchess of dabchick screamed aloud
    put that back where you found it young rabbit
    the bough bent lower and lower
    he was so startled that he swallowed the cherry stone
    the lane was full of strange noises
    humph said the camel and turned his back
    the churn rolled away with the kitten inside
    she called and called across the stubble
    hide the honey here comes uncle
    the harrow just missed the lark's nest
    his teeth chattered like castanets
    these stairs will be the end of me puffed the toad
    the lobster pot swung up out of the sea
    all the little voles began to wail
    did i not tell you to shut the gate
    the pudding leapt out of its cloth
    he made himself as small as a walnut
    the keeper's lantern bobbed among the trees
    oh bother and blow said the hedgehog
    she skidded the whole length of the dairy
    the bear cub stuck in the hollow stump
    not so fast my fine fellow said the fox
    the weathercock came crashing into the yard
    they found him shivering under a dock
    my supper is cold again growled the otter
    a sneeze gave them all away
    the ox stamped and the rafters rang
    you bad little ferret where is my sausage
    he toppled off the gatepost fast asleep
    the grass snake vanished with a flick
    whatever was that said the ewe
    the flood carried off the mouse's mangle
    she gave him such a talking to
    i wish i had never left the farm sobbed the piglet
    the door of the hutch hung open
    smoke curled from the charcoal burner's hut and the deer fled
    too much pepper grumbled the old rabbit
    the acorn struck him smartly on the nose
    into the teapot scrambled the smallest mouse
    have a care sir you are on my foot
    the crows set up a fearful din
    he dangled by his braces from a thorn
    the wood had never seemed so large
    tut tut said the doctor stork
    the jug rocked and rocked and fell
    she dared not cross the open field
    away with you before i fetch my broom
    the polecat stopped and listened
    his paper boat was going down by the stern
    one cannot hear oneself think said the tench
    a clod of earth burst over the ants
    the calves stood staring in dismay
    who has bitten this pie asked cook
    he shot out of the drainpipe like a cork
    the nightjar gave a sudden cry
    do not leave go whatever happens panted the vole
    the sheaves fell flat on top of them
    she locked the larder and pocketed the key
    a wretched summer said the grasshopper
    the pup came home with his tail between his legs
    behind the woodpile they were safe at last
    oh you tiresome tadpoles cried their mother
    the stepping stone turned out to be a tortoise
    he gave a leap and lost both slippers
    the eagle's shadow passed and was gone
    i call it most inconsiderate said the dormouse
    the bell jangled and every mouse froze
    she fell into the meal tub and came out white
    now you have done it said the jackdaw
    the hunt went streaming over the hill
    he pulled the quilt over his long ears
    my hat my hat wailed the gander
    the bridge of straws sagged in the middle
    a low growl came from the kennel
    were you born in a barn snapped the cat
    the walnuts went bouncing down the stair
    the little hen stood her ground
    it is only the wind said father mouse doubtfully
    he was swept off his feet by the broom
    the rats scuttled along the beam
    i am surprised at you said the cow severely
    the parasol sailed away with miss ladybird
    they crouched in the furrow scarcely breathing
    there is grit in my bed complained the oyster
    the pony bolted at the sight of the pig
    her apron strings caught in the briar
    open in the name of the king of the rooks
    the molehill heaved and the picnic slid
    he crawled home by way of the ditch
    you will be the ruin of me said the miller's donkey
    the frost had nipped every one of his beans
    out of the dusk came a pair of white wings
    spare me good sir begged the cricket
    the cheese rolled over the alderman rat
    she stamped her foot at the grinning stoat
    the hollow tree was empty after all
    mud mud and more mud grumbled the carthorse
    he took one look and ran
    the hatch fell shut with a boom
    stop that squabbling or i shall come up
    the duckling was whirled under the footbridge
    a sharp nose poked through the hedge
    and not so much as a thank you huffed the hen
    the squirrel missed his hold and dropped into the hay
    they blew out the rushlight and listened
    oh lawks cried the pig the bailiff
    the stack of saucers swayed alarmingly
    he hid so well that everyone forgot him
    the gooseberry net had him by the ear
    oh my stars said the glow worm
    down the coal chute slid the ginger kitten
    you have been in the pond again said mother hen
    the shrews fled squeaking into the wall
    i detest picnics grumbled the badger
    the pear fell and scattered the whole committee
    she lay low among the bean rows
    who is that breathing in my burrow
    the cow put her foot through the cucumber frame
    be quick be quick chattered the stonechat
    he sprang from the sill and missed the sparrow
    nothing fits me any more sighed the grass snake
    the hamper burst open on the station platform
    take off those muddy gaiters at once
    the little owl hooted for his mother
    the ducks stopped dead at the edge of the yard
    a plague on all moles said the gardener
    he vanished beneath an avalanche of apples
    i felt it move squealed the piglet
    the old hare shook his stick at them
    up went the sash and out came a broom
    they hid the baby vole in a thimble case
    this hay is musty complained the pony
    the marrow rolled straight at the wedding party
    she was all of a tremble
    you shall answer for this sputtered the drake
    the firelight showed a pair of pointed ears
    with a wriggle and a kick he was free
    must you drip on my carpet said the mole
    and the fox went home hungry and cross
