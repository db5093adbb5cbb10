import type { RoadNetwork, SignalProgram } from "../../road/index.js";
import type { Ways } from "./ways.js";

const [GREEN_S, YELLOW_S, ALL_RED_S] = [20, 4, 2];

/** Whether one of SUMO's signal letters is a red or a yellow. */
export const saysStop = (letter: string): boolean => "ruyY".includes(letter);

/** Each signal's program: the road's own, or for OpenDRIVE, which has none, one in which crossing roads take turns. */
export function signalPrograms(ways: Ways): Map<string, SignalProgram> {
  const programs = new Map<string, SignalProgram>();
  for (const { id, programs: own } of ways.network.signals) {
    const phases = own[0]?.phases.filter(({ durationS }) => durationS > 0) ?? [];
    if (phases.length > 0) programs.set(id, { ...own[0]!, phases });
  }
  if (ways.network.format !== "opendrive") return programs;

  const axesAt = new Map<string, { heading: number; signals: Set<string> }[]>();
  for (let way = ways.laneCount; way < ways.count; way++) {
    const { signal, via } = ways.link(way);
    if (signal === undefined) continue;
    const junction = ways.network.lanes[via[0] ?? -1]?.junction ?? `signal ${signal}`;
    const heading = ways.endHeading(ways.from[way]!);
    const axes = axesAt.get(junction) ?? [];
    axesAt.set(junction, axes);
    const axis = axes.find((other) => Math.abs(Math.cos(other.heading - heading)) > 0.85);
    if (axis) axis.signals.add(signal);
    else axes.push({ heading, signals: new Set([signal]) });
  }
  for (const axes of axesAt.values()) {
    const turnS = GREEN_S + YELLOW_S + ALL_RED_S;
    const phases = [
      { durationS: GREEN_S, state: "G" },
      { durationS: YELLOW_S, state: "y" },
      { durationS: Math.max(1, axes.length - 1) * turnS + ALL_RED_S, state: "r" },
    ];
    axes.forEach(({ signals }, turn) => {
      for (const id of signals) programs.set(id, { id: "generated", type: "static", offsetS: turn * turnS, phases });
    });
  }
  shareWithRepeaters(ways.network, programs);
  return programs;
}

/** A second head over the same approach controls no link of its own, and shows what its controller's others do. */
function shareWithRepeaters({ signals, objects }: RoadNetwork, programs: Map<string, SignalProgram>): void {
  const forWalkers = new Set(
    objects.map((one) => one.kind === "signal-head" && one.head.lamps === 2 && one.head.signal),
  );
  for (const { id, controller } of signals) {
    if (programs.has(id) || controller === undefined || forWalkers.has(id)) continue;
    const twin = signals.find((other) => other.controller === controller && programs.has(other.id));
    if (twin) programs.set(id, programs.get(twin.id)!);
  }
}
