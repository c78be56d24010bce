# What children say in any game. docs/prompts.md explains the layout, and care_phrases.yaml has the rest.
rules:
  things: (apples|pears|fruit|fruits|worms|chicks|points)
  person: |
    [my] <grown_up>
    my [(big|little|baby)] (brother|sister|friend|cousin)
  teddy: "[my] (teddy|teddy bear|ted)"
  someone: |
    (somebody|someone) [else]
    (another|a new|one more) (player|child|friend|person)
    <person> [{stranger}]
    {player}
  wants_in: |
    (wants|would like) (to (play|join [in]|have a (go|turn))|a (go|turn))
    is (playing|joining [in])
    can (play|join in)
  small_pastime: (numbers|sums|counting|maths|animals|animal noises|doctors)
  me_too: (i want to|can i) (play too|play as well|join [in])
  stranger_says: (i am [called]|my name is) {stranger}
  enough: (that is enough|i have had enough)
  speak: (talk|speak|say (it|that)|be|you (talk|speak))
  rather: (so|too|all|still|a [little] bit)

lists:
  count:
    1: |
      one
      (me|only me|me alone|by myself|on my own|all by myself|myself|only one|you and me|me and you|nobody else)
      (i am|playing) [all] (alone|by myself|on my own)
    2: |
      two
      (me and <person>|<person> and (me|i)|both of us|us two)
    3: |
      three
      (me [and] <person> and <person>|<person> [and] <person> and (me|i))
      me and my two (brothers|sisters|friends)
    4: |
      four
      me [and] <person> [and] <person> and <person>
      me and my three (brothers|sisters|friends)
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
  box:
    own: |
      we have the real game
      [(i|we) (have [got]|got|are using)] (the|our|my|a) (real|own|actual) (game|box|board|die|dice)
      (i|we) (have [got]|got) the (box|board)
    none: |
      no box
      [play] without the [real] (box|board)
  later:
    later: (not now|not today|not yet|[maybe] (later|tomorrow)|in a (bit|minute|while)|another time|not right now)
  # What a child may choose to be. The value, with a capital, becomes their name.
  chosen_animal:
    fox: (fox|foxy)
    cat: (cat|kitty|kitten|pussy cat)
    puppy: (puppy|dog|doggy|doggie)
    bunny: (bunny|rabbit|bunny rabbit)
    lion: lion
    tiger: tiger
    monkey: monkey
    elephant: elephant
    giraffe: giraffe
    penguin: penguin
    owl: owl
    frog: (frog|froggy)
    pony: (pony|horse|horsey)
    shark: shark
    dinosaur: (dinosaur|dino|t rex)
    dragon: dragon
    unicorn: unicorn
    panda: panda
    zebra: zebra
    kangaroo: kangaroo
    dolphin: dolphin
    octopus: octopus
  length:
    quick: |
      a quick game
      [(a|the)] (quick|short|shorter|quicker) game
      (a|the) (quick|short) one
    full: "[(a|the)] (long|longer|whole|full) game"
  how_long:
    quick: (quick|short|shorter|quicker)
    full: (long|longer|whole|full)
  # Where a choice stands in the host's list.
  nth:
    1: first
    2: second
    3: third
    4: fourth
    last: last
  # While the small games are on offer, these are not the board games.
  small_hint:
    surgery: (doctor|doctor hedgehog is)
    animals: (animal|noise|noises)
    counting: (worm|worms|apple|apples)
  usual:
    usual: (make it normal|normal mode|i am not poorly [(any more|anymore)]|(stop|no|no more) gentle mode)
  and_play:
    joining: (play too|join in)
  joining:
    joining: "[<stranger_says>] <me_too>"
  companion:
    teddy: <teddy>

