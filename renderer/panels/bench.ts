import { signal } from "@preact/signals";
import { Exporter } from "../session/capture/exporter.js";
import { Models } from "../session/models.js";
import type { Session } from "../session/session.js";
import { UserSettings } from "../session/user-settings.js";

export type DrawerTab = "vehicles" | "definitions" | "models";

/** What the app has beyond a session that only draws, and which of its panels are open. */
export class Bench {
  readonly models: Models;
  readonly settings: UserSettings;
  readonly exporter: Exporter;
  readonly drawer = signal<DrawerTab | undefined>(undefined);
  readonly side = signal<"look" | "export" | undefined>(undefined);
  readonly dialog = signal<"start" | "connection" | "keys" | undefined>(undefined);
  readonly showsFrameRate = signal(false);

  constructor(session: Session) {
    this.models = new Models(session);
    this.settings = new UserSettings(session);
    this.exporter = new Exporter(session);
    this.models.dropped.subscribe((drops) => {
      if (drops > 0) this.drawer.value = "models";
    });
  }
}

const benches = new WeakMap<Session, Bench>();

export function benchOf(session: Session): Bench {
  if (!benches.has(session)) benches.set(session, new Bench(session));
  return benches.get(session)!;
}
