/** The weights that the user has edited, by evaluator. */
import { Kept } from './kept.svelte';

type Texts = Record<string, string | undefined>;

const texts = new Kept<Texts>('weights', {}, 'localStorage');

export const edited = {
  get: (evaluator: string) => (Object.hasOwn(texts.value, evaluator) ? texts.value[evaluator] : undefined),
  set: (evaluator: string, text?: string) => (texts.value = { ...texts.value, [evaluator]: text }),
};
