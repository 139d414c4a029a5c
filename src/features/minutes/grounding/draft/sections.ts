import { either } from '../text/patterns.ts';

export type Section = 'title' | 'date' | 'attendees' | 'absent' | 'decisions' | 'actions' | 'questions' | 'other';
export type Column = 'owner' | 'due' | 'index' | 'other';

const label = (words: string): RegExp => new RegExp(`^${either(words)}$`, 'i');

const SECTIONS: [Section, RegExp][] = [
  [
    'date',
    label(
      '(?:meeting )?date(?: (?:and|&) time)? | when | 日時 | 日付 | 開催日時? | 일시 | 날짜 | 일자 | (?:会议)?(?:日期|时间)',
    ),
  ],
  [
    'attendees',
    label(`attendees? | attendance | in attendance | present | participants? | 出席者? | 参加者 | 참석자? | 참가자
      参会人员? | 参会者 | 与会人员? | 与会者 | 出席人员? | 参加人员?`),
  ],
  ['absent', label('absent(?:ees)? | apologies | regrets | 欠席者? | 불참자? | 缺席(?:人员?)?')],
  [
    'decisions',
    label(
      '(?:key )?decisions?(?: made)? | resolutions? | 決定(?:事項)? | 결정(?: ?사항)? | 决[议定策](?:事项)? | 会议决议',
    ),
  ],
  [
    'actions',
    label(`actions?(?: items?| points?)? | next steps? | to-? ?dos? | tasks? | follow[- ]?ups? | 宿題(?:事項)? | アクション.* | タスク | 対応事項
      할 ?일 | 액션.* | (?:실행|조치|후속) ?(?:항목|사항|조치|과제) | 待办(?:事项)? | 行动(?:项目?|事项|计划) | 后续.{2}`),
  ],
  [
    'questions',
    label(`open (?:questions?|issues?|points?|items?) | questions? | parking lot | (?:未決|未解決|保留|検討|確認)の?(?:事項|課題|質問)? | 課題
      (?:미결|미해결|보류|남은|열린) ?(?:사항|질문|과제|안건)? | (?:待定|待解决|未决|遗留|待确认|待讨论|开放)的?(?:问题|事项)`),
  ],
  [
    'other',
    label(
      'summary | overview | notes? | discussion | agenda | topics? | background | 概要 | 要約 | 議題 | 요약 | 개요 | 안건 | 摘要 | 议题 | 总结',
    ),
  ],
];
const COLUMNS: [Column, RegExp][] = [
  [
    'owner',
    label(
      'owners? | assignees? | assigned to | who | responsible | person | lead | dri | 担当者? | 담당자? | 负责人 | 責任者 | 责任人 | 負責人',
    ),
  ],
  [
    'due',
    label(
      'due(?: date| by)? | deadline | when | by(?: when)? | date | 期限 | 期日 | 締め?切り? | 기한 | 마감일? | 截止(?:日期|时间)? | 完成时间',
    ),
  ],
  ['index', label('# | no\\.? | id | 番号 | 번호 | 序号 | 编号 | priority | status | 状態 | 상태 | 状态')],
];

function bare(text: string): string {
  return text.replace(/^[^\p{L}#]+|^[一二三四五六七八九十]、|[\s:】\]]+$/gu, '');
}

export function sectionNamed(text: string): Section | undefined {
  return text.length > 60 ? undefined : SECTIONS.find(([, words]) => words.test(bare(text)))?.[0];
}

export function columnNamed(text: string): Column {
  return (text.length > 60 ? undefined : COLUMNS.find(([, words]) => words.test(bare(text)))?.[0]) ?? 'other';
}
