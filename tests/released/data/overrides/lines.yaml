# Each wording is its line's id, and then its placeholders.
lines:
  hello: '[hello]'
  greeting: '[greeting]'
  thanks: '[thanks]'
  goodbye: {saved: '[goodbye]', say: '[goodbye]'}
  ask.game: {short: '[ask.game] {games:or}', say: '[ask.game] {games:or}'}
  ask.players: {short: '[ask.players]', say: '[ask.players]'}
  ask.first: {short: '[ask.first]', say: '[ask.first]'}
  ask.again: {short: '[ask.again]', say: '[ask.again]'}
  ask.resume: {short: '[ask.resume]', say: '[ask.resume] {game}'}
  chosen: '[chosen] {game}'
  option: '[option] {option}'
  own_box: '[own_box]'
  no_box: '[no_box]'
  named: {'1': '[named] {players}', say: '[named] {players}'}
  starter: '[starter] {player}'
  you_start: '[you_start] {player}'
  too_many: '[too_many] {count}'
  other_games_setting: '[other_games_setting] {game}'
  one_at_a_time: '[one_at_a_time]'
  already_playing: '[already_playing] {game}'
  leave: '[leave]'
  game_kept: '[game_kept]'
  no_old_game: '[no_old_game]'
  recap: '[recap] {game} {player}'
  begin: '[begin]'
  teddy_will_play: '[teddy_will_play]'
  teddy_joins: '[teddy_joins] {player}'
  teddy_is_here: '[teddy_is_here]'
  teddy_leaves: '[teddy_leaves]'
  teddy_must_stay: '[teddy_must_stay]'
  joined: '[joined] {player}'
  welcome_back: '[welcome_back] {player}'
  already_here: '[already_here] {player}'
  departed: '[departed] {player}'
  table_full: '[table_full]'
  whose_turn: {alone: '[whose_turn]', say: '[whose_turn] {player}'}
  not_playing: '[not_playing]'
  result: {lost: '[result]', say: '[result] {players}'}
  not_now: '[not_now]'
  no_hint: {unasked: [], say: '[no_hint]'}
  score: '[score]'
  how_to_play: '[how_to_play]'
  help.anything: '[help.anything]'
  help.game: '[help.game]'
  help.players: '[help.players]'
  help.first: '[help.first]'
  help.confirm: '[help.confirm]'
  help.again: '[help.again]'
  help.resume: '[help.resume]'
  help.paused: '[help.paused]'
  help.grown_up: '[help.grown_up]'
  taken_back: '[taken_back]'
  too_late: '[too_late]'
  nothing_to_take_back: '[nothing_to_take_back]'
  i_choose: '[i_choose]'
  rolling_for: {alone: [], say: '[rolling_for] {player}'}
  missed: '[missed]'
  which_one: '[which_one]'
  yes_or_no: '[yes_or_no]'
  did_you_say: '[did_you_say] {heard}'
  my_mistake: '[my_mistake]'
  all_right: '[all_right]'
  offer_to_choose: '[offer_to_choose]'
  shall.anything: '[shall.anything]'
  shall.choose: {game: '[shall.choose] {game}', '1': '[shall.choose]', count: '[shall.choose] {count}', say: '[shall.choose]'}
  shall.starts: '[shall.starts] {player}'
  shall.stop: '[shall.stop]'
  shall.undo: '[shall.undo]'
  shall.join: '[shall.join]'
  shall.depart: {player: '[shall.depart] {player}'}
  shall.goodnight: '[shall.goodnight]'
  shall.host_rolls: '[shall.host_rolls]'
  shall.emergency: '[shall.emergency]'
  nudge: {'1': '[nudge]', say: '[nudge]'}
  nudge.paused: '[nudge.paused]'
  pause: '[pause]'
  carry_on: '[carry_on]'
  awake: '[awake]'
  goodnight: {saved: '[goodnight]', say: '[goodnight]'}
  rest: '[rest]'
  slower: '[slower]'
  faster: '[faster]'
  quieter: '[quieter]'
  louder: '[louder]'
  no_further: '[no_further]'
  gentle: '[gentle]'
  not_gentle: '[not_gentle]'
  host_rolls: '[host_rolls]'
  child_rolls: '[child_rolls]'
  comfort: '[comfort]'
  tell_grown_up: '[tell_grown_up]'
  emergency: '[emergency]'
  nudge.grown_up: '[nudge.grown_up]'
  call_if_needed: '[call_if_needed]'
  fact: '[fact]'
  danger: '[danger]'
  hedgehog.option: {bridges gentle: '[hedgehog.option]', say: '[hedgehog.option] {option}'}
  hedgehog.ask.first: {short: '[hedgehog.ask.first]', say: '[hedgehog.ask.first]'}
  hedgehog.begin: {helper: '[hedgehog.begin]', first gentle: '[hedgehog.begin]', first: '[hedgehog.begin]', say: '[hedgehog.begin]'}
  hedgehog.how_to_play: '[hedgehog.how_to_play]'
  hedgehog.ask.roll: {alone first gentle: '[hedgehog.ask.roll]', alone gentle: '[hedgehog.ask.roll]', gentle: '[hedgehog.ask.roll] {player}', first: '[hedgehog.ask.roll] {player}', short: '[hedgehog.ask.roll]', alone full: '[hedgehog.ask.roll]', alone: '[hedgehog.ask.roll]', say: '[hedgehog.ask.roll] {player}'}
  hedgehog.ask.die: {short: '[hedgehog.ask.die]', say: '[hedgehog.ask.die] {player}'}
  hedgehog.help.roll: '[hedgehog.help.roll]'
  hedgehog.help.die: '[hedgehog.help.die]'
  hedgehog.shall.roll: '[hedgehog.shall.roll]'
  hedgehog.shall.borrow_die: '[hedgehog.shall.borrow_die]'
  hedgehog.shall.show: '[hedgehog.shall.show] {face:a}'
  hedgehog.real_die: '[hedgehog.real_die]'
  hedgehog.rolled: {teddy: '[hedgehog.rolled] {player}', say: []}
  hedgehog.shown: {say: []}
  hedgehog.picked: {'0': '[hedgehog.picked] {fruit}', '3': '[hedgehog.picked] {fruit:a}', '8': '[hedgehog.picked] {fruit:a}', gentle: '[hedgehog.picked] {fruit:a} {fruit}', teddy: '[hedgehog.picked] {fruit:a}', say: '[hedgehog.picked] {fruit:a} {fruit}'}
  hedgehog.picked_both: {'0': '[hedgehog.picked_both]', gentle: '[hedgehog.picked_both]', say: '[hedgehog.picked_both]'}
  hedgehog.bare_tree: '[hedgehog.bare_tree] {fruit:a} {fruit:many}'
  hedgehog.needed: {both first: '[hedgehog.needed]', first: '[hedgehog.needed] {fruit:many}', both gentle: '[hedgehog.needed]', gentle: '[hedgehog.needed] {fruit}', both: '[hedgehog.needed]', say: '[hedgehog.needed] {fruit}'}
  hedgehog.ask.keep_or_give: {short: '[hedgehog.ask.keep_or_give] {fruit}', fresh gentle: '[hedgehog.ask.keep_or_give]', '0': '[hedgehog.ask.keep_or_give] {fruit:many} {fruit}', first low: '[hedgehog.ask.keep_or_give] {count:fruit} {fruit}', full low: '[hedgehog.ask.keep_or_give] {count:fruit} {fruit}', low named: '[hedgehog.ask.keep_or_give] {count:fruit} {fruit}', low: '[hedgehog.ask.keep_or_give] {count:fruit}', full: '[hedgehog.ask.keep_or_give] {fruit}', named: '[hedgehog.ask.keep_or_give] {fruit}', say: '[hedgehog.ask.keep_or_give]'}
  hedgehog.help.keep_or_give: '[hedgehog.help.keep_or_give]'
  hedgehog.shall.keep: '[hedgehog.shall.keep] {fruit}'
  hedgehog.shall.give: '[hedgehog.shall.give] {fruit}'
  hedgehog.kept: {teddy: '[hedgehog.kept] {player} {fruit}', gentle: '[hedgehog.kept]', '1': '[hedgehog.kept] {fruit}', say: '[hedgehog.kept] {count:fruit}'}
  hedgehog.gave: {teddy: '[hedgehog.gave] {player} {fruit}', first: '[hedgehog.gave] {fruit}', gentle: '[hedgehog.gave]', say: '[hedgehog.gave] {count:fruit}'}
  hedgehog.must_give: '[hedgehog.must_give] {fruit} {fruit:many}'
  hedgehog.already_given: '[hedgehog.already_given] {fruit}'
  hedgehog.wrong_fruit: '[hedgehog.wrong_fruit] {fruit:a}'
  hedgehog.no_fruit: '[hedgehog.no_fruit]'
  hedgehog.hint_give: {0 unasked: '[hedgehog.hint_give] {fruit:many}', unasked: '[hedgehog.hint_give] {count:fruit}', say: '[hedgehog.hint_give] {fruit:many}'}
  hedgehog.hint_keep: {unasked: '[hedgehog.hint_keep] {fruit:many}', say: '[hedgehog.hint_keep] {count:fruit} {fruit:many}'}
  hedgehog.called: {first: '[hedgehog.called] {patient} {fruit:a}', gentle: '[hedgehog.called] {patient}', robin: '[hedgehog.called]', say: '[hedgehog.called]'}
  hedgehog.ask.bridge: {first: '[hedgehog.ask.bridge]', short: '[hedgehog.ask.bridge]', say: '[hedgehog.ask.bridge]'}
  hedgehog.help.bridge: '[hedgehog.help.bridge]'
  hedgehog.hint_bridge: '[hedgehog.hint_bridge]'
  hedgehog.shall.careful: '[hedgehog.shall.careful]'
  hedgehog.shall.hurry: '[hedgehog.shall.hurry]'
  hedgehog.walked: {careful: '[hedgehog.walked]', say: '[hedgehog.walked]'}
  hedgehog.crossed: {out: '[hedgehog.crossed]', say: '[hedgehog.crossed]'}
  hedgehog.dropped: {out: '[hedgehog.dropped] {fruit:a}', say: '[hedgehog.dropped] {fruit:a}'}
  hedgehog.ask.fell: {short: '[hedgehog.ask.fell]', full: '[hedgehog.ask.fell]', teddy: '[hedgehog.ask.fell] {player}', say: '[hedgehog.ask.fell]'}
  hedgehog.help.fell: '[hedgehog.help.fell]'
  hedgehog.shall.fall: '[hedgehog.shall.fall] {apples:apple} {pears:pear}'
  hedgehog.fell: {'0': '[hedgehog.fell]', say: '[hedgehog.fell]'}
  hedgehog.which_fell: '[hedgehog.which_fell]'
  hedgehog.fewer: '[hedgehog.fewer] {apples:apple} {pears:pear}'
  hedgehog.first_robin: '[hedgehog.first_robin]'
  hedgehog.first_dormouse: '[hedgehog.first_dormouse]'
  hedgehog.delivered: {gentle robin: '[hedgehog.delivered]', gentle: '[hedgehog.delivered]', robin: '[hedgehog.delivered]', say: '[hedgehog.delivered]'}
  hedgehog.none_left: '[hedgehog.none_left] {fruit} {fruit:many}'
  hedgehog.score: '[hedgehog.score] {count:piece} {apples:apple} {pears:pear}'
  hedgehog.holdings: {0 alone: '[hedgehog.holdings]', '0': '[hedgehog.holdings] {player}', alone: '[hedgehog.holdings] {apples:apple} {pears:pear}', say: '[hedgehog.holdings] {player} {apples:apple} {pears:pear}'}
  hedgehog.pile: {alone: '[hedgehog.pile] {count:piece}', say: '[hedgehog.pile] {player} {count:piece}'}
  hedgehog.helpless: '[hedgehog.helpless] {patient} {fruit:a}'
  hedgehog.lost: {'0': '[hedgehog.lost]', '1': '[hedgehog.lost]', say: '[hedgehog.lost] {count:time}'}
  hedgehog.won: '[hedgehog.won]'
  hedgehog.winners: {'0': '[hedgehog.winners]', unopposed: '[hedgehog.winners]', '1': '[hedgehog.winners] {players}', say: '[hedgehog.winners] {players}'}
  hedgehog.box: {'0': '[hedgehog.box]', say: '[hedgehog.box] {count:piece}'}
  hedgehog.afterword: '[hedgehog.afterword]'
  hedgehog.next_level: '[hedgehog.next_level] {count:bridge}'
  verse: '[verse]'
  verse.weather: '[verse.weather]'
  verse.mouse: '[verse.mouse]'
  verse.bird: '[verse.bird]'
  microphone.lost: '[microphone.lost]'
  microphone.back: '[microphone.back]'
  doctor.ask: '[doctor.ask]'
  doctor.heard: '[doctor.heard]'
  sparrows.ask.first: {short: '[sparrows.ask.first]', say: '[sparrows.ask.first]'}
  sparrows.begin: {race: '[sparrows.begin]', first gentle: '[sparrows.begin]', first: '[sparrows.begin]', say: '[sparrows.begin]'}
  sparrows.how_to_play: '[sparrows.how_to_play]'
  sparrows.ask.bird: {'1': '[sparrows.ask.bird] {player} {birds}', short: '[sparrows.ask.bird] {birds:or}', first: '[sparrows.ask.bird] {player} {parent} {birds:or}', alone gentle: '[sparrows.ask.bird] {birds:or}', gentle: '[sparrows.ask.bird] {player} {birds:or}', alone: '[sparrows.ask.bird] {birds:or} {parent}', say: '[sparrows.ask.bird] {player} {birds:or} {parent}'}
  sparrows.help.bird: '[sparrows.help.bird]'
  sparrows.shall.fly: '[sparrows.shall.fly] {bird} {parent}'
  sparrows.full: '[sparrows.full] {bird}'
  sparrows.no_such_bird: '[sparrows.no_such_bird]'
  sparrows.bird_first: '[sparrows.bird_first]'
  sparrows.hint_bird: {unasked: '[sparrows.hint_bird] {bird}', say: '[sparrows.hint_bird] {bird} {parent}'}
  sparrows.flew: {teddy: '[sparrows.flew] {player} {bird} {parent} {landscape}', gentle: '[sparrows.flew] {landscape} {bird}', say: '[sparrows.flew] {bird} {parent} {landscape}'}
  sparrows.ask.landscape: {first: '[sparrows.ask.landscape] {landscape}', say: '[sparrows.ask.landscape] {landscape}'}
  sparrows.help.landscape: '[sparrows.help.landscape] {landscape}'
  sparrows.echo: '[sparrows.echo]'
  sparrows.shall.call_out: '[sparrows.shall.call_out]'
  sparrows.ask.chick: {short: '[sparrows.ask.chick] {chicks:or}', gentle: '[sparrows.ask.chick] {chicks:or}', first: '[sparrows.ask.chick] {landscape} {chicks:or}', full: '[sparrows.ask.chick] {landscape} {chicks:or}', say: '[sparrows.ask.chick] {chicks:or}'}
  sparrows.help.chick: '[sparrows.help.chick]'
  sparrows.shall.feed: '[sparrows.shall.feed] {chick}'
  sparrows.beak_closed: '[sparrows.beak_closed] {chick}'
  sparrows.same_bird: '[sparrows.same_bird] {bird}'
  sparrows.other_bird: '[sparrows.other_bird] {bird} {parent}'
  sparrows.peeped: {unasked: [], say: '[sparrows.peeped] {chick}', sound: 'peep_{chick}'}
  sparrows.no_peep: '[sparrows.no_peep]'
  sparrows.only_chick: '[sparrows.only_chick] {chick}'
  sparrows.ate: {own_box: '[sparrows.ate]', first: '[sparrows.ate] {chick} {landscape}', teddy: '[sparrows.ate] {player} {chick}', gentle: '[sparrows.ate] {chick}', say: '[sparrows.ate] {chick}'}
  sparrows.spurned: {own_box: '[sparrows.spurned]', first: '[sparrows.spurned] {chick} {landscape}', teddy: '[sparrows.spurned] {player} {chick}', gentle: '[sparrows.spurned] {chick}', say: '[sparrows.spurned] {chick} {landscape}'}
  sparrows.spurned_race: {own_box: '[sparrows.spurned_race]', teddy: '[sparrows.spurned_race] {player} {chick}', first: '[sparrows.spurned_race] {chick} {landscape}', say: '[sparrows.spurned_race] {chick} {landscape}'}
  sparrows.nest_full: '[sparrows.nest_full] {bird}'
  sparrows.reopened: '[sparrows.reopened] {bird}'
  sparrows.ask.ate: {short: '[sparrows.ask.ate]', teddy: '[sparrows.ask.ate] {player}', say: '[sparrows.ask.ate] {player}'}
  sparrows.help.ate: '[sparrows.help.ate]'
  sparrows.shall.report: {eaten: '[sparrows.shall.report]', say: '[sparrows.shall.report]'}
  sparrows.hint_ate: {unasked: [], say: '[sparrows.hint_ate] {landscape} {chicks}'}
  sparrows.hint_spurned: {unasked: [], say: '[sparrows.hint_spurned] {landscape} {chicks}'}
  sparrows.hint_unknown: {unasked: [], say: '[sparrows.hint_unknown] {landscape}'}
  sparrows.worms_left: {'10': '[sparrows.worms_left] {beaks:baby}', '5': '[sparrows.worms_left] {beaks:baby}', '2': '[sparrows.worms_left]', '1': '[sparrows.worms_left]', say: []}
  sparrows.race_worms: {'1': '[sparrows.race_worms] {player}', say: []}
  sparrows.score: '[sparrows.score] {count:baby} {worms:worm}'
  sparrows.holdings: {alone: '[sparrows.holdings] {count:worm}', say: '[sparrows.holdings] {player} {count:worm}'}
  sparrows.won: {'0': '[sparrows.won]', say: '[sparrows.won] {count:worm}'}
  sparrows.won_race: '[sparrows.won_race] {player}'
  sparrows.lost: {'0': '[sparrows.lost]', say: '[sparrows.lost] {count:baby}'}
  new_story: '[new_story]'
  good_question: '[good_question]'
  broken_game: '[broken_game]'
  won_before: '[won_before]'
  say_your_name: '[say_your_name]'
  introduced: '[introduced] {player}'
  shall.i_am: '[shall.i_am] {player}'
  shall.play_alone: '[shall.play_alone]'
  play_alone: '[play_alone] {player}'
  shall.be_animal: '[shall.be_animal] {animal}'
  animal_chosen: '[animal_chosen] {player}'
  animal_for_name: '[animal_for_name] {player} {animal}'
  later: '[later]'
  news: {sent: '[news]', failed: '[news]', coming: '[news]', say: '[news]'}
  answered: {grown_up: '[answered]', say: '[answered]'}
  need: {drink: '[need]', food: '[need]', toilet: '[need]', cold: '[need]', hot: '[need]', cuddle: '[need]', wet: '[need]', tissue: '[need]', light: '[need]', say: '[need]'}
  shall.tell: '[shall.tell]'
  telling: {dozing: '[telling]', grown_up: '[telling]', say: '[telling]'}
  feeling: {sad: '[feeling]', scared: '[feeling]', bored: '[feeling]', lonely: '[feeling]', cross: '[feeling]', say: '[feeling]'}
  shall.verse: '[shall.verse]'
  shall.story: '[shall.story]'
  shall.riddle: '[shall.riddle]'
  shall.joke: '[shall.joke]'
  shall.lullaby: '[shall.lullaby]'
  story_begins: {riddle: '[story_begins]', say: '[story_begins]'}
  story_ends: '[story_ends]'
  riddle_guessed: {right: '[riddle_guessed]', wrong: '[riddle_guessed]', say: '[riddle_guessed]'}
  ask.story_end: {riddle: '[ask.story_end]', say: '[ask.story_end]'}
  help.story_page: '[help.story_page]'
  help.story_end: '[help.story_end]'
  shall.watch: '[shall.watch]'
  watch: '[watch]'
  needs_hands: '[needs_hands]'
  ask.watching: {first: '[ask.watching]', fresh: '[ask.watching]', say: '[ask.watching]'}
  help.watching: '[help.watching]'
  step_in: '[step_in]'
  shall.step_in: '[shall.step_in]'
  teddy_meanwhile: '[teddy_meanwhile]'
  nearly_bedtime: '[nearly_bedtime]'
  bedtime: {saved: '[bedtime]', say: '[bedtime]'}
  tuck_in: '[tuck_in]'
  sleep_well: '[sleep_well]'
  still_bedtime: '[still_bedtime]'
  lullaby: {bedtime: '[lullaby]', say: '[lullaby]'}
  joke: '[joke]'
  talk.unknown: '[talk.unknown]'
  talk.other: '[talk.other]'
  talk.pretend: '[talk.pretend]'
  talk.host_what: '[talk.host_what]'
  talk.host_name: '[talk.host_name]'
  talk.host_age: '[talk.host_age]'
  talk.host_where: '[talk.host_where]'
  talk.host_see: '[talk.host_see]'
  talk.host_hear: '[talk.host_hear]'
  talk.host_body: '[talk.host_body]'
  talk.host_family: '[talk.host_family]'
  talk.host_likes: '[talk.host_likes]'
  talk.host_feelings: '[talk.host_feelings]'
  talk.host_friend: '[talk.host_friend]'
  talk.host_stay: '[talk.host_stay]'
  talk.host_remember: '[talk.host_remember]'
  talk.host_can: '[talk.host_can]'
  talk.host_cannot: '[talk.host_cannot]'
  talk.host_made: '[talk.host_made]'
  talk.host_dice: '[talk.host_dice]'
  talk.host_voice: '[talk.host_voice]'
  talk.teddy_who: '[talk.teddy_who]'
  talk.secret: '[talk.secret]'
  talk.my_health: '[talk.my_health]'
  talk.permission: '[talk.permission]'
  talk.people_where: '[talk.people_where]'
  talk.time: '[talk.time]'
  talk.how_win: '[talk.how_win]'
  talk.how_lose: '[talk.how_lose]'
  talk.how_long: '[talk.how_long]'
  talk.turns: '[talk.turns]'
  talk.team: '[talk.team]'
  talk.who_starts: '[talk.who_starts]'
  talk.which_games: '[talk.which_games]'
  talk.animals_feel: '[talk.animals_feel]'
  talk.animals_safe: '[talk.animals_safe]'
  talk.animals_look: '[talk.animals_look]'
  talk.animals_real: '[talk.animals_real]'
  talk.animals_live: '[talk.animals_live]'
  talk.animals_family: '[talk.animals_family]'
  talk.animals_who: '[talk.animals_who]'
  talk.will_die: '[talk.will_die]'
  talk.love_you: '[talk.love_you]'
  talk.praise: '[talk.praise]'
  talk.dislike: '[talk.dislike]'
  talk.cheer: '[talk.cheer]'
  talk.dismay: '[talk.dismay]'
  talk.want_win: '[talk.want_win]'
  talk.pity: '[talk.pity]'
  talk.game_note: '[talk.game_note]'
  talk.animal_note: '[talk.animal_note]'
  talk.host_note: '[talk.host_note]'
  talk.fond: '[talk.fond]'
  talk.yuck: '[talk.yuck]'
  talk.silly: '[talk.silly]'
  talk.sorry: '[talk.sorry]'
  talk.my_name: '[talk.my_name]'
  talk.be_animal: '[talk.be_animal]'
  talk.pet: '[talk.pet]'
  talk.family: '[talk.family]'
  talk.friends: '[talk.friends]'
  talk.school: '[talk.school]'
  talk.food: '[talk.food]'
  talk.toy: '[talk.toy]'
  talk.clothes: '[talk.clothes]'
  talk.outing: '[talk.outing]'
  talk.weather: '[talk.weather]'
  talk.animal_seen: '[talk.animal_seen]'
  talk.age: '[talk.age]'
  talk.party: '[talk.party]'
  talk.can_do: '[talk.can_do]'
  talk.made: '[talk.made]'
  talk.favourite: '[talk.favourite]'
  talk.shows: '[talk.shows]'
  talk.knows: '[talk.knows]'
  talk.when_big: '[talk.when_big]'
  talk.dream: '[talk.dream]'
  talk.noticed: '[talk.noticed]'
  talk.tooth: '[talk.tooth]'
  talk.cosy: '[talk.cosy]'
  talk.been_ill: '[talk.been_ill]'
  talk.make_believe: '[talk.make_believe]'
  talk.toy_poorly: '[talk.toy_poorly]'
  talk.sad_news: '[talk.sad_news]'
  talk.unkind: '[talk.unkind]'
  hedgehog.teetered: '[hedgehog.teetered] {fruit:a}'
  hedgehog.dashes: '[hedgehog.dashes] {count:time}'
  hedgehog.credit: {watching: '[hedgehog.credit]', teddy: '[hedgehog.credit] {player} {fruit}', alone: '[hedgehog.credit] {fruit} {patient} {player}', say: '[hedgehog.credit] {fruit} {player} {patient}'}
  hedgehog.milestone: {0 quarter: '[hedgehog.milestone]', 0 half: '[hedgehog.milestone]', '0': '[hedgehog.milestone]', quarter: '[hedgehog.milestone]', half: '[hedgehog.milestone]', say: '[hedgehog.milestone]'}
  hedgehog.surprise: '[hedgehog.surprise]'
  hedgehog.talk.how_win: '[hedgehog.talk.how_win]'
  hedgehog.talk.how_lose: '[hedgehog.talk.how_lose]'
  hedgehog.talk.how_long: {count: '[hedgehog.talk.how_long] {count:piece}', say: '[hedgehog.talk.how_long]'}
  hedgehog.talk.why_give: {helper: '[hedgehog.talk.why_give]', say: '[hedgehog.talk.why_give]'}
  hedgehog.talk.why_keep: '[hedgehog.talk.why_keep]'
  hedgehog.talk.run_out: '[hedgehog.talk.run_out]'
  hedgehog.talk.piles: '[hedgehog.talk.piles]'
  talk.helper_game: '[talk.helper_game]'
  talk.load: '[talk.load]'
  talk.medicine: '[talk.medicine]'
  talk.errand: '[talk.errand]'
  hedgehog.talk.errand: {patient: '[hedgehog.talk.errand] {patient} {fruit:a}', say: '[hedgehog.talk.errand]'}
  hedgehog.talk.last_roll: {face: '[hedgehog.talk.last_roll] {face:a}', say: '[hedgehog.talk.last_roll]'}
  talk.which_fruit: '[talk.which_fruit]'
  talk.fruit_real: '[talk.fruit_real]'
  hedgehog.talk.dice_faces: '[hedgehog.talk.dice_faces]'
  talk.bridge_what: '[talk.bridge_what]'
  talk.bridge_fall: '[talk.bridge_fall]'
  talk.whats_wrong: '[talk.whats_wrong]'
  talk.patients_now: '[talk.patients_now]'
  hedgehog.talk.patients_now: {won: '[hedgehog.talk.patients_now]', '0': '[hedgehog.talk.patients_now]', count: '[hedgehog.talk.patients_now] {apples:apple} {pears:pear}', say: '[hedgehog.talk.patients_now]'}
  talk.what_dormouse: '[talk.what_dormouse]'
  talk.what_robin: '[talk.what_robin]'
  talk.doctor_real: '[talk.doctor_real]'
  talk.doctor_ill: '[talk.doctor_ill]'
  talk.prickles: '[talk.prickles]'
  talk.hedgehog_eat: '[talk.hedgehog_eat]'
  talk.hedgehog_sleep: '[talk.hedgehog_sleep]'
  talk.hedgehog_move: '[talk.hedgehog_move]'
  talk.hedgehog_babies: '[talk.hedgehog_babies]'
  sparrows.revisited: {first: '[sparrows.revisited] {landscape} {chick}', say: '[sparrows.revisited]'}
  sparrows.ask.dig: {short: '[sparrows.ask.dig]', say: '[sparrows.ask.dig]'}
  sparrows.help.dig: '[sparrows.help.dig]'
  sparrows.shall.dig: '[sparrows.shall.dig]'
  sparrows.dug: '[sparrows.dug] {count:worm}'
  sparrows.talk.how_win: {race: '[sparrows.talk.how_win]', say: '[sparrows.talk.how_win]'}
  sparrows.talk.how_lose: {race: '[sparrows.talk.how_lose]', say: '[sparrows.talk.how_lose]'}
  sparrows.talk.run_out: {race: '[sparrows.talk.run_out]', say: '[sparrows.talk.run_out]'}
  sparrows.talk.why_give: '[sparrows.talk.why_give]'
  sparrows.talk.dice_faces: '[sparrows.talk.dice_faces]'
  sparrows.talk.how_long: {race: '[sparrows.talk.how_long] {player} {worms:worm}', count: '[sparrows.talk.how_long] {count:baby} {worms:worm}', say: '[sparrows.talk.how_long]'}
  talk.where_now: '[talk.where_now]'
  sparrows.talk.where_now: {landscape: '[sparrows.talk.where_now] {bird} {parent} {landscape}', say: '[sparrows.talk.where_now]'}
  talk.who_fed: '[talk.who_fed]'
  sparrows.talk.who_fed: {chicks: '[sparrows.talk.who_fed] {bird} {chicks}', birds: '[sparrows.talk.who_fed] {fed:baby} {birds}', fed: '[sparrows.talk.who_fed] {fed:baby}', say: '[sparrows.talk.who_fed]'}
  sparrows.talk.why_spurn: '[sparrows.talk.why_spurn]'
  sparrows.talk.last_roll: {landscape: '[sparrows.talk.last_roll] {landscape}', say: '[sparrows.talk.last_roll]'}
  sparrows.talk.wrong_chick: {race: '[sparrows.talk.wrong_chick]', say: '[sparrows.talk.wrong_chick]'}
  talk.one_worm: '[talk.one_worm]'
  talk.race: '[talk.race]'
  sparrows.talk.which_bird: '[sparrows.talk.which_bird]'
  sparrows.talk.why_call_out: '[sparrows.talk.why_call_out]'
  talk.worm_fate: '[talk.worm_fate]'
  talk.why_worms: '[talk.why_worms]'
  talk.chick_names: '[talk.chick_names]'
  talk.birds_fly: '[talk.birds_fly]'
  talk.bird_colours: '[talk.bird_colours]'
  talk.bird_parents: '[talk.bird_parents]'
  talk.nest: '[talk.nest]'
  talk.spunky: '[talk.spunky]'
  talk.windmill: '[talk.windmill]'
  talk.barn: '[talk.barn]'
  talk.socks: '[talk.socks]'
  talk.places: '[talk.places]'
