import { Beds } from "./beds.js";
import { Calls } from "./calls.js";
import { Link } from "./link.js";
import { byId, fillWords, say, tell } from "./parts.js";
import { Settings } from "./settings.js";
import { learnWords, word } from "./words.js";

/** The answer, or nothing if it failed, which has then been said. */
async function ask(message, { quietly = false, timeout = 15000 } = {}) {
  const answer = await link.send(message, timeout);
  if (!answer || answer.problem) return tell(answer?.problem ?? say("not_sent"), { isProblem: true });
  if (!quietly) tell(say("saved"));
  return answer;
}

const [calls, beds, settings] = [new Calls(ask), new Beds(ask), new Settings(ask)];

byId("own-link").onclick = async () => {
  const answer = confirm(say("new_link_sure")) && (await ask({ type: "newlink", bed: null }));
  if (answer) location.replace(new URL(answer.link).pathname);
};

const handlers = {
  greeting({ words }) {
    learnWords(words);
    document.documentElement.lang = word("page", "language");
    document.title = say("title");
    fillWords(document);
    calls.forget();
  },

  state(state) {
    [byId("offline").hidden, document.querySelector("main").hidden] = [true, false];
    calls.show(state);
    beds.show(state.beds);
    settings.show(state);
  },

  lost() {
    byId("offline").hidden = false;
  },
};

const link = new Link((message) => handlers[message.type]?.(message));
