name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A branch's runs go one at a time, so that an older commit is never published over a newer one.
concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # In Debian, since Ubuntu packages its browsers only as snaps. Debian lacks Firefox's driver, which the runner has.
      - name: Run every check
        run: >
          docker run --rm --init --shm-size 2g
          --volume "$PWD:/checkout:ro"
          --volume "$GECKOWEBDRIVER/geckodriver:/usr/local/bin/geckodriver:ro"
          python:3.11-bookworm
          sh -c 'cp -r /checkout /scorekeeper && /scorekeeper/.ci/run'

  # Beside the tests, so that a forgotten setting shows at once.
  pages-setting:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: read
    steps:
      - name: Check that Pages is switched on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" != workflow ]; then
            echo "::error::Under Settings → Pages, set Source to GitHub Actions. Then run this workflow again."
            exit 1
          fi

  build:
    needs: [test, pages-setting]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install '.[web]'
      # Built with no --base, the site works under /REPOSITORY/ and on a domain of its own alike.
      - run: python build/web.py
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/out/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
      - name: Show the address
        env:
          ADDRESS: ${{ steps.pages.outputs.page_url }}
        run: |
          echo "## Open this on your phone: $ADDRESS" >> "$GITHUB_STEP_SUMMARY"
