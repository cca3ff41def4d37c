// Each feature compiles as in the reference, tree included, and leaves its own mark in the code.
'use strict'
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compile } = require('vuec-native')
const { assertSame } = require('../support/compare')

const FEATURES = {
  'an empty template': ['', '_c("div")'],
  'quoted, bare and empty attributes': [
    `<p a="1" b='2' c=3/4 d e = "5""></p>`,
    '"a":"1","b":"2","c":"3/4","d":"","e":"5"',
  ],
  'references in attributes': [
    '<p a="&lt;&amp;&nbsp;&#10;" :b="c && d &amp;&amp; e & f"></p>',
    '"a":"<&&nbsp;&#10;","b":c && d && e & f',
  ],
  'entities in text': ['<p>&nbsp;&notin;&notit;&#x1F600;&#128;</p>', '"\u00a0∉¬it;😀€"'],
  'a byte order mark, CRLF, other scripts and lone surrogates': [
    '\ufeff<p title="\ud800">\r\n日本語 {{ größe }}</p>',
    '_s(größe)',
  ],
  'line separators': ['<p a="\u2028">\u2029</p><!-- -->', '"a":"\\u2028"'],
  'comments, conditional comments and a doctype': ['<!DOCTYPE html><p><!-- a --><![if IE]>b</p>', '[_v("b")]'],
  'raw text': ['<textarea>\n<b>{{ a }}</b></TEXTAREA>', '"<b>"+_s(a)+"</b>"'],
  'implied end tags': [
    '<div :a="b"><p>a<div :c="d"><li>b<li>c</div></p></br></div>',
    `_c('li',[_v("b")]),_c('li',[_v("c")])]),_c('p'),_c('br')`,
  ],
  'end tags in another case, or with more in them': ['<div><Ab></aB ><a></a x></div>', "[_c('Ab'),_c('a')]"],
  namespaces: ['<svg :a="b"><foreignObject><p></p></foreignObject><svg:rect/></svg>', "_c('svg:rect')"],
  pre: ['<pre :a="b">\n a\n  <b> </b> </pre>', '" a\\n  "'],
  filters: ['<p :a="b | c">{{ d || e | f(1, /|/) | g }}</p>', '_f("g")(_f("f")(d || e,1, /|/))'],
  'v-for': ['<p><i v-for="({ a }, b, c) of d" :key="a"></i></p>', '_l((d),function({ a },b,c){'],
  'v-if chains': [
    '<p><a v-if="a"/> <b v-else-if="b"/> <template v-else>c</template></p>',
    `(a)?_c('a'):(b)?_c('b'):[_v("c")]`,
  ],
  'a v-if chain as the root': ['<a v-if="a"/><b v-else/>', "(a)?_c('a'):_c('b')"],
  'v-once': ['<p><a v-once>{{ a }}</a><b v-for="c in d" :key="c"><i v-once/></b></p>', "_o(_c('i'),0,c)"],
  'v-pre': ['<p :a="b"><i v-pre :c="d">{{ e }}</i></p>', '{pre:true,attrs:{":c":"d"}},[_v("{{ e }}")]'],
  'key and ref': ['<p><i v-for="a in b" key="c" :ref="d"/></p>', 'key:"c",ref:d,refInFor:true'],
  is: ['<tr :is="a"><td is="b">c</td></tr>', '_c(a,{tag:"tr"},[_c("b",{tag:"td"}'],
  'inline-template': [
    '<x-y inline-template><p><b>a</b></p></x-y>',
    'inlineTemplate:{render:function(){with(this){return _m(0)}}',
  ],
  'slot outlets': [
    '<p><slot name="a" some-prop="b" v-bind="c">d</slot></p>',
    '_t("a",function(){return [_v("d")]},{"someProp":"b"},c)',
  ],
  'slot and slot-scope': [
    '<x-y><p slot="a"/><p slot="b" slot-scope="c">{{ c }}</p></x-y>',
    'scopedSlots:_u([{key:"b",fn:function(c){',
  ],
  'v-slot': ['<x-y><template #a>b</template><template v-slot:[c]="d" v-if="e"/></x-y>', 'proxy:true'],
  'v-slot on a component': ['<x-y v-slot="{ a }">{{ a }}</x-y>', 'key:"default",fn:function({ a }){'],
  'the hash of conditional scoped slots': ['<p v-if="a"><x-y #b="c">{{ c }}</x-y></p>', /,null,false,\d+\)/],
  'v-bind modifiers': [
    '<x-y :a-b.prop="c" :d-e.camel="f" :gH.sync="i.j"/>',
    '"update:g-h":function($event){return $set(i, "j", $event)}',
  ],
  'dynamic arguments': [
    '<p :[a]="b" :c="d" :[e].prop="f" :g.prop="h" @[i]="j" v-k:[l]/>',
    'domProps:_d({"g":h},[e,f])',
  ],
  'v-bind and v-on with objects': ['<p v-bind.prop="a" v-on="b"/>', "_g(_b({},'p',a,true),b)"],
  'attributes that are properties': ['<p><input :value="a"><video muted/></p>', 'domProps:{"muted":true}'],
  'forms of handler': [
    '<p @a="b.c" @d="e(f)" @g="h++" @i="j => k" @l/>',
    '"a":b.c,"d":function($event){return e(f)},"g":function($event){h++},"i":j => k',
  ],
  'event modifiers': [
    '<x-y @click.right.once.capture.native="a" @keyup.ctrl.exact.enter.13.stop="b"/>',
    'nativeOn:{"~!contextmenu"',
  ],
  'v-model on text': ['<textarea v-model.lazy.trim.number="a[b]"/>', '$set(a, b, _n($event.target.value.trim()))'],
  'v-model on a checkbox': ['<input type="checkbox" v-model="a" true-value="b">', '_q(a,"b")'],
  'v-model on a radio': ['<input type="radio" v-model="a" :value="b">', '"checked":_q(a,b)'],
  'v-model on a select': ['<select v-model="a"/>', '$$selectedVal'],
  'v-model with a bound type': ['<input :type="a" v-model="b">', "((a)==='checkbox')?"],
  'v-model on a component': ['<x-y v-model.trim="a"/>', 'model:{value:(a),callback:function ($$v)'],
  'v-text, v-html and v-cloak': ['<p v-cloak><a v-text="a"/><b v-html="b"/></p>', '{"innerHTML":_s(b)}'],
  'class and style': [
    '<p class=" a \n b" :class="c" style="d: url(e;f); 1: g" :style="h"/>',
    'staticClass:"a b",class:c,staticStyle:{"1":"g","d":"url(e;f)"},style:(h)',
  ],
  'a class that needs escapes': [`<p class='a"\\'/>`, 'staticClass:"a\\"\\\\"'],
  'custom directives': [
    '<p v-a:b.c="d"/>',
    '{name:"a",rawName:"v-a:b.c",value:(d),expression:"d",arg:"b",modifiers:{"c":true}}',
  ],
  'static trees': ['<p :a="b"><i v-for="c in d"><b><u/></b></i></p>', '_m(0,true)'],
}

