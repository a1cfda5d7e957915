<script lang="ts">
  import { api } from '../../lib/api';
  import type { Cell, Shown, Solution } from '../../lib/types';
  import { Task } from '../../lib/task.svelte';
  import { shared } from '../../lib/games/tree';
  import { t } from '../../lib/language';
  import { counted, named } from '../../lib/words';
  import Problem from '../../parts/Problem.svelte';

  interface Props {
    position: Shown;
    /** Shows what is left of the win on the board. */
    onwin: (cells: Cell[]) => void;
    onplay: (cells: Cell[]) => void;
  }
  const { position, onwin, onplay }: Props = $props();

  const SECONDS = 20;
  const means = $derived({ vcf: t('fours'), vct: t('threats'), quiet: t('any move') });

  const solving = new Task<Solution & { from: Shown }>();
  $effect(() => {
    void position;
    solving.stop();
  });

  /** The verdict stands while the board is anywhere along its line. */
  const found = $derived.by(() => {
    if (!solving.value) return;
    const { from, line } = solving.value;
    const isSameStart =
      JSON.stringify({ ...from.game, moves: '', ply: 0 }) ===
      JSON.stringify({ ...position.game, moves: '', ply: 0 });
    const isAlong =
      shared(position.moves, [...from.moves, ...line]) === position.ply && position.ply >= from.ply;
    return isSameStart && isAlong
      ? { ...solving.value, left: line.slice(position.ply - from.ply) }
      : undefined;
  });
  $effect(() => onwin(found?.left ?? []));

  function solve(mode: Solution['mode']) {
    const from = position;
    solving.clear();
    solving.run(async (signal) => ({
      from,
      ...(await api.solve({ game: from.game, mode, time_ms: 1000 * SECONDS }, signal)),
    }));
  }

  function sentence({ result, mode, nodes, from }: Solution & { from: Shown }) {
    const words = { mover: named(from.to_move), means: means[mode], positions: counted(nodes, 'position') };
    if (result === 'win') return t('{mover} wins by {means}, against every defence.', words);
    if (result === 'no-win')
      return t('{mover} has no forced win by {means}. A quieter win may still exist.', words);
    return t('Unknown: the solver reached its limit after {positions}.', words);
  }
</script>

<section class="card" aria-label={t('Forced win')}>
  <div class="row spread">
    <h3>{t('Forced win')}</h3>
    <div class="row">
      {#if solving.busy}
        <span class="faint">{t('Solving, for up to {SECONDS} s…', { SECONDS })}</span>
        <button class="small" onclick={() => solving.stop()}>{t('Stop')}</button>
      {:else}
        {#each ['vcf', 'vct', 'quiet'] as const as mode (mode)}
          <button class="small" disabled={!!position.result} onclick={() => solve(mode)}>
            {t('By {means}', { means: means[mode] })}{mode === 'quiet' ? '' : ` (${mode.toUpperCase()})`}
          </button>
        {/each}
      {/if}
    </div>
  </div>
  <Problem text={solving.error} />
  {#if found}
    <p role="status">{sentence(found)}</p>
    {#if found.line.length}
      <button
        class="line"
        title={t('Add this line to the game')}
        disabled={!found.left.length}
        onclick={() => onplay(found.left)}
      >
        {found.line.slice(0, found.line.length - found.left.length).join(' ')}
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
