// A plain script in old syntax, so that a browser that cannot run the rest still says so.

(function () {
  /** @param {string} sentence */
  function say(sentence) {
    var message = document.getElementById("message");
    var progress = document.getElementById("progress");
    if (message && progress) {
      message.textContent = sentence;
      progress.hidden = true;
    }
  }

  var own = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (location.protocol === "file:") {
    say("mode4 has to come from a web server. Put this folder on one, and open it from there.");
  } else if (!window.WebAssembly) {
    say("mode4 needs WebAssembly, which this browser lacks or has switched off.");
  } else if (!window.DecompressionStream) {
    say("This browser is too old for mode4. Please try one from 2023 or later.");
  } else {
    var main = document.createElement("script");
    main.type = "module";
    main.src = own.src.replace("boot.js", "js/main.js");
    main.onerror = function () {
      say("mode4 could not be loaded. Check the connection, and reload the page.");
    };
    document.head.appendChild(main);
  }
})();
