import type { Level } from '../../../server/src/protocol';

export const levelLabel = ({ label, provisional, interview }: Level): string =>
  `Level ${label}${provisional ? ' (provisional)' : ''}${interview ? ' (interview)' : ''}`;
