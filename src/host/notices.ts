import type { Notice } from "../api/index.js";

const KEPT = 5000;
/** The page's state holds so many. The others are a request away. */
const IN_STATE = 100;
/** Of one group, so many are printed at once, and then one now and then. */
const PRINT = { first: 5, everyMs: 5000 };

export type Print = (level: Notice["level"], text: string) => void;

/** What the user should know. The page lists each, and the terminal gets them too. */
export class Notices {
  /** How many of the oldest are no longer kept. */
  forgotten = 0;
  /** Takes out of a text what means nothing to the user. */
  shorten = (text: string): string => text;
  /** By key, the oldest first. */
  private readonly kept = new Map<string, Notice>();
  private readonly dismissed = new WeakSet<Notice>();
  private readonly groups = new Map<string, { count: number; printedAtMs: number }>();

  /** `print` tells the terminal alone. */
  constructor(readonly print: Print) {}

  /** With those that were dismissed. */
  get all(): Notice[] {
    return [...this.kept.values()];
  }

  /** A flood of warnings does not push out an error. */
  get open(): Notice[] {
    const open = this.all.filter((notice) => !this.dismissed.has(notice));
    return open.filter(({ level }, at) => at >= open.length - IN_STATE || level === "error").slice(-2 * IN_STATE);
  }

  /** A `group` is a kind of notice that may come in great numbers, such as one topic's faults. */
  add(level: Notice["level"], given: string, givenGroup = given): void {
    const [text, group] = [this.shorten(given), this.shorten(givenGroup)];
    const key = group === text ? text : `${group}\n${text}`;
    const count = (this.kept.get(key)?.count ?? 0) + 1;
    this.kept.delete(key);
    this.kept.set(key, { key, group, level, text, count });
    if (this.kept.size > KEPT && this.kept.delete(this.kept.keys().next().value!)) this.forgotten++;

    const tally = this.groups.get(group) ?? { count: 0, printedAtMs: Number.NEGATIVE_INFINITY };
    if (this.groups.size > KEPT) this.groups.clear();
    this.groups.set(group, tally);
    const isEarly = ++tally.count <= PRINT.first;
    if (!(isEarly && count === 1) && performance.now() < tally.printedAtMs + PRINT.everyMs) return;
    tally.printedAtMs = performance.now();
    this.print(level, isEarly ? text : `${text} (${tally.count} of this kind so far)`);
  }

  /** For the list alone. */
  addDismissed(level: Notice["level"], text: string): void {
    this.add(level, text);
    this.dismiss(this.shorten(text));
  }

  warn = (text: string): void => this.add("warning", text);

  /** Takes a notice, or a whole group, off the screen. With neither, all of them. They stay in the list. */
  dismiss(keyOrGroup?: string): void {
    for (const notice of this.kept.values())
      if (keyOrGroup === undefined || notice.key === keyOrGroup || notice.group === keyOrGroup)
        this.dismissed.add(notice);
  }

  dismissThese(notices: readonly Notice[]): void {
    for (const notice of notices) this.dismissed.add(notice);
  }
}

/** SUMO can warn of every vehicle, so all its warnings are one group. */
export const playerNotifier = (notices: Notices) => (text: string) =>
  notices.add("info", text, text.startsWith("SUMO: ") ? "SUMO's warnings" : text);
