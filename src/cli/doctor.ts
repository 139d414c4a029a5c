import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { checkAddress, checkHost } from '../ops/doctor-address.ts';
import { checkDisk, checkSettings, type Finding, mend, note, ok } from '../ops/doctor-checks.ts';
import { type Config, readConfig } from '../platform/config.ts';
import { explainFailure } from './failure.ts';
import { asOperator } from './operator.ts';

async function checkDatabase({ DATABASE_URL, DATA_DIR }: Config): Promise<Finding[]> {
  if (!DATABASE_URL && !existsSync(join(DATA_DIR, 'database')))
    return [
      note(
        `There is none in ${DATA_DIR} yet. The first start makes it. If a server has run, give this command its DATA_DIR or DATABASE_URL.`,
      ),
    ];
  return [ok(await asOperator((run) => run('database check', { values: {}, file: new Uint8Array() })))];
}

/** What would stop a start is a finding like any other. */
const findingsOf = (error: unknown): Finding[] => explainFailure(error).split('\n').map(mend);

function print(subject: string, findings: Finding[]): void {
  for (const { level, text } of findings) {
    console.log(`${(level === 'mend' ? 'MEND' : level).padEnd(6)}${subject.padEnd(10)}${text}`);
    if (level === 'mend') process.exitCode = 1;
  }
}

async function examine(): Promise<void> {
  let config: Config;
  try {
    config = readConfig(process.env);
  } catch (error) {
    return print('Settings', findingsOf(error));
  }
  print('Settings', checkSettings(config));
  print('Database', await checkDatabase(config).catch(findingsOf));
  print('Disk', await checkDisk(config));
  print('Address', [...(await checkHost(config)), ...(await checkAddress(config))]);
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, database, disk, proxy headers and public address, and say what to mend')
    .action(examine);
}
