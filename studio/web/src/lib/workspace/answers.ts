/** What a student has written in each exercise, and each try with its marks. */
import type { Attempt, Exercise, Marked } from '../types';
import { Collection } from './store.svelte';

export interface Answers extends Exercise {
  /** By part. */
  drafts: Record<string, Attempt['answers'] | undefined>;
  tries: (Attempt & { marked: Marked })[];
}

export const answers = new Collection<Answers>('exercise');

export const idOf = ({ kind, number }: Exercise) => `${kind}-${number}`;

export const answersTo = (exercise: Exercise): Answers =>
  answers.get(idOf(exercise)) ?? { ...exercise, drafts: {}, tries: [] };
