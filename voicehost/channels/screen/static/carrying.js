// A thing in the picture that a finger may carry to where it should go.

// A small child lets go near a place, rather than on it.
const NEAR_PX = 24;

export class Load {
  #thing;
  #deliveries;

  /** Each of the `deliveries` is a selector for a place, and what to do if the thing is let go there. */
  constructor(thing, deliveries) {
    [this.#thing, this.#deliveries] = [thing, deliveries];
  }

  follow(from, to) {
    if (!this.#thing.isConnected) return;
    const scale = this.#thing.parentNode.getScreenCTM().a;
    this.#thing.style.translate = `${(to.x - from.x) / scale}px ${(to.y - from.y) / scale}px`;
  }

  /** It goes back to where it was. Gives what to do, if it had got anywhere. */
  letGo({ x, y }) {
    this.#thing.style.translate = "";
    const isNear = (place) => {
      const box = document.querySelector(place)?.getBoundingClientRect();
      return box && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) < NEAR_PX;
    };
    return this.#deliveries.find(([place]) => isNear(place))?.[1];
  }
}
