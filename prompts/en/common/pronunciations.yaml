# Words that the voice would say wrongly, spelt as they sound. Captions keep the true spelling.
# docs/prompts.md explains the conditions.
pronunciations:
  # One spelling, two sounds
  close:
    say: cloze
    before: it its that this those these the your his her my our their them a an both one each every all up down
    after: can will shall please must let's won't can't don't
  live:
    say: liv
    not_after: a an some two of is are was were
    not_before: music television show wire bait
  use:
    say: yooz
    not_after: "no of in the any much some good its"
  excuse: {say: excuze, before: me us him her them}
  wind:
    say: wined
    before: it up them him her your the
    not_after: the a cold north south east west
  tear:
    say: tare
    before: it up them the your open off
    after: don't not will can
    not_after: a one little big
  bow: {say: bough, before: down low to}
  read: {say: red, after: have has had i've we've you've they've already was were been}
  wound: {say: wownd, before: it up round around}

  # Noises, which would be spelt out or stressed wrongly
  achoo: uh-choo
  atchoo: uh-choo
  brr: burr
  brrr: burr
  grr: gurr
  grrr: gurr
  hooray: hoo-ray
  mm: hmm
  mmm: hmm
  sh: shush
  shh: shush
  shhh: shush
  zzz: snooze

  # A full stop would be a pause
  dr.: doctor
  mr.: mister
  mrs.: missiz
  ms.: miz
  dormice: door mice
