import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { createModernServer, MODERN_VERSION } from '../../src/mcp/server.ts';

it('the SDK is pinned, and still takes its protocol version from the field that the shared server sets', () => {
  expect(manifest.dependencies['@modelcontextprotocol/server']).toMatch(/^\d/);
  expect(createModernServer().getNegotiatedProtocolVersion()).toBe(MODERN_VERSION);
});
