import { sourceOf, type Count, type Place } from './trace.ts';

const MOST_SAMPLES = 40;

interface LiveCount {
  readonly place: Place;
  live: number;
  /** How many older subscriptions have been set aside, and not yet made again. */
  setAside: number;
  readonly samples: { frame: number; live: number }[];
}

/** How many subscriptions each place in the source has live, frame by frame. */
export class LiveCounts {
  readonly #counts = new Map<string, LiveCount>();
  readonly #changed = new Set<LiveCount>();

  get all(): Count[] {
    return [...this.#counts.values()].map(({ place, samples }) => ({
      place,
      samples: samples.map((sample) => ({ ...sample })),
    }));
  }

  add(place: Place, change: 1 | -1): void {
    this.#change(place).live += change;
  }

  /** One that is older than the tracer was live all along, and a new one may take its place. */
  endOlder(place: Place): void {
    for (const sample of this.#change(place).samples) sample.live++;
  }

  /** One that is older than the tracer has ended only for a while. */
  setAside(place: Place): void {
    this.#change(place).setAside++;
  }

  /** Whether a new subscription is one that was set aside, and so still passes for older. */
  takeBack(place: Place): boolean {
    const count = this.#change(place);
    if (count.setAside === 0) return false;
    count.setAside--;
    return true;
  }

  endFrame(frame: number): void {
    for (const { samples, live } of this.#changed) {
      if (samples.at(-1)?.frame === frame) samples.pop();
      if (live !== (samples.at(-1)?.live ?? 0)) samples.push({ frame, live });
      if (samples.length > MOST_SAMPLES) samples.shift();
    }
    this.#changed.clear();
  }

  #change(place: Place): LiveCount {
    const key = sourceOf(place) + place.name;
    const count = this.#counts.get(key) ?? {
      place,
      live: 0,
      setAside: 0,
      samples: [{ frame: -1, live: 0 }],
    };
    this.#counts.set(key, count);
    this.#changed.add(count);
    return count;
  }
}
