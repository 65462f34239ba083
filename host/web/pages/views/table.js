// The table screen. Its middle goes to whatever matters now.

import { h } from "../dom.js";
import { say } from "../words.js";
import * as ending from "./finale.js";
import { colorOf, handsNow, playersNow } from "./game.js";
import { headline, isCheering, progress, subline } from "./headline.js";
import * as pieces from "./pieces.js";

const CAPTION_LENGTH = 110; // beyond which earlier sentences make way

/** @type {(selector: string, attributes: Attributes, ...content: Content[]) => Content} */
const fitted = (selector, attributes, ...content) =>
  h(`${selector}.fit`, attributes, h(".content", content));

/**
 * @param {State} state
 * @param {string | null} listsOf whose page of the finale is up, or null for the standings
 * @param {ShowLists} show another of those pages
 */
export function tablePage(state, listsOf, show) {
  const { game } = state;
  const gathering = game.phase === "seating" || game.phase === "writing";
  const reason = subline(game);
  const page = game.listed?.name ?? Boolean(game.finale);
  return [
    h("header",
      h(".brand", pieces.logo(), h("p", progress(game).map((part) => h("span", part)))),
      fitted(".heading", {},
        h("h1", { is: { decided: isCheering(game) } }, headline(game)),
        reason && h("p.reason", reason))),
    h(".middle",
      gathering && pieces.invitation(state),
      fitted("main", { key: page, "data-players": playersNow(game).length },
        game.finale ? finalePage(game, game.finale, listsOf) : middle(game))),
    game.finale && tabs(game, game.finale, listsOf, show),
    h("footer",
      fitted(".captions", { role: "log", "aria-label": say("host_says") },
        pieces.captions(lastWords(state.captions))),
      !gathering && !state.closed && pieces.invitation(state)),
    pieces.beat(state),
    ending.confetti(game),
  ];
}

/** @type {(game: Game, finale: Finale, listsOf: string | null) => Content} */
function finalePage(game, finale, listsOf) {
  const writer = finale.writers.find(({ name }) => name === listsOf);
  if (writer) return ending.lists(game, writer);
  return h(".results", ending.standings(game, finale), ending.findings(finale));
}

/** @type {(game: Game, finale: Finale, shown: string | null, show: ShowLists) => Content} */
function tabs(game, { writers, told }, shown, show) {
  /** @type {(name: string | null, label: string, face: Content) => Content} */
  const tab = (name, label, face) => h("button", {
    ...(name && colorOf(game, name)),
    "aria-label": label, "aria-current": String(name === shown), onclick: () => show(name),
  }, face);
  return h("nav.tabs", told && writers.length > 0 && [
    tab(null, say("standings"), h("span.avatar", "★")),
    writers.map(({ name }) => tab(name, say("lists_of", { player: name }), pieces.avatar(name))),
  ]);
}

/** @param {Game} game */
function middle(game) {
  if (game.listed) return ending.lists(game, game.listed);
  if (game.phase === "seating") return [h("p.hint", say("lobby_hint")), pieces.seatList(game)];
  const players = playersNow(game);
  if (!game.trick) return h(".columns", players.map((player) => pieces.handPanel(game, player)));
  const toPlay = game.phase === "playing" ? game.turn : game.nextLeader;
  const player = players.find(({ name }) => name === toPlay);
  return [pieces.trick(game), h(".to-play", player ? pieces.handPanel(game, player) : leftovers(game))];
}

/**
 * The cards that nobody played, with their ranks as these are told.
 * @param {Game} game
 */
function leftovers(game) {
  const cards = handsNow(game).flatMap((hand) => hand.cards);
  const isDue = game.phase === "talking" && !game.nextLeader;
  const shown = cards.filter((card) => !card.played && (card.rank !== null || (isDue && card.item !== "…")));
  return shown.length > 0 && h("article.column",
    h("h3", say("leftovers")),
    h("ol.cards", shown.map((card) =>
      h("li.card", pieces.rankBadge(game, card.rank), pieces.title(card)))));
}

/** @param {Caption[]} all */
function lastWords(all) {
  const reply = all.filter((caption) => caption.reply === all[all.length - 1].reply);
  const fits = reply.findIndex(
    (_, from) => reply.slice(from).map(({ text }) => text).join(" ").length <= CAPTION_LENGTH,
  );
  return reply.slice(fits); // with -1, the last sentence alone
}
