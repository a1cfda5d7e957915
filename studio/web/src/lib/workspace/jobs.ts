/**
 * Work that takes a while, and its result. A view only starts, stops and shows it. One tab runs each job, and
 * if that tab goes, the next that is open starts it again.
 */
import { api } from '../api';
import type { ReviewStep, ToReview } from '../types';
import { messageOf } from '../words';
import { runCommand } from './folder';
import { Collection, newId } from './store.svelte';

/** Leaves the server and the browser room for the engine's moves. */
const MOST_RUNNING = 3;
/** Progress is stored no more often than this. */
const REPORT_MS = 200;

/** Moves are reviewed from the last. A review that starts again keeps what it had found. */
async function review(
  { game, player, prescribed }: ToReview & { part?: number },
  signal: AbortSignal,
  report: (steps: ReviewStep[]) => void,
  steps: ReviewStep[] = [],
) {
  await api.review({ game, player, prescribed }, signal, (step) => {
    const others = steps.filter(({ latest }) => latest.number !== step.latest.number);
    report((steps = [...others, step].toSorted((a, b) => a.latest.number - b.latest.number)));
  });
}

const { match, solve, check, disagree, tune, judge, reviews, puzzles } = api;
const KINDS = { match, solve, check, disagree, tune, judge, review, reviews, puzzles, command: runCommand };

type Kinds = typeof KINDS;
export type Kind = keyof Kinds;

export interface Job<K extends Kind = Kind> {
  kind: K;
  request: Parameters<Kinds[K]>[0];
  /** New at each start. */
  run: string;
  state: 'running' | 'done' | 'stopped' | 'failed';
  progress?: Parameters<NonNullable<Parameters<Kinds[K]>[2]>>[0];
  answer?: Awaited<ReturnType<Kinds[K]>>;
  error?: string;
}

/** An id is its owner, a kind, and perhaps more: `game/ID/review/…` or `table/NAME/check`. */
export const allJobs = new Collection<Job>('job');

export const jobs = {
  get: <K extends Kind>(owner: string, kind: K, more = '') =>
    allJobs.get(`${owner}/${kind}/${more}`) as Job<K> | undefined,

  /** Each with what follows its kind. */
  all: <K extends Kind>(owner: string, kind: K) =>
    allJobs
      .entries(`${owner}/${kind}/`)
      .map(([id, job]) => ({ ...(job as Job<K>), more: id.slice(`${owner}/${kind}/`.length) })),

  start<K extends Kind>(owner: string, kind: K, request: Job<K>['request'], more = '') {
    void allJobs.set(`${owner}/${kind}/${more}`, { kind, request, run: newId(), state: 'running' });
  },

  /** It keeps what it has reported. */
  stop(owner: string, kind: Kind, more = '') {
    const job = jobs.get(owner, kind, more);
    if (job?.state === 'running') void allJobs.set(`${owner}/${kind}/${more}`, { ...job, state: 'stopped' });
  },

  /** With no new owner, they are removed. */
  handOver(owner: string, next?: string) {
    for (const [id, job] of allJobs.entries(`${owner}/`)) {
      void allJobs.remove(id);
      if (next) void allJobs.set(next + id.slice(owner.length), { ...job, run: newId() });
    }
  },
};

/** This tab's, by run. */
const running = new Map<string, AbortController>();

async function work(id: string, run: string, signal: AbortSignal) {
  const current = () => {
    const job = allJobs.get(id);
    return job?.run === run && job.state === 'running' ? job : undefined;
  };
  await allJobs.refresh(id);
  const job = current();
  if (!job) return;
  let { progress } = job;
  let timer: number | undefined;
  async function note(news: Partial<Job> = {}) {
    clearTimeout(timer);
    timer = undefined;
    const job = current();
    if (job) await allJobs.set(id, { ...job, progress, ...news });
  }
  function report(news: Job['progress']) {
    progress = news;
    timer ??= window.setTimeout(note, REPORT_MS);
  }
  try {
    const ask = KINDS[job.kind] as (...all: unknown[]) => Promise<Job['answer']>;
    await note({ answer: await ask(job.request, signal, report, progress), state: 'done' });
  } catch (error) {
    await note({ state: 'failed', error: messageOf(error) });
  }
}

function reconcile() {
  const wanted = allJobs.entries().filter(([, { state }]) => state === 'running');
  for (const [run, controller] of running) {
    if (wanted.some(([, job]) => job.run === run)) continue;
    controller.abort();
    running.delete(run);
  }
  for (const [id, { run }] of wanted) {
    if (running.has(run) || running.size >= MOST_RUNNING) continue;
    const controller = new AbortController();
    const { signal } = controller;
    running.set(run, controller);
    // A page from plain HTTP has no locks, so each of its tabs does the work.
    const begin = () => work(id, run, signal);
    void (navigator.locks?.request(`wuzi.job.${run}`, { signal }, begin) ?? begin()).catch(() => {});
  }
}

export function resumeJobs() {
  allJobs.onchange(reconcile);
  reconcile();
}
