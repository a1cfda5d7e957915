/** The weights that the user has edited, by evaluator. */
import { Kept, keyOf, stored } from './kept.svelte';

type Texts = Record<string, string | undefined>;

const texts = new Kept<Texts>('weights', {}, 'localStorage');

// The first release kept them only in the tab.
const inTab = stored<Texts>('weights', 'sessionStorage');
if (inTab) {
  texts.value = { ...texts.value, ...inTab };
  if (stored('weights', 'localStorage')) sessionStorage.removeItem(keyOf('weights'));
}

export const edited = {
  get: (evaluator: string) => (Object.hasOwn(texts.value, evaluator) ? texts.value[evaluator] : undefined),
  set: (evaluator: string, text?: string) => (texts.value = { ...texts.value, [evaluator]: text }),
};
