import type { ScannedTag } from "../../text/index.js";
import type { Lane, Link, Priority, Turn } from "../network.js";
import { idIn, words } from "./attributes.js";
import type { LaneFinder } from "./lane-finder.js";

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
  /** The ids of its lanes, with blanks between. */
  readonly incoming: string;
  /** Two for each link: those that it gives way to, and its foes. */
  readonly requests: string[];
}

function laneAt(element: ScannedTag, finder: LaneFinder, edgeKey: string, laneKey: string): number {
  const edge = idIn(element, edgeKey) ?? element.text(edgeKey);
  const lane = element.number(laneKey);
  return finder.onEdge(edge, lane) ?? noLane(element, `${edge}_${lane}`);
}

function noLane(element: ScannedTag, id: string): never {
  throw element.fault(`names the lane "${id}", which the net does not have`);
}

export function readConnection(element: ScannedTag, finder: LaneFinder): Link {
  const via = idIn(element, "via");
  const linkIndex = element.attribute("tl") ? element.number("linkIndex", -1) : -1;
  return {
    from: laneAt(element, finder, "from", "fromLane"),
    to: laneAt(element, finder, "to", "toLane"),
    via: via ? [finder.withId(via) ?? noLane(element, via)] : [],
    turn: TURNS[element.text("dir", "s")] ?? "straight",
    priority: PRIORITIES[element.text("state", "M")] ?? "major",
    signal: linkIndex < 0 ? undefined : element.text("tl"),
    linkIndex: linkIndex < 0 ? undefined : linkIndex,
    stopOffset: 0,
    foes: NONE,
    yieldsTo: NONE,
  };
}

/** Tells each lane the links that leave it. A list that grew link by link would keep room for sixteen more. */
export function listLinks(lanes: readonly Lane[], links: readonly Link[]): void {
  const counts = new Int32Array(lanes.length);
  for (const { from } of links) counts[from]!++;
  lanes.forEach((lane, index) => {
    lane.links = new Array<number>(counts[index]!);
  });
  links.forEach(({ from }, index) => {
    const list = lanes[from]!.links;
    list[list.length - counts[from]!--] = index;
  });
}

/** A connection names only its first internal lane. Where a turn waits inside the junction, more follow. */
export function completeVias(lanes: readonly Lane[], links: readonly Link[]): void {
  for (const link of links) {
    while (link.via.length > 0) {
      const next = links[lanes[link.via.at(-1)!]!.links[0] ?? -1]?.via[0];
      if (next === undefined || link.via.includes(next)) break;
      link.via = link.via.concat(next);
    }
  }
}

export function applyRightOfWay(
  { incoming, requests }: RightOfWay,
  lanes: readonly Lane[],
  links: readonly Link[],
  finder: LaneFinder,
): void {
  const ordered = words(incoming)
    .flatMap((id) => lanes[finder.withId(id) ?? -1]?.links ?? [])
    .filter((index) => {
      const [from, to] = [lanes[links[index]!.from]!.type, lanes[links[index]!.to]!.type];
      return to !== "walkingarea" && (from !== "walkingarea" || to === "crossing");
    });
  // With a link left out, the digits would point at the wrong links.
  if (2 * ordered.length !== requests.length) return;
  const marked = (digits: string) => {
    const found: number[] = [];
    for (let at = 0; at < ordered.length; at++) if (digits[digits.length - 1 - at] === "1") found.push(ordered[at]!);
    // A list that has grown keeps room for more.
    return found.length > 0 ? found.slice() : NONE;
  };
  ordered.forEach((index, at) => {
    links[index]!.yieldsTo = marked(requests[2 * at]!);
    links[index]!.foes = marked(requests[2 * at + 1]!);
  });
}
