name: Tora
description: Says what a release of libtorch breaks in your C++, your binaries and your wheels

inputs:
  paths:
    description: What to check, one path on each line
    default: .
  to:
    description: The releases to check against, such as "2.8..", "latest" or "nightly", with spaces between
    required: true
  from:
    description: The release that the code works with today
  extra-index-url:
    description: One more package index, such as PyTorch's of nightlies
  baseline:
    description: A file of waivers. Only the findings that it lacks fail the step and become alerts
  fail-on:
    description: breaks, at-risk or never
    default: breaks
  sarif:
    description: Where to write the findings as SARIF

outputs:
  requirement:
    description: The requirement to write, such as "torch>=2.8,<2.14". It is empty unless several releases were checked
    value: ${{ steps.check.outputs.requirement }}

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$(find CMake* cmake config extensions include scripts src templates -type f -print0 | sort -z | xargs -0 sha256sum | sha256sum)
        echo "key=${ImageOS:-}-$(uname -m)-${digest:0:32}" >>"$GITHUB_OUTPUT"
    - id: restore
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/tora-wheel
        key: tora-wheel-${{ steps.source.outputs.key }}
    - name: Install Tora
      shell: bash
      run: |
        wheels=$RUNNER_TEMP/tora-wheel
        # Without a conda client the wheel needs the packages that its build installs, so a cached one is of no use.
        compgen -G "$wheels/*manylinux*.whl" >/dev/null || "$GITHUB_ACTION_PATH/scripts/wheel" "$wheels"
        python3 -m venv "$RUNNER_TEMP/tora"
        "$RUNNER_TEMP/tora/bin/pip" install --quiet --no-index "$wheels"/*.whl
        mkdir -p "$RUNNER_TEMP/tora-path"
        ln -sf "$RUNNER_TEMP/tora/bin/tora" "$RUNNER_TEMP/tora-path/"
        echo "$RUNNER_TEMP/tora-path" >>"$GITHUB_PATH"
    - name: Save the wheel before the check can fail
      if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/tora-wheel
        key: ${{ steps.restore.outputs.cache-primary-key }}
    - id: check
      name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        TO: ${{ inputs.to }}
        FROM: ${{ inputs.from }}
        INDEX: ${{ inputs.extra-index-url }}
        BASELINE: ${{ inputs.baseline }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF: ${{ inputs.sarif }}
      run: |
        read -rd '' -a releases <<<"$TO" || true
        mapfile -t inputs < <(grep . <<<"$PATHS")
        check() {
          tora check "${releases[@]/#/--to=}" ${FROM:+"--from=$FROM"} ${INDEX:+"--extra-index-url=$INDEX"} \
            ${BASELINE:+"--waivers=$BASELINE"} "--fail-on=$FAIL_ON" "$@" -- "${inputs[@]}"
        }
        rm -f -- "$SARIF"
        status=0
        report=$(check) || status=$?
        [[ -n $report ]] || exit "$status"
        # The report has lines of the checked files, which the runner must not take for its own commands.
        token=$(od -An -N16 -tx8 /dev/urandom | tr -d ' ')
        printf '::stop-commands::%s\n%s\n::%s::\n' "$token" "$report" "$token"
        sed -n '2s/^requirement  \(torch[^ ]*[^ ,]\).*/requirement=\1/p' <<<"$report" >>"$GITHUB_OUTPUT"
        # The cache has each parse, so the other formats are quick.
        check --format markdown >>"$GITHUB_STEP_SUMMARY" || true
        [[ -z $SARIF ]] || check --format sarif -o "$SARIF" || [[ -s $SARIF ]]
        exit "$status"
