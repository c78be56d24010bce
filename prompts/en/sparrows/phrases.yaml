# What children say in Spunky Sparrows.

# Heard in a phrase, and used in the host's lines from then on. The rules never see it.
remember:
  parent: bird

rules:
  sparrows.the: (the|that|my)
  sparrows.which_bird: "[(<the>|a)] {bird} [(one|ones|{parent} [bird]|sparrow|nest|family)]"
  sparrows.young: (one|chick|baby|baby bird|bird|birdie|sparrow)
  sparrows.which_chick: |
    [<the>] {chick} [<young>]
    [<the>] {chick} {bird} [<young>]
    [<the>] {bird} {chick} [<young>]
  sparrows.feed: |
    (feed|try|pick|choose|take|have|go (for|with))
    give [(it|the worm|a worm)] to

lists:
  game:
    sparrows: |
      Spunky Sparrows
      [the] [spunky] (sparrows|sparrow|spawwows|birds|birdies) [one]
      (schmatzspatz|[the] (bird|birdie|worm|chick) game|the (bird|birdie|worm) one|feed the birds|spunky)
      the (one|game) with [the] (birds|sparrows|worms|chicks)
  game_hint:
    sparrows: ([the] (bird|birdie)|[the] baby birds|worms|i like birds)
  variant:
    race: |
      the worm race
      [(the|a)] [worm] (race|racing) [(game|one)]
      whoever feeds fully first wins
    champion: |
      the champion's race
      [(the|a)] (champion|champions|champion's|champ) [worm] (race|game|one)
      [(race|against|race against)] (champion|clever) teddy
      [race] (the champion|teddy the champion)
      make teddy (a champion|the champion|cleverer|harder to beat)
  # Outside this game, a child who says it is nursing him.
  better_teddy:
    champion: make teddy (better|play better)
  side:
    a: |
      side A
      (side one|the (first|front) side)
    b: |
      side B
      (side (two|bee|be)|the (second|other|back) side|(turn|flip) the layer [over])
  sparrows.bird:
    red: red
    blue: (blue|blew)
    green: green
    yellow: yellow
  sparrows.other_colour:
    other: (purple|pink|orange|black|white|brown|grey|gray|gold|rainbow)
  sparrows.parent:
    bird: (bird|birdie|birdy)
    mummy: (mummy|mum|mother|mama)
    daddy: (daddy|dad|father|papa)
  sparrows.chick:
    big: |
      Big
      (biggest|biggie|biggy|large|number one|chick one)
    fluffy: |
      Fluffy
      (fluff|fluffiest|fuzzy|number two|chick two)
    tiny: |
      Tiny
      (tiniest|teeny [(tiny|weeny)]|small|smallest|number three|chick three)
  # These rhyme, so the host checks before it feeds.
  sparrows.near_chick:
    fluffy: (middle|medium)
    tiny: (little|littlest|baby)
  sparrows.bare_chick:
    big: one
    fluffy: two
    tiny: three
  sparrows.place:
    socks: |
      socks
      (sock|washing [line])
    flowers: |
      flowers
      flower [field]
    pond: pond
    barn: barn
    windmill: |
      windmill
      wind mill
    castle: castle
  sparrows.meal:
    eaten: |
      it ate it
      (it|he|she|the chick) (ate [(it|the worm)] [up]|did|is full|was hungry|gobbled it [up])
      (ate it|eaten|all gone|it went in|it worked|yes|yeah|yep|yum)
    spurned: |
      it got stuck
      (it|he|she|the chick) (did not [(eat|want) [it]]|(is|was) not hungry|spat it out)
      ([it is] stuck|not hungry|it (did|would) not go in|(it|he|she) does not want it|no|nope|nah)

phrases:
  choose:
    listen_at:
      game: the worm race
      again: the champion's race
    at:
      bird: "{better_teddy:variant}"
      chick: "{better_teddy:variant}"
    say: |
      [play] [(with|on|use)] {side}
  sparrows.not_gentle:
    at:
      again: make teddy (better|play better)

  sparrows.fly:
    listen: |
      {bird}
      the {bird} one
      {bird} bird
    say: |
      [(<feed>|fly|move|send|use|go|[i] (want to|will) be|can i be)] <which_bird>
      <which_bird> (flies|can (fly|go)|to fly|goes|is turn)
      <feed> [the] {bird} (chicks|babies|chick|baby)
      (fly [a bird]|roll [(it|the die)])
      [(the|a)] {other_colour} [(one|bird)]
    maybe: |
      i (like|love) <which_bird>
  sparrows.feed:
    listen: |
      {chick}
      the {chick} one
    say: |
      [<feed>] <which_chick>
      feed [(a|the)] (chick|baby)
      give <which_chick> (it|the worm|a worm)
      [let] <which_chick> (gets|[can] have|wants) (it|the worm|a worm)
      <which_chick> is turn
      [(it is|the worm is)] for <which_chick>
    maybe: |
      <which_chick> (is|looks) hungry
      (so|too) {chick}
      [<feed>] [<the>] {near_chick:chick} [<young>]
    at:
      chick: "{bare_chick:chick}"
    listen_at:
      chick: |
        number one
        number two
        number three
  sparrows.call_out:
    listen_at:
      landscape: |
        {place}
        (quack|moo|buzz|whoosh|toot)
    at:
      landscape: (baa|splash|bzz|woosh)
    say: |
      [(to|at)] [(the|a)] [(big|tiny|little|fluffy|smelly|red|blue|green|yellow)] {place}
  sparrows.dig:
    listen: |
      dig
      more worms
    say: |
      (dig|digging) [(for|up)] [(some|more|some more)] [(worms|them)]
      [(find|get)] [some] more worms
  sparrows.report:
    listen_at:
      ate: |
        yes
        no
        {meal}
    at:
      ate: "{meal}"
  hint: |
    (who is|whose|which [(one|chick)] is) hungry
    who ate [here] [(last time|before)]
