import { EMPTY, startWith, switchMap, type Observable, type Subscription } from 'rxjs';
import { Filter, Gain, getContext, immediate, NoiseSynth, start, Synth } from 'tone';
import { bindAll } from '../../model/binding.ts';
import type { Cue } from '../../model/shared/cues.ts';
import { audioGestures } from './sound.ts';

export type Sound = 'reveal' | 'mark' | 'mine' | 'win' | 'lose';

/** The sounds of each cue, and how many seconds after the move each begins. */
const CUES: Record<Cue, Partial<Record<Sound, number>>> = {
  reveal: { reveal: 0 },
  mark: { mark: 0 },
  won: { win: 0 },
  lost: { mine: 0, lose: 0.45 },
};

/** Leaves room for sounds to overlap without clipping. */
const HEADROOM = 0.4;
/** Two notes at one instant on one synth make Tone.js throw. */
const LEAST_GAP = 0.01;
/** A sound that would have to wait longer than this for its synth is left out. */
const LONGEST_WAIT = 0.1;

/** Plays from a start time, and answers when its last note begins. */
type Voice = (time: number) => number;

/** The five sounds. Importing Tone.js is slow and makes an AudioContext, so this file loads late. */
export class Synthesiser {
  readonly #master = new Gain(HEADROOM).toDestination();
  readonly #freeFrom = new Map<Sound, number>();

  readonly #voices: Record<Sound, Voice> = {
    reveal: this.#tune('sine', 0.04, ['E5']),
    mark: this.#tune('triangle', 0.05, ['A3', 'E4']),
    mine: this.#blast(),
    win: this.#tune('triangle', 0.11, ['C5', 'E5', 'G5', 'C6', 'G5', 'C6', 'C6']),
    lose: this.#tune('triangle', 0.22, ['E4', 'D#4', 'D4', 'A3']),
  };

  /** A volume of 0 silences even a tune that has begun. Unsubscribing ends all sound. */
  bind(volume$: Observable<number>): Subscription {
    const { gain } = this.#master;
    // A suspended context costs nothing, so it is woken only while there is something to hear.
    const gesture$ = volume$.pipe(
      switchMap((volume) => (volume > 0 ? audioGestures().pipe(startWith(null)) : EMPTY)),
    );
    return bindAll(
      volume$.subscribe((volume) => gain.setValueAtTime(volume * HEADROOM, immediate())),
      gesture$.subscribe(() => this.#wake()),
      () => this.#master.dispose(),
    );
  }

  /** A browser starts audio only on a gesture, and iOS may stop it again. */
  #wake(): void {
    // Never awaited, because without a gesture it stays pending.
    if (getContext().state !== 'running') start().catch(() => undefined);
  }

  cue(cue: Cue): void {
    try {
      for (const [sound, delay] of Object.entries(CUES[cue])) this.play(sound as Sound, delay);
    } catch {
      // The browser has closed the audio device. The game goes on in silence.
    }
  }

  play(sound: Sound, delay = 0): void {
    // Tone's `now()` is 100 ms ahead, which a player would hear as lag.
    const wanted = immediate() + delay;
    const time = Math.max(wanted, this.#freeFrom.get(sound) ?? 0);
    if (time - wanted > LONGEST_WAIT) return;
    this.#freeFrom.set(sound, this.#voices[sound](time) + LEAST_GAP);
  }

  #tune(type: 'sine' | 'triangle', beat: number, notes: readonly string[]): Voice {
    const envelope = { attack: 0.004, decay: beat, sustain: 0.4, release: beat * 2 };
    const synth = new Synth({ oscillator: { type }, envelope }).connect(this.#master);
    return (time) => {
      notes.forEach((note, i) => synth.triggerAttackRelease(note, beat * 0.9, time + i * beat));
      return time + (notes.length - 1) * beat;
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
