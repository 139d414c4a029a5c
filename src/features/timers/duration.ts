const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

/** The two largest units, as in "1 h 5 min". */
export function describeDuration(seconds: number): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  if (largest < 0) return '0 s';
  let left = seconds;
  return UNITS.slice(largest, largest + 2)
    .flatMap(([name, size]) => {
      const count = Math.floor(left / size);
      left %= size;
      return count ? [`${count} ${name}`] : [];
    })
    .join(' ');
}
