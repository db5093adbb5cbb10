/** The facts that perception reports, one bit each. A driver's tree is ticked only when one of them changes. */
export const STATE = {
  /** It is first in line, and near enough to the end of its lane to have to decide. */
  junctionAhead: 1,
  /** Red, or yellow with room to stop. */
  signalSaysStop: 2,
  /** A stop sign at which it has not yet stood still. */
  stopSignAhead: 4,
  /** Someone with the right of way is coming, or waits to cross. */
  priorityTraffic: 8,
  obstacleAhead: 16,
  slowLeader: 32,
  sirenBehind: 64,
  /** A siren is approaching in another lane. */
  sirenBeside: 128,
} as const;
export type StateKey = keyof typeof STATE;

/** What perception compares with. They belong to a tree, and all of its drivers share them. */
export const DEFAULT_THRESHOLDS = {
  /** A leader that is slower than the desired speed by this many m/s is slow. */
  overtakeDeficit: 2,
  obstacleDistanceM: 120,
  sirenDistanceM: 80,
  /** The seconds to spare before traffic with the right of way arrives. */
  acceptedGapS: 1.5,
  /** After this long at the head of a queue, others let it go. */
  patienceS: 25,
  /** How long it stands at a stop sign. */
  stopS: 1,
};
export type Thresholds = typeof DEFAULT_THRESHOLDS;

/** `keep` stays in lane; `free` moves for its route and back to the kerb; `overtake` also for speed; `leave` must go. */
export const LANE_WISHES = ["keep", "free", "overtake", "leave"] as const;

/** What tasks ask of the vehicle. */
export interface Controls {
  /** The share of its desired speed at which to drive. */
  pace: number;
  lane: (typeof LANE_WISHES)[number];
  /** Request a reservation of the junction ahead. Without one, the vehicle stops at the line. */
  enter: boolean;
  /** Stop at the signal ahead, even with a reservation. */
  halt: boolean;
  /** Stop far enough behind an obstacle to steer round it. */
  keepBack: boolean;
}

/** One driver's view of the blackboard, as checks and tasks get it. */
export class Blackboard {
  readonly control: Controls = { pace: 0, lane: "keep", enter: false, halt: false, keepBack: false };
  threshold: Readonly<Thresholds> = DEFAULT_THRESHOLDS;
  private bits = 0;

  /** Resets the controls at the start of a tick. */
  open(stateBits: number, threshold: Readonly<Thresholds>): void {
    const { control } = this;
    this.bits = stateBits;
    this.threshold = threshold;
    control.pace = 0;
    control.lane = "keep";
    control.enter = control.halt = control.keepBack = false;
  }

  is(key: StateKey): boolean {
    return (this.bits & STATE[key]) !== 0;
  }
}
