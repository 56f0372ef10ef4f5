// Says so when this browser cannot run the board. It is no module and uses nothing recent, so
// that it runs where the rest does not.

addEventListener("load", function () {
  var hasStarted = document.getElementById("table").hasAttribute("data-started");
  var canLayOut = window.CSS && CSS.supports("selector(:has(a))");
  document.getElementById("too-old").hidden = !hasStarted || canLayOut;
  if (hasStarted) return;

  var notice = document.getElementById("not-started");
  var inWords = document.getElementById("in-words");
  notice.hidden = false;
  document.getElementById("controls").hidden = true;
  notice.parentNode.insertBefore(inWords, notice.nextSibling).open = true;
});
