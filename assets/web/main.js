// The player. It draws Views and sends commands, and has no search, rule or wording of its own.

import { bottomBar, fitTheTopBar, topBar } from "./bars.js";
import { contents } from "./contents.js";
import { dialog, openOrCloseTheDialog } from "./dialogs.js";
import { act, drawWith, keepingTheFocus, redraw, showIn } from "./dom.js";
import { listenToPointers } from "./gestures.js";
import { listenToKeys } from "./keyboard.js";
import { Live } from "./live.js";
import { Python, shareArrived } from "./python.js";
import { Recording } from "./recording.js";
import { look, preferences } from "./settings.js";
import { send, shownView, source } from "./source.js";
import { followWhatMoved, makeRoomForWords, markLongQueues, measureRoom, stage } from "./stage.js";
import { spoken } from "./words.js";

function drawPage() {
  source.now.refresh();
  const [root, view] = [document.documentElement, shownView()];
  const show = () =>
    showIn(document.getElementById("page"), [topBar(view), stage(view), bottomBar(view), dialog(view)]);
  if (document.title !== spoken(contents.title)) document.title = spoken(contents.title);
  if (root.lang !== preferences.language) root.lang = preferences.language; // setting it restyles everything
  root.classList.toggle("dark", preferences.isDark);
  root.classList.toggle("textbook", look.isTextbook && view.may_be_grey);
  keepingTheFocus(() => {
    show();
    fitTheTopBar();
    makeRoomForWords(view);
    if (measureRoom()) show();
    openOrCloseTheDialog();
  });
  followWhatMoved();
  markLongQueues();
  document.body.ariaBusy = Boolean(source.now.isWaiting || look.starting !== null);
}

function address() {
  return location.hash.slice(1);
}

/** Starts Python, and lets the Session take over from the recording, at the step that it has got to. */
async function goLive(recording) {
  const showProgress = (share) => act(() => Object.assign(look, { starting: share }));
  const opensAt = recording.step;
  try {
    while (document.readyState === "loading") {
      showProgress(0.5 * shareArrived());
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    showProgress(0.5);
    const python = await new Python().start();
    showProgress(0.75);
    const link = address();
    const live = await Live.open(python, [["begin", link, preferences.showsCode]]);
    const showsTheSame = !live.view.address;
    if (showsTheSame && recording.step !== opensAt) live.send("seek", recording.step);
    if (showsTheSame && recording.view.is_playing) live.send("play");
    if (link !== address()) live.send("follow_link", address());
    if (contents.live.opens_on_lessons && !address() && !live.view.lesson) look.menu = "lessons";
    recording.pause();
    source.now = live;
  } catch (error) {
    look.notice = "player.failed";
    console.error(error);
  }
  showProgress(null);
}

async function start() {
  // Labels are measured, so the fonts come first. If they fail, the browser's own will do.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  source.now = new Recording();
  send("follow_link", address());
  if (contents.live) look.starting = 0;
  drawWith(drawPage);
  listenToKeys();
  listenToPointers();
  addEventListener("resize", redraw);
  addEventListener("hashchange", () => act(() => send("follow_link", address())));
  redraw();
  if (contents.live) goLive(source.now);
}

start();
