import { readFileSync } from 'node:fs';
import { BaseSequencer } from 'vitest/node';

const needsPage = ({ moduleId }) =>
  readFileSync(moduleId, 'utf8').includes('-environment happy-dom');

/** Runs the tests on happy-dom together. Each change of environment costs a new worker. */
export class ByEnvironment extends BaseSequencer {
  async sort(files) {
    const slowestFirst = await super.sort(files);
    return [...slowestFirst.filter(needsPage), ...slowestFirst.filter((file) => !needsPage(file))];
  }
}
