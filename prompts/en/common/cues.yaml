# Talk for which the model has no good topic. The topmost cue that is anywhere in the sentence names its answer,
# so "not funny" stands above "funny". Contractions are spelt out, and padding such as "really" is gone.
# At a riddle a cue is never taken for a guess, so none is a bare noun, or a way of leading up to one.
lists:
  cue:
    # First, so that "my head feels funny" is never laughed at.
    not_right: |
      (feel|feels|feeling|felt|taste|tastes|tasted) [(a bit|all|so)] (funny|weird|strange|odd|yucky|icky|gross|wrong)
      my (head|tummy|belly|chest|throat|eyes|ears|legs|arms) (is|are|has|have|went) [(gone|going)] [(a bit|all)] (funny|weird|strange|yucky)
      (laughing|laugh|laughs|laughed) at me
      it (is [so] sore|hurts|stings)

    # Complaints
    stop_asking: |
      (stop|quit) (asking|saying|telling|going on|nagging|interrupting|rushing)
      you (keep|keep on|always|already) (asking|saying|ask|say|asked)
      do not (keep asking|keep saying|rush me|ask me)
      you (talk|ask|say that) (too much|too many|a lot|all the time|every time)
    not_heard: |
      you (are|were) not [even] (listening|hearing)
      you (never|do not|did not|can not) [even] (listen|hear|heard|understand|let me)
      i (already|did) (said|say|told|tell|pick|picked|answer|answered|choose|chose)
      i (said|told you) [(it|that|so)] (already|before|first|twice|(two|three|four|five|ten|lots of|loads of) times)
      [not] what i (said|meant|asked for|picked|wanted)
      i (did not|never) (say|said|mean|pick|ask for)
      (listen to me|you heard wrong|you misheard|i was not finished|i have not finished)
    wrong_one: (not the [(right|same)] (one|story)|wrong (one|story)|not the {stranger} one|not that story)
    not_guessing: |
      i (was|am) not [even] (guessing|answering|ready)
      (i was still thinking|do not tell me)
      (was|is) not (my|a) (guess|answer)
      you (told me|said|gave away) the answer
      you (spoiled|spoilt|ruined|gave it away)
      i (wanted|was going) to (guess|say that|say it)
    unfair: |
      (not|no|never) [even] fair
      (unfair|cheat|cheats|cheated|cheating|cheater|rigged|you tricked me)
      how (was|am|could|can) i [(meant|supposed)] [to] know
    disputing: |
      (that|it|this) (is|was) (wrong|not right|not the answer|not how)
      you (are|were|got it|got that|said it|did it|counted|counted it) wrong
      you (made a mistake|forgot|missed one|missed a bit|are muddled|mixed it up|can not count)
      (does not|did not|do not) (count|rhyme)
    losing: ((not want|hate) (to lose|losing)|wanted to win|i always lose|i never win)
    wanting_both: (both [of them]|all of them)
    not_funny: |
      (not|never) [(even|that|so|a bit|at all|a)] funny
      (bad|rubbish|terrible|worst|stupid|awful|dad|lame) (joke|jokes)
      (not [even] a [(real|proper|good)] joke|did not [even] laugh|not laughing|unfunny)
    babyish: |
      (babyish|for babies|for a baby|for little (kids|ones|children))
      baby (game|games|story|stories|stuff|one|ones|joke|jokes|riddle|riddles|sums|rhyme)
      (i am not a baby|too (old|big|grown up) for (this|that|it|these|stories|rhymes))
    not_liking: |
      (boring|not cute|so dull|not [(even|any|much)] fun|no fun)
      (that|this|it) (is|was) [(a bit|so|a)] (rubbish|stupid|dumb|lame|not good|no good|the worst)
      (do not|did not) (like|love) (that|this|the) (one|story|joke|riddle|rhyme|bit|part|game|ending|end)
    puzzled: |
      (do not|did not) (get|understand) (it|that|this|the)
      (not make [any] sense|makes no sense|confusing|i do not understand|i am (mixed|muddled) up)
    heard_before: |
      (heard|had|know|done) (that|this) (one|joke|story|riddle|rhyme)
      (heard|had|did|done) (it|that|this) (before|already)
      you [(already|have)] (told|told me|did|said|done) (that|this|it) [(one|joke|story)] (before|already)
      (you already (told|did|said)|same (one|joke|story|riddle) (as|again)|old joke)

    # The child takes the host's part
    your_knock_knock: (you (do|tell|say)|tell me|do you know|have you got) [(a|any|me a)] knock knock
    knock_knock: (knock knock|say whose there|say who is there)
    my_riddle: |
      (got|have|know|made up) (one|(a|another) [(good|hard|funny|new)] (joke|riddle|one|question|sum)) for you
      i (know|have got|got|made up) (a|another|my own) [(good|hard|funny|new|better)] (joke|riddle)
      (i|me) [(will|can|want to|am going to)] (tell|ask|do) [you] (a|my) (joke|riddle)
      my (turn|go) to (tell|ask|do) [you] (one|a joke|a riddle)
      (my (joke|riddle)|guess mine|what do you call a|doctor doctor)
      why did the (chicken|banana|cookie|biscuit|skeleton|tomato)
      what (has|is (yellow|red|green|orange|brown|black|white) and)
    punchline: |
      you (are (meant|supposed)|have|forgot) to laugh
      ((do|did) you get it|you did not laugh|was (that|it|my joke) funny)
    you_guess: |
      you [(have to|got to|must|need to|can|try and|try to|will never)] guess
      (your (turn|go) to guess|guess (who|which|where|how|my)|do you give up|what am i|who am i|i spy)
    guess_what: (guess what|[do] you know what|[do] you know something|tell you something)

    # How it is going
    tricky: |
      (that|this|these|they|one|riddle|riddles|sum|sums) (is|was|are|were) [(a bit|so|too|a|such a)] (hard|difficult|tricky)
      (hard one|tricky one|it is [(too|a bit)] (tricky|difficult)|i can not (think|work it out|guess))
      not [(so|that|even|too)] easy
    easy: |
      not [(so|that|even|too|a bit)] (hard|tricky|difficult)
      (easy|easier|easiest|peasy|obvious|so simple|too simple)
    knew_it: |
      i [already] (knew|knowed)
      i (already know|know that already|know already)
      (everybody|everyone) knows
      (told you so|i thought so|what i thought)
    pondering: |
      (i am [still] (thinking|counting|working it out)|let me (think|count|work it out)|i need to think)
      (on|with|using) my fingers
    missed_it: |
      i (got|did|said|guessed) [(it|that|that one|them)] [all] wrong
      i (was wrong|nearly got it|almost got it|was (close|nearly right)|made a mistake|always get it wrong)
      i am (not [(so|that)] (good|clever)|no good|bad|rubbish) at
    proud: |
      i (got|guessed) (it|that|that one|them|them all|all of them) right
      i (guessed it|was right|worked it out|got them all|found them all|am a genius|am the champion)
      (i am|am i) [(so|the)] (clever|smart|cleverest|smartest|best at|good at|brilliant at)
      (clever me|i can count|in my head you know|i know my (numbers|times tables|sums))
    close_call: (phew|that was (close|lucky)|lucky me|(i am|we are|i was|we were) [so] lucky)
    dice_wish: |
      (hope|hoping|wish) [(it|i|we)] [will] (is|get|gets|roll|rolls|land|lands)
      (come on dice|please dice|please [do not] be|fingers crossed|crossing my fingers)
      (get|roll) [me] a (six|double)
      (blow|blowing|blew) on the dice
    how_far: |
      how (many|much) (more|longer|pages)
      how long (is|does|will) (it|this|the story|the game)
      (nearly|almost) (finished|done|over|the end|at the end)
      is (it|this|that) the (end|last)

    # What is in the story or the game
    not_real: |
      (not|never) [even] (real|true|possible)
      (impossible|made (that|it) up|making (that|it) up|no such thing|in real life|do not believe|you are (fibbing|lying))
      (<cue_creatures>|apples|pears|they) (can not|do not) [even] (talk|speak|fly|wear|sing|drive|read|cook|dance|jump|walk|go|have|eat|say|do|live|make|use|need)
    is_it_real: |
      (is|was) (that|it|this|the story) [a] (real|true)
      (did|does|could) (that|it) [actually] happen
    not_there: |
      (why is there (not|no)|why are there no|there should be|there needs to be|i wish there (was|were)|can there be)
      (why is not there|you should (have|put) (a|some)|it should have)
      i (want|wanted) there to be
    what_name: |
      what (is|was|are) (his|her|their) (name|names)
      what (is|was|are) (he|she|they|the <cue_creature>) called
      (has|does) (he|she|the <cue_creature>) (got|have) a name
    what_like: |
      what (colour|color|colours) (is|was|are|were) (he|she|they|it|his|her|their|the <cue_creature>)
      how (old|big|tall|small|little) (is|was|are) (he|she|they|the <cue_creature>)
      (is|was) (he|she|it|the <cue_creature>) a (boy|girl)
      what (does|do|did) (he|she|it|they|the <cue_creature>) look like
      what is (he|she) wearing
    what_next: |
      i (bet|reckon) (he|she|they|the)
      i think (he|she|they|the <cue_creature>) (will|is going to|are going to)
      i know what (happens|is going to happen|will happen)
    advising: |
      (he|she|they|the <cue_creature>) (should|should have|ought to|could have)
      (he|she) needs (a|an|some)
      if i (was|were) (him|her|them)
    naughty: |
      (he|she|they|<cue_creature>) (is|was|are|were) [being] [(so|a bit|a)] (naughty|cheeky|greedy|bossy)
      (naughty|cheeky|greedy|bossy) <cue_creature>
    poor_thing: |
      poor [(little|old)] (thing|things|him|her|<cue_creature>)
      feel (sorry|sad|bad) for
    explaining: |
      (because|cos|coz|cause) (he|she|they|it (was|had|went|got|did|fell)|his|her|their|the|<cue_creatures>)
      (i get it|now i get|that is why|that is the joke|(he|she|they) (thought|thinks|think) (it|he|she|that|the))

    # The child's own part
    joining_in: |
      i am (doing (it|that|them|the actions)|wiggling|waggling|wriggling|blowing|folding|flapping|tapping|swaying)
      (toes|feet|foot|fingers|finger|thumb|ducks) (is|are) [all] (wiggling|waggling|wriggling|wiggly|swimming|dancing|ducks|socks|down|up)
      i (did|done) (it|the actions|a big (blow|puff))
      i (wiggled|waggled|folded|blew|blowed|puffed)
      (wiggle wiggle|waggle waggle|my (ducks|windmill))
    being_doctor: |
      i am (the|a) [(good|real|best)] (doctor|vet|nurse)
      my (stethoscope|doctor kit|doctors kit|doctor bag|doctors bag|patient)
    playing_a_part: |
      (let us pretend|i am pretending|pretend (i|you|we|that|it))
      i am [being] (a|an|the) [(big|little|baby|mummy|daddy)] <cue_creature>
    remembering_play: |
      ([do] you remember|remember when|i remember)
      (like|as|from) (yesterday|last time|before|the other day)
      (like|same as) [in] the (other|last) (one|story|game|joke)
      (he|she|they) (was|were) in the [other] (story|joke|game)
      we (did|had|played|heard) (this|that|it) [one] (yesterday|last time|before)
    at_school: |
      (at|in|from) [my] (school|nursery|preschool|playgroup|class|reception)
      my teacher (said|says|told|reads|read|does|knows)
    seen_one: |
      i [have] (saw|seen|seed|sawed|met) (one|a|an|some|that|them|it on|lots)
      i (have been|went) (to|on) (a|one|the) (farm|zoo|seaside|beach|castle|windmill|train|boat|tractor)
    mine_too: |
      (i|we) (have got|have|got|had) (one|some|them|those|that) (too|as well|at home|like that)
      (i|we) (have got|have|got) one of (those|them|these)
      (i|we) (have got|have|got) (a|an|two) [(toy|pet|real|little|big)] <cue_creature>
      (mine (does|did|is|has|goes|can)|so does (my|mine|our)|like (mine|ours|my|our))
      (does|did|do) that (too|as well|sometimes)
      (does that|goes like that|like me|same as (me|mine)|so do i|so can i|i can do that)

    # Noises and short words
    toilet_word: |
      (poo poo|poopoo|poopy|pooey|poo head|poo face|wee wee|bumbum|(bum|butt) (bum|butt|head|face))
      (fart|farts|farted|farting|trumped|burped|bogey|bogeys|bogies|booger|boogers)
      (smelly|stinky) (pants|bottom|bum|knickers|poo)
      you said (pants|bottom|bum|poo|knickers)
    yucky: (yuck|yuk|yucky|ew|eww|ewww|eew|urgh|eurgh|bleurgh|blergh|gross|disgusting|revolting|icky)
    funny: |
      (haha|hahaha|hahahaha|hahahahaha|hah|ha ha|hehe|hehehe|heehee|hee hee|teehee|lol)
      (funny|funniest|funnier|hilarious|silliest|bonkers|laughing|giggling|made me laugh|makes me laugh|good joke)
      (is|was|are|were|so|how|bit|being|such a|what a) silly
      silly (billy|sausage|old|story|joke|you)
    odd: (that is|that was|how|so|he is|she is) [(a bit|so)] (weird|strange|odd|crazy)
    sweet: |
      (aww|awww|awwww|cutest|adorable|(so|how|is|are|was) (cute|sweet)|(he|she|that) (is|was) [so] kind)
    liking: |
      i (like|liked|love|loved) (that|this|the) (one|story|joke|riddle|rhyme|bit|part|game|ending|end)
      i (like|liked|love|loved) (it when|when|how)
      (that|this) (is|was) [(so|a|such a|the)] (good|great|fun|brilliant|best|my favourite)
      (good|great|best|favourite) (story|riddle|rhyme|bit|part|ending)
    surprised: |
      (wow|wowee|whoa|woah|gosh|no way|amazing|awesome|(that is|so|how) cool|okay cool|cool cool)
      i (did not know|never knew) (that|they)
      that is [(so|such)] (a lot|loads|lots|interesting|huge|massive)
    agreeing: (i see|fair enough|makes sense|if you say so|never mind|i suppose|i guess so|that is (true|okay|fine|all right|alright))

