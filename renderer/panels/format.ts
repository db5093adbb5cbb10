/** Seconds, as the simulators print them. A Unix time is shown as the time of day in UTC. */
export function formatTime(seconds: number): string {
  if (seconds > 1e9) return `${new Date(seconds * 1000).toISOString().slice(11, 22)} UTC`;
  return `${seconds.toFixed(2)} s`;
}

export const formatCount = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const formatBytes = (bytes: number): string =>
  bytes >= 1e9 ? `${Number((bytes / 1e9).toFixed(1))} GB` : `${Math.round(bytes / 1e6)} MB`;

/** The host's messages begin in lower case, as they do in a terminal. A file's name or a topic stays as it is. */
export const asSentence = (text: string): string =>
  text.replace(/^(a|the|lost|started|connected|using|this|cannot) /, (word) => word[0]!.toUpperCase() + word.slice(1));
