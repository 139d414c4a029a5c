import { ATTENDEE_LABEL, DATE_LABEL, isFieldLabel, looksLikeName, recurringLabels } from './labels.ts';
import type { Shape } from './line-shapes.ts';
import { isInitials } from './people.ts';

const HEADER_LINES = 10;

export function usesNameplates(shapes: Shape[]): boolean {
  let [plates, labelled] = [0, 0];
  const texts = shapes.filter((shape) => shape.is === 'text').length;
  for (const shape of shapes) {
    if (shape.is === 'nameplate') plates++;
    if (shape.is === 'text' && shape.label && looksLikeName(shape.label)) labelled++;
  }
  // One "Lunch 12:30" in typed notes is no nameplate.
  return plates > 0 && plates >= labelled && (plates > 2 || texts <= plates * 3 + 3);
}

/** In a transcript every name-like label is a speaker. In typed notes it must recur, carry a time or be initials. */
export function speakerLabels(shapes: Shape[]): Set<string> {
  const all = shapes.map((shape) => (shape.is === 'text' ? shape.label : undefined));
  const recurring = recurringLabels(all);
  const counts = new Map<string, number>();
  let [texts, labelled] = [0, 0];
  let timed = false;
  for (const shape of shapes) {
    timed ||= shape.is === 'clock';
    if (shape.is !== 'text' || (shape.label && isFieldLabel(shape.label))) continue;
    texts++;
    if (!shape.label || !(recurring.has(shape.label) || looksLikeName(shape.label))) continue;
    labelled++;
    counts.set(
      shape.label,
      (counts.get(shape.label) ?? 0) + (timed || shape.time !== null || isInitials(shape.label) ? 2 : 1),
    );
  }
  // "Chair: Mina", once and above the date or attendees, is part of the header.
  const headerEnd = all
    .slice(0, HEADER_LINES)
    .findLastIndex((label = '') => DATE_LABEL.test(label) || ATTENDEE_LABEL.test(label));
  const inHeader = new Set(all.slice(0, headerEnd + 1));
  return new Set(
    [...counts]
      .filter(([label, count]) => count > 1 || (labelled * 2 >= texts && !inHeader.has(label)))
      .map(([label]) => label),
  );
}
