import { append } from '../text/patterns.ts';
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
/** A word that the note never uses is more often the writer's paraphrase than an invention. */
const ABSENT_WEIGHT = 0.5;

export class Search {
  readonly #passages: readonly Passage[];
  readonly #postings = new Map<string, Passage[]>();
  /** The checks of one claim often ask the same thing. */
  #last = { signature: '', hits: [] as Hit[] };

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

  /** The passages that share most with the query, the best first. */
  find(query: Query): Hit[] {
    const [keys, weights] = [[...query.keys()], [...query.values()]];
    const signature = `${keys} ${weights}`;
    if (signature === this.#last.signature) return this.#last.hits;
    const lists = keys.map((key) => this.#postings.get(key) ?? []).sort((a, b) => a.length - b.length);
    const found = new Set<Passage>();
    for (const list of lists) {
      if (found.size > 0 && found.size + list.length > CANDIDATES) break;
      for (const passage of list.slice(0, MOST_CANDIDATES)) found.add(passage);
    }
    const hits: Hit[] = [];
    for (const passage of found) {
      let score = 0;
      for (let at = 0; at < keys.length; at++)
        if (passage.marks.has(keys[at] as string)) score += weights[at] as number;
      hits.push({ passage, score });
    }
    hits.sort((a, b) => b.score - a.score || a.passage.index - b.passage.index).splice(MOST_HITS);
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
