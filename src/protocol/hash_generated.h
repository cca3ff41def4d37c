// Generated from protocol/ by `npm run generate`. Do not edit.
// clang-format off
#define VUEC_PROTOCOL_HASH "599dff113aa1a79c"
