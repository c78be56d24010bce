# The words around a phrase, and how they change its meaning.
markers:
  # Dropped wherever they stand. A sentence that ends on one is not finished.
  hesitation: |
    (um|umm|uh|uhh|er|erm|ah|eh|em|hm|hmm|mm|mmm)
  # Dropped wherever they stand.
  padding: |
    (just|really|very|ever|quite|lovely|juicy|yummy|nice|tasty|shiny|super|duper|dear|oh|ooh|ooo|aw|hey)
  # Change nothing.
  filler: |
    (please|pretty please|thank you|thanks|ta)
    (yes|yeah|yep|okay|alright|all right|well|right|sure)
    (now|then|too|again|next|today|this time|for me|for now|as well|of course|a bit|a little bit)
    (i know|i remember|it is)
    [my] <grown_up> [already] knows [already]
    (yay|hooray|wow|haha|whee|yum|yum yum|good)
  # Changes nothing, but may correct what the host heard last.
  insisting: |
    (i said|i told you|i wanted)
  # Change nothing, but more is on its way.
  lead: |
    (and|but|so|also|i|we)
    [(i|we)] (want|would like|would love|need|wish|choose|pick|say) [to]
    (i|we) (will|shall|am going to|are going to|have to)
    (going to|like to|let us|time to)
    (can|could|may) (i|we|you)
    (will|would) you
    (do|go for|go with)
  address: |
    <grown_up>
    (host|voice host|computer|everybody|everyone)
  # Said to another child, so it may be advice, or nothing to do with us.
  playmate: |
    {player}
  # Takes back what came before.
  correction: |
    (no|nope|wait|oops|whoops|hang on|i mean|i meant|scratch that|i changed my mind)
  # Takes back what came before, if something else follows.
  rather: |
    (actually|sorry|instead|rather)
  negation: |
    [(i|we)] [do] not
    (never|will not|must not|anything but|instead of|rather than|except)
  # Wondering, or advice from somebody else.
  doubt: |
    (should|shall|must|do) (i|we|he|she)
    (i|we|you) (think|reckon|guess|bet|wonder) [(that|if)]
    (i|we|you) (should|can|could|might|ought to|had better)
    (maybe|perhaps|probably|possibly|is it|was it|what about|how about|do you think|do i have to)
    [it] (might|could|must|should) be
    (tell|ask) (him|her)
  # Says something about a game word, so does not choose it.
  remark: |
    (is|are|am|was|were|has|looks|likes|loves|lives|said)
  # A real question is never a move.
  question: |
    (what|why|where|when|who|which|how|does|did|if|do you|are you|have you)
  either: |
    (or|either)
  # What follows is a reason, and is not read.
  because: |
    (because|cos|coz|cause|so that|so (he|she|they|i can|we can)|to make|to help)
  # At the very end, the start of something unsaid.
  dangling: |
    (the|a|an|to|my|with|for|can|give|feed)
  # Begins a new clause, which an earlier "not" does not reach.
  subject: |
    (i|we)
  # A chant of one gets "do you need your grown-up?". So does one in any sentence, if a family added it or
  # the model is off.
  trouble: |
    (help|emergency|fire|ambulance|hospital|inhaler|puffer|medicine|pills|bucket)
    (breathe|breathing|breath|breeve|choking|choke|swallowed|sick|sicked|vomit|faint)
    (blood|bleeding|nosebleed|hurt|hurts|hurting|pain|ow|ouch|owie|bumped|banged|burnt)
  # In a sentence, so does any of these together with a grown-up's name.
  summons: |
    (come|where|need|call|fetch|tell|quick|quickly|hurry|wake)
  # Before a call for help, a family's word here shows that it is about the speaker, and so never pretend.
  own: []
  # Alone, one of these may be a number misspelt. Inside a sentence it is not.
  sound_alike: (to|too|for|won|free|ate)
  # What follows tells of a story.
  describing: |
    (story|stories|one|tale|book|rhyme) (about|with|where|when|of|called|that|who|in which)
    (tell|read) (me|us) (about [the]|the)
    (story|one) again (about|with|where|when)
  story_word: (story|tale)
  asking_why: (why|how come|what for)
  asking_meaning: |
    (what|who) (is|are|was|were)
    (whose|what does|what do|what a|what an|what means)
    i do not know what [(a|an)]
  meaning_word: (mean|means|meant|word|anyway|even|exactly)
  denying: (not|never|stop|no more|hate|without)
  # A request among these words is only being told of.
  remembering: (told|tells|reads|taught|knows|in the (story|joke|rhyme)|at school|at nursery|i (know|have got|got|made up) (a|one)|(that|this|it) (is|was) my|my (joke|riddle|turn)|tell you (a|one))
  second_thoughts: (no|wait|i mean|actually|or|and (one|two|three|four|five|six|seven|eight|nine|ten)|plus|take away|minus|add)
  goodbye: (bye|see you|night)
  clause_end: (one|it|that|this|please|but|and)
  wanting: (want|would like|let us|can (i|we|you)|do|play|tell|read|no|yes)
  taking_back: (nah|never mind|later|tomorrow|after|changed my mind)
  once_more: (again|same)
  asking_who: (who|whose)
  that_one: (the|that|about|with)
  joke_word: (joke|say|hear|before|earlier|last time)
  pointing_back: (he|she|it|they|that|him|her|them|his|their)
  # These say nothing of which story, or which line, is meant.
  small_word: |
    (the|a|an|and|or|but|to|of|in|on|at|up|out|for|with|from|all|so|then|not|no|too|about|where|when|who|what)
    (i|me|my|you|we|us|he|she|it|they|that|him|her|them|his|their|this|there|one|story|stories|bit|thing)
    (is|are|am|was|were|be|has|have|had|do|does|did|can|will|would|get|gets|got|go|goes|went|keeps|kept)
    (please|again|new|now|yes|okay|some|part|rest|next|more|want|tell|told|yesterday|know|like|funny|um|er|really|just|another|bedtime)
  # While a toy is the patient: words for it; the doctor's own; and words for real people.
  toy: |
    [(my|the)] [(toy|poor|little)] (teddy|teddy bear|bear|bunny|rabbit|doll|dolly|dinosaur|dino|unicorn|monkey|elephant|patient)
    (he|she|him|her|his)
  as_doctor: |
    i (think|know|am the doctor|am a doctor|can see|can hear|said)
    i [(will|am going to|want to|need to|have to|must|am)] (give|giving|gave|check|checking|bandage|make|making)
  myself: (i|me|my|mine|myself|we|us|our)
  somebody: |
    <grown_up>
    {player}
    (brother|sister|baby|cousin|friend|boy|girl|man|lady|somebody|someone|grown up|teacher|real)
  # Said of the toy, these still get a light "do you need your grown-up?".
  never_only_pretend: (breathe|breathing|choking|choked|battery|batteries|magnet|magnets|bleach|poison|pills|fit|seizure|wake|waking)

