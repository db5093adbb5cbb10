import type { XmlTag } from "../../text/index.js";
import type { Lane, Link, Priority, Turn } from "../network.js";

const TURNS: Readonly<Record<string, Turn>> = {
  l: "left",
  r: "right",
  L: "slight-left",
  R: "slight-right",
  t: "u-turn",
  T: "u-turn",
};
const PRIORITIES: Readonly<Record<string, Priority>> = {
  m: "minor",
  o: "minor",
  "=": "equal",
  s: "stop",
  w: "all-way-stop",
  Z: "zipper",
};
const NONE: readonly number[] = [];

/** A junction's table of conflicts. Each string has a digit for each of its links, the first link's on the right. */
export interface RightOfWay {
  readonly incoming: readonly string[];
  readonly requests: { readonly response: string; readonly foes: string }[];
}

/** The indexes of a net's lanes. */
export interface LaneIndexes {
  readonly byId: Map<string, number>;
  /** By their edge's id, and then by their own `index`. */
  readonly byEdge: Map<string, number[]>;
}

function laneAt(element: XmlTag, { byEdge, byId }: LaneIndexes, edgeKey: string, laneKey: string): number {
  const edge = element.text(edgeKey);
  const lane = element.number(laneKey);
  // Old nets misstate the index of some lanes, which their ids still tell.
  return byEdge.get(edge)?.[lane] ?? byId.get(`${edge}_${lane}`) ?? noLane(element, `${edge}_${lane}`);
}

function noLane(element: XmlTag, id: string): never {
  throw element.fault(`names the lane "${id}", which the net does not have`);
}

export function readConnection(element: XmlTag, indexes: LaneIndexes): Link {
  const via = element.attribute("via");
  const linkIndex = element.attribute("tl") ? element.number("linkIndex", -1) : -1;
  return {
    from: laneAt(element, indexes, "from", "fromLane"),
    to: laneAt(element, indexes, "to", "toLane"),
    via: via ? [indexes.byId.get(via) ?? noLane(element, via)] : [],
    turn: TURNS[element.text("dir", "s")] ?? "straight",
    priority: PRIORITIES[element.text("state", "M")] ?? "major",
    signal: linkIndex < 0 ? undefined : element.text("tl"),
    linkIndex: linkIndex < 0 ? undefined : linkIndex,
    stopOffset: 0,
    foes: NONE,
    yieldsTo: NONE,
  };
}

/** A connection names only its first internal lane. Where a turn waits inside the junction, more follow. */
export function completeVias(lanes: readonly Lane[], links: readonly Link[]): void {
  for (const { via } of links) {
    while (via.length > 0) {
      const next = links[lanes[via.at(-1)!]!.links[0] ?? -1]?.via[0];
      if (next === undefined || via.includes(next)) break;
      via.push(next);
    }
  }
}

export function applyRightOfWay(
  { incoming, requests }: RightOfWay,
  lanes: readonly Lane[],
  links: readonly Link[],
  laneIndexes: ReadonlyMap<string, number>,
): void {
  const ordered = incoming
    .flatMap((id) => lanes[laneIndexes.get(id) ?? -1]?.links ?? [])
    .filter((index) => {
      const [from, to] = [lanes[links[index]!.from]!.type, lanes[links[index]!.to]!.type];
      return to !== "walkingarea" && (from !== "walkingarea" || to === "crossing");
    });
  // With a link left out, the digits would point at the wrong links.
  if (ordered.length !== requests.length) return;
  const marked = (digits: string) => {
    const found: number[] = [];
    for (let at = 0; at < ordered.length; at++) if (digits[digits.length - 1 - at] === "1") found.push(ordered[at]!);
    // A list that has grown keeps room for more.
    return found.length > 0 ? found.slice() : NONE;
  };
  requests.forEach(({ response, foes }, i) => {
    links[ordered[i]!]!.foes = marked(foes);
    links[ordered[i]!]!.yieldsTo = marked(response);
  });
}
