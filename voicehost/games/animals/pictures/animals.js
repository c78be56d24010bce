// The thirty-two animals. Each is about 150 across, and is known by its one best feature.
import { ANIMALS as PORTRAITS } from "../../art/animals.js";
import { cheek, eye, face, smile } from "../../art/face.js";
import { at, CREAM, creature, disc, dot, draw, GOLD, INK, line, oval, pair, patch, rope, scallops, shape, slab, WHITE } from "../../art/pen.js";
import { hedgehog } from "../hedgehog/hedgehog.js";

const [BLACK, PINK, RED, ORANGE] = ["#3d3539", "#f8b4b4", "#e5483f", "#f29338"];
const [BROWN, TAN, GREY, GREEN] = ["#a8693c", "#f3d3a2", "#aeb0ba", "#7cc455"];

const eyes = (x, y) => pair(eye(-x, y, 5.5));
const goggle = (x, y, r) => disc(x, y, r, WHITE) + eye(x, y, r * 0.5);
const nose = (y, fill = BLACK) => oval(0, y, 8, 5.5, fill) + pair(line(`M0 ${y + 5}Q-2 ${y + 17}-12 ${y + 12}`));
const ears = (x, y, rx, ry, turn, fill) =>
  pair(at(-x, y, oval(0, 0, rx, ry, fill) + dot(0, 1, rx * 0.5, PINK, ry * 0.65), 1, -turn));
const whiskers = (y) => pair(line(`M-26 ${y}l-42-8M-26 ${y + 7}l-42 6`, INK, 2));
const teeth = (y) => slab(-7, y, 14, 13, 3, WHITE) + line(`M0 ${y}v12`, INK, 2);
const feet = (y) => line(`M-12 ${y}v22m-9 0h18M12 ${y}v22m-9 0h18`, "#d9822b", 5);

const cow = () =>
  draw(
    pair(shape("M-20-42Q-48-46-44-72Q-34-56-12-54Z", TAN)),
    ears(54, -26, 12, 22, 75, BLACK),
    oval(0, -6, 44, 48, WHITE),
    patch("M8-52Q40-44 43-10Q26-16 18-26Q4-32 8-52ZM-43-2Q-28-2-26 16L-38 18Z", BLACK),
    eyes(17, -8),
    oval(0, 36, 46, 28, PINK),
    pair(dot(-16, 29, 5, INK, 7)),
    smile(0, 45, 26),
  );

const pig = () =>
  draw(
    pair(shape("M-50-16Q-70-50-56-62Q-30-60-16-44Z", "#f28fa0")),
    oval(0, 6, 60, 54, "#fab9c0"),
    pair(eye(-25, -10, 5.5) + cheek(-42, 16, 9)),
    oval(0, 16, 25, 18, "#f28fa0"),
    pair(dot(-9, 16, 4, INK, 7)),
    smile(0, 41, 20),
  );

const sheep = () =>
  draw(
    pair(rope("M-24 30V64", BLACK, 7)),
    at(0, -6, shape(scallops(60, 48, 11), WHITE)),
    ears(36, -14, 8, 17, 100, "#6d6268"),
    oval(0, 2, 26, 33, "#6d6268"),
    at(0, -28, shape(scallops(22, 11, 7), WHITE)),
    pair(goggle(-11, -3, 8)),
    dot(0, 17, 6, PINK, 4),
  );

const hoofed = (coat, mane, muzzle, ear) =>
  draw(
    shape("M-6-54Q-54-54-68 62H-40Z", mane),
    at(-10, -42 - ear / 2, oval(0, 0, 9, ear, coat) + dot(0, 0, 4, PINK, ear * 0.6), 1, -14),
    at(10, -42 - ear / 2, oval(0, 0, 9, ear, coat), 1, 12),
    shape("M-52 68Q-46-36-4-44Q22-48 36-22L64 14 38 38 12 18Q6 40 14 68Z", coat),
    at(52, 24, oval(0, 0, 22, 20, muzzle) + dot(7, -6, 3.5, INK) + line("M-8 8q10 7 20 1")),
    shape("M-8-46Q18-58 28-32Q10-28-8-46Z", mane),
    eye(15, -15, 6),
  );

const goat = () =>
  draw(
    pair(shape("M-8-38Q-14-80-50-68Q-28-62-26-32Z", "#b79368")),
    ears(46, -14, 9, 22, 105, CREAM),
    shape("M-15 42Q-14 66 0 80Q14 66 15 42Z", "#d9cdb8"),
    shape("M0-42C46-42 36 6 22 38Q0 58-22 38C-36 6-46-42 0-42Z", CREAM),
    eyes(16, -8),
    nose(24, "#c98a86"),
  );