rules:
  cue_creature: |
    (cow|pig|sheep|duck|hen|horse|pony|goat|frog|snail|worm|mouse|dormouse|robin|hedgehog|bird|birdie|chick|sparrow)
    (cat|kitten|dog|puppy|bunny|rabbit|fish|hamster|bear|teddy|lion|tiger|monkey|elephant|owl|fox|bee)
    (dragon|unicorn|dinosaur|robot|pirate|princess|mermaid|puddle|tiny|fluffy|doctor hedgehog)
  cue_creatures: |
    (animals|cows|pigs|sheep|ducks|hens|horses|ponies|goats|frogs|snails|worms|mice|dormice|robins|hedgehogs|birds|chicks)
    (cats|dogs|rabbits|bunnies|fish|bears|teddies|puddles|socks|bridges|castles|bananas|tails)

# Each answer must fit every sentence with its cue, and a question is asked after it. So none starts with a yes or a no,
# ends in a question, approves of a plan, or names the animals of one game.
lines:
  talk.not_right:
    - If anything doesn't feel right, please tell your grown-up.
    - Thank you for telling me. Do tell your grown-up too.
    - That's something for your grown-up to hear.
  talk.stop_asking:
    - Sorry, I do go on a bit! Take all the time you like.
    - I do say that a lot. There's no hurry at all.
    - Sorry about that. We can stop whenever you like.
  talk.not_heard:
    - Sorry! My ears get in a muddle sometimes.
    - That was my ears, and not your fault. Let's try again.
    - Sorry, I must have missed it. Thank you for being patient.
  talk.wrong_one:
    say: Sorry, I muddled it! Tell me which one you'd like.
    in_story:
    - Sorry, I muddled it! Say, the story about, and tell me something that happens in it.
    - Oops, my mistake! Tell me its name, or say, the story about, and what happens.
  talk.not_guessing:
    - Sorry, I was too quick!
    - Oops, I jumped in too soon. Sorry!
    - Sorry about that. I should have given you more time.
  talk.unfair:
    in_riddle: [Riddles are sneaky things. They try to trick everybody!, That one was a bit sneaky., "Riddles do play tricks, and that can feel unfair."]
    say: [It's no fun when something feels unfair., I'm sorry it feels unfair., "That doesn't feel fair to you, and I'm sorry."]
  talk.disputing:
    - You may be right. I do get in a muddle sometimes.
    - Thank you for checking. Even talking games make mistakes!
    - Hmm, I might have muddled it. You're keeping a good watch on me.
  talk.losing: ["Losing is hard. It was nobody's fault, and you played so kindly.", I'm sorry. Nobody likes losing. The luck may be better next time.]
  talk.wanting_both: ["It's hard to choose, but there's only room for one.", I can only do one at a time.]
  talk.not_funny:
    in_joke: [That one fell as flat as a pancake!, "Oh dear, that joke needs more practice.", Not every joke tickles everybody., You're a hard one to tickle!]
    say: [All right. Not everything is funny to everybody., That's fair. You know best what makes you laugh., "All right, no giggles for that one."]
  talk.babyish:
    - You are getting big! You can ask me for riddles, or for harder ones.
    - You're certainly not a baby. We can change whenever you like.
    - That's fair, you're growing up. You can always ask for something else.
  talk.not_liking:
    - That's all right. You can ask for a story, a riddle, a joke or a different game.
    - You don't have to like it. We can change whenever you want.
    - Thank you for saying so. You can always ask for something else.
  talk.puzzled:
    in_joke: [It's a muddly one! Your grown-up might puzzle it out with you., Jokes can be puzzling. Even grown-ups miss some., That's all right. Some jokes are just nonsense.]
    say: [It is a bit of a muddle. That's not your fault., That's all right. Some things are puzzling at first., "Sorry, I didn't make that very clear."]
  talk.heard_before: [What a good memory you have!, So it's an old friend of yours!, You don't forget a thing!]

  talk.your_knock_knock: I haven't any knock knock jokes, but you can tell me one.
  # A line with a `.next` asks nothing more, and waits to hear the child out.
  talk.knock_knock: Who's there?
  talk.knock_knock.next: ["Ooh! And who might that be? Tell me the rest!", "Who, who? Tell me the rest!"]
  talk.knock_knock.next.next: &laugh
    - Ha, ha! You got me there.
    - Ha, ha! I didn't see that coming.
    - Ha, ha! Try that one on your grown-up too.
  talk.my_riddle: ["One of your own! I could never guess, so tell me the rest.", "Ooh, your turn! I'm no good at guessing, so go on and tell me."]
  talk.my_riddle.next: *laugh
  talk.punchline:
    - I'm slow at other people's jokes. Your grown-up will be a better audience!
    - Ha, ha! Sorry, I'm always late with my laugh.
    - A talking game isn't much good at laughing. Try it on your grown-up!
  talk.you_guess:
    - I'm no good at guessing. Try it on your grown-up!
    - You've stumped me! See if your grown-up can guess.
    - I give up! Guessing is too tricky for a talking game.
  talk.guess_what: ["I could never guess, but you can tell me.", "I'm no good at guessing, but I am good at listening.", That sounds like news. You can tell me!]

  talk.tricky:
    in_riddle: [Riddles are meant to be tricky. Any guess will do!, That one takes a lot of thinking., Riddles puzzle grown-ups too!]
    say: [Some things are tricky. There's no hurry., It does take some thinking., Tricky things take time., Even grown-ups find some things tricky.]
  talk.easy:
    in_riddle: [You're a hard one to puzzle!, It takes a lot to trick you!, "Easy peasy, lemon squeezy!"]
    say: ["Easy peasy, lemon squeezy!", It takes a lot to puzzle you!, You're a step ahead of me!]
  talk.knew_it: [You're one step ahead of me!, There's no surprising you!, You got there before me!]
  talk.pondering: [Take your time., Have a good long think., There's no hurry at all.]
  talk.missed_it: [That's all right. Having a go is what counts., Everybody misses some. Even grown-ups!, Never mind. That's how we all learn.]
  talk.proud: [That's some good thinking!, Your brain is wide awake today!, You've got your thinking cap on!]
  talk.close_call: [Phew!, Luck is a funny thing!, You never know how it will go!]
  talk.dice_wish: [Fingers crossed!, We'll have to wait and see!, "I can't choose what happens, but you can always wish."]
  talk.how_far:
    in_story: ["My stories are short, and we can stop whenever you like.", "I'll tell you when it's the end, and you can rest any time.", It's never far to the end of my stories.]
    in_rhyme: ["My rhymes are short, and we can stop whenever you like.", It's only a little rhyme., It's never far to the end of a rhyme.]
    in_game: ["I'll tell you when we get to the end, and we can rest any time.", "We'll find out as we go, and we can stop whenever you like.", We only play for as long as you want to.]
    say: ["I have quite a few, and we can stop whenever you like.", We can go on for as long as you want to., You can say stop whenever you've had enough.]

  talk.not_real:
    in_fact: [It does sound surprising! You could look it up with your grown-up., Real animals are full of surprises., It's good to check. Your grown-up can help you find out.]
    in_joke: [Jokes are full of nonsense!, Only in a joke!, You can't be fooled! Jokes are all made up.]
    in_riddle: [Riddles do say things in a funny way., Riddles like to play tricks with words., That's a riddle for you! They dress things up.]
    say: [You know what's real and what's pretend!, All sorts of things happen in pretend., "There's no fooling you! This is only pretend."]
  talk.is_it_real:
    in_fact: ["My facts are true, and you can check them with your grown-up.", That one is really true!, "It's a real fact, not a story."]
    say: ["My stories, jokes and games are all pretend.", It's only pretend., "It's made up, like a picture book."]
  talk.not_there:
    - I can't add new things, but you can imagine them.
    - That isn't in this one, so you'll have to picture it.
    - You could make up your own one, with that in it.
  talk.what_name: [You can choose any name you like., "If I haven't said a name, you can make one up!", I'll leave the naming to you!]
  talk.what_like: [That's for you to imagine!, You can picture it however you like., "You decide! It's your picture, in your head."]
  talk.what_next: [You might be right!, You're thinking it all through., That's quite a thought!]
  talk.advising: [You've got your own ideas!, You're full of ideas., You've been thinking about that.]
  talk.naughty: [That does sound a bit cheeky., You don't miss any mischief!, You notice how everybody behaves!]
  talk.poor_thing: [You're kind to care., What a kind heart you have., That's a caring thing to say.]
  talk.explaining:
    in_joke: [You're good at working out jokes!, You've puzzled it out!, You could explain jokes to Teddy!]
    in_riddle: [You think like a detective!, You're working through the clues!, That's careful thinking!]
    say: [You've been working it out!, You're thinking about why. That's what detectives do!, That could be why!]

  talk.joining_in:
    in_rhyme: [You're joining in!, Nice and gently does it., "I can't see, so thank you for telling me!", A rhyme is better with you in it.]
    say: ["I can't see, so thank you for telling me!", You have been busy!, You could show your grown-up!]
  talk.being_doctor: ["Hello, Doctor! Toys make the best patients.", Every toy needs a kind doctor., Teddy always likes a pretend check-up.]
  talk.playing_a_part: [So we're in the land of pretend!, That sounds like pretending!, There's lots of room in pretend.]
  talk.remembering_play: [What a good memory you have!, You remember more than I do!, You've kept that safe in your head!]
  talk.at_school: [A lot goes on at school and nursery!, "I've never been to school, so thank you for telling me.", You know much more about that than I do.]
  talk.seen_one: [Then you know more about it than I do!, "I've never seen anything, so thank you for telling me.", You notice a lot of things!]
  talk.mine_too: [So you know all about it!, Fancy that!, Then you're the expert!, "Well, I never knew that!"]

  talk.toilet_word: [Oh my! Teddy has gone a bit pink., Pardon me! How cheeky., Goodness! Teddy is hiding behind his paws., That's one of those giggly words!]
  talk.yucky: [It does sound a bit yucky!, Yuck! Teddy is holding his nose., Not everything is nice to think about!]
  talk.funny:
    in_joke: [That one makes Teddy giggle too!, That one tickled you!, You could tell that one to your grown-up!, A giggle is just what a joke is for.]
    in_story: [What a silly story this is!, Teddy is giggling too!, That bit tickled you!, Such silly things happen in stories!]
    say: [It is a bit silly!, Teddy is giggling too!, That tickled you!, "Hee, hee!"]
  talk.odd: [It is a bit odd!, That's a strange one all right., How very peculiar!]
  talk.sweet: [Aww!, You have a kind heart., You notice the sweet things.]
  talk.liking:
    in_story: [Teddy likes that bit too!, You're a lovely listener to tell stories to., You could tell your grown-up that story later.]
    say: [That's lovely to hear!, Teddy likes that too!, Thank you for saying so!]
  talk.surprised:
    in_fact: [Animals are full of surprises!, That's one to tell your grown-up!, And it's really true!]
    say: [Fancy that!, It's quite something!, Who would have thought it!]
  talk.agreeing: [All right then., Right you are., Very well.]

  # With no cue: a remark or a question about what the host has just said.
  talk.about_that:
    in_story:
      - You're following every bit of this story!
      - You don't miss a thing!
      - What a lot goes on in this story!
      - You've got the picture in your head.
      - That bit caught your ear!
      - You could help me tell this one!
      - Stories are better with you chatting along.
    in_rhyme:
      - You're listening to every line!
      - That bit caught your ear!
      - You've got the picture in your head.
      - Funny things happen in rhymes.
      - You'll soon know this rhyme by heart.
      - A lot fits into one little rhyme!
    in_riddle:
      - You're thinking about every clue!
      - Riddles give you lots to think about.
      - You listen like a detective!
      - That's a riddle for you!
      - You're turning that one over in your head.
      - You could try that riddle on your grown-up.
    in_joke:
      - What a muddle that was!
      - Just picture it!
      - You caught the silly bit!
      - The things that happen in jokes!
      - What a lot of nonsense!
      - You could tell that one to your grown-up.
    in_fact:
      - You're turning into an animal expert!
      - There's so much to find out about animals.
      - That's one to tell your grown-up.
      - You were listening closely!
      - Animals are full of surprises.
      - That one got you thinking!
    say:
      - You were listening closely!
      - You don't miss a thing!
      - You're keeping up with everything!
      - You're thinking it all over.
      - You're following every bit of this!
      - That caught your ear!
  talk.asking_about_that:
    in_story:
      - I only know what's in the story. You can imagine the rest.
      - Good question! You can make that bit up.
      - You wonder about everything! You can decide that one.
      - That's a puzzle. You could think up your own answer.
      - I can only tell it the way it's written, so you choose.
      - What a good thing to wonder. Picture it however you like.
    in_rhyme:
      - I only know the words of the rhyme. The rest is for you to imagine.
      - Good question! You can make that bit up.
      - Rhymes leave a lot out, so you can decide.
      - That's a puzzle. Picture it however you like.
      - It's only a little rhyme, with no room to explain.
      - What a good thing to wonder. You can choose the answer.
    in_riddle:
      - Riddles don't give much away!
      - Good question! I only know the clues and the answer.
      - That's another riddle, and I can't solve it!
      - You ask questions like a detective!
      - You've puzzled me now!
      - That's one to puzzle over with your grown-up.
    in_joke:
      - The joke doesn't say, so you can make that up.
      - Who knows! Anything can happen in a joke.
      - Good question! The joke stops before we find out.
      - That's for you to imagine. The sillier, the better!
      - Jokes never explain everything. You can decide!
      - I only know the silly bit. The rest is up to you.
    in_fact:
      - Good question! I don't know, but your grown-up could look it up.
      - That's more than I know. Try asking your grown-up.
      - You ask questions like a scientist! I don't know that one.
      - I only know a few facts, and that isn't one of them.
      - I don't know. An animal book might tell you.
      - What a good thing to wonder. You could find out with your grown-up.
    say:
      - Good question! I don't know that one.
      - You've puzzled me there!
      - That's more than I know.
      - I'm not sure. Your grown-up might know.
      - You think of things that I never do! I don't know.
      - Hmm, I haven't got an answer for that one.
