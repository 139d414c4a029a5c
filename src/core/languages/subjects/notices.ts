import type { InEveryLanguage } from '../codes.ts';
import { notices as de } from '../de/notices.ts';
import { notices as en } from '../en/notices.ts';
import { notices as es } from '../es/notices.ts';
import { notices as fr } from '../fr/notices.ts';
import { notices as ja } from '../ja/notices.ts';
import { notices as ko } from '../ko/notices.ts';
import { notices as pt } from '../pt/notices.ts';
import { notices as zh } from '../zh/notices.ts';

/** The titles of notifications. */
export interface NoticeWords extends Record<'done' | 'failed' | 'needs_input' | 'reminder' | 'info', string> {
  /** A check comes when the agent has finished or has a question, and does not say which. */
  checked(duration: string): string;
  silent(duration: string): string;
}

export const NOTICE_WORDS: InEveryLanguage<NoticeWords> = { en, ja, ko, zh, de, fr, es, pt };
