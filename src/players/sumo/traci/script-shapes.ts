import { crc32 } from "node:zlib";
import { LIMITS, type Shape, type ShapeChanges, shapeSchema } from "../../../frame/index.js";
import type { TraciConnection } from "./connection.js";
import { IdList } from "./id-list.js";
import { type Answer, DOMAIN, getCommands, VARIABLE, type Value } from "./wire.js";

interface ShapeKind {
  /** It goes before the id, since a polygon and a POI may have the same one. */
  prefix: string;
  domain: number;
  variables: readonly number[];
  /** From the values of those. Undefined for one that has nothing to draw. */
  shapeOf(values: readonly (Value | undefined)[]): Shape | undefined;
}

const hexOf = (rgba: Value | undefined) =>
  `#${Buffer.from(rgba as number[]).toString("hex")}`.replace(/(?<=^.{7})ff$/, "");

const POLYGONS: ShapeKind = {
  prefix: "",
  domain: DOMAIN.polygon,
  variables: [VARIABLE.shape, VARIABLE.color, VARIABLE.fill, VARIABLE.width],
  shapeOf([outline, color, isFilled, width]) {
    const points = outline as number[][];
    if (isFilled && points.length > 2) return { kind: "polygon", points, color: hexOf(color) };
    // SUMO does not close an outline.
    const line: Shape = { kind: "line", points, color: hexOf(color), width: Number(width) || undefined };
    return points.length > 1 ? line : undefined;
  },
};

const POIS: ShapeKind = {
  prefix: "poi:",
  domain: DOMAIN.poi,
  variables: [VARIABLE.position, VARIABLE.color, VARIABLE.width],
  // TraCI does not tell layers. A point must not vanish under an area.
  shapeOf: ([position, color, width]) => ({
    kind: "circle",
    points: [position as number[]],
    radius: (Number(width) || 1) / 2,
    color: hexOf(color),
    layer: 1,
  }),
};

/** So many are asked about in one step, in turn: of those that the script has touched, and of the files' others. */
const PER_STEP = { touched: 1000, untouched: 50 };
/** While the script has touched none, the list of ids is fetched once in as many steps as it has thousands. */
const LISTED_PER_STEP = 1000;

/** The next few of a set, which then go to its end. */
function inTurn(ids: Set<string>, count: number): string[] {
  const next: string[] = [];
  for (const id of ids) if (next.push(id) === count) break;
  if (ids.size > count) for (const id of next) if (ids.delete(id)) ids.add(id);
  return next;
}

/** SUMO's polygons, or its POIs. Only ids of the newest list are asked about, since SUMO prints an error for others. */
class ShapeWatch {
  private list = new IdList();
  private stepsSinceList = 0;
  /** The checksum of each as its file has it, and as it was last sent. */
  private readonly ofFiles = new Map<string, number>();
  private readonly sent = new Map<string, number>();
  private readonly touched = new Set<string>();
  private readonly untouched = new Set<string>();

  constructor(
    private readonly connection: TraciConnection,
    private readonly kind: ShapeKind,
    private readonly notify: (message: string) => void,
  ) {}

  /** Takes all that SUMO has now for its files'. */
  async noteFiles(): Promise<void> {
    const { added } = await this.fetchList();
    await this.read(added, (id, checksum) => {
      this.ofFiles.set(id, checksum);
      this.untouched.add(id);
    });
  }

  /** For a new episode, which starts with no shapes. */
  forgetSent(): void {
    this.sent.clear();
  }

  private async fetchList(): Promise<ReturnType<IdList["changesSince"]>> {
    const earlier = this.list;
    this.stepsSinceList = 0;
    this.list = new IdList(await this.connection.send([getCommands(this.kind.domain, [VARIABLE.idList], [""])]));
    return this.list.changesSince(earlier);
  }

