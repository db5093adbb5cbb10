import { parentPort, workerData } from "node:worker_threads";
import { FrameEncoder, InputError, messageOf, type SignalStates } from "../../frame/index.js";
import { readRoad } from "../../road/index.js";
import { DEFAULT_BUDGET, Simulation } from "../../simulator/index.js";
import { loadPhysics } from "../table/builds.js";
import type { FromWorker, Job, ToWorker } from "./messages.js";

const STATUS_EVERY_MS = { watching: 150, driving: 40 };
/** While the user drives, a frame for each that a screen draws. */
const DRIVING_STEP_S = 1 / 60;
/** A large fleet gets less of its warm-up, and is not waited for. */
const LONGEST_WARM_UP_MS = 500;

const send = (message: FromWorker) => parentPort!.postMessage(message);

function serve({ road, warmUpS, startS, table, ...options }: Job): void {
  const report = (level: "info" | "warning", text: string) => send({ kind: "report", level, text });
  const network = readRoad(road);
  const simulation = new Simulation({ ...options, network, report, isInteractive: true });
  const untilMs = performance.now() + LONGEST_WARM_UP_MS;
  while (simulation.timeS < warmUpS && performance.now() < untilMs) simulation.step();
  const offsetS = startS - simulation.timeS;
  const encoder = new FrameEncoder();
  let signals: SignalStates | undefined;
  let sequence = -1;
  let statusAtMs = Number.NEGATIVE_INFINITY;

  let hasAskedForPhysics = false;

  /** A camera that is too high for any vehicle to have a body does not have Rapier loaded. */
  function needsPhysics(message: ToWorker): boolean {
    if (message.kind !== "command") return message.kind === "others";
    const { command } = message;
    const { lightM } = options.scenario.physics ?? DEFAULT_BUDGET;
    return (
      command.command === "take-wheel" || (command.command === "camera" && command.z < network.bounds.maxZ + lightM)
    );
  }

  async function addPhysics(): Promise<void> {
    hasAskedForPhysics = true;
    try {
      simulation.addPhysics(await loadPhysics(options.definitions, table));
    } catch (error) {
      report("warning", `there is no physics, and no driving: ${messageOf(error)}`);
    }
  }

  function encodeFrame(): { bytes: Uint8Array; time: number } {
    const frame = simulation.frame();
    const time = Math.round((frame.time + offsetS) * 1e6) / 1e6;
    const changed = frame.signals === signals ? undefined : frame.signals;
    signals = frame.signals;
    return { bytes: encoder.encode({ ...frame, time, signals: changed, sequence }), time };
  }

  async function answer(message: ToWorker): Promise<void> {
    if (!hasAskedForPhysics && needsPhysics(message)) await addPhysics();
    const isDriven = Boolean(simulation.physics?.freeVehicles.driverInput);
    const stepS = isDriven ? Math.min(DRIVING_STEP_S, simulation.stepS) : simulation.stepS;
    if (message.kind === "command") simulation.command(message.command);
    else if (message.kind === "others") simulation.physics?.setOthers(message.others);
    else if (message.kind === "revise") {
      send({ kind: "revision", bytes: encodeFrame().bytes });
      // Settling may take a while, so the frame goes first.
      simulation.settle();
    } else {
      if (++sequence > 0) simulation.step(stepS);
      const { bytes, time } = encodeFrame();
      send({ kind: "frame", bytes, nextTime: isDriven ? time + stepS : undefined });
    }
    if (message.kind === "next" && performance.now() < statusAtMs + STATUS_EVERY_MS[isDriven ? "driving" : "watching"])
      return;
    statusAtMs = performance.now();
    send({ kind: "status", status: simulation.status() });
  }

  // In order, though one may have to wait for Rapier.
  let answered = Promise.resolve();
  parentPort!.on("message", (message: ToWorker) => {
    answered = answered.then(() => answer(message));
  });
}

try {
  serve(workerData);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  send({ kind: "fault", text: error.message });
}
