// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#define VUEC_PROTOCOL_HASH "3e5d26e9d408e217"
