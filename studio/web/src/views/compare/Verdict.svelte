<!-- @component Where the evaluators agree: each one's rank for each chosen move, and whom it sees ahead. -->
<script lang="ts">
  import { other } from '../../lib/cells';
  import { t } from '../../lib/language';
  import type { Cell, Color, HeatMap } from '../../lib/types';
  import { named } from '../../lib/words';

  const { maps, headline, mover }: { maps: Map<string, HeatMap>; headline?: string; mover: Color } = $props();

  const choices = $derived(new Set([...maps.values()].flatMap(({ move }) => move ?? [])));

  /** Equal moves share a place. */
  function rank({ cells }: HeatMap, choice: Cell) {
    const own = cells.find(({ cell }) => cell === choice)?.score ?? -Infinity;
    return 1 + cells.filter(({ score }) => score > own).length;
  }
</script>

<b>{headline}</b>
<table>
  <thead>
    <tr>
      <td></td>
      {#each choices as cell (cell)}<th>{t('Rank of {cell}', { cell })}</th>{/each}
      <th>{t('Ahead')}</th>
    </tr>
  </thead>
  <tbody>
    {#each maps as [title, map] (title)}
      <tr>
        <th>{title}</th>
        {#each choices as cell (cell)}<td class={{ first: rank(map, cell) === 1 }}>
            {rank(map, cell)}
          </td>{/each}
        <td>{map.score ? named(map.score > 0 ? mover : other(mover)) : '–'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 0 0.7rem;
    border: 0;
    line-height: 1.3;
    text-align: center;
  }
  thead th {
    color: var(--faint);
    font-size: 0.85rem;
    font-weight: 400;
  }
  tbody th {
    text-align: left;
  }
  .first {
    color: var(--accent);
    font-weight: 700;
  }
</style>
