@echo off
rem Runs the command line. JAVA_HOME chooses the Java; JAVA_OPTS adds options for it, such as -Xmx16g.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -version >nul 2>&1 || (
  echo curveball: Java 17 or later is needed, and was not found. 1>&2
  exit /b 1
)
"%java%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UseSerialGC -XX:MaxNewSize=48m -XX:MinHeapFreeRatio=15 ^
  -XX:LoopUnrollLimit=0 -XX:MaxRAMPercentage=75 %JAVA_OPTS% -jar "%~dp0..\lib\curveball.jar" %*
