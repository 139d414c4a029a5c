export const LANGUAGES = ['en', 'ja', 'ko', 'zh', 'de', 'fr', 'es', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A subject that every language has words for, so that a new language does not compile without them. */
export type InEveryLanguage<Words> = Readonly<Record<Language, Words>>;
/** A subject that some languages have no rules for. Its reader then stays silent, or says so. */
export type InSomeLanguages<Words> = Readonly<Partial<Record<Language, Words>>>;

/** "German", or with `reader` set to `de`, "Deutsch". */
export function languageName(language: Language, reader: Language = 'en'): string {
  const name = new Intl.DisplayNames(reader, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Builds a language's patterns when they are first needed, since most servers meet few languages. */
export function onFirstUse<Key extends string, Built>(build: (key: Key) => Built): (key: Key) => Built {
  const built = new Map<Key, Built>();
  return (key) => built.get(key) ?? (built.set(key, build(key)).get(key) as Built);
}
