import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { endWithUs, findProgram, isProgram } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import { PendingEvents } from "../pending-events.js";

const WHERE_TO_GET =
  "Download it from https://github.com/esmini/esmini/releases and set ESMINI_HOME to its folder, or give the program with --esmini. Its recordings (.dat, .osi, .csv) play without it";
const KEPT_LINES = 8;
const STOP_TIMEOUT_MS = 5000;

/** `given` is the program, or the folder that it was unpacked into. */
export function findEsmini(given: string | undefined): string {
  const home = given ?? process.env.ESMINI_HOME;
  if (home && isProgram(home)) return home;
  const folders = home ? [join(home, "bin"), home] : [];
  const program = findProgram(["esmini"], folders);
  if (given && !folders.some((folder) => program?.startsWith(join(folder, "esmini"))))
    throw new InputError(`${given}: esmini is not there. ${WHERE_TO_GET}`);
  if (!program) throw new InputError(`esmini was not found in ESMINI_HOME or on PATH. ${WHERE_TO_GET}`);
  return program;
}

/** An esmini that we started. It is killed when this process exits. */
export class EsminiProcess {
  /** Resolves when esmini has ended: with its error messages if it failed. */
  readonly ended: Promise<string | undefined>;
  private readonly child: ChildProcess;
  private stopping: Promise<void> | undefined;
  readonly warnings = new PendingEvents();
  running = true;

  constructor(program: string, allArguments: readonly string[]) {
    // In its own process group, Ctrl-C reaches only us, and we end esmini so that it finishes its outputs.
    const child = spawn(program, allArguments, {
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
    });
    this.child = child;
    const [lines, errors, unrecognized]: [string[], string[], string[]] = [[], [], []];
    for (const input of [child.stdout, child.stderr]) {
      let listsArguments = false;
      createInterface({ input }).on("line", (written) => {
        this.noteWarning(written);
        const line = written.replace(/^(.*\[error\]|\s+)/, "").trim();
        listsArguments = written.startsWith("Unrecognized arguments") || (listsArguments && line !== "");
        if (listsArguments) unrecognized.push(line);
        // The indented lines are its usage, or lists of the paths that it tried.
        const isError = /^\S.*(error|exception|fail)|^(error|exception|fail)/i.test(written);
        for (const kept of isError ? [lines, errors] : line ? [lines] : [])
          if (!kept.includes(line) && kept.push(line) > KEPT_LINES) kept.shift();
      });
    }
    endWithUs(child);
    this.ended = new Promise((done) => {
      child.on("error", (error) => errors.push(error.message));
      child.on("close", (status, signal) => {
        this.running = false;
        // esmini also logs errors that it recovers from, so a bad argument comes first.
        const cause = unrecognized.join(" ") || (errors.length > 0 ? errors : lines).join("\n").replace(/:\n/g, ": ");
        done(status === 0 ? undefined : cause || `it ended with ${signal ?? `status ${status}`}`);
      });
    });
  }

  /** A line of the log begins with its time, if the scenario has started, and its level. */
  private noteWarning(line: string): void {
    const [, time, text] = /^\[(-?\d+\.\d+)?\] \[(?:warn|error)\] (?:\[.*?\] )?(.+)/.exec(line) ?? [];
    if (text === undefined || /^Collision between .* dissolved$/.test(text)) return;
    const vehicles = /^Collision between (.{1,200}?) and (.{1,200})$/.exec(text)?.slice(1);
    this.warnings.add(
      vehicles ? { kind: "collision", vehicles } : { kind: "warning", text },
      time ? Number(time) : undefined,
    );
  }

  /** esmini finishes its outputs, as long as its recording is being read. */
  stop(): Promise<void> {
    this.stopping ??= this.interrupt();
    return this.stopping;
  }

  private async interrupt(): Promise<void> {
    this.child.kill("SIGINT");
    const timer = setTimeout(() => this.child.kill("SIGKILL"), STOP_TIMEOUT_MS);
    await this.ended;
    clearTimeout(timer);
  }
}
