import { LRUCache } from 'lru-cache';
import type { RE2JS } from 're2js';
import { evaluationLimit, withTimeLimit } from '../time-limit.ts';
import { linearPattern } from './linear-pattern.ts';

const MATCH_LIMIT = evaluationLimit(2000, 'matching a pattern');
/** The linear engine takes at most one step for each instruction and character. This many cannot reach the limit. */
const QUICK_STEPS = 2e6;
const MAX_BATCH = 4096;
/** Without the `u` flag JavaScript counts an emoji as two characters, and RE2 as one. */
const SURROGATE = /[\ud800-\udfff]/;

const translations = new LRUCache<string, { linear?: RE2JS }>({ max: 500 });

type Match = RegExpExecArray | null;

/** The part of RegExp that JSONata uses. It runs in linear time where the syntax allows, and otherwise under a time limit. */
export class BoundedRegExp {
  lastIndex = 0;
  private text?: string;
  private hasSurrogates = false;
  /** Matches found ahead, by the index that their search began at, because each watchdog costs about 0.1 ms. */
  private ahead = new Map<number, Match>();

  constructor(private readonly pattern: RegExp) {}

  exec(text: string): Match {
    const linear = this.linearFor(text, true);
    const search = (from: number): Match => (linear ? searchLinear(linear, text, from) : this.search(text, from));
    const match = isQuick(linear, text) ? search(this.lastIndex) : this.searchAhead(search);
    this.lastIndex = match ? match.index + match[0].length : 0;
    return match;
  }

  test(text: string): boolean {
    const linear = this.linearFor(text, false);
    const test = (): boolean => linear?.test(text) ?? this.search(text, 0) !== null;
    return isQuick(linear, text) ? test() : withTimeLimit(MATCH_LIMIT, test);
  }

  private linearFor(text: string, needsMatch: boolean): RE2JS | undefined {
    if (text !== this.text) {
      this.text = text;
      this.hasSurrogates = SURROGATE.test(text);
      this.ahead.clear();
    }
    if (this.hasSurrogates && !this.pattern.unicode) return undefined;
    const key = `${needsMatch}${this.pattern}`;
    if (!translations.has(key)) translations.set(key, { linear: linearPattern(this.pattern, needsMatch) });
    return translations.get(key)?.linear;
  }

  private search(text: string, from: number): Match {
    this.pattern.lastIndex = from;
    return this.pattern.exec(text);
  }

  private searchAhead(search: (from: number) => Match): Match {
    if (!this.ahead.has(this.lastIndex)) {
      const batch = Math.min(this.ahead.size * 2 || 1, MAX_BATCH);
      this.ahead = withTimeLimit(MATCH_LIMIT, () => {
        const ahead = new Map<number, Match>();
        for (let from = this.lastIndex; ahead.size < batch && !ahead.has(from); ) {
          const match = search(from);
          ahead.set(from, match);
          if (match) from = match.index + match[0].length;
        }
        return ahead;
      });
    }
    return this.ahead.get(this.lastIndex) ?? null;
  }
}

const isQuick = (linear: RE2JS | undefined, text: string): boolean =>
  linear !== undefined && linear.programSize() * text.length < QUICK_STEPS;

function searchLinear(linear: RE2JS, text: string, from: number): Match {
  const matcher = linear.matcher(text);
  if (from > text.length || !matcher.find(from)) return null;
  const groups = Array.from({ length: matcher.groupCount() + 1 }, (_, group) => matcher.group(group) ?? undefined);
  return Object.assign(groups, { index: matcher.start(), input: text }) as RegExpExecArray;
}
