import type { Context } from '../../../core/context.ts';
import { clip } from '../../../core/text.ts';
import { displayName, type User } from '../../../core/users.ts';
import { peopleNamed, teammatesOf } from '../../teams/index.ts';
import { type Holder, LONGEST_OWNER } from '../../todos/index.ts';
import { analyse } from '../analysis/index.ts';
import type { DraftAction } from '../draft/action-items.ts';
import { isGroup, namesIn } from '../draft/actions/parts.ts';
import { MAX_LISTED_SPEAKERS } from '../limits.ts';
import type { Note } from '../store/notes.ts';
import { givenNameFirst, isPartOf, nameKey, resembles } from './names.ts';
import { NOT_AMONG_THEM, readTies, type Ties } from './ties.ts';

interface Identity {
  /** The user or a teammate, by an exact name or by the user's choice. */
  person?: User;
  /** The user has said who this is. */
  chosen: boolean;
  /** Whom to ask about, where neither settles it. */
  couldBe: User[];
}

interface Speaker {
  label: string;
  name: string;
}

export const OWN_TASK: Holder = { owner: null, waiting: false, assigneeId: null };

/** Who the names of one meeting are, to its author. */
export class WhoIsWho {
  readonly user: User;
  readonly teammates: User[];
  /** The speakers, then the other owners. */
  readonly names: string[];
  /** Whether it is known which name is the user's, or that none is. */
  readonly knowsUser: boolean;
  readonly #speakers: Speaker[];
  readonly #ties: { here: Ties; remembered: Ties };

  constructor(
    user: User,
    teammates: User[],
    speakers: Speaker[],
    owners: string[],
    ties: { here: Ties; remembered: Ties },
  ) {
    [this.user, this.teammates, this.#speakers, this.#ties] = [user, teammates, speakers, ties];
    this.names = [
      ...new Set([...speakers.map(({ name }) => name), ...owners.flatMap((owner) => this.#namesOf(owner))]),
    ];
    this.knowsUser = ties.here.has(NOT_AMONG_THEM) || this.names.some((name) => this.#known(name).person === user);
  }

  /** Minutes write "Tom" for the meeting's only Tom, unless the team has another. */
  #speakersCalled(said: string): Speaker[] {
    const exact = this.#speakers.filter(({ label, name }) => [label, name].map(nameKey).includes(nameKey(said)));
    if (exact.length > 0) return exact;
    const longer = this.#speakers.filter(({ name }) => isPartOf(said, name));
    const rivals = [this.user, ...this.teammates].filter((person) => isPartOf(said, displayName(person)));
    return new Set(longer.map(({ name }) => name)).size === 1 && rivals.length <= 1 ? longer : [];
  }

  #known(said: string): Identity {
    const people = [this.user, ...this.teammates];
    const tied = (id: string | null | undefined): Identity => ({
      person: people.find((person) => person.id === id),
      chosen: true,
      couldBe: [],
    });
    const speakers = this.#speakersCalled(said);
    const here = [said, ...speakers.map(({ label }) => label)].map(nameKey).find((key) => this.#ties.here.has(key));
    if (here !== undefined) return tied(this.#ties.here.get(here));
    const name = nameKey(speakers[0]?.name ?? said);
    const spellings = new Set(speakers.length > 0 ? [name, givenNameFirst(name)] : [name]);
    const exact = name === 'me' ? [this.user] : [...spellings].flatMap((each) => peopleNamed(people, each));
    const remembered = this.#ties.remembered.has(name) ? tied(this.#ties.remembered.get(name)) : undefined;
    if (exact.length === 1 && remembered && remembered.person !== exact[0])
      return { chosen: false, couldBe: exact.concat(remembered.person ?? []) };
    if (exact.length === 1) return { person: exact[0], chosen: false, couldBe: [] };
    if (remembered) return remembered;
    return { chosen: false, couldBe: people.filter((person) => resembles(name, displayName(person))) };
  }

  #namesOf(owner: string): string[] {
    const isOne = this.#speakersCalled(owner).length > 0 || this.#known(owner).person;
    return (isOne ? [owner] : namesIn(owner)).filter((name) => !isGroup(name));
  }

  identify(name: string): Identity {
    const known = this.#known(name);
    if (known.person || known.chosen) return known;
    // A speaker beside the user is someone else, however alike their names.
    const isUserRuledOut = this.#ties.here.has(NOT_AMONG_THEM) || this.#speakersCalled(name).length > 0;
    const mayBeUser = !this.knowsUser || (known.couldBe.includes(this.user) && !isUserRuledOut);
    return {
      ...known,
      couldBe: [...(mayBeUser ? [this.user] : []), ...known.couldBe.filter((one) => one !== this.user)],
    };
  }

  /** Each name among the owners of these items, once. */
  owners(actions: readonly DraftAction[]): (Identity & { name: string })[] {
    const names = new Set(actions.flatMap(({ owner }) => (owner ? this.#namesOf(owner) : [])));
    return [...names].map((name) => ({ name, ...this.identify(name) }));
  }

  /** The one person who owns an item, if they are the user or a teammate. */
  soleOwner(owner: string | null): Identity | undefined {
    const [name, another] = owner ? this.#namesOf(owner) : [];
    return name && !another ? this.identify(name) : undefined;
  }

  /** Whose task an item becomes. What may be the user's is never put aside as someone else's. */
  holderOf(owner: string | null, assign: boolean): Holder {
    const person = this.soleOwner(owner)?.person;
    if (!owner || person === this.user || nameKey(owner) === 'me') return OWN_TASK;
    if (person && assign) return { owner: displayName(person), waiting: true, assigneeId: person.id };
    const isOthers = ({ person, chosen, couldBe }: Identity): boolean =>
      ![person, ...couldBe].includes(this.user) && (this.knowsUser || chosen || this.user.name !== null);
    const waiting =
      !namesIn(owner).some(isGroup) && this.#namesOf(owner).every((name) => isOthers(this.identify(name)));
    return { owner: person?.name ?? clip(owner, LONGEST_OWNER), waiting, assigneeId: null };
  }
}

export async function whoIsWho(ctx: Context, note: Note, actions: readonly DraftAction[]): Promise<WhoIsWho> {
  const { labels } = await analyse(ctx, 'outline', null, note);
  const names = new Map(note.speakerNames);
  return new WhoIsWho(
    ctx.user,
    await teammatesOf(ctx, ctx.user.id),
    labels.slice(0, MAX_LISTED_SPEAKERS).map((label) => ({ label, name: names.get(label) ?? label })),
    [...new Set(actions.flatMap(({ owner }) => owner ?? []))],
    await readTies(ctx, note.id),
  );
}
