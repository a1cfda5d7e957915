<!-- @component How a job stands, unless it is done: its progress, that it was stopped, or why it failed. -->
<script lang="ts">
  import { t } from '../lib/language';
  import type { Job } from '../lib/workspace/jobs';
  import Problem from './Problem.svelte';

  interface Props {
    job?: Pick<Job, 'state' | 'error'>;
    share?: number | null;
    onstop: () => void;
  }
  const { job, share, onstop }: Props = $props();
</script>

{#if job?.state === 'running'}
  <div>
    {#if share == null}<progress></progress>{:else}<progress value={share}></progress>{/if}
    <button type="button" class="small" onclick={onstop}>{t('Stop')}</button>
  </div>
{:else if job?.state === 'stopped'}
  <p class="faint">{t('Stopped before the end.')}</p>
{/if}
<Problem text={job?.error ?? ''} />

<style>
  div {
    display: flex;
    gap: 0.7rem;
    align-items: center;
  }
  button {
    flex: none;
  }
</style>
