import { exhaustMap, filter, type Observable } from 'rxjs';
import { clicksOn } from '../dom.ts';
import { copyText } from '../shared/export.ts';
import { sharedResult, type Result } from './wording.ts';

/** Shares the result at each press of the button, and emits what to tell the player. */
export function sharesOf(button: HTMLElement, result: Result): Observable<string> {
  return clicksOn(button).pipe(
    exhaustMap(() => shareResult(result)),
    filter(Boolean),
  );
}

/** By the system's sheet, or else by the clipboard. */
async function shareResult(result: Result): Promise<string> {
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
