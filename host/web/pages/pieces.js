// What the phone and the table screen both show.

import { h } from "/dom.js";
import { draw } from "/link.js";
import { listed, say } from "/words.js";

const LAST_TRICK_MS = 6000;
const MAX_PLAYERS = 6;

export const handsNow = (game) => game.hands.filter((hand) => hand.round === game.round);
export const heldBy = (game, name) => handsNow(game).find((hand) => hand.holder === name);
export const writtenBy = (game, name) => handsNow(game).find((hand) => hand.writer === name);
export const seatOf = (game, name) => game.players.findIndex((player) => player.name === name);

export const fitted = (selector, ...text) => h(`${selector}.fit`, h("span", text));

export function avatar(name) {
  return h("span.avatar", { "aria-hidden": "true" }, [...name][0].toUpperCase());
}

export function rankBadge(game, rank) {
  const label = rank === 0 ? say(game.zero) : say("rank", { rank: rank ?? "?" });
  return h("span.rank", { "data-rank": rank, role: "img", "aria-label": label }, rank ?? "?");
}

export function progress(game) {
  if (game.phase === "seating") return say("title");
  const trick = game.trick && say("trick", { number: game.trick.number, total: game.tricksPerRound });
  return [say("round", game), trick].filter(Boolean).join(" · ");
}

export function headline(game) {
  const player = game.trick?.winner;
  if (player) return say(game.trick.reason === "upset" ? "upset" : "trick_winner", { player });
  if (game.phase === "playing") return say("turn_of", { player: game.turn });
  if (game.phase === "revealing") return say("revealing");
  if (game.phase === "reading") return say("study");
  const writers = handsNow(game).filter((hand) => !hand.ready).map((hand) => hand.writer);
  return say("waiting_for", { players: listed(writers) });
}

// A player's place in the trick: empty, a card face down, or the card turned over.
export function playedCard(game, name) {
  const card = game.trick?.plays.find((play) => play.holder === name);
  const seat = { key: name, "data-seat": seatOf(game, name) };
  if (!card) return h(".slot", { ...seat, is: { due: game.turn === name } }, avatar(name));
  const turned = card.rank !== null;
  const winner = game.trick.winner;
  const item = fitted("span.item", card.item);
  return h(".played", {
    ...seat,
    key: `${name}/${game.round}/${card.number}`,
    is: { turned, won: winner === name, lost: winner && winner !== name },
  },
    h(".sides",
      h(".side.back", { "aria-hidden": String(turned) }, h("span.mystery"), item),
      h(".side.face", { "data-rank": card.rank }, turned && [
        h("span.numeral", card.rank),
        card.rank === 0 && h("span.zero", say(game.zero)),
        item,
      ])));
}

export function cardLine(game, card) {
  return [
    h("span.number", card.number),
    fitted("span.item", card.item),
    card.played && h("span.unseen", say("played")),
    card.rank !== null && rankBadge(game, card.rank),
  ];
}

export function handHeading(hand) {
  return fitted("h3", hand.theme && `${hand.theme} `, h("span.writer", say("written_by", hand)));
}

export function cardList(game, hand) {
  return h("ol.cards", hand.cards.map((card) =>
    h("li.card", { is: { spent: card.played } }, cardLine(game, card))));
}

export function beat(state) {
  const word = state.beat?.replace(/[.,]$/, "");
  return word && h(".beat", { key: word, "aria-hidden": "true" }, h("span", word));
}

export function captions(sentences) {
  return h(".captions", { role: "log", tabindex: 0, "aria-label": say("host_says") },
    h("p", sentences.map(({ number, text }) => h("span", { key: number }, `${text} `))));
}

export function invitation(state) {
  return h(".invitation",
    h("img.qr", { src: `/api/qr.svg?${state.address}`, alt: say("qr_code") }),
    h(".directions",
      h("h2", say("invite_heading")),
      h("p", `${say("invite_or")} `, h("b", state.address)),
      h("p", `${say("code_label")} `, h("b.code", state.code))));
}

export function seatList(game) {
  return h("ol.seats", Array.from({ length: MAX_PLAYERS }, (_, seat) => {
    const player = game.players[seat];
    if (!player) return h("li.seat.empty", { key: seat }, say("empty_seat"));
    return h("li.seat", { key: player.name, "data-seat": seat },
      avatar(player.name), h("b", player.name), player.taken && h("small", say("seat_is_taken")));
  }));
}

let recapAt = 0;

// The last trick stays up for a while, unless the page was opened after it.
export function isRecapDue(game) {
  if (game.phase !== "finished") {
    recapAt = null;
  } else if (recapAt === null) {
    recapAt = performance.now() + LAST_TRICK_MS;
    setTimeout(draw, LAST_TRICK_MS + 50);
  }
  return recapAt !== null && performance.now() >= recapAt;
}

export function recap(game) {
  const players = listed(game.winners);
  const place = (card) => (card.rank === null ? 6 : card.rank || 7);
  const ranking = (hand) => h("section.ranking",
    fitted("h3", hand.theme),
    h("ol.cards", [...hand.cards].sort((a, b) => place(a) - place(b)).map((card) =>
      h("li.card", rankBadge(game, card.rank), fitted("span.item", card.item)))));
  return h("main.recap", { "data-players": game.players.length },
    fitted("h1.champion", say(game.winners.length > 1 ? "champions" : "champion", { players })),
    h("p.eyebrow", say("recap")),
    h(".columns", game.players.map((player, seat) =>
      h("article.column", { "data-seat": seat, is: { winner: game.winners.includes(player.name) } },
        nameplate(player),
        h(".rankings", game.hands.filter((hand) => hand.writer === player.name).map(ranking))))));
}

export function nameplate(player) {
  return h("h2.nameplate",
    avatar(player.name),
    fitted("span.name", player.name),
    h("span.unseen", say("score")),
    h("span.score", { key: player.score }, player.score));
}