const dog = () =>
  draw(
    oval(0, 0, 48, 50, "#e3b273"),
    pair(at(-50, -4, oval(0, 0, 17, 40, "#80502e"), 1, 16)),
    dot(19, -14, 15, BROWN),
    dot(0, 22, 27, CREAM, 23),
    slab(-9, 28, 18, 30, 9, "#f2697c"),
    eyes(19, -13),
    nose(16),
    oval(0, 13, 12, 8, BLACK),
  );

const cat = () =>
  draw(
    pair(shape("M-50-10-50-62-12-38Z", "#9a9ca8") + patch("M-44-26-44-50-26-38Z", PINK)),
    oval(0, 6, 55, 47, "#9a9ca8"),
    line("M0-38v16M-14-36l3 12M14-36l-3 12", "#5f616e", 5),
    pair(oval(-22, -2, 10, 10, "#c9e56b") + dot(-22, -2, 3.5, BLACK, 8)),
    nose(16, PINK),
    whiskers(18),
  );

const chicken = (coat, wing, comb) =>
  draw(
    feet(44),
    at(30, -50, shape(scallops(14, 10, 6, 1.4), RED), comb),
    shape("M-52-18Q-24 4 6-8C4-60 56-56 52-20C64 62-58 76-52-18Z", coat),
    shape("M-26 10Q-4 46 24 12", wing),
    oval(49, -8, 6 * comb, 9 * comb, RED),
    shape("M50-32 70-23 50-16Z", GOLD),
    eye(36, -29, 4.5),
  );

const cockerel = () =>
  draw(
    rope("M-36 20Q-70 0-72 30", "#3f7fc4", 10),
    rope("M-36 12Q-56-40-74-8", "#2f9d78", 10),
    rope("M-32 8Q-30-76-68-44", "#2b6b5c", 11),
    at(6, 4, chicken(ORANGE, "#2f9d78", 1.5)),
  );

const mouse = () =>
  draw(
    line("M24 56Q76 66 66 26", "#e58f96", 5),
    oval(0, 42, 28, 26, "#c3bcc0"),
    ears(38, -38, 28, 28, 0, "#c3bcc0"),
    shape("M0-34C52-34 44 10 0 34C-44 10-52-34 0-34Z", "#c3bcc0"),
    eyes(14, -6),
    at(0, 18, whiskers(0), 0.7),
    disc(0, 27, 7, "#ee7f86"),
  );

const duck = () =>
  draw(
    shape("M-66-2Q-36 14 4 2H44C72 72-70 80-66-2Z", "#ffdc4f"),
    shape("M44-34Q80-36 76-22Q66-10 44-14Z", ORANGE),
    disc(22, -28, 30, "#ffdc4f"),
    shape("M-34 22Q-10 54 18 22", GOLD),
    eye(31, -34, 5),
    line("M-72 58q12-10 24 0t24 0 24 0 24 0 24 0 24 0", "#5aa9dd", 8),
  );

const frog = () =>
  draw(
    pair(at(-48, 40, oval(0, 0, 17, 26, "#62ab4b"), 1, -30) + oval(-48, 62, 22, 8, "#62ab4b")),
    oval(0, 34, 38, 32, GREEN),
    dot(0, 42, 22, "#e4f3b4"),
    pair(disc(-28, -40, 21, GREEN)),
    oval(0, -10, 58, 34, GREEN),
    pair(goggle(-28, -41, 13) + cheek(-42, -6, 8)),
    line("M-32-8Q0 20 32-8"),
  );

const fish = () =>
  draw(
    shape("M-30 6-74-26Q-62 6-74 38ZM-18-22Q0-60 26-26Z", "#f2703c"),
    oval(6, 6, 52, 37, "#ffa23d"),
    line("M-22-8q-9 8 0 16q-9 8 0 16M-4-16q-9 8 0 16q-9 8 0 16q-9 8 0 16", "#d9722b"),
    goggle(32, -3, 10),
    line("M40 18q8 5 14-1"),
    disc(66, -30, 6, "#d7effc") + disc(58, -54, 9, "#d7effc"),
  );

const owl = () =>
  draw(
    rope("M-62 64H62", "#80502e", 7),
    shape("M-46-66-22-50Q0-56 22-50L46-66C64 10 56 62 0 62S-64 10-46-66Z", BROWN),
    dot(0, 30, 28, TAN),
    pair(shape("M-50-2Q-22 22-42 50Q-62 30-50-2Z", "#80502e") + disc(-22, -22, 22, CREAM) + dot(-22, -22, 15, GOLD) + eye(-22, -22, 9)),
    shape("M-8-6H8L0 12Z", ORANGE),
    line("M-16 26l5 6 5-6M6 26l5 6 5-6M-5 40l5 6 5-6", BROWN),
  );

