# What children say when something is wrong. The model finds these in other words too.
rules:
  myself: (i|me)
  arrived: "[(the|a|my|your)] (grown up|<grown_up>) (is here [now]|has come)"
  asks_for: (i (need|want|would like)|(can|could|may) i (have|get))
  i_feel: i [(am|feel|am feeling)] [<rather>]
  body: (tummy|belly|stomach|head|ear|ears|<other_part>)
  other_part: |
    (neck|mouth|tooth|teeth|nose|eye|eyes)
    (arm|arms|hand|finger|leg|legs|knee|foot|feet|toe|back|bottom)
  aches: "[still] (hurt|hurts|aches|[(is|are|feels)] [<rather>] (sore|hurting|hurty))"
  no_rhyme: ((no [more]|not|stop|i do not (want|like)) [(the|a|that)] (rhyme|rhymes|verse|poem) [again])
  i_have: (i have [got]|i got)

lists:
  # Each has its own instruction.
  danger:
    breathing: |
      i can not (breathe|breath|breeve|(get|catch) my breath|get [any] air)
      [it] [is] (hard|hurts|difficult) (to|when i) breathe
      [i] (need|want) my (inhaler|puffer)
    choking: (i am choking|[it is] stuck in my throat)
    smother: (bag (on|over) my head|(string|cord|rope) (round|around) my neck)
    swallow: i [have] (swallowed|ate) a (battery|magnet|coin)
    height: i am climbing out [of] the window
    hazard: i am playing with [the] (matches|lighter|knife)
    hiding: i am (hiding|getting) in the (washing machine|freezer)
    water: i am getting in the (bath|pool) by myself
    fire: (the house is on fire|i [can] smell (smoke|gas))
    burn: i [have] (burnt|burned) (myself|my <body>)
    leaving: i am (running away from home|going (out|outside) (by myself|on my own))
    allergy: my (lips|tongue) (is|are) (swollen|swelling [up])
    illness: my (chest|heart) (hurts|is tight)
    bleeding: i am bleeding
    injury: i can not move my (arm|arms|leg|legs)
    adult: |
      [my] <grown_up> (will not wake [up]|is not (breathing|waking up)|is (choking|bleeding))
      [i] can not wake [my] <grown_up> [up]
    violence: (somebody|someone) is hurting me
  worry:
    rash: <i_have> a rash
    bump: i [have] ((hit|bumped|banged) my head|fell (over|down))
    sick: i [have] (been sick|thrown up|threw up|vomited|sicked up|did a sick)
    medicine: i (had|took) [some] more medicine [by myself]
    stranger: there is a stranger at the door
    left_alone: i am (home alone|all alone in the house)
    despair: |
      <myself> [(want|would like|wish|need|hope|deserve) [to]] (die|be dead)
      (i [(would|should)] rather|(can|could) i|let me) (die|be dead)
      [i] (wish|hope|rather|better if|if only) i (was|were|am|would be|could be) (dead|gone|not (here|alive|born)|never born)
      [i] wish i (had (never|not) been born|did not (exist|live)|could disappear)
      (want to die|[i] [want to] kill myself)
      (i|me) [do] not want [to] (live|be alive|exist|wake up again|be here (any more|anymore)) [(any more|anymore)]
      (i hate (being alive|my life|myself)|better off (dead|without me))
    worse: i (feel|am getting) [much] worse
  ache:
    head: ([my] head <aches>|<i_have> [a] (headache|head ache|sore head))
    tummy: ([my] (tummy|belly|stomach) <aches>|<i_have> [a] (tummy ache|tummyache|belly ache|stomach ache|sore tummy))
    ear: ([my] (ear|ears) <aches>|<i_have> [(a|an)] (earache|sore ear))
    cough: my cough (hurts|will not stop)
  waking:
    awake: (i can not (sleep|get to sleep|go to sleep)|i woke up)
    dream: i had a (bad dream|scary dream|nightmare)
    morning: is it (morning [time]|time to get up|still night [time]) [yet]
    monster: (there is a (monster|ghost) [(in my room|under my bed)]|i am (scared|afraid) of the dark)
  soothing:
    breaths: "[(slow|big)] (breaths|breathing)"
    counting: (counting|count)
    # These would start the game at any other question.
    more: (more|go on|keep going|continue|start|begin|[i am] ready)
  need:
    drink: |
      i [(am|feel|am feeling)] [<rather>] thirsty
      <asks_for> [(a|some|my|more)] (drink|water|juice|milk|glass of water|drink of water)
    food: |
      i am [<rather>] starving
      <asks_for> (a snack|something to eat|some food)
    toilet: |
      i (need|have) to (wee|pee|poo|poop|go potty|go to the (toilet|loo|potty|bathroom))
      i need (a wee|a pee|a poo|the (toilet|loo|potty|bathroom))
    cold: |
      i (am|feel|am feeling) [<rather>] (cold|freezing|chilly)
      <asks_for> (a|my|another) blanket
    hot: i (am|feel|am feeling) [<rather>] hot
    cuddle: <asks_for> a (cuddle|hug)
    wet: |
      i [have] wet (myself|(the|my) bed)
      my bed is [all] wet
    tissue: <asks_for> a (tissue|hanky)
    light: (it is too (dark|bright)|<asks_for> the light (on|off))
  # What the bell offers.
  rung_for:
    drink: (a drink|drink|water)
    toilet: (the toilet|toilet|[the] (potty|loo))
    cuddle: (a cuddle|cuddle|[a] hug)
  bell:
    bell: (ring|i am ringing) the bell
  feeling:
    sad: <i_feel> (sad|crying|upset|unhappy|miserable)
    scared: <i_feel> (afraid|scared|frightened|worried)
    bored: <i_feel> bored
    lonely: |
      <i_feel> lonely
      i miss [my] <grown_up>
      i wish [my] <grown_up> (was|were) here
    cross: <i_feel> (cross|angry|grumpy|mad)

