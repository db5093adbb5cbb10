import { signal } from "@preact/signals";
import { Exporter } from "../../session/capture/exporter.js";
import { Models } from "../../session/models.js";
import type { Session } from "../../session/session.js";
import { rowNamed } from "../../session/table/edits.js";
import { UserSettings } from "../../session/user-settings.js";

type DrawerTab = "vehicles" | "definitions" | "models";

/** What the app has beyond a session that only draws, and which of its panels are open. */
export class Workbench {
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
      if (drops === 0) return;
      const { scene, selected, table } = session;
      const definition = scene.descriptions[scene.names.indexOf(selected.peek() ?? "")]?.definition;
      // Whoever drops a model with no table in sight means it for the selected vehicle, or for a new row.
      const row = rowNamed(table.sheet.peek(), definition ?? "");
      if (!this.drawer.peek()) table.current.value = row < 0 ? table.sheet.peek().rows.length : row;
      this.drawer.value = "models";
    });
  }
}

const workbenches = new WeakMap<Session, Workbench>();

export function workbenchOf(session: Session): Workbench {
  if (!workbenches.has(session)) workbenches.set(session, new Workbench(session));
  return workbenches.get(session)!;
}
