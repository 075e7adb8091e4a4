// The floor for a request: Hono, with one route that does nothing.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const { fetch } = new Hono().get('/', (c) => c.json({ ok: true }));
serve({ fetch, port: 0, hostname: '127.0.0.1' }, ({ port }) =>
  console.log(JSON.stringify({ msg: 'listening', url: `http://127.0.0.1:${port}` })),
);
