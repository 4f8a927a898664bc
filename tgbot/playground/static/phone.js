// One chat on a phone-sized screen: the group, or a player's private chat.
import { offerFiles } from "./attach.js";
import { element, initial, redraw, tint } from "./dom.js";
import { newMessage, placeOf, successor, updateMessage } from "./message.js";
import { closeApp, openApp } from "./miniapp.js";
import { showTimes } from "./text.js";

const TOAST_MS = 4000;
const ACTOR_KEY = "stolyk-actor";

class Phone {
  // `page` gives the bot, and follows links; `reader` is the player who holds the phone.
  constructor(page, chatId) {
    this.page = page;
    this.chatId = chatId;
    this.nodes = new Map();
    this.root = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
    this.root.classList.add(tint(chatId));
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("pointerdown", () => this.ring(0));
    this.part(".composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.say(this.part("[data-input]").value);
      this.part("[data-input]").value = "";
    });
    offerFiles(this.root, (name, content) => {
      this.following = true;
      const caption = this.part("[data-input]").value.slice(0, 1024);
      this.part("[data-input]").value = "";
      this.do({ deed: "send-file", chat: this.chatId, name, content, caption });
    });
    // A press on the log focuses it too, but waits for no keyboard.
    this.part(".messages").addEventListener("pointerdown", () => (this.awaited = null));
    this.part("[data-alert]").addEventListener("keydown", (event) => {
      if (event.key !== "Tab") return;
      event.preventDefault();
      this.part("[data-alert] button").focus();
    });
    this.followNewest();
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  // Stays at the bottom as the chat grows, unless the reader has scrolled up.
  followNewest() {
    const scroller = this.part(".scroller");
    this.top = 0;
    this.following = true;
    scroller.addEventListener("scroll", () => {
      const atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
      this.following = atBottom || (this.following && scroller.scrollTop >= this.top);
      this.top = scroller.scrollTop;
    });
    const observer = new ResizeObserver(() => this.keepUp());
    observer.observe(scroller);
    observer.observe(this.part(".history"));
  }

  // A chat that shrinks scrolls up by itself, which must not be taken for the reader's doing.
  keepUp() {
    if (!this.following) return;
    const scroller = this.part(".scroller");
    scroller.scrollTop = scroller.scrollHeight;
    this.top = scroller.scrollTop;
  }

  show(title, messages, menu) {
    const place = this.root.contains(document.activeElement) && this.focusPlace();
    redraw(this.part("h2"), title, () => [title]);
    this.part("h2").title = title;
    redraw(this.part("header .avatar"), title, () => [initial(title)]);
    redraw(this.part("[data-menu]"), menu, () =>
      menu.map(({ command, description }) =>
        element(
          "button",
          { data: { command: `/${command}` } },
          element("b", {}, `/${command}`),
          element("span", {}, description),
        ),
      ),
    );
    this.showMessages(messages);
    this.tick();
    this.keepUp();
    if (place) this.refocus(place);
  }

  /** @returns {import("./message.js").Place} Where the focus is, or is waiting to return to. */
  focusPlace() {
    const node = document.activeElement;
    return (node === this.part(".messages") && this.awaited) || placeOf(node);
  }

  /**
   * Puts the focus back, on whatever has taken the place.
   * @param {import("./message.js").Place} place
   */
  refocus(place) {
    const { node, message } = place;
    const log = this.part(".messages");
    let target = node;
    if (!node.isConnected && !message) {
      const menu = [...this.part("[data-menu]").children];
      const same = menu.find(({ dataset }) => dataset.command === node.dataset.command);
      target = same ?? this.part("[data-open-menu]");
    } else if (!node.isConnected || node.closest("[hidden]")) {
      // Never an older message: Enter there would press something unrelated.
      const newer = [...log.children].filter(({ dataset }) => dataset.message > message).reverse();
      const own = this.nodes.get(message);
      target = (own && successor(place, [own])) ?? successor(place, newer);
    }
    // The next keyboard may come a moment after the old one has gone; the log holds the focus.
    this.awaited = target ? null : place;
    target ??= log;
    if (target === document.activeElement) return;
    target.focus({ preventScroll: true });
    if (target.matches(".messages :focus-visible") && placeOf(target).message !== message) {
      const scroller = this.part(".scroller");
      const below = target.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;
      if (below > 0) scroller.scrollTop += below + 8;
    }
  }

