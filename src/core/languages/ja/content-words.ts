import type { ContentWords } from '../subjects/content-words.ts';

export const contentWords: ContentWords = {
  stopwords: `
  担当者? 期限 未定 決定 予定 確認済 提案 指摘 説明 発言 合意 議論 必要 実施 今回 以上 特に
  お願い 了解 承知 私 僕 思(?=[いうっ]) 行(?=[いうっ]) 述(?=べ) 約(?=\\0)`,
  fillers: /(?:えー+っ?と?|ええと|えっと|あのー+|そのー+|うーん|あの(?=、)|まあ(?=、))、?/g,
};
