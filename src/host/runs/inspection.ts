import { randomBytes } from "node:crypto";
import type { LiveDetails } from "../../api/index.js";
import { INSPECT_LEASE_MS, isOver, nameOfKey, vehicleKey, wholeKey } from "../../frame/index.js";
import type { LivePlayer } from "./live-player.js";
import type { Run } from "./run.js";
import type { Viewer } from "./viewer.js";

const RENEW_EVERY_MS = INSPECT_LEASE_MS / 3;

/** A vehicle's key or its name, and a signal's id. */
interface Subjects {
  vehicle?: string;
  signal?: string;
}

/** Asks the live players about what one page has selected. */
export class Inspection {
  private readonly asker = randomBytes(6).toString("hex");
  private selected: Subjects = {};
  private readonly asked = new Map<LivePlayer, Subjects & { run: Run; atMs: number }>();

  constructor(private readonly viewer: Viewer) {}

  select({ vehicle, signal }: Subjects): void {
    this.selected = { vehicle: vehicle && wholeKey(vehicle), signal };
    this.renew();
  }

  /** Call a few times a second: players come and go, and forget a question that is not repeated. */
  renew(): void {
    const run = this.viewer.shown;
    const players = [...run.feed.players.values()].filter(
      ({ state, accepts }) => !isOver(state) && accepts.includes("inspect"),
    );
    for (const [player, before] of this.asked) if (!players.includes(player)) this.ask(before.run, player, {});
    const { vehicle: key, signal } = this.selected;
    for (const player of players) {
      const isIts = key !== undefined && key === vehicleKey(player.controller, nameOfKey(key));
      // The scene does not tell whose a signal is, so each is asked.
      this.ask(run, player, { vehicle: isIts ? nameOfKey(key) : undefined, signal });
    }
  }

  private ask(run: Run, player: LivePlayer, { vehicle, signal }: Subjects): void {
    const { asker } = this;
    const before = this.asked.get(player);
    const isSame = before?.vehicle === vehicle && before?.signal === signal;
    if (isSame && (!before || performance.now() < before.atMs + RENEW_EVERY_MS)) return;
    if (vehicle === undefined && signal === undefined) {
      this.asked.delete(player);
      player.details.delete(asker);
    } else {
      this.asked.set(player, { run, vehicle, signal, atMs: performance.now() });
      if (!isSame) player.details.set(asker, []);
    }
    if (!isOver(player.state)) this.viewer.tell(run, player.controller, { command: "inspect", asker, vehicle, signal });
  }

  get details(): LiveDetails | undefined {
    let details: LiveDetails | undefined;
    for (const [{ controller, clock, details: answers }, asked] of this.asked) {
      if (!clock) continue;
      // A pause may hold back the frame that the newest answer is about.
      const own = answers.get(this.asker) ?? [];
      const answer = own.findLast(({ time }) => time === clock.newest) ?? own.at(-1);
      if (!answer) continue;
      const { vehicle, signal } = answer;
      const time = answer.time + clock.offset;
      if (signal && signal.id === asked.signal)
        details = { time, ...details, signal: { ...signal, nextSwitch: signal.nextSwitch + clock.offset } };
      if (vehicle && vehicle.name === asked.vehicle) {
        const { name, attributes, route } = vehicle;
        details = { ...details, time, vehicle: { key: vehicleKey(controller, name), attributes, route } };
      }
    }
    return details;
  }
}
