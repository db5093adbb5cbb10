import { type Frame, LIMITS, setAttribute } from "../../../frame/index.js";
import { parseNumber } from "../../../text/index.js";
import type { AttributeList } from "../attribute-list.js";
import type { TraciConnection } from "./connection.js";
import { bumperGap, LOOK_AHEAD } from "./leader.js";
import { attributeNumber, DOMAIN, getCommands, TYPE, typedString, VARIABLE } from "./wire.js";

/** Some of a frame's vehicles, or some of its persons: SUMO's id and the slot of each. */
export interface Members {
  domain: number;
  ids: string[];
  slots: number[];
}

const only = ({ domain, ids, slots }: Members, keeps: (index: number) => boolean): Members => ({
  domain,
  ids: ids.filter((_, index) => keeps(index)),
  slots: slots.filter((_, index) => keeps(index)),
});

/** Leaders and parameters. They are asked for after each step, since one refusal would void a whole subscription. */
export class PolledAttributes {
  /** The keys that SUMO has answered, and those that it has refused. */
  private readonly answered = new Set<string>();
  private readonly refused = new Set<string>();
  /** The keys that have had a value which is no number. They stay text. */
  private readonly textual = new Set<string>();

  constructor(
    private readonly connection: TraciConnection,
    private readonly list: AttributeList,
    private readonly notify: (message: string) => void,
  ) {}

  get isEmpty(): boolean {
    return this.list.leader.length + this.list.parameters.length === 0;
  }

  async addTo(frame: Frame, vehicles: Members, persons: Members): Promise<void> {
    if (this.list.leader.length > 0 && !this.connection.isMesoscopic) await this.addLeaders(frame, vehicles);
    for (const key of this.list.parameters) {
      const device = /^device\.([^.]+)\./.exec(key)?.[1];
      await this.addParameter(frame, key, device ? await this.equipped(vehicles, device) : vehicles);
      if (!device) await this.addParameter(frame, key, persons);
    }
  }

  private async addLeaders(frame: Frame, { ids, slots }: Members): Promise<void> {
    if (ids.length === 0) return;
    const answer = await this.connection.send([
      getCommands(DOMAIN.vehicle, [VARIABLE.speed, VARIABLE.minGap], ids),
      getCommands(DOMAIN.vehicle, [VARIABLE.leader], ids, LOOK_AHEAD),
    ]);
    const speeds = new Map<string, number>();
    const minGaps = ids.map((id) => {
      speeds.set(id, Number(answer.result()));
      return Number(answer.result());
    });
    const set = (name: string, slot: number, value: number | string) =>
      this.list.leader.includes(name) && setAttribute(frame, name, slot, value);
    slots.forEach((slot, index) => {
      if (answer.variable() === undefined) return;
      answer.expect(TYPE.compound).int32();
      const leader = answer.expect(TYPE.string).string();
      const gapM = answer.expect(TYPE.double).double();
      if (leader === "") return;
      set("leaderID", slot, leader);
      set("leaderGap", slot, attributeNumber(bumperGap(gapM, minGaps[index]!)));
      set("leaderSpeed", slot, attributeNumber(speeds.get(leader) ?? Number.NaN));
    });
  }

  /** SUMO prints an error for each vehicle that is asked about a device which it lacks. */
  private async equipped(vehicles: Members, device: string): Promise<Members> {
    const values = await this.ask(vehicles, `has.${device}.device`);
    return only(vehicles, (index) => values[index] === "true");
  }

  private async addParameter(frame: Frame, key: string, members: Members): Promise<void> {
    const values = await this.ask(members, key);
    if (values.some((value) => value !== "" && !Number.isFinite(parseNumber(value)))) this.textual.add(key);
    const isText = this.textual.has(key);
    values.forEach((value, index) => {
      const typed = isText || value === "" ? value.slice(0, LIMITS.nameLength) : parseNumber(value);
      setAttribute(frame, key, members.slots[index]!, typed);
    });
  }

  /** One value for each, or none at all for a key that SUMO refuses. */
  private async ask({ domain, ids }: Members, key: string): Promise<string[]> {
    if (ids.length === 0 || this.refused.has(key)) return [];
    // A misspelt key is to cost one error in SUMO's output, and not one for each vehicle.
    if (ids.length > 1 && !this.answered.has(key)) await this.ask({ domain, ids: ids.slice(0, 1), slots: [] }, key);
    if (this.refused.has(key)) return [];
    const answer = await this.connection.send([getCommands(domain, [VARIABLE.parameter], ids, typedString(key))]);
    const values = ids.map(() => answer.result());
    if (values.every((value) => typeof value === "string")) {
      this.answered.add(key);
      return values;
    }
    this.refused.add(key);
    this.notify(`--attributes: SUMO refuses the parameter "${key}", so it is left out`);
    return [];
  }
}
