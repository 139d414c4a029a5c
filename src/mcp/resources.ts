import { unescape as percentDecode } from 'node:querystring';
import {
  type ListResourcesResult,
  type ListResourceTemplatesResult,
  type ReadResourceResult,
  ResourceNotFoundError,
} from '@modelcontextprotocol/server';
import { assertStorable } from '../core/arguments.ts';
import type { Context } from '../core/context.ts';
import { isNotFound } from '../core/errors.ts';
import type { Resource } from '../core/resource.ts';
import type { Listing } from './listing.ts';

function describe({
  name,
  description,
  mimeType,
  meta,
}: Resource): Pick<Resource, 'name' | 'description' | 'mimeType'> {
  return { name, description, mimeType, ...(meta && { _meta: meta }) };
}

export function listResources({ resources }: Listing): ListResourcesResult {
  const fixed = resources.filter(({ template }) => !template);
  return { resources: fixed.map(({ resource }) => ({ uri: resource.uri, ...describe(resource) })) };
}

export function listResourceTemplates({ resources }: Listing): ListResourceTemplatesResult {
  const templated = resources.filter(({ template }) => template);
  return { resourceTemplates: templated.map(({ resource }) => ({ uriTemplate: resource.uri, ...describe(resource) })) };
}

/** A fixed URI wins over a template that would also match it. */
export function matchResource(
  { resources }: Listing,
  uri: string,
): { resource: Resource; variables: Record<string, string> } | undefined {
  const exact = resources.find(({ resource, template }) => !template && resource.uri === uri);
  if (exact) return { resource: exact.resource, variables: {} };
  for (const { resource, template } of resources) {
    const matched = template?.match(uri);
    if (!matched) continue;
    const decoded = Object.entries(matched).map(([name, value]) => [name, percentDecode(String(value))]);
    return { resource, variables: Object.fromEntries(decoded) };
  }
  return undefined;
}

export async function readResource(uri: string, ctx: Context, listing: Listing): Promise<ReadResourceResult> {
  const match = matchResource(listing, uri);
  if (!match) {
    const known = listing.resources.map(({ resource }) => resource.uri).join(', ');
    throw new ResourceNotFoundError(uri, `This connection has no such resource. It has: ${known}.`);
  }
  const { resource, variables } = match;
  assertStorable(variables);
  try {
    const text = await resource.read(variables, ctx);
    return { contents: [{ uri, mimeType: resource.mimeType, text, ...(resource.meta && { _meta: resource.meta }) }] };
  } catch (error) {
    throw isNotFound(error) ? new ResourceNotFoundError(uri, error.explain()) : error;
  }
}
