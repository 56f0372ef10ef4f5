"""The board as SVG, drawn from one seat's view. A page that shows any of it needs `sprite()`."""
