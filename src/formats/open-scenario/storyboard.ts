import { descendants, type XmlElement } from "../../text/index.js";
import { attributeOf, type Parameters } from "./parameters.js";

/** What a scenario's storyboard may do, as far as that can be determined without running it. */
export interface Storyboard {
  /** The entities that it hides. */
  hidden: Set<string>;
  /** The entities that it moves, adds or deletes after the start. */
  changed: Set<string>;
  /** The latest time that its stop trigger names, in seconds. */
  stopTimeS: number | undefined;
}

export function readStoryboard(root: XmlElement, parameters: Parameters): Storyboard {
  const namesOf = (elements: XmlElement[]) =>
    elements.flatMap((one) => attributeOf(one, "entityRef", parameters) ?? []);
  const actorsOf = (group: XmlElement) =>
    namesOf(group.name === "Private" ? [group] : group.all("Actors", "EntityRef"));
  const hides = (group: XmlElement) =>
    descendants(group, "VisibilityAction").some((action) => attributeOf(action, "graphics", parameters) === "false");
  const groups = root.all("Storyboard", "Story", "Act", "ManeuverGroup");
  const initial = root.all("Storyboard", "Init", "Actions", "Private");
  // A manoeuvre from a catalogue may hold any action.
  const moves = (group: XmlElement) => group.first("CatalogReference") ?? descendants(group, "PrivateAction")[0];
  const stopTimes = root
    .all("Storyboard", "StopTrigger")
    .flatMap((trigger) => descendants(trigger, "SimulationTimeCondition"))
    .map((condition) => Number(attributeOf(condition, "value", parameters)))
    .filter(Number.isFinite);
  return {
    hidden: new Set([...initial, ...groups].filter(hides).flatMap(actorsOf)),
    changed: new Set([
      ...groups.filter(moves).flatMap(actorsOf),
      ...namesOf(groups.flatMap((group) => descendants(group, "EntityAction"))),
    ]),
    stopTimeS: stopTimes.length > 0 ? Math.max(...stopTimes) : undefined,
  };
}
