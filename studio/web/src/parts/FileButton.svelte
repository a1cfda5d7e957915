<!-- @component A button that asks for a file. -->
<script lang="ts">
  interface Props {
    label: string;
    accept?: string;
    small?: boolean;
    onfile: (file: File) => Promise<unknown>;
  }
  const { label, accept, small = false, onfile }: Props = $props();

  let picker = $state<HTMLInputElement>();

  async function take(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) await onfile(file);
    input.value = '';
  }
</script>

<button type="button" class={{ small }} onclick={() => picker?.click()}>{label}</button>
<input type="file" hidden {accept} bind:this={picker} onchange={(event) => take(event.currentTarget)} />
