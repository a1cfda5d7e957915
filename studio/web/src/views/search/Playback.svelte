<!-- @component Steps through a recorded search, by hand or by itself. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import IconButton from '../../parts/IconButton.svelte';
  import Stepper from '../../parts/Stepper.svelte';

  interface Props {
    at: number;
    last: number;
    /** Whether this step takes longer to read. */
    lingers?: boolean;
    takesKeys: boolean;
    onstep: (at: number) => void;
  }
  const { at, last, lingers = false, takesKeys, onstep }: Props = $props();

  const STEP_MS = 1100;

  const go = (target: (at: number) => number) => onstep(Math.max(0, Math.min(last, target(at))));

  let running = $state(false);
  $effect(() => {
    if (at === last) running = false;
    if (!running) return;
    const timer = setTimeout(() => go((at) => at + 1), lingers ? 4 * STEP_MS : STEP_MS);
    return () => clearTimeout(timer);
  });
  function run() {
    if (at === last) go(() => 0);
    running = !running;
  }
</script>

<IconButton icon={running ? 'pause' : 'run'} label={running ? t('Pause') : t('Run')} onclick={run} />
<Stepper noun="step" {at} {last} {go} {takesKeys} />
