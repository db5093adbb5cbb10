import { FLAG, InputError, type RunEvent, type SignalStates } from "../../frame/index.js";
import { decimalOf } from "../../text/index.js";
import { signalLetter } from "../osi/lamps.js";
import { classOfCategory, isDrawn, textAt } from "./dat-fields.js";
import { type Entity, GHOST_CONTROLLER } from "./entity.js";

export const PACKET = {
  ...{ entity: 0, type: 2, category: 3, controller: 4, time: 5, name: 6, speed: 7, wheelAngle: 8, box: 10 },
  ...{
    visibility: 12,
    pose: 13,
    road: 14,
    lane: 15,
    t: 17,
    s: 18,
    deleted: 19,
    added: 20,
    stepLength: 21,
    end: 22,
    lamp: 23,
    model: 26,
    storyboard: 27,
    color: 30,
    light: 31,
  },
} as const;

const FLAGS_BY_LIGHT: Readonly<Record<number, number>> = {
  1: FLAG.head,
  2: FLAG.head,
  6: FLAG.brake,
  7: FLAG.left | FLAG.right,
  8: FLAG.left,
  9: FLAG.right,
  10: FLAG.reverse,
  13: FLAG.beacon,
};
const [LIGHT_ON, LIGHT_FLASHING] = [1, 2];
const MAX_LAMPS = 16;
/** A line of a storyboard packet is `TYPE;STATE;NAME;PATH`. Type 6 is an event, and state 2 is running. */
const EVENT_STARTS = /^6;2;([^;\n]{1,1000});/gm;

/** One packet's data. Its numbers are float32 or float64, as its size tells. */
export class Packet {
  constructor(
    readonly id: number,
    private readonly view: DataView,
    private readonly at: number,
    private readonly size: number,
  ) {}

  private demand(fits: boolean): void {
    if (!fits) throw new InputError(`a packet of kind ${this.id} cannot have ${this.size} bytes`);
  }

  int(index = 0): number {
    this.demand(this.size >= 4 * (index + 1));
    return this.view.getInt32(this.at + 4 * index, true);
  }

  floats(count: number, widen: (float: number) => number = (float) => float): number[] {
    const { view, at, size } = this;
    this.demand(size === 4 * count || size >= 8 * count);
    const floats: number[] = [];
    for (let index = 0; index < count; index++)
      floats.push(
        size === 4 * count ? widen(view.getFloat32(at + 4 * index, true)) : view.getFloat64(at + 8 * index, true),
      );
    return floats;
  }

  text(): string {
    this.demand(this.int() >= 0 && this.int() <= this.size - 4);
    return textAt(this.view, this.at + 4, this.int());
  }
}

interface DatEntity extends Entity {
  onRoad: NonNullable<Entity["onRoad"]>;
  type: number;
  category: number;
  drawn: boolean;
  deleted: boolean;
  /** The kinds of light that are on or flashing. */
  lights: Set<number>;
}

/** The state accumulated from the packets so far. Only changes are written, so each value holds until the next. */
export class DatState {
  private readonly byId = new Map<number, DatEntity>();
  /** Each signal's lamp modes, from the top lamp down. */
  private readonly lamps = new Map<number, number[]>();
  private selected: DatEntity | undefined;
  signals: SignalStates | undefined;
  /** The storyboard events that have started, until a frame takes them. */
  readonly started: RunEvent[] = [];

  get entities(): Entity[] {
    return [...this.byId.values()].filter(({ drawn, deleted }) => drawn && !deleted);
  }

  apply(packet: Packet): void {
    if (packet.id === PACKET.entity) this.select(packet.int());
    else if (packet.id === PACKET.lamp) this.setLamp(packet.int(0), packet.int(2), packet.int(3));
    else if (packet.id === PACKET.storyboard)
      for (const [, text] of packet.text().matchAll(EVENT_STARTS)) this.started.push({ kind: "story", text });
    else if (this.selected && !this.move(this.selected, packet)) this.redescribe(this.selected, packet);
  }

  private select(id: number): void {
    this.selected = this.byId.get(id) ?? {
      ...{ name: String(id), type: 0, category: 0, drawn: true, deleted: false, lights: new Set() },
      ...{ pose: [Number.NaN], speed: Number.NaN, steering: Number.NaN, flags: 0, onRoad: {} },
    };
    this.byId.set(id, this.selected);
  }

  private setLamp(signal: number, index: number, mode: number): void {
    if (index < 0 || index >= MAX_LAMPS) return;
    const modes = this.lamps.get(signal) ?? [];
    this.lamps.set(signal, modes);
    modes[index] = mode;
    // The file has no colours. A lone lamp could have any, and so stays dark.
    const [red, middle, bottom] = modes;
    const head =
      modes.length > 2 ? { red, amber: middle, green: bottom } : modes.length > 1 ? { red, green: middle } : {};
    this.signals = { ...this.signals, [signal]: signalLetter(head) };
  }

  /** False if the packet is not about the entity's state. */
  private move(entity: DatEntity, packet: Packet): boolean {
    switch (packet.id) {
      case PACKET.pose:
        entity.pose = packet.floats(6);
        // An entity that comes back is written again in full, with or without an `added` packet.
        entity.deleted = false;
        return true;
      case PACKET.road:
      case PACKET.lane:
        entity.onRoad[packet.id === PACKET.road ? "road" : "lane"] = packet.int();
        return true;
      case PACKET.s:
      case PACKET.t:
        entity.onRoad[packet.id === PACKET.s ? "s" : "t"] = packet.floats(1, decimalOf)[0];
        return true;
      case PACKET.speed:
        entity.speed = packet.floats(1)[0]!;
        return true;
      case PACKET.wheelAngle:
        entity.steering = packet.floats(1)[0]!;
        return true;
      case PACKET.visibility:
        entity.drawn = isDrawn(packet.int());
        return true;
      case PACKET.deleted:
      case PACKET.added:
        entity.deleted = packet.id === PACKET.deleted;
        return true;
      case PACKET.light:
        if (packet.int(1) === LIGHT_ON || packet.int(1) === LIGHT_FLASHING) entity.lights.add(packet.int(0));
        else entity.lights.delete(packet.int(0));
        entity.flags = [...entity.lights].reduce((flags, light) => flags | (FLAGS_BY_LIGHT[light] ?? 0), 0);
        return true;
      default:
        return false;
    }
  }

  private redescribe(entity: DatEntity, packet: Packet): void {
    switch (packet.id) {
      case PACKET.type:
      case PACKET.category:
        entity[packet.id === PACKET.type ? "type" : "category"] = packet.int();
        entity.class = classOfCategory(entity.type, entity.category);
        break;
      case PACKET.controller:
        entity.ghost = packet.int() === GHOST_CONTROLLER;
        break;
      case PACKET.name:
        entity.name = packet.text() || entity.name;
        break;
      case PACKET.model:
        entity.model = packet.text();
        break;
      case PACKET.color:
        entity.color = /^#?([0-9a-f]{6})$/.exec(packet.text().toLowerCase())?.[1]?.padStart(7, "#");
        break;
      case PACKET.box: {
        const [x = 0, y = 0, z = 0, length = 0, width = 0, height = 0] = packet.floats(6, decimalOf);
        entity.box = { x, y, z, length, width, height };
        break;
      }
      default:
        return;
    }
    entity.description = undefined;
  }
}
