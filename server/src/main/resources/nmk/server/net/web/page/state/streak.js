// A run of wins or losses against the computer, and the level that it suggests.

const LONG_ENOUGH = 3;
const STEP = 0.5;

/**
 * Advice for the person in seat 1, once in each run.
 * @param {number[]} winners Of each game so far, with gaps where an end was not seen.
 * @param {number} level
 */
export function advice(winners, level) {
  const winner = winners.at(-1);
  const run = winners.length - 1 - winners.findLastIndex((each) => each !== winner);
  const won = winner === 1;
  const next = Math.min(5, Math.max(1, Math.round(10 * (level + (won ? STEP : -STEP))) / 10));
  if (!winner || run !== LONG_ENOUGH || next === level) return undefined;
  const game = won ? "a harder" : "an easier";
  const text = `You have ${won ? "won" : "lost"} ${run} games in a row. For ${game} one, leave and choose level ${next}.`;
  return { text, level: next };
}
