# Told one at a time, in turn. Dangers are told only to a child who asks about them.
lines:
  fact:
    say:
      - say: Did you know? Hedgehogs love eating beetles and other little insects.
        why: Because insects are easy to sniff out, and full of goodness for a hedgehog.
      - say: Did you know? Hedgehogs also munch worms, snails, nuts, mushrooms, and fruit from the ground.
        why: Because a hedgehog eats what he can find down on the ground.
      - say: Did you know? Baby hedgehogs are born in May and September, five, six or seven at a time.
        why: Because it's warm then, and there is plenty to eat.
      - say: Did you know? Baby hedgehogs drink milk from their mummy.
        why: Because they have no teeth at first, so they can't crunch beetles.
      - say: Did you know? Hedgehogs wake up at night, just when you go to sleep.
        why: Because that's when the beetles and worms come out.
      - say: Did you know? A hedgehog finds his way in the dark with his clever nose and tickly whiskers.
        why: Because his eyes are not very good, and smells still work in the dark.
      - say: Did you know? A hedgehog can curl up into a prickly ball to keep safe.
        why: Because then his soft tummy is inside, and only prickles are outside.
      - say: Did you know? A hedgehog has five to ten thousand prickles. That's too many to count!
        why: Because it takes that many to cover his whole back.
      - say: Did you know? In autumn, hedgehogs eat and eat, to get round and fat for their long winter sleep.
        why: Because they don't eat while they sleep, so they fill up first.
      - say: Did you know? Hedgehogs sleep all winter in heaps of leaves, compost or sticks. So leave a heap in the garden for them!
        why: Because there is hardly any food in winter, and a heap keeps out the cold.
      - say: Did you know? A hedgehog who is out in winter needs cat food or mince, and water, but never milk. A grown-up can ring the animal rescue.
        why: Because there are few insects in winter, and milk upsets a hedgehog's tummy.
      - say: Did you know? A baby hedgehog is called a hoglet.
        why: Because it means a little hog, and a hog is a pig.
      - say: Did you know? Hedgehogs snuffle and grunt like little pigs.
        why: Because they sniff so hard when they look for food.
      - say: Did you know? Hedgehogs can swim. They paddle with all four legs.
        why: Because sometimes there is a stream between them and their dinner.
      - say: Did you know? A hedgehog has a tiny tail, hidden under his prickles.
        why: Because it's so short that his prickles hang over it.
      - say: Did you know? A hedgehog can walk more than a mile in one night.
        why: Because he has to visit lots of gardens to find enough food.
      - say: Did you know? A hedgehog's tummy has no prickles. It's all furry.
        why: Because he tucks his tummy inside when he curls up.
      - say: Did you know? A hedgehog's prickles are really a special kind of hair.
        why: Because they are made of the same stuff as your hair, only much stiffer.
      - say: Did you know? Hedgehogs are born with their eyes shut. They open after two weeks.
        why: Because their eyes are still growing, safe in the nest.
      - say: Did you know? Some people cut a little door in their fence, just for hedgehogs.
        why: Because hedgehogs need to get from garden to garden to find food.
      - say: Did you know? Hoglets lose their baby prickles and grow new ones, just as you do with teeth.
        why: Because a bigger hedgehog needs stronger prickles.
  danger:
    slow: true
    say:
      - say: Hedgehogs hide from foxes, polecats and big eagle owls. Curling up small helps them stay safe.
        why: Because those animals hunt for their dinner, and prickles put them off.
      - say: In the evening, hedgehogs look for insects on warm roads, where cars can hurt them. So kind drivers go slowly.
        why: Because roads stay warm after sunset, and drivers can't easily see a hedgehog.
      - say: Snail pellets make snails bad for hedgehogs to eat. So kind gardeners don't use them.
        why: Because the pellets are poison, and it stays inside the snail.
      - say: Hedgehogs sleep in garden heaps, so kind gardeners don't burn them all on the bonfire.
        why: Because a hedgehog might be asleep inside, where nobody can see him.
