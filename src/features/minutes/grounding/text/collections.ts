/** A list that is written as text, parted by white space. */
export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

export function maxBy<Item>(items: Iterable<Item>, score: (item: Item) => number): [Item | undefined, number] {
  let best: [Item | undefined, number] = [undefined, 0];
  for (const item of items) {
    const value = score(item);
    if (value > best[1] || !best[0]) best = [item, value];
  }
  return best;
}

export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}
