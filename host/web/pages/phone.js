// A player's phone: take a seat, write, and play.

import { h } from "/dom.js";
import { forgetDraft } from "/draft.js";
import { draw, logo, send, start, submitted } from "/link.js";
import * as pieces from "/pieces.js";
import { say } from "/words.js";
import { answerForm, themePicker } from "/writing.js";

const DOUBLE_TAP_MS = 500;

let wasMyTurn = false;
let settling = false;

start((state) => {
  const { game, you } = state;
  const invite = () => document.querySelector("dialog").showModal();
  return [
    h("header",
      logo(),
      h(".who", you && h("b", you.name), h("span", pieces.progress(game))),
      h("button.quiet", { onclick: invite }, say("invite"))),
    you ? seated(state) : seatPicker(state),
    h("footer", pieces.captions(state.captions), you && buttons(game)),
    pieces.beat(state),
    h("dialog", { "aria-label": say("invite_heading") },
      pieces.invitation(state),
      h("form", { method: "dialog" },
        h("button.primary", say("close")),
        you && h("button.quiet", { onclick: () => send("leave") }, say("leave")))),
  ];
});

function seatPicker({ game, limits }) {
  const claim = (name) => send("seat", { name });
  const canAdd = game.phase === "seating";
  return h("main.picker",
    h("h1", say("seat_heading")),
    h(".seats", game.players.map(({ name, taken }, seat) =>
      h("button.seat", { key: name, "data-seat": seat, disabled: taken, onclick: () => claim(name) },
        pieces.avatar(name), h("b", name), taken && h("small", say("seat_is_taken"))))),
    canAdd && h("form.panel", { onsubmit: submitted(({ player }) => claim(player.value)) },
      h("label", say("name_label"),
        h("input", {
          name: "player", required: true, maxlength: limits.name, autocomplete: "given-name",
        })),
      h("p.hint", say("name_hint")),
      h("button.primary", say("join"))),
    !canAdd && game.players.every((player) => player.taken) && h("p.hint", say("no_free_seat")),
    h("a", { href: "/table" }, say("watch")));
}

function seated(state) {
  const { game, you } = state;
  if (pieces.isRecapDue(game)) return pieces.recap(game);
  if (game.phase === "seating") {
    return h("main.lobby",
      h("h1", say("lobby_heading")), h("p.hint", say("lobby_hint")), pieces.seatList(game));
  }
  const written = pieces.writtenBy(game, you.name);
  if (written.ready) forgetDraft(written);
  return game.phase === "writing" ? writing(state, written) : playing(state);
}

function writing(state, written) {
  const { game, you } = state;
  const held = pieces.heldBy(game, you.name);
  const interlude = (heading, hint) =>
    h("section.interlude", logo(), h("h1", heading), h("p.hint", hint));
  return h("main.writing", { key: game.round },
    !held.theme && themePicker(state, held),
    written.theme && !written.ready && answerForm(state, written),
    held.theme && !written.theme && interlude(say("theme_awaited", written)),
    held.theme && written.ready && interlude(say("answers_sent"), pieces.headline(game)));
}

function playing({ game, you }) {
  const hand = pieces.heldBy(game, you.name);
  const myTurn = game.phase === "playing" && game.turn === you.name;
  if (myTurn && !wasMyTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  wasMyTurn = myTurn;
  const play = ({ number }) => send("tap/card", { moment: game.moment, number });
  return h("main.playing", { "data-seat": pieces.seatOf(game, you.name) },
    h("section.trick", { "aria-label": say("this_trick"), "data-players": game.players.length },
      game.players.map((player, seat) =>
        h(".place", { "data-seat": seat },
          pieces.playedCard(game, player.name), pieces.nameplate(player)))),
    h("h1.headline", { is: { mine: myTurn }, "aria-live": "polite" },
      myTurn ? say("your_turn") : pieces.headline(game)),
    h("section.hand", { "aria-label": say("your_hand"), is: { live: myTurn } },
      pieces.handHeading(hand),
      h(".cards", hand.cards.map((card) =>
        h("button.card",
          { is: { spent: card.played }, disabled: card.played || !myTurn, onclick: () => play(card) },
          pieces.cardLine(game, card))))),
    h("details", { ontoggle: draw },
      h("summary", say("other_hands")),
      pieces.handsNow(game).filter((other) => other !== hand).map((other) =>
        h("article.column", { "data-seat": pieces.seatOf(game, other.holder) },
          pieces.nameplate(game.players[pieces.seatOf(game, other.holder)]),
          pieces.handHeading(other),
          pieces.cardList(game, other)))));
}

// The second half of a double tap must not land on whichever button comes next.
function buttons({ buttons, moment }) {
  const settle = (value) => {
    settling = value;
    draw();
  };
  const press = (button) => {
    if (settling) return;
    send("tap/button", { button, moment });
    settle(true);
    setTimeout(settle, DOUBLE_TAP_MS, false);
  };
  return h(".buttons", buttons.map((button) =>
    h("button.primary",
      { key: button, "aria-disabled": String(settling), onclick: () => press(button) },
      say(`button_${button}`))));
}
