<script module lang="ts">
  const ICONS = {
    start: 'M6 5v14M18 6l-7 6 7 6',
    back: 'M15 6l-7 6 7 6',
    forward: 'M9 6l7 6-7 6',
    end: 'M18 5v14M6 6l7 6-7 6',
    run: 'M8 5l11 7-11 7z',
    pause: 'M9 5v14M15 5v14',
    undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
    redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
    trunk: 'M8 4v16M8 10a8 8 0 0 1 9 8M11 7l-3 3 3 3',
    tick: 'M5 13l5 5 9-11',
    cross: 'M6 6l12 12M18 6L6 18',
    link: 'M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1',
    dark: 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z',
    light:
      'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1',
  };
</script>

<script lang="ts">
  interface Props {
    icon: keyof typeof ICONS;
    label: string;
    /** Dims the button but keeps it focusable, so that stepping to an end does not drop the focus. */
    idle?: boolean;
    onclick: () => unknown;
  }
  const { icon, label, idle = false, onclick }: Props = $props();
</script>

<button type="button" aria-label={label} title={label} aria-disabled={idle} {onclick}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[icon]} /></svg>
</button>

<style>
  button {
    flex: none;
    width: var(--target);
    padding: 0;
  }
  [aria-disabled='true'] svg {
    opacity: 0.3;
  }
  svg {
    width: 1.2rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
