// Settings in the page's address.

// Added by Jupyter, mail programs and social sites; none is a setting, and a token must not be shared.
const NOT_OURS = /^(token|_xsrf|redirects|voila-.*|utm_.*|fbclid|gclid|authuser)(=|$)/;

/** The page's query, with only what may be a setting. */
export function pageQuery() {
  const parts = location.search.slice(1).split("&");
  return parts.filter((part) => part && !NOT_OURS.test(part)).join("&");
}

/**
 * Makes the address say what is on screen. JupyterLab's address is its own, and is left alone.
 * @param {string} query
 */
export function showQuery(query) {
  if (query === pageQuery() || !document.body.classList.contains("kwatlab-page")) return;
  const address = new URL(location.href);
  const others = address.search
    .slice(1)
    .split("&")
    .filter((part) => NOT_OURS.test(part));
  address.search = [...others, query].filter(Boolean).join("&");
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Safari refuses a burst of changes. The next scene tries again.
  }
}

/**
 * The address of another notebook's page. On the site, pages end in ".html".
 * @param {string} notebook Its path from this page, with any query.
 */
export function pageAddress(notebook) {
  const underVoila = location.pathname.endsWith(".ipynb");
  return new URL(underVoila ? notebook : notebook.replace(".ipynb", ".html"), location.href).href;
}

/**
 * Shows a link to the present settings, and copies it where the browser allows.
 * @param {import("./board.js").Board} board
 * @param {string} [opens] What the link does.
 */
export async function shareLink(board, opens = "It opens this page with these settings.") {
  const { query } = await board.send("link");
  await copyLink(board, `${location.origin}${location.pathname}?${query}`, opens);
}

/**
 * @param {import("./board.js").Board} board
 * @param {string} link
 * @param {string} opens
 */
export async function copyLink(board, link, opens) {
  let notice = `Link copied. ${opens}`;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    notice = `Copy this link. ${opens}`;
  }
  board.tell({ notice, link });
}
