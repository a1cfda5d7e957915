/** The files and the name that were given. They outlive the puzzle beside which they were chosen. */
class Chosen {
  files = $state.raw<[string, string][]>([]);
  name = $state('');
}

export const chosen = new Chosen();
