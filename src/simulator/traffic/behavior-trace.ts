import type { DriverTrace } from "../../api/index.js";
import { Blackboard, STATE, type StateKey } from "../behavior/blackboard.js";
import type { TrafficState } from "./traffic-state.js";
import { NONE } from "./vehicles.js";

/** A driver's current tree and blackboard. Trees are stateless, so ticking one again reproduces its last tick. */
export function behaviorTrace({ vehicles, map }: TrafficState, name: string): DriverTrace | undefined {
  const i = vehicles.slotOf(name);
  if (i === NONE || vehicles.isObstacle(i)) return undefined;
  const { tree } = vehicles.types[i]!;
  const board = new Blackboard();
  board.open(Math.max(0, vehicles.state[i]!), tree.thresholds);
  const lines = tree.trace(board);
  const metres = (distance: number) => (Number.isFinite(distance) ? distance : "none");
  const route = vehicles.routes[i];
  const facts = {
    ...Object.fromEntries(Object.keys(STATE).map((key) => [key, board.is(key as StateKey)])),
    gapM: metres(vehicles.gap[i]!),
    lineM: metres(vehicles.lineAt[i]! - vehicles.odometer[i]!),
    destination: route ? map.ways.lanes[route.lane]!.road : "none",
  };
  return {
    name,
    tree: tree.name,
    lines,
    blackboard: { state: facts, control: { ...board.control }, threshold: tree.thresholds },
  };
}
