# What children say in Doctor Hedgehog.
rules:
  hedgehog_name: (hedgehog|hedge hog|hedgehogs|hedgie|hedgy|hoggy)
  hedgehog.doctor: |
    [the] [(poor|little)] [(doctor|mister|mr)] <hedgehog_name>
    the doctor
  hedgehog.him: |
    (him|her)
    <doctor>
    the [(poor|poorly|little)] (robin|bird|birdie|dormouse|mouse|animals)
    doctor
  hedgehog.it: |
    (it|that|this) [one]
    {fruit}
  hedgehog.the_die: (it|[the] dice)
  hedgehog.him_to: ((make|let) him|[i] want him to|he (goes|can|should))
  hedgehog.my_fruit: |
    [(one of|some of|all)] (mine|my (apple|apples|pear|pears|pair|fruit))
    (one|an apple|a pear) from my pile
  hedgehog.me: (me|myself)
  hedgehog.a: (a|an|one|the)
  hedgehog.looks: (little|wee|big|baby|poor|poorly|sick|sleepy|brown)

lists:
  game:
    hedgehog: |
      Doctor Hedgehog
      [the] [doctor] <hedgehog_name> [one]
      (doktor igel|the (apple|fruit|doctor) (game|one))
      the (one|game) with [the] (<hedgehog_name>|apples)
  game_hint:
    hedgehog: ([the] doctor|apples|i like hedgehogs)
  variant:
    helper: |
      the helper's game
      [the] (helper|helpers|helping) [(game|one|variant)]
    classic: |
      the usual way
      [the] (usual|normal|ordinary|classic) (way|game|rules)
  bridges:
    0: |
      no bridges
      (without [(the|any)]|zero|no more) bridges
    2: |
      two bridges
      [the] [(two|side|wobbly|two side|two wobbly)] bridges
    3: |
      three bridges
      (all [the]|[all] three) [wobbly] bridges
  hedgehog.fruit:
    apple: |
      the apple
      [(my|that|this|an|the)] [(red|big|little)] (apple|apples)
    pear: |
      the pear
      [(my|that|this|a|the)] [(green|big|little)] (pear|pears|pair|pare)
    both: |
      them both
      (both [of them]|them [all]|all of them|the two|both fruits|everything)
      [the] apple and [the] (pear|pair)
      [the] (pear|pair) and [the] apple
  hedgehog.face:
    apple: |
      apple
      [(<a>|some)] [<looks>] [red] (apple|apples|appy|appley) [picture]
      [<a>] red (one|fruit|thing|ball)
    pear: |
      pear
      [(<a>|some)] [<looks>] [(green|yellow)] (pear|pears|pair|pare|peary) [(one|picture)]
      [<a>] (green|yellow|pointy) (one|fruit|thing)
    both: |
      apple and pear
      (both [of them]|[<a>] apple [and] [<a>] (pear|pair)|[<a>] (pear|pair) [and] [<a>] apple)
      ([the] (two|both) (fruit|fruits|things)|two of them|all the fruit|one of each|apples and pears|red and green)
    robin: |
      robin
      [<a>] [<looks>] (robin|robins|robbie|bird|birdie|birdy|tweety|tweet|robin redbreast) [(picture|bird)]
    dormouse: |
      dormouse
      [<a>] [<looks>] [door] (dormouse|dormousey|mouse|mousie|mousey|mousy|mice|rat|hamster|squirrel|squeaky) [(one|picture|mouse)]
  hedgehog.unnamed:
    fruit: (yes|yeah|yep|something fell|one fell [off]|it fell [off])
  hedgehog.apples:
    1: |
      an apple
      [<a>] apple
    2: two apples
    3: three apples
    4: four apples
  hedgehog.pears:
    1: |
      a pear
      [<a>] (pear|pair)
    2: two (pears|pairs)
    3: three (pears|pairs)
    4: four (pears|pairs)

