<!-- @component A choice that the engine may refuse. It then shows what is still true. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    options: readonly T[];
    value: T;
    name?: (option: T) => string;
    onchange: (option: T) => unknown;
  }
  const { label, options, value, name = String, onchange }: Props = $props();

  async function choose(select: HTMLSelectElement) {
    const option = options[select.selectedIndex];
    if (option !== undefined) await onchange(option);
    select.value = String(value);
  }
</script>

<select aria-label={label} {value} onchange={(event) => choose(event.currentTarget)}>
  {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
</select>
