import { InputError } from "../../frame/index.js";
import type { ReadContext } from "../context.js";
import type { FormatReader } from "../reader.js";
import { viewOf } from "../record-splitter.js";
import { textAt } from "./dat-fields.js";
import { readDatPackets } from "./dat-packets.js";
import { PATH_BYTES, readDatRecords } from "./dat-records.js";

const [RECORDS_VERSION, NEWEST_VERSION] = [2, 5];

/** The road's path, and where the packets start. Undefined if the head is no such header. */
function packetHeaderOf(view: DataView): { road: string; bytes: number } | undefined {
  const u32 = (at: number) => (at + 4 <= view.byteLength ? view.getUint32(at, true) : Number.NaN);
  const afterText = (at: number) => at + 4 + u32(at);
  const [sizeAt, textsAt] = [8, 12];
  if (afterText(afterText(textsAt)) <= textsAt + u32(sizeAt))
    return { road: textAt(view, textsAt + 4, u32(textsAt)), bytes: textsAt + u32(sizeAt) };
  // The first releases with packets may have the two paths alone, with no size before them.
  const bytes = afterText(afterText(sizeAt));
  return u32(0) === 3 && bytes <= view.byteLength ? { road: textAt(view, textsAt, u32(sizeAt)), bytes } : undefined;
}

/** What `esmini --record` writes. */
export const datReader: FormatReader<ReadContext> = {
  format: "esmini-dat",
  roadFormat: "opendrive",
  recognises(head) {
    if (head.length < 8) return false;
    const view = viewOf(head);
    const [major, minor] = [view.getUint32(0, true), view.getUint32(4, true)];
    if (major === 0 || major > 0xffff) return false;
    return major === RECORDS_VERSION || minor < 256 || /^[^\p{Cc}]*\.xodr$/iu.test(textAt(view, 4, PATH_BYTES));
  },
  references(head) {
    const view = viewOf(head);
    const road = view.getUint32(0, true) === RECORDS_VERSION ? textAt(view, 4, PATH_BYTES) : packetHeaderOf(view)?.road;
    return road ? [road] : [];
  },
  async *read(source, context) {
    const view = viewOf(source.head);
    const major = view.getUint32(0, true);
    if (major < RECORDS_VERSION || major > NEWEST_VERSION) {
      throw new InputError(
        `esmini .dat version ${major} is not known; Roadstage reads versions ${RECORDS_VERSION} to ${NEWEST_VERSION}. Have esmini write OSI instead, with --osi_file`,
      );
    }
    if (major === RECORDS_VERSION) return yield* readDatRecords(source, context);
    const header = packetHeaderOf(view);
    if (!header) throw new InputError(`the header of this version ${major} .dat is cut off or damaged`);
    yield* readDatPackets(source, context, header.bytes);
  },
};
