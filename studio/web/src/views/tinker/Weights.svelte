<!-- @component A weights file, as sliders or as its text. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Slider } from '../../lib/types';
  import { grouped } from '../../lib/words';
  import Choice from '../../parts/Choice.svelte';
  import { knobsOf, turned, type Knob } from './knobs';

  interface Props {
    original: string;
    text: string;
    /** For the original's weights. With none, there are too many for sliders. */
    sliders: Slider[];
    onedit: (text: string) => void;
  }
  const { original, text, sliders, onedit }: Props = $props();

  const knobs = $derived(knobsOf(text));
  const usual = $derived(new Map(knobsOf(original).map(({ name, value }) => [name, value])));
  let form = $state('sliders');

  /** A string that the user has added has no slider of its own. */
  const sliderOf = ({ name, value }: Knob) =>
    sliders.find((it) => it.name === name) ?? { min: Math.min(0, value), max: Math.max(1000, value) };

  /** A note may start with an example, as in `_XX*__  one more stone makes an open four`. */
  const translated = (note: string) => note.replace(/[a-z].*/, (meaning) => t(meaning));

  function turn(knob: Knob, { valueAsNumber }: HTMLInputElement) {
    if (Number.isFinite(valueAsNumber)) onedit(turned(text, knob, Math.round(valueAsNumber)));
  }
</script>

{#if sliders.length}
  <Choice label={t('Editor')} options={['sliders', 'TOML']} value={form} onchange={(it) => (form = it)} />
{/if}
{#if sliders.length && form === 'sliders'}
  <ul>
    {#each knobs as knob (knob.line)}
      {const was = $derived(usual.get(knob.name) ?? knob.value)}
      {const name = $derived(/^[XO_]+$/.test(knob.name) ? knob.name : t(knob.name.replaceAll('_', ' ')))}
      {const { min, max } = $derived(sliderOf(knob))}
      <li class={{ edited: was !== knob.value }} title={translated(knob.note)}>
        <span class={{ string: /^[XO_]+$/.test(name) }}>
          {name}
          <small>{was === knob.value ? translated(knob.note) : t('was {was}', { was: grouped(was) })}</small>
        </span>
        <input
          type="range"
          aria-label={t('{name} slider', { name })}
          {min}
          {max}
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
    aria-label={t('Weights as TOML')}
    rows="24"
    spellcheck="false"
    value={text}
    oninput={(event) => onedit(event.currentTarget.value)}></textarea>
{/if}

<style>
  ul {
    max-height: max(20rem, 100vh - 25rem);
    margin-inline: -0.5rem;
    overflow-y: auto;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 28% 5.6rem;
    gap: 0.5rem;
    align-items: center;
    padding: 0.15rem 0.5rem;
    border-radius: 0.5rem;
    line-height: 1.2;
  }
  .string {
    font-family: var(--mono);
    letter-spacing: 0.1em;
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
    min-height: var(--small-target);
    padding: 0.1rem 0.3rem;
    text-align: right;
  }
  textarea {
    white-space: pre;
  }
</style>
