/**
 * One step's work on every vehicle. A pass is a closure over the columns that it uses: V8 then compiles their addresses
 * and lengths in as constants, where it would look them up at each access.
 */
export type Pass = (dtS: number) => void;
