import { firstSpeech, readDialogue } from '../dialogue.ts';
import { readHeader } from '../header.ts';
import { isFieldLabel, shareOf, startsInLowerCase } from '../labels.ts';
import { shapeOf } from '../line-shapes.ts';
import { Roster } from '../people.ts';
import type { Reader } from '../source.ts';

/** "[mina] I can take that." */
const REMARK = /^\[(\p{L}[^[\]]{0,40})\]:? +(.+)$/u;
/** Gemini lists tasks as "- [ ] [Mina Okafor] Send it", which nobody said. */
const CHECKBOX = /^\s*[-*] \[[ xX]\]/;

/** Notes in which each remark opens with a name in square brackets, as W3C groups keep them. */
export const bracketedRemarks: Reader = ({ plain, lines }) => {
  if (!plain.some(({ text }) => REMARK.test(text))) return undefined;
  const labelled = plain.map(shapeOf);
  const shapes = labelled.map((shape, index) => {
    const [, label, rest] = REMARK.exec(shape.text) ?? [];
    const isRemark = label && !shape.heading && !isFieldLabel(label) && !CHECKBOX.test(lines[index] ?? '');
    return isRemark ? { ...shape, label, rest } : { ...shape, label: undefined };
  });
  const header = readHeader(plain, firstSpeech(shapes));
  const roster = new Roster(header);
  const names = shapes.flatMap(({ label }) => label ?? []);
  const byColon = labelled.filter(({ label }, index) => label && !shapes[index]?.label && roster.knows(label));
  const listed = header.names.map((name) => name.toLowerCase());
  // Gemini's tasks open with a full name. A scribe writes "[mina]", "[Mina]", or "[tim]" for Timothy.
  const isListed = (name: string): boolean =>
    startsInLowerCase(name)
      ? roster.knows(name) || (name.length > 2 && listed.some((each) => each.startsWith(name)))
      : roster.knows(name) && !name.includes(' ') && !header.names.includes(name);
  const areListed = shareOf(names, isListed) >= 0.5;
  const fillsNote =
    names.length > 1 && names.length * 2 >= shapes.filter(({ text }) => text).length - header.indexes.size;
  return (areListed || fillsNote) && names.length > byColon.length ? readDialogue(plain, shapes, header) : undefined;
};
