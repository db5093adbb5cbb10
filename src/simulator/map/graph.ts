/** The strongly connected components of a graph, by Kosaraju's two passes. `next` lists each node's successors. */
export function stronglyConnectedComponents(next: readonly (readonly number[])[]): number[][] {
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
  const visited = new Set<number>();
  return finished.reverse().flatMap((root) => (visited.has(root) ? [] : [reachableFrom([root], before, visited)]));
}

export function reversed(next: readonly (readonly number[])[]): number[][] {
  const before = next.map((): number[] => []);
  for (const [node, onward] of next.entries()) for (const other of onward) before[other]!.push(node);
  return before;
}

/** The nodes reachable from `from`, those included, without passing a `visited` one. They are added to `visited`. */
export function reachableFrom(
  from: readonly number[],
  next: readonly (readonly number[])[],
  visited = new Set<number>(),
): number[] {
  const found = [...from];
  for (const node of from) visited.add(node);
  for (const node of found) {
    for (const other of next[node]!) {
      if (!visited.has(other)) found.push(other);
      visited.add(other);
    }
  }
  return found;
}
