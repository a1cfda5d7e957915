<!-- @component The settings of the search to trace. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { About } from '../../lib/types';
  import { writePlayer, type Player } from '../../lib/player';
  import Choice from '../../parts/Choice.svelte';
  import EvaluatorSelect from '../../parts/EvaluatorSelect.svelte';

  interface Props {
    about: About;
    player: Player;
    /** A typed tree needs no evaluator, and has its own depth and width. */
    typed: boolean;
    onchange: (word: string) => void;
  }
  const { about, player, typed, onchange }: Props = $props();

  const { options } = $derived(player);
  const isMonteCarlo = $derived(['uct', 'mcts'].includes(player.searcher ?? ''));
  const pruning = $derived(player.searcher !== 'minimax');
  const edit = (changes: Partial<Player>) => onchange(writePlayer({ ...player, ...changes }));
  const set = (key: string, value?: string) => edit({ options: { ...options, [key]: value } });

  function choose(kind: string) {
    if (kind === 'negamax') edit({ searcher: 'alphabeta', options: { depth: '3', width: '3' } });
    else edit({ searcher: kind, options: { nodes: isMonteCarlo ? options.nodes : '30' } });
  }

  function prune(on: boolean) {
    const shortcuts = { kill: undefined, hash: undefined };
    edit({ searcher: on ? 'alphabeta' : 'minimax', options: { ...options, ...shortcuts } });
  }
</script>

{#snippet number(name: string, key: string, min = 1)}
  <label>
    {name}
    <input
      type="number"
      {min}
      step={min ? 1 : 0.1}
      placeholder={t('auto')}
      value={options[key]}
      onchange={(event) => set(key, event.currentTarget.value)}
    />
  </label>
{/snippet}

{#snippet toggle(name: string, checked: boolean, turn: (on: boolean) => void)}
  <label><input type="checkbox" {checked} onchange={() => turn(!checked)} />{name}</label>
{/snippet}

<Choice
  label={t('Searcher')}
  options={['negamax', 'uct', 'mcts']}
  value={isMonteCarlo ? (player.searcher ?? '') : 'negamax'}
  name={(kind) => (kind === 'negamax' ? t('Alpha-beta') : kind.toUpperCase())}
  onchange={choose}
/>
{#if !typed && player.searcher !== 'uct'}
  <EvaluatorSelect {about} value={player.evaluator} onchange={(evaluator) => edit({ evaluator })} />
{/if}
{#if isMonteCarlo}
  {@render number(t('Simulations'), 'nodes')}
  {@render number('c', 'c', 0)}
{:else}
  {#if !typed}
    {@render number(t('Depth'), 'depth')}
    {@render number(t('Width'), 'width')}
  {/if}
  {@render toggle(t('Pruning'), pruning, prune)}
  {#if !typed && pruning}
    {@render toggle(t('Kills'), options.kill !== 'off', (on) => set('kill', on ? undefined : 'off'))}
    {@render toggle(t('Transposition table'), options.hash !== '0', (on) =>
      set('hash', on ? undefined : '0'),
    )}
  {/if}
{/if}

<style>
  [type='number'] {
    width: 4.6rem;
    padding-right: 0.3rem;
  }
</style>
