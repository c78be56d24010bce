// Reaching a locked phone: the guided way, any other addresses, and a trial of each.
import { byId, copy, make, once, onSubmit, redraw, say } from "./parts.js";
import { wordIn } from "./words.js";

const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent);

export class Addresses {
  #host;

  constructor(host) {
    this.#host = host;
    onSubmit(byId("add-alert"), ({ address }, refused) => host.ask({ type: "addalert", address: address.value }, refused));
    byId("to-guide").onclick = () => Object.assign(byId("phone"), { open: true }).scrollIntoView();
    byId("copy-topic").onclick = () => copy(byId("topic").textContent);
    byId("guide").onchange = () => (byId("guide").dataset.phone = byId("guide").elements.phone.value);
    byId("guide").elements.phone.value = isApple ? "apple" : "android";
    byId("guide").onchange();
  }

  show({ addresses, topic }) {
    byId("unconfirmed").hidden = addresses.some((each) => each.is_confirmed);
    byId("unconfirmed").firstElementChild.textContent = say(addresses.some((each) => each.is_in_use) ? "unconfirmed_address" : "unconfirmed");
    const failing = addresses.filter((each) => each.is_in_use && each.problem);
    redraw(byId("failing"), failing, ({ shown: name, problem }) =>
      make("p", { className: "trouble" }, say("trial_failed", { name, problem })),
    );
    [byId("topic").textContent, byId("topic-link").href, byId("topic-code").src] = [topic.name, topic.link, topic.code];
    const [guided, others] = [true, false].map((wanted) => addresses.filter((each) => each.is_guided === wanted));
    redraw(byId("guided"), guided, (address) => this.#row(address));
    redraw(byId("notify"), others, (address) => this.#row(address));
  }

  #row({ id, shown, caution, problem, stage, is_guided, is_in_use, is_confirmed }) {
    const button = (word, message, className = "") =>
      make("button", { type: "button", className, onclick: once(() => this.#host.ask({ id, ...message })) }, say(word));
    const remove = () => confirm(say("remove_address_sure")) && this.#host.ask({ type: "removealert", id });
    const steps = {
      untried: () => [
        is_confirmed && !problem && make("p", { className: "good" }, say("confirmed")),
        button(is_guided ? "trial" : "trial_here", { type: "trial" }, is_confirmed ? "" : "main"),
        is_in_use && make("button", { type: "button", onclick: remove }, say("remove")),
      ],
      waiting: () => [make("p", { className: "loud" }, say("lock_now"))],
      sent: () => [
        make("p", { className: "loud" }, say("did_it_ring")),
        button("it_rang", { type: "verdict", has_rung: true }, "main"),
        button("it_did_not", { type: "verdict", has_rung: false }),
        make("p", { className: "note" }, say(!is_in_use ? "if_not_guided" : "if_not")),
      ],
    };
    const parts = [
      !is_guided && make("h3", {}, shown),
      caution && make("p", { className: "note" }, wordIn("grown_up.caution", caution)),
      problem && stage !== "waiting" && make("p", { className: "bad" }, say("address_failed", { problem })),
      ...steps[stage](),
    ];
    return make("div", { className: "address", role: "status" }, ...parts.filter(Boolean));
  }
}
