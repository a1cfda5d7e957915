<!-- @component The game's moves in pairs, with their marks, comments and variations. -->
<script lang="ts">
  import { along, continued, hasMoreThan, startsWith, type Branch } from '../../lib/games/tree';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import type { Cell } from '../../lib/types';

  interface Props {
    studio: Studio;
    /** False for only the line on the board. */
    variations?: boolean;
    /** A review's signs, by the moves that lead to each. */
    signs?: Map<string, string>;
  }
  const { studio, variations = false, signs }: Props = $props();

  /** Of a larger tree, only the line on the board is listed, with the variations that start near the place. */
  const MOST_LISTED = 400;
  const LONGEST_COMMENT = 160;

  /** A move, and the moves up to and with it. */
  interface Item {
    branch: Branch;
    line: Cell[];
  }

  const { tree, place, played } = $derived(studio.open);
  const isWhole = $derived(variations && !hasMoreThan(MOST_LISTED, tree));
  const now = $derived(played.join(''));
  const whiteStarts = $derived(Number(studio.game.first === 'white'));

  const after = ({ line }: Item, branch: Branch): Item => ({ branch, line: [...line, branch.cell] });

  /** The moves that follow one along a line, each with those that could stand in its place. */
  function movesAfter(start: Item, cells: Cell[]) {
    let before = start;
    return along(start.branch, cells)
      .slice(1)
      .map((branch) => {
        const isOpen = isWhole || (variations && [0, 1].includes(place.ply - before.line.length));
        const others = before.branch.next.filter((it) => it !== branch).map((it) => after(before, it));
        before = after(before, branch);
        return { ...before, others: isOpen ? others : [], isFork: !isOpen && others.length > 0 };
      });
  }

  const trunk = $derived(movesAfter({ branch: tree, line: [] }, isWhole ? continued(tree, []) : place.line));

  function go(line: Cell[]) {
    if (startsWith(place.line, line)) studio.goTo(() => line.length);
    else studio.open.show(line);
  }

  const brief = (text: string) =>
    text.length > LONGEST_COMMENT ? `${text.slice(0, LONGEST_COMMENT)}…` : text;

  /** Without scrolling the page. */
  function inSight(button: HTMLElement) {
    const list = button.closest('ol');
    if (list) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  }
</script>

{#snippet move({ branch, line }: Item, isFork = false)}
  {const key = $derived(line.join(''))}
  <button
    class={{ fork: isFork }}
    aria-current={key === now}
    tabindex="-1"
    onclick={() => go(line)}
    {@attach key === now && inSight}
  >
    <small>{line.length}</small>{branch.cell}<b>{signs?.get(key) ?? branch.sign}</b>
  </button>
{/snippet}

{#snippet remark({ comment }: Branch)}
  {#if variations && comment}<span class="comment">{brief(comment)}</span>{/if}
{/snippet}

{#snippet variation(first: Item)}
  <div class={isWhole ? 'variation' : 'folded'}>
    {@render move(first)}
    {#if isWhole}
      {@render remark(first.branch)}
      {#each movesAfter(first, continued(first.branch, [])) as item (item.line.length)}
        {@render move(item)}
        {@render remark(item.branch)}
        {#each item.others as other (other.branch.cell)}{@render variation(other)}{/each}
      {/each}
    {/if}
  </div>
{/snippet}

<ol aria-label={t('Moves')}>
  {#if variations && tree.comment}<li class="aside">{@render remark(tree)}</li>{/if}
  {#each trunk as item, index (index)}
    <li style:grid-column={1 + ((index + whiteStarts) % 2)}>{@render move(item, item.isFork)}</li>
    {#if item.others.length || (variations && item.branch.comment)}
      <li class="aside">
        {@render remark(item.branch)}
        {#each item.others as other (other.branch.cell)}{@render variation(other)}{/each}
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    max-height: var(--moves-height, 10rem);
    overflow-y: auto;
  }
  button {
    gap: 0;
    justify-content: start;
    min-height: var(--small-target);
    padding: 0 0.3rem;
    border: 0;
    border-radius: 0.3rem;
    background: none;
  }
  button:hover {
    background: var(--accent-wash);
  }
  li > button {
    width: 100%;
  }
  small {
    margin-right: 0.25rem;
    font-weight: 400;
    opacity: 0.65;
  }
  li > button small {
    width: 1.5rem;
    margin-right: 0.5rem;
    text-align: right;
  }
  b {
    color: var(--warn);
  }
  .aside {
    grid-column: 1 / -1;
    margin-block: 0.1rem;
    padding: 0.1rem 0.5rem;
    border-radius: 0.3rem;
    background: var(--sunken);
    font-size: 0.9rem;
  }
  .variation .variation {
    margin-left: 0.4rem;
    padding-left: 0.3rem;
    border-left: 2px solid var(--edge);
  }
  .folded {
    display: inline;
  }
  .comment {
    color: var(--faint);
  }
  .fork {
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
  button[aria-current='true'],
  [aria-current='true'] b {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
