/** The server's routes. Their types are generated from the Rust structs. */
import { call, job } from './http';
import type { About, Game, GameTree, Routes } from './types';

type Name = keyof Routes;

const quick = <N extends Name>(name: N) => call<Routes[N]['request'], Routes[N]['answer']>(name);
const streamed = <N extends Name>(name: N) =>
  job<Routes[N]['request'], Routes[N]['answer'], Routes[N]['progress']>(name);

export const api = {
  about: call<undefined, About>('about'),
  position: quick('position'),
  heat: quick('heat'),
  explain: quick('explain'),
  weights: quick('weights'),
  save: quick('save'),
  search: streamed('search'),
  trace: streamed('trace'),
  match: streamed('match'),
  solve: streamed('solve'),
  review: streamed('review'),
  open: (file: Blob, number: number, { rule, size }: Game) =>
    call<Blob, GameTree>(`open/${number}/${rule}/${size}`)(file),
};
