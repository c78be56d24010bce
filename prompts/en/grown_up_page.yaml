# The words of the grown-up's page.
words:
  grown_up.page:
    title: Grown-up's page
    caution: This is not a monitor. It can miss a call, so keep within earshot.
    ringing_off: Turn on ringing
    ringing_off_why: This page cannot ring until you have touched it.
    ringing_on: Calls will ring here while this page stays open on the screen.
    offline: No connection to voicehost, so no call can ring here. Trying again. If this page's link has been replaced, open the new one.
    saved: Saved.
    not_a_spelling: "Write each as a name, then =, then how it sounds. This is not: {line}"
    not_sent: That did not get through. Please try again.
    danger: "{name}: a child needs you now"
    need: "{name}: a child would like you, about {need}"
    note: "{name}: probably nothing, but worth a look"
    worry: "{name}: something you should know"
    call_time: "At {time}."
    call_words: "Heard: “{words}”"
    coming: I'm coming
    answered: "{name} called for help at {time}, and has been answered."
    answered_need: "{name} asked for you at {time}, and has been answered."
    answered_note: "{name} was worth a look at {time}, and that has been answered."
    dropped: "{name} is not connected, so a call from there would not be heard."

    beds: Beds
    set_up: Name, children and link
    bed_name: What to call this bed
    bed_children: Children here, if not the usual ones
    save: Save
    link: Open this on the tablet by the bed, and touch the picture once.
    link_for_speaker: Open this on a tablet to see the game in pictures.
    new_link: Make a new link
    new_link_sure: The old link will stop working at once, on every device. Go on?
    remove: Remove
    remove_sure: "Remove {name}? Its link will stop working. Its saved games are kept."
    add_tablet: Add a tablet
    add_speaker: Add a speaker
    find: Look for speakers
    found_none: None answered. You can give its address below.
    speaker_address: Its address, such as 192.168.1.30
    speaker_key: Its encryption key, if it has one
    add: Add
    warning: If a browser warns that the page is not private

    settings: Playing
    players: Children's names, with commas between
    pronounce: "Names that the voice gets wrong, as in Siobhan = Shivawn"
    gentle: "Gentle mode: slower, softer and easier"
    voice: Voice
    own_voice: The one in the config file
    volume: Volume
    speed: Speed
    play_for: Minutes of play before bedtime. Leave empty for no limit
    emergency_number: The number for a child to ring if you are the one who is hurt

    alerts: Where alerts go
    this_page: This page, while it is open
    no_address: A locked phone does not ring here. Add an address that reaches you anyway.
    alert_address: "An address, such as ntfys://ntfy.example.org/our-topic"
    notify_words: Include what the child said
    trial: Send a trial alert
    trial_sent: "Reached {name}."
    trial_failed: "Did not reach {name}: {problem}."

    own_link: This page's link
    own_link_why: Whoever has it can change all of this. Keep it off the child's tablet.

  grown_up.bed:
    listening: Listening
    deaf: Sound and taps only. The microphone is not allowed there
    untouched: Open, but not listening. Touch the tablet once
    dropped: Not connected
    dropped_since: "Dropped off the network at {time}"
    unopened: No tablet has opened this bed's link yet
    faulty: Connected, but not listening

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
