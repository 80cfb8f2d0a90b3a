import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const SUB_PATH = '/some/sub/path/';

/** Serves dist/web under a sub-path, as a plain file host would. `edit` may change any file, and `app` takes over. */
export async function staticHost() {
  const host = { edit: (_, body) => body };
  const server = createServer(async (request, response) => {
    if (host.app) return host.app(request, response);
    const file =
      new URL(request.url, 'http://host').pathname.slice(SUB_PATH.length) || 'index.html';
    try {
      const body = host.edit(file, await readFile(join('dist/web', file)));
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not on this host');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
