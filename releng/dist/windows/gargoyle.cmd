@echo off
rem Starts the product that lies beside this file. GARGOYLE_JAVA_OPTIONS adds options for Java.
setlocal EnableExtensions DisableDelayedExpansion
set "errorlevel="
call "%~dp0launch\prepare.cmd"
if errorlevel 1 exit /b 1
set GARGOYLE_ARGUMENTS=%*

rem Gargoyle writes UTF-8, so the console is set to that for the run.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
if defined page chcp 65001 <nul >nul
"%java_bin%java.exe" -Xmx64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar "%~dp0launch\launcher.jar"
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul
exit /b %status%
