import { useComputed } from "@preact/signals";
import type { HostState } from "../../src/api/index.js";
import { formatTime } from "../session/clock.js";
import { useSession } from "./controls.js";
import { formatCount } from "./format.js";
import { OtherRuns } from "./other-runs.js";
import { StartChoices } from "./start/start.js";

/** Why there is no vehicle to see. */
function causeOf({ range, runs, recordings, title, players, broker, opened }: HostState, time: number): string {
  const dropped = players.reduce((sum, player) => sum + player.dropped, 0);
  const names = players.map(({ controller }) => controller).join(", ");
  if (range && runs.length > 0) return `No vehicle is on the road at ${formatTime(time)}.`;
  if (opened.hasFailed) return `${title} could not be shown. The notice gives the cause.`;
  if (recordings > 0) return `${title} holds no vehicles.`;
  if (dropped > 0)
    return `${formatCount(dropped, "message")} came from ${names}, and none could be read. The notice gives the cause.`;
  if (players.length > 0) return `${names} is connected, and has sent no vehicle yet.`;
  if (broker && !broker.connected) return `The broker at ${broker.url} does not answer.`;
  return `Waiting for a player at ${broker?.url}.`;
}

function Welcome({ url }: { url: string }) {
  const { hostname, port } = new URL(url.replace(/^\w+/, "http"));
  const address = `${hostname === "127.0.0.1" ? "" : ` -h ${hostname}`}${port === "1883" ? "" : ` -p ${port}`}`;
  return (
    <section class="panel welcome">
      <h2>Nothing to show yet</h2>
      <OtherRuns />
      <StartChoices />
      <p class="quiet">To try it, publish a vehicle:</p>
      <code>{`mosquitto_pub${address} -t roadstage/me/updates -m '{"name":"golf","position":[0,0]}'`}</code>
    </section>
  );
}

/** Says what the viewer is busy with, or why the scene is empty. */
export function EmptyView() {
  const session = useSession();
  const isEmpty = useComputed(() => session.frames.value > 0 && session.scene.count === 0).value;
  const state = session.state.value;
  const banner = (text: string, progress?: number) => (
    <p class="panel banner" role="status">
      {text}
      {progress !== undefined && <progress value={progress} />}
    </p>
  );
  if (!session.link.connected.value)
    return banner("Roadstage has stopped. Start it again, and open the address that it prints.");
  if (state?.busy) return banner(`${state.busy.what}…`, state.busy.progress);
  if (session.loadingRoad.value) return banner("Building the road…");
  if (!state || !isEmpty) return null;
  if (!state.title && !state.roadRevision && state.players.length === 0 && state.broker?.connected) {
    return <Welcome url={state.broker.url} />;
  }
  return banner(causeOf(state, session.playback.time.value));
}
