/** Numbers in [0, 1). One seed gives one sequence. */
export type Random = () => number;

/** A Weyl sequence through a 32-bit mixing function. */
export function seededRandom(seed: number): Random {
  const state = Int32Array.of(Math.imul(seed, 0x2c1b3c6d));
  return () => {
    state[0]! += 0x9e3779b9;
    let bits = state[0]!;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Returns a function that draws an item with a chance in proportion to its weight. */
export function weightedSampler<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
): (random: Random) => Item {
  let total = 0;
  const ends = items.map((item) => {
    total += weightOf(item);
    return total;
  });
  return (random) => {
    const ticket = random() * total;
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle]! <= ticket) low = middle + 1;
      else high = middle;
    }
    return items[low]!;
  };
}
