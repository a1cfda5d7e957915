<!-- @component A block of a lesson's commands. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import Command from './Command.svelte';
  import type { LessonCommand } from './pages';

  interface Props {
    studio: Studio;
    commands: LessonCommand[];
    given: Record<string, string>;
  }
  const { studio, commands, given }: Props = $props();

  const needs = $derived({
    Python: t('needs Python'),
    Rust: t('needs Rust'),
    terminal: t('needs a terminal'),
  });
</script>

<div class="card inset">
  {#each commands as command, index (index)}
    {#if command.needs}
      <div class="row spread">
        <code>{command.line}</code><span class="faint">{needs[command.needs]}</span>
      </div>
      {#if command.shown}<pre>{command.shown}</pre>{/if}
    {:else}
      <Command {studio} {command} {given} />
    {/if}
  {/each}
</div>

<style>
  .row {
    padding-inline: 0.3rem;
  }
</style>
