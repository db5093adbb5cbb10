/** NaN of none. */
export const median = (values: readonly number[]): number =>
  Float64Array.from(values).sort()[values.length >> 1] ?? Number.NaN;

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

/** The same array if it has room for `length` numbers, or else a larger copy. */
export function withRoom<Numbers extends Float64Array | Int32Array>(numbers: Numbers, length: number): Numbers {
  if (length <= numbers.length) return numbers;
  const larger = new (numbers.constructor as new (length: number) => Numbers)(Math.ceil(1.3 * length));
  larger.set(numbers);
  return larger;
}
