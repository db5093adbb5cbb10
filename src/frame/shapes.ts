import * as z from "zod";
import { LIMITS } from "./limits.js";

const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const text = z.string().max(LIMITS.nameLength);
const metres = z.number().positive().max(1e5);
export const pointSchema = z.array(coordinate).min(2, "expected [x,y] or [x,y,z]").max(3, "expected [x,y] or [x,y,z]");
const FEWEST_POINTS = { line: 2, polygon: 3, circle: 1, label: 1 };

export const shapeSchema = z
  .object({
    kind: z.enum(["line", "polygon", "circle", "label"]),
    /** Without z, on the road or the ground. A circle's or a label's one point is its centre. */
    points: z.array(pointSchema).max(LIMITS.shapePoints, `expected at most ${LIMITS.shapePoints} points`),
    radius: metres.optional(),
    text: text.optional(),
    color: z
      .string()
      .regex(/^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$/, "expected #rrggbb or #rrggbbaa")
      .optional(),
    /** Of a line or an outline. */
    width: metres.optional(),
    /** False draws a polygon or a circle as an outline. */
    fill: z.boolean().optional(),
    /** A higher one covers a lower one. */
    layer: z.number().optional(),
    /** A vehicle's name. The points are then in its frame: x forward, y to the left, from the centre of its underside. */
    follow: text.min(1).optional(),
  })
  .superRefine(({ kind, points, radius, text: label }, context) => {
    const fail = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
    if (points.length < FEWEST_POINTS[kind]) fail("points", `a ${kind} needs at least ${FEWEST_POINTS[kind]}`);
    if (kind === "circle" && radius === undefined) fail("radius", "is missing");
    if (kind === "label" && label === undefined) fail("text", "is missing");
  });
export type Shape = z.output<typeof shapeSchema>;

/** By id. Each stays until it is replaced, or removed by `null`. */
export type ShapeChanges = Readonly<Record<string, Shape | null>>;

/** So many removals are repeated for a listener that has missed them. */
const REMEMBERED_REMOVALS = 1000;

/** The shapes of one episode, as its frames go by. */
export class ShapeState {
  private readonly held = new Map<string, Shape>();
  private readonly removed = new Set<string>();

  /** `onRefused` is told the id of a new shape that is one too many. */
  constructor(private readonly onRefused?: (id: string) => void) {}

  /** Gives those of the changes that change anything. */
  apply(changes: ShapeChanges | undefined): ShapeChanges | undefined {
    if (!changes) return undefined;
    const made = Object.entries(changes).filter(([id, shape]) => (shape ? this.put(id, shape) : this.remove(id)));
    return made.length > 0 ? Object.fromEntries(made) : undefined;
  }

  private put(id: string, shape: Shape): boolean {
    const before = this.held.get(id);
    if (before && JSON.stringify(before) === JSON.stringify(shape)) return false;
    if (!before && this.held.size >= LIMITS.shapes) {
      this.onRefused?.(id);
      return false;
    }
    this.held.set(id, shape);
    this.removed.delete(id);
    return true;
  }

  private remove(id: string): boolean {
    if (!this.held.delete(id)) return false;
    this.removed.add(id);
    if (this.removed.size > REMEMBERED_REMOVALS) this.removed.delete(this.removed.values().next().value!);
    return true;
  }

  /** The changes that bring a listener up to date, whatever it has missed. */
  get recap(): ShapeChanges | undefined {
    if (this.held.size + this.removed.size === 0) return undefined;
    return Object.fromEntries([...[...this.removed].map((id) => [id, null] as const), ...this.held]);
  }
}

export const tooManyShapes = (id: string): string =>
  `the shape "${id}" is left out, since a player may have at most ${LIMITS.shapes} at a time`;
