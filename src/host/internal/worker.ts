import { parentPort, workerData } from "node:worker_threads";
import { FrameEncoder, InputError, type SignalStates } from "../../protocol/index.js";
import { readRoad } from "../../road/index.js";
import { Simulation } from "../../simulator/index.js";
import type { FromWorker, Job, ToWorker } from "./messages.js";

const STATUS_EVERY_MS = 150;
/** A large fleet gets less of its warm-up, and is not waited for. */
const LONGEST_WARM_UP_MS = 500;

const send = (message: FromWorker) => parentPort!.postMessage(message);

function serve({ road, warmUpS, startS, ...options }: Job): void {
  const report = (level: "info" | "warning", text: string) => send({ kind: "report", level, text });
  const simulation = new Simulation({ ...options, network: readRoad(road), report, isInteractive: true });
  const untilMs = performance.now() + LONGEST_WARM_UP_MS;
  while (simulation.timeS < warmUpS && performance.now() < untilMs) simulation.step();
  const offsetS = startS - simulation.timeS;
  const encoder = new FrameEncoder();
  let signals: SignalStates | undefined;
  let sequence = 0;
  let statusAtMs = Number.NEGATIVE_INFINITY;

  parentPort!.on("message", (message: ToWorker) => {
    if (message.kind === "command") simulation.command(message.command);
    else {
      if (sequence > 0) simulation.step();
      const frame = simulation.frame();
      const time = Math.round((frame.time + offsetS) * 1e6) / 1e6;
      const changed = frame.signals === signals ? undefined : frame.signals;
      signals = frame.signals;
      send({ kind: "frame", bytes: encoder.encode({ ...frame, time, signals: changed, sequence: sequence++ }) });
    }
    if (message.kind === "next" && performance.now() < statusAtMs + STATUS_EVERY_MS) return;
    statusAtMs = performance.now();
    send({ kind: "status", status: simulation.status() });
  });
}

try {
  serve(workerData);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  send({ kind: "fault", text: error.message });
}
