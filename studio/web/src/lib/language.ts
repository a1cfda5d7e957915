/** The source holds the English, inside `t()`, and `zh.json` the Chinese. */
import { Kept } from './kept.svelte';
import zh from './zh.json';

export type Language = 'en' | 'zh';

const CHINESE: Record<string, string | undefined> = zh;
const chosen = new Kept<Language | ''>('language', '');

export const language = {
  get current(): Language {
    return chosen.value || (navigator.language.startsWith('zh') ? 'zh' : 'en');
  },
  set current(language) {
    chosen.value = language;
  },
};

/** A message in the chosen language, with each `{name}` filled in. What follows a `|` only tells two senses apart. */
export function t(english: string, values: object = {}) {
  const text =
    language.current === 'zh' && Object.hasOwn(CHINESE, english) ? CHINESE[english] : english.split('|')[0];
  return String(text).replace(/\{(\w+)\}/g, (whole, name) => String(Reflect.get(values, name) ?? whole));
}
