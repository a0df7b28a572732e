import type { Content, ProjectStage } from '@deadhead/content';

/** The stages that must be built before `stage` is funded: earlier ones of its port, and `requires`. */
export function listDirectPrerequisites(
  { projects }: Content,
  stage: ProjectStage,
): ProjectStage[] {
  const { requires, finale, portId } = stage;
  const stageIndex = projects.indexOf(stage);
  return projects.filter((other, index) => {
    if (requires?.stageIds?.includes(other.id)) return true;
    if (other.portId === portId) return index < stageIndex;
    return requires ? requires.portIds?.includes(other.portId) : finale;
  });
}

/** The transitive closure of `listDirectPrerequisites`. It holds `stage` only if there is a cycle. */
export function listPrerequisites(content: Content, stage: ProjectStage): ProjectStage[] {
  const found = new Set(listDirectPrerequisites(content, stage));
  // A Set's iterator also visits the items that are added during iteration.
  for (const each of found)
    for (const prerequisite of listDirectPrerequisites(content, each)) found.add(prerequisite);
  return content.projects.filter((each) => found.has(each));
}
