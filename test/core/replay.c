// Plays each recording that is named, and prints the status and the digest of its result.
#include <stdio.h>
#include <stdlib.h>

#include "recording.h"

int main(int argc, char **argv) {
  VuecEngine engine = {0};
  for (int i = 1; i < argc; i++) {
    uint8_t *data;
    Recording recording = recording_from_file(argv[i], &data);
    Outcome outcome = recording_play(&recording, &engine, NULL);
    printf("%u %u\n", outcome.status, outcome.digest);
    free(data);
  }
  vuec_release(&engine);
  return 0;
}
