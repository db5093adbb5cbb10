import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { BROWSER, HOME, programPath, ROOT } from "./programs.js";

export const CLI = join(ROOT, "dist", "cli.js");
/** Most commands here end before optimised code would repay its making. Later versions of Node lack the flag. */
const COMMAND = [...(process.version.startsWith("v20.") ? ["--interrupt-budget=600000"] : []), CLI];
const PATH = [...(BROWSER === programPath("chromium") ? [] : [dirname(BROWSER)]), process.env.PATH].join(delimiter);

/** Waits until `look` gives something true, and returns that. */
export async function until(look, patienceMs = 90_000) {
  for (const giveUpAt = Date.now() + patienceMs; Date.now() < giveUpAt; await sleep(25)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`It never came true: ${look}`);
}

export function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** A process whose output gathers in `stdout` and `stderr`. The user's own table and settings are kept from it. */
function launch(program, programArguments, { env, ...options } = {}) {
  // Node parses extra certificates at each start, and only npm talks to another machine.
  const { NODE_EXTRA_CA_CERTS: _, ...withoutCertificates } = process.env;
  const child = spawn(program, programArguments.map(String), {
    env: { ...(program === "npm" ? process.env : withoutCertificates), PATH, ROADSTAGE_HOME: HOME, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
  const running = { child, stdout: "", stderr: "", status: undefined };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (running[stream] += text));
  running.ended = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status, signal) => resolve(Object.assign(running, { status: status ?? signal })));
  });
  running.stop = (signal = "SIGINT") => {
    child.kill(signal);
    return running.ended;
  };
  running.says = (pattern) =>
    until(() => {
      const found = (running.stdout + running.stderr).match(pattern);
      if (!found && running.status !== undefined) throw new Error(`It ended without ${pattern}:\n${running.stderr}`);
      return found;
    });
  return running;
}

/** Runs a program to its end: `{ status, stdout, stderr }`. */
export const run = (program, programArguments, options) => launch(program, programArguments, options).ended;

/** The same, but a failure is thrown. */
export async function runOrFail(program, programArguments, options) {
  const result = await run(program, programArguments, options);
  if (result.status !== 0) throw new Error(`${programArguments.join(" ")} gave ${result.status}:\n${result.stderr}`);
  return result;
}

/** Starts a program inside a test, and ends it with the test. */
export function start(program, programArguments, options) {
  const running = launch(program, programArguments, options);
  onTestFinished(async () => {
    const timer = setTimeout(() => running.child.kill("SIGKILL"), 5000);
    await running.stop("SIGTERM");
    clearTimeout(timer);
  });
  return running;
}

export const roadstage = (cliArguments, options) => run(process.execPath, [...COMMAND, ...cliArguments], options);
export const roadstageOrFail = (cliArguments, options) =>
  runOrFail(process.execPath, [...COMMAND, ...cliArguments], options);
export const startRoadstage = (cliArguments, options) =>
  start(process.execPath, [...COMMAND, ...cliArguments], options);

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const dump = async (...cliArguments) => jsonLines((await roadstageOrFail(["dump", ...cliArguments])).stdout);
export const info = async (...cliArguments) =>
  JSON.parse((await roadstageOrFail(["info", "--json", ...cliArguments])).stdout);

/** A viewer with no window, on a broker port of its own: adds `url`, `port` and `mqtt`. */
export async function startViewer(cliArguments = [], options = {}) {
  const port = await freePort();
  const viewer = startRoadstage(["--serve", "--broker-port", port, ...cliArguments], options);
  const [url] = await viewer.says(/^http:\S+/);
  return Object.assign(viewer, { url, port, mqtt: `mqtt://127.0.0.1:${port}` });
}

export async function startRecorder(path, cliArguments, options) {
  const recorder = startRoadstage(["record", path, ...cliArguments], options);
  await recorder.says(/^recording$/m);
  return recorder;
}

/** A real Mosquitto on loopback: adds `port` and `mqtt`. `settings` are further lines of its configuration. */
export async function startMosquitto(folder, { port, settings = ["allow_anonymous true"] } = {}) {
  port ??= await freePort();
  const configuration = join(folder, `mosquitto-${port}.conf`);
  // As root it would change to a user who cannot read the test's files.
  writeFileSync(configuration, ["user root", `listener ${port} 127.0.0.1`, ...settings].join("\n"));
  const broker = start(programPath("mosquitto"), ["-c", configuration]);
  const answers = () =>
    new Promise((resolve) => {
      const socket = connect(port, "127.0.0.1", () => resolve(socket.destroy())).on("error", () => resolve(false));
    });
  await until(answers);
  return Object.assign(broker, { port, mqtt: `mqtt://127.0.0.1:${port}` });
}

export const mosquittoPub = (port, topic, message, ...more) =>
  runOrFail("mosquitto_pub", [
    "-h",
    "127.0.0.1",
    "-p",
    port,
    "-q",
    1,
    "-t",
    topic,
    "-m",
    typeof message === "string" ? message : JSON.stringify(message),
    ...more,
  ]);

/** A process that has ended, and that nobody has waited for yet, does not count. */
export function isRunning(pid) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  return /^[^Z]/.test(stdout.trim());
}
