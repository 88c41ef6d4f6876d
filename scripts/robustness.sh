# shellcheck shell=sh
# Builds checks/robustness and runs a program of it, for the scripts that source this file after toolchain.sh.

# Takes the Maven profiles to add (or an empty string), the program's class, and its arguments. Needs $root.
run_robustness() {
  profiles=$1
  program=$2
  shift 2
  require_jdk
  require_build_tools
  cd "$root"
  echo "Building..." >&2
  log=$(mvn -B -q -Dquick ${profiles:+"-P$profiles"} -pl checks/robustness -am compile dependency:build-classpath \
    -DincludeScope=runtime -Dmdep.outputFile=target/quick/classpath 2>&1 </dev/null) ||
    fail "$log
The build failed. Maven's messages are above."
  out=checks/robustness/target/quick
  exec "$java" -XX:+UseSerialGC -Djava.awt.headless=true -cp "$out/classes:$(cat "$out/classpath")" \
    "dev.copra.checks.robustness.$program" "$@"
}
