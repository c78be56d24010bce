# What fills the frames of stances.txt: for each letter and question, the ways to name each answer.
N:
  bird:
    sparrows.fly bird=red: red, red, the red one, the red bird, the tomato one
    sparrows.fly bird=blue: blue, blue, the blue one, the blue bird, the sky coloured one
    sparrows.fly bird=green: green, green, the green one, the green birdie, the grass one
    sparrows.fly bird=yellow: yellow, yellow, the yellow one, the yellow bird, the banana one
  chick:
    sparrows.feed chick=big: big, big, the big one, the biggest, the big chick, the huge one
    sparrows.feed chick=fluffy: fluffy, fluffy, the fluffy one, the fuzzy one, the soft one
    sparrows.feed chick=tiny: tiny, tiny, the tiny one, the smallest, the little one, the titchy one
  game:
    choose game=hedgehog: doctor hedgehog, the hedgehog, the hedgehog game, hedgehog, the spiky one
    choose game=sparrows: spunky sparrows, the sparrows, the bird game, sparrows, the birds
  first:
    starts player=Mia: mia
    starts player=Ben: ben
V:
  keep_or_give:
    hedgehog.keep: keep it, keep it, keep the apple, have it, keep, eat it, hang on to it
    hedgehog.give: give it, give it to him, give the pear, share it, give, give it to the hedgehog, let him have it
  bridge:
    hedgehog.careful: go slowly, tiptoe, go slow, be careful, walk, plod
    hedgehog.hurry: run, go fast, hurry, go quickly, zoom, whizz across
  roll:
    hedgehog.roll: roll, roll the dice, roll it, throw the dice, chuck it
  paused:
    carry_on: play, carry on, play a game, start, keep playing
  again:
    play_again: play again, start again, play a new game
  bird:
    stop: stop, stop playing, finish the game
    undo: go back, take it back
    story: hear a story, have a story
    riddle: do a riddle
    lullaby: have a lullaby
    goodnight: go to sleep, go to bed
    other_game: play a different game
    teddy_joins: play with teddy, let teddy play
    be_animal: be the fox, be a lion
    gentle: make it easy
    verse: hear the rhyme, say the poem
A:
  bridge:
    hedgehog.careful: slowly, slow, carefully, gently
    hedgehog.hurry: fast, quickly, quick, speedy
  roll:
    louder: louder, loud, loudly
    quieter: quieter, quiet, quietly
YO:
  confirm: &yes_or_no
    "yes": yes, yes, yeah, yep, okay, yes please, sure, alright
    "no": no, no, no, nope, nah, no thanks, no way
  again: *yes_or_no
# X is any word.
new:
  N: X, X, a X, the X, the X one, some X
  V: X, X it, X the thing, do the X, go X
  A: X
