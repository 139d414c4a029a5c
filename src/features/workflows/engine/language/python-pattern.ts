import { AppError } from '../../../../core/errors.ts';

const TOKEN =
  /\[\^?\]?(?:\\.|[^\]\\])*\]|\\(?:x\w{2}|u\w{4}|U\w{8}|.)|\(\?#[^)]*\)|\(\?P<|\(\?P=\w+\)|\{\d*,\d*\}|\{\d+\}|./suy;
const END = '(?![\\s\\S])';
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

/** Translates a pattern of Python's `re`. With `atStart` it matches as `re.match` does, otherwise as `re.search`. */
export function pythonPattern(pattern: string, atStart: boolean): RegExp {
  const flags = /^(?:\(\?[aimsux]+\))*/.exec(pattern)?.[0] ?? '';
  const unicode = !flags.includes('a');
  const fixed: Record<string, string> = {
    ...(unicode ? UNICODE : {}),
    '.': flags.includes('s') ? '[\\s\\S]' : '[^\\n]',
    '^': flags.includes('m') ? '(?<![^\\n])' : '^',
    $: flags.includes('m') ? '(?![^\\n])' : `(?=\\n?${END})`,
    '\\A': '^',
    '\\Z': END,
    '(?P<': '(?<',
    '{': '\\{',
    '}': '\\}',
    ']': '\\]',
  };
  let source = '';
  for (let at = flags.length; at < pattern.length; ) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(pattern)?.[0] ?? '';
    at += token.length;
    if (flags.includes('x') && token === '#') at = `${pattern}\n`.indexOf('\n', at);
    else if (!(flags.includes('x') && /^\s$/.test(token))) source += fixed[token] ?? translate(token, unicode);
  }
  try {
    return new RegExp(source, `u${atStart ? 'y' : ''}${flags.includes('i') ? 'i' : ''}`);
  } catch (error) {
    const reason = (error as Error).message.split(': ').at(-1);
    throw new AppError('invalid_pattern', `The pattern is not valid, or not supported: ${reason}.`);
  }
}

function translate(token: string, unicode: boolean): string {
  if (token.startsWith('(?#')) return '';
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
