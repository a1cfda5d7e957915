export interface LessonCommand {
  line: string;
  /** What the lesson shows as its output. */
  shown: string;
  /** What the page lacks to run it. */
  needs?: 'Python' | 'Rust' | 'terminal';
}

/** HTML, a picture as the studio's link that shows it, a file to save, or commands with the files that they name. */
export type Block =
  | string
  | { link: string; caption: string }
  | { file: string; text: string }
  | { commands: LessonCommand[]; given: Record<string, string> };

export interface Page {
  name: string;
  title: string;
  blocks: Block[];
}
