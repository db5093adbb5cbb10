type Kind = "road" | "scenery";
type Supply = Partial<Record<Kind, Uint8Array>>;

/** No bytes: the controller has no road any more. `name` is for messages. False if they cannot be used. */
type Attach = (kind: Kind, controller: string, bytes: Uint8Array, name: string) => boolean;

export type Attachments = Map<Kind, { bytes: Uint8Array; name: string }>;

const sameBytes = (a: Uint8Array | undefined, b: Uint8Array | undefined) =>
  a && b ? Buffer.compare(a, b) === 0 : a === b;

/** Passes on the roads and scenery of live players, once each, and takes back those of players that have gone. */
export class LiveRoads {
  /** What each controller has supplied, until it is replaced. */
  private readonly supplied = new Map<string, Supply>();
  /**
   * Players whose road is the very one that a player before them left, and the only one. It is not stored again for
   * each, as a script may start thousands of them.
   */
  private readonly heirs = new Set<string>();

  constructor(
    private readonly pass: Attach,
    private readonly isPlaying: (controller: string) => boolean,
  ) {}

  get suppliers(): string[] {
    return [...this.supplied.keys()];
  }

  attach(kind: Kind, controller: string, bytes: Uint8Array, name: string): void {
    this.settleHeirs();
    const before = this.supplied.get(controller);
    if (sameBytes(before?.[kind], bytes) || !this.pass(kind, controller, bytes, name)) return;
    // Another road ends the scenery of the one before.
    this.supplied.set(controller, kind === "road" && before?.road ? { road: bytes } : { ...before, [kind]: bytes });
  }

  /** A newcomer's road takes the place of those whose players have gone. */
  takeOver(controller: string, attachments: Attachments): void {
    const [road, scenery] = [attachments.get("road")?.bytes, attachments.get("scenery")?.bytes];
    const [[owner, only] = []] = this.supplied.size === 1 ? this.supplied : [];
    if (only && !this.isPlaying(owner!) && sameBytes(only.road, road) && sameBytes(only.scenery, scenery)) {
      for (const heir of this.heirs) if (!this.isPlaying(heir)) this.heirs.delete(heir);
      this.heirs.add(controller);
      return;
    }
    this.settleHeirs();
    if (road) this.withdrawGone();
    for (const [kind, { bytes, name }] of attachments) this.attach(kind, controller, bytes, name);
  }

  /** Before any road changes, the heirs get theirs under their own names. */
  private settleHeirs(): void {
    const heirs = [...this.heirs].filter(this.isPlaying);
    const [supply] = this.supplied.values();
    this.heirs.clear();
    if (!supply || heirs.length === 0) return;
    for (const heir of heirs) {
      for (const kind of ["road", "scenery"] as const) if (supply[kind]) this.pass(kind, heir, supply[kind], heir);
      this.supplied.set(heir, supply);
    }
    this.withdrawGone();
  }

  private withdrawGone(): void {
    for (const controller of this.suppliers.filter((one) => !this.isPlaying(one))) {
      this.pass("road", controller, new Uint8Array(), controller);
      this.supplied.delete(controller);
    }
  }
}
