import { anyOf, exactly } from './words.ts';

export const ATTENDEE_LABEL = exactly('attendees');
export const DATE_LABEL = exactly('date');
export const TITLE_LABEL = exactly('title');
const FIELD_LABEL = exactly('attendees', 'date', 'title', 'fields', 'summary', 'transcript');
/** "Issue 1004", "PR #12", "TOP 2.1" */
const NUMBERED_LABEL = new RegExp(String.raw`^${anyOf('numbered')} ?#?\d[\d.]*$`, 'iu');

/** Whether these words introduce a field of a note. Before a colon they look like a speaker, but are not one. */
export const isFieldLabel = (label: string): boolean => FIELD_LABEL.test(label) || NUMBERED_LABEL.test(label);

export interface Labelled {
  label: string;
  rest: string;
}

/** Splits `label: text`. The colon of a clock time or of a URL does not count. */
export function splitLabel(text: string): Labelled | null {
  const match = /^([^:：]{1,100})(?:：|:(?!\/\/))/.exec(text);
  if (!match?.[1]) return null;
  const rest = text.slice(match[0].length);
  if (/\d$/.test(match[1]) && /^\d/.test(rest)) return null;
  return { label: match[1].trim(), rest: rest.trim() };
}

/** Someone who dialled in: "+1 415 555 0100", "+1415****100" */
const PHONE_NUMBER = /^\+\d[\d ()*-]{6,18}\d$/;
const PARTICLE = /^(?:de[lnr]?|d[ao]s?|di|du|van|von|zu|la|le|los|y|bin|al|el|ter|of|and)$/;

/** Whether a label could be a display name, such as `Mina | ops` or `Speaker 1`, and not half a sentence. */
export function looksLikeName(label: string): boolean {
  if (PHONE_NUMBER.test(label)) return true;
  const name = label.replace(/[(（[][^()（）[\]]*[)）\]]| \| .*/g, '').trim();
  if (name.length > 60 || !/^[\p{L}@]/u.test(name) || /[!?;"“。、，！？]/.test(name) || isFieldLabel(name))
    return false;
  const words = name.split(/\s+/).filter((word) => !PARTICLE.test(word));
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(name))
    return name.length <= 14 && words.length <= 3;
  const lower = words.filter((word) => /^\p{Ll}+$/u.test(word));
  return words.length <= 6 && (lower.length === 0 || (words.length <= 2 && startsInLowerCase(name)));
}

export const startsInLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

/** The labels that come `times` or more. People call themselves anything: `Mina - sales team`, or a phone number. */
export function recurringLabels(labels: (string | undefined)[], times: number): Set<string> {
  const counts = new Map<string, number>();
  for (const label of labels) if (label) counts.set(label, (counts.get(label) ?? 0) + 1);
  return new Set(
    [...counts]
      .filter(([label, count]) => count >= times && !isFieldLabel(label) && /^[^"]*[\p{L}\p{N}]/u.test(label))
      .map(([label]) => label),
  );
}

/** The part of a list, from 0 to 1, that passes a test. */
export const shareOf = <Item>(items: Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / Math.max(items.length, 1);
