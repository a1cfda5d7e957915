/** Each go at a puzzle. The rating and the puzzles that come back follow from these. */
import type { Try } from '../types';
import { Collection, newId } from './store.svelte';

/** The ids sort by time. */
export const tries = new Collection<Try>('try');

export const addTry = (tried: Try) => tries.set(`${Date.now()}-${newId()}`, tried);

export const allTries = () => tries.entries().map(([, tried]) => tried);
