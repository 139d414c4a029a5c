import type { MinutesWords } from '../subjects/minutes.ts';

export const minutes: MinutesWords = {
  title: '标题',
  sections: {
    date: ['日期', '时间', '会议时间', '会议日期'],
    attendees: ['参会人', '参会人员', '与会者', '与会人员', '出席人员'],
    summary: ['摘要', '总结', '会议摘要', '会议概要'],
    decisions: ['决议', '决定', '决定事项', '决议事项'],
    actions: ['待办事项', '待办', '行动项', '行动事项'],
    questions: ['待解决问题', '待定事项', '未决问题', '未决事项', '遗留问题'],
  },
  columns: {
    task: ['任务', '事项'],
    owner: ['负责人', '责任人'],
    due: ['截止日期', '截止时间', '截止'],
  },
  undecided: ['待定'],
  nothing: ['无', '暂无'],
};
