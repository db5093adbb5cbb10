import type { IncomingMessage, ServerResponse } from "node:http";
import { type AnswerOf, type RequestOf, ROUTES, type Route } from "../../api/index.js";
import { check, InputError, parseJson } from "../../frame/index.js";

/** Says that a handler has written its answer itself, as it came. */
export const STREAMED = Symbol("streamed");

type Result<Name extends Route> =
  AnswerOf<Name> extends Record<string, never> | undefined ? unknown : AnswerOf<Name> | typeof STREAMED;

export type Handlers<Names extends Route> = {
  [Name in Names]: (
    request: RequestOf<Name, IncomingMessage>,
    response: ServerResponse,
  ) => Result<Name> | Promise<Result<Name>>;
};

const MAX_JSON_BYTES = 16 * 2 ** 20;

async function readJson(request: IncomingMessage): Promise<unknown> {
  const parts: Buffer[] = [];
  let bytes = 0;
  for await (const part of request as AsyncIterable<Buffer>) {
    bytes += part.length;
    if (bytes > MAX_JSON_BYTES) throw new InputError("the request is too large");
    parts.push(part);
  }
  return parseJson(Buffer.concat(parts).toString());
}

export function sendBytes(response: ServerResponse, type: string, bytes: Uint8Array | string, status = 200): void {
  response.writeHead(status, { "Content-Type": type, "Content-Length": Buffer.byteLength(bytes) }).end(bytes);
}

/** Checks a request against the contract, hands it to its handler, and sends the answer. */
export async function serveRoute<Name extends Route>(
  name: Name,
  handler: Handlers<Route>[Name],
  { request, response, url }: { request: IncomingMessage; response: ServerResponse; url: URL },
): Promise<void> {
  const { query, body, answer } = ROUTES[name];
  const checked = {
    query: query && check(query, Object.fromEntries(url.searchParams)),
    body: body === "file" ? request : body && check(body, await readJson(request)),
  };
  const result = await handler(checked as RequestOf<Name, IncomingMessage>, response);
  if (result === STREAMED) return;
  if (answer.isBytes) sendBytes(response, "application/octet-stream", result as Uint8Array);
  else sendBytes(response, "application/json", JSON.stringify(result ?? {}));
}
