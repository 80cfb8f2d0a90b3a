import { takeUntil } from 'rxjs';
import { InspectorView } from '../../view/inspector/inspector.ts';
import type { App } from '../app/app.ts';
import { bindLatest } from '../binding.ts';
import { InspectorBinding } from './binding.ts';
import { inspectionsOf } from './inspections.ts';

let open: InspectorView | null = null;

/** Opens the inspector, or closes it. Closing takes off every tap, so a closed one costs nothing. */
export function toggleInspector(app: App, button: HTMLElement): void {
  if (open) return open.panel.close();
  const view = (open = new InspectorView());
  button.ariaExpanded = 'true';
  view.panel.closed$.subscribe(() => {
    open = null;
    button.ariaExpanded = 'false';
  });
  view.lessons$.subscribe(() =>
    app.lazily(import('../lessons/lessons.ts'), ({ openLessons }) => openLessons()),
  );

  inspectionsOf(app)
    .pipe(
      bindLatest((inspection) => new InspectorBinding(app, view, inspection).subscription),
      takeUntil(view.panel.closed$),
    )
    .subscribe();
}
