import { createContext, fullAccess } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { invoke } from '../../../core/invoke.ts';
import { rateLimited, requestLimiter } from '../../../core/request-limit.ts';
import { listAddresses, lookUpAddress, makeAddress, removeAddress } from '../../../core/secret-addresses.ts';
import { REVIEW_PATH } from '../../../core/standing.ts';
import { CALENDAR_ADDRESS, calendarFeed } from '../../../features/todos/index.ts';
import { Card, Copyable, Notice } from '../../components/blocks.tsx';
import { ActionButton, ConfirmButton } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { redirect, sent, view } from '../../reply.ts';
import { action, page, publicPage, type Route } from '../../route.ts';

const PATH = '/settings/calendar';

export const calendarRoutes: Route[] = [
  page(PATH, async ({ services, user }) => {
    const [address] = await listAddresses(services, CALENDAR_ADDRESS, { userId: user.id });
    return view(
      <SettingsPage title="Calendar" about="See your open, dated tasks in Google, Apple or Outlook calendars.">
        <Card title="Your calendar address">
          <p class="muted">
            Whoever knows the address can read the titles, projects and dates of those tasks, and change nothing.
          </p>
          {address?.paused && (
            <Notice tone="warn">
              It has been paused since your password changed. <a href={REVIEW_PATH}>Resume it</a>, or replace it.
            </Notice>
          )}
          {address?.url && <Copyable text={address.url} label="the calendar address" />}
          <div class="row">
            {address ? (
              <>
                <ConfirmButton
                  action={PATH}
                  question="Calendars that use the present address will stop updating."
                  confirm="Replace the address"
                >
                  Replace
                </ConfirmButton>
                <ConfirmButton
                  action={`${PATH}/remove`}
                  question="Calendars that use this address will stop updating."
                  confirm="Turn the address off"
                >
                  Turn off
                </ConfirmButton>
              </>
            ) : (
              <ActionButton action={PATH} hidden={{ first: 'true' }} tone="primary">
                Make an address
              </ActionButton>
            )}
          </div>
        </Card>
        <Card title="Subscribe to it">
          <ul>
            <li>Google Calendar: Other calendars, then From URL.</li>
            <li>Apple Calendar: File, then New Calendar Subscription.</li>
            <li>Outlook: Add calendar, then Subscribe from web.</li>
          </ul>
          <p class="muted">
            Google and Outlook fetch it from the internet, so this server needs a public address. They can take up to a
            day to show a change.
          </p>
        </Card>
      </SettingsPage>,
    );
  }),
  action(PATH, async ({ services, user, form }) => {
    const owner = { userId: user.id };
    // A tab that still offers the first address must not replace one made since.
    if (form.first && (await listAddresses(services, CALENDAR_ADDRESS, owner)).length > 0) return redirect(PATH);
    await makeAddress(services, CALENDAR_ADDRESS, { ...owner, label: 'Calendar address', page: PATH });
    return redirect(PATH, 'Your new address is below.');
  }),
  action(`${PATH}/remove`, async ({ services, user }) => {
    await removeAddress(services, CALENDAR_ADDRESS, { userId: user.id });
    return redirect(PATH, 'The address is off.');
  }),
  publicPage(CALENDAR_ADDRESS.path(':token'), async ({ services, params, res }) => {
    const found = await lookUpAddress(services, CALENDAR_ADDRESS, params.token ?? '');
    if (!found) throw new AppError('link_not_found', 'This calendar address is unknown, paused or replaced.');
    const wait = await requestLimiter(services)(found.user.id);
    if (wait > 0) throw rateLimited(services, wait);
    const { text } = await invoke(calendarFeed, {}, createContext(services, fullAccess(found.user, 'calendar'), 'web'));
    res.set('x-robots-tag', 'noindex').type('text/calendar; charset=utf-8').send(text);
    return sent;
  }),
];