  showMessages(messages) {
    const shown = new Set(messages.map(({ id }) => id));
    for (const [id, node] of this.nodes) {
      if (shown.has(id)) continue;
      node.remove();
      this.nodes.delete(id);
    }
    let next = null;
    for (const message of [...messages].reverse()) {
      if (!this.nodes.has(message.id)) {
        const node = newMessage(message, this.page.bot.id);
        this.nodes.set(message.id, this.part(".messages").insertBefore(node, next));
        if (message.notifies && message.id > this.newestId) this.ring(this.unread + 1);
      }
      next = this.nodes.get(message.id);
      updateMessage(next, message, this.reader);
    }
    this.newestId = Math.max(this.newestId ?? 0, ...shown);
  }

  tick() {
    showTimes(this.root, this.reader.language);
  }

  unread = 0;

  ring(unread) {
    this.unread = unread;
    Object.assign(this.part("[data-notified]"), { hidden: !unread, textContent: `🔔 ${unread}` });
  }

  click(event) {
    const closest = (selector) => event.target.closest(selector);
    this.showMenu(Boolean(closest("[data-open-menu]")) && this.part("[data-menu]").hidden);
    closest(".spoiler, .expandable_blockquote")?.classList.toggle("open");
    if (closest("[data-alert] button")) this.dismiss();
    const target = closest("[data-callback], [data-command], [data-url], [data-app]");
    if (!target) return;
    event.preventDefault();
    const { callback, command, url, app } = target.dataset;
    if (callback) this.tap(target);
    else if (command) this.sayCommand(command);
    else if (app !== undefined) this.openApp({ url: app });
    else this.page.follow(url, this.reader, this);
  }

  sayCommand(command) {
    this.say(command);
  }

  say(text) {
    if (!text.trim()) return;
    this.following = true;
    this.do({ deed: "say", chat: this.chatId, text });
  }

  async tap(button) {
    const reader = this.reader;
    const message = Number(button.closest("[data-message]").dataset.message);
    button.ariaBusy = "true";
    const data = button.dataset.callback;
    const answer = await this.do({ deed: "tap", chat: this.chatId, message, data });
    button.ariaBusy = null;
    if (answer === null) this.toast(this.root.dataset.noAnswer);
    else if (answer?.url) this.page.follow(answer.url, reader, this);
    if (answer?.text) this[answer.alert ? "alert" : "toast"](answer.text);
  }

  // Gives the server's reply, or shows why there is none.
  async do(deed) {
    try {
      const body = JSON.stringify({ player: this.reader.id, ...deed });
      const response = await fetch("/deeds", { method: "POST", body });
      if (response.ok) return await response.json();
      this.toast(await response.text());
    } catch {
      this.toast(document.querySelector("[data-offline]").textContent);
    }
  }

  toast(text) {
    const toast = Object.assign(this.part("[data-toast]"), { hidden: false, textContent: text });
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
  }

  alert(text) {
    this.part("[data-alert] p").textContent = text;
    if (this.part("[data-alert]").hidden) {
      const here = this.root.contains(document.activeElement);
      this.beforeAlert = here ? this.focusPlace() : placeOf(this.part(".messages"));
    }
    // A slow answer must not interrupt typing in another phone.
    const typing = document.activeElement.matches("input") && !this.part("input:focus");
    this.showAlert(true);
    if (!typing) this.part("[data-alert] button").focus();
  }

  /**
   * Blocks only this phone, which a modal <dialog> could not do.
   * @param {boolean} open
   */
  showAlert(open) {
    const veil = this.part("[data-alert]");
    veil.hidden = !open;
    for (const part of this.root.children) part.inert = open && part !== veil;
  }

  /**
   * Takes the focus into the menu and back, since the menu comes before its button in Tab order.
   * @param {boolean} open
   */
  showMenu(open) {
    const menu = this.part("[data-menu]");
    const button = this.part("[data-open-menu]");
    if (!open && menu.contains(document.activeElement)) button.focus({ preventScroll: true });
    menu.hidden = !open;
    button.ariaExpanded = String(open);
    if (open) menu.firstElementChild?.focus({ preventScroll: true });
  }

