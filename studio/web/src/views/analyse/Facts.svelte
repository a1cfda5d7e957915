<!-- @component Whose turn it is, and what the file says of the game. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { named } from '../../lib/words';
  import Disc from '../../parts/Disc.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';

  const { studio }: { studio: Studio } = $props();

  const { record, part } = $derived(studio.document);
  const lastPart = $derived(record?.earlier.length ?? 0);
  const now = $derived(part ?? lastPart);
  const result = $derived(record?.result && t('Recorded result: {result}', record));
</script>

<div class="row spread">
  <Status position={studio.position} />
  {#if record?.black || record?.white}
    <p class="faint row">
      <span><Disc color="black" /> {record.black ?? named('black')}</span>
      <span><Disc color="white" /> {record.white ?? named('white')}</span>
    </p>
  {/if}
</div>
{#if record}
  {#if record.event.length || result}<p class="faint">
      {[...record.event, result].filter(Boolean).join(' · ')}
    </p>{/if}
  {#if record.rule_assumed}
    <p class="faint">
      {t('The game names no rule, so freestyle is assumed. Choose another at the top if that is wrong.')}
    </p>
  {/if}
  <Problem text={record.warnings.join('\n')} />
{/if}
{#if lastPart}
  <div class="row spread">
    <button class="small" disabled={!now} onclick={() => studio.goToPart(now - 1)}>
      {t('Before the set-up')}
    </button>
    <span class="faint">{t('Part {part} of {parts}', { part: now + 1, parts: lastPart + 1 })}</span>
    <button
      class="small"
      disabled={now === lastPart}
      onclick={() => studio.goToPart(now + 1 < lastPart ? now + 1 : undefined, 0)}
    >
      {t('After the set-up')}
    </button>
  </div>
{/if}
