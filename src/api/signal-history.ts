/** A signal's recorded states over a span of the scene's clock, in seconds. */
export interface SignalHistory {
  /** The span that was asked for, within the run. */
  from: number;
  to: number;
  /** Each holds until the next. The first is at `from`, and a state of "" is not known. */
  changes: { time: number; state: string }[];
}
