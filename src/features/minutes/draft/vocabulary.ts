export type SectionRole = 'date' | 'attendees' | 'summary' | 'decisions' | 'actions' | 'questions';
export type ColumnRole = 'task' | 'owner' | 'due';

/** Reduces a heading to its words, so that case, width, numbering, emoji and a closing colon make no difference. */
export function headingKey(heading: string): string {
  const text = heading.normalize('NFKC').toLowerCase();
  return text.replace(/^(?:\d+|[一二三四五六七八九十])[.)、]/, '').replace(/[^\p{L}\p{N}]/gu, '') || text.trim();
}

function lookup<Role extends string>(names: Record<Role, string>): (heading: string) => Role | undefined {
  const roles = new Map(
    Object.entries<string>(names).flatMap(([role, list]) =>
      list.split(',').map((name) => [headingKey(name), role as Role]),
    ),
  );
  // "Attendees (4)" and "決定事項 / Decisions" are the same sections.
  return (heading) => roles.get(headingKey(heading)) ?? roles.get(headingKey(heading.split(/[(（/]/)[0] ?? ''));
}

export const sectionRole = lookup<SectionRole>({
  date: 'Date,Meeting date,Date and time,Date & time,日時,日付,開催日,開催日時,일시,날짜,일자,日期,时间,会议时间,会议日期',
  attendees:
    'Attendees,Participants,Present,Attendance,出席者,出席,参加者,참석자,참석,参会人,参会人员,与会者,与会人员,出席人员',
  summary: 'Summary,Overview,概要,要約,요약,개요,摘要,总结,会议摘要,会议概要',
  decisions: 'Decisions,Decision,Key decisions,Decisions made,決定事項,決定,결정 사항,결정,决议,决定,决定事项,决议事项',
  actions: `Action items,Action item,Actions,Action points,Next steps,To-dos,To do,Tasks,アクションアイテム,アクション,アクション項目,宿題,
    액션 아이템,실행 항목,조치 사항,할 일,待办事项,待办,行动项,行动事项`,
  questions: `Open questions,Open question,Open issues,Questions,未決事項,未解決事項,未解決の質問,保留事項,
    미결 사항,미해결 사항,미해결 질문,待定事项,待解决问题,未决问题,未决事项,遗留问题`,
});

export const columnRole = lookup<ColumnRole>({
  task: 'Task,Tasks,Action,Action item,Item,What,Description,タスク,内容,作業,할 일,작업,업무,과제,내용,任务,事项',
  owner: 'Owner,Owners,Who,Assignee,Assigned to,Responsible,担当,担当者,담당,담당자,负责人,责任人',
  due: 'Due,Due date,Deadline,When,By,期限,期日,締切,기한,마감,마감일,截止日期,截止时间,截止',
});

/** The minutes say that there is no owner or deadline yet. */
export function isUndecided(text: string): boolean {
  return /^(?:tb[dca]|n\/?a|none|unassigned|unknown|未定|미정|待定|[-–—?]*)\.?$/i.test(text.normalize('NFKC').trim());
}

/** The minutes say that a section has nothing in it. */
export function isNothing(text: string): boolean {
  return (
    isUndecided(text) ||
    /^(?:(?:none|no action items?)\b.{0,20}|(?:特に)?なし|(?:해당 )?없음|暂?无)[.。]?$/i.test(text.trim())
  );
}
