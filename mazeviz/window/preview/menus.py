"""The preview's controls: a menu for each symbol's role, one for the geometry, and the size of a cell."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from mazeviz.formats.options import ROLES, Role
from mazeviz.formats.picture.colours import colour_of
from mazeviz.render.excerpt import draw_symbol
from mazeviz.render.painter import Painter
from mazeviz.session.action import Action, choice
from mazeviz.window.preview.correction import Correction
from mazeviz.window.widgets.basic import Button, Label, Picture, Widget, arrange_row
from mazeviz.window.widgets.number_field import NumberField
from mazeviz.window.widgets.overlays import Menu
from mazeviz.words import Text, say

ShowMenu = Callable[[Menu], None]


def role_menu(
    p: Painter, rect: Rect, symbols: Sequence[str], correction: Correction, show: ShowMenu
) -> list[Widget]:
    draft, name = correction.draft, f"role:{symbols[0]}"
    assert draft.block
    present = {draft.roles[symbol] for symbol in symbols}

    def called(role: str) -> Text:
        return draft.options.asked.text(f"preview.role.{role}")

    def item(role: Role) -> Action:
        return choice(
            f"as:{role}", called(role), partial(correction.choose_role, symbols, role), present == {role}
        )

    label = called(min(present) if len(present) == 1 else "mixed")
    opens = Action(name, lambda: show(Menu(name, list(map(item, ROLES)))), text=label)
    opens.enabled = lambda: not correction.is_reading
    count = say("preview.count", count=sum(draft.block.symbols.counts[symbol] for symbol in symbols))
    return arrange_row(p, rect, [_sample(p, symbols), Label(count), RoleButton(opens, "menu")])


class RoleButton(Button):
    """A button that keeps its width when the role changes."""

    def natural_width(self, p: Painter) -> int:
        return p.px(92)


def _sample(p: Painter, symbols: Sequence[str]) -> Widget:
    symbol = symbols[0]
    if len(symbols) > 1 or symbol.isspace():
        return Label(say("preview.others" if len(symbols) > 1 else "preview.blank"), strong=True)

    def paint(p: Painter, rect: Rect) -> None:
        p.box(p.inset(rect, 0, 2), p.theme.page, p.theme.line, 4)
        draw_symbol(p, p.inset(rect, 2, 4), symbol)

    is_a_word = len(symbol) > 2 and not colour_of(symbol)
    return Picture(Rect(0, 0, p.px(56 if is_a_word else 30), 0), paint)


def geometry_row(
    p: Painter, rect: Rect, correction: Correction, cell: NumberField, show: ShowMenu
) -> list[Widget]:
    draft = correction.draft

    items = [
        choice(f"drawn:{name}", label, partial(correction.choose_geometry, name), name == draft.geometry)
        for name, label in draft.geometries.items()
    ]
    opens = Action("geometry", lambda: show(Menu("geometry", items)), text=draft.geometries[draft.geometry])
    row: list[Widget | int] = [Label(say("preview.drawn_as")), Button(opens, "menu")]
    if draft.geometry == "enlarged":
        if draft.block and not correction.is_reading and cell.valid:
            cell.typed = str(draft.block.cell)
        row += [14, *cell.with_buttons()]
    return arrange_row(p, rect, row)
