// A phone during the tricks.

import { h } from "../dom.js";
import { say } from "../words.js";
import { cardAction, colorOf, playersNow } from "./game.js";
import { headline, subline } from "./headline.js";
import * as pieces from "./pieces.js";

/** @type {(state: State, hand: Hand, phone: Phone) => Content} */
export function playing(state, hand, phone) {
  const { game } = state;
  const mine = game.ask === "card" && !game.question && !game.practising && game.turn === hand.holder;
  const mayLead = game.phase !== "playing" && state.actions.some(({ name }) => name === "card");
  const reason = subline(game);
  const others = playersNow(game).filter(({ name }) => name !== hand.holder);
  return h("main.playing", colorOf(game, hand.holder),
    h(".headline", { is: { mine }, "aria-live": "polite" },
      h("h1", mine ? say("your_turn") : headline(game)),
      reason && h("p.reason", reason)),
    game.trick && pieces.trick(game),
    h("section.hand", { "aria-label": say("your_hand") },
      pieces.handHeading(hand),
      mayLead && h("p.hint", say("your_lead")),
      h(".cards", hand.cards.map((card) =>
        h("button.card", {
          is: { spent: card.played },
          disabled: !cardAction(state, card.number),
          "aria-pressed": String(phone.selected === card.number),
          onclick: () => phone.select(card.number),
        }, pieces.cardLine(game, card))))),
    h("details",
      h("summary", say("other_hands")),
      h(".columns", others.map((player) => pieces.handPanel(game, player)))));
}
