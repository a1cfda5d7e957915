import { api } from '../api';
import { bytesOf } from '../bytes';
import { download } from '../download';
import { titleOf } from '../workspace/games';
import { sourceOf, type OpenGame } from './open.svelte';
import { reviewEdits } from './reviews';

/** Downloads the game, and gives what the format could not hold. */
export async function saveGame(open: OpenGame, format: string, codePage?: string) {
  const { kept, game, part, names } = open;
  const request = { game, part, ...names, opening: kept.opening, format, code_page: codePage };
  const edits = [...kept.edits, ...reviewEdits(open)];
  const source = kept.file && (await sourceOf(kept.file, game.size));
  const { file, losses } = await api.save({ ...request, edits, source });
  download(`${titleOf(kept)}.${format}`, bytesOf(file));
  return losses;
}
