// What is going on, in a line.

import { listed, say } from "../words.js";
import { handsNow, playersNow, writtenBy } from "./game.js";

/** @param {Game} game */
export function progress(game) {
  if (game.phase === "seating") return [say("title")];
  const { trick, tricksPerRound: total } = game;
  return [say("round", game), ...(trick ? [say("trick", { number: trick.number, total })] : [])];
}

/** @param {Game} game */
export function headline(game) {
  if (game.ask === "paused") return say("paused");
  if (game.unfinished.length) return say("carry_on");
  if (game.confirming) return say("question");
  if (game.phase === "seating") return say("lobby_heading");
  if (game.practising) return say("practising");
  if (game.ask === "yes_or_no") return say("lesson_offer");
  if (game.dictating) return say("dictating", { holder: game.dictating });
  if (["names", "items", "spelling"].includes(game.ask)) return say("listening");
  return game.phase === "writing" ? whileWriting(game) : inPlay(game);
}

/** @param {Game} game */
export function reasonForWin({ trick, zero, phase }) {
  const card = trick?.plays.find((play) => play.holder === trick.winner);
  if (!card || phase === "finished") return "";
  return say(`reason_${trick?.reason}`, { rank: card.rank, zero: say(zero) });
}

/** @param {Game} game */
function whileWriting(game) {
  const holders = handsNow(game).filter((hand) => !hand.theme).map((hand) => hand.holder);
  if (holders.length) return say("themes_awaited", { players: listed(holders) });
  const writers = playersNow(game).map(({ name }) => name).filter((name) => !writtenBy(game, name)?.ready);
  return say("waiting_for", { players: listed(writers) });
}

/** @param {Game} game */
function inPlay({ phase, trick, turn, winners }) {
  if (phase === "finished") {
    return say(winners.length > 1 ? "champions" : "champion", { players: listed(winners) });
  }
  if (trick?.thrownOut) return say("thrown_out");
  if (trick?.winner) {
    return say(trick.reason === "upset" ? "upset" : "trick_winner", { player: trick.winner });
  }
  if (phase === "playing") return say("turn_of", { player: turn });
  return say(phase === "reading" ? "study" : "revealing");
}
