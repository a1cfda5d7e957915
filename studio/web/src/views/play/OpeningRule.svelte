<!-- @component The choice of an opening rule, which starts a new game. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import Select from '../../parts/Select.svelte';

  const { studio }: { studio: Studio } = $props();

  const gomoku = $derived({
    '': t('Free opening'),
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
  const names = $derived<Record<string, string>>({ ...gomoku, ...renju });
</script>

<Select
  label={t('Opening')}
  options={Object.keys(names)}
  value={studio.open.opening?.steps.split(' ')[0] ?? ''}
  name={(rule) => names[rule] ?? rule}
  onchange={(rule) =>
    studio.restart({ opening: rule || undefined, rule: rule in renju ? 'renju' : undefined })}
/>
