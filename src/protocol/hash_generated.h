// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#define VUEC_PROTOCOL_HASH "af33944f43f5d4ab"
