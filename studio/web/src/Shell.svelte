<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { Kept } from './lib/kept.svelte';
  import { shortcuts } from './lib/keys';
  import { VIEWS } from './lib/link';
  import type { Studio } from './lib/studio.svelte';
  import { capital } from './lib/words';
  import IconButton from './parts/IconButton.svelte';
  import Analyse from './views/analyse/Analyse.svelte';
  import Compare from './views/compare/Compare.svelte';
  import Play from './views/play/Play.svelte';
  import Search from './views/search/Search.svelte';
  import Tinker from './views/tinker/Tinker.svelte';

  const { studio }: { studio: Studio } = $props();

  const views = { play: Play, compare: Compare, search: Search, tinker: Tinker, analyse: Analyse };
  const Shown = $derived(views[studio.view]);
  const viewKeys = VIEWS.map((view, index) => [index + 1, () => (location.hash = studio.linkTo(view))]);

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  const chosenTheme = new Kept('theme', '', 'localStorage');
  const theme = $derived(chosenTheme.value || (systemIsDark.current ? 'dark' : 'light'));
  const otherTheme = $derived(theme === 'dark' ? 'light' : 'dark');
  $effect(() => {
    document.documentElement.dataset.theme = theme;
    document.title = `${capital(studio.view)} · wuzi studio`;
  });

  let copied = $state(false);
  async function copyLink() {
    await navigator.clipboard.writeText(location.href);
    copied = true;
    setTimeout(() => (copied = false), 1500);
  }

  async function changeRule(select: HTMLSelectElement) {
    const rule = select.value;
    if (!(await studio.change(() => ({ rule })))) select.value = studio.game.rule;
  }
</script>

<svelte:window
  onhashchange={() => studio.follow(location.hash)}
  onkeydown={shortcuts(Object.fromEntries(viewKeys))}
/>

<header>
  <h1><img src="/icon.svg" alt="" />wuzi <span>studio</span></h1>
  <nav aria-label="Views">
    {#each VIEWS as view (view)}
      <a href={studio.linkTo(view)} aria-current={view === studio.view ? 'page' : undefined}>
        {capital(view)}
      </a>
    {/each}
  </nav>
  <div class="tools">
    <select aria-label="Rule" value={studio.game.rule} onchange={(event) => changeRule(event.currentTarget)}>
      {#each studio.about.rules as rule (rule)}<option value={rule}>{capital(rule)}</option>{/each}
    </select>
    <select
      aria-label="Board size"
      value={studio.game.size}
      onchange={(event) => studio.restart(Number(event.currentTarget.value))}
    >
      {#each studio.about.sizes as size (size)}<option value={size}>{size}×{size}</option>{/each}
    </select>
    <span class="share">
      <IconButton
        icon={copied ? 'tick' : 'link'}
        label={copied ? 'Copied' : 'Copy link'}
        onclick={copyLink}
      />
    </span>
    <IconButton
      icon={otherTheme}
      label="Use the {otherTheme} theme"
      onclick={() => (chosenTheme.value = otherTheme)}
    />
  </div>
</header>

<main>
  <Shown {studio} />
</main>

{#if studio.problem}
  <div class="problem toast" role="alert">
    {capital(studio.problem)}
    <IconButton icon="cross" label="Dismiss" onclick={() => (studio.problem = '')} />
  </div>
{/if}

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.5rem 1rem;
    align-items: center;
    padding: 0.55rem 1.5rem;
    border-bottom: 1px solid var(--edge);
    background: var(--card);
  }
  h1 {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    font-size: 1.35rem;
    letter-spacing: -0.02em;
  }
  h1 img {
    width: 1.9rem;
    margin-right: 0.25rem;
  }
  h1 span {
    color: var(--faint);
    font-weight: 400;
  }
  nav {
    display: flex;
    padding: 0.2rem;
    border-radius: 0.75rem;
    background: var(--sunken);
  }
  a {
    flex: 1 1 auto;
    padding: 0.35rem 1.1rem;
    border-radius: 0.6rem;
    color: var(--faint);
    font-weight: 600;
    text-align: center;
    text-decoration: none;
  }
  a:hover {
    color: var(--ink);
  }
  a[aria-current] {
    background: light-dark(var(--card), var(--edge));
    box-shadow: 0 1px 3px rgb(0 0 0 / 18%);
    color: var(--accent);
  }
  .tools {
    display: flex;
    gap: 0.4rem;
    justify-content: end;
  }
  .share {
    display: contents;
  }
  main {
    padding: 1.1rem 1.5rem;
  }
  .toast {
    position: fixed;
    inset: auto 1rem 1.2rem;
    display: flex;
    gap: 1rem;
    align-items: center;
    width: fit-content;
    margin: auto;
    border: 1px solid var(--warn);
    box-shadow: var(--shadow);
    white-space: normal;
  }
  @media (max-width: 960px) {
    header {
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0.5rem;
      padding: 0.5rem 0.7rem;
    }
    nav {
      grid-area: 2 / span 2;
    }
    a {
      padding-inline: 0.2rem;
    }
    main {
      padding: 0.7rem;
    }
  }
  @media (max-width: 480px) {
    h1 span,
    .share {
      display: none;
    }
    select {
      padding-inline: 0.3rem;
    }
  }
</style>
