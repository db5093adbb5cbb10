import { sumoName } from "../../formats/index.js";
import { LIMITS, type RunEvent } from "../../frame/index.js";
import { parseTime } from "../../text/index.js";

/** TraCI tells of collisions, and the end of a teleport is part of its event. */
const TOLD_OTHERWISE = /^Vehicle '.*?'(;? collision with| ends teleporting)|^Removing .*collision/;

/** The event of a line that SUMO has printed as a warning, and its time if it names one. */
export function eventOfWarning(line: string): { event: RunEvent; time: number | undefined } | undefined {
  const text = line.replace(/^Warning: /, "");
  if (TOLD_OTHERWISE.test(text)) return undefined;
  const time = parseTime(/\btime[= ](\d[\d:]*(?:\.\d+)?)/.exec(text)?.[1] ?? "");
  const names = [...text.matchAll(/\b(vehicle|person) '(.+?)'/gi)].flatMap(([, kind = "", id = ""]) =>
    id.length < LIMITS.nameLength / 2 ? sumoName(kind.toLowerCase() === "person" ? "person" : "vehicle", id) : [],
  );
  const cause = /^Teleporting \w+ '.+?';? (.*?),? (?:lane|from edge|time)\b/.exec(text)?.[1];
  const deceleration = Math.abs(Number(/performs emergency braking.*? decel=(-?\d+(?:\.\d+)?)/.exec(text)?.[1]));
  const vehicles = names.length > 0 ? names.slice(0, 2) : undefined;
  let event: RunEvent = { kind: "warning", text, vehicles };
  if (cause !== undefined) event = { kind: "teleport", text: cause, vehicles: vehicles?.slice(0, 1) };
  else if (deceleration > 0) event = { kind: "braking", text, vehicles, value: deceleration };
  return { event, time: Number.isNaN(time) ? undefined : time };
}
