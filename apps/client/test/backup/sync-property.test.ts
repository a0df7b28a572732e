// Each move renames the company to a name that no other move uses, so a save's name identifies its
// position in the tree of all moves. SYNC_SEEDS and SYNC_FIRST_SEED select the seeds.
import { gunzipSync } from 'node:zlib';
import { HEADERS, paths, type Revision } from '@deadhead/protocol';
import type { Save } from '@deadhead/sim';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Player } from '../../../server/test/player.ts';
import { POSTGRES_URL, createTestDatabase } from '../../../server/test/postgres.ts';
import { startServer } from '../../../server/test/start-server.ts';
import { BackupError } from '../../src/backup/api.ts';
import { hasUnsentMoves } from '../../src/backup/status.ts';
import { createPagedSave, Device, FAULTS, type Fault } from './device.ts';

const SEED_COUNT = Number(process.env.SYNC_SEEDS ?? 12);
const FIRST_SEED = Number(process.env.SYNC_FIRST_SEED ?? 1);
const STEP_COUNT = 40;

const ACTION_WEIGHTS = {
  move: 10,
  upload: 5,
  check: 5,
  close: 2,
  kill: 1,
  keepDevice: 3,
  takeBackup: 3,
  restoreCopy: 2,
  restoreRevision: 2,
  exportFile: 1,
  importFile: 1,
  startCompany: 1,
  signOut: 1,
  switchAccount: 1,
  adoptCompany: 1,
  deliverLate: 2,
};
type Action = keyof typeof ACTION_WEIGHTS;

const pickFrom = <Item>(items: readonly Item[], index: number): Item | undefined =>
  items[index % items.length];
const weightedActions = Object.entries(ACTION_WEIGHTS).flatMap(([action, weight]) =>
  Array<Action>(weight).fill(action as Action),
);
const stepArbitrary = fc.record({
  action: fc.constantFrom(...weightedActions),
  deviceIndex: fc.nat(5),
  choice: fc.nat(59),
  fault: fc.option(fc.record({ kind: fc.constantFrom(...FAULTS), requestIndex: fc.nat(2) }), {
    freq: 2,
    nil: undefined,
  }),
});

let server;
let database;
/** Two accounts, each with a session that only the assertions use. */
const accounts = new Map<string, Player>();

beforeAll(async () => {
  if (POSTGRES_URL) database = await createTestDatabase();
  server = await startServer({ DATABASE_URL: database?.url ?? '' });
  while (accounts.size < 2) {
    const player = await Player.signUp(server.url);
    accounts.set((await (await player.fetch('api/auth/get-session')).json()).user.id, player);
  }
}, 120_000);
afterAll(async () => {
  await server.stop();
  await database?.drop();
});

async function listAllRevisions(account: Player) {
  const companies = await account.saves();
  return (await Promise.all(companies.map(({ companyId }) => account.history(companyId)))).flat();
}

/** What the players did and agreed to, against which the devices and the server are checked. */
class Model {
  parents = new Map<string, string | undefined>();
  files: Save[] = [];
  /** By account and company. */
  latest = new Map<string, Revision>();
  /** The ETags of revisions that a player chose to replace. */
  overruledEtags = new Set<string>();
  /** By device and company, the accounts that it may be uploaded to. */
  owners = new Map<Device, Map<string, Set<string>>>();
  violations: string[] = [];
  /** Cleared by each upload. */
  private revisionCache = new Map<string, Promise<Revision[]>>();

  listRevisions(accountId: string) {
    return this.revisionCache.getOrInsertComputed(accountId, () =>
      listAllRevisions(accounts.get(accountId)!),
    );
  }

  createName(parent?: string) {
    const name = `Move ${this.parents.size}`;
    this.parents.set(name, parent);
    return name;
  }

  includesMove(name: string | undefined, move: string) {
    return name !== undefined && (name === move || this.includesMove(this.parents.get(name), move));
  }

  getOwners(device: Device, companyId: string) {
    return this.owners.getOrInsert(device, new Map()).getOrInsert(companyId, new Set());
  }

  /** A company belongs to the first account that it is open under on a device. */
  claimOpenCompany(device: Device) {
    const { state, status } = device;
    const owners = state && this.getOwners(device, state.companyId);
    if (owners?.size === 0 && status.account) owners.add(status.account.id);
  }

