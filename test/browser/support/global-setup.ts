import { findChromium } from '../../support/chromium.ts';
import { serve } from '../../support/serve.ts';

export default async function globalSetup() {
  process.env.CHROMIUM_PATH = findChromium();
  const { url, stop } = await serve();
  process.env.GAME_URL = url;
  return stop;
}
