import type { Link, Turn } from "../network.js";
import { turnBetween } from "../turns.js";
import type { LaneGraph } from "./lane-graph.js";
import type { Piece } from "./road.js";
import type { Control } from "./signals.js";

/** Each path from a lane to the next lane outside a junction, as the lanes passed, that one included. */
function pathsFrom(graph: LaneGraph, from: Piece, passed: readonly Piece[] = []): Piece[][] {
  return graph.after(from).flatMap((next) => {
    if (passed.includes(next)) return [];
    const further = next.lane.junction === undefined ? [] : pathsFrom(graph, next, [...passed, next]);
    return further.length > 0 ? further : [[...passed, next]];
  });
}

/** An arrow for the turn goes before a round light. A lane with one link obeys whichever light it has. */
function lightFor(turn: Turn, rules: readonly Control[], isOnlyWay: boolean): Control | undefined {
  const lights = rules.filter((rule) => rule.signal !== undefined);
  return (
    lights.find(({ arrows }) => arrows?.some((arrow) => turn.endsWith(arrow))) ??
    lights.find(({ arrows }) => !arrows) ??
    (isOnlyWay || turn === "u-turn" ? lights[0] : undefined)
  );
}

/** Sets each lane's neighbours and links, in the form that a SUMO net has them. `pieces` is in the lanes' order. */
export function linkLanes(pieces: readonly Piece[], graph: LaneGraph, controls: readonly Control[]): Link[] {
  const indexes = new Map(pieces.map((piece, index) => [piece, index]));
  const controlsOf = new Map<Piece, Control[]>();
  for (const control of controls) {
    for (const piece of control.road.pieces[control.road.sectionAt(control.s)]!.values()) {
      if (piece.lane.material === "pavement" || !control.appliesTo(piece.source.id, piece.isForward)) continue;
      controlsOf.set(piece, [...(controlsOf.get(piece) ?? []), control]);
    }
  }
  const links: Link[] = [];
  for (const [from, piece] of pieces.entries()) {
    const { road, section, source, isForward, lane } = piece;
    const neighbour = (step: number) => {
      const other = road.pieces[section]!.get(source.id + step);
      return other?.isForward === isForward ? indexes.get(other) : undefined;
    };
    lane.left = neighbour(isForward ? 1 : -1);
    lane.right = neighbour(isForward ? -1 : 1);
    const { start, end } = road.sections[section]!;
    const ways = pathsFrom(graph, piece);
    for (const way of ways) {
      const [to, via] = [way.at(-1)!, way.slice(0, -1)];
      // A signal may stand on the approach, or just inside the junction.
      const own = controlsOf.get(piece) ?? [];
      const rules = lane.junction === undefined ? [...own, ...via.flatMap((inner) => controlsOf.get(inner) ?? [])] : [];
      const turn = turnBetween(lane, to.lane);
      const [light, sign] = [lightFor(turn, rules, ways.length === 1), rules.find((rule) => rule.priority)];
      const stop = light ?? sign;
      const link: Link = {
        from,
        to: indexes.get(to)!,
        via: via.map((inner) => indexes.get(inner)!),
        turn,
        priority: sign?.priority ?? "major",
        signal: light?.signal,
        linkIndex: light && 0,
        stopOffset: stop && own.includes(stop) ? Math.max(0, isForward ? end - stop.s : stop.s - start) : 0,
        foes: [],
        yieldsTo: [],
      };
      lane.links.push(links.push(link) - 1);
    }
  }
  return links;
}
