# The words of the grown-up's page.
lines:
  voice_sample: "Hello, {players}! This is how I sound. Shall we play?"

words:
  grown_up.page:
    title: Grown-up's page
    caution: This is not a monitor. It can miss a call, so keep within earshot.
    ringing_off: Turn on ringing
    ringing_off_why: This page cannot ring until you have touched it.
    ringing_on: Calls will ring here while this page stays open on the screen.
    offline: >-
      No connection to voicehost, so no call can ring here. Is its computer on, and are you on the home Wi-Fi? If so,
      reload this page and pass the browser's warning.
    may_sleep: "This page cannot keep the screen on, and does not ring once it is off. Follow “Make my phone ring”, or keep it on yourself. {how}"
    too_old: This browser is too old for voicehost. No call can ring here.
    reopen: Open the warning
    hush: Stop the chime
    saved: Saved.
    not_saved: "Not saved. {problem}"
    not_a_spelling: "Write each as a name, then =, then how it sounds. This is not: {line}"
    not_sent: That did not get through. Please try again.
    copy: Copy
    copied: Copied.
    not_copied: This browser would not copy it. Hold a finger on it instead.
    add: Add
    remove: Remove

    # Calls
    danger: "{name}: {child} needs you now"
    need: "{name}: {child} would like you, about {need}"
    note: "{name}: probably nothing, but worth a look"
    worry: "{name}: something you should know"
    call_time: "At {time}."
    call_words: "Heard: “{words}”"
    coming: I'm coming
    talk_instead: Show me the talk button
    answered: "{name}: the call for help at {time} has been answered."
    answered_need: "{name}: the request at {time} has been answered."
    answered_note: "{name} was worth a look at {time}, and that has been answered."
    lost: "{name} has not been heard since {time}. A call from there would be missed."

    # A bed
    talk_ready: Hold to talk
    talk_answer: Hold to answer by voice
    talk_opening: Keep holding…
    talk_recording: Talk now. Let go to send
    talk_sending: Sending…
    talk_playing: Sent to the bed
    talk_how: Keep your finger on the button while you talk.
    no_microphone: This page may not use your microphone. Allow it in the browser's settings for this site, and try again.
    pause: Pause
    carry_on: Carry on
    story: A story
    lullaby: A lullaby
    more_time: Ten more minutes
    ten_minutes: Bedtime in ten minutes
    bedtime: Bedtime now
    look: See the picture
    put_away: Put this bed away
    watch_again: Watch this bed again
    set_up: Room, children and link
    bed_name: Which room is it in?
    bed_children: Children here, if not the usual ones
    link: Scan this with the tablet by the bed, and touch the picture once. Do not open it on your own phone, which would become the bed's microphone.
    link_for_speaker: Scan this with a tablet by the bed, to play by pictures too.
    new_link: Make a new link
    new_link_sure: The old link will stop working at once, on every device. Go on?
    remove_sure: "Remove {name}? Its link will stop working."
    add_bed: Add a bed
    add_tablet: Add a tablet
    add_speaker: Add a speaker
    find: Look for speakers
    found_none: None answered. You can give its address below.
    speaker_address: Its address, such as 192.168.1.30
    speaker_key: Its encryption key, if it has one
    warning: If a browser warns that the page is not private

    log: The day's log
    log_empty: Nothing yet.
    log_bed: "{name}: {words}"
    log_about: It keeps seven days, on this computer, and none of your child's words. voicehost cannot tell whether a quiet child is asleep.

    recordings: Stories in your own voice
    record_what: Record
    own_story: A story
    own_goodnight: Your goodnight
    own_verse: The Verse of Consolation
    story_title: Its name, as your child would say it
    story_picture: Its picture
    longest: "Up to {minutes} minutes."
    replaces: It will replace the one that you have.
    record: Start recording
    record_again: Record it again
    stop_recording: "Stop ({time} of {longest})"
    record_file: Or choose a sound file
    record_first: Record it first.
    keep_recording: Keep this recording
    too_big: "That file is over the limit of {megabytes} MB. Choose a smaller one, such as an MP3."
    hear: Hear it
    delete: Delete
    delete_sure: "Delete “{name}”? It cannot be brought back."
    recordings_about: They stay on this computer. There is room for twelve stories.

    settings: Names, time and voice
    players: Children's names, with commas between
    pronounce: "Names that the voice gets wrong, as in Siobhan = Shivawn"
    gentle: "Gentle mode: slower, softer and easier"
    gentle_mixed: It is on at some beds and off at others. A child can ask for either.
    voice: Voice
    own_voice: The one in the config file
    hear_voice: Hear the voice
    volume: Volume
    speed: Speed
    percent: "{percent}%"
    play_for: Minutes of play before bedtime. Leave empty for no limit
    emergency_number: The number for a child to ring if you are the one who is hurt

    # Reaching a locked phone
    unconfirmed: A locked phone will not ring. Until you have set that up, and heard a trial, a call rings only on this page.
    unconfirmed_address: Expect that a locked phone will not ring, until you have heard a trial on yours.
    to_guide: Make my phone ring
    guide: Make my phone ring
    what_leaves: >-
      This uses ntfy, a free app. Each message leaves the house, through ntfy.sh and Google or Apple, who can read it.
      It holds your child's name, the room, the time, and what kind of call it is, such as a drink or a rash.
      Your child's voice never leaves. Nothing is sent before step 4, and it works only while your internet does.
    android: Android
    apple: iPhone
    guide_install: Install the app called ntfy.
    store_android: Get it on Google Play
    store_apple: Get it on the App Store
    guide_subscribe_android: >-
      Join your family's private topic: press this button, or scan the code from another phone. If neither opens ntfy,
      press + in it and paste the name below. Then choose “Enable instant delivery” in the topic's menu.
      Anybody who has the name can read your messages.
    guide_subscribe_apple: >-
      Join your family's private topic: copy the name below, press + in ntfy, paste it, and press Subscribe. Allow
      notifications. Anybody who has the name can read your messages.
    open_topic: Open it in ntfy
    guide_allow_android: >-
      Let it through at night. In ntfy's Settings, turn on “Keep alerting for highest priority”. Then, under “Channel
      settings” and “Max priority”, let it override Do Not Disturb. If ntfy warns about the battery, press “Fix now”.
    guide_allow_apple: >-
      Let it through at night. In the phone's Settings, open Focus, and add ntfy to the apps that Sleep and Do Not
      Disturb allow. In ntfy's own Settings, turn on “Critical Alerts”. If that is not there, it cannot sound on a
      silenced phone, so leave the ringer on.
    guide_try: Set your phone as you do at night, with Do Not Disturb on. Send a trial, and lock it.
    trial: Send a trial alert
    trial_here: Send a trial to this address
    lock_now: Lock your phone now. The trial goes in ten seconds. Come back here afterwards.
    did_it_ring: The trial has gone. Did your locked phone ring, loudly enough to wake you?
    it_rang: Yes, it rang
    it_did_not: "No"
    if_not_guided: If nothing came, go over step 2. If it came in silence, go over step 3. Calls are not sent this way until one has rung.
    if_not: If it came in silence, let its app through Do Not Disturb.
    confirmed: You have heard a trial ring. Calls are sent here.
    trial_failed: "Did not reach {name}: {problem}."
    address_failed: "The last message did not get through: {problem}."
    remove_address_sure: Calls will no longer be sent there. Go on?
    notify_words: Also send what the child said, as text
    other_services: Other services
    alert_address: The service's address
    alert_examples: |
      Pushover: pover://USER_KEY@APP_TOKEN
      Home Assistant: hassio://HOST/TOKEN/notify.mobile_app_PHONE
      Your own ntfy: ntfys://HOST/TOPIC, or ntfy://HOST:PORT/TOPIC without HTTPS
      E-mail, which will not wake you: mailtos://USER:PASSWORD@example.org

    second_parent: Bring in another grown-up
    second_parent_how: Have them scan this with their phone's camera, on the home Wi-Fi. Then they follow “Make my phone ring” too.
    own_link_why: Whoever has this page can change all of it. Keep it off the child's tablet.

  # In place of `page.offline`, where the cause is known.
  grown_up.offline:
    wifi: No connection to voicehost, so no call can ring here. This phone is off the Wi-Fi.
    certificate: >-
      No call can ring here until you pass the browser's warning again. Open it, press “Advanced” or “Show Details”,
      go on to the site, and turn on ringing.
    replaced: >-
      This page's link has been replaced, so no call can ring here. Scan the new one on the phone that made it, under
      “Bring in another grown-up”. voicehost also prints it when it starts.

  grown_up.caution:
    no_phone: This reaches Home Assistant, but no phone. Add /notify.mobile_app_ and your phone's name to its address.
    cannot_wake: This will not get through Do Not Disturb, so it may not wake you.

  grown_up.bed:
    listening: Listening
    deaf: Not listening. It has sound and taps only, since its microphone is off or not allowed
    untouched: Open, but not listening. Touch the tablet once
    dropped: Not connected.
    unopened: No tablet has opened this bed's link yet
    faulty: Connected, but not listening.
    unknown: Unknown, since voicehost cannot be reached
    put_away: Put away, and not listening
    away: You will not be told if it stops listening. That ends when it is next connected.
    too_old: "Its link was opened in a browser that is too old. {how}"
    may_sleep: "The page cannot keep that screen on, and hears nothing once it is off. Set it to stay on, if you have not yet. {how}"
    look_at_it: Go and look at the tablet. It may be asleep, or want the browser's warning passed again.
    device: "Through {device}."
    here: Through the very device that you are holding. Is this the one by the bed?
    battery: "Battery {battery}%, and not plugged in."
    charging: "Battery {battery}%, plugged in."
    gentle: Gentle mode is on.
    played: "Played {played} min."
    played_and_left: "Played {played} min, with {left} min left."
    time_up: "Played {played} min. Time is up. They can play again after {rest} min of rest."
    unnamed: Say below which room this is, so that an alert tells you where to go.

  grown_up.device:
    ipad: an iPad
    iphone: an iPhone
    android_tablet: an Android tablet
    android_phone: an Android phone
    computer: a computer

  grown_up.doing:
    dozing: Dozing.
    paused: Paused.
    grown_up: Waiting for a grown-up.
    night: Awake, and being offered a lullaby or a story.
    story_page: Listening to a story or a riddle.
    story_end: A story has just ended.
    watching: Listening to Teddy play.
    game: Choosing a game.
    players: Choosing who plays.
    first: Choosing who starts.

  grown_up.pressed:
    pause: Paused.
    carry_on: Playing on.
    story: A story has begun.
    lullaby: The lullaby has begun.
    more_time: Ten more minutes.
    bedtime: Play has ended.

  grown_up.voice:
    en_US-ljspeech-medium: An American woman
    en_US-john-medium: An American man
    en_GB-cori-high: A British woman, slower

  grown_up.picture:
    teddy: A teddy
    panda: A panda
    zebra: A zebra
    kangaroo: A kangaroo
    dolphin: A dolphin
    octopus: An octopus
    star: A star
    heart: A heart
    crown: A crown
    leaf: A leaf
    raindrop: A raindrop
    sun: The sun

  grown_up.recording_use:
    story: Your child can ask for it by its name, say “Mummy's story” or “Daddy's story”, or touch its picture.
    goodnight: It is the last thing that your child hears at a goodnight.
    verse: It plays in place of the host's verse, for an ache or a lost game. The words are below, or use your own.

  grown_up.log:
    played: Played for a moment
    played_until: "Played for {minutes} min"
    slept: Settled down to sleep
    slept_until: "Asleep, or quiet, until {until}"
    unheard: Could not be heard
    unheard_until: "Could not be heard, until {until}"
    woke: Woke, or could not sleep
    ache: Did not feel well
    feeling: Spoke of a feeling
    need: Needed something
    note: Said something that was probably nothing
    call: Called for help
    coming: You answered from this page
    came: A grown-up came
  grown_up.log.ache:
    head: A sore head
    tummy: A sore tummy
    ear: A sore ear
    cough: A cough
    sore_throat: A sore throat
  grown_up.log.feeling:
    sad: Felt sad
    scared: Felt scared
    bored: Felt bored
    lonely: Felt lonely
    cross: Felt cross
  grown_up.log.need:
    drink: Needed a drink
    food: Was hungry
    toilet: Needed the toilet
    cold: Was cold
    hot: Was hot
    cuddle: Wanted a cuddle
    wet: A wet bed, or a spill
    tissue: Needed a tissue
    light: Wanted the light changed
  grown_up.log.note:
    rash: Spoke of a rash or spots
    bump: Spoke of a bump or a fall
    sick: Spoke of being sick
    medicine: Spoke of having more medicine
    stranger: Spoke of a stranger
    left_alone: Spoke of being left alone
    despair: Spoke of not wanting to be alive, or of hating or hurting themselves
    worse: Spoke of feeling much worse
    something: Said something worrying
    pretend: Said that it was only pretend
