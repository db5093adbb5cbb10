import type { TreeLine } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import { BEHAVIORS, type Behavior } from "./behaviors.js";
import { type Blackboard, DEFAULT_THRESHOLDS, type Thresholds } from "./blackboard.js";

/** A tree as data: a behaviour's name, or an object with one key. */
export type TreeData =
  string | { selector: TreeData[] } | { sequence: TreeData[] } | { invert: TreeData } | { optional: TreeData };

export const DEFAULT_TREE: TreeData = {
  sequence: [
    "follow-lane",
    { optional: { selector: ["brake-for-obstacle", "make-way", "overtake"] } },
    { optional: { selector: ["obey-signal", "stop-at-sign", "give-way", "go-on"] } },
  ],
};

type Tick = (board: Blackboard) => boolean;
const DEEPEST = 32;

const COMPOSITES: Readonly<Record<string, (children: Tick[]) => Tick>> = {
  selector: (children) => (board) => {
    for (const child of children) if (child(board)) return true;
    return false;
  },
  sequence: (children) => (board) => {
    for (const child of children) if (!child(board)) return false;
    return true;
  },
};
const DECORATORS: Readonly<Record<string, (child: Tick) => Tick>> = {
  invert: (child) => (board) => !child(board),
  optional: (child) => (board) => child(board) || true,
};

/** A tree is stateless, so any number of drivers can share one. */
export class BehaviorTree {
  readonly tick: Tick;
  readonly thresholds: Readonly<Thresholds>;
  private readonly lines: TreeLine[] = [];
  private isTracing = false;

  /** `key` is the data's path in its file, for error messages. */
  constructor(
    readonly name: string,
    data: unknown,
    thresholds: Partial<Thresholds> = {},
    private readonly behaviors = BEHAVIORS,
    key = name,
  ) {
    this.thresholds = { ...DEFAULT_THRESHOLDS, ...thresholds };
    this.tick = this.compile(data, key, 0);
  }

  /** Ticks, and returns what each node did. */
  trace(board: Blackboard): TreeLine[] {
    for (const line of this.lines) line.status = "idle";
    this.isTracing = true;
    this.tick(board);
    this.isTracing = false;
    return this.lines.map((line) => ({ ...line }));
  }

  private compile(data: unknown, key: string, depth: number): Tick {
    if (depth > DEEPEST) throw new InputError(`${key}: a tree may be at most ${DEEPEST} nodes deep`);
    const entries = typeof data === "object" && data !== null ? Object.entries(data) : [];
    const [label, inner] = typeof data === "string" ? [data] : entries.length === 1 ? entries[0]! : [""];
    const line: TreeLine = { label, depth, status: "idle" };
    this.lines.push(line);
    const tick = typeof data === "string" ? this.leaf(data, key) : this.branch(label, inner, key, depth);
    return (board) => {
      const succeeded = tick(board);
      if (this.isTracing) line.status = succeeded ? "success" : "failure";
      return succeeded;
    };
  }

  private leaf(name: string, key: string): Tick {
    if (!Object.hasOwn(this.behaviors, name)) {
      throw new InputError(`${key}: "${name}" is not a behaviour; there are ${Object.keys(this.behaviors).join(", ")}`);
    }
    const behavior: Behavior = this.behaviors[name]!;
    return (board) => {
      if (!behavior.check(board)) return false;
      behavior.task(board);
      return true;
    };
  }

  private branch(kind: string, inner: unknown, key: string, depth: number): Tick {
    if (Object.hasOwn(DECORATORS, kind)) return DECORATORS[kind]!(this.compile(inner, `${key}.${kind}`, depth + 1));
    if (!Object.hasOwn(COMPOSITES, kind)) {
      const kinds = Object.keys({ ...COMPOSITES, ...DECORATORS }).join(", ");
      throw new InputError(`${key}: expected a behaviour's name, or an object with one of the keys ${kinds}`);
    }
    if (!Array.isArray(inner) || inner.length === 0) {
      throw new InputError(`${key}.${kind}: expected a list of one node or more`);
    }
    return COMPOSITES[kind]!(inner.map((child, i) => this.compile(child, `${key}.${kind}[${i}]`, depth + 1)));
  }
}
