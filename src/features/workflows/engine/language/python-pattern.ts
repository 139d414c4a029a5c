import { AppError } from '../../../../core/errors.ts';

const TOKEN_PARTS = [
  /\[\^?\]?(?:\\.|[^\]\\])*\]/, // [^a-z\]]
  /\\(?:x\w{2}|u\w{4}|U\w{8}|.)/, // \x41 or \d
  /\(\?#[^)]*\)/, // (?#a comment)
  /\(\?[aimsux]*(?:-[imsx]+)?:/, // (?i-s:
  /\(\?P<\w+>/, // (?P<name>
  /\(\?P=\w+\)/, // (?P=name)
  /\{\d*,\d*\}|\{\d+\}/, // {2,5}
  /./,
];
const TOKEN = new RegExp(TOKEN_PARTS.map(({ source }) => source).join('|'), 'suy');

const WORD = '\\p{L}\\p{N}_';
const IN_WORD = `[${WORD}]`;

/** In Python, unlike JavaScript, these cover all of Unicode. */
const UNICODE_IN_CLASS: Record<string, string> = { '\\w': WORD, '\\d': '\\p{Nd}', '\\D': '\\P{Nd}' };
const UNICODE: Record<string, string> = {
  ...UNICODE_IN_CLASS,
  '\\w': IN_WORD,
  '\\W': `[^${WORD}]`,
  '\\b': `(?:(?<=${IN_WORD})(?!${IN_WORD})|(?<!${IN_WORD})(?=${IN_WORD}))`,
  '\\B': `(?:(?<=${IN_WORD})(?=${IN_WORD})|(?<!${IN_WORD})(?!${IN_WORD}))`,
};

const SAME_UNDER_ALL_FLAGS: Record<string, string> = { '\\A': '^', '\\Z': '$', '{': '\\{', '}': '\\}', ']': '\\]' };

/** Translates a pattern of Python's `re`. With `atStart` it matches as `re.match` does, otherwise as `re.search`. */
export function pythonPattern(pattern: string, atStart: boolean): RegExp {
  const leading = /^(?:\(\?[aimsux]+\))*/.exec(pattern)?.[0] ?? '';
  // Node 20 has no flags for part of a pattern, so there each letter is given in both cases.
  const ignoresCase = leading.includes('i') && !/\(\?\w*-\w*i\w*:/.test(pattern);
  const scopes = [leading];
  let source = '';
  for (let at = leading.length; at < pattern.length; ) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(pattern)?.[0] ?? '';
    const flags = scopes.at(-1) ?? '';
    at += token.length;
    if (token === ')') scopes.pop();
    else if (/^\((?!\?#|\?P=)/.test(token)) scopes.push(flagsInside(token, flags));
    if (flags.includes('x') && token === '#') at = `${pattern}\n`.indexOf('\n', at);
    // Nothing follows, so this needs no lookahead, which the linear engine lacks.
    else if (token === '$' && at === pattern.length && !flags.includes('m')) source += '\\n?$';
    else if (!(flags.includes('x') && /^\s$/.test(token))) {
      source += translate(flags.includes('i') && !ignoresCase ? inBothCases(token) : token, flags);
    }
  }
  try {
    return new RegExp(source, `u${atStart ? 'y' : ''}${ignoresCase ? 'i' : ''}`);
  } catch (error) {
    const reason = (error as Error).message.split(': ').at(-1);
    throw new AppError('invalid_pattern', `The pattern is not valid, or not supported: ${reason}.`);
  }
}

function flagsInside(opening: string, outside: string): string {
  const [, added = '', removed = ''] = /^\(\?(\w*)-?(\w*):$/.exec(opening) ?? [];
  return [...new Set(outside + added)].filter((flag) => !removed.includes(flag)).join('');
}

function inBothCases(token: string): string {
  const swap = (text: string): string => (text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase());
  if (/^\p{L}$/u.test(token)) return `[${token}${swap(token)}]`;
  if (!token.startsWith('[')) return token;
  return token.replace(/\\(?:x\w{2}|u\w{4}|U\w{8}|.)|(\p{L}(?:-\p{L})?)/gu, (all, letters) =>
    letters ? all + swap(all) : all,
  );
}

function translate(token: string, flags: string): string {
  const unicode = !flags.includes('a');
  const fixed = SAME_UNDER_ALL_FLAGS[token] ?? (unicode ? UNICODE[token] : undefined);
  if (fixed) return fixed;
  if (token === '.') return flags.includes('s') ? '[\\0-\\u{10ffff}]' : '[^\\n]';
  if (token === '^') return flags.includes('m') ? '(?<![^\\n])' : '^';
  if (token === '$') return flags.includes('m') ? '(?![^\\n])' : '(?=\\n?$)';
  if (token.startsWith('(?') && token.endsWith(':')) return '(?:';
  if (token.startsWith('(?#')) return '';
  if (token.startsWith('(?P<')) return `(?${token.slice(3)}`;
  if (token.startsWith('(?P=')) return `\\k<${token.slice(4, -1)}>`;
  if (token.startsWith('{,')) return `{0${token.slice(1)}`;
  if (token.startsWith('\\')) return translateEscape(token);
  if (!token.startsWith('[') || token.length === 1) return token;
  const members = token.slice(0, -1).replace(/\\(?:U\w{8}|.)|\]/gsu, (member) => {
    return member === ']' ? '\\]' : (unicode && UNICODE_IN_CLASS[member]) || translateEscape(member);
  });
  return `${members}]`;
}

/** Python lets any punctuation be escaped; JavaScript's Unicode mode only some. */
function translateEscape(token: string): string {
  if (token.startsWith('\\U')) return `\\u{${token.slice(2)}}`;
  if (token === '\\a') return '\\x07';
  return /^\\[^a-z0-9]/i.test(token) ? `\\u{${token.codePointAt(1)?.toString(16)}}` : token;
}
