import type { VNode } from 'preact';
import { listTimeZones } from '../../core/dates/index.ts';
import { LANGUAGES, languageName } from '../../core/languages/index.ts';
import type { User } from '../../core/users.ts';
import { Select } from './fields.tsx';

/** With `locale.js` on the page, the browser's own zone and language are preselected. */
export function LocaleFields({ user }: { user: User }): VNode {
  const zones = [...new Set(['UTC', ...listTimeZones(), user.timeZone])];
  return (
    <>
      <Select
        name="timezone"
        label="Time zone"
        value={user.timeZone}
        options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
        hint="Decides what today and overdue mean."
      />
      <Select
        name="language"
        label="Language"
        value={user.language}
        options={LANGUAGES.map((code) => [code, languageName(code, code)])}
        hint="For dates and the minutes template."
      />
    </>
  );
}
