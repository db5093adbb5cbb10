import { STANDING_TIME, WAIT_NAMES, type Wanted } from "../api/index.js";
import {
  type Attributes,
  attributesAt,
  copyAttributes,
  meansNone,
  type Scene,
  setAttribute,
  valueAt,
  wholeKey,
} from "../frame/index.js";
import type { Episode, Sample, StandingTimes } from "../timeline/index.js";

/** One episode's vehicles in a scene: from slot `first` on, each with the sample whose attributes hold. */
export interface SampledEpisode {
  episode: Episode;
  /** On its own clock. */
  time: number;
  first: number;
  samples: readonly Sample[];
}

/** Gives a scene the attributes that are wanted. With "all", they are just as their sources gave them. */
export function addAttributes(
  scene: Scene,
  episodes: readonly SampledEpisode[],
  wanted: Wanted,
  standingTimes: StandingTimes,
): void {
  const { attributes: names = [], vehicle } = wanted;
  scene.inspected = undefined;
  const selected = vehicle === undefined ? -1 : scene.names.indexOf(vehicle);
  let wholes = new Map<string, number>();
  for (const { episode, time, first, samples } of episodes) {
    if (names === "all")
      for (const [at, { frame, slot }] of samples.entries()) copyAttributes(frame, slot, scene, first + at);
    for (const name of names === "all" ? [] : names) {
      const derived = name === STANDING_TIME ? standingTimes.of(episode, time, samples) : [];
      for (const [at, { frame, slot }] of samples.entries()) {
        const value = valueAt(frame.attributes?.get(name), slot) ?? derived[at];
        if (!meansNone(name, value)) setAttribute(scene, name, first + at, value);
      }
    }
    const sample = samples[selected - first];
    if (sample)
      scene.inspected = {
        key: vehicle!,
        attributes: allOf(sample, () => standingTimes.of(episode, time, [sample])[0]),
      };
  }
  if (!scene.attributes) return;
  // A trailer or a carriage has those of its vehicle.
  for (let slot = episodes.reduce((sum, { samples }) => sum + samples.length, 0); slot < scene.count; slot++) {
    if (wholes.size === 0) wholes = new Map(scene.names.map((key, whole) => [key, whole]));
    copyAttributes(scene, wholes.get(wholeKey(scene.names[slot]!))!, scene, slot);
  }
}

function allOf({ frame, slot }: Sample, standingTime: () => number | undefined): Attributes {
  const given = Object.entries(attributesAt(frame, slot) ?? {}).filter(([name, value]) => !meansNone(name, value));
  const seconds = given.some(([name]) => WAIT_NAMES.some((wait) => wait === name)) ? undefined : standingTime();
  return Object.fromEntries(seconds === undefined ? given : [...given, [STANDING_TIME, seconds]]);
}
