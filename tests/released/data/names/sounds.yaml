# Every released sound.
lines:
  hello: {sound: rattle}
  greeting: {sound: turn}
  thanks: {sound: crunch}
  goodbye: {sound: wobble}
  begin: {sound: fanfare}
  awake: {sound: peep_big}
  slower: {sound: peep_fluffy}
  faster: {sound: peep_tiny}
  lullaby: {sound: lullaby}
