import * as z from "zod";
import {
  type Appearance,
  ColumnsDecoder,
  ColumnsEncoder,
  controlSchema,
  type PlayerState,
  type Scene,
  type SignalStates,
  splitMessage,
} from "../frame/index.js";
import { type InternalState, simulatorCommandSchema } from "./simulator-messages.js";
import type { TableSummary } from "./workbench.js";

/*
 * The page asks for one scene at a time, and the host answers each request once. So a slow page skips frames, and no
 * queue can grow between the two.
 */

const sceneRequestSchema = z.union([
  z.object({ at: z.number() }),
  /** The first time after this one at which a player said something, or else the end. */
  z.object({ after: z.number() }),
  z.object({ before: z.number() }),
  /** `next` is answered only once the live scene differs from the last one sent. */
  z.object({ live: z.enum(["now", "next"]) }),
]);
export type SceneRequest = z.output<typeof sceneRequestSchema>;

export const pageMessageSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("scene"), id: z.number(), request: sceneRequestSchema }),
  /** With no controller, to every player. */
  z.object({ kind: z.literal("control"), controller: z.string().optional(), control: controlSchema }),
  z.object({ kind: z.literal("simulator"), command: simulatorCommandSchema }),
  /** Has the internal simulator go on from a player's last scene, or give that player's run back. */
  z.object({ kind: z.literal("fallback"), goOn: z.boolean() }),
  /** The page has drawn the first scene of what was opened, with its road. */
  z.object({ kind: z.literal("shown"), opening: z.number() }),
  z.object({ kind: z.literal("dismiss"), notice: z.string() }),
]);
export type PageMessage = z.output<typeof pageMessageSchema>;

export interface Notice {
  /** A notice with the same key takes this one's place, and counts up. */
  key: string;
  level: "info" | "warning" | "error";
  text: string;
  count: number;
}

export interface PlayerSummary {
  controller: string;
  /** Undefined for a player that publishes no status. It is not expected to obey commands either. */
  state: PlayerState | undefined;
  updatesPerSecond: number;
  dropped: number;
  /** It has sent nothing for a while. */
  silent: boolean;
}

/** Times are the scene's. The controller's own is that less `offset`. */
export interface RunSummary {
  controller: string;
  label?: string;
  start: number;
  end: number;
  offset: number;
  gaps: { from: number; to: number }[];
}

export interface HostState {
  /** Counts up when other files are opened, and all that the page knew is void. */
  opening: number;
  /** Counts up when a time that the page has already seen may now look different. */
  sceneRevision: number;
  /** Zero with no road. */
  roadRevision: number;
  title: string;
  opened: {
    /** An OpenSCENARIO file, or a recording of one. */
    isScenario: boolean;
    canRunAgain: boolean;
    /** The same files as before, run again. */
    isRepeat: boolean;
    /** The simulators have left their first step, and no page has shown it. */
    isStartMissed: boolean;
  };
  range: { start: number; end: number } | undefined;
  /** Only those with vehicles. */
  runs: RunSummary[];
  recordings: number;
  /** What the host is busy with, and how far it is, from 0 to 1. */
  busy: { what: string; progress: number | undefined } | undefined;
  broker: { url: string; embedded: boolean; connected: boolean } | undefined;
  players: PlayerSummary[];
  /** Set once a player has sent frames. */
  live: { bytes: number; capBytes: number; unsaved: boolean } | undefined;
  internal: InternalState;
  notices: Notice[];
  table: TableSummary;
}

/** A scene travels in the binary form of a frame, with appearances in place of descriptions. */
export class SceneEncoder {
  private readonly columns = new ColumnsEncoder<Appearance>(1000);

  encode(id: number, scene: Scene): Uint8Array {
    return this.columns.encode({ id, time: scene.time, signals: scene.signals }, scene, false);
  }
}

/** Trusts its input, which comes from our own host. */
export class SceneDecoder {
  private readonly columns = new ColumnsDecoder((value) => value as Appearance);

  decode(message: Uint8Array): { id: number; scene: Scene } {
    const { header, body } = splitMessage(message);
    const { id, time, signals } = header as { id: number; time: number; signals: SignalStates };
    return { id, scene: Object.assign(this.columns.decode(header, body)!, { time, signals }) };
  }
}
