<script lang="ts">
  import { messageOf } from './lib/http';
  import { Studio } from './lib/studio.svelte';
  import Shell from './Shell.svelte';
</script>

{#await Studio.start() then studio}
  <Shell {studio} />
{:catch error}
  <p class="problem" role="alert">{messageOf(error)}</p>
{/await}
