# Instrumented builds of the core, each in a folder of its own. build.js runs this from the project's root.
OUT := .cache/core/$(BUILD)
COMMA := ,
CC := clang
CXX := clang++

SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
FLAGS_fuzzing := $(SANITIZE) -fsanitize=fuzzer-no-link
FLAGS_sanitized := $(SANITIZE) -fPIC
FLAGS_scalar := -O1 -DVUEC_SCALAR
FLAGS_counting := -O1 -fno-builtin -fsanitize-coverage=trace-pc,no-prune
FLAGS_coverage := -O1 -fprofile-instr-generate -fcoverage-mapping -fPIC
FLAGS := -gline-tables-only -Wall -Wextra -Werror -MMD -Isrc -isystem $(UTHASH) $(FLAGS_$(BUILD))

CORE := $(patsubst %.c,$(OUT)/%.o,$(shell find src -name '*.c'))
ADDON := $(patsubst %.cc,$(OUT)/%.o,$(wildcard src/napi/*.cc))
PLAYER := $(CORE) $(OUT)/test/core/recording.o

$(OUT)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) -std=c11 $(FLAGS) -c $< -o $@

$(OUT)/%.o: %.cc
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -fno-exceptions -fno-rtti $(FLAGS) $(NAPI) -c $< -o $@

$(OUT)/vuec.node: $(CORE) $(ADDON)
	$(CXX) $(FLAGS) -shared $^ -o $@

$(OUT)/replay: $(PLAYER) $(OUT)/test/core/replay.o
	$(CC) $(FLAGS) $^ -o $@

$(OUT)/work: $(PLAYER) test/core/work.c
	$(CC) -O1 -Isrc $(patsubst %,-Wl$(COMMA)--wrap=%,memcpy memmove memset memcmp) $^ -o $@

$(OUT)/allocations: $(PLAYER) $(OUT)/test/core/allocations.o
	$(CC) $(FLAGS) -Wl,--wrap=malloc $^ -o $@

$(OUT)/fuzz: $(PLAYER) $(OUT)/test/core/fuzz.o
	$(CC) $(FLAGS) -fsanitize=fuzzer $^ -o $@

.SECONDARY:
-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
