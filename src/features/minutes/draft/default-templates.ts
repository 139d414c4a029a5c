import { detectLanguage, LANGUAGES, type Language } from '../../../core/languages/index.ts';
import { MINUTES_WORDS } from '../../../core/languages/subjects/minutes.ts';

export const TEMPLATE_LANGUAGES = LANGUAGES;
export type TemplateLanguage = Language;
export const TEMPLATE_WORDS = MINUTES_WORDS;

export function defaultTemplate(language: Language): string {
  const { title, sections, columns } = MINUTES_WORDS[language];
  const table = `| ${columns.task[0]} | ${columns.owner[0]} | ${columns.due[0]} |\n| --- | --- | --- |`;
  const blocks = Object.entries(sections).flatMap(([role, [name]]) => [
    `## ${name}`,
    ...(role === 'actions' ? [table] : []),
  ]);
  return `${[`# ${title}`, ...blocks].join('\n\n')}\n`;
}

/** The template that suits a note. */
export function languageOf(text: string): Language {
  return detectLanguage(text) ?? 'en';
}
