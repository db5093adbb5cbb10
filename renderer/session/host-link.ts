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

const ask = async (route: Route, request?: { query?: object; body?: unknown }): Promise<unknown> => {
  const [method, path] = route.split(" ");
  const { query = {}, body } = request ?? {};
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== false);
  const search = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  const response = await fetch(path + search, { method, body: body instanceof Blob ? body : JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return ROUTES[route].answer.isBytes ? new Uint8Array(await response.arrayBuffer()) : response.json();
};

export const runSource = ask as Ask<RunSourceRoute>;
export const hostControl = ask as Ask<HostControlRoute>;
export const captureHost = ask as Ask<CaptureRoute>;

/** The scene at a time, apart from the playback. */
export async function fetchScene(at: number, wanted: Wanted = {}): Promise<Scene> {
  return new SceneDecoder().decode(await runSource("POST scene", { body: { at, ...wanted } })).scene;
}

/** The page's WebSocket to the host. It connects again by itself. */
export class HostLink {
  readonly state = signal<HostState | undefined>(undefined);
  readonly connected = signal(true);
  /** Counts up with each new connection, which knows nothing of earlier requests. */
  readonly connections = signal(0);
  private socket!: WebSocket;
  private asked: { id: number; onScene(scene: Scene): void } | undefined;
  private lastId = 0;

  constructor() {
    this.connect();
  }

  private connect(): void {
    const decoder = new SceneDecoder();
    this.socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.connected.value = true;
      this.connections.value++;
    };
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data === "string") {
        this.state.value = JSON.parse(data);
        return;
      }
      // Each scene may name new vehicles, so even one that is no longer wanted is decoded.
      const { id, scene } = decoder.decode(new Uint8Array(data));
      if (id === this.asked?.id) this.asked.onScene(scene);
    };
    this.socket.onclose = () => {
      this.connected.value = false;
      setTimeout(() => this.connect(), RETRY_MS);
    };
  }

  send(message: PageMessage): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Takes the place of a request that is not answered yet. */
  requestScene(request: SceneRequest, wanted: Wanted, onScene: (scene: Scene) => void): void {
    this.asked = { id: ++this.lastId, onScene };
    this.send({ kind: "scene", id: this.lastId, request, wanted });
  }
}
