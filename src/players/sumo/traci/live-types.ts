import { CARRIAGE_KEYS, describeSumo, type SumoKind, type SumoType, sumoColor } from "../../../formats/index.js";
import type { VehicleDescription } from "../../../frame/index.js";
import type { Question, TraciConnection } from "./connection.js";
import { DOMAIN, typedString, VARIABLE } from "./wire.js";

const VARIABLES = [
  VARIABLE.vClass,
  VARIABLE.guiShape,
  VARIABLE.length,
  VARIABLE.width,
  VARIABLE.height,
  VARIABLE.color,
];
/** A script can change a type at any time, and no subscription reports it. So each step asks about a few again. */
const REFRESHED_PER_STEP = 16;

interface KnownType {
  type: SumoType | undefined;
  json: string;
  /** By the vehicle's own colour as 0xrrggbb; a person's key is negative. */
  descriptions: Map<number, VehicleDescription>;
}

/** The vTypes of a running SUMO. */
export class LiveTypes {
  /** The least recently refreshed comes first. */
  private readonly known = new Map<string, KnownType>();

  constructor(private readonly connection: TraciConnection) {}

  async refresh(inUse: ReadonlySet<string>): Promise<void> {
    // SUMO deletes a type that was changed for one vehicle when that vehicle leaves.
    for (const id of this.known.keys()) if (!inUse.has(id)) this.known.delete(id);
    const ids = [
      ...[...inUse].filter((id) => !this.known.has(id)),
      ...[...this.known.keys()].slice(0, REFRESHED_PER_STEP),
    ];
    const questions = ids.flatMap((id): Question[] => [
      ...VARIABLES.map((variable) => ({ domain: DOMAIN.vehicleType, variable, id })),
      ...CARRIAGE_KEYS.map((parameter) => ({
        domain: DOMAIN.vehicleType,
        variable: VARIABLE.parameter,
        id,
        argument: typedString(parameter),
      })),
    ]);
    const values = await this.connection.ask(questions);
    for (const id of ids) {
      const [vClass, guiShape, length, width, height, color, ...carriages] = values.splice(
        0,
        questions.length / ids.length,
      );
      const [red = 255, green = 255, blue = 0] = Array.isArray(color) ? color.map(Number) : [];
      const type: SumoType | undefined =
        typeof vClass !== "string"
          ? this.known.get(id)?.type
          : {
              vClass,
              guiShape: String(guiShape),
              length: Number(length),
              width: Number(width),
              height: Number(height),
              color: sumoColor(red, green, blue),
              carriages: Object.fromEntries(
                CARRIAGE_KEYS.map((key, at) => [
                  key,
                  carriages[at] && Number(carriages[at]) >= 0 ? Number(carriages[at]) : undefined,
                ]),
              ),
            };
      const before = this.known.get(id);
      const json = JSON.stringify(type);
      this.known.delete(id);
      this.known.set(id, before && before.json === json ? before : { type, json, descriptions: new Map() });
    }
  }

  describe(kind: SumoKind, typeId: string, rgb: number): VehicleDescription {
    const { type, descriptions } = this.known.get(typeId)!;
    const key = kind === "vehicle" ? rgb : -1 - rgb;
    let description = descriptions.get(key);
    if (!description) {
      if (descriptions.size > 100_000) descriptions.clear();
      description = describeSumo(kind, typeId, type, sumoColor(rgb >> 16, (rgb >> 8) & 255, rgb & 255));
      descriptions.set(key, description);
    }
    return description;
  }
}
