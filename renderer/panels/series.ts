import { useEffect, useRef, useState } from "preact/hooks";
import type { Series } from "../../src/api/index.js";
import { runSource } from "../session/host-link.js";
import { useSession } from "./controls.js";

export type Span = { start: number; end: number };

const ASK_EVERY_MS = 1000;

/** Asks the host when the span has changed, but seldom, and never twice at once. */
export function useSeries({ start: from, end: to }: Span, key?: string, attribute?: string): Series | undefined {
  const { opening, range, busy, internal } = useSession().state.value ?? {};
  const [answer, setAnswer] = useState<{ series: Series; subject: string }>();
  const subject = `${opening} ${Boolean(internal?.running)} ${key} ${attribute}`;
  const wanted = useRef({ subject, signature: "", body: { from, to, key, attribute } });
  const signature = `${subject} ${from} ${Math.min(to, range?.end ?? 0)}`;
  wanted.current = { subject, signature: busy ? "" : signature, body: { from, to, key, attribute } };
  useEffect(() => {
    let [asked, isWaiting] = ["", false];
    const ask = async () => {
      const now = wanted.current;
      if (isWaiting || !now.signature || now.signature === asked) return;
      [asked, isWaiting] = [now.signature, true];
      // A host that has stopped is told of elsewhere.
      const series = await runSource("POST series", { body: now.body }).catch(() => undefined);
      if (series) setAnswer({ series, subject: now.subject });
      isWaiting = false;
    };
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [subject]);
  return answer?.subject === subject ? answer.series : undefined;
}

/** In a box of 100 by 100. It breaks where a value is missing. */
export function pathOf(
  times: readonly number[],
  values: readonly (number | null)[],
  { start, end }: Span,
  top: number,
  bottom = 0,
): string {
  return values
    .map((value, at) => {
      if (value === null) return "";
      const x = (100 * (times[at]! - start)) / (end - start || 1);
      return `${(values[at - 1] ?? null) === null ? "M" : "L"}${x.toFixed(2)} ${(100 - (100 * (value - bottom)) / (top - bottom)).toFixed(1)}`;
    })
    .join("");
}

export const highest = (values: readonly (number | null)[]) => Math.max(0, ...values.map((value) => value ?? 0));
