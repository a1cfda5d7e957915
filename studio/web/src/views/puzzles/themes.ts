import { t } from '../../lib/language';
import type { Theme } from '../../lib/types';

/** Of the jobs that make puzzles, and review many games. */
export const OWNER = 'practice';

export const THEMES: Theme[] = ['four-three', 'vcf', 'vct', 'foul-trap', 'only-defence'];

export const themeName = (theme: Theme) =>
  ({
    'four-three': t('Four-three'),
    vcf: 'VCF',
    vct: 'VCT',
    'foul-trap': t('Foul trap'),
    'only-defence': t('The only defence'),
  })[theme];
