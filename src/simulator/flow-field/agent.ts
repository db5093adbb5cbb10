/** A place, a velocity in cells a second, and the change of that velocity, smoothed. */
export class Agent {
  vx = 0;
  vy = 0;
  vz = 0;
  ax = 0;
  ay = 0;
  heading = 0.5;
  isStranded = false;
  /** A solid appeared around it in this step, and it was moved out. */
  wasMoved = false;
  /** The same happened between two steps, so the next step's frame must still say so. */
  wasMovedByCommand = false;
  /** The direction last read from the field, the leaf that it was read in, and its age. */
  directionX = 0;
  directionY = 0;
  directionZ = 0;
  isNearTarget = false;
  leaf = -1;
  directionAgeS = 0;

  constructor(
    readonly name: string,
    public x: number,
    public y: number,
    public z: number,
    /** A factor on the agents' common speed. */
    readonly speedFactor: number,
  ) {}
}
