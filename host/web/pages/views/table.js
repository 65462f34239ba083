// The table screen. Its middle goes to whatever matters now.

import { h } from "../dom.js";
import { say } from "../words.js";
import { handsNow, playersNow } from "./game.js";
import { headline, progress, reasonForWin } from "./headline.js";
import * as pieces from "./pieces.js";

const CAPTION_LENGTH = 110; // beyond which earlier sentences make way

/** @type {(selector: string, attributes: Attributes, ...content: Content[]) => Content} */
const fitted = (selector, attributes, ...content) =>
  h(`${selector}.fit`, attributes, h(".content", content));

/** @param {State} state */
export function tablePage(state) {
  const { game } = state;
  const gathering = game.phase === "seating" || game.phase === "writing";
  const decided = game.trick?.winner || game.phase === "finished";
  const reason = game.phase === "finished" ? say("recap") : reasonForWin(game);
  return [
    h("header",
      h(".brand", pieces.logo(), h("p", progress(game).map((part) => h("span", part)))),
      fitted(".heading", {},
        h("h1", { is: { decided } }, headline(game)),
        reason && h("p.reason", reason))),
    h(".middle",
      gathering && pieces.invitation(state),
      fitted("main", { key: game.phase === "finished", "data-players": playersNow(game).length },
        middle(game))),
    h("footer",
      fitted(".captions", { role: "log", "aria-label": say("host_says") },
        pieces.captions(lastWords(state.captions))),
      !gathering && pieces.invitation(state)),
    pieces.beat(state),
  ];
}

/** @param {Game} game */
function middle(game) {
  if (game.phase === "seating") return [h("p.hint", say("lobby_hint")), pieces.seatList(game)];
  if (game.phase === "finished") return pieces.recap(game);
  const players = playersNow(game);
  if (!game.trick) return h(".columns", players.map((player) => pieces.handPanel(game, player)));
  const toPlay = game.phase === "playing" ? game.turn : game.nextLeader;
  const player = players.find(({ name }) => name === toPlay);
  return [pieces.trick(game), h(".to-play", player ? pieces.handPanel(game, player) : leftovers(game))];
}

/**
 * The cards that nobody played, as the host tells their ranks.
 * @param {Game} game
 */
function leftovers(game) {
  const cards = handsNow(game).flatMap((hand) => hand.cards);
  const told = cards.filter((card) => !card.played && card.rank !== null);
  return told.length > 0 && h("article.column",
    h("h3", say("leftovers")),
    h("ol.cards", told.map((card) =>
      h("li.card", pieces.rankBadge(game, card.rank), h("span.item", card.item)))));
}

/** @param {Caption[]} all */
function lastWords(all) {
  const reply = all.filter((caption) => caption.reply === all[all.length - 1].reply);
  const fits = reply.findIndex(
    (_, from) => reply.slice(from).map(({ text }) => text).join(" ").length <= CAPTION_LENGTH,
  );
  return reply.slice(fits); // with -1, the last sentence alone
}
