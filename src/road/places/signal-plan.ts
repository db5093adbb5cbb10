import { groupBy } from "../group-by.js";
import type { Link, Point } from "../network.js";
import { lengthOf, pointsOf, stretch } from "../polyline.js";
import type { Directory } from "./directory.js";
import type { SignalLink, SignalPlan } from "./place.js";

/** A link's path takes in so much of the lanes before and after it, in metres. */
const LEAD_M = 6;

function pathOf({ network: { lanes } }: Directory, { from, via, to }: Link): Point[] {
  const [before, after] = [lanes[from]!, lanes[to]!];
  const crossing = [after, before].find(({ type }) => type === "crossing");
  if (crossing) return pointsOf(crossing.points);
  const end = lengthOf(before.points);
  const inner = via.map((index) => lanes[index]!.points);
  return [stretch(before.points, Math.max(0, end - LEAD_M), end), ...inner, stretch(after.points, 0, LEAD_M)].flatMap(
    pointsOf,
  );
}

export function signalPlanOf(directory: Directory, id: string): SignalPlan {
  const { lanes } = directory.network;
  const byIndex = groupBy(directory.linksOfSignals.get(id) ?? [], ({ linkIndex }) => linkIndex);
  const links = [...byIndex].map(([index, all]): SignalLink => {
    const { road, street } = lanes[all[0]!.from]!;
    const crossing = all.flatMap(({ from, to }) => [lanes[to]!, lanes[from]!]).find(({ type }) => type === "crossing");
    return {
      index,
      approach: crossing ? undefined : { kind: "edge", id: road, label: street ?? `${directory.edgeNoun} ${road}` },
      turns: crossing ? [] : [...new Set(all.map(({ turn }) => turn))],
      text: crossing?.id ?? all.map(({ from, to }) => `${lanes[from]!.id} → ${lanes[to]!.id}`).join(", "),
      paths: all.map((link) => pathOf(directory, link).map(({ x, y, z }) => [x, y, z])),
    };
  });
  return { id, programs: directory.programs.get(id) ?? [], links: links.sort((a, b) => a.index - b.index) };
}
