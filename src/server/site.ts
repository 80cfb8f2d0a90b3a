import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';

/** The built game. `head` goes into the page, which is how it learns what this server offers. */
export function siteOf(directory: string, head: string): Hono {
  return new Hono()
    .use(async (context, next) => {
      await next();
      // A file in assets/ has a hash of its content in its name, so it never changes.
      const isHashed = context.res.status < 400 && context.req.path.startsWith('/assets/');
      context.header('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    })
    .use(compress(), etag({ weak: true }))
    .on('GET', ['/', '/index.html'], async (context) => {
      const page = await readFile(join(directory, 'index.html'), 'utf8');
      return context.html(page.replace('</head>', `${head}</head>`));
    })
    .get('*', serveStatic({ root: directory }));
}
