// The server's settings, from environment variables. docs/server.md describes them.
import { availableParallelism } from 'node:os';
import * as v from 'valibot';

const number = (fallback: number, min: number, max: number) => {
  const takes = `takes a number from ${min} to ${max}`;
  return v.pipe(
    v.optional(v.string(), String(fallback)),
    v.toNumber(takes),
    v.minValue(min, takes),
    v.maxValue(max, takes),
  );
};

const whole = (fallback: number, min: number, max: number) =>
  v.pipe(number(fallback, min, max), v.integer('takes a whole number'));

const oneOf = <const Options extends readonly [string, ...string[]]>(options: Options) =>
  v.optional(v.picklist(options, `takes one of ${options.join(', ')}`), options[0]);

const variables = v.object({
  PORT: whole(8787, 0, 65_535),
  HOST: v.optional(v.string(), '127.0.0.1'),
  DATABASE_URL: v.pipe(
    v.optional(v.string(), 'file:data/arcade-elements.db'),
    v.regex(/^(file:.|postgres(ql)?:\/\/)/, 'begins with file: or postgres://'),
  ),
  ADMIN_TOKEN: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[ -~]+$/, 'takes only ASCII, since it is sent in a header'),
      // The right token is never refused for its rate, so it has to withstand guessing by itself.
      v.check(
        (token) => token.length >= 16 && new Set(token).size >= 6,
        'takes at least 16 varied characters, such as those of `openssl rand -hex 24`',
      ),
    ),
  ),
  TRUST_PROXY: v.optional(whole(0, 0, 9)),
  RATE_FACTOR: number(1, 0.001, 1_000_000),
  WORKERS: whole(Math.min(2, availableParallelism()), 1, 256),
  CHECK_SECONDS: number(30, 0.001, 3600),
  CHECK_MEGABYTES: whole(128, 16, 4096),
  CHECK_QUEUE: whole(200, 0, 100_000),
  DUEL_ROOMS: whole(1000, 0, 20_000),
  GAMES: v.optional(v.string(), ''),
  LOG_LEVEL: oneOf(['info', 'warn', 'error', 'silent']),
});

export type Environment = v.InferOutput<typeof variables>;

/** An empty variable counts as absent. Throws a sentence that names a wrong one. */
export function readEnvironment(given: NodeJS.ProcessEnv): Environment {
  const set = Object.entries(given).map(([name, value]) => [name, value?.trim() || undefined]);
  const { success, output, issues } = v.safeParse(variables, Object.fromEntries(set));
  if (success) return output;
  throw new Error(`${v.getDotPath(issues[0])} ${issues[0].message}.`);
}
