/** Stands in for Django's JavaScript catalogue and the window. Import it before any module that has words. */

globalThis.django = {
  gettext: (message) => message,
  ngettext: (singular, plural, count) => (count === 1 ? singular : plural),
  interpolate: (format, values) => format.replace(/%\((\w+)\)s/g, (_match, name) => values[name]),
};
globalThis.document = { documentElement: { lang: "en-GB" } };
globalThis.matchMedia = () => ({ matches: false });
