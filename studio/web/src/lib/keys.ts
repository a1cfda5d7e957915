/** A window key handler that leaves alone what a field, the board or the browser has a use for. */
export function shortcuts(actions: Record<string, () => unknown>) {
  return (event: KeyboardEvent) => {
    const taken = event.defaultPrevented || event.altKey;
    const control = `Control+${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}`;
    const action = actions[event.ctrlKey || event.metaKey ? control : event.key];
    if (taken || !action || isField(event.target)) return;
    event.preventDefault();
    action();
  };
}

export function isField(target: EventTarget | null) {
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');
}
