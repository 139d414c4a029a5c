import { writeFileSync } from 'node:fs';
import { packageFile } from '../src/platform/package.ts';
import { generatedFiles } from './generated-files.ts';

for (const [path, content] of Object.entries(generatedFiles)) writeFileSync(packageFile(path), content);
