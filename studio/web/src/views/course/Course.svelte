<script lang="ts">
  import course from 'virtual:course';
  import { language, t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import Commands from './Commands.svelte';
  import Figure from './Figure.svelte';
  import LessonFile from './LessonFile.svelte';

  const { studio }: { studio: Studio } = $props();

  const pages = $derived(course[language.current]);
  const { page: name = 'start', at } = $derived(studio.settings);
  const place = $derived(
    Math.max(
      0,
      pages.findIndex((page) => page.name === name),
    ),
  );
  const [page, next] = $derived([pages[place], pages[place + 1]]);

  $effect(() => {
    void place;
    const heading = at && document.getElementById(at);
    if (heading) heading.scrollIntoView();
    else scrollTo(0, 0);
  });
</script>

<div class="course">
  <nav aria-label={t('Lessons')}>
    {#each pages as it (it.name)}
      <a href="#view=course&page={it.name}" aria-current={it === page ? 'page' : undefined}>{it.title}</a>
    {/each}
  </nav>
  {#key page}
    <article>
      {#each page?.blocks ?? [] as block, index (index)}
        {#if typeof block === 'string'}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- the project's own pages, rendered at build time -->
          <div class="prose">{@html block}</div>
        {:else if 'commands' in block}
          <Commands {studio} {...block} />
        {:else if 'file' in block}
          <LessonFile {...block} />
        {:else}
          <Figure about={studio.about} {...block} />
        {/if}
      {/each}
      {#if next}<p class="prose"><a href="#view=course&page={next.name}">{next.title} →</a></p>{/if}
    </article>
  {/key}
</div>

<style>
  .course {
    display: grid;
    grid-template-columns: 12rem minmax(0, 62rem);
    gap: 1rem 2rem;
    align-items: start;
    justify-content: center;
  }
  nav {
    position: sticky;
    top: 1rem;
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
  }
  nav a {
    align-content: center;
    min-height: var(--small-target);
    padding: 0.3rem 0.6rem;
    border-radius: 0.5rem;
    color: var(--faint);
    text-decoration: none;
  }
  nav [aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .prose {
    margin-block: 0.8rem;
    overflow-x: auto;
    font-size: 1.05rem;
    line-height: 1.6;
  }
  .prose :global {
    h2 {
      font-size: 1.9rem;
      line-height: 1.5;
    }
    h3,
    h4 {
      margin: 1rem 0 0;
      color: inherit;
      font-size: 1.3rem;
      letter-spacing: 0;
      text-transform: none;
    }
    h4 {
      font-size: 1.1rem;
    }
    p,
    ul,
    ol {
      max-width: 48rem;
    }
    ul,
    ol {
      padding-left: 1.4rem;
      list-style: revert;
    }
    img {
      max-width: 100%;
      max-height: 30rem;
      border-radius: 0.6rem;
    }
  }
  @media (max-width: 860px) {
    .course {
      grid-template-columns: minmax(0, 1fr);
    }
    nav {
      position: static;
      flex-flow: row wrap;
    }
  }
</style>
