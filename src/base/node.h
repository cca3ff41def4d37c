// The head of every struct that JavaScript can see as an object. wire/schema.h describes the rest.
#ifndef VUEC_BASE_NODE_H
#define VUEC_BASE_NODE_H

#include "base/vec.h"

typedef struct {
  uint16_t kind; // the dialect's own numbering, below 64
  uint32_t id;   // 0 until the node first crosses to JavaScript
} Node;

typedef VEC(Node *) NodeList;

#endif
