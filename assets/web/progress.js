// How far a student has got in one lesson. It is plain data, which is stored as it stands.

import { freshScore } from "./quiz.js";
import { recall, store } from "./storage.js";

export function freshProgress(lesson) {
  const works = lesson.pages.map((page) => ({
    wrong: [], // the numbers of the choices
    isAnswered: false,
    score: page.mode === "predict" ? freshScore() : null,
  }));
  return { page: 0, isFinished: false, works };
}

export function progressIn(lesson) {
  const stored = recall(`lesson.${lesson.id}`);
  return stored?.works?.length === lesson.pages.length ? stored : freshProgress(lesson);
}

/** Returns whether it was kept. */
export function storeProgress(lesson, progress) {
  return store(`lesson.${lesson.id}`, progress);
}
