import type { VNode } from 'preact';
import { usePage } from '../page-state.ts';
import { Button, Form } from './forms.tsx';

/** For people who never saw the set-up form, as after a Google sign-in. `app.js` shows it if the browser's zone differs. */
export function ZoneOffer(): VNode | null {
  if (usePage().user?.timeZone !== 'UTC') return null;
  return (
    <div class="notice accent row" data-zone-offer hidden>
      <span class="grow">Your days follow UTC, but this browser is elsewhere.</span>
      <Form action="/settings" hidden={{ timezone: '' }} layout="inline">
        <Button>Use it</Button>
        <button type="button" class="button">
          Keep UTC
        </button>
      </Form>
    </div>
  );
}
