import type { Placement, SignFace } from "../network.js";
import { moved } from "../polyline.js";
import { furniture, STEEL } from "./palette.js";
import type { Site } from "./site.js";

const [RED, WHITE, YELLOW, BLUE, BLACK] = [0xc8281e, 0xf4f4f0, 0xf2c21b, 0x1f5fb0, 0x1c1c1c];
const QUARTER = Math.PI / 2;

/** A regular polygon, and its colours from the rim inward, each with its share of the radius. */
const FACES: Readonly<Record<SignFace, { sides: number; turn: number; rings: [number, number][] }>> = {
  "speed-limit": {
    sides: 20,
    turn: 0,
    rings: [
      [RED, 1],
      [WHITE, 0.78],
    ],
  },
  prohibition: {
    sides: 20,
    turn: 0,
    rings: [
      [RED, 1],
      [WHITE, 0.78],
    ],
  },
  stop: {
    sides: 8,
    turn: QUARTER / 4,
    rings: [
      [WHITE, 1],
      [RED, 0.93],
    ],
  },
  "give-way": {
    sides: 3,
    turn: -QUARTER,
    rings: [
      [RED, 1.2],
      [WHITE, 0.8],
    ],
  },
  warning: {
    sides: 3,
    turn: QUARTER,
    rings: [
      [RED, 1.2],
      [WHITE, 0.8],
    ],
  },
  priority: {
    sides: 4,
    turn: 0,
    rings: [
      [WHITE, 1],
      [YELLOW, 0.65],
    ],
  },
  information: {
    sides: 4,
    turn: QUARTER / 2,
    rings: [
      [WHITE, 1.2],
      [BLUE, 1.1],
    ],
  },
};

/** Each letter is one stroke through points of a grid 4 wide and 8 high, written as pairs of digits. */
const STROKES: Readonly<Record<string, string>> = {
  0: "10 01 07 18 38 47 41 30 10",
  1: "16 38 30",
  2: "07 18 38 47 45 00 40",
  3: "07 18 38 47 45 34 24 34 43 41 30 10 01",
  4: "28 02 42 32 34 30",
  5: "48 08 05 35 44 41 30 10 01",
  6: "38 18 06 01 10 30 41 44 35 05",
  7: "08 48 10",
  8: "14 05 07 18 38 47 45 34 14 03 01 10 30 41 43 34",
  9: "10 30 42 47 38 18 07 04 13 43",
  S: "47 38 18 07 05 43 41 30 10 01",
  T: "08 48 28 20",
  O: "10 01 07 18 38 47 41 30 10",
  P: "00 08 38 47 45 34 04",
  H: "08 00 04 44 48 40",
  "!": "28 22",
};

/** `at` is the middle of the plate, and looks at the traffic that it is meant for. */
export function drawSign({ builder }: Site, at: Placement, face: SignFace, size: number, text: string): void {
  const { sides, turn, rings } = FACES[face];
  const back = { ...moved(at, 0.06, 0), heading: at.heading + Math.PI };
  builder.plate(STEEL, back, (rings[0]![1] * size) / 2, sides, turn);
  rings.forEach(([color, share], i) => {
    builder.plate(furniture(color), moved(at, 0.07 + 0.012 * i, 0), (share * size) / 2, sides, turn);
  });
  const ink = furniture(rings.at(-1)![0] === WHITE ? BLACK : WHITE);
  const unit = size * Math.min(0.045, (face === "stop" ? 0.13 : 0.108) / text.length);
  [...text].forEach((letter, place) => {
    const points = (STROKES[letter]?.split(" ") ?? []).map(([x, y]) => [Number(x), Number(y)] as const);
    const corner = (x: number, y: number) =>
      moved(at, 0.095, (x + 6 * place - 3 * text.length + 1) * unit, (y - 4) * unit);
    for (let i = 1; i < points.length; i++) {
      const [[ax, ay], [bx, by]] = [points[i - 1]!, points[i]!];
      const scale = 0.55 / Math.hypot(bx - ax, by - ay);
      const [dx, dy] = [(bx - ax) * scale, (by - ay) * scale];
      const [sx, sy, ex, ey] = [ax - dx / 2, ay - dy / 2, bx + dx / 2, by + dy / 2];
      builder.face(ink, [
        corner(sx + dy, sy - dx),
        corner(ex + dy, ey - dx),
        corner(ex - dy, ey + dx),
        corner(sx - dy, sy + dx),
      ]);
    }
  });
}