phrases:
  stop:
    always: true
    listen: |
      stop
      goodbye
    say: |
      stop [(it|playing|the game|talking)]
      [good] bye
      (quit|exit|the end|see you later|switch off|turn off)
      (end|finish|quit) the game
      no more playing
      (i|we) do not want to play (any more|anymore|no more)
    maybe: |
      ([good] bye|see you later) <grown_up>
      (i|we) do not want to play
      [(i am|we are)] [all] (done|finished)
      <enough>
  goodnight: |
    (good night|night|nighty night) [{game}]
    i am (sleepy|tired|going to (sleep|bed))
    (go to (sleep|bed)|have a (nap|rest|sleep))
  wait:
    always: true
    listen: wait
    say: |
      wait [(a|one) (minute|moment|second|sec|bit)]
      (hang on|hold on) [a (minute|moment|second)]
      pause [the game]
      [give me] (one|a) (minute|moment|second)
      (wait for me|i will be [right] back)
      (not yet|[i am] not ready|let me think|i am thinking|have a break|back in a minute)
  carry_on:
    always: true
    listen_at:
      paused grown_up dozing resume: |
        let's play
        carry on
    say: |
      let us play
      (play|start|begin|continue|resume|keep (going|playing))
      (carry|go) on [(playing|with the game)]
      play a game
      [(i am|we are)] ready [to play]
    at:
      paused shall.tell shall.call_out: |
        (i am|we are) back
        [(i am|we are)] [all] (done|finished)
      paused dozing: (i (am|feel) (okay|fine|awake)|wake up)
      dozing: play again
  repeat:
    always: true
    listen: |
      again?
      say it again
    # Without its question mark, this would roll again.
    asked_at:
      roll: again
    say: |
      (what|pardon [me]|huh|sorry|sorry what|come again|one more time|once more)
      (say|tell me) [(it|that)] again
      repeat [(it|that|the question)]
      what (did you say|was that|was the question|happened)
      i (did not|can not|could not) hear [(it|that|what you said)]
      (what did i (roll|get)|where are we)
  help:
    always: true
    listen: help
    say: |
      what (can|do|should|shall) (i|we) (say|do)
      (what am i (supposed|meant) to do|what now|what next|what do you mean)
      i (do not understand|do not get it|am stuck|am confused)
      i do not know what to (do|say)
  how_to_play: |
    how (do (you|i|we)|to) (play|win) [(it|this|[(this|the)] game)]
    [(what are|tell (me|us))] the rules
    how does (it|this|the game) work
    i do not know how to play
  whose_turn:
    always: true
    listen: whose turn is it
    say: |
      (whose|who is) (turn|go) [(is it|it is)]
      (whose|who is|who goes) next
      is it (my|{player} [is]) (turn|go)
  how_many:
    always: true
    listen: how many have I got
    say: |
      how (many|much) [<things>] (have (i|we) [got]|do (i|we) have|(i|we) [have] got|did i get)
      how (many|much) [<things>] (has {player} [got]|does {player} have)
      how many [<things>]
      what (have i got|do i have|is my score)
      count (mine|my <things>)
  score: |
    [(what is|tell (me|us))] the score
    score
    (whose|who is) (winning|got the most)
    (who won|who has [got] the most|did (i|we) win)
    how many [<things>] (has|does) (he|[the] [doctor] hedgehog) (got|have)
    how many [<things>] [are] [left] on the (tree|trees)
    (how are we doing|are we winning|am i winning)
    how (many|much) [<things>] [(are|is)] [there] left
  hint: |
    [(give (me|us)|have|get)] [(a|another)] (hint|clue|tip)
    help me (choose|pick|decide)
    (what|which) [one] (do you think|is best|should i (pick|choose))
    which [one]
    (i [have] (forgot|forget|forgotten)|i do not remember|remind me) [(it|which [one]|who [it (is|was)])]
  you_choose:
    always: true
    listen: |
      you choose
      I don't know
    say: |
      you [can] (choose|pick|decide|do it|say) [one]
      (choose|pick|decide) for me
      [i] do not (know|mind|care)
      [i am] not sure
      (i can not (choose|decide|remember)|no idea|up to you|any [(one|colour|color)]|anything|whatever|either [one]|surprise me)
  by_place: |
    [the] {nth} one
    the {nth}
    [the] {nth} (one|thing) you said
  undo:
    always: true
    listen: go back
    say: |
      [that is] not what i (said|meant|wanted)
      i did not (say|mean|want) (that|it|to)
      (undo (it|that)|take (it|that) back|i made a mistake)
      (undo|that is wrong|that is not right|wrong one|you got it wrong|you heard wrong)
      [i [have]] (change|changed) my mind

  "yes":
    listen: |
      yes
      yeah
      yes please
    say: |
      (yeah|yep|yup|yea|ya|aye|okay|okey dokey|alright|all right|sure|of course|mhm|definitely|sure thing)
      (that is right|that is it|correct|good idea)
    at:
      confirm again resume story_end: ((yes|yeah|okay|sure) why not|please|let us|go on|go ahead|fine|i think so|right|i did|i do|i would|you can|do it|do that)
      confirm: (leave it|i need (her|him)|i want (her|him)|get (her|him))
      story_end: (more|one more|another [one]|do another [one]|[the] next one)
      again: (why not|again|more|one more|one more time|once more)
  "no":
    listen: |
      no
      no thank you
    say: |
      (nope|nah|no way|no thanks|not that [one]|not really)
    at:
      confirm again resume story_end: (i did not|i do not|do not|no more|wrong|i am (okay|fine|all right|alright)|i do not (want to|think so))
      shall.verse: <no_rhyme>
      shall.emergency shall.bell shall.tell shall.fetch shall.call_out: i do not need (her|him|them|help|anybody|anyone|[my] <grown_up>)
      confirm resume story_end: (not now|not today|maybe later)
      again story_end: <enough>
      game: (neither [of them]|none of them|not (those|them))
      again: |
        i do not want to play [again]
        {later}
      resume: "[a] new (game|one)"

  choose:
    always: true
    listen_at:
      game dozing again: "{game}"
      game again: a quick game
      players: |
        {count}
        {count} of us
    say: |
      [play] {game} [(game|again)]
      [(play|with|use)] {box}
      [(play|have)] {length} [of {game}]
      [(play|have)] ((a|the) {how_long:length} {game} [game]|{how_long:length} {game} game)
      ({game}|{variant}) with {companion}
      {count} and {companion}
      [for] {count} (players|player|children|child|kids|people|person|boys|girls|of us) [(are playing|playing)]
      there (are|is) {count} [of us]
    at:
      players: |
        [(we are|only)] {count}
      small_games: "[the] {small_hint:game} [(one|game)]"
  other_game:
    say: |
      [play] [(a|the)] (different|other|another) game
      play [(a|the)] (different|other) one
      [play] something (else|different)
      (change|swap|switch) [the] (game|games)
      i do not want [to (do|play)] (<small_pastime>|this game) (any more|anymore)
      no more <small_pastime>
    at:
      again resume players: "[(a|the)] (different|other) one"
  small_game:
    always: true
    listen_at:
      game again: a small game
    say: |
      [play] [(a|the|some|another|one of the)] (small|little|tiny|smaller) (game|games)
      (what|which) (other|little|small) games [(are there|[have] you got|do you (have|know)|can (we|i) play)]
      what else can (we|i) play
      (have you got|do you (have|know)|are there) [any] (other|more|different) games
  something_to_do: |
    what else can (we|i) do
    (i have|there is) nothing to do
    [do] something (new|fun)
    do something (else|different)
    what else (have you got|is there)
  play_again:
    listen_at:
      again: play again
    say: |
      (play|start) [(it|the game)] (again|over|from the (start|beginning))
      [(play|start)] [a] new game
      (restart|the same again|same again|one more game)
    at:
      again: (another (go|game|one)|[the] same (one|game) [again]|do it again)
  old_game: |
    [(play|open|finish|carry on with|go back to)] [(the|my|our)] (old|saved|last) game [(of {game}|back)]
    (finish|carry on with|go back to) [(the|my|our)] [old] {game} [game] [from (before|yesterday)]
    (my|our) [old] {game} [game] from (before|yesterday)
  starts:
    listen_at:
      first: "{player}"
    say: |
      {player} (goes first|starts|is first|first|can (start|go first)|begins)
      (let {player}|i want {player} to) (start|go first)
    at:
      first: |
        [(it was|i am)] {player} [(was|is)] [(poorly|sick|ill|[the] (smallest|littlest|youngest)|little|small|smaller [than me])]
        {player} (had a (cold|cough|fever)|[is] turn)
  i_am: |
    (i am|my name is|this is|call me|i am called) {player}
  be_animal: |
    (be|call me) [(the|a|an)] {chosen_animal:animal}
    i am the {chosen_animal:animal}
    {joining} [and] [(i (want to|will)|can i)] (be|as|i am) [(the|a|an)] {chosen_animal:animal}
    be [(the|a|an)] {chosen_animal:animal} and [i] {and_play:joining}
  me:
    listen_at:
      first: |
        me
        I was
    at:
      first: |
        (it was me|i am|i did|my turn|me first|i go first|i start|go first|start)
        i was (poorly|sick|ill) [last]
        i had a (cold|cough|fever)
        i am [the] (smallest|littlest|youngest|smaller|small|little)
  nobody:
    listen_at:
      first: nobody
    at:
      first: (no one|nobody was|none of us|neither|both of us|all of us)

  teddy_joins: |
    <teddy> <wants_in>
    (can|let) <teddy> (play|join [in])
    [play] (with|against) <teddy>
    add <teddy>
    i want <teddy> to (play|join [in])
    <teddy> and me
  teddy_leaves: |
    (no|no more|without|play without) <teddy>
    <teddy> (go away|stop|stop playing|is (tired|done|finished|leaving)|does not want to play)
    [good] bye <teddy>
  join:
    say: |
      <someone> <wants_in>
      (can|let) <someone> (play|join [in])
      add <someone>
      <stranger_says> <me_too>
      <me_too> <stranger_says>
      {stranger} (wants|would like) to (play|join in)
      (can|let) {stranger} (play|join in)
      i want <someone> to (play|join [in])
      (me too|<me_too>|wants to (play|join in))
  come_back: |
    (i am|he is|she is) back
    {player} (is|has come|came) back
  depart: |
    {player} (is (leaving|going|gone|asleep|finished|done|not playing)|went to bed|has (gone|left|to go)|left|wants to (stop|leave)|does not want to play) [(any more|anymore)]
    [good] bye {player}
    (i am leaving|i have to go|play without me|(somebody|someone) is leaving)

  gentle: |
    make it (easy|easier|gentle)
    (gentle|easy) (mode|game)
    (be gentle|it is too (hard|tricky|difficult)|too hard|easier)
  not_gentle: |
    make (it|the game) (harder|hard|trickier|more difficult)
    [(it|this|that|this game|the game) is] [(way|far|much)] too easy
    [(play|do)] [(a|the)] (harder|trickier|hard|next) (game|level|version)
    harder
    {usual}
  host_rolls: |
    [you] always roll [for me]
    [you] (roll [for me] (every time|all the time|always)|do (the|all the) rolling)
  child_rolls: |
    (let me|i will) roll (myself|by myself|it myself)
    (stop rolling [for me]|do not roll for me|i want to roll [it] myself|let me roll)
  slower: |
    [<speak>] (slower|more slowly|slow down)
    (talk|speak) (slow|slowly)
    [(you are [talking]|that is|you talk)] too (fast|quick)
    not so fast
  faster: |
    [<speak>] (faster|quicker|speed up)
    [(you are|that is|you talk)] too slow
  quieter: |
    [<speak>] (quieter|softer|more quietly|quiet|quietly)
    [(you are|that is|it is)] too (loud|noisy)
    (not so loud|keep quiet|turn (it|the volume) down|volume down|shh|shhh|shush|whisper)
  louder: |
    [<speak>] (louder|more loudly)
    (speak up|turn (it|the volume) up|volume up|i can not hear you)
    [(you are|that is|it is)] too quiet

  verse: |
    [(say|sing|tell|do|hear)] [me] [the] (verse|rhyme|poem|spell|song|lucky [lucky] spell)
    [(say|sing|tell|do|hear)] [me] a (verse|spell)
    [(say|sing|<wants_to_hear>)] {own} [is] (verse|rhyme|poem|spell)
    (make me feel better|cheer me up)
  fact: |
    [(tell (me|us)|hear)] [(a|another|one more)] [hedgehog] (fact|facts)
    tell (me|us) [(something|more)] about [(the|real)] (hedgehog|hedgehogs)
    what do (hedgehogs|they) (eat|do)
    tell (me|us) (more|something [else]|another [one])
  danger: |
    (what|who) (is dangerous (for|to)|hurts|eats|scares) [a] (hedgehog|hedgehogs)
    what are hedgehogs (scared|afraid|frightened) of
    [tell (me|us) about] [the] [hedgehog] (danger|dangers)
    do hedgehogs have enemies
  another:
    always: true
    listen_at:
      just_told: |
        another one
        more
    at:
      just_told story_page: |
        [<tell_me>] (another|a different|a new|the next) [(funny|silly)] one
        [<tell_me>] another
      just_told: ([<tell_me>] ([some] more|one more|lots more)|next)
      story_page story_end: |
        [<tell_me>] (a|an|another|one more) {hardness:about} one
        make it {hardness:about}
      story_page: |
        (not this one|skip [(it|this one)]|i do not (like|want) (this|that) one)
        (i|we) [have] [already] (heard|had|did) (this|that) (one|story) [(already|before|yesterday)]
      story_end: |
        [<tell_me>] (a different|a new) one
        {wanting:about}
  same_again:
    always: true
    listen_at:
      just_told story_end: the same one
    at:
      just_told story_end: |
        again
        [<tell_me>] [the] same [(one|joke|riddle|rhyme)] [again]
        (<tell_me>|say|sing|play) (it|that|that one|this one) again
        (that|this) one again
      story_page: (from the (start|beginning)|start (it|the story) again)
  why:
    always: true
    listen_at:
      just_told story_page story_end: why?
    say: |
      why [(not|is that|though|did that happen|is that funny)]
      (how come|what for|what does that mean)
    at:
      just_told story_end: i do not (get it|understand [it]|get the joke)
  greeting: (hello|hi|hiya|hello there|good (morning|afternoon|evening)|are you there)
  thanks: (thank you|thanks)
