/** The leaderboards page, which the server draws whole. Only reporting needs a script. */

import { offerReport } from "../moderation/report.js";

for (const button of document.querySelectorAll("button")) {
  const { player, name, mode, day } = button.dataset;
  if (player && name)
    button.addEventListener("click", () => offerReport({ player, name, mode, day }));
}
