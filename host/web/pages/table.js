// The table screen: it only watches.

import { h } from "/dom.js";
import { logo, start } from "/link.js";
import * as pieces from "/pieces.js";
import { say } from "/words.js";

start((state) => {
  const { game } = state;
  const seating = game.phase === "seating";
  const over = pieces.isRecapDue(game);
  const latest = state.captions[state.captions.length - 1];
  const lastWords = state.captions.filter(({ reply }) => reply === latest.reply).slice(-3);
  return [
    !over && h("header",
      h(".brand", logo(), h("span", pieces.progress(game))),
      !seating && pieces.fitted(game.trick?.winner ? "h1.decided" : "h1", pieces.headline(game)),
      !seating && h(".joining", state.address, h("b.code", state.code))),
    seating ? lobby(state) : over ? pieces.recap(game) : board(state),
    h("footer", pieces.captions(lastWords)),
  ];
});

function lobby(state) {
  return h("main.lobby",
    pieces.invitation(state),
    h("section",
      h("h1", say("lobby_heading")),
      h("p.hint", say("lobby_hint")),
      pieces.seatList(state.game)));
}

function board(state) {
  const { game } = state;
  return h("main.board", { "data-players": game.players.length },
    h(".columns", game.players.map((player, seat) => {
      const hand = pieces.heldBy(game, player.name);
      const due = game.turn === player.name;
      return h(".place", { "data-seat": seat },
        pieces.playedCard(game, player.name),
        h("article.column", { is: { due } },
          game.leader === player.name && h("span.leads", say("leads")),
          pieces.nameplate(player),
          pieces.handHeading(hand),
          game.phase === "writing" && !hand.cards.length
            ? h("p.pending", say(hand.theme ? "writing" : "choosing", hand))
            : pieces.cardList(game, hand)));
    })),
    pieces.beat(state));
}
