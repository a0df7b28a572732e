/**
 * Calls `stop` when the parent process exits, if started by npm. npm sends SIGTERM only to its
 * intermediate shell, which does not forward it.
 */
export function watchLauncher(stop: () => void): () => void {
  const parentId = process.ppid;
  const timer = setInterval(() => {
    if (!process.env.npm_lifecycle_event || isAlive(parentId)) return;
    clearInterval(timer);
    stop();
  }, 200).unref();
  return () => clearInterval(timer);
}

function isAlive(processId: number): boolean {
  try {
    return process.ppid === processId && process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
