<!-- @component The choices while a position is set up. It is a game of its own, with no move yet. -->
<script module lang="ts">
  import type { Studio } from '../../lib/studio.svelte';
  import type { Cell, Color } from '../../lib/types';
  import { movesOf } from '../../lib/workspace/games';

  const COLORS = ['black', 'white'] as const;

  const hasNoMoves = ({ open: { kept, tree } }: Studio) => !kept.file && !kept.opening && !tree.next.length;

  /** The colour that a click puts down, while a position is set up. */
  export const brushOf = (studio: Studio) =>
    COLORS.find((it) => it === studio.settings.setup && hasNoMoves(studio));

  export async function startSetUp(studio: Studio) {
    const { game, stones, to_move: first } = studio.position;
    const [black = '', white = ''] = COLORS.map((color) =>
      stones.flatMap((it) => (it.color === color ? it.cell : [])).join(''),
    );
    if (
      hasNoMoves(studio) ||
      (await studio.openGame({ ...game, black, white, first, moves: '', ply: undefined }))
    )
      studio.set({ setup: 'black' });
  }

  /** A click on a stone takes it away. */
  export const paint = (studio: Studio, cell: Cell, brush: Color) =>
    studio.change(({ game }) => {
      const [black = [], white = []] = COLORS.map((color) => movesOf({ ...game, moves: game[color] }));
      const stones = { black: black.filter((it) => it !== cell), white: white.filter((it) => it !== cell) };
      if (![...black, ...white].includes(cell)) stones[brush].push(cell);
      return { game: { ...game, black: stones.black.join(''), white: stones.white.join('') }, undone: [] };
    });
</script>

<script lang="ts">
  import { t } from '../../lib/language';
  import Choice from '../../parts/Choice.svelte';

  const { studio, brush }: { studio: Studio; brush: Color } = $props();
</script>

<section class="card" aria-label={t('Set up')}>
  <div class="row spread">
    <h3>{t('Put down')}</h3>
    <Choice
      label={t('Put down')}
      options={COLORS}
      value={brush}
      onchange={(setup) => studio.set({ setup })}
    />
  </div>
  <div class="row spread">
    <h3>{t('To move')}</h3>
    <Choice
      label={t('To move')}
      options={COLORS}
      value={studio.game.first}
      onchange={(first) => studio.change(({ game }) => ({ game: { ...game, first } }))}
    />
  </div>
  <div class="row spread">
    <span class="faint">{t('Click a stone to take it away.')}</span>
    <button class="primary" onclick={() => studio.set({ setup: undefined })}>{t('Done')}</button>
  </div>
</section>
