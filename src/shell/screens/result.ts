// How a finished game went, in words.
import type { Run } from '../../core/run.js';
import type { CommonConfig } from '../../settings/common.js';
import type { Game, Rival } from '../game.js';
import type { Words } from '../text/language.js';
import { clockText, percentText } from '../ui/figures.js';
import type { ResultModel } from '../ui/model.js';

/** One block, or one hit in a row, is nothing to be proud of. */
const LEAST_FEAT = 2;

function describeDuel(run: Run, players: Rival[], words: Words): ResultModel {
  const { winner, reason, won } = run.state.outcome!;
  return {
    heading: winner
      ? words.text(players[winner - 1]!.wins, { player: winner })
      : words.text('draw'),
    reason: words.text(`end-${reason}`),
    // The computer gets none.
    hasTrophy: won || (!!winner && run.seats.includes(winner)),
    score: run.state.score,
    rivals: players.map(({ name, score }, index) => ({
      name: words.text(name, { player: index + 1 }),
      score,
      isWinner: winner === index + 1,
    })),
    facts: [timeOf(run, words)],
  };
}

function describeSolo(run: Run<CommonConfig>, words: Words): ResultModel {
  const { reason, won, score, level } = run.result!;
  // "You win" would read oddly above how the game was lost.
  const isPrize = run.hasReachedGoal && reason !== 'cleared';
  const wasUndone = run.hasReachedGoal && score < run.config.goal!;
  const feats = Object.entries(run.state.feats).filter(([, value]) => value >= LEAST_FEAT);
  return {
    heading: words.text(isPrize ? 'goalReached' : won ? 'won' : 'lost'),
    reason: words.text(wasUndone ? 'goalUndone' : `end-${reason}`, { score: run.topScore }),
    hasTrophy: won,
    score,
    facts: [
      { label: words.text('level'), value: words.number(level) },
      timeOf(run, words),
      ...feats.map(([feat, value]) => ({
        label: words.text(feat),
        value: feat === 'largestClaim' ? percentText(words, value) : words.number(value),
      })),
    ],
  };
}

function timeOf({ seconds }: Run, words: Words): ResultModel['facts'][number] {
  return { label: words.text('time'), value: clockText(words, Math.round(seconds)) };
}

export function describeResult(game: Game, run: Run<CommonConfig>, words: Words): ResultModel {
  const rivals = game.rivals?.(run.state);
  return rivals ? describeDuel(run, rivals, words) : describeSolo(run, words);
}
