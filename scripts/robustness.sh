# shellcheck shell=sh
# Builds a module of checks and runs a program of it, for the scripts that source this file after toolchain.sh.

# Takes a folder's name in checks, and the Maven profiles to add (or an empty string). Needs $root, and goes there.
# Sets $java and $classpath.
build_check() {
  require_jdk
  require_build_tools
  cd "$root"
  echo "Building..." >&2
  log=$(mvn -B -q -Dquick ${2:+"-P$2"} -pl "checks/$1" -am compile dependency:build-classpath \
    -DincludeScope=runtime -Dmdep.outputFile=target/quick/classpath 2>&1 </dev/null) ||
    fail "$log
The build failed. Maven's messages are above."
  classpath=checks/$1/target/quick/classes:$(cat "checks/$1/target/quick/classpath")
}

# Takes the Maven profiles to add (or an empty string), the class of a program in checks/robustness, and its arguments.
run_robustness() {
  build_check robustness "$1"
  program=$2
  shift 2
  exec "$java" -XX:+UseSerialGC -Djava.awt.headless=true -cp "$classpath" "dev.copra.checks.robustness.$program" "$@"
}
