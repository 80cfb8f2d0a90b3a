import type { CheckedBackup } from './check-backup.ts';

const NOT_LOADED = 'The code that reads backups could not be loaded. Check the connection.';

/** `checkBackup` on a thread of its own, so that the page goes on answering. */
export function checkInWorker(file: Blob): Promise<CheckedBackup> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<CheckedBackup>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<CheckedBackup | string>) =>
      typeof data === 'string' ? reject(new Error(data)) : resolve(data);
    worker.onerror = () => reject(new Error(NOT_LOADED));
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
