import { randomBytes, timingSafeEqual } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { CaptureRoute, Route } from "../../api/index.js";
import { packagePath } from "../../files/index.js";
import { errorCode, InputError, messageOf } from "../../frame/index.js";
import type { Viewer } from "../runs/viewer.js";
import { hostControlHandlers, runSourceHandlers } from "./handlers.js";
import { type Handlers, sendBytes, serveRoute } from "./http.js";
import { PageLink } from "./page-link.js";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

const HEADERS = new Map([
  [
    "Content-Security-Policy",
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; connect-src 'self' blob: data:; " +
      "img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; " +
      "font-src data:; form-action 'none'; frame-ancestors 'none'",
  ],
  // The URL holds the token.
  ["Referrer-Policy", "no-referrer"],
  ["X-Content-Type-Options", "nosniff"],
  ["Cache-Control", "no-store"],
]);

/** The built page's files, and no others, by method and path. */
function pageFiles(): Map<string, string> {
  const folder = packagePath("dist", "page");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => extname(name) in TYPES);
  return new Map(
    names.map((name) => [`GET ${name === "index.html" ? "" : name.replaceAll("\\", "/")}`, join(folder, name)]),
  );
}

/** The path after the token, or undefined for a stranger. Any port is allowed, since SSH may forward another. */
function admit({ headers: { host = "", origin }, url = "" }: IncomingMessage, token: string): URL | undefined {
  const prefix = Buffer.from(`/${token}/`);
  const given = Buffer.from(url).subarray(0, prefix.length);
  const isLocal =
    /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
  if (!isLocal || given.length !== prefix.length || !timingSafeEqual(given, prefix)) return undefined;
  return URL.parse(`http://host/${url.slice(prefix.length)}`) ?? undefined;
}

export interface PageServer {
  url: string;
  close(): Promise<void>;
}

/** Serves the viewer's page on loopback. Port 0 takes a free one. */
export async function servePage(
  viewer: Viewer,
  port = 0,
  captureHandlers?: Handlers<CaptureRoute>,
): Promise<PageServer> {
  const { WebSocketServer } = await import("ws");
  const token = randomBytes(16).toString("hex");
  const files = pageFiles();
  const handlers: Partial<Handlers<Route>> = {
    ...runSourceHandlers(viewer),
    ...hostControlHandlers(viewer),
    ...captureHandlers,
  };
  const handle = async (request: IncomingMessage, response: ServerResponse) => {
    response.setHeaders(HEADERS);
    const url = admit(request, token);
    if (!url) return sendBytes(response, "text/plain", "Open the whole address that Roadstage printed.", 403);
    const route = `${request.method} ${url.pathname.slice(1)}` as Route;
    const [file, handler] = [files.get(route), handlers[route]];
    try {
      if (file) sendBytes(response, TYPES[extname(file)]!, readFileSync(file));
      else if (handler) await serveRoute<Route>(route, handler, { request, response, url });
      else sendBytes(response, "text/plain", "Not found", 404);
    } catch (error) {
      if (!(error instanceof InputError)) viewer.notices.add("error", `${url.pathname}: ${messageOf(error)}`);
      if (response.headersSent) response.destroy();
      else
        sendBytes(
          response,
          "text/plain; charset=utf-8",
          viewer.uploads.shorten(messageOf(error)),
          error instanceof InputError ? 400 : 500,
        );
    }
  };
  // An upload of many gigabytes may take any time.
  const server = createServer({ requestTimeout: 0 }, handle);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 ** 20 });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (admit(request, token)?.pathname !== "/socket")
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    else sockets.handleUpgrade(request, socket, head, (page) => new PageLink(page, viewer));
  });
  await new Promise<void>((resolve, reject) => {
    server.listen(port, "127.0.0.1", resolve).once("error", (error) => {
      const cause = errorCode(error) === "EADDRINUSE" ? "it is taken" : error.message;
      reject(new InputError(`cannot serve the page on port ${port}: ${cause}. Choose another with --port`));
    });
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      for (const page of sockets.clients) page.terminate();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
