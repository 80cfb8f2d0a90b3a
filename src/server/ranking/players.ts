import { hashOf, type Caller } from './identity.ts';
import type { Db } from './schema.ts';

/**
 * The id of the player who goes by this name. An account is one player, under its latest name.
 * A browser may be shared, so there each name is a player.
 */
export async function enrol(db: Db, { owner, isAccount }: Caller, name: string): Promise<string> {
  const id = hashOf('player', owner, isAccount ? '' : name);
  await db
    .insertInto('players')
    .values({ id, owner, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute();
  return id;
}

/** A name goes with its last result. */
export async function forgetIfUnranked(db: Db, player: string): Promise<void> {
  const results = db.selectFrom('results').select('id').where('player', '=', player);
  await db
    .deleteFrom('players')
    .where('id', '=', player)
    .where((row) => row.not(row.exists(results)))
    .execute();
}
