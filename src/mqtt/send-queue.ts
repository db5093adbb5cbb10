import type { Socket } from "node:net";

type Piece = Uint8Array | string;

/** What holding one more piece costs, which matters when messages are small. */
const PIECE_BYTES = 64;
const costOf = (piece: Piece) => piece.length + PIECE_BYTES;

/**
 * Takes over a socket's `write`, which then never asks its caller to wait. What the peer has not yet taken is held
 * here, up to a limit.
 */
export class SendQueue {
  /** Counts up whenever the peer takes something. */
  progress = 0;
  private pieces: Piece[] = [];
  private next = 0;
  private bytes = 0;
  private largest = 0;

  /** `onOverflow` must close the socket. One large message, such as a road, does not count against `limitBytes`. */
  constructor(
    private readonly socket: Socket,
    limitBytes: number,
    onOverflow: () => void,
  ) {
    const write: (piece: Piece) => boolean = socket.write.bind(socket);
    socket.write = (piece: Piece) => {
      if (socket.destroyed) return true;
      if (this.bytes === 0 && !socket.writableNeedDrain) write(piece);
      else {
        this.pieces.push(piece);
        this.bytes += costOf(piece);
        this.largest = Math.max(this.largest, piece.length);
        if (this.bytes - this.largest > limitBytes) onOverflow();
      }
      return true;
    };
    socket.on("drain", () => this.send(write));
  }

  get isEmpty(): boolean {
    return this.socket.destroyed || this.bytes + this.socket.writableLength === 0;
  }

  private send(write: (piece: Piece) => boolean): void {
    const { socket } = this;
    this.progress++;
    if (socket.destroyed) return;
    socket.cork();
    while (this.next < this.pieces.length && !socket.writableNeedDrain) {
      const piece = this.pieces[this.next]!;
      this.pieces[this.next++] = "";
      this.bytes -= costOf(piece);
      write(piece);
    }
    socket.uncork();
    if (this.next > this.pieces.length / 2) [this.pieces, this.next] = [this.pieces.slice(this.next), 0];
    if (this.bytes === 0) this.largest = 0;
  }
}
