/** HTML, or a picture as the studio's link that shows it. */
export type Block = string | { link: string; caption: string };

export interface Page {
  name: string;
  title: string;
  blocks: Block[];
}
