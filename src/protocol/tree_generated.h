// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_PROTOCOL_TREE_H
#define VUEC_PROTOCOL_TREE_H

enum {
  ASK_HOOK = 32,
  ASK_EXCHANGE = 33,
  ASK_REFRESH = 34,
};

typedef enum WireForm {
  FORM_OBJECT = 0,
  FORM_LIST = 1,
  FORM_TABLE = 2,
  FORM_STRING = 3,
  FORM_LITERAL = 4,
  FORM_BOOLEAN = 5,
  FORM_NUMBER = 6,
  FORM_SYMBOL = 7,
} WireForm;

typedef enum WireFieldType {
  FIELD_STRING = 0,
  FIELD_FLAG = 1,
  FIELD_BOOL = 2,
  FIELD_MAYBE = 3,
  FIELD_BYTE = 4,
  FIELD_INT = 5,
  FIELD_NODE = 6,
  FIELD_CUSTOM = 7,
  FIELD_KEYS = 8,
} WireFieldType;

typedef enum ValueTag {
  VALUE_ABSENT = 0,
  VALUE_UNDEFINED = 1,
  VALUE_NULL = 2,
  VALUE_FALSE = 3,
  VALUE_TRUE = 4,
  VALUE_INT = 5,
  VALUE_STRING = 6,
  VALUE_SLICE = 7,
  VALUE_SYMBOL = 8,
  VALUE_LITERAL = 9,
  VALUE_HEADED_NODE = 10,
  VALUE_NODE = 11,
  VALUE_CUSTOM = 12,
} ValueTag;

typedef enum ListEdit {
  REMOVE_ITEM = 0,
  REPLACE_ITEM = 1,
  COPY_ITEMS = 2,
} ListEdit;

typedef enum WireRead {
  READ_RECORD = 1000,
  READ_ITEMS = 1001,
  READ_DIFFERENCE = 1002,
  READ_DIALECT = 1003,
} WireRead;

typedef enum WireWatch {
  WATCH_ALL = 0,
  WATCH_FOCUS = 1,
  WATCH_NEARBY = 2,
} WireWatch;

#endif
