const LONGEST = 400;

/** Someone else's error message, without the server's address or the users' names. */
export function censored(message: string): string {
  const names = game.users.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const patterns = [location.host, location.hostname, ...names].map(
    (word) => `(?<![\\p{L}\\p{N}])${word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}(?![\\p{L}\\p{N}])`,
  );
  return message
    .replace(/\b\w+:\/\/[^\s/]+/g, "…")
    .replace(new RegExp(patterns.join("|"), "gu"), "…")
    .replace(/\s+/g, " ")
    .slice(0, LONGEST);
}
