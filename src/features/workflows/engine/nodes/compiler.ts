import { AppError } from '../../../../core/errors.ts';
import type { SupplierOf } from '../compile/data-keys.ts';
import type { OwnServer } from '../contract.ts';
import type { OutsideServer } from '../effects.ts';
import type { RuleDefinition, ServerDefinition } from '../format/schema.ts';
import type { Path, Source } from '../format/source.ts';
import type { JsonObject } from '../json.ts';
import type { Expression } from '../language/expression.ts';
import { compileRule, type Rule } from '../language/rules.ts';
import type { Template } from '../language/template.ts';
import type { Works } from '../step.ts';
import { Writes } from '../writes.ts';

/** What compiling each node adds to the knowledge of the whole file. */
export interface FileFacts {
  declaredServers: Map<string, OutsideServer>;
  nodeServers: OutsideServer[];
  works: Works;
  server?: OwnServer;
  supplierOf?: SupplierOf;
}

export function toServer(
  definition: Pick<ServerDefinition, 'id' | 'url' | 'name' | 'headers' | 'client_info'>,
): OutsideServer {
  const { id, url, name, headers, client_info } = definition;
  const lowerCased = Object.entries(headers ?? {}).map(([header, value]) => [header.toLowerCase(), value]);
  const server = { id, name: name ?? id, url, headers: Object.fromEntries(lowerCased) };
  return client_info ? { ...server, clientInfo: client_info as JsonObject } : server;
}

export const literalHint = (text: string): string => `For literal text, write "'${text}'".`;

/** Compiles the fields of one node, and reports a bad one with its place in the file. */
export class NodeCompiler {
  readonly writes = new Writes();
  ownTool?: string;

  constructor(
    private readonly source: Source,
    private readonly at: Path,
    readonly file: FileFacts,
  ) {}

  error(field: Path, message: string): void {
    this.source.error([...this.at, ...field], message);
  }

  warn(field: Path, message: string): void {
    this.source.warn([...this.at, ...field], message);
  }

  /** After a reported error the result is never used, because a workflow with errors cannot run. */
  async field<T>(field: Path, compile: () => T | Promise<T>): Promise<T> {
    try {
      return await compile();
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      this.error(field, error.explain());
      return undefined as T;
    }
  }

  async expression(field: Path, text: string): Promise<Expression> {
    expressions ??= await import('../language/expression.ts');
    const { compileExpression } = expressions;
    const compiled = compileExpression(text).catch((error) => {
      if (!(error instanceof AppError) || !/^[\p{L}\d ,.:!?-]{1,100}$/u.test(text)) throw error;
      throw new AppError(error.code, error.message, { fix: literalHint(text) });
    });
    return this.field(field, () => compiled);
  }

  async expressions(field: string, texts: Record<string, string>): Promise<[string, Expression][]> {
    const entries: [string, Expression][] = [];
    for (const [key, text] of Object.entries(texts)) entries.push([key, await this.expression([field, key], text)]);
    return entries;
  }

  async template(field: string, text: string): Promise<Template> {
    const { compileTemplate } = await import('../language/template.ts');
    return this.field([field], () => compileTemplate(text));
  }

  rules(rules?: RuleDefinition[] | null): Promise<Rule[]> {
    return Promise.all(
      (rules ?? []).map((rule, index) => this.field(['rules', index, 'value'], () => compileRule(rule))),
    );
  }
}

/** Kept, because even a repeated `import()` costs more than compiling a node. */
let expressions: typeof import('../language/expression.ts') | undefined;
