import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { besideFile } from "../files/index.js";
import { InputError } from "../frame/index.js";
import { suppliesHeights } from "../scene/index.js";
import { Inputs, type Recording } from "./inputs.js";
import { givenRoadOf } from "./placement.js";

const passOver = (error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error));

/** The files that a recording's header names. Its writer ran elsewhere, so they are looked for near it too. */
export async function referencedBy({ source, reader }: Recording): Promise<Inputs> {
  const referenced = new Inputs();
  const names = reader.references?.(source.head) ?? [];
  // An OSI trace or dat2csv's table names no road, but often shares its name with one.
  if (reader.roadFormat === "opendrive" && !names[0]) names.push(`${source.stem}.xodr`);
  for (const named of names) {
    const name = named.split(/[\\/]/).at(-1)!;
    const places = [named, name, join("..", "xodr", name), join("..", named), join("..", name)].map((path) =>
      besideFile(source.path, path),
    );
    const found = [...places, named, besideFile(source.path, join("..", "xosc", name))].find(existsSync);
    // A header may name anything. Only what turns out to be a road or to hold types is used.
    if (found) await referenced.add(found).catch(passOver);
  }
  for (const map of (reader.mapsBeside?.(resolve(source.path)) ?? []).map((name) => besideFile(source.path, name)))
    if (existsSync(map)) await referenced.add(map).catch(passOver);
  if (referenced.openScenarios.length > 0) await referenced.takeFromConfigs(() => {}, source.path).catch(passOver);
  return referenced;
}

/** SUMO's route and additional files for a recording: those that its header names, and those that were given. */
export async function sumoExtrasOf(recording: Recording, inputs: Inputs): Promise<string[]> {
  return [...new Set([...(await referencedBy(recording)).sumoExtras, ...inputs.sumoExtras])];
}

/** The road whose coordinates a recording is in: one of its own kind, or else the user's. */
export const ownRoadAmong = ({ reader }: Recording, inputs: Inputs, referenced: Inputs) =>
  [...inputs.roads, ...referenced.roads].find(({ format }) => format === reader.roadFormat) ??
  inputs.roads[0] ??
  (reader.mapsBeside && referenced.roads[0]);

/** With no road given, the OpenDRIVE road that one of several recordings names is drawn for them all. */
export async function namedOpenDrive(inputs: Inputs): Promise<string | undefined> {
  for (const recording of inputs.roads.length === 0 && inputs.recordings.length > 1 ? inputs.recordings : []) {
    const own = ownRoadAmong(recording, inputs, await referencedBy(recording));
    if (own?.format === "opendrive") return own.path;
  }
  return undefined;
}

/** Whether the road changes where a recording's vehicles are drawn, as far as is known before it is read. */
export async function isMovedByRoad(recording: Recording, inputs: Inputs): Promise<boolean> {
  const own = ownRoadAmong(recording, inputs, await referencedBy(recording));
  const drawn = givenRoadOf(inputs) ?? own;
  return own?.path !== drawn?.path || suppliesHeights(drawn?.format);
}
