const KEY = "host.theme";

export const currentTheme = () =>
  localStorage.getItem(KEY) ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function setTheme(theme) {
  localStorage.setItem(KEY, theme);
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
  document.querySelector("#toolbar [name=theme]").value = theme;
}
