import { AppError } from '../../../../core/errors.ts';
import { BudgetError } from '../budget.ts';
import type { Json } from '../json.ts';
import { Interruption, NodeFailure } from '../run-state.ts';
import type { Step } from '../step.ts';

/**
 * An item that waits keeps its place, and started items always finish, so no effect is abandoned midway. When the
 * run will survive a failure, the remaining items run too: otherwise timing would decide which of them had effects.
 */
export async function inParallel(
  step: Step,
  count: number,
  concurrency: number,
  finishAll: boolean,
  visit: (index: number) => Promise<Json>,
): Promise<Json[]> {
  const { meter } = step.run;
  const results: Json[] = new Array(count).fill(null);
  const stops: { index: number; thrown: unknown }[] = [];
  let next = 0;
  let halted = false;
  const lane = async (): Promise<void> => {
    meter.resume();
    while (next < count && !halted) {
      const index = next++;
      try {
        results[index] = await visit(index);
      } catch (thrown) {
        stops.push({ index, thrown });
        if (isSuspension(thrown)) break;
        halted ||= !(finishAll && isOrdinaryFailure(thrown));
      }
    }
    meter.pause();
  };
  await meter.waitFor(Promise.all(Array.from({ length: Math.min(concurrency, count) }, lane)));

  const rank = (thrown: unknown): number =>
    isOrdinaryFailure(thrown) ? 2 : isSuspension(thrown) ? (halted ? 3 : 1) : 0;
  const [first] = stops.sort((a, b) => rank(a.thrown) - rank(b.thrown) || a.index - b.index);
  if (first) throw first.thrown;
  return results;
}

const isSuspension = (thrown: unknown): boolean => thrown instanceof Interruption && thrown.status === 'suspended';

function isOrdinaryFailure(thrown: unknown): boolean {
  const error = thrown instanceof NodeFailure ? thrown.error : thrown;
  return error instanceof AppError && !(error instanceof BudgetError);
}
