import { useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { INTERNAL, type InternalState, type SimulatorStatus } from "../../../src/api/index.js";
import { nameOfKey } from "../../../src/frame/index.js";
import type { PageState } from "../../session/page-state.js";
import { ActionButton, Button, useSession } from "../controls.js";
import { formatCount } from "../format.js";
import { SIMULATOR_ACTIONS, selectedInternal, stopPointing, tellSimulator } from "./actions.js";
import { awaitPoint } from "./pointer.js";
import "./simulator.css";

const CAUSES = { paused: "is paused", ended: "has ended", lost: "was lost", silent: "has stopped sending" };
const HINTS = { obstacle: "Click a lane to block it.", send: "Click where it should go." };
/** For how many drawn frames after a handover the selected vehicle is looked for under its new controller. */
const HANDOVER_FRAMES = 120;

function whyItRuns({ role, adopted }: NonNullable<InternalState["running"]>): string {
  if (role === "adopted") return `It drives on the vehicles of ${adopted.join(" and ")}. This is not their result.`;
  return role === "fallback" ? "It stands in until a player sends vehicles." : "It runs the scenario.";
}

/** Keeps the selection, and a camera that follows it, on a vehicle whose controller changes. */
function followAcross(session: PageState): (() => void) | undefined {
  const key = session.selected.peek();
  if (!key) return undefined;
  const isFollowed = session.following.peek() === key;
  const last = session.frames.peek() + HANDOVER_FRAMES;
  return session.frames.subscribe((frame) => {
    if (frame > last || session.selected.peek() !== key || session.scene.names.includes(key)) return;
    const heir = session.scene.names.find((other) => nameOfKey(other) === nameOfKey(key));
    if (heir) session.select(heir);
    if (heir && isFollowed) session.setCamera(session.camera.peek(), heir);
  });
}

function Density({ traffic }: { traffic: NonNullable<SimulatorStatus["traffic"]> }) {
  const session = useSession();
  // While it is dragged, the slider must not be pulled back by an answer that lags.
  const [dragged, setDragged] = useState<number>();
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    setDragged(currentTarget.valueAsNumber);
    tellSimulator(session, { command: "density", perKm: currentTarget.valueAsNumber });
  };
  const perKm = dragged ?? Math.round(traffic.perKm);
  return (
    <label class="density" title="Vehicles for each kilometre of lane">
      Density
      <input
        type="range"
        min={0}
        max={Math.min(200, Math.ceil(traffic.maxPerKm - 0.5))}
        value={perKm}
        onInput={onInput}
        onBlur={() => setDragged(undefined)}
      />
      <span>{perKm}/km</span>
    </label>
  );
}

function Controls({ running }: { running: NonNullable<InternalState["running"]> }) {
  const session = useSession();
  const { pointing } = session;
  const { traffic } = running.status;
  useSignalEffect(() => pointing.value && awaitPoint(session));
  useEffect(() => () => stopPointing(session), []);
  return (
    <section class="panel simulator" aria-label="Internal simulator">
      <header>
        <span class="badge">Internal simulator</span>
        <span class="quiet">{traffic ? formatCount(traffic.vehicles, "vehicle") : "starting…"}</span>
      </header>
      <p class="quiet">{pointing.value ? `${HINTS[pointing.value]} Escape cancels.` : whyItRuns(running)}</p>
      {traffic && <Density traffic={traffic} />}
      <div class="buttons">
        <ActionButton action={SIMULATOR_ACTIONS.dropObstacle} pressed={pointing.value === "obstacle"}>
          Drop obstacle
        </ActionButton>
        {Boolean(traffic?.obstacles) && <ActionButton action={SIMULATOR_ACTIONS.clearObstacles}>Clear</ActionButton>}
        <ActionButton
          action={SIMULATOR_ACTIONS.sendVehicle}
          pressed={pointing.value === "send"}
          disabled={!selectedInternal(session)}
        >
          Send to…
        </ActionButton>
        {running.role === "adopted" && (
          <ActionButton action={SIMULATOR_ACTIONS.handOver}>Back to {running.adopted[0]}'s run</ActionButton>
        )}
      </div>
    </section>
  );
}

/** The badge and the controls while the internal simulator runs, and the offer of a handover when a player has stopped. */
export function SimulatorPanel() {
  const session = useSession();
  const { internal, runs, players = [] } = session.state.value ?? {};
  const isAdopted = internal?.running?.role === "adopted";
  useEffect(() => followAcross(session), [isAdopted]);
  if (internal?.running) return <Controls running={internal.running} />;
  const isRelayed = runs?.some(({ controller }) => controller === INTERNAL);
  const paused = players.some(({ state }) => state === "running")
    ? undefined
    : players.find(({ state }) => state === "paused");
  const stopped = internal?.offer ?? (paused && { controller: paused.controller, cause: "paused" as const });
  const { comparison } = session.display;
  const named = stopped?.cause === "paused" && paused ? players.filter(({ state }) => state === "paused") : [stopped];
  const names = named.flatMap((one) =>
    one ? (comparison.mode.value ? comparison.labelOf(one.controller) : one.controller) : [],
  );
  if ((!isRelayed && !stopped) || !session.link.connected.value) return null;
  return (
    <section class="panel bar offer" aria-label="Internal simulator">
      {isRelayed && <span class="badge">Internal simulator</span>}
      {stopped && (
        <span>
          <span class="names" title={names.join("\n")}>
            {new Intl.ListFormat("en").format(names)}
          </span>{" "}
          {names.length > 1 ? "are paused" : CAUSES[stopped.cause]}.
        </span>
      )}
      {stopped?.cause === "paused" && (
        <Button class="primary" title="Let it go on (Space)" onClick={() => session.playback.resumePlayers()}>
          Resume
        </Button>
      )}
      {internal?.offer && (
        <ActionButton action={SIMULATOR_ACTIONS.handOver}>Hand over to the internal simulator</ActionButton>
      )}
    </section>
  );
}
