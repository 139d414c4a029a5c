/**
 * A language is a folder with one file for each subject, such as `de/minutes.ts`. A subject's file in `subjects/`
 * gives the type that those files fulfil and gathers them; readers import that file, never a language's folder.
 */
export { LANGUAGES, type Language, languageName } from './codes.ts';
export { detectLanguage } from './detect.ts';
