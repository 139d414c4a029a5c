import {
  ATTENDEE_LABEL,
  DATE_LABEL,
  isFieldLabel,
  looksLikeName,
  recurringLabels,
  shareOf,
  startsInLowerCase,
} from './labels.ts';
import type { Shape } from './line-shapes.ts';
import { isInitials, type Roster } from './people.ts';
import { endsSentence } from './turns.ts';
import { exactly } from './words.ts';

const HEADER_LINES = 10;
const ROLE = exactly('roles');
/** "Temporal: enable by default #88" */
const NUMBERED_TOPIC = /#\d+$/;
const ONLY_A_LINK = /^<?https?:\/\/\S+$/;

/** "Presenter: Mina Okafor (MO)", as against "Chair: Thank you." */
export const namedInRole = ({ label = '', rest = '' }: Shape): boolean =>
  ROLE.test(label) && !endsSentence(rest) && rest.split(/,| and | & /).every((name) => looksLikeName(name.trim()));

export const isField = (shape: Shape): boolean => isFieldLabel(shape.label ?? '') || namedInRole(shape);

/** In a transcript every name-like label is a speaker. In typed notes it must recur, carry a time or be initials. */
export function likelySpeakers(shapes: Shape[]): Set<string> {
  const texts = shapes.filter((shape) => shape.text && !isField(shape) && !ONLY_A_LINK.test(shape.rest ?? ''));
  const recurring = recurringLabels(
    texts.map(({ label }) => label),
    3,
  );
  const allStamped = shareOf(texts, ({ label, time }) => label && time !== null) >= 0.8;
  const timed = shapes.some(({ text, time }) => !text && time !== null);
  const counts = new Map<string, number>();
  let labelled = 0;
  for (const { label, time } of texts) {
    if (!label || !(recurring.has(label) || looksLikeName(label) || (allStamped && time !== null))) continue;
    labelled++;
    counts.set(label, (counts.get(label) ?? 0) + (timed || time !== null || isInitials(label) ? 2 : 1));
  }
  // "Project: Falcon", once and above the date or attendees, is part of the header.
  const top = shapes.slice(0, HEADER_LINES).map(({ label = '' }) => label);
  const inHeader = new Set(
    top.slice(0, top.findLastIndex((label) => DATE_LABEL.test(label) || ATTENDEE_LABEL.test(label)) + 1),
  );
  const isDialogue = labelled * 2 >= texts.length;
  return new Set(
    [...counts].filter(([label, count]) => count > 1 || (isDialogue && !inHeader.has(label))).map(([label]) => label),
  );
}

/**
 * In an outline, remarks sit at their own depth. A name at that depth is a speaker, if only a guest who speaks once,
 * and the "doc:" that opens an agenda item is not.
 */
export function speakersAmong(shapes: Shape[], likely: Set<string>, roster: Roster): Set<string> {
  const filled = shapes.filter(({ text }) => text);
  const topics = new Set(
    filled.filter(({ text, indent }, at) => {
      const next = filled[at + 1];
      return NUMBERED_TOPIC.test(text) || (next?.bullet && next.indent > indent);
    }),
  );
  const labelled = shapes.filter((shape): shape is Shape & { label: string } => Boolean(shape.label));
  const listed = labelled.filter(({ label }) => roster.knows(label));
  const remarks =
    listed.length > 0 ? listed : labelled.filter(({ label }) => likely.has(label) && !startsInLowerCase(label));
  const depths = new Set(remarks.map(({ indent }) => indent));
  const isOutline = shareOf(remarks, ({ bullet }) => bullet) > 0.5;
  const capitalised = shareOf(remarks, ({ label }) => startsInLowerCase(label)) < 0.2;
  const deepest = [...depths].reduce((most, depth) => Math.max(most, depth), 0);
  const speaks = (shape: Shape & { label: string }): boolean => {
    const { label, rest = '', bullet, indent } = shape;
    if (roster.knows(label)) return true;
    if (!isOutline) return likely.has(label) && !(bullet && listed.length > 0);
    if (listed.length > 0 && indent < deepest && topics.has(shape)) return false;
    const isNested = indent > 0 && !topics.has(shape);
    if (startsInLowerCase(label) && capitalised && ((listed.length > 0 && !isNested) || !depths.has(indent)))
      return false;
    if (!bullet || !depths.has(indent)) return likely.has(label) && (listed.length === 0 || isInitials(label));
    return (
      likely.has(label) ||
      ((remarks.length > 1 || (listed.length > 0 && isNested)) &&
        looksLikeName(label) &&
        rest !== '' &&
        !ONLY_A_LINK.test(rest))
    );
  };
  return new Set(labelled.filter(speaks).map(({ label }) => label));
}
