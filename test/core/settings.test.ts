import { expect, it } from 'vitest';
import { useApp } from '../support/app.ts';

const app = useApp();

it('changes the zone and language for the very next call', async () => {
  const user = await app.newUser();
  expect(await user.call('update_settings')).toEqual({
    timezone: 'UTC',
    language: 'en',
    digest: false,
    timer_threshold: 0,
  });
  await user.call('update_settings', { timezone: 'asia/tokyo', language: 'JA' });
  expect(await user.call('update_settings', { timezone: null })).toMatchObject({
    timezone: 'Asia/Tokyo',
    language: 'ja',
  });
  for (const timezone of ['Asia/Kolkata', 'Asia/Calcutta', 'asia/kolkata'])
    expect((await user.call('update_settings', { timezone })).timezone).toBe('Asia/Kolkata');
  expect(JSON.stringify(await user.fail('update_settings', { timezone: 'Kiev' }))).toContain('Europe/Kyiv');
});

it('suggests zones for a place name, and refuses a bare offset', async () => {
  const user = await app.newUser();
  expect((await user.fail('update_settings', { timezone: 'new york' })).text).toContain('America/New_York');
  expect((await user.fail('update_settings', { timezone: '+09:00' })).code).toBe('invalid_timezone');
});
