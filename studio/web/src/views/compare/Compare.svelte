<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { NEW_GAME } from '../../lib/link';
  import { Pointer } from '../../lib/pointer.svelte';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task } from '../../lib/task.svelte';
  import type { Judged } from '../../lib/types';
  import Legend from '../../parts/Legend.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';
  import Panels from './Panels.svelte';

  const { studio }: { studio: Studio } = $props();
  const { position, about } = $derived(studio);

  const player = $derived(studio.settings.player);
  const chosen = $derived([...new Set(player?.split(';') ?? about.classics)]);
  const offered = $derived([...new Set([...about.evaluators.map(({ name }) => name), ...chosen])]);
  const evaluators = $derived(chosen.map((player) => ({ player })));

  function toggle(word: string) {
    const words = offered.filter((it) => chosen.includes(it) !== (it === word));
    if (words.length) studio.set({ player: words.join(';') });
  }

  const pointer = new Pointer();

  const judging = new Task<Judged>();
  const judge = () => judging.run((signal) => api.judge({ game: position.game, evaluators }, signal));
  $effect(() => {
    void [position, chosen];
    judging.clear();
  });

  const hunt = new Task<never>();
  const find = () =>
    hunt.run(async (signal) => {
      const { rule, size } = position;
      const seed = Math.floor(Math.random() * 2 ** 32);
      const [found] = (await api.disagree({ game: position.game, evaluators, count: 1, seed }, signal))
        .positions;
      if (!found) throw new Error(t('None was found this time. Try again.'));
      await studio.openGame({ ...NEW_GAME, rule, size, moves: found.position });
      return undefined;
    });
</script>

<div class="stack">
  <div class="bar">
    <Status {position} />
    <Moves {studio} />
    <div class="row chips" role="group" aria-label={t('Evaluators')}>
      {#each offered as word (word)}
        <button aria-pressed={chosen.includes(word)} onclick={() => toggle(word)}>{word}</button>
      {/each}
    </div>
  </div>
  <div class="row spread">
    <p class="faint">
      {t('Click a cell to play. Rest on one for its terms, and point at a term to light it.')}
    </p>
    <button class="small" disabled={!pointer.cell} onclick={() => pointer.point(undefined, true)}>
      {t('Whole position')}
    </button>
    <button class="small" onclick={() => (hunt.busy ? hunt.stop() : find())}>
      {hunt.busy ? t('Stop') : t('Find a disagreement')}
    </button>
    <button class="small" disabled={!!position.result || judging.busy} onclick={judge}>
      {t('Who is right?')}
    </button>
    <Legend ramp={about.ramp} />
  </div>
  <Problem text={hunt.error || judging.error} />
  {#if judging.busy || judging.value}
    <p class="card" role="status">{judging.value?.sentences.join(' ') ?? t('Searching…')}</p>
  {/if}
  <Panels {about} {position} words={chosen} {pointer} onplay={(cell) => studio.play([cell])} />
</div>

<style>
  /* Terms come and go under the pointer, and must not make the page jump. */
  .stack {
    gap: 0.6rem;
    min-height: calc(100vh - 4rem);
    overflow-anchor: none;
  }
  .bar {
    display: grid;
    grid-template-columns: auto minmax(18rem, 30rem) auto;
    gap: 0.6rem 1.5rem;
    align-items: center;
    justify-content: space-between;
  }
  .chips {
    gap: 0.3rem;
    justify-content: end;
  }
  .spread > p {
    flex: 1 1 22rem;
  }
  @media (max-width: 960px) {
    .bar {
      grid-template-columns: minmax(0, 1fr);
    }
    .chips {
      justify-content: start;
    }
  }
</style>
