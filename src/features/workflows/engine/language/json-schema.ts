import type { Ajv, ErrorObject, Options } from 'ajv';
import { LRUCache } from 'lru-cache';
import { AppError } from '../../../../core/errors.ts';
import type { JsonObject } from '../json.ts';
import { evaluationLimit, type TimeLimit, withTimeLimit } from '../time-limit.ts';
import { pythonPattern } from './python-pattern.ts';

/** Describes the first mismatch, if there is one. */
export type SchemaCheck = (data: JsonObject, limit: TimeLimit) => string | undefined;

const COMPILE_LIMIT = evaluationLimit(5000, 'compiling a schema');
/** Only these keywords can take more than linear time. */
const CAN_BE_SLOW = /"(pattern|patternProperties|uniqueItems|\$ref|\$dynamicRef|\$recursiveRef)":/;

/** Schemas from Python programs hold Python's patterns, and the standard asks for JavaScript's. */
function schemaPattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u');
  } catch {
    return pythonPattern(pattern, false);
  }
}

const OPTIONS: Options = {
  strict: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  ownProperties: true,
  logger: false,
  code: { regExp: Object.assign(schemaPattern, { code: 'schemaPattern' }), optimize: false },
};

async function validatorFor(dialect: string): Promise<Pick<Ajv, 'compile'>> {
  if (/draft-0[34]/.test(dialect)) return new (await import('ajv-draft-04')).default.default(OPTIONS);
  if (/draft-0[67]/.test(dialect)) return new (await import('ajv')).Ajv(OPTIONS).removeKeyword('id');
  if (/2019-09/.test(dialect)) return new (await import('ajv/dist/2019.js')).Ajv2019(OPTIONS).removeKeyword('id');
  return new (await import('ajv/dist/2020.js')).Ajv2020(OPTIONS).removeKeyword('id');
}

const compiled = new LRUCache<string, SchemaCheck>({ max: 200, maxSize: 2e6, sizeCalculation: (_, key) => key.length });

export async function compileSchema(schema: JsonObject): Promise<SchemaCheck> {
  const text = JSON.stringify(schema);
  const check = compiled.get(text) ?? (await compile(schema, CAN_BE_SLOW.test(text) || text.length > 10_000));
  compiled.set(text, check);
  return check;
}

async function compile({ $schema, $async: _, ...schema }: JsonObject, canBeSlow: boolean): Promise<SchemaCheck> {
  // An instance for each schema, so that one user's $id never resolves in another's schema.
  const ajv = await validatorFor(String($schema));
  try {
    const validate = withTimeLimit(COMPILE_LIMIT, () => ajv.compile(schema));
    return (data, limit) => {
      const valid = canBeSlow ? withTimeLimit(limit, () => validate(data)) : validate(data);
      return valid ? undefined : describe(validate.errors?.at(-1));
    };
  } catch (error) {
    throw new AppError('invalid_schema', `The JSON Schema is not valid: ${(error as Error).message}.`);
  }
}

function describe(error?: ErrorObject): string {
  const place = error?.instancePath.slice(1).replaceAll('/', '.') || 'the data';
  if (error?.keyword === 'required') return `${place} lacks "${error.params.missingProperty}"`;
  const detail = error?.params.additionalProperty ?? error?.params.allowedValues;
  return `${place} ${error?.message}${detail === undefined ? '' : ` (${JSON.stringify(detail)})`}`;
}