phrases:
  choose:
    listen_at:
      game: the helper's game
      again: |
        two bridges
        three bridges
    at:
      game: "{game_hint:game}"
    say: |
      [play] [(with|in)] {variant}
      [play] [(with|use|add|try)] {bridges}

  hedgehog.roll:
    listen: |
      roll
      roll the dice
      roll it
    listen_at:
      roll: |
        yes
        go
    say: |
      (roll|role|throw|toss|shake|spin) [<the_die>] [again]
      (rolling|rolly|another roll|[the] dice)
      roll <a> (apple|pear)
    at:
      roll: |
        (yes please|yeah|yep|yup|okay|sure|alright|please|do it|let me [(roll|do it)]|you can|go (on|ahead|for it)|one two three go|let us go|ready|i am ready|ready steady go)
        (my (turn|go)|it is my (turn|go)|me|again|next)
  hedgehog.borrow_die:
    listen: you roll
    say: |
      [you] (roll|throw) [<the_die>] for me
      you (roll|throw) [<the_die>]
      use your die
  hedgehog.keep:
    listen: |
      keep it
      keep
      keep {fruit}
      I want it
      don't give it
    say: |
      (keep|keeping|keeps|have|take|eat|save|hold on to) <it> [(for <me>|myself)]
      [i] (want|would like|am keeping|am having) <it> [for <me>]
      (i am keeping|keeping|keepy)
      {player} (keeps|wants|gets) <it>
      give [<it>] to me
      give me <it>
      [<it>] [is] (mine|for <me>)
      that is my (apple|pear)
      (no|i am not) (sharing|giving)
      (let me (have|keep) <it>|i get <it>)
      [(put|keep) <it>] (in|on) my (pile|basket|pocket)
      (he|<doctor>) (can not have <it>|does not need <it>|(has|is) [got] (enough|lots|plenty))
      {fruit} (keep|i keep)
    at:
      keep_or_give: (me|my one|give me|my pile)
  hedgehog.give:
    listen: |
      give it
      give
      give {fruit}
      give it to the hedgehog
      give it to Doctor Hedgehog
      don't keep it
    say: |
      (give|giving|gives|hand|pass) [<it>] [(away|back|over)] [to <him>]
      (give|giving|hand|pass) <him> [<it>]
      (share|sharing) [<it>] [with <him>]
      i am (giving|sharing) [<it>] [(away|to <him>)]
      {player} gives <it> [to <him>]
      let <him> (have|keep|take|eat) <it>
      (he|she|<doctor>) (can|may|should) (have|keep|take|eat) <it>
      (he|she|<doctor>) (needs|wants|gets|keeps|has) <it>
      (keep|save|[i] want) (it|them) for <him>
      (no keeping|here you go|feed <him>|(he|<doctor>) needs more)
      <doctor> (have|keep|take) <it>
      (take|have) <it> <doctor>
      [<it>] [is] (for|to) <him>
      [(i want|i would like)] <him> to (have|keep) <it>
      [(put|stick|pop) <it>] (on|in) (his|the) (back|brush|prickles|spikes)
      (put|stick|pop) <it> on <him>
      (help <doctor>|help him|<it> is his)
      you [(can|may)] (have|take) <it>
      [<it>] [is] for you
      give <it> to you
    maybe: |
      you [can] keep <it>
      (keep|save) {fruit} for <him>
    at:
      keep_or_give: (<doctor>|him|his)
      again: |
        [but] (<him>|he|she|they|you) (can|could|may) (have|take|eat|borrow) <my_fruit>
        (take|have|use|here is) <my_fruit>
        (give|let) (<him>|them) [have] <my_fruit>
        [i (will|can)] (give|share) <my_fruit> [(to|with) (<him>|them)]
        i (will|can) give (<him>|them) <my_fruit>
        [but] i (have|have got|got|still have) [(<a>|some|lots of)] [spare] ({fruit}|fruit) [(for <him>|left)]
        [but] i (have|have got) (one|some) [for <him>]
  hedgehog.careful:
    listen: |
      slowly
      tiptoe
      carefully
    say: |
      [<him_to>] [(go|walk|creep)] (slowly|slow|carefully|gently|on tiptoe|tiptoe|tiptoes|tip toe|tippy toes) [<doctor>]
      ([be] careful|walk|creep|sneak|crawl|like a snail|take your time|slow and steady)
    at:
      bridge: "[go] (slower|quietly)"
  hedgehog.hurry:
    listen: |
      fast
      run
      quickly
    say: |
      [<him_to>] [(go|run|walk)] (fast|fastest|quickly|quick|speedy) [(<doctor>|like a (rocket|cheetah))]
      [<him_to>] (run|running|hurry [up]|rush|zoom|dash|gallop) [<doctor>]
      (like a rocket|as fast as he can)
    at:
      bridge: "[(go|run)] (faster|quicker)"
  hedgehog.show:
    listen: "{face}"
    say: |
      [(i (got|rolled|threw)|it (shows|says|was|landed on)|the die (shows|says))] {face}
    # After the game, this is an offer of fruit.
    at:
      roll: i have [got] {face}
      keep_or_give: i have [got] {face}
  hedgehog.fall:
    listen_at:
      fell: |
        nothing
        no
        {apples}
        {pears}
        an apple and a pear
    at:
      fell: |
        (nothing|none|nope|no fruit) [(fell [off]|did)]
        (they all stayed on|all safe|he made it|none of them|nothing dropped|it did not fall|i did not drop (any|it))
        {unnamed}
        [(he|i) (dropped|lost)] ({apples} [[and] {pears}]|{pears} [[and] {apples}]) [(fell [(off|down)]|did)]
  wait:
    at:
      roll: (no|nope|no thank you)
