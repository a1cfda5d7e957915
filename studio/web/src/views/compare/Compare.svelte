<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/language';
  import { NEW_GAME } from '../../lib/link';
  import { Pointer } from '../../lib/pointer.svelte';
  import type { Studio } from '../../lib/studio.svelte';
  import { allJobs, jobs } from '../../lib/workspace/jobs';
  import { isSame } from '../../lib/workspace/store.svelte';
  import { contenderOf, tableIn, tables, tableWords } from '../../lib/workspace/tables';
  import Legend from '../../parts/Legend.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';
  import Panels from './Panels.svelte';

  const { studio }: { studio: Studio } = $props();
  const { position, about } = $derived(studio);

  const player = $derived(studio.settings.player);
  const chosen = $derived([...new Set(player?.split(';') ?? about.classics)]);
  const offered = $derived([
    ...new Set([...about.evaluators.map(({ name }) => name), ...tableWords(), ...chosen]),
  ]);
  const missing = $derived(chosen.map(tableIn).find((name) => name !== undefined && !tables.get(name)));
  const panels = $derived(
    chosen
      .filter((word) => !tableIn(word) || tableWords().includes(word))
      .map((word) => ({ title: word, contender: contenderOf(word) })),
  );
  const evaluators = $derived(panels.map(({ contender }) => contender));

  function toggle(word: string) {
    const words = offered.filter((it) => chosen.includes(it) !== (it === word));
    if (words.length) studio.set({ player: words.join(';') });
  }

  const pointer = new Pointer();

  const question = $derived({ game: position.game, evaluators });
  const judging = $derived([jobs.get('compare', 'judge')].find((job) => isSame(job?.request, question)));

  const hunt = $derived(jobs.get('compare', 'disagree'));
  const isHunting = $derived(hunt?.state === 'running');

  function find() {
    const [{ rule, size }, seed] = [position, Math.floor(Math.random() * 2 ** 32)];
    jobs.start('compare', 'disagree', { game: { ...NEW_GAME, rule, size }, evaluators, count: 1, seed });
  }

  // What it finds is opened here, even if it was found while another view was shown.
  $effect(() => {
    const [found] = hunt?.answer?.positions ?? [];
    const game = hunt && found && { ...hunt.request.game, moves: found.position };
    if (game) untrack(() => (allJobs.remove('compare/disagree/'), studio.openGame(game)));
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
    <button class="small" onclick={() => (isHunting ? jobs.stop('compare', 'disagree') : find())}>
      {isHunting ? t('Stop') : t('Find a disagreement')}
    </button>
    <button
      class="small"
      disabled={!!position.result || judging?.state === 'running'}
      onclick={() => jobs.start('compare', 'judge', question)}
    >
      {t('Who is right?')}
    </button>
    <Legend ramp={about.ramp} />
  </div>
  <Problem
    text={missing ? t('this browser has no table {name}: open its file in Tinker', { name: missing }) : ''}
  />
  <Problem text={hunt?.error ?? judging?.error ?? ''} />
  {#if hunt?.answer?.positions.length === 0}<p class="faint">
      {t('None was found this time. Try again.')}
    </p>{/if}
  {#if judging && !judging.error}
    <p class="card" role="status">{judging.answer?.sentences.join(' ') ?? t('Searching…')}</p>
  {/if}
  <Panels {about} {position} {panels} {pointer} onplay={(cell) => studio.play([cell])} />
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
