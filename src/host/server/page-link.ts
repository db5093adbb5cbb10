import type { WebSocket } from "ws";
import { pageMessageSchema, SceneEncoder, type SceneRequest, type Wanted } from "../../api/index.js";
import { isOver } from "../../frame/index.js";
import { instantOf } from "../../run/index.js";
import type { Instant } from "../../scene/index.js";
import { hostStateOf } from "../runs/host-state.js";
import { Inspection } from "../runs/inspection.js";
import type { Viewer } from "../runs/viewer.js";

/** The state holds rates and whether a player has stopped sending, which change with the clock alone. */
const STATE_EVERY_MS = 200;
/** The dials of a driven vehicle must not wait that long. */
const DIALS_EVERY_MS = 60;
const HEARTBEAT_EVERY_MS = 1000;

/** One page's WebSocket: answers its requests for scenes, and keeps it told of the host's state. */
export class PageLink {
  /** It looks at an earlier time than the newest. */
  isReplaying = false;
  private readonly encoder = new SceneEncoder();
  private readonly inspection: Inspection;
  private waitingId: number | undefined;
  private wanted: Wanted | undefined;
  private sentLive = "";
  private sentState = "";
  private checking = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly viewer: Viewer,
  ) {
    this.inspection = new Inspection(viewer);
    const onChange = () => this.checkSoon();
    const timer = setInterval(() => {
      this.inspection.renew();
      this.sendState();
      this.answerIfNewer();
    }, STATE_EVERY_MS);
    const dials = setInterval(() => {
      if (viewer.simulator.status?.physics?.driven) this.sendState();
    }, DIALS_EVERY_MS);
    const heartbeat = setInterval(() => this.sendHeartbeat(), HEARTBEAT_EVERY_MS);
    viewer.on("change", onChange);
    viewer.pages.add(this);
    socket.on("message", (data) => this.receive(String(data)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      clearInterval(timer);
      clearInterval(dials);
      clearInterval(heartbeat);
      viewer.off("change", onChange);
      viewer.pages.delete(this);
      viewer.pageClosedAtMs = performance.now();
      this.inspection.select({});
    });
    this.sendState();
  }

  /** It ends with the page, or with a host that is killed, and so tells a paused script that it may go on. */
  private sendHeartbeat(): void {
    for (const run of this.viewer.runs)
      for (const { controller, state, accepts } of run.feed.players.values())
        if (!isOver(state) && accepts.includes("heartbeat"))
          this.viewer.tell(run, controller, { command: "heartbeat" });
  }

  private sendState(): void {
    const state = JSON.stringify({ ...hostStateOf(this.viewer), details: this.inspection.details });
    // A page that is frozen or hidden must not make a queue grow here.
    if (state === this.sentState || this.socket.bufferedAmount > 0) return;
    this.sentState = state;
    this.socket.send(state);
  }

  private receive(text: string): void {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch {
      return;
    }
    const { data: message } = pageMessageSchema.safeParse(json);
    if (message?.kind === "scene") this.answer(message.id, message.request, message.wanted);
    else if (message?.kind === "control") this.viewer.control(message.controller, message.control);
    else if (message?.kind === "run-until") this.viewer.runTo(message.time);
    else if (message?.kind === "inspect") this.inspection.select(message);
    else if (message?.kind === "simulator") this.viewer.simulator.command(message.command);
    else if (message?.kind === "fallback")
      message.goOn ? this.viewer.fallback.accept() : this.viewer.fallback.stop("the player's run is shown again");
    else if (message?.kind === "shown") this.viewer.onShown(message.opening);
    else if (message?.kind === "dismiss") this.viewer.notices.dismiss(message.notice);
    if (message?.kind === "control" || message?.kind === "run-until" || message?.kind === "dismiss") this.sendState();
  }

  private answer(id: number, request: SceneRequest, wanted: Wanted | undefined): void {
    this.wanted = wanted;
    const { timeline } = this.viewer.shown;
    const { end = 0 } = timeline.range ?? {};
    this.waitingId = undefined;
    this.isReplaying = !("live" in request) && !("at" in request && request.at >= end);
    if ("live" in request) {
      if (request.live === "now") this.sentLive = "";
      this.waitingId = id;
      this.answerIfNewer();
    } else this.send(id, instantOf(timeline, request));
  }

  /** After the messages that have already arrived, so that a burst of them costs one scene. */
  private checkSoon(): void {
    if (this.checking || this.waitingId === undefined) return;
    this.checking = true;
    setImmediate(() => {
      this.checking = false;
      this.answerIfNewer();
    });
  }

  private answerIfNewer(): void {
    if (this.waitingId === undefined) return;
    const { id, liveTime, timeline } = this.viewer.shown;
    const now = liveTime.now();
    const shown = timeline.episodes.filter((episode) => now.ownTimeOf(episode) < episode.supersededAt);
    // An episode that is shown at its end may have been added to, and still end at the same time.
    const times = shown.map((episode) =>
      now.ownTimeOf(episode) >= episode.end ? `end ${episode.revision}` : now.ownTimeOf(episode),
    );
    const signature = `${id} ${now.time} ${times}`;
    if (signature === this.sentLive) return;
    this.sentLive = signature;
    this.send(this.waitingId, now);
    this.waitingId = undefined;
  }

  private send(id: number, instant: Instant): void {
    this.viewer.shown.onLookedAt(instant.time);
    this.socket.send(this.encoder.encode(id, this.viewer.shown.scenes.build(instant, true, this.wanted)));
  }
}
