# Adds to, or replaces, every released name. `check` reports any that nothing uses any more.
words:
  and: x
  or: x
  animals: {1: Panda, 2: Zebra, 3: Kangaroo, 4: Dolphin, 5: Octopus}
  teddy: {1: Teddy, 2: Teddy Bear, 3: Bear, 4: Big Bear, 5: Brown Bear}
  0: {one: x, of: x}
  1: x
  2: x
  3: x
  4: x
  5: x
  6: x
  7: x
  8: x
  9: x
  10: x
  11: x
  12: x
  13: x
  14: x
  15: x
  16: x
  17: x
  18: x
  19: x
  20: x
  21: x
  22: x
  23: x
  24: x
  25: x
  26: x
  27: x
  28: x
  29: x
  30: x
  31: x
  32: x
  33: x
  34: x
  35: x
  36: x
  hedgehog: x
  variant_helper: x
  variant_classic: x
  bridges_0: x
  bridges_2: x
  bridges_3: x
  hedgehog.apple: {one: x, many: x, a: x}
  hedgehog.pear: {one: x, many: x, a: x}
  hedgehog.both: {one: x, many: x, a: x}
  hedgehog.piece: {one: x, many: x}
  hedgehog.time: {one: x, many: x}
  hedgehog.bridge: {one: x, many: x}
  hedgehog.robin: {one: x, a: x}
  hedgehog.dormouse: {one: x, a: x}
  screen.wishes: {repeat: say it again, grown_up: I need help, goodnight: good night, other_game: a different game}
  screen.buttons: {repeat: x, grown_up: x, goodnight: x, other_game: x, dim: x, hedgehog.keep: x, hedgehog.give: x}
  screen.page: {title: x, players: x, answers: x, wishes: x, heard: x, turn: x, winner: x, away: x}
  screen.host: {talking: x, listening: x, waiting: x, resting: x, offline: x}
  screen.plates: {lobby: x, paused: x, grown_up: x, dozing: x, goodbye: x, won: x, lost: x}
  screen.hedgehog: {board: x, pile: x}
  screen.sparrows: {board: x, family: x, none: x, pile: x}
  sparrows: x
  variant_race: x
  side_a: x
  side_b: x
  sparrows.big: x
  sparrows.fluffy: x
  sparrows.tiny: x
  sparrows.worm: {one: x, many: x}
  sparrows.baby: {one: x, many: x}
  alert.title: {danger: x, need: x, trial: x}
  alert.body: {danger: x, need: x, trial: x, words: x, again: x}
  alert.need: {drink: x, food: x, toilet: x, cold: x, hot: x, cuddle: x, wet: x, tissue: x, light: x}
  listener: x
  length_full: x
  length_quick: x
lists:
  count: {1: zovrenik, 2: juskulop, 3: jutzanik, 4: kiskudaf, 5: juxizum, 6: dwingobort, 7: kixizum, 8: kitzabort, 9: gratzanik, 10: zovregesh}
  box: {own: dwivregesh, none: vurlulop}
  companion: {teddy: jutzazum}
  game: {hedgehog: grambanik, sparrows: vuvrebort}
  game_hint: {hedgehog: fengonik, sparrows: juvrezum}
  variant: {helper: vutzalop, classic: zotzalop, race: gratzabort}
  bridges: {0: plorlugesh, 2: zombazum, 3: plotzazum}
  hedgehog.fruit: {apple: fetzabort, pear: grangogesh, both: vuxinik}
  hedgehog.face: {apple: dwirlugesh, pear: dwimbadaf, both: zoskulop, robin: kingozum, dormouse: ferlulop}
  hedgehog.unnamed: {fruit: kimbazum}
  hedgehog.apples: {1: vuvrenik, 2: zoskuzum, 3: zorlulop, 4: ferludaf}
  hedgehog.pears: {1: zoskunik, 2: fevrebort, 3: dwiskudaf, 4: jutzagesh}
  side: {a: dwivrebort, b: ploskuzum}
  sparrows.bird: {red: kirludaf, blue: grarlunik, green: graskunik, yellow: plombanik}
  sparrows.other_colour: {other: kitzazum}
  sparrows.parent: {bird: graskulop, mummy: jurlugesh, daddy: graxidaf}
  sparrows.chick: {big: dwiskulop, fluffy: dwitzagesh, tiny: dwitzadaf}
  sparrows.near_chick: {fluffy: vuvrelop, tiny: jungozum}
  sparrows.bare_chick: {big: zongozum, fluffy: fetzalop, tiny: fengozum}
  sparrows.place: {socks: dwimbagesh, flowers: dwimbazum, pond: grambabort, barn: jurlunik, windmill: zotzadaf, castle: gravrelop}
  sparrows.meal: {eaten: dwimbanik, spurned: plorlunik}
  about: {hedgehog: blorkanax, robin: blorkafid, dormouse: blorkalub, sparrows: blorkatek}
  need: {drink: blormonax, food: blormofid, toilet: blormolub, cold: blormotek, hot: blorzinax, cuddle: blorzifid, wet: blorzilub, tissue: blorzitek, light: blorpunax}
  feeling: {sad: blorpufid, scared: blorpulub, bored: blorputek, lonely: blorgenax, cross: blorgefid}
  chosen_animal: {fox: blorgelub, cat: blorgetek, puppy: snevkanax, bunny: snevkafid, lion: snevkalub, tiger: snevkatek, monkey: snevmonax, elephant: snevmofid, giraffe: snevmolub, penguin: snevmotek, owl: snevzinax, frog: snevzifid, pony: snevzilub, shark: snevzitek, dinosaur: snevpunax, dragon: snevpufid, unicorn: snevpulub, panda: snevputek, zebra: snevgenax, kangaroo: snevgefid, dolphin: snevgelub, octopus: snevgetek}
  length: {quick: thrukanax, full: thrukafid}
rules:
  things: zorlugesh
  person: zotzazum
  teddy: kixigesh
  someone: ploskudaf
  wants_in: fembazum
  speak: juvregesh
  rather: plongonik
  body: dwivredaf
  grown_up: ploxinik
  hedgehog_name: graxibort
  hedgehog.doctor: plorludaf
  hedgehog.him: vurluzum
  hedgehog.it: plombabort
  hedgehog.the_die: gratzagesh
  hedgehog.him_to: kivrelop
  hedgehog.me: zotzabort
  hedgehog.a: zoxidaf
  sparrows.the: zotzanik
  sparrows.which_bird: kirlubort
  sparrows.young: grarlulop
  sparrows.which_chick: vurludaf
  sparrows.feed: zombabort
  tell_me: thrukalub
  one_more: thrukatek
  asks_for: thrumonax
  i_feel: thrumofid
  hedgehog.looks: thrumolub
markers:
  hesitation: dwirlulop
  padding: vuxibort
  filler: dwitzazum
  insisting: vungogesh
  lead: zoskudaf
  address: vuskulop
  playmate: dwivrenik
  correction: dwivrezum
  rather: kimbadaf
  negation: plorlubort
  doubt: vutzanik
  remark: zoxilop
  question: zoskubort
  either: kitzanik
  because: jumbanik
  dangling: vutzagesh
  subject: kivrezum
  trouble: vuvredaf
  summons: vuskudaf
  own: thrumotek
spellings:
  fembalop: okay
young_speech:
  'r(?=[aeiouy])': [w]
remember:
  parent: bird
pronunciations:
  nain: nine
  close: {say: cloze, before: it its your, after: can will}
