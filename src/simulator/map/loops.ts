/** The strongly connected components of a graph, by Kosaraju's two passes. `next` lists each node's successors. */
export function loopsOf(next: readonly (readonly number[])[]): number[][] {
  const finished: number[] = [];
  const tried = new Int32Array(next.length).fill(-1);
  for (let root = 0; root < next.length; root++) {
    const path = tried[root]! < 0 ? [root] : [];
    for (let node = path.at(-1); node !== undefined; node = path.at(-1)) {
      const onward = next[node]![++tried[node]!];
      if (onward === undefined) finished.push(path.pop()!);
      else if (tried[onward]! < 0) path.push(onward);
    }
  }
  const before = reversed(next);
  const taken = new Set<number>();
  return finished.reverse().flatMap((root) => (taken.has(root) ? [] : [reach([root], before, taken)]));
}

export function reversed(next: readonly (readonly number[])[]): number[][] {
  const before = next.map((): number[] => []);
  for (const [node, onward] of next.entries()) for (const other of onward) before[other]!.push(node);
  return before;
}

/** The nodes that can be reached from some, those included, without passing one that is `taken`. They become so. */
export function reach(
  from: readonly number[],
  next: readonly (readonly number[])[],
  taken = new Set<number>(),
): number[] {
  const found = [...from];
  for (const node of from) taken.add(node);
  for (const node of found) {
    for (const other of next[node]!) {
      if (!taken.has(other)) found.push(other);
      taken.add(other);
    }
  }
  return found;
}
