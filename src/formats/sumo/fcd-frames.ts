import type { ReadItem } from "../../frame/index.js";
import type { ReadContext } from "../context.js";
import { type LogItem, toRoadCoordinates } from "../coordinates.js";
import { EmptySteps } from "./empty-steps.js";
import type { FcdHeader } from "./fcd-header.js";
import { MESO_WARNING } from "./meso.js";
import { LogCursor, ridersIn, withoutSlots } from "./riders.js";

/** What every form of FCD needs after its rows are read: the road's coordinates, no riders, and its empty steps. */
export async function* fcdFrames(
  steps: AsyncIterable<LogItem>,
  header: FcdHeader | undefined,
  context: ReadContext,
): AsyncIterable<ReadItem> {
  if (header?.mesoscopic ?? context.mesoscopic) yield { kind: "warning", message: MESO_WARNING };
  const emptySteps = !header || header.skipsEmptySteps ? new EmptySteps(header?.periodS) : undefined;
  // Until a log shows a vehicle, it may be one of `--person-fcd-output`, whose vehicles are in another.
  const otherLogs = context.otherFcdLogs?.().map((log) => new LogCursor(log)) ?? [];
  const closeOtherLogs = () => Promise.all(otherLogs.splice(0).map((log) => log.close()));
  try {
    for await (const item of toRoadCoordinates(steps, header?.coordinates, context)) {
      if (item.kind !== "frame") {
        yield item;
        continue;
      }
      const { frame, transportables = [] } = item;
      const empty = emptySteps?.before(frame);
      if (empty) yield { kind: "frame", frame: empty };
      const hasVehicles = frame.count > transportables.length;
      if (hasVehicles && otherLogs.length > 0) await closeOtherLogs();
      let riders: number[] = [];
      if (transportables.length > 0) {
        const vehicleFrames = hasVehicles
          ? [frame]
          : await Promise.all(otherLogs.map((log) => log.frameAt(frame.time)));
        riders = vehicleFrames.flatMap((vehicles) => (vehicles ? ridersIn(frame, transportables, vehicles) : []));
      }
      yield { kind: "frame", frame: withoutSlots(frame, new Set(riders)) };
    }
  } finally {
    await closeOtherLogs();
  }
}
