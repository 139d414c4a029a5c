import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BoundedRegExp } from '../../src/features/workflows/engine/language/bounded-regexp.ts';
import { pythonPattern } from '../../src/features/workflows/engine/language/python-pattern.ts';
import { runNode } from './support.ts';

const NY = "datetime.zoneinfo.ZoneInfo('America/New_York')";
/** The last line of each is an expression. The expected values are CPython's. */
const CASES: [string, unknown][] = [
  ['sqrt(16) + floor(pi) + hypot(3, 4) + fsum([0.1] * 10)', 13],
  ["d = {'a': 1, 'b': [1, 2, 3, 4]}\ndel d['a'], d['b'][0], d['b'][-1:]\nd", { b: [2, 3] }],
  ['a = [1, 2, 3]\na[1:2] = 7, 8\na[:0] = [0]\na[9:] = [9]\na[3:1] = [5]\na', [0, 1, 7, 5, 8, 3, 9]],
  ["d = {'a': 1} | {'b': 2}\ne = d\nd |= {'c': 3}\n[e, 4 | 1]", [{ a: 1, b: 2, c: 3 }, 5]],
  ["'{} {x[k]!r:>5} {1:.{2}f} {{}}'.replace('{}', '{0}', 1).format('a', 1.25, 1, x={'k': 'v'})", "a   'v' 1.2 {}"],
  [
    "['%s is %03d%% %-5.1f|' % ('it', 7, 2.55), '%(a)s' % {'a': 1}, -7 % 3, 2 * 7 % 4]",
    ['it is 007% 2.5  |', '1', 2, 2],
  ],
  ["n = 1234567.891\nf'{n:,.2f} {-1000:>8,} {0.256:.1%}' + format(5, '03d')", '1,234,567.89   -1,000 25.6%005'],
  [
    '[[1, 2] < [1, 3], [2] >= [2], 1 < 2 < 2, not 1 > 2, 1 + 1 <= 2 and 3 > 2, {1} < {1, 2}, 1 < 2 == 2]',
    [true, true, false, true, true, true, true],
  ],
  ["try:\n    r = 'a' < 1\nexcept TypeError:\n    r = 'refused'\nr", 'refused'],
  [
    "d = {'a': 2, 'b': 1}\n[min(d, key=d.get), sorted(['b', 'A'], key=str.lower), list(map(str.upper, 'a'))]",
    ['b', ['A', 'b'], ['A']],
  ],
  [
    "[list(enumerate('a', start=1)), round(1.26, ndigits=1), int('ff', 16), int('7'), sum(x for x in [1, 2])]",
    [[[1, 'a']], 1.3, 255, 7, 3],
  ],
  [
    '[next(x for x in [1, 2] if x > 1), next((x for x in []), None), sorted([(2, 1), (1, 3)]), max([(1,), (2,)])]',
    [
      2,
      null,
      [
        [1, 3],
        [2, 1],
      ],
      [2],
    ],
  ],
  ['text = """a\n  b"""  # two lines\nrows = [\n    text,  # % and del\n]\nrows', ['a\n  b']],
  ['def add(a, b=1):\n\treturn a + b\n{k: add(v) for k, v in zip("a", [1])}', { a: 2 }],
  [
    `datetime.datetime(2027, 7, 1, 12, tzinfo=datetime.timezone.utc).astimezone(${NY}).isoformat()`,
    '2027-07-01T08:00:00-04:00',
  ],
  [
    `d = datetime.datetime(2027, 3, 13, 9, tzinfo=${NY})\n[d.isoformat(), (d + datetime.timedelta(days=1)).isoformat(), d.timestamp()]`,
    ['2027-03-13T09:00:00-05:00', '2027-03-14T09:00:00-04:00', 1804946400],
  ],
  [
    `datetime.datetime.fromisoformat('2027-11-07T01:30').replace(tzinfo=${NY}).strftime('%d %b %H:%M:%S.%f %z')`,
    '07 Nov 01:30:00.000000 -0400',
  ],
  [
    "d = datetime.datetime.fromtimestamp(1.5, datetime.timezone.utc)\n[d.isoformat(timespec='milliseconds'), f'{d:%Y/%m}', d.date().isoformat()]",
    ['1970-01-01T00:00:01.500+00:00', '1970/01', '1970-01-01'],
  ],
  ['[round(2.675, 2), round(0.5), round(1250, -2), round(7, 1)]', [2.67, 0, 1200, 7]],
  ["[f'{5:_^5}', f'{5000:_d}', 1 < 2 in [2]]", ['__5__', '5_000', true]],
  ['datetime.timedelta(hours=1.5) / datetime.timedelta(minutes=30)', 3],
  [
    'n = 0\nn += 2 > 1  # count\nok = True\n[n, sum(x > 1 for x in [1, 2, 3]), ok + 1, 2 * ok, ok / 2]',
    [1, 2, 2, 2, 0.5],
  ],
  ['x = -7.5\nx %= 2\n[x, 7.5 % -2, -7 % 2.0]', [0.5, -0.5, 1]],
  ["a = 2\n[-a ** 2 + a, a - -a, a * -a % 3, not a - a, -a // 3, f'{a+1=}']", [-2, 4, 2, true, -1, 'a+1=3']],
  ["d = {'a': 1, 'b': 2}\nd['a'], d['b'], *rest = d['b'], d['a'], 3\n[d, rest]", [{ a: 2, b: 1 }, [3]]],
  [
    'r = [[2, 1], [1, 3]]\ns = r[:]\ns.sort()\n[s[0], sorted(r, key=lambda x: [x[1]], reverse=True)[0], max(r), min([], default=0)]',
    [[1, 3], [1, 3], [2, 1], 0],
  ],
  ["age = '5'\ntry:\n    r = 0 < age < 100\nexcept TypeError:\n    r = 'refused'\nr", 'refused'],
  ['s = [5, 9]\n[0 < s.pop() < 10, s]', [true, [5]]],
  ["try:\n    raise ValueError({'a': 1})\nexcept ValueError as error:\n    r = str(error)\nr", "{'a': 1}"],
  ["format = 'csv'\n[format, f'{1000:,}', (2.0).is_integer()]", ['csv', '1,000', true]],
  [
    "dt, td, Zone = datetime.datetime, datetime.timedelta, datetime.zoneinfo.ZoneInfo\nd = dt(2027, 1, 1, tzinfo=Zone('Asia/Tokyo')) + td(hours=1.5)\n[d.isoformat(), d.isocalendar()[1], dt.now().year > 2000]",
    ['2027-01-01T01:30:00+09:00', 53, true],
  ],
  [
    "[(1, [2]) < (1, [3]), hasattr({}, 'n'), getattr(None, 'count', 1), any(x for x in [0, 1])]",
    [true, false, 1, true],
  ],
  [
    `z = ${NY}\n[str(z), (datetime.datetime(2027, 3, 15, tzinfo=z) - datetime.datetime(2027, 3, 13, tzinfo=z)).days]`,
    ['America/New_York', 2],
  ],
  ...[
    ['2027-01-02T03:04:05.5-0330', '%Y-%m-%dT%H:%M:%S.%f%z', '2027-01-02T03:04:05.500000-03:30'],
    ['2027-01-02 09Z', '%Y-%m-%d %H%z', '2027-01-02T09:00:00+00:00'],
    ['Sat, 2 JAN 69  12:05 am', '%a, %d %b %y %I:%M %p', '1969-01-02T00:05:00'],
    ['March 2027', '%B %Y', '2027-03-01T00:00:00'],
    ['2027 032', '%Y %j', '2027-02-01T00:00:00'],
  ].map(([text, format, iso]): [string, unknown] => [
    `datetime.datetime.strptime('${text}', '${format}').isoformat()`,
    iso,
  ]),
];

