"""A graph or a tree: dots, and the links between them."""

from collections.abc import Sequence
from functools import cache
from typing import get_args

from pygame import Rect, Vector2

from mazeviz.render.camera import Viewport
from mazeviz.render.layout import cut
from mazeviz.render.marks import draw_tag
from mazeviz.render.painter import Painter
from mazeviz.render.states import CAPTION, draw_caption_of_a_state, draw_state, picture_size
from mazeviz.scene.parts import Diagram, Dot, Link, LinkKind, Ring, Spot, State
from mazeviz.style.palette import palette
from mazeviz.style.theme import TONES, Colour, Theme, mix

LAYER_LABELS = 48  # their width
APART = 6  # from the straight line, for each of two edges that go opposite ways
_SMALLEST_LABEL = 9
_SHORT_NAME = 3  # letters
_FEW_WEIGHTS = 20
_BOTTOM_TO_TOP = get_args(LinkKind)


def dot_rects(p: Painter, view: Viewport, diagram: Diagram) -> list[Rect]:
    whole = view.whole
    centres = [
        Vector2(whole.x + x * whole.w, whole.y + y * whole.h) for x, y in (dot.place for dot in diagram.dots)
    ]
    pitch = whole.h / diagram.rows
    if diagram.picture_shape:
        size = picture_size(
            p, whole.w / diagram.slots, pitch * (0.8 if diagram.layers else 0.94), diagram.picture_shape
        )
        return [
            Rect((0, 0), size).move_to(center=centre + Vector2(0, p.px(CAPTION) / 2)) for centre in centres
        ]
    if diagram.is_a_tree:
        height = max(4, min(p.px(26), round(0.72 * pitch)))
        room = max(4, round(0.92 * whole.w / diagram.slots))
        sizes = [(min(room, _width(p, dot.label, height)), min(height, room)) for dot in diagram.dots]
    else:
        fullness = 0.32 if any(link.weight for link in diagram.links) else 0.42  # weights need room too
        side = min(whole.w, 1.5 * whole.h)
        share = side * min(0.085, fullness / max(1, 1.5 * len(centres)) ** 0.5)
        height = round(min(p.px(40), max(p.px(16), share)))
        if any(len(dot.label) > _SHORT_NAME for dot in diagram.dots):
            height = min(height, p.px(25))
        sizes = [(min(4 * height, _width(p, dot.label, height)), height) for dot in diagram.dots]
    bounds = whole if diagram.is_a_tree else p.inset(whole, -4, -4)
    rects = (Rect((0, 0), size).move_to(center=centre) for size, centre in zip(sizes, centres, strict=True))
    return [rect.clamp(bounds) for rect in rects]


