import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { RE2JS } from 're2js';

const SPACES = '\\t-\\r \\xa0\\x{1680}\\x{2000}-\\x{200a}\\x{2028}\\x{2029}\\x{202f}\\x{205f}\\x{3000}\\x{feff}';
const MEMBERS = { digit: '0-9', word: '0-9A-Za-z_', space: SPACES };
const LINE_ENDS = '\\n\\r\\x{2028}\\x{2029}';

function refuse(): never {
  throw new Error('RE2 lacks this, or treats it differently from JavaScript');
}

const character = ({ value }: AST.Character): string =>
  value >= 0xd800 && value <= 0xdfff ? refuse() : `\\x{${value.toString(16)}}`;

function member(node: AST.CharacterClassElement): string {
  if (node.type === 'Character') return character(node);
  if (node.type === 'CharacterClassRange') return `${character(node.min)}-${character(node.max)}`;
  return node.type === 'CharacterSet' && node.kind !== 'property' && !node.negate ? MEMBERS[node.kind] : refuse();
}

function canBeEmpty(node: AST.Element): boolean {
  if (node.type === 'Quantifier') return node.min === 0 || canBeEmpty(node.element);
  if (node.type === 'Assertion') return true;
  return 'alternatives' in node && node.alternatives.some(({ elements }) => elements.every(canBeEmpty));
}

const partsOf = (node: AST.Element): AST.Element[] =>
  node.type === 'Quantifier'
    ? [node.element]
    : 'alternatives' in node
      ? node.alternatives.flatMap(({ elements }) => elements)
      : [];
const holdsCapture = (node: AST.Element): boolean =>
  partsOf(node).some((part) => part.type === 'CapturingGroup' || holdsCapture(part));

function translate(pattern: AST.Pattern, { multiline, dotAll }: RegExp, needsMatch: boolean): string {
  const choices = ({ alternatives }: { alternatives: AST.Alternative[] }): string =>
    alternatives.map(({ elements }) => elements.map(element).join('')).join('|');

  function element(node: AST.Element): string {
    switch (node.type) {
      case 'Character':
        return character(node);
      case 'CharacterClass':
        return node.elements.length > 0 ? `[${node.negate ? '^' : ''}${node.elements.map(member).join('')}]` : refuse();
      case 'CharacterSet':
        if (node.kind === 'any') return dotAll ? '(?s:.)' : `[^${LINE_ENDS}]`;
        return node.kind === 'property' ? refuse() : `[${node.negate ? '^' : ''}${MEMBERS[node.kind]}]`;
      case 'Group':
        return node.modifiers ? refuse() : `(?:${choices(node)})`;
      case 'CapturingGroup':
        return `(${choices(node)})`;
      case 'Quantifier':
        // Whether a repeat matches is the same in both engines. What an empty turn or an inner group gets is not.
        if (needsMatch && (canBeEmpty(node.element) || (node.max > 1 && holdsCapture(node.element)))) refuse();
        return `${element(node.element)}{${node.min},${node.max === Infinity ? '' : node.max}}${node.greedy ? '' : '?'}`;
      case 'Assertion':
        if (node.kind === 'word') return node.negate ? '\\B' : '\\b';
        return multiline || (node.kind !== 'start' && node.kind !== 'end')
          ? refuse()
          : node.kind === 'start'
            ? '\\A'
            : '\\z';
      default:
        return refuse();
    }
  }
  return choices(pattern);
}

/** The same pattern for an engine that never backtracks, where that gives the same answers. */
export function linearPattern(pattern: RegExp, needsMatch: boolean): RE2JS | undefined {
  const { source, unicode, ignoreCase, sticky } = pattern;
  // The two fold a few letters differently, such as the Kelvin sign.
  if (ignoreCase) return undefined;
  try {
    const tree = new RegExpParser().parsePattern(source, 0, source.length, { unicode });
    return RE2JS.compile(`${sticky ? '\\A' : ''}(?:${translate(tree, pattern, needsMatch)})`);
  } catch {
    // Also what RE2 refuses, such as more than 1,000 repeats.
    return undefined;
  }
}
