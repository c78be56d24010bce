// A game's PICTURE_FOLDER is served as games/ID/. docs/screen.md lists what its index.js exports.

export const games = new Map();

/** The ids of those that are not small games, whether they have pictures or not. */
export const boardGames = new Set();

export async function loadGames(ids, boardGameIds) {
  for (const id of boardGameIds) boardGames.add(id);
  for (const id of ids) {
    // A game whose picture is broken can still be played by its buttons.
    await import(`./games/${id}/index.js`).then((picture) => games.set(id, picture), console.error);
  }
}
