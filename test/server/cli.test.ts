import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { optionsOf, taskOf } from '../../src/server/options.ts';
import { clientOf } from './support/client.ts';
import { runCommand, spawnServer } from './support/command.ts';
import { startServer } from './support/server.ts';
import { newLocation, temporaryDirectory } from './support/storage.ts';

it('listens on loopback unless told otherwise', () => {
  const dataDirectory = join(process.cwd(), 'marblesweeper-data');
  expect(optionsOf([])).toEqual({ host: '127.0.0.1', port: 8080, dataDirectory });
  expect(optionsOf(['--host', '::', '--port=0'])).toMatchObject({ host: '::', port: 0 });
});

it.each([
  [['--port', 'abc'], /--port must be .* not "abc"/],
  [['--port', '65536'], /0 to 65535/],
  [['--port'], /--port/],
  [['--host', ''], /--host needs an address/],
  [['--data', ''], /--data needs a directory/],
  [['analyze'], /no command "analyze"/],
])('refuses the arguments %j', (args, reason) => expect(() => optionsOf(args)).toThrow(reason));

it('wants exactly one thing to remove', () => {
  for (const args of [[], ['1', '2']])
    expect(() => taskOf('remove', args)).toThrow('one entry number');
});

it('explains itself, a wrong flag and a port in use', async () => {
  const { port } = new URL((await startServer()).url);
  const [help, flag, taken] = await Promise.all(
    [['--help'], ['--prot', '1'], ['--port', port, '--data', temporaryDirectory()]].map((args) =>
      runCommand(args),
    ),
  );
  expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining('--data DIR') });
  expect(flag).toMatchObject({
    status: 1,
    stderr: "marblesweeper: Unknown option '--prot'. See --help.\n",
  });
  expect(taken).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

it('backs up a running ranking, from which an entry can then be removed', async () => {
  const server = await startServer({ location: { dataDirectory: temporaryDirectory() } });
  const { id } = await server.client().win('Ada', 5000);
  const copy = temporaryDirectory();
  const backup = ['backup', join(copy, 'ranking.sqlite'), '--data', server.location.dataDirectory];

  expect(await runCommand(backup)).toMatchObject({ status: 0, stderr: '' });
  const removal = await runCommand(['remove', String(id), '--data', copy]);
  expect(removal).toMatchObject({ status: 0, stdout: 'Removed 1 result of "Ada".\n' });
  expect((await server.client().ranking()).players).toBe(1);
});

it('answers the request under way, and then shuts down', async () => {
  const server = await spawnServer(await newLocation());
  onTestFinished(() => server.stop('SIGKILL'));
  const ada = clientOf(server.url);
  const body = JSON.stringify(await ada.play('Ada'));
  const headers = {
    Authorization: `Bearer ${ada.secret}`,
    'Content-Type': 'application/json',
    Expect: '100-continue',
  };
  const underWay = request(`${server.url}api/results`, { method: 'POST', headers });
  await once(underWay, 'continue');

  const ended = server.stop('SIGTERM');
  await expect.poll(() => ada.ranking().catch(() => 'closed'), { timeout: 4000 }).toBe('closed');
  const [response] = await once(underWay.end(body), 'response');
  expect(response.resume().statusCode).toBe(201);
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});
