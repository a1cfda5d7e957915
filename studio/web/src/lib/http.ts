const GONE = 'The studio’s server does not answer. Is `wuzi serve` still running?';

async function send(route: string, request: object | undefined, signal?: AbortSignal) {
  const raw = request instanceof Blob;
  const post = {
    method: 'POST',
    headers: { 'Content-Type': raw ? 'application/octet-stream' : 'application/json' },
    body: raw ? request : JSON.stringify(request),
  };
  const response = await fetch(`/api/${route}`, { ...(request && post), signal }).catch((cause) => {
    throw new Error(GONE, { cause });
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** A route that answers at once. */
export function call<Request extends object | undefined, Answer>(route: string) {
  return async (request: Request, signal?: AbortSignal): Promise<Answer> =>
    (await send(route, request, signal)).json();
}

type Event<Progress, Answer> = { progress: Progress } | { done: Answer } | { error: string };

/** A route that reports as it works, a line of JSON at a time. Aborting it stops the work. */
export function job<Request extends object, Answer, Progress = Answer>(route: string) {
  return async (request: Request, signal: AbortSignal, report?: (progress: Progress) => void) => {
    const { body } = await send(route, request, signal);
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let pending = '';
    for (;;) {
      const chunk = await reader?.read().catch(() => undefined);
      if (!chunk || chunk.done) throw new Error(GONE);
      const lines = (pending + chunk.value).split('\n');
      pending = lines.pop() ?? '';
      for (const line of lines) {
        const event: Event<Progress, Answer> = JSON.parse(line);
        if ('error' in event) throw new Error(event.error);
        if ('done' in event) return event.done;
        report?.(event.progress);
      }
    }
  };
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Hands the browser a file to save. */
export function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
