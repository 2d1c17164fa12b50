/** Joins the room, holds a page's one state, and turns pushes and replies into events. */

import { leavePage } from "../accounts/handover.js";
import { pageData } from "../core/dom.js";
import { h } from "../core/markup.js";
import { isStill } from "../core/motion.js";
import { deadEnd, toast } from "../core/notices.js";
import { showSending } from "../core/sending.js";
import { _ } from "../core/text.js";
import { loadKit } from "../games/kit.js";
import { serverNow } from "../realtime/clock.js";
import { connect, persist } from "../realtime/session.js";
import { nextModeOf, raceModeOf } from "./room.js";
import { soundChanges } from "./sounds.js";
import { firstRoomState, msToNextTick } from "./state.js";

/** @import { Player, Refusal } from "../core/http.js" */
/** @import { Child } from "../core/markup.js" */
/** @import { Fields, Ops, Push, RaceChoices, Room } from "../realtime/protocol.js" */
/** @import { RoomEvent, RoomState, Setup } from "./state.js" */

/** Refusals that the host can lift, so that the page goes on knocking. */
const DOOR_SHUT = ["room.locked", "room.removed", "room.full"];
/** Refusals that mean that a pupil's lesson has ended, or its room has a new code. */
const LESSON_MOVED_ON = ["player.unknown", "room.not_found"];
const KNOCK_MS = 3000;

/**
 * What the room page and the big screen each supply.
 * @template State, OwnEvent
 * @typedef {object} RoomPage
 * @property {boolean} isScreen
 * @property {(shared: RoomState) => State} firstState
 * @property {(state: State, event: RoomEvent | OwnEvent, now: number) => State} reduce
 * @property {(state: State) => void} draw
 * @property {(state: State, before: State | null) => void} runEffects Called after `draw`.
 * @property {(state: State, drawn: State) => number} [msUntilDraw] For changes that can wait.
 */

/**
 * @template {RoomState} State
 * @template OwnEvent
 */
export class RoomStore {
  #setup = /** @type {Setup} */ (pageData());
  #me;
  #isInLesson;
  #page;
  /** @type {State | null} */
  #state = null;
  /** @type {State | null} */
  #drawn = null;
  /** Events that came before the first room. @type {(RoomEvent | OwnEvent)[]} */
  #early = [];
  /** Keeps the server's messages in order while a game's scripts load. */
  #inbox = Promise.resolve();
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #timer = 0;
  #isAtTheDoor = false;

  /**
   * @param {Player} player
   * @param {RoomPage<State, OwnEvent>} page
   */
  constructor(player, page) {
    this.#me = player.id;
    this.#isInLesson = player.lesson !== null;
    this.#page = page;
    this.connection = connect(player, {
      onOpen: () => this.#join(),
      onPush: (push) => this.#hear(push),
    });
  }

  get hasState() {
    return this.#state !== null;
  }

