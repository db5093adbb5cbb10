import type { ByteSource } from "../../files/index.js";
import { appendSlot, createFrame, type Frame, InputError, LIMITS, type ReadItem } from "../../frame/index.js";
import { decimalOf } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import { RecordSplitter, splitRecords } from "../record-splitter.js";
import { DatState, PACKET, Packet } from "./dat-state.js";
import { stepTime } from "./entity.js";
import { EsminiSteps } from "./steps.js";

const PACKET_HEAD_BYTES = 8;
/** Of a longer standstill, only the last steps are filled in. */
const MAX_STILL_STEPS = 10_000;

interface Step {
  frame: Frame;
  /** Seconds since the step before it. */
  lengthS: number;
}

function copyAt(frame: Frame, time: number): Frame {
  const copy = createFrame(frame.controller, time, true, frame.count || 1);
  for (let slot = 0; slot < frame.count; slot++) appendSlot(frame, slot, copy);
  if (frame.signals) copy.signals = frame.signals;
  return copy;
}

/** A step in which nothing changes is not written. Without those, a waiting vehicle would creep through its wait. */
function* stillFrames(before: Step, after: Step): Iterable<Frame> {
  const { frame, lengthS } = before;
  const stepS = lengthS || after.lengthS;
  if (!(stepS >= 1e-5)) return;
  const count = Math.floor((after.frame.time - after.lengthS - frame.time) / stepS + 0.01);
  if (count > 2 ** 40) return;
  for (let number = Math.max(1, count - MAX_STILL_STEPS); number <= count; number++) {
    const still = copyAt(frame, stepTime(frame.time + number * stepS));
    if (still.time < after.frame.time) yield still;
  }
}

/** Versions 3 to 5: packets, which start at `headerBytes`. */
export async function* readDatPackets(
  source: ByteSource,
  context: ReadContext,
  headerBytes: number,
): AsyncIterable<ReadItem> {
  const steps = new EsminiSteps(source.stem, context.entityTypes, "states");
  const sizeAt = (view: DataView, at: number) => PACKET_HEAD_BYTES + view.getUint32(at + 4, true);
  const splitter = new RecordSplitter(PACKET_HEAD_BYTES, sizeAt, headerBytes);
  const state = new DatState();
  let time: number | undefined;
  let lengthS = 0;
  let ended = false;
  let fault: string | undefined;

  const endStep = (done: Step[]) => {
    const frame =
      time === undefined ? undefined : steps.frameOf(time, state.entities, `before byte ${splitter.offset}`);
    if (frame && state.signals) frame.signals = state.signals;
    if (frame && state.started.length > 0) frame.events = state.started.splice(0, LIMITS.eventsInFrame);
    if (frame) done.push({ frame, lengthS });
  };
  const take = (view: DataView, at: number, size: number, done: Step[]) => {
    const packet = new Packet(view.getUint32(at, true), view, at + PACKET_HEAD_BYTES, size - PACKET_HEAD_BYTES);
    if (packet.id === PACKET.stepLength) lengthS = packet.floats(1, decimalOf)[0]! || 0;
    else if (packet.id === PACKET.time || packet.id === PACKET.end) {
      const next = stepTime(packet.floats(1, decimalOf)[0]!);
      if (!(Math.abs(next) <= LIMITS.time)) throw new InputError("a step has no time");
      ended = packet.id === PACKET.end;
      if (next !== time && !(ended && next < (time ?? next))) {
        endStep(done);
        time = next;
      }
      if (ended) {
        endStep(done);
        time = undefined;
      }
    } else state.apply(packet);
  };
  const onFault = (message: string) => {
    fault = message;
  };

  let before: Step | undefined;
  // esmini starts a storyboard event at one step's time, and records that with the next. So each frame waits for the next.
  let held: Frame | undefined;
  for await (const done of splitRecords(source.chunks(), splitter, take, onFault)) {
    for (const step of done) {
      // The caller may move and rename a frame that it was given.
      const kept = { ...step, frame: copyAt(step.frame, step.frame.time) };
      for (const frame of before ? stillFrames(before, step) : []) {
        if (held) yield { kind: "frame", frame: held };
        held = frame;
      }
      if (held && step.frame.events && held.time < step.frame.time) {
        held.events = [...(held.events ?? []), ...step.frame.events];
        delete step.frame.events;
      }
      if (held) yield { kind: "frame", frame: held };
      held = step.frame;
      before = kept;
    }
  }
  if (held) yield { kind: "frame", frame: held };
  if (!ended) fault ??= `byte ${splitter.offset}: the file is cut off, or still being written`;
  yield* steps.end(fault);
}
