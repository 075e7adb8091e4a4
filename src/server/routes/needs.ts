import type { HttpBindings } from '@hono/node-server';
import type { Logger } from 'pino';
import type { Views } from '../boards/views.js';
import type { Health } from '../health.js';
import type { Checker } from '../runs/checker.js';
import type { Database } from '../store/schema.js';
import type { TokenHash } from '../token.js';
import type { Addresses } from './addresses.js';
import type { Rates } from './rates.js';

/** Routes pick the few of these that they use. */
export interface Needs {
  db: Database;
  checker: Checker;
  health: Health;
  views: Views;
  addresses: Addresses;
  rates: Rates;
  log: Logger;
  tokenHash: TokenHash;
  /** The folder of the built games and the owner's page. */
  files: string;
  now: () => number;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** The highest score that a write has touched, or 0 for none. Unset, it may be any. */
    touched?: number;
  };
}
