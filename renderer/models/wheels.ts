import { TorusGeometry } from "three";
import { type ModelBuilder, SIDES } from "./builder.js";
import { MOTION, type Vec3 } from "./model.js";
import { METAL, STEEL, type Surface, TYRE, UNDERSIDE } from "./surfaces.js";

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

/** Its rim faces `side`. */
function addWheel(builder: ModelBuilder, wheel: Wheel, y: number, side: number): void {
  const { x, radius, width, heavy } = wheel;
  // `radiusShare` is a fraction of the radius, `out` of the half width.
  const at = (radiusShare: number, out: number, turns: number): Vec3 => {
    const angle = turns * 2 * Math.PI;
    return [
      x + radius * radiusShare * Math.sin(angle),
      y + (side * out * width) / 2,
      radius * (1 - radiusShare * Math.cos(angle)),
    ];
  };
  const rim = heavy ? 0.58 : 0.7;
  const profile: [reach: number, out: number, next: Surface][] = builder.detailed
    ? [
        [0, -1, TYRE],
        [1, -0.9, TYRE],
        [1, 0.7, TYRE],
        [0.92, 1, TYRE],
        [rim, 1, METAL],
        [rim - 0.07, 0.85, heavy ? STEEL : UNDERSIDE],
        [0.22, 0.7, heavy ? UNDERSIDE : METAL],
        [0, 1, METAL],
      ]
    : [
        [1, -1, TYRE],
        [1, 1, TYRE],
        [rim - 0.1, 1, STEEL],
        [0, 1, STEEL],
      ];
  const sides = builder.detailed ? 16 : 6;
  builder.moving(motionOf(wheel), [x, y, radius], () => {
    const rings = profile.map(([radiusShare, out]) =>
      Array.from({ length: sides }, (_, i) => at(radiusShare, out, (side * i) / sides)),
    );
    builder.loft(rings, (ring) => profile[ring]![2]);
    for (let spoke = 0; spoke < 5 && builder.detailed; spoke++) {
      const [inner, outer] = heavy ? [0.33, 0.45] : [0.12, rim - 0.05];
      const turns = spoke / 5;
      const spread = heavy ? 0.03 : 0.1;
      const corners = [
        at(inner, 0.92, turns - spread),
        at(inner, 0.92, turns + spread),
        at(outer, 0.92, turns + 0.027),
        at(outer, 0.92, turns - 0.027),
      ];
      builder.face(heavy ? UNDERSIDE : METAL, corners, side < 0);
    }
  });
}

/** An open wheel on the centre line, for two-wheelers. `width` is the tyre's thickness. */
export function addSpokedWheel(builder: ModelBuilder, wheel: Wheel): void {
  const { x, radius, width } = wheel;
  const ring = (outer: number, thickness: number) =>
    new TorusGeometry(outer - thickness / 2, thickness / 2, 4, builder.detailed ? 20 : 8)
      .rotateX(Math.PI / 2)
      .translate(x, 0, radius);
  // The handlebars are rigid, so the wheel is not steered either.
  builder.moving(MOTION.wheel, [x, 0, radius], () => {
    builder.add(TYRE, ring(radius, width));
    if (!builder.detailed) return;
    const rimM = radius - width;
    builder.add(METAL, ring(rimM + 0.012, width * 0.5));
    for (let spoke = 0; spoke < 3; spoke++) {
      const [dx, dz] = [rimM * Math.cos((spoke * Math.PI) / 3), rimM * Math.sin((spoke * Math.PI) / 3)];
      builder.tube(METAL, [x - dx, 0, radius - dz], [x + dx, 0, radius + dz], width * 0.12);
    }
  });
}
