import type { ContentWords } from '../subjects/content-words.ts';

export const contentWords: ContentWords = {
  stopwords: `
  我们 你们 他们 咱们 大家 这个 那个 这种 这样 这些 那么 就是 然后 所以 因为 但是 而且 如果
  其实 可能 可以 应该 需要 觉得 认为 表示 指出 提出 提到 建议 强调 决定 同意 讨论 负责人? 待定
  进行 一个 一些 一下 一种 什么 已经 以及 还有 之前 截止 完成 没问题 谢谢 麻烦
  [的了着吗呢吧啊嗯我你您他她它是在和与及或也都就还又很把被将由这那请为对从]`,
  fillers: /(?:[嗯呃]+|(?:那个|这个|就是说?)(?=[，、]))[，、]?/g,
};
