# Requests to the host, and answers to its own questions. Model-written and model-labelled.
examples:
  choose count=1: |
    just masel
    only me here
    nobody else, just I
    all by my lonesome
    I'm by myself
    wan
    me and that's it
    there's nobbut me
    I am alone playing
    it's only meself
    just little old me
    uno
    on my tod
    me, no more people
    one person and it's me
    I'm the only player
    jus me
    everyone's out so only me
    just me
    only me
    me on my own
    all by myself
    one person
    I'm the only one
    nobody else just me
    it's only me here
    one and that's me
    me myself and I
    there's one of me
    just one please
    me alone
    no one else is playing
    my brother's at school so just me
    Mummy's busy so it's only me
    I'm playing by my own
    one player
    not two just one
    um one I think
    only Mia that's me
    one kid
    won
    just won player
    jus me on my loan
    just me because everyone else is at school
    it's only me Mummy's doing the washing
    two no one because Ben went home
    I'm playing all by myself today
    one and that one is me
    nobody else is here so only me
    my sister's not allowed in so it's just me
    me on my own in my big bed
    I'm four but there's only one of me
    Daddy's on a call so I'm the only player
    one person and her name is Mia
    the dog's only watching so one
    me myself and nobody else
    I asked my brother and he said no so just me
    only one because I've got germs
    I can do it alone I'm big now
    one like one finger
    the baby's too little so it's me by my own
    there's one kid and I'm the kid
    not Mummy, not Daddy, just me
    Ben isn't playing, I am, that's all
    not three of us, only me
    no brothers allowed, only me
    me but not Nana, she's knitting
    one, not two, Mia's only watching
    we had two before but now it's only me
    Daddy played last time, now I'm on my own
    there was three but they both went downstairs
    Grandma's gone home so I'm the only one left
    yesterday Ben played too, today just me
    my sister was going to but she's asleep, so one
    me onwy
    just mine self
    no peoples, only me
    me do it all myself
    I the only one
    one, dis many, one
    me play, nobody else play
    all on my owny
    one, and that's all the counting
    let me count, one, finished
    me, and, um, no, that's everybody
    I'm counting, me, that makes one
    one, there isn't a two
    there's Rosie, and I'm Rosie, and that's it
    Oscar and nobody else
    me, Amara, only Amara
    I've got the whole room to myself
    there's no one here but me
    nobody wants to play with me so it's one
    looks like I'm on my own
    I haven't got anyone else
    everybody's busy except me
    one, cause Mum's making tea
    only me because my cousins couldn't come
    one so I get all the turns
    just me, Grandad's snoring
    one since my two brothers are at football
    I'm nearly five and I'm playing alone
    I'm alone
    nobody else
    myself only
    me by my own
    it's just little me
    solo
    single player
    I'm the only one here
    no one's playing with me
    not two, just me
    my sister doesn't want to so only me
    me and nobody
    on my lonesome
    two, no, one
    mummy's only watching, I'm playing
    just the one
    I play by self
    only I am there
    everyone's gone out so it's me
    only me today
    it's me and nobody
    I'm playing alone
    a single player
    only little old me
    me on me tod
    just mysel
    on me own like
    by my lonesome
    onwy me
    me by self
    wun
    won player
    one person and that's me
    one cos Ben's not here
    just me because Mia doesn't want to
    only me cos mummy's cooking
    one because my brother's asleep
    me cos nobody else is home
    just me daddy's only watching
    sorry Ben this is just for me
    not two only one
    two no wait just me
    I'm four and I'm playing by myself
    I'm three and it's just me
    there were two but now it's only me
    just Mia that's me
    only Ben is playing
    everyone's gone so it's me
    one of us cos the baby can't play
  choose count=2: |
    the twa of us
    me and Mammy
    a pair of us
    dos
    me and our kid
    Ben and me
    I and my sister
    me and Meemaw
    me and my mate
    too peoples
    myself and Daddy
    me and my twin
    Nana's playing with me
    it's Mia and Ben
    two of us, so there is
    me and Ben
    two of us
    me and my mummy
    Daddy and me
    both of us
    just us two
    two people
    me and my sister
    one two
    there's two, me and Mia
    me and one more
    two players please
    my friend's playing with me
    me and Grandma are
    I'm playing and so is my brother
    we're twins and we're both playing
    not three only two
    Mia and Ben
    it was just me but now Dad's playing too
    um two I think
    two kids yay
    me and the nurse
    too of us
    to players
    me an mommy thats to
    me and my brother so that's two
    just me and Mummy today
    one no two because Daddy's playing
    there's two of us we're twins
    me and Ben and nobody else
    both of us are playing
    Grandma's going to play with me
    one two that's me and Mia
    not three because Dad's gone to work only two
    two people like two shoes
    I'm five and my sister's three and we're both playing
    it's me and my babysitter
    two and we're both in our pyjamas
    my friend came over so there's two
    me plus one more
    us two on the sofa
    Mommy and me the cat doesn't count
    a boy and a girl and I'm the girl
    two players please I'm against Grandad
    it was just me but now Oliver wants to play too
    me and Mummy but not Daddy
    not just me, Grandpa as well
    two, not four, the others are outside
    Ben's not playing, it's me and Mia
    not by myself, with my auntie
    only me and Dad, no babies
    it was one before but now it's two
    we had three last time but Nana's gone, so two
    yesterday I was alone, today I've got Leo
    Mum went out so that leaves me and my brother
    before it was with Daddy, now it's me and Granny
    there were four but two went home
    me an Dada
    us is two
    Mama play and me play
    two peoples, dis many
    me and her, bofe of us
    me wiv Nanny
    I and my bruvver does it
    one me, one Mummy
    me, that's one, Daddy, that's two
    one, two, and no more
    let me count, one, um, two
    I'm number one and Zoe's number two
    Grandad one, me two
    Ava and Noah
    there's Priya and there's me
    Uncle Joe and me, that's everybody
    I've got my big sister next to me to play
    Mummy's joining in with me
    it's me against Papa
    my best friend and me are doing it together
    there's a grown up and there's me
    we're a pair, me and Gran
    two, cause Daddy's finished his work
    two because Ella came for a sleepover
    two so we can take turns
    me and Mum since everyone else is out
    I'm three and there's two of us
    two, the baby would only chew it
    me and daddy
    the two of us
    me and one friend
    just me and mum
    us twins
    me and my bhaiya
    didi and I
    me and nana
    my brother's playing with me
    a couple of us
    two kids
    not just me, Oliver too
    three, no, two
    I'm not alone, grandpa's playing too
    dad can't so it's me and mom
    one for me and one for Ava
    we are two
    me and Priya only
    one two, that's all
    nobody but me and my cousin
    me and Mia
    me and my mum
    my brother and I
    just me and grandad
    me and my best friend
    us two
    me plus Ben
    there's me and there's Mia
    one boy and one girl
    me an me mam
    just us two innit
    too players
    toof us
    mama and me play
    two cos daddy's not playing
    me and Ben because mum's busy
    two because the baby can't
    me and Mia but not grandma
    sorry daddy it's just me and mummy
    not three two
    one no two cos Ben's come
    I'm five and I'm playing with my cousin
    not just me Mia as well
    Ben's playing and so am I
  choose count=3: |
    me and Mum and Dad
    tree of us
    tres
    Mia, Ben and me
    us three weans
    fwee people
    we are three persons
    me, Nana and Pop
    same as the three bears
    all three of us, ma'am
    Mammy and Sean and meself
    a trio
    me and both my brothers
    two and one more
    not two, there's three now
    three of us
    me and Ben and Mia
    me and Mummy and Daddy
    one two three
    three people
    there's three
    me and my two brothers
    me and two more
    all three
    three players please
    me, my sister and Nana
    Mom and Grandpa and me
    us three
    two kids and one grown up
    two, no, three
    not four just three
    three like the three bears
    me and Ben and Daddy's playing as well
    um I counted and it's three
    three three three
    I've got two friends here and me
    we are three players
    free of us
    tree people
    fwee
    me and Mummy and Daddy that's three
    three of us like the three bears
    two no three because Nana wants a go
    me and my two sisters
    one two three I counted everybody
    there's Ben and Mia and me
    not four the baby's asleep so three
    three people all squashed in my bed
    me and Grandma and Grandpa are playing
    we're three like the little pigs
    three players and I'm the littlest
    it's three now because Dad came back
    I've got both my cousins here and me
    Mom my brother and me
    three like the sides on a triangle
    I'm six and there's three of us playing
    all three of us want to play
    there were four but Sam left so three
    me and Mum and Ben but not Dad
    three, not two, you forgot Nana
    not four, Grandad's only watching, so three
    not just me, Mummy and Daddy too
    Mia's not playing, it's me, Leo and Sam
    three of us and no more, not the baby
    it was two before but now it's three
    we had four last time but Dad's gone, so three
    me and Ben played before and now Mum's joining us
    yesterday just me, today me and both my cousins
    there was two and one more came
    Auntie left so it's me, Gran and Grandad
    me an Mama an Dada
    us is fwee
    Nana play, Ben play, me play
    free peoples, dis many
    one, two, fwee of us
    me wiv Mummy wiv Baba
    we gots three
    one me, one Mummy, one Daddy
    me one, Ben two, Mia three
    one, two, and me makes three
    let me count, one, two, um, three
    Daddy's one, Granny's two and I'm three
    one, two, three, stop, that's all of us
    Ava, Noah and Lily
    there's Omar and there's Zara and there's me
    me, my uncle and my auntie
    I've got Mummy on one side and Daddy on the other
    both my mums are playing with me
    it's me against the twins
    my brother's playing, my sister's playing and so am I
    two girls and one boy
    there's two grown ups and there's me
    three, cause Grandpa wants to join in
    three because my two friends stayed for tea
    three so nobody gets left out
    three since one of us had to go to bed
    I'm four and there's three playing
    three, we've got a cushion each
    the three of us
    me and two friends
    we're triplets
    me, Sam and Ruby
    amma, appa and me
    me plus two more
    one two three of us
    we are three
    like the three little pigs
    me and both my sisters
    nan and pop and me
    three kids
    not two, three
    four, no, three
    dad's not playing so me, mom and Jack
    my cousin, my brother and I
    it isn't just us two, granny's playing as well
    one more than two
    Mia Ben and mum
    me and my two friends
    me my sister and my dad
    nana and grandad and me
    two girls and a boy
    there's me there's Ben and there's daddy
    me plus Mia plus auntie
    me and my mum and my cousin
    me mam me dad and me
    me and our kid and nan
    three of us innit
    free
    fwee players
    thwee people
    three cos grandma's not playing
    three because daddy's joining in
    me and Ben and mum cos dad's at work
    me Mia and grandpa but not the dog
    sorry baby it's only us three
    not four three
    two no three I forgot me
    I'm five and there's three of us
    me and Ben oh and mummy too
    it was four but now it's three
    Mia and Ben and their friend Sam
  choose count=4: |
    fower of us
    me and Mum and Dad and Ben
    cuatro
    foh people
    we are four childrens
    Mia, Ben, Nana and me
    two big ones and two little ones
    all four of us, y'all
    me and the twins and Mammy
    two and two
    there's four on us
    not three, four now
    me, Mama, Papa and Priya
    four kids, I reckon
    fo of us
    four of us
    me and Mia and Ben and Mummy
    Mom Dad my sister and me
    one two three four
    four people
    there's four
    me and my three cousins
    me and three more
    all four
    four players please
    two kids and two grown ups
    Nana and Grandad and Ben and me
    us four
    two boys and two girls
    three, oh and me, four
    not three it's four
    four like a dog's legs
    my whole family that's four
    um I think it's four
    four yay
    three children and Daddy
    we got four
    for of us
    fore players
    for people playing
    me and Mummy and Daddy and Ben so four
    four of us that's my whole family
    three no four I forgot to count me
    me and my three friends
    one two three four yes four people
    two grown ups and two children
    not three it's four because Auntie's playing
    four like the legs on my dog
    there's Mia and Ben and Grandma and me
    we need four goes because there's four of us
    all four of us are on the rug
    four players like the Ninja Turtles
    me and three more people
    Mom and Dad and my sister and me
    I'm three but four people are playing
    it's four now Grandad's put his paper down
    four same as the wheels on a car
    three kids and a mommy
    lots of us there's four
    me, Mum, Dad and Ben but not the dog
    four, not three, you forgot Grandad
    not five, the baby's napping, so four
    not only us two, Nana and Pop as well
    four of us and no more, not Auntie
    it isn't two, it's four
    it was three before but now it's four
    we had five but Uncle went home, so four
    last time two, this time four
    yesterday just me, today me and three friends
    there was three and one more came
    me and Mia played before, now Mum and Dad are joining us
    me an Mama an Dada an Nana
    us is four
    Mummy play, Daddy play, Ben play, me play
    foe peoples, dis many
    one, two, fwee, four of us
    me wiv Gran wiv Pop wiv Leo
    we gots four
    one me, one Mummy, one Daddy, one Granny
    me one, Ben two, Mia three, Daddy four
    one, two, three, and me makes four
    let me count, one, two, um, three, four
    one, two, three, four, stop, that's everyone
    Mum's one, Dad's two, Sam's three and I'm four
    Ava, Noah, Lily and Jack
    there's Omar and Zara and Yusuf and me
    me, my uncle, my auntie and my cousin
    my three sisters are playing with me
    both my brothers and Mummy and me
    it's me and Dad against Mum and Ella
    three girls and one boy
    there's three grown ups and there's me
    we've got enough for one bird each, four
    four, cause both my grandparents are playing with me and Ben
    four because everybody's home today
    four so we all get a go
    four since the neighbours came round
    I'm five and there's four playing
    four, we only just fit on the sofa
    me, mummy, daddy and my sister
    the four of us
    me and three friends
    we are four
    one two three four of us
    me plus three more
    me, Leo, Mia and Noah
    mummy, papa, didi and me
    four kids
    same as a dog's legs
    as many as wheels on a car
    not three, four
    five, no, four
    gran's not playing so there's four
    me and the twins and dad
    me and my brother and nan and pop
    it isn't three any more, we've got four
    one more than three
    me Mia mum and dad
    Mia Ben nana and grandad
    me and my three brothers
    me my sister my brother and my mum
    mummy daddy grandma and me
    me and the twins and daddy
    me and mum and my two sisters
    three children and one mummy
    there's me there's Ben there's Sam and there's Lily
    me plus Mia plus auntie plus uncle
    me and my cousin and my mum and her mum
    me mam me dad our kid and me
    four of us innit
    for players
    fore
    faw of us
    pour of us playing
    two and two that's four
    four cos grandpa's not playing
    four because nobody's left out
    me Ben Mia and dad cos mum's out
    four of us but not the cat
    sorry doggy it's only us four
    three no four I forgot me
    I'm six and there's four of us
    me and Mia and mummy oh and daddy too
    it was two but now it's four
  me: |
    I was, I had spots last week
    meself
    it wis me
    I'm the weest
    I'm the littlest here
    bags I go first
    I had the last cold
    mine turn first
    I am most small
    dibs on first
    that'd be me, ma'am
    I were poorly last
    I was crook last
    I'm the titchy one
    I'm shorter than everybody
    I do first
    yours truly
    shotgun me
    it's me what's smallest
    I was the last one off school
    nobody's tinier than me
    me me me
    it was me
    I was
    I am
    that's me
    me first
    I go first
    I'm poorly right now
    I'm the poorly one
    I was sick yesterday so me
    I had a cold last week
    I've got chickenpox so it's me
    me because I had a cough
    I'm the one in bed
    I was ill the most
    I had a tummy bug so I start
    I'm the smallest
    I'm the littlest
    I'm only three so me
    I'm the baby of the family
    everyone's bigger than me
    I'm shorter than him
    me I'm tiny
    my turn first
    can I go first please
    may I start
    let me begin
    I wanna be first
    pick me
    ooh ooh it's me
    not him, me
    not Ben it was me
    Mia's bigger so it's me
    myself
    um I think it was me
    me did
    I stayed home from school today so I get to go first
    I had to go to the doctor and have the pink medicine so that's me
    definitely me
    mi mi
    it was mee
    eye was
    me fur st
    i'm the small list
    I was pauly last
    that's me I had a cough all night
    I'm the smallest because I'm only three
    it was me I had spots everywhere
    not Ben it's me I go first
    I'm poorly right now so I start
    Mia no wait it was me after her
    me because I stayed home from preschool
    I am everybody's bigger than me
    I had the pink medicine yesterday so me
    my brother's taller so I'm the littlest
    me me me I was sick on Tuesday
    it's definitely me I've still got a sniffle
    I only come up to Daddy's belt so it's me
    I went to the doctor last so I get to start
    Mummy was poorly first and then I caught it
    I'm the one who's in bed so me
    we stood back to back and I'm shorter
    that would be me I had an earache
    I can't even reach the light switch so me
    nobody's been ill except me
    I was and I missed the party
    I'm littler than Mia so I'm first
    my turn first because I had a temperature
    I've got the smallest feet and the smallest everything
    it's not my sister it's me
    me I was the last one with the tummy bug
    I'm big but I'm still the smallest here
    I did I had a cold at Grandma's house
    pick me because I'm the youngest
    not Mummy, she's huge, it's me
    Ben thinks it's him but it's me
    it isn't Mia, I'm way smaller
    Daddy wasn't poorly, I was
    me and not my brother, he's never ill
    don't pick her, pick me
    Ben started last time so now I start
    Mia was sick before but I was sick after
    my sister used to be smallest but now I am
    Daddy had the cough first and gave it to me
    me littlest
    I the small one
    me was poorly
    my go fust
    I is the baby one
    me had hurty tummy
    I sicked up last night, me
    me smallerest
    I still need the step to reach the sink
    my nose is still runny so I'm the one
    they're all giants next to me
    you're talking to the smallest right now
    I've only just got better
    guess who, it's me
    I have to look up at everybody here
    me, cause I'm still in the little car seat
    I start because I had the thermometer
    me since I was coughing at breakfast
    it's got to be me, my shoes are the tiniest
    I should, I'm four and they're all seven
    I was poorly
    I had a cold
    I was sick yesterday
    I had a tummy ache
    I threw up last night
    I'm the shortest
    I was crook last week
    I was having fever
    myself, I am smallest
    I've got a runny nose
    I had a cough on Monday
    I'm the youngest
    I'm only three so it's me
    I had to have Calpol
    I stayed home from school sick
    I just went to the doctor
    I had an earache
    I'm the teeniest
    bagsy first, I'm smallest
    I'm tinier than my brother
    not her, me
    my sister wasn't sick, I was
    Jack, no, it was me
    nobody's smaller than me
    I didn't feel well this morning
    I'm not big, I'm the small one
    he's taller so I start
    I was the last one ill
    over here, I had the flu
    I'm the wee one
    that'd be me
    over here it's me
    my hand's up
    this kid right here
    I had a tummy ache yesterday
    I was sick in the night
    I've got a cough right now
    I had a temperature
    I threw up in the car
    I was off school poorly
    my ear was hurting last week
    I've still got a runny nose
    I went to the doctor's on Monday
    I'm the littlest one here
    I'm teeny tiny
    I were poorly
    I was proper poorly me
    I was no weel
    I had the lurgy
    me innit
    it's meself
    bagsy me first
    I was dead sick
    me poorwy
    me ickle
    I the smallest
    me go fust
    I sicked up
    I's littlest
    mee
    my turn first I had a poorly tummy
    me cos I wasn't well
    me because I'm not big yet
    me cos Ben's taller
    me because Mia wasn't poorly
    I go first cos I couldn't go to nursery
    me cos I can't reach the light switch
    I start because I had a bug
    sorry Ben it's me
    sorry Mia I'm smaller
    not Ben me
    it wasn't him it was me
    Mia no wait it was me
    Ben's bigger so I go first
    I was poorly after Mia so it's me
    I'm a big girl but I'm still the smallest
    I'm better now but I was poorly last
    you're not the smallest I am
    let me start I was the ill one
  starts: |
    it's our Mia
    Mia's the weest
    Mia had the sniffles last
    let Mia kick off
    Mia's only little
    that'd be Mia
    Mia was crook
    Mia is more small
    Mia had chickenpox last
    Mia can lead
    Mia's the bubba
    Mia were off nursery
    Mia first pease
    Ben's bigger so Mia
    wee Mia
    Mia, so she was
    Miss Mia goes ahead
    our Ben
    Ben's the titchiest
    Ben had a cough last
    Benny can begin
    it wis Ben
    Ben's just a little bitty boy
    Ben was crook on Monday
    not me, it's Ben
    Ben is the most little
    Ben were poorly
    let Ben lead off
    Ben's the babby
    Mia's taller so Ben
    wee Ben starts
    Ben, so it is
    Ben Ben first
    Ben had the bug last
    I reckon Benjamin
    Mia was
    it's Mia
    Mia goes first
    Mia had a cold
    Mia's the smallest
    let Mia start
    Mia because she was sick on Sunday
    not me, Mia
    Mia's littler than me
    my sister Mia
    Mia can go before me
    I think it was Mia
    Mia is only three
    Ben, no, it was Mia
    please can Mia begin
    Mia's poorly now so her
    I'm bigger so Mia
    mya was
    meer goes first
    me a is the smallest
    Ben was
    it's Ben
    Ben goes first
    Ben had a sore ear
    Ben's the littlest
    let Ben begin
    Ben because he threw up last week
    not me it was Ben
    Ben's shorter than me
    my brother Ben
    Ben can go and then me
    um Ben I think
    Ben is the baby
    Mia, no wait, Ben
    could Ben start please
    Ben had the spots so him
    I'm taller so Benny
    bin was
    been goes first
    then is the smallest, ben
    Mia was she had a runny nose
    not me it's Mia she's only little
    Ben no Mia was poorly after him
    Mia's the smallest she still has a booster seat
    you go first Mia you had the cough
    I'm bigger than Mia so she starts
    it was Mia she missed ballet
    my sister Mia because she's the baby
    Ben's really tall so it's Mia
    I had it first and then Mia got it
    let Mia start she's been in bed all day
    Mia only comes up to my chin
    me oh no it was Mia actually
    Mia had chicken pox so she can go
    I think Mia because she's three and I'm five
    Ben was he had a sore ear
    not me it's Ben he's teeny
    Mia no it's Ben he was sick last
    Ben's the smallest he still has naps
    you start Ben because you had a fever
    I'm taller than Ben so him
    it was Ben he didn't go to soccer
    my little brother Ben can go first
    Mia's never ill it was Ben
    I gave my cold to Ben so he's the last one
    let Ben go he's still sneezing
    Ben wears my old clothes so he's the littlest
    I was no wait Ben was after me
    Ben went to the doctor yesterday so it's him
    it has to be Ben he's shorter than Mia
    Mia is
    Ben is
    that would be Mia
    that would be Ben
    Ben had a cough
    Mia was sick on the carpet
    Ben threw up yesterday
    Mia had chickenpox
    Ben had a temperature
    Mia's got the sniffles
    Ben's got a snotty nose
    Mia had a poorly tummy
    Ben had earache
    Mia stayed home from school
    Ben went to the doctor
    Mia had to have medicine
    Ben was in bed all day
    Mia's the youngest
    Ben's the shortest
    Mia's only three
    Ben's just a baby
    Mia is smaller than me
    Ben is littler than me
    I'm taller than Ben so he goes first
    my little brother Ben
    let Ben go first
    Mia can have the first go
    Ben can begin
    you go first Mia
    off you go Ben
    wee Ben
    our Mia were poorly
    our Ben's the littlun
    Mia innit
    Ben was proper bad with the lurgy
    aye it's Mia
    Ben was no weel
    Meeya
    Mee ah go first
    Ben Ben go fust
    Mia poorwy
    Ben ickle
    Miya's the smallest
    Benn was sick
    Mia cos she wasn't well
    Ben cos he's not very big
    Mia because I wasn't poorly
    Ben because I'm not the smallest
    Mia cos she can't reach the tap
    Ben cos he couldn't go swimming with his cold
    Mia because she's not four yet
    Ben because he didn't stop coughing
    Mia cos I went first last time
    Ben cos I'm never ill
    it wasn't me it was Mia
    I'm not the littlest Ben is
    me no wait Mia
    me oh no actually Ben
    sorry mummy Mia goes first
    sorry daddy it's Ben
    I want to go first but Mia's smaller
    I wish it was me but it's Ben
    I was poorly ages ago but Mia was last
    I had a cold and then Ben got it after
    I think it's Mia
    I reckon Ben
    mummy says Mia
    daddy says it was Ben
    Mia first then me
    I'll go after Ben
    Mia thinks she's big but she's the smallest
    Ben's a big boy but he's still the shortest
    she was Mia was
    him over there Ben
    poor Mia had spots
    poor Ben had a sore throat
  "yes": |
    aye, another yin
    ah sure why not
    yes ma'am, let's
    too right
    more more
    I'm not finished having fun
    from the top
    do it all over
    you betcha
    I want a rematch
    again a hundred times
    yeah heaps more
    one more time I want
    set it back up
    I'd love another
    yeth pease
    sí, otra vez
    round two
    course we shall
    let's have another bash
    anudder one
    I'm up for it
    just a wee one more
    bring the birdies back
    I could play all day
    yippee, again
    last one, promise
    don't stop, more game
    okey dokey artichokey
    defo
    I'm gonna win this time
    I did so
    yes ma'am
    spot on
    it is, yeah
    bang on
    sure did
    dat's wight
    yep yep yep
    aye, that's it
    is right
    abso-lutely
    sí
    righto
    sounds grand
    course
    yeppers
    mm hmm, do that
    nah yeah
    'appen I did, aye
    exactly that
    good as gold, do it
    yes siree
    again again
    yes please again
    yeah let's
    one more time
    one more go
    more
    more game
    me play again
    another one
    can we please
    please please please
    yay again
    yes yes yes
    yep yep
    uh huh
    okay then
    sure
    of course we shall
    definitely
    alright one more
    let's do it all over
    do it again
    same again
    I want another turn
    I wanna play a hundred times
    again and again and again forever
    that was fun do it more
    yes because I want to win this time
    yeah I nearly won
    I'm not tired let's play
    I don't want to stop
    don't finish yet
    not bedtime yet, again
    I'm not done playing
    just one more and then I'll sleep
    Mummy said I can have one more so yes
    I'd like to play again please
    may we have another game
    I'd love to
    oh yes that was the best
    woohoo round two
    rematch
    yes and I go first
    yeah the robin needs more apples
    the chicks are still hungry so yes
    um okay yeah
    no, I mean yes
    I suppose so
    why not
    we both want to
    teddy says yes and me too
    let's keep playing
    I could play this all day
    a million times yes
    yes but this time I'm going to give them all to the hedgehog
    ready for another
    mm hmm again
    a gain
    a gain a gain please
    yeah play a gen
    yes peas
    won more time
    yeth
    yas again
    wanna play gain
    moor please
    yes I did
    yeah that's right
    that's it
    that's what I said
    you got it
    right
    correct
    yep that one
    uh huh yeah
    mm hmm
    yes please do
    yeah let's do that
    okay do it
    okey doke
    sure we can
    alright
    go ahead
    go on
    yes that's what I want
    that's the one
    exactly
    course I did
    yes silly
    yes I told you
    I did say that
    I did
    we shall
    good idea
    sounds good
    that would be nice
    I'd like that
    oh yes please
    yay yes
    yeah yeah yeah
    yup
    aye
    thumbs up
    I'm nodding
    you heard me right
    well done you guessed it
    bingo
    yes because that's my favourite
    um yeah I think so
    no wait yes
    I guess so
    that's fine
    fine by me
    yes thank you very much
    I meant that yes
    true
    me say yes
    yesh
    yes pleas
    yeah that's write
    thats rite
    yet I did
    oh kay
    yea yea that
    ya huh
    guess I did yes
    again again that was so much fun
    no wait yes I do want another go
    one more and then I'll have my nap
    I'm not tired at all let's play more
    yeah and this time I'm giving all the apples
    I want to play it a hundred times
    don't go hedgehog we're having another turn
    of course the chicks are hungry again
    please please can we do it once more
    I don't want to stop yet
    okay but I get to go first
    Mummy's still on the phone so we've got time for another
    Ben won so I need a rematch
    let's do it all over from the start
    my teddy didn't get a go so yes
    yep it's better than the telly
    I could play this all day long
    go on then just a quick one
    uh huh I want to do the bridge again
    sure I've got nothing else to do in bed
    more more I want more game
    that was too short let's have another
    I was going to say no but yes
    definitely and I'm picking blue every time
    we have to because the robin might get poorly again
    yes please it makes me forget my cough
    put all the fruit back and we'll go again
    why not I'm getting really good at it
    I'd love to it's my best game
    same again please just like that one
    I'm not finished playing so yes
    Daddy said two games and that was only one so yes
    yay another one another one
    wake up birdies we're playing again
    hmm I think so yes one more
    you bet I'm gonna beat you
    all right but this is the last last one
    Mia wants to and so do I
    keep going until it's dinner time
    yes that's what I said
    yeah you got it right this time
    no I mean yes that one
    that's right you've got good ears
    uh huh that's the one I wanted
    I did say that I said it really loud
    yes please that's a good idea
    okay let's do that then
    of course I did silly
    yep and my teddy thinks so too
    correct you get a gold star
    I'm nodding but you can't see so yes
    that's exactly what I meant
    go on then I'd like that
    sure that sounds good to me
    yes I just had my thumb in my mouth
    I already told you yes
    mm hmm do it now please
    you heard me right don't change it
    all right we can do that
    yes we shall we shall
    bingo that's it you guessed
    I think so yeah I'm sure
    thumbs up from me and Ben
    yeah my voice is just croaky today
    it's a yes like on the singing show
    that's what I want so yes please
    definitely a hundred percent
    you're not wrong I did say it
    ooh yes let's I was hoping you'd ask
    I didn't say stop, I said again
    not bedtime, more playing
    no stopping, we're doing another
    don't pack it away, I want another game
    never mind the telly, let's play it again
    I won't say no to that
    I can't wait to go again
    no more waiting, yes
    I wasn't saying no, I was saying yes
    it's not wrong, it's right
    you didn't muddle it, that's what I said
    no need to ask, of course
    we lost before so now we have to win one
    Ben had his game so now one for me, yes
    we only did it once so let's do twice
    last time I said no but this time yes
    I was tired before but now I want to
    you got it wrong before but that's right now
    first you misheard, now you've got it
    we did it slowly before, yes let's go again
    me want more go
    yeah me do it gain
    adain adain
    yep me did
    dat what I sayed
    uh huh, I telled you dat
    yes I doos
    more pease, more pease
    otay, we do dat
    yeah you gotted it
    us play nother one
    me wike dat, yes
    yup dat da one
    I did saided it
    one game's never enough
    I've still got lots of playing left in me
    that sounds like a plan
    I thought you'd never ask
    another go would be lovely
    there's loads of time for one more
    I'm all ready for the next one
    you read my mind
    those were my words
    your ears are working today
    that's just what I was thinking
    now you understand me
    I don't see why not
    well what are we waiting for
    ooh goody, I'd like that very much
    that would make me so happy
    nothing wrong with that, do it
    yes, cause I know who's hungry now
    yeah because Daddy missed the first one
    okay, since it's still raining outside
    yes so Granny can see how good I am
    again, I nearly had all the beaks shut
    yes please, dinner's not ready yet
    sure, because that one's the best
    yeah do it, I think it'll work
    yes, I only said it quietly
    that's right, I had a biscuit in my mouth
    yep, I picked it on purpose
    yes because I remember it from before
    we shall, it's only fair
    okay, I trust you
    yes I said it, I said it two times
    I sure did and I'm not changing
    yes with a cherry on top
    go for it, that's my answer
    it was hard but I still want another try
    yes
    yes please
    yeah
    yep
    okay
    all right then
    of course
    please do
    I do
    I would
    we do
    let's do it
    let's
    that's a great idea
    that sounds fun
    I'd love one
    ooh lovely
    I think so
    yay do it
    absolutely
    that's right I do
    yes because I'm thirsty
    yes I need a wee
    yeah I need to go potty
    yes I can't reach my cup
    yeah I want a snack
    yes I spilled my juice
    yes I need a tissue
    yeah my shoe came off
    yes to do my buttons
    yes I'm a bit cold
    yeah I'm sleepy
    yes she can find my teddy
    yes he knows where it is
    yes tell her
    yeah tell him please
    okay let's tell them
    we should tell
    I think we better had
    you can tell her
    okay you can ask him
    yes get my grown-up
    I do need my grown-up
    uh huh I need her to open it
    yes a rhyme
    a rhyme please
    I would like a rhyme
    yeah I love rhymes
    ooh I like poems
    go on say it
    okay a little one
    yes a funny one
    yeah let's hear it
    sure I like those
    yes that's my favourite
    me like that yeah
    yes me do
    yeah pease
    yes we shall
    Mia says yes
    Ben wants to and so do I
    that's okay with me
    oh all right
    um okay then
    yes yes a hundred times yes
    totally
    yes that would help
    yes let's play again
    yeah one more
    another go
    play more
    yup let's go
    aye go on then
    aye one mair
    haan phir se
    yes yes once more
    haan ji
    yeah sure
    yes that was fun
    let's do another one
    more more more
    yeth pwease
    mm hmm more
    yeah I reckon
    I'm keen
    oh yes let's
    can we
    can we do it ten more times
    start it again
    from the beginning
    same again please
    yes and I'll win this time
    yes my turn first
    yes teddy wants to play too
    just one more
    one last go
    let's keep going
    don't stop I love it
    I'm not finished playing
    agen
    anuvver one
    wanna play
    yes we will play
    chalo let's play
    ek aur baar
    best of three
    yippee yes
    that would be lovely
    yes right now
    yes a hundred times
    I wanna do it again and again
    yah more game
    yessss
    yes that's what I meant
    that's right
    yes that one
    yeah that's what I said
    yep you heard me right
    uh huh that
    aye that's the one
    haan wahi
    yes that only
    yes correct correct
    dat one
    yeth that
    I did mean that
    it is
    yes it was
    yeah you guessed it
    that's the thing I wanted
    now you've got it
    yup that's the one I mean
    yes well done
    mm hmm that's right
  "no": |
    naw, that's me done
    nae mair
    no ma'am
    yeah nah
    that'll do
    finish, no more
    I'm done playing now
    not another one
    ah no, you're grand
    pack it up
    I dinnae want to
    no fanks
    once was plenty
    I don't fancy it
    no more gain
    game's over
    I reckon that's it
    let's leave it
    I no want again
    nope a dope
    I've played loads already
    not just now
    I'm through
    give it a miss
    enough is enough
    nah, had heaps
    I didnae say that
    I never
    I did not
    wrong one, silly
    dat's wong
    you heard funny
    is not correct
    I ain't said that
    nope nope nope
    I said summat else
    no no, other thing
    you've muddled it
    ah no, not at all
    that's no right
    nopey
    wash your ears, no
    not even close
    dinnae
    I no say this
    no siree
    uh uh, wrong
    you're mixed up
    no thanks
    no thank you
    nope
    nah
    no more
    not again
    all finished
    me done
    I'm finished now
    that's enough
    I've had enough
    enough game
    I don't want to
    don't wanna
    not now
    not today
    maybe tomorrow
    maybe later
    another day
    we can play after my nap but not now
    no I'm too tired
    no because I lost
    no I won so that's the end
    no it's too long
    I want to watch telly instead
    no I'm gonna do my coloring now
    no it's tea time
    Mom says I have to stop so no
    that was the last one
    once is enough
    we played it loads already
    put it away
    pack it up now
    game over
    the end
    bye bye game
    no no no
    no way
    no way Jose
    uh uh
    not really
    I don't think so
    um no I think
    yes, actually no
    no thank you but it was fun
    I liked it but I don't want another go
    I don't feel like it
    no the hedgehog needs a rest
    no the birds have gone to bed
    no more playing
    I'm all played out
    not any more
    never again
    let's not
    I said no
    Ben doesn't want to and me neither
    no I've been playing for so so long and my head wants to lie down
    I'm good thanks
    know thank you
    know more
    no tanks
    not a gain
    all dun
    nope nope no the
    i'm finish
    naw
    e nuff now
    no I didn't
    no that's wrong
    that's not it
    you got it wrong
    wrong
    not that
    not that one
    nope not that
    uh uh no
    nuh uh
    no please don't
    no let's not
    don't do that
    don't
    no thanks I don't want that
    I never said that
    I didn't say it
    I didn't mean that
    I meant something else
    no the other one
    I said a different thing
    no silly
    no you silly billy
    you didn't hear me right
    you're not listening, no
    you muddled it up
    you made a mistake
    bad idea
    I don't like that idea
    I'd rather not
    no thank you very much
    no no no no
    nooo
    nah not that
    no way man
    thumbs down
    I'm shaking my head
    not at all
    course not
    definitely not
    um no I don't think so
    yes, oh wait, no
    not really no
    no I was talking to my mum
    no I was only coughing
    no that was Ben being silly
    we shan't
    not right
    me no say that
    no because I don't want to
    not quite
    know I didn't
    know
    that's knot it
    no that's rong
    noah I didn't
    nope nope it's not the
    I dint say that
    no fank you
    no thank you I've had enough now
    yes no actually I don't want to
    not again we did it three times
    maybe tomorrow but not now
    I'm all done with playing
    no because Bluey's coming on
    bye bye hedgehog see you another day
    that was fun but I don't want any more
    nah I'm gonna do my Legos
    I won so I'm stopping there
    the chicks are full so we don't need to
    no Grandma's here and I want to see her
    let's put it away now
    I don't feel like another one
    once was plenty for me
    not right now my dinner's ready
    nope Ben always wins and I'm finished
    I'd rather look at my books
    no more it takes too long
    Mommy said only one game so no
    the hedgehog needs a rest and so do I
    I think that's enough for today
    no thanks but it was a nice game
    you can play by yourself I'm not
    I was going to but I changed my mind
    later on after my bath not yet
    uh uh I'm going to do colouring
    we made them all better so we're finished
    no way not another one
    me no want play again
    I like it but not again
    that was the last one I said
    my teddy's had enough and me too so no
    sorry birdies I'm not playing any more
    I can't we have to get my sister from school
    let's not I want to just lie here
    no I've been playing all morning
    the end that's it all gone
    I don't think so I'm a bit played out
    save it for when Daddy comes home not now
    no that's not what I said
    you got it wrong silly
    yes I mean no not that
    I never said that at all
    nope I wanted the other one
    that's not right you need to clean your ears
    no thank you I don't want to do that
    uh uh you heard me funny
    I didn't mean it it just came out
    no that was my brother shouting
    I'm shaking my head that means no
    let's not do that it's a bad idea
    not that I said something different
    no no no don't do it
    wrong wrong wrong you're all muddled
    I did but now I don't want to
    nah I was just singing a song
    I'd rather not thank you
    no way that's the opposite
    that was the TV not me
    thumbs down that isn't it
    no I was telling the dog to get off
    I don't think so that's not my answer
    nearly but no not that one
    no we shan't I don't like that
    of course not why would I say that
    you mixed it up I didn't pick that
    no I was just being silly
    I didn't say yes, I said no
    not again, I said the end
    I said stop, not start
    that's not a yes, that's a no
    don't say okay, it's not okay
    you said it right before but that's wrong
    it sounds like it but it isn't
    that's what Ben wants, not what I want
    who said that, I didn't
    hey, those aren't my words
    you're making it up, I never did
    you keep hearing the wrong thing
    your ears aren't working today
    that's nothing like what I said
    stop guessing that, it's wrong
    I told you already it isn't that
    you weren't listening properly, that's not mine
    no, I only sneezed
    we played before so now I'm having a rest
    we did two games already so no more
    last time I said yes but this time no
    I wanted to before but not any more
    we tried that already and it didn't work, no
    I've had my go so that's me finished
    me no like dat
    no me didn't
    not sayed dat
    no more game, all gone
    nuh uh, you gots it wong
    I not want to
    no no, me all done now
    dat not wight
    I didn't said that
    no pay again
    no want it, no
    you heared it wrong
    me not telled you dat
    nope, I doesn't
    one game was enough for me
    I've got no more playing left in me
    I think we've done plenty
    that doesn't sound like a good plan
    another one would be too much
    I've gone off this game now
    count me out
    that's the last thing I want
    I'd sooner do my puzzle
    I'll pass, thank you
    that's a silly guess
    you've got the wrong end of the stick
    I wouldn't pick that in a million years
    you must be thinking of somebody else
    well I certainly didn't ask for that
    yuck, anything but that
    no, cause my friend's at the door
    no thanks, my bath's running
    nah, we always run out of worms
    not now because we're going to the park
    no, it makes me cross when I lose
    better not, Mummy's calling me
    no because that one's already had some
    don't, it'll waste the worm
    no, I haven't made up my mind yet
    no, I was asking Daddy for a drink
    nope, that was the baby making noises
    no since it's not fair on Mia
    we shall not, I don't fancy that
    yes it was fun but no, not again
    I know you want to but I don't
    please don't, that's not the one I chose
    no I've got my slippers on
    I blew my nose already
    no I was only wondering
    we don't want a poem thanks
    I'm okay by myself
    no I've got my cup
    I was only playing
    I'm fine now
    I already went
    no rhyme
    no story
    I don't want a poem
    no I'm okay
    no I'm good
    I'm all right thanks
    no it's fine
    no need
    no I can do it myself
    I can manage
    I can do it I'm a big girl
    no I'm a big boy now
    me do it myself
    me okay
    me no want rhyme
    no want story
    no I found it
    I've found my teddy now
    it's okay I got it
    no I've got my water here
    I already had a drink
    no I just had a snack
    I'm not hungry any more
    no I'm not thirsty
    I've been to the toilet already
    no I went potty before
    I don't need a wee now
    no I don't have to go
    no I can reach
    I picked it up already
    no I wiped it up
    we fixed it
    Ben got it for me
    Mia helped me so it's okay
    we sorted it out
    no we're both fine
    Ben's fine he's laughing
    no Mia's just being silly
    I was just kidding
    it was a joke
    only joking
    no it's just pretend
    we were pretending
    no it's in the story
    I meant in the game
    no I was talking about the bird
    I was talking to my dolly
    I was just singing
    no it's only my toy
    tricked you I'm fine
    no I didn't say that
    you heard me wrong I'm okay
    nothing's wrong
    nothing happened
    everything's fine
    it's all better
    all better now
    no it stopped
    it's gone away now
    no it was only a tiny bump
    I feel better thank you
    no I'm happy
    I'm not sad now
    no I've got my blankie
    no I'm nice and warm
    no I'm not tired
    I don't need a grown-up
    I don't need anybody
    we don't need help
    no grown-ups
    no need to get mummy
    you don't have to get Dad
    don't call her I'm fine
    no let daddy finish his tea
    no Mom already knows
    I told her already
    no she's right here
    no he already came and did it
    mummy's done it now
    no I'll tell her myself at dinner
    we don't have to tell
    no don't bother
    never mind it's okay
    it doesn't matter
    that's okay I don't need it
    we're okay
    no rhymes please
    I don't like rhymes
    not a rhyme
    no more rhymes
    no poem thank you
    poems are boring
    I don't want a rhyme
    skip the rhyme
    no I know that rhyme already
    we had a rhyme already
    rhymes are for babies
    don't do the poem
    no song
    I don't want a song
    no singing please
    not a story
    I don't want a story
    no stories thank you
    no I've heard that one
    I don't feel like a story
    no riddle
    I don't want a riddle
    no riddles are too hard
    no clue I can do it
    I don't need a hint
    no counting
    I don't want to count
    no I know the rules
    don't tell me the rules I know them
    no I don't want to
    don't want to
    no let's not do that
    not that thanks
    not for me
    not this time
    no I don't like that
    um no
    hmm no thanks
    no no it's all right
    no ta
    nope all good
    nah I'm cool
    nopey nope
    I said no thank you
    the answer is no
    we both say no
    Ben says no and me too
    no I like it how it is
    no I'm comfy here
    I've got one already
    no I've got my tissue
    no my sock's back on now
    it was just a sneeze
    no I only yawned
    no I'm fine
    no thank you I'm okay
    it's stopped hurting
    I'm not frightened
    I was only singing
    nah I'm right
    naw I'm fine
    nahi I am fine
    I'm all right
    I'm okay now
    I fine
    me all better
    no ouchie now
    owie all gone
    it doesn't hurt
    no it's not sore
    my tummy's fine now
    my headache's gone away
    no my ear's stopped aching
    my throat feels better now
    it's not paining now
    no pain is there
    it's no sair any mair
    I'm no feart
    dinnae worry I'm fine
    I'm braw thanks
    no worries I'm good
    I'm not crook any more
    she'll be right I'm fine
    I'm not scared
    no I'm not scared any more
    I not fwightened
    I'm not worried at all
    no I'm not sad
    I've stopped crying and I'm happy now
    I wasn't crying it was a yawn
    no I'm not upset
    I'm not cross now
    I'm not lonely I've got teddy
    no I was just playing
    I was only pretending
    it was just a game
    I was being a lion
    no that was my dinosaur roar
    it's teddy who's poorly not me
    I was doing a silly voice
    no I was just joking
    I was only kidding I'm fine
    I was shouting hooray
    that was a happy scream
    I was just humming
    it was in my story
    I was reading my book out loud
    I was making siren noises for my truck
    my toy said help not me
    I said kelp not help I'm fine
    I didn't say ow I said wow
    no you heard wrong I'm okay
    I didn't call anybody
    I only sneezed
    it was just a little cough I'm fine
    no it was only a hiccup
    I just burped that's all
    I didn't fall it was my book
    no I didn't bump anything
    I'm not hurt
    nobody's hurt
    no nothing's wrong
    nothing's the matter
    there's no problem
    I'm not bleeding it's red felt pen
    I'm not stuck I got out
    no I can breathe fine
    I'm not choking I was giggling
    I don't feel sick now
    no I'm not going to throw up
    I'm not dizzy
    I'm not hot any more
    no I'm warm enough now
    I'm not cold I'm cosy
    I'm not thirsty I've got my water
    no I'm not hungry
    I don't need the toilet
    no I already had a wee
    my bed's not wet it's all dry
    I found my tissue so I'm okay
    no I found my bunny
    I can reach it myself
    I can do it by myself
    no I do it
    I've sorted it
    no I fixed it
    I got it thanks
    I'm a big girl I'm fine
    no I'm a big boy and it doesn't hurt
    I don't need Mummy right now
    I don't need anybody I'm happy
    no need to call Amma I'm okay
    you don't have to get Dad I'm good
    Mom can finish her coffee I'm fine
    no Mummy already helped me
    Daddy kissed it better
    I had my cuddle and I'm fine
    the Calpol worked I feel good
    no the medicine made it better
    I feel much better
    I'm loads better thanks
    I feel great
    I'm happy as anything
    no I'm comfy
    I'm just resting
    no I'm only having a think
    I was quiet cos I was drawing
    I was just looking at my pictures
    no let's keep playing I'm fine
    I'm okay carry on with the story
    no I'm having fun
    not right now I'm all right
    no thanks I'm good
    no I otay
    uh uh I'm okay
    nuh uh nothing hurts
    know I'm fine
    no no all fine
    no silly I'm okay
    course not I'm fine
    not really I'm all right
    honestly I'm fine
    I'm fine I promise
    the bad dream's gone and I'm okay
    it wasn't a monster it was just my coat
    the thunder doesn't scare me
    no I like the dark
    the itching's stopped
    it was sore before but it's fine now
    it only hurt for a second and it's gone
    I was scared but I'm not now
    I was sad but I've cheered up
    no it just tickled
    false alarm
    I pressed it by accident I'm fine
    sab theek hai
    I am perfectly all right
    I'm grand
    I'm good as gold
    no I'm tickety boo
    no help needed
    no my knee's not stinging now
    I was only whistling I'm fine
    I'm finished
    I'm done playing
    finished now
    later
    let's play tomorrow instead
    some other time
    after my nap
    after lunch maybe
    in a bit not now
    next time
    we can play again in the morning
    save it for later
    I've had enough of that game
    enough for today
    no the noo
    mibbe the morra
    nahi
    bas
    bas enough now
    afterwards we will play
    kal khelenge
    nah maybe this arvo
    I'll pass
    me finish
    me no play
    aw done
    I don't wanna play again
    let's stop there
    I want a rest now
    I'm too sleepy for another
    I need a break from it
    no I'm going to look at my book
    no I want to watch telly now
    it was fun but I'm done
    thanks but no
    I liked it but not again
    once was enough
    we played it lots already
    no I won so I'm stopping
    put it away now
    no more turns
    ask me later
    when I wake up
    at the weekend maybe
    tomowwow
    not now I will play later
    no that's it for me
    teddy and me are finished
    no let's leave it
    no that's not what I meant
    I didn't say that
    no I meant something else
    you heard me wrong
    nope wrong one
    naw that's no it
    I didnae mean that
    nahi not that
    no no I told something else
    nah that's not right
    not dat
    no silly not that
    nearly but no
    no guess again
    uh uh not that
    that's not what I said at all
    you mixed it up
    no it isn't
    no you don't understand
    no a different thing
    way off
    no
    i'm good
    not right now
    not now thanks
    no i don't
    i don't need them
    no let's play
    no let's keep going
    no it's all good
    nope all fine
    nah i'm good
    no i'm nice and cozy
    no i feel better now
    i'm okay now thanks
    no everything's fine
    no you don't have to call
    don't call them i'm fine
    no mommy's right here
    no daddy's sitting next to me
    no grandma's already with me
    no i just had a cuddle
    no i've got teddy and i'm happy
    no i like playing with you
    no tell me a story
    no just the game please
    no it's my turn
    uh uh i'm fine
    no no i'm okay
    no way i'm winning
    no i'm all set
    maybe later i'm fine now
    no not this time
    no i'm just resting
    no i was only yawning
    no that was a laugh
    no i was talking to my dolly
    no that was my dinosaur voice
    no it was just in the game
    no i got it myself
    i can do it thanks
    no i have my water
    no i've got everything
    no we can carry on
    let's just keep playing
    i'm fine let's do another one
    no more animals please
    no let's do colors
    no roll the dice
    no i want to guess again
    no thanks i'm snuggled up
    nope i'm great
    nope i'm happy here
    nah let's play some more
    nah it's okay
    it's fine
    it's okay you don't need to
    that's all right no
    all better thanks
    everything is okay
    i'm doing fine
    i feel good
    i'm happy like this
    i don't need anybody right now thanks
    we're fine me and teddy
    no she can finish her tea
    no he can keep cooking i'm good
    no i'll see her at dinner
    no she just checked on me
    no the nurse already helped
    no dad fixed it
    no mum brought my juice already
    no i said it by mistake
    oops no i'm fine
    oh no thanks
    um no i'm okay
    hmm no
    actually no i'm good
    no i'm smiling
    no i'm just thinking
    no i'm looking at my book
    no i'm busy coloring
    no i'm eating my snack
    no i'm warm and snug
    no i'm ready for the next one
    no go on with the story
    no i want to hear what happens
    no i'm good as new
    no i'm super duper
    no i'm okey dokey
    no problem here
    no i'll tell you if i do
    not yet i'm still having fun
    no thanks maybe after the game
    no it's nice and quiet
    no i'm all tucked in
    thanks but i'm okay
    I don't need her
    no I don't need him
    I don't need help thank you
    I don't need anybody right now
    I don't need anyone
    I don't want anybody to come
    don't get her
    don't get him I'm fine
    don't call anybody
    don't fetch her I was just saying it
    no need to get them
    she doesn't have to come
    he doesn't need to come up
    nobody needs to come
    they don't have to come
    I can do it on my own
    I can manage it by myself
    I'll do it myself
    I've done it by myself now
    I don't need any help
    don't tell her it's fine
    don't wake them up I'm okay
    leave her be I'm all right
    it's okay you don't have to
    you don't need to get anybody
    it's all right now
    that's okay I'm good
    we're only messing about
    he's only being silly
    she's just being annoying
    we were just playing
    no i don't need her
    not right now thanks
    no it's okay
    no i'm all right thank you
    no i don't need mummy
    no don't need daddy
    no mummy can stay downstairs
    no let mom sleep
    no you don't have to get dad
    no i'm grand
    no no need to call amma
    no please just carry on the game
    no thank you i don't need nana
    no can we play please
    no not at the moment
    no i don't think so
    i don't need anybody thanks
    no grandma's resting and i'm fine
    no leave daddy he's working i'm okay
    no thanks hedgehog
    no i was just talking
    no i've got teddy
    no maybe later
    not yet thank you
    no i'll see mum at dinner
    no please don't bother mummy i'm fine
    no i'm just playing
    no no it's fine
    nope all fine here
    no mommy doesn't need to come
    no i don't need the nurse
    no papa can finish his tea
    no i'm a big girl
    no i'm a big boy i'm okay
    me no need mama
    no not today
    no just a story please
    no that's okay thanks
    no you don't need to call anyone
    no i'm fine without grandad
    no thanks mam was just here
    no it's nothing
    nope don't need dad thanks
    no please keep going
  repeat: |
    what you said
    say it one more time
    I didn't hear you cos I was yawning
    huh what was that
    pardon me I missed it
    can you tell me that bit again
    the dog barked and I never heard
    you said what
    do the words again
    I forgot what you asked me
    wait what did you just say
    say again the colours
    my ears was under the pillow what did you say
    ask me it again
    sorry I wasn't listening
    Ben was talking all over you so say it again
    what was the last one you said
    I didn't heeear
    tell it again for my sister she didn't hear
    one more time please lady
    what was the question
    eh come again
    say it a gain
    I didn't here that
    can you we peat it
    say it again
    what
    pardon
    huh
    sorry what
    I didn't hear
    I didn't hear you
    can you say that again please
    one more time please I missed it
    repeat that
    can you repeat it
    tell me again
    what was that
    come again
    I missed that bit
    I wasn't listening
    I didn't catch that
    Ben was talking and I didn't hear
    Mia was being noisy what did you say
    the dog barked say it again
    ask me again
    I forgot what you said
    what were the choices again
    say the last bit again
    what you say
    me no hear
    say again say again
    I didn't heard it
    excuse me what did you say
    pardon me
    eh
    say it again for Ben
    Mia didn't hear it
    read that bit again
    I sneezed and missed it
    what did you just tell me
    can I hear that again
  help: |
    what I do now
    I don't know what I'm supposed to say
    do I have to do something
    I'm stuck on this bit of the game
    what am I meant to be doing
    help me with the game
    what comes next what do I do
    which words do I say
    am I supposed to press something
    I'm all muddled up what now
    now what
    what do you want me to do
    Mia doesn't know what she's got to do now
    I can't do this part
    what things can I say
    um it's my go but I don't know what to do
    how do I do my turn
    I'm confused about this part
    so do I just talk or what
    what can I pick from
    tell me what to dooo
    me not know what do
    what do I dew now
    wot am I post to do
    what I sposed to say now
    I need help
    what do I do
    what do I say
    I don't know what to say
    what now
    what am I supposed to do
    what am I meant to say
    I'm confused
    I'm all muddled up
    I don't get it
    I don't understand what you want
    can you help me
    I'm lost what's happening
    what can I say
    what words do I use
    tell me what to say
    I forgot what to do
    um what do I do now
    do I have to say something
    are you waiting for me to do something
    what should I be doing
    it's my go but I don't know what to do
    how do I answer
    I can't do it help
    what are my choices
    what am I allowed to say
    I dunno what I'm doing
    huh what do I gotta do
    Ben doesn't know what to do
    Mia needs help
    we don't know what to say
    somebody help
    I don't know how to do this bit
    how do I make it go
    nothing's happening what do I do
    do I just talk
    what do I tell you
    help I'm mixed up
    I wasn't listening what do I do
    what's this part for what do I say
    how do I take my turn
    now what do we do
    me need help
    I'm new and I don't know what to say
    what was I supposed to say again
  how_to_play: |
    how you play this
    I never played this one before
    tell me the rules
    what's this game about
    how do you win it
    can you teach me the game
    I forgot how the whole game goes
    my cousin's here and he doesn't know how to play
    how does the hedgehog game work
    what are we trying to do in this game
    explain it from the start
    what's the rules of the birdie one
    show me how to play it
    I don't get this game
    we played it at Christmas but I don't remember the rules
    how it works
    teach teddy how to play he's new
    what do you have to do to be the winner
    read the instructions
    is there rules
    learn me this game
    nobody told me how you plaaay
    how do you plate this game
    what are the wools of the game
    tell me the structions
    how do you play
    how do we play this game
    explain the game
    teach me how to play
    I've never played this before
    how does this game work
    how do you win
    how do you play Doctor Hedgehog
    how do you play Spunky Sparrows
    what are the rules for the bird game
    teach us the hedgehog game
    I forgot the rules
    can you read the instructions
    what are the directions
    I don't know how to play
    Ben doesn't know the rules
    tell Mia how to play
    explain it to my Grandma
    my friend hasn't played can you tell her how
    how does it go this game
    what's the point of the game
    how does the game end
    how does somebody be the winner
    show me how it's played
    can you teach me first
    before we start tell us how
    I can't remember how this game goes
    how to play
    um how do we play it
    go over the rules
    tell me the rules slowly
    what's allowed in this game
    are there any rules
    I want to learn the game
    how do the sparrows win
    what does the doctor do in this game
    is it hard how do you play
    remind me how it works
    tell me all about how the game goes
    what happens in this game
    we need the rules
    I wanna know how to play it
  whose_turn: |
    who's go is it
    is it me now
    my turn yet
    is it Ben or me
    who goes next
    am I next
    when is it gonna be my turn
    whose go now
    I forgot who's going
    is it still Mia's go
    who's up
    are you talking to me or my brother
    which one of us is it now
    me now or him now
    is it Grandma's turn
    who comes after me
    do I go now
    has it got round to me
    who's supposed to be rolling
    we don't know whose turn it is
    is it my gooo yet
    who turn
    who's tern is it
    is it my turd now
    hooves go is it
    is it my turn
    is it my go
    who goes now
    is it me
    is it Ben's turn
    is it Mia's go
    is it Teddy's turn
    who's playing now
    whose turn
    who is it now
    I forgot whose turn it is
    we don't know whose go it is
    is it me or Ben
    is it Mia or Teddy now
    who are we waiting for
    is it my turn yet
    when is it my go
    is it still my turn
    is it still Teddy's go
    who goes after me
    who comes after Mia
    who's supposed to go
    who's meant to be going
    tell me whose turn it is
    um whose turn is it again
    who's turn now please
    which one of us goes
    is it your turn or mine
    has it come round to me
    does Ben go now
    Ben says it's his turn is it
    Mia says it's her go is that right
    wait who's going
    who has to play next
    did I have my turn or is it now
    is it back to me
    I went to the toilet whose go is it
    I was in the bathroom is it my turn
    who gets to go now
    say who goes
  how_many: |
    how many I got
    count my apples
    how much fruit have I got
    how many worms do I have
    what have I got in my basket
    do I have lots yet
    tell me how many is mine
    I lost count of mine
    have I got three or four
    can you count them up for me
    how many pears did I get so far
    what number have I got now
    how many has Ben got
    is my pile big how many's in it
    I had two and then I got one so how many's that I've got
    how many berries are mine
    me got how many
    count mine count mine
    did I get five yet
    how much worms have I caught
    how many did I keep
    what's all my fruits add up to
    how menny have I got
    how many apple's I god
    cow many do I have
    how many have I got
    how many do I have
    count mine
    can you count mine please
    how many are mine
    how many did I get
    tell me how many I have
    how many cards have I got
    how many do I have left
    how many sparrows have I got
    how many birds do I have
    how many animals have I helped
    how many did I make better
    how many have I collected
    have I got lots
    do I have three
    have I got five yet
    is it four I've got
    how much do I have
    how much have I got
    count my things
    um how many do I got
    how many me got
    do I have any
    have I got any yet
    did I get two or three
    what number have I got
    how many is that for me now
    how many have I won
    how many have I got altogether
    how many do I have in all
    say how many I've got again
    I want to know how many I have
    how many are on my side
    do I still have six
    remind me how many I've got
    how many am I up to
    can you check how many I have
    I think I have four is that right
    let's count how many I got
    how many for me
    what am I on now how many
  score: |
    who winning
    am I the winner so far
    is Mia beating me
    what's the score
    who's got the most
    am I losing
    who's in front
    tell me who's doing best
    are we winning
    have I got more than Ben
    is it a tie
    who's in the lead now
    am I coming first or last
    say everybody's points
    is Daddy losing
    who's nearly won
    I wanna know who's ahead
    are we the same or has she got more
    how are we doing in the game
    who's last
    did I catch up with him yet
    me winning or you winning
    whose winning now
    what's the skaw
    who is whining the game
    is Teddy winning
    is Ben winning
    is Mia ahead
    who's in the lead
    who has the most
    who's got more
    tell me the score
    what are the scores
    how many has everyone got
    who's losing
    am I beating Teddy
    is Ben beating me
    is it a draw so far
    are we the same
    who's in first place
    who's coming last
    who's ahead now
    how are we all doing
    who's doing best
    do I have more than Mia
    what's the score now
    I forgot the score
    um who's winning now
    read out the points
    count everybody's
    who's closest to winning
    am I in front
    am I behind
    have I caught up
    did Ben catch up with me
    who's got the least
    is it close
    I wanna know who's winning
    can you check the score
    is it me or Mia winning
    what place am I in
    am I still the leader
    who's top
    how's the game going who's ahead
    give us the scores again
  hint: |
    give me a clue
    which one's the best one
    tell me a little hint
    what's the clever thing to do
    can I have a clue please
    whisper me which is good
    what would be a good move
    I need a tip
    which should I pick to win
    just a teeny clue
    is one of them better
    help me choose but don't do it for me
    what would you do if you was me
    clue clue clue
    give Ben a hint he's only three
    which bird's the smart one to move
    is it better to keep or give
    tell me a secret so I can win
    what do you think I should do
    can you give me an idea
    which way's best
    I want a cluuue
    give me a glue for the game
    can I have a hint hint
    gimme a int
    give me a hint
    can I have a clue
    I need a clue
    give us a clue
    a little hint
    just a tiny clue
    another hint
    one more clue please
    can I get a hint
    I want a hint
    clue
    which one should I pick
    which is the best one
    what would you choose
    what would Teddy pick
    what's a good move
    give me a tip
    help me guess
    help me choose the right one
    it's too hard give me a clue
    I'm stuck give me a hint
    what does it start with
    tell me the first letter
    what does it rhyme with
    am I getting warm
    whisper me a clue
    don't tell me the answer just a hint
    tell me a bit of it
    make it easier with a clue
    I can't think of it give me a clue
    point me to the right one
    which do you think it is
    have you got any hints
    is there a clue
    um a clue please
    I wanna hint
    gimme a clue
    a bigger clue
    that clue was too hard do another
    Ben needs a hint
    give Mia a clue
    can I have a sneaky hint
    what's the smart thing to pick
    where should I look
    I can't remember which one give me a hint
    nudge me a little
    which one would be good for me
    tell me a secret clue
  you_choose: |
    you pick
    I dunno
    you do it for me
    I can't decide
    any one I don't mind
    whichever you like
    you be the chooser
    it's too hard to pick you pick
    surprise me
    I don't care which
    do whatever one
    you say
    um um um I don't know which
    it's up to you
    let the computer pick
    I like all of them so you have to decide
    me no know
    doesn't matter
    just do any of them
    I don't wanna choose you choose
    pick your favourite for me
    either one's okay
    you chews
    I don't no
    ewe pick it
    you choose
    you decide
    you pick for me
    choose for me please
    can you choose
    I want you to pick
    you do the choosing
    whatever you want
    any one
    any of them is fine
    I don't mind which
    I don't care which one
    either one
    make it a surprise
    pick a random one
    just pick any
    I can't decide you do it
    I don't know you pick
    it's too hard you choose
    I like them all so you pick
    you say which
    you tell me which one
    do your favourite
    have the one you like best
    whatever you think
    your choice
    you can be the chooser
    you be the picker
    you pick it me not know
    you choose this time
    we can't agree so you decide
    Ben says you pick
    let the computer choose
    do eeny meeny for me
    you think of one
  undo: |
    no I didn't mean that one
    take it back
    oops I said the wrong one
    can I change my mind
    put it back how it was
    I want to do my go over
    go back one
    no no not that bird put him back
    Ben said it and it was my turn take it off
    I did it by accident
    you got it wrong I picked the other one
    un-do that
    can I have that move back
    I wish I didn't do that can we swap it
    rub that one out
    do-over on my last turn
    that one doesn't count
    I was only joking don't do that one
    make it not happen
    nooo you moved the wrong one
    back back I did mistake
    and do that move
    take it bag I didn't mean it
    I change my mined
    I want it back
    I didn't mean that one
    can I swap
    actually no
    undo
    undo that please
    can I take that back
    I've changed my mind about the pear
    can I change it
    let me change my pick
    I want to choose again
    let me pick again
    can I have a do over
    do over
    oops wrong one
    oops I said the wrong thing
    that's not the one I wanted
    that's not what I meant
    I made a mistake
    I said it by accident
    it was an accident I didn't want that
    I picked wrong
    I chose the wrong one
    no wait not that one
    wait wait I didn't want that
    hang on I meant the other one
    no no I meant the other
    actually I want a different one
    go back
    go back to before I picked
    can we go back one
    put it back
    put my apple back
    give it back
    give me my plum back
    I want my cherry back
    can I have my pear back please
    Ben has to give it back I didn't mean it
    I didn't mean to give it to Mia
    I didn't want to give it away
    I wish I didn't give it
    I wish I'd kept it
    I should have kept that
    actually I don't want to give it
    I meant keep not give
    I meant to say give
    I didn't mean to keep it
    I shouldn't have kept it can I change
    I wish I gave it to Ben
    can I give it instead of what I said
    can I keep it after all
    oh no I wanted to keep that
    no I gave the wrong fruit
    I gave it to the wrong person
    that wasn't meant for Ben
    take it out of Mia's basket again
    take it back out of my basket
    can I ungive it
    unkeep it
    unpick that bird
    I picked the wrong bird
    I didn't mean that bird
    not that bird I made a mistake
    can I swap my bird
    I want to change my bird
    can I do a different bird instead
    put the bird back where it was
    I don't want the owl after all
    I didn't mean the robin
    oops not that chick
    wrong chick
    I meant the other chick
    can I swap chicks
    move the chick back
    that chick wasn't supposed to go
    I want to change which chick
    make the chick go back I said it wrong
    me want it back
    me no mean it
    me pick wrong
    no dat one wrong
    mine back mine back
    I choosed the wrong one
    I gived it and I didn't want to
    I keeped it by mistake
    swapsies I don't want this one now
    can I switch
    switch it back
    change it back
    cancel that
    scratch that
    forget what I said I'll pick again
    pretend I didn't say that
    don't count that I wasn't sure
    rewind
    back up I messed up
    I goofed can I redo it
    let me redo my choice
    is it too late to change
    am I allowed to change my mind
    you got it wrong I didn't pick that
    I never said that one change it
    Ben said it not me I want to choose it myself
    Mia wants to take hers back
    Ben didn't mean that let him change
    on second thoughts not that one
  wait: |
    hang on
    wait for me
    just a minute I'm getting comfy
    pause it
    hold on I dropped my bunny
    don't go yet
    I'm not ready
    one sec
    stop a minute I'm coming back
    wait I'm thinking
    let me put my sock on first
    freeze the game
    can we have a little break
    Mia's gone to get her doll so wait for her
    don't do anything till I say
    time out
    hold your horses
    I need to fix my pillow wait
    give me a moment
    Daddy's telling me something hang on
    waaait
    not yet not yet
    weight a minute
    paws the game
    hole on a second
    wait
    hold on
    hang on a minute
    wait a sec
    one second
    just a moment
    one minute please
    wait wait wait
    hold on I'm thinking
    let me think
    give me a second
    I'm not ready yet
    not ready
    don't start without me
    pause
    pause it please
    can you pause for a bit
    hang on a tick
    two secs
    just a mo
    wait up
    be right back
    stay there I'm coming back
    wait I dropped the dice
    hold on I'm getting my teddy
    wait I need to sit down
    hang on my sock's coming off
    wait for Ben
    Mia's not ready wait
    wait till I find my piece
    hold on I'm still counting
    wait I'm chewing
    one sec Mom's talking to me
    stop a second
    freeze for a minute
    you wait me
    wait a minute me thinking
    nearly ready hang on
    let me just move my cushion
    hold it a little minute
    hang on I'm fetching my blanket
    wait I'm getting my dolly
    hold on I dropped my cup
    don't start yet I'm getting comfy
    wait a bit I'm thinking
    don't tell me yet I'm thinking
    just a minute I'm blowing my nose
  carry_on: |
    I'm back now
    okay you can go on
    keep going
    unpause
    we can play now I found him
    carry on then
    finished waiting
    let's do the rest of it
    go on from where we were
    Ben's back so we can keep playing
    I'm all comfy now go on
    don't stop keep playing
    you can stop waiting
    break's over
    back to the game
    more game now I done
    I'm still here keep on
    unfreeze
    can we finish our game now
    I had my drink so let's get on
    continue please
    come ooon get on with it
    carrion playing
    I'm bag now go on
    on pause the game
    I'm back
    we're back
    we're ready to play
    carry on
    let's carry on
    you can go on now
    okay go
    back from the toilet
    I've done my wee let's play
    I went potty and I'm back
    finished on the loo
    all done in the bathroom
    I washed my hands and I'm ready
    I've had my drink now
    got my water let's go
    I finished my juice we can play
    I ate my snack so let's keep playing
    dinner's finished we can play now
    I had my rest
    I woke up from my nap let's play
    I'm not tired now let's go on
    I've had my bath and I'm back
    got my pyjamas on now carry on
    I brushed my teeth so keep going
    I got teddy we can go on
    found it let's keep playing
    Ben's back
    Mia's here now
    Ben's finished so we can go
    Mia's back from the bathroom
    everybody's here again
    we're all sitting down now
    here I am again
    hello I came back
    I comed back
    me back
    me all done potty play now
    play now play now
    unpause the game
    no more waiting I'm here
    thanks for waiting I'm ready
    sorry I was so long let's play
    we finished our break
    let's get back to the game
    back to the story please
    start from where we stopped
    let's finish our game now
    I feel better let's carry on
    mummy fixed it we can play
    Daddy says we can keep playing now
    I've tidied up so we can go on
    we picked all the pieces up go on
    okay I'm listening now
    I'm comfy now go on
    right let's get going again
    wake up we're back
    it's tomorrow now let's finish it
    you said later and it's later now
    I don't want to wait any more let's play
    I did a poo and now I'm ready
    okay we can go on now
    we can go again
    right we can play again now
    I want to play some more
    let's do some more now
    you can go now I'm ready
    I've got it now let's go
    can we keep playing now
    I'm here again
  stop: |
    I don't want to play any more
    turn it off
    no more game
    stop the game now
    I'm finished playing
    go away game
    I quit
    that's enough now
    can we pack it away
    I wanna do my colouring instead bye
    switch yourself off
    we're not playing now we're going downstairs
    I've had enough of this
    end it
    me not playing
    bye bye I'm done
    Mia and me both want to stop
    shut it down please
    I don't waaanna play
    let's not do games any more today
    make it be over
    stop plane now
    I don't want to play any moor
    turn it of please
    stop
    stop the game
    stop playing now
    I want to stop
    let's stop now
    can we stop please
    I'm done
    I'm all done playing
    we're finished
    enough of this game
    quit the game
    end the game
    game over I'm stopping
    switch off please
    shut it down
    you can go off now
    goodbye we're done
    let's pack it away
    put the game away
    time to tidy it up we're finished
    me all done
    me no play no more
    all done game
    finish now
    I'm not playing any more
    I'm bored of this let's stop
    I'm too tired I want to stop
    I want to go and do something else
    I'm going outside now bye
    we have to stop it's dinner time
    Mom says we have to stop
    mummy says turn it off now
    Ben and me want to stop
    we both had enough
    stop the story
    I want the story to end now
    no more I'm going to sleep
    that's all for today
    I don't want to finish it just stop
    please can it be over now
    I give up let's end it
    don't carry on I'm finished
  goodnight: |
    night night
    I want to go to sleep now
    I'm sleepy
    my eyes keep shutting
    time for bye-byes
    goodnight hedgehog goodnight birds
    I'm gonna have a nap
    too tired to play I'm going to sleep
    see you in the morning
    me go sleep
    I'm lying down to sleep now okay
    sleep tight don't let the bedbugs bite
    teddy and me are going to sleep
    it's my bedtime now
    I can't stay awake
    let me sleeep
    I did a big yawn and I want to go to sleep
    sweet dreams I'm closing my eyes
    I want to snuggle down and snooze
    nighty night game
    I'm ready for sleeps
    Mom says lights out so good night
    knight knight
    I'm so sweepy
    good nite I go to seep
    goodnight
    nighty night
    I'm going to bed now
    it's bedtime
    time for bed
    I want to sleep now
    goodnight Teddy
    night night hedgehog
    sleep tight
    sweet dreams
    I'm going to sleep bye
    Mummy says it's bedtime
    Mom says lights out
    Daddy says I have to go to sleep
    I need to go to bed
    no more I want to sleep
    let me sleep
    shh I'm going to sleep
    be quiet now I'm sleeping
    I can't keep my eyes open goodnight
    I'm falling asleep let's stop
    I'm off to bed
    time for beddy byes
    I go sleep now
    me go night night
    I wanna go to bed
    I'm ready to sleep
    turn off now it's sleep time
    we have to go to sleep now
    Ben and me are going to bed
    I'm all tucked in goodnight
    no story just sleep
    I don't want a song I want to sleep
    it's my nap time
    I'm gonna take a nap now
    stop the game I want my bed
    let's all go to sleep
    night night sparrows see you tomorrow
    that's enough I'm going to sleep
    I'm so sleepy I want bed
    you go to sleep too
    I'm closing my eyes now night
    sleepy time now bye bye
    we'll play tomorrow I'm going to sleep
  other_game: |
    I want the other game
    can we play something else
    not this game a different one
    do the birdie game instead
    let's swap games
    what other games you got I want one
    I'm fed up of this one do the other one
    change the game
    can we do the hedgehog one now instead of this
    different game please
    I like the worm game better let's do that
    switch to the sparrows
    Ben wants to play the other one
    this one's for babies I want another kind
    play the one we did yesterday not this one
    no more hedgehog do birds
    I picked the wrong game
    let's try the one we haven't done
    other game other game
    can it be the game with the fruit instead
    I wanted the ooother game
    me want diffent game
    play the udder game
    a diff rent game please
    can we play sum thing else
    can we play the other game
    I want a different game
    other game please
    let's play something else
    switch games
    swap to the other one
    not this game the other one
    I'm bored of this game let's do another
    I don't like this game can we change
    is there another game we can play
    what about the other game
    let's do the other one now
    can we try a different one
    I want the game we're not playing
    no more hedgehog let's do the other game
    enough sparrows I want the other one
    this is the wrong game
    I didn't mean this game
    I picked the wrong game can we swap
    Ben wants the other game
    Mia wants to play a different game
    we want to change games
    have you got a different game
    I wanna play something different
    can we switch to the other board
    this one's too hard let's play the other
    this game's for babies I want the other one
    we always play this one do the other
    I'm fed up with this game pick another
    different game
    um the the other game
    not this one a different game
    time for the other game
    go to the other game
    put the other game on
    I like the other game better
    my favourite is the other game can we do that
    can we do the one we played yesterday instead
    let's have a go at the other game
    I changed my mind I want the other game
    how about some other game
    stop this one and do the other one
    I want to play the one that isn't this
    get the other game out
    shall we swap games
    can we play your other game
    I'm done with this one what else can we play
    another kind of game please
    let's not play this let's play the other
  play_again: |
    start it all over
    can we go from the beginning
    I want to start this game again
    restart
    do the whole thing again
    put everything back and start new
    same game but from the start
    let's begin again cos Ben cheated
    new game of this one
    I want another go of the whole game
    make everybody have zero and start over
    back to the very start
    reset it
    Daddy's here now so start again with him
    it all went wrong can we start fresh
    this game again from the top
    play it all again
    put the birds all back and do a new game
    let's have a rematch
    I'm losing so start it ooover
    again from beginning
    one more game the same as this
    start a gain
    we start the game from the big inning
    star over please
    play again
    let's play again
    can we start again
    start over
    can we start over please
    restart the game
    go back to the beginning
    from the start
    again again play it again
    one more game
    another round
    same game again
    let's do this game one more time
    can we have another game of this
    begin again
    I messed up can we restart
    it's gone wrong start again
    that's not fair let's start from the beginning
    put everything back and start again
    make it all new again
    I want to try the whole game again
    do over the whole game
    let's start fresh
    that was fun let's do it again
    I want to win this time play again
    I'll beat Teddy this time let's go again
    Ben wants to play it again
    Mia missed the start can we begin again
    we want to play this again
    can we do it all from the top
    back to the start please
    everybody back to zero
    wipe the scores and start again
    um can we play it again
    I wanna start over
    play this one again
    let's have a whole new go at it
    this game again please
    set it up again
    shall we play once more
    can we pretend we haven't started and begin again
    scrap this one and start it again
    let's replay it
    do the game again
    I want it from the very beginning
  louder: |
    talk louder
    I can't hear you very well
    you're too quiet
    use your big voice
    turn it up
    speak up please
    why are you whispering do it loud
    more loud
    shout it
    the washing machine's noisy so talk bigger
    your voice is too tiny
    make the sound go up
    Grandpa can't hear you he needs it louder
    I can hardly hear
    use your outside voice
    volume up
    a bit louder than that
    you sound like a little mouse be loud
    loudlier please
    put it on the high number so I can hear
    it's not loud enouuugh
    do a lion voice so I can hear you
    talk lauder
    turn it op I can't here
    lowder please
    louder please
    speak up
    turn your voice up
    I can hardly hear you
    your voice is too little
    can you shout
    more louder please
    make the sound bigger
    talk loud like a lion
    a bit louder so Ben can hear
    be really really loud
    you're very faint
    your voice is so tiny make it big
    the washing machine's on so talk up
    you talk too soft
    put the sound higher
    nice and loud please
    big voice big voice
    I need it louder than that
    Grandpa says speak up
    can you be noisier
    not so quiet
    stop whispering
    don't whisper
    no whispering please
    less quiet
    talk less quietly
    don't be so quiet
    don't talk so softly
    not so soft I can't hear
    you don't have to whisper
    you don't need to be quiet the baby's awake
    no more little voice
    don't use your tiny voice
    stop doing the mouse voice
    I don't like it so quiet
    not quieter I said
    can you not talk so quiet
    quit whispering
    less whispery please
    a bit less soft
    me no like quiet voice
    no quiet talking
    not as quiet as that
    don't have the sound so low
    stop being so quiet
    I don't want it turned down so much
    don't mumble so quietly
  quieter: |
    too loud
    shh talk softly
    use your indoor voice
    turn it down
    you're shouting
    can you whisper
    you'll wake the baby up be quieter
    not so noisy
    make your voice little
    more quiet please
    Mummy's on the phone so do it quiet
    that's too much loud
    volume down
    you don't have to yell
    do a mouse voice
    a bit softer
    you're so loud I've got to cover my ears
    make the sound smaller
    Ben's napping so talk low
    shush a bit
    it's too louuud
    quietly quietly
    to loud turn it dow
    be kwai eter
    can you whisker it please
    quieter please
    talk quietly
    inside voice please
    turn your voice down a bit
    you're too loud
    too noisy
    shh the baby's sleeping talk softly
    speak softer
    do a little tiny voice
    talk like a quiet mouse
    your voice is too big
    be more quiet
    more quieter
    you're so loud I have to cover my ears
    mummy says turn the sound down
    make the sound lower
    a bit softer please
    you talk too noisy
    can you do a soft bedtime voice
    hush your voice down
    make your voice small
    whisper it Ben's asleep
    that's way too loud for me
    talk less loudly
    stop shouting
    not so loud
    don't shout
    don't yell at us
    stop yelling please
    no shouting
    less loud
    a bit less noisy please
    don't be so loud
    you don't need to shout
    you don't have to talk that loud
    I don't like it so loud
    not louder I said
    no more loud voice
    don't use your big voice
    not your outside voice
    can you not be so noisy
    stop being so shouty
    quit talking so loud
    less volume please
    don't talk loud Daddy's on the phone
    me no like loud
    no loud no loud
    not as loud as that
    I don't want it turned up so high
    stop booming
  slower: |
    you talk too fast
    say it slower
    slow down your talking
    I can't keep up with your words
    your words are all squished together
    talk like a snail
    not so quick when you talk
    speak slowly please
    one word at a time
    you're gabbling
    Mia's little so you have to talk slow
    too fast I can't understand you
    make your voice go slower
    don't rush your words
    can you say things more slowly
    your mouth's going too speedy
    talk slow like a sloth
    you said it all in a rush
    slower talking
    my ears can't go that fast
    leave gaps when you talk
    you're talking too quiiick
    tork slower
    you talk two fast
    speak slow lee
    say it all a lot slower
    stop zooming through the words
    slower please
    slow down
    talk slowly
    too quick for me
    say the words slower
    can you speak more slowly
    talk slow like a snail
    more slower
    your words go too fast
    I can't keep up with your talking
    take your time when you talk
    one word at a time please
    do a slow tortoise voice
    slow your voice down for Ben
    you talk too speedy
    a little bit slower
    read it slowly
    slowly slowly
    make your voice go slow
    whoa that's really fast talking
    leave gaps in your words
    don't talk so fast
    talk less quickly
    less fast please
    stop talking so quick
    stop rushing
    no fast talking
    not so speedy
    you don't have to talk so fast
    I don't like the fast voice
    can you not say it so quickly
    not faster I said
    quit talking so fast
    me no like fast talk
    don't gabble
    a bit less speedy please
    not as quick as that
    don't read it so fast
    no need to hurry your words
  verse: |
    say the get well rhyme
    do the poem
    I want the feel better song
    can you do the hedgehog's rhyme
    say the magic get better words
    do the rhyme for my teddy
    the poorly poem please
    sing the get well soon one
    tell me the verse
    what's that rhyme that makes you better say it
    do the one that rhymes
    say the poem what the doctor says
    can robin have the get well rhyme
    rhyme please
    I like the getting better poem do it
    say the better better rhyme for me
    Ben wants to hear the poem
    do the little song for sick people
    let's say the rhyme together
    do the special doctor verse
    I want the rhyyyme
    me want poem
    say the get well rime
    do the get whale poem
    say the get well ryan
    do the get well verse
    I want the rhyme
    say the verse
    can you do the get better poem
    the make it better rhyme please
    say the hedgehog's rhyme
    what does Doctor Hedgehog say to make them better
    do the doctor's poem
    say the magic get well words
    how does the get well rhyme go
    I forgot the rhyme say it
    teach me the get well poem
    say the rhyme again
    one more time the verse
    can we say the rhyme together
    do the poorly rhyme
    say the boo boo rhyme
    do the owie poem
    I hurt my knee say the rhyme
    my tummy hurts can you do the get well verse
    my dolly's sick say the rhyme for her
    say the get well rhyme for Ben
    Mia's got a cold do the verse
    do the rhyme for the bunny
    the fox needs the get better rhyme
    you forgot to say the rhyme
    don't skip the verse
    get well rhyme
    the feel better one that rhymes
    I like the healing rhyme do it
    say the poem for sick animals
    sing the get well soon thing
    what are the words to the get better rhyme
    um do the the doctor rhyme
    I wanna hear the feel better poem
    can I hear the verse please
    say the medicine rhyme
    do the all better now rhyme
    say the little poem that fixes them
    it's time for the get well rhyme
    let's do the healing words
    say the verse slowly so I can join in
    I want to learn the doctor's verse
    Granny's ill can you say the rhyme
    do the rhyme for when you get a plaster
    say the band aid poem
    tell me the rhyme that makes it stop hurting
    can Teddy hear the get well verse
  faster: |
    faster please
    talk faster
    speak quicker
    you're talking too slow
    say the words quickly
    more faster
    talk fast like a race car
    do a speedy voice
    your voice is so slow
    you take ages to say it
    hurry up your talking
    can you talk a bit quicker
    make your words go zoom
    read it faster
    super fast voice please
    speed your voice up
    you talk like a snail go quicker
    too slow talking
    Mia wants you to talk quick
    a little bit faster
    make the talking go fast
    your words take forever
    don't talk so slow
    not so slow
    talk less slowly
    less slow please
    stop talking so slowly
    no slow talking
    no more slow voice
    you don't have to talk slow I'm six
    I don't like the slow voice
    can you not be so slow at talking
    not slower I said
    quit talking so slow
    me no like slow talk
    don't talk like a tortoise
    stop dragging the words out
    a bit less slow
    not as slow as that
    don't read it so slowly
    don't take so long saying things
    stop being a slowcoach with your words
    don't leave such big gaps
    you don't need to slow down for me
  by_place nth=1: |
    first
    the one you said first
    the first thing you said
    number one
    the one at the start
    the one at the beginning
    the beginning one
    I want the first one please
    can I have the first
    I pick the first one
    let's do the first
    the very first one
    what you said first
    what you said at the start
    the one you started with
    the top one on the list
    the front one
    option one
    choice number one
    the firstest one
    me want first one
    dat first one
    um the first I think
    first one first one
    I'll have number one
    the one before all the others
    not the last one the first one
    not the second the first
    Ben wants the first one
    I like the first one best
    I forgot its name but the first one
    the starting one
    go with the first choice
    the one that came first
  by_place nth=2: |
    second
    the one you said second
    the second thing you said
    number two
    the one after the first
    the one that came second
    I want the second one please
    can I have the second
    I pick the second one
    let's do number two
    what you said second
    option two
    choice number two
    the twoth one
    me want second one
    dat second one
    um the second I think
    second one second one
    I'll have the number two one
    not the first one the second one
    not the third the second
    Mia wants the second one
    I like the second one best
    I can't say it but the second one
    go with the second choice
    the next one after number one
    the second on the list
    second please
    ooh the second
    the one just after the first thing you said
    we both pick the second
    give me the second thing
    it's the second one
    your second idea
  by_place nth=3: |
    third
    number three
    the one you said third
    the third thing you said
    I want the third one please
    can I have the third
    option three
    the threeth one
    me want third one
    the one after the second
    I pick number three
    not the second the third
    um the third I think
    Ben wants the third one
    the third on the list
    let's do the third choice
    the one that came third
    I like the third best
    the number three one
  by_place nth=last: |
    last
    the one at the end
    the end one
    the one you said last
    what you said at the end
    the very last one
    the final one
    I want the last one please
    can I have the last
    I pick the one at the end
    let's do the last one
    the lastest one
    me want last one
    dat end one
    um the last I think
    last one last one
    the one right at the very end
    the one you finished with
    the one after all the others
    the bottom one on the list
    the one at the end of the list
    not the first one the last one
    not the middle the end one
    Mia wants the last one
    I like the last one best
    I forgot its name but the last one
    go with the last choice
    the one that came last
    the ending one
    the last option
    last please
    your last idea
    the final thing you said
  choose length=quick: |
    a quick game
    a short game please
    can we play a quick one
    just a short one
    let's do a little game
    make it quick
    make it a short game
    not a long game
    I don't want a long one
    quick one please
    a fast game
    a mini game please
    we only have five minutes
    we haven't got much time so a short one
    Mummy says only a quick game
    Mom said one short game
    a quick game before tea
    a short one before dinner
    we have to go soon so make it fast
    just a little one before bed
    something that doesn't take long
    I want one that finishes soon
    the shortest game
    the quickest one you've got
    can it be a small game
    only a few turns
    just a couple of rounds
    keep it short
    I pick quick
    I choose short
    short
    a speedy game
    I wanna play a real quick one
    um the the short game
    a wee game please
    not too long please
    I'm a bit tired so a short game
    Ben wants a quick game
    Mia says the short one
    let's do the quick kind
    is there time for a little game
    one that won't take forever
    an itty bitty game
    bath's nearly ready so a quick one
    we'd like the short version
