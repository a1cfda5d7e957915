<!-- @component Black's win rate, from below. -->
<script lang="ts">
  import { t } from '../../lib/language';

  const { rate }: { rate?: number } = $props();

  /** The last one stays, dimmed, until the next is known. */
  let percent = $state(50);
  $effect(() => {
    if (rate !== undefined) percent = Math.round(100 * rate);
  });
  const label = $derived(t('Black’s win rate'));
</script>

<div
  role="meter"
  aria-label={label}
  aria-valuenow={percent}
  aria-hidden={rate === undefined}
  title={rate === undefined ? label : `${label}: ${percent}%`}
>
  <span style:height="{percent}%"></span>
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    border-radius: 0.35rem;
    background: #f8f6f0;
    box-shadow: 0 0 0 1px #8b8b8b;
  }
  div::after {
    position: absolute;
    inset: 50% 0 auto;
    border-top: 2px solid #e8590c;
    content: '';
  }
  [aria-hidden='true'] {
    opacity: 0.18;
    transition: opacity 0.2s 0.4s;
  }
  span {
    position: absolute;
    inset: auto 0 0;
    background: #2b2f37;
    transition: height 0.3s;
  }
</style>
