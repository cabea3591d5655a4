"""The bundled fonts, and the words of a listing that are shown in colour."""

import re

FONT_FILES = {
    "regular": "NotoSans-Regular.ttf",
    "bold": "NotoSans-Bold.ttf",
    "mono": "NotoSansMono-Regular.ttf",
}
CHINESE_FONT_FILE = "NotoSansSC-Regular.otf"


KEYWORD = re.compile(r"\b(def|while|for|if|in|and|or|not|return|break|continue|int|auto|new|static)\b")
