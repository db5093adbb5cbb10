import type { XmlElement } from "../../text/index.js";
import type { Warnings } from "../warnings.js";
import type { Piece, Road } from "./road.js";

/** Which end of a lane or a road, in terms of s. */
type End = "start" | "end";

const SIDES = [
  { name: "predecessor", end: "start", step: -1 },
  { name: "successor", end: "end", step: 1 },
] as const;

const piecesAt = (road: Road, end: End) => road.pieces.at(end === "start" ? 0 : -1)!;

/** Which lane leads on to which. OpenDRIVE's links only say that two ends touch, whichever way traffic runs. */
export class LaneGraph {
  private readonly next = new Map<Piece, Set<Piece>>();

  constructor(
    private readonly roads: ReadonlyMap<string, Road>,
    junctions: readonly XmlElement[],
    private readonly warnings: Warnings,
  ) {
    const junctionIds = new Set(junctions.map((junction) => junction.attributes.id));
    for (const road of roads.values()) {
      for (const side of SIDES) {
        const context = `road ${road.id}, `;
        const beyond = warnings.attempt(() => this.roadBeyond(road, side.name, junctionIds), context);
        for (const piece of road.pieces.flatMap((pieces) => [...pieces.values()])) {
          const within = road.pieces[piece.section + side.step];
          const end = within ? (side.end === "start" ? "end" : "start") : beyond?.end;
          const others = within ?? (beyond && piecesAt(beyond.road, beyond.end));
          const runsOn = within?.get(piece.source.id);
          if (runsOn?.source === piece.source) {
            this.join(piece, side.end, runsOn, end!);
            continue;
          }
          for (const link of others && end ? piece.source.element.all("link", side.name) : []) {
            warnings.attempt(() => this.join(piece, side.end, laneIn(others!, link, "id"), end!), context);
          }
        }
      }
    }
    for (const junction of junctions) {
      for (const connection of junction.all("connection")) {
        warnings.attempt(() => this.connect(junction, connection), `junction ${junction.attributes.id}, `);
      }
    }
  }

  after(piece: Piece): Piece[] {
    return [...(this.next.get(piece) ?? [])];
  }

  private road(element: XmlElement, key: string): Road {
    const road = this.roads.get(element.text(key));
    if (!road) throw element.fault(`links to the road "${element.text(key)}", which is missing`);
    return road;
  }

  private roadBeyond(road: Road, side: string, junctionIds: ReadonlySet<string | undefined>) {
    const link = road.element.first("link", side);
    if (!link) return undefined;
    if (link.attributes.elementType !== "junction") return { road: this.road(link, "elementId"), end: contactOf(link) };
    if (junctionIds.has(link.text("elementId"))) return undefined;
    throw link.fault(`links to the junction "${link.text("elementId")}", which is missing`);
  }

  private connect(junction: XmlElement, connection: XmlElement): void {
    const incoming = this.road(connection, "incomingRoad");
    const linked = this.road(connection, connection.attributes.linkedRoad ? "linkedRoad" : "connectingRoad");
    const contact = contactOf(connection);
    // Both of a road's ends may lie at one junction, so the nearer one is taken.
    const meeting = linked.line.stationAt(contact === "start" ? 0 : linked.line.length);
    const gap = (s: number) => {
      const { x, y } = incoming.line.stationAt(s);
      return Math.hypot(x - meeting.x, y - meeting.y);
    };
    const named = SIDES.filter(({ name }) => {
      const { elementType, elementId } = incoming.element.first("link", name)?.attributes ?? {};
      return elementType === "junction" && elementId === junction.attributes.id;
    });
    const end = named.length === 1 ? named[0]!.end : gap(0) < gap(incoming.line.length) ? "start" : "end";
    for (const link of connection.all("laneLink")) {
      const join = () =>
        this.join(
          laneIn(piecesAt(incoming, end), link, "from"),
          end,
          laneIn(piecesAt(linked, contact), link, "to"),
          contact,
        );
      this.warnings.attempt(join, `road ${incoming.id}, `);
    }
  }

  private join(a: Piece, endOfA: End, b: Piece, endOfB: End): void {
    const leaves = (piece: Piece, end: End) => piece.isForward === (end === "end");
    if (leaves(a, endOfA) === leaves(b, endOfB)) return;
    const [from, to] = leaves(a, endOfA) ? [a, b] : [b, a];
    this.next.set(from, (this.next.get(from) ?? new Set<Piece>()).add(to));
  }
}

function contactOf(element: XmlElement): End {
  const contact = element.text("contactPoint");
  if (contact !== "start" && contact !== "end") throw element.fault(`has the unknown contactPoint "${contact}"`);
  return contact;
}

function laneIn(pieces: ReadonlyMap<number, Piece>, link: XmlElement, key: string): Piece {
  const piece = pieces.get(link.number(key));
  if (!piece) throw link.fault(`links to the lane ${link.number(key)}, which is missing`);
  return piece;
}