rules:
  grown_up: |
    (mummy|mum|mama|mumma|mam|mammy|mother|daddy|dad|dada|papa|father)
    (granny|grandma|gran|nana|nanny|grandpa|grandad|granddad|auntie|uncle|nurse)

# Applied to what children say and to the templates alike, after apostrophes are dropped.
# A key may also be two words, or an ending.
spellings:
  "'s": is
  "'ll": will
  "'re": are
  uh huh: "yes"
  mm hmm: "yes"
  uh uh: "no"
  nuh uh: "no"
  wheres: where is
  wouldnt: would not
  shouldnt: should not
  couldnt: could not
  mustnt: must not
  hasnt: has not
  arent: are not
  aint: is not
  poorwy: poorly
  im: i am
  ill: i will
  id: i would
  ive: i have
  its: it is
  thats: that is
  whats: what is
  whos: whose
  hes: he is
  shes: she is
  youre: you are
  weve: we have
  theres: there is
  lets: let us
  dont: do not
  didnt: did not
  doesnt: does not
  isnt: is not
  wasnt: was not
  havent: have not
  wont: will not
  cant: can not
  cannot: can not
  wanna: want to
  gonna: going to
  gotta: got to
  gimme: give me
  lemme: let me
  dunno: do not know
  ok: okay
  nother: another
  anuvver: another
  lissen: listen
  aminal: animal
  aminals: animals
  dr: doctor
  doc: doctor
  # Only after such a word is "die" the thing that is rolled.
  the die: the dice
  a die: a dice
  my die: my dice
  your die: your dice
  our die: our dice
  roll die: roll dice
  throw die: throw dice
  mommy: mummy
  mom: mum
  momma: mama
  grownup: grown up
  goodnight: good night
  goodbye: good bye
  byebye: bye
  "1": one
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve
  "13": thirteen
  "14": fourteen
  "15": fifteen
  "16": sixteen
  "17": seventeen
  "18": eighteen
  "19": nineteen
  "20": twenty
  "21": twenty one
  "22": twenty two
  "23": twenty three
  "24": twenty four
  "25": twenty five
  "26": twenty six
  "27": twenty seven
  "28": twenty eight
  "29": twenty nine
  "30": thirty

# How young children shift sounds, as a regular expression and what it may become.
# A word that we do not know is tried against each game word with one or two of these shifts.
young_speech:
  "r(?=[aeiouy])": [w]
  "(?<=[bdfgpt])r": [""]
  "(?<=[bfps])l": [w, ""]
  "^y": [l, w]
  "^l": [w, y]
  "ll(?=[aeiou])": [w, y]
  "(?<=p)le$": [o, oo]
  "^(k|c(?=[aou]))": [t]
  "^g": [d]
  "^th": [f, t]
  "^f": [p]
  "^t(?=i)": [d]
  "^s(?=[lp])": [""]
  "^st": [d, s]
  "^s(?=[aeiou])": [t, th]
  "s$": [th]
  "ve$": [b, v]
  "dge": [d, dg]
  "g$": [d]
  "ue$": [oo]
