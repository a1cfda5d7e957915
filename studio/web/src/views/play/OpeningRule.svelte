<!-- @component The choice of an opening rule, which starts a new game. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const GOMOKU = ['Swap', 'Swap2', 'Pro', 'Long-Pro'];
  const RENJU = ['RIF', 'Yamaguchi', 'Soosyrv-8', 'Taraguchi-10'];
  const chosen = $derived(studio.document.contents.opening?.steps.split(' ')[0] ?? '');

  function choose(name: string) {
    const isRenju = RENJU.some((rule) => rule.toLowerCase() === name);
    return studio.begin(name, isRenju ? 'renju' : undefined);
  }
</script>

<h3>{t('Opening rule')}</h3>
<select aria-label={t('Opening')} value={chosen} onchange={(event) => choose(event.currentTarget.value)}>
  <option value="">{t('Free opening')}</option>
  {#each [...GOMOKU, ...RENJU] as name (name)}<option value={name.toLowerCase()}>{name}</option>{/each}
</select>
