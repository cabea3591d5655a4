"""The words of the player's own controls, from the locales. The player only fills their blanks."""

from mazeviz.words import catalogue, language

_TABLES = ("player", "state", "key", "bar", "tip")
_COMMANDS = """
    zoom_in zoom_out fit dark help shows_code python cpp java pseudocode moves textbook
    close cancel ok next_lesson copy_summary copied view hand_in"""
_OTHERS = "language board.wall container.queue.heading window.problem summary.line"


def words_of_the_player() -> dict[str, str]:
    wanted = {*(f"command.{name}" for name in _COMMANDS.split()), *_OTHERS.split()}
    templates = catalogue(language()).items()
    return {key: text for key, text in templates if key in wanted or key.partition(".")[0] in _TABLES}
