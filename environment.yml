# All that the build and the tests need, from conda-forge. See docs/install.md.
name: bagh
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - cli11
  - fmt
  - icu
  - libhwy
  - nlohmann_json
  - rocksdb >=11
  - tbb-devel
  - utfcpp
  - xxhash
  - zstd
  # The window
  - imgui >=1.92
  - pango >=1.50
  - sdl2
  - sdl2_image
  - font-ttf-ubuntu
  # The server
  - libmicrohttpd
  # The tests
  - catch2 >=3.3
  - rapidcheck
