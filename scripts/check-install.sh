#!/usr/bin/env bash
# Installs Hintling outside the checkout, from `npm pack` and from a git URL, and runs the main job on each.
# Needs `npm ci` to have been run.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_prefer_offline=true

# A repository of its own, so that what is checked is the working tree, committed or not.
source="$scratch/source"
mkdir "$source"
tar -c --exclude=./.git --exclude=./node_modules --exclude=./dist --exclude=./.env . | tar -x -C "$source"
git -C "$source" init -q
git -C "$source" add .
git -C "$source" -c user.name=check -c user.email=check@example.org -c commit.gpgsign=false commit -qm "To install"

check() {
  local project="$scratch/$1"
  echo "Installing from the $1"
  mkdir "$project"
  (cd "$project" && echo '{}' >package.json && npm install --loglevel=error "$2")
  for tool in typescript vitest tsx; do
    if [[ -e $project/node_modules/$tool ]]; then
      echo "The development package $tool was installed." >&2
      exit 1
    fi
  done
  npx tsx scripts/check-main-job.mjs "$project/node_modules/.bin/hintling"
}

ln -s "$PWD/node_modules" "$source/node_modules"
(cd "$source" && npm pack --loglevel=warn --pack-destination "$scratch")
check tarball "$scratch"/hintling-*.tgz
check repository "git+file://$source"
