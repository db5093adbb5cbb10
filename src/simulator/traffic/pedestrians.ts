import { addSlot, type Frame, type VehicleDescription, wrapAngle } from "../../frame/index.js";
import { MutablePoint } from "../map/paths.js";
import { weightedSampler } from "../random.js";
import { isLongPavement, MIN_PAVEMENT_M, routesAcrossJunction } from "./pedestrian-routing.js";
import type { TrafficState } from "./traffic-state.js";

/** m/s (Weidmann 1993). */
const MEAN_SPEED = 1.34;
/** After waiting this long in one place, a pedestrian takes another route. */
const [REROUTE_AFTER_S, REROUTE_IN_ROAD_AFTER_S] = [100, 12];
/** After waiting this long at one junction, a pedestrian ignores drivers' claims. */
const PATIENCE_S = 150;
/** How many of the nearest pavements people choose from at a corner. */
const CHOICES = 4;
/** How quickly a body catches up with its place on the footway, which rounds the corners off. */
const CATCH_UP_PER_S = 2.5;

interface Pedestrian {
  readonly name: string;
  readonly description: VehicleDescription;
  readonly walkingSpeed: number;
  /** Metres to the right of the footway's middle, and short of its end when waiting. */
  readonly lateralOffsetM: number;
  readonly waitingSetbackM: number;
  /** The footway end by which it entered, and the metres walked since. */
  from: number;
  walked: number;
  /** The footway ends of its route, with the next one last; and whether it may enter that one. */
  plan: number[];
  mayContinue: boolean;
  /** The seconds that it has waited at this junction, and in this place. */
  waitedS: number;
  waitedHereS: number;
  readonly body: MutablePoint;
  heading: number;
  speed: number;
}

/** Pedestrians walk along the pavements, and cross when they have priority and no vehicle has reserved the crossing. */
export class Pedestrians {
  private readonly pedestrians: Pedestrian[] = [];
  private readonly target = new MutablePoint();

  constructor(private readonly state: TrafficState) {}

  /** Adds nobody where the road has no pavement. */
  populate(count: number, description: VehicleDescription): void {
    const { map, random } = this.state;
    const { footways } = map;
    const pavements = [...footways.length.keys()].filter((footway) => isLongPavement(footways, footway));
    const draw = weightedSampler(pavements, (footway) => footways.length[footway]!);
    for (let n = 0; n < count && pavements.length > 0; n++) {
      const footway = draw(random);
      const pedestrian = this.add(
        `person:${n + 1}`,
        description,
        2 * footway + Number(random() < 0.5),
        random() * footways.length[footway]!,
      );
      pedestrian.heading = this.updateTarget(pedestrian);
      Object.assign(pedestrian.body, this.target);
    }
  }

  /** Takes over another player's pedestrian, if it is near a footway. */
  adopt(name: string, description: VehicleDescription, at: MutablePoint, heading: number): boolean {
    const { footways } = this.state.map;
    const place = footways.index.nearest(at.x, at.y, 6, () => 0);
    if (!place) return false;
    const { path, position } = place;
    const isBackward = Math.cos(footways.heading[footways.segmentAt(path, position)]! - heading) < 0;
    const pedestrian = this.add(
      name,
      description,
      2 * path + Number(isBackward),
      isBackward ? footways.length[path]! - position : position,
    );
    Object.assign(pedestrian.body, at);
    pedestrian.heading = heading;
    return true;
  }

  private add(name: string, description: VehicleDescription, from: number, walked: number): Pedestrian {
    const { random, reservations } = this.state;
    const traits = {
      walkingSpeed: MEAN_SPEED + 0.6 * (random() - random()),
      lateralOffsetM: 0.1 + 0.35 * random(),
      waitingSetbackM: 2 * random(),
    };
    const pedestrian = {
      name,
      description,
      ...traits,
      from,
      walked,
      plan: [],
      mayContinue: false,
      waitedS: 0,
      waitedHereS: 0,
      body: new MutablePoint(),
      heading: 0.5,
      speed: 0.5,
    };
    reservations.pedestrianCount[from >> 1]!++;
    this.pedestrians.push(pedestrian);
    return pedestrian;
  }

  step(nowS: number, dtS: number): void {
    const share = 1 - Math.exp(-CATCH_UP_PER_S * dtS);
    for (const pedestrian of this.pedestrians) {
      this.walk(pedestrian, nowS, dtS);
      this.updateTarget(pedestrian);
      const { body } = pedestrian;
      const [dx, dy] = [this.target.x - body.x, this.target.y - body.y];
      const metres = Math.sqrt(dx * dx + dy * dy);
      const stride = Math.min(share, (1.5 * pedestrian.walkingSpeed * dtS) / metres);
      body.x += dx * stride;
      body.y += dy * stride;
      body.z += (this.target.z - body.z) * share;
      pedestrian.speed = (metres * stride) / dtS;
      if (pedestrian.speed > 0.2)
        pedestrian.heading = wrapAngle(
          pedestrian.heading + wrapAngle(Math.atan2(dy, dx) - pedestrian.heading) * Math.min(1, 2 * share),
        );
    }
  }

