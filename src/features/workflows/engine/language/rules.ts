import { AppError } from '../../../../core/errors.ts';
import type { RuleDefinition } from '../format/schema.ts';
import { isEqual, isObject, isTruthy, type Json, preview } from '../json.ts';
import { checkSearchSize } from '../values.ts';
import { BoundedRegExp } from './bounded-regexp.ts';
import { pythonPattern } from './python-pattern.ts';

export type Rule = (subject: Json) => boolean;

export function compileRule(rule: RuleDefinition): Rule {
  const unfit = (subject: Json, needed: string): never => {
    throw new AppError('rule_error', `The "${rule.type}" rule needs ${needed}, but got ${preview(subject)}.`);
  };
  const number = (subject: Json): number =>
    typeof subject === 'number' || typeof subject === 'boolean' ? Number(subject) : unfit(subject, 'a number');
  const operand = ('value' in rule ? (rule.value ?? null) : null) as Json;

  switch (rule.type) {
    case 'any':
      return () => true;
    case 'gt':
      return (subject) => number(subject) > rule.value;
    case 'gte':
      return (subject) => number(subject) >= rule.value;
    case 'lt':
      return (subject) => number(subject) < rule.value;
    case 'lte':
      return (subject) => number(subject) <= rule.value;
    case 'between':
      return (subject) => number(subject) >= rule.value && number(subject) <= rule.value2;
    case 'eq':
      return (subject) => isEqual(subject, operand);
    case 'neq':
      return (subject) => !isEqual(subject, operand);
    case 'truthy':
      return isTruthy;
    case 'falsy':
      return (subject) => !isTruthy(subject);
    case 'contains':
      return (subject) => {
        if (Array.isArray(subject)) return subject.some((item) => isEqual(item, operand));
        if (isObject(subject)) return typeof operand === 'string' && Object.hasOwn(subject, operand);
        if (typeof subject === 'string' && typeof operand === 'string') {
          checkSearchSize(subject, operand);
          return subject.includes(operand);
        }
        return unfit(subject, typeof operand === 'string' ? 'text, an array or an object' : 'an array');
      };
    case 'match':
    case 'search': {
      const pattern = pythonPattern(rule.value, rule.type === 'match');
      return (subject) =>
        new BoundedRegExp(pattern).test(typeof subject === 'string' ? subject : unfit(subject, 'text'));
    }
  }
}
