// A browser tells nobody's processor time, so a limit is kept by the clock. On a busy device that
// would blame a program for waiting its turn, so the clock is slowed to the share that we get.

const SAMPLE_MS = 60;
/** Between two looks at the clock, a longer gap was another process's turn. */
const GAP_MS = 2;
const LEAST_SHARE = 0.2;

function processorShare(): number {
  const started = performance.now();
  let [last, running] = [started, 0];
  while (last < started + SAMPLE_MS) {
    const now = performance.now();
    if (now - last < GAP_MS) running += now - last;
    last = now;
  }
  return Math.max(running / (last - started), LEAST_SHARE);
}

/** The result of `work`, unless it takes more than about `limit` milliseconds of a processor. */
export async function within<T>(limit: number, work: Promise<T>): Promise<T | undefined> {
  let timer: number | undefined;
  const timeout = new Promise<undefined>((expire) => {
    let left = limit;
    const wait = (span: number) => {
      timer = window.setTimeout(() => {
        const share = processorShare();
        left -= span * share;
        if (left < limit / 10) expire(undefined);
        else wait(Math.min(left / share, limit));
      }, span);
    };
    wait(limit);
  });
  return Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
