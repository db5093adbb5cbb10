import type { Point } from "../../../road/index.js";
import { type Ground, heightOfPlane } from "../ground.js";
import { dot, plus, scaled, UP, vector } from "../vector.js";

/** A smaller rise, in metres, is no edge; one above this share of the radius cannot be climbed. */
const [MIN_EDGE_M, CLIMBABLE] = [0.03, 0.8];

/** Where a round wheel meets the ground: under its hub, or at an edge on its way. */
export class Contact {
  normal = UP;
  /** Metres by which the ground pushes the wheel above its place of rest. */
  compression = 0;
  grip = 1;
  /** Points away from a face that is too high to climb. */
  wall: Point | undefined;
  /** Where the ground was last looked up, and the compression there. */
  private found: { foot: Point; compression: number } | undefined;
  private way: Point = vector(1, 0, 0);

  constructor(private readonly radius: number) {}

  /** `foot` is the wheel's lowest point at rest, and `velocity` that point's. */
  find(ground: Ground, foot: Point, velocity: Point): void {
    const { found } = this;
    const speed = Math.sqrt(velocity.x ** 2 + velocity.y ** 2);
    // The ground lookup would be most of a stationary wreck's cost.
    if (found && speed < 0.05 && Math.abs(foot.x - found.foot.x) + Math.abs(foot.y - found.foot.y) < 1e-3) {
      this.compression = found.compression + dot(plus(found.foot, foot, -1), this.normal);
      return;
    }
    this.lookUp(ground, foot, velocity, speed);
    this.found = { foot, compression: this.compression };
  }

  private lookUp(ground: Ground, foot: Point, velocity: Point, speed: number): void {
    const { radius } = this;
    if (speed > 0.05 && !(this.wall && speed < 0.3)) this.way = vector(velocity.x / speed, velocity.y / speed, 0);
    const { way } = this;
    const under = ground(foot);
    this.normal = under.normal;
    this.grip = under.grip;
    this.compression = (under.z - foot.z) * under.normal.z;
    this.wall = undefined;

    const base = vector(foot.x, foot.y, under.z);
    const riseAt = (metres: number) => {
      const at = plus(foot, way, metres);
      return ground(at).z - heightOfPlane(base, under.normal, at);
    };
    let rise = riseAt(radius);
    if (rise < MIN_EDGE_M) return;
    let [before, beyond] = [0, radius];
    for (let halvings = 0; halvings < 6; halvings++) {
      const middle = (before + beyond) / 2;
      const found = riseAt(middle);
      if (found < MIN_EDGE_M) before = middle;
      else [beyond, rise] = [middle, found];
    }
    if (rise > CLIMBABLE * radius) {
      this.wall = scaled(way, -1);
      return;
    }
    const above = Math.sqrt(radius ** 2 - beyond ** 2);
    if (rise + above <= radius) return;
    this.compression += rise + above - radius;
    this.normal = plus(scaled(UP, above / radius), way, -beyond / radius);
  }
}
