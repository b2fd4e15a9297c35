CFLAGS += -I../..
include ../../starter/c/Makefile
build/game.wasm: ../../mode4.h
