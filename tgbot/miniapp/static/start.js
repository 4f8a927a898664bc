// Starts the page, or says why it cannot. It is ES5 and imports nothing, so that any web view runs it.
(function () {
  var boot = JSON.parse(/** @type {Element} */ (document.querySelector("#boot")).textContent);

  /** @param {string} name An attribute of `app-page`. */
  function giveUp(name) {
    // The user is JSON in the launch data, which is in the address: so it is escaped twice.
    var asked = /language_code%2522%253A(?:%2520)?%2522([a-z]{2})/.exec(location.hash);
    var locale = asked && boot.texts[asked[1]] ? asked[1] : boot.locale;
    var note = document.createElement("p");
    note.className = "unstarted";
    note.textContent = boot.texts[locale][name];
    document.documentElement.lang = locale;
    document.body.insertBefore(note, document.body.firstChild);
  }

  // Of all that the page needs, this came last: in Safari 16.2 and Chrome 111.
  if (window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)")) {
    var main = document.createElement("script");
    main.type = "module";
    main.src = boot.main;
    main.onerror = function () {
      giveUp("unloaded");
    };
    document.head.appendChild(main);
  } else {
    giveUp("too-old");
  }
})();
