<!-- @component The players' names, and what the file says of the game. -->
<script lang="ts">
  import { ENCODINGS } from '../../lib/encodings';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { named } from '../../lib/words';
  import Disc from '../../parts/Disc.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Select from '../../parts/Select.svelte';

  const { studio }: { studio: Studio } = $props();

  const { open } = $derived(studio);
  const { record, part, kept, names } = $derived(open);
  const lastPart = $derived(record?.earlier.length ?? 0);
  const now = $derived(part ?? lastPart);
  const result = $derived(record?.result && t('Recorded result: {result}', record));

  const goToPart = (part: number, ply?: number) =>
    studio.change(({ game }) => ({
      part: part < lastPart ? part : undefined,
      game: { ...game, moves: '', ply },
    }));

  const readAs = (encoding: string) =>
    studio.change(({ file }) => ({ file: file && { ...file, encoding: encoding || undefined } }));
</script>

{#each ['black', 'white'] as const as color (color)}
  <label>
    <Disc {color} />
    <input
      type="text"
      aria-label={t('{side}’s name', { side: named(color) })}
      placeholder={named(color)}
      value={names[color] ?? ''}
      oninput={({ currentTarget: { value } }) => open.keep({ names: { ...kept.names, [color]: value } })}
    />
  </label>
{/each}
{#if record && kept.file}
  {#if record.games > 1}
    <label>
      {t('Game')}
      <input
        type="number"
        min="1"
        max={record.games}
        value={kept.file.number}
        onchange={({ currentTarget: input }) =>
          studio
            .openNumber(Math.max(1, Math.trunc(input.valueAsNumber) || 1))
            .then(() => (input.value = `${kept.file?.number}`))}
      />
      <span>/&nbsp;{record.games}</span>
    </label>
  {/if}
  {#if record.event.length || result}
    <p class="faint">{[...record.event, result].filter(Boolean).join(' · ')}</p>
  {/if}
  {#if record.rule_assumed}
    <p class="faint">
      {t('The game names no rule, so freestyle is assumed. Choose another at the top if that is wrong.')}
    </p>
  {/if}
  <Problem text={record.warnings.join('\n')} />
  {#if kept.file.name}
    <Select
      label={t('Encoding')}
      options={['', ...ENCODINGS]}
      value={kept.file.encoding ?? ''}
      name={(name) => t('Encoding: {name}', { name: name || t('auto') })}
      onchange={readAs}
    />
  {/if}
{/if}
{#if lastPart}
  <span class="faint">{t('Part {part} of {parts}', { part: now + 1, parts: lastPart + 1 })}</span>
  <div class="row">
    <button class="small" disabled={!now} onclick={() => goToPart(now - 1)}>{t('Before the set-up')}</button>
    <button class="small" disabled={now === lastPart} onclick={() => goToPart(now + 1, 0)}>
      {t('After the set-up')}
    </button>
  </div>
{/if}

<style>
  input {
    flex: 1;
    width: 0;
  }
  [type='text'] {
    font-weight: 600;
  }
</style>
