/** Calls `act` once the signal is aborted: at once if it already is. Returns a function that calls that off. */
export function whenStopped(stop: AbortSignal, act: () => void): () => void {
  if (stop.aborted) act();
  else stop.addEventListener("abort", act, { once: true });
  return () => stop.removeEventListener("abort", act);
}

/** Waits for the work or the signal, whichever comes first. With no work, for the signal. */
export function untilStopped(work: Promise<void> | undefined, stop: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const callOff = whenStopped(stop, () => resolve());
    work?.then(resolve, reject).finally(callOff);
  });
}
