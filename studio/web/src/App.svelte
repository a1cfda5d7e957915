<script lang="ts">
  import { Studio } from './lib/studio.svelte';
  import { messageOf } from './lib/words';
  import Shell from './Shell.svelte';
</script>

{#await Studio.start() then studio}
  <Shell {studio} />
{:catch error}
  <p class="problem" role="alert">{messageOf(error)}</p>
{/await}
