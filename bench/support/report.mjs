const shown = (value) =>
  Number(value.toPrecision(value >= 100 ? Math.floor(Math.log10(value)) + 1 : 2)).toLocaleString("en");

/** A failure is a result too: `work`'s number, or the reason why there is none. */
export const attempt = (work) => work().catch((error) => `failed: ${error.message}`);

/** One line of the table. `reach` bounds ours over the peer's, or with no peer ours alone. */
export function row(work, unit, ours, { beside = "", peer, atMost, atLeast } = {}) {
  const cell = (value) => (typeof value === "number" ? `${shown(value)} ${unit}`.trim() : (value ?? ""));
  const measure = peer === undefined ? ours : ours / peer;
  const times = peer === undefined ? "" : "×";
  const reach =
    atMost !== undefined ? `≤ ${shown(atMost)}${times}` : atLeast !== undefined ? `≥ ${shown(atLeast)}${times}` : "";
  const holds = typeof ours === "number" && !(measure > atMost) && !(measure < atLeast);
  const verdict = reach && (typeof peer === "string" && holds ? "no ratio" : holds ? "yes" : "**no**");
  const ratio = times && Number.isFinite(measure) ? `${Number(measure.toPrecision(3))}×` : "";
  console.log(`| ${[work, cell(ours), beside, cell(peer), ratio, reach, verdict].join(" | ")} |`);
}

export function header() {
  console.log("| work | ours | beside | its | ours ÷ its | reach | holds |\n|---|---|---|---|---|---|---|");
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
