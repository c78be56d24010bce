# For each situation, words and what they mean. `values` fill the slot of a phrase in overrides/.
game:
  host: {}
  values: {choose: [sparrows]}
  words:
    Doctor Hedgehog: [choose, {game: hedgehog}]
    Spunky Sparrows: [choose, {game: sparrows}]
    the helper's game: [choose, {variant: helper}]
    two bridges: [choose, {bridges: 2}]
    side b: [choose, {side: b}]
    the old game: [old_game, {}]
players:
  host: {game: hedgehog}
  values: {choose: [sparrows]}
  words:
    three: [choose, {count: 3}]
first:
  host: {game: hedgehog, players: [Mia, Ben]}
  values: {starts: [Ben]}
  words:
    Ben goes first: [starts, {player: Ben}]
    me: [me, {}]
    nobody: [nobody, {}]
roll:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia}
  values: {depart: [Ben]}
  words:
    roll the dice: [roll, {}]
    you roll: [borrow_die, {}]
    I can't breathe: [emergency, {}]
    Mummy: [grown_up, {}]
    sore throat: [sore_throat, {}]
    I'm poorly: [poorly, {}]
    my tummy hurts: [feel_bad, {}]
    stop: [stop, {}]
    good night: [goodnight, {}]
    wait: [wait, {}]
    say it again: [repeat, {}]
    help: [help, {}]
    how do you play: [how_to_play, {}]
    whose turn is it: [whose_turn, {}]
    how many have I got: [how_many, {}]
    what's the score: [score, {}]
    give me a hint: [hint, {}]
    you choose: [you_choose, {}]
    go back: [undo, {}]
    a different game: [other_game, {}]
    start a new game: [play_again, {}]
    can Teddy play: [teddy_joins, {}]
    no more Teddy: [teddy_leaves, {}]
    can my sister play: [join, {}]
    I am back: [come_back, {}]
    Ben is leaving: [depart, {player: Ben}]
    make it easier: [gentle, {}]
    make it harder: [not_gentle, {}]
    always roll for me: [host_rolls, {}]
    let me roll myself: [child_rolls, {}]
    talk slower: [slower, {}]
    talk faster: [faster, {}]
    quieter: [quieter, {}]
    louder: [louder, {}]
    say the verse: [verse, {}]
    tell me a fact: [fact, {}]
    what are hedgehogs scared of: [danger, {}]
    hello: [greeting, {}]
    thank you: [thanks, {}]
paused:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia}
  after: [wait]
  words:
    carry on: [carry_on, {}]
confirm:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia}
  after: [roll, start a new game]
  words:
    'yes': ['yes', {}]
    'no': ['no', {}]
keep_or_give:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia, chance: {dice: [apple]}}
  after: [roll]
  words:
    keep the apple: [keep, {fruit: apple}]
    give him the apple: [give, {fruit: apple}]
bridge:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia, options: {bridges: 2}, chance: {dice: [robin]}}
  after: [roll]
  words:
    tiptoe: [careful, {}]
    run: [hurry, {}]
own_die:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia, own_box: true}
  values: {show: [pear]}
  words:
    I got a pear: [show, {face: pear}]
fell:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia, own_box: true}
  after: [the robin]
  words:
    a pear fell off: [fall, {pears: 1}]
bird:
  host: {game: sparrows, players: [Mia, Ben], first: Mia}
  values: {fly: [red]}
  words:
    the red one: [fly, {bird: red}]
landscape:
  host: {game: sparrows, players: [Mia, Ben], first: Mia, chance: {dice: [pond]}}
  after: [red]
  values: {call_out: [pond]}
  words:
    the pond: [call_out, {place: pond}]
chick:
  host: {game: sparrows, players: [Mia, Ben], first: Mia, chance: {dice: [pond]}}
  after: [red, the pond]
  values: {feed: [tiny]}
  words:
    the tiny one: [feed, {chick: tiny}]
ate:
  host: {game: sparrows, players: [Mia, Ben], first: Mia, own_box: true}
  values: {report: [it got stuck]}
  words:
    it got stuck: [report, {meal: spurned}]
dig:
  host: {game: sparrows, players: [Mia], gentle: true, seed: 7, options: {length: quick}}
  after: [red, Big, red, Big, red, Big, red, Big, red, Fluffy, red, red, blue, Big, blue, Fluffy, blue, blue]
  words:
    dig: [dig, {}]
company:
  host: {game: hedgehog, players: [Mia, Ben], first: Mia}
  values: {need: [I need a drink], i_am: [Ben], be_animal: [fox]}
  words:
    tell me a story: [story, {}]
    a story about the robin: [story, {about: robin}]
    a riddle: [riddle, {}]
    tell me a joke: [joke, {}]
    play a lullaby: [lullaby, {}]
    you play, I'll listen: [watch, {}]
    I need a drink: [need, {need: drink}]
    I'm Ben: [i_am, {player: Ben}]
    I want to be the fox: [be_animal, {animal: fox}]
story_page:
  host: {game: hedgehog, players: [Mia]}
  after: [a riddle]
  words:
    I give up: [story_choice, {}]
    no more story: [step_in, {}]
grown_up:
  host: {game: hedgehog, players: [Mia]}
  after: [I can't breathe]
  words:
    the grown-up is here: [answered, {}]
