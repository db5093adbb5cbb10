import { crc32 } from "node:zlib";
import { viewOf } from "../record-splitter.js";
import type { Damage } from "./damage.js";
import type { RecordPlace } from "./framing.js";
import { OPCODE, PREFIX_BYTES } from "./layout.js";

/** The summary's checksum is the footer's last field, and covers those before it. */
const FOOTER_CRC_AT = PREFIX_BYTES + 16;

/** The checksums of a file's data section and of its summary. They find the damage that no single record shows. */
export class SectionChecksums {
  private start = 0;
  private crc: number;
  private isExplained = false;
  private hasBareMessages = false;
  private suspect: { place: RecordPlace; cause: string } | undefined;

  constructor(magic: Uint8Array) {
    this.crc = crc32(magic);
  }

  /** Damage in this section has been reported already. */
  explain(): void {
    this.isExplained = true;
  }

  /** The record to name if the section's checksum fails. Otherwise it is its writer's way. */
  blame(place: RecordPlace, cause: string): void {
    this.suspect ??= { place, cause };
  }

  /** Takes each record in turn. The one that closes a section may reveal damage. */
  add({ opcode, end }: RecordPlace, record: Uint8Array): Damage | undefined {
    this.hasBareMessages ||= opcode === OPCODE.message;
    if (opcode !== OPCODE.dataEnd && opcode !== OPCODE.footer) {
      this.crc = crc32(record, this.crc);
      return undefined;
    }
    const isSummary = opcode === OPCODE.footer;
    const stated = viewOf(record).getUint32(isSummary ? FOOTER_CRC_AT : PREFIX_BYTES, true);
    const crc = isSummary ? crc32(record.subarray(0, FOOTER_CRC_AT), this.crc) : this.crc;
    // Zero stands for "not computed".
    const isDamaged = stated !== 0 && stated !== crc && !this.isExplained;
    const damage: Damage = {
      type: "Damage",
      start: this.suspect?.place.start ?? this.start,
      end: this.suspect?.place.end ?? end,
      cause: this.suspect?.cause ?? `the ${isSummary ? "summary" : "data section"} fails its checksum`,
      lost: this.hasBareMessages ? "unknown" : "nothing",
    };
    [this.start, this.crc, this.isExplained, this.hasBareMessages, this.suspect] = [end, 0, false, false, undefined];
    return isDamaged ? damage : undefined;
  }
}
