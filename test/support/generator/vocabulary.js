// The names and pieces of text from which random templates are made.
'use strict'
const { words } = require('./random')

const TAGS = {
  plain: words('div div div p span span ul li a b i button h1 section label'),
  void: words('br hr img input link meta col source embed'),
  special: words(`pre textarea script style title table tbody tr td th thead caption colgroup select option optgroup form dl dt dd video audio
    svg svg math foreignObject desc path g use image text mi annotation-xml noscript iframe html body head DIV P Br TEXTAREA listing h2 textarea textarea`),
  component: words('foo-bar FooBar Foo foo my-el Foo.Bar a.b item List x:y my_comp é-é App router-link'),
  builtIn: words(`component component Component slot slot transition Transition transition-group TransitionGroup keep-alive KeepAlive
    Teleport teleport Suspense suspense BaseTransition template`),
}

const ATTRIBUTES = words(`id title class class style style key ref name type value href src alt is slot tag checked selected muted disabled
  hidden multiple for data-a aria-label viewBox xlink:href foo-bar fooBar innerHTML textContent inner-html onClick onVnodeMounted 1 0
  contenteditable draggable spellcheck tabindex className ref_for ref_key lang encoding true-value false-value appear persisted to CLASS
  htmlFor httpEquiv acceptCharset readOnly`)

const VALUES = {
  any: ['a', 'a', 'b c', '', ' ', ' a  b ', 'a\nb', 'a\r\n\tb', '1', 'true', 'false', '{{ a }}', 'a&amp;b', '&lt;&#10;&#9;&#39;&quot;', '&copy=1&nbsp;', '<b>', 'a\\b', '中', '\u2028', '`${a}`'],
  style: [
    'color:red', 'color: red; font-size: 2px;', 'background:url(a;b.png)', 'b:1;2:c;1:d;b:2', ' a : b ;; c', '--x: 1; fontSize: 2', 'a:/* ; */b', '',
    "content:'a:b'", 'a:(;b:c', 'a:\n b;\n', '{{ a }}', 'a:',
  ],
  type: words('text checkbox radio file range number text/x-template text/javascript'),
  lang: words('html pug'),
  is: words('foo vue:foo vue:Foo div tr'),
  encoding: words('text/html application/xhtml+xml other'),
  url: [
    './a.png', './a.png', '../b.svg#id', '@/c.png', '~d/e.png', '~/f.png', '/g.png', 'h.png', 'https://example.com/i.png', '//example.com/j',
    'data:image/png;base64,AA==', '#k', '#', '', './l m.png?n=1#o', './%E4%B8%AD.png', './%zz', "./p'q.png", '.\\r.png', '~', ' ./s.png',
    '~#t', '~/', '.', '..', '.u:v', './w?x#', '../../../y/', '~http://z/a b#c', 'DATA:a', '?q', './中.png', '@a\\tb', './a.png#',
  ],
}

const EVENTS = words(`click click input keyup keydown keypress change foo-bar fooBar update:modelValue update:foo-bar Click contextmenu 1
  vue:mounted vue:before-update vnode-mounted vnodeUpdated hook:mounted`)

const MODIFIERS = {
  on: words('stop prevent self ctrl shift alt meta exact left middle right enter tab esc space up down delete page-down 13 0 1e3 once capture passive native foo'),
  bind: words('prop camel sync attr foo'),
  model: words('lazy number trim foo foo-bar 1'),
}

const DYNAMIC_ARGUMENTS = ['[a]', '[item]', '[a.b]', '[a+b]', '[`x${a}`]', "['k']", '[a[0]]', '[foo()]', '[]', '[a', '[a b]', '[1]']
const SLOT_NAMES = words('default default header a b foo-bar a.b 1 _')

const TEXTS = [
  'a', 'text', 'two words', ' padded ', 'a\n  b', 'a  b', '"q"', "it's", 'a\\b', '中文', '😀', '\ud83d', '\u00a0', '\u2028', '\0', '\f', '\x7f\x1b', '`${a}`', '$&',
  '&amp;', '&lt;b&gt;', '&nbsp;', '&copy', '&notit;', '&#65;', '&#x1F600;', '&#0;', '&#128;', '&#xD800;', '&#1114112;', '&#x;', '&nope;', '&', '&#10;', '&#32;',
  '&NotEqualTilde;', 'a < b', '<', '>', '<3', '{', '}}', '{ {',
]
const BLANKS = [' ', ' ', '\n', '\n  ', '\n  ', '  ', '\t', '\r\n', '\n\n']

const COMMENTS = ['<!-- c -->', '<!-- c -->', '<!--c-->', '<!---->', '<!-- <p>{{ a }}</p> -->', '<!-- "a"\n`b` & -->', '<!--[if IE]>a<![endif]-->']
const ODD_MARKUP = [
  '<noscript><!--a--></noscript>', '<script><!--a--><![CDATA[b]]></script>', '<TEXTAREA><!--a--></textarea>',
  '<!-->', '<!--->', '<!-- a --!>', '<!-- <!-- a -->', '<!--', '<![if IE]>', '<![endif]>', '<![CDATA[a<b]]>', '<![CDATA[', '<!DOCTYPE html>', '<!a>', '<?xml a?>',
  '</p>', '</br>', '</div>', '</span a="b">', '</>', '</ a>', '<p>', '<li>', '<a/ b>', '<a b="c"d>', '<a =b>', '<a b=>', '<a "b">', '<a b=c"d>', '<', '</', '{{', '{{}}', '{{ }}',
]

module.exports = { ATTRIBUTES, BLANKS, COMMENTS, DYNAMIC_ARGUMENTS, EVENTS, MODIFIERS, ODD_MARKUP, SLOT_NAMES, TAGS, TEXTS, VALUES }
