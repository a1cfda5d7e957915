<script lang="ts">
  import { api } from '../../lib/api';
  import type { Cell, Shown, Solution } from '../../lib/types';
  import { Task } from '../../lib/task.svelte';
  import { capital, counted } from '../../lib/words';
  import Problem from '../../parts/Problem.svelte';
  import Line from './Line.svelte';

  interface Props {
    position: Shown;
    /** Shows the win on the board for as long as the position stands. */
    onwin: (cells: Cell[]) => void;
    onplay: (cells: Cell[]) => void;
  }
  const { position, onwin, onplay }: Props = $props();

  const SECONDS = 20;
  const MEANS = { vcf: 'fours', vct: 'threats' };

  const solving = new Task<Solution>();
  $effect(() => {
    void position;
    solving.clear();
  });
  $effect(() => onwin(solving.value?.line ?? []));

  function solve(mode: Solution['mode']) {
    solving.clear();
    solving.run((signal) => api.solve({ game: position.game, mode, time_ms: 1000 * SECONDS }, signal));
  }

  function sentence({ result, mode, nodes }: Solution) {
    const [mover, means] = [capital(position.to_move), MEANS[mode]];
    if (result === 'win') return `${mover} wins by ${means}, against every defence.`;
    if (result === 'no-win') return `${mover} has no forced win by ${means}. A quieter win may still exist.`;
    return `Unknown: the solver reached its limit after ${counted(nodes, 'position')}.`;
  }
</script>

<section class="card" aria-label="Forced win">
  <div class="row spread">
    <h3>Forced win</h3>
    <div class="row">
      {#if solving.busy}
        <span class="faint">Solving, for up to {SECONDS} s…</span>
        <button class="small" onclick={() => solving.stop()}>Stop</button>
      {:else}
        {#each ['vcf', 'vct'] as const as mode (mode)}
          <button class="small" disabled={!!position.result} onclick={() => solve(mode)}>
            By {MEANS[mode]} ({mode.toUpperCase()})
          </button>
        {/each}
      {/if}
    </div>
  </div>
  <Problem text={solving.error} />
  {#if solving.value}
    <p role="status">{sentence(solving.value)}</p>
    {#if solving.value.line.length}<Line cells={solving.value.line} onshow={() => {}} {onplay} />{/if}
  {/if}
</section>
