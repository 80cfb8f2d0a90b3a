import { join } from 'node:path';

/** A path inside the folder that REFERENCE_DATA names. */
export function referencePath(...parts) {
  const folder = process.env.REFERENCE_DATA;
  if (!folder)
    throw new Error('Set REFERENCE_DATA to the folder with positions.json, replays/ and inputs/.');
  return join(folder, ...parts);
}
