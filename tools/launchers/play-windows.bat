@echo off
rem Double-click to play. The first start makes a conda environment from environment.yml.
setlocal
cd /d "%~dp0..\.."

set "CONDA_BAT="
for %%D in ("%ProgramData%" "%LocalAppData%" "%UserProfile%") do (
    for %%N in (anaconda3 miniconda3 miniforge3) do (
        if exist "%%~D\%%N\condabin\conda.bat" set "CONDA_BAT=%%~D\%%N\condabin\conda.bat"
    )
)
if not defined CONDA_BAT for /f "delims=" %%C in ('where conda.bat 2^>nul') do set "CONDA_BAT=%%C"
if not defined CONDA_BAT (
    echo Install Miniforge, then start this again. / Installez Miniforge, puis relancez ce fichier.
    echo https://github.com/conda-forge/miniforge
    goto failed
)

call "%CONDA_BAT%" activate tower-swivel 2>nul
if errorlevel 1 goto set_up
fc /b environment.yml "%CONDA_PREFIX%\environment.yml" >nul 2>nul
if not errorlevel 1 goto play
call "%CONDA_BAT%" deactivate

:set_up
echo Setting up: a few minutes, once. / Installation : quelques minutes, une seule fois.
call "%CONDA_BAT%" env create --yes --file environment.yml
if errorlevel 1 goto failed
call "%CONDA_BAT%" activate tower-swivel
if errorlevel 1 goto failed
copy /y environment.yml "%CONDA_PREFIX%\environment.yml" >nul

:play
python -m game %*
if errorlevel 1 goto failed
exit /b 0

:failed
pause
exit /b 1
