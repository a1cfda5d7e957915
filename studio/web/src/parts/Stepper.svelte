<!-- @component Buttons, a slider and the arrow keys, to walk through moves or the steps of a search. -->
<script lang="ts">
  import { t } from '../lib/language';
  import { shortcuts } from '../lib/keys';
  import IconButton from './IconButton.svelte';

  interface Props {
    noun: 'move' | 'step';
    at: number;
    last: number;
    /** The target may lie out of range. */
    go: (target: (at: number) => number) => unknown;
    /** False where a page has several. */
    takesKeys?: boolean;
  }
  const { noun, at, last, go, takesKeys = true }: Props = $props();
  const names = $derived({ noun: t(noun) });

  const keys = {
    Home: () => go(() => 0),
    ArrowLeft: () => go((at) => at - 1),
    ArrowRight: () => go((at) => at + 1),
    End: () => go(() => Infinity),
  };
</script>

<svelte:window onkeydown={shortcuts(takesKeys ? keys : {})} />

<div>
  <IconButton icon="start" label={t('To the start')} idle={at === 0} onclick={keys.Home} />
  <IconButton icon="back" label={t('Previous {noun}', names)} idle={at === 0} onclick={keys.ArrowLeft} />
  <IconButton icon="forward" label={t('Next {noun}', names)} idle={at === last} onclick={keys.ArrowRight} />
  <IconButton icon="end" label={t('To the end')} idle={at === last} onclick={keys.End} />
  <input
    type="range"
    aria-label={t('Go to a {noun}', names)}
    max={last}
    value={at}
    oninput={({ currentTarget: { valueAsNumber } }) => go(() => valueAsNumber)}
  />
  <span class="faint">{at} / {last}</span>
</div>

<style>
  div {
    display: flex;
    flex: 1 1 auto;
    gap: 0.3rem;
    align-items: center;
  }
  input {
    flex: 1;
    width: 2rem;
    min-width: 0;
    margin-inline: 0.3rem;
  }
  span {
    white-space: nowrap;
  }
</style>
