// What this browser saw and sent for each game's draw. It is kept here, and not by the site,
// so that the fairness page can be held to it.

const MOST_KEPT = 500;

const kept = () => JSON.parse(localStorage.draws ?? "[]");

/** `game` is the address of its fairness page. */
export function remember(game, { commitment, seed }) {
  localStorage.draws = JSON.stringify([...kept(), { game, commitment, seed }].slice(-MOST_KEPT));
}

/** Oldest first. Somebody who leaves a lobby and comes back has sent more than one seed. */
export const recall = (game) => kept().filter((draw) => draw.game === game);
