<!-- @component A small board of a position that something was found in, with a button to work on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api } from '../lib/api';
  import { t } from '../lib/language';
  import type { Studio } from '../lib/studio.svelte';
  import { watch } from '../lib/task.svelte';
  import type { Cell, Game } from '../lib/types';
  import Board from './board/Board.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    studio: Studio;
    game: Game;
    right?: Cell[];
    wrong?: Cell[];
    children: Snippet;
  }
  const { studio, game, right = [], wrong = [], children }: Props = $props();

  const text = $derived(JSON.stringify(game));
  const position = watch((signal) => api.position(JSON.parse(text), signal));
  const badges = $derived([
    ...[...new Set(wrong)]
      .filter((cell) => !right.includes(cell))
      .map((cell) => ({ cell, text: '?', muted: true })),
    ...right.map((cell) => ({ cell, text: '!' })),
  ]);
</script>

<figure class="stack">
  <Problem text={position.error} />
  {#if position.value}<Board position={position.value} {badges} />{/if}
  <p class="faint">{@render children()}</p>
  <button class="small" onclick={() => studio.openGame(game).then(() => scrollTo(0, 0))}>
    {t('Put on the board')}
  </button>
</figure>

<style>
  figure {
    gap: 0.4rem;
    margin: 0;
  }
  button {
    margin-top: auto;
  }
</style>
