export const COMPARE_MODES = ["overlay", "split", "difference"] as const;
export type CompareMode = (typeof COMPARE_MODES)[number];

/** What one file or one player gave to a run: one side of a comparison. */
export interface Side {
  /** Its file, or else its controller. */
  label: string;
  controllers: string[];
}

export interface SuppliedSide extends Side {
  /** The formats of the files that add to it, such as SUMO's collision file. */
  supplements?: string[];
}
