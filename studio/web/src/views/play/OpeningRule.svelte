<!-- @component The choice of an opening rule, which starts a new game. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const gomoku = $derived({
    swap: t('Swap|rule'),
    swap2: t('Swap2'),
    pro: t('Pro'),
    'long-pro': t('Long Pro'),
  });
  const renju = $derived({
    rif: t('RIF'),
    yamaguchi: t('Yamaguchi'),
    'soosyrv-8': t('Soosyrv-8'),
    'taraguchi-10': t('Taraguchi-10'),
  });
  const chosen = $derived(studio.document.contents.opening?.steps.split(' ')[0] ?? '');

  const choose = (rule: string) => studio.begin(rule, rule in renju ? 'renju' : undefined);
</script>

<h3>{t('Opening rule')}</h3>
<select aria-label={t('Opening')} value={chosen} onchange={(event) => choose(event.currentTarget.value)}>
  <option value="">{t('Free opening')}</option>
  {#each Object.entries({ ...gomoku, ...renju }) as [rule, name] (rule)}<option value={rule}>
      {name}
    </option>{/each}
</select>
