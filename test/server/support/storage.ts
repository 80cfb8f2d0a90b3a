// One suite runs on both databases. TEST_POSTGRES_URL, which .ci/postgres sets, chooses PostgreSQL.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export function temporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'marblesweeper-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** An empty place for a ranking. */
export async function newLocation() {
  const dataDirectory = temporaryDirectory();
  if (!POSTGRES_URL) return { dataDirectory };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(POSTGRES_URL);
  await admin.connect();
  await admin.query(`create database ${name}`).finally(() => admin.end());
  return { dataDirectory, databaseUrl: new URL(name, POSTGRES_URL).href };
}
