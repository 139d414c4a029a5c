import { createHash } from 'node:crypto';
import fc from 'fast-check';
import type { JsonSchema } from '../../src/core/json-schema.ts';

/** `FUZZ=20` tries twenty times as many inputs, and `FUZZ_SEED` others. */
export const tries = (numRuns: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 9),
  numRuns: numRuns * Number(process.env.FUZZ ?? 1),
});

let samples = 0;

/** Each call draws other values, or every field would get the same few. */
export function sample<Value>(values: fc.Arbitrary<Value>, count: number): Value[] {
  const { seed, numRuns } = tries(count);
  return fc.sample(values, { seed: seed + 7919 * samples++, numRuns, unbiased: true });
}

const NUMBERS = [0, -1, 1, 2, 1.5, 32_768, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 8.64e15 + 1, 1e21, 1e308];

const DATES = [
  ...['0000-01-01', '0001-01-01', '0099-06-01', '1899-12-31', '9999-12-31', '10000-01-01', '+275760-09-13'],
  ...['-000001-01-01', '2027-02-30', '2027-13-01', '9999-12-31T23:59:59-23:59', '0001-01-01T00:00+14:00'],
  ...['2027-01-01T24:00', '2027-03-14T02:30', '2016-12-31T23:59:60Z', '31/12/9999', 'January 1 0000', '0年1月1日'],
  ...['in 9999 years', 'in 99999999999 days', 'in 999999999999999999999 minutes', '99999 years ago', '99999999日後'],
  ...[
    'tomorrow at 25:61',
    'every 0 days',
    'every 99999999999 years',
    'every day until 9999-12-31',
    '99999999999 hours',
  ],
  ...['FREQ=SECONDLY', 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30', 'FREQ=DAILY;INTERVAL=99999999999', 'FREQ=DAILY;COUNT=0'],
  ...['0 0 30 2 *', '* * * * * * *', '*/0 * * * *', 'Etc/GMT+99', '+23:59', 'infinity'],
];

const ZERO_UUID = '00000000-0000-0000-0000-000000000000';

const WORDS = [
  ...[
    '',
    ' ',
    '\n',
    '\0',
    '\ud800',
    '\u202e',
    '\ufeff',
    'İßﬃ',
    '😀',
    'null',
    'true',
    'NaN',
    '[]',
    '{}',
    '[null]',
    '{"',
  ],
  ...['%', '%zz', '%00', '_', '\\', "'", '"', '..', '/', '//', '(', '*', ':*', '&|!', '{{', '<b>', 'a\r\nb', 'http://'],
  ...['__proto__', 'constructor', 'toString', ZERO_UUID, ZERO_UUID.slice(1), 'z'.repeat(26), '1e3', '0x10', '１２'],
];

/** Postgres compresses what it indexes, so text must not repeat to outgrow an index entry. */
const noise = (length: number) => createHash('shake256', { outputLength: length / 2 }).digest('hex');
const wideNoise = (length: number) =>
  noise(length * 4).replace(/..../g, (hex) => String.fromCharCode(0x4e00 + (Number.parseInt(hex, 16) % 20_000)));

const plain = fc.oneof(
  fc.constantFrom(...NUMBERS).map(String),
  fc.constantFrom(...DATES),
  fc.constantFrom(...WORDS),
  fc.constantFrom(noise(200), noise(4000), noise(70_000), wideNoise(200), wideNoise(1000), 'ﷺ'.repeat(200)),
  fc.string({ unit: 'binary' }),
);

const scalar = fc.oneof(plain, fc.constantFrom(...NUMBERS, null, true));
const cursor = fc
  .oneof(scalar, fc.array(scalar, { maxLength: 4 }))
  .map((inside) => Buffer.from(JSON.stringify(inside)).toString('base64url'));
const prefixedId = fc
  .tuple(fc.constantFrom('task:', 'note:', 'minutes:', 'google:', 'google:x:', '1:', '1.', '1-'), plain)
  .map((parts) => parts.join(''));

/** Text that a field of any meaning should survive. */
export const awkwardText = fc.oneof({ weight: 8, arbitrary: plain }, cursor, prefixedId);

export const awkwardValue = fc.oneof(
  { weight: 3, arbitrary: awkwardText },
  fc.constantFrom(...NUMBERS),
  fc.jsonValue({ maxDepth: 3 }),
  fc.constant(JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`)),
);

/** Mostly of the schema's type, so that it gets past validation. */
export function valueFor(schema: JsonSchema): fc.Arbitrary<unknown> {
  return fc.oneof({ weight: 6, arbitrary: typedValue(schema) }, awkwardValue);
}

function typedValue({ type, enum: choices, items, properties, required = [], minimum, maximum }: JsonSchema) {
  if (choices) return fc.constantFrom(...choices);
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer' || type === 'number') return fc.constantFrom(...NUMBERS, minimum, maximum);
  if (items) return fc.array(valueFor(items), { maxLength: 3 });
  if (!properties) return type === 'string' ? awkwardText : fc.dictionary(plain, awkwardValue, { maxKeys: 3 });
  const fields = Object.entries(properties).map(([name, property]) => [
    name,
    required.includes(name) ? valueFor(property) : fc.option(valueFor(property), { freq: 2, nil: undefined }),
  ]);
  return fc.record(Object.fromEntries(fields));
}

/** The value with one of its parts, at any depth, replaced. */
export function mutationOf(value: unknown, replacement = awkwardValue): fc.Arbitrary<unknown> {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return replacement;
  const deeper = fc
    .constantFrom(...Object.keys(value))
    .chain((key) =>
      mutationOf(value[key], replacement).map((part) => Object.assign(structuredClone(value), { [key]: part })),
    );
  return fc.oneof({ weight: 8, arbitrary: deeper }, replacement);
}
