import { execFileSync } from 'node:child_process';

export default function setup() {
  // Tests of the command line and of worker threads run the compiled files.
  execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'inherit' });
}
