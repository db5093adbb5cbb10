import { signal } from "@preact/signals";
import { type HostState, type PageMessage, SceneDecoder, type SceneRequest } from "../../src/api/index.js";
import type { Scene } from "../../src/frame/index.js";

const RETRY_MS = 1000;

/** An HTTP request to the host. A refusal is thrown, with the host's own words. */
export async function askHost(method: string, route: string, body?: Blob | object): Promise<Response> {
  const response = await fetch(route, { method, body: body instanceof Blob ? body : body && JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The scene at a time, apart from the playback. */
export async function fetchScene(time: number): Promise<Scene> {
  const response = await askHost("GET", `scene?${new URLSearchParams({ at: String(time) })}`);
  return new SceneDecoder().decode(new Uint8Array(await response.arrayBuffer())).scene;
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
  requestScene(request: SceneRequest, onScene: (scene: Scene) => void): void {
    this.asked = { id: ++this.lastId, onScene };
    this.send({ kind: "scene", id: this.lastId, request });
  }
}
