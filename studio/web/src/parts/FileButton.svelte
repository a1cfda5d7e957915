<!-- @component A button that asks for a file. -->
<script lang="ts">
  interface Props {
    label: string;
    accept?: string;
    small?: boolean;
    multiple?: boolean;
    onfile: (file: File, ...more: File[]) => Promise<unknown>;
  }
  const { label, accept, small = false, multiple, onfile }: Props = $props();

  let picker = $state<HTMLInputElement>();

  async function take(input: HTMLInputElement) {
    const [file, ...more] = input.files ?? [];
    if (file) await onfile(file, ...more);
    input.value = '';
  }
</script>

<button type="button" class={{ small }} onclick={() => picker?.click()}>{label}</button>
<input
  type="file"
  hidden
  {accept}
  {multiple}
  bind:this={picker}
  onchange={(event) => take(event.currentTarget)}
/>
