// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_PROTOCOL_VUE3_RECORDS_H
#define VUEC_PROTOCOL_VUE3_RECORDS_H

#include "base/message.h"

typedef struct {
  int32_t column;
  int32_t line;
  int32_t offset;
} V3PositionRecord;

static inline void put_v3_position(Buf *out, V3PositionRecord record) {
  message_put_uint(out, (uint32_t)record.column);
  message_put_uint(out, (uint32_t)record.line);
  message_put_uint(out, (uint32_t)record.offset);
}

typedef struct {
  uint32_t code;
  Str message;
  uint32_t walk;
  bool has_loc;
} V3DiagnosticRecord;

static inline void put_v3_diagnostic(Buf *out, V3DiagnosticRecord record) {
  message_put_uint(out, record.code);
  message_put_str(out, record.message);
  message_put_uint(out, record.walk);
  message_put_uint(out, record.has_loc);
}

typedef struct {
  Str preamble;
  Str mappings;
  uint32_t slot_walks;
  uint32_t repeats;
} V3OutputRecord;

static inline void put_v3_output(Buf *out, V3OutputRecord record) {
  message_put_str(out, record.preamble);
  message_put_str(out, record.mappings);
  message_put_uint(out, record.slot_walks);
  message_put_uint(out, record.repeats);
}

typedef struct {
  uint32_t at;
  int32_t original;
  uint32_t length;
} V3RepeatRecord;

static inline void put_v3_repeat(Buf *out, V3RepeatRecord record) {
  message_put_uint(out, record.at);
  message_put_offset(out, record.original);
  message_put_uint(out, record.length);
}

#endif
