"""A graph or a tree on a worksheet. The parents' edges are thick, and the path's nodes are black."""

from pygame import FRect, Vector2

from mazeviz.exports.paper import BLACK, WHITE, Paper
from mazeviz.render.layout import cut
from mazeviz.scene.parts import Diagram, Dot, Link
from mazeviz.words import columns_of

_THICKNESS = {"parent": 2.2, "path": 3.5}  # of a graph's edges
_HEIGHT, _TYPE = 20, 10


def draw_diagram(paper: Paper, area: FRect, diagram: Diagram) -> None:
    if diagram.is_a_tree:
        _draw_layers(paper, area, diagram)
    widest = 0.94 * area.w / diagram.slots if diagram.is_a_tree else 3 * _HEIGHT
    area = area if diagram.is_a_tree else area.inflate(-_HEIGHT, -_HEIGHT)
    boxes = [_box(area, dot, widest) for dot in diagram.dots]
    for link in diagram.links:
        _draw_link(paper, boxes[link.source], boxes[link.target], link, diagram.is_a_tree)
    for dot, box in zip(diagram.dots, boxes, strict=True):
        paper.blank(box)
        paper.box(box, is_filled=dot.is_on_path)
        paper.text(dot.label, box.inflate(-3, 0), _TYPE, "bold", "centre", WHITE if dot.is_on_path else BLACK)
        if not diagram.is_a_tree:
            paper.text(dot.pin, FRect(box.x - 14, box.y - 12, 16, 11), 9, "bold", "right")


def _draw_layers(paper: Paper, area: FRect, tree: Diagram) -> None:
    labels = cut(area, "left", 24)
    for layer in tree.layers:
        paper.text(layer, cut(labels, "top", area.h / tree.rows), 9)


def _box(area: FRect, dot: Dot, widest: float) -> FRect:
    width = min(widest, max(_HEIGHT, 6.5 * columns_of(dot.label) + 8))
    centre = Vector2(area.topleft) + Vector2(dot.place).elementwise() * Vector2(area.size)
    return FRect(0, 0, width, _HEIGHT).move_to(center=centre)


def _draw_link(paper: Paper, source: FRect, target: FRect, link: Link, is_in_a_tree: bool) -> None:
    thickness = 0.8 if is_in_a_tree and link.kind != "path" else _THICKNESS.get(link.kind, 0.8)
    tail, head = Vector2(source.center), Vector2(target.center)
    if tail == head:
        loop = source.move(0.5 * source.w, -0.6 * source.h).scale_by(0.7)
        paper.box(loop)
        return
    paper.stroke([source.center, target.center], thickness)
    if link.has_a_head and not is_in_a_tree and (inside := target.clipline(source.center, target.center)):
        tip, barb = Vector2(inside[0]), (tail - head).normalize() * 9
        paper.stroke(
            [(point.x, point.y) for point in (tip + barb.rotate(25), tip, tip + barb.rotate(-25))], 1.3
        )
    if link.weight:
        label = FRect(0, 0, 6 * len(link.weight) + 4, 12).move_to(center=tail.lerp(head, link.weight_at))
        paper.blank(label)
        paper.text(link.weight, label, 9, align="centre")
