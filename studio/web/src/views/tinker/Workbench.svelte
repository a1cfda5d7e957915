<!-- @component Checks the edit, hunts for its blind spots, tunes it, and sets it up as an opponent. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { NEW_GAME } from '../../lib/link';
  import { readPlayer, writePlayer } from '../../lib/player';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task } from '../../lib/task.svelte';
  import type { Checked, Find, Shown, Tuning } from '../../lib/types';
  import { counted, signed } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Problem from '../../parts/Problem.svelte';

  interface Props {
    studio: Studio;
    player: string;
    weights: string;
    onreplace: (weights: string) => void;
  }
  const { studio, player, weights, onreplace }: Props = $props();

  const TUNING_SECONDS = [10, 60, 240];
  const FINDS = 3;

  interface Result {
    of: string;
    checked?: Checked;
    finds?: (Find & { shown: Shown })[];
    tuning?: Tuning;
  }
  const task = new Task<Result>();
  let [seconds, done] = $state([60, undefined as number | undefined]);

  const edit = $derived({ player, weights });
  const game = $derived({ ...NEW_GAME, rule: studio.game.rule, size: studio.game.size });

  function start(work: (signal: AbortSignal) => Promise<Omit<Result, 'of'>>) {
    task.clear();
    done = undefined;
    task.run(async (signal) => ({ of: weights, ...(await work(signal)) }));
  }

  const check = () => start(async (signal) => ({ checked: await api.check(edit, signal) }));

  const hunt = () =>
    start(async (signal) => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const { positions } = await api.disagree(
        { game, evaluators: [edit], count: FINDS, seed },
        signal,
        (found) => (done = found / FINDS),
      );
      const drawn = async (find: Find) => ({
        ...find,
        shown: await api.position({ ...game, moves: find.position }),
      });
      return { finds: await Promise.all(positions.map(drawn)) };
    });

  const tune = () =>
    start(async (signal) => ({
      tuning: await api.tune({ game, evaluator: edit, seconds }, signal, (share) => (done = share)),
    }));

  async function playAgainst() {
    const named = readPlayer(player);
    const opponent = writePlayer({ ...named, options: { depth: '4', extend: 'on', ...named.options } });
    const settings = { player: opponent, edited: player };
    if (await studio.goToView('play', settings)) studio.restart();
  }
</script>

<section class="card" aria-label={t('Workbench')}>
  <div class="row spread">
    <h3>{t('Workbench')}</h3>
    <div class="row">
      <button onclick={check}>{t('Check')}</button>
      <button onclick={hunt}>{t('Blind spots')}</button>
      <span>
        <button onclick={tune}>{t('Tune')}</button>
        <select aria-label={t('Time to tune')} bind:value={seconds}>
          {#each TUNING_SECONDS as value (value)}<option {value}>{t('{value} s', { value })}</option>{/each}
        </select>
      </span>
      <button onclick={playAgainst}>{t('Play against it')}</button>
    </div>
  </div>
  <Problem text={task.error} />
  {#if task.busy}
    <div class="working">
      {#if done === undefined}<progress></progress>{:else}<progress value={done}></progress>{/if}
      <button class="small" onclick={() => task.stop()}>{t('Stop')}</button>
    </div>
  {/if}

  {#if task.value?.checked}
    {const { passed, failures, suites } = $derived(task.value.checked)}
    <p role="status"><b>{passed ? t('It is sound.') : t('It is not sound.')}</b></p>
    {#each failures as failure (failure.property)}
      <Problem text={t('Fails: {property}. {detail}. {likely_cause}', failure)} />
    {/each}
    <p class="faint">{t('With no search, it solves so many simple problems:')}</p>
    <ul>
      {#each suites as { name, solved, total } (name)}
        <li><span>{name}</span> <progress value={solved} max={total}></progress> {solved} / {total}</li>
      {/each}
    </ul>
  {:else if task.value?.finds}
    <div class="finds">
      {#each task.value.finds as { shown, right, moves, verdict, misled_by }, index (index)}
        {const wrong = $derived(
          Object.values(moves).flatMap((cell) => (cell ? [{ cell, text: '?', muted: true }] : [])),
        )}
        <div class="stack">
          <Board position={shown} badges={[...wrong, { cell: right, text: '!' }]} />
          <p class="faint">
            {verdict.join(' ')}
            {#each Object.values(misled_by) as term, place (place)}
              {t('What drew it: {name}, {value}.', { name: term?.name, value: signed(term?.value ?? 0) })}
            {/each}
          </p>
          <button class="small" onclick={() => studio.openGame(shown.game)}>{t('Put on the board')}</button>
        </div>
      {:else}
        <p class="faint">{t('None was found this time. Try again.')}</p>
      {/each}
    </div>
  {:else if task.value?.tuning}
    {const { games, elo, elo_error, toml, weights: shifts } = $derived(task.value.tuning)}
    <p role="status">
      {t('After {games}, the tuned weights lead yours by {elo} ± {error} Elo.', {
        games: counted(games, 'game'),
        elo: signed(Math.round(elo ?? 0)),
        error: Math.round(elo_error ?? 0),
      })}
    </p>
    <p class="faint">{shifts.map(({ name, before, after }) => `${name} ${before} → ${after}`).join(', ')}</p>
    <button disabled={weights === toml} onclick={() => onreplace(toml)}>{t('Use the tuned weights')}</button>
  {/if}
  {#if task.value && ![task.value.of, task.value.tuning?.toml].includes(weights)}
    <p class="faint"><b>{t('You have changed the weights since.')}</b></p>
  {/if}
</section>

<style>
  .working {
    display: flex;
    gap: 0.7rem;
    align-items: center;
  }
  .working button {
    flex: none;
  }
  li {
    display: grid;
    grid-template-columns: 9rem 1fr 4.2rem;
    gap: 0.7rem;
    align-items: center;
  }
  .finds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 1rem;
  }
</style>
