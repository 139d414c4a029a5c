import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { parseArguments } from '../../src/core/arguments.ts';
import { readLead } from '../../src/core/dates/index.ts';
import { readRule } from '../../src/core/dates/rrule.ts';
import { AppError } from '../../src/core/errors.ts';
import { assertModestJson } from '../../src/core/json-size.ts';
import { parseMarkdown } from '../../src/features/minutes/draft/markdown.ts';
import { readTemplate } from '../../src/features/minutes/draft/template.ts';
import { readDraft } from '../../src/features/minutes/draft/validate.ts';
import { readNoteFile } from '../../src/features/minutes/files/index.ts';
import { wordXmlToText } from '../../src/features/minutes/files/word-xml.ts';
import { CHANNEL_TYPES, readDestination } from '../../src/features/notifications/senders/index.ts';
import { readTaskFile } from '../../src/features/todos/files/read.ts';
import { localPath } from '../../src/web/reply.ts';
import { docx, paragraph, run } from '../minutes/docx.ts';
import { EXPORTS } from '../todos/exports.ts';
import { awkwardText, mutationOf, tries } from './awkward.ts';

/** Parsers whose own tests have no property. The others are beside their features. */
const madeOf = (pieces: string[]) =>
  fc
    .array(fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...pieces) }, awkwardText), {
      size: 'medium',
      maxLength: 12,
    })
    .map((chosen) => chosen.join(''));

function readsOrRefuses<Input>(inputs: fc.Arbitrary<Input>, read: (input: Input) => unknown) {
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
    }
  });
  return fc.assert(property, tries(300));
}

it('reads how long before a reminder comes as a positive number, or not at all', () =>
  readsOrRefuses(
    madeOf(['1', '0', '.5', '9'.repeat(400), ' ', 'minutes', 'h', 'days', 'PT', '分', '半', 'an ']),
    (text) => expect(readLead(`${text} before`)?.minutes ?? 0).toBeGreaterThanOrEqual(0),
  ));

it('reads a repeat as a rule, or refuses it', () => {
  const pieces = [
    'FREQ=DAILY',
    'FREQ=MONTHLY',
    ';BYDAY=',
    ';INTERVAL=',
    ';UNTIL=',
    ';COUNT=',
    '-1',
    '2',
    'MO',
    'every ',
    'week',
    '毎',
    ' until ',
  ];
  const reference = { now: new Date('2027-01-02T12:00Z'), timeZone: 'Europe/Berlin' };
  return readsOrRefuses(madeOf(pieces), (text) => expect(readRule(text, reference).rule).toMatch(/FREQ=/));
});

it('measures JSON by its structure, whatever its strings hold', () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\[]{},a'), size: 'medium' });
  return readsOrRefuses(fc.array(text, { minLength: 2 }), (texts) => {
    const json = JSON.stringify(texts).padEnd(100_000);
    expect(() => assertModestJson(json, texts.length)).not.toThrow();
    expect(() => assertModestJson(json, texts.length - 1)).toThrow(/more than/);
  });
});

it('reads a task file or refuses it', async () => {
  const read = (text: string) =>
    readTaskFile({ bytes: Buffer.from(text) }, 'user', { now: new Date(0), timeZone: 'UTC' });
  await readsOrRefuses(
    madeOf(['title', 'id', 'due', ',', ';', '\t', '"', '\n', '\r', 'sep=', 'a', '- [ ] ', '📅', '(A) ']),
    read,
  );
  const files = [
    { tasks: [{ id: 1, title: 'a', tags: ['b'], due: '2027-01-01' }] },
    ...[EXPORTS.Trello, EXPORTS['Google Takeout']].map((text) => JSON.parse(text)),
  ];
  await readsOrRefuses(
    fc.oneof(...files.map((file) => mutationOf(file))).map((value) => JSON.stringify(value)),
    read,
  );
  const cut = fc.tuple(fc.constantFrom(...Object.values(EXPORTS)), fc.nat(900), fc.nat(40));
  await readsOrRefuses(cut, ([text, at, length]) => read(text.slice(0, at) + text.slice(at + length)));
});

it('reads a damaged DOCX or refuses it', async () => {
  const whole = await docx(paragraph(run('Mina: Hello')));
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await readsOrRefuses(damage, (changes) =>
    readNoteFile(Object.assign(Buffer.from(whole), Object.fromEntries(changes))),
  );
});

it('keeps the text of Word paragraphs, however it is split into runs', () => {
  const paragraphs = fc.array(fc.array(fc.string()));
  const escaped = (text: string) => run(text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
  return readsOrRefuses(paragraphs, (given) =>
    expect(wordXmlToText(given.map((runs) => paragraph(...runs.map(escaped))).join(''))).toBe(
      given.map((runs) => `${runs.join('')}\n`).join(''),
    ),
  );
});

it('reads any draft against any template', () => {
  const lines = readFileSync('assets/samples/planning.draft.md', 'utf8').split(/^/m);
  const markdown = madeOf([...lines, '|', '- ', '> ', '#', '\n']).map((text) => text.slice(0, 3000));
  return readsOrRefuses(fc.tuple(markdown, markdown), ([draft, template]) =>
    readDraft(parseMarkdown(draft), readTemplate(template)),
  );
});

it("reads a channel's address as a web URL without a password, or refuses it", () => {
  const url = madeOf(['https://', 'http://', 'a.example', ':', '@', '/', 'topic', '?', '#', '[', '8']);
  return readsOrRefuses(fc.record({ type: fc.constantFrom(...CHANNEL_TYPES), url }), (typed) => {
    const destination = readDestination(typed, 'a@example.com');
    if (destination.type !== 'email') expect(destination.url).toMatch(/^https?:\/\/[^/@]+\//);
  });
});

it('keeps a return address on this site', () =>
  readsOrRefuses(madeOf(['/', '\\', '.', '\t', '\n', 'a.example', '@', ':', 'http:', '%2f']), (text) =>
    expect(new URL(localPath(text), 'https://here.example').origin).toBe('https://here.example'),
  ));

it('checks arguments in an object without a prototype like any others', () => {
  const bare = (fields: object) => Object.assign(Object.create(null), fields);
  const input = z.object({ id: z.string(), count: z.int().optional() });
  expect(parseArguments(input, bare({ id: 'a', count: '2' }))).toEqual({ id: 'a', count: 2 });
  expect(() => parseArguments(input, bare({ id: '\0' }))).toThrow(/NUL/);
});