const asBody = (code) => code.replace(/[^\n]*$/, (last) => `return {'v': ${last}}`);
const evaluate = async (code) => {
  const { result, error } = await runNode({ type: 'function', function: asBody(code) });
  return error?.message ?? result.v;
};

test.each(CASES)('%j', async (code, expected) => expect(await evaluate(code)).toEqual(expected));

test.each([
  `datetime.datetime.now(${NY}).strftime('%Z')`,
  "datetime.datetime.now().strftime('%s')",
  "hasattr([], 'append')",
  "getattr('a', '__len__', None)",
  's = [1, 2]\nany(s.pop() for _ in range(2))',
  "f'{1234:010,d}'",
  "'%#x %s' % (1,)",
  "'{!a}'.format('é')",
  '(1, None) < (1, 2)',
])('%j fails rather than differ from CPython', async (code) => {
  expect(await evaluate(code)).toMatch(/raised (NotImplemented|Value|Type)Error/);
});

test("the node's fields are attributes, absent ones included", async () => {
  expect(await evaluate('[node.name, node.edges, node.metadata]')).toEqual(['n', ['done'], null]);
});

test("the clock is the run's", async () => {
  expect(await evaluate(`[datetime.datetime.now(${NY}), datetime.datetime.utcnow(), datetime.date.today()]`)).toEqual([
    '2027-01-01T22:04:05.678000-05:00',
    '2027-01-02T03:04:05.678000',
    '2027-01-02',
  ]);
});

