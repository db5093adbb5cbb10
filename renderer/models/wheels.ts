import { TorusGeometry } from "three";
import { type ModelBuilder, SIDES } from "./builder.js";
import { MOTION, type Vec3 } from "./model.js";
import { METAL, STEEL, type Surface, TRIM, TYRE, UNDERSIDE } from "./surfaces.js";

/** Metres. */
export interface Wheel {
  readonly x: number;
  readonly radius: number;
  readonly width: number;
  readonly steered?: boolean;
  /** A lorry's disc with its studs, in place of alloy spokes. */
  readonly heavy?: boolean;
}

const motionOf = ({ steered }: Wheel) => (steered ? MOTION.steeredWheel : MOTION.wheel);

/** A pair of wheels, whose outer faces are `halfTrack` from the middle. */
export function addAxle(builder: ModelBuilder, wheel: Wheel, halfTrack: number): void {
  for (const side of SIDES) addWheel(builder, wheel, side * (halfTrack - wheel.width / 2), side);
}

/** From the inner side over the tread to the hub: a share of the radius, one of the half width, and what follows. */
type Section = readonly (readonly [reach: number, out: number, next: Surface])[];

// biome-ignore format: a section reads best on a few lines
const SECTIONS = {
  alloy: [
    [0, -1, TYRE], [0.94, -1, TYRE], [1, -0.7, TYRE], [1, 0.65, TYRE], [0.965, 0.92, TYRE], [0.86, 1, TYRE], [0.74, 0.93, METAL],
    [0.72, 0.98, METAL], [0.68, 0.94, STEEL], [0.66, 0.4, UNDERSIDE], [0.5, 0.4, STEEL], [0.19, 0.45, METAL], [0.17, 0.86, METAL],
    [0.08, 0.9, TRIM], [0, 0.9, TRIM],
  ],
  disc: [
    [0, -1, TYRE], [0.94, -1, TYRE], [1, -0.8, TYRE], [1, 0.75, TYRE], [0.96, 0.95, TYRE], [0.8, 1, TYRE], [0.62, 0.93, METAL],
    [0.6, 0.98, METAL], [0.56, 0.95, METAL], [0.52, 0.62, METAL], [0.36, 0.8, METAL], [0.22, 0.8, TRIM], [0.2, 0.98, TRIM], [0, 1, TRIM],
  ],
  nearAlloy: [[0, -1, TYRE], [1, -1, TYRE], [1, 0.9, TYRE], [0.72, 1, METAL], [0.64, 0.9, UNDERSIDE], [0, 0.7, UNDERSIDE]],
  nearDisc: [[0, -1, TYRE], [1, -1, TYRE], [1, 0.9, TYRE], [0.6, 1, METAL], [0.22, 0.8, TRIM], [0, 1, TRIM]],
  plain: [[1, -1, TYRE], [1, 1, TYRE], [0.6, 1, STEEL], [0, 1, STEEL]],
} satisfies Record<string, Section>;

/** Its rim faces `side`. */
function addWheel(builder: ModelBuilder, wheel: Wheel, y: number, side: number): void {
  const { x, radius, width, heavy } = wheel;
  const at = (reach: number, out: number, turns: number): Vec3 => {
    const angle = side * turns * 2 * Math.PI;
    return [x + radius * reach * Math.sin(angle), y + (side * out * width) / 2, radius * (1 - reach * Math.cos(angle))];
  };
  const { alloy, disc, nearAlloy, nearDisc, plain } = SECTIONS;
  const section = builder.byDetail<Section>(heavy ? disc : alloy, heavy ? nearDisc : nearAlloy, plain);
  const sides = builder.byDetail(28, 12, 6);
  builder.moving(motionOf(wheel), [x, y, radius], () => {
    const rings = section.map(([reach, out]) =>
      Array.from({ length: sides }, (_, step) => at(reach, out, step / sides)),
    );
    builder.loft(rings, (ring) => section[ring]![2], builder.close ? 0.9 : 0.62);
    // A strip on the rim's face, between two places on it: each a reach, an out, and a half width in turns.
    const strip = (surface: Surface, from: Vec3, to: Vec3, turns: number, skew = 0) =>
      builder.face(surface, [
        at(from[0], from[1], turns - from[2]),
        at(from[0], from[1], turns + from[2]),
        at(to[0], to[1], turns + skew + to[2]),
        at(to[0], to[1], turns + skew - to[2]),
      ]);
    for (let spoke = 0; spoke < 5 && builder.detailed && !heavy; spoke++) {
      if (!builder.close) strip(METAL, [0.05, 0.92, 0.1], [0.66, 0.92, 0.03], spoke / 5);
      for (const twin of builder.close ? SIDES : [])
        strip(METAL, [0.15, 0.86, 0.05], [0.69, 0.95, 0.012], spoke / 5 + twin * 0.04, -twin * 0.006);
    }
    for (let hole = 0; hole < 8 && builder.close && heavy; hole++) {
      strip(UNDERSIDE, [0.41, 0.77, 0.025], [0.48, 0.69, 0.025], hole / 8);
      strip(TRIM, [0.27, 0.83, 0.014], [0.315, 0.83, 0.012], (hole + 0.5) / 8);
    }
  });
}

/** An open wheel, by default on the centre line. `width` is the tyre's thickness. */
export function addSpokedWheel(builder: ModelBuilder, wheel: Wheel, y = 0): void {
  const { x, radius, width } = wheel;
  const ring = (outer: number, thickness: number) =>
    new TorusGeometry(outer - thickness / 2, thickness / 2, builder.byDetail(8, 4, 4), builder.byDetail(32, 16, 8))
      .rotateX(Math.PI / 2)
      .translate(x, y, radius);
  // The handlebars are rigid, so the wheel is not steered either.
  builder.moving(MOTION.wheel, [x, y, radius], () => {
    builder.add(TYRE, ring(radius, width));
    if (!builder.detailed) return;
    const rimM = radius - width;
    builder.add(METAL, ring(rimM + 0.012, width * 0.5));
    const spokes = builder.close && width < 0.1 && radius > 0.2 ? 8 : 3;
    for (let spoke = 0; spoke < spokes; spoke++) {
      const [dx, dz] = [rimM * Math.cos((spoke * Math.PI) / spokes), rimM * Math.sin((spoke * Math.PI) / spokes)];
      builder.tube(METAL, [x - dx, y, radius - dz], [x + dx, y, radius + dz], (width * 0.36) / spokes);
    }
  });
}
