const shown = (value) =>
  Number(value.toPrecision(value >= 100 ? Math.floor(Math.log10(value)) + 1 : 2)).toLocaleString("en");

/** Returns the result of `work`, or the reason why it failed. */
export const attempt = (work) => work().catch((error) => `failed: ${error.message}`);

/**
 * Prints one row of the table. The target bounds the ratio of Roadstage to the peer or, with no peer, Roadstage's own
 * figure.
 */
export function row(work, unit, measured, { comparedWith = "", peer, atMost, atLeast } = {}) {
  const cell = (value) => (typeof value === "number" ? `${shown(value)} ${unit}`.trim() : (value ?? ""));
  const bounded = peer === undefined ? measured : measured / peer;
  const times = peer === undefined ? "" : "×";
  const target =
    atMost !== undefined
      ? `≤ ${atMost < 100 ? Number(atMost.toPrecision(3)) : shown(atMost)}${times}`
      : atLeast !== undefined
        ? `≥ ${shown(atLeast)}${times}`
        : "";
  const isMet = typeof measured === "number" && !(bounded > atMost) && !(bounded < atLeast);
  const verdict = target && (typeof peer === "string" && isMet ? "no ratio" : isMet ? "yes" : "**no**");
  const ratio = times && Number.isFinite(bounded) ? `${Number(bounded.toPrecision(3))}×` : "";
  console.log(`| ${[work, cell(measured), comparedWith, cell(peer), ratio, target, verdict].join(" | ")} |`);
}

export function header() {
  console.log(
    "| benchmark | Roadstage | compared with | its result | ratio | target | met |\n|---|---|---|---|---|---|---|",
  );
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs each in turn, three times over, and keeps each one's quickest result. A machine's speed drifts too much for one run to tell. */
export async function bestOfThree(runs) {
  const best = {};
  for (let round = 0; round < 3; round++) {
    for (const [name, run] of Object.entries(runs)) {
      const result = await run();
      if (!(best[name]?.seconds < result.seconds)) best[name] = result;
    }
  }
  return best;
}
