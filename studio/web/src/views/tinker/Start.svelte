<!-- @component What a tool does, the button that starts its job, and how that stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { jobs, type Kind } from '../../lib/workspace/jobs';
  import Working from '../../parts/Working.svelte';
  import type { Subject } from './subject';

  interface Props {
    subject: Subject;
    kind: Kind;
    purpose: string;
    action: string;
    /** The text that the job is about. */
    tried?: string | null;
    share?: number | null;
    onstart: () => void;
    children?: Snippet;
  }
  const { subject, kind, purpose, action, tried, share, onstart, children }: Props = $props();

  const job = $derived(jobs.get(subject.owner, kind));
</script>

<div class="row">
  <p class="faint">
    {purpose}
    {#if job}<b>{subject.staleness(tried)}</b>{/if}
  </p>
  {@render children?.()}
  <button class="primary" disabled={job?.state === 'running'} onclick={() => (subject.keep(), onstart())}>
    {action}
  </button>
</div>
<Working {job} {share} onstop={() => jobs.stop(subject.owner, kind)} />

<style>
  p {
    flex: 1 1 14rem;
  }
</style>
