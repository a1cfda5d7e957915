<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { watch } from '../../lib/task.svelte';
  import type { Rule, Theme } from '../../lib/types';
  import { jobs } from '../../lib/workspace/jobs';
  import { allTries } from '../../lib/workspace/tries';
  import Choice from '../../parts/Choice.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Select from '../../parts/Select.svelte';
  import MyGames from './MyGames.svelte';
  import Solving from './Solving.svelte';
  import { OWNER, THEMES, themeName } from './themes';

  const { studio }: { studio: Studio } = $props();

  const SETS = ['freestyle', 'renju', 'mine'] as const;
  const usualSet = $derived(studio.game.rule === 'renju' ? 'renju' : 'freestyle');
  const set = $derived(SETS.find((it) => it === studio.settings.set) ?? usualSet);
  const theme: Theme | undefined = $derived(THEMES.find((it) => it === studio.settings.theme));
  const own = $derived(
    jobs
      .all(OWNER, 'puzzles')
      .toReversed()
      .flatMap(({ answer }) => answer?.puzzles ?? []),
  );
  const ownCount = $derived(set === 'mine' ? own.length : 0);

  const request = () => ({
    tries: allTries(),
    rule: (set === 'mine' ? usualSet : set) satisfies Rule,
    own: set === 'mine' ? own : undefined,
    theme,
  });
  const standing = watch((signal) => api.practise(request(), signal));

  /** A try changes the rating at once, and the puzzle only when the next is asked for. */
  let round = $state(0);
  const asked = watch((signal) => {
    void [round, set, theme, ownCount];
    return api.practise(untrack(request), signal).then((answer) => ({ ...answer, round }));
  });
</script>

{#snippet cards()}
  <section class="card" aria-label={t('Your rating')}>
    <div class="row spread">
      <h3>{t('Your rating')}</h3>
      <b class="rating" data-testid="rating">{standing.value?.rating}</b>
    </div>
    {#if standing.value?.failed}
      <p class="faint">{t('Failed puzzles that will come back: {failed}', standing.value)}</p>
    {/if}
    <Choice
      label={t('Puzzles')}
      options={SETS}
      value={set}
      name={(it) => ({ freestyle: t('Freestyle'), renju: t('Renju'), mine: t('Mine') })[it]}
      onchange={(set) => studio.set({ set })}
    />
    <Select
      label={t('Theme')}
      options={['', ...THEMES] as const}
      value={theme ?? ''}
      name={(it) => (it ? themeName(it) : t('Any theme'))}
      onchange={(theme) => studio.set({ theme: theme || undefined })}
    />
  </section>
  <MyGames {studio} {theme} />
{/snippet}

{#if asked.value?.next}
  {#key `${asked.value.round} ${asked.value.next.id}`}
    <Solving
      {studio}
      puzzle={asked.value.next}
      task={asked.value.task ?? ''}
      onnext={() => round++}
      {cards}
    />
  {/key}
{:else if asked.value || asked.error}
  <div class="stack alone">
    <Problem text={asked.error} />
    <p class="card" role="status">{t('No puzzle is left here. Choose others, or make some.')}</p>
    {@render cards()}
  </div>
{/if}

<style>
  .rating {
    font-size: 1.4rem;
  }
  .alone {
    max-width: 36rem;
    margin-inline: auto;
  }
</style>
