import { Piscina } from 'piscina';
import type { Refused } from '../../protocol/play.js';
import { Refusal } from '../refusal.js';
import { MAX_SCORE } from '../store/ranks.js';
import type { Checked, Task, Terms } from './check.js';

/** The most that all waiting recordings may come to, in characters. */
const QUEUE_SIZE = 20_000_000;
/** For a check's wait in the queue, and then for one that fails to keep to its own time. */
const PATIENCE_MS = 30_000;
const RETRY_SECONDS = 5;

export interface CheckerLimits {
  workers: number;
  checkSeconds: number;
  checkMegabytes: number;
  checkQueue: number;
}

/** Checks recordings in a pool of workers, so that none can hold up a request or end the process. */
export class Checker {
  readonly #pool: Piscina<Task, Checked | Refused>;
  readonly #taken = { count: 0, size: 0 };

  constructor(
    worker: URL,
    private readonly limits: CheckerLimits,
  ) {
    this.#pool = new Piscina({
      filename: worker.href,
      minThreads: 1,
      maxThreads: limits.workers,
      idleTimeout: 60_000,
      // Requests come first when every core is busy.
      niceIncrement: 10,
      resourceLimits: {
        maxOldGenerationSizeMb: limits.checkMegabytes,
        maxYoungGenerationSizeMb: 6,
      },
    });
  }

  async check(json: string, terms: Terms): Promise<Checked> {
    const outcome = await this.#run({
      ...terms,
      json,
      milliseconds: this.limits.checkSeconds * 1000,
    });
    if ('error' in outcome) throw new Refusal(outcome.code, outcome.error, outcome.retryAfter);
    if (outcome.score < 1 || outcome.score > MAX_SCORE) {
      throw new Refusal('unplayable', 'A table takes scores from 1 to 2,147,483,647.');
    }
    return outcome;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #run(task: Task): Promise<Checked | Refused> {
    const { workers, checkQueue } = this.limits;
    const taken = this.#taken;
    const busy = (): Refusal =>
      new Refusal('busy', 'Too many scores are waiting to be checked.', RETRY_SECONDS);
    if (taken.count >= workers + checkQueue || taken.size > QUEUE_SIZE) throw busy();
    taken.count++;
    taken.size += task.json.length;
    const signal = AbortSignal.timeout(Math.ceil(task.milliseconds) + PATIENCE_MS);
    try {
      return await this.#pool.run(task, { signal });
    } catch (error) {
      if (signal.aborted) throw busy();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Refusal('unplayable', 'The recording takes too much memory to check.');
    } finally {
      taken.count--;
      taken.size -= task.json.length;
    }
  }
}
