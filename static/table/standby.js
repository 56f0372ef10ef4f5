// Says so when this browser cannot run the board. It is no module and uses nothing recent, so
// that it runs where the rest does not.

addEventListener("load", function () {
  var hasStarted = document.getElementById("table").hasAttribute("data-started");
  var canLayOut = window.CSS && CSS.supports("selector(:has(a))");
  document.getElementById("too-old").hidden = !hasStarted || canLayOut;
  if (hasStarted) return;

  var banner = document.getElementById("not-started");
  var inWords = document.getElementById("in-words");
  banner.hidden = false;
  document.getElementById("controls").hidden = true;
  banner.parentNode.insertBefore(inWords, banner.nextSibling).open = true;
});
