import type { EpisodeStart, Frame } from "../../frame/index.js";
import { applyRecap, PackedFrameDecoder, type Recap } from "../../frame/index.js";
import type { McapMessage } from "./chunk.js";
import { LATEST_LOG_TIME_S } from "./profile.js";

/** A log time is rounded to a microsecond, and a double of Unix time holds little more. */
const LOG_TIME_ERROR_S = 5e-6;

/** Reads one controller's messages. After a loss it waits for a key frame, since the others build on what is gone. */
export class ChannelReader {
  private readonly decoder = new PackedFrameDecoder();
  /** That of the last message which was read. */
  private sequence = -1;
  private episode: EpisodeStart | undefined;
  private isBroken = false;

  /** Seconds from the controller's clock to the scene's, in the present episode. */
  get offset(): number {
    return this.episode?.offset ?? 0;
  }

  /**
   * Undefined for a frame that cannot be read. `start` is given with the first frame read of each episode.
   * A jump in `sequence` is a loss only in a damaged file: another program may have numbered the messages anew.
   */
  read(message: McapMessage, isFileDamaged: boolean): { frame: Frame; start?: EpisodeStart } | undefined {
    const followsLoss = this.isBroken || (isFileDamaged && message.sequence !== (this.sequence + 1) % 2 ** 32);
    // It stays so if decoding throws.
    this.isBroken = true;
    const decoded = this.decoder.decode(message.data, followsLoss);
    if (!decoded) return undefined;
    const { frame, offset, held, recap } = decoded;
    let start: EpisodeStart | undefined = offset === undefined ? undefined : { offset, held };
    if (followsLoss) {
      frame.followsGap = true;
      start ??= this.lostStart(message, frame, recap);
      if (recap) applyRecap(frame, recap);
    }
    [this.isBroken, this.sequence, this.episode] = [false, message.sequence, start ?? this.episode];
    return { frame, start };
  }

  /** The start of the frame's episode, if that was among the lost frames. */
  private lostStart({ seconds }: McapMessage, frame: Frame, recap: Recap | undefined): EpisodeStart | undefined {
    if (recap) return recap.episode.sequence > this.sequence ? recap.episode : undefined;
    // Older files have no recap, but their log times are on the scene's clock.
    if (seconds <= 0 || seconds >= LATEST_LOG_TIME_S) return undefined;
    const offset = Math.round((seconds - frame.time) * 1e6) / 1e6 || 0;
    if (this.episode && Math.abs(offset - this.episode.offset) < LOG_TIME_ERROR_S) return undefined;
    return { offset, held: this.episode?.held };
  }
}
