# Needs clang and lld. There is no C library.
CLANG ?= clang
FLAGS = --target=wasm32 -std=c17 -O2 -Wall -Wextra -ffreestanding -nostdlib -mbulk-memory \
	-Wl,--no-entry,--strip-debug,--stack-first,-z,stack-size=16384

build/game.wasm: $(wildcard src/*)
	mkdir -p build
	$(CLANG) $(FLAGS) $(CFLAGS) -o $@ src/*.c
