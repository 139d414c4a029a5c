import type { ActiveType, Definition } from '../format/schema.ts';
import type { Work } from '../step.ts';
import { compileFunction, compileScript } from './code.ts';
import type { NodeCompiler } from './compiler.ts';
import { compileLoop } from './loop.ts';
import { compileMap } from './map.ts';
import { compilePrompt, compileResource, compileTool } from './mcp.ts';
import { compileModel } from './model.ts';
import { compilePick, compileSwitch } from './routing.ts';
import { compileTransform } from './transform.ts';
import { compileApproval, compileSleep } from './waiting.ts';

interface NodeKind<T extends ActiveType> {
  compile(definition: Definition<T>, compiler: NodeCompiler): Promise<Work>;
  /** Calls a server or a model: it can be retried, and a dry run skips it. */
  calls?: true;
}

export const NODE_KINDS: { [T in ActiveType]: NodeKind<T> } = {
  switch: { compile: compileSwitch },
  transform: { compile: compileTransform },
  pick: { compile: compilePick },
  loop: { compile: compileLoop },
  script: { compile: compileScript },
  function: { compile: compileFunction },
  tool: { compile: compileTool, calls: true },
  resource: { compile: compileResource, calls: true },
  prompt: { compile: compilePrompt, calls: true },
  anthropic: { compile: compileModel, calls: true },
  openai: { compile: compileModel, calls: true },
  cloudflare: { compile: compileModel, calls: true },
  openai_compatible: { compile: compileModel, calls: true },
  map: { compile: compileMap },
  sleep: { compile: compileSleep },
  approval: { compile: compileApproval },
};
