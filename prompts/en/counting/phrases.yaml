# What children say in Worms and Apples.
rules:
  counting.unit: (one|two|three|four|five|six|seven|eight|nine)
  counting.teen: (ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen)
  # A child counts aloud, up or down, from anywhere and with any gaps. A run of just any numbers would take `check` for ever.
  counting.up1: "[(one|won)] [(two|to|too)] [(three|free)]"
  counting.up4: "[(four|for)] [five] [six]"
  counting.up7: "[seven] [eight] [nine] [ten]"
  counting.up11: "[eleven] [twelve] [thirteen] [fourteen]"
  counting.up15: "[fifteen] [sixteen] [seventeen] [eighteen] [nineteen]"
  counting.up20: "[twenty] [twenty one] [twenty two] [twenty three] [twenty four]"
  counting.up25: "[twenty five] [twenty six] [twenty seven] [twenty eight] [twenty nine]"
  counting.down19: "[nineteen] [eighteen] [seventeen] [sixteen] [fifteen]"
  counting.down14: "[fourteen] [thirteen] [twelve] [eleven]"
  counting.down10: "[ten] [nine] [eight] [seven] [six]"
  counting.down5: "[five] [four] [three] [two] [one]"
  counting.up: <up1> <up4> <up7> <up11> <up15>
  counting.down: <down19> <down14> <down10> <down5>
  counting.term: (<unit>|<teen>|twenty)
  counting.so: (<it_is>|so [<it_is>]|and|no|i mean|is|make|makes|equals|leaves)
  # The last number is the answer. Twenty never comes straight before a small one, since that is twenty-one.
  counting.said: |
    (<up>|<down>) ({small:number}|{alike:number})
    (<up> <up20> <up25>|[twenty] <down>) ({large:number}|{huge:number})
    (<up>|<down>) <term> [<things>] <so> {number}
    (<term> (and|plus|add|minus|take away|times)|double|half of) <term> <so> {number}
  counting.things: |
    (apple|apples|worm|worms|duck|ducks|egg|eggs|frog|frogs|snail|snails|sock|socks|bun|buns|fingers|of them)
    (little|silly|big|wiggly|smelly) (apples|worms|ducks|eggs|frogs|snails|socks|buns)
    (plop|plops|wiggle|wiggles|quack|quacks|cluck|clucks|croak|croaks|slurp|slurps|flap|flaps|ping|pings|times)
  counting.it_is: |
    (it|that|there|the answer) (is|was|are|were|makes|will be|would be|must be|might be)
    (he|she|they|i|we|you) [(is|have|has|will|each)] (has|have|got|get|gets|had|heard|counted)
  counting.guess: |
    (i (think|reckon|guess|bet|know|said)|maybe|perhaps|probably|easy peasy|that is easy|no)
    (i counted [(them|it)] and|i worked it out|i got it|easy it is)
    (is it|is that|was it|is there|are there|is the answer|could it be|what about|how about)
  counting.after: (more [<things>]|left [over]|each|now|altogether|all together|in all|(is|comes) next|came)
  counting.before: "[<guess>] [<it_is>] [(only|number|about)]"
  counting.behind: "[<things>] [<after>] [(i think|is it|maybe)]"
  counting.sums: (one|ones|sum|sums|question|questions|numbers|maths)
  counting.this_is: "[((it|this|that|this one|that one) (is|was)|(these|they) are)]"

lists:
  game:
    counting: |
      Worms and Apples
      (worms|worm) and (apples|apple) [game]
      apples and worms
      [(the|a)] (counting|number|numbers|sums|maths|math|adding [up]) game
      the (counting|numbers|sums|maths) one
      [(do|some|do some)] (counting|sums|maths|math|numbers|adding up|number stories)
      the (one|game) with [the] (numbers|sums|counting)
  counting.number:
    0: none
    1: one
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    13: thirteen
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    21: twenty one
    22: twenty two
    23: twenty three
    24: twenty four
    25: twenty five
    26: twenty six
    27: twenty seven
    28: twenty eight
    29: twenty nine
    30: thirty
  counting.small:
    0: |
      none
      (zero|0|nought|nothing|no <things>|not any|[(they|it) (are|is)] all gone|there (are|is) not any)
    1: one
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
  counting.large:
    10: ten
    11: eleven
    12: twelve
    13: (thirteen|firteen)
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    21: twenty one
    22: twenty two
    23: twenty three
    24: twenty four
    25: twenty five
    26: twenty six
    27: twenty seven
    28: twenty eight
    29: twenty nine
    30: (thirty|firty)
  # The rules only need to know that these are too many.
  counting.huge:
    99: |
      thirty <unit>
      (forty|fifty|sixty|seventy|eighty|ninety) [<unit>]
      (31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65)
      (66|67|68|69|70|71|72|73|74|75|76|77|78|79|80|81|82|83|84|85|86|87|88|89|90|91|92|93|94|95|96|97|98|99)
    100: |
      [a] (hundred|thousand|million|billion|trillion|zillion|gazillion) [(thousand|million)] [and <term>]
      (100|200|1000|1000000|1 000|1 000 000|infinity|hundreds|thousands|millions)
  # What a recogniser may write for a number.
  counting.alike:
    1: (won|wun)
    2: (to|too)
    3: (free|fwee)
    4: (for|fore)
    5: fife
    6: sicks
    8: ate
    9: nein
  counting.age:
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten

phrases:
  counting.answer:
    listen_at:
      answer: |
        {number}
        zero
    at:
      answer: |
        <before> <said> <behind>
  counting.stuck:
    listen_at:
      answer: I don't know
    at:
      answer: |
        [i] do not know [(it|that|that one|this one|the answer|how many)]
        ([i am] not sure|no idea|i have no idea|i am stuck|i lost count|i can not remember)
        i can not (do (it|that|this) [one]|count [(them|that many|that high)]|work it out)
        how many [(is it|is that|are there)]
        (lots|loads|a lot|lots and lots)
  counting.reveal:
    listen_at:
      answer: tell me the answer
    at:
      answer: |
        (what is|tell me|say) the answer
        you (tell me|say [it]|do it|do this one|choose|pick|count [them]|work it out)
        (i give up|show me|tell me|do it together|skip [(it|this|this one|that one)]|pass|[the] next (one|sum|question))
        [a] different (sum|question)
  counting.harder:
    listen_at:
      answer: |
        harder
        too easy
    at:
      answer: |
        [make (it|them)] (harder|trickier|more difficult)
        <this_is> [(much|way)] (too|so) easy
        <this_is> (for babies|babyish|a baby (one|sum))
        [(give me|have|do)] [(a|some)] (hard|harder|tricky|trickier|difficult|bigger|big|real) <sums>
  counting.easier:
    listen_at:
      answer: |
        easier
        too hard
    at:
      answer: |
        (easier|make (it|them) (easy|easier)|not so hard)
        <this_is> [(much|way)] (too|so) (hard|tricky|difficult)
        [(give me|have|do)] [(a|an|some)] (easy|easier|smaller|little) <sums>
  counting.age:
    listen_at:
      answer: I'm {age}
    at:
      answer: |
        i am [(only|nearly|already)] {age} [and a half] [years old] [you know]
        {age} years old
