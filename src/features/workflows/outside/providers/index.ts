import type { Provider } from '../../engine/index.ts';
import type { ModelAnswer, ModelCall } from './provider.ts';

interface ModelProvider {
  name: string;
  /** Absent where the person must give one, and then needs no key. */
  baseUrl?: string;
  /** What an example asks unless the person names another. */
  defaultModel?: string;
  /** On the command line. */
  keyVariable: string;
  load(): Promise<{ ask(call: ModelCall): Promise<ModelAnswer> }>;
}

export const MODEL_PROVIDERS: Record<Provider, ModelProvider> = {
  anthropic: {
    name: 'Anthropic',
    baseUrl: 'https://api.anthropic.com',
    defaultModel: 'claude-sonnet-5-6',
    keyVariable: 'ANTHROPIC_API_KEY',
    load: () => import('./anthropic.ts'),
  },
  openai: {
    name: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    defaultModel: 'gpt-5.4',
    keyVariable: 'OPENAI_API_KEY',
    load: () => import('./openai.ts'),
  },
  cloudflare: {
    name: 'Cloudflare',
    baseUrl: 'https://api.cloudflare.com/client/v4',
    keyVariable: 'CLOUDFLARE_API_TOKEN',
    load: () => import('./cloudflare.ts'),
  },
  openai_compatible: {
    name: 'OpenAI-compatible server',
    keyVariable: 'OPENAI_COMPATIBLE_API_KEY',
    load: () => import('./chat.ts'),
  },
};
