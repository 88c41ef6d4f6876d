@echo off
rem Builds the copra command if it is stale, then runs it. Try: copra --help
setlocal DisableDelayedExpansion
set "root=%~dp0."
set "out=%~dp0copra-cli\target\quick"

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%out%" mkdir "%out%"
"%java%" -version >"%out%\version" 2>&1
if errorlevel 1 goto no_java
set "major=0"
for /f "usebackq tokens=2,3" %%a in ("%out%\version") do if "%%a"=="version" for /f "delims=.-+" %%v in ("%%~b") do set "major=%%v"
if %major% LSS 17 goto old_java

rem cmd cannot compare dates, so compare a listing of the sources with the one from the last build.
if exist "%out%\building" del "%out%\building"
for %%f in ("%root%\pom.xml" "%root%\copra-cli\pom.xml") do echo %%~tzf %%~nxf >>"%out%\building"
for /r "%root%\copra-cli\src\main" %%f in (*) do echo %%~tzf %%~nxf >>"%out%\building"
if not exist "%out%\built" goto build
if not exist "%out%\classes\dev\copra\cli\Copra.class" goto build
fc /b "%out%\building" "%out%\built" >nul 2>&1
if "%errorlevel%"=="0" goto run

:build
call mvn.cmd -B -v >"%out%\version" 2>&1
set "maven=0"
for /f "usebackq tokens=2-4 delims=. " %%a in ("%out%\version") do if "%%a"=="Maven" set /a maven=%%b*100+%%c
if %maven% LSS 308 goto no_maven
>&2 echo Building the copra command...
if exist "%out%\built" del "%out%\built"
if exist "%out%\lib" rmdir /s /q "%out%\lib"
pushd "%root%\copra-cli"
call mvn.cmd -B -q -Dquick compile dependency:copy-dependencies -DincludeScope=runtime -DoutputDirectory=target/quick/lib 1>&2
set "status=%errorlevel%"
popd
if not "%status%"=="0" goto not_built
move /y "%out%\building" "%out%\built" >nul

:run
"%java%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "-Dcopra.checkout=%root%" -cp "%out%\classes;%out%\lib\*" dev.copra.cli.Copra %*
exit /b %errorlevel%

:no_java
>&2 echo Java was not found. Install a JDK, version 17 or later, or set JAVA_HOME to one.
exit /b 1

:old_java
>&2 echo This Java is too old: Copra needs 17 or later. Install a newer JDK, or set JAVA_HOME to one.
exit /b 1

:no_maven
>&2 echo Copra needs Maven 3.8 or later. Install it and put mvn on the PATH.
exit /b 1

:not_built
>&2 echo The copra command did not build. Maven's messages are above.
exit /b 1