  async checkUpload(device: Device, path: string, init: RequestInit, response: Response) {
    const accountId = init.headers?.[HEADERS.account];
    if (!init.headers?.[HEADERS.upload] || !response.ok) return;
    this.revisionCache.delete(accountId);
    const revision: Revision = await response.json();
    const { companyId, summary } = revision;
    this.claimOpenCompany(device);
    if (!this.getOwners(device, companyId).has(accountId))
      this.violations.push(`${summary.name} was uploaded to another account without consent`);
    const replaced = this.latest.get(accountId + companyId);
    if (path !== paths.save(companyId) || revision.revision <= (replaced?.revision ?? 0)) return;
    this.latest.set(accountId + companyId, revision);
    if (!replaced || this.includesMove(summary.name, replaced.summary.name)) return;
    const history = await accounts.get(accountId)!.history(companyId);
    const isKept = history.some(({ etag, kept }) => kept && etag === replaced.etag);
    if (!this.overruledEtags.has(replaced.etag) || !isKept)
      this.violations.push(`${summary.name} replaced ${replaced.summary.name}, kept: ${isKept}`);
  }
}

async function performAction(model: Model, device: Device, action: Action, choice: number) {
  const { backup, host, state, status } = device;
  const { account, conflict } = status;
  const accountId = account?.id ?? '';
  const getOtherAccount = () => [...accounts].find(([id]) => id !== accountId)![1];
  switch (action) {
    case 'move':
      return device.makeMove(model.createName(state!.name));
    case 'upload':
      return backup.upload();
    case 'close':
      backup.flush();
      return device.kill();
    case 'kill':
      return device.kill();
    case 'exportFile':
      return void model.files.push(structuredClone(await device.engine!.readSave()));
    case 'deliverLate':
      return void (await device.lateRequests.splice(choice % 2, 1)[0]?.());
    case 'signOut':
      await (account ? backup.signOut() : device.signIn([...accounts.values()][0]));
      break;
    case 'switchAccount':
      await backup.signOut();
      await device.signIn(getOtherAccount());
      break;
    case 'adoptCompany':
      if (!status.needsConsent) return;
      model.getOwners(device, state!.companyId).add(accountId);
      return backup.adoptCompany(state!.companyId);
    case 'keepDevice':
      if (!conflict) return;
      model.overruledEtags.add(conflict.etag);
      await backup.keepDevice(conflict);
      expect(device.status, 'after "Done"').toMatchObject({ conflict: undefined, isUnsent: false });
      break;
    case 'takeBackup':
      if (!conflict) return;
      await backup.restore(conflict.companyId, 'conflict');
      expect(device.status, 'after "Done"').toMatchObject({ conflict: undefined, isUnsent: false });
      break;
    case 'restoreRevision': {
      const chosen = account && pickFrom(await model.listRevisions(accountId), choice);
      if (!chosen) return;
      const { companyId } = chosen;
      const hadConsent = model.getOwners(device, companyId).has(accountId);
      model.getOwners(device, companyId).add(accountId);
      // The choice covers the latest revision at the moment of the restore.
      const unsubscribe = host.onCommit(() =>
        model.overruledEtags.add(model.latest.get(accountId + companyId)!.etag),
      );
      await backup
        .restore(companyId, 'backup', chosen.revision)
        .catch((error) => {
          if (!hadConsent) model.getOwners(device, companyId).delete(accountId);
          throw error;
        })
        .finally(unsubscribe);
      expect(device.state!.name).toBe(chosen.summary.name);
      break;
    }
    case 'restoreCopy':
      await host.replace(
        await device.openCopy(pickFrom(await device.listCopies(), choice)),
        'restore',
      );
      break;
    case 'importFile':
      await host.replace(structuredClone(pickFrom(model.files, choice)!), 'import');
      break;
    case 'startCompany':
      await host.replace(createPagedSave(model.createName()), 'new-company');
  }
  model.claimOpenCompany(device);
  await backup.check();
}

const REPLACING_ACTIONS = [
  'takeBackup',
  'restoreRevision',
  'restoreCopy',
  'importFile',
  'startCompany',
];

