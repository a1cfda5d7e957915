/** The engine's routes. Their types are generated from the Rust structs, and no view knows who answers. */
import { language } from './language';
import type { Question } from './question';
import { askServer } from './server.svelte';
import type { About, Routes } from './types';
import { askWorkers, carriesEngine } from './workers';

/** It reads the language, so whatever watches a question asks again when that changes. */
function ask<Answer>(route: string, question: Omit<Question, 'address'>) {
  const address = `${route}?${language.current}`;
  return (carriesEngine ? askWorkers : askServer)({ address, ...question }) as Promise<Answer>;
}

function route<Name extends keyof Routes>(name: Name, isQuick = false) {
  type Route = Routes[Name];
  return (request: Route['request'], signal?: AbortSignal, report?: (progress: Route['progress']) => void) =>
    ask<Route['answer']>(name, { body: JSON.stringify(request), isQuick, signal, report });
}

export const api = {
  about: () => ask<About>('about', { isQuick: true }),
  position: route('position', true),
  heat: route('heat', true),
  explain: route('explain', true),
  weights: route('weights', true),
  read: route('read', true),
  sliders: route('sliders'),
  open: route('open'),
  steps: route('steps', true),
  sheet: route('sheet', true),
  save: route('save'),
  opening: route('opening'),
  search: route('search'),
  trace: route('trace'),
  match: route('match'),
  solve: route('solve'),
  review: route('review'),
  reviews: route('reviews'),
  puzzles: route('puzzles'),
  practise: route('practise'),
  guess: route('guess'),
  check: route('check'),
  disagree: route('disagree'),
  judge: route('judge'),
  tune: route('tune'),
  snapshot: route('snapshot'),
  command: route('command'),
  exercise: route('exercise'),
  mark: route('mark'),
};
