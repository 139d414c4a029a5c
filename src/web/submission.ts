import type { Request } from 'express';
import { assertStorable } from '../core/arguments.ts';
import { AppError } from '../core/errors.ts';
import { readBody } from '../platform/body.ts';
import type { Submission } from './route.ts';

const UPLOAD_BYTES = 25 * 1024 * 1024;
const SIGNED_OUT_BYTES = 64 * 1024;

export const noSubmission: Submission = { form: {}, formList: () => [], files: {} };

export async function readSubmission(req: Request, signedIn: boolean): Promise<Submission> {
  const body = await readBody(req, signedIn ? UPLOAD_BYTES : SIGNED_OUT_BYTES);
  const data = await new Response(body, { headers: { 'content-type': req.headers['content-type'] ?? '' } })
    .formData()
    .catch(() => {
      throw new AppError('invalid_form', 'The form could not be read.', { fix: 'Reload the page and send it again.' });
    });
  const texts: [string, string][] = [];
  const files: Submission['files'] = Object.create(null);
  for (const [name, value] of data) {
    // Browsers send a textarea's line breaks as CRLF whatever was typed.
    if (typeof value === 'string') texts.push([name, value.replaceAll('\r\n', '\n')]);
    else if (value.name) files[name] = { name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) };
  }
  assertStorable(texts);
  return {
    form: Object.fromEntries(texts),
    formList: (wanted) => texts.filter(([name]) => name === wanted).map(([, value]) => value),
    files,
  };
}
