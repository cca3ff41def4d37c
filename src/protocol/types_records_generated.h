// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_PROTOCOL_TYPES_RECORDS_H
#define VUEC_PROTOCOL_TYPES_RECORDS_H

#include "base/message.h"

typedef struct {
  Str importer;
  Str specifier;
} TypeImportRecord;

static inline void put_type_import(Buf *out, TypeImportRecord record) {
  message_put_str(out, record.importer);
  message_put_str(out, record.specifier);
}

typedef struct {
  uint32_t exception;
  Str text;
  Str path;
  uint32_t start;
  uint32_t end;
  StrList dependencies;
} TypeErrorReportRecord;

static inline void put_type_error_report(Buf *out, TypeErrorReportRecord record) {
  message_put_uint(out, record.exception);
  message_put_str(out, record.text);
  message_put_str(out, record.path);
  message_put_uint(out, record.start);
  message_put_uint(out, record.end);
  message_put_texts(out, record.dependencies);
}

typedef struct {
  uint32_t exception;
  uint32_t syntax;
  uint32_t offset;
  Str code;
} TypeFileTextRecord;

static inline TypeFileTextRecord read_type_file_text(Reader *in) {
  TypeFileTextRecord record;
  record.exception = message_uint(in);
  record.syntax = message_uint(in);
  record.offset = message_uint(in);
  record.code = message_text(in);
  return record;
}

typedef struct {
  uint32_t exception;
} TypeExceptionRecord;

static inline TypeExceptionRecord read_type_exception(Reader *in) {
  TypeExceptionRecord record;
  record.exception = message_uint(in);
  return record;
}

#endif
