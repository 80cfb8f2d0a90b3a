import { clicksOn, element } from '../dom.ts';

/** The button that unfolds a verdict into its proof. */
export class WhyButton {
  readonly element = element('button', {}, 'Why?');
  readonly click$ = clicksOn(this.element);
}
