import { AppError } from '../../../core/errors.ts';
import { outline, parseMarkdown, type Section } from './markdown.ts';
import { headingKey, sectionRole } from './vocabulary.ts';

/** The sections that a template asks for. */
export function readTemplate(template: string): Section[] {
  const { sections } = outline(parseMarkdown(template));
  const keys = sections.map((section) => headingKey(section.heading));
  const twice = sections.find((section, index) => keys.indexOf(headingKey(section.heading)) < index);
  if (sections.length > 0 && !twice) return sections;
  throw new AppError(
    'invalid_template',
    twice ? `"${twice.heading}" repeats an earlier section.` : 'The template has no sections.',
    { fix: 'Start with "# Title" and give each section one "## Heading" line.' },
  );
}

/** The template that minutes without a recorded one are taken to follow: their own headings. */
export function headingsAsTemplate(minutes: string): Section[] {
  return outline(parseMarkdown(minutes)).sections.map((section) => ({ ...section, body: [] }));
}

interface Match {
  model: Section;
  section: Section | undefined;
  /** A second section under the very same heading. */
  again: Section | undefined;
}

/** Finds each wanted section by its heading, or else by another name for it that no other section has claimed. */
export function matchSections(wanted: Section[], sections: Section[]): Match[] {
  const headed = ({ heading }: Section): Section[] =>
    sections.filter((section) => headingKey(section.heading) === headingKey(heading));
  const claimed = new Set(wanted.flatMap(headed));
  return wanted.map((model) => {
    const role = sectionRole(model.heading);
    const found =
      headed(model)[0] ?? sections.find((other) => role && !claimed.has(other) && sectionRole(other.heading) === role);
    const [section, again] = found ? headed(found) : [];
    if (section) claimed.add(section);
    return { model, section, again };
  });
}
