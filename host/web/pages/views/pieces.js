// What the phone and the table screen both show.

import { h } from "../dom.js";
import { say } from "../words.js";
import { colorOf, heldBy, playersNow } from "./game.js";

const MAX_PLAYERS = 6;
const LONG_TITLE = 32; // letters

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

/** @type {(control: Control, fault: Fault) => Content} */
export const faultAt = (control, fault) =>
  fault.control === control && fault.text && h("p.fault", { role: "alert" }, fault.text);

/** @param {number} score */
export const points = (score) =>
  h("span.score", { key: score, role: "img", "aria-label": `${say("score")} ${score}` }, score);

/** @type {(player: Player, ...more: Content[]) => Content} */
const nameplate = ({ name, score }, ...more) => h("h2.nameplate", h("span.name", name), more, points(score));

/** @type {(player: Player, leads: string | false) => Content} */
const tags = ({ standIn }, leads) => [
  leads && h("span.tag.leads", leads),
  standIn && h("span.tag.host", say("host_plays")),
];

/** @param {Card} card */
export const title = ({ item }) => h("span.item", { is: { long: item.length > LONG_TITLE } }, item);

/** @param {Game} game */
export function trick(game) {
  const players = playersNow(game);
  return h("section.trick", { "aria-label": say("this_trick"), "data-players": players.length },
    players.map((player) =>
      h("article.place", colorOf(game, player.name),
        nameplate(player),
        playedCard(game, player),
        h(".tags", tags(player, game.leader === player.name && say(game.turn ? "leads" : "led"))))));
}

/**
 * A player's place in the trick: empty, a card face down, or the card turned over.
 * @type {(game: Game, player: Player) => Content}
 */
function playedCard(game, { name }) {
  const card = game.trick?.plays.find((play) => play.holder === name);
  if (!card) return h(".slot", { is: { due: game.turn === name } }, avatar(name));
  const turned = card.rank !== null;
  const due = game.rankDue?.holder === name && game.rankDue.number === card.number;
  return h(".played", {
    key: `${game.round}/${card.number}`,
    "data-rank": card.rank,
    is: { turned, due, won: game.trick?.winningSeat === name },
  },
    turned || due ? h("span.numeral", card.rank ?? "?") : h("span.mystery"),
    card.rank === 0 && h("span.zero", say(game.zero)),
    title(card));
}

/**
 * A card's number is spelled out and gives way to its rank, so that neither is taken for the other.
 * @type {(game: Game, card: Card) => Content}
 */
export const cardLine = (game, card) => [
  title(card),
  card.played && h("span.unseen", say("played")),
  card.rank === null ? h("span.number", say("card_number", card)) : rankBadge(game, card.rank),
];

/** @param {Hand} hand */
export const handHeading = (hand) =>
  h("h3", `${hand.theme} `, h("span.writer", say("written_by", { writer: hand.author })));

/** @type {(game: Game, player: Player) => Content} */
export function handPanel(game, player) {
  const hand = heldBy(game, player.name);
  if (!hand) return null;
  const pending = game.phase === "writing" && (hand.ready || !hand.cards.length);
  const status = hand.ready ? "written" : hand.theme ? "writing" : "choosing";
  const isBetweenTricks = game.trick && game.nextLeader;
  const leads = player.name === (isBetweenTricks ? game.nextLeader : game.leader);
  return h("article.column", { key: player.name, ...colorOf(game, player.name) },
    nameplate(player, tags(player, leads && say(isBetweenTricks ? "leads_next" : "leads"))),
    pending ? h("h3", hand.theme) : handHeading(hand),
    pending
      ? h("p.pending", { is: { done: hand.ready } }, say(status, hand))
      : h("ol.cards", hand.cards.map((card) =>
        h("li.card", { is: { spent: card.played } }, cardLine(game, card)))));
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
  const seats = [...game.players, ...game.waiting];
  return h("ol.seats", Array.from({ length: MAX_PLAYERS }, (_, place) => {
    const seat = seats[place];
    if (!seat) return h("li.seat.empty", { key: place }, say("empty_seat"));
    return h("li.seat", { key: seat.name, "data-seat": place }, seatLabel(seat), beside?.(seat));
  }));
}
