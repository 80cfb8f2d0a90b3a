import { once } from 'node:events';
import { connect } from 'node:net';
import { Hono } from 'hono';
import { expect, it, onTestFinished } from 'vitest';
import { listen, urlsOf } from '../../src/server/listener.ts';

it.each([
  ['head', 'POST / HTTP/1.1\r\nHost: a'],
  ['body', 'POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{'],
])('ends a request whose %s is half sent at its limit', { timeout: 15_000 }, async (_, half) => {
  const app = new Hono().post(async ({ req, text }) => text(await req.text().catch(String)));
  // With Node's own interval between checks, this would outlast the test.
  const server = await listen(app, '127.0.0.1', 0, 100);
  onTestFinished(server.close);
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  socket.write(half);
  expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 408/);
});

it("gives the machine's own addresses in place of every address, real networks first", () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const docker0 = [{ address: '172.17.0.1', family: 'IPv4' }];
  const wlan0 = [
    { address: 'fe80::1', family: 'IPv6' },
    { address: '192.168.1.7', family: 'IPv4' },
  ];
  const urls = (address, interfaces) => urlsOf(address, { address, port: 80 }, () => interfaces);
  for (const every of ['0.0.0.0', '::']) {
    expect(urls(every, { lo, docker0, wlan0 })).toEqual([
      'http://192.168.1.7:80/',
      'http://172.17.0.1:80/',
    ]);
  }
  expect(urls('0.0.0.0', { lo })).toEqual(['http://127.0.0.1:80/']);
  expect(urls('::1', { lo, wlan0 })).toEqual(['http://[::1]:80/']);
});
