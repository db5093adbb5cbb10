import type { HostState } from "../../src/api/index.js";

export const formatCount = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const formatBytes = (bytes: number): string =>
  bytes >= 1e9
    ? `${Number((bytes / 1e9).toFixed(1))} GB`
    : bytes >= 1e6
      ? `${Math.round(bytes / 1e6)} MB`
      : `${Math.ceil(bytes / 1e3)} kB`;

/** The host's messages begin in lower case, as they do in a terminal. A file's name or a topic stays as it is. */
export const asSentence = (text: string): string =>
  text.replace(
    /^(a|at|the|lost|started|connected|using|this|cannot|your|driving|other|there) /,
    (word) => word[0]!.toUpperCase() + word.slice(1),
  );

/** A player that gives no status counts as running, for as long as it sends. */
export const stateOf = ({ state = "running", silent }: HostState["players"][number]) =>
  silent && state === "running" ? "silent" : state;
