// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#ifndef VUEC_PROTOCOL_SCRIPT_RECORDS_H
#define VUEC_PROTOCOL_SCRIPT_RECORDS_H

#include "base/message.h"

typedef struct {
  Str text;
  uint32_t start;
  uint32_t end;
} ScriptMessageRecord;

static inline void put_script_message(Buf *out, ScriptMessageRecord record) {
  message_put_str(out, record.text);
  message_put_uint(out, record.start);
  message_put_uint(out, record.end);
}

typedef struct {
  Str message;
  uint32_t code;
} ScriptCssErrorRecord;

static inline void put_script_css_error(Buf *out, ScriptCssErrorRecord record) {
  message_put_str(out, record.message);
  message_put_uint(out, record.code);
}

typedef struct {
  uint32_t flags;
  Str local;
  Str imported;
  Str source;
} ScriptImportRecord;

static inline void put_script_import(Buf *out, ScriptImportRecord record) {
  message_put_uint(out, record.flags);
  message_put_str(out, record.local);
  message_put_str(out, record.imported);
  message_put_str(out, record.source);
}

typedef struct {
  uint32_t syntax;
  uint32_t features;
  uint32_t type_features;
  uint32_t template_features;
  Str id;
  Str default_name;
  StrList css_vars;
} ScriptSettingsRecord;

static inline ScriptSettingsRecord read_script_settings(Reader *in) {
  ScriptSettingsRecord record;
  record.syntax = message_uint(in);
  record.features = message_uint(in);
  record.type_features = message_uint(in);
  record.template_features = message_uint(in);
  record.id = message_text(in);
  record.default_name = message_text(in);
  record.css_vars = message_texts(in);
  return record;
}

typedef struct {
  Str filename;
  Str runtime_module;
} SetupSettingsRecord;

static inline SetupSettingsRecord read_setup_settings(Reader *in) {
  SetupSettingsRecord record;
  record.filename = message_text(in);
  record.runtime_module = message_text(in);
  return record;
}

typedef struct {
  uint32_t start;
  uint32_t end;
  Str content;
} ScriptBlockRecord;

static inline ScriptBlockRecord read_script_block(Reader *in) {
  ScriptBlockRecord record;
  record.start = message_uint(in);
  record.end = message_uint(in);
  record.content = message_str(in);
  return record;
}

typedef struct {
  uint32_t flags;
} TemplateJobRecord;

static inline TemplateJobRecord read_template_job(Reader *in) {
  TemplateJobRecord record;
  record.flags = message_uint(in);
  return record;
}

typedef struct {
  Str code;
  Str preamble;
  bool imports_unref;
  Str mappings;
  StrList names;
  uint32_t first_source;
} InlinedTemplateRecord;

static inline InlinedTemplateRecord read_inlined_template(Reader *in) {
  InlinedTemplateRecord record;
  record.code = message_text(in);
  record.preamble = message_text(in);
  record.imports_unref = message_uint(in);
  record.mappings = message_str(in);
  record.names = message_texts(in);
  record.first_source = message_uint(in);
  return record;
}

#endif
