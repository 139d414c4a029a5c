import type { TranscriptWords } from '../subjects/transcripts.ts';

export const transcripts: TranscriptWords = {
  attendees: '出席者? | 参加者',
  date: '日時 | 日付 | 開催日時?',
  title: '件名 | 会議名',
  fields:
    '決定(?:事項)? | 宿題 | 担当者? | 期限 | 議題 | 場所 | 欠席者? | 次回 | 備考 | 予算 | 課題 | 結論 | 未定 | 保留 | メモ',
  numbered: '議題 | 議案',
  transcript: '文字起こし',
  summary: '概要 | まとめ',
  attendeesWithoutColon: '出席者? | 参加者',
  notices: [/^.{1,60}文字起こしを(?:開始|停止)しました$/],
};
