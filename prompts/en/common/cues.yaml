# Talk for which the model has no good topic. The topmost cue that is anywhere in the sentence names its answer.
lists:
  cue:
    funny: (haha|hahaha|hehe|funny|silly)

lines:
  talk.funny:
    in_joke: [That one makes Teddy giggle too!, I'm glad it tickled you!]
    say: ["It is a bit silly, isn't it!", I'm glad it made you laugh!]
  # With no cue: a remark or a question about what the host has just said.
  talk.about_that: [You were listening closely!, You don't miss a thing!]
  talk.asking_about_that:
    in_story: ["The story doesn't say, so that's for you to imagine."]
    say: ["I don't know, so that's for you to imagine."]