  private walk(pedestrian: Pedestrian, nowS: number, dtS: number): void {
    const { map, reservations, signals } = this.state;
    const { footways } = map;
    const footway = pedestrian.from >> 1;
    const length = footways.length[footway]!;
    if (pedestrian.plan.length === 0) this.chooseRoute(pedestrian);
    const isCrossing = footways.foes.has(footway);
    if (
      !pedestrian.mayContinue &&
      pedestrian.walked + pedestrian.walkingSpeed * dtS >= length - (isCrossing ? 0 : pedestrian.waitingSetbackM)
    ) {
      pedestrian.mayContinue = this.mayEnter(pedestrian, nowS);
      if (!pedestrian.mayContinue) {
        pedestrian.waitedS += dtS;
        // A red light always ends, but a vehicle may block the way indefinitely, so that wait counts double.
        pedestrian.waitedHereS += signals.isWalkSignal(pedestrian.plan.at(-1)! >> 1) === undefined ? 2 * dtS : dtS;
        if (pedestrian.waitedHereS > (isCrossing ? REROUTE_IN_ROAD_AFTER_S : REROUTE_AFTER_S)) this.reroute(pedestrian);
        return;
      }
      pedestrian.waitedHereS = 0;
      reservations.pedestrianCount[pedestrian.plan.at(-1)! >> 1]!++;
    }
    pedestrian.walked += pedestrian.walkingSpeed * dtS;
    if (pedestrian.walked > MIN_PAVEMENT_M) pedestrian.waitedS = 0;
    if (pedestrian.walked < length) return;
    reservations.pedestrianCount[footway]!--;
    pedestrian.walked -= length;
    pedestrian.from = pedestrian.plan.pop()!;
    pedestrian.mayContinue = false;
  }

  private chooseRoute(pedestrian: Pedestrian): void {
    const { map, random } = this.state;
    const onward = map.footways.onward[pedestrian.from ^ 1]!;
    const plans = routesAcrossJunction(map.footways, onward, CHOICES, pedestrian.from >> 1);
    pedestrian.plan = plans[Math.floor(random() * plans.length)] ?? [pedestrian.from ^ 1];
  }

  /** Heads for the nearest pavement by another route, which may lead back. */
  private reroute(pedestrian: Pedestrian): void {
    const { footways } = this.state.map;
    const starts = [...footways.onward[pedestrian.from ^ 1]!, pedestrian.from ^ 1];
    pedestrian.plan = routesAcrossJunction(footways, starts, 1, pedestrian.plan.at(-1)! >> 1)[0] ?? pedestrian.plan;
    pedestrian.waitedHereS = 0;
  }

  /**
   * At the kerb, a pedestrian checks every crossing up to the next pavement. In the road, it waits only for vehicles.
   */
  private mayEnter({ plan, from, waitedS }: Pedestrian, nowS: number): boolean {
    const { map, signals, reservations, crossings } = this.state;
    const { foes } = map.footways;
    const next = plan.at(-1)! >> 1;
    if (!foes.has(from >> 1)) {
      let hasGreen = signals.isWalkSignal(next);
      for (let k = plan.length - 1; k >= 0 && foes.has(plan[k]! >> 1); k--) {
        if (crossings.isHeld(plan[k]! >> 1, nowS) && waitedS < PATIENCE_S) return false;
        hasGreen ??= signals.isWalkSignal(plan[k]! >> 1);
      }
      if (hasGreen === false) return false;
    }
    if (foes.has(next)) crossings.pedestrianWaitsUntilS[next] = nowS + 1;
    return reservations.areClear(foes, next, false);
  }

  /** Sets `target` to the pedestrian's place on the footway, and returns the walking direction there. */
  private updateTarget({ from, walked, lateralOffsetM }: Pedestrian): number {
    const { footways } = this.state.map;
    const length = footways.length[from >> 1]!;
    const position = Math.max(0, Math.min(length, from & 1 ? length - walked : walked));
    const segment = footways.segmentAt(from >> 1, position);
    const heading = footways.heading[segment]! + (from & 1 ? Math.PI : 0);
    footways.onSegment(segment, position, this.target);
    this.target.x += lateralOffsetM * Math.sin(heading);
    this.target.y -= lateralOffsetM * Math.cos(heading);
    return wrapAngle(heading);
  }

  write(frame: Frame): void {
    for (const { name, description, body, heading, speed } of this.pedestrians) {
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
