// Says so when this browser cannot run the board. It is no module and uses nothing recent, so
// that it runs where the rest does not.

addEventListener("load", function () {
  var hasStarted = document.getElementById("table").hasAttribute("data-started");
  var canLayOut = window.CSS && CSS.supports("selector(:has(a))");
  document.getElementById("not-started").hidden = hasStarted;
  document.getElementById("too-old").hidden = !hasStarted || canLayOut;
  var inWords = document.getElementById("in-words");
  if (inWords && !hasStarted) inWords.open = true;
});
