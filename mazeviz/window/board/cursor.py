"""The keyboard's place on a board, a graph or a tree."""

from mazeviz.scene.parts import Scene, Spot

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def spots_in(scene: Scene) -> list[Spot]:
    return [dot.spot for dot in scene.diagram.dots] if scene.diagram else []


def is_shown(scene: Scene, spot: Spot) -> bool:
    on_a_board = any(board.state == spot.state and board.maze.contains(spot.cell) for board in scene.boards)
    return on_a_board or spot in spots_in(scene)


def first_spot(scene: Scene, wanted: Spot | None) -> Spot | None:
    if wanted and is_shown(scene, wanted):
        return wanted
    if scene.boards:
        return Spot(scene.boards[0].maze.start, scene.boards[0].state)
    return next(iter(spots_in(scene)), None)


def moved(scene: Scene, spot: Spot, arrow: str) -> Spot:
    """Return the spot that an arrow key leads to.

    Among dots it is the next one, and past a board's edge, the next board.
    """
    down, right = ARROWS[arrow]
    if dots := spots_in(scene):
        return dots[(dots.index(spot) + down + right) % len(dots)]
    cell = spot.cell[0] + down, spot.cell[1] + right
    if scene.boards[0].maze.contains(cell):
        return spot._replace(cell=cell)
    states = [board.state for board in scene.boards]
    return spot._replace(state=states[(states.index(spot.state) + down + right) % len(states)])
