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

/** The lanes that end at one place, and with which end. */
interface Contact {
  readonly pieces: ReadonlyMap<number, Piece>;
  readonly end: End;
}

/** In a virtual junction, a road is linked to some s of the main road, and not to one of its ends. */
export const isMidRoadLink = ({ attributes }: XmlElement): boolean =>
  attributes.elementType !== "junction" && Boolean(attributes.elementS);

/** The sections on both sides of the cut that is nearest to s. */
function contactsAt({ sections, pieces, line }: Road, s: number): Contact[] {
  const gaps = [...sections.map(({ start }) => start), line.length].map((cut) => Math.abs(cut - s));
  const after = gaps.indexOf(Math.min(...gaps));
  const sides = [
    { pieces: pieces[after - 1], end: "end" },
    { pieces: pieces[after], end: "start" },
  ] as const;
  return sides.flatMap(({ pieces, end }) => (pieces ? [{ pieces, end }] : []));
}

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
          const contacts: Contact[] = within
            ? [{ pieces: within, end: side.end === "start" ? "end" : "start" }]
            : (beyond ?? []);
          const runsOn = within?.get(piece.source.id);
          if (runsOn?.source === piece.source) {
            this.join(piece, side.end, runsOn, contacts[0]!.end);
            continue;
          }
          for (const link of contacts.length > 0 ? piece.source.element.all("link", side.name) : [])
            warnings.attempt(() => this.joinTo(piece, side.end, contacts, link, "id"), context);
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

  private roadBeyond(road: Road, side: string, junctionIds: ReadonlySet<string | undefined>): Contact[] | undefined {
    const link = road.element.first("link", side);
    if (!link) return undefined;
    if (link.attributes.elementType !== "junction") return this.contactsOf(link);
    if (junctionIds.has(link.text("elementId"))) return undefined;
    throw link.fault(`links to the junction "${link.text("elementId")}", which is missing`);
  }

  private contactsOf(link: XmlElement): Contact[] {
    const road = this.road(link, "elementId");
    if (isMidRoadLink(link)) return contactsAt(road, link.number("elementS"));
    return [{ pieces: piecesAt(road, contactOf(link)), end: contactOf(link) }];
  }

  private connect(junction: XmlElement, connection: XmlElement): void {
    // A virtual connection says only that one road can be reached from another, and has no lanes to drive on.
    if (connection.attributes.type === "virtual" && !this.roads.has(connection.text("connectingRoad", ""))) return;
    const linked = this.road(connection, connection.attributes.linkedRoad ? "linkedRoad" : "connectingRoad");
    const contact = contactOf(connection);
    const own = linked.element.first("link", contact === "start" ? "predecessor" : "successor");
    const contacts =
      own && isMidRoadLink(own) ? this.contactsOf(own) : [this.incomingEnd(junction, connection, linked, contact)];
    for (const link of connection.all("laneLink")) {
      const join = () => this.joinTo(laneIn(piecesAt(linked, contact), link, "to"), contact, contacts, link, "from");
      this.warnings.attempt(join, `road ${connection.attributes.incomingRoad}, `);
    }
  }

  private incomingEnd(junction: XmlElement, connection: XmlElement, linked: Road, contact: End): Contact {
    const incoming = this.road(connection, "incomingRoad");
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
    return { pieces: piecesAt(incoming, end), end };
  }

  /** To the lane that a link names. In the middle of a road, the direction of traffic picks one of its two parts. */
  private joinTo(piece: Piece, end: End, contacts: readonly Contact[], link: XmlElement, key: string): void {
    const having = contacts.filter(({ pieces }) => pieces.has(link.number(key)));
    for (const other of having.length > 0 ? having : contacts)
      this.join(piece, end, laneIn(other.pieces, link, key), other.end);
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
