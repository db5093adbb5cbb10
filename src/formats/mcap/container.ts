import { crc32 } from "node:zlib";
import { McapChunkBuilder, McapRecordBuilder, type McapTypes, Opcode } from "@mcap/core";
import type { Sink } from "../../files/index.js";

/**
 * An indexed MCAP file, made of the library's own records. Its `McapWriter` ends a chunk only by size, and a live
 * recording must end one by the clock.
 */
export class McapContainer {
  private readonly records = new McapRecordBuilder();
  private readonly chunk = new McapChunkBuilder({ useMessageIndex: true });
  private readonly channels: McapTypes.Channel[] = [];
  private readonly messageCounts = new Map<number, bigint>();
  private readonly chunkIndexes: McapTypes.ChunkIndex[] = [];
  private readonly attachmentIndexes: McapTypes.AttachmentIndex[] = [];
  private readonly metadataIndexes: McapTypes.MetadataIndex[] = [];
  private written = 0n;
  private dataCrc = 0;

  constructor(
    private readonly sink: Sink,
    header: McapTypes.Header,
    private readonly compress: (bytes: Uint8Array) => Uint8Array,
  ) {
    this.records.writeMagic();
    this.records.writeHeader(header);
    this.flushRecords();
  }

  /** Of the next record, and so of the chunk that is being filled. */
  get position(): bigint {
    return this.written + BigInt(this.records.length);
  }

  private flushRecords(): void {
    this.dataCrc = crc32(this.records.buffer, this.dataCrc);
    this.sink.write(this.records.buffer);
    this.written = this.position;
    this.records.reset();
  }

  addChannel(topic: string, messageEncoding: string, metadata: Map<string, string>): number {
    const channel = { id: this.channels.length, schemaId: 0, topic, messageEncoding, metadata };
    this.channels.push(channel);
    this.chunk.addChannel(channel);
    return channel.id;
  }

  /** A channel's messages are numbered from zero, which tells a reader whether it has lost any. */
  nextSequence(channelId: number): number {
    return Number((this.messageCounts.get(channelId) ?? 0n) % 2n ** 32n);
  }

  addMessage(channelId: number, logTime: bigint, data: Uint8Array): void {
    const count = this.messageCounts.get(channelId) ?? 0n;
    this.chunk.addMessage({ channelId, sequence: this.nextSequence(channelId), logTime, publishTime: logTime, data });
    this.messageCounts.set(channelId, count + 1n);
  }

  /** Gives the position of the data. */
  addAttachment(name: string, mediaType: string, data: Uint8Array): number {
    this.endChunk();
    const fields = { name, mediaType, logTime: 0n, createTime: 0n };
    const offset = this.position;
    const length = this.records.writeAttachment({ ...fields, data });
    this.attachmentIndexes.push({ ...fields, offset, length, dataSize: BigInt(data.length) });
    this.flushRecords();
    // Only its checksum follows.
    return Number(offset + length) - 4 - data.length;
  }

  /** Call it between chunks. */
  addMetadata(name: string, metadata: Map<string, string>): void {
    const offset = this.position;
    this.metadataIndexes.push({ name, offset, length: this.records.writeMetadata({ name, metadata }) });
    this.flushRecords();
  }

  /** All that was added is in the file after this. Gives the chunk's compressed size. */
  endChunk(): number {
    const { chunk, records } = this;
    if (chunk.numMessages === 0) return 0;
    const compressed = this.compress(chunk.buffer);
    const { messageStartTime, messageEndTime } = chunk;
    const fields = {
      messageStartTime,
      messageEndTime,
      compression: "zstd",
      uncompressedSize: BigInt(chunk.byteLength),
    };
    const chunkStartOffset = this.position;
    const chunkLength = records.writeChunk({ ...fields, uncompressedCrc: crc32(chunk.buffer), records: compressed });
    const messageIndexOffsets = new Map<number, bigint>();
    for (const index of chunk.indices) {
      if (index.records.length === 0) continue;
      messageIndexOffsets.set(index.channelId, this.position);
      records.writeMessageIndex(index);
    }
    const messageIndexLength = this.position - chunkStartOffset - chunkLength;
    const compressedSize = BigInt(compressed.length);
    this.chunkIndexes.push({
      ...fields,
      chunkStartOffset,
      chunkLength,
      messageIndexOffsets,
      messageIndexLength,
      compressedSize,
    });
    chunk.reset();
    this.flushRecords();
    return compressed.length;
  }

  private statistics(): McapTypes.Statistics {
    const times = this.chunkIndexes
      .flatMap((index) => [index.messageStartTime, index.messageEndTime])
      .sort((a, b) => Number(a - b));
    return {
      messageCount: [...this.messageCounts.values()].reduce((sum, count) => sum + count, 0n),
      schemaCount: 0,
      channelCount: this.channels.length,
      attachmentCount: this.attachmentIndexes.length,
      metadataCount: this.metadataIndexes.length,
      chunkCount: this.chunkIndexes.length,
      messageStartTime: times[0] ?? 0n,
      messageEndTime: times.at(-1) ?? 0n,
      channelMessageCounts: this.messageCounts,
    };
  }

  end(): void {
    const { records } = this;
    this.endChunk();
    records.writeDataEnd({ dataSectionCrc: this.dataCrc });
    this.flushRecords();
    const summaryStart = this.position;
    const group = <Item>(groupOpcode: Opcode, items: readonly Item[], write: (item: Item) => bigint) => {
      const groupStart = this.position;
      return { groupOpcode, groupStart, groupLength: items.reduce((length, item) => length + write(item), 0n) };
    };
    const groups = [
      group(Opcode.CHANNEL, this.channels, (channel) => records.writeChannel(channel)),
      group(Opcode.STATISTICS, [this.statistics()], (statistics) => records.writeStatistics(statistics)),
      group(Opcode.CHUNK_INDEX, this.chunkIndexes, (index) => records.writeChunkIndex(index)),
      group(Opcode.ATTACHMENT_INDEX, this.attachmentIndexes, (index) => records.writeAttachmentIndex(index)),
      // A reader of the outline looks for this group last.
      group(Opcode.METADATA_INDEX, this.metadataIndexes, (index) => records.writeMetadataIndex(index)),
    ];
    const summaryOffsetStart = this.position;
    for (const offsets of groups) if (offsets.groupLength > 0n) records.writeSummaryOffset(offsets);
    // The summary's checksum covers the footer too, up to that field itself.
    const footer = new McapRecordBuilder();
    footer.writeFooter({ summaryStart, summaryOffsetStart, summaryCrc: 0 });
    const summaryCrc = crc32(footer.buffer.subarray(0, -4), crc32(records.buffer));
    records.writeFooter({ summaryStart, summaryOffsetStart, summaryCrc });
    records.writeMagic();
    this.flushRecords();
  }
}
