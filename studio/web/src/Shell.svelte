<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { Kept } from './lib/kept.svelte';
  import { shortcuts } from './lib/keys';
  import { language, t } from './lib/language';
  import { VIEWS, type View } from './lib/link';
  import { server } from './lib/server.svelte';
  import type { Studio } from './lib/studio.svelte';
  import { capital, named } from './lib/words';
  import { storage } from './lib/workspace/store.svelte';
  import IconButton from './parts/IconButton.svelte';
  import Select from './parts/Select.svelte';
  import Analyse from './views/analyse/Analyse.svelte';
  import Compare from './views/compare/Compare.svelte';
  import Course from './views/course/Course.svelte';
  import Exercises from './views/exercises/Exercises.svelte';
  import Play from './views/play/Play.svelte';
  import Puzzles from './views/puzzles/Puzzles.svelte';
  import Search from './views/search/Search.svelte';
  import Tinker from './views/tinker/Tinker.svelte';

  const { studio }: { studio: Studio } = $props();

  const views = {
    play: Play,
    compare: Compare,
    search: Search,
    tinker: Tinker,
    analyse: Analyse,
    course: Course,
    exercises: Exercises,
    puzzles: Puzzles,
  };
  const Shown = $derived(views[studio.view]);
  const viewKeys = VIEWS.map((view, index) => [index + 1, () => studio.goToView(view)]);
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;

  function visit(event: MouseEvent, view: View) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    studio.goToView(view);
  }

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  const chosenTheme = new Kept('theme', '');
  const theme = $derived(chosenTheme.value || (systemIsDark.current ? 'dark' : 'light'));
  const otherTheme = $derived(theme === 'dark' ? 'light' : 'dark');
  $effect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = language.current === 'zh' ? 'zh-Hans' : 'en';
    document.title = `${named(studio.view)} · wuzi ${t('studio')}`;
  });

  let copied = $state(false);
  async function copyLink() {
    try {
      await navigator.clipboard.writeText(location.href);
      copied = true;
      setTimeout(() => (copied = false), 1500);
    } catch {
      studio.problem = t('This browser does not let the page copy. Copy the address from its bar.');
    }
  }

  // The language may also be changed in another tab.
  let spoken = language.current;
  $effect(() => {
    if (spoken !== language.current) untrack(() => studio.respeak());
    spoken = language.current;
  });
</script>

<svelte:window
  onpopstate={() => studio.followHistory()}
  onkeydown={shortcuts(Object.fromEntries(viewKeys))}
/>

<header>
  <h1><img src={icon} alt="" /><b>wuzi</b> <span>{t('studio')}</span></h1>
  <nav aria-label={t('Views')}>
    {#each VIEWS as view (view)}
      <a
        href={studio.linkTo(view)}
        aria-current={view === studio.view ? 'page' : undefined}
        onclick={(event) => visit(event, view)}
      >
        {named(view)}
      </a>
    {/each}
  </nav>
  <div class="tools">
    <Select
      label={t('Rule')}
      options={studio.about.rules}
      value={studio.game.rule}
      name={named}
      onchange={(rule) => studio.changeRule(rule)}
    />
    <Select
      label={t('Board size')}
      options={studio.about.sizes}
      value={studio.game.size}
      name={(size) => `${size}×${size}`}
      onchange={(size) => studio.restart({ size })}
    />
    <IconButton
      icon={copied ? 'tick' : 'link'}
      label={copied ? t('Copied') : t('Copy link')}
      onclick={copyLink}
    />
    {#if language.current === 'zh'}
      <button class="language" lang="en" aria-label="English" onclick={() => (language.current = 'en')}>
        En
      </button>
    {:else}
      <button class="language" lang="zh-Hans" aria-label="中文" onclick={() => (language.current = 'zh')}>
        中
      </button>
    {/if}
    <IconButton
      icon={otherTheme}
      label={otherTheme === 'dark' ? t('Use the dark theme') : t('Use the light theme')}
      onclick={() => (chosenTheme.value = otherTheme)}
    />
  </div>
</header>

<main aria-busy={studio.isBusy}>
  {#if storage.isFailing}
    <p class="problem" role="alert">
      {t('This browser does not keep your work. Back it up, under Kept games, before you leave.')}
    </p>
  {/if}
  <Shown {studio} />
</main>

{#if server.isAway}
  <p class="problem toast" role="alert">
    {t('The studio’s server does not answer. Start wuzi serve again, and the page will go on.')}
  </p>
{:else if studio.problem}
  <div class="problem toast" role="alert">
    {capital(studio.problem)}
    <IconButton icon="cross" label={t('Dismiss')} onclick={() => (studio.problem = '')} />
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
    padding: 0.35rem 0.7rem;
    border-radius: 0.6rem;
    color: var(--faint);
    font-weight: 600;
    text-align: center;
    text-decoration: none;
    white-space: nowrap;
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
  .language {
    flex: none;
    width: var(--target);
    padding: 0;
  }
  main {
    padding: 1.1rem 1.5rem;
  }
  main[aria-busy='true'] {
    cursor: progress;
  }
  @media (max-width: 1140px) {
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
  @media (pointer: coarse) and (orientation: portrait) {
    a {
      padding-block: 0.7rem;
    }
  }
  @media (max-width: 520px) {
    a {
      padding-block: 0.65rem;
    }
    h1 span,
    h1 b {
      display: none;
    }
    nav {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      font-size: 0.85rem;
    }
    .tools {
      gap: 0.2rem;
    }
    .tools :global(select) {
      padding-inline: 0.1rem;
    }
  }
  @media (max-width: 370px) {
    h1 img {
      display: none;
    }
  }
  /* A phone on its side has no height to spare. */
  @media (max-height: 480px) and (orientation: landscape) {
    header {
      --target: 2.3rem;
      gap: 0.2rem;
      padding-block: 0.2rem;
      font-size: 0.85rem;
    }
    nav {
      padding: 0;
    }
    a {
      padding-block: 0.2rem;
    }
    main {
      padding-block: 0.3rem;
    }
  }
</style>
