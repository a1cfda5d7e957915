<!-- @component What the table says of some positions, held against what an earlier version said. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { base64Of } from '../../lib/bytes';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { watch } from '../../lib/task.svelte';
  import { grouped, signed } from '../../lib/words';
  import { folder, readText } from '../../lib/workspace/folder';
  import { tables } from '../../lib/workspace/tables';
  import Diagram from '../../parts/Diagram.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Select from '../../parts/Select.svelte';
  import { listedGame } from './listed';
  import type { Subject } from './subject';

  const { studio, subject }: { studio: Studio; subject: Subject } = $props();

  /** The file of lesson 4. */
  const FILE = 'positions.txt';
  const FIRST = 'opening: h8i9i7g9\nopen three: h8a1i8a15j8\nsplit three: h8a1i8a15k8\n';
  const MOST_DRAWN = 12;

  const { name, contender } = $derived(subject);
  const positions = $derived(readText(FILE) ?? FIRST);
  const write = (text: string) => folder.set(FILE, base64Of(text));

  const versions = $derived(tables.get(name)?.versions ?? []);
  /** From 1, and 0 for the built-in weights. By default it is the last that differs. */
  const numbers = $derived([...Array(versions.length + 1).keys()]);
  const since = $derived(
    numbers.find((it) => `${it}` === studio.settings.since) ??
      1 + versions.findLastIndex(({ text }) => text !== contender.weights),
  );

  const differences = watch(async (signal) => {
    const [{ player }, weights] = [contender, versions[since - 1]?.text];
    return api.snapshot(
      { positions, before: { player, weights }, after: { player, weights: contender.weights } },
      signal,
    );
  });

  function addPosition() {
    const { moves, rule, size } = studio.position;
    write(`${positions.trimEnd()}\n${moves.join('')} ${rule} ${size}x${size}\n`);
  }
</script>

<textarea
  aria-label={t('Positions, one on each line')}
  rows="4"
  spellcheck="false"
  value={positions}
  oninput={(event) => write(event.currentTarget.value)}></textarea>
<div class="row">
  <Select
    label={t('Version to compare with')}
    options={numbers}
    value={since}
    name={(number) =>
      t('against {rival}', { rival: number ? t('version {number}', { number }) : contender.player })}
    onchange={(since) => studio.set({ since: `${since}` })}
  />
  <button disabled={!studio.position.ply} onclick={addPosition}>{t('Add the position on the board')}</button>
</div>
<Problem text={differences.error} />
{#if differences.value}
  {const { changed, unchanged } = $derived(differences.value)}
  <p role="status">
    {t('Changed: {changed}. Unchanged: {unchanged}.', { changed: changed.length, unchanged })}
  </p>
  <div class="diagrams">
    {#each changed.slice(0, MOST_DRAWN) as it (it.name)}
      <Diagram
        {studio}
        game={listedGame(it.position)}
        right={it.move_after ? [it.move_after] : []}
        wrong={it.move_before ? [it.move_before] : []}
      >
        <b>{it.name}</b><br />
        {grouped(it.score_before)} → {grouped(it.score_after)}{#if it.move_before !== it.move_after}, {it.move_before}
          → {it.move_after}{/if}
        {#if it.term}<br />{signed(it.term_shift)} {it.term}{/if}
      </Diagram>
    {/each}
  </div>
{/if}
