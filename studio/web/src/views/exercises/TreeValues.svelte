<!-- @component Fill in a tree's minimax values, and mark the leaves that alpha-beta skips. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { ExerciseNode, TreeValues } from '../../lib/types';
  import Marks from './Marks.svelte';
  import type { Part } from './part.svelte';

  const { problem, part }: { problem: TreeValues; part: Part } = $props();
</script>

{#snippet branch({ name, side, children }: ExerciseNode)}
  <li>
    {#if children.length}
      <label class={side}>
        {name}
        {side.toUpperCase()}
        <input
          type="number"
          aria-invalid={part.isWrong(name)}
          value={part.draft[name] ?? ''}
          oninput={(event) => part.write(name, event.currentTarget.value)}
        />
      </label>
      <ul>
        {#each children as child (child.name)}{@render branch(child)}{/each}
      </ul>
    {:else}
      <button
        type="button"
        class={{ wrong: part.isWrong(name) }}
        aria-pressed={!!part.draft[name]}
        onclick={() => part.write(name, part.draft[name] ? '' : 'skipped')}
      >
        {name.replace('-', '−')}
      </button>
    {/if}
  </li>
{/snippet}

<form class="card" onsubmit={part.submit}>
  <p>
    {t(
      'Give each node its minimax value. Then click the leaves that alpha-beta skips, searching from left to right.',
    )}
  </p>
  <div class="tree"><ul>{@render branch(problem.root)}</ul></div>
  <div class="row">
    <button class="primary">{t('Check')}</button>
    {#if part.tries.length}
      <a href="#view=search&tree={encodeURIComponent(problem.text)}">{t('Step through the search')}</a>
    {/if}
  </div>
  <Marks {part} />
</form>

<style>
  .tree {
    padding-bottom: 0.3rem;
    overflow-x: auto;
  }
  .tree > ul {
    min-width: 34rem;
  }
  ul {
    display: flex;
  }
  li {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
  }
  /* The branches: a stem below each parent, a bar over its children, and a stem above each of them. */
  li ul {
    width: 100%;
    padding-top: 0.8rem;
    background: linear-gradient(var(--faint) 0 0) top / 1.5px 0.8rem no-repeat;
  }
  li li {
    padding-top: 0.8rem;
    background:
      linear-gradient(var(--faint) 0 0) top / 1.5px 0.8rem no-repeat,
      linear-gradient(var(--faint) 0 0) var(--bar) no-repeat;
    --bar: top / 100% 1.5px;
  }
  li li:first-child {
    --bar: top right / 50% 1.5px;
  }
  li li:last-child {
    --bar: top left / 50% 1.5px;
  }
  label {
    flex-direction: column;
    gap: 0;
    font-size: 0.8rem;
  }
  input {
    width: 4.4rem;
    font-size: 1rem;
    text-align: center;
  }
  .min input {
    border-radius: 2rem;
  }
  li button {
    width: 2.5rem;
    padding: 0;
  }
  [aria-pressed='true'] {
    border-style: dashed;
    text-decoration: line-through;
  }
  .wrong {
    outline: 2px solid var(--warn);
  }
</style>
