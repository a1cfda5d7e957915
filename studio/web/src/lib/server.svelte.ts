/** Asks `wuzi serve`. While it is away, questions wait, and they are asked again when it is back. */
import type { Question } from './question';

const RETRY_MS = 1000;

export const server = $state({ isAway: false });

class Refusal extends Error {}

export async function askServer(question: Question): Promise<unknown> {
  for (;;) {
    try {
      return await askOnce(question);
    } catch (error) {
      if (error instanceof Refusal || question.signal?.aborted) throw error;
      server.isAway = true;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

async function askOnce({ address, body, signal, report }: Question) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(`/api/${address}`, { ...(body && { method: 'POST', headers, body }), signal });
  server.isAway = false;
  if (!response.ok) throw new Refusal(await response.json().then((it) => it.error, String));
  if (!response.headers.get('Content-Type')?.includes('ndjson')) return response.json();

  // Work that takes a while reports as it goes, a line of JSON at a time.
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = ''; ;) {
    const chunk = await reader?.read();
    if (!chunk || chunk.done) throw new Error('the answer was cut off');
    const lines = (pending + chunk.value).split('\n');
    pending = lines.pop() ?? '';
    for (const event of lines.map((line) => JSON.parse(line))) {
      if ('error' in event) throw new Refusal(event.error);
      if ('done' in event) return event.done;
      report?.(event.progress as never);
    }
  }
}