def _width(p: Painter, label: str, height: int) -> int:
    return max(height, p.width(label, _type_size(p, height), "bold") + height // 3)


def _type_size(p: Painter, height: int) -> float:
    return min(17, max(0.5 * height, min(p.px(13), 0.8 * height)) / p.scale)


def draw_diagram(
    p: Painter, view: Viewport, diagram: Diagram, rects: Sequence[Rect], rings: Sequence[Ring]
) -> None:
    draw_dots_and_links(p, diagram, rects)
    places = {dot.spot: rect for dot, rect in zip(diagram.dots, rects, strict=True)}
    tried = diagram.tried
    marks = [
        *rings,
        *([Ring(tried.cell, TONES.get(tried.verdict, "ink"), tried.label, tried.state)] if tried else []),
    ]
    for cell, tone, label, state in marks:
        if Spot(cell, state) in places:
            rect = places[Spot(cell, state)]
            colour = getattr(p.theme, tone)
            p.box(p.inset(rect, -4, -4), None, colour, 10 if diagram.picture_shape else 30, 3)
            if label:
                draw_tag(p, Rect(view.window), label, (rect.centerx, rect.bottom + p.px(12)), colour)
    for dot, rect in zip(diagram.dots, rects, strict=True):
        if not diagram.is_a_tree:
            _draw_badges(p, dot, rect)
        elif dot.caption:
            draw_caption_of_a_state(p, dot, rect, view.whole.w // diagram.slots)


def draw_dots_and_links(p: Painter, diagram: Diagram, rects: Sequence[Rect]) -> None:
    two_way = {(link.target, link.source) for link in diagram.links if link.has_a_head}
    weights = []
    for link in sorted(diagram.links, key=lambda link: _BOTTOM_TO_TOP.index(link.kind)):
        is_shifted = (link.source, link.target) in two_way
        source, target = rects[link.source], rects[link.target]
        if diagram.is_a_tree and not (diagram.picture_shape or link.has_a_head or link.kind == "other"):
            p.line(source.center, target.center, *_pen(p.theme, link.kind, in_a_tree=True))
        elif diagram.picture_shape:
            top = Vector2(target.midtop) - (0, p.px(CAPTION) * bool(diagram.dots[link.target].caption))
            p.line(Vector2(source.midbottom), top, *_pen(p.theme, link.kind, in_a_tree=True))
        elif link.source == link.target:
            weights.append(
                (link.weight, _draw_loop(p, link, source, is_below=diagram.dots[link.source].place[1] > 0.5))
            )
        else:
            weights.append((link.weight, _draw_link(p, link, source, target, is_shifted, diagram.is_a_tree)))
    for weight, middle in weights:
        if weight:
            _draw_weight(p, weight, middle, 13 if len(weights) <= _FEW_WEIGHTS else 10.5)
    for dot, rect in zip(diagram.dots, rects, strict=True):
        if p.shows(rect):
            _draw_dot(p, dot, rect, diagram)


@cache
def _pen(theme: Theme, kind: LinkKind, in_a_tree: bool) -> tuple[Colour, float]:
    return {
        "edge": (mix(theme.card, theme.muted, 0.55), 1.5),
        "refused": (mix(theme.card, theme.bad, 0.6), 1.2),
        "other": (theme.current, 1.5),
        "parent": (theme.ink, 1.2 if in_a_tree else 3),
        "path": (theme.path, 3 if in_a_tree else 6),
        "tried": (theme.accent, 4),
    }[kind]


def _draw_link(
    p: Painter, link: Link, source: Rect, target: Rect, is_shifted: bool, in_a_tree: bool
) -> Vector2:
    """Draw a link, and return where its weight goes."""
    start, end = Vector2(source.center), Vector2(target.center)
    colour, width = _pen(p.theme, link.kind, in_a_tree)
    if start == end:
        return start
    along = (end - start).normalize()
    if link.kind == "other" and source.centery == target.centery:  # it bends, to pass the dots in its row
        bend = start.lerp(end, 0.5) + Vector2(0, 1.1 * source.h)
        p.line(start, bend, colour, width)
        start, along = bend, (end - bend).normalize()
    aside = along.rotate(90) * p.px(APART) * is_shifted
    tip = end + aside - along * _to_the_rim(target, along)
    head = min(p.px(6 if in_a_tree else 9 + width), (tip - start).length() / 3) * link.has_a_head
    p.line(start + aside, tip - along * head / 2 if head else end, colour, width)
    if head >= 3:
        base, barb = tip - along * head, along.rotate(90) * head / 2
        p.polygon([tip, base + barb, base - barb], colour)
    return start.lerp(end, link.weight_at) + aside


def _draw_loop(p: Painter, link: Link, dot: Rect, is_below: bool) -> Vector2:
    """Draw a loop on the side away from the middle, where fewer edges arrive.

    Return where its weight goes.
    """
    side, outwards = max(0.9 * dot.h, p.px(28)), Vector2(0, 1 if is_below else -1)
    colour, width = _pen(p.theme, link.kind, in_a_tree=False)
    centre = dot.center + outwards * (dot.h / 2 + 0.3 * side)
    p.box(Rect(0, 0, side, side).move_to(center=centre), None, colour, 40, min(3, width))
    if link.has_a_head:
        tip, head = centre + Vector2(side / 2 - p.px(1), 0) - outwards * side / 5, side / 3
        base = tip + outwards * head
        p.polygon([tip, base - Vector2(head / 2, 0), base + Vector2(head / 2, 0)], colour)
    return centre + outwards * side / 2


def _to_the_rim(rect: Rect, along: Vector2) -> float:
    """Return the distance from a dot's centre to its rim, taking it for an ellipse."""
    return 0.5 / Vector2(along.x / rect.w, along.y / rect.h).length() + 1


def _draw_weight(p: Painter, weight: str, middle: Vector2, size: float) -> None:
    rect = Rect(0, 0, p.width(weight, size, "bold") + p.px(size - 6), p.px(size + 3)).move_to(center=middle)
    p.box(rect, p.theme.card, p.theme.line, 5)
    p.text(weight, rect, size, face="bold", align="centre")


def _draw_dot(p: Painter, dot: Dot, rect: Rect, diagram: Diagram) -> None:
    theme, in_a_tree = p.theme, diagram.is_a_tree
    fill: Colour = theme.path if dot.is_on_path else palette(theme)[dot.state + dot.tint]
    if in_a_tree and dot.pin and dot.state == State.DONE:
        fill = theme.pin(dot.pin)
    rim = theme.muted if dot.state == State.UNSEEN or not any(fill) else mix(fill, (0, 0, 0), 0.4)
    p.box(rect, fill, theme.pin(dot.pin) if dot.pin else rim, 7 if in_a_tree else 40, 2 if dot.pin else 1)
    if diagram.picture_shape:
        draw_state(p, dot, rect, fill)
        return
    size = _type_size(p, rect.h)
    if p.px(size) < _SMALLEST_LABEL:
        return
    if not in_a_tree or p.width(dot.label, 0.8 * size, "bold") <= rect.w - 2:
        p.text(dot.label, rect.inflate(-2, 0), size, theme.ink_on(fill), "bold", "centre")


def _draw_badges(p: Painter, dot: Dot, rect: Rect) -> None:
    """Draw S or G on the left of a dot, and its distance on the right."""
    size = 12 if rect.h >= p.px(28) else 10
    badges = [(dot.pin, dot.pin and p.theme.pin(dot.pin), rect.left), (dot.distance, p.theme.ink, rect.right)]
    for text, fill, x in badges:
        if text and fill:
            badge = Rect(0, 0, p.width(text, size, "bold") + p.px(8), p.px(size + 4)).move_to(
                center=(x, rect.top)
            )
            p.box(badge, fill, p.theme.card)
            p.text(text, badge, size, p.theme.ink_on(fill), "bold", "centre")


def draw_layer_labels(p: Painter, view: Viewport, diagram: Diagram) -> None:
    """Draw as many layer labels as there is room for, on the left of the tree."""
    whole, window = view.whole, Rect(view.window)
    column = cut(window.move(-p.px(LAYER_LABELS), 0), "left", p.px(LAYER_LABELS))
    free_from = window.top - p.px(8)
    for number, label in enumerate(diagram.layers):
        middle = round(whole.y + (number + 0.5) / diagram.rows * whole.h)
        row = Rect(column.x, middle - p.px(7), column.w, p.px(14))
        if row.top >= free_from and row.centery <= window.bottom:
            for at, line in enumerate(label.splitlines()):
                p.text(line, row.move(0, at * p.px(17)), 13, p.theme.muted, "bold" if at else "regular")
            free_from = row.bottom
