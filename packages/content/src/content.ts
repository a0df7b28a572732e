import { calls } from './data/calls.ts';
import { chapters } from './data/chapters.ts';
import { charterKinds } from './data/charterKinds.ts';
import { classes } from './data/classes.ts';
import { clients } from './data/clients.ts';
import { finds } from './data/finds.ts';
import { goals } from './data/goals.ts';
import { goods } from './data/goods.ts';
import { holdKinds } from './data/holdKinds.ts';
import { incidents } from './data/incidents.ts';
import { liveries } from './data/liveries.ts';
import { liveryPatterns } from './data/liveryPatterns.ts';
import { names } from './data/names.ts';
import { ports } from './data/ports.ts';
import { projects } from './data/projects.ts';
import { refits } from './data/refits.ts';
import { renames } from './data/renames.ts';
import { ships } from './data/ships.ts';
import { shortages } from './data/shortages.ts';
import { skills } from './data/skills.ts';
import { specialities } from './data/specialities.ts';
import { traits } from './data/traits.ts';
import { tuning } from './data/tuning.ts';
import { veterans } from './data/veterans.ts';
import { works } from './data/works.ts';
import type { Content } from './schema/content.ts';

export const content: Content = {
  tuning,
  ports,
  ships,
  refits,
  liveries,
  liveryPatterns,
  classes,
  skills,
  traits,
  specialities,
  goods,
  projects,
  works,
  incidents,
  calls,
  finds,
  chapters,
  goals,
  veterans,
  names,
  clients,
  charterKinds,
  holdKinds,
  shortages,
  renames,
};
