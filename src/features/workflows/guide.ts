import { readFile } from 'node:fs/promises';
import type { Root } from 'mdast';
import { packageFile } from '../../platform/package.ts';

/** The files in examples/workflows, by name. */
export const EXAMPLES = {
  'morning-agenda': 'Morning agenda to the phone',
  'minutes-to-tasks': 'Minutes, approval, then tasks',
  'webhook-to-todo': 'Webhook, outside tool, then a todo',
} as const;

export const readExample = (name: keyof typeof EXAMPLES): Promise<string> =>
  readFile(packageFile(`examples/workflows/${name}.json`), 'utf8');

export const readGuide = (): Promise<string> => readFile(packageFile('assets/workflow-guide.md'), 'utf8');

/** For the guide's page, which has its own title: the other headings move up a level. */
export async function guideTree(): Promise<Root> {
  const [{ fromMarkdown }, { gfmFromMarkdown }, { gfm }] = await Promise.all([
    import('mdast-util-from-markdown'),
    import('mdast-util-gfm'),
    import('micromark-extension-gfm'),
  ]);
  return fromMarkdown((await readGuide()).replace(/^# .*\n|^#/gm, ''), {
    extensions: [gfm()],
    mdastExtensions: [gfmFromMarkdown()],
  });
}
