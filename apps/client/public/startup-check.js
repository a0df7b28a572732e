// Selects the static message to show when the app cannot start; see startup.css.
// It is ES5 and is not bundled, so that it parses in any browser.
(function () {
  var html = document.documentElement;

  // Between them, these first shipped in exactly the versions in .browserslistrc.
  var isSupported =
    'toSorted' in Array.prototype &&
    'CompressionStream' in window &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)');
  if (!isSupported) return html.setAttribute('data-startup', 'unsupported');

  function handleError(event) {
    var target = event.target;
    // Skips resources that a browser extension or a proxy has injected.
    if (target !== window && (target.href || target.src || '').indexOf(location.origin) !== 0)
      return;
    if (target.rel === 'stylesheet') html.setAttribute('data-startup', 'unstyled');
    else if (!html.hasAttribute('data-startup')) html.setAttribute('data-startup', 'failed');
  }
  // Load errors do not bubble, so listen in the capture phase.
  addEventListener('error', handleError, true);
  addEventListener('unhandledrejection', handleError);
})();
