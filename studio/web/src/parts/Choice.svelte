<!-- @component One of a few, all in view. -->
<script lang="ts" generics="T extends string">
  import { named } from '../lib/words';

  interface Props {
    label: string;
    options: readonly T[];
    value: string;
    name?: (option: T) => string;
    onchange: (option: T) => unknown;
  }
  const { label, options, value, name = named, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option)}
    <button aria-pressed={option === value} onclick={() => onchange(option)}>{name(option)}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  button {
    flex: 1 1 auto;
    padding-inline: 0.55rem;
  }
  @media (max-width: 480px) {
    button {
      padding-inline: 0.35rem;
      font-size: 0.92rem;
    }
  }
</style>
