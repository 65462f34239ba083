// What is going on, in a line.

import { listed, say } from "../words.js";
import { handsNow, playersNow, writtenBy } from "./game.js";

/** @param {Game} game */
export function progress(game) {
  if (game.phase === "seating") return [say("title")];
  if (game.finale) return [say("game_over")];
  const { trick, tricksPerRound: total } = game;
  return [say("round", game), ...(trick ? [say("trick", { number: trick.number, total })] : [])];
}

/** @param {Game} game */
export function headline(game) {
  if (game.finale) return verdict(game);
  if (game.unfinished.length) return say("carry_on");
  if (game.practising && !game.confirming) return say("practising");
  if (game.question) return game.question;
  if (game.ask === "paused") return say("paused");
  if (game.phase === "seating") return say("lobby_heading");
  if (game.dictating) return say("dictating", { holder: game.dictating });
  return game.phase === "writing" ? whileWriting(game) : inPlay(game);
}

/**
 * What goes under the headline, and belongs to it.
 * @param {Game} game
 */
export function subline(game) {
  const { trick, question } = game;
  if (game.finale || (game.practising && !game.confirming)) return question;
  const card = trick?.plays.find((play) => play.holder === trick.winningSeat);
  if (!card || !isCheering(game)) return "";
  return say(`reason_${trick?.reason}`, { rank: card.rank, zero: say(game.zero) });
}

/**
 * Whether the headline names a winner.
 * @param {Game} game
 */
export function isCheering(game) {
  if (game.finale) return game.winners.length > 0;
  return Boolean(game.trick?.winner) && headline(game) === inPlay(game);
}

/** @param {Game} game */
export const rankQuestion = (game) => say("rank_wanted", { item: game.rankWanted || say("untitled", game) });

/** @param {Game} game */
function verdict({ winners, finale }) {
  if (!winners.length) return say(finale?.told ? "no_champion" : "standings");
  return say(winners.length > 1 ? "champions" : "champion", { players: listed(winners) });
}

/** @param {Game} game */
function whileWriting(game) {
  const holders = handsNow(game).filter((hand) => !hand.theme).map((hand) => hand.holder);
  if (holders.length) return say("themes_awaited", { players: listed(holders) });
  const writers = playersNow(game).map(({ name }) => name).filter((name) => !writtenBy(game, name)?.ready);
  return say("waiting_for", { players: listed(writers) });
}

/** @param {Game} game */
function inPlay(game) {
  const { phase, trick, turn } = game;
  if (trick?.thrownOut) return say("thrown_out");
  if (trick?.winner) {
    return say(trick.reason === "upset" ? "upset" : "trick_winner", { player: trick.winner });
  }
  if (phase === "playing") return say("turn_of", { player: turn });
  if (game.rankDue) return rankQuestion(game);
  return say(phase === "reading" ? "study" : "revealing");
}
