import { type ChildProcess, spawn } from "node:child_process";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { findSumo } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import { PendingEvents } from "../pending-events.js";
import { RedirectedOutputs } from "./outputs.js";
import { eventOfWarning } from "./warnings.js";

const HOW_TO_INSTALL =
  'SUMO was not found in SUMO_HOME or on PATH. Install it from https://sumo.dlr.de/docs/Downloads.php (on Debian or Ubuntu: "sudo apt install sumo"), or set SUMO_HOME to its folder';

function freePort(): Promise<number> {
  return new Promise((done, fail) => {
    const server = createServer().on("error", fail);
    server.listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => done(port));
    });
  });
}

function optionValue(sumoArguments: readonly string[], option: string): string | undefined {
  const words = sumoArguments.flatMap((word) => (word.startsWith(`${option}=`) ? word.split("=") : word));
  return words.includes(option) ? (words[words.indexOf(option) + 1] ?? "") : undefined;
}

/** The user's `--remote-port`, or a free one. SUMO starts only once all its clients have connected to it. */
async function traciPort({ sumoArguments, notify }: LaunchOptions): Promise<number> {
  const clients = Number(optionValue(sumoArguments, "--num-clients") ?? 1);
  const given = optionValue(sumoArguments, "--remote-port");
  if (given === undefined) {
    if (!(clients > 1)) return freePort();
    throw new InputError(
      `--num-clients ${clients}: SUMO would wait for ever, since no other client knows its port. Add --remote-port PORT and connect your script there, or let the script start SUMO and join it with "roadstage bridge sumo --traci HOST:PORT"`,
    );
  }
  const port = Number(given);
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    throw new InputError(`--remote-port ${given}: give a port from 1 to 65535`);
  if (clients > 1) notify(`SUMO starts once all its ${clients} clients have connected to port ${port}`);
  return port;
}

export interface LaunchOptions {
  config: string | undefined;
  sumoArguments: readonly string[];
  /** False sends the configuration's outputs to a fresh folder. */
  keepOutputs: boolean;
  notify(message: string): void;
}

/** A SUMO that we started. It is killed when this process exits. */
export class SumoProcess {
  /** Resolves when SUMO has ended: with its error message if it failed. */
  readonly ended: Promise<string | undefined>;
  readonly warnings = new PendingEvents();
  running = true;

  private constructor(
    private readonly child: ChildProcess,
    readonly port: number,
    outputs: RedirectedOutputs | undefined,
    notify: (message: string) => void,
  ) {
    const errors: string[] = [];
    createInterface({ input: child.stderr! }).on("line", (line) => {
      if (line.startsWith("Error") || (errors.length > 0 && errors.length < 12 && line.startsWith(" ")))
        errors.push(line);
      else if (line.startsWith("Warning") && !line.includes("SUMO_HOME")) {
        notify(`SUMO: ${line}`);
        const warning = eventOfWarning(line);
        if (warning) this.warnings.add(warning.event, warning.time);
      }
    });
    const kill = () => {
      child.kill("SIGKILL");
      outputs?.moveNamedOutputs();
    };
    process.once("exit", kill);
    this.ended = new Promise((done) => {
      child.on("error", (error) => errors.push(error.message));
      child.on("close", (status, signal) => {
        this.running = false;
        process.off("exit", kill);
        if (outputs?.moveNamedOutputs() === false)
          notify(`SUMO's outputs are in ${outputs.folder}; --keep-outputs writes them where the configuration says`);
        done(
          status === 0 ? undefined : errors.slice(0, 12).join("\n") || `it ended with ${signal ?? `status ${status}`}`,
        );
      });
    });
  }

  static async launch(options: LaunchOptions): Promise<SumoProcess> {
    const { config, sumoArguments, keepOutputs, notify } = options;
    const { program, home } = findSumo() ?? {};
    if (!program) throw new InputError(HOW_TO_INSTALL);
    const port = await traciPort(options);
    const isGiven = (option: string) =>
      sumoArguments.some(
        (given) => given.split("=")[0] === option || (given === "-X" && option === "--xml-validation"),
      );
    const outputs =
      keepOutputs || !config || isGiven("--output-prefix") ? undefined : new RedirectedOutputs(config, sumoArguments);
    // SUMO refuses an option that is given twice.
    const unlessGiven = (option: string, value: string) => (isGiven(option) ? [] : [option, value]);
    const allArguments = [
      ...(config ? ["-c", config] : []),
      ...unlessGiven("--remote-port", String(port)),
      ...unlessGiven("--num-clients", "1"),
      // Without SUMO_HOME, SUMO would fetch its schemas from the web.
      ...(home ? [] : unlessGiven("--xml-validation", "never")),
      ...(outputs?.sumoArguments ?? sumoArguments),
    ];
    // In its own process group, Ctrl-C reaches only us, and we close SUMO so that it finishes its outputs.
    const child = spawn(program, allArguments, {
      stdio: ["ignore", "ignore", "pipe"],
      env: { ...process.env, SUMO_HOME: home },
      detached: process.platform !== "win32",
    });
    return new SumoProcess(child, port, outputs, notify);
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }
}
