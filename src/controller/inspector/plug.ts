import { byId, clicksOn } from '../../view/dom.ts';
import type { App } from '../app/app.ts';

export function plugIn(app: App): void {
  const button = byId('streams');
  button.ariaExpanded = 'false';
  clicksOn(button).subscribe(() =>
    app.lazily(import('./inspector.ts'), ({ toggleInspector }) => toggleInspector(app, button)),
  );
}
