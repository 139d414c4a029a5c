import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { numberActions } from '../../src/features/minutes/draft/action-identity.ts';
import { defaultTemplate, languageOf, TEMPLATE_LANGUAGES } from '../../src/features/minutes/draft/default-templates.ts';
import { diffDrafts } from '../../src/features/minutes/draft/diff.ts';
import { parseMarkdown } from '../../src/features/minutes/draft/markdown.ts';
import { readDraft, readTemplate } from '../../src/features/minutes/draft/validate.ts';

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
  expect(languageOf(defaultTemplate(language))).toBe(language);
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

it.each([
  ['- Send the quote — Mina — 2026-03-20 [L4]', 'Send the quote', 'Mina', '2026-03-20'],
  ['- [ ] Send the quote (Owner: Mina, Due: March 20, 2026)', 'Send the quote', 'Mina', 'March 20, 2026'],
  ['- Send the quote\n  - **Owner:** Mina\n  - **Due:** TBD', 'Send the quote', 'Mina', null],
  ['- Send the quote (Mina, by Friday)', 'Send the quote', 'Mina', 'Friday'],
  ['- **Mina Okafor**: send the quote by March 20.', 'send the quote by March 20', 'Mina Okafor', 'March 20'],
  ['- Mina\n  - Send the quote', 'Send the quote', 'Mina', null],
  ['- Talk to legal by email', 'Talk to legal by email', null, null],
  ['- 見積を送る（担当：森、期限：未定）', '見積を送る', '森', null],
])('reads the bullet %s', (bullet, task, owner, due) => {
  expect(read(withActions(bullet))).toMatchObject({ errors: [], actions: [{ task, owner, due }] });
});

it('refuses a flood of markup', () => expect(() => parseMarkdown('*a **b '.repeat(3_000))).toThrow(/emphasis marks/));

it('refuses absurd nesting', () => expect(() => parseMarkdown('>'.repeat(5_000))).toThrow(/too deeply/));

const actions = (...tasks) => tasks.map((task, line) => ({ task, owner: 'Mina', due: null, line }));

it('keeps the number of a reworded action, and never reuses one', () => {
  const first = numberActions(actions('Send the quote', 'Book the room', '見積書を送付する'), []);
  const second = numberActions(
    actions('Book the photographer', '見積書を顧客に送付する', 'Send the revised quote to Acme'),
    first,
  );
  expect(second.map((action) => action.item)).toEqual([4, 3, 1]);
});

it('takes a looser rewording for the same action when owner and deadline stay', () => {
  const action = (task, due) => [{ task, owner: 'Mina', due, line: 1 }];
  const first = numberActions(action('Book the photographer', 'Friday'), []);
  expect(numberActions(action('Hire a photographer', 'Friday'), first)[0].item).toBe(1);
  expect(numberActions(action('Pay the photographer', 'June 1'), first)[0].item).toBe(2);
});

it('keeps numbers under any reordering', () => {
  const task = fc.stringMatching(/^(Send|Book|Call) (room|quote|bank) [1-9]$/);
  fc.assert(
    fc.property(fc.uniqueArray(task), (tasks) => {
      const first = numberActions(actions(...tasks), []);
      expect(numberActions(first.toReversed(), first)).toEqual(first.toReversed());
    }),
    { seed: 5 },
  );
});

it('marks the changed words of a revision', () => {
  const changed = diffDrafts('a\n予算は120万円です\n', 'a\n予算は150万円です').flatMap((line) =>
    line.spans.filter((span) => span.changed),
  );
  expect(changed.map((span) => span.text)).toEqual(['120', '150']);
  expect(diffDrafts(DRAFT, DRAFT)).toEqual([]);
});
