const oneOf = (words: string): RegExp =>
  new RegExp(
    `^(?:${words
      .trim()
      .split(/\s*[|\n]\s*/)
      .join('|')})$`,
    'iu',
  );

export const ATTENDEE_LABEL = oneOf(`
  present | attendees? | attending | attendance | in attendance | participants? | invited | invitees | people | who
  出席者? | 参加者 | 참석자? | 참가자 | 参会人员? | 参会者 | 与会人员? | 与会者 | 出席人员? | 参加人员? | 參會人員?`);

export const DATE_LABEL = oneOf(`
  (?:meeting )?date | date (?:and|&) time | when | 日時 | 日付 | 開催日時? | 일시 | 날짜 | 일자 | (?:会议)?日期 | (?:会议)?时间`);

export const TITLE_LABEL = oneOf(
  'title | subject | meeting | 件名 | 会議名 | 제목 | 회의명 | (?:会议)?主题 | 会议名称',
);

/** Words that introduce a field of a note. Before a colon they look like a speaker, but are not one. */
const OTHER_LABEL = oneOf(`
  actions? | action items? | to-? ?dos? | tasks? | next(?: steps?| meeting)? | follow[- ]?ups? | owners? | due(?: date)?
  deadlines? | decisions? | decided | agreed | resolved | resolution | proposals? | proposed | outcome | results? | notes?
  summary | agenda | topics? | items? | issues? | (?:open )?questions? | open | answers? | risks? | blockers? | status
  updates? | background | context | goals? | purpose | budget | costs? | price | total | time | duration | location
  place | venue | room | call | chat | urls? | links? | repository | source | see(?: also)? | re | ps | nb | fyi | tbd
  examples? | reminder | absent | apologies | regrets | scribes? | attachments? | keywords? | name | impact | (?:root )?cause
  決定(?:事項)? | 宿題 | 担当者? | 期限 | 議題 | 場所 | 欠席者? | 次回 | 備考 | 予算 | 課題 | 結論 | 概要 | 未定 | 保留 | メモ
  결정(?: ?사항)? | 담당자? | 기한 | 안건 | 장소 | 불참 | 예산 | 비고 | 결론 | 요약 | 할 일 | 미정 | 다음 회의
  决议 | 决定 | 待办(?:事项)? | 负责人 | 截止(?:日期|时间)? | 地点 | 议题 | 缺席 | 预算 | 备注 | 结论 | 关键词 | 文字记录 | 待定`);

export function isFieldLabel(label: string): boolean {
  return [ATTENDEE_LABEL, DATE_LABEL, TITLE_LABEL, OTHER_LABEL].some((pattern) => pattern.test(label));
}

/** Splits `label: text`. The colon of a clock time or of a URL does not count. */
export function splitLabel(text: string): { label: string; rest: string } | null {
  const match = /^([^:：]{1,60})(?:：|:(?!\/\/))/.exec(text);
  if (!match?.[1]) return null;
  const rest = text.slice(match[0].length);
  if (/\d$/.test(match[1]) && /^\d/.test(rest)) return null;
  return { label: match[1].trim(), rest: rest.trim() };
}

const PARTICLE = /^(?:de[lnr]?|da|di|du|dos|van|von|la|le|bin|al|el|ter|of|and)$/;

/** Whether a label could be a display name, such as `Mina | Ops`, `Speaker 1` or `김 팀장`, and not half a sentence. */
export function looksLikeName(label: string): boolean {
  const name = label.replace(/[(（[][^()（）[\]]*[)）\]]/g, '').trim();
  if (!/^[\p{L}@]/u.test(name) || /[!?;"“。、，！？]/.test(name) || isFieldLabel(name)) return false;
  const words = name.split(/\s+/);
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(name))
    return name.length <= 14 && words.length <= 3;
  const lower = words.filter((word) => /^\p{Ll}+$/u.test(word) && !PARTICLE.test(word));
  return words.length <= 6 && (lower.length === 0 || (words.length <= 2 && /^\p{Ll}/u.test(name)));
}

/** The labels that open three lines or more. People call themselves anything: `Mina - sales team`, or a phone number. */
export function recurringLabels(labels: (string | undefined)[]): Set<string> {
  const counts = new Map<string, number>();
  for (const label of labels) if (label) counts.set(label, (counts.get(label) ?? 0) + 1);
  return new Set(
    [...counts]
      .filter(([label, count]) => count >= 3 && !isFieldLabel(label) && /[\p{L}\p{N}]/u.test(label))
      .map(([label]) => label),
  );
}
