import type { Notice } from "../api/index.js";

const KEPT = 50;
/** A fault that comes with every message is printed no more often than this. */
const PRINT_EVERY_MS = 5000;

export type Print = (level: Notice["level"], text: string) => void;

/** What the user should know. The page shows each, and the terminal gets it too. */
export class Notices {
  private readonly byKey = new Map<string, Notice & { printedAtMs: number }>();

  constructor(private readonly print: Print) {}

  get all(): Notice[] {
    return [...this.byKey.values()].map(({ key, level, text, count }) => ({ key, level, text, count }));
  }

  add(level: Notice["level"], text: string, key = text): void {
    const before = this.byKey.get(key);
    const count = (before?.count ?? 0) + 1;
    const prints =
      !before || performance.now() > before.printedAtMs + PRINT_EVERY_MS || (count <= 5 && text !== before.text);
    if (prints) this.print(level, count > 5 ? `${text} (${count} so far)` : text);
    this.byKey.delete(key);
    this.byKey.set(key, { key, level, text, count, printedAtMs: prints ? performance.now() : before.printedAtMs });
    for (const oldest of this.byKey.keys()) if (this.byKey.size > KEPT) this.byKey.delete(oldest);
  }

  warn = (text: string): void => this.add("warning", text);

  dismiss(key: string): void {
    this.byKey.delete(key);
  }

  clear(): void {
    this.byKey.clear();
  }
}

/** SUMO can warn of every vehicle, so all that it says shares one notice. */
export const sumoNotifier = (notices: Notices) => (text: string) =>
  notices.add("info", text, text.startsWith("SUMO: ") ? "SUMO's warnings" : text);
