# What the host says in any game. docs/prompts.md explains the layout.
lines:
  hello:
    animal players: ["Hello again, {players} the {animal}!", "It's {players} the {animal}! Welcome back."]
    players: ["Hello again, {players}!", "Hello, {players}! I'm glad you're back."]
    known: [Hello again!, "Hello! I'm glad you're back."]
    say:
      - Hello! I'm glad you're here.
      - Hello there! Let's play together.
  new_story: ["I have a new bedtime story, if you ask for one.", "If you'd rather listen, ask for a story. I have a new one."]
  greeting: [Hello!, Hello to you too!]
  good_question: ["Hmm, I wonder.", "Hmm, I'm not sure."]
  no_reason:
    again: [That's just how it goes. You're good at asking why!, "Even I don't know that. What a lot of whys!"]
    say: ["That's a good question. I don't know why.", "Hmm, I don't know why. Your grown-up might."]
  thanks: [You're welcome!, Any time!]
  goodbye:
    saved:
      - I'll keep our game for next time. Goodbye!
      - Our game will wait for you. Bye for now!
    say:
      - Thank you for playing. Goodbye!
      - That was lovely. Bye for now!

  # Setting up
  ask.game:
    just_told: ["Another one? Or shall we play a game?", "Would you like another, or a game?"]
    small: ["Shall we play {games:or}?", "Which one: {games:or}?"]
    first: "Shall we play {games:or}? Or would you like a small game, or a story?"
    short: ["{games:or}?", "Which one: {games:or}?"]
    say:
      - "Shall we play {games:or}?"
      - "Which game would you like: {games:or}?"
  other_games:
    first small: I have small games too. If you'd like one, say, a small game.
    small: []
    first: You can ask for a story too, or one of our big games.
    say: []
  ask.players:
    short: ["How many of you?", "One player, or two, or more?"]
    say: ["How many of you are playing?", "How many children are playing today?"]
  ask.first:
    short: ["Who goes first?", "Who starts?"]
    say: ["Who would like to go first?", "Who wants to start?"]
  ask.again:
    short: ["Play again? Yes or no?", "One more game? Yes or no?"]
    say: ["Shall we play again?", "Would you like to play again?"]
  ask.resume:
    short: ["Shall we carry on? Yes or no?", "Carry on? Yes or no?"]
    say:
      - "We were in the middle of {game}. Shall we carry on?"
      - "Our game of {game} is still waiting. Shall we carry on?"
  chosen: ["{game} it is!", "Lovely, {game}!"]
  option: ["All right, {option}.", "We'll play {option}."]
  own_box: You move the real pieces, and I'll keep count.
  no_box: I'll look after all the pieces.
  named:
    1: ["Just you and me! I'll call you {players}.", "You and me, then! You can be {players}."]
    say:
      - "You can be {players}. Pick one each!"
      - "Let's be animals: {players}. Pick one each!"
  starter: ["{player} goes first.", "{player} starts."]
  you_start: ["Then you are {player}, and you go first.", "You can be {player}, and you start."]
  too_many: "This game has room for {count} players, so some of you could be a team."
  other_games_setting: "That belongs to {game}."
  one_at_a_time: I can only do one of those at a time.
  already_playing: ["Yes, we're playing {game}.", "That's the one we're playing!"]
  leave: ["We're in the middle of a game. Shall we leave it?", "This game isn't finished. Do you want to leave it?"]
  game_kept: I'll keep the old game safe. Just ask for the old game.
  no_old_game: I can't find an old game.
  broken_game: Oh dear, I've got that game in a muddle. It's nothing you did.
  recap: "We're playing {game}, and it's {player}'s turn."
  begin: Here we go!
  won_before: [You've won this one before!, You won this one another day!]

  shall.harder: ["Shall we play a harder game?", "Would you like the harder way?"]
  harder_is_a_new_game: [We would have to start a new game., That means starting again.]
  harder_needs_a_game: "Pick a game first. Then say, make it harder."
  hardest: [This game doesn't get any harder. You must be very good at it!, That's as hard as this game goes!]

  # Who is who
  say_your_name: Or tell me your name.
  introduced: ["Hello, {player}!", "Hello there, {player}!"]
  shall.i_am: ["Are you {player}?", "Is that {player}?"]
  shall.play_alone: ["Is it just you playing today?", "Are you playing on your own today?"]
  play_alone: "Just you and me, {player}!"
  shall.be_animal: ["Would you like to be the {animal}?", "Shall I call you the {animal}?"]
  animal_chosen: ["Then I'll call you {player}. Hello, {player}!", "Hello, {player}! What a good animal to be."]
  animal_for_name: ["{player} the {animal}! That suits you.", "Hello, {player} the {animal}!"]

  # Coming and going
  teddy_will_play: Teddy would love to play!
  teddy_joins: "{player} is playing too!"
  teddy_is_here: Teddy is already playing.
  teddy_leaves: Teddy will sit and watch.
  teddy_must_stay: This game needs two, so Teddy had better stay.
  joined: "Come and play! You can be {player}."
  welcome_back: "Welcome back, {player}!"
  already_here: "Good, {player} is in the game."
  departed: "Bye for now, {player}! Come back whenever you like."
  all_welcome: Everybody is welcome to play!
  table_full: All the places are taken, but you could be a team.

  # By the way
  whose_turn:
    watching: Teddy is having all the turns.
    alone: [It's your turn!, It's you!]
    say: ["It's {player}'s turn.", "{player} is the one playing now."]
  not_playing: [We need to start playing first., We aren't playing just yet.]
  result:
    lost: We all lost that one together, and we can all try again.
    say: "{players} won that one!"
  not_now: [We can't do that just now., We can't do that at the moment.]
  no_hint:
    unasked: []
    say: [You can't go wrong here., Anything you pick is fine.]
  score: We're still playing.
  how_to_play: I tell you what happens, and you tell me what you choose. We all play together.
  help.anything: Just tell me what you'd like. If you can't decide, say, you choose.
  help.game: Tell me the name of a game. Or ask for a small game, a story, a riddle or a joke.
  help.players: Count everyone who wants to play, and tell me the number.
  help.first: Say a name, or say, me.
  help.confirm: Just say yes, or no.
  help.again: Say yes to play again, or no to finish. Or ask for a different game.
  help.resume: Say yes to carry on, or no for a new game.
  help.paused: Say, carry on, when you're ready.
  help.grown_up: Call out for a grown-up. If you feel ready to play, say, let's play.
  taken_back: ["Oops, let's go back.", "All right, I've taken that back."]
  too_late: ["That has happened now, so it has to stay.", "We can't change that one now."]
  nothing_to_take_back: There's nothing to take back yet.
  i_choose: [I'll choose!, Let me choose.]
  rolling_for:
    alone: []
    say: ["{player}'s roll.", "This one is for {player}."]

  # When the host's ears miss something
  missed:
    - "Sorry, my ears missed that."
    - "Oops, I didn't catch that."
    - "Hmm, my ears are a bit sleepy."
  which_one: ["Hmm, I'm not sure which.", Let me ask that another way.]
  yes_or_no: ["Sorry, I missed that. Say yes, or no.", "My ears missed that. Just say yes, or no."]
  did_you_say: ["Did you say {heard}?", "Did you say, {heard}?"]
  my_mistake: ["My mistake!", "Silly ears!"]
  all_right:
    hearing_out: "All right. I'm still listening. When you want to play, say, let's play."
    say: [All right., Okay.]
  offer_to_choose: ["Shall I choose for you?", "I can choose for you. Shall I?"]
  shall.anything: ["Shall we do that?", "Is that what you'd like?"]
  shall.choose:
    quick: ["Shall we play a quick game?", "Would you like a quick game?"]
    game: ["Shall we play {game}?", "Would you like {game}?"]
    1: ["Is it just you playing?", "Are you playing on your own?"]
    count: ["Are there {count} of you?", "Shall we have {count} players?"]
    say: ["Shall we play it that way?", "Would you like it that way?"]
  shall.starts: ["Shall {player} go first?", "Can {player} start?"]
  shall.stop: ["Shall we stop for now?", "Do you want to stop playing?"]
  shall.undo: ["Shall we go back?", "Shall I take that back?"]
  shall.you_choose: ["Shall I choose for you?", "Would you like me to choose?"]
  shall.join: ["Shall we add another player?", "Is somebody joining in?"]
  shall.depart:
    player: ["Is {player} leaving the game?", "Shall we play on without {player}?"]
    say: ["Is somebody leaving the game?", "Does somebody have to go?"]
  shall.goodnight: ["Shall we have a rest?", "Is it time for a rest?"]
  shall.host_rolls: ["Shall I roll for you?", "Shall I roll for you from now on?"]
  shall.carry_on: ["Do you want to play?", "Would you like to play?"]

  # Quiet and rest
  nudge:
    1: [Take your time., There is no rush.]
    say: ["Are you still there? If you're tired, ask for a story.", "I'm still here. If you're tired, you can ask for a story."]
  nudge.paused: ["I'm still here. Say, carry on, when you're ready.", "No hurry. Say, carry on, when you like."]
  pause: ["I'll wait. Say, carry on, when you're ready.", "Take your time. Say, carry on, to play."]
  carry_on: [On we go!, Here we go!]
  awake:
    players: ["Hello again, {players}!", "Welcome back, {players}!"]
    say: [Hello again!, Welcome back!]
  goodnight:
    slow: true
    saved: "I'll keep our game safe. Say, let's play, when you want me. Goodnight."
    say: "Say, let's play, when you want me. Goodnight."
  later: ["All right. Say, let's play, when you want me.", "Another time, then. Just say, let's play."]
  rest:
    - "My ears need a little rest. Say, let's play, and we'll carry on."
    - "Let's have a little rest. Say, let's play, when you're ready."

  # How the host speaks
  slower: ["I'll talk more slowly.", "Slower, like this."]
  faster: ["I'll talk a bit faster.", "Faster, like this."]
  quieter: ["I'll be quieter.", "Quieter, like this."]
  louder: ["I'll be louder.", "Louder, like this."]
  no_further: [That's as far as my voice goes., My voice can't do any more of that.]
  gentle: ["We'll play nice and gently.", "Nice and easy, then."]
  not_gentle: ["All right, no more gentle help. You can do it!", "We'll play without the extra help, then."]
  host_rolls: I'll do the rolling. You rest your voice.
  child_rolls: You do the rolling, then!
