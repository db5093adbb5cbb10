/** NaN of none. */
export const median = (values: readonly number[]): number =>
  Float64Array.from(values).sort()[values.length >> 1] ?? Number.NaN;

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));
