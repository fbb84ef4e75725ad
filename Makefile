# Every target sets up the tools that it needs; see scripts/setup.sh.

TOOLS = . ./scripts/env.sh &&
PORT ?= 8080
SETUPS = setup-build setup-lint setup-bench setup-test setup-webkit setup-scripts

.PHONY: run dist test lint lint-scripts test-rust test-wasm test-browser test-webkit bench clean $(SETUPS)
.NOTPARALLEL:

run: dist
	@$(TOOLS) node scripts/serve.mjs dist $(PORT)

dist: setup-build
	rm -rf dist build/types
	$(TOOLS) scripts/build-wasm.sh
	$(TOOLS) npx tsc
	$(TOOLS) npx tsc --project tsconfig.learn.json
	$(TOOLS) npx tsc --project tsconfig.runner.json
	$(TOOLS) node scripts/runtimes.mjs
	$(TOOLS) node scripts/bundle.mjs
	mkdir -p dist/api
	cp build/types/hanoi.d.ts dist/
	cp build/types/api/types.d.ts build/types/api/element.d.ts dist/api/
	cp build/types/engine.d.ts dist/engine.d.mts
	echo 'export {};' > dist/hanoi-learn.d.ts

test: lint test-rust test-wasm test-browser

# TypeScript's type checker runs as part of `dist`.
lint: setup-lint dist
	$(TOOLS) cargo fmt --check
	$(TOOLS) cargo clippy --quiet --all-targets -- -D warnings
	$(TOOLS) cargo clippy --quiet --no-default-features -- -D warnings
	$(TOOLS) cargo clippy --quiet --all-targets --target wasm32-unknown-unknown -- -D warnings
	$(TOOLS) npx biome ci --error-on-warnings
	$(TOOLS) ruff check --quiet
	$(TOOLS) ruff format --check --quiet
	$(TOOLS) npx pyright

lint-scripts: setup-scripts
	$(TOOLS) shellcheck scripts/*.sh .ci/run
	$(TOOLS) actionlint .github/workflows/*.yml

test-rust: setup-test
	$(TOOLS) cargo test

test-wasm: setup-test
	$(TOOLS) wasm-pack test --headless --firefox

test-browser: setup-test dist
	$(TOOLS) cargo build --quiet --profile test
	$(TOOLS) npx playwright test --grep-invert @webkit

test-webkit: setup-test setup-webkit dist
	$(TOOLS) xvfb-run --auto-servernum npx playwright test --grep @webkit

bench: setup-bench dist
	$(TOOLS) cargo build --quiet --release
	$(TOOLS) node benches/run.mjs

clean:
	rm -rf build dist target test-results

$(SETUPS):
	@scripts/setup.sh $(@:setup-%=%)
