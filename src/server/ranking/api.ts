import { Hono, type Context } from 'hono';
import { publicNameOf } from '../../model/ranking/name.ts';
import { Refusal, STATUSES, type Account, type Admission } from '../../model/ranking/protocol.ts';
import { weekOf } from '../../model/ranking/week.ts';
import type { Clock } from '../../model/timer.ts';
import type { Database, Log } from './database.ts';
import { limitBody, limitRate, refuseCrossSite } from './guards.ts';
import {
  accountOf,
  browserOf,
  closeSession,
  openSession,
  secretIn,
  type Caller,
} from './identity.ts';
import { Provider } from './provider.ts';
import {
  bodyOf,
  correction,
  countingNumber,
  ladderOf,
  signInEnd,
  signInStart,
  submissionOf,
} from './requests.ts';
import { accept, deleteAllOf, namesOf, recordOf, rename } from './results.ts';
import type { RankingSettings } from './settings.ts';
import { pageOf, receiptOf } from './standings.ts';
import { issueTicket } from './tickets.ts';

/** The routes under api/. They keep no state of their own, so any server can answer any request. */
export function apiOf(database: Database, settings: RankingSettings, now: Clock, log: Log): Hono {
  const provider = settings.provider && new Provider(settings.provider, log);
  const secretOf = ({ req }: Context): string | undefined => secretIn(req.header('Authorization'));

  async function visitorOf(context: Context): Promise<Caller | undefined> {
    const secret = secretOf(context);
    if (!secret) return undefined;
    return provider ? database.run((db) => accountOf(db, secret, now())) : browserOf(secret);
  }

  async function callerOf(context: Context): Promise<Caller> {
    const caller = await visitorOf(context);
    if (caller) return caller;
    context.header('WWW-Authenticate', 'Bearer');
    throw provider
      ? new Refusal('sign-in-needed', 'Sign in to play ranked games.')
      : new Refusal(
          'no-secret',
          'Send "Authorization: Bearer" with a secret of 32 to 128 letters or digits.',
        );
  }

  const api = new Hono()
    .use((context, next) => {
      context.header('Cache-Control', 'no-store');
      return next();
    })
    .use(limitRate(settings), refuseCrossSite)
    .on(['POST', 'PATCH'], '*', limitBody);

  api.get('/health', async (context) => {
    await database.run((db) => db.selectFrom('tickets').select('id').limit(1).execute());
    return context.json({ status: 'ok' });
  });

  api.get('/rankings/:preset', async (context) => {
    const ladder = ladderOf(context.req, now());
    const page = countingNumber('The page', context.req.query('page') ?? '1');
    const owner = (await visitorOf(context))?.owner ?? null;
    return context.json(await database.run((db) => pageOf(db, ladder, page, owner)));
  });

  api.post('/tickets', async (context) => {
    const { owner } = await callerOf(context);
    return context.json(await database.transact((db) => issueTicket(db, owner, now())), 201);
  });

  api.post('/results', async (context) => {
    const caller = await callerOf(context);
    const submission = await submissionOf(context.req);
    return context.json(await accept(database, caller, submission, now()), 201);
  });

  api.get('/results/:id', async (context) => {
    const id = countingNumber('An entry', context.req.param('id'));
    const layout = context.req.query('layout');
    return context.json({ record: await database.run((db) => recordOf(db, id, layout)) });
  });

  api.get('/results/:id/receipt', async (context) => {
    const id = countingNumber('An entry', context.req.param('id'));
    return context.json({ receipt: await database.run((db) => receiptOf(db, id, weekOf(now()))) });
  });

  api.patch('/results/:id', async (context) => {
    const caller = await callerOf(context);
    const id = countingNumber('An entry', context.req.param('id'));
    const name = publicNameOf((await bodyOf(context.req, correction)).name);
    const receipt = await database.transact(async (db) => {
      await rename(db, caller, id, name);
      return receiptOf(db, id, weekOf(now()));
    });
    return context.json(receipt);
  });

  api.delete('/results', async (context) => {
    const { owner } = await callerOf(context);
    const names = context.req.queries('name');
    const deleted = await database.transact((db) => deleteAllOf(db, owner, names));
    return context.json({ deleted });
  });

  api.get('/names', async (context) => {
    const visitor = await visitorOf(context);
    const names = visitor ? await database.run((db) => namesOf(db, visitor.owner)) : [];
    return context.json({ names });
  });

  api.get('/session', async (context) => {
    const signedIn = provider !== undefined && (await visitorOf(context)) !== undefined;
    return context.json({ signIn: provider !== undefined, signedIn } satisfies Admission);
  });

  if (provider) {
    api.post('/sign-in', async (context) => {
      const { page } = await bodyOf(context.req, signInStart);
      return context.json(await provider.begin(page));
    });

    api.post('/session', async (context) => {
      const { url, attempt } = await bodyOf(context.req, signInEnd);
      const { issuer, subject, label } = await provider.finish(url, attempt);
      const secret = await database.transact((db) => openSession(db, issuer, subject, now()));
      return context.json({ secret, label } satisfies Account, 201);
    });

    api.delete('/session', async (context) => {
      const secret = secretOf(context);
      if (secret) await database.transact((db) => closeSession(db, secret));
      return context.json({ signIn: true, signedIn: false } satisfies Admission);
    });
  }

  return api
    .all('*', () => {
      throw new Refusal('not-found', 'The ranking has no such route.');
    })
    .onError((error, context) => {
      if (error instanceof Refusal) {
        const { code, message: reason, receipt } = error;
        return context.json({ code, reason, receipt }, STATUSES[code]);
      }
      log(`A request failed: ${error.stack}`);
      return context.json({ code: 'unavailable', reason: 'The server failed.' }, 500);
    });
}
