import { append } from '../text/patterns.ts';
import { substance } from '../text/terms.ts';
import { around, type Passage } from './passages.ts';

/** Terms and their shares of a claim's meaning. Terms that the note lacks are left out, so the sum may be under 1. */
export type Query = Map<string, number>;

export interface Hit {
  passage: Passage;
  score: number;
}

/** Bounds the work for one claim, however long the note: a term that occurs more often than this finds nothing anyway. */
const POSTINGS_BUDGET = 1500;
/** A word that the note never uses is more often the writer's paraphrase than an invention. */
const ABSENT_WEIGHT = 0.5;

export class Search {
  readonly #passages: readonly Passage[];
  readonly #postings = new Map<string, Passage[]>();

  constructor(passages: readonly Passage[]) {
    this.#passages = passages;
    for (const passage of passages) for (const key of passage.marks) append(this.#postings, key, passage);
  }

  has(key: string): boolean {
    return this.#postings.has(key);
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

  /** Every passage that shares a telling term with the query, the best first. */
  find(query: Query): Hit[] {
    const lists = [...query.keys()].map((key) => this.#postings.get(key) ?? []).sort((a, b) => a.length - b.length);
    const found = new Set<Passage>();
    let budget = POSTINGS_BUDGET;
    for (const list of lists) {
      if (list.length > budget && found.size > 0) break;
      for (const passage of list.slice(0, budget)) found.add(passage);
      budget -= list.length;
    }
    const hits = [...found].map((passage) => {
      let score = 0;
      for (const [key, weight] of query) if (passage.marks.has(key)) score += weight;
      return { passage, score };
    });
    return hits.sort((a, b) => b.score - a.score || a.passage.index - b.passage.index);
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
    for (const [keys, strength] of evidence) if (strength > best && keys.has(key)) best = strength;
    total += weight * best;
  }
  return total;
}

export function sum(query: Query): number {
  return [...query.values()].reduce((total, weight) => total + weight, 0);
}
