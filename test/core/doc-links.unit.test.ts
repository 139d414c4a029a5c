import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString as textOf } from 'mdast-util-to-string';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/platform/package.ts';

const pages = ['.', 'docs', 'assets'].flatMap((folder) =>
  readdirSync(packageFile(folder)).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : [])),
);

const descend = (node) => [node, ...(node.children ?? []).flatMap(descend)];
const nodesOf = (file) => descend(fromMarkdown(readFileSync(file, 'utf8')));

/** As GitHub names them. */
const anchorsOf = (file) =>
  nodesOf(file)
    .filter(({ type }) => type === 'heading')
    .map((heading) =>
      textOf(heading)
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

it.each(pages)('%s links only to files and headings that exist', (page) => {
  const file = packageFile(page);
  const broken = nodesOf(file)
    .flatMap(({ url }) => (url && !URL.canParse(url) ? url : []))
    .filter((url) => {
      const [path, anchor] = url.split('#');
      const target = path ? resolve(dirname(file), path) : file;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});
