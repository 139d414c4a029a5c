import type { Feature } from '../../core/feature.ts';
import { updateSettings } from './update-settings.ts';

export { updateSettings };

export const accountFeature: Feature = { name: 'account', operations: [updateSettings] };
