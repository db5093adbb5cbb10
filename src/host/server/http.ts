import type { IncomingMessage, ServerResponse } from "node:http";
import type * as z from "zod";
import { check, InputError, parseJson } from "../../frame/index.js";

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  query: URLSearchParams;
}

/** By method and path: `GET road`. A returned value is sent as JSON, unless the route has answered itself. */
export type Routes = Record<string, (exchange: Exchange) => unknown>;

const MAX_JSON_BYTES = 16 * 2 ** 20;

export async function readJson<Schema extends z.ZodType>(
  request: IncomingMessage,
  schema: Schema,
): Promise<z.output<Schema>> {
  const parts: Buffer[] = [];
  let bytes = 0;
  for await (const part of request as AsyncIterable<Buffer>) {
    bytes += part.length;
    if (bytes > MAX_JSON_BYTES) throw new InputError("the request is too large");
    parts.push(part);
  }
  return check(schema, parseJson(Buffer.concat(parts).toString()));
}

export function sendBytes(response: ServerResponse, type: string, bytes: Uint8Array | string, status = 200): void {
  response.writeHead(status, { "Content-Type": type, "Content-Length": Buffer.byteLength(bytes) }).end(bytes);
}
