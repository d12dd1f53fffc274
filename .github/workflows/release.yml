name: Release

on:
  push:
    tags: ["v[0-9]*", "[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - name: Check the tag and fill in the manifest's addresses
        run: npx tsx scripts/release.ts "$GITHUB_REF_NAME" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: npm run package
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" dist/burning-world.zip system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
