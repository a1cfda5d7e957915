import { Collection } from './store.svelte';

/** Small things that were typed or chosen, such as a student's name, a command or a view's last settings. */
export const notes = new Collection<string>('note');
