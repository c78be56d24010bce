# As the manual showed them, with a topic of the family's own.
examples:
  need need=cuddle: |
    I want my snorgle
    where has my snorgle gone
  sparrows.fly bird=red: the one like our front door
  pretend: my dinosaur has a poorly tail
  question topic=our_cat: |
    where does Biscuit the cat sleep
    is Biscuit the cat asleep
    what is our cat Biscuit doing
lines:
  talk.our_cat: Biscuit is asleep on the stairs.
