@echo off
rem Part of the launchers. Sets java_bin to the folder of a Java 17 or later, or ends with status 1.

if not defined GARGOYLE_HOME set "GARGOYLE_HOME=%LOCALAPPDATA%\gargoyle"

set "java_bin="
if defined JAVA_HOME set "java_bin=%JAVA_HOME:"=%\bin\"
if exist "%~dp0..\runtime\bin\java.exe" set "java_bin=%~dp0..\runtime\bin\"

rem No Java before 17 knows this option.
"%java_bin%java.exe" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if "%errorlevel%"=="0" exit /b 0
echo gargoyle: Java 17 or later is needed. Install it, and put java on the PATH or set JAVA_HOME.>&2
exit /b 1
