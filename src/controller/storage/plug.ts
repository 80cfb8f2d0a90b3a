import type { App } from '../app/app.ts';

export function plugIn(app: App): Promise<void> {
  void app;
  return Promise.resolve();
}
