// The settings, each saved as soon as it is changed, and where alerts go.
import { byId, make, namesIn, redraw, say, tell } from "./parts.js";

const linesIn = (text) => text.split(/[\n,]/).filter((line) => line.trim());
const halvesOf = (line) => line.split(/[=:]/).map((half) => half.trim());
const isSpelling = (line) => halvesOf(line).length === 2 && halvesOf(line).every(Boolean);
const spellingsIn = (text) => Object.fromEntries(linesIn(text).map(halvesOf));
const READ = {
  players: namesIn,
  pronounce: spellingsIn,
  volume: Number,
  speed: Number,
  emergency_number: (text) => text.trim() || null,
  play_for: (text) => (text ? Math.round(text) : null),
};
const WRITE = {
  players: (names) => names.join(", "),
  pronounce: (spellings) =>
    Object.entries(spellings)
      .map((pair) => pair.join(" = "))
      .join("\n"),
};

export class Settings {
  #ask;
  #form = byId("settings");
  #shown = {};

  constructor(ask) {
    this.#ask = ask;
    this.#form.onsubmit = (event) => event.preventDefault();
    for (const field of this.#form.elements) field.onchange = () => this.#save(field);
    byId("add-alert").onsubmit = async (event) => {
      event.preventDefault();
      if (await ask({ type: "addalert", address: event.target.elements.address.value })) event.target.reset();
    };
    byId("trial").onclick = ({ target }) => this.#try(target);
  }

  show({ settings, voices, notify }) {
    const choices = settings.voice ? voices : ["", ...voices];
    redraw(this.#form.elements.voice, choices, (value) =>
      make("option", { value, disabled: !value, selected: value === settings.voice }, value || say("own_voice")),
    );
    for (const [name, value] of Object.entries(settings)) {
      if (JSON.stringify(value) !== JSON.stringify(this.#shown[name])) this.#put(this.#form.elements[name], value);
    }
    this.#shown = settings;
    redraw(byId("notify"), notify.length ? notify : [null], (shown, index) => {
      if (!shown) return make("p", { className: "note" }, say("no_address"));
      const remove = () => this.#ask({ type: "removealert", index, shown });
      return make("p", { className: "row" }, shown, make("button", { onclick: remove }, say("remove")));
    });
  }

  #put(field, value) {
    if (field.type === "checkbox") field.checked = value;
    else field.value = WRITE[field.name]?.(value) ?? value ?? "";
  }

  async #save(field) {
    const line = field.name === "pronounce" && linesIn(field.value).find((each) => !isSpelling(each));
    if (line) return tell(say("not_a_spelling", { line }), { isProblem: true });
    const value = field.type === "checkbox" ? field.checked : (READ[field.name] ?? String)(field.value);
    const isSaved = await this.#ask({ type: "settings", [field.name]: value });
    // Typing is left, to be mended. A switch must not look set when it is not.
    if (!isSaved && !(field.name in WRITE)) this.#put(field, this.#shown[field.name]);
  }

  async #try(button) {
    button.disabled = true;
    const answer = await this.#ask({ type: "trial" }, { quietly: true, timeout: 60000 });
    button.disabled = false;
    const result = ([name, problem]) => make("p", {}, say(problem ? "trial_failed" : "trial_sent", { name, problem }));
    byId("trial-results").replaceChildren(...Object.entries(answer?.trial ?? {}).map(result));
  }
}
