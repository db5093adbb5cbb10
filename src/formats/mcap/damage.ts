/** Bytes of an MCAP file that cannot be trusted. */
export interface Damage {
  type: "Damage";
  start: number;
  end: number;
  cause: string;
  /** What went with them. `messages` is also what may have. */
  lost: "messages" | "attachment" | "nothing" | "unknown";
  /** The first and last log time, in seconds, if the bytes are one chunk. */
  times?: [number, number];
}

const MAX_NAMED = 20;

interface Loss {
  damage: Damage;
  times?: [number, number];
  /** The times of the good frames on either side. */
  before?: number;
  after?: number;
}

const seconds = (time: number) => `${Number(time.toFixed(6))} s`;

function costOf({ damage, times, before, after }: Loss): string {
  if (damage.lost === "nothing") return "no frame is lost";
  if (damage.lost === "attachment") return "an attachment, such as a road, is lost, but no frame";
  if (damage.lost === "unknown") return "messages there that have no checksum may be wrong";
  if (times) return `frames from ${seconds(times[0])} to ${seconds(times[1])} are lost`;
  if (before === undefined) return after === undefined ? "all is lost" : `frames before ${seconds(after)} are lost`;
  if (after === undefined) return `frames after ${seconds(before)} are lost`;
  return `frames between ${seconds(before)} and ${seconds(after)} are lost`;
}

/** Gathers a file's damage with the times that it cost, which are known only once reading has gone on. */
export class DamageReport {
  count = 0;
  private readonly named: Loss[] = [];
  /** The latest loss of messages. */
  private latest: Loss | undefined;
  private lastTime: number | undefined;

  /** `times` are those of the first and last frame in the damaged bytes, if they are known. */
  add(damage: Damage, times?: [number, number]): void {
    const loss = { damage, times, before: this.lastTime };
    if (this.count++ < MAX_NAMED) this.named.push(loss);
    if (damage.lost === "messages") this.latest = loss;
  }

  /** A frame was read. */
  read(time: number): void {
    this.lastTime = time;
    for (const loss of this.named) loss.after ??= time;
  }

  /** A frame is whole, but builds on one that was lost. */
  skipped(time: number): void {
    const { latest } = this;
    if (latest?.times) latest.times = [Math.min(latest.times[0], time), Math.max(latest.times[1], time)];
    else if (latest) latest.after = undefined;
  }

  warnings(): string[] {
    const named = this.named.map((loss) => {
      const { start, end, cause } = loss.damage;
      return `bytes ${start} to ${end - 1}: the file is damaged (${cause}); ${costOf(loss)}`;
    });
    return this.count > MAX_NAMED ? [...named, `it is damaged in ${this.count} places in all`] : named;
  }
}
