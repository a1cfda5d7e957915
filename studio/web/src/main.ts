import { mount } from 'svelte';
import { Studio } from './lib/studio.svelte';
import { messageOf } from './lib/words';
import { canRunEngine } from './lib/workers';
import Problem from './parts/Problem.svelte';
import Shell from './Shell.svelte';
import './style.css';

const target = document.body;

// The page itself says that a browser is too old, since such a one may not even get as far as this.
if ('toSorted' in [] && CSS.supports('color', 'color-mix(in srgb, red, red)') && canRunEngine()) {
  document.getElementById('too-old')?.remove();
  Studio.start().then(
    (studio) => mount(Shell, { target, props: { studio } }),
    (error) => mount(Problem, { target, props: { text: messageOf(error) } }),
  );
}
