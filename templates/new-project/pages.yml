name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install the project's own beambook, at the pinned versions
        run: |
          python -m venv .venv
          .venv/bin/pip install --no-deps -r .github/beambook/requirements.txt
      - name: Install fonts for the PDF slides
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq fonts-liberation fonts-noto-core fonts-noto-cjk
      - name: Build the site, with slides and a zip
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: .venv/bin/beambook build --decks --base-url "$BASE_URL" --zip site/site.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