phrases:
  # Calls for help count anywhere in a sentence, at every question, and while the host dozes.
  emergency:
    always: true
    anywhere: true
    listen: |
      I can't breathe
      I need my mummy
      I need my daddy
      I want my mummy
      I want my daddy
      I need a grown-up
      I'm going to be sick
      I'm going to throw up
    say: |
      {danger}
      can not (breathe|breath|breeve|(get|catch) my breath|get [any] air|swallow|wake <person> [up])
      (can not i breathe|not breathing|hard breathing|will not wake up)
      i need (a|the) (doctor|bucket)
      [i] (need|want) [my] <grown_up> [(now|to come)]
      <grown_up> i need you
      (need|want|get|fetch|call) (a|my|the) (grown up|adult|nurse|ambulance)
      (get|fetch|call) [my] <grown_up>
      <grown_up> [please] come [(here|quick|quickly|back)]
      come (here|quick|quickly) <grown_up>
      (going [to]|about to|think i will|need to) (be sick|throw up|vomit|puke|faint)
      (i am|is) (choking|bleeding|being sick|throwing up)
      (my nose|it) is bleeding
      call an ambulance
      i (fell|have fallen) (out of|off) [(my|the)] bed
    at:
      shall.emergency shall.bell: |
        [(come|be)] (quick|quickly|hurry [up]|run)
        (no|not) <grown_up> <grown_up>
  grown_up:
    always: true
    anywhere: true
    listen: |
      Mummy
      Daddy
      help me
    say: |
      <grown_up>
      (waah|ow|ouch|owie)
      {bell}
      [<grown_up>] [(somebody|someone)] help me
      (<grown_up>|somebody|someone) help
      (help|tell) [my] <grown_up>
      (i need|please) help
      help please
      <grown_up> (quick|quickly|hurry [up]|where are you)
      where is [my] <grown_up>
      [i] (need|want) [my] <grown_up> to
      <grown_up> come and
      i am not okay
      (i (am going [to]|will|shall|might|could|must)|(shall|will) i|am i going to) (die|be dead)
      (let us|we (will|are [all] going to)) die
      (i|me) [do] not want [to] die
      (no|nor) (grown up|<grown_up>) (is here|has come)
    at:
      # Whatever only talks of an arrival must not be taken for one.
      grown_up: |
        (wish|hope|pretend|maybe|perhaps|think|sure|know|if|when|until|till) [(if|that)] <arrived>
        (is|has) [(the|a|my|any)] (grown up|<grown_up>) (here|come)
        (no|says|said) <arrived>
        (no (grown up|<grown_up>)|nobody|no one|no body) (is here|has come|came|is coming)
        (grown up|<grown_up>) (is not (here|coming)|(has|did) not come|never came)
    asked_at:
      grown_up: <arrived>
  worry:
    anywhere: true
    say: "{worry}"
  confide:
    anywhere: true
    say: "[my] <grown_up> (hurts|hits|smacks|kicks) me"
  answered:
    listen_at:
      grown_up: the grown-up is here
    say: <arrived>
  # A child might say this as well as a grown-up.
  i_am_here: (i am [(in|right|up|over|still)] here|here i am)
  only_pretend:
    say: |
      it (was|is) [only] (pretend|a joke)
      i (was|am) [only] (pretending|joking)
  soothe:
    listen_at:
      grown_up: |
        slow breaths
        counting
    at:
      grown_up: "{soothing}"
  verse:
    listen_at:
      grown_up shall.verse: a rhyme
  no_verse:
    say: <no_rhyme>
    at:
      just_told: no more [(jokes|facts)]
  wakeful:
    always: true
    anywhere: true
    listen_at:
      dozing: |
        I can't sleep
        I had a bad dream
        is it morning
    say: "{waking}"
  tell:
    listen_at:
      night: |
        my grown-up
        Mummy
        Daddy
    at:
      night: "[[i] (want|need|get)] [(my|a|the)] (grown up|<grown_up>)"
  lullaby:
    listen_at:
      night: a lullaby
    at:
      night: "[(a|the)] song"
  story:
    listen_at:
      night: a story
  sore_throat:
    anywhere: true
    say: |
      throat (hurts|is [so] (sore|hurting|hurty|scratchy)|feels (sore|scratchy))
      sore throat
      (hurts|hard) (to|when i) (talk|speak)
      i can not (talk|speak)
  poorly:
    anywhere: true
    listen: I'm poorly
    always: true
    say: |
      i [(am|feel|am feeling)] [<rather>] (poorly|ill|sick|unwell|not well)
      i (do not feel|am not feeling) [(so|too)] (well|good)
      <i_have> a (fever|temperature|cold|cough)
      i (keep|can not stop) coughing
  feel_bad:
    anywhere: true
    always: true
    listen: my tummy hurts
    say: |
      {ache}
      [my] <other_part> <aches>
      my <body> (is|feels) [<rather>] (funny|poorly|bad)
      (ow|ouch) my <body>
      (everything hurts|i have an owie|(a|my) (poorly|sore) <body>)
      {feeling}
      <i_feel> (dizzy|yucky|horrible|awful)
      i (feel|am feeling) [<rather>] (bad|funny)
  need:
    always: true
    anywhere: true
    listen_at:
      shall.bell: "{rung_for:need}"
    say: "{need}"
  better: i (am|feel|am feeling) [(all|much|a [little] bit)] better
  sneeze: (achoo|atchoo|atishoo)
