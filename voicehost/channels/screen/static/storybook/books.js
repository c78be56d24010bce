// A story's cover picture, made into a book.
import { book } from "../art/controls.js";
import { at, CREAM, draw, line, patch, shape, slab, toy, WHITE } from "../art/pen.js";
import { STORY_COVERS } from "./covers.js";
import { OWN_COVERS } from "./own-covers.js";

const [PLAIN, RECORDED] = ["#dcd3f5", "#ffe68a"];

/** `story` is a key of prompts/, or the title of a grown-up's recording. */
export function coverOf(story, { covers }) {
  const own = OWN_COVERS[covers[story]];
  return own ? { colour: RECORDED, picture: own } : STORY_COVERS[Object.keys(STORY_COVERS).find((key) => key === story)];
}

/** It stands on y = 100. */
export const closedBook = ({ colour = PLAIN, picture = () => at(0, 0, book(), 1.8) } = {}) =>
  draw(
    slab(-84, -90, 176, 186, 12, CREAM),
    slab(-92, -96, 178, 196, 12, colour),
    patch("M-80-95H-72V99H-80Q-91 99-91 88V-84Q-91-95-80-95Z", "#543a2b30"),
    at(7, 2, picture(), 0.76),
  );

/** About 560 across, with the picture over both pages. */
export const openBook = ({ colour, picture }) =>
  draw(
    shape("M-284-196V214Q-140 196 0 226Q140 196 284 214V-196Z", "#f2697c"),
    shape("M0-196Q-120-234-266-210V194Q-120 172 0 208Q120 172 266 194V-210Q120-234 0-196Z", WHITE),
    patch("M0-180Q-116-216-250-195V176Q-116 156 0 190Q116 156 250 176V-195Q116-216 0-180Z", colour),
    line("M0-196V208", "#543a2b26", 4),
    at(0, -4, toy("hum", picture()), 1.75),
  );