const cpython = (program, input) =>
  JSON.parse(
    spawnSync('python3', ['-W', 'ignore', '-c', `import json, sys\ncases = json.load(sys.stdin)\n${program}`], {
      input: JSON.stringify(input),
      encoding: 'utf8',
    }).stdout,
  );
const hasCPython = spawnSync('python3', ['-c', "import zoneinfo; zoneinfo.ZoneInfo('UTC')"]).status === 0;

describe.skipIf(!hasCPython)('beside CPython', () => {
  test('the expected values above are right', () => {
    const program = `import datetime, zoneinfo\nfrom math import *\ndatetime.zoneinfo = zoneinfo\nvalues = []
for code in cases:\n  *lines, last = code.split('\\n')\n  scope = dict(globals())\n  exec('\\n'.join(lines), scope)\n  values.append(eval(last, scope))\nprint(json.dumps(values))`;
    expect(
      cpython(
        program,
        CASES.map(([code]) => code),
      ),
    ).toEqual(CASES.map(([, expected]) => expected));
  });

  test('patterns match the same texts', () => {
    const atoms = [
      'a',
      'B',
      'é',
      '.',
      '\\w',
      '\\W',
      '\\d',
      '\\s',
      '\\b',
      '^',
      '$',
      '\\A',
      '\\Z',
      '\\-',
      '\\ ',
      ' ',
      '{',
      ']',
      '[^a\\-]',
      '[]\\w]',
      'a*',
      'b+?',
      'a{,2}',
      '(a|1)',
      '(?=a)',
      '(?<!a)',
      '(?P<n>.)(?P=n)',
      '(?#no)',
      '|',
      '(?i:b)',
      '(?s:.)',
    ];
    const pattern = fc.tuple(
      fc.constantFrom('', '', '(?i)', '(?m)', '(?s)', '(?x)', '(?a)'),
      fc.uniqueArray(fc.constantFrom(...atoms), { maxLength: 3 }),
    );
    const text = fc.string({ unit: fc.constantFrom(...'abBé1 -\n{]😀'), maxLength: 4 });
    const cases = fc.sample(
      fc.tuple(
        pattern.map(([flags, parts]) => flags + parts.join('')),
        text,
      ),
      { seed: 6, numRuns: 5000 },
    );
    const expected = cpython(
      'import re\nprint(json.dumps([[bool(re.match(p, t)), bool(re.search(p, t))] for p, t in cases]))',
      cases,
    );
    const matches = ([source, subject]) =>
      [true, false].map((atStart) => new BoundedRegExp(pythonPattern(source, atStart)).test(subject));
    expect(cases.filter((one, index) => String(matches(one)) !== String(expected[index]))).toEqual([]);
  });
});
