import { readFile } from 'node:fs/promises';
import type { Root } from 'mdast';
import { packageFile } from '../../platform/package.ts';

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
