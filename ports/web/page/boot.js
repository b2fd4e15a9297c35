// A plain script in old syntax, so that a browser that cannot run the rest still says so.

(function () {
  /** @type {Record<string, Record<string, string>>} */
  var lines = JSON.parse(/** @type {HTMLScriptElement} */ (document.getElementById("lines")).text);

  /** The first of the browser's languages that is built in. The console may choose another. */
  function chooseLanguage() {
    var locales = navigator.languages || [navigator.language];
    for (var place = 0; place < locales.length; place++) {
      for (var parts = locales[place].toLowerCase().split("-"); parts.length > 0; parts.pop()) {
        if (lines[parts.join("-")]) return parts.join("-");
      }
    }
    return "en";
  }

  /** @param {string} english */
  function tr(english) {
    return lines[document.documentElement.lang][english] || english;
  }

  /** @param {string} sentence */
  function say(sentence) {
    var message = document.getElementById("message");
    var progress = document.getElementById("progress");
    if (message && progress) {
      message.textContent = sentence;
      progress.hidden = true;
    }
  }

  document.documentElement.lang = chooseLanguage();
  var own = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (location.protocol === "file:") {
    say(tr("mode4 has to come from a web server. Put this folder on one, and open it from there."));
  } else if (!window.WebAssembly) {
    say(tr("mode4 needs WebAssembly, which this browser lacks or has switched off."));
  } else if (!window.DecompressionStream) {
    // It came to each browser no earlier than all that the page needs.
    say(tr("This browser is too old for mode4. Please try one from 2023 or later."));
  } else {
    var main = document.createElement("script");
    main.type = "module";
    main.src = own.src.replace("boot.js", "js/main.js");
    main.onerror = function () {
      say(tr("mode4 could not be loaded. Check the connection, and reload the page."));
    };
    document.head.appendChild(main);
  }
})();
