/** Made from `docs/course` by `course.ts`. */
declare module 'virtual:course' {
  const course: Record<'en' | 'zh', import('./pages').Page[]>;
  export default course;
}
