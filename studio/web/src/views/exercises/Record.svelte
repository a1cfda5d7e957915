<!-- @component The exercises that were tried, and the file that hands them in. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { download } from '../../lib/download';
  import { t } from '../../lib/language';
  import { Task } from '../../lib/task.svelte';
  import type { Exercise, Kind } from '../../lib/types';
  import { capital } from '../../lib/words';
  import { answers } from '../../lib/workspace/answers';
  import { notes } from '../../lib/workspace/notes';
  import { tidyName } from '../../lib/workspace/tables';
  import Problem from '../../parts/Problem.svelte';

  const { titles, onpick }: { titles: Record<Kind, string>; onpick: (exercise: Exercise) => void } = $props();

  const name = $derived(notes.get('student') ?? '');
  const tried = $derived(
    answers
      .entries()
      .map(([, it]) => it)
      .filter(({ tries }) => tries.length)
      .toSorted((a, b) => a.kind.localeCompare(b.kind) || a.number - b.number),
  );

  const handing = new Task<void>();
  const handIn = () =>
    handing.run(async (signal) => {
      const exercises = tried.map(({ kind, number, tries }) => ({
        kind,
        number,
        attempts: tries.map(({ part, answers }) => ({ part, answers })),
      }));
      download(`${tidyName(name)}.json`, await api.sheet({ name, exercises }, signal));
    });
</script>

<section class="card" aria-label={t('Your record')}>
  <div class="row spread">
    <h3>{t('Your record')}</h3>
    <div class="row">
      <input
        type="text"
        aria-label={t('Your name')}
        placeholder={t('Your name')}
        value={name}
        oninput={(event) => notes.set('student', event.currentTarget.value)}
      />
      <button disabled={!tried.length} onclick={handIn}>{t('Download to hand in')}</button>
    </div>
  </div>
  <Problem text={capital(handing.error)} />
  <ul class="row">
    {#each tried as { kind, number, tries } (`${kind} ${number}`)}
      <li>
        <button class="small" onclick={() => onpick({ kind, number })}>
          {titles[kind]}
          {number}
          {#each tries as { marked }, index (index)}<b class={{ wrong: !marked.right }}>
              {marked.right ? '✓' : '✗'}
            </b>{/each}
        </button>
      </li>
    {/each}
  </ul>
  <p class="faint">{t('Each try is recorded. A right first try earns a point, and a later one a half.')}</p>
</section>

<style>
  ul:not(:has(li)) {
    display: none;
  }
  li button {
    flex-wrap: wrap;
  }
  b {
    color: var(--accent);
  }
  .wrong {
    color: var(--warn);
  }
</style>
