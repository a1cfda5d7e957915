<!-- @component What a heat map's colours mean. -->
<script lang="ts">
  import { t } from '../lib/language';

  const { ramp }: { ramp: string[] } = $props();
</script>

<p class="faint">
  {t('ordinary')} <span style:background="linear-gradient(to right, {ramp.join(', ')})"></span>
  {t('best move')}
</p>

<style>
  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    white-space: nowrap;
  }
  span {
    width: 7rem;
    height: 0.7rem;
    border-radius: 1rem;
  }
</style>
