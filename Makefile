# Short names for the usual jobs. The build itself is CMake's, and works without this file.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PORT ?= 8000
INSTALL_PACKAGES = bash scripts/install-packages.sh

# A folder keeps the generator that it was first configured with.
generator = $$(test ! -f $(1)/CMakeCache.txt && command -v ninja >/dev/null && echo -GNinja)
configure = cmake -S . -B $(1) $(call generator,$(1)) $(CMAKE_FLAGS)

.PHONY: all demo test web serve test-platforms bench check format reference coverage clean

all:
	$(call configure,$(BUILD)) -DTICKPOINT_REQUIRE_ALL=OFF
	cmake --build $(BUILD) -j $(JOBS)

demo:
	@$(INSTALL_PACKAGES) build
	$(call configure,$(BUILD)) -DTICKPOINT_REQUIRE_ALL=OFF
	cmake --build $(BUILD) -j $(JOBS) --target village
	@bash scripts/demo.sh $(BUILD)/bin/village

test:
	@$(INSTALL_PACKAGES) build peers test
	$(call configure,$(BUILD)) -DTICKPOINT_REQUIRE_ALL=ON
	cmake --build $(BUILD) -j $(JOBS)
	ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error

web:
	@$(INSTALL_PACKAGES) build web
	BUILD=$(BUILD) JOBS=$(JOBS) bash scripts/build-web.sh

serve: web
	python3 -m http.server --bind 127.0.0.1 --directory $(BUILD)/web $(PORT)

test-platforms:
	@$(INSTALL_PACKAGES) build test web platforms
	BUILD=$(BUILD) JOBS=$(JOBS) bash scripts/test-platforms.sh $(PARTS)

bench:
	@$(INSTALL_PACKAGES) build peers
	$(call configure,$(BUILD)) -DTICKPOINT_REQUIRE_ALL=OFF
	cmake --build $(BUILD) -j $(JOBS) --target tickpoint-bench
	$(BUILD)/bin/tickpoint-bench

check:
	@$(INSTALL_PACKAGES) build peers test check
	JOBS=$(JOBS) bash scripts/check.sh

coverage:
	@$(INSTALL_PACKAGES) build peers test check
	JOBS=$(JOBS) bash scripts/check.sh coverage

format:
	git ls-files -z --cached --others --exclude-standard '*.c' '*.h' '*.cpp' | xargs -0 clang-format -i

reference:
	python3 scripts/reference.py docs

clean:
	rm -rf $(BUILD) build-*
