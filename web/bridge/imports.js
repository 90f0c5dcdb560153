// The one function that the core calls in JavaScript, in the form of an Emscripten library.
mergeInto(LibraryManager.library, {
  sixfold_send: function (bytes, size) {
    Module['receive'](HEAPU8.subarray(bytes, bytes + size));
  },
});
