// The functions that the core calls in JavaScript, in the form of an Emscripten library.
mergeInto(LibraryManager.library, {
  sixfold_send: function (bytes, size) {
    Module['receive'](HEAPU8.subarray(bytes, bytes + size));
  },

  $sixfoldText: function (bytes, size) {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(HEAPU8.slice(bytes, bytes + size));
  },

  sixfold_normalise__deps: ['$sixfoldText'],
  sixfold_normalise: function (bytes, size, result) {
    var normal = new TextEncoder().encode(sixfoldText(bytes, size).normalize('NFC'));
    HEAPU8.set(normal, result);
    return normal.length;
  },

  sixfold_segment__deps: ['$sixfoldText'],
  sixfold_segment: function (bytes, size, result) {
    var encoder = new TextEncoder();
    var sizes = Array.from(new Intl.Segmenter().segment(sixfoldText(bytes, size)), function (part) {
      return encoder.encode(part.segment).length;
    });
    HEAPU32.set(sizes, result >> 2);
    return sizes.length;
  },
});
