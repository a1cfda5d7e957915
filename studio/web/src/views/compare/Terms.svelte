<!-- @component A score as the sum of its terms, each of which can be pointed at. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Explanation, Term } from '../../lib/types';
  import { counted, grouped, signed } from '../../lib/words';

  interface Props {
    title: string;
    explanation: Explanation;
    /** How to read a term's line. */
    legend: string;
    onpoint?: (term: Term | undefined) => void;
  }
  const { title, explanation, legend, onpoint = () => {} }: Props = $props();

  /** A learned evaluator has a term for each cell, so the small ones are folded into one. */
  const FIRST_SHOWN = 8;
  let unfolded = $state(false);

  const { terms, score } = $derived(explanation);
  const shown = $derived(unfolded || terms.length <= FIRST_SHOWN + 1 ? terms : terms.slice(0, FIRST_SHOWN));
  const folded = $derived(terms.slice(shown.length));
  const largest = $derived(Math.max(1, ...terms.map(({ value }) => Math.abs(value))));
</script>

<div>
  <p><b>{title}</b> <b data-testid="total">{signed(score)}</b></p>
  <ul>
    {#each shown as term, index (index)}
      <li>
        <button
          onpointerenter={() => onpoint(term)}
          onpointerleave={(event) => event.pointerType === 'touch' || onpoint(undefined)}
          onfocus={() => onpoint(term)}
          onblur={() => onpoint(undefined)}
        >
          <span>
            {term.name}
            {#if term.count != null && term.weight != null}
              <small>{grouped(term.count)} × {grouped(term.weight)}</small>
            {/if}
            {#each term.drawings ?? [] as drawing, place (place)}
              <code>{drawing}</code>
            {/each}
            {#if term.working}
              <small class="working">{term.working}</small>
            {/if}
          </span>
          <span class="value">{signed(term.value)}</span>
          <i class={{ against: term.value < 0 }} style:width="{(100 * Math.abs(term.value)) / largest}%"></i>
        </button>
      </li>
    {:else}
      <li class="faint">{t('Nothing here counts for this evaluator.')}</li>
    {/each}
    {#if folded.length}
      <li>
        <button onclick={() => (unfolded = true)}>
          <span><u>{counted(folded.length, 'smaller term')}</u></span>
          <span class="value">{signed(folded.reduce((sum, { value }) => sum + value, 0))}</span>
        </button>
      </li>
    {/if}
  </ul>
  {#if shown.some((term) => term.drawings)}
    <small class="working">{legend}</small>
  {/if}
</div>

<style>
  p {
    display: flex;
    justify-content: space-between;
    margin-bottom: 0.2rem;
    padding-bottom: 0.25rem;
    border-bottom: 1px solid var(--edge);
  }
  ul {
    margin-inline: -0.4rem;
  }
  button {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 0.6rem;
    align-items: baseline;
    width: 100%;
    min-height: 0;
    padding: 0.12rem 0.4rem 0.22rem;
    border: 0;
    border-radius: 0.35rem;
    font-size: 0.92rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  button:is(:hover, :focus) {
    background: var(--accent-wash);
  }
  @media (pointer: coarse) {
    button {
      min-height: var(--small-target);
    }
  }
  li.faint {
    padding-inline: 0.4rem;
  }
  small {
    color: var(--faint);
    white-space: nowrap;
  }
  code,
  .working {
    display: block;
    font-size: 0.8rem;
    white-space: normal;
  }
  code {
    padding: 0;
    background: none;
  }
  i {
    grid-column: span 2;
    height: 3px;
    border-radius: 2px;
    background: color-mix(in srgb, var(--accent) 65%, transparent);
  }
  .against {
    background: color-mix(in srgb, var(--warn) 65%, transparent);
  }
</style>
