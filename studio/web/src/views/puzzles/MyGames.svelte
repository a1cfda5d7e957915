<!-- @component A player's games: how they go wrong, and puzzles from their mistakes. -->
<script lang="ts">
  import { fileAsBase64 } from '../../lib/bytes';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import type { Color, Game, Games, Rule, Theme } from '../../lib/types';
  import { counted } from '../../lib/words';
  import { games, titleOf } from '../../lib/workspace/games';
  import { jobs } from '../../lib/workspace/jobs';
  import FileButton from '../../parts/FileButton.svelte';
  import Working from '../../parts/Working.svelte';
  import { chosen } from './chosen.svelte';
  import Summary from './Summary.svelte';
  import { OWNER } from './themes';

  const { studio, theme }: { studio: Studio; theme?: Theme } = $props();

  const played = $derived(
    games.entries().flatMap(([, kept]): [string, Game, Color][] => {
      const { main, yours } = kept.summary ?? {};
      const isYours = yours === 'black' || yours === 'white';
      return main?.moves && isYours && !kept.file ? [[titleOf(kept), main, yours]] : [];
    }),
  );
  const request: Games = $derived({
    files: chosen.files,
    played: chosen.files.length ? [] : played,
    name: chosen.name.trim() || undefined,
    // Freestyle is only the default, so it is left to be checked against Renju.
    rule: studio.game.rule === 'freestyle' ? undefined : (studio.game.rule as Rule),
  });
  const hasGames = $derived(request.files.length + request.played.length > 0);

  async function choose(...files: File[]) {
    const read = async (file: File): Promise<[string, string]> => [file.name, await fileAsBase64(file)];
    chosen.files = await Promise.all(files.map(read));
  }

  function make(games?: Games) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    jobs.start(
      OWNER,
      'puzzles',
      { games, game: studio.game, seed, theme: games ? undefined : theme },
      `${Date.now()}`,
    );
    studio.set({ set: 'mine', ...(games && { theme: undefined }) });
  }

  const making = $derived(jobs.all(OWNER, 'puzzles').at(-1));
  const reviewing = $derived(jobs.get(OWNER, 'reviews'));
  const isMaking = $derived(making?.state === 'running');
</script>

<section class="card" aria-label={t('Your games')}>
  <h3>{t('Your games')}</h3>
  <div class="row">
    <FileButton label={t('Open…')} multiple small onfile={choose} />
    {#if chosen.files.length}
      <span class="faint">{counted(chosen.files.length, 'file')}</span>
      <input
        type="text"
        aria-label={t('Your name in them')}
        placeholder={t('Your name in them')}
        bind:value={chosen.name}
      />
      <button class="small" onclick={() => (chosen.files = [])}>{t('Clear')}</button>
    {:else}
      <span class="faint">
        {t('Games or puzzles. Without files: your {games} against wuzi.', {
          games: counted(played.length, 'game'),
        })}
      </span>
    {/if}
  </div>
  <div class="row buttons">
    <button disabled={!hasGames} onclick={() => jobs.start(OWNER, 'reviews', request)}>
      {t('Review all')}
    </button>
    <button disabled={!hasGames || isMaking} onclick={() => make(request)}>{t('Make puzzles')}</button>
    <button disabled={isMaking} onclick={() => make()}>{t('Ten new ones')}</button>
  </div>
  <Working job={making} share={making?.progress} onstop={() => jobs.stop(OWNER, 'puzzles', making?.more)} />
  {#if making?.answer}
    {const { puzzles, skipped } = $derived(making.answer)}
    <details>
      <summary>
        {t('Made {puzzles}, and skipped {games}.', {
          puzzles: counted(puzzles.length, 'puzzle'),
          games: counted(skipped.length, 'game'),
        })}
      </summary>
      {#each skipped as { file, reason }, place (place)}<p class="faint">{file}: {reason}</p>{/each}
    </details>
  {/if}
  <Working job={reviewing} share={reviewing?.progress} onstop={() => jobs.stop(OWNER, 'reviews')} />
  {#if reviewing?.answer}<Summary summary={reviewing.answer} />{/if}
</section>

<style>
  input,
  .row span {
    flex: 1;
    min-width: 0;
  }
  input {
    flex-grow: 3;
  }
</style>
