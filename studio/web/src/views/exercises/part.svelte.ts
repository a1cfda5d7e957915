import { api } from '../../lib/api';
import type { Exercise } from '../../lib/types';
import { messageOf } from '../../lib/words';
import { answers, answersTo, idOf } from '../../lib/workspace/answers';
import { isSame, persist } from '../../lib/workspace/store.svelte';

/** What a student has written in one part of an exercise, and its tries. */
export class Part {
  readonly name: string;
  readonly #exercise: Exercise;
  /** Why the last try was not marked. */
  error = $state('');
  busy = $state(false);

  constructor(exercise: Exercise, name = '') {
    [this.#exercise, this.name] = [exercise, name];
  }

  get draft() {
    return answersTo(this.#exercise).drafts[this.name] ?? {};
  }

  get tries() {
    return answersTo(this.#exercise).tries.filter(({ part }) => part === this.name);
  }

  /** The last try's marks, until the answer is changed. */
  get marked() {
    const last = this.tries.at(-1);
    return isSame(last?.answers, this.draft) ? last?.marked : undefined;
  }

  isWrong = (field: string) => !!this.marked?.wrong.includes(field);

  write(field: string, text: string) {
    const kept = answersTo(this.#exercise);
    void answers.set(idOf(kept), {
      ...kept,
      drafts: { ...kept.drafts, [this.name]: { ...this.draft, [field]: text } },
    });
    this.error = '';
  }

  submit = async (event?: Event) => {
    event?.preventDefault();
    if (this.marked || this.busy) return;
    const attempt = { part: this.name, answers: this.draft };
    this.busy = true;
    try {
      const marked = await api.mark({ exercise: this.#exercise, attempt });
      const kept = answersTo(this.#exercise);
      void answers.set(idOf(kept), { ...kept, tries: [...kept.tries, { ...attempt, marked }] });
      persist();
    } catch (error) {
      this.error = messageOf(error);
    }
    this.busy = false;
  };
}
