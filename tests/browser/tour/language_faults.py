"""What would go wrong with a page in another language. Each script returns a list of faults."""

from tests.browser.driver import PHONE, SETTLED
from tests.support.pseudo import CLOSE, OPEN

#: Words that are neither translated nor marked as a name or a code.
UNMARKED = """([open, close]) => {
    const faults = [];
    const kept = (element) =>
        element.closest("[translate=no], script, noscript, textarea, #announcer");
    const names = [...document.querySelectorAll("[translate=no]")].map((one) => one.textContent);
    let depth = 0;
    const read = (text) => {
        let outside = "";
        for (const letter of text) {
            if (letter === open || letter === close) depth += letter === open ? 1 : -1;
            else outside += depth ? " " : letter;
        }
        return outside.replaceAll("Dicehop", "");
    };
    const note = (text, where) =>
        /\\p{L}{2}/u.test(text) && faults.push(`${where}: ${text.trim()}`);

    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const { parentElement, data } = walker.currentNode;
        const outside = read(data);
        if (!kept(parentElement)) note(outside, parentElement.cloneNode().outerHTML);
    }
    const byLength = names.sort((a, b) => b.length - a.length);
    for (const name of ["aria-label", "title", "placeholder", "alt"]) {
        for (const element of document.querySelectorAll(`[${name}]`)) {
            const text = read(element.getAttribute(name));
            const nameless = byLength.reduce((rest, one) => rest.replace(one, ""), text);
            if (!kept(element)) note(nameless, name);
        }
    }
    return faults;
}"""

#: Text that leaves the window or its box, once each translated word has grown by `growth`.
OVERFLOWING = """([open, close, growth]) => {
    const originals = new Map();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let depth = 0;
    while (walker.nextNode()) {
        const node = walker.currentNode;
        originals.set(node, node.data);
        node.data = node.data.replace(new RegExp(`${open}|${close}|[A-Za-z]+`, "g"), (word) => {
            if (word === open || word === close) depth += word === open ? 1 : -1;
            else if (depth && !node.parentElement.closest("[translate=no]")) {
                return word + "n".repeat(Math.round(word.length * growth));
            }
            return word === open || word === close ? "" : word;
        });
    }

    const { clientWidth, scrollWidth } = document.documentElement;
    const faults = new Set(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []);
    const range = document.createRange();
    for (const node of originals.keys()) {
        const parent = node.parentElement;
        if (!/\\p{L}{2}/u.test(node.data)) continue;
        if (parent.closest(".visually-hidden, svg, [translate=no]")) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        for (let box = parent; box; box = box.parentElement) {
            const { overflowX, textOverflow, position } = getComputedStyle(box);
            if (textOverflow === "ellipsis") break; // It is meant to be cut short in a crowd.
            if (["auto", "scroll"].includes(overflowX) && box.tagName !== "DIALOG") break;
            const holds = overflowX !== "visible" || box.matches(".button, .card, html");
            const { left, right, top, bottom } = box.getBoundingClientRect();
            const isOut = text.left < left - 1 || text.right > right + 1 ||
                (box.matches(".button") && (text.top < top - 2 || text.bottom > bottom + 2));
            if (holds && right - left <= 1) break; // It is there only for screen readers.
            if (holds && isOut) {
                faults.add(`“${node.data.trim()}” leaves ${box.cloneNode().outerHTML}`);
            }
            if (position === "fixed") break;
        }
    }
    for (const [node, data] of originals) node.data = data;
    return [...faults];
}"""

#: Sums, ranges and signed numbers whose parts change places in a page that runs from right to left.
REVERSED = """([open, close]) => {
    const [faults, range, { dir }] = [[], document.createRange(), document];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    document.dir = "rtl";
    while (walker.nextNode()) {
        const node = walker.currentNode;
        // A message's own sums are kept in order when a real language is compiled.
        if (node.data.includes(open) || node.data.includes(close)) continue;
        if (node.parentElement.closest(".visually-hidden")) continue;
        const [first, second] = [0, 1].map((end) => {
            const { 0: found, index } = node.data.match(/[+−×÷=]\\s?\\d|–\\d/) ?? [];
            if (!found) return null;
            range.setStart(node, index + end * (found.length - 1));
            range.setEnd(node, range.startOffset + 1);
            return range.getBoundingClientRect();
        });
        if (first && first.top === second.top && first.left > second.left) {
            faults.push(`${node.data.trim()} is reversed in ${node.parentElement.outerHTML}`);
        }
    }
    document.dir = dir;
    return faults;
}"""

#: Words that had to be broken over two lines.
BROKEN = """() => {
    const [faults, range] = [[], document.createRange()];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode;
        if (node.parentElement.closest(".visually-hidden, [translate=no]")) continue;
        for (const { 0: word, index } of node.data.matchAll(/[\\p{sc=Latn}\\p{sc=Arab}]{2,20}/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) faults.push(`“${word}” is broken`);
        }
    }
    return faults;
}"""

#: German, the longest of our languages, is about this much longer than English.
GROWTH = 0.35
OLD_PROJECTOR = {"width": 1024, "height": 768}


def unmarked(page):
    return page.evaluate(UNMARKED, [OPEN, CLOSE])


def reversed_sums(page):
    return page.evaluate(REVERSED, [OPEN, CLOSE])


def overflowing(page, *, whole_words=False):
    """Look in the narrowest usual window. Only the pseudo-language's words grow."""
    original = page.viewport_size
    page.set_viewport_size(OLD_PROJECTOR if page.url.endswith("/screen") else PHONE["viewport"])
    page.evaluate(SETTLED)
    faults = page.evaluate(OVERFLOWING, [OPEN, CLOSE, GROWTH])
    faults += page.evaluate(BROKEN) if whole_words else []
    page.set_viewport_size(original)
    return faults
