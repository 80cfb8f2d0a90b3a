// Runs in the service worker. A browser keeps a worker whose script has gone from the host, so
// another app that is later served at this address would never be seen.

self.addEventListener('fetch', (event) => {
  const page = event.request.url.split(/[?#]/)[0];
  const isGame = page.replace(/index\.html$/, '') === self.registration.scope;
  if (isGame && event.request.mode === 'navigate') event.waitUntil(yieldIfReplaced(page));
});

/** The stored files stay, because the page that is open still needs them. */
async function yieldIfReplaced(page) {
  try {
    const response = await fetch(page, { cache: 'no-cache', redirect: 'manual' });
    const isFailing = response.status >= 500 || [408, 429].includes(response.status);
    if (isFailing || (await response.text()).includes('data-marblesweeper')) return;
    await self.registration.unregister();
  } catch {
    // No host answers, which is what the offline copy is for.
  }
}
