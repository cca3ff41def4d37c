// Turns the URLs in static attributes into `require` calls. Values here are code, so a static one is a
// JSON string, and its escapes are still in it.
#include "vue2/assets.h"

#include "html/url.h"

static bool is_static(Str code) { return code.len && code.data[0] == '"' && code.data[code.len - 1] == '"'; }

static Str unquoted(Str code) { return str_slice(code, 1, code.len > 1 ? code.len - 1 : 1); }

static bool is_self_contained(Str url) {
  return str_starts_with(url, S("//")) || str_starts_with(url, S("http://")) ||
         str_starts_with(url, S("https://")) || str_starts_with_folded(str_trim(url), S("data:"));
}

// A URL that is only a hash has a null path, and Vue prints that.
static Str path_of(HtmlUrl url) { return url.path.data ? url.path : S("null"); }

static void put_under_base(Buf *out, Assets *assets, Str request) {
  Ctx *ctx = out->ctx;
  if (!assets->base_path.data) {
    HtmlUrl base = html_parse_url(ctx, assets->base);
    assets->base_origin = base.host.len ? STR_CONCAT(ctx, base.protocol, S("//"), base.host) : STR_EMPTY;
    assets->base_path = str_or(base.path, S("/"));
  }
  HtmlUrl url = html_parse_url(ctx, request);
  buf_put_char(out, '"');
  buf_put(out, assets->base_origin);
  html_append_joined_path(ctx, out, assets->base_path, STR_CONCAT(ctx, path_of(url), url.hash));
  buf_put_char(out, '"');
}

static void put_require(Buf *out, Str request) {
  HtmlUrl url = str_has(request, '#') ? html_parse_url(out->ctx, request) : (HtmlUrl){0};
  buf_put_between(out, S("require(\""), url.hash.len ? path_of(url) : request, S("\")"));
  if (url.hash.len) buf_put_between(out, S(" + \""), url.hash, S("\""));
}

static void put_url(Buf *out, Assets *assets, Str url) {
  Char first = url.len ? url.data[0] : 0;
  Str request = first == '~' ? str_from(url, str_starts_with(url, S("~/")) ? 2 : 1) : url;
  bool is_relative = first == '.' || first == '~';
  bool is_asset = first != '#' && !is_self_contained(request);
  if (is_asset && is_relative && assets->base.len)
    put_under_base(out, assets, request);
  else if (is_asset && (is_relative || first == '@' || assets->include_absolute))
    put_require(out, request);
  else
    buf_put_between(out, S("\""), url, S("\""));
}

// How many units of a space, or of an escaped one, `text` starts with.
static uint32_t space_length(Str text) {
  if (text.data[0] == ' ') return 1;
  return text.data[0] == '\\' && text.len > 1 && str_has(S("tnfr"), text.data[1]) ? 2 : 0;
}

static Str with_single_spaces(Ctx *ctx, Str text) {
  Buf out = buf_new(ctx, text.len);
  while (text.len) {
    uint32_t space = space_length(text);
    if (space) buf_drop_last(&out, ' ');
    buf_put_char(&out, space ? ' ' : text.data[0]);
    text = str_from(text, space ? space : 1);
  }
  return buf_finish(&out);
}

// Takes what precedes the next `separator` off `rest`, which is undefined after the last part.
static Str take_part(Str *rest, Char separator) {
  uint32_t end = str_index_of(*rest, separator);
  Str part = end == NOT_FOUND ? *rest : str_slice(*rest, 0, end);
  *rest = end == NOT_FOUND ? STR_UNDEFINED : str_from(*rest, end + 1);
  return part;
}

static void put_srcset(Buf *out, Assets *assets, Str candidates) {
  while (candidates.data) {
    Str words = str_trim(with_single_spaces(out->ctx, take_part(&candidates, ',')));
    put_url(out, assets, take_part(&words, ' '));
    Str descriptor = take_part(&words, ' ');
    if (!descriptor.len && !candidates.data) return;
    buf_put_between(out, descriptor.len ? S(" + \" ") : S(" + \""), descriptor,
                    candidates.data ? S(", \" + ") : S("\""));
  }
}

static void rewrite(Unit *unit, Attr *attr, void (*put)(Buf *, Assets *, Str)) {
  Buf out = buf_new(unit->ctx, (size_t)attr->value.len + 16);
  put(&out, unit->finish_data, unquoted(attr->value));
  attr->value = buf_finish(&out);
}

static bool is_static_attr(const Attr *attr, Str name) {
  return str_equal(attr->name, name) && is_static(attr->value);
}

static void apply_rule(Unit *unit, const ListNode *attrs, Str name) {
  for (uint32_t i = 0; i < attrs->len; i++) {
    if (!is_static_attr((Attr *)attrs->items[i], name)) continue;
    rewrite(unit, (Attr *)attrs->items[i], put_url);
    return;
  }
}

static void rewrite_urls(Unit *unit, Element *el) {
  if (!el->attrs) return;
  const Assets *assets = unit->finish_data;
  Str tag = el->tag.name;
  for (const AssetRule *rule = assets->rules; rule < assets->rules + assets->rule_count; rule++) {
    if (str_equal(tag, rule->tag) || str_equal(rule->tag, S("*")))
      apply_rule(unit, el->attrs, rule->attribute);
  }
  if (!str_equal(tag, S("img")) && !str_equal(tag, S("source"))) return;
  for (uint32_t i = 0; i < el->attrs->len; i++) {
    Attr *attr = (Attr *)el->attrs->items[i];
    if (is_static_attr(attr, S("srcset"))) rewrite(unit, attr, put_srcset);
  }
}

void v2_require_assets(Unit *unit, Assets *assets) {
  unit->finish_element = rewrite_urls;
  unit->finish_data = assets;
}
