import type { Feature } from '../core/feature.ts';
import { tokenCommands } from './token-commands.ts';

export const authFeature: Feature = { name: 'auth', commands: tokenCommands };
