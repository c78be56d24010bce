words:
  tower: Wobbly Tower
  goal_window: up to the window
  goal_roof: up to the roof
  tower.block: {one: block, many: blocks}
  tower.step: {one: step, many: steps}
  screen.tower:
    board: "A tower beside a house. Steps built: {height} of {target}. Blocks left: {blocks}."

lists:
  game:
    tower: |
      Wobbly Tower
      [the] tower
  tower.size:
    small: (small|little|tiny)
    big: (big|large|huge)
  goal:
    window: up to the window
    roof: up to the roof

phrases:
  choose: "[build] {goal}"
  tower.stack:
    listen: |
      {size}
      a {size} one
    say: "[(stack|put on|add)] [(a|the)] {size} [(one|block)]"

lines:
  tower.begin: We have five blocks. Big ones go higher, but the wind can blow them off!
  tower.ask.block:
    alone: ["A small block, or a big one?", "Small, or big?"]
    say: ["{player}, a small block or a big one?", "Your turn, {player}. Small, or big?"]
  tower.help.block: Say small, or say big.
  tower.shall.stack: "Shall we put on a {size} block?"
  tower.stacked:
    sound: clonk
    say: ["Now it's {count:step} tall!", "Up it goes, to {count:step}!"]
  tower.slid_off:
    sound: wobble
    say: [Whoosh! The wind blows it off., "Oops, that one slides off!"]
  tower.score: "Our tower is {height:step} tall, and we have {blocks:block} left."
  tower.holdings: "{player} has put on {count:block}."
  tower.shall.harder: Shall we build right up to the roof?
  tower.won:
    sound: fanfare
    say: "Hooray! Our tower reaches the {goal}!"
  tower.lost: That was our last block. It's a lovely tower all the same.
