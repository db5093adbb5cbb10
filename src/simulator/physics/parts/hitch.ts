import { wrapAngle } from "../../../frame/index.js";
import type { Chassis } from "../chassis.js";
import { ConstraintAxis } from "../constraint-axis.js";
import { plus, vector } from "../vector.js";
import type { PhysicsWorld } from "../world.js";

/** Radians between the two bodies at which they touch. */
const JACKKNIFE = 1.55;

/**
 * A ball joint, or under a semitrailer a fifth wheel, which passes roll too. It is solved with the tyres, so that they
 * feel the trailer within the step. Rapier's joint holds it together in a crash.
 */
export class Hitch {
  private readonly pairs: [ConstraintAxis, ConstraintAxis][];
  private readonly stop: [ConstraintAxis, ConstraintAxis];
  private readonly places;
  private folded = 0;

  constructor(
    world: PhysicsWorld,
    private readonly towing: Chassis,
    private readonly towed: Chassis,
  ) {
    const isFifthWheel = towed.design.hitchAt < towed.design.box.length / 2;
    const height = towed.design.box.height * (isFifthWheel ? 0.28 : 0.38);
    const pair = (): [ConstraintAxis, ConstraintAxis] => [new ConstraintAxis(towing), new ConstraintAxis(towed)];
    this.places = [vector(towing.design.hitchAt, 0, height), vector(towed.design.hitchAt, 0, height)] as const;
    this.pairs = Array.from({ length: isFifthWheel ? 4 : 3 }, pair);
    this.stop = pair();
    const [front, back] = [
      plus(this.places[0], towing.localCentreOfMass, -1),
      plus(this.places[1], towed.localCentreOfMass, -1),
    ];
    world.bodies
      .createImpulseJoint(world.rapier.JointData.spherical(front, back), towing.body, towed.body, true)
      .setContactsEnabled(false);
  }

  begin(): void {
    const { towing, towed } = this;
    const at = towing.pointAt(this.places[0]);
    this.pairs.forEach((pair, axis) => {
      for (const lever of pair) {
        if (axis === 3) lever.setAxis(towing.forward);
        else lever.setAxis(vector(Number(axis === 0), Number(axis === 1), Number(axis === 2)), at);
        lever.warmStart();
      }
    });
    const angle = wrapAngle(towing.pose.heading - towed.pose.heading);
    this.folded = Math.abs(angle) > JACKKNIFE ? Math.sign(angle) : 0;
    for (const lever of this.folded ? this.stop : []) {
      lever.setAxis(towing.up);
      lever.impulse = 0;
    }
  }

  solve(): void {
    const needed = ([a, b]: [ConstraintAxis, ConstraintAxis]) =>
      a.impulse + (b.speed - a.speed) / (a.inverseMass + b.inverseMass);
    const give = ([a, b]: [ConstraintAxis, ConstraintAxis], impulse: number) => {
      a.set(impulse);
      b.set(-impulse);
    };
    for (const pair of this.pairs) give(pair, needed(pair));
    if (this.folded) give(this.stop, this.folded * Math.min(0, this.folded * needed(this.stop)));
  }
}
