import { readFile } from 'node:fs/promises';
import { packageFile } from '../../platform/package.ts';

export const SAMPLE_NAMES = ['planning', 'training', 'incident'] as const;
type SampleName = (typeof SAMPLE_NAMES)[number];

/** Invented meetings, from easy to hard. */
export const SAMPLES: Record<SampleName, { title: string; about: string; file: string; date: string }> = {
  planning: {
    title: 'Spring catalogue planning (sample)',
    about: 'A tidy planning meeting',
    file: 'planning.txt',
    date: '2026-03-03',
  },
  training: {
    title: 'Support onboarding course (sample)',
    about: 'A training design, typed under initials',
    file: 'training.md',
    date: '2026-05-12',
  },
  incident: {
    title: 'Checkout outage review (sample)',
    about: 'An incident review full of hedges',
    file: 'incident.vtt',
    date: '2026-09-17',
  },
};

export const readSample = (file: string): Promise<Buffer> => readFile(packageFile(`assets/samples/${file}`));
