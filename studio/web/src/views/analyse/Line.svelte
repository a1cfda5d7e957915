<!-- @component A line of play that shows on the board when pointed at, and is played when chosen. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Cell } from '../../lib/types';

  interface Props {
    cells: Cell[];
    onshow: (cells: Cell[]) => void;
    onplay: (cells: Cell[]) => void;
  }
  const { cells, onshow, onplay }: Props = $props();
</script>

<button
  title={t('Add this line to the game')}
  onpointerenter={() => onshow(cells)}
  onpointerleave={() => onshow([])}
  onfocus={() => onshow(cells)}
  onblur={() => onshow([])}
  onclick={() => onplay(cells)}
>
  <b>{cells[0]}</b>
  {cells.slice(1).join(' ')}
</button>

<style>
  button {
    display: block;
    min-height: var(--small-target);
    padding: 0.15rem 0.4rem;
    overflow: hidden;
    border: 0;
    font-weight: 400;
    text-align: left;
    text-overflow: ellipsis;
  }
  button:is(:hover, :focus) {
    background: var(--accent-wash);
  }
</style>
