import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { defaultTemplate, TEMPLATE_LANGUAGES } from '../../src/features/minutes/draft/default-templates.ts';
import { diffDrafts } from '../../src/features/minutes/draft/diff.ts';
import { parseMarkdown } from '../../src/features/minutes/draft/markdown.ts';
import { readTemplate } from '../../src/features/minutes/draft/template.ts';
import { readDraft } from '../../src/features/minutes/draft/validate.ts';

const DRAFT = readFileSync('assets/samples/planning.draft.md', 'utf8');
const read = (draft, template = defaultTemplate('en')) => readDraft(parseMarkdown(draft), readTemplate(template));
const codes = (draft, template?) => read(draft, template).errors.map((error) => error.code);
const withActions = (text) => DRAFT.replace(/\| Task[\s\S]*\|\n/, `${text}\n`);

it.each([
  ['nothing', DRAFT],
  ['heading case and colons', DRAFT.replace(/^## .*/gm, (line) => `${line.toUpperCase()}:`)],
  ['numbered, deeper headings', DRAFT.replace(/^## /gm, '### 1. ')],
  ['bold lines for headings', DRAFT.replace(/^## (.*)/gm, '**$1**')],
  ['CRLF and no blank lines', DRAFT.replace(/\n+/g, '\r\n')],
  ['a subheading and an extra section', `${DRAFT.replace('- Print', '### Printing\n- Print')}\n## Appendix\nMore.`],
  ['no actions', withActions('None.')],
  ['a table with no rows', withActions('| Task | Owner | Due |\n|-|-|-|')],
  ['other column names and order', withActions('| # | Who | Deadline | Action |\n|-|-|-|-|\n| 1 | TBD | TBD | Call |')],
])('passes a draft that differs by %s', (_name, draft) => expect(codes(draft)).toEqual([]));

it.each(TEMPLATE_LANGUAGES)('takes the %s headings for the default ones', (language) => {
  const filled = defaultTemplate(language)
    .replace(/^# .*/, '# Weekly')
    .replace(/^## .*/gm, '$&\n\nTBD');
  expect(codes(filled)).toEqual([]);
});

it.each([
  ['missing_title', DRAFT.replace(/^# .*/, '')],
  ['missing_section', DRAFT.replace('## Decisions', '')],
  ['empty_section', DRAFT.replace('2026-03-03', '')],
  ['duplicate_section', `${DRAFT}\n## decisions\n- More.`],
  ['missing_column', withActions('| Task | Owner |\n|-|-|\n| Call | Tom |')],
  ['empty_cell', withActions('| Task | Owner | Due |\n|-|-|-|\n| Call | | Friday |')],
  ['not_a_list', withActions('Tom calls the printer.')],
  ['fenced_draft', `\`\`\`markdown\n${DRAFT}\`\`\``],
])('reports %s', (code, draft) => expect(codes(draft)).toEqual([code]));

it("follows a user's own template", () => {
  const template = '# Title\n## Risks\n## Homework\n| Deliverable | Owner | Due |\n|-|-|-|';
  expect(codes(DRAFT, template)).toEqual(['missing_section', 'missing_section']);
  const own = read(
    '# Weekly\n## Risks\nNone\n## Homework\n| Deliverable | Owner | Due |\n|-|-|-|\n| Quote | Tom | TBD |',
    template,
  );
  expect(own).toMatchObject({ errors: [], actions: [{ task: 'Quote', owner: 'Tom', due: null }] });
  expect(() => readTemplate('Just words')).toThrow(/no sections/);
});

it('tells apart sections that share a role', () => {
  const template = '# Title\n## Attendees (internal)\n## Attendees (client)\n## Tasks\n## Next steps';
  const draft =
    '# Kickoff\n## Attendees (client)\nAda\n## Attendees (internal)\nTom\n## Tasks\n- Call\n## Next steps\n- Write';
  expect(read(draft, template)).toMatchObject({ errors: [], actions: [{ task: 'Call' }, { task: 'Write' }] });
  expect(read(draft.replace('## Attendees (internal)\nTom\n', ''), template).errors).toMatchObject([
    { message: 'The section "Attendees (internal)" is missing.' },
  ]);
  expect(() => readTemplate('# Title\n## Tasks\n## tasks')).toThrow(/repeats/);
});

it("does not take a template's guidance or example for content", () => {
  const template = '# Title\n## Summary\n_Two sentences._\n## Risks\nNone\n## Tasks\n- What – Name – date';
  const draft = template.replace('Title', 'Weekly');
  expect(codes(draft, template)).toEqual(['empty_section', 'empty_section']);
  expect(codes(`${draft.replace('_Two sentences._', 'We met.')}\n- Call – Tom – TBD`, template)).toEqual([
    'template_text',
  ]);
  expect(codes('# Weekly\n## Summary\n<!-- later -->\n## Risks\nNone\n## Tasks\nNone', template)).toEqual([
    'empty_section',
  ]);
});

it('refuses a flood of markup', () => expect(() => parseMarkdown('*a **b '.repeat(3_000))).toThrow(/emphasis marks/));

it('refuses absurd nesting', () => expect(() => parseMarkdown('>'.repeat(5_000))).toThrow(/too deeply/));

it('marks the changed words of a revision', () => {
  const changed = diffDrafts('a\n予算は120万円です\n', 'a\n予算は150万円です').flatMap((line) =>
    line.spans.filter((span) => span.changed),
  );
  expect(changed.map((span) => span.text)).toEqual(['120', '150']);
  expect(diffDrafts(DRAFT, DRAFT)).toEqual([]);
});
