# Tests Riddlescope on each system and builds its packages. A tag like v0.2.0 also makes a draft
# release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Every package carries the same font files, so that exports look the same.
  fonts:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-mono fonts-noto-cjk libgif7
          mkdir fonts
          cp /usr/share/fonts/truetype/noto/NotoSans-Regular.ttf \
            /usr/share/fonts/truetype/noto/NotoSans-Bold.ttf \
            /usr/share/fonts/truetype/noto/NotoSansMono-*.ttf \
            /usr/share/fonts/opentype/noto/NotoSansCJK-*.ttc fonts
          for package in core mono cjk; do
            cp "/usr/share/doc/fonts-noto-$package/copyright" "fonts/LICENSE-noto-$package.txt"
          done
          cp /usr/share/doc/libgif7/copyright fonts/giflib.txt # MSYS2's giflib comes with no notice.
      - uses: actions/upload-artifact@v4
        with: { name: fonts, path: fonts }

  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          if-no-files-found: error
          path: |
            build/*.deb
            build/*.tar.gz

  windows:
    needs: fonts
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: fonts, path: build/fonts }
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p nsis:p qt6-base:p qt6-svg:p qt6-tools:p
            qt6-translations:p nlohmann-json:p tomlplusplus:p libutf8proc:p giflib:p highway:p
            boost:p catch:p ffmpeg:p librsvg:p poppler:p python:p
      - run: cmake --preset release -DRIDDLESCOPE_TESTS=ON -DRIDDLESCOPE_FONTS="$PWD/build/fonts"
      - run: cmake --build --preset release
      - run: ctest --preset release --parallel 4
      - run: install -D build/fonts/giflib.txt "$MINGW_PREFIX/share/licenses/giflib/COPYING"
      - run: cpack --config build/release/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          if-no-files-found: error
          path: |
            build/*.zip
            build/*-setup.exe

  macos:
    needs: fonts
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: fonts, path: build/fonts }
      - run: >-
          brew install cmake ninja pkgconf qt nlohmann-json tomlplusplus utf8proc giflib highway
          boost catch2 ffmpeg librsvg poppler
      - run: cmake --preset release -DRIDDLESCOPE_TESTS=ON -DRIDDLESCOPE_FONTS="$PWD/build/fonts"
      - run: cmake --build --preset release
      - run: ctest --preset release --parallel 3
      - run: cpack --config build/release/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with: { name: package-macos, if-no-files-found: error, path: build/*.dmg }

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: package-*, merge-multiple: true, path: packages }
      - run: >-
          gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --draft
          --title "Riddlescope ${GITHUB_REF_NAME#v}" --notes "See CHANGELOG.md for what is new."
        env:
          GH_TOKEN: ${{ github.token }}
