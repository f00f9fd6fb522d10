@echo off
rem Runs nmk: in a release, its jar; among the sources, a jar that is built first if need be.
rem JAVA_HOME chooses the Java; NMK_JAVA_OPTS gives it options.
rem
rem Each build has a folder of its own in target\launcher, with a copy of its sources, and the file
rem "current" names the latest. So launches need no lock and a running server keeps its jar.
rem
rem The tests run this under Wine, whose cmd gets conditional chains wrong: hence "if errorlevel".
setlocal EnableExtensions DisableDelayedExpansion

set "root=%~dp0"
set "script=%~nx0"
set "builds=%root%target\launcher"
set "oldest_java=25"
set "layout=-XX:+UseCompactObjectHeaders"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"

if not exist "%root%pom.xml" goto release

set "previous=none"
if exist "%builds%\current" set /p previous=<"%builds%\current"
set "build=%builds%\%previous%"
set "jar=%build%\nmk.jar"
if not exist "%jar%" goto prepare
call :mirror_sources /L <nul
if not errorlevel 1 goto run

:prepare
call :check_java <nul
if errorlevel 1 exit /b 1
if not defined compiler (
  >&2 echo nmk: this Java has no compiler. Install a JDK, version %oldest_java% or later, or set JAVA_HOME to one.
  exit /b 1
)
call :build <nul
if errorlevel 1 exit /b 1
goto run

rem A release is never written to. Without a cache that can be written, it only starts more slowly.
:release
set "jar=%root%lib\nmk.jar"
if not exist "%jar%" (
  >&2 echo nmk: "%root%" has neither lib\nmk.jar nor the sources. Put the script's own folder on the PATH.
  exit /b 1
)
for %%r in ("%root%.") do for %%j in ("%jar%") do set "build=%LOCALAPPDATA%\nmk\launcher\%%~nxr-%%~zj"
if exist "%build%" goto run
call :check_java <nul
if errorlevel 1 exit /b 1
if not defined LOCALAPPDATA goto run
mkdir "%build%" 2>nul
if not errorlevel 1 call :build_archive <nul

:run
rem The script nmk says why these options.
set "collector=-XX:+UseSerialGC"
set "heap="
if "%~1"=="brain" set "heap=-Xms16m -Xmn4m"
set "serves="
if "%~1"=="serve" set "serves=yes"
if "%~1"=="host" set "serves=yes"
if "%~1"=="tournament" set "serves=yes"
if defined serves (
  set "collector=-XX:+UseG1GC -XX:G1HeapRegionSize=1m -XX:MaxGCPauseMillis=20 -XX:+UnlockExperimentalVMOptions -XX:G1ExpandByPercentOfAvailable=0 -XX:GCTimeRatio=1 -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=50"
  set "heap=-Xms52m -Xmn20m"
)
set "sharing=-Xshare:auto"
if exist "%build%\nmk.jsa" set "sharing=-XX:SharedArchiveFile=%build%\nmk.jsa"
if "%~1"=="brain" set "sharing=-Xshare:off"
rem Java refuses to start if two collectors are chosen.
set "options=- %NMK_JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS%"
set "options=%options:"=%"
if not "%options:GC =%"=="%options%" set "collector="
if "%options:~-2%"=="GC" set "collector="

rem What to type to run this again, for the program's messages.
set "command=%root%%~n0"
if /i "%cd%\"=="%root%" set "command=.\%~n0"
for %%s in ("%script%") do if /i "%%~$PATH:s"=="%root%%script%" set "command=%~n0"
set "command_in_powershell=%command%"
if "%command: =%"=="%command%" goto launch
set "command_in_powershell=& '%command:'=''%'"
set command=\"%command%\"

:launch
rem From here on, values are expanded late, so that cmd reads nothing into their characters.
set arguments=%*
setlocal EnableDelayedExpansion
call :read_command_line
if defined whole set "command=!command_in_powershell!"
"!java!" !layout! !collector! !heap! "!sharing!" -Xlog:disable "-Dnmk.command=!command!" !NMK_JAVA_OPTS! -jar "!jar!" !arguments!
rem Without /b, cmd ends here, and does not run the rest of a cut argument as a command.
if defined cut exit %errorlevel%
exit /b %errorlevel%

