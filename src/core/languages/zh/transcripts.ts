import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: '参会人员? | 参会者 | 与会人员? | 与会者 | 出席人员? | 参加人员? | 參會人員?',
  date: '(?:会议)?日期 | (?:会议)?时间',
  title: '(?:会议)?主题 | 会议名称',
  fields:
    '决议 | 决定 | 待办(?:事项)? | 负责人 | 截止(?:日期|时间)? | 地点 | 议题 | 缺席 | 预算 | 备注 | 结论 | 关键词 | 待定',
  numbered: '议题',
  transcript: '文字记录',
  summary: '摘要',
  attendeesWithoutColon: '参会人员?',
  notices: [/^文字记录[:：]?$/],
};
