import { defer, EMPTY, filter, merge, type Observable } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import { readPace } from '../../model/formats/pace.ts';
import type { Game } from '../../model/game.ts';
import { clockOf, leadsOf, raceOf, solvedOf } from '../../model/race/race.ts';
import { anatomyOf, bbbvOf } from '../../model/records/measures.ts';
import { resampled, splitsOf } from '../../model/records/splits.ts';
import { bindUnlessNull, reportErrors } from '../../model/shared/operators.ts';
import { isOver } from '../../model/status.ts';
import { showLeads } from '../../view/race/chart.ts';
import { bindBars, showGap, showLastLead, showTimeToBeat } from '../../view/race/race.ts';
import type { Services } from '../services/services.ts';

/** Shows the time to beat, and after a win the gap. A rival whose pace is known runs as well. */
export function showRace(
  game: Game,
  beatMs: number,
  pace: string | undefined,
  services: Services,
): Observable<never> {
  const { stage, messages } = services;
  const won$ = game.status$.pipe(filter((status) => status === 'won'));
  return merge(
    stage.liveGame$.pipe(bindUnlessNull(() => showTimeToBeat(beatMs))),
    won$.pipe(bindLatest(() => showGap(beatMs, game.elapsedMs))),
    defer(() => (pace ? showRival(game, readPace(pace, beatMs), services) : EMPTY)).pipe(
      reportErrors((reason) => messages.warn(reason)),
    ),
  );
}

function showRival(game: Game, pace: readonly number[], { stage }: Services): Observable<never> {
  if (!game.board.layout) return EMPTY;
  const anatomy = anatomyOf(game.board.layout);
  const splits = resampled(pace, bbbvOf(anatomy));
  const race$ = raceOf(solvedOf(game, anatomy), clockOf(game), splits);
  return merge(
    stage.liveGame$.pipe(bindUnlessNull(() => bindBars(race$, splits.length))),
    game.status$.pipe(
      filter(isOver),
      bindLatest((outcome) => {
        const leads = leadsOf(splitsOf(game.record), splits);
        return outcome === 'won' ? showLeads(leads) : showLastLead(leads, splits.length);
      }),
    ),
  );
}