const bee = () =>
  draw(
    at(-22, -36, oval(0, 0, 17, 30, "#e3f4fd"), 1, -28) + at(6, -38, oval(0, 0, 16, 28, "#e3f4fd"), 1, 10),
    shape("M-56 8-74 16-56 24Z", BLACK),
    oval(-8, 16, 52, 38, GOLD),
    line("M-36-9Q-46 16-36 41M-8-15Q-18 16-8 47", BLACK, 13),
    line("M38-16 40-42M52-14 64-38") + dot(40, -42, 5, BLACK) + dot(64, -38, 5, BLACK),
    disc(40, 10, 30, GOLD),
    face(42, 6, 0.62),
  );

const lion = () =>
  draw(
    shape(scallops(64, 62, 12), "#c4682b"),
    pair(disc(-32, -34, 12, "#f7c05a")),
    disc(0, 2, 44, "#f7c05a"),
    dot(0, 22, 21, CREAM, 17),
    eyes(17, -7),
    nose(13),
  );

const elephant = () =>
  draw(
    ears(48, -12, 30, 44, -8, GREY),
    oval(0, -14, 40, 42, GREY),
    pair(shape("M-24 12Q-38 32-32 46Q-20 36-14 18Z", WHITE)),
    rope("M0 6V42Q2 70 28 62", GREY, 19),
    dot(0, 0, 18, GREY),
    eyes(18, -20),
  );

const monkey = () =>
  draw(
    pair(disc(-54, -4, 18, "#80502e") + dot(-55, -4, 10, TAN)),
    disc(0, -6, 49, "#80502e"),
    pair(dot(-16, -14, 20, TAN)),
    dot(0, 15, 35, TAN, 24),
    eyes(16, -14),
    pair(dot(-5, 6, 2.5, INK)),
    smile(0, 17, 36),
    shape("M6 56Q50 62 68 22Q76 78 22 72Z", "#ffdc4f"),
  );

const SLITHER = "M-66 56Q-20 68 30 56C70 42 40 18 0 22S-52-8-18-18Q4-22 14-40";
const snake = () =>
  draw(
    rope(SLITHER, GREEN, 19),
    `<g stroke-dasharray="1 22">${line(SLITHER, GOLD, 9)}</g>`,
    line("M50-42H66l8-7m-8 7 8 7", RED, 4),
    oval(26, -46, 28, 20, GREEN),
    eye(28, -53, 5),
    line("M30-38q12 4 22-3"),
  );

const crocodile = () =>
  draw(
    shape("M-76 10l4-20 10 8 6-18 12 10V20Z", "#3f8a45"),
    shape("M-30 14 70 26Q76 46 54 46H-76V10Z", "#5fa850"),
    shape(`M-4 17${"l6-12 6 13.5".repeat(6)}Z`, WHITE),
    shape(`M-4 2${"l8 9 4-13.5".repeat(6)}Z`, WHITE),
    shape("M-76 12Q-60-12-44-14C-44-48-6-48-4-22L50-38C58-56 80-44 72-26L-28 12", "#5fa850"),
    goggle(-24, -24, 11),
    dot(62, -38, 3, INK),
    pair(rope("M-38 44v14h8", "#5fa850", 9)),
  );

const rabbit = () =>
  draw(
    ears(19, -40, 13, 38, 8, "#d2b08a"),
    oval(0, 28, 45, 40, "#d2b08a"),
    dot(0, 43, 20, CREAM, 16),
    eyes(18, 18),
    teeth(46),
    nose(34, PINK),
    whiskers(36),
  );

const squirrel = () =>
  draw(
    shape("M-4 64C-74 70-56 10-50-12C-84-14-72-70-34-68C14-64-12-6 4 30Z", "#d97b3a"),
    oval(18, 34, 28, 33, "#b95f2a"),
    dot(28, 36, 13, CREAM, 22),
    shape("M12-26 12-58 32-34Z", "#b95f2a"),
    shape("M6-14C6-46 50-42 64-10C54 12 6 14 6-14Z", "#b95f2a"),
    eye(37, -17, 5) + dot(63, -11, 4, BLACK),
    oval(54, 34, 11, 14, "#e3b273") + shape("M40 28Q54 8 68 28Z", "#80502e"),
    rope("M22 26 42 36", "#b95f2a", 7),
    oval(30, 65, 20, 6, "#b95f2a"),
  );

