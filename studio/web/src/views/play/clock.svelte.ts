/** The clock of the game on the board. It runs only while Play shows a person's turn. */
import { untrack } from 'svelte';
import type { OpenGame } from '../../lib/games/open.svelte';
import type { Color } from '../../lib/types';
import { games } from '../../lib/workspace/games';

export const CONTROLS = ['', '1+1', '3+2', '5+3', '10+5', '20+10', '60+30'];
const TICK_MS = 200;

function charge(id: string, seat: string, ms: number) {
  const kept = games.get(id);
  if (!kept?.clock) return;
  const used = { ...kept.clock.used, [seat]: (kept.clock.used[seat] ?? 0) + ms };
  void games.set(id, { ...kept, clock: { ...kept.clock, used } });
}

/** `turn` gives the person whose time runs. Call this while a component starts. */
export function useClock(game: () => OpenGame, turn: () => Color | undefined) {
  const control = $derived(game().kept.clock?.control);
  const [minutes = Infinity, increment = 0] = $derived(control?.split('+').map(Number) ?? []);
  const seatOf = (color: Color) => game().colourNow(color) ?? color;
  const booked = (color: Color) => 60_000 * minutes - (game().kept.clock?.used[seatOf(color)] ?? 0);
  const fallen = $derived((['black', 'white'] as const).find((color) => booked(color) <= 0));
  const running = $derived(control && !fallen ? turn() : undefined);
  const id = $derived(game().id);
  /** Of this turn, and not yet booked. */
  let spent = $state(0);

  $effect(() => {
    if (!running) return;
    const [owner, color, seat] = [id, running, untrack(() => seatOf(running))];
    let since = Date.now();
    function book() {
      charge(owner, seat, Date.now() - since);
      [since, spent] = [Date.now(), 0];
    }
    const timer = setInterval(() => (spent = Date.now() - since) >= booked(color) && book(), TICK_MS);
    addEventListener('pagehide', book);
    return () => {
      clearInterval(timer);
      removeEventListener('pagehide', book);
      // A teardown reads the state from before the change, and would write that back.
      queueMicrotask(book);
    };
  });

  return {
    get fallen() {
      return fallen;
    },
    /** As in `4:07`; nothing without a clock. */
    face(color: Color) {
      const seconds = Math.ceil(Math.max(0, booked(color) - (color === running ? spent : 0)) / 1000);
      return control && `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    },
    addIncrement: (color: Color) => charge(id, seatOf(color), -1000 * increment),
    set: (control: string) => game().keep({ clock: control ? { control, used: {} } : undefined }),
  };
}
