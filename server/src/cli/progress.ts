import { SingleBar } from 'cli-progress';

/** Work that ends sooner than this, or has only so few steps, shows no bar. */
const QUIET_MS = 500;
const FEW = 20;

/** Runs `work`, and shows on standard error how many of its `things` are done. */
export async function withProgress<T>(
  things: string,
  work: (report: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `seder: [{bar}] {value} of {total} ${things}`,
    noTTYOutput: true,
    notTTYSchedule: 1000,
    clearOnComplete: true,
    linewrap: true,
  });
  const showAt = performance.now() + QUIET_MS;
  try {
    return await work((done, total) => {
      if (bar.isActive) bar.update(done);
      else if (performance.now() > showAt && total > FEW) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}
