// Where the Views come from: a Recording, or the Live Session. Each has a `view`, and takes commands by `send`.

export const source = { now: null };

export function shownView() {
  return source.now.view;
}

export function send(...command) {
  source.now.send(...command);
}
