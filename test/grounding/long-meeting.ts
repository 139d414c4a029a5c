const PEOPLE = ['Ingrid Solberg', 'Thomas Achebe', 'Priya Raman', 'Felix Brandt', 'Yuki Tanabe', 'Noor Haddad'];
const KINDS =
  `billing onboarding search mobile export storage payroll shipping warranty catalogue invoice training security
  archive partner loyalty checkout inventory support privacy`.split(/\s+/);
const THINGS = `dashboard contract migration report survey prototype audit schedule handbook forecast pipeline campaign
  workshop policy backlog template server newsletter estimate portal`.split(/\s+/);
const VERBS = ['update', 'review', 'test', 'publish', 'translate', 'simplify'];
const MONTHS = ['April', 'May', 'June', 'July'];
const WORDS_AN_HOUR = 9000;

/** An invented meeting of any length, at 150 words a minute, and a draft that spreads its claims over all of it. */
export function longMeeting(hours: number, claims: number) {
  let seed = 7;
  const next = (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const pick = (list: string[]) => list[next(list.length)] as string;
  const lines = ['Planning meeting', 'Date: 2027-03-09', ''];
  const facts: string[] = [];
  for (let words = 0; words < hours * WORDS_AN_HOUR; ) {
    const at = next(PEOPLE.length);
    const [asker = '', doer = ''] = [PEOPLE[at], PEOPLE[(at + 1 + next(5)) % PEOPLE.length]];
    const [topic, verb, day, cost] = [
      `${pick(KINDS)} ${pick(THINGS)}`,
      pick(VERBS),
      `${pick(MONTHS)} ${1 + next(28)}`,
      100 + next(9000),
    ];
    const exchange = [
      `${asker}: So, um, the next thing is the ${topic}, which came up when we looked at the ${pick(THINGS)} for ${pick(KINDS)}.`,
      `${doer}: Yeah. I had a look, and the ${topic} costs ${cost} euros, mostly because the ${pick(KINDS)} side is slower than anyone hoped.`,
      `${pick(PEOPLE)}: Mm-hmm. People keep asking about that, and maybe twenty of them wrote in about the ${pick(THINGS)} as well.`,
      `${asker}: Right, that makes sense to me. ${doer.split(' ')[0]}, can you ${verb} the ${topic} by ${day}?`,
      `${doer}: Sure.`,
    ];
    lines.push(...exchange);
    words += exchange.join(' ').split(' ').length - 10;
    facts.push(
      facts.length % 2
        ? `- ${doer} will ${verb} the ${topic} by ${day}.`
        : `- ${doer} said the ${topic} costs €${cost}.`,
    );
  }
  const draft = Array.from({ length: claims }, (_, index) => facts[Math.floor((index * facts.length) / claims)]);
  return { note: lines.join('\n'), draft: draft.join('\n') };
}
