"""The words of the page's own controls, from the locales. The player only fills their blanks."""

from string import Formatter

from mazeviz.words import Text, catalogue, language, say

_TABLES = ("player", "summary", "state", "key", "mistake", "bar")
_COMMANDS = """
    play forward back first last line cell layer faster slower zoom_in zoom_out dark help explore predict
    lessons python cpp java pseudocode code difference none reveal hide_queue to_path finish again next
    previous finish_lesson next_lesson close grid graph tree other_edges copy_summary copied
    moves textbook"""
_OTHERS = """
    language lesson.page quiz.tally quiz.no_mistakes story.ask.done unit.comma board.wall
    container.queue.heading"""


class _Count(int):
    """A count that takes the plural, and is written as a blank."""

    def __str__(self) -> str:
        return "{count}"


def words_of_the_player() -> dict[str, dict[str, str]]:
    """Return the player's words, each with its form for a count of one and for any other count."""
    templates = catalogue(language())
    of_commands = [f"{table}.{name}" for name in _COMMANDS.split() for table in ("command", "tip")]
    wanted = {*of_commands, *_OTHERS.split()}
    keys = [key for key in templates if key in wanted or key.partition(".")[0] in _TABLES]
    return {key: {"one": _with_blanks(key, 1), "other": _with_blanks(key, _Count(2))} for key in keys}


def _with_blanks(key: str, count: int) -> str:
    names = (name for _, name, _, _ in Formatter().parse(Text(key).template(language())) if name)
    return say(key, **{name: count if name == "count" else f"{{{name}}}" for name in names})
