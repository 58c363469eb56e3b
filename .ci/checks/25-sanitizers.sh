#!/usr/bin/env bash
# The C and C++ clients again, under AddressSanitizer and UBSan.
source .ci/tools.sh
need_packages build-essential

# Under a sanitizer's allocator, the test of unloading cannot measure the heap.
MINGLE_CLIENT_FLAGS="-g -fsanitize=address,undefined -fno-sanitize-recover=all" \
  cargo test --workspace --test clients --test bridge -- --skip when_unloaded
