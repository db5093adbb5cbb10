import type { Ending } from "../files/index.js";
import { decodeHead, xmlRootOf } from "../text/index.js";
import { isMcap, MAGIC } from "./mcap/layout.js";

/** Gives the test of how a recording with these first bytes stops, from its last ones. */
export function endingOf(head: Uint8Array): (tail: Buffer) => Ending {
  if (isMcap(head)) {
    // A file that has only just begun ends with its opening magic.
    return (tail) => (tail.length > MAGIC.length && MAGIC.equals(tail.subarray(-MAGIC.length)) ? "closed" : "open");
  }
  const text = decodeHead(head);
  const root = xmlRootOf(text);
  // Without its zeros, UTF-16 reads as ASCII.
  const lastOf = (tail: Buffer) => tail.toString("latin1").replaceAll("\u0000", "");
  if (root) return (tail) => (lastOf(tail).includes(`</${root}>`) ? "closed" : "open");
  if (text.includes("\u0000")) return () => "open";
  return (tail) => (/[\r\n]$/.test(lastOf(tail)) ? "whole" : "open");
}
