# Made-up words, which no phrase of ours will ever clash with.
phrases:
  emergency: fetzagesh
  grown_up: vutzadaf
  sore_throat: fembabort
  poorly: graxilop
  feel_bad: ploskugesh
  stop: plovregesh
  goodnight: gravregesh
  wait: kimbabort
  carry_on: jutzabort
  repeat: fetzazum
  help: gratzalop
  how_to_play: juvrebort
  whose_turn: plombagesh
  how_many: vuxizum
  score: juxinik
  hint: feskubort
  you_choose: grambadaf
  undo: vuskunik
  'yes': juskugesh
  'no': zovrebort
  choose: 'zongonik {game}'
  other_game: graxigesh
  play_again: zovrelop
  old_game: kimbanik
  starts: 'dwitzanik {player}'
  me: kingolop
  nobody: kirlulop
  teddy_joins: vuvregesh
  teddy_leaves: ferlugesh
  join: juskuzum
  come_back: grarludaf
  depart: 'kitzalop {player}'
  gentle: fevregesh
  not_gentle: plorlulop
  host_rolls: graxinik
  child_rolls: grarluzum
  slower: jumbalop
  faster: ploskulop
  quieter: plovrezum
  louder: ferlubort
  verse: kiskulop
  fact: graskugesh
  danger: feskuzum
  greeting: kirlugesh
  thanks: vuskugesh
  hedgehog.roll: fexibort
  hedgehog.borrow_die: dwirlunik
  hedgehog.keep: vutzazum
  hedgehog.give: zoxigesh
  hedgehog.careful: grarlugesh
  hedgehog.hurry: jungolop
  hedgehog.show: 'fevredaf {face}'
  hedgehog.fall: grangozum
  sparrows.fly: 'dwingodaf {bird}'
  sparrows.feed: 'fevrelop {chick}'
  sparrows.call_out: 'vungozum {place}'
  sparrows.report: 'plotzabort {meal}'
  story: thruzinax
  riddle: thruzifid
  joke: thruzilub
  lullaby: thruzitek
  watch: thrupunax
  step_in: thrupufid
  story_choice: thrupulub
  need: 'thruputek {need}'
  answered: thrugenax
  i_am: 'thrugefid {player}'
  be_animal: 'thrugelub {chosen_animal:animal}'
  sparrows.dig: thrugetek
