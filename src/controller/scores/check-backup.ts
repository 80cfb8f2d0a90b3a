import { fileText } from '../../model/formats/encoding.ts';
import { inRows } from '../../model/grid.ts';
import { parseBackup, type Backup } from '../../model/scores/backup.ts';

/** A browser can hold no longer text than about this. */
const MAX_BACKUP_MB = 500;
const GAMES_AT_A_TIME = 200;

export interface CheckedBackup extends Omit<Backup, 'games'> {
  readonly gameCount: number;
  /** The games as JSON. A blob leaves a worker without being copied, which would stall the page. */
  readonly batches: readonly Blob[];
}

/** Reads all of a backup, or rejects with the cause. A large one takes seconds. */
export async function checkBackup(file: Blob): Promise<CheckedBackup> {
  if (file.size > MAX_BACKUP_MB * 1e6) {
    throw new RangeError(`The file is over ${MAX_BACKUP_MB} MB, the limit for a backup.`);
  }
  const { games, ...rest } = parseBackup(fileText(new Uint8Array(await file.arrayBuffer())));
  const batches = inRows(games, GAMES_AT_A_TIME).map((batch) => new Blob([JSON.stringify(batch)]));
  return { ...rest, gameCount: games.length, batches };
}
