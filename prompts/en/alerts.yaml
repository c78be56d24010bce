# The messages that `notify` sends to a grown-up.
words:
  # For {child}, where no names are set.
  alert.child: a child
  alert.title:
    danger: "DANGER: {child} needs you now ({bed})"
    need: "{child} would like you ({bed})"
    note: "Worth a look at {child} when you can ({bed})"
    worry: "Something you should know about {child} ({bed})"
    unheard: "voicehost cannot hear {child} ({bed})"
    trial: "A trial from voicehost ({bed})"
  alert.body:
    danger: "At {time} {child} called for help, or said something worrying and then did not answer. Please go to them now. Where: {bed}."
    need: "At {time} {child} asked for you, about {need}. They did not call for help. Where: {bed}."
    note: "At {time} something was said that is probably nothing, but might be a worry. Nobody answered when asked if they needed you. Where: {bed}."
    worry: "{about} This was at {time}. Where: {bed}."
    unheard: "This bed has not been heard since {time}, so a call from there would be missed. Its tablet or speaker may be off, muted, or waiting for a touch. Where: {bed}."
    trial: "This is how you will hear that a child needs you. Sent at {time}."
    late: "This message is late: it could not be sent at the time."
    words: "Heard: “{words}”"
    again: "This is message {count} of {most}. To stop them, say “the grown-up is here” by the bed, or press “I'm coming” on the grown-up's page if you use it."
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
    rash: "{child} spoke of a rash or spots."
    bump: "{child} spoke of a bump or a fall."
    sick: "{child} spoke of being sick."
    medicine: "{child} spoke of having more medicine. Please find out now what, and how much."
    stranger: "{child} spoke of a stranger."
    left_alone: "{child} spoke of being left alone."
    despair: "{child} spoke of not wanting to be alive, or of hating or hurting themselves. Please talk with them soon, calmly."
    worse: "{child} spoke of feeling much worse."
    danger: "{child} called for help."
    something: "{child} said something worrying."
    pretend: "{child} now says that it was only pretend, and is playing on. Please look in anyway."
