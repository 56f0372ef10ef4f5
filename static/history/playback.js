// Shows any row of the game from drawings that are fetched once. games/history/playback.py makes them.

export async function loadPlayback(url, shownAt) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The playback did not load: ${response.status}`);
  const { drawings, tracks } = await response.json();
  const cue = (track, at) => track.findLast(([from]) => from <= at);

  return function show(at) {
    for (const [id, track] of Object.entries(tracks)) {
      const [from, drawing] = cue(track, at);
      if (drawing !== cue(track, shownAt)[1]) document.getElementById(id).outerHTML = drawings[drawing];
      if (id.startsWith("h-")) {
        document.querySelector(`.hex[data-hex="${id.slice(2)}"]`).classList.toggle("recent", at > 0 && from === at);
      }
    }
    shownAt = at;
  };
}
