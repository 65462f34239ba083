// The page of the evening, fetched ahead so that it can still be saved once the host has gone.

const ROUTE = "/api/recap.html";

export const keepsake = { href: ROUTE };

/** @type {number | null} */
let fetchedAt = null;

/** @type {(state: State, fetched: () => void) => Promise<void>} */
export async function follow({ game }, fetched) {
  const moment = game.winners.length ? game.moment : null;
  if (moment === fetchedAt) return;
  fetchedAt = moment;
  URL.revokeObjectURL(keepsake.href);
  keepsake.href = ROUTE;
  const response = moment === null ? null : await fetch(ROUTE).catch(() => null);
  const page = response?.ok && (await response.blob());
  if (!page || moment !== fetchedAt) return;
  keepsake.href = URL.createObjectURL(page);
  fetched();
}
