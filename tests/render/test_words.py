import re
from string import Formatter

from fontTools.ttLib import TTFont

from mazeviz.bundle import ASSETS
from mazeviz.render import fonts
from mazeviz.style.lettering import FONT_FILES
from mazeviz.words import LANGUAGES, catalogue
from tests.oracle import ROOT


def blanks(template):
    return {(name, unit) for _, name, unit, _ in Formatter().parse(template) if name}


def test_keys_and_placeholders_match():
    english, chinese = catalogue("en"), catalogue("zh")
    assert english.keys() == chinese.keys()
    assert [key for key in english if blanks(english[key]) != blanks(chinese[key])] == []


def test_every_key_in_the_source_is_worded():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "mazeviz").rglob("*.py"))
    keys = set(re.findall(r'\b(?:say|Text|\w+Error)\(\s*"([\w.]+)"', source))
    assert len(keys) > 100
    assert keys - catalogue("en").keys() == set()


def test_every_character_has_a_glyph():
    covered = {
        file.name: set(map(chr, TTFont(file).getBestCmap())) for file in (ASSETS / "fonts").glob("*.?tf")
    }
    texts = [text for code in LANGUAGES for text in catalogue(code).values()]
    texts += [
        line for file in (ASSETS / "lessons").iterdir() for line in file.read_text("utf-8").splitlines()
    ]
    texts += ["张老师的第３次作业（迷宫）.txt", "廣度優先搜尋", "→ █ ■", "Übung é Ω Ж"]
    for text in texts:
        for face in FONT_FILES:
            assert set(text) - {"\n"} - covered[fonts.file_for(text, face)] == set(), text


def test_fonts_are_small_and_licensed():
    assert sum(file.stat().st_size for file in (ASSETS / "fonts").iterdir()) < 3 * 2**20
    assert "SIL OPEN FONT LICENSE" in (ASSETS / "fonts" / "OFL.txt").read_text()


def test_chinese_wraps_between_characters_but_not_before_a_full_stop():
    assert fonts.wrap("队首出队。再入队", 4 * 20 + 5, 20) == ("队首出", "队。再入", "队")
