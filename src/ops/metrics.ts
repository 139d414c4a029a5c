import type { RequestHandler } from 'express';
import type { Histogram, Registry } from 'prom-client';
import type { Context } from '../core/context.ts';
import type { CallRecord } from '../core/feature.ts';
import { perApp, type Services } from '../core/services.ts';
import { hashToken } from '../platform/secrets.ts';

interface Metrics {
  registry: Registry;
  calls: Histogram;
}

const metricsOf = perApp(async ({ boss }): Promise<Metrics> => {
  const { Registry, Histogram, Gauge, collectDefaultMetrics } = await import('prom-client');
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const jobs = new Gauge({
    name: 'minutehand_jobs',
    help: 'Jobs by queue and state, across all replicas',
    labelNames: ['queue', 'state'],
    registers: [registry],
    async collect(): Promise<void> {
      jobs.reset();
      // The process's own figures matter most when the database is away.
      for (const queue of await boss.getQueues().catch(() => [])) {
        for (const state of ['ready', 'deferred', 'active', 'failed'] as const)
          jobs.set({ queue: queue.name, state }, queue[`${state}Count`]);
      }
    },
  });
  const calls = new Histogram({
    name: 'minutehand_call_seconds',
    help: 'Calls of operations by outcome, which is ok or an error code',
    labelNames: ['operation', 'surface', 'outcome'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [registry],
  });
  return { registry, calls };
});

export function countCall({ operation, outcome, milliseconds }: CallRecord, ctx: Context): void {
  if (!ctx.config.METRICS_TOKEN) return;
  // A published workflow's name is its owner's own.
  const labels = {
    operation: ctx.catalog.findOperation(operation) ? operation : 'published',
    surface: ctx.surface,
    outcome,
  };
  void metricsOf(ctx).then(({ calls }) => calls.observe(labels, milliseconds / 1000));
}

export function serveMetrics(services: Services): RequestHandler {
  const token = services.config.METRICS_TOKEN;
  return async (req, res) => {
    if (!token) return void res.status(404).type('text').send('Metrics are off. Set METRICS_TOKEN to turn them on.\n');
    if (hashToken(req.headers.authorization ?? '') !== hashToken(`Bearer ${token}`))
      return void res.set('www-authenticate', 'Bearer').sendStatus(401);
    const { registry } = await metricsOf(services);
    res.type(registry.contentType).send(await registry.metrics());
  };
}
