# For a child who would rather listen, and for going to sleep.
lines:
  # Stories and riddles
  shall.story:
    early: ["Would you like it now, all the same?", "Shall I tell it now instead?"]
    instead: ["Would you like a different story?", "Shall I tell you another one instead?"]
    say: ["Would you like a story?", "Shall I tell you a story?"]
  shall.rhyme: ["Would you like a rhyme with actions?", "Shall we do a rhyme together?"]
  shall.another: ["Would you like another one?", "Another one?"]
  shall.same_again: ["Would you like the same one again?", "The same one again?"]
  no_such_story:
    not_yet: [I was saving the next part for another day., The next part is meant for another day.]
    say: ["I can't find that one in my stories.", "Hmm, I don't think I have a story about that."]
  shall.riddle: ["Would you like a riddle?", "Shall I ask you a riddle?"]
  shall.joke: ["Would you like a joke?", "Shall I tell you a joke?"]
  shall.lullaby: ["Would you like a lullaby?", "Shall I play you a lullaby?"]
  story_begins:
    own: ["Here's a story that your grown-up recorded for you.", "Snuggle down. Your grown-up recorded this one."]
    riddle: [Here's a riddle., Listen carefully., Try this one., Thinking caps on., See if you know this one.]
    rhyme: [Here's a rhyme that you can do lying down., You can join in with this one.]
    sequel: [It's time for more of our long story., Our long story goes on.]
    wanted: [Here it comes., Snuggle down.]
    say: [Snuggle down for your story., "Are you cosy? Here it comes.", Here's a story for you., Get comfy.]
  story_ends:
    slow: true
    goes_on: [And that's all for this time., We'll leave them there for now.]
    say: [The end., And that's the end.]
  riddle_guessed:
    right: [Yes!, You got it!, Well done!]
    not_yet: ["Good thinking, but that's not it.", "Not that, but it's a good guess."]
    wrong: [Good try!, What a fun guess!]
    say: [I'll tell you., Here's the answer.]
  thinking_time: [Take your time. Tell me when you have a guess., "Have a good think. If you're stuck, ask for a clue."]
  riddle_hint: ["Here's a clue. Is it {answers:or}?", "It's one of these: {answers:or}. Which one?"]
  talk.next_time: [We'll find out in the next part. That's for another day., That's a secret until the next part!]
  ask.story_end:
    just_told: ["Another one?", "Would you like another?"]
    rhyme: ["Another rhyme?", "Would you like another rhyme?"]
    riddle: ["Another riddle?", "Would you like another riddle?"]
    say: ["Would you like another story?", "Another story?"]
  help.story_page: Say what you think, or just listen, and I'll go on. To play instead, say, let's play.
  help.story_end: Say yes for one more, or no to play.

  # Teddy plays
  shall.watch: ["Shall Teddy play while you listen?", "Would you like to listen while Teddy plays?"]
  watch: ["You rest, and Teddy will play.", "Lie back and listen. Teddy will play for you."]
  needs_hands: Teddy's paws can't move the real pieces.
  ask.watching:
    first: "Say, my turn, whenever you want a go."
    fresh: []
    say: ["Teddy will play on. Say, my turn, if you want a go.", "Say, my turn, if you'd like a go."]
  help.watching: Teddy is playing, so you can just listen.
  step_in: [In you come!, Let's play!]
  shall.step_in: ["Would you like to play now?", "Would you like a go?"]
  teddy_meanwhile:
    - Teddy blows on his paws, for luck.
    - Teddy scratches his ear, and has a think.
    - Teddy has slid under the pillow. Out he comes, backwards.
    - Teddy crosses his fingers. It's hard, with paws.
    - Teddy hums a little humming song.
    - Teddy's tummy rumbles. Pardon me, he says.
    - Teddy sits up very straight, and slowly flops over again.
    - Teddy looks round, to see if you're cosy.
    - Teddy tries to whistle, but it comes out as fluff.
    - Teddy has lost his hat. Oh. He was sitting on it.
    - Teddy does a little yawn, behind his paw.
    - Teddy gives himself a cuddle.

  # Winding down. The rows of a goodnight grow softer, one by one.
  nearly_bedtime: ["It's nearly time to rest, so we'll have just a few more turns.", "A few more turns, and then it's time to rest."]
  shall.limit: ["Shall we stop in {minutes:minute}?", "Shall we play for {minutes:minute}, and then rest?"]
  limit: ["All right. In {count:minute}, we'll have our last few turns.", "{count:minute}, and then we'll get ready to rest."]
  limit_stands:
    0: [It's very nearly time to rest now., "Our time is up, so we're just finishing."]
    say: ["We haven't got that long. We have {count:minute} left.", "It will be time to rest before that, in {count:minute}."]
  more_time:
    dozing: "Your grown-up says we can play for {count} more minutes. Say, let's play, if you'd like to."
    say: "Your grown-up says we can have {count} more minutes!"
  grown_up_pauses: "Your grown-up has asked us to wait. The game will keep."
  bedtime:
    saved: [That's a good place to stop. I'll keep our game safe., Now it's time to rest. Our game will wait for you.]
    say: [And now it's time to rest., That's all for now. It's time to rest.]
  tuck_in:
    slow: true
    plugged_in: |
      The game goes back in its box.
      Teddy gives one last yawn.
      And everything is still.
    say:
      - |
        The robin tucks his head under his wing.
        The dormouse curls up in her tail.
        And Doctor Hedgehog pulls up his leaves.
      - |
        Big is asleep, and Fluffy is asleep.
        Tiny gives one last little peep.
        And the nest rocks gently in the tree.
      - |
        The windmill slows, and stops.
        The moon lies down in the pond.
        And all the orchard is still.
  sleep_well:
    slow: true
    say: [Goodnight. Sleep well., Rest well. Goodnight.]
  still_bedtime:
    slow: true
    say:
      - "It's time to rest now, and we'll play later. You can ask for a lullaby."
      - "Teddy is fast asleep. If you need your grown-up, just call."
  lullaby:
    slow: true
    bedtime: [Here's a lullaby., "Close your eyes, and listen."]
    say: ["Here's a lullaby. Say, let's play, when you want me.", "Close your eyes, and listen. Say, let's play, when you want me."]
    then: [lullaby.tune]
  lullaby.tune:
    sound: lullaby

lists:
  about:
    hedgehog: "[(the|a)] [doctor] (hedgehog|hedgehogs)"
    robin: "[(the|a)] (robin|robins)"
    dormouse: "[(the|a)] (dormouse|door mouse|mouse|mousey|mousie)"
    sparrows: "[(the|a)] (sparrow|sparrows|chick|chicks|birds|birdies)"
  hardness:
    tricky: (tricky|trickier|hard|harder|difficult)
    easy: (easy|easier)
  wanting:
    tricky: (harder|trickier|[that (is|was)] too easy)
    easy: (easier|[that (is|was)] too hard)
  own:
    own: "[my] (<grown_up>|grown up)"
  minutes:
    1: (one|a)
    2: (two|a couple [of])
    3: (three|a few)
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    15: fifteen
    20: twenty
    25: twenty five
    30: thirty
    40: (forty|40)
    45: (forty five|45)
    50: (fifty|50)
    60: (sixty|60)
  part_of_an_hour:
    15: "[a] quarter of an hour"
    30: (half an hour|another half hour)
  same:
    same: (the same story [again]|(that|the|my) [last] story again|the last story)
    yesterday: |
      (the|that) [(same|other)] (story|one) [(from|<we_had>)] (yesterday|last night|last time|before|the other day) [again]
      (yesterday|last night) [is] (story|one) [again]
    favourite: (my|our) (favourite|favorite|best) (story|one) [again]
  what_next:
    sequel: (what happens next|and then what|then what happens|the next one of that)
  sequel:
    sequel: |
      the (next|last) (part|bit|chapter) [of the [long] story]
      (the rest|more) of the [long] story
      more [of] [the] {story_name:title}

rules:
  tell_me: ((tell|read|do|give|ask) [(me|us)]|hear|have|listen to)
  # With "I want", since "I want Mummy" alone is a call.
  wants_to_hear: (<tell_me>|play|<asks_for>)
  one_more: (a|an|another|one more|a new|the new|a different|the|my|some)
  more_minutes: |
    [(only|just|you (can have|have [got]|get))] {minutes} (more (minute|minutes)|(minute|minutes) (more|left))
    [(only|just|you (can have|have [got]|get))] another {minutes} minutes
    [(only|just|you (can have|have [got]|get))] {part_of_an_hour:minutes} more
  we_had: ((we|i) (had|did|heard)|you (told|read) [me])
  the_end: |
    [(we|you) [(will|must|have to|can)]] (stop [playing]|finish|rest|go to (sleep|bed))
    [(it is|it will be)] (bed|bedtime|bed time|sleep|lights out|time (for bed|to (stop|sleep|rest)))
    (that is it|that is enough|we are done|we are finished)

phrases:
  story:
    always: true
    listen: |
      tell me a story
      {recording}
    listen_at:
      game again story_end: a story
    say: |
      [<tell_me>] [<one_more>] [(bedtime|little)] (story|stories) [about {about}]
      [<tell_me>] a {about} story
      [<tell_me>] {same}
      [<tell_me>] {sequel}
      <tell_me> [the story [(of|called)]] {title} [again]
      [the] story [(of|called)] {title}
      [<tell_me>] [<one_more>] {story_name:title} story [again]
      [<tell_me>] [<one_more>] (story|one) about [(the|a)] {story_name:title} [again]
      story time
      [<wants_to_hear>] {own} [is] [bedtime] story
      [<wants_to_hear>] [the] [story (of|about|called)] {recording} [(story|again)]
    at:
      game again story_end: "[(<tell_me>|have you got)] (the|a) {story_name:title} one [again]"
      game: "[<tell_me>] the new one"
      story_end: "{what_next:sequel}"
  rhyme:
    listen_at:
      story_end: another rhyme
    say: |
      [(<tell_me>|say|sing [me])] (a|another|one more|a new|a different) [(funny|silly)] (rhyme|poem|song)
      [(<tell_me>|say|sing [me])] [(a|an|the|another)] (action|nursery|lying down) (rhyme|rhymes|song)
      [(<tell_me>|say|sing [me])] [(a|an|the)] {rhyme_name:title} (rhyme|song|poem) [again]
      [(<tell_me>|say|sing [me])] a rhyme with actions
  riddle: "[<tell_me>] [<one_more>] [{hardness:about}] (riddle|riddles)"
  joke: |
    [<tell_me>] [<one_more>] [funny] (joke|jokes)
    (make me laugh|do you know any jokes|say something (funny|silly))
  lullaby:
    listen_at:
      dozing: a lullaby
    say: |
      [(sing|play|hear|have) [me]] [<one_more>] (lullaby|music)
      sing me to sleep
      [<wants_to_hear>] {own} is (good night|lullaby)
  limit:
    say: |
      <more_minutes> [and] [then] <the_end>
      <more_minutes> (till|until|before) <the_end>
      {minutes} (minute|minutes) (and [then]|then|till|until) <the_end>
      {part_of_an_hour:minutes} (and [then]|then|till|until) <the_end>
      <the_end> (in|after) ({minutes} [more] (minute|minutes)|{part_of_an_hour:minutes})
    maybe: "[<asks_for>] <more_minutes> [{player}]"
  watch:
    say: |
      you [can] play [(it|the game)] (for me|by yourself|instead|[for me] [and] i [will] (listen|watch))
      <teddy> (play|can play|plays) [(it|the game)] (for me|instead|by himself|[and] i [will] (listen|watch))
      let <teddy> play (for me|instead|by himself)
      i (want to|will) (listen|watch)
      [i am] too (tired|sleepy) to play
    maybe: you play
  step_in:
    listen_at:
      watching: my turn
      story_page story_end watching: let's play
    at:
      story_page story_end watching: |
        (play|play (a|the|our) game|back to the game|let me (play|have a (go|turn))|have a (go|turn))
        [it is] my (turn|go)
      story_page: (<enough>|(stop|no more|not) [(the|this|a)] (story|stories|riddle|riddles)|no story|i do not (want|like) (a|the|this|that) story)
      watching: (me|me now|me too|<teddy> stop|stop <teddy>|no more <teddy>|i will do it|i want to play too|can i play too)
  story_choice:
    listen_at:
      story_page: I give up
    at:
      story_page: (tell me [the answer]|what is (it|the answer)|what happens next|and then what)
  carry_on:
    listen_at:
      watching: carry on
    at:
      watching: (yes|yeah|okay|more|next)
