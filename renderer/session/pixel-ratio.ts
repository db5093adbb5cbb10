/** Calls back each time `devicePixelRatio` changes. A move to another screen does that, and resizes nothing. */
export function watchPixelRatio(onChange: () => void): void {
  const changed = () => {
    watchPixelRatio(onChange);
    onChange();
  };
  // A query holds for one ratio only, so each change needs a new one.
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}