  /** @returns {boolean} Whether there was an alert, or else a menu, to close. */
  dismiss() {
    const veil = this.part("[data-alert]");
    if (!veil.hidden) {
      const focused = veil.contains(document.activeElement);
      this.showAlert(false);
      if (focused) this.refocus(this.beforeAlert);
      return true;
    }
    if (this.part("[data-menu]").hidden) return false;
    this.showMenu(false);
    return true;
  }

  // Draws the eye to the chat that a link has opened.
  beckon() {
    this.following = true;
    this.root.scrollIntoView({ behavior: "smooth", inline: "nearest", block: "nearest" });
    this.root.animate({ outlineColor: ["#3390ec", "transparent"] }, 1500);
  }
}

/**
 * The player whom this tab last was in the group. A browser may forbid storage.
 * @returns {number | undefined}
 */
function storedActor() {
  try {
    return Number(sessionStorage.getItem(ACTOR_KEY));
  } catch {
    return undefined;
  }
}

/**
 * Kept per tab, so that two tabs can be two players.
 * @param {number} id
 */
function storeActor(id) {
  try {
    sessionStorage.setItem(ACTOR_KEY, id);
  } catch {
    // The choice then lasts until a reload.
  }
}

export class GroupPhone extends Phone {
  constructor(page, chatId) {
    super(page, chatId);
    this.root.dataset.chat = "group";
    this.part("[data-language]").remove();
  }

  update(group, players) {
    this.latest = [group, players];
    const chosen = this.reader?.id ?? storedActor();
    this.reader = players.find(({ id }) => id === chosen) ?? players[0];
    storeActor(this.reader.id); // also drops a stale id, which a later player could get
    for (const player of players) {
      const chip = this.part(`[data-actor="${player.id}"]`) ?? this.addActor(player);
      chip.ariaPressed = String(player === this.reader);
    }
    this.part("header p").textContent = group.subtitle;
    this.show(group.title, group.messages, this.reader.groupMenu);
  }

  addActor(player) {
    const onclick = () => {
      this.reader = player;
      this.update(...this.latest);
    };
    const data = { actor: player.id };
    const properties = { className: tint(player.id), title: player.name, data, onclick };
    return this.part(".actors").appendChild(element("button", properties, player.name));
  }

  sayCommand(command) {
    this.say(command.includes("@") ? command : `${command}@${this.page.bot.username}`);
  }
}

export class PrivatePhone extends Phone {
  constructor(page, chatId) {
    super(page, chatId);
    Object.assign(this.root.dataset, { chat: "private", player: chatId });
    this.part(".actors").remove();
    this.startLink = `https://t.me/${page.bot.username}?start`;
    this.part("[data-start]").onclick = () => this.do({ deed: "open-link", url: this.startLink });
    const language = this.part("[data-language]");
    language.append(...page.languageOptions());
    language.onchange = () => this.do({ deed: "set-language", language: language.value });
  }

  update(player) {
    if (player.language !== this.reader?.language) {
      this.part("[data-language]").value = player.language;
    }
    this.reader = player;
    // Hiding Start drops the focus at once, so it goes to wait for the first keyboard.
    if (player.started && this.part("[data-start]") === document.activeElement) {
      this.awaited = placeOf(document.activeElement);
      this.part(".messages").focus({ preventScroll: true });
    }
    this.part(".composer").hidden = !player.started;
    this.part("[data-start]").hidden = this.part(".intro").hidden = player.started;
    Object.assign(this.part("[data-app='']"), { hidden: !player.app, textContent: player.app });
    this.part("[data-description]").textContent = player.description;
    this.show(player.name, player.messages, player.menu);
  }

  async openApp(launch) {
    const answer = await this.do({ deed: "open-app", ...launch });
    if (!answer) return;
    openApp(this.root, answer.url, {
      mayWrite: () => this.reader.started,
      allowWriting: async () => (await this.do({ deed: "allow-writing" })) !== undefined,
      follow: (url) => this.page.follow(url, this.reader, this),
    });
  }

  // Someone who has never opened the bot has to press Start first.
  open(url) {
    this.beckon();
    const start = new URL(url).searchParams.get("startapp");
    if (start !== null) return this.openApp({ start });
    closeApp(this.root);
    if (this.reader.started) return this.do({ deed: "open-link", url });
    this.startLink = url;
    this.part("[data-start]").dataset.start = "invited";
  }
}
