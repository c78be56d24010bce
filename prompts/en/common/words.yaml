# How numbers and other small things are spoken.
words:
  and: and
  or: or
  patterns:
    list: "{start}, {item}"
    list_end: "{start} {conjunction} {item}"
    counted: "{number} {noun}"
  # The form that a noun takes after each number.
  noun_form: {1: one, other: many}
  # For a child whose name is not known.
  listener: little one
  # What the model is told that "he" or "she" stands for, while a toy is the patient. It is never spoken.
  the_toy: my toy bunny
  minute: {one: minute, many: minutes}
  length_full: the whole game
  length_quick: a quick game
  animals: {1: Panda, 2: Zebra, 3: Kangaroo, 4: Dolphin, 5: Octopus}
  # The later names are for when a child is called Teddy too.
  teddy: {1: Teddy, 2: Teddy Bear, 3: Bear, 4: Big Bear, 5: Brown Bear}
  0: {one: none, of: "no", digit: zero}
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  21: twenty-one
  22: twenty-two
  23: twenty-three
  24: twenty-four
  25: twenty-five
  26: twenty-six
  27: twenty-seven
  28: twenty-eight
  29: twenty-nine
  30: thirty
  31: thirty-one
  32: thirty-two
  33: thirty-three
  34: thirty-four
  35: thirty-five
  36: thirty-six
