'use strict'
// What Vue 2's server compiler knows about the attributes that it writes as HTML.

module.exports = {
  path: 'src/vue2/ssr/html_attributes',
  prefix: 'v2_html_attr',
  constant: 'HTML_ATTR',
  flags: {
    // A DOM property of this name is rendered as the attribute.
    IS_REFLECTED: `accept accept-charset accesskey action align alt async autocomplete autofocus autoplay autosave bgcolor
      border buffered challenge charset checked cite class code codebase color cols colspan content contenteditable
      contextmenu controls coords data datetime default defer dir dirname disabled download draggable dropzone email
      enctype file for form formaction headers height hidden high href hreflang http-equiv icon id ismap itemprop keytype
      kind label lang language list loop low manifest max maxlength media method min multiple muted name novalidate open
      optimum password pattern ping placeholder poster preload radiogroup readonly rel required reversed rows rowspan
      sandbox scope scoped seamless selected shape size sizes span spellcheck src srcdoc srclang srcset start step style
      summary tabindex target text title type usemap value width wrap`,
    IS_BOOLEAN: `allowfullscreen async autofocus autoplay checked compact controls declare default defaultchecked
      defaultmuted defaultselected defer disabled enabled formnovalidate hidden indeterminate inert ismap itemscope loop
      multiple muted nohref noresize noshade novalidate nowrap open pauseonexit readonly required reversed scoped seamless
      selected sortable truespeed typemustmatch visible`,
    IS_ENUMERATED: 'contenteditable draggable spellcheck',
  },
}
