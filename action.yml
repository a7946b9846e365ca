name: riffle
description: Check and fuzz a solution of the Black Jack or Gongzhu contest problem
inputs:
  game:
    description: blackjack or gongzhu
    required: true
  sources:
    description: The solution's C or C++ files, separated by blanks. They are checked and fuzzed.
  command:
    description: In place of sources, a command in any language, which is only checked.
  flags:
    description: For the compiler, separated by blanks.
  engine:
    description: libfuzzer or afl
    default: libfuzzer
  seconds:
    description: How long to fuzz.
    default: "60"
runs:
  using: composite
  steps:
    - if: inputs.sources
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/riffle-corpus-${{ inputs.game }}
        key: riffle-${{ inputs.game }}-${{ inputs.engine }}-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: |
          riffle-${{ inputs.game }}-${{ inputs.engine }}-${{ github.job }}-
          riffle-${{ inputs.game }}-
    # The inputs go through the environment, so that none is ever read as a command.
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
      env:
        RIFFLE_GAME: ${{ inputs.game }}
        RIFFLE_SOURCES: ${{ inputs.sources }}
        RIFFLE_COMMAND: ${{ inputs.command }}
        RIFFLE_FLAGS: ${{ inputs.flags }}
        RIFFLE_ENGINE: ${{ inputs.engine }}
        RIFFLE_SECONDS: ${{ inputs.seconds }}
    - if: always() && inputs.sources
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/riffle-corpus-${{ inputs.game }}
        key: riffle-${{ inputs.game }}-${{ inputs.engine }}-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
