<!-- @component Find a better move than an evaluator's, in one of its blind spots. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { watch } from '../../lib/task.svelte';
  import type { Cell, MissedMove } from '../../lib/types';
  import Board from '../../parts/board/Board.svelte';
  import Status from '../../parts/Status.svelte';
  import Marks from './Marks.svelte';
  import type { Part } from './part.svelte';

  const { problem, part }: { problem: MissedMove; part: Part } = $props();

  const { game, evaluator: player, choice } = $derived(problem);
  const position = watch((signal) => api.position(game, signal));

  function guess(cell: Cell) {
    if (part.busy) return;
    part.write('move', cell);
    part.submit();
  }
</script>

{#if position.value}
  <div class="beside" style:--around="10rem">
    <div>
      <Board
        position={position.value}
        held={part.draft.move}
        badges={[{ cell: choice, text: '?', muted: true }]}
        onplay={guess}
      />
    </div>
    <section class="card">
      <Status position={position.value} />
      <p>{t('{player} plays {choice}, which is a mistake. Find a better move.', { player, choice })}</p>
      <Marks {part}>
        <a href="#view=analyse&moves={game.moves}{part.draft.move}&think=on">{t('See how it goes on')}</a>
      </Marks>
    </section>
  </div>
{/if}
