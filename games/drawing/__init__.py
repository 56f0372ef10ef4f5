"""The board as SVG, drawn from one seat's view. A page that shows any of it needs `sprite()`."""

from games.drawing.board import board_around, draw_board, draw_diagram
from games.drawing.pieces import draw_spot
from games.drawing.spot import Spot, changed_spots, face_up, spots

__all__ = [
    "Spot",
    "board_around",
    "changed_spots",
    "draw_board",
    "draw_diagram",
    "draw_spot",
    "face_up",
    "spots",
]
