"""The board as SVG, drawn from one seat's view. A page that shows any of it needs `sprite()`."""

from games.drawing.board import draw_board, draw_diagram
from games.drawing.pieces import draw_spot
from games.drawing.spot import Spot, spots

__all__ = ["Spot", "draw_board", "draw_diagram", "draw_spot", "spots"]
