import { mkdir, writeFile } from 'node:fs/promises';
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { basename, join } from 'node:path';
import type { Bench } from './bench.ts';

export const REPORT_DIRECTORY = join(import.meta.dirname, '../../reports/bench');
const TOP_FUNCTION_COUNT = 12;

type Method = 'Profiler.enable' | 'Profiler.start' | 'Profiler.stop';

/** A page's DevTools session, or Node's own. */
interface Inspector {
  send: (method: Method) => Promise<unknown>;
}

function formatProfile({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): string {
  const frames = new Map(nodes.map(({ id, callFrame }) => [id, callFrame]));
  const selfMs = new Map<string, number>();
  samples.forEach((id, index) => {
    const { functionName = '', url = '', lineNumber = 0 } = frames.get(id) ?? {};
    const name = `${functionName} ${url && `${basename(url)}:${lineNumber + 1}`}`;
    selfMs.set(name, (selfMs.get(name) ?? 0) + (timeDeltas[index] ?? 0) / 1000);
  });
  return [...selfMs]
    .sort(([, a], [, b]) => b - a)
    .slice(0, TOP_FUNCTION_COUNT)
    .map(([name, ms]) => `${ms.toFixed(0).padStart(8)} ms  ${name}`)
    .join('\n');
}

function createNodeInspector(): Inspector {
  const session = new Session();
  session.connect();
  return { send: (method) => session.post(method) };
}

const profiledNames = new Set<string>();

/** Runs `work`. With --profile, writes a CPU profile of the first run for each `name`. */
export async function runWithProfiler<T>(
  bench: Bench,
  name: string,
  work: () => T | Promise<T>,
  page?: Inspector,
): Promise<T> {
  if (!bench.profile || profiledNames.has(name)) return work();
  profiledNames.add(name);
  const inspector = page ?? createNodeInspector();
  await inspector.send('Profiler.enable');
  await inspector.send('Profiler.start');
  const result = await work();
  const { profile } = (await inspector.send('Profiler.stop')) as Profiler.StopReturnType;
  const path = join(REPORT_DIRECTORY, `${name.toLowerCase().replaceAll(/\W+/g, '-')}.cpuprofile`);
  await mkdir(REPORT_DIRECTORY, { recursive: true });
  await writeFile(path, JSON.stringify(profile));
  console.error(`${path}\n${formatProfile(profile)}`);
  return result;
}
