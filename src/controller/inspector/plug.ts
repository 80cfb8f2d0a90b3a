import type { App } from '../app/app.ts';

export function plugIn(app: App): void {
  void app;
}
