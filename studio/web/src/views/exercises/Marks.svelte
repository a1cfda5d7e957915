<!-- @component The verdict on a try, with its reasons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/language';
  import { capital } from '../../lib/words';
  import Problem from '../../parts/Problem.svelte';
  import type { Part } from './part.svelte';

  const { part, children }: { part: Part; children?: Snippet } = $props();
</script>

<Problem text={capital(part.error)} />
{#if part.marked}
  <div role="status" class="stack">
    <p>
      <b class={{ wrong: !part.marked.right }}>{part.marked.right ? t('Right.') : t('No.')}</b>
      <span class="faint">{t('Try {number}', { number: part.tries.length })}</span>
    </p>
    {#each part.marked.reasons as reason, index (index)}<p>{reason}</p>{/each}
    {@render children?.()}
  </div>
{:else if part.busy}
  <p class="faint">{t('Searching…')}</p>
{/if}

<style>
  div {
    gap: 0.3rem;
  }
  b {
    color: var(--accent);
  }
  .wrong {
    color: var(--warn);
  }
</style>
