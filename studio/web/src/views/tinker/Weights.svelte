<!-- @component A weights file, as sliders or as its text. -->
<script lang="ts">
  import { grouped } from '../../lib/words';
  import Choice from '../../parts/Choice.svelte';
  import { knobsOf, rangeAround, turned, type Knob } from './knobs';

  const { original, text, onedit }: { original: string; text: string; onedit: (text: string) => void } =
    $props();

  /** Beyond this many, a list of sliders is harder to use than the text. */
  const MOST_KNOBS = 80;

  const knobs = $derived(knobsOf(text));
  const usual = $derived(new Map(knobsOf(original).map(({ name, value }) => [name, value])));
  const hasSliders = $derived(usual.size > 0 && usual.size <= MOST_KNOBS);
  let form = $state('Sliders');

  function turn(knob: Knob, { valueAsNumber }: HTMLInputElement) {
    if (Number.isFinite(valueAsNumber)) onedit(turned(text, knob, Math.round(valueAsNumber)));
  }
</script>

{#if hasSliders}
  <Choice label="Editor" options={['Sliders', 'TOML']} value={form} onchange={(it) => (form = it)} />
{/if}
{#if hasSliders && form === 'Sliders'}
  <ul>
    {#each knobs.slice(0, MOST_KNOBS) as knob (knob.line)}
      {const was = $derived(usual.get(knob.name) ?? knob.value)}
      {const name = $derived(knob.name.replaceAll('_', ' '))}
      <li class={{ edited: was !== knob.value }} title={knob.note}>
        <span>
          {name}
          <small>{was === knob.value ? knob.note : `was ${grouped(was)}`}</small>
        </span>
        <input
          type="range"
          aria-label="{name} slider"
          {...rangeAround(was)}
          value={knob.value}
          oninput={(event) => turn(knob, event.currentTarget)}
        />
        <input
          type="number"
          aria-label={name}
          value={knob.value}
          oninput={(event) => turn(knob, event.currentTarget)}
        />
      </li>
    {/each}
  </ul>
{:else}
  <textarea
    aria-label="Weights as TOML"
    rows="24"
    spellcheck="false"
    value={text}
    oninput={(event) => onedit(event.currentTarget.value)}></textarea>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 28% 5.6rem;
    gap: 0.5rem;
    align-items: center;
    margin-inline: -0.5rem;
    padding: 0.15rem 0.5rem;
    border-radius: 0.5rem;
    line-height: 1.2;
  }
  .edited {
    background: var(--accent-wash);
  }
  small {
    display: block;
    overflow: hidden;
    color: var(--faint);
    font-size: 0.75rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input {
    min-width: 0;
  }
  input[type='number'] {
    min-height: 2rem;
    padding: 0.1rem 0.3rem;
    text-align: right;
  }
  textarea {
    white-space: pre;
  }
</style>
