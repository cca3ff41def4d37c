#include "vue3/dom/nesting.h"

typedef enum { NO_RULE, FITS, DOES_NOT_FIT } Verdict;

static Verdict fits_if(bool condition) { return condition ? FITS : DOES_NOT_FIT; }

// For the parents that take only certain children.
static Verdict parent_rule(unsigned parent, unsigned child) {
  if (v3_tag_flags(parent) & V3_TAG_HOLDS_NO_ELEMENTS) return DOES_NOT_FIT;
  if (v3_tag_flags(parent) & V3_TAG_HOLDS_ROWS) return fits_if(child == V3_TAG_TR);
  switch (parent) {
  case V3_TAG_TEMPLATE: return FITS;
  case V3_TAG_HEAD: return fits_if(v3_tag_flags(child) & V3_TAG_FITS_HEAD);
  case V3_TAG_TABLE_ELEMENT: return fits_if(v3_tag_flags(child) & V3_TAG_FITS_TABLE);
  case V3_TAG_TR: return fits_if(child == V3_TAG_TD || child == V3_TAG_TH);
  case V3_TAG_COLGROUP: return fits_if(child == V3_TAG_COL);
  case V3_TAG_OPTGROUP: return fits_if(child == V3_TAG_OPTION);
  case V3_TAG_SELECT:
    return fits_if(child == V3_TAG_OPTGROUP || child == V3_TAG_OPTION || child == V3_TAG_HR);
  default: return NO_RULE;
  }
}

// The rules for children that need certain parents. A part of a table that gets this far is misplaced,
// because parent_rule has accepted all the valid ones.
static Verdict child_rule(unsigned parent, unsigned child) {
  if (v3_tag_flags(child) & V3_TAG_IS_TABLE_PART) return DOES_NOT_FIT;
  switch (child) {
  case V3_TAG_HTML: return DOES_NOT_FIT;
  case V3_TAG_HEAD:
  case V3_TAG_BODY: return fits_if(parent == V3_TAG_HTML);
  case V3_TAG_DD:
  case V3_TAG_DT: return fits_if(parent == V3_TAG_DL || parent == V3_TAG_DIV);
  case V3_TAG_FIGCAPTION: return fits_if(parent == V3_TAG_FIGURE);
  case V3_TAG_SUMMARY: return fits_if(parent == V3_TAG_DETAILS);
  case V3_TAG_AREA: return fits_if(parent == V3_TAG_MAP);
  default: return NO_RULE;
  }
}

static bool closes_parent(unsigned parent, unsigned child) {
  uint32_t flags = v3_tag_flags(child);
  if (parent == V3_TAG_P) return flags & V3_TAG_ENDS_PARAGRAPH;
  if (parent == V3_TAG_SVG) return flags & V3_TAG_ENDS_SVG;
  return (parent == child && flags & V3_TAG_NEVER_NESTS) ||
         (flags & v3_tag_flags(parent) & V3_TAG_IS_HEADING);
}

bool v3_may_nest(unsigned parent, unsigned child) {
  Verdict verdict = parent_rule(parent, child);
  if (verdict == NO_RULE) verdict = child_rule(parent, child);
  return verdict == NO_RULE ? !closes_parent(parent, child) : verdict == FITS;
}

void v3_check_nesting(V3Transformer *t, const V3Element *element) {
  const V3Element *parent = t->parent ? v3_as_tag_type(&t->parent->node, V3_PLAIN) : NULL;
  if (!parent || element->tag_type != V3_PLAIN || v3_may_nest(parent->tag_id, element->tag_id)) return;
  v3_warning(t->unit, element->loc,
             STR_CONCAT(t->ctx, S("<"), element->tag, S("> cannot be child of <"), parent->tag,
                        S(">, according to HTML specifications. This can cause hydration errors or "
                          "potentially disrupt future functionality.")));
}
