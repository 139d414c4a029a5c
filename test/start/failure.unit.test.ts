import { expect, it } from 'vitest';
import { explainFailure } from '../../src/cli/failure.ts';

const failure = (message: string, fields: object) => Object.assign(new Error(message), fields);
const wrapped = (cause: Error) => new Error('Failed query', { cause });

it.each([
  [failure('no space left on device', { code: 'ENOSPC' }), 'The disk is full'],
  [wrapped(failure('the engine ended', { code: '53100' })), 'The disk is full'],
  [wrapped(failure('could not extend file', { severity: 'ERROR', code: '53100' })), 'Free some space'],
  [failure('too many connections for role', { severity: 'FATAL', code: '53300' }), 'DATABASE_POOL_SIZE'],
  [failure('no more connections allowed (max_client_conn)', { severity: 'FATAL', code: '08P01' }), 'POOL_SIZE'],
])('gives the way out of %s', (error, wayOut) => {
  expect(explainFailure(error)).toContain(wayOut);
});

it('hides no bug', () => {
  const bug = wrapped(failure('syntax error', { severity: 'ERROR', code: '42601' }));
  expect(() => explainFailure(bug)).toThrow(bug);
});