rem PowerShell starts a script as: cmd /c ""SCRIPT" ARGUMENTS". It quotes only the arguments that have
rem a space, so cmd cuts the others at an ampersand. The line that started cmd still has them whole.
rem An nmk.ps1 is no cure: PowerShell would prefer it, and by default refuses to run it.
:read_command_line
set "whole="
set "cut="
set "line=!cmdcmdline!"
if not defined line exit /b 0
set "whole=!line:*%script%=!"
set "line=!line:* /c =!"
if /i not "!line:~2!"=="!root!!script!!whole!" set "whole="
if not defined whole exit /b 0
if not defined arguments exit /b 0
set "line=!whole:~2,-1!"
if "!line:&=!"=="!line!" exit /b 0
set "length=0"
:measure_arguments
set /a length+=1
if not "!arguments:~0,%length%!"=="!arguments!" goto measure_arguments
if not "!line:~%length%,1!"=="&" exit /b 0
set "cut=yes"
set "arguments=!line!"
exit /b 0

:check_java
"%java%" -version >nul 2>&1
if errorlevel 1 (
  >&2 echo nmk: Java was not found. Install a JDK, version %oldest_java% or later, or set JAVA_HOME to one.
  exit /b 1
)
set "version=0"
set "compiler="
for /f "tokens=1-3 delims=.@-" %%a in ('call "%java%" --list-modules 2^>nul') do (
  if "%%a.%%b"=="java.base" set "version=%%c"
  if "%%a.%%b"=="jdk.compiler" set "compiler=yes"
)
if %version% lss %oldest_java% (
  >&2 echo nmk: this Java is too old. Install a JDK, version %oldest_java% or later, or set JAVA_HOME to one.
  exit /b 1
)
exit /b 0

rem Makes the build's copy equal to the sources. With /L it only compares, and fails if they differ.
:mirror_sources
set "differ=0"
robocopy "%root%." "%build%" pom.xml mvnw.cmd /R:0 %1 >nul
if errorlevel 1 set "differ=1"
for %%d in (.mvn protocol client server) do (
  robocopy "%root%%%d" "%build%\%%d" /MIR /XD target test /R:0 %1 >nul
  if errorlevel 1 set "differ=1"
)
exit /b %differ%

:build
>&2 echo nmk: building. This happens on first use and after the sources change.
set "tries=0"
:claim
call :claim_folder
if not errorlevel 1 goto claimed
set /a tries+=1
if %tries% lss 20 goto claim
>&2 echo nmk: cannot build, because "%builds%" cannot be written.
exit /b 1

:claimed
call :mirror_sources
pushd "%build%"
cmd /c .\mvnw.cmd --batch-mode --quiet -Dmaven.test.skip -Dlauncher package >log 2>&1
if errorlevel 1 (
  >&2 type log
  popd
  rmdir /s /q "%build%"
  >&2 echo nmk: the build failed. The first one needs the internet. To see more, run mvnw package in "%root%".
  exit /b 1
)
move server\target\nmk.jar nmk.jar >nul
set "jar=%build%\nmk.jar"
call :build_archive

>current echo %name%
move /y current ..\current >nul
popd
rem Windows does not delete a jar that is in use, so the build of a running server stays.
del "%builds%\%previous%\nmk.jar" >nul 2>&1
if not exist "%builds%\%previous%\nmk.jar" rmdir /s /q "%builds%\%previous%" >nul 2>&1
exit /b 0

rem Class data sharing: the classes that a short game loads, stored ready to be mapped into memory.
:build_archive
pushd "%build%"
>moves echo r 1 c 1
>>moves echo A1
>>moves echo C1
"%java%" -XX:DumpLoadedClassList=classes -jar "%jar%" <moves >log 2>&1
"%java%" -Xshare:dump %layout% -XX:+AOTClassLinking -XX:SharedClassListFile=classes -XX:SharedArchiveFile=new.jsa -cp "%jar%" >log 2>&1
if not errorlevel 1 ren new.jsa nmk.jsa
popd
exit /b 0

rem Two launches in one second draw the same numbers, but only one of them can make the folder.
:claim_folder
set "name=windows-%random%-%random%"
set "build=%builds%\%name%"
mkdir "%build%" 2>nul
exit /b %errorlevel%
