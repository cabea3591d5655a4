// The cards that hold words: the sentence, Predict's question, a lesson's page, and a notice.

import { button, iconOf, plainButton } from "./controls.js";
import { h } from "./dom.js";
import { look } from "./settings.js";
import { send } from "./source.js";
import { say } from "./words.js";

const byTouch = matchMedia("(hover: none)");

/** While it plays, a screen reader could not keep up. */
export function sentenceCard(view) {
  const { title, why, has_title } = view.sentence;
  return h(
    "section.card.words.sentence",
    { role: "status", "aria-live": view.is_playing ? "off" : "polite" },
    h(has_title ? "h2" : "p", {}, title),
    " ",
    h(
      "p",
      {},
      why,
      " ",
      h("span.hint", {}, hintFor(view)),
      " ",
      view.offer && button(view.offer, { style: "link" }),
    ),
  );
}

function hintFor({ hint, controls, clicking, timeline }) {
  if (!controls.explore) return timeline.step === 0 && say("player.hint");
  if (!(hint && byTouch.matches)) return hint;
  return say(clicking === "draws" ? "player.hint_by_touch" : "player.hint");
}

export function questionCard({ question: card, mode }) {
  const how = byTouch.matches && mode === "predict" ? say("player.how_by_touch") : card.how;
  const tone = card.is_a_miss ? "bad" : card.feedback ? "good" : "muted";
  return h(
    "section.card.words.question",
    {},
    h(
      "div",
      { role: "status" },
      h("h2", {}, card.question),
      " ",
      card.mistakes ? h("p", {}, card.mistakes.join(" ")) : h("p", { class: tone }, card.feedback || how),
    ),
    !card.mistakes &&
      h("p.facts", {}, h("span", {}, card.rules.join(" ")), " ", h("b.score", {}, card.score)),
  );
}

/** Every prompt that may come is there unseen, so that the card keeps its height while the task is done. */
export function lessonCard({ lesson, question }) {
  const [back, onward] = lesson.turners;
  const isAReply = lesson.options.length > 0 && lesson.prompt !== lesson.ask;
  const prompts = lesson.options.length || question ? [] : lesson.possible_prompts;
  return h(
    "section.card.lesson",
    {},
    h(
      "div.row",
      {},
      h("h2", {}, lesson.title),
      h("span.muted.page", {}, lesson.page),
      button(back, { icon: "back" }),
      button(onward, { style: "primary" }),
      button("leave", { icon: "cross", style: "flat" }),
    ),
    h(
      "div.scrolls",
      {},
      h("p.text", { tabindex: -1, "aria-live": "polite", "data-follow": lesson.page }, lesson.text),
      keysForTouch(lesson),
      isAReply && h("p.ask", {}, lesson.ask),
      h(
        "div.prompts",
        {},
        h(
          "p.reply",
          { role: "status", class: lesson.tone, "data-follow": isAReply ? lesson.prompt : null },
          lesson.prompt,
        ),
        prompts.map((prompt) => h("p.room", { "aria-hidden": true, "data-words": prompt })),
      ),
    ),
    h(
      "div.choices",
      { class: lesson.options.length > 0 && "written" },
      [...lesson.answers, ...lesson.options].map((name) => button(name)),
      lesson.status && h("span.status", {}, lesson.status),
    ),
  );
}

/** A lesson speaks of keys, and a phone has none. */
function keysForTouch({ text, ask }) {
  const keys = { play: say("key.Space"), forward: say("key.Right"), last: say("player.end_key") };
  const named = Object.entries(keys).filter(([, key]) => byTouch.matches && (text + ask).includes(key));
  const hints = named.map(([icon, key]) =>
    h("span", {}, say("player.key_by_touch", { key }), " ", iconOf(icon)),
  );
  return hints.length > 0 && h("p.note.keys-for-touch", { "aria-hidden": true }, hints);
}

/** A message of the player's own comes before one of the Session's. */
export function noticeCard({ notice }) {
  const { text, buttons } = look.notice ? { text: say(look.notice), buttons: [] } : (notice ?? {});
  const close = () => (look.notice ? Object.assign(look, { notice: null }) : send("close_notice"));
  return (
    text &&
    h(
      "aside.card.notice",
      { role: "status" },
      h(
        "div",
        {},
        h("p", {}, text),
        h(
          "div.buttons",
          {},
          buttons.map((name) => button(name)),
        ),
      ),
      plainButton("close_notice", say("command.close"), close, { icon: "cross", style: "flat" }),
    )
  );
}
