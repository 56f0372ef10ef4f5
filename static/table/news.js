// What a frame has to tell a page that has seen part of it. It touches no page.

const OVERLAP = 8; // lines that must match, so that a repeated move is not taken for the place

/** The `news` of a frame are its rows after `seq`. Unless all of them are notes, it `hasMove`. */
export function withNews(frame, seq) {
  const missed = frame.seq - seq;
  const news = missed > 0 && missed <= frame.rows.length ? frame.rows.slice(-missed) : [];
  const hasMove = news.length !== missed || news.some(({ cues }) => cues[0]?.name !== "note");
  return { ...frame, news, hasMove };
}

/** Both are the latest lines of one log. The last old line may since have been taken further. */
export function linesAfter(old, lines) {
  const known = old.slice(-OVERLAP, -1);
  const endsAt = (end) => known.every((line, index) => lines[end - known.length + index] === line);
  const start = known.length ? Math.max(0, lines.findLastIndex((_, end) => endsAt(end))) : 0;
  return lines.slice(lines[start] === old.at(-1) ? start + 1 : start);
}
