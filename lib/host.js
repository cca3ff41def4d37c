'use strict'
// Answers the questions that any job may ask. src/host.h numbers them.

const LOWERCASE = 0
const UPPERCASE = 1
const NUMBER = 2

/**
 * @param {number} question
 * @param {string} message
 * @returns {string}
 */
function answer(question, message) {
  switch (question) {
    case LOWERCASE:
      return message.toLowerCase()
    case UPPERCASE:
      return message.toUpperCase()
    case NUMBER:
      return String(Number(message))
    default:
      throw new Error(`The native core asked an unknown question: ${question}`)
  }
}

module.exports = { answer }
