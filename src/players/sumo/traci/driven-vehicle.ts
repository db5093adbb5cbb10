import { type Control, copyAttributes, copyState, type Frame, RADIANS_PER_DEGREE } from "../../../frame/index.js";
import type { TraciConnection } from "./connection.js";
import { command, DOMAIN, double, int32, string, TYPE, VARIABLE } from "./wire.js";

type Drive = Extract<Control, { command: "drive" }>;

const ID = "roadstage.driver";
/** The length of SUMO's default type. SUMO places a vehicle by its front. */
const LENGTH_M = 5;
/** With no `drive` command for this long, the vehicle is removed from SUMO. */
const REMOVE_AFTER_MS = 1500;
const SET = { add: 0x85, remove: 0x81, speedMode: 0xb3, moveToXY: 0xb4 };
/** `moveToXY`'s mode for a pose that may be on any lane, or on none; and `remove`'s reason. */
const [ANYWHERE, VAPORIZED] = [2, 3];

const text = (value: string) => [TYPE.string, string(value)];
const real = (value: number) => [TYPE.double, double(value)];
const integer = (value: number) => [TYPE.integer, int32(value)];
const set = (variable: number, ...value: (Buffer | number)[]) =>
  command(DOMAIN.vehicle + 0x20, variable, string(ID), ...value);
const compound = (...items: (Buffer | number)[][]) => [TYPE.compound, int32(items.length), ...items.flat()];

/** A vehicle that is driven outside SUMO. SUMO's traffic sees it, and the frames do not. */
export class DrivenVehicle {
  private latest: { drive: Drive; atMs: number } | undefined;
  private isInSumo = false;

  update(drive: Drive): void {
    this.latest = { drive, atMs: performance.now() };
  }

  /** Call before each step. SUMO may have removed the vehicle, as after a collision, so errors are ignored. */
  async place(connection: TraciConnection): Promise<void> {
    const succeeds = async (bytes: Buffer) => !(await connection.send([bytes])).statusError();
    const { latest } = this;
    if (!latest) return;
    if (performance.now() > latest.atMs + REMOVE_AFTER_MS) {
      this.latest = undefined;
      if (this.isInSumo) await succeeds(set(SET.remove, TYPE.byte, VAPORIZED));
      this.isInSumo = false;
      return;
    }
    const { position, heading, speed } = latest.drive;
    if (!this.isInSumo) {
      const departure = ["", "DEFAULT_VEHTYPE", "now", "first", "base", "0", "current", "max", "current", "", "", ""];
      await succeeds(set(SET.add, ...compound(...departure.map(text), integer(0), integer(0))));
      await succeeds(set(SET.speedMode, ...integer(0)));
    }
    const front = [position.x + (LENGTH_M / 2) * Math.cos(heading), position.y + (LENGTH_M / 2) * Math.sin(heading)];
    const angle = (((90 - heading / RADIANS_PER_DEGREE) % 360) + 360) % 360;
    await succeeds(set(VARIABLE.speed, ...real(Math.max(0, speed))));
    this.isInSumo = await succeeds(
      set(SET.moveToXY, ...compound(text(""), integer(-1), ...[...front, angle].map(real), [TYPE.byte, ANYWHERE])),
    );
  }

  /** The viewer already gets this vehicle from the player that drives it. */
  removeFrom(frame: Frame): void {
    const slot = this.latest ? frame.names.indexOf(ID) : -1;
    if (slot < 0) return;
    const last = --frame.count;
    copyState(frame, last, frame, slot);
    copyAttributes(frame, last, frame, slot);
    frame.names[slot] = frame.names[last]!;
    frame.descriptions[slot] = frame.descriptions[last]!;
    frame.names.length = frame.descriptions.length = last;
  }
}
