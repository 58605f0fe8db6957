// One report on a whole game, put together from the replies of `follow` for its parts.

const LISTS = ["violations", "warnings", "unchecked", "unjudged"];

const eachList = (make) => Object.fromEntries(LISTS.map((key) => [key, make(key)]));

/** What is settled before the first file. */
export const NOTHING = { ...eachList(() => []), actions: [] };

/**
 * The `report` on all the play so far, and the part of it that is now `settled`.
 * The reply must tell all that was not settled before it, as one does that is asked to `retell`.
 */
export function extended(settled, reply) {
  const { verdict, position, now } = reply;
  const start = settled.actions.length ? settled.start : reply.start;
  const actions = [...settled.actions, ...reply.actions];
  const lists = eachList((key) => [...settled[key], ...reply[key]]);
  const kept = eachList((key) => lists[key].slice(0, settled[key].length + reply.settled[key]));
  // After play that was not checked the VP are not certain, which a reply about the later play cannot know.
  const stands = ({ code }, index) => index < kept.warnings.length || code !== "vp-marker" || !settled.unchecked.length;
  return {
    report: { verdict, position, now, start, actions, ...lists, warnings: lists.warnings.filter(stands) },
    settled: { ...kept, start, actions: actions.filter((action) => action.settled) },
  };
}
