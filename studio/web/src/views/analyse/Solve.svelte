<script lang="ts">
  import { other } from '../../lib/cells';
  import type { OpenGame } from '../../lib/games/open.svelte';
  import { ownerOf } from '../../lib/games/reviews';
  import { t } from '../../lib/language';
  import type { Cell, Mode, Solution } from '../../lib/types';
  import { counted, named } from '../../lib/words';
  import { jobs } from '../../lib/workspace/jobs';
  import { newId } from '../../lib/workspace/store.svelte';
  import Working from '../../parts/Working.svelte';
  import { proofAlong } from './proof';

  const { open, onplay }: { open: OpenGame; onplay: (cells: Cell[]) => void } = $props();

  const TIME_MS = 20_000;
  const means = $derived({ vcf: t('fours'), vct: t('threats'), quiet: t('any move') });

  const { position } = $derived(open);
  const found = $derived(proofAlong(open, position.moves));
  const played = $derived(position.ply - (found?.from.length ?? 0));

  /** Each position keeps its last verdict. */
  function solve(mode: Mode) {
    const game = { ...position.game, moves: position.moves.join(''), ply: undefined };
    jobs.start(
      ownerOf(open),
      'solve',
      { game, mode, time_ms: TIME_MS },
      found && !played ? found.more : newId(),
    );
  }

  function sentence({ result, mode, nodes }: Solution) {
    const mover = named(played % 2 ? other(position.to_move) : position.to_move);
    const words = { mover, means: means[mode], positions: counted(nodes, 'position') };
    if (result === 'win') return t('{mover} wins by {means}, against every defence.', words);
    if (result === 'no-win')
      return t('{mover} has no forced win by {means}. A quieter win may still exist.', words);
    return t('Unknown: the solver reached its limit after {positions}.', words);
  }
</script>

<section class="card" aria-label={t('Forced win')}>
  <div class="row spread">
    <h3>{t('Forced win')}</h3>
    <div class="row buttons">
      {#each ['vcf', 'vct', 'quiet'] as const as mode (mode)}
        <button
          class="small"
          title={t('By {means}', { means: means[mode] })}
          disabled={!!position.result}
          onclick={() => solve(mode)}
        >
          {mode === 'quiet' ? t('By {means}', { means: means[mode] }) : mode.toUpperCase()}
        </button>
      {/each}
    </div>
  </div>
  <Working job={found} onstop={() => jobs.stop(ownerOf(open), 'solve', found?.more)} />
  {#if found?.answer}
    <p role="status">{sentence(found.answer)}</p>
    {#if found.answer.line.length}
      <button
        class="line"
        title={t('Add this line to the game')}
        disabled={!found.left.length}
        onclick={() => onplay(found.left)}
      >
        {found.answer.line.slice(0, played).join(' ')}
        <b>{found.left[0]}</b>
        {found.left.slice(1).join(' ')}
      </button>
    {/if}
  {/if}
</section>

<style>
  .line {
    display: block;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
</style>
