'use strict'
// Trees that cross between src/wire and lib/tree. src/wire/format.h has the grammar of their messages.
module.exports = {
  questions: ['HOOK', 'EXCHANGE', 'REFRESH'], // see wire_call, wire_exchange and wire_refresh_focus
  enums: {
    // How a kind of node looks to JavaScript.
    WireForm: {
      prefix: 'FORM_',
      names: [
        'OBJECT', // a struct with fields
        'LIST', // laid out as ListNode
        'TABLE', // starts with TableNode
        'STRING', // laid out as StringNode
        'LITERAL', // a number or a boolean, kept as its text in a StringNode
        'BOOLEAN', // this and the next two are laid out as ScalarNode
        'NUMBER',
        'SYMBOL', // the dialect's JavaScript maps the number to a Symbol and back
      ],
    },
    WireFieldType: {
      prefix: 'FIELD_',
      names: [
        'STRING', // Str
        'FLAG', // bool, shown as true or not at all
        'BOOL', // bool, always shown
        'MAYBE', // Maybe
        'BYTE', // uint8_t
        'INT', // int32_t
        'NODE', // a pointer to a node
        'CUSTOM', // anything, with a codec
        'KEYS', // StrList: no property, but the names of all that JavaScript has assigned to the node
      ],
    },
    // What each value in a message starts with.
    ValueTag: {
      prefix: 'VALUE_',
      names: [
        'ABSENT', // not even a key
        'UNDEFINED',
        'NULL',
        'FALSE',
        'TRUE',
        'INT',
        'STRING',
        'SLICE', // start and length in the source
        'SYMBOL',
        'LITERAL', // the text of a number or a boolean that stands where a string should
        'HEADED_NODE', // a NODE, then the value of its first field
        'NODE', // id, kind and role. JavaScript sends no role, and makes a node by naming the next id.
        'CUSTOM',
      ],
    },
    // From JavaScript, the number of kinds plus one of these may stand for a list's kind.
    ListEdit: {
      prefix: '',
      names: [
        'REMOVE_ITEM', // an index follows
        'REPLACE_ITEM', // an index and a value; replacing the item after the last appends one
        'COPY_ITEMS', // the id of a list with the same role, whose items take the place of all
      ],
    },
    // What vuec_read's `field` may be, besides a field's number.
    WireRead: { prefix: 'READ_', first: 1000, names: ['RECORD', 'ITEMS', 'DIFFERENCE', 'DIALECT'] },
    // Which adopted objects JavaScript checks for edits when a hook returns.
    WireWatch: {
      prefix: 'WATCH_',
      names: [
        'ALL',
        'FOCUS', // those whose ids end the message
        'NEARBY', // those that lie near the hook's arguments
      ],
    },
  },
}
