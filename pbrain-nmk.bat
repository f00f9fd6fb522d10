@echo off
rem "nmk brain" for Piskvork, which passes no arguments and reads standard error as answers.
rem Piskvork offers files that end in .bat, but none that end in .cmd.
call "%~dp0nmk.cmd" brain 2>nul
if not errorlevel 1 exit /b 0
echo ERROR nmk has failed. To see why, run "%~dp0nmk.cmd" --version in a console.
exit /b 1