const fox = () =>
  draw(
    pair(shape("M-50-12-54-68-12-36Z", "#ee7a2b") + patch("M-44-28-46-52-26-36Z", BLACK)),
    shape("M0-40Q50-42 68 12L0 58-68 12Q-50-42 0-40Z", "#ee7a2b"),
    pair(patch("M-64 12Q-20-2-2 54Z", WHITE)),
    eyes(22, -4),
    oval(0, 52, 9, 7, BLACK),
  );

const snail = () =>
  draw(
    line("M46-14 38-44M58-14 66-44", INK, 4),
    shape("M-74 56Q-40 34 32 32V0C32-28 70-28 70 0C72 44 58 58 30 58Z", "#d8d68a"),
    goggle(38, -46, 9) + goggle(66, -46, 9),
    smile(53, 4, 16),
    disc(-14, 0, 46, "#dd9552"),
    line("M-14 2a7 7 0 0 1 14 0a16 16 0 0 1-32 0a24 24 0 0 1 48-4a34 34 0 0 1-22 40", INK, 4),
  );

const spider = () =>
  draw(
    line("M0-78V-20", "#8d8590"),
    pair(line("M-20-8Q-48-56-66-28M-26 4Q-60-26-74 4M-26 16Q-62 6-68 38M-20 28Q-50 30-48 62", BLACK, 7)),
    disc(0, 10, 36, "#5b4a68"),
    pair(goggle(-14, 3, 11)),
    line("M-11 25q11 10 22 0", WHITE),
  );

const butterfly = () =>
  draw(
    pair(
      shape("M-4 4C-70-2-74 74-32 62Q-8 52-4 4Z", "#f58ab4") +
        shape("M-4 6C-16-80-104-70-66-6Q-44 14-4 6Z", "#9b7fe0") +
        dot(-45, -24, 12, GOLD) +
        dot(-35, 36, 8, WHITE) +
        line("M-3-36Q-6-58-18-64"),
    ),
    oval(0, 12, 8, 36, "#80502e"),
    disc(0, -27, 14, TAN),
    face(0, -29, 0.34),
  );

const ladybird = () =>
  draw(
    pair(line("M-44-8-66-18M-50 18H-70M-40 44-60 58M-10-54-22-72", BLACK, 5)),
    oval(0, -34, 30, 25, BLACK),
    oval(0, 18, 52, 49, RED),
    line("M0-30V66"),
    pair(dot(-22, -4, 9, BLACK) + dot(-33, 24, 8, BLACK) + dot(-16, 44, 9, BLACK) + goggle(-12, -43, 8)),
  );

const giraffe = () =>
  draw(
    rope("M-8-54-12-72M8-54V-72", BROWN, 4),
    at(-26, -50, oval(0, 0, 7, 14, "#f7c85a"), 1, -60),
    shape("M-50 76Q-26 20-18-42L10-30Q2 30 10 76Z", "#f7c85a"),
    shape("M-20-42C-18-66 14-64 28-52C66-44 56-16 30-20C6-18-22-20-20-42Z", "#f7c85a"),
    dot(-8, -6, 7, BROWN) + dot(-17, 18, 8, BROWN) + dot(-6, 38, 7, BROWN) + dot(-29, 52, 8, BROWN) + dot(-8, 64, 8, BROWN),
    eye(8, -44, 5) + dot(43, -37, 2.5, INK),
    line("M26-29q9 5 18 1"),
  );

const penguin = () =>
  draw(
    pair(at(-46, 12, oval(0, 0, 11, 34, BLACK), 1, 26) + oval(-20, 66, 18, 8, ORANGE)),
    shape("M0-68C44-68 40-20 46 20C50 80-50 80-46 20C-40-20-44-68 0-68Z", BLACK),
    dot(0, 22, 33, WHITE, 40),
    pair(dot(-13, -32, 16, WHITE, 20)),
    eyes(13, -36),
    shape("M-10-24H10L0-10Z", ORANGE),
  );

const DRAWINGS = {
  ...{ cow, pig, sheep, goat, dog, cat, cockerel, mouse, duck, frog, fish, owl, bee, lion, elephant, monkey },
  ...{ snake, crocodile, rabbit, squirrel, fox, snail, spider, butterfly, ladybird, giraffe, penguin },
  horse: () => hoofed("#b9713b", "#4f3223", "#e3b273", 14),
  donkey: () => at(0, 10, hoofed(GREY, "#5f616e", WHITE, 30), 0.9),
  hen: () => chicken("#c98447", BROWN, 1) + oval(-48, 54, 11, 14, CREAM),
  hedgehog: () => at(0, 6, hedgehog(), 0.5),
  zebra: () => at(0, 2, PORTRAITS[1](), 1.1),
};

export const ANIMALS = Object.fromEntries(
  Object.entries(DRAWINGS).map(([name, drawing]) => [name, () => creature("hum", drawing())]),
);