  /** `take` is given the answer at the start of each one's values, and need not read them. */
  private async read(ids: readonly string[], take: (id: string, checksum: number, answer: Answer) => void) {
    if (ids.length === 0) return;
    const { domain, variables } = this.kind;
    const answer = await this.connection.send([getCommands(domain, variables, ids)]);
    for (const id of ids) {
      const start = answer.at;
      let isTold = true;
      for (const _ of variables) isTold = answer.skipResult() && isTold;
      const end = answer.at;
      answer.at = start;
      if (isTold) take(id, crc32(answer.bytes.subarray(start, end)), answer);
      answer.at = end;
    }
  }

  private async seemsUnchanged(): Promise<boolean> {
    const { size } = this.list;
    if (this.touched.size > 0 || ++this.stepsSinceList * LISTED_PER_STEP >= size) return false;
    const [count] = await this.connection.ask([{ domain: this.kind.domain, variable: VARIABLE.idCount, id: "" }]);
    return count === size;
  }

  /** Brings both sets up to date, and gives the ids that have gone from the picture. */
  private async updateIds(): Promise<string[]> {
    const { touched, untouched } = this;
    const { added, removed } = await this.fetchList();
    for (const id of removed) {
      touched.delete(id);
      untouched.delete(id);
      if (this.ofFiles.has(id))
        this.notify("the script has removed a polygon or a POI of an additional file; it is still drawn");
    }
    for (const id of added) {
      if (touched.size < LIMITS.shapes / 2) touched.add(id);
      else this.notify(`only ${LIMITS.shapes / 2} of the script's polygons are shown, and as many of its POIs`);
    }
    return removed.filter((id) => this.sent.delete(id));
  }

  async addChanges(changes: Map<string, Shape | null>): Promise<void> {
    if (await this.seemsUnchanged()) return;
    const { kind, touched, untouched, sent } = this;
    for (const id of await this.updateIds()) changes.set(kind.prefix + id, null);
    const due = new Set([
      ...(touched.size > sent.size ? [...touched].filter((id) => !sent.has(id)) : []),
      ...inTurn(touched, PER_STEP.touched),
      ...inTurn(untouched, PER_STEP.untouched),
    ]);
    await this.read([...due], (id, checksum, answer) => {
      if (checksum === this.ofFiles.get(id)) {
        // It is, or is again, what the scenery shows.
        if (sent.delete(id)) changes.set(kind.prefix + id, null);
        if (touched.delete(id)) untouched.add(id);
      } else if (checksum !== sent.get(id)) {
        sent.set(id, checksum);
        if (untouched.delete(id)) touched.add(id);
        const shape = this.checked(id, kind.shapeOf(kind.variables.map(() => answer.result())));
        if (shape !== undefined) changes.set(kind.prefix + id, shape);
      }
    });
  }

  /** A faulty shape would cost its frame. Undefined where not even the id can be sent. */
  private checked(id: string, shape: Shape | undefined): Shape | null | undefined {
    if (this.kind.prefix.length + id.length > LIMITS.nameLength) return undefined;
    const fault = shape && shapeSchema.safeParse(shape).error?.issues[0];
    if (fault) this.notify(`the script's shape "${id}" is left out: ${fault.path.join(".")}: ${fault.message}`);
    return fault ? null : (shape ?? null);
  }
}

/** The polygons and POIs that a script has added or changed. Those that are as their files have them are scenery. */
export class ScriptShapes {
  private constructor(private readonly watches: readonly ShapeWatch[]) {}

  /** Call when SUMO has loaded a net, before the script's turn. */
  static async start(connection: TraciConnection, notify: (message: string) => void): Promise<ScriptShapes> {
    const watches = [POLYGONS, POIS].map((kind) => new ShapeWatch(connection, kind, notify));
    await Promise.all(watches.map((watch) => watch.noteFiles()));
    return new ScriptShapes(watches);
  }

  beginEpisode(): void {
    for (const watch of this.watches) watch.forgetSent();
  }

  /** Since the last call. */
  async changes(): Promise<ShapeChanges | undefined> {
    const changes = new Map<string, Shape | null>();
    await Promise.all(this.watches.map((watch) => watch.addChanges(changes)));
    return changes.size > 0 ? Object.fromEntries(changes) : undefined;
  }
}
