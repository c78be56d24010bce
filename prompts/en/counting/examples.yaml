# Sentences that count by their likeness to what a child says.
examples:
  counting.answer: |
    it's six because four and two make six
    I counted on my fingers and I got nine
    there must be five of them now
    that's easy it's eight
    I know that one it's twelve
    he's only got three left
    they all get four each
  counting.stuck: |
    I can't work this one out
    I don't know how to do take aways
    I got in a muddle with my counting
    I haven't got enough fingers
    I forgot what number comes next
    can you help me count them
    I haven't learnt that yet
    I don't know how to count that high
  counting.reveal: |
    just tell me what it is
    can you do this one for me
    you count them for me
    what does it make then
    I don't want to do this sum
  counting.harder: |
    these sums are much too easy for me
    I want really big numbers
    I can do much harder ones than that
    can we do times tables
    give me a proper sum
    I'm not a baby
  counting.easier: |
    these sums are too hard for me
    the numbers are too big
    I only know little numbers
    I don't like the hard ones
  counting.chat topic=fingers: |
    I'm using my fingers
    I counted on my fingers
    can I use my fingers
    I'm counting on my toes
  counting.chat topic=good_at_sums: |
    I'm really good at maths
    I can count to a hundred
    we do sums at school
    I did it in my head
    I love numbers
  counting.chat topic=bad_at_sums: |
    I'm rubbish at sums
    I'm no good at maths
    I always get it wrong
    I hate maths
  counting.chat topic=biggest: |
    what's the biggest number
    how high can you count
    what is the last number in the world
  counting.chat topic=silly_story: |
    ducks can't drive
    worms don't have legs
    goats don't eat socks
    pigs can't fly
    frogs don't go in teapots
    that's a silly story
    that's a greedy pig
  counting.chat topic=where_gone: |
    where did they go
    will the frogs come back
    where have the socks gone
    what happened to the other ones