async function runStep(
  model: Model,
  device: Device,
  action: Action,
  choice: number,
  fault?: Fault,
) {
  const before = { state: device.state!, status: device.status };
  const hasCompleted = await device.run(async () => {
    await performAction(model, device, action, choice).catch(async (error) => {
      if (!(error instanceof BackupError)) throw error;
      await device.backup.check();
    });
  }, fault);
  model.claimOpenCompany(device);
  const { name, companyId } = device.state!;
  const { account, backedUp, conflict, failure, needsConsent } = device.status;
  const revisions = account ? await model.listRevisions(account.id) : [];
  const isOnServer = (move: string) =>
    revisions.some(({ summary }) => model.includesMove(summary.name, move));
  const latestName = model.latest.get(account?.id + companyId)?.summary.name;
  const isBackedUp = !!backedUp && !hasUnsentMoves(device.status);
  expect(model.violations).toEqual([]);

  if (!REPLACING_ACTIONS.includes(action)) {
    // Without a choice here, a save gives way only to its continuation or to another device's choice.
    if (!model.includesMove(name, before.state.name)) {
      expect([name, isOnServer(before.state.name)], 'an unrequested download').toEqual([
        latestName,
        true,
      ]);
    }
    const isSameAccount = account?.id === before.status.account?.id;
    if (before.status.conflict && isSameAccount && action !== 'keepDevice' && name !== latestName)
      expect(conflict, 'an open conflict').toBeDefined();
  }
  if (isBackedUp) expect(isOnServer(name), '"Every move is backed up"').toBe(true);
  if (action === 'check' && hasCompleted && !fault && account && !failure && !needsConsent) {
    expect(!!conflict, 'a conflict exactly if the saves differ').toBe(name !== latestName);
    expect(isBackedUp, 'the status after a check').toBe(!conflict);
    // Each company that was left is in the account as it was left.
    const seenIds = new Set([companyId]);
    for (const copy of await device.listCopies()) {
      if (!copy.branch || seenIds.has(copy.companyId)) continue;
      seenIds.add(copy.companyId);
      if (model.getOwners(device, copy.companyId).has(account.id))
        expect(isOnServer(copy.summary!.name), 'a closed company').toBe(true);
    }
  }
}

/** Opens every head, local copy and revision, and expects each to have its whole logbook. */
async function listRecoverableNames(devices: Device[], entryCount: number) {
  const saves: Save[] = [];
  for (const device of devices) {
    saves.push(await device.engine!.readSave());
    for (const copy of await device.listCopies()) saves.push(await device.openCopy(copy));
  }
  for (const account of accounts.values()) {
    for (const { companyId, revision } of await listAllRevisions(account))
      saves.push(JSON.parse(gunzipSync(await account.download(companyId, revision)).toString()));
  }
  for (const { logbook } of saves) expect(logbook.length).toBeGreaterThanOrEqual(entryCount);
  return saves.map(({ state }) => state.name);
}

test.each(Array.from({ length: SEED_COUNT }, (_, index) => FIRST_SEED + index))(
  'seed %i: every move stays recoverable, nothing is replaced without a choice, and the status is true',
  async (seed) => {
    const model = new Model();
    const devices = Array.from({ length: 2 + (seed % 2) }, () => new Device(server.url));
    const trace: string[] = [];
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail') console.log(trace.join('\n'));
      for (const device of devices) device.kill();
      for (const account of accounts.values())
        for (const { companyId } of await account.saves())
          await account.fetch(paths.save(companyId), { method: 'DELETE' });
    });
    const [first] = (model.files = [createPagedSave(model.createName())]);
    for (const device of devices) {
      device.onResponse = (...exchange) => model.checkUpload(device, ...exchange);
      await device.boot();
      await device.host.replace(structuredClone(first), 'import');
      await device.signIn([...accounts.values()][0]);
      await runStep(model, device, 'check', 0);
    }

    const steps = await fc.sample(fc.noBias(stepArbitrary), { seed, numRuns: STEP_COUNT });
    for (const { action, deviceIndex, choice, fault } of steps) {
      const device = pickFrom(devices, deviceIndex)!;
      trace.push(
        `device ${devices.indexOf(device)} at ${device.state!.name}: ${action} ${JSON.stringify(fault) ?? ''}`,
      );
      await runStep(model, device, action, choice, fault);
    }
    for (const device of devices) {
      trace.push(`device ${devices.indexOf(device)} at ${device.state!.name}: final check`);
      await runStep(model, device, 'check', 0);
    }

    const names = await listRecoverableNames(devices, first.logbook.length);
    const lostMoves = [...model.parents.keys()].filter(
      (move) => !names.some((name) => model.includesMove(name, move)),
    );
    expect(lostMoves).toEqual([]);
  },
  120_000,
);
