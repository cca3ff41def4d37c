{
  'targets': [
    {
      'target_name': 'vuec',
      'sources': ['<!@(node scripts/sources.js)'],
      'include_dirs': [
        'src',
        '<!(node scripts/uthash.js)',
        '<!(node -p "require(\'node-addon-api\').include_dir")',
      ],
      'defines': [
        'NAPI_VERSION=8',
        'NODE_ADDON_API_DISABLE_CPP_EXCEPTIONS',
        'NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS',
      ],
      'cflags': ['-Wall', '-Wextra', '-Wunused-parameter', '-fvisibility=hidden'],
      'cflags_c': ['-std=c11'],
      'xcode_settings': {
        'GCC_C_LANGUAGE_STANDARD': 'c11',
        'GCC_SYMBOLS_PRIVATE_EXTERN': 'YES',
      },
      'msvs_settings': {
        'VCCLCompilerTool': {'LanguageStandard_C': 'stdc11'},
      },
    },
  ],
}
