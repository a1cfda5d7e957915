<!-- @component What a heat map's colours mean. -->
<script lang="ts">
  const { ramp }: { ramp: string[] } = $props();
</script>

<p class="faint">
  ordinary <span style:background="linear-gradient(to right, {ramp.join(', ')})"></span> best move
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
