/** The page on which one person plays. */

import { loadKit } from "../boards/load.js";
import { ghostRace } from "../lanes/alone.js";
import { onWake } from "../net/clock.js";
import { connect, persist, signIn } from "../net/session.js";
import { Table } from "../table/table.js";
import { byId, fill, pageData } from "../ui/dom.js";
import { openHelp } from "../ui/help.js";
import { deadEnd } from "../ui/notices.js";
import { wireSoundToggle } from "../ui/sound.js";
import { _ } from "../ui/text.js";

/** @type {{start: {deal: string, date?: string, same_as?: string}, mode: import("../types.js").Mode}} */
const { start, mode } = pageData();

/**
 * Make a reload bring back this game: practice gets an address of its own, and a daily under way
 * is remembered, in case midnight passes.
 * @param {import("../types.js").Game} game
 */
function bookmark(game) {
  if (game.date) {
    const underWay = game.seq > 0 && game.status === "playing";
    const state = underWay ? game.id : null;
    if (history.state !== state) history.replaceState(state, "");
    byId("deal-label").textContent = _("Daily #%(number)s", { number: game.number ?? "" });
  } else if (!start.same_as && location.pathname !== `/g/${game.id}`) {
    history.replaceState(null, "", `/g/${game.id}`);
  }
}

/**
 * Say whether today's daily, opened but never begun, has become yesterday's.
 * @param {import("../types.js").Game} game
 */
function wasLeftOvernight({ date, seq, ranked }) {
  return date !== null && !start.date && !start.same_as && seq === 0 && !ranked;
}

async function main() {
  wireSoundToggle(byId("sound"));
  byId("open-help").addEventListener("click", () => openHelp(mode.game));
  const [player, kit] = await Promise.all([signIn(), loadKit(mode)]);
  if (!player) return;

  /** @type {Table | undefined} */
  let table;
  const catchUp = async () => {
    await table?.refresh();
    if (table && wasLeftOvernight(table.game)) location.reload();
  };
  const connection = connect(player, { onOpen: catchUp });
  const fields = { same_as: history.state, ...start };
  const reply = await persist(() => connection.insist("game.start", fields));
  if (!reply.ok) return deadEnd(_("These dice can't be played"), reply.message ?? "");

  const showGhosts = await ghostRace(connection, reply.game, kit);
  const onChange = (/** @type {import("../types.js").Game} */ game) => {
    bookmark(game);
    showGhosts(game);
  };
  table = new Table(reply.game, { connection, mode, kit, racing: false, onChange });
  byId("waiting").hidden = true;
  fill(byId("table"), table.element);
  if (!document.querySelector("dialog[open]")) table.focus();
  onWake(catchUp);
  addEventListener("focus", catchUp);
}

void main();
