"""A graph or a tree: dots, and the links between them."""

from collections.abc import Sequence
from typing import get_args

from pygame import Rect, Vector2

from mazeviz.render.camera import Viewport
from mazeviz.render.layout import cut
from mazeviz.render.marks import draw_tag
from mazeviz.render.painter import Painter
from mazeviz.scene.parts import Diagram, Dot, Link, LinkKind, Ring, Spot, State
from mazeviz.style.palette import palette
from mazeviz.style.theme import TONES, Colour, mix

LAYER_LABELS = 44  # their width
APART = 6  # from the straight line, for each of two edges that go opposite ways
_SMALLEST_LABEL = 9
_SHORT_NAME = 3  # letters


def dot_rects(p: Painter, view: Viewport, diagram: Diagram) -> list[Rect]:
    whole = view.whole
    centres = [
        Vector2(whole.x + x * whole.w, whole.y + y * whole.h) for x, y in (dot.place for dot in diagram.dots)
    ]
    if diagram.is_a_tree:
        pitch = 2 * diagram.layers[0][1] * whole.h if diagram.layers else 0
        height = max(4, min(p.px(26), round(0.72 * pitch)))
        room = max(4, round(0.92 * whole.w / max(1, diagram.widest_layer)))
        sizes = [(min(room, _width(p, dot.label, height)), min(height, room)) for dot in diagram.dots]
    else:
        height = round(min(p.px(40), max(p.px(16), 0.42 * (whole.w * whole.h / max(1, len(centres))) ** 0.5)))
        if any(len(dot.label) > _SHORT_NAME for dot in diagram.dots):
            height = min(height, p.px(25))
        sizes = [(min(4 * height, _width(p, dot.label, height)), height) for dot in diagram.dots]
    bounds = whole if diagram.is_a_tree else p.inset(whole, 12, 4)  # with room for the badges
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
            p.box(p.inset(rect, -4, -4), None, colour, 30, 3)
            if label:
                draw_tag(p, Rect(view.window), label, (rect.centerx, rect.bottom + p.px(12)), colour)
    if not diagram.is_a_tree:
        for dot, rect in zip(diagram.dots, rects, strict=True):
            _draw_badges(p, dot, rect)


def draw_dots_and_links(p: Painter, diagram: Diagram, rects: Sequence[Rect]) -> None:
    two_way = {(link.target, link.source) for link in diagram.links if link.has_a_head}
    weights = []
    for link in sorted(diagram.links, key=lambda link: get_args(LinkKind).index(link.kind)):
        is_shifted = (link.source, link.target) in two_way
        source, target = rects[link.source], rects[link.target]
        if link.source == link.target:
            middle = _draw_loop(p, link, source, is_below=diagram.dots[link.source].place[1] > 0.5)
        else:
            middle = _draw_link(p, link, source, target, is_shifted, diagram.is_a_tree)
        weights += [(link.weight, middle)] if link.weight else []
    for weight, middle in weights:
        _draw_weight(p, weight, middle)
    for dot, rect in zip(diagram.dots, rects, strict=True):
        if p.shows(rect):
            _draw_dot(p, dot, rect, diagram.is_a_tree)


def _pen(p: Painter, link: Link, in_a_tree: bool) -> tuple[Colour, float]:
    theme = p.theme
    return {
        "edge": (mix(theme.card, theme.muted, 0.55), 1.5),
        "other": (theme.current, 1.5),
        "parent": (theme.ink, 1.2 if in_a_tree else 3),
        "path": (theme.path, 3 if in_a_tree else 6),
        "tried": (theme.accent, 4),
    }[link.kind]


def _draw_link(
    p: Painter, link: Link, source: Rect, target: Rect, is_shifted: bool, in_a_tree: bool
) -> Vector2:
    """Draw a link, and return where its weight goes."""
    start, end = Vector2(source.center), Vector2(target.center)
    colour, width = _pen(p, link, in_a_tree)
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
    return start.lerp(end, 0.62 if is_shifted else 0.5) + aside


def _draw_loop(p: Painter, link: Link, dot: Rect, is_below: bool) -> Vector2:
    """Draw a loop on the side away from the middle, where fewer edges arrive.

    Return where its weight goes.
    """
    side, outwards = max(0.9 * dot.h, p.px(28)), Vector2(0, 1 if is_below else -1)
    colour, width = _pen(p, link, in_a_tree=False)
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


def _draw_weight(p: Painter, weight: str, middle: Vector2) -> None:
    rect = Rect(0, 0, p.width(weight, 13, "bold") + p.px(8), p.px(17)).move_to(center=middle)
    p.box(rect, p.theme.card, p.theme.line, 5)
    p.text(weight, rect, 13, face="bold", align="centre")


def _draw_dot(p: Painter, dot: Dot, rect: Rect, in_a_tree: bool) -> None:
    theme = p.theme
    fill: Colour = theme.path if dot.is_on_path else palette(theme)[dot.state + dot.tint]
    if in_a_tree and dot.pin and dot.state == State.DONE:
        fill = theme.pin(dot.pin)
    rim = (
        theme.pin(dot.pin)
        if dot.pin
        else theme.muted
        if dot.state == State.UNSEEN
        else mix(fill, (0, 0, 0), 0.4)
    )
    p.box(rect, fill, rim, 7 if in_a_tree else 40, 2 if dot.pin else 1)
    size = _type_size(p, rect.h)
    fits = p.width(dot.label, 0.8 * size, "bold") <= rect.w - 2
    if p.px(size) >= _SMALLEST_LABEL and (fits or not in_a_tree):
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
    for label, down in diagram.layers:
        row = Rect(column.x, round(whole.y + down * whole.h) - p.px(7), column.w, p.px(14))
        if row.top >= free_from and row.centery <= window.bottom:
            p.text(label, row, 13, p.theme.muted)
            free_from = row.bottom
