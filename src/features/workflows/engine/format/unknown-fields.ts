import type { z } from 'zod';
import { isObject } from '../json.ts';
import { activeTypeOf, didYouMean, NODE_TYPES } from './node-types.ts';
import {
  activeSchemas,
  type NodeDefinition,
  nodeSchema,
  PART_SCHEMAS,
  type WorkflowDefinition,
  workflowSchema,
} from './schema.ts';
import type { Path, Source } from './source.ts';

/** Jotsu accepts these and does nothing with them, so files that it wrote have them. */
const UNUSED = ['messages', 'rules'];

const fieldsOf = (...schemas: z.ZodObject[]): string[] => schemas.flatMap(({ shape }) => Object.keys(shape));

/** A null says nothing, and `$schema` or `_comment` is plainly not meant for the engine. */
const strangersIn = (object: object, known: string[]): string[] =>
  Object.entries(object).flatMap(([field, value]) =>
    value === null || known.includes(field) || /^[$_]/.test(field) ? [] : [field],
  );

function warnOfFields(source: Source, object: unknown, known: string[], path: Path): void {
  if (!isObject(object)) return;
  for (const field of strangersIn(object, known)) {
    source.warn(
      [...path, field],
      `"${field.slice(0, 80)}" is not a known field, so it is ignored.${didYouMean(field, known)}`,
    );
  }
  for (const [field, schemas] of Object.entries(PART_SCHEMAS)) {
    const value = known.includes(field) ? object[field] : undefined;
    if (!Array.isArray(value)) warnOfFields(source, value, fieldsOf(...schemas), [...path, field]);
    else
      for (const [index, item] of value.entries())
        warnOfFields(source, item, fieldsOf(...schemas), [...path, field, index]);
  }
}

function warnOfNode(source: Source, node: NodeDefinition, path: Path): void {
  const type = activeTypeOf(node);
  const known = type ? [...fieldsOf(nodeSchema, activeSchemas[type]), ...UNUSED] : fieldsOf(nodeSchema);
  const settings = strangersIn(node, known).filter((field) => !didYouMean(field, known));
  if (NODE_TYPES.includes(node.type) || settings.length === 0) {
    warnOfFields(source, node, known, path);
    return;
  }
  const ignored = settings
    .slice(0, 5)
    .map((field) => `"${field.slice(0, 80)}"`)
    .join(', ');
  const advice = didYouMean(node.type, NODE_TYPES) || ` The types are ${NODE_TYPES.join(', ')}.`;
  source.warn(
    [...path, 'type'],
    `"${node.type.slice(0, 80)}" is not a known type, so this node does nothing and ignores ${ignored}.${advice}`,
  );
  warnOfFields(source, node, [...known, ...settings], path);
}

/** Only warnings, because Jotsu runs such files. */
export function warnOfUnknownFields(source: Source, workflow: WorkflowDefinition): void {
  warnOfFields(source, workflow, fieldsOf(workflowSchema), []);
  for (const [index, node] of (workflow.nodes ?? []).entries()) warnOfNode(source, node, ['nodes', index]);
}
