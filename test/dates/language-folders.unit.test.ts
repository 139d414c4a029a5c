import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/languages/index.ts';

const src = new URL('../../src/', import.meta.url);
const outside = readdirSync(src, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /\.tsx?$/.test(path) && !LANGUAGES.some((code) => path.startsWith(`core/languages/${code}/`)));

const filesWith = (pattern: RegExp) =>
  outside.filter((path) =>
    readFileSync(new URL(path, src), 'utf8')
      .split('\n')
      .some((line) => pattern.test(line)),
  );

test("Chinese, Japanese and Korean words stand only in their language's folder", () => {
  expect(filesWith(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u)).toEqual([]);
});

test('so do accented words, except in comments', () => {
  expect(filesWith(/^(?!\s*(?:\/\/|\/?\*)).*(?:[a-z]{2}[ß-öø-ÿ]|[ß-öø-ÿ][a-z]{2})/).sort()).toEqual([
    // Languages that have no folder, and a name in a hint.
    'core/languages/subjects/common-words.ts',
    'web/pages/meetings/glossary.tsx',
  ]);
});
