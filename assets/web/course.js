// A page of lessons: choosing one, turning its pages, and finishing it.

import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { LessonPage } from "./lesson-page.js";
import { freshProgress, progressIn, storeProgress } from "./progress.js";
import { contents } from "./recording.js";
import { Summary } from "./summary.js";
import { say, spoken } from "./words.js";

export class Course {
  lesson = null; // while one is chosen from the list
  shown = null; // a page of it, or its summary
  #isStored = true;
  #isAskingToErase = false;
  #stored = new Map(); // each lesson's progress, as it last was in storage

  constructor(lessons) {
    this.lessons = lessons;
    this.progress = new Map(lessons.map((lesson) => [lesson, progressIn(lesson)]));
  }

  get title() {
    return this.lesson?.title ?? contents.title;
  }

  get mode() {
    return this.shown?.mode;
  }

  /** The address names the lesson, so that it can be linked to, and the browser's Back leads to the list. */
  async follow({ lesson: name, step }) {
    const lesson = this.lessons.length === 1 ? this.lessons[0] : this.lessons.find((it) => it.name === name);
    if (!lesson) this.#show(null, null);
    else if (lesson !== this.lesson) await this.#turnTo(lesson, this.progress.get(lesson).page);
    if (step !== null) this.mode?.playback?.jumpToStep(step);
  }

  /** After its last page comes its summary. */
  async #turnTo(lesson, number) {
    const progress = this.progress.get(lesson);
    const page = lesson.pages[number];
    const shown = page
      ? await LessonPage.open(page, progress.works[number])
      : new Summary(lesson, progress.works);
    Object.assign(progress, { page: number, isFinished: progress.isFinished || !page });
    this.#show(lesson, shown);
  }

  #show(lesson, shown) {
    this.mode?.leave?.();
    Object.assign(this, { lesson, shown });
    this.#isAskingToErase = false;
  }

  /** A screen reader, and the eye, begin at the new words. */
  #button(name, turn, options) {
    const turnAndBegin = async () => {
      await turn();
      if (this.lessons.length > 1) location.hash = this.lesson ? `lesson=${this.lesson.name}` : "lessons";
      redraw();
      scrollTo(0, 0);
      document.querySelector(".text").focus({ preventScroll: true });
    };
    return button(name, turnAndBegin, options);
  }

  /** Only a change is stored, so that a second tab that merely plays undoes nothing. */
  keep() {
    const progress = JSON.stringify(this.progress.get(this.lesson));
    if (!this.lesson || progress === this.#stored.get(this.lesson)) return;
    this.#stored.set(this.lesson, progress);
    this.#isStored = storeProgress(this.lesson, this.progress.get(this.lesson));
  }

  buttons() {
    const toTheList = () => this.#show(null, null);
    return this.lesson && this.lessons.length > 1 && this.#button("lessons", toTheList);
  }

  body() {
    if (!this.lesson) return this.#list();
    return this.shown.body(this.shown instanceof Summary ? this.#waysOn() : this.#pager());
  }

  #list() {
    const entry = (lesson, at) => {
      const { page, isFinished } = this.progress.get(lesson);
      const state = isFinished ? say("player.finished") : page > 0 && say("player.begun");
      const label = [
        `${at + 1}. ${spoken(lesson.title)} `,
        h("span", { class: isFinished ? "good" : "muted" }, state),
      ];
      return h(
        "li",
        {},
        this.#button(`lesson:${at}`, () => this.#turnTo(lesson, page), { label }),
      );
    };
    const heading = h("h2.text", { tabindex: -1 }, say("command.lessons"));
    return h("main.sheet", {}, h("section.card", {}, heading, h("ul.lessons", {}, this.lessons.map(entry))));
  }

  #pager() {
    const { lesson } = this;
    const { page } = this.progress.get(lesson);
    const onward = page + 1 < lesson.pages.length ? "next" : "finish_lesson";
    return [
      h(
        "div.buttons.pager",
        {},
        h("span.muted.spacer", {}, say("lesson.page", { page: page + 1, pages: lesson.pages.length })),
        this.#button("previous", () => this.#turnTo(lesson, page - 1), { enabled: page > 0 }),
        this.#button(onward, () => this.#turnTo(lesson, page + 1), {
          style: "primary",
          enabled: this.shown.isDone,
        }),
      ),
      !this.#isStored && page === 0 && h("p.note", {}, say("player.not_stored")),
    ];
  }

  #waysOn() {
    const { lesson } = this;
    const following = this.lessons[this.lessons.indexOf(lesson) + 1];
    const goOn = () => this.#turnTo(following, this.progress.get(following).page);
    return [
      h(
        "div.buttons.pager",
        {},
        h("span.spacer", {}),
        this.#button("previous", () => this.#turnTo(lesson, lesson.pages.length - 1)),
        following && this.#button("next_lesson", goOn, { style: "primary" }),
      ),
      h("div.buttons.erasing", {}, this.#erasing()),
    ];
  }

  #erasing() {
    const { lesson } = this;
    const toggle = () => {
      this.#isAskingToErase = !this.#isAskingToErase;
    };
    const erase = () => {
      this.progress.set(lesson, freshProgress(lesson));
      return this.#turnTo(lesson, 0);
    };
    const label = say(this.#isAskingToErase ? "player.keep_record" : "player.start_again");
    return [
      button("start_again", toggle, { label }),
      this.#isAskingToErase && this.#button("erase", erase, { label: say("player.erase"), style: "bad" }),
    ];
  }
}
