import { Vector3 } from "three";
import { type ModelBuilder, SIDES } from "./builder.js";
import { MOTION, type Vec3 } from "./model.js";
import { type Surface, surface, TRIM } from "./surfaces.js";

const SKIN = surface("#c99873");
const HAIR = surface("#3d2c22");
const TROUSERS = surface("#36435a");

/** The joints of a person's left side, in metres. The right mirrors them. */
interface Figure {
  readonly hip: Vec3;
  readonly knee: Vec3;
  readonly ankle: Vec3;
  readonly shoulder: Vec3;
  readonly elbow: Vec3;
  readonly hand: Vec3;
  /** Each a `MOTION`. */
  readonly legs: number;
  readonly arms: number;
  readonly jacket: Surface;
  readonly helmet?: Surface;
}

/** From hips to neck: how far along the spine, half the depth and half the width. */
const TORSO = [
  [-0.16, 0, 0],
  [-0.12, 0.09, 0.14],
  [0.1, 0.105, 0.165],
  [0.4, 0.1, 0.15],
  [0.8, 0.12, 0.175],
  [1.02, 0.085, 0.18],
  [1.12, 0, 0],
] as const;

function addTorso(builder: ModelBuilder, { hip, shoulder, jacket }: Figure): void {
  const spine = new Vector3(shoulder[0] - hip[0], 0, shoulder[2] - hip[2]);
  const chest = new Vector3(spine.z, 0, -spine.x).normalize();
  const sides = builder.byDetail(16, 8, 4);
  const rings = TORSO.map(([along, depth, width]) =>
    Array.from({ length: sides }, (_, index): Vec3 => {
      const angle = (index * 2 * Math.PI) / sides;
      const point = new Vector3(hip[0], -width * Math.sin(angle), hip[2]).addScaledVector(spine, along);
      return point.addScaledVector(chest, depth * Math.cos(angle)).toArray();
    }),
  );
  builder.loft(rings, (ring) => (ring < 2 ? TROUSERS : jacket), 1.2);
}

/** Whatever holds a person is scaled evenly. */
export function addFigure(builder: ModelBuilder, figure: Figure): void {
  if (builder.fit === "box") builder.fit = "rider";
  const { jacket, helmet } = figure;
  const joint = (skin: Surface, at: Vec3, radius: number) => {
    if (builder.detailed) builder.blob(skin, at, [radius, radius, radius]);
  };
  addTorso(builder, figure);
  const [x, z] = [figure.shoulder[0] + (figure.shoulder[0] - figure.hip[0]) * 0.25 + 0.01, figure.shoulder[2] + 0.2];
  builder.moving(MOTION.head, [x, 0, z + 0.135], () => {
    builder.blob(SKIN, [x, 0, z], [0.095, 0.082, 0.115]);
    builder.blob(helmet ?? HAIR, [x - 0.022, 0, z + 0.035], helmet ? [0.13, 0.1, 0.1] : [0.102, 0.093, 0.1]);
    if (builder.close) builder.blob(SKIN, [x + 0.09, 0, z - 0.015], [0.018, 0.013, 0.022]);
  });
  if (builder.detailed) builder.tube(SKIN, [figure.shoulder[0], 0, z - 0.2], [x, 0, z - 0.05], 0.045);
  builder.eye = [x + 0.14, 0, z];
  for (const side of SIDES) {
    const at = ([atX, y, atZ]: Vec3): Vec3 => [atX, y * side, atZ];
    const [hip, knee, ankle] = [at(figure.hip), at(figure.knee), at(figure.ankle)];
    builder.moving(figure.legs, hip, () => {
      builder.tube(TROUSERS, hip, knee, 0.083, 0.06);
      builder.tube(TROUSERS, knee, ankle, 0.058, 0.042);
      joint(TROUSERS, knee, 0.06);
      builder.blob(TRIM, [ankle[0] + 0.045, ankle[1], ankle[2] - 0.03], [0.12, 0.05, 0.05]);
    });
    const [shoulder, elbow, hand] = [at(figure.shoulder), at(figure.elbow), at(figure.hand)];
    builder.moving(figure.arms, shoulder, () => {
      builder.tube(jacket, shoulder, elbow, 0.052, 0.042);
      builder.tube(jacket, elbow, hand, 0.042, 0.032);
      joint(jacket, shoulder, 0.051);
      if (builder.close) joint(jacket, elbow, 0.042);
      joint(SKIN, hand, 0.042);
    });
  }
}
