// What the phone and the table screen both show.

import { h } from "../dom.js";
import { say } from "../words.js";
import { colorOf, heldBy, playersNow } from "./game.js";

const MAX_PLAYERS = 6;

export const logo = () => h("img.logo", { src: "/eye.svg", alt: "" });

/** @param {string} name */
export const avatar = (name) =>
  h("span.avatar", { "aria-hidden": "true" }, [...name][0].toUpperCase());

/** @type {(game: Game, rank: number | null) => string} */
export const rankName = (game, rank) =>
  rank === 0 ? say(game.zero) : say("rank", { rank: rank ?? "?" });

/** @type {(game: Game, rank: number | null) => Content} */
export const rankBadge = (game, rank) =>
  h("span.rank", { "data-rank": rank, role: "img", "aria-label": rankName(game, rank) }, rank ?? "?");

/** @param {Player} player */
export function nameplate({ name, score }) {
  return h("h2.nameplate",
    h("span.name", name),
    h("span.score", { key: score, role: "img", "aria-label": `${say("score")} ${score}` }, score));
}

/** @param {Game} game */
export function trick(game) {
  const players = playersNow(game);
  return h("section.trick", { "aria-label": say("this_trick"), "data-players": players.length },
    players.map((player) =>
      h("article.place", colorOf(game, player.name), nameplate(player), playedCard(game, player))));
}

/**
 * A player's place in the trick: empty, a card face down, or the card turned over.
 * @type {(game: Game, player: Player) => Content}
 */
function playedCard(game, { name }) {
  const card = game.trick?.plays.find((play) => play.holder === name);
  if (!card) {
    const leads = game.leader === name;
    return h(".slot", { is: { due: game.turn === name } }, leads ? say("leads") : avatar(name));
  }
  const turned = card.rank !== null;
  return h(".played", {
    key: `${game.round}/${card.number}`,
    "data-rank": card.rank,
    is: { turned, won: game.trick?.winner === name },
  },
    turned ? h("span.numeral", card.rank) : h("span.mystery"),
    card.rank === 0 && h("span.zero", say(game.zero)),
    h("span.item", card.item));
}

/** @type {(game: Game, card: Card) => Content} */
export const cardLine = (game, card) => [
  h("span.number", card.number),
  h("span.item", card.item),
  card.played && h("span.unseen", say("played")),
  card.rank !== null && rankBadge(game, card.rank),
];

/** @param {Hand} hand */
export const handHeading = (hand) =>
  h("h3", `${hand.theme} `, h("span.writer", say("written_by", hand)));

/** @type {(game: Game, player: Player) => Content} */
export function handPanel(game, player) {
  const hand = heldBy(game, player.name);
  if (!hand) return null;
  const pending = game.phase === "writing" && (hand.ready || !hand.cards.length);
  const status = hand.ready ? "written" : hand.theme ? "writing" : "choosing";
  return h("article.column", { key: player.name, ...colorOf(game, player.name) },
    nameplate(player),
    pending ? h("h3", hand.theme) : handHeading(hand),
    pending
      ? h("p.pending", { is: { done: hand.ready } }, say(status, hand))
      : h("ol.cards", hand.cards.map((card) =>
        h("li.card", { is: { spent: card.played } }, cardLine(game, card)))));
}

/** @param {Game} game */
export function recap(game) {
  /** @param {Card} card */
  const place = ({ rank }) => (rank === null ? 6 : rank || 7);
  const panels = game.players.flatMap((player) =>
    game.hands.filter((hand) => hand.writer === player.name && hand.cards.length).map((hand) =>
      h("article.column",
        { ...colorOf(game, player.name), is: { winner: game.winners.includes(player.name) } },
        nameplate(player),
        h("h3", hand.theme),
        h("ol.cards", [...hand.cards].sort((a, b) => place(a) - place(b)).map((card) =>
          h("li.card", rankBadge(game, card.rank), h("span.item", card.item)))))));
  return h(".columns.recap", panels);
}

/** @param {State} state */
export function beat(state) {
  const word = state.beat?.replace(/[.,]$/, "");
  return word && h(".beat", { key: word, "aria-hidden": "true" }, h("span", word));
}

/** @param {Caption[]} sentences */
export const captions = (sentences) =>
  h("p", sentences.map(({ number, text }) => h("span", { key: number }, `${text} `)));

/** @param {State} state */
export function invitation({ address, code }) {
  return h(".invitation",
    // The query makes the browser fetch a new picture for a new address or code.
    h("img.qr", { src: `/api/qr.svg?${address}/${code}`, alt: say("qr_code") }),
    h(".directions",
      h("h2", say("invite_heading")),
      h("p", h("span.or", `${say("invite_or")} `), h("b", address)),
      h("p", `${say("code_label")} `, h("b.code", code))));
}

/** @param {Seat} seat */
export const seatLabel = ({ name, taken, standIn }) => [
  avatar(name),
  h("span.name", h("b", name), (taken || standIn) && h("small", say(taken ? "seat_is_taken" : "stand_in"))),
];

/** @type {(game: Game, beside?: (seat: Seat) => Content) => Content} */
export function seatList(game, beside) {
  const seats = game.unfinished.length ? game.unfinished : game.players;
  return h("ol.seats", Array.from({ length: MAX_PLAYERS }, (_, place) => {
    const seat = seats[place];
    if (!seat) return h("li.seat.empty", { key: place }, say("empty_seat"));
    return h("li.seat", { key: seat.name, "data-seat": place }, seatLabel(seat), beside?.(seat));
  }));
}
