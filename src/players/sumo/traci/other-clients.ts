import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

/** One end of a TCP connection on this machine. `state` is the system's own name for it, which Windows translates. */
interface TcpEnd {
  localPort: number;
  remotePort: number;
  state: string;
}

type Ports = { server: number; client: number };

const endsIn = (table: string, row: RegExp, radix: number): TcpEnd[] =>
  [...table.matchAll(row)].map(([, local = "", remote = "", state = ""]) => ({
    localPort: Number.parseInt(local, radix),
    remotePort: Number.parseInt(remote, radix),
    state,
  }));

/** What `netstat -n` prints. macOS puts a dot before the port, and the others a colon. */
export const parseNetstat = (table: string): TcpEnd[] =>
  endsIn(table, /^\s*tcp.*?\s\S+[.:](\d+) +\S+[.:](\d+) +(\S+)/gim, 10);

const IS_LINUX = process.platform === "linux";

async function readTcpEnds(): Promise<TcpEnd[]> {
  if (IS_LINUX) return endsIn(await readFile("/proc/net/tcp", "latin1"), /^ *\d+: \w+:(\w+) \w+:(\w+) (\w+)/gm, 16);
  const { stdout } = await promisify(execFile)("netstat", ["-n", "-p", "tcp"], { windowsHide: true });
  return parseNetstat(stdout);
}

/** The ports of the server's other clients. Ours is connected, so its row gives the system's name for that state. */
export function otherClientPorts(ends: readonly TcpEnd[], { server, client }: Ports): number[] {
  const served = ends.filter(({ localPort }) => localPort === server);
  const ours = served.find(({ remotePort }) => remotePort === client);
  const ports = served.filter(({ state }) => state === ours?.state).map(({ remotePort }) => remotePort);
  return [...new Set(ports)].filter((port) => port !== client);
}

/** Linux's counts of opened and open connections. They take 0.1 ms to read, where its table of them takes 7. */
const connectionCounts = () => /^Tcp:(?: -?\d+){4}((?: \d+){5})/m.exec(readFileSync("/proc/net/snmp", "latin1"))?.[1];

/** Starting `netstat` may take at most about this share of the time. */
const NETSTAT_SHARE = 0.2;

/** A table that changes while it is read can skip a row or repeat one. So a client is looked for this often. */
const READINGS = 4;

/** TraCI does not tell when another client has left. The system does, if SUMO runs on this machine. */
export class OtherClients {
  private counts: string | undefined;
  private dueAtMs = 0;

  private constructor(
    private readonly ports: Ports,
    private others: number[],
    private readonly readEnds: typeof readTcpEnds,
  ) {}

  /** Undefined unless all `expected` of them can be seen from here. */
  static async watch(ports: Ports, expected: number, readEnds = readTcpEnds): Promise<OtherClients | undefined> {
    for (let tries = 0; tries < READINGS; tries++) {
      const others = otherClientPorts(await readEnds().catch(() => []), ports);
      if (others.length === expected) return new OtherClients(ports, others, readEnds);
    }
    return undefined;
  }

  /** How many are still connected. Outside Linux the answer may be a moment old, unless it must be `exact`. */
  async count(exact: boolean): Promise<number> {
    const startMs = performance.now();
    const before = this.counts;
    if (IS_LINUX) this.counts = connectionCounts();
    const mayHaveChanged = IS_LINUX ? !this.counts || this.counts !== before : exact || startMs >= this.dueAtMs;
    if (mayHaveChanged) {
      let missing = this.others;
      for (let tries = 0; tries < READINGS; tries++) missing = await this.missingOf(missing);
      this.others = this.others.filter((port) => !missing.includes(port));
      this.dueAtMs = startMs + (performance.now() - startMs) / NETSTAT_SHARE;
    }
    return this.others.length;
  }

  private async missingOf(clients: readonly number[]): Promise<number[]> {
    const ends = clients.length > 0 ? await this.readEnds().catch(() => undefined) : undefined;
    const connected = ends ? otherClientPorts(ends, this.ports) : clients;
    return clients.filter((port) => !connected.includes(port));
  }
}
