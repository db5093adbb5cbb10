import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Cities, logs and pictures are kept here between runs. */
export const WORK = join(tmpdir(), "roadstage-bench");
mkdirSync(WORK, { recursive: true });
export const CAPS = { megabytes: Math.min(12_000, Math.round((0.7 * totalmem()) / 1e6)), seconds: 240 };
const running = new Set();
process.on("exit", () => stopAll());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function familyOf(pid) {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readProc(`${pid}/task/${task}/children`).split(" "),
    );
    return [pid, ...children.filter(Boolean).map(Number).flatMap(familyOf)];
  } catch {
    return [];
  }
}

/** User and system time of one process. The kernel counts in hundredths of a second. */
function cpuSecondsOf(pid) {
  const fields = readProc(`${pid}/stat`).split(") ")[1]?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) / 100 || 0;
}

const megabytesIn = (path, key) => Number(new RegExp(`^${key}:\\s+(\\d+)`, "m").exec(readProc(path))?.[1] ?? 0) / 1000;

/** A process and its children, watched, and ended once they pass a cap. Linux only. */
export class Watched {
  output = "";
  /** The highest sum of the family's resident memory. */
  peakMb = 0;
  /** Without its children. */
  ownCpuS = 0;
  /** Of its busiest child. */
  childCpuS = 0;
  failure = undefined;
  startMs = performance.now();

  constructor(program, programArguments, { env, seconds = CAPS.seconds } = {}) {
    this.child = spawn(program, programArguments.map(String), {
      env: { ...process.env, ROADSTAGE_HOME: join(WORK, "home"), ...env },
    });
    running.add(this);
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.on("data", (text) => (this.output = (this.output + text).slice(-65_536)));
    const timer = setInterval(() => {
      const family = familyOf(this.child.pid);
      this.childCpuS = Math.max(this.childCpuS, ...family.slice(1).map(cpuSecondsOf));
      const megabytes = family.reduce((sum, pid) => sum + megabytesIn(`${pid}/status`, "VmRSS"), 0);
      this.peakMb = Math.max(this.peakMb, megabytes);
      this.ownCpuS = cpuSecondsOf(this.child.pid) || this.ownCpuS;
      if (megabytes > CAPS.megabytes) this.kill(`over ${CAPS.megabytes / 1000} GB after ${Math.round(this.seconds)} s`);
      else if (this.seconds > seconds) this.kill(`over ${seconds} s`);
    }, 200);
    this.child.on("error", (error) => (this.failure = error.message));
    this.ended = new Promise((resolve) => {
      this.child.on("close", (status) => {
        clearInterval(timer);
        running.delete(this);
        this.endMs = performance.now();
        if (status !== 0) this.failure ??= `ended with ${status}: ${this.output.trim().split("\n").at(-1)}`;
        resolve(this);
      });
    });
  }

  get seconds() {
    return ((this.endMs ?? performance.now()) - this.startMs) / 1000;
  }

  /** Now, with pages that its processes share counted once. */
  get familyMb() {
    return familyOf(this.child.pid).reduce((sum, pid) => sum + megabytesIn(`${pid}/smaps_rollup`, "Pss"), 0);
  }

  get ownMb() {
    return megabytesIn(`${this.child.pid}/smaps_rollup`, "Pss");
  }

  get familyCpuS() {
    return familyOf(this.child.pid).reduce((sum, pid) => sum + cpuSecondsOf(pid), 0);
  }

  async until(look) {
    for (;;) {
      const seen = await look();
      if (seen) return seen;
      if (this.endMs) throw new Error(this.failure ?? "it ended too early");
      await sleep(20);
    }
  }

  says(pattern) {
    return this.until(() => this.output.match(pattern));
  }

  /** Waits for its end, and throws if it failed. */
  async finished() {
    if ((await this.ended).failure) throw new Error(this.failure);
    return this;
  }

  stop() {
    this.child.kill("SIGTERM");
    return this.ended;
  }

  kill(why = "stopped") {
    this.failure ??= why;
    for (const pid of this.endMs ? [] : familyOf(this.child.pid)) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    }
    return this.ended;
  }
}

export const stopAll = () => Promise.all([...running].map((watched) => watched.kill()));
export const node = (script, scriptArguments, options) =>
  new Watched(
    process.execPath,
    [
      ...(process.env.BENCH_PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${WORK}`] : []),
      join(ROOT, script),
      ...scriptArguments,
    ],
    options,
  );
/** Each run is a first opening, unless it `keepsCache`. */
export function roadstage(cliArguments, options) {
  if (!options?.keepsCache) rmSync(join(WORK, "home", "cache"), { recursive: true, force: true });
  return node("dist/cli.js", cliArguments, options);
}
export const python = (script, scriptArguments, options) =>
  new Watched("python3", [join(ROOT, "bench", "peers", script), ...scriptArguments], {
    ...options,
    env: { PYTHONPATH: join(process.env.SUMO_HOME ?? "/usr/share/sumo", "tools") },
  });

export async function info(path) {
  return JSON.parse((await roadstage(["info", "--json", path]).finished()).output.match(/^\{.*/m)[0]);
}

export function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** It queues without limit, so a subscriber that is behind loses nothing, and its own rate is what is measured. */
export async function mosquitto(options) {
  const port = await freePort();
  const settings = join(WORK, "mosquitto.conf");
  writeFileSync(settings, `listener ${port} 127.0.0.1\nallow_anonymous true\nmax_queued_messages 0\n`);
  const broker = new Watched("mosquitto", ["-c", settings], {
    ...options,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  await broker.says(/running/);
  return Object.assign(broker, { port, url: `mqtt://127.0.0.1:${port}` });
}
