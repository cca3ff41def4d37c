# How the addon is built. It stands apart from binding.gyp, which the tarball leaves out: see scripts/build.js.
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
      'conditions': [
        ['OS=="linux"', {
          # Link-time optimization and one more register make both compilers about 3% faster.
          'cflags': ['-flto=auto'],
          'ldflags': ['-flto=auto'],
          'configurations': {'Release': {'cflags!': ['-fno-omit-frame-pointer']}},
        }],
      ],
      'xcode_settings': {
        'GCC_C_LANGUAGE_STANDARD': 'c11',
        'GCC_SYMBOLS_PRIVATE_EXTERN': 'YES',
      },
      'msvs_settings': {
        'VCCLCompilerTool': {
          # Node passes its C++ standard to C files too, and MSVC refuses that beside /std:c11.
          'AdditionalOptions!': ['-std:c++17', '-std:c++20'],
          'AdditionalOptions': ['/utf-8'],
          'LanguageStandard': 'stdcpp20',
          'LanguageStandard_C': 'stdc11',
        },
      },
    },
  ],
}
