# Tests each push to main, and then publishes dist/ on GitHub Pages and as a release.
# In the repository's settings, set Pages > Source to "GitHub Actions".
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish
  cancel-in-progress: false

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/hanoi-tower
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/setup.sh', 'Cargo.lock') }}
      - run: make test
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # Anyone can download a release's files, for good. Those of a workflow run need a login, and expire.
  release:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "build-$GITHUB_RUN_NUMBER.$GITHUB_RUN_ATTEMPT" index.html hanoi.js hanoi-learn.js engine.mjs \
            hanoi-python.js hanoi-javascript.js \
            --target "$GITHUB_SHA" --latest --notes \
            "Download index.html and open it. To run programs in Write, put hanoi-python.js and hanoi-javascript.js beside it."

  pages:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
