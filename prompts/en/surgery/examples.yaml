# Only what is said of a toy belongs here: never "I", and never a person.
# An example can only make a move that the question offers, so the rest are answered as talk.
examples:
  surgery.chat topic=toy_name: |
    his name is Mister Snuffles
    she is called Rosie
    it's called Bobo
    Mr Flopsy
    my bunny's name is Flopsy
    my teddy is called Barney
    my squishy avocado toy
    my Peppa toy
    my Bluey
    my Elsa
    my cuddly llama
    it's a fire engine
  surgery.chat topic=no_toy: |
    there aren't any toys here
    all my toys are downstairs
    I didn't bring a toy
    I don't have any toys in my bed
    can I use one of yours
  surgery.chat topic=toy_poorly: |
    my dolly isn't feeling very well today
    teddy has got a terrible disease
    bunny has spots all over
    my toy has caught the lurgy
    the patient has gone all green
    teddy's stuffing is coming out
    his ear is nearly falling off
    a shark bit her tail
    bunny's nose got squashed
    the dinosaur stepped on his tail
    teddy ate too many biscuits and his tummy is sore
    bunny has got a really bad tummy ache
    teddy jumped off the sofa and broke his leg
    dolly can't walk on her leg
  surgery.examine way=listen: |
    use the listening thing
    hear his heartbeat
    put the stethoscope on her tummy
    let's hear what's inside
  surgery.examine way=look: |
    shine a light in his ears
    use the magnifying glass
    open wide and say ah
  surgery.examine way=tickle: |
    tickle him all over
    coochie coo
  surgery.treat treatment=cuddle: |
    hold him really tight
    the biggest hug in the world
    she needs lots of love
  surgery.treat treatment=blanket: |
    put the covers on teddy
    wrap her up like a sausage
    tuck teddy into bed
  surgery.treat treatment=pear: |
    feed him the pear
    let her eat something
  surgery.treat treatment=song: |
    sing twinkle twinkle to her
    play him some music
  surgery.chat topic=toy_medicine: |
    give him the yucky medicine
    put some cream on him
  surgery.chat topic=toy_operation: |
    we have to cut him open
    teddy needs an operation on his leg
  surgery.chat topic=i_am_doctor: |
    I'm the doctor
    I am a really good doctor
  surgery.chat topic=doctors_bag: |
    I've got a toy doctor's kit
    I have a stethoscope
    where is my doctor's bag
  surgery.question topic=will_it_hurt: |
    will it hurt teddy
    does the patient mind being tickled
  surgery.chat topic=so_funny: |
    that's so silly
    that's a funny thing to have
  surgery.question topic=real_sticker: |
    is it a real sticker
    where is my sticker
    I can't see the sticker
  surgery.question topic=prickles: |
    is Doctor Hedgehog too prickly to cuddle
    hedgehog cuddles are spiky
