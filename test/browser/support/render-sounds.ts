import { of } from 'rxjs';
import { Offline } from 'tone';
import { Synthesiser } from '../../../src/view/sound/synth.ts';

/** Renders what `play` does with a synthesiser, and measures it. */
window.renderSound = async (play, volume = 1) => {
  const buffer = await Offline(
    () => {
      const synth = new Synthesiser();
      synth.bind(of(volume));
      play(synth);
    },
    2,
    1,
    22_050,
  );
  const samples = buffer.getChannelData(0);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const heard = samples.slice(0, samples.findLastIndex((sample) => Math.abs(sample) > 0.01) + 1);
  const crossings = heard.filter((sample, i) => sample > 0 && heard[i - 1] <= 0).length;
  return { peak, seconds: heard.length / 22_050, pitch: crossings / (heard.length / 22_050) };
};
