import { AppError } from '../../../core/errors.ts';
import { listAddresses, makeAddress, removeAddress } from '../../../core/secret-addresses.ts';
import { REVIEW_PATH } from '../../../core/standing.ts';
import { NOTE_TAKER_ADDRESS } from '../../../features/minutes/index.ts';
import { Card, Copyable, Item, List, Notice, Time } from '../../components/blocks.tsx';
import { ActionButton, ConfirmButton } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, page, type Route, type Visit } from '../../route.ts';

const PATH = '/settings/note-takers';

async function noteTakersPage({ ctx, user }: Visit, made?: string): Promise<Reply> {
  const [address] = await listAddresses(ctx, NOTE_TAKER_ADDRESS, { userId: user.id });
  return view(
    <SettingsPage
      title="Note takers"
      about="Fathom, Circleback, Read AI or a script can send each finished meeting here."
    >
      <Card title="Your address">
        {made && (
          <>
            <Notice tone="warn">Copy it now. It cannot be shown again.</Notice>
            <Copyable text={made} label="the address" />
          </>
        )}
        <p>
          Give it to the note taker as its webhook, and have it include the transcript. Whoever knows the address can
          add meetings to your account, but cannot read or change any.
        </p>
        {address?.paused && (
          <Notice tone="warn">
            It was paused when your password changed. <a href={REVIEW_PATH}>Resume it</a>, or replace it.
          </Notice>
        )}
        {address ? (
          <List>
            <Item
              actions={
                <>
                  <ConfirmButton
                    action={PATH}
                    hidden={{ replace: 'true' }}
                    question="The present address stops working at once."
                    confirm="Make a new address"
                  >
                    Replace
                  </ConfirmButton>
                  <ConfirmButton
                    action={`${PATH}/remove`}
                    question="Note takers can no longer send meetings."
                    confirm="Remove the address"
                  >
                    Remove
                  </ConfirmButton>
                </>
              }
            >
              Made <Time at={address.createdAt} />
            </Item>
          </List>
        ) : (
          <ActionButton action={PATH} tone="primary">
            Make an address
          </ActionButton>
        )}
      </Card>
      <Card title="From a terminal">
        <p>
          With a <a href="/settings/tokens">token</a> that may write minutes:
        </p>
        <Copyable
          text={`curl -T meeting.vtt -H 'Authorization: Bearer TOKEN' ${ctx.config.PUBLIC_URL}/notes/`}
          label="the curl command"
        />
      </Card>
    </SettingsPage>,
  );
}

export const noteTakerRoutes: Route[] = [
  page(PATH, (visit) => noteTakersPage(visit)),
  // Answered in place: after a redirect, the address would have to wait somewhere in the clear.
  action(PATH, async (visit) => {
    const { ctx, user, form } = visit;
    const owner = { userId: user.id };
    if (!form.replace && (await listAddresses(ctx, NOTE_TAKER_ADDRESS, owner)).length > 0) {
      throw new AppError('edit_conflict', 'You have made an address since this page was opened.', {
        fix: 'Replace it if you need a new one.',
      });
    }
    return noteTakersPage(
      visit,
      await makeAddress(ctx, NOTE_TAKER_ADDRESS, { ...owner, label: 'Address for note takers', page: PATH }),
    );
  }),
  action(`${PATH}/remove`, async ({ ctx, user }) => {
    await removeAddress(ctx, NOTE_TAKER_ADDRESS, { userId: user.id });
    return redirect(PATH, 'The address is removed.');
  }),
];
