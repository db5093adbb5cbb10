/** Strokes on a grid of 20 by 20. */
const PATHS = {
  open: "M2.5 15.5v-11h5l2 2h6v2.5M2.5 15.5l2.5-6.5h13l-2.5 6.5z",
  home: "M3 9.5l7-6 7 6M5 8v8.5h3.5v-5h3v5H15V8",
  broker: "M10 15.5v.1M7 12.5a4.3 4.3 0 0 1 6 0M4.7 9.7a7.6 7.6 0 0 1 10.6 0M2.5 7a10.8 10.8 0 0 1 15 0",
  notices: "M3.5 4.5h13v9h-7l-3.5 3v-3H3.5zM6.5 7.7h7M6.5 10.3h4",
  search: "M13 13l4 4M14.5 9a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0z",
  columns: "M3 4.5h14v11H3zM3 8h14M7.7 4.5v11M12.3 4.5v11",
  add: "M10 4v12M4 10h12",
  save: "M10 3v9.5M6 9l4 4 4-4M3.5 16.5h13",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M6 4.5h1.5v11H6zM12.5 4.5H14v11h-1.5z",
  back: "M5.5 5v10M14.5 5.5v9L8 10z",
  forward: "M14.5 5v10M5.5 5.5v9L12 10z",
  frame: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  copy: "M7.5 7.5h9v9h-9zM4.5 12.5h-1v-9h9v1",
  done: "M4.5 10.5l3.5 3.5 7.5-8",
  help: "M7 7.5a3 3 0 1 1 4.4 2.6c-.9.5-1.4 1-1.4 2.2M10 15.5v.1",
};
const FILLED: readonly IconName[] = ["play", "pause", "back", "forward"];
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} fill={FILLED.includes(name) ? "currentColor" : "none"} />
    </svg>
  );
}
