<!-- @component Turns, mirrors and copies the game, and starts a set-up from its position. -->
<script lang="ts">
  import { download } from '../../lib/download';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task } from '../../lib/task.svelte';
  import { titleOf } from '../../lib/workspace/games';
  import Problem from '../../parts/Problem.svelte';
  import { pngOf } from './picture';
  import { startSetUp } from './SetUp.svelte';

  const { studio, picture }: { studio: Studio; picture: () => SVGSVGElement | null | undefined } = $props();

  const copying = new Task<string>();
  $effect(() => {
    void studio.position;
    copying.clear();
  });

  async function copyMoves() {
    const text = studio.position.moves.join('');
    try {
      await navigator.clipboard.writeText(text);
      return t('Copied');
    } catch {
      return t('This browser does not let the page copy. The moves are {text}', { text });
    }
  }

  async function copyPicture() {
    const svg = picture();
    if (!svg) return;
    const png = pngOf(svg);
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
      return t('Copied');
    } catch {
      download(`${titleOf(studio.open.kept)}.png`, await png);
      return t('This browser does not let the page copy, so the picture is downloaded.');
    }
  }
</script>

<h3>{t('Board')}</h3>
<div class="row buttons">
  <button class="small" onclick={() => studio.turn('turn')}>{t('Turn')}</button>
  <button class="small" onclick={() => studio.turn('mirror')}>{t('Mirror')}</button>
  <button class="small" onclick={() => startSetUp(studio)}>{t('Set up')}</button>
  <button class="small" disabled={!studio.position.ply} onclick={() => copying.run(copyMoves)}>
    {t('Copy moves')}
  </button>
  <button class="small" onclick={() => copying.run(copyPicture)}>{t('Copy picture')}</button>
</div>
{#if copying.value}<p class="faint" role="status">{copying.value}</p>{/if}
<Problem text={copying.error} />
