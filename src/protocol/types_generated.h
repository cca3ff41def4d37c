// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_PROTOCOL_TYPES_H
#define VUEC_PROTOCOL_TYPES_H

enum {
  ASK_TYPE_IMPORT = 144,
  ASK_TYPE_IMPORT_FAILURE = 145,
  ASK_TYPE_FILE = 146,
  ASK_TYPE_SYNTAX = 147,
  ASK_TYPE_GLOBALS = 148,
  ASK_TYPE_ERROR = 149,
};

typedef enum InvalidationFlag {
  INVALIDATES_IMPORTS = 1,
} InvalidationFlag;

#endif
