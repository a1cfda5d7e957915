<!-- @component A lesson's command, to change and to run in place. Until it is run, the lesson's output is shown. -->
<script lang="ts">
  import { base64Of } from '../../lib/bytes';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { messageOf } from '../../lib/words';
  import { readText, writeFile } from '../../lib/workspace/folder';
  import { allJobs, jobs } from '../../lib/workspace/jobs';
  import { notes } from '../../lib/workspace/notes';
  import { contenderOf } from '../../lib/workspace/tables';
  import IconButton from '../../parts/IconButton.svelte';
  import Printout from '../../parts/Printout.svelte';
  import Working from '../../parts/Working.svelte';
  import type { LessonCommand } from './pages';
  import Training from './Training.svelte';

  interface Props {
    studio: Studio;
    command: LessonCommand;
    given: Record<string, string>;
  }
  const { studio, command, given }: Props = $props();

  /** The same in each language. */
  const id = $derived(command.line.replace(' --lang zh', ''));
  const key = $derived(`lesson/${id}`);
  const line = $derived(notes.get(key) ?? command.line);
  const job = $derived(jobs.get('course', 'command', id));
  const printed = $derived(job?.answer ?? job?.progress);

  /** The terminal's board is the page's Play. */
  async function play(word: string) {
    try {
      for (const [name, text] of Object.entries(given))
        if (!readText(name)) await writeFile(name, base64Of(text));
      if (await studio.restart({ opponent: contenderOf(word) })) studio.goToView('play');
    } catch (error) {
      studio.problem = messageOf(error);
    }
  }

  function run(event: Event) {
    event.preventDefault();
    const [isPlay, word = 'medium'] = /^wuzi play(?: --eval (\S+))?$/.exec(line.trim()) ?? [];
    if (isPlay) play(word);
    else jobs.start('course', 'command', { line, given }, id);
  }

  function reset() {
    notes.remove(key);
    allJobs.remove(`course/command/${id}`);
  }
</script>

<form class="stack" aria-label={command.line} onsubmit={run}>
  <div class="line">
    <textarea
      aria-label={t('Command')}
      rows="1"
      spellcheck="false"
      autocapitalize="off"
      value={line}
      oninput={(event) => notes.set(key, event.currentTarget.value)}
      onkeydown={(event) => event.key === 'Enter' && !event.isComposing && run(event)}></textarea>
    {#if line !== command.line}<IconButton icon="undo" label={t('The lesson’s text')} onclick={reset} />{/if}
    <button class="primary" disabled={job?.state === 'running'}>{t('Run|command')}</button>
  </div>
  <Working {job} share={printed?.share} onstop={() => jobs.stop('course', 'command', id)} />
  {#if printed}
    {#if printed.frames.length}<Training frames={printed.frames} />{/if}
    <Printout {printed} />
  {:else if command.shown && !job}
    <pre class="shown">{command.shown}</pre>
  {/if}
</form>

<style>
  form {
    gap: 0.5rem;
  }
  .line {
    display: flex;
    gap: 0.3rem;
    align-items: start;
  }
  textarea {
    flex: 1;
    padding-block: 0.45rem;
    resize: none;
    field-sizing: content;
  }
  button {
    flex: none;
  }
  .shown {
    color: var(--faint);
  }
</style>
