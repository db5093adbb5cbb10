import { STANDING_TIME } from "../../api/index.js";
import type { AttributeValue } from "../../frame/index.js";
import { HALTING } from "../measures/traffic.js";
import type { PlotInput } from "./plot.js";
import { Pair, type Spacing, spacingToLeader } from "./spacing.js";
import type { Sample, Track } from "./vehicle-fold.js";

export const SPACING_VALUES = ["gap", "headway", "ttc"] as const;
/** What every vehicle has beside its attributes. These names win over an attribute's. */
export const OWN_VALUES = ["speed", "acceleration", ...SPACING_VALUES] as const;

export const isSpacing = (name: string): name is (typeof SPACING_VALUES)[number] =>
  SPACING_VALUES.some((one) => one === name);

/** A value for each of a track's samples, in metres and seconds. */
export type Column = (AttributeValue | undefined)[];

const given = (value: number) => (Number.isFinite(value) ? value : undefined);

function accelerationsOf(samples: readonly Sample[]): Column {
  return samples.map(({ acceleration, speed, time, followsGap }, at) => {
    const before = followsGap ? undefined : samples[at - 1];
    return given(acceleration) ?? (before && given((speed - before.speed) / (time - before.time)));
  });
}

function standingTimesOf(samples: readonly Sample[]): Column {
  let movedAt = samples[0]!.time;
  return samples.map(({ speed, time }) => {
    if (speed >= HALTING) movedAt = time;
    return time - movedAt;
  });
}

/** One vehicle's values, and where one of them is a spacing, whom each sample's is to. */
export async function valuesOf(
  track: Track,
  names: readonly string[],
  against: readonly Track[] | undefined,
  input: PlotInput,
) {
  const { samples, fold } = track;
  const pairs = against?.map((other) => new Pair(track, other));
  const spacings: (Spacing | undefined)[] = [];
  for (const sample of names.some(isSpacing) ? samples.slice() : []) {
    spacings.push(
      pairs ? pairs.map((pair) => pair.spacingAt(sample)).find(({ other }) => other) : spacingToLeader(track, sample),
    );
    await input.breathe();
  }
  const columns = names.map((name): Column => {
    if (isSpacing(name)) return spacings.map((spacing) => spacing && given(spacing[name]));
    if (name === "speed") return samples.map(({ speed }) => given(speed));
    if (name === "acceleration") return accelerationsOf(samples);
    if (name === STANDING_TIME && !fold.attributeKinds.has(name)) return standingTimesOf(samples);
    const at = fold.needs.attributes.indexOf(name);
    return samples.map(({ attributes }) => attributes[at]);
  });
  return { columns, others: spacings.map((spacing) => spacing?.other ?? "") };
}