for (const [feature, [template, mark]] of Object.entries(FEATURES)) {
  test(feature, () => {
    const { render } = assertSame('vue2', template)
    assert.ok(typeof mark === 'string' ? render.includes(mark) : mark.test(render), render)
    assertSame('vue2', template, { outputSourceRange: true, whitespace: 'condense', comments: true })
    assertSame('vue2-ast', template, { outputSourceRange: true })
  })
}

test('the example of the README', () => {
  assert.equal(
    compile('<div class="tpl"><p v-for="item in list">{{item}}</p><p>test</p></div>').render,
    `with(this){return _c('div',{staticClass:"tpl"},[_l((list),function(item){return _c('p',[_v(_s(item))])}),_c('p',[_v("test")])],2)}`,
  )
})

test('names, values and expressions of every length around a vector', () => {
  for (let length = 1; length <= 50; length++) {
    const word = 'a'.repeat(length)
    assertSame(
      'vue2',
      `<${word} class="${word}" ${word}="${word}&lt;" :b="${word}.c" :c="${word}." :d="${word}.1">${word}"${' '.repeat(length)}</${word}>`,
    )
  }
})

test('classes are tidied wherever a space, a quote or a line break falls', () => {
  for (let length = 0; length <= 34; length++) {
    const word = 'a'.repeat(length)
    for (const mark of [' ', '  ', '\n', '"', '\\', '\u00a0']) {
      assertSame('vue2', `<p class='${word}${mark}b'><i class='${word}${mark}'/></p>`)
    }
  }
})

test('only a pipe that stands alone starts a filter', () => {
  for (const code of ['a || b', 'a || b | f', 'a ||| b', 'a |||| b | f', 'a |', '|| a', "'|' || b"]) {
    assertSame('vue2', `<p :title="${code}">{{ ${code} }}</p>`)
  }
})

test('each interpolation of a text is checked, however simple the others are', () => {
  const mistakes = code => assertSame('vue2', `<p>{{ a.b }} "c" {{ ${code} }} {{ !$d('e', f) }}</p>`).errors.length
  assert.deepEqual(['g', 'g.class', "g('h', )", 'class', 'g(class)', "g('h)", '!'].map(mistakes), [0, 0, 0, 1, 1, 1, 1])
})
