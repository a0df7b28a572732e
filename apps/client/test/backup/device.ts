import { authPaths } from '@deadhead/protocol';
import type { Save } from '@deadhead/sim';
import { PASSWORD, Player } from '../../../server/test/player.ts';
import { createBackup, type Backup } from '../../src/backup/backup.ts';
import { listCopies } from '../../src/engine/copies.ts';
import { openDatabase } from '../../src/engine/database.ts';
import { createCompanySave, createHost, type Host } from '../../src/engine/host.ts';
import { grantCredits, rules } from '../company.ts';
import { editSave } from '../working-save.ts';

export const FAULTS = [
  'offline',
  'gateway',
  'lost-reply',
  'late-arrival',
  'kill-before',
  'kill-after',
] as const;

/** Affects the device's requests from `requestIndex` on, until the next `run`. */
export interface Fault {
  kind: (typeof FAULTS)[number];
  requestIndex: number;
}

/** A company whose logbook has three pages. */
export function createPagedSave(name: string) {
  return editSave(createCompanySave(rules, name), (game) => {
    for (let count = 0; count < 450; count++) grantCredits(game, 1);
  });
}

/** The real engine and backup on their own IndexedDB and cookie, behind an unreliable network. */
export class Device {
  host!: Host;
  backup!: Backup;
  /** Sends the requests that the network has delayed past their timeout. */
  lateRequests: (() => Promise<unknown>)[] = [];
  /** Sees each request that reaches the server, with its real response. */
  onResponse?: (path: string, init: RequestInit, response: Response) => Promise<void>;
  readonly browser: Player;
  private databaseName = crypto.randomUUID();
  private fault?: Fault;
  private requestCount = 0;
  private killed = Promise.withResolvers<void>();
  private isAlive = false;
  private pendingRequests = new Set<Promise<unknown>>();

  constructor(url: string) {
    this.browser = new Player(url);
  }

  get engine() {
    const { phase } = this.host.getStatus();
    return phase.name === 'playing' ? phase.engine : undefined;
  }

  get state() {
    return this.engine?.getGame().state;
  }

  get status() {
    return this.backup.getStatus();
  }

  async boot() {
    const host = (this.host = createHost(rules, openDatabase(this.databaseName), 0));
    this.isAlive = true;
    this.killed = Promise.withResolvers();
    const isAlive = () => this.isAlive && this.host === host;
    await host.open();
    this.backup = createBackup(host, async (path, init) => {
      const outcome = isAlive() ? await Promise.allSettled([this.sendRequest(path, init)]) : [];
      // A killed page never sees the reply.
      if (!isAlive()) return new Promise(() => undefined);
      if (outcome[0].status === 'rejected') throw outcome[0].reason;
      return outcome[0].value;
    });
  }

  kill() {
    this.isAlive = false;
    this.host.fail({ kind: 'crash', error: 'killed' });
    this.killed.resolve();
  }

  /** Runs `action` under `fault`. Returns whether it succeeded. A killed device boots again. */
  async run(action: () => Promise<unknown>, fault?: Fault) {
    this.fault = fault;
    this.requestCount = 0;
    const hasSucceeded = await Promise.race([
      action().then(() => true),
      this.killed.promise.then(() => false),
    ]);
    await Promise.allSettled(this.pendingRequests);
    if (this.isAlive) return hasSucceeded;
    await this.boot();
    this.fault = { kind: 'offline', requestIndex: 0 };
    await this.backup.check();
    return false;
  }

  signIn({ email }: Player) {
    return this.backup.signIn(authPaths.signIn, { email, password: PASSWORD });
  }

  async makeMove(name: string) {
    const outcome = await this.engine!.run({ type: 'renameCompany', name });
    if (!outcome.ok) throw new Error(`The move was refused: ${outcome.refusal.code}`);
    await this.backup.prepareUpload();
  }

  listCopies() {
    return this.host.database.read(listCopies);
  }

  async openCopy(copy): Promise<Save> {
    const opened = await this.host.openCopy(copy);
    if (!opened.ok) throw new Error(`Copy ${copy.id} does not open: ${opened.problem.code}`);
    return opened.save;
  }

  private async sendRequest(path: string, init: RequestInit) {
    const { fault, host } = this;
    const kind = fault && this.requestCount++ >= fault.requestIndex ? fault.kind : undefined;
    const browser = kind === 'late-arrival' ? this.browser.copy() : this.browser;
    const deliverRequest = async () => {
      const response = await browser.fetch(path, { ...init, signal: undefined });
      await this.onResponse?.(path, init, response.clone());
      return response;
    };
    if (kind === 'gateway') return new Response('<!doctype html>');
    if (kind === 'late-arrival' && init.method === 'PUT') this.lateRequests.push(deliverRequest);
    if (kind === 'kill-before') this.kill();
    if (kind === 'offline' || kind === 'late-arrival' || kind === 'kill-before')
      throw new TypeError('Failed to fetch');
    const request = deliverRequest();
    this.pendingRequests.add(request);
    const response = await request.finally(() => this.pendingRequests.delete(request));
    if (kind === 'kill-after' && this.host === host) this.kill();
    if (kind) throw new TypeError('Failed to fetch');
    return response;
  }
}
