export { NOTICE_WORDS as WORDING } from '../../core/languages/subjects/notices.ts';

export const titled = (heading: string, subject?: string | null): string =>
  subject ? `${heading}: ${subject}` : heading;
