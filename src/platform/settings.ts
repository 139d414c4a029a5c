import { z } from 'zod';
import { allowEntryProblem } from './outbound/index.ts';

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const flag = z.stringbool({ error: 'must be true or false' });

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be a URL such as ${example}`, abort: true });
}

function origin(example: string): z.ZodType<string, string> {
  return url(/^https?$/, example)
    .refine((text) => new URL(text).href === `${new URL(text).origin}/`, `must have no path, like ${example}`)
    .transform((text) => new URL(text).origin);
}

const secretKey = z.string().min(32, 'must be 32 characters or more; `openssl rand -base64 32` makes one');

/** Every setting, read from the environment. `docs/settings.md` is generated from the `meta` here. */
export const settings = z.object({
  HOST: z.string().default('127.0.0.1').meta({ description: 'Address to listen on.' }),
  PORT: wholeNumber(1, 65535).default(3000).meta({ description: 'Port to listen on.' }),
  PUBLIC_URL: origin('https://minutehand.example.com').optional().meta({
    description: 'The origin that people reach: OAuth issuer and base of every link. The MCP endpoint is `/mcp`.',
    unset: '`http://localhost:PORT`',
  }),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://user:password@host:5432/minutehand')
    .optional()
    .meta({ description: 'A Postgres server, version 15 or later.', unset: 'embedded' }),
  DATABASE_POOL_SIZE: wholeNumber(2, 500)
    .default(10)
    .meta({ description: 'Connections per replica for requests. Jobs and signals take up to six more.' }),
  DATA_DIR: z
    .string()
    .optional()
    .meta({ description: 'Holds the embedded database and the generated key.', unset: "the user's data folder" }),
  SECRET_KEY: secretKey.optional().meta({
    description:
      'Protects stored secrets; 32 characters or more. A key that does not match the database stops the start.',
    unset: 'generated in `DATA_DIR`',
  }),
  ALLOWED_HOSTS: list
    .default([])
    .meta({ description: 'Host names to answer to, besides that of `PUBLIC_URL` and loopback.' }),
  ALLOWED_ORIGINS: list
    .pipe(z.array(origin('https://app.example.com')))
    .default([])
    .meta({
      description:
        'Web origins whose scripts may call `/mcp`, besides `PUBLIC_URL`, loopback, Claude, ChatGPT and VS Code.',
    }),
  TRUST_PROXY: wholeNumber(0, 10)
    .default(0)
    .meta({ description: 'Number of proxies in front, so that sign-in limits see the real address.' }),
  RATE_LIMIT_PER_MINUTE: wholeNumber(0, 1_000_000_000)
    .default(6000)
    .meta({ description: 'Requests per user across all replicas; `0` turns the limit off.' }),
  STORAGE_LIMIT_MB: wholeNumber(0, 1_000_000_000)
    .default(1000)
    .meta({ description: 'Megabytes of text and files that one user may keep; `0` turns the limit off.' }),
  ALLOWED_USERS: list
    .pipe(
      z.array(
        z
          .string()
          .toLowerCase()
          .regex(/^(\*|[^@]*@[^@]+)$/, 'must list addresses, @domain or *'),
      ),
    )
    .default([])
    .meta({ description: 'Who may sign up through Google without an invitation: addresses, `@domain`, or `*`.' }),
  GOOGLE_CLIENT_ID: z.string().optional().meta({ description: 'With the secret, turns Google on.' }),
  GOOGLE_CLIENT_SECRET: z.string().optional().meta({ description: 'Secret of that OAuth client.' }),
  GOOGLE_BASE_URL: origin('http://127.0.0.1:8080')
    .optional()
    .meta({ description: 'Replaces the origin of every Google endpoint, for tests.', unset: 'Google' }),
  GOOGLE_DAILY_REQUESTS_PER_USER: wholeNumber(1, 1_000_000_000).default(5000).meta({
    description: 'Requests to Google Tasks that one user may cause in a day, out of the quota that all share.',
  }),
  OUTBOUND_ALLOW: list
    .superRefine((entries, issues) => {
      for (const message of entries.map(allowEntryProblem)) if (message) issues.addIssue({ code: 'custom', message });
    })
    .default([])
    .meta({
      description:
        "Hosts (`host` or `host:port`) that every user's workflows and notifications may reach, private ones included.",
    }),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.com')
    .optional()
    .meta({ description: 'Mail server; turns email notifications on.' }),
  SMTP_FROM: z.string().optional().meta({ description: 'Sender of those emails.' }),
  THRESHOLD: wholeNumber(0, 31_536_000).default(0).meta({ description: 'Seconds after which a timer is overdue.' }),
  OVERDUE_COMMAND: z
    .string()
    .default('echo -e "\\a"')
    .meta({ description: 'Command that an agent is told to run when its timer is overdue.' }),
  EXECUTE_IN_SERVER: flag.default(false).meta({ description: 'Run `OVERDUE_COMMAND` on the server instead.' }),
  METRICS_TOKEN: z
    .string()
    .min(16, 'must be 16 characters or more')
    .optional()
    .meta({ description: 'Turns `/metrics` on, for requests that carry this bearer token.', unset: 'off' }),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info')
    .meta({ description: '`debug`, `info`, `warn`, `error` or `silent`.' }),
});
