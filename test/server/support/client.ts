import { randomUUID } from 'node:crypto';
import { wonGame } from '../../support/ranked.ts';

/** One browser's view of the API of the server at `url`. */
export function clientOf(url, secret = randomUUID()) {
  async function send(method, path, body, headers = {}) {
    const response = await fetch(`${url}api/${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${secret}`,
        'Content-Type': 'application/json',
        ...headers,
      },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { http: response.status, headers: response.headers, ...(await response.json()) };
  }

  const ticket = () => send('POST', 'tickets');
  const submit = (submission) => send('POST', 'results', submission);
  const ranking = (query = 'beginner') => send('GET', `rankings/${query}`);

  /** A won game, ready to send. The default time fits the clock's slack, so it needs no wait. */
  async function play(name, game = { timeMs: 900 }) {
    const { id, seed } = await ticket();
    return { ticket: id, name, record: wonGame(seed, game) };
  }

  return { secret, send, ticket, submit, ranking, play };
}

/** A page's entries as `[rank, name, timeMs]`. */
export const rowsOf = (entries) => entries.map(({ rank, name, timeMs }) => [rank, name, timeMs]);
