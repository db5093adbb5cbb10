import { signal } from "@preact/signals";
import {
  type Ask,
  type CaptureRoute,
  type HostControlRoute,
  type HostState,
  type PageMessage,
  ROUTES,
  type Route,
  type RunSourceRoute,
  SceneDecoder,
  type SceneRequest,
  type Wanted,
} from "../../src/api/index.js";
import type { Scene } from "../../src/frame/index.js";

const RETRY_MS = 1000;

/** What the page needs of a WebSocket. */
export interface Socket {
  send(message: PageMessage): void;
}

export interface Listener {
  onOpen(): void;
  onState(state: HostState): void;
  onScene(bytes: Uint8Array): void;
  onClose(): void;
}

/** Where the page gets its run: from the host that served it, or from inside a shared page. */
export interface Source {
  /** Whether files can be opened, saved and edited. */
  readonly hasHost: boolean;
  ask(route: Route, request?: { query?: object; body?: unknown }): Promise<unknown>;
  connect(listener: Listener): Socket;
}

const askHost: Source["ask"] = async (route, request) => {
  const [method, path] = route.split(" ");
  const { query = {}, body } = request ?? {};
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== false);
  const search = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  const response = await fetch(path + search, { method, body: body instanceof Blob ? body : JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return ROUTES[route].answer.isBytes ? new Uint8Array(await response.arrayBuffer()) : response.json();
};

function connectToHost({ onOpen, onState, onScene, onClose }: Listener): Socket {
  const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onopen = onOpen;
  socket.onclose = onClose;
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
    typeof data === "string" ? onState(JSON.parse(data)) : onScene(new Uint8Array(data));
  return { send: (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)) };
}

let source: Source = { hasHost: true, ask: askHost, connect: connectToHost };

/** Call before the session is made. */
export function setSource(other: Source): void {
  source = other;
}

export const hasHost = (): boolean => source.hasHost;
const ask: Source["ask"] = (route, request) => source.ask(route, request);

export const runSource = ask as Ask<RunSourceRoute>;
export const hostControl = ask as Ask<HostControlRoute>;
export const captureHost = ask as Ask<CaptureRoute>;

/** The scene at a time, apart from the playback. */
export async function fetchScene(at: number, wanted: Wanted = {}): Promise<Scene> {
  return new SceneDecoder().decode(await runSource("POST scene", { body: { at, ...wanted } })).scene;
}

/** The page's line to its source. It connects again by itself. */
export class HostLink {
  readonly state = signal<HostState | undefined>(undefined);
  readonly connected = signal(true);
  /** Counts up with each new connection, which knows nothing of earlier requests. */
  readonly connections = signal(0);
  private socket!: Socket;
  private asked: { id: number; onScene(scene: Scene): void } | undefined;
  private lastId = 0;

  constructor() {
    this.connect();
  }

  private connect(): void {
    const decoder = new SceneDecoder();
    this.socket = source.connect({
      onOpen: () => {
        this.connected.value = true;
        this.connections.value++;
      },
      onState: (state) => {
        this.state.value = state;
      },
      onScene: (bytes) => {
        // Each scene may name new vehicles, so even one that is no longer wanted is decoded.
        const { id, scene } = decoder.decode(bytes);
        if (id === this.asked?.id) this.asked.onScene(scene);
      },
      onClose: () => {
        this.connected.value = false;
        setTimeout(() => this.connect(), RETRY_MS);
      },
    });
  }

  send(message: PageMessage): void {
    this.socket.send(message);
  }

  /** Takes the place of a request that is not answered yet. */
  requestScene(request: SceneRequest, wanted: Wanted, onScene: (scene: Scene) => void): void {
    this.asked = { id: ++this.lastId, onScene };
    this.send({ kind: "scene", id: this.lastId, request, wanted });
  }
}
