"""A lesson's card: its words, its task, and the buttons that turn its pages."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter
from mazeviz.session.view import LessonCard
from mazeviz.window.link import SessionLink
from mazeviz.window.widgets.basic import Button, Label, Picture, Widget, arrange_row, card

_BUTTON_ROW = 40
_LONGEST_CAPTION = 80  # letters


def is_only_a_caption(lesson: LessonCard) -> bool:
    return len(lesson.text) <= _LONGEST_CAPTION and not any(lesson.possible_prompts)


def _type_size(lesson: LessonCard) -> float:
    """Return the size of the text. A lecture's caption must be read from the back of the room."""
    return 22 if is_only_a_caption(lesson) else 16


def wanted_height(p: Painter, lesson: LessonCard, width: int) -> int:
    """Leave room for the longest prompt, so that the buttons hold still while the task is done."""
    width -= p.px(30)
    prompts = [p.height(prompt, width, 16, "bold") + p.px(8) for prompt in lesson.possible_prompts]
    rows = 1 + len(lesson.options) + bool(lesson.answers or lesson.status is not None)
    return (
        p.height(lesson.text, width, _type_size(lesson))
        + max(prompts, default=0)
        + p.px(54 + _BUTTON_ROW * rows)
    )


def lesson_card(p: Painter, rect: Rect, link: SessionLink, lesson: LessonCard) -> list[Widget]:
    words = p.inset(rect, 15, 10)

    def row(items: Sequence[Widget | None]) -> list[Widget]:
        return arrange_row(p, layout.cut(words, "bottom", p.px(33), p.px(7)), items) if items else []

    back, onward = lesson.turners
    turners = row([Label(lesson.page), None, link.button(back), link.button(onward, "primary")])
    if lesson.status is None:
        answers = row(
            [Button(replace(link[name], text=f"  {link[name].label}  ")) for name in lesson.answers]
        )
    else:
        answers = row([*link.buttons(lesson.answers), Label(lesson.status)])
    options = link.buttons(lesson.options)
    for option in reversed(options):
        option.rect = layout.cut(words, "bottom", p.px(33), p.px(5))
    leave = Button(link["leave"], "flat", "cross", Rect(words.right - p.px(24), words.y, p.px(28), p.px(28)))
    return [
        card(rect),
        Picture(words, lambda p, rect: _draw_words(p, rect, link.view.lesson or lesson)),
        *answers,
        *options,
        *turners,
        leave,
    ]


def _draw_words(p: Painter, rect: Rect, lesson: LessonCard) -> None:
    rect, text, prompt = rect.copy(), lesson.text, lesson.prompt
    if lesson.options and prompt != lesson.ask:
        text = f"{text}\n{lesson.ask}"  # the reply does not repeat the question
    title = layout.cut(rect, "top", p.px(28), p.px(2))
    title.w -= p.px(28)
    p.text(lesson.title, title, 19, p.theme.accent, "bold")

    def height(size: float) -> int:
        below = p.height(prompt, rect.w, size, "bold") + p.px(6) if prompt else 0
        return p.height(text, rect.w, size) + below

    size = _type_size(lesson)
    while size > 11 and height(size) > rect.h:
        size -= 0.5
    rest = p.paragraph(text, rect, size)
    if prompt:
        layout.cut(rest, "top", p.px(6))
        p.paragraph(prompt, rest, size, getattr(p.theme, lesson.tone), "bold")
