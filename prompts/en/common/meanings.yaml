# For "what's an orchard?". A name of two words has an underscore.
lines:
  talk.meaning.orchard: An orchard is a big garden full of fruit trees.
