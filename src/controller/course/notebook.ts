import { map, shareReplay, switchMap, type Observable } from 'rxjs';
import * as v from 'valibot';
import { notebookAfter, type Change } from '../../model/course/changes.ts';
import type { Entry, Notebook } from '../../model/course/notebook.ts';
import type { Progress } from '../services/storage/progress.ts';

const parse = v.parser(v.union([v.string(), v.literal(true)]));

/** The student's own notebook: now, and after each change by this tab, another tab or an import. */
export function notebooksIn(progress: Progress): Observable<Notebook> {
  return progress.loaded$.pipe(
    switchMap(() => progress.watchAll('', parse)),
    map((values) => dated(progress, values)),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
}

/** Applies a change to what is stored now, which another tab may have written a moment ago. */
export function storeChange(progress: Progress, change: Change): void {
  const before = dated(progress, progress.all('', parse));
  const after = notebookAfter(before, change, Date.now());
  const written = [...after].filter(([key, entry]) => entry !== before.get(key));
  const removed = [...before.keys()].filter((key) => !after.has(key));
  progress.setAll([
    ...written.map(([key, { value }]) => [key, value] as const),
    ...removed.map((key) => [key, null] as const),
  ]);
}

function dated(progress: Progress, values: Map<string, Entry['value']>): Notebook {
  return new Map(
    [...values].map(([key, value]) => [key, { value, savedAt: progress.savedAt(key) ?? 0 }]),
  );
}
