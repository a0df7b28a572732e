import { copyGame } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refused } from '../model/refusal.ts';
import type { Actor, Priced } from '../model/transaction.ts';
import { postOwnerJobs } from '../rules/contracts/owner-jobs.ts';
import { topUpBoards } from '../rules/contracts/top-up.ts';
import { schedulePilotDecision } from '../rules/pilots/scheduling.ts';
import { planLeaseBay } from './bays.ts';
import { planAnswerCall, planSetStandingAnswer } from './calls.ts';
import { planAbandonCharter, planAcceptCharter } from './charters.ts';
import { planAssign, planDismiss, planHire } from './crew.ts';
import { planDeadhead } from './deadhead.ts';
import { planDispatch } from './dispatch.ts';
import { planScoop } from './finds.ts';
import { planBuyFuel, planSetRefuelPolicy } from './fuel.ts';
import { planClaimGoal } from './goals.ts';
import { planDeleteLine, planSaveLine, planSetLine } from './lines.ts';
import { planSetLivery } from './livery.ts';
import { planRepayLoan, planTakeLoan } from './loan.ts';
import { planBuyOffice, planSetSpendingFloor } from './office.ts';
import { planSetMode, planSetOrders } from './orders.ts';
import { acceptFree } from './plan.ts';
import type { Accepted, CommandPlan } from './plan.ts';
import { planEndowWork, planFundProject } from './projects.ts';
import { planRefit } from './refit.ts';
import { planRenameCompany, planRenamePilot, planRenameShip } from './rename.ts';
import { planReplaceShip } from './replace-ship.ts';
import { scheduleShipOrders } from './ship-order-steps.ts';
import { planCancelShipOrders, planQueueShipOrder } from './ship-orders.ts';
import { planBuyShip, planSellShip } from './shipyard.ts';
import { planSpecialise } from './specialities.ts';
import { planTow } from './tow.ts';
import { planTrain } from './training.ts';
import { planHireVeteran } from './veterans.ts';

/** A no-op that counts as a manual decision, which ends fleet sleep. */
function planBackToWork(): CommandPlan<Priced> {
  return acceptFree(() => undefined);
}

const planners = {
  dispatch: planDispatch,
  deadhead: planDeadhead,
  tow: planTow,
  answerCall: planAnswerCall,
  setStandingAnswer: planSetStandingAnswer,
  hireVeteran: planHireVeteran,
  scoop: planScoop,
  buyFuel: planBuyFuel,
  setRefuelPolicy: planSetRefuelPolicy,
  buyShip: planBuyShip,
  sellShip: planSellShip,
  replaceShip: planReplaceShip,
  refit: planRefit,
  queueShipOrder: planQueueShipOrder,
  cancelShipOrders: planCancelShipOrders,
  hire: planHire,
  dismiss: planDismiss,
  assign: planAssign,
  train: planTrain,
  specialise: planSpecialise,
  setMode: planSetMode,
  setOrders: planSetOrders,
  leaseBay: planLeaseBay,
  fundProject: planFundProject,
  endowWork: planEndowWork,
  buyOffice: planBuyOffice,
  setSpendingFloor: planSetSpendingFloor,
  takeLoan: planTakeLoan,
  repayLoan: planRepayLoan,
  claimGoal: planClaimGoal,
  renameCompany: planRenameCompany,
  setLivery: planSetLivery,
  renameShip: planRenameShip,
  renamePilot: planRenamePilot,
  acceptCharter: planAcceptCharter,
  abandonCharter: planAbandonCharter,
  saveLine: planSaveLine,
  deleteLine: planDeleteLine,
  setLine: planSetLine,
  backToWork: planBackToWork,
};

type Planners = typeof planners;
type FieldsOf<Planner> = Planner extends (game: Game, fields: infer Fields, actor: Actor) => unknown
  ? Fields
  : never;

export type CommandType = keyof Planners;
/** A plain tagged union: `type`, and the fields that its planner takes. */
export type Command = {
  [Type in CommandType]: { type: Type } & FieldsOf<Planners[Type]>;
}[CommandType];
/** Commands that form one decision. */
export type CommandBatch = readonly [Command, ...Command[]];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
export type QuoteOf<Type extends CommandType> = Extract<
  ReturnType<Planners[Type]>,
  Accepted<unknown>
>['quote'];
export type CommandResult<Type extends CommandType = CommandType> =
  { readonly ok: true; readonly quote: QuoteOf<Type> } | Refused;

function runPlanner<C extends Command>(
  game: Game,
  command: C,
  actor: Actor,
): CommandPlan<QuoteOf<C['type']>> {
  if (actor === 'pilot' && command.type !== 'dispatch' && command.type !== 'deadhead') {
    return rejectCommand({ code: 'player-only' });
  }
  const { scenario } = game.rules;
  if (scenario && actor === 'player' && !scenario.isAllowed(command))
    return rejectCommand({ code: 'scenario-locked' });
  type Planner = (game: Game, command: Command, actor: Actor) => CommandPlan<QuoteOf<C['type']>>;
  return (planners[command.type] as Planner)(game, command, actor);
}

/** Returns the quote for `command`, or its refusal. Does not mutate `game`. */
export function plan<C extends Command>(
  game: Game,
  command: C,
  actor: Actor = 'player',
): CommandResult<C['type']> {
  const planned = runPlanner(game, command, actor);
  return planned.ok ? { ok: true, quote: planned.quote } : planned;
}

/** Plans `command` and applies it unless it is refused. Call `advance` up to the present first. */
export function execute<C extends Command>(
  game: Game,
  command: C,
  actor: Actor = 'player',
): CommandResult<C['type']> {
  const planned = runPlanner(game, command, actor);
  if (!planned.ok) return planned;
  planned.apply();
  if (actor === 'player') {
    const { state } = game;
    state.lastDecisionMs = state.nowMs;
    state.decisions++;
    topUpBoards(game);
    postOwnerJobs(game);
    // Any command can change a waiting pilot's options, at least through the credit balance.
    for (const pilot of state.pilots) schedulePilotDecision(game, pilot);
    scheduleShipOrders(game);
  }
  return { ok: true, quote: planned.quote };
}

/** Plans `commands` in order on a copy. Returns the first refusal, or the last command's quote. */
export function planAll(game: Game, [first, ...rest]: CommandBatch): CommandResult {
  if (rest.length === 0) return plan(game, first);
  const copy = copyGame(game);
  return rest.reduce(
    (result, command) => (result.ok ? execute(copy, command) : result),
    execute(copy, first),
  );
}

/** Executes every command of `commands`, or none of them if any is refused. */
export function executeAll(game: Game, commands: CommandBatch): CommandResult {
  const [first, ...rest] = commands;
  const planned = rest.length > 0 ? planAll(game, commands) : undefined;
  if (planned && !planned.ok) return planned;
  return rest.reduce((_, command) => execute(game, command), execute(game, first));
}
