import { createFrame, type Frame, InputError, type ReadItem } from "../../frame/index.js";
import { Faults } from "../../text/index.js";
import { addEntity, type Entity, type EntityTypes, entityFault } from "./entity.js";

/** A ghost's head start is a few seconds. A clock that goes back further than this starts another episode. */
const LONGEST_HEAD_START_S = 60;

/** Builds frames from esmini's steps, whichever file they came in. */
export class EsminiSteps {
  readonly faults: Faults;
  private newest = Number.NEGATIVE_INFINITY;
  private count = 0;

  /** `noun` names what is skipped on a fault, in the plural. */
  constructor(
    private readonly controller: string,
    private readonly types: EntityTypes | undefined,
    noun: string,
  ) {
    this.faults = new Faults(noun);
  }

  /**
   * Undefined for a step that repeats earlier times: to restart a ghost, esmini turns its clock back and runs the ghost
   * alone until it has its head start again. `place` names the step in a warning.
   */
  frameOf(time: number, entities: readonly Entity[], place: string): Frame | undefined {
    const isReplayed = time <= this.newest && time > this.newest - LONGEST_HEAD_START_S;
    if (isReplayed && entities.some(({ ghost }) => ghost)) return undefined;
    this.newest = time;
    this.count++;
    const frame = createFrame(this.controller, time, true, entities.length || 1);
    const names = new Set<string>();
    for (const entity of entities) {
      const fault = names.has(entity.name) ? `"${entity.name}" stands twice in one step` : entityFault(entity);
      if (fault) this.faults.add(place, fault);
      else addEntity(frame, entity, this.types);
      names.add(entity.name);
    }
    return frame;
  }

  /** The warnings for a file that has been read. `fault` is what ended it early. */
  end(fault: string | undefined): ReadItem[] {
    if (this.count === 0) throw new InputError(fault ?? this.faults.first ?? "it holds no step");
    const message = `${fault}; it is read up to its last whole step`;
    return [...this.faults.warnings(), ...(fault ? [{ kind: "warning", message } as const] : [])];
  }
}

export const frameItems = (frames: readonly (Frame | undefined)[]): ReadItem[] =>
  frames.flatMap((frame) => (frame ? ({ kind: "frame", frame } as const) : []));
