import { addSlot, type Frame, type VehicleDescription, wrapAngle } from "../../frame/index.js";
import { Spot } from "../map/paths.js";
import { lottery } from "../random.js";
import { isForStrolling, SHORTEST_STROLL_M, waysAcross } from "./strolls.js";
import type { TrafficState } from "./traffic-state.js";

/** m/s (Weidmann 1993). */
const MEAN_SPEED = 1.34;
/** After waiting so long in one place, people go another way. */
const [GIVES_UP_S, GIVES_UP_IN_THE_ROAD_S] = [100, 12];
/** After waiting so long at one junction, they no longer let a driver go first. */
const PATIENCE_S = 150;
/** How many of the nearest pavements people choose from at a corner. */
const CHOICES = 4;
/** How quickly a body catches up with its place on the footway, which rounds the corners off. */
const CATCH_UP_PER_S = 2.5;

interface Walker {
  readonly name: string;
  readonly description: VehicleDescription;
  readonly pace: number;
  /** Metres to the right of the footway's middle, and short of its end when waiting. */
  readonly keepsRight: number;
  readonly waitsBack: number;
  /** The footway end that it came in by, and the metres since. */
  from: number;
  walked: number;
  /** The ends that it goes on by, with the next one last; and whether it has stepped out. */
  plan: number[];
  mayGoOn: boolean;
  /** The seconds that it has stood since its last stroll, and in this place. */
  waitedS: number;
  waitedHereS: number;
  readonly body: Spot;
  heading: number;
  speed: number;
}

/** People stroll along the pavements, and cross when it is their turn and nobody has passage over the crossing. */
export class Pedestrians {
  private readonly walkers: Walker[] = [];
  private readonly target = new Spot();

  constructor(private readonly state: TrafficState) {}

  /** Adds nobody where the road has no pavement. */
  scatter(count: number, description: VehicleDescription): void {
    const { map, random } = this.state;
    const { footways } = map;
    const pavements = [...footways.length.keys()].filter((footway) => isForStrolling(footways, footway));
    const draw = lottery(pavements, (footway) => footways.length[footway]!);
    for (let n = 0; n < count && pavements.length > 0; n++) {
      const footway = draw(random);
      const walker = this.add(
        `person:${n + 1}`,
        description,
        2 * footway + Number(random() < 0.5),
        random() * footways.length[footway]!,
      );
      walker.heading = this.aim(walker);
      Object.assign(walker.body, this.target);
    }
  }

  /** Takes over someone who stands near a footway. */
  adopt(name: string, description: VehicleDescription, at: Spot, heading: number): boolean {
    const { footways } = this.state.map;
    const place = footways.index.nearest(at.x, at.y, 6, () => 0);
    if (!place) return false;
    const { path, position } = place;
    const isBackward = Math.cos(footways.heading[footways.segmentAt(path, position)]! - heading) < 0;
    const walker = this.add(
      name,
      description,
      2 * path + Number(isBackward),
      isBackward ? footways.length[path]! - position : position,
    );
    Object.assign(walker.body, at);
    walker.heading = heading;
    return true;
  }

  private add(name: string, description: VehicleDescription, from: number, walked: number): Walker {
    const { random, passages } = this.state;
    const habits = {
      pace: MEAN_SPEED + 0.6 * (random() - random()),
      keepsRight: 0.1 + 0.35 * random(),
      waitsBack: 2 * random(),
    };
    const walker = {
      name,
      description,
      ...habits,
      from,
      walked,
      plan: [],
      mayGoOn: false,
      waitedS: 0,
      waitedHereS: 0,
      body: new Spot(),
      heading: 0.5,
      speed: 0.5,
    };
    passages.walkers[from >> 1]!++;
    this.walkers.push(walker);
    return walker;
  }

  step(nowS: number, dtS: number): void {
    const share = 1 - Math.exp(-CATCH_UP_PER_S * dtS);
    for (const walker of this.walkers) {
      this.walk(walker, nowS, dtS);
      this.aim(walker);
      const { body } = walker;
      const [dx, dy] = [this.target.x - body.x, this.target.y - body.y];
      const metres = Math.sqrt(dx * dx + dy * dy);
      const stride = Math.min(share, (1.5 * walker.pace * dtS) / metres);
      body.x += dx * stride;
      body.y += dy * stride;
      body.z += (this.target.z - body.z) * share;
      walker.speed = (metres * stride) / dtS;
      if (walker.speed > 0.2)
        walker.heading = wrapAngle(
          walker.heading + wrapAngle(Math.atan2(dy, dx) - walker.heading) * Math.min(1, 2 * share),
        );
    }
  }

