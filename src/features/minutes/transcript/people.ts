import { foldText } from '../../../core/text.ts';
import type { Header } from './header.ts';
import type { Attendee } from './types.ts';

/** Ties the labels that a note uses, such as `MO` or `Mina`, to its attendee list. A label that fits two people fits nobody. */
export class Roster {
  readonly attendees: Attendee[];
  readonly #byLabel = new Map<string, Attendee | null>();

  constructor(header: Pick<Header, 'names' | 'givenInitials'>) {
    this.attendees = header.names.map((name) => ({ name, initials: [] }));
    const byName = new Map(this.attendees.map((attendee) => [attendee.name, attendee]));
    // Someone who is listed as HBH is not the HB whom the list forgot.
    const abbreviated = new Set(header.givenInitials.values());
    const guessedInitials = (name: string): string[] => (abbreviated.has(name) ? [] : initialsOf(name));
    // From the loosest kind of label to the most exact, so that the exact one wins.
    for (const labelsOf of [partsOf, guessedInitials, (name: string): string[] => [name]]) {
      const found = new Map<string, Attendee | null>();
      for (const attendee of this.attendees) {
        for (const label of new Set(labelsOf(attendee.name).map(foldText))) {
          found.set(label, found.has(label) ? null : attendee);
        }
      }
      for (const [label, attendee] of found) this.#byLabel.set(label, attendee);
    }
    for (const [initials, name] of header.givenInitials) {
      this.#byLabel.set(foldText(initials), byName.get(name) ?? null);
      this.nameFor(initials);
    }
  }

  knows(label: string): boolean {
    return this.#byLabel.has(foldText(label));
  }

  /** The attendee's full name, or the label itself. Remembers the initials that were used. */
  nameFor(label: string): string {
    const attendee = this.#byLabel.get(foldText(label));
    if (!attendee) return label;
    if (isInitials(label) && label !== attendee.name && !attendee.initials.includes(label))
      attendee.initials.push(label);
    return attendee.name;
  }
}

export function isInitials(label: string): boolean {
  return /^\p{L}{1,3}\p{Lu}$/u.test(label);
}

function initialsOf(name: string): string[] {
  const words = name.split(/\s+/);
  const spellings = [name.split(/[\s-]+/), words, words.toSpliced(1, words.length - 2)];
  return spellings.filter((parts) => parts.length > 1).map((parts) => parts.map((part) => part[0]).join(''));
}

function partsOf(name: string): string[] {
  const words = name.split(/\s+/);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  return words.length < 2 ? [] : [first, last, words.join(''), `${first} ${last[0]}`];
}
