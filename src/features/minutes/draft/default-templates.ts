export const TEMPLATE_LANGUAGES = ['en', 'ja', 'ko', 'zh'] as const;
export type TemplateLanguage = (typeof TEMPLATE_LANGUAGES)[number];

interface Words {
  title: string;
  sections: [string, string, string, string, string, string];
  columns: [string, string, string];
  undecided: string;
  nothing: string;
}

export const TEMPLATE_WORDS: Record<TemplateLanguage, Words> = {
  en: {
    title: 'Title',
    sections: ['Date', 'Attendees', 'Summary', 'Decisions', 'Action items', 'Open questions'],
    columns: ['Task', 'Owner', 'Due'],
    undecided: 'TBD',
    nothing: 'None',
  },
  ja: {
    title: 'タイトル',
    sections: ['日時', '出席者', '概要', '決定事項', 'アクションアイテム', '未決事項'],
    columns: ['タスク', '担当', '期限'],
    undecided: '未定',
    nothing: 'なし',
  },
  ko: {
    title: '제목',
    sections: ['일시', '참석자', '요약', '결정 사항', '액션 아이템', '미결 사항'],
    columns: ['할 일', '담당', '기한'],
    undecided: '미정',
    nothing: '없음',
  },
  zh: {
    title: '标题',
    sections: ['日期', '参会人', '摘要', '决议', '待办事项', '待解决问题'],
    columns: ['任务', '负责人', '截止日期'],
    undecided: '待定',
    nothing: '无',
  },
};

export function defaultTemplate(language: TemplateLanguage): string {
  const { title, sections, columns } = TEMPLATE_WORDS[language];
  const [date, attendees, summary, decisions, actions, questions] = sections.map((name) => `## ${name}`);
  const table = `| ${columns.join(' | ')} |\n| --- | --- | --- |`;
  return `${[`# ${title}`, date, attendees, summary, decisions, actions, table, questions].join('\n\n')}\n`;
}

/** The template that suits a note, told from the script that most of its opening is written in. */
export function languageOf(text: string): TemplateLanguage {
  const opening = text.slice(0, 5_000);
  const count = (script: RegExp): number => opening.match(script)?.length ?? 0;
  const [kana, hangul, han] = [count(/[ぁ-ヿ]/g), count(/[가-힣]/g), count(/\p{sc=Han}/gu)];
  if ((kana + hangul + han) * 3 <= count(/[a-z]/gi)) return 'en';
  if (hangul > kana + han) return 'ko';
  return kana * 20 > han ? 'ja' : 'zh';
}
