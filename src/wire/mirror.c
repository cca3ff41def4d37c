#include "base/message.h"

VuecStatus vuec_read(VuecCall *call, uint32_t node, uint32_t field, uint32_t index, VuecText *result) {
  (void)call, (void)node, (void)field, (void)index;
  *result = S("No tree is open");
  return VUEC_REFUSED;
}
