// Where everything stands in the orchard, for a stage of a given shape.

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

function tall(aspect) {
  const width = clamp(1000 * aspect, 800, 1300);
  const height = clamp(800 / aspect, 1000, 1180);
  const spare = height - 1000;
  const patient = 108 + (width - 800) * 0.16;
  return {
    width,
    height,
    patient,
    horizon: 270 + spare * 0.3,
    trees: { apart: 190 + (width - 800) * 0.08, y: 165 + spare * 0.3 },
    ward: 555 + spare * 0.5,
    hand: 440 + spare * 0.4,
    stream: 675 + spare * 0.7,
    home: height - 45,
    sun: width > 1080 ? [width - 90, 85] : [width / 2, 34 + spare * 0.15, 0.5],
  };
}

function wide(aspect) {
  const width = clamp(780 * aspect, 1200, 1500);
  return {
    width,
    height: 780,
    patient: 120 + (width - 1200) * 0.2,
    horizon: 270,
    trees: { apart: 190, y: 160 },
    ward: 410,
    hand: 350,
    stream: 505,
    home: 758,
    sun: [width - 100, 90],
  };
}

/** Places on his round trip, as indexes into a route. */
export const STOPS = { home: 0, firstBridge: 1, patient: 4, lastBridge: 6, homeAgain: 9 };

export function layOut(aspect) {
  const layout = aspect < 1.4 ? tall(aspect) : wide(aspect);
  const { width, patient, ward, stream, home } = layout;
  const middle = width / 2;
  const bridge = Math.max(patient + 60, width * 0.21);
  const left = [
    [middle, home],
    [middle, stream + 70],
    [middle, stream],
    [middle - 4, stream - 58],
    [Math.min(patient + 285, middle - 30), (ward + stream - 70) / 2],
    [bridge + 40, stream - 68],
    [bridge, stream - 36],
    [bridge + 6, stream + 62],
    [bridge + 84, home - 78],
    [middle, home],
  ];
  const routes = { robin: left, dormouse: left.map(([x, y]) => [width - x, y]) };
  return { ...layout, middle, bridge, routes };
}

/** A smooth curve through a route, from one stop to another. */
export function along(route, from, to) {
  const steps = 6;
  return Array.from({ length: (to - from) * steps + 1 }, (_, step) => {
    const leg = Math.min(from + Math.floor(step / steps), route.length - 2);
    const t = from + step / steps - leg;
    const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => route[clamp(leg + offset, 0, route.length - 1)]);
    // Catmull-Rom
    return [0, 1].map(
      (i) =>
        b[i] +
        (t / 2) * (c[i] - a[i] + t * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i] + t * (3 * (b[i] - c[i]) + d[i] - a[i]))),
    );
  });
}
