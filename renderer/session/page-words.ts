const IMPORT = "See Import settings";
/** What one does in the page in place of each flag. */
const IN_THE_PAGE: Record<string, string> = {
  ...{
    columns: IMPORT,
    rate: IMPORT,
    anchor: IMPORT,
    angles: IMPORT,
    coordinates: IMPORT,
    origin: IMPORT,
    drape: IMPORT,
  },
  net: "Add the road's file to the run",
  types: "Add the file that has the types to the run",
  route: "Pick a route",
  follow: "Select a vehicle",
  run: "Go to another run's time to see it",
  "live-cap": "",
};
const FLAG = new RegExp(`(?<=\\s)--(${Object.keys(IN_THE_PAGE).join("|")})(?![\\w.-])`, "g");

/** A message ends in its advice for the command line. The page gives its own in place of that, and none inside `shown`. */
export function inPageWords(text: string, shown?: "import"): string {
  const flags = [...text.matchAll(FLAG)];
  if (!flags[0]) return text;
  const before = text.slice(0, flags[0].index);
  const cause = before.slice(0, Math.max(0, ...[". ", "; ", ": give", ", as "].map((end) => before.lastIndexOf(end))));
  const advice = flags.map(([, name]) => IN_THE_PAGE[name!]).filter((one) => !(shown && one === IMPORT));
  return [cause, ...new Set(advice)].filter(Boolean).join(". ");
}

export const pointsToImport = (text: string): boolean => inPageWords(text).includes(IMPORT);
