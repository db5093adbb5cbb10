import type { Session } from "./session.js";

export function download(href: string, name: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function downloadBlob(blob: Blob, name: string): void {
  const url = URL.createObjectURL(blob);
  download(url, name);
  // The browser may first ask where to save it.
  setTimeout(() => URL.revokeObjectURL(url), 600_000);
}

/** A file name for what is open, without an extension. */
export function stemOf(session: Session): string {
  return session.state.value?.title.split(/[.,]/)[0] || "run";
}
