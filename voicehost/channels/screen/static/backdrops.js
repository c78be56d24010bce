// What the full-page pictures share. They are 800 wide and 700 high, with the ground at about y = 600.
import { moonlit } from "./art/light.js";
import { bush, countryside, flower, lantern, meadow, rainbow, toadstool } from "./art/nature.js";
import { around, at, draw, GOLD, line, named, oval, plain, ROSE, scallops, scatter, shape, times, toy, WHITE } from "./art/pen.js";
import { portrait } from "./art/people.js";
import { crown, star } from "./art/signs.js";

const PARTY = [ROSE, GOLD, "#5aa9dd", "#6cc36a", "#b9a2ee"];

export const field = (sun = [110, 100, 0.95]) =>
  draw(
    countryside(800, 400, sun),
    moonlit(at(-70, 420, bush(), 1.3), at(880, 410, bush(), 1.5)),
    at(400, 960, meadow(60, 900, 300)),
    at(-300, 560, meadow(12, 260, 110)),
    at(1100, 560, meadow(12, 260, 110)),
    moonlit(at(-50, 640, toadstool(), 1.5), at(850, 630, flower("#f7a1c0"), 1.6)),
    at(24, 500, lantern(), 1.2),
  );

function bunting() {
  const onString = (x) => [x, Math.round(105 - 85 * ((((x + 800) % 800) - 400) / 400) ** 2)];
  const flag = (n) => {
    const x = -567 + n * 67;
    return shape(`M${onString(x - 24)} ${onString(x + 24)} ${x} ${onString(x)[1] + 52}Z`, PARTY[n % 5]);
  };
  return line("M-800 20q400 170 800 0q400 170 800 0q400 170 800 0") + times(30, flag);
}

const scrap = (n) => `M${scatter(n, 60, 640, 330)}l${around(n * 47, 10)}`;
const confetti = () => named("confetti", ...PARTY.map((colour, first) => line(times(12, (n) => scrap(first + n * 5)), colour, 10)));

const balloon = (colour) =>
  named("balloon", toy("pop", line("M0 44q-12 40 0 70t0 60", undefined, 2), oval(0, 0, 36, 44, colour), line("M-20-10Q-20-26-8-31", WHITE, 5)));
const BALLOONS = [[-130, 260], [-30, 190], [830, 200], [930, 280], [150, -90], [660, -110]];

export const party = (...guests) =>
  draw(field([]), bunting(), at(400, 220, confetti()), ...BALLOONS.map((place, n) => at(...place, balloon(PARTY[n % 5]))), ...guests);

/** The winners in their crowns, each before a big star, in a row that is centred on the origin and no wider than 760. */
export function champions({ players, winners }, largest = 1.2) {
  const scale = Math.min(largest, 760 / 190 / winners.length);
  const champion = (n) => {
    const seat = players.findIndex(({ name }) => name === winners[n]);
    const crowned = portrait(players[seat], seat, "happy") + at(0, -76, crown(), 1.15);
    return dancing((n - (winners.length - 1) / 2) * 190 * scale, 0, named("champion", at(0, 6, plain(star("#fff3b8")), 3.7), crowned), scale);
  };
  return times(winners.length, champion);
}

export const dancing = (x, y, markup, scale) => at(x, y, named("dancing", markup), scale);

const raincloud = () =>
  shape(scallops(120, 48, 9), "#aeb8c6") + times(7, (n) => line(`M${n * 30 - 86} ${78 + (n % 2) * 34}l-8 26`, "#5f9ad6", 6));

/** For a lost game: grey and wet, with a rainbow on its way. */
export const afterRain = (...friends) =>
  named(
    "rainy",
    field([]),
    at(690, 385, rainbow(), 0.34),
    ...[-180, 130, 410, 690, 980].map((x, n) => at(x, 95 + (n % 2) * 45, raincloud())),
    ...friends,
  );
