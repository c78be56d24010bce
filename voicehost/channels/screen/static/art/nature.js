import { glowing, moonlit } from "./light.js";
import {
  around,
  at,
  disc,
  dot,
  draw,
  GOLD,
  line,
  named,
  patch,
  plain,
  scallops,
  scatter,
  shadow,
  shape,
  times,
  toy,
  WHITE,
} from "./pen.js";
import { moon, star, sun } from "./signs.js";

export const flower = (colour, stem = 26) =>
  draw(
    line(`M0 0V${stem}M0 ${stem - 5}q8-2 11-10`, "#4d9440", 3.5),
    plain(times(5, (n) => disc(...around(n * 72, 9), 7, colour))),
    dot(0, 0, 5.5, colour === GOLD ? "#e8862e" : GOLD),
  );

export const toadstool = () =>
  draw(
    shape("M-7 0-9 20Q0 24 9 20L7 0Z", WHITE),
    shape("M-22 2C-22-26 22-26 22 2Q0 7-22 2Z", "#e9705a"),
    dot(-10, -5, 3.5, WHITE) + dot(2, -11, 3, WHITE) + dot(11, -3, 3, WHITE),
  );

export const cloud = () =>
  patch("M-62 20C-92 20-88-16-58-12C-56-44-8-50 2-22C22-40 54-28 50-6C82-10 84 20 58 20Z", "#ffffffd9");
export const bush = () =>
  toy("rustle", shape(scallops(62, 36, 9), "#74b85a"), dot(-22, -6, 5, WHITE), dot(16, -14, 5, WHITE), dot(30, 10, 5, WHITE));

/** The crown is about 330 across, and the roots are at y = 215. */
export const tree = (green, light) =>
  toy(
    "rustle",
    shadow(0, 215, 105),
    shape("M-24 90C-20 160-26 196-50 214Q-20 220 0 213Q24 220 50 214C26 196 20 160 24 90Z", "#a8744a"),
    line("M-6 160V190M9 172V200", "#855733"),
    shape(scallops(150, 130, 13, 1.17), green),
    at(-10, -12, patch(scallops(112, 94, 10, 1.18), light)),
  );

export const rainbow = () =>
  ["#f28b82", "#fbbc6b", "#fde68a", "#9bd68b", "#8cc4ee"]
    .map((colour, n) => line(`M${-330 + n * 24} 0a1 1 0 0 1 ${660 - n * 48} 0`, colour, 25))
    .join("");

const FAR = 3000;

/** Sky, hills and grass, spilling far past the picture so that they fill a stage of any shape. */
export function countryside(width, horizon, [sunX, sunY, sunScale = 0.75] = []) {
  const hills = (top, rise, span) =>
    `M${-FAR} ${top}q${span / 2} ${-rise} ${span} 0${`t${span} 0`.repeat((2 * FAR) / span + 2)}V${FAR}H${-FAR}Z`;
  const twinkle = (n) => {
    const [x, y] = scatter(n, 60, width * 1.05, 420);
    return at(width / 2 + x, horizon - 300 + y, plain(star("#e8d9a0")), 0.2 + (n % 3) * 0.09);
  };
  const firefly = (n) => {
    const [x, y] = scatter(n, 22, width * 0.9, 520);
    return at(width / 2 + x, horizon + 520 + y, dot(0, 0, 15, "#e6f07a1c") + dot(0, 0, 4, "#dde88a"));
  };
  const inSky = (light) => (sunX === undefined ? "" : at(sunX, sunY, light, sunScale));
  return draw(
    patch(`M${-FAR} ${-FAR}H${FAR}V${FAR}H${-FAR}Z`, "var(--sky)"),
    named("by-night", glowing(times(60, twinkle), inSky(dot(0, 0, 84, "#ffe68a14") + at(0, 0, moon(), 1.8)))),
    named(
      "by-day",
      inSky(sun()),
      at(width * 0.3, horizon * 0.2, cloud(), 0.8),
      at(width * 0.72, horizon * 0.3, cloud(), 1.05),
      at(-140, horizon * 0.4, cloud()),
      at(width + 150, horizon * 0.25, cloud(), 0.9),
      at(width * 0.12, -120, cloud(), 1.1),
      at(width * 0.9, -190, cloud(), 0.9),
    ),
    patch(hills(horizon - 40, 70, 430), "var(--hill)"),
    patch(hills(horizon, -44, 610), "var(--grass)"),
    named("by-night", glowing(times(22, firefly))),
  );
}

const BLOOMS = [WHITE, "#f7a1c0", GOLD, "#b9a2ee"];

/** Flowers and tufts of grass, strewn over an ellipse. */
export function meadow(count, rx, ry) {
  // One path for all the grass, since each thing that is placed by itself costs time in every frame.
  const grass = times(count, (n) => (n % 4 ? `M${scatter(n, count, rx, ry)}v-15m-8 15-4-10m20 10 4-10` : ""));
  const bloom = (n) => at(...scatter(n * 4, count, rx, ry), flower(BLOOMS[n % 4]));
  return moonlit(line(grass, "#79b456", 3.2), times(Math.ceil(count / 4), bloom));
}

/** A lantern on a crook, in its pool of light, that is there only at night. It stands on the origin. */
export const lantern = () =>
  named(
    "by-night",
    glowing(times(3, (n) => dot(26, -30, 170 - n * 45, "#ffd27a12", 130 - n * 32))),
    line("M0 0V-104Q0-124 16-122T26-104", "#2a2233", 6),
    at(26, -78, toy("plink", glowing(dot(0, 0, 38, "#ffd27a26"), shape("M-13-18H13L17 18H-17Z", "#f5cf72"), shape("M-17-18 0-30 17-18Z", "#7a4f30")))),
  );
