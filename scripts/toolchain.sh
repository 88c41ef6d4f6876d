# shellcheck shell=sh
# Finds the JDK and Maven, for the scripts that source this file.

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# Sets $java to the JDK that Maven will use too.
require_jdk() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which holds no bin/java. Point it at a JDK, version 17 or later."
  else
    java=$(command -v java) || fail "Java was not found. Install a JDK, version 17 or later, or set JAVA_HOME to one."
  fi
  java_version=$("$java" -version 2>&1 | sed -n 's/.* version "\([^"]*\)".*/\1/p')
  java_major=${java_version%%[!0-9]*}
  [ -n "$java_major" ] || fail "$java does not run. Install a JDK, version 17 or later, or set JAVA_HOME to one."
  [ "$java_major" -ge 17 ] ||
    fail "$java is Java $java_version, and Copra needs 17 or later. Install a newer JDK, or set JAVA_HOME to one."
}

# Takes a moment, so call it only before a build, and after require_jdk.
require_build_tools() {
  command -v mvn >/dev/null || fail "Maven was not found. Install Maven 3.8 or later and put mvn on the PATH."
  maven_version=$(mvn -B -v 2>/dev/null | sed -n 's/.*Apache Maven \([0-9][0-9.]*\).*/\1/p')
  case $maven_version in
    '') fail "Maven does not start. Run mvn -v to see why." ;;
    [12].* | 3.[0-7].*) fail "Maven is version $maven_version, and Copra needs 3.8 or later. Install a newer one." ;;
  esac
  "$java" --list-modules 2>/dev/null | grep -q '^jdk\.compiler@' ||
    fail "$java is a runtime without a compiler. Install a full JDK, version 17 or later, or set JAVA_HOME to one."
}

# With no locale set, as in many containers, Java cannot use a file whose name is not ASCII.
allow_any_file_name() {
  if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
    export LC_ALL=C.UTF-8
  fi
}
