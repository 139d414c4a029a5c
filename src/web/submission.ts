import type { Request } from 'express';
import { assertStorable } from '../core/arguments.ts';
import { AppError } from '../core/errors.ts';
import { readBody } from '../platform/body.ts';
import type { ChosenFile, Submission } from './route.ts';

export const UPLOAD_BYTES = 25 * 1024 * 1024;
/** Room for a long text whose session has ended. */
const SIGNED_OUT_BYTES = 4 * 1024 * 1024;
const MAX_FIELDS = 10_000;

export function submissionOf(
  texts: [name: string, value: string][],
  chosen: [name: string, file: ChosenFile][] = [],
): Submission {
  const lists = new Map<string, string[]>();
  for (const [name, value] of texts) lists.get(name)?.push(value) ?? lists.set(name, [value]);
  return {
    form: Object.fromEntries(texts),
    formList: (name) => lists.get(name) ?? [],
    files: Object.fromEntries(chosen),
    allFiles: chosen.map(([, file]) => file),
  };
}

/** Parsing makes an object of each field, so millions of empty ones would fill the memory. */
function assertFewFields(body: Buffer, contentType: string): void {
  const marks = /urlencoded/i.test(contentType) ? /&|content-disposition/gi : /content-disposition/gi;
  const fields = body.toString('latin1').matchAll(marks);
  for (let count = 0; !fields.next().done; count++) {
    if (count < MAX_FIELDS) continue;
    throw new AppError('too_large', `The form has more than ${MAX_FIELDS} fields.`, { fix: 'Send less at once.' });
  }
}

export async function readSubmission(req: Request, signedIn: boolean): Promise<Submission> {
  const body = await readBody(req, signedIn ? UPLOAD_BYTES : SIGNED_OUT_BYTES);
  const contentType = req.headers['content-type'] ?? '';
  assertFewFields(body, contentType);
  const data = await new Response(body, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw new AppError('invalid_form', 'The form could not be read.', { fix: 'Reload the page and send it again.' });
  });
  const texts: [string, string][] = [];
  const files: [string, ChosenFile][] = [];
  for (const [name, value] of data) {
    // Browsers send a textarea's line breaks as CRLF whatever was typed.
    if (typeof value === 'string') texts.push([name, value.replaceAll('\r\n', '\n')]);
    else if (value.name) files.push([name, { name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) }]);
  }
  assertStorable(texts);
  return submissionOf(texts, files);
}
