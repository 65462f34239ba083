// The end of a game: the podium, the rest of the standings, and each writer's lists.

import { h } from "../dom.js";
import { say } from "../words.js";
import { colorOf } from "./game.js";
import { avatar, points, rankBadge, title } from "./pieces.js";

const STEPS = 3;
const CONFETTI = 30;

/** @type {(game: Game, finale: Finale) => Content} */
export function standings(game, finale) {
  // With no trick played there is nothing to stand on a podium for.
  const steps = game.winners.length || !finale.told ? STEPS : 0;
  const [top, rest] = [finale.standings.slice(0, steps), finale.standings.slice(steps)];
  return [
    steps > 0 && h("ol.podium", top.map((standing, order) => step(game, standing, order))),
    rest.length > 0 && h("ol.runners", rest.map((standing) => runner(game, standing, steps > 0))),
  ];
}

/** @param {number} place */
const position = (place) => h("span.position", say(place <= STEPS ? `place_${place}` : "place", { place }));

/** @type {(game: Game, standing: Standing, order: number) => Content} */
function step(game, { name, score, place, told }, order) {
  const shown = told ? place : order + 1; // or the steps would give a tie away
  return h("li.step", { key: order, "data-place": shown, ...(told && colorOf(game, name)) },
    told && h(".medallist", game.winners.includes(name) && h("span.crown"), avatar(name), h("b.name", name)),
    h(".block", position(shown), told && points(score)));
}

/** @type {(game: Game, standing: Standing, isRanked: boolean) => Content} */
function runner(game, { name, score, place, told }, isRanked) {
  if (!told) return h("li.runner.untold", h("span.position", "\u2026"));
  return h("li.runner", { key: name, ...colorOf(game, name), is: { winner: game.winners.includes(name) } },
    isRanked && position(place),
    avatar(name),
    h("b.name", name),
    points(score));
}

/** @param {Finale} finale */
export const findings = (finale) =>
  finale.findings.length > 0 && h("ol.findings", finale.findings.map((text) => h("li", h("p", text))));

/** @type {(game: Game, writer: Writer) => Content} */
export const lists = (game, writer) =>
  h("section.lists", { key: writer.name, ...colorOf(game, writer.name) },
    h("h2", avatar(writer.name), h("span.name", say("lists_of", { player: writer.name }))),
    h(".columns", { "data-lists": writer.lists.length }, writer.lists.map(({ theme, cards }) =>
      h("article.column",
        h("h3", theme),
        h("ol.cards", cards.map((card) =>
          h("li.card", { "data-rank": card.rank }, rankBadge(game, card.rank), title(card))))))));

/** @param {Game} game */
export const confetti = (game) =>
  game.winners.length > 0 && h(".confetti", { "aria-hidden": "true" },
    Array.from({ length: CONFETTI }, (_, place) => h("i", { "data-seat": place % 6 })));
