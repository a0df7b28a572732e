// `@deadhead/sim/queries`: functions that read a game and never mutate it, for screens and bots.

export { quoteStarter } from '../commands/loan.ts';
export { getFace } from '../model/faces.ts';
export { resolveLivery } from '../rules/company/livery.ts';
export { checkName } from '../commands/rename.ts';
export {
  findLoanedShip,
  findPilot,
  findShip,
  getAvatar,
  getCounter,
  getOwnedShips,
  getPortState,
} from '../model/game.ts';
export { listProjectStages } from '../model/port-terms.ts';
export { getPortTerms } from '../model/game.ts';
export {
  canCarry,
  canLand,
  getBurnUnits,
  getShipSpec,
  getStockFitting,
  getTripMs,
} from '../model/ship-spec.ts';
export type { ShipSpec } from '../model/content-index.ts';
export { isScenario } from '../model/game.ts';
export { getAwakeMs, getSleepAtMs, isFleetAsleep } from '../rules/company/fleet-sleep.ts';
export {
  findAwaitedPort,
  findNextGoal,
  getGoalProgress,
  getGoalQueue,
  listGoalRequirements,
} from '../rules/company/goals.ts';
export type { GoalProgress } from '../rules/company/goals.ts';
export { getBayPrice, getMaxBays } from '../rules/company/hqs.ts';
export { countBays, isHq, listHqs } from '../rules/company/hqs.ts';
export { getFullHoldT, getPremium } from '../rules/contracts/pay.ts';
export {
  getBilledMkm,
  getLongHaulRank,
  getPayPerTonne,
  getPeriod,
  isHop,
} from '../rules/contracts/tariff.ts';
export { getFillUnits, getFuelPrice, getTankRoom } from '../rules/fleet/fuel.ts';
export { findHqInRange, hasWayBack } from '../rules/fleet/reach.ts';
export {
  checkModelUnlocked,
  checkPortOpen,
  isInSeason,
  isPortLocked,
  isPortOpen,
  getAgeReachedMs,
  isRequirementMet,
  listUnlockedModels,
  listUnlockedPorts,
} from '../rules/company/access.ts';
export { findParentPort, getBodyId, getMoonOffsetKm } from '../sky/bodies.ts';
export type { Season } from '../sky/season.ts';
export { getResaleValue, getShipPrice, isSoldAt } from '../rules/fleet/shipyard.ts';
export { quoteRefit } from '../rules/fleet/shop.ts';
export { addToTotals, createTotals, getEntryProfit, sumEntries } from '../rules/logbook/totals.ts';
export {
  countSpendablePoints,
  getLevel,
  getRank,
  getXpForLevel,
} from '../rules/pilots/experience.ts';
export { createDefaultOrders } from '../rules/pilots/roster.ts';
export { listOpenCalls, listStakes } from '../rules/trips/calls.ts';
export { isCallAnswered } from '../model/game.ts';
export { isChainCall } from '../rules/trips/chains.ts';
export { doesAlwaysRing, findStandingChoice } from '../rules/trips/standing-answers.ts';
export { findPreviousAnswer, listStandingAnswers } from './call-history.ts';
export { isOwnerJobId } from '../model/owner-job-id.ts';
export { listOwnerJobs, listPortJobs } from '../rules/contracts/owner-jobs.ts';
export { listVeteransForHire } from '../rules/pilots/veterans.ts';
export type { VeteranForHire } from '../rules/pilots/veterans.ts';
export type { OpenCall, Stakes } from '../rules/trips/calls.ts';
export { chooseLineAction } from '../simulation/line-choice.ts';
export { listRouteLines } from './charter-progress.ts';
export { checkRoute } from '../rules/trips/checks.ts';
export { findNextSighting } from '../rules/trips/finds.ts';
export { getTripPayout, getTripProfit } from '../rules/trips/landing.ts';
export { getTripProgress, quoteLeg } from '../rules/trips/leg.ts';
export type { Effect } from '../rules/trips/outcomes.ts';
export { findHomeId } from '../simulation/home.ts';
export { chooseJob } from '../simulation/job-choice.ts';
export type { PassedOver, PassReason } from '../simulation/job-choice.ts';
export type { Point } from '../sky/ephemeris.ts';
export type { Route } from '../model/approaches.ts';
export {
  getBalanceBreakdown,
  getLandingBreakdown,
  quoteLandingBreakdown,
} from './balance-breakdown.ts';
export type { BalanceBreakdown } from './balance-breakdown.ts';
export { getBoardAdvice } from './board-advice.ts';
export { listCharterAlerts } from './charter-alerts.ts';
export type { CharterAlert } from './charter-alerts.ts';
export { findCharterLoop, listOnwardListings } from './charter-connections.ts';
export { appraiseCharter, getOfferTrend } from './charter-appraisal.ts';
export type { CharterAppraisal } from './charter-appraisal.ts';
export {
  createCharterListing,
  getCharterSlots,
  listCharterListings,
  listOpenOffers,
  listShortageOffers,
} from './charter-offers.ts';
export type { CharterListing, ShortageOffers } from './charter-offers.ts';
export { isCharterLotId, listPostedContracts, toDispatchCargo } from './charter-lots.ts';
export { getCharterProgress, listCharterProgress } from './charter-progress.ts';
export type { CharterProgress } from './charter-progress.ts';
export { findCharterLoader } from './charter-loader.ts';
export { countShipsFed, proposeExtraShips, proposeShuttle } from './charter-shuttle.ts';
export type { ExtraShipsProposal } from './charter-shuttle.ts';
export { findClient, getClientStanding, listClientStandings } from './client-standing.ts';
export { sumCompanyProfitByDay, sumProfitByDay } from './daily-profit.ts';
export {
  findBusyPilotRefusal,
  listAssignablePilots,
  listCrewOrderOptions,
  listAssignableShips,
  listHireCommands,
} from './crew-options.ts';
export {
  canDeadheadEndWait,
  listDeadheadOptions,
  selectDeadheadQuote,
} from './deadhead-options.ts';
export type { DeadheadOutlook } from './deadhead-outlook.ts';
export { quoteFillTanks } from './fill-tanks.ts';
export { summarizeWaits, sumSpanMs } from './forecast-timeline.ts';
export type { Span, Wait } from './forecast-timeline.ts';
export { getWaitReason } from './forecast-waits.ts';
export { compareForecasts, runForecast } from './forecast.ts';
export type { Change, Forecast, PilotForecast, Steps } from './forecast.ts';
export { getGoalSavings, willLoadsCompleteGoal } from './goal-status.ts';
export { getShipCost, listUsefulSkillIds, suggestGoal } from './goal-suggestion.ts';
export type { GoalAction, Suggestion } from './goal-suggestion.ts';
export {
  applyModifier,
  getModifiedPayout,
  getPayPct,
  getPilotEffects,
} from '../rules/pilots/effects.ts';
export type { PilotProfile } from '../rules/pilots/effects.ts';
export { getRecruit } from '../rules/pilots/roster.ts';
export type { LineCandidate } from './line-crew.ts';
export { listCandidates } from '../rules/pilots/market.ts';
export type { Candidate } from '../rules/pilots/market.ts';
export { findSpeciality, listOpenSpecialityLevels } from '../rules/pilots/specialities.ts';
export {
  createSeatFitLookup,
  estimateHourlyProfit,
  getPilotFit,
  hasAptitudes,
  listCompanyWork,
  rankWork,
  getFitRating,
} from './pilot-fit.ts';
export type { WorkFit } from './pilot-fit.ts';
export {
  countSpecialityChoices,
  hasSpecialityChoice,
  listSpecialityChoices,
  listSuggestedSpecialities,
} from './speciality-advice.ts';
export type { SpecialityChoice, SpecialityOption } from './speciality-advice.ts';
export { createWorkEstimator } from './work-estimates.ts';
export type { WorkEstimate } from './work-estimates.ts';
export {
  findNextSpecialityLevel,
  getShareRate,
  listAptitudeChanges,
  listAptitudes,
} from './aptitudes.ts';
export type { AptitudeChange } from './aptitudes.ts';
export {
  countRecruitPoints,
  getHireOption,
  getMarketRenewalMs,
  isMarketOpen,
  isRecruitUnderqualified,
} from './hiring.ts';
export {
  findCraft,
  findNextWindow,
  findWindowAbsence,
  getRouteFigures,
  listCrafts,
  listLaunchWindows,
} from './launch-windows.ts';
export type { Craft, LaunchWindow } from './launch-windows.ts';
export {
  getEntryLineId,
  sumBonuses,
  getEntryPilotId,
  sumEntriesBy,
  sumProfitBySlice,
  sumSpending,
} from './ledger.ts';
export {
  canKeepLoad,
  findBetterLoad,
  getPreselectedIds,
  listAvailableLoads,
  quoteKeptLoad,
  toggleLoadContract,
} from './load-selection.ts';
export type { LoadChange } from './load-selection.ts';
export {
  checkRouteWhenReady,
  getPrioritySlackMs,
  hasBoard,
  isPriorityEndingWithin,
  isProjectCargo,
  listDockOffers,
  listOffers,
  planLoadWhenReady,
  sortShipsByNeed,
  willMissAllJobs,
  willMissBoard,
  willStrandShip,
} from './loading.ts';
export {
  findFullHoldShortfallT,
  findOfferFirstLookEndMs,
  findOfferRefusal,
  getOfferRemedy,
  hasMissedPremium,
  isPremiumReachable,
} from './offer-details.ts';
export {
  countPendingActions,
  findNextAction,
  findNextShipToLoad,
  getPendingActions,
} from './pending-actions.ts';
export { findLevelProgress, getRemainingDutyMs } from './pilot-progress.ts';
export { getLoadingPortId, getReadyAtMs } from './ready-state.ts';
export type { Offer } from './loading.ts';
export { listNewsBetween } from './news.ts';
export type { News } from './news.ts';
export { findNextProject, listPrerequisitePorts, listStageStatuses } from './next-project.ts';
export { findSuggestedLoad, getFullHoldShortfallT, listBestLoads, pickLoad } from './packing.ts';
export { isCommandTypeAllowed } from './permissions.ts';
export type { PackedLoad } from './packing.ts';
export { getPilotStatus } from './pilot-status.ts';
export {
  findCheapestBayPort,
  getReach,
  findPortSeason,
  getRouteRequirements,
  isBayAvailable,
  isPortReached,
  listAcceptedClasses,
  listDiscoveredPorts,
  listSuppliers,
} from './port-prospects.ts';
export { countStagesBuilt, findCurrentStage, findFundedStage } from '../rules/company/projects.ts';
export { findSupplyPlan, sumInboundCargoT } from './project-needs.ts';
export type { ProjectNeed, SupplyPlan } from './project-needs.ts';
export {
  findSuggestedRefit,
  findUsualRoute,
  getRouteTripMs,
  listRefitOptions,
} from './refit-options.ts';
export { findLargestReadyReward, sumUnclaimedCredits } from './rewards.ts';
export { countFlyableJobs, listShipNeeds, listShipsToLoad } from './ship-needs.ts';
export type { ShipNeed } from './ship-needs.ts';
export { compareByUrgency, findFirstLookEndMs, getShipStatus, getUrgency } from './ship-status.ts';
export type { ShipStatus } from './ship-status.ts';
export { quoteShipWithBay } from './ship-with-bay.ts';
export { findBaselineShip, getDefaultModel } from './shipyard-options.ts';
export { listSuggestedTraining, suggestSkill } from './skill-advice.ts';
export { getSleepPhase } from './sleep-phase.ts';
export { findCommonestStall, listStalls } from './stalls.ts';
export type { Stall } from './stalls.ts';
export { findCharter, findLine } from '../model/game.ts';
export { listLineCandidates } from './line-crew.ts';
export { createLineDraft, createShuttleDraft, createStops, toLineDraft } from './line-drafts.ts';
export { sumLineTotals } from './line-totals.ts';
export { listMilestones } from './milestones.ts';
export type { Milestone } from './milestones.ts';
export { getOfficeName, getOfficeStatus } from './office.ts';
export {
  canBecomeIndependent,
  findPilotModelId,
  findPilotNeedingShip,
  getPilotUrgency,
  hasIndependents,
  hasPoints,
  isStopped,
  isUntrainedFor,
  listHiredPilots,
  listRosterPilots,
  sumSpendablePoints,
} from './roster.ts';
export { findSparePilot } from '../rules/pilots/roster.ts';
export { getRuleFacts, getStartPortId } from './rule-facts.ts';
export {
  canSwapCrew,
  findActionableStatus,
  getShipActions,
  isManualFlight,
} from './ship-actions.ts';
export {
  findTutorialStep,
  getStarterOffer,
  isEmployerCall,
  isListPriceNew,
  isTutorial,
} from './tutorial.ts';
export { getLongHaulReach } from './skill-advice.ts';
export { getMinLotT, getStockT } from '../rules/charters/cargo.ts';
export type { CharterLoad } from '../rules/charters/cargo.ts';
export { addRestMs } from '../rules/charters/pricing.ts';
export { countCharterSlots, createCharter } from '../rules/charters/term.ts';
export { checkCharterCrew } from '../rules/lines/loading.ts';
export {
  createLineEdit,
  getForecastChange,
  getLineOptions,
  planLineEdit,
  resizeCrew,
} from './line-edit.ts';
export type { LineEdit, LinePlan } from './line-edit.ts';
export { listLineModels, stepModelCrew } from './line-models.ts';
export type { LineModel } from './line-models.ts';
export { runLineForecast, sumAccruedProfit, summarizeFlights } from './line-forecast.ts';
export type { LineForecast } from './line-forecast.ts';
export { listLegPreviews } from './line-legs.ts';
export type { LegPreview } from './line-legs.ts';
export { getLineColor, listCargoRoutes, listNetworkLegs, listShortageMarkers } from './line-map.ts';
export type { CargoRoute, NetworkLeg, ShortageMarker } from './line-map.ts';
export { getLineStatus, getPilotLineStatus, isFollowingLine } from './line-status.ts';
export type { LineStatus, PilotLineStatus } from './line-status.ts';
export {
  moveStopEarlier,
  normalizeStops,
  removeStop,
  reverseStops,
  toggleStop,
} from './line-stops.ts';
export type { EditedStop } from './line-stops.ts';
export type { LineSuspension } from '../simulation/line-choice.ts';
export type { LineTotals } from './line-totals.ts';
export {
  findCheapestWorkOffer,
  findWork,
  findWorkOffer,
  getHonours,
  listLatestWorks,
} from './works.ts';
export type { Work, WorkOffer } from './works.ts';
export { findOnlyReachedBodyId, groupPortsByBody, listRoutePorts } from './sky-map.ts';
export type { Body } from './sky-map.ts';
export { getOrbitShape } from '../sky/orbit-shape.ts';
export type { OrbitShape } from '../sky/orbit-shape.ts';

// The fleet list, queued ship orders and their payback
export { filterFleet, matchesShipFilter, matchesLine } from './fleet-filter.ts';
export type { FleetItem, LineFilter } from './fleet-filter.ts';
export { findDefaultReplacementId, getNextGroupLevel, quoteGroupOrder } from './group-orders.ts';
export type { GroupOrderQuote } from './group-orders.ts';
export { appraiseInvestment, getPaybackMs } from './investment-appraisal.ts';
export type { Appraisal } from './investment-appraisal.ts';
export { canAppraiseInvestment } from './investment-scenarios.ts';
export type { Investment } from './investment-scenarios.ts';
export {
  applyOrderedRefits,
  hasHoldOrder,
  listQueuedOrders,
  needsQueuedOrder,
  summarizeQueuedOrders,
} from './queued-orders.ts';
export type { OrderGroup, QueuedOrder } from './queued-orders.ts';
