import { filter, fromEvent, map, type Observable, type Subscription } from 'rxjs';
import type { Scene } from '../model/scene.ts';
import { byId, setIcon } from './dom.ts';

/** What the player asks for by button. Each button names its command in `data-command`. */
export function commandsClicked(): Observable<string> {
  return fromEvent(document, 'click').pipe(
    // The path was fixed at the click, so it holds even a button that has since left the page.
    map((event) => event.composedPath().map(commandOf).find(Boolean)),
    filter((command) => command !== undefined),
  );
}

export function bindPauseButton({ status$ }: Scene): Subscription {
  const button = byId('pause');
  return status$.subscribe((status) => {
    const isPaused = status === 'paused';
    button.setAttribute('aria-label', isPaused ? 'Resume' : 'Pause');
    // Not `disabled`, which would throw the keyboard's focus off the button.
    button.setAttribute('aria-disabled', String(!isPaused && status !== 'playing'));
    setIcon(button, isPaused ? 'play' : 'pause');
  });
}

function commandOf(target: EventTarget): string | undefined {
  return target instanceof HTMLElement ? target.dataset.command : undefined;
}
