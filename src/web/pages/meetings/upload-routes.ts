import type { Principal } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { lookUpAddress } from '../../../core/secret-addresses.ts';
import { MAX_FILE_BYTES, NOTE_TAKER_ADDRESS, receiveNote, uploadNote } from '../../../features/minutes/index.ts';
import { readBody } from '../../../platform/body.ts';
import { answerMachine } from '../../bearer.ts';
import { endpoint, type Handler, type PublicVisit, type Route } from '../../route.ts';
import { readSubmission } from '../../submission.ts';

/** The body itself, or the file of a form as `curl -F` sends it. The query gives the title, day and so on. */
async function uploadOf({ req, params, query }: PublicVisit): Promise<object> {
  if (!req.is('multipart')) return { file_name: params.file_name, ...query, file: await readBody(req, MAX_FILE_BYTES) };
  const [file, ...others] = (await readSubmission(req, true)).allFiles;
  if (file && others.length === 0) return { file_name: file.name, ...query, file: file.bytes };
  throw new AppError('invalid_request', 'A request takes exactly one file.', { fix: 'Send the file as the body.' });
}

/** `curl -T` puts the file's name behind an address that ends in a slash. */
function putOrPost(path: string, handle: Handler<PublicVisit>): Route[] {
  const route = endpoint(`${path}{/:file_name}`, handle);
  return [route, { ...route, method: 'put' }];
}

async function noteTakerOf({ services, params }: PublicVisit): Promise<Principal> {
  const address = await lookUpAddress(services, NOTE_TAKER_ADDRESS, params.token ?? '');
  if (address) return { user: address.user, scopes: ['minutes:write'], client: { id: address.id, name: 'Note taker' } };
  throw new AppError('address_not_found', 'This address is unknown, replaced or paused.', {
    fix: `Its owner can make one at ${services.config.PUBLIC_URL}/settings/note-takers.`,
  });
}

export const uploadRoutes: Route[] = [
  ...putOrPost('/notes', (visit) => answerMachine(visit, uploadNote, uploadOf)),
  ...putOrPost(NOTE_TAKER_ADDRESS.path(':token'), (visit) =>
    // Counted apart, so that a note taker that runs wild does not lock its owner out.
    answerMachine(visit, receiveNote, uploadOf, { callerOf: noteTakerOf, countedAs: 'client' }),
  ),
];
