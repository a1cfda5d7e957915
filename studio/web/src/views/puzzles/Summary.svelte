<!-- @component How many games went wrong: by colour, by opening and by theme. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Results, Summarised } from '../../lib/types';

  const { summary }: { summary: Summarised } = $props();

  const OPENINGS_SHOWN = 8;
  const results = (heading: string, all: Results[]) => [
    [heading, t('Games'), t('Won'), t('Lost'), t('Faults'), t('Lost at move')],
    ...all.map((it) => [it.name, it.games, it.wins, it.losses, it.faults, it.lost_at ?? '']),
  ];
  const tables = $derived([
    results(t('Colour'), summary.by_colour),
    results(t('Opening'), summary.by_opening.slice(0, OPENINGS_SHOWN)),
    [
      [t('Theme'), t('Allowed'), t('Missed'), t('Games lost')],
      ...summary.by_theme.map((it) => [it.name, it.allowed, it.missed, it.games_lost]),
    ],
  ]);
</script>

{#each tables as [headings = [], ...rows], place (place)}
  <table aria-label={String(headings[0])}>
    <thead>
      <tr>
        {#each headings as heading (heading)}<th class="faint">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row[0])}
        <tr>
          {#each row as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}
{#each summary.notes as note, place (place)}<p class="faint">{note}</p>{/each}

<style>
  table {
    font-size: 0.88rem;
  }
  th,
  td {
    padding-inline: 0.25rem;
    text-align: right;
  }
  :is(th, td):first-child {
    text-align: left;
  }
</style>
