import { copyText } from '../shared/export.ts';
import { sharedResult, type Result } from './wording.ts';

/** Shares by the system's sheet, or else by the clipboard. Answers with what to tell the player. */
export async function shareResult(result: Result): Promise<string> {
  const { text, url } = sharedResult(result);
  try {
    await navigator.share({ text, url });
    return '';
  } catch (error) {
    // The player closed the sheet. Any other error means that there is none to be had.
    if ((error as Error).name === 'AbortError') return '';
  }
  const line = `${text} ${url}`;
  return `${(await copyText(line)) ? 'Copied' : 'Copy this'}: ${line}`;
}
