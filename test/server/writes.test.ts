import { expect, it } from 'vitest';
import { Refusal } from '../../src/model/ranking/protocol.ts';
import { WriteQueue } from '../../src/server/ranking/writes.ts';

const outcomesOf = async (writes) =>
  (await Promise.allSettled(writes)).map(({ value, reason }) => value ?? reason.message);

it('commits waiting writes together, and a refusal fails only its own', async () => {
  let commits = 0;
  const queue = new WriteQueue((work) => work().finally(() => commits++));
  const works = [
    async () => 'first',
    () => Promise.reject(new Refusal('not-found', 'No.')),
    async () => 'last',
  ];
  expect(await outcomesOf(works.map((work) => queue.add(work)))).toEqual(['first', 'No.', 'last']);
  expect(commits).toBe(1);
});

it('acknowledges nothing of a commit that fails, and carries on', async () => {
  const commits = [() => Promise.reject(new Error('Disk full.')), (answers) => answers];
  const queue = new WriteQueue((work) => work().then(commits.shift()));
  const write = () => queue.add(async () => 'done');
  expect(await outcomesOf([write(), write()])).toEqual(['Disk full.', 'Disk full.']);
  expect(await write()).toBe('done');
});
