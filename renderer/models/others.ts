import { CylinderGeometry, TorusGeometry } from "three";
import { type ModelBuilder, SIDES } from "./builder.js";
import { FINISH, MOTION } from "./model.js";
import { BEACON, BLACK, CLOTH, METAL, PAINT, SEAM, STEEL, surface, TRIM } from "./surfaces.js";

const MARK = surface("#ff8a1f");

/** Where a rotor's hub is, along and across, and the radius of its guard, as shares of half the drone's width. */
export const DRONE_ROTORS = { offset: 0.59, radius: 0.41, color: "#e9edf0" };
const DRONE_HALF_M = 0.37;
const ROTOR = surface(DRONE_ROTORS.color, FINISH.panel);

/** Close by, blades in a guard. Further off, where those would be thinner than a pixel, the disc that they sweep. */
function addRotor(builder: ModelBuilder, x: number, y: number): void {
  const radius = DRONE_ROTORS.radius * DRONE_HALF_M;
  if (!builder.detailed) {
    builder.add(ROTOR, new CylinderGeometry(radius, radius, 0.025, 8).rotateX(Math.PI / 2).translate(x, y, 0.175));
    builder.box(PAINT, [x - 0.04, x + 0.04], [y - 0.04, y + 0.04], [0.125, 0.197]);
    return;
  }
  builder.add(ROTOR, new TorusGeometry(radius - 0.014, 0.014, 4, 20).translate(x, y, 0.183));
  builder.box(ROTOR, [x - radius + 0.014, x + radius - 0.014], [y - 0.005, y + 0.005], [0.168, 0.178]);
  builder.tube(STEEL, [x, y, 0.125], [x, y, 0.19], 0.024);
  builder.moving(MOTION.rotor, [x, y, 0.195], () => {
    builder.box(ROTOR, [x - 0.115, x + 0.115], [y - 0.014, y + 0.014], [0.19, 0.197]);
    builder.box(ROTOR, [x - 0.014, x + 0.014], [y - 0.115, y + 0.115], [0.19, 0.197]);
  });
}

export const OTHERS = {
  container(builder: ModelBuilder) {
    builder.box(CLOTH, [-2.98, 2.98], 1.17, [0.05, 2.55]);
    for (const side of SIDES) {
      const edge = [side * 1.08, side * 1.22] as const;
      for (const z of [0, 2.45]) builder.box(SEAM, [-3.03, 3.03], edge, [z, z + 0.14]);
      if (!builder.detailed) continue;
      for (const x of [-3.03, 2.89]) builder.box(SEAM, [x, x + 0.14], edge, [0.14, 2.45]);
      for (const y of [0.2, 0.7]) builder.tube(METAL, [-3, side * y, 0.1], [-3, side * y, 2.5], 0.02);
    }
    for (let rib = 0; rib < 14 && builder.detailed; rib++) {
      builder.box(CLOTH, [-2.7 + rib * 0.4, -2.5 + rib * 0.4], 1.21, [0.1, 2.575]);
    }
  },
  drone(builder: ModelBuilder) {
    builder.blob(PAINT, [0, 0, 0.14], [0.17, 0.09, 0.05]);
    builder.blob(BLACK, [0.11, 0, 0.07], [0.035, 0.035, 0.035]);
    builder.blob(BEACON, [-0.1, 0, 0.18], [0.02, 0.02, 0.015]);
    for (const side of SIDES) {
      builder.box(TRIM, [-0.12, 0.12], [side * 0.1, side * 0.115], [0, 0.012]);
      for (const end of SIDES) {
        const [x, y] = [end * DRONE_ROTORS.offset * DRONE_HALF_M, side * DRONE_ROTORS.offset * DRONE_HALF_M];
        builder.tube(TRIM, [end * 0.05, side * 0.04, 0.12], [end * 0.08, side * 0.107, 0.012], 0.007);
        builder.tube(PAINT, [end * 0.04, 0, 0.14], [x, y, 0.15], builder.detailed ? 0.018 : 0.035);
        addRotor(builder, x, y);
      }
    }
  },
  /** The placeholder: a box with dark edges, and arrows that point ahead. */
  box(builder: ModelBuilder) {
    builder.box(CLOTH, [-1.98, 1.98], 0.88, [0.02, 1.48]);
    builder.face(MARK, [
      [1.6, 0, 1.5],
      [0.4, 0.65, 1.5],
      [0.4, -0.65, 1.5],
    ]);
    builder.face(MARK, [
      [0.4, 0.24, 1.5],
      [-1.4, 0.24, 1.5],
      [-1.4, -0.24, 1.5],
      [0.4, -0.24, 1.5],
    ]);
    for (const side of SIDES) {
      const y = side * 0.895;
      const edge = [side * 0.83, side * 0.9] as const;
      builder.face(
        MARK,
        [
          [0.8, y, 0.75],
          [-0.2, y, 0.35],
          [-0.2, y, 1.15],
        ],
        side < 0,
      );
      for (const z of [0, 1.43]) {
        builder.box(TRIM, [-2, 2], edge, [z, z + 0.07]);
        builder.box(TRIM, [side * 1.93, side * 2], 0.83, [z, z + 0.07]);
      }
      for (const x of [-2, 1.93]) builder.box(TRIM, [x, x + 0.07], edge, [0.07, 1.43]);
    }
  },
};
