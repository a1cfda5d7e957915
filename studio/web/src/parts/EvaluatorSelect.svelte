<script lang="ts">
  import { t } from '../lib/language';
  import type { About } from '../lib/types';

  interface Props {
    about: About;
    /** A link may give more than a name, such as `rays,classes=31`. */
    value: string;
    /** Whole players to offer too. */
    more?: string[];
    onchange: (name: string) => unknown;
  }
  const { about, value, more = [], onchange }: Props = $props();
  const names = $derived(new Set([...about.evaluators.map(({ name }) => name), ...more, value]));
</script>

<select aria-label={t('Evaluator')} {value} onchange={(event) => onchange(event.currentTarget.value)}>
  {#each names as name (name)}<option value={name}>{name}</option>{/each}
</select>
