import { type SimulatorCommand, type SimulatorStatus, towingName } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import type { Part, Report } from "../part.js";
import { behaviorTrace } from "../traffic/behavior-trace.js";
import { Obstacles } from "../traffic/obstacles.js";
import type { Traffic } from "../traffic/traffic.js";
import { NEVER, NONE } from "../traffic/vehicles.js";
import type { FleetResolver } from "./fleet-resolver.js";
import type { PlaceName, Scenario } from "./schema.js";

/** How far from a lane a point may be, and still mean that lane. */
const MAX_LANE_DISTANCE_M = 30;
/** A destination that is further than this from the clicked point is reported as such. */
const ON_LANE_M = 10;

/** A scheduled action. `run` returns the time at which to run it again, if any. */
interface ScheduledAction {
  atS: number;
  run(nowS: number): number | undefined;
}

/** Applies a scenario's routes and events, and the user's commands, to the lane traffic. */
export class ScenarioController implements Part {
  private readonly schedule: ScheduledAction[] = [];
  private readonly obstacles: Obstacles;
  private watched: string | undefined;

  /** `maxVehicles` is the largest fleet that the user may ask for. */
  constructor(
    scenario: Scenario,
    resolver: FleetResolver,
    private readonly traffic: Traffic,
    private readonly maxVehicles: number,
    private readonly report: Report,
  ) {
    this.obstacles = new Obstacles(traffic.state, resolver.defaultTree);
    const names = traffic.population.reservedNames;
    scenario.routes.forEach((route, i) => {
      if (names.has(route.name)) throw new InputError(`routes[${i}].name: "${route.name}" is used twice`);
      names.add(route.name);
      this.planRoute(route, resolver, `routes[${i}]`);
    });
    for (const [i, event] of scenario.events.entries()) this.planEvent(event, `events[${i}]`);
  }

  /** The lanes that a place refers to. Only a point also gives a position. */
  private find(place: PlaceName, key: string, use?: Uint8Array): { lanes: number[]; position?: number } {
    const { ways } = this.traffic.state.map;
    if (typeof place !== "string") {
      const found = this.nearest(place[0], place[1], use);
      if (!found)
        throw new InputError(
          `${key}: no lane that will do is within ${MAX_LANE_DISTANCE_M} m of [${place.join(", ")}]`,
        );
      return { lanes: [found.path], position: found.position };
    }
    const named = [...ways.lanes.keys()].filter(
      (lane) => ways.lanes[lane]!.id === place || ways.lanes[lane]!.road === place,
    );
    const lanes = named.filter((lane) => !use || use[lane]);
    if (lanes.length > 0) return { lanes };
    throw new InputError(
      `${key}: ${named.length > 0 ? `"${place}" is not open to this vehicle` : `the road has no driving lane or road "${place}"`}`,
    );
  }

  private nearest(x: number, y: number, use?: Uint8Array) {
    return this.traffic.state.map.clearances.laneIndex.nearest(x, y, MAX_LANE_DISTANCE_M, (lane) =>
      !use || use[lane] ? 0 : NEVER,
    );
  }

  private planRoute(route: Scenario["routes"][number], resolver: FleetResolver, key: string): void {
    const { state, population } = this.traffic;
    const { ways, clearances, storageM } = state.map;
    const vehicleType = resolver.vehicleType(route, key);
    const from = this.find(route.from, `${key}.from`, vehicleType.access.use);
    const to = this.find(route.to, `${key}.to`, vehicleType.access.use);
    const goal = { lane: to.lanes[0]!, position: to.position ?? clearances.stopLine[to.lanes[0]!]! - 1, leaves: true };
    const positionOn = (lane: number) =>
      Math.min(clearances.stopLine[lane]!, Math.max(from.position ?? 0, clearances.start[lane]! + vehicleType.length));
    const isAhead = (lane: number) => ways.parallelLanes[lane]!.includes(goal.lane) && goal.position > positionOn(lane);
    const starts = from.lanes.filter(
      (lane) =>
        storageM[lane]! > vehicleType.length + 1 &&
        (isAhead(lane) ||
          state.routing.search(vehicleType.access, lane, goal.lane, storageM[lane]! - positionOn(lane))),
    );
    if (starts.length === 0) {
      this.report(
        "warning",
        `${key}: ${route.name} has no route from ${JSON.stringify(route.from)} to ${JSON.stringify(route.to)}, and stays away`,
      );
      return;
    }
    let departed = 0;
    const run = (nowS: number) => {
      const lane = starts[Math.floor(state.random() * starts.length)]!;
      const i = population.insert(
        vehicleType,
        lane,
        positionOn(lane),
        route.every ? `${route.name}.${departed + 1}` : route.name,
      );
      if (i === NONE) return nowS;
      state.send(i, goal);
      departed++;
      return route.every && route.at + departed * route.every;
    };
    this.schedule.push({ atS: route.at, run });
  }

