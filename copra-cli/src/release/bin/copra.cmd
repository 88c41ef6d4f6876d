@echo off
rem Runs the copra command. Put this folder on the PATH. Try: copra --help
setlocal DisableDelayedExpansion
set "root=%~dp0.."

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
"%java%" -version >nul 2>&1
if errorlevel 1 goto no_java
rem This loads the command and does not start it, which fails on a Java that is too old.
"%java%" --dry-run -cp "%root%\lib\*" dev.copra.cli.Copra >nul 2>&1
if errorlevel 1 goto old_java

"%java%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "-Dcopra.installation=%root%" -cp "%root%\lib\*" dev.copra.cli.Copra %*
exit /b %errorlevel%

:no_java
>&2 echo Java was not found. Install a JDK, version 17 or later, or set JAVA_HOME to one.
exit /b 1

:old_java
>&2 echo This Java cannot load Copra, which needs 17 or later. Install a newer JDK, or set JAVA_HOME to one.
exit /b 1
