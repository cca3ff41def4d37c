// A recorded call of the core, which can be played without Node. record.js writes them, and the fuzzer
// mutates them, so any bytes are a recording.
//
//   recording = job, flags (4 bytes, low first), settings END source END { event END }
//   event     = question, reply  |  READ, node, field, index
//
// A byte is a UTF-16 unit, except END, and WIDE, which the two bytes of a unit follow. Nothing has a length,
// so a mutation in one part leaves the others whole.
#ifndef VUEC_TEST_RECORDING_H
#define VUEC_TEST_RECORDING_H

#include "base/message.h"

enum { RECORDING_HEADER = 5 };

typedef struct {
  const uint8_t *at, *end;
} Bytes;

typedef struct {
  uint32_t job, flags;
  Bytes body;
} Recording;

typedef struct {
  VuecStatus status;
  uint32_t digest, len; // of the result, or of the failure's message
  uint64_t asked;       // units sent to the host
} Outcome;

// `size` is at least RECORDING_HEADER.
Recording recording_of(const uint8_t *data, size_t size);

// Exits if the file cannot be read. The caller frees `*data`.
Recording recording_from_file(const char *path, uint8_t **data);

// `prepare`, if given, sees the call as soon as it is open.
Outcome recording_play(const Recording *recording, VuecEngine *engine, void (*prepare)(Ctx *));

#endif
