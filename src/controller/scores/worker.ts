// Answers a file with the backup in it, or with the reason for refusing it.
import { reasonOf } from '../../model/records/stored.ts';
import { checkBackup } from './check-backup.ts';

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  void checkBackup(data)
    .catch(reasonOf)
    .then((reply) => postMessage(reply));
});
