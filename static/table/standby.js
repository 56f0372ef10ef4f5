// Puts the plain forms in the place of a board that has not started, because this browser is too old
// or a script did not arrive. It is no module and uses nothing recent, so that it runs where the rest does not.

addEventListener("load", function () {
  var table = document.getElementById("table");
  if (table.hasAttribute("data-started")) return;

  var banner = document.getElementById("not-started");
  var inWords = document.getElementById("in-words");
  var bar = document.getElementById("bar").dataset;
  table.classList.add("standby");
  // What the style sheets would otherwise find out with :has().
  table.classList.toggle("is-over", bar.step === "over");
  table.classList.toggle("is-setting-up", bar.step === "place" || bar.step === "launch");
  table.classList.toggle("is-mine", "mine" in bar);
  // A curtain, or a lesson's verdict, leaves nothing to play.
  if (document.querySelector("#curtain:not([hidden]), .verdict")) table.classList.add("is-paused");
  banner.hidden = false;
  document.getElementById("controls").hidden = true;
  banner.parentNode.insertBefore(inWords, banner.nextSibling).open = true;
});
