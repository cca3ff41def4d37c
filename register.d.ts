// Loaded for its side effect.
export {}