  get state() {
    if (!this.#state) throw new Error("The room has not been joined yet.");
    return this.#state;
  }

  /** Change the state at once. Events in the same task share one redraw. @param {RoomEvent | OwnEvent} event */
  dispatch(event) {
    if (!this.#state) return void this.#early.push(event);
    this.#state = this.#page.reduce(this.#state, event, serverNow());
    queueMicrotask(() => this.#redraw());
  }

  /** Call `draw` at each redraw, until the function that this returns is called. @param {() => void} draw */
  watch(draw) {
    this.#watchers.add(draw);
    return () => this.#watchers.delete(draw);
  }

  /**
   * Send a request, and take the room from its reply.
   * @template {keyof Ops} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   */
  async ask(op, fields) {
    const reply = await showSending(this.connection.ask(op, fields));
    const { room } = /** @type {{room?: Room}} */ (reply);
    // A refusal redraws too, which puts a list back to the room's choice.
    await (room ? this.#takeRoom(room) : this.#take(() => ({ type: "tick" })));
    return reply;
  }

  /**
   * Send a request, show the player any refusal, and resolve to whether it succeeded.
   * @template {keyof Ops} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   */
  async act(op, fields) {
    const reply = /** @type {{ok: true} | Refusal} */ (await this.ask(op, fields));
    if (!reply.ok) toast(reply.message);
    return reply.ok;
  }

  /** Start a race, first making these the room's choices where they are not. @param {RaceChoices} choices */
  async startRace(choices = {}) {
    if (await this.#choose(choices)) this.#noteStart(await this.ask("room.start", {}));
  }

  /**
   * @param {Fields<"match.start">} match
   * @param {RaceChoices} choices
   */
  async startMatch({ modes, minutes }, choices = {}) {
    if (await this.#choose(choices))
      this.#noteStart(await this.ask("match.start", { modes, minutes }));
  }

  /** @param {RaceChoices} choices */
  #choose(choices) {
    const room = /** @type {Record<string, unknown>} */ (this.state.room);
    const isNew = Object.entries(choices).some(([name, value]) => `${room[name]}` !== `${value}`);
    return isNew ? this.ask("room.choose", choices).then((reply) => this.#noteStart(reply)) : true;
  }

  /** If a race has just started, that is what was wanted. @param {{ok: true} | Refusal} reply */
  #noteStart(reply) {
    if (!reply.ok && reply.error !== "race.running") toast(reply.message);
    return reply.ok;
  }

  async #join() {
    const screen = this.#page.isScreen;
    const reply = await persist(() =>
      this.connection.ask("room.join", { code: (this.#state?.room ?? this.#setup).code, screen }),
    );
    const heading = _("You can't join this room");
    if (reply.ok && this.#isAtTheDoor) location.reload();
    else if (reply.ok) {
      this.dispatch({ type: "joined" });
      await this.#takeRoom(reply.room);
    } else if (DOOR_SHUT.includes(reply.error)) this.#waitAtTheDoor(heading, reply.message);
    else if (this.#isInLesson && LESSON_MOVED_ON.includes(reply.error)) leavePage();
    else if (reply.error !== "offline") this.#stop(heading, reply.message);
  }

  /** @param {Push} push */
  #hear(push) {
    switch (push.push) {
      case "room":
        return this.#takeRoom(push.room);
      case "rows":
        return this.#take(() => ({ type: "standings", race: push.race, standings: push.rows }));
      case "boards":
        return this.#take(() => ({ type: "boards", games: push.games }));
      case "reactions":
        return this.#take(() => ({ type: "reactions", reactions: push.reactions }));
      case "removed": {
        const heading = _("You are no longer in this room");
        if (push.reason === "removed") return this.#waitAtTheDoor(heading, push.message);
        if (this.#isInLesson) return leavePage();
        const again = h("a", { class: "button primary", href: location.pathname }, _("Join again"));
        return this.#stop(heading, push.message, push.reason === "unseated" && again);
      }
    }
  }

  /** @param {Room} room */
  #takeRoom(room) {
    return this.#take(async () => {
      const [setup, me] = [this.#setup, this.#me];
      // The next race's board loads now, so that the countdown never waits for it.
      const modes = [raceModeOf(room), nextModeOf(room)];
      const [kit] = await Promise.all(modes.map((key) => loadKit(setup.modes[key])));
      if (!this.#state) {
        const device = { isScreen: this.#page.isScreen, isStill: isStill(), now: serverNow() };
        this.#state = this.#page.firstState(firstRoomState({ setup, me, room, kit, ...device }));
        for (const event of this.#early.splice(0)) this.dispatch(event);
      }
      return { type: "room", room, kit };
    });
  }

  /** @param {() => RoomEvent | Promise<RoomEvent>} makeEvent */
  #take(makeEvent) {
    const taken = this.#inbox.then(makeEvent).then((event) => this.dispatch(event));
    this.#inbox = taken.catch(() => {});
    return taken;
  }

  #redraw() {
    const [state, before] = [this.state, this.#drawn];
    if (state === before) return;
    const wait = before && this.#page.msUntilDraw?.(state, before);
    const ms = wait || msToNextTick(state);
    clearTimeout(this.#timer);
    if (ms !== null) this.#timer = setTimeout(() => this.dispatch({ type: "tick" }), ms);
    if (wait) return;
    this.#drawn = state;

    this.#page.draw(state);
    for (const draw of this.#watchers) draw();
    if (state.room.code !== before?.room.code) showCode(state.room.code);
    soundChanges(state, before);
    this.#page.runEffects(state, before);
  }

  /**
   * @param {string} heading
   * @param {string} explanation
   */
  #waitAtTheDoor(heading, explanation) {
    if (this.#isAtTheDoor) return;
    this.#isAtTheDoor = true;
    const promise = _("Stay on this page, and you'll go in as soon as you may.");
    deadEnd(heading, `${explanation} ${promise}`, false, !this.#isInLesson);
    const knock = async () => {
      if (!document.hidden) await this.#join();
      if (this.#isAtTheDoor) setTimeout(knock, KNOCK_MS);
    };
    setTimeout(knock, KNOCK_MS);
  }

  /**
   * @param {string} heading
   * @param {string} explanation
   * @param {Child} [offer]
   */
  #stop(heading, explanation, offer) {
    this.#isAtTheDoor = false;
    this.connection.stop();
    deadEnd(heading, explanation, offer);
  }
}

/** Put the room's code in the address and the tab's title. @param {string} code */
function showCode(code) {
  document.title = document.title.replace(location.pathname.split("/")[2], code);
  const path = location.pathname.replace(/^\/r\/[^/]+/, `/r/${code}`);
  if (path !== location.pathname) history.replaceState(null, "", path);
}
