import type { ByteSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import type { Damage } from "../mcap/damage.js";
import { mcapRecords } from "../mcap/records.js";
import { decodeGroundTruth } from "./schema.js";

const MESSAGE_TYPES = /(^|\.)(GroundTruth|SensorView)$/;

/** For a channel whose own record, or whose schema's, was damaged. */
function holdsOsi(message: Uint8Array): boolean {
  try {
    const { timestamp, movingObjects } = decodeGroundTruth(message);
    return timestamp !== undefined && movingObjects.length > 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * The messages of the first channel that holds OSI, and the damage between them. Several sensors' views each repeat
 * the one world. With `distrustsNames`, a channel is judged by its messages alone.
 */
export async function* mcapMessages(
  source: ByteSource,
  onFault: (message: string) => void,
  distrustsNames = false,
): AsyncIterable<(Uint8Array | Damage)[]> {
  const schemas = new Map<number, string>();
  const typeByChannel = new Map<number, string | undefined>();
  const topics = new Map<number, string>();
  /** Held back until a channel is chosen, since the file may have to be read again. */
  const batch: (Uint8Array | Damage)[] = [];
  let cut: string | undefined;
  let chosen: number | undefined;
  for await (const { items } of mcapRecords(source)) {
    for (const item of items) {
      if (item.type === "Damage") batch.push(item);
      else if (item.type === "Cut") cut = item.message;
      else if (item.type === "Schema") schemas.set(item.id, item.name);
      else if (item.type === "Channel") {
        typeByChannel.set(item.id, schemas.get(item.schemaId));
        if (MESSAGE_TYPES.test(schemas.get(item.schemaId) ?? "")) topics.set(item.id, item.topic);
      } else if (item.type === "Message") {
        const { channelId, data } = item;
        const isUnknown = distrustsNames || (batch.length > 0 && typeByChannel.get(channelId) === undefined);
        if (chosen === undefined && (isUnknown ? holdsOsi(data) : topics.has(channelId))) chosen = channelId;
        if (channelId === chosen) batch.push(data);
      }
    }
    if (chosen !== undefined && batch.length > 0) yield batch.splice(0);
  }
  // A name outside any chunk has no checksum of its own, so its damage shows only at the end.
  if (chosen === undefined && batch.length > 0 && !distrustsNames) return yield* mcapMessages(source, onFault, true);
  yield batch;
  if (cut) onFault(cut);
  const held = [...schemas.values()].slice(0, 5).join(", ") || "no messages of a named type";
  if (chosen === undefined) onFault(`it holds ${held}, and no osi3.GroundTruth or osi3.SensorView`);
  else if (topics.size > 1) onFault(`of its ${topics.size} OSI channels, only "${topics.get(chosen)}" is read`);
}