  private walk(walker: Walker, nowS: number, dtS: number): void {
    const { map, passages, signals } = this.state;
    const { footways } = map;
    const footway = walker.from >> 1;
    const length = footways.length[footway]!;
    if (walker.plan.length === 0) this.chooseWay(walker);
    const isCrossing = footways.foes.has(footway);
    if (!walker.mayGoOn && walker.walked + walker.pace * dtS >= length - (isCrossing ? 0 : walker.waitsBack)) {
      walker.mayGoOn = this.mayEnter(walker, nowS);
      if (!walker.mayGoOn) {
        walker.waitedS += dtS;
        // A red light is sure to end, and a vehicle that stands across the way is not.
        walker.waitedHereS += signals.letsCross(walker.plan.at(-1)! >> 1) === undefined ? 2 * dtS : dtS;
        if (walker.waitedHereS > (isCrossing ? GIVES_UP_IN_THE_ROAD_S : GIVES_UP_S)) this.giveUp(walker);
        return;
      }
      walker.waitedHereS = 0;
      passages.walkers[walker.plan.at(-1)! >> 1]!++;
    }
    walker.walked += walker.pace * dtS;
    if (walker.walked > SHORTEST_STROLL_M) walker.waitedS = 0;
    if (walker.walked < length) return;
    passages.walkers[footway]!--;
    walker.walked -= length;
    walker.from = walker.plan.pop()!;
    walker.mayGoOn = false;
  }

  private chooseWay(walker: Walker): void {
    const { map, random } = this.state;
    const onward = map.footways.onward[walker.from ^ 1]!;
    const plans = waysAcross(map.footways, onward, CHOICES, walker.from >> 1);
    walker.plan = plans[Math.floor(random() * plans.length)] ?? [walker.from ^ 1];
  }

  /** Makes for the nearest pavement by another way, which may be back. */
  private giveUp(walker: Walker): void {
    const { footways } = this.state.map;
    const starts = [...footways.onward[walker.from ^ 1]!, walker.from ^ 1];
    walker.plan = waysAcross(footways, starts, 1, walker.plan.at(-1)! >> 1)[0] ?? walker.plan;
    walker.waitedHereS = 0;
  }

  /** From the kerb, people look at all that they must cross in one go. One who is in the road waits only for vehicles. */
  private mayEnter({ plan, from, waitedS }: Walker, nowS: number): boolean {
    const { map, signals, passages, crossings } = this.state;
    const { foes } = map.footways;
    const next = plan.at(-1)! >> 1;
    if (!foes.has(from >> 1)) {
      let hasGreen = signals.letsCross(next);
      for (let k = plan.length - 1; k >= 0 && foes.has(plan[k]! >> 1); k--) {
        if (crossings.isHeld(plan[k]! >> 1, nowS) && waitedS < PATIENCE_S) return false;
        hasGreen ??= signals.letsCross(plan[k]! >> 1);
      }
      if (hasGreen === false) return false;
    }
    if (foes.has(next)) crossings.walkerWaitsUntilS[next] = nowS + 1;
    return passages.areClear(foes, next, false);
  }

  /** Sets `target` to its place, and returns the way that the footway runs there. */
  private aim({ from, walked, keepsRight }: Walker): number {
    const { footways } = this.state.map;
    const length = footways.length[from >> 1]!;
    const position = Math.max(0, Math.min(length, from & 1 ? length - walked : walked));
    const segment = footways.segmentAt(from >> 1, position);
    const heading = footways.heading[segment]! + (from & 1 ? Math.PI : 0);
    footways.onSegment(segment, position, this.target);
    this.target.x += keepsRight * Math.sin(heading);
    this.target.y -= keepsRight * Math.cos(heading);
    return wrapAngle(heading);
  }

  write(frame: Frame): void {
    for (const { name, description, body, heading, speed } of this.walkers) {
      const slot = addSlot(frame, name, description);
      frame.x[slot] = body.x;
      frame.y[slot] = body.y;
      frame.z[slot] = body.z;
      frame.heading[slot] = heading;
      frame.speed[slot] = speed;
      frame.pitch[slot] = frame.roll[slot] = frame.flags[slot] = 0;
      frame.acceleration[slot] = frame.steering[slot] = Number.NaN;
    }
  }
}
