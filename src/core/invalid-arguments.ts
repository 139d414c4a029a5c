import type { z } from 'zod';
import { AppError } from './errors.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object, written in { }',
  record: 'a JSON object, written in { }',
};

function bound(side: 'at least' | 'at most', limit: number | bigint, origin: string): string {
  if (origin === 'string')
    return side === 'at least' && limit === 1 ? 'must not be empty' : `must have ${side} ${limit} characters`;
  return origin === 'array' ? `must have ${side} ${limit} items` : `must be ${side} ${limit}`;
}

/** Zod's own messages are for programmers. A schema's custom message comes before these. */
export function inPlainWords(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is required' : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return issue.inclusive === false
        ? `must be above ${issue.minimum}`
        : bound('at least', issue.minimum, issue.origin);
    case 'too_big':
      return issue.inclusive === false
        ? `must be below ${issue.maximum}`
        : bound('at most', issue.maximum, issue.origin);
    case 'invalid_value':
      return issue.input === undefined ? 'is required' : 'is not one of the choices';
    case 'invalid_format':
      return issue.format === 'regex' ? 'is not written as it should be' : `is not a valid ${issue.format}`;
    default:
      return 'is not valid';
  }
}

export function invalidArguments(issues: z.core.$ZodIssue[]): AppError {
  const causes = issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.length > 0 ? `${path.join('.')}: ` : ''}${message.replace(/\.?$/, '.')}`);
  const choices = issues.find((issue) => issue.code === 'invalid_value')?.values.map(String);
  return new AppError('invalid_argument', causes.join(' '), { fix: 'Correct it and try again.', choices });
}
