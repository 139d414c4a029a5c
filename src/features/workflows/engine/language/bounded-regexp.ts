import { evaluationLimit } from '../step.ts';
import { withTimeLimit } from './time-limit.ts';

const MATCH_LIMIT = evaluationLimit(2000, 'matching a pattern');
/** Backtracking steps that are cheaper to risk than to guard, since the watchdog costs about 0.1 ms a call. */
const UNGUARDED_STEPS = 2e7;
const MAX_BATCH = 4096;

/** The part of RegExp that JSONata uses, with a time limit on catastrophic backtracking. */
export class BoundedRegExp {
  lastIndex = 0;
  private readonly repeats: number;
  private readonly choices: number;
  private text?: string;
  /** Matches found ahead, by the index that their search began at, so that a long scan pays for few watchdogs. */
  private ahead = new Map<number, RegExpExecArray | null>();

  constructor(private readonly pattern: RegExp) {
    const { source } = pattern;
    const repeatsGroup = /\)[*+{]|\\[1-9k]/.test(source);
    this.repeats = repeatsGroup ? Infinity : source.replace(/\\[pu]\{/gi, '').replace(/[^*+{]/g, '').length;
    this.choices = source.replace(/\(\?/g, '').replace(/[^?|]/g, '').length;
  }

  exec(text: string): RegExpExecArray | null {
    const worstCase = (text.length + 2) ** (this.repeats + 1) * 2 ** this.choices * this.pattern.source.length;
    const match = worstCase <= UNGUARDED_STEPS ? this.search(text, this.lastIndex) : this.guardedSearch(text);
    this.lastIndex = match ? match.index + match[0].length : 0;
    return match;
  }

  test(text: string): boolean {
    this.lastIndex = 0;
    return this.exec(text) !== null;
  }

  private search(text: string, from: number): RegExpExecArray | null {
    this.pattern.lastIndex = from;
    return this.pattern.exec(text);
  }

  private guardedSearch(text: string): RegExpExecArray | null {
    if (text !== this.text || !this.ahead.has(this.lastIndex)) {
      const batch = text === this.text ? Math.min(this.ahead.size * 2, MAX_BATCH) : 1;
      const ahead = new Map<number, RegExpExecArray | null>();
      withTimeLimit(MATCH_LIMIT, () => {
        for (let from = this.lastIndex; ahead.size < batch && !ahead.has(from); ) {
          const match = this.search(text, from);
          ahead.set(from, match);
          if (match) from = match.index + match[0].length;
        }
      });
      this.text = text;
      this.ahead = ahead;
    }
    return this.ahead.get(this.lastIndex) ?? null;
  }
}
