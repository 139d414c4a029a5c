import type { Mention } from '../people/person.ts';
import { isTasked, type Party, partiesIn, shares } from '../source/agents.ts';
import type { Reading } from '../source/sentence.ts';
import { after, before, either, type Span, within } from '../text/patterns.ts';
import type { Section } from './sections.ts';

/** A draft's statement that these people are to do, said or went along with something. */
export interface Attribution {
  role: 'owner' | 'speaker' | 'party';
  names: { written: string; people: Mention['people'] }[];
  /** What they are to do or said, as terms. */
  keys: string[];
  span: Span;
}

const OPENS_CLAUSE =
  /(?:^|[,;:、.(]|\b(?:and|but|while|that|then|so|whereas|when|as|after|because|also)|[-–—])\s*(?:the |(?:Mr|Mrs|Ms|Dr|Prof)\.? )?$/i;
const CREDITED =
  /\b(?:(?:propos|suggest|rais|present|report|not|mention|recommend|flagg|request|introduc)ed by|according to) (?:the )?$/i;
const GOES_ALONG =
  /^ (?:also )?(?:(?:dis)?agree|support|confirm(?!\w* that)|approv|object(?!\w* that)|declin|refus|accept|second|concur|endors|oppos|thank|welcom|open|clos|chair|join|attend|left|led\b|decid|discuss)|^ (?:is|was|has|had|needs?)\b(?! (?:\w+ed|of the|in favou?r|against|sure|keen|s[ck]eptical)\b)|^.{0,40}(?:同意|赞成|支持|反对|主持|賛成|了承|承認|反対|동의|찬성|승인|반대)/;
/** A verb makes the name a subject; in "Marketing costs are up" it is none. */
const VERB =
  either(`[a-z]+ed | [a-z]+s(?! (?:are|were|will|would|should|have|of|[a-z]+ed)\\b) | is | was | were | are | has | had | did | could | might
  said | thought | told | gave | took | made | found | felt | brought | put | came | went | spoke | drew | wrote | sent | led | left | saw | chose | began
  got | set | knew | held | kept | ran | built | met | meant`);
const SUBJECT = {
  en: new RegExp(
    `^(?: \\([^()]*\\))?(?:,? (?:(?:\\w+ly|also|then|still|first|later|further|however,|even) )*${VERB}\\b|'s (?:proposal|suggestion|idea|view|point|concern)|: )`,
  ),
  ja: /^(?:が|は|より|から|:)/,
  ko: /^(?:[이가은는]|께서|:)/,
  zh: /^[^的、。,)]/,
};

function roleOf(reading: Reading, party: Party, section: Section): Attribution['role'] | undefined {
  const { text, language } = reading;
  const [left, right] = [before(text, party.start), after(text, party.end)];
  if (isTasked(reading, party)) return 'owner';
  // "Tom: send the quote", "Send the quote (Tom, Friday)" and "Send the quote – Tom".
  const apart = /(?:^|[([|]|[-–—/]|\bby) ?$/.test(left) && /^ ?(?:[:)\]|,、/(]|[-–—] |[.。]?$|by\b)/.test(right);
  if (apart && section === 'actions') return 'owner';
  if (CREDITED.test(left)) return 'speaker';
  const subject = (OPENS_CLAUSE.test(left) || language === 'ja' || language === 'ko') && SUBJECT[language].test(right);
  if (!subject) return undefined;
  if (section === 'actions' && party.start === 0) return 'owner';
  return GOES_ALONG.test(right) ? 'party' : 'speaker';
}

export function attributionsIn(reading: Reading, section: Section): Attribution[] {
  const found = partiesIn(reading).flatMap((party) => {
    const role = roleOf(reading, party, section);
    return role ? [{ party, role }] : [];
  });
  const spans = shares(
    reading,
    found.map(({ party }) => party.start),
  );
  return found.map(({ party, role }, index) => {
    const span = spans[index] as Span;
    const keys = reading.terms.filter(({ at }) => within(at, span) && !within(at, party)).map(({ key }) => key);
    const names = party.members.map(({ start, end, people }) => ({ written: reading.text.slice(start, end), people }));
    return { role, names, keys, span };
  });
}
