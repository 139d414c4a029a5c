/** Shortens text to `limit`, as counted by `size`, without splitting a character, and marks the cut. */
export function clip(text: string, limit: number, size = (part: string): number => part.length): string {
  if (size(text) <= limit) return text;
  let room = limit - size('…');
  let kept = '';
  for (const character of text) {
    room -= size(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}
