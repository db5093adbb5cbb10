/** With no page, as under `--serve`, the simulators go on after this long. The first page then plays from the start. */
const PATIENCE_MS = { withoutPage: 8000, withPage: 60_000 };

/** Holds the simulators that the viewer starts at their first step, until a page shows it. */
export class FirstLook {
  /** The simulators have gone on, and no page has seen their start. */
  isMissed = false;
  /** A simulator waits for that now. */
  isHolding = false;
  private release = () => {};
  private readonly released = new Promise<void>((resolve) => {
    this.release = resolve;
  });
  private timer: NodeJS.Timeout | undefined;
  private isSeen = false;

  /** Settles when the simulator may take its second step. `isOnItsWay` tells whether a page is about to show it. */
  wait(isOnItsWay: () => boolean): Promise<void> {
    this.isHolding = !this.isSeen && !this.isMissed;
    const giveUp = () => {
      this.isHolding = false;
      this.isMissed = !this.isSeen;
      this.release();
    };
    this.timer ??= setTimeout(() => {
      if (isOnItsWay()) this.timer = setTimeout(giveUp, PATIENCE_MS.withPage).unref();
      else giveUp();
    }, PATIENCE_MS.withoutPage).unref();
    return this.released;
  }

  onSeen(): void {
    [this.isSeen, this.isMissed, this.isHolding] = [true, false, false];
    this.release();
  }
}