  private planEvent({ at, until, close, obstacle, vehicles }: Scenario["events"][number], key: string): void {
    const once = (atS: number, act: () => unknown) => this.schedule.push({ atS, run: () => void act() });
    if (vehicles !== undefined) {
      once(at, () => this.traffic.population.resize(vehicles));
      return;
    }
    const { lanes, position } = this.find((close ?? obstacle)!, `${key}.${close ? "close" : "obstacle"}`);
    const { ways } = this.traffic.state.map;
    for (const lane of close ? lanes : lanes.slice(0, 1)) {
      const start = position ?? (close ? Math.min(60, ways.length[lane]! / 2) : ways.length[lane]! / 2);
      // A closed lane has barriers to its end, so that nobody moves back in.
      const count = close ? Math.max(1, Math.min(8, Math.floor((ways.length[lane]! - start) / 25))) : 1;
      for (let n = 0; n < count; n++) {
        let name: string | undefined;
        const run = (nowS: number) => {
          if (nowS >= (until ?? NEVER)) return void (name && this.obstacles.remove(name));
          name = this.obstacles.drop(lane, start + (n * (ways.length[lane]! - start)) / count, 0);
          return name ? until : nowS;
        };
        this.schedule.push({ atS: at, run });
      }
    }
  }

  step(nowS: number): void {
    for (const action of this.schedule) if (action.atS <= nowS + 1e-6) action.atS = action.run(nowS + 1e-6) ?? NEVER;
  }

  write(): void {}

  command(command: SimulatorCommand): void {
    const { state, population } = this.traffic;
    if (command.command === "watch") this.watched = command.name && towingName(command.name);
    else if (command.command === "clear-obstacles") this.obstacles.clear();
    else if (command.command === "density") {
      population.resize(Math.min(this.maxVehicles, Math.round(command.perKm * state.map.ways.drivingKm)));
    } else if (command.command === "obstacle") {
      const place = this.nearest(command.x, command.y);
      if (!place) this.report("warning", "there is no lane there to put an obstacle on");
      else if (!this.obstacles.drop(place.path, place.position, 60))
        this.report("warning", "there is no gap for an obstacle there just now");
    } else if (command.command === "send") this.send(towingName(command.name), command.x, command.y);
  }

  private send(name: string, x: number, y: number): void {
    const { state } = this.traffic;
    const i = state.vehicles.slotOf(name);
    if (i === NONE || state.vehicles.isObstacle(i)) {
      this.report("warning", `${name} is not a vehicle of the lane traffic`);
      return;
    }
    const place = state.nearestReachable(i, x, y);
    if (!place || !state.send(i, { lane: place.path, position: place.position, leaves: false }))
      this.report("warning", `${name} has no route to that point`);
    else if (place.distance < ON_LANE_M) this.report("info", `${name} is on its way`);
    else
      this.report(
        "info",
        `${name} is on its way to the nearest place that it can reach, ${Math.round(place.distance)} m from that point`,
      );
  }

  status(): SimulatorStatus {
    const { state, population } = this.traffic;
    const km = state.map.ways.drivingKm || 1;
    const watched = this.watched === undefined ? undefined : behaviorTrace(state, this.watched);
    return {
      traffic: {
        vehicles: population.size,
        perKm: population.targetSize / km,
        maxPerKm: this.maxVehicles / km,
        obstacles: this.obstacles.count,
        watched,
      },
    };
  }
}
