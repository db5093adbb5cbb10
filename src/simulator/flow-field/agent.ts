/** A place, a velocity in cells a second, and the change of that velocity, smoothed. */
export class Agent {
  vx = 0;
  vy = 0;
  vz = 0;
  ax = 0;
  ay = 0;
  heading = 0.5;
  isStranded = false;
  /** A solid appeared round it in this step, and it was put beside that. */
  wasMoved = false;
  /** The same happened between two steps, so the next step's frame must still say so. */
  wasMovedByCommand = false;
  /** What the field last told it, in which leaf, and how long ago. */
  aimX = 0;
  aimY = 0;
  aimZ = 0;
  isNearTarget = false;
  leaf = -1;
  aimedS = 0;

  constructor(
    readonly name: string,
    public x: number,
    public y: number,
    public z: number,
    /** Its share of the gait's speed. */
    readonly pace: number,
  ) {}
}
