import { append } from '../text/collections.ts';
import { substance } from '../text/terms.ts';
import { around, type Passage } from './passages.ts';

/** Terms and their shares of a claim's meaning. Terms that the note lacks are left out, so the sum may be under 1. */
export type Query = Map<string, number>;

export interface Hit {
  passage: Passage;
  score: number;
}

/** These bound the work for one claim, however long the note. The rarest terms choose the candidates. */
const CANDIDATES = 300;
const MOST_CANDIDATES = 2000;
const MOST_HITS = 80;
/** Looking a term up in a passage costs about as much as walking this far along the term's list. */
const LOOKUP_COST = 40;
/** A word that the note never uses is more often the writer's paraphrase than an invention. */
const ABSENT_WEIGHT = 0.5;

const AKIN_LETTERS = 5;

export class Search {
  readonly #passages: readonly Passage[];
  readonly #postings = new Map<string, number[]>();
  /** By passage, and all zero between searches. A long note's passages are too scattered in memory to visit. */
  readonly #scores: Float64Array;
  /** The checks of one claim often ask the same thing. */
  #last = { signature: '', hits: [] as Hit[] };

  #byOpening: Map<string, string[]> | undefined;

  constructor(passages: readonly Passage[]) {
    this.#passages = passages;
    this.#scores = new Float64Array(passages.length);
    for (const { marks, index } of passages) for (const key of marks) append(this.#postings, key, index);
  }

  has(key: string): boolean {
    return this.#postings.has(key);
  }

  /** The note's terms that begin as this one does, or with which it begins: "trend" for "trendwatching". */
  akinTo(key: string): string[] {
    if (key.length < AKIN_LETTERS) return [];
    if (!this.#byOpening) {
      this.#byOpening = new Map();
      for (const known of this.#postings.keys()) append(this.#byOpening, known.slice(0, AKIN_LETTERS), known);
    }
    const alike = this.#byOpening.get(key.slice(0, AKIN_LETTERS)) ?? [];
    return alike.filter((known) => known !== key && (known.startsWith(key) || key.startsWith(known)));
  }

  /** Rare terms count for more. `emphasis` is how much each term matters to the question at hand. */
  query(emphasis: Iterable<readonly [string, number]>): Query {
    const weights: Query = new Map();
    for (const [key, share] of emphasis) {
      const rarity = Math.log(1 + (this.#passages.length + 10) / (this.#postings.get(key)?.length ?? 1));
      const weight = share * substance(key) * rarity * (this.has(key) ? 1 : ABSENT_WEIGHT);
      weights.set(key, Math.max(weight, weights.get(key) ?? 0));
    }
    const total = sum(weights);
    return new Map([...weights].filter(([key]) => this.has(key)).map(([key, weight]) => [key, weight / total]));
  }

  /** The passages that share most with the query, the best first. */
  find(query: Query): Hit[] {
    const [keys, weights] = [[...query.keys()], [...query.values()]];
    const signature = `${keys} ${weights}`;
    if (signature === this.#last.signature) return this.#last.hits;
    const terms = keys
      .map((key, at) => ({ key, weight: weights[at] as number, list: this.#postings.get(key) ?? [] }))
      .sort((a, b) => a.list.length - b.list.length);
    const scores = this.#scores;
    const found: number[] = [];
    let choosing = true;
    for (const { key, weight, list } of terms) {
      choosing &&= found.length === 0 || found.length + list.length <= CANDIDATES;
      if (!choosing && list.length > found.length * LOOKUP_COST) {
        for (const index of found)
          if (this.#passages[index]?.marks.has(key)) scores[index] = (scores[index] as number) + weight;
        continue;
      }
      const end = choosing ? Math.min(list.length, MOST_CANDIDATES) : list.length;
      for (let at = 0; at < end; at++) {
        const index = list[at] as number;
        const score = scores[index] as number;
        if (score === 0 && choosing) found.push(index);
        if (score > 0 || choosing) scores[index] = score + weight;
      }
    }
    // Few scores are distinct, so grouping them is far cheaper than sorting the candidates.
    const byScore = new Map<number, number[]>();
    for (const index of found) append(byScore, scores[index] as number, index);
    const hits: Hit[] = [];
    for (const [score, indexes] of [...byScore].sort(([a], [b]) => b - a)) {
      if (hits.length === MOST_HITS) break;
      for (const index of indexes.sort((a, b) => a - b).slice(0, MOST_HITS - hits.length))
        hits.push({ passage: this.#passages[index] as Passage, score });
    }
    for (const index of found) scores[index] = 0;
    this.#last = { signature, hits };
    return hits;
  }

  /** How much of the query a passage and its neighbours hold, whoever spoke. */
  nearby(query: Query, centre: Passage): number {
    const neighbours = around(this.#passages, centre, 3, 3);
    return coverage(query, [
      ...neighbours.map((passage): Evidence => [passage.keys, 1 - 0.15 * Math.abs(passage.position - centre.position)]),
      [centre.heading?.keys ?? new Set(), 0.7],
    ]);
  }
}

/** Terms, and how far they count. */
export type Evidence = readonly [ReadonlySet<string>, number];

export function coverage(query: Query, evidence: readonly Evidence[]): number {
  let total = 0;
  for (const [key, weight] of query) {
    let best = 0;
    for (const piece of evidence) if (piece[1] > best && piece[0].has(key)) best = piece[1];
    total += weight * best;
  }
  return total;
}

export function sum(query: Query): number {
  return [...query.values()].reduce((total, weight) => total + weight, 0);
}
