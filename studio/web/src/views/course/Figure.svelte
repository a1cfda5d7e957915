<!-- @component A lesson's picture, alive. What is played on it stays in it. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { readLink, writeLink } from '../../lib/link';
  import { Pointer } from '../../lib/pointer.svelte';
  import { watch } from '../../lib/task.svelte';
  import type { About, Cell } from '../../lib/types';
  import { named } from '../../lib/words';
  import { notes } from '../../lib/workspace/notes';
  import Board from '../../parts/board/Board.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Panels from '../compare/Panels.svelte';
  import { isMcts } from '../search/growth';
  import Simulations from '../search/Simulations.svelte';
  import { Story } from '../search/story';
  import Walk from '../search/Walk.svelte';

  const { about, link, caption }: { about: About; link: string; caption: string } = $props();

  const { view, game: start, settings } = $derived(readLink(link));
  const panels = $derived(
    (settings.player?.split(';') ?? about.classics).map((player) => ({
      title: player,
      contender: { player },
    })),
  );
  const key = $derived(`figure/${link}`);
  const moves = $derived(notes.get(key));
  const game = $derived(moves ? { ...start, moves } : start);
  const play = (cell: Cell) => notes.set(key, (position.value?.game.moves ?? '') + cell);

  const position = watch((signal) => api.position(game, signal));
  const traced = watch((signal) =>
    view === 'search'
      ? api.trace({ game, player: settings.player ?? '', tree: settings.tree }, signal)
      : undefined,
  );
  let step = $state(Infinity);
  const onstep = (at: number) => (step = at);

  const pointer = new Pointer();
  $effect(() => pointer.point(game === start ? settings.cell : undefined, true));
</script>

<figure class="stack">
  <Problem text={position.error || traced.error} />
  {#if traced.value}
    {const trace = $derived(traced.value)}
    <div class="card">
      {#if isMcts(trace)}
        {const side = $derived(settings.tree ? 'MAX' : named(position.value?.to_move ?? ''))}
        <Simulations
          {trace}
          at={Math.min(step, trace.simulations.length)}
          {side}
          takesKeys={false}
          {onstep}
        />
      {:else}
        {const story = $derived(new Story(trace, about.scores))}
        <Walk {story} at={story.inRange(step)} typed={!!settings.tree} takesKeys={false} {onstep} />
      {/if}
    </div>
  {:else if position.value && view === 'compare'}
    <Panels {about} position={position.value} {panels} {pointer} onplay={play} />
  {:else if position.value && view === 'play'}
    <div class="board"><Board position={position.value} numbered onplay={play} /></div>
  {/if}
  <figcaption class="row faint">
    {caption}
    <a href={writeLink({ view, game, settings: { ...settings, cell: undefined } })}>{t('Open in full')}</a>
    {#if game !== start}<button class="small" onclick={() => notes.remove(key)}>{t('Reset')}</button>{/if}
  </figcaption>
</figure>

<style>
  figure {
    min-height: 24rem;
    margin: 1.2rem 0;
  }
  figcaption {
    order: 2;
    justify-content: center;
  }
  .board {
    width: min(100%, 26rem);
    margin-inline: auto;
  }
</style>
