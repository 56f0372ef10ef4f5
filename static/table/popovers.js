// Safari has popovers from version 17. Before that, each would lie open on the page.

if (!HTMLElement.prototype.showPopover) {
  for (const popover of document.querySelectorAll("#table [popover]")) {
    popover.removeAttribute("popover");
    popover.hidden = true;
    Object.assign(popover.style, { position: "fixed", inset: 0, zIndex: 100, overflow: "auto" });
    if (popover.matches(".sheet")) Object.assign(popover.style, { height: "fit-content", margin: "auto" });
  }
  document.addEventListener("click", ({ target }) => {
    const id = target.closest("#table [popovertarget]")?.getAttribute("popovertarget");
    if (id) document.getElementById(id).toggleAttribute("hidden");
  });
}
