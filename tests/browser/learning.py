"""Following a guided game, and hearing what a page reads aloud."""

from playwright.sync_api import expect

#: Stands in for the browser's voices, which a test machine lacks. They come with `addVoice`.
_VOICES = """
const voices = JSON.parse(sessionStorage.voices ?? "[]");
const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: ({ text }) => text.trim() && saying.push(text),
    cancel: () => saying.splice(0),
});
window.saying = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
window.addVoice = (lang) => {
    voices.push({ lang, localService: true, default: false });
    sessionStorage.voices = JSON.stringify(voices);
    synthesis.dispatchEvent(new Event("voiceschanged"));
};
"""


def with_speech(person):
    person.context.add_init_script(_VOICES)
    return person


def add_voice(person, language):
    person.page.evaluate("(language) => addVoice(language)", language)


def hears(person, *lines):
    """Wait until these, and nothing else, have been said since speech was last cut short."""
    person.until(lambda: person.page.evaluate("saying") == list(lines))


def wanted(person):
    return person.page.locator(".guide .wanted")


def follow_the_hand(person):
    """Tap whatever the guide points at, as far as its last card. Yield before each tap."""
    while True:
        expect(wanted(person)).to_be_focused()
        if person.page.locator(".guide-end").count():
            return
        yield
        words = person.page.locator("#guide-words")
        before = words.text_content()
        person.press(wanted(person))
        expect(words).not_to_have_text(before)
