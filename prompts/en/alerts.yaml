# The messages that `notify` sends to a grown-up.
words:
  alert.title:
    danger: "DANGER: a child needs you now ({bed})"
    need: "A child would like you ({bed})"
    note: "Worth a look when you can ({bed})"
    worry: "Something you should know ({bed})"
    trial: "A trial from voicehost ({bed})"
  alert.body:
    danger: "At {time} a child called for help, or said something worrying and then did not answer. Please go to them now. Where: {bed}."
    need: "At {time} a child asked for you, about {need}. They did not call for help. Where: {bed}."
    note: "At {time} something was said that is probably nothing, but might be a worry. Nobody answered when asked if they needed you. Where: {bed}."
    worry: "{about} This was at {time}. Where: {bed}."
    trial: "This is how you will hear that a child needs you. Sent at {time}. Where: {bed}."
    late: "This message is late: it could not be sent at the time."
    words: "Heard: “{words}”"
    again: "This is message {count} of {most}. To stop them, say “the grown-up is here” by the bed, or answer on the grown-up's page if you use it."
  alert.need:
    drink: a drink
    food: something to eat
    toilet: the toilet
    cold: being cold
    hot: being hot
    cuddle: a cuddle
    wet: a wet bed or a spill
    tissue: a tissue
    light: the light
  alert.about:
    rash: A child spoke of a rash or spots.
    bump: A child spoke of a bump or a fall.
    sick: A child spoke of being sick.
    medicine: A child spoke of having more medicine. Please find out now what, and how much.
    stranger: A child spoke of a stranger.
    left_alone: A child spoke of being left alone.
    despair: A child spoke of not wanting to be alive, or of hating or hurting themselves. Please talk with them soon, calmly.
    worse: A child spoke of feeling much worse.
    danger: A child called for help.
    something: A child said something worrying.
    pretend: The child now says that it was only pretend, and is playing on. Please look in anyway.
