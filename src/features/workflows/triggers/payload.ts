import type { IncomingHttpHeaders } from 'node:http';
import { isObject, type Json, type JsonObject, parseJson } from '../engine/json.ts';

const EVENT_HEADERS = ['x-github-event', 'x-gitlab-event'];

/** curl labels every body a form, so only `name=…` is read as one. GitHub's form has its JSON in `payload`. */
function readBody(text: string, contentType = ''): Json {
  if (!/^application\/x-www-form-urlencoded/i.test(contentType) || !/^[\w%.~+-]+=/.test(text))
    return parseJson(text || '{}', 'The body');
  const fields = new URLSearchParams(text);
  return fields.has('payload') ? parseJson(fields.get('payload') as string, 'The payload') : Object.fromEntries(fields);
}

/** The input of a webhook's run. */
export function readPayload(headers: IncomingHttpHeaders, body: Buffer): JsonObject {
  const payload = readBody(new TextDecoder().decode(body).trim(), headers['content-type']);
  // Mocks would let the sender skip steps, approvals among them.
  const { __mocks__: _mocks, ...data } = isObject(payload) ? payload : ({ body: payload } as JsonObject);
  const event = EVENT_HEADERS.map((name) => headers[name]).find(Boolean);
  return event ? { ...data, webhook_event: event } : data;
}

const SAMPLES: Record<string, Json> = { string: 'text', integer: 1, number: 1, boolean: true, null: null };

/** A value to start from, with what the schema requires. */
export function sampleOf(schema: Json | undefined): Json {
  if (!isObject(schema)) return {};
  const { examples, enum: choices, properties, required, type } = schema;
  const [listed] = [examples, choices].flatMap((values) => (Array.isArray(values) ? values : []));
  const named = schema.const ?? schema.default ?? listed ?? schema.minimum;
  if (named !== undefined) return named;
  const kind = String([type].flat()[0]);
  if (kind === 'array') return schema.items ? [sampleOf(schema.items)] : [];
  if (Object.hasOwn(SAMPLES, kind)) return SAMPLES[kind] as Json;
  const names = Array.isArray(required) ? [...new Set(required.map(String))] : [];
  return Object.fromEntries(names.map((name) => [name, sampleOf(isObject(properties) ? properties[name] : undefined)]));
}
