// Small creatures who call at the orchard.
import { cheek, eye, face, smile } from "./face.js";
import { at, disc, dot, draw, INK, line, oval, pair, rope, shape, times, WHITE } from "./pen.js";

const [WORM, GREEN] = ["#f79aa6", "#7cc455"];

const feelers = () => pair(line("M-9-22Q-10-38-20-42") + disc(-21, -43, 4, "#f58a4b"));
export const caterpillarsHead = (mood) => feelers() + disc(0, 0, 27, "#b5e06a") + face(0, -3, 0.62, mood);

/** About 160 long, with her feet on y = 32. */
export const caterpillar = (mood = "bright") =>
  draw(
    times(5, (n) =>
      at(n * 24 - 62, [8, 4, -6, 0, 6][n], line("M0 14V26h5", INK, 4) + disc(0, 0, 19, n % 2 ? "#9bd25c" : "#62ab4b")),
    ),
    at(56, -14, caterpillarsHead(mood)),
  );

/** Standing tall, with his tail on y = 70. What he wears goes on his head, whose middle is its origin. */
export const tallWorm = (worn = "", mood = "bright") =>
  draw(
    rope("M-62 62Q-48 36-30 56T6 50Q16 34 4 16T6-24", WORM, 26),
    line("M-8 20 14 12M0 38 22 42M-22 50-28 68M-48 38-46 58", "#d96a80"),
    at(8, -30, disc(0, 0, 30, WORM) + face(0, -2, 0.72, mood) + worn),
  );

/** On his hind legs and waving, about 130 tall. */
export const beetle = () =>
  draw(
    pair(line("M-26 10-50-8M-30 28-52 26M-14 50-18 68h-10", INK, 5)),
    oval(0, 24, 36, 34, "#2f7fb8"),
    oval(0, 28, 20, 26, "#a5d0fa"),
    line("M-16 22H16M-16 36H16", "#2f7fb8"),
    at(0, -22, feelers() + oval(0, 0, 29, 25, "#5ab4e0") + face(0, -3, 0.64)),
  );

export const frogsHead = (mood = "bright") =>
  draw(
    pair(disc(-24, -24, 18, GREEN)),
    oval(0, 0, 50, 30, GREEN),
    pair((mood === "bright" ? disc(-24, -25, 11, WHITE) : "") + eye(-24, -26, 6.5, mood) + cheek(-36, 4, 7)),
    smile(0, 4, 44),
  );

export const leapingFrog = () =>
  draw(
    pair(rope("M-16 46-44 56-34 82-50 88M-22 22-54 26-64 10", GREEN, 10)),
    oval(0, 32, 29, 30, GREEN),
    dot(0, 40, 17, "#e4f3b4"),
    frogsHead(),
  );

export const cheeringFrog = () =>
  draw(
    pair(rope("M-16 52-44 54-36 78H-52M-22 30Q-64 24-60-36", GREEN, 10) + disc(-60, -42, 10, GREEN)),
    oval(0, 42, 29, 32, GREEN),
    dot(0, 48, 17, "#e4f3b4"),
    frogsHead(),
    shape("M-24 3H24C20 28-20 28-24 3Z", "#9c2433") + dot(0, 16, 9, "#f58a94", 4.5),
  );

/** Out of his hill, about 160 across. What he holds goes between his chest and his paws. */
export function mole({ held = "", mood = "bright", waving = false } = {}) {
  const paw = shape("M-13 8Q-20-6-12-14L-7-7-2-18 3-8 11-15Q18 0 11 10Q0 17-13 8Z", "#f8b4b4");
  return draw(
    waving && rope("M32 12 58-16", "#6d6276", 15),
    shape("M-44 56C-52-20-34-60 0-60S52-20 44 56Z", "#6d6276"),
    dot(0, -12, 24, "#b3a9ba", 19),
    pair(dot(-17, -34, 9, "#b3a9ba") + eye(-17, -34, 4.5, mood) + line("M-20-17-52-24M-20-11-54-8", INK, 2)),
    oval(0, -21, 11, 8, "#f58a9c"),
    smile(0, -7, 18),
    shape("M-78 70Q-70 44-48 44Q-36 30-18 40Q0 30 18 40Q36 30 48 44Q70 44 78 70Q0 84-78 70Z", "#a8744a"),
    dot(-40, 60, 4, "#7d5536") + dot(6, 62, 5, "#7d5536") + dot(44, 58, 3.5, "#7d5536"),
    held,
    at(-42, 28, paw, 1, 24),
    waving ? at(63, -24, paw, 1.15, 24) : at(42, 28, paw, 1, -24),
  );
}

/** About 150 across, with empty paws held out to (58, 20). */
export function squirrel(mood = "bright") {
  const fur = "#c96a2e";
  return draw(
    shape("M0 64C-72 72-58 12-50-10C-88-10-78-72-36-70C16-66-10-6 6 30Z", "#e8924a"),
    line("M-22 44Q-36 20-26-14T-46-48", "#f7c987", 4),
    oval(18, 34, 28, 33, fur) + dot(28, 38, 13, "#fff3dc", 21),
    shape("M6-30Q2-52 10-64Q26-54 28-38Z", fur),
    shape("M2-16C2-50 50-48 66-14C56 10 2 16 2-16Z", fur),
    eye(36, -22, 6, mood) + dot(64, -15, 4.5, INK) + cheek(28, -6, 7) + line("M44-5q6 4 12-1", INK, 2.5),
    rope("M22 20Q40 30 56 20", fur, 8),
    oval(30, 65, 20, 6, fur),
  );
}
