// A browser that is too old would start the board and then fail in the middle of a game. This stops
// every module that needs the board, which leaves the page's plain forms and links to do the work.

// These two came last in Safari 15.4, Firefox 121 and Chrome 108. Style sheets ask the same.
if (!CSS.supports("selector(:has(a)) and (height: 1dvh)")) throw new Error("This browser is too old for the board.");
