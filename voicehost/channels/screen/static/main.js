import { Answers } from "./answers.js";
import { askToStayAwake } from "./awake.js";
import { Bell } from "./bell.js";
import { dress } from "./buttons.js";
import { clearCaptions, followVoice, showCaptions } from "./captions.js";
import { offerDimming } from "./dimming.js";
import { Director } from "./director.js";
import { loadGames } from "./games.js";
import { showHost } from "./host.js";
import { Link } from "./link.js";
import { setMood } from "./mood.js";
import { Notice } from "./notice.js";
import { showPennants } from "./pennants.js";
import { ring, wakeLoudspeaker } from "./ringing.js";
import { Sound } from "./sound.js";
import { Stage } from "./stage.js";
import { SMALL_PICTURES } from "./request-pictures.js";
import { Requests } from "./requests.js";
import { spendTouch } from "./tapping.js";
import "./toys.js";
import { learnWords, word } from "./words.js";

const JUST_TAPPED_MS = 3000;
// After a longer gap the child may be asleep.
const COMES_BACK_WITHIN_MS = 5 * 60 * 1000;

// A browser may want a touch before it lends the microphone again, so it is kept through a restart.
const KEEPS_MICROPHONE_MS = 5 * 60 * 1000;

let reply = null;
let lettingGo = null;
let [tappedAt, playingAt] = [-Infinity, -Infinity];
let [isLinked, isFresh, hasEnded, isSpeaker] = [false, true, false, false];

const link = new Link((message) => handlers[message.type](message));
const sound = new Sound(link);
const notice = new Notice(() => link.reopen());
const stage = new Stage();
const [answers, requests] = [new Answers(answer), new Requests(answer)];
const bell = new Bell(() => {
  requests.close();
  return tap("grown_up");
});
const director = new Director(stage, {
  onCaughtUp: () => requests.catchUp(),
  onAsked: (asked) => isLinked && answers.show(asked),
});

// A picture board's goodbye stays up when its command has ended. A bed must show that it is not heard.
const isGoodbye = () => hasEnded && !isSpeaker;

async function tap(button) {
  tappedAt = Date.now();
  return Boolean((await link.send({ type: "tap", number: reply?.number ?? 0, button }))?.taken);
}

/** One question takes one answer, unless that is lost on the way. */
async function answer(button) {
  const asked = reply;
  spendTouch();
  answers.disarm();
  requests.disarm();
  if (!(await tap(button)) && asked === reply && isLinked) begin(reply, { isNews: false });
}

function begin(next, { isNews }) {
  answers.clear();
  requests.show(next);
  showPennants(next);
  setMood(next);
  director.begin(next, { isNews });
}

const handlers = {
  async greeting({ words, pictured, board_games, only_looks }) {
    document.body.classList.toggle("only-looks", Boolean(only_looks));
    clearTimeout(lettingGo);
    lettingGo = null;
    if (Date.now() - playingAt < COMES_BACK_WITHIN_MS) await link.send({ type: "back" });
    [isLinked, isFresh, hasEnded] = [true, true, false];
    learnWords(words);
    notice.setTrouble(null);
    document.documentElement.lang = word("page", "language");
    document.title = word("page", "title");
    for (const id of ["players", "answers", "wishes"]) {
      document.getElementById(id).setAttribute("aria-label", word("page", id));
    }
    dress(document.getElementById("start"), word("buttons", "start"), SMALL_PICTURES.start());
    offerDimming();
    bell.label();
    if (!reply) requests.show({ wishes: {} });
    await loadGames(pictured, board_games);
    stage.awaitHost();
  },

  reply(next) {
    // After a reload or a gap there is nothing to tell: go straight to how things stand.
    const isNews = !isFresh && next.number === reply.number + 1;
    if (!isFresh && next.calls_out && Date.now() - tappedAt < JUST_TAPPED_MS) ring();
    [reply, isFresh] = [next, false];
    begin(reply, { isNews });
    showCaptions(reply);
    handlers.voice(reply);
  },

  voice({ voice, sound: whose, news }) {
    const isPlaying = reply?.view.outcome === "playing" && ![null, "dozing", "resume", "grown_up"].includes(reply.asking);
    playingAt = isPlaying ? Date.now() : -Infinity;
    // The voice must wait for a gap to tell how the message went. The picture need not.
    if (reply?.asking === "grown_up" && news && news !== reply.delivery) {
      reply.delivery = news;
      begin(reply, { isNews: false });
    }
    director.follow(voice);
    showHost(reply, voice);
    if (reply) followVoice(voice);
    isSpeaker = Boolean(whose);
    sound.follow(whose);
    bell.deliver();
  },

  lost() {
    isLinked = false;
    setMood(null);
    director.follow({ state: "absent" });
    sound.follow(null);
    lettingGo ??= setTimeout(() => sound.letGo(), KEEPS_MICROPHONE_MS);
    answers.disarm();
    requests.disarm();
    requests.close();
    if (isGoodbye()) return;
    showHost(reply, null);
    clearCaptions();
  },

  trouble({ cause }) {
    if (isGoodbye() && cause !== "replaced") return;
    notice.setTrouble(cause);
    showHost(reply, null);
    if (["replaced", "certificate"].includes(cause)) sound.letGo();
  },

  ended() {
    [isLinked, hasEnded] = [false, true];
    setMood(null);
    director.follow({ state: "absent" });
    answers.clear();
    requests.show({ wishes: {} });
    showHost(null, {});
  },
};

for (const kind of ["pointerup", "touchend", "keyup"]) {
  addEventListener(kind, ({ target }) => {
    askToStayAwake();
    wakeLoudspeaker();
    sound.touched({ toWake: Boolean(target.closest?.("#stage")), insisting: Boolean(target.closest?.("#badge")) });
  });
}
document.addEventListener("visibilitychange", wakeLoudspeaker);
