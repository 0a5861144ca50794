# Previews each pull request with Holdfast, and puts its report in the job summary and in one comment.
name: preview

on: pull_request

permissions:
  contents: read
  pull-requests: write

# Two runs at once could each add a comment.
concurrency:
  group: preview-${{ github.ref }}

jobs:
  preview:
    runs-on: ubuntu-latest
    env:
      # Where your organization keeps the output of `make dist`.
      HOLDFAST_URL: ${{ vars.HOLDFAST_URL }}
      HOLDFAST_ARCHIVE: holdfast_0.3.0_linux_amd64.tar.gz
    steps:
      - uses: actions/checkout@v5

      - name: Install Holdfast
        working-directory: ${{ runner.temp }}
        run: |
          curl --fail --silent --show-error --location --remote-name-all \
            "$HOLDFAST_URL/$HOLDFAST_ARCHIVE" "$HOLDFAST_URL/checksums.txt"
          sha256sum --check --ignore-missing checksums.txt
          tar --extract --file "$HOLDFAST_ARCHIVE" holdfast

      # With no command, this only installs the CLI.
      - uses: pulumi/actions@v6
        with:
          pulumi-version: ^3.255.0

      - name: Preview
        env:
          PULUMI_BACKEND_URL: ${{ vars.PULUMI_BACKEND_URL }}
          PULUMI_CONFIG_PASSPHRASE: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          HOLDFAST_REPORT: ${{ runner.temp }}/holdfast.md
        run: |
          pulumi install
          pulumi preview --stack prod --policy-pack "$RUNNER_TEMP/holdfast" --policy-pack-config holdfast.json

      - name: Show the report
        if: ${{ !cancelled() }}
        run: |
          [ -f "$RUNNER_TEMP/holdfast.md" ] || echo "The preview failed before Holdfast started." > "$RUNNER_TEMP/holdfast.md"
          cat "$RUNNER_TEMP/holdfast.md" >> "$GITHUB_STEP_SUMMARY"

      # A pull request from a fork has a read-only token.
      - name: Update the comment
        if: ${{ !cancelled() && !github.event.pull_request.head.repo.fork }}
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUES: repos/${{ github.repository }}/issues
          NUMBER: ${{ github.event.pull_request.number }}
          MARKER: <!-- holdfast prod -->
        run: |
          { echo "$MARKER"; cat "$RUNNER_TEMP/holdfast.md"; } > "$RUNNER_TEMP/comment.md"
          ids=$(gh api --paginate "$ISSUES/$NUMBER/comments" \
            --jq '.[] | select(.user.type == "Bot" and (.body | startswith(env.MARKER))) | .id')
          if [ -n "$ids" ]; then
            gh api --silent --method PATCH "$ISSUES/comments/${ids%%[!0-9]*}" --field "body=@$RUNNER_TEMP/comment.md"
          else
            gh api --silent --method POST "$ISSUES/$NUMBER/comments" --field "body=@$RUNNER_TEMP/comment.md"
          fi
