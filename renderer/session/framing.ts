import { computed, type ReadonlySignal } from "@preact/signals";
import type { HostState, SumoViewport } from "../../src/api/index.js";
import type { Viewport } from "../cameras/index.js";
import type { Stage } from "../scene/index.js";
import { runSource } from "./host-link.js";

interface Framed {
  readonly stage: Stage;
  readonly state: ReadonlySignal<HostState | undefined>;
  redraw(): void;
}

/** About what the toolbar and the time bar leave free. */
const BETWEEN_BARS = { left: -1, right: 1, bottom: -0.84, top: 0.86 };

/** Keeps the camera on where the traffic is, for as long as the user has not placed it. */
export class Framing {
  /** The last framing that the user asked for showed the traffic. */
  private showsTraffic = false;

  /** The user has asked for a framing of this run, which ends that of its view settings. */
  private wasAsked = false;

  constructor(private readonly session: Framed) {}

  /** A recording is framed when it begins to play, and again when all of it is read. A live run has no future to frame. */
  start(): void {
    const { state, stage } = this.session;
    stage.clear = BETWEEN_BARS;
    computed(() => {
      const { opening, range, busy, live, roadRevision } = state.value ?? {};
      return range && !live && roadRevision ? `${opening} ${roadRevision} ${Boolean(busy)}` : "";
    }).subscribe(async (version) => {
      if (!version || !(await this.learn()) || !stage.isFramingItself || this.showsTraffic) return;
      stage.frameAtOnce();
      this.session.redraw();
    });
  }

  forget(): void {
    this.showsTraffic = this.wasAsked = false;
    this.session.stage.viewport = undefined;
    this.session.stage.setFootprint(undefined);
  }

  /** Starts at the viewport of SUMO's view settings, unless that shows none of the traffic. */
  startAt(viewport: SumoViewport | undefined): void {
    const { stage } = this.session;
    if (this.wasAsked || !(viewport || stage.viewport)) return;
    stage.viewport = viewport;
    if (stage.isFramingItself) stage.frameAtOnce();
    this.session.redraw();
  }

  /** Tells the stage where the traffic is. False if the host has stopped, or shows another run by now. */
  async learn(): Promise<boolean> {
    const { state, stage } = this.session;
    const opening = state.peek()?.opening;
    const footprint = await runSource("GET footprint").catch(() => undefined);
    if (!footprint || opening !== state.peek()?.opening) return false;
    stage.setFootprint(footprint);
    return true;
  }

  /** Shows the traffic, or when asked twice running, the whole road. */
  async frame(within: Viewport): Promise<void> {
    const { stage } = this.session;
    [this.wasAsked, stage.viewport] = [true, undefined];
    this.showsTraffic = !(this.showsTraffic && stage.isFramingItself);
    const subject = this.showsTraffic ? "actors" : "road";
    stage.frameAll(within, subject);
    if (this.showsTraffic && (await this.learn()) && stage.isFramingItself && this.showsTraffic)
      stage.frameAll(within, subject);
    this.session.redraw();
  }
}
