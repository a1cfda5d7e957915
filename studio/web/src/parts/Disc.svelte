<!-- @component A stone among words. -->
<script lang="ts">
  import type { Color } from '../lib/types';

  const { color }: { color: Color } = $props();
</script>

<span class={color}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 0.95em;
    height: 0.95em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #8b8b8b;
    vertical-align: -0.12em;
  }
  .black {
    background: radial-gradient(circle at 35% 30%, #666, #111 65%);
  }
  .white {
    background: radial-gradient(circle at 35% 30%, #fff 40%, #d5d2c8);
  }
</style>
