'use strict'
// The resolver of TypeScript types: src/sfc/types and lib/sfc/types*.js.
module.exports = {
  jobs: ['SFC_TYPES_INVALIDATE'], // the source is a path
  questions: [
    'TYPE_IMPORT', // a TypeImport, answered with a bare path or with nothing
    'TYPE_IMPORT_FAILURE', // after an answer of nothing; answered with a TypeException
    'TYPE_FILE', // a bare path, answered with a TypeFileText
    'TYPE_SYNTAX', // for the file that was read last, which the parser rejects; answered with a TypeException
    'TYPE_GLOBALS', // answered with a list of paths
    'TYPE_ERROR', // a TypeErrorReport, which the host throws
  ],
  flags: {
    InvalidationFlag: { prefix: 'INVALIDATES_', names: ['IMPORTS'] }, // the file may change where imports lead
  },
  // An `exception` is the number of one that the host has caught and keeps, or 0. It throws it if the resolver cannot
  // do without the answer.
  results: {
    // `importer` is undefined for the component.
    TypeImport: { importer: 'optionalText', specifier: 'text' },
    // `path` is undefined for the component. An empty range has no code frame.
    TypeErrorReport: {
      exception: 'uint',
      text: 'text',
      path: 'optionalText',
      start: 'uint',
      end: 'uint',
      dependencies: 'texts',
    },
  },
  answers: {
    // `code` starts at `offset` in the file.
    TypeFileText: { exception: 'uint', syntax: 'uint', offset: 'uint', code: 'text' },
    TypeException: { exception: 'uint' },
  },
}
