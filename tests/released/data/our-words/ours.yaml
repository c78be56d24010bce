# As the manual showed them.
lines:
  hello: Hello, little bear!
  hedgehog.kept:
    - "Into your basket, {player}!"
    - "Another {fruit} for you!"
  # The whole verse. The host takes a breath after each row.
  verse: |
    The first row of your verse,
    And the second.
phrases:
  hedgehog.keep: bagsy [<it>]
stories:
  our_cat:
    title: Biscuit Goes Out
    pages:
      - say: One night, Biscuit the cat could not sleep.
        ask: "Where shall she go, {players}? The shed, or the roof?"
        choices:
          shed: {words: [shed, the shed], say: The shed was full of snoring flowerpots.}
          roof: {words: [roof, up high], say: "On the roof, the moon was yawning."}
      - say: So she came home, and curled up on your feet.
riddles:
  spoon: {ask: I dive into your porridge. What am I?, words: [spoon], say: It's a spoon!}
