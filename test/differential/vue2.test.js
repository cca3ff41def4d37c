'use strict'
const { differentialTests } = require('../support/suites')

differentialTests('vue2')
