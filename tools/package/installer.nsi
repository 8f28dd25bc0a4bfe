; The Windows installer. windows.py defines the names in capitals that are not defined here.
Target amd64-unicode
!include MUI2.nsh
!include LogicLib.nsh

!define TITLE "Tower & Swivel"
!define PROGRAM "tower-swivel-window.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\tower-swivel"

Name "${TITLE}" "Tower && Swivel"
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Tower && Swivel ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnTheDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnTheDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses. The first is for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
LangString Play ${LANG_ENGLISH} "Play now"
LangString Play ${LANG_FRENCH} "Jouer maintenant"
LangString OnTheDesktop ${LANG_ENGLISH} "Put an icon on the desktop"
LangString OnTheDesktop ${LANG_FRENCH} "Mettre une icône sur le bureau"
LangString GamesStay ${LANG_ENGLISH} "The game will be removed. Your saved games and records will be kept."
LangString GamesStay ${LANG_FRENCH} "Le jeu va être désinstallé. Vos parties et vos records seront conservés."
LangString StillOpen ${LANG_ENGLISH} "The game is still open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "Le jeu est encore ouvert. Fermez-le, puis réessayez."

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "${TITLE}"
VIAddVersionKey FileVersion "${VERSION}"

; A running game keeps its files locked, and half of an upgrade would not start.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\python311.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\python311.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function PutOnTheDesktop
    CreateShortcut "$DESKTOP\${TITLE}.lnk" "$INSTDIR\${PROGRAM}"
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    ${If} ${FileExists} "$DESKTOP\${TITLE}.lnk"
        StrCpy $1 "on the desktop"
    ${EndIf}
    ; An earlier version knows which files are its own. With _?= it runs in place, and can be waited for.
    ${If} ${FileExists} "$INSTDIR\uninstall-tower-swivel.exe"
        ExecWait '"$INSTDIR\uninstall-tower-swivel.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall-tower-swivel.exe"
    CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${PROGRAM}"
    ${If} $1 == "on the desktop"
        Call PutOnTheDesktop
    ${EndIf}
    WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall-tower-swivel.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall-tower-swivel.exe" /S'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

; Saved games are in the user's own data folder, which this never names.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-tower-swivel.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    Delete "$DESKTOP\${TITLE}.lnk"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
