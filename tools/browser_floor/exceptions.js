/** What the pages may use though a supported browser lacks it. */

/** @type {import("./problems.js").Exception[]} */
export const EXCEPTIONS = [
  {
    features: [
      "css.properties.cursor",
      "css.properties.text-size-adjust",
      "html.elements.link.rel.icon",
      "html.elements.link.rel.manifest",
      "html.elements.meta.name.theme-color",
      "html.elements.meta.name.viewport",
      "html.global_attributes.autocapitalize",
      "html.global_attributes.autocorrect",
      "html.global_attributes.autofocus",
    ],
    files: ["static/css/", "templates/"],
    reason: "Each is a hint to one kind of device, which the others ignore.",
  },
  {
    features: ["css.properties.scrollbar-width", "css.properties.overscroll-behavior"],
    files: ["static/css/"],
    reason: "Without them a box scrolls in the browser's usual way.",
  },
  {
    features: ["api.HTMLElement.focus.options_preventScroll_parameter"],
    files: ["static/js/"],
    reason: "Without it the page scrolls to what has the focus, if that is out of sight.",
  },
  {
    features: ["css.properties.translate", "css.properties.rotate", "css.properties.scale"],
    files: ["static/js/"],
    reason: "In keyframes only. Before Chrome 104 the element is at once where it would end up.",
  },
  {
    features: ["html.global_attributes.inert"],
    files: ["static/js/pages/review.js", "static/js/games/bunny/board.js"],
    reason: "The styles of [inert] and makeInert() do its work.",
  },
  {
    features: ["api.SpeechSynthesis.voiceschanged_event"],
    files: ["static/js/core/speech/speaker.js"],
    reason: "It is tested for. Safari 15 has its voices from the start.",
  },
  {
    features: ["api.Navigator.share"],
    files: ["static/js/core/share.js"],
    reason: "It is tested for, and the text is copied instead.",
  },
  {
    features: ["css.at-rules.page"],
    files: ["static/css/core/print.css"],
    reason: "Safari prints with its own margins.",
  },
  {
    features: ["css.properties.print-color-adjust.exact"],
    files: ["static/css/"],
    reason: "Chrome has it with the -webkit- prefix, which MDN records for the property alone.",
  },
  {
    features: ["css.properties.user-select.all"],
    files: ["static/css/classes/pages.css"],
    reason: "Without it a link is selected by dragging, not by one tap.",
  },
  {
    features: ["css.properties.outline", "css.properties.accent-color"],
    files: ["static/css/"],
    reason: "Partly supported: an outline has square corners, and a tick is always white.",
  },
  {
    features: ["css.properties.paint-order"],
    files: ["static/css/stats/line_chart.css"],
    reason: "Chrome lacks it only for HTML text, and this is SVG.",
  },
  {
    features: [
      "api.AudioParam.exponentialRampToValueAtTime",
      "api.AudioParam.linearRampToValueAtTime",
    ],
    files: ["static/js/"],
    reason: "Partly supported: a note may jump to its volume instead of fading.",
  },
  {
    features: ["api.Window.devicePixelRatio", "api.CanvasRenderingContext2D.font"],
    files: ["static/js/rooms/screen/pack/"],
    reason: "Partly supported: in Safari the ratio ignores zoom, and a font cannot be read back.",
  },
  {
    features: ["api.KeyboardEvent.repeat"],
    files: ["static/js/games/"],
    reason: "Partly supported: Chrome gets it wrong only while several keys are held.",
  },
  {
    features: ["css.properties.place-self.start"],
    files: ["static/css/games/result.css"],
    reason: "Safari 15.4 lacks it only in a flex box, and this is in a grid.",
  },
];
