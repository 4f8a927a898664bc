// Keeps a phone for each chat in step with the server's scene.
import { element } from "./dom.js";
import { GroupPhone, PrivatePhone } from "./phone.js";

// The bot does not speak the last one, which shows what such a user gets.
const LANGUAGES = { uk: "Українська", ru: "Русский", en: "English", de: "Deutsch" };

const phones = new Map();
const addPlayer = document.querySelector("[data-add-player]");
let group;
let scene;
let pressing = false;

const page = {
  get bot() {
    return scene.bot;
  },

  languageOptions: () =>
    Object.entries(LANGUAGES).map(([value, name]) => element("option", { value }, name)),

  follow(url, player, from) {
    const link = URL.canParse(url) ? new URL(url) : null;
    if (link?.host !== "t.me") {
      if (/^https?:/.test(url)) window.open(url, "_blank", "noopener,noreferrer");
    } else if (link.pathname === "/share/url") {
      // The group is the one chat here that another player can read.
      const text = `${link.searchParams.get("url")}\n${link.searchParams.get("text") ?? ""}`;
      group.beckon();
      from.do({ deed: "say", chat: scene.group.id, text });
    } else if (link.pathname.toLowerCase() !== `/${scene.bot.username.toLowerCase()}`) {
      from.toast(url);
    } else if (link.searchParams.has("startgroup")) {
      group.beckon();
      from.do({ deed: "open-link", url });
    } else {
      phones.get(player.id).open(url);
    }
  },
};

function phoneFor(chatId, Kind) {
  if (!phones.has(chatId)) {
    phones.set(chatId, new Kind(page, chatId));
    document.querySelector("main").append(phones.get(chatId).root);
  }
  return phones.get(chatId);
}

function draw() {
  if (pressing) return;
  const known = phones.size;
  group = phoneFor(scene.group.id, GroupPhone);
  group.update(scene.group, scene.players);
  for (const player of scene.players) phoneFor(player.id, PrivatePhone).update(player);
  if (known && phones.size > known) phones.get(scene.players.at(-1).id).beckon();
  // A disabled button would drop the focus.
  if (scene.full && addPlayer.querySelector("button:focus")) addPlayer.elements.name.focus();
  addPlayer.querySelector("button").disabled = scene.full;
}

// A repaint between press and release would swallow the click, or give it to another button.
addEventListener("pointerdown", (event) => {
  pressing = event.button === 0 && Boolean(event.target.closest(".messages :is(button, a)"));
});
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => {
    if (!pressing) return;
    setTimeout(() => {
      pressing = false;
      draw();
    });
  });
}

// One thing closes at a time: in the phone that has the focus, or else in any other.
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.isComposing) return;
  const all = [...phones.values()];
  const focused = all.filter((phone) => phone.root.contains(event.target));
  [...focused, ...all].some((phone) => phone.dismiss());
});

addPlayer.elements.language.append(...page.languageOptions());
addPlayer.addEventListener("submit", (event) => {
  event.preventDefault();
  group.do({ deed: "add-player", ...Object.fromEntries(new FormData(addPlayer)) });
  addPlayer.elements.name.value = "";
});

document.querySelector("[data-invite-guests]").addEventListener("click", () => {
  group.beckon();
  group.do({ deed: "invite-guests" });
});

const offline = document.querySelector("[data-offline]");
const stream = new EventSource("/scene");
stream.onerror = () => (offline.hidden = false);
stream.onmessage = (event) => {
  // A restarted playground is a new world, whose ids mean other messages.
  if (scene && !offline.hidden) return location.reload();
  offline.hidden = true;
  scene = JSON.parse(event.data);
  draw();
};

setInterval(() => pressing || phones.forEach((phone) => phone.tick()), 1000);
