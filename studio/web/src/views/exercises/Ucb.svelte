<!-- @component Work out UCB1 for a node's children, and say which is visited next. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Bandit } from '../../lib/types';
  import Marks from './Marks.svelte';
  import type { Part } from './part.svelte';

  const { problem, part }: { problem: Bandit; part: Part } = $props();
</script>

<form class="card" onsubmit={part.submit}>
  <p>
    {t(
      'A node has been visited N = {visits} times. Give each child’s upper confidence bound to two decimals, with c = {c}. Then choose the child that the search visits next.',
      problem,
    )}
  </p>
  <p class="formula">UCB1 = w / n + c · √(ln N / n)</p>
  <table>
    <thead>
      <tr>
        <th>{t('Child')}</th><th>{t('Wins')}, w</th><th>{t('Visits')}, n</th><th>UCB1</th><th>{t('Next')}</th>
      </tr>
    </thead>
    <tbody>
      {#each problem.children as { name, wins, visits } (name)}
        <tr>
          <th>{name}</th>
          <td>{wins}</td>
          <td>{visits}</td>
          <td>
            <input
              type="number"
              step="any"
              aria-label="UCB1 {name}"
              aria-invalid={part.isWrong(name)}
              value={part.draft[name] ?? ''}
              oninput={(event) => part.write(name, event.currentTarget.value)}
            />
          </td>
          <td>
            <button
              type="button"
              aria-pressed={part.draft.next === name}
              onclick={() => part.write('next', name)}
            >
              {name}
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="row"><button class="primary">{t('Check')}</button></div>
  <Marks {part} />
</form>

<style>
  form {
    width: min(100%, 42rem);
    margin-inline: auto;
  }
  .formula {
    font-size: 1.25rem;
    font-weight: 600;
    text-align: center;
  }
  input {
    width: 5.5rem;
  }
  td button {
    width: var(--target);
  }
</style>
