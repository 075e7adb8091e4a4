// Reading a request, or refusing it with a sentence that names what is wrong.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { Refusal } from '../refusal.js';
import { boardId } from './schemas.js';

export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, {
    abortEarly: true,
    message: ({ expected, received }) => {
      if (expected === 'never') return 'is not something that this route takes';
      return received === 'undefined' ? 'is missing' : `should be of the kind ${expected}`;
    },
  });
  if (success) return output;
  const path = v.getDotPath(issues[0])?.slice(0, 60);
  throw new Refusal('malformed', `${path ? `"${path}"` : 'The request'} ${issues[0].message}.`);
}

/** Whatever type it claims to be. */
export async function readBody<Schema extends v.GenericSchema>(
  c: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const body: unknown = await c.req.json().catch(() => {
    throw new Refusal('malformed', 'The request is not complete JSON.');
  });
  return read(schema, body);
}

export function boardIdOf(c: Context): string {
  return read(v.object({ id: boardId }), c.req.param()).id;
}

export function upTo(kilobytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: kilobytes * 1000,
    onError: () => {
      throw new Refusal(
        'large',
        `The request is larger than ${kilobytes.toLocaleString('en')} kB.`,
      );
    },
  });
}
