import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { findProgram, isProgram } from "../../files/index.js";
import { InputError } from "../../protocol/index.js";

const WHERE_TO_GET =
  "Download it from https://github.com/esmini/esmini/releases and set ESMINI_HOME to its folder, or give the program with --esmini. Its recordings (.dat, .osi, .csv) play without it";
const KEPT_LINES = 8;
const STOP_PATIENCE_MS = 3000;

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

/** An esmini that we started. It ends when we do. */
export class EsminiProcess {
  /** Settles when esmini has ended: with its own last words if it failed. */
  readonly ended: Promise<string | undefined>;
  private readonly child: ChildProcess;

  constructor(program: string, scenario: string, extraArguments: readonly string[]) {
    // esmini would otherwise overwrite a log.txt in the user's folder.
    const log = extraArguments.includes("--logfile_path") ? [] : ["--disable_log"];
    const allArguments = ["--osc", scenario, "--headless", "--osi_receiver_ip", "127.0.0.1", ...log, ...extraArguments];
    // In its own process group, Ctrl-C reaches only us, and we end esmini so that it finishes its outputs.
    const child = spawn(program, allArguments, {
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
    });
    this.child = child;
    const [lines, errors]: [string[], string[]] = [[], []];
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        for (const kept of /error|exception|fail/i.test(line) ? [lines, errors] : line.trim() ? [lines] : [])
          if (kept.push(line) > KEPT_LINES) kept.shift();
      });
    }
    const kill = () => child.kill("SIGKILL");
    process.once("exit", kill);
    this.ended = new Promise((done) => {
      child.on("error", (error) => errors.push(error.message));
      child.on("close", (status, signal) => {
        process.off("exit", kill);
        const words = (errors.length > 0 ? errors : lines).join("\n");
        done(status === 0 ? undefined : words || `it ended with ${signal ?? `status ${status}`}`);
      });
    });
  }

  /** esmini has no remote control, so the system holds the process. False where it cannot: on Windows. */
  setPaused(paused: boolean): boolean {
    return process.platform !== "win32" && this.child.kill(paused ? "SIGSTOP" : "SIGCONT");
  }

  async stop(): Promise<void> {
    this.child.kill("SIGINT");
    this.setPaused(false);
    const timer = setTimeout(() => this.child.kill("SIGKILL"), STOP_PATIENCE_MS);
    await this.ended;
    clearTimeout(timer);
  }
}
