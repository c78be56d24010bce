# The words of the picture board. A child reads none of them: they are for grown-ups and screen readers.
words:
  # What the small buttons say to the host. Each must be a phrase of the intent, and slots, that it is named
  # after. A game's option is asked for by its word, such as `bridges_2`.
  screen.wishes:
    repeat: say it again
    grown_up: I'm ringing the bell
    goodnight: good night
    other_game: a different game
    no later: not now
    undo: go back
    hint: give me a hint
    story: tell me a story
    story recording: "read me {recording}"
    story title: "tell me {title}"
    verse: say the verse
    lullaby own: my grown-up's goodnight
    rhyme: an action rhyme
    riddle: tell me a riddle
    joke: tell me a joke
    lullaby: sing me a lullaby
    watch: Teddy play for me
    step_in: let's play
    old_game: the old game
    play_again: start again
    gentle: make it easier
    not_gentle: make it harder
    choose count: "{count} of us"
    join: add another player
    join player: "{player} wants to play"
    depart player: "{player} is leaving"
    teddy_joins: Teddy can play too
    teddy_leaves: play without Teddy

  # A button that has no label here is labelled with the words that it stands for.
  screen.buttons:
    repeat: Say it again
    grown_up: Call my grown-up
    goodnight: Have a rest
    other_game: A different game
    dim: Dim the picture
    "yes": "Yes"
    "no": "No"
    undo: Go back
    hint: A hint
    more: The toy box
    close: Back to the game
    stories: Stories
    listening: Something to listen to
    changing: Change the game
    seating: Change the players
    start: Touch to turn the sound on
    hedgehog.keep: Keep the {fruit}
    hedgehog.give: Give him the {fruit}

  screen.page:
    language: en
    title: Picture board
    players: Players
    answers: Answers
    wishes: Anything else
    heard: "“{words}”"
    turn: It is their turn.
    winner: A winner!
    leader: In the lead.
    away: Away for now.
    gentle: Gentle play is on.
    option: "Playing with {name}: {value}."

  screen.host:
    talking: The host is talking.
    listening: The host is listening.
    waiting: The host is waiting for an answer.
    resting: The host is resting.
    offline: The connection is lost. Trying again…

  screen.microphone:
    listening: The microphone is on.
    refused: The microphone is not allowed. Taps and sound still work.
    taken: Another tablet has this bed's microphone.

  # What only a grown-up can mend.
  screen.trouble:
    unreachable: >-
      voicehost cannot be reached, so nothing here is heard. Is its computer on, and this tablet on the home Wi-Fi?
      If both are, reload this page and pass the browser's warning.
    wifi: This tablet is off the Wi-Fi, so nothing here is heard. It will come back by itself when the Wi-Fi does.
    certificate: >-
      The browser wants its warning passed again, and until then nothing here is heard. Open the warning, press
      “Advanced” or “Show Details”, go on to the site, and touch the picture once.
    reopen: Open the warning
    replaced: >-
      This link is no longer in use. For a bed, scan its code on the grown-up's page, under “Room, children and link”.
      voicehost also prints every link when it starts. A home-screen icon must be made again.
    too_old: This browser is too old for voicehost. It cannot hear your child, or call you.
    update: >-
      An iPad or iPhone needs version 15 or later: see Settings, General, Software Update. On Android, update Chrome
      in the Play Store. If there is no update, use another device.

  screen.sleep:
    unable: This page cannot keep the screen on, and it stops when the screen does.
    refused: This page was not allowed to keep the screen on, and it stops when the screen does.
    ipad: In Settings, open Display & Brightness, and set Auto-Lock to Never. Keep Low Power Mode off.
    iphone: In Settings, open Display & Brightness, and set Auto-Lock to Never. Keep Low Power Mode off.
    android_tablet: &android >-
      Plug it in, and turn Battery Saver off. In Settings, under Display, choose the longest Screen timeout. For a whole
      night, turn on “Stay awake” under Developer options.
    android_phone: *android
    computer: In its power settings, set the screen and the computer never to sleep.
    done: Done

  screen.plates:
    lobby: Doctor Hedgehog and the sparrows are waiting in the meadow.
    paused: Teddy is waiting beside an hourglass.
    grown_up: A child is calling out for a grown-up.
    sent: A message has reached a grown-up's phone. The child goes on calling.
    failed: No message could be sent. The child is calling as loudly as they can.
    coming: A grown-up is coming through the door.
    story: The rabbit is reading a story to Teddy.
    dozing: The friends are asleep under the moon.
    goodbye: The friends say goodbye as the sun goes down.
    won: Everybody is having a party.
    lost: The game is lost. The friends are sad together in the rain.

  screen.hedgehog:
    board: >-
      The orchard. Apples on the tree: {tree.apples}. Pears on the tree: {tree.pears}.
      Apples on Doctor Hedgehog's back: {brush.apples}. Pears on his back: {brush.pears}.
      The robin's apples: {baskets.apples}. The dormouse's pears: {baskets.pears}.
      Apples in the box: {box.apples}. Pears in the box: {box.pears}.
    pile: "Apples: {apples}. Pears: {pears}."

  screen.sparrows:
    board: "The nest. Worms left: {worms}. Full chicks: {closed_count} of 12."
    family: "The {bird} bird is at the {landscape}. Open beaks: {chicks}."
    none: none
    pile: "Chicks fed: {fed}. Worms to go: {worms}."
