import { useLayoutEffect, useRef, useState } from "preact/hooks";

export const ROW_PX = 26;
const SPARE_ROWS = 4;

/** For a list of any length: which rows to put in the page, and the room that the others would take. */
export function useRowWindow(count: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ top, height }, setPlace] = useState({ top: 0, height: 400 });
  const measure = () => {
    if (scroller.current) setPlace({ top: scroller.current.scrollTop, height: scroller.current.clientHeight });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  const end = Math.min(count, Math.ceil((top + height) / ROW_PX) + SPARE_ROWS);
  const first = Math.max(0, end - Math.ceil(height / ROW_PX) - 2 * SPARE_ROWS);
  return {
    first,
    end,
    scrollerProps: { ref: scroller, onScroll: measure, class: "rows" },
    style: { marginBottom: `${(count - end) * ROW_PX}px`, "--above": `${first * ROW_PX}px` },
    /** Scrolls no further than it must. The header covers one row's height. */
    reveal(index: number): void {
      const element = scroller.current;
      if (!element || index < 0) return;
      element.scrollTop = Math.min(
        index * ROW_PX,
        Math.max(element.scrollTop, (index + 2) * ROW_PX - element.clientHeight),
      );
      measure();
    },
  };
}
