<!-- @component The moves of a line, with the one on the board kept in view. -->
<script lang="ts">
  import { along, continued, shared } from '../lib/games/tree';
  import { t } from '../lib/language';
  import type { Studio } from '../lib/studio.svelte';

  const { studio, sign }: { studio: Studio; sign?: (number: number) => string | undefined } = $props();

  const { line, ply } = $derived(studio.position);
  const branches = $derived(along(studio.document.tree, line));
  const onMainLine = $derived(shared(line, continued(studio.document.tree, [])));

  /** Without scrolling the page. */
  function centred(button: HTMLElement) {
    const list = button.closest('ol');
    if (list) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  }
</script>

<ol aria-label={t('Moves')}>
  {#each line as cell, index (index)}
    <li>
      <button
        class={{ fork: Number(branches[index]?.next.size) > 1, aside: index >= onMainLine }}
        aria-current={index + 1 === ply}
        tabindex="-1"
        onclick={() => studio.goTo(() => index + 1)}
        {@attach index + 1 === ply && centred}
      >
        <small>{index + 1}</small>{cell}<b>{sign?.(index + 1)}</b>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.3rem, 1fr));
    max-height: var(--moves-height, 5.1rem);
    overflow-y: auto;
  }
  ol button {
    gap: 0;
    justify-content: start;
    width: 100%;
    min-height: 1.7rem;
    padding: 0 0.25rem;
    border: 0;
    font-size: 0.9rem;
  }
  ol small {
    margin-right: 0.25rem;
    opacity: 0.7;
  }
  ol b {
    color: var(--warn);
  }
  .fork {
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
  .aside {
    font-style: italic;
  }
  ol [aria-current='true'],
  ol [aria-current='true'] b {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
