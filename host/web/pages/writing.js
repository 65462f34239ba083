// A phone's two jobs before play: a theme for one neighbour, and six answers for the other.

import { h } from "/dom.js";
import { draftFor, saveDrafts } from "/draft.js";
import { draw, send, submitted } from "/link.js";
import { rankBadge } from "/pieces.js";
import { say } from "/words.js";

const RANKS = [1, 2, 3, 4, 5, 0];

let drag = null; // { place }: the row that is being dragged
let announcement = "";
let offered = {};

// The host deals ideas afresh whenever someone takes a theme, which would move them under a finger.
function steadyIdeas({ game, you }) {
  const themes = game.hands.filter((hand) => hand.theme).length;
  const dealt = you.ideas.join("\n");
  const redealt = game.round === offered.round && themes > offered.themes;
  const ideas = redealt || dealt === offered.dealt ? offered.ideas : you.ideas;
  offered = { round: game.round, themes, dealt, ideas };
  return ideas;
}

export function themePicker(state, hand) {
  const choose = (theme) => send("tap/theme", { round: hand.round, theme });
  return h("section.panel.themes",
    h("h1", say("theme_heading", hand)),
    h("p.hint", say("theme_hint", hand)),
    steadyIdeas(state).map((idea) =>
      h("button.idea", { key: idea, onclick: () => choose(idea) }, idea)),
    h("form", { onsubmit: submitted(({ theme }) => choose(theme.value)) },
      h("label", say("theme_label"),
        h("input", {
          name: "theme", required: true, maxlength: state.limits.theme, autocomplete: "off",
        })),
      h("button.primary", say("theme_send", hand))));
}

export function answerForm(state, hand) {
  const items = draftFor(hand);
  const { examples } = state.you;
  const submit = () => send("tap/answers", { round: hand.round, theme: hand.theme, items });
  return h("form.panel.answers", { onsubmit: submitted(submit) },
    h("p.eyebrow", say("answers_intro", hand)),
    h("h1", hand.theme),
    h("p.hint", say("answers_hint")),
    h("ol.rows", items.map((_, place) => row(state, items, place))),
    examples.length > 0 && h("p.hint", say("examples", { examples: examples.slice(0, 8).join(", ") })),
    h("button.primary", say("answers_send")),
    h("p.unseen", { "aria-live": "assertive" }, announcement));
}

function placeName(place) {
  const rank = RANKS[place];
  return say(["dislike", "top_favorite"][rank] ?? "favorite", { rank });
}

// The six rows stay where they are, and the answers move between them.
function row(state, items, place) {
  const isLast = place === items.length - 1;
  return h("li.row", { is: { dragged: drag?.place === place } },
    rankBadge(state.game, RANKS[place]),
    h(".slip",
      h("input", {
        value: items[place], required: true, maxlength: state.limits.item, autocomplete: "off",
        placeholder: placeName(place), "aria-label": placeName(place),
        enterkeyhint: isLast ? "done" : "next",
        oninput: (event) => {
          items[place] = event.target.value;
          saveDrafts();
        },
        onkeydown: (event) => {
          if (event.altKey) moveByKey(event, items, place, "input");
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault(); // sending cannot be taken back, so it takes the button
          (isLast ? document.querySelector(".answers .primary") : part(place + 1, "input")).focus();
        },
      }),
      h("button.grip", {
        type: "button", "aria-label": say("move", { what: placeName(place) }),
        onkeydown: (event) => moveByKey(event, items, place, ".grip"),
        onpointerdown: (event) => {
          event.target.setPointerCapture(event.pointerId);
          drag = { place };
          draw();
        },
        // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
        ontouchmove: (event) => event.preventDefault(),
        onpointermove: (event) => drag && follow(items, event.clientY),
        onpointerup: drop,
        onpointercancel: drop,
      })));
}

const rows = () => [...document.querySelectorAll(".row")];
const part = (place, selector) => rows()[place].querySelector(selector);

function move(items, from, to) {
  items.splice(to, 0, ...items.splice(from, 1));
  announcement = say("moved", { item: items[to], place: placeName(to) });
  saveDrafts();
  draw();
}

function moveByKey(event, items, place, selector) {
  const to = place + { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!(to in items)) return;
  event.preventDefault();
  move(items, place, to);
  part(to, selector).focus();
}

function follow(items, y) {
  const offsets = rows().map((element) => {
    const { top, height } = element.getBoundingClientRect();
    return y - (top + height / 2);
  });
  const distances = offsets.map(Math.abs);
  const [from, to] = [drag.place, distances.indexOf(Math.min(...distances))];
  drag.place = to;
  if (to !== from) move(items, from, to);
  part(to, ".slip").style.setProperty("--lift", `${offsets[to]}px`);
}

function drop() {
  drag = null;
  draw();
}
