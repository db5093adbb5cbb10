import type { Attributes, PlayerState, Speed } from "../frame/index.js";
import type { AttributeSummary } from "./attributes.js";
import type { Side } from "./comparison.js";
import type { InternalState } from "./simulator-messages.js";
import type { TableSummary } from "./workbench.js";

export interface Notice {
  key: string;
  /** Notices of one kind share a card on screen. */
  group: string;
  level: "info" | "warning" | "error";
  text: string;
  /** How often this very text has come. */
  count: number;
}

export interface PlayerSummary {
  controller: string;
  /** Undefined for a player that publishes no status. It is not expected to obey commands either. */
  state: PlayerState | undefined;
  speed: Speed;
  updatesPerSecond: number;
  dropped: number;
  /** It has sent nothing for a while. */
  silent: boolean;
}

/** Times are the scene's. The controller's own is that less `offset`. */
export interface EpisodeSummary {
  controller: string;
  label?: string;
  start: number;
  end: number;
  offset: number;
  gaps: { from: number; to: number }[];
}

/** A run that the viewer holds and does not show. */
interface SetAsideRun {
  id: number;
  title: string;
  label: string;
  /** A player of it has not ended. */
  isLive: boolean;
  isPaused: boolean;
  /** The newest time on its last episode's own clock. */
  endS: number | undefined;
  unsaved: boolean;
}

/** An unsaved run that an earlier viewer left. */
export interface RecoverableRun {
  id: string;
  title: string;
  /** Unix time of its last frame, in milliseconds. */
  endedAtMs: number;
  bytes: number;
}

/** What a live player has said of the selected vehicle and signal alone. It holds for its newest time, and is not saved. */
export interface LiveDetails {
  /** On the scene's clock, as is `nextSwitch`. */
  time: number;
  /** `route` is the edges' ids, from the one that it is on to its destination. */
  vehicle?: { key: string; attributes: Attributes; route?: string[] };
  signal?: { id: string; program: string; phase: number; nextSwitch: number };
}

/** All that the page knows of the host, but for scenes and roads. */
export interface HostState {
  /** Counts up when another run is shown, and all that the page knew is void. */
  opening: number;
  /** Counts up when a time that the page has already seen may now look different. */
  sceneRevision: number;
  /** Of the newest road. Zero with none. */
  roadRevision: number;
  /** Each road, from the time at which it takes over. The first holds from the start. */
  roads: { from: number | null; revision: number }[];
  /** `revision` counts up when it changes. Of a tile template only the host is told, since the rest may hold a key. */
  background?: { revision: number; tileHost?: string; credit?: string };
  title: string;
  /** What a comparison calls the run. */
  label: string;
  opened: {
    /** An OpenSCENARIO file, or a recording of one. */
    isScenario: boolean;
    canRunAgain: boolean;
    canClose: boolean;
    /** The same files as before, run again. */
    isRepeat: boolean;
    /** The simulators have left their first step, and no page has shown it. */
    isStartMissed: boolean;
    /** Its files could not be read, or its simulator not be run. */
    hasFailed: boolean;
    /** One of its files is a table of trajectories, for which there is the import dialog. */
    hasTable: boolean;
    /** Why there is nothing to save, if there is not. */
    cannotSave: string | undefined;
    hasUnsavedNotes: boolean;
    /** The time at which the page is to open it, paused. */
    at?: number;
  };
  range: { start: number; end: number } | undefined;
  /** The episodes with vehicles. */
  runs: EpisodeSummary[];
  recordings: number;
  /** Its files or players, where two or more are alternatives that can be compared. Otherwise empty. */
  sides: Side[];
  /** They were opened as alternatives. Players that merely share a broker may well be one scene. */
  isComparison: boolean;
  /** The attributes of the edgeData files that are open. */
  edgeData: string[];
  attributes: AttributeSummary[];
  /** The first few, in the order in which they came. */
  types: string[];
  /** The controllers that have shown that they tell of lights. */
  withLights: string[];
  setAside: SetAsideRun[];
  recoverable: RecoverableRun[];
  /** Players on the broker whose frames go to no run. */
  unwatched: string[];
  /** What the host is busy with, and how far it is, from 0 to 1. */
  busy: { what: string; progress: number | undefined } | undefined;
  /** The names of the logs that are still being written, if there are any. The range grows with them. */
  following?: string[];
  broker: { url: string; embedded: boolean; connected: boolean } | undefined;
  players: PlayerSummary[];
  /** Set once a player has sent frames. */
  live: { bytes: number; capBytes: number; unsaved: boolean } | undefined;
  details?: LiveDetails;
  /** The time to which the live players are running flat out. */
  runsUntil?: number;
  internal: InternalState;
  /** The newest that are not dismissed. */
  notices: Notice[];
  table: TableSummary;
}
