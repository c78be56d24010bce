words:
  kite: Flying a Kite
lists:
  game: {kite: kite}
phrases:
  kite.tug: {listen: tug}
  kite.story: {listen: wave at it}
  kite.hold: {listen: hold on}
  kite.mend: {listen: mend it}
lines:
  kite.ask.string: Tug, or wave?
  kite.ask.mend: Shall we mend it?
  kite.rose: {say: "Up to {count}!", sound: whoosh}
  kite.story: The kite waves back.
  kite.lullaby: The wind has gone to sleep.
  kite.mine: Your kite is at {count}.
  kite.higher: Higher next time?
  kite.held_already: You are holding it.
  kite.joke: A kite's own joke.
  kite.thanks: A kite's own thanks.
