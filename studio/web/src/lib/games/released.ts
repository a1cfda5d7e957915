/** Takes over the games that the first release kept in the tab. */
import { api } from '../api';
import { keyOf, stored } from '../kept.svelte';
import { NEW_GAME } from '../link';
import type { Cell, Game, GameTree, MoveReview } from '../types';
import { GameDocument, newId } from './document.svelte';
import type { Library } from './library.svelte';
import { continued, holds } from './tree';

interface Book {
  /** Size, black stones, white stones and first mover, with commas between. */
  setup: string;
  record?: GameTree;
  added: Cell[][];
}

interface Review {
  /** The rule, and then the set-up. */
  terms: string;
  line: Cell[];
  total: number;
  moves: MoveReview[];
}

const setupOf = ({ size, black, white, first }: Game) => [size, black, white, first].join();

async function documentOf({ setup, record: old, added }: Book, rule: string) {
  const [size, black = '', white = '', first = 'black'] = setup.split(',');
  const source = old && { id: newId(), name: '', file: new Blob([old.sgf]), number: 1 };
  const record = source && (await api.open(source.file, 1, Number(size)));
  const game = record?.game ?? { ...NEW_GAME, rule, size: Number(size), black, white, first };
  const document = new GameDocument(
    { game, record, edits: added.map((line) => ({ kind: 'add', line })) },
    source,
  );
  document.contents = {
    ...document.contents,
    game: { ...game, moves: continued(document.tree, []).join('') },
  };

  const review = stored<Review>('review', 'sessionStorage');
  if (review?.terms.endsWith(`,${setup}`) && holds(document.tree, review.line))
    document.reviews = [{ ...review, rule: review.terms.split(',')[0] ?? rule }];
  return document;
}

/** Gives the one that this line belongs to, if any. The old keys go only once all is stored. */
export async function adoptReleased(library: Library, game: Game) {
  const books = ['book', 'shelf'].flatMap((name) => stored<Book>(name, 'sessionStorage') ?? []);
  const worthKeeping = books.filter(({ record, added }) => record || added.length);
  const documents = await Promise.all(worthKeeping.map((book) => documentOf(book, game.rule)));
  const written = await Promise.all(documents.map((document) => library.keep(library.add(document))));
  if (books.length && written.every(Boolean))
    ['book', 'shelf', 'review'].forEach((name) => sessionStorage.removeItem(keyOf(name)));
  const line = game.moves.match(/\D\d+/g) ?? [];
  return documents.find(
    ({ contents, tree }) => setupOf(contents.game) === setupOf(game) && holds(tree, line),
  );
}
