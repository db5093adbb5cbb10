/** Calls `callback` once the signal is aborted: at once if it already is. Returns a function that cancels this. */
export function whenStopped(stop: AbortSignal, callback: () => void): () => void {
  if (stop.aborted) callback();
  else stop.addEventListener("abort", callback, { once: true });
  return () => stop.removeEventListener("abort", callback);
}

/** Waits for the work or the signal, whichever comes first. With no work, for the signal. */
export function untilStopped(work: Promise<void> | undefined, stop: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const removeListener = whenStopped(stop, () => resolve());
    work?.then(resolve, reject).finally(removeListener);
  });
}
