import { cheek, eye } from "../../art/face.js";
import { around, at, creature, disc, dot, draw, INK, line, oval, rope, shape, times, WHITE } from "../../art/pen.js";

const FUR = "#fbe2b8";
const PAW = "#e0a97c";

function spines(rx, ry, length, count, fill) {
  const step = 205 / count;
  const spine = (n) => {
    const from = -118 + n * step;
    return `L${around(from + step * 0.1, rx + length, ry + length)} ${around(from + step, rx, ry)}`;
  };
  return shape(`M${around(-118, rx, ry)}${times(count, spine)}L${rx * 0.7} 44Q0 58 ${around(-118, rx, ry)}Z`, fill);
}

const prickles = () =>
  [
    [-78, 4],
    [-62, -26],
    [-34, -46],
    [-2, -50],
    [-50, 14],
    [-30, -14],
    [-2, -22],
    [-18, 20],
    [-70, 30],
    [-42, 38],
  ]
    .map(([x, y]) => at(x, y, line("M-6 7 0-9 6 7", "#ecc796", 3), 1, x * 0.7 - 24))
    .join("");

const foot = (x) => at(x, 60, shape("M-11-8V12Q-11 20-2 20H16Q24 12 9 7V-8Z", PAW));

const doctorsCap = () =>
  draw(shape("M-25 9-28-17Q0-30 28-17L25 9Q0 1-25 9Z", WHITE), line("M0-17V-2M-8-9.5H8", "#2fa46a", 6));

const stethoscope = () =>
  draw(
    rope("M10 10Q4 52 40 60Q60 62 72 54M46 61Q52 74 64 71", "#4aa3d8", 3),
    disc(70, 70, 8, "#e4edf2"),
    dot(70, 70, 3, INK),
  );

/** About 260 wide, with his feet at y = 80. */
export const hedgehog = (mood = "bright") =>
  creature(
    "snuffle",
    foot(-56),
    foot(8),
    at(-14, 14, spines(92, 82, 27, 17, "#6f4a2f")),
    at(-12, 16, spines(70, 62, 22, 13, "#986a42")),
    at(-8, 12, prickles(), 0.9),
    shape("M58-36C82-34 90-8 124-2C134 14 110 42 80 52C60 68 22 68 10 50C-4 20 16-38 58-36Z", FUR),
    disc(24, -22, 15, FUR),
    dot(25, -21, 8, "#f0a99b"),
    oval(126, 1, 11, 10, "#33221a"),
    dot(129, -3, 3, WHITE),
    eye(74, 0, 8, mood),
    cheek(62, 22, 12),
    line(mood === "sad" ? "M82 34Q92 22 106 28" : "M82 26Q94 36 107 24", INK),
    stethoscope(),
    at(58, -42, doctorsCap(), 1, 14),
  );
