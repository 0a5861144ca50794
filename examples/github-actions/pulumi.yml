# Previews each pull request with Holdfast, puts its report in the job summary and in one comment, and deploys after the merge.
# A pull request can edit this file, and a merge makes its holdfast.json the policy. So give both a code owner.
name: pulumi

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

# Two runs at once could each add a comment, or deploy out of order.
concurrency:
  group: pulumi-${{ github.ref }}

env:
  # Where your organization keeps the output of `make dist`.
  HOLDFAST_URL: ${{ vars.HOLDFAST_URL }}
  HOLDFAST_ARCHIVE: holdfast_0.3.0_linux_amd64.tar.gz

jobs:
  preview:
    if: ${{ github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          # The first parent of the merge commit is the base branch.
          fetch-depth: 2

      - &install-holdfast
        name: Install Holdfast
        working-directory: ${{ runner.temp }}
        run: |
          curl --fail --silent --show-error --location --remote-name-all \
            "$HOLDFAST_URL/$HOLDFAST_ARCHIVE" "$HOLDFAST_URL/checksums.txt"
          sha256sum --check --ignore-missing checksums.txt
          tar --extract --file "$HOLDFAST_ARCHIVE" holdfast

      # With no command, this only installs the CLI.
      - &install-pulumi
        uses: pulumi/actions@v7
        with:
          pulumi-version: ^3.255.0

      - name: Preview
        env:
          PULUMI_BACKEND_URL: ${{ vars.PULUMI_BACKEND_URL }}
          PULUMI_CONFIG_PASSPHRASE: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          HOLDFAST_REPORT: ${{ runner.temp }}/holdfast.md
          HOLDFAST_CONFIG: ${{ runner.temp }}/holdfast.json
        run: |
          git show HEAD^1:holdfast.json > "$HOLDFAST_CONFIG"
          pulumi install
          "$RUNNER_TEMP/holdfast" pulumi preview --stack prod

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

  deploy:
    if: ${{ github.event_name == 'push' }}
    runs-on: ubuntu-latest
    environment: prod
    steps:
      - uses: actions/checkout@v7
      - *install-holdfast
      - *install-pulumi

      - name: Deploy
        env:
          PULUMI_BACKEND_URL: ${{ vars.PULUMI_BACKEND_URL }}
          PULUMI_CONFIG_PASSPHRASE: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          HOLDFAST_CONFIG: ${{ github.workspace }}/holdfast.json
        run: |
          pulumi install
          "$RUNNER_TEMP/holdfast" pulumi up --stack prod --yes
