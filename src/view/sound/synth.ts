import {
  delay,
  EMPTY,
  map,
  startWith,
  switchMap,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
// Tone's index would start the audio, and build parts that no sound here needs, in one long task.
import { Filter } from 'tone/build/esm/component/filter/Filter.js';
import type { Context } from 'tone/build/esm/core/context/Context.js';
import { Gain } from 'tone/build/esm/core/context/Gain.js';
import { getContext, start } from 'tone/build/esm/core/Global.js';
import { NoiseSynth } from 'tone/build/esm/instrument/NoiseSynth.js';
import { Synth } from 'tone/build/esm/instrument/Synth.js';
import { bindAll } from '../../model/binding.ts';
import { BEAT_MS, blastBeatsOf, floodBeatsOf } from '../../model/shared/beats.ts';
import type { Cue } from '../../model/shared/cues.ts';
import type { Turn } from '../../model/turn.ts';
import { audioGestures } from './sound.ts';

export type Sound = 'reveal' | 'flood' | 'mark' | 'mine' | 'volleys' | 'win' | 'best' | 'lose';

const FLOOD_NOTES = ['E5', 'G5', 'A5', 'C6', 'D6', 'E6', 'G6'];
const VOLLEY_NOTES = ['A2', 'G2', 'A2', 'F2', 'G2', 'E2', 'D2'];
/** In seconds: the losing tune waits at least this long for the blast. */
const BLAST_TIME = 0.45;
/** A personal best's fanfare follows the winning tune, while its marbles are in the air. */
const WIN_TIME = 0.8;

/** Leaves room for sounds to overlap without clipping. */
const HEADROOM = 0.4;
/** Two notes at one instant on one synth make Tone.js throw. */
const LEAST_GAP = 0.01;
/** A sound that would have to wait longer than this for its synth is left out. */
const LONGEST_WAIT = 0.1;

/** Plays from a start time, up to so many notes, and answers when the last one begins. */
type Voice = (time: number, count?: number) => number;

/** Opens the audio device and then makes the synthesiser, so that a move can come between the two. */
export function startSynthesiser(): Observable<Synthesiser> {
  return timer(0).pipe(
    map(getContext),
    delay(0),
    map(() => new Synthesiser()),
  );
}

/** The game's sounds. Each has a synth of its own, which is built when it is first heard. */
export class Synthesiser {
  readonly #master = new Gain(HEADROOM).toDestination();
  readonly #freeFrom = new Map<Sound, number>();

  readonly #voices: Partial<Record<Sound, Voice>> = {};

  readonly #makers: Record<Sound, () => Voice> = {
    reveal: () => this.#tune('sine', 0.04, ['E5']),
    flood: () => this.#tune('sine', BEAT_MS.flood / 1000, FLOOD_NOTES),
    volleys: () => this.#tune('triangle', BEAT_MS.blast / 1000, VOLLEY_NOTES),
    mark: () => this.#tune('triangle', 0.05, ['A3', 'E4']),
    mine: () => this.#blast(),
    win: () => this.#tune('triangle', 0.11, ['C5', 'E5', 'G5', 'C6', 'G5', 'C6', 'C6']),
    best: () => this.#tune('sine', 0.09, ['G5', 'C6', 'E6', 'G6', 'E6', 'G6', 'C7', 'C7']),
    lose: () => this.#tune('triangle', 0.22, ['E4', 'D#4', 'D4', 'A3']),
  };

  /** A volume of 0 silences even a tune that has begun. Unsubscribing ends all sound. */
  bind(volume$: Observable<number>): Subscription {
    const { gain } = this.#master;
    // Tone's ticker only clears away finished notes here. At 20 a second, it gets in a move's way.
    (getContext() as Context).updateInterval = 0.5;
    // A suspended context costs nothing, so it is woken only while there is something to hear.
    const gesture$ = volume$.pipe(
      switchMap((volume) => (volume > 0 ? audioGestures().pipe(startWith(null)) : EMPTY)),
    );
    return bindAll(
      volume$.subscribe((volume) =>
        gain.setValueAtTime(volume * HEADROOM, getContext().immediate()),
      ),
      gesture$.subscribe(() => this.#wake()),
      () => this.#master.dispose(),
    );
  }

  /** A browser starts audio only on a gesture, and iOS may stop it again. */
  #wake(): void {
    // Never awaited, because without a gesture it stays pending.
    if (getContext().state !== 'running') start().catch(() => undefined);
  }

  /** A flood and a loss get a note for each beat of their motion. */
  cue(cue: Cue | 'best', turn?: Turn, mines = 1): void {
    const floodBeats = turn ? floodBeatsOf(turn) : 0;
    try {
      if (cue === 'lost') this.#playLoss(blastBeatsOf(mines));
      else if (cue === 'reveal' && floodBeats > 0) this.play('flood', 0, floodBeats);
      else if (cue === 'best') this.play('best', WIN_TIME);
      else this.play(cue === 'won' ? 'win' : cue);
    } catch {
      // The browser has closed the audio device. The game goes on in silence.
    }
  }

  #playLoss(volleys: number): void {
    const beat = BEAT_MS.blast / 1000;
    this.play('mine');
    if (volleys > 0) this.play('volleys', beat, volleys);
    this.play('lose', Math.max(BLAST_TIME, (volleys + 1) * beat));
  }

  play(sound: Sound, wait = 0, count?: number): void {
    const voice = (this.#voices[sound] ??= this.#makers[sound]());
    // Tone's `now()` is 100 ms ahead, which a player would hear as lag.
    const wanted = getContext().immediate() + wait;
    const time = Math.max(wanted, this.#freeFrom.get(sound) ?? 0);
    if (time - wanted > LONGEST_WAIT) return;
    this.#freeFrom.set(sound, voice(time, count) + LEAST_GAP);
  }

  #tune(type: 'sine' | 'triangle', beat: number, notes: readonly string[]): Voice {
    const envelope = { attack: 0.004, decay: beat, sustain: 0.4, release: beat * 2 };
    const synth = new Synth({ oscillator: { type }, envelope }).connect(this.#master);
    return (time, count = notes.length) => {
      for (const [i, note] of notes.slice(0, count).entries())
        synth.triggerAttackRelease(note, beat * 0.9, time + i * beat);
      return time + (count - 1) * beat;
    };
  }

  #blast(): Voice {
    const envelope = { attack: 0.003, decay: 0.6, sustain: 0, release: 0.1 };
    const muffle = new Filter(900, 'lowpass').connect(this.#master);
    const synth = new NoiseSynth({ noise: { type: 'brown' }, envelope, volume: 3 }).connect(muffle);
    return (time) => {
      synth.triggerAttackRelease(0.6, time);
      return time + 0.6;
    };
  }
}
