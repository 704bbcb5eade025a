// Light or dark: what the visitor last chose here, or else what their system prefers.
const KEY = "kwatlab:theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const toggle = document.getElementById("kw-theme-toggle");

/** @type {string | null} */
let chosen = null;
try {
  chosen = localStorage.getItem(KEY);
} catch {
  // Storage is blocked, so a choice lasts for this page only.
}

/** @returns {boolean} */
function isDark() {
  return chosen ? chosen === "dark" : systemDark.matches;
}

function showTheme() {
  document.body.dataset.jpThemeLight = String(!isDark());
  document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
  toggle.setAttribute("aria-pressed", String(isDark()));
}

toggle.addEventListener("click", () => {
  chosen = isDark() ? "light" : "dark";
  showTheme();
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // As above.
  }
});
systemDark.addEventListener("change", showTheme);
showTheme();
