import type { Inputs } from "../../formats/index.js";
import { type Control, InputError, numberedController } from "../../frame/index.js";
import { type BrokerAddress, Mirror } from "../../mqtt/index.js";
import { bridgeEsmini, bridgeSumo, type Outlet, type PacedOptions } from "../../players/index.js";
import { playerNotifier } from "../notices.js";
import type { Run, Source } from "./run.js";

export interface OwnPlayerHost {
  /** The broker on which other programs can follow them, if one answers. */
  mirrorAddress(): BrokerAddress | undefined;
  /** Whether a player on that broker has this name. */
  isOnBroker(controller: string): boolean;
  /** Tells this viewer's own messages from others'. */
  readonly origin: string;
  /** Whether a page is about to show this run. */
  isWatched(run: Run): boolean;
}

/** Its frames go straight into the run, so no broker and no other player can disturb it. The broker gets a copy. */
async function outletTo(
  run: Run,
  controller: string,
  host: OwnPlayerHost,
  onControl: (control: Control) => void,
  accepts: readonly string[],
): Promise<Outlet> {
  const address = host.mirrorAddress();
  // The viewer itself tells when its broker goes and comes back.
  const notify = (text: string) => /^(lost|connected to) the broker/.test(text) || run.notices.add("info", text);
  const [origin, isTaken] = [`${host.origin}/${run.id}`, (name: string) => host.isOnBroker(name)];
  const mirror =
    address && (await Mirror.connect({ controller, mqtt: address, origin, isTaken, onControl, accepts, notify }));
  run.onStatus(controller, "running", 1, accepts);
  let hasFrames = false;
  return {
    async publish(frame) {
      hasFrames = true;
      const copied = mirror?.publish(frame);
      run.onFrame({ ...frame, run: frame.run ?? "0" }, true);
      await copied;
    },
    attach(kind, bytes, name) {
      if (!run.closed.aborted) run.feed.onAttachment(kind, controller, bytes, name);
      mirror?.attach(kind, bytes);
    },
    answer(details) {
      if (!run.feed.players.get(controller)?.onDetails(details)) mirror?.answer(details);
    },
    setStatus(state, speed) {
      run.onStatus(controller, state, speed, accepts);
      mirror?.setStatus(state, speed);
    },
    async close(state = "ended") {
      run.onStatus(controller, hasFrames ? state : "ended");
      await mirror?.close(state);
    },
  };
}

/** Starts the SUMOs and esminis that the user opened. Each promise settles when one has ended, and tells how. */
export function startOwnPlayers(
  run: Run,
  { sumoConfigs, openScenarios, started }: Inputs,
  host: OwnPlayerHost,
): Promise<void>[] {
  const { keepOutputs = false, attributes, esmini, net, simulatorArguments = [] } = run.options;
  const start = (
    kind: string,
    path: string,
    play: (options: PacedOptions & { notify(text: string): void }) => Promise<void>,
  ) => {
    const isTaken = (name: string) =>
      run.feed.players.has(name) || run.sources.some((source) => source.controller === name);
    let controller = kind;
    for (let index = 1; isTaken(controller); index++) controller = numberedController(kind, index);
    started.push({ path, controller });
    // Two plans that are opened together are to be seen at the same time of their own, whichever loads first.
    if ((kind === "sumo" ? sumoConfigs : openScenarios).length > 1)
      run.timeline.clocks.record(controller, { offset: 0 });
    let obey: Source["control"];
    const ended = play({
      controller,
      speed: 1,
      notify: playerNotifier(run.notices),
      afterFirstFrame: () => run.firstLook.wait(() => host.isWatched(run)),
      connect(onControl, accepts) {
        obey = onControl;
        return outletTo(run, controller, host, onControl, accepts);
      },
    });
    run.sources.push({ controller, done: ended.catch(() => {}), control: (control) => obey?.(control) });
    return ended;
  };
  const sumo = (config: string) =>
    start("sumo", config, (options) =>
      bridgeSumo({ ...options, config, keepOutputs, attributes, sumoArguments: simulatorArguments }, run.stopped).catch(
        (error) => {
          throw error instanceof InputError ? new InputError(`${config}: ${error.message}`) : error;
        },
      ),
    );
  const esminiOf = (scenario: string) =>
    start("esmini", scenario, (options) =>
      bridgeEsmini({ ...options, scenario, esmini, net, esminiArguments: simulatorArguments }, run.stopped),
    );
  return [...sumoConfigs.map(sumo), ...openScenarios.map(esminiOf)];
}
