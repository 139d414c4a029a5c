import { expect, test } from 'vitest';
import { cleanCopy } from '../../src/features/minutes/sharing/clean-copy.ts';

const MINUTES = `# Planning

## Decisions
- Launch on **April 14** [L12-L14].
  - See [the plan](https://example.com/plan) (L3, L9)
- 予算は90万円【L20】

## Action items
| Task | Owner | Due | Source |
|---|---|---|---|
| Send the order | Tom | Friday | [L15] |
| Book a room [L16] | | | [L16], [L17] |
`;

test('a copy has no line marks, tables or Markdown signs', () => {
  const decisions = '- Launch on April 14.\n  - See the plan (https://example.com/plan)\n- 予算は90万円';
  const actions = '- Send the order (Owner: Tom; Due: Friday)\n- Book a room';
  const { email, chat } = cleanCopy(MINUTES);
  expect(email).toBe(`Planning\n\nDecisions\n\n${decisions}\n\nAction items\n\n${actions}`);
  expect(chat).toBe(`*Planning*\n*Decisions*\n${decisions}\n\n*Action items*\n${actions}`.replaceAll('- ', '• '));
});
