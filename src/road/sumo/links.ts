import type { XmlElement } from "../../text/index.js";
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

export function readConnection(element: XmlElement, laneIndexes: ReadonlyMap<string, number>): Link {
  const find = (id: string) => {
    const index = laneIndexes.get(id);
    if (index === undefined) throw element.fault(`names the lane "${id}", which the net does not have`);
    return index;
  };
  const { via, tl, dir = "s", state = "M" } = element.attributes;
  const linkIndex = tl ? element.number("linkIndex", -1) : -1;
  return {
    from: find(`${element.text("from")}_${element.number("fromLane")}`),
    to: find(`${element.text("to")}_${element.number("toLane")}`),
    via: via ? [find(via)] : [],
    turn: TURNS[dir] ?? "straight",
    priority: PRIORITIES[state] ?? "major",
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
  const marked = (digits: string) => ordered.filter((_, i) => digits[digits.length - 1 - i] === "1");
  requests.forEach(({ response, foes }, i) => {
    links[ordered[i]!]!.foes = marked(foes);
    links[ordered[i]!]!.yieldsTo = marked(response);
  });
}
