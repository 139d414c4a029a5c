import type { Language } from '../../core/users.ts';
import type { NotificationKind } from '../notifications/index.ts';

interface Wording extends Record<NotificationKind, string> {
  /** A check comes when the agent has finished or has a question, and does not say which. */
  checked(duration: string): string;
  silent(duration: string): string;
}

export const WORDING: Record<Language, Wording> = {
  en: {
    done: 'Done',
    failed: 'Failed',
    needs_input: 'Needs input',
    reminder: 'Reminder',
    info: 'Notice',
    checked: (duration) => `Ready for you after ${duration}`,
    silent: (duration) => `No word from your agent after ${duration}`,
  },
  ja: {
    done: '完了',
    failed: '失敗',
    needs_input: '入力待ち',
    reminder: 'リマインダー',
    info: 'お知らせ',
    checked: (duration) => `エージェントが確認を待っています（${duration}経過）`,
    silent: (duration) => `エージェントから応答がありません（${duration}経過）`,
  },
  ko: {
    done: '완료',
    failed: '실패',
    needs_input: '입력 필요',
    reminder: '리마인더',
    info: '알림',
    checked: (duration) => `에이전트가 확인을 기다립니다 (${duration} 경과)`,
    silent: (duration) => `에이전트가 응답하지 않습니다 (${duration} 경과)`,
  },
  zh: {
    done: '已完成',
    failed: '失败',
    needs_input: '等待输入',
    reminder: '提醒',
    info: '通知',
    checked: (duration) => `智能体正在等你查看（已用时${duration}）`,
    silent: (duration) => `智能体没有回应（已过${duration}）`,
  },
};

export const titled = (heading: string, subject?: string | null): string =>
  subject ? `${heading}: ${subject}` : heading;
