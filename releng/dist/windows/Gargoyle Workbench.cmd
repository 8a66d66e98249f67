@echo off
rem Opens the workbench without a console. Double-click this file, or drop a scene or a model on it.
setlocal EnableExtensions DisableDelayedExpansion
set "errorlevel="
call "%~dp0launch\prepare.cmd"
if errorlevel 1 (
  pause
  exit /b 1
)
set GARGOYLE_ARGUMENTS=edit %*
start "" "%java_bin%javaw.exe" -Xmx64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar "%~dp0launch\launcher.jar" window
